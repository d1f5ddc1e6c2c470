import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type * as TreeSitter from 'web-tree-sitter';
import { onDemand } from '../loads.js';
import { CannotRead, UNREAD } from '../unread.js';
import { lastUpTo } from './lines.js';
import type { SourceFile } from './syntax.js';

const KEPT_TREES = 64;

/** ncc breaks web-tree-sitter, so the build copies its files to vendor/. Unbundled, they come from node_modules. */
function vendored(packageName: string, name: string): string {
  const here = dirname(fileURLToPath(import.meta.url));
  const bundled = [here, 'vendor', name].join('/');
  return existsSync(bundled) ? bundled : join(...[here, '../../../node_modules', packageName, name]);
}

const hclParser = onDemand(async () => {
  try {
    const url = pathToFileURL(vendored('web-tree-sitter', 'web-tree-sitter.js')).href;
    const { Language, Parser } = (await import(/* webpackIgnore: true */ url)) as typeof TreeSitter;
    await Parser.init();
    const grammar = readFileSync(vendored('@tree-sitter-grammars/tree-sitter-hcl', 'tree-sitter-hcl.wasm'));
    return new Parser().setLanguage(await Language.load(grammar));
  } catch {
    throw new CannotRead(UNREAD.noParser);
  }
});

/** By text, since the stacks of a repository often hold copies of one file. */
const trees = new Map<string, TreeSitter.Tree>();

/** Trees live in WebAssembly memory, and a later call may free this one. Keep only a `copyOf` its nodes. */
export function treeOf(text: string): TreeSitter.Node {
  const tree = trees.get(text) ?? hclParser().parse(text);
  if (!tree) throw new CannotRead(UNREAD.noParser);
  trees.delete(text);
  trees.set(text, tree);
  for (const [oldText, old] of trees) {
    if (trees.size <= KEPT_TREES) break;
    trees.delete(oldText);
    old.delete();
  }
  return tree.rootNode;
}

/** A node of tree-sitter's concrete syntax tree, as plain data. */
export class SyntaxNode {
  readonly type: string;
  readonly isNamed: boolean;
  readonly startIndex: number;
  readonly endIndex: number;
  readonly children: SyntaxNode[] = [];

  constructor(
    readonly file: SourceFile,
    cursor: TreeSitter.TreeCursor,
    readonly parent: SyntaxNode | undefined,
  ) {
    this.type = cursor.nodeType;
    this.isNamed = cursor.nodeIsNamed;
    this.startIndex = cursor.startIndex;
    this.endIndex = cursor.endIndex;
    parent?.children.push(this);
  }

  get text(): string {
    return this.file.text.slice(this.startIndex, this.endIndex);
  }

  /** The innermost node that holds an offset. */
  descendantAt(offset: number): SyntaxNode {
    const child = this.children[lastUpTo(this.children, offset, ({ startIndex }) => startIndex)];
    return child && offset < child.endIndex ? child.descendantAt(offset) : this;
  }
}

export function copyOf(node: TreeSitter.Node, file: SourceFile): SyntaxNode {
  const cursor = node.walk();
  const root = new SyntaxNode(file, cursor, undefined);
  for (let current = root; ;) {
    if (cursor.gotoFirstChild()) {
      current = new SyntaxNode(file, cursor, current);
      continue;
    }
    while (current.parent && !cursor.gotoNextSibling()) {
      cursor.gotoParent();
      current = current.parent;
    }
    if (!current.parent) break;
    current = new SyntaxNode(file, cursor, current.parent);
  }
  cursor.delete();
  return root;
}

export function childrenOf<Node extends { type: string; children: Node[] }>(node: Node | undefined): Node[] {
  return node?.children.filter(({ type }) => type !== 'comment') ?? [];
}
