import { readFileSync } from 'node:fs';
import { getInput, setOutput } from '@actions/core';
import { context, getOctokit } from '@actions/github';

/* The least that a plan commenter can do: load the toolkit, parse the plan and, on a pull request, comment. */

const plan = JSON.parse(readFileSync(getInput('plan-file'), 'utf8'));
const replaced = plan.resource_changes.filter(({ change }) => change.actions.length === 2);
setOutput('replacements', replaced.length);

if (context.payload.pull_request) {
  const { issues } = getOctokit(getInput('github-token')).rest;
  const pullRequest = { ...context.repo, issue_number: context.issue.number };
  await issues.listComments(pullRequest);
  await issues.createComment({ ...pullRequest, body: `${replaced.length} replaced` });
}
