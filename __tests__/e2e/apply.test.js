import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Refusal, unknownCluster } from '../support/emr-protocol.js';
import { MERGE_COMMIT, person, startFakeGitHub } from '../support/fake-github.js';
import { logged } from '../support/logged.js';
import { AS_IN_TERMINAL, runAction, runCli } from '../support/processes.js';
import { expectOutcome, refusedDeletes, runApply, snapshotOf, withSlowTermination } from './lab/destroy.js';
import { cluster, securedCluster } from './lab/hcl.js';
import { startLab } from './lab/lab.js';
import { seedApplication, seedCluster, seedSecuredCluster } from './lab/seed.js';

let lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab.stop());

const CREATES_FIRST = 'lifecycle { create_before_destroy = true }';
const withNewSecurity = (extra) => securedCluster('etl', extra).replace('ServiceVersion = 2', 'ServiceVersion = 1');
const withNewRelease = (extra) => cluster('etl', extra).replace('emr-6.15.0', 'emr-7.1.0');
const statesOf = ({ aws, clusterIds }) => clusterIds.map((id) => aws.model.stateOf(id));
const problemsOf = ({ report }) => report.teardown.failure.problems.join('\n');

/** A stack that runs as `seed` leaves it, with a saved plan of `main`. */
async function planned(main, seed, { live, ...tools } = {}) {
  const stack = await lab.stack({ 'main.tf': main }, tools);
  await seed(stack, 'etl', live);
  await stack.plan();
  return stack;
}

function expectReplaced(stack, result) {
  const [old, launched] = stack.clusterIds;
  expectOutcome(result, 'done');
  expect(statesOf(stack)).toEqual(['TERMINATED', 'WAITING']);
  expect(stack.aws.model.clusters.get(launched).request.SecurityConfiguration).not.toBe(
    stack.aws.model.clusters.get(old).request.SecurityConfiguration,
  );
  expect(result.outputs).toMatchObject({
    'terminated-clusters': JSON.stringify([old]),
    'launched-clusters': JSON.stringify([launched]),
    converged: 'true',
  });
  expect(result.report.teardown.remaining).toEqual([]);
}

test.concurrent(
  'a plain apply on provider 3.69.0 cannot replace a cluster and its security configuration',
  async () => {
    const stack = await planned(withNewSecurity(), seedSecuredCluster);
    stack.aws.model.terminationSeconds = Infinity;

    await expect(stack.apply('tfplan')).rejects.toThrow(/in\s+use\s+by\s+active\s+clusters/);
  },
);

test.concurrent.each(['terraform', 'opentofu'])('one run does, with %s', async (terraform) => {
  const stack = await planned(withNewSecurity(), seedSecuredCluster, { terraform });

  const result = await withSlowTermination(stack, runApply(stack));

  expectReplaced(stack, result);
  expect(refusedDeletes(stack)).toMatchObject([{ action: 'DeleteSecurityConfiguration' }]);
  expect(Number(result.outputs['outage-seconds'])).toBeGreaterThanOrEqual(30);
  expect(result.stdout).toContain('The findings of `destroy-race` are about a plain apply.');
});

test.concurrent('on a current provider it drains and unprotects the cluster, and the plan stays fresh', async () => {
  const live = { request: { Instances: { TerminationProtected: true } } };
  const main = withNewSecurity('termination_protection = true');
  const stack = await planned(main, seedSecuredCluster, { provider: '6.46.0', live });
  const old = stack.aws.model.clusters.get(stack.clusterIds[0]);
  old.steps = [{ Id: 's-1', Name: 'load', Config: { Jar: 'load.jar' }, Status: { State: 'RUNNING' } }];

  const running = runApply(stack, { 'running-steps': 'wait', 'disable-termination-protection': 'true' });
  await logged(running, /Waiting for 1 step/);
  expect([old.protected, old.endsAt]).toEqual([true, undefined]);
  old.steps = [];

  expectReplaced(stack, await running);
  expect(refusedDeletes(stack)).toEqual([]);
});

test.concurrent('carries on when the provider gives up on a terminating cluster', async () => {
  const stack = await planned(withNewSecurity(), seedSecuredCluster);
  // Its wait then ends with the same error as after its 20 minutes.
  const terminate = stack.aws.hold('TerminateJobFlows');
  void terminate.arrived.then(() => {
    stack.aws.fail('ListInstances', new Refusal('InvalidRequestException', 'Try later'));
    terminate.release();
  });

  const result = await withSlowTermination(stack, runApply(stack));

  expectReplaced(stack, result);
  expect(result.stdout).toMatch(/error waiting for EMR Cluster/i);
});

