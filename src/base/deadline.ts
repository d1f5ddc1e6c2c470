import { setTimeout } from 'node:timers/promises';
import { Failure } from './failure.js';

/**
 * The time limit and the cancel signal of a run. The limit stops waits and retries, and never a call that is under way.
 */
export class Deadline {
  private start = performance.now();

  constructor(
    private readonly minutes: number,
    readonly cancel: AbortSignal = new AbortController().signal,
    private readonly howToResume = 'Run again to carry on',
  ) {}

  /** Called after a prompt, so that the time a person takes to answer does not count. */
  restart(): void {
    this.start = performance.now();
  }

  /** `awaited` completes "while waiting for". */
  throwIfPassed(awaited: string): void {
    if (this.millisecondsLeft() > 0) return;
    const problem = `Time ran out while waiting for ${awaited}. ${this.howToResume}, or raise \`timeout-minutes\` (now ${this.minutes}).`;
    throw new Failure('timeout', [problem]);
  }

  /** Sleeps before another attempt. The last attempt falls on the deadline. */
  async pause(seconds: number, awaited: string): Promise<void> {
    this.throwIfPassed(awaited);
    await setTimeout(Math.min(seconds * 1000, Math.ceil(this.millisecondsLeft())), undefined, { signal: this.cancel });
  }

  /** Aborts on a cancel, and once time has run out. */
  signal(): AbortSignal {
    // Timers overflow after 24 days, and can fire a millisecond early.
    const milliseconds = Math.min(2 ** 31 - 1, Math.max(0, this.millisecondsLeft()) + 10);
    // `AbortSignal.timeout` can be garbage-collected inside `any`, and then never fires.
    const late = new AbortController();
    void setTimeout(milliseconds, undefined, { ref: false }).then(() => {
      late.abort();
    });
    return AbortSignal.any([this.cancel, late.signal]);
  }

  secondsLeft(): number {
    return Math.max(0, Math.floor(this.millisecondsLeft() / 1000));
  }

  private millisecondsLeft(): number {
    return this.start + this.minutes * 60_000 - performance.now();
  }
}

/** Stops waiting for `work` when the signal aborts. */
export function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = () => {
      reject(signal.reason as Error);
    };
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => {
      signal.removeEventListener('abort', abort);
    });
  });
}
