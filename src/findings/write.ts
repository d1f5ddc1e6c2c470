import type { Disclosure } from '../disclosure/disclosure.js';
import { planDigestOf } from '../disclosure/plan-digest.js';
import type { Judgement } from '../judge/model.js';
import type { Change } from '../plan/model.js';
import { CLUSTER } from '../provider/types.js';
import { isDeletion, isReplacement } from '../report/items.js';
import type { Activity, Finding } from '../report/model.js';
import type { Observed } from '../rules/engine/run.js';
import type { Fixes } from './fix-tasks.js';
import type { Trace } from '../source/model.js';
import { Adviser } from './advice.js';

/** All that the earlier stages made of one plan. */
interface StageResults {
  observations: readonly Observed[];
  judgement: Judgement;
  traces: ReadonlyMap<Observed, Trace>;
  fixes: Fixes;
  /** By cluster id. */
  activities?: ReadonlyMap<string, Activity> | undefined;
  disclosure: Disclosure;
}

/** The only place where a finding is built. */
export function writeFindings(results: StageResults): Finding[] {
  const { observations, judgement, traces, fixes, activities, disclosure } = results;
  const adviser = new Adviser(judgement, fixes);
  // Only a replacement's causes are traced, and the diff may hold the other edits that it delivers.
  const partlyTraced = new Set(
    [...[...judgement.replacements.values()].filter(({ deliversMore }) => deliversMore), ...judgement.gaps].map(
      ({ change }) => change,
    ),
  );
  return observations.map((observed) => {
    // Only `described` goes into the report as it is: the rest may hold raw values.
    const { change, differences = [], subjects, remedies, moves, fix, rule, severity, ...described } = observed;
    const resource = change && resourceOf(change, disclosure);
    const isLostCluster = change?.type === CLUSTER && (isReplacement(observed) || isDeletion(observed));
    const place = placeOf(observed, traces.get(observed), partlyTraced.has(change));
    const blocks = described.blocks ?? (change ? disclosure.blocks(change, differences) : []);
    const advice = adviser.fixOf(observed);
    return {
      rule,
      severity,
      address: change?.address ?? '',
      ...resource,
      ...described,
      failsApply: described.failsApply ?? (severity === 'error' ? false : undefined),
      changes:
        change && differences.length > 0 ? differences.map((it) => disclosure.difference(change, it)) : undefined,
      blocks: blocks.length > 0 ? blocks : undefined,
      ...place,
      ...advice,
      suggestion: suggestionOf(place, advice),
      activity: isLostCluster ? activities?.get(resource?.resourceId ?? '') : undefined,
    };
  });
}

function resourceOf(change: Change, disclosure: Disclosure) {
  const name = disclosure.value(change, ['name'], change.before.name ?? change.after.name ?? null);
  return {
    resourceType: change.type,
    resourceId: disclosure.oldText(change, 'id'),
    resourceName: typeof name === 'string' ? name : undefined,
    deposed: change.deposed,
    planDigest: planDigestOf(change, disclosure),
  };
}

type FindingPlace = Pick<Finding, 'location' | 'locationChanged'>;

/** The edited line behind the finding, or the line of the upgrade that causes it, or else the place to fix it. */
function placeOf({ causes = [] }: Observed, trace: Trace | undefined, isPartlyTraced: boolean): FindingPlace {
  const upgrade = causes.find(({ upgrade }) => upgrade?.location)?.upgrade?.location;
  if (upgrade && trace?.touched !== 'yes') return { location: upgrade, locationChanged: true };
  if (!trace?.location) return { location: null };
  const { location, touched } = trace;
  if (touched === 'yes') return { location, locationChanged: true };
  const isUntouched = touched === 'no' && (causes.length === 0 || !isPartlyTraced);
  return { location, locationChanged: isUntouched ? false : undefined };
}

/** The finding's own line with a slash added. */
function suggestionOf(
  { location }: FindingPlace,
  { edits: [edit, another] = [] }: Pick<Finding, 'edits'>,
): string | undefined {
  if (edit?.text !== '/' || another || edit.caveat || edit.preview.hidesText) return undefined;
  const isOnItsLine = location?.side === 'RIGHT' && location.file === edit.file && location.line === edit.start.line;
  return isOnItsLine ? edit.preview.after : undefined;
}
