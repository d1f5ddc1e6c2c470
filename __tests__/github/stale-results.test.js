import { describe, expect, test } from '@jest/globals';
import { caseFile, commandsOf, openPullRequest } from '../support/pull-requests.js';

/* No fault, typo or race may leave a wrong "no findings" on a pull request. */

const CASE = 'release-via-tfvars';
const CLEAN = { plan: caseFile('no-changes') };
const NEWER = { plan: caseFile(CASE).replaceAll(/j-[A-Z0-9]{13}/g, 'j-NEWER') };
const BAD_GATEWAY = { status: 502, headers: { 'retry-after': '0' } };
const bodies = (comments) => comments.map(({ body }) => body);

describe.each(['issues/update-comment', 'pulls/delete-review-comment'])('a clean run that retries %s', (operation) => {
  test.each([
    ['a newer commit', (github) => github.push(github.head), 'no longer the head'],
    ['the same commit', () => {}, 'another run has posted'],
  ])('leaves alone what a run on %s posted meanwhile', async (_, change, reason) => {
    const github = await openPullRequest(CASE);
    await github.run();
    github.before(operation, async () => {
      change(github);
      await github.run({}, NEWER);
      github.faults.push({ operation, ...BAD_GATEWAY });
    });

    const run = await github.run({}, CLEAN);

    expect(bodies([...github.comments, ...github.reviewComments])).toEqual(
      Array(2).fill(expect.stringContaining('j-NEWER')),
    );
    expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining(reason) });
    expect(commandsOf(run, 'warning')).toEqual([]);
  });

  test('goes on if nothing overtook it', async () => {
    const github = await openPullRequest(CASE);
    await github.run();
    github.faults.push({ operation, ...BAD_GATEWAY });
    await github.run({}, CLEAN);
    expect(bodies([...github.comments, ...github.reviewComments])).toEqual([expect.stringContaining('no findings')]);
  });
});

describe('a bad input replaces the earlier clean comment', () => {
  test.each([
    ['ignore-rules', 'typo'],
    ['fail-on-severity', 'eror'],
    ['comment-pr', 'allways'],
    ['review-comments', 'nope'],
    ['pr-number', 'seven'],
    ['accept', 'everything'],
    ['approvers', 'a/b/c'],
    ['allow-self-accept', 'nope'],
    ['pr-label', 'x'.repeat(51)],
    ['open-issue', 'nope'],
  ])('%s, with TF_WORKSPACE set', async (name, value) => {
    const github = await openPullRequest('no-changes');
    const env = { ...github.env(), TF_WORKSPACE: 'prod' };
    await github.run({ 'comment-pr': 'always' }, { env });

    const run = await github.run({ [name]: value }, { env });

    expect(run.status).toBe(1);
    expect(github.comments).toHaveLength(1);
    for (const text of [github.comments[0].body, run.summary]) {
      expect(text).toMatch(new RegExp(`· \`prod\`[^]*Not checked[^]*${name}`));
    }
  });

  test("with workspaces that are selected in the plans' own folders", async () => {
    const github = await openPullRequest('no-changes');
    const stack = (name) => [
      [`${name}/main.tf`, ''],
      [`${name}/.terraform/environment`, `${name}-prod`],
      [`${name}/plan.json`, CLEAN.plan],
    ];
    const files = Object.fromEntries(['etl', 'bi'].flatMap(stack));
    const inputs = { 'plan-file': '*/plan.json', 'comment-pr': 'always' };
    await github.run(inputs, { files });
    await github.run({ ...inputs, 'ignore-rules': 'typo' }, { files });
    expect(bodies(github.comments)).toEqual([expect.stringContaining('Not checked')]);
  });

  test('in publish mode', async () => {
    const github = await openPullRequest('no-changes');
    const { report } = await github.run();
    const publish = (inputs) =>
      github.run({ mode: 'publish', reports: 'r.json', ...inputs }, { files: { 'r.json': JSON.stringify(report) } });
    await publish({ 'comment-pr': 'always' });
    await publish({ 'fail-on-severity': 'eror' });
    expect(bodies(github.comments)).toEqual([expect.stringContaining('Not checked')]);
  });

  test('but a typo in comment-pr starts none, since it may have meant never', async () => {
    const github = await openPullRequest(CASE);
    expect((await github.run({ 'comment-pr': 'nver' })).status).toBe(1);
    expect(github.writes).toEqual([]);
  });
});

describe('two jobs that each find no comment', () => {
  test('leave one comment, and one on the line', async () => {
    const github = await openPullRequest(CASE);
    github.before('issues/create-comment', () => github.run());
    const run = await github.run();
    expect([github.comments.length, github.reviewComments.length]).toEqual([1, 1]);
    expect(run.outputs['comment-url']).toBe(github.comments[0].html_url);
  });

  test.each([
    ['is clean', CLEAN, () => {}],
    ['is for an older commit', {}, (github) => github.push(github.head)],
  ])("leave the other's result if the slower one %s", async (_, slower, change) => {
    const github = await openPullRequest(CASE);
    github.before('issues/create-comment', () => (change(github), github.run({}, NEWER)));
    await github.run({ 'comment-pr': 'always' }, slower);
    expect(bodies([...github.comments, ...github.reviewComments])).toEqual(
      Array(2).fill(expect.stringContaining('j-NEWER')),
    );
  });
});

test.each([
  ['comments', 'issues/update-comment'],
  ['reviewComments', 'pulls/update-review-comment'],
])('one of the %s that is deleted during the run is made again', async (list, operation) => {
  const github = await openPullRequest(CASE);
  await github.run();
  github.before(operation, () => github[list].pop());
  const run = await github.run({}, NEWER);
  expect(bodies(github[list])).toEqual([expect.stringContaining('j-NEWER')]);
  expect(commandsOf(run, 'warning')).toEqual([]);
});

describe("past GitHub's 3,000 files", () => {
  const others = Array.from({ length: 3000 }, (_, index) => ({
    filename: `docs/${index}.md`,
    status: 'added',
    sha: 'f'.repeat(40),
    changes: 1,
    patch: '@@ -0,0 +1 @@\n+text',
  }));

  test('an edit that was not listed is not called unchanged', async () => {
    const github = await openPullRequest(CASE);
    github.files.unshift(...others);
    const run = await github.run();
    const [finding] = run.report.stacks[0].findings;
    expect(finding.locationChanged).toBeUndefined();
    expect(finding.causes[0].origin).toBe('unknown');
    expect(run.report.stacks[0].notChecked).toEqual([expect.stringContaining('only part')]);
    expect(run.stdout).toContain("only part of this pull request's files");
  });

  test('a line that was listed still gets its comment', async () => {
    const github = await openPullRequest(CASE);
    github.files.push(...others);
    await github.run();
    expect(github.reviewComments).toMatchObject([{ path: 'terraform.tfvars', line: 1 }]);
  });
});
