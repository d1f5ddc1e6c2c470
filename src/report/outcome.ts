import { gapsIn } from './gate.js';
import type { Report } from './model.js';

/** A run that did not see everything cannot prove that an earlier finding is gone. */
export function isPartial(report: Report): boolean {
  return gapsIn(report).length > 0 || report.stacks.some(({ incomplete, notChecked }) => incomplete || notChecked?.length);
}

export function isClean(report: Report): boolean {
  return gapsIn(report).length === 0 && report.stacks.every(({ findings, notChecked }) => findings.length === 0 && !notChecked?.length);
}

/** A plan that was not checked counts, and so does an accepted error, as they do in the output `max-severity`. */
export function hasError(report: Report): boolean {
  const findings = report.stacks.flatMap((stack) => stack.findings);
  return gapsIn(report).length > 0 || findings.some(({ severity }) => severity === 'error');
}
