import { Failure } from '../../base/failure.js';
import { listOf, plural } from '../../base/prose.js';
import { Heartbeat } from '../heartbeat.js';
import type { StageTask } from '../journal.js';
import type { GuardOptions } from '../options.js';
import type { Session } from '../session.js';
import { throwIfBlocked, workloadBlockers } from './blockers.js';
import type { WorkInspector } from './work-inspector.js';
import { countedWork, workCount, workList, yarnCount, yarnPolicy } from './work.js';
import { nameOf, type Workload } from './workloads.js';

const SECONDS_BETWEEN_ROUNDS = 5;
const IF_IT_NEVER_ENDS =
  'Name steps and jobs that never end in `ignore-steps`. For a YARN application that never ends and is no step, such as a Thrift server, set `running-apps` to `warn`.';

/** Applies `running-steps` and `running-apps`. All its waits share one grace period, which starts with the first. */
export class Drain {
  private graceEnds: number | undefined;

  constructor(
    private readonly session: Session,
    private readonly inspector: WorkInspector,
    private readonly options: GuardOptions,
  ) {}

  /** The stage that waits for the work that the check saw, if the options say to wait for any of it. */
  task(workloads: Workload[]): StageTask | undefined {
    const { runningSteps, stepsGraceMinutes } = this.options;
    const limit = (policy?: string) => (policy === 'terminate' ? `up to ${plural(stepsGraceMinutes, 'minute')} ` : '');
    const isAwaited = (policy?: string) => policy === 'wait' || (policy === 'terminate' && stepsGraceMinutes > 0);
    const work = workloads.flatMap(countedWork);
    const yarn = workloads.map((cluster) => yarnPolicy(cluster, this.options)).find(isAwaited);
    const waits = [
      ...(work.length > 0 && isAwaited(runningSteps) ? [`${limit(runningSteps)}for ${workCount(work)}`] : []),
      ...(yarn ? [`${limit(yarn)}for YARN to be idle`] : []),
    ];
    return waits.length > 0 ? { title: `Wait ${waits.join(', and ')}`, run: () => this.settle(workloads) } : undefined;
  }

  /** Waits as long as the options say, and returns the workloads as they are then. Work that is left may be ended. */
  async settle(workloads: readonly Workload[]): Promise<Workload[]> {
    const { deadline, journal } = this.session;
    const heartbeat = new Heartbeat(journal);
    let lastAwaited = '';
    for (;;) {
      // Every round asks about all of them: one that was idle can get a step while we wait for another.
      const current = await this.inspector.look(workloads);
      throwIfBlocked(workloadBlockers(current, this.options));
      const work = current.flatMap(countedWork);
      const waits = [
        ...(work.length > 0 && this.isAwaited(this.options.runningSteps) ? [workList(work)] : []),
        ...current.filter((cluster) => this.isAwaited(yarnPolicy(cluster, this.options))).map(yarnWait),
      ];
      if (waits.length === 0) return current;

      const awaited = listOf(waits);
      if (awaited === lastAwaited) heartbeat.beat(awaited);
      else heartbeat.say(`Waiting for ${awaited}`);
      lastAwaited = awaited;
      const seconds = Math.min(SECONDS_BETWEEN_ROUNDS, this.graceSeconds() || Infinity);
      await deadline.pause(seconds, awaited).catch((error: unknown) => {
        throw error instanceof Failure ? new Failure(error.reason, [...error.problems, IF_IT_NEVER_ENDS]) : error;
      });
    }
  }

  private isAwaited(policy: string | undefined): boolean {
    if (policy !== 'terminate') return policy === 'wait';
    this.graceEnds ??= performance.now() + this.options.stepsGraceMinutes * 60_000;
    return this.graceSeconds() > 0;
  }

  private graceSeconds(): number {
    return Math.max(0, (this.graceEnds ?? 0) - performance.now()) / 1000;
  }
}

function yarnWait(cluster: Workload): string {
  return cluster.yarn?.value
    ? `${nameOf(cluster)}, with ${yarnCount(cluster)}`
    : `CloudWatch to have YARN data on ${nameOf(cluster)}`;
}
