import { afterEach, expect, test } from '@jest/globals';
import { clusterArn, startFakeEmr } from '../support/fake-emr.js';
import { AS_IN_TERMINAL, runAction, runCli } from '../support/processes.js';
import { caseFile, openPullRequest } from '../support/pull-requests.js';
import { scriptedStack } from '../terraform/scripted.js';

/* What lets apply replace a cluster, with a recorded plan and a scripted Terraform. */

const servers = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));

async function stackOf(name) {
  const changes = JSON.parse(caseFile(name)).resource_changes.filter(({ type }) => type === 'aws_emr_cluster');
  const [{ change, ...head }] = changes;
  change.before.arn = clusterArn(change.before.id);
  const aws = await startFakeEmr({ [change.before.id]: {} });
  servers.push(aws);
  const resources = [{ ...head, instances: [{ attributes: change.before }] }];
  return { cwd: scriptedStack({ resources, changes }).folder, env: aws.env };
}

test('a "yes" accepts the loss of a cluster only in a terminal, though a pipe can confirm the run', async () => {
  const { cwd, env } = await stackOf('release-via-tfvars');
  const answer = async (stdin, more, ...flags) => {
    const args = ['apply', 'bookmark', '--terraform-cmd', './terraform', '--format', 'json', ...flags];
    const { stdout, stderr } = await runCli(args, { cwd, env: { ...env, ...more }, stdin });
    return [JSON.parse(stdout).teardown.failure?.reason, stderr.includes('Your "yes" accepts the loss')];
  };

  expect(await answer('no\n', {})).toEqual(['not-accepted', false]);
  expect(await answer('no\n', AS_IN_TERMINAL)).toEqual(['declined', true]);
  expect(await answer('no\n', {}, '--fail-on-severity', 'never')).toEqual(['declined', false]);
});

test('a needless loss is still refused when the search for the merged pull request fails', async () => {
  const { cwd, env } = await stackOf('log-uri-no-slash');
  const github = await openPullRequest('log-uri-no-slash');
  github.faults.push({ operation: 'repos/list-pull-requests-associated-with-commit', status: 403 });
  const inputs = { mode: 'apply', 'plan-file': 'bookmark', 'terraform-cmd': './terraform', 'dry-run': 'true' };

  const { report, outputs } = await runAction(
    { ...inputs, 'fail-on-severity': 'never' },
    { cwd, env: { ...env, ...github.env('push', {}) } },
  );

  expect(report.stacks[0]).toMatchObject({
    notChecked: expect.arrayContaining([expect.stringContaining('did not give')]),
  });
  expect(outputs['failure-reason']).toBe('not-accepted');
});
