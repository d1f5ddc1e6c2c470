import { describe, expect, test } from '@jest/globals';
import { MERGE_COMMIT, person } from '../support/fake-github.js';
import { commandsOf, openPullRequest } from '../support/pull-requests.js';

const APP = { login: 'acme-ci[bot]', type: 'Bot' };
const TEAM = 'acme/data-platform';

/** A pull request by `author` with one error. `check` runs the gate, in analyze mode or on that mode's report. */
async function gated(mode = 'analyze') {
  const github = await openPullRequest('release-via-tfvars');
  github.permissions = { author: 'admin', owner: 'write', member: 'write', other: 'write' };
  github.teams[TEAM] = ['author', 'member', 'reader'];
  const { report } = await github.run({ 'comment-pr': 'never' });
  const { id } = report.stacks[0].findings[0];
  const files = { 'report.json': JSON.stringify(report) };
  const own = mode === 'publish' && { mode, reports: 'report.json' };
  return {
    github,
    id,
    accept: (login, fields, list = github.comments) =>
      github.add(list, person(login), { body: `/emr-guard accept ${id}`, ...fields }),
    check: (inputs, env) => github.run({ 'fail-on-severity': 'error', ...own, ...inputs }, { files, env }),
    comment: () => github.comments.find(({ user }) => user === github.author).body,
  };
}

describe.each(['analyze', 'publish'])('in %s mode', (mode) => {
  test('only the approvers accept, and the comment names them', async () => {
    const { accept, check, comment } = await gated(mode);
    const policy = { approvers: '@Owner, reader' };
    accept('other');
    accept('reader');
    const refused = await check(policy);
    expect(refused.status).toBe(1);
    expect(refused.stdout).toContain('The sign-off of other does not count: they are not among the approvers.');
    expect(refused.stdout).toContain('The sign-off of reader does not count: they have no write access.');
    expect(comment()).toContain('`Owner` or `reader` can post this line');

    accept('owner');
    expect((await check(policy)).status).toBe(0);
    expect(comment()).toContain('**Accepted** by owner');
  });

  test('allow-self-accept: false needs a second person', async () => {
    const { accept, check, comment } = await gated(mode);
    const policy = { 'allow-self-accept': 'false' };
    accept('author');
    expect((await check()).status).toBe(0);
    expect((await check(policy)).status).toBe(1);
    expect(comment()).toContain('but not the author of this pull request');

    accept('other');
    expect((await check(policy)).status).toBe(0);
  });

  test('accept passes its own id alone, and the comment says that no person did', async () => {
    const { id, check, comment } = await gated(mode);
    expect((await check({ accept: 'f'.repeat(32) })).status).toBe(1);
    expect((await check({ accept: id, approvers: 'owner' })).status).toBe(0);
    expect(comment()).toContain('**Accepted** by the workflow, through `accept`, and not by a person');
  });
});

test("a team's members accept, if they have write access and are not the author", async () => {
  const { github, accept, check, comment } = await gated();
  const policy = { approvers: TEAM, 'allow-self-accept': 'false' };
  github.author = APP;
  github.teams[TEAM].unshift(...Array.from({ length: 150 }, (_, index) => `member-${index}`));
  for (const login of ['author', 'reader', 'other']) accept(login);
  expect((await check(policy)).status).toBe(1);
  expect(comment()).toContain(`a member of \`${TEAM}\`, but not the author`);

  accept('member');
  expect((await check(policy)).status).toBe(0);
});

test('a team that the token cannot read accepts nothing, and the run says which token can', async () => {
  const { accept, check, comment } = await gated();
  accept('member');
  const run = await check({ approvers: TEAM });
  expect(comment()).toContain('could not be read');
  expect(run.status).toBe(1);
  expect(commandsOf(run, 'warning')).toMatchObject([
    { message: expect.stringMatching(/data-platform.*Members: read/) },
  ]);

  accept('owner');
  expect((await check({ approvers: `${TEAM}\nowner` })).status).toBe(0);
});

test.each(['comments', 'reviews'])("a line that someone else edited into an approver's %s is void", async (list) => {
  const { github, accept, check } = await gated();
  const times = list === 'comments' && { updated_at: '2026-01-02T00:00:00Z' };
  const edited = accept('owner', { ...times, editor: person('author') }, github[list]);
  const run = await check({ approvers: 'owner' });
  expect(run).toMatchObject({ status: 1, stdout: expect.stringContaining('author has edited their comment') });

  edited.editor = person('owner');
  expect((await check({ approvers: 'owner' })).status).toBe(0);
});

test('the policy also holds on the push that merges', async () => {
  const { github, accept, check } = await gated();
  github.mergedAs = MERGE_COMMIT;
  const merge = () => check({ 'allow-self-accept': 'false' }, github.env('push', {}));
  accept('author');
  expect((await merge()).status).toBe(1);
  accept('other');
  expect((await merge()).status).toBe(0);
});

test('nobody accepts while it is not known who the author is', async () => {
  const { github, accept, check } = await gated();
  accept('author');
  github.faults.push(...[1, 2].map(() => ({ operation: 'pulls/get', status: 403 })));
  expect((await check({ 'allow-self-accept': 'false' })).status).toBe(1);
});

test('a policy with a typo fails, and is not read as no policy', async () => {
  const { accept, check } = await gated();
  accept('author');
  for (const policy of [{ approvers: ',' }, { 'allow-self-accept': 'flase' }]) {
    expect((await check(policy)).status).toBe(1);
  }
});
