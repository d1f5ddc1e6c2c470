import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startFakeEmr } from '../support/fake-emr.js';
import { logged } from '../support/logged.js';
import { runAction } from '../support/processes.js';
import { expectOutcome, refusedDeletes } from './lab/destroy.js';
import { cluster, securedCluster } from './lab/hcl.js';
import { startLab } from './lab/lab.js';

/* The recipes of docs/wait.md. */

let lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab.stop());

async function waitOutTermination(stack, ids) {
  const waiting = runAction({ mode: 'wait', 'cluster-ids': ids }, { env: stack.env });
  await logged(waiting, /is TERMINATING/);
  stack.aws.model.finishTerminating();
  expectOutcome(await waiting, 'done');
}

test.concurrent('destroying with Terraform 0.11', async () => {
  const main = `
resource "aws_emr_security_configuration" "etl" {
  name          = "etl"
  configuration = "{}"
}

output "master" {
  value = "\${aws_emr_cluster.etl.master_public_dns}"
}
${cluster('etl', 'security_configuration = "${aws_emr_security_configuration.etl.name}"')}`;
  const stack = await lab.stack({ 'main.tf': main }, { terraform: 'terraform@0.11.14', provider: '2.30.0' });
  await stack.apply();
  stack.aws.model.terminationSeconds = Infinity;

  const [, id] = /^id\s+= (\S+)/m.exec(await stack.terraform('state', 'show', 'aws_emr_cluster.etl'));
  await stack.terraform('destroy', '-auto-approve', '-target=aws_emr_cluster.etl');
  await waitOutTermination(stack, id);
  stack.env.TF_WARN_OUTPUT_ERRORS = '1';
  await stack.terraform('destroy', '-auto-approve');

  expect(await stack.terraform('state', 'list')).toBe('');
  expect(refusedDeletes(stack)).toEqual([]);
});

test.concurrent('replacing a cluster on a provider before 3.70.0', async () => {
  const stack = await lab.stack({ 'main.tf': securedCluster('etl') });
  await stack.apply();
  stack.aws.model.terminationSeconds = Infinity;
  stack.write({ 'main.tf': securedCluster('etl').replace('ServiceVersion = 2', 'ServiceVersion = 1') });
  await stack.plan();

  const { outputs } = await runAction(
    { 'plan-file': 'tfplan', 'terraform-cmd': stack.binary },
    { cwd: stack.folder, env: stack.env },
  );
  await expect(stack.apply('tfplan')).rejects.toThrow(/in\s+use\s+by\s+active\s+clusters/);
  await waitOutTermination(stack, outputs['doomed-clusters']);
  await stack.apply();

  expect(stack.clusterIds.map((id) => stack.aws.model.stateOf(id))).toEqual(['TERMINATED', 'WAITING']);
});

test.concurrent('50 clusters stay inside the quota, with a heartbeat', async () => {
  const ids = Array.from({ length: 50 }, (_, index) => `j-${index}`);
  const emr = await startFakeEmr(Object.fromEntries(ids.map((id) => [id, { state: 'TERMINATING' }])));
  try {
    const waiting = runAction({ mode: 'wait', 'cluster-ids': ids.join('\n') }, { env: emr.env });
    await logged(waiting, /Still waiting for .* and 42 more to end \(\d+m \d+s elapsed\)/);
    for (const id of ids) emr.clusters[id].state = 'TERMINATED';

    expectOutcome(await waiting, 'done');
    expect(emr.calls.filter(({ refused }) => refused)).toEqual([]);
  } finally {
    await emr.close();
  }
});
