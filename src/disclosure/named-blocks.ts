import { diffArrays } from 'diff';
import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../base/group-by.js';
import { type Difference, differenceAt, isApparent, narrow } from '../diagnosis/differences.js';
import type { Change } from '../plan/model.js';
import { isAttributes, listAt, type Path, UNKNOWN, type Value, valueAt } from '../plan/value.js';
import { argumentAt } from '../provider/tables.js';
import type { BlockEdit } from '../report/model.js';

/* A plan compares blocks by position, so one new bootstrap action changes all that follow it. People go by name. */

interface Block {
  block: Value;
  index: number;
}

/** It holds raw values, which `Disclosure.blocks` filters. */
export interface MatchedBlock extends Block {
  edit: BlockEdit['edit'];
  differences?: Difference[];
}

/** The lists of named blocks that the differences lie in, each whole and once. */
export function namedListsOf(change: Change, differences: readonly Difference[]): Difference[] {
  const lists = new Map<string, Difference>();
  for (const difference of differences) {
    const { path } = difference;
    const end = 1 + path.findIndex((_, index) => argumentAt(change.type, path.slice(0, index + 1)).noun);
    if (end === 0) continue;
    // A lost edit has its values from the source, and the plan's list does not show it.
    const isPlanned = isDeepStrictEqual(valueAt(change.after, path), difference.after);
    const list = end === path.length ? difference : isPlanned && differenceAt(change, path.slice(0, end));
    if (list && typeof list.before !== 'symbol' && typeof list.after !== 'symbol') lists.set(list.path.join('.'), list);
  }
  return [...lists.values()];
}

/** The blocks that are added, changed or moved, in their new order, and then those that are removed. */
export function matchBlocks(change: Change, list: Difference, isOrdered: boolean): MatchedBlock[] {
  const [old, planned] = [blocksIn(list.before), blocksIn(list.after)];
  const compare = (before: Block, after: Block) => differencesOf(change, list.path, before, after);
  const [label = 'name'] = argumentAt(change.type, list.path).label ?? [];
  const nameOf = ({ block }: Block) => valueAt(block, [label]);

  const namesakes = groupBy(old, nameOf);
  const unpaired = new Set(old);
  const twins = new Map<Block, Block>();
  const pair = (candidatesOf: (block: Block) => Block[], fits: (differences: Difference[]) => boolean) => {
    for (const block of planned.filter((each) => !twins.has(each))) {
      const twin = candidatesOf(block).find((each) => unpaired.has(each) && fits(compare(each, block)));
      if (twin && unpaired.delete(twin)) twins.set(block, twin);
    }
  };
  const byName = (block: Block) => namesakes.get(nameOf(block)) ?? [];
  const byPosition = ({ index }: Block) => (isOrdered ? old.filter((each) => each.index === index) : []);
  const isLabel = ({ path }: Difference) => path.at(-1) === label;
  pair(byName, (differences) => differences.length === 0);
  pair(byName, () => true);
  // A block that was renamed, or whose name is known only after apply.
  pair(byPosition, (differences) => differences.every(isLabel) || differences.find(isLabel)?.after === UNKNOWN);

  const moved = isOrdered ? movedAmong(planned.flatMap((block) => twins.get(block) ?? [])) : new Set();
  const edits = planned.flatMap((block): MatchedBlock[] => {
    const twin = twins.get(block);
    if (!twin) return [{ ...block, edit: 'added' }];
    const differences = compare(twin, block);
    if (moved.has(twin)) return [{ ...block, edit: 'moved', ...(differences.length > 0 && { differences }) }];
    return differences.length > 0 ? [{ ...block, edit: 'changed', differences }] : [];
  });
  return [...edits, ...[...unpaired].map((block) => ({ ...block, edit: 'removed' as const }))];
}

/** Plan text holds null for an element that it leaves out. */
function blocksIn(list: Value): Block[] {
  return listAt(list).flatMap((block, index) => (isAttributes(block) ? { block, index } : []));
}

function differencesOf(change: Change, list: Path, before: Block, after: Block): Difference[] {
  const path = [...list, after.index];
  return narrow(change.type, { path, before: before.block, after: after.block }).filter((difference) => {
    const member = difference.path.slice(path.length);
    const isComparable = before.index === after.index || [before, after].every(({ block }) => isPrinted(block, member));
    return isComparable && !isApparent(change, difference);
  });
}

/** Plan text leaves out what stays the same at one position, which may be another block's value. */
function isPrinted(block: Value, member: Path): boolean {
  const owner = valueAt(block, member.slice(0, -1));
  return isAttributes(owner) && Object.hasOwn(owner, member.at(-1) ?? '') && !listAt(block, ...member).includes(null);
}

/** The fewest blocks whose move explains the new order. */
function movedAmong(inNewOrder: Block[]): Set<Block> {
  const inOldOrder = inNewOrder.toSorted((a, b) => a.index - b.index);
  return new Set(diffArrays(inOldOrder, inNewOrder).flatMap(({ added, value }) => (added ? value : [])));
}
