import { QUOTED } from '../plan/address.js';
import type { Plan } from '../plan/model.js';
import { documentIn, type Value, valueAt } from '../plan/value.js';
import { explicitSources, implicitSources } from './given-variables.js';
import type { TerraformOptions } from './options.js';
import { declaredVariablesIn, refreshedStateIn, wholeChangesIn } from './plan-file.js';

// Hiding every "1" or "on" would leave no diagnostic to read.
const SHORTEST = 4;
// Older states and plans mark nothing, or only what a sensitive variable has set.
const SECRET_NAME = /(?:password|secret|secret_string|secret(?:_access)?_key|plaintext|token|private_key(?:_pem)?)$/i;
/** The user and the query of a URL, which is where one carries credentials. */
const URL_CREDENTIALS = /(?<=:\/\/)[^\s/]+(?=@)|(?<=:\/\/[^\s?]{1,2000}\?)[^\s"'`]+/g;
const LITERAL = new RegExp(QUOTED, 'g');

/** The secrets of the state and the plans, and the values of variables, to keep them out of all that we print. */
export class Secrets {
  private readonly secrets = new Set<string>();
  private readonly variables = new Set<string>();
  /** The values of the variables that a plan has shown to be no secret. */
  private readonly plainVariables = new Set<string>();

  add(value: Value): void {
    for (const text of spellingsOf(value)) this.secrets.add(text);
  }

  addLiterals(source: string): void {
    this.add(literalsIn(source));
  }

  /** Until a plan says otherwise, any variable may be sensitive. */
  addVariables(value: Value): void {
    for (const text of spellingsOf(value)) this.variables.add(text);
  }

  /** A plan can hold secrets that the state does not: new values, and what its data sources have just read. */
  addPlan({ variables, secrets }: Plan, json: string): void {
    const declared = declaredVariablesIn(json);
    for (const [name, value] of Object.entries(variables)) {
      this.addVariables(value);
      if (valueAt(declared, [name, 'sensitive']) === true) this.add(value);
      else for (const text of spellingsOf(value)) this.plainVariables.add(text);
    }
    this.add([secrets, namedSecrets(variables)]);
    for (const { after, sensitivePaths } of wholeChangesIn(json)) {
      this.add([sensitivePaths.map((path) => valueAt(after, path)), namedSecrets(after)]);
    }
    for (const resource of refreshedStateIn(json)) {
      const values = valueAt(resource, ['values']);
      this.add([markedIn(values, valueAt(resource, ['sensitive_values'])), namedSecrets(values)]);
    }
  }

  /** For Terraform's diagnostics, which quote anything. It hides every variable, since old versions mark none. */
  hide(text: string): string {
    return masked(text, [...this.secrets, ...this.variables]);
  }

  /** For text that goes into a report, such as a step's name. As in a plan's values, a plain variable is shown. */
  hideSensitive(text: string): string {
    return masked(text, [...this.secrets, ...[...this.variables].filter((value) => !this.plainVariables.has(value))]);
  }
}

/** A value whole, line by line, and field by field if it is JSON, since a diagnostic can show any part of it. */
function spellingsOf(value: Value): string[] {
  if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(spellingsOf);
  if (typeof value !== 'string' && typeof value !== 'number') return [];
  const whole = String(value);
  const texts = [whole, ...whole.split('\n')].map((text) => text.trim()).filter(({ length }) => length >= SHORTEST);
  return [
    ...texts,
    ...texts.map((text) => JSON.stringify(text).slice(1, -1)),
    ...spellingsOf(documentIn(whole) ?? null),
  ];
}

/** The strings in HCL or JSON: a variables file, or a list or map on the command line. */
function literalsIn(source: string): string[] {
  // Line by line, so that a lone quote in a comment or a heredoc pairs with nothing.
  const quoted = source.split('\n').flatMap((line) => line.match(LITERAL) ?? []);
  return [
    ...quoted.flatMap((literal) => [literal.slice(1, -1), literal.slice(1, -1).replace(/\\(["\\])/g, '$1')]),
    ...[...source.matchAll(/<<-?(\w+)\r?\n(.*?)^\s*\1\s*$/gms)].map(([, , heredoc = '']) => heredoc),
  ];
}

/** Ignores white space inside a value, since Terraform wraps and indents its messages. */
function masked(text: string, values: string[]): string {
  const positions = [...text.matchAll(/\S/g)].map(({ index }) => index);
  const dense = text.replace(/\s/g, '');
  const hidden = new Uint8Array(text.length);
  for (const value of values) {
    const needle = value.replace(/\s/g, '');
    for (let at = dense.indexOf(needle); at >= 0; at = dense.indexOf(needle, at + 1)) {
      hidden.fill(1, positions[at], (positions[at + needle.length - 1] ?? 0) + 1);
    }
  }
  for (const { index, 0: found } of text.matchAll(URL_CREDENTIALS)) hidden.fill(1, index, index + found.length);
  return text.replace(/./gs, (character, index: number) =>
    hidden[index] ? (hidden[index - 1] ? '' : '***') : character,
  );
}

/** The values for which a mask of the same shape says true. */
function markedIn(value: Value, mask: Value): Value[] {
  if (mask === true) return [value];
  if (typeof mask !== 'object' || mask === null) return [];
  return Object.entries(mask).flatMap(([key, inner]) => markedIn(valueAt(value, [key]), inner));
}

/** The values, at any depth, of the attributes that are named like a secret, and of encrypted SSM parameters. */
export function namedSecrets(value: Value): Value[] {
  if (typeof value !== 'object' || value === null) return [];
  if (valueAt(value, ['type']) === 'SecureString') return [valueAt(value, ['value'])];
  return Object.entries(value).flatMap(([name, child]) => (SECRET_NAME.test(name) ? [child] : namedSecrets(child)));
}

/**
 * The values of the variables from flags, the environment and files. A first plan that fails can quote one before we
 * can read them from a plan.
 */
export function givenSecrets(options: TerraformOptions): Secrets {
  const secrets = new Secrets();
  for (const { assignments, files } of [explicitSources(options), implicitSources(options, 'plan')]) {
    const values = assignments.map(([, text]) => text);
    secrets.addVariables([values, [...values, ...files.map(({ text }) => text)].map(literalsIn)]);
  }
  return secrets;
}
