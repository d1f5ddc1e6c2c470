import { afterAll, describe, expect, test } from '@jest/globals';
import { removeScratch } from '../support/processes.js';
import { BUMP, cluster, lineOf, pullRequest, RELEASE } from './pull-request.js';

afterAll(removeScratch);

describe('nested blocks', () => {
  const files = {
    'main.tf': cluster(`master_instance_group {
    instance_type = "m5.xlarge"
  }
  core_instance_group {
    instance_type = "m5.xlarge" # core
    ebs_config {
      size = 500
      iops = 3000
    }
    ebs_config {
      size = 100
    }
  }`),
  };
  const ebs = (index, name) => ['core_instance_group', 0, 'ebs_config', index, name];

  test('the value picks a block of a set, not the index', async () => {
    const edits = { 'main.tf': ['500', '600', '100', '200'] };
    expect(await lineOf({ path: ebs(0, 'size'), before: 100, after: 200 }, files, edits)).toBe('+main.tf: size = 200');
  });

  test('of two blocks with the planned value, it is the edited one', async () => {
    const { trace } = await pullRequest(files, { 'main.tf': ['100', '500'] });
    const { location } = await trace({ path: ebs(0, 'size'), before: 100, after: 500 });
    expect(location).toEqual({ file: 'main.tf', line: 14, side: 'RIGHT' });
  });

  test('a deleted attribute is on the left', async () => {
    const edits = { 'main.tf': ['      iops = 3000\n', ''] };
    expect(await lineOf({ path: ebs(1, 'iops'), before: 3000 }, files, edits)).toBe('-main.tf: iops = 3000');
  });

  test('a deleted block is on the left', async () => {
    const edits = { 'main.tf': ['    ebs_config {\n      size = 100\n    }\n', ''] };
    const subject = { path: ['core_instance_group', 0, 'ebs_config'], before: [{}, {}], after: [{}] };
    expect(await lineOf(subject, files, edits)).toBe('-main.tf: size = 100');
  });

  test("an attribute that is not written is at its block's header", async () => {
    const { line } = await pullRequest(files, { 'main.tf': ['500', '600'] });
    expect(await line({ path: ['core_instance_group', 0, 'name'], before: 'a' })).toBe(
      'main.tf: core_instance_group {',
    );
    expect(await line({ path: ['os_release_label'], before: '2.0' })).toMatch(/^main.tf: resource /);
  });
});

test('an override file replaces an attribute, and only the blocks of its own type', async () => {
  const dynamic = (type, body) => `dynamic "${type}" {\n for_each = [1]\n content {\n ${body}\n }\n }`;
  const files = {
    'main.tf': cluster(`release_label = "emr-6.15.0"\n${dynamic('ec2_attributes', 'key_name = "a"')}`),
    'a_override.tf': cluster(`release_label = "emr-6.15.0"\n${dynamic('step', 'name = "b"')}`),
  };
  const { line } = await pullRequest(files, { 'main.tf': BUMP, 'a_override.tf': BUMP });
  expect(await line(RELEASE)).toMatch(/^\+a_override.tf/);
  expect(await line({ path: ['ec2_attributes', 0, 'key_name'], after: 'a' })).toBe('main.tf: key_name = "a"');
});

