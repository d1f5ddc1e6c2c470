import { posix } from 'node:path';
import type { Diff } from './diff.js';
import { parseBody } from './hcl/parse.js';
import type { Body, SourceFile } from './hcl/syntax.js';
import { memoised, onDemand } from './loads.js';
import type { Repository } from './model.js';

/** The repository's files on one side of the diff. */
export interface Revision {
  file(path: string): SourceFile | undefined;
  /** The paths of the files in a folder. */
  list(folder: string): string[];
  folders(folder: string): string[];
}

export function bodyAt(revision: Revision, path: string): Body | undefined {
  const file = revision.file(path);
  return file && parseBody(file);
}

/** Paths that start with a slash are taken from the repository's root, which stands in for the file system's. */
export function resolvePath(folder: string, path: string): string {
  return posix.join(path.startsWith('/') ? '.' : folder, path, '.').replace(/(?<=.)\/$/, '');
}

export function headRevision(repository: Repository): Revision {
  const paths = (folder: string, names: string[]) => names.map((name) => posix.join(folder, name));
  return {
    file: onDemand(async (path) => {
      const text = await repository.read(path);
      return text === undefined ? undefined : sourceFile(path, text);
    }),
    list: onDemand(async (folder) => paths(folder, await repository.list(folder))),
    folders: onDemand(async (folder) => paths(folder, await repository.folders(folder))),
  };
}

/** The head with the diff undone. A file that cannot be undone stays as it is at the head. */
export function baseRevision(head: Revision, diff: Diff): Revision {
  const existing = diff.files.filter(({ status }) => status !== 'added');
  const byBasePath = new Map(existing.map((change) => [change.previousPath ?? change.path, change]));
  const basePaths = [...byBasePath.keys()];
  return {
    file: memoised((path) => {
      const change = byBasePath.get(path);
      if (!change) return diff.file(path) ? undefined : head.file(path);
      const current = change.status === 'removed' ? undefined : head.file(change.path);
      const text = diff.patch(change.path)?.revert(current?.text ?? '');
      return text === undefined ? current : sourceFile(change.path, text);
    }),
    list: memoised((folder) => {
      const unchanged = head.list(folder).filter((path) => !diff.file(path));
      return [...unchanged, ...basePaths.filter((path) => posix.dirname(path) === folder)].sort();
    }),
    folders: (folder) => head.folders(folder),
  };
}

function sourceFile(path: string, raw: string): SourceFile {
  const text = raw.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  return { path, text, lines: text.split('\n') };
}
