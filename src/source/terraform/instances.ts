import { memoised, recentlyMemoised } from '../../base/memo.js';
import { UNKNOWN } from '../../plan/value.js';
import type { Block } from '../hcl/syntax.js';
import { ANY_KEY, anyMember, entriesOf, member, someOf, takeItems } from '../values/collections.js';
import { evaluateArgument, evaluateBody, type Scope, withName } from '../values/evaluate.js';
import { iterator, keyOf } from '../values/loops.js';
import {
  across,
  computed,
  either,
  known,
  lazy,
  maybeFrom,
  missing,
  namespace,
  selectedBy,
  textOf,
  type Traced,
  unknown,
  within,
  withoutErrors,
} from '../values/traced.js';

const MAX_COUNT = 10_000;

/** The instances that `count` or `for_each` makes of a resource or a module call. An undefined key is any of them. */
export class Instances {
  private readonly count = lazy(() => evaluateArgument(this.block.body, 'count', this.scope) ?? missing);
  private readonly each = lazy(() =>
    across(evaluateArgument(this.block.body, 'for_each', this.scope) ?? missing, keyedByItem),
  );

  /** The block's arguments and nested blocks, as one instance has them. */
  readonly bodyOf = recentlyMemoised((key: string | undefined) => evaluateBody(this.block.body, this.scopeOf(key)));

  constructor(
    readonly block: Block,
    private readonly scope: Scope,
  ) {}

  private scopeOf(key: string | undefined): Scope {
    const index = key === undefined ? unknown : known(Number(key));
    const value = lazy(() => withoutErrors(key === undefined ? anyMember(this.each()) : member(this.each(), key)));
    const each = iterator(() => (key === undefined ? maybeFrom([this.each()]) : known(key)), value);
    return withName(
      withName(this.scope, 'each', () => each),
      'count',
      () => namespace(() => index),
    );
  }

  /** Whether there is such an instance, traced to what decides that. */
  exists(key: string | undefined): Traced {
    if (this.block.body.unread) return this.bodyOf(key);
    if (!this.count().isMissing) {
      const count = textOf(this.count());
      return computed([this.count()], count && key ? Number(key) < Number(count) : undefined);
    }
    if (this.each().isMissing) return known(key === undefined);
    // The instance has no key, so `for_each` itself is what is new.
    if (key === undefined) return { ...unknown, trail: this.each().trail.slice(-1) };
    return across(member(this.each(), key), (entry) => {
      const { trail } = keyOf(key, entry);
      const selectors = entry.selectors ?? [];
      if (this.each().value === UNKNOWN && !entry.isMissing) return { ...maybeFrom([entry]), trail };
      return { value: !entry.isMissing, trail: trail.length > 0 ? trail : entry.trail, selectors };
    });
  }

  /** What a reference to the block gives: one instance, a list of them or a map. */
  reference(compute: (key: string | undefined) => Traced): Traced {
    const instance = memoised((key: string | undefined) => lazy(() => compute(key)));
    const lookup = (key: string) => (key === ANY_KEY ? instance(undefined)() : either([instance(key)(), missing]));
    const unsure = (decider: Traced) => ({
      ...someOf([lookup(ANY_KEY)], decider),
      lookup: (key: string) => selectedBy(lookup(key), maybeFrom([decider])),
    });
    if (this.block.body.unread) return this.bodyOf(undefined);
    if (!this.count().isMissing) {
      const length = Number(textOf(this.count()));
      if (!(length <= MAX_COUNT)) return unsure(this.count());
      const list = known(Array.from({ length }, (_, index) => instance(String(index))));
      return { ...list, selectors: [{ ...computed([this.count()], length > 0), trail: [this.block.token] }] };
    }
    if (this.each().isMissing) return instance(undefined)();
    const keys = entriesOf(this.each())?.map(([key]) => String(key));
    return keys ? known(new Map(keys.map((key) => [key, instance(key)]))) : unsure(this.each());
  }
}

/** The items of a set are their own keys. */
function keyedByItem(collection: Traced): Traced {
  const items = Array.isArray(collection.value) ? takeItems({ ...collection, trail: [] }) : undefined;
  return items ? within(known(new Map(items.map((item) => [textOf(item) ?? '', () => item]))), collection) : collection;
}
