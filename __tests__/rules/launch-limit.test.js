import { describe, expect, test } from '@jest/globals';
import {
  application,
  checker,
  instanceTypes,
  newCluster,
  newFleetCluster,
  outcomes,
  REFUSED,
  taskFleet,
} from '../support/launches.js';
import { cluster, fleetCluster, resource, script, taskGroup, UNKNOWN } from '../support/plans.js';

const findings = checker('launch-limit');
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test.each(['master', 'slave'])('four additional %s security groups pass, 15 may, and 16 do not', (role) => {
  const path = `ec2_attributes.0.additional_${role}_security_groups`;
  const groups = (count) => ({ [path]: times(count, (index) => `sg-${index}`).join(', ') });

  expect(findings(newCluster(groups(16)))).toMatchObject([REFUSED]);
  expect(findings(newCluster(groups(15)))).toMatchObject([{ severity: 'warning' }]);
  expect(findings(newCluster(groups(5)))).toMatchObject([{ severity: 'warning' }]);
  expect(findings(cluster({ before: groups(5), after: groups(6) }))).toEqual([]);
  expect(findings(cluster({ before: groups(5), after: groups(16) }))).toMatchObject([REFUSED]);
  expect(findings(newCluster(groups(4)))).toEqual([]);
  expect(findings(newCluster({ [path]: UNKNOWN }))).toEqual([]);
  expect(findings(newCluster(groups(5), { marked: [path] }))).toEqual([]);
});

test('16 bootstrap actions pass, and 17 do not', () => {
  const actions = (count) => newCluster({ bootstrap_action: times(count, (index) => script(`s${index}`)) });

  expect(findings(actions(17))).toMatchObject([REFUSED]);
  expect(findings(actions(16))).toEqual([]);
});

test.each([
  ['on the same release', {}, []],
  ['on another release', { old: 'emr-6.14.0' }, [REFUSED]],
  ['but was tainted', { action_reason: 'replace_because_tainted' }, [REFUSED]],
])('a limit that the old cluster broke %s', (_, { old = 'emr-6.15.0', ...edits }, expected) => {
  const actions = (count) => ({ bootstrap_action: times(count, (index) => script(`s${index}`)) });
  const change = cluster({ before: { ...actions(17), release_label: old }, after: actions(18), ...edits });

  expect(findings(change)).toMatchObject(expected);
});

describe('the types of a fleet', () => {
  const STRATEGY = [{ on_demand_specification: [], spot_specification: [{ allocation_strategy: 'diversified' }] }];
  const strategyOn = (role) => ({ [`${role}_instance_fleet.0.launch_specifications`]: STRATEGY });

  test('a type may not repeat, though unknown ones may', () => {
    const fleet = (...types) =>
      taskFleet({
        action: 'create',
        after: { instance_type_configs: types.map((instance_type) => ({ instance_type })) },
      });

    expect(outcomes(findings(fleet('m5.xlarge', 'r5.xlarge', 'm5.xlarge')))).toEqual([
      'fails: m5.xlarge twice in the task fleet',
    ]);
    expect(findings(fleet('m5.xlarge', UNKNOWN, UNKNOWN))).toEqual([]);
  });

  test('more than five need a strategy on every fleet of the cluster', () => {
    const task = (count, launch_specifications) =>
      taskFleet({ action: 'create', after: { instance_type_configs: instanceTypes(count), launch_specifications } });
    const running = (both) => fleetCluster({ action: 'no-op', both });
    const large = { ...strategyOn('core'), 'core_instance_fleet.0.instance_type_configs': instanceTypes(6) };
    const onPrimary = ['warning: no allocation strategy on the primary fleet'];

    expect(outcomes(findings(newFleetCluster(large)))).toEqual(onPrimary);
    expect(outcomes(findings(running(strategyOn('core')), task(6, STRATEGY)))).toEqual(onPrimary);
    expect(outcomes(findings(running(large), task(1, [])))).toEqual([
      'warning: no allocation strategy on the task fleet',
    ]);
    expect(findings(running({}), task(5, STRATEGY))).toEqual([]);
    expect(findings(running({ ...large, ...strategyOn('master') }), task(6, STRATEGY))).toEqual([]);
  });

  test.each([
    [5, [], false],
    [6, [], true],
    [6, [{ on_demand_specification: [], spot_specification: [] }], true],
    [6, UNKNOWN, false],
    [30, STRATEGY, false],
    [31, STRATEGY, true],
  ])('%i with the specifications %j', (count, launch_specifications, isRefused) => {
    const fleet = { instance_type_configs: instanceTypes(count), launch_specifications };
    const core = Object.fromEntries(
      Object.entries(fleet).map(([name, value]) => [`core_instance_fleet.0.${name}`, value]),
    );

    expect(findings(taskFleet({ action: 'create', after: fleet }))).toMatchObject(isRefused ? [REFUSED] : []);
    expect(findings(newFleetCluster({ ...core, ...strategyOn('master') }))).toMatchObject(isRefused ? [REFUSED] : []);
  });

  test.each([
    ['shows every block', '', [REFUSED]],
    ['hides a block, which may hold the strategy', '        # (1 unchanged block hidden)\n', []],
  ])('in plan text that %s', (_, hidden, expected) => {
    const blocks = instanceTypes(6).map(
      ({ instance_type }) => `      + instance_type_configs { # forces replacement
          + instance_type = "${instance_type}"
        }\n`,
    );
    const text = `  # aws_emr_instance_fleet.main must be replaced
-/+ resource "aws_emr_instance_fleet" "main" {
      ~ id = "if-1" -> (known after apply)
        # (4 unchanged attributes hidden)
${blocks.join('')}${hidden}    }

Plan: 1 to add, 0 to change, 1 to destroy.
`;

    expect(findings(text)).toMatchObject(expected);
  });
});

