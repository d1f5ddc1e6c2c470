import { once } from '../../base/memo.js';
import { UNKNOWN } from '../../plan/value.js';
import { ascending, elementsOf, entriesOf, isSequence, itemsOf, member, rearrange, someOf } from './collections.js';
import {
  across,
  computed,
  either,
  failure,
  isCollection,
  lazy,
  type Lazy,
  missing,
  textOf,
  type Traced,
  truthOf,
  within,
} from './traced.js';

/** A Terraform type. `any` converts nothing, and `unsure` is the type of a value that we did not work out. */
export type Type =
  | { kind: 'string' | 'number' | 'bool' | 'any' | 'unsure' }
  /** With `any` inside an open one, Terraform finds one type that fits all its elements. */
  | { kind: 'list' | 'set' | 'map'; element: () => Type; isOpen?: boolean }
  /** `optional` holds the attributes that may be left out, each with its default if it has one. */
  | { kind: 'tuple' | 'object'; members: Map<string, () => Type>; optional?: Map<string, Lazy | undefined> };

export const ANY: Type = { kind: 'any' };
export const STRING: Type = { kind: 'string' };
export const NUMBER: Type = { kind: 'number' };
export const BOOL: Type = { kind: 'bool' };
const UNSURE: Type = { kind: 'unsure' };
/** Of values that have no type in common, which is an error. */
const CONFLICT: Type = { kind: 'unsure' };
const DECIMAL = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;

export function collectionOf(kind: 'list' | 'set' | 'map', element = ANY): Type {
  return { kind, element: () => element, isOpen: element === ANY };
}

export function typeOf(traced: Traced): Type {
  const { value, type, options, form } = traced;
  if (type ?? form) return type ?? STRING;
  if (options) {
    const [first = UNSURE, ...others] = options.map(typeOf);
    return others.every((other) => other === first) ? first : UNSURE;
  }
  if (value === null) return ANY;
  if (typeof value !== 'object')
    return { string: STRING, number: NUMBER, boolean: BOOL }[typeof value as string] ?? UNSURE;
  const members = new Map(entriesOf(traced)?.map(([key, item]) => [String(key), once(() => typeOf(item()))]));
  return { kind: Array.isArray(value) ? 'tuple' : 'object', members };
}

/** The type that values of all these types convert to, as the two results of a conditional do. */
export function unify(all: Type[]): Type {
  const types = all.filter(({ kind }) => kind !== 'any');
  const [first = ANY] = types;
  const has = (kind: Type['kind']) => types.some((type) => type.kind === kind);
  if (types.every((type) => type === first)) return first;
  if (types.every(isPrimitive)) return has('string') ? STRING : CONFLICT;
  if (has('unsure')) return UNSURE;
  if (!types.every(isSequence) && !types.every(({ kind }) => kind === 'map' || kind === 'object')) return CONFLICT;

  // A tuple must fit the type of the set beside it.
  if (has('set') && has('tuple')) {
    const set = unify(types.filter(({ kind }) => kind !== 'tuple'));
    if (typeInside(set) === ANY) return collectionOf(set.kind === 'list' ? 'list' : 'set');
    return unify(types.flatMap(typesInside)) === typeInside(set) ? set : CONFLICT;
  }

  const keys = 'members' in first ? [...first.members.keys()] : [];
  const isAlike = (type: Type) =>
    'members' in type && type.members.size === keys.length && keys.every((key) => type.members.has(key));
  if ('members' in first && types.every(isAlike)) {
    const memberType = (key: string) => once(() => unify(types.map((type) => typeInside(type, key))));
    return { kind: first.kind, members: new Map(keys.map((key) => [key, memberType(key)])) };
  }
  const kind = !isSequence(first) ? 'map' : has('set') && !has('list') ? 'set' : 'list';
  return { kind, element: once(() => unify(types.flatMap(typesInside))) };
}

export function hasConflict(type: Type): boolean {
  return type === CONFLICT || typesInside(type).some(hasConflict);
}

function typesInside(type: Type): Type[] {
  if ('members' in type) return [...type.members.values()].map((each) => each());
  return 'element' in type ? [type.element()] : [];
}

export function typeInside(type: Type, key = ''): Type {
  return 'element' in type ? type.element() : 'members' in type ? (type.members.get(key)?.() ?? ANY) : type;
}

