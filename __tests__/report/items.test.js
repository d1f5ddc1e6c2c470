import { expect, test } from '@jest/globals';
import { itemsOf } from '../../src/report/items.js';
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
