import { execFile } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, expect, test } from '@jest/globals';
import { OFFLINE, removeScratch, ROOT, scratch } from '../support/processes.js';

afterAll(removeScratch);

const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env: { ...process.env, ...OFFLINE } })).stdout;

async function tarball() {
  const folder = scratch();
  await run(ROOT, 'npm', 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

/** The working tree as a repository of its own, so that the test needs no commit and no history. */
async function gitUrl() {
  const folder = scratch();
  for (const name of ['package.json', 'package-lock.json', 'action.yml', 'dist', 'docs']) {
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  }
  const git = (...args) =>
    run(
      folder,
      'git',
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.com',
      '-c',
      'commit.gpgsign=false',
      ...args,
    );
  await git('init');
  await git('add', '--all');
  await git('commit', '--quiet', '--message', 'Release');
  return `git+${pathToFileURL(folder)}`;
}

test.each([
  ['npm pack', tarball],
  ['a git URL', gitUrl],
])('installed offline from %s, emr-guard analyze works', async (_, source) => {
  const project = scratch({ 'package.json': '{}' });
  cpSync(join(ROOT, 'examples/needless-replacement'), project, { recursive: true });
  await run(project, 'npm', 'install', '--offline', '--no-audit', '--allow-git=all', await source());
  const output = await run(project, join(project, 'node_modules/.bin/emr-guard'), 'analyze', 'plan.json');
  expect(output).toMatch(/replaced, needlessly[^]*At main.tf:22/);
});
