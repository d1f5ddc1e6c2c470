import { execFile } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { tool } from '../../scripts/install-tools.js';
import { MERGE_COMMIT, person, startFakeGitHub } from '../support/fake-github.js';
import { OFFLINE, runCli, scratch, writeFiles } from '../support/processes.js';
import { cluster } from './lab/hcl.js';
import { startLab } from './lab/lab.js';
import { EXAMPLES, expectStatus, repositoryWith, runWorkflow } from './lab/runner.js';
import { seedCluster } from './lab/seed.js';

/* The example workflows, with real Terraform, as a runner runs them. */

let lab;
const servers = [];
beforeAll(async () => (lab = await startLab()));
afterAll(async () => {
  await Promise.all([lab.stop(), ...servers.map((github) => github.close())]);
  expect(servers.flatMap(({ violations }) => violations)).toEqual([]);
});

/** A repository whose stacks/etl has a running cluster, and a pull request that changes its release. */
async function upgradePullRequest() {
  const stack = await lab.stack({ 'main.tf': cluster('etl') });
  await seedCluster(stack, 'etl');
  const base = {
    'stacks/etl/main.tf': cluster('etl'),
    'stacks/analytics/main.tf': 'resource "terraform_data" "quiet" {}\n',
  };
  const head = { ...base, 'stacks/etl/main.tf': cluster('etl').replace('emr-6.15.0', 'emr-7.1.0') };
  const github = await startFakeGitHub({ base, head });
  servers.push(github);

  const { cwd, env } = repositoryWith(stack);
  // Each job has a checkout of its own, so the state lies outside it.
  const state = JSON.stringify(join(stack.folder, 'terraform.tfstate'));
  rmSync(join(cwd, 'stacks/etl/terraform.tfstate'));
  writeFiles(cwd, { ...head, 'stacks/etl/backend.tf': `terraform {\n  backend "local" { path = ${state} }\n}\n` });
  const run = (name, event = github.env()) => runWorkflow(name, { cwd, env, event });
  const readArtifact = (name) => readFileSync(join(env.ARTIFACTS, name, 'report.json'), 'utf8');
  return { stack, github, cwd, run, readArtifact };
}

const statesOf = ({ aws, clusterIds }) => clusterIds.map((id) => aws.model.stateOf(id));

test.concurrent('one set takes a replacement from its pull request to the tear-down, under one policy', async () => {
  const { stack, github, run } = await upgradePullRequest();
  github.permissions = { author: 'write', member: 'write' };
  const merge = () => run('apply.yml', github.env('push', { ref: 'refs/heads/main' }));

  const analysis = await run('analyze.yml');
  expectStatus(analysis, 1);
  expect(analysis.log).toContain('Node v24.');
  expect(github.writes).toEqual(['issues/create-comment', 'pulls/create-review']);
  const [comment] = github.comments;
  expect(comment.body).toMatch(/`emr-6.15.0` → `emr-7.1.0`[^]*AWS provider 3.69.0/);
  expect(github.reviewComments).toMatchObject([{ path: 'stacks/etl/main.tf', line: 4 }]);
  expect(analysis.log).toContain(`comment-url=${comment.html_url}`);

  const check = { id: 1, path: '.github/workflows/analyze.yml', head_sha: github.headCommit, run_attempt: 1 };
  github.workflowRuns = [Object.assign(check, { status: 'completed', conclusion: 'failure' })];
  const [body] = comment.body.match(/^\/emr-guard accept \w+$/m);
  async function signOff(login) {
    const posted = github.add(github.comments, person(login), { body });
    const event = { action: 'created', issue: { number: 7, pull_request: {} }, comment: posted };
    const attempts = check.run_attempt;
    expectStatus(await run('rerun-on-accept.yml', github.env('issue_comment', event)), 0);
    expect(check.run_attempt).toBe(attempts + 1);
    return run('analyze.yml');
  }

  // The author's own line fails the check, and would fail the apply if someone merged all the same.
  expectStatus(await signOff('author'), 1);
  expect(comment.body).toContain('The line from author does not count');
  github.mergedAs = MERGE_COMMIT;
  expect((await merge()).log).toContain('failure-reason=not-accepted');
  expect(statesOf(stack)).toEqual(['WAITING']);

  expectStatus(await signOff('member'), 0);
  expectStatus(await merge(), 0);
  expect(statesOf(stack)).toEqual(['TERMINATED', 'WAITING']);

  expectStatus(await run('watch.yml', github.env('schedule', {})), 0);
  expect(github.issues).toEqual([]);

  const dispatch = github.env('workflow_dispatch', { inputs: { 'running-steps': 'fail' } });
  const teardown = await run('destroy-manual.yml', dispatch);
  expectStatus(teardown, 0);
  expect(teardown.log).toContain(`terminated-clusters=["${stack.clusterIds[1]}"]`);
});

