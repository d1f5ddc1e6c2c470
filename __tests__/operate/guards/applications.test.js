import { expect, test } from '@jest/globals';
import { UNKNOWN } from '../../../src/plan/value.js';
import { applicationChange, clusterChange, startGuarded } from './guarded.js';

const work = () => ({
  jobRuns: [
    { id: 'r1', name: 'nightly', state: 'RUNNING' },
    { id: 'r2', name: 'earlier', state: 'SUCCESS' },
  ],
  sessions: [{ id: 's1', name: 'notebook', state: 'IDLE' }],
});

/** One application, with the changes and the calls of a provider that deletes or updates it. */
async function startWith(live, options) {
  const run = await startGuarded({}, options);
  const { serverless } = run.aws;
  const id = serverless.add(live);
  return Object.assign(run, {
    id,
    live: serverless.applications.get(id),
    deletion: [applicationChange(id)],
    update: [applicationChange(id, 'update', { release_label: 'emr-7.2.0' })],
    deleteIt: () => serverless.DeleteApplication({ applicationId: id }),
    updateIt: () => serverless.UpdateApplication({ applicationId: id }),
  });
}

test('job runs and sessions block as steps do, on every page', async () => {
  const queued = Array.from({ length: 60 }, (_, index) => ({ id: `q${index}`, name: 'queued', state: 'QUEUED' }));
  const run = await startWith({ ...work(), jobRuns: [...work().jobRuns, ...queued] });

  expect((await run.check(run.deletion)).blockers).toEqual([
    {
      reason: 'running-steps',
      problem: expect.stringContaining('61 unfinished job runs and 1 unfinished session: `nightly`'),
    },
  ]);
  expect(run.writes()).toEqual([]);
});

test.each([
  [{ tags: { team: 'data' }, tags_all: { team: 'data' }, initial_capacity: [] }, []],
  [{ release_label: 'emr-7.2.0' }, ['running-steps']],
  [{ region: 'us-east-1' }, ['running-steps']],
  [{ release_label: UNKNOWN }, ['running-steps']],
])('an update of %o is blocked by %j', async (edit, expected) => {
  const run = await startWith(work());

  expect(await run.reasons([applicationChange(run.id, 'update', edit)])).toEqual(expected);
});

test.each([
  ['STARTED', 'deletion', 'deleteIt', ['StopApplication'], 'TERMINATED'],
  ['STARTING', 'deletion', 'deleteIt', ['StopApplication'], 'TERMINATED'],
  ['STARTED', 'update', 'updateIt', ['StopApplication', 'StartApplication'], 'STARTED'],
  ['STOPPING', 'update', 'updateIt', [], 'STOPPED'],
  ['CREATED', 'update', 'updateIt', [], 'CREATED'],
])('an idle application that is %s gets through its %s', async (state, changes, terraform, writes, finalState) => {
  const run = await startWith({ state });

  await run.apply(run[changes], run[terraform]);

  expect([run.writes(), run.live.state, run.warnings]).toEqual([writes, finalState, []]);
});

test('the stages say what will be ended and stopped', async () => {
  const run = await startWith(work(), { runningSteps: 'terminate', stepsGraceMinutes: 2 });

  const { applications } = await run.check(run.deletion);

  expect(run.guards.preparations()).toMatchObject([{ title: 'Wait up to 2 minutes for 1 job run and 1 session' }]);
  expect(run.guards.interventions(applications)).toEqual(['ending up to 1 job run and 1 session', 'stopping `a.jobs`']);
});

test('terminate ends the work of the application that this plan deletes, and of no other', async () => {
  const run = await startWith(work(), { runningSteps: 'terminate' });
  const other = run.aws.serverless.add(work());

  await run.apply(run.deletion, run.deleteIt);

  expect(run.writes()).toEqual(['CancelJobRun', 'TerminateSession', 'StopApplication']);
  expect(run.aws.serverless.applications.get(other)).toMatchObject({ state: 'STARTED', ...work() });
  expect(run.warnings).toEqual([expect.stringMatching(/ends 1 job run and 1 session: `nightly`.*`notebook`/)]);
});

test('wait cancels nothing, and does not take a failed listing for the end of a job', async () => {
  const run = await startWith({ sessions: work().sessions }, { runningSteps: 'wait' });
  run.onInfo = (line) => line.startsWith('Waiting') && run.aws.fail('ListSessions', 'denied');
  await run.check(run.deletion);
  const applying = run.guards.around({ changes: run.deletion }, run.deleteIt);

  for (let round = 0; round < 3; round++) {
    const looking = run.aws.hold('GetApplication');
    await looking.arrived;
    if (round === 2) run.live.sessions = [];
    looking.release();
  }
  await applying;

  expect(run.warnings).toEqual([expect.stringContaining('emr-serverless:ListSessions')]);
  expect(run.writes()).toEqual(['StopApplication']);
});

