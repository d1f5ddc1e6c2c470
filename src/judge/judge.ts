import { memoised } from '../base/memo.js';
import { isReferenceTo } from '../diagnosis/cascade.js';
import { type HiddenEdit, startsFromLive } from '../diagnosis/hidden-edits.js';
import type { Cause, Replacement } from '../diagnosis/model.js';
import { isNeedlessKind } from '../diagnosis/replacements.js';
import type { Change, Plan } from '../plan/model.js';
import type { SourceFacts } from '../source/facts.js';
import type { HiddenEdits } from '../source/hidden-edits.js';
import { deliveriesIn, disproves, staysProven } from './delivery.js';
import { hiddenEditGaps } from './gaps.js';
import type { AssessedCause, Assessment, Gap, Judgement } from './model.js';
import { Origins } from './origin.js';

const DISPROVED = 'The plan alone cannot show that it changes, but the diff edits the value';
const DRIFTED_AND_EDITED = 'It changed outside Terraform too, but the diff edits the value';

/** Settles whether each replacement is needless. The diff can withdraw "needless", and never grants it. */
export function judge(plan: Plan, replacements: readonly Replacement[], source: SourceFacts): Judgement {
  const origins = new Origins(plan, source);
  const deliveriesOf = deliveriesIn(plan, replacements, source);

  const assess = memoised((replacement: Replacement): Assessment => {
    const { change, apparent } = replacement;
    const deliveries = deliveriesOf(replacement);
    const hasEdits = deliveries.some((delivery) => delivery.hasEdits);
    const hasGaps = Boolean(source.unread) || deliveries.some(({ gaps }) => gaps.length > 0);
    const doubts = [...new Set(deliveries.flatMap((delivery) => delivery.doubts))];

    const causes = replacement.causes.map((cause): AssessedCause => {
      const upstream = cause.upstream && assess(cause.upstream);
      return { ...withVerdict(change, cause, upstream, source), ...origins.of(change, cause, { upstream, hasGaps }) };
    });
    const isNeeded = hasEdits || !causes.every((cause) => isNeedless(change, cause));
    const isProven = !hasGaps && doubts.length === 0 && causes.every(({ proven }) => proven);
    const deliversMore = hasEdits || hasGaps || causes.some(({ isDisproved }) => isDisproved);
    return {
      change,
      needless: isNeeded ? 'no' : isProven ? 'proven' : 'probably',
      causes,
      extraEdits: deliveries[0].extraEdits,
      apparent,
      diffEdits: deliveries.flatMap(({ diffEdits }) => diffEdits),
      indirectEdits: deliveries.flatMap(({ indirectEdits }) => indirectEdits),
      doubts: isNeeded ? [] : doubts,
      deliversMore,
      isUnasked: isNeeded && !deliversMore && causes.every(isFromElsewhere),
    };
  });

  const staying = [...source.hiddenEdits].filter(([{ action }]) => action !== 'replace');
  return {
    replacements: new Map(replacements.map((replacement) => [replacement.change, assess(replacement)])),
    lostEdits: staying.flatMap(([, hidden]) => lostEditsIn(hidden)),
    gaps: [
      ...(source.unread ? [{ ...source.unread, path: [] }] : []),
      ...replacements.flatMap((each) =>
        withoutUpgrades(assess(each), deliveriesOf(each)[0].gaps, origins.gapsIn(each)),
      ),
      ...staying.flatMap(([change, hidden]) => hiddenEditGaps(change, hidden)),
    ],
  };
}

/** A cause's verdict, once the diff has had its say. */
function withVerdict(change: Change, cause: Cause, upstream: Assessment | undefined, source: SourceFacts) {
  const isDisproved = disproves(source, cause);
  const proven = upstream
    ? upstream.needless === 'proven' && sharesVerdict(upstream, change, cause)
    : staysProven(source, cause);
  const why = cause.verdict === 'drift' ? DRIFTED_AND_EDITED : DISPROVED;
  const edited = { verdict: 'edited', why, fix: undefined } as const;
  return { ...cause, proven, ...(isDisproved && edited), upstream, isDisproved };
}

/** The plan itself shows what an upgrade does to a resource that is replaced for it, so that is no gap. */
function withoutUpgrades({ causes }: Assessment, hiddenEdits: readonly Gap[], origins: readonly Gap[]): Gap[] {
  const upgraded = causes.filter(({ upgrade }) => upgrade);
  return [
    ...hiddenEdits.filter(({ reason }) => upgraded.length === 0 || reason !== 'module-upgraded'),
    ...origins.filter(({ path }) => !upgraded.some(({ difference }) => difference?.path === path)),
  ];
}

/** Of an upgraded module only the new code is at hand, so the live value must confirm the old value. */
function lostEditsIn({ edits, declared }: HiddenEdits): HiddenEdit[] {
  return edits.filter((edit) => !declared?.changesModule || startsFromLive(edit));
}

function isNeedless(change: Change, cause: AssessedCause): boolean {
  const { upstream } = cause;
  return upstream ? upstream.needless !== 'no' && sharesVerdict(upstream, change, cause) : isNeedlessKind(cause);
}

function isFromElsewhere({ origin, upstream }: AssessedCause): boolean {
  return origin === 'elsewhere' && !upstream?.deliversMore;
}

function sharesVerdict(upstream: Assessment, change: Change, { difference }: Pick<Cause, 'difference'>): boolean {
  return difference !== undefined && isReferenceTo(upstream.change, change, difference);
}
