import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../base/errors.js';
import { quote } from '../base/prose.js';
import { isAttributes, OPAQUE, type Value } from '../plan/value.js';
import { parseBody } from '../source/hcl/parse.js';
import type { Expression } from '../source/hcl/syntax.js';
import { sourceFile } from '../source/revision.js';
import { impliedValuesOf } from './implied-flags.js';
import type { TerraformOptions } from './options.js';

/* The variables that a run hands to Terraform. `valuesIn` and `hclValue` need `withLoads`. */

interface VariableFile {
  name: string;
  text: string;
}

export interface VariableSources {
  /** From `NAME=VALUE`. They win over the files. */
  assignments: [name: string, text: string][];
  files: VariableFile[];
}

/** From `var` and `var-file`. */
export function explicitSources({ directory, variables, variableFiles }: TerraformOptions): VariableSources {
  return { assignments: variables.map(split), files: variableFiles.map((name) => readFile(directory, name)) };
}

/** What Terraform picks up by itself: the environment, and the files that it loads automatically. */
export function implicitSources({ directory }: TerraformOptions, command: 'plan' | 'apply'): VariableSources {
  const environment = Object.entries(process.env).filter(([name]) => name.startsWith('TF_VAR_'));
  const automatic = readdirSync(directory).filter((name) => /(?:^terraform|\.auto)\.tfvars(?:\.json)?$/.test(name));
  const implied = impliedValuesOf('var-file', command).filter((name) => existsSync(resolve(directory, name)));
  return {
    assignments: [
      ...environment.map(([name, value = '']) => `${name.slice('TF_VAR_'.length)}=${value}`),
      ...impliedValuesOf('var', command),
    ].map(split),
    files: [...automatic, ...implied].map((name) => readFile(directory, name)),
  };
}

/** A value that is more than a literal reads as OPAQUE. Terraform reports a file that is not valid. */
export function valuesIn({ name, text }: VariableFile): [string, Value][] {
  if (name.endsWith('.json')) {
    try {
      const document = JSON.parse(text) as Value;
      return isAttributes(document) ? Object.entries(document) : [];
    } catch {
      throw new InputError(`The var-file ${quote(name)} is not valid JSON. Correct it, and run again.`);
    }
  }
  const { attributes } = parseBody(sourceFile(name, text));
  return [...attributes].map(([variable, { expression }]) => [variable, literal(expression)]);
}

/** How Terraform reads `NAME=VALUE` for a variable that is not of a primitive type. */
export function hclValue(text: string): Value | undefined {
  return valuesIn({ name: '', text: `value = ${text}\n` })[0]?.[1];
}

function literal(expression: Expression): Value {
  switch (expression.kind) {
    case 'literal':
      return expression.value;
    case 'list':
      return expression.items.map(literal);
    case 'object': {
      const entries = expression.entries.map(({ key, value }) => [literal(key), literal(value)] as const);
      return entries.every(([key]) => typeof key === 'string') ? (Object.fromEntries(entries) as Value) : OPAQUE;
    }
    default:
      return OPAQUE;
  }
}

function split(assignment: string): [string, string] {
  const [name = '', ...value] = assignment.split('=');
  return [name, value.join('=')];
}

function readFile(directory: string, name: string): VariableFile {
  try {
    return { name, text: new TextDecoder().decode(readFileSync(resolve(directory, name))) };
  } catch {
    throw new InputError(`The var-file ${quote(name)} cannot be read. Give its path relative to working-directory.`);
  }
}
