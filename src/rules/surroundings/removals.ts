import { groupBy } from '../../base/group-by.js';
import { weaklyMemoised } from '../../base/memo.js';
import { type Change, creates, destroys, type Plan } from '../../plan/model.js';
import { type Path, startsWith, textAt, type Value, valueAt } from '../../plan/value.js';
import { DEPENDENCIES, type Impact, USES } from '../../provider/dependencies.js';
import { identifierOf } from '../../provider/neighbours.js';
import { KEY, ROLE } from '../../provider/types.js';
import { asItWas, neighboursIn } from './neighbours.js';
import { inSamePlace } from './places.js';

/** A resource that the plan destroys, disables or takes a policy from, and the clusters and applications that stay and depend on it. */
export interface Removal {
  change: Change;
  users: User[];
}

export interface User {
  change: Change;
  /** The argument that leads to the resource. */
  path: Path;
  impact: Impact;
  /** Whether it needs the resource through another, such as a key through an alias. */
  isIndirect: boolean;
}

export const removalsIn = weaklyMemoised((plan: Plan): Removal[] =>
  plan.changes
    .filter((change) => (destroys(change) || change.action === 'update') && Object.hasOwn(DEPENDENCIES, change.type))
    .map((change) => ({ change, users: lostBy(change).flatMap((resource) => usersOf(plan, resource)) }))
    .filter(({ users }) => users.length > 0),
);

const directUsesIn = weaklyMemoised((plan: Plan) =>
  groupBy(
    removalsIn(plan)
      .filter(({ change }) => destroys(change) && !takesPolicy(change))
      .flatMap(({ change, users }) =>
        users.filter((user) => !user.isIndirect).map((user) => ({ removed: change, user })),
      ),
    ({ user }) => user.change.address,
  ),
);

/** The resource that an argument of a running cluster or application names, if the plan destroys it. */
export function removedAt(plan: Plan, address: string, path: Path): Change | undefined {
  return directUsesIn(plan)
    .get(address)
    ?.find(({ user }) => startsWith(user.path, path))?.removed;
}

/** Whether a removal leaves its role in place, but without a policy. */
export function takesPolicy({ type, action }: Change): boolean {
  return DEPENDENCIES[type]?.grantsTo !== undefined || (type === ROLE && action === 'update');
}

/** The resources that no longer serve as they did. */
function lostBy(change: Change): Change[] {
  const { type, before, after } = change;
  const old = asItWas(change);
  const grantsTo = DEPENDENCIES[type]?.grantsTo;
  // The role may be made outside the plan, so the grant stands in for it.
  if (grantsTo) return dropped(change, grantsTo).map((name) => ({ ...old, type: ROLE, before: { name }, after: {} }));
  const isDisabled = type === KEY && before.is_enabled === true && after.is_enabled === false;
  return destroys(change) || isDisabled || dropped(change, 'managed_policy_arns').length > 0 ? [old] : [];
}

/** What an attribute named, and does not go on naming. */
function dropped(change: Change, name: string): Value[] {
  const kept = destroys(change) ? [] : valueAt(change.after, [name]);
  if (typeof kept === 'symbol') return [];
  return [valueAt(change.before, [name])].flat().filter((it) => it && ![kept].flat().includes(it));
}

function usersOf(plan: Plan, resource: Change): User[] {
  const identifier = identifierOf(resource.type);
  const name = textAt(resource.before, identifier);
  if (name === undefined) return [];
  // An id is unique, and a subnet or a key may be shared with another account.
  const isNear = (user: Change) => identifier !== 'name' || inSamePlace(plan, resource, user) !== false;

  return USES.filter(({ needs }) => needs.includes(resource.type)).flatMap(({ user, at, impact }) => {
    // A link counts as it was, since a cluster keeps what it got through it. A user counts only if it still names it.
    const neighbours = neighboursIn(plan, impact ? 'after' : 'before');
    return at.flatMap((path): User[] => {
      const found = neighbours.naming(user, path, name).filter(isNear);
      if (impact)
        return found.filter((it) => !creates(it)).map((change) => ({ change, path, impact, isIndirect: false }));
      // A link may not show where it is, as its cluster does.
      const users = found.flatMap((link) => usersOf(plan, link)).filter(({ change }) => isNear(change));
      return users.map((it) => ({ ...it, isIndirect: true }));
    });
  });
}
