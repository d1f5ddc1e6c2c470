import { groupBy } from '../base/group-by.js';
import { isRunningState } from '../provider/cluster-states.js';

/** With no region, `aws-region` or the SDK's default applies. */
export interface ClusterRef {
  id: string;
  region?: string | undefined;
}

export interface ClusterStatus {
  state: string;
  arn: string | undefined;
  protected: boolean;
  /** The primary node's name. In a private subnet it is the private one. */
  dnsName: string | undefined;
  securityConfiguration: string | undefined;
  createdAt: Date | undefined;
  /** When it could first run steps. */
  readyAt: Date | undefined;
  stateChangeReason: EmrReason;
  errorDetails: EmrReason[];
  /** The folder of this cluster's logs. Undefined when it has no `log_uri`. */
  logUri: string | undefined;
}

/** The message can quote the cluster's configuration, so hide secrets in it before it is shown. */
export interface EmrReason {
  code: string | undefined;
  message: string | undefined;
}

export interface YarnApps {
  running: number;
  pending: number;
}

export interface AwsAccess {
  region?: string | undefined;
  roleToAssume?: string | undefined;
}

/** A cluster without `keep_job_flow_alive_when_no_steps` ends when its work is done, and that is no failure. */
export function hasFailed({ state, stateChangeReason }: ClusterStatus): boolean {
  return !isRunningState(state) && stateChangeReason.code !== 'ALL_STEPS_COMPLETED';
}

/** Unlike `groupBy`, this keeps what has no region, and so is in the default one. */
export function byRegion<Item extends Pick<ClusterRef, 'region'>>(items: Item[]): [string | undefined, Item[]][] {
  return [...groupBy(items, ({ region = '' }) => region)].map(([region, group]) => [region || undefined, group]);
}
