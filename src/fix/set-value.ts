import { leavesOf, type Value } from '../plan/value.js';
import { isUserCode } from '../source/anchor.js';
import { nodeAround } from '../source/hcl/parse.js';
import { isNull, literalIn, type Token } from '../source/hcl/syntax.js';
import { certainValue } from '../source/values/certain.js';
import type { Traced } from '../source/values/traced.js';
import { type FixContext, mayShowSource, type Proposal, type RemedyWriter } from './context.js';
import { wordOf } from './documents.js';
import { type Edited, objectionTo } from './readers.js';
import { type Part, partAt, syntaxTreeOf } from './syntax-tree.js';
import { addMember, hasComment, literalOf, rangeOf, type TextEdit } from './text.js';

const ONE_ENVIRONMENT = 'The value is right for this plan only, so plan every other environment that reads this line.';
/** Text that YAML reads as text without quotes. */
const PLAIN_YAML = /^[a-z]+[\d./:-][\w./:-]*\w$/i;
const MOST_NAMES = 6;

/** Where the value could be written, and the name that it has there. */
interface ValueSite {
  edit: TextEdit;
  edited: Edited;
  input: string | undefined;
}

export function setValue(wanted: Value): RemedyWriter {
  return {
    wanted,
    isWritten: (value) => !value.isMissing && spelling(certainValue(value)) === spelling(wanted),
    *propose(context) {
      yield* withoutSpaces(context, wanted);
      // A variable of type number would turn "0.30" back into 0.3.
      const isText = typeof wanted === 'string' && String(Number(wanted)) !== wanted;
      for (const sitesOf of [atOrigin, whereLeftOut]) {
        for (const { edit, edited, input } of sitesOf(context, wanted)) {
          const objection = objectionTo(context, 'value', edited, isText);
          yield { kind: 'set-value', edits: [edit], input, caveat: ONE_ENVIRONMENT, objection };
        }
      }
    },
  };
}

/** Ignores types, which Terraform converts, and order, since the lists that may be shown are sets. */
function spelling(value: Value): string {
  return JSON.stringify([Array.isArray(value), leavesOf(value).map(String).sort()]);
}

/** `join(", ", ids)` loses its space, as it does in AWS whatever the ids are. */
function withoutSpaces(context: FixContext, wanted: Value): Proposal[] {
  const { planned } = context.request;
  const part = context.value.trail.map(ourPartAt).find((each) => each?.token.text === 'join(');
  const separator = part?.children[0];
  const text = literalIn(separator?.expression) ?? '';
  const node = separator && /^ *, *$/.test(text) ? nodeAround(separator.token, 'string_lit') : undefined;
  if (!part || !node || typeof planned !== 'string' || planned.replaceAll(text, ',') !== wanted) return [];
  const edits = [{ file: part.token.file, ...rangeOf(node), text: '","', harmless: rangeOf(node) }];
  return [{ kind: 'respell', edits, objection: objectionTo(context, 'text', { part }) }];
}

/** The literal, in HCL, YAML or JSON, that the value comes from. */
function atOrigin(context: FixContext, wanted: Value): ValueSite[] {
  const { value } = context;
  const [token, ...later] = value.trail;
  if (!token || !isUserCode(token) || value.isMissing) return [];
  const input = later.find(isInputName)?.name;
  const part = partAt(token);
  if (part) return overLiteral(part, wanted, mayShowSource(context), input);

  const word = typeof wanted === 'object' ? undefined : wordOf(value);
  if (!word) return [];
  const { file } = token;
  const isBare = typeof wanted === 'string' && PLAIN_YAML.test(wanted) && !`"'`.includes(file.text.charAt(word.start));
  const text = isBare && !file.path.endsWith('.json') ? wanted : JSON.stringify(wanted);
  const edit = { file, start: word.start, end: word.end, text, harmless: mayShowSource(context) ? word : undefined };
  return [{ edit, edited: { document: file, depth: word.path }, input }];
}

/** The argument, key or null that would take the value. Its name is guessed from those that the trace looked up. */
function* whereLeftOut({ value, options, route, root, request }: FixContext, wanted: Value): Iterable<ValueSite> {
  const [name, outer] = request.path.filter((step) => typeof step === 'string').reverse();
  const holder = ourPartAt(value.trail.length > 0 || outer ? value.trail[0] : route.instances?.block.token);
  const type = holder?.block?.type === 'content' ? holder.parent?.block?.labels[0] : holder?.block?.type;
  if (value.isMissing && holder && name && type === (outer ?? 'resource')) yield* addedTo(holder, name, wanted);
  if (!route.instances) return;

  const tokens = tokensBehind(options);
  const parts = tokens.flatMap((token) => ourPartAt(token) ?? []);
  for (const part of parts.filter(({ expression }) => isNull(expression)))
    yield* overLiteral(part, wanted, true, part.parent?.attribute);

  const names = new Set(
    tokens.flatMap((token) => (token.kind !== 'attribute' && isInputName(token) && token.name) || []),
  );
  const keys = [...names].toSorted((a, b) => Number(b === name) - Number(a === name)).slice(0, MOST_NAMES);
  const object = parts.find(({ expression }) => expression?.kind === 'object');
  const calls = route.entered.map(({ instances }) => ourPartAt(instances.block.token)).reverse();
  const inputs = root.unit && syntaxTreeOf(root.unit.header.file).parts.find(({ attribute }) => attribute === 'inputs');
  for (const each of [object, ...calls, inputs?.children[0]])
    for (const key of keys) if (each) yield* addedTo(each, key, wanted);
}

function overLiteral(part: Part, wanted: Value, isHarmless: boolean, input: string | undefined): ValueSite[] {
  const { token, expression } = part;
  const items = expression?.kind === 'list' ? expression.items : [expression];
  const node = items.every((item) => item?.kind === 'literal') && nodeAround(token, 'literal_value', 'tuple');
  if (!node || node.startIndex !== token.offset || hasComment(token.file, rangeOf(node))) return [];
  const harmless = isHarmless || isNull(expression) ? rangeOf(node) : undefined;
  return [{ edit: { file: token.file, ...rangeOf(node), text: literalOf(wanted), harmless }, edited: { part }, input }];
}

function addedTo(part: Part, name: string, wanted: Value): ValueSite[] {
  const { block, expression, token } = part;
  const isFree =
    expression?.kind === 'object'
      ? expression.entries.every(({ key }) => literalIn(key) !== name)
      : block?.body.attributes.has(name) === false;
  const edit = isFree ? addMember(token, name, literalOf(wanted)) : undefined;
  return edit ? [{ edit, edited: block ? { part, argument: name } : { part, depth: [name] }, input: name }] : [];
}

/** A variable's `default` holds a value, and does not name it. */
function isInputName({ kind, name = '' }: Token): boolean {
  return /^[a-z_][\w-]*$/i.test(name) && !(kind === 'attribute' && name === 'default');
}

function ourPartAt(token: Token | undefined): Part | undefined {
  return token && isUserCode(token) ? partAt(token) : undefined;
}

/** Tokens that only helped to pick a value count too, such as the null that `coalesce` passed over. */
function tokensBehind(values: readonly Traced[]): Token[] {
  const all = new Set(values);
  for (const { inputs = [], selectors = [] } of all) for (const each of [...inputs, ...selectors]) all.add(each);
  return [...new Set([...all].flatMap(({ trail }) => trail))];
}
