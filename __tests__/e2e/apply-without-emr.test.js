import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { removeScratch, runCli, writeFiles } from '../support/processes.js';
import { builtInStack, confirmAfter, ONE_RESOURCE } from './lab/built-in.js';
import { expectOutcome, runApply } from './lab/destroy.js';

afterAll(removeScratch);

function planned(files, flags = [], program) {
  const stack = builtInStack(files, program);
  stack.terraform('plan', `-out=${join(stack.folder, 'tfplan')}`, ...flags);
  return stack;
}

test.each(['terraform', 'opentofu', 'terragrunt'])(
  "applies a first plan with %s, and plans again with the plan's variables",
  async (program) => {
    const main = `variable "names" { type = list(string) }
resource "terraform_data" "one" { input = var.names }
output "names" { value = var.names }`;
    const stack = planned({ 'main.tf': main, 'terragrunt.hcl': '' }, ['-var=names=["example-name"]'], program);

    const result = await runApply(stack);

    expectOutcome(result, 'done');
    expect(result.outputs).toMatchObject({ converged: 'true', 'launched-clusters': '[]', 'terminated-clusters': '[]' });
    expect(result.report.teardown).toMatchObject({ warnings: [], remaining: [] });
    expect(result.stdout).toContain('terraform_data.one: Creation complete');
    expect(JSON.stringify(result)).not.toContain('example');
    expect(stack.terraform('state', 'list')).toContain('terraform_data.one');
  },
);

test.each(['terraform', 'opentofu'])('gives %s an ephemeral variable, which no plan holds', async (program) => {
  const key = 'variable "key" {\n ephemeral = true\n nullable = false\n}';
  const stack = planned({ ...ONE_RESOURCE, 'key.tf': key }, ['-var=key=example'], program);

  const result = await runApply(stack, { var: 'key=example' });

  expectOutcome(result, 'done');
  expect(result.report.teardown).toMatchObject({ converged: true, warnings: [] });
});

const EPHEMERAL_WITH_DEFAULT = `variable "key" {
  ephemeral = true
  default   = "unset"
  validation {
    condition     = var.key != "unset"
    error_message = "The default was used."
  }
}`;

test.each([
  ['terraform', { var: 'key=example' }, {}],
  ['opentofu', { var: 'key=example' }, {}],
  ['terraform', {}, { TF_VAR_key: 'example' }],
  ['terraform', { var: 'key=example' }, { TF_VAR_key: 'unset' }],
])("never gives %s an ephemeral variable's default for %j %j", async (program, inputs, env) => {
  const stack = planned({ ...ONE_RESOURCE, 'key.tf': EPHEMERAL_WITH_DEFAULT }, ['-var=key=example'], program);

  const result = await runApply(stack, inputs, env);

  expectOutcome(result, 'done');
  expect(result.report.teardown).toMatchObject({ converged: true, warnings: [] });
});

const KEY_IN_JSON = {
  ephemeral: true,
  default: 'unset',
  validation: { condition: '${var.key != "unset"}', error_message: 'The default was used.' },
};

test.each([
  ['as JSON', 'key.tf.json', JSON.stringify({ variable: { key: KEY_IN_JSON } })],
  ['as JSON in lists', 'key.tf.json', JSON.stringify([{ variable: [{ key: [KEY_IN_JSON] }] }])],
  ['with a quoted flag', 'key.tf', EPHEMERAL_WITH_DEFAULT.replace('true', '"true"')],
])('nor the default of one that is declared %s', async (_, file, text) => {
  const stack = planned({ ...ONE_RESOURCE, [file]: text }, ['-var=key=example']);

  const result = await runApply(stack, { var: 'key=example' });

  expectOutcome(result, 'done');
  expect(result.report.teardown).toMatchObject({ converged: true, warnings: [] });
});

