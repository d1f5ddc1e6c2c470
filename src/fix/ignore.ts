import { referenceTo } from '../diagnosis/ignore-changes.js';
import { type Path, startsWith } from '../plan/value.js';
import { nodeAround, parseBody } from '../source/hcl/parse.js';
import type { Attribute, Block, Token } from '../source/hcl/syntax.js';
import { ignoredBy } from '../source/terraform/versions.js';
import type { Draft } from './old-model.js';
import { appendLines, endOfLine, indentAt, rangeOf, type Splice } from './text.js';

/** Whether a resource has this path, or a block around it, under `ignore_changes`. */
export function ignores(resource: Token, path: Path): boolean {
  const block = blockOf(resource);
  return block !== undefined && ignoredBy(block).some((ignored) => startsWith(path.map(String), ignored));
}

/** One edit for all that a resource is to ignore, since it can have only one `lifecycle` block. */
export function ignoring(resource: Token, paths: Path[]): Draft | undefined {
  const names = [...new Set(paths.map(referenceTo))].sort();
  const lifecycle = blockOf(resource)?.body.blocks.find(({ type }) => type === 'lifecycle');
  const attribute = lifecycle?.body.attributes.get('ignore_changes');
  const line = `ignore_changes = [${names.join(', ')}]`;
  const splice = attribute
    ? prepend(attribute, names)
    : appendLines(lifecycle?.token ?? resource, lifecycle ? [line] : ['lifecycle {', `  ${line}`, '}']);
  return splice && { ...splice, kind: 'ignore' };
}

function blockOf(resource: Token): Block | undefined {
  return parseBody(resource.file).blocks.find(({ token }) => token.offset === resource.offset);
}

/** Adds the names at the start of the list, which works whether or not it ends with a comma or a comment. */
function prepend({ expression: list }: Attribute, names: string[]): Splice | undefined {
  const { file } = list.token;
  const node = nodeAround(list.token, 'tuple');
  if (list.kind !== 'list' || !node) return undefined;
  const start = node.startIndex + 1;
  if (node.text.includes('\n') && /^\s*(?:#|\/\/|$)/.test(file.text.slice(start, endOfLine(file, start)))) {
    const end = endOfLine(file, start);
    return { file, start: end, end, text: names.map((name) => `\n${indentAt(file, start)}  ${name},`).join('') };
  }
  const text = names.join(', ') + (list.items.length > 0 ? ', ' : '');
  return { file, start, end: start, text, harmless: /^[\w .,[\]]*$/.test(node.text) ? rangeOf(node) : undefined };
}
