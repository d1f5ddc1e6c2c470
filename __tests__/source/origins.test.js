import { afterAll, describe, expect, test } from '@jest/globals';
import {
  cluster,
  CLUSTER_ID,
  configurations,
  fleetCluster,
  planOf,
  resource,
  SLASH,
  step,
  taskGroup,
  UNKNOWN,
  volume,
} from '../support/plans.js';
import { removeScratch } from '../support/processes.js';
import { analysed, main } from './analysed.js';
import { BUMP } from './pull-request.js';

afterAll(removeScratch);

const RAISED = { before: { release_label: BUMP[0] }, after: { release_label: BUMP[1] } };
const raised = planOf(cluster(RAISED));
const release = (value) => ({ 'main.tf': main(`release_label = ${value}`) });
const [OLD, NEW] = BUMP.map((label) => release(`"${label}"`));
const README = { 'README.md': 'words' };
const causeOf = async (...input) => (await analysed(...input)).replaced[0].causes[0];

describe('origin', () => {
  const inModule = planOf(cluster({ ...RAISED, address: 'module.emr.aws_emr_cluster.main' }));
  const call = (more) => ({ 'main.tf': `module "emr" {\nsource = "example/emr/aws"\nversion = "1.0.0"\n${more}\n}\n` });
  const given = [
    { ...raised, variables: { a: { value: BUMP[1] } } },
    { ...release('var.a'), 'a.tf': 'variable "a" {}\n' },
  ];
  const lock = 'provider "registry.terraform.io/hashicorp/aws" {\n  version = "5.0.0"\n}\n';

  test.each([
    ['an edit', 'edit', raised, OLD, NEW],
    [
      'an edit of what a data source is asked',
      'edit',
      raised,
      { ...release('data.a.b.c'), 'a.tf': 'data "a" "b" {\nx = 1\n}\n' },
      { 'a.tf': ['1', '2'] },
    ],
    ['an argument of an unread module', 'edit', inModule, call(`release_label = "${BUMP[0]}"`), { 'main.tf': BUMP }],
    ['a refactor', 'elsewhere', raised, NEW, { ...release('local.a'), 'a.tf': `locals {\na = "${BUMP[1]}"\n}\n` }],
    [
      'another argument of an unread module',
      'unknown',
      inModule,
      call('size = 1'),
      { 'main.tf': ['size = 1', 'size = 2'] },
    ],
    ['a workflow that may set a variable', 'unknown', ...given, { '.github/workflows/plan.yml': 'a: 1' }],
    ['no diff', 'unknown', raised, OLD, NEW, { withDiff: false }],
    ['no source', 'unknown', raised, { 'main.tf': '' }, README],
    [
      'an import',
      'unknown',
      JSON.stringify(raised).replace('"actions"', '"importing":{"id":"j-1"},"actions"'),
      NEW,
      README,
    ],
  ])('%s is %s', async (_, origin, ...input) => {
    expect((await causeOf(...input)).origin).toBe(origin);
  });

  test.each([
    ['earlier merge', raised, NEW, README],
    ['TF_VAR_', ...given, README],
    ['data source', raised, release('data.a.b.c'), README],
  ])('for a change from elsewhere, the note names: %s', async (reason, ...input) => {
    const cause = await causeOf(...input);
    expect(cause).toMatchObject({ origin: 'elsewhere', originNote: expect.stringContaining(reason) });
    expect(cause.originNote).toContain('To tell');
  });

  test.each([
    ['module', 'emr', '2.0.0', inModule, call('size = 1'), { 'main.tf': ['1.0.0', '2.0.0'] }],
    [
      'provider',
      'aws',
      '6.0.0',
      raised,
      { ...NEW, '.terraform.lock.hcl': lock },
      { '.terraform.lock.hcl': ['5.0.0', '6.0.0'] },
    ],
  ])('a %s upgrade is the cause, at its line', async (kind, name, to, ...input) => {
    const { replaced, line, text } = await analysed(...input);
    const [{ causes, location }] = replaced;

    expect(causes).toMatchObject([{ origin: 'edit', upgrade: { kind, name, to, location }, editedLines: [location] }]);
    expect(line(location)).toBe(`+version = "${to}"`);
    expect(text).toContain(`upgrade of ${kind}`);
  });

  test('a replacement on request says nothing about traced lines', async () => {
    const plan = planOf(cluster({ forces: [] }));
    const { text } = await analysed(plan, NEW, README);
    expect(text).toContain('Requested.');
    expect(text).not.toContain('No traced line');
  });

  test('a scaling policy explains a capacity', async () => {
    const target = 'core_instance_fleet.0.target_on_demand_capacity';
    const plan = planOf(
      fleetCluster({ before: { id: 'j-1', [target]: 6 }, after: { [target]: 2 } }),
      resource('aws_emr_managed_scaling_policy', { action: 'no-op', both: { cluster_id: 'j-1' } }),
    );
    const files = { 'main.tf': main('core_instance_fleet {\ntarget_on_demand_capacity = 2\n}') };
    expect((await causeOf(plan, files, README)).originNote).toContain('managed scaling policy');
  });

  test('every edited line is cited', async () => {
    const files = { ...release('"emr-${local.a}.${local.b}.0"'), 'a.tf': 'locals {\na = 6\nb = 15\nc = 3\n}\n' };
    const { replaced, line } = await analysed(raised, files, { 'a.tf': ['6', '7', '15', '1', '3', '4'] });
    expect(replaced[0].causes[0].editedLines.map(line)).toEqual(['+a = 7', '+b = 1']);
  });

  test('a cascade takes that of its root', async () => {
    const plan = planOf(cluster(RAISED), taskGroup({ after: { cluster_id: UNKNOWN } }));
    const origins = async (...input) => (await analysed(plan, ...input)).replaced.map(({ causes }) => causes[0].origin);
    expect(await origins(OLD, NEW)).toEqual(['edit', 'edit']);
    expect(await origins(NEW, README)).toEqual(['elsewhere', 'elsewhere']);
  });
});

