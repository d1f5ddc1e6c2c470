import { UNKNOWN } from '../../plan/value.js';
import type { Expression, Loop } from '../hcl/syntax.js';
import { entriesOf, type Entry, itemsOf } from './collections.js';
import { referencesIn, referencesOf } from './references.js';
import { largeCollection } from './large-collections.js';
import { textOf, type Traced } from './traced.js';

/*
 * `for c in local.all : c if c.name == each.key` visits the whole list for each instance. An index of the list by
 * `c.name` finds the few items that can pass.
 */

/** A part of a loop's `if` that looks for one value: `ofItem == wanted`, or `contains(ofItem, wanted)`. */
interface Filter {
  ofItem: Expression;
  wanted: Expression;
}

/** Positions in `entries`, by each text that they hold. Those that the source does not tell are under `undefined`. */
interface FilterIndex {
  entries: Entry[];
  positions: Map<string | undefined, number[]>;
}

/** Evaluates an expression in the loop's scope: in one turn, if an entry is given. */
type Evaluate = (expression: Expression, entry?: Entry) => Traced;

const indexes = new WeakMap<object, Map<Expression, FilterIndex>>();

/** The entries that may pass the loop's `if`. Undefined where all have to be tried. */
export function entriesThatMayPass(loop: Loop, collection: Traced, evaluate: Evaluate): Entry[] | undefined {
  const identity = largeCollection(collection);
  if (!identity || !loop.condition) return undefined;
  const [fewest] = filtersIn(loop.condition, loop)
    .flatMap(({ ofItem, wanted }) => {
      const text = textOf(evaluate(wanted));
      if (text === undefined) return [];
      const known = indexes.get(identity) ?? new Map<Expression, FilterIndex>();
      const { entries, positions } = known.get(ofItem) ?? indexBy(ofItem, collection, evaluate);
      indexes.set(identity, known.set(ofItem, { entries, positions }));
      const [sure = [], unsure = []] = [positions.get(text), positions.get(undefined)];
      return [{ entries, sure, unsure, size: sure.length + unsure.length }];
    })
    .sort((a, b) => a.size - b.size);
  if (!fewest) return undefined;
  const passing = [...new Set([...fewest.sure, ...fewest.unsure])].sort((a, b) => a - b);
  return passing.map((position) => fewest.entries[position]).filter((entry) => entry !== undefined);
}

function filtersIn(condition: Expression, loop: Loop): Filter[] {
  if (condition.kind !== 'call') return [];
  const { name, args } = condition;
  if (name === '&&') return args.flatMap((side) => filtersIn(side, loop));
  const bound = [loop.keyName, loop.valueName];
  const orders = name === '==' ? [args, args.toReversed()] : name === 'contains' ? [args] : [];
  return orders.flatMap(([ofItem, wanted]) => {
    if (!ofItem || !wanted) return [];
    const { names, readsFiles } = referencesIn([ofItem], bound);
    const isFixed = referencesOf(wanted).names.every(({ root }) => !bound.includes(root));
    return isFixed && names.length === 0 && !readsFiles ? { ofItem, wanted } : [];
  });
}

function indexBy(ofItem: Expression, collection: Traced, evaluate: Evaluate): FilterIndex {
  const index: FilterIndex = { entries: entriesOf(collection) ?? [], positions: new Map() };
  for (const [position, entry] of index.entries.entries()) {
    const found = evaluate(ofItem, entry);
    for (const held of itemsOf(found) ?? [found]) {
      const text = textOf(held);
      if (text === undefined && held.value !== UNKNOWN) continue;
      if (!index.positions.has(text)) index.positions.set(text, []);
      index.positions.get(text)?.push(position);
    }
  }
  return index;
}
