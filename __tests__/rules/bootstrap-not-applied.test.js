import { expect, test } from '@jest/globals';
import { cluster, findingsOfRule, planOf, recorded, recordedText, script, UNKNOWN } from '../support/plans.js';

const findings = findingsOfRule('bootstrap-not-applied');

const updating = (before, after, action = 'update') =>
  planOf(cluster({ action, before: { bootstrap_action: before }, after: { bootstrap_action: after } }));

test.each(['path', 'name'])('fires on a new %s', (name) => {
  expect(
    findings(updating([script('a'), script('b')], [script('a'), { ...script('b'), [name]: 'new' }])),
  ).toMatchObject([
    {
      severity: 'warning',
      changes: [{ attribute: `bootstrap_action.1.${name}`, after: 'new' }],
      fix: expect.stringContaining('`-replace=aws_emr_cluster.main`'),
    },
  ]);
});

test('fires on a reorder, and on a path that is yet unknown', () => {
  expect(findings(updating([script('a'), script('b')], [script('b'), script('a')]))).toHaveLength(1);
  expect(findings(updating([script('a')], [{ ...script('a'), path: UNKNOWN }]))).toHaveLength(1);
});

test.each([
  ['a replacement delivers the change', updating([script('a')], [script('b')], 'replace')],
  ['only empty arguments become null', updating([script('a')], [{ ...script('a'), args: null }])],
  ['something else is updated', recorded('resize-in-place')],
])('is silent when %s', (_, plan) => {
  expect(findings(plan)).toEqual([]);
});

test.each(['plan.txt', 'plan-after-apply.txt'])('reads %s', (file) => {
  expect(findings(recordedText('bootstrap-path-change', file))).toHaveLength(1);
});
