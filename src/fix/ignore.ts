import { quote } from '../base/prose.js';
import { referenceTo } from '../diagnosis/ignore-changes.js';
import type { Path } from '../plan/value.js';
import type { Remedy } from '../provider/remedy.js';
import { endOfLine } from '../source/hcl/lines.js';
import { nodeAround } from '../source/hcl/parse.js';
import { type Attribute, type Block, blockIn } from '../source/hcl/syntax.js';
import { ignoreChangesOf } from '../source/terraform/ignore-changes.js';
import { type FixRequest, type FixResult, type NoEdit, NOT_EDITABLE } from './model.js';
import { reportEditsOf } from './preview.js';
import { appendLines, indentAt, insertion, rangeOf, type TextEdit } from './text.js';

/** The edit of `ignore_changes` is written last, once all that the resource is to ignore is known. */
export interface PendingIgnore {
  status: 'ignore';
  request: FixRequest;
  remedy: Remedy;
  resource: Block;
  obstacle: NoEdit | undefined;
}

/** One edit for all that a resource is to ignore, since it can have only one `lifecycle` block. */
export function ignoreResults(resource: Block, pending: PendingIgnore[]): [FixRequest, FixResult][] {
  const paths = pending.map(({ request }) => request.ignorable);
  const edit = ignoring(resource, paths);
  const about = { owner: 'user', release: '' } as const;
  return pending.map(({ request, remedy, obstacle }) => {
    if (!edit) return [request, { status: 'none', reason: NOT_EDITABLE, ...about }];
    const reach = /^module\.|\]$/.test(request.address) ? ', wherever this `resource` block is used' : '';
    const caveat = `It also hides later real edits to ${quote(referenceTo(request.ignorable))}${reach}.`;
    return [request, { status: 'edit', remedy, obstacle, edits: reportEditsOf('ignore', [edit], caveat), ...about }];
  });
}

function ignoring(resource: Block, paths: Path[]): TextEdit | undefined {
  const names = [...new Set(paths.map(referenceTo))].sort();
  const lifecycle = blockIn(resource.body, 'lifecycle');
  const attribute = ignoreChangesOf(resource);
  if (attribute) return prepend(attribute, names);
  const line = `ignore_changes = [${names.join(', ')}]`;
  return appendLines((lifecycle ?? resource).token, lifecycle ? [line] : ['lifecycle {', `  ${line}`, '}']);
}

/** Adds the names at the start of the list, which works whether or not it ends with a comma or a comment. */
function prepend({ expression: list }: Attribute, names: string[]): TextEdit | undefined {
  const { file } = list.token;
  const node = nodeAround(list.token, 'tuple');
  if (list.kind !== 'list' || !node) return undefined;
  const start = node.startIndex + 1;
  const end = endOfLine(file, start);
  if (/^\s*(?:#|\/\/|$)/.test(file.text.slice(start, end)))
    return insertion(file, end, names.map((name) => `\n${indentAt(file, start)}  ${name},`).join(''));
  const text = names.join(', ') + (list.items.length > 0 ? ', ' : '');
  return insertion(file, start, text, /^[\w .,[\]]*$/.test(node.text) ? rangeOf(node) : undefined);
}
