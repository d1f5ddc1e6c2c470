import { describe, expect, test } from '@jest/globals';
import { idOf, itemsOf } from '../../src/report/items.js';
import { finding, replacement, reportOf } from '../support/reports.js';

const items = (...findings) => itemsOf(reportOf({ etl: findings }).stacks);
const outline = (...findings) =>
  items(...findings).map(({ lead, parts }) => [lead, ...parts].map(({ rule, address }) => `${rule} ${address}`));

test('a group, and the rule that explains the group, go under the cluster', () => {
  const group = replacement('group', {
    severity: 'warning',
    resourceType: 'aws_emr_instance_group',
    partOf: 'cluster',
  });
  expect(
    outline(
      group,
      replacement('cluster'),
      finding('ebs', 'warning', 'group', { partOf: 'group' }),
      finding('race', 'error', 'cluster'),
    ),
  ).toEqual([['forced-replacement cluster', 'forced-replacement group', 'ebs group'], ['race cluster']]);
});

test('no finding is lost to a missing, circular or long chain', () => {
  const chain = ['a:b', 'b:a', 'c:c', 'd:gone', 'e:f', 'f:g', 'g:h', 'h:'].map((link) => link.split(':'));
  const findings = chain.map(([address, partOf]) => replacement(address, { partOf: partOf || undefined }));
  expect(
    outline(...findings)
      .flat()
      .sort(),
  ).toEqual(chain.map(([address]) => `forced-replacement ${address}`));
});

test('the worst comes first, and within a severity the needless', () => {
  const findings = [
    finding('x', 'notice', 'notice'),
    replacement('accepted', { acceptedBy: 'maintainer', avoidable: true }),
    replacement('real'),
    finding('x', 'warning', 'warning'),
    replacement('probable', { probablyAvoidable: true }),
    replacement('needless', { avoidable: true }),
  ];
  expect(items(...findings).map(({ lead }) => lead.address)).toEqual([
    'needless',
    'probable',
    'real',
    'accepted',
    'warning',
    'notice',
  ]);
});

describe('the id', () => {
  const [cause] = replacement('').causes;
  const hidden = { attribute: 'configurations_json', keys: ['spark-defaults/a'], verdict: 'edited', proven: false };
  const idWith = (fields) => idOf(items(replacement('aws_emr_cluster.etl', { causes: [cause, hidden], ...fields }))[0]);

  // Users have these in their comments: a change here breaks every stored sign-off.
  test('is the one that was released', () => expect(idWith({})).toBe('ff7904b5f1b544c778ee890b3791dd18'));

  test.each([
    { message: 'New wording.', fix: 'A new fix.' },
    { location: { file: 'main.tf', line: 9, side: 'RIGHT' }, resourceId: 'j-2' },
    { causes: [hidden, { ...cause, before: 'emr-6.14.0', why: 'New wording' }] },
  ])('survives %j', (fields) => expect(idWith(fields)).toBe(idWith({})));

  test.each([
    { address: 'aws_emr_cluster.other' },
    { rule: 'cluster-deleted' },
    { deposed: '00000001' },
    { causes: [cause] },
    { causes: [{ ...cause, after: 'emr-7.2.0' }, hidden] },
    { causes: [{ ...cause, verdict: 'drift' }, hidden] },
    { causes: [{ ...cause, afterInside: { 'bootstrap_action.1.path': 's3://scripts/b.sh' } }, hidden] },
    { causes: [cause, { ...hidden, after: null }] },
    { causes: [cause, { ...hidden, keys: ['spark-defaults/b'] }] },
    { changes: [{ attribute: 'bootstrap_action.0.path', after: 's3://scripts/new.sh' }] },
  ])('lapses with %j', (fields) => expect(idWith(fields)).not.toBe(idWith({})));
});