test.concurrent('replace.yml replaces the cluster, but not while another replacement is pending', async () => {
  const { stack, github, cwd, run } = await upgradePullRequest();
  const byHand = await run('replace.yml', github.env('workflow_dispatch', { inputs: { 'running-steps': 'fail' } }));
  expectStatus(byHand, 1);
  expect([byHand.log, statesOf(stack)]).toEqual([expect.stringContaining('fail-on-severity is error'), ['WAITING']]);

  writeFiles(cwd, github.base);
  expectStatus(await run('replace.yml', github.env('schedule', {})), 0);
  expect(statesOf(stack)).toEqual(['TERMINATED', 'WAITING']);
});

/** A stack with a cluster in the default workspace, and one each in pr-7 and in pr-8, which is no pull request. */
async function previews() {
  const stack = await lab.stack({ 'main.tf': cluster('etl') });
  for (const workspace of ['pr-7', 'pr-8']) {
    await seedCluster(stack, 'etl');
    stack.write({ [`terraform.tfstate.d/${workspace}/terraform.tfstate`]: stack.stateText() });
    rmSync(join(stack.folder, 'terraform.tfstate'));
  }
  await seedCluster(stack, 'etl');
  const github = await startFakeGitHub();
  servers.push(github);
  async function statesAfter(...event) {
    expectStatus(
      await runWorkflow('destroy-on-close.yml', { ...repositoryWith(stack), event: github.env(...event) }),
      0,
    );
    return stack.clusterIds.map((id) => stack.aws.model.stateOf(id));
  }
  return { github, statesAfter };
}

const ALL_RUNNING = ['WAITING', 'WAITING', 'WAITING'];
const PREVIEW_GONE = ['TERMINATED', 'WAITING', 'WAITING'];

test.concurrent(
  "destroy-on-close.yml destroys the pull request's workspace alone, and nothing for one with no preview",
  async () => {
    const { github, statesAfter } = await previews();
    const closed = (number) => ({ action: 'closed', pull_request: { number } });
    github.state = 'closed';
    expect(await statesAfter('pull_request_target', closed(9))).toEqual(ALL_RUNNING);
    expect(await statesAfter('pull_request_target', closed(7))).toEqual(PREVIEW_GONE);
  },
);

test.concurrent('destroy-on-close.yml sweeps up after a close that started no workflow', async () => {
  const { github, statesAfter } = await previews();
  expect(await statesAfter('schedule', {})).toEqual(ALL_RUNNING);
  github.state = 'closed';
  expect(await statesAfter('schedule', {})).toEqual(PREVIEW_GONE);
});

