import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { scopeOf } from '../../src/operate/scope.js';
import { readJsonPlanFile } from '../../src/terraform/plan-file.js';
import { removeScratch, scratch } from '../support/processes.js';

afterAll(removeScratch);

const VPC = { mode: 'managed', type: 'aws_vpc' };
const entry = (address, action, id) => ({ ...VPC, address, change: { actions: [action], before: id ? { id } : null } });

test('what the plan deletes and what the refresh dropped are at stake, and nothing else', () => {
  const document = {
    format_version: '1.2',
    resource_changes: [
      entry('v.deleted', 'delete', '1'),
      entry('v.moved-to', 'no-op', '2'),
      entry('v.forgotten', 'forget', '3'),
      entry('v.made-again', 'create'),
      entry('v.orphan', 'no-op'),
      entry('v.refreshed-id', 'no-op', 'other'),
    ],
    prior_state: {
      values: {
        root_module: { child_modules: [{ resources: [{ ...VPC, address: 'm.untargeted', values: { id: '7' } }] }] },
      },
    },
  };
  const json = join(scratch({ 'plan.json': JSON.stringify(document) }), 'plan.json');
  const names = [
    'v.deleted',
    'v.moved-from',
    'v.forgotten',
    'v.made-again',
    'v.orphan',
    'v.refreshed-id',
    'm.untargeted',
    'v.dropped',
  ];
  const objects = names.map((address, index) => ({ address, type: 'aws_vpc', id: `${index + 1}` }));
  objects.push({ address: 'v.deleted', type: 'aws_vpc', id: '9', deposed: true });

  const { doomed, forgotten } = scopeOf({ ...readJsonPlanFile(json), json }, { objects });

  expect(doomed.map(({ id, change }) => [id, change?.action])).toEqual([
    ['1', 'delete'],
    ['4', undefined],
    ['5', undefined],
    ['8', undefined],
    ['9', undefined],
  ]);
  expect(forgotten).toEqual(['v.forgotten']);
});
