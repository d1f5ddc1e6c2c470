import {
  type Cluster,
  type ClusterState,
  DescribeClusterCommand,
  EMRClient,
  ListClustersCommand,
  ListInstancesCommand,
  ListStepsCommand,
  SetTerminationProtectionCommand,
  type StepState,
  type StepSummary,
  TerminateJobFlowsCommand,
} from '@aws-sdk/client-emr';
import { messageOf } from '../base/errors.js';
import { Failure } from '../base/failure.js';
import type { Reading } from '../base/reading.js';
import { isRunningState } from '../provider/cluster-states.js';
import { withS3Scheme } from '../provider/s3.js';
import { byRegion, type ClusterRef, type ClusterStatus } from './cluster.js';
import type { Aws } from './connection.js';
import type { Command, Service } from './service.js';
import type { Work } from './work.js';

export const EMR: Service = {
  name: 'EMR',
  iamPrefix: 'elasticmapreduce',
  Client: EMRClient,
  // Four fifths of the default quotas, which the whole account shares in each region.
  quotas: {
    DescribeCluster: { burst: 8, perSecond: 0.8 },
    DescribeReleaseLabel: { burst: 4, perSecond: 0.4 },
    ListClusters: { burst: 16, perSecond: 0.4 },
    ListInstances: { burst: 8, perSecond: 0.4 },
    ListSteps: { burst: 8, perSecond: 0.4 },
    ListSupportedInstanceTypes: { burst: 4, perSecond: 0.4 },
    SetTerminationProtection: { burst: 4, perSecond: 0.16 },
    TerminateJobFlows: { burst: 8, perSecond: 0.4 },
  },
};

const ACTIVE_STATES: ClusterState[] = ['STARTING', 'BOOTSTRAPPING', 'RUNNING', 'WAITING', 'TERMINATING'];
const UNFINISHED: StepState[] = ['PENDING', 'RUNNING'];

/** The calls to EMR, in any region. */
export class Emr {
  private readonly seen = new Set<string>();

  constructor(readonly aws: Aws) {}

  /**
   * Undefined when EMR does not know the id. That can also mean the wrong account or region, unless `hasSeen` is true.
   */
  async describe({ id, region }: ClusterRef): Promise<ClusterStatus | undefined> {
    const output = await this.aws.send(EMR, region, new DescribeClusterCommand({ ClusterId: id }), undefinedIfUnknown);
    if (!output) return undefined;
    const status = statusOf(id, output.Cluster ?? {});
    this.seen.add(id);
    return status;
  }

  async isRunning(cluster: ClusterRef): Promise<boolean> {
    const status = await this.describe(cluster);
    return status !== undefined && isRunningState(status.state);
  }

  /** Runs calls that the job can do without: see `Aws.optional`. */
  optional<Value>(work: (emr: Emr) => Promise<Value>): Promise<Reading<Value>> {
    return this.aws.optional((quick) => work(new Emr(quick)));
  }

  hasSeen({ id }: ClusterRef): boolean {
    return this.seen.has(id);
  }

  /** The region's clusters that have not ended. */
  async activeClusters(region: string | undefined): Promise<(ClusterRef & { state: string })[]> {
    const pages = await this.pages(
      region,
      (Marker) => new ListClustersCommand({ ClusterStates: ACTIVE_STATES, Marker }),
    );
    return pages
      .flatMap(({ Clusters = [] }) => Clusters)
      .flatMap(({ Id, Status }) => (Id ? { id: Id, region, state: Status?.State ?? '' } : []));
  }

  async unfinishedSteps(cluster: ClusterRef): Promise<Work[]> {
    return (await this.steps(cluster, UNFINISHED)).map(workOf);
  }

  /** The steps of a terminating or terminated cluster that were unfinished at `since`, or came later, and did not finish. */
  async stepsCutOff(cluster: ClusterRef, since: Date): Promise<Work[]> {
    const steps = await this.steps(cluster, [...UNFINISHED, 'CANCEL_PENDING', 'CANCELLED', 'INTERRUPTED']);
    const endedEarlier = ({ Status: { State = 'PENDING', Timeline } = {} }: StepSummary) =>
      !UNFINISHED.includes(State) && (Timeline?.EndDateTime ?? Timeline?.CreationDateTime ?? since) < since;
    return steps.filter((step) => !endedEarlier(step)).map(workOf);
  }

  /** Waits until the quota lets the steps of all these clusters be listed at once. */
  async readyToListSteps(clusters: ClusterRef[]): Promise<void> {
    for (const [region, { length }] of byRegion(clusters)) {
      await this.aws.readyFor(EMR, region, 'ListSteps', length);
    }
  }

  async runningNodes({ id, region }: ClusterRef): Promise<number> {
    const input = { ClusterId: id, InstanceStates: ['RUNNING' as const] };
    const pages = await this.pages(region, (Marker) => new ListInstancesCommand({ ...input, Marker }));
    return pages.flatMap(({ Instances = [] }) => Instances).length;
  }

  async setProtection(ids: string[], region: string | undefined, isProtected: boolean): Promise<void> {
    const command = new SetTerminationProtectionCommand({ JobFlowIds: ids, TerminationProtected: isProtected });
    await this.aws.send(EMR, region, command);
  }

  async terminate({ id, region }: ClusterRef): Promise<void> {
    await this.aws.send(EMR, region, new TerminateJobFlowsCommand({ JobFlowIds: [id] }));
  }

  private async steps({ id, region }: ClusterRef, StepStates: StepState[]): Promise<StepSummary[]> {
    const pages = await this.pages(region, (Marker) => new ListStepsCommand({ ClusterId: id, StepStates, Marker }));
    return pages.flatMap(({ Steps = [] }) => Steps);
  }

  private pages<Page extends { Marker?: string | undefined }>(
    region: string | undefined,
    commandAfter: (marker: string | undefined) => Command<Page>,
  ): Promise<Page[]> {
    return this.aws.pages(EMR, region, commandAfter, ({ Marker }) => Marker);
  }
}

/** An id that EMR has purged, or one of another account or region. */
function undefinedIfUnknown(error: unknown): undefined {
  const { name, ErrorCode } = error as { name?: string; ErrorCode?: string };
  const isUnknown = ErrorCode === 'ClusterNotFound' || /is not valid/.test(messageOf(error));
  if (name !== 'InvalidRequestException' || !isUnknown) throw error;
}

function workOf({ Id = '', Name = '', Status }: StepSummary): Work {
  return { kind: 'step', id: Id, name: Name, state: Status?.State ?? 'PENDING' };
}

function statusOf(id: string, cluster: Cluster): ClusterStatus {
  const { State, StateChangeReason, ErrorDetails = [], Timeline } = cluster.Status ?? {};
  if (!State) throw new Failure('aws-error', [`EMR's answer about ${id} has no state. Check the endpoint.`]);
  return {
    state: State,
    arn: cluster.ClusterArn,
    protected: cluster.TerminationProtected ?? false,
    dnsName: cluster.MasterPublicDnsName,
    securityConfiguration: cluster.SecurityConfiguration,
    createdAt: Timeline?.CreationDateTime,
    readyAt: Timeline?.ReadyDateTime,
    stateChangeReason: { code: StateChangeReason?.Code, message: StateChangeReason?.Message },
    errorDetails: ErrorDetails.map(({ ErrorCode, ErrorMessage }) => ({ code: ErrorCode, message: ErrorMessage })),
    logUri: cluster.LogUri && withS3Scheme(cluster.LogUri).replace(/\/*$/, `/${id}/`),
  };
}
