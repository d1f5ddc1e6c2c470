import { expect, test } from '@jest/globals';
import {
  checker,
  configured,
  created,
  FLEET_CLUSTER_ID,
  kept,
  newCluster,
  newFleetCluster,
  outcomes,
  referring,
  taskFleet,
} from '../support/launches.js';
import { cluster, CLUSTER_ID, configurations, fleetCluster, taskGroup, UNKNOWN } from '../support/plans.js';

const findings = checker('launch-arguments');

const KERBEROS = { kerberos_attributes: [{ realm: 'EC2.INTERNAL', kdc_admin_password: 'hunter2' }] };
const THREE = { 'master_instance_group.0.instance_count': 3 };
const POLICY = { 'core_instance_group.0.autoscaling_policy': '{"Rules":[]}' };
const SUBNETS = { 'ec2_attributes.0.subnet_ids': ['subnet-1', 'subnet-2'] };
const placed = (instance_role, placement_strategy) => ({
  placement_group_config: [{ instance_role, placement_strategy }],
});
const metastore = (name) => ({ configurations_json: configurations({ [name]: 'x' }, 'hive-site') });

test.each([
  [
    'Kerberos without a security configuration',
    KERBEROS,
    [{ security_configuration: 'a' }, { security_configuration: UNKNOWN }],
  ],
  ['autoscaling without a role', POLICY, [{ autoscaling_role: 'scaler' }, { autoscaling_role: UNKNOWN }]],
  ['several subnets with groups', SUBNETS, [{ 'ec2_attributes.0.subnet_ids': ['subnet-1'] }]],
  ['Presto with Trino', { applications: ['presto', 'Trino'] }, [{ applications: ['Trino'] }]],
  [
    'three primaries on Spot',
    { ...THREE, 'master_instance_group.0.bid_price': '0.3' },
    [{ 'master_instance_group.0.instance_count': 1 }, { 'master_instance_group.0.bid_price': null }],
  ],
  [
    'three primaries without core nodes',
    { ...THREE, core_instance_group: UNKNOWN },
    [{ 'master_instance_group.0.instance_count': 1 }],
  ],
  [
    'three primaries with a local database for Hive',
    { ...THREE, applications: ['Hive'] },
    [
      metastore('javax.jdo.option.ConnectionURL'),
      metastore('hive.metastore.client.factory.class'),
      { configurations_json: UNKNOWN },
      { configurations: 'settings.json' },
    ],
  ],
  ['placement of CORE by SPREAD', { ...THREE, ...placed('CORE', 'SPREAD') }, [placed('MASTER', 'SPREAD')]],
  ['placement of MASTER by CLUSTER', { ...THREE, ...placed('MASTER', 'CLUSTER') }, [placed('MASTER', UNKNOWN)]],
  ['placement of one primary', placed('MASTER', 'NONE'), [THREE]],
])('%s', (topic, after, cures) => {
  expect(outcomes(findings(newCluster(after)))).toEqual([`warning: ${topic}`]);
  for (const cure of cures) expect(findings(newCluster({ ...after, ...cure }))).toEqual([]);
});

test('fleets can have several subnets', () => {
  expect(findings(newFleetCluster(SUBNETS))).toEqual([]);
});

test.each([
  [KERBEROS, undefined, ['warning: Kerberos on one side only']],
  [{}, 'ClusterDedicatedKdc', ['warning: Kerberos on one side only']],
  [{ ...KERBEROS, ...THREE }, 'ClusterDedicatedKdc', ['warning: three primaries with their own KDC']],
  [{ ...KERBEROS, ...THREE }, 'ExternalKdc', []],
  [KERBEROS, 'ClusterDedicatedKdc', []],
  [{}, undefined, []],
])('a cluster with %j, and a security configuration with the KDC %s', (after, Provider, expected) => {
  const configuration = JSON.stringify({
    AuthenticationConfiguration: Provider && { KerberosConfiguration: { Provider } },
  });
  const found = findings(
    newCluster({ ...after, security_configuration: 'strict' }),
    kept('aws_emr_security_configuration', 'a', { name: 'strict', configuration }),
  );

  expect(outcomes(found)).toEqual(expected);
  expect(JSON.stringify(found)).not.toContain('hunter2');
});