test.concurrent("reusable.yml gates for its caller, until a team's member signs off", async () => {
  const { github, cwd, run } = await upgradePullRequest();
  const reusable = readFileSync(join(EXAMPLES, 'reusable.yml'), 'utf8');
  const caller = reusable.match(/(?<=^# {3}).*/gm).join('\n');
  writeFiles(cwd, {
    '.github/workflows/reusable.yml': reusable,
    '.github/workflows/plan.yml': caller.replace(/your-org\/policy(\S+)@main/, '.$1'),
  });
  const check = () => run(join(cwd, '.github/workflows/plan.yml'));
  github.author = { login: 'policy[bot]', type: 'Bot' };
  github.permissions = { author: 'write', member: 'write' };
  github.teams['your-org/data-platform'] = ['author', 'member'];

  expectStatus(await check(), 1);
  expect(github.labels).toEqual(['emr-error']);
  const [command] = github.comments[0].body.match(/^\/emr-guard accept \w+$/m);
  github.add(github.comments, person('member'), { body: command });
  expectStatus(await check(), 0);
});

test.concurrent("rerun-on-accept.yml re-runs the head's failed check, for a writer's accept line alone", async () => {
  const github = await startFakeGitHub();
  servers.push(github);
  const failed = { path: '.github/workflows/analyze.yml', status: 'completed', conclusion: 'failure', run_attempt: 1 };
  github.workflowRuns = ['a'.repeat(40), github.headCommit].map((head_sha, id) => ({
    ...failed,
    id: id + 1,
    head_sha,
  }));
  github.permissions.maintainer = 'write';
  const line = `/emr-guard accept ${'0'.repeat(32)}`;
  async function attemptsAfter(login, body) {
    const payload = {
      action: 'created',
      issue: { number: 7, pull_request: {} },
      comment: { body, user: person(login) },
    };
    const event = github.env('issue_comment', payload);
    expectStatus(await runWorkflow('rerun-on-accept.yml', { cwd: scratch(), env: OFFLINE, event }), 0);
    return github.workflowRuns.map(({ run_attempt }) => run_attempt);
  }

  expect(await attemptsAfter('visitor', line)).toEqual([1, 1]);
  expect(await attemptsAfter('maintainer', `<!-- emr-guard:v1 key=00 -->\n${line}`)).toEqual([1, 1]);
  Object.assign(github.workflowRuns[1], { status: 'in_progress', conclusion: null });
  github.before('actions/list-workflow-runs', () => {});
  github.before('actions/list-workflow-runs', () => Object.assign(github.workflowRuns[1], failed));
  expect(await attemptsAfter('maintainer', line)).toEqual([1, 2]);
});

test.concurrent('watch.yml opens an issue, keeps it open after a failed plan, and closes it when clean', async () => {
  const { github, cwd, run } = await upgradePullRequest();
  const night = async (main, status) => {
    writeFiles(cwd, { 'stacks/etl/main.tf': main });
    expectStatus(await run('watch.yml', github.env('schedule', {})), status);
    return github.issues;
  };
  const open = (pattern) => [{ state: 'open', body: expect.stringMatching(pattern) }];
  expect(await night(github.head['stacks/etl/main.tf'], 0)).toMatchObject(open(/emr-7.1.0/));
  expect(await night('resource {', 1)).toMatchObject(open(/Not checked[^]*emr-7.1.0/));
  expect(await night(cluster('etl'), 0)).toMatchObject([{ state: 'closed' }]);
});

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
  expect(github.comments[0].body).toMatch(/\| `stacks\/etl\/tfplan` \| error [^]*1 stack has no findings/);
  expect(github.reviewComments).toMatchObject([{ path: 'stacks/etl/main.tf', line: 4 }]);

  github.permissions.maintainer = 'write';
  const [, id] = /"id": "(\w{32})"/.exec(readArtifact('emr-guard-etl'));
  github.add(github.comments, person('maintainer'), { body: `/emr-guard accept ${id}` });
  expectStatus(await run('matrix.yml'), 0);
  expect(github.comments[0].body).toContain('**Accepted** by maintainer');

  writeFiles(cwd, { 'stacks/analytics/main.tf': 'resource {' });
  expectStatus(await run('matrix.yml'), 1);
  expect(github.comments[0].body).toMatch(/Not checked[^]*stacks\/analytics/);
});

test.concurrent(
  'terragrunt.yml comments on the inputs of the unit, and the other forms of output give the same finding',
  async () => {
    const source = `variable "release" {}\n${cluster('etl').replace('"emr-6.15.0"', 'var.release')}`;
    const stack = await lab.stack({ 'main.tf': source });
    await seedCluster(stack, 'etl');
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

    expectStatus(await runWorkflow('terragrunt.yml', { cwd, env, event: github.env() }), 1);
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
