import { isAnyEmrType } from '../../provider/types.js';
import { modulePrefix } from '../address.js';
import { asReverted, type Change, creates, destroys, type Plan } from '../model.js';
import { unreadable } from '../problems.js';
import { valueAt } from '../value.js';
import { readBody } from './body.js';
import { readFlatResource } from './flat-resources.js';
import { readResource, type Resource } from './resources.js';

const SUMMARY = /^\s*Plan: (?:\d+ to \w+, )*(\d+) to add, (\d+) to change, (\d+) to destroy[.,]/;
const NO_CHANGES = /^\s*(No changes\. .+\.$|This plan does nothing\.)/;
const NO_RESOURCE_CHANGES = /^\s*(You can apply this plan to save these new output values|This is a refresh-only plan)/;
const ANNOUNCEMENT = /^\s*\w+ will perform the following actions/;
const UNDER_WAY =
  /: (Refreshing state|Preparing import|Reading)\.\.\.|Refreshing Terraform state|execution plan has been generated|used the selected providers/;
const FAILURE =
  /^\s*(?:[│|] )?(Error(:| running plan| refreshing state)|Planning failed\.)|^\s*\w+ planned the following actions, but/;
const BOXED = /^\s*│/;
const OUTPUTS = /^\s*Changes to Outputs:$/;
const REFRESHED = /^(\S.*): Refreshing state\.\.\. \[id=/;
const REFRESHED_CLUSTER = /^(\S+): Refreshing state\.\.\. \(ID: (j-\w+)\)/;
const PARTIAL = /Resource targeting is in effect|This is a partial plan|will be deferred|was deferred/;
/** A regular expression overflows its stack on a line of many megabytes, such as a file's content in base64. */
const LONGEST_LINE = 1_000_000;
const KEPT_AT_EACH_END = 1000;

/**
 * Reads the plans in the output of `terraform plan`. Only a closing line makes a plan, and its counts must be
 * covered by what we read: anything less could pass a broken plan as a clean one.
 */
export function readTextPlans(printed: string[]): Plan[] {
  const lines = printed.map((line) => asPrinted(shortened(line)));
  const plans: Plan[] = [];
  let open = new OpenPlan();
  let complete = true;
  let mayBeFlat = true;

  for (let index = 0; index < lines.length;) {
    const current = readResource(lines, index);
    // Later versions' warnings list addresses just as 0.11 lists what it destroys.
    mayBeFlat &&= !current;
    const resource = current ?? (mayBeFlat ? readFlatResource(lines, index) : undefined);
    if (resource) {
      open.add(resource, current ? 'text' : 'text-0.11');
      index = resource.end;
      continue;
    }
    const line = lines[index++] ?? '';
    // Only the first line of a box says whether it is an error.
    if (FAILURE.test(line) && !(BOXED.test(line) && BOXED.test(lines[index - 2] ?? ''))) throw unreadable('errored');
    if (OUTPUTS.test(line)) {
      const section = lines.slice(index, (index = endOfSection(lines, index, line.search(/\S/))));
      // The outputs follow the summary of their plan, unless nothing else changes.
      const last = open.underWay ? undefined : plans.at(-1);
      if (last) last.changedOutputs = () => outputsIn(section);
    }
    complete &&= !PARTIAL.test(line);
    open.notice(line);

    const counts = SUMMARY.exec(line)?.slice(1).map(Number);
    // A plan that only moves resources and changes outputs has this line after its summary.
    const closesAlone = NO_RESOURCE_CHANGES.test(line) && (open.underWay || plans.length === 0);
    if (counts || closesAlone || NO_CHANGES.test(line)) {
      plans.push(open.close(counts));
      open = new OpenPlan();
    }
  }
  if (open.underWay) throw unreadable('unfinished');
  return plans.map((plan) => ({ ...plan, complete }));
}

/** Keeps what stands before and after the strings of a huge line. What replaces them does not parse, so it is opaque. */
function shortened(line: string): string {
  if (line.length <= LONGEST_LINE) return line;
  const [head, tail] = [line.slice(0, KEPT_AT_EACH_END), line.slice(-KEPT_AT_EACH_END)];
  return `${head.split('"')[0] ?? ''}"\\…"${tail.split('"').at(-1) ?? ''}`;
}

/** Plan commenters move the marks so that GitHub colours them as a diff, and text copied from a page has other spaces. */
function asPrinted(line: string): string {
  return line
    .replace(/[\u00a0\u2007\u202f]/g, ' ')
    .replace(/^( *)!~?(?= )/, '$1~')
    .replace(/^([-+~#]) ( +)(?=\S)/, '$2$1 ');
}

function outputsIn(section: string[]): Change[] {
  const { before, after } = readBody(section);
  return Object.entries(after).map(([name, value]) => ({
    address: `output.${name}`,
    type: 'output',
    action: 'update',
    before: { value: valueAt(before, [name]) },
    after: { value },
    sensitivePaths: [],
  }));
}

/** Output values can say anything, so no line of theirs counts as the plan's own. */
function endOfSection(lines: string[], start: number, indentation: number): number {
  const isInside = (line: string) => line === '' || line.search(/\S/) > indentation;
  let end = start;
  while (isInside(lines[end] ?? 'end')) end++;
  return end;
}

/** A plan whose closing line is still to come. */
class OpenPlan {
  underWay = false;
  private announced = false;
  private format: Plan['format'] = 'text';
  private readonly changes: Change[] = [];
  private readonly deferredReads: string[] = [];
  private refreshOnly = false;
  private readonly refreshed = new Map<string, Change>();
  private readonly inState = new Set<string>();
  private readonly clusterIds = new Map<string, string | null>();

  add({ change, refreshed, deferredRead }: Resource, format: Plan['format']): void {
    this.underWay = true;
    this.format = format;
    if (change) this.changes.push(change);
    if (deferredRead) this.deferredReads.push(deferredRead);
    if (refreshed) this.refreshed.set(refreshed.address, refreshed);
  }

  notice(line: string): void {
    const announces = ANNOUNCEMENT.test(line);
    if (announces && this.announced) throw unreadable('unfinished');
    this.announced ||= announces;
    this.refreshOnly ||= line.includes('This is a refresh-only plan');
    this.underWay ||= announces || UNDER_WAY.test(line);
    const known = REFRESHED.exec(line)?.[1];
    if (known) this.inState.add(known);
    const [, address, id] = REFRESHED_CLUSTER.exec(line) ?? [];
    // These lines may leave the module out, and then a name that repeats identifies nothing.
    if (address && id) this.clusterIds.set(address, this.clusterIds.has(address) ? null : id);
  }

  /** Takes the numbers to add, change and destroy, if the closing line has them. */
  close(counts: number[] | undefined): Plan {
    const { changes, format } = this;
    const read = [creates, ({ action }: Change) => action === 'update', destroys].map(
      (kind) => changes.filter((change) => kind(change) || change.action === 'unrecognised').length,
    );
    // Changes always get a summary, so any other closing line belongs to the next plan in the log.
    if (!counts && (this.announced || read.some(Boolean))) throw unreadable('unfinished');
    if (counts?.some((count, index) => count > (read[index] ?? 0))) throw unreadable('missingChanges');

    for (const change of changes) {
      this.inState.delete(change.address);
      if (this.refreshed.get(change.address)?.action === 'delete') change.drift = 'deleted';
      // 0.11 prints no attribute of what it destroys.
      const id = change.action === 'delete' && !change.deposed && this.clusterIds.get(change.address);
      if (id) change.before.id ??= id;
    }
    return {
      format,
      complete: true,
      changes,
      unchanged: () => [],
      unchangedAddresses: (type) =>
        [...this.inState].filter((address) => address.startsWith(`${type}.`, modulePrefix(address).length)),
      unchangedHolding: () => [],
      whole: (change) => change,
      changedOutputs: () => [],
      references: () => undefined,
      sources: () => undefined,
      outputsFrom: () => undefined,
      hasProvisioner: () => undefined,
      moduleSource: () => undefined,
      providerOf: () => undefined,
      drifted: [...this.refreshed.values()]
        .filter(({ type }) => this.refreshOnly && isAnyEmrType(type))
        .map(asReverted),
      deferredReads: this.deferredReads,
      providerConstraints: [],
      variables: {},
      secrets: [],
    };
  }
}
