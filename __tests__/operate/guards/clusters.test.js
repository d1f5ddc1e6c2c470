import { describe, expect, test } from '@jest/globals';
import { Protection } from '../../../src/operate/guards/protection.js';
import { runUndos } from '../../../src/operate/guards/undo.js';
import { clusterChange, startGuarded } from './guarded.js';

const BOTH = [clusterChange('j-A'), clusterChange('j-B', 'replace')];
const ONE = [clusterChange('j-A')];

test('a plan with no EMR makes no call', async () => {
  const run = await startGuarded();

  await run.apply([{ address: 'b.logs', type: 'aws_s3_bucket', action: 'delete', before: { id: 'logs' } }]);

  expect(run.aws.calls).toEqual([]);
});

test('reports every blocker at once, gravest first, and leaves a cluster that is only updated alone', async () => {
  const busy = { protected: true, steps: [{ name: 'load', state: 'RUNNING' }], yarn: { running: 1, pending: 0 } };
  const run = await startGuarded(
    { 'j-A': busy, 'j-B': busy },
    { runningApps: 'fail', allowedAccountIds: ['210987654321'] },
  );

  const reasons = await run.reasons([clusterChange('j-A', 'replace'), clusterChange('j-B', 'update')]);

  expect(reasons).toEqual([
    'account-not-allowed',
    'account-not-allowed',
    'termination-protected',
    'running-steps',
    'running-apps',
  ]);
  expect(run.writes()).toEqual([]);
});

test('says that an EMR resource of an unknown type is destroyed unchecked', async () => {
  const run = await startGuarded();
  const unknown = (action) => ({ address: `a.${action}`, type: 'awscc_emrserverless_application', action, before: {} });

  expect(await run.reasons([unknown('delete'), unknown('update')])).toEqual([]);
  expect(run.warnings).toEqual([expect.stringMatching(/`awscc_emrserverless_application`.*`a.delete`/)]);
});

test('sees a step that an idle cluster gets during the wait for another', async () => {
  const clusters = { 'j-A': { steps: [{ name: 'extract', state: 'RUNNING' }] }, 'j-B': {} };
  const run = await startGuarded(clusters, { runningSteps: 'terminate', stepsGraceMinutes: 0.002 });
  run.onInfo = () => {
    clusters['j-A'].steps = [];
    clusters['j-B'].steps = [{ name: 'load', state: 'PENDING' }];
  };

  await run.apply(BOTH);

  expect(run.warnings).toEqual([expect.stringMatching(/j-B.* ends 1 step: `load`/)]);
});

test('names a step that came while Terraform ran, and none that was cancelled earlier', async () => {
  const steps = [{ name: 'earlier', state: 'CANCELLED', endedAt: Date.now() - 60_000 }];
  const run = await startGuarded({ 'j-A': { steps } });

  await run.apply(ONE, () => {
    steps.push({ name: 'late', state: 'CANCELLED', endedAt: Date.now() + 1000 });
    run.aws.clusters['j-A'].state = 'TERMINATING';
  });

  expect(run.warnings).toEqual([expect.stringMatching(/ended work .* 1 step: `late`/)]);
});

test.each([
  ['TERMINATING', [expect.stringMatching(/may have ended more: .* 2 YARN applications running/)]],
  ['WAITING', []],
])(
  'counts the YARN applications that came while Terraform ran, of a cluster that is then %s',
  async (state, expected) => {
    const run = await startGuarded({ 'j-A': {} });

    await run.apply(ONE, () => Object.assign(run.aws.clusters['j-A'], { state, yarn: { running: 2, pending: 0 } }));

    expect(run.warnings).toEqual(expected);
  },
);

describe('a job run on EKS that comes while Terraform runs', () => {
  const VIRTUAL = [
    { address: 'v.etl', type: 'aws_emrcontainers_virtual_cluster', action: 'delete', before: { id: 'vc1' }, after: {} },
  ];

  async function warningsWith(terraform) {
    const run = await startGuarded();
    const jobRuns = [{ id: 'r1', name: 'earlier', state: 'CANCELLED', finishedAt: new Date(Date.now() - 60_000) }];
    run.aws.virtualClusters.vc1 = { jobRuns };
    await run.apply(VIRTUAL, () => {
      jobRuns.push(
        { id: 'r2', name: 'late --token hunter2', state: 'FAILED', finishedAt: new Date(Date.now() + 1000) },
        { id: 'r3', name: 'later', state: 'RUNNING' },
        { id: 'r4', name: 'quick', state: 'COMPLETED' },
      );
      terraform(run.aws);
    });
    return run.warnings;
  }

  test('is named, unless it completed', async () => {
    expect(await warningsWith((aws) => (aws.virtualClusters.vc1.state = 'TERMINATED'))).toEqual([
      expect.stringMatching(/`v.etl`.* 2 job runs: `late --token \*{3}` \(r2, failed\) and `later` \(r3, running\)\.$/),
    ]);
  });

  test('is not named if the virtual cluster survives', async () => {
    expect(await warningsWith(() => {})).toEqual([]);
  });

  test('is said to be unknown if AWS does not answer', async () => {
    expect(await warningsWith((aws) => aws.fail('DescribeVirtualCluster', 'denied'))).toEqual([
      expect.stringMatching(/Whether a job run reached `v.etl`.* is not known/),
    ]);
  });
});