test.each([
  ['fail', 'running-steps', 'STARTED'],
  ['terminate', undefined, 'TERMINATED'],
])('a job that slips in before the stop meets running-steps: %s', async (runningSteps, reason, state) => {
  const run = await startWith({}, { runningSteps });
  const stopping = run.aws.hold('StopApplication');
  const applying = run.apply(run.deletion, run.deleteIt).catch((failure) => failure.reason);

  await stopping.arrived;
  run.aws.serverless.submitJob(run.id, 'late');
  stopping.release();

  expect([await applying, run.live.state]).toEqual([reason, state]);
});

test('an apply that fails since a job started the application again may be repeated', async () => {
  const run = await startWith({}, { runningSteps: 'terminate' });
  const raced = () => (run.aws.serverless.submitJob(run.id, 'late'), run.updateIt());

  const { message } = await run.apply(run.update, raced).catch((error) => error);

  expect(await run.guards.waitIfRetryable([message])).toBe(true);
  await run.guards.around({ changes: run.update }, run.updateIt);
  expect(run.writes()).toEqual(['StopApplication', 'CancelJobRun', 'StopApplication', 'StartApplication']);
});

test.each(['fails for another reason', 'is cancelled'])('an apply that %s starts it again', async (ending) => {
  const run = await startWith();
  const error = `Error: deleting EMR Serverless Application (${run.id}): denied`;

  const applying = run.apply(run.deletion, () => {
    if (ending === 'is cancelled') run.cancel.abort();
    throw new Error(error);
  });

  await expect(applying).rejects.toThrow(error);
  expect([run.live.state, await run.guards.waitIfRetryable([error])]).toEqual(['STARTED', false]);
});

test('a cancel while it is stopping starts it again once it has stopped', async () => {
  const run = await startWith();
  const stopping = run.aws.hold('StopApplication');
  const applying = run.apply(run.deletion, run.deleteIt);

  await stopping.arrived;
  stopping.release();
  run.cancel.abort();

  await expect(applying).rejects.toThrow();
  expect([run.writes(), run.live.state]).toEqual([['StopApplication', 'StartApplication'], 'STARTED']);
});

test.each([
  ['GetApplication', {}],
  ['StopApplication', {}],
  ['CancelJobRun', work()],
])('a denied %s stops the run before Terraform starts, and names the permission', async (action, live) => {
  const run = await startWith(live, { runningSteps: 'terminate' });
  run.aws.fail(action, 'denied');

  await expect(run.apply(run.deletion, run.deleteIt)).rejects.toMatchObject({
    reason: 'access-denied',
    message: expect.stringContaining(`Allow \`emr-serverless:${action}\``),
  });
});

test.each(['SetTerminationProtection', 'StopApplication'])(
  'no job is cancelled in a run that a denied %s of something else ends',
  async (action) => {
    const run = await startWith(work(), { runningSteps: 'terminate', disableTerminationProtection: true });
    run.aws.clusters['j-A'] = { protected: true };
    const changes = [...run.deletion, applicationChange(run.aws.serverless.add()), clusterChange('j-A')];
    run.aws.fail(action, 'denied');

    await expect(run.apply(changes)).rejects.toMatchObject({ reason: 'access-denied' });
    expect(run.live).toMatchObject(work());
  },
);

test.each(['ListJobRuns', 'ListSessions', 'StartApplication'])(
  'a denied %s only warns, if the application stops',
  async (action) => {
    const run = await startWith();
    run.aws.fail(action, ...Array(10).fill('denied'));

    await run.apply(run.update, run.updateIt);

    expect(run.warnings).toEqual([expect.stringContaining(`Allow \`emr-serverless:${action}\``)]);
  },
);

test('a denied ListSessions stops the run if the application takes sessions', async () => {
  const run = await startWith({ settings: { interactiveConfiguration: { sessionEnabled: true } } });
  run.aws.fail('ListSessions', 'denied');

  await expect(run.check(run.deletion)).rejects.toMatchObject({ reason: 'access-denied' });
});

test('errors while it is stopping do not count as stopped', async () => {
  const run = await startWith();
  run.onInfo = (line) => line.startsWith('Stopping') && run.aws.fail('GetApplication', ...Array(3).fill('unavailable'));

  await run.apply(run.deletion, run.deleteIt);

  expect([run.live.state, run.warnings]).toEqual(['TERMINATED', []]);
});

test('is stopped before the first apply, and stays so until the run ends', async () => {
  const run = await startWith();
  await run.check(run.deletion);

  await run.guards.around({ changes: [] }, async () => {});
  expect(run.live.state).toBe('STOPPED');

  await run.guards.putBack();
  expect(run.live.state).toBe('STARTED');
});

test('an application that Terraform sees and our credentials do not is a blocker', async () => {
  const run = await startGuarded();

  expect(await run.reasons([applicationChange('00elsewhere')])).toEqual(['cluster-not-found']);
});
