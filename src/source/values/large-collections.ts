import { across, type Traced, within } from './traced.js';

/*
 * A thousand instances of a module may each loop over the same list of a thousand items. Terraform does that work a
 * thousand times. Here it is done once, and each instance adds only the way by which the list reached it.
 */

const LARGE = 16;

interface Remembered {
  context: readonly Traced[];
  result: Traced;
}

const results = new WeakMap<object, Map<unknown, Remembered>>();

/** What identifies a large collection, whichever way it came. Undefined for any other value. */
export function largeCollection({ value }: Traced): object | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  return (Array.isArray(value) ? value.length : value.size) >= LARGE ? value : undefined;
}

/** `compute`, once for each large collection and `site`. `context` is whatever else the result depends on. */
export function oncePerCollection(
  collection: Traced,
  site: unknown,
  compute: (collection: Traced) => Traced,
  context: () => Traced[] = () => [],
): Traced {
  return across(collection, (option) => {
    const identity = largeCollection(option);
    if (!identity) return compute(option);
    const bySite = results.get(identity) ?? new Map<unknown, Remembered>();
    const [last, current] = [bySite.get(site), context()];
    if (last && isSameContext(last.context, current)) return within(last.result, option);
    const result = compute({ ...option, trail: [], selectors: [], isSensitive: false });
    results.set(identity, bySite.set(site, { context: current, result }));
    return within(result, option);
  });
}

/** The same values from the same origins. They may have come through another `module` block. */
function isSameContext(last: readonly Traced[], current: readonly Traced[]): boolean {
  const isSame = (a: Traced, b: Traced | undefined) =>
    a.value === b?.value &&
    a.trail[0] === b.trail[0] &&
    a.lookup === b.lookup &&
    a.inputs === b.inputs &&
    a.options === b.options;
  return last.length === current.length && last.every((value, index) => isSame(value, current[index]));
}
