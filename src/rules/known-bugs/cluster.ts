import { parseDocument } from '../../diagnosis/documents.js';
import { subnetIds } from '../../plan/cluster.js';
import { isEmpty, isFullyKnown, listAt, schemaName, textAt, type Value } from '../../plan/value.js';
import { ADDITIONAL_GROUP_PATHS, MANAGED_GROUP_PATHS } from '../../provider/cluster-paths.js';
import { withS3Scheme } from '../../provider/s3.js';
import {
  CLUSTER,
  SECURITY_CONFIGURATION,
  SECURITY_GROUP,
  SERVERLESS_APPLICATION,
  SUBNET,
  VPC,
} from '../../provider/types.js';
import type { KnownBug, PlannedArgument } from './model.js';
import {
  always,
  differsOnlyInForm,
  hasSeveral,
  hasValue,
  isRemoved,
  matches,
  without,
  withoutEmptyMembers,
} from './predicates.js';

const MANAGED_GROUPS = MANAGED_GROUP_PATHS.map(schemaName);
const ADDITIONAL_GROUPS = ADDITIONAL_GROUP_PATHS.map(schemaName);
const DEFAULT_GROUPS = {
  resources: [CLUSTER],
  fixedIn: '2.45.0',
  // Later versions compute the groups, and so never plan them empty.
  provesAffectedVersion: true,
  flaw: 'takes the security groups that EMR picks by default for a change',
  links: [320, 5075, 5493],
} as const;