describe('the diff withdraws "needless"', () => {
  const slash = (body) => ({ 'main.tf': main(`log_uri = "s3://logs/etl"\n${body}`) });
  const leftToAws = (path, live) =>
    cluster({
      before: { ...SLASH.before, [path]: live },
      after: { ...SLASH.after, [path]: UNKNOWN },
      forces: ['log_uri'],
    });
  const core = (inside) => slash(`core_instance_group {\ninstance_type = "m5.xlarge"\n${inside}\n}`);
  const disk = leftToAws('core_instance_group.0.ebs_config', [volume(500, 1)]);
  const diskDeleted = [core('ebs_config {\nsize = 500\ntype = "gp2"\n}'), core('')];
  const steps = planOf(leftToAws('step', [step('load')]));
  const needOf = ({ avoidable, probablyAvoidable }) => (avoidable ? 'proven' : probablyAvoidable ? 'probably' : 'no');

  test.each([
    ['core_instance_group.ebs_config', planOf(disk), ...diskDeleted],
    ['step', steps, slash('step {\nname = "load"\n}'), slash('')],
    [
      'configurations_json',
      planOf(
        cluster({
          before: { configurations_json: configurations({ password: '********' }) },
          after: { configurations_json: configurations({ password: 'new' }) },
        }),
      ),
      {
        'main.tf': main(
          'configurations_json = jsonencode([{ Classification = "spark-defaults", Properties = { password = "old" } }])',
        ),
      },
      { 'main.tf': ['old', 'new'] },
    ],
  ])('for an edit of %s, and keeps the id', async (name, ...input) => {
    const [withDiff] = (await analysed(...input)).replaced;
    const [without] = (await analysed(...input, { withDiff: false })).replaced;
    const realCauses = withDiff.causes.filter(({ verdict }) => verdict === 'edited').map(({ attribute }) => attribute);
    expect([needOf(withDiff), ...(withDiff.diffRiders ?? []), ...realCauses]).toEqual(['no', name]);
    expect(needOf(without)).not.toBe('no');
    expect(withDiff.id).toMatch(/^\w{6,}$/);
    expect(withDiff.id).toBe(without.id);
  });

  test('and then calls a new password behind a mask a real change, with no advice to ignore it now', async () => {
    const [before, after] = ['********', 'new'].map((password) => ({
      configurations_json: configurations({ password }),
    }));
    const plan = planOf(cluster({ before, after }));
    const files = {
      'main.tf': main(
        'configurations_json = jsonencode([{ Classification = "spark-defaults", Properties = { password = "old" } }])',
      ),
    };
    const { text, replaced } = await analysed(plan, files, { 'main.tf': ['old', 'new'] });
    expect(replaced[0].causes).toMatchObject([{ verdict: 'edited', origin: 'edit' }]);
    expect(text).toMatch(/the diff edits the value\.[^]*Fix: The diff edits this value, so apply that edit first/);
    const { probablyAvoidable, changes = [], diffRiders = [] } = replaced[0];
    expect([probablyAvoidable, changes, diffRiders]).toEqual([false, [], []]);
    const withoutDiff = await analysed(plan, files, { 'main.tf': ['old', 'new'] }, { withDiff: false });
    expect(withoutDiff.replaced).toMatchObject([{ probablyAvoidable: true, causes: [{ origin: 'unknown' }] }]);
  });

  test('and does not add that no line changed', async () => {
    expect((await analysed(planOf(disk), ...diskDeleted)).text).not.toContain('No traced line');
    expect((await analysed(planOf(disk), core(''), README)).text).toContain('No traced line');
  });

  test('of what follows from the replacement too, even if that one is ignored', async () => {
    const plan = planOf(disk, taskGroup({ before: { cluster_id: CLUSTER_ID }, after: { cluster_id: UNKNOWN } }));
    const needs = async (...input) => (await analysed(plan, ...input)).replaced.map(needOf);
    expect(await needs(core(''), README)).toEqual(['proven', 'proven']);
    expect(await needs(...diskDeleted)).toEqual(['no', 'no']);
    expect(await needs(...diskDeleted, { inputs: { 'ignore-rules': 'forced-replacement:aws_emr_cluster.*' } })).toEqual(
      ['no'],
    );
  });

  test('down to "probably" where the deleted steps cannot be worked out', async () => {
    const dynamic = slash('dynamic "step" {\nfor_each = data.a.b.c\ncontent {\nname = step.value\n}\n}');
    const [finding] = (await analysed(steps, dynamic, slash(''))).replaced;
    expect([needOf(finding), finding.message]).toEqual(['probably', expect.stringContaining('Check `step`')]);
  });

  test('down to "probably" for a module that is not installed', async () => {
    const plan = planOf({ entry: { ...disk.entry, address: 'module.emr.aws_emr_cluster.main' } });
    const inputs = 'core_instance_group = {\ninstance_count = 2\nebs_config = [{ size = 500, type = "gp2" }]\n}';
    const files = { 'main.tf': `module "emr" {\nsource = "example/emr/aws"\n${inputs}\n}\n` };
    const needs = async (edit) => (await analysed(plan, files, { 'main.tf': edit })).replaced.map(needOf);
    expect(await needs([/ebs_config.*/.exec(inputs)[0], ''])).toEqual(['probably']);
    expect(await needs(['count = 2', 'count = 3'])).toEqual(['probably']);
    expect(await needs(['count = 2', 'count = 2 # two'])).toEqual(['proven']);
  });

  test('but not for an edit that changes no value', async () => {
    const deleted = [slash('scale_down_behavior = "TERMINATE_AT_TASK_COMPLETION"'), slash('# none')];
    expect((await analysed(steps, ...deleted)).replaced.map(needOf)).toEqual(['proven']);
  });
});

