import { groupBy } from '../base/group-by.js';
import { listOf, quote } from '../base/prose.js';
import type { Gap } from '../judge/model.js';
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

function placeOf([address, gaps]: [string, Gap[]]): string {
  if (address === '') return 'EMR resources';
  if (gaps.some(({ path }) => path.length === 0)) return quote(address);
  return `${listOf([...new Set(gaps.map(({ path }) => quote(schemaName(path))))], 3)} of ${quote(address)}`;
}
