import { InputError, messageOf } from './errors.js';

/** The values of the `failure-reason` output. docs/destroy.md and docs/apply.md explain them. */
export const FAILURE_REASONS = [
  'bad-input',
  'unsupported-terraform',
  'plan-failed',
  'state-locked',
  'account-not-allowed',
  'cluster-not-found',
  'termination-protected',
  'running-steps',
  'in-use',
  'running-apps',
  'skipped-hook',
  'not-accepted',
  'launch-failed',
  'hand-over-failed',
  'declined',
  'unchecked-change',
  'apply-failed',
  'resources-remain',
  'access-denied',
  'credentials',
  'aws-error',
  'timeout',
  'cancelled',
  'unexpected',
] as const;

export type FailureReason = (typeof FAILURE_REASONS)[number];

/** Why an apply, a destroy or a wait stops. */
export class Failure extends Error {
  override name = 'Failure';

  constructor(
    readonly reason: FailureReason,
    /** Each names a cause and its fix. */
    readonly problems: string[],
  ) {
    super(problems.join('\n'));
  }

  static from(error: unknown): Failure {
    if (error instanceof Failure) return error;
    return new Failure(error instanceof InputError ? 'bad-input' : 'unexpected', [messageOf(error)]);
  }
}
