import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { AwsAccess } from '../emr/cluster.js';
import { InputError } from '../errors.js';
import { type Threshold, THRESHOLDS } from '../report/gate.js';
import { type IgnoreRules, parseIgnoreRules } from '../rules/ignore.js';
import { awsAccess } from './aws.js';
import { type Inputs, invalid } from './inputs.js';

export interface AnalyzeOptions {
  patterns: string[];
  /** What `patterns` are relative to. */
  patternBase: string;
  workingDirectory: string;
  planRoot: string | undefined;
  expectedStacks: number;
  stackName: string | undefined;
  terraformCommand: string;
  providerVersion: string | undefined;
  isIgnored: IgnoreRules;
  /** Set by `inspect-clusters`. */
  inspection: AwsAccess | undefined;
}

export interface PublishOptions {
  patterns: string[];
  expectedStacks: number;
}

/** Without a `patternBase`, plans are relative to the working directory. */
export function analyzeOptions(inputs: Inputs, patternBase?: string): AnalyzeOptions {
  const workingDirectory = folder(inputs, 'working-directory', ['.']) ?? process.cwd();
  return {
    patterns: paths(inputs, 'plan-file', 'plan.json or stacks/*/plan.json'),
    patternBase: patternBase ?? workingDirectory,
    workingDirectory,
    planRoot: folder(inputs, 'plan-root', [patternBase ?? workingDirectory, '.']),
    expectedStacks: inputs.positiveInteger('expected-stacks') ?? 0,
    stackName: inputs.text('stack-name'),
    terraformCommand: inputs.text('terraform-cmd') ?? 'terraform',
    providerVersion: providerVersion(inputs),
    isIgnored: parseIgnoreRules(inputs.list('ignore-rules')),
    inspection: inputs.boolean('inspect-clusters', false) ? awsAccess(inputs) : undefined,
  };
}

export function publishOptions(inputs: Inputs): PublishOptions {
  return {
    patterns: paths(inputs, 'reports', 'reports/**/*.json'),
    expectedStacks: inputs.positiveInteger('expected-stacks') ?? 0,
  };
}

export function thresholdOf(inputs: Inputs): Threshold {
  return inputs.choice('fail-on-severity', THRESHOLDS, 'never');
}

/** An easy slip is to pass a step's output. Paths are shown in errors, and a plan's lines must never be. */
function paths(inputs: Inputs, name: string, example: string): string[] {
  const lines = inputs.requiredList(name, example);
  if (lines.some((line) => line.length > 4096 || /":|\s=>?\s|^Plan: |^(?:[│|] )?Error: /.test(line))) {
    throw new InputError(
      `${name} holds a file's content instead of its path. Save it to a file, and give that, such as ${example}.`,
    );
  }
  return lines;
}

/** Relative to the first of `bases` in which it exists. */
function folder(inputs: Inputs, name: string, bases: string[]): string | undefined {
  const given = inputs.text(name);
  if (given === undefined) return undefined;
  const found = bases
    .map((base) => resolve(base, given))
    .find((path) => existsSync(path) && statSync(path).isDirectory());
  if (!found) throw invalid(name, given, 'a folder that exists');
  return found;
}

function providerVersion(inputs: Inputs): string | undefined {
  const given = inputs.text('provider-version');
  if (given === undefined) return undefined;
  const [, ...numbers] = /^v?(\d{1,9})\.(\d{1,9})\.(\d{1,9})(?:-[\w.]+)?$/.exec(given) ?? [];
  if (numbers.length === 0) throw invalid('provider-version', given, 'one exact version, such as 5.65.0');
  return numbers.map(Number).join('.');
}
