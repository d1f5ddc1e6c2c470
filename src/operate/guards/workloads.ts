import type { ClusterRef, YarnApps } from '../../aws/cluster.js';
import type { Work } from '../../aws/work.js';
import { quote } from '../../base/prose.js';
import type { Reading } from '../../base/reading.js';
import { allDifferences } from '../../diagnosis/differences.js';
import { type Change, destroys } from '../../plan/model.js';
import { regionOf } from '../../provider/arn.js';
import { isRunningState } from '../../provider/cluster-states.js';
import { UPDATED_WHILE_STARTED } from '../../provider/resources/serverless-application.js';
import { CLUSTER, SERVERLESS_APPLICATION, WORKLOAD_TYPES } from '../../provider/types.js';
import { type AffectedObject, affectedBy, type Scope } from '../scope.js';

/** A cluster, a Serverless application or a virtual cluster that the run destroys or has to stop, as AWS last showed it. */
export interface Workload extends ClusterRef {
  resource: AffectedObject;
  /** Undefined when AWS does not know the id. */
  status: { state: string; arn?: string | undefined; protected?: boolean } | undefined;
  /** What is unfinished, with no secret in the names. */
  work: (Work & { isIgnored: boolean })[];
  /** Only a running cluster has it. Null when CloudWatch has no data. */
  yarn?: Reading<YarnApps | null> | undefined;
}

/** The workloads at stake, before AWS has been asked about them. */
export function workloadsIn(scope: Scope): Workload[] {
  const { doomed, changed } = scope;
  const stopped = changed.filter((change) => change.action === 'update' && interrupts(change));
  // A cluster that failed to launch has no ARN. It is where its predecessor or its provider is.
  const regionAt = (address: string) =>
    regionOf(doomed.find((other) => other.address === address && other.arn)?.arn) ?? scope.providerOf(address)?.region;
  return [...doomed, ...stopped.map((change) => affectedBy(change))].flatMap((resource) => {
    const { address, type, id, arn, region } = resource;
    if (!WORKLOAD_TYPES.includes(type) || !id) return [];
    return { id, region: regionOf(arn) ?? region ?? regionAt(address), resource, status: undefined, work: [] };
  });
}

export function nameOf({ id, resource }: Workload): string {
  return `${quote(resource.address)} (${quote(id)})`;
}

export function isCluster({ resource }: Workload): boolean {
  return resource.type === CLUSTER;
}

export function isApplication({ resource }: Workload): boolean {
  return resource.type === SERVERLESS_APPLICATION;
}

/** Whether it exists and is not on its way out. A stopped application counts. */
export function isRunning({ status }: Pick<Workload, 'status'>): boolean {
  return status !== undefined && isRunningState(status.state);
}

export function isProtected({ status }: Workload): boolean {
  return status?.protected ?? false;
}

export function isAmong(workloads: readonly Workload[], { id }: Workload): boolean {
  return workloads.some((other) => other.id === id);
}

/** Whether the change destroys the resource, or is an update for which a Serverless application must be stopped. */
export function interrupts(change: Change): boolean {
  if (change.type !== SERVERLESS_APPLICATION || change.action !== 'update') return destroys(change);
  return allDifferences(change).some(({ path }) => !UPDATED_WHILE_STARTED.includes(String(path[0])));
}
