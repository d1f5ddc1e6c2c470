import type { AwsAccess, ClusterRef } from '../aws/cluster.js';
import type { TerraformOptions } from '../terraform/options.js';
import type { ApplyGate } from './apply/gate.js';

export interface WaitingOptions {
  access: AwsAccess;
  timeoutMinutes: number;
}

export interface WaitOptions extends WaitingOptions {
  clusters: ClusterRef[];
}

export interface GuardOptions {
  /** Empty allows any account. */
  allowedAccountIds: string[];
  disableTerminationProtection: boolean;
  runningSteps: 'fail' | 'wait' | 'terminate';
  stepsGraceMinutes: number;
  /** Unset, YARN that is known to be busy is treated as `runningSteps` says. */
  runningApps: 'warn' | 'fail' | 'wait' | undefined;
  /** Match the names of the steps and jobs that are not waited for. */
  ignoreSteps: RegExp[];
}

/** What destroy and apply share. */
export interface StackOptions extends WaitingOptions, GuardOptions {
  terraform: TerraformOptions;
  dryRun: boolean;
}

export interface DestroyOptions extends StackOptions {
  skipDestroyHooks: boolean;
}

export interface ApplyOptions extends StackOptions {
  /** Absolute. */
  planFile: string;
  gate: ApplyGate;
  handOverCommand: string | undefined;
}
