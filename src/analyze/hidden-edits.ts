import { memoised } from '../base/memo.js';
import {
  differ,
  type HiddenEdit,
  hiddenEdits,
  hidingArguments,
  leftToAws,
  startsFromLive,
} from '../diagnosis/hidden-edits.js';
import type { Evidence } from '../diagnosis/model.js';
import type { Change } from '../plan/model.js';
import { textAt } from '../plan/value.js';
import { TABLES } from '../provider/tables.js';
import { isEmrType } from '../provider/types.js';
import { subjectAt } from '../rules/engine/rule.js';
import { subjectOfEdit } from '../rules/engine/subjects.js';
import type { PlannedRoot } from '../source/model.js';
import type { Roots } from '../source/terraform/root.js';
import { type Declared, declarationsAcross } from '../source/terraform/versions.js';
import type { Tracer } from '../source/trace.js';

/** A plan's configuration. The tracer is made on first use, since that asks GitHub for the diff. */
export interface Source {
  planned: PlannedRoot;
  tracer: () => Promise<Tracer>;
}

export type UnseenEdit = Pick<HiddenEdit, 'path' | 'isCertain'>;

const argumentsOf = memoised(hidingArguments);

/** What the diff edits in the EMR resources that stay, and the plan does not show. */
export async function findLostEdits(evidence: Evidence, source: Source): Promise<HiddenEdit[]> {
  const { plan } = evidence;
  // Plan text leaves out the live values that tell a lost edit from one that catches up.
  if (plan.format !== 'json') return [];
  const staying = plan.changes.filter(
    ({ type, action, importing }) => isEmrType(type) && ['update', 'no-op'].includes(action) && !importing,
  );
  const listed = new Set(staying.map(({ address }) => address));
  const unchanged = TABLES.map(({ type }) => ({ type, addresses: plan.unchangedAddresses(type) }));
  if (staying.length === 0 && unchanged.every(({ addresses }) => addresses.length === 0)) return [];
  const tracer = await source.tracer();
  if (!tracer.sources.diff?.touchesTerraform) return [];

  const edits: HiddenEdit[] = [];
  for (const change of staying) edits.push(...((await findHiddenEdits(change, evidence, source)) ?? []));
  for (const { type, addresses } of unchanged) {
    // Only the few whose source differs are read from the plan.
    const edited = new Set<string>();
    for (const address of addresses.filter((each) => !listed.has(each))) {
      const reading = await tracer.declared(source.planned, { address }, argumentsOf(type));
      if (reading.isRead && reading.value !== 'untouched' && differ(type, reading.value)) edited.add(address);
    }
    for (const change of plan.unchanged(type, (address) => edited.has(address))) {
      if (!change.importing) edits.push(...((await findHiddenEdits(change, evidence, source)) ?? []));
    }
  }
  return edits;
}

/** What a replacement delivers without the plan showing it. An edit is not certain if only its line is known. */
export async function findUnseenEdits(change: Change, evidence: Evidence, source: Source): Promise<UnseenEdit[]> {
  const tracer = await source.tracer();
  if (!tracer.sources.diff?.touchesTerraform) return [];
  const edits = await findHiddenEdits(change, evidence, source);
  if (edits) return edits;
  // Fall back on tracing. In a module whose code is not at hand, that matches the caller's arguments by name.
  const suspects: UnseenEdit[] = [];
  for (const { path, before } of leftToAws(change)) {
    const trace = await tracer.trace(source.planned, [subjectAt(change, { path, before, after: null })]);
    if (trace.touched === 'yes') suspects.push({ path, isCertain: false });
  }
  return suspects;
}

/** Those of one resource's hidden edits that lead to an edited line. Undefined if it cannot be evaluated. */
async function findHiddenEdits(
  change: Change,
  { provider }: Evidence,
  source: Source,
): Promise<HiddenEdit[] | undefined> {
  const tracer = await source.tracer();
  const find = (roots: Roots) => {
    const versions = declarationsAcross(roots, change, argumentsOf(change.type));
    if (!versions) return undefined;
    const edits = hiddenEdits(change, versions, provider);
    const reliable = change.action === 'replace' ? edits : edits.filter((edit) => isReliable(edit, versions));
    return reliable.map((edit) => (versions.holdsSecret(String(edit.path[0])) ? asSensitive(edit) : edit));
  };
  const reading = await tracer.evaluate(source.planned, find);
  const edits = reading.isRead ? reading.value : undefined;
  const onEditedLines: HiddenEdit[] = [];
  for (const edit of edits ?? []) {
    if ((await tracer.trace(source.planned, [subjectOfEdit(edit)])).touched === 'yes') onEditedLines.push(edit);
  }
  return edits && onEditedLines;
}

/**
 * Of a module that changes its release, only the new code is at hand, so the live value must confirm the base's.
 * And if the source gives the resource another name than the plan does, it is another stack's source.
 */
function isReliable(edit: HiddenEdit, { changesModule, ignored, name }: Declared): boolean {
  const isNameIgnored = ignored.some(([top = 'name']) => top === 'name');
  const names = new Set([name(), textAt(edit.change.after, 'name')].filter(Boolean));
  return (!changesModule || startsFromLive(edit)) && (isNameIgnored || names.size < 2);
}

/** A plan does not mark a value that it leaves out. */
function asSensitive(edit: HiddenEdit): HiddenEdit {
  const { change, path } = edit;
  return { ...edit, change: { ...change, sensitivePaths: [...change.sensitivePaths, path.slice(0, 1)] } };
}
