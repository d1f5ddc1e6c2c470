import { groupBy } from '../base/group-by.js';
import { listOf, quote } from '../base/prose.js';
import type { Gap } from '../judge/model.js';
import { schemaName } from '../plan/value.js';
import type { IgnoreRules } from '../rules/ignore.js';

/** One line for each reason. A gap is left out where `ignore-rules` hides the finding that it could have changed. */
export function notCheckedLines(gaps: readonly Gap[], isIgnored: IgnoreRules): string[] {
  const wanted = gaps.filter(({ change }) => {
    const rule = change?.action === 'replace' ? 'forced-replacement' : 'lost-edit';
    return !change || !isIgnored({ rule, address: change.address });
  });
  return [...groupBy(wanted, ({ because }) => because)].map(([because, same]) => {
    const places = listOf([...groupBy(same, ({ change }) => change?.address ?? '')].map(placeOf), 4);
    const isHidden = same.every(({ question }) => question === 'hidden-edit');
    const what = isHidden ? `Edits of ${places} that a plan does not show` : `What the diff does to ${places}`;
    return `${what}, because ${because}.`;
  });
}

function placeOf([address, gaps]: [string, Gap[]]): string {
  if (address === '') return 'EMR resources';
  if (gaps.some(({ path }) => path.length === 0)) return quote(address);
  return `${listOf([...new Set(gaps.map(({ path }) => quote(schemaName(path))))], 3)} of ${quote(address)}`;
}
