import { type Dirent, existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { memoised, once } from '../base/memo.js';
import { quote } from '../base/prose.js';
import type { Repository } from '../source/model.js';
import { CannotRead } from '../source/unread.js';
import { git } from './command.js';

const MAX_FILE_BYTES = 4 * 1024 * 1024;

/** The files under `root`. A pull request chooses the paths and the symlinks, so none may lead out of it. */
export function checkoutRepository(root: string): Repository {
  const realRoot = once(() => realpathSync.native(root));

  const realPath = memoised((path: string): string => {
    const route = relative(realRoot(), realpathSync.native(join(root, path)));
    if (isAbsolute(route) || route.split(sep)[0] === '..') throw new Error(`${path} is outside the repository`);
    return route.replaceAll(sep, '/');
  });

  function read(path: string): string | undefined {
    const file = join(root, realPath(path));
    const status = statSync(file);
    return status.isFile() && status.size <= MAX_FILE_BYTES ? readFileSync(file, 'utf8') : undefined;
  }

  function names(folder: string, wanted: (entry: Dirent) => boolean): string[] {
    try {
      const entries = readdirSync(join(root, realPath(folder)), { withFileTypes: true });
      return entries
        .filter(wanted)
        .map(({ name }) => name)
        .sort();
    } catch (error) {
      // A path that leads out of the repository has no code.
      const { code = 'ENOENT' } = error as NodeJS.ErrnoException;
      if (['ENOENT', 'ENOTDIR'].includes(code)) return [];
      throw new CannotRead({ reason: 'unreadable-file', because: `the folder ${quote(folder)} cannot be opened` });
    }
  }

  async function tracked(): Promise<Set<string> | undefined> {
    // Without a `.git` of its own, git would answer for some repository further up.
    const listing = existsSync(join(root, '.git')) && (await git(root, 'ls-files', '-z').catch(() => undefined));
    return listing ? new Set(listing.split('\0')) : undefined;
  }

  return {
    tracked,
    realPath: (path) => attempt(() => realPath(path), path),
    read: (path) => attempt(() => read(path), undefined),
    list: (folder) => Promise.resolve().then(() => names(folder, (entry) => !entry.isDirectory())),
    folders: (folder) => Promise.resolve().then(() => names(folder, (entry) => entry.isDirectory())),
  };
}

/** Reads are synchronous, so that asking for a thousand files at once does not run out of descriptors. */
function attempt<T>(access: () => T, fallback: T): Promise<T> {
  return Promise.resolve()
    .then(access)
    .catch(() => fallback);
}
