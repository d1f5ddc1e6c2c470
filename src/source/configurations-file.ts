import { posix } from 'node:path';
import { quote } from '../base/prose.js';
import { sameDocument } from '../diagnosis/documents.js';
import { editOfFile } from '../diagnosis/hidden-edits.js';
import type { Change, Plan } from '../plan/model.js';
import { textAt, UNKNOWN } from '../plan/value.js';
import { CLUSTER } from '../provider/types.js';
import type { Diff } from './diff.js';
import type { HiddenEdits } from './hidden-edits.js';
import type { PlannedRoot } from './model.js';
import { locate } from './terraform/locate.js';
import type { Tracer } from './trace.js';
import { type Unread, UNREAD } from './unread.js';
import { certainValue } from './values/certain.js';
import { textOf } from './values/traced.js';

/* `configurations` can name a `.json` file. The provider reads it at launch, and a plan holds only its name. */

export const CONFIGURATIONS = ['configurations'];
const NONE: HiddenEdits = { edits: [], unread: [] };

export function editsJson(diff: Diff | undefined): boolean {
  return diff?.files.some(({ path }) => path.endsWith('.json')) ?? false;
}

export async function editsInConfigurationsFile(
  change: Change,
  plan: Plan,
  root: PlannedRoot,
  tracer: Tracer,
): Promise<HiddenEdits> {
  const { diff } = tracer.sources;
  if (!diff || change.type !== CLUSTER || !editsJson(diff)) return NONE;
  const name = await configurationsOf(change, plan, root, tracer);
  if (!name) return NONE;
  if (typeof name !== 'string') return notRead(name);
  const isNamed = (path: string) =>
    name.startsWith('/') ? name.endsWith(`/${path}`) : posix.join(root.directory, name) === path;
  const path = diff.files.find((file) => file.status === 'modified' && isNamed(file.path))?.path;
  if (!path) return NONE;

  const reading = await tracer.evaluate(root, ({ head }) => head.revision.file(path)?.text);
  const head = reading.isRead ? reading.value : undefined;
  const base = head === undefined ? undefined : diff.patch(path)?.revert(head);
  if (head === undefined || base === undefined)
    return notRead({ reason: 'unreadable-file', because: `the edit of ${quote(path)} could not be read` });
  return sameDocument(base, head) ? NONE : { edits: [editOfFile(change, CONFIGURATIONS, base, head)], unread: [] };
}

function notRead(unread: Unread): HiddenEdits {
  return { edits: [], unread: [{ ...unread, path: CONFIGURATIONS }] };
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
