import { quote } from '../../base/prose.js';
import type { Change } from '../../plan/model.js';
import { listAt, type Path, UNKNOWN, valueAt } from '../../plan/value.js';
import {
  ADDITIONAL_GROUP_PATHS,
  MANAGED_GROUP_PATHS,
  NODE_GROUP_PATHS,
  SERVICE_GROUP,
  SUBNET_PATHS,
} from '../../provider/cluster-paths.js';
import { EVERYWHERE, PUBLIC_PORT, SERVICE_ACCESS } from '../../provider/ports.js';
import { isIn } from '../../provider/releases.js';
import { BLOCK_PUBLIC_ACCESS, SECURITY_GROUP, SUBNET, VPC } from '../../provider/types.js';
import type { Target } from '../surroundings/neighbours.js';
import { inSamePlace } from '../surroundings/places.js';
import { mayOpenTcp, type Permission, rulesOfGroup } from '../surroundings/security-groups.js';
import { kindOfSubnets, type SubnetKind } from '../surroundings/subnets.js';
import type { Launch } from './launch.js';
import { addressesOf, type Problem } from './problems.js';

/* Checks of a cluster's subnet and security groups. */

const MANAGED = NODE_GROUP_PATHS.map(({ managed }) => managed);

/** With its own managed groups, a cluster needs a service access group in a private subnet. A public one refuses it. */
export function* serviceGroup(launch: Launch): Iterable<Problem> {
  const hasGroup = (path: Path) => groupsAt(launch, path).flat().length > 0;
  if (hasGroup(SERVICE_GROUP) && subnetOf(launch) === 'public') {
    yield {
      topic: 'service access group in a public subnet',
      paths: [SERVICE_GROUP, ...SUBNET_PATHS],
      message: 'The subnet has a route to an internet gateway, and EMR takes no `service_access_security_group` there.',
      fix: 'Remove the argument, or use a private subnet.',
    };
  }
  if (MANAGED.every(hasGroup) && launch.isUnset(...SERVICE_GROUP) && ['private', 'closed'].includes(subnetOf(launch))) {
    yield {
      topic: 'no service access group',
      paths: [SERVICE_GROUP, ...MANAGED, ...SUBNET_PATHS],
      message:
        'In a private subnet, a cluster with its own managed security groups also needs a `service_access_security_group`.',
      fix: 'Set one, or leave all three groups to EMR.',
    };
  }
}

export function* routeOut(launch: Launch): Iterable<Problem> {
  if (subnetOf(launch) !== 'closed') return;
  yield {
    topic: 'no way out of the subnet',
    paths: SUBNET_PATHS,
    message:
      "The plan gives the cluster's subnet no route out of its VPC and makes no VPC endpoint, but the nodes must reach S3 to start.",
    fix: 'Unless the VPC already has a proxy or an endpoint for S3, associate the subnet with a route table that has a gateway, a NAT gateway or an S3 endpoint.',
  };
}

export function* oneVpc(launch: Launch): Iterable<Problem> {
  const { neighbours } = launch;
  const vpcsOf = (change: Change) => neighbours.targetsAt(change, ['vpc_id'], VPC).flat();
  const subnets = launch.resourcesAt(SUBNET_PATHS, SUBNET).flat();
  const [vpc, ...others] = new Set(subnets.flatMap(vpcsOf));
  if (!vpc || others.length > 0 || subnets.some((subnet) => vpcsOf(subnet).length === 0)) return;
  const isElsewhere = (group: Change) => {
    // Without `vpc_id`, a group goes to the default VPC, which no `aws_vpc` is.
    const isInDefault =
      group.after.vpc_id === UNKNOWN && neighbours.plan.references(group.address, ['vpc_id'])?.length === 0;
    if (isInDefault) return typeof vpc !== 'string' || neighbours.resourcesOf(VPC, vpc).length > 0;
    return vpcsOf(group).length > 0 && !vpcsOf(group).includes(vpc);
  };
  const paths = [...MANAGED_GROUP_PATHS, ...ADDITIONAL_GROUP_PATHS];
  const misplaced = launch
    .resourcesAt(paths, SECURITY_GROUP)
    .filter((groups) => groups.every(isElsewhere))
    .flat();
  if (misplaced.length === 0) return;
  yield {
    topic: 'security groups of another VPC',
    paths: [...SUBNET_PATHS, ...paths],
    message: `A cluster's security groups must be in the VPC of its subnet, and the plan has ${addressesOf(misplaced)} in another.`,
    fix: "Set each group's `vpc_id` to the subnet's VPC. Without it, a group goes to the default VPC.",
  };
}

export function* egress(launch: Launch): Iterable<Problem> {
  const rulesOf = (group: Target) => rulesOfGroup(launch.neighbours, group, 'egress');
  const areShut = (groups: Target[]) =>
    groups.length > 0 &&
    groups.map(rulesOf).every(({ isComplete, permissions }) => isComplete && permissions.length === 0);
  // An unknown list of additional groups may hold ids that no reference shows.
  const shut = NODE_GROUP_PATHS.filter(
    ({ managed, additional }) =>
      areShut(groupsAt(launch, managed).flat()) &&
      typeof launch.at(...additional) !== 'symbol' &&
      groupsAt(launch, additional).every(areShut),
  ).map(({ managed }) => managed);
  if (shut.length === 0) return;
  const groups = shut.flatMap((path) => groupsAt(launch, path).flat()).flatMap((group) => rulesOf(group).group ?? []);
  yield {
    topic: `no egress from ${shut.map((path) => path.at(-1)).join()}`,
    paths: shut,
    message: `The plan leaves ${addressesOf(groups)} with no egress rule, so the nodes can reach nothing. Terraform removes AWS's default rule from a new group.`,
    fix: "Add an egress rule, and name it in the cluster's `depends_on`.",
  };
}

