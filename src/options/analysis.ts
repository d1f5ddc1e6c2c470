import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { AnalyzeOptions, PublishOptions } from '../analyze/options.js';
import { InputError } from '../base/errors.js';
import { parseRulePatterns } from '../rules/catalogue.js';
import type { InputName } from './declarations.js';
import { type Inputs, invalid } from './inputs.js';
import { awsAccess, variablesOf } from './shared.js';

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
    terraformCommand: inputs.textOrDefault('terraform-cmd'),
    ...variablesOf(inputs),
    providerVersion: providerVersion(inputs),
    isIgnored: parseRulePatterns('ignore-rules', inputs.list('ignore-rules')),
    inspection: inputs.boolean('inspect-clusters') ? awsAccess(inputs) : undefined,
  };
}

export function publishOptions(inputs: Inputs): PublishOptions {
  return {
    patterns: paths(inputs, 'reports', 'reports/**/*.json'),
    expectedStacks: inputs.positiveInteger('expected-stacks') ?? 0,
  };
}

/** The ids of `accept`. Commas and spaces separate them too, since they are often pasted. */
export function idsToAccept(inputs: Inputs): string[] {
  const ids = inputs
    .list('accept')
    .flatMap((line) => line.toLowerCase().split(/[\s,]+/))
    .filter(Boolean);
  const malformed = ids.find((id) => !/^[0-9a-f]{32}$/.test(id));
  if (malformed) throw invalid('An item of accept', malformed, 'an id of 32 hexadecimal digits, as the gate prints it');
  return ids;
}

/**
 * Refuses a plan's content given in place of its path, as from a step's output. Errors quote paths, and so would leak
 * the plan.
 */
function paths(inputs: Inputs, name: InputName, example: string): string[] {
  const lines = inputs.requiredList(name, example);
  if (lines.some((line) => line.length > 4096 || /":|\s=>?\s|^Plan: |^(?:[│|] )?Error: /.test(line))) {
    throw new InputError(
      `${name} holds a file's content instead of its path. Save it to a file, and give that, such as ${example}.`,
    );
  }
  return lines;
}

/** Relative to the first of `bases` in which it exists. */
function folder(inputs: Inputs, name: InputName, bases: string[]): string | undefined {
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
