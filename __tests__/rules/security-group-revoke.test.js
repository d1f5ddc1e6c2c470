import { expect, test } from '@jest/globals';
import { cluster, editedText, findingsOfRule, planOf, recordedText, securityGroup } from '../support/plans.js';

const findings = findingsOfRule('security-group-revoke');

const MANAGED = 'ec2_attributes.0.emr_managed_master_security_group';
const group = (action, flag = false) =>
  securityGroup({ action, before: { id: 'sg-1' }, both: { revoke_rules_on_delete: flag } });
const user = (path = MANAGED) => cluster({ action: 'delete', before: { [path]: 'sg-1' } });

function newStack(attribute, flag) {
  const expressions = { ec2_attributes: [{ [attribute]: { references: ['aws_security_group.main.id'] } }] };
  return {
    ...planOf(cluster({ action: 'create' }), group('create', flag)),
    configuration: { root_module: { resources: [{ address: 'aws_emr_cluster.main', expressions }] } },
  };
}

test.each(['delete', 'replace'])('on %s, says to apply the flag first', (action) => {
  expect(findings(planOf(user(), group(action)))).toMatchObject([
    {
      severity: 'notice',
      address: 'aws_security_group.main',
      fix: expect.stringContaining('before the group is destroyed'),
    },
  ]);
});

test('a new group is found through the configuration', () => {
  expect(findings(newStack('service_access_security_group', false))).toMatchObject([
    { message: expect.stringContaining('a later delete') },
  ]);
});

test.each([
  ['the flag is set', planOf(user(), group('delete', true))],
  ['a new group has the flag', newStack('emr_managed_slave_security_group', true)],
  [
    'the group is only an additional one',
    planOf(user('ec2_attributes.0.additional_master_security_groups'), group('delete')),
  ],
  ['a new group is only an additional one', newStack('additional_slave_security_groups', false)],
  ['no cluster uses the group', planOf(group('delete'))],
  ['the group is only updated', planOf(user(), group('update'))],
  ['plan text hides the flag', recordedText('security-group-cascade')],
])('is silent when %s', (_, plan) => {
  expect(findings(plan)).toEqual([]);
});

test('reads plan text that shows the flag', () => {
  const text = editedText('security-group-cascade', /~ description .*/, '$&\n        revoke_rules_on_delete = false');

  expect(findings(text)).toHaveLength(1);
});
