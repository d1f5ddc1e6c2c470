import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { messageOf } from '../errors.js';
import { Attempts } from '../github/attempts.js';
import { tracerFor } from '../github/head-tracer.js';
import { linksFor } from '../github/links.js';
import { publishTo } from '../github/publish.js';
import { acceptancesOf } from '../github/sign-off.js';
import { findTarget, type Target } from '../github/target.js';
import { analyze, type Checkout } from '../modes/analyze.js';
import { mergeReports } from '../modes/publish.js';
import { analyzeOptions, publishOptions } from '../options/analysis.js';
import { type DeliveryOptions, deliveryOptions } from '../options/delivery.js';
import { reportMarkdown, SUMMARY_BYTES } from '../report/comment.js';
import { gapsIn, gateFailure, isGated, type Threshold } from '../report/gate.js';
import { headlineOf } from '../report/headline.js';
import { idOf, itemsOf, signOff } from '../report/items.js';
import { type Coverage, type Report, REPORT_VERSION, uncheckedStack } from '../report/model.js';
import { outputsOf } from '../report/outputs.js';
import { checkoutRepository } from '../source/checkout.js';
import { pathWithin } from '../stacks/files.js';
import { annotate } from './annotations.js';
import { commentKey } from './comment-key.js';
import { fail, inputs, log, saveReport, setOutputs, writeSummary } from './runner.js';

export function runAnalyze(): Promise<void> {
  return deliver('analyze', (target) => {
    const options = analyzeOptions(inputs);
    const root = repositoryRoot(options.workingDirectory);
    // A clean plan needs no diff.
    let tracer: Promise<Checkout['trace']> | undefined;
    const trace: Checkout['trace'] = async (...request) =>
      (await (tracer ??= tracerFor(target, checkoutRepository(root))))(...request);
    return analyze(options, { root, trace }, log);
  });
}

export function runPublish(): Promise<void> {
  return deliver('publish', ({ ownCommits }) => mergeReports(publishOptions(inputs), ownCommits));
}

/** Whatever goes wrong ends in a report that is not clean, so that no earlier result is left standing. */
async function deliver(mode: 'analyze' | 'publish', check: (target: Target) => Promise<Coverage>): Promise<void> {
  let options: DeliveryOptions = { threshold: 'never', comment: 'never', reviewComments: false };
  let target: Target | undefined;
  let coverage: Coverage;
  const attempts = new Attempts(log);
  try {
    options = deliveryOptions(inputs);
    target = await findTarget(options, attempts);
    coverage = await check(target);
  } catch (error) {
    target ??= await findTarget(options, attempts);
    coverage = { stacks: [uncheckedStack(inputs.text('stack-name') ?? mode, messageOf(error))] };
  }

  const report: Report = { version: REPORT_VERSION, commit: target.commit, ...coverage };
  const gated = itemsOf(report.stacks).filter((item) => isGated(item, options.threshold));
  signOff(report.stacks, await acceptancesOf(target, new Set(gated.map(idOf))));
  tellRunner(report, options.threshold, target);
  const url = await publishTo(target, report, { ...options, key: commentKey(mode, report.stacks) });
  setOutputs({ 'comment-url': url ?? '' });
}

function tellRunner(report: Report, threshold: Threshold, { pullRequest, commit }: Target): void {
  const items = itemsOf(report.stacks);
  const showsSignOff = pullRequest ?? items.some(({ lead }) => lead.acceptedBy);
  log.info(headlineOf(report, items));
  writeSummary(
    reportMarkdown(report, {
      maxBytes: SUMMARY_BYTES,
      links: linksFor(commit),
      threshold: showsSignOff ? threshold : 'never',
    }),
  );
  setOutputs(outputsOf(report));
  annotate(items, report.stacks.length > 1);
  const failures = [...gapsIn(report), gateFailure(items, threshold)].filter(Boolean);
  if (failures.length > 0) fail(failures.join('\n'));
  saveReport(report);
}

/** The workspace, or the folder in it that `actions/checkout` was given as its `path`. */
function repositoryRoot(workingDirectory: string): string {
  const workspace = resolve(process.env.GITHUB_WORKSPACE ?? '.');
  const steps = pathWithin(workspace, workingDirectory)?.split('/') ?? [];
  const folders = [workspace, ...steps.map((_, index) => join(workspace, ...steps.slice(0, index + 1)))];
  return folders.find((folder) => existsSync(join(folder, '.git'))) ?? workspace;
}
