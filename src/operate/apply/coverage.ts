import { groupBy } from '../../base/group-by.js';
import { type Change, creates, destroys } from '../../plan/model.js';
import { isAttributes, type Path, someLeaf, textAt, UNKNOWN, type Value, valueAt } from '../../plan/value.js';
import { SCRIPT_TYPES } from '../../provider/types.js';
import { TerraformFailure } from '../../terraform/failure.js';
import { wholeChangesIn } from '../../terraform/plan-file.js';
import type { SavedPlan } from '../../terraform/root-module.js';
import type { State, StateObject } from '../../terraform/state.js';
import { uncheckedChange } from '../scope.js';
import type { StackSession } from '../stack.js';
import type { CheckedPlan } from './preflight.js';

const ASKED_FOR = ['replace_by_request', 'replace_by_triggers'];
const HOW_TO_GO_ON = 'The checked plan was applied in part. Make a new plan, review it, and apply that.';

/** Plans what a failed apply left undone, except at `done`, and fails unless the checked plan would have done it all. */
export async function planRemainder(
  checked: CheckedPlan,
  session: StackSession,
  done: string[] = [],
): Promise<SavedPlan> {
  const { plan, unchecked } = await planWhatRemains(checked, session, done);
  if (unchecked.length > 0) throw uncheckedChange(unchecked, HOW_TO_GO_ON);
  return plan;
}

/**
 * Plans the end of the old clusters at these addresses, and what had to wait for it. A target brings in the new cluster
 * and all that it depends on. Resolves to undefined if the plan would change any of that, as after the new cluster has
 * scaled or EMR has added rules to its security groups.
 */
export async function planRetirement(
  addresses: string[],
  checked: CheckedPlan,
  session: StackSession,
): Promise<SavedPlan | undefined> {
  const { plan, unchecked } = await planWhatRemains(checked, session, []);
  const wasChecked = ({ address, after }: Change) =>
    checked.changes.some((earlier) => earlier.address === address && creates(earlier) && refines(after, earlier.after));
  // If the code no longer asks for the new cluster, a person must decide which one stays.
  const disowned = unchecked.filter((change) => addresses.includes(change.address) && destroys(change));
  if (!disowned.every(wasChecked)) throw uncheckedChange(disowned, HOW_TO_GO_ON);

  const repeats = ({ address, deposed }: Change) => !deposed && !session.journal.remaining.has(address);
  return unchecked.length > 0 || effective(plan.changes).some(repeats) ? undefined : plan;
}

/** It targets what remains, because a whole plan would repeat every change that never settles, as from `timestamp()`. */
async function planWhatRemains(
  checked: CheckedPlan,
  session: StackSession,
  done: string[],
): Promise<{ plan: SavedPlan; unchecked: Change[] }> {
  const { objects } = await session.terraform.state();
  const current = objects.filter(({ deposed }) => !deposed);
  const withDeposed = new Set(objects.filter(({ deposed }) => deposed).map(({ address }) => address));
  const targets = addressesIn(checked).filter(
    (address) => !done.includes(address) && (session.journal.remaining.has(address) || withDeposed.has(address)),
  );
  const mode = modeFlagsOf(checked.plan);
  // Only a whole destroy also clears the outputs and the data sources, and it repeats nothing.
  const isWholeDestroy = mode.length > 0 && !leavesResourcesOut(checked);
  const plan = await session.terraform.plan(
    [...mode, ...replaceFlags(checked.changes, current, session)],
    isWholeDestroy ? [] : targets.length > 0 ? targets : addressesIn(checked),
  );
  const unchecked = [
    ...uncoveredChanges(wholeChangesIn(plan.json), wholeChangesIn(checked.plan.json)),
    ...repeatedCreations(plan.changes, current, checked.state),
  ];
  return { plan, unchecked };
}

/** The apply of a remainder skips each output that also reads a resource outside it. This changes no resource. */
export async function refreshOutputs(checked: CheckedPlan, { terraform, journal }: StackSession): Promise<void> {
  if (modeFlagsOf(checked.plan).length > 0 || leavesResourcesOut(checked)) return;
  try {
    const refresh = await terraform.plan(['-refresh-only']);
    // A cluster that has ended must stay in the state, or its id would vanish from the outputs.
    if (refresh.drifted.every(({ drift }) => drift !== 'deleted')) {
      await terraform.apply(refresh);
      return;
    }
  } catch (error) {
    if (!(error instanceof TerraformFailure)) throw error;
    journal.info(error.diagnostic);
  }
  journal.warning('The plan was applied, but some outputs may still have their old values. Run `terraform refresh`.');
}

/** A new plan of the same kind as the checked one. If that left resources out, so does this. */
export function planAgain(checked: CheckedPlan, { terraform }: StackSession): Promise<SavedPlan> {
  return terraform.plan(modeFlagsOf(checked.plan), checked.plan.complete ? [] : addressesIn(checked));
}

function addressesIn({ changes }: CheckedPlan): string[] {
  return [...new Set(changes.map(({ address }) => address))];
}

/**
 * Whether the plan omits a resource of the state. OpenTofu, and Terraform before 1.8, do not mark a plan as targeted,
 * and for them `complete` only counts EMR resources.
 */
