import { groupBy } from '../base/group-by.js';
import { memoised } from '../base/memo.js';
import { listOf, quote } from '../base/prose.js';
import { differenceAt } from '../diagnosis/differences.js';
import { movedBlock, uniquePairs } from '../diagnosis/renames.js';
import { type Change, destroys, type Plan } from '../plan/model.js';
import { type Path, textAt, type Value } from '../plan/value.js';
import { DEPENDENCIES, type Impact } from '../provider/dependencies.js';
import { nounOf } from '../provider/nouns.js';
import { KEY, ROLE } from '../provider/types.js';
import { subjectAt } from '../source/subjects.js';
import type { Observation, Rule } from './engine/rule.js';
import { type Removal, removalsIn, takesPolicy, type User } from './surroundings/removals.js';

export const dependencyDeleted: Rule = {
  id: 'dependency-deleted',
  severity: 'warning',
  summary: 'The plan destroys a role, key, subnet, security group or bucket that a cluster or application still uses',

  check({ plan }) {
    const removals = removalsIn(plan);
    if (removals.length === 0) return [];
    const twins = twinsOf(removals, plan);
    const roles = new Set(
      plan.changes.filter((it) => it.type === ROLE && destroys(it)).map(({ before }) => before.name),
    );
    // A role takes its policies with it, and its own finding says so. A renamed one needs their `moved` blocks too.
    return removals
      .filter(({ change }) => twins.has(change) || !takesPolicy(change) || !roles.has(change.before.role ?? ''))
      .map((removal) => observe(removal, twins.get(removal.change)));
  },
};

function observe({ change, users }: Removal, twin: Change | undefined): Observation {
  const noun = nounOf(change.type);
  const { does, fix } = wordingOf(change);
  const uses = [...groupBy(users, ({ impact }) => impact)].map(([impact, group]) => describeUse(change, impact, group));
  const message = `The plan ${does} this ${noun}. ${uses.join(' ')}`;
  const paths = change.replacePaths?.length ? change.replacePaths : [editedPath(change)];
  const subjects = paths.map((path) => subjectAt(change, differenceAt(change, path)));
  if (!twin) return { change, subjects, message, fix };

  const move = { from: change.previousAddress ?? change.address, to: twin.address };
  const race = takesPolicy(change)
    ? ' Terraform does not order the two, so the role can be left without the policy.'
    : '';
  return {
    change,
    subjects,
    message: `${message} This looks like a rename: the plan creates the same ${noun} as ${quote(twin.address)}.${race}`,
    fix: `Add this \`moved\` block, which keeps the ${noun}. Before Terraform 1.1, use \`terraform state mv\`.`,
    snippet: movedBlock(move),
    moves: [move],
  };
}

function wordingOf({ type, action }: Change): { does: string; fix: string } {
  const keep = 'for as long as it is needed.';
  if (action === 'delete')
    return { does: 'deletes', fix: `Keep it ${keep} If it is only renamed, add a \`moved\` block.` };
  if (action === 'replace') {
    return {
      does: 'destroys and recreates',
      fix: `Add the new ${nounOf(type)} as a second resource, and keep this one ${keep}`,
    };
  }
  if (type === KEY) return { does: 'disables', fix: `Keep it enabled ${keep}` };
  return { does: `takes a ${type === ROLE ? 'policy' : 'role'} out of`, fix: `Keep the policy attached ${keep}` };
}

/** The argument that an update edits, or else the whole resource. */
function editedPath({ type, action }: Change): Path {
  if (action !== 'update') return [];
  return [DEPENDENCIES[type]?.grantsTo ?? (type === KEY ? 'is_enabled' : 'managed_policy_arns')];
}

function describeUse(change: Change, { as, stops }: Impact, users: User[]): string {
  const names = listOf([...new Set(users.map((user) => quote(user.change.address)))], 4);
  const use = `${as} of ${names}, which the plan keeps`;
  if (takesPolicy(change))
    return `The policy gives permissions to ${use}. What only it allowed is denied. At worst: ${stops}.`;
  return users.every(({ isIndirect }) => isIndirect)
    ? `It is part of ${use}. At worst: ${stops}.`
    : `It is ${use}. ${stops}.`;
}

/** For each deleted resource, the one new resource that is the same under another address. */
function twinsOf(removals: Removal[], plan: Plan): Map<Change, Change> {
  const created = groupBy(plan.changes, ({ type, action, drift }) =>
    action === 'create' && !drift ? type : undefined,
  );
  const whole = memoised((change: Change) => plan.whole(change));
  const deleted = new Set(
    plan.changes.filter(({ action }) => action === 'delete').flatMap(({ before }) => [before.id, before.name]),
  );
  return uniquePairs(
    removals.map(({ change }) => change).filter(({ action, deposed }) => action === 'delete' && !deposed),
    (old) => created.get(old.type)?.filter((twin) => isTwin(whole(old), whole(twin), deleted)) ?? [],
  );
}

/** `deleted` has the ids and names of all that the plan deletes. */
function isTwin({ type, before }: Change, { after }: Change, deleted: Set<Value | undefined>): boolean {
  const { identity = [], within = [], grantsTo = '' } = DEPENDENCIES[type] ?? {};
  const known = [...identity, ...within].filter((name) => textAt(after, name));
  // A role that has no id yet is new. It can be the old one only if that is renamed too.
  if (typeof after[grantsTo] === 'symbol' && !deleted.has(before[grantsTo])) return false;
  return known.some((name) => identity.includes(name)) && known.every((name) => before[name] === after[name]);
}
