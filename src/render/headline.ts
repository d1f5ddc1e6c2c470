import { listOf, plural, quote } from '../base/prose.js';
import { withoutKeys } from '../plan/address.js';
import { nounOf } from '../provider/nouns.js';
import { WORKLOAD_TYPES } from '../provider/types.js';
import { failsApply, findingsOf, isDeletion, isReplacement, type Item } from '../report/items.js';
import { type Finding, type Report, SEVERITIES } from '../report/model.js';
import { outageOf, notCheckedLines } from './phrases.js';

const LONGEST_NAME = 60;

/** How a headline calls the resources that one of its clauses is about. */
type Naming = (findings: Finding[]) => string;

/** The decision, in one line. It holds none of the user's text, so it needs no escaping. */
export function headlineOf(report: Report, items: readonly Item[]): string {
  return headline(report, clausesOf(items));
}

/** The same as a message in the form of `prose.ts`, which calls a single cluster or application by its name. */
export function namedHeadlineOf(report: Report, items: readonly Item[]): string {
  return headline(report, clausesOf(items, named));
}

function headline(report: Report, found: string[]): string {
  const { stacks, missingStacks } = report;
  const unread = stacks.filter(({ error }) => error !== undefined).length;
  const gaps = [
    ...(missingStacks ? [`${plural(missingStacks, 'stack')} did not report`] : []),
    ...(unread > 0 ? [`${plural(unread, 'plan')} could not be read`] : []),
  ];
  const clauses = [...gaps, ...found];
  if (clauses.length > 0) return `EMR: ${clauses.join('; ')}`;
  return `EMR: no findings${notCheckedLines(report).length > 0 ? ', but not everything was checked' : ''}`;
}

/** The worst that the items hold. Nothing for no items. */
export function clausesOf(items: readonly Item[], subject: Naming = counted): string[] {
  // A routine replacement, such as that of a scaling policy, is a notice and makes no headline.
  const serious = items.filter(({ severity }) => severity !== 'notice');
  const leads = serious.map(({ lead }) => lead);
  const failures = serious.flatMap((item) =>
    findingsOf(item)
      .filter(failsApply)
      .map((finding) => ({ item, finding })),
  );
  const refused = new Set(
    failures.filter(({ finding }) => finding.failsLaunch).map(({ item, finding }) => placeOf(item, finding)),
  );
  const stranded = serious
    .filter((item) => isReplacement(item.lead) && !item.lead.createsFirst && refused.has(placeOf(item, item.lead)))
    .map(({ lead }) => lead);
  const isStranded = new Set(stranded);
  const replaced = leads.filter((lead) => isReplacement(lead) && !isStranded.has(lead));
  const deleted = leads.filter((lead) => isDeletion(lead) || lead.rule === 'resource-deleted');
  const imported = replaced.every(({ importing }) => importing) ? 'imported, then ' : '';
  const outage = failures.length === 0 ? downtime(replaced) : '';
  const clauses = [
    ...(stranded.length > 0
      ? [
          `${subject(stranded)} will be destroyed, and ${stranded.length > 1 ? 'their replacements' : 'its replacement'} cannot start`,
        ]
      : []),
    ...(deleted.length > 0 ? [`${subject(deleted)} will be deleted`] : []),
    ...(replaced.length > 0
      ? [`${subject(replaced)} will be ${imported}replaced${needlessly(replaced)}${outage}`]
      : []),
    ...(failures.length > 0 && stranded.length === 0 ? ['the apply is set to fail'] : []),
  ];
  if (clauses.length > 0 || items.length === 0) return clauses;
  const counts = SEVERITIES.map(
    (severity) => [items.filter((item) => item.severity === severity).length, severity] as const,
  );
  return [listOf(counts.filter(([count]) => count > 0).map(([count, severity]) => plural(count, severity)))];
}

function placeOf({ stack }: Item, { address }: Finding): string {
  return JSON.stringify([stack, address]);
}

function counted(findings: Finding[]): string {
  const nouns = findings.map(
    ({ resourceType, address, deposed }) =>
      (deposed ? 'old ' : '') + nounOf(resourceType ?? withoutKeys(address).split('.').at(-2)),
  );
  return listOf([...new Set(nouns)].map((noun) => plural(nouns.filter((other) => other === noun).length, noun)));
}

function named(findings: Finding[]): string {
  const [{ resourceName = '', resourceType = '', deposed } = {}, ...others] = findings;
  const isNamed = others.length === 0 && WORKLOAD_TYPES.includes(resourceType) && resourceName !== '';
  if (!isNamed || resourceName.length > LONGEST_NAME) return counted(findings);
  return (deposed ? 'the old ' : '') + quote(resourceName);
}

function downtime([only, ...others]: Finding[]): string {
  const outage = only && others.length === 0 && outageOf(only);
  return outage ? `, and down for about ${outage}` : '';
}

function needlessly(replaced: Finding[]): string {
  const proven = replaced.filter(({ avoidable }) => avoidable).length;
  const probable = replaced.filter(({ avoidable, probablyAvoidable }) => !avoidable && probablyAvoidable).length;
  if (proven === replaced.length) return ', needlessly';
  if (probable === replaced.length) return ', probably needlessly';
  if (replaced.every(({ unasked }) => unasked)) return ', which this pull request did not ask for';
  const shares = [
    ...(proven > 0 ? [`${proven} needlessly`] : []),
    ...(probable > 0 ? [`${probable} probably needlessly`] : []),
  ];
  return shares.length > 0 ? `, ${listOf(shares)}` : '';
}
