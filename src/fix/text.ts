import { QUOTED } from '../plan/address.js';
import { endOfLine, offsetOfLine, startOfLine } from '../source/hcl/lines.js';
import { nodeAround } from '../source/hcl/parse.js';
import type { SourceFile, Token } from '../source/hcl/syntax.js';

/* Finding and writing text in a source file. */

export interface Range {
  start: number;
  end: number;
}

/** An edit, by offsets into a file's text. */
export interface TextEdit extends Range {
  file: SourceFile;
  text: string;
  /** Text at or around the range that is known to hold no secret. */
  harmless?: Range | undefined;
}

export function insertion(file: SourceFile, at: number, text: string, harmless?: Range): TextEdit {
  return { file, start: at, end: at, text, harmless };
}

/** Wraps an expression without repeating it, since it may hold a secret. */
export function around(file: SourceFile, { start, end }: Range, [opening, closing]: readonly [string, string]) {
  return [insertion(file, start, opening), insertion(file, end, closing)];
}

export function rangeOf(node: { startIndex: number; endIndex: number }): Range {
  return { start: node.startIndex, end: node.endIndex };
}

/** The expression of the attribute that a token names. */
export function valueRangeOf(attribute: Token): Range | undefined {
  const node = nodeAround(attribute, 'attribute')?.children.findLast(({ type }) => type !== 'comment');
  return node && rangeOf(node);
}

export function hasComment({ text }: SourceFile, { start, end }: Range): boolean {
  return /#|\/[/*]/.test(text.slice(start, end).replace(new RegExp(QUOTED, 'g'), ''));
}

export function indentAt(file: SourceFile, offset: number): string {
  return /^[ \t]*/.exec(file.text.slice(startOfLine(file, offset), endOfLine(file, offset)))?.[0] ?? '';
}

/** Where a pattern matches on a token's line. YAML, JSON and heredocs are traced only to the line. */
export function matchesOnLine({ file, line }: Token, pattern: RegExp): Range[] {
  const start = offsetOfLine(file, line);
  return [...file.text.slice(start, endOfLine(file, start)).matchAll(pattern)].map(({ index, 0: { length } }) => ({
    start: start + index,
    end: start + index + length,
  }));
}

/** A scalar or a list of them, in HCL. */
export function literalOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literalOf).join(', ')}]`;
  return JSON.stringify(value).replace(/([$%])\{/g, '$1$1{');
}

/** Adds lines to the end of the block or object that a token opens. Undefined if that is written on one line. */
export function appendLines(opener: Token, lines: string[]): TextEdit | undefined {
  const { file } = opener;
  const node = nodeAround(opener, 'block', 'object');
  const start = node && startOfLine(file, node.endIndex - 1);
  if (!node || start === undefined || file.text.slice(start, node.endIndex).trim() !== '}') return undefined;
  const indent = `${indentAt(file, start)}  `;
  const above = file.text.slice(startOfLine(file, start - 1), start - 1);
  const aligned = lines.length === 1 ? alignedWith(above, indent + lines.join()) : undefined;
  // `terraform fmt` aligns the `=` of adjoining lines, so a line that does not fit their column stands apart.
  const gap = (aligned ?? /(?:^|\{)\s*$/.test(above)) ? '' : '\n';
  return insertion(file, start, `${gap}${aligned ?? lines.map((line) => indent + line).join('\n')}\n`);
}

function alignedWith(above: string, line: string): string | undefined {
  const [column, own] = [/^\s*[\w"-]+\s+(?== )/.exec(above)?.[0].length ?? 0, line.indexOf('= ')];
  return own <= column ? line.slice(0, own).padEnd(column) + line.slice(own) : undefined;
}

/** Adds `name = value` to a block or an object. */
export function addMember(opener: Token, name: string, value: string): TextEdit | undefined {
  const { file, offset } = opener;
  const appended = appendLines(opener, [`${name} = ${value}`]);
  if (appended !== undefined || opener.text !== '{' || offset === undefined) return appended;
  const text = ` ${name} = ${value}${/^\s*\}/.test(file.text.slice(offset + 1)) ? ' ' : ','}`;
  return insertion(file, offset + 1, text);
}

/** Removes a member with its comma, and its lines if nothing else is on them. A comment after it stays. */
export function removal(file: SourceFile, { start, end }: Range): TextEdit {
  const [first, last] = [startOfLine(file, start), endOfLine(file, end)];
  const [lead, tail] = [file.text.slice(first, start), file.text.slice(end, last)];
  // JSON allows no comma after its last member, and HCL needs none.
  const comma = /^\s*,/.test(tail) ? undefined : /,\s*$/.exec(file.text.slice(Math.max(0, start - 200), start));
  if (comma) return { file, start: start - comma[0].length, end, text: '' };
  if (lead.trim() === '' && /^[\s,]*$/.test(tail)) {
    // The file's first line has no break before it, so it takes the one after it.
    if (first === 0) return { file, start: 0, end: Math.min(last + 1, file.text.length), text: '' };
    return { file, start: first - 1, end: last, text: '' };
  }
  return { file, start, end: end + (/^\s*,?\s*/.exec(tail)?.[0].length ?? 0), text: '' };
}
