import type { Stack } from '../report/model.js';

/** Stacks arrive named by their plan's path. This applies `stack-name` and the workspace. */
export function nameStacks(stacks: readonly Stack[], stackName: string | undefined): Stack[] {
  return stacks.map((stack) => {
    const { name: path, workspace, error } = stack;
    const label = stackName ?? workspace;
    // An error must name the file, and `stack-name` does not.
    if (stackName !== undefined && stacks.length === 1)
      return { ...stack, name: stackName, label, error: error && `${path}: ${error}` };
    return label === undefined ? stack : { ...stack, name: `${path} (${label})`, label };
  });
}

/** Line comments find their stack by its name, so no two stacks may share one. */
export function withUniqueNames(stacks: readonly Stack[]): Stack[] {
  const seen = new Map<string, number>();
  return stacks.map((stack) => {
    const count = (seen.get(stack.name) ?? 0) + 1;
    seen.set(stack.name, count);
    return count === 1 ? stack : { ...stack, name: `${stack.name} #${count}` };
  });
}