describe('ignore-steps', () => {
  const stream = { name: 'stream', state: 'RUNNING' };

  test.each([
    ['its own YARN application', [stream], 1, []],
    ['one application more', [stream], 2, ['running-apps']],
    ['an application, while it is only pending', [{ ...stream, state: 'PENDING' }], 1, ['running-apps']],
    ['another step', [stream, { name: 'load', state: 'PENDING' }], 1, ['running-steps']],
  ])('a step that it matches, with %s', async (_, steps, running, expected) => {
    const run = await startGuarded({ 'j-A': { steps, yarn: { running, pending: 0 } } }, { ignoreSteps: [/^stream$/] });

    expect(await run.reasons(ONE)).toEqual(expected);
  });

  test('is what a wait that runs out of time points to', async () => {
    const run = await startGuarded({ 'j-A': { steps: [stream] } }, { runningSteps: 'wait', minutes: 0 });

    await expect(run.apply(ONE)).rejects.toMatchObject({
      reason: 'timeout',
      problems: [expect.stringContaining('`stream`'), expect.stringContaining('`ignore-steps`')],
    });
  });

  test('a step that it matches is not waited for, and is named once', async () => {
    const run = await startGuarded({ 'j-A': { steps: [stream] } }, { ignoreSteps: [/^stream$/], runningSteps: 'wait' });

    await run.apply(ONE, () => (run.aws.clusters['j-A'].state = 'TERMINATING'));

    expect(run.warnings).toEqual([expect.stringContaining('ends 1 step: `stream`')]);
  });
});

