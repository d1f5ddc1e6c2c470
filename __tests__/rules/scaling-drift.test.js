import { expect, test } from '@jest/globals';
import {
  cluster,
  findingsOfRule,
  fleetCluster,
  planOf,
  recordedText,
  resource,
  taskGroup,
  verdictsIn,
} from '../support/plans.js';

const findings = findingsOfRule('scaling-drift');

const TARGET = 'core_instance_fleet.0.target_on_demand_capacity';
const SPOT = 'core_instance_fleet.0.target_spot_capacity';
const CORE = 'core_instance_group.0.instance_count';
const moved = (path, lastApplied, before, after) => ({
  lastApplied: { [path]: lastApplied },
  before: { [path]: before },
  after: { [path]: after },
});

test('a scaled fleet replaces the cluster needlessly', () => {
  const plan = planOf(fleetCluster(moved(TARGET, 2, 6, 2)));

  expect(verdictsIn(plan)).toEqual({ needless: 'proven', [TARGET]: 'drift' });
  expect(findings(plan)).toMatchObject([{ severity: 'warning', partOf: 'aws_emr_cluster.main' }]);
});

test('the fix names every target that moved', () => {
  const applied = { [TARGET]: 2, [SPOT]: 0 };
  const plan = planOf(fleetCluster({ lastApplied: applied, before: { [TARGET]: 6, [SPOT]: 4 }, after: applied }));

  expect(findings(plan)[0].fix).toContain(
    '`core_instance_fleet[0].target_on_demand_capacity` and `core_instance_fleet[0].target_spot_capacity`',
  );
});

test.each([
  ['edited as well as scaled', moved(TARGET, 2, 6, 3)],
  ['only edited', moved(TARGET, 6, 6, 2)],
])('a target that was %s is an edit', (_, edits) => {
  expect(verdictsIn(planOf(fleetCluster(edits)))).toEqual({ needless: 'no', [TARGET]: 'edited' });
  expect(findings(planOf(fleetCluster(edits)))).toEqual([]);
});

test.each([
  ['a core group', cluster({ action: 'update', ...moved(CORE, 2, 9, 2) }), 'HDFS'],
  ['a task group', taskGroup({ action: 'update', ...moved('instance_count', 0, 9, 0) }), 'Tasks'],
  [
    'a task fleet',
    resource('aws_emr_instance_fleet', { action: 'update', ...moved('target_spot_capacity', 2, 9, 2) }),
    'Tasks',
  ],
])('warns when the apply shrinks %s', (_, change, risk) => {
  expect(findings(planOf(change))).toMatchObject([
    { severity: 'warning', message: expect.stringContaining(risk), changes: [{ before: 9 }] },
  ]);
});

test('growing back is only a notice', () => {
  expect(findings(planOf(cluster({ action: 'update', ...moved(CORE, 4, 2, 4) })))).toMatchObject([
    { severity: 'notice' },
  ]);
});

test.each([
  ['a resize in the configuration', planOf(cluster({ action: 'update', ...moved(CORE, 9, 9, 2) }))],
  ['a resize beside the scaling', planOf(cluster({ action: 'update', ...moved(CORE, 2, 9, 3) }))],
  ['a count that is ignored', planOf(cluster({ action: 'update', ...moved(CORE, 2, 9, 9) }))],
  ['plan text, which shows no drift', recordedText('core-scaled-outside')],
])('is silent on %s', (_, plan) => {
  expect(findings(plan)).toEqual([]);
});
