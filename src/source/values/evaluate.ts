import { posix } from 'node:path';
import { groupBy } from '../../base/group-by.js';
import { once, weaklyMemoised } from '../../base/memo.js';
import { UNKNOWN } from '../../plan/value.js';
import { parseTemplate } from '../hcl/parse.js';
import {
  type Attribute,
  type Block,
  type Body,
  type CallExpression,
  type Expression,
  generatedType,
  iteratorOf,
  type Loop,
  type Unparsed,
} from '../hcl/syntax.js';
import { isOutside, resolvePath, type Revision } from '../revision.js';
import { ANY_KEY, concat, elementsOf, index, isSequence, member, someOf, takeItems } from './collections.js';
import { joinText } from './documents.js';
import { anyFile, fileSet, filesLike, fileText, unreadContent } from './files.js';
import { entriesThatMayPass } from './filter-index.js';
import { type Builtin, callBuiltin, logical, orElse } from './functions.js';
import { bindingsOf, iterator, loopToList, loopToMap, type Turn } from './loops.js';
import { FILE_FUNCTION, type References, referencesIn, referencesOf } from './references.js';
import { oncePerCollection } from './large-collections.js';
import {
  across,
  computed,
  either,
  failure,
  isCollection,
  known,
  lazy,
  type Lazy,
  tupleOf,
  maybeFrom,
  missing,
  outline,
  selectedBy,
  textOf,
  type Traced,
  truthOf,
  unknown,
  via,
  within,
  withoutErrors,
} from './traced.js';
import { BOOL, collectionOf, convert, hasConflict, NUMBER, STRING, type Type, typeOf, unify } from './types.js';

export interface Scope {
  revision: Revision;
  /** The folder that relative file paths start from. */
  directory: string;
  resolve(name: string): Traced;
  /** Functions besides Terraform's own. */
  functions?: ReadonlyMap<string, Builtin>;
  /** Inside `try()` or `can()`, where an error in any part fails the whole: what has come up so far. */
  errors?: { first?: Traced; isPossible?: boolean } | undefined;
}

export function withName(scope: Scope, bound: string | undefined, value: Lazy): Scope {
  return { ...scope, resolve: (name) => (name === bound ? value() : scope.resolve(name)) };
}

function ignoringErrors(scope: Scope): Scope {
  return { ...scope, errors: undefined };
}

export function evaluate(expression: Expression, scope: Scope): Traced {
  const result = via(resultOf(expression, scope), expression.token);
  const { errors } = scope;
  if (errors && result.isMissing) errors.first ??= result;
  else if (errors && result.value === UNKNOWN && !isPlainReference(expression, result)) errors.isPossible = true;
  return result;
}

/** Such as `var.size` or `aws_subnet.a`, which is no error even if its value is unknown. */
function isPlainReference(expression: Expression, { lookup, inputs }: Traced): boolean {
  if (expression.kind !== 'member') return expression.kind === 'name';
  return (
    (lookup !== undefined && !inputs) ||
    (expression.of.kind === 'name' && /^(?:var|local|each)$/.test(expression.of.name))
  );
}

export function evaluateAttribute({ expression, token }: Attribute, scope: Scope): Traced {
  return via(withoutErrors(evaluate(expression, scope)), token);
}

/** Undefined for an argument that the body does not set. */
export function evaluateArgument(body: Body | undefined, name: string, scope: Scope): Traced | undefined {
  const attribute = body?.attributes.get(name);
  return attribute && evaluateAttribute(attribute, scope);
}

/** A body as the plan shows it: an object of its attributes, and of a list for each type of nested block. */
export function evaluateBody({ attributes, blocks, unread }: Body, scope: Scope): Traced {
  if (unread) {
    const parts = () => [...unread.map((part) => evaluate(part, scope)), evaluateBody({ attributes, blocks }, scope)];
    return { ...unknown, mayRead: once(parts) };
  }
  const members = new Map<string, Lazy>();
  const add = (name: string, compute: Lazy) => members.set(name, lazy(compute));
  for (const [type, ofType] of groupBy(blocks, generatedType))
    add(type, () => concat(ofType.map((block) => expandBlock(block, scope))));
  for (const [name, attribute] of attributes) add(name, () => evaluateAttribute(attribute, scope));
  return known(members);
}

