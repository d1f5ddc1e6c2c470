import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Refusal } from '../support/emr-protocol.js';
import { startFakeEmr } from '../support/fake-emr.js';
import { logged } from '../support/logged.js';
import { expectOutcome, refusedDeletes, runDestroy, snapshotOf } from './lab/destroy.js';
import { cluster, securedCluster } from './lab/hcl.js';
import { startLab } from './lab/lab.js';
import { seedApplication, seedCluster, seedSecuredCluster } from './lab/seed.js';

let lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab.stop());

async function applied(main) {
  const stack = await lab.stack({ 'main.tf': main });
  await stack.apply();
  return stack;
}

async function seeded(main, seed, live) {
  const stack = await lab.stack({ 'main.tf': main });
  await seed(stack, 'etl', live);
  return stack;
}

async function expectBlocked(stack, inputs, reason, env) {
  const before = snapshotOf(stack);
  const result = await runDestroy(stack, inputs, env);
  expectOutcome(result, reason);
  expect(snapshotOf(stack)).toEqual(before);
  return result;
}

function submitStep({ aws, clusterIds }, name) {
  const Config = { Jar: 'command-runner.jar' };
  aws.model.clusters.get(clusterIds[0]).steps = [{ Id: 's-1', Name: name, Config, Status: { State: 'RUNNING' } }];
}

