/**
 * A few lines of HCL can describe a value of any size, so evaluation is metered. A step is about one value or token
 * made or visited. Steps are counted, and not seconds, so that every machine gives the same report.
 */
const STEPS = 2_000_000;
const STEPS_TO_START = 500;

let left = STEPS;

/** Throws once the computation that `metered` is running has used up its steps. */
export function spend(steps: number): void {
  left -= steps;
  if (left < 0) throw new RangeError('The configuration is too large to evaluate');
}

export function spendOnText({ length }: string): void {
  spend(length / 32);
}

/** One budget for all calls of the result, since a computation starts again whenever it has had to load a file. */
export function metered<T>(compute: () => T): () => T {
  let own = STEPS;
  return () => {
    left = own;
    try {
      spend(STEPS_TO_START);
      return compute();
    } finally {
      own = left;
    }
  };
}
