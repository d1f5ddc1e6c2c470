import { afterAll, describe, expect, test } from '@jest/globals';
import { checkoutRepository } from '../../src/git/checkout.js';
import { Diff } from '../../src/source/diff.js';
import { Tracer } from '../../src/source/trace.js';
import { cluster, planOf } from '../support/plans.js';
import { removeScratch, scratch } from '../support/processes.js';
import { analysed } from './analysed.js';
import { applyEdit, BUMP, RELEASE } from './pull-request.js';

afterAll(removeScratch);

/*
 * The ways in which repositories bring a release to a cluster. `main` is replaced for the new release, and `frozen`
 * ignores it, so each pull request asks for a replacement and loses an edit.
 */

const [OLD, NEW] = BUMP;
const clusters = (release) => `
resource "aws_emr_cluster" "main" {
  release_label = ${release}
}
resource "aws_emr_cluster" "frozen" {
  release_label = ${release}
  lifecycle {
    ignore_changes = [release_label]
  }
}
`;
const variable = (name, value) => `variable "${name}" {\n${value ? `  default = "${value}"\n` : ''}}\n`;
const BY_VARIABLE = clusters('var.release') + variable('env') + variable('release', NEW);
const NO_DEFAULT = clusters('var.release') + variable('env') + variable('release');
const PROD = { variables: { env: 'prod', release: NEW } };
const tfvars = (env, release) => `env = "${env}"\n${release ? `release = "${release}"\n` : ''}`;
const local = (release) => `locals {\n  release = "${release}"\n}\n`;
const call = (source, more = '') => `module "emr" {\n  source = "${source}"\n${more}}\n`;
const IN_MODULE = { prefix: 'module.emr.' };
const workflow = (flags) => `steps:\n  - run: terraform plan ${flags}\n`;
const CI = '.github/workflows/plan.yml';
const link = (target) => ({ linkTo: target });

async function outcome(files, edits, { variables = {}, prefix = '', directory } = {}) {
  const plan = planOf(
    cluster({
      address: `${prefix}aws_emr_cluster.main`,
      before: { release_label: OLD },
      after: { release_label: NEW },
    }),
    cluster({ address: `${prefix}aws_emr_cluster.frozen`, action: 'no-op', both: { release_label: OLD } }),
  );
  plan.variables = Object.fromEntries(Object.entries(variables).map(([name, value]) => [name, { value }]));
  const { replaced, lost, notChecked } = await analysed(plan, files, edits, { directory });
  const isUnread = notChecked.some((line) => line.includes('frozen'));
  return {
    origin: replaced[0].causes[0].origin,
    frozen: lost.length > 0 ? 'lost' : isUnread ? 'not checked' : 'quiet',
  };
}

