import { isAttributes, memberOf, UNKNOWN, type Value } from '../../plan/value.js';
import { JOIN } from '../hcl/syntax.js';
import { functionUnread } from '../unread.js';
import { certainValue, isWhollyKnown } from './certain.js';
import {
  acrossAll,
  ascending,
  concat,
  elementsOf,
  entriesOf,
  flatten,
  index,
  member,
  merge,
  rearrange,
  takeItems,
} from './collections.js';
import { decode, joinText } from './documents.js';
import { keyOf, loopToList } from './loops.js';
import { SCALAR_FUNCTIONS } from './scalar-functions.js';
import { largeCollection, oncePerCollection } from './large-collections.js';
import {
  across,
  computed,
  either,
  failure,
  isCollection,
  known,
  tupleOf,
  outline,
  selectedBy,
  textOf,
  type Traced,
  truthOf,
  unknown,
  within,
} from './traced.js';
import {
  BOOL,
  collectionOf,
  convert,
  hasConflict,
  NUMBER,
  STRING,
  type Type,
  typeInside,
  typeOf,
  unify,
} from './types.js';

/** Undefined when the source does not tell the result. */
export type Builtin = (...args: Traced[]) => Traced | undefined;

const [LIST, SET, STRINGS] = [collectionOf('list'), collectionOf('set'), collectionOf('list', STRING)];

/** The functions and operators that move values about, or decide which value is used. */
const BUILTINS: Record<string, Builtin> = {
  ...SCALAR_FUNCTIONS,
  '==': (a, b = unknown) => compared(a, b, true),
  '!=': (a, b = unknown) => compared(a, b, false),
  [JOIN]: (turns) => {
    const parts = takeItems(turns);
    return parts ? within(joinText(parts), turns) : { ...computed([turns]), type: STRING };
  },

  coalesce: (...args) => {
    const type = unify(args.map(typeOf));
    const isSet = ({ value }: Traced) => (value === UNKNOWN ? undefined : value !== null && value !== '');
    const converted = () => args.map((arg) => convert(arg, type));
    return hasConflict(type) ? undefined : firstOf(converted(), isSet);
  },
  coalescelist: (...args) =>
    args.every(mayBeList)
      ? firstOf(args, ({ value }) => (Array.isArray(value) ? value.length > 0 : undefined))
      : undefined,
  lookup: onMap((map, key = unknown, fallback?: Traced) => {
    if (!fallback || key.value === null) return index(map, key);
    const typed = map.type?.kind === 'map' ? convert(fallback, typeInside(map.type)) : fallback;
    return typed.isMissing ? typed : orElse(index(map, key), () => typed);
  }),
  element: onList((list, position = unknown) => {
    const length = elementsOf(list)?.length;
    const wanted = convert(position, NUMBER).value;
    if (length === undefined || typeof wanted !== 'number') return index(list, { ...position, value: wanted });
    return index(list, { ...position, value: length > 0 ? ((wanted % length) + length) % length : null });
  }),
  one: onList((list) => {
    const items = takeItems(list);
    if (!items) return orElse(member(list, 0), () => known(null));
    const none = { ...known(null), type: list.type && 'element' in list.type ? list.type.element() : undefined };
    return items.length > 1 ? failure(list) : (items[0] ?? within(none, list));
  }),

  merge: (...args) =>
    acrossAll(args, (maps) => {
      if (!maps.every(({ value }) => value === null || value === UNKNOWN || value instanceof Map))
        return failure(...maps);
      // With nothing but nulls, the result depends on their types.
      if (maps.every(({ value }) => value === null)) return computed(maps);
      return { ...merge(maps), type: commonCollection(maps, 'map', isSameKindInside) };
    }),
  concat: (...args) =>
    acrossAll(args, (lists) => {
      if (!lists.every(mayBeList)) return failure(...lists);
      const type = commonCollection(lists, 'list');
      return type ? convert(concat(lists), type) : concat(lists);
    }),
  flatten,
  setunion: (...args) => {
    const sets = args.map((arg) => convert(arg, SET));
    const type = unify(sets.map(typeOf));
    return sets.some(({ value }) => value === null) || hasConflict(type) ? undefined : convert(concat(sets), type);
  },
  sort: onList((list) => {
    const texts = convert(list, STRINGS);
    return elementsOf(texts)?.some((item) => item().value === null)
      ? failure(list)
      : rearrange(texts, (all) => all.toSorted(ascending));
  }),
  distinct: onList((list) => rearrange(convert(list, LIST), (all) => [...new Set(all)])),
  compact: onList((list) => rearrange(convert(list, STRINGS), (all) => all.filter(Boolean))),
  values: onMap((map) => ({ ...loopToList(map, (_, value) => ({ value })), type: listLike(map, map.type) })),
  keys: onMap((map) => ({ ...loopToList(map, (key) => ({ value: key })), type: listLike(map, STRINGS) })),
  slice: onList((list, ...bounds) => {
    const [items, start, end] = [takeItems(list), ...bounds.map((bound) => convert(bound, NUMBER).value)] as const;
    if (!items || !Number.isInteger(start) || !Number.isInteger(end)) return undefined;
    const [from, to] = [Number(start), Number(end)];
    if (from < 0 || to < from || to > items.length || list.type?.kind === 'set') return failure(list, ...bounds);
    return {
      ...selectedBy(tupleOf(items.slice(from, to)), ...bounds),
      type: list.type?.kind === 'list' ? list.type : undefined,
    };
  }),
  zipmap: onList((keys, values = unknown) => {
    const [names, items] = [
      takeItems(keys),
      Array.isArray(values.value) && values.type?.kind !== 'set' ? takeItems(values) : undefined,
    ];
    if (!names?.every((name) => textOf(name) !== undefined) || names.length !== items?.length) return undefined;
    const map = known(
      new Map(names.map((name, at) => [textOf(name) ?? '', () => selectedBy(items[at] ?? unknown, name)])),
    );
    return values.type?.kind === 'list' ? { ...map, type: { ...values.type, kind: 'map' } } : map;
  }),
  length: (whole) => across(whole, lengthOf),
  contains: onList((list, wanted = unknown) => {
    const matches = wanted.value === null ? undefined : elementsOf(list)?.map((item) => equals(item(), wanted));
    const isTold = matches && (matches.includes(true) || !matches.includes(undefined));
    return computed([list, wanted], isTold ? matches.includes(true) : UNKNOWN);
  }),
  anytrue: onList((list) => anyIs(true, list)),
  alltrue: onList((list) => anyIs(false, list)),
  join: (separator, ...lists) => {
    const parts = lists.map((list) => (Array.isArray(list.value) ? takeItems(list) : undefined));
    if (textOf(separator) === undefined || !parts.every((items) => items !== undefined)) return undefined;
    const items = parts.flat();
    // `join("", resource.*.id)` is the old spelling of `one(resource[*].id)`.
    const only = items.length === 1 && items[0] && convert(items[0], STRING);
    if (only) return only.value === null ? failure(only) : only;
    const text = joinText(items.flatMap((item, position) => (position > 0 ? [separator, item] : item)));
    return selectedBy(text, ...lists.map(outline));
  },

  tolist: (value) => convert(value, LIST),
  toset: (value) => convert(value, SET),
  tomap: (value) => convert(value, collectionOf('map')),
  tostring: (value) => convert(value, STRING),
  tonumber: (value) => convert(value, NUMBER),
  tobool: (value) => (value.value === '1' || value.value === '0' ? undefined : convert(value, BOOL)),
  nonsensitive: (value) => value,
  sensitive: (value) => ({ ...value, isSensitive: true }),
  jsonencode: (value) => across(value, encode),
  jsondecode: (text) => decode(text, 'json'),
  yamldecode: (text) => decode(text, 'yaml'),
};

