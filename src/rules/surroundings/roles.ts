import type { Change } from '../../plan/model.js';
import { documentIn, leavesOf, listAt, textAt, type Value, valueAt } from '../../plan/value.js';
import { shortName } from '../../provider/neighbours.js';
import { INSTANCE_PROFILE, POLICY_ATTACHMENT, ROLE } from '../../provider/types.js';
import type { Neighbours, Target } from './neighbours.js';

/** The roles that these roles or instance profiles may be. None if the plan does not hold every one. */
export function rolesBehind(neighbours: Neighbours, type: string, targets: Target[]): Change[] {
  const resources = targets.map((target) => neighbours.resourcesOf(type, target));
  if (resources.some(({ length }) => length === 0)) return [];
  if (type !== INSTANCE_PROFILE) return resources.flat();
  const roles = resources
    .flat()
    .map((profile) => rolesBehind(neighbours, ROLE, neighbours.targetsAt(profile, ['role'], ROLE).flat()));
  return roles.some(({ length }) => length === 0) ? [] : roles.flat();
}

/** The names of the managed policies that the plan shows on a role. */
export function policiesOf(neighbours: Neighbours, role: Target): string[] {
  const attached = neighbours.referrers(POLICY_ATTACHMENT, 'role', ROLE, role).filter(({ isSure }) => isSure);
  // The refresh fills the role's own list, which so still has the policies that are about to be detached.
  const detached = neighbours.formerReferrers(POLICY_ATTACHMENT, 'role', role).map(({ before }) => before.policy_arn);
  const listed = neighbours.resourcesOf(ROLE, role).flatMap(({ after }) => listAt(after, 'managed_policy_arns'));
  return [
    ...attached.map(({ change }) => textAt(change.after, 'policy_arn')),
    ...listed.filter((arn) => !detached.includes(arn)).map((arn) => textAt(arn)),
  ].flatMap((arn) => (arn ? shortName(arn) : []));
}

/** Whether a role's trust policy names a service, such as `ec2`. Undefined if the plan does not show the policy. */
export function trusts({ after }: Change, service: string): boolean | undefined {
  const statements = valueAt(documentIn(valueAt(after, ['assume_role_policy'])) ?? null, ['Statement']);
  if (statements === null) return undefined;
  // The domain varies with the partition, and may hold a region.
  const isService = (principal: Value) =>
    principal === '*' || textAt(principal)?.toLowerCase().startsWith(`${service}.`);
  return [statements]
    .flat()
    .filter((statement) => textAt(statement, 'Effect') === 'Allow')
    .some(
      (statement) =>
        valueAt(statement, ['NotPrincipal']) !== null || leavesOf(valueAt(statement, ['Principal'])).some(isService),
    );
}
