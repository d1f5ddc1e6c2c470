import { groupBy } from '../../base/group-by.js';
import { memoised, weaklyMemoised } from '../../base/memo.js';
import { modulePrefix, parseAddress, withoutKeys } from '../../plan/address.js';
import { type Change, creates, type Plan } from '../../plan/model.js';
import {
  type Attributes,
  isAttributes,
  leavesOf,
  type Path,
  textAt,
  UNKNOWN,
  type Value,
  valueAt,
} from '../../plan/value.js';
import { locationOf } from '../../provider/arn.js';
import { identifierOf, shortName } from '../../provider/neighbours.js';

/*
 * The one view of what surrounds a cluster. This file finds resources and the links between them. Its siblings say what
 * a subnet, a security group and a role are like. Nothing is read from the plan until a rule asks.
 */

/** What an argument names: an id, a name or an ARN, or a resource that the plan creates and that has no id yet. */
export type Target = string | Change;

/** A resource with an argument that names a target, or, unless `isSure`, that may turn out to. */
export interface Referrer {
  change: Change;
  isSure: boolean;
}

export type PlanSide = 'before' | 'after';

/** After this many searches, it is cheaper to parse every resource of the type once. */
const MOST_SEARCHES = 8;
/** References that the plan's configuration does not let us follow. */
const UNFOLLOWED = /^(module\.[^.]+\.)*(local\.[^.]+|each\.value|module\.[^.]+)$/;

const views = weaklyMemoised((plan: Plan) => memoised((side: PlanSide) => new Neighbours(plan, side)));

export function neighboursIn(plan: Plan, side: PlanSide = 'after'): Neighbours {
  return views(plan)(side);
}

/** A plan's resources before or after the apply. On either side, a resource's values are in its `after`. */
export class Neighbours {
  private readonly changed: Map<string, Change[]>;
  /** The data sources that are read only at apply. */
  private readonly readLater: Set<string>;
  private readonly leaving: Map<string, Change[]>;

  constructor(
    readonly plan: Plan,
    side: PlanSide,
  ) {
    const current = plan.changes.filter(({ deposed }) => !deposed);
    const present = current
      .filter(({ action }) => action !== (side === 'before' ? 'create' : 'delete'))
      .map((change) => (side === 'before' || change.action === 'forget' ? asItWas(change) : change));
    const leaving =
      side === 'after' ? current.filter(({ action }) => ['update', 'replace', 'delete'].includes(action)) : [];
    this.readLater = new Set(plan.deferredReads.map(withoutKeys));
    this.changed = groupBy(present, ({ type }) => type);
    this.leaving = groupBy(leaving, ({ type }) => type);
  }

  readonly all = memoised((type: string) => this.withChanged(type, this.plan.unchanged(type)));

  readonly created = memoised((type: string) => this.changed.get(type)?.filter(creates) ?? []);

  /** The resources that the plan changes or deletes. Read their `before`. */
  changedOrDeleted(type: string): Change[] {
    return this.leaving.get(type) ?? [];
  }

  /** The resources whose value at a path names the same thing as a text. */
  naming(type: string, path: Path, text: string): Change[] {
    return this.finderOf(type)(path.join('.'))(shortName(text));
  }

  /** Several where a name repeats across regions or accounts, and none for what is made outside the plan. */
  resourcesOf(type: string, target: Target): Change[] {
    if (typeof target !== 'string') return [target];
    const isElsewhere = ({ after }: Change) =>
      target.startsWith('arn:') && locationOf(textAt(after, 'arn') ?? target) !== locationOf(target);
    return this.naming(type, [identifierOf(type)], target).filter((change) => !isElsewhere(change));
  }

  /** For each thing that an argument names, the targets that it may be. No target means that the plan does not tell. */
  targetsAt({ address, after }: Change, path: Path, type: string, value = valueAt(after, path)): Target[][] {
    return leavesOf(value).flatMap((leaf): Target[][] => {
      if (leaf === UNKNOWN) return [this.referredToBy(address, path, type).candidates];
      if (typeof leaf === 'symbol') return [[]];
      return (textAt(leaf)?.match(/[^\s,]+/g) ?? []).map((id) => [id]);
    });
  }

  /** The new resources that an unknown argument refers to. `isOpen`: it may also get its value from somewhere else. */
  referredToBy(address: string, path: Path, type: string): { candidates: Change[]; isOpen: boolean } {
    const sources = this.plan.sources(address, path)?.addresses;
    const isOpen = (block: string) => UNFOLLOWED.test(block) || this.readLater.has(block);
    return {
      candidates: (sources ?? []).flatMap((source) => this.instances(type).get(source) ?? []),
      isOpen: sources?.map(withoutKeys).some(isOpen) ?? true,
    };
  }

