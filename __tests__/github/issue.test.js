import { expect, test } from '@jest/globals';
import { person, REPOSITORY, WORKFLOW_BOT } from '../support/fake-github.js';
import { caseFile, commandsOf, openPullRequest } from '../support/pull-requests.js';

const CASE = 'log-uri-no-slash';
const CLEAN = { plan: caseFile('no-changes') };
const OTHER = { plan: caseFile('release-via-tfvars') };
const WATCH = { 'open-issue': 'true' };

/** `night` is a scheduled run, each time on another commit. */
async function watched() {
  const github = await openPullRequest(CASE);
  let nights = 0;
  const night = (inputs, setting) => {
    const env = { ...github.env('schedule', {}), GITHUB_SHA: String(++nights).repeat(40) };
    return github.run({ ...WATCH, ...inputs }, { env, ...setting });
  };
  return { github, night, states: () => github.issues.map(({ state }) => state) };
}

test('one issue is opened with the fix, updated only on news, closed when clean, and reopened', async () => {
  const { github, night, states } = await watched();
  await night({}, CLEAN);
  expect(github.writes).toEqual([]);

  const run = await night();
  const [issue] = github.issues;
  expect(issue.title).toMatch(/^EMR: 1 cluster will be replaced.* · plan.json$/);
  expect(issue.body).toContain('log_uri = "s3://example-logs/etl/"');
  expect(run.outputs['comment-url']).toBe(issue.html_url);
  expect(commandsOf(run, 'warning')).toEqual([]);

  await night({}, { files: { 'main.tf': `# Moved down\n${github.head['main.tf']}` } });
  expect(github.writes).toEqual([]);
  await night({}, OTHER);
  expect([github.writes, issue.body]).toEqual([
    ['issues/update', 'issues/create-comment'],
    expect.stringContaining('emr-7.1.0'),
  ]);

  await night({}, CLEAN);
  expect(issue).toMatchObject({ state: 'closed', body: expect.stringContaining('no findings') });
  await night({}, CLEAN);
  expect(github.writes).toEqual([]);
  await night();
  expect([states(), issue.body]).toEqual([['open'], expect.stringContaining('log_uri')]);
});

test.each([
  ['a broken plan', {}, { plan: CLEAN.plan.slice(0, 900) }],
  ['a bad input', { 'ignore-rules': 'typo' }, CLEAN],
  ['a missing stack', { 'expected-stacks': '2' }, CLEAN],
  ['a targeted plan', {}, { plan: JSON.stringify({ ...JSON.parse(CLEAN.plan), complete: false }) }],
])('%s leaves the issue open, with its findings', async (_, inputs, setting) => {
  const { github, night, states } = await watched();
  await night();
  await night(inputs, setting);
  const [{ title, body }] = github.issues;
  expect(states()).toEqual(['open']);
  expect(title).not.toContain('no findings');
  expect(body).toMatch(/From the last complete run[^]*log_uri/);

  await night(inputs, setting);
  expect(github.writes).toEqual([]);
});

test('a line under "Not checked" opens no issue, and closes none', async () => {
  const { github, night, states } = await watched();
  const newerRelease = caseFile('log-uri-new-cluster').replaceAll(/emr-\d+\.\d+\.\d+/g, 'emr-7.99.0');
  const unsure = () => night({ 'ignore-rules': 'log-uri-slash' }, { plan: newerRelease });
  await unsure();
  expect(states()).toEqual([]);
  await night();
  await unsure();
  expect(github.issues).toMatchObject([{ state: 'open', body: expect.stringContaining('emr-7.99.0') }]);
});

test('a run that fails opens the issue, and a second failure is not shown as a complete run', async () => {
  const { github, night } = await watched();
  await night({}, { plan: '{' });
  await night({ 'ignore-rules': 'typo' });
  expect(github.issues).toMatchObject([{ state: 'open', body: expect.stringMatching(/Not checked[^]*ignore-rules/) }]);
  expect(github.issues[0].body).not.toContain('last complete run');
});

test("each key has its issue, and nobody else's copy or pull request is touched", async () => {
  const { github, night, states } = await watched();
  await night({ 'stack-name': 'prod' });
  const [{ body }] = github.issues;
  github.addIssue(person('visitor'), { body });
  github.addIssue(WORKFLOW_BOT, { body, pull_request: {} });
  await night({ 'stack-name': 'staging' });
  await night({ 'stack-name': 'prod' }, CLEAN);
  expect(states()).toEqual(['closed', 'open', 'open', 'open']);
  expect(github.issues[3].title).toMatch(/ · staging$/);
});

