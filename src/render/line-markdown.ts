import { plural } from '../base/prose.js';
import { tableOf } from '../provider/tables.js';
import { isReplacement } from '../report/items.js';
import type { Finding, ShownCause } from '../report/model.js';
import { differenceLines } from './differences.js';
import { fixMarkdown, ruleMarkdown, type RenderOptions, subjectMarkdown } from './finding-markdown.js';
import { paragraphs, prose } from './markdown.js';
import { isSameLine, upgradePhrase } from './reasons.js';

const MOST_DIFFERENCES = 3;

/** A finding as it reads on its own line of the diff: a few sentences on that line, and its fix. */
export function lineMarkdown(finding: Finding, options: RenderOptions): string {
  const { message, fix, edits, snippet } = finding;
  const subject = subjectMarkdown(finding, options);
  const sentences = isReplacement(finding)
    ? [subject || 'It', prose(replacementOnLine(finding))]
    : [subject && `${subject}:`, prose(message)];
  return paragraphs(
    [...sentences, ruleMarkdown(finding, options.links)].filter(Boolean).join(' '),
    fix && `**Fix:** ${prose(fix)}`,
    fixMarkdown(edits, snippet),
  );
}

function replacementOnLine(finding: Finding): string {
  const { causes = [], location, avoidable, probablyAvoidable, resourceType = '' } = finding;
  const isHere = ({ editedLines = [], upgrade }: ShownCause) =>
    [...editedLines, upgrade?.location].some((line) => line && isSameLine(line, location));
  const lines = differenceLines(causes, finding);
  const edited = lines.filter(({ entries }) => entries.some(isHere));
  // Where the diff edits no cause, the line is that of the first, and real changes come first.
  const first = lines.find(({ entries }) => entries[0]?.verdict === 'edited') ?? lines[0];
  const here = edited.length > 0 ? edited : lines.filter(({ entries }) => entries === first?.entries);
  const [{ upgrade, root, attribute, why = '' } = {}] = here[0]?.entries ?? [];

  const need = avoidable ? ', needlessly' : probablyAvoidable ? ', probably needlessly' : '';
  const blame = upgrade ? `, because of ${upgradePhrase(upgrade)}` : '';
  const shown = here.slice(0, MOST_DIFFERENCES).map(({ text }) => text);
  const others = lines.length - shown.length;
  const sentences = [
    `will be replaced${need}${blame}`,
    (root || attribute === null ? why : shown.join('; ')).replace(/^[a-z]/, (letter) => letter.toUpperCase()),
    tableOf(resourceType)?.replaced.lost,
    others > 0 && `The main comment has ${plural(others, 'more difference')}`,
  ];
  return `${sentences.filter(Boolean).join('. ')}.`;
}
