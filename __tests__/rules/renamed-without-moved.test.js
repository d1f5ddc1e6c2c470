import { expect, test } from '@jest/globals';
import { cluster, findingsOfRule, planOf, recordedText, SLASH, UNKNOWN } from '../support/plans.js';

const findings = findingsOfRule('renamed-without-moved');

const old = (edits) => cluster({ action: 'delete', address: 'aws_emr_cluster.old', ...edits });
const twin = (edits) => cluster({ action: 'create', address: 'module.m["a"].aws_emr_cluster.new[0]', ...edits });

test('gives the block to paste', () => {
  expect(findings(planOf(old(), twin()))).toMatchObject([
    {
      severity: 'warning',
      partOf: 'aws_emr_cluster.old',
      snippet: 'moved {\n  from = aws_emr_cluster.old\n  to   = module.m["a"].aws_emr_cluster.new[0]\n}',
    },
  ]);
});

test.each([
  ['what is applied in place', {}, { tags: { team: 'data' }, 'core_instance_group.0.instance_count': 5 }],
  ['a role that is renamed with it', {}, { service_role: UNKNOWN }],
  ['a phantom', SLASH.before, SLASH.after],
])('twins may differ in %s', (_, before, after) => {
  expect(findings(planOf(old({ before }), twin({ after })))).toHaveLength(1);
});

test('pairs the instances when `count` becomes `for_each`', () => {
  const changes = ['a', 'b'].flatMap((name, index) => [
    old({ address: `aws_emr_cluster.c[${index}]`, both: { name } }),
    twin({ address: `aws_emr_cluster.c["${name}"]`, both: { name } }),
  ]);

  expect(findings(planOf(...changes)).map(({ snippet }) => snippet.match(/\[.*\]/g))).toEqual([
    ['[0]', '["a"]'],
    ['[1]', '["b"]'],
  ]);
});

test.each([
  ['the name differs', [old(), twin({ after: { name: 'other' } })]],
  ['a move would still replace it', [old(), twin({ after: { release_label: 'emr-7.1.0' } })]],
  ['the region differs', [old(), twin({ after: { region: 'eu-west-1' } })]],
  ['two new clusters fit', [old(), twin(), twin({ address: 'aws_emr_cluster.second' })]],
  ['two old clusters fit', [old(), old({ address: 'aws_emr_cluster.second' }), twin()]],
  ['the old one is deposed', [old({ deposed: '00000001' }), twin()]],
  ['the old one is forgotten', [old({ action: 'forget' }), twin()]],
  ['the new one stands in for a cluster that ended', [old(), twin({ lastApplied: 'deleted' })]],
])('is silent when %s', (_, changes) => {
  expect(findings(planOf(...changes))).toEqual([]);
});

test('reads plan text', () => {
  expect(findings(recordedText('renamed-without-moved'))[0].snippet).toContain('to   = aws_emr_cluster.batch');
});