function isPrimitive({ kind }: Type): boolean {
  return kind === 'string' || kind === 'number' || kind === 'bool';
}

/** Converts a value as Terraform does. Members are converted when they are read. */
export function convert(traced: Traced, type: Type): Traced {
  if (type.kind === 'any' || traced.type === type) return traced;
  return across(traced, (option) => {
    const { value } = option;
    if (option.isMissing) return option;
    if (value === null) return unify([typeOf(option), type]) === CONFLICT ? failure(option) : { ...option, type };
    if (value === UNKNOWN) return isPrimitive(type) ? { ...option, type } : convertUnknown(option, type);
    if (type.kind === 'unsure') return convertToUnsure(option);
    if (isPrimitive(type) === isCollection(option)) return failure(option);
    if (isPrimitive(type)) return convertScalar(option, type);
    return isSequence(type) === Array.isArray(value) ? convertCollection(option, type) : failure(option);
  });
}

function convertScalar(scalar: Traced, { kind }: Type): Traced {
  const { value } = scalar;
  const text = textOf(scalar) ?? '';
  if (kind === 'string') return typeof value === 'string' ? scalar : { ...scalar, value: text };
  if (typeof value !== 'string') return (kind === 'bool') === (typeof value === 'boolean') ? scalar : failure(scalar);
  if (kind === 'number' && /inf|p/i.test(text) && /^[-+\d.infp]+$/i.test(text)) return computed([scalar]);
  const converted = kind === 'bool' ? truthOf(scalar) : DECIMAL.test(text) ? Number(text) : undefined;
  return converted === undefined
    ? failure(scalar)
    : { ...scalar, form: undefined, type: undefined, value: computed([], converted).value };
}

function convertCollection(collection: Traced, type: Type): Traced {
  const { value } = collection;
  const converted = (key: string, item: Lazy) => lazy(() => convert(item(), typeInside(type, key)));
  let result: Traced['value'];
  if (Array.isArray(value)) result = value.map((item, position) => converted(String(position), item));
  else if (type.kind === 'object') {
    // Terraform drops the attributes that the type does not name.
    const written = (key: string) => (value instanceof Map ? value.get(key)?.() : undefined) ?? missing;
    result = new Map(
      [...type.members.keys()].map((key) => [key, converted(key, () => withDefault(written(key), type, key))]),
    );
  } else result = new Map(entriesOf(collection)?.map(([key, item]) => [String(key), converted('', item)]));

  const typed = { ...collection, value: result, type };
  if ('element' in type && type.isOpen) {
    const given =
      collection.type && 'element' in collection.type && type.element() === ANY ? typesInside(collection.type) : [];
    const element = once(() => unify([...given, ...(elementsOf(typed)?.map((item) => typeOf(item())) ?? [])]));
    return convertCollection(typed, { kind: type.kind, element });
  }
  const isOrdered = type.kind !== 'set' || !Array.isArray(result) || result.length < 2;
  return isOrdered ? typed : rearrange(typed, (values) => [...new Set(values)].sort(ascending));
}

function withDefault(attribute: Traced, type: Type, key: string): Traced {
  const optional = 'members' in type ? type.optional : undefined;
  if (!optional?.has(key)) return attribute;
  const fallback = optional.get(key);
  return across(attribute, (option) => {
    if (option.value === UNKNOWN && fallback) return either([option, fallback()]);
    return option.value === null && fallback ? within(fallback(), option) : { ...option, isMissing: false };
  });
}

function convertUnknown(option: Traced, type: Type): Traced {
  if (type.kind === 'unsure') return option;
  const bare = { ...option, trail: [], selectors: [] };
  const lookup = (key: string) => convert(withDefault(member(bare, key), type, key), typeInside(type, key));
  return { ...option, inputs: option.inputs ?? [], lookup };
}

/** Beside a value of unknown type, a number or a flag may become a string, and a tuple may become a set. */
function convertToUnsure(traced: Traced): Traced {
  const { value } = traced;
  if (typeof value === 'string') return traced;
  if (typeof value !== 'object') return either([traced, convertScalar(traced, STRING)]);
  const converted = convertCollection(traced, UNSURE);
  const mayBeReordered = Array.isArray(value) && value.length > 1 && traced.type?.kind !== 'list';
  return mayBeReordered ? within(someOf(itemsOf(converted) ?? []), traced) : converted;
}
