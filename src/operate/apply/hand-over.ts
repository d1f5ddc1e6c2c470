import { setTimeout } from 'node:timers/promises';
import { messageOf } from '../../base/errors.js';
import { Failure } from '../../base/failure.js';
import { listOf, quote } from '../../base/prose.js';
import { creates, destroys } from '../../plan/model.js';
import { textAt } from '../../plan/value.js';
import { CLUSTER_PART_TYPES } from '../../provider/types.js';
import { runCommand } from '../../shell/command.js';
import { isInUse, isProtectedRefusal } from '../../terraform/output.js';
import { isRemotePlan } from '../../terraform/plan-file.js';
import { Secrets } from '../../terraform/secrets.js';
import { isRunning, nameOf, type Workload } from '../guards/workloads.js';
import type { StageTask } from '../journal.js';
import type { ApplyOptions } from '../options.js';
import type { StackSession } from '../stack.js';
import type { Applier } from './applier.js';
import { verifyLaunches } from './launches.js';
import type { CheckedPlan } from './preflight.js';
import { awaitSuccessor, type OldAndNew, whereThingsStand } from './successors.js';

const HOW_TO_FINISH =
  'To finish the hand-over, make a new plan and apply that with emr-guard; it may need a sign-off of its own. A plain `terraform apply` would terminate the old cluster at once.';
// After a cancel, a runner leaves 7.5 s in all.
const SECONDS_FOR_TERRAFORM_TO_STOP = 3;

/** The running clusters that the plan replaces after it has created, or that an earlier hand-over left deposed. */
export function clustersToHandOver({ clusters, changes, state }: CheckedPlan): Workload[] {
  return clusters.filter(isRunning).filter(({ resource: { address, change } }) => {
    if (!change?.deposed) return change?.createsFirst;
    const current = changes.find((other) => other.address === address && !other.deposed);
    if (current) return creates(current) || current.action === 'update';
    return state.objects.some((object) => object.address === (change.previousAddress ?? address) && !object.deposed);
  });
}

/** What the user should know before anything changes. */
export function handOverWarnings(old: Workload[], { changes, clusters }: CheckedPlan, command?: string): string[] {
  const parts = changes.filter((change) => CLUSTER_PART_TYPES.includes(change.type) && destroys(change));
  return clusters.filter(isRunning).flatMap((cluster) => {
    if (!old.includes(cluster)) {
      if (!command || cluster.resource.change?.action !== 'replace') return [];
      return `\`hand-over-cmd\` does not run for ${nameOf(cluster)}: without \`create_before_destroy\` it ends before its successor starts.`;
    }
    const taken = parts.filter(({ before }) => textAt(before, 'cluster_id') === cluster.id);
    if (taken.length === 0) return [];
    return `Terraform takes ${listOf(taken.map(({ address }) => quote(address)))} from ${nameOf(cluster)} before that cluster is drained. Its work must then finish without those task nodes or that scaling policy.`;
  });
}

/**
 * Replaces clusters with no outage. Termination protection makes AWS refuse Terraform's call to terminate the old ones,
 * so the apply ends with the new ones up, and the old ones deposed and still running.
 */
export class HandOver {
  private wasHoldDenied = false;

  constructor(
    private readonly old: Workload[],
    private readonly checked: CheckedPlan,
    private readonly session: StackSession<ApplyOptions>,
    private readonly applier: Applier,
  ) {}

  stages(applyTitle: string): StageTask[] {
    const { guards, options } = this.session;
    const command = options.handOverCommand;
    const ids = listOf(this.old.map(({ id }) => quote(id)));
    const whileBothRun = (title: string, run: () => Promise<void>): StageTask => ({
      title,
      isSkipped: () => this.wasHoldDenied,
      run: () => this.reportingLeftovers(run),
    });
    const launch = () => (this.wasHoldDenied ? this.applier.apply() : this.reportingLeftovers(() => this.launch()));
    return [
      ...(this.isOnlyRetiring()
        ? [whileBothRun(`Verify what takes over from ${ids}`, () => this.verifySuccessors())]
        : [
            { title: `Hold ${ids}`, run: () => this.hold() },
            { title: applyTitle, run: launch },
          ]),
      ...(command ? [whileBothRun('Run `hand-over-cmd`', () => this.runCommand(command))] : []),
      whileBothRun(`Drain ${ids}`, () => guards.drainAfterLaunch(this.old)),
      whileBothRun([`Retire ${ids}`, ...guards.interventions(this.old)].join(', '), () => this.retire()),
    ];
  }

  /** Whether an earlier run has launched and repointed everything. The saved plan can then wait until the drain is over. */
  private isOnlyRetiring(): boolean {
    const { plan, changes, clusters, applications } = this.checked;
    return (
      changes.every(({ action }) => action === 'delete') &&
      clusters.length + applications.length === this.old.length &&
      plan.changedOutputs().length === 0
    );
  }

