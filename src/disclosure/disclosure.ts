import { type Difference, isApparent } from '../diagnosis/differences.js';
import type { Change, Plan } from '../plan/model.js';
import {
  isAttributes,
  isEmpty,
  listAt,
  type Path,
  someLeaf,
  startsWith,
  UNKNOWN,
  type Value,
  valueAt,
} from '../plan/value.js';
import { DNS_RECORD } from '../provider/names.js';
import { parseRelease } from '../provider/releases.js';
import { argumentAt } from '../provider/tables.js';
import { isEmrType } from '../provider/types.js';
import type { ProviderVersion } from '../provider/version.js';
import type { BlockEdit, BlockList, ShownDifference, ShownValue } from '../report/model.js';
import { blockLabels, isBlockList, valuesInside } from './block-lists.js';
import { changedArguments, changedKeys } from './changed-keys.js';
import { KnownSecrets } from './known-secrets.js';
import { matchBlocks, type MatchedBlock, namedListsOf } from './named-blocks.js';

/*
 * The one way from a plan's values into a report. Plans hold passwords in clear text, often unmarked, so a value is
 * shown only if its table calls the argument harmless, Terraform does not mark it, and nothing in it looks like a secret.
 */

/** A URL with a user or a query, which is where one carries credentials. */
const CREDENTIALS = /:\/\/.*[@?]/s;
const LONGEST_VALUE = 300;

export class Disclosure {
  private readonly secrets: KnownSecrets;

  constructor(private readonly plan: Plan) {
    this.secrets = new KnownSecrets(plan.secrets, [...plan.changes, ...plan.drifted]);
  }

  /** Undefined when the value must stay hidden. */
  value(change: Change, path: Path, value: Value): ShownValue | undefined {
    if (isBlockList(value)) return blockLabels(change.type, path, value, this.showing(change));
    // That there are no blocks is no more secret than their number.
    if (Array.isArray(value) && value.length === 0 && argumentAt(change.type, path).members) return null;
    if (isMarked(change, path) || !isEmrType(change.type)) return undefined;
    if (value === null || (isEmpty(value) && typeof value !== 'number' && typeof value !== 'boolean')) return null;
    if (!argumentAt(change.type, path).harmless || isAttributes(value) || typeof value === 'symbol') return undefined;
    if (someLeaf(value, (leaf) => typeof leaf === 'string' && !this.isPlain(leaf))) return undefined;
    if (wasAddedOutside(change, path, value)) return undefined;
    if (!Array.isArray(value)) return value;
    // Plan text leaves a list's unchanged elements out.
    return value.map((element) => (typeof element === 'string' ? element : element === UNKNOWN ? '(unknown)' : '…'));
  }

  /** The old value of a top-level attribute, if it is text that may be shown. */
  oldText(change: Change, name: string): string | undefined {
    const shown = this.value(change, [name], valueAt(change.before, [name]));
    return typeof shown === 'string' ? shown : undefined;
  }

  /** The old TTL of a DNS record: the only value that is shown of a resource outside EMR. */
  ttl(change: Change): number | undefined {
    const ttl = change.type === DNS_RECORD && !isMarked(change, ['ttl']) && this.plan.whole(change).before.ttl;
    return typeof ttl === 'number' ? ttl : undefined;
  }

  difference(change: Change, difference: Difference): ShownDifference {
    const { path } = difference;
    const before = this.value(change, path, difference.before);
    const after = this.value(change, path, difference.after);
    const positions = changedArguments(change.type, difference);
    // The keys of a document that is marked as a whole are as secret as its values; positions never are.
    const keys = [
      ...new Set(positions.map(({ position }) => `argument ${position}`)),
      ...(isMarked(change, path) ? [] : changedKeys(change.type, difference).filter((key) => this.isPlain(key))),
    ];
    const inside = isBlockList(difference.after)
      ? valuesInside(change.type, path, difference.after, this.showing(change))
      : [];
    const majorRelease = path.at(-1) === 'release_label' ? majorChange(before, after) : undefined;
    return {
      attribute: path.join('.'),
      ...(before !== undefined && { before }),
      ...(difference.after === UNKNOWN ? { afterUnknown: true } : after !== undefined && { after }),
      ...(inside.length > 0 && { afterInside: Object.fromEntries(inside) }),
      ...(keys.length > 0 && { keys }),
      ...(positions.length > 0 && { arguments: positions }),
      ...(isApparent(change, difference) && { apparent: true }),
      ...(majorRelease && { majorRelease }),
    };
  }

  /** What happens to each block of the named lists that these differences lie in. */
  blocks(change: Change, differences: readonly Difference[], provider?: ProviderVersion): BlockList[] {
    return namedListsOf(change, differences).flatMap((list) => {
      const { collection, unorderedIn } = argumentAt(change.type, list.path);
      const isOldSet = unorderedIn !== undefined && (provider?.isIn(unorderedIn) ?? this.plan.format === 'text-0.11');
      const isOrdered = collection !== 'set' && !isOldSet;
      const edits = matchBlocks(change, list, isOrdered).map((block) =>
        this.blockEdit(change, list.path, block, isOrdered && !change.hidesBlocks),
      );
      return edits.length > 0 ? { attribute: list.path.join('.'), edits } : [];
    });
  }

  /** What happens to one block of the named list at `list`. */
  blockEdit(
    change: Change,
    list: Path,
    { edit, block, index, differences }: MatchedBlock,
    hasPosition: boolean,
  ): BlockEdit {
    const textOf = (name = '') => {
      const shown = this.value(change, [...list, 0, name], valueAt(block, [name]));
      return typeof shown === 'string' ? shown : undefined;
    };
    return {
      edit,
      name: textOf(argumentAt(change.type, list).label?.[0]),
      position: hasPosition ? index + 1 : undefined,
      path: edit === 'added' ? textOf('path') : undefined,
      changes: differences?.map((each) => ({
        ...this.difference(change, each),
        attribute: each.path.slice(list.length + 1).join('.'),
      })),
    };
  }

  private showing(change: Change) {
    return (path: Path, value: Value) => this.value(change, path, value);
  }

  private isPlain(text: string): boolean {
    return text.length <= LONGEST_VALUE && !CREDENTIALS.test(text) && !this.secrets.occurIn(text);
  }
}

function majorChange(before: ShownValue | undefined, after: ShownValue | undefined): ShownDifference['majorRelease'] {
  const [old, planned] = [before, after].map((label) => parseRelease(String(label))?.version.split('.')[0]);
  if (!old || !planned || old === planned) return undefined;
  return Number(planned) > Number(old) ? 'upgrade' : 'downgrade';
}

/** A scheduler may name a step after its command line, so only what Terraform applied or plans is shown. */
function wasAddedOutside({ type, drift, after }: Change, [list = '', , ...member]: Path, value: Value): boolean {
  if (typeof drift !== 'object' || !argumentAt(type, [list]).growsOutside) return false;
  const declared = [drift.lastApplied, after].flatMap((values) => listAt(values, list));
  return !declared.some((block) => valueAt(block, member) === value);
}

/** Indexes are ignored: what is marked in one element may stand, unmarked, in another on the plan's other side. */
function isMarked({ sensitivePaths }: Change, path: Path): boolean {
  const names = (steps: Path) => steps.filter((step) => typeof step === 'string');
  return sensitivePaths.some(
    (marked) => startsWith(names(path), names(marked)) || startsWith(names(marked), names(path)),
  );
}