describe('termination protection', () => {
  async function cancelledAfter(meanwhile) {
    const clusters = { 'j-A': { protected: true }, 'j-B': { protected: true } };
    const run = await startGuarded(clusters, { disableTerminationProtection: true });
    const applying = run.apply(BOTH, () => {
      meanwhile(run.aws);
      run.cancel.abort(new Error('cancelled'));
      throw run.cancel.signal.reason;
    });
    await expect(applying).rejects.toThrow('cancelled');
    return run;
  }

  test('is put back after a cancel on the cluster that survives, and on no other', async () => {
    const { aws, warnings } = await cancelledAfter(({ clusters }) => (clusters['j-A'].state = 'TERMINATING'));

    expect([aws.clusters['j-A'].protected, aws.clusters['j-B'].protected]).toEqual([false, true]);
    expect(warnings).toEqual([
      expect.stringMatching(/may have terminated .*j-A.*no time to look for work/),
      expect.stringMatching(/may have terminated .*j-B/),
      expect.stringMatching(/j-B.*back on/),
    ]);
  });

  test('of eight clusters is lifted in one call, and put back in one after a cancel', async () => {
    const ids = [...'ABCDEFGH'].map((letter) => `j-${letter}`);
    const clusters = Object.fromEntries(ids.map((id) => [id, { protected: true }]));
    const run = await startGuarded(clusters, { disableTerminationProtection: true });
    const { clusters: checked } = await run.check(ids.map((id) => clusterChange(id)));
    const protection = new Protection(run);

    await protection.set(checked, false);
    run.cancel.abort();
    await runUndos(protection.takeUndos(checked), run);

    expect(run.aws.callsTo('SetTerminationProtection').map(({ input }) => input)).toEqual([
      { JobFlowIds: ids, TerminationProtected: false },
      { JobFlowIds: ids, TerminationProtected: true },
    ]);
  });

  test('is put back after a cancel with no call for each cluster, when one of eight is terminating', async () => {
    const ids = [...'ABCDEFGH'].map((letter) => `j-${letter}`);
    const clusters = Object.fromEntries(ids.map((id) => [id, { protected: true }]));
    const run = await startGuarded(clusters, { disableTerminationProtection: true });
    const { clusters: checked } = await run.check(ids.map((id) => clusterChange(id)));
    const protection = new Protection(run);
    await protection.set(checked, false);
    clusters['j-A'].state = 'TERMINATING';

    run.cancel.abort();
    await runUndos(protection.takeUndos(checked), run);

    expect(ids.filter((id) => !clusters[id].protected)).toEqual(['j-A']);
  });

  test('is put back when a step comes while it is lifted', async () => {
    const run = await startGuarded({ 'j-A': { protected: true } }, { disableTerminationProtection: true });
    run.onInfo = () => (run.aws.clusters['j-A'].steps = [{ name: 'late', state: 'PENDING' }]);

    await expect(run.apply(ONE)).rejects.toMatchObject({ reason: 'running-steps' });
    expect(run.aws.clusters['j-A'].protected).toBe(true);
  });

  test('is put back on a cluster that survives an apply which succeeds', async () => {
    const { aws, apply } = await startGuarded({ 'j-A': { protected: true } }, { disableTerminationProtection: true });

    await apply(ONE, () => expect(aws.clusters['j-A'].protected).toBe(false));

    expect(aws.clusters['j-A'].protected).toBe(true);
  });

  test('is lifted and put back on a cluster that has no ARN to tell its region', async () => {
    const { aws, apply } = await startGuarded({ 'j-A': { protected: true } }, { disableTerminationProtection: true });

    await apply([{ ...ONE[0], before: { id: 'j-A' } }], () => expect(aws.clusters['j-A'].protected).toBe(false));

    expect(aws.clusters['j-A'].protected).toBe(true);
  });

  test('that cannot be put back gives the command to run', async () => {
    const { warnings } = await cancelledAfter((aws) => aws.fail('SetTerminationProtection', 'expired', 'expired'));

    expect(warnings.at(-1)).toContain(
      '`aws emr modify-cluster-attributes --cluster-id j-A --termination-protected --region us-east-1; aws emr modify-cluster-attributes --cluster-id j-B ',
    );
  });

  test('that is switched on after the check stops the apply', async () => {
    const { aws, guards, check } = await startGuarded({ 'j-A': {} });
    await check(ONE);
    aws.clusters['j-A'].protected = true;

    await expect(guards.around({ changes: ONE })).rejects.toMatchObject({ reason: 'termination-protected' });
  });
});

