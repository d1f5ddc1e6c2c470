/** Why the source could not answer a question. */
export interface Unread {
  reason:
    | 'no-diff'
    | 'syntax'
    | 'no-parser'
    | 'withheld-patch'
    | 'patch-does-not-apply'
    | 'unreadable-file'
    | 'unknown-file'
    | 'too-large'
    | 'module-not-at-hand'
    | 'not-declared'
    | 'unknown-function'
    | 'unknown-value'
    | 'command-line'
    | 'contradicts-plan'
    | 'internal-error';
  /** Completes "..., because". It names files, modules and functions between backticks, and never holds a value. */
  because: string;
}

/** An answer, or why there is none. */
export type Reading<T> = { isRead: true; value: T } | { isRead: false; unread: Unread };

/** Ends an evaluation that cannot go on. `Tracer.evaluate` turns it into a `Reading`. */
export class CannotRead extends Error {
  constructor(readonly unread: Unread) {
    super(unread.because);
  }
}

const TOO_LARGE: Unread = { reason: 'too-large', because: 'its value is too large to work out' };

export const UNREAD = {
  noDiff: { reason: 'no-diff', because: 'there is no diff to compare with' },
  noParser: { reason: 'no-parser', because: 'the HCL parser did not load. Reinstall emr-guard' },
  tooLarge: TOO_LARGE,
  notDeclared: { reason: 'not-declared', because: 'its block was not found. Check `working-directory`' },
  unknownValue: { reason: 'unknown-value', because: 'it depends on a value that the source does not give' },
  commandLine: { reason: 'command-line', because: 'it comes from `-var` or a `TF_VAR_`, which the diff may set' },
  contradictsPlan: {
    reason: 'contradicts-plan',
    because: 'the source gives another value than the plan. Check `working-directory`',
  },
} satisfies Record<string, Unread>;

/** The message of an unexpected error may quote the source, so only its name is given. */
export function unreadFrom(error: unknown): Unread {
  if (error instanceof CannotRead) return error.unread;
  if (error instanceof RangeError) return TOO_LARGE;
  const name = error instanceof Error ? error.name : 'error';
  return { reason: 'internal-error', because: `emr-guard met an unexpected ${name} in the source` };
}
