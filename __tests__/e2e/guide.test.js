import { exec } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { ROOT, scratch } from '../support/processes.js';
import { cluster } from './lab/hcl.js';
import { startLab } from './lab/lab.js';

/* Follows the commands in the manual. With UPDATE_DOCS=1, it writes what they print into the guide. */

const read = (...path) => readFileSync(join(...path), 'utf8');
const BLOCK = /^```(\w+)\n([^]*?)^```$/gm;
const SIGN_OFF_ID = /\b[0-9a-f]{32}\b/g;

let lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab.stop());

/** A shell in the stack's folder, with `emr-guard`, `terraform` and an author for git. */
function shellIn(stack) {
  const bin = scratch({ gitconfig: '[user]\nname = Test\nemail = test@example.com\n' });
  symlinkSync(join(ROOT, 'dist/cli/index.js'), join(bin, 'emr-guard'));
  const env = {
    ...stack.env,
    PATH: [bin, dirname(stack.binary), process.env.PATH].join(':'),
    GIT_CONFIG_GLOBAL: join(bin, 'gitconfig'),
    TF_CLI_ARGS_init: `-plugin-dir='${stack.mirror}'`,
  };
  return (script, variables) =>
    new Promise((resolve) =>
      exec(`set -e\n${script}`, { cwd: stack.folder, env: { ...env, ...variables } }, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, stdout, stderr }),
      ),
    );
}

function edit(stack, before, after) {
  expect(read(stack.folder, 'main.tf')).toContain(before);
  stack.write({ 'main.tf': read(stack.folder, 'main.tf').replace(before, after) });
}

const sideOf = (diff, sign) =>
  diff
    .split('\n')
    .filter((line) => line[0] === ' ' || line[0] === sign)
    .map((line) => line.slice(1))
    .join('\n');

/** Cluster ids, commits and times differ from run to run. */
const comparable = (text) =>
  text.replaceAll(SIGN_OFF_ID, '…').replaceAll(/\bj-\w+|Commit `\w+`|\b(\d+m )?\d+s\b/g, '…');

test.concurrent(
  'the guide prints what it says',
  async () => {
    const stack = await lab.stack(
      { 'main.tf': read(ROOT, 'examples/needless-replacement/main.tf') },
      { provider: '6.46.0' },
    );
    const sh = shellIn(stack);
    const guide = read(ROOT, 'docs/guide.md');
    const printed = [];
    for (const [, language, text] of guide.matchAll(BLOCK)) {
      if (language === 'diff') edit(stack, sideOf(text, '-'), sideOf(text, '+'));
      if (language === 'sh') expect(await sh(text)).toMatchObject({ status: 0 });
      if (language !== 'console') continue;
      // An id names the cluster, so it is the one that this run printed.
      const command = text.split('\n')[0].replace(SIGN_OFF_ID, () => printed.join().match(SIGN_OFF_ID).at(-1));
      const { status, stdout, stderr } = await sh(command.slice('$ '.length));
      printed.push(`\`\`\`console\n${command}\n${stdout}${status === 0 ? '' : `\n${stderr}`}\`\`\``);
    }

    const followed = guide.replaceAll(BLOCK, (block, language) => (language === 'console' ? printed.shift() : block));
    if (process.env.UPDATE_DOCS) writeFileSync(join(ROOT, 'docs/guide.md'), followed);
    expect(comparable(read(ROOT, 'docs/guide.md'))).toBe(comparable(followed));
    expect(stack.clusterIds.map((id) => stack.aws.model.stateOf(id))).toEqual(['TERMINATED', 'TERMINATED']);
  },
  1_500_000,
);

test.concurrent('the commands for Atlantis and GitLab refuse a replacement until its id is given', async () => {
  const [atlantis, gitlab] = [...read(ROOT, 'docs/setups.md').matchAll(BLOCK)].map(([, , text]) => parse(text));
  const [analyze, apply] = ['plan', 'apply'].map((stage) => atlantis.workflows.emr[stage].steps.at(-1).run);
  const gate = gitlab['emr-guard'].script.at(-1);
  const idIn = ({ stdout, stderr }) => /\b[0-9a-f]{32}\b/.exec(stdout + stderr)[0];

  const stack = await lab.stack({ 'main.tf': cluster('etl') });
  const sh = shellIn(stack);
  await stack.apply();
  await sh('git init && git add main.tf && git commit --message base');
  edit(stack, 'emr-6.15.0', 'emr-7.12.0');
  await stack.plan();

  const mergeRequest = { CI_MERGE_REQUEST_DIFF_BASE_SHA: 'HEAD' };
  const blocked = await sh(gate, mergeRequest);
  expect(blocked).toMatchObject({ status: 1, stdout: expect.stringContaining('a major upgrade (main.tf:') });
  expect(await sh(gate, { ...mergeRequest, EMR_GUARD_ACCEPT: idIn(blocked) })).toMatchObject({ status: 0 });

  const project = { PLANFILE: join(stack.folder, 'tfplan'), REPO_REL_DIR: '.', WORKSPACE: 'default' };
  expect(await sh(analyze, project)).toMatchObject({ status: 0, stdout: expect.stringContaining('recreated') });
  const refused = await sh(apply, project);
  expect(refused.status).toBe(1);
  // Atlantis puts a backslash before each character of a comment's arguments.
  expect(await sh(apply, { ...project, COMMENT_ARGS: idIn(refused).replaceAll(/./g, '\\$&') })).toMatchObject({
    status: 0,
  });
  expect(stack.clusterIds).toHaveLength(2);
});
