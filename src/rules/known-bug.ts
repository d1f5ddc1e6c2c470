import { allDifferences, type Difference, differenceAt, editedSinceApply, same } from '../diagnosis/differences.js';
import type { Evidence, Explanation } from '../diagnosis/model.js';
import { blamesOnlyOthers, type Change, creates, type Plan } from '../plan/model.js';
import { isAttributes, isEmpty, listAt, type Path, schemaName, type Value, valueAt } from '../plan/value.js';
import { addressablePart } from '../provider/tables.js';
import type { ProviderVersion } from '../provider/version.js';
import { subjectAt } from '../source/subjects.js';
import { type Context, ifAffected, type Observation, type Rule } from './engine/rule.js';
import { CLUSTER_BUGS } from './known-bugs/cluster.js';
import { affectedVersions, type KnownBug, severityOf } from './known-bugs/model.js';
import { NODE_BUGS } from './known-bugs/nodes.js';
import { SERVICE_BUGS } from './known-bugs/services.js';
import { bugMessage, fixOf, flawOf, remediesOf } from './known-bugs/wording.js';

/** By id. docs/rules/known-bug.md is generated from these. */
export const KNOWN_BUGS = { ...CLUSTER_BUGS, ...NODE_BUGS, ...SERVICE_BUGS };

const ROWS = Object.entries<KnownBug>(KNOWN_BUGS);
const BUGS = ROWS.filter(([, { ownRule }]) => !ownRule);
const MAY_BE_AN_EDIT = 'An edit would look the same, so check that nobody made one';

export const knownBug: Rule = {
  id: 'known-bug',
  severity: 'error',
  summary: 'The plan shows the sign of a known bug in the AWS provider',

  explain(difference, change, evidence) {
    for (const [, bug] of BUGS) {
      const explanation = bug.resources.includes(change.type) && explainByBug(bug, difference, change, evidence);
      if (explanation) return explanation;
    }
    return undefined;
  },

  check: (context) =>
    BUGS.flatMap(([id, bug]) => findingsOfBug(bug, context).map((observation) => ({ ...observation, topic: id }))),
};

/** The rows that are reported under their own ids, and need no code but their predicates. */
export const RULES_FROM_BUGS = ROWS.flatMap(([id, bug]): Rule[] =>
  bug.summary
    ? [{ id, severity: severityOf(bug), summary: bug.summary, check: (context) => findingsOfBug(bug, context) }]
    : [],
);

/** The verdict that a bug gives a difference, if the difference matches its row. */
function explainByBug(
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
function findingsOfBug(bug: KnownBug, context: Context): Observation[] {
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

/** Whether a difference of an update or a replacement is the bug's. A row that names a block covers all inside it. */
function matchesDifference(bug: KnownBug, change: Change, difference: Difference, plan: Plan): boolean {
  const predicate = change.action === 'update' ? bug.onUpdate : bug.onReplace;
  if (!predicate) return false;
  const matches = (part: Difference) =>
    part.path.some((step, last) => {
      const path = part.path.slice(0, last + 1);
      if (typeof step === 'number' || !bug.at?.includes(schemaName(path))) return false;
      return predicate({ ...(path.length === part.path.length ? part : differenceAt(change, path)), change, plan });
    });
  if (matches(difference)) return true;
  // In the text of Terraform 0.11, a block reads as removed when every line that is printed for it turns empty.
  const { path, before, after } = difference;
  const block = plan.format === 'text-0.11' && isEmpty(after) ? valueAt(before, [0]) : null;
  return isAttributes(block) && Object.keys(block).every((name) => matches(differenceAt(change, [...path, 0, name])));
}

/** The arguments that show the bug in a resource that is created or deleted. */
function matchingValues(bug: KnownBug, change: Change, plan: Plan): Difference[] {
  const isDeleted = change.action === 'delete';
  const predicate = isDeleted ? bug.onDelete : creates(change) && (bug.onCreate ?? bug.onNewValue);
  if (!predicate) return [];
  const isNew = (value: Difference) =>
    change.action !== 'replace' || (!same(change.type, value) && !blamesOnlyOthers(change, value.path));
  return (bug.at ?? [])
    .flatMap((name) => pathsTo(name, isDeleted ? change.before : change.after))
    .map((path) => differenceAt(change, path))
    .filter((value) => predicate({ ...value, change, plan }) && (!bug.onNewValue || isNew(value)));
}

/** One path for each block that can hold the argument. */
function pathsTo(name: string, values: Value): Path[] {
  const [first = '', ...rest] = name.split('.');
  return rest.reduce<Path[]>(
    (blocks, step) => blocks.flatMap((path) => listAt(values, ...path).map((_, index) => [...path, index, step])),
    [[first]],
  );
}