export const CLUSTER_BUGS = {
  'default-managed-groups': {
    ...DEFAULT_GROUPS,
    at: MANAGED_GROUPS,
    onReplace: isRemoved,
    onUpdate: isRemoved,
    difference: 'misread',
    effect: 'From 1.15.0 on, that replaces the cluster at every apply.',
    fix: 'Or name the managed groups that the cluster uses in `ec2_attributes`.',
    remedies: ['set-live-value'],
  },
  'managed-groups-omitted': {
    ...DEFAULT_GROUPS,
    at: ['ec2_attributes.emr_managed_master_security_group'],
    onNewValue: ({ before, after }) => isEmpty(before) && isEmpty(after),
    outcome: 'notice',
    effect: 'The next plan will show a difference, and from 1.15.0 on replace this cluster.',
    fix: 'Or give the cluster managed groups of your own.',
  },
  'empty-bootstrap-argument': {
    resources: [CLUSTER],
    fixedIn: '5.12.0',
    outlivesUpgrade: true,
    at: ['bootstrap_action.args'],
    onReplace: addsOnlyEmptyArguments,
    onNewValue: addsEmptyArgument,
    difference: 'same-value',
    flaw: "leaves empty strings out of a bootstrap action's `args`",
    effect: 'The script does not get them, and every later plan replaces the cluster, even after an upgrade.',
    fix: 'Remove the empty argument, or wrap the list in `compact()`.',
    remedies: ['drop-empty', 'ignore'],
    links: [32735, 32956],
  },
  'empty-step-argument': {
    resources: [CLUSTER],
    at: ['step.hadoop_jar_step.args'],
    onReplace: addsOnlyEmptyArguments,
    onNewValue: addsEmptyArgument,
    difference: 'same-value',
    flaw: "leaves empty strings out of a step's `args`",
    effect: 'The step does not get them, and every later plan replaces the cluster.',
    fix: 'Remove the empty argument, or wrap the list in `compact()`.',
    remedies: ['drop-empty', 'ignore'],
    links: [],
  },
  'bootstrap-order': {
    ownRule: true,
    summary: 'Provider before 2.56.0: bootstrap actions run in arbitrary order',
    resources: [CLUSTER],
    fixedIn: '2.56.0',
    outlivesUpgrade: true,
    at: ['bootstrap_action'],
    onCreate: hasSeveral,
    flaw: 'keeps bootstrap actions in a set',
    effect: "This cluster's actions run in arbitrary order, not as written.",
    fix: 'Upgrade the AWS provider to {fixedIn} or later before this cluster is created: upgrading afterwards can itself replace it. Or call the scripts from one bootstrap action.',
    links: [10118, 12389],
  },
  'bootstrap-order-after-upgrade': {
    resources: [CLUSTER],
    from: '2.56.0',
    at: ['bootstrap_action'],
    onReplace: (place) => differsOnlyInForm(place, (actions) => sorted(listAt(actions).map(withoutEmptyMembers))),
    difference: 'edit',
    flaw: 'compares the order of bootstrap actions, which earlier versions shuffled',
    effect: 'So the upgrade itself can replace a cluster.',
    fix: 'If nobody reordered the bootstrap actions, keep the cluster by writing them in the order that the plan shows as old.',
    links: [12389],
  },
  'bootstrap-not-applied': {
    ownRule: true,
    summary: "A change to a bootstrap action's `path` or `name` applies without error and does nothing",
    resources: [CLUSTER],
    from: '2.56.0',
    provesAffectedVersion: true,
    at: ['bootstrap_action.name', 'bootstrap_action.path'],
    onUpdate: always,
    flaw: "plans a bootstrap action's `path` and `name` in place, though EMR cannot update them",
    effect:
      'The apply will report success and change nothing. New nodes keep running the old actions, and this diff comes back in every plan.',
    fix: 'Only a new cluster gets the change. Plan with {replace}, which loses its HDFS data, or revert the change.',
    links: [],
  },
  'ec2-attributes-not-applied': {
    ownRule: true,
    resources: [CLUSTER],
    fixedIn: '1.15.0',
    outlivesUpgrade: true,
    flaw: 'plans `ec2_attributes` in place, though EMR cannot update them',
    effect: 'The apply will report success and change nothing.',
    fix: 'Only a new cluster gets the change. Taint this one, or upgrade the AWS provider to {fixedIn} or later, which replaces it. Either way its HDFS data is lost.',
    links: [4217, 4451, 4218],
  },
  'security-group-list': {
    resources: [CLUSTER],
    at: ADDITIONAL_GROUPS,
    onReplace: (place) => differsOnlyInForm(place, (ids) => sorted(textAt(ids)?.match(/[^,\s]+/g) ?? [])),
    onNewValue: ({ after }) => matches(after, /\s/),
    difference: 'same-value',
    flaw: 'compares additional security groups as one text, which it reads back without spaces',
    effect: 'A space or another order replaces the cluster.',
    fix: 'Join the ids with bare commas, in the order that a running cluster has them.',
    remedies: ['set-live-value'],
    links: [],
  },
  'application-case': {
    resources: [CLUSTER],
    at: ['applications'],
    onReplace: (place) =>
      differsOnlyInForm(place, (names) => sorted(listAt(names).map((name) => textAt(name)?.toLowerCase() ?? name))),
    difference: 'same-value',
    flaw: 'minds the case of application names, which EMR ignores',
    effect: 'Another spelling alone replaces the cluster.',
    fix: 'Spell the applications as the cluster has them.',
    remedies: ['set-live-value'],
    links: [],
  },
  'role-name-or-arn': {
    resources: [CLUSTER],
    at: ['service_role', 'autoscaling_role', 'ec2_attributes.instance_profile'],
    onReplace: (place) =>
      matches(place.before, /^arn:/) !== matches(place.after, /^arn:/) && differsOnlyInForm(place, baseName),
    difference: 'edit',
    flaw: 'tells the name of a role or an instance profile from its ARN, though EMR takes either',
    effect: 'Going from one to the other replaces the cluster.',
    fix: 'If both mean the same role or profile, keep the form that the cluster has.',
    links: [],
  },
  'log-uri-scheme': {
    resources: [CLUSTER],
    fixedIn: '1.0.0',
    provesAffectedVersion: true,
    at: ['log_uri'],
    onReplace: (place) =>
      matches(place.before, /^s3n:/) && differsOnlyInForm(place, (uri) => withS3Scheme(textAt(uri) ?? '')),
    difference: 'same-value',
    flaw: 'takes the `s3n://` that AWS puts in `log_uri` for a change',
    effect: 'That replaces the cluster at every apply.',
    fix: 'Or write the URI with `s3n://`.',
    remedies: ['set-live-value'],
    links: [1356, 1374],
  },
  'configurations-path': {
    resources: [CLUSTER],
    at: ['configurations'],
    onReplace: (place) => isJsonFile(place.before) && isJsonFile(place.after) && differsOnlyInForm(place, baseName),
    difference: 'misread',
    flaw: 'compares the path of a `configurations` file, and not its content',
    effect: 'The same file in another folder, as on another machine, replaces the cluster.',
    remedies: ['ignore'],
    links: [543],
  },
  'configurations-file': {
    resources: [CLUSTER],
    at: ['configurations'],
    onCreate: ({ after }) => isJsonFile(after) || matches(after, /^http/),
    outcome: 'notice',
    flaw: 'reads a `configurations` file or URL only when it creates the cluster',
    effect: 'No plan will show an edit to its content.',
    fix: 'From 1.30.0 on, give a new cluster the content in `configurations_json`. On a running one, that switch is a replacement.',
    links: [1385, 5191],
  },
  'keep-alive-false': {
    resources: [CLUSTER],
    fixedIn: '1.30.0',
    needsKnownVersion: true,
    outlivesUpgrade: true,
    at: ['keep_job_flow_alive_when_no_steps'],
    onCreate: ({ after }) => after === false,
    flaw: 'ignores `keep_job_flow_alive_when_no_steps = false`',
    effect: 'The cluster stays up after its last step.',
    fix: 'Upgrade the AWS provider to {fixedIn} or later before this cluster is created.',
    links: [1929, 5415],
  },
  'visible-to-all-users': {
    resources: [CLUSTER],
    at: ['visible_to_all_users'],
    onUpdate: ({ after }) => after === false,
    flaw: 'still offers `visible_to_all_users`, which AWS has dropped',
    effect: 'The cluster stays visible, and this diff comes back in every plan.',
    fix: 'Remove the argument, and limit access with IAM.',
    remedies: ['drop'],
    links: [43019, 43681],
  },
  'unhealthy-node-replacement': {
    resources: [CLUSTER],
    from: '5.44.0',
    provesAffectedVersion: true,
    at: ['unhealthy_node_replacement'],
    onUpdate: ({ before, after }) => before === true && after === false,
    difference: 'misread',
    outcome: 'notice',
    flaw: 'takes an omitted `unhealthy_node_replacement` for false',
    effect: 'The apply stops EMR from replacing unhealthy core nodes.',
    fix: 'To keep that on, set `unhealthy_node_replacement = true`.',
    remedies: [{ set: true }],
    links: [36523],
  },
  'external-id': {
    resources: [SECURITY_CONFIGURATION],
    at: ['configuration'],
    onReplace: (place) =>
      matches(place.before, /"ExternalId"/) &&
      !matches(place.after, /"ExternalId"/) &&
      differsOnlyInForm(place, withoutExternalId),
    difference: 'misread',
    flaw: 'takes the `ExternalId` that AWS adds to the document for a change',
    effect: 'That replaces the security configuration at every apply.',
    remedies: ['ignore'],
    links: [37526],
  },
  'imported-name-prefix': {
    resources: [SECURITY_CONFIGURATION],
    fixedIn: '5.22.0',
    at: ['name_prefix'],
    onReplace: ({ before, after, change }) => {
      const prefix = textAt(after);
      return isEmpty(before) && prefix !== undefined && (textAt(change.before, 'name') ?? '').startsWith(prefix);
    },
    difference: 'misread',
    flaw: 'does not set `name_prefix` when it imports a security configuration',
    effect: 'The next apply replaces it, and with it every cluster that refers to its name.',
    remedies: ['ignore'],
    links: [33852],
  },
  'security-group-revoke': {
    ownRule: true,
    resources: [SECURITY_GROUP],
    flaw: 'leaves the rules that EMR adds to a managed security group, unless `revoke_rules_on_delete` is set',
    effect: 'They can block a delete with `DependencyViolation`.',
    links: [1454, 5413, 2074, 26553],
  },
  'managed-group-rules': {
    ownRule: true,
    resources: [SECURITY_GROUP],
    flaw: 'removes every rule that a security group with inline rules does not list',
    effect: "That includes EMR's own, by which the nodes reach one another.",
    links: [1163],
  },
  'destroy-race': {
    ownRule: true,
    resources: [CLUSTER],
    fixedIn: '3.70.0',
    flaw: 'returns while a deleted cluster is still terminating',
    effect: 'AWS then refuses to delete the security configuration, security groups and subnet that it uses.',
    links: [3465, 12578],
  },
  'os-release-label': {
    ownRule: true,
    resources: [CLUSTER],
    from: '6.2.0',
    flaw: 'reads `os_release_label` back, and takes its absence from the configuration for a change',
    effect: 'That replaces a cluster for which AWS reports a label.',
    links: [],
  },
  'unknown-tags': {
    ownRule: true,
    resources: [CLUSTER, SERVERLESS_APPLICATION],
    // 3.38.0 and 4.67.0 fail; 3.37.0 and 5.16.0 do not. For those in between, the plan itself shows the fault.
    from: '3.38.0',
    fixedIn: '5.16.0',
    flaw: 'can plan `tags_all` as known while `tags` is not',
    effect: 'The apply then stops with "Provider produced inconsistent final plan".',
    links: [],
  },
  'default-groups-block-vpc': {
    resources: [CLUSTER],
    at: MANAGED_GROUPS,
    onDelete: (place) => hasValue(place.before) && deletesVpcButNotGroup(place),
    flaw: 'does not delete the security groups that EMR made for a cluster',
    effect: "This plan deletes the cluster's VPC and not those groups, which can end in `DependencyViolation`.",
    fix: 'Once the cluster has ended, remove the rules of those groups, delete them, and apply again. Give later clusters groups of your own.',
    links: [27747, 8285],
  },
} as const satisfies Record<string, KnownBug>;

