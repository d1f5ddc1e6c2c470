import { execFile } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { tool } from '../../scripts/install-tools.js';
import { person, startFakeGitHub } from '../support/fake-github.js';
import { runCli, scratch, writeFiles } from '../support/processes.js';
import { cluster } from './lab/hcl.js';
import { startLab } from './lab/lab.js';
import { expectStatus, repositoryWith, runWorkflow } from './lab/runner.js';

/* The example workflows, with real Terraform, as a runner runs them. */

let lab;
const servers = [];
beforeAll(async () => (lab = await startLab()));
afterAll(() => Promise.all([lab.stop(), ...servers.map((github) => github.close())]));

/** A repository whose stacks/etl has a running cluster, and a pull request that changes its release. */
async function upgradePullRequest() {
  const stack = await lab.stack({ 'main.tf': cluster('etl') });
  await stack.apply();
  const base = {
    'stacks/etl/main.tf': cluster('etl'),
    'stacks/analytics/main.tf': 'resource "terraform_data" "quiet" {}\n',
  };
  const head = { ...base, 'stacks/etl/main.tf': cluster('etl').replace('emr-6.15.0', 'emr-7.1.0') };
  const github = await startFakeGitHub({ base, head });
  servers.push(github);

  const { cwd, env } = repositoryWith(stack);
  writeFiles(cwd, head);
  const run = (name, event = github.env()) => runWorkflow(name, { cwd, env, event });
  const readArtifact = (name) => readFileSync(join(env.ARTIFACTS, name, 'report.json'), 'utf8');
  return { stack, github, cwd, run, readArtifact };
}

test.concurrent(
  "analyze.yml comments on a binary plan with action.yml's defaults, and destroy-manual.yml tears down",
  async () => {
    const { stack, github, run } = await upgradePullRequest();
    const analysis = await run('analyze.yml');
    expectStatus(analysis, 0);
    expect(analysis.log).toContain('Node v24.');
    expect(github.writes).toEqual(['issues/create-comment', 'pulls/create-review']);
    expect(github.comments[0].body).toMatch(/`emr-6.15.0` \| `emr-7.1.0`[^]*AWS provider 3.69.0/);
    expect(github.reviewComments).toMatchObject([{ path: 'stacks/etl/main.tf', line: 4 }]);
    expect(analysis.log).toContain(`comment-url=${github.comments[0].html_url}`);

    const dispatch = github.env('workflow_dispatch', { inputs: { 'running-steps': 'fail' } });
    const teardown = await run('destroy-manual.yml', dispatch);
    expectStatus(teardown, 0);
    expect(teardown.log).toContain(`terminated-clusters=${JSON.stringify(stack.clusterIds)}`);
  },
);

test.concurrent(
  "destroy-on-close.yml destroys the pull request's workspace alone, and nothing for a fork",
  async () => {
    const stack = await lab.stack({ 'main.tf': cluster('etl') });
    await stack.apply();
    await stack.terraform('workspace', 'new', 'pr-7');
    await stack.apply();
    const github = await startFakeGitHub();
    servers.push(github);
    const close = (full_name) => {
      const pull_request = { number: 7, head: { sha: github.headCommit, repo: { full_name } } };
      const event = github.env('pull_request', { action: 'closed', pull_request });
      return runWorkflow('destroy-on-close.yml', { ...repositoryWith(stack), event });
    };
    const states = () => stack.clusterIds.map((id) => stack.aws.model.stateOf(id));

    expectStatus(await close('visitor/platform'), 0);
    expect(states()).toEqual(['WAITING', 'WAITING']);
    expectStatus(await close(github.env().GITHUB_REPOSITORY), 0);
    expect(states()).toEqual(['WAITING', 'TERMINATED']);
  },
);

