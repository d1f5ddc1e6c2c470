import { plural, quote } from '../../base/prose.js';
import type { Operation } from '../../report/operation.js';
import { isRunning } from '../guards/workloads.js';
import type { StageTask } from '../journal.js';
import type { ApplyOptions } from '../options.js';
import type { Host } from '../session.js';
import { changeStack, type StackSession } from '../stack.js';
import { terminationTask } from '../termination.js';
import { Applier } from './applier.js';
import { clustersToHandOver, HandOver, handOverWarnings } from './hand-over.js';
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

function stagesOf(checked: CheckedPlan, session: StackSession<ApplyOptions>): StageTask[] {
  const { guards, journal, options } = session;
  const applier = new Applier(checked, session);
  const old = clustersToHandOver(checked);
  for (const warning of handOverWarnings(old, checked, options.handOverCommand)) journal.warning(warning);

  const interrupted = [...checked.clusters, ...checked.applications].filter((workload) => !old.includes(workload));
  const title = ['Apply the plan', ...guards.interventions(interrupted)].join(', ');
  const ending = checked.clusters.filter(isRunning);
  return [
    ...guards.preparations(interrupted),
    ...(old.length > 0
      ? new HandOver(old, checked, session, applier).stages(title)
      : [{ title, run: () => applier.apply() }]),
    { title: 'Verify', run: () => applier.verify() },
    // A provider before 3.70.0 returns while the old clusters are still terminating.
    ...(ending.length > 0 ? [terminationTask(ending, session)] : []),
  ];
}
