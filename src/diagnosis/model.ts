import type { Change, Plan } from '../plan/model.js';
import type { Path } from '../plan/value.js';
import type { LaunchFacts } from '../provider/launch-facts.js';
import type { Remedy } from '../provider/remedy.js';
import type { ProviderVersion } from '../provider/version.js';
import type { Verdict } from '../report/model.js';
import type { Difference } from './differences.js';
import type { Advice } from './ignore-changes.js';

export interface Evidence {
  plan: Plan;
  provider: ProviderVersion;
  /** As YYYY-MM-DD. Without it, no release is judged by its age. */
  today?: string | undefined;
  /** The run watches the default branch, so it also reports on what the plan leaves alone. */
  isWatch?: boolean | undefined;
  /** Gathered under `inspect-clusters`. */
  launchFacts?: LaunchFacts | undefined;
}

export interface Forcing {
  forcing: Difference[];
  /** What else differs, and could not be applied in place. */
  others: Difference[];
}

export interface Explanation {
  verdict: Verdict;
  /** Whether the plan proves that the cause is needless. */
  proven: boolean;
  why: string;
  /** The rule that recognised the cause. */
  rule?: string;
  /** What to do, where no rule has a finding of its own to say it. */
  fix?: string | readonly Advice[] | undefined;
  /** The edits that would remove the cause, best first. */
  remedies?: readonly Remedy[];
  /** The attribute to look for in the source, when it is not the one that the plan blames. */
  sourcePath?: Path;
  /** The edited document that the attribute holds a hash of. */
  hashOf?: Difference;
}

export type Explainer = (difference: Difference, change: Change, evidence: Evidence) => Explanation | undefined;

export interface Cause extends Explanation {
  /** Absent for a requested replacement. */
  difference?: Difference;
  /** For a cascade, the replacement that it follows from. */
  upstream?: Replacement;
}

/** What a replacement delivers, besides its causes. */
export interface SideEffects {
  /** Edits that do not force the replacement, but that only a replacement delivers. */
  extraEdits: Difference[];
  /** A sentence for each such edit that is no difference in the resource's own values. */
  indirectEdits: string[];
  /** What to check before the replacement can be called needless. */
  doubts: string[];
}

/** What the plan alone says about a replacement. judge/ settles whether it is needless. */
export interface Replacement extends SideEffects {
  change: Change;
  causes: Cause[];
  /** Differences that force nothing, as under `ignore_changes`, and that look like a provider bug or drift. */
  ignored: (Cause & { difference: Difference })[];
  /** Differences that the plan shows with or without an edit. */
  apparent: Difference[];
}
