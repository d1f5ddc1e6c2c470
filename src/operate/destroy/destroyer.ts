import { lt, valid } from 'semver';
import { Failure } from '../../base/failure.js';
import { listOf, quote } from '../../base/prose.js';
import type { Change } from '../../plan/model.js';
import { textAt } from '../../plan/value.js';
import { CLUSTER_PART_TYPES } from '../../provider/types.js';
import { TerraformFailure } from '../../terraform/failure.js';
import { isAboutOutput } from '../../terraform/output.js';
import type { SavedPlan } from '../../terraform/root-module.js';
import { applyWithRetries } from '../guarded-apply.js';
import type { Workload } from '../guards/workloads.js';
import type { StackSession } from '../stack.js';
import { mayBeAvoided, planTargeted } from './planner.js';
import { type CheckedStack, requireCovered } from './preflight.js';

/** Runs the applies of a destroy, once the check has passed. */
export class Destroyer {
  constructor(
    private readonly checked: CheckedStack,
    private readonly session: StackSession,
  ) {}

  /** Destroys the clusters and what depends on them. Old providers return while they are still terminating. */
  async destroyClusters(wave: readonly Workload[]): Promise<void> {
    const { terraform, journal } = this.session;
    const targets = wave.map(({ resource }) => resource.address);
    try {
      await this.applyChecked(() => planTargeted(terraform, journal, targets));
    } catch (error) {
      // Before 0.14, a module's output that reads a cluster fails once that is deleted.
      if (!(error instanceof TerraformFailure) || !error.errors.every(isAboutOutput)) throw error;
      if (error.reason !== 'apply-failed' || targets.some((address) => journal.remaining.has(address))) throw error;
    }
    // A cluster that ended by itself is dropped by the refresh, so no line of the apply marks it as done.
    for (const address of targets) journal.remaining.delete(address);
  }

  async destroyRest(): Promise<void> {
    const { terraform, journal } = this.session;
    await this.applyChecked(() => this.planRest());
    journal.remaining = new Set((await terraform.state()).objects.map(({ address }) => address));
    if (journal.remaining.size === 0) return;
    throw new Failure('resources-remain', [
      `Terraform succeeded, but the state still holds ${listOf([...journal.remaining].map(quote))}. Make sure that nothing else is applying this stack, and run again.`,
    ]);
  }

  /** Undefined when only a targeted plan would work, and nothing is left to target. */
  private async planRest(): Promise<SavedPlan | undefined> {
    const { terraform, journal } = this.session;
    // Before 0.14 a full destroy evaluates the outputs of what is already gone, and can fail while it applies.
    const version = valid(this.checked.plan.terraformVersion);
    if (!version || !lt(version, '0.14.0-0')) {
      try {
        return await terraform.plan(['-destroy']);
      } catch (error) {
        if (!mayBeAvoided(error)) throw error;
        journal.info('The full plan no longer works without the clusters; targeting what remains');
      }
    }
    const { objects } = await terraform.state();
    if (objects.length === 0) return undefined;
    // The check has the new address of a pending `moved` block, and the state has the old one.
    return planTargeted(terraform, journal, [
      ...new Set([...journal.remaining, ...objects.map(({ address }) => address)]),
    ]);
  }

  private applyChecked(makePlan: () => Promise<SavedPlan | undefined>): Promise<void> {
    const makeCoveredPlan = async () => {
      const plan = await makePlan();
      if (plan) requireCovered(plan, this.checked.doomed);
      return plan;
    };
    return applyWithRetries(this.session, async () => {
      const plan = await makeCoveredPlan();
      return plan && (await this.dropPartsOfDeadClusters(plan)) ? makeCoveredPlan() : plan;
    });
  }

  /**
   * The provider deletes a group, a fleet or a policy by modifying its cluster, which AWS refuses once that has ended.
   * A refresh would drop them from the state, so this does it for a plan without one. True if the state changed.
   */
  private async dropPartsOfDeadClusters({ changes }: SavedPlan): Promise<boolean> {
    const { terraform, journal, emr } = this.session;
    const parts = changes.filter(({ type, action }) => action === 'delete' && CLUSTER_PART_TYPES.includes(type));
    const dead: Change[] = [];
    for (const cluster of this.checked.clusters) {
      const own = parts.filter(({ before }) => textAt(before, 'cluster_id') === cluster.id);
      if (own.length > 0 && !(await emr.isRunning(cluster))) dead.push(...own);
    }
    if (dead.length === 0) return false;

    journal.info(`Dropping ${listOf(dead.map(({ address }) => quote(address)))} from the state: the cluster has ended`);
    await terraform.forget(dead.map(({ address, previousAddress }) => previousAddress ?? address));
    for (const { address } of dead) journal.remaining.delete(address);
    return true;
  }
}