/** These visit every member of their one argument, so their result for a large one is kept. */
const REBUILDING = /^(?:flatten|tolist|toset|tomap|sort|distinct|compact|values|keys|length)$/;

/** What we do not evaluate is unknown, and depends on all of its arguments. */
export function callBuiltin(name: string, args: Traced[]): Traced {
  const builtin = args.length > 0 && Object.hasOwn(BUILTINS, name) ? BUILTINS[name] : undefined;
  function apply(...operands: Traced[]): Traced {
    const result = builtin?.(...operands);
    if (result) return result;
    const isUnsupported = /^\w/.test(name) && (!builtin || operands.every(({ value }) => value !== UNKNOWN));
    return { ...computed(operands), unread: isUnsupported ? functionUnread(name) : undefined };
  }
  const [only, another] = args;
  return only && !another && largeCollection(only) && REBUILDING.test(name)
    ? oncePerCollection(only, name, apply)
    : apply(...args);
}

/** The value, or the fallback where it is an error. Any value that we did not work out may be one. */
export function orElse(value: Traced, fallback: () => Traced): Traced {
  // The trail of what is missing leads to where a caller can override the module's fallback.
  const instead = (option: Traced) => selectedBy(within(fallback(), option), ...(option.inputs ?? []).map(outline));
  return across(value, (option) =>
    option.isMissing ? instead(option) : option.value === UNKNOWN ? either([option, fallback()]) : option,
  );
}

