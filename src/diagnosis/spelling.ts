import { type Attributes, isAttributes, isEmpty, listAt, type Path, type Value } from '../plan/value.js';
import { structuralKey } from './documents.js';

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
