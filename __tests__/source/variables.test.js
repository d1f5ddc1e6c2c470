import { afterAll, describe, expect, test } from '@jest/globals';
import { removeScratch } from '../support/processes.js';
import { BUMP, cluster, lineOf, RELEASE } from './pull-request.js';

afterAll(removeScratch);

const module = {
  'main.tf': cluster('release_label = var.release'),
  'variables.tf': 'variable "env" {}\nvariable "release" {\n  default = "emr-6.15.0"\n}\n',
};
const tfvars = (env, release = 'emr-6.15.0') => `env = "${env}"\nrelease = "${release}"\n`;
const prod = { variables: { env: 'prod', release: 'emr-7.1.0' } };
const planText = { variables: {} };

describe.each([
  ['plan JSON', prod],
  ['plan text', planText],
])('with %s', (_, stack) => {
  test('a default', async () => {
    expect(await lineOf(RELEASE, module, { 'variables.tf': BUMP }, stack)).toBe('+variables.tf: default = "emr-7.1.0"');
  });

  test.each(['terraform.tfvars', 'a.auto.tfvars', 'prod.tfvars', 'envs/prod.tfvars', 'envs/eu/prod/terraform.tfvars'])(
    '%s',
    async (name) => {
      const line = await lineOf(RELEASE, { ...module, [name]: tfvars('prod') }, { [name]: BUMP }, stack);
      expect(line).toBe(`+${name}: release = "emr-7.1.0"`);
    },
  );

  test('JSON tfvars', async () => {
    const files = { ...module, 'prod.tfvars.json': '{\n\t"env": "prod",\n\t"release": "emr-6.15.0"\n}\n' };
    const line = await lineOf(RELEASE, files, { 'prod.tfvars.json': BUMP }, stack);
    expect(line).toBe('+prod.tfvars.json: "release": "emr-7.1.0"');
  });

  test('the planned value picks the file', async () => {
    const files = { ...module, 'dev.tfvars': tfvars('dev'), 'prod.tfvars': tfvars('prod') };
    const edits = { 'dev.tfvars': ['6.15.0', '7.2.0'], 'prod.tfvars': BUMP, 'variables.tf': ['6.15.0', '7.3.0'] };
    expect(await lineOf(RELEASE, files, edits, stack)).toBe('+prod.tfvars: release = "emr-7.1.0"');
  });

  test('an auto file overrides terraform.tfvars', async () => {
    const files = { ...module, 'terraform.tfvars': tfvars('prod'), 'a.auto.tfvars': tfvars('prod') };
    const edits = { 'terraform.tfvars': BUMP, 'a.auto.tfvars': BUMP };
    expect(await lineOf(RELEASE, files, edits, stack)).toMatch(/^\+a.auto.tfvars/);
  });

  test('a deleted override lets the default through', async () => {
    const files = { ...module, 'prod.tfvars': tfvars('prod', 'emr-5.0.0') };
    const variables = stack === prod ? { env: 'prod', release: 'emr-6.15.0' } : {};
    const subject = { ...RELEASE, before: 'emr-5.0.0', after: 'emr-6.15.0' };
    const line = await lineOf(subject, files, { 'prod.tfvars': 'env = "prod"\n' }, { variables });
    expect(line).toBe('-prod.tfvars: release = "emr-5.0.0"');
  });

  test('a value from the environment blames no file', async () => {
    const line = await lineOf(RELEASE, module, { 'variables.tf': ['6.15.0', '7.2.0'] }, stack);
    // Plan text does not list the variable, so it cannot confirm that the edited default was overridden.
    expect(line).toBe(`${stack === prod ? '' : '?'}main.tf: release_label = var.release`);
  });

  test("another module's tfvars are never blamed", async () => {
    const files = { ...module, 'other/main.tf': '', 'other/envs/prod.tfvars': tfvars('prod') };
    const line = await lineOf(RELEASE, files, { 'other/envs/prod.tfvars': BUMP }, stack);
    // They do hold the plan's variables, so the plan may have been made with them.
    expect(line).toBe(`${stack === prod ? '?' : ''}main.tf: release_label = var.release`);
  });

  test('a key inside an object', async () => {
    const object = (release) => `emr = {\n  nodes = 2\n  release = "${release}"\n}\n`;
    const files = {
      'main.tf': `variable "emr" {}\n${cluster('release_label = var.emr.release')}`,
      'dev.tfvars': object('emr-5.0.0'),
      'prod.tfvars': object('emr-6.15.0'),
    };
    const variables = stack === prod ? { emr: { nodes: 3, release: 'emr-7.1.0' } } : {};
    const line = await lineOf(RELEASE, files, { 'prod.tfvars': ['= 2', '= 3', ...BUMP] }, { variables });
    expect(line).toBe('+prod.tfvars: release = "emr-7.1.0"');
  });

  test('a part of a string', async () => {
    const files = {
      'main.tf': `variable "env" {}\n${cluster('log_uri = "s3://logs/${var.env}/"')}`,
      'dev.tfvars': 'env = "dev"\n',
      'prod.tfvars': 'env = "live"\n',
    };
    const subject = { path: ['log_uri'], before: 's3://logs/live/', after: 's3://logs/prod/' };
    const edits = { 'dev.tfvars': ['dev', 'test'], 'prod.tfvars': ['live', 'prod'] };
    expect(await lineOf(subject, files, edits, stack)).toBe('+prod.tfvars: env = "prod"');
  });
});