/** The list of blocks that a nested block stands for. */
function expandBlock(block: Block, scope: Scope): Traced {
  const { type, body, token } = block;
  if (type !== 'dynamic') return tupleOf([via(evaluateBody(body, scope), token)]);
  const [collection, [content]] = [body.attributes.get('for_each'), body.blocks];
  if (!collection || !content) return via(unknown, token);
  const blocks = loopToList(evaluateAttribute(collection, scope), (key, value) => {
    const inner = withName(scope, iteratorOf(block), () => iterator(key, value));
    return { value: () => via(evaluateBody(content.body, inner), content.token) };
  });
  return via(withoutErrors(blocks), token);
}

function resultOf(expression: Expression, scope: Scope): Traced {
  switch (expression.kind) {
    case 'literal':
      return known(expression.value);
    case 'name':
      return scope.resolve(expression.name);
    case 'template': {
      const parts = expression.parts.map((part) => evaluate(part, scope));
      return (expression.isWrapper ? parts[0] : undefined) ?? joinText(parts);
    }
    case 'member': {
      const { of, key } = expression;
      const whole = evaluate(of, scope);
      return key.kind === 'literal' && key.value !== null
        ? member(whole, String(key.value))
        : index(whole, evaluate(key, scope));
    }
    case 'list':
      return known(expression.items.map((item) => later(() => evaluate(item, scope), scope)));
    case 'object':
      return evaluateObject(expression.entries, scope);
    case 'for':
      return evaluateLoop(expression, scope);
    case 'call':
      return evaluateCall(expression, scope);
    case 'unread':
      return evaluateUnparsed(expression, scope);
  }
}

/** A member is evaluated when it is read, unless its errors count. */
function later(compute: Lazy, { errors }: Scope): Lazy {
  const value = lazy(compute);
  if (errors) value();
  return value;
}

/** The result, or the first error on the way to it. If there may have been one, it is either of the two. */
function attempt(compute: (scope: Scope) => Traced, scope: Scope): Traced {
  const errors: Scope['errors'] = {};
  const result = compute({ ...scope, errors });
  if (errors.first) return result.isMissing ? result : errors.first;
  return errors.isPossible ? either([result, missing]) : result;
}

function evaluateObject(entries: { key: Expression; value: Expression }[], scope: Scope): Traced {
  const members = new Map<string, Lazy>();
  const unnamed: Traced[] = [];
  for (const entry of entries) {
    const key = evaluate(entry.key, scope);
    if (key.value === null || isCollection(key)) return failure(key);
    const item = later(() => {
      const value = via(evaluate(entry.value, scope), entry.key.token);
      return entry.key.kind === 'literal' ? value : selectedBy(value, key);
    }, scope);
    const name = textOf(key);
    if (name === undefined) unnamed.push(item());
    else members.set(name, item);
  }
  if (unnamed.length === 0) return known(members);
  const whole = someOf([...unnamed, ...[...members.values()].map((item) => item())]);
  return {
    ...whole,
    lookup: (key) =>
      members.get(key)?.() ?? (key === ANY_KEY ? whole.lookup?.(key) : undefined) ?? either([...unnamed, missing]),
  };
}

const outerReferences = weaklyMemoised((loop: Loop) =>
  referencesIn([loop.key, loop.value, loop.condition], [loop.keyName, loop.valueName]),
);

function contextOf({ names, readsFiles }: References, scope: Scope): Traced[] {
  const folder = readsFiles || scope.functions ? [known(scope.directory)] : [];
  return [...names.map(({ expression }) => evaluate(expression, ignoringErrors(scope))), ...folder];
}

function evaluateLoop(loop: Expression & Loop, scope: Scope): Traced {
  function compute(whole: Traced): Traced {
    const result = scope.errors ? attempt((inner) => runLoop(loop, whole, inner), scope) : runLoop(loop, whole, scope);
    const givesList = loop.isSplat && (whole.type?.kind === 'list' || whole.type?.kind === 'set');
    return givesList ? convert(result, collectionOf('list')) : result;
  }
  const collection = evaluate(loop.collection, scope);
  const site = scope.errors ? loop.token : loop;
  const context = () => contextOf(outerReferences(loop), scope);
  return oncePerCollection(loop.isSplat ? asList(collection) : collection, site, compute, context);
}

