import { allDifferences, type Difference, editedSinceApply } from '../diagnosis/differences.js';
import type { Advice } from '../diagnosis/ignore-changes.js';
import type { Change } from '../plan/model.js';
import { schemaName } from '../plan/value.js';
import { SCALED } from '../provider/cluster-paths.js';
import { CLUSTER, NODE_TYPES } from '../provider/types.js';
import type { Context, Observation, Rule } from './engine/rule.js';

export const scalingDrift: Rule = {
  id: 'scaling-drift',
  severity: 'warning',
  summary: 'Scaling moved a capacity, and the apply moves it back: by replacing the cluster, or by shrinking it',

  explain(difference, change) {
    if (!wasScaled(change, difference)) return undefined;
    const why = 'The fleet was scaled since the last apply';
    return { verdict: 'drift', proven: true, why, remedies: ['set-live-value', 'ignore'] };
  },

  check: (context) =>
    context
      .changesOf(CLUSTER, ...NODE_TYPES)
      .flatMap((change) => (change.action === 'update' ? resized(change) : replaced(change, context))),
};

function wasScaled(change: Change, { path }: Difference): boolean {
  return SCALED.test(schemaName(path)) && editedSinceApply(change, path) === false;
}

function scaledIn(change: Change): Difference[] {
  return allDifferences(change).filter((difference) => wasScaled(change, difference));
}

function replaced(change: Change, context: Context): Observation[] {
  if (!context.explained(change)) return [];
  const differences = scaledIn(change);
  return [
    {
      change,
      message:
        "Something scaled this fleet, and the provider can put a cluster's fleet target back only by replacing the cluster.",
      fix: ['Set the live target, which holds until the fleet is scaled again.', leaveToScaling(differences)],
      paths: differences.map(({ path }) => path),
    },
  ];
}

function resized(change: Change): Observation[] {
  const differences = scaledIn(change);
  if (differences.length === 0) return [];
  const shrunk = differences.some(shrinks);
  const risk =
    change.type === CLUSTER ? 'Core nodes hold HDFS, so that can lose data.' : 'Tasks on the nodes that go are lost.';
  return [
    {
      change,
      differences,
      severity: shrunk ? 'warning' : 'notice',
      message: shrunk
        ? `It was scaled up outside Terraform, and the apply shrinks it again. ${risk}`
        : 'It was scaled down outside Terraform, and the apply starts those nodes again.',
      fix: [leaveToScaling(differences), 'Setting the live size holds only until it is scaled again.'],
      remedies: ['ignore'],
    },
  ];
}

function leaveToScaling(differences: Difference[]): Advice {
  return { lead: 'To let scaling own it,', ignore: differences.map(({ path }) => path) };
}

function shrinks({ before, after }: Difference): boolean {
  return typeof before === 'number' && typeof after !== 'symbol' && before > Number(after);
}
