import { DescribeReleaseLabelCommand, ListSupportedInstanceTypesCommand } from '@aws-sdk/client-emr';
import { GetInstanceProfileCommand, GetRoleCommand, IAMClient } from '@aws-sdk/client-iam';
import { HeadObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { Deadline } from '../base/deadline.js';
import type { Log } from '../base/log.js';
import type { Reading } from '../base/reading.js';
import { ROLE } from '../provider/types.js';
import type { AwsAccess } from './cluster.js';
import { Aws } from './connection.js';
import { EMR } from './emr.js';
import { undefinedIf } from './errors.js';
import type { ClientConfig, Command, Service } from './service.js';

const IAM: Service = { name: 'IAM', iamPrefix: 'iam', Client: IAMClient };

const S3: Service = {
  name: 'S3',
  iamPrefix: 's3',
  // A cluster can read its scripts from a bucket in another region.
  Client: class extends S3Client {
    constructor(config: ClientConfig) {
      super({ ...config, followRegionRedirects: true });
    }
  },
};

/** The read-only questions about a launch. Each is asked once, however many plans need the answer. */
export class LaunchQuestions {
  private readonly aws: Aws;
  private readonly answers = new Map<string, Promise<Reading<unknown>>>();

  constructor(access: AwsAccess, log: Log) {
    this.aws = new Aws(access, new Deadline(Infinity), log);
  }

  defaultRegion(): Promise<Reading<string>> {
    return this.once(['region'], (aws) => aws.defaultRegion());
  }

  /** Null when the region has no such release. */
  applications(region: string, label: string): Promise<Reading<string[] | null>> {
    return this.once(['applications', region, label], async (aws) => {
      const pages = await aws.pages(
        EMR,
        region,
        (NextToken) => new DescribeReleaseLabelCommand({ ReleaseLabel: label, NextToken }),
        (page) => page.NextToken,
        undefinedIf('InvalidRequestException'),
      );
      if (pages.length === 0) return null;
      return orFail(pages.flatMap((page) => page.Applications ?? []).flatMap(({ Name }) => Name ?? []));
    });
  }

  instanceTypes(region: string, label: string): Promise<Reading<string[]>> {
    return this.once(['instance types', region, label], async (aws) => {
      const pages = await aws.pages(
        EMR,
        region,
        (Marker) => new ListSupportedInstanceTypesCommand({ ReleaseLabel: label, Marker }),
        (page) => page.Marker,
      );
      return orFail(pages.flatMap((page) => page.SupportedInstanceTypes ?? []).flatMap(({ Type }) => Type ?? []));
    });
  }

  hasObject(region: string, bucket: string, key: string): Promise<Reading<boolean>> {
    return this.once(['object', bucket, key], async (aws) => {
      const answer = await aws.send(S3, region, new HeadObjectCommand({ Bucket: bucket, Key: key }), refusalStatus);
      if (answer !== 403) return answer !== 404;
      throw new Error(
        "S3's HeadObject was denied. Allow `s3:GetObject`, and `s3:ListBucket`, without which a missing object is denied too.",
      );
    });
  }

  account(region: string): Promise<Reading<string | undefined>> {
    return this.once(['account'], (aws) => aws.account(region));
  }

  /** Whether IAM has a role or an instance profile. */
  hasIdentity(region: string, type: string, name: string): Promise<Reading<boolean>> {
    return this.once([type, name], async (aws) => {
      const command: Command =
        type === ROLE
          ? new GetRoleCommand({ RoleName: name })
          : new GetInstanceProfileCommand({ InstanceProfileName: name });
      return (await aws.send(IAM, region, command, undefinedIf('NoSuchEntityException', 'NoSuchEntity'))) !== undefined;
    });
  }

  private once<Value>(question: string[], ask: (aws: Aws) => Promise<Value>): Promise<Reading<Value>> {
    const key = JSON.stringify(question);
    const answer = this.answers.get(key) ?? this.aws.optional(ask);
    this.answers.set(key, answer);
    return answer as Promise<Reading<Value>>;
  }
}

/**
 * An empty list is treated as no answer. Otherwise every application or instance type would be reported as unsupported.
 */
function orFail(list: string[]): string[] {
  if (list.length === 0) throw new Error('EMR answered with an empty list.');
  return list;
}

/** The answer to a HEAD request has no body, so only its status tells what it means. */
function refusalStatus(error: unknown): number {
  const { $metadata, failedCall } = error as { $metadata?: { httpStatusCode?: number }; failedCall?: unknown };
  const status = $metadata?.httpStatusCode;
  if (failedCall || (status !== 403 && status !== 404)) throw error;
  return status;
}
