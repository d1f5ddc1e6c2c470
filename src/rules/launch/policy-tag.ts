import { listOf, quote } from '../../base/prose.js';
import { type Change, showsEveryResource } from '../../plan/model.js';
import { type Attributes, isEmpty, valueAt } from '../../plan/value.js';
import { MANAGED_GROUP_PATHS, SUBNET_PATHS } from '../../provider/cluster-paths.js';
import { SCOPED_POLICY } from '../../provider/launch-limits.js';
import { ROLE, SECURITY_GROUP, SUBNET, VPC } from '../../provider/types.js';
import { policiesOf } from '../surroundings/roles.js';
import type { Launch } from './launch.js';
import type { Problem } from './problems.js';

const SERVICE_ROLE = ['service_role'];
const { name: POLICY, tag: TAG } = SCOPED_POLICY;

/** Whether all that the service role must use has the tag that its managed policy asks for. */
export function* policyTag(launch: Launch): Iterable<Problem> {
  const { neighbours, predecessor, change } = launch;
  if (!showsEveryResource(neighbours.plan) || !hasScopedRole(launch)) return;
  // An untagged cluster that started with this very role shows that another policy grants more.
  const isSameRole = predecessor?.at(...SERVICE_ROLE) === launch.at(...SERVICE_ROLE) && hasScopedRole(predecessor);
  if (isSameRole && lacksTag(change.before)) return;

  const isTaggedApart = ({ after }: Change) =>
    neighbours.all('aws_ec2_tag').some((tag) => tag.after.key === TAG && tag.after.resource_id === after.id);
  const untagged = [[change], ...usedBy(launch)]
    .filter((candidates) => candidates.every((used) => lacksTag(used.after) && !isTaggedApart(used)))
    .flat();
  if (untagged.length === 0) return;
  const addresses = [...new Set(untagged.map(({ address }) => address))].sort();
  yield {
    topic: `tag for ${POLICY} on ${addresses.join()}`,
    paths: [...(untagged.includes(change) ? [['tags']] : []), SERVICE_ROLE],
    message: `The service role has ${quote(POLICY)}, which covers only resources tagged ${quote(`${TAG} = true`)}. That tag is not on ${listOf(addresses.map(quote))}.`,
    fix: 'Add the tag, or check that another policy of the role grants the same EC2 actions.',
  };
}

function hasScopedRole(launch: Launch): boolean {
  const roles = launch.targetsAt(SERVICE_ROLE, ROLE).flat();
  const isScoped = (policies: string[]) =>
    policies.includes(POLICY) && !SCOPED_POLICY.broader.some((name) => policies.includes(name));
  return roles.length > 0 && roles.every((role) => isScoped(policiesOf(launch.neighbours, role)));
}

/** For each subnet, security group and VPC that needs the tag, the resources that it may be. */
function usedBy(launch: Launch): Change[][] {
  const { neighbours } = launch;
  const subnets = launch.resourcesAt(SUBNET_PATHS, SUBNET);
  const emrMakesGroups = MANAGED_GROUP_PATHS.every((path) => launch.isUnset(...path));
  const vpcs = subnets
    .flat()
    .flatMap(({ after }) => (typeof after.vpc_id === 'string' ? neighbours.resourcesOf(VPC, after.vpc_id) : []));
  return [...subnets, ...(emrMakesGroups ? [vpcs] : launch.resourcesAt(MANAGED_GROUP_PATHS, SECURITY_GROUP))];
}

/** `tags_all` adds the provider's default tags. It is unknown when there are no tags at all, as well as when some are unknown. */
function lacksTag(values: Attributes): boolean {
  const [own, all] = ['tags', 'tags_all'].map((name) => valueAt(values, [name, TAG]));
  if (own === 'true' || all === 'true' || typeof own === 'symbol') return false;
  return typeof all !== 'symbol' || isEmpty(values.tags ?? null);
}
