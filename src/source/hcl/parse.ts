import type { Node } from 'web-tree-sitter';
import { once, weaklyMemoised } from '../../base/memo.js';
import { fileUnread } from '../unread.js';
import { ExpressionReader } from './expressions.js';
import { lineAt } from './lines.js';
import type { Block, Body, Expression, SourceFile, Token, Unparsed } from './syntax.js';
import { textLines } from './templates.js';
import { childrenOf, copyOf, type SyntaxNode, treeOf } from './tree.js';

const TOP_LEVEL_BLOCK =
  /^(?=(?:resource|data|module|variable|output|locals|provider|terraform|moved|import)\b[^=\n]*\{)/m;
const REFERENCE = /(?<![\w.-])(var|local|module|data\.[\w-]+|each|include|[a-z\d]+_\w+)\.([\w-]+)/g;

/** The file's text with blanks in place of each top-level block that does not parse, and those blocks. */
const soundPartOf = weaklyMemoised((file: SourceFile): { text: string; unread?: Unparsed[] } => {
  if (file.unread || file.path.endsWith('.json')) return { text: '', unread: [unparsed(file)] };
  if (!treeOf(file.text).hasError) return { text: file.text };
  // The parser's own recovery from an error can swallow the blocks after it.
  const unread: Unparsed[] = [];
  let end = 0;
  const pieces = file.text.split(TOP_LEVEL_BLOCK).map((text) => {
    end += text.length;
    if (!treeOf(text).hasError) return text;
    unread.push(unparsed(file, end - text.length, end));
    return text.replace(/[^\n]/g, ' ');
  });
  return { text: pieces.join(''), unread };
});

export const parseBody = weaklyMemoised((file: SourceFile): Body => {
  const { text, unread } = soundPartOf(file);
  const items = childrenOf(treeOf(text)).flatMap((node) => (node.type === 'body' ? childrenOf(node) : []));
  return { ...readBody(items, new ExpressionReader(file)), ...(unread && { unread }) };
});

/** The innermost node of one of these types that holds a token. */
export function nodeAround({ file, offset }: Token, ...types: string[]): SyntaxNode | undefined {
  let node = offset === undefined ? undefined : topLevelNode(file, offset)?.descendantAt(offset);
  while (node && !types.includes(node.type)) node = node.parent;
  return node;
}

/** A file for `templatefile()`. The grammar has no entry point for one, but a heredoc has the same syntax. */
export const parseTemplate = weaklyMemoised((file: SourceFile): Expression => {
  const parsed = { ...file, text: `template = <<END_OF_TEMPLATE_FILE\n${file.text}\nEND_OF_TEMPLATE_FILE\n` };
  const root = treeOf(parsed.text);
  const [heredoc] = root.hasError || file.unread ? [] : root.descendantsOfType('heredoc_template');
  return heredoc ? new ExpressionReader(file, parsed).read(copyOf(heredoc, parsed)) : unparsed(file);
});

/** Text that we cannot parse still tells which names it may read. */
function unparsed(file: SourceFile, start = 0, end = file.text.length): Unparsed {
  const text = file.text.slice(start, end);
  const line = lineAt(file, start);
  const token: Token = { kind: 'text', file, line, text: '' };
  const references = new Set([...text.matchAll(REFERENCE)].map(([reference]) => reference));
  const reads = [...references].map((reference) => {
    const [name = '', ...keys] = reference.split('.');
    const step = (of: Expression, value: string): Expression => ({
      kind: 'member',
      of,
      key: { kind: 'literal', value, token },
      token,
    });
    return keys.reduce(step, { kind: 'name', name, token });
  });
  const unread = file.unread ?? fileUnread(file.path.endsWith('.tf.json') ? 'json-syntax' : 'syntax', file.path, line);
  return { kind: 'unread', unread, text, reads: [...textLines(text, file, line), ...reads], token };
}

const copies = weaklyMemoised<SourceFile, Map<number, SyntaxNode>>(() => new Map());

function topLevelNode(file: SourceFile, offset: number): SyntaxNode | undefined {
  let node = treeOf(soundPartOf(file).text).descendantForIndex(offset, offset + 1);
  while (node?.parent?.parent?.parent) node = node.parent;
  if (!node) return undefined;
  const copy = copies(file).get(node.startIndex) ?? copyOf(node, file);
  copies(file).set(node.startIndex, copy);
  return copy;
}

function readBody(nodes: (Node | SyntaxNode)[], reader: ExpressionReader): Body {
  const body: Body = { attributes: new Map(), blocks: [] };
  for (const node of nodes) {
    if (node.type === 'block') body.blocks.push(readBlock(node, reader));
    else if (node.type === 'attribute') {
      const [name, , value] = childrenOf('tree' in node ? copyOf(node, reader.file) : node);
      const expression = once(() => reader.read(value));
      body.attributes.set(name?.text ?? '', {
        token: reader.token('attribute', name, `${name?.text} =`, name?.text),
        get expression() {
          return expression();
        },
      });
    }
  }
  return body;
}

function readBlock(node: Node | SyntaxNode, reader: ExpressionReader): Block {
  const { startIndex } = node;
  const [type = '', ...labels] = node.children
    .filter((child) => child.type === 'string_lit' || child.type === 'identifier')
    .map(({ text }) => text.trim().replaceAll('"', ''));
  const nested = 'tree' in node ? undefined : node;
  // Copying a tree out of WebAssembly costs as much as parsing it, and most top-level blocks are never looked into.
  const body = once(() => {
    const parts = childrenOf(nested ?? topLevelNode(reader.file, startIndex));
    return readBody(childrenOf(parts.find((part) => part.type === 'body')), reader);
  });
  return {
    type,
    labels,
    token: reader.token('block', node, [type, ...labels].join(' ')),
    get body() {
      return body();
    },
  };
}
