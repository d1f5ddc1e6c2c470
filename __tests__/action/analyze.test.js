import { chmodSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { startFakeEmr } from '../support/fake-emr.js';
import { ROOT, runAction, runNode, scratch } from '../support/processes.js';
import { caseFile, caseTree, commandsOf, openPullRequest } from '../support/pull-requests.js';

const PHANTOM = 'log-uri-no-slash';
const CLUSTER_ID = /"(j-\w+)"/.exec(caseFile(PHANTOM))[1];

const stackIn = (folder, name) => ({ ...caseTree(name, 'after', folder), [`${folder}plan.json`]: caseFile(name) });
const analyze = (files, inputs, env) =>
  runAction({ 'plan-file': 'plan.json', 'comment-pr': 'never', ...inputs }, { cwd: scratch(files), env });
const namesOf = ({ report }) => report.stacks.map(({ name }) => name);

test('sets every output that action.yml declares for it', async () => {
  const run = await analyze(stackIn('', PHANTOM));
  expect(run.outputs).toEqual({
    findings: '2',
    replacements: '1',
    'avoidable-replacements': '1',
    'max-severity': 'error',
    'comment-url': '',
    'doomed-clusters': `["arn:aws:elasticmapreduce:us-east-1:123456789012:cluster/${CLUSTER_ID}"]`,
    'report-file': expect.stringContaining(run.temp),
  });
  const { outputs } = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
  const declared = Object.keys(outputs).filter((name) => /^(All|analyze)/.test(outputs[name].description));
  expect(Object.keys(run.outputs).sort()).toEqual(declared.sort());
});

test('a clean plan passes the strictest gate', async () => {
  const run = await analyze(stackIn('', 'no-changes'), { 'fail-on-severity': 'notice' });
  expect(run.status).toBe(0);
  expect(run.outputs).toMatchObject({ findings: '0', 'max-severity': 'none', 'doomed-clusters': '[]' });
  expect(run.summary).toContain('### EMR: no findings');
});

test.each([
  ['never', 0],
  ['error', 0],
  ['warning', 1],
  ['notice', 1],
])('a warning under fail-on-severity: %s exits with %i', async (threshold, status) => {
  expect((await analyze(stackIn('', 'log-uri-new-cluster'), { 'fail-on-severity': threshold })).status).toBe(status);
});

test('ignore-rules hides a finding and says so, but changes no verdict and no doomed cluster', async () => {
  const explained = await analyze(stackIn('', PHANTOM), { 'ignore-rules': 'log-uri-slash' });
  expect(explained.report.stacks[0].findings).toMatchObject([{ rule: 'forced-replacement', avoidable: true }]);

  const ignored = { 'ignore-rules': 'log-uri-slash\nforced-replacement:*.etl', 'fail-on-severity': 'notice' };
  const run = await analyze(stackIn('', PHANTOM), ignored);
  expect(run.status).toBe(0);
  expect(run.summary).toContain('2 findings hidden by `ignore-rules`');
  expect(run.outputs['doomed-clusters']).toContain(CLUSTER_ID);
});

test.each([
  [{ 'plan-file': '' }, 'plan-file is required'],
  [{ 'plan-file': 'plans/*.json' }, '`plans/*.json`: No file matches'],
  [{ 'plan-file': 'plan.json\nmissing.json' }, '`missing.json`: No file matches'],
  [{ 'plan-file': 'main.tf', 'stack-name': 'prod' }, '`prod`: main.tf: It is neither plan JSON'],
  [{ 'working-directory': 'nowhere' }, 'working-directory is "nowhere", but must be a folder'],
  [{ 'working-directory': 'plan.json/x' }, 'must be a folder'],
  [{ 'plan-root': 'nowhere' }, 'plan-root is "nowhere", but must be a folder'],
  [{ 'fail-on-severity': 'high' }, 'must be one of error, warning, notice, never'],
  [{ 'ignore-rules': 'forced-replacment' }, '"forced-replacment", which is no rule'],
  [{ 'provider-version': '~> 5.0' }, 'must be one exact version'],
  [{ 'review-comments': 'yes' }, 'must be one of true, false'],
  [{ 'pr-number': '#7' }, 'must be a whole number'],
])('%j fails, and its report is not clean', async (inputs, message) => {
  const run = await analyze(stackIn('', 'no-changes'), inputs);
  expect(run.status).toBe(1);
  expect(commandsOf(run, 'error').at(-1).message).toContain(message);
  expect(run.report.stacks.some(({ error }) => error)).toBe(true);
  expect(run.outputs['max-severity']).toBe('error');
});

test('an unknown mode names the known ones', async () => {
  const run = await analyze({}, { mode: 'plan' });
  expect([run.status, run.stdout]).toEqual([1, expect.stringContaining('analyze, publish, apply, destroy, wait')]);
});

describe('many stacks', () => {
  const files = {
    ...stackIn('stacks/a/', 'no-changes'),
    ...stackIn('stacks/b/', 'ebs-phantom-aws3.4'),
    ...stackIn('stacks/c [old]/', PHANTOM),
    'stacks/d/plan.json': caseFile(PHANTOM).slice(0, -9),
  };

  test('each has its own provider and lines, and one unreadable plan hides no other', async () => {
    const run = await analyze(files, { 'plan-file': '*/plan.json\nc [old]/plan.json', 'working-directory': 'stacks' });
    expect(run.status).toBe(1);
    expect(run.report.stacks).toMatchObject([
      { name: 'stacks/a/plan.json', findings: [] },
      { name: 'stacks/b/plan.json', providerVersion: '3.4.0' },
      { name: 'stacks/c [old]/plan.json', providerVersion: '6.46.0' },
      { name: 'stacks/d/plan.json', error: expect.stringContaining('cut off') },
    ]);
    expect(run.report.stacks[2].findings[0].location.file).toBe('stacks/c [old]/main.tf');
    expect(run.summary).toContain('| `stacks/b/plan.json` | error | 1 cluster will be replaced, needlessly |');
    expect(run.summary).toContain('1 stack has no findings.');
  });

  test('a line with ! excludes', async () => {
    const run = await analyze(files, { 'plan-file': 'stacks/**/plan.json\n!stacks/[cd]*/**' });
    expect(namesOf(run)).toEqual(['stacks/a/plan.json', 'stacks/b/plan.json']);
  });

  test('stack-name and the workspace tell stacks of one folder apart', async () => {
    const two = { 'plan-file': 'stacks/[ab]/plan.json' };
    expect(namesOf(await analyze(files, { ...two, 'stack-name': 'prod' }))).toEqual([
      'stacks/a/plan.json (prod)',
      'stacks/b/plan.json (prod)',
    ]);
    expect(namesOf(await analyze({ ...files, 'stacks/b/.terraform/environment': 'blue' }, two))).toEqual([
      'stacks/a/plan.json',
      'stacks/b/plan.json (blue)',
    ]);
  });

  test('plan-root finds the root modules of plans outside the repository, and names stay the same', async () => {
    const tree = scratch({ 'b/tfplan.json': caseFile('ebs-phantom-aws3.4') });
    const run = await analyze(files, {
      'plan-file': `${tree}/**/tfplan.json`,
      'plan-root': tree,
      'working-directory': 'stacks',
    });
    expect(run.report.stacks).toMatchObject([{ name: 'stacks/b/tfplan.json', providerVersion: '3.4.0' }]);
    expect(run.report.stacks[0].findings[0].location.file).toBe('stacks/b/main.tf');
  });

  test('documents in one file are stacks that borrow no lock file and no line', async () => {
    const plan = [PHANTOM, 'no-changes'].map((name) => caseFile(name).trim()).join('\n');
    const run = await analyze({ ...caseTree('ebs-phantom-aws3.4', 'after'), 'plan.json': plan });
    expect(namesOf(run)).toEqual(['plan.json #1', 'plan.json #2']);
    expect(run.report.stacks[0].providerVersion).toBe('6.46.0');
    expect(run.report.stacks[0].findings[0].location).toBeNull();
  });

  test('paths are relative to a checkout that is in a folder of the workspace', async () => {
    const run = await analyze(
      { ...stackIn('infra/etl/', PHANTOM), 'infra/.git/HEAD': '' },
      { 'working-directory': 'infra/etl' },
    );
    expect(run.report.stacks[0].findings[0].location.file).toBe('etl/main.tf');
  });

  test('annotations stay within what the runner shows', async () => {
    const plans = Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`${index}.json`, caseFile(PHANTOM)]));
    const run = await analyze(plans, { 'plan-file': '*.json', 'fail-on-severity': 'error' });
    expect(commandsOf(run, 'error')).toHaveLength(10);
    expect(commandsOf(run, 'error').at(-1).message).toContain('12 items reached it');
  });
});

