#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError, messageOf, STALLED } from '../base/errors.js';
import { addAnalyzeCommand } from './analyze.js';
import { addFixCommand } from './fix.js';
import { addOperateCommands } from './operate.js';
import { EXIT, log } from './terminal.js';

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});
// Losing the log must not stop a destroy half-way, before it has cleaned up.
process.stderr.on('error', () => undefined);

const program = new Command('emr-guard')
  .description(manifest.description)
  .version(manifest.version)
  .configureOutput({
    outputError: (message) => {
      log.info(message.trimEnd());
    },
  })
  .showHelpAfterError('Run with --help for the usage.')
  .addHelpText(
    'after',
    '\nExit status:\n  0  done\n  1  a finding reached --fail-on-severity or --fail-on-rules, or an apply, destroy or wait failed\n  2  bad input',
  )
  .exitOverride();
addAnalyzeCommand(program);
addFixCommand(program);
addOperateCommands(program);

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  } else {
    log.info(`error: ${messageOf(error)}`);
    process.exitCode = error instanceof InputError ? EXIT.badInput : EXIT.failed;
  }
}

function failAsStalled(): void {
  fail(new Error(STALLED));
}

process.once('beforeExit', failAsStalled);
void program
  .parseAsync()
  .catch(fail)
  .then(() => process.off('beforeExit', failAsStalled));
