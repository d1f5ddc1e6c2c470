import { describe, expect, test } from '@jest/globals';
import { person } from '../support/fake-github.js';
import { runAction, scratch } from '../support/processes.js';
import { caseFile, caseTree, commandsOf, openPullRequest } from '../support/pull-requests.js';

const STACKS = { 'analytics/': 'release-via-tfvars', 'new/': 'log-uri-new-cluster', 'quiet/': 'no-changes' };

/** A pull request to three stacks, and the report of each one's matrix job. */
async function afterMatrix() {
  const tree = (side) =>
    Object.assign({}, ...Object.entries(STACKS).map(([folder, name]) => caseTree(name, side, folder)));
  const github = await openPullRequest('no-changes', { base: tree('before'), head: tree('after') });
  const jobs = Object.entries(STACKS).map(([folder, name]) =>
    github.run(
      { 'working-directory': folder, 'comment-pr': 'never' },
      { files: { [`${folder}plan.json`]: caseFile(name) } },
    ),
  );
  const reports = (await Promise.all(jobs)).map(({ report }) => report);
  const publish = (given, inputs = {}, env = github.env()) => {
    github.writes = [];
    const files = given.map((report, index) => [
      `reports/${index}/report.json`,
      typeof report === 'string' ? report : JSON.stringify(report),
    ]);
    return runAction(
      { mode: 'publish', reports: 'reports/**/*.json', ...inputs },
      { cwd: scratch(Object.fromEntries(files)), env },
    );
  };
  return { github, reports, publish };
}

const lastError = (run) => commandsOf(run, 'error').at(-1).message;

test('merges the reports into one comment and one review, with no checkout', async () => {
  const { github, reports, publish } = await afterMatrix();
  const run = await publish(reports, { 'expected-stacks': '3' });
  expect(run.status).toBe(0);
  expect(github.writes).toEqual(['issues/create-comment', 'pulls/create-review']);
  expect(github.comments[0].body).toMatch(
    /\| `analytics\/plan.json` \| error .*\n\| `new\/plan.json` \| warning [^]*1 stack has no/,
  );
  expect(github.reviewComments.map(({ path }) => path)).toEqual(['analytics/terraform.tfvars', 'new/main.tf']);
  expect(github.reviewComments[1].body).toContain('```suggestion');
  expect(run.outputs).toMatchObject({
    findings: '2',
    replacements: '1',
    'doomed-clusters': expect.stringContaining('j-'),
  });
  expect(run.report.stacks).toEqual(reports.flatMap(({ stacks }) => stacks));

  await publish(reports, { 'expected-stacks': '3' });
  expect(github.writes).toEqual([]);
});

test('a crashed job fails the run, is said, and marks nothing as fixed, even with another report twice', async () => {
  const { github, reports, publish } = await afterMatrix();
  await publish(reports);
  const run = await publish([reports[1], reports[2], reports[2]], { 'expected-stacks': '3' });
  expect([run.status, lastError(run)]).toEqual([
    1,
    expect.stringContaining('1 stack of `expected-stacks` did not report'),
  ]);
  expect(github.comments[0].body).toContain('### EMR: 1 stack did not report');
  expect(github.reviewComments).toHaveLength(2);
  expect(run.outputs['max-severity']).toBe('error');
});

test('no report at all is never clean', async () => {
  const { github, publish } = await afterMatrix();
  const run = await publish([]);
  expect([run.status, lastError(run)]).toEqual([1, expect.stringContaining('No report matches')]);
  expect(github.comments[0].body).toContain('Not checked');
});

test("a job's unreadable plan fails publish too", async () => {
  const { github, reports, publish } = await afterMatrix();
  const { report } = await github.run({ 'comment-pr': 'never' }, { plan: '' });
  const run = await publish([...reports, report]);
  expect([run.status, lastError(run)]).toEqual([1, expect.stringContaining('It is empty')]);
});

test('each bad report is refused by name, quotes nothing and hides no other', async () => {
  const { github, reports, publish } = await afterMatrix();
  const [good, , clean] = reports;
  const bad = [
    ['{"password": hunter2', 'not valid JSON'],
    [caseFile('no-changes'), 'not a valid report'],
    [{ ...clean, commit: 'a'.repeat(40) }, 'another commit'],
    [{ ...clean, commit: null }, 'another commit'],
    [{ ...clean, version: 2 }, 'newer emr-guard'],
    [{ ...clean, stacks: [] }, 'covers no stack'],
    [
      { ...clean, stacks: [{ name: 'x', findings: [{ rule: 'x', severity: 'hunter2' }] }] },
      '`stacks.0.findings.0.severity`',
    ],
    [{ ...clean, stacks: [{ name: 'x', findings: [], doomedClusters: ['$(hunter2)'] }] }, 'doomedClusters'],
  ];
  const run = await publish([...bad.map(([report]) => report), good]);
  expect(run.status).toBe(1);
  expect(run.report.stacks.slice(0, -1)).toMatchObject(
    bad.map(([, error], index) => ({ name: `reports/${index}/report.json`, error: expect.stringContaining(error) })),
  );
  expect(github.comments[0].body).toContain('`emr-7.1.0`');
  expect(JSON.stringify([run, github.comments])).not.toContain('hunter2');
});

