import * as v from 'valibot';
import type { ClusterRef } from '../aws/cluster.js';
import { InputError } from '../base/errors.js';
import { globPattern } from '../base/glob.js';
import type { DestroyOptions, StackOptions, WaitingOptions, WaitOptions } from '../operate/options.js';
import { CLUSTER_ID_OR_ARN, regionOf } from '../provider/arn.js';
import { type Inputs, invalid } from './inputs.js';
import { awsAccess, variablesOf } from './shared.js';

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
  return { ...stackOptions(inputs), skipDestroyHooks: inputs.boolean('skip-destroy-hooks') };
}

export function stackOptions(inputs: Inputs): StackOptions {
  // An empty value must not fall back to the default, which could be another stack than the script meant.
  const blank = (['workspace', 'working-directory'] as const).find((name) => inputs.isBlank(name));
  if (blank)
    throw new InputError(
      `--${blank} is empty, as an unset shell variable leaves it. Give it a value, or leave the flag out.`,
    );
  const options: StackOptions = {
    ...waitingOptions(inputs),
    terraform: {
      command: inputs.textOrDefault('terraform-cmd'),
      directory: inputs.textOrDefault('working-directory'),
      workspace: inputs.text('workspace'),
      ...variablesOf(inputs),
    },
    dryRun: inputs.boolean('dry-run'),
    runningSteps: inputs.choice('running-steps'),
    stepsGraceMinutes: inputs.number('steps-grace-minutes'),
    runningApps: inputs.optionalChoice('running-apps'),
    ignoreSteps: inputs.list('ignore-steps').map(globPattern),
    disableTerminationProtection: inputs.boolean('disable-termination-protection'),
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
  return { access: awsAccess(inputs), timeoutMinutes: inputs.number('timeout-minutes') };
}

function clusterItems(inputs: Inputs): string[] {
  const given = inputs.text('cluster-ids') ?? '';
  if (!given.startsWith('[')) return inputs.list('cluster-ids');
  const array = v.safeParse(v.pipe(v.string(), v.parseJson(), v.array(v.string())), given);
  if (!array.success) throw invalid('cluster-ids', given, 'a JSON array of strings, or one cluster per line');
  return array.output;
}

function accountId(given: string): string {
  if (!/^\d{12}$/.test(given))
    throw invalid('An item of allowed-account-ids', given, '12 digits, one account per line');
  return given;
}
