import { quote } from '../base/prose.js';

/** Why the source could not answer a question. */
export interface Unread {
  reason:
    | 'no-diff'
    | 'diff-failed'
    | keyof typeof FILE_FAULTS
    | 'no-parser'
    | 'too-large'
    | 'module-not-at-hand'
    | 'not-declared'
    | 'unknown-function'
    | 'unknown-value'
    | 'command-line'
    | 'contradicts-plan'
    | 'plan-text'
    | 'module-upgraded'
    | 'internal-error';
  /** Completes "..., because". It names files, modules and functions between backticks, and never holds a value. */
  because: string;
  /** What the user can do about it, as a sentence. */
  advice?: string;
}

/** Ends an evaluation that cannot go on. `Tracer.evaluate` turns it into a `Reading`. */
export class CannotRead extends Error {
  constructor(readonly unread: Unread) {
    super(unread.because);
  }
}

export const UNREAD = {
  noDiff: { reason: 'no-diff', because: 'there is no diff to compare with' },
  noParser: { reason: 'no-parser', because: 'the HCL parser is missing from this installation of emr-guard' },
  tooLarge: { reason: 'too-large', because: 'its value is too large to work out' },
  notDeclared: {
    reason: 'not-declared',
    because: 'its block was not found in the working directory',
    advice: 'Check the repository out, and set `working-directory` to the folder that was planned.',
  },
  notInBase: {
    reason: 'not-declared',
    because: 'the base version does not declare it in this folder and by this name',
  },
  unknownValue: { reason: 'unknown-value', because: 'it depends on a value that the source does not give' },
  untracedEdit: {
    reason: 'unknown-value',
    because: 'the diff changes its value, but no edited line was found for that',
  },
  commandLine: { reason: 'command-line', because: 'it comes from `-var` or a `TF_VAR_`, which the diff may set' },
  contradictsPlan: {
    reason: 'contradicts-plan',
    because: 'the source in the working directory gives another value than the plan',
  },
} satisfies Record<string, Unread>;

const FILE_FAULTS = {
  syntax: 'has syntax that emr-guard cannot parse',
  'json-syntax': "is in Terraform's JSON syntax, which emr-guard does not read",
  'withheld-patch': 'changed, and its patch is not available',
  'patch-does-not-apply': 'is not the version that its patch leads to',
  'unreadable-file': 'is over 4 MB, or cannot be opened',
  'changed-link': 'is a submodule or a symlink that changed, and only its new content is at hand',
  'untracked-file': 'is not tracked by git, so the diff cannot show whether it changed',
  'unknown-file': 'changed, and may be among the files that it reads',
};

export function fileUnread(reason: keyof typeof FILE_FAULTS, path: string, line = 1): Unread {
  return { reason, because: `${quote(line > 1 ? `${path}:${line}` : path)} ${FILE_FAULTS[reason]}` };
}

export function functionUnread(name: string): Unread {
  return { reason: 'unknown-function', because: `emr-guard does not evaluate this call of ${quote(`${name}()`)}` };
}

/** A Terragrunt unit's module has no name. */
export function moduleUnread(name: string | undefined): Unread {
  const module = name === undefined ? "the unit's module" : `module ${quote(name)}`;
  return { reason: 'module-not-at-hand', because: `the code of ${module} is not in the checkout` };
}

/** The message of an unexpected error may quote the source, so only its name is given. */
export function unreadFrom(error: unknown): Unread {
  if (error instanceof CannotRead) return error.unread;
  if (error instanceof RangeError) return UNREAD.tooLarge;
  const name = error instanceof Error ? error.name : 'error';
  return { reason: 'internal-error', because: `emr-guard met an unexpected ${name} in the source` };
}
