import { expect, test } from '@jest/globals';
import { findingsOfRule, planOf, recordedText, taskGroup, UNKNOWN } from '../support/plans.js';

const findings = findingsOfRule('zero-instance-count');

const group = (action, instance_count) => planOf(taskGroup({ action, both: { instance_count } }));

test.each([
  ['4.25.0', []],
  ['4.26.0', ['warning']],
  ['5.64.0', ['warning']],
  ['5.65.0', []],
  [undefined, ['notice']],
])('provider %s', (version, severities) => {
  expect(findings(group('create', 0), version).map(({ severity }) => severity)).toEqual(severities);
});

test.each([
  ['~> 4.30', ['warning']],
  ['~> 5.0', ['notice']],
  ['>= 6.0', []],
])('the constraint %s', (version_constraint, severities) => {
  const plan = {
    ...group('create', 0),
    configuration: { provider_config: { aws: { name: 'aws', version_constraint } } },
  };

  expect(findings(plan).map(({ severity }) => severity)).toEqual(severities);
});

test('fires on a recreated group, and does not offer null', () => {
  expect(findings(group('replace', 0), '5.0.0')[0].fix).toContain('Null is no way out');
});

test.each([
  ['create', 1],
  ['create', null],
  ['create', UNKNOWN],
  ['update', 0],
  ['delete', 0],
])('is silent on %s with a count of %s', (action, count) => {
  expect(findings(group(action, count), '5.0.0')).toEqual([]);
});

test('reads plan text', () => {
  expect(findings(recordedText('zero-count-aws4.67'), '4.67.0')).toHaveLength(1);
});
