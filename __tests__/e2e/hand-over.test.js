import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { logged } from '../support/logged.js';
import { expectOutcome, runApply } from './lab/destroy.js';
import { dnsNameOf } from './lab/emr-model.js';
import { cluster, securedCluster } from './lab/hcl.js';
import { startLab } from './lab/lab.js';
import { seedCluster, seedSecuredCluster, seedTaskGroup } from './lab/seed.js';

/* A launch costs 30 s, and a 6.x provider seconds of CPU for each command, so each stack shows several things. */

let lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab.stop());

const CREATES_FIRST = 'lifecycle { create_before_destroy = true }';
const TASK_GROUP = `resource "aws_emr_instance_group" "etl" {
  name           = "etl"
  cluster_id     = aws_emr_cluster.etl.id
  instance_type  = "m5.xlarge"
  instance_count = 1
}
`;
const idOutput = (value) => `output "cluster_id" {\n value = ${value}\n}\n`;
const pointer = (value, extra = '') => `resource "terraform_data" "scheduler" {\n input = ${value}\n ${extra}\n}\n`;

const step = (Name) => ({ Id: `s-${Name}`, Name, Config: { Jar: 'job.jar' }, Status: { State: 'RUNNING' } });
const statesOf = ({ aws, clusterIds }) => clusterIds.map((id) => aws.model.stateOf(id));
const problemsOf = ({ report }) => report.teardown.failure.problems.join('\n');
const stateOf = (stack) => JSON.parse(stack.stateText());
const deposedIn = (stack) =>
  stateOf(stack).resources.flatMap(({ instances }) => instances.filter((one) => one.deposed));

/** Adds `terraform_data.scheduler` and the output `cluster_id` to the state, and moves what was seeded into `module`. */
function seedPointers(stack, id, module) {
  const state = stateOf(stack);
  const inModule = (address) => (module ? `${module}.${address}` : address);
  for (const resource of state.resources) {
    resource.module = module;
    for (const instance of resource.instances) instance.dependencies = instance.dependencies.map(inModule);
  }
  const value = { value: id, type: 'string' };
  state.outputs = { cluster_id: value };
  state.resources.push({
    mode: 'managed',
    type: 'terraform_data',
    name: 'scheduler',
    provider: 'provider["terraform.io/builtin/terraform"]',
    instances: [
      { attributes: { id: '1', input: value, output: value }, dependencies: [inModule('aws_emr_cluster.etl')] },
    ],
  });
  stack.write({ 'terraform.tfstate': JSON.stringify(state) });
}

