import { stripVTControlCharacters } from 'node:util';
import { LIMITS, unreadable } from './problems.js';

/* Plans are often saved from a log, with whatever the runner, Terragrunt or a wrapper added to each line. */

// `gh run view --log` puts the job and the step before the timestamp.
const RUNNER_TIMESTAMP =
  /^(?:[^\t]*\t[^\t]*\t)?\uFEFF?\[?\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?\]?(?: |$)/;
/** Today's format, its key-value form, and the old module prefix. Each captures the unit. */
const TERRAGRUNT_OUTPUT = [
  /^(?:\d\d:\d\d:\d\d\.\d+ )?STD(?:OUT|ERR)(?: +\[(.+?)\])?(?: [\w./-]{0,200}(?:terraform|tofu)[\w.-]{0,40}:)?(?: |$)/,
  /^time=\S+ level=std(?:out|err)(?: prefix=(\S+))?(?: [\w-]+=\S+){0,4}? msg=/,
  /^\[(?!terragrunt\])([^\]"]+)\](?: |$)/,
];
const TERRAGRUNT_LOG =
  /^(?:\d\d:\d\d:\d\d\.\d+ (?=[A-Z]{4,5} )|time=\S+ level=|(?=[A-Z]{4}\[\d+\] ))(\w+)|^\[terragrunt\] /;
const QUEUED_UNIT = /(?:^|[^ \n] {1,3}|msg=)- Unit ([\w./-]+)\r?$/gm;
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
  const line = stripVTControlCharacters(raw).trimEnd().replace(RUNNER_TIMESTAMP, '');
  const prefix = TERRAGRUNT_OUTPUT.map((pattern) => pattern.exec(line)).find(Boolean);
  const text = line.slice(prefix?.[0].length);

  const log = TERRAGRUNT_LOG.exec(text);
  if (/^(erro|fata)/i.test(log?.[1] ?? '') || FAILED_COMMAND.test(text)) throw unreadable('errored');
  return log || RUNNER_COMMAND.test(text) ? undefined : { text, unit: prefix?.[1] };
}

/** How many units `terragrunt run --all` said that it would run. */
export function countQueuedUnits(log: string): number {
  return new Set(Array.from(log.matchAll(QUEUED_UNIT), ([, unit]) => unit)).size;
}

/** `terragrunt run --all` interleaves the lines of its units. */
export function linesByUnit(log: string): Map<string | undefined, string[]> {
  const units = new Map<string | undefined, string[]>();
  const rawLines = log.split('\n', LIMITS.textLines + 1);
  if (rawLines.length > LIMITS.textLines) throw unreadable('textTooLarge');
  for (const raw of rawLines) {
    const line = unwrapLine(raw);
    if (!line) continue;
    const lines = units.get(line.unit) ?? [];
    units.set(line.unit, lines);
    lines.push(line.text);
  }
  return units;
}
