import { deepStrictEqual, equal } from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import ncc from '@vercel/ncc';
import { ROOT, runAction, runNode, scratch, writeFiles } from '../__tests__/support/processes.js';

/** Milliseconds of wall and CPU time, and peak memory, of the process that `start` launches with the given variables. */
export async function measure(start) {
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
  const run = await measure((env) => runAction({ 'plan-file': pattern }, { cwd: folder, env: { ...event, ...env } }));
  equal(run.status, 0, run.stdout + run.stderr);
  const findings = run.report.stacks.flatMap((stack) => stack.findings);
  const found = findings.filter(({ rule }) => rule === 'forced-replacement');
  deepStrictEqual(found.map(({ address }) => address).sort(), replaced.toSorted());
  return { ...run, located: found.filter(({ location }) => location).length };
}

let baseline;

export async function measureBaseline({ folder, pattern }) {
  const script = await (baseline ??= bundleBaseline());
  const inputs = { 'INPUT_PLAN-FILE': pattern, GITHUB_OUTPUT: join(scratch({ output: '' }), 'output') };
  return measure((env) => runNode(script, [], { cwd: folder, env: { ...inputs, ...env } }));
}

/** As actions are published. */
async function bundleBaseline() {
  // Outside the project, so that nothing in our build's settings applies to it.
  const project = scratch({
    'package.json': '{"type":"module"}',
    'index.js': readFileSync(join(ROOT, 'bench/baseline.js')),
  });
  symlinkSync(join(ROOT, 'node_modules'), join(project, 'node_modules'), 'junction');
  const { code } = await ncc(join(project, 'index.js'), { cache: false, quiet: true });
  writeFiles(project, { 'dist/index.js': code });
  return join(project, 'dist/index.js');
}

/** Runs the jobs in turn, so that a change in the machine's load falls on all alike, and returns each one's medians. */
export async function interleave(rounds, ...jobs) {
  const runs = jobs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) runs[index].push(await usageOf(job));
  }
  return runs.map(mediansOf);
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
