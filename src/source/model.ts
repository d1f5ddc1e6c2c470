import type { Path, Value } from '../plan/value.js';

/** The part of the configuration that a finding is about. */
export interface Subject {
  /** The resource instance, as the plan writes it. */
  address: string;
  /** Empty for the resource as a whole. An index into a set of blocks is the plan's, and says nothing of source order. */
  path: Path;
  /** The values at that path. They may be secret: compare them, never return them. */
  before: Value;
  after: Value;
  /** The indexes in `path` cannot be trusted, as with plan text that hides unchanged blocks. */
  indexesUncertain?: boolean | undefined;
  /** The mechanical fix: text to add to the end of the value. Set only when the value may be shown. */
  append?: string | undefined;
}

/** The repository at the head commit. Paths are relative to its root, with forward slashes. */
export interface Repository {
  /** Undefined for a file that is missing or outside the repository. */
  read(path: string): Promise<string | undefined>;
  /** The names of the files in a folder. */
  list(folder: string): Promise<string[]>;
}

/** One file of a pull request or a git diff. */
export interface ChangedFile {
  path: string;
  previousPath?: string | undefined;
  status: 'added' | 'removed' | 'modified';
  /** Unified hunks, from the first `@@`. GitHub omits them for large and binary files and for pure renames. */
  patch?: string | undefined;
}

export interface Location {
  file: string;
  /** On the LEFT side, a deleted line's number in the base version. */
  line: number;
  side: 'LEFT' | 'RIGHT';
}

export interface Trace {
  location: Location;
  /** Whether the diff changed a line on the chain. Undefined with no diff, or when a missing patch hides the answer. */
  changed: boolean | undefined;
  /** The line at `location` with the mechanical fix made, if that is certain and the line can hold no secret. */
  fixedLine?: string | undefined;
}
