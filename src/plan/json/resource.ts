import * as v from 'valibot';
import { NEIGHBOUR_ATTRIBUTES } from '../../provider/neighbours.js';
import { isEmrType } from '../../provider/types.js';
import { QUOTED } from '../address.js';
import type { Action, Change } from '../model.js';
import { unreadable } from '../problems.js';
import {
  type Attributes,
  isAttributes,
  isEmpty,
  type Path,
  put,
  textAt,
  UNKNOWN,
  type Value,
  valueAt,
} from '../value.js';
import type { JsonCursor, Span } from './cursor.js';

/* One entry of `resource_changes` or `resource_drift`. Only what we use is validated. */

const attributes = v.nullish(v.custom<Attributes>((input) => isAttributes(input as Value)));

const entrySchema = v.object({
  address: v.string(),
  mode: v.optional(v.string()),
  type: v.string(),
  previous_address: v.nullish(v.string()),
  deposed: v.nullish(v.string()),
  action_reason: v.nullish(v.string()),
  change: v.object({
    actions: v.array(v.string()),
    before: attributes,
    after: attributes,
    after_unknown: v.optional(v.unknown()),
    before_sensitive: v.optional(v.unknown()),
    after_sensitive: v.optional(v.unknown()),
    importing: v.optional(v.unknown()),
    replace_paths: v.nullish(v.array(v.array(v.union([v.string(), v.number()])))),
  }),
});

type Entry = v.InferOutput<typeof entrySchema>;

const ACTIONS = new Map<string, Action>([
  ['no-op', 'no-op'],
  ['read', 'no-op'],
  ['create', 'create'],
  ['update', 'update'],
  ['delete', 'delete'],
  ['forget', 'forget'],
  ['create,delete', 'replace'],
  ['create,forget', 'forget-and-create'],
]);

/** From the entry's start to its actions, when only scalars come before them, as Terraform writes it. */
const HEAD = new RegExp(
  String.raw`^\{(?:\s*"\w+"\s*:\s*(?:${QUOTED}|\d+)\s*,)*\s*"change"\s*:\s*\{\s*"actions"\s*:\s*\[[^\]]*\]`,
);
const HEAD_BYTES = 768;

export interface Head {
  address: string;
  type: string;
  managed: boolean;
  deferredRead: boolean;
  action: Action;
  moved: boolean;
  deposed: boolean;
}

/** What an entry is about, without parsing its values: most entries of a large plan need no more. */
export function readHead(cursor: JsonCursor, span: Span): Head {
  const entry = leadingFields(cursor.text(span, HEAD_BYTES)) ?? readEntry(cursor, span);
  return {
    address: entry.address,
    type: entry.type,
    // OpenTofu lists the ephemeral resources that a plan opens.
    managed: entry.mode !== 'data' && entry.mode !== 'ephemeral',
    deferredRead: entry.change.actions.join() === 'read',
    action: actionOf(entry),
    moved: Boolean(entry.previous_address),
    deposed: Boolean(entry.deposed),
  };
}

function leadingFields(text: string): Entry | undefined {
  const head = HEAD.exec(text)?.[0];
  try {
    const entry = head && (JSON.parse(`${head}}}`) as Partial<Entry>);
    // With sorted keys, the type follows the change.
    return entry && typeof entry.address === 'string' && typeof entry.type === 'string' ? (entry as Entry) : undefined;
  } catch {
    return undefined;
  }
}

export function readChange(cursor: JsonCursor, span: Span): Change {
  const change = readWholeChange(cursor, span);
  return isEmrType(change.type) ? change : slimmed(change);
}

/** With every attribute, whatever the type. Apply compares two plans by these. */
export function readWholeChange(cursor: JsonCursor, span: Span): Change {
  const entry = readEntry(cursor, span);
  const { before, after, after_unknown, before_sensitive, after_sensitive, replace_paths } = entry.change;
  return {
    address: entry.address,
    type: entry.type,
    action: actionOf(entry),
    previousAddress: entry.previous_address ?? undefined,
    deposed: entry.deposed ?? undefined,
    ...(entry.change.actions.join() === 'create,delete' && { createsFirst: true }),
    ...(Boolean(entry.change.importing) && { importing: true }),
    reason: entry.action_reason ?? undefined,
    before: before ?? {},
    after: withUnknowns(after ?? {}, after_unknown),
    replacePaths: replace_paths ?? undefined,
    sensitivePaths: [...markedPaths(before_sensitive), ...markedPaths(after_sensitive)],
  };
}

/** The entries of `output_changes` that change, each as a resource whose one attribute is `value`. */
export function readOutputs(outputs: Value): Change[] {
  return Object.entries(isAttributes(outputs) ? outputs : {})
    .map(([name, output]) => {
      const at = (key: string) => ({ value: valueAt(output, [key]) });
      return {
        address: `output.${name}`,
        type: 'output',
        action: ACTIONS.get(textAt(output, 'actions', 0) ?? '') ?? 'unrecognised',
        before: at('before'),
        after: withUnknowns(at('after'), at('after_unknown')),
        sensitivePaths: [...markedPaths(at('before_sensitive')), ...markedPaths(at('after_sensitive'))],
      };
    })
    .filter(({ action }) => action !== 'no-op');
}

function readEntry(cursor: JsonCursor, span: Span): Entry {
  const result = v.safeParse(entrySchema, cursor.parse(span));
  if (!result.success) throw unreadable('notAPlan');
  return result.output;
}

function actionOf({ change }: Entry): Action {
  return ACTIONS.get(change.actions.toSorted().join()) ?? 'unrecognised';
}

/** Puts UNKNOWN, in place, wherever the mask says true. */
function withUnknowns<Container extends Attributes | Value[]>(container: Container, mask: unknown): Container {
  if (typeof mask !== 'object' || mask === null || Array.isArray(mask) !== Array.isArray(container)) return container;
  const children = container as Attributes;
  for (const [key, childMask] of Object.entries(mask)) {
    const child = Object.hasOwn(children, key) ? children[key] : undefined;
    if (childMask === true) put(children, key, UNKNOWN);
    else if (typeof child === 'object' && child !== null) withUnknowns(child, childMask);
  }
  return container;
}

function markedPaths(mask: unknown, path: Path = [], found: Path[] = []): Path[] {
  if (mask === true) found.push(path);
  if (typeof mask !== 'object' || mask === null) return found;
  for (const key in mask) {
    const child = (mask as Record<string, unknown>)[key];
    if (!isEmpty(child as Value)) markedPaths(child, [...path, Array.isArray(mask) ? Number(key) : key], found);
  }
  return found;
}

const ALWAYS_KEPT = ['id', 'arn', 'name'];

function slimmed(change: Change): Change {
  const { action, before, after, replacePaths } = change;
  const differs = (name: string) => JSON.stringify(before[name]) !== JSON.stringify(after[name]);
  const suspects = replacePaths?.map(([name]) => String(name)) ?? (action === 'replace' ? Object.keys(before) : []);
  const kept = new Set([...ALWAYS_KEPT, ...(NEIGHBOUR_ATTRIBUTES[change.type] ?? []), ...suspects.filter(differs)]);
  const pick = (values: Attributes) => Object.fromEntries(Object.entries(values).filter(([name]) => kept.has(name)));
  return { ...change, before: pick(before), after: pick(after) };
}
