import { expect, test } from '@jest/globals';
import {
  cluster,
  configurations,
  findingsOfRule,
  planOf,
  recordedText,
  replacementIn,
  verdictsIn,
} from '../support/plans.js';

const findings = findingsOfRule('masked-password');

const hive = (password, url = 'jdbc:a') => ({ configurations_json: configurations({ password, url }, 'hive-site') });
const MASK = '********';

test.each([
  ['the state holds the mask', undefined],
  ['the state holds the planned password', hive('pw-one')],
])('is never proven, even when %s', (_, lastApplied) => {
  const plan = planOf(cluster({ before: hive(MASK), after: hive('pw-one'), lastApplied }));

  expect(verdictsIn(plan)).toEqual({ needless: 'probably', configurations_json: 'phantom' });
  expect(replacementIn(plan).causes[0]).toMatchObject({ proven: false, keys: ['hive-site/password (masked by AWS)'] });
  expect(findings(plan)).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('cannot show whether the password also changed') },
  ]);
});

test.each([
  ['a rotation that the state shows', { before: hive(MASK), after: hive('pw-two'), lastApplied: hive('pw-one') }],
  ['an edit beside the mask', { before: hive(MASK), after: hive('pw-one', 'jdbc:b') }],
  ['a removed password', { before: hive(MASK), after: hive(undefined) }],
  ['a password that AWS did not mask', { before: hive('pw-one'), after: hive('pw-two') }],
  ['a wildcard', { before: hive('*'), after: hive('admins') }],
  ['a mask in the configuration', { before: hive('pw-one'), after: hive(MASK) }],
])('%s is an edit', (_, edits) => {
  expect(verdictsIn(planOf(cluster(edits)))).toEqual({ needless: 'no', configurations_json: 'edited' });
  expect(findings(planOf(cluster(edits)))).toEqual([]);
});

test('covers a masked Kerberos attribute', () => {
  const user = 'kerberos_attributes.0.ad_domain_join_user';
  const plan = planOf(cluster({ before: { [user]: MASK }, after: { [user]: 'joiner' } }));

  expect(verdictsIn(plan)).toEqual({ needless: 'probably', [user]: 'phantom' });
  expect(findings(plan)[0].fix).toContain('add `kerberos_attributes` to');
});

test('reads plan text', () => {
  expect(verdictsIn(recordedText('configurations-masked-password')).needless).toBe('probably');
  expect(findings(recordedText('configurations-with-password'))).toEqual([]);
});
