import { groupBy } from '../base/group-by.js';
import { quote } from '../base/prose.js';
import { type Change, creates, destroys } from '../plan/model.js';
import { textAt } from '../plan/value.js';
import { isRunningState } from '../provider/cluster-states.js';
import { nounOf } from '../provider/nouns.js';
import { CLUSTER, CLUSTER_PART_TYPES, SCALING_POLICY, SECURITY_CONFIGURATION } from '../provider/types.js';
import type { Context, Observation, Rule } from './engine/rule.js';
import { CREATE_FIRST, foreignCallIn, keeps } from './shared/create-first.js';

export const createBeforeDestroy: Rule = {
  id: 'create-before-destroy',
  severity: 'warning',
  summary: '`create_before_destroy` clashes on a name, strips the old cluster early, or has left a cluster running',

  check: (context) => [
    ...fixedNames(context),
    ...strippedEarly(context),
    ...cancelledPolicies(context),
    ...deposedClusters(context),
  ],
};

function fixedNames(context: Context): Observation[] {
  return context
    .changesOf(SECURITY_CONFIGURATION)
    .filter((change) => change.createsFirst && keeps(change, 'name') && keeps(change, 'region'))
    .map((change) => ({
      change,
      message:
        'The new security configuration is created while the old one still has its name, so the apply should fail there. `create_before_destroy` on a cluster spreads to all that the cluster refers to.',
      fix: 'Use `name_prefix` instead of `name`, or change the name with each edit. Either replaces the clusters that use it.',
      paths: [['name'], ['configuration']],
    }));
}

/** What refers to a cluster does not inherit its `create_before_destroy`, so it is destroyed before the launch. */
function strippedEarly(context: Context): Observation[] {
  const overlapping = groupBy(context.changesOf(CLUSTER), ({ createsFirst, before }) =>
    createsFirst ? textAt(before, 'id') : undefined,
  );
  return context.changesOf(...CLUSTER_PART_TYPES).flatMap((change) => {
    const [cluster] = overlapping.get(textAt(change.before, 'cluster_id') ?? '') ?? [];
    if (!cluster || change.action !== 'replace' || change.createsFirst) return [];
    const [fate, ifFailed] =
      change.type === SCALING_POLICY ? ['removed from', 'without it'] : ['shrunk to 0 on', 'without these nodes'];
    const caveat = change.type === SCALING_POLICY ? ' Take it off again before you edit the policy alone.' : '';
    const call = foreignCallIn(change.address, context.plan);
    return {
      change,
      severity: 'notice',
      message: `This ${nounOf(change.type)} is ${fate} the old ${quote(cluster.address)} before the new cluster launches. If that launch fails, the old cluster runs on ${ifFailed}.`,
      ...(call === undefined
        ? { fix: `Give this resource \`create_before_destroy\` too.${caveat}`, snippet: CREATE_FIRST }
        : {
            fix: `Apply at a time when the old cluster can do ${ifFailed}: the call of ${quote(call)} takes no \`lifecycle\` block that would change the order.`,
          }),
    };
  });
}

/**
 * A cluster has only one scaling policy, so destroying the old resource also removes the policy that was just created.
 */
function cancelledPolicies(context: Context): Observation[] {
  return context
    .changesOf(SCALING_POLICY)
    .filter((change) => change.createsFirst && keeps(change, 'cluster_id'))
    .map((change) => ({
      change,
      message:
        "Terraform sets the new scaling policy, and then destroys the old one by removing the cluster's policy. The cluster is left with none until the next apply.",
      fix: 'Take `create_before_destroy` off the policy for this apply.',
    }));
}

function deposedClusters(context: Context): Observation[] {
  const clusters = context.changesOf(CLUSTER);
  const relaunched = new Set(clusters.filter(creates).map(({ address }) => address));
  return clusters
    .filter((change) => change.deposed && destroys(change) && mayBeRunning(change))
    .map((change) => ({
      change,
      message: relaunched.has(change.address)
        ? 'An earlier replacement did not finish, and left this old cluster running. It may be the one that does the work. This plan launches another cluster and destroys this one, even if the code was reverted.'
        : 'An earlier replacement did not finish, and left this old cluster running beside the new one. This plan destroys it.',
      fix: relaunched.has(change.address)
        ? 'To keep it, revert the code, run `terraform state rm` on this address and `terraform import` with its id, and check that the next plan replaces nothing.'
        : "Apply it with emr-guard's `mode: apply`, which checks the new cluster and guards the old one's work. A plain `terraform apply` terminates the old one at once.",
    }));
}

function mayBeRunning({ before, drift }: Change): boolean {
  return drift !== 'deleted' && isRunningState(textAt(before, 'cluster_state') ?? '');
}
