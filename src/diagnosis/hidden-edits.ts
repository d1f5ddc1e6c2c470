import type { Change } from '../plan/model.js';
import { type Attributes, isAttributes, isEmpty, type Path, UNKNOWN, type Value, valueAt } from '../plan/value.js';
import type { Argument } from '../provider/resources/table.js';
import { argumentAt, isComputedBy, isReadBack, memberRow, tableOf } from '../provider/tables.js';
import type { ProviderVersion } from '../provider/version.js';
import type { Answer } from './compare.js';
import { allDifferences, type Difference, differenceAt } from './differences.js';
import { blocksOf, editsIn, isLive, isSameSetting, type SourceEdit } from './settings.js';

/* Edits that the diff makes and the plan does not show. */

/** Some arguments of one resource, as far as each side of the diff tells them. */
export interface Versions {
  base: Attributes;
  head: Attributes;
  /** What `ignore_changes` names at the head. The empty path stands for `all`. */
  ignored: Path[];
}

/**
 * Why the plan does not show an edit:
 * - `dropped`: the provider overlooks edits of this argument
 * - `deleted`: the argument is gone, and the provider keeps the live value
 * - `ignored`: it is under `ignore_changes`
 * - `in-file`: it is in a file of which the plan holds only the name
 */
export type WhyHidden = 'dropped' | 'deleted' | 'ignored' | 'in-file';

export interface HiddenEdit extends SourceEdit {
  change: Change;
  whyHidden: WhyHidden;
}

/** The top-level arguments that can hide an edit without `ignore_changes`. */
export function hidingArguments(type: string): string[] {
  return Object.entries(tableOf(type)?.members ?? {}).flatMap(([name, row]) => (canHide(row) ? name : []));
}

export function canHide({ edit, computed, members = {} }: Argument): boolean {
  return edit !== 'read-only' && (edit === 'not-planned' || Boolean(computed) || Object.values(members).some(canHide));
}

/** Whether the versions differ for certain. It needs no plan, so most resources need not be read. */
export function differ(type: string, { base, head }: Versions): boolean {
  return isSameSetting(tableOf(type) ?? { edit: 'replaces' }, [base], [head]) === false;
}

/** A resource that stays gets these edits at its next replacement. One that is replaced gets them now, unseen. */
export function hiddenEdits(
  change: Change,
  { base, head, ignored }: Versions,
  provider: ProviderVersion,
  live: Attributes,
): HiddenEdit[] {
  const row = tableOf(change.type);
  const edits = row ? editsIn({ row, path: [], written: { base: [], head: [] }, base, head, live }) : [];
  return edits.flatMap((edit) => {
    if (change.action === 'replace') {
      const whyHidden = whyHiddenInReplacement(change, edit);
      return whyHidden ? { ...edit, change, whyHidden } : [];
    }
    const waits = edit.isCertain && isWaiting(change, edit);
    const whyHidden = waits !== false && whyHiddenInPlace(change, edit, ignored, provider);
    return whyHidden ? { ...edit, isCertain: waits === true, change, whyHidden } : [];
  });
}

/** An edit of the file that an argument names. */
export function editOfFile(change: Change, path: Path, base: string, head: string): HiddenEdit {
  const [row, written] = [argumentAt(change.type, path), { base: path, head: path }];
  return { row, path, written, base, head, live: null, isCertain: true, change, whyHidden: 'in-file' };
}

/** False for an edit that the plan shows, that only matches the live value, or that deletes what was never applied. */
function isWaiting(change: Change, edit: SourceEdit): Answer {
  const { row, path, head, live } = edit;
  if (allDifferences(change).some((planned) => overlap(planned.path, path))) return false;
  if (!isReadBack(change.type, path)) return true;
  if (typeof live === 'symbol') return undefined;
  if (isAbsent(head)) return losesLiveValue(edit);
  const isApplied = isLive(row, head, live);
  return isApplied === undefined ? undefined : !isApplied;
}

