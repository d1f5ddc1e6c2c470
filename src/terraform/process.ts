import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { unlessAborted } from '../base/deadline.js';
import { InputError, messageOf } from '../base/errors.js';
import { quote } from '../base/prose.js';

interface Invocation {
  binary: string;
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  stdoutFile: string;
  stderrFile: string;
  cancel: AbortSignal;
  isTerragrunt: boolean;
  onLine?: ((line: string) => void) | undefined;
  /** Called on a cancel, with a way to ask whether the signal has reached Terraform. */
  onInterrupt?: ((hasArrived: () => boolean) => void) | undefined;
}

const TAIL_MILLISECONDS = 200;
const SECOND_SIGNAL_MILLISECONDS = 250;

/**
 * Runs Terraform with no shell. On cancel it sends one SIGINT and returns at once, while Terraform winds down.
 * Output goes to files: if we are killed first, a broken pipe would kill Terraform before it has saved the state.
 */
export async function runProcess(invocation: Invocation): Promise<{ succeeded: boolean; stderr: string }> {
  const { binary, args, cwd, env, stdoutFile, stderrFile, cancel, isTerragrunt, onLine } = invocation;
  cancel.throwIfAborted();
  const files = [stdoutFile, stderrFile].map((file) => openSync(file, 'w', 0o600));
  // In a process group of its own, Terraform does not get a terminal's Ctrl-C on top of our signal.
  const child = spawn(binary, args, { cwd, env, stdio: ['ignore', ...files], detached: process.platform !== 'win32' });
  files.forEach(closeSync);
  const stopTailing = onLine && tail(stdoutFile, onLine);
  try {
    await unlessAborted(once(child, 'exit'), cancel);
  } catch (error) {
    if (!cancel.aborted) {
      throw new InputError(
        `${quote(binary)} could not be started (${messageOf(error)}). Install it, or set terraform-cmd.`,
      );
    }
    interrupt(child, isTerragrunt);
    invocation.onInterrupt?.(() => !isAlive(child) || readFileSync(stdoutFile, 'utf8').includes('Interrupt received'));
    throw error;
  } finally {
    stopTailing?.();
  }
  const death = child.signalCode ? `\nError: The process was killed by ${child.signalCode}.` : '';
  return { succeeded: child.exitCode === 0, stderr: readFileSync(stderrFile, 'utf8') + death };
}

function interrupt(child: ChildProcess, isTerragrunt: boolean): void {
  // On Windows any signal kills a process outright. Terraform shares our console, so the runner's Ctrl+C reaches it.
  if (process.platform === 'win32') return;
  child.kill('SIGINT');
  // Terragrunt holds a signal back for 15 s, while the apply goes on. A second makes it pass on one at once.
  if (isTerragrunt) setTimeout(() => child.kill('SIGINT'), SECOND_SIGNAL_MILLISECONDS);
}

/** Asks about the whole process group, since a wrapper script can die of the signal and leave Terraform running. */
function isAlive({ pid = NaN, exitCode }: ChildProcess): boolean {
  if (process.platform === 'win32') return exitCode === null;
  try {
    return process.kill(-pid, 0);
  } catch (error) {
    // A process of another user, as under sudo, refuses the question and is alive.
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Follows a growing file. The function that it returns reads the rest and stops. */
function tail(file: string, onLine: (line: string) => void): () => void {
  const descriptor = openSync(file, 'r');
  const decoder = new StringDecoder();
  const chunk = Buffer.alloc(64 * 1024);
  let unfinished = '';
  const drain = () => {
    for (let size; (size = readSync(descriptor, chunk)) > 0;) {
      const lines = (unfinished + decoder.write(chunk.subarray(0, size))).split(/\r?\n/);
      unfinished = lines.pop() ?? '';
      for (const line of lines) onLine(line);
    }
  };
  const timer = setInterval(drain, TAIL_MILLISECONDS);
  return () => {
    clearInterval(timer);
    drain();
    closeSync(descriptor);
  };
}
