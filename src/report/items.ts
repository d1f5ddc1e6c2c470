import { hashOf } from '../base/hash.js';
import { hasUniqueId } from '../provider/types.js';
import { type Finding, SEVERITIES, type Severity, type Stack } from './model.js';

/** What a reviewer decides on: a finding, with those that explain it or go with it. */
export interface Item {
  stack: string;
  stackIdentity: string;
  /** The worst among its findings. */
  severity: Severity;
  lead: Finding;
  parts: Finding[];
}

export function isReplacement({ rule }: Pick<Finding, 'rule'>): boolean {
  return rule === 'forced-replacement';
}

/** The row of rules/known-bugs that a finding is about. */
export function knownBugOf({ rule, topic }: Finding): string | undefined {
  return rule === 'known-bug' && /^[a-z0-9-]{1,64}$/.test(topic ?? '') ? topic : undefined;
}

export function isDeletion({ rule }: Pick<Finding, 'rule'>): boolean {
  return rule === 'cluster-deleted';
}

export function failsApply(finding: Finding): boolean {
  return finding.failsApply === true;
}

export function findingsOf({ lead, parts }: Item): Finding[] {
  return [lead, ...parts];
}

export function worstOf(severities: Severity[]): Severity | undefined {
  return SEVERITIES.find((severity) => severities.includes(severity));
}

/** Worst first. Within a severity, what can be avoided comes first, and what was accepted last. */
export function itemsOf(stacks: readonly Stack[]): Item[] {
  const urgency = ({ lead }: Item) => (lead.acceptedBy ? -1 : lead.avoidable ? 2 : lead.probablyAvoidable ? 1 : 0);
  return stacks
    .flatMap(itemsIn)
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || urgency(b) - urgency(a));
}

/** Stands in `acceptedBy` for an id that `accept` named. No login has a space in it. */
export const THE_WORKFLOW = 'the workflow';

/** Gives each finding its item's id, and who accepted that id. Whatever a stored report claimed of either is dropped. */
export function signOff(stacks: readonly Stack[], acceptances: ReadonlyMap<string, string> = new Map()): Stack[] {
  return stacks.map((stack) => {
    const ids = new Map(
      itemsIn(stack).flatMap((item) => {
        const id = idOf(item);
        return findingsOf(item).map((finding) => [finding, id] as const);
      }),
    );
    const findings = stack.findings.map((finding) => {
      const id = ids.get(finding) ?? '';
      return { ...finding, id, acceptedBy: acceptances.get(id) };
    });
    return { ...stack, findings };
  });
}

function itemsIn({ name, identity = name, findings }: Stack): Item[] {
  const losses = findings.filter((finding) => (isReplacement(finding) || isDeletion(finding)) && !finding.deposed);
  const lossAt = new Map(losses.map((finding) => [finding.address, finding]));
  const parentOf = (finding: Finding) => (finding.partOf === undefined ? undefined : lossAt.get(finding.partOf));
  // Our own chains have at most three links: a finding, its task group, that group's cluster. Longer ones are not grouped.
  const leadOf = (finding: Finding) => {
    const parent = parentOf(finding);
    return [finding, parent, parent && parentOf(parent)].find((above) => above && !parentOf(above)) ?? finding;
  };

  const partsOf = new Map(
    findings.filter((finding) => leadOf(finding) === finding).map((lead) => [lead, [] as Finding[]]),
  );
  for (const finding of findings) if (!partsOf.has(finding)) partsOf.get(leadOf(finding))?.push(finding);
  return [...partsOf].map(([lead, parts]) => ({
    stack: name,
    stackIdentity: identity,
    severity: worstOf([lead, ...parts].map(({ severity }) => severity)) ?? lead.severity,
    lead,
    parts,
  }));
}

/**
 * What `/emr-guard accept` takes: the resource, and what the plan makes of it. Users store these, so it reads nothing
 * that a later release may judge or word differently. A resource with a unique id needs no stack to tell it apart, so
 * its sign-off holds however the jobs name their stacks.
 */
export function idOf({ stackIdentity, lead }: Item): string {
  const { rule, topic, address, deposed, resourceType = '', resourceId, planDigest } = lead;
  const owner = resourceId && hasUniqueId(resourceType) ? ['resource', resourceId] : ['stack', stackIdentity];
  return hashOf([owner, rule, topic, address, deposed, planDigest], 128);
}
