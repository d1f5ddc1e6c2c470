import MarkdownIt from 'markdown-it';

const COMMAND = /^\/emr-guard +accept +([0-9a-f]{32})$/i;
/** HTML that quotes, hides or strikes what follows. Where it ends is a browser's business, so nothing after it counts. */
const QUOTING_HTML = /<(blockquote|q|pre|code|details|del|s|strike)\b|<!--(?![^]*-->)/i;

/** The ids that a comment accepts: those on a line of their own, in the author's own voice. */
export function acceptedIds(body: string): string[] {
  const ids: string[] = [];
  const tokens = new MarkdownIt({ html: true }).parse(body, {});
  for (const [index, token] of tokens.entries()) {
    const pieces = token.children ?? [token];
    if (pieces.some(({ type, content }) => type.startsWith('html') && QUOTING_HTML.test(content))) break;
    if (token.level !== 1 || tokens[index - 1]?.type !== 'paragraph_open') continue;
    // Any other markup spoils its line.
    const text = pieces.map(({ type, content }) => (type === 'text' ? content : type.endsWith('break') ? '\n' : '\0'));
    ids.push(
      ...text
        .join('')
        .split('\n')
        .flatMap((line) => COMMAND.exec(line.trim())?.[1]?.toLowerCase() ?? []),
    );
  }
  return ids;
}
