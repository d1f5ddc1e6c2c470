import { expect, test } from '@jest/globals';
import { cluster, findingsOfRule, planOf, securityConfiguration } from '../support/plans.js';

const findings = findingsOfRule('security-configuration-in-use');

const USES = { security_configuration: 'strict' };
const arnIn = (region, account = '123456789012') => `arn:aws:elasticmapreduce:${region}:${account}:cluster/j-1`;

test.each([
  ['replace', 'no-op', '`name_prefix`'],
  ['replace', 'update', '`name_prefix`'],
  ['delete', 'no-op', '`removed` block'],
  ['delete', 'forget', '`removed` block'],
])('fires on %s while the cluster is planned as %s', (action, clusterAction, advice) => {
  const plan = planOf(securityConfiguration({ action }), cluster({ action: clusterAction, both: USES }));

  expect(findings(plan)).toMatchObject([
    {
      severity: 'error',
      failsApply: true,
      address: 'aws_emr_security_configuration.main',
      message: expect.stringContaining('`aws_emr_cluster.main` uses it'),
      fix: expect.stringContaining(advice),
    },
  ]);
});

test('names only the clusters that stay, in whatever module', () => {
  const plan = planOf(
    securityConfiguration(),
    cluster({ both: USES }),
    cluster({ address: 'module.a.aws_emr_cluster.kept', action: 'no-op', both: USES }),
  );

  expect(findings(plan)[0].message).toContain('while `module.a.aws_emr_cluster.kept` uses it');
});

test.each([
  ['is replaced too', { both: USES }],
  ['is deleted too', { action: 'delete', both: USES }],
  ['is yet to be created', { action: 'create', both: USES }],
  ['uses another', { action: 'no-op', both: { security_configuration: 'strict-2' } }],
  ['uses none', { action: 'update' }],
  ['is in another region', { action: 'no-op', both: { ...USES, region: 'eu-west-1' } }],
])('is silent when the cluster %s', (_, edits) => {
  expect(findings(planOf(securityConfiguration(), cluster(edits)))).toEqual([]);
});

test.each([
  ['region', arnIn('eu-west-1')],
  ['account', arnIn('us-east-1', '210987654321')],
])("is silent when another %s's copy of the module stays, on a provider with no `region`", (_, arn) => {
  const both = { ...USES, region: null };
  const plan = planOf(
    securityConfiguration({ address: 'module.a.aws_emr_security_configuration.x', action: 'delete', both }),
    cluster({ address: 'module.a.aws_emr_cluster.x', action: 'delete', both }),
    cluster({ address: 'module.b.aws_emr_cluster.x', action: 'no-op', both: { ...both, arn } }),
  );

  expect(findings(plan)).toEqual([]);
});

test('is a warning when there are several providers, and the plan does not tell whose it was', () => {
  const plan = planOf(
    securityConfiguration({ action: 'delete', both: { region: null } }),
    cluster({ action: 'no-op', both: USES }),
  );
  const provider_config = { aws: { name: 'aws' }, 'aws.eu': { name: 'aws' } };

  expect(findings({ ...plan, configuration: { provider_config } })).toMatchObject([{ severity: 'warning' }]);
});
