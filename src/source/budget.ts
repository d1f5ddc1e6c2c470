import { once } from '../base/memo.js';
import { withLoads } from './loads.js';
import { CannotRead, UNREAD } from './unread.js';

/**
 * A few lines of HCL can describe a value of any size, so evaluation is metered. A step is about one value or token
 * made or visited. Steps are counted, and not seconds, so that every machine gives the same report.
 */
const STEPS = 2_000_000;
const STEPS_TO_START = 500;
/** A stack that has used up this many full budgets gets small ones, which are still ample for ordinary values. */
const FULL_BUDGETS = 10;
const SMALL_STEPS = 50_000;
/** Values are kept for the next computation until about this many steps have gone into them. */
const KEPT_STEPS = 5_000;

let left = Infinity;

/** Throws once the computation that is running has used up its budget. */
export function spend(steps: number): void {
  left -= steps;
  if (left < 0) throw new CannotRead(UNREAD.tooLarge);
}

export function spendOnText({ length }: string): void {
  spend(length / 32);
}

/** Bounds the time and the memory that the computations on one stack take. */
export class Metered<Stack> {
  private exhausted = 0;
  private kept: { stack: () => Stack; steps: number; costliest: number } | undefined;

  constructor(private readonly open: () => Stack) {}

  async run<Result>(compute: (stack: Stack) => Result): Promise<Result> {
    const kept = this.kept ?? { stack: once(this.open), steps: 0, costliest: 0 };
    const limit = this.exhausted < FULL_BUDGETS ? STEPS : SMALL_STEPS;
    let spent = 0;
    this.kept = undefined;
    // The computation starts again whenever it has had to load a file.
    const result = await withLoads(() => {
      left = limit - spent;
      try {
        spend(STEPS_TO_START);
        return compute(kept.stack());
      } finally {
        if (left < 0) this.exhausted++;
        [spent, left] = [limit - left, Infinity];
      }
    });
    // What all instances share has to be worked out again once it is dropped, so it is kept longer if that is costly.
    const [steps, costliest] = [kept.steps + spent, Math.max(kept.costliest, spent)];
    if (steps <= KEPT_STEPS + 4 * costliest) this.kept = { ...kept, steps, costliest };
    return result;
  }
}
