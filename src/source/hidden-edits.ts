import { posix } from 'node:path';
import { memoised } from '../base/memo.js';
import { quote } from '../base/prose.js';
import { sameDocument } from '../diagnosis/documents.js';
import { differ, editOfFile, type HiddenEdit, hiddenEdits, hidingArguments } from '../diagnosis/hidden-edits.js';
import type { Evidence } from '../diagnosis/model.js';
import { withoutKeys } from '../plan/address.js';
import type { Change, Plan } from '../plan/model.js';
import { type Path, textAt, UNKNOWN } from '../plan/value.js';
import { TABLES } from '../provider/tables.js';
import { CLUSTER, isEmrType } from '../provider/types.js';
import type { PlannedRoot } from './model.js';
import { subjectOfEdit } from './subjects.js';
import { locate } from './terraform/locate.js';
import type { Module } from './terraform/module.js';
import type { Declared } from './terraform/versions.js';
import type { Tracer } from './trace.js';
import { type Unread, UNREAD } from './unread.js';
import { certainValue } from './values/certain.js';
import { textOf } from './values/traced.js';

/** What the diff does to one resource, in the arguments where a plan can hide an edit. */
export interface HiddenEdits {
  /** The two values differ for certain, and an edited line is behind that. */
  edits: HiddenEdit[];
  /** Where the diff may hold an edit. The empty path stands for the whole resource. */
  unread: (Unread & { path: Path })[];
  /** Absent if the resource's block could not be read. */
  declared?: Pick<Declared, 'head' | 'ignored' | 'changesModule'> | undefined;
}

const CONFIGURATIONS = ['configurations'];

const PLAN_TEXT: Unread = {
  reason: 'plan-text',
  because: 'the plan shows no change there, and its text leaves out the live values',
  advice: 'Give the plan as JSON.',
};

const argumentsOf = memoised(hidingArguments);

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
      const reading = await tracer.declared(root, { address }, argumentsOf(type));
      if (!reading.isRead || isReached(type, reading.value)) reached.add(address);
    }
    const mayNameFile = type === CLUSTER && editsJson(tracer);
    const isWanted = (address: string) => reached.has(address) || (mayNameFile && !listed.has(address));
    if (plan.format !== 'json') candidates.push(...addresses.filter(isWanted).map((each) => withoutValues(type, each)));
    for (const change of plan.unchanged(type, isWanted)) {
      if (reached.has(change.address) || textAt(change.after, ...CONFIGURATIONS)) candidates.push(change);
    }
  }
  return candidates.filter(({ importing }) => !importing);
}

type Named = Pick<Change, 'type' | 'address'>;

/** Only its "Refreshing state" lines tell what plan text leaves alone. `terraform show` has none, so ask the source. */
async function leftOutOfText(plan: Plan, root: PlannedRoot, tracer: Tracer): Promise<Named[]> {
  if (plan.format === 'json' || TABLES.some(({ type }) => plan.unchangedAddresses(type).length > 0)) return [];
  const reading = await tracer.evaluate(root, ({ head }) => (head.module ? emrResourcesIn(head.module) : []));
  const changed = new Set(plan.changes.map(({ address }) => withoutKeys(address)));
  return reading.isRead ? reading.value.filter(({ address }) => !changed.has(address)) : [];
}

/** Without instance keys. A module whose code is not at hand is not searched. */
function emrResourcesIn(module: Module, prefix = ''): Named[] {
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
  const reading = await tracer.declared(root, change, argumentsOf(change.type));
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

/** `configurations` can name a `.json` file. The provider reads it at launch, and a plan holds only its name. */
async function editsInConfigurationsFile(
  change: Change,
  plan: Plan,
  root: PlannedRoot,
  tracer: Tracer,
): Promise<HiddenEdits> {
  const { diff } = tracer.sources;
  const name = change.type === CLUSTER && editsJson(tracer) && (await configurationsOf(change, plan, root, tracer));
  if (!diff || !name) return { edits: [], unread: [] };
  if (typeof name !== 'string') return { edits: [], unread: [{ ...name, path: CONFIGURATIONS }] };
  const isNamed = (path: string) =>
    name.startsWith('/') ? name.endsWith(`/${path}`) : posix.join(root.directory, name) === path;
  const path = diff.files.find((file) => file.status === 'modified' && isNamed(file.path))?.path;
  if (!path) return { edits: [], unread: [] };

  const reading = await tracer.evaluate(root, (_, head) => head.revision.file(path)?.text);
  const head = reading.isRead ? reading.value : undefined;
  const base = head === undefined ? undefined : diff.patch(path)?.revert(head);
  if (head === undefined || base === undefined) {
    const because = `the edit of ${quote(path)} could not be read`;
    return { edits: [], unread: [{ reason: 'unreadable-file', because, path: CONFIGURATIONS }] };
  }
  return { edits: sameDocument(base, head) ? [] : [editOfFile(change, CONFIGURATIONS, base, head)], unread: [] };
}

function editsJson({ sources }: Tracer): boolean {
  return sources.diff?.files.some(({ path }) => path.endsWith('.json')) ?? false;
}

/** Plan text hides a value that stays the same, so there the source gives it. */
async function configurationsOf(
  { address, after }: Change,
  { format }: Plan,
  root: PlannedRoot,
  tracer: Tracer,
): Promise<string | Unread | undefined> {
  if (format === 'json') return textAt(after, ...CONFIGURATIONS);
  const query = { address, path: CONFIGURATIONS, planned: null };
  const reading = await tracer.evaluate(root, ({ head }) => {
    const { value } = locate(head, query) ?? {};
    return value && !value.isMissing && certainValue(value) === UNKNOWN ? UNREAD.unknownValue : textOf(value);
  });
  return reading.isRead ? reading.value : reading.unread;
}
