import { Failure } from '../../base/failure.js';
import { TerraformFailure } from '../../terraform/failure.js';
import { isInvalidVariable, isPreventDestroy, movedAddresses } from '../../terraform/output.js';
import type { RootModule, SavedPlan } from '../../terraform/root-module.js';
import type { Journal } from '../journal.js';

/** Whether another kind of plan could get past this error. */
export function mayBeAvoided(error: unknown): error is TerraformFailure {
  return error instanceof TerraformFailure && error.reason === 'plan-failed' && !error.errors.some(isPreventDestroy);
}

/** Plans the destruction of the targets, or of everything if there are none. It changes nothing. */
export async function planDestroy(terraform: RootModule, journal: Journal, targets: string[] = []): Promise<SavedPlan> {
  try {
    return await terraform.plan(['-destroy'], targets);
  } catch (error) {
    if (!mayBeAvoided(error) || pendingMoves(error).length > 0) throw error;
    // A plan with no refresh skips variable validation, so the first, full plan must not fall back to one. A later,
    // targeted plan may: by then only our own deletions can make a validation fail.
    if (targets.length === 0 && error.errors.some(isInvalidVariable)) throw error;
    // Logged after the second plan, which reveals more variables to hide.
    const plan = await terraform.plan(['-destroy', '-refresh=false'], targets).finally(() => {
      journal.info(`The plan failed, and was tried again without a refresh.\n${error.diagnostic}`);
    });
    journal.warning(
      'The refresh failed, as it does when a data source or `for_each` reads a dead cluster, so the plan was made from the state alone (`-refresh=false`).',
    );
    return plan;
  }
}

/** As `planDestroy`, but gets past pending `moved` blocks, which fail any targeted plan that leaves them out. */
export async function planTargeted(terraform: RootModule, journal: Journal, targets: string[]): Promise<SavedPlan> {
  try {
    return await planDestroy(terraform, journal, targets);
  } catch (error) {
    const moved = pendingMoves(error);
    if (moved.length === 0) throw error;
    // Adding them to the targets is the last resort: it would delete a moved security configuration too early.
    const recorded = await recordMoves(terraform, journal, moved);
    return planDestroy(terraform, journal, recorded ? targets : [...targets, ...moved]);
  }
}

function pendingMoves(error: unknown): string[] {
  return error instanceof TerraformFailure ? error.errors.flatMap(movedAddresses) : [];
}

async function recordMoves(terraform: RootModule, journal: Journal, moved: string[]): Promise<boolean> {
  journal.info('Recording pending `moved` blocks in the state, with a refresh-only plan');
  let plan: SavedPlan;
  try {
    plan = await terraform.plan(['-refresh-only'], moved);
  } catch (error) {
    if (mayBeAvoided(error)) return false;
    throw error;
  }
  if (plan.changes.some(({ action }) => action !== 'no-op')) {
    throw new Failure('unchecked-change', ['A refresh-only plan would change resources. Check `TF_CLI_ARGS`.']);
  }
  await terraform.apply(plan);
  return true;
}
