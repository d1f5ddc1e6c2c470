import { byRegion, type ClusterRef } from '../../aws/cluster.js';
import type { Emr } from '../../aws/emr.js';
import { quote } from '../../base/prose.js';
import { regionOf } from '../../provider/arn.js';
import { hasEnded } from '../../provider/cluster-states.js';
import { SECURITY_CONFIGURATION } from '../../provider/types.js';
import type { AffectedObject, Scope } from '../scope.js';
import type { Workload } from './workloads.js';

/** A cluster that the plan does not delete, and that holds a security configuration which it does. */
export interface OutsideCluster extends ClusterRef {
  state: string;
  holds: AffectedObject;
}

/** EMR cannot list the users of a security configuration, so every active cluster of its region is described. */
export async function outsideClusters(scope: Scope, clusters: Workload[], emr: Emr): Promise<OutsideCluster[]> {
  const placed = scope.doomed
    .filter(({ type, id, change }) => type === SECURITY_CONFIGURATION && id && change)
    .flatMap((holds) => likelyRegions(holds, scope, clusters).map((region) => ({ region, holds })));
  const outsiders: OutsideCluster[] = [];
  for (const [region, configurations] of byRegion(placed)) {
    for (const other of await emr.activeClusters(region)) {
      if (clusters.some(({ id }) => id === other.id)) continue;
      const status = await emr.describe(other);
      const holds = configurations.find(({ holds }) => holds.id === status?.securityConfiguration)?.holds;
      if (status && holds && !hasEnded(status.state)) outsiders.push({ ...other, state: status.state, holds });
    }
  }
  return outsiders;
}

export function inUseProblem({ id, holds }: OutsideCluster): string {
  return `${quote(id)} is not destroyed by this plan, and uses ${quote(holds.address)}, which therefore cannot be deleted. Terminate that cluster, or take the security configuration out of this stack with \`state rm\`.`;
}

/** A security configuration has no ARN, and no `region` before provider 6. Undefined stands for our default region. */
function likelyRegions(configuration: AffectedObject, scope: Scope, clusters: Workload[]): (string | undefined)[] {
  const users = clusters.filter(({ resource }) => resource.change?.before.security_configuration === configuration.id);
  const bestFirst = [
    [configuration.region],
    users.map(({ region }) => region),
    [scope.providerOf(configuration.address)?.region],
    scope.doomed.map(({ arn }) => regionOf(arn)),
  ];
  return bestFirst.find((regions) => regions.some(Boolean))?.filter(Boolean) ?? [undefined];
}
