import { expect, test } from '@jest/globals';
import { cluster, findingsOfRule, planOf, recordedText, UNKNOWN, verdictsIn } from '../support/plans.js';

const findings = findingsOfRule('log-uri-slash');

const changing = (before, after) => planOf(cluster({ before: { log_uri: before }, after: { log_uri: after } }));
const creating = (log_uri) => planOf(cluster({ action: 'create', after: { log_uri } }));

test.each([
  ['s3n://b/logs/', 's3://b/logs'],
  ['s3n://b/logs/', 's3n://b/logs'],
  ['s3://b/', 's3://b'],
])('%s → %s proves itself', (before, after) => {
  expect(verdictsIn(changing(before, after))).toEqual({ needless: 'proven', log_uri: 'phantom' });
  expect(findings(changing(before, after))).toMatchObject([{ severity: 'warning', partOf: 'aws_emr_cluster.main' }]);
});

test.each([
  ['s3n://b/logs/', 's3://b/logs2'],
  ['s3n://b/logs/', 's3://b/Logs'],
  ['s3n://b/logs/', 's3://b/log'],
  ['s3n://b/logs/', 's3://b/logs//'],
  ['s3n://b/logs/', null],
  ['s3n://b/logs/', UNKNOWN],
  [null, 's3://b/logs'],
])('%s → %s is an edit', (before, after) => {
  expect(verdictsIn(changing(before, after))).toEqual({ needless: 'no', log_uri: 'edited' });
});

test.each([
  ['a new cluster', creating('s3://b/logs')],
  ['a new URI', changing('s3n://a/', 's3://b')],
])('warns of the trap in %s', (_, plan) => {
  expect(findings(plan)).toMatchObject([{ message: expect.stringContaining('from the next plan on') }]);
});

test.each(['s3://b/logs/', 's3n://b/', null, UNKNOWN])('is silent on a new cluster with %s', (uri) => {
  expect(findings(creating(uri))).toEqual([]);
});

test('s3 against s3n is neither a cause nor a rider', () => {
  const change = cluster({ before: { log_uri: 's3n://b/' }, after: { log_uri: 's3://b/', name: 'x' }, forces: null });

  expect(findings(planOf(change))).toEqual([]);
  expect(verdictsIn(planOf(change))).toEqual({ needless: 'no', name: 'edited' });
});

test('plan text proves it too', () => {
  expect(verdictsIn(recordedText('log-uri-no-slash'))).toEqual({ needless: 'proven', log_uri: 'phantom' });
});

test('is silent where `ignore_changes` already covers the slash', () => {
  const before = { log_uri: 's3n://b/logs/' };
  const plan = planOf(cluster({ before, after: { log_uri: 's3://b/logs', name: 'x' }, forces: ['name'] }));

  expect(findings(plan)).toEqual([]);
});
