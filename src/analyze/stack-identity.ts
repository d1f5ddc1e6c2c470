import { hashOf } from '../base/hash.js';
import type { Plan } from '../plan/model.js';
import { textAt } from '../plan/value.js';
import * as types from '../provider/types.js';

/* The part of a sign-off id that says which stack it is for. Users store these ids, so nothing here may change. */

/** Values that AWS chose, and that no two stacks share. */
const WITNESSES = [
  [types.CLUSTER, 'id'],
  [types.SERVERLESS_APPLICATION, 'id'],
  [types.VIRTUAL_CLUSTER, 'id'],
  [types.STUDIO, 'id'],
  [types.SECURITY_CONFIGURATION, 'creation_date'],
  [types.SECURITY_GROUP, 'id'],
  [types.SUBNET, 'id'],
] as const;

interface Place {
  folder: string;
  workspace: string | undefined;
  stackName: string | undefined;
}

/** One folder can serve two backends, so the place alone is not enough: a value from the state tells those apart. */
export function stackIdentity(plan: Plan, { folder, workspace, stackName }: Place): string {
  return hashOf([folder, workspace, stackName, witnessIn(plan)], 128);
}

function witnessIn(plan: Plan): string | undefined {
  for (const [type, attribute] of WITNESSES) {
    const [unchanged] = plan.unchanged(type);
    const [first] = [...plan.changes.filter((change) => change.type === type), ...(unchanged ? [unchanged] : [])]
      .filter(({ before }) => textAt(before, attribute))
      .sort((one, other) => (one.address < other.address ? -1 : 1));
    if (first) return textAt(first.before, attribute);
  }
  return undefined;
}