test.each([
  [
    'a 502 that hid a success',
    ({ github }) => github.faults.push({ operation: 'issues/create', status: 502, carriedOut: true }),
    ['open'],
  ],
  ['a race', ({ github, night }) => github.before('issues/create', night), ['open', 'closed']],
])('%s leaves one open issue', async (_, arrange, expected) => {
  const watch = await watched();
  arrange(watch);
  await watch.night();
  expect(watch.states()).toEqual(expected);
});

test('a retry does not close what a newer run has found', async () => {
  const { github, night } = await watched();
  await night();
  github.before('issues/update', async () => {
    await night({}, OTHER);
    github.faults.push({ operation: 'issues/update', status: 502 });
  });
  await night({}, CLEAN);
  expect(github.issues).toMatchObject([{ state: 'open', body: expect.stringContaining('emr-7.1.0') }]);
});

test('a pull request never touches the issue, also when it cannot be found', async () => {
  const { github, night } = await watched();
  const after = (event) => {
    const head = { head_sha: 'a'.repeat(40), head_branch: 'main', head_repository: { full_name: REPOSITORY } };
    return github.env('workflow_run', { workflow_run: { event, ...head } });
  };
  await night();
  for (const env of [github.env(), after('pull_request')]) {
    await night({}, { ...CLEAN, env });
    expect(github.writes).toEqual([]);
  }
  await night({}, { ...CLEAN, env: after('schedule') });
  expect(github.writes).toEqual(['issues/update']);
});

test('publish mode keeps the issue too, and a read-only token is told what it needs', async () => {
  const { github } = await watched();
  const env = github.env('schedule', {});
  const { report } = await github.run({ 'comment-pr': 'never' }, { env });
  const publish = () =>
    github.run({ ...WATCH, mode: 'publish', reports: 'r.json' }, { env, files: { 'r.json': JSON.stringify(report) } });

  github.readOnly = true;
  expect(commandsOf(await publish(), 'warning')).toMatchObject([{ message: expect.stringContaining('issues: write') }]);
  github.readOnly = false;
  await publish();
  expect(github.issues).toMatchObject([{ body: expect.stringContaining('log_uri') }]);
});

test('a comment tells of each new error or warning and of a failed run, and of nothing that got better', async () => {
  const { github, night } = await watched();
  const warning = { plan: caseFile('log-uri-new-cluster') };
  const commentsAfter = async (setting) => {
    await night({}, setting);
    return Object.values(github.issueComments).flat().length;
  };
  expect(await commentsAfter(warning)).toBe(0);
  github.faults.push({ operation: 'issues/create-comment', status: 502, carriedOut: true });
  expect(await commentsAfter()).toBe(1);
  expect(Object.values(github.issueComments)[0][0].body).toContain('1 cluster will be replaced');
  expect(await commentsAfter({ plan: '{' })).toBe(2);
  expect(await commentsAfter()).toBe(2);

  // As a release before 1.2.0 left it.
  github.issues[0].body = github.issues[0].body.replace(/findings=[\w,]+/, 'findings=0123456789abcdef');
  expect(await commentsAfter(warning)).toBe(2);
});

test('the watch tells of a running cluster past its end of support, and a pull request does not', async () => {
  const { github } = await watched();
  const later = { SOURCE_DATE_EPOCH: String(Date.parse('2027-12-01') / 1000) };
  const rulesIn = async (event, inputs) => {
    const { report } = await github.run(inputs, { ...CLEAN, files: github.base, env: { ...event, ...later } });
    return report.stacks[0].findings.map(({ rule }) => rule).filter((rule) => rule === 'end-of-support');
  };
  expect(await rulesIn(github.env(), WATCH)).toEqual([]);
  expect(await rulesIn(github.env('schedule', {}), { 'comment-pr': 'never' })).toEqual(['end-of-support']);
  await rulesIn(github.env('workflow_dispatch', {}), WATCH);
  expect(github.issues).toMatchObject([{ body: expect.stringContaining('It still runs, but gets no fixes') }]);
});
