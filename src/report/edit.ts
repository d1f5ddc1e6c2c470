import * as v from 'valibot';

const EDIT_KINDS = ['add-slash', 'respell', 'set-value', 'move', 'drop', 'ignore'] as const;

export const FIX_STATUSES = ['complete', 'partial', 'made', 'stale'] as const;
export const FIX_STATUS_MEANING =
  '`complete`: the edits of its item remove every cause. `partial`: they do not. `made`: the files have the fix already. `stale`: they differ from the plan in another way.';

const fromOne = v.pipe(v.number(), v.integer(), v.minValue(1));
const position = v.object({
  line: fromOne,
  column: v.pipe(fromOne, v.description('In UTF-16 code units, from 1.')),
});

export const editSchema = v.object({
  kind: v.picklist(EDIT_KINDS),
  file: v.pipe(v.string(), v.description('Relative to the repository root.')),
  start: position,
  end: v.pipe(position, v.description('Just after the text to replace. Equal to `start` for an insertion.')),
  text: v.pipe(v.string(), v.description('What replaces the range.')),
  preview: v.pipe(
    v.object({ line: fromOne, before: v.string(), after: v.string(), hidesText: v.optional(v.boolean()) }),
    v.description(
      'The lines from `line` on, with `…` for what may be secret, and then `hidesText` is set. Edits of adjoining lines share one.',
    ),
  ),
  caveat: v.optional(
    v.pipe(
      v.string(),
      v.description(
        'How the edit can hide a real change, or be wrong for another environment. `emr-guard fix` then needs `--unsafe`.',
      ),
    ),
  ),
});

export type Edit = v.InferOutput<typeof editSchema>;
export type EditKind = Edit['kind'];
export type Position = Edit['start'];

/** What makes two edits the same one. Instances of a resource, and stacks that share a module, ask for the same edit. */
export function keyOf({ file, start, end, text }: Edit): string {
  return JSON.stringify([file, start, end, text]);
}

/** The edits of one finding, each once, with its own caveat and the further `caveats` that come with it. */
export function combineEdits(parts: readonly { edits: readonly Edit[]; caveats: readonly string[] }[]): Edit[] {
  const combined = new Map<string, { edit: Edit; caveats: Set<string> }>();
  for (const part of parts) {
    for (const edit of part.edits) {
      const entry = combined.get(keyOf(edit)) ?? { edit, caveats: new Set() };
      for (const caveat of [edit.caveat ?? [], part.caveats].flat()) entry.caveats.add(caveat);
      combined.set(keyOf(edit), entry);
    }
  }
  return [...combined.values()].map(({ edit, caveats }) =>
    caveats.size > 0 ? { ...edit, caveat: [...caveats].join(' ') } : edit,
  );
}

type Placed = Pick<Edit, 'start' | 'end' | 'text'>;

export function comparePositions(a: Position, b: Position): number {
  return a.line - b.line || a.column - b.column;
}

/** Makes edits that do not overlap in a text that starts at `firstLine`. Its line endings and byte order mark stay. */
export function applyEdits(text: string, edits: readonly Placed[], firstLine = 1): string {
  const starts = [text.startsWith('\uFEFF') ? 1 : 0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const offsetOf = ({ line, column }: Position) => (starts[line - firstLine] ?? text.length) + column - 1;
  let done = 0;
  const pieces = edits
    .toSorted((a, b) => comparePositions(a.start, b.start) || comparePositions(a.end, b.end))
    .map((edit) => {
      const kept = text.slice(done, offsetOf(edit.start));
      done = offsetOf(edit.end);
      // A file may mix line endings, so new lines end as their neighbour does.
      const next = text.indexOf('\n', done);
      const isCrlf = text[(next < 0 ? text.lastIndexOf('\n') : next) - 1] === '\r';
      return kept + edit.text.replaceAll('\n', isCrlf ? '\r\n' : '\n');
    });
  return pieces.join('') + text.slice(done);
}
