import { listOf, plural, quote } from '../base/prose.js';
import { WORKLOAD_TYPES } from '../provider/types.js';
import { findingsOf, isDeletion, isReplacement, type Item } from './items.js';
import { type Finding, type Report, SEVERITIES, type Severity } from './model.js';

export const THRESHOLDS = [...SEVERITIES, 'never'] as const;
export type Threshold = (typeof THRESHOLDS)[number];

/** What fails a job unless someone accepts it. */
export interface Gate {
  threshold: Threshold;
  /** Whether `fail-on-rules` names the finding. */
  failsOn(finding: Pick<Finding, 'rule' | 'address'>): boolean;
}

export const NO_GATE: Gate = { threshold: 'never', failsOn: () => false };

export function reaches(severity: Severity, threshold: Threshold): boolean {
  return threshold !== 'never' && SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}

export function isGated(item: Item, gate: Gate): boolean {
  return reaches(item.severity, gate.threshold) || findingsOf(item).some((finding) => gate.failsOn(finding));
}

/** Apply refuses a lost cluster or application by default, so that needs a sign-off even where this job lets it pass. */
export function needsSignOff(item: Item, gate: Gate): boolean {
  const { lead } = item;
  const losesWork = (isReplacement(lead) || isDeletion(lead)) && WORKLOAD_TYPES.includes(lead.resourceType ?? '');
  return losesWork || isGated(item, gate);
}

/** The items that the gate stops, and that nobody accepted. */
export function blockingItems(items: readonly Item[], gate: Gate): Item[] {
  return items.filter((item) => isGated(item, gate) && !item.lead.acceptedBy);
}

/** Why the gate trips, if it does. */
export function gateFailure(items: readonly Item[], gate: Gate): string | undefined {
  const blocking = blockingItems(items, gate);
  const severe = blocking.filter(({ severity }) => reaches(severity, gate.threshold)).length;
  const named = blocking.flatMap(findingsOf).filter((finding) => gate.failsOn(finding));
  const rules = listOf([...new Set(named.map(({ rule }) => rule))]);
  const reasons = [
    ...(severe > 0 ? [`fail-on-severity is ${gate.threshold}, and ${plural(severe, 'item')} reached it.`] : []),
    ...(named.length > 0 ? [`fail-on-rules matches ${plural(named.length, 'finding')}, of ${rules}.`] : []),
  ];
  return reasons.length > 0 ? reasons.join(' ') : undefined;
}

/** What was not checked. A report with any of these is never clean, whatever the threshold. */
export function unreadStacks({ stacks, missingStacks }: Report): string[] {
  const unread = stacks.flatMap(({ name, error }) => (error === undefined ? [] : `${quote(name)}: ${error}`));
  if (!missingStacks) return unread;
  return [
    `${plural(missingStacks, 'stack')} of \`expected-stacks\` did not report. Check that each was planned and, in a matrix, that each job uploaded its report and has its own \`stack-name\`.`,
    ...unread,
  ];
}
