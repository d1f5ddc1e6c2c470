import { posix, resolve } from 'node:path';
import { InputError, messageOf } from '../base/errors.js';
import type { Log } from '../base/log.js';
import { once } from '../base/memo.js';
import { type Analysis, type Stack, uncheckedStack } from '../report/model.js';
import type { Sources } from '../source/model.js';
import { Tracer } from '../source/trace.js';
import { detectProvider } from '../terraform/installed-provider.js';
import { checkPlan, type Run } from './check-plan.js';
import { matchFiles, pathWithin } from './files.js';
import { LaunchInspector } from './launch-facts.js';
import { planPathOf, rootModuleOf, sourceFolderOf, workspaceOf } from './plan-folders.js';
import { STANDARD_INPUT, withPlans } from './load.js';
import { nameStacks, stackIdentity, withUniqueNames } from './names.js';
import type { AnalyzeOptions } from './options.js';

export interface Checkout {
  /** What names and locations are relative to. */
  root: string;
  /** Called at most once, and only when the sources are needed. */
  sources(): Promise<Sources>;
}

const NO_MATCH = 'No file matches. Check that the plan step ran, and that the path is right from';

/** Makes a stack of each plan. A plan that cannot be read becomes a stack with an error, and hides no other. */
export async function analyze(options: AnalyzeOptions, checkout: Checkout, log: Log): Promise<Analysis> {
  const { patterns, patternBase } = options;
  const named = patterns.filter((pattern) => pattern !== STANDARD_INPUT);
  const { files, unmatched } = await matchFiles(named, patternBase);
  if (named.length < patterns.length) files.push(STANDARD_INPUT);

  const base = pathWithin(checkout.root, patternBase) ?? patternBase;
  const found = unmatched.map((pattern): Stack => ({
    ...uncheckedStack(pattern, `${NO_MATCH} \`${base}\`.`),
    workspace: workspaceOf(rootModuleOf(resolve(patternBase, pattern), options)),
  }));
  const launches = options.inspection && new LaunchInspector(options.inspection, log);
  const run = {
    options,
    log,
    launches,
    root: checkout.root,
    tracer: once(async () => new Tracer(await checkout.sources(), log)),
  };
  // One at a time, so that memory holds one plan.
  for (const file of files) found.push(...(await analyzeFile(file, run)));

  const stacks = withUniqueNames(nameStacks(found, options.stackName));
  const missingStacks = options.expectedStacks - stacks.length;
  return { stacks, ...(missingStacks > 0 && { missingStacks }) };
}

async function analyzeFile(file: string, run: Run): Promise<Stack[]> {
  const { options, root } = run;
  const piped = file === STANDARD_INPUT;
  const fileModule = piped ? options.workingDirectory : rootModuleOf(file, options);
  const path = piped ? 'standard input' : planPathOf(file, fileModule, root);
  try {
    return await withPlans(options.shownPlan ?? file, fileModule, options, async (plans) => {
      const stacks: Stack[] = [];
      for (const [index, { plan, unit }] of plans.entries()) {
        // Several documents with no prefix do not say which folder each is for.
        const rootModule = unit !== undefined || plans.length === 1 ? resolve(fileModule, unit ?? '.') : undefined;
        const workspace = workspaceOf(rootModule ?? fileModule, options.workspace);
        const directory = rootModule && pathWithin(root, sourceFolderOf(rootModule));
        const provider = detectProvider(plan, rootModule, options.providerVersion);
        const isOpenTofu = /\btofu(\.exe)?$/.test(options.terraformCommand) || undefined;
        const planned = directory ? { directory, workspace, variables: plan.variables, isOpenTofu } : undefined;
        const outcome = await checkPlan({ plan, provider }, planned, run);
        const name = plans.length > 1 ? `${path} #${unit ?? index + 1}` : path;
        const folder = posix.join(
          posix.dirname(piped ? planPathOf(resolve(fileModule, path), fileModule, root) : path),
          unit ?? (plans.length > 1 ? `#${index + 1}` : ''),
        );
        const identity = stackIdentity(plan, { folder, workspace, stackName: options.stackName });
        stacks.push({ name, identity, workspace, ...outcome });
      }
      return stacks;
    });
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
