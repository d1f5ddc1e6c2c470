import { UNKNOWN } from '../../plan/value.js';
import { spend } from '../budget.js';
import type { Scalar } from '../hcl/syntax.js';
import { UNREAD } from '../unread.js';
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
  markedBy,
  maybeFrom,
  missing,
  scalarOf,
  selectedBy,
  textOf,
  type Traced,
  unknown,
  within,
} from './traced.js';

export const ANY_KEY = '*';
const MAX_COMBINATIONS = 256;

export function member(whole: Traced, key: string | number): Traced {
  return across(whole, (option) => within(ownMember(option, String(key)), option));
}

function ownMember(whole: Traced, key: string): Traced {
  const { value, lookup, inputs = [] } = whole;
  if (whole.type?.kind === 'set' && value !== UNKNOWN) return missing;
  const listed = Array.isArray(value)
    ? value[/^[-+.\de]+$/i.test(key) ? Number(key) : -1]
    : value instanceof Map
      ? value.get(key)
      : undefined;
  if (listed) return listed();
  if (lookup) return lookup(key);
  if (value !== UNKNOWN) return whole.isMissing ? whole : missing;
  // An edit inside a collection that it was computed from may be an edit of another member.
  return { ...computed(inputs.filter((input) => !isCollection(input))), mayRead: () => [whole] };
}

/** The member at a key that the source does not tell. */
export function anyMember(whole: Traced, ...otherwise: Traced[]): Traced {
  return across(whole, (option) => {
    const items = elementsOf(option);
    if (!items)
      return option.value === UNKNOWN && otherwise.length > 0
        ? either([member(option, ANY_KEY), ...otherwise])
        : member(option, ANY_KEY);
    return within(items.length > 0 ? either([...items.map((item) => item()), ...otherwise]) : missing, option);
  });
}

/** `whole[key]`. With a key that the source does not tell, it is any member, or an error. */
export function index(whole: Traced, key: Traced): Traced {
  if (key.value === null || isCollection(key)) return failure(key);
  const name = textOf(key);
  return selectedBy(name === undefined ? anyMember(whole, missing) : member(whole, name), key);
}

export type Entry = readonly [key: string | number, item: Lazy];

/** Keys and members in the order that Terraform visits them. Undefined unless it is a known collection. */
export function entriesOf({ value }: Traced): Entry[] | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const entries = Array.isArray(value) ? [...value.entries()] : [...value].sort(([a], [b]) => ascending(a, b));
  spend(1 + entries.length);
  return entries;
}

export function elementsOf(whole: Traced): Lazy[] | undefined {
  return entriesOf(whole)?.map(([, item]) => item);
}

/** The members, each worked out. */
export function itemsOf(whole: Traced): Traced[] | undefined {
  return entriesOf(whole)?.map(([, item]) => item());
}

/** The entries, each carrying the collection's trail, for moving them into another collection. */
export function takeEntries(whole: Traced): Entry[] | undefined {
  return entriesOf(whole)?.map(([key, item]) => [key, lazy(() => within(item(), whole))]);
}

export function takeItems(whole: Traced): Traced[] | undefined {
  return takeEntries(whole)?.map(([, item]) => item());
}

/** A collection of some of these members, under keys or in an order that the source does not tell. */
export function someOf(members: readonly Traced[], ...deciders: Traced[]): Traced {
  const shape = maybeFrom(deciders);
  const lookup = (key: string) => selectedBy(either(key === ANY_KEY ? members : [...members, missing]), shape);
  return { ...computed([...members, shape]), lookup };
}

/** `across` for several values at once. */
export function acrossAll(values: readonly Traced[], operation: (options: Traced[]) => Traced): Traced {
  const combinations = values.reduce((product, { options }) => product * (options?.length ?? 1), 1);
  if (combinations > MAX_COMBINATIONS) return maybeFrom(values, UNREAD.tooLarge);
  const open = values.findIndex(({ options }) => options);
  const choice = values[open];
  return choice ? across(choice, (option) => acrossAll(values.with(open, option), operation)) : operation([...values]);
}

