import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { removeScratch, runCli, writeFiles } from '../support/processes.js';
import { builtInStack, ONE_RESOURCE } from './lab/built-in.js';
import { expectOutcome, runDestroy } from './lab/destroy.js';

afterAll(removeScratch);

test('destroys the named workspace in one stage, with its variables, and no other', async () => {
  const stack = builtInStack({
    'main.tf': 'variable "a" {}\nvariable "b" {}\nresource "terraform_data" "one" { input = [var.a, var.b] }',
    'env/pr.tfvars': 'b = "two"',
  });
  const apply = () => stack.terraform('apply', '-auto-approve', '-var=a=1', '-var=b=2');
  stack.terraform('workspace', 'new', 'pr-7');
  apply();
  stack.terraform('workspace', 'select', 'default');
  apply();
  const inputs = { workspace: 'pr-7', var: 'a=x=y z', 'var-file': 'env/pr.tfvars' };

  const result = await runDestroy(stack, inputs);
  const again = await runDestroy(stack, inputs);

  expectOutcome(result, 'done');
  expect(result.report.teardown.stages.map(({ title }) => title)).toEqual(['Check', 'Destroy everything']);
  expect(stack.terraform('state', 'list')).toBe('terraform_data.one\n');
  expectOutcome(again, 'done');
  expect(again.stdout).toContain('::warning::Workspace `pr-7` has no managed resources');
});

test('warns of a workspace that does not exist, and does not create it', async () => {
  const stack = builtInStack(ONE_RESOURCE);

  const result = await runDestroy(stack, { workspace: 'typo' });

  expectOutcome(result, 'done');
  expect(result.stdout).toContain('::warning::Workspace `typo` does not exist');
  expect(existsSync(join(stack.folder, 'terraform.tfstate.d'))).toBe(false);
});

test("shows Terraform's diagnostic with no secret of a variable or the state, and no provisioner's output", async () => {
  const stack = builtInStack({
    'main.tf': `
variable "token" {
  sensitive = true
  validation {
    condition     = var.token != "example-rejected-token"
    error_message = "The token \${nonsensitive(var.token)} is wrong."
  }
}
variable "password" { default = "example default password" }
resource "terraform_data" "talks" {
  provisioner "local-exec" {
    when    = destroy
    command = "echo example-printed-value"
  }
}
resource "terraform_data" "fails" {
  input = "\${var.token} \${var.password}"
  provisioner "local-exec" {
    when    = destroy
    command = "echo login \${self.output}; exit 3"
  }
}`,
  });
  stack.terraform('apply', '-auto-approve', '-var=token=example-earlier-token');

  const rejected = await runDestroy(stack, { var: 'token=example-rejected-token' });
  const failed = await runDestroy(stack, { var: 'token=example-given-token' }, { TF_LOG: 'trace' });

  expectOutcome(rejected, 'plan-failed');
  expect(rejected.stdout).toContain('The token *** is wrong.');
  expectOutcome(failed, 'apply-failed');
  expect(failed.stdout).toMatch(/exit\s+status\s+3/);
  expect(failed.report.teardown.remaining).toEqual(['terraform_data.fails']);
  expect(failed.stdout).not.toContain('[TRACE]');
  expect(JSON.stringify([rejected, failed])).not.toContain('example');
});

test('hides a default that only the plan without a refresh reveals to be a variable', async () => {
  const stack = builtInStack(ONE_RESOURCE);
  stack.terraform('apply', '-auto-approve');
  writeFiles(stack.folder, {
    'broken.tf': 'variable "pin" { default = "example-default" }\noutput "pin" { value = tonumber(var.pin) }',
  });

  expect((await runDestroy(stack)).stdout).toMatch(/cannot\s+convert\s+"\*\*\*"/);
});

test.each([
  ['terraform', 'an ephemeral variable', 'variable "key" { ephemeral = true }'],
  [
    'opentofu',
    'the key of an encrypted state and plan',
    `variable "key" {}
terraform {
  encryption {
    key_provider "pbkdf2" "main" { passphrase = var.key }
    method "aes_gcm" "main" { keys = key_provider.pbkdf2.main }
    state { method = method.aes_gcm.main }
    plan { method = method.aes_gcm.main }
  }
}`,
  ],
])('gives %s %s wherever it is needed', async (program, _, source) => {
  const stack = builtInStack({ ...ONE_RESOURCE, 'key.tf': source }, program);
  const assignment = 'key=example-long-passphrase';
  stack.terraform('apply', '-auto-approve', `-var=${assignment}`);

  expectOutcome(await runDestroy(stack, { var: assignment }), 'done');
  expect(stack.terraform('show', '-json', `-var=${assignment}`)).not.toContain('terraform_data');
});

