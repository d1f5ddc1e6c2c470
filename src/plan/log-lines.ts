import { stripVTControlCharacters } from 'node:util';
import { unreadable } from './problems.js';

/* Plans are often saved from a log, with whatever the runner, Terragrunt or a wrapper added to each line. */

// `gh run view --log` puts the job and the step before the timestamp.
const RUNNER_TIMESTAMP = /^(?:[^\t]*\t[^\t]*\t)?\uFEFF?\[?\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?Z?\]?(?: |$)/;
const TERRAGRUNT_OUTPUT =
  /^(?:\d\d:\d\d:\d\d\.\d+ )?STD(?:OUT|ERR)(?: \[(.+?)\])?(?: \S*(?:terraform|tofu)\S*:)?(?: |$)/;
const OLD_TERRAGRUNT_OUTPUT = /^\[([^\]"]+)\](?: |$)/;
const TERRAGRUNT_LOG =
  /^(?:\d\d:\d\d:\d\d\.\d+ (?=[A-Z]{4,5} )|time=\S+ level=|(?=[A-Z]{4}\[\d+\] ))(\w+)|^\[terragrunt\] /;
const RUNNER_COMMAND = /^(?:\[command\]|::[\w-]+(?: .*?)?::|##\[\w+\])/;
// With -detailed-exitcode, 2 means that there are changes.
const FAILED_COMMAND = /^(?:::error::|##\[error\])(?:Terraform|OpenTofu|Process).* code (?!2\b)\d+/;

export interface LogLine {
  text: string;
  /** The Terragrunt unit that printed it. */
  unit: string | undefined;
}

/** The line as Terraform wrote it, or undefined if Terraform did not write it. */
export function unwrapLine(raw: string): LogLine | undefined {
  const line = stripVTControlCharacters(raw).replace(/\r+$/, '').replace(RUNNER_TIMESTAMP, '');
  const output = TERRAGRUNT_OUTPUT.exec(line);
  if (output) return { text: line.slice(output[0].length), unit: output[1] };

  const log = TERRAGRUNT_LOG.exec(line);
  if (/^(erro|fata)/i.test(log?.[1] ?? '') || FAILED_COMMAND.test(line)) throw unreadable('errored');
  if (log || RUNNER_COMMAND.test(line)) return undefined;

  const prefix = OLD_TERRAGRUNT_OUTPUT.exec(line);
  return { text: line.slice(prefix?.[0].length), unit: prefix?.[1] };
}

/** `terragrunt run --all` interleaves the lines of its units. */
export function linesByUnit(log: string): Map<string | undefined, string[]> {
  const units = new Map<string | undefined, string[]>();
  for (const raw of log.split('\n')) {
    const line = unwrapLine(raw);
    if (!line) continue;
    const lines = units.get(line.unit) ?? [];
    units.set(line.unit, lines);
    lines.push(line.text);
  }
  return units;
}
