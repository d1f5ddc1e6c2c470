import { afterAll, describe, expect, test } from '@jest/globals';
import { changesSince } from '../../src/git/changes.js';
import { checkoutRepository } from '../../src/git/checkout.js';
import { OPAQUE } from '../../src/plan/value.js';
import { Diff } from '../../src/source/diff.js';
import { Tracer } from '../../src/source/trace.js';
import { committed, stage } from '../git/repository.js';
import { removeScratch } from '../support/processes.js';
import { applyEdit, cluster } from './pull-request.js';

afterAll(removeScratch);

const SIZE = 'ebs_root_volume_size';
const GROW = ['128', '512'];
const sized = (expression, rest = '') => cluster(`${SIZE} = ${expression}`) + rest;
const locals = (text) => `locals {\n  ${text}\n}\n`;
const ELSEWHERE = { 'iam.tf': 'resource "aws_iam_role" "a" {\n  name = "old"\n}\n', 'app/job.py': 'old\n' };

/** `declared` is whether the diff touches the size: `yes`, `no`, or the reason why we could not tell. */
async function answers(
  files,
  edits,
  { alter = (file) => file, after = {}, address = 'aws_emr_cluster.etl', variables = {} } = {},
) {
  const all = { ...ELSEWHERE, ...files };
  const folder = committed(all);
  stage(folder, Object.fromEntries(Object.entries(edits).map(([name, edit]) => [name, applyEdit(all[name], edit)])));
  const diff = new Diff((await changesSince(folder, 'HEAD')).map(alter));
  const tracer = new Tracer({ repository: checkoutRepository(folder), diff });
  const root = { directory: '.', variables };

  const reading = await tracer.declared(root, { address, after }, [SIZE]);
  const { base = {}, head = {}, unread = [] } = reading.value ?? {};
  const declared = (reading.unread ?? unread[0])?.reason ?? (base[SIZE] === head[SIZE] ? 'no' : 'yes');
  const { origin } = await tracer.compare(root, { address, path: [SIZE], before: OPAQUE, after: OPAQUE });
  return { declared, origin };
}

const yamlOf = (count) =>
  Array.from({ length: count }, (_, n) => `c${n}:\n  <<: *base\n  name: cluster-${n}\n  tags: [a, b]\n`).join('');
const BY_ACCOUNT = locals('sizes = {\n "111" = 128\n "222" = 64\n}');

