import { stripVTControlCharacters } from 'node:util';
import { QUOTED } from '../plan/address.js';
import { LOG_PREFIX, terragruntErrors } from './terragrunt-log.js';

/* Terraform's plain output, which is the only kind that every version from 0.12 on has. */

// The frame around a diagnostic, which some commands draw even with `-no-color`.
const FRAME = /^[╷│╵] ?/gm;
// Numbered lines of source, and the values of the expressions in them.
const SNIPPET = /^\s*(?:\d+:(?: |$)|[│├|])/;
// What can follow an error on the standard output of a remote run, and is no part of it.
const AFTER_ERROR =
  /^(?:╵|Operation failed: |Outputs:|Changes to Outputs:|\w+ (?:will perform|planned|used) the |(?!Error: )\S+: (?:\w+ing\b.*\.\.\.|\w+ complete after ))/m;

const FAILED_COMMAND = /Error running command '[^]*/;
// What tells a diagnostic of Terraform's from a line of a command's output: it has a place, or is about the state.
const OWN_DIAGNOSTIC = /^.*\n\n +(?:with|on) |^Error: (?:Failed to (?:save|persist) state|Error releasing the state)/;

const PROGRESS = new RegExp(
  String.raw`^((?:[^\s"]|${QUOTED})+)( \((?:deposed|destroy)[^)]*\))?: (Destroying|Creating|Modifying|Still (?:destroying|creating|modifying)|(Destruction|Creation|Modifications) complete after \w+)`,
);

/** Each error of a command that failed, without its source snippet, where a literal secret would stand. */
export function errorsIn(rawStderr: string, rawStdout = ''): string[] {
  const stderr = plain(rawStderr);
  const remote = plain(rawStdout)
    .split(/^(?=(?:│ )?Error: )/m)
    .flatMap((block) => blocksIn(block.split(AFTER_ERROR, 1).join()));
  // Terragrunt's log follows Terraform's errors with a copy of them, which is indented.
  const sections = stderr.split(new RegExp(`${LOG_PREFIX.source}.*$`, 'm'));
  const errors = new Set([sections.flatMap(blocksIn), remote].flatMap(errorsAmong));
  if (errors.size > 0) return [...errors].map((error) => withoutSuppressed(error, rawStdout));

  const rest = terragruntErrors(stderr) || stderr;
  const own = errorsAmong(blocksIn(rest));
  return own.length > 0 ? own : [withoutSnippets(rest)];
}

/**
 * Terraform suppresses the output of a provisioner that reads a sensitive value, and then quotes that output and the
 * command in its error. No list of secrets knows what the command made of the value, so both are cut.
 */
function withoutSuppressed(error: string, stdout: string): string {
  const command = FAILED_COMMAND.exec(error);
  const address = addressIn(error) ?? '';
  const isSuppressed = (line: string) => line.startsWith(address) && /\): \(output suppressed due to /.test(line);
  if (!command || !plain(stdout).split('\n').some(isSuppressed)) return error;
  const status = /':\s+(exit\s+status\s+\d+)\.\s+Output:/.exec(command[0])?.[1] ?? 'no exit status';
  return `${error.slice(0, command.index)}The command failed (${unwrapped(status)}). It reads a sensitive value, so neither it nor its output is shown.`;
}

function plain(output: string): string {
  return stripVTControlCharacters(output).replaceAll('\r\n', '\n');
}

function blocksIn(text: string): string[] {
  return withoutSnippets(text)
    .split(/^(?=Error: |Warning: )/m)
    .filter((block) => /^(?:Error|Warning): /.test(block))
    .map((block) => block.trim());
}

/** A failed provisioner's error ends with the command's output, whose lines can start with "Error:" too. */
function errorsAmong(blocks: string[]): string[] {
  const diagnostics: string[] = [];
  for (const block of blocks) {
    const isOutput = FAILED_COMMAND.test(diagnostics.at(-1) ?? '') && !OWN_DIAGNOSTIC.test(block);
    diagnostics.push(isOutput ? [diagnostics.pop(), block].join('\n') : block);
  }
  return diagnostics.filter((diagnostic) => diagnostic.startsWith('Error: '));
}

function withoutSnippets(text: string): string {
  const lines = text.replace(FRAME, '').split('\n');
  return lines
    .filter((line) => !SNIPPET.test(line))
    .join('\n')
    .trim()
    .replace(/\n{3,}/g, '\n\n');
}

/** Terraform wraps its messages, so a phrase can be broken anywhere. */
function unwrapped(error: string): string {
  return error.replace(/\s+/g, ' ');
}

/** AWS refuses a delete until something else has let go of the resource. */
export function isInUse(error: string): boolean {
  const inUse = /in use by active clusters|DependencyViolation|has a dependent object|ResourceInUse|\.InUse\b/;
  return inUse.test(unwrapped(error));
}

/** AWS refused to terminate a cluster that has termination protection. */
export function isProtectedRefusal(error: string): boolean {
  return /ValidationException.*termination protected/i.test(unwrapped(error));
}

export function isPreventDestroy(error: string): boolean {
  return /^Error: (?:Resource instance|Instance) cannot be destroyed/.test(error);
}

export function isInvalidVariable(error: string): boolean {
  return error.startsWith('Error: Invalid value for variable');
}

/**
 * A variable that the command needs even with a saved plan: an ephemeral one, or one that a module's source or the
 * encryption reads.
 */
export function isMissingVariable(error: string): boolean {
  return /(?:^Error|Plan read error): (?:No value for required variable|Failed to request input from user for variable)/.test(
    error,
  );
}

/**
 * Errors that mean success. OpenTofu reports one when a destroy keeps a resource with `destroy = false`, and HCP
 * Terraform when it is given an empty plan.
 */
export function isSuccessInDisguise(error: string): boolean {
  return /^Error: (?:Destroy was successful but left behind forgotten instances|Saved plan has no changes)/.test(error);
}

export function isStalePlan(error: string): boolean {
  return /^Error: Saved plan (?:is stale|does not match the given state)/.test(error);
}

/** AWS turned the request for a new cluster down, so there is no cluster to ask about. */
export function isRefusedLaunch(error: string): boolean {
  return /running EMR Job Flow/i.test(unwrapped(error));
}

/** The resource that an error is about. Terraform names it from 0.15 on. */
export function addressIn(error: string): string | undefined {
  return /^ +with (.+),$/m.exec(error)?.[1];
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
  address: string;
  deposed: boolean;
  completed: 'create' | 'update' | 'delete' | undefined;
}

const COMPLETED = new Map<string | undefined, Progress['completed']>([
  ['Creation', 'create'],
  ['Modifications', 'update'],
  ['Destruction', 'delete'],
]);

/** Any other line of an apply is an output or comes from a provisioner, and is never shown. */
export function progressIn(line: string): Progress | undefined {
  const [, address, deposed = '', event, completion] = PROGRESS.exec(line) ?? [];
  if (!address || !event) return undefined;
  const elapsed = /(\w+) elapsed\]$/.exec(line)?.[1];
  return {
    text: `${address}${deposed}: ${event}${elapsed ? ` (${elapsed} elapsed)` : ''}`,
    address,
    deposed: deposed !== '',
    completed: COMPLETED.get(completion),
  };
}