describe('a binary plan', () => {
  function programs(scripts) {
    const folder = scratch(scripts);
    for (const name of Object.keys(scripts)) chmodSync(join(folder, name), 0o755);
    return folder;
  }
  const files = { ...stackIn('etl/', PHANTOM), 'etl/tfplan': 'PK\x03\x04' };

  test("is shown by the binary behind setup-terraform's wrapper, in its root module, and no copy stays", async () => {
    const folder = programs({ terraform: '#!/bin/sh\nexit 3', 'terraform-bin': '#!/bin/sh\ncat plan.json' });
    const env = { PATH: `${folder}:${process.env.PATH}`, TERRAFORM_CLI_PATH: folder };
    const run = await analyze(
      files,
      { 'plan-file': 'etl/tfplan', 'report-file': join(folder, 'out/report.json') },
      env,
    );
    expect(run.outputs.replacements).toBe('1');
    expect(readdirSync(run.temp).sort()).toEqual(['output', 'summary']);
  });

  test.each([
    ['missing', 'could not be started'],
    ['failing', 'Failed to load plugin schemas'],
  ])('fails clearly with a %s Terraform', async (name, message) => {
    const folder = programs({
      failing: '#!/bin/sh\nprintf "Error: Failed to load plugin schemas\\n\\nkey = hunter2" >&2; exit 1',
    });
    const run = await analyze(files, { 'plan-file': 'etl/tfplan', 'terraform-cmd': join(folder, name) });
    expect([run.status, run.stdout]).toEqual([1, expect.stringContaining(message)]);
    expect(run.stdout + run.stderr + run.summary).not.toContain('hunter2');
  });
});

