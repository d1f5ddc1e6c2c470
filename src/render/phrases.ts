import { listOf, plural, quote } from '../base/prose.js';
import { isRunningState } from '../provider/cluster-states.js';
import { isReplacement, type Item, knownBugOf } from '../report/items.js';
import type { Activity, Finding, Location, Report } from '../report/model.js';
import { isSameLine, type Reason, upgradeBehind } from './reasons.js';

/* What the comment and the terminal both say, as messages in the form of `prose.ts`. */

const DOCS = 'https://github.com/emr-guard/emr-guard/blob/v1/docs';

export function rulePage(finding: Finding, docs = DOCS): string {
  const knownBug = knownBugOf(finding);
  return `${docs}/rules/${finding.rule}.md${knownBug ? `#${knownBug}` : ''}`;
}

export function needLabel(finding: Finding): string | undefined {
  if (finding.avoidable) return 'Needless.';
  if (finding.probablyAvoidable) return 'Probably needless.';
  return finding.unasked ? 'Not asked for.' : undefined;
}

/** Edits that only the diff shows, and that keep a replacement from being needless. */
export function diffEditsNote({ diffRiders = [] }: Finding): string | undefined {
  if (diffRiders.length === 0) return undefined;
  return `The replacement also delivers a change to ${listOf(diffRiders.map(quote))}.`;
}

export function unchangedNote(finding: Finding): string | undefined {
  const isNews =
    finding.causes?.some(({ attribute }) => attribute !== null) &&
    finding.locationChanged === false &&
    !finding.unasked &&
    !finding.causes.some(({ upgrade }) => upgrade);
  // The lines of the other edits are not traced, and the diff may well have changed them.
  const hasOtherEdits = Boolean(diffEditsNote(finding)) || finding.changes?.some(({ apparent }) => !apparent);
  return isNews && !hasOtherEdits ? 'No traced line changed in this diff.' : undefined;
}

/** A finding's line, unless a cause, an upgrade or the finding above it has pointed there. */
export function placeToCite(finding: Finding, reasons: Reason[], under: Finding | undefined): Location | undefined {
  const { location } = finding;
  const cited = [under?.location, ...reasons.flatMap(({ lines }) => lines.map((line) => line.location))];
  if (!location || upgradeBehind(finding)?.location) return undefined;
  return cited.some((line) => isSameLine(location, line)) ? undefined : location;
}

/** How long a running cluster has no successor, going by its own launch. Only `inspect-clusters` can tell. */
export function outageOf(finding: Finding): string | undefined {
  const { state = '', launchSeconds } = finding.activity ?? {};
  const isOutage = isReplacement(finding) && !finding.createsFirst && isRunningState(state);
  return isOutage && launchSeconds ? roughly(launchSeconds) : undefined;
}

export function roughly(seconds: number): string {
  if (seconds < 60) return plural(seconds, 'second');
  const minutes = Math.round(seconds / 60);
  return minutes % 60 === 0 || minutes > 180 ? plural(Math.round(minutes / 60), 'hour') : plural(minutes, 'minute');
}

/** A resource's own name and its id, as far as they are known and differ. */
export function namesOf({ resourceName, resourceId }: Finding): string[] {
  return [...new Set([resourceName, resourceId])].flatMap((name) => name ?? []);
}

/** What a person calls all of a report's stacks: their `stack-name`, or their workspace. */
export function labelOf({ stacks }: Pick<Report, 'stacks'>): string | undefined {
  const [only, ...others] = new Set(stacks.map(({ label, workspace }) => label ?? workspace));
  return others.length === 0 ? only : undefined;
}

/** Whether a finding that is read on its own, as on a line of the diff, must say which stack it is from. */
export function namesStacks(report: Pick<Report, 'stacks'>): boolean {
  return report.stacks.length > 1 || labelOf(report) !== undefined;
}

export const BY_THE_WORKFLOW = 'by the workflow, through `accept`, and not by a person';

export function activityNote(finding: Finding, activity: Activity): string {
  const { state, runningSteps, pendingSteps, nodes, createdAt, protected: locked, yarnApps } = activity;
  const outage = outageOf(finding);
  const facts = [
    `${plural(runningSteps, 'step')} running and ${pendingSteps} pending`,
    plural(nodes, 'node'),
    ...ageOf(Date.now() - Date.parse(createdAt ?? '')),
    `termination protection ${locked ? 'on' : 'off'}`,
    ...(yarnApps ? [`${plural(yarnApps.running, 'YARN application')} running and ${yarnApps.pending} pending`] : []),
    ...(yarnApps === null ? ['YARN applications unknown'] : []),
  ];
  const estimate = outage ? ` It took ${outage} to become ready, so expect an outage of about as long.` : '';
  return `It is ${quote(state)} now: ${facts.join(', ')}.${estimate}`;
}

/** Coarse, so that a rerun seldom rewrites the comment. */
function ageOf(milliseconds: number): string[] {
  const hours = Math.floor(milliseconds / 3_600_000);
  if (Number.isNaN(hours)) return [];
  if (hours < 1) return ['under an hour old'];
  return [`${hours < 48 ? plural(hours, 'hour') : plural(Math.floor(hours / 24), 'day')} old`];
}

/** A group or fleet that only follows its cluster is named in the cluster's message, and needs no more words. */
export function partsWorthShowing({ parts }: Item): Finding[] {
  return parts.filter(
    (part) => !isReplacement(part) || part.causes?.some(({ attribute }) => attribute !== 'cluster_id'),
  );
}

export function footnotes({ commit, stacks }: Report): string[] {
  const read = stacks.filter(({ error }) => error === undefined);
  const versions = new Set(read.map(({ providerVersion }) => providerVersion ?? 'unknown'));
  const ignored = stacks.reduce((sum, stack) => sum + (stack.ignoredFindings ?? 0), 0);
  return [
    ...(commit ? [`Commit ${quote(commit.slice(0, 7))}`] : []),
    ...(versions.size > 0 ? [`AWS provider ${listOf([...versions], 4)}`] : []),
    ...(ignored > 0 ? [`${plural(ignored, 'finding')} hidden by \`ignore-rules\``] : []),
  ];
}

/** Stacks that share a sentence have it once. */
export function notCheckedLines({ stacks }: Report): string[] {
  return [...new Set(stacks.flatMap(({ notChecked = [] }) => notChecked))];
}

export function cleanStacksNote({ stacks }: Report): string | undefined {
  const clean = stacks.filter(({ error, findings }) => error === undefined && findings.length === 0).length;
  if (stacks.length < 2 || clean === 0) return undefined;
  return `${plural(clean, 'stack')} ${clean === 1 ? 'has' : 'have'} no findings.`;
}
