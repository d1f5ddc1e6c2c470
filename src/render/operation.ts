import { listOf, oneLine, plural } from '../base/prose.js';
import type { Stage, Operation } from '../report/operation.js';
import { COMMENT_BYTES, reportMarkdown } from './comment.js';
import { code, prose, table } from './markdown.js';

// A job summary is dropped whole beyond 1 MiB. The report has everything.
const MOST_ITEMS = 100;

const STATUS: Record<Stage['status'], string> = { done: 'done', failed: 'failed', 'not-started': 'not started' };

export function duration(seconds: number): string {
  const whole = Math.round(seconds);
  return whole < 60 ? `${whole}s` : `${Math.floor(whole / 60)}m ${whole % 60}s`;
}

function headline({ mode, outcome, failure, terminatedClusters, remaining, converged }: Operation): string {
  if (failure) return `the ${mode} failed (${failure.reason})`;
  if (outcome === 'dry-run') {
    const would = mode === 'apply' ? 'the apply would change' : 'a destroy would remove';
    return `${would} ${plural(remaining.length, 'resource')}; nothing was changed`;
  }
  if (mode === 'apply')
    return `the plan is applied${converged === false ? ', but a new plan would change EMR again' : ''}`;
  if (mode === 'destroy') return outcome === 'done' ? 'the stack is destroyed' : 'nothing to destroy';
  return outcome === 'done' ? `${plural(terminatedClusters.length, 'cluster')} terminated` : 'nothing to wait for';
}

function remainingHeading({ mode, outcome }: Operation): string {
  if (outcome === 'dry-run') return mode === 'apply' ? 'To change' : 'To destroy';
  return mode === 'apply' ? 'Not done' : 'Still there';
}

/** The lists under the stages, by heading. `name` and `message` escape for the target format. */
function lists(operation: Operation, name: (raw: string) => string, message: (raw: string) => string): string[][] {
  const all: [string, string[]][] = [
    ['Problems', operation.failure?.problems.map(message) ?? []],
    ['Warnings', operation.warnings.map(message)],
    [remainingHeading(operation), operation.remaining.map(name)],
  ];
  return all
    .filter(([, items]) => items.length > 0)
    .map(([heading, items]) => {
      const more = items.length > MOST_ITEMS ? [`and ${items.length - MOST_ITEMS} more, in the JSON report`] : [];
      return [heading, ...[...items.slice(0, MOST_ITEMS), ...more].map((item) => `- ${item}`)];
    });
}

function facts(
  { workspace, terminatedClusters, launchedClusters = [], outageSeconds }: Operation,
  name: (raw: string) => string,
): string[] {
  return [
    ...(workspace === undefined ? [] : [`Workspace: ${name(workspace)}`]),
    ...(terminatedClusters.length > 0 ? [`Terminated: ${listOf(terminatedClusters.map(name), MOST_ITEMS)}`] : []),
    ...(launchedClusters.length > 0 ? [`Launched: ${listOf(launchedClusters.map(name), MOST_ITEMS)}`] : []),
    ...(outageSeconds ? [`Outage: ${duration(outageSeconds)}`] : []),
  ];
}

function timeOf({ seconds }: Stage): string {
  return seconds === undefined ? '' : duration(seconds);
}

export function operationMarkdown(operation: Operation): string {
  const rows = operation.stages.map((stage) => [prose(stage.title), STATUS[stage.status], timeOf(stage)]);
  return [
    `### EMR: ${headline(operation)}`,
    ...facts(operation, code),
    ...(rows.length > 0 ? [table(['Stage', 'Result', 'Time'], rows)] : []),
    ...lists(operation, code, prose).map(([heading = '', ...items]) => `**${heading}**\n\n${items.join('\n')}`),
    ...(operation.review
      ? [
          '**The plan, as it was checked before any guard acted**',
          reportMarkdown(operation.review, { maxBytes: COMMENT_BYTES }),
        ]
      : []),
  ].join('\n\n');
}

export function stageLines(stages: readonly Stage[]): string[] {
  return stages.map((stage, index) => {
    const result = stage.status === 'not-started' ? '' : ` (${STATUS[stage.status]}, ${timeOf(stage)})`;
    return `${index + 1}. ${oneLine(stage.title)}${result}`;
  });
}

export function operationText(operation: Operation): string {
  return [
    [`EMR: ${headline(operation)}`, ...facts(operation, oneLine)],
    stageLines(operation.stages),
    ...lists(operation, oneLine, oneLine),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
