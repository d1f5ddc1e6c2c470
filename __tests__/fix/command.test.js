import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { cluster, planOf, SLASH, step } from '../support/plans.js';
import { OFFLINE, removeScratch, ROOT, runCli, scratch } from '../support/processes.js';
import { resource } from './stack.js';

afterAll(removeScratch);

const LACKING = resource('log_uri = "s3://logs/etl"');
const STEPS = {
  before: { step: [step('a'), step('b')] },
  lastApplied: { step: [step('a')] },
  after: { step: [step('a')] },
};

function checkout(files, ...resources) {
  const cwd = scratch({ ...files, 'plan.json': JSON.stringify(planOf(...resources)) });
  return {
    cwd,
    fix: (...flags) => runCli(['fix', 'plan.json', ...flags], { cwd }),
    read: (name = 'main.tf') => readFileSync(join(cwd, name), 'utf8'),
  };
}

test('writes the safe edits, says what is left, and changes nothing on a second run', async () => {
  const others = resource('tags = {}', 'steps') + resource('release_label = "emr-7.1.0"', 'real');
  const { fix, read } = checkout(
    { 'main.tf': LACKING + others },
    cluster(SLASH),
    cluster({ ...STEPS, address: 'aws_emr_cluster.steps' }),
    cluster({ address: 'aws_emr_cluster.real', after: { release_label: 'emr-7.1.0' } }),
  );
  const fixed = LACKING.replace('etl', 'etl/') + others;

  const { status, stdout } = await fix();
  expect([status, read()]).toEqual([0, fixed]);
  expect(stdout).toMatch(/^Changed main\.tf, for:\n {2}aws_emr_cluster\.main .*log-uri-slash/);
  expect(stdout).toMatch(/Left for you: aws_emr_cluster\.steps .*--unsafe/);
  expect(stdout).toMatch(/Left for you: aws_emr_cluster\.real .*No edit fixes it/);

  expect(await fix('--fail-on-severity', 'error')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^No file was changed/),
  });
  expect(read()).toBe(fixed);

  expect((await fix('--unsafe')).stdout).toContain('It also hides later real edits to `step`.');
  expect(read()).toContain('ignore_changes = [step]');
});

test('--dry-run prints the diff and writes nothing', async () => {
  const { fix, read } = checkout({ 'main.tf': LACKING }, cluster(SLASH));

  expect((await fix('--dry-run')).stdout).toContain(
    '--- a/main.tf\n+++ b/main.tf\n@@ -2,1 +2,1 @@\n-  log_uri = "s3://logs/etl"\n+  log_uri = "s3://logs/etl/"\n',
  );
  expect(read()).toBe(LACKING);
});

test.each([
  ['no longer match the plan', { 'b.tf': resource('log_uri = "s3://logs/other"', 'b') }],
  [
    'is not UTF-8',
    {
      'b.tf': Buffer.concat([
        Buffer.from(resource('log_uri = "s3://logs/etl"', 'b')),
        Buffer.from('# \xe9\n', 'latin1'),
      ]),
    },
  ],
])('writes no file at all with one that %s', async (message, files) => {
  const { fix, read } = checkout(
    { 'main.tf': LACKING, ...files },
    cluster(SLASH),
    cluster({ ...SLASH, address: 'aws_emr_cluster.b' }),
  );

  expect(await fix()).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(read()).toBe(LACKING);
});

test('does not follow a link out of the repository', async () => {
  const outside = join(scratch({ 'main.tf': LACKING }), 'main.tf');
  const { cwd, fix } = checkout({}, cluster(SLASH));
  symlinkSync(outside, join(cwd, 'main.tf'));

  expect((await fix('--unsafe')).stdout).toMatch(/^No file was changed/);
  expect(readFileSync(outside, 'utf8')).toBe(LACKING);
});

test('leaves a line alone for which two plans want different values', async () => {
  const labelled = (label) => cluster({ before: { os_release_label: label }, after: { os_release_label: null } });
  const text = resource('tags = {}');
  const { fix, read } = checkout(
    { 'main.tf': text, 'other.json': JSON.stringify(planOf(labelled('2.0.2'))) },
    labelled('2.0.1'),
  );

  expect((await fix('other.json', '--unsafe')).stdout).toContain('needs a different edit in the same place');
  expect(read()).toBe(text);
});

test('does not write two blocks that move to one address', async () => {
  const renamed = (from) => [cluster({ action: 'delete', address: from }), cluster({ action: 'create' })];
  const other = JSON.stringify(planOf(...renamed('aws_emr_cluster.b')));
  const { fix, read } = checkout({ 'main.tf': resource(''), 'other.json': other }, ...renamed('aws_emr_cluster.a'));

  expect((await fix('other.json')).stdout).toContain('needs a different edit in the same place');
  expect(read()).toBe(resource(''));
});

const onUnix = process.platform === 'win32' ? test.skip : test;

onUnix("keeps a file's mode, and a link to it", async () => {
  const { cwd, fix, read } = checkout({ 'real.txt': LACKING }, cluster(SLASH));
  symlinkSync('real.txt', join(cwd, 'main.tf'));
  chmodSync(join(cwd, 'real.txt'), 0o762);
  await fix();

  expect([read('real.txt'), statSync(join(cwd, 'real.txt')).mode & 0o777]).toEqual([
    LACKING.replace('etl', 'etl/'),
    0o762,
  ]);
});

onUnix('changes no file, and names the one that fails, when there is no room for it', () => {
  const files = { 'a.tf': LACKING, 'b.tf': resource('log_uri = "s3://logs/etl"', 'b') + '# Long\n'.repeat(1000) };
  const { cwd, read } = checkout(files, cluster(SLASH), cluster({ ...SLASH, address: 'aws_emr_cluster.b' }));
  const command = [process.execPath, join(ROOT, 'dist/cli/index.js'), 'fix', 'plan.json'];
  const env = { PATH: process.env.PATH, ...OFFLINE };
  const run = spawnSync('sh', ['-c', 'ulimit -f 2; exec "$@"', 'sh', ...command], { cwd, env, encoding: 'utf8' });

  expect(run).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/b\.tf could not be written.*No file was changed/),
  });
  expect({ 'a.tf': read('a.tf'), 'b.tf': read('b.tf') }).toEqual(files);
  expect(readdirSync(cwd)).toEqual(['a.tf', 'b.tf', 'plan.json']);
});
