import { relative, resolve } from 'node:path';
import { matchFiles } from '../analyze/files.js';
import { rootModuleOf, sourceFolderOf } from '../analyze/plan-folders.js';
import type { AnalyzeOptions } from '../analyze/options.js';
import { InputError } from '../base/errors.js';
import { listOf, plural, quote } from '../base/prose.js';
import type { ApplyOptions } from '../operate/options.js';
import { analyzeOptions } from './analysis.js';
import { gateOf } from './shared.js';
import type { Inputs } from './inputs.js';
import { stackOptions } from './operate.js';

/** `patternBase` is as for `analyzeOptions`. The plan is applied in the root module that analyze assigns it to. */
export async function applyOptions(inputs: Inputs, patternBase?: string): Promise<ApplyOptions> {
  const { terraform, ...shared } = stackOptions(inputs);
  const analysis = analyzeOptions(inputs, patternBase);
  const { files, unmatched } = await matchFiles(analysis.patterns, analysis.patternBase);
  const [planFile] = files;
  if (unmatched.length > 0 || planFile === undefined) {
    throw new InputError(await whyNoPlan(unmatched, analysis));
  }
  if (files.length > 1) {
    throw new InputError(`Apply takes one plan, and was given ${plural(files.length, 'file')}. Run it once for each.`);
  }
  return {
    ...shared,
    planFile,
    handOverCommand: inputs.text('hand-over-cmd'),
    gate: gateOf(inputs, 'error'),
    terraform: {
      ...terraform,
      directory: sourceFolderOf(rootModuleOf(planFile, analysis)),
      variableFiles: terraform.variableFiles.map((name) => resolve(analysis.workingDirectory, name)),
    },
  };
}

/** The action looks for a plan in `working-directory`, and the CLI in the current folder, which surprises its users. */
async function whyNoPlan(patterns: string[], { patternBase, workingDirectory }: AnalyzeOptions): Promise<string> {
  const noMatch = `No file matches ${listOf(patterns.map(quote))} in ${quote(patternBase)}.`;
  if (patternBase === workingDirectory) return `${noMatch} Check that the plan step ran, and that the path is right.`;
  const [meant] = (await matchFiles(patterns, workingDirectory)).files;
  const fix = meant ? `Give ${quote(relative(patternBase, meant))}.` : 'Check that the plan step ran.';
  return `${noMatch} The CLI looks for the plan in the current folder, and not in \`--working-directory\` as the action does. ${fix}`;
}

/** How apply's analysis differs from analyze's. */
export function analysisOverrides({ access, terraform }: ApplyOptions, shownPlan: string): Partial<AnalyzeOptions> {
  return { shownPlan, inspection: access, isGuarded: true, workspace: terraform.workspace };
}
