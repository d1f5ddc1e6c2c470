import { canonicalConfigurations, parseDocument } from '../../diagnosis/documents.js';
import { isAttributes, isEmpty, listAt, someLeaf, UNKNOWN, type Value, valueAt } from '../../plan/value.js';
import { VOLUME_SETTINGS } from '../../provider/resources/common.js';
import { CLUSTER, INSTANCE_FLEET, INSTANCE_GROUP, SCALING_POLICY } from '../../provider/types.js';
import type { KnownBug, PlannedArgument } from './model.js';
import {
  always,
  differsOnlyInForm,
  hasSeveral,
  hasValue,
  isAdded,
  isGiven,
  isRemoved,
  matches,
  without,
  withoutEmptyMembers,
} from './predicates.js';

// An argument of a group or a fleet has the same name in a resource of its own and in a block of the cluster.
const inGroups = (name: string) => [name, `master_instance_group.${name}`, `core_instance_group.${name}`];
const inFleets = (name: string) => [name, `master_instance_fleet.${name}`, `core_instance_fleet.${name}`];

const ON_DEMAND_LIMIT = ['compute_limits.maximum_ondemand_capacity_units'];
const CORE_LIMIT = 'maximum_core_capacity_units';
const LEAVE_LEGACY_GROUPS =
  'To resize in place, use provider 2.11.0 or later and declare the same nodes as `master_instance_group` and `core_instance_group`. Import task nodes as `aws_emr_instance_group`.';

