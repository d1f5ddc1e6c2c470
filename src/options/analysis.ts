import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { AwsAccess } from '../emr/cluster.js';
import { type Threshold, THRESHOLDS } from '../report/gate.js';
import { type IgnoreRules, parseIgnoreRules } from '../rules/ignore.js';
import { type Inputs, invalid } from './inputs.js';
import { awsAccess } from './teardown.js';

export interface AnalyzeOptions {
  patterns: string[];
  /** What `patterns` and `planRoot` are relative to. */
  patternBase: string;
  workingDirectory: string;
  planRoot: string | undefined;
  stackName: string | undefined;
  terraformCommand: string;
  providerVersion: string | undefined;
  isIgnored: IgnoreRules;
  /** Set by `inspect-clusters`. */
  inspection: AwsAccess | undefined;
}

export interface PublishOptions {
  patterns: string[];
  expectedStacks: number | undefined;
}

/** Without a `patternBase`, plans are relative to the working directory. */
export function analyzeOptions(inputs: Inputs, patternBase?: string): AnalyzeOptions {
  const workingDirectory = folder(inputs, 'working-directory');
  return {
    patterns: inputs.requiredList('plan-file', 'plan.json or stacks/*/plan.json'),
    patternBase: patternBase ?? workingDirectory,
    workingDirectory,
    planRoot: inputs.text('plan-root'),
    stackName: inputs.text('stack-name'),
    terraformCommand: inputs.text('terraform-cmd') ?? 'terraform',
    providerVersion: providerVersion(inputs),
    isIgnored: parseIgnoreRules(inputs.list('ignore-rules')),
    inspection: inputs.boolean('inspect-clusters', false) ? awsAccess(inputs) : undefined,
  };
}

export function publishOptions(inputs: Inputs): PublishOptions {
  return {
    patterns: inputs.requiredList('reports', 'reports/**/*.json'),
    expectedStacks: inputs.positiveInteger('expected-stacks'),
  };
}

export function thresholdOf(inputs: Inputs): Threshold {
  return inputs.choice('fail-on-severity', THRESHOLDS, 'never');
}

function folder(inputs: Inputs, name: string): string {
  const given = inputs.text(name) ?? '.';
  if (!statSync(given, { throwIfNoEntry: false })?.isDirectory()) throw invalid(name, given, 'a folder that exists');
  return resolve(given);
}

function providerVersion(inputs: Inputs): string | undefined {
  const given = inputs.text('provider-version');
  if (given === undefined) return undefined;
  const [, ...numbers] = /^v?(\d{1,9})\.(\d{1,9})\.(\d{1,9})(?:-[\w.]+)?$/.exec(given) ?? [];
  if (numbers.length === 0) throw invalid('provider-version', given, 'one exact version, such as 5.65.0');
  return numbers.map(Number).join('.');
}
