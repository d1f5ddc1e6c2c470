import { describe, expect, test } from '@jest/globals';
import { reportText } from '../../src/render/text.js';
import {
  cluster,
  findingsIn,
  planOf,
  recorded,
  replacementIn,
  resource,
  script,
  step,
  UNKNOWN,
} from '../support/plans.js';
import { reportOf } from '../support/reports.js';

const planFor = (attribute, before, after, edits) =>
  planOf(cluster({ before: { [attribute]: before }, after: { [attribute]: after }, ...edits }));
const editsIn = (plan) => replacementIn(plan).blocks[0].edits;
const summary = ({ edit, name, position, changes = [] }) =>
  [edit, name, position, ...changes.map(({ attribute }) => attribute)].filter(Boolean).join(' ');
const linesOf = (plan) => reportText(reportOf({ etl: findingsIn(plan) })).match(/(?<=^ {2}- ).*/gm);
const scripts = (names) => [...names].map((name) => script(name));

test.each([
  ['abcdefghi', 'abcdefghij', ['added j 10']],
  ['abc', 'xabc', ['added x 1']],
  ['abc', 'ac', ['removed b 2']],
  ['abcd', 'bcda', ['moved a 4']],
  ['abc', 'xab', ['added x 1', 'removed c 3']],
  ['aab', 'ab', ['removed a 2']],
])('bootstrap actions %s → %s', (before, after, expected) => {
  expect(editsIn(planFor('bootstrap_action', scripts(before), scripts(after))).map(summary)).toEqual(expected);
});

test.each([
  ['an argument', script('b', 'new'), 'changed b 2 args'],
  ['a name alone', { ...script('b', 'old'), name: 'c' }, 'changed c 2 name'],
  ['a name that is unknown', { ...script('b', 'new'), name: UNKNOWN }, 'changed 2 name args'],
])('%s changes in place', (_, edited, expected) => {
  const plan = planFor('bootstrap_action', [script('a'), script('b', 'old')], [script('a'), edited]);
  expect(editsIn(plan).map(summary)).toEqual([expected]);
});

test('nothing has moved where the provider keeps bootstrap actions in a set', () => {
  const plan = planFor('bootstrap_action', [script('a', '1'), script('b', '2')], [script('b', '2'), script('a', '3')]);
  expect(replacementIn(plan, '2.30.0').blocks[0].edits.map(summary)).toEqual(['changed a args']);
});

test('each step has its line, and arguments are told by position alone', () => {
  const plan = planFor('step', [step('load', 'a', 'hunter2'), step('old')], [step('new', 'x'), step('load', 'a', 'b')]);
  expect(linesOf(plan)).toEqual([
    'step `new` is added',
    '`hadoop_jar_step.args` of step `load`: argument 2 is changed',
    'step `old` is removed',
  ]);
});

test('blocks to which the same thing happens share a line', () => {
  const withArguments = (...args) => [...'ab'].map((name) => script(name, ...args));
  const plan = planFor('bootstrap_action', withArguments('x'), [
    ...withArguments('-u', '-v', '-w', 'x'),
    ...scripts('cd'),
  ]);
  expect(linesOf(plan)).toEqual([
    'bootstrap actions `c` and `d` are added',
    '`args` of bootstrap actions `a` and `b`: arguments 1 to 3 are added',
  ]);
});

test('a block whose name is hidden is told by its position', () => {
  const plan = planFor('step', [step('a')], [step('a'), step('hunter2')], { marked: ['step'] });
  expect(linesOf(plan)).toEqual(['step 2 is added']);
});

test('a block that has no name is told by its settings, but not by those that are hidden', () => {
  const kerberos = [{ realm: 'A', kdc_admin_password: 'hunter2' }];
  const fleet = [
    { target_spot_capacity: 2, instance_type_configs: [{ instance_type: 'm5.xlarge', weighted_capacity: 1 }] },
  ];
  expect(linesOf(planFor('core_instance_fleet', [], fleet))).toEqual([
    '`core_instance_fleet` is added, with `target_spot_capacity = 2` and `instance_type = m5.xlarge`',
  ]);
  expect(linesOf(planFor('kerberos_attributes', [], kerberos))).toEqual(['`kerberos_attributes` is added']);
  const marked = { marked: ['kerberos_attributes.0.kdc_admin_password'] };
  expect(linesOf(planFor('kerberos_attributes', kerberos, [], marked))).toEqual(['`kerberos_attributes` is removed']);
});