export function concat(lists: readonly Traced[]): Traced {
  if (lists.length === 1 && lists[0]) return lists[0];
  return acrossAll(lists, (options) => {
    if (options.some(({ value }) => value === UNKNOWN)) {
      return someOf(
        options.flatMap((list) => takeItems(list) ?? [anyMember(list)]),
        ...options,
      );
    }
    const items = options.flatMap((list) => takeEntries(list) ?? []).map(([, item]) => item);
    // An empty list has no item to carry its trail, and may be the very thing that changed.
    const empty = options.filter((list) => !elementsOf(list)?.length);
    return computed(empty, items);
  });
}

export function flatten(list: Traced): Traced {
  return across(list, (option) => {
    const items = Array.isArray(option.value) ? takeItems(option) : undefined;
    if (!items) return option.value === UNKNOWN ? someOf([anyMember(option)], option) : failure(option);
    const mayBeList = ({ value, type }: Traced) =>
      Array.isArray(value) || (value === UNKNOWN && type?.kind !== 'string');
    const lists = items.map((item) => across(item, (one) => (mayBeList(one) ? flatten(one) : tupleOf([one]))));
    return lists.find(({ isMissing }) => isMissing) ?? (lists.length > 0 ? concat(lists) : within(tupleOf([]), option));
  });
}

export function isSequence(type: Traced['type']): boolean {
  return type?.kind === 'list' || type?.kind === 'set' || type?.kind === 'tuple';
}

export function merge(maps: readonly Traced[], { deep = false } = {}): Traced {
  return acrossAll(maps, (options) => {
    if (options.some(({ value }) => value === UNKNOWN)) {
      const lookup = (key: string) =>
        key === ANY_KEY
          ? either(options.map((map) => anyMember(map)))
          : lastSet(options.map((map) => [map, member(map, key)]));
      return { ...computed(options), lookup };
    }
    const merged = new Map<string, Lazy>();
    for (const [key, item] of options.flatMap((map) => takeEntries(map) ?? [])) {
      const earlier = merged.get(String(key));
      merged.set(String(key), deep && earlier ? lazy(() => mergeDeeply(earlier(), item())) : item);
    }
    return markedBy(known(merged), options);
  });
}

/** What the last map that surely has a key holds there, or what any unknown map after it may hold. */
function lastSet(members: [map: Traced, member: Traced][]): Traced {
  const present = members.filter(([, item]) => !item.isMissing);
  const last = present.findLastIndex(([map]) => map.value !== UNKNOWN);
  return either([...present.slice(Math.max(last, 0)).map(([, item]) => item), ...(last < 0 ? [missing] : [])]);
}

function mergeDeeply(earlier: Traced, later: Traced): Traced {
  if (earlier.value instanceof Map && later.value instanceof Map) return merge([earlier, later], { deep: true });
  return Array.isArray(earlier.value) && Array.isArray(later.value) ? concat([earlier, later]) : later;
}

/** Reorders or drops the items of a list of strings, numbers or flags. */
export function rearrange(list: Traced, arrange: (values: Scalar[]) => Scalar[]): Traced {
  const items = itemsOf(list);
  if (!items) return list.value === UNKNOWN ? someOf([anyMember(list)], list) : failure(list);
  if (items.some(({ isMissing }) => isMissing)) return failure(list);
  const values = items.map(scalarOf);
  if (!values.every((value) => value !== undefined)) return within(someOf(items), list);
  const byValue = new Map(values.map((value, position) => [value, items[position]]));
  return { ...within(tupleOf(arrange(values).map((value) => byValue.get(value) ?? unknown)), list), type: list.type };
}

/** The order of a map's keys, and of a set of strings, numbers or flags. */
export function ascending(a: Scalar, b: Scalar): number {
  // Terraform orders text by its UTF-8 bytes. JavaScript agrees with that only below U+D800.
  if (typeof a === 'string' && typeof b === 'string' && /[\uD800-\uFFFF]/.test(a))
    return Buffer.compare(Buffer.from(a), Buffer.from(b));
  return a === b ? 0 : b === null || (a !== null && a < b) ? -1 : 1;
}
