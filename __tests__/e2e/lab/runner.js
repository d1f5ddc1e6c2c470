import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@jest/globals';
import { tool } from '../../../scripts/install-tools.js';
import { ROOT, scratch } from '../../support/processes.js';

/* Runs an example workflow through `act` on this machine and on Node 24. */

export const EXAMPLES = join(ROOT, 'examples/workflows');

// Runs the script as the real action does, with the same Octokit.
const GITHUB_SCRIPT = `(async () => {
  const load = (name) => import(${JSON.stringify(ROOT)} + 'node_modules/@actions/' + name + '/lib/' + name + '.js');
  const [core, { context, getOctokit }] = await Promise.all(['core', 'github'].map(load));
  const script = new (async () => {}).constructor('github', 'context', 'core', 'require', env.INPUT_SCRIPT);
  core.setOutput('result', JSON.stringify(await script(getOctokit('test-token'), context, core, require)));
})()`;

// What these actions would install or log in to is there already. Artifacts are folders.
const STAND_INS = {
  'actions/checkout@v7': 'fs.cpSync(env.REPOSITORY_FOLDER, ".", { recursive: true })',
  'actions/github-script@v8': GITHUB_SCRIPT,
  'actions/create-github-app-token@v3': 'fs.appendFileSync(env.GITHUB_OUTPUT, "token=app-token\\n")',
  'aws-actions/configure-aws-credentials@v6': 'console.log(`Node ${process.version}`)',
  'hashicorp/setup-terraform@v4': '',
  'jdx/mise-action@v4': '',
  'actions/upload-artifact@v6': 'fs.cpSync(env.INPUT_PATH, `${env.ARTIFACTS}/${env.INPUT_NAME}/report.json`)',
  'actions/download-artifact@v7': 'fs.cpSync(env.ARTIFACTS, env.INPUT_PATH, { recursive: true })',
};

function localActions() {
  const ours = scratch();
  for (const name of ['action.yml', 'dist']) cpSync(join(ROOT, name), join(ours, name), { recursive: true });
  const standIns = Object.entries(STAND_INS).map(([name, script]) => {
    const manifest = JSON.stringify({ name, runs: { using: 'node24', main: 'main.cjs' } });
    const main = `const fs = require('node:fs'), { env } = process; ${script}`;
    return `${name}=${scratch({ 'action.yml': manifest, 'main.cjs': main })}`;
  });
  return [`emr-guard/emr-guard@v1=${ours}`, ...standIns];
}

/** act 0.2.87 refuses `queue`, and runs nothing in a concurrency group anyway. No other line is changed. */
function withoutQueue(file) {
  const text = readFileSync(file, 'utf8').replaceAll(/^ +queue: max.*\n/gm, '');
  return join(scratch({ [basename(file)]: text }), basename(file));
}

/** What `runWorkflow` needs for a repository that has a stack of the lab, with its state, as stacks/etl. */
export function repositoryWith(stack) {
  const cwd = scratch();
  cpSync(stack.folder, join(cwd, 'stacks/etl'), { recursive: true, filter: (path) => basename(path) !== '.terraform' });
  const env = { ...stack.env, TF_CLI_ARGS_init: `-plugin-dir="${stack.mirror}"`, ARTIFACTS: scratch() };
  return { cwd, env, terraform: stack.binary };
}

/**
 * `name` is an example's, or an absolute path. `event` is what `github.env()` returns. Resolves to the exit status and
 * the log, and has the process as `child`.
 */
export function runWorkflow(name, { cwd, event, env, terraform = tool('terraform') }) {
  const { GITHUB_EVENT_NAME, GITHUB_EVENT_PATH, GITHUB_API_URL, GITHUB_REPOSITORY, GITHUB_SHA } = event;
  const programs = [tool('nodejs'), terraform, tool('terragrunt')].map(dirname);
  const PATH = [...programs, process.env.PATH].join(':');
  const repository = { GITHUB_API_URL, GITHUB_REPOSITORY, GITHUB_SHA, SHA_REF: GITHUB_SHA, REPOSITORY_FOLDER: cwd };
  const inJobs = { ...env, ...repository, PATH };
  const flags = [
    ...[GITHUB_EVENT_NAME, '--eventpath', GITHUB_EVENT_PATH, '--workflows', withoutQueue(resolve(EXAMPLES, name))],
    ...[
      '--platform',
      'ubuntu-latest=-self-hosted',
      '--container-daemon-socket',
      '-',
      '--secret',
      'GITHUB_TOKEN=test-token',
      '--secret',
      'EMR_GUARD_APP_KEY=test-key',
    ],
    ...['--action-offline-mode', '--no-cache-server', '--use-gitignore=false'],
    ...localActions().flatMap((mapping) => ['--local-repository', mapping]),
    ...Object.entries(inJobs).flatMap(([key, value]) => ['--env', `${key}=${value}`]),
  ];
  // act cannot work below a folder with a space in its name, which a scratch folder has.
  const HOME = mkdtempSync(join(tmpdir(), 'emr-guard-act-'));
  const options = { cwd, maxBuffer: Infinity, env: { ...env, PATH, HOME, ACT_DISABLE_VERSION_CHECK: '1' } };
  const running = promisify(execFile)(tool('act'), flags, options);
  const finished = running
    .catch((failed) => failed)
    .then(({ code = 0, stdout, stderr }) => ({ status: code, log: stdout + stderr }))
    .finally(() => rmSync(HOME, { recursive: true, force: true }));
  return Object.assign(finished, { child: running.child });
}

/** Compares the log along with the status, so that a test that fails shows why. */
export function expectStatus({ status, log }, expected) {
  expect(status === expected ? status : log).toBe(expected);
}
