import { isStarted } from '../../aws/serverless.js';
import { listOf, quote } from '../../base/prose.js';
import type { Plan } from '../../plan/model.js';
import { textAt } from '../../plan/value.js';
import { isRunningState } from '../../provider/cluster-states.js';
import { abandonedCluster, isInUse } from '../../terraform/output.js';
import type { StageTask } from '../journal.js';
import type { GuardOptions } from '../options.js';
import type { Scope } from '../scope.js';
import type { Session } from '../session.js';
import { awaitTermination, terminationTask } from '../termination.js';
import { accountProblems, unseenProblems } from './account.js';
import { type Blocker, blockers, planWarnings, throwIfBlocked, workloadBlockers, yarnWarnings } from './blockers.js';
import { Drain } from './drain.js';
import { WorkInspector } from './work-inspector.js';
import { inUseProblem, type OutsideCluster, outsideClusters } from './outsiders.js';
import { Protection } from './protection.js';
import { Stopper } from './stopper.js';
import { runUndos } from './undo.js';
import { workCount, workList } from './work.js';
import {
  interrupts,
  isAmong,
  isApplication,
  isCluster,
  isProtected,
  isRunning,
  nameOf,
  type Workload,
  workloadsIn,
} from './workloads.js';

export interface CheckedWorkloads {
  clusters: Workload[];
  /** Serverless applications and virtual clusters. */
  applications: Workload[];
}

/**
 * Protects running work in destroy and apply. `check` runs once at the start, `around` wraps every apply, and `putBack`
 * runs at the end.
 */
export class Guards {
  private readonly inspector: WorkInspector;
  private readonly protection: Protection;
  private readonly stopper: Stopper;
  private drain: Drain;
  private checked: Workload[] = [];
  private outsiders: OutsideCluster[] = [];
  /** The clusters that an apply cannot terminate, because we keep them protected. */
  private held: Workload[] = [];
  private isFirstApply = true;
  /** The applications that were at rest when the last apply began, and started when it failed. */
  private restarted: Workload[] = [];

  constructor(
    private readonly session: Session,
    private readonly options: GuardOptions,
    hide: (text: string) => string,
  ) {
    this.inspector = new WorkInspector(session, options.ignoreSteps, hide);
    this.protection = new Protection(session);
    this.stopper = new Stopper(session);
    this.drain = new Drain(session, this.inspector, options);
  }

  /** Changes nothing. It journals the warnings, and returns every blocker, gravest first. */
  async check(scope: Scope): Promise<CheckedWorkloads & { blockers: Blocker[] }> {
    const { session, options } = this;
    const { emr, journal } = session;
    const workloads = (this.checked = await this.inspector.look(workloadsIn(scope)));
    const clusters = workloads.filter(isCluster);
    this.outsiders = await outsideClusters(scope, clusters, emr);
    const found = [
      ...blockers('account-not-allowed', await accountProblems(scope, workloads, options.allowedAccountIds, emr.aws)),
      ...blockers('cluster-not-found', await unseenProblems(scope, workloads, session)),
      ...workloadBlockers(workloads, options),
      ...blockers('in-use', this.outsiders.filter(({ state }) => isRunningState(state)).map(inUseProblem)),
    ];
    for (const warning of [...planWarnings(scope, workloads), ...yarnWarnings(workloads, options)])
      journal.warning(warning);
    const ignored = workloads.flatMap(({ work }) => work).filter(({ isIgnored }) => isIgnored);
    if (ignored.length > 0)
      journal.info(`\`ignore-steps\` says not to wait for ${workList(ignored, { limit: Infinity })}`);
    return { clusters, applications: workloads.filter((workload) => !isCluster(workload)), blockers: found };
  }

  /** The waits that come before the first apply, so that running out of time in them leaves the stack as it was. */
  preparations(toDrain: Workload[] = this.checked): StageTask[] {
    const terminating = this.checked.filter((one) => isCluster(one) && one.status?.state === 'TERMINATING');
    // A rerun must also wait for clusters that an old provider dropped from the state while they were still
    // terminating.
    const ending = [...terminating, ...this.outsiders];
    const draining = this.drain.task(toDrain.filter(isRunning));
    return [...(ending.length > 0 ? [terminationTask(ending, this.session)] : []), ...(draining ? [draining] : [])];
  }

  /** What `around` will do to these workloads, in phrases for a stage's title. */
  interventions(among: readonly Workload[]): string[] {
    const workloads = among.filter(isRunning);
    const work = workloads
      .flatMap((workload) => workload.work)
      .filter(({ isIgnored }) => isIgnored || this.options.runningSteps === 'terminate');
    const started = workloads.filter(isStartedApplication).map(({ resource }) => quote(resource.address));
    return [
      ...(workloads.some(isProtected) ? ['lifting termination protection'] : []),
      ...(work.length > 0 ? [`ending up to ${workCount(work)}`] : []),
      ...(started.length > 0 ? [`stopping ${listOf(started)}`] : []),
    ];
  }

