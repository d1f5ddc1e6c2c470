import { afterAll, describe, expect, test } from '@jest/globals';
import { analysed, main } from '../source/analysed.js';
import { BUMP } from '../source/pull-request.js';
import { EDITS } from '../support/live-edits.js';
import {
  cluster,
  CLUSTER_ID,
  configurations,
  fleetCluster,
  planOf,
  resource,
  SLASH,
  taskGroup,
  UNKNOWN,
} from '../support/plans.js';
import { removeScratch } from '../support/processes.js';

afterAll(removeScratch);

const README = { 'README.md': 'words' };
const slash = (more = '') => ({ 'main.tf': main(`log_uri = "s3://logs/etl"\n${more}`) });
const needOf = ({ avoidable, probablyAvoidable }) => (avoidable ? 'proven' : probablyAvoidable ? 'probably' : 'no');
const isSafe = ({ findings }) => findings.flatMap(({ edits = [] }) => edits).map(({ caveat }) => !caveat);

describe('a task fleet', () => {
  const fleet = ({ before, after, ...rest }) =>
    resource('aws_emr_instance_fleet', {
      before: { cluster_id: CLUSTER_ID, name: 'old', ...before },
      after: { cluster_id: UNKNOWN, name: 'old', ...after },
      forces: ['cluster_id', ...Object.keys(after ?? {})],
      ...rest,
    });
  const swapped = [fleet({ action: 'delete' }), fleet({ action: 'create', address: 'aws_emr_instance_fleet.new' })];

  test.each([
    ['is edited', [fleet({ after: { name: 'new' } })]],
    ['is swapped for another', swapped],
  ])('that %s needs the new cluster', async (_, fleets) => {
    const analysis = await analysed(planOf(cluster(SLASH), ...fleets), slash(), README);
    const [lead] = analysis.replaced;

    expect([needOf(lead), lead.unasked, isSafe(analysis)]).toEqual(['no', undefined, [false]]);
    expect(lead.locationChanged).toBeUndefined();
    expect(lead.message).toContain('delivers the change to `aws_emr_instance_fleet.main`');
  });

  test.each([
    ['only follows its cluster', fleet({})],
    ['is deleted', fleet({ action: 'delete' })],
    [
      'is a group, which can be replaced alone',
      taskGroup({ after: { cluster_id: UNKNOWN, instance_type: 'r5.xlarge' } }),
    ],
  ])('that %s does not', async (_, part) => {
    const analysis = await analysed(planOf(cluster(SLASH), part), slash(), README);

    expect([needOf(analysis.replaced[0]), isSafe(analysis)]).toEqual(['proven', [true]]);
  });
});

describe('the file that `configurations` names', () => {
  const both = { configurations: './spark.json' };
  const files = { ...slash('configurations = "./spark.json"'), 'spark.json': configurations({ memory: 'CANARY-8g' }) };
  const edit = { 'spark.json': ['8g', '16g'] };

  test('is delivered by a replacement', async () => {
    const analysis = await analysed(planOf(cluster({ ...SLASH, both })), files, edit);

    expect(analysis.replaced).toMatchObject([{ avoidable: false, diffRiders: ['configurations'] }]);
    expect(isSafe(analysis)).toEqual([false]);
  });

  test('is a lost edit where the cluster stays, and only its keys are shown', async () => {
    const { lost, text } = await analysed(planOf(cluster({ action: 'no-op', both })), files, edit);

    expect(lost).toMatchObject([{ changes: [{ attribute: 'configurations', keys: ['spark-defaults/memory'] }] }]);
    expect(text).not.toContain('CANARY');
  });

  test('is a lost edit in plan text too', async () => {
    const plan = 'aws_emr_cluster.main: Refreshing state... [id=j-1]\n\nNo changes. Infrastructure is up-to-date.\n';

    expect((await analysed(plan, files, edit)).lost).toMatchObject([{ changes: [{ attribute: 'configurations' }] }]);
  });

  test.each([
    ['it is only reformatted', { 'spark.json': ['[', '[ '] }],
    ['another file is edited', { 'other.json': '[]' }],
  ])('changes nothing where %s', async (_, other) => {
    expect((await analysed(planOf(cluster({ ...SLASH, both })), files, other)).replaced.map(needOf)).toEqual([
      'proven',
    ]);
  });
});

