import { groupBy } from '../base/group-by.js';
import type { Difference } from '../diagnosis/differences.js';
import type { Cause } from '../diagnosis/model.js';
import type { Disclosure } from '../disclosure/disclosure.js';
import type { Change, Plan } from '../plan/model.js';
import { isAttributes, leavesOf, type Value } from '../plan/value.js';
import type { Remedy } from '../provider/remedy.js';
import { addressablePart } from '../provider/tables.js';
import { isDisproved, isReplacement } from '../report/items.js';
import type { Finding } from '../report/model.js';
import type { Result } from '../rules/engine/run.js';
import type { Goal } from '../fix/old-model.js';
import type { Repair } from '../fix/repairs.js';
import type { PlannedRoot } from '../source/model.js';
import type { Run } from './check-plan.js';
import { advise, type Task } from './fix-advice.js';

const AFTER_THE_APPLY = 'The diff edits this value. Apply that edit before you ignore the value, or it never arrives.';

/** Gives findings their edits, and fits their advice to the files. Run it once their lines and origins are known. */
export async function addFixes(
  results: readonly Result[],
  planned: PlannedRoot | undefined,
  disclosure: Disclosure,
  run: Run,
  plan: Plan,
): Promise<void> {
  const byChange = groupBy(results, ({ change }) => change);
  let tasks = [...byChange].flatMap(([change, own]) => tasksOf(change, own, disclosure));
  const suspects = planned ? results.flatMap((result) => defaultSuspects(result, disclosure)) : [];
  const renames = results.filter(({ moves }) => moves);

  if (planned && tasks.length + suspects.length + renames.length > 0) {
    const { Repairs } = await import('../fix/repairs.js');
    const repairs = new Repairs(await run.tracer(), planned, {
      isWriting: Boolean(run.options.writesFixes),
      terraformVersion: plan.format === 'text-0.11' ? '0.11.0' : plan.terraformVersion,
    });
    const defaults = await repairs.moduleDefaults(suspects.map(({ goal }) => goal));
    tasks = [
      ...tasks,
      ...suspects
        .map((task) => ({ ...task, moduleDefault: defaults.get(task.goal) }))
        .filter((task) => task.moduleDefault),
    ];
    const found = await repairs.of(tasks.map(({ goal }) => goal));
    for (const task of tasks) task.repair = found.get(task.goal);
    for (const { finding, moves = [] } of renames) Object.assign(finding, await repairs.ofMoves(moves));
    for (const [finding, own] of advise(results, tasks)) {
      const edits = repairs.editsOf(
        own.flatMap(({ repair, caveats }): Repair[] => (repair ? [{ ...repair, caveats }] : [])),
      );
      if (edits.length > 0) Object.assign(finding, { edits, suggestion: fixedLine(finding, edits) });
    }
  } else advise(results, tasks);
}

function tasksOf(change: Change, results: Result[], disclosure: Disclosure): Task[] {
  const causes = results[0]?.replacement?.causes ?? [];
  const lead = results.find(({ finding }) => isReplacement(finding));
  const waiting = new Set<Finding>();
  const forCauses = causes.flatMap((cause, index): Task[] => {
    const { difference, remedies = [] } = cause;
    const own = results.find(({ finding }) => finding.rule === cause.rule) ?? lead;
    if (!own || !difference || remedies.length === 0) return [];
    const shownCause = lead?.finding.causes?.[index];
    if (shownCause && isDisproved(shownCause, lead.finding)) {
      waiting.add(own.finding);
      return [];
    }
    return [{ finding: own.finding, change, cause, goal: goalOf(change, difference, remedies, disclosure) }];
  });
  for (const finding of waiting) finding.fix &&= `${AFTER_THE_APPLY} ${finding.fix}`;
  const others = results
    .filter(({ finding }) => !forCauses.some((task) => task.finding === finding))
    .flatMap(({ finding, subjects, remedies }) =>
      remedies?.length
        ? subjects
            .filter(({ path }) => path.length > 0)
            .map((subject) => ({ finding, change, goal: goalOf(change, subject, remedies, disclosure) }))
        : [],
    );
  return [...forCauses, ...others];
}

/** A cause that nothing explains may be a default that changed with the module's version. */
function defaultSuspects({ finding, change, replacement }: Result, disclosure: Disclosure): Task[] {
  if (!change?.address.startsWith('module.') || !isReplacement(finding)) return [];
  const isSuspect = ({ verdict, remedies }: Cause) => verdict === 'edited' && !remedies?.length;
  return (replacement?.causes ?? []).filter(isSuspect).flatMap((cause) => {
    const goal = cause.difference && goalOf(change, cause.difference, ['set-live-value'], disclosure);
    return goal?.shown.live && goal.shown.planned ? [{ finding, change, cause, goal }] : [];
  });
}

function goalOf(
  change: Change,
  { path, before, after }: Difference,
  remedies: readonly Remedy[],
  disclosure: Disclosure,
): Goal {
  const isShown = (value: Value) => isWhole(value) && disclosure.value(change, path, value) !== undefined;
  const whole = remedies.flatMap((remedy) => (typeof remedy === 'object' && 'ignore' in remedy ? [remedy.ignore] : []));
  return {
    address: change.address,
    path,
    live: before,
    planned: after,
    resource: change.after,
    remedies,
    ignorable: whole.length > 0 ? whole : addressablePart(change.type, path),
    shown: { live: isShown(before), planned: isShown(after), keys: isShown(null) },
  };
}

/** A scalar or a list of them, with nothing unknown or left out. Not a block, of which a report shows only a label. */
function isWhole(value: Value): boolean {
  if (!Array.isArray(value)) return !isAttributes(value) && typeof value !== 'symbol';
  return !value.some(isAttributes) && leavesOf(value).every((leaf) => leaf !== null && typeof leaf !== 'symbol');
}

/** The report's `suggestion`: the finding's own line with a slash added. */
function fixedLine({ location }: Finding, [edit, another]: NonNullable<Finding['edits']>): string | undefined {
  if (edit?.text !== '/' || another || edit.caveat || edit.preview.after.includes('…')) return undefined;
  const isOnItsLine = location?.side === 'RIGHT' && location.file === edit.file && location.line === edit.start.line;
  return isOnItsLine ? edit.preview.after : undefined;
}
