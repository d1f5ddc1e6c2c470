import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { analyze } from '../analyze/analyze.js';
import { pathWithin } from '../analyze/files.js';
import type { AnalyzeOptions } from '../analyze/options.js';
import { checkoutRepository } from '../git/checkout.js';
import { Attempts } from '../github/attempts.js';
import { sourcesAtHead } from '../github/head-sources.js';
import type { DeliveryOptions } from '../github/options.js';
import { signOffsOf } from '../github/sign-off.js';
import { findTarget, orMerged, type Target } from '../github/target.js';
import { analyzeOptions } from '../options/analysis.js';
import { deliveryOptions } from '../options/delivery.js';
import type { Refusal } from '../render/acceptance.js';
import { needsSignOff } from '../report/gate.js';
import { idOf, itemsOf, signOff, THE_WORKFLOW } from '../report/items.js';
import { type Analysis, type Report, REPORT_VERSION } from '../report/model.js';
import { inputs, log } from './runner.js';

/**
 * The report that analyze mode would make, with the merged pull request's diff and sign-offs. It posts nothing. Its
 * commit is that pull request's head, since its lines are numbered there.
 */
export async function analyzeMerge(overrides: Partial<AnalyzeOptions>): Promise<Report> {
  const { options, problem } = deliveryOptions(inputs);
  if (problem) throw problem;
  const analysis = { ...analyzeOptions(inputs), ...overrides };
  const target = await orMerged(await findTarget(options, new Attempts(log)));
  const coverage = await analyzePlans(analysis, target);
  const report: Report = { version: REPORT_VERSION, commit: target.commit, ...coverage };
  return (await withSignOffs(report, target, options)).report;
}

/** Marks what `accept` names, and what people accepted. */
export async function withSignOffs(
  report: Report,
  target: Target,
  { accepted, approval, gate }: DeliveryOptions,
): Promise<{ report: Report; refusals: Refusal[] }> {
  const items = itemsOf(report.stacks);
  const awaited = items
    .filter((item) => needsSignOff(item, gate))
    .map(idOf)
    .filter((id) => !accepted.includes(id));
  const { acceptances, refusals } = await signOffsOf(target, { ids: items.map(idOf), awaited }, approval);
  const all = new Map([...accepted.map((id) => [id, THE_WORKFLOW] as const), ...acceptances]);
  return { report: { ...report, stacks: signOff(report.stacks, all) }, refusals };
}

export function analyzePlans(options: AnalyzeOptions, target: Target): Promise<Analysis> {
  const root = repositoryRoot(options.workingDirectory);
  return analyze(options, { root, sources: () => sourcesAtHead(target, checkoutRepository(root)) }, log);
}

/** The workspace, or the folder in it that `actions/checkout` was given as its `path`. */
function repositoryRoot(workingDirectory: string): string {
  const workspace = resolve(process.env.GITHUB_WORKSPACE ?? '.');
  const steps = pathWithin(workspace, workingDirectory)?.split('/') ?? [];
  const folders = [workspace, ...steps.map((_, index) => join(workspace, ...steps.slice(0, index + 1)))];
  return folders.find((folder) => existsSync(join(folder, '.git'))) ?? workspace;
}
