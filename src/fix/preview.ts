import { groupBy } from '../base/group-by.js';
import type { Edit, EditKind, Position } from '../report/edit.js';
import { endOfLine, lineAt, startOfLine } from '../source/hcl/lines.js';
import type { SourceFile } from '../source/hcl/syntax.js';
import type { Range, TextEdit } from './text.js';

/* A line of source can hold a secret anywhere, so a preview shows only what is known to be structure or harmless. */

const HIDDEN = '…';
/** The quote that closes an edited string, and brackets. */
const PUNCTUATION = /^(?:\\?["'])?[\s[\]{}(),=:]*/;
/** The space tells a key from a value that ends with `=`, as base64 does. */
const KEY = String.raw`(?:\w[\w-]*\s*[=:]\s|"[\w.-]+"\s*[=:])\s*`;
/** What may stand before the first edit on a line: keys, brackets and the names of functions. */
const LEAD = new RegExp(String.raw`^[\s-]*(?:(?:${KEY})?(?:[a-z]+\(|[[{(])\s*)*(?:${KEY})?\\?["']?$`);
const ARGUMENT = /^ *[a-z]\w* += /;
const LONGEST_LEAD = 200;

/** Gives edits the form that a report has: lines and columns, and a preview. */
export function reportEditsOf(kind: EditKind, edits: readonly TextEdit[], caveat: string | undefined): Edit[] {
  return [...groupBy(edits, ({ file }) => file)].flatMap(([file, own]) =>
    adjoining(file, own).flatMap((hunk) => {
      const preview = previewOf(file, hunk);
      return hunk.map(({ start, end, text }) => ({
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
  return { line: lineAt(file, offset), column: offset - startOfLine(file, offset) + 1 };
}

/** Edits on the same or adjoining lines, in order. */
function adjoining(file: SourceFile, edits: TextEdit[]): TextEdit[][] {
  const hunks: TextEdit[][] = [];
  let reach = -Infinity;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    if (startOfLine(file, edit.start) > reach + 1) hunks.push([]);
    hunks.at(-1)?.push(edit);
    reach = endOfLine(file, edit.end);
  }
  return hunks;
}

function previewOf(file: SourceFile, hunk: TextEdit[]): Edit['preview'] {
  const first = startOfLine(file, hunk[0]?.start ?? 0);
  const harmless = hunk.flatMap((edit) => edit.harmless ?? []);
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
  const last = endOfLine(file, done);
  const tail = shown(done, last);
  const hidesText = before + tail !== file.text.slice(first, last);
  return {
    line: positionOf(file, first).line,
    before: before + tail,
    after: after + tail,
    ...(hidesText && { hidesText }),
  };
}

function visible(file: SourceFile, { start, end }: Range, harmless: Range[]): string {
  if (start >= end) return '';
  const clear = harmless.find((range) => range.start < end && range.end > start);
  if (clear) {
    const [from, to] = [Math.max(start, clear.start), Math.min(end, clear.end)];
    const [left, right] = [visible(file, { start, end: from }, harmless), visible(file, { start: to, end }, harmless)];
    return left + file.text.slice(from, to) + right;
  }
  const lines = file.text.slice(start, end).split('\n');
  return lines
    .map((text, index) => {
      const isLead = index === lines.length - 1 && (index > 0 || start === startOfLine(file, start));
      if (isLead && text.length <= LONGEST_LEAD && LEAD.test(text)) return text;
      const name = isLead ? ARGUMENT.exec(text)?.[0] : undefined;
      const structure = name ?? PUNCTUATION.exec(text)?.[0] ?? '';
      return structure === text ? text : structure + HIDDEN;
    })
    .join('\n');
}