const FOLLOWED = [
  [
    'a BOM and CRLF',
    { 'main.tf': `\uFEFF${local(OLD)}${clusters('local.release')}`.replaceAll('\n', '\r\n') },
    { 'main.tf': BUMP },
  ],
  ['a heredoc', { 'main.tf': clusters(`trimspace(<<-EOT\n    ${OLD}\n  EOT\n  )`) }, { 'main.tf': [...BUMP, ...BUMP] }],
  ['a new override file', { 'main.tf': local(OLD) + clusters('local.release') }, { 'override.tf': local(NEW) }],
  [
    'a deleted override file',
    { 'main.tf': local(NEW) + clusters('local.release'), 'a_override.tf': local(OLD) },
    { 'a_override.tf': null },
  ],
  [
    'an override of another `lifecycle` argument',
    {
      'main.tf': local(OLD) + clusters('local.release'),
      'override.tf': 'resource "aws_emr_cluster" "frozen" {\n  lifecycle {\n    prevent_destroy = true\n  }\n}\n',
    },
    { 'main.tf': BUMP },
  ],
  [
    'a deleted auto.tfvars',
    { 'main.tf': BY_VARIABLE, 'a.auto.tfvars': tfvars('prod', OLD) },
    { 'a.auto.tfvars': null },
    PROD,
  ],
  [
    'a hidden YAML file',
    { 'main.tf': clusters('yamldecode(file(".emr.yaml")).release'), '.emr.yaml': `release: ${OLD}\n` },
    { '.emr.yaml': BUMP },
  ],
  [
    'a new file that fileexists() finds',
    { 'main.tf': clusters(`fileexists("release.txt") ? trimspace(file("release.txt")) : "${OLD}"`) },
    { 'release.txt': `${NEW}\n` },
  ],
  [
    'a tfvars file in a hidden folder',
    { 'main.tf': BY_VARIABLE, '.envs/prod.tfvars': tfvars('prod', OLD) },
    { '.envs/prod.tfvars': BUMP },
    PROD,
  ],
  [
    'a line deleted from a common tfvars file that another one overrides',
    {
      'main.tf': BY_VARIABLE + variable('team'),
      'vars/common.tfvars': `team = "data"\n${tfvars('none', OLD)}`,
      'vars/prod.tfvars': tfvars('prod'),
    },
    { 'vars/common.tfvars': [`release = "${OLD}"\n`, ''] },
    { variables: { ...PROD.variables, team: 'data' } },
  ],
  [
    'a new line that overrides a common tfvars file',
    {
      'main.tf': BY_VARIABLE + variable('team'),
      'common.tfvars': `team = "data"\nrelease = "${OLD}"\n`,
      'prod.tfvars': tfvars('prod'),
    },
    { 'prod.tfvars': tfvars('prod', NEW) },
    { variables: { ...PROD.variables, team: 'data' } },
  ],
  [
    'another local module',
    { 'main.tf': call('./v1'), 'v1/main.tf': clusters(`"${OLD}"`), 'v2/main.tf': clusters(`"${NEW}"`) },
    { 'main.tf': ['v1', 'v2'] },
    IN_MODULE,
  ],
  [
    'a file deleted from a symlinked module',
    {
      'prod/main.tf': call('./emr'),
      'prod/emr': link('../emr'),
      'emr/main.tf': local(NEW) + clusters('local.release'),
      'emr/override.tf': local(OLD),
    },
    { 'emr/override.tf': null },
    { ...IN_MODULE, directory: 'prod' },
  ],
  [
    'a Terragrunt input from a parent file',
    {
      'emr/main.tf': BY_VARIABLE,
      'live/env.hcl': local(OLD),
      'live/emr/terragrunt.hcl':
        'terraform {\n  source = "../..//emr"\n}\nlocals {\n  env = read_terragrunt_config(find_in_parent_folders("env.hcl"))\n}\ninputs = merge(local.env.locals, { env = "prod" })\n',
    },
    { 'live/env.hcl': BUMP },
    { ...PROD, directory: 'live/emr' },
  ],
];

