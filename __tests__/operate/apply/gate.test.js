import { expect, test } from '@jest/globals';
import { refusalsOf } from '../../../src/operate/apply/gate.js';
import { NO_GATE } from '../../../src/report/gate.js';
import { idOf, itemsOf } from '../../../src/report/items.js';

const finding = (rule, fields) => ({
  rule,
  severity: 'error',
  address: 'aws_emr_cluster.etl',
  message: 'Why.',
  failsApply: false,
  ...fields,
});
const replacement = (fields) => finding('forced-replacement', { resourceType: 'aws_emr_cluster', ...fields });
const failing = (rule) => finding(rule, { failsApply: true });
const refusalsFor = (findings, threshold, more) =>
  refusalsOf({ stacks: [{ name: 'etl/tfplan', findings }] }, { ...NO_GATE, threshold, ...more });

test.each([
  ['a needless replacement', replacement({ avoidable: true }), 'never', 'is a needless loss'],
  [
    'that of an application',
    replacement({ avoidable: true, resourceType: 'aws_emrserverless_application' }),
    'never',
    'is a needless loss',
  ],
  ['a failure that it cannot remove', failing('security-configuration-in-use'), 'never', 'would fail the apply'],
  ['an unknown action', finding('unknown-action', { severity: 'warning' }), 'never', 'that no guard covers'],
  ['what reaches the threshold', replacement(), 'error', 'reaches `fail-on-severity: error`'],
])('refuses %s, with its id and its fix, until that is accepted', (_, refused, threshold, ground) => {
  const findings = [{ ...refused, fix: 'Do this.' }];
  const id = idOf(itemsOf([{ name: 'etl/tfplan', findings }])[0]);

  expect(refusalsFor(findings, threshold)).toEqual([
    {
      reason: 'not-accepted',
      problem: expect.stringContaining(`${ground}, and its id \`${id}\` is not accepted. Why. Fix: Do this.`),
    },
    { reason: 'not-accepted', problem: expect.stringContaining('post `/emr-guard accept ID`') },
  ]);
  expect(refusalsFor([{ ...refused, acceptedBy: 'maintainer' }], threshold)).toEqual([]);
});

test.each([
  ['a real replacement', replacement(), 'never'],
  ['one that is only probably needless', replacement({ probablyAvoidable: true }), 'never'],
  [
    'the needless replacement of a task group',
    replacement({ avoidable: true, resourceType: 'aws_emr_instance_group' }),
    'never',
  ],
  ['a race that it waits out', failing('destroy-race'), 'notice'],
  ['protection, which the guard judges', failing('termination-protection'), 'notice'],
  ['an application that it stops', finding('serverless-update', { severity: 'warning' }), 'notice'],
])('lets %s through', (_, found, threshold) => {
  expect(refusalsFor([found], threshold)).toEqual([]);
});

test.each([
  ['a real replacement', replacement(), true],
  ['the deposed cluster that one left', finding('cluster-deleted', { deposed: 'ab12' }), true],
  ['a replacement that is probably needless', replacement({ probablyAvoidable: true }), false],
  ['a deletion, as after a rename', finding('cluster-deleted'), false],
  ['a predicted failure', failing('launch-release'), false],
])('a typed "yes" for %s', (_, found, isEnough) => {
  expect(refusalsFor([found], 'error', { asksAboutReplacements: true }).length === 0).toBe(isEnough);
});

test.each([replacement(), failing('destroy-race')])(
  '`fail-on-rules` refuses $rule, whatever else would let it pass',
  (found) => {
    const [{ problem }] = refusalsFor([found], 'never', { failsOn: () => true, asksAboutReplacements: true });
    expect(problem).toContain('is named in `fail-on-rules`');
  },
);
