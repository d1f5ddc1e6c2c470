import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { MERGE_COMMIT, person, REPOSITORY, startFakeGitHub } from '../support/fake-github.js';
import { expectOutcome, runApply } from './lab/destroy.js';
import { cluster } from './lab/hcl.js';
import { startLab } from './lab/lab.js';
import { seedCluster } from './lab/seed.js';

/* Whose word lets a dry run of apply through, on a merge whose replacement `writer` has accepted. */

let lab, github, stack, id;

function dryRun(inputs, event = github.env('push', {})) {
  return runApply(stack, { 'fail-on-severity': 'error', 'dry-run': 'true', ...inputs }, event);
}

beforeAll(async () => {
  const main = cluster('etl').replace('emr-6.15.0', 'emr-7.1.0');
  lab = await startLab();
  github = await startFakeGitHub({ base: { 'main.tf': cluster('etl') }, head: { 'main.tf': main } });
  stack = await lab.stack({ 'main.tf': main });
  await seedCluster(stack, 'etl');
  await stack.plan();
  Object.assign(github, { mergedAs: MERGE_COMMIT, permissions: { writer: 'write' } });
  ({ id } = (await dryRun()).report.stacks[0].findings.find(({ rule }) => rule === 'forced-replacement'));
  github.add(github.comments, person('writer'), { body: `/emr-guard accept ${id}` });
});
afterAll(() => Promise.all([lab.stop(), github.close()]));

test('approvers decides, and accept overrules it', async () => {
  expectOutcome(await dryRun({ approvers: 'owner' }), 'not-accepted');
  expectOutcome(await dryRun({ approvers: 'writer' }), 'done');
  const run = await dryRun({ approvers: 'owner', accept: id });
  expectOutcome(run, 'done');
  expect(run.report.stacks[0].findings).toContainEqual(expect.objectContaining({ id, acceptedBy: 'the workflow' }));
});

test('a policy with a typo is not read as no policy', async () => {
  expectOutcome(await dryRun({ approvers: 'a/b/c' }), 'bad-input');
});

test("the sign-off holds in a workflow that the merge's own run starts, and in one started by hand", async () => {
  const head = { head_sha: MERGE_COMMIT, head_branch: 'main', head_repository: { full_name: REPOSITORY } };
  expectOutcome(await dryRun({}, github.env('workflow_run', { workflow_run: { event: 'push', ...head } })), 'done');
  expectOutcome(await dryRun({}, github.env('workflow_dispatch', {})), 'done');
  expect(github.writes).toEqual([]);
});
