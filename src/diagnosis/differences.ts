import type { Change } from '../plan/model.js';
import { isAttributes, isEmpty, listAt, type Path, someLeaf, UNKNOWN, type Value, valueAt } from '../plan/value.js';
import { argumentAt, isReadBack } from '../provider/tables.js';
import { type Equality, isElement, type LeafTest, mismatches, type Pair, pathOf } from './compare.js';

/* Compares the live and planned values of a plan. */

export interface Difference {
  path: Path;
  before: Value;
  after: Value;
}

const identical: LeafTest = (before, after) =>
  typeof before === 'symbol' || typeof after === 'symbol' ? undefined : before === after;

/** Empty equals null, and what AWS computes is no difference. */
const AS_PLANNED: Equality = {
  ignores: (pair) => (isEmpty(pair.before) && isEmpty(pair.after)) || isComputedLater(pair),
  looksInside: ({ collection }) => collection !== 'map',
  leafTest: () => identical,
};

export function differenceAt({ before, after }: Pick<Change, 'before' | 'after'>, path: Path): Difference {
  return { path, before: valueAt(before, path), after: valueAt(after, path) };
}

/** The smallest parts that differ. An unknown value counts, as it does for Terraform. */
export function narrow(type: string, difference: Difference): Difference[] {
  return mismatches(pairOf(type, difference), AS_PLANNED).map(({ pair }) => ({
    path: [...difference.path, ...pathOf(pair)],
    before: pair.before,
    after: pair.after,
  }));
}

export function same(type: string, difference: Difference): boolean {
  return narrow(type, difference).length === 0;
}

export function allDifferences(change: Change): Difference[] {
  return narrow(change.type, differenceAt(change, []));
}

/** Whether the configuration omits an attribute that AWS then fills in. */
export function isLeftToAws(type: string, difference: Difference): boolean {
  return isComputedLater(pairOf(type, difference));
}

function isComputedLater(pair: Pair): boolean {
  const { row, after } = pair;
  return Boolean(row.computed) && !isElement(pair) && (after === UNKNOWN || isBlankGroup(after));
}

/** The text of Terraform 0.12 and 0.13 spells an omitted group out, with every field unknown. */
function isBlankGroup(value: Value): boolean {
  const fields = ['instance_type', 'instance_count', 'bid_price', 'name'];
  return (
    fields.every((field) => valueAt(value, [0, field]) === UNKNOWN) && !someLeaf(value, (leaf) => leaf !== UNKNOWN)
  );
}

function pairOf(type: string, { path, before, after }: Difference): Pair {
  return { row: argumentAt(type, path), step: path.at(-1), before, after };
}

/** A difference that the plan shows whether or not anything was edited. */
export function isApparent(change: Change, difference: Difference): boolean {
  return isMissingFromState(change, difference) || dropsBlankBlock(change, difference);
}

/** The state lacks the value only because the provider does not read it, so the configured one looks new. */
export function isMissingFromState(change: Change, { path, before }: Difference): boolean {
  return isEmpty(before) && !isReadBack(change.type, path, change);
}

/** Some providers store a block that was never set, with no value in it. */
function dropsBlankBlock({ sensitivePaths }: Change, { path, before, after }: Difference): boolean {
  // Plan text prints a sensitive block without its values too.
  if (!isEmpty(after) || sensitivePaths.some(([name]) => name === path[0])) return false;
  const blocks = listAt(before);
  const isUnset = (member: Value) => member === null || (Array.isArray(member) && member.length === 0);
  return blocks.length > 0 && blocks.every((block) => isAttributes(block) && Object.values(block).every(isUnset));
}

/** The last applied value, if the refresh found that the attribute has moved away from it. */
export function movedFrom({ type, drift }: Change, path: Path): Value | undefined {
  if (typeof drift !== 'object') return undefined;
  const before = valueAt(drift.lastApplied, path);
  return same(type, { path, before, after: valueAt(drift.live, path) }) ? undefined : before;
}

/**
 * Whether the configuration differs from what was last applied. A plan records the applied value only for an
 * attribute that has drifted since, so for any other this is undefined.
 */
export function editedSinceApply(change: Change, path: Path): boolean | undefined {
  const before = movedFrom(change, path);
  if (before === undefined) return undefined;
  const after = valueAt(change.after, path);

  return after === UNKNOWN || !same(change.type, { path, before, after });
}
