import { diffLines } from 'diff';
import { groupBy } from '../base/group-by.js';
import { hunksOf } from '../fix/suggestions.js';
import type { Edit } from '../report/edit.js';

/** A unified diff without context, since a line next to an edit can hold a secret. */
export function editsDiff(edits: readonly Edit[]): string {
  const files = groupBy(hunksOf(edits), ([{ file }]) => file);
  return [...files]
    .flatMap(([file, hunks]) => {
      let shift = 0;
      const previews = hunks.map(([{ preview }]) => preview).sort((a, b) => a.line - b.line);
      const lines = previews.flatMap(({ line, before, after }) => {
        const [old, fresh] = [before, after].map((text) => text.split('\n').length) as [number, number];
        const header = `@@ -${line},${old} +${line + shift},${fresh} @@`;
        shift += fresh - old;
        return [header, ...changedLines(before, after)];
      });
      return [`--- a/${file}`, `+++ b/${file}`, ...lines];
    })
    .join('\n');
}

/** Comparing is quadratic at worst, and a fork chooses the texts. */
const MOST_DIFFERENCES = 200;

function changedLines(before: string, after: string): string[] {
  const marked = (mark: string, text: string) => text.split('\n').map((line) => mark + line);
  const parts = diffLines(`${before}\n`, `${after}\n`, { maxEditLength: MOST_DIFFERENCES });
  if (!parts) return [...marked('-', before), ...marked('+', after)];
  return parts.flatMap(({ added, removed, value }) => marked(added ? '+' : removed ? '-' : ' ', value.slice(0, -1)));
}

/** What to know before making these edits. */
export function caveatOf(edits: readonly Edit[]): string | undefined {
  const caveats = [...new Set(edits.flatMap(({ caveat }) => caveat ?? []))];
  return caveats.length > 0
    ? `Check this edit first. ${caveats.join(' ')} \`emr-guard fix\` writes it only with \`--unsafe\`.`
    : undefined;
}
