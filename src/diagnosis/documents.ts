import { isDeepStrictEqual } from 'node:util';
import { type Attributes, isAttributes, isEmpty, listAt, parseJson, type Path, type Value } from '../plan/value.js';
import { type LeafTest, sameValues } from './compare.js';

/* The JSON documents that EMR attributes hold as strings. */

/** Undefined for anything but JSON text. An unset attribute reads as null. */
export function parseDocument(value: Value): Value | undefined {
  if (value === null || value === '') return null;
  return typeof value === 'string' ? parseJson(value) : undefined;
}

export function sameDocument(before: Value, after: Value, canonical = (document: Value) => document): boolean {
  const [old, planned] = [parseDocument(before), parseDocument(after)];
  return old !== undefined && planned !== undefined && isDeepStrictEqual(canonical(old), canonical(planned));
}

export const STRUCTURAL_KEYS = ['Classification', 'Properties', 'Configurations'];

function structuralKey(key: string): string | undefined {
  return STRUCTURAL_KEYS.find((structural) => structural.toLowerCase() === key.toLowerCase());
}

/** A `configurations_json` document as EMR understands it. Property names and values, and list order, are kept. */
export function canonicalConfigurations(document: Value): Value {
  if (document === null) return [];
  if (!Array.isArray(document)) return document;
  return document.map((entry) => {
    if (!isAttributes(entry)) return entry;
    const members = Object.entries(entry).map(([key, value]) => [structuralKey(key) ?? key, value] as const);
    const spelt: Attributes = Object.fromEntries(members);
    // With one key in two spellings, which wins is not ours to say.
    if (Object.keys(spelt).length < members.length) return entry;
    const Configurations = canonicalConfigurations(spelt.Configurations ?? null);
    return { ...spelt, Properties: spelt.Properties ?? {}, Configurations };
  });
}

/** AWS returns a password as asterisks. */
export function isMask(value: Value): boolean {
  return typeof value === 'string' && /^\*{4,}$/.test(value);
}

export function hasMask(value: Value): boolean {
  return isMask(value) || (typeof value === 'string' && /"\*{4,}"/.test(value));
}

/** Whether two documents agree wherever the first is not masked. */
export function sameButForMasks(masked: Value, clear: Value): boolean {
  const agree: LeafTest = (old, planned) => (isMask(old ?? null) ? typeof planned === 'string' : old === planned);
  return sameValues(masked, clear, agree) === true;
}

/** A key of a `configurations_json` entry that is not as AWS returns it. */
export interface Misspelling {
  entry: Path;
  key: string;
  proper: string;
  /** `case`: the key has the wrong case. `empty`: AWS leaves this empty member out. `missing`: AWS adds it, empty. */
  fault: 'case' | 'empty' | 'missing';
}

/** `live` is what AWS returned for the same settings. Only that shows whether it keeps or adds an empty `Properties`. */
export function misspellings(document: Value, live: Value | undefined, path: Path = []): Misspelling[] {
  return listAt(document).flatMap((entry, index) => {
    const returned = live === undefined ? undefined : listAt(live)[index];
    return isAttributes(entry) ? inEntry(entry, isAttributes(returned) ? returned : undefined, [...path, index]) : [];
  });
}

function inEntry(members: Attributes, live: Attributes | undefined, entry: Path): Misspelling[] {
  const written = Object.entries(members).flatMap(([key, value]): Misspelling[] => {
    const proper = structuralKey(key);
    if (!proper) return [];
    const isLeftOut = live ? !Object.hasOwn(live, proper) : proper === 'Configurations';
    if (isLeftOut && isEmpty(value)) return [{ entry, key, proper, fault: 'empty' }];
    const nested = proper === 'Configurations' ? misspellings(value, live?.[proper], [...entry, key]) : [];
    return key === proper ? nested : [{ entry, key, proper, fault: 'case' }, ...nested];
  });
  const own = Object.keys(members).map(structuralKey);
  const missing = Object.entries(live ?? {}).filter(
    ([key, value]) => structuralKey(key) && !own.includes(key) && isEmpty(value),
  );
  return [...written, ...missing.map(([key]): Misspelling => ({ entry, key, proper: key, fault: 'missing' }))];
}
