import { groupBy } from '../base/group-by.js';
import { listOf, quote } from '../base/prose.js';
import { advisesIgnoring, referenceTo, withoutIgnoring } from '../diagnosis/ignore-changes.js';
import type { Cause, Replacement } from '../diagnosis/model.js';
import type { Change } from '../plan/model.js';
import { leavesOf, schemaName, type Value } from '../plan/value.js';
import { MODULE_INPUTS } from '../provider/modules.js';
import { nounOf } from '../provider/nouns.js';
import { isReplacement } from '../report/items.js';
import type { Finding } from '../report/model.js';
import type { Result } from '../rules/engine/run.js';
import type { ModuleDefault } from '../fix/defaults.js';
import type { Goal } from '../fix/old-model.js';
import type { Repair } from '../fix/repairs.js';

/** One attribute that a finding's fix has to change. */
export interface Task {
  finding: Finding;
  change: Change;
  goal: Goal;
  cause?: Cause;
  moduleDefault?: ModuleDefault | undefined;
  /** Absent where the source is not at hand. */
  repair?: Repair | undefined;
}

/** Rewrites each finding's `fix` for what its files allow, and sets `fixStatus`. Returns the tasks with their caveats. */
export function advise(
  results: readonly Result[],
  tasks: readonly Task[],
): Map<Finding, (Task & { caveats: string[] })[]> {
  const replacements = new Map(results.map(({ change, replacement }) => [change, replacement]));
  const leads = new Map(
    results.filter(({ finding }) => isReplacement(finding)).map(({ change, finding }) => [change, finding]),
  );
  const mended = new Set(tasks.filter(isMended).map(({ cause }) => cause));
  const isCovered = (cause: Cause): boolean =>
    cause.upstream ? cause.upstream.needless !== 'no' && cause.upstream.causes.every(isCovered) : mended.has(cause);

  // Keeping a resource also keeps those that were replaced with it, so their own pending edits stay unapplied.
  const risky = new Set<Replacement>();
  const markRisky = (replacement: Replacement) => {
    risky.add(replacement);
    for (const { upstream } of replacement.causes) if (upstream) markRisky(upstream);
  };
  for (const [change, replacement] of replacements) {
    const isKept = replacement?.causes.every(isCovered);
    if (replacement && isKept && deliversMore(replacement, leads.get(change))) markRisky(replacement);
  }

  const advised = [...groupBy(tasks, ({ finding }) => finding)].map(([finding, own]) => {
    const [{ change, cause }] = own as [Task, ...Task[]];
    const replacement = cause && replacements.get(change);
    const left = replacement?.causes.filter((each) => !isCovered(each)) ?? [];
    const isRisky = replacement !== undefined && risky.has(replacement);
    const sentences = [...adviceFor(finding.fix ?? '', own), replacement && outlook(replacement, left, own, isRisky)];
    finding.fix = [...new Set(sentences)].filter(Boolean).join(' ') || undefined;
    finding.fixStatus = statusOf(own, left.length === 0 && !isRisky);
    return [finding, own.map((task) => ({ ...task, caveats: caveatsOf(task, replacement, isRisky) }))] as const;
  });
  return new Map(advised);
}

function isMended({ repair }: Task): boolean {
  return repair?.status === 'edit' || repair?.status === 'made';
}

function statusOf(tasks: Task[], coversAll: boolean): Finding['fixStatus'] {
  const statuses = tasks.map(({ repair }) => repair?.status);
  if (statuses.includes('stale')) return 'stale';
  if (!tasks.some(isMended)) return undefined;
  if (!coversAll || !tasks.every(isMended)) return 'partial';
  return statuses.includes('edit') ? 'complete' : 'made';
}

/** Whether the replacement also brings an edit that forces nothing, which avoiding it would leave unapplied. */
function deliversMore({ riders, indirectEdits, needless }: Replacement, lead: Finding | undefined): boolean {
  const isWithdrawn =
    lead && (needless === 'proven' ? !lead.avoidable : needless === 'probably' && !lead.probablyAvoidable);
  return riders.length + indirectEdits.length > 0 || Boolean(isWithdrawn) || Boolean(lead?.diffRiders?.length);
}

function caveatsOf(
  { change, goal, cause, repair }: Task,
  replacement: Replacement | undefined,
  isRisky: boolean,
): string[] {
  const kind = repair?.drafts[0]?.kind;
  // The plan of an import shows that the configuration is not the resource's.
  const isProven = cause ? cause.proven || change.importing : kind !== 'set-value';
  // The old release's OS label, say, would stop a cluster of a new release from starting.
  const goesAnyway = !change.importing && replacement?.needless === 'no' && !isRisky;
  const reach = /^module\.|\]$/.test(change.address) ? ', wherever this `resource` block is used' : '';
  return [
    kind === 'ignore' && `It also hides later real edits to ${quote(referenceTo(goal.ignorable))}${reach}.`,
    kind === 'drop' && `The next ${nounOf(change.type)} is created without this argument.`,
    !isProven && 'The plan does not prove that the change is needless.',
    kind === 'set-value' &&
      isProven &&
      goesAnyway &&
      `If the ${nounOf(change.type)} is replaced for its other causes, the new one gets this value too.`,
    isRisky && 'The other changes that the replacement delivers would stay unapplied.',
    ...(repair?.caveats ?? []),
  ].filter((caveat) => typeof caveat === 'string');
}

