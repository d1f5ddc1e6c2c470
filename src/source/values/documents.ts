import type { Document, Scalar, YAMLMap, Node as YamlNode, YAMLSeq } from 'yaml';
import { memoised, weaklyMemoised } from '../../base/memo.js';
import { parseJson, UNKNOWN } from '../../plan/value.js';
import { spend, spendOnText } from '../budget.js';
import type { Token } from '../hcl/syntax.js';
import { onDemand } from '../loads.js';
import { functionUnread } from '../unread.js';
import {
  across,
  computed,
  failure,
  isCollection,
  known,
  lazy,
  type Lazy,
  maybeFrom,
  textOf,
  type Traced,
  via,
  within,
} from './traced.js';
import { STRING } from './types.js';

type Language = 'json' | 'yaml';

/** A document that was parsed from the parts of a text. */
interface Parsed {
  parts: readonly Traced[];
  /** For each offset in the text, the index of the part that holds it. */
  partAt: Uint32Array;
  aliases: Map<unknown, YamlNode | undefined>;
  /** The value of a node that we cannot work out. */
  unread: Traced;
}

const yaml = onDemand(async () => (await import('yaml')).default);
/** Stands in for an unknown part of the text. Digits are valid both inside and outside a JSON string. */
const PLACEHOLDER = '908172635445362718';
const YAML_WORDS: [RegExp, boolean | null][] = [
  [/^(?:y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/, true],
  [/^(?:n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/, false],
  [/^(?:~|null|Null|NULL|)$/, null],
];
const DECIMAL = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?$/;
/** Other numbers and dates, which Terraform reads in ways of its own. */
const NUMBER_LIKE =
  /^[-+]?(?:[\d_]*\.?[\d_]*(?:e[-+]?\d+)?|0[xob][\da-f_]+|\.inf|\.nan|\d{4}-\d\d?-\d\d?(?:[T ].*)?)$/i;

export function joinText(parts: readonly Traced[]): Traced {
  if (parts.some((part) => part.value === null || isCollection(part))) return { ...failure(...parts), type: STRING };
  const texts = parts.map(textOf);
  return { ...computed(parts, texts.includes(undefined) ? UNKNOWN : texts.join('')), form: 'text' };
}

// Every instance of a module may decode the same file.
const decoded = weaklyMemoised((parts: readonly Traced[]) =>
  memoised((language: Language) => decodeParts(flatParts(parts), language)),
);

/** JSON or YAML text as a value, each member traced to the line that spells it. */
export function decode(encoded: Traced, language: Language = 'json'): Traced {
  return across(encoded, (text) => {
    const { form, inputs = [] } = text;
    if (text.value === null || isCollection(text)) return failure(text);
    if (form === 'json' && inputs[0])
      return within(untyped(inputs[0]), { ...text, trail: text.trail.slice(inputs[0].trail.length) });
    if (form === 'text') return within(decoded(inputs)(language), text);
    return text.value === UNKNOWN ? computed([text]) : decodeParts([text], language);
  });
}

/** JSON has no sets, lists or maps. */
function untyped(traced: Traced): Traced {
  const { value } = traced;
  const inner = (item: Lazy) => lazy(() => untyped(item()));
  const plain = Array.isArray(value)
    ? value.map(inner)
    : value instanceof Map
      ? new Map([...value].map(([key, item]) => [key, inner(item)]))
      : value;
  return { ...traced, value: plain, type: undefined };
}

/** The parts of a text, with those of the directives and templates inside it. */
function flatParts(parts: readonly Traced[]): Traced[] {
  spend(parts.length);
  return parts.flatMap((part) =>
    part.form === 'text' && part.inputs ? flatParts(part.inputs).map((line) => within(line, part)) : part,
  );
}

function decodeParts(parts: readonly Traced[], language: Language): Traced {
  const texts = parts.map((part) => textOf(part) ?? PLACEHOLDER);
  const source = texts.join('');
  const unread = maybeFrom(parts, source.includes(PLACEHOLDER) ? undefined : functionUnread(`${language}decode`));
  if (language === 'json' && parseJson(source) === undefined)
    return source.includes(PLACEHOLDER) ? unread : failure(...parts);
  // An unknown part that starts a line of YAML may hold any number of entries.
  if (language === 'yaml' && new RegExp(`^[ \\t]*${PLACEHOLDER}`, 'm').test(source)) return unread;

  const { parseDocument } = yaml();
  spendOnText(source);
  const document = parseDocument(source, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  const aliases = document.errors.length === 0 && document.contents ? aliasesIn(document) : undefined;
  if (!aliases) return unread;
  const partAt = new Uint32Array(source.length + 1);
  texts.reduce((start, text, index) => (partAt.fill(index, start, start + text.length), start + text.length), 0);
  return nodeReader({ parts, partAt, aliases, unread })(document.contents);
}

/**
 * What each alias stands for. The library would walk the whole document for each one.
 * Undefined if a `<<` merges anything but one map, which Terraform rejects.
 */
function aliasesIn(document: Document): Parsed['aliases'] | undefined {
  const { isAlias, isMap, visit } = yaml();
  const [anchors, aliases] = [new Map<string, YamlNode>(), new Map<unknown, YamlNode | undefined>()];
  const merged: unknown[] = [];
  visit(document, {
    Node(_, node) {
      if (isAlias(node)) aliases.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
    Pair(_, { key, value }) {
      if (isMergeKey(key)) merged.push(value);
    },
  });
  return merged.every((node) => isMap(aliases.get(node) ?? node)) ? aliases : undefined;
}

function isMergeKey(key: unknown): boolean {
  return yaml().isScalar(key) && key.type === 'PLAIN' && key.value === '<<';
}

function nodeReader({ parts, partAt, aliases, unread }: Parsed): (node: unknown) => Traced {
  const { isAlias, isMap, isScalar, isSeq } = yaml();

  /** Traces a value to the line where its node starts. The token holds only `text`, so other edits of the line do not count. */
  function at(node: YamlNode, kind: Token['kind'], text: string, value: Traced, name?: string): Traced {
    const [token, ...onward] = parts[partAt[node.range?.[0] ?? 0] ?? 0]?.trail ?? [];
    return token ? via(value, { ...token, kind, text, name }, ...onward) : value;
  }

  function readMap(node: YAMLMap): Traced {
    const members = new Map<string, Lazy>();
    for (const { key, value } of node.items) {
      const name = textOf(read(key));
      if (name === undefined || !isScalar(key)) return unread;
      const item = lazy(() => at(key, 'key', JSON.stringify(name), read(value), name));
      const inherited = isMergeKey(key) ? item() : undefined;
      if (!inherited) members.set(name, item);
      else if (!(inherited.value instanceof Map)) return unread;
      else for (const [other, shared] of inherited.value) members.set(other, () => within(shared(), inherited));
    }
    // In YAML a map starts at its first key, whose line says nothing about the others.
    return node.flow ? at(node, 'object', '{', known(members)) : known(members);
  }

  function readList(node: YAMLSeq): Traced {
    // An unknown part between brackets may be any number of items.
    const isOpen =
      node.flow && node.items.some((item) => isScalar(item) && item.type === 'PLAIN' && item.source === PLACEHOLDER);
    return isOpen ? unread : at(node, 'list', '[', known(node.items.map((item) => lazy(() => read(item)))));
  }

  function readScalar(node: Scalar): Traced {
    const text = String(node.value);
    const [start = 0, end = 0] = node.range ?? [];
    const spanned = parts.slice(partAt[start], (partAt[end - 1] ?? 0) + 1);
    const isInLine = spanned.length === 1 && spanned[0]?.trail[0]?.kind === 'text';
    const value = text.includes(PLACEHOLDER) || node.tag ? UNKNOWN : node.type === 'PLAIN' ? plainScalar(text) : text;
    return at(node, 'literal', `: ${text}`, computed(isInLine ? [] : spanned, value));
  }

  const read = memoised((node: unknown): Traced => {
    if (isAlias(node)) return at(node, 'name', `*${node.source}`, aliases.get(node) ? read(aliases.get(node)) : unread);
    if (isSeq(node)) return readList(node);
    if (isMap(node)) return readMap(node);
    return isScalar(node) ? readScalar(node) : known(null);
  });
  return read;
}

function plainScalar(text: string): Traced['value'] {
  const word = YAML_WORDS.find(([pattern]) => pattern.test(text));
  return word ? word[1] : DECIMAL.test(text) ? Number(text) : NUMBER_LIKE.test(text) ? UNKNOWN : text;
}