/** Keeps the cluster that the output names busy: a step ends only once the next has been sent. */
function startScheduler(stack) {
  let last;
  let sent = 0;
  const send = () => {
    // Terraform rewrites the state in place.
    const id = /"cluster_id":\s*\{\s*"value":\s*"(j-\w+)"/.exec(stack.stateText())?.[1];
    if (!id) return;
    const next = step(`${++sent}`);
    (stack.aws.model.clusters.get(id).steps ??= []).push(next);
    if (last?.Status.State === 'RUNNING') last.Status.State = 'COMPLETED';
    last = next;
  };
  send();
  return setInterval(send, 2000).unref();
}

const PROVIDERS = ['6.46.0', '3.69.0'];

test.concurrent.each(PROVIDERS)(
  "on provider %s, hands over a module's busy cluster, with its task group and a new security configuration",
  async (provider) => {
    const stack = await lab.stack(
      {
        'emr/main.tf':
          securedCluster('etl').replace('Version = 2', 'Version = 1') + TASK_GROUP + idOutput('aws_emr_cluster.etl.id'),
        'main.tf': `module "emr" {\n source = "./emr"\n}\n${pointer('module.emr.cluster_id', CREATES_FIRST)}${idOutput('module.emr.cluster_id')}`,
      },
      { provider },
    );
    const oldId = await seedSecuredCluster(stack, 'etl');
    await seedTaskGroup(stack, 'etl', oldId);
    seedPointers(stack, oldId, 'module.emr');
    await stack.plan();
    const old = stack.aws.model.clusters.get(oldId);
    const scheduler = startScheduler(stack);
    const late = step('late');
    const launch = stack.aws.hold('RunJobFlow');
    void launch.arrived.then(() => (old.steps.push(late), launch.release()));

    const running = runApply(stack, {
      'running-steps': 'wait',
      'hand-over-cmd': 'env | grep ^EMR_GUARD_ | sort >> seen',
    });
    await logged(running, /Waiting for .*`late`/);
    expect(statesOf(stack)).toEqual(['WAITING', 'WAITING']);
    late.Status.State = 'COMPLETED';
    const result = await running.finally(() => clearInterval(scheduler));

    expectOutcome(result, 'done');
    const newId = stack.clusterIds[1];
    expect(statesOf(stack)).toEqual(['TERMINATED', 'WAITING']);
    expect(new Set(old.steps.map(({ Status }) => Status.State))).toEqual(new Set(['COMPLETED']));
    expect(readFileSync(join(stack.folder, 'seen'), 'utf8').split('\n')).toEqual([
      `EMR_GUARD_NEW_CLUSTER_ID=${newId}`,
      `EMR_GUARD_NEW_DNS=${dnsNameOf(newId)}`,
      `EMR_GUARD_OLD_CLUSTER_ID=${oldId}`,
      `EMR_GUARD_OLD_DNS=${dnsNameOf(oldId)}`,
      '',
    ]);
    expect(result.outputs).toMatchObject({
      'outage-seconds': '0',
      'launched-clusters': JSON.stringify([newId]),
      'terminated-clusters': JSON.stringify([oldId]),
    });
    expect(result.report.teardown).toMatchObject({
      remaining: [],
      warnings: [expect.stringContaining('takes `module.emr.aws_emr_instance_group.etl` from')],
    });
    expect(result.stdout).not.toMatch(/termination\s+protected|without one/);
    expect(deposedIn(stack)).toEqual([]);
    expect(stack.aws.callsTo('DeleteSecurityConfiguration').filter(({ refused }) => !refused)).toHaveLength(1);
  },
);

test.concurrent.each(PROVIDERS)(
  'on provider %s, a failed launch, a cancel, a failed command and a timeout each leave the old cluster to the next run',
  async (provider) => {
    const main = cluster('etl', CREATES_FIRST).replace('emr-6.15.0', 'emr-7.1.0');
    const stack = await lab.stack(
      { 'main.tf': main + pointer('aws_emr_cluster.etl.id') + idOutput('aws_emr_cluster.etl.id') },
      { provider },
    );
    const { model } = stack.aws;
    const oldId = await seedCluster(stack, 'etl');
    seedPointers(stack, oldId);
    const old = model.clusters.get(oldId);
    // After the cancel, Terraform holds the lock until it has wound down.
    const plan = () => stack.plan('-lock-timeout=5m');
    const expectLeftRunning = (result, reason) => {
      expectOutcome(result, reason);
      expect([model.stateOf(oldId), old.protected]).toEqual(['WAITING', false]);
      expect(problemsOf(result)).toContain('To finish the hand-over');
    };
    const pointingAt = (id) => `Pointing at \`${id}\`: \`terraform_data.scheduler\` and \`output.cluster_id\`.`;

    model.failLaunches = true;
    await plan();
    const failedLaunch = await runApply(stack);
    expectLeftRunning(failedLaunch, 'launch-failed');
    expect(problemsOf(failedLaunch)).toMatch(/BOOTSTRAP_FAILURE[^]*Terraform has deposed it/);
    expect(problemsOf(failedLaunch)).toContain(`Pointing at \`${oldId}\`: \`terraform_data.scheduler\``);
    model.failLaunches = false;

    await plan();
    const cancelled = runApply(stack);
    // Provider 6 abandons a call on a cancel, so any earlier it would lose the new cluster's id.
    await logged(cancelled, /Still creating/);
    expect(old.protected).toBe(true);
    cancelled.child.kill('SIGINT');
    expectLeftRunning(await cancelled, 'cancelled');

    await plan();
    const failedCommand = await runApply(stack, {
      'hand-over-cmd': 'echo "no tables on $EMR_GUARD_NEW_DNS"; exit 3',
    });
    const newId = stack.clusterIds.at(-1);
    expectLeftRunning(failedCommand, 'hand-over-failed');
    expect(failedCommand.stdout).toContain(`no tables on ${dnsNameOf(newId)}`);
    expect(problemsOf(failedCommand)).toMatch(/exit code 3[^]*Both clusters run/);
    expect(problemsOf(failedCommand)).toContain(pointingAt(newId));

    await plan();
    old.steps = [step('stream')];
    expectLeftRunning(await runApply(stack, { 'running-steps': 'wait', 'timeout-minutes': '0' }), 'timeout');

    await plan();
    const finished = await runApply(stack, { 'ignore-steps': 'str*' });
    expectOutcome(finished, 'done');
    expect(finished.report.teardown.warnings).toEqual([expect.stringContaining('ends 1 step: `stream`')]);
    expect(stack.clusterIds.filter((id) => model.stateOf(id) === 'WAITING')).toEqual([newId]);
    expect([deposedIn(stack), finished.outputs.converged]).toEqual([[], 'true']);
  },
);

test.concurrent('retires without a plan when that would repeat a script and undo the scaling', async () => {
  const script = `resource "terraform_data" "upload" {
  triggers_replace = timestamp()
  provisioner "local-exec" { command = "echo ran >> runs" }
}
`;
  const core = 'core_instance_group {\n instance_type = "m5.xlarge"\n instance_count = 1\n}';
  const main = securedCluster('etl', `${core}\ndepends_on = [terraform_data.upload]\n${CREATES_FIRST}`);
  const stack = await lab.stack({ 'main.tf': script + main.replace('Version = 2', 'Version = 1') });
  await seedSecuredCluster(stack, 'etl');
  await stack.plan();

  const running = runApply(stack, { 'hand-over-cmd': 'until [ -e scaled ]; do sleep 0.2; done' });
  await logged(running, /==> Run `hand-over-cmd`/);
  const ClusterId = stack.clusterIds[1];
  const coreGroup = async () =>
    (await stack.aws.emr('ListInstanceGroups', { ClusterId })).InstanceGroups.find(
      ({ InstanceGroupType }) => InstanceGroupType === 'CORE',
    );
  const InstanceGroups = [{ InstanceGroupId: (await coreGroup()).Id, InstanceCount: 3 }];
  await stack.aws.emr('ModifyInstanceGroups', { ClusterId, InstanceGroups });
  stack.write({ scaled: '' });

  expectOutcome(await running, 'done');
  expect([statesOf(stack), deposedIn(stack)]).toEqual([['TERMINATED', 'WAITING'], []]);
  expect((await coreGroup()).RequestedInstanceCount).toBe(3);
  expect(readFileSync(join(stack.folder, 'runs'), 'utf8')).toBe('ran\n');
});

test.concurrent('waits for a late step under `fail`, stops if the code is edited, and is finished by id', async () => {
  const main = cluster('etl', CREATES_FIRST).replace('emr-6.15.0', 'emr-7.1.0');
  const stack = await lab.stack({ 'main.tf': main });
  const old = stack.aws.model.clusters.get(await seedCluster(stack, 'etl'));
  await stack.plan();

  const running = runApply(stack);
  await logged(running, /==> Apply the plan/);
  old.steps = [step('late')];
  await logged(running, /Waiting for 1 step/);
  stack.write({ 'main.tf': main.replace('emr-7.1.0', 'emr-7.2.0') });
  old.steps = [];
  expectOutcome(await running, 'unchecked-change');
  expect(statesOf(stack)).toEqual(['WAITING', 'WAITING']);

  stack.write({ 'main.tf': main });
  await stack.plan();
  const refused = await runApply(stack, { 'fail-on-severity': '' });
  expectOutcome(refused, 'not-accepted');
  const accept = /its id `(\w+)`/.exec(problemsOf(refused))[1];
  expectOutcome(await runApply(stack, { 'fail-on-severity': '', accept }), 'done');
  expect([statesOf(stack), deposedIn(stack)]).toEqual([['TERMINATED', 'WAITING'], []]);
});

test.concurrent('under OpenTofu, one failed launch of two keeps both old clusters as they were', async () => {
  const main = cluster('open', CREATES_FIRST) + cluster('locked', `termination_protection = true\n${CREATES_FIRST}`);
  const stack = await lab.stack({ 'main.tf': main.replaceAll('emr-6.15.0', 'emr-7.1.0') }, { terraform: 'opentofu' });
  const { model } = stack.aws;
  const oldIds = [
    await seedCluster(stack, 'open'),
    await seedCluster(stack, 'locked', { request: { Instances: { TerminationProtected: true } } }),
  ];
  const running = () =>
    [...model.clusters]
      .filter(([id]) => model.stateOf(id) === 'WAITING')
      .map(([id, one]) => `${oldIds.includes(id) ? 'old' : 'new'} ${one.request.Name}, protected: ${one.protected}`);
  const inputs = {
    'disable-termination-protection': 'true',
    'hand-over-cmd': 'echo $EMR_GUARD_OLD_CLUSTER_ID >> seen',
  };

  model.failLaunches = 'locked';
  await stack.plan();
  expectOutcome(await runApply(stack, inputs), 'launch-failed');
  expect(running()).toEqual([
    'old open, protected: false',
    'old locked, protected: true',
    'new open, protected: false',
  ]);

  model.failLaunches = false;
  await stack.plan();
  expectOutcome(await runApply(stack, inputs), 'done');
  expect(running()).toEqual(['new open, protected: false', 'new locked, protected: true']);
  expect(readFileSync(join(stack.folder, 'seen'), 'utf8').trim().split('\n').sort()).toEqual(oldIds.sort());
});