test.concurrent('carries on with the replacements that `-replace` asked for', async () => {
  const stack = await lab.stack({ 'main.tf': securedCluster('etl') });
  await seedSecuredCluster(stack, 'etl');
  await stack.plan('-replace=aws_emr_security_configuration.etl');

  expectReplaced(stack, await withSlowTermination(stack, runApply(stack)));
});

test.concurrent('carries on past resources that `timestamp()` replaces in every plan', async () => {
  const always = (name) => `resource "terraform_data" "${name}" {
  triggers_replace = timestamp()
  provisioner "local-exec" { command = "echo ${name} >> runs" }
}
`;
  const both = 'output "both" { value = [aws_emr_cluster.etl.id, terraform_data.aside.id] }';
  const main = withNewSecurity('depends_on = [terraform_data.upload]') + always('upload') + always('aside') + both;
  const stack = await planned(main, seedSecuredCluster);

  expectReplaced(stack, await withSlowTermination(stack, runApply(stack)));
  expect(readFileSync(join(stack.folder, 'runs'), 'utf8').match(/aside/g)).toHaveLength(1);
  expect(JSON.parse(stack.stateText()).outputs.both.value[0]).toBe(stack.clusterIds[1]);
});

test.concurrent('does not carry on with a plan that has other values than the checked one', async () => {
  const stack = await planned(withNewSecurity(), seedSecuredCluster);
  stack.write({ 'main.tf': withNewSecurity().replace('m5.xlarge', 'm5.24xlarge') });

  const result = await withSlowTermination(stack, runApply(stack));

  expectOutcome(result, 'unchecked-change');
  expect(problemsOf(result)).toContain('A plan would change `aws_emr_cluster.etl`, which the check did not cover');
  expect(statesOf(stack)).toEqual(['TERMINATED']);
});

test.concurrent('does not launch a second cluster when the new one dies during the wait for the old one', async () => {
  const stack = await planned(withNewSecurity(CREATES_FIRST), seedSecuredCluster);

  const running = withSlowTermination(stack, runApply(stack));
  await logged(running, /is TERMINATING/);
  stack.aws.model.clusters.get(stack.clusterIds[1]).failed = true;

  expectOutcome(await running, 'launch-failed');
  expect(statesOf(stack)).toEqual(['TERMINATED', 'TERMINATED_WITH_ERRORS']);
});

test.concurrent('names the new cluster when time runs out in the wait for the old one', async () => {
  const stack = await planned(withNewSecurity(CREATES_FIRST), seedSecuredCluster);
  stack.aws.model.terminationSeconds = Infinity;

  const result = await runApply(stack, { 'timeout-minutes': '0' });

  expectOutcome(result, 'timeout');
  expect(result.outputs['launched-clusters']).toBe(JSON.stringify([stack.clusterIds[1]]));
});

test.concurrent('carries on with the targets of a plan that does not say it has any', async () => {
  const main = `${securedCluster('etl')}resource "terraform_data" "kept" {}`;
  const stack = await lab.stack({ 'main.tf': main }, { terraform: 'opentofu' });
  await seedSecuredCluster(stack, 'etl');
  await stack.apply('-target=terraform_data.kept');
  await stack.plan('-destroy', '-target=aws_emr_security_configuration.etl');

  expectOutcome(await withSlowTermination(stack, runApply(stack)), 'done');
  expect(stack.managedResources()).toEqual(['terraform_data.kept']);
});

test.concurrent('each refusal leaves AWS and the state untouched, and one run reports them all', async () => {
  const live = { request: { LogUri: 's3n://logs/etl/' } };
  const stack = await planned(cluster('etl', 'log_uri = "s3://logs/etl"'), seedCluster, { live });
  const old = stack.aws.model.clusters.get(stack.clusterIds[0]);
  const before = snapshotOf(stack);

  const needless = await runApply(stack);
  expectOutcome(needless, 'not-accepted');
  const { id } = needless.report.stacks[0].findings.find(({ avoidable }) => avoidable);
  expect(problemsOf(needless)).toMatch(new RegExp(`is a needless loss, and its id \`${id}\` is not accepted.*Fix: `));

  const dryRun = await runApply(stack, { accept: id, 'dry-run': 'true' });
  expectOutcome(dryRun, 'done');
  expect(dryRun.summary).toContain('the apply would change 1 resource; nothing was changed');

  expectOutcome(await runApply(stack, { accept: id, 'allowed-account-ids': '999999999999' }), 'account-not-allowed');
  old.yarn = { running: 2, pending: 0 };
  expectOutcome(await runApply(stack, { accept: id, 'running-apps': 'fail' }), 'running-apps');
  old.steps = [{ Id: 's-1', Name: 'load', Config: { Jar: 'load.jar' }, Status: { State: 'RUNNING' } }];
  expectOutcome(await runApply(stack, { accept: id }), 'running-steps');
  old.protected = true;
  expectOutcome(await runApply(stack, { accept: id }), 'termination-protected');

  const all = await runApply(stack, { 'allowed-account-ids': '999999999999' });
  expectOutcome(all, 'not-accepted');
  expect(problemsOf(all)).toMatch(/needless loss[^]*allowed-account-ids[^]*termination protection[^]*unfinished step/);
  expect(snapshotOf(stack)).toEqual(before);
});

