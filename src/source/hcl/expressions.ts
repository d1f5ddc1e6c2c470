import { lineAt } from './lines.js';
import { type Expression, QUOTE, type Scalar, type SourceFile, type Token } from './syntax.js';
import { readTemplate, unescape } from './templates.js';
import { childrenOf, type SyntaxNode } from './tree.js';

/** Binary operators, from the loosest to the tightest. */
const PRECEDENCE = [['||'], ['&&'], ['==', '!='], ['<', '<=', '>', '>='], ['+', '-'], ['*', '/', '%']];
const OPERATION = /^(?:expression|conditional|(?:unary_|binary_)?operation)$/;
const SUFFIX = /^(?:get_attr|index|splat)$/;
const SPLAT_ITEM = '*';

/** Turns tree-sitter's concrete syntax into expressions. */
export class ExpressionReader {
  /** `parsed` is the text that the nodes come from. For a template file, it has one more line at the top. */
  constructor(
    readonly file: SourceFile,
    readonly parsed = file,
  ) {}

  token(kind: Token['kind'], at: { startIndex: number } | undefined, text: string, name?: string): Token {
    const { file, parsed } = this;
    const line = lineAt(parsed, at?.startIndex ?? 0) - Number(file !== parsed);
    return { kind, file, line, text, name, offset: file === parsed ? at?.startIndex : undefined };
  }

  read(node: SyntaxNode | undefined): Expression {
    const children = childrenOf(node);
    switch (node?.type) {
      case 'expression':
        return this.conditional(flattened(node).reverse());
      case 'literal_value':
      case 'collection_value':
      case 'template_expr':
      case 'for_expr':
        return this.read(children[0]);
      case 'numeric_lit':
        return this.literal(node, Number(node.text));
      case 'bool_lit':
        return this.literal(node, node.text === 'true');
      case 'null_lit':
        return this.literal(node, null);
      case 'string_lit':
        return this.literal(node, unescape(node.text.slice(node.text.indexOf(QUOTE) + 1, -1)));
      case 'quoted_template':
      case 'heredoc_template':
        return readTemplate(node, this);
      case 'variable_expr':
        return { kind: 'name', name: node.text, token: this.token('name', node, node.text) };
      case 'tuple':
        return { kind: 'list', items: this.operands(children), token: this.token('list', node, '[') };
      case 'object': {
        const entries = children.filter(({ type }) => type === 'object_elem').map((child) => this.entry(child));
        return { kind: 'object', entries, token: this.token('object', node, '{') };
      }
      case 'function_call': {
        const list = childrenOf(children.find(({ type }) => type === 'function_arguments'));
        return this.call(node, children[0]?.text ?? '', this.operands(list), list.at(-1)?.type === 'ellipsis');
      }
      case 'for_tuple_expr':
      case 'for_object_expr':
        return this.loop(node);
      default:
        return this.call(node, node?.type ?? '', this.operands(children));
    }
  }

  /** Reads `for k, v in collection`. */
  loopHeader(node: SyntaxNode | undefined) {
    const parts = childrenOf(node);
    const [valueName = '', keyName] = parts.flatMap(({ type, text }) => (type === 'identifier' ? text : [])).reverse();
    return {
      kind: 'for' as const,
      keyName,
      valueName,
      collection: this.read(parts.find(({ type }) => type === 'expression')),
    };
  }

  literal(node: SyntaxNode | undefined, value: Scalar, kind: Token['kind'] = 'literal'): Expression {
    const name = typeof value === 'string' ? value : undefined;
    return { kind: 'literal', value, token: this.token(kind, node, JSON.stringify(value), name) };
  }

  call(node: SyntaxNode | undefined, name: string, args: Expression[], spread = false): Expression {
    return { kind: 'call', name, args, spread, token: this.token('call', node, `${name}(`) };
  }

  private operands(nodes: SyntaxNode[]): Expression[] {
    return nodes.filter(({ type }) => type === 'expression').map((node) => this.read(node));
  }

