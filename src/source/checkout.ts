import type { Dirent } from 'node:fs';
import { readFile, readdir, realpath, stat } from 'node:fs/promises';
import { isAbsolute, join, relative, sep } from 'node:path';
import type { Repository } from './model.js';

const MAX_FILE_BYTES = 8 * 1024 * 1024;

/** The files under `root`. A pull request chooses the paths and the symlinks, so none may lead out of it. */
export function checkoutRepository(root: string): Repository {
  async function inside(path: string): Promise<string> {
    const [realRoot, real] = await Promise.all([realpath(root), realpath(join(root, path))]);
    const route = relative(realRoot, real);
    if (isAbsolute(route) || route.split(sep)[0] === '..') throw new Error(`${path} is outside the repository`);
    return real;
  }

  async function read(path: string): Promise<string | undefined> {
    const real = await inside(path);
    const status = await stat(real);
    return status.isFile() && status.size <= MAX_FILE_BYTES ? readFile(real, 'utf8') : undefined;
  }

  async function names(folder: string, wanted: (entry: Dirent) => boolean): Promise<string[]> {
    const entries = await readdir(await inside(folder), { withFileTypes: true });
    return entries
      .filter(wanted)
      .map(({ name }) => name)
      .sort();
  }

  return {
    read: (path) => read(path).catch(() => undefined),
    list: (folder) => names(folder, (entry) => !entry.isDirectory()).catch(() => []),
    folders: (folder) => names(folder, (entry) => entry.isDirectory()).catch(() => []),
  };
}
