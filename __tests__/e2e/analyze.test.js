import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startFakeGitHub } from '../support/fake-github.js';
import { runAction, runCli } from '../support/processes.js';
import { cluster } from './lab/hcl.js';
import { startLab } from './lab/lab.js';

let lab;
const servers = [];
beforeAll(async () => (lab = await startLab()));
afterAll(() => Promise.all([lab.stop(), ...servers.map((github) => github.close())]));

test.concurrent('applying the suggestion makes the replacement go away', async () => {
  const main = `variable "logs" {}\n${cluster('etl', 'log_uri = var.logs')}`;
  const base = { 'main.tf': main, 'terraform.tfvars': 'logs = "s3://example-logs/etl/"\n' };
  const head = { ...base, 'terraform.tfvars': 'logs = "s3://example-logs/etl"\n' };
  const stack = await lab.stack(base);
  await stack.apply();
  const github = await startFakeGitHub({ base, head });
  servers.push(github);
  const planAndAnalyze = async () => {
    stack.write(github.head);
    const text = await stack.plan();
    const inputs = { 'plan-file': 'tfplan', 'terraform-cmd': stack.binary };
    return { text, ...(await runAction(inputs, { cwd: stack.folder, env: { ...stack.env, ...github.env() } })) };
  };

  expect((await planAndAnalyze()).outputs).toMatchObject({ replacements: '1', 'avoidable-replacements': '1' });
  const [{ path, line, body }] = github.reviewComments;
  const [, suggested] = /^```suggestion\n(.*)\n```$/m.exec(body);
  github.push({
    ...head,
    [path]: head[path]
      .split('\n')
      .with(line - 1, suggested)
      .join('\n'),
  });

  const fixed = await planAndAnalyze();
  expect(fixed.text).not.toContain('must be replaced');
  expect(fixed.outputs.findings).toBe('0');
  expect(github.comments[0].body).toContain('no findings');
  expect(github.reviewComments).toEqual([]);
});

test.concurrent.each(['terraform@0.12.31', 'opentofu'])(
  'reads a binary plan of %s, and finds its provider',
  async (terraform) => {
    const stack = await lab.stack({ 'main.tf': cluster('etl', 'log_uri = "s3://example-logs/etl"') }, { terraform });
    await stack.plan();
    const run = await runCli(['analyze', 'tfplan', '--terraform-cmd', stack.binary, '--format', 'json'], {
      cwd: stack.folder,
      env: stack.env,
    });
    expect(JSON.parse(run.stdout).stacks).toMatchObject([
      { providerVersion: '3.69.0', findings: [{ rule: 'log-uri-slash' }] },
    ]);
  },
);

test.concurrent('a binary plan of Terraform 0.11 gets the way to its text, which is read', async () => {
  const files = { 'main.tf': cluster('etl', 'log_uri = "s3://example-logs/etl"') };
  const stack = await lab.stack(files, { terraform: 'terraform@0.11.14', provider: '2.30.0' });
  const stdin = await stack.plan();
  const analyze = (plan) =>
    runCli(['analyze', plan, '--terraform-cmd', stack.binary], { cwd: stack.folder, env: stack.env, stdin });
  expect(await analyze('tfplan')).toMatchObject({ status: 2, stderr: expect.stringContaining('0.11') });
  expect((await analyze('-')).stdout).toMatch(/log-uri-slash[^]*AWS provider 2.30.0/);
});
