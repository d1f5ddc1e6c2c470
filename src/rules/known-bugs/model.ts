import type { Difference } from '../../diagnosis/differences.js';
import type { Change, Plan } from '../../plan/model.js';
import type { Remedy } from '../../provider/remedy.js';

/** One argument of one resource, with its live and planned values. */
export interface PlannedArgument extends Difference {
  change: Change;
  plan: Plan;
}

type Predicate = (place: PlannedArgument) => boolean;

/**
 * One bug of the AWS provider.
 * In its sentences, `{noun}` and `{address}` stand for the resource, and `{replace}` for the flag that replaces it.
 */
export interface KnownBug {
  /** Set where the bug is reported under its own id, and not as `known-bug`. */
  ownRule?: true;
  /** With this line for the table of rules, its own rule is made from the row. Without it, src/rules has the rule. */
  summary?: string;
  resources: readonly string[];
  /** The first version that has it, unless that is the first with the resource. */
  from?: string;
  fixedIn?: string;
  /** An upgrade does not help what an affected version created, so it is not advised. */
  outlivesUpgrade?: true;
  /** Only affected versions plan this, so a match counts in full when the version is unknown. Otherwise it is a notice. */
  provesAffectedVersion?: true;
  /** Healthy plans often match too, so nothing is reported when the version is unknown. */
  needsKnownVersion?: true;

  /** The arguments or blocks that the predicates below are called with, as the schema names them. */
  at?: readonly string[];
  /** The argument differs, and the resource is updated in place. */
  onUpdate?: Predicate;
  /** The argument differs, and that forces a replacement. */
  onReplace?: Predicate;
  /** The resource is created or replaced. */
  onCreate?: Predicate;
  /** As `onCreate`, but not called where the replaced resource had the same value. */
  onNewValue?: Predicate;
  onDelete?: Predicate;

  /**
   * What a matching difference is:
   * - `same-value`: two ways to write one value, which proves a replacement needless;
   * - `misread`: something that nobody edited, though an edit would look the same;
   * - `edit`: a real change, which need not cost the resource.
   */
  difference?: 'same-value' | 'misread' | 'edit';
  /** It is a warning, unless it is a notice or makes the apply fail. `launch` is AWS refusing the new resource. */
  outcome?: 'notice' | 'fails-apply' | 'fails-launch';
  /** Completes "The provider ...". */
  flaw: string;
  /** What follows from the flaw, in whole sentences. */
  effect: string;
  /** What to do, apart from an upgrade and `ignore_changes`, which are advised for every row that allows them. */
  fix?: string;
  remedies?: readonly Remedy[];
  /** Reports and fixes. A number is an issue or a pull request of the provider. */
  links: readonly (number | string)[];
}

/** The affected versions, as an npm range. */
export function affectedVersions({ from, fixedIn }: KnownBug): string {
  return [from && `>=${from}`, fixedIn && `<${fixedIn}`].filter(Boolean).join(' ') || '*';
}

export function severityOf({ outcome }: KnownBug) {
  return outcome === undefined ? 'warning' : outcome === 'notice' ? 'notice' : 'error';
}
