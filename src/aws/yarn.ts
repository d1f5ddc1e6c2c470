import { CloudWatchClient, GetMetricDataCommand } from '@aws-sdk/client-cloudwatch';
import { Failure } from '../base/failure.js';
import type { ClusterRef, YarnApps } from './cluster.js';
import type { Aws } from './connection.js';
import type { Service } from './service.js';

const CLOUDWATCH: Service = { name: 'CloudWatch', iamPrefix: 'cloudwatch', Client: CloudWatchClient };

// A cluster reports every five minutes, and CloudWatch takes a few more to show it.
const MINUTES_OF_DATA = 15;

/** The cluster's latest report. Null when there is none, as for a cluster that is new, unreachable or without YARN. */
export async function yarnApps(aws: Aws, { id, region }: ClusterRef): Promise<YarnApps | null> {
  const query = (Id: string, MetricName: string) => {
    const Metric = { Namespace: 'AWS/ElasticMapReduce', MetricName, Dimensions: [{ Name: 'JobFlowId', Value: id }] };
    return { Id, MetricStat: { Metric, Period: 60, Stat: 'Maximum' } };
  };
  const command = new GetMetricDataCommand({
    MetricDataQueries: [query('running', 'AppsRunning'), query('pending', 'AppsPending')],
    StartTime: new Date(Date.now() - MINUTES_OF_DATA * 60_000),
    EndTime: new Date(),
    ScanBy: 'TimestampDescending',
  });
  const { MetricDataResults = [] } = await aws.send(CLOUDWATCH, region, command);
  // CloudWatch reports a query that failed inside a successful answer.
  const failed = MetricDataResults.find(
    ({ StatusCode }) => StatusCode === 'InternalError' || StatusCode === 'Forbidden',
  );
  if (failed) throw new Failure('aws-error', [`CloudWatch's GetMetricData answered \`${failed.StatusCode ?? ''}\`.`]);
  const latest = (wanted: string) => MetricDataResults.find(({ Id }) => Id === wanted)?.Values?.[0];
  const [running, pending] = [latest('running'), latest('pending')];
  // One metric can show that the cluster is busy, but it takes both to show that it is idle.
  const isKnown = Boolean(running) || Boolean(pending) || (running === 0 && pending === 0);
  return isKnown ? { running: Math.ceil(running ?? 0), pending: Math.ceil(pending ?? 0) } : null;
}
