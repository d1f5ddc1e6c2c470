import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';

interface Invocation {
  cwd: string;
  /** Added to our own environment. */
  env: NodeJS.ProcessEnv;
  /** Ends the command, and whatever it has started. */
  signal: AbortSignal;
  onLine: (line: string) => void;
}

// A process that the command left in the background can hold the output open for ever.
const MILLISECONDS_FOR_LAST_OUTPUT = 1000;

/** Runs a user's command as GitHub runs a `shell: bash` step. Resolves to its exit code, or the signal that ended it. */
export async function runCommand(command: string, { cwd, env, signal, onLine }: Invocation): Promise<number | string> {
  signal.throwIfAborted();
  const hasGroup = process.platform !== 'win32';
  const child = spawn('bash', ['-eo', 'pipefail', '-c', command], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: hasGroup,
  });
  const streams = [child.stdout, child.stderr];
  const emit = (line: string) => {
    onLine(stripVTControlCharacters(line));
  };
  const drained = Promise.all(streams.map((input) => once(createInterface({ input }).on('line', emit), 'close')));
  try {
    await once(child, 'exit', { signal });
    await Promise.race([drained, setTimeout(MILLISECONDS_FOR_LAST_OUTPUT, undefined, { ref: false })]);
    return child.exitCode ?? child.signalCode ?? 'unknown';
  } catch (error) {
    if (child.pid !== undefined) process.kill(hasGroup ? -child.pid : child.pid);
    throw error;
  } finally {
    for (const stream of streams) stream.destroy();
    child.unref();
  }
}
