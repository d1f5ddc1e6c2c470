import { expect, test } from '@jest/globals';
import { findingsOfRule, recorded, recordedText } from '../support/plans.js';

const findings = findingsOfRule('incomplete-plan');

test('flags the plan as a whole', () => {
  expect(findings({ ...recorded('no-changes'), complete: false })).toMatchObject([{ severity: 'notice', address: '' }]);
});

test('reads the warning in plan text', () => {
  expect(findings(`${recordedText('resize-in-place')}\nWarning: Resource targeting is in effect\n`)).toHaveLength(1);
});

test.each([
  ['says that it is complete', recorded('no-changes')],
  ['is too old to say', recorded('replace-tf0.13')],
  ['is text with no warning', recordedText('resize-in-place')],
])('is silent when the plan %s', (_, plan) => {
  expect(findings(plan)).toEqual([]);
});
