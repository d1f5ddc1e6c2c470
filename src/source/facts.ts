import type { Reading } from '../base/reading.js';
import type { Cause, Evidence, Replacement } from '../diagnosis/model.js';
import type { Change } from '../plan/model.js';
import type { Diff } from './diff.js';
import { findHiddenEdits, type HiddenEdits } from './hidden-edits.js';
import type { Comparison, PlannedRoot, Upgrade } from './model.js';
import { subjectOfCause } from './subjects.js';
import type { Tracer } from './trace.js';
import type { Unread } from './unread.js';

/** What the diff does to the EMR resources of one plan. Nothing in it has been judged. */
export interface SourceFacts {
  /** For the causes and the ignored differences of each replacement. */
  readonly comparisons: ReadonlyMap<Cause, Comparison>;
  /** For each resource whose source the diff reaches. */
  readonly hiddenEdits: ReadonlyMap<Change, HiddenEdits>;
  readonly providerUpgrade?: Reading<Upgrade | undefined, Unread> | undefined;
  /** There is a pull request, and this is why none of it could be compared with the plan. */
  readonly unread?: Unread | undefined;
}

/** For a plan that belongs to no pull request. */
export const NO_DIFF: SourceFacts = { comparisons: new Map(), hiddenEdits: new Map() };

const NO_FOLDER: Unread = {
  reason: 'not-declared',
  because: 'the folder that was planned is not known, or is outside the repository. Give each stack its own plan file',
};

const NOTHING_FOLLOWED: Unread['reason'][] = ['not-declared', 'contradicts-plan', 'no-parser'];

/** `root` is undefined where the plan's folder is not known. */
export async function gatherSourceFacts(
  evidence: Evidence,
  replacements: readonly Replacement[],
  root: PlannedRoot | undefined,
  tracer: Tracer,
): Promise<SourceFacts> {
  const { diff, unreadDiff } = tracer.sources;
  if (!diff) return { ...NO_DIFF, unread: unreadDiff };
  if (!root) return diff.touchesTerraform ? { ...NO_DIFF, unread: NO_FOLDER } : NO_DIFF;

  const comparisons = new Map<Cause, Comparison>();
  const queue = new Set(replacements);
  for (const { change, causes, ignored } of queue) {
    // What an imported resource was made from is on neither side of the diff.
    for (const cause of change.importing ? [] : [...causes, ...ignored]) {
      const comparison = await tracer.compare(root, subjectOfCause(change, cause));
      if (!isOutOfReach(comparison, diff)) comparisons.set(cause, comparison);
      if (cause.upstream) queue.add(cause.upstream);
    }
  }
  return {
    comparisons,
    hiddenEdits: await findHiddenEdits(evidence, root, tracer),
    providerUpgrade: comparisons.size > 0 ? await tracer.providerUpgrade(root) : undefined,
  };
}

/** Where the value could not be followed, only the kinds of file that changed tell whether the diff can reach it. */
function isOutOfReach(comparison: Comparison, diff: Diff): boolean {
  if (comparison.origin !== 'unknown') return false;
  const { reason } = comparison.unread;
  // Any script, or any file that a script reads, may be behind a generated file.
  if (reason === 'untracked-file') return diff.commandFiles.length === 0 && !comparison.upgrade;
  return NOTHING_FOLLOWED.includes(reason) && !diff.touchesTerraform;
}
