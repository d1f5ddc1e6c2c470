import { groupBy } from '../base/group-by.js';
import { type Misspelling, misspellings, parseDocument } from '../diagnosis/documents.js';
import { listAt } from '../plan/value.js';
import { isUserCode } from '../source/anchor.js';
import { isCode } from '../source/diff.js';
import { isNull, literalIn, type Token } from '../source/hcl/syntax.js';
import { certainValue } from '../source/values/certain.js';
import { member } from '../source/values/collections.js';
import { decode } from '../source/values/documents.js';
import { textOf, type Traced } from '../source/values/traced.js';
import type { FixContext, Proposal, RemedyWriter } from './context.js';
import { wordsOnLine } from './documents.js';
import type { FixRequest } from './model.js';
import { ENCODED } from './passing-on.js';
import { type Edited, objectionTo } from './readers.js';
import { partAt, syntaxTreeOf } from './syntax-tree.js';
import { addMember, insertion, matchesOnLine, removal, type TextEdit } from './text.js';

/** What follows a key, in HCL, JSON, YAML, or JSON inside an HCL string. */
const ASSIGNS = String.raw`\\?["']?\s*[=:]\s*`;
/** Classifications are AWS's own names, such as `spark-defaults`. */
const CLASSIFICATION = new RegExp(String.raw`^classification${ASSIGNS}"?[a-z][a-z\d]*(?:-[a-z\d]+)*(?=["\s,}]|$)`, 'i');
const EMPTY_MEMBERS =
  'AWS may have returned the empty members otherwise for another cluster with this document, so plan every environment.';

export function respell({ live, planned }: FixRequest): RemedyWriter | undefined {
  const [returned, written] = [live === null ? undefined : parseDocument(live), parseDocument(planned)];
  const faults = misspellings(written ?? null, returned);
  if (written !== null && faults.length === 0) return undefined;
  return {
    wanted: live ?? planned,
    isWritten(value) {
      const document = parseDocument(textOf(value) ?? false) ?? certainValue(decode(value));
      if (!Array.isArray(document)) return false;
      return document.length === listAt(written ?? null).length && misspellings(document, returned).length === 0;
    },
    propose: (context) => (written === null ? emptyListForNull(context) : respellKeys(faults, context)),
  };
}

/** `jsonencode(null)` becomes `jsonencode([])`. */
function emptyListForNull(context: FixContext): Proposal[] {
  const part = partAt(context.value.inputs?.[0]?.trail[0]);
  if (!part || !isNull(part.expression) || !isUserCode(part.token)) return [];
  const { file, offset: start = 0 } = part.token;
  const range = { start, end: start + 'null'.length };
  const edits = [{ file, ...range, text: '[]', harmless: range }];
  return [{ kind: 'respell', edits, objection: objectionTo(context, 'null', { part }) }];
}

function respellKeys(faults: Misspelling[], context: FixContext): Proposal[] {
  const found = faults.flatMap((fault) => {
    const token = tokenOf(fault, context.value);
    return token && isUserCode(token) ? { fault, token } : [];
  });
  if (found.length < faults.length) return [];
  const spots = groupBy(found, ({ fault: { fault, key }, token: { file, line, offset } }) =>
    [file.path, line, offset, fault, key].join(),
  );
  const edits: TextEdit[] = [];
  const objections = [];
  for (const [spot, ...repeats] of spots.values()) {
    const own = spot ? editsFor(spot.fault, spot.token, context) : [];
    // A line that has the word more often than the document has the fault also uses it for something else.
    if (!spot || own.length === 0 || own.length > repeats.length + 1) return [];
    edits.push(...own);
    objections.push(...entriesAt(spot.token, spot.fault).map((entry) => objectionTo(context, 'keys', entry)));
  }
  const objection = objections.find((each) => each && each.kind !== 'doubt') ?? objections.find(Boolean);
  // The case of a key is the same for every cluster. Which empty members AWS returns is known only for this one.
  const caveat = faults.every(({ fault }) => fault === 'case') ? undefined : EMPTY_MEMBERS;
  return [{ kind: 'respell', edits, objection, caveat }];
}

/** The misspelt key, or the brace of an entry that lacks one. JSON in a one-line string has only that string's token. */
function tokenOf({ entry, key, fault }: Misspelling, value: Traced): Token | undefined {
  const [origin] = value.trail;
  if (!value.form && partAt(origin)?.expression?.kind === 'literal') return fault === 'missing' ? undefined : origin;
  const holder = entry.reduce<Traced>(member, decode(value));
  const [brace] = holder.trail;
  if (fault === 'missing') return brace?.kind === 'object' ? brace : undefined;
  const object = partAt(brace)?.expression;
  if (object?.kind === 'object') return object.entries.find((each) => literalIn(each.key) === key)?.key.token;
  return member(holder, key).trail.find(({ name, offset }) => name === key && offset === undefined);
}

/** The entry that a token belongs to, or else all of the text that holds it. */
function entriesAt(token: Token, { key }: Misspelling): Edited[] {
  const part = partAt(token);
  if (part?.expression?.kind === 'object') return [{ part }];
  if (part?.parent?.expression?.kind === 'object' && literalIn(part.expression) === key) return [{ part: part.parent }];
  const text = part ?? partAt(heredocAround(token));
  if (text) return [{ part: text, depth: [ENCODED] }];
  const keys = wordsOnLine(token).filter((word) => word.isKey && word.text === key && !word.isAnchored);
  const document = token.file;
  return keys.length > 0 ? keys.map(({ path }) => ({ document, depth: path })) : [{ document }];
}

function heredocAround({ file, line }: Token): Token | undefined {
  if (!isCode(file.path)) return undefined;
  return syntaxTreeOf(file).parts.findLast(({ token }) => token.text === '<<' && token.line < line)?.token;
}

function editsFor({ key, fault, proper }: Misspelling, token: Token, { request, value }: FixContext): TextEdit[] {
  const { file, offset } = token;
  const isHclKey = offset !== undefined && literalIn(partAt(token)?.expression) === key;
  const matches = (pattern: string) =>
    matchesOnLine(token, new RegExp(pattern, 'g')).filter(({ start }) => !isHclKey || [0, 1].includes(start - offset));

  if (fault === 'missing') {
    const empty = key === 'Properties' ? '{}' : '[]';
    if (offset !== undefined) return [addMember(token, key, empty) ?? []].flat();
    return matches(String.raw`(?<![$%])\{`).map(({ end }) => insertion(file, end, ` "${key}": ${empty},`));
  }
  if (fault === 'empty') {
    return matches(String.raw`(?:\\?")?\b${key}${ASSIGNS}(?:\[\s*\]|\{\s*\}|null)`)
      .map((range) => removal(file, range))
      .map((edit) => ({ ...edit, harmless: edit }));
  }
  const isShown = request.shown.keys && !value.isSensitive;
  return matches(String.raw`(?<![\w.-])${key}(?=${ASSIGNS})`).map(({ start, end }) => {
    const named = isShown ? CLASSIFICATION.exec(file.text.slice(start, end + 80))?.[0] : undefined;
    return { file, start, end, text: proper, harmless: { start, end: start + (named ?? key).length } };
  });
}