test('only warns when the plan after the apply fails', async () => {
  const stack = planned(ONE_RESOURCE);
  writeFiles(stack.folder, { 'later.tf': 'output "broken" { value = tonumber("x") }' });

  const result = await runApply(stack);

  expectOutcome(result, 'done');
  expect(result.outputs.converged).toBe('');
  expect(result.stdout).toContain('::warning::The plan was applied, but the plan after it failed');
});

test('does not retry an in-use error that has nothing to do with EMR, and says what is not done', async () => {
  const fails = 'provisioner "local-exec" { command = "echo DependencyViolation; exit 1" }';
  const stack = planned({ ...ONE_RESOURCE, 'two.tf': `resource "terraform_data" "two" {\n${fails}\n}` });

  const result = await runApply(stack);

  expectOutcome(result, 'apply-failed');
  expect(result.report.teardown.remaining).toEqual(['terraform_data.two']);
});

test('refuses at the check a plan that is stale, of another workspace, or not binary', async () => {
  const stack = builtInStack(ONE_RESOURCE);
  stack.terraform('workspace', 'new', 'prod');
  stack.terraform('apply', '-auto-approve');
  stack.terraform('workspace', 'select', 'default');
  stack.terraform('apply', '-auto-approve');
  stack.terraform('plan', '-out=tfplan', '-replace=terraform_data.one');
  writeFiles(stack.folder, { 'plan.json': stack.terraform('show', '-json', 'tfplan') });
  const failureOf = async (inputs) => (await runApply(stack, { 'dry-run': 'true', ...inputs })).report.teardown.failure;
  const refusal = (reason, words) => ({ reason, problems: [expect.stringContaining(words)] });

  expect(await failureOf({})).toBeUndefined();
  expect(await failureOf({ workspace: 'prod' })).toEqual(refusal('unchecked-change', 'made for another state'));
  expect(await failureOf({ workspace: 'typo' })).toEqual(refusal('bad-input', 'does not exist'));
  expect(await failureOf({ 'plan-file': 'plan.json' })).toEqual(refusal('bad-input', 'not a binary plan'));
  stack.terraform('apply', '-auto-approve', '-replace=terraform_data.one');
  expect(await failureOf({})).toEqual(refusal('unchecked-change', 'The state changed after the plan was made'));
});

test('names the stack after its `workspace`, as analyze does after the selected one', async () => {
  const stack = builtInStack(ONE_RESOURCE);
  stack.terraform('workspace', 'new', 'prod');
  stack.terraform('plan', '-out=tfplan');
  stack.terraform('workspace', 'select', 'default');

  const result = await runApply(stack, { workspace: 'prod' });

  expectOutcome(result, 'done');
  expect(result.report.stacks).toMatchObject([{ name: 'tfplan (prod)' }]);
});

test('the CLI asks first, and applies the plan that it checked, to the state that it checked', async () => {
  const stack = planned(ONE_RESOURCE);
  const declined = await runCli(['apply', 'tfplan', '--terraform-cmd', stack.binary], {
    cwd: stack.folder,
    env: stack.env,
  });
  expect(declined).toMatchObject({ status: 1, stderr: expect.stringContaining('- create terraform_data.one') });
  expect(declined.stdout).toContain('the apply failed (declined)');

  const repointed = await confirmAfter(stack, ['apply', 'tfplan'], () => stack.terraform('workspace', 'new', 'prod'));
  expect(repointed.failure.reason).toBe('unchecked-change');
  stack.terraform('workspace', 'select', 'default');

  const { status } = await confirmAfter(stack, ['apply', 'tfplan'], () => {
    writeFiles(stack.folder, { 'late.tf': 'resource "terraform_data" "late" {}' });
    stack.terraform('plan', '-out=tfplan');
  });
  expect([status, stack.terraform('state', 'list')]).toEqual([0, 'terraform_data.one\n']);
});

