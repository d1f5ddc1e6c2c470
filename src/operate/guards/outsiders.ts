import { type ClusterRef, hasEnded } from '../../aws/cluster.js';
import type { Emr } from '../../aws/emr.js';
import { groupBy } from '../../base/group-by.js';
import { quote } from '../../base/prose.js';
import { textAt } from '../../plan/value.js';
import { regionOf } from '../../provider/arn.js';
import { SECURITY_CONFIGURATION } from '../../provider/types.js';
import type { AtStake } from '../scope.js';
import type { Workload } from './workloads.js';

/** A cluster that the plan does not delete, and that holds a security configuration which it does. */
export interface OutsideCluster extends ClusterRef {
  state: string;
  holds: AtStake;
}

/** EMR cannot list the users of a security configuration, so every active cluster of its region is described. */
export async function outsideClusters(doomed: AtStake[], clusters: Workload[], emr: Emr): Promise<OutsideCluster[]> {
  const outsiders: OutsideCluster[] = [];
  for (const [region, configurations] of await configurationsByRegion(doomed, clusters, emr)) {
    for (const other of await emr.activeClusters(region)) {
      if (clusters.some(({ id }) => id === other.id)) continue;
      const status = await emr.describe(other);
      const holds = configurations.find(
        ({ configuration }) => configuration.id === status?.securityConfiguration,
      )?.configuration;
      if (status && holds && !hasEnded(status.state)) outsiders.push({ ...other, state: status.state, holds });
    }
  }
  return outsiders;
}

export function inUseProblem({ id, holds }: OutsideCluster): string {
  return `${quote(id)} is not destroyed by this plan, and uses ${quote(holds.address)}, which therefore cannot be deleted. Terminate that cluster, or take the security configuration out of this stack with \`state rm\`.`;
}

async function configurationsByRegion(doomed: readonly AtStake[], clusters: Workload[], emr: Emr) {
  const placed: { region: string; configuration: AtStake }[] = [];
  for (const configuration of doomed.filter(
    ({ type, id, change }) => type === SECURITY_CONFIGURATION && id && change,
  )) {
    const likely = likelyRegions(configuration, doomed, clusters);
    for (const region of likely.size > 0 ? likely : [await emr.aws.defaultRegion()]) {
      placed.push({ region, configuration });
    }
  }
  return groupBy(placed, ({ region }) => region);
}

/**
 * A security configuration has no ARN, and no `region` before provider 6. It is then taken to be in the region of the
 * clusters that use it, or else in that of the stack's other resources.
 */
function likelyRegions(configuration: AtStake, doomed: readonly AtStake[], clusters: Workload[]): Set<string> {
  const users = clusters.filter(
    ({ resource }) => textAt(resource.change?.before ?? {}, 'security_configuration') === configuration.id,
  );
  const evidence = [[configuration.region], users.map(({ region }) => region), doomed.map(({ arn }) => regionOf(arn))];
  return new Set(evidence.map((regions) => regions.flatMap((region) => region ?? [])).find(({ length }) => length > 0));
}
