import { listOf, quote } from '../base/prose.js';
import { type Gate, needsSignOff } from '../report/gate.js';
import { idOf, type Item, THE_WORKFLOW } from '../report/items.js';
import { codeBlock, fold, prose, text } from './markdown.js';
import { BY_THE_WORKFLOW } from './phrases.js';

const MOST_ANSWERS = 5;

export interface AcceptanceOptions {
  /** Absent where there is no pull request to post an accept line in. */
  gate?: Gate | undefined;
  approval?: Approval | undefined;
  refusals?: readonly Refusal[] | undefined;
}

/** Whose sign-off counts, of those with write access. No `approvers` means anyone's. */
export interface Approval {
  approvers: readonly string[];
  allowSelfAccept: boolean;
}

/** An accept line that did not count, and the id of the item under which it is answered. */
export interface Refusal {
  id: string;
  login: string;
  why: string;
}

/** Who accepted an item, or else how to, and why the lines that people posted did not. */
export function acceptanceMarkdown(
  item: Item,
  { gate, approval, refusals = [] }: AcceptanceOptions,
): string | undefined {
  if (!gate || !needsSignOff(item, gate)) return undefined;
  const { acceptedBy } = item.lead;
  if (acceptedBy)
    return `**Accepted** ${acceptedBy === THE_WORKFLOW ? prose(BY_THE_WORKFLOW) : `by ${text(acceptedBy)}`}. That does not cover hidden values.`;

  const id = idOf(item);
  const answers = refusals
    .filter((refusal) => refusal.id === id)
    .map(({ login, why }) => `**Not accepted.** The line from ${text(login)} does not count: ${prose(why)}.`);
  const how = `If this is intended, ${whoMayAccept(approval)} can post this line and re-run the job. It does not cover hidden values.`;
  return [
    ...[...new Set(answers)].slice(-MOST_ANSWERS),
    fold('Accept this', [prose(how), codeBlock('text', `/emr-guard accept ${id}`)], { open: answers.length > 0 }),
  ].join('\n\n');
}

function whoMayAccept({ approvers, allowSelfAccept }: Approval = { approvers: [], allowSelfAccept: true }): string {
  const named = approvers.map((name) => (name.includes('/') ? `a member of ${quote(name)}` : quote(name)));
  const who = named.length > 0 ? listOf(named, 8, 'or') : 'someone with write access';
  return allowSelfAccept ? who : `${who}, but not the author of this pull request,`;
}
