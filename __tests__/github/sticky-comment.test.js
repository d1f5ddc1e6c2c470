import { describe, expect, test } from '@jest/globals';
import { startFakeEmr } from '../support/fake-emr.js';
import { person, WORKFLOW_BOT } from '../support/fake-github.js';
import { scratch } from '../support/processes.js';
import { caseFile, commandsOf, openPullRequest } from '../support/pull-requests.js';

const CLEAN = { plan: caseFile('no-changes') };
const NO_REVIEW = { 'review-comments': 'false' };

test('posts the decision, the cause and the fix, and writes nothing on a rerun', async () => {
  const github = await openPullRequest('release-via-tfvars');
  const run = await github.run();

  expect(run.status).toBe(0);
  expect(github.writes).toEqual(['issues/create-comment', 'pulls/create-review']);
  const [{ body, html_url }] = github.comments;
  expect(body).toMatch(/^<!-- emr-guard:v1 key=[0-9a-f]{32} -->\n### EMR: `analytics` will be replaced\n/);
  expect(body).toContain('- `release_label`: `emr-6.15.0` → `emr-7.1.0`, a major upgrade ([`terraform.tfvars:1`]');
  expect(body).toContain(`(https://github.example/acme/platform/blob/${github.headCommit}/terraform.tfvars#L1)`);
  expect(body).toContain(`Commit \`${github.headCommit.slice(0, 7)}\` · AWS provider 6.46.0`);
  expect(run.outputs['comment-url']).toBe(html_url);

  const rerun = await github.run();
  expect(github.writes).toEqual([]);
  expect(rerun.outputs['comment-url']).toBe(html_url);
});

test('with inspect-clusters, the headline has the outage that the last launch suggests', async () => {
  const [, id] = /"(j-\w+)"/.exec(caseFile('release-via-tfvars'));
  const emr = await startFakeEmr({ [id]: { status: { Timeline: { CreationDateTime: 1000, ReadyDateTime: 1830 } } } });
  const github = await openPullRequest('release-via-tfvars');

  const run = await github
    .run({ 'inspect-clusters': 'true' }, { env: { ...github.env(), ...emr.env } })
    .finally(() => emr.close());

  expect(run.report.stacks[0].findings[0].activity.launchSeconds).toBe(830);
  expect(github.comments[0].body).toContain('### EMR: `analytics` will be replaced, and down for about 14 minutes\n');
});

test('a clean plan starts no comment, but replaces an old warning', async () => {
  const github = await openPullRequest('log-uri-no-slash');
  expect((await github.run({}, CLEAN)).outputs['comment-url']).toBe('');
  expect(github.writes).toEqual([]);

  await github.run();
  await github.run({}, CLEAN);
  expect(github.comments).toHaveLength(1);
  expect(github.comments[0].body).toContain('### EMR: no findings');
  expect(github.comments[0].body).not.toContain('log_uri');
});

test('comment-pr: always comments on a clean plan, and never leaves everything alone', async () => {
  const github = await openPullRequest('release-via-tfvars');
  await github.run({ 'comment-pr': 'always' }, CLEAN);
  expect(github.comments[0].body).toContain('no findings');

  const run = await github.run({ 'comment-pr': 'never' });
  expect(github.writes).toEqual([]);
  expect(run.report.stacks[0].findings[0]).toMatchObject({ location: { line: 1 }, locationChanged: true });
});

test('a plan that cannot be read is a comment and a failure', async () => {
  const github = await openPullRequest('no-changes');
  const run = await github.run({}, { plan: caseFile('no-changes').slice(0, 900) });
  expect(run.status).toBe(1);
  expect(github.comments[0].body).toMatch(/1 plan could not be read[^]*`plan.json`.* cut off/);
});

test('each job keeps its own comment, unless they share a comment-key', async () => {
  const github = await openPullRequest('log-uri-no-slash');
  await github.run({ 'stack-name': 'prod-eu' });
  await github.run({ 'stack-name': 'prod' });
  await github.run({}, { env: { ...github.env(), TF_WORKSPACE: 'blue' } });
  await github.run();
  expect(github.comments).toHaveLength(4);

  await github.run({ 'stack-name': 'a', 'comment-key': '--> shared' });
  await github.run({ 'stack-name': 'b', 'comment-key': '--> shared' });
  expect(github.comments).toHaveLength(5);
});

test('a stored marker still names the same comment', async () => {
  const github = await openPullRequest('log-uri-no-slash');
  github.add(github.comments, WORKFLOW_BOT, {
    body: '<!-- emr-guard:v1 key=bfd497edbc152be898e12b3b02ab24ce -->\nold',
  });
  await github.run(NO_REVIEW);
  expect(github.writes).toEqual(['issues/update-comment']);
});

describe.each([
  ['the workflow token', WORKFLOW_BOT],
  ['a personal token', person('release-account')],
  ["an app's token", { login: 'acme-ci[bot]', type: 'Bot' }],
])('with %s', (_, author) => {
  test("finds its comment behind 250 others, and never takes someone else's copy", async () => {
    const github = await openPullRequest('log-uri-no-slash');
    github.author = author;
    await github.run(NO_REVIEW);
    const [own] = github.comments.splice(0);
    github.add(github.comments, person('visitor'), { body: own.body });
    github.add(github.comments, { login: 'other[bot]', type: 'Bot' }, { body: own.body });
    github.add(github.comments, null, { body: own.body });
    github.add(github.comments, author, { body: `> ${own.body}` });
    for (let count = 0; count < 250; count++) github.add(github.comments, person('visitor'), { body: 'A remark.' });
    const others = JSON.stringify(github.comments);
    github.comments.push(own);

    await github.run(NO_REVIEW, CLEAN);
    expect(own.body).toContain('no findings');
    expect(JSON.stringify(github.comments.slice(0, -1))).toBe(others);
  });
});

describe.each(['issues/create-comment', 'pulls/create-review'])('%s is posted exactly once', (operation) => {
  test.each([
    ['a secondary limit', { status: 403, headers: { 'retry-after': '1' } }, 2],
    ['a spent quota', { status: 429, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' } }, 2],
    ['a 502 that lost the request', { status: 502 }, 2],
    ['a 502 that hid a success', { status: 502, carriedOut: true }, 1],
    ['a connection dropped after a success', { status: 0, carriedOut: true }, 1],
  ])('after %s', async (_, fault, attempts) => {
    const github = await openPullRequest('release-via-tfvars');
    github.faults.push({ operation, ...fault });
    const run = await github.run();
    expect(github.writes.filter((write) => write === operation)).toHaveLength(attempts);
    expect([github.comments.length, github.reviews.length]).toEqual([1, 1]);
    expect(run.stdout).toContain('Trying again in 1 s');
    expect(commandsOf(run, 'warning')).toEqual([]);
  });
});

test('a retry-after too long to wait for is not cut short', async () => {
  const github = await openPullRequest('release-via-tfvars');
  github.faults.push({ operation: 'issues/create-comment', status: 429, headers: { 'retry-after': '3600' } });
  const run = await github.run();
  expect(github.writes).toEqual(['issues/create-comment']);
  expect(run.status).toBe(0);
  expect(commandsOf(run, 'warning')[0].message).toContain('Re-run the job');
});

test('a failed read is retried', async () => {
  const github = await openPullRequest('release-via-tfvars');
  github.faults.push({ operation: 'pulls/list-files', status: 503, headers: { 'retry-after': '0' } });
  await github.run();
  expect(github.reviewComments).toHaveLength(1);
});

test.each([
  ['never', 0],
  ['error', 1],
])('a read-only token gives the summary, one warning and the verdict of fail-on-severity: %s', async (gate, status) => {
  const github = await openPullRequest('release-via-tfvars');
  github.readOnly = true;
  const run = await github.run({ 'fail-on-severity': gate });
  expect(run.status).toBe(status);
  expect(run.summary).toContain('`analytics` will be replaced');
  expect(commandsOf(run, 'warning').map(({ message }) => message)).toEqual([
    expect.stringContaining('pull-requests: write'),
  ]);
  expect(github.writes).toHaveLength(1);
});

test("a workspace that is selected in the plan's own folder has its own comment, also when its plan is missing", async () => {
  const github = await openPullRequest('log-uri-no-slash');
  const run = (workspace, plan) =>
    github.run(
      { 'plan-file': 'etl/plan.json' },
      { files: { 'etl/main.tf': '', 'etl/.terraform/environment': workspace, ...(plan && { 'etl/plan.json': plan }) } },
    );
  await run('prod', caseFile('log-uri-no-slash'));
  await run('staging', CLEAN.plan);
  expect(github.writes).toEqual([]);
  await run('prod');
  expect(github.writes).toEqual(['issues/update-comment']);
});

test("the runner's temporary folder is no part of the key", async () => {
  const github = await openPullRequest('log-uri-no-slash');
  for (const RUNNER_TEMP of [1, 2].map(() => scratch({ 'plan.json': caseFile('log-uri-no-slash') }))) {
    await github.run({ 'plan-file': `${RUNNER_TEMP}/plan.json` }, { env: { ...github.env(), RUNNER_TEMP } });
  }
  expect([github.comments.length, github.writes]).toEqual([1, []]);
});

test('a list that is cut off is asked for again, and never read as empty', async () => {
  const github = await openPullRequest('release-via-tfvars');
  await github.run();
  for (const operation of ['issues/list-comments', 'pulls/list-files']) github.faults.push({ operation, status: 200 });
  await github.run();
  expect([github.faults, github.writes]).toEqual([[], []]);
});

test('of what was posted twice, the older copy stays', async () => {
  const github = await openPullRequest('release-via-tfvars');
  await github.run();
  for (const list of [github.comments, github.reviewComments]) list.push({ ...list[0], id: 100 + list[0].id });
  await github.run();
  expect(github.writes).toEqual(['issues/delete-comment', 'pulls/delete-review-comment']);
  expect([...github.comments, ...github.reviewComments].map(({ id }) => id)).toEqual([1, 2]);
});

test('a malformed role is not quoted in the comment, since only the log masks a secret', async () => {
  const github = await openPullRequest('no-changes');
  expect((await github.run({ 'inspect-clusters': 'true', 'role-to-assume': 'hunter2' })).status).toBe(1);
  expect(github.comments[0].body).toContain('role-to-assume must be an ARN');
  expect(github.comments[0].body).not.toContain('hunter2');
});
