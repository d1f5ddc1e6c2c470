import { expect, test } from '@jest/globals';
import {
  cluster,
  findingsOfRule,
  planOf,
  recordedText,
  replacementIn,
  step,
  UNKNOWN,
  verdictsIn,
} from '../support/plans.js';

const findings = findingsOfRule('steps-drift');

const [setup, nightly, extra] = [step('setup', 'a'), step('nightly', 'b'), step('extra', 'c')];
const steps = (before, after, lastApplied) =>
  planOf(
    cluster({ before: { step: before }, after: { step: after }, lastApplied: lastApplied && { step: lastApplied } }),
  );

test('a step submitted since the last apply is drift', () => {
  const plan = steps([setup, nightly], [setup], [setup]);

  expect(verdictsIn(plan)).toEqual({ needless: 'proven', step: 'drift' });
  expect(replacementIn(plan).causes[0].why).toContain('submitted outside');
  expect(findings(plan)).toMatchObject([
    { severity: 'warning', fix: expect.stringContaining('hides later real edits') },
  ]);
});

test('a step that AWS no longer lists is drift too, but nobody submitted it', () => {
  expect(replacementIn(steps([nightly], [setup, nightly], [setup, nightly])).causes).toMatchObject([
    { verdict: 'drift', why: 'AWS lists other steps than at the last apply' },
  ]);
});

test.each([
  ['a declared step is removed', steps([setup, nightly], [setup])],
  ['a step is added beside the drift', steps([setup, nightly], [setup, extra], [setup])],
  ['an argument is edited beside the drift', steps([setup, nightly], [step('setup', 'z')], [setup])],
  ['a step is removed beside the drift', steps([setup, extra, nightly], [setup], [setup, extra])],
  ['the steps are unknown', steps([setup, nightly], UNKNOWN, [setup])],
  ['the plan is text', recordedText('step-added-outside')],
])('is silent when %s', (_, plan) => {
  expect(findings(plan)).toEqual([]);
  expect(verdictsIn(plan).needless).toBe('no');
});

test('is silent when the cluster declares no step', () => {
  const plan = planOf(cluster({ before: { step: [nightly] }, after: { name: 'new' }, lastApplied: { step: [] } }));

  expect(findings(plan)).toEqual([]);
});
