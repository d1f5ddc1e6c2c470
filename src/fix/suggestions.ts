import { groupBy } from '../base/group-by.js';
import { STRUCTURAL_KEYS } from '../diagnosis/documents.js';
import { applyEdits, type Edit, type EditKind } from '../report/edit.js';
import type { Diff } from '../source/diff.js';

/** Lines of the pull request's diff, and what a click puts in their place. */
export interface Suggestion {
  file: string;
  firstLine: number;
  lastLine: number;
  text: string;
  edits: Edit[];
}

/** Edits that share a preview. */
export function hunksOf(edits: readonly Edit[]): [Edit, ...Edit[]][] {
  const hunks = groupBy(edits, ({ file, preview }) => JSON.stringify([file, preview]));
  return [...hunks.values()] as [Edit, ...Edit[]][];
}

/**
 * The edits that can be made with a click: they have no caveat, and their lines are in the diff and hold no secret.
 * A suggestion is code under our name, so of a report that a fork may have written, only what the diff confirms passes.
 */
export function suggestionsOf(edits: readonly Edit[], diff: Diff, isTrusted: boolean): Suggestion[] {
  return hunksOf(edits).flatMap((hunk) => {
    const [{ file, preview }] = hunk;
    const lines = preview.before.split('\n');
    const [firstLine, lastLine] = [preview.line, preview.line + lines.length - 1];
    if (lines.some((text, index) => diff.lineAt({ file, line: firstLine + index, side: 'RIGHT' }) !== text)) return [];
    // A click may be the only one, so it must not leave half an edit. Each key and each `moved` block stands alone.
    if (
      hunk.length < edits.length &&
      !hunk.every(({ kind, text }) => kind === 'move' || STRUCTURAL_KEYS.includes(text))
    )
      return [];
    const isAllowed = (edit: Edit) =>
      edit.caveat === undefined && SAFE_KINDS.includes(edit.kind) && (isTrusted || isHarmless(edit, lines));
    if (!hunk.every(isAllowed) || (!isTrusted && !isApart(hunk))) return [];
    return { file, firstLine, lastLine, text: applyEdits(preview.before, hunk, firstLine), edits: hunk };
  });
}

const SAFE_KINDS: EditKind[] = ['add-slash', 'respell', 'move'];

/** Whether the lines show the edit to be a final slash, the case of a key that AWS capitalises, or an empty list for null. */
function isHarmless({ kind, start, end, text, preview }: Edit, lines: string[]): boolean {
  const line = lines[start.line - preview.line];
  if (line === undefined || start.line !== end.line || start.column > end.column) return false;
  // A column beyond the end would reach into the next lines.
  if (end.column > line.length + 1) return false;
  const [lead, old, tail] = [
    line.slice(0, start.column - 1),
    line.slice(start.column - 1, end.column - 1),
    line.slice(end.column - 1),
  ];
  if (kind === 'add-slash')
    return text === '/' && old === '' && /s3n?:\/\/[^\s"']+$/.test(lead) && /^(?:["']|$)/.test(tail);
  if (kind !== 'respell') return false;
  if (text === '[]') return old === 'null' && lead.endsWith('jsonencode(');
  const isKey = /(?:^|[\s{,"'])$/.test(lead) && /^\\?["']?\s*(?::|=(?!=))/.test(tail);
  return isKey && STRUCTURAL_KEYS.includes(text) && old.toLowerCase() === text.toLowerCase();
}

function isApart(edits: Edit[]): boolean {
  return new Set(edits.map(({ start }) => `${start.line}:${start.column}`)).size === edits.length;
}
