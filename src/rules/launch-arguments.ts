import { quote } from '../base/prose.js';
import { textAt, UNKNOWN } from '../plan/value.js';
import { MANAGED_GROUP_PATHS, SUBNET_IDS } from '../provider/cluster-paths.js';
import { EXTERNAL_DATABASES, PLACEMENT } from '../provider/launch-limits.js';
import { CLUSTER, SECURITY_CONFIGURATION, SECURITY_GROUP } from '../provider/types.js';
import type { Rule } from './engine/rule.js';
import type { Launch } from './launch/launch.js';
import { predict, type Problem } from './launch/problems.js';
import { inSamePlace } from './surroundings/places.js';

const KERBEROS = ['kerberos_attributes'];
const CONFIGURATION = ['security_configuration'];
const PRIMARY_COUNT = [
  ['master_instance_group', 0, 'instance_count'],
  ['master_instance_fleet', 0, 'target_on_demand_capacity'],
];

export const launchArguments: Rule = {
  id: 'launch-arguments',
  severity: 'warning',
  summary: 'A new resource has arguments that need another, or that exclude one another',

  check: (context) =>
    predict(context, [
      kerberos,
      managedGroups,
      autoscaling,
      groupsOrFleets,
      prestoWithTrino,
      threePrimaries,
      placement,
      sessionMapping,
    ]),
};

function* kerberos(launch: Launch): Iterable<Problem> {
  const paths = [KERBEROS, CONFIGURATION];
  if (launch.isSet(...KERBEROS) && launch.isUnset(...CONFIGURATION)) {
    yield {
      topic: 'Kerberos without a security configuration',
      paths,
      message: '`kerberos_attributes` needs a security configuration that turns Kerberos on, and the cluster has none.',
      fix: 'Set `security_configuration` to one with a `KerberosConfiguration`, or remove `kerberos_attributes`.',
    };
  }
  const document = securityConfigurationOf(launch);
  if (document === undefined) return;
  const hasKerberos = document.includes('"KerberosConfiguration"');
  if (hasKerberos ? launch.lacksBlock(...KERBEROS) : launch.isSet(...KERBEROS)) {
    yield {
      topic: 'Kerberos on one side only',
      paths,
      message: hasKerberos
        ? 'The security configuration turns Kerberos on, and the cluster has no `kerberos_attributes`.'
        : 'The cluster has `kerberos_attributes`, and its security configuration does not turn Kerberos on.',
      fix: 'Set Kerberos up in both, or in neither.',
    };
  } else if (document.includes('"ClusterDedicatedKdc"') && launch.primaryNodes === 3) {
    yield {
      topic: 'three primaries with their own KDC',
      paths: [...PRIMARY_COUNT, CONFIGURATION],
      message: 'Three primary nodes need an external KDC, and the security configuration has a cluster-dedicated one.',
      fix: 'Use an `ExternalKdc`, or one primary node.',
    };
  }
}

/** The document, as it is on the same side of the plan as `launch`. */
function securityConfigurationOf(launch: Launch): string | undefined {
  const name = launch.text(...CONFIGURATION);
  if (name === undefined) return undefined;
  const { plan, neighbours } = launch;
  const [only, ...namesakes] = neighbours
    .resourcesOf(SECURITY_CONFIGURATION, name)
    .filter((change) => inSamePlace(plan, change, launch.change));
  if (!only || namesakes.length > 0 || only.sensitivePaths.length > 0) return undefined;
  // Plan text shows only the changed part of a document.
  return plan.format === 'json' ? textAt(only.after, 'configuration') : undefined;
}

function* managedGroups(launch: Launch): Iterable<Problem> {
  if (launch.change.type !== CLUSTER) return;
  const paths = MANAGED_GROUP_PATHS.slice(0, 2);
  const [given, ...others] = paths.filter((path) => !launch.isUnset(...path));
  if (!given || others.length > 0) return;
  if (!launch.isSet(...given) && launch.targetsAt(given, SECURITY_GROUP).flat().length === 0) return;
  yield {
    topic: 'one managed security group',
    paths: [given, ...paths],
    message: `Only ${quote(String(given.at(-1)))} is set, and EMR takes both managed security groups or neither.`,
    fix: 'Set both `emr_managed_master_security_group` and `emr_managed_slave_security_group`, or neither.',
  };
}

function* autoscaling(launch: Launch): Iterable<Problem> {
  const cluster = launch.change.type === CLUSTER ? launch : launch.parent;
  for (const group of launch.groups) {
    const path = [...group, 'autoscaling_policy'];
    if (!launch.isSet(...path) || !cluster?.isUnset('autoscaling_role')) continue;
    yield {
      topic: 'autoscaling without a role',
      paths: [path, ['autoscaling_role']],
      message: "An `autoscaling_policy` needs the cluster's `autoscaling_role`, which is not set.",
      fix: 'Set `autoscaling_role`, which replaces a running cluster. Or use managed scaling, which needs no role.',
    };
  }
}

