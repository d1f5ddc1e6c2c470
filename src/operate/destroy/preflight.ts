import { Failure } from '../../base/failure.js';
import { quote } from '../../base/prose.js';
import { hasDestroyArguments, plansAreNarrowed } from '../../terraform/implied-flags.js';
import type { SavedPlan } from '../../terraform/root-module.js';
import type { State } from '../../terraform/state.js';
import { type CheckedWorkloads, throwIfBlocked } from '../guards/guards.js';
import type { DestroyOptions } from '../options.js';
import { type AtStake, scopeOf } from '../scope.js';
import type { StackSession } from '../stack.js';
import { requireCovered } from './coverage.js';
import { hookBlockers } from './hooks.js';
import { logBucketWarnings } from './log-buckets.js';
import { planDestroy } from './planner.js';

/** A stack that has passed the guards. */
export interface CheckedStack extends CheckedWorkloads {
  plan: SavedPlan;
  state: State;
  doomed: AtStake[];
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
