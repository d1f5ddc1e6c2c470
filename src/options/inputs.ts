import { InputError } from '../errors.js';

/** Typed access to the action's inputs or the CLI's flags, which share their names. */
export class Inputs {
  constructor(private readonly raw: (name: string) => string | undefined) {}

  text(name: string): string | undefined {
    return this.raw(name)?.trim() || undefined;
  }

  list(name: string): string[] {
    return (this.text(name) ?? '')
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean);
  }

  requiredList(name: string, example: string): string[] {
    const items = this.list(name);
    if (items.length === 0) throw new InputError(`${name} is required. Give one per line, such as ${example}.`);
    return items;
  }

  choice<const Choice extends string>(name: string, choices: readonly Choice[], fallback: Choice): Choice {
    const given = this.text(name) ?? fallback;
    const choice = choices.find((candidate) => candidate === given.toLowerCase());
    if (choice === undefined) throw invalid(name, given, `one of ${choices.join(', ')}`);
    return choice;
  }

  boolean(name: string, fallback: boolean): boolean {
    return this.choice(name, ['true', 'false'], fallback ? 'true' : 'false') === 'true';
  }

  /** Zero or more; may be fractional. */
  number(name: string, fallback: number): number {
    const given = this.text(name);
    if (given === undefined) return fallback;
    if (!/^\d*\.?\d+$/.test(given)) throw invalid(name, given, 'a number of zero or more');
    return Number(given);
  }

  positiveInteger(name: string): number | undefined {
    const given = this.text(name);
    if (given === undefined) return undefined;
    if (!/^[1-9]\d*$/.test(given)) throw invalid(name, given, 'a whole number above zero');
    return Number(given);
  }
}

export function invalid(name: string, given: string, expected: string): InputError {
  return new InputError(`${name} is ${JSON.stringify(given)}, but must be ${expected}.`);
}
