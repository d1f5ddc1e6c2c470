import {
  CancelJobRunCommand,
  DescribeVirtualClusterCommand,
  EMRContainersClient,
  type JobRun,
  type JobRunState,
  ListJobRunsCommand,
  type ListJobRunsRequest,
} from '@aws-sdk/client-emr-containers';
import type { ClusterRef } from './cluster.js';
import type { Aws } from './connection.js';
import { undefinedIf } from './errors.js';
import type { Service } from './service.js';
import type { JobHost, Work } from './work.js';

const EMR_ON_EKS: Service = {
  name: 'EMR on EKS',
  iamPrefix: 'emr-containers',
  Client: EMRContainersClient,
  // Four fifths of the default quotas.
  quotas: {
    CancelJobRun: { burst: 20, perSecond: 0.8 },
    DescribeVirtualCluster: { burst: 80, perSecond: 4 },
    ListJobRuns: { burst: 80, perSecond: 4 },
  },
};

const LIVE_JOB_RUNS: JobRunState[] = ['PENDING', 'SUBMITTED', 'RUNNING', 'CANCEL_PENDING'];
// How far AWS's clock may be behind ours.
const CLOCK_SKEW_MS = 5 * 60_000;

/** The calls to EMR on EKS about one virtual cluster. None deletes it: only Terraform does that. */
export class VirtualCluster implements JobHost {
  constructor(
    private readonly aws: Aws,
    private readonly ref: ClusterRef,
  ) {}

  async state(): Promise<string | undefined> {
    const command = new DescribeVirtualClusterCommand({ id: this.ref.id });
    const output = await this.aws.send(EMR_ON_EKS, this.ref.region, command, undefinedIf('ResourceNotFoundException'));
    return output?.virtualCluster?.state;
  }

  async jobRuns(): Promise<Work[]> {
    return (await this.list({ states: LIVE_JOB_RUNS })).map(workOf);
  }

  /** The job runs that came after a look at `since` had found none, and did not complete. */
  async jobRunsCutOff(since: Date): Promise<Work[]> {
    const createdAfter = new Date(since.getTime() - CLOCK_SKEW_MS);
    const jobRuns = await this.list({ states: [...LIVE_JOB_RUNS, 'CANCELLED', 'FAILED'], createdAfter });
    return jobRuns.filter(({ finishedAt = since }) => finishedAt >= since).map(workOf);
  }

  async cancel({ id }: Work): Promise<void> {
    const command = new CancelJobRunCommand({ virtualClusterId: this.ref.id, id });
    await this.aws.send(EMR_ON_EKS, this.ref.region, command, undefinedIf('ValidationException'));
  }

  private async list(filter: Pick<ListJobRunsRequest, 'states' | 'createdAfter'>): Promise<JobRun[]> {
    const pages = await this.aws.pages(
      EMR_ON_EKS,
      this.ref.region,
      (nextToken) => new ListJobRunsCommand({ virtualClusterId: this.ref.id, ...filter, nextToken }),
      ({ nextToken }) => nextToken,
    );
    return pages.flatMap(({ jobRuns = [] }) => jobRuns);
  }
}

function workOf({ id = '', name = id, state = 'PENDING' }: JobRun): Work {
  return { kind: 'job run', id, name, state };
}
