import { afterAll, afterEach, describe, expect, test } from '@jest/globals';
import { clusterArn, startFakeEmr } from '../support/fake-emr.js';
import { removeScratch, runAction } from '../support/processes.js';
import { applicationArn } from '../support/serverless-model.js';
import { scriptedStack } from '../terraform/scripted.js';

/* Whole runs of the action, with a scripted Terraform. */

const [OURS, OTHER] = ['123456789012', '210987654321'];

const servers = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));
afterAll(removeScratch);

async function startAws(clusters) {
  servers.push(await startFakeEmr(clusters));
  return servers.at(-1);
}

const resource = (type, id, arn) => ({ type, attributes: { id, arn } });
const cluster = (id, region) => resource('aws_emr_cluster', id, clusterArn(id, region));
const application = (id) => resource('aws_emrserverless_application', id, applicationArn(id));
const virtualCluster = (id) =>
  resource('aws_emrcontainers_virtual_cluster', id, `arn:aws:emr-containers:us-east-1:${OURS}:/virtualclusters/${id}`);
const ROLE = resource('aws_iam_role', 'jobs', `arn:aws:iam::${OURS}:role/jobs`);

const head = ({ type }) => ({ mode: 'managed', type, name: 'etl', address: `${type}.etl` });
const deleted = (one) => ({ ...head(one), change: { actions: ['delete'], before: one.attributes } });
const created = (one) => ({ ...head(one), change: { actions: ['create'], after: { name: 'etl' } } });

/** The state holds `held`, and every plan has `changes`. */
async function run(mode, aws, held, changes, inputs, plan) {
  const resources = held.map((one) => ({ ...head(one), instances: [{ attributes: one.attributes }] }));
  const { folder, callsOf } = scriptedStack({ resources, changes, plan });
  const given = {
    mode,
    'terraform-cmd': './terraform',
    ...(mode === 'apply' && { 'plan-file': 'bookmark' }),
    ...inputs,
  };
  const result = await runAction(given, { cwd: folder, env: aws.env });
  return { ...result, outcome: [result.outputs['failure-reason'], callsOf('apply')?.length ?? 0] };
}

describe.each(['destroy', 'apply'])("%s with another account's credentials", (mode) => {
  test.each([
    ['an application', [application('00a'), ROLE], { 'allowed-account-ids': OURS }, 'account-not-allowed'],
    ['an application', [application('00a'), ROLE], {}, 'cluster-not-found'],
    ['a role', [ROLE], {}, 'cluster-not-found'],
  ])('keeps %s in the state (%#)', async (_, held, inputs, reason) => {
    const aws = Object.assign(await startAws(), { account: OTHER });

    expect((await run(mode, aws, held, [], inputs)).outcome).toEqual([reason, 0]);
  });
});

test.each([
  ['runs on in its old region', { 'j-A': { region: 'eu-west-1' } }, OURS, 'cluster-not-found'],
  ['has ended', { 'j-A': { region: 'eu-west-1', state: 'TERMINATED' } }, OURS, ''],
  ['is unknown in its own account', {}, OURS, ''],
  ['is unknown in another account', {}, OTHER, 'cluster-not-found'],
])('a plan that creates a cluster whose predecessor %s', async (_, clusters, account, reason) => {
  const aws = Object.assign(await startAws(clusters), { account });
  const old = cluster('j-A', 'eu-west-1');

  const { outcome } = await run('apply', aws, [old], [created(old)], { 'dry-run': 'true' });

  expect(outcome).toEqual([reason, 0]);
});

