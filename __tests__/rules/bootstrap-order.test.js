import { expect, test } from '@jest/globals';
import { cluster, findingsOfRule, planOf, recordedText, script } from '../support/plans.js';

const findings = findingsOfRule('bootstrap-order');

const withScripts = (action, ...names) =>
  planOf(cluster({ action, both: { bootstrap_action: names.map((name) => script(name)) } }));

test.each([
  ['1.60.0', ['warning']],
  ['2.55.0', ['warning']],
  ['2.56.0', []],
  [undefined, ['notice']],
])('provider %s', (version, severities) => {
  expect(findings(withScripts('create', 'a', 'b'), version).map(({ severity }) => severity)).toEqual(severities);
});

test('fires on a replacement, and warns of the upgrade', () => {
  expect(findings(withScripts('replace', 'a', 'b'), '2.55.0')[0].fix).toContain('can itself replace it');
});

test.each([
  ['one action', withScripts('create', 'a')],
  ['a cluster that is only updated', withScripts('update', 'a', 'b')],
  ['a cluster that is deleted', withScripts('delete', 'a', 'b')],
])('is silent on %s', (_, plan) => {
  expect(findings(plan, '2.55.0')).toEqual([]);
});

test('reads plan text', () => {
  expect(findings(recordedText('bootstrap-unordered-tf0.12'), '2.30.0')).toHaveLength(1);
});
