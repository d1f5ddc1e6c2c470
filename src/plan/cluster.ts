import { ADDITIONAL_GROUP_PATHS, MANAGED_GROUP_PATHS, SUBNET_ID, SUBNET_IDS } from '../provider/cluster-paths.js';
import { type Change, referencesAt } from './model.js';
import { type Attributes, listAt, textAt } from './value.js';

export function managedSecurityGroupIds(cluster: Attributes): string[] {
  return MANAGED_GROUP_PATHS.flatMap((path) => textAt(cluster, ...path) ?? []);
}

/** Addresses without keys. A new security group has no id yet, so only the configuration links it to a cluster. */
export function managedGroupAddresses(clusters: readonly Change[]): Set<string> {
  return new Set(
    clusters.flatMap((cluster) => MANAGED_GROUP_PATHS.flatMap((path) => referencesAt(cluster, path) ?? [])),
  );
}

export function securityGroupIds(cluster: Attributes): string[] {
  const additional = ADDITIONAL_GROUP_PATHS.flatMap((path) => textAt(cluster, ...path)?.split(',') ?? []).map((id) =>
    id.trim(),
  );
  return [...managedSecurityGroupIds(cluster), ...additional];
}

export function subnetIds(cluster: Attributes): string[] {
  const ids = [textAt(cluster, ...SUBNET_ID), ...listAt(cluster, ...SUBNET_IDS)];
  return ids.filter((id) => typeof id === 'string');
}
