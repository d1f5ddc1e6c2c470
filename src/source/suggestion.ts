import { posix } from 'node:path';
import type { Chain } from './chain.js';
import { QUOTE, type Token } from './hcl/syntax.js';
import type { Subject } from './model.js';
import type { Revision } from './revision.js';
import { Fit, fit } from './values/fit.js';

// No `@` or `?`, which carry credentials in a URL, and no quote or comment, so that nothing else can be on the line.
const PLAIN_ASSIGNMENT = /^(\s*(?:[\w-]+|"[\w.-]+")\s*=\s*"(?:[\w./:=-]|\$\{[\w.[\] -]+\})+)(",?\s*)$/;
const MEMBER = /\.[a-z_][\w-]*(?![\w.-])/gi;
/** A comment, a line of a validation, or an output that only passes the value on. */
const INERT = /^\s*(?:#|\/\/|(?:condition|error_message|description)\s*=|value\s*=\s*[\w.[\]-]+\s*$)/;

/** The lines of a module's files, by each `.name` that ends a reference on them. */
type Uses = Map<string, Set<string>>;
type UsesIn = (folder: string) => Uses;

/**
 * The line at `token` with `append` added to its string, if that string is all of the subject's value. Such a line
 * holds only names and parts of that value, which the subject says may be shown.
 */
export function fixedLine(subject: Subject, chain: Chain, token: Token, usesIn: UsesIn): string | undefined {
  const { append, after, path } = subject;
  const { value } = chain;
  const [origin] = value.trail;
  if (append === undefined || origin?.file !== token.file || origin.line !== token.line) return undefined;
  if (!origin.text.startsWith(QUOTE) || value.isSensitive || chain.isGuess) return undefined;
  if (typeof after !== 'string' || fit(value, after) < (value.isText ? Fit.Possible : Fit.Equal)) return undefined;
  const [, start, end] = PLAIN_ASSIGNMENT.exec(token.file.lines[token.line - 1] ?? '') ?? [];
  return start && end && !hasOtherUses(value.trail, String(path.at(-1)), usesIn) ? start + append + end : undefined;
}

/** A slash that mends `log_uri = local.logs` would spoil `"${local.logs}/steps"`. */
function hasOtherUses(trail: readonly Token[], attribute: string, usesIn: UsesIn): boolean {
  return trail.some(({ file, text }, index) => {
    const endsReference = text.startsWith('.') && !trail[index + 1]?.text.startsWith('.');
    const uses = endsReference ? usesIn(posix.dirname(file.path)).get(text.replaceAll('"', '')) : undefined;
    const isHarmless = (line: string) =>
      line.split('=', 1)[0]?.trim() === attribute || trail.some((own) => own.file.lines[own.line - 1] === line);
    return uses && ![...uses].every(isHarmless);
  });
}

export function indexUses(revision: Revision, folder: string): Uses {
  const uses: Uses = new Map();
  const paths = revision.list(folder).filter((path) => /\.(?:tf|tofu|hcl)$/.test(path));
  for (const line of paths.flatMap((path) => revision.file(path)?.lines ?? [])) {
    const names = INERT.test(line) ? [] : (line.match(MEMBER) ?? []);
    for (const name of names) uses.set(name, (uses.get(name) ?? new Set<string>()).add(line));
  }
  return uses;
}
