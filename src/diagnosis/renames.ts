import { groupBy } from '../base/group-by.js';
import { addressOf, type AddressStep, modulePrefix, parseAddress } from '../plan/address.js';
import type { Change } from '../plan/model.js';
import { textAt } from '../plan/value.js';
import type { Move } from '../provider/remedy.js';
import { isEmrType } from '../provider/types.js';

/** Terraform gives these when the resource's block, and so its module, is still there. */
const STILL_DECLARED = /count_index|each_key|wrong_repetition|enabled_false/;

/** Pairs a deleted resource with a new one, where neither could be paired with any other. */
export function uniquePairs(deleted: Change[], twinsOf: (old: Change) => Change[]): Map<Change, Change> {
  const matches = deleted.flatMap((old) => twinsOf(old).map((twin) => [old, twin] as const));
  const [byOld, byTwin] = [groupBy(matches, ([old]) => old), groupBy(matches, ([, twin]) => twin)];
  return new Map(matches.filter(([old, twin]) => byOld.get(old)?.length === 1 && byTwin.get(twin)?.length === 1));
}

export function movedBlock({ from, to }: Move): string {
  return `moved {\n  from = ${from}\n  to   = ${to}\n}`;
}

/**
 * Finds what else was renamed with a resource. A role or a security group without its own `moved` block would be
 * recreated, and that would still replace the resource.
 */
export class Renames {
  /** The changes in each module instance, and in all that it calls. */
  private readonly under: Map<string, { action: Change['action'] }[]>;
  private readonly directlyIn: Map<string, Change[]>;

  constructor(changes: readonly Change[]) {
    this.directlyIn = groupBy(changes, ({ address }) => modulePrefix(address));
    const inModules = changes.flatMap(({ address, action }) => {
      const calls = parseAddress(address).slice(0, -1);
      return calls.map((_, index) => ({ module: addressOf(calls.slice(0, index + 1)), action }));
    });
    this.under = groupBy(inModules, ({ module }) => module);
  }

  /** The move of the outermost module that was renamed as a whole, if there is one. */
  ofModule(old: Change, twin: Change): Move | undefined {
    if (STILL_DECLARED.test(old.reason ?? '') || old.previousAddress) return undefined;
    const [from, to] = [parseAddress(old.address), parseAddress(twin.address)];
    let move: Move | undefined;
    while (from.pop()?.text === to.pop()?.text && from.length > 0 && to.length > 0) {
      const outer = { from: addressOf(from), to: addressOf(to) };
      if (this.only('delete', outer.from) && this.only('create', outer.to)) move = outer;
    }
    return move;
  }

  /** The resources outside EMR that were renamed in the same way. Those in EMR are paired by their own values. */
  companionsOf(old: Change, twin: Change): Move[] {
    const [deleted, created] = [this.beside(old, 'delete'), this.beside(twin, 'create')];
    const [was, is] = [lastStep(old), lastStep(twin)];
    const follows = (from: AddressStep, to: AddressStep) =>
      (from.name === to.name || (from.name === was.name && to.name === is.name)) &&
      (from.key === to.key || (from.key === was.key && to.key === is.key));
    const isSame = (from: Change, to: Change) =>
      from.type === to.type && (follows(lastStep(from), lastStep(to)) || isNamesake(from, to));
    const pairs = uniquePairs(deleted, (from) => created.filter((to) => isSame(from, to)));
    return [...pairs].map(([from, to]) => ({ from: from.address, to: to.address }));
  }

  private beside({ address }: Change, wanted: Change['action']): Change[] {
    return (this.directlyIn.get(modulePrefix(address)) ?? []).filter(
      ({ type, action, deposed, previousAddress }) =>
        action === wanted && !isEmrType(type) && !deposed && !previousAddress,
    );
  }

  private only(wanted: Change['action'], module: string): boolean {
    return this.under.get(module)?.every(({ action }) => action === wanted) ?? false;
  }
}

function lastStep({ address, type }: Change): AddressStep {
  return parseAddress(address).at(-1) ?? { text: address, type, name: '', key: undefined };
}

function isNamesake({ before }: Change, { after }: Change): boolean {
  const name = textAt(after, 'name') === undefined ? 'name_prefix' : 'name';
  return textAt(after, name) !== undefined && textAt(after, name) === textAt(before, name);
}
