import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { messageOf } from '../errors.js';
import { Conversation } from '../github/conversation.js';
import { readTrigger } from '../github/event.js';
import { linksFor } from '../github/links.js';
import { analyze, type Checkout } from '../modes/analyze.js';
import { mergeReports } from '../modes/publish.js';
import { analyzeOptions, publishOptions, thresholdOf } from '../options/analysis.js';
import { commentOptions } from '../options/commenting.js';
import { reportMarkdown, SUMMARY_BYTES } from '../report/comment.js';
import { gapsIn, gateFailure, isGated, type Threshold } from '../report/gate.js';
import { headlineOf } from '../report/headline.js';
import { itemsOf, signOff } from '../report/items.js';
import { type Report, REPORT_VERSION } from '../report/model.js';
import { outputsOf } from '../report/outputs.js';
import { checkoutRepository } from '../source/checkout.js';
import { pathWithin } from '../stacks/files.js';
import { workspaceOf } from '../stacks/layout.js';
import { annotate } from './annotations.js';
import { fail, inputs, log, saveReport, setOutputs, writeSummary } from './runner.js';

interface Run {
  conversation: Conversation;
  threshold: Threshold;
  findings: Pick<Report, 'stacks' | 'missingStacks'>;
}

export function runAnalyze(): Promise<void> {
  return deliver(async () => {
    const [options, threshold] = [analyzeOptions(inputs), thresholdOf(inputs)];
    const { stackName, workingDirectory, patterns } = options;
    const root = repositoryRoot(workingDirectory);
    const job = ['analyze', stackName, workspaceOf(workingDirectory), pathWithin(root, workingDirectory), patterns];
    const conversation = await Conversation.open(commentOptions(inputs, job), log);

    // A clean plan needs no diff.
    let tracer: Promise<Checkout['trace']> | undefined;
    const trace: Checkout['trace'] = async (...request) =>
      (await (tracer ??= conversation.tracer(checkoutRepository(root))))(...request);
    return { conversation, threshold, findings: { stacks: await analyze(options, { root, trace }, log) } };
  });
}

export function runPublish(): Promise<void> {
  return deliver(async () => {
    const [options, threshold] = [publishOptions(inputs), thresholdOf(inputs)];
    const conversation = await Conversation.open(commentOptions(inputs, ['publish', options.patterns]), log);
    return { conversation, threshold, findings: await mergeReports(options, conversation.ownCommits) };
  });
}

/** What needs no token comes first, so that the verdict stands whatever GitHub then answers. */
async function deliver(start: () => Promise<Run>): Promise<void> {
  const { conversation, threshold, findings } = await start().catch(reportCrash);
  const { commit } = conversation;
  const report: Report = { version: REPORT_VERSION, commit, ...findings };
  const gated = itemsOf(report.stacks).filter((item) => isGated(item, threshold));
  signOff(report.stacks, await conversation.acceptances(new Set(gated.map(({ id }) => id))));

  const items = itemsOf(report.stacks);
  const summary = { maxBytes: SUMMARY_BYTES, links: linksFor(commit) };
  const accepts = conversation.hasPullRequest || items.some(({ lead }) => lead.acceptedBy);
  log.info(headlineOf(report, items));
  writeSummary(reportMarkdown(report, { ...summary, threshold: accepts ? threshold : 'never' }));
  setOutputs(outputsOf(report));
  annotate(items, report.stacks.length > 1);
  const failures = [...gapsIn(report), gateFailure(items, threshold)].filter(Boolean);
  if (failures.length > 0) fail(failures.join('\n'));
  saveReport(report);

  setOutputs({ 'comment-url': (await conversation.publish(report, threshold)) ?? '' });
}

/** A matrix job's report must never be missing or clean because the job went wrong. */
function reportCrash(error: unknown): never {
  const name = inputs.text('stack-name') ?? inputs.list('plan-file')[0] ?? 'emr-guard';
  const stacks = [{ name, providerVersion: null, error: messageOf(error), findings: [] }];
  const report: Report = {
    version: REPORT_VERSION,
    commit: readTrigger(undefined).commit ?? process.env.GITHUB_SHA ?? null,
    stacks,
  };
  setOutputs(outputsOf(report));
  saveReport(report);
  throw error;
}

/** The workspace, or the folder in it that `actions/checkout` was given as its `path`. */
function repositoryRoot(workingDirectory: string): string {
  const workspace = resolve(process.env.GITHUB_WORKSPACE ?? '.');
  const steps = pathWithin(workspace, workingDirectory)?.split('/') ?? [];
  const folders = [workspace, ...steps.map((_, index) => join(workspace, ...steps.slice(0, index + 1)))];
  return folders.find((folder) => existsSync(join(folder, '.git'))) ?? workspace;
}
