import { Deadline } from '../base/deadline.js';
import type { Log } from '../base/log.js';
import { quote } from '../base/prose.js';
import type { Unanswered } from '../base/reading.js';
import { regionOf } from '../provider/arn.js';
import { hasEnded } from '../provider/cluster-states.js';
import type { Activity } from '../report/model.js';
import type { AwsAccess, ClusterRef, ClusterStatus } from './cluster.js';
import { Aws } from './connection.js';
import { Emr } from './emr.js';
import { yarnApps } from './yarn.js';

const TIME_LIMIT_SECONDS = 30;
const TOO_SLOW = { value: undefined, unread: `EMR took more than ${TIME_LIMIT_SECONDS} s.` };
const UNKNOWN_ID = 'EMR does not know the id. Check the account and the region of the credentials.';

/** What each cluster is doing now, by id. It only reads, and never throws. */
export async function inspectClusters(
  clusters: { id: string; arn?: string | undefined }[],
  access: AwsAccess,
  log: Log,
): Promise<{ activities: Map<string, Activity>; unanswered: Unanswered[] }> {
  const aws = new Aws(access, new Deadline(Infinity), log);
  const emr = new Emr(aws.within(new Deadline(Infinity, AbortSignal.timeout(TIME_LIMIT_SECONDS * 1000))));
  const refs = clusters.map(({ id, arn }) => ({ id, region: regionOf(arn) }));
  const activities = new Map<string, Activity>();
  const unanswered: Unanswered[] = [];
  for (const cluster of refs) {
    const { value, unread = UNKNOWN_ID } = await emr
      .optional((quick) => activityOf(quick, cluster))
      .catch(() => TOO_SLOW);
    if (value) activities.set(cluster.id, value);
    else unanswered.push({ what: `what ${quote(cluster.id)} is doing`, why: unread });
  }
  const addYarn = async (cluster: ClusterRef) => {
    const activity = activities.get(cluster.id);
    if (!activity || hasEnded(activity.state)) return;
    const { value = null, unread } = await aws.optional((quick) => yarnApps(quick, cluster));
    activity.yarnApps = value;
    if (unread !== undefined) unanswered.push({ what: `the YARN applications of ${quote(cluster.id)}`, why: unread });
  };
  await Promise.all(refs.map(addYarn));
  return { activities, unanswered };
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
