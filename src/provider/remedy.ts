/**
 * A way to remove a needless difference. The fixer takes the first of a list that can be written in the user's
 * own files, so list those that correct the value before those that use `ignore_changes`.
 */
export type Remedy =
  /** Give the attribute the value that is live. Only a value that may be shown is written. */
  | 'set-live-value'
  /** Give it this constant. */
  | { set: string | number | boolean }
  /** End the text with a slash. */
  | 'add-slash'
  /** Spell `configurations_json` as AWS returns it. */
  | 'respell'
  /** Take the empty strings out of the list. */
  | 'drop-empty'
  /** Remove the argument. */
  | 'drop'
  /** Put the attribute, or the set that holds it, under `ignore_changes`. */
  | 'ignore'
  /** Put this whole argument there. */
  | { ignore: string }
  /** Move to this version of the provider, or stay below it. These are advice, and never an edit. */
  | { upgradeTo: string }
  | { stayBelow: string };

/** The addresses of a `moved` block. */
export interface Move {
  from: string;
  to: string;
}
