import type { Change } from '../plan/model.js';
import { isAttributes, isEmpty, listAt, type Value } from '../plan/value.js';
import { isReadBack } from '../provider/tables.js';
import type { Difference } from './differences.js';

/** A difference that the plan shows whether or not anything was edited. */
export function isApparent(change: Change, difference: Difference): boolean {
  return isMissingFromState(change, difference) || dropsBlankBlock(change, difference);
}

/** The state lacks the value only because the provider does not read it, so the configured one looks new. */
export function isMissingFromState(change: Change, { path, before }: Difference): boolean {
  return isEmpty(before) && !isReadBack(change.type, path, change);
}

/** Some providers store a block that was never set, with no value in it. */
function dropsBlankBlock({ sensitivePaths }: Change, { path, before, after }: Difference): boolean {
  // Plan text prints a sensitive block without its values too.
  if (!isEmpty(after) || sensitivePaths.some(([name]) => name === path[0])) return false;
  const blocks = listAt(before);
  const isUnset = (member: Value) => member === null || (Array.isArray(member) && member.length === 0);
  return blocks.length > 0 && blocks.every((block) => isAttributes(block) && Object.values(block).every(isUnset));
}