function runLoop(loop: Loop, whole: Traced, scope: Scope): Traced {
  const scopeOf = (key: Lazy, value: Lazy) => withName(withName(scope, loop.keyName, key), loop.valueName, value);
  function turn(key: Lazy, value: Lazy): Turn {
    const own = scopeOf(key, value);
    const condition = loop.condition && asCondition(evaluate(loop.condition, own), own);
    // Terraform does not evaluate a turn that it drops.
    const isSure = whole.value !== UNKNOWN && (!condition || truthOf(condition));
    const inner = isSure ? own : ignoringErrors(own);
    if (own.errors && isSure === undefined) own.errors.isPossible = true;
    const part = (expression: Expression) => later(() => evaluate(expression, inner), inner);
    return { condition, key: loop.key && part(loop.key), value: part(loop.value) };
  }
  const narrow = (collection: Traced) =>
    entriesThatMayPass(loop, collection, (part, entry) =>
      evaluate(part, entry ? scopeOf(...bindingsOf(entry, collection)) : scope),
    );
  // Terraform checks the condition even if there is no turn, so it may fail.
  if (scope.errors && loop.condition && elementsOf(whole)?.length === 0) scope.errors.isPossible = true;
  return (loop.key ? loopToMap : loopToList)(whole, turn, { grouped: loop.grouped, narrow });
}

/** A splat makes a list of a lone value, and an empty one of null. */
function asList(collection: Traced): Traced {
  return across(collection, (option) => {
    if (option.isMissing || Array.isArray(option.value) || (option.value === null && isSequence(option.type)))
      return option;
    if (option.value === UNKNOWN) return option.lookup && !option.inputs ? either([option, tupleOf([option])]) : option;
    return option.value === null ? within(tupleOf([]), option) : tupleOf([option]);
  });
}

function asCondition(value: Traced, { errors }: Scope): Traced {
  const flag = convert(value, BOOL);
  if (flag.value !== null) return flag;
  const error = flag.isMissing ? flag : failure(flag);
  if (errors) errors.first ??= error;
  return error;
}

function evaluateCall(expression: CallExpression, scope: Scope): Traced {
  const { name, args } = expression;
  switch (name) {
    case '?':
      return evaluateConditional(expression, scope);
    case 'try':
      return firstSuccess(args, scope);
    case 'can': {
      const [result = unknown] = args.map((arg) => attempted(arg, scope));
      const succeeds = result.options?.some(({ isMissing }) => isMissing) ? UNKNOWN : !result.isMissing;
      return { ...computed([outline(result)], succeeds), type: BOOL };
    }
    case '&&':
    case '||': {
      // Terraform 1.12 began to pass over an error beside the side that decides.
      const sides = args.map((arg) => convert((scope.errors ? attempted : evaluate)(arg, scope), BOOL));
      if (scope.errors && sides.some((side) => truthOf(side) === undefined)) scope.errors.isPossible = true;
      return logical(sides, name === '||');
    }
    default:
      return evaluateFunction(expression, scope);
  }
}

function attempted(expression: Expression, scope: Scope): Traced {
  return attempt((inner) => evaluate(expression, inner), scope);
}

function firstSuccess([first, ...rest]: Expression[], scope: Scope): Traced {
  if (!first) return missing;
  const fallback = lazy(() => firstSuccess(rest, scope));
  return rest.length > 0 ? orElse(attempted(first, scope), fallback) : attempted(first, scope);
}

/** A function or an operator that needs all of its arguments. */
function evaluateFunction({ name, args, spread }: CallExpression, scope: Scope): Traced {
  const values = args.map((arg) => evaluate(arg, scope));
  const last = spread ? values.pop() : undefined;
  if (!last) {
    const result = call(name, values, scope);
    // An operator's result has its type even if it fails.
    return result.isMissing && /^\W+$/.test(name) ? { ...result, type: /[<>=!]/.test(name) ? BOOL : NUMBER } : result;
  }
  return across(last, (list) => {
    const items = Array.isArray(list.value) ? takeItems(list) : undefined;
    return items ? call(name, [...values, ...items], scope) : computed([...values, list]);
  });
}

