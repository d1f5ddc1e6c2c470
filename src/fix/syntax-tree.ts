import { groupBy } from '../base/group-by.js';
import { weaklyMemoised } from '../base/memo.js';
import { parseBody } from '../source/hcl/parse.js';
import {
  type Block,
  type Body,
  type Expression,
  operandsOf,
  referenceIn,
  type SourceFile,
  type Token,
} from '../source/hcl/syntax.js';

/** A block, an attribute or an expression that knows what holds it. */
export interface Part {
  token: Token;
  parent: Part | undefined;
  children: Part[];
  block?: Block;
  /** The attribute's name. Its expression is the only child. */
  attribute?: string;
  expression?: Expression;
}

export interface SyntaxTree {
  parts: Part[];
  byToken: Map<Token, Part>;
  /** Under names such as `local.logs`. */
  references: Map<string, Part[]>;
}

export const syntaxTreeOf = weaklyMemoised((file: SourceFile): SyntaxTree => {
  const parts: Part[] = [];
  function add(parent: Part | undefined, token: Token, own: Partial<Part>): Part {
    const part = { token, parent, children: [], ...own };
    parent?.children.push(part);
    parts.push(part);
    return part;
  }
  function addExpression(parent: Part, expression: Expression): void {
    const part = add(parent, expression.token, { expression });
    for (const operand of operandsOf(expression)) addExpression(part, operand);
  }
  function addBody(parent: Part | undefined, { attributes, blocks }: Body): void {
    for (const [attribute, { token, expression }] of attributes)
      addExpression(add(parent, token, { attribute }), expression);
    for (const block of blocks) addBody(add(parent, block.token, { block }), block.body);
  }
  addBody(undefined, parseBody(file));
  return {
    parts,
    byToken: new Map(parts.map((part) => [part.token, part])),
    references: groupBy(parts, ({ expression }) => referenceIn(expression)),
  };
});

/** Undefined for a token of a template file or a document. */
export function partAt(token: Token | undefined): Part | undefined {
  return token?.offset === undefined ? undefined : syntaxTreeOf(token.file).byToken.get(token);
}

export function outermost(part: Part): Part {
  return part.parent ? outermost(part.parent) : part;
}

export function descendantsOf(part: Part): Part[] {
  return part.children.flatMap((child) => [child, ...descendantsOf(child)]);
}
