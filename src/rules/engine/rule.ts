import { type Difference, differenceAt } from '../../diagnosis/differences.js';
import type { Advice } from '../../diagnosis/ignore-changes.js';
import type { Evidence, Explainer } from '../../diagnosis/model.js';
import type { Disclosure } from '../../disclosure/disclosure.js';
import type { AssessedCause, Judgement } from '../../judge/model.js';
import { blamesOnlyOthers, type Change } from '../../plan/model.js';
import type { Path } from '../../plan/value.js';
import type { Move, Remedy } from '../../provider/remedy.js';
import type { ProviderVersion } from '../../provider/version.js';
import type { Finding, Severity } from '../../report/model.js';
import type { Subject } from '../../source/model.js';

export interface Rule {
  id: string;
  /** The highest that it reports. A finding has it unless the rule gives a lower one. */
  severity: Severity;
  /** One line, for the table of rules. */
  summary: string;
  /** Gives a verdict to a cause that the rule recognises. The first rule to answer decides. */
  explain?: Explainer;
  check(context: Context): Observation[];
}

export interface Context extends Evidence, Pick<Judgement, 'replacements' | 'lostEdits'> {
  /** The only source of values for a message. */
  disclosure: Disclosure;
  changesOf(...types: string[]): readonly Change[];
  /** A cause of a resource's replacement that this rule explained: a proven one, if there is one. */
  explained(change: Change): AssessedCause | undefined;
  /** Whether a rule takes a difference for a provider bug or for drift. */
  isBugOrDrift(change: Change, difference: Difference): boolean;
}

/** The fields of a finding that the Write stage fills in. A rule may set any other. */
type Written =
  | 'id'
  | 'rule'
  | 'severity'
  | 'address'
  | 'resourceType'
  | 'resourceId'
  | 'resourceName'
  | 'deposed'
  | 'planDigest'
  | 'fix'
  | 'edits'
  | 'fixStatus'
  | 'suggestion'
  | 'changes'
  | 'location'
  | 'locationChanged'
  | 'activity'
  | 'acceptedBy';

/** What a rule says about one resource. The Write stage makes a finding of it. */
export interface Observation extends Omit<Finding, Written> {
  fix?: string | readonly Advice[] | undefined;
  /** Absent for the plan as a whole. */
  change?: Change;
  severity?: Severity | undefined;
  /** By default a finding is part of the replacement that its rule explained. This turns that default off. */
  standsAlone?: true;
  /** Shown as a table, as far as their values may be. */
  differences?: readonly Difference[];
  /** The attributes to look up in the source. By default the differences, or else the resource. */
  paths?: readonly Path[];
  /** In place of `paths`, where other values or other resources are to be looked up. */
  subjects?: readonly Subject[];
  /** How to fix each subject, where the finding explains no cause of a replacement. A cause has remedies of its own. */
  remedies?: readonly Remedy[] | undefined;
  /** The `moved` blocks that are its fix. */
  moves?: readonly Move[] | undefined;
}

/** If a rule recognises a difference that the plan does not blame, it is under `ignore_changes` and does no harm. */
export function isUnderIgnoreChanges(rule: Rule, change: Change, path: Path, context: Context): boolean {
  return blamesOnlyOthers(change, path) && Boolean(rule.explain?.(differenceAt(change, path), change, context));
}

/** A provider bug is reported only for affected versions, and as a notice when the version is not known. */
export function ifAffected(provider: ProviderVersion, range: string, observations: Observation[]): Observation[] {
  const affected = observations.length > 0 && provider.isIn(range);
  if (affected === false) return [];
  return affected ? observations : observations.map(asUnconfirmed);
}

function asUnconfirmed(observation: Observation): Observation {
  const message = `${observation.message} The provider version is not known: set \`provider-version\` to settle this.`;
  return { ...observation, severity: 'notice', message };
}
