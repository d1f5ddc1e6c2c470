import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ROOT } from '../../support/processes.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

test.each([
  // Only `inspect-clusters` counts nodes.
  ['emr', 'elasticmapreduce', ['ListInstances']],
  ['serverless', 'emr-serverless', []],
  ['virtual-cluster', 'emr-containers', []],
  ['yarn', 'cloudwatch', []],
])('the manual has a permission for each call in aws/%s.ts', (file, prefix, notNeeded) => {
  const calls = read(`src/aws/${file}.ts`).match(/(?<=new )\w+(?=Command\()/g);
  const section = /^## IAM$[^]*?^## /m.exec(read('docs/guards.md'))[0];

  expect(calls.filter((call) => !section.includes(`${prefix}:${call}`))).toEqual(notNeeded);
});

test('the policy gives every resource to the calls that take none', () => {
  const { Statement } = JSON.parse(/^## IAM$[^]*?```json([^]*?)```/m.exec(read('docs/guards.md'))[1]);
  const calls = ['DescribeReleaseLabel', 'ListSupportedInstanceTypes', 'ListClusters'];

  expect(Statement.filter(({ Resource }) => Resource === '*').flatMap(({ Action }) => Action)).toEqual(
    expect.arrayContaining(calls.map((call) => `elasticmapreduce:${call}`)),
  );
});
