import { memoised } from '../base/memo.js';
import { differ, type HiddenEdit, hiddenEdits, hidingArguments } from '../diagnosis/hidden-edits.js';
import type { Evidence } from '../diagnosis/model.js';
import { withoutKeys } from '../plan/address.js';
import type { Change, Plan } from '../plan/model.js';
import { type Path, textAt } from '../plan/value.js';
import { TABLES } from '../provider/tables.js';
import { CLUSTER, isEmrType } from '../provider/types.js';
import { CONFIGURATIONS, editsInConfigurationsFile, editsJson } from './configurations-file.js';
import type { PlannedRoot } from './model.js';
import { subjectOfEdit } from './subjects.js';
import type { Module } from './terraform/module.js';
import type { Declared } from './terraform/declared.js';
import type { Tracer } from './trace.js';
import { type Unread, UNREAD } from './unread.js';

/** What the diff does to one resource, in the arguments where a plan can hide an edit. */
export interface HiddenEdits {
  /** The two values differ for certain, and an edited line is behind that. */
  edits: HiddenEdit[];
  /** Where the diff may hold an edit. The empty path stands for the whole resource. */
  unread: (Unread & { path: Path })[];
  /** Absent if the resource's block could not be read. */
  declared?: Pick<Declared, 'head' | 'ignored' | 'changesModule'> | undefined;
}

const PLAN_TEXT: Unread = {
  reason: 'plan-text',
  because: 'the plan shows no change there, and its text leaves out the live values',
  advice: 'Give the plan as JSON.',
};

const wantedArguments = memoised(hidingArguments);

/** Has an entry for each EMR resource that is replaced or stays, and whose source the diff reaches. */
export async function findHiddenEdits(
  evidence: Evidence,
  root: PlannedRoot,
  tracer: Tracer,
): Promise<Map<Change, HiddenEdits>> {
  const { plan } = evidence;
  const found = new Map<Change, HiddenEdits>();
  for (const change of await candidatesIn(plan, root, tracer)) {
    const inSource = await editsInSource(change, evidence, root, tracer);
    const inFile = await editsInConfigurationsFile(change, plan, root, tracer);
    const edits = [...inSource.edits, ...inFile.edits];
    const unread = [...inSource.unread, ...inFile.unread];
    if (edits.length + unread.length > 0 || inSource.declared?.changesModule)
      found.set(change, { ...inSource, edits, unread });
  }
  return found;
}

/** Of the resources that the plan leaves alone, only the few that the diff reaches are read from it. */
async function candidatesIn(plan: Plan, root: PlannedRoot, tracer: Tracer): Promise<Change[]> {
  const actions = ['replace', 'update', 'no-op'];
  const candidates = plan.changes.filter(({ type, action }) => isEmrType(type) && actions.includes(action));
  const listed = new Set(candidates.map(({ address }) => address));
  const unnamed = await leftOutOfText(plan, root, tracer);
  for (const { type } of TABLES) {
    const addresses = [
      ...plan.unchangedAddresses(type).filter((address) => !listed.has(address)),
      ...unnamed.filter((each) => each.type === type).map(({ address }) => address),
    ];
    const reached = new Set<string>();
    for (const address of addresses) {
      const reading = await tracer.declared(root, { address }, wantedArguments(type));
      if (!reading.isRead || isReached(type, reading.value)) reached.add(address);
    }
    const mayNameFile = type === CLUSTER && editsJson(tracer.sources.diff);
    const isWanted = (address: string) => reached.has(address) || (mayNameFile && !listed.has(address));
    if (plan.format !== 'json') candidates.push(...addresses.filter(isWanted).map((each) => withoutValues(type, each)));
    for (const change of plan.unchanged(type, isWanted)) {
      if (reached.has(change.address) || textAt(change.after, ...CONFIGURATIONS)) candidates.push(change);
    }
  }
  return candidates.filter(({ importing }) => !importing);
}

type NamedResource = Pick<Change, 'type' | 'address'>;

/** Only its "Refreshing state" lines tell what plan text leaves alone. `terraform show` has none, so ask the source. */
async function leftOutOfText(plan: Plan, root: PlannedRoot, tracer: Tracer): Promise<NamedResource[]> {
  if (plan.format === 'json' || TABLES.some(({ type }) => plan.unchangedAddresses(type).length > 0)) return [];
  const reading = await tracer.evaluate(root, ({ head }) => (head.module ? emrResourcesIn(head.module) : []));
  const changed = new Set(plan.changes.map(({ address }) => withoutKeys(address)));
  return reading.isRead ? reading.value.filter(({ address }) => !changed.has(address)) : [];
}

/** Without instance keys. A module whose code is not at hand is not searched. */
function emrResourcesIn(module: Module, prefix = ''): NamedResource[] {
  const own = module.declarations.labelsOf('resource', 'aws_emr').filter(([type = '']) => isEmrType(type));
  const called = module.declarations.labelsOf('module').flatMap(([name = '']) => {
    const instances = module.instances('module', name);
    const child = instances && module.call(instances, undefined).module;
    return child ? emrResourcesIn(child, `${prefix}module.${name}.`) : [];
  });
  return [...own.map(([type = '', name]) => ({ type, address: `${prefix}${type}.${name ?? ''}` })), ...called];
}

/** Plan text only names a resource that it leaves alone. */
function withoutValues(type: string, address: string): Change {
  return { address, type, action: 'no-op', before: {}, after: {}, sensitivePaths: [] };
}

function isReached(type: string, declared: Declared | 'untouched'): boolean {
  return declared !== 'untouched' && (declared.changesModule || declared.unread.length > 0 || differ(type, declared));
}

async function editsInSource(
  change: Change,
  { plan, provider }: Evidence,
  root: PlannedRoot,
  tracer: Tracer,
): Promise<HiddenEdits> {
  const reading = await tracer.declared(root, change, wantedArguments(change.type));
  if (!reading.isRead) return { edits: [], unread: [{ ...reading.unread, path: [] }] };
  const declared = reading.value;
  if (declared === 'untouched') return { edits: [], unread: [] };

  const { head, ignored, changesModule } = declared;
  const found: HiddenEdits = { edits: [], unread: [...declared.unread], declared: { head, ignored, changesModule } };
  // Only the live values tell a lost edit from one that catches up with them.
  const lacksLive = plan.format !== 'json' && change.action !== 'replace';
  for (const edit of hiddenEdits(change, declared, provider, lacksLive ? declared.base : change.before)) {
    const trace = await tracer.trace(root, [subjectOfEdit(edit)]);
    const { path, isCertain } = edit;
    if (trace.touched !== 'yes') {
      if (isCertain) found.unread.push({ ...('unread' in trace ? trace.unread : UNREAD.untracedEdit), path });
    } else if (lacksLive || !isCertain) {
      found.unread.push({ ...(lacksLive ? PLAN_TEXT : UNREAD.unknownValue), path });
    } else {
      const secret = await tracer.evaluate(root, () => declared.holdsSecret(String(path[0])));
      found.edits.push(secret.isRead && !secret.value ? edit : asSensitive(edit));
    }
  }
  return found;
}

/** A plan does not mark a value that it leaves out. */
function asSensitive(edit: HiddenEdit): HiddenEdit {
  const { change, path } = edit;
  return { ...edit, change: { ...change, sensitivePaths: [...change.sensitivePaths, path.slice(0, 1)] } };
}
