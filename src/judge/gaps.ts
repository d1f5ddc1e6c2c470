import { allDifferences } from '../diagnosis/differences.js';
import { canHide, leftToAws, overlap } from '../diagnosis/hidden-edits.js';
import type { Change } from '../plan/model.js';
import { type Path, UNKNOWN, valueAt } from '../plan/value.js';
import type { Argument } from '../provider/resources/table.js';
import { argumentAt, isReadBack } from '../provider/tables.js';
import type { HiddenEdits } from '../source/hidden-edits.js';
import type { Unread } from '../source/unread.js';
import type { Gap } from './model.js';

const OLD_MODULE: Unread = {
  reason: 'module-upgraded',
  because: 'the module is upgraded, and only its new code is at hand',
};

/** What could not be read, leaving out the places where the plan would show any edit. */
export function hiddenEditGaps(change: Change, { unread, declared }: HiddenEdits): Gap[] {
  return [...unread, ...(declared?.changesModule ? [{ ...OLD_MODULE, path: [] }] : [])]
    .filter((gap) =>
      change.action === 'replace' ? hidesInReplacement(change, gap.path) : hidesInPlace(change, gap, declared),
    )
    .map((gap) => ({ ...gap, change }));
}

/** A replacement hides only what the new resource leaves to AWS, and what the provider never reads. */
function hidesInReplacement(change: Change, path: Path): boolean {
  const row = argumentAt(change.type, path);
  if (path.length === 0) return canHide(row);
  if (path[0] === 'configurations' || !isReadBack(change.type, path) || hasUnreadMember(row)) return true;
  return leftToAws(change).some((difference) => overlap(difference.path, path));
}

function hasUnreadMember({ members = {} }: Argument): boolean {
  return Object.values(members).some((member) => member.unread === 'never' || hasUnreadMember(member));
}

function hidesInPlace(change: Change, { path, reason }: Gap, declared: HiddenEdits['declared']): boolean {
  if (!declared) return true;
  const row = argumentAt(change.type, path);
  const isIgnored = declared.ignored.some((ignored) => overlap(ignored.filter(isName), path));
  if (path.length === 0) return isIgnored || canHide(row);
  if (!row.members && allDifferences(change).some((planned) => overlap(planned.path, path))) return false;
  if (isIgnored || path[0] === 'configurations' || row.edit === 'not-planned') return true;
  // A computed value hides only its deletion. One that comes from another resource, such as a subnet id, is still set.
  const isStillSet = !row.members && reason === 'unknown-value' && valueAt(declared.head, path) === UNKNOWN;
  return canHide(row) && !isStillSet;
}

/** The source spells the indexes in `ignore_changes` as text. */
function isName(step: Path[number]): boolean {
  return !/^\d+$/.test(String(step));
}
