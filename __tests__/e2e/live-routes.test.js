import { execFile } from 'node:child_process';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from '@jest/globals';
import { tool } from '../../scripts/install-tools.js';
import { EDITS, liveRoutesIn } from '../support/live-edits.js';
import { serve } from '../support/loopback.js';
import { CLUSTER_ID, planOf } from '../support/plans.js';
import { OFFLINE, removeScratch, scratch } from '../support/processes.js';

afterAll(removeScratch);

/** Pastes a plan's commands into a shell that has the real AWS CLI, and returns the calls that reached AWS. */
async function callsFor(plan) {
  const calls = [];
  const aws = await serve(({ method, url, headers }, body, response) => {
    calls.push([headers['x-amz-target']?.split('.')[1] ?? `${method} ${url}`, JSON.parse(body || '{}')]);
    response.end('{}');
  });
  const cwd = scratch({ 'plan.json': JSON.stringify(plan) });
  const env = { ...OFFLINE, AWS_ENDPOINT_URL: aws.url, HOME: cwd, PATH: `${dirname(tool('awscli'))}:/usr/bin:/bin` };
  const script = liveRoutesIn(plan).flatMap(({ commands }) => commands);
  await promisify(execFile)('sh', ['-ec', script.join('\n')], { cwd, env }).finally(aws.close);
  return calls;
}

test('resizes a core fleet', async () => {
  const InstanceFleet = { InstanceFleetId: 'if-CORE', TargetOnDemandCapacity: 5, TargetSpotCapacity: 0 };
  expect(await callsFor(planOf(EDITS.fleetTargets()))).toMatchObject([['ModifyInstanceFleet', { InstanceFleet }]]);
});

test('submits only the new step, to a cluster whose address needs quoting', async () => {
  const address = `aws_emr_cluster.main["it's $(false)"]`;
  const load = {
    Name: 'load',
    ActionOnFailure: 'CONTINUE',
    HadoopJarStep: { Jar: 'command-runner.jar', Args: ['run', 'hunter2'] },
  };
  expect((await callsFor(planOf(EDITS.steps({ address })))).at(-1)).toEqual([
    'AddJobFlowSteps',
    { JobFlowId: CLUSTER_ID, Steps: [load] },
  ]);
});

test('turns keep-alive off', async () => {
  expect(await callsFor(planOf(EDITS.keepAlive()))).toEqual([
    ['SetKeepJobFlowAliveWhenNoSteps', { JobFlowIds: [CLUSTER_ID], KeepJobFlowAliveWhenNoSteps: false }],
  ]);
});

test('stops an application, and changes its network', async () => {
  const networkConfiguration = { subnetIds: ['subnet-0a', 'subnet-0b'], securityGroupIds: ['sg-0c'] };
  expect(await callsFor(planOf(EDITS.network()))).toMatchObject([
    ['POST /applications/00example/stop', {}],
    ['PATCH /applications/00example', { networkConfiguration }],
  ]);
});
