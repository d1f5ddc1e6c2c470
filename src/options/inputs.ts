import { InputError } from '../base/errors.js';
import { type Declaration, type InputName, INPUTS } from './declarations.js';

type ChoiceOf<Name extends InputName> = (typeof INPUTS)[Name] extends { choices: readonly (infer Choice)[] }
  ? Choice
  : never;
type WithDefault = { [Name in InputName]: (typeof INPUTS)[Name] extends { default: string } ? Name : never }[InputName];

/** Typed access to the action's inputs or the CLI's flags, which share their names. */
export class Inputs {
  constructor(private readonly raw: (name: InputName) => string | undefined) {}

  text(name: InputName): string | undefined {
    return this.raw(name)?.trim() || undefined;
  }

  list(name: InputName): string[] {
    return (this.text(name) ?? '')
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean);
  }

  requiredList(name: InputName, example: string): string[] {
    const items = this.list(name);
    if (items.length === 0) throw new InputError(`${name} is required. Give one per line, such as ${example}.`);
    return items;
  }

  /** Whether a flag was given with no value, as an unset shell variable leaves it. */
  isBlank(name: InputName): boolean {
    return this.raw(name)?.trim() === '';
  }

  textOrDefault(name: WithDefault): string {
    return this.text(name) ?? INPUTS[name].default;
  }

  choice<Name extends WithDefault>(name: Name): ChoiceOf<Name> {
    return this.optionalChoice(name) ?? (INPUTS[name].default as ChoiceOf<Name>);
  }

  optionalChoice<Name extends InputName>(name: Name): ChoiceOf<Name> | undefined {
    const { choices = ['true', 'false'] }: Declaration = INPUTS[name];
    const given = this.text(name);
    if (given === undefined) return undefined;
    if (!choices.includes(given.toLowerCase())) throw invalid(name, given, `one of ${choices.join(', ')}`);
    return given.toLowerCase() as ChoiceOf<Name>;
  }

  boolean(name: WithDefault): boolean {
    return (this.choice(name) as string) === 'true';
  }

  /** Zero or more; may be fractional. */
  number(name: WithDefault): number {
    const given = this.textOrDefault(name);
    if (!/^\d*\.?\d+$/.test(given)) throw invalid(name, given, 'a number of zero or more');
    return Number(given);
  }

  positiveInteger(name: InputName): number | undefined {
    const given = this.text(name);
    if (given === undefined) return undefined;
    if (!/^[1-9]\d*$/.test(given)) throw invalid(name, given, 'a whole number above zero');
    return Number(given);
  }
}

export function invalid(name: string, given: string, expected: string): InputError {
  return new InputError(`${name} is ${JSON.stringify(given)}, but must be ${expected}.`);
}