test("gives Terraform a constant that a module's source reads, in destroy and for a binary plan", async () => {
  const stack = builtInStack({
    'main.tf': 'variable "flavour" {\n type = string\n const = true\n}\nmodule "m" { source = "./${var.flavour}" }',
    'plain/main.tf': ONE_RESOURCE['main.tf'],
    'pr.tfvars': 'flavour = "plain"',
  });
  stack.env.TF_WORKSPACE = 'pr-7';
  for (const command of [['init'], ['apply', '-auto-approve'], ['plan', '-destroy', '-out=tfplan']]) {
    stack.terraform(...command, '-var-file=pr.tfvars');
  }
  const analyze = (...flags) =>
    runCli(['analyze', 'tfplan', '--terraform-cmd', stack.binary, ...flags], { cwd: stack.folder, env: stack.env });

  expect(await analyze()).toMatchObject({ status: 2, stderr: expect.stringContaining('Give `var` or `var-file`') });
  expect(await analyze('--var-file', 'pr.tfvars')).toMatchObject({ status: 0 });
  expectOutcome(await runDestroy(stack, { 'var-file': 'pr.tfvars' }), 'done');
  expect(JSON.parse(stack.terraform('state', 'pull', '-var-file=pr.tfvars')).resources).toEqual([]);
});

test("passes on Terraform's advice when the folder is not initialised", async () => {
  const result = await runDestroy(builtInStack({ 'main.tf': 'terraform {\n backend "local" {}\n}' }));

  expectOutcome(result, 'plan-failed');
  expect(result.stdout).toContain('terraform init');
});

test.each(['terraform', 'opentofu'])('refuses a plan that TF_CLI_ARGS narrows, with %s', async (program) => {
  const stack = builtInStack({ ...ONE_RESOURCE, 'two.tf': 'resource "terraform_data" "two" {}' }, program);
  stack.terraform('apply', '-auto-approve');

  expectOutcome(await runDestroy(stack, {}, { TF_CLI_ARGS_plan: '-target=terraform_data.one' }), 'plan-failed');
  expect(stack.terraform('state', 'list')).toBe('terraform_data.one\nterraform_data.two\n');
});

test('the CLI finishes when nobody reads its log any more', async () => {
  const stack = builtInStack(ONE_RESOURCE);
  stack.terraform('apply', '-auto-approve');

  const running = runCli(['destroy', '--auto-approve', '--terraform-cmd', stack.binary], {
    cwd: stack.folder,
    env: stack.env,
  });
  running.child.stderr.destroy();

  expect((await running).status).toBe(0);
  expect(stack.terraform('state', 'list')).toBe('');
});

test('refuses Terraform 0.11, and points to the recipe', async () => {
  const result = await runDestroy(builtInStack(ONE_RESOURCE, 'terraform@0.11.14'));

  expectOutcome(result, 'unsupported-terraform');
  expect(result.stdout).toContain('docs/destroy.md');
});

test('the CLI destroys only after "yes", and prints the report alone', async () => {
  const stack = builtInStack(ONE_RESOURCE);
  stack.terraform('apply', '-auto-approve');
  const args = ['destroy', '--terraform-cmd', stack.binary, '--working-directory', stack.folder, '--format', 'json'];
  const answer = (stdin, ...flags) => runCli([...args, ...flags], { env: stack.env, stdin });

  for (const stdin of ['', 'y\n']) {
    const declined = await answer(stdin);
    expect(declined.status).toBe(1);
    expect(declined.stderr).toContain('- terraform_data.one');
    expect(JSON.parse(declined.stdout).teardown.failure.reason).toBe('declined');
  }
  expect(JSON.parse((await answer('', '--dry-run')).stdout).teardown.outcome).toBe('dry-run');
  expect(stack.terraform('state', 'list')).toBe('terraform_data.one\n');

  expect((await answer('yes\n')).status).toBe(0);
  expect(stack.terraform('state', 'list')).toBe('');
  stack.terraform('apply', '-auto-approve');
  expect((await answer('', '--auto-approve')).status).toBe(0);
  expect(stack.terraform('state', 'list')).toBe('');
});
