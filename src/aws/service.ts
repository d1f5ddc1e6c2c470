import type { fromNodeProviderChain } from '@aws-sdk/credential-providers';
import type { Agent } from 'node:http';
import type { Rate } from './quota.js';

/** What every SDK client of ours is made with. */
export interface ClientConfig {
  region: string;
  maxAttempts: number;
  requestHandler: { httpAgent: Agent; httpsAgent: Agent };
  credentials: ReturnType<typeof fromNodeProviderChain>;
}

export interface Client {
  send(command: Command, options: { abortSignal: AbortSignal }): Promise<unknown>;
}

/** What we use of an SDK command. */
export interface Command<Output = unknown> {
  readonly schema?: unknown;
  resolveMiddleware(...context: never[]): (input: never) => Promise<{ output: Output }>;
}

export interface Service {
  /** The name to use in messages. */
  name: string;
  /** Absent when none of the calls that we make needs a permission. */
  iamPrefix?: string;
  Client: new (config: ClientConfig) => Client;
  /** By action. An action with no quota is not paced. */
  quotas?: Record<string, Rate>;
}

export interface AwsCall {
  service: Omit<Service, 'Client'>;
  action: string;
}

/** The name that IAM and the quotas use. It comes from the schema, since a bundler renames classes. */
export function actionOf({ schema }: Command): string {
  const [, , name] = schema as [type: number, namespace: string, name: string];
  return name;
}
