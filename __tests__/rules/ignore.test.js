import { expect, test } from '@jest/globals';
import { InputError } from '../../src/base/errors.js';
import { parseRulePatterns } from '../../src/rules/catalogue.js';

test.each([
  ['cluster-deleted', 'aws_emr_cluster.a', true],
  ['cluster-deleted', '', true],
  ['cluster-deleted:aws_emr_cluster.a', 'aws_emr_cluster.a', true],
  ['cluster-deleted : aws_emr_cluster.a', 'aws_emr_cluster.a', true],
  ['cluster-deleted:module.dev.*', 'module.dev.module.b.aws_emr_cluster.a["x/y"]', true],
  ['cluster-deleted:*.a[?]', 'aws_emr_cluster.a[3]', true],
  ['cluster-deleted:*["a:b (c|d)"]', 'aws_emr_cluster.a["a:b (c|d)"]', true],
  ['cluster-deleted:aws_emr_cluster.a', 'aws_emr_cluster.a[0]', false],
  ['cluster-deleted:aws_emr_cluster.a', 'module.b.aws_emr_cluster.a', false],
  ['cluster-deleted:aws_emr_cluster.a[01]', 'aws_emr_cluster.a0', false],
  ['cluster-deleted:module.dev.*', 'module.devops.aws_emr_cluster.a', false],
  ['forced-replacement', 'aws_emr_cluster.a', false],
])('%s on %j: %s', (entry, address, ignored) => {
  expect(parseRulePatterns('ignore-rules', [entry])({ rule: 'cluster-deleted', address })).toBe(ignored);
});

test('a glob belongs to its own rule', () => {
  const isIgnored = parseRulePatterns('ignore-rules', ['cluster-deleted:*.a', 'destroy-race:*.b']);

  expect(['x.a', 'x.b'].map((address) => isIgnored({ rule: 'destroy-race', address }))).toEqual([false, true]);
});

test.each([
  ['cluster-delete', 'which is no rule'],
  ['cluster-deleted,destroy-race', 'one per line'],
  ['*', 'which is no rule'],
  [':aws_emr_cluster.a', 'which is no rule'],
  ['cluster-deleted:', 'no address'],
])('refuses %j', (entry, words) => {
  expect(() => parseRulePatterns('ignore-rules', [entry])).toThrow(InputError);
  expect(() => parseRulePatterns('ignore-rules', [entry])).toThrow(words);
});
