import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect } from '@jest/globals';
import { startFakeGitHub } from './fake-github.js';
import { removeScratch, ROOT, runAction, scratch } from './processes.js';

/* A recorded case as a pull request on the fake GitHub, with the built action to run on it. */

export const CASES = join(ROOT, '__tests__/fixtures/plans');

export function caseFile(name, file = 'plan.json') {
  return readFileSync(join(CASES, name, file), 'utf8');
}

/** A case's `before` or `after` as `{path: text}`. */
export function caseTree(name, side, prefix = '') {
  const folder = join(CASES, name, side);
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [prefix + path, caseFile(name, join(side, path))]));
}

const servers = [];

afterEach(async () => {
  const started = servers.splice(0);
  await Promise.all(started.map((github) => github.close()));
  removeScratch();
  expect(started.flatMap(({ violations }) => violations)).toEqual([]);
});

/** `github.run(inputs, {plan, files, env})` checks the head out, adds `plan.json` and `files`, and runs the action. */
export async function openPullRequest(name, { base = caseTree(name, 'before'), head = caseTree(name, 'after') } = {}) {
  const github = await startFakeGitHub({ base, head });
  servers.push(github);
  github.run = (inputs = {}, { plan = caseFile(name), files, env = github.env() } = {}) => {
    github.writes = [];
    const cwd = scratch({ ...github.head, 'plan.json': plan, ...files });
    return runAction({ 'plan-file': 'plan.json', ...inputs }, { cwd, env });
  };
  return github;
}

/** The workflow commands that a run printed, as a runner reads them. */
export function commandsOf({ stdout, stderr }, name) {
  const commands = [...`${stdout}\n${stderr}`.matchAll(/^\s*::([\w-]+)(?: (.*?))?::(.*)$|##\[([\w-]+)/gm)];
  return commands
    .map(([, modern, properties = '', message = '', legacy]) => ({
      name: modern ?? legacy,
      message: message.replaceAll('%0A', '\n').replaceAll('%25', '%'),
      ...Object.fromEntries(
        properties
          .split(',')
          .filter(Boolean)
          .map((property) => property.split(/=(.*)/)),
      ),
    }))
    .filter((command) => name === undefined || command.name === name);
}