test('ids are computed again, and a report cannot accept itself', async () => {
  const { github, reports, publish } = await afterMatrix();
  const [finding] = reports[0].stacks[0].findings;
  const { id } = finding;
  Object.assign(finding, { id: 'f'.repeat(32), acceptedBy: 'maintainer' });
  github.permissions.maintainer = 'admin';
  github.add(github.comments, person('maintainer'), { body: `/emr-guard accept ${finding.id}` });
  expect((await publish(reports, { 'fail-on-severity': 'error' })).status).toBe(1);

  github.add(github.comments, person('maintainer'), { body: `/emr-guard accept ${id}` });
  expect((await publish(reports, { 'fail-on-severity': 'error' })).status).toBe(0);
});

test("a report's lines, suggestions and links are checked against the pull request", async () => {
  const { github, reports, publish } = await afterMatrix();
  const [[outside], [suggesting]] = reports.map(({ stacks }) => stacks[0].findings);
  outside.location = { file: '../../../other/repository/blob/main/x', line: 1, side: 'RIGHT' };
  suggesting.suggestion = suggesting.suggestion.replace('example-logs', 'other-bucket');
  suggesting.edits[0].text += 'other-folder/';
  await publish(reports);
  expect(github.reviewComments).toMatchObject([
    { path: 'new/main.tf', body: expect.not.stringContaining('suggestion') },
  ]);
  expect(github.comments[0].body).not.toMatch(/\]\([^)]*other\/repository/);
});

test('a report with only the fields of the first format opens', async () => {
  const { github, publish } = await afterMatrix();
  const address = 'aws_emr_cluster.etl';
  const causes = [{ attribute: 'core_instance_group.0.ebs_config', verdict: 'phantom', proven: true }];
  const findings = [
    {
      rule: 'forced-replacement',
      severity: 'error',
      address,
      message: 'Lost.',
      avoidable: true,
      causes,
      location: null,
    },
    { rule: 'ebs-volume-count', severity: 'warning', address, message: 'Misread.', location: null },
  ];
  const run = await publish([
    { version: 1, commit: github.headCommit, stacks: [{ name: 'etl', providerVersion: '3.4.0', findings }] },
  ]);
  expect(run.status).toBe(0);
  expect(github.comments[0].body).toMatch(/1 cluster will be replaced, needlessly[^]*Misread/);
});

describe('on workflow_run', () => {
  const event = (github, overrides) =>
    github.env('workflow_run', {
      workflow_run: {
        pull_requests: [],
        head_sha: github.headCommit,
        head_branch: 'patch-1',
        head_repository: { full_name: 'visitor/platform' },
        ...overrides,
      },
    });

  test("finds a fork's pull request from the event, and only its own", async () => {
    const { github, reports, publish } = await afterMatrix();
    github.source = { repository: 'visitor/platform', branch: 'patch-1' };
    for (const other of [
      { head_branch: 'other' },
      { head_repository: { full_name: 'visitor/other' } },
      { head_sha: 'b'.repeat(40) },
    ]) {
      await publish(
        reports.map((report) => ({ ...report, pullRequest: 7 })),
        {},
        event(github, other),
      );
      expect(github.writes).toEqual([]);
    }
    expect((await publish(reports, {}, event(github))).status).toBe(0);
    expect(github.writes).toEqual(['issues/create-comment', 'pulls/create-review']);
  });

  test("refuses a report for the default branch's commit", async () => {
    const { github, reports, publish } = await afterMatrix();
    const env = event(github);
    const run = await publish([{ ...reports[2], commit: env.GITHUB_SHA }], {}, env);
    expect([run.status, lastError(run)]).toEqual([1, expect.stringContaining('another commit')]);
  });
});

test('a report given twice counts once, and two stacks of one name never share a sign-off', async () => {
  const { reports, publish } = await afterMatrix();
  const [staging] = reports;
  expect((await publish([staging, staging])).outputs.replacements).toBe('1');

  const prod = JSON.stringify(staging).replace(/j-\w+/g, 'j-PROD');
  const { stacks } = (await publish([staging, prod])).report;
  expect(new Set(stacks.map(({ findings }) => findings[0].id)).size).toBe(2);
});

test('stacks that one report misses stay missing', async () => {
  const { reports, publish } = await afterMatrix();
  const run = await publish([{ ...reports[2], missingStacks: 2 }]);
  expect([run.status, run.report.missingStacks]).toEqual([1, 2]);
});