  private async hold(): Promise<void> {
    const { guards, journal, options } = this.session;
    try {
      await guards.hold(this.old);
    } catch (error) {
      if (!(error instanceof Failure) || error.reason !== 'access-denied') throw error;
      const why = `The old cluster cannot be held while the new one starts. ${error.message}`;
      // The command may be what saves the old cluster's data.
      if (options.runningSteps !== 'terminate' || options.handOverCommand) {
        const otherwise =
          'Or, to replace it with no hand-over, set `running-steps` to `terminate` and no `hand-over-cmd`.';
        throw new Failure('access-denied', [`${why} ${otherwise} Nothing was changed.`]);
      }
      journal.warning(`${why} Terraform terminates it as soon as the new one is up.`);
      this.wasHoldDenied = true;
      await guards.putBack(this.old);
    }
  }

  private async launch(): Promise<void> {
    const { guards, journal, deadline } = this.session;
    journal.unfinished = [
      ...this.old.map((cluster) => `${nameOf(cluster)} was held and runs on. Its successor may be running too.`),
      HOW_TO_FINISH,
    ];
    try {
      await this.applier.apply((error) => this.isDueToHold(error));
    } catch (error) {
      if (deadline.cancel.aborted && !(await this.hasTerraformStopped())) guards.keepHold();
      throw error;
    }
    // The hold ends here, so that a run which is killed during a long drain leaves protection as it was.
    await guards.putBack(this.old);
    await this.verifySuccessors();
  }

  /** While Terraform goes on after a cancel, as a remote run does, only the hold keeps the old clusters alive. */
  private async hasTerraformStopped(): Promise<boolean> {
    if (isRemotePlan(this.checked.plan.file)) return false;
    for (let second = 0; second < SECONDS_FOR_TERRAFORM_TO_STOP; second++) {
      // It waits first, so that a call to terminate which is on its way still meets the hold.
      await setTimeout(1000);
      if (this.session.terraform.heedsCancel()) return true;
    }
    return false;
  }

  /** Once every other cluster has ended, what is still in use must wait for the old ones, so a retry would not help. */
  private isDueToHold(error: string): boolean {
    const others = this.checked.clusters.filter((cluster) => isRunning(cluster) && !this.old.includes(cluster));
    const haveEnded = others.every(({ id }) => this.session.journal.terminated.has(id));
    return isProtectedRefusal(error) || (isInUse(error) && haveEnded);
  }

  private async verifySuccessors(): Promise<void> {
    await this.pairs();
    for (const sentence of await this.takeStock()) this.session.journal.info(sentence);
  }

  private async runCommand(command: string): Promise<void> {
    const { terraform, journal, deadline, emr, options } = this.session;
    const { directory, workspace } = options.terraform;
    const masked = new Secrets();
    const awaited = '`hand-over-cmd` to finish';
    for (const { old, successor } of await this.pairs()) {
      deadline.throwIfPassed(awaited);
      if (!successor.dnsName) {
        throw new Failure('hand-over-failed', [
          `EMR gives no DNS name for the new cluster ${quote(successor.id)}, so \`hand-over-cmd\` was not run.`,
        ]);
      }
      const ending = await runCommand(command, {
        cwd: directory,
        env: {
          ...(workspace && { TF_WORKSPACE: workspace }),
          EMR_GUARD_OLD_CLUSTER_ID: old.id,
          EMR_GUARD_NEW_CLUSTER_ID: successor.id,
          EMR_GUARD_OLD_DNS: (await emr.describe(old))?.dnsName ?? '',
          EMR_GUARD_NEW_DNS: successor.dnsName,
        },
        signal: deadline.signal(),
        onLine: (line) => {
          // No line acts on the runner, so a script's request to mask a value would print it.
          const [, secret] = /^\s*::add-mask::(.*)/.exec(line) ?? [];
          if (secret === undefined) journal.info(masked.hide(terraform.hide(line)));
          else masked.add(secret);
        },
      }).catch((error: unknown) => {
        deadline.throwIfPassed(awaited);
        return messageOf(error);
      });
      if (ending === 0) continue;
      throw new Failure('hand-over-failed', [
        `\`hand-over-cmd\` failed for ${nameOf(old)} (${typeof ending === 'number' ? `exit code ${ending}` : ending}). Its output is in the log. The next apply runs it again.`,
      ]);
    }
  }

  private async retire(): Promise<void> {
    const { journal } = this.session;
    journal.unfinished = [...this.old.map((cluster) => `${nameOf(cluster)} may still be running.`), HOW_TO_FINISH];
    if (this.isOnlyRetiring()) await this.pairs().then(() => this.applier.apply());
    else await this.applier.retire(this.old, () => this.pairs());
    journal.unfinished = [];
  }

  /** Fails unless AWS says now that each old cluster has a successor that is up. */
  private async pairs(): Promise<OldAndNew[]> {
    await verifyLaunches(this.checked, this.session);
    const state = await this.session.terraform.state();
    const pairs: OldAndNew[] = [];
    for (const old of this.old) pairs.push({ old, successor: await awaitSuccessor(old, state, this.session) });
    return pairs;
  }

  private async reportingLeftovers(run: () => Promise<void>): Promise<void> {
    try {
      await run();
    } catch (error) {
      // If this fails too, as it does after a cancel, what the report had stands.
      await this.takeStock().catch(() => undefined);
      throw error;
    }
  }

  private async takeStock(): Promise<string[]> {
    const sentences = await whereThingsStand(this.old, this.session);
    this.session.journal.unfinished = sentences.length > 0 ? [...sentences, HOW_TO_FINISH] : [];
    return sentences;
  }
}
