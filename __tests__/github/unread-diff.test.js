import { expect, test } from '@jest/globals';
import { caseFile, caseTree, openPullRequest } from '../support/pull-requests.js';

/* A pull request that GitHub did not give is never "no pull request", and its diff is never "no edit". */

test.each([
  ['there is no token', { 'INPUT_GITHUB-TOKEN': '' }, '`github-token` is empty'],
  ['GitHub refuses it', { 'INPUT_PR-NUMBER': '999' }, 'did not give'],
])('"needless" is withdrawn when %s', async (_, env, reason) => {
  const github = await openPullRequest('log-uri-no-slash');
  const { report } = await github.run({}, { env: { ...github.env(), ...env } });
  expect(report.stacks[0].notChecked).toEqual([expect.stringContaining(reason)]);
  expect(report.stacks[0].findings[0]).toMatchObject({ avoidable: false, probablyAvoidable: true });
});

test.each(['analyze', 'publish'])('%s keeps its line comments when the diff could not be read', async (mode) => {
  const github = await openPullRequest('log-uri-new-cluster');
  const post = async (setting) => {
    if (mode === 'analyze') return github.run({}, setting);
    const { report } = await github.run({ 'comment-pr': 'never' }, setting);
    return github.run({ mode, reports: 'report.json' }, { files: { 'report.json': JSON.stringify(report) } });
  };
  const clean = { plan: caseFile('no-changes'), files: caseTree('no-changes', 'after') };
  await post();

  github.faults.push({ operation: 'pulls/list-files', status: 403 });
  await post(clean);
  expect(github.reviewComments).toHaveLength(1);

  github.faults.length = 0;
  await post(clean);
  expect(github.reviewComments).toEqual([]);
});
