import { weaklyMemoised } from '../../base/memo.js';
import { listOf, quote } from '../../base/prose.js';
import { modulePrefix } from '../../plan/address.js';
import { type Change, creates, showsEveryResource } from '../../plan/model.js';
import { type Attributes, isEmpty, listAt, type Path, textAt, UNKNOWN, valueAt } from '../../plan/value.js';
import { MANAGED_GROUP_PATHS, SUBNET_ID, SUBNET_IDS } from '../../provider/cluster-paths.js';
import { SCOPED_POLICY } from '../../provider/launch-limits.js';
import { SECURITY_GROUP, SUBNET } from '../../provider/types.js';
import type { Neighbours } from '../surroundings/neighbours.js';
import type { Launch } from './launch.js';
import type { Problem } from './problems.js';

const ROLE = ['service_role'];
const { name: POLICY, tag: TAG } = SCOPED_POLICY;

/** The resources that give a role the policy. */
const grantsIn = weaklyMemoised((neighbours: Neighbours) =>
  ['aws_iam_role_policy_attachment', 'aws_iam_role']
    .flatMap((type) => neighbours.holding(type, POLICY))
    .filter(({ after }) =>
      [valueAt(after, ['policy_arn']), ...listAt(after, 'managed_policy_arns')].some((arn) =>
        textAt(arn)?.endsWith(`/${POLICY}`),
      ),
    ),
);

/** Whether all that the service role must use has the tag that its managed policy asks for. */
export function* policyTag(launch: Launch): Iterable<Problem> {
  const { neighbours } = launch;
  const grant = showsEveryResource(neighbours.plan) && grantOf(launch, grantsIn(neighbours));
  if (!grant) return;
  // An untagged cluster that started with this very role shows that another policy grants more.
  const { predecessor, change } = launch;
  const isSameRole = grant.action === 'no-op' && predecessor?.at(...ROLE) === launch.at(...ROLE);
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
    paths: [...(untagged.includes(change) ? [['tags']] : []), ROLE],
    message: `The service role has ${quote(POLICY)}, which covers only resources tagged ${quote(`${TAG} = true`)}. That tag is not on ${listOf(addresses.map(quote))}.`,
    fix: 'Add the tag, or check that another policy of the role grants the same EC2 actions.',
  };
}

function grantOf(launch: Launch, grants: Change[]): Change | undefined {
  const role = launch.at(...ROLE);
  if (typeof role === 'string')
    return grants.find(({ after }) => (after.role ?? after.name) === role.split('/').at(-1));
  if (role !== UNKNOWN) return undefined;
  // A new role has no ARN yet. Only a service role needs this policy, so a new grant in the same module is taken to be
  // its.
  return grants.find((grant) => creates(grant) && modulePrefix(grant.address) === modulePrefix(launch.change.address));
}

/** For each subnet, security group and VPC that needs the tag, the resources that it may be. */
function usedBy(launch: Launch): Change[][] {
  const { neighbours } = launch;
  const at = (type: string) => (path: Path) =>
    launch.targetsAt(path, type).map((targets) => targets.flatMap((target) => neighbours.resourcesOf(type, target)));
  const subnets = [SUBNET_ID, SUBNET_IDS].flatMap(at(SUBNET));
  const emrMakesGroups = MANAGED_GROUP_PATHS.every((path) => launch.isUnset(...path));
  const vpcs = subnets
    .flat()
    .flatMap(({ after }) => (typeof after.vpc_id === 'string' ? neighbours.resourcesOf('aws_vpc', after.vpc_id) : []));
  return [...subnets, ...(emrMakesGroups ? [vpcs] : MANAGED_GROUP_PATHS.flatMap(at(SECURITY_GROUP)))];
}

/** `tags_all` adds the provider's default tags. It is unknown when there are no tags at all, as well as when some are unknown. */
function lacksTag(values: Attributes): boolean {
  const [own, all] = ['tags', 'tags_all'].map((name) => valueAt(values, [name, TAG]));
  if (own === 'true' || all === 'true' || typeof own === 'symbol') return false;
  return typeof all !== 'symbol' || isEmpty(values.tags ?? null);
}