const UNIT = (more) => `terraform {\n  source = "../emr"\n}\n${more}\n`;
const DOUBTED = [
  [
    'an upgrade of a remote module that gives the value',
    {
      'main.tf': clusters('module.emr.release') + call('example/defaults/aws', '  version = "1.0.0"\n'),
      '.terraform/modules/modules.json': '{"Modules":[{"Key":"emr","Dir":".terraform/modules/emr"}]}',
      '.terraform/modules/emr/main.tf': `output "release" {\n  value = "${NEW}"\n}\n`,
    },
    { 'main.tf': ['1.0.0', '2.0.0'] },
  ],
  [
    'a tfvars file for a remote Terragrunt source',
    {
      'live/emr/terragrunt.hcl': 'terraform {\n  source = "tfr:///example/emr/aws"\n}\ninputs = {}\n',
      'live/env.tfvars': tfvars('prod', OLD),
    },
    { 'live/env.tfvars': BUMP },
    { ...PROD, directory: 'live/emr' },
  ],
  [
    'a deleted line that overrode a common tfvars file',
    {
      'main.tf': NO_DEFAULT + variable('team'),
      'common.tfvars': `team = "data"\nrelease = "${NEW}"\n`,
      'prod.tfvars': tfvars('prod', OLD),
    },
    { 'prod.tfvars': tfvars('prod') },
    { variables: { ...PROD.variables, team: 'data' } },
  ],
  [
    'a tfvars file that other stacks share',
    { 'emr/main.tf': NO_DEFAULT, 'prod.tfvars': `${tfvars('prod', OLD)}cidr = "10.0.0.0/8"\n` },
    { 'prod.tfvars': BUMP },
    { ...PROD, directory: 'emr' },
  ],
  [
    "a tfvars file in another stack's folder",
    { 'emr/main.tf': NO_DEFAULT, 'global/main.tf': '', 'global/prod.tfvars': tfvars('prod', OLD) },
    { 'global/prod.tfvars': BUMP },
    { ...PROD, directory: 'emr' },
  ],
  [
    'a stack that moves to another folder',
    { 'old/main.tf': clusters('local.release'), 'old/locals.tf': `${'# The release.\n'.repeat(9)}${local(OLD)}` },
    {
      'old/main.tf': null,
      'old/locals.tf': null,
      'new/main.tf': clusters('local.release'),
      'new/locals.tf': `${'# The release.\n'.repeat(9)}${local(NEW)}`,
    },
    { directory: 'new' },
  ],
  [
    'a -var-file with another ending',
    { 'main.tf': NO_DEFAULT, 'prod.json': `{\n"env": "prod",\n"release": "${OLD}"\n}\n` },
    { 'prod.json': BUMP },
    PROD,
  ],
  [
    'a workflow that switches to another tfvars file',
    {
      'main.tf': NO_DEFAULT,
      'six.tfvars': tfvars('prod', OLD),
      'seven.tfvars': tfvars('prod', NEW),
      [CI]: workflow('-var-file=six.tfvars'),
    },
    { [CI]: ['six', 'seven'] },
    PROD,
  ],
  [
    'a workflow that drops a tfvars file',
    { 'main.tf': BY_VARIABLE, 'pin.tfvars': `release = "${OLD}"\n`, [CI]: workflow('-var-file=pin.tfvars') },
    { [CI]: ['-var-file=pin.tfvars', ''] },
    PROD,
  ],
  [
    'a script that sets a variable from another line',
    { 'main.tf': NO_DEFAULT, 'plan.sh': `LABEL=${OLD}\n${'\n'.repeat(9)}terraform plan -var release=$LABEL\n` },
    { 'plan.sh': BUMP },
    PROD,
  ],
  [
    'an auto.tfvars that is renamed away',
    { 'main.tf': BY_VARIABLE, 'a.auto.tfvars': tfvars('prod', OLD) },
    { 'a.auto.tfvars': null, 'a.off': tfvars('prod', OLD) },
    PROD,
  ],
  [
    'a symlink that leads elsewhere',
    { 'main.tf': clusters('local.release'), 'a.tf': link('old/a.tf'), 'old/a.tf': local(OLD), 'new/a.tf': local(NEW) },
    { 'a.tf': link('new/a.tf') },
  ],
  [
    'a symlinked folder that leads elsewhere',
    {
      'main.tf': call('./emr'),
      emr: link('v1'),
      'v1/main.tf': clusters(`"${OLD}"`),
      'v2/main.tf': clusters(`"${NEW}"`),
    },
    { emr: link('v2') },
    IN_MODULE,
  ],
  [
    'a deleted symlink',
    {
      'main.tf': local(NEW) + clusters('local.release'),
      'override.tf': link('shared/pin.tf'),
      'shared/pin.tf': local(OLD),
    },
    { 'override.tf': null },
  ],
  [
    'a resource that was renamed in the state',
    { 'main.tf': local(OLD) + clusters('local.release').replace('"frozen"', '"before"') },
    { 'main.tf': [...BUMP, '"before"', '"frozen"'] },
  ],
  [
    'the workspace',
    {
      'main.tf': clusters('local.all[terraform.workspace]'),
      'a.tf': `locals {\nall = {\ndev = "emr-5.0.0"\nprod = "${OLD}"\n}\n}\n`,
    },
    { 'a.tf': BUMP },
  ],
  [
    'remote state',
    {
      'main.tf': clusters('data.terraform_remote_state.a.outputs.release'),
      'a.tf': 'data "terraform_remote_state" "a" {\nconfig = { key = "one" }\n}\n',
    },
    { 'a.tf': ['one', 'two'] },
  ],
  [
    "a data source's script",
    {
      'main.tf': `${clusters('data.external.a.result.release')}data "external" "a" {\n  program = ["sh", "\${path.module}/pick.sh"]\n}\n`,
      'pick.sh': `echo ${OLD}\n`,
    },
    { 'pick.sh': BUMP },
  ],
  [
    "a resource's output",
    { 'main.tf': `${clusters('terraform_data.a.output')}resource "terraform_data" "a" {\n  input = "${OLD}"\n}\n` },
    { 'main.tf': BUMP },
  ],
  [
    'white space in a file that is hashed',
    { 'main.tf': clusters('filemd5("a.py")'), 'a.py': 'if a:\n  b()\nc()\n' },
    { 'a.py': ['c()', '  c()'] },
  ],
  [
    'a path from path.cwd',
    { 'main.tf': clusters('yamldecode(file("${path.cwd}/a.yaml")).release'), 'a.yaml': `release: ${OLD}\n` },
    { 'a.yaml': BUMP },
  ],
  [
    'another Terragrunt dependency',
    {
      'emr/main.tf': BY_VARIABLE,
      'live/terragrunt.hcl': UNIT(
        'dependency "a" {\n  config_path = "../six"\n}\ninputs = { release = dependency.a.outputs.release }',
      ),
    },
    { 'live/terragrunt.hcl': ['six', 'seven'] },
    { ...PROD, directory: 'live' },
  ],
  [
    'a file that Terragrunt generates',
    {
      'emr/main.tf': clusters('local.release'),
      'live/terragrunt.hcl': UNIT(`generate "a" {\n  path = "a.tf"\n  contents = <<EOF\n${local(OLD)}EOF\n}`),
    },
    { 'live/terragrunt.hcl': BUMP },
    { directory: 'live' },
  ],
  [
    "a file that Terragrunt copies from the unit's folder",
    {
      'emr/main.tf': clusters('yamldecode(file("a.yaml")).release'),
      'live/terragrunt.hcl': UNIT(''),
      'live/a.yaml': `release: ${OLD}\n`,
    },
    { 'live/a.yaml': BUMP },
    { directory: 'live' },
  ],
  [
    "an override in the unit's folder",
    { 'emr/main.tf': local(OLD) + clusters('local.release'), 'live/terragrunt.hcl': UNIT('') },
    { 'live/override.tf': local(NEW) },
    { directory: 'live' },
  ],
];

