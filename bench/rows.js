import { deepStrictEqual, equal } from 'node:assert/strict';
import { startFakeGitHub } from '../__tests__/support/fake-github.js';
import { FIX_ROWS } from './fixes.js';
import { interleave, measureAction, measureBaseline } from './processes.js';
import { TRACE_ROWS } from './trace.js';
import { replacedClusters, smallPlan, stacks, unchangedClusters, unchangedRoles } from './workloads.js';

const COMMENT_CHARACTERS = 65_536;
const SUMMARY_BYTES = 1024 * 1024;

/** Long enough that requests sent together all arrive before the first is answered. */
const DELAY_MILLISECONDS = 300;

const figures = ({ wall, cpu, megabytes }) =>
  `${wall.toFixed(0)} ms (CPU ${cpu.toFixed(0)}), ${megabytes.toFixed(0)} MB`;
const ratio = (ours, other) => `${(ours.wall / other.wall).toFixed(2)} × (CPU ${(ours.cpu / other.cpu).toFixed(2)} ×)`;

/** Gives `use` a pull request that nobody has commented on. */
async function onPullRequest(workload, use) {
  const github = await startFakeGitHub(workload);
  try {
    const result = await use(github);
    deepStrictEqual(github.violations, []);
    return result;
  } finally {
    await github.close();
  }
}

/** The action with source at hand must also find every line, or it would be timed for less work. */
async function measureTracing(workload, github) {
  const run = await measureAction(workload, github);
  equal(run.located, workload.replaced.length);
  return run;
}

async function small() {
  const workload = smallPlan();
  const [ours] = await interleave(11, () => onPullRequest(workload, (github) => measureTracing(workload, github)));
  return { ours: figures(ours) };
}

async function large(workload) {
  const [ours, theirs] = await interleave(
    5,
    () => measureAction(workload),
    () => measureBaseline(workload),
  );
  return {
    ours: figures(ours),
    other: `baseline: ${figures(theirs)}`,
    result: ratio(ours, theirs),
    target: 'at most 0.7 ×, and 150 MB',
    met: ours.wall <= 0.7 * theirs.wall && ours.megabytes <= 150,
  };
}

async function huge(workload) {
  const [ours] = await interleave(3, () => measureAction(workload));
  const theirs = await measureBaseline(workload);
  return {
    ours: figures(ours),
    other: `baseline: ${theirs.status === 0 ? figures(theirs) : 'fails'}`,
    result: 'works',
    target: 'works, in 400 MB',
    met: ours.megabytes <= 400,
  };
}

async function scaled(build, count) {
  const published = [];
  const job = (workload) => () =>
    onPullRequest(workload, async (github) => {
      const run = await measureTracing(workload, github);
      published.push({
        comments: github.comments.map(({ body }) => body.length),
        summary: Buffer.byteLength(run.summary),
      });
      return run;
    });
  const [whole, tenth] = await interleave(5, job(build(count)), job(build(count / 10)));
  const fits = ({ comments, summary }) =>
    comments.length === 1 && comments[0] <= COMMENT_CHARACTERS && summary <= SUMMARY_BYTES;
  const [{ comments }] = published;
  return {
    ours: figures(whole),
    other: `a tenth of it: ${figures(tenth)}`,
    result: `${ratio(whole, tenth)}; ${comments.length} comment, ${comments.join(' + ')} characters`,
    target: 'at most 12 ×; one comment within the limits',
    met: whole.wall <= 12 * tenth.wall && published.every(fits),
  };
}

async function writes(workload) {
  const [first, second] = await onPullRequest(workload, async (github) => {
    const count = async () => {
      await measureTracing(workload, github);
      return github.writes.splice(0).length;
    };
    return [await count(), await count()];
  });
  return { result: `${first}, then ${second}`, target: '2, then 0 on a rerun', met: first === 2 && second === 0 };
}

function roundTrips(workload) {
  return onPullRequest(workload, async (github) => {
    github.delay = DELAY_MILLISECONDS;
    const run = async () => {
      github.roundTrips = 0;
      const { wall } = await measureTracing(workload, github);
      return { trips: github.roundTrips, wall };
    };
    const [first, second] = [await run(), await run()];
    return {
      ours: `${first.wall.toFixed(0)} ms, then ${second.wall.toFixed(0)} ms`,
      result: `${first.trips}, then ${second.trips}`,
      target: '4, then 3 on a rerun',
      met: first.trips <= 4 && second.trips <= 3,
    };
  });
}

export const ROWS = {
  '15 kB plan with its .tf files, posted': small,
  '100 MB plan of clusters': () => large(unchangedClusters(100e6)),
  '100 MB plan of IAM roles': () => large(unchangedRoles(100e6)),
  '1 GB plan': () => huge(unchangedClusters(1e9)),
  '200 stacks': () => scaled(stacks, 200),
  '2,000 replaced clusters': () => scaled(replacedClusters, 2000),
  ...TRACE_ROWS,
  ...FIX_ROWS,
  'GitHub round trips in series': () => roundTrips(smallPlan()),
  'GitHub writes, one plan': () => writes(smallPlan()),
  'GitHub writes, 200 stacks': () => writes(stacks(200)),
};
