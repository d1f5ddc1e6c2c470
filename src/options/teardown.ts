import * as v from 'valibot';
import { type AwsAccess, type ClusterRef, regionOf } from '../emr/cluster.js';
import { InputError } from '../errors.js';
import { CLUSTER_ID_OR_ARN } from '../plan/cluster.js';
import { awsAccess } from './aws.js';
import { type Inputs, invalid } from './inputs.js';

export interface WaitingOptions {
  access: AwsAccess;
  timeoutMinutes: number;
}

export interface WaitOptions extends WaitingOptions {
  clusters: ClusterRef[];
}

export interface TerraformOptions {
  command: string;
  directory: string;
  workspace: string | undefined;
  /** `NAME=VALUE`. They hold secrets. */
  variables: string[];
  variableFiles: string[];
}

export interface DestroyOptions extends WaitingOptions {
  terraform: TerraformOptions;
  dryRun: boolean;
  runningSteps: 'fail' | 'wait' | 'terminate';
  stepsGraceMinutes: number;
  disableTerminationProtection: boolean;
  /** Empty allows any account. */
  allowedAccountIds: string[];
}

export function waitOptions(inputs: Inputs): WaitOptions {
  const clusters = new Map<string, ClusterRef>();
  for (const given of clusterItems(inputs)) {
    const id = CLUSTER_ID_OR_ARN.exec(given)?.[1];
    if (id === undefined) throw invalid('An item of cluster-ids', given, 'an id such as j-2AXXXXXXGAPLF, or an ARN');
    clusters.set(id, { id, region: regionOf(given) ?? clusters.get(id)?.region });
  }
  return { ...waitingOptions(inputs), clusters: [...clusters.values()] };
}

export function destroyOptions(inputs: Inputs): DestroyOptions {
  const options: DestroyOptions = {
    ...waitingOptions(inputs),
    terraform: {
      command: inputs.text('terraform-cmd') ?? 'terraform',
      directory: inputs.text('working-directory') ?? '.',
      workspace: inputs.text('workspace'),
      variables: variables(inputs),
      variableFiles: inputs.list('var-file'),
    },
    dryRun: inputs.boolean('dry-run', false),
    runningSteps: inputs.choice('running-steps', ['fail', 'wait', 'terminate'], 'fail'),
    stepsGraceMinutes: inputs.number('steps-grace-minutes', 0),
    disableTerminationProtection: inputs.boolean('disable-termination-protection', false),
    allowedAccountIds: inputs.list('allowed-account-ids').map(accountId),
  };
  const { runningSteps, stepsGraceMinutes: grace, timeoutMinutes } = options;
  if (runningSteps === 'terminate' && grace > 0 && grace >= timeoutMinutes) {
    throw invalid(
      'steps-grace-minutes',
      `${grace}`,
      `less than timeout-minutes (${timeoutMinutes}), which includes it`,
    );
  }
  return options;
}

function waitingOptions(inputs: Inputs): WaitingOptions {
  return { access: awsAccess(inputs), timeoutMinutes: inputs.number('timeout-minutes', 45) };
}

function clusterItems(inputs: Inputs): string[] {
  const given = inputs.text('cluster-ids') ?? '';
  if (!given.startsWith('[')) return inputs.list('cluster-ids');
  const array = v.safeParse(v.pipe(v.string(), v.parseJson(), v.array(v.string())), given);
  if (!array.success) throw invalid('cluster-ids', given, 'a JSON array of strings, or one cluster per line');
  return array.output;
}

function variables(inputs: Inputs): string[] {
  const lines = inputs.list('var');
  const malformed = lines.findIndex((line) => !/^[\p{L}_][\p{L}\d_-]*=/u.test(line));
  if (malformed < 0) return lines;
  // The line is not quoted, since it may be a secret.
  throw new InputError(`Item ${malformed + 1} of var is not NAME=VALUE. Put a value of several lines in a var-file.`);
}

function accountId(given: string): string {
  if (!/^\d{12}$/.test(given))
    throw invalid('An item of allowed-account-ids', given, '12 digits, one account per line');
  return given;
}
