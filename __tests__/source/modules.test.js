import { afterAll, describe, expect, test } from '@jest/globals';
import { UNKNOWN } from '../../src/plan/value.js';
import { removeScratch } from '../support/processes.js';
import { BUMP, cluster, lineOf, pullRequest, RELEASE } from './pull-request.js';

afterAll(removeScratch);

const call = (name, source, body = '') => `module "${name}" {\n  source = "${source}"\n  ${body}\n}\n`;
const emr = `variable "release" {\n  default = "emr-6.15.0"\n}\n${cluster('release_label = var.release')}`;
const inModule = (route, subject = RELEASE) => ({ ...subject, address: `${route}.aws_emr_cluster.etl` });

describe('local modules', () => {
  const files = {
    'modules/emr/main.tf': emr,
    'modules/team/main.tf': `variable "team" {}\n${call('emr', '../emr', 'count = 2\n  release = var.team.releases[count.index]')}`,
    'live/main.tf': call('teams', '../modules/team/', 'for_each = local.teams\n  team = each.value'),
    'live/teams.tf': `locals {
  teams = {
    "ads.eu" = {
      releases = [
        "emr-6.15.0", # ads 0
        "emr-6.15.0", # ads 1
      ]
    }
    search = {
      releases = ["emr-6.15.0", "emr-6.15.0"]
    }
  }
}
`,
  };

  test('the instance keys pick the entry through nested calls', async () => {
    const { line } = await pullRequest(files, { 'live/teams.tf': [...BUMP, ...BUMP] }, { directory: 'live' });
    expect(await line(inModule('module.teams["ads.eu"].module.emr[1]'))).toBe('+live/teams.tf: "emr-7.1.0", # ads 1');
    const untouched = inModule('module.teams["search"].module.emr[1]', { ...RELEASE, after: 'emr-6.15.0' });
    expect(await line(untouched)).toMatch(/^live\/teams.tf: releases = \["/);
  });

  test('an argument, a default and a deleted argument', async () => {
    const pinned =
      call('a', './emr', 'release = "emr-6.15.0"') + call('b', './emr') + call('c', './emr', 'release = "x"');
    const edits = { 'main.tf': [...BUMP, '  release = "x"\n', ''], 'emr/main.tf': BUMP };
    const { line } = await pullRequest({ 'main.tf': pinned, 'emr/main.tf': emr }, edits);
    expect(await line(inModule('module.a'))).toBe('+main.tf: release = "emr-7.1.0"');
    expect(await line(inModule('module.b'))).toBe('+emr/main.tf: default = "emr-7.1.0"');
    expect(await line(inModule('module.c'))).toMatch(/^\+emr\/main.tf: default/);
  });

  test("another module's output", async () => {
    const sources = {
      'main.tf': call('settings', './settings', 'major = 6') + cluster('release_label = module.settings.release'),
      'settings/main.tf': 'variable "major" {}\noutput "release" {\n  value = "emr-${var.major}.1.0"\n}\n',
    };
    expect(await lineOf(RELEASE, sources, { 'main.tf': ['= 6', '= 7'] })).toBe('+main.tf: major = 7');
  });

  test('a switch to another folder', async () => {
    const sources = { 'main.tf': call('a', './v1'), 'v1/main.tf': emr, 'v2/main.tf': emr.replace(...BUMP) };
    expect(await lineOf(inModule('module.a'), sources, { 'main.tf': ['v1', 'v2'] })).toBe('+main.tf: source = "./v2"');
  });

  test('a deleted call', async () => {
    const sources = { 'main.tf': call('a', './emr'), 'emr/main.tf': emr };
    expect(await lineOf(inModule('module.a', {}), sources, { 'main.tf': '' })).toBe('-main.tf: module "a" {');
  });
});

describe.each([
  ['installed', true],
  ['not installed', false],
])('a registry module, %s', (_, isInstalled) => {
  const installed = {
    '.terraform/modules/modules.json': JSON.stringify({ Modules: [{ Key: 'emr', Dir: '.terraform/modules/emr' }] }),
    '.terraform/modules/emr/main.tf': `variable "create" { default = true }
variable "release_label" {}
variable "subnet_id" {}
variable "master_instance_group_instance_type" {}
variable "core_instance_group" {
  type = object({ instance_type = string, ebs_config = optional(list(object({ size = optional(number, 256) })), [{}]) })
}
${cluster(`count = var.create ? 1 : 0
  release_label = var.release_label
  ec2_attributes { subnet_id = var.subnet_id }
  master_instance_group { instance_type = var.master_instance_group_instance_type }
  dynamic "core_instance_group" {
    for_each = var.core_instance_group != null ? [var.core_instance_group] : []
    content {
      instance_type = core_instance_group.value.instance_type
      dynamic "ebs_config" {
        for_each = core_instance_group.value.ebs_config
        content { size = ebs_config.value.size }
      }
    }
  }`)}`,
  };
  const body = `version = "2.0.0"
  create = true
  release_label = "emr-6.15.0"
  subnet_id = local.subnet
  master_instance_group_instance_type = "m5.xlarge"
  core_instance_group = {
    instance_type = "m5.xlarge"
  }`;
  const files = {
    'main.tf': `locals {\n  subnet = "subnet-1"\n}\n${call('emr', 'example/emr/aws', body)}`,
    ...(isInstalled && installed),
  };
  const line = (subject, edit) =>
    lineOf({ ...subject, address: 'module.emr.aws_emr_cluster.etl[0]' }, files, { 'main.tf': edit });
  const type = (role) => ({ path: [`${role}_instance_group`, 0, 'instance_type'], after: 'r5.xlarge' });
  const size = { path: ['core_instance_group', 0, 'ebs_config', 0, 'size'], before: 64, after: 256 };
  const upgrade = ['2.0.0', '3.0.0'];

  test("the caller's argument, before the version", async () => {
    expect(await line(RELEASE, [...BUMP, ...upgrade])).toBe('+main.tf: release_label = "emr-7.1.0"');
  });

  test('master and core are told apart', async () => {
    const both = ['m5', 'r5', 'm5', 'r5'];
    expect(await line(type('master'), both)).toBe('+main.tf: master_instance_group_instance_type = "r5.xlarge"');
    expect(await line(type('core'), both)).toBe('+main.tf: instance_type = "r5.xlarge"');
  });

  test('an argument is followed further', async () => {
    const subject = { path: ['ec2_attributes', 0, 'subnet_id'], before: 'subnet-1', after: 'subnet-2' };
    expect(await line(subject, ['subnet-1', 'subnet-2'])).toBe('+main.tf: subnet = "subnet-2"');
  });

  test('the version, for a value that the module chooses', async () => {
    expect(await line(size, [...upgrade, ...BUMP])).toBe('+main.tf: version = "3.0.0"');
  });

  test('not the version, for a value that the caller spells out', async () => {
    expect(await line({ ...RELEASE, after: 'emr-6.15.0' }, upgrade)).toBe('main.tf: release_label = "emr-6.15.0"');
  });

  test('with no edit, the place to set it', async () => {
    // Without the module's code, any edited argument may be behind the value.
    const mark = isInstalled ? '' : '?';
    expect(await line(size, BUMP)).toBe(`${mark}main.tf: core_instance_group = {`);
    expect(await line({ path: ['os_release_label'], before: '2.0' }, BUMP)).toBe(`${mark}main.tf: module "emr" {`);
  });

  test('the switch that turns it off', async () => {
    expect(await line({}, [...BUMP, 'true', 'false'])).toBe('+main.tf: create = false');
  });
});

describe('a module whose code is not at hand', () => {
  const source = 'git::https://example.com/emr.git?ref=v1';
  const line = (subject, body, edit) =>
    lineOf(inModule('module.emr', subject), { 'main.tf': call('emr', source, body) }, { 'main.tf': edit });

  test('a new ref', async () => {
    expect(await line(RELEASE, 'name = "etl"', ['v1', 'v2'])).toMatch(/^\+main.tf: source = .*v2/);
  });

  test('an argument of another name, by its value', async () => {
    expect(await line(RELEASE, 'emr_version = "emr-6.15.0"', BUMP)).toBe('+main.tf: emr_version = "emr-7.1.0"');
  });

  test('a deleted argument', async () => {
    const removal = ['  release_label = "emr-6.15.0"\n', ''];
    expect(await line(RELEASE, 'release_label = "emr-6.15.0"', removal)).toBe('-main.tf: release_label = "emr-6.15.0"');
  });

  test('the name that a prefix is made of', async () => {
    const subject = { address: 'module.emr.aws_iam_role.service[0]', path: ['name_prefix'], after: 'new-' };
    const files = { 'main.tf': call('emr', source, 'name = "etl"\n  service_iam_role_name = "old"') };
    expect(await lineOf(subject, files, { 'main.tf': ['old', 'new'] })).toBe('+main.tf: service_iam_role_name = "new"');
  });

  test('the configurations behind a digest in the first bootstrap action', async () => {
    const subject = { path: ['bootstrap_action', 0, 'args'], before: ['a'.repeat(32)], after: ['b'.repeat(32)] };
    const body = 'bootstrap_action = [{ args = ["x"] }]\n  configurations_json = "4g"';
    expect(await line(subject, body, ['4g', '8g'])).toBe('+main.tf: configurations_json = "8g"');
  });

  test('an output comes from the argument of its name', async () => {
    const files = {
      'main.tf': call('this', source, 'stage = "a"\n  enabled = true') + cluster('count = module.this.enabled ? 1 : 0'),
    };
    const edits = { 'main.tf': ['"a"', '"b"', 'true', 'false'] };
    expect(await lineOf({ address: 'aws_emr_cluster.etl[0]' }, files, edits)).toBe('+main.tf: enabled = false');
  });

  test.each([
    ['an equal number', { path: ['ebs_root_volume_size'], before: 15, after: 20 }, 'idle_minutes = 10', ['10', '20']],
    ['a longer name', { path: ['name'], before: 'a', after: UNKNOWN }, 'key_name = var.a', ['var.a', 'var.b']],
    ['a tag', RELEASE, 'tags = { release_label = "emr-6.15.0" }', BUMP],
  ])('%s is no match', async (_, subject, body, edit) => {
    expect(await line(subject, body, edit)).toBe('?main.tf: module "emr" {');
  });
});
