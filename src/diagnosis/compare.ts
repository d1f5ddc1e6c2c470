import { isAttributes, namesIn, type Path, type Value, valueAt } from '../plan/value.js';
import type { Argument } from '../provider/resources/table.js';
import { memberRow } from '../provider/tables.js';

/* The one comparer of value trees. It follows a resource's table, and an `Equality` says what counts as the same. */

/** Undefined means that unknown parts leave it open. */
export type Answer = boolean | undefined;

/** Two versions of an argument, or of one element of it. */
export interface Pair {
  row: Argument;
  before: Value;
  after: Value;
  /** The block or list that holds it. Absent where the comparison began. */
  parent?: Pair;
  /** Its name, or its index in `after`. */
  step?: Path[number] | undefined;
  /** Its index in `before`, for an element of a set. */
  oldIndex?: number;
}

interface Mismatch {
  pair: Pair;
  /** False where the two sides may turn out equal. */
  isCertain: boolean;
}

/** Compares two values that are not both lists or both objects. A key that one side lacks is undefined. */
export type LeafTest = (before: Value | undefined, after: Value | undefined) => Answer;

export interface Equality {
  /** Whether a pair counts as equal, whatever it holds. */
  ignores?(pair: Pair): boolean;
  /** Gives one form to the ways of writing an argument. */
  normalise?(row: Argument, value: Value): Value;
  /** Whether to look for mismatches inside an argument. Otherwise it differs as a whole. */
  looksInside(row: Argument): boolean;
  leafTest(row: Argument): LeafTest;
  /** Whether equal elements of a set count as one. */
  mergesDuplicates?: true;
}

/** The smallest parts that differ, or that may. */
export function mismatches(pair: Pair, equality: Equality): Mismatch[] {
  if (equality.ignores?.(pair)) return [];
  const { row } = pair;
  const normalised = (value: Value) =>
    equality.normalise && !isElement(pair) ? equality.normalise(row, value) : value;
  const [before, after] = [normalised(pair.before), normalised(pair.after)];

  if (equality.looksInside(row)) {
    if (isAttributes(before) && isAttributes(after)) {
      return namesIn(before, after).flatMap((name) => inMember(pair, name, before, after, equality));
    }
    if (Array.isArray(before) && Array.isArray(after)) {
      if (row.collection === 'set' && !isElement(pair)) return inSet(pair, before, after, equality);
      if (before.length === after.length && after.some(isAttributes)) {
        return after.flatMap((element, step) =>
          mismatches({ row, parent: pair, step, before: before[step] ?? null, after: element }, equality),
        );
      }
    }
  }
  const answer = sameValues(before, after, equality.leafTest(row));
  return answer ? [] : [{ pair, isCertain: answer === false }];
}

export function isSame(pair: Pair, equality: Equality): Answer {
  return all(mismatches(pair, equality), ({ isCertain }) => (isCertain ? false : undefined));
}

/** Compares plain data, such as a map or a JSON document, where the table has nothing more to say. */
export function sameValues(before: Value | undefined, after: Value | undefined, sameLeaves: LeafTest): Answer {
  if (Array.isArray(before) && Array.isArray(after)) {
    return (
      before.length === after.length && all([...after.keys()], (at) => sameValues(before[at], after[at], sameLeaves))
    );
  }
  if (!isAttributes(before) || !isAttributes(after)) return sameLeaves(before, after);
  return all(namesIn(before, after), (key) => {
    const [old, fresh] = [before, after].map((side) => (Object.hasOwn(side, key) ? side[key] : undefined));
    return sameValues(old, fresh, sameLeaves);
  });
}

/** Whether two blocks of a set agree in the members that an edit leaves alone, such as a fleet's `instance_type`. */
export function sharesIdentity(block: Pair, equality: Equality): boolean {
  const { row, before, after } = block;
  return row.identity?.every((name) => inMember(block, name, before, after, equality).length === 0) ?? false;
}

/** The steps from where the comparison began, with the indexes of `after`. */
export function pathOf({ parent, step }: Pair): Path {
  return parent && step !== undefined ? [...pathOf(parent), step] : [];
}

export function isElement({ step }: Pair): boolean {
  return typeof step === 'number';
}

function inMember(parent: Pair, name: string, old: Value, fresh: Value, equality: Equality): Mismatch[] {
  const [before, after] = [valueAt(old, [name]), valueAt(fresh, [name])];
  if (before === after && typeof before !== 'symbol' && typeof before !== 'object') return [];
  return mismatches({ row: memberRow(parent.row, name), parent, step: name, before, after }, equality);
}

/** An edited element shows as one removed and one added. The set differs as a whole unless they can be paired. */
function inSet(set: Pair, before: Value[], after: Value[], equality: Equality): Mismatch[] {
  const pairOf = (oldIndex: number, step: number): Pair => ({
    row: set.row,
    parent: set,
    step,
    oldIndex,
    before: before[oldIndex] ?? null,
    after: after[step] ?? null,
  });
  const same = (old: number, fresh: number) => isSame(pairOf(old, fresh), equality);

  let removed = [...before.keys()];
  let added = [...after.keys()].filter((fresh) => {
    const twin = removed.findIndex((old) => same(old, fresh));
    if (twin >= 0) removed.splice(twin, 1);
    return twin < 0;
  });
  const answersForOld = (old: number) => after.map((_, fresh) => same(old, fresh));
  const answersForNew = (fresh: number) => before.map((_, old) => same(old, fresh));
  if (equality.mergesDuplicates) {
    removed = removed.filter((old) => !answersForOld(old).includes(true));
    added = added.filter((fresh) => !answersForNew(fresh).includes(true));
  }
  if (removed.length + added.length === 0) return [];

  const isCertain =
    removed.some((old) => !answersForOld(old).includes(undefined)) ||
    added.some((fresh) => !answersForNew(fresh).includes(undefined));
  const mayPair = removed.length === added.length && after.some(isAttributes);
  const candidates = mayPair ? added.flatMap((fresh) => removed.map((old) => pairOf(old, fresh))) : [];
  const pairs = pairBlocks(candidates, equality);
  if (pairs.length < Math.max(removed.length, added.length)) return [{ pair: set, isCertain }];
  return pairs
    .flatMap((pair) => mismatches(pair, equality))
    .map((mismatch) => ({ ...mismatch, isCertain: isCertain && mismatch.isCertain }));
}

/** Picks the pairs that are no guess: by identity, then those that may be equal, then the last one left. */
function pairBlocks(candidates: Pair[], equality: Equality): Pair[] {
  const tests = [
    (pair: Pair) => sharesIdentity(pair, equality),
    (pair: Pair) => isSame(pair, equality) !== false,
    () => true,
  ];
  const compete = (one: Pair, other: Pair) => one.step === other.step || one.oldIndex === other.oldIndex;
  const picked: Pair[] = [];
  for (const test of tests) {
    const fitting = candidates.filter((pair) => !picked.some((taken) => compete(pair, taken)) && test(pair));
    picked.push(...fitting.filter((pair) => fitting.every((other) => other === pair || !compete(pair, other))));
  }
  return candidates.filter((pair) => picked.includes(pair) && isAttributes(pair.before) && isAttributes(pair.after));
}

function all<T>(items: T[], test: (item: T) => Answer): Answer {
  const answers = items.map(test);
  return answers.includes(false) ? false : answers.includes(undefined) ? undefined : true;
}