describe('YARN', () => {
  const CASES = {
    idle: [{ running: [0, 4], pending: 0 }],
    busy: [{ running: 2, pending: 1 }],
    silent: [null],
    denied: [undefined, 'denied'],
    down: [undefined, 'unavailable', 'unavailable'],
  };

  test.each([
    ['idle', 'warn', undefined, undefined],
    ['idle', 'fail', undefined, undefined],
    ['busy', 'warn', undefined, /2 YARN applications running and 1 pending/],
    ['busy', 'fail', /2 YARN applications running/, undefined],
    ['busy', 'wait', undefined, undefined],
    ['silent', 'warn', undefined, /unknown/],
    ['silent', 'fail', /unknown/, undefined],
    ['denied', 'warn', undefined, /not checked.*Allow `cloudwatch:GetMetricData`/],
    ['denied', 'fail', /cloudwatch:GetMetricData/, undefined],
    ['denied', 'wait', /cloudwatch:GetMetricData/, undefined],
    ['busy', undefined, /2 YARN applications running.*`running-steps`/, undefined],
    ['silent', undefined, undefined, /unknown/],
    ['denied', undefined, undefined, /not checked/],
    ['down', 'warn', undefined, /not checked/],
  ])('%s, with running-apps: %s', async (name, runningApps, problem, warning) => {
    const [yarn, ...faults] = CASES[name];
    const run = await startGuarded({ 'j-A': { yarn } }, { runningApps });
    run.aws.fail('GetMetricData', ...faults);

    const { blockers } = await run.check(ONE);

    expect(blockers).toEqual(problem ? [{ reason: 'running-apps', problem: expect.stringMatching(problem) }] : []);
    expect(run.warnings).toEqual(warning ? [expect.stringMatching(warning)] : []);
  });

  test('a CloudWatch that does not answer is not asked twice, and is no blocker', async () => {
    const run = await startGuarded({ 'j-A': {} });
    run.aws.fail('GetMetricData', 'hang');

    expect(await run.reasons(ONE)).toEqual([]);
    expect(run.warnings).toEqual([expect.stringContaining('no answer in 5 s')]);
    expect(run.aws.callsTo('GetMetricData')).toHaveLength(1);
  });

  test('waits through applications and through silence, until a report says idle', async () => {
    const run = await startGuarded({ 'j-A': { yarn: { running: 1, pending: 0 } } }, { runningApps: 'wait' });
    const [reports, lines] = [[null, { running: 0, pending: 0 }], []];
    run.onInfo = (line) => (lines.push(line), (run.aws.clusters['j-A'].yarn = reports.shift()));
    await run.check(ONE);
    const [stage] = run.guards.preparations();

    await stage.run();

    expect(stage.title).toBe('Wait for YARN to be idle');
    expect(lines).toEqual([
      expect.stringContaining('1 YARN application running'),
      expect.stringContaining('CloudWatch'),
    ]);
  });

  test('by default waits as for steps, and does not take a failed call for the end of an application', async () => {
    const run = await startGuarded({ 'j-A': { yarn: { running: 1, pending: 0 } } }, { runningSteps: 'wait' });
    await run.check(ONE);
    run.aws.fail('GetMetricData', 'denied', 'denied');
    run.aws.clusters['j-A'].yarn = { running: 0, pending: 0 };

    await run.guards.around({ changes: ONE }, async () => {});

    expect([run.aws.callsTo('GetMetricData').length, run.warnings]).toEqual([4, []]);
  });

  test('nor a query that failed inside an answer', async () => {
    const run = await startGuarded({ 'j-A': { yarn: { running: 1, pending: 0 } } });
    await run.check(ONE);
    run.aws.actions.GetMetricData = () => ({ MetricDataResults: [{ Id: 'running', StatusCode: 'InternalError' }] });

    await expect(run.guards.around({ changes: ONE })).rejects.toMatchObject({ reason: 'running-apps' });
  });

  test.each([{ runningSteps: 'terminate' }, { runningApps: 'warn' }])(
    'with %j, names applications that start after the check',
    async (options) => {
      const { aws, guards, check, warnings } = await startGuarded({ 'j-A': {} }, options);
      await check(ONE);
      aws.clusters['j-A'].yarn = { running: 3, pending: 0 };

      await guards.around({ changes: ONE }, async () => {});

      expect(warnings).toEqual([expect.stringMatching(/3 YARN applications.*end with the cluster/)]);
    },
  );

  test('an application that starts after the check stops the apply', async () => {
    const { aws, guards, check } = await startGuarded({ 'j-A': {} }, { runningApps: 'fail' });
    await check(ONE);
    aws.clusters['j-A'].yarn = { running: 0, pending: 1 };

    await expect(guards.around({ changes: ONE })).rejects.toMatchObject({ reason: 'running-apps' });
  });
});

describe('after a failed apply', () => {
  const IN_USE = 'Error: cannot be deleted because it is in use by active clusters';
  const ABANDONED = 'Error: waiting for EMR Cluster (j-A) delete: timeout';

  test.each([
    [[IN_USE], 'TERMINATING', true, ['j-A']],
    [[IN_USE], 'WAITING', true, []],
    [[ABANDONED, IN_USE], 'TERMINATING', true, ['j-A']],
    [[ABANDONED], 'WAITING', false, []],
    [['Error: waiting for EMR Cluster (j-NEW) create'], 'TERMINATING', false, []],
    [[IN_USE, 'Error: access denied'], 'TERMINATING', false, []],
  ])('%j with a cluster that is %s passes: %s', async (errors, state, expected, awaited) => {
    const run = await startGuarded({ 'j-A': {} });
    await run.check(ONE);
    run.aws.clusters['j-A'].state = [state, 'TERMINATED'];

    expect([await run.guards.waitIfRetryable(errors), [...run.journal.terminated]]).toEqual([expected, awaited]);
  });
});

test("a dead cluster's status has EMR's reasons, and the folder of its logs", async () => {
  const status = {
    StateChangeReason: { Code: 'BOOTSTRAP_FAILURE', Message: 'non-zero' },
    ErrorDetails: [{ ErrorCode: 'PRIMARY', ErrorMessage: 'exit 127' }],
  };
  const { emr } = await startGuarded({ 'j-A': { state: 'TERMINATED_WITH_ERRORS', status, logUri: 's3n://logs/etl/' } });

  expect(await emr.describe({ id: 'j-A' })).toMatchObject({
    stateChangeReason: { code: 'BOOTSTRAP_FAILURE', message: 'non-zero' },
    errorDetails: [{ code: 'PRIMARY', message: 'exit 127' }],
    logUri: 's3://logs/etl/j-A/',
  });
});
