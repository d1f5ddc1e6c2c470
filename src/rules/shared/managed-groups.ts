import { type Change, referencesAt } from '../../plan/model.js';
import { MANAGED_GROUP_PATHS } from '../../provider/cluster-paths.js';

/** Addresses without keys. A new security group has no id yet, so only the configuration links it to a cluster. */
export function managedGroupAddresses(clusters: readonly Change[]): Set<string> {
  return new Set(
    clusters.flatMap((cluster) => MANAGED_GROUP_PATHS.flatMap((path) => referencesAt(cluster, path) ?? [])),
  );
}