test('a lost edit on one resource leaves the ids of the others alone', async () => {
  const plan = planOf(cluster(RAISED), taskGroup({ action: 'no-op', both: { instance_count: 3 } }));
  const files = { ...OLD, 'group.tf': main('instance_count = 3', 'aws_emr_instance_group') };
  const edits = { ...NEW, 'group.tf': ['instance_count = 3', ''] };
  const [withDiff, without] = [
    await analysed(plan, files, edits),
    await analysed(plan, files, edits, { withDiff: false }),
  ];
  expect(withDiff.lost).toHaveLength(1);
  expect(withDiff.findings.filter(({ rule }) => rule !== 'lost-edit').map(({ id }) => id)).toEqual(
    without.findings.map(({ id }) => id),
  );
  expect(withDiff.lost[0].id).not.toBe(withDiff.replaced[0].id);
});

describe('a file that git does not track', () => {
  const REST = { 'iam.tf': '# old\n', 'ci/generate.sh': 'echo old\n' };
  const withVariable = { ...raised, variables: { a: { value: BUMP[1] } } };
  const variable = { ...release('var.a'), 'a.tf': 'variable "a" {}\n' };

  describe.each([
    ['ci.auto.tfvars', withVariable, { ...variable, 'ci.auto.tfvars': `a = "${BUMP[1]}"\n` }],
    ['ci.yaml', raised, { ...release('yamldecode(file("ci.yaml")).a'), 'ci.yaml': `a: ${BUMP[1]}\n` }],
    ['ci.tf.json', raised, { ...release('local.a'), 'ci.tf.json': `{"locals": {"a": "${BUMP[1]}"}}` }],
    ['main.tf', raised, NEW],
  ])('%s', (name, plan, source) => {
    const files = { ...REST, ...source, '.gitignore': `${name}\n` };

    test('is named under "Not checked" when a script changes', async () => {
      const { replaced, notChecked } = await analysed(plan, files, { 'ci/generate.sh': ['old', 'new'] });
      expect(replaced[0].causes[0].origin).toBe('unknown');
      expect(notChecked).toEqual([expect.stringContaining(`\`${name}\` is not tracked by git`)]);
    });

    test('is not taken to be unchanged by any other diff, which stays quiet', async () => {
      const { replaced, notChecked } = await analysed(plan, files, { 'iam.tf': ['old', 'new'] });
      expect(replaced[0].causes[0].origin).toBe('unknown');
      expect(notChecked).toEqual([]);
    });
  });

  test('does not matter to a value that is written elsewhere', async () => {
    const files = { ...REST, ...NEW, 'ci.tf': 'locals {\na = 1\n}\n', '.gitignore': 'ci.tf\n' };
    expect((await causeOf(raised, files, { 'ci/generate.sh': ['old', 'new'] })).origin).toBe('elsewhere');
  });

  test('adds nothing to a plan with no change', async () => {
    const unchanged = planOf(cluster({ action: 'no-op', both: RAISED.after }));
    const files = { ...REST, ...NEW, '.gitignore': 'main.tf\n' };
    const { findings, notChecked } = await analysed(unchanged, files, { 'ci/generate.sh': ['old', 'new'] });
    expect([...findings, ...notChecked]).toEqual([]);
  });
});

test('with plan text, an edited .json file is not checked if the source does not tell what `configurations` names', async () => {
  const text = `aws_emr_cluster.main: Refreshing state... [id=${CLUSTER_ID}]\n\nNo changes. Your infrastructure matches the configuration.\n`;
  const analyse = (value) =>
    analysed(text, { 'main.tf': main(`configurations = ${value}`), 'spark.json': '[]\n' }, { 'spark.json': '[{}]\n' });
  expect((await analyse('data.a.b.path')).notChecked).toEqual([expect.stringContaining('configurations')]);
  expect((await analyse('"other.json"')).notChecked).toEqual([]);
});
