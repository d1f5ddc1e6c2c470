import type { Work } from '../../aws/work.js';
import { groupBy } from '../../base/group-by.js';
import { listOf, plural, quote } from '../../base/prose.js';
import type { GuardOptions } from '../options.js';
import { nameOf, type Workload } from './workloads.js';

/* Which running work counts, and how messages name it. */

/** The steps, job runs and sessions that `running-steps` is about. */
export function countedWork({ work }: Workload): Work[] {
  return work.filter(({ isIgnored }) => !isIgnored);
}

/** How many YARN applications are known to be there, less one for each running step that `ignore-steps` matches. */
export function busyApps({ yarn, work }: Workload): number {
  const allowed = work.filter(({ isIgnored, state }) => isIgnored && state === 'RUNNING').length;
  return yarn?.value ? Math.max(0, yarn.value.running + yarn.value.pending - allowed) : 0;
}

/**
 * What the options say to do about this cluster's YARN applications. Undefined when it has none that count.
 * Some clusters never report any data, so not knowing only warns unless `running-apps` is set.
 */
export function yarnPolicy(cluster: Workload, { runningApps, runningSteps }: GuardOptions) {
  if (busyApps(cluster) > 0) return runningApps ?? runningSteps;
  if (!cluster.yarn || cluster.yarn.value) return undefined;
  // Waiting does not cure a call that fails.
  return runningApps === 'wait' && cluster.yarn.unread !== undefined ? 'fail' : (runningApps ?? 'warn');
}

/** A sentence on what CloudWatch said of a cluster that has a `yarnPolicy`. */
export function yarnStatus(cluster: Workload): string {
  const { value: apps, unread } = cluster.yarn ?? {};
  if (unread !== undefined) return `The YARN applications of ${nameOf(cluster)} were not checked. ${unread}`;
  if (!apps) return `CloudWatch has no recent data on ${nameOf(cluster)}, so its YARN applications are unknown.`;
  return `${nameOf(cluster)} last reported ${yarnCount(cluster)} to CloudWatch.`;
}

export function yarnCount({ yarn }: Workload): string {
  const { running = 0, pending = 0 } = yarn?.value ?? {};
  return `${plural(running, 'YARN application')} running and ${pending} pending`;
}

/** "2 steps and 1 session", with `adjective` before each noun. */
export function workCount(work: readonly Work[], adjective = ''): string {
  const byKind = groupBy(work, ({ kind }) => kind);
  return listOf([...byKind].map(([kind, { length }]) => plural(length, `${adjective} ${kind}`.trim())));
}

export function workList(work: readonly Work[], { adjective = '', limit = 8 } = {}): string {
  const items = work.map(({ id, name, state }) => `${quote(name)} (${id}, ${state.toLowerCase()})`);
  return `${workCount(work, adjective)}: ${listOf(items, limit)}`;
}