test.each([
  ['hidden', (change) => (change.before_sensitive = { id: true, arn: true })],
  ['missing', (change) => Object.assign(change.before, { id: null, arn: null })],
])('a doomed cluster whose id is %s is not left out in silence', async (_, edit) => {
  const plan = JSON.parse(caseFile(PHANTOM));
  edit(plan.resource_changes.find(({ type }) => type === 'aws_emr_cluster').change);

  const run = await analyze({ ...stackIn('', PHANTOM), 'plan.json': JSON.stringify(plan) });

  expect(run.outputs['doomed-clusters']).toBe('[]');
  expect(run.report.stacks[0].notChecked).toEqual([expect.stringMatching(/`aws_emr_cluster.etl`.*`doomed-clusters`/)]);
});

describe('inspect-clusters', () => {
  test('adds what the doomed cluster is doing', async () => {
    const steps = ['RUNNING', 'PENDING', 'PENDING', 'COMPLETED'].map((state) => ({ name: 'load', state }));
    const createdAt = new Date(Date.now() - 3.5 * 86_400_000).toISOString();
    const emr = await startFakeEmr({ [CLUSTER_ID]: { state: 'RUNNING', nodes: 12, steps, createdAt } });
    const run = await analyze(stackIn('', PHANTOM), { 'inspect-clusters': 'true' }, emr.env).finally(() => emr.close());
    expect(run.summary).toContain('1 step running and 2 pending, 12 nodes, 3 days old, termination protection off');
  });

  test('puts what EMR cannot tell under "Not checked", and carries on', async () => {
    const emr = await startFakeEmr({});
    const run = await analyze(stackIn('', PHANTOM), { 'inspect-clusters': 'true' }, emr.env).finally(() => emr.close());
    expect([run.status, run.outputs.replacements]).toEqual([0, '1']);
    expect(run.report.stacks[0].notChecked).toContainEqual(
      expect.stringContaining(`what \`${CLUSTER_ID}\` is doing: EMR does not know`),
    );
    expect(run.summary).toMatch(/Not checked[^]*EMR does not know/);
  });
});

test.each(['configurations-with-password', 'configurations-masked-password', 'sensitive-bootstrap-arg'])(
  'the secret of %s reaches no comment, summary, log, output or report',
  async (name) => {
    const { secret } = JSON.parse(caseFile(name, 'expected.json'));
    const github = await openPullRequest(name);
    const run = await github.run({ 'fail-on-severity': 'error' });
    expect(caseFile(name)).toContain(secret);
    expect(github.comments).toHaveLength(1);
    expect(JSON.stringify([run, github.comments, github.reviewComments])).not.toContain(secret);
  },
);

test('names in a plan or a path give the runner no command', async () => {
  const name = 'x\n::add-mask::a\r::stop-commands::b ##[error]c';
  const plan = caseFile(PHANTOM).replaceAll('"aws_emr_cluster.etl"', JSON.stringify(`aws_emr_cluster.etl["${name}"]`));
  const run = await analyze({ [`${name}/plan.json`]: plan, [`${name}/empty.json`]: '' }, { 'plan-file': '*/*.json' });
  expect(run.outputs.replacements).toBe('1');
  expect(commandsOf(run).map((command) => command.name)).toEqual(['error', 'error']);
});

test('dist runs from anywhere, with no node_modules', async () => {
  const folder = scratch({ ...stackIn('', PHANTOM), output: '' });
  cpSync(join(ROOT, 'dist'), join(folder, 'the action'), { recursive: true });
  const env = { 'INPUT_PLAN-FILE': 'plan.json', RUNNER_TEMP: folder, GITHUB_OUTPUT: join(folder, 'output') };
  const run = await runNode(join(folder, 'the action/index.js'), [], { cwd: folder, env });
  expect(commandsOf(run, 'error')).toMatchObject([{ file: 'main.tf', line: '22' }]);
});

test('expected-stacks notices a plan that a glob never saw', async () => {
  const run = await analyze(stackIn('a/', 'no-changes'), { 'plan-file': '*/plan.json', 'expected-stacks': '2' });
  expect([run.status, run.report.missingStacks]).toEqual([1, 1]);
});

test.each(['plan.json', 'plan.txt'])(
  'the content of a %s, given as its path, is refused and not shown',
  async (file) => {
    const name = 'configurations-with-password';
    const { secret } = JSON.parse(caseFile(name, 'expected.json'));
    const github = await openPullRequest(name);
    const run = await github.run({ 'plan-file': caseFile(name, file) });
    expect([run.status, run.stdout]).toEqual([1, expect.stringContaining('content instead of its path')]);
    expect(JSON.stringify([run, github.comments])).not.toContain(secret);
  },
);