  private loop(node: SyntaxNode): Expression {
    const children = childrenOf(node);
    const [value = this.literal(node, null), key] = this.operands(children).reverse();
    const filter = children.find(({ type }) => type === 'for_cond');
    return {
      ...this.loopHeader(children.find(({ type }) => type === 'for_intro')),
      key,
      value,
      condition: filter && this.read(childrenOf(filter).at(-1)),
      grouped: children.some(({ type }) => type === 'ellipsis'),
      token: this.token('for', node, 'for'),
    };
  }

  /** This and the next three methods pop what they read from `rest`, which is in reverse order. */
  private conditional(rest: SyntaxNode[]): Expression {
    const start = rest.at(-1);
    const condition = this.binary(rest, 0);
    if (rest.at(-1)?.type !== '?') return condition;
    const branch = () => (rest.pop(), this.conditional(rest));
    return this.call(start, '?', [condition, branch(), branch()]);
  }

  private binary(rest: SyntaxNode[], level: number): Expression {
    const operators = PRECEDENCE[level];
    if (!operators || rest.length === 1) return this.operand(rest);
    let left = this.binary(rest, level + 1);
    while (operators.includes(rest.at(-1)?.type ?? '')) {
      const operator = rest.pop();
      left = this.call(operator, operator?.type ?? '', [left, this.binary(rest, level + 1)]);
    }
    return left;
  }

  private operand(rest: SyntaxNode[]): Expression {
    const first = rest.pop();
    if (first?.type === '-' || first?.type === '!') return this.call(first, first.type, [this.operand(rest)]);
    return this.suffixed(this.read(first), rest);
  }

  private suffixed(of: Expression, rest: SyntaxNode[]): Expression {
    const suffix = SUFFIX.test(rest.at(-1)?.type ?? '') ? rest.pop() : undefined;
    if (!suffix) return of;
    const inner = childrenOf(suffix).at(-1);
    const parts = childrenOf(inner).filter(({ isNamed }) => isNamed);
    if (suffix.type !== 'splat') {
      const key =
        inner?.type === 'new_index'
          ? this.read(parts[0])
          : this.literal(suffix, inner?.text.replace(/^\.\s*/, '') ?? '');
      return this.suffixed(
        { kind: 'member', of, key, token: this.token('member', suffix, `.${key.token.text}`, key.token.name) },
        rest,
      );
    }
    // All that follows `[*]` applies to each item. After the legacy `.*`, that ends at the first bracket.
    const isLegacy = inner?.type === 'attr_splat';
    const bracket = parts.findIndex(({ text }) => text.startsWith('['));
    rest.push(...parts.splice(isLegacy ? (bracket < 0 ? parts.length : bracket) : 0).reverse());
    const token = this.token('for', suffix, SPLAT_ITEM);
    const value = this.suffixed({ kind: 'name', name: SPLAT_ITEM, token }, isLegacy ? parts.reverse() : rest);
    return this.suffixed({ kind: 'for', isSplat: true, valueName: SPLAT_ITEM, collection: of, value, token }, rest);
  }

  private entry(node: SyntaxNode): { key: Expression; value: Expression } {
    const [keyNode, , valueNode] = childrenOf(node);
    const key = this.read(keyNode);
    const isBare = key.kind === 'name' && !keyNode?.text.startsWith('(');
    const name = isBare ? key.name : key.kind === 'literal' ? String(key.value) : undefined;
    return { key: name === undefined ? key : this.literal(keyNode, name, 'key'), value: this.read(valueNode) };
  }
}

/** Operands, suffixes and operators in their written order. The grammar groups `a ? b : c ? d : e` to the left. */
function flattened(node: SyntaxNode): SyntaxNode[] {
  return childrenOf(node).flatMap((child, index, all) => {
    if (child.type === '(' || child.type === ')') return [];
    return OPERATION.test(child.type) && all[index - 1]?.type !== '(' ? flattened(child) : child;
  });
}
