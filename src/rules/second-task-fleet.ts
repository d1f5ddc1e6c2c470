import { groupBy } from '../base/group-by.js';
import { quote } from '../base/prose.js';
import { type Change, creates, type Plan } from '../plan/model.js';
import { OPAQUE, textAt } from '../plan/value.js';
import { INSTANCE_FLEET } from '../provider/types.js';
import type { Rule } from './engine/rule.js';
import type { Launch } from './launch/launch.js';
import { launchesIn } from './launch/launches.js';
import { observe, type Problem } from './launch/problems.js';
import { replaceFlag } from './shared/losses.js';

const topic = 'a second task fleet';
const LIMIT = 'A cluster takes one task fleet';
const NO_DELETE = `${LIMIT}, and EMR cannot delete it: Terraform only sets its targets to 0.`;

export const secondTaskFleet: Rule = {
  id: 'second-task-fleet',
  severity: 'error',
  summary: 'A task fleet is replaced, swapped or added on a cluster that has one, so the apply fails',

  check(context) {
    const launches = launchesIn(context, INSTANCE_FLEET);
    if (launches.length === 0) return [];
    const existing = existingFleets(context.plan);
    const added = groupBy(launches, clusterOf);
    return launches.flatMap((launch) => {
      const cluster = clusterOf(launch);
      const problem =
        replacedAlone(launch) ??
        besideExisting(launch, typeof cluster === 'string' ? existing.get(cluster)?.[0] : undefined) ??
        besideNew(launch, cluster && added.get(cluster)?.[0]);
      return problem ? observe(launch.change, problem) : [];
    });
  },
};

/** The id of a cluster that exists, or else the new cluster. */
function clusterOf({ change, parent }: Launch): string | Launch | undefined {
  return textAt(change.after, 'cluster_id') ?? parent;
}

/** By cluster id. A fleet that Terraform destroys or forgets stays on its cluster. */
function existingFleets(plan: Plan): Map<string, Change[]> {
  const fleets = [...plan.changes.filter(({ type }) => type === INSTANCE_FLEET), ...plan.unchanged(INSTANCE_FLEET)];
  return groupBy(fleets, ({ before }) => textAt(before, 'cluster_id'));
}

function replacedAlone(launch: Launch): Problem | undefined {
  const { action, before, after, replacePaths = [] } = launch.change;
  // Plan text leaves an unchanged id out.
  const isSameCluster = after.cluster_id === before.cluster_id && after.cluster_id !== OPAQUE;
  if (action === 'create' || !isSameCluster) return undefined;
  return {
    topic,
    paths: [...replacePaths, []],
    proof: 'documents',
    message: `This fleet is replaced on a cluster that stays. ${NO_DELETE}`,
    fix: `Undo the change: only the targets can change in place. Or ${replaceCluster(launch)}.`,
  };
}

function besideExisting(launch: Launch, other: Change | undefined): Problem | undefined {
  if (!other) return undefined;
  const problem = { topic, paths: [[]], proof: 'documents' as const };
  const name = quote(other.address);
  if (other.action === 'delete' || other.action === 'forget' || creates(other)) {
    const message = `This fleet takes the place of ${name} on a cluster that stays. ${NO_DELETE}`;
    const fix = `If it is the same fleet under a new name, add a \`moved\` block. Otherwise ${replaceCluster(launch)}.`;
    return { ...problem, message, fix };
  }
  return {
    ...problem,
    message: `${LIMIT}, and this one has ${name}.`,
    fix: `Put all the instance types in one fleet, and ${replaceCluster(launch)}.`,
  };
}

function besideNew({ change }: Launch, first: Launch | '' | undefined): Problem | undefined {
  if (!first || first.change === change) return undefined;
  return {
    topic,
    paths: [[]],
    // A new cluster has no id yet, so it is only inferred that both fleets join the same one.
    proof: textAt(change.after, 'cluster_id') === undefined ? undefined : 'documents',
    message: `${LIMIT}, and this plan also gives it ${quote(first.change.address)}.`,
    fix: 'Put all the instance types in one fleet.',
  };
}

function replaceCluster({ parent }: Launch): string {
  return `replace the cluster too, by planning with ${replaceFlag(parent?.change.address ?? 'CLUSTER_ADDRESS')}`;
}
