import { expect, test } from '@jest/globals';
import { cluster, findingsOfRule, planOf, recordedText, UNKNOWN, verdictsIn } from '../support/plans.js';

const findings = findingsOfRule('os-release-label');

const label = (os_release_label) => ({ os_release_label });
const REPORTED = { before: label('2.0.2'), after: label(null) };

test('is proven when the last apply had no label, whatever is known of the version', () => {
  const plan = planOf(cluster({ ...REPORTED, lastApplied: label('') }));

  expect(verdictsIn(plan)).toEqual({ needless: 'proven', os_release_label: 'phantom' });
  expect(findings(plan)).toMatchObject([
    { severity: 'warning', fix: expect.stringContaining('`os_release_label = "2.0.2"`') },
  ]);
});

test.each([
  ['the label did not move', planOf(cluster({ ...REPORTED, lastApplied: { tags: null } }))],
  ['the plan is text', recordedText('os-release-label')],
])('is unproven when %s, since a pin may have been removed', (_, plan) => {
  expect(verdictsIn(plan)).toEqual({ needless: 'probably', os_release_label: 'phantom' });
  expect(findings(plan)).toHaveLength(1);
});

test.each([
  ['another label was last applied', { ...REPORTED, lastApplied: label('2.0.1') }],
  ['another label is planned', { before: label('2.0.2'), after: label('2.0.3'), lastApplied: label(null) }],
  ['a label is added', { before: label(null), after: label('2.0.3') }],
  ['the label is unknown', { before: label('2.0.2'), after: label(UNKNOWN), lastApplied: label(null) }],
])('is silent when %s', (_, edits) => {
  expect(verdictsIn(planOf(cluster(edits)))).toEqual({ needless: 'no', os_release_label: 'edited' });
  expect(findings(planOf(cluster(edits)))).toEqual([]);
});

test('the fix does not quote a marked label', () => {
  expect(findings(planOf(cluster({ ...REPORTED, marked: ['os_release_label'] })))[0].fix).toContain(
    'the label in the state',
  );
});
