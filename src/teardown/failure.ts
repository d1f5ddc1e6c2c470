import { InputError, messageOf } from '../errors.js';
import type { FailureReason } from '../report/teardown-model.js';

/** Why a destroy or a wait stops. */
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
