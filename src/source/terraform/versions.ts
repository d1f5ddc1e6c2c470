import type { Reading } from '../../base/reading.js';
import type { Versions } from '../../diagnosis/hidden-edits.js';
import { type Attributes, OPAQUE, type Path, put, type Value, valueAt } from '../../plan/value.js';
import { doubtAbout, editsOf, isOurs, isSameKnownValue, locationOf } from '../anchor.js';
import { Chain } from '../chain.js';
import { isCode } from '../diff.js';
import type { Block, Expression, Token } from '../hcl/syntax.js';
import type { ModuleUpgrade, Subject } from '../model.js';
import { moduleUnread, UNREAD, type Unread } from '../unread.js';
import { certainValue, holdsSecret, isWhollyKnown } from '../values/certain.js';
import { entriesOf, member } from '../values/collections.js';
import { refutes } from '../values/fit.js';
import { isCollection, type Lazy, tupleOf, textOf, type Traced, truthOf, unknown } from '../values/traced.js';
import { type Route, routeTo } from './locate.js';
import type { Root, Roots } from './root.js';

const META_ARGUMENTS = ['count', 'for_each', 'provider', 'depends_on', 'lifecycle', 'provisioner', 'connection'];
const UNTOUCHED = { isRead: true, value: 'untouched' } as const;

/** One resource on both sides of the diff. */
export interface Declared extends Versions {
  /** The code of a module around it changed, and only the new code is at hand. */
  changesModule: boolean;
  holdsSecret: (argument: string) => boolean;
  /** The places that the diff reaches, and where the two values cannot be compared. */
  unread: (Unread & { path: Path })[];
}

