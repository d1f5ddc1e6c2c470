import { plural } from '../base/prose.js';
import { unreadStacks } from '../report/gate.js';
import { findingsOf, type Item, itemsOf } from '../report/items.js';
import type { Report } from '../report/model.js';
import { acceptanceMarkdown, type AcceptanceOptions } from './acceptance.js';
import {
  alternativeFolds,
  findingMarkdown,
  type Links,
  openingMarkdown,
  type RenderOptions,
} from './finding-markdown.js';
import { clausesOf, namedHeadlineOf } from './headline.js';
import { asManyAsFit, code, fold, paragraphs, prose, table } from './markdown.js';
import { cleanStacksNote, footnotes, labelOf, partsWorthShowing, notCheckedLines } from './phrases.js';
import type { ReasonsShown } from './reasons.js';

/** GitHub refuses more than 65,536 characters, and no character is less than a byte. The rest is for the marker. */
export const COMMENT_BYTES = 65_000;
export const SUMMARY_BYTES = 1_000_000;

/** Kept free for the headings, counts and footnotes around what is budgeted. */
const FRAME_BYTES = 3000;
const LONGEST_LABEL = 100;
const MOST_PARTS = 10;
const TOO_LONG = 'The details are too long to show here. The report file has them.';
const RULE = '\n\n---\n\n';
const SIGNS = { error: '🛑 ', warning: '⚠️ ', notice: '' };

export interface CommentOptions extends AcceptanceOptions {
  maxBytes: number;
  links?: Links;
}

/** The report as one Markdown document: the decision, then the items, worst first, as far as they fit. */
export function reportMarkdown(report: Report, options: CommentOptions): string {
  const items = itemsOf(report.stacks);
  const manyStacks = report.stacks.length > 1;
  const label = labelOf(report);
  const room = options.maxBytes - FRAME_BYTES;
  const gaps = gapList([...unreadStacks(report), ...notCheckedLines(report)], room / 5);
  const isIncomplete = unreadStacks(report).length > 0;
  const lastGaps = isIncomplete ? undefined : gaps;
  const top = [
    `### ${prose(namedHeadlineOf(report, items))}${label === undefined ? '' : ` · ${code(label.slice(0, LONGEST_LABEL))}`}`,
    // A plan that was not read is part of the decision. Smaller gaps follow the findings.
    isIncomplete && gaps,
    manyStacks && stackTable(items, room / 2),
    cleanStacksNote(report),
  ].filter((block) => typeof block === 'string');

  const reasonsShown: ReasonsShown = new Map();
  const itemRoom = room - Buffer.byteLength([...top, lastGaps].join());
  const introduced = new Set<string>();
  const shown = asManyAsFit(items, itemRoom, (item) => {
    const { address, resourceId } = item.lead;
    const resource = JSON.stringify([item.stack, address, resourceId]);
    const stack = manyStacks ? item.stack : undefined;
    const setting = { links: options.links ?? {}, reasonsShown, stack, isIntroduced: introduced.has(resource) };
    introduced.add(resource);
    const acceptance = acceptanceMarkdown(item, options);
    const whole = paragraphs(SIGNS[item.severity] + itemMarkdown(item, setting), acceptance);
    if (Buffer.byteLength(whole) < itemRoom / 2) return whole;
    // One huge item, such as a fix of a thousand lines, must cost neither its own place nor that of the others.
    return paragraphs(SIGNS[item.severity] + openingMarkdown(item.lead, setting), TOO_LONG, acceptance);
  });
  const serious = items.filter(({ severity }) => severity !== 'notice').length;
  const left = items.slice(shown.length).flatMap(findingsOf).length;
  const notices = shown.slice(serious).join(RULE);
  return paragraphs(
    ...top,
    top.length > 1 && shown.length > 0 && '---',
    shown.slice(0, serious).join(RULE),
    lastGaps,
    notices && (serious === 0 ? notices : fold(plural(shown.length - serious, 'notice'), [notices])),
    left > 0 && `**${plural(left, 'more finding')} did not fit here.** The report file has them all.`,
    `<sub>${footnotes(report).map(prose).join(' · ')}</sub>`,
  );
}

function gapList(gaps: string[], bytes: number): string | undefined {
  if (gaps.length === 0) return undefined;
  const lines = asManyAsFit(gaps, bytes, (gap) => `- ${prose(gap)}`);
  if (lines.length < gaps.length) lines.push(`- ${gaps.length - lines.length} more, in the report file.`);
  return `**Not checked:**\n\n${lines.join('\n')}`;
}

function stackTable(items: Item[], bytes: number): string | undefined {
  const byStack = new Map(items.map(({ stack }) => [stack, [] as Item[]]));
  for (const item of items) byStack.get(item.stack)?.push(item);
  if (byStack.size === 0) return undefined;
  const rows = [...byStack].map(([name, own]) => [code(name), own[0]?.severity ?? '', clausesOf(own).join('; ')]);
  const fitting = asManyAsFit(rows, bytes, (cells) => cells.join(' | ')).length;
  const rest = fitting < rows.length ? `\n\nAnd ${plural(rows.length - fitting, 'more stack')} with findings.` : '';
  return table(['Stack', 'Worst', 'Findings'], rows.slice(0, fitting)) + rest;
}

function itemMarkdown(item: Item, setting: RenderOptions): string {
  const { links, reasonsShown } = setting;
  const parts = partsWorthShowing(item);
  const shown = parts.slice(0, MOST_PARTS);
  const above = (index: number) => parts.slice(0, index).findLast(({ address }) => address === parts[index]?.address);
  return paragraphs(
    findingMarkdown(item.lead, setting),
    ...shown.map((part, index) => findingMarkdown(part, { links, reasonsShown, under: above(index) ?? item.lead })),
    parts.length > MOST_PARTS && `The report file has ${plural(parts.length - MOST_PARTS, 'more finding')} on this.`,
    ...[item.lead, ...shown].flatMap(alternativeFolds),
  );
}
