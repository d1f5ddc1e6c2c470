import { unreadStacks } from './gate.js';
import type { Report } from './model.js';

/** A run that did not see everything cannot prove that an earlier finding is gone. */
export function isPartial(report: Report): boolean {
  return (
    unreadStacks(report).length > 0 ||
    report.stacks.some(({ incomplete = false, diffFailed = false }) => incomplete || diffFailed)
  );
}

/** Whether there is a line under "Not checked". The plans were read whole, but a finding that needs more may be missing. */
export function hasOpenQuestions({ stacks }: Report): boolean {
  return stacks.some(({ notChecked = [] }) => notChecked.length > 0);
}

/** An open question alone starts no comment: many last, such as a missing checkout, and would be on every pull request. */
export function isClean(report: Report): boolean {
  return unreadStacks(report).length === 0 && report.stacks.every(({ findings }) => findings.length === 0);
}

/** A plan that was not checked counts, and so does an accepted error, as they do in the output `max-severity`. */
export function hasError(report: Report): boolean {
  const findings = report.stacks.flatMap((stack) => stack.findings);
  return unreadStacks(report).length > 0 || findings.some(({ severity }) => severity === 'error');
}
