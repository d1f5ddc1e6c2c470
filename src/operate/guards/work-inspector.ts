import type { Aws } from '../../aws/connection.js';
import type { Emr } from '../../aws/emr.js';
import { Application, isAtRest } from '../../aws/serverless.js';
import { VirtualCluster } from '../../aws/virtual-cluster.js';
import type { JobHost, Work } from '../../aws/work.js';
import { yarnApps } from '../../aws/yarn.js';
import { Failure } from '../../base/failure.js';
import { isRunningState } from '../../provider/cluster-states.js';
import type { Session } from '../session.js';
import { busyApps, workList, yarnCount } from './work.js';
import { isApplication, isCluster, isRunning, nameOf, type Workload } from './workloads.js';

// A scheduler may name a step after its command line, with secrets that no plan or state tells us of.
const ARGUMENTS = /(=|\s--?[a-z][\w.-]*\s).+/is;

export function jobHostOf(workload: Workload, aws: Aws): JobHost {
  return isApplication(workload) ? new Application(aws, workload) : new VirtualCluster(aws, workload);
}

/** Asks AWS what runs on the workloads. Every name of a step or a job enters the run here, and loses its secrets. */
export class WorkInspector {
  /** Work that was seen counts as still there for as long as AWS does not answer about it. */
  private readonly lastSeen = new Map<string, Workload>();

  constructor(
    private readonly session: Session,
    private readonly ignoreSteps: RegExp[],
    private readonly hide: (text: string) => string,
  ) {}

  /** The same workloads as they are now. */
  async look(workloads: readonly Workload[]): Promise<Workload[]> {
    const described = await Promise.all(workloads.map((workload) => this.describe(workload)));
    // All work is asked for at one moment, so that the first answer is not stale by the time of the last.
    await this.session.emr.readyToListSteps(described.filter(isCluster).filter(isRunning));
    const current = await Promise.all(described.map((workload) => this.withWork(workload)));
    for (const workload of current) this.lastSeen.set(workload.id, workload);
    return current;
  }

  /** The workload's status, and no work. */
  async describe({ id, region, resource }: Workload): Promise<Workload> {
    const { emr } = this.session;
    const workload: Workload = { id, region, resource, status: undefined, work: [] };
    if (isCluster(workload)) return { ...workload, status: await emr.describe(workload) };
    const state = await jobHostOf(workload, emr.aws).state();
    return { ...workload, status: state === undefined ? undefined : { state } };
  }

  /** Names what reached a cluster or a virtual cluster after the look at `since`, and was ended with it. */
  async nameLateWork(workload: Workload, since: Date): Promise<void> {
    const { emr, journal } = this.session;
    const { value: cutOff, unread } = await emr.optional((quick) => workCutOff(workload, since, quick));
    if (unread !== undefined) {
      const kind = isCluster(workload) ? 'step' : 'job run';
      journal.warning(`Whether a ${kind} reached ${nameOf(workload)} while Terraform ran is not known. ${unread}`);
    }
    if (!cutOff) return;

    const late = this.shown(cutOff.filter(({ id }) => !workload.work.some((named) => named.id === id)));
    // AWS does not document what a deletion does to a job run, and one may have failed by itself.
    const ended = isCluster(workload)
      ? `Terminating ${nameOf(workload)} ended`
      : `Deleting ${nameOf(workload)} may have ended`;
    if (late.length > 0)
      journal.warning(`${ended} work that came while Terraform ran, ${workList(late, { limit: Infinity })}.`);
    if (workload.yarn?.isRead) await this.countLateApps(workload);
  }

  /** CloudWatch knows no names, and shows an application minutes late. So this can miss one, but invents none. */
  private async countLateApps(cluster: Workload): Promise<void> {
    const { emr, journal } = this.session;
    const now = { ...cluster, yarn: await emr.aws.optional((quick) => yarnApps(quick, cluster)) };
    if (busyApps(now) <= busyApps(cluster)) return;
    journal.warning(
      `Terminating ${nameOf(cluster)} may have ended more: it last reported ${yarnCount(now)} to CloudWatch.`,
    );
  }

  private async withWork(workload: Workload): Promise<Workload> {
    const { emr } = this.session;
    if (!isRunning(workload)) return workload;
    if (isApplication(workload)) return { ...workload, work: await this.jobsOfApplication(workload) };
    if (!isCluster(workload)) return { ...workload, work: this.shown(await jobHostOf(workload, emr.aws).jobRuns()) };

    // CloudWatch comes first, since it can be slow and its data is minutes old anyway.
    const yarn = await emr.aws.optional((quick) => yarnApps(quick, workload));
    const last = this.lastSeen.get(workload.id);
    const isStillBusy = yarn.unread !== undefined && last !== undefined && busyApps(last) > 0;
    return { ...workload, yarn: isStillBusy ? last.yarn : yarn, work: this.shown(await emr.unfinishedSteps(workload)) };
  }

  /**
   * A refused listing of jobs only warns: AWS refuses to stop an application that has one, and the run ends there.
   * AWS promises no such thing for sessions.
   */
  private async jobsOfApplication(workload: Workload): Promise<Workload['work']> {
    const { emr, journal } = this.session;
    if (isAtRest(workload.status?.state)) return [];
    const application = new Application(emr.aws, workload);
    const orLastSeen = (kind: Work['kind'], listing: Promise<Work[]>) =>
      listing.then(
        (jobs) => this.shown(jobs),
        async (error: unknown) => {
          if (!(error instanceof Failure) || !['access-denied', 'aws-error'].includes(error.reason)) throw error;
          if (kind === 'session' && (await application.takesSessions())) throw error;
          journal.warning(`The ${kind}s of ${nameOf(workload)} were not checked. ${error.message}`);
          return this.lastSeen.get(workload.id)?.work.filter((job) => job.kind === kind) ?? [];
        },
      );
    const listings = [orLastSeen('job run', application.jobRuns()), orLastSeen('session', application.sessions())];
    return (await Promise.all(listings)).flat();
  }

  private shown(work: Work[]): Workload['work'] {
    return work.map((item) => ({
      ...item,
      name: this.hide(item.name).replace(ARGUMENTS, '$1***'),
      isIgnored: this.ignoreSteps.some((pattern) => pattern.test(item.name)),
    }));
  }
}

/** Undefined when the workload still runs, and so has ended nothing. */
async function workCutOff(workload: Workload, since: Date, emr: Emr): Promise<Work[] | undefined> {
  if (isCluster(workload)) return (await emr.isRunning(workload)) ? undefined : emr.stepsCutOff(workload, since);
  const virtualCluster = new VirtualCluster(emr.aws, workload);
  const state = await virtualCluster.state();
  return state !== undefined && isRunningState(state) ? undefined : virtualCluster.jobRunsCutOff(since);
}
