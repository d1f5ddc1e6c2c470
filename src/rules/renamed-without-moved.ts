import { groupBy } from '../base/group-by.js';
import { listOf, quote } from '../base/prose.js';
import type { Difference } from '../diagnosis/differences.js';
import { lastingDifferences } from '../diagnosis/forcing.js';
import { movedBlock, Renames, uniquePairs } from '../diagnosis/renames.js';
import type { Change } from '../plan/model.js';
import { textAt, UNKNOWN } from '../plan/value.js';
import { nounOf } from '../provider/nouns.js';
import type { Move } from '../provider/remedy.js';
import { CLUSTER, isEmrType, WORKLOAD_TYPES } from '../provider/types.js';
import type { Context, Observation, Rule } from './engine/rule.js';

/** Every pair of equal names is compared, so their number is bounded. */
const MOST_NAMESAKES = 20;

interface Rename {
  old: Change;
  twin: Change;
}

export const renamedWithoutMoved: Rule = {
  id: 'renamed-without-moved',
  severity: 'warning',
  summary: 'An EMR resource is deleted and its twin is created under another address',

  check(context) {
    const pairs = pairsIn(context);
    if (pairs.length === 0) return [];
    const renames = new Renames(context.plan.changes);
    const clusters = pairs.filter(({ old }) => old.type === CLUSTER);
    const clusterOf = new Map(clusters.map((pair) => [textAt(pair.old.before, 'id'), pair]));
    const owners = groupBy(pairs, ({ old }) => clusterOf.get(textAt(old.before, 'cluster_id') ?? ''));
    const followers = new Set([...owners.values()].flat());
    const movedModules = new Set(clusters.flatMap(({ old, twin }) => renames.ofModule(old, twin)?.from ?? []));

    return pairs.flatMap((pair) => {
      const { old, twin } = pair;
      const module = renames.ofModule(old, twin);
      // A group of a cluster that is created anew cannot be kept, unless that cluster moves too.
      if (followers.has(pair) || twin.after.cluster_id === UNKNOWN) return [];
      if (old.type !== CLUSTER && module && movedModules.has(module.from)) return [];
      const own = [pair, ...(owners.get(pair) ?? [])].map(moveOf);
      return observe(pair, module ? [module] : [...own, ...renames.companionsOf(old, twin)], Boolean(module));
    });
  },
};

function pairsIn(context: Context): Rename[] {
  const changes = context.plan.changes.filter(({ type }) => isEmrType(type));
  // A generated name is unknown until apply, so its prefix stands in for it.
  const nameOf = (type: string, values: Change['after']) =>
    JSON.stringify([type, textAt(values, 'name_prefix') ?? textAt(values, 'name')]);
  // A create with drift relaunches a cluster that ended at the same address, so it is no rename.
  const created = changes.filter(({ action, drift }) => action === 'create' && !drift);
  const createdByName = groupBy(created, ({ type, after }) => nameOf(type, after));
  const deleted = changes.filter(({ action, deposed }) => action === 'delete' && !deposed);
  const pairs = uniquePairs(deleted, (old) => {
    const namesakes = createdByName.get(nameOf(old.type, old.before)) ?? [];
    return namesakes.length > MOST_NAMESAKES ? [] : namesakes.filter((twin) => isTwin({ old, twin }, context));
  });
  return [...pairs].map(([old, twin]) => ({ old, twin }));
}

function differencesOf({ old, twin }: Rename): Difference[] {
  return lastingDifferences({ ...old, after: twin.after });
}

/**
 * Whether a move to the new address could keep the resource. An unknown value is allowed, since it may refer to
 * something that is renamed too.
 */
function isTwin(pair: Rename, context: Context): boolean {
  const moved: Change = { ...pair.old, after: pair.twin.after };
  return differencesOf(pair).every(
    (difference) => difference.after === UNKNOWN || context.isBugOrDrift(moved, difference),
  );
}

/** A move starts where an earlier `moved` block ends. Terraform adds or removes a `[0]` without one. */
function moveOf({ old: { address, previousAddress = address }, twin }: Rename): Move {
  const isImplied = `${previousAddress}[0]` === address || previousAddress === `${address}[0]`;
  return { from: isImplied ? previousAddress : address, to: twin.address };
}

function observe(pair: Rename, moves: Move[], isModule: boolean): Observation {
  const { old, twin } = pair;
  const noun = nounOf(old.type);
  const blocks = moves.length > 1 ? 'these `moved` blocks' : 'this `moved` block';
  const open = differencesOf(pair).map(({ path }) => quote(path.join('.')));
  const outcome =
    open.length === 0
      ? `That keeps the ${noun}.`
      : `Then plan again: only that shows whether ${listOf(open, 3)} ${open.length > 1 ? 'stay' : 'stays'} the same.`;
  return {
    change: old,
    ...(WORKLOAD_TYPES.includes(old.type) && { partOf: old.address }),
    message: `This looks like a rename: the plan creates the same ${noun} as ${quote(twin.address)}.`,
    fix: `${isModule ? 'Move the whole module with' : 'Add'} ${blocks}. ${outcome} Before Terraform 1.1, use \`terraform state mv\`.`,
    snippet: moves.map(movedBlock).join('\n\n'),
    moves,
  };
}