test('plan text that hides an unchanged security configuration is not judged', () => {
  const text = (line) => `  # aws_emr_cluster.main must be replaced
-/+ resource "aws_emr_cluster" "main" {
${line}
      + kerberos_attributes { # forces replacement
          + realm = "EC2.INTERNAL"
        }
    }

Plan: 1 to add, 0 to change, 1 to destroy.
`;

  expect(findings(text('        # (9 unchanged attributes hidden)'))).toEqual([]);
  expect(findings(text('      - security_configuration = "strict" -> null'))).toHaveLength(1);
});

const MASTER = 'emr_managed_master_security_group';
const SLAVE = 'emr_managed_slave_security_group';

test.each([
  ['one id', {}, { [MASTER]: 'sg-1' }, true],
  ['one new group', { [SLAVE]: 'aws_security_group.a' }, {}, true],
  ['an id and a new group', { [SLAVE]: 'aws_security_group.a' }, { [MASTER]: 'sg-1' }, false],
  ['one value that may turn out null', { [SLAVE]: 'data.aws_security_groups.a' }, {}, false],
  ['neither', {}, {}, false],
])('managed security groups: %s', (_, references, ids, warns) => {
  const block = { [MASTER]: UNKNOWN, [SLAVE]: UNKNOWN, ...ids };
  const plan = configured(references, newCluster({ ec2_attributes: [block] }), created('aws_security_group', 'a'));

  expect(outcomes(findings(plan))).toEqual(warns ? ['warning: one managed security group'] : []);
});

test("a task group's autoscaling policy needs the role of the cluster that it joins", () => {
  const group = taskGroup({ action: 'create', after: { cluster_id: CLUSTER_ID, autoscaling_policy: '{}' } });

  expect(findings(group, cluster({ action: 'no-op' }))).toMatchObject([{ address: 'aws_emr_instance_group.main' }]);
  expect(findings(group, cluster({ action: 'no-op', both: { autoscaling_role: 'scaler' } }))).toEqual([]);
  expect(findings(group)).toEqual([]);
});

test('groups and fleets do not mix', () => {
  const fleet = taskFleet({ action: 'create', after: { cluster_id: UNKNOWN } });
  const group = taskGroup({ action: 'create', after: { cluster_id: FLEET_CLUSTER_ID } });

  expect(findings(fleet, newCluster())).toMatchObject([{ fix: 'Use an `aws_emr_instance_group`.' }]);
  expect(findings(group, fleetCluster({ action: 'no-op' }))).toMatchObject([
    { fix: 'Use an `aws_emr_instance_fleet`.' },
  ]);
  expect(findings(fleet, newFleetCluster())).toEqual([]);
  expect(findings(fleet, newCluster(), newFleetCluster({}, { address: 'aws_emr_cluster.other' }))).toEqual([]);
});

test.each([
  ['IAM', ['warning: session mapping with IAM authentication']],
  ['SSO', []],
])('a session mapping on a Studio with %s', (auth_mode, expected) => {
  const studio = kept('aws_emr_studio', 'a', { id: 'es-1', auth_mode });
  const mapping = (studio_id) => created('aws_emr_studio_session_mapping', 'a', { studio_id });

  expect(outcomes(findings(studio, mapping('es-1')))).toEqual(expected);
  expect(findings(studio, mapping('es-2'))).toEqual([]);
});

test.each([
  ['aws_emr_cluster.fleets', ['warning: groups with fleets']],
  ['aws_emr_cluster.main', []],
  ['local.cluster', []],
])('of two new clusters, a task group joins the one that it refers to: %s', (reference, expected) => {
  const plan = referring(
    { 'aws_emr_instance_group.main': { cluster_id: [reference] } },
    newCluster(),
    newFleetCluster({}, { address: 'aws_emr_cluster.fleets' }),
    taskGroup({ action: 'create', after: { cluster_id: UNKNOWN } }),
  );

  expect(outcomes(findings(plan))).toEqual(expected);
});

test("Kerberos is not judged by a security configuration's namesake in another region", () => {
  const launch = newCluster({ ...KERBEROS, security_configuration: 'a', region: 'us-east-1' });
  const plain = (region) => kept('aws_emr_security_configuration', 'a', { name: 'a', configuration: '{}', region });

  expect(outcomes(findings(launch, plain('us-east-1')))).toEqual(['warning: Kerberos on one side only']);
  expect(findings(launch, plain('eu-west-1'))).toEqual([]);
});
