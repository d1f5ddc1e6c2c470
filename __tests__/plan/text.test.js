import { describe, expect, test } from '@jest/globals';
import { OPAQUE, UNKNOWN } from '../../src/plan/value.js';
import { actionsOf, changeAt, fixture, output, read, readAll, RECORDED, textPlan } from './samples.js';

const body = (lines) => read(textPlan(lines)).changes[0];

describe('text and JSON of one plan agree', () => {
  const outline = ({ changes }) =>
    changes
      .map(({ address, action, deposed, previousAddress, reason }) => ({
        key: `${address} ${deposed}`,
        action,
        previousAddress,
        // Text gives no reason where an attribute is to blame, or for what is forgotten.
        reason: reason === 'replace_because_cannot_update' || action === 'forget' ? undefined : reason,
      }))
      .sort((a, b) => a.key.localeCompare(b.key));

  test.each([
    ['terraform-0.12-everything.txt', 'terraform-0.12-everything.json'],
    ['terraform-1.3-everything.txt', 'terraform-1.3-everything.json'],
    ['terraform-1.15-everything.txt', 'terraform-1.15-everything.json'],
    ['terraform-1.15-show.txt', 'terraform-1.15-everything.json'],
    ['opentofu-1.11-everything.txt', 'opentofu-1.11-everything.json'],
  ])('%s', (text, json) => {
    expect(outline(read(output(text)))).toEqual(outline(read(output(json))));
  });

  test.each(RECORDED.filter((path) => path.endsWith('.json')))('%s', (path) => {
    const changed = (plan) => actionsOf(plan).filter((line) => !line.startsWith('no-op'));
    const [text, json] = [read(fixture(path.replace(/json$/, 'txt'))), read(fixture(path))];
    expect(changed(text)).toEqual(changed(json));
    expect([text.complete, json.complete]).toEqual([true, true]);
    expect(text.changes.filter(({ after }) => '(unrecognised)' in after)).toEqual([]);
  });
});

test.each([
  ['terraform-1.15-no-changes.txt', [], true],
  ['terraform-1.15-refresh-only.txt', [], true],
  ['terraform-1.15-outputs-only.txt', [], true],
  ['terraform-1.15-moved-outputs.txt', ['no-op terraform_data.new_name'], true],
  ['terraform-1.15-import-only.txt', [], true],
  ['terraform-1.15-forget-only.txt', ['forget terraform_data.forgotten'], true],
  ['terraform-1.15-warning.txt', ['replace terraform_data.cbd'], true],
  ['terraform-1.15-targeted.txt', ['replace terraform_data.cbd'], false],
  ['opentofu-1.11-excluded.txt', [], false],
])('%s', (name, actions, complete) => {
  const plan = read(output(name));
  expect([actionsOf(plan), plan.complete]).toEqual([actions, complete]);
});

test('without colour, the warning about a forgotten resource is no deletion', () => {
  const unboxed = output('terraform-1.15-forget-only.txt').replace(/^\S*│\S* /gm, '');
  expect(actionsOf(read(unboxed))).toEqual(['forget terraform_data.forgotten']);
});

test('an output value cannot fail or close the plan', () => {
  const outputs = `
Changes to Outputs:
  ~ help = <<-EOT
        Error: see the runbook
        No changes. None at all.
        # aws_emr_cluster.other will be destroyed
      + more
    EOT
`;
  expect(actionsOf(read(textPlan('') + outputs))).toEqual(['replace aws_emr_cluster.etl']);
});

test('changes made outside Terraform are not planned changes', () => {
  const plan = read(`Note: Objects have changed outside of Terraform

  # aws_emr_cluster.etl has been deleted
  - resource "aws_emr_cluster" "etl" {
      - id = "j-1" -> null
    }

  # aws_emr_instance_group.spot has changed
  ~ resource "aws_emr_instance_group" "spot" {
      ~ instance_count = 1 -> 4
    }

Terraform will perform the following actions:

  # aws_emr_cluster.etl will be created
  + resource "aws_emr_cluster" "etl" {
      + id = (known after apply)
    }

Plan: 1 to add, 0 to change, 0 to destroy.`);
  expect(plan.changes).toMatchObject([{ action: 'create', drift: 'deleted' }]);
});

test('a deferred change makes the plan incomplete', () => {
  const deferred = `Note: This is a partial plan, parts can only be known in the next plan / apply cycle.

  # aws_emr_cluster.later was deferred
  # (because the provider configuration is unknown)
  + resource "aws_emr_cluster" "later" {
      + id = (known after apply)
    }

`;
  const plan = read(deferred + textPlan(''));
  expect([actionsOf(plan), plan.complete]).toEqual([['replace aws_emr_cluster.etl'], false]);
});