export function* publicPorts(launch: Launch): Iterable<Problem> {
  if (subnetOf(launch) !== 'public') return;
  const isRefused = refusedByPublicAccessBlock(launch);
  const openOn = (group: Target) => rulesOfGroup(launch.neighbours, group, 'ingress').permissions.filter(isRefused);
  for (const path of NODE_GROUP_PATHS.flatMap(({ managed, additional }) => [managed, additional])) {
    const candidates = groupsAt(launch, path).map((groups) => groups.map(openOn));
    const open = candidates.filter((groups) => groups.every(({ length }) => length > 0)).flat(2);
    if (open.length === 0) continue;
    const hint = open.some(({ protocol }) => protocol === 'all') ? ' The protocol `-1` opens every port.' : '';
    yield {
      topic: `public ports on ${String(path.at(-1))}`,
      paths: [path, ...SUBNET_PATHS],
      message: `In a public subnet, EMR's block public access refuses the ports that ${addressesOf(open.map(({ origin }) => origin))} would open to the whole internet.${hint}`,
      fix: `Narrow the rule's source, or check that the account's setting permits those ports. By default it permits only ${PUBLIC_PORT}.`,
    };
  }
}

function refusedByPublicAccessBlock({ change, neighbours }: Launch): (permission: Permission) => boolean {
  const settings = neighbours
    .all(BLOCK_PUBLIC_ACCESS)
    .filter((it) => inSamePlace(neighbours.plan, it, change) !== false);
  if (settings.some(({ after }) => after.block_public_security_group_rules !== true)) return () => false;
  const ranges = settings
    .flatMap(({ after }) => listAt(after, 'permitted_public_security_group_rule_range'))
    .map((range) => [valueAt(range, ['min_range']), valueAt(range, ['max_range'])]);
  // An unknown range may permit anything.
  if (ranges.flat().some((port) => typeof port !== 'number')) return () => false;
  const permitted = (settings.length > 0 ? (ranges as number[][]) : [[PUBLIC_PORT, PUBLIC_PORT]]).toSorted(
    ([a = 0], [b = 0]) => a - b,
  );
  const firstRefusedFrom = (port: number) =>
    permitted.reduce((next, [from = 0, to = 0]) => (from <= next && next <= to ? to + 1 : next), port);
  return ({ isSure, peer = '', protocol = '', ports }) =>
    isSure &&
    EVERYWHERE.includes(peer) &&
    ['tcp', 'udp', 'all'].includes(protocol) &&
    !!ports &&
    firstRefusedFrom(ports.from) <= ports.to;
}

/** Whether the service access group lets the cluster reach EMR. A rule with unknown parts is taken to do so. */
export function* serviceAccess(launch: Launch): Iterable<Problem> {
  const need = serviceAccessNeedOf(launch);
  const groups = groupsAt(launch, SERVICE_GROUP).flat();
  if (!need || groups.length === 0 || subnetOf(launch) === 'public') return;
  const primary = launch.at(...(MANAGED[0] ?? []));
  const isOtherGroup = (peer = '') => peer.startsWith('sg-') && typeof primary === 'string' && peer !== primary;
  const admits = (permission: Permission) =>
    mayOpenTcp(permission, need.port) && !(need.fromPrimary && isOtherGroup(permission.peer));
  const rules = groups.map((group) => rulesOfGroup(launch.neighbours, group, 'ingress'));
  if (rules.some(({ permissions }) => permissions.some(admits))) return;

  const removed = rules.flatMap((it) => it.removed).find(admits);
  const evidence = removed
    ? `This plan removes ${quote(removed.origin.address)}, which allows that.`
    : rules.every(({ isComplete }) => isComplete)
      ? `No rule that this plan shows for ${addressesOf(rules.flatMap(({ group }) => group ?? []))} allows that.`
      : newNeed(launch);
  if (!evidence) return;
  const source = need.fromPrimary ? "the primary node's security group" : "the VPC's addresses";
  yield {
    topic: `port ${need.port} on the service access group`,
    paths: [SERVICE_GROUP, ['release_label']],
    message: `On ${quote(launch.label ?? '')}, the service access security group must admit TCP port ${need.port} from ${source}. ${evidence}`,
    fix: "Unless the rule is made elsewhere before the launch, add it, and name it in the cluster's `depends_on`.",
  };
}

function serviceAccessNeedOf({ release }: Launch): (typeof SERVICE_ACCESS)[number] | undefined {
  return SERVICE_ACCESS.find(({ releases }) => release && isIn(release, releases));
}

/** When the plan does not show the group's rules, warn only if the new release needs a port that the old one did not. */
function newNeed(launch: Launch): string | undefined {
  const { predecessor } = launch;
  const group = launch.text(...SERVICE_GROUP);
  if (!predecessor?.release || serviceAccessNeedOf(predecessor) === serviceAccessNeedOf(launch)) return undefined;
  if (group === undefined || predecessor.text(...SERVICE_GROUP) !== group) return undefined;
  return `${quote(predecessor.release.label)} did not need that, and this plan does not show the rules of ${quote(group)}.`;
}

/** Setting one of the two arguments leaves the other unknown. */
function subnetOf(launch: Launch): SubnetKind {
  const subnets =
    SUBNET_PATHS.map((path) => launch.targetsAt(path, SUBNET)).find((named) => named.flat().length > 0) ?? [];
  return subnets.some(({ length }) => length === 0) ? 'unknown' : kindOfSubnets(launch.neighbours, subnets.flat());
}

function groupsAt(launch: Launch, path: Path): Target[][] {
  return launch.targetsAt(path, SECURITY_GROUP);
}
