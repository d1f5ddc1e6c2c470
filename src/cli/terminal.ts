import type { Command } from 'commander';
import { type Log, logText } from '../log.js';
import { Inputs } from '../options/inputs.js';

export const EXIT = { done: 0, failed: 1, badInput: 2 } as const;

/** Standard output holds the report alone, so everything else goes to standard error. */
export const log: Log = {
  info: (message) => process.stderr.write(`${logText(message)}\n`),
  warning: (message) => process.stderr.write(`warning: ${logText(message)}\n`),
};

/** The parser of a flag that may be repeated, for an input that takes one item per line. */
export function repeatable(value: string, earlier: string | undefined): string {
  return earlier === undefined ? value : `${earlier}\n${value}`;
}

/** A command's flags under the names of the action's inputs; `positional` holds the inputs that are its arguments. */
export function inputsOf(command: Command, positional: Record<string, string[]> = {}): Inputs {
  return new Inputs((name) => {
    const option = command.options.find(({ long }) => long === `--${name}`);
    const value = option && (command.getOptionValue(option.attributeName()) as string | boolean | undefined);
    return positional[name]?.join('\n') ?? value?.toString();
  });
}
