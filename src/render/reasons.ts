import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../base/group-by.js';
import { quote } from '../base/prose.js';
import { isReplacement } from '../report/items.js';
import type { Finding, Location, ShownCause, ShownDifference, Upgrade } from '../report/model.js';
import { type DifferenceLine, differenceLines } from './differences.js';

/* Why each difference is there. Lines that share a reason are put under it, so that it is said once. */

/** A shorter reason is quicker to read again than to look up. */
const LONG_REASON = 100;
const ALSO_DELIVERED = 'Not a cause, but the replacement also delivers this.';

export interface Line extends Pick<DifferenceLine<ShownCause>, 'text' | 'folded'> {
  /** The one line of source to look at. */
  location?: Location | undefined;
}

export interface Reason {
  /** A verdict in a few words. Empty for an edit, which is what a reader expects. */
  label: string;
  why: string;
  lines: Line[];
}

/** The long reasons that a document has given so far, and for which address. */
export type ReasonsShown = Map<string, string>;

/** A finding's causes and other changes. Plain edits come first. */
export function reasonsOf(finding: Finding, reasonsShown?: ReasonsShown): Reason[] {
  const { address, partOf, causes = [] } = finding;
  // The cluster's own finding has said that its groups go with it.
  const own = causes.filter(({ attribute }) => partOf === undefined || attribute !== 'cluster_id');
  const explained = differenceLines(own, finding).map(({ entries, text, folded }, index, all) => {
    const verdicts = entries.map((cause) => verdictOf(cause, finding));
    const isFirst = all[index - 1]?.entries !== entries;
    return {
      label: [...new Set(verdicts.map(([label]) => label))].join(' ').trim(),
      why: [...new Set(verdicts.map(([, why]) => why))].filter(Boolean).join(' '),
      line: { text, folded, location: isFirst ? lineOf(entries, finding) : undefined },
    };
  });
  // An edit that changes a hash in a cause is what the reader would call the cause.
  const isHashed = ({ keys }: ShownDifference) =>
    keys && causes.some(({ hashedKeys }) => isDeepStrictEqual(hashedKeys, keys));
  const others = otherLines(finding).map((line) => {
    const isExtra = isReplacement(finding) && !line.entries.some(isHashed);
    return { label: '', why: isExtra ? ALSO_DELIVERED : '', line };
  });
  const all = [...explained, ...others];
  const reasons = [...groupBy(all, ({ label, why }) => label + why).values()].map((same): Reason => {
    const { label = '', why = '' } = same[0] ?? {};
    const earlier = reasonsShown?.get(why);
    if (earlier === undefined && why.length > LONG_REASON) reasonsShown?.set(why, address);
    return {
      label,
      why: earlier === undefined || earlier === address ? why : `The reason is the same as for ${quote(earlier)}.`,
      lines: same.map(({ line }) => line),
    };
  });
  const isExplained = ({ label, why }: Reason) => Number(label + why !== '');
  return reasons.sort((a, b) => isExplained(a) - isExplained(b));
}

/** The changes that force nothing. Of a replacement's, those that the plan shows even without an edit are left out. */
function otherLines(finding: Finding): DifferenceLine<ShownDifference>[] {
  const { causes = [], changes = [] } = finding;
  const edits = changes.filter(({ apparent }) => !apparent || !isReplacement(finding));
  // A list of named blocks that holds a cause has all its lines there.
  const isCause = new Set<ShownDifference>(causes);
  return differenceLines<ShownDifference>([...causes, ...edits], finding).filter(
    ({ entries }) => !entries.some((entry) => isCause.has(entry)),
  );
}

export function isSameLine(one: Location, other: Location | null | undefined): boolean {
  return one.file === other?.file && one.line === other.line && one.side === other.side;
}

function lineOf(causes: ShownCause[], finding: Finding): Location | undefined {
  if (upgradeBehind(finding)) return undefined;
  const lines = causes.flatMap(({ editedLines = [], upgrade }) => upgrade?.location ?? editedLines);
  return lines.find((line) => isSameLine(line, finding.location)) ?? lines[0];
}

function verdictOf(cause: ShownCause, finding: Finding): [label: string, why: string] {
  const { upgrade, originNote, why } = cause;
  const origin = upgrade ? !upgradeBehind(finding) && `It comes from ${upgradePhrase(upgrade)}` : originNote;
  const sentences = [origin, why].flatMap((sentence) => (sentence ? sentence.replace(/\.?$/, '.') : []));
  return [labelOf(cause, finding), sentences.join(' ')];
}

function labelOf({ verdict, proven, afterUnknown, origin, upgrade }: ShownCause, finding: Finding): string {
  switch (verdict) {
    case 'edited':
      if (origin === 'elsewhere' && !upgrade && !finding.unasked) return 'Not from this pull request.';
      return afterUnknown ? 'May change.' : '';
    case 'phantom':
      return proven ? 'No real change.' : 'Probably no real change.';
    case 'drift':
      return 'Changed outside Terraform.';
    case 'cascade':
      return '';
    case 'requested':
      return 'Requested.';
  }
}

/** The one upgrade that is behind every cause. */
export function upgradeBehind({ causes = [] }: Finding): Upgrade | undefined {
  const distinct = new Set(causes.map(({ upgrade }) => upgrade && upgradePhrase(upgrade)));
  return distinct.size === 1 ? causes[0]?.upgrade : undefined;
}

export function upgradePhrase({ kind, name, to }: Upgrade): string {
  return `this pull request's upgrade of ${kind} ${quote(name)}${to ? ` to ${quote(to)}` : ''}`;
}
