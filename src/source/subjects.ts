import { type Difference, differenceAt } from '../diagnosis/differences.js';
import type { HiddenEdit } from '../diagnosis/hidden-edits.js';
import type { Cause } from '../diagnosis/model.js';
import type { Change } from '../plan/model.js';
import type { Subject } from './model.js';

/* What to look up in the source, for each thing that a plan or a diff shows. */

export function subjectAt(change: Change, { path, before, after }: Difference): Subject {
  const { address, previousAddress, hidesBlocks } = change;
  return { address, previousAddress, path, before, after, indexesUncertain: hidesBlocks };
}

/** A requested replacement has no attribute, so its subject is the resource. */
export function subjectOfCause(change: Change, { difference, sourcePath }: Omit<Cause, 'upstream'>): Subject {
  return subjectAt(change, difference && !sourcePath ? difference : differenceAt(change, sourcePath ?? []));
}

export function subjectOfEdit({ change, path, written, base, head }: HiddenEdit): Subject {
  return { ...subjectAt(change, { path, before: base, after: head }), written };
}
