import { isDeepStrictEqual } from 'node:util';
import { same } from '../../diagnosis/differences.js';
import { isEmpty, isFullyKnown, listAt, textAt, type Value } from '../../plan/value.js';
import type { PlannedArgument } from './model.js';

/* Predicates that several rows share. An unknown or hidden value is neither set nor empty. */

export const always = () => true;

export const hasValue = (value: Value) => typeof value !== 'symbol' && !isEmpty(value);

export const matches = (value: Value, pattern: RegExp) => pattern.test(textAt(value) ?? '');

export const isGiven = ({ after }: PlannedArgument) => hasValue(after);

export const isAdded = ({ before, after }: PlannedArgument) => isEmpty(before) && hasValue(after);

export const isRemoved = ({ before, after }: PlannedArgument) => hasValue(before) && isEmpty(after);

export const hasSeveral = ({ after }: PlannedArgument) => listAt(after).length > 1;

/** Whether the two sides differ, but are equal once normalised. `normalise` returns undefined for what it cannot read. */
export function differsOnlyInForm(place: PlannedArgument, normalise: (value: Value) => unknown): boolean {
  const { change, before, after } = place;
  if (!isFullyKnown([before, after]) || same(change.type, place)) return false;
  const old = normalise(before);
  return old !== undefined && isDeepStrictEqual(old, normalise(after));
}

/** Drops members and elements at every depth, the innermost first. */
export function without(value: Value, isDropped: (key: string, member: Value) => boolean): Value {
  if (typeof value !== 'object' || value === null) return value;
  const kept = Object.entries(value)
    .map(([key, member]) => [key, without(member, isDropped)] as const)
    .filter(([key, member]) => !isDropped(key, member));
  return Array.isArray(value) ? kept.map(([, member]) => member) : Object.fromEntries(kept);
}

/** Drops null members, and empty lists and maps. An empty element of a list stays, since it holds a position. */
export function withoutEmptyMembers(value: Value): Value {
  return without(value, (key, member) => !/^\d+$/.test(key) && typeof member === 'object' && isEmpty(member));
}
