import { expect, test } from '@jest/globals';
import { cluster, findingsOfRule, fleetCluster, planOf, recordedText, resource, volume } from '../support/plans.js';

const findings = findingsOfRule('fleet-ebs-blocks');

const TWO = [volume(100, 1), volume(200, 1)];
const types = (...blocks) => blocks.map((ebs_config, index) => ({ instance_type: `m${index + 5}.xlarge`, ebs_config }));
const CORE = 'core_instance_fleet.0.instance_type_configs';

test.each([
  ['a core fleet', fleetCluster({ action: 'create', after: { [CORE]: types([], TWO) } })],
  ['a master fleet', fleetCluster({ after: { 'master_instance_fleet.0.instance_type_configs': types(TWO) } })],
  [
    'a task fleet',
    resource('aws_emr_instance_fleet', { action: 'create', after: { instance_type_configs: types(TWO) } }),
  ],
])('fires on %s', (_, change) => {
  expect(findings(planOf(change))).toMatchObject([{ severity: 'warning' }]);
});

test.each([
  ['one block of several volumes', fleetCluster({ action: 'create', after: { [CORE]: types([volume(100, 4)]) } })],
  ['one block on each of two types', fleetCluster({ action: 'create', after: { [CORE]: types([TWO[0]], [TWO[1]]) } })],
  ['default disks', fleetCluster({ action: 'create' })],
  ['an instance group', cluster({ action: 'create', after: { 'core_instance_group.0.ebs_config': TWO } })],
  ['a fleet that stays', fleetCluster({ action: 'update', both: { [CORE]: types(TWO) } })],
])('is silent on %s', (_, change) => {
  expect(findings(planOf(change))).toEqual([]);
});

test('reads plan text', () => {
  expect(findings(recordedText('fleet-two-ebs-blocks'))).toHaveLength(1);
});
