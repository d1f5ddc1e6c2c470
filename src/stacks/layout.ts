import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, posix, resolve } from 'node:path';
import type { AnalyzeOptions } from '../options/analysis.js';
import { holdsConfiguration } from '../terraform/folder.js';
import { pathWithin } from './files.js';

/* Which configuration a plan belongs to, and what its stack is called. */

/** Terragrunt runs a unit in a copy of its module, below two hashed folders. */
const TERRAGRUNT_CACHE = /[\\/]\.terragrunt-cache[\\/].*$/s;

/** Where Terraform ran for this plan. */
export function rootModuleOf(planFile: string, { planRoot, patternBase, workingDirectory }: AnalyzeOptions): string {
  const folder = dirname(planFile);
  const trees = planRoot === undefined ? [] : [resolve(patternBase, planRoot), resolve(planRoot)];
  const [mirrored] = trees.flatMap((tree) => pathWithin(tree, folder) ?? []);
  if (mirrored !== undefined) return resolve(workingDirectory, mirrored);
  return holdsConfiguration(folder) ? folder : workingDirectory;
}

/** The folder that a person edits. */
export function sourceFolderOf(rootModule: string): string {
  return rootModule.replace(TERRAGRUNT_CACHE, '');
}

/** Undefined for the default workspace. */
export function workspaceOf(rootModule: string): string | undefined {
  const file = resolve(rootModule, process.env.TF_DATA_DIR ?? '.terraform', 'environment');
  const workspace = process.env.TF_WORKSPACE || (existsSync(file) ? readFileSync(file, 'utf8').trim() : '');
  return ['', 'default'].includes(workspace) ? undefined : workspace;
}

/** A plan outside the repository is named as if it lay in its root module: temporary paths change from run to run. */
export function planPathOf(planFile: string, rootModule: string, repository: string): string {
  const folders = [dirname(planFile), rootModule].map(sourceFolderOf);
  const [folder = '.'] = folders.flatMap((candidate) => pathWithin(repository, candidate) ?? []);
  return posix.join(folder, basename(planFile));
}

/** Accepted ids depend on these names, so each is unique within a run. */
export function nameStacks(
  stacks: readonly { path: string; workspace?: string | undefined }[],
  stackName: string | undefined,
): string[] {
  if (stackName !== undefined && stacks.length === 1) return [stackName];
  const seen = new Map<string, number>();
  return stacks.map(({ path, workspace }) => {
    const label = stackName ?? workspace;
    const name = label === undefined ? path : `${path} (${label})`;
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count === 1 ? name : `${name} #${count}`;
  });
}