test.concurrent('reports all blockers at once, and each alone leaves everything untouched', async () => {
  const stack = await seeded(securedCluster('etl'), seedSecuredCluster);
  const { aws } = stack;
  const [ours] = stack.clusterIds;
  const { JobFlowId: outsider } = await aws.emr('RunJobFlow', aws.model.clusters.get(ours).request);
  submitStep(stack, 'nightly\n::error::<b>@all</b>');
  await aws.emr('SetTerminationProtection', { JobFlowIds: [ours], TerminationProtected: true });

  const all = await expectBlocked(stack, { 'allowed-account-ids': '999999999999' }, 'account-not-allowed');
  expect(all.report.teardown.failure.problems).toEqual([
    expect.stringContaining(`Account ${aws.account} is not in`),
    expect.stringContaining(`The credentials are for account ${aws.account}`),
    expect.stringContaining('disable-termination-protection'),
    expect.stringContaining('nightly'),
    expect.stringContaining(outsider),
  ]);
  expect(all.stdout).not.toMatch(/^::error::<b>/m);
  expect(all.summary).not.toContain('<b>');

  const lenient = { 'disable-termination-protection': 'true', 'running-steps': 'terminate' };
  await expectBlocked(stack, lenient, 'in-use');
  await aws.emr('TerminateJobFlows', { JobFlowIds: [outsider] });
  await expectBlocked(stack, { ...lenient, 'allowed-account-ids': '999999999999' }, 'account-not-allowed');
  await expectBlocked(stack, { 'running-steps': 'terminate' }, 'termination-protected');
  await expectBlocked(stack, { 'disable-termination-protection': 'true' }, 'running-steps');
  await expectBlocked(stack, { ...lenient, 'running-steps': 'wait', 'timeout-minutes': '0.1' }, 'timeout');

  aws.model.clusters.get(ours).yarn = { running: 2, pending: 0 };
  await expectBlocked(stack, { ...lenient, 'running-apps': 'fail' }, 'running-apps');

  const dryRun = await expectBlocked(stack, { ...lenient, 'dry-run': 'true' }, 'done');
  expect(dryRun.stdout).toContain(
    '2. Destroy `aws_emr_cluster.etl` and what depends on it, lifting termination protection',
  );

  const result = await runDestroy(stack, { ...lenient, 'allowed-account-ids': aws.account });
  expectOutcome(result, 'done');
  expect(result.report.teardown.warnings).toEqual([
    expect.stringContaining('2 YARN applications running'),
    expect.stringMatching(/ends 1 step: `nightly.*s-1/),
  ]);
  expect(stack.managedResources()).toEqual([]);
});

test.concurrent('asks whose the credentials are when no ARN shows it', async () => {
  const main = 'resource "aws_emr_security_configuration" "etl" {\n name = "etl"\n configuration = "{}"\n}';
  const stack = await applied(main);

  const { stdout } = await expectBlocked(stack, { 'allowed-account-ids': '999999999999' }, 'account-not-allowed');

  expect(stdout).toContain(`The credentials are for account ${stack.aws.account}`);
  expectOutcome(await runDestroy(stack, { 'allowed-account-ids': stack.aws.account }), 'done');
});

test.concurrent('stops when our credentials do not see the cluster, and at prevent_destroy', async () => {
  const stack = await seeded(cluster('etl'), seedCluster);
  const otherAccount = await startFakeEmr();
  try {
    await expectBlocked(stack, {}, 'cluster-not-found', otherAccount.env);
    otherAccount.fail('DescribeCluster', 'denied');
    await expectBlocked(stack, {}, 'access-denied', otherAccount.env);
  } finally {
    await otherAccount.close();
  }

  // To the provider too it is now as in another account, where a plain destroy empties the state and ends nothing.
  const { model } = stack.aws;
  const { clusters } = model;
  model.clusters = new Map();
  await expectBlocked(stack, {}, 'cluster-not-found');
  model.clusters = clusters;

  stack.write({ 'main.tf': cluster('etl', 'lifecycle {\n prevent_destroy = true\n}') });
  const { stdout } = await expectBlocked(stack, {}, 'plan-failed');
  expect(stdout).toContain('Instance cannot be destroyed');
});

test.concurrent('puts protection back when the cluster survives', async () => {
  const request = { Instances: { TerminationProtected: true } };
  const stack = await seeded(cluster('etl', 'termination_protection = true'), seedCluster, { request });
  stack.aws.fail('TerminateJobFlows', new Refusal('AccessDeniedException', 'A service control policy forbids it'));

  const result = await runDestroy(stack, { 'disable-termination-protection': 'true' });

  expectOutcome(result, 'apply-failed');
  expect(result.stdout).toMatch(/service\s+control\s+policy/);
  expect(stack.aws.callsTo('TerminateJobFlows')).toHaveLength(1);
  const lastTwo = stack.aws.callsTo('SetTerminationProtection').slice(-2);
  expect(lastTwo.map(({ input }) => input.TerminationProtected)).toEqual([false, true]);
  expect(result.report.teardown.remaining).toEqual(['aws_emr_cluster.etl']);
});

test.concurrent('stops for a step that starts after the check, and can wait for it', async () => {
  const group = 'resource "aws_security_group" "master" {\n name = "master"\n}';
  const stack = await applied(
    cluster('etl', '', 'emr_managed_master_security_group = aws_security_group.master.id') + group,
  );
  const before = snapshotOf(stack);

  const failing = runDestroy(stack);
  await logged(failing, /==> Destroy `aws_emr/);
  submitStep(stack, 'late');
  expectOutcome(await failing, 'running-steps');
  expect(snapshotOf(stack)).toEqual(before);

  const waiting = runDestroy(stack, { 'running-steps': 'wait' });
  await logged(waiting, /Waiting for 1 step: `late`/);
  expect(snapshotOf(stack)).toEqual(before);
  stack.aws.model.clusters.get(stack.clusterIds[0]).steps = [];
  const result = await waiting;
  expectOutcome(result, 'done');
  expect(result.report.teardown.warnings).toEqual([expect.stringContaining('revoke_rules_on_delete')]);
});

test.concurrent('ends steps only after the grace period', async () => {
  const stack = await seeded(cluster('etl'), seedCluster);
  submitStep(stack, 'streaming');

  const result = await runDestroy(stack, { 'running-steps': 'terminate', 'steps-grace-minutes': '0.25' });

  expectOutcome(result, 'done');
  const { title, seconds } = result.report.teardown.stages[1];
  expect(title).toBe('Wait up to 0.25 minutes for 1 step');
  expect(seconds).toBeGreaterThanOrEqual(15);
  expect(result.summary).toContain('ends 1 step: `streaming`');
});

// One test for both, since every command of a 6.x provider is slow.
test.concurrent('stops and destroys a started application, on OpenTofu with an ephemeral resource', async () => {
  const main = `${cluster('etl')}
resource "aws_emrserverless_application" "jobs" {
  name          = "jobs"
  type          = "spark"
  release_label = "emr-7.1.0"
}

ephemeral "aws_secretsmanager_random_password" "metastore" {}`;
  const stack = await lab.stack({ 'main.tf': main }, { terraform: 'opentofu', provider: '6.46.0' });
  await seedCluster(stack, 'etl');
  const { serverless } = stack.aws;
  const id = seedApplication(stack, 'jobs');
  serverless.submitJob(id, 'nightly');

  const { stdout } = await expectBlocked(stack, { 'dry-run': 'true' }, 'running-steps');
  expect(stdout).toContain('1 unfinished job run: `nightly`');

  // A second job starts the application again between our stop and the provider's delete.
  const deleting = stack.aws.hold('DeleteApplication');
  deleting.arrived.then(() => (serverless.submitJob(id, 'late'), deleting.release()));
  const result = await runDestroy(stack, { 'running-steps': 'terminate' });

  expectOutcome(result, 'done');
  // The application is stopped before the first deletion, which is the cluster's.
  expect(result.report.teardown.stages[1].title).toContain('stopping `aws_emrserverless_application.jobs`');
  expect(serverless.applications.get(id).state).toBe('TERMINATED');
  expect(stack.aws.callsTo('CancelJobRun')).toHaveLength(2);
  expect(refusedDeletes(stack).map(({ action }) => action)).toEqual(['DeleteApplication']);
  expect(stack.managedResources()).toEqual([]);
});