function* groupsOrFleets(launch: Launch): Iterable<Problem> {
  const { groups, fleets, parent } = launch;
  if (groups.length > 0 && fleets.length === 0 && launch.elements(...SUBNET_IDS).length > 1) {
    yield {
      topic: 'several subnets with groups',
      paths: [SUBNET_IDS],
      message: 'Only a cluster with instance fleets can choose among several subnets, and this one has groups.',
      fix: 'Give one subnet, in `subnet_id`.',
    };
  }
  if ((groups.length > 0 && parent?.fleets.length) || (fleets.length > 0 && parent?.groups.length)) {
    const [own, other] = groups.length > 0 ? ['groups', 'fleet'] : ['fleets', 'group'];
    yield {
      topic: 'groups with fleets',
      paths: [['cluster_id']],
      message: `${quote(parent.change.address)} is built of instance ${other}s, and a cluster cannot also have ${own}.`,
      fix: `Use an \`aws_emr_instance_${other}\`.`,
    };
  }
}

function* prestoWithTrino(launch: Launch): Iterable<Problem> {
  if (!launch.hasApplication('Presto') || !(launch.hasApplication('Trino') || launch.hasApplication('PrestoSQL')))
    return;
  yield {
    topic: 'Presto with Trino',
    paths: [['applications']],
    message: 'EMR does not install Presto and Trino on one cluster.',
    fix: 'Keep one of them in `applications`.',
  };
}

function* threePrimaries(launch: Launch): Iterable<Problem> {
  if (launch.primaryNodes !== 3) return;
  const spot = [
    ['master_instance_group', 0, 'bid_price'],
    ['master_instance_fleet', 0, 'target_spot_capacity'],
  ].find((path) => launch.isSet(...path));
  if (spot) {
    yield {
      topic: 'three primaries on Spot',
      paths: [spot, ...PRIMARY_COUNT],
      message: 'Three primary nodes must be on-demand instances, and these are Spot.',
      fix: 'Run them on demand.',
    };
  }
  // An omitted block is unknown, because AWS fills it in.
  if (['core_instance_group', 'core_instance_fleet'].every((name) => launch.at(name) === UNKNOWN)) {
    yield {
      topic: 'three primaries without core nodes',
      paths: PRIMARY_COUNT,
      message: 'Three primary nodes need core nodes, and the plan shows none.',
      fix: 'Add a `core_instance_group` or a `core_instance_fleet`.',
    };
  }
  const document = launch.at('configurations_json') ?? '';
  if (typeof document !== 'string' || !launch.isUnset('configurations') || !launch.showsEverything) return;
  for (const { application, classification, setting } of EXTERNAL_DATABASES) {
    if (!launch.hasApplication(application) || setting.test(document)) continue;
    yield {
      topic: `three primaries with a local database for ${application}`,
      paths: [...PRIMARY_COUNT, ['applications'], ['configurations_json']],
      message: `With three primary nodes, ${application} needs a database outside the cluster, and \`configurations_json\` names none.`,
      fix: `Name one in the ${quote(classification)} classification, or remove ${application}.`,
    };
  }
}

function* placement(launch: Launch): Iterable<Problem> {
  for (const group of launch.elements('placement_group_config')) {
    const role = launch.text(...group, 'instance_role') ?? PLACEMENT.role;
    const strategy = launch.text(...group, 'placement_strategy');
    const paths = [['placement_group_config']];
    if (role !== PLACEMENT.role || (strategy && !PLACEMENT.strategies.includes(strategy))) {
      yield {
        topic: `placement of ${role} by ${strategy ?? 'default'}`,
        paths,
        message: 'EMR supports a placement group only for the role `MASTER`, with the strategy `SPREAD`.',
        fix: 'Use those, or remove `placement_group_config`.',
      };
    } else if (launch.primaryNodes === 1) {
      yield {
        topic: 'placement of one primary',
        paths: [...paths, ...PRIMARY_COUNT],
        message: 'A placement group needs three primary nodes, and this cluster has one.',
        fix: 'Remove `placement_group_config`, or run three primary nodes.',
      };
    }
  }
}

function* sessionMapping({ parent }: Launch): Iterable<Problem> {
  if (parent?.text('auth_mode') !== 'IAM') return;
  yield {
    topic: 'session mapping with IAM authentication',
    paths: [['studio_id']],
    message: `A session mapping needs a Studio whose \`auth_mode\` is \`SSO\`, and that of ${quote(parent.change.address)} is \`IAM\`.`,
    fix: 'Remove the mapping, and give the users access to the Studio with an IAM policy.',
  };
}
