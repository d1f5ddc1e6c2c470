import { setTimeout as sleep } from 'node:timers/promises';
import { GetCallerIdentityCommand, STSClient } from '@aws-sdk/client-sts';
import { fromNodeProviderChain, fromTemporaryCredentials } from '@aws-sdk/credential-providers';
import { Deadline, unlessAborted } from '../base/deadline.js';
import { InputError, messageOf } from '../base/errors.js';
import { Failure } from '../base/failure.js';
import type { Log } from '../base/log.js';
import type { Reading } from '../base/reading.js';
import type { AwsAccess } from './cluster.js';
import { awsFailure, blaming, describeError, isTransient, isUnreachable, noAnswer } from './errors.js';
import { ProxyAgent } from './proxy.js';
import { Quota } from './quota.js';
import { actionOf, type AwsCall, type Client, type ClientConfig, type Command, type Service } from './service.js';

// The SDK is bundled, so its notice about the Node versions of future releases is nothing that a user can act on.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

const SECONDS_TO_ANSWER = { needed: 10, optional: 5 };
const MOST_SECONDS_BETWEEN_ATTEMPTS = 15;
// An endpoint that has never answered is probably misconfigured, so it is not retried until the deadline.
const ATTEMPTS_AT_FIRST_CONTACT = 3;

const STS: Service = { name: 'STS', Client: STSClient };
const ASSUME_ROLE: AwsCall = { service: { name: 'STS', iamPrefix: 'sts' }, action: 'AssumeRole' };
const FIND_CREDENTIALS: AwsCall = { service: { name: 'The AWS SDK' }, action: 'search for credentials' };

/** One service in one region. */
interface Connection {
  client: Client;
  quota: Quota;
  hasAnswered: boolean;
}

/** Sends every call to AWS. It paces them, uses the proxy, and retries a transient error until the deadline. */
export class Aws {
  constructor(
    readonly access: AwsAccess,
    private readonly deadline: Deadline,
    private readonly log: Log,
    private readonly need: keyof typeof SECONDS_TO_ANSWER = 'needed',
    private readonly connections = new Map<string, Connection>(),
  ) {}

  /** The same connections with another deadline, so that an undo can still run after a cancel or a timeout. */
  within(deadline: Deadline): Aws {
    return new Aws(this.access, deadline, this.log, this.need, this.connections);
  }

  /** Runs calls that the job can do without. None waits long or is tried more than twice, and only a cancel throws. */
  async optional<Value>(work: (aws: Aws) => Promise<Value>): Promise<Reading<Value>> {
    const { cancel } = this.deadline;
    try {
      const quick = new Aws(this.access, new Deadline(Infinity, cancel), this.log, 'optional', this.connections);
      return { isRead: true, value: await work(quick) };
    } catch (error) {
      cancel.throwIfAborted();
      return { isRead: false, unread: messageOf(error) };
    }
  }

  /** `recover` sees the SDK's error first, and either turns it into an answer or throws it again. */
  async send<Output, Recovered = never>(
    service: Service,
    region: string | undefined,
    command: Command<Output>,
    recover?: (error: unknown) => Recovered,
  ): Promise<Output | Recovered> {
    const { deadline } = this;
    const action = actionOf(command);
    const connection = this.connection(service, region ?? (await this.defaultRegion()));
    for (let attempt = 1; ; attempt++) {
      await connection.quota.turn(action, deadline.cancel);
      try {
        const output = await this.attempt(connection.client, command).catch(recover);
        connection.hasAnswered = true;
        return output;
      } catch (error) {
        deadline.cancel.throwIfAborted();
        connection.hasAnswered ||= !isUnreachable(error);
        if (!this.mayRetry(error, attempt, connection)) {
          const isOptional = this.need === 'optional';
          if (isOptional) this.log.info(describeError({ service, action }, error));
          throw awsFailure({ service, action }, error, isOptional);
        }
        this.log.info(`${describeError({ service, action }, error)}; trying again`);
        const seconds = Math.min(2 ** attempt / 4, MOST_SECONDS_BETWEEN_ATTEMPTS) * (1 - Math.random() / 2);
        await deadline.pause(seconds, `${service.name} to answer ${action}`);
      }
    }
  }

