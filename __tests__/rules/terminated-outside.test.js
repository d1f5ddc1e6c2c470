import { expect, test } from '@jest/globals';
import { cluster, findingsOfRule, planOf, recordedText, taskGroup } from '../support/plans.js';

const findings = findingsOfRule('terminated-outside');

test('fires on the create of a cluster that the refresh found gone', () => {
  const fresh = cluster({ action: 'create', address: 'aws_emr_cluster.fresh' });

  expect(findings(planOf(cluster({ action: 'create', lastApplied: 'deleted' }), fresh))).toMatchObject([
    { severity: 'warning', address: 'aws_emr_cluster.main' },
  ]);
});

test.each([
  ['a first create', cluster({ action: 'create' })],
  ['a cluster that is gone from the configuration too', cluster({ action: 'no-op', lastApplied: 'deleted' })],
  ['a task group', taskGroup({ action: 'create', lastApplied: 'deleted' })],
])('is silent on %s', (_, change) => {
  expect(findings(planOf(change))).toEqual([]);
});

test('reads plan text that reports the loss', () => {
  const report =
    '  # aws_emr_cluster.etl has been deleted\n  - resource "aws_emr_cluster" "etl" {\n      - id = "j-1" -> null\n    }\n\n';

  expect(findings(report + recordedText('log-uri-new-cluster'))).toHaveLength(1);
  expect(findings(recordedText('log-uri-new-cluster'))).toEqual([]);
});
