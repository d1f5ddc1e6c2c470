import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test } from '@jest/globals';
import { clusterArn, startFakeEmr } from '../../support/fake-emr.js';
import { logged } from '../../support/logged.js';
import { removeScratch, runAction, writeFiles } from '../../support/processes.js';
import { scriptedStack } from '../../terraform/scripted.js';

/* What needs no real Terraform. The rest is in e2e/hand-over.test.js. */

const servers = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));
afterAll(removeScratch);

const HEAD = { mode: 'managed', type: 'aws_emr_cluster', name: 'etl' };
const ADDRESS = 'aws_emr_cluster.etl';
const attributesOf = (id) => ({ id, arn: clusterArn(id), release_label: 'emr-6.15.0' });
const CREATING = `echo '${ADDRESS}: Creating...'`;
const REFUSED =
  'Error: ValidationException: Could not shut down one or more job flows since they are termination protected.';

/** A plan that replaces `j-OLD`. `script` plays its apply, after which the state holds `j-NEW` too. */
async function start({
  old = {},
  successor = {},
  actions = ['create', 'delete'],
  script = `echo '${REFUSED}' >&2; exit 1`,
} = {}) {
  const aws = await startFakeEmr({ 'j-OLD': old, 'j-NEW': successor });
  servers.push(aws);
  const change = {
    actions,
    before: attributesOf('j-OLD'),
    after: { release_label: 'emr-7.1.0' },
    replace_paths: [['release_label']],
  };
  const { folder, callsOf } = scriptedStack({
    resources: [{ ...HEAD, instances: [{ attributes: attributesOf('j-OLD') }] }],
    changes: [{ ...HEAD, address: ADDRESS, change }],
  });
  const instances = [{ attributes: attributesOf('j-NEW') }, { deposed: 'a1', attributes: attributesOf('j-OLD') }];
  writeFiles(folder, {
    launched: JSON.stringify({ version: 4, lineage: 'l', resources: [{ ...HEAD, instances }] }),
    local: '{"meta":{},"encrypted_data":""}',
    'apply-1': `cp launched state; ${script}`,
  });
  const inputs = {
    mode: 'apply',
    'terraform-cmd': './terraform',
    'plan-file': 'bookmark',
    'fail-on-severity': 'never',
  };
  return {
    aws,
    folder,
    applies: () => callsOf('apply')?.length ?? 0,
    run: (more) => runAction({ ...inputs, ...more }, { cwd: folder, env: aws.env }),
  };
}

test.each([{}, { 'running-steps': 'wait' }, { 'running-steps': 'terminate', 'hand-over-cmd': 'true' }])(
  'with %j, a denied hold changes nothing',
  async (inputs) => {
    const { aws, run, applies } = await start();
    aws.fail('SetTerminationProtection', 'denied');

    const { outputs, stdout } = await run(inputs);

    expect([outputs['failure-reason'], applies()]).toEqual(['access-denied', 0]);
    expect(stdout).toContain('Allow `elasticmapreduce:SetTerminationProtection`');
  },
);

test('with running-steps: terminate, a denied hold leads to a plain apply that names what it ends', async () => {
  const old = { steps: [{ name: 'load', state: 'RUNNING' }] };
  const { aws, run } = await start({ old, script: CREATING });
  aws.fail('SetTerminationProtection', 'denied');

  const running = run({ 'running-steps': 'terminate' });
  await logged(running, /Creating/);
  old.state = 'TERMINATED';
  const { status, report } = await running;

  expect(status).toBe(0);
  expect(report.teardown.warnings.join('\n')).toMatch(/cannot be held[^]*ends 1 step: `load`/);
  expect(report.teardown.stages.filter(({ status }) => status === 'not-started')).toMatchObject([
    { title: 'Drain `j-OLD`' },
    { title: expect.stringContaining('Retire') },
  ]);
});

test("an owner's protection still needs its input, and stays on after a failure", async () => {
  const { aws, run } = await start({ old: { protected: true } });

  const refused = await run();
  const failed = await run({ 'disable-termination-protection': 'true', 'hand-over-cmd': 'false' });

  expect([refused, failed].map(({ outputs }) => outputs['failure-reason'])).toEqual([
    'termination-protected',
    'hand-over-failed',
  ]);
  expect(aws.callsTo('SetTerminationProtection')).toEqual([]);
});

test.each([
  ['has died', { state: 'TERMINATED_WITH_ERRORS' }, 'launch-failed'],
  ['cannot be seen', { state: [null] }, 'cluster-not-found'],
  ['is still starting', { state: 'BOOTSTRAPPING' }, 'timeout'],
])('keeps the old cluster when the new one %s', async (_, successor, reason) => {
  const { aws, run, applies } = await start({ successor });

  const { outputs } = await run({ 'timeout-minutes': '0' });

  expect([outputs['failure-reason'], applies(), aws.clusters['j-OLD'].protected]).toEqual([reason, 1, false]);
});

test('shows an error that comes with the expected refusal, and not the refusal', async () => {
  const { run } = await start({ script: `printf '%s\\n' '${REFUSED}' 'Error: no such zone' >&2; exit 1` });

  const { outputs, stdout } = await run();

  expect(outputs['failure-reason']).toBe('apply-failed');
  expect(stdout).toMatch(/no such zone[^]*Both clusters run/);
  expect(stdout).not.toContain('termination protected');
});

