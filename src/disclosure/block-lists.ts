import { plural } from '../base/prose.js';
import { isAttributes, type Path, type Value, valueAt } from '../plan/value.js';
import { argumentAt, isMap } from '../provider/tables.js';
import type { ShownValue } from '../report/model.js';

/* A list that gained or lost blocks differs as a whole. These say what they can of it, through `Disclosure.value`. */

type Show = (path: Path, value: Value) => ShownValue | undefined;

export function isBlockList(value: Value): value is Value[] {
  return Array.isArray(value) && value.some(isAttributes);
}

export function blockLabels(type: string, path: Path, blocks: Value[], show: Show): ShownValue {
  const labels = blocks.map((block, index) => labelOf(type, [...path, index], block, show));
  return labels.every((label) => label !== undefined) ? labels : plural(blocks.length, 'block');
}

/** Every value inside that is set and may be shown, by its path. A map's keys are the user's text, so it has none. */
export function valuesInside(type: string, path: Path, value: Value, show: Show): [string, ShownValue][] {
  if (isMap(type, path)) return [];
  if (isBlockList(value)) return value.flatMap((block, index) => valuesInside(type, [...path, index], block, show));
  if (isAttributes(value))
    return Object.entries(value).flatMap(([name, member]) => valuesInside(type, [...path, name], member, show));
  const shown = show(path, value) ?? null;
  return shown === null ? [] : [[path.join('.'), shown]];
}

function labelOf(type: string, path: Path, block: Value, show: Show): string | undefined {
  const fields = argumentAt(type, path).label ?? [];
  const values = fields.map((field) => show([...path, field], valueAt(block, [field])));
  if (fields.length === 0 || values.some((value) => value === undefined || value === null)) return undefined;
  const [first, volumeType, volumes] = values.map(String);
  return volumes ? `${volumes} × ${first ?? ''} GB ${volumeType ?? ''}` : first;
}
