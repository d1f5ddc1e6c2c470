import { isDeepStrictEqual } from 'node:util';
import { type Attributes, put, someLeaf, UNKNOWN, type Value } from '../../plan/value.js';
import { spend } from '../budget.js';
import { entriesOf, itemsOf } from './collections.js';
import { decode } from './documents.js';
import { isCollection, type Traced } from './traced.js';

/**
 * A value with each part unknown that the source does not settle. A JSON document with an unknown part comes decoded.
 * Terraform converts an argument to the type that the provider wants, so `1` and `"1"` are one unless `isExact`.
 */
export function certainValue(traced: Traced, isExact = false): Value {
  const { value, options, isMissing, form } = traced;
  spend(1);
  if (isMissing) return UNKNOWN;
  if (options && value === UNKNOWN) {
    const [first = UNKNOWN, ...others] = options.map((option) => certainValue(option, isExact));
    const isSame = (other: Value) =>
      isDeepStrictEqual(other, first) || (!isExact && typeof first !== 'object' && other === String(first));
    return others.every(isSame) ? first : UNKNOWN;
  }
  const document = value === UNKNOWN && form && !isExact ? decode(traced, 'json') : undefined;
  if (document && isCollection(document)) return certainValue(document, true);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => certainValue(item(), isExact));
  const attributes: Attributes = {};
  for (const [key, item] of entriesOf(traced) ?? []) put(attributes, String(key), certainValue(item(), isExact));
  return attributes;
}

/** As `certainValue`, but an argument that is not set is null. */
export function certainArgument(traced: Traced): Value {
  return traced.isMissing ? null : certainValue(traced);
}

export function isWhollyKnown(value: Value): boolean {
  return !someLeaf(value, (leaf) => leaf === UNKNOWN);
}

/** Whether anything sensitive went into a value, or picked or named a part of it. */
export function holdsSecret(traced: Traced): boolean {
  const queue = new Set([traced]);
  for (const each of queue) {
    spend(1);
    if (each.isSensitive) return true;
    const items = itemsOf(each) ?? [];
    for (const part of [...items, ...(each.inputs ?? []), ...(each.options ?? []), ...(each.selectors ?? [])])
      queue.add(part);
  }
  return false;
}