test('a replacement is not asked for only if it delivers no other edit', async () => {
  const raised = { before: { release_label: BUMP[0] }, after: { release_label: BUMP[1] }, forces: ['release_label'] };
  const files = { 'main.tf': main(`release_label = "${BUMP[1]}"`) };
  const unasked = async (edits) => (await analysed(planOf(cluster(edits)), files, README)).replaced[0].unasked;

  expect(await unasked(raised)).toBe(true);
  expect(await unasked({ ...raised, after: { ...raised.after, custom_ami_id: 'ami-1' } })).toBeUndefined();
});

describe('commands that make an edit on the running cluster', () => {
  const keepAlive = (value, more = '') => ({
    'main.tf': main(`keep_job_flow_alive_when_no_steps = ${value}\n${more}`),
  });
  const plan = planOf(
    EDITS.keepAlive({
      before: { step: [{ name: 'load' }] },
      after: { step: UNKNOWN },
      forces: ['keep_job_flow_alive_when_no_steps'],
    }),
  );

  test.each([
    ['are offered for an edit', true, keepAlive(true), keepAlive(false)],
    ['are not offered for a change that nobody asked for', false, keepAlive(false), README],
    [
      'are not offered beside an edit that they miss',
      false,
      keepAlive(true, 'step {\nname = "load"\n}'),
      keepAlive(false),
    ],
  ])('%s', async (_, isOffered, ...input) => {
    expect(Boolean((await analysed(plan, ...input)).replaced[0].liveRoutes)).toBe(isOffered);
  });
});

describe('a fleet that is planned back to its last applied size', () => {
  const TARGET = 'core_instance_fleet.0.target_on_demand_capacity';
  const plan = planOf(fleetCluster({ before: { [TARGET]: 6 }, after: { [TARGET]: 2 }, lastApplied: { [TARGET]: 2 } }));
  const target = (size) => ({ 'main.tf': main(`core_instance_fleet {\ntarget_on_demand_capacity = ${size}\n}`) });

  test.each([
    ['leaves it alone', target(2), README, 'proven', 'drift'],
    ['asks for that size', target(6), target(2), 'no', 'edited'],
    ['may ask for it', target('data.a.b.c'), target(2), 'probably', 'drift'],
  ])('where the diff %s', async (_, files, edits, need, verdict) => {
    const [replacement] = (await analysed(plan, files, edits)).replaced;

    expect([needOf(replacement), replacement.causes[0].verdict]).toEqual([need, verdict]);
  });
});

describe('a masked password under `ignore_changes`', () => {
  const document = (password) => configurations({ password }, 'hive-site');
  const plan = planOf(
    cluster({
      before: { ...SLASH.before, configurations_json: document('********') },
      after: { ...SLASH.after, configurations_json: document('CANARY-new') },
      forces: ['log_uri'],
    }),
  );
  const files = (password) =>
    slash(
      `configurations_json = jsonencode(${document(password)})\nlifecycle {\nignore_changes = [configurations_json]\n}`,
    );

  test('may have changed', async () => {
    expect((await analysed(plan, files('CANARY-new'), README)).replaced.map(needOf)).toEqual(['probably']);
  });

  test('is delivered by the replacement when the diff rotates it', async () => {
    const analysis = await analysed(plan, files('CANARY-old'), files('CANARY-new'));

    expect([needOf(analysis.replaced[0]), isSafe(analysis)]).toEqual(['no', [false]]);
    expect(analysis.replaced[0].changes).toMatchObject([{ attribute: 'configurations_json' }]);
    expect(analysis.text).not.toContain('CANARY');
  });
});

test("a new region may come from the diff, through the provider's settings", async () => {
  const plan = planOf(cluster({ before: { region: 'us-east-1' }, after: { region: 'eu-west-1' } }));
  const files = { 'main.tf': main(''), 'provider.tf': 'provider "aws" {\nregion = "us-east-1"\n}\n' };
  const [{ unasked, causes }] = (await analysed(plan, files, { 'provider.tf': ['us-east', 'eu-west'] })).replaced;

  expect([unasked, causes[0].origin]).toEqual([undefined, 'unknown']);
});