test.each([
  ['core', 0, 0, ['warning: targets of the core fleet']],
  ['core', 0, 1, []],
  ['core', 0, UNKNOWN, []],
  ['master', 2, 0, ['warning: targets of the primary fleet']],
  ['master', 2, 1, ['warning: targets of the primary fleet']],
  ['master', 0, 1, []],
  ['master', 3, 0, []],
])('a %s fleet with the targets %s and %s', (role, onDemand, spot, expected) => {
  const change = newFleetCluster({
    [`${role}_instance_fleet.0.target_on_demand_capacity`]: onDemand,
    [`${role}_instance_fleet.0.target_spot_capacity`]: spot,
  });

  expect(outcomes(findings(change))).toEqual(expected);
});

test.each([
  [101, {}, true],
  [100, {}, false],
  [14, {}, true],
  [15, {}, false],
  [10, { release_label: 'emr-6.9.0' }, false],
  [9, { release_label: 'emr-6.9.0' }, true],
  [10, { custom_ami_id: 'ami-1' }, false],
])('a root volume of %i GiB with %j', (size, others, warns) => {
  expect(outcomes(findings(newCluster({ ebs_root_volume_size: size, ...others })))).toEqual(
    warns ? [`warning: root volume of ${size} GiB`] : [],
  );
});

test.each([
  [{ throughput: 124 }, '125 to 2000'],
  [{ throughput: 125 }, ''],
  [{ throughput: 2001, iops: 16_000 }, '125 to 2000'],
  [{ throughput: 2000, iops: 8000 }, ''],
  [{ throughput: 751 }, '4 IOPS for each MiB/s'],
  [{ throughput: 751, iops: UNKNOWN }, ''],
  [{ throughput: 125, type: 'gp2' }, 'only a gp3'],
  [{ iops: 2999 }, '3000 to 80000'],
  [{ iops: 80_001, size: 200 }, '3000 to 80000'],
  [{ iops: 80_000, size: 200 }, ''],
  [{ iops: 4001, size: 8 }, '500 IOPS for each GiB'],
  [{ iops: 3000, size: 4 }, ''],
  [{ iops: 100, type: 'io1' }, ''],
])('a data disk with %j', (settings, fault) => {
  const disks = [{ type: 'gp3', size: 100, ...settings }];
  const expected = fault ? [{ severity: 'warning', message: expect.stringContaining(fault) }] : [];

  expect(findings(newCluster({ 'core_instance_group.0.ebs_config': disks }))).toMatchObject(expected);
});

test('the disks of task groups and of fleets count too', () => {
  const ebs_config = [{ type: 'gp3', size: 100, iops: 100 }];
  const fleet = { 'instance_type_configs.0.ebs_config': ebs_config };

  expect(findings(taskGroup({ action: 'create', after: { ebs_config } }))).toHaveLength(1);
  expect(findings(taskFleet({ action: 'create', after: fleet }))).toHaveLength(1);
});

test.each([
  ['4 vCPU', '30 GB', ''],
  ['4vCPU', '31GB', '8 to 30 GB'],
  ['8 vCPU', '20 GB', ''],
  ['8 vCPU', '22 GB', 'in steps of 4'],
  ['32 vCPU', '244 GB', ''],
  ['32 vCPU', '128 GB', '60, 120 or 244'],
  ['3 vCPU', '8 GB', '1, 2, 4, 8, 16 or 32'],
  ['2 vCPU', UNKNOWN, ''],
])('a Serverless worker with %s and %s', (cpu, memory, fault) => {
  const change = application({
    'initial_capacity.0.initial_capacity_config.0.worker_configuration.0': { cpu, memory },
  });

  expect(findings(change)).toMatchObject(
    fault ? [{ severity: 'warning', message: expect.stringContaining(fault) }] : [],
  );
});

describe("an application's initial capacity", () => {
  const workers = (worker_count) => ({
    initial_capacity_config: [
      { worker_count, worker_configuration: [{ cpu: '4 vCPU', memory: '16 GB', disk: UNKNOWN }] },
    ],
  });
  const capacity = (cpu, memory) => ({
    initial_capacity: [workers(1), workers(2)],
    maximum_capacity: [{ cpu, memory, disk: '10 GB' }],
  });

  test.each([
    ['11 vCPU', '48 GB', ['warning: initial capacity of 12 vCPUs above 11']],
    ['12 vCPU', '47 GB', ['warning: initial capacity of 48 GB of memory above 47']],
    ['12 vCPU', '48 GB', []],
    [UNKNOWN, UNKNOWN, []],
  ])('with a maximum of %s and %s', (cpu, memory, expected) => {
    expect(outcomes(findings(application(capacity(cpu, memory))))).toEqual(expected);
  });

  test('is checked in an update too', () => {
    const [before, after] = [capacity('12 vCPU', '48 GB'), capacity('8 vCPU', '48 GB')];

    expect(findings(resource('aws_emrserverless_application', { action: 'update', before, after }))).toMatchObject([
      { message: expect.stringContaining('Updating the serverless application may fail') },
    ]);
  });
});
