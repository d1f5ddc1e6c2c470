import type { Path, Value } from '../plan/value.js';
import type { Location } from '../report/model.js';
import type { Diff } from './diff.js';
import type { Unread } from './unread.js';

/** The part of the configuration that a finding is about. */
export interface Subject {
  /** The resource instance, as the plan writes it. */
  address: string;
  /** Its address before a `moved` block, which is where the base version declares it. */
  previousAddress?: string | undefined;
  /** Empty for the resource as a whole. An index into a set of blocks is the plan's, and says nothing of source order. */
  path: Path;
  /** The values at that path. They may be secret: compare them, never return them. */
  before: Value;
  after: Value;
  /** The indexes in `path` cannot be trusted, as with plan text that hides unchanged blocks. */
  indexesUncertain?: boolean | undefined;
  /** The path on each side of the diff, with the source's own indexes, if the caller knows them. */
  written?: { base: Path; head: Path } | undefined;
}

/** The root module that a plan was made for. */
export interface PlannedRoot {
  /** Its folder or its Terragrunt unit's, relative to the repository; `.` for the repository's root. */
  directory: string;
  /** The plan's root variables. Plan text has none. */
  variables: Readonly<Record<string, Value>>;
  /** The value of `terraform.workspace`, if it is certain. */
  workspace?: string | undefined;
  /** OpenTofu made the plan, so `.tofu` files count. */
  isOpenTofu?: boolean | undefined;
}

/** The repository at the head commit. Paths are relative to its root, with forward slashes. */
export interface Repository {
  /** Undefined for a file that is missing or outside the repository. */
  read(path: string): Promise<string | undefined>;
  /** The names of the files in a folder. */
  list(folder: string): Promise<string[]>;
  /** The names of the folders in a folder. */
  folders(folder: string): Promise<string[]>;
  /** Where a path leads once symlinks are followed; the path itself if that is not a place in the repository. */
  realPath?(path: string): Promise<string>;
  /** The paths of the files and submodules that git tracks. Undefined if git cannot say. */
  tracked?(): Promise<ReadonlySet<string> | undefined>;
}

/** The files that plans were made from, and how the change under review altered them. */
export interface Sources {
  repository: Repository;
  diff?: Diff | undefined;
  /** There is a pull request, and this is why its diff is missing. */
  unreadDiff?: Unread | undefined;
  /** Where a line of the checkout stands at the pull request's head. The checkout can be a merge commit. */
  atHead?: (location: Location) => Promise<Location | undefined>;
}

/** One file of a pull request or a git diff. */
export interface ChangedFile {
  path: string;
  previousPath?: string | undefined;
  status: 'added' | 'removed' | 'modified';
  /** Unified hunks, from the first `@@`. Empty for a pure rename; undefined when withheld, as for a large file. */
  patch?: string | undefined;
}

/** Whether the diff touches an input. It is `no` only after a whole trace on both sides. */
type Touch = { touched: 'yes' | 'no' } | { touched: 'could-not-tell'; unread: Unread };

/** The edited line behind a value, or else the place to change it. */
export type Trace = Touch & { location: Location | undefined };

/** What the diff does to a subject's value. */
export type Comparison =
  | {
      origin: 'edit';
      /** Both values are known well enough to differ. Otherwise only a line behind them was edited. */
      isCertain: boolean;
      /** Every line that has a part in it. */
      lines: Location[];
    }
  | {
      origin: 'elsewhere';
      /** What else the value depends on. */
      dependsOn?: 'command-line' | 'unknown-value' | undefined;
      /** The diff upgrades a remote module around the resource, which may set the value differently. */
      upgrade?: ModuleUpgrade | undefined;
    }
  | { origin: 'unknown'; unread: Unread; upgrade?: ModuleUpgrade | undefined };

/** A new version of a provider or a module, and the line that asks for it. */
export interface Upgrade {
  version: string | undefined;
  location: Location | undefined;
}

/** `module` is the call's name. A Terragrunt unit has none. */
export type ModuleUpgrade = Upgrade & { module: string | undefined };
