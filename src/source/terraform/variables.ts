import { once, weaklyMemoised } from '../../base/memo.js';
import { type Block, type Expression, literalIn } from '../hcl/syntax.js';
import { evaluate, evaluateArgument, evaluateBody, type Scope } from '../values/evaluate.js';
import { referencesOf } from '../values/references.js';
import { oncePerCollection } from '../values/large-collections.js';
import {
  across,
  lazy,
  type Lazy,
  maybeFrom,
  missing,
  selectedBy,
  type Traced,
  truthOf,
  unknown,
  withoutErrors,
} from '../values/traced.js';
import { ANY, BOOL, collectionOf, convert, NUMBER, STRING, type Type } from '../values/types.js';

/** Terraform 0.11 quotes these. */
const KEYWORDS: Record<string, Type> = {
  string: STRING,
  number: NUMBER,
  bool: BOOL,
  list: collectionOf('list'),
  map: collectionOf('map'),
};

export function defaultOf(declaration: Block | undefined, scope: Scope): Traced {
  if (declaration?.body.unread) return evaluateBody(declaration.body, scope);
  return evaluateArgument(declaration?.body, 'default', scope) ?? missing;
}

/** The value that a module sees, given what was passed for the variable. */
export function variableValue(declaration: Block | undefined, passed: Traced, scope: Scope): Traced {
  // It may be sensitive, for all we can see.
  if (declaration?.body.unread) return { ...maybeFrom([passed, defaultOf(declaration, scope)]), isSensitive: true };
  const flag = (name: string) => truthOf(evaluateArgument(declaration?.body, name, scope) ?? unknown);
  const value = across(passed, (option) => {
    if (option.isMissing) return defaultOf(declaration, scope);
    const isRefused = option.value === null && flag('nullable') === false;
    return isRefused ? selectedBy(defaultOf(declaration, scope), option) : option;
  });
  const type = declaration?.body.attributes.get('type')?.expression;
  const typed = withoutErrors(
    type ? oncePerCollection(value, type, (option) => convert(option, declaredTypes(type)(scope))) : value,
  );
  return flag('sensitive') || flag('ephemeral') ? { ...typed, isSensitive: true } : typed;
}

/** A type's defaults are constants, so the first scope serves every instance of the module. */
const declaredTypes = weaklyMemoised((expression: Expression) => {
  let type: Type | undefined;
  return ({ revision, directory }: Scope) =>
    (type ??= readType(expression, { revision, directory, resolve: () => missing }));
});

function readType(expression: Expression | undefined, scope: Scope): Type {
  if (expression?.kind !== 'call') {
    const keyword = expression?.kind === 'name' ? expression.name : (literalIn(expression) ?? '');
    return (Object.hasOwn(KEYWORDS, keyword) ? KEYWORDS[keyword] : undefined) ?? ANY;
  }
  const {
    name,
    args: [inner],
  } = expression;
  const later = (part: Expression | undefined) => once(() => readType(part, scope));
  if (name === 'optional') return readType(inner, scope);
  if (name === 'list' || name === 'set' || name === 'map')
    return {
      kind: name,
      element: later(inner),
      isOpen: referencesOf(expression).names.some(({ root }) => root === 'any'),
    };
  if (inner?.kind === 'list')
    return { kind: 'tuple', members: new Map(inner.items.map((item, at) => [String(at), later(item)])) };
  if (inner?.kind !== 'object') return ANY;

  const [members, optional] = [new Map<string, () => Type>(), new Map<string, Lazy | undefined>()];
  for (const { key, value } of inner.entries) {
    const attribute = literalIn(key) ?? '';
    members.set(attribute, later(value));
    if (value.kind !== 'call' || value.name !== 'optional') continue;
    const [, fallback] = value.args;
    optional.set(attribute, fallback && lazy(() => evaluate(fallback, scope)));
  }
  return { kind: 'object', members, optional };
}
