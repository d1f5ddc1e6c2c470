import { listOf, oneLine, quote } from '../base/prose.js';
import { nounOf } from '../provider/nouns.js';
import { unreadStacks } from '../report/gate.js';
import { type Item, itemsOf, knownBugOf, THE_WORKFLOW } from '../report/items.js';
import type { Finding, Location, Report } from '../report/model.js';
import { caveatOf, editsDiff } from './edits.js';
import { namedHeadlineOf } from './headline.js';
import {
  activityNote,
  BY_THE_WORKFLOW,
  cleanStacksNote,
  footnotes,
  labelOf,
  namesOf,
  needLabel,
  partsWorthShowing,
  placeToCite,
  diffEditsNote,
  rulePage,
  notCheckedLines,
  unchangedNote,
} from './phrases.js';
import { type Line, type Reason, reasonsOf, type ReasonsShown, upgradeBehind, upgradePhrase } from './reasons.js';
import { sideEffects } from './side-effects.js';

const MOST_FOLDED_NAMES = 30;

/** The report for a terminal or a log. */
export function reportText(report: Report): string {
  const items = itemsOf(report.stacks);
  const reasonsShown: ReasonsShown = new Map();
  const pages = items.flatMap((item) => [item.lead, ...partsWorthShowing(item)]).map((finding) => rulePage(finding));
  const paragraphs = [
    [present(namedHeadlineOf(report, items), labelOf(report)).join(' · ')],
    [...unreadStacks(report), ...notCheckedLines(report)].map((gap) => `not checked: ${gap}`),
    ...items.map((item) => [
      `${item.severity}: ${itemTitle(item, report.stacks.length > 1)}`,
      ...indented([...itemLines(item, reasonsShown), ...avoidOutageLines(item.lead)]),
    ]),
    [...new Set(pages)].map((page) => `See ${page}`),
    present(cleanStacksNote(report), footnotes(report).join(' · ')),
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(oneLine).join('\n'))
    .join('\n\n');
}

export function itemTitle({ lead, stack }: Item, namesStack: boolean): string {
  const { address } = lead;
  const names = namesOf(lead).join(', ');
  return present(address, names && `(${names})`, namesStack && `in ${stack}`, ruleLabel(lead)).join(' ');
}

function ruleLabel(finding: Finding): string {
  return `[${present(finding.rule, knownBugOf(finding)).join(': ')}]`;
}

export function itemLines(item: Item, reasonsShown?: ReasonsShown): string[] {
  const { lead } = item;
  const own = findingLines(lead, undefined, reasonsShown);
  const parts = partsWorthShowing(item).flatMap((part) => [
    present(part.address !== lead.address && part.address, ruleLabel(part)).join(' '),
    ...indented(findingLines(part, lead, reasonsShown)),
  ]);
  const { acceptedBy } = lead;
  const accepted = acceptedBy && `Accepted ${acceptedBy === THE_WORKFLOW ? BY_THE_WORKFLOW : `by ${acceptedBy}`}.`;
  return [...own, ...parts, ...present(accepted)];
}

function findingLines(finding: Finding, under: Finding | undefined, reasonsShown: ReasonsShown | undefined): string[] {
  const { message, activity, fix, edits, snippet, suggestion } = finding;
  const reasons = reasonsOf(finding, reasonsShown);
  const [effects, upgrade, place] = [
    sideEffects(finding),
    upgradeBehind(finding),
    placeToCite(finding, reasons, under),
  ];
  return present(
    present(needLabel(finding), message).join(' '),
    upgrade && `The cause is ${upgradePhrase(upgrade)}${cited(upgrade.location)}.`,
    ...reasons.flatMap(reasonLines),
    diffEditsNote(finding),
    ...(effects ? textOf({ ...effects, text: `Changes with it: ${effects.text}` }) : []),
    activity && activityNote(finding, activity),
    place && `At ${lineName(place)}`,
    place && unchangedNote(finding),
    fix && `Fix: ${fix}`,
    ...codeLines(edits ? editsDiff(edits) : (snippet ?? suggestion?.trim())),
    caveatOf(edits ?? []),
    ...liveRouteLines(finding),
  );
}

function reasonLines({ label, why, lines }: Reason): string[] {
  const reason = present(label, why).join(' ');
  const items = lines.filter(({ text }) => text !== '').flatMap((line) => textOf({ ...line, text: `- ${line.text}` }));
  if (reason === '') return items;
  return lines.length === 1 && items.length > 0 ? [...items, `  ${reason}`] : [`- ${reason}`, ...indented(items)];
}

/** A terminal has no folds, so their names follow on a line of their own. */
function textOf({ text, location, folded }: Line): string[] {
  return present(text + cited(location), folded && `  ${listOf(folded.map(quote), MOST_FOLDED_NAMES)}`);
}

function cited(location: Location | undefined): string {
  return location ? ` (${lineName(location)})` : '';
}

function lineName({ file, line, side }: Location): string {
  return `${file}:${line}${side === 'LEFT' ? ', deleted' : ''}`;
}

function avoidOutageLines({ avoidOutage }: Finding): string[] {
  return avoidOutage ? [`Avoid the outage: ${avoidOutage.advice}`, ...codeLines(avoidOutage.snippet)] : [];
}

function codeLines(code: string | undefined): string[] {
  return indented(code?.split('\n') ?? []);
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function liveRouteLines({ liveRoutes = [], resourceType }: Finding): string[] {
  const lines = liveRoutes.flatMap(({ intro, commands, caveat, afterwards }) => [
    intro,
    ...indented(commands),
    `${caveat} ${afterwards}`,
  ]);
  return lines.length > 0 ? [`To keep the ${nounOf(resourceType)}:`, ...indented(lines)] : [];
}

function present(...texts: (string | false | null | undefined)[]): string[] {
  return texts.filter((text): text is string => Boolean(text));
}
