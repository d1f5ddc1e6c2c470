import type { Reading } from '../../base/reading.js';
import type { Versions } from '../../diagnosis/hidden-edits.js';
import { type Attributes, OPAQUE, type Path, put, type Value, valueAt } from '../../plan/value.js';
import { doubtAbout, editsOf, isSameKnownValue } from '../anchor.js';
import { Chain } from '../chain.js';
import { isCode } from '../diff.js';
import type { Subject } from '../model.js';
import { moduleUnread, UNREAD, type Unread } from '../unread.js';
import { certainValue, holdsSecret, isWhollyKnown } from '../values/certain.js';
import { entriesOf, member } from '../values/collections.js';
import { refutes } from '../values/fit.js';
import { isCollection, type Lazy, tupleOf, type Traced, truthOf, unknown } from '../values/traced.js';
import { ignoredBy } from './ignore-changes.js';
import { type Route, routeTo } from './locate.js';
import type { Root, Roots } from './root.js';
import { moduleUpgrade } from './upgrades.js';

const RESOURCE_META_ARGUMENTS = [
  'count',
  'for_each',
  'provider',
  'depends_on',
  'lifecycle',
  'provisioner',
  'connection',
];

/** One resource on both sides of the diff. */
export interface Declared extends Versions {
  /** The code of a module around it changed, and only the new code is at hand. */
  changesModule: boolean;
  holdsSecret: (argument: string) => boolean;
  /** The places that the diff reaches, and where the two values cannot be compared. */
  unread: (Unread & { path: Path })[];
}

/** A resource instance, and what the plan gives it if that is known. */
export type PlannedResource = Pick<Subject, 'address' | 'previousAddress'> & { after?: Value };

type BothSides<T> = Record<keyof Roots, T>;

/** See `Tracer.declared`. */
export function declaredAcross(
  roots: Roots,
  { address, previousAddress = address, after = null }: PlannedResource,
  wanted: readonly string[],
): Reading<Declared | 'untouched', Unread> {
  const [head, base] = [routeTo(roots.head, address), roots.base && routeTo(roots.base, previousAddress)];
  const { diff } = roots.head.revision;
  if (!head || !isFound(head)) return untouchedUnless(diff?.touchesTerraform ? UNREAD.notDeclared : undefined);
  // It was applied from this branch, or else the diff moves it in a way that the plan does not record.
  if (!roots.base || !base || !isFound(base) || !exists(base))
    return untouchedUnless(diff?.onlyAdds ? undefined : UNREAD.notInBase);

  const sides = { head: roots.head, base: roots.base };
  const absent = [head, base].find(({ instances }) => !instances)?.calls[0];
  if (!absent) return compareBlocks(sides, { head, base }, after, wanted);
  return untouchedUnless(doubtBetween(sides, inputsOfCall(head), inputsOfCall(base)) && moduleUnread(absent.name));
}

function compareBlocks(
  roots: BothSides<Root>,
  { head, base }: BothSides<Route>,
  after: Value,
  wanted: readonly string[],
): Reading<Declared | 'untouched', Unread> {
  const [fresh, old] = [bodyOf(head), bodyOf(base)];
  const ignored = ignoredBy(head.instances?.block);
  const isWanted = (name: string) =>
    wanted.includes(name) || (ignored.some(([top = name]) => top === name) && !RESOURCE_META_ARGUMENTS.includes(name));
  // If the plan has another value than we do for any other argument, we are not reading the code that was planned.
  const isRefuted = ([name, item]: [string, Lazy]) => {
    const planned = valueAt(after, [name]);
    return !isWanted(name) && (typeof planned === 'string' || typeof planned === 'number') && refutes(item(), planned);
  };
  if ([...argumentsOf(head)].some(isRefuted)) {
    const mayBeEdited = roots.head.revision.diff?.paths.some(isCode) === true || reachingEither(roots, fresh, old);
    return untouchedUnless(mayBeEdited ? UNREAD.contradictsPlan : undefined);
  }

  const values = valuesAcross(head, base, isWanted);
  if (!values) return untouchedUnless(reachingEither(roots, fresh, old));
  const unread = [...new Set([...Object.keys(values.head), ...Object.keys(values.base)])]
    .filter((name) => !isWhollyKnown([valueAt(values.head, [name]), valueAt(values.base, [name])]))
    .flatMap((name) => unreadIn(roots, member(fresh, name), member(old, name), [name]));
  const isSecret = (name: string) => [old, fresh].some((body) => holdsSecret(member(body, name)));
  const changesModule = moduleUpgrade(head, base) !== undefined;
  return { isRead: true, value: { ...values, ignored, unread, changesModule, holdsSecret: isSecret } };
}

