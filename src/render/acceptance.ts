import { listOf, quote } from '../base/prose.js';
import { isGated, type Threshold } from '../report/gate.js';
import { idOf, type Item, THE_WORKFLOW } from '../report/items.js';
import { codeBlock, fold, prose, text } from './markdown.js';
import { BY_THE_WORKFLOW } from './phrases.js';

export interface AcceptanceOptions {
  /** Items that reach it get the line that accepts them. Absent where there is no pull request to paste it in. */
  threshold?: Threshold | undefined;
  approval?: Approval | undefined;
}

/** Whose sign-off counts, of those with write access. No `approvers` means anyone's. */
export interface Approval {
  approvers: readonly string[];
  allowSelfAccept: boolean;
}

/** Who accepted an item, or else how to. */
export function acceptanceMarkdown(
  item: Item,
  { threshold = 'never', approval }: AcceptanceOptions,
): string | undefined {
  if (!isGated(item, threshold)) return undefined;
  const { acceptedBy } = item.lead;
  if (acceptedBy)
    return `**Accepted** ${acceptedBy === THE_WORKFLOW ? prose(BY_THE_WORKFLOW) : `by ${text(acceptedBy)}`}. That does not cover hidden values.`;
  const how = `If this is intended, ${whoMayAccept(approval)} can post this line and re-run the job. It does not cover hidden values.`;
  return fold('Accept this', [prose(how), codeBlock('text', `/emr-guard accept ${idOf(item)}`)]);
}

function whoMayAccept({ approvers, allowSelfAccept }: Approval = { approvers: [], allowSelfAccept: true }): string {
  const named = approvers.map((name) => (name.includes('/') ? `a member of ${quote(name)}` : quote(name)));
  const who = named.length > 0 ? listOf(named, 8, 'or') : 'someone with write access';
  return allowSelfAccept ? who : `${who}, but not the author of this pull request,`;
}
