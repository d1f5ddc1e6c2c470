import { hashOf } from '../base/hash.js';
import type { Plan } from '../plan/model.js';
import { textAt } from '../plan/value.js';
import type { Stack } from '../report/model.js';
import * as types from '../provider/types.js';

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

/** Values that AWS chose, and that no two stacks share. */
const UNIQUE_VALUES = [
  [types.CLUSTER, 'id'],
  [types.SERVERLESS_APPLICATION, 'id'],
  [types.VIRTUAL_CLUSTER, 'id'],
  [types.STUDIO, 'id'],
  [types.SECURITY_CONFIGURATION, 'creation_date'],
  [types.SECURITY_GROUP, 'id'],
  [types.SUBNET, 'id'],
  [types.SESSION_MAPPING, 'studio_id'],
] as const;

interface StackPlace {
  folder: string;
  workspace: string | undefined;
  stackName: string | undefined;
}

/**
 * The part of a sign-off id that says which stack it is for. Users store these ids, so it must never change.
 * One folder can serve two backends, and a value from the state tells those apart.
 */
export function stackIdentity(plan: Plan, { folder, workspace, stackName }: StackPlace): string {
  return hashOf([folder, workspace, stackName, uniqueValueIn(plan)], 128);
}

function uniqueValueIn(plan: Plan): string | undefined {
  for (const [type, attribute] of UNIQUE_VALUES) {
    const [unchanged] = plan.unchanged(type);
    const [first] = [...plan.changes.filter((change) => change.type === type), ...(unchanged ? [unchanged] : [])]
      .filter(({ before }) => textAt(before, attribute))
      .sort((one, other) => (one.address < other.address ? -1 : 1));
    if (first) return textAt(first.before, attribute);
  }
  return undefined;
}
