import type { Unread } from '../unread.js';

export interface SourceFile {
  /** The path that the diff knows it by. */
  path: string;
  /** With line feeds, whatever line endings the file has. */
  text: string;
  lines: string[];
  /** As `file()` gives it: with its own line endings, and its byte order mark if it has one. */
  raw: string;
  /** The file exists, but its text is not at hand. */
  unread?: Unread;
}

/** A word of the source, such as a name, a literal or a bracket. */
export interface Token {
  /** `block` is a header, `attribute` is `name =`, `key` names an object's entry, and `text` is inside a template or a file. */
  kind: Exclude<Expression['kind'], 'unread'> | 'block' | 'attribute' | 'key' | 'text';
  file: SourceFile;
  line: number;
  /** What it says, free of layout. Two versions of a line are compared by this. */
  text: string;
  /** The bare name of an argument, a key or a member, or the text of a plain string. */
  name?: string | undefined;
  /** Where it starts in the file's text. Absent in a template file or a document. */
  offset?: number | undefined;
}

export type Scalar = string | number | boolean | null;

/** The token that opens a quoted string with interpolations. A plain string's token starts with it too. */
export const QUOTE = '"';
/** The name of the call that joins the turns of a `%{ for }` directive. */
export const JOIN = '%for';

export type Expression = { token: Token } & (
  | { kind: 'literal'; value: Scalar }
  /** Literal text is cut into one part a line. A wrapper, `"${value}"`, is the value itself, of whatever type. */
  | { kind: 'template'; parts: Expression[]; isWrapper?: boolean }
  | { kind: 'name'; name: string }
  | { kind: 'member'; of: Expression; key: Expression }
  | { kind: 'list'; items: Expression[] }
  | { kind: 'object'; entries: { key: Expression; value: Expression }[] }
  /** Operators and template directives are calls too, named by their sign. */
  | { kind: 'call'; name: string; args: Expression[]; spread?: boolean }
  | Loop
  | Unparsed
);

export type CallExpression = Expression & { kind: 'call' };

/** Source that we cannot parse. */
export interface Unparsed {
  kind: 'unread';
  token: Token;
  unread: Unread;
  text: string;
  /** Its lines, and the references that show in them. */
  reads: Expression[];
}

/** A `for` expression or a splat. */
export interface Loop {
  kind: 'for';
  keyName?: string | undefined;
  valueName: string;
  collection: Expression;
  /** Present when the result is an object. */
  key?: Expression | undefined;
  value: Expression;
  condition?: Expression | undefined;
  grouped?: boolean;
  isSplat?: boolean;
}

export interface Attribute {
  token: Token;
  readonly expression: Expression;
}

export interface Block {
  type: string;
  labels: string[];
  token: Token;
  readonly body: Body;
}

/** The type of the blocks that a nested block stands for, be it static or dynamic. */
export function generatedType({ type, labels }: Block): string {
  return type === 'dynamic' ? (labels[0] ?? '') : type;
}

export interface Body {
  attributes: Map<string, Attribute>;
  blocks: Block[];
  /** The parts that do not parse. They may declare anything. */
  unread?: Unparsed[];
}

export function operandsOf(expression: Expression): Expression[] {
  switch (expression.kind) {
    case 'literal':
    case 'name':
      return [];
    case 'unread':
      return expression.reads;
    case 'template':
      return expression.parts;
    case 'member':
      return [expression.of, expression.key];
    case 'list':
      return expression.items;
    case 'object':
      return expression.entries.flatMap(({ key, value }) => [key, value]);
    case 'call':
      return expression.args;
    case 'for':
      return [expression.collection, expression.key ?? [], expression.value, expression.condition ?? []].flat();
  }
}

export function blockIn(body: Body | undefined, type: string): Block | undefined {
  return body?.blocks.find((block) => block.type === type);
}

/** What a `dynamic` block calls its element. */
export function iteratorOf(block: Block): string {
  const renamed = block.body.attributes.get('iterator')?.expression;
  return renamed?.kind === 'name' ? renamed.name : generatedType(block);
}

/** The first two steps of a reference, such as `var.size` or `each.key`. */
export function referenceIn(expression: Expression | undefined): string | undefined {
  if (expression?.kind !== 'member' || expression.of.kind !== 'name') return undefined;
  const key = literalIn(expression.key);
  return key === undefined ? undefined : `${expression.of.name}.${key}`;
}

export function localIn(expression: Expression | undefined): string | undefined {
  return /^local\.(.+)/.exec(referenceIn(expression) ?? '')?.[1];
}

export function literalIn(expression: Expression | undefined): string | undefined {
  return expression?.kind === 'literal' && expression.value !== null ? String(expression.value) : undefined;
}

export function isNull(expression: Expression | undefined): boolean {
  return expression?.kind === 'literal' && expression.value === null;
}

/** The literal text that a string ends with. */
export function endOf(expression: Expression | undefined): string | undefined {
  return literalIn(expression?.kind === 'template' ? expression.parts.at(-1) : expression);
}
