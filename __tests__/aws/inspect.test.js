import { afterEach, expect, test } from '@jest/globals';
import { checkPlan } from '../../src/analyze/check-plan.js';
import { inspectClusters } from '../../src/aws/inspect.js';
import { ProviderVersion } from '../../src/provider/version.js';
import { Tracer } from '../../src/source/trace.js';
import { clusterArn, startFakeEmr } from '../support/fake-emr.js';
import { cluster, planOf, readPlan, resource, UNKNOWN } from '../support/plans.js';
import { OFFLINE } from '../support/processes.js';

let emr;
afterEach(() => emr.close());

async function inspect(clusters, asked, prepare = () => {}) {
  emr = await startFakeEmr(clusters);
  prepare();
  Object.assign(process.env, OFFLINE, emr.env);
  const { activities, unanswered } = await inspectClusters(asked, {}, { info: () => {} });
  return { found: Object.fromEntries(activities), gaps: unanswered.map(({ what, why }) => `${what}: ${why}`) };
}

test('counts steps and nodes across pages, in the region of the ARN, and only reads', async () => {
  const steps = [{ state: 'RUNNING' }, { state: 'COMPLETED' }, ...Array(60).fill({ state: 'PENDING' })];
  const facts = { state: 'RUNNING', nodes: 120, createdAt: '2026-03-01T10:00:00.000Z', protected: true };
  const yarn = { running: [3, 9], pending: 1 };

  const result = await inspect({ 'j-A': { ...facts, steps, yarn, region: 'eu-west-1' } }, [
    { id: 'j-A', arn: clusterArn('j-A', 'eu-west-1') },
  ]);

  const counts = { runningSteps: 1, pendingSteps: 60, yarnApps: { running: 3, pending: 1 } };
  expect(result).toEqual({ found: { 'j-A': { ...facts, ...counts } }, gaps: [] });
  expect(emr.calls.filter(({ action }) => !/^(?:Describe|List|Get)/.test(action))).toEqual([]);
});

test.each([
  [830, { CreationDateTime: 1000, ReadyDateTime: 1830 }],
  [undefined, { CreationDateTime: 1000 }],
])('the launch took %s seconds by the timeline %j', async (seconds, Timeline) => {
  const { found } = await inspect({ 'j-A': { status: { Timeline } } }, [{ id: 'j-A' }]);

  expect(found['j-A'].launchSeconds).toBe(seconds);
});

test.each([
  ['zero of both', { running: 0, pending: 0 }, { running: 0, pending: 0 }],
  ['no data', null, null],
  ['zero of one', { running: 0 }, null],
  ['some of one', { pending: 2 }, { running: 0, pending: 2 }],
])('reads YARN metrics with %s', async (_, yarn, expected) => {
  const { found, gaps } = await inspect({ 'j-A': { yarn } }, [{ id: 'j-A' }]);

  expect([found['j-A'].yarnApps, gaps]).toEqual([expected, []]);
});

test('keeps the rest when CloudWatch is denied, and calls YARN unknown', async () => {
  const { found, gaps } = await inspect({ 'j-A': { nodes: 2 } }, [{ id: 'j-A' }], () =>
    emr.fail('GetMetricData', 'denied'),
  );

  expect(found['j-A']).toMatchObject({ nodes: 2, yarnApps: null });
  expect(gaps).toEqual([expect.stringContaining('Allow `cloudwatch:GetMetricData`')]);
});

test('says of each cluster why it learnt nothing, and keeps the rest', async () => {
  const asked = ['j-UNKNOWN', 'j-A', 'j-B'].map((id) => ({ id }));

  const { found, gaps } = await inspect({ 'j-A': {}, 'j-B': {} }, asked, () =>
    emr.fail('ListSteps', undefined, 'denied'),
  );

  expect(Object.keys(found)).toEqual(['j-A']);
  expect(gaps).toEqual([
    expect.stringMatching(/j-UNKNOWN.*does not know/),
    expect.stringMatching(/j-B.*`AccessDenied\w*`\. Allow `elasticmapreduce:ListSteps`/),
  ]);
});

test('says so when AWS cannot be reached', async () => {
  const result = await inspect({}, [{ id: 'j-A' }], () => (emr.env.AWS_ENDPOINT_URL_EMR = OFFLINE.AWS_ENDPOINT_URL));

  expect(result).toEqual({ found: {}, gaps: [expect.stringContaining('ECONNREFUSED')] });
});

test("tells a cluster's activity on its own finding, and not on that of its scaling policy", async () => {
  emr = await startFakeEmr({ 'j-A': { state: 'WAITING' } });
  Object.assign(process.env, OFFLINE, emr.env);
  const plan = planOf(
    cluster({ before: { id: 'j-A', arn: clusterArn('j-A') }, after: { name: 'new' } }),
    resource('aws_emr_managed_scaling_policy', {
      before: { id: 'j-A', cluster_id: 'j-A' },
      after: { cluster_id: UNKNOWN },
    }),
  );
  const options = { inspection: {}, isIgnored: ({ rule }) => rule !== 'forced-replacement' };
  const run = { options, log: console, tracer: async () => new Tracer({}) };

  const { findings } = await checkPlan({ plan: readPlan(plan), provider: new ProviderVersion() }, undefined, run);

  expect(findings.map(({ activity }) => activity?.state)).toEqual(['WAITING', undefined]);
});
