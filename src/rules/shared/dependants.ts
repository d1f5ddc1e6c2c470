import { groupBy } from '../../base/group-by.js';
import { memoised, once } from '../../base/memo.js';
import type { Disclosure } from '../../disclosure/disclosure.js';
import { parseAddress, withoutKeys } from '../../plan/address.js';
import type { Change, Plan } from '../../plan/model.js';
import { leavesOf, someLeaf, textAt, UNKNOWN, type Value, valueAt } from '../../plan/value.js';
import { NEW_AT_LAUNCH } from '../../provider/names.js';
import { CLUSTER_PART_TYPES, NODE_TYPES, WORKLOAD_TYPES } from '../../provider/types.js';
import type { Dependant, Finding } from '../../report/model.js';

const OUTPUT = 'output';
/** An EMR id, also inside a longer name, or else a whole word or host name. */
const WORDS = [/\b(?:j|ig|if)-[0-9A-Z]+/g, /[\w-]+(?:\.[\w-]+)*/g];

/**
 * What changes because a replaced cluster or application gets a new id or address. Such an attribute is unknown until
 * apply. It is linked by its old value, or else by its references: a plan shows no locals, and hashes some values.
 */
export class Dependants {
  /** By replaced resource, what reads it directly. */
  private readonly readers = once(() => readersIn(this.plan));

  constructor(
    private readonly plan: Plan,
    private readonly disclosure: Disclosure,
  ) {}

  /** Replacements first. Task groups and scaling policies are left out: they are part of the cluster's own loss. */
  of(change: Change): Pick<Finding, 'dependants' | 'outputs'> {
    if (!WORKLOAD_TYPES.includes(change.type)) return {};
    const all = [...this.downstreamOf(change)].filter(({ type }) => !CLUSTER_PART_TYPES.includes(type));
    const [outputs, resources] = [all.filter(isOutput), all.filter((each) => !isOutput(each))];
    const dependants = resources
      .map((each): Dependant => {
        const ttl = this.disclosure.ttl(each);
        return { address: each.address, action: each.action === 'replace' ? 'replace' : 'update', ...(ttl && { ttl }) };
      })
      .sort((a, b) => Number(a.action !== 'replace') - Number(b.action !== 'replace'));
    return {
      ...(dependants.length > 0 && { dependants }),
      ...(outputs.length > 0 && { outputs: outputs.map(({ address }) => address.slice(OUTPUT.length + 1)) }),
    };
  }

  /** Nearest first. */
  downstreamOf(change: Change): Set<Change> {
    const found = new Set([change]);
    for (const each of found) for (const { reader } of this.readers().get(each) ?? []) found.add(reader);
    found.delete(change);
    return found;
  }
}

function isOutput({ type }: Change): boolean {
  return type === OUTPUT;
}

function readersIn(plan: Plan): Map<Change, { reader: Change }[]> {
  const replaced = plan.changes.filter(({ action }) => action === 'replace');
  const [namedIn, referredTo] = [byOldValue(replaced), byReference(replaced, plan)];
  const changed = [...replaced, ...plan.changes.filter(({ action }) => action === 'update'), ...plan.changedOutputs()];
  const links = changed.flatMap((reader) => {
    const { before, after } = isOutput(reader) ? reader : plan.whole(reader);
    const unknown = Object.keys(after).filter((name) => someLeaf(after[name] ?? null, (leaf) => leaf === UNKNOWN));
    const sources = unknown.flatMap((name) => {
      const named = namedIn(valueAt(before, [name])).filter((source) => source !== reader);
      const references = plan.references(reader.address, isOutput(reader) ? [] : [name]) ?? [];
      const known = new Set(named.map(({ address }) => withoutKeys(address)));
      return [...named, ...references.flatMap((each) => (known.has(each) ? [] : referredTo(each, reader)))];
    });
    return [...new Set(sources)].map((source) => ({ source, reader }));
  });
  return groupBy(links, ({ source }) => source);
}

/** Finds the replaced EMR resources whose old id or address a value holds. */
function byOldValue(replaced: Change[]): (value: Value) => Change[] {
  const identities = replaced
    .filter(({ type }) => WORKLOAD_TYPES.includes(type) || NODE_TYPES.includes(type))
    .flatMap((change) => NEW_AT_LAUNCH.map((name) => ({ change, identity: textAt(change.before, name) })));
  const owners = groupBy(identities, ({ identity }) => identity);
  return (value) =>
    leavesOf(value)
      .flatMap((leaf) => WORDS.flatMap((word) => textAt(leaf)?.match(word) ?? []))
      .map((word) => owners.get(word) ?? [])
      // Two networks can hand out the same private address.
      .flatMap((own) => (own.length === 1 ? own.map(({ change }) => change) : []));
}

/** Finds the replaced resources that a reference leads to. It has no instance keys, so the reader's own choose. */
function byReference(replaced: Change[], plan: Plan): (reference: string, reader: Change) => Change[] {
  const keysOf = (address: string) => parseAddress(address).flatMap(({ key }) => key ?? []);
  const declared = groupBy(replaced, ({ address }) => withoutKeys(address));
  const keyed = groupBy(replaced, ({ address }) => [withoutKeys(address), ...keysOf(address)].join('\n'));
  const workloads = [...declared].flatMap(([address, [one]]) =>
    WORKLOAD_TYPES.includes(one?.type ?? '') ? address : [],
  );
  const deferred = new Set(plan.deferredReads.map(withoutKeys));

  const resourcesBehind = memoised((start: string): string[] => {
    const found = new Set([start]);
    for (const each of found) if (deferred.has(each)) plan.references(each)?.forEach((inner) => found.add(inner));
    // For `module.a[each.key].id`, the plan names only the module.
    return [...found].flatMap((each) =>
      declared.has(each) ? each : workloads.filter((own) => own.startsWith(`${each}.`)),
    );
  });
  return (reference, reader) =>
    resourcesBehind(reference).flatMap((resource) => {
      const [instances, keys] = [declared.get(resource) ?? [], keysOf(reader.address)];
      if (instances.length === 1 || keys.length === 0) return instances;
      return keys.flatMap((_, index) => keyed.get([resource, ...keys.slice(0, index + 1)].join('\n')) ?? []);
    });
}
