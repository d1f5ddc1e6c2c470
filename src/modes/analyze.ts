import { resolve } from 'node:path';
import { InputError, messageOf } from '../errors.js';
import type { Log } from '../log.js';
import type { AnalyzeOptions } from '../options/analysis.js';
import { detectProvider } from '../plan/provider.js';
import { type Coverage, type Stack, uncheckedStack } from '../report/model.js';
import type { Tracer } from '../source/trace.js';
import { addActivity } from '../stacks/activity.js';
import { checkPlan } from '../stacks/check.js';
import { matchFiles, pathWithin } from '../stacks/files.js';
import { planPathOf, rootModuleOf, sourceFolderOf, workspaceOf } from '../stacks/layout.js';
import { loadPlans, STANDARD_INPUT } from '../stacks/load.js';
import { nameStacks, withUniqueNames } from '../stacks/names.js';

export interface Checkout {
  /** What names and locations are relative to. */
  root: string;
  trace: Tracer['trace'];
}

const NO_MATCH = 'No file matches. Check that the plan step ran, and that the path is right from';

/** Plans in, stacks with findings out. A plan that cannot be read becomes a stack with an error, and hides no other. */
export async function analyze(options: AnalyzeOptions, checkout: Checkout, log: Log): Promise<Coverage> {
  const { patterns, patternBase } = options;
  const named = patterns.filter((pattern) => pattern !== STANDARD_INPUT);
  const { files, unmatched } = await matchFiles(named, patternBase);
  if (named.length < patterns.length) files.push(STANDARD_INPUT);

  const base = pathWithin(checkout.root, patternBase) ?? patternBase;
  const found = unmatched.map((pattern): Stack => ({
    ...uncheckedStack(pattern, `${NO_MATCH} \`${base}\`.`),
    workspace: workspaceOf(rootModuleOf(resolve(patternBase, pattern), options)),
  }));
  // One at a time, so that memory holds one plan.
  for (const file of files) found.push(...(await analyzeFile(file, options, checkout)));

  const stacks = withUniqueNames(nameStacks(found, options.stackName));
  if (options.inspection) await addActivity(stacks, options.inspection, log);
  const missingStacks = options.expectedStacks - stacks.length;
  return { stacks, ...(missingStacks > 0 && { missingStacks }) };
}

async function analyzeFile(file: string, options: AnalyzeOptions, checkout: Checkout): Promise<Stack[]> {
  const piped = file === STANDARD_INPUT;
  const fileModule = piped ? options.workingDirectory : rootModuleOf(file, options);
  const path = piped ? 'standard input' : planPathOf(file, fileModule, checkout.root);
  try {
    const plans = await loadPlans(file, fileModule, options.terraformCommand);
    const stacks: Stack[] = [];
    for (const [index, { plan, unit }] of plans.entries()) {
      // Several documents with no prefix do not say which folder each is for.
      const rootModule = unit !== undefined || plans.length === 1 ? resolve(fileModule, unit ?? '.') : undefined;
      const workspace = workspaceOf(rootModule ?? fileModule);
      const directory = rootModule && pathWithin(checkout.root, sourceFolderOf(rootModule));
      const provider = detectProvider(plan, rootModule, options.providerVersion);
      const outcome = await checkPlan(plan, provider, options.isIgnored, async (subjects) =>
        directory ? checkout.trace({ directory, workspace, variables: plan.variables }, subjects) : undefined,
      );
      stacks.push({ name: plans.length > 1 ? `${path} #${unit ?? index + 1}` : path, workspace, ...outcome });
    }
    return stacks;
  } catch (error) {
    return [{ ...uncheckedStack(path, explain(error)), workspace: workspaceOf(fileModule) }];
  }
}

/** Only our own messages and the system's are known to quote nothing from the plan. */
function explain(error: unknown): string {
  if (error instanceof InputError) return error.message;
  if (error instanceof Error && 'syscall' in error)
    return `It cannot be read (${messageOf(error)}). Check its permissions.`;
  const kind = error instanceof Error ? error.name : 'error';
  return `emr-guard met an unexpected ${kind} in it. Save the plan again with \`terraform show -json\`, and report this if it stays.`;
}
