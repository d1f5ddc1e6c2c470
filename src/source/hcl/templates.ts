import { weaklyMemoised } from '../../base/memo.js';
import type { ExpressionReader } from './expressions.js';
import { type Expression, JOIN, QUOTE, type SourceFile, type Token } from './syntax.js';
import { childrenOf, type SyntaxNode } from './tree.js';

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };
const DIRECTIVE = /^template_(?:directive|if|for)$/;
const TAG = /^template_(?:interpolation|if_intro|else_intro|if_end|for_start|for_end)$/;

/** Up to one line of literal text. */
interface TextLine {
  kind: 'literal';
  value: string;
  token: Token;
}

/** Literal text, or a `${ }` or `%{ }` tag. */
type Piece = TextLine | SyntaxNode;

export function textLines(text: string, file: SourceFile, firstLine: number): TextLine[] {
  return text.split(/(?<=\n)/).map((value, index) => {
    // Adding an entry to JSON puts a comma on the line before it, which is no edit of that line.
    const token: Token = { kind: 'text', file, line: firstLine + index, text: value.trim().replace(/,$/, '') };
    return { kind: 'literal', value, token };
  });
}

export function readTemplate(node: SyntaxNode, reader: ExpressionReader): Expression {
  const isQuoted = node.type === 'quoted_template';
  const pieces = piecesOf(node, reader, isQuoted);
  const isWrapper =
    pieces.length === 1 && pieces.every((piece) => 'type' in piece && piece.type === 'template_interpolation');
  stripSpace(pieces);
  if (node.text.trimStart().startsWith('<<-')) removeIndent(pieces);
  const token = reader.token('template', node, isQuoted ? QUOTE : '<<');
  const parts = partsOf(pieces.reverse(), reader);
  // The grammar takes `$$${` for a tag, and Terraform for an escape. A call with no name is never evaluated.
  return /([$%])\1\1\{/.test(node.text) ? reader.call(node, '', parts) : { kind: 'template', parts, isWrapper, token };
}

export function unescape(text: string): string {
  const escapes = /\\(?:u(\w{4})|U(\w{8})|(.))|([$%])\4\{/g;
  const replaced = text.replace(escapes, (match, short?: string, long?: string, letter?: string) => {
    if (letter) return ESCAPES[letter] ?? letter;
    const code = short ?? long;
    return code ? String.fromCodePoint(parseInt(code, 16)) : match.slice(1);
  });
  return replaced.normalize();
}

const rawLinesOf = weaklyMemoised(({ raw }: SourceFile) => raw.split('\n'));

function withOwnLineEnding(text: TextLine): TextLine {
  const { file, line } = text.token;
  return rawLinesOf(file)[line - 1]?.endsWith('\r') ? { ...text, value: text.value.replace('\n', '\r\n') } : text;
}

/** Text is cut from the source, because the grammar's own literals drop the white space at their edges. */
function piecesOf(node: SyntaxNode, reader: ExpressionReader, isQuoted: boolean): Piece[] {
  const source = node.file.text;
  function textBetween(startIndex: number, end: number): TextLine[] {
    const text = source.slice(startIndex, end);
    if (!text) return [];
    const token = reader.token('text', { startIndex }, text);
    if (isQuoted) return [{ kind: 'literal', value: unescape(text), token }];
    return textLines(text.replace(/([$%])\1\{/g, '$1{'), token.file, token.line).map(withOwnLineEnding);
  }
  const tagsIn = (parent: SyntaxNode): SyntaxNode[] =>
    parent.children.flatMap((child) =>
      DIRECTIVE.test(child.type) ? tagsIn(child) : TAG.test(child.type) ? child : [],
    );

  let start = source.indexOf(isQuoted ? QUOTE : '\n', node.startIndex + node.text.search(/\S/)) + 1;
  const pieces = tagsIn(node).flatMap((tag) => {
    const before = textBetween(start, tag.startIndex + tag.text.search(/\S/));
    start = tag.endIndex;
    return [...before, tag];
  });
  // The line break that ends a template file's heredoc is not the file's own.
  const lastLine = source.lastIndexOf('\n', node.endIndex - 1) + Number(reader.file === reader.parsed);
  return [...pieces, ...textBetween(start, isQuoted ? node.endIndex - 1 : lastLine)];
}

/** A `~` strips the white space next to its tag, within one line. */
function stripSpace(pieces: Piece[]): void {
  for (const [index, tag] of pieces.entries()) {
    if ('value' in tag) continue;
    const [before, after] = [pieces[index - 1], pieces[index + 1]];
    if (before && 'value' in before && /^\s*.\{~/.test(tag.text)) before.value = before.value.trimEnd();
    if (after && 'value' in after && tag.text.endsWith('~}')) after.value = after.value.trimStart();
  }
}

/** `<<-` removes the indentation that all lines but blank ones share. */
function removeIndent(pieces: Piece[]): void {
  const textOf = (piece: Piece | undefined) => (piece && 'value' in piece ? piece.value : '');
  const lines = pieces.filter(
    (piece, index) => (index === 0 || textOf(pieces[index - 1]).endsWith('\n')) && !/^\s*\n$/.test(textOf(piece)),
  );
  const indent = lines.reduce((least, line) => Math.min(least, textOf(line).search(/\S|$/)), Infinity);
  for (const line of lines) if ('value' in line) line.value = line.value.slice(indent);
}

/** Pops pieces from `rest`, which is in reverse order, and leaves the tag that ends the directive around them. */
function partsOf(rest: Piece[], reader: ExpressionReader): Expression[] {
  const parts: Expression[] = [];
  const body = (tag: SyntaxNode): Expression => ({
    kind: 'template',
    parts: partsOf(rest, reader),
    token: reader.token('template', tag, '%'),
  });
  for (let piece = rest.pop(); piece; piece = rest.pop()) {
    if ('value' in piece) {
      parts.push(piece);
      continue;
    }
    const inner = childrenOf(piece).find(({ type }) => type === 'expression');
    if (piece.type === 'template_interpolation') parts.push(reader.read(inner));
    else if (piece.type === 'template_for_start') {
      const loop = { ...reader.loopHeader(piece), value: body(piece), token: reader.token('for', piece, 'for') };
      parts.push(reader.call(piece, JOIN, [loop]));
      rest.pop();
    } else if (piece.type === 'template_if_intro') {
      const [yes, end] = [body(piece), rest.pop()];
      const hasElse = end && 'type' in end && end.type === 'template_else_intro';
      parts.push(reader.call(piece, '?', [reader.read(inner), yes, hasElse ? body(end) : reader.literal(piece, '')]));
      if (hasElse) rest.pop();
    } else {
      rest.push(piece);
      break;
    }
  }
  return parts;
}
