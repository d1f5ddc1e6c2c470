import { listOf, quote } from '../../base/prose.js';
import { WORKLOAD_TYPES } from '../../provider/types.js';
import { type Gate, reaches } from '../../report/gate.js';
import { failsApply, findingsOf, idOf, isDeletion, isReplacement, type Item, itemsOf } from '../../report/items.js';
import type { Finding, Report } from '../../report/model.js';
import type { Blocker } from '../guards/blockers.js';

/**
 * These rules predict how a plain `terraform apply` fails, so they do not block apply mode. Its guards ask AWS, and
 * either remove the cause or stop the run. A sign-off does not override a guard.
 */
const LEFT_TO_THE_GUARDS = ['destroy-race', 'serverless-update', 'termination-protection'];

export interface ApplyGate extends Gate {
  /** A person will be asked, and their "yes" accepts the real replacements. */
  asksAboutReplacements?: boolean;
}

/** The losses that a typed "yes" accepts. The deletion of a deposed cluster is the second half of a replacement. */
export function isRealReplacement({ lead }: Item): boolean {
  return isReplacement(lead) ? !lead.avoidable && !lead.probablyAvoidable : isDeletion(lead) && Boolean(lead.deposed);
}

/** A note for the log, so that its reader does not expect a failure that this run prevents. */
export function guardedNote({ stacks }: Report): string | undefined {
  const found = LEFT_TO_THE_GUARDS.filter((id) =>
    stacks.some(({ findings }) => findings.some(({ rule }) => rule === id)),
  );
  if (found.length === 0) return undefined;
  return `The findings of ${listOf(found.map(quote))} are about a plain apply. In this run the guards deal with their cause.`;
}

/** A blocker for each item that needs a sign-off before it is applied, and has none. */
export function refusalsOf({ stacks }: Report, gate: ApplyGate): Blocker[] {
  const diffFailed = stacks.some((stack) => stack.diffFailed);
  const refused = itemsOf(stacks).flatMap((item) => {
    const findings = findingsOf(item).filter(({ rule }) => !LEFT_TO_THE_GUARDS.includes(rule));
    const ground = item.lead.acceptedBy ? undefined : groundFor(item, findings, gate, diffFailed);
    return ground ? describe(item, findings, ground) : [];
  });
  if (refused.length === 0) return [];
  const howToAccept =
    'To go ahead, post `/emr-guard accept ID` on the merged pull request, or put the id in `accept`, and run again. If the pull request showed another id, then this plan loses another resource, or puts something else in its place. A finding on a resource that has no unique id also needs the same folder, workspace and `stack-name` in both jobs.';
  return [...refused, howToAccept].map((problem) => ({ reason: 'not-accepted', problem }));
}

function groundFor(item: Item, findings: Finding[], gate: ApplyGate, diffFailed: boolean): string | undefined {
  const ofWorkloads = findings.filter(({ resourceType = '' }) => WORKLOAD_TYPES.includes(resourceType));
  if (ofWorkloads.some(({ avoidable }) => avoidable)) return 'is a needless loss';
  // Without the diff no loss is proven needless, and a failure at GitHub must not let one through.
  if (diffFailed && ofWorkloads.some(({ probablyAvoidable }) => probablyAvoidable))
    return 'is probably a needless loss';
  if (findings.some(failsApply)) return 'would fail the apply';
  if (findings.some(({ rule }) => rule === 'unknown-action')) return 'is an action that no guard covers';
  if (findingsOf(item).some((finding) => gate.failsOn(finding))) return 'is named in `fail-on-rules`';
  if (gate.asksAboutReplacements && isRealReplacement(item)) return undefined;
  const isSevere = findings.some(({ severity }) => reaches(severity, gate.threshold));
  return isSevere ? `reaches \`fail-on-severity: ${gate.threshold}\`` : undefined;
}

function describe(item: Item, findings: Finding[], ground: string): string {
  const { address, rule, message } = item.lead;
  const fixes = new Set(findings.flatMap(({ fix }) => fix ?? []));
  return [
    `${address ? quote(address) : 'The plan'} [${rule}] ${ground}, and its id ${quote(idOf(item))} is not accepted.`,
    message,
    ...[...fixes].map((fix) => `Fix: ${fix}`),
  ].join(' ');
}