function whyHiddenInPlace(
  change: Change,
  edit: SourceEdit,
  ignored: Path[],
  provider: ProviderVersion,
): WhyHidden | undefined {
  const { row, path, head } = edit;
  if (ignored.some((prefix) => covers(prefix, edit))) return 'ignored';
  if (isAbsent(head) && isComputedBy(provider, change.type, path)) return 'deleted';
  return row.edit === 'not-planned' ? 'dropped' : undefined;
}

/** Whether the resource has the value that the edit replaces. */
export function startsFromLive({ change, row, path, base, live }: HiddenEdit): boolean {
  return isReadBack(change.type, path) && isLive(row, base, live) === true;
}

/** A map is one setting, but `ignore_changes` can name a single key of it. */
function covers(ignored: Path, { row, written, base, head }: SourceEdit): boolean {
  const key = ignored.slice(written.head.length);
  if (key.length > 0 && (row.collection !== 'map' || valueAt(base, key) === valueAt(head, key))) return false;
  return ignored.slice(0, written.head.length).every((step, index) => step === String(written.head[index]));
}

function losesLiveValue(edit: SourceEdit): boolean {
  const { row, base, live } = edit;
  if (!isRemovedSetting(edit) || isUnset(row, live)) return false;
  if (!row.members) return isLive(row, base, live) === true;
  return blocksOf(base).some((old) => blocksOf(live).some((block) => isLive(row, [old], [block]) !== false));
}

/** A replacement is planned from the configuration alone. It hides only what is left to AWS or is never read back. */
function whyHiddenInReplacement(change: Change, edit: SourceEdit): WhyHidden | undefined {
  const { row, path } = edit;
  if (!edit.isCertain) return leftToAws(change, path).length > 0 ? 'deleted' : undefined;
  if (!isReadBack(change.type, path)) return 'dropped';
  return row.computed && isRemovedSetting(edit) ? 'deleted' : undefined;
}

/** The live values under a path that AWS will choose anew. The plan looks the same if the diff deletes them. */
export function leftToAws(change: Change, path: Path = []): Difference[] {
  const difference = differenceAt(change, path);
  const { before, after } = difference;
  const row = argumentAt(change.type, path);
  if (after === UNKNOWN) return canHide(row) && !isUnset(row, before) ? [difference] : [];
  if (!row.members) return [];
  const steps = Array.isArray(after) ? [...after.keys()] : Object.keys(isAttributes(after) ? after : {});
  return steps.flatMap((step) => leftToAws(change, [...path, step]));
}

/** Whether the edit deletes a setting that had an effect, and does not move it to another argument. */
function isRemovedSetting({ row, path, base, head, parent: block }: SourceEdit): boolean {
  if (!block || !isAbsent(head)) return false;
  if (row.members && isSameSetting(row, base, [{}])) return false;
  // Such as `subnet_id` and `subnet_ids`, or `core_instance_type` and `core_instance_group`.
  const stem = (name: unknown) => String(name).split('_')[0];
  const isAlternative = (name: string) =>
    memberRow(block.row, name).computed && (row.removedIn !== undefined || stem(name) === stem(path.at(-1)));
  const isAdded = (name: string) => isEmpty(valueAt(block.base, [name])) && !isEmpty(valueAt(block.head, [name]));
  return !Object.keys(block.row.members ?? {}).some((name) => isAlternative(name) && isAdded(name));
}

function isAbsent(value: Value): boolean {
  return value === '' || blocksOf(value).length === 0;
}

/** Absent, or at its default. */
function isUnset(row: Argument, value: Value): boolean {
  return isSameSetting(row, value, null) === true;
}

/** Whether one path lies in the other, whatever their indexes. */
export function overlap(one: Path, other: Path): boolean {
  const [a = [], b = []] = [one, other].map((path) => path.filter((step) => typeof step === 'string'));
  return a.every((name, index) => index >= b.length || name === b[index]);
}
