import { once } from '../base/memo.js';
import { Budget } from './budget.js';
import { withLoads } from './loads.js';
import type { Roots } from './terraform/root.js';

const STEPS = 2_000_000;
/** A stack that has used up this many full budgets gets small ones, which are still ample for ordinary values. */
const FULL_BUDGETS = 10;
const SMALL_STEPS = 50_000;
/** Values are kept for the next computation until about this many steps have gone into them. */
const KEPT_STEPS = 5_000;

/** One stack's configuration while it is evaluated. This bounds the time and the memory that it takes. */
export class OpenRoot {
  private roots: () => Roots;
  private exhausted = 0;
  private kept = { steps: 0, costliest: 0 };

  constructor(private readonly open: () => Roots) {
    this.roots = once(open);
  }

  async run<Result>(compute: (roots: Roots) => Result): Promise<Result> {
    const budget = new Budget(this.exhausted < FULL_BUDGETS ? STEPS : SMALL_STEPS);
    try {
      const result = await withLoads(() => budget.run(() => compute(this.roots())));
      this.keep(budget.spent);
      return result;
    } catch (error) {
      if (budget.spent > budget.limit) this.exhausted++;
      this.forget();
      throw error;
    }
  }

  /** What all instances share is worked out again after `forget`, so the limit grows with the cost of that. */
  private keep(steps: number): void {
    this.kept = { steps: this.kept.steps + steps, costliest: Math.max(this.kept.costliest, steps) };
    if (this.kept.steps > KEPT_STEPS + 4 * this.kept.costliest) this.forget();
  }

  private forget(): void {
    this.roots = once(this.open);
    this.kept = { steps: 0, costliest: 0 };
  }
}
