import { OPAQUE, type Value } from '../plan/value.js';
import { entriesOf } from '../source/values/collections.js';
import { scalarOf, type Traced } from '../source/values/traced.js';

/** The value of a trace, without its source tokens. What the source does not determine is OPAQUE. */
export function plainValue(traced: Traced): Value {
  const entries = entriesOf(traced)?.map(([key, item]) => [key, plainValue(item())] as const);
  if (entries) return Array.isArray(traced.value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  const scalar = scalarOf(traced);
  return scalar === undefined ? OPAQUE : scalar;
}
