import { expect, test } from '@jest/globals';
import { runAction, scratch } from '../support/processes.js';
import { caseTree, openPullRequest } from '../support/pull-requests.js';

const suggestions = ({ reviewComments }) => reviewComments.filter(({ body }) => body.includes('```suggestion'));

/** The file once the reader has committed a suggestion. */
function clicked(github, { path, start_line, line, body }) {
  const first = start_line ?? line;
  const [, text] = /```suggestion\n([^]*)\n```/.exec(body);
  return github.head[path]
    .split('\n')
    .toSpliced(first - 1, line - first + 1, text)
    .join('\n');
}

const added = (name, edit = (text) => text) =>
  openPullRequest(name, { base: {}, head: { 'main.tf': edit(caseTree(name, 'after')['main.tf']) } });

/** Analyses without posting, as a fork's job does, and then publishes that report. */
async function throughPublish(github) {
  const { report } = await github.run({ 'comment-pr': 'never' });
  const cwd = scratch({ 'report.json': JSON.stringify(report) });
  return runAction({ mode: 'publish', reports: 'report.json' }, { cwd, env: github.env() });
}

test.each([
  ['analyze', (github) => github.run()],
  ['publish', throughPublish],
])('%s suggests several lines at once', async (_, run) => {
  const github = await added('configurations-lower-case', (text) => text.replace('{ "spark.', '{\n"spark.'));
  await run(github);
  const [comment] = suggestions(github);

  expect(comment).toMatchObject({ start_line: comment.line - 1, start_side: 'RIGHT' });
  expect(clicked(github, comment)).toBe(
    github.head['main.tf'].replace('classification', 'Classification').replace('properties', 'Properties'),
  );

  await run(github);
  expect(github.writes).toEqual([]);
});

test('a live value is only a diff', async () => {
  const github = await added('fleet-scaled-outside');
  await github.run();

  expect(suggestions(github)).toEqual([]);
  expect(github.reviewComments[0].body).toMatch(/```diff[^]*\n\+ +target_on_demand_capacity = 6/);
});
