import type { Difference } from '../diagnosis/differences.js';
import type { HiddenEdit } from '../diagnosis/hidden-edits.js';
import type { Cause } from '../diagnosis/model.js';
import type { Change } from '../plan/model.js';
import type { Path } from '../plan/value.js';
import type { ShownCause } from '../report/model.js';
import type { Unread } from '../source/unread.js';

/** All that is settled about one plan. Later stages read it, and never revise it. */
export interface Judgement {
  readonly replacements: ReadonlyMap<Change, Assessment>;
  /** What the diff edits in resources that stay, and the plan does not carry out. */
  readonly lostEdits: readonly HiddenEdit[];
  readonly gaps: readonly Gap[];
}

/** One replacement, judged on both the plan and the diff. */
export interface Assessment {
  readonly change: Change;
  readonly needless: 'proven' | 'probably' | 'no';
  readonly causes: readonly AssessedCause[];
  /** Differences that force nothing, but that only a replacement delivers. */
  readonly extraEdits: readonly Difference[];
  /** Such edits that only the diff shows, by schema name. */
  readonly diffEdits: readonly string[];
  /** A sentence for each such edit that lies in another resource. */
  readonly indirectEdits: readonly string[];
  /** Differences that the plan shows with or without an edit. */
  readonly apparent: readonly Difference[];
  /** For `probably`: a sentence for each thing to check. */
  readonly doubts: readonly string[];
  /** Whether keeping the resource would, or might, leave an edit unapplied. */
  readonly deliversMore: boolean;
  /** It is not needless, and all of it was traced to something other than the diff. */
  readonly isUnasked: boolean;
}

export type Origin = Required<Pick<ShownCause, 'origin'>> & Pick<ShownCause, 'editedLines' | 'originNote' | 'upgrade'>;

export interface AssessedCause extends Readonly<Omit<Cause, 'upstream'>>, Origin {
  readonly upstream?: Assessment | undefined;
  /** It looks needless in the plan, but the diff changes its value. Its verdict is then `edited`. */
  readonly isDisproved: boolean;
}

/** A place that the diff may edit, and that could not be read. */
export interface Gap extends Unread {
  /** Absent for the plan as a whole. */
  readonly change?: Change | undefined;
  /** Empty for the resource as a whole. */
  readonly path: Path;
}
