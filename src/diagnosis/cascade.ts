import { type Change, CLUSTER, isEmrType, type Plan, SECURITY_CONFIGURATION } from '../plan/model.js';
import { leavesOf, schemaName, someLeaf, textAt, UNKNOWN } from '../plan/value.js';
import type { Difference } from './differences.js';
import { groupBy } from './group-by.js';

/** Links by value, because the plan's `configuration` omits locals and dynamic blocks. */
export class Upstreams {
  private readonly byOldIdentity: Map<string, { change: Change }[]>;

  constructor(plan: Plan) {
    const replaced = plan.changes.filter(({ action }) => action === 'replace');
    const entries = replaced.flatMap((change) => oldIdentities(change).map((identity) => ({ identity, change })));
    this.byOldIdentity = groupBy(entries, ({ identity }) => identity);
  }

  /** The one replaced resource whose old id, ARN or name an attribute held, if it is now unknown. */
  of(change: Change, { before, after }: Difference): Change | undefined {
    if (!someLeaf(after, (leaf) => leaf === UNKNOWN)) return undefined;
    const oldValues = leavesOf(before).flatMap((leaf) => textAt(leaf)?.split(',') ?? []);
    // Three are enough to tell one from several, once the resource itself is left out.
    const namesakes = oldValues.flatMap((value) => this.byOldIdentity.get(value.trim())?.slice(0, 3) ?? []);
    const matches = new Set(namesakes.map((namesake) => namesake.change));
    matches.delete(change);
    return matches.size === 1 ? [...matches][0] : undefined;
  }
}

/** Of EMR's own resources only a security configuration is referred to by name. The others often share theirs. */
function oldIdentities({ type, before }: Change): string[] {
  const names = isEmrType(type) && type !== SECURITY_CONFIGURATION ? ['id', 'arn'] : ['id', 'arn', 'name'];
  return [...new Set(names.flatMap((name) => textAt(before, name) ?? []))];
}

const REFERRED_TYPES: Record<string, string> = { cluster_id: CLUSTER, security_configuration: SECURITY_CONFIGURATION };

/** Equal names can be chance. Only an attribute that exists to name such a resource shares its verdict. */
export function isReferenceTo(upstream: Change, { path }: Difference): boolean {
  return REFERRED_TYPES[schemaName(path)] === upstream.type;
}
