import { expect, test } from '@jest/globals';
import { MERGE_COMMIT } from '../support/fake-github.js';
import { commandsOf, openPullRequest } from '../support/pull-requests.js';

test.each([
  ['issue_comment', { issue: { number: 7, pull_request: {} } }, {}],
  ['merge_group', { merge_group: { head_ref: 'refs/heads/gh-readonly-queue/release/pr-1-x/pr-7-0a1b2c' } }, {}],
  ['workflow_dispatch', {}, { 'pr-number': '7' }],
  ['pull_request', { pull_request: { number: 3, head: { sha: 'a'.repeat(40) } } }, { 'pr-number': '7' }],
])('finds the pull request on %s', async (event, payload, inputs) => {
  const github = await openPullRequest('release-via-tfvars');
  const run = await github.run(inputs, { env: github.env(event, payload) });
  expect(github.writes).toEqual(['issues/create-comment', 'pulls/create-review']);
  expect(run.report.commit).toBe(github.headCommit);
});

test.each([
  ['schedule', {}],
  ['push', { ref: 'refs/heads/main' }],
  ['issue_comment', { issue: { number: 7 } }],
])('%s with no pull request gives the summary, one warning and the same verdict', async (event, payload) => {
  const github = await openPullRequest('release-via-tfvars');
  const run = await github.run({ 'fail-on-severity': 'error' }, { env: github.env(event, payload) });
  expect(run.status).toBe(1);
  expect(run.summary).toContain('`analytics` will be replaced');
  expect(run.summary).not.toContain('/emr-guard accept');
  expect(run.report.commit).toBe(MERGE_COMMIT);
  expect(commandsOf(run, 'warning').map(({ message }) => message)).toEqual([expect.stringContaining('pr-number')]);
  expect(github.writes).toEqual([]);
});

test('comment-pr: never does not warn of a missing pull request', async () => {
  const github = await openPullRequest('release-via-tfvars');
  const run = await github.run({ 'comment-pr': 'never' }, { env: github.env('schedule', {}) });
  expect(commandsOf(run, 'warning')).toEqual([]);
});

test('a run whose commit is no longer the head posts nothing, and keeps its verdict', async () => {
  const github = await openPullRequest('release-via-tfvars');
  const env = github.env();
  github.push(github.head);
  const run = await github.run({ 'fail-on-severity': 'error' }, { env });
  expect(github.writes).toEqual([]);
  expect(run.status).toBe(1);
  expect(run.stdout).toContain('no longer the head');
  expect(run.report.stacks[0].findings[0].locationChanged).toBeUndefined();
});

test('a token that may not read the pull request costs one warning', async () => {
  const github = await openPullRequest('release-via-tfvars');
  for (const operation of ['pulls/list-files', 'pulls/get', 'pulls/get'])
    github.faults.push({ operation, status: 403 });
  const run = await github.run();
  expect(run.status).toBe(0);
  expect(commandsOf(run, 'warning')).toHaveLength(1);
  expect(run.report.stacks[0].findings[0].location).toMatchObject({ file: 'terraform.tfvars', line: 1 });
});

test("with pr-number, a push to the pull request's branch posts only while it is the head", async () => {
  const github = await openPullRequest('release-via-tfvars');
  const push = (GITHUB_SHA) =>
    github.run(
      { 'pr-number': '7' },
      { env: { ...github.env('push', {}), GITHUB_REF: 'refs/heads/feature', GITHUB_SHA } },
    );
  await push('a'.repeat(40));
  expect(github.writes).toEqual([]);
  await push(github.headCommit);
  expect(github.writes).toHaveLength(2);
});

test.each([
  [401, 'Check that github-token is valid'],
  [403, '`permissions: pull-requests: read`'],
  [404, 'Check pr-number'],
])('a %i on looking for the pull request gets its own advice', async (status, advice) => {
  const github = await openPullRequest('release-via-tfvars');
  github.faults.push({ operation: 'pulls/get', status });
  const run = await github.run({ 'pr-number': '7' }, { env: github.env('workflow_dispatch', {}) });
  expect(commandsOf(run, 'warning').map(({ message }) => message)).toEqual([expect.stringContaining(advice)]);
});
