import { analyze } from '../analyze/analyze.js';
import type { AnalyzeOptions } from '../analyze/options.js';
import { InputError, messageOf } from '../base/errors.js';
import { changesSince, repositoryAt } from '../git/changes.js';
import { checkoutRepository } from '../git/checkout.js';
import { analyzeOptions, idsToAccept } from '../options/analysis.js';
import type { Inputs } from '../options/inputs.js';
import { signOff, THE_WORKFLOW } from '../report/items.js';
import { type Report, REPORT_VERSION } from '../report/model.js';
import { Diff } from '../source/diff.js';
import { log } from './terminal.js';

/** Analyses the plans against the working tree. `root` is what the report's paths are relative to. */
export async function analyzeWorkingTree(
  inputs: Inputs,
  overrides: Partial<AnalyzeOptions> = {},
): Promise<{ report: Report; root: string }> {
  const options = { ...analyzeOptions(inputs, process.cwd()), ...overrides };
  const accepted = idsToAccept(inputs);
  const base = inputs.text('base');

  const git = await repositoryAt(options.workingDirectory).catch((error: unknown) => {
    if (base) throw error;
    log.warning(`${messageOf(error)} Paths, and so some ids, are taken from the current folder.`);
    return undefined;
  });
  if (base && !git) throw new InputError('--base needs a git repository. Run inside one, or leave --base out.');
  const root = git?.root ?? process.cwd();
  const sources = {
    repository: checkoutRepository(root),
    diff: base ? new Diff(await changesSince(root, base)) : undefined,
  };

  const coverage = await analyze(options, { root, sources: () => Promise.resolve(sources) }, log);
  const stacks = signOff(coverage.stacks, new Map(accepted.map((id) => [id, THE_WORKFLOW])));
  return { report: { version: REPORT_VERSION, commit: git?.commit ?? null, ...coverage, stacks }, root };
}