function leavesResourcesOut({ plan, state }: CheckedPlan): boolean {
  if (!plan.complete) return true;
  const planned = new Set<string>();
  for (const { address, previousAddress } of wholeChangesIn(plan.json)) planned.add(previousAddress ?? address);
  return state.objects.some(({ address }) => !planned.has(address));
}

/**
 * The `-replace` flags for replacements that are still to do. A new plan would not repeat one that `-replace` or an
 * already applied trigger asked for.
 */
function replaceFlags(changes: Change[], current: StateObject[], { journal }: StackSession): string[] {
  return changes
    .filter(({ address, reason = '' }) => ASKED_FOR.includes(reason) && journal.remaining.has(address))
    .filter(({ address, before }) =>
      current.some((object) => object.address === address && object.id === textAt(before, 'id')),
    )
    .map(({ address }) => `-replace=${address}`);
}

/**
 * The resources that this run created, and that the later plan creates again because they have ended. These are
 * refused: a second cluster would run the first one's steps again.
 */
function repeatedCreations(later: Change[], current: StateObject[], before: State): Change[] {
  const oldIds = new Set(before.objects.map(({ id }) => id));
  const made = new Set(current.filter(({ id }) => !oldIds.has(id)).map(({ address }) => address));
  return later.filter(({ action, address }) => action === 'create' && made.has(address));
}

/** A plan's JSON does not say that it was made with `-destroy`, so that is inferred when it removes every resource. */
export function modeFlagsOf({ changes, json }: SavedPlan): string[] {
  if (changes.length === 0) return [];
  for (const { action } of wholeChangesIn(json)) if (action !== 'delete' && action !== 'forget') return [];
  return ['-destroy'];
}

/** The changes of a later plan that do something which the checked plan does not. */
export function uncoveredChanges(later: Iterable<Change>, checked: Iterable<Change>): Change[] {
  const allowed = groupBy(effective(checked), ({ address }) => address);
  return effective(later).filter((change) => !allowed.get(change.address)?.some((earlier) => covers(earlier, change)));
}

function effective(changes: Iterable<Change>): Change[] {
  const kept: Change[] = [];
  for (const change of changes) if (change.action !== 'no-op' || change.importing) kept.push(change);
  return kept;
}

function covers(checked: Change, later: Change): boolean {
  const isSameObject = textAt(checked.before, 'id') === textAt(later.before, 'id');
  const hasSameValues = refines(later.after, checked.after);
  // A deposed object and the current one can have the same id, or none.
  if ((later.importing && !checked.importing) || (checked.deposed && !later.deposed)) return false;
  if (runsAtEveryApply(later) && creates(checked)) return hasSameValues;
  switch (later.action) {
    // A replacement that failed part-way leaves only its create to do, or the delete of what it deposed.
    case 'create':
      return creates(checked) && hasSameValues;
    case 'delete':
      return isSameObject && (later.deposed ? destroys(checked) : checked.action === 'delete');
    case 'forget':
      return checked.action.startsWith('forget') && isSameObject;
    case 'no-op':
      return isSameObject;
    case 'unrecognised':
      return false;
    default:
      return (
        checked.action === later.action && checked.createsFirst === later.createsFirst && isSameObject && hasSameValues
      );
  }
}

/** A target brings in what it depends on. Such a script is made to be repeated, and refusing it would leave no cluster. */
function runsAtEveryApply({ type, action, after, replacePaths = [['triggers']] }: Change): boolean {
  const isUnknown = (path: Path) => someLeaf(valueAt(after, path), (leaf) => leaf === UNKNOWN);
  return SCRIPT_TYPES.includes(type) && action === 'replace' && replacePaths.some(isUnknown);
}

/** Whether `later` has every value that `checked` knew. What was unknown then may be anything now. */
function refines(later: Value, checked: Value): boolean {
  if (checked === UNKNOWN || later === checked || (isUnset(later) && isUnset(checked))) return true;
  if (Array.isArray(later) && Array.isArray(checked))
    return later.length === checked.length && refinesList(later, checked);
  if (!isAttributes(later) || !isAttributes(checked)) return false;
  const names = new Set([...Object.keys(later), ...Object.keys(checked)]);
  return [...names].every((name) => refines(valueAt(later, [name]), valueAt(checked, [name])));
}

/** JSON does not tell a set from a list, and a set is sorted anew when one of its unknown values becomes known. */
function refinesList(later: Value[], checked: Value[]): boolean {
  if (checked.every((element, index) => refines(later[index] ?? null, element))) return true;
  const isOpen = (element: Value) => someLeaf(element, (leaf) => leaf === UNKNOWN);
  if (!checked.some(isOpen)) return false;
  const unmatched = [...later];
  return [...checked.filter((element) => !isOpen(element)), ...checked.filter(isOpen)].every((element) => {
    const index = unmatched.findIndex((candidate) => refines(candidate, element));
    return index >= 0 && unmatched.splice(index, 1).length > 0;
  });
}

/** Null, an empty string and an empty collection count as equal, since a refresh can turn one into another. */
function isUnset(value: Value): boolean {
  return value === null || value === '' || (typeof value === 'object' && Object.keys(value).length === 0);
}
