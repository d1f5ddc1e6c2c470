import { stripVTControlCharacters } from 'node:util';
import { QUOTED } from '../plan/address.js';

/* Terraform's plain output, which is the only kind that every version from 0.12 on has. */

// The frame around a diagnostic, which some commands draw even with `-no-color`.
const FRAME = /^[╷│╵] ?/gm;
// Numbered lines of source, and the values of the expressions in them.
const SNIPPET = /^\s*(?:\d+:(?: |$)|[│├|])/;
// Terragrunt's own log, which follows Terraform's errors with a copy of them and the command line.
const TERRAGRUNT_LOG = /^\d\d:\d\d:\d\d\.\d+ +[A-Z]+ .*$/m;

const IN_USE = /in use by active clusters|DependencyViolation|has a dependent object|ResourceInUse|\.InUse\b/;
const PROGRESS = new RegExp(
  String.raw`^((?:[^\s"]|${QUOTED})+)( \((?:deposed|destroy)[^)]*\))?: (Destroying|Still destroying|Destruction complete after \w+)`,
);

/** Each error on standard error, without its source snippet, where a literal secret would stand. */
export function errorsIn(stderr: string): string[] {
  const lines = stripVTControlCharacters(stderr).replace(FRAME, '').split(/\r?\n/);
  const text = lines.filter((line) => !SNIPPET.test(line)).join('\n');
  const sections = text.split(TERRAGRUNT_LOG).map((section) => section.split(/^(?=Error: |Warning: )/m));
  const errors = sections
    .map((blocks) => blocks.filter((block) => block.startsWith('Error: ')))
    .find(({ length }) => length);
  return (errors ?? [text]).map((error) => error.trim().replace(/\n{3,}/g, '\n\n'));
}

/** Terraform wraps its messages, so a phrase can be broken anywhere. */
function unwrapped(error: string): string {
  return error.replace(/\s+/g, ' ');
}

export function isInUse(error: string): boolean {
  return IN_USE.test(unwrapped(error));
}

export function isPreventDestroy(error: string): boolean {
  return /^Error: (?:Resource instance|Instance) cannot be destroyed/.test(error);
}

export function isInvalidVariable(error: string): boolean {
  return error.startsWith('Error: Invalid value for variable');
}

/** An ephemeral variable, or one that OpenTofu's encryption reads. A saved plan holds neither. */
export function isMissingVariable(error: string): boolean {
  return /^Error: (?:No value for required variable|Failed to request input from user for variable)/.test(error);
}

export function isAboutOutput(error: string): boolean {
  return /^\s+on .* line \d+, in output "/m.test(error);
}

/** The id of the cluster that the provider asked to terminate, and then stopped waiting for. */
export function abandonedCluster(error: string): string | undefined {
  return /waiting for EMR Cluster \((j-\w+)\)/i.exec(unwrapped(error))?.[1];
}

export function lockIn(error: string): { id: string | undefined } | undefined {
  if (!/Error acquiring the state lock/.test(unwrapped(error))) return undefined;
  // Without "Lock Info" there may be no lock at all, as when the lock table cannot be reached.
  return error.includes('Lock Info:') ? { id: /^\s+ID: +([\w./:-]+)$/m.exec(error)?.[1] } : undefined;
}

/** Both addresses of each pending `moved` block that fails a targeted plan. */
export function movedAddresses(error: string): string[] {
  if (!error.startsWith('Error: Moved resource instances excluded by targeting')) return [];
  const targets = error.match(new RegExp(`(?<=-target=)${QUOTED}`, 'g')) ?? [];
  return targets.map((target) => target.slice(1, -1).replace(/\\(["\\])/g, '$1'));
}

export interface Progress {
  /** The line without the resource's id, which for some types is a secret. */
  text: string;
  destroyed: string | undefined;
}

/** Any other line of an apply is an output or comes from a provisioner, and is never shown. */
export function progressIn(line: string): Progress | undefined {
  const [, address, deposed = '', event] = PROGRESS.exec(line) ?? [];
  if (!address || !event) return undefined;
  const elapsed = /(\w+) elapsed\]$/.exec(line)?.[1];
  return {
    text: `${address}${deposed}: ${event}${elapsed ? ` (${elapsed} elapsed)` : ''}`,
    destroyed: event.startsWith('Destruction') && !deposed ? address : undefined,
  };
}
