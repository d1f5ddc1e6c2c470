import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startFakeEmr } from '../support/fake-emr.js';
import { startFakeGitHub } from '../support/fake-github.js';
import { logged } from '../support/logged.js';
import { runAction } from '../support/processes.js';
import { expectOutcome, refusedDeletes } from './lab/destroy.js';
import { cluster } from './lab/hcl.js';
import { startLab } from './lab/lab.js';
import { expectStatus, repositoryWith, runWorkflow } from './lab/runner.js';

/* Wait mode at scale, and the recipe of docs/destroy.md as its example workflow runs it. */

let lab, github;
beforeAll(async () => ([lab, github] = await Promise.all([startLab(), startFakeGitHub()])));
afterAll(() => Promise.all([lab.stop(), github.close()]));

/** The cluster terminates until the wait mode has seen it do so. Resolves to the log of a run that passed. */
async function runRecipe(workflow, stack) {
  stack.aws.model.terminationSeconds = Infinity;
  const running = runWorkflow(workflow, { ...repositoryWith(stack), event: github.env('workflow_dispatch', {}) });
  await logged(running, /is TERMINATING/);
  stack.aws.model.finishTerminating();
  const run = await running;
  expectStatus(run, 0);
  return run.log;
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

  const log = await runRecipe('wait-terraform-0.11.yml', stack);
  expect(log).toContain('aws_emr_security_configuration.etl: Destruction complete');
  expect(refusedDeletes(stack)).toEqual([]);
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
