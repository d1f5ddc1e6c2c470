import { posix } from 'node:path';
import { groupBy } from '../base/group-by.js';
import { memoised } from '../base/memo.js';
import type { Location } from '../report/model.js';
import type { Diff } from './diff.js';
import { parseBody } from './hcl/parse.js';
import type { Body, SourceFile } from './hcl/syntax.js';
import { mapTogether, onDemand } from './loads.js';
import type { Repository } from './model.js';
import { fileUnread, type Unread } from './unread.js';

/** The repository's files on one side of the diff. */
export interface Revision {
  diff: Diff | undefined;
  side: Location['side'];
  /** Undefined only for a file that is not there. */
  file(path: string): SourceFile | undefined;
  /** The paths of the files in a folder. */
  list(folder: string): string[];
  folders(folder: string): string[];
  /** Where a path leads once symlinks are followed. */
  realPath(path: string): string;
  /** Whether no diff can show an edit of this file, because git ignores it or CI generated it. */
  isUntracked(path: string): boolean;
}

export const DOWNLOADED = /(?:^|\/)\.(?:terraform|terragrunt-cache)\//;

export function isOutside(path: string): boolean {
  return path === '..' || path.startsWith('../');
}

/** A folder and those above it, innermost first. */
export function foldersAround(folder: string): string[] {
  return folder === posix.dirname(folder) ? [folder] : [folder, ...foldersAround(posix.dirname(folder))];
}

/** Leaves out those that are not there. */
export function filesAt(revision: Revision, paths: readonly string[]): SourceFile[] {
  return mapTogether(paths, (path) => revision.file(path) ?? []).flat();
}

export function bodyAt(revision: Revision, path: string): Body | undefined {
  const file = revision.file(path);
  return file && parseBody(file);
}

/** Paths that start with a slash are taken from the repository's root, which stands in for the file system's. */
export function resolvePath(folder: string, path: string): string {
  return posix.join(path.startsWith('/') ? '.' : folder, path, '.').replace(/(?<=.)\/$/, '');
}

/** A file that is reached through a symlink goes by its real path, as it does in the diff, unless it is downloaded. */
export function headRevision(repository: Repository, diff?: Diff): Revision {
  const listing = (names: (folder: string) => Promise<string[]>) =>
    memoised(async (folder: string) =>
      (isOutside(folder) ? [] : await names(folder)).map((name) => posix.join(folder, name)),
    );
  const list = listing((folder) => repository.list(folder));
  const realPath = async (path: string) =>
    DOWNLOADED.test(path) ? path : posix.normalize((await repository.realPath?.(path)) ?? path);
  const read = memoised(async (path: string) => {
    const text = await repository.read(path);
    if (text !== undefined) return sourceFile(path, text);
    const isThere =
      (diff?.file(path)?.status ?? 'removed') !== 'removed' || (await list(posix.dirname(path))).includes(path);
    return isThere ? unreadFile(path, fileUnread('unreadable-file', path)) : undefined;
  });
  const tracked = onDemand(async () => repository.tracked?.());
  // Git lists a submodule, and not the files in it.
  const isUntracked = (path: string) =>
    !DOWNLOADED.test(path) && !diff?.file(path) && foldersAround(path).every((each) => tracked()?.has(each) === false);
  return {
    diff,
    side: 'RIGHT',
    isUntracked,
    file: onDemand(async (path) => (isOutside(path) ? undefined : read(await realPath(path)))),
    realPath: onDemand(realPath),
    list: onDemand(list),
    folders: onDemand(listing((folder) => repository.folders(folder))),
  };
}

/** The head with the diff undone. A file that cannot be undone is unread. */
export function baseRevision(head: Revision, diff: Diff): Revision {
  const existing = diff.files.filter(({ status }) => status !== 'added');
  const byBasePath = new Map(existing.map((change) => [change.previousPath ?? change.path, change]));
  const filesIn = groupBy([...byBasePath.keys()], (path) => posix.dirname(path));
  const dropsFiles = existing.some(({ status, previousPath }) => status === 'removed' || previousPath !== undefined);
  const foldersIn = memoised<string, Set<string>>(() => new Set());
  for (const folder of [...filesIn.keys()].flatMap(foldersAround).filter((each) => each !== '.'))
    foldersIn(posix.dirname(folder)).add(folder);

  const file = memoised((path: string): SourceFile | undefined => {
    // A diff lists a folder only if it is a submodule or a symlink.
    const link = foldersAround(posix.dirname(path)).find((folder) => byBasePath.has(folder));
    if (link) return unreadFile(link, fileUnread('changed-link', link));
    const change = byBasePath.get(path);
    if (!change && diff.file(path)) return undefined;
    const current = change?.status === 'removed' ? undefined : head.file(change?.path ?? path);
    if (!change) return current && current.path !== path ? file(current.path) : current;
    if (current?.unread) return current;
    const patch = diff.patch(change.path);
    const text = patch?.revert(current?.raw ?? '');
    // A deleted symlink shows as a file that holds the path of its target.
    const target = !current && text && /^[\w./-]+$/.test(text) && head.file(resolvePath(posix.dirname(path), text));
    if (text !== undefined) return (target && file(target.path)) || sourceFile(change.path, text);
    return unreadFile(change.path, fileUnread(patch ? 'patch-does-not-apply' : 'withheld-patch', change.path));
  });
  return {
    diff,
    side: 'LEFT',
    file,
    realPath: (path) => head.realPath(path),
    isUntracked: (path) => head.isUntracked(path),
    list: memoised((folder) => {
      const real = dropsFiles ? head.realPath(folder) : folder;
      const unchanged = head.list(folder).filter((path) => !diff.file(posix.join(real, posix.basename(path))));
      return [...unchanged, ...(filesIn.get(real) ?? [])].sort();
    }),
    folders: memoised((folder) => [...new Set([...head.folders(folder), ...foldersIn(folder)])].sort()),
  };
}

export function sourceFile(path: string, raw: string): SourceFile {
  const text = raw.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  return { path, raw, text, lines: text.split('\n') };
}

function unreadFile(path: string, unread: Unread): SourceFile {
  return { ...sourceFile(path, ''), unread };
}
