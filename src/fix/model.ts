import type { Attributes, Path, Value } from '../plan/value.js';
import type { Remedy } from '../provider/remedy.js';
import type { Edit } from '../report/edit.js';
import type { Unread } from '../source/unread.js';

/** One attribute to fix. Its values may be secret: compare them, and write only what `shown` allows. */
export interface FixRequest {
  address: string;
  path: Path;
  live: Value;
  planned: Value;
  /** All that the plan gives the resource. */
  resource: Attributes;
  /** Best first. The first that can be written is chosen. */
  remedies: readonly Remedy[];
  /** What `ignore_changes` would have to name. */
  ignorable: Path;
  /** `keys` is false for a value that Terraform marks sensitive. */
  shown: { live: boolean; planned: boolean; keys: boolean };
}

/** Whose code declares a resource. */
export type Owner = 'user' | 'installed module' | 'unread module';

/** Why there is no edit. */
export type NoEdit =
  /** The resource is in an installed module, which has no input for the attribute. */
  | { kind: 'no-input' }
  /** `reader` names something else that reads the text which the edit would change. */
  | { kind: 'shared'; reader: string }
  /** Other instances of this block get the same value. */
  | { kind: 'repeated'; block: string }
  /** A `moved` or `removed` block that is there already has one of the addresses. */
  | { kind: 'already-moved' }
  /** The source could not be read. `why` is a clause, such as "`main.tf` does not parse". */
  | { kind: 'unreadable'; why: string }
  /** The value is computed, or is written in a form that we do not edit. */
  | { kind: 'not-editable' };

export const NOT_EDITABLE: NoEdit = { kind: 'not-editable' };

export function unreadable({ because }: Unread): NoEdit {
  return { kind: 'unreadable', why: because };
}

export type FixResult = (
  | {
      status: 'edit';
      /** What the edits do. The advice above them must describe this remedy. */
      remedy: Remedy;
      /** Each has a `caveat`, unless it is right in every environment. */
      edits: Edit[];
      /** The name that a `set-value` edit gives a value. */
      sets?: { input: string; value: Value } | undefined;
      /** For an edit of `ignore_changes`: why the value itself is not edited. */
      obstacle?: NoEdit | undefined;
    }
  /** Since the plan, the files got this fix (`made`) or another value (`stale`). */
  | { status: 'made' | 'stale' }
  | { status: 'none'; reason: NoEdit }
) & {
  /** Undefined if the resource was not found in the source. */
  owner: Owner | undefined;
  /** The `source` and `version` of the calls around an installed module. Match them, never show them. */
  release: string;
};

/** The `moved` blocks of one rename. `partial`: some of them could not be written. */
export type MoveResult =
  { status: 'complete' | 'partial'; edits: Edit[] } | { status: 'made' | 'stale' } | { status: 'none'; reason: NoEdit };

/**
 * The planned value is a default of an installed module. `changed`: the diff also moves the module to another version.
 * `overridden`: the caller has set the live value since the plan.
 */
export type ModuleDefault = 'changed' | 'differs' | 'overridden';

export interface FixOptions {
  /** The edits are to be written, so the files are checked against the plan more closely. */
  isWriting: boolean;
  terraformVersion: string | undefined;
}