test.each([
  ['group', 'fleet'],
  ['fleet', 'group'],
])('a switch from %ss to %ss names what goes, which the plan has as unknown', (from, to) => {
  const nodes = (kind, value) => ({ [`master_instance_${kind}`]: value, [`core_instance_${kind}`]: value });
  const before = { ...nodes(from, [{ name: 'old' }]), ...nodes(to, []) };
  const after = { ...nodes(from, UNKNOWN), ...nodes(to, [{ name: 'new' }]) };

  const text = reportText(
    reportOf({ etl: findingsIn(planOf(cluster({ before, after, forces: Object.keys(nodes(to)) }))) }),
  );

  expect(text.match(/`\w+` is (?:added|removed)/g).sort()).toEqual(
    [
      `\`core_instance_${to}\` is added`,
      `\`master_instance_${to}\` is added`,
      `\`core_instance_${from}\` is removed`,
      `\`master_instance_${from}\` is removed`,
    ].sort(),
  );
});

test('a finding that is no replacement names its blocks too', () => {
  const [{ blocks }] = findingsIn(recorded('bootstrap-path-change'), '6.46.0');
  expect(blocks[0].edits).toMatchObject([{ edit: 'changed', changes: [{ attribute: 'path' }] }]);
});

describe('in plan text', () => {
  const planText = (resource) =>
    `Terraform will perform the following actions:\n\n${resource}\n\nPlan: 1 to add, 0 to change, 1 to destroy.\n`;

  test('what one position leaves out is no edit of the block that moves there', () => {
    const text = planText(`  # aws_emr_cluster.main must be replaced
-/+ resource "aws_emr_cluster" "main" {
      ~ bootstrap_action { # forces replacement
          ~ name = "b" -> "audit"
          ~ path = "s3://x/b.sh" -> "s3://x/audit.sh"
            # (1 unchanged attribute hidden)
        }
      + bootstrap_action { # forces replacement
          + args = [
              + "same",
            ]
          + name = "b"
          + path = "s3://x/b.sh"
        }

        # (3 unchanged blocks hidden)
    }`);
    expect(editsIn(text).map(summary)).toEqual(['added audit']);
  });

  test('Terraform 0.11 lists an edited block under two hashes', () => {
    const text = planText(`-/+ aws_emr_cluster.main (new resource required)
      id:                               "j-1" => <computed> (forces new resource)
      bootstrap_action.#:               "2" => "2"
      bootstrap_action.1111111111.name: "" => "tune" (forces new resource)
      bootstrap_action.1111111111.path: "" => "s3://x/tune-2.sh" (forces new resource)
      bootstrap_action.2222222222.name: "mount" => "mount"
      bootstrap_action.2222222222.path: "s3://x/mount.sh" => "s3://x/mount.sh"
      bootstrap_action.3333333333.name: "tune" => "" (forces new resource)
      bootstrap_action.3333333333.path: "s3://x/tune.sh" => "" (forces new resource)`);
    expect(linesOf(text)).toEqual(['`path` of bootstrap action `tune`: `s3://x/tune.sh` → `s3://x/tune-2.sh`']);
  });
});

test.each([
  ['emr-5.36.2', 'emr-7.12.0', 'upgrade'],
  ['emr-7.12.0', 'emr-spark-8.0.0', 'upgrade'],
  ['emr-7.1.0', 'emr-6.15.0', 'downgrade'],
  ['emr-6.9.0', 'emr-6.15.0', undefined],
])('%s → %s is a major %s', (before, after, majorRelease) => {
  expect(replacementIn(planFor('release_label', before, after)).causes[0].majorRelease).toBe(majorRelease);
});

test.each([
  ['a', 'b', 'bootstrap action `b` is renamed from `a`'],
  ['a'.repeat(61), 'b'.repeat(61), `bootstrap action \`${'b'.repeat(50)}…\` is renamed`],
])('a new name is told as a rename: %s', (before, after, line) => {
  expect(linesOf(planFor('bootstrap_action', [script(before)], [{ ...script(before), name: after }]))).toEqual([line]);
});

test('the worker types of an application are named too', () => {
  const workers = (type, count) => ({
    initial_capacity_type: type,
    initial_capacity_config: [{ worker_count: count }],
  });
  const before = { name: 'a', initial_capacity: [workers('Driver', 1)] };
  const after = { name: 'b', initial_capacity: [workers('Driver', 2), workers('Executor', 4)] };
  const plan = planOf(resource('aws_emrserverless_application', { before, after, forces: ['initial_capacity'] }));
  expect(reportText(reportOf({ etl: findingsIn(plan) }))).toMatch(
    /worker type `Executor` is added\n.*worker_count` of worker type `Driver`: `1` → `2`/,
  );
});
