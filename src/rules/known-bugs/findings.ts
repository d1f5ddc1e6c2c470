import { allDifferences, type Difference } from '../../diagnosis/differences.js';
import { editedSinceApply } from '../../diagnosis/drift.js';
import type { Evidence, Explanation } from '../../diagnosis/model.js';
import type { Change } from '../../plan/model.js';
import type { Path } from '../../plan/value.js';
import { addressablePart } from '../../provider/tables.js';
import type { ProviderVersion } from '../../provider/version.js';
import { fixOf, flawOf, bugMessage, remediesOf } from './wording.js';
import { type Context, ifAffected, type Observation, subjectAt } from '../engine/rule.js';
import { matchesDifference, matchingValues } from './matches.js';
import { affectedVersions, type KnownBug, severityOf } from './model.js';

/* Turns the matches of a known bug into verdicts and findings. */

const MAY_BE_AN_EDIT = 'An edit would look the same, so check that nobody made one';

/** The verdict that a bug gives a difference, if the difference matches its row. */
export function explainByBug(
  bug: KnownBug,
  difference: Difference,
  change: Change,
  { plan, provider }: Evidence,
): Explanation | undefined {
  if (!bug.difference || isRuledOut(bug, provider) || !matchesDifference(bug, change, difference, plan))
    return undefined;
  const affected = isAffected(bug, provider);
  const edited = editedSinceApply(change, addressablePart(change.type, difference.path));
  const why = flawOf(bug);
  const remedies = remediesOf(bug);

  if (bug.difference === 'edit') {
    // If the configuration still has the last applied value, this is drift and not an edit.
    if (!affected || edited === false) return undefined;
    return { verdict: 'edited', proven: false, why, fix: fixOf(bug, change), remedies };
  }
  const proven = { verdict: 'phantom', proven: true, why, remedies } as const;
  if (affected && bug.difference === 'same-value') return proven;
  // With an unknown version, blame the bug only if the plan proves that nobody edited the value.
  const isPossible = affected ?? edited === false;
  if (edited || !(isPossible || bug.outlivesUpgrade)) return undefined;
  return edited === false ? proven : { ...proven, proven: false, why: `${why}. ${MAY_BE_AN_EDIT}` };
}

/** One finding for each resource that shows the bug. */
export function findingsOfBug(bug: KnownBug, context: Context): Observation[] {
  if (bug.difference === 'edit' || isRuledOut(bug, context.provider)) return [];
  return context
    .changesOf(...bug.resources)
    .flatMap((change) => inDifferences(bug, change, context) ?? inValues(bug, change, context));
}

function inDifferences(bug: KnownBug, change: Change, context: Context): Observation[] | undefined {
  const isUpdate = change.action === 'update';
  const shown = candidatesIn(bug, change, context).filter((difference) =>
    matchesDifference(bug, change, difference, context.plan),
  );
  if (shown.length === 0) return undefined;

  const explained = shown.flatMap((difference) => explainByBug(bug, difference, change, context) ?? []);
  const paths = distinct(shown.map(({ path }) => addressablePart(change.type, path)));
  const observation = {
    ...describe(bug, change, shown),
    fix: fixOf(bug, change, paths),
    ...(isUpdate && { differences: shown, remedies: remediesOf(bug) }),
  };
  if (explained.length === 0) {
    const isEdit = bug.difference && paths.every((path) => editedSinceApply(change, path));
    return isEdit ? [] : ifVersionFits(bug, observation, context);
  }
  if (!isUpdate) return [{ ...observation, partOf: change.address }];
  const doubt = explained.every(({ proven }) => proven) ? '' : ` ${MAY_BE_AN_EDIT}.`;
  return [{ ...observation, message: observation.message + doubt }];
}

/** The differences to match. For a replacement, skip the causes that another rule has explained. */
function candidatesIn({ onUpdate }: KnownBug, change: Change, { replacements }: Context): Difference[] {
  if (change.action === 'update') return onUpdate ? allDifferences(change) : [];
  const causes = replacements.get(change)?.causes.filter(({ rule = 'known-bug' }) => rule === 'known-bug') ?? [];
  return causes.map(({ difference }) => difference).filter((difference) => difference !== undefined);
}

function inValues(bug: KnownBug, change: Change, context: Context): Observation[] {
  const values = matchingValues(bug, change, context.plan);
  return values.length > 0 ? ifVersionFits(bug, describe(bug, change, values), context) : [];
}

/** The finding stands alone, so that accepting a replacement does not accept the bug too. */
function describe(bug: KnownBug, change: Change, places: Difference[]): Observation {
  const { outcome } = bug;
  return {
    change,
    message: bugMessage(bug, change),
    fix: fixOf(bug, change),
    standsAlone: true,
    subjects: places.map((place) => subjectAt(change, change.action === 'delete' ? { ...place, path: [] } : place)),
    severity: severityOf(bug),
    ...(outcome?.startsWith('fails') && { failsApply: true }),
    ...(outcome === 'fails-launch' && { failsLaunch: true }),
  };
}

function ifVersionFits(bug: KnownBug, observation: Observation, { provider }: Evidence): Observation[] {
  const affected = isAffected(bug, provider);
  if (affected !== undefined) return affected ? [observation] : [];
  const unconfirmed = { ...observation, failsApply: undefined, failsLaunch: undefined };
  return ifAffected(provider, affectedVersions(bug), [unconfirmed]);
}

/** Undefined where the version is unknown, and a match says nothing about it. */
function isAffected(bug: KnownBug, provider: ProviderVersion): boolean | undefined {
  return provider.isIn(affectedVersions(bug)) ?? (bug.needsKnownVersion ? false : bug.provesAffectedVersion);
}

function isRuledOut(bug: KnownBug, provider: ProviderVersion): boolean {
  return !bug.outlivesUpgrade && isAffected(bug, provider) === false;
}

function distinct(paths: Path[]): Path[] {
  return [...new Map(paths.map((path) => [path.join('.'), path])).values()];
}
