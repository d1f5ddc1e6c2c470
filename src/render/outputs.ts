import { unreadStacks } from '../report/gate.js';
import { isReplacement, worstOf } from '../report/items.js';
import type { Report } from '../report/model.js';

/** The action's outputs that come from the report alone. */
export function outputsOf(report: Report): Record<string, string | number> {
  const findings = report.stacks.flatMap((stack) => stack.findings);
  const replacements = findings.filter(isReplacement);
  const worst = unreadStacks(report).length > 0 ? 'error' : worstOf(findings.map(({ severity }) => severity));
  return {
    findings: findings.length,
    replacements: replacements.length,
    'avoidable-replacements': replacements.filter(({ avoidable }) => avoidable).length,
    'max-severity': worst ?? 'none',
    'doomed-clusters': JSON.stringify([...new Set(report.stacks.flatMap(({ doomedClusters = [] }) => doomedClusters))]),
  };
}
