import { type Change, CLUSTER, type Plan, SECURITY_CONFIGURATION } from '../plan/model.js';
import { leavesOf, schemaName, someLeaf, textAt, UNKNOWN } from '../plan/value.js';
import type { Difference } from './differences.js';

/** Links by value, because the plan's `configuration` omits locals and dynamic blocks. */
export class Upstreams {
  private readonly byOldIdentity = new Map<string, Set<Change>>();

  constructor(plan: Plan) {
    for (const change of plan.changes) {
      if (change.action !== 'replace') continue;
      for (const identity of ['id', 'arn', 'name'].flatMap((name) => textAt(change.before, name) ?? [])) {
        this.byOldIdentity.set(identity, (this.byOldIdentity.get(identity) ?? new Set()).add(change));
      }
    }
  }

  /** The one replaced resource whose old id, ARN or name an attribute held, if it is now unknown. */
  of(change: Change, { before, after }: Difference): Change | undefined {
    if (!someLeaf(after, (leaf) => leaf === UNKNOWN)) return undefined;
    const oldValues = leavesOf(before).flatMap((leaf) => textAt(leaf)?.split(',') ?? []);
    const matches = new Set(oldValues.flatMap((value) => [...(this.byOldIdentity.get(value.trim()) ?? [])]));
    matches.delete(change);
    return matches.size === 1 ? [...matches][0] : undefined;
  }
}

const REFERRED_TYPES: Record<string, string> = { cluster_id: CLUSTER, security_configuration: SECURITY_CONFIGURATION };

/** Equal names can be chance. Only an attribute that exists to name such a resource shares its verdict. */
export function isReferenceTo(upstream: Change, { path }: Difference): boolean {
  return REFERRED_TYPES[schemaName(path)] === upstream.type;
}
