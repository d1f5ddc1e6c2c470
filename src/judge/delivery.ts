import { groupBy } from '../base/group-by.js';
import { memoised } from '../base/memo.js';
import { listOf, quote } from '../base/prose.js';
import { overlap } from '../diagnosis/hidden-edits.js';
import type { Cause, Replacement } from '../diagnosis/model.js';
import { dependsOnIntent, isNeedlessKind } from '../diagnosis/replacements.js';
import { modulePrefix } from '../plan/address.js';
import type { Change, Plan } from '../plan/model.js';
import { type Path, schemaName, textAt, UNKNOWN } from '../plan/value.js';
import { CLUSTER, INSTANCE_FLEET } from '../provider/types.js';
import type { SourceFacts } from '../source/facts.js';
import { hiddenEditGaps } from './gaps.js';
import type { Assessment, Gap } from './model.js';

/** What a replacement delivers, or may deliver, besides its causes. */
interface Delivery extends Pick<Assessment, 'extraEdits' | 'diffEdits' | 'indirectEdits' | 'doubts'> {
  hasEdits: boolean;
  gaps: readonly Gap[];
}

const NOTHING: Delivery = { hasEdits: false, extraEdits: [], diffEdits: [], indirectEdits: [], doubts: [], gaps: [] };

/** Returns a look-up of what each replacement delivers: by itself first, and then through its task fleets. */
export function deliveriesIn(
  plan: Plan,
  replacements: readonly Replacement[],
  source: SourceFacts,
): (replacement: Replacement) => [Delivery, ...Delivery[]] {
  const own = memoised((replacement: Replacement) => ownDelivery(replacement, source));
  const swappedFleets = swappedFleetsIn(plan);
  const replacedFleets = groupBy(replacements, ({ change }) =>
    change.type === INSTANCE_FLEET ? textAt(change.before, 'cluster_id') : undefined,
  );
  return (replacement) => {
    const { type, before } = replacement.change;
    const clusterId = (type === CLUSTER && textAt(before, 'id')) || '';
    return [
      own(replacement),
      ...(replacedFleets.get(clusterId) ?? []).map((fleet) => throughFleet(fleet, own(fleet), source)),
      ...(swappedFleets.get(clusterId) ?? []).map(deliveredFleet),
    ];
  };
}

/** Such as a new password behind a mask, which the plan cannot tell from the old one. */
export function disproves({ comparisons }: SourceFacts, cause: Cause): boolean {
  const comparison = comparisons.get(cause);
  return dependsOnIntent(cause) && comparison?.origin === 'edit' && comparison.isCertain;
}

/** The plan's proof of drift holds only if the diff is known to leave the value alone. */
export function staysProven({ comparisons, unread }: SourceFacts, cause: Cause): boolean {
  const comparison = comparisons.get(cause);
  // With nothing compared and nothing unread, there is no diff that could reach it.
  const isLeftAlone = comparison ? comparison.origin === 'elsewhere' : !unread;
  return cause.proven && (!dependsOnIntent(cause) || isLeftAlone);
}

function isReal(cause: Cause, source: SourceFacts): boolean {
  return !isNeedlessKind(cause) || disproves(source, cause);
}

function ownDelivery(replacement: Replacement, source: SourceFacts): Delivery {
  const { change, causes, ignored, indirectEdits } = replacement;
  const disproved = ignored.filter((each) => disproves(source, each));
  const unproven = ignored.filter((each) => !disproved.includes(each) && !staysProven(source, each));
  const extraEdits = [...replacement.extraEdits, ...disproved.map(({ difference }) => difference)];
  const realCauses = causes.filter((cause) => isReal(cause, source));
  const shown = [...extraEdits, ...realCauses.flatMap(({ difference }) => difference ?? [])];
  const isNotShown = ({ path }: { path: Path }) => path.length === 0 || !shown.some((each) => overlap(each.path, path));

  const hidden = source.hiddenEdits.get(change);
  const edits = hidden?.edits.filter(isNotShown) ?? [];
  const gaps = hidden ? hiddenEditGaps(change, hidden).filter(isNotShown) : [];
  return {
    hasEdits: extraEdits.length + indirectEdits.length + edits.length > 0,
    extraEdits,
    diffEdits: [...new Set(edits.map(({ path }) => schemaName(path)))],
    indirectEdits,
    doubts: [
      ...unproven.map(({ difference, why }) => `${quote(difference.path.join('.'))} differs too. ${why}.`),
      ...replacement.doubts,
      ...doubtsFrom(gaps, source),
    ],
    gaps,
  };
}

function doubtsFrom(gaps: readonly Gap[], { unread }: SourceFacts): string[] {
  if (unread || gaps.some(({ path }) => path.length === 0))
    return ['Check the diff for an edit that the plan would not show: not all of it could be read.'];
  const names = [...new Set(gaps.map(({ path }) => quote(schemaName(path))))];
  return names.length > 0 ? [`Check ${listOf(names)}: the diff may hold an edit that the plan would not show.`] : [];
}

/** A cluster can never get a second task fleet, so only a new cluster delivers an edit of its fleet. */
function throughFleet(fleet: Replacement, { hasEdits, doubts, gaps }: Delivery, source: SourceFacts): Delivery {
  const causes = fleet.causes.filter(({ difference }) => difference?.path[0] !== 'cluster_id');
  if (hasEdits || causes.some((cause) => isReal(cause, source))) return deliveredFleet(fleet.change);
  const isOpen = doubts.length > 0 || !causes.every((cause) => staysProven(source, cause));
  const doubt = `Check that ${quote(fleet.change.address)} was not edited: only a new cluster would deliver that.`;
  return { ...NOTHING, doubts: isOpen ? [doubt] : [], gaps };
}

function deliveredFleet({ address }: Change): Delivery {
  const sentence = `It also delivers the change to ${quote(address)}: a running cluster cannot swap its task fleet.`;
  return { ...NOTHING, hasEdits: true, indirectEdits: [sentence] };
}

/** By cluster id, the task fleets that are deleted while their module creates another on a new cluster. */
function swappedFleetsIn({ changes }: Plan): Map<string, Change[]> {
  const fleets = changes.filter(({ type }) => type === INSTANCE_FLEET);
  const created = fleets.filter(({ action, after }) => action === 'create' && after.cluster_id === UNKNOWN);
  const modules = new Set(created.map(({ address }) => modulePrefix(address)));
  return groupBy(fleets, ({ action, address, before }) =>
    action === 'delete' && modules.has(modulePrefix(address)) ? textAt(before, 'cluster_id') : undefined,
  );
}
