import type { Change } from '../plan/model.js';
import { type Path, UNKNOWN, type Value, valueAt } from '../plan/value.js';
import { same } from './differences.js';

/** The last applied value, if the refresh found that the attribute has moved away from it. */
export function movedFrom({ type, drift }: Change, path: Path): Value | undefined {
  if (typeof drift !== 'object') return undefined;
  const before = valueAt(drift.lastApplied, path);
  return same(type, { path, before, after: valueAt(drift.live, path) }) ? undefined : before;
}

/**
 * The rule of proof, for a diff that a real edit would give too. Only when the attribute moved since the last apply
 * does the plan record what was applied, and so whether the configuration still asks for that.
 */
export function editedSinceApply(change: Change, path: Path): boolean | undefined {
  const before = movedFrom(change, path);
  if (before === undefined) return undefined;
  const after = valueAt(change.after, path);

  return after === UNKNOWN || !same(change.type, { path, before, after });
}
