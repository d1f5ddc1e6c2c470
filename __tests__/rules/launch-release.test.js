import { describe, expect, test } from '@jest/globals';
import { itemsOf } from '../../src/report/items.js';
import { headlineOf } from '../../src/render/headline.js';
import { application, checker, created, newCluster, newFleetCluster, outcomes, REFUSED } from '../support/launches.js';
import { cluster, CLUSTER_ID, configurations, findingsIn, planOf, taskGroup, UNKNOWN } from '../support/plans.js';

const findings = checker('launch-release');
const on = (version, after) => newCluster({ release_label: `emr-${version}`, ...after });

describe('applications', () => {
  test.each([
    ['Ganglia', '7.0.0', '6.15.0'],
    ['ganglia', '7.14.1', '7.15.0'],
    ['MXNet', '7.3.0', '7.2.0'],
    ['Sqoop', '7.10.0', '7.4.0'],
    ['Sqoop', '6.0.1', '6.1.0'],
    ['Mahout', '6.0.0', '5.36.2'],
    ['Mahout', '6.15.0', '6.16.0'],
    ['Flink', '6.0.0', '6.1.0'],
    ['Pig', '6.0.0', '5.36.0'],
    ['Trino', '6.3.1', '6.4.0'],
    ['PrestoSQL', '6.4.0', '6.3.1'],
    ['AmazonCloudWatchAgent', '6.15.0', '7.0.0'],
    ['Hive', 'spark-8.0.0', '7.14.0'],
    ['Hadoop', 'spark-8.1.0', 'spark-8.2.0'],
    ['Ganglia', 'spark-8.0.0', '8.0.0'],
  ])('%s is refused on %s, and not on %s', (name, lacking, other) => {
    const applications = ['Spark', 'Livy', name];

    expect(findings(on(lacking, { applications }))).toMatchObject([
      { ...REFUSED, message: expect.stringContaining(`\`emr-${lacking}\` has no application \`${name}\``) },
    ]);
    expect(findings(on(other, { applications }))).toEqual([]);
  });

  test.each([
    ['Sprak', 'Check the name'],
    ['Iceberg', 'it is a library'],
  ])('%s, which no table has as an application, is a warning', (name, advice) => {
    expect(findings(on('7.1.0', { applications: [name] }))).toMatchObject([
      { severity: 'warning', fix: expect.stringContaining(advice) },
    ]);
    expect(findings(on('7.15.0', { applications: [name] }))).toEqual([]);
  });

  const GANGLIA = { applications: ['Ganglia'], release_label: 'emr-7.1.0' };

  test.each([
    ['the release is unknown', newCluster({ ...GANGLIA, release_label: UNKNOWN })],
    ['the release is sensitive', newCluster(GANGLIA, { marked: ['release_label'] })],
    ['the applications are unknown', newCluster({ ...GANGLIA, applications: UNKNOWN })],
    ['the applications are sensitive', newCluster(GANGLIA, { marked: ['applications'] })],
    ['the cluster is only updated', cluster({ action: 'update', both: GANGLIA })],
  ])('nothing is judged when %s', (_, change) => {
    expect(findings(change)).toEqual([]);
  });

  test.each([
    ['replace', 'EMR: 1 cluster will be destroyed, and its replacement cannot start', 'after the old one is destroyed'],
    ['create-first', expect.stringContaining('the apply is set to fail'), 'the old one stays'],
    ['create', 'EMR: the apply is set to fail', 'refuse the new cluster.'],
  ])('on %s, the headline gives the consequence', (action, headline, consequence) => {
    const stacks = [{ name: 'a', findings: findingsIn(planOf(cluster({ action, after: GANGLIA }))) }];

    expect(headlineOf({ stacks }, itemsOf(stacks))).toEqual(headline);
    expect(findings(cluster({ action, after: GANGLIA }))[0].message).toContain(consequence);
  });

  test('each is an item of its own, beside the replacement', () => {
    const change = cluster({ after: { release_label: 'emr-7.5.0', applications: ['Ganglia', 'Sqoop'] } });
    const items = itemsOf([{ name: 'a', findings: findingsIn(planOf(change)) }]);

    expect(items.map(({ lead, parts }) => [lead.topic, parts])).toEqual([
      [undefined, []],
      ['application ganglia on emr-7.5.0', []],
      ['application sqoop on emr-7.5.0', []],
    ]);
  });
});

