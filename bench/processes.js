import { deepStrictEqual, equal } from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import ncc from '@vercel/ncc';
import { ROOT, runAction, runNode, scratch, writeFiles } from '../__tests__/support/processes.js';

/** The checkout whose action is measured, the one of `--against`, and what `interleave` last found of the two. */
export const checkouts = { current: ROOT, other: undefined, compared: undefined };

/** Resolves to what `job` gives with the other checkout's action. */
export async function onOtherCheckout(job) {
  checkouts.current = checkouts.other;
  try {
    return await job();
  } finally {
    checkouts.current = ROOT;
  }
}

/** Milliseconds of wall and CPU time, and peak memory, of the process that `start` launches with the given variables. */
async function measure(start) {
  const file = join(scratch(), 'usage.json');
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(join(ROOT, 'bench/usage.cjs'))}`, BENCH_USAGE_FILE: file };
  const began = performance.now();
  const running = start(env);
  await once(running.child, 'exit');
  const wall = performance.now() - began;
  return { ...(await running), wall, ...JSON.parse(readFileSync(file, 'utf8')) };
}

/** Runs the built action on a workload, and throws unless it reports exactly the expected replacements. */
export async function measureAction({ folder, pattern, replaced }, github) {
  const event = github?.env();
  const setting = { cwd: folder, checkout: checkouts.current };
  const run = await measure((env) => runAction({ 'plan-file': pattern }, { ...setting, env: { ...event, ...env } }));
  equal(run.status, 0, run.stdout + run.stderr);
  const findings = run.report.stacks.flatMap((stack) => stack.findings);
  const found = findings.filter(({ rule }) => rule === 'forced-replacement');
  deepStrictEqual(found.map(({ address }) => address).sort(), replaced.toSorted());
  return { ...run, located: found.filter(({ location }) => location).length };
}

/** Bundles the baseline as actions are published, and returns the function that runs it. */
export async function buildBaseline() {
  // Outside the project, so that nothing in our build's settings applies to it.
  const project = scratch({
    'package.json': '{"type":"module"}',
    'index.js': readFileSync(join(ROOT, 'bench/baseline.js')),
  });
  symlinkSync(join(ROOT, 'node_modules'), join(project, 'node_modules'), 'junction');
  const { code } = await ncc(join(project, 'index.js'), { cache: false, quiet: true });
  writeFiles(project, { 'dist/index.js': code });

  return ({ folder, pattern }, github) => {
    const output = join(scratch({ output: '' }), 'output');
    const inputs = { ...github?.env(), 'INPUT_PLAN-FILE': pattern, GITHUB_OUTPUT: output };
    return measure((env) => runNode(join(project, 'dist/index.js'), [], { cwd: folder, env: { ...inputs, ...env } }));
  };
}

/**
 * Runs the jobs in turn, so that a change in the machine's load falls on all alike, and returns each one's medians.
 * With `--against`, the first job also runs on the other checkout in each round, until it fails there.
 */
export async function interleave(rounds, ...jobs) {
  const runs = jobs.map(() => []);
  let others = checkouts.other && [];
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) runs[index].push(await usageOf(job));
    try {
      others?.push(await onOtherCheckout(() => usageOf(jobs[0])));
    } catch {
      others = undefined;
    }
  }
  const medians = runs.map(mediansOf);
  if (checkouts.other) checkouts.compared = { ours: medians[0], theirs: others && mediansOf(others) };
  return medians;
}

async function usageOf(job) {
  const { status, stderr, wall, cpu, megabytes } = await job();
  equal(status, 0, stderr);
  return { wall, cpu, megabytes };
}

function mediansOf(runs) {
  const median = (key) => runs.map((run) => run[key]).sort((a, b) => a - b)[runs.length >> 1];
  return Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(key)]));
}
