import { resolve } from 'node:path';
import { InputError, messageOf } from '../errors.js';
import type { Log } from '../log.js';
import type { AnalyzeOptions } from '../options/analysis.js';
import { detectProvider } from '../plan/provider.js';
import type { Stack } from '../report/model.js';
import type { Tracer } from '../source/trace.js';
import { addActivity } from '../stacks/activity.js';
import { checkPlan, type Outcome } from '../stacks/check.js';
import { matchFiles, pathWithin } from '../stacks/files.js';
import { nameStacks, planPathOf, rootModuleOf, sourceFolderOf, workspaceOf } from '../stacks/layout.js';
import { loadPlans, STANDARD_INPUT } from '../stacks/load.js';

export interface Checkout {
  /** What names and locations are relative to. */
  root: string;
  trace: Tracer['trace'];
}

interface Analysed {
  path: string;
  workspace?: string | undefined;
  outcome: Outcome;
}

const NO_MATCH = 'No file matches. Check that the plan step ran, and that the path is right from';

/** Plans in, stacks with findings out. A plan that cannot be read becomes a stack with an error, and hides no other. */
export async function analyze(options: AnalyzeOptions, checkout: Checkout, log: Log): Promise<Stack[]> {
  const { patterns, patternBase } = options;
  const named = patterns.filter((pattern) => pattern !== STANDARD_INPUT);
  const { files, unmatched } = await matchFiles(named, patternBase);
  if (named.length < patterns.length) files.push(STANDARD_INPUT);

  const base = pathWithin(checkout.root, patternBase) ?? patternBase;
  const analysed = unmatched.map((path): Analysed => ({ path, outcome: failed(`${NO_MATCH} \`${base}\`.`) }));
  // One at a time, so that memory holds one plan.
  for (const file of files) analysed.push(...(await analyzeFile(file, options, checkout)));

  const names = nameStacks(analysed, options.stackName);
  const stacks = analysed.map(({ path, outcome }, index): Stack => {
    const name = names[index] ?? path;
    // An error must name the file, and `stack-name` does not.
    const error = outcome.error && !name.startsWith(path) ? `${path}: ${outcome.error}` : outcome.error;
    return { name, ...outcome, error };
  });
  if (options.inspection) await addActivity(stacks, options.inspection, log);
  return stacks;
}

async function analyzeFile(file: string, options: AnalyzeOptions, checkout: Checkout): Promise<Analysed[]> {
  const piped = file === STANDARD_INPUT;
  const fileModule = piped ? options.workingDirectory : rootModuleOf(file, options);
  const path = piped ? 'standard input' : planPathOf(file, fileModule, checkout.root);
  try {
    const plans = await loadPlans(file, fileModule, options.terraformCommand);
    const analysed: Analysed[] = [];
    for (const [index, { plan, unit }] of plans.entries()) {
      // Several documents with no prefix do not say which folder each is for.
      const rootModule = unit !== undefined || plans.length === 1 ? resolve(fileModule, unit ?? '.') : undefined;
      const workspace = workspaceOf(rootModule ?? fileModule);
      const directory = rootModule && pathWithin(checkout.root, sourceFolderOf(rootModule));
      const provider = detectProvider(plan, rootModule, options.providerVersion);
      const outcome = await checkPlan(plan, provider, options.isIgnored, async (subjects) =>
        directory ? checkout.trace({ directory, workspace, variables: plan.variables }, subjects) : undefined,
      );
      analysed.push({ path: plans.length > 1 ? `${path} #${unit ?? index + 1}` : path, workspace, outcome });
    }
    return analysed;
  } catch (error) {
    return [{ path, workspace: workspaceOf(fileModule), outcome: failed(explain(error)) }];
  }
}

function failed(error: string): Outcome {
  return { providerVersion: null, error, findings: [] };
}

/** Only our own messages and the system's are known to quote nothing from the plan. */
function explain(error: unknown): string {
  if (error instanceof InputError) return error.message;
  if (error instanceof Error && 'syscall' in error)
    return `It cannot be read (${messageOf(error)}). Check its permissions.`;
  const kind = error instanceof Error ? error.name : 'error';
  return `emr-guard met an unexpected ${kind} in it. Save the plan again with \`terraform show -json\`, and report this if it stays.`;
}
