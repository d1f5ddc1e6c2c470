import { posix } from 'node:path';
import { globPattern } from '../../base/glob.js';
import { memoised, weaklyMemoised } from '../../base/memo.js';
import { leavesOf } from '../../plan/value.js';
import { mayBeData } from '../diff.js';
import type { SourceFile } from '../hcl/syntax.js';
import { textLines } from '../hcl/templates.js';
import { mapTogether } from '../loads.js';
import { isOutside, resolvePath, type Revision } from '../revision.js';
import { fileUnread } from '../unread.js';
import { certainValue } from './certain.js';
import { joinText } from './documents.js';
import type { Scope } from './evaluate.js';
import { computed, known, tupleOf, selectedBy, textOf, type Traced, unknown, via } from './traced.js';
import { collectionOf, convert, STRING } from './types.js';

const DOCUMENT = /\.(?:json|ya?ml)$/;
const MAX_GLOB_DEPTH = 16;

// Every instance of a module may read the same file.
const contentOf = weaklyMemoised((file: SourceFile): Traced =>
  joinText(textLines(file.raw, file, 1).map((line) => via(known(line.value), line.token))),
);

export function fileText(file: SourceFile, revision: Revision): Traced {
  return file.unread ? unreadContent(file, revision) : contentOf(file);
}

export function unreadContent({ path, unread }: SourceFile, { diff }: Revision): Traced {
  return { ...unknown, unread, isChanged: diff?.file(path) !== undefined };
}

/** Stands for the files whose paths start and end so, where we cannot tell which of them are read. */
export function anyFile(revision: Revision, prefix = '', suffix = ''): Traced {
  return changedFiles(revision)(`${prefix}\0${suffix}`);
}

const changedFiles = weaklyMemoised(({ diff }: Revision) =>
  memoised((key: string): Traced => {
    const [prefix = '', suffix = ''] = key.split('\0');
    const fits = (path = '') => path.startsWith(prefix) && (suffix ? path.endsWith(suffix) : mayBeData(path));
    const changed = diff?.files.find(({ path, previousPath = path }) => fits(path) || fits(previousPath));
    return changed ? changedFile(changed.path) : unknown;
  }),
);

/** The files that a path may name, going by what is known of its start and its end. */
export function filesLike(path: Traced, revision: Revision, directory: string): Traced {
  const parts = (path.form === 'text' ? (path.inputs ?? []) : [path]).map(textOf);
  const [head, tail] = [parts.slice(0, parts.indexOf(undefined)), parts.slice(parts.lastIndexOf(undefined) + 1)];
  const folder = resolvePath(directory, head.join('').replace(/[^/]*$/, ''));
  return anyFile(revision, head.length === 0 || folder === '.' ? '' : folder, tail.join('').replace(/^.*\//, ''));
}

/** The changed files whose paths a value holds, such as the script of an `external` data source. */
export function filesNamedIn(value: Traced, { revision, directory }: Pick<Scope, 'revision' | 'directory'>): Traced[] {
  const paths = leavesOf(certainValue(value)).flatMap((leaf) =>
    typeof leaf === 'string' ? resolvePath(directory, leaf) : [],
  );
  return paths.filter((path) => revision.diff?.file(path)).map(changedFile);
}

export function changedFile(path: string): Traced {
  return { ...unknown, isChanged: true, unread: fileUnread('unknown-file', path) };
}

/** `fileset()`, for patterns with no other wildcards than `*`, `?` and `**`. */
export function fileSet(path: Traced, pattern: Traced, revision: Revision, directory: string): Traced {
  const [start, glob] = [textOf(path), textOf(pattern)];
  const folder = start === undefined ? undefined : resolvePath(directory, start);
  if (
    folder === undefined ||
    glob === undefined ||
    start?.startsWith('/') ||
    isOutside(folder) ||
    /[[{\\]|\.\.|^\/|\*\*$/.test(glob)
  )
    return { ...computed([path, pattern]), mayRead: () => [anyFile(revision, folder === '.' ? '' : folder)] };
  return selectedBy(matches(revision)(`${folder}\0${posix.normalize(glob)}`), path, pattern);
}

const matches = weaklyMemoised((revision: Revision) =>
  memoised((key: string): Traced => {
    const [root = '', glob = ''] = key.split('\0');
    const paths = [...new Set(search(revision, root, glob.split('/'), 0))];
    // They are about to be read, and each load on its own would start the evaluation again.
    mapTogether(paths, (path) => DOCUMENT.test(path) && revision.file(path));
    const names = paths.map((path) => {
      const change = revision.diff?.file(path);
      const isChanged = change && (change.status !== 'modified' || change.previousPath !== undefined);
      return {
        ...known(posix.relative(`/${root}`, `/${path}`)),
        isChanged,
        unread: change && fileUnread('unknown-file', path),
      };
    });
    return convert(tupleOf(names), collectionOf('set', STRING));
  }),
);

function search(revision: Revision, folder: string, steps: string[], depth: number): string[] {
  const [step = '', ...rest] = steps;
  const name = globPattern(step);
  const named = (paths: string[]) => paths.filter((path) => name.test(posix.basename(path)));
  if (rest.length === 0) return named(revision.list(folder));
  const folders = depth < MAX_GLOB_DEPTH ? named(revision.folders(folder)) : [];
  const below = mapTogether(folders, (child) => search(revision, child, step === '**' ? steps : rest, depth + 1));
  return [...(step === '**' ? search(revision, folder, rest, depth) : []), ...below.flat()];
}