  /**
   * Drains, stops and unprotects what `plan` interrupts, runs `apply`, and puts back what we changed on whatever
   * survives. It leaves Terraform's state alone, so a saved plan stays fresh.
   */
  async around({ changes }: Pick<Plan, 'changes'>, apply: () => Promise<void>): Promise<void> {
    const interrupted = this.checked
      .filter((workload) => !isAmong(this.held, workload))
      .filter(({ id, resource }) =>
        changes.some(
          (change) => change.type === resource.type && textAt(change.before, 'id') === id && interrupts(change),
        ),
      );
    // An application that will not stop must end the run before anything is deleted, even if a later apply deletes it.
    const later = this.isFirstApply ? this.checked.filter((one) => !isCluster(one) && !interrupted.includes(one)) : [];
    this.isFirstApply = false;
    this.restarted = [];
    const workloads = await this.clearTheWay([...interrupted, ...later]);
    const lookedAt = new Date();
    try {
      await apply();
    } catch (error) {
      // If AWS does not answer now, Terraform's error stands and is not retried.
      const current = await this.inspector.look(workloads.filter(isApplication)).catch(() => []);
      this.restarted = current.filter(isStartedApplication);
      throw error;
    } finally {
      // A Serverless application is not among them: AWS refuses to delete one that a job has started.
      const exposed = workloads.filter((one) => isRunning(one) && !isApplication(one) && isAmong(interrupted, one));
      // After a cancel there is time for one round of calls, and the run's last `putBack` makes it.
      if (this.session.deadline.cancel.aborted) {
        for (const workload of exposed) {
          this.session.journal.warning(
            `Terraform may have terminated ${nameOf(workload)}. There was no time to look for work that came while it ran.`,
          );
        }
      } else {
        // This runs after a success too: a provider that uses another account reports a cluster as deleted and leaves
        // it running.
        await this.putBack(interrupted);
        await Promise.all(
          [...exposed, ...this.held].map((workload) => this.inspector.nameLateWork(workload, lookedAt)),
        );
      }
    }
  }

  /** Protects these checked clusters until `putBack`. Meanwhile `around` leaves them and their work alone. */
  async hold(clusters: Workload[]): Promise<void> {
    const current = await Promise.all(clusters.map((cluster) => this.inspector.describe(cluster)));
    throwIfBlocked(workloadBlockers(current, this.options));
    await this.protection.set(current, true);
    this.held = current;
  }

  /** Leaves the hold in place when the run ends, and says how to lift it. */
  keepHold(): void {
    for (const { risk, command } of this.protection.takeUndos(this.held)) {
      this.session.journal.warning(`${risk} Once Terraform's run has ended, run ${quote(command)}.`);
    }
  }

  /** It is too late to stop for work that came after the check, so from here on `fail` waits, with a new grace period. */
  async drainAfterLaunch(clusters: Workload[]): Promise<void> {
    const { runningSteps, runningApps } = this.options;
    this.drain = new Drain(this.session, this.inspector, {
      ...this.options,
      runningSteps: runningSteps === 'fail' ? 'wait' : runningSteps,
      runningApps: runningApps === 'fail' ? 'wait' : runningApps,
    });
    await this.drain.settle(clusters);
  }

  /** Undoes what we changed on these workloads, where they survive. It never throws. */
  putBack(workloads: readonly Workload[] = this.checked): Promise<void> {
    this.held = this.held.filter((cluster) => !isAmong(workloads, cluster));
    return runUndos([...this.protection.takeUndos(workloads), ...this.stopper.takeUndos(workloads)], this.session);
  }

  /**
   * Whether a failed apply is worth retrying. Every error must be temporary: something is in use, the provider stopped
   * waiting for a terminating cluster, or a job started an application again. If so, this waits for the clusters that
   * are terminating.
   */
  async waitIfRetryable(errors: readonly string[]): Promise<boolean> {
    const { emr, journal } = this.session;
    const isRestart = (error: string) => this.restarted.some(({ id }) => error.includes(id));
    const others = errors.filter((error) => !isInUse(error) && !isRestart(error)).map(abandonedCluster);
    if (errors.length === 0 || others.includes(undefined)) return false;

    const ending: Workload[] = [];
    for (const cluster of this.checked.filter(isCluster).filter(isRunning)) {
      if (!journal.terminated.has(cluster.id) && !(await emr.isRunning(cluster))) ending.push(cluster);
    }
    if (!others.every((abandoned) => ending.some(({ id }) => id === abandoned))) return false;
    await awaitTermination(ending, this.session);
    return true;
  }

  /** Every change that we make takes time, so it is followed by another look. The last look is what Terraform ends. */
  private async clearTheWay(workloads: Workload[]): Promise<Workload[]> {
    const { journal } = this.session;
    let current: Workload[];
    do current = await this.drain.settle(workloads);
    while (
      // Protection comes first: if AWS refuses that, no job has been cancelled for nothing.
      (await this.protection.set(current, false)) ||
      (await this.stopper.advance(current))
    );

    for (const warning of yarnWarnings(current, this.options)) journal.warning(warning);
    for (const cluster of current.filter(({ work }) => work.length > 0)) {
      journal.warning(`Terminating ${nameOf(cluster)} ends ${workList(cluster.work, { limit: Infinity })}.`);
    }
    return current;
  }
}

function isStartedApplication(workload: Workload): boolean {
  return isApplication(workload) && isStarted(workload.status?.state);
}