function isJsonFile(value: Value): boolean {
  return matches(value, /^[^[].*\.json$/);
}

function baseName(path: Value): string | undefined {
  return textAt(path)?.split(/[/\\]/).at(-1);
}

function sorted(values: Value[]): string[] {
  return values.map((value) => JSON.stringify(value)).sort();
}

function withoutExternalId(text: Value): Value | undefined {
  const document = parseDocument(text);
  return document && without(document, (key) => key === 'ExternalId');
}

/** Plan text prints an empty string as null, and what it hides reads as null on both sides. So count them. */
function addsEmptyArgument({ before, after }: PlannedArgument): boolean {
  return listAt(after).filter(isEmpty).length > listAt(before).filter(isEmpty).length;
}

function addsOnlyEmptyArguments({ before, after }: PlannedArgument): boolean {
  const [old, planned] = [listAt(before), listAt(after)];
  let kept = 0;
  for (const element of planned) {
    if (element === old[kept]) kept++;
    else if (!isEmpty(element)) return false;
  }
  return kept === old.length && planned.length > kept && isFullyKnown(planned);
}

function deletesVpcButNotGroup({ change: cluster, before: group, plan }: PlannedArgument): boolean {
  const deleted = (type: string, id: Value | undefined) =>
    plan.changes.find((change) => change.type === type && change.action === 'delete' && change.before.id === id);
  const subnet = deleted(SUBNET, subnetIds(cluster.before)[0]);
  return Boolean(subnet && deleted(VPC, textAt(subnet.before, 'vpc_id')) && !deleted(SECURITY_GROUP, group));
}