/** One `decisive` side settles the result of `&&` or `||`, whatever the other is. */
export function logical(sides: Traced[], decisive: boolean): Traced {
  const settling = sides.filter((side) => truthOf(side) === decisive);
  if (settling.length > 0) return computed(settling, decisive);
  return { ...computed(sides, sides.every((side) => truthOf(side) !== undefined) ? !decisive : UNKNOWN), type: BOOL };
}

function lengthOf(whole: Traced): Traced {
  const { value } = whole;
  // Terraform counts what a reader sees as one character, which is simple only in ASCII.
  if (typeof value === 'string') return computed([whole], /^[ -~\n]*$/.test(value) ? value.length : UNKNOWN);
  const entries = entriesOf(whole);
  if (!entries) return value === UNKNOWN ? computed([whole]) : failure(whole);
  if (largeCollection(whole)) return { ...computed([outline(whole)], entries.length), mayRead: () => [whole] };
  const keys = entries.map(([key, item]) => outline(value instanceof Map ? keyOf(key, item()) : item()));
  return computed([...keys, outline(whole)], entries.length);
}

function anyIs(decisive: boolean, list: Traced): Traced | undefined {
  const flags = takeItems(list);
  return flags?.every(({ value }) => typeof value === 'boolean')
    ? selectedBy(logical(flags, decisive), outline(list))
    : undefined;
}

function onList(builtin: Builtin): Builtin {
  return onCollection(builtin, ({ value }) => Array.isArray(value));
}

function onMap(builtin: Builtin): Builtin {
  return onCollection(builtin, ({ value }) => value instanceof Map);
}

function onCollection(builtin: Builtin, isRightKind: (first: Traced) => boolean): Builtin {
  return (first, ...rest) =>
    across(first, (option) => {
      if (option.value !== UNKNOWN && !isRightKind(option)) return failure(option);
      return builtin(option, ...rest) ?? computed([option, ...rest]);
    });
}

function mayBeList({ value, type }: Traced): boolean {
  return type?.kind !== 'set' && (value === UNKNOWN || Array.isArray(value));
}

/** Only lists give a list, and only maps a map. Anything else gives a tuple or an object, whose members keep their types. */
function commonCollection(
  values: Traced[],
  kind: 'list' | 'map',
  isFit?: (types: Type[]) => boolean,
): Type | undefined {
  const types = values.flatMap(({ type }) => (type?.kind === kind ? type : []));
  return types.length === values.length && isFit?.(types) !== false ? unify(types) : undefined;
}

function isSameKindInside(types: Type[]): boolean {
  return new Set(types.map((type) => typeInside(type).kind)).size === 1;
}

function listLike(map: Traced, type: Type | undefined): Type | undefined {
  return map.type?.kind === 'map' && type && 'element' in type ? { kind: 'list', element: type.element } : undefined;
}

/** Equal collections must have one type too, which is not worth following. */
function equals(a: Traced, b: Traced): boolean | undefined {
  if (a.value === UNKNOWN || b.value === UNKNOWN) return undefined;
  if (!isCollection(a) || !isCollection(b)) return a.value === b.value;
  const size = ({ value }: Traced) => (Array.isArray(value) ? value.length : value instanceof Map && value.size);
  return size(a) === size(b) ? undefined : false;
}

function compared(a: Traced, b: Traced, wanted: boolean): Traced {
  const isEqual = equals(a, b);
  // What is inside a collection has no part in an answer that is known.
  return {
    ...(isEqual === undefined ? computed([a, b]) : computed([outline(a), outline(b)], isEqual === wanted)),
    type: BOOL,
  };
}

/** The first usable argument. Those that were skipped count as its selectors. */
function firstOf([first, ...rest]: Traced[], isUsable: (arg: Traced) => boolean | undefined): Traced {
  if (!first) return failure();
  return across(first, (option) => {
    const usable = isUsable(option);
    if (usable) return option;
    const next = firstOf(rest, isUsable);
    return usable === undefined ? either([option, next]) : selectedBy(next, option);
  });
}

/** The text keeps its input, so that each property keeps its own trail. */
function encode(document: Traced): Traced {
  const value = certainValue(document, true);
  const escaped = (text: string) =>
    text.replace(/[<>&\u2028\u2029]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
  // JavaScript would put keys that look like numbers first.
  const spelt = (part: Value): string => {
    if (Array.isArray(part)) return `[${part.map(spelt).join()}]`;
    if (!isAttributes(part)) return JSON.stringify(part);
    return `{${Object.keys(part)
      .sort(ascending)
      .map((key) => `${JSON.stringify(key)}:${spelt(memberOf(part, key))}`)
      .join()}}`;
  };
  return {
    ...computed([document], isWhollyKnown(value) ? escaped(spelt(value)) : UNKNOWN),
    form: 'json',
    trail: document.trail,
  };
}
