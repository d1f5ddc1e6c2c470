import { mergeReports } from '../analyze/merge-reports.js';
import { InputError, messageOf } from '../base/errors.js';
import { Attempts } from '../github/attempts.js';
import { isPush, isScheduled } from '../github/event.js';
import { linksFor } from '../github/links.js';
import { type Posting, publishTo, readAhead } from '../github/publish.js';
import { findTarget, orMerged, type Target } from '../github/target.js';
import { analyzeOptions, publishOptions } from '../options/analysis.js';
import { deliveryOptions } from '../options/delivery.js';
import { reportMarkdown, SUMMARY_BYTES } from '../render/comment.js';
import { headlineOf } from '../render/headline.js';
import { outputsOf } from '../render/outputs.js';
import { namesStacks } from '../render/phrases.js';
import { unreadStacks, gateFailure, isGated } from '../report/gate.js';
import { itemsOf } from '../report/items.js';
import { type Analysis, type Report, REPORT_VERSION, uncheckedStack } from '../report/model.js';
import { annotate } from './annotations.js';
import { analyzePlans, withSignOffs } from './make-report.js';
import { commentKey, plannedWorkspaces, type Workspaces } from './comment-key.js';
import { fail, inputs, log, saveReport, setOutputs, writeSummary } from './runner.js';

export function runAnalyze(): Promise<void> {
  return deliver('analyze', (target) => {
    // In a matrix, only the publish job has `open-issue`.
    const isWatch = !target.expectsPullRequest && (isScheduled() || inputs.boolean('open-issue'));
    return analyzePlans({ ...analyzeOptions(inputs), isWatch }, target);
  });
}

export function runPublish(): Promise<void> {
  return deliver('publish', ({ ownCommits }) => mergeReports(publishOptions(inputs), ownCommits));
}

/** An error in `check` is posted as an unchecked stack, so that it replaces an earlier run's clean comment. */
async function deliver(mode: 'analyze' | 'publish', check: (target: Target) => Promise<Analysis>): Promise<void> {
  const { options, problem } = deliveryOptions(inputs);
  const target = await findTarget(options, new Attempts(log));
  let analysis: Analysis;
  let workspaces: Workspaces;
  try {
    if (problem) throw problem;
    analysis = await check(target);
    workspaces = analysis.stacks.map(({ workspace }) => workspace);
  } catch (error) {
    workspaces = mode === 'analyze' ? await plannedWorkspaces() : [];
    const stackName = inputs.text('stack-name');
    const label = stackName ?? (new Set(workspaces).size === 1 ? workspaces[0] : undefined);
    analysis = { stacks: [{ ...uncheckedStack(stackName ?? mode, postableMessage(error)), label }] };
  }

  const posting = { ...options, key: commentKey(mode, workspaces), isTrusted: mode === 'analyze' };
  readAhead(target, posting);
  const isGatedPush = isPush() && itemsOf(analysis.stacks).some((item) => isGated(item, options.gate));
  const { report, refusals } = await withSignOffs(
    { version: REPORT_VERSION, commit: target.commit, ...analysis },
    isGatedPush ? await orMerged(target) : target,
    options,
  );
  try {
    tellRunner(report, { ...posting, refusals }, target);
  } finally {
    setOutputs({ 'comment-url': (await publishTo(target, report, { ...posting, refusals })) ?? '' });
  }
}

/** The runner masks secrets in the log, and nobody does in a comment. So only our own messages are posted. */
function postableMessage(error: unknown): string {
  if (error instanceof InputError) return error.message;
  log.info(messageOf(error));
  return "emr-guard met an unexpected error. The job's log has its message.";
}

function tellRunner(report: Report, { gate, approval, refusals }: Posting, { pullRequest }: Target): void {
  const items = itemsOf(report.stacks);
  const showsSignOff = pullRequest ?? items.some(({ lead }) => lead.acceptedBy);
  log.info(headlineOf(report, items));
  writeSummary(
    reportMarkdown(report, {
      maxBytes: SUMMARY_BYTES,
      links: linksFor(report.commit),
      gate: showsSignOff ? gate : undefined,
      approval,
      refusals,
    }),
  );
  setOutputs(outputsOf(report));
  annotate(items, namesStacks(report));
  const failures = [...unreadStacks(report), gateFailure(items, gate)].filter(Boolean);
  if (failures.length > 0) fail(failures.join('\n'));
  saveReport(report);
}
