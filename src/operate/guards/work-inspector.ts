import type { Aws } from '../../aws/connection.js';
import { Application, isAtRest } from '../../aws/serverless.js';
import { VirtualCluster } from '../../aws/virtual-cluster.js';
import type { JobHost, Work } from '../../aws/work.js';
import { yarnApps } from '../../aws/yarn.js';
import { Failure } from '../../base/failure.js';
import type { Session } from '../session.js';
import { busyApps, workList } from './work.js';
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

  /** Names the steps that reached a cluster after the look at `since`, and were ended with it. */
  async nameLateSteps(cluster: Workload, since: Date): Promise<void> {
    const { emr, journal } = this.session;
    const { value = [], unread } = await emr.optional(async (quick) =>
      (await quick.isRunning(cluster)) ? [] : quick.stepsCutOff(cluster, since),
    );
    const late = this.shown(value.filter(({ id }) => !cluster.work.some((named) => named.id === id)));
    if (unread !== undefined) {
      journal.warning(`Whether a step reached ${nameOf(cluster)} while Terraform ran is not known. ${unread}`);
    } else if (late.length > 0) {
      const steps = workList(late, { limit: Infinity });
      journal.warning(`Terminating ${nameOf(cluster)} ended work that came while Terraform ran, ${steps}.`);
    }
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