/** Only a fix that removes every cause promises anything. */
function outlook(
  { change, causes, doubts }: Replacement,
  left: Cause[],
  own: Task[],
  isRisky: boolean,
): string | undefined {
  const noun = nounOf(change.type);
  const others = left.filter((cause) => !own.some((task) => task.cause === cause));
  if (others.length > 0) {
    const names = others.map(({ difference }) => (difference ? quote(difference.path.join('.')) : 'a request'));
    return `That alone does not keep the ${noun}: it is also replaced for ${listOf(names, 3)}.`;
  }
  if (left.length > 0 || isRisky || doubts.length > 0 || !own.some(({ repair }) => repair?.status === 'edit'))
    return undefined;
  return causes.length > own.length
    ? `With those for its other causes, the edit keeps the ${noun}.`
    : `The edit keeps the ${noun}.`;
}

function adviceFor(written: string, tasks: Task[]): (string | undefined)[] {
  const [{ change, repair }] = tasks as [Task, ...Task[]];
  if (!repair) {
    const isInModule = change.address.startsWith('module.') && advisesIgnoring(written);
    return [
      written,
      isInModule ? "A `lifecycle` block goes in the module's own code: its call takes none." : undefined,
    ];
  }
  // The rule's advice is to set the value, which this module would refuse.
  const isRefused = tasks.every((task) => task.repair?.obstacle === 'no input' && !onlyIgnores(task.goal));
  const kept = isRefused ? '' : repair.owner === 'user' ? written : withoutIgnoring(written);
  return [kept, ...tasks.flatMap((task) => [defaultNote(task), ...repairNotes(task, kept)])];
}

function onlyIgnores({ remedies }: Goal): boolean {
  return remedies.every((remedy) => (typeof remedy === 'object' ? !('set' in remedy) : remedy === 'ignore'));
}

function defaultNote({ moduleDefault, goal: { path, live, planned } }: Task): string | undefined {
  if (!moduleDefault || moduleDefault === 'overridden') return undefined;
  const subject = `The module's default for ${quote(schemaName(path))}`;
  return moduleDefault === 'changed'
    ? `${subject} changed from ${shown(live)} to ${shown(planned)}.`
    : `${subject} is ${shown(planned)} and the live value is ${shown(live)}, so the default may have changed with its version.`;
}

function repairNotes({ goal, repair }: Task, advice: string): (string | undefined)[] {
  if (!repair) return [];
  const { status, owner, sets, obstacle } = repair;
  const attribute = quote(schemaName(goal.path));
  if (status === 'made') return ['The files have this fix already: plan again.'];
  if (status === 'stale') return ['The files differ from what was planned, so there is no edit: plan again.'];
  if (status === 'edit') {
    const isNews = sets && owner !== 'user' && !advice.includes(`\`${sets.input}`);
    return isNews ? [`For the module, set ${quote(sets.input)} to ${shown(sets.value)}.`] : [];
  }
  if (obstacle === 'too many')
    return ['This stack has too many fixes to work out at once, so there is no edit for this one.'];
  if (typeof obstacle === 'object')
    return [
      `There is no edit, since ${obstacle.reader ? `${quote(obstacle.reader)} reads` : 'other stacks may read'} the same value.`,
    ];
  if (owner === 'user') return [];
  if (onlyIgnores(goal)) {
    const way = `A module's call cannot ignore ${quote(referenceTo(goal.ignorable))}: that takes a copy of the module with a \`lifecycle\` block.`;
    return [way, ...versionNotes(goal, repair, advice)];
  }
  if (owner === 'unread module')
    return [
      `The module's code is not at hand, so check that it has an input for ${attribute}.`,
      ...versionNotes(goal, repair, advice),
    ];
  return obstacle ? [`The module has no input for ${attribute}.`, ...versionNotes(goal, repair, advice)] : [];
}

function versionNotes({ path, remedies }: Goal, { release }: Repair, advice: string): string[] {
  const inputs = MODULE_INPUTS.filter(
    ({ source, attribute }) => source.test(release) && attribute === schemaName(path),
  );
  return [
    ...inputs.map(
      ({ since }) => `It has one from version ${since}; read that plan too, since other defaults change with it.`,
    ),
    ...remedies.flatMap((remedy) => {
      if (typeof remedy !== 'object') return [];
      if ('stayBelow' in remedy) return `An AWS provider before ${remedy.stayBelow} does not have the fault.`;
      const isNews = 'upgradeTo' in remedy && !advice.includes(remedy.upgradeTo);
      return isNews ? `Move the AWS provider to ${remedy.upgradeTo} or later.` : [];
    }),
  ];
}

/** Only for a value that the goal may show. */
function shown(value: Value): string {
  return value === null || value === '' ? 'none' : listOf(leavesOf(value).map(String).map(quote));
}
