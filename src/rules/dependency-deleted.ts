import { groupBy } from '../base/group-by.js';
import { memoised } from '../base/memo.js';
import { listOf, quote } from '../base/prose.js';
import { differenceAt } from '../diagnosis/differences.js';
import { movedBlock } from '../diagnosis/renames.js';
import type { Change, Plan } from '../plan/model.js';
import { textAt } from '../plan/value.js';
import { DEPENDENCIES } from '../provider/dependencies.js';
import { nounOf } from '../provider/nouns.js';
import { ROLE } from '../provider/types.js';
import { type Observation, type Rule, subjectAt } from './engine/rule.js';
import { isGrant, type Removal, removalsIn, type User } from './surroundings/removals.js';

export const dependencyDeleted: Rule = {
  id: 'dependency-deleted',
  severity: 'warning',
  summary: 'The plan destroys a role, key, subnet, security group or bucket that a cluster or application still uses',

  check({ plan }) {
    const removals = removalsIn(plan);
    if (removals.length === 0) return [];
    const twins = twinsOf(removals, plan);
    const roles = new Set(plan.changes.filter(isDestroyedRole).map(({ before }) => before.name));
    // A role takes its policies with it, and its own finding says so. A renamed one needs their `moved` blocks too.
    return removals
      .filter(({ change }) => twins.has(change) || !isGrant(change) || !roles.has(change.before.role ?? ''))
      .map((removal) => observe(removal, twins.get(removal.change)));
  },
};

function observe({ change, users }: Removal, twin: Change | undefined): Observation {
  const noun = nounOf(change.type);
  const verb = change.action === 'replace' ? 'destroys and recreates' : 'deletes';
  const uses = [...groupBy(users, ({ loss }) => loss)].map(([{ as, stops }, group]) => {
    const names = listOf([...new Set(group.map((user) => quote(user.change.address)))], 4);
    const effect = isGrant(change) ? `What it allowed is denied. At worst: ${stops}` : stops;
    return `It ${relationOf(change, group)} ${as} of ${names}, which the plan keeps. ${effect}.`;
  });
  const about = {
    change,
    subjects: (change.replacePaths?.length ? change.replacePaths : [[]]).map((path) =>
      subjectAt(change, differenceAt(change, path)),
    ),
  };
  const message = `The plan ${verb} this ${noun}. ${uses.join(' ')}`;
  if (!twin) {
    const keep =
      change.action === 'replace' ? `Add the new ${noun} as a second resource, and keep this one` : 'Keep it';
    const orMove = change.action === 'replace' ? '' : ' If it is only renamed, add a `moved` block.';
    return { ...about, message, fix: `${keep} for as long as it is needed.${orMove}` };
  }
  const move = { from: change.previousAddress ?? change.address, to: twin.address };
  const race = isGrant(change) ? ' Terraform does not order the two, so the role can be left without the policy.' : '';
  return {
    ...about,
    message: `${message} This looks like a rename: the plan creates the same ${noun} as ${quote(twin.address)}.${race}`,
    fix: `Add this \`moved\` block, which keeps the ${noun}. Before Terraform 1.1, use \`terraform state mv\`.`,
    snippet: movedBlock(move),
    moves: [move],
  };
}

function relationOf(change: Change, users: User[]): string {
  if (isGrant(change)) return 'gives permissions to';
  return users.every(({ isIndirect }) => isIndirect) ? 'is part of' : 'is';
}

/** For each deleted resource, the one new resource that is the same under another address. */
function twinsOf(removals: Removal[], plan: Plan): Map<Change, Change> {
  const created = groupBy(plan.changes, ({ type, action, drift }) =>
    action === 'create' && !drift ? type : undefined,
  );
  const whole = memoised((change: Change) => plan.whole(change));
  const pairs = removals
    .filter(({ change }) => change.action === 'delete' && !change.deposed)
    .flatMap(({ change: old }) => {
      const [twin, another] = created.get(old.type)?.filter((it) => isTwin(whole(old), whole(it))) ?? [];
      return twin && !another ? [[old, twin] as const] : [];
    });
  const claims = groupBy(pairs, ([, twin]) => twin);
  return new Map(pairs.filter(([, twin]) => claims.get(twin)?.length === 1));
}

/** An unknown value is allowed, since it may refer to something that is renamed too. */
function isTwin({ type, before }: Change, { after }: Change): boolean {
  const { identity = [], within = [] } = DEPENDENCIES[type] ?? {};
  const known = [...identity, ...within].filter((name) => textAt(after, name));
  return known.some((name) => identity.includes(name)) && known.every((name) => before[name] === after[name]);
}

function isDestroyedRole({ type, action }: Change): boolean {
  return type === ROLE && (action === 'delete' || action === 'replace');
}
