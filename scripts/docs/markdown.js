export const code = (text) => `\`${text}\``;

/** The first table of a page. */
export const FIRST_TABLE = /(^\|.*\n)+/m;

export function table(header, rows) {
  return [header, header.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}

/** Throws if the page has lost the passage, which would otherwise go stale unseen. */
export function replacePassage(page, passage, text) {
  if (!passage.test(page)) throw new Error(`The page has no passage that matches ${passage}`);
  return page.replace(passage, () => text);
}
