import type { Evidence } from '../diagnosis/model.js';
import { isReplacement } from '../report/items.js';
import type { Finding } from '../report/model.js';
import type { Result } from '../rules/engine/run.js';
import type { Trace } from '../source/model.js';
import { findUnseenEdits, type Source } from './hidden-edits.js';
import { Origins } from './origins.js';
import { Withdrawals } from './withdrawals.js';

/**
 * Gives each kept finding its line and each cause its origin, and withdraws a "needless" that the diff contradicts.
 * An ignored replacement still counts for those that follow from it.
 */
export async function holdAgainstSource(
  evidence: Evidence,
  results: readonly Result[],
  kept: ReadonlySet<Result>,
  source: Source,
): Promise<void> {
  const origins = new Origins(evidence.plan, source);
  const withdrawals = new Withdrawals();
  const cascades = [...kept].some(({ replacement }) => replacement?.causes.some(({ upstream }) => upstream));
  for (const result of results) {
    const { finding, subjects, replacement } = result;
    if (subjects.length === 0) continue;
    if (!replacement || !isReplacement(finding)) {
      if (kept.has(result)) place(finding, await (await source.tracer()).trace(source.planned, subjects));
      continue;
    }
    if (!kept.has(result) && !cascades) continue;
    const { trace, comparisons } = await (await source.tracer()).compare(source.planned, subjects);
    place(finding, trace);
    // What an imported resource was made from is on neither side of the diff.
    if (replacement.change.importing) continue;
    const byCause = await origins.add(finding, replacement, subjects, comparisons);
    withdrawals.add(finding, replacement, byCause, await findUnseenEdits(replacement.change, evidence, source));
  }
  withdrawals.passOn();
}

function place(finding: Finding, trace: Trace): void {
  finding.location = trace.location ?? null;
  finding.locationChanged = trace.location && trace.touched !== 'could-not-tell' ? trace.touched === 'yes' : undefined;
}