describe('two environments with the same value', () => {
  const files = { ...module, 'envs/dev.tfvars': tfvars('dev'), 'envs/prod.tfvars': tfvars('prod') };
  const both = { 'envs/dev.tfvars': BUMP, 'envs/prod.tfvars': BUMP };

  test("the plan's other variables tell them apart", async () => {
    expect(await lineOf(RELEASE, files, both, prod)).toMatch(/^\+envs\/prod.tfvars/);
  });

  test('plan text cannot', async () => {
    expect(await lineOf(RELEASE, files, both, planText)).toBe('?main.tf: release_label = var.release');
  });

  test("the other one's edit is not the cause", async () => {
    const drifted = { ...files, 'envs/prod.tfvars': tfvars('prod', 'emr-7.1.0') };
    expect(await lineOf(RELEASE, drifted, { 'envs/dev.tfvars': BUMP }, prod)).toMatch(/^envs\/prod.tfvars/);
  });

  test('nor is an edit of the default that the file overrides', async () => {
    const pinned = { ...files, 'envs/prod.tfvars': tfvars('prod', 'emr-7.1.0') };
    expect(await lineOf(RELEASE, pinned, { 'variables.tf': BUMP }, prod)).toMatch(/^envs\/prod.tfvars/);
  });
});

test('a common file under a file for the environment', async () => {
  const files = { ...module, 'vars/common.tfvars': tfvars('none'), 'vars/prod.tfvars': 'env = "prod"\n' };
  expect(await lineOf(RELEASE, files, { 'vars/common.tfvars': BUMP }, prod)).toMatch(/^\+vars\/common.tfvars/);
});

test('a changed file outside the root module', async () => {
  const files = {
    'infra/main.tf': module['main.tf'] + module['variables.tf'],
    'config/dev.tfvars': tfvars('dev'),
    'config/prod.tfvars': tfvars('prod'),
  };
  const edits = { 'config/dev.tfvars': BUMP, 'config/prod.tfvars': BUMP };
  expect(await lineOf(RELEASE, files, edits, { ...prod, directory: 'infra' })).toMatch(/^\+config\/prod.tfvars/);
});

test("the default of a type's optional attribute", async () => {
  const files = {
    'main.tf': cluster('release_label = var.emr.release'),
    'variables.tf': `variable "emr" {
  type = object({
    nodes = optional(number, 2)
    release = optional(string, "emr-6.15.0")
  })
  default = {}
}
`,
  };
  const stack = { variables: { emr: { nodes: 3, release: 'emr-7.1.0' } } };
  const line = await lineOf(RELEASE, files, { 'variables.tf': ['2)', '3)', ...BUMP] }, stack);
  expect(line).toBe('+variables.tf: release = optional(string, "emr-7.1.0")');
});

test('a list in a tfvars file, of which plan text hides the unchanged elements', async () => {
  const files = {
    'main.tf': `variable "apps" {}\n${cluster('applications = var.apps')}`,
    'terraform.tfvars': 'apps = [\n  "Spark",\n]\n',
  };
  const edit = { 'terraform.tfvars': ['  "Spark",', '  "Spark",\n  "Hive",'] };
  const subject = { path: ['applications'], before: [null], after: ['Hive', null] };

  expect(await lineOf(subject, files, edit, planText)).toBe('+terraform.tfvars: "Hive",');
});