describe('spark-log4j', () => {
  const logging = (name) => ({ configurations_json: configurations({ level: 'hunter2' }, name) });

  test.each(['6.8.0', '6.10.0', '7.1.0', 'spark-8.0.0'])('is refused on %s', (version) => {
    const found = findings(on(version, { applications: ['Spark'], ...logging('spark-log4j') }));

    expect(found).toMatchObject([{ ...REFUSED, fix: expect.stringContaining('`spark-log4j2`') }]);
    expect(JSON.stringify(found)).not.toContain('hunter2');
  });

  test('is found under a lower-case key, and in a task group of a cluster that stays', () => {
    const after = { cluster_id: CLUSTER_ID, configurations_json: '[{"classification":"spark-log4j"}]' };

    expect(findings(cluster({ action: 'no-op' }), taskGroup({ action: 'create', after }))).toMatchObject([
      { ...REFUSED, address: 'aws_emr_instance_group.main' },
    ]);
  });

  test("is found in a fleet's instance type", () => {
    const after = {
      'core_instance_fleet.0.instance_type_configs.0.configurations': [{ classification: 'spark-log4j' }],
    };

    expect(findings(newFleetCluster(after))).toMatchObject([REFUSED]);
  });

  test('its successor is a warning before 6.8', () => {
    expect(findings(on('6.7.0', logging('spark-log4j2')))).toMatchObject([{ severity: 'warning' }]);
  });

  test.each([
    ['on 6.7', on('6.7.0', logging('spark-log4j'))],
    ['on a release newer than the data', on('7.15.0', logging('spark-log4j'))],
    ['for its successor', on('6.8.0', logging('spark-log4j2'))],
    ['for a property that mentions it', on('6.8.0', { configurations_json: configurations({ a: 'spark-log4j' }) })],
    ['for a sensitive document', newCluster(logging('spark-log4j'), { marked: ['configurations_json'] })],
    ['for a document that is no list', on('6.8.0', { configurations_json: '{"spark-log4j":' })],
  ])('is silent %s', (_, change) => {
    expect(findings(change)).toEqual([]);
  });
});

describe('features with a least release', () => {
  const THREE_IN_FLEET = { 'master_instance_fleet.0.target_on_demand_capacity': 3 };
  const withPolicy = (after) => [
    newCluster(after),
    created('aws_emr_managed_scaling_policy', 'a', { cluster_id: UNKNOWN }),
  ];

  test.each(
    [
      [
        'an auto-termination policy',
        '5.29.0',
        '5.30.0',
        newCluster,
        { auto_termination_policy: [{ idle_timeout: 60 }] },
      ],
      ['a key for its logs', '6.0.0', '6.1.0', newCluster, { log_encryption_kms_key_id: 'key' }],
      ['managed scaling', '6.0.1', '5.30.0', withPolicy],
      ['a custom AMI', '5.6.0', '5.10.0', newCluster, { custom_ami_id: 'ami-1' }],
      ['instance fleets', '5.0.3', '5.1.0', newFleetCluster],
      ['three primary nodes', '5.22.0', '5.23.0', newCluster, { 'master_instance_group.0.instance_count': 3 }],
      ['three primary nodes in a fleet', '6.10.0', '6.10.1', newFleetCluster, THREE_IN_FLEET],
      ['three primary nodes in a fleet', '6.7.0', '7.20.0', newFleetCluster, THREE_IN_FLEET],
      ['EMR Serverless', '6.5.0', '6.6.0', application],
    ].map(([noun, lacking, having, make, after]) => ({ noun, lacking, having, make, after })),
  )('$noun: a warning on $lacking, and none on $having', ({ noun, lacking, having, make, after }) => {
    const found = (version) => findings(...[make({ ...after, release_label: `emr-${version}` })].flat());

    expect(outcomes(found(lacking))).toEqual([`warning: ${noun} on emr-${lacking}`]);
    expect(found(having)).toEqual([]);
  });

  test('an old release that uses none of them is silent', () => {
    expect(findings(on('4.7.0', { applications: ['Presto-Sandbox'] }))).toEqual([]);
  });
});

describe('a custom AMI', () => {
  const upgrade = (to, ami) =>
    cluster({ before: { custom_ami_id: 'ami-1' }, after: { release_label: `emr-${to}`, custom_ami_id: ami } });

  test('kept from 6 to 7 is a warning', () => {
    expect(findings(upgrade('7.1.0', 'ami-1'))).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('needs Amazon Linux 2023') },
    ]);
  });

  test.each([
    ['7.1.0', 'ami-2'],
    ['7.1.0', UNKNOWN],
    ['5.36.0', 'ami-1'],
  ])('is silent for %s with %s', (to, ami) => {
    expect(findings(upgrade(to, ami))).toEqual([]);
  });
});

describe('instance types', () => {
  const core = (type) => ({ 'core_instance_group.0.instance_type': type });

  test.each(['t3.2xlarge', 'm5.large', 'c7i-flex.large'])('%s is a warning', (type) => {
    expect(outcomes(findings(newCluster(core(type))))).toEqual([`warning: instance type ${type} on emr-6.15.0`]);
  });

  test.each(['m4.large', 'm1.medium', 'm5.xlarge', 'trn1.2xlarge', UNKNOWN])('%s is not', (type) => {
    expect(findings(newCluster(core(type)))).toEqual([]);
  });

  test('the doubt goes if the old cluster ran with it, unless that one is tainted', () => {
    const both = core('m5.large');

    expect(findings(cluster({ both }))).toEqual([]);
    expect(findings(cluster({ both, action_reason: 'replace_because_tainted' }))).toHaveLength(1);
  });
});

test.each([
  ['7.1.0', ['warning: release 7.1.0']],
  ['emr-7.1', ['warning: release emr-7.1']],
  ['emr-spark-9.0-preview', []],
])('the label %s', (label, expected) => {
  expect(outcomes(findings(newCluster({ release_label: label })))).toEqual(expected);
});
