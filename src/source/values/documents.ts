import { weaklyMemoised } from '../../base/memo.js';
import { UNKNOWN } from '../../plan/value.js';
import { spend, spendOnText } from '../budget.js';
import { textLines } from '../hcl/expressions.js';
import type { Scalar, SourceFile } from '../hcl/syntax.js';
import { onDemand } from '../loads.js';
import {
  across,
  computed,
  isCollection,
  known,
  lazy,
  type Lazy,
  textOf,
  type Traced,
  unknown,
  via,
  within,
} from './traced.js';

const yaml = onDemand(() => import('yaml'));
const UNKNOWN_TEXT = 'unknown_until_apply';

export function joinText(parts: readonly Traced[]): Traced {
  const texts = parts.map(textOf);
  return { ...computed(parts, texts.includes(undefined) ? UNKNOWN : texts.join('')), isText: true };
}

// Every instance of a module may read the same file.
export const fileText = weaklyMemoised((file: SourceFile): Traced => {
  const lines = textLines(file.text, file, 1);
  return joinText(lines.map((line) => via(known(line.value), line.token)));
});
const decoded = weaklyMemoised(decodeParts);

/** JSON or YAML text as a value, each member traced to the line that spells it. */
export function decode(encoded: Traced): Traced {
  return across(encoded, (text) => {
    if (isCollection(text)) return text;
    return text.isText && text.inputs ? within(decoded(text.inputs), text) : computed([text]);
  });
}

function decodeParts(parts: readonly Traced[]): Traced {
  const { isAlias, isMap, isNode, isScalar, isSeq, parseDocument } = yaml();
  const texts = parts.map((part) => textOf(part) ?? UNKNOWN_TEXT);
  const source = texts.join('');
  spend(source.length);
  const document = parseDocument(source, { uniqueKeys: false, prettyErrors: false });
  if (document.errors.length > 0) return unknown;
  const partAt = new Uint32Array(source.length);
  texts.reduce((start, text, index) => (partAt.fill(index, start, start + text.length), start + text.length), 0);

  /** Traces a value to the line where its node starts. The token holds only `text`, so edits elsewhere on the line do not count. */
  function at(node: unknown, text: string, value: Traced): Traced {
    const start = isNode(node) ? node.range?.[0] : undefined;
    const [token, ...onward] = (start === undefined ? undefined : parts[partAt[start] ?? 0]?.trail) ?? [];
    return token ? via(value, { ...token, text }, ...onward) : value;
  }

  function read(node: unknown): Traced {
    if (isAlias(node)) {
      // Resolving one walks the whole document.
      spendOnText(source);
      return at(node, `*${node.source}`, read(node.resolve(document)));
    }
    if (isSeq(node)) return at(node, '[', known(node.items.map((item) => lazy(() => read(item)))));
    if (isMap(node)) {
      const members = new Map<string, Lazy>();
      for (const { key, value } of node.items) {
        const name = String(key);
        const item = lazy(() => at(key, JSON.stringify(name), read(value)));
        const inherited = name === '<<' ? item().value : undefined;
        if (!(inherited instanceof Map)) members.set(name, item);
        else for (const [other, shared] of inherited) members.set(other, members.get(other) ?? shared);
      }
      // In YAML a map starts at its first key, whose line says nothing about the others.
      return node.flow ? at(node, '{', known(members)) : known(members);
    }
    if (!isScalar(node)) return known(null);
    const value = String(node.value).includes(UNKNOWN_TEXT) ? UNKNOWN : (node.value as Scalar);
    const [start = 0, end = 0] = node.range ?? [];
    const spanned = parts.slice(partAt[start], (partAt[end - 1] ?? 0) + 1);
    return at(node, `: ${String(node.value)}`, computed(spanned.length > 1 ? spanned : [], value));
  }

  return read(document.contents);
}
