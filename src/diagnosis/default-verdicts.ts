import { listOf, quote } from '../base/prose.js';
import type { Change, Plan } from '../plan/model.js';
import { OPAQUE, type Path, someLeaf, UNKNOWN, type Value } from '../plan/value.js';
import { addressablePart, argumentsAlong, isComputed } from '../provider/tables.js';
import { type Difference, editedSinceApply, isMissingFromState } from './differences.js';
import { hasMask } from './documents.js';
import { orIgnore } from './ignore-changes.js';
import type { Explanation } from './model.js';

/* The verdicts of the causes that no rule recognises. */

const UNKNOWN_INPUT = 'Unknown until apply, so Terraform assumes that it changes';
/** Many plans defer one of these, and no EMR argument takes a policy. */
const POLICY_DOCUMENT = /(^|\.)data\.aws_iam_policy_document\./;

/** The verdict of a cause that nothing else explains, with any reason to doubt that its value really changes. */
export function asEdited(change: Change, difference: Difference, plan: Plan): Explanation {
  const { path, after } = difference;
  const edited = { verdict: 'edited', proven: false } as const;
  if (isMissingFromState(change, difference))
    return { ...edited, why: 'The provider does not read it back, so it may be unchanged' };
  if (hasUnknownInput(change.type, path, after)) return { ...edited, ...whyUnknown(plan) };
  return {
    ...edited,
    why: after === OPAQUE ? 'Assumed, since the value cannot be read from plan text. Plan JSON can tell' : '',
  };
}

function whyUnknown({ deferredReads }: Plan): Pick<Explanation, 'why' | 'fix'> {
  const lookups = deferredReads.filter((address) => !POLICY_DOCUMENT.test(address));
  if (lookups.length === 0) return { why: UNKNOWN_INPUT };
  return {
    why: `${UNKNOWN_INPUT}. It may come from a data source that this plan puts off reading: ${listOf(lookups.map(quote), 3, 'or')}`,
    fix: 'If the value comes from such a data source, remove the `depends_on` on it or on its module, and plan again. That shows whether the value really changes.',
  };
}

/** A block that is written out in full still has unknown members: those that AWS fills in. */
function hasUnknownInput(type: string, path: Path, value: Value): boolean {
  if (typeof value !== 'object' || value === null) return value === UNKNOWN;
  if (Array.isArray(value)) return value.some((element) => hasUnknownInput(type, path, element));
  return Object.entries(value).some(([name, member]) =>
    member === UNKNOWN ? !isComputed(type, [...path, name]) : hasUnknownInput(type, [...path, name], member),
  );
}

/** Drift: the configuration still has the last applied value, and the live one has moved. */
export function outsideChange(change: Change, { path, before }: Difference): Explanation | undefined {
  const immutable = argumentsAlong(change.type, path).some(({ fixedAtLaunch }) => fixedAtLaunch);
  const attribute = addressablePart(change.type, path);
  if (immutable || someLeaf(before, hasMask) || editedSinceApply(change, attribute) !== false) return undefined;
  return {
    verdict: 'drift',
    proven: true,
    why: 'The plan only puts back the last applied value',
    fix: ['Put the live value in the configuration.', orIgnore(attribute)],
    remedies: ['set-live-value', 'ignore'],
  };
}

/** In a plan that imports a resource, a cause is a place where the configuration does not match what was read. */
export function importMismatch(change: Change, difference: Difference): Explanation {
  if (!isMissingFromState(change, difference)) {
    return { verdict: 'edited', proven: false, why: '', remedies: ['set-live-value', 'ignore'] };
  }
  return {
    verdict: 'phantom',
    proven: false,
    why: 'An import does not read it, so any value looks new. Check that it is the value that the cluster was launched with',
    fix: [{ lead: 'For what an import does not read,', ignore: [addressablePart(change.type, difference.path)] }],
    remedies: ['ignore'],
  };
}