  /** Waits until the quota lets `count` calls go at once. */
  async readyFor(service: Service, region: string | undefined, action: string, count: number): Promise<void> {
    const { quota } = this.connection(service, region ?? (await this.defaultRegion()));
    await sleep(quota.untilReady(action, count, performance.now()), undefined, { signal: this.deadline.cancel });
  }

  /** The SDK's paginators cannot pace or retry a single page. There are no pages if `recover` takes the first error. */
  async pages<Page>(
    service: Service,
    region: string | undefined,
    commandAfter: (token: string | undefined) => Command<Page>,
    tokenOf: (page: Page) => string | undefined,
    recover?: (error: unknown) => undefined,
  ): Promise<Page[]> {
    const pages: Page[] = [];
    let page = await this.send(service, region, commandAfter(undefined), recover);
    while (page) {
      pages.push(page);
      const token = tokenOf(page);
      page = token ? await this.send(service, region, commandAfter(token)) : undefined;
    }
    return pages;
  }

  /** The account that our credentials belong to. Asking needs no permission. */
  async account(region: string | undefined): Promise<string> {
    const { Account } = await this.send(STS, region, new GetCallerIdentityCommand());
    if (!Account) throw new Failure('aws-error', ["STS's answer names no account. Check the endpoint."]);
    return Account;
  }

  /** The region of a resource that has no ARN. */
  async defaultRegion(): Promise<string> {
    try {
      return this.access.region ?? (await new STSClient().config.region());
    } catch {
      throw new InputError('No AWS region is set. Set `aws-region` or `AWS_REGION`.');
    }
  }

  private mayRetry(error: unknown, attempt: number, { hasAnswered }: Connection): boolean {
    if (!isTransient(error)) return false;
    if (this.need === 'optional') return attempt === 1 && !isUnreachable(error);
    return hasAnswered || attempt < ATTEMPTS_AT_FIRST_CONTACT;
  }

  /** The SDK's own timeout covers neither the search for credentials nor a response that stops half-way. */
  private async attempt<Output>(client: Client, command: Command<Output>): Promise<Output> {
    const seconds = SECONDS_TO_ANSWER[this.need];
    const hung = new AbortController();
    const timer = setTimeout(() => {
      hung.abort(noAnswer(seconds));
    }, seconds * 1000);
    const abortSignal = AbortSignal.any([this.deadline.cancel, hung.signal]);
    try {
      return await unlessAborted(client.send(command, { abortSignal }) as Promise<Output>, abortSignal);
    } finally {
      clearTimeout(timer);
    }
  }

  private connection(service: Service, region: string): Connection {
    const key = `${service.name} ${region}`;
    const connection = this.connections.get(key) ?? {
      client: new service.Client(clientConfig(region, this.access.roleToAssume)),
      quota: new Quota(service.quotas),
      hasAnswered: false,
    };
    this.connections.set(key, connection);
    return connection;
  }
}

function clientConfig(region: string, roleToAssume: string | undefined): ClientConfig {
  // Calls for credentials get no abort signal from us, so their sockets need a timeout of their own.
  const requestTimeout = (SECONDS_TO_ANSWER.needed + 1) * 1000;
  const requestHandler = {
    requestTimeout,
    throwOnRequestTimeout: true,
    httpAgent: new ProxyAgent('http', requestTimeout),
    httpsAgent: new ProxyAgent('https', requestTimeout),
  };
  // The SDK's own retries would bypass the quota and the deadline.
  const transport = { requestHandler, maxAttempts: 1 };
  // No region here: it would override that of a single sign-on.
  const ambient = blaming(FIND_CREDENTIALS, fromNodeProviderChain({ clientConfig: transport }));
  if (!roleToAssume) return { ...transport, region, credentials: ambient };

  const assumed = fromTemporaryCredentials({
    params: { RoleArn: roleToAssume, RoleSessionName: 'emr-guard' },
    masterCredentials: ambient,
    clientConfig: { ...transport, region },
  });
  return { ...transport, region, credentials: blaming(ASSUME_ROLE, assumed) };
}