test('what the held cluster keeps in use does not hold up the hand-over', async () => {
  const inUse = 'Error: Security configuration cannot be deleted because it is in use by active clusters.';
  const { run, applies } = await start({ script: `printf '%s\\n' '${REFUSED}' '${inUse}' >&2; exit 1` });

  const { outputs } = await run({ 'hand-over-cmd': 'false', 'timeout-minutes': '1' });

  expect([outputs['failure-reason'], applies()]).toEqual(['hand-over-failed', 1]);
});

test('the command does not run without the address of the new cluster', async () => {
  const { aws, run } = await start();
  const describe = aws.actions.DescribeCluster;
  aws.actions.DescribeCluster = (...call) => ({ Cluster: { ...describe(...call).Cluster, MasterPublicDnsName: '' } });

  const { outputs, stdout } = await run({ 'hand-over-cmd': 'echo "repointed to $EMR_GUARD_NEW_DNS"' });

  expect(outputs['failure-reason']).toBe('hand-over-failed');
  expect(stdout).not.toContain('repointed to');
});

test('the command runs in the workspace of the plan', async () => {
  const { run } = await start();

  const { stdout } = await run({ workspace: 'default', 'hand-over-cmd': 'echo "in $TF_WORKSPACE"; false' });

  expect(stdout).toContain('in default');
});

test('a dry run lists the stages, and calls nothing that changes', async () => {
  const { aws, run, applies } = await start();

  const { report } = await run({ 'dry-run': 'true', 'hand-over-cmd': 'false' });

  const stages = report.teardown.stages.map(({ title }) => title.split(' ')[0]);
  expect(stages).toEqual(['Check', 'Hold', 'Apply', 'Run', 'Drain', 'Retire', 'Verify', 'Wait']);
  expect([report.teardown.outcome, applies(), aws.callsTo('SetTerminationProtection')]).toEqual(['dry-run', 0, []]);
});

test('the command stops at its first failing line, and its output is masked and cannot act on the runner', async () => {
  const { run } = await start();

  const { stdout } = await run({
    var: 'key=example-secret',
    'hand-over-cmd':
      'echo ::error::example-secret >&2\necho ::add-mask::fetched-token\nprintf "got \\e[1mfetched-token\\n"\nfalse\necho went on',
  });

  expect(stdout).toContain(': :error::***');
  expect(stdout).toContain('got ***');
  expect(stdout).not.toMatch(/went on|fetched-token/);
});

test('a command that hangs is ended when time runs out', async () => {
  const { run } = await start();

  const { outputs, summary } = await run({ 'hand-over-cmd': 'sleep 600', 'timeout-minutes': '0.1' });

  expect([outputs['failure-reason'], summary]).toEqual(['timeout', expect.stringContaining('Both clusters run')]);
});

test('a cancel ends the command, with what it started', async () => {
  const { run, folder } = await start();
  const command = `(trap 'echo ended > child; exit' TERM; echo started; sleep 600 & wait) & wait`;

  const running = run({ 'hand-over-cmd': command });
  await logged(running, /^started/m);
  running.child.kill('SIGINT');
  const { outputs, summary } = await running;

  expect([outputs['failure-reason'], readFileSync(join(folder, 'child'), 'utf8')]).toEqual(['cancelled', 'ended\n']);
  expect(summary).toContain('Both clusters run');
});

test.each([
  ['keeps the hold while a remote run goes on', 'bookmark', `${CREATING}; exec sleep 20`, true],
  ['keeps the hold when a wrapper does not pass it on', 'local', `(${CREATING}; sleep 20); true`, true],
  ['lifts the hold once Terraform has ended', 'local', `${CREATING}; exec sleep 20`, false],
  [
    'lifts the hold once Terraform says that it is stopping',
    'local',
    `trap 'echo Interrupt received.' INT; sleep 20 & ${CREATING}; wait; wait`,
    false,
  ],
])('a cancel %s', async (_, planFile, script, isKept) => {
  const { aws, run } = await start({ script });

  const running = run({ 'plan-file': planFile });
  await logged(running, /Creating/);
  running.child.kill('SIGINT');
  const { report } = await running;

  expect(aws.clusters['j-OLD'].protected).toBe(isKept);
  expect(report.teardown.warnings).toEqual(isKept ? [expect.stringContaining('--no-termination-protected')] : []);
});

test.each([
  [
    'lasts until the new cluster is up',
    ['Destroying...', 'Destruction complete after 1s', 'Creation complete after 1s'],
    true,
  ],
  ['does not start with a call that AWS refuses', ['Destroying...'], false],
])('the outage of a replacement that destroys first %s', async (_, events, isOutage) => {
  const script = `${events.map((event) => `echo '${ADDRESS}: ${event}'`).join('; sleep 0.3; ')}; echo 'Error: no' >&2; exit 1`;
  const { run } = await start({ actions: ['delete', 'create'], script });

  const { outputs, report } = await run({ 'hand-over-cmd': 'true' });

  expect(Number(outputs['outage-seconds']) > 0).toBe(isOutage);
  expect(report.teardown.warnings).toEqual([expect.stringContaining('`hand-over-cmd` does not run')]);
});

test('a cluster that Terraform saw come up counts as launched when EMR does not show it, with a warning', async () => {
  const { run } = await start({
    old: { state: 'TERMINATED' },
    successor: { state: [null] },
    actions: ['delete', 'create'],
    script: CREATING,
  });

  const { outputs, stdout } = await run();

  expect(outputs['launched-clusters']).toBe('["j-NEW"]');
  expect(stdout).toContain('Whether `j-NEW` is up could not be verified');
});