  /** The resources of a type whose attribute names a target of another type. */
  referrers(type: string, attribute: string, targetType: string, target: Target): Referrer[] {
    const known = typeof target === 'string' ? target : textAt(target.after, identifierOf(targetType));
    const { linked, open } = this.unknownLinks(`${type} ${attribute} ${targetType}`);
    const own = (typeof target !== 'string' && linked.get(target)) || [];
    return [
      ...(known ? this.naming(type, [attribute], known) : []).map((change) => ({ change, isSure: true })),
      ...own,
      ...open.filter((change) => !own.some((it) => it.change === change)).map((change) => ({ change, isSure: false })),
    ];
  }

  /** Those of `changedOrDeleted` whose attribute named a target. */
  formerReferrers(type: string, attribute: string, target: Target): Change[] {
    const name = typeof target === 'string' && shortName(target);
    return this.changedOrDeleted(type).filter(({ before }) => shortName(textAt(before, attribute) ?? '') === name);
  }

  /** The elements of a computed list, such as `ingress`. Undefined if the plan does not show them. */
  inline(change: Change, name: string): Attributes[] | undefined {
    const list = valueAt(change.after, [name]);
    if (Array.isArray(list)) return list.every(isAttributes) ? list : undefined;
    // A new resource's list is also unknown when it is omitted.
    return list === UNKNOWN && creates(change) && !this.plan.references(change.address, [name])?.length
      ? []
      : undefined;
  }

  /** `plan.changes` has some unchanged clusters too. */
  private withChanged(type: string, unchanged: Iterable<Change>): Change[] {
    const changed = this.changed.get(type) ?? [];
    const addresses = new Set(changed.map(({ address }) => address));
    return [...changed, ...[...unchanged].filter(({ address }) => !addresses.has(address))];
  }

  /** The first few names are found by a search of the plan's text, and later ones in an index of the whole type. */
  private readonly finderOf = memoised((type: string) => {
    const namesOf = ({ after }: Change, dotted: string) => new Set(namesAt(valueAt(after, dotted.split('.'))));
    const index = memoised((dotted: string) => indexBy(this.all(type), (change) => namesOf(change, dotted)));
    const searched = new Map<string, Change[]>();
    return memoised((dotted: string) =>
      memoised((name: string) => {
        if (!searched.has(name) && searched.size < MOST_SEARCHES) {
          searched.set(name, this.withChanged(type, this.plan.unchangedHolding(type, name)));
        }
        return (
          searched.get(name)?.filter((change) => namesOf(change, dotted).has(name)) ?? index(dotted).get(name) ?? []
        );
      }),
    );
  });

  /** By each way to refer to them: with or without the key at each step of the address. */
  private readonly instances = memoised((type: string) =>
    indexBy(this.created(type), ({ address }) =>
      parseAddress(address)
        .map(({ text }) => [...new Set([text, withoutKeys(text)])])
        .reduce((heads, forms) => heads.flatMap((head) => forms.map((form) => `${head}.${form}`))),
    ),
  );

  /** The resources whose attribute is unknown: by the new resource that it refers to, and those that may name any. */
  private readonly unknownLinks = memoised((key: string) => {
    const [type = '', attribute = '', targetType = ''] = key.split(' ');
    const unknown = (this.changed.get(type) ?? []).filter(({ after }) => typeof after[attribute] === 'symbol');
    const blocks = groupBy(unknown, ({ address }) => blockOf(address));
    const links = unknown.map((change) => {
      const { candidates, isOpen } = this.referredToBy(change.address, [attribute], targetType);
      const targets = pairedWith(change, blocks.get(blockOf(change.address)) ?? [], candidates) ?? candidates;
      return { change, targets, isSure: targets.length === 1, isOpen: isOpen || targets.length === 0 };
    });
    return {
      linked: indexBy(links, ({ targets }) => targets),
      open: links.filter(({ isOpen }) => isOpen).map(({ change }) => change),
    };
  });
}

/** A plan does not show the index in `a[count.index]`. Two blocks with as many instances are taken to pair up by key. */
function pairedWith(referrer: Change, siblings: Change[], candidates: Change[]): Change[] | undefined {
  if (candidates.length !== siblings.length) return undefined;
  const key = referrer.address.slice(blockOf(referrer.address).length);
  const paired = candidates.filter(({ address }) => address.endsWith(key));
  return paired.length === 1 ? paired : undefined;
}

/** The address without its last key. */
function blockOf(address: string): string {
  const prefix = modulePrefix(address);
  return prefix + withoutKeys(address.slice(prefix.length));
}

export function asItWas(change: Change): Change {
  return { ...change, action: 'no-op', after: change.before };
}

function indexBy<Item, Key>(items: Item[], keysOf: (item: Item) => Iterable<Key>): Map<Key, Item[]> {
  const entries = items.flatMap((item) => [...keysOf(item)].map((key) => ({ key, item })));
  return new Map([...groupBy(entries, ({ key }) => key)].map(([key, group]) => [key, group.map(({ item }) => item)]));
}

/** The names in a value: each of a list, of a comma-separated text, or of a JSON document. */
function namesAt(value: Value): string[] {
  return leavesOf(value).flatMap(
    (leaf) =>
      textAt(leaf)
        ?.match(/[^\s,"]+/g)
        ?.map(shortName) ?? [],
  );
}