/** Groups and fleets, in the cluster and beside it, and their scaling. */
export const NODE_BUGS = {
  'allocation-strategy': {
    resources: [CLUSTER, INSTANCE_FLEET],
    fixedIn: '5.36.0',
    at: inFleets('launch_specifications.spot_specification.allocation_strategy'),
    onReplace: ({ before, after }) => before === 'capacity-optimized' && hasValue(after),
    onNewValue: ({ after }) => hasValue(after) && after !== 'capacity-optimized',
    difference: 'misread',
    flaw: 'reads every Spot `allocation_strategy` back as `capacity-optimized`',
    effect: 'Any other strategy replaces the {noun} at every apply.',
    remedies: ['ignore'],
    links: [34151, 34367],
  },
  'bid-price-and-percentage': {
    resources: [CLUSTER, INSTANCE_FLEET],
    at: inFleets('instance_type_configs.bid_price'),
    onNewValue: (place) =>
      hasValue(place.after) &&
      hasValue(sibling(place, 'bid_price_as_percentage_of_on_demand_price')) &&
      mayUseSpot(place),
    outcome: 'fails-launch',
    flaw: "sends a fleet's `bid_price` together with a percentage, which is 100 by default",
    effect: 'AWS takes only one of them, and refuses the {noun}.',
    fix: 'Beside each `bid_price`, set `bid_price_as_percentage_of_on_demand_price = 0`.',
    links: [15456, 22792],
  },
  'bid-price-spelling': {
    resources: [CLUSTER, INSTANCE_GROUP, INSTANCE_FLEET],
    at: [...inGroups('bid_price'), ...inFleets('instance_type_configs.bid_price')],
    onReplace: (place) =>
      differsOnlyInForm(place, (price) => (matches(price, /^\d*\.?\d+$/) ? Number(price) : undefined)),
    difference: 'same-value',
    flaw: 'compares `bid_price` as text',
    effect: 'A trailing zero alone replaces the {noun}.',
    fix: 'Write the price in quotes, as the {noun} has it.',
    remedies: ['set-live-value'],
    links: [],
  },
  'empty-launch-specifications': {
    resources: [CLUSTER, INSTANCE_FLEET],
    fixedIn: '5.62.0',
    at: inFleets('launch_specifications'),
    onNewValue: ({ after }) => hasValue(after) && !someLeaf(after, (leaf) => leaf !== null),
    outcome: 'fails-launch',
    flaw: 'crashes on an empty `launch_specifications` block',
    effect: 'The {noun} is not created.',
    fix: 'Or remove the block.',
    links: [38276, 38773],
  },
  'fleet-ebs-blocks': {
    ownRule: true,
    summary: "Two or more `ebs_config` blocks on a fleet's instance type are dropped",
    resources: [CLUSTER, INSTANCE_FLEET],
    at: inFleets('instance_type_configs.ebs_config'),
    onCreate: hasSeveral,
    flaw: "sends a fleet's `ebs_config` only when an instance type has exactly one",
    effect: "With more it sends none, and the nodes get EMR's default disks.",
    fix: 'Use one `ebs_config` block and raise its `volumes_per_instance`. All volumes then have the same size and type.',
    links: [34666, 20378, 15627],
  },
  'ebs-volume-count': {
    ownRule: true,
    resources: [CLUSTER, INSTANCE_GROUP],
    fixedIn: '3.5.0',
    flaw: 'reads any `volumes_per_instance` back as 1',
    effect: 'A higher count replaces this {noun} at every apply.',
    fix: 'Until then, use one larger volume, which replaces a running one a last time.',
    links: [10446, 14858],
  },
  'equal-volumes': {
    resources: [CLUSTER, INSTANCE_GROUP],
    from: '3.5.0',
    provesAffectedVersion: true,
    at: inGroups('ebs_config'),
    onReplace: (place) => hasSeveral(place) && differsOnlyInForm(place, countsByVolume),
    difference: 'same-value',
    flaw: 'reads equal volumes back as one `ebs_config` block',
    effect: 'Blocks that differ only in their count replace the {noun} at every apply.',
    fix: 'Merge them into one block, and add up their `volumes_per_instance`.',
    links: [],
  },
  'zero-instance-count': {
    ownRule: true,
    summary: 'Provider 4.26.0 to 5.64: a new instance group with a count of zero starts a node',
    resources: [INSTANCE_GROUP],
    from: '4.26.0',
    fixedIn: '5.65.0',
    at: ['instance_count'],
    onCreate: ({ after }) => after === 0,
    flaw: 'takes `instance_count = 0` on a new group for "not set"',
    effect: 'One node starts.',
    fix: 'Or apply a second time to shrink the group. Null is no way out: an omitted count gives one node on every version.',
    links: [38837, 37740],
  },
  'resize-crash': {
    resources: [INSTANCE_GROUP],
    fixedIn: '0.1.4',
    needsKnownVersion: true,
    at: ['instance_count'],
    onUpdate: always,
    flaw: 'can crash when it resizes a task group',
    effect: 'The apply then fails.',
    links: [1287],
  },
  'legacy-group-resize': {
    resources: [CLUSTER],
    fixedIn: '3.0.0',
    provesAffectedVersion: true,
    outlivesUpgrade: true,
    at: ['instance_group.instance_count'],
    onReplace: isGiven,
    difference: 'edit',
    flaw: 'cannot resize an `instance_group` block',
    effect: 'A new count replaces the cluster.',
    fix: LEAVE_LEGACY_GROUPS,
    links: ['https://github.com/hashicorp/terraform/issues/18405', 8459],
  },
  'legacy-group-not-applied': {
    resources: [CLUSTER],
    fixedIn: '3.0.0',
    provesAffectedVersion: true,
    outlivesUpgrade: true,
    at: ['instance_group.instance_count', 'instance_group.instance_type', 'instance_group.bid_price'],
    onUpdate: always,
    flaw: 'can plan an edit to an `instance_group` block in place, and does not make it',
    effect: 'The apply will report success, and this diff comes back in every plan.',
    fix: LEAVE_LEGACY_GROUPS,
    links: [8459],
  },
  'legacy-group-name': {
    resources: [CLUSTER],
    from: '1.56.0',
    fixedIn: '1.57.0',
    at: ['instance_group.name'],
    onReplace: ({ before }) => isEmpty(before),
    onUpdate: ({ before }) => isEmpty(before),
    difference: 'misread',
    flaw: 'sees a change in every `instance_group` block that has a `name`',
    effect: 'It comes back in every plan.',
    links: [7278, 7324],
  },
  'scaling-rule-dimension': {
    resources: [CLUSTER, INSTANCE_GROUP],
    at: inGroups('autoscaling_policy'),
    onUpdate: (place) => matches(place.after, /"JobFlowId"/) && differsOnlyInForm(place, withoutClusterDimension),
    difference: 'same-value',
    outcome: 'notice',
    flaw: 'reads `autoscaling_policy` back without its `JobFlowId` dimension',
    effect: 'This diff comes back in every plan.',
    fix: 'Leave that dimension out, and `Dimensions` too if it has no other.',
    links: [],
  },
  'scaling-rules-removed': {
    resources: [INSTANCE_GROUP],
    at: ['autoscaling_policy'],
    onUpdate: isRemoved,
    flaw: "cannot remove a task group's `autoscaling_policy`",
    effect: 'It tries to put an empty one, and the apply fails.',
    fix: 'Run `aws emr remove-auto-scaling-policy` for the group, and plan again.',
    links: [],
  },
  'group-configurations-spelling': {
    resources: [INSTANCE_GROUP],
    at: ['configurations_json'],
    onUpdate: (place) => differsOnlyInForm(place, asEmrReadsConfigurations),
    difference: 'same-value',
    flaw: "takes AWS's spelling of a task group's `configurations_json` for a change",
    effect: 'Every apply sends the same settings again, as a reconfiguration of the group.',
    fix: 'Capitalise `Classification`, `Properties` and `Configurations`, and leave out empty `Configurations` lists.',
    remedies: ['respell'],
    links: [7101],
  },
  'group-configurations-removed': {
    resources: [INSTANCE_GROUP],
    at: ['configurations_json'],
    onUpdate: ({ before, after }) => matches(before, /\{/) && isEmpty(after),
    flaw: "sends nothing when a task group's `configurations_json` is removed",
    effect: 'The nodes keep their settings, and this diff comes back in every plan.',
    fix: 'Keep the argument, and give each property the value that you want.',
    links: [],
  },
  'fleet-of-ended-cluster': {
    resources: [INSTANCE_FLEET],
    fixedIn: '5.12.0',
    at: ['cluster_id'],
    onReplace: clusterHasEnded,
    flaw: 'fails to delete a task fleet whose cluster has ended',
    effect: "This fleet's cluster seems to be gone, so the apply is likely to fail.",
    fix: 'Or remove {address} from the state, and plan again.',
    links: [31375, 15548, 32866],
  },
  'group-of-ended-cluster': {
    resources: [INSTANCE_GROUP],
    fixedIn: '2.32.0',
    at: ['cluster_id'],
    onReplace: clusterHasEnded,
    flaw: 'fails to delete a task group whose cluster has ended',
    effect: "This group's cluster seems to be gone, so the apply is likely to fail.",
    fix: 'Or remove {address} from the state, and plan again.',
    links: [1355, 10425],
  },
  'imported-scaling-policy': {
    resources: [SCALING_POLICY],
    fixedIn: '3.10.0',
    provesAffectedVersion: true,
    at: ['cluster_id'],
    onReplace: isAdded,
    difference: 'misread',
    flaw: "does not read a scaling policy's `cluster_id` on import",
    effect: 'The next apply replaces the policy.',
    links: [15541],
  },
  'zero-on-demand-limit': {
    resources: [SCALING_POLICY],
    fixedIn: '4.22.0',
    at: ON_DEMAND_LIMIT,
    onReplace: dropsFromOverallMaximum,
    onNewValue: ({ after }) => after === 0,
    difference: 'misread',
    flaw: 'does not send a `maximum_ondemand_capacity_units` of zero',
    effect: 'AWS then allows On-Demand nodes up to the overall maximum, and every apply replaces the policy.',
    fix: 'Even then, zero is sent only without `maximum_core_capacity_units`. Or set a limit of 1 or more.',
    links: [17113, 17134],
  },
  'zero-on-demand-limit-beside-core': {
    resources: [SCALING_POLICY],
    from: '4.22.0',
    at: ON_DEMAND_LIMIT,
    onReplace: (place) => dropsFromOverallMaximum(place) && hasValue(sibling(place, CORE_LIMIT)),
    onNewValue: (place) => place.after === 0 && hasValue(sibling(place, CORE_LIMIT)),
    difference: 'misread',
    flaw: 'does not send a `maximum_ondemand_capacity_units` of zero beside a `maximum_core_capacity_units`',
    effect: 'AWS then allows On-Demand nodes up to the overall maximum, and every apply replaces the policy.',
    fix: 'Set an On-Demand limit of 1 or more, or leave the core limit out.',
    links: [17134],
  },
  'omitted-on-demand-limit': {
    resources: [SCALING_POLICY],
    from: '4.22.0',
    at: ON_DEMAND_LIMIT,
    onNewValue: (place) => place.after === null && isEmpty(sibling(place, CORE_LIMIT)),
    flaw: 'sends an On-Demand limit of zero for a policy that sets neither that nor a core limit',
    effect: "Scaling then adds only Spot nodes, though AWS's own default is the overall maximum.",
    fix: 'Set `maximum_ondemand_capacity_units`.',
    links: [17134],
  },
} as const satisfies Record<string, KnownBug>;

/** The planned value of another argument in the same block. */
function sibling({ change, path }: PlannedArgument, name: string): Value {
  return valueAt(change.after, path.with(-1, name));
}

/** Whether the fleet around an instance type's argument has a known Spot target other than zero, or gives none. */
function mayUseSpot({ change, path }: PlannedArgument): boolean {
  const fleet = path.slice(0, path.indexOf('instance_type_configs'));
  const target = valueAt(change.after, [...fleet, 'target_spot_capacity']);
  return typeof target !== 'symbol' && target !== 0;
}

/** AWS reports the overall maximum for a limit that was not sent. */
function dropsFromOverallMaximum(place: PlannedArgument): boolean {
  return isEmpty(place.after) && place.before === sibling(place, 'maximum_capacity_units');
}

/** An ended cluster has left the state, so the plan creates one and destroys none. */
function clusterHasEnded({ before: id, after, plan }: PlannedArgument): boolean {
  if (after !== UNKNOWN) return false;
  const clusters = [...plan.changes.filter(({ type }) => type === CLUSTER), ...plan.unchanged(CLUSTER)];
  return clusters.some(({ action }) => action === 'create') && clusters.every(({ before }) => before.id !== id);
}

function countsByVolume(blocks: Value): Map<string, number> {
  const counts = new Map<string, number>();
  for (const block of listAt(blocks).filter(isAttributes)) {
    const volume = JSON.stringify(VOLUME_SETTINGS.map((name) => valueAt(block, [name]) || null));
    counts.set(volume, (counts.get(volume) ?? 0) + Number(block.volumes_per_instance));
  }
  return counts;
}

function withoutClusterDimension(text: Value): Value | undefined {
  const policy = parseDocument(text);
  return policy && withoutEmptyMembers(without(policy, (_, member) => valueAt(member, ['Key']) === 'JobFlowId'));
}

function asEmrReadsConfigurations(text: Value): Value | undefined {
  const document = parseDocument(text);
  return document === undefined ? undefined : canonicalConfigurations(document);
}
