import type { Change, Plan } from '../plan/model.js';
import { OPAQUE, type Path, startsWith } from '../plan/value.js';
import { withS3Scheme } from '../provider/s3.js';
import { addressablePart, argumentAt, updatesInPlace } from '../provider/tables.js';
import { allDifferences, type Difference, differenceAt, isApparent, narrow } from './differences.js';
import { sameDocument } from './documents.js';
import type { Inference } from './inference.js';
import type { Forcing } from './model.js';

/** Splits a replacement's differences into those that force it and the rest. */
export function splitDifferences(change: Change, inference: Inference, { format }: Plan): Forcing {
  const candidates = unappliedDifferences(change).filter(
    (difference) => format !== 'text-0.11' || !isListedPassword(difference),
  );
  if (change.replacePaths?.length) {
    // Where a list differs as a whole, a replace path inside it blames the list.
    const widen = (marked: Path) => candidates.find(({ path }) => startsWith(marked, path))?.path ?? marked;
    const paths = outermost(
      outermost(change.replacePaths.map((path) => addressablePart(change.type, path))).map(widen),
    );
    return {
      forcing: paths.flatMap((path) => leavesUnder(change, path)),
      others: candidates.filter(({ path }) => !paths.some((marked) => startsWith(path, marked))),
    };
  }
  // From 0.15.3 on, a plan that gives a reason and no path means that no attribute is to blame.
  if (change.reason && change.reason !== 'replace_because_cannot_update') return { forcing: [], others: candidates };
  return inference.split(change, candidates);
}

/** The differences that only a new resource gets, without those that only look like edits. */
export function lastingDifferences(change: Change): Difference[] {
  return unappliedDifferences(change).filter((difference) => !isApparent(change, difference));
}

/** The differences that the provider neither applies in place nor ignores. */
function unappliedDifferences(change: Change): Difference[] {
  return allDifferences(change).filter(
    (difference) => !updatesInPlace(change.type, difference.path) && !isSuppressed(change.type, difference),
  );
}

/** 0.11 lists every password as "attribute changed". One that did change is marked as forcing, and so is still a cause. */
function isListedPassword({ path, before, after }: Difference): boolean {
  return path[0] === 'kerberos_attributes' && before === OPAQUE && after === OPAQUE;
}

function isSuppressed(type: string, { path, before, after }: Difference): boolean {
  if (path[0] === 'log_uri') return typeof before === 'string' && withS3Scheme(before) === after;
  return Boolean(argumentAt(type, path).comparedAsJson) && sameDocument(before, after);
}

function outermost(paths: Path[]): Path[] {
  const kept: Path[] = [];
  for (const path of paths.toSorted((a, b) => a.length - b.length)) {
    if (!kept.some((outer) => startsWith(path, outer))) kept.push(path);
  }
  // Terraform's own order changes from run to run.
  return kept.sort(inOrder);
}

/** By name, and indexes by number. */
function inOrder(one: Path, other: Path): number {
  const at = one.findIndex((step, index) => step !== other[index]);
  return (one[at] ?? '') < (other[at] ?? '') ? -1 : 1;
}

function leavesUnder(change: Change, path: Path): Difference[] {
  const whole = differenceAt(change, path);
  const leaves = narrow(change.type, whole).filter((leaf) => !updatesInPlace(change.type, leaf.path));
  return leaves.length > 0 ? leaves : [whole];
}
