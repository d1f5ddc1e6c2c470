import { listOf, oneLine, plural } from '../base/prose.js';
import type { FixSelection, WhyLeft } from '../report/fix-selection.js';
import { editsDiff } from './edits.js';
import { itemLines, itemTitle } from './text.js';

const WHY_LEFT: Record<WhyLeft, string> = {
  unsafe: 'An edit is not safe in every environment. Read it, and then run again with --unsafe.',
  conflict: 'Another finding needs a different edit in the same place.',
  partial: 'The edits do not remove every cause.',
  'no edit': 'No edit fixes it.',
};

/** What `emr-guard fix` changed, and what is left. */
export function fixRunText(
  { edits, fixed, made, left }: FixSelection,
  { isDryRun, namesStacks }: { isDryRun: boolean; namesStacks: boolean },
): string {
  const files = [...new Set(edits.map(({ file }) => file))];
  const caveats = new Set(edits.map(({ caveat }) => caveat));
  const changes = [
    `${isDryRun ? 'Would change' : 'Changed'} ${listOf(files)}, for:`,
    ...fixed.flatMap(({ item, finding }) => [
      `  ${itemTitle({ ...item, lead: finding }, namesStacks)}`,
      ...new Set(finding.edits?.flatMap(({ caveat }) => (caveat && caveats.has(caveat) ? `    ${caveat}` : []))),
    ]),
  ];
  const unchanged = `No file was changed${made.length > 0 ? `: the files have ${plural(made.length, 'finding')} fixed already` : ''}.`;
  const isDone = made.length > 0 || (edits.length > 0 && !isDryRun);
  const paragraphs = [
    ...(edits.length > 0 ? [changes, editsDiff(edits).split('\n')] : [[unchanged]]),
    ...left.map(({ item, reason }) => [
      `Left for you: ${itemTitle(item, namesStacks)}. ${WHY_LEFT[reason]}`,
      ...itemLines(item).map((line) => `  ${line}`),
    ]),
    isDone ? ['Plan again before you apply: the old plan still does what it did.'] : [],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(oneLine).join('\n'))
    .join('\n\n');
}