function evaluateConditional(expression: CallExpression, scope: Scope): Traced {
  const [test, ...branches] = expression.args;
  const condition = test ? asCondition(evaluate(test, scope), scope) : unknown;
  if (condition.isMissing) return condition;
  const truth = truthOf(condition);
  // An error in the branch that is not taken does not count. Its type does.
  const lenient = ignoringErrors(scope);
  const [taken, other] = truth === false ? branches.toReversed() : branches;
  if (!taken || !other) return unknown;
  if (truth === undefined) {
    const results = branches.map((branch) => evaluate(branch, lenient));
    const type = unify(results.map(typeOf));
    if (scope.errors) scope.errors.isPossible = true;
    return selectedBy(either(results.map((result) => convert(result, type))), condition);
  }
  const otherType = once(() => typeOfBranch(other, evaluate(other, lenient)));
  function converted(value: Traced): Traced {
    if (typeof value.value === 'string' && !scope.errors) return value;
    const type = unify([typeOf(value), otherType()]);
    return scope.errors && (type.kind === 'unsure' || hasConflict(type))
      ? either([value, missing])
      : convert(value, type);
  }
  const result = oncePerCollection(evaluate(taken, scope), scope.errors ? taken.token : taken, converted, () =>
    contextOf(referencesOf(other), scope),
  );
  return selectedBy(result, condition);
}

function typeOfBranch(branch: Expression, value: Traced): Type {
  // A call that we did not work out may have failed, and then its result has no type.
  const mayHaveFailed = value.value === UNKNOWN && value.type === STRING;
  // A conditional that fails keeps its type, and so does a loop whose key fails.
  const keepsType = (branch.kind === 'call' && branch.name === '?') || (branch.kind === 'for' && branch.key);
  return typeOf(mayHaveFailed || (value.isMissing && keepsType) ? unknown : value);
}

function call(name: string, args: Traced[], scope: Scope): Traced {
  const own = scope.functions?.get(name);
  const error = own ? undefined : args.find(({ isMissing }) => isMissing);
  if (error) return { ...error, type: undefined };
  const [path, second = unknown] = args;
  if (!path || !FILE_FUNCTION.test(name)) return own?.(...args) ?? callBuiltin(name, args);
  if (name === 'fileset') return fileSet(path, second, scope.revision, scope.directory);
  return across(path, (option) => selectedBy(readFile(name, option, second, scope), option));
}

export function fileAt(path: Traced, scope: Scope): Traced {
  return call('file', [path], scope);
}

function readFile(name: string, path: Traced, variables: Traced, scope: Scope): Traced {
  const { revision, directory } = scope;
  const text = textOf(path);
  if (text === undefined) return { ...computed([variables]), mayRead: () => [filesLike(path, revision, directory)] };
  const resolved = resolvePath(directory, text);
  const file = revision.file(resolved);
  // A file that is not in the repository may still be on the machine that made the plan.
  if (!file && (isOutside(resolved) || /^[/~]/.test(text))) return computed([variables]);
  const isFolder = !file && revision.list(resolved).length + revision.folders(resolved).length > 0;
  if (isFolder) return computed([variables]);
  const status = revision.diff?.file(resolved)?.status;
  const presence = { ...known(file !== undefined), isChanged: status === 'added' || status === 'removed' };
  if (name === 'fileexists') return presence;
  if (!file && scope.errors) return failure(presence);
  // The plan succeeded, so Terragrunt or an earlier step copied the file here from another folder.
  if (!file) return failure(presence, anyFile(revision, '', `/${posix.basename(resolved)}`));
  if (name !== 'templatefile' || file.unread) {
    const content = fileText(file, revision);
    return name === 'file' ? content : callBuiltin(name, [content, variables]);
  }
  const template = parseTemplate(file);
  if (template.kind === 'unread') return maybeFrom([fileText(file, revision), variables], template.unread);
  return resultOf(template, { ...scope, resolve: (variable) => member(variables, variable) });
}

function evaluateUnparsed(part: Unparsed, scope: Scope): Traced {
  const { revision } = scope;
  const { file } = part.token;
  if (file.unread) {
    const itself = unreadContent(file, revision);
    // Code that we cannot see may read anything. Variable files and documents read nothing.
    return {
      ...itself,
      isChanged: itself.isChanged === true || (/\.(?:tf|tofu|hcl)$/.test(file.path) && revision.diff?.touchesTerraform),
    };
  }
  const files = referencesOf(part).readsFiles ? [anyFile(revision)] : [];
  const mayRead = once(() => [...part.reads.map((each) => evaluate(each, ignoringErrors(scope))), ...files]);
  return { ...unknown, unread: part.unread, mayRead };
}
