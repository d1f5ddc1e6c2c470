import { existsSync, statSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';

interface Matches {
  /** Absolute, and each only once. */
  files: string[];
  /** The patterns that matched no file. */
  unmatched: string[];
}

const NEVER_SEARCHED = ['**/.git/**', '**/.terraform/**', '**/node_modules/**'];

/** Expands paths and globs. A pattern that starts with `!` excludes files from the globs. */
export async function matchFiles(patterns: readonly string[], base: string): Promise<Matches> {
  const excluded = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
  const included = patterns.filter((pattern) => !pattern.startsWith('!'));
  const matches = await Promise.all(included.map((pattern) => expand(pattern, base, excluded)));
  return {
    files: [...new Set(matches.flat())],
    unmatched: included.length > 0 ? included.filter((_, index) => matches[index]?.length === 0) : [...patterns],
  };
}

async function expand(pattern: string, cwd: string, excluded: string[]): Promise<string[]> {
  // A file's own name may hold characters that are special in a glob.
  const literal = resolve(cwd, pattern);
  if (existsSync(literal) && !statSync(literal).isDirectory()) return [literal];
  const { glob } = await import('tinyglobby');
  const ignore = [...NEVER_SEARCHED, ...excluded];
  const found = await glob(pattern, { cwd, ignore, absolute: true, dot: true, expandDirectories: false });
  return found.map((file) => resolve(file)).sort();
}

/** With forward slashes, and `.` for the folder itself. Undefined for a path outside it. */
export function pathWithin(folder: string, path: string): string | undefined {
  const steps = relative(folder, path).split(sep);
  return steps[0] === '..' || isAbsolute(steps.join(sep)) ? undefined : steps.join('/') || '.';
}