test('a deletion after a move to nowhere has that reason', () => {
  const text = textPlan('').replace(
    'must be replaced',
    'will be destroyed\n  # (because a.b was moved to aws_emr_cluster.etl["x y"], which is not in configuration)',
  );
  expect(read(text).changes[0].reason).toBe('delete_because_no_move_target');
});

test('one log can hold several plans', () => {
  const plans = readAll(textPlan('') + output('terraform-1.15-no-changes.txt') + textPlan(''));
  expect(plans.map(({ plan }) => plan.changes.length)).toEqual([1, 0, 1]);
});

describe('values', () => {
  test('real output with awkward keys and values', () => {
    const change = changeAt(read(output('terraform-1.15-everything.txt')), 'terraform_data.values');
    expect(Object.entries(change.after.triggers_replace)).toEqual([
      ['__proto__', { polluted: 2 }],
      ['a = b', 'x -> z # forces replacement'],
      ['escaped', OPAQUE],
      ['grown', OPAQUE],
      ['json', '[{"Properties":{"k -> v":"2"}}]'],
      ['kind', { a: 1 }],
      ['list', [null, null, 'c', 'D', 'e', null, null]],
      ['script', OPAQUE],
      ['secret', OPAQUE],
    ]);
    expect(change.before.triggers_replace.kind).toEqual(['list']);
    expect(change.sensitivePaths).toEqual([['triggers_replace', 'secret']]);
    expect(change.replacePaths).toBeUndefined();
  });

  test('a mark is found on a value, a block, a list, a heredoc and inside JSON', () => {
    const change = body(`
      ~ release_label = "emr-6" -> "emr-7" # forces replacement
      ~ applications  = [ # forces replacement
          + "Hive",
        ]
      ~ script        = <<-EOT # forces replacement
          - a
          + b
        EOT
      ~ document      = jsonencode(
          ~ {
              ~ a = 1 -> 2
            } # forces replacement
        )
      ~ subnets       = [
          - "a",
        ] -> (known after apply) # forces replacement

      ~ core_instance_group {
          - ebs_config { # forces replacement
              - size = 1 -> null
            }
          + ebs_config { # forces replacement
              + size = 2
            }
        }`);
    expect([...new Set(change.replacePaths.map((path) => path.join('.')))]).toEqual([
      'release_label',
      'applications',
      'script',
      'document',
      'subnets',
      'core_instance_group.0.ebs_config',
    ]);
    expect(change.before.core_instance_group).toEqual([{ ebs_config: [{ size: 1 }] }]);
    expect(change.after).toMatchObject({ subnets: UNKNOWN, core_instance_group: [{ ebs_config: [{ size: 2 }] }] });
  });

  test('a withheld block is sensitive, and differs only if it is marked', () => {
    const block = (mark) =>
      body(`
      ${mark} kerberos_attributes {
          # At least one attribute in this block is (or was) sensitive,
          # so its contents will not be displayed.
        }`);
    expect(block('~')).toMatchObject({
      after: { kerberos_attributes: [OPAQUE] },
      sensitivePaths: [['kerberos_attributes', 0]],
    });
    expect(block(' ').after).toEqual(block(' ').before);
  });

  test('JSON that differs only in white space still differs', () => {
    const { before, after, replacePaths } = body(`
      ~ configuration = jsonencode( # whitespace changes force replacement
            {
                a = 1
            }
        )`);
    expect([before.configuration, after.configuration]).toEqual(['{"a":1}', '{"a":1} ']);
    expect(replacePaths).toEqual([['configuration']]);
  });

  test('hidden blocks are noted', () => {
    expect(body('        # (2 unchanged blocks hidden)').hidesBlocks).toBe(true);
    expect(body('        # (2 unchanged attributes hidden)').hidesBlocks).toBe(false);
  });

  test.each([
    ['a line of an unknown form', '      ~ something new'],
    ['a bracket that closes nothing', '        ]\n      ~ name = "a" -> "b" # forces replacement'],
    ['a bracket that is never closed', '      ~ applications = ['],
  ])('%s counts as a change', (_, lines) => {
    expect(body(lines).after['(unrecognised)']).toBe(OPAQUE);
  });
});

test('what was refreshed and does not change is known by its address', () => {
  const refreshed = ['module.a["x y"].aws_emr_cluster.b[0]', 'data.aws_emr_cluster.c', 'aws_emr_cluster_x.d'];
  const log = refreshed.map((address) => `${address}: Refreshing state... [id=j-1]\n`).join('');
  expect(read(`${log}No changes. Infrastructure is up-to-date.`).unchangedAddresses('aws_emr_cluster')).toEqual([
    refreshed[0],
  ]);
  expect(read(fixture('plans/log-uri-no-slash/plan.txt')).unchangedAddresses('aws_emr_cluster')).toEqual([]);
});
