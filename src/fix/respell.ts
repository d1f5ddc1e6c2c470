import { isDeepStrictEqual } from 'node:util';
import { canonicalConfigurations, parseDocument } from '../diagnosis/documents.js';
import { type Misspelling, misspellings } from '../diagnosis/spelling.js';
import { isOurs } from '../source/anchor.js';
import type { Token } from '../source/hcl/syntax.js';
import { member } from '../source/values/collections.js';
import { decode } from '../source/values/documents.js';
import { isCollection, textOf, type Traced, known } from '../source/values/traced.js';
import type { Goal, Method, Range } from './old-model.js';
import { plainValue } from './plain.js';
import { addMember, matchesOnLine, rangeOf, removal, type Splice } from './text.js';
import { nodeAround } from '../source/hcl/parse.js';

/** What follows a key, in HCL, JSON, YAML, or JSON inside an HCL string. */
const ASSIGNS = String.raw`\\?["']?\s*[=:]\s*`;
/** Classifications are AWS's own names, such as `spark-defaults`. */
const CLASSIFICATION = new RegExp(String.raw`^classification${ASSIGNS}"?[a-z][a-z\d]*(?:-[a-z\d]+)*(?=["\s,}]|$)`, 'i');

export function respell(goal: Goal): Method | undefined {
  const [live, planned] = [goal.live === null ? undefined : parseDocument(goal.live), parseDocument(goal.planned)];
  if (planned === undefined) return undefined;
  const faults = planned === null ? undefined : misspellings(planned, live);
  if (faults?.length === 0) return undefined;
  return {
    wanted: goal.live ?? goal.planned,
    isMet(value) {
      const document = documentOf(value);
      return (
        Array.isArray(document) && misspellings(document, live).length === 0 && document.length === lengthOf(planned)
      );
    },
    candidates({ value }) {
      const splices = faults ? faults.map((fault) => mend(fault, value, goal)) : [emptyListFor(value)];
      if (splices.some((each) => each.length === 0)) return [];
      const distinct = new Map(splices.flat().map((splice) => [`${splice.file.path}:${splice.start}`, splice]));
      return [{ drafts: [...distinct.values()].map((splice) => ({ ...splice, kind: 'respell' })), suitsAll: true }];
    },
    keeps: (before, after) =>
      !faults ||
      isDeepStrictEqual(canonicalConfigurations(documentOf(before)), canonicalConfigurations(documentOf(after))),
  };
}

function lengthOf(document: unknown): number {
  return Array.isArray(document) ? document.length : 0;
}

function documentOf(value: Traced) {
  return parseDocument(textOf(value) ?? false) ?? plainValue(decode(value));
}

/** `jsonencode(null)` becomes `jsonencode([])`. */
function emptyListFor({ inputs = [] }: Traced): Splice[] {
  const origin = inputs[0]?.trail[0];
  const node = origin?.text === 'null' && isOurs(origin) ? nodeAround(origin, 'null_lit') : undefined;
  return origin && node ? [{ file: origin.file, ...rangeOf(node), text: '[]', harmless: rangeOf(node) }] : [];
}

function mend({ entry, key, fault, proper }: Misspelling, value: Traced, goal: Goal): Splice[] {
  const document = decode(value);
  const holder = entry.reduce<Traced>(member, isCollection(document) ? document : known(null));
  if (fault === 'missing') return addEmpty(holder, proper);

  // JSON in a one-line string has no token for a key, so the string's own stands in.
  const token = isCollection(document)
    ? member(holder, key).trail.find(({ text }) => text === JSON.stringify(key))
    : value.trail[0];
  if (!token || !isOurs(token)) return [];
  const { file } = token;
  const isShown = goal.shown.keys && !value.isSensitive;
  if (fault === 'empty') {
    const empty = new RegExp(String.raw`(?:\\?")?\b${key}${ASSIGNS}(?:\[\s*\]|\{\s*\}|null)`, 'g');
    return at(token, matchesOnLine(token, empty), document)
      .map((range) => removal(file, range))
      .map((splice) => ({ ...splice, harmless: splice }));
  }
  return at(token, matchesOnLine(token, new RegExp(String.raw`(?<![\w.-])${key}(?=${ASSIGNS})`, 'g')), document).map(
    (range) => {
      const length = isShown
        ? CLASSIFICATION.exec(file.text.slice(range.start, range.end + 80))?.[0].length
        : undefined;
      return {
        file,
        ...range,
        text: proper,
        harmless: { start: range.start, end: range.start + (length ?? key.length) },
      };
    },
  );
}

/** The match that is the token itself, where its offset is known. */
function at({ offset }: Token, matches: Range[], document: Traced): Range[] {
  if (offset === undefined || !isCollection(document)) return matches;
  return matches.filter(({ start }) => start === offset || start === offset + 1);
}

function addEmpty({ trail: [opener] }: Traced, key: string): Splice[] {
  if (opener?.text !== '{' || !isOurs(opener)) return [];
  const empty = key === 'Properties' ? '{}' : '[]';
  const { file } = opener;
  if (opener.offset !== undefined) return [addMember(opener, key, empty) ?? []].flat();
  return matchesOnLine(opener, /(?<!\$)\{/g)
    .slice(0, 1)
    .map(({ end }) => ({ file, start: end, end, text: ` "${key}": ${empty},` }));
}
