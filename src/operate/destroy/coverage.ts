import type { Change, Plan } from '../../plan/model.js';
import { textAt } from '../../plan/value.js';
import { type AtStake, uncheckedChange } from '../scope.js';

/** A plan may only delete what was checked (the same object, at the same address), and forget what was not. */
export function requireCovered(plan: Plan, doomed: readonly AtStake[]): void {
  const checked = new Set(doomed.map(({ address, id }) => identity(address, id)));
  const isCovered = ({ action, address, before }: Change) =>
    action === 'no-op' || action === (checked.has(identity(address, textAt(before, 'id'))) ? 'delete' : 'forget');
  const unchecked = plan.changes.filter((change) => !isCovered(change));
  if (unchecked.length > 0)
    throw uncheckedChange(unchecked, 'Make sure that nothing else is applying this stack, and run again.');
}

function identity(name: string, id: string | undefined): string {
  return JSON.stringify([name, id || null]);
}
