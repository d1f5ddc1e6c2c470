import { isEmpty, listAt, OPAQUE, type Path, type Value, valueAt } from '../plan/value.js';
import type { Argument } from '../provider/resources/table.js';
import { withS3Scheme } from '../provider/s3.js';
import { type Answer, type Equality, isSame, type LeafTest, mismatches, type Pair, sharesIdentity } from './compare.js';
import { canonicalConfigurations, parseDocument } from './documents.js';

/* Compares values that come from the source, where any part may be unknown. */

type Scalar = string | number | boolean;

/** For two versions of the source. */
const AS_WRITTEN: Equality = {
  normalise: (row, value) => withoutDefault(row, row.comparedAsJson ? parsed(value) : value),
  looksInside: ({ members, collection }) => members !== undefined || collection === 'set',
  // Terraform converts numbers and flags to text, but not inside a JSON document.
  leafTest: ({ comparedAsJson }) => sameOnceSpelt(comparedAsJson ? JSON.stringify : String),
  mergesDuplicates: true,
};

/** For the source against the live resource, where AWS fills in what is omitted and spells values in its own way. */
const AS_LIVE: Equality = {
  ...AS_WRITTEN,
  ignores: ({ step, before: written }) => typeof step === 'string' && written === null,
  normalise(row, value) {
    const setting = withoutDefault(row, row.holds ? parsed(value) : value);
    return setting !== null && row.holds === 'classifications' ? canonicalConfigurations(setting) : setting;
  },
  // AWS keeps the user's own text as it is: documents, arguments and maps.
  leafTest: ({ holds, collection }) => sameOnceSpelt(holds || collection === 'map' ? String : looseSpelling),
};

/** Whether two versions of the source set an argument to the same thing. */
export function isSameSetting(row: Argument, before: Value, after: Value): Answer {
  return isSame({ row, before, after }, AS_WRITTEN);
}

/** Whether the resource has a setting already. */
export function isLive(row: Argument, written: Value, live: Value): Answer {
  return isSame({ row, before: written, after: live }, AS_LIVE);
}

/** Terraform 0.11 also writes a block as an attribute that holds an object. */
export function blocksOf(value: Value): Value[] {
  return Array.isArray(value) ? value : value === null ? [] : [value];
}

function parsed(value: Value): Value {
  return parseDocument(value) ?? value;
}

/** Null for any way to leave an argument at its default. */
function withoutDefault(row: Argument, value: Value): Value {
  if (typeof value === 'object') return isEmpty(value) ? null : row.members ? blocksOf(value) : value;
  const defaults = row.default === undefined ? ['', '0', 'false'] : ['', String(row.default)];
  return defaults.includes(String(value)) ? null : value;
}

function sameOnceSpelt(spell: (scalar: Scalar) => string): LeafTest {
  return (one = null, other = null) => {
    if (typeof one === 'symbol' || typeof other === 'symbol') return undefined;
    if (one === null || other === null) return one === other;
    // Text against a collection may be `jsonencode` against its own output.
    return typeof one === 'object' || typeof other === 'object' ? undefined : spell(one) === spell(other);
  };
}

function looseSpelling(scalar: Scalar): string {
  return withS3Scheme(String(scalar).toLowerCase()).replace(/\s|\/$/g, '');
}

/** An argument as the two sides of the diff spell it, and as the resource has it. */
export interface SourceArgument {
  row: Argument;
  /** With the indexes of the live value. */
  path: Path;
  /** With the indexes of the source, which a plan does not keep for a set. */
  written: { base: Path; head: Path };
  base: Value;
  head: Value;
  live: Value;
  /** The block or list that holds it. */
  parent?: SourceArgument;
}

export interface SourceEdit extends SourceArgument {
  /** False when unknown parts leave it open whether the value changed. */
  isCertain: boolean;
}

/** The smallest parts of a resource that may differ between the two sides. */
export function editsIn(resource: SourceArgument): SourceEdit[] {
  const settingOf = (pair: Pair): SourceArgument => (pair.parent ? stepInto(settingOf(pair.parent), pair) : resource);
  // The index says that this is one block, and not a list of them.
  const whole = { row: resource.row, step: 0, before: resource.base, after: resource.head };
  return mismatches(whole, AS_WRITTEN).map(({ pair, isCertain }) => ({ ...settingOf(pair), isCertain }));
}

function stepInto(outer: SourceArgument, pair: Pair): SourceArgument {
  const { row, step = 0, oldIndex, before: base, after: head } = pair;
  const written = { base: [...outer.written.base, oldIndex ?? step], head: [...outer.written.head, step] };
  const liveStep = oldIndex === undefined ? step : liveIndexOf(pair, listAt(outer.live));
  // Without its identity, a block may be any of the live ones.
  const unmatched = () => (!row.identity || isSameBlock(row, head, head) ? null : OPAQUE);
  const live = liveStep === undefined ? unmatched() : valueAt(outer.live, [liveStep]);
  return { row, path: [...outer.path, liveStep ?? step], written, base, head, live, parent: outer };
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