test.concurrent('matrix.yml gates until a sign-off and on a failed plan, and forks.yml posts for a fork', async () => {
  const { github, cwd, run, readArtifact } = await upgradePullRequest();
  github.source = { repository: 'visitor/platform', branch: 'patch-1' };
  github.readOnly = true;
  const gated = await run('matrix.yml');
  expectStatus(gated, 1);
  expect(gated.log).toContain('fail-on-severity is error');

  github.readOnly = false;
  const origin = {
    head_sha: github.headCommit,
    head_branch: 'patch-1',
    head_repository: { full_name: 'visitor/platform' },
  };
  expectStatus(await run('forks.yml', github.env('workflow_run', { workflow_run: { id: 1, ...origin } })), 0);
  expect(github.comments[0].body).toMatch(/\| `etl` \| error [^]*1 stack has no findings/);
  expect(github.reviewComments).toMatchObject([{ path: 'stacks/etl/main.tf', line: 4 }]);

  github.permissions.maintainer = 'write';
  const [, id] = /"id": "(\w{32})"/.exec(readArtifact('emr-guard-etl'));
  github.add(github.comments, person('maintainer'), { body: `/emr-guard accept ${id}` });
  expectStatus(await run('matrix.yml'), 0);
  expect(github.comments[0].body).toContain('**Accepted** by maintainer');

  writeFiles(cwd, { 'stacks/analytics/main.tf': 'resource {' });
  expectStatus(await run('matrix.yml'), 1);
  expect(github.comments[0].body).toMatch(/Not checked[^]*`analytics`/);
});

test.concurrent(
  'terragrunt.yml comments on the inputs of the unit, and the other forms of output give the same finding',
  async () => {
    const source = `variable "release" {}\n${cluster('etl').replace('"emr-6.15.0"', 'var.release')}`;
    const stack = await lab.stack({ 'main.tf': source });
    await stack.apply('-var=release=emr-6.15.0');
    const unit = (release) =>
      `terraform {\n  source = "../../modules/emr"\n}\n\ninputs = {\n  release = "${release}"\n}\n`;
    const base = {
      'modules/emr/main.tf': source,
      'live/etl/terragrunt.hcl': unit('emr-6.15.0'),
      'live/quiet/terragrunt.hcl': '',
      'live/quiet/main.tf': 'resource "terraform_data" "quiet" {}\n',
    };
    const head = { ...base, 'live/etl/terragrunt.hcl': unit('emr-7.1.0') };
    const github = await startFakeGitHub({ base, head });
    servers.push(github);
    const cwd = scratch(head);
    for (const file of ['provider.tf', 'terraform.tfstate'])
      cpSync(join(stack.folder, file), join(cwd, 'live/etl', file));
    const env = { ...stack.env, TF_CLI_ARGS_init: `-plugin-dir="${stack.mirror}"`, TG_TF_PATH: stack.binary };

    expectStatus(await runWorkflow('terragrunt.yml', { cwd, env, event: github.env() }), 0);
    expect(github.comments[0].body).toMatch(
      /\| `live\/etl\/tfplan.json` \| error [^]*1 stack has no findings[^]*3\.69\.0/,
    );
    expect(github.reviewComments).toMatchObject([{ path: 'live/etl/terragrunt.hcl', line: 6 }]);

    const live = { cwd: join(cwd, 'live'), env };
    const runAll = async (...args) =>
      (await promisify(execFile)(tool('terragrunt'), ['run', '--all', '--non-interactive', '--', ...args], live))
        .stdout;
    const stacksIn = async (args, stdin) => {
      const { stdout, stderr } = await runCli(['analyze', ...args, '--working-directory', 'live', '--format', 'json'], {
        cwd,
        env,
        stdin,
      });
      expect(stderr).toBe('');
      return JSON.parse(stdout).stacks.toSorted((a, b) => b.findings.length - a.findings.length);
    };
    const found = (location) => [{ findings: [{ rule: 'forced-replacement', location }] }, { findings: [] }];
    const onInputs = found({ file: 'live/etl/terragrunt.hcl', line: 6 });
    expect(await stacksIn(['-'], await runAll('plan', '-out=tfplan'))).toMatchObject(onInputs);
    expect(await stacksIn(['-'], await runAll('show', '-json', 'tfplan'))).toMatchObject(found(null));
    expect(await stacksIn(['**/tfplan', '--terraform-cmd', stack.binary])).toMatchObject(onInputs);
  },
);
