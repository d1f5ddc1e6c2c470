import { expect, test } from '@jest/globals';
import { cluster, planOf, replacementIn, SLASH, UNKNOWN, verdictsIn, volume } from '../support/plans.js';

const size = (ebs_root_volume_size) => ({ ebs_root_volume_size });
const moved = (lastApplied, before, after) =>
  planOf(cluster({ lastApplied: size(lastApplied), before: size(before), after: size(after) }));

test.each([
  [20, 30, 20, 'drift', 'proven'],
  [0, 30, null, 'drift', 'proven'],
  [20, 30, 40, 'edited', 'no'],
  [20, 30, null, 'edited', 'no'],
  [30, 30, 20, 'edited', 'no'],
  [20, 30, UNKNOWN, 'edited', 'no'],
])('last applied %s, live %s, planned %s: %s', (lastApplied, live, planned, verdict, needless) => {
  expect(verdictsIn(moved(lastApplied, live, planned))).toEqual({ needless, ebs_root_volume_size: verdict });
});

test('drift that no rule knows still has a fix, with its cost', () => {
  expect(replacementIn(moved(20, 30, 20)).fix).toMatch(/`ebs_root_volume_size` to .*hides later real edits/);
});

test("another attribute's drift proves nothing", () => {
  const plan = planOf(cluster({ lastApplied: { tags: { a: 'b' } }, before: size(30), after: size(20) }));

  expect(verdictsIn(plan).needless).toBe('no');
});

test("nor does another instance's", () => {
  const edits = { before: size(30), after: size(20) };
  const plan = planOf(cluster(edits), cluster({ ...edits, address: 'aws_emr_cluster.main[1]', lastApplied: size(20) }));

  expect(verdictsIn(plan).needless).toBe('no');
});

test('an edit beside drift keeps the replacement needed', () => {
  const plan = planOf(cluster({ lastApplied: size(20), before: size(30), after: { ...size(20), name: 'new' } }));

  expect(verdictsIn(plan)).toEqual({ needless: 'no', ebs_root_volume_size: 'drift', name: 'edited' });
});

test('where a phantom fits too, it wins', () => {
  expect(verdictsIn(planOf(cluster({ ...SLASH, lastApplied: SLASH.after }))).log_uri).toBe('phantom');
});

test('disks that differ from those applied were never delivered, which is no drift', () => {
  const disks = (gigabytes) => ({ 'core_instance_group.0.ebs_config': [volume(gigabytes, 1)] });

  expect(verdictsIn(planOf(cluster({ lastApplied: disks(100), before: disks(32), after: disks(100) }))).needless).toBe(
    'no',
  );
});