const UNRELATED = {
  'iam.tf': 'resource "aws_iam_role" "a" {\n  name = "a"\n}\n',
  'other/main.tf': 'variable "release" {}\n',
  'other/dev.tfvars': tfvars('dev', 'emr-5.0.0'),
  'jobs/etl.py': 'release = 1\n',
  '.github/workflows/lint.yml': 'name: lint before a release\n',
};

describe.each([
  ...FOLLOWED.map(([name, ...rest]) => [name, true, ...rest]),
  ...DOUBTED.map(([name, ...rest]) => [name, false, ...rest]),
])('%s', (_, isFollowed, files, edits, ...[settings]) => {
  test(isFollowed ? 'is followed' : 'is not taken for no edit', async () => {
    expect(await outcome(files, edits, settings)).toEqual(
      isFollowed
        ? { origin: 'edit', frozen: 'lost' }
        : { origin: expect.stringMatching(/edit|unknown/), frozen: expect.stringMatching(/lost|not checked/) },
    );
  });

  test('leaves an unrelated pull request quiet', async () => {
    const merged = Object.entries({ ...files, ...edits }).flatMap(([name, edit]) =>
      edit === null ? [] : [[name, applyEdit(files[name], edit)]],
    );
    expect((await outcome(Object.fromEntries(merged), UNRELATED, settings)).frozen).toBe('quiet');
  });
});

