import { groupBy } from '../../base/group-by.js';
import { once } from '../../base/memo.js';
import { UNKNOWN } from '../../plan/value.js';
import { ANY_KEY, anyMember, entriesOf, type Entry, someOf } from './collections.js';
import {
  across,
  computed,
  either,
  failure,
  isCollection,
  known,
  lazy,
  type Lazy,
  markedBy,
  maybeFrom,
  missing,
  namespace,
  outline,
  selectedBy,
  textOf,
  type Traced,
  truthOf,
  withoutErrors,
  within,
} from './traced.js';

/** What one turn of a `for` expression or a dynamic block yields. */
export interface Turn {
  key?: Lazy | undefined;
  condition?: Traced | undefined;
  value: Lazy;
}

type TurnOf = (key: Lazy, value: Lazy) => Turn;

interface LoopOptions {
  grouped?: boolean | undefined;
  /** Leaves out the entries that are known to fail the loop's condition. */
  narrow?: (collection: Traced) => Entry[] | undefined;
}

export function loopToList(collection: Traced, body: TurnOf, options: LoopOptions = {}): Traced {
  return loop(collection, body, options, (turns) => {
    const kept = turns.filter((turn) => isKept(turn) !== false);
    const items = kept.map(resultOf);
    return kept.every(isKept) ? known(items) : someOf(items.map((item) => item()));
  });
}

export function loopToMap(collection: Traced, body: TurnOf, options: LoopOptions): Traced {
  return loop(collection, body, options, (turns, everyTurn) => {
    const kept = turns.filter((turn) => isKept(turn) !== false);
    const groups = groupBy(kept, (turn) => textOf(turn.key?.()));
    const unnamed = kept.filter((turn) => textOf(turn.key?.()) === undefined);
    if (kept.some((turn) => isKept(turn) && turn.key?.().value === null)) return missing;
    if (unnamed.length > 0 || !kept.every(isKept)) {
      const candidates = (key: string) => (key === ANY_KEY ? kept : [...(groups.get(key) ?? []), ...unnamed]);
      const lookup = (key: string) => {
        const items = candidates(key).map((turn) => resultOf(turn)());
        return either([...(options.grouped ? [someOf(items)] : items), missing]);
      };
      return { ...computed(kept.map((turn) => resultOf(turn)())), lookup };
    }
    const members = new Map<string, Lazy>();
    for (const [key, group] of groups) {
      if (group.length > 1 && !options.grouped) return missing;
      members.set(key, options.grouped || !group[0] ? lazy(() => known(group.map(resultOf))) : resultOf(group[0]));
    }
    // A key that the condition dropped is missing because of that condition.
    const conditions = once(() => new Map(everyTurn().map(({ key, condition }) => [textOf(key?.()), condition])));
    return { ...known(members), lookup: (key) => selectedBy(missing, ...[conditions().get(key) ?? []].flat()) };
  });
}

/** The `each` of a resource or module, or the iterator of a dynamic block. */
export function iterator(key: Lazy, value: Lazy): Traced {
  return namespace((name) => (name === 'key' ? key() : value()));
}

/** A key, traced to where its entry is written but not to the entry's value. */
export function keyOf(key: string | number, item: Traced): Traced {
  const written = item.trail.findIndex(({ kind, name }) => name === key && kind !== 'member');
  return markedBy({ value: key, trail: written < 0 ? [] : item.trail.slice(written) }, [item]);
}

/** The key and the value that a loop binds for an entry of a collection. */
export function bindingsOf([key, item]: Entry, collection: Traced): [key: Lazy, value: Lazy] {
  const value = lazy(() => within(item(), collection));
  return [collection.type?.kind === 'set' ? value : () => keyOf(key, value()), value];
}

function loop(
  collection: Traced,
  body: TurnOf,
  { narrow }: LoopOptions,
  gather: (turns: Turn[], everyTurn: () => Turn[]) => Traced,
): Traced {
  return across(collection, (option) => {
    if (option.value === UNKNOWN) {
      const turn = body(
        () => maybeFrom([option]),
        () => withoutErrors(anyMember(option)),
      );
      return within(someOf([resultOf(turn)()], option), option);
    }
    if (!isCollection(option)) return option.isMissing ? option : failure(option);
    const turnOf = (entry: Entry) => body(...bindingsOf(entry, option));
    const everyTurn = once(() => entriesOf(option)?.map(turnOf) ?? []);
    return within(gather(narrow?.(option)?.map(turnOf) ?? everyTurn(), everyTurn), option);
  });
}

function isKept({ condition }: Turn): boolean | undefined {
  return condition ? truthOf(condition) : true;
}

function resultOf({ key, condition, value }: Turn): Lazy {
  return lazy(() => selectedBy(value(), ...[key?.(), condition].flatMap((part) => (part ? [outline(part)] : []))));
}
