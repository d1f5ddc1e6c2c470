import { plural } from '../base/prose.js';
import { nounOf } from '../provider/nouns.js';
import { knownBugOf } from '../report/items.js';
import type { Finding, Location } from '../report/model.js';
import { caveatOf, editsDiff } from './edits.js';
import { code, codeBlock, fold, link, paragraphs, prose } from './markdown.js';
import { activityNote, namesOf, needLabel, placeToCite, diffEditsNote, rulePage, unchangedNote } from './phrases.js';
import { type Line, type Reason, reasonsOf, type ReasonsShown, upgradeBehind, upgradePhrase } from './reasons.js';
import { sideEffects } from './side-effects.js';

const MOST_LINES = 12;
const MOST_FOLDED_NAMES = 60;

export interface Links {
  source?: ((location: Location) => string | undefined) | undefined;
  /** The manual of the release that is running, where that is known. */
  docs?: string | undefined;
}

export interface RenderOptions {
  links: Links;
  /** Shown after the address, where the comment covers several. */
  stack?: string | undefined;
  /** The finding above this one in the same item. What that has said is not repeated. */
  under?: Finding | undefined;
  reasonsShown?: ReasonsShown | undefined;
  /** An earlier item has given the resource's name and id. */
  isIntroduced?: boolean;
}

/** One finding, as paragraphs: what happens, what differs and why, what goes with it, and the fix. */
export function findingMarkdown(finding: Finding, options: RenderOptions): string {
  const { activity, fix, edits, snippet, suggestion } = finding;
  const { links, under, reasonsShown } = options;
  const reasons = reasonsOf(finding, reasonsShown);
  const [diffEdits, effects] = [diffEditsNote(finding), sideEffects(finding)];
  const advice = [fix && `**Fix:** ${prose(fix)}`, place(finding, placeToCite(finding, reasons, under), links)];
  return paragraphs(
    openingMarkdown(finding, options),
    finding.rule === 'lost-edit' && reasons.length > 0 && 'In this diff:',
    reasonList(reasons, links),
    diffEdits && prose(diffEdits),
    effects && `**Changes with it:** ${prose(effects.text)}${effects.folded ? `\n\n${nameFold(effects.folded)}` : ''}`,
    activity && prose(activityNote(finding, activity)),
    advice.filter(Boolean).join(' '),
    fixMarkdown(edits, snippet ?? suggestion?.trim()),
  );
}

export function openingMarkdown(finding: Finding, options: RenderOptions): string {
  const [need, upgrade] = [needLabel(finding), upgradeBehind(finding)];
  return [
    subjectMarkdown(finding, options).replace(/.$/, '$&:'),
    need && `**${need}**`,
    prose(finding.message),
    upgrade && `${prose(`The cause is ${upgradePhrase(upgrade)}`)}${cited(upgrade.location, options.links)}.`,
    ruleMarkdown(finding, options.links),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Empty where the finding above is about the same resource. */
export function subjectMarkdown(finding: Finding, { stack, under, isIntroduced }: RenderOptions): string {
  const { address } = finding;
  const names = namesOf(finding);
  if (address === under?.address) return '';
  return [
    address && `**${code(address)}**`,
    !isIntroduced && names.length > 0 && `(${names.map(code).join(', ')})`,
    stack !== undefined && `${address ? 'in' : 'In'} ${code(stack)}`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function ruleMarkdown(finding: Finding, { docs }: Links): string {
  const knownBug = knownBugOf(finding);
  return `(${link(knownBug ? `${finding.rule}: ${knownBug}` : finding.rule, rulePage(finding, docs))})`;
}

/** The edits, or else the code to paste. */
export function fixMarkdown(edits: Finding['edits'], pasteable: string | undefined): string {
  if (!edits) return pasteable ? codeBlock('hcl', pasteable) : '';
  const caveat = caveatOf(edits);
  return paragraphs(edits.length > 0 && codeBlock('diff', editsDiff(edits)), caveat && prose(caveat));
}

function reasonList(reasons: Reason[], links: Links): string {
  let room = MOST_LINES;
  const items = reasons.flatMap(({ label, why, lines }) => {
    const shown = lines.slice(0, Math.max(room, 0));
    room -= lines.length;
    const reason = [label && `**${label}**`, why && prose(why)].filter(Boolean).join(' ');
    if (reason === '' || shown.length < 2) return shown.map((line) => listItem(line, reason, links));
    return [`- ${reason}`, ...shown.map((line) => indented(listItem(line, '', links)))];
  });
  const rest = reasons.flatMap(({ lines }) => lines).slice(MOST_LINES);
  const folded = rest.slice(0, MOST_FOLDED_NAMES).map((line) => listItem({ ...line, folded: undefined }, '', links));
  return paragraphs(
    items.join('\n'),
    rest.length > 0 && fold(plural(rest.length, 'more difference'), [withRest(folded, rest.length)]),
  );
}

function listItem({ text, folded, location }: Line, reason: string, links: Links): string {
  const item = `- ${[prose(text) + cited(location, links), reason].filter(Boolean).join('. ')}`;
  // The blank line ends the HTML, which would otherwise swallow the next item.
  return folded ? `${item}\n${indented(nameFold(folded))}\n` : item;
}

function nameFold(names: readonly string[]): string {
  const items = names.slice(0, MOST_FOLDED_NAMES).map((name) => `- ${code(name)}`);
  return fold(`Show all ${names.length}`, [withRest(items, names.length)]);
}

function withRest(items: string[], total: number): string {
  return [...items, ...(total > items.length ? [`- ${total - items.length} more, in the report file`] : [])].join('\n');
}

function indented(markdown: string): string {
  return markdown.replace(/^(?=.)/gm, '  ');
}

function cited(location: Location | undefined, links: Links): string {
  return location ? ` (${lineLink(location, links)}${location.side === 'LEFT' ? ', deleted' : ''})` : '';
}

function lineLink(location: Location, links: Links): string {
  const [label, url] = [code(`${location.file}:${location.line}`), links.source?.(location)];
  return url ? link(label, url) : label;
}

function place(finding: Finding, location: Location | undefined, links: Links): string | undefined {
  if (!location) return undefined;
  const verb = location.side === 'LEFT' ? 'deletes' : finding.locationChanged && 'changes';
  const see = `See ${lineLink(location, links)}${verb ? `, which this diff ${verb}` : ''}.`;
  return [see, unchangedNote(finding)].filter(Boolean).join(' ');
}

/** The other ways to make the change. They are long, and not for every reader. */
export function alternativeFolds({ liveRoutes = [], avoidOutage, resourceType }: Finding): string[] {
  const routes = liveRoutes.flatMap(({ intro, commands, caveat, afterwards }) => [
    prose(intro),
    codeBlock('sh', commands.join('\n')),
    prose(`${caveat} ${afterwards}`),
  ]);
  return [
    ...(routes.length > 0 ? [fold(`To keep the ${nounOf(resourceType)}`, routes)] : []),
    ...(avoidOutage
      ? [fold('Avoid the outage', [paragraphs(prose(avoidOutage.advice), fixMarkdown(undefined, avoidOutage.snippet))])]
      : []),
  ];
}