/** See `Tracer.declared`. */
export function declaredAcross(
  { head: headRoot, base: baseRoot }: Roots,
  {
    address,
    previousAddress = address,
    after = null,
  }: Pick<Subject, 'address' | 'previousAddress'> & { after?: Value },
  wanted: readonly string[],
): Reading<Declared | 'untouched', Unread> {
  const [head, base] = [routeTo(headRoot, address), baseRoot && routeTo(baseRoot, previousAddress)];
  const unreadIf = (unread: Unread | undefined) => (unread ? { isRead: false as const, unread } : UNTOUCHED);
  const { diff } = headRoot.revision;
  if (!head || !isFound(head)) return unreadIf(diff?.touchesTerraform ? UNREAD.notDeclared : undefined);
  // It was applied from this branch, or else the diff moves it in a way that the plan does not record.
  if (!baseRoot || !base || !isFound(base) || !exists(base))
    return unreadIf(diff?.onlyAdds ? undefined : UNREAD.notInBase);
  const sides = { head: headRoot, base: baseRoot };

  const [fresh, old] = [bodyOf(head), bodyOf(base)];
  const absent = [head, base].find(({ instances }) => !instances)?.calls[0];
  if (absent) {
    const [now = unknown, then = unknown] = [head, base].map(({ calls }) =>
      tupleOf(calls.slice(0, 1).flatMap(({ args, release }) => [args(), ...release])),
    );
    return unreadIf(reach(sides, now, then) && moduleUnread(absent.name));
  }
  const ignored = head.instances ? ignoredBy(head.instances.block) : [];
  const isWanted = (name: string) =>
    wanted.includes(name) || (ignored.some(([top = name]) => top === name) && !META_ARGUMENTS.includes(name));
  // The plan is the referee, in the arguments that it takes from the source.
  const isRefuted = ([name, item]: [string, Lazy]) => {
    const planned = valueAt(after, [name]);
    return !isWanted(name) && (typeof planned === 'string' || typeof planned === 'number') && refutes(item(), planned);
  };
  const reaching = () => headRoot.edited.reaching([fresh]) ?? baseRoot.edited.reaching([old]);
  if ([...argumentsOf(head)].some(isRefuted))
    return unreadIf(diff?.files.some(({ path }) => isCode(path)) || reaching() ? UNREAD.contradictsPlan : undefined);

  const values = valuesAcross(head, base, isWanted);
  if (!values) return unreadIf(reaching());
  const names = new Set([...Object.keys(values.head), ...Object.keys(values.base)]);
  const isSettled = (name: string) => isWhollyKnown([valueAt(values.head, [name]), valueAt(values.base, [name])]);
  const unread = [...names].flatMap((name) =>
    isSettled(name) ? [] : unreadIn(sides, member(fresh, name), member(old, name), [name]),
  );
  const isSecret = (name: string) => [old, fresh].some((body) => holdsSecret(member(body, name)));
  return {
    isRead: true,
    value: {
      ...values,
      ignored,
      unread,
      changesModule: moduleUpgrade(head, base) !== undefined,
      holdsSecret: isSecret,
    },
  };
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
function unreadIn(roots: Record<keyof Roots, Root>, head: Traced, base: Traced, path: Path): Declared['unread'] {
  const [fresh, old] = [head, base].map((side) => (side.value === null ? [] : entriesOf(side)));
  if (!fresh || !old) {
    const isKnown = [head, base].every((side) => side.value === null || isWhollyKnown(certainValue(side)));
    const unread = isKnown ? undefined : reach(roots, head, base);
    return unread ? [{ ...unread, path }] : [];
  }
  const keys = new Set(fresh.length > 0 && old.length > 0 ? [...fresh, ...old].map(([key]) => key) : []);
  return [...keys].flatMap((key) => unreadIn(roots, member(head, key), member(base, key), [...path, key]));
}

/** If the diff may make one value of the other: why we cannot tell what it does. */
function reach(
  { head: headRoot, base: baseRoot }: Record<keyof Roots, Root>,
  fresh: Traced,
  old: Traced,
): Unread | undefined {
  const [head, base] = [new Chain(fresh, OPAQUE, headRoot.edited), new Chain(old, OPAQUE, baseRoot.edited)];
  if (editsOf(head, base).length + editsOf(base, head).length === 0) return doubtAbout(head, base);
  if (isSameKnownValue(head, base)) return undefined;
  return headRoot.edited.reaching([fresh]) ?? baseRoot.edited.reaching([old]) ?? UNREAD.unknownValue;
}

/** Its block is there, or else the call of a module whose code is not at hand. */
function isFound({ instances, calls: [call] }: Route): boolean {
  return instances !== undefined || (call !== undefined && !call.module);
}

function bodyOf({ instances, resource }: Route): Traced {
  return instances?.bodyOf(resource.key) ?? unknown;
}

/** The outermost remote module on the way to a resource that has another `source` or `version`. */
export function moduleUpgrade(head: Route, base: Route): ModuleUpgrade | undefined {
  const remote = ({ calls }: Route) => calls.filter(({ isRemote }) => isRemote).reverse();
  const [fresh, old] = [remote(head), remote(base)];
  for (const [depth, { name, release }] of fresh.entries()) {
    const changed = release.find((part, index) => textOf(part) !== textOf(old[depth]?.release[index]));
    if (!changed) continue;
    // A source may hold credentials, so only what looks like a version is taken from it.
    const version = /(?:^[\s=~<>]*(?=\d)|[?&](?:ref|version)=)([\w.+-]+)(?:&|$)/.exec(textOf(changed) ?? '')?.[1];
    const token = changed.trail.find(isOurs);
    return { module: name, version, location: token && locationOf(token, 'RIGHT') };
  }
  return old.length > fresh.length ? { module: old.at(-1)?.name, version: undefined, location: undefined } : undefined;
}

function exists({ entered, instances, resource }: Route): boolean {
  const steps = [...entered, { instances, key: resource.key }];
  return steps.every((step) => !step.instances || truthOf(step.instances.exists(step.key)) !== false);
}

function argumentsOf(route: Route): Map<string, Lazy> {
  const { value } = bodyOf(route);
  return value instanceof Map ? value : new Map<string, Lazy>();
}

export function ignoredBy(block: Block): Path[] {
  return ignoreEntries(block).map(({ path }) => path);
}

/** The entries of `ignore_changes`. The empty path stands for `all`. */
export function ignoreEntries({ body }: Block): { path: Path; token: Token }[] {
  const lifecycle = body.blocks.find(({ type }) => type === 'lifecycle');
  const list = lifecycle?.body.attributes.get('ignore_changes')?.expression;
  return (list?.kind === 'list' ? list.items : list ? [list] : []).map((entry) => {
    const path = pathOf(entry);
    return { path: ['all', '*'].includes(path.join()) ? [] : path, token: entry.token };
  });
}

/** Terraform 0.11 quotes the path. */
function pathOf(reference: Expression): string[] {
  if (reference.kind === 'member') return [...pathOf(reference.of), ...pathOf(reference.key)];
  if (reference.kind === 'literal') return String(reference.value).split('.');
  return [reference.kind === 'name' ? reference.name : ''];
}
