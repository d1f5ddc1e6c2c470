import { allDifferences, type Difference } from '../diagnosis/differences.js';
import { editedSinceApply } from '../diagnosis/drift.js';
import { type Change, CLUSTER, NODE_TYPES } from '../plan/model.js';
import { type Path, schemaName } from '../plan/value.js';
import { type Context, ignoreChanges, type Observation, type Rule, subjectAt } from './rule.js';

const SCALED =
  /^((core|master)_instance_fleet\.)?target_(on_demand|spot)_capacity$|^(core_instance_group\.|core_)?instance_count$/;

export const scalingDrift: Rule = {
  id: 'scaling-drift',
  severity: 'warning',
  summary: 'Scaling moved a capacity, and the apply moves it back: by replacing the cluster, or by shrinking it',

  explain({ path }, change) {
    if (!SCALED.test(schemaName(path)) || editedSinceApply(change, path) !== false) return undefined;
    return { verdict: 'drift', proven: true, why: 'The fleet was scaled since the last apply' };
  },

  check: (context) =>
    context
      .changesOf(CLUSTER, ...NODE_TYPES)
      .flatMap((change) => (change.action === 'update' ? resized(change) : replaced(change, context))),
};

function replaced(change: Change, context: Context): Observation[] {
  const difference = context.explained(change)?.difference;
  if (!difference) return [];
  return [
    {
      change,
      message:
        "Something scaled this fleet, and the provider can put a cluster's fleet target back only by replacing the cluster.",
      fix: `Let scaling own the target: ${ignoreChanges(inHcl(difference.path))}.`,
      subjects: [subjectAt(change, difference)],
    },
  ];
}

function resized(change: Change): Observation[] {
  const differences = allDifferences(change).filter(
    ({ path }) => SCALED.test(schemaName(path)) && editedSinceApply(change, path) === false,
  );
  const shrunk = differences.find(shrinks);
  const first = shrunk ?? differences[0];
  if (!first) return [];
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
      fix: `Let scaling own the size: ${ignoreChanges(inHcl(first.path))}.`,
    },
  ];
}

function shrinks({ before, after }: Difference): boolean {
  return typeof before === 'number' && typeof after !== 'symbol' && before > Number(after);
}

function inHcl(path: Path): string {
  return path.join('.').replace(/\.(\d+)/g, '[$1]');
}
