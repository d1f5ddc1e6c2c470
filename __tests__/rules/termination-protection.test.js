import { expect, test } from '@jest/globals';
import { cluster, editedText, findingsOfRule, planOf, recordedText } from '../support/plans.js';

const findings = findingsOfRule('termination-protection');

const PROTECTED = { termination_protection: true };

test.each(['delete', 'replace', 'create-first'])('fires on %s', (action) => {
  expect(findings(planOf(cluster({ action, both: PROTECTED })))).toMatchObject([{ severity: 'error' }]);
});

test('turning protection off in the same plan does not help', () => {
  const change = cluster({ before: PROTECTED, after: { termination_protection: false }, forces: ['name'] });

  expect(findings(planOf(change))).toHaveLength(1);
});

test.each([
  ['only the new cluster is protected', { after: PROTECTED, forces: ['name'] }],
  ['protection is lifted on its own', { action: 'update', before: PROTECTED }],
  ['the cluster is forgotten', { action: 'forget', before: PROTECTED }],
  ['protection was lifted outside Terraform', { action: 'delete', lastApplied: PROTECTED }],
])('is silent when %s', (_, edits) => {
  expect(findings(planOf(cluster(edits)))).toEqual([]);
});

test('reads plan text', () => {
  const text = editedText('renamed-without-moved', /(termination_protection += )false/, '$1true');

  expect(findings(text)).toMatchObject([{ address: 'aws_emr_cluster.etl' }]);
  expect(findings(recordedText('renamed-without-moved'))).toEqual([]);
});