const VARIABLES = {
  ...ONE_RESOURCE,
  'variables.tf': `variable "stage" { default = "dev" }
variable "size" { type = number }
variable "long" { default = 12345678901234567891 }
variable "zones" { type = map(list(string)) }
variable "key" { ephemeral = true }
variable "role" {
  ephemeral = true
  default   = "none"
}`,
  'same.tfvars': 'size = 3\nzones = { eu = ["a", "b"] }\nunused = 1',
  'other.tfvars.json': '{"zones": {"eu": ["a", "example"]}}',
};
const PLANNED = ['-var=size=3', '-var=zones={eu=["a","b"]}', '-var=key=example'];

test('refuses at the check the variables that Terraform would refuse, and shows no value', async () => {
  const stack = planned(VARIABLES, PLANNED);
  const problemsWith = async (inputs) => {
    const result = await runApply(stack, { 'dry-run': 'true', var: 'key=example', ...inputs });
    expectOutcome(result, 'bad-input');
    expect(JSON.stringify(result)).not.toContain('example');
    return result.report.teardown.failure.problems.join('\n');
  };

  expect(await problemsWith({ var: 'stage=example\nrole=example' })).toMatch(
    /another value for variable `stage`[^]*made without variable `role`[^]*needs variable `key`/,
  );
  expect(await problemsWith({ 'var-file': 'other.tfvars.json' })).toContain('another value for variable `zones`');
});

test.each(['terraform', 'opentofu'])(
  '%s applies with variables that agree with the plan in another spelling',
  async (program) => {
    const stack = planned(VARIABLES, [...PLANNED, '-var=role=example'], program);
    const agreeing = {
      var: 'key=example\nrole=example\nstage=dev\nzones={ "eu" : ["a", "b"] }',
      'var-file': 'same.tfvars',
    };
    const result = await runApply(stack, agreeing);
    expectOutcome(result, 'done');
    expect(result.report.teardown.warnings).toEqual([]);
  },
);

test('names each variable for which OpenTofu will use the default, and refuses without a required one', async () => {
  const stack = planned(VARIABLES, [...PLANNED, '-var=role=example'], 'opentofu');

  expectOutcome(await runApply(stack, { 'dry-run': 'true' }), 'bad-input');
  const { report } = await runApply(stack, { 'dry-run': 'true' }, { TF_VAR_key: 'example' });
  expect(report.teardown.warnings).toEqual([expect.stringContaining('the default of the ephemeral variable `role`,')]);
});

test("takes an ephemeral variable from Terragrunt's inputs", async () => {
  const files = { 'key.tf': 'variable "key" { ephemeral = true }', 'terragrunt.hcl': 'inputs = { key = "example" }' };

  expectOutcome(await runApply(planned({ ...ONE_RESOURCE, ...files }, [], 'terragrunt')), 'done');
});

test.each(['terraform', 'opentofu'])('a provisioner that fails under %s shows no secret', async (program) => {
  const failing = (name, value) =>
    `resource "terraform_data" "${name}" {
  provisioner "local-exec" { command = "echo visible-${name}; echo; echo Error: <\${${value}}>; exit 3" }
}
`.replace(/<(.*)>/, "'<$1>'");
  const main = [
    `variable "login" {
  sensitive = true
  default   = "{\\"pin\\":\\"example-field\\"}"
}
data "terraform_remote_state" "db" {
  backend = "local"
  config  = { path = "db.tfstate" }
}
resource "terraform_data" "key" { input = sensitive(uuid()) }
`,
    failing('made', 'terraform_data.key.output'),
    failing('read', 'data.terraform_remote_state.db.outputs.password'),
    failing('field', 'jsondecode(var.login).pin'),
    failing('derived', 'base64encode(var.login)'),
  ].join('');
  const outputs = { password: { value: 'example-read', type: 'string' } };
  const stack = planned({ 'main.tf': main, 'db.tfstate': JSON.stringify({ version: 4, outputs }) }, [], program);

  const result = await runApply(stack);

  expectOutcome(result, 'apply-failed');
  expect(new Set(result.stdout.match(/<[^>]*>/g))).toEqual(new Set(['<***>']));
  expect(result.stdout).toContain('visible-read');
  expect(result.stdout).toContain('The command failed (exit status 3). It reads a sensitive value');
});
