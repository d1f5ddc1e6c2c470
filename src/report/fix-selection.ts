import { posix } from 'node:path';
import { groupBy } from '../base/group-by.js';
import { comparePositions, type Edit, keyOf } from './edit.js';
import { findingsOf, isReplacement, type Item } from './items.js';
import type { Finding } from './model.js';

export type WhyLeft = 'unsafe' | 'conflict' | 'no edit' | 'partial';

/** What `emr-guard fix` does with a report. */
export interface FixSelection {
  edits: Edit[];
  fixed: { item: Item; finding: Finding }[];
  /** Findings whose fix the files have already. */
  made: Finding[];
  left: { item: Item; reason: WhyLeft }[];
}

export function selectFixes(items: readonly Item[], { unsafe }: { unsafe: boolean }): FixSelection {
  // Skip accepted items.
  const open = items.filter(({ lead }) => !lead.acceptedBy);
  const isAllowed = ({ caveat }: Edit) => unsafe || caveat === undefined;
  const allowed = open.flatMap(findingsOf).flatMap(({ edits = [] }) => edits.filter(isAllowed));
  const clashing = new Set(clashesAmong(distinct(allowed)).map(keyOf));
  const clashes = ({ edits = [] }: Finding) => edits.some((edit) => clashing.has(keyOf(edit)));
  const written = (finding: Finding) => (clashes(finding) ? [] : (finding.edits ?? []).filter(isAllowed));

  const fixed = open.flatMap((item) =>
    findingsOf(item).flatMap((finding) => (written(finding).length > 0 ? { item, finding } : [])),
  );
  const whyLeft = (item: Item): WhyLeft | undefined => {
    const findings = findingsOf(item);
    if (findings.some(clashes)) return 'conflict';
    if (!findings.every(({ edits = [] }) => edits.every(isAllowed))) return 'unsafe';
    const statuses = findings.filter(({ address }) => address === item.lead.address).map(({ fixStatus }) => fixStatus);
    if (statuses.includes('complete') || statuses.includes('made')) return undefined;
    return statuses.includes('partial') ? 'partial' : 'no edit';
  };
  const placeOf = (stack: string, address: string | undefined) => JSON.stringify([stack, address]);
  const kept = new Set(
    open
      .filter((item) => isReplacement(item.lead) && !whyLeft(item))
      .map(({ stack, lead }) => placeOf(stack, lead.address)),
  );
  // A needless cascade ends with the replacement that it follows from.
  const follows = ({ stack, lead }: Item) =>
    Boolean(lead.avoidable) || lead.probablyAvoidable
      ? lead.causes?.every(({ root }) => kept.has(placeOf(stack, root?.address)))
      : false;
  const left = open.flatMap((item) => {
    const reason = whyLeft(item);
    const isMoot = reason === 'no edit' && (item.severity === 'notice' || follows(item));
    return reason && !isMoot ? { item, reason } : [];
  });
  const made = open.flatMap(findingsOf).filter(({ fixStatus }) => fixStatus === 'made');
  return { edits: distinct(fixed.flatMap(({ finding }) => written(finding))), fixed, made, left };
}

function distinct(edits: Edit[]): Edit[] {
  return [...new Map(edits.map((edit) => [keyOf(edit), edit])).values()];
}

/** The edits that overlap another, or that add what another adds and Terraform allows only once. */
function clashesAmong(edits: Edit[]): Edit[] {
  const claims = edits.flatMap((edit) => claimsOf(edit).map((claim) => ({ claim, edit })));
  const rivals = [...groupBy(claims, ({ claim }) => claim).values()].filter(({ length }) => length > 1);
  const overlapping = [...groupBy(edits, ({ file }) => file).values()].flatMap((own) => {
    let widest: Edit | undefined;
    return own
      .toSorted((a, b) => comparePositions(a.start, b.start) || comparePositions(a.end, b.end))
      .flatMap((edit) => {
        const pair = widest && comparePositions(edit.start, widest.end) < 0 ? [widest, edit] : [];
        if (!widest || comparePositions(edit.end, widest.end) > 0) widest = edit;
        return pair;
      });
  });
  return [...rivals.flat().map(({ edit }) => edit), ...overlapping];
}

/** An address that a module moves from or to, or an argument or block in one place. */
function claimsOf({ kind, file, start, text }: Edit): string[] {
  if (kind === 'move') return (text.match(/^ *(?:from|to) +=.*/gm) ?? []).map((line) => posix.dirname(file) + line);
  return [JSON.stringify([file, start, /^\s*([\w-]*)/.exec(text)?.[1]])];
}
