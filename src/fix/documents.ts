import { posix } from 'node:path';
import { isMap, isScalar, isSeq, LineCounter, parseDocument, type Scalar } from 'yaml';
import { groupBy } from '../base/group-by.js';
import { weaklyMemoised } from '../base/memo.js';
import type { Path } from '../plan/value.js';
import { endOf, type SourceFile, type Token } from '../source/hcl/syntax.js';
import { FILE_FUNCTION } from '../source/values/references.js';
import { textOf, type Traced } from '../source/values/traced.js';
import { outermost, type Part, type SyntaxTree } from './syntax-tree.js';
import type { Range } from './text.js';

/* YAML and JSON files: where a traced value is written in one, and what in the HCL may open it. */

/** A key or a scalar value of a document. */
interface Word extends Range {
  line: number;
  text: string;
  isKey: boolean;
  /** For a key, the path of its map. */
  path: Path;
  /** An alias may repeat it elsewhere. */
  isAnchored: boolean;
}

const wordsByLine = weaklyMemoised((file: SourceFile) => {
  const lineCounter = new LineCounter();
  const { contents, errors } = parseDocument(file.text, { lineCounter, uniqueKeys: false, prettyErrors: false });
  const words: Word[] = [];
  function add({ range, value }: Scalar, rest: Pick<Word, 'path' | 'isKey' | 'isAnchored'>): void {
    const [start = 0, end = 0] = range ?? [];
    words.push({ start, end, line: lineCounter.linePos(start).line, text: String(value), ...rest });
  }
  function visit(node: unknown, path: Path, isInAnchor: boolean): void {
    if (!isScalar(node) && !isSeq(node) && !isMap(node)) return;
    const isAnchored = isInAnchor || node.anchor !== undefined;
    if (isScalar(node)) add(node, { path, isKey: false, isAnchored });
    else if (isSeq(node)) for (const [index, item] of node.items.entries()) visit(item, [...path, index], isAnchored);
    else
      for (const { key, value } of node.items) {
        if (isScalar(key)) add(key, { path, isKey: true, isAnchored });
        visit(value, [...path, String(key)], isAnchored);
      }
  }
  if (errors.length === 0) visit(contents, [], false);
  return groupBy(words, ({ line }) => line);
});

export function wordsOnLine({ file, line }: Token): Word[] {
  return wordsByLine(file).get(line) ?? [];
}

/** A document is traced only to the line, so the key tells equal values on one line apart. */
export function wordOf(value: Traced): Word | undefined {
  const [origin, key] = value.trail;
  if (!origin || origin.offset !== undefined) return undefined;
  const equal = wordsOnLine(origin).filter(({ isKey, text }) => !isKey && text === textOf(value));
  const [word, another] = equal.length > 1 ? equal.filter(({ path }) => path.at(-1) === key?.name) : equal;
  return another || word?.isAnchored ? undefined : word;
}

/** The parts of one file's code that may open a document, or pass its name on. */
export const openersIn = weaklyMemoised(({ parts }: SyntaxTree) =>
  weaklyMemoised((document: SourceFile) => parts.filter((part) => mayOpen(part, document) || handsOn(part, document))),
);

/** Whether this is a call such as `filemd5()`, or the source of an upload or an archive, that may be given the file. */
function mayOpen(part: Part, { path }: SourceFile): boolean {
  const { expression, attribute = '', children } = part;
  const opens =
    expression?.kind === 'call'
      ? FILE_FUNCTION.test(expression.name)
      : /^source(?:_file|_dir)?$/.test(attribute) && /^(?:resource|data)$/.test(outermost(part).block?.type ?? '');
  if (!opens) return false;
  const ending = posix.basename(endOf(children[0]?.expression) ?? '');
  return path.endsWith(ending) || (attribute !== '' && `/${path}`.includes(`/${ending}/`));
}

/** Whether this is an argument that hands the file's name to a module. */
function handsOn(part: Part, { path }: SourceFile): boolean {
  const isArgument = part.attribute !== undefined && part.parent?.block?.type === 'module';
  return isArgument && (endOf(part.children[0]?.expression) ?? '').endsWith(posix.basename(path));
}
