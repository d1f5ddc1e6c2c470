import { chmodSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { globSync } from 'tinyglobby';
import { startFakeEmr } from './support/fake-emr.js';
import { person } from './support/fake-github.js';
import { proxyTo } from './support/loopback.js';
import { ROOT, runAction, runNode, scratch } from './support/processes.js';
import { caseFile, openPullRequest } from './support/pull-requests.js';
import { scriptedStack } from './terraform/scripted.js';

/*
 * A build can succeed and still break a chunk that loads on demand. So each bundle runs here without node_modules, as
 * users have it, until every one of its files has done its work. A new `import()` needs a run that reaches it.
 */

const CASE = 'log-uri-no-slash';
const CLUSTER = JSON.parse(caseFile(CASE)).resource_changes.at(-1).change.before.id;
const MAIN = caseFile(CASE, 'after/main.tf').replace('"s3://example-logs/etl"', 'yamldecode(file("emr.yaml")).logs');
const SOURCE = { 'main.tf': MAIN, 'emr.yaml': 'logs: s3://example-logs/etl\n' };

let emr, checkout, coverage, env;
beforeEach(async () => {
  emr = await startFakeEmr({ [CLUSTER]: { nodes: 3 }, 'j-ENDED': { state: 'TERMINATED' } });
  emr.actions.DescribeReleaseLabel = () => ({ Applications: [{ Name: 'Hadoop' }] });
  [checkout, coverage] = [scratch(), scratch()];
  cpSync(join(ROOT, 'dist'), join(checkout, 'dist'), { recursive: true });
  env = { ...emr.env, NODE_V8_COVERAGE: coverage };
});
afterEach(() => emr.close());

/** A binary plan, so that Terraform is asked to show it. */
function stack() {
  const terraform = '#!/bin/sh\ncat shown';
  const folder = scratch({ ...SOURCE, tfplan: 'PK\x03\x04', shown: caseFile(CASE), terraform });
  chmodSync(join(folder, 'terraform'), 0o755);
  return folder;
}

function expectFullAnalysis({ stacks: [{ findings }] }) {
  expect(findings).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ rule: 'forced-replacement', activity: expect.objectContaining({ nodes: 3 }) }),
      expect.objectContaining({ rule: 'launch-release', failsApply: true }),
      expect.objectContaining({
        rule: 'log-uri-slash',
        location: expect.objectContaining({ file: 'emr.yaml', line: 1 }),
        edits: [expect.objectContaining({ kind: 'add-slash' })],
      }),
    ]),
  );
}

function filesNeverRun(folder) {
  const scripts = readdirSync(coverage).flatMap((name) => JSON.parse(readFileSync(join(coverage, name))).result);
  const ran = new Set(scripts.map(({ url }) => url));
  const files = globSync(['*.js', 'vendor/*.js'], { cwd: join(checkout, folder) });
  expect(files.length).toBeGreaterThan(2);
  return files.filter((file) => !ran.has(pathToFileURL(join(checkout, folder, file)).href));
}

test('every chunk of the action runs', async () => {
  const github = await openPullRequest(CASE, { base: {}, head: SOURCE });
  const run = (inputs, cwd, more) => runAction(inputs, { cwd, checkout, env: { ...env, ...more } });
  const analysis = { 'plan-file': 'tfpla?', 'terraform-cmd': './terraform', 'inspect-clusters': 'true' };

  const proxy = await proxyTo(github);
  const first = await run(analysis, stack(), { ...github.env(), ...proxy.env }).finally(proxy.close);
  expectFullAnalysis(first.report);

  github.permissions = { maintainer: 'write' };
  github.add(github.comments, person('maintainer'), {
    body: /^\/emr-guard accept \w+$/m.exec(github.comments[0].body)[0],
  });
  const accepted = await run(analysis, stack(), github.env());
  expect(accepted.report.stacks[0].findings).toContainEqual(expect.objectContaining({ acceptedBy: 'maintainer' }));

  await run({ ...analysis, 'open-issue': 'true' }, stack(), github.env('schedule', {}));
  expect(github.issues).toHaveLength(1);

  const destroyed = await run({ mode: 'destroy', 'terraform-cmd': './terraform' }, scriptedStack({}).folder);
  expect(destroyed.outputs).toMatchObject({ 'failure-reason': '' });

  expect(filesNeverRun('dist')).toEqual([]);
});

test('every chunk of the CLI runs', async () => {
  async function run(cwd, ...args) {
    const result = await runNode(join(checkout, 'dist/cli/index.js'), [...args, '--format', 'json'], { cwd, env });
    expect(result).toMatchObject({ status: 0 });
    return JSON.parse(result.stdout);
  }
  const terraform = ['--terraform-cmd', './terraform'];

  expectFullAnalysis(await run(stack(), 'analyze', 'tfpla?', '--inspect-clusters', ...terraform));
  const operations = [
    await run(scriptedStack({}).folder, 'apply', 'bookmark', '--auto-approve', ...terraform),
    await run(scriptedStack({}).folder, 'destroy', '--auto-approve', ...terraform),
    await run(scratch(), 'wait', 'j-ENDED'),
  ];
  expect(operations.map(({ teardown }) => teardown.mode)).toEqual(['apply', 'destroy', 'wait']);

  expect(filesNeverRun('dist/cli')).toEqual([]);
});
