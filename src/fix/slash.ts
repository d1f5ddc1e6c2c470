import { isUserCode } from '../source/anchor.js';
import { nodeAround } from '../source/hcl/parse.js';
import { endOf, type Expression, isNull, literalIn, localIn, QUOTE, type Token } from '../source/hcl/syntax.js';
import { fit, Fit } from '../source/values/fit.js';
import { textOf, type Traced } from '../source/values/traced.js';
import {
  argumentsPassing,
  type FixContext,
  mayShow,
  type Proposal,
  type RemedyWriter,
  terraformIsBefore,
} from './context.js';
import { wordOf } from './documents.js';
import { codeOf } from './module-code.js';
import { mayBeLinked } from './other-stacks.js';
import { objectionTo } from './readers.js';
import { type Part, partAt } from './syntax-tree.js';
import { around, insertion, rangeOf, type TextEdit, valueRangeOf } from './text.js';

/** A string that is safe to show. It has no `@` or `?`, which can introduce credentials in a URL. */
const PLAIN_STRING = /^"(?:[\w./:=-]|\$\{[\w.[\] -]+\})+"$/;
const REFERENCE = /^[a-z][\w.[\]-]*$/i;
const ENDS_WITH_BUCKET = /\$\{(?:data\.)?aws_s3_bucket\.[\w-]+\.(?:id|bucket)\}"$/;
const ONE_SLASH = ['"${trimsuffix(', ', "/")}/"'] as const;
/** Null and an empty text both stay as they are: a module may give its default for only one of them. */
const ifSet = (name: string) => `${name} == null || ${name} == "" ? ${name} : ${ONE_SLASH.join(name)}`;
/** The loop names an expression that we cannot repeat. */
const ONE_SLASH_IF_SET = ['[for uri in [', `] : ${ifSet('uri')}][0]`] as const;

export function addSlash(planned: string): RemedyWriter {
  return {
    wanted: `${planned}/`,
    isWritten: (value) => (endsWithSlash(value) && fit(value, `${planned}/`) >= Fit.Possible) || isWrapped(value),
    *propose(context) {
      yield* atOrigin(context);
      for (const argument of argumentsPassing(context)) yield* atArgument(argument, context);
    },
  };
}

function endsWithSlash(value: Traced): boolean {
  const last = value.form === 'text' ? value.inputs?.at(-1) : undefined;
  return textOf(value)?.endsWith('/') ?? (last !== undefined && endsWithSlash(last));
}

function isWrapped({ trail }: Traced): boolean {
  const [opening, closing] = ONE_SLASH_IF_SET;
  return trail.some(
    ({ file: { text }, offset }) =>
      offset !== undefined && text.startsWith(opening, offset) && text.includes(closing, offset),
  );
}

/** The slash goes where the URI is written, if nothing else reads it there. */
function atOrigin(context: FixContext): Proposal[] {
  const { value } = context;
  const [origin] = value.trail;
  if (!origin || !isUserCode(origin)) return [];
  const { file } = origin;
  const word = wordOf(value);
  if (word) {
    const at = file.text.slice(word.start, word.end).indexOf(word.text);
    const edit = insertion(file, word.start + at + word.text.length, '/', mayShow(context) ? word : undefined);
    const objection = objectionTo(context, 'text', { document: file, depth: word.path });
    return at < 0 ? [] : [{ kind: 'add-slash', edits: [edit], objection }];
  }
  const part = partAt(origin);
  const edit = part?.expression && appendedTo(part.expression, context);
  return edit ? [{ kind: 'add-slash', edits: [edit], objection: objectionTo(context, 'text', { part }) }] : [];
}

/** Otherwise an argument adds it. Other environments pass other values there, which may be null or have the slash. */
function atArgument(argument: Token, context: FixContext): Proposal[] {
  const part = partAt(argument)?.children[0];
  const edits = part?.expression && slashAround(argument, part, part.expression, context);
  if (!edits) return [];
  // Nothing can refer to what a resource's argument is given.
  const isOfResource = part.parent?.parent?.block?.type === 'resource';
  return [{ kind: 'add-slash', edits, objection: isOfResource ? undefined : objectionTo(context, 'text', { part }) }];
}

function slashAround(argument: Token, part: Part, expression: Expression, context: FixContext): TextEdit[] | undefined {
  const branches = branchesOf(expression).filter((branch) => !isNull(branch) && !/^$|\/$/.test(endOf(branch) ?? '?'));
  const appended = branches.flatMap((branch) => appendedTo(branch, context) ?? []);
  if (appended.length > 0 && appended.length === branches.length) return appended;

  const { file } = argument;
  const range = valueRangeOf(argument);
  const text = range && file.text.slice(range.start, range.end);
  if (!text || text.includes('<<') || terraformIsBefore('0.12.17', context)) return undefined;
  const isAlwaysText = isText(expression) || isTextLocal(part, context);
  if (REFERENCE.test(text))
    return [{ file, ...range, text: isAlwaysText ? ONE_SLASH.join(text) : ifSet(text), harmless: range }];
  const harmless = mayShow(context) && PLAIN_STRING.test(text) ? range : undefined;
  return around(file, range, isAlwaysText ? ONE_SLASH : ONE_SLASH_IF_SET).map((edit) => ({ ...edit, harmless }));
}

/** A slash at the end of a quoted string, unless that ends with an interpolation, which may bring its own. */
function appendedTo(expression: Expression, context: FixContext): TextEdit | undefined {
  const { token } = expression;
  const isQuoted = token.text.startsWith(QUOTE) && ['literal', 'template'].includes(expression.kind);
  const node = isQuoted ? nodeAround(token, 'string_lit', 'quoted_template') : undefined;
  if (!node || !(/[^/]$/.test(endOf(expression) ?? '') || ENDS_WITH_BUCKET.test(node.text))) return undefined;
  const isShown = mayShow(context) && context.value.trail[0] === token && PLAIN_STRING.test(node.text);
  return insertion(token.file, node.endIndex - 1, '/', isShown ? rangeOf(node) : undefined);
}

function branchesOf(expression: Expression): Expression[] {
  return expression.kind === 'call' && expression.name === '?'
    ? expression.args.slice(1).flatMap(branchesOf)
    : [expression];
}

/** Whether an expression is neither null nor empty, whatever its variables are. */
function isText(expression: Expression | undefined): boolean {
  if (expression?.kind === 'template') return expression.parts.some((part) => literalIn(part));
  if (expression?.kind !== 'call') return Boolean(literalIn(expression));
  const [first, second] = expression.args;
  if (expression.name === '?') return branchesOf(expression).every(isText);
  if (expression.name === 'join') return second?.kind === 'list' && second.items.some(isText);
  return expression.name === 'format' && /^[^%]/.test(literalIn(first) ?? '');
}

/** A module that links to the argument's file may define the local in another way. */
function isTextLocal({ expression, token }: Part, { root, route }: FixContext): boolean {
  const name = localIn(expression);
  if (name === undefined) return false;
  const modules = [root.module, ...route.calls.map(({ module }) => module)];
  const own = modules.find((module) => module && codeOf(module).owns(token.file));
  return isText(own?.declarations.local(name)?.expression) && !mayBeLinked(root.revision, token.file);
}
