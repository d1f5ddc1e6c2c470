import { expect, test } from '@jest/globals';
import { clusterChange, scopeWith, startGuarded } from './guarded.js';

test.each([
  ['an idle cluster', {}, []],
  ['a cluster that only Terraform sees', { state: [null] }, ['cluster-not-found']],
  ['a protected cluster that is terminating anyway', { state: 'TERMINATING', protected: true }, []],
])('%s', async (_, cluster, expected) => {
  const { reasons } = await startGuarded({ 'j-A': cluster });

  expect(await reasons([clusterChange('j-A')])).toEqual(expected);
});

test('says which resources the plan only forgets', async () => {
  const { guards, warnings } = await startGuarded();

  await guards.check(scopeWith({ forgotten: ['b.logs'] }));

  expect(warnings).toEqual([expect.stringMatching(/`b.logs`.*not destroyed/)]);
});

test('warns of a managed security group that keeps its rules, and of no other', async () => {
  const group = (id, revokes) => ({
    address: `g.${id}`,
    type: 'aws_security_group',
    id,
    change: { before: { revoke_rules_on_delete: revokes } },
  });
  const before = {
    ec2_attributes: [{ emr_managed_master_security_group: 'master', emr_managed_slave_security_group: 'core' }],
  };
  const others = [group('master', false), group('core', true), group('unrelated', false)];

  const { guards, warnings } = await startGuarded({ 'j-A': {} });

  await guards.check(
    scopeWith({ doomed: [{ address: 'c.etl', type: 'aws_emr_cluster', id: 'j-A', change: { before } }, ...others] }),
  );

  expect(warnings).toEqual([expect.stringContaining('`g.master`')]);
});
