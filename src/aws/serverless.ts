import {
  CancelJobRunCommand,
  EMRServerlessClient,
  GetApplicationCommand,
  type JobRunState,
  ListJobRunsCommand,
  ListSessionsCommand,
  type SessionState,
  StartApplicationCommand,
  StopApplicationCommand,
  TerminateSessionCommand,
} from '@aws-sdk/client-emr-serverless';
import type { ClusterRef } from './cluster.js';
import type { Aws } from './connection.js';
import { undefinedIf } from './errors.js';
import type { Command, Service } from './service.js';
import type { JobHost, Work } from './work.js';

// Four fifths of the default quota of ListJobRuns, StartApplication and StopApplication.
const RATE = { burst: 20, perSecond: 0.8 };

const SERVERLESS: Service = {
  name: 'EMR Serverless',
  iamPrefix: 'emr-serverless',
  Client: EMRServerlessClient,
  quotas: {
    CancelJobRun: RATE,
    ListJobRuns: RATE,
    ListSessions: RATE,
    StartApplication: RATE,
    StopApplication: RATE,
    TerminateSession: RATE,
  },
};

const LIVE_JOB_RUNS: JobRunState[] = ['SUBMITTED', 'PENDING', 'QUEUED', 'SCHEDULED', 'RUNNING', 'CANCELLING'];
const LIVE_SESSIONS: SessionState[] = ['SUBMITTED', 'STARTING', 'STARTED', 'IDLE', 'BUSY', 'TERMINATING'];

const NOT_FOUND = 'ResourceNotFoundException';
const WRONG_STATE = ['ValidationException', 'ConflictException'];

/** AWS deletes or updates an application only in these states. */
export function isAtRest(state: string | undefined): boolean {
  return state === 'CREATED' || state === 'STOPPED';
}

export function isStarted(state: string | undefined): boolean {
  return state === 'STARTING' || state === 'STARTED';
}

/** The calls to EMR Serverless about one application. None deletes it: only Terraform does that. */
export class Application implements JobHost {
  private readonly applicationId: string;
  private readonly region: string | undefined;

  constructor(
    private readonly aws: Aws,
    { id, region }: ClusterRef,
  ) {
    this.applicationId = id;
    this.region = region;
  }

  async state(): Promise<string | undefined> {
    return (await this.describe())?.state;
  }

  async takesSessions(): Promise<boolean> {
    return (await this.describe())?.interactiveConfiguration?.sessionEnabled ?? false;
  }

  private async describe() {
    const command = new GetApplicationCommand({ applicationId: this.applicationId });
    return (await this.aws.send(SERVERLESS, this.region, command, undefinedIf(NOT_FOUND)))?.application;
  }

  async jobRuns(): Promise<Work[]> {
    const input = { applicationId: this.applicationId, states: LIVE_JOB_RUNS };
    const pages = await this.pages((nextToken) => new ListJobRunsCommand({ ...input, nextToken }));
    return pages
      .flatMap(({ jobRuns = [] }) => jobRuns)
      .map(({ id = '', name = id, state = 'PENDING' }) => ({ kind: 'job run', id, name, state }));
  }

  async sessions(): Promise<Work[]> {
    const input = { applicationId: this.applicationId, states: LIVE_SESSIONS };
    const pages = await this.pages((nextToken) => new ListSessionsCommand({ ...input, nextToken }));
    return pages
      .flatMap(({ sessions = [] }) => sessions)
      .map(({ sessionId: id = '', name = id, state = 'STARTED' }) => ({ kind: 'session', id, name, state }));
  }

  async cancel({ kind, id }: Work): Promise<void> {
    const { applicationId, region } = this;
    const command: Command =
      kind === 'session'
        ? new TerminateSessionCommand({ applicationId, sessionId: id })
        : new CancelJobRunCommand({ applicationId, jobRunId: id });
    await this.aws.send(SERVERLESS, region, command, undefinedIf(NOT_FOUND, ...WRONG_STATE));
  }

  /** False when AWS refuses, as it does while a job runs. */
  async stop(): Promise<boolean> {
    const command = new StopApplicationCommand({ applicationId: this.applicationId });
    return (await this.aws.send(SERVERLESS, this.region, command, undefinedIf(...WRONG_STATE))) !== undefined;
  }

  async start(): Promise<void> {
    await this.aws.send(SERVERLESS, this.region, new StartApplicationCommand({ applicationId: this.applicationId }));
  }

  private pages<Page extends { nextToken?: string | undefined }>(
    commandAfter: (token: string | undefined) => Command<Page>,
  ): Promise<Page[]> {
    return this.aws.pages(SERVERLESS, this.region, commandAfter, ({ nextToken }) => nextToken);
  }
}
