import { describe, expect, test } from '@jest/globals';
import {
  cluster,
  editedText,
  planOf,
  replacementIn,
  securityConfiguration,
  SLASH,
  UNKNOWN,
  verdictsIn,
} from '../support/plans.js';

const changedTo = (configuration) =>
  securityConfiguration({ before: { id: 'strict', configuration: '{"A":1}' }, after: { configuration } });

describe('a phantom, with a security configuration replaced under its old name', () => {
  const using = (name) => cluster({ ...SLASH, both: { security_configuration: name } });

  test('is needed, since only a new cluster gets the edited settings', () => {
    expect(replacementIn(planOf(using('strict'), changedTo('{"A":2}')))).toMatchObject({
      avoidable: false,
      probablyAvoidable: false,
      changes: [{ attribute: 'security_configuration' }],
    });
  });

  test.each([
    ['the settings are only respelt', 'strict', '{ "A": 1 }'],
    ['the cluster uses another', 'lax', '{"A":2}'],
    ['the cluster uses none', null, '{"A":2}'],
  ])('stays needless when %s', (_, name, configuration) => {
    expect(verdictsIn(planOf(using(name), changedTo(configuration))).needless).toBe('proven');
  });

  test.each([
    ['{"A":2}', 'no'],
    ['{"A":1}', 'proven'],
  ])('counts the same when it moves to another address: %s', (configuration, needless) => {
    const deleted = securityConfiguration({ action: 'delete', before: { configuration: '{"A":1}' } });
    const address = 'aws_emr_security_configuration.renamed';
    const created = securityConfiguration({ action: 'create', address, after: { configuration } });

    expect(verdictsIn(planOf(using('strict'), deleted, created)).needless).toBe(needless);
  });

  test('is unproven in plan text, which hides what the cluster uses', () => {
    const edited = `  # aws_emr_security_configuration.main must be replaced
-/+ resource "aws_emr_security_configuration" "main" {
      ~ configuration = "{}" -> "[1]" # forces replacement
      ~ id            = "strict" -> (known after apply)
        name          = "strict"
    }

Plan: 2 to add, 0 to change, 2 to destroy.`;

    const plan = editedText('log-uri-no-slash', /^Plan: .*/m, edited);

    expect(replacementIn(plan, undefined, 'aws_emr_cluster.etl')).toMatchObject({
      probablyAvoidable: true,
      message: expect.stringContaining('Check that it uses no edited security configuration'),
    });
  });
});

describe('a cascade from a respelt security configuration', () => {
  const follower = cluster({
    before: { security_configuration: 'strict' },
    after: { security_configuration: UNKNOWN },
  });
  const beside = (name) =>
    planOf(
      follower,
      changedTo('{ "A": 1 }'),
      securityConfiguration({ action: 'create', address: 'aws_emr_security_configuration.lax', after: { name } }),
    );

  test('is unproven when the unknown name may be that of a new one', () => {
    expect(replacementIn(beside(UNKNOWN))).toMatchObject({
      avoidable: false,
      probablyAvoidable: true,
      message: expect.stringContaining('`aws_emr_security_configuration.lax`'),
    });
  });

  test('stays proven when the new one has a known name', () => {
    expect(verdictsIn(beside('lax')).needless).toBe('proven');
  });
});
