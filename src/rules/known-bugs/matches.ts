import { type Difference, differenceAt, same } from '../../diagnosis/differences.js';
import { blamesOnlyOthers, type Change, creates, type Plan } from '../../plan/model.js';
import { isAttributes, isEmpty, listAt, type Path, schemaName, type Value, valueAt } from '../../plan/value.js';
import type { KnownBug } from './model.js';

/* Calls a row's predicates with the arguments that it names. */

/** Whether a difference of an update or a replacement is the bug's. A row that names a block covers all inside it. */
export function matchesDifference(bug: KnownBug, change: Change, difference: Difference, plan: Plan): boolean {
  const predicate = change.action === 'update' ? bug.onUpdate : bug.onReplace;
  if (!predicate) return false;
  const matches = (part: Difference) =>
    part.path.some((step, last) => {
      const path = part.path.slice(0, last + 1);
      if (typeof step === 'number' || !bug.at?.includes(schemaName(path))) return false;
      return predicate({ ...(path.length === part.path.length ? part : differenceAt(change, path)), change, plan });
    });
  if (matches(difference)) return true;
  // In the text of Terraform 0.11, a block reads as removed when every line that is printed for it turns empty.
  const { path, before, after } = difference;
  const block = plan.format === 'text-0.11' && isEmpty(after) ? valueAt(before, [0]) : null;
  return isAttributes(block) && Object.keys(block).every((name) => matches(differenceAt(change, [...path, 0, name])));
}

/** The arguments that show the bug in a resource that is created or deleted. */
export function matchingValues(bug: KnownBug, change: Change, plan: Plan): Difference[] {
  const isDeleted = change.action === 'delete';
  const predicate = isDeleted ? bug.onDelete : creates(change) && (bug.onCreate ?? bug.onNewValue);
  if (!predicate) return [];
  const isNew = (value: Difference) =>
    change.action !== 'replace' || (!same(change.type, value) && !blamesOnlyOthers(change, value.path));
  return (bug.at ?? [])
    .flatMap((name) => pathsTo(name, isDeleted ? change.before : change.after))
    .map((path) => differenceAt(change, path))
    .filter((value) => predicate({ ...value, change, plan }) && (!bug.onNewValue || isNew(value)));
}

/** One path for each block that can hold the argument. */
function pathsTo(name: string, values: Value): Path[] {
  const [first = '', ...rest] = name.split('.');
  return rest.reduce<Path[]>(
    (blocks, step) => blocks.flatMap((path) => listAt(values, ...path).map((_, index) => [...path, index, step])),
    [[first]],
  );
}
