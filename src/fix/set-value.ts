import { leavesOf, type Value } from '../plan/value.js';
import { isOurs } from '../source/anchor.js';
import { nodeAround } from '../source/hcl/parse.js';
import type { Token } from '../source/hcl/syntax.js';
import { fit, Fit } from '../source/values/fit.js';
import type { Traced } from '../source/values/traced.js';
import { type FixContext, plainValue, type Proposal, type RemedyWriter } from './context.js';
import { wordOf } from './documents.js';
import { type Edited, objectionTo } from './readers.js';
import { isNull, literalIn, type Part, partAt, syntaxTreeOf } from './syntax-tree.js';
import { addMember, hasComment, literalOf, rangeOf, type TextEdit } from './text.js';

const ONE_ENVIRONMENT = 'The value is right for this plan only, so plan every other environment that reads this line.';
/** Text that YAML reads as text without quotes. */
const PLAIN_YAML = /^[a-z]+[\d./:-][\w./:-]*\w$/i;
const MOST_NAMES = 6;

export function setValue(wanted: Value): RemedyWriter {
  return {
    wanted,
    isWritten: (value) => !value.isMissing && spelling(plainValue(value)) === spelling(wanted),
    *propose(context) {
      const writer = new ValueWriter(context, wanted);
      yield* writer.withoutSpaces();
      yield* writer.atOrigin();
      yield* writer.whereLeftOut();
    },
  };
}

/** Ignores types, which Terraform converts, and order, since the lists that may be shown are sets. */
function spelling(value: Value): string {
  return JSON.stringify([Array.isArray(value), leavesOf(value).map(String).sort()]);
}

export function isShown({ request, value }: FixContext): boolean {
  return request.shown.planned && !value.isSensitive && fit(value, request.planned) === Fit.Equal;
}

class ValueWriter {
  private readonly origin: Part | undefined;

  constructor(
    private readonly context: FixContext,
    private readonly wanted: Value,
  ) {
    const [token] = context.value.trail;
    this.origin = token && isOurs(token) ? partAt(token) : undefined;
  }

  /** `join(", ", ids)` loses its space, as it does in AWS whatever the ids are. */
  withoutSpaces(): Proposal[] {
    const { context, wanted } = this;
    const { planned } = context.request;
    const part = context.value.trail.map(partAt).find((each) => each?.token.text === 'join(' && isOurs(each.token));
    const separator = part?.children[0];
    const text = literalIn(separator?.expression) ?? '';
    const node = separator && /^ *, *$/.test(text) ? nodeAround(separator.token, 'string_lit') : undefined;
    if (!part || !node || typeof planned !== 'string' || planned.replaceAll(text, ',') !== wanted) return [];
    const edits = [{ file: part.token.file, ...rangeOf(node), text: '","', harmless: rangeOf(node) }];
    return [{ kind: 'respell', edits, objection: objectionTo(context, 'text', { part }) }];
  }

  atOrigin(): Proposal[] {
    const { context, wanted, origin } = this;
    const { value } = context;
    const [token] = value.trail;
    if (!token || !isOurs(token) || value.isMissing) return [];
    const input = value.trail
      .slice(1)
      .map(({ text }) => /^(?!default )\.?"?([\w-]+)(?:"| =)$/.exec(text)?.[1])
      .find(Boolean);
    if (origin) return this.overLiteral(origin, isShown(context), input);

    const word = typeof wanted === 'object' ? undefined : wordOf(value);
    if (!word) return [];
    const { file } = token;
    const isBare =
      typeof wanted === 'string' && PLAIN_YAML.test(wanted) && !`"'`.includes(file.text.charAt(word.start));
    const text = isBare && !file.path.endsWith('.json') ? wanted : JSON.stringify(wanted);
    const edit = { file, start: word.start, end: word.end, text, harmless: isShown(context) ? word : undefined };
    return this.proposal(edit, { document: file, depth: word.path }, input);
  }

  /** The argument, key or null that would take the value. Its name is guessed from those that the trace looked up. */
  *whereLeftOut(): Iterable<Proposal> {
    const { value, options, route, root, request } = this.context;
    const [name, outer] = request.path.filter((step) => typeof step === 'string').reverse();
    const holder = value.trail.length > 0 || outer ? this.origin : partAt(route.instances?.block.token);
    const type = holder?.block?.type === 'content' ? holder.parent?.block?.labels[0] : holder?.block?.type;
    if (value.isMissing && holder && name && type === (outer ?? 'resource') && isOurs(holder.token))
      yield* this.added(holder, name);
    if (!route.instances) return;

    const tokens = tokensBehind(options);
    const parts = tokens.filter(isOurs).flatMap((token) => partAt(token) ?? []);
    for (const part of parts.filter(({ expression }) => isNull(expression)))
      yield* this.overLiteral(part, true, part.parent?.attribute);

    const names = new Set(tokens.flatMap(({ text }) => /^\.?"([a-z_][\w-]*)"$/i.exec(text)?.[1] ?? []));
    const keys = [...names].toSorted((a, b) => Number(b === name) - Number(a === name)).slice(0, MOST_NAMES);
    const calls = route.entered.map(({ instances }) => instances.block.token).filter(isOurs);
    const inputs =
      root.unit && syntaxTreeOf(root.unit.header.file).parts.find(({ attribute }) => attribute === 'inputs');
    const object = parts.find(({ expression }) => expression?.kind === 'object');
    for (const each of [object, ...calls.reverse().map(partAt), inputs?.children[0]])
      for (const key of keys) if (each) yield* this.added(each, key);
  }

  private overLiteral(part: Part, mayShow: boolean, input: string | undefined): Proposal[] {
    const { token, expression } = part;
    const items = expression?.kind === 'list' ? expression.items : [expression];
    const node = items.every((item) => item?.kind === 'literal') && nodeAround(token, 'literal_value', 'tuple');
    if (!node || node.startIndex !== token.offset || hasComment(token.file, rangeOf(node))) return [];
    const harmless = mayShow || isNull(expression) ? rangeOf(node) : undefined;
    return this.proposal(
      { file: token.file, ...rangeOf(node), text: literalOf(this.wanted), harmless },
      { part },
      input,
    );
  }

  private added(part: Part, name: string): Proposal[] {
    const { block, expression, token } = part;
    const isFree =
      expression?.kind === 'object'
        ? expression.entries.every(({ key }) => literalIn(key) !== name)
        : block?.body.attributes.has(name) === false;
    const edit = isFree ? addMember(token, name, literalOf(this.wanted)) : undefined;
    return edit ? this.proposal(edit, block ? { part, argument: name } : { part, depth: [name] }, name) : [];
  }

  private proposal(edit: TextEdit, edited: Edited, input: string | undefined): Proposal[] {
    const { context, wanted } = this;
    // A variable of type number would turn "0.30" back into 0.3.
    const isText = typeof wanted === 'string' && String(Number(wanted)) !== wanted;
    const objection = objectionTo(context, 'value', edited, isText);
    return [{ kind: 'set-value', edits: [edit], input, caveat: ONE_ENVIRONMENT, objection }];
  }
}

/** Tokens that only helped to pick a value count too, such as the null that `coalesce` passed over. */
function tokensBehind(values: readonly Traced[]): Token[] {
  const all = new Set(values);
  for (const { inputs = [], selectors = [] } of all) for (const each of [...inputs, ...selectors]) all.add(each);
  return [...new Set([...all].flatMap(({ trail }) => trail))];
}
