import { Application, isAtRest, isStarted } from '../../aws/serverless.js';
import { isEnding } from '../../aws/work.js';
import { Failure } from '../../base/failure.js';
import { listOf } from '../../base/prose.js';
import { awsCommand } from '../../base/shell.js';
import { Heartbeat } from '../heartbeat.js';
import type { Session } from '../session.js';
import { jobHostOf } from './work-inspector.js';
import type { Undo } from './undo.js';
import { workList } from './work.js';
import { isApplication, isCluster, isRunning, nameOf, type Workload } from './workloads.js';

const SECONDS_BETWEEN_ROUNDS = 2;
// AWS refuses a stop when a job has just started, and keeps refusing when there is a job that we cannot see.
const MOST_REFUSALS = 4;

/** Cancels the jobs of applications and virtual clusters, and stops applications. The provider does neither. */
export class Stopper {
  private readonly stopped = new Map<string, Workload>();
  private readonly refusals = new Map<string, number>();
  private readonly heartbeat: Heartbeat;

  constructor(private readonly session: Session) {
    this.heartbeat = new Heartbeat(session.journal);
  }

  /** Takes the next step with each workload, and pauses. False when AWS has shown all of them at rest. */
  async advance(workloads: Workload[]): Promise<boolean> {
    const active = workloads.filter(isActive);
    if (active.length === 0) return false;

    const awaited = `${listOf(active.map(nameOf))} to stop`;
    // A cancelled job cannot be put back, so none is cancelled while something else may still end the run.
    this.session.deadline.throwIfPassed(awaited);
    const idle = active.filter(({ work, status }) => work.length === 0 && isStarted(status?.state));
    for (const workload of idle) await this.stop(workload);
    if (idle.length === 0) for (const workload of active) await this.cancelJobs(workload);
    this.heartbeat.beat(awaited);
    await this.session.deadline.pause(SECONDS_BETWEEN_ROUNDS, awaited);
    return true;
  }

  /** Hands over the undos for these workloads. Each starts an application that we stopped, if it still exists. */
  takeUndos(workloads: readonly Workload[]): Undo[] {
    return workloads
      .filter(({ id }) => this.stopped.delete(id))
      .map((workload) => ({
        risk: `${nameOf(workload)} may be left stopped.`,
        command: awsCommand(['emr-serverless', 'start-application', '--application-id', workload.id], workload.region),
        run: async (aws, deadline) => {
          const application = new Application(aws, workload);
          let state: string | undefined;
          while ((state = await application.state()) === 'STOPPING') await deadline.pause(1, 'it to stop');
          if (!isAtRest(state)) return;
          await application.start();
          this.session.journal.info(`Started ${nameOf(workload)} again`);
        },
      }));
  }

  private async cancelJobs(workload: Workload): Promise<void> {
    const { emr, journal } = this.session;
    const jobs = workload.work.filter((job) => !isEnding(job));
    if (jobs.length === 0) return;
    journal.warning(`Stopping ${nameOf(workload)} ends ${workList(jobs, { limit: Infinity })}.`);
    for (const job of jobs) await jobHostOf(workload, emr.aws).cancel(job);
  }

  private async stop(workload: Workload): Promise<void> {
    const { id, status } = workload;
    this.heartbeat.say(`Stopping ${nameOf(workload)}`);
    // Recorded before the call, so that it is undone even if the call takes effect and its answer is lost.
    this.stopped.set(id, workload);
    const isAccepted = await new Application(this.session.emr.aws, workload).stop();
    const refusals = isAccepted || status?.state === 'STARTING' ? 0 : (this.refusals.get(id) ?? 0) + 1;
    this.refusals.set(id, refusals);
    if (refusals < MOST_REFUSALS) return;
    throw new Failure('running-steps', [
      `AWS keeps refusing to stop ${nameOf(workload)}, as it does while a job runs. Let its jobs finish, and run again. To wait for them or end them, emr-guard needs \`emr-serverless:ListJobRuns\` and \`emr-serverless:ListSessions\`.`,
    ]);
  }
}

function isActive(workload: Workload): boolean {
  if (isCluster(workload) || !isRunning(workload)) return false;
  return workload.work.length > 0 || (isApplication(workload) && !isAtRest(workload.status?.state));
}
