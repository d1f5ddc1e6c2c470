import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

export async function git(directory: string, ...args: string[]): Promise<string> {
  const env = { ...process.env, GIT_DIFF_OPTS: undefined, GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' };
  const { stdout } = await promisify(execFile)('git', args, { cwd: directory, env, maxBuffer: Infinity });
  return stdout;
}

/** A one-line answer, or undefined if git has none. */
export function ask(directory: string, ...args: string[]): Promise<string | undefined> {
  return git(directory, ...args).then(withoutNewline, () => undefined);
}

export function withoutNewline(line: string): string {
  return line.replace(/\r?\n$/, '');
}
