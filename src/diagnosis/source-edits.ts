import { listAt, OPAQUE, type Path, type Value, valueAt } from '../plan/value.js';
import type { Argument } from '../provider/resources/table.js';
import { mismatches, type Pair, sharesIdentity } from './compare.js';
import { AS_WRITTEN } from './settings.js';

/** An argument as the two sides of the diff spell it, and as the resource has it. */
export interface Setting {
  row: Argument;
  /** With the indexes of the live value. */
  path: Path;
  /** With the indexes of the source, which a plan does not keep for a set. */
  written: { base: Path; head: Path };
  base: Value;
  head: Value;
  live: Value;
}

export interface SourceEdit extends Setting {
  /** False when unknown parts leave it open whether the value changed. */
  isCertain: boolean;
  /** The block that holds it. */
  block: Setting;
}

/** The smallest parts of a resource that may differ between the two sides. */
export function editsIn(resource: Setting): SourceEdit[] {
  const settingOf = (pair: Pair | undefined): Setting =>
    pair?.parent ? stepInto(settingOf(pair.parent), pair) : resource;
  // The index says that this is one block, and not a list of them.
  const whole = { row: resource.row, step: 0, before: resource.base, after: resource.head };
  return mismatches(whole, AS_WRITTEN).map(({ pair, isCertain }) => ({
    ...settingOf(pair),
    isCertain,
    block: settingOf(pair.parent),
  }));
}

function stepInto(outer: Setting, pair: Pair): Setting {
  const { row, step = 0, oldIndex, before: base, after: head } = pair;
  const written = { base: [...outer.written.base, oldIndex ?? step], head: [...outer.written.head, step] };
  const liveStep = oldIndex === undefined ? step : liveIndexOf(pair, listAt(outer.live));
  // Without its identity, a block may be any of the live ones.
  const unmatched = () => (!row.identity || isSameBlock(row, head, head) ? null : OPAQUE);
  const live = liveStep === undefined ? unmatched() : valueAt(outer.live, [liveStep]);
  return { row, path: [...outer.path, liveStep ?? step], written, base, head, live };
}

/** Where the live set has this block. */
function liveIndexOf({ row, before, after }: Pair, live: Value[]): number | undefined {
  if (live.length === 1) return 0;
  const indexes = [after, before].map((block) => live.findIndex((each) => isSameBlock(row, block, each)));
  return indexes.find((index) => index >= 0);
}

function isSameBlock(row: Argument, before: Value, after: Value): boolean {
  return sharesIdentity({ row, before, after }, AS_WRITTEN);
}
