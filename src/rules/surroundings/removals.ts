import { groupBy } from '../../base/group-by.js';
import { weaklyMemoised } from '../../base/memo.js';
import { type Change, creates, destroys, type Plan } from '../../plan/model.js';
import { leavesOf, type Path, startsWith, textAt, valueAt } from '../../plan/value.js';
import { DEPENDENCIES, type Loss, USES } from '../../provider/dependencies.js';
import { identifierOf } from '../../provider/neighbours.js';
import { ROLE } from '../../provider/types.js';
import { asItWas, neighboursIn } from './neighbours.js';
import { inSamePlace } from './places.js';

/** A resource that the plan destroys, and the clusters and applications that stay and depend on it. */
export interface Removal {
  change: Change;
  users: User[];
}

export interface User {
  change: Change;
  /** The argument that leads to the resource. */
  path: Path;
  loss: Loss;
  /** Whether it needs the resource through another, such as a key through an alias. */
  isIndirect: boolean;
}

export const removalsIn = weaklyMemoised((plan: Plan): Removal[] =>
  plan.changes
    .filter((change) => destroys(change) && Object.hasOwn(DEPENDENCIES, change.type))
    .map((change) => ({ change, users: usersOfRemoved(plan, asItWas(change)) }))
    .filter(({ users }) => users.length > 0),
);

const byUser = weaklyMemoised((plan: Plan) =>
  groupBy(
    removalsIn(plan).flatMap(({ change, users }) => users.map((user) => ({ removed: change, user }))),
    ({ user }) => user.change.address,
  ),
);

/** The resource that an argument of a running cluster or application names, if the plan destroys it. */
export function removedAt(plan: Plan, address: string, path: Path): Change | undefined {
  return byUser(plan)
    .get(address)
    ?.find(({ user, removed }) => !user.isIndirect && startsWith(user.path, path) && !isGrant(removed))?.removed;
}

export function isGrant({ type }: Change): boolean {
  return DEPENDENCIES[type]?.grantsTo !== undefined;
}

function usersOfRemoved(plan: Plan, resource: Change): User[] {
  const grantsTo = DEPENDENCIES[resource.type]?.grantsTo;
  if (!grantsTo) return usersOf(plan, resource);
  // The role may be made outside the plan, so the grant stands in for it.
  const roles = leavesOf(valueAt(resource.before, [grantsTo])).flatMap((role) => textAt(role) ?? []);
  return roles.flatMap((name) => usersOf(plan, { ...resource, type: ROLE, before: { name }, after: {} }));
}

function usersOf(plan: Plan, resource: Change): User[] {
  const identifier = identifierOf(resource.type);
  const name = textAt(resource.before, identifier);
  if (name === undefined) return [];
  // An id is unique, and a subnet or a key may be shared with another account.
  const isNear = (user: Change) => identifier !== 'name' || inSamePlace(plan, resource, user) !== false;

  return USES.filter(({ needs }) => needs.includes(resource.type)).flatMap(({ user, at, loss }) => {
    // A link counts as it was, since a cluster keeps what it got through it. A user counts only if it still names it.
    const neighbours = neighboursIn(plan, loss ? 'after' : 'before');
    return at.flatMap((path): User[] => {
      const found = neighbours.naming(user, path, name).filter(isNear);
      if (loss) return found.filter((it) => !creates(it)).map((change) => ({ change, path, loss, isIndirect: false }));
      // A link may not show where it is, as its cluster does.
      const users = found.flatMap((link) => usersOf(plan, link)).filter(({ change }) => isNear(change));
      return users.map((it) => ({ ...it, isIndirect: true }));
    });
  });
}
