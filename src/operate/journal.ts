import { Failure } from '../base/failure.js';
import type { Log } from '../base/log.js';
import type { Report } from '../report/model.js';
import type { Stage, Operation } from '../report/operation.js';
import { TerraformFailure } from '../terraform/failure.js';
import { Outages } from './outages.js';

export interface StageTask<Result = unknown> {
  title: string;
  run(): Promise<Result>;
  /** Asked when its turn comes. A stage that is skipped stays "not started". */
  isSkipped?: () => boolean;
}

const CANCELLED: Record<Operation['mode'], string> = {
  destroy: 'The run was cancelled. Run it again to finish; if that finds the state locked, it says what to do.',
  apply:
    'The run was cancelled. To finish, make a new plan and apply that. If the state is still locked, wait for Terraform to end.',
  wait: 'The run was cancelled.',
};

/** Records a run's progress as it goes, so that a report can be made whenever the run stops. */
export class Journal implements Log {
  workspace: string | undefined;
  remaining = new Set<string>();
  readonly terminated = new Set<string>();
  readonly launched = new Set<string>();
  readonly outages = new Outages();
  /** What a failure from now on leaves half done, and how to finish it. It follows the failure's own problems. */
  unfinished: string[] = [];
  analysis: Report | undefined;
  converged: boolean | undefined;
  private readonly stages = new Map<StageTask, Stage>();
  private readonly warnings = new Set<string>();

  constructor(
    private readonly mode: Operation['mode'],
    private readonly log: Log,
  ) {}

  info(message: string): void {
    this.log.info(message);
  }

  debug(message: string): void {
    this.log.debug(message);
  }

  warning(message: string): void {
    if (!this.warnings.has(message)) this.log.warning(message);
    this.warnings.add(message);
  }

  /** Lists a task as a stage of the report, whether or not it ever starts. */
  schedule(task: StageTask): Stage {
    const stage = this.stages.get(task) ?? { title: task.title, status: 'not-started' };
    this.stages.set(task, stage);
    return stage;
  }

  async run<Result>(task: StageTask<Result>): Promise<Result> {
    const stage = this.schedule(task);
    const start = performance.now();
    this.info(`==> ${task.title}`);
    stage.status = 'failed';
    try {
      const result = await task.run();
      stage.status = 'done';
      return result;
    } finally {
      stage.seconds = Math.round(performance.now() - start) / 1000;
    }
  }

  /** Runs a mode and returns its report. An error goes into the report and is not thrown. */
  async record(cancel: AbortSignal, mode: () => Promise<Operation['outcome']>): Promise<Operation> {
    try {
      return this.report(await mode());
    } catch (error) {
      return this.failed(cancel.aborted ? new Failure('cancelled', [CANCELLED[this.mode]]) : error);
    }
  }

  failed(error: unknown): Operation {
    const { reason, problems } = Failure.from(error);
    const diagnostic = error instanceof TerraformFailure && error.diagnostic;
    if (diagnostic) this.info(diagnostic);
    return { ...this.report('failed'), failure: { reason, problems: [...problems, ...this.unfinished] } };
  }

  private report(outcome: Operation['outcome']): Operation {
    return {
      mode: this.mode,
      outcome,
      workspace: this.workspace,
      stages: [...this.stages.values()],
      terminatedClusters: [...this.terminated],
      ...(this.mode === 'apply' && {
        launchedClusters: [...this.launched],
        outageSeconds: this.outages.longestSeconds(this.terminated),
        converged: this.converged,
        review: this.analysis,
      }),
      remaining: [...this.remaining],
      warnings: [...this.warnings],
    };
  }
}
