import { expect, test } from '@jest/globals';
import { advisesIgnoring, withoutIgnoring } from '../../src/diagnosis/ignore-changes.js';
import { KNOWN_BUGS } from '../../src/rules/known-bugs/index.js';
import { fixOf } from '../../src/rules/known-bugs/wording.js';
import { fixture, RECORDED } from '../plan/samples.js';
import { findingsIn } from '../support/plans.js';

const ofRecordedPlans = RECORDED.filter((path) => path.endsWith('.json'))
  .flatMap((path) => findingsIn(fixture(path), '6.46.0'))
  .map(({ fix = '' }) => fix);
const ofKnownBugs = Object.values(KNOWN_BUGS).map((bug) =>
  fixOf(bug, { type: '', address: 'ADDRESS' }, [['one'], ['two']]),
);

test.each([
  ['recorded plans', ofRecordedPlans],
  ['known bugs', ofKnownBugs],
])('advice for %s is still whole sentences once `ignore_changes` is taken out of it', (_, advice) => {
  const ignoring = advice.filter(advisesIgnoring);
  expect(ignoring.length).toBeGreaterThan(3);
  for (const text of ignoring) {
    const left = withoutIgnoring(text);
    expect(left).not.toMatch(/ignore_changes|also hides/);
    expect(left).toMatch(/^$|^(?!Or )[A-Z`][^]*\.$/);
  }
});

test('the other half of a sentence stays', () => {
  const advice = ofRecordedPlans.find((fix) => fix.includes(', or add `'));
  expect(withoutIgnoring(advice)).toContain(`${advice.split(', or add `')[0]}.`);
});
