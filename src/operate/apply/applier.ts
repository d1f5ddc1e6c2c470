import { Failure } from '../../base/failure.js';
import { listOf } from '../../base/prose.js';
import { TerraformFailure } from '../../terraform/failure.js';
import { applyGuarded, applyWithRetries } from '../guarded-apply.js';
import { isRunning, nameOf, type Workload } from '../guards/workloads.js';
import type { StackSession } from '../stack.js';
import { awaitTermination } from '../termination.js';
import { checkConvergence } from './convergence.js';
import { planRemainder, planRetirement, refreshOutputs } from './coverage.js';
import { verifyLaunches } from './launches.js';
import type { CheckedPlan } from './preflight.js';

/** Runs the applies of apply mode, once the check has passed. */
export class Applier {
  /** A targeted plan skips each output that also reads a resource outside its targets. */
  private mayHaveStaleOutputs = false;

  constructor(
    private readonly checked: CheckedPlan,
    private readonly session: StackSession,
  ) {}

  /** Applies the saved plan, and after a temporary refusal what remains of it. */
  async apply(isExpected?: (error: string) => boolean): Promise<void> {
    const { checked, session } = this;
    const { plan, clusters, applications } = checked;
    let attempts = 0;
    const nextPlan = async () => (++attempts === 1 ? plan : planRemainder(checked, session));
    try {
      // Retries only wait for a cluster or an application, so a plan that interrupts neither gets one attempt.
      if (clusters.length + applications.length === 0) await applyGuarded(plan, session);
      else await applyWithRetries(session, nextPlan, isExpected);
      this.mayHaveStaleOutputs = attempts > 1;
    } catch (error) {
      // If the state was locked or stale before we changed anything, a new cluster in it belongs to another run.
      const wasOvertaken = attempts <= 1 && ['state-locked', 'unchecked-change'].includes(Failure.from(error).reason);
      throw wasOvertaken ? error : await this.explained(error);
    }
  }

  /**
   * Applies what a hand-over's launch left undone: the end of the old clusters, and what had to wait for it.
   * `requireSuccessors` follows each plan, since a new cluster can die during a long drain.
   */
  async retire(old: Workload[], requireSuccessors: () => Promise<unknown>): Promise<void> {
    const { checked, session } = this;
    const { journal } = session;
    const addresses = old.map(({ resource }) => resource.address);
    let isTerminated = false;
    await applyWithRetries(session, async () => {
      if (!isTerminated) {
        const plan = await planRetirement(addresses, checked, session).finally(requireSuccessors);
        this.mayHaveStaleOutputs ||= !plan?.changes.every(({ action }) => action === 'delete');
        if (plan) return plan;
        // The refresh of the outputs will drop the old clusters from the state.
        await this.terminate(old);
        isTerminated = true;
        for (const address of addresses) journal.remaining.delete(address);
      }
      return journal.remaining.size > 0 ? planRemainder(checked, session, addresses) : undefined;
    });
  }

  async verify(): Promise<void> {
    const { checked, session } = this;
    // A cluster that ended by itself is dropped by the refresh, so no line of the apply marks it as done.
    session.journal.remaining.clear();
    await verifyLaunches(checked, session);
    if (this.mayHaveStaleOutputs) await refreshOutputs(checked, session);
    await checkConvergence(checked, session);
  }

  /** Terraform cannot target a deposed object alone. Where no plan will do, this makes the provider's one call itself. */
  private async terminate(old: Workload[]): Promise<void> {
    const { guards, journal, emr } = this.session;
    journal.info(`A new plan would do more than what remains. Terminating ${listOf(old.map(nameOf))} without one`);
    await guards.around({ changes: old.flatMap(({ resource }) => resource.change ?? []) }, async () => {
      for (const cluster of old) if (isRunning({ status: await emr.describe(cluster) })) await emr.terminate(cluster);
    });
    await awaitTermination(old, this.session);
  }

  /**
   * Looks for clusters that a failed apply launched, since the report must name them. Returns the launch failure if
   * there is one, because it has EMR's reason. Otherwise returns the original error.
   */
  private async explained(error: unknown): Promise<unknown> {
    const failure = error instanceof TerraformFailure ? error : undefined;
    try {
      await verifyLaunches(this.checked, this.session, failure?.errors);
    } catch (launch) {
      if (launch instanceof Failure && launch.reason === 'launch-failed') {
        if (failure) this.session.journal.info(failure.diagnostic);
        return launch;
      }
    }
    return error;
  }
}
