import { CannotRead, UNREAD } from './unread.js';

/**
 * A few lines of HCL can describe a value of any size, so evaluation is metered. A step is about one value or token
 * made or visited. Steps are counted, and not seconds, so that every machine gives the same report.
 */
const STEPS_TO_START = 500;

let left = Infinity;

/** Throws once the computation that is running has used up its budget. */
export function spend(steps: number): void {
  left -= steps;
  if (left < 0) throw new CannotRead(UNREAD.tooLarge);
}

export function spendOnText({ length }: string): void {
  spend(length / 32);
}

/** The steps of one computation, which starts again whenever it has had to load a file. */
export class Budget {
  spent = 0;

  constructor(readonly limit: number) {}

  run<T>(compute: () => T): T {
    left = this.limit - this.spent;
    try {
      spend(STEPS_TO_START);
      return compute();
    } finally {
      this.spent = this.limit - left;
      left = Infinity;
    }
  }
}
