import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { committed } from '../git/repository.js';
import { ROOT, runCli, scratch, writeFiles } from '../support/processes.js';
import { caseFile, caseTree } from '../support/pull-requests.js';

const CASE = 'release-via-tfvars';
const folder = () => scratch({ ...caseTree(CASE, 'after'), 'plan.json': caseFile(CASE), 'empty.json': '' });
const analyze = (args, options) => runCli(['analyze', ...args], { cwd: folder(), ...options });

test('prints the decision, the cause and its line', async () => {
  const run = await analyze(['plan.json']);
  expect(run).toMatchObject({ status: 0, stderr: '' });
  expect(run.stdout).toMatch(/^EMR: `analytics` will be replaced\n\nerror: module.analytics.aws_emr_cluster.this /);
  expect(run.stdout).toContain('- `release_label`: `emr-6.15.0` → `emr-7.1.0`, a major upgrade');
  expect(run.stdout).toContain('At terraform.tfvars:1');
});

test('a tripped gate exits with 1, and standard output holds the report alone', async () => {
  const file = join(scratch(), 'new/report.json');
  const run = await analyze(['plan.json', '--format', 'json', '--fail-on-severity', 'error', '--report-file', file]);
  expect(run).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('fail-on-severity'),
    stdout: readFileSync(file, 'utf8'),
  });
  expect(JSON.parse(run.stdout)).toMatchObject({ version: 1, commit: null, stacks: [{ name: 'plan.json' }] });
});

test('reads standard input', async () => {
  const run = await analyze(['-', '--format', 'markdown'], { stdin: caseFile(CASE, 'plan.txt') });
  expect(run.stdout).toContain('\n- `release_label`: `emr-6.15.0` → `emr-7.1.0`');
});

test('reads a pipe', async () => {
  const cwd = folder();
  execFileSync('mkfifo', ['pipe'], { cwd });
  const running = analyze(['pipe'], { cwd });
  execFileSync('sh', ['-c', 'cat plan.json > pipe'], { cwd, timeout: 30_000 });
  expect((await running).stdout).toContain('will be replaced');
});

test('plans are relative to the current directory, whatever the working directory', async () => {
  const cwd = scratch({ ...caseTree(CASE, 'after', 'etl/'), 'plan.json': caseFile(CASE) });
  expect((await analyze(['plan.json', '--working-directory', 'etl'], { cwd })).stdout).toContain(
    'At etl/terraform.tfvars:1',
  );
});

test('--ignore-rules may be repeated', async () => {
  const flags = [
    '--ignore-rules',
    'forced-replacement:module.*',
    '--ignore-rules',
    'steps-drift',
    '--fail-on-severity',
    'error',
  ];
  expect(await analyze([...flags, 'plan.json'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('1 finding hidden'),
  });
});

test('--base takes the changed lines from git, with paths from the root of the repository', async () => {
  const root = scratch(caseTree(CASE, 'before', 'etl/'));
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null' };
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
      cwd: root,
      env,
      stdio: 'pipe',
    });
  git('init');
  git('add', '--all');
  git('commit', '-m', 'Before');
  writeFiles(root, { ...caseTree(CASE, 'after', 'etl/'), 'etl/plan.json': caseFile(CASE) });

  const report = JSON.parse(
    (await analyze(['plan.json', '--base', 'HEAD', '--format', 'json'], { cwd: join(root, 'etl') })).stdout,
  );
  expect(report.commit).toBe(git('rev-parse', 'HEAD').toString().trim());
  expect(report.stacks[0].findings[0]).toMatchObject({
    location: { file: 'etl/terraform.tfvars', line: 1 },
    locationChanged: true,
  });
});

test('an unreadable plan exits with 2 and hides no other', async () => {
  const run = await analyze(['*.json', '--fail-on-severity', 'error']);
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('`empty.json`: It is empty') });
  expect(run.stdout).toMatch(/^EMR: 1 plan could not be read; `analytics` will be replaced/);
});

test.each([
  [[], 'Usage:'],
  [['analyse'], 'Did you mean analyze?'],
  [['analyze'], "missing required argument 'plan'"],
  [['analyze', 'plan.json', '--formt', 'json'], 'unknown option'],
  [['analyze', 'plan.json', '--format', 'xml'], 'one of text, markdown, json'],
  [['analyze', 'plan.json', '--base', 'main'], 'needs a git repository'],
])('%j exits with 2', async (args, message) => {
  expect(await runCli(args, { cwd: folder() })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('a repository that git refuses is named as the cause: an error with --base, and a warning without', async () => {
  const cwd = committed({ 'plan.json': caseFile('no-changes') });
  writeFiles(cwd, { '.git/config': '[broken' });
  const stderr = expect.stringContaining('bad config');
  expect(await runCli(['analyze', 'plan.json', '--base', 'main'], { cwd })).toMatchObject({ status: 2, stderr });
  expect(await runCli(['analyze', 'plan.json'], { cwd })).toMatchObject({ status: 0, stderr });
});

test.each([
  [['--help'], /analyze[^]*destroy[^]*wait[^]*Exit status[^]*apply, destroy or wait failed/],
  [['analyze', '--help'], /--provider-version/],
  [['--version'], new RegExp(`^${JSON.parse(readFileSync(join(ROOT, 'package.json'))).version}\n$`)],
])('%j exits with 0', async (args, output) => {
  expect(await runCli(args)).toMatchObject({ status: 0, stdout: expect.stringMatching(output) });
});

test('prints the id of what trips the gate, which --accept then lets through', async () => {
  const gate = ['plan.json', '--fail-on-severity', 'error'];
  const [, id] = /--accept ([0-9a-f]{32}) +module.analytics/.exec((await analyze(gate)).stderr);
  expect(await analyze([...gate, '--accept', id])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Accepted by the workflow'),
  });
  expect((await analyze([...gate, '--accept', '0'.repeat(32)])).status).toBe(1);
  expect(await analyze([...gate, '--accept', 'all'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('accept'),
  });
});