test.concurrent('by default a lost cluster needs its id, or for a replacement a typed "yes"', async () => {
  const stack = await planned(withNewRelease(), seedCluster);
  const inTerminal = async (...flags) => {
    const args = ['apply', 'tfplan', '--terraform-cmd', stack.binary, '--format', 'json', ...flags];
    const { stdout, stderr } = await runCli(args, {
      cwd: stack.folder,
      env: { ...stack.env, ...AS_IN_TERMINAL },
      stdin: 'no\n',
    });
    return [
      JSON.parse(stdout).teardown.failure.reason,
      stderr.includes('Your "yes" accepts the loss of aws_emr_cluster.etl'),
    ];
  };
  const before = snapshotOf(stack);

  expectOutcome(await runApply(stack, { 'fail-on-severity': '' }), 'not-accepted');
  expect(await inTerminal()).toEqual(['declined', true]);
  expect(await inTerminal('--auto-approve')).toEqual(['not-accepted', false]);
  expect(await inTerminal('--fail-on-severity', 'error')).toEqual(['not-accepted', false]);

  stack.write({ 'main.tf': cluster('etl').replace('"etl" {', '"renamed" {') });
  await stack.plan();
  expect(await inTerminal()).toEqual(['not-accepted', false]);
  expect(snapshotOf(stack)).toEqual(before);
});

test.concurrent('refuses to destroy a cluster whose replacement cannot start, at any threshold', async () => {
  const stack = await planned(withNewRelease('applications = ["Ganglia"]'), seedCluster);
  const before = snapshotOf(stack);

  const result = await runApply(stack, { 'fail-on-severity': 'never' });

  expectOutcome(result, 'not-accepted');
  expect(problemsOf(result)).toMatch(/would fail the apply[^]*Ganglia/);
  expect(snapshotOf(stack)).toEqual(before);
});

test.concurrent.each([[[]], [['-destroy']]])(
  'refuses a plan %j whose refresh missed a running cluster',
  async (flags) => {
    const stack = await lab.stack({ 'main.tf': cluster('etl') });
    // To the provider it is now as in another region.
    stack.aws.fail('DescribeCluster', unknownCluster(await seedCluster(stack, 'etl')));
    await stack.plan(...flags);
    const before = snapshotOf(stack);

    const result = await runApply(stack);

    expectOutcome(result, 'cluster-not-found');
    expect(problemsOf(result)).toContain('has not ended in us-east-1');
    expect(snapshotOf(stack)).toEqual(before);
  },
);

test.concurrent('refuses to delete a security configuration that a cluster outside the plan uses', async () => {
  const stack = await planned(withNewSecurity(), seedSecuredCluster);
  const [{ request }] = stack.aws.model.clusters.values();
  await stack.aws.emr('RunJobFlow', { ...request, Name: 'adhoc' });
  const before = snapshotOf(stack);

  expectOutcome(await runApply(stack), 'in-use');
  expect(snapshotOf(stack)).toEqual(before);
});

test.concurrent(
  "a sign-off on the pull request's plan.json lets the merge apply its tfplan, and no other",
  async () => {
    const main = withNewRelease();
    const stack = await planned(main, seedCluster);
    const github = await startFakeGitHub({ base: { 'main.tf': cluster('etl') }, head: { 'main.tf': main } });
    github.permissions = { maintainer: 'write' };
    const gate = { 'fail-on-severity': 'error' };
    const merge = github.env('push', { ref: 'refs/heads/main' });
    try {
      stack.write({ 'plan.json': await stack.showJson() });
      await runAction({ 'plan-file': 'plan.json', ...gate }, { cwd: stack.folder, env: github.env() });
      const [command] = github.comments[0].body.match(/^\/emr-guard accept \w+$/gm);
      github.mergedAs = MERGE_COMMIT;
      const before = snapshotOf(stack);
      expectOutcome(await runApply(stack, gate, merge), 'not-accepted');
      const flags = ['--terraform-cmd', stack.binary, '--fail-on-severity', 'error', '--accept', command.slice(-32)];
      const inTerminal = await runCli(['apply', 'tfplan', '--dry-run', ...flags], {
        cwd: stack.folder,
        env: stack.env,
      });
      expect(inTerminal.status).toBe(0);

      github.add(github.comments, person('maintainer'), { body: command });
      stack.write({ 'main.tf': main.replace('emr-7.1.0', 'emr-7.2.0') });
      await stack.plan('-out=later.tfplan');
      stack.write({ 'main.tf': main });
      const later = await runApply(stack, { ...gate, 'plan-file': 'later.tfplan' }, merge);
      expectOutcome(later, 'not-accepted');
      expect(snapshotOf(stack)).toEqual(before);

      const result = await runApply(stack, gate, merge);
      expectOutcome(result, 'done');
      expect(statesOf(stack)).toEqual(['TERMINATED', 'WAITING']);
      expect(result.report.stacks[0].findings).toContainEqual(
        expect.objectContaining({ acceptedBy: 'maintainer', causes: [expect.objectContaining({ origin: 'edit' })] }),
      );
    } finally {
      await github.close();
    }
  },
);