/** Each has its files, an edit that reaches the size, and what we then answer. */
describe.each([
  [
    'a block that does not parse',
    { 'main.tf': sized('128\n  step_concurrency_level = 1e1') },
    { 'main.tf': GROW },
    'syntax',
  ],
  [
    'an input of such a block',
    { 'main.tf': sized('local.a\n  b = 1e1'), 'a.tf': locals('a = 128') },
    { 'a.tf': GROW },
    'syntax',
  ],
  [
    'locals that do not parse',
    { 'main.tf': sized('local.a', locals('a = 128\n b = local.a * 1e1')) },
    { 'main.tf': GROW },
    'syntax',
  ],
  [
    'a tfvars file that does not parse',
    { 'main.tf': sized('var.a', 'variable "a" {}\n'), 'terraform.tfvars': 'a = 128\nb = 1e1\n' },
    { 'terraform.tfvars': GROW },
    'syntax',
  ],
  [
    'a template that does not parse',
    { 'main.tf': sized('templatefile("a.tpl", {})'), 'a.tpl': '${128 * 1e0}' },
    { 'a.tpl': GROW },
    'syntax',
  ],
  [
    'JSON syntax',
    { 'main.tf': sized('local.a'), 'a.tf.json': '{"locals": {"a": 128}}' },
    { 'a.tf.json': GROW },
    'json-syntax',
  ],
  [
    'an unknown function',
    { 'main.tf': sized('pow(local.a, 1)', locals('a = 128')) },
    { 'main.tf': GROW },
    'unknown-function',
  ],
  [
    "a member of an unknown function's result",
    { 'main.tf': sized('try(transpose(local.a).size, 64)', locals('a = {\n size = 128\n}')) },
    { 'main.tf': [' size = 128\n', ''] },
    'unknown-function',
  ],
  [
    'a lookup by account id',
    { 'main.tf': sized('local.sizes[data.aws_caller_identity.me.account_id]', BY_ACCOUNT) },
    { 'main.tf': GROW },
    'unknown-value',
  ],
  ['an unknown condition', { 'main.tf': sized('data.a.b.c ? 128 : 64') }, { 'main.tf': GROW }, 'unknown-value'],
  [
    'an input of an unknown condition',
    { 'main.tf': sized('data.a.b.c > local.a ? 32 : 64', locals('a = 128')) },
    { 'main.tf': GROW },
    'unknown-value',
  ],
  [
    'the filter of a loop over something unknown',
    { 'main.tf': sized('[for n in data.a.b.c : n if n > local.a][0]', locals('a = 128')) },
    { 'main.tf': GROW },
    'unknown-value',
  ],
  [
    'a file of an unknown name',
    {
      'main.tf': sized('yamldecode(file("${path.module}/envs/${data.a.b.c}.yaml")).size'),
      'envs/a.yaml': 'size: 128\n',
    },
    { 'envs/a.yaml': GROW },
    'unknown-file',
  ],
  [
    'a fileset() with a pattern that we do not match',
    { 'main.tf': sized('[for f in fileset("envs", "{a,b}.txt") : file("envs/${f}")][0]'), 'envs/a.txt': '128' },
    { 'envs/a.txt': GROW },
    'unknown-file',
  ],
  [
    'a file that fileset() finds',
    {
      'main.tf': sized('[for f in fileset(".", "**/*.yaml") : yamldecode(file(f)).size][0]'),
      'a/b/c.yaml': 'size: 128\n',
    },
    { 'a/b/c.yaml': GROW },
    'yes',
  ],
  [
    'a YAML file of 200 kB',
    { 'main.tf': sized('yamldecode(file("a.yaml")).c7.size'), 'a.yaml': `base: &base\n  size: 128\n${yamlOf(4000)}` },
    { 'a.yaml': GROW },
    'yes',
  ],
  [
    'a file over 4 MB',
    { 'main.tf': sized('yamldecode(file("a.yaml")).size'), 'a.yaml': `size: 128\n${'#'.repeat(5_000_000)}` },
    { 'a.yaml': GROW },
    'unreadable-file',
  ],
  [
    'the output of a module that is not at hand',
    { 'main.tf': sized('module.a.size', 'module "a" {\n  source = "example/a/aws"\n  n = 128\n}\n') },
    { 'main.tf': GROW },
    'module-not-at-hand',
  ],
  [
    'a module that is not at hand',
    { 'main.tf': 'module "a" {\n  source = "example/a/aws"\n  n = 128\n}\n' },
    { 'main.tf': GROW },
    'module-not-at-hand',
    { address: 'module.a.aws_emr_cluster.etl' },
  ],
  [
    'an instance of an unknown for_each',
    { 'main.tf': sized('each.value\n  for_each = { for id, size in local.sizes : md5(id) => size }', BY_ACCOUNT) },
    { 'main.tf': GROW },
    'unknown-value',
    { address: 'aws_emr_cluster.etl["x"]' },
  ],
  [
    'a variable that a workflow gives',
    { 'main.tf': sized('var.a', 'variable "a" {}\n'), '.github/workflows/a.yml': 'TF_VAR_a: 128\n' },
    { '.github/workflows/a.yml': GROW },
    'command-line',
    { variables: { a: 512 } },
  ],
  [
    'a withheld patch',
    { 'main.tf': sized('local.a'), 'a.tf': locals('a = 128') },
    { 'a.tf': GROW },
    'withheld-patch',
    { alter: (file) => (file.path === 'a.tf' ? { ...file, patch: undefined } : file) },
  ],
  [
    'a withheld patch that deletes an assignment',
    { 'main.tf': sized('var.a', 'variable "a" {\n  default = 64\n}\n'), 'terraform.tfvars': 'a = 128\n' },
    { 'terraform.tfvars': '\n' },
    'withheld-patch',
    {
      variables: { a: 64 },
      alter: (file) => (file.path === 'terraform.tfvars' ? { ...file, patch: undefined } : file),
    },
  ],
  [
    'a patch that was cut off',
    { 'main.tf': sized('128') },
    { 'main.tf': GROW },
    'withheld-patch',
    { alter: (file) => (file.path === 'main.tf' ? { ...file, patch: file.patch.split('\n+')[0] } : file) },
  ],
  [
    'a patch of another version',
    { 'main.tf': sized('128') },
    { 'main.tf': GROW },
    'patch-does-not-apply',
    { alter: (file) => ({ ...file, patch: file.patch.replace('512', '256') }) },
  ],
])('%s', (_, files, edits, expected, ...[settings]) => {
  test(`is ${expected} when the diff reaches it, and is never blamed on something else`, async () => {
    const { declared, origin } = await answers(files, edits, settings);
    expect(declared).toBe(expected);
    expect(['edit', 'unknown']).toContain(origin);
  });

  test('is untouched by a diff of other files', async () => {
    const { declared } = await answers(files, { 'iam.tf': ['old', 'new'], 'app/job.py': ['old', 'new'] }, settings);
    expect(declared).toBe('no');
  });
});

describe('the plan is the referee', () => {
  const files = { 'main.tf': sized('128\n  step_concurrency_level = 2') };

  test.each([
    ['yes', { name: 'etl', step_concurrency_level: 2 }],
    ['contradicts-plan', { name: 'other' }],
    ['contradicts-plan', { step_concurrency_level: 3 }],
  ])('%s for %j', async (expected, after) => {
    expect((await answers(files, { 'main.tf': GROW }, { after })).declared).toBe(expected);
  });
});

test('a resource that the source does not declare is unread only if a possible input changed', async () => {
  expect((await answers({}, { 'iam.tf': ['old', 'new'] })).declared).toBe('not-declared');
  expect((await answers({}, { 'disks.txt': '512' })).declared).toBe('not-declared');
  expect((await answers({}, { 'app/job.py': ['old', 'new'] })).declared).toBe('no');
});
