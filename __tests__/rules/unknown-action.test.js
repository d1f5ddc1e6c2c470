import { expect, test } from '@jest/globals';
import { cluster, editedText, findingsOfRule, planOf, securityGroup } from '../support/plans.js';

const findings = findingsOfRule('unknown-action');

test('an action of the future on a cluster is not read as clean', () => {
  expect(findings(planOf(cluster({ action: 'recycle' })))).toMatchObject([
    { severity: 'warning', address: 'aws_emr_cluster.main' },
  ]);
});

test('nor is a symbol of the future in plan text', () => {
  expect(findings(editedText('log-uri-no-slash', '-/+ resource', '-/~ resource'))).toHaveLength(1);
});

test('is silent on other resources', () => {
  expect(findings(planOf(securityGroup({ action: 'recycle' })))).toEqual([]);
});

test.each(['create', 'update', 'replace', 'create-first', 'delete', 'forget', 'read'])('is silent on %s', (action) => {
  expect(findings(planOf(cluster({ action })))).toEqual([]);
});
