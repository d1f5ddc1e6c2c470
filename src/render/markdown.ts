import { revealControls } from '../base/log.js';
import { longestBacktickRun, oneLine, spansOf } from '../base/prose.js';

/* Every piece of text that reaches Markdown passes through one of these functions. All but `codeBlock` fit in a table cell. */

const ZERO_WIDTH_SPACE = '&#8203;';

function entity(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}

export function text(raw: string): string {
  return (
    oneLine(raw)
      .replace(/[\\`*_~[\]<>&|$#@]|^[-+=\s]|(?<=^\d+)[.)]/g, entity)
      // GitHub finds mentions, issue numbers, links and emoji after it has decoded entities.
      .replace(/&#(?:35|64);|:(?=\S)|www(?=\.)/gi, (start) => start + ZERO_WIDTH_SPACE)
  );
}

export function code(raw: string): string {
  const line = oneLine(raw);
  const fitsBackticks = /^\S/.test(line) && !/[`|\\<>@]|##\[/.test(line);
  if (fitsBackticks) return `\`${line}\``;
  return `<code>${line.replace(/[!-/:-@[-`{-~]/g, entity)}</code>`;
}

/** A message as `prose.ts` writes it. */
export function prose(message: string): string {
  const spans = spansOf(message);
  return spans
    .map((span, index) => {
      if (span.quoted) return code(span.text);
      // A space after a quoted name is no indentation, and needs no escape.
      return index > 0 && span.text.startsWith(' ') ? ` ${text(span.text.slice(1))}` : text(span.text);
    })
    .join('');
}

export function codeBlock(language: 'hcl' | 'diff' | 'sh' | 'suggestion' | 'text', content: string): string {
  const fence = '`'.repeat(Math.max(3, longestBacktickRun(content) + 1));
  return `${fence}${language}\n${revealControls(content)}\n${fence}`;
}

/** Cells are Markdown already. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function link(label: string, url: string): string {
  return `[${label}](${url.replace(/[()<>\s|]/g, (character) => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`)})`;
}

/** The summary is our own words, and the blocks are Markdown already. */
export function fold(summary: string, blocks: readonly string[], { open = false } = {}): string {
  return [`<details${open ? ' open' : ''}><summary>${summary}</summary>`, ...blocks, '</details>'].join('\n\n');
}

export function paragraphs(...blocks: (string | false | undefined)[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

/** The longest separator that a caller puts between two entries. */
const SEPARATOR_BYTES = 7;

/** Renders entries in order, and stops at the first that does not fit. */
export function asManyAsFit<Entry>(
  entries: readonly Entry[],
  bytes: number,
  render: (entry: Entry) => string,
): string[] {
  const rendered: string[] = [];
  let room = bytes;
  for (const entry of entries) {
    const markdown = render(entry);
    room -= Buffer.byteLength(markdown) + SEPARATOR_BYTES;
    if (room < 0) break;
    rendered.push(markdown);
  }
  return rendered;
}
