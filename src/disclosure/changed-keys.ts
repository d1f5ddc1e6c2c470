import { diffArrays } from 'diff';
import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../base/group-by.js';
import type { Difference } from '../diagnosis/differences.js';
import { canonicalConfigurations, isMask, parseDocument } from '../diagnosis/documents.js';
import { isAttributes, listAt, OPAQUE, textAt, type Value, valueAt } from '../plan/value.js';
import { argumentAt } from '../provider/tables.js';
import type { ChangedArgument } from '../report/model.js';

/** The keys at which a map or a document differs. */
export function changedKeys(type: string, { path, before, after }: Difference): string[] {
  const { holds, collection } = argumentAt(type, path);
  const isDocument = holds === 'json' || holds === 'classifications';
  if (!isDocument && collection !== 'map') return [];

  const [old, planned] = isDocument ? [parseDocument(before), parseDocument(after)] : [before, after];
  if (old === undefined || planned === undefined || typeof planned === 'symbol') return [];
  const flatten = holds === 'classifications' ? properties : leaves;
  // One classification may appear twice.
  const byKey = (document: Value) => groupBy(flatten(document), ([key]) => key);
  const [oldValues, newValues] = [byKey(old), byKey(planned)];
  const keys = [...oldValues.keys(), ...newValues.keys()]
    .filter((key) => key !== '' && !isDeepStrictEqual(oldValues.get(key), newValues.get(key)))
    .map((key) => (oldValues.get(key)?.some(([, value]) => isMask(value)) ? `${key} (masked by AWS)` : key))
    // `"a=b": ""` is a setting whose value was written into its key.
    .map((key) => key.replace(/=.*/s, '=…'));
  return [...new Set(keys)].sort();
}

/** Comparing is quadratic at worst, and EMR takes fewer arguments than this. */
const MOST_EDITS = 600;

/** Matched by value, since one new argument shifts all that follow it. */
export function changedArguments(type: string, { path, before, after }: Difference): ChangedArgument[] {
  if (argumentAt(type, path).holds !== 'arguments' || typeof after === 'symbol') return [];
  const comparator = (old: Value, planned: Value) => old === planned && old !== OPAQUE;
  const parts = diffArrays(listAt(before), listAt(after), { comparator, maxEditLength: MOST_EDITS }) ?? [];
  let [old, planned] = [0, 0];
  return parts.flatMap(({ added, removed, value }, index) => {
    // A removal and the addition that follows it change arguments in place, as far as they overlap.
    const neighbour = parts[removed ? index + 1 : index - 1];
    const overlap = neighbour?.added || neighbour?.removed ? neighbour.count : 0;
    return value.flatMap((_, offset): ChangedArgument[] => {
      if (!added) old++;
      if (!removed) planned++;
      if (added) return [{ position: planned, edit: offset < overlap ? 'changed' : 'added' }];
      return removed && offset >= overlap ? [{ position: old, edit: 'removed' }] : [];
    });
  });
}

type Entry = [key: string, value: Value];

function properties(document: Value, scope: string[] = []): Entry[] {
  return listAt(canonicalConfigurations(document)).flatMap((entry) => {
    const names = [...scope, textAt(entry, 'Classification') ?? []].flat();
    const own = valueAt(entry, ['Properties']);
    return [
      ...Object.entries(isAttributes(own) ? own : {}).map(([key, value]): Entry => [[...names, key].join('/'), value]),
      ...properties(valueAt(entry, ['Configurations']), names),
    ];
  });
}

function leaves(document: Value, scope: string[] = []): Entry[] {
  if (typeof document !== 'object' || document === null) return [[scope.join('.'), document]];
  return Object.entries(document).flatMap(([key, value]) => leaves(value, [...scope, key]));
}
