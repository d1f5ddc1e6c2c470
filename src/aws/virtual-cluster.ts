import {
  CancelJobRunCommand,
  DescribeVirtualClusterCommand,
  EMRContainersClient,
  type JobRunState,
  ListJobRunsCommand,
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
    const input = { virtualClusterId: this.ref.id, states: LIVE_JOB_RUNS };
    const pages = await this.aws.pages(
      EMR_ON_EKS,
      this.ref.region,
      (nextToken) => new ListJobRunsCommand({ ...input, nextToken }),
      ({ nextToken }) => nextToken,
    );
    return pages
      .flatMap(({ jobRuns = [] }) => jobRuns)
      .map(({ id = '', name = id, state = 'PENDING' }) => ({ kind: 'job run', id, name, state }));
  }

  async cancel({ id }: Work): Promise<void> {
    const command = new CancelJobRunCommand({ virtualClusterId: this.ref.id, id });
    await this.aws.send(EMR_ON_EKS, this.ref.region, command, undefinedIf('ValidationException'));
  }
}
