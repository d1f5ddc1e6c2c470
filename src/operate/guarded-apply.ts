import type { Change } from '../plan/model.js';
import { TerraformFailure } from '../terraform/failure.js';
import type { Progress } from '../terraform/output.js';
import type { SavedPlan } from '../terraform/root-module.js';
import type { StackSession } from './stack.js';

const MOST_SECONDS_BETWEEN_APPLIES = 60;

/**
 * Applies a plan, and after a temporary refusal by AWS waits and applies a new one. `nextPlan` must verify that the
 * check covers its plan, and resolves to undefined when nothing is left. An apply whose every error `isExpected`
 * counts as done.
 */
export async function applyWithRetries(
  session: StackSession,
  nextPlan: () => Promise<SavedPlan | undefined>,
  isExpected: (error: string) => boolean = () => false,
): Promise<void> {
  const { guards, deadline, journal } = session;
  for (let attempt = 1; ; attempt++) {
    try {
      const plan = await nextPlan();
      if (plan) await applyGuarded(plan, session);
      return;
    } catch (error) {
      if (!(error instanceof TerraformFailure) || error.reason !== 'apply-failed') throw error;
      error.errors = error.errors.filter((text) => !isExpected(text));
      if (error.errors.length === 0) return;
      const passes = await guards.waitIfRetryable(error.errors).catch((later: unknown) => {
        journal.info(error.diagnostic);
        throw later;
      });
      if (!passes) throw error;
      journal.info(`AWS is not ready yet; waiting, and then trying again.\n${error.diagnostic}`);
      await deadline.pause(Math.min(2 ** attempt, MOST_SECONDS_BETWEEN_APPLIES), 'AWS to release what is in use');
    }
  }
}

/** Every change to a resource goes through here. */
export async function applyGuarded(plan: SavedPlan, { terraform, guards, journal }: StackSession): Promise<void> {
  // A stale plan is refused before the guards run, since a job that they cancel cannot be restored.
  await terraform.requireFresh(plan.file);
  const current = new Map(plan.changes.filter(({ deposed }) => !deposed).map((change) => [change.address, change]));
  await guards.around(plan, () =>
    terraform.apply(plan, (progress) => {
      journal.info(progress.text);
      const change = current.get(progress.address);
      journal.outages.observe(progress, change);
      if (finishes(progress, change)) journal.remaining.delete(progress.address);
    }),
  );
  for (const { address, action } of plan.changes) if (action !== 'no-op') journal.remaining.delete(address);
}

/**
 * Whether this line of the apply completes the change. A replacement is complete only after both its delete and its
 * create.
 */
function finishes({ completed, deposed }: Progress, change: Change | undefined): boolean {
  if (change?.action !== 'replace') return completed !== undefined && !deposed;
  return completed === (change.createsFirst ? 'delete' : 'create');
}