test('a pull request that stops ignoring an argument asks for the replacement', async () => {
  const ignoring = clusters(`"${NEW}"`)
    .replace('"main"', '"x"')
    .replace('"frozen"', '"main"')
    .replace('"x"', '"frozen"');
  const { origin } = await outcome({ 'main.tf': ignoring }, { 'main.tf': ['[release_label]', '[]'] });
  expect(origin).toBe('edit');
});

test('a new commit of a submodule is not taken for no edit', async () => {
  const patch = '@@ -1 +1 @@\n-Subproject commit 1111111\n+Subproject commit 2222222';
  const diff = new Diff([{ path: 'vendor', status: 'modified', patch }]);
  const folder = scratch({ 'main.tf': call('./vendor/emr'), 'vendor/emr/main.tf': clusters(`"${NEW}"`) });
  const tracer = new Tracer({ repository: checkoutRepository(folder), diff });
  const [root, address] = [{ directory: '.', variables: {} }, 'module.emr.aws_emr_cluster.frozen'];
  const unread = { reason: 'changed-link' };

  expect(await tracer.compare(root, { ...RELEASE, address })).toMatchObject({ origin: 'unknown', unread });
  expect(await tracer.declared(root, { address }, [])).toMatchObject({ unread });
});

describe('a stack with layers of tfvars files stays quiet for an edit of', () => {
  const files = {
    'emr/main.tf': BY_VARIABLE + variable('team') + variable('commit'),
    'emr/vars/common.tfvars': `team = "data"\nenv = "none"\n`,
    'emr/vars/prod.tfvars': tfvars('prod'),
    'emr/vars/dev.tfvars': `commit = "main"\n${tfvars('dev', OLD)}`,
    'vpc/main.tf': variable('env'),
    'vpc/prod.tfvars': 'env = "prod"\ncidr = "10.0.0.0/8"\n',
    'package.json': '{\n"release": "1.0.0"\n}\n',
    [CI]: `- uses: actions/checkout@v4\n${workflow('-var-file=vars/common.tfvars -var-file=vars/prod.tfvars -var commit=main')}`,
  };
  const variables = { ...PROD.variables, team: 'data', commit: 'main' };

  test.each([
    ["another environment's value", { 'emr/vars/dev.tfvars': BUMP }],
    ['a new environment', { 'emr/vars/test.tfvars': tfvars('test', OLD) }],
    ['another variable', { 'emr/vars/common.tfvars': ['none', 'unset'] }],
    ["another stack's variables", { 'vpc/prod.tfvars': ['/8', '/16'] }],
    ['a JSON file with a key of the same name', { 'package.json': ['1.0.0', '2.0.0'] }],
    ['the workflow that plans it', { [CI]: ['v4', 'v5', 'plan', 'plan -no-color'] }],
  ])('%s', async (_, edits) => {
    const { origin, frozen } = await outcome(files, edits, { variables, directory: 'emr' });
    expect([origin === 'edit', frozen]).toEqual([false, 'quiet']);
  });
});

describe("the AWS provider's version", () => {
  const block = 'provider "aws" {\n  version = "2.0.0"\n}\n';
  const lock = 'provider "registry.terraform.io/hashicorp/aws" {\n  version = "2.0.0"\n}\n';

  test.each([
    ['a provider block', 'edit', 'a.tf', block],
    [
      "Terraform 0.12's required_providers",
      'edit',
      'a.tf',
      'terraform {\n  required_providers {\n    aws = "2.0.0"\n  }\n}\n',
    ],
    ['another folder', 'unknown', 'child/a.tf', block],
    ['a constraint beside an unchanged lock file', 'unknown', 'a.tf', block, { '.terraform.lock.hcl': lock }],
    ['a file with no patch', 'unknown', 'a.tf', `${block}# \0\n`],
  ])('in %s has the origin %s', async (_, origin, path, text, ...[more]) => {
    const files = { 'main.tf': clusters(`"${NEW}"`), [path]: text, ...more };
    expect((await outcome(files, { [path]: ['2.0.0', '3.0.0'] })).origin).toBe(origin);
  });
});
