import type { Change } from '../plan/model.js';
import { isEmpty, type Path, someLeaf, UNKNOWN, type Value, valueAt } from '../plan/value.js';
import { argumentAt } from '../provider/tables.js';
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
