import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The date that the product sees in every test: before any EMR release's end of support, and never moving. */
export const FIXED_DATE = { SOURCE_DATE_EPOCH: String(Date.parse('2026-08-01') / 1000) };

/** Nothing that a test starts may find real credentials or a real endpoint. Port 9 refuses connections. */
export const OFFLINE = {
  ...FIXED_DATE,
  AWS_ACCESS_KEY_ID: 'test',
  AWS_SECRET_ACCESS_KEY: 'test',
  AWS_REGION: 'us-east-1',
  AWS_ENDPOINT_URL: 'http://127.0.0.1:9',
  AWS_EC2_METADATA_DISABLED: 'true',
  CHECKPOINT_DISABLE: '1',
  GITHUB_API_URL: 'http://127.0.0.1:9',
};

/** Node cannot open a pseudo-terminal, so this makes the CLI take its piped input for one. */
export const AS_IN_TERMINAL = { NODE_OPTIONS: '--import=data:text/javascript,process.stdin.isTTY=true' };

const folders = [];

/** A new folder holding the given files. A test file that calls this ends with `afterAll(removeScratch)`. */
export function scratch(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'emr-guard test ')));
  folders.push(folder);
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

export function removeScratch() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

/** Starts a Node script. The promise has the process as `child`, for tests that send signals. A null `stdin` stays open. */
export function runNode(script, args, { cwd, env, stdin = '' } = {}) {
  const child = spawn(process.execPath, [script, ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...OFFLINE, ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (chunk) => (output[stream] += chunk));
  }
  child.stdin.on('error', () => {});
  if (stdin !== null) child.stdin.end(stdin);
  const finished = new Promise((resolve) => child.on('close', (status) => resolve({ status, ...output })));
  return Object.assign(finished, { child });
}

export function runCli(args, options) {
  return runNode(join(ROOT, 'dist/cli/index.js'), args, options);
}

/** Runs the built action as a runner does, and gathers what it left behind. */
export function runAction(inputs, { cwd, env, checkout = ROOT } = {}) {
  const temp = scratch({ output: '', summary: '' });
  const running = runNode(join(checkout, 'dist/index.js'), [], {
    cwd: cwd ?? temp,
    env: {
      GITHUB_WORKSPACE: cwd ?? temp,
      GITHUB_OUTPUT: join(temp, 'output'),
      GITHUB_STEP_SUMMARY: join(temp, 'summary'),
      RUNNER_TEMP: temp,
      ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      ...env,
    },
  });
  const finished = running.then((result) => {
    const written = readFileSync(join(temp, 'output'), 'utf8').matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm);
    const outputs = Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
    const reportFile = outputs['report-file'];
    const report = reportFile && existsSync(reportFile) ? JSON.parse(readFileSync(reportFile, 'utf8')) : undefined;
    return { ...result, outputs, report, summary: readFileSync(join(temp, 'summary'), 'utf8'), temp };
  });
  return Object.assign(finished, { child: running.child });
}