describe('dynamic blocks', () => {
  const files = {
    'main.tf': cluster(`bootstrap_action {
    path = "s3://boot/first.sh"
  }
  dynamic "bootstrap_action" {
    for_each = local.enabled ? local.scripts : {}
    iterator = script
    content {
      name = script.key
      path = script.value.path
      args = lookup(script.value, "args", [])
    }
  }`),
    'locals.tf': `locals {
  enabled = true
  scripts = {
    tune = {
      path = "s3://boot/tune.sh"
      args = [
        "--fast"
      ]
    }
    install = {
      path = "s3://boot/install.sh"
    }
  }
}
`,
  };

  test('each one is traced to its own entry, in the order of the keys', async () => {
    const { line, trace } = await pullRequest(files, { 'locals.tf': ['tune.sh', 'same.sh', 'install.sh', 'same.sh'] });
    const at = (index) => ({ path: ['bootstrap_action', index, 'path'], after: 's3://boot/same.sh' });
    expect((await trace(at(1))).location.line).toBe(11);
    expect((await trace(at(2))).location.line).toBe(5);
    expect(await line({ ...at(0), before: 's3://boot/first.sh', after: 's3://boot/first.sh' })).toBe(
      'main.tf: path = "s3://boot/first.sh"',
    );
  });

  test('an index that cannot be trusted gives way to the value', async () => {
    const subject = { path: ['bootstrap_action', 0, 'path'], after: 's3://boot/v2.sh', indexesUncertain: true };
    expect(await lineOf(subject, files, { 'locals.tf': ['tune.sh', 'v2.sh'] })).toMatch(/^\+locals.tf: .*v2.sh/);
  });

  test('a new list item is the cause, not the comma before it', async () => {
    const subject = { path: ['bootstrap_action', 2, 'args'], before: ['--fast'], after: ['--fast', '--now'] };
    expect(await lineOf(subject, files, { 'locals.tf': ['"--fast"', '"--fast",\n"--now"'] })).toBe(
      '+locals.tf: "--now"',
    );
  });

  test('a renamed key is the cause of a changed name', async () => {
    const subject = { path: ['bootstrap_action', 2, 'name'], before: 'tune', after: 'tweak' };
    const edits = { 'locals.tf': ['tune =', 'tweak =', 'tune.sh', 'tweak.sh'] };
    expect(await lineOf(subject, files, edits)).toBe('+locals.tf: tweak = {');
  });

  test('the switch that removes the blocks is the cause', async () => {
    const subject = { path: ['bootstrap_action'], before: [{}, {}, {}], after: [{}] };
    expect(await lineOf(subject, files, { 'locals.tf': ['true', 'false'] })).toBe('+locals.tf: enabled = false');
  });
});

describe('a whole resource', () => {
  const other = '# Clusters\n';

  test.each([
    ['deleted', { 'main.tf': other }],
    ['deleted with its file', { 'main.tf': null }],
    ['renamed without a moved block', { 'main.tf': ['"etl" {', '"batch" {'] }],
  ])('%s: its old header', async (_, edits) => {
    const line = await lineOf({}, { 'main.tf': other + cluster('') }, edits);
    expect(line).toBe('-main.tf: resource "aws_emr_cluster" "etl" {');
  });

  test('tainted or new: its header', async () => {
    const files = { 'main.tf': cluster('count = 2') };
    const subject = { address: 'aws_emr_cluster.etl[0]' };
    expect(await lineOf(subject, files, { 'main.tf': ['= 2', '= 3'] })).toMatch(/^main.tf: resource/);
    expect(await lineOf(subject, { 'other.tf': '' }, files)).toMatch(/^\+main.tf: resource/);
  });

  test.each([
    ['[0]', 'count = local.on ? 1 : 0', ['on = true', 'on = false'], '+locals.tf: on = false'],
    ['[1]', 'count = length(local.names)', ['    "b",\n', ''], '-locals.tf: "b",'],
    ['["b"]', 'for_each = toset(local.names)', ['    "b",\n', ''], '-locals.tf: "b",'],
    ['["b"]', 'for_each = local.teams', ['    b = {\n      live = true\n    }\n', ''], '-locals.tf: b = {'],
    ['["b"]', 'for_each = local.on ? local.teams : {}', ['on = true', 'on = false'], '+locals.tf: on = false'],
    [
      '["b"]',
      'for_each = { for k, v in local.teams : k => v if v.live }',
      ['live = true\n', 'live = false\n'],
      '+locals.tf: live = false',
    ],
  ])('instance %s dropped by %s', async (key, repetition, edit, expected) => {
    const locals = `locals {
  on = true
  names = [
    "a",
    "b",
  ]
  teams = {
    a = { live = true }
    b = {
      live = true
    }
  }
}
`;
    const files = { 'main.tf': cluster(repetition), 'locals.tf': locals };
    expect(await lineOf({ address: `aws_emr_cluster.etl${key}` }, files, { 'locals.tf': edit })).toBe(expected);
  });

  test('a new for_each is what destroys the instance without a key', async () => {
    const line = await lineOf({}, { 'main.tf': cluster('') }, { 'main.tf': cluster('for_each = toset(["a"])') });
    expect(line).toBe('+main.tf: for_each = toset(["a"])');
  });

  test('a moved resource is compared with its old self', async () => {
    const subject = { ...RELEASE, after: null, address: 'aws_emr_cluster.new', previousAddress: 'aws_emr_cluster.etl' };
    const edits = { 'main.tf': ['"etl" {', '"new" {', 'release_label = "emr-6.15.0"', ''] };
    const line = await lineOf(subject, { 'main.tf': cluster('release_label = "emr-6.15.0"') }, edits);
    expect(line).toBe('-main.tf: release_label = "emr-6.15.0"');
  });
});
