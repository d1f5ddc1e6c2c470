import { groupBy } from '../base/group-by.js';
import type { Edit, Position } from '../report/edit.js';
import type { SourceFile } from '../source/hcl/syntax.js';
import type { Draft, Range } from './old-model.js';
import { endOfLine, startOfLine } from './text.js';

/* A line of source can hold a secret anywhere, so a preview shows only what is known to be structure or harmless. */

const HIDDEN = '…';
/** The quote that closes an edited string, and brackets. */
const PUNCTUATION = /^(?:\\?["'])?[\s[\]{}(),=:]*/;
/** The space tells a key from a value that ends with `=`, as base64 does. */
const KEY = String.raw`(?:\w[\w-]*\s*[=:]\s|"[\w.-]+"\s*[=:])\s*`;
/** What may stand before the first edit on a line: keys, brackets and the names of functions. */
const LEAD = new RegExp(String.raw`^[\s-]*(?:(?:${KEY})?(?:[a-z]+\(|[[{(])\s*)*(?:${KEY})?\\?["']?$`);
const LONGEST_LEAD = 200;

/** Turns drafts into a report's edits, with line and column positions and a preview. */
export function reportEditsOf(drafts: readonly Draft[], caveats: readonly string[] = []): Edit[] {
  const distinct = new Map(drafts.map((draft) => [JSON.stringify([draft.file.path, draft.start, draft.text]), draft]));
  const caveat = [...new Set(caveats)].join(' ');
  return [...groupBy(distinct.values(), ({ file }) => file)].flatMap(([file, own]) =>
    hunksOf(file, own).flatMap((hunk) => {
      const preview = previewOf(file, hunk);
      return hunk.map(({ kind, start, end, text }) => ({
        kind,
        file: file.path,
        start: positionOf(file, start),
        end: positionOf(file, end),
        text,
        preview,
        ...(caveat && { caveat }),
      }));
    }),
  );
}

function positionOf(file: SourceFile, offset: number): Position {
  let line = 1;
  for (let at = file.text.indexOf('\n'); at >= 0 && at < offset; at = file.text.indexOf('\n', at + 1)) line++;
  return { line, column: offset - startOfLine(file, offset) + 1 };
}

/** Drafts on the same or adjoining lines, in order. */
function hunksOf(file: SourceFile, drafts: Draft[]): Draft[][] {
  const hunks: Draft[][] = [];
  let reach = -Infinity;
  for (const draft of drafts.toSorted((a, b) => a.start - b.start)) {
    if (startOfLine(file, draft.start) > reach + 1) hunks.push([]);
    hunks.at(-1)?.push(draft);
    reach = endOfLine(file, draft.end);
  }
  return hunks;
}

function previewOf(file: SourceFile, hunk: Draft[]): Edit['preview'] {
  const first = startOfLine(file, hunk[0]?.start ?? 0);
  const harmless = hunk.flatMap((draft) => draft.harmless ?? []);
  const shown = (start: number, end: number) => visible(file, { start, end }, harmless);
  let [before, after, done] = ['', '', first];
  for (const { start, end, text, harmless: own } of hunk) {
    const kept = shown(done, start);
    // A removed line begins with the break before it.
    const lineBreak = /^\n[ \t]*/.exec(file.text.slice(start, end))?.[0] ?? '';
    before += kept + (own || start === end ? shown(start, end) : lineBreak + HIDDEN);
    after += kept + text;
    done = end;
  }
  const tail = shown(done, endOfLine(file, done));
  return { line: positionOf(file, first).line, before: before + tail, after: after + tail };
}

function visible(file: SourceFile, { start, end }: Range, harmless: Range[]): string {
  if (start >= end) return '';
  const clear = harmless.find((range) => range.start < end && range.end > start);
  if (clear) {
    const [from, to] = [Math.max(start, clear.start), Math.min(end, clear.end)];
    const [left, right] = [
      { start, end: from },
      { start: to, end },
    ].map((range) => visible(file, range, harmless));
    return `${left}${file.text.slice(from, to)}${right}`;
  }
  const lines = file.text.slice(start, end).split('\n');
  return lines
    .map((text, index) => {
      const isLead = index === lines.length - 1 && (index > 0 || start === startOfLine(file, start));
      if (isLead && text.length <= LONGEST_LEAD && LEAD.test(text)) return text;
      const structure = PUNCTUATION.exec(text)?.[0] ?? '';
      return structure === text ? text : structure + HIDDEN;
    })
    .join('\n');
}