test.each([
  ['left to the environment', undefined, {}, 'cluster-not-found'],
  ['left to the environment', undefined, { 'aws-region': 'eu-west-1' }, ''],
  ['another region', { constant_value: 'us-west-2' }, { 'aws-region': 'eu-west-1' }, 'cluster-not-found'],
  ['a variable with another region', { references: ['var.other'] }, { 'aws-region': 'eu-west-1' }, 'cluster-not-found'],
  ['a variable with its region', { references: ['var.same'] }, {}, ''],
])("a subnet that the refresh drops, when the provider's region is %s (%#)", async (_, region, inputs, reason) => {
  const held = [resource('aws_subnet', 'subnet-a', `arn:aws:ec2:eu-west-1:${OURS}:subnet/subnet-a`), ROLE];
  const plan = {
    variables: { same: { value: 'eu-west-1' }, other: { value: 'us-west-2' } },
    configuration: { provider_config: { aws: { name: 'aws', expressions: { region } } } },
  };

  const { outcome } = await run('destroy', await startAws(), held, [deleted(ROLE)], inputs, plan);

  expect(outcome).toEqual([reason, reason ? 0 : 1]);
});

test('an application that will not stop ends a destroy before its cluster or its role is deleted', async () => {
  const aws = await startAws({ 'j-A': {} });
  const id = aws.serverless.add({ jobRuns: [{ id: 'r1', name: 'nightly', state: 'RUNNING' }] });
  aws.fail('ListJobRuns', ...Array(20).fill('denied'));
  const held = [cluster('j-A'), application(id), ROLE];

  const { outcome } = await run('destroy', aws, held, held.map(deleted), { 'timeout-minutes': '0.4' });

  expect(outcome).toEqual(['running-steps', 0]);
});

test('busy YARN stops a destroy by default', async () => {
  const aws = await startAws({ 'j-A': { yarn: { running: 3, pending: 0 } } });

  const { outcome } = await run('destroy', aws, [cluster('j-A')], [deleted(cluster('j-A'))], { 'dry-run': 'true' });

  expect(outcome).toEqual(['running-apps', 0]);
});

test.each([
  [{}, ['running-steps', 0], 'RUNNING'],
  [{ 'running-steps': 'terminate' }, ['', 1], 'CANCELLED'],
  [{ 'ignore-steps': 'other\nstream-*' }, ['', 1], 'CANCELLED'],
])('a job on EKS meets %j as a step does', async (inputs, expected, state) => {
  const aws = await startAws();
  const job = { id: 'r1', name: 'stream-clicks', state: 'RUNNING' };
  aws.virtualClusters.vc1 = { jobRuns: [job, { id: 'r2', name: 'earlier', state: 'COMPLETED' }] };

  const { outcome, summary } = await run(
    'destroy',
    aws,
    [virtualCluster('vc1')],
    [deleted(virtualCluster('vc1'))],
    inputs,
  );

  expect([outcome, job.state]).toEqual([expected, state]);
  expect(summary).toMatch(/1 (?:unfinished )?job run: `stream-clicks`/);
});

test('apply needs no permission to list instances', async () => {
  const aws = await startAws({ 'j-A': {} });

  const { outcome, report } = await run('apply', aws, [cluster('j-A')], [deleted(cluster('j-A'))], {
    'dry-run': 'true',
    'fail-on-severity': 'never',
  });

  expect([outcome, report.stacks[0].findings[0].rule]).toEqual([['', 0], 'cluster-deleted']);
  expect(aws.callsTo('ListInstances')).toEqual([]);
});

test("a secret in a step's or a job's name reaches neither the log, the summary nor the report", async () => {
  const names = ['load example-secret', 'submit --password example-unknown app.py', 'sync token=example-other'];
  const work = names.map((name, index) => ({ id: `r${index}`, name, state: 'RUNNING' }));
  const aws = await startAws({ 'j-A': { steps: work } });
  const held = [cluster('j-A'), application(aws.serverless.add({ jobRuns: work }))];

  const { stdout, summary, report } = await run('destroy', aws, held, held.map(deleted), { var: 'key=example-secret' });

  const shown = expect.stringMatching(/`load \*{3}`.*`submit --password \*{3}`.*`sync token=\*{3}`/);
  expect(report.teardown.failure.problems).toEqual([shown, shown]);
  expect(stdout + summary + JSON.stringify(report)).not.toContain('example-');
});
