import { Failure } from '../../base/failure.js';
import { plural, quote } from '../../base/prose.js';
import type { Operation } from '../../report/operation.js';
import { TerraformFailure } from '../../terraform/failure.js';
import { applyGuarded, applyWithRetries } from '../guarded-apply.js';
import { isRunning } from '../guards/workloads.js';
import type { StageTask } from '../journal.js';
import type { ApplyOptions } from '../options.js';
import type { Host } from '../session.js';
import { changeStack, type StackSession } from '../stack.js';
import { terminationTask } from '../termination.js';
import { checkConvergence } from './convergence.js';
import { planRemainder, refreshOutputs } from './coverage.js';
import { verifyLaunches } from './launches.js';
import { type CheckedPlan, type PlanAnalyzer, preflight } from './preflight.js';

/** Analyses and checks one saved plan, applies it, and verifies the result. */
export function apply(options: ApplyOptions, host: Host, analyze: PlanAnalyzer): Promise<Operation> {
  return changeStack('apply', options, host, async (session) => {
    const checked = await preflight(session, analyze);
    const { remaining, workspace = '' } = session.journal;
    return {
      summary: `This changes ${plural(remaining.size, 'resource')} in workspace ${quote(workspace)}:`,
      items: checked.changes.map(
        ({ action, address, deposed }) => `${action} ${address}${deposed ? ' (deposed)' : ''}`,
      ),
      tasks: stagesOf(checked, session),
    };
  });
}

function stagesOf(checked: CheckedPlan, session: StackSession): StageTask[] {
  const { guards } = session;
  let tookRetries = false;
  const ending = checked.clusters.filter(isRunning);
  return [
    ...guards.preparations(),
    {
      title: ['Apply the plan', ...guards.interventions([...checked.clusters, ...checked.applications])].join(', '),
      run: async () => {
        tookRetries = (await applyPlan(checked, session)) > 1;
      },
    },
    {
      title: 'Verify',
      run: async () => {
        await verifyLaunches(checked, session);
        if (tookRetries) await refreshOutputs(checked, session);
        await checkConvergence(checked, session);
      },
    },
    // A provider before 3.70.0 returns while the old clusters are still terminating.
    ...(ending.length > 0 ? [terminationTask(ending, session)] : []),
  ];
}

/** Returns how many attempts it took. */
async function applyPlan(checked: CheckedPlan, session: StackSession): Promise<number> {
  const { plan, clusters, applications } = checked;
  let attempts = 0;
  const nextPlan = async () => (++attempts === 1 ? plan : planRemainder(checked, session));
  try {
    // Retries only wait for a cluster or an application, so a plan that interrupts neither gets one attempt.
    if (clusters.length + applications.length === 0) await applyGuarded(plan, session);
    else await applyWithRetries(session, nextPlan);
    // A cluster that ended by itself is dropped by the refresh, so no line of the apply marks it as done.
    session.journal.remaining.clear();
    return attempts;
  } catch (error) {
    // If the state was locked or stale before we changed anything, a new cluster in it belongs to another run.
    const wasOvertaken = attempts <= 1 && ['state-locked', 'unchecked-change'].includes(Failure.from(error).reason);
    throw wasOvertaken ? error : await explained(error, checked, session);
  }
}

/**
 * Looks for clusters that a failed apply launched, since the report must name them. Returns the launch failure if there
 * is one, because it has EMR's reason. Otherwise returns the original error.
 */
async function explained(error: unknown, checked: CheckedPlan, session: StackSession): Promise<unknown> {
  const failure = error instanceof TerraformFailure ? error : undefined;
  try {
    await verifyLaunches(checked, session, failure?.errors);
  } catch (launch) {
    if (launch instanceof Failure && launch.reason === 'launch-failed') {
      if (failure) session.journal.info(failure.diagnostic);
      return launch;
    }
  }
  return error;
}
