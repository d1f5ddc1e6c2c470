import type { Attributes, Path, Value } from '../plan/value.js';
import type { Remedy } from '../provider/remedy.js';
import type { EditKind } from '../report/edit.js';
import type { Diff } from '../source/diff.js';
import type { SourceFile } from '../source/hcl/syntax.js';
import type { PlannedRoot } from '../source/model.js';
import type { Root, Side } from '../source/terraform/root.js';
import type { Traced } from '../source/values/traced.js';
import type { Site } from './site.js';

export interface Circumstances {
  /** The edits are to be written, so the files are checked against the plan more closely. */
  isWriting: boolean;
  terraformVersion: string | undefined;
}

/** One stack, as its files are now. */
export interface Workbench extends Circumstances {
  stack: PlannedRoot;
  root: Root;
  head: Side;
  diff: Diff | undefined;
}

/** An attribute to fix. Its values may be secret: compare them, and write only what `shown` allows. */
export interface Goal {
  address: string;
  path: Path;
  live: Value;
  planned: Value;
  /** All that the plan gives the resource. */
  resource: Attributes;
  remedies: readonly Remedy[];
  /** What `ignore_changes` would have to name. */
  ignorable: Path;
  /** `keys` is false for a value that Terraform marks sensitive. */
  shown: { live: boolean; planned: boolean; keys: boolean };
}

export interface Range {
  start: number;
  end: number;
}

/** An edit, by offsets into a file's text. */
export interface Draft extends Range {
  kind: EditKind;
  file: SourceFile;
  text: string;
  /** Text at or around the range that is known to hold no secret. */
  harmless?: Range | undefined;
}

/** One way to reach a goal. It is only a guess until a trial confirms it. */
export interface Candidate {
  drafts: Draft[];
  /** The name that it gives a value. */
  input?: string | undefined;
  /** The edit is also right for every other cluster that reads this text as the same attribute. */
  suitsAll?: boolean;
  /** It changes this argument alone and cannot fail, so it needs no trial. */
  isCertain?: boolean;
  caveat?: string | undefined;
}

/** A remedy that changes the attribute's value. */
export interface Method {
  /** The value that a plan would show afterwards. */
  wanted: Value;
  isMet(value: Traced): boolean;
  /** Whether the parts of the value that must not change are the same after the edit. */
  keeps?(before: Traced, after: Traced): boolean;
  /** Best first. */
  candidates(site: Site): Candidate[];
}
