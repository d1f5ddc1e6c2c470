import { Failure } from '../../base/failure.js';
import { listOf, quote } from '../../base/prose.js';
import type { Change, Plan } from '../../plan/model.js';
import { textAt } from '../../plan/value.js';
import { parseS3Uri } from '../../provider/s3.js';
import { BUCKET, CLUSTER } from '../../provider/types.js';
import { hasDestroyArguments, plansAreNarrowed } from '../../terraform/implied-flags.js';
import type { SavedPlan } from '../../terraform/root-module.js';
import type { State } from '../../terraform/state.js';
import { throwIfBlocked } from '../guards/blockers.js';
import type { CheckedWorkloads } from '../guards/guards.js';
import type { DestroyOptions } from '../options.js';
import { type AffectedObject, scopeOf, uncheckedChange } from '../scope.js';
import type { StackSession } from '../stack.js';
import { hookBlockers } from './hooks.js';
import { planDestroy } from './planner.js';

/** A stack that has passed the guards. */
export interface CheckedStack extends CheckedWorkloads {
  plan: SavedPlan;
  state: State;
  doomed: AffectedObject[];
}

/** Changes nothing. Throws with every blocker at once; undefined means that there is nothing to destroy. */
export async function preflight(session: StackSession<DestroyOptions>): Promise<CheckedStack | undefined> {
  const { terraform, journal, guards } = session;
  const state = await stateToDestroy(session);
  if (!state) return undefined;
  journal.remaining = new Set(state.objects.map(({ address }) => address));

  if (hasDestroyArguments()) {
    journal.warning(
      '`TF_CLI_ARGS_destroy` has no effect: emr-guard runs `plan` and `apply`, and destroys the whole workspace. Give variables in `var` or `var-file`.',
    );
  }
  const skippedHooks = await hookBlockers(session);
  // If the plan fails, report the skipped hooks first: it may have needed their `extra_arguments`.
  const plan = await planDestroy(terraform, journal).catch((error: unknown) => {
    throwIfBlocked(skippedHooks);
    throw error;
  });
  if (!plan.complete || plansAreNarrowed()) {
    throw new Failure('plan-failed', [
      'The destroy plan leaves resources out. Remove `-target` and `-exclude` from `TF_CLI_ARGS` and `TF_CLI_ARGS_plan`.',
    ]);
  }
  const scope = scopeOf(plan, state);
  const { doomed } = scope;
  requireCovered(plan, doomed);
  journal.remaining = new Set(doomed.filter(({ change }) => change).map(({ address }) => address));

  const { blockers, ...workloads } = await guards.check(scope);
  for (const warning of logBucketWarnings(plan, state)) journal.warning(warning);
  throwIfBlocked([...blockers, ...skippedHooks]);
  return { plan, state, doomed, ...workloads };
}

async function stateToDestroy({ terraform, journal }: StackSession): Promise<State | undefined> {
  const workspace = (journal.workspace = await terraform.workspace());
  const state = (await terraform.hasWorkspace(workspace)) ? await terraform.bind(workspace) : undefined;
  if (state?.objects.length) return state;
  journal.warning(
    `Workspace ${quote(workspace)} ${state ? 'has no managed resources' : 'does not exist'}, so there is nothing to destroy. If you expected some, check \`workspace\` and the backend.`,
  );
  return undefined;
}

/** EMR writes logs that Terraform does not manage, and S3 deletes only an empty bucket. */
function logBucketWarnings({ changes }: Plan, { objects }: State): string[] {
  // From the state: a cluster that has ended is in no plan, and its logs are still there.
  const clusters = objects.filter(({ type }) => type === CLUSTER);
  return changes
    .filter(({ type, action, before }) => type === BUCKET && action === 'delete' && before.force_destroy !== true)
    .flatMap(({ address, before }) => {
      const bucket = textAt(before, 'id');
      const writers = clusters.filter(({ logUri }) => bucket && parseS3Uri(logUri ?? '')?.bucket === bucket);
      if (writers.length === 0) return [];
      return `${quote(address)} holds the logs of ${listOf(writers.map((cluster) => quote(cluster.address)))} and has no \`force_destroy\`, so its deletion is likely to fail, after the cluster is gone. Apply \`force_destroy = true\` first, or keep the logs by taking the bucket out of the state with \`state rm\`.`;
    });
}

/** A plan may only delete what was checked (the same object, at the same address), and forget what was not. */
export function requireCovered(plan: Plan, doomed: readonly AffectedObject[]): void {
  const checked = new Set(doomed.map(({ address, id }) => identity(address, id)));
  const isCovered = ({ action, address, before }: Change) =>
    action === 'no-op' || action === (checked.has(identity(address, textAt(before, 'id'))) ? 'delete' : 'forget');
  const unchecked = plan.changes.filter((change) => !isCovered(change));
  if (unchecked.length > 0)
    throw uncheckedChange(unchecked, 'Make sure that nothing else is applying this stack, and run again.');
}

function identity(name: string, id: string | undefined): string {
  return JSON.stringify([name, id || null]);
}