test.concurrent('explains a failed launch that leaves no cluster', async () => {
  const stack = await planned(withNewRelease('log_uri = "s3://logs/etl/"'), seedCluster);
  stack.aws.model.failLaunches = true;

  const result = await runApply(stack);

  expectOutcome(result, 'launch-failed');
  expect(statesOf(stack)).toEqual(['TERMINATED', 'TERMINATED_WITH_ERRORS']);
  const [death, left] = result.report.teardown.failure.problems;
  expect(death).toContain('`BOOTSTRAP_FAILURE: Bootstrap action 1 returned a non-zero return code`');
  expect(death).toContain('`BOOTSTRAP_FAILURE_PRIMARY_WITH_NON_ZERO_CODE: The script exited with 127`');
  expect(death).toContain(`\`s3://logs/etl/${stack.clusterIds[1]}/\``);
  expect(left).toMatch(/No cluster runs for `aws_emr_cluster.etl` now.*launches a new cluster/);
  expect(result.outputs).toMatchObject({ 'launched-clusters': '[]', converged: '' });
  expect(result.outputs['terminated-clusters']).toBe(JSON.stringify([stack.clusterIds[0]]));
});

test.concurrent('leaves protection on the old cluster when AWS refuses the new one', async () => {
  const live = { request: { Instances: { TerminationProtected: true } } };
  const stack = await planned(withNewRelease(`termination_protection = true\n${CREATES_FIRST}`), seedCluster, { live });
  stack.aws.fail('RunJobFlow', new Refusal('ValidationException', 'Instance type is not supported'));

  const result = await runApply(stack, { 'disable-termination-protection': 'true' });

  expectOutcome(result, 'launch-failed');
  expect(problemsOf(result)).toMatch(/AWS refused to launch[^]*is still the current one/);
  expect(result.stdout).toMatch(/Instance\s+type\s+is\s+not\s+supported/);
  expect(stack.aws.callsTo('SetTerminationProtection')).toEqual([]);
});

test.concurrent('tells of a bootstrap path that did not stick', async () => {
  const live = {
    request: { BootstrapActions: [{ Name: 'setup', ScriptBootstrapAction: { Path: 's3://scripts/1.sh' } }] },
  };
  const main = cluster('etl', 'bootstrap_action {\n name = "setup"\n path = "s3://scripts/2.sh"\n}');
  const stack = await planned(main, seedCluster, { live });

  const result = await runApply(stack);

  expectOutcome(result, 'done');
  expect(result.outputs.converged).toBe('false');
  expect(result.stdout).toContain(
    '::warning::After the apply, a new plan would update `aws_emr_cluster.etl`, for `bootstrap_action.path`.',
  );
  expect(result.summary).toContain('the plan is applied, but a new plan would change EMR again');
});

test.concurrent('does not hold what a targeted plan left out against it', async () => {
  const stack = await lab.stack({ 'main.tf': `${cluster('etl')}resource "terraform_data" "old" {}` });
  await seedCluster(stack, 'etl');
  await stack.apply('-target=terraform_data.old');
  await stack.plan('-destroy', '-target=terraform_data.old');

  const result = await runApply(stack);

  expectOutcome(result, 'done');
  expect(result.report.teardown).toMatchObject({ converged: true, warnings: [] });
  expect(stack.managedResources()).toEqual(['aws_emr_cluster.etl']);
});

test.concurrent('stops a started application, updates it, and starts it again', async () => {
  const main = `resource "aws_emrserverless_application" "etl" {
  name          = "etl"
  type          = "spark"
  release_label = "emr-7.2.0"
}`;
  const stack = await planned(main, seedApplication, { provider: '6.46.0' });

  const result = await runApply(stack, { 'fail-on-severity': 'error' });

  expectOutcome(result, 'done');
  expect([...stack.aws.serverless.applications.values()]).toMatchObject([
    { state: 'STARTED', settings: { releaseLabel: 'emr-7.2.0' } },
  ]);
  expect(refusedDeletes(stack)).toEqual([]);
  expect(result.outputs.converged).toBe('true');
});
