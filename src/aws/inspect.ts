import { Deadline } from '../base/deadline.js';
import { messageOf } from '../base/errors.js';
import type { Log } from '../base/log.js';
import { regionOf } from '../provider/arn.js';
import { hasEnded } from '../provider/cluster-states.js';
import type { Activity } from '../report/model.js';
import type { AwsAccess, ClusterRef, ClusterStatus } from './cluster.js';
import { Aws } from './connection.js';
import { Emr } from './emr.js';
import { yarnApps } from './yarn.js';

const TIME_LIMIT_SECONDS = 30;

/** What each cluster is doing now, by id. It only reads, and never throws: one warning covers what it cannot learn. */
export async function inspectClusters(
  clusters: { id: string; arn?: string | undefined }[],
  access: AwsAccess,
  log: Log,
): Promise<Map<string, Activity>> {
  const limit = AbortSignal.timeout(TIME_LIMIT_SECONDS * 1000);
  const aws = new Aws(access, new Deadline(Infinity), log);
  const emr = new Emr(aws.within(new Deadline(Infinity, limit)));
  const refs = clusters.map(({ id, arn }) => ({ id, region: regionOf(arn) }));
  const activities = new Map<string, Activity>();
  const problems: string[] = [];
  try {
    for (const { id, region } of refs) {
      const activity = await activityOf(emr, { id, region });
      if (activity) activities.set(id, activity);
      else problems.push(`EMR does not know ${id}. Check the account and the region of the credentials.`);
    }
  } catch (error) {
    problems.push(limit.aborted ? `EMR took more than ${TIME_LIMIT_SECONDS} s.` : messageOf(error));
  }
  const addYarn = async (cluster: ClusterRef) => {
    const activity = activities.get(cluster.id);
    if (!activity || hasEnded(activity.state)) return;
    const { value = null, unread } = await aws.optional((quick) => yarnApps(quick, cluster));
    activity.yarnApps = value;
    if (unread !== undefined) problems.push(`YARN applications were not checked: ${unread}`);
  };
  await Promise.all(refs.map(addYarn));
  if (problems.length > 0) log.warning(`Not every cluster could be inspected. ${[...new Set(problems)].join(' ')}`);
  return activities;
}

async function activityOf(emr: Emr, cluster: ClusterRef): Promise<Activity | undefined> {
  const status = await emr.describe(cluster);
  if (!status) return undefined;
  const steps = hasEnded(status.state) ? [] : await emr.unfinishedSteps(cluster);
  const runningSteps = steps.filter(({ state }) => state === 'RUNNING').length;
  return {
    state: status.state,
    runningSteps,
    pendingSteps: steps.length - runningSteps,
    nodes: hasEnded(status.state) ? 0 : await emr.runningNodes(cluster),
    createdAt: status.createdAt?.toISOString(),
    launchSeconds: launchSecondsOf(status),
    protected: status.protected,
  };
}

/** Bootstrap actions included, so it is the best estimate for a successor's launch. */
function launchSecondsOf({ createdAt, readyAt }: ClusterStatus): number | undefined {
  return createdAt && readyAt && readyAt > createdAt
    ? Math.round((readyAt.getTime() - createdAt.getTime()) / 1000)
    : undefined;
}
