import { Failure, type FailureReason } from '../base/failure.js';
import { quote } from '../base/prose.js';
import { shellWord } from '../base/shell.js';
import type { TerraformOptions } from './options.js';
import { isPreventDestroy, isStalePlan, lockIn } from './output.js';
import type { Secrets } from './secrets.js';

export const STALE_PLAN =
  'The state changed after the plan was made, so the plan was not applied. Make sure that nothing else is applying this stack, and start again from a new plan.';

/** A Terraform command that failed. */
export class TerraformFailure extends Failure {
  readonly #secrets: Secrets;

  constructor(
    options: TerraformOptions,
    subcommand: string,
    /** The errors as Terraform wrote them. They can hold secrets, so show only `diagnostic`. */
    public errors: string[],
    secrets: Secrets,
  ) {
    const [reason, problem] = explain(options, subcommand, errors);
    super(reason, [problem]);
    this.#secrets = secrets;
  }

  /**
   * Terraform's own words, without the secrets known by now: a later plan can reveal more. They can still quote a value
   * that we do not know, so they go to the log and never to a report.
   */
  get diagnostic(): string {
    return this.#secrets.hide(this.errors.join('\n\n'));
  }
}

function explain(options: TerraformOptions, subcommand: string, errors: string[]): [FailureReason, string] {
  const { command, directory, workspace } = options;
  const lock = errors.map(lockIn).find(Boolean);
  if (lock) {
    const unlock = `${workspace ? `TF_WORKSPACE=${shellWord(workspace)} ` : ''}${shellWord(command)} force-unlock ${lock.id ?? 'LOCK_ID'}`;
    return [
      'state-locked',
      `The state is locked, by another run or by one that was cancelled. If you are sure that none is still working, run ${quote(unlock)} in ${quote(directory)}. Then run again.`,
    ];
  }
  if (errors.some(isStalePlan)) return ['unchecked-change', STALE_PLAN];
  const failed = `${quote(`${command} ${subcommand}`)} failed; its diagnostic is in the log.`;
  if (errors.some(isPreventDestroy)) {
    return ['plan-failed', `${failed} A resource has \`prevent_destroy\`: remove that setting if it is meant to go.`];
  }
  if (errors.some((error) => error.includes('errored.tfstate'))) {
    return [
      'apply-failed',
      `${failed} The state could not be saved: keep \`errored.tfstate\` from ${quote(directory)}, and push it with ${quote(`${shellWord(command)} state push errored.tfstate`)} before anything else.`,
    ];
  }
  return [subcommand === 'apply' ? 'apply-failed' : 'plan-failed', `${failed} Fix the cause, and run again.`];
}
