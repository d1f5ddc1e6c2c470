import { orIgnore } from '../diagnosis/ignore-changes.js';
import { withoutKeys } from '../plan/address.js';
import { managedGroupAddresses, managedSecurityGroupIds } from '../plan/cluster.js';
import { type Change, creates } from '../plan/model.js';
import { listAt, someLeaf, textAt, type Value, valueAt } from '../plan/value.js';
import { CLUSTER_MANAGER_PORT, EMR_PORTS, NODE_PORTS } from '../provider/ports.js';
import { CLUSTER, SECURITY_GROUP } from '../provider/types.js';
import type { Context, Observation, Rule } from './engine/rule.js';

const DIRECTIONS = ['ingress', 'egress'];

const SEPARATE_RULES = 'Declare your own rules as separate resources, such as `aws_security_group_rule`';

export const managedGroupRules: Rule = {
  id: 'managed-group-rules',
  severity: 'warning',
  summary: "Inline rules on an EMR-managed security group remove EMR's own",

  check: (context) => [...strippedGroups(context), ...newGroups(context)],
};

function strippedGroups(context: Context): Observation[] {
  const stripped = context
    .changesOf(SECURITY_GROUP)
    .filter(({ action }) => action === 'update')
    .map((change) => ({ change, directions: DIRECTIONS.filter((name) => closedPorts(change, name).length > 0) }))
    .filter(({ directions }) => directions.length > 0);
  if (stripped.length === 0) return [];

  const clusters = [...context.changesOf(CLUSTER), ...context.plan.unchanged(CLUSTER)];
  const managed = new Set(clusters.flatMap(({ before }) => managedSecurityGroupIds(before)));
  return stripped.flatMap(({ change, directions }): Observation[] => {
    const isManaged = managed.has(textAt(change.before, 'id') ?? '');
    // Plan text leaves an unchanged cluster out, and a cluster may be in another stack.
    const looksManaged = NODE_PORTS.every((ports) => closedPorts(change, 'ingress').includes(ports));
    if (!isManaged && !looksManaged) return [];
    const paths = directions.map((name) => [name]);
    return [
      {
        change,
        severity: isManaged ? 'warning' : 'notice',
        message: `${isManaged ? 'EMR manages this security group, and the apply removes rules that EMR added' : 'The apply removes rules that look like those EMR adds to a managed security group'}. The nodes can lose contact until EMR puts them back, and then the diff returns.`,
        fix: [`${SEPARATE_RULES}, and remove every inline block.`, orIgnore(...paths)],
        remedies: ['ignore'],
        paths,
      },
    ];
  });
}

function newGroups(context: Context): Observation[] {
  const managed = managedGroupAddresses(context.changesOf(CLUSTER));
  return context
    .changesOf(SECURITY_GROUP)
    .filter((change) => creates(change) && managed.has(withoutKeys(change.address)))
    .filter(({ after }) => listAt(after, 'ingress').length > 0)
    .map((change) => ({
      change,
      severity: 'notice',
      message:
        'EMR will add rules to this security group. It has inline `ingress` rules, so later applies remove those of EMR, unless `ingress` is under `ignore_changes`.',
      fix: `${SEPARATE_RULES}.`,
      paths: [['ingress']],
    }));
}

/** The ports of EMR for which the update removes a source. One source can move between rules of the same ports. */
function closedPorts({ before, after }: Change, direction: string): string[] {
  if (someLeaf(valueAt(after, [direction]), (leaf) => typeof leaf === 'symbol')) return [];
  const sources = (group: Value, ports: string) =>
    listAt(group, direction)
      .filter((rule) => portsOf(rule) === ports)
      .flatMap(sourcesOf);
  return EMR_PORTS.filter((ports) => sources(before, ports).some((source) => !sources(after, ports).includes(source)));
}

function portsOf(rule: Value): string {
  const [protocol, from, to] = ['protocol', 'from_port', 'to_port'].map((name) => textOf(valueAt(rule, [name])));
  return `${protocol} ${from}-${to}`;
}

function textOf(value: Value): string {
  return typeof value === 'object' ? '' : String(value);
}

function sourcesOf(rule: Value): Value[] {
  const lists = valueAt(rule, ['from_port']) === CLUSTER_MANAGER_PORT ? ['cidr_blocks', 'prefix_list_ids'] : [];
  const listed = ['security_groups', ...lists].flatMap((name) => listAt(rule, name));
  return valueAt(rule, ['self']) === true ? ['self', ...listed] : listed;
}