function untouchedUnless(unread: Unread | undefined): Reading<'untouched', Unread> {
  return unread ? { isRead: false, unread } : { isRead: true, value: 'untouched' };
}

/** All that the innermost call gives its module, the version included. */
function inputsOfCall({ calls: [call] }: Route): Traced {
  return tupleOf(call ? [call.args(), ...call.release] : []);
}

export function valuesAcross(
  head: Route,
  base: Route,
  isWanted: (name: string) => boolean,
): Pick<Versions, 'base' | 'head'> | undefined {
  function valuesOf(route: Route): Attributes {
    const values: Attributes = {};
    for (const [name, item] of argumentsOf(route)) if (isWanted(name)) put(values, name, certainValue(item()));
    return values;
  }
  return [head, base].every((route) => isCollection(bodyOf(route)))
    ? { base: valuesOf(base), head: valuesOf(head) }
    : undefined;
}

/** The unknown parts of two values that the diff reaches. A part that only one side has differs for certain. */
function unreadIn(roots: BothSides<Root>, head: Traced, base: Traced, path: Path): Declared['unread'] {
  const [fresh, old] = [head, base].map((side) => (side.value === null ? [] : entriesOf(side)));
  if (!fresh || !old) {
    const isKnown = [head, base].every((side) => side.value === null || isWhollyKnown(certainValue(side)));
    const unread = isKnown ? undefined : doubtBetween(roots, head, base);
    return unread ? [{ ...unread, path }] : [];
  }
  const keys = new Set(fresh.length > 0 && old.length > 0 ? [...fresh, ...old].map(([key]) => key) : []);
  return [...keys].flatMap((key) => unreadIn(roots, member(head, key), member(base, key), [...path, key]));
}

/** If the diff may turn one value into the other: why we cannot tell whether it does. */
function doubtBetween(roots: BothSides<Root>, fresh: Traced, old: Traced): Unread | undefined {
  const [head, base] = [new Chain(fresh, OPAQUE, roots.head.edited), new Chain(old, OPAQUE, roots.base.edited)];
  if (editsOf(head, base).length + editsOf(base, head).length === 0) return doubtAbout(head, base);
  return isSameKnownValue(head, base) ? undefined : (reachingEither(roots, fresh, old) ?? UNREAD.unknownValue);
}

function reachingEither({ head, base }: BothSides<Root>, fresh: Traced, old: Traced): Unread | undefined {
  return head.edited.reaching([fresh]) ?? base.edited.reaching([old]);
}

/** Its block is there, or else the call of a module whose code is not at hand. */
function isFound({ instances, calls: [call] }: Route): boolean {
  return instances !== undefined || (call !== undefined && !call.module);
}

function bodyOf({ instances, resource }: Route): Traced {
  return instances?.bodyOf(resource.key) ?? unknown;
}

function exists({ entered, instances, resource }: Route): boolean {
  const steps = [...entered, { instances, key: resource.key }];
  return steps.every((step) => !step.instances || truthOf(step.instances.exists(step.key)) !== false);
}

function argumentsOf(route: Route): Map<string, Lazy> {
  const { value } = bodyOf(route);
  return value instanceof Map ? value : new Map<string, Lazy>();
}
