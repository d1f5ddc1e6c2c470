import { describe, expect, test } from '@jest/globals';
import { OPAQUE, UNKNOWN } from '../../src/plan/value.js';
import { actionsOf, changeAt, fixture, flatPlan, output, read } from './samples.js';

const body = (lines) => read(flatPlan(lines)).changes[0];

test('every kind of change in the text of Terraform 0.11', () => {
  const plan = read(output('terraform-0.11-everything.txt'));
  expect(plan.format).toBe('text-0.11');
  expect(actionsOf(plan).map((line) => line.replace('aws_emr_security_configuration.', ''))).toEqual([
    'create created',
    'delete counted[1]',
    'delete dropped',
    // Marked "(deposed)", but it is the current object that is replaced.
    'replace cbd',
    'replace edited',
    'replace tainted',
    'replace module.m.inner',
    'replace module.m.tainted',
  ]);
  expect(changeAt(plan, 'aws_emr_security_configuration.edited')).toMatchObject({
    before: { configuration: '{"a":1}' },
    after: { configuration: '{"a":2}', id: UNKNOWN },
    replacePaths: [['configuration']],
  });
});

test('the mark on id is no cause', () => {
  const change = changeAt(read(output('terraform-0.11-everything.txt')), 'aws_emr_security_configuration.tainted');
  expect(change).toMatchObject({ reason: 'replace_because_tainted', replacePaths: undefined });
});

test.each([
  ['terraform-0.11-destroy.txt', 8],
  ['terraform-0.11-no-changes.txt', 0],
  ['terraform-0.11-show-empty.txt', 0],
])('%s deletes %d', (name, count) => {
  expect(read(output(name)).changes.map(({ action }) => action)).toEqual(Array(count).fill('delete'));
});

test("a set's hashed elements become a list on each side", () => {
  const [{ before, after, replacePaths }] = read(fixture('plans/ebs-phantom-tf0.11/plan.txt')).changes;
  expect(before.core_instance_group[0].ebs_config).toEqual([
    { iops: 0, size: 128, type: 'gp2', volumes_per_instance: 1 },
  ]);
  expect(after.core_instance_group[0].ebs_config).toMatchObject([{ size: 128, volumes_per_instance: 2 }]);
  expect(new Set(replacePaths.map((path) => path.join('.')))).toEqual(new Set(['core_instance_group.0.ebs_config']));
});

test('sensitive, interpolated and awkward values', () => {
  const change = body(`
      kerberos_attributes.0.kdc_admin_password: <sensitive> => <sensitive> (forces new resource)
      kerberos_attributes.0.same_password:      <sensitive> => <sensitive>
      service_role:                             "old" => "\${aws_iam_role.emr.arn}" (forces new resource)
      tags.Cost centre:                         "a: \\"b\\" => c" => "d (forces new resource)"
      tags.__proto__.polluted:                  "" => "yes"`);
  expect(change.after.kerberos_attributes).toEqual([{ kdc_admin_password: OPAQUE }]);
  expect(change.after.service_role).toBe(UNKNOWN);
  expect(change.before.tags['Cost centre']).toBe('a: "b" => c');
  expect(Object.keys(change.after.tags)).toEqual(['Cost centre', '__proto__']);
  expect(change.replacePaths).toEqual([['kerberos_attributes', 0, 'kdc_admin_password'], ['service_role']]);
});

test('the modules that `init` lists are no deletions', () => {
  const log = `Initializing modules...\n- module.emr\n- module.emr.module.label\n\n${flatPlan('')}`;
  expect(actionsOf(read(log))).toEqual(['replace aws_emr_cluster.etl']);
});

describe('the id of a deleted cluster', () => {
  const deleted = (...ids) =>
    read(`${ids.map((id) => `aws_emr_cluster.etl: Refreshing state... (ID: ${id})\n`).join('')}
  - aws_emr_cluster.etl

Plan: 0 to add, 0 to change, 1 to destroy.`).changes[0].before.id;

  test('comes from the refresh', () => expect(deleted('j-1')).toBe('j-1'));
  test('is not guessed when two clusters have that name', () => expect(deleted('j-1', 'j-2')).toBeUndefined());
});
