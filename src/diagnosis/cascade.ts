import { groupBy } from '../base/group-by.js';
import type { Change, Plan } from '../plan/model.js';
import { leavesOf, someLeaf, textAt, UNKNOWN } from '../plan/value.js';
import { argumentAt } from '../provider/tables.js';
import { isEmrType, SECURITY_CONFIGURATION } from '../provider/types.js';
import type { Difference } from './differences.js';

/** Finds the replacement that another follows from. It matches values, because the plan's `configuration` omits locals and dynamic blocks. */
export class Upstreams {
  /** By an old identity, both alone and after the resource's type. */
  private readonly replaced: Map<string, { change: Change }[]>;

  constructor(plan: Plan) {
    const entries = plan.changes
      .filter(({ action }) => action === 'replace')
      .flatMap((change) => oldIdentities(change).map((identity) => ({ identity, change })))
      .flatMap(({ identity, change }) => [identity, typed(change.type, identity)].map((key) => ({ key, change })));
    this.replaced = groupBy(entries, ({ key }) => key);
  }

  /** The one replaced resource whose old id, ARN or name an attribute held, if it is now unknown. */
  of(change: Change, { path, before, after }: Difference): Change | undefined {
    if (!someLeaf(after, (leaf) => leaf === UNKNOWN)) return undefined;
    const oldValues = leavesOf(before)
      .flatMap((leaf) => textAt(leaf)?.split(',') ?? [])
      .map((value) => value.trim());
    const type = argumentAt(change.type, path).refersTo;
    // A role and its instance profile often have one name.
    return (
      this.only(oldValues, change) ??
      (type
        ? this.only(
            oldValues.map((value) => typed(type, value)),
            change,
          )
        : undefined)
    );
  }

  private only(keys: string[], except: Change): Change | undefined {
    // We only ask whether exactly one matches. Three are enough for that, even if one is the resource itself.
    const namesakes = keys.flatMap((key) => this.replaced.get(key)?.slice(0, 3) ?? []);
    const matches = new Set(namesakes.map(({ change }) => change));
    matches.delete(except);
    return matches.size === 1 ? [...matches][0] : undefined;
  }
}

function typed(type: string, identity: string): string {
  return `${type}\n${identity}`;
}

/** Of EMR's own resources only a security configuration is referred to by name. The others often share theirs. */
function oldIdentities({ type, before }: Change): string[] {
  const names = isEmrType(type) && type !== SECURITY_CONFIGURATION ? ['id', 'arn'] : ['id', 'arn', 'name'];
  return [...new Set(names.flatMap((name) => textAt(before, name) ?? []))];
}

/** Two names can match by chance, so this checks that the attribute is one that refers to that type of resource. */
export function isReferenceTo(upstream: Change, { type }: Change, { path }: Difference): boolean {
  return argumentAt(type, path).refersTo === upstream.type;
}
