import { groupBy } from '../base/group-by.js';
import { memoised } from '../base/memo.js';
import { listOf, quote } from '../base/prose.js';
import { isReferenceTo } from '../diagnosis/cascade.js';
import { overlap } from '../diagnosis/hidden-edits.js';
import type { Cause, Replacement } from '../diagnosis/model.js';
import { isNeedlessKind } from '../diagnosis/replacements.js';
import type { Change, Plan } from '../plan/model.js';
import { type Path, schemaName, textAt } from '../plan/value.js';
import { CLUSTER, INSTANCE_FLEET } from '../provider/types.js';
import type { SourceFacts } from '../source/facts.js';
import { hiddenEditGaps, lostEditsIn } from './hidden-edits.js';
import type { AssessedCause, Assessment, Gap, Judgement } from './model.js';
import { Origins } from './origin.js';

const DISPROVED = 'The plan alone cannot show that it changes, but the diff edits the value';

/** What a replacement delivers, or may deliver, besides its causes. */
interface Delivery extends Pick<Assessment, 'diffEdits' | 'indirectEdits' | 'doubts'> {
  hasEdits: boolean;
  gaps: readonly Gap[];
}

/** Settles whether each replacement is needless. The diff can withdraw "needless", and never grants it. */
export function judge(plan: Plan, replacements: readonly Replacement[], source: SourceFacts): Judgement {
  const origins = new Origins(plan, source);
  const deliveryOf = memoised((replacement: Replacement) => ownDelivery(replacement, source));
  const fleetsOf = groupBy(replacements, ({ change }) =>
    change.type === INSTANCE_FLEET ? textAt(change.before, 'cluster_id') : undefined,
  );

  const assess = memoised((replacement: Replacement): Assessment => {
    const { change, extraEdits, apparent } = replacement;
    const fleets = change.type === CLUSTER ? (fleetsOf.get(textAt(change.before, 'id') ?? '') ?? []) : [];
    const own = deliveryOf(replacement);
    const deliveries = [own, ...fleets.map((fleet) => throughFleet(fleet, deliveryOf(fleet), source))];
    const hasEdits = deliveries.some((delivery) => delivery.hasEdits);
    const hasGaps = Boolean(source.unread) || deliveries.some(({ gaps }) => gaps.length > 0);
    const doubts = [...new Set(deliveries.flatMap((delivery) => delivery.doubts))];

    const causes = replacement.causes.map((cause): AssessedCause => {
      const upstream = cause.upstream && assess(cause.upstream);
      const isDisproved = disproves(source, cause);
      return {
        ...cause,
        ...origins.of(change, cause, { upstream, hasGaps }),
        ...(upstream && { proven: upstream.needless === 'proven' && sharesVerdict(upstream, change, cause) }),
        ...(isDisproved && { verdict: 'edited', why: DISPROVED }),
        upstream,
        isDisproved,
      };
    });
    const isNeeded = hasEdits || !causes.every((cause) => isNeedless(change, cause));
    const isProven = !hasGaps && doubts.length === 0 && causes.every(({ proven }) => proven);
    return {
      change,
      needless: isNeeded ? 'no' : isProven ? 'proven' : 'probably',
      causes,
      extraEdits,
      apparent,
      diffEdits: own.diffEdits,
      indirectEdits: deliveries.flatMap(({ indirectEdits }) => indirectEdits),
      doubts: isNeeded ? [] : doubts,
      deliversMore: hasEdits || hasGaps || causes.some(({ isDisproved }) => isDisproved),
    };
  });

  const staying = [...source.hiddenEdits].filter(([{ action }]) => action !== 'replace');
  return {
    replacements: new Map(replacements.map((replacement) => [replacement.change, assess(replacement)])),
    lostEdits: staying.flatMap(([, hidden]) => lostEditsIn(hidden)),
    gaps: [
      ...(source.unread ? [{ question: 'hidden-edit', path: [], because: source.unread.because } as const] : []),
      ...replacements.flatMap((replacement) => [...deliveryOf(replacement).gaps, ...origins.gapsIn(replacement)]),
      ...staying.flatMap(([change, hidden]) => hiddenEditGaps(change, hidden)),
    ],
  };
}

/** Such as a new password behind a mask, which the plan cannot tell from the old one. */
function disproves({ comparisons }: SourceFacts, cause: Cause): boolean {
  const comparison = comparisons.get(cause);
  return isNeedlessKind(cause) && !cause.proven && comparison?.origin === 'edit' && comparison.isCertain;
}

function isNeedless(change: Change, cause: AssessedCause): boolean {
  const { upstream } = cause;
  return upstream ? upstream.needless !== 'no' && sharesVerdict(upstream, change, cause) : isNeedlessKind(cause);
}

function sharesVerdict(upstream: Assessment, change: Change, { difference }: Pick<Cause, 'difference'>): boolean {
  return difference !== undefined && isReferenceTo(upstream.change, change, difference);
}

function ownDelivery(replacement: Replacement, source: SourceFacts): Delivery {
  const { change, causes, extraEdits, indirectEdits, doubts } = replacement;
  const realCauses = causes.filter((cause) => !isNeedlessKind(cause) || disproves(source, cause));
  const shown = [...extraEdits, ...realCauses.flatMap(({ difference }) => difference ?? [])];
  const isNews = ({ path }: { path: Path }) => path.length === 0 || !shown.some((each) => overlap(each.path, path));

  const hidden = source.hiddenEdits.get(change);
  const edits = hidden?.edits.filter(isNews) ?? [];
  const gaps = hidden ? hiddenEditGaps(change, hidden).filter(isNews) : [];
  return {
    hasEdits: extraEdits.length + indirectEdits.length + edits.length > 0,
    diffEdits: [...new Set(edits.map(({ path }) => schemaName(path)))],
    indirectEdits,
    doubts: [...doubts, ...doubtsFrom(gaps, source)],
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
  const name = quote(fleet.change.address);
  const causes = fleet.causes.filter(({ difference }) => difference?.path[0] !== 'cluster_id');
  const isEdited = hasEdits || causes.some((cause) => !isNeedlessKind(cause) || disproves(source, cause));
  const isOpen = doubts.length > 0 || causes.some(({ proven }) => !proven);
  return {
    hasEdits: isEdited,
    diffEdits: [],
    indirectEdits: isEdited ? [`It also delivers the change to ${name}: a running cluster cannot swap its fleet.`] : [],
    doubts: isOpen ? [`Check that ${name} was not edited: only a new cluster would deliver that.`] : [],
    gaps,
  };
}
