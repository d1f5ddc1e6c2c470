import { groupBy } from '../base/group-by.js';
import { listOf, quote } from '../base/prose.js';
import type { Unanswered } from '../base/reading.js';
import type { Gap } from '../judge/model.js';
import type { Change } from '../plan/model.js';
import { schemaName } from '../plan/value.js';
import type { FindingMatcher } from '../rules/catalogue.js';

/** One line for each reason. A gap is left out where `ignore-rules` hides the finding that it could have changed. */
export function notCheckedLines(gaps: readonly Gap[], isIgnored: FindingMatcher): string[] {
  const wanted = gaps.filter(({ change }) => {
    const rule = change?.action === 'replace' ? 'forced-replacement' : 'lost-edit';
    return !change || !isIgnored({ rule, address: change.address });
  });
  return [...groupBy(wanted, ({ because }) => because)].map(([because, same]) => {
    const places = listOf([...groupBy(same, ({ change }) => change?.address ?? '')].map(placeOf), 4);
    return [`What the diff does to ${places}, because ${because}.`, same[0]?.advice].filter(Boolean).join(' ');
  });
}

/** One line for each reason, in an order that does not depend on when AWS answered. */
export function unansweredLines(questions: readonly Unanswered[]): string[] {
  return [...groupBy(questions, ({ why }) => why)]
    .map(([why, same]) => `${listOf([...new Set(same.map(({ what }) => what))].sort(), 4)}: ${why}`)
    .sort();
}

/** A cluster that cannot be named is missing from `doomed-clusters`, and whatever reads that list would pass it over. */
export function unlistedClusterLines(clusters: readonly Change[]): string[] {
  if (clusters.length === 0) return [];
  const addresses = listOf([...new Set(clusters.map(({ address }) => quote(address)))], 4);
  return [
    `Which cluster goes with ${addresses}, because the plan hides its id or has none. \`doomed-clusters\` leaves it out, so give \`mode: wait\` its id yourself.`,
  ];
}

function placeOf([address, gaps]: [string, Gap[]]): string {
  if (address === '') return 'EMR resources';
  if (gaps.some(({ path }) => path.length === 0)) return quote(address);
  return `${listOf([...new Set(gaps.map(({ path }) => quote(schemaName(path))))], 3)} of ${quote(address)}`;
}
