import { expect, test } from '@jest/globals';
import {
  cluster,
  findingsOfRule,
  planOf,
  recorded,
  recordedText,
  replacementIn,
  taskGroup,
  verdictsIn,
  volume,
} from '../support/plans.js';

const findings = findingsOfRule('ebs-volume-count');

const EBS = 'core_instance_group.0.ebs_config';
const COUNT = `${EBS}.0.volumes_per_instance`;
const disks = (...volumes) => ({ [EBS]: volumes });
const MISREAD = { before: disks(volume(100, 1)), after: disks(volume(100, 2)) };
const severities = (...input) => findings(...input).map(({ severity }) => severity);

test.each([
  ['2.11.0', 'proven', 'phantom', ['warning']],
  ['3.4.0', 'proven', 'phantom', ['warning']],
  [undefined, 'proven', 'phantom', ['warning']],
  ['3.5.0', 'no', 'edited', []],
])('with the count last applied, provider %s', (version, needless, verdict, expected) => {
  const plan = planOf(cluster({ ...MISREAD, lastApplied: MISREAD.after }));

  expect(verdictsIn(plan, version)).toEqual({ needless, [COUNT]: verdict });
  expect(severities(plan, version)).toEqual(expected);
});

test.each([
  ['3.4.0', 'probably', 'phantom', ['warning']],
  [undefined, 'no', 'edited', ['notice']],
  ['3.5.0', 'no', 'edited', []],
])('with no drift to tell, provider %s', (version, needless, verdict, expected) => {
  expect(verdictsIn(planOf(cluster(MISREAD)), version)).toEqual({ needless, [COUNT]: verdict });
  expect(severities(planOf(cluster(MISREAD)), version)).toEqual(expected);
});

test.each([
  ['another count was last applied', { ...MISREAD, lastApplied: disks(volume(100, 3)) }],
  ['the size changes too', { ...MISREAD, after: disks(volume(200, 2)), lastApplied: MISREAD.after }],
  ['the count goes down to the misread one', { before: disks(volume(100, 2)), after: disks(volume(100, 1)) }],
  ['a block is added', { ...MISREAD, after: disks(volume(100, 2), volume(50, 1)) }],
  [
    'one of two blocks is swapped',
    { before: disks(volume(100, 1), volume(50, 1)), after: disks(volume(100, 2), volume(100, 3)) },
  ],
])('is an edit when %s', (_, edits) => {
  const { needless, ...causes } = verdictsIn(planOf(cluster(edits)), '3.4.0');

  expect([needless, new Set(Object.values(causes))]).toEqual(['no', new Set(['edited'])]);
});

test('does not doubt the old count of an edit unless the provider is known to misread it', () => {
  const plan = planOf(cluster({ ...MISREAD, after: disks(volume(200, 2)) }));

  expect(JSON.stringify(replacementIn(plan, '3.4.0').causes)).toContain('may be higher than shown');
  expect(JSON.stringify(replacementIn(plan).causes)).not.toContain('may be higher than shown');
});

test('proves several misread blocks, in any order', () => {
  const after = disks(volume(100, 2), volume(500, 3, 'st1'));
  const plan = planOf(cluster({ before: disks(volume(500, 1, 'st1'), volume(100, 1)), after, lastApplied: after }));

  expect(verdictsIn(plan, '3.4.0')).toEqual({
    needless: 'proven',
    [COUNT]: 'phantom',
    [`${EBS}.1.volumes_per_instance`]: 'phantom',
  });
});

test('covers a task group', () => {
  const after = { ebs_config: [volume(100, 4)] };
  const plan = planOf(taskGroup({ before: { ebs_config: [volume(100, 1)] }, after, lastApplied: after }));

  expect(verdictsIn(plan, '3.4.0').needless).toBe('proven');
  expect(findings(plan, '3.4.0')[0].message).toContain('replaces this task group');
});

test.each([
  [2, '3.4.0', ['warning']],
  [2, undefined, ['notice']],
  [2, '3.5.0', []],
  [1, '3.4.0', []],
])('a new cluster with %s volumes, provider %s', (count, version, expected) => {
  expect(severities(planOf(cluster({ action: 'create', after: disks(volume(100, count)) })), version)).toEqual(
    expected,
  );
});

test('does not foretell a replacement for the legacy block, which plans it in place', () => {
  const { after } = recorded('ebs-legacy-groups-tf0.12').resource_changes[0].change;

  expect(
    findings(planOf(cluster({ action: 'create', after: { instance_group: after.instance_group } })), '2.30.0'),
  ).toMatchObject([{ message: expect.stringContaining('shows as a change in every plan') }]);
});

test.each(['ebs-phantom-aws3.4', 'ebs-phantom-tf0.11'])('plan text cannot prove it: %s', (name) => {
  expect(verdictsIn(recordedText(name), '2.70.0')).toEqual({ needless: 'probably', [COUNT]: 'phantom' });
});

test('0.11 text implies an affected provider', () => {
  expect(severities(recordedText('ebs-phantom-tf0.11'))).toEqual(['warning']);
});
