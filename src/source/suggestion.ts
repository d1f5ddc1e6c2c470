import type { Chain } from './chain.js';
import { QUOTE, type Token } from './hcl/syntax.js';
import type { Subject } from './model.js';
import { Fit, fit } from './values/fit.js';

// No `@` or `?`, which carry credentials in a URL, and no quote, so that nothing else can be on the line.
const PLAIN_ASSIGNMENT = /^(\s*(?:[\w-]+|"[\w.-]+")\s*=\s*"(?:[\w./:=-]|\$\{[\w.[\] -]+\})+)("\s*)$/;

/** The line at `token` with `append` added to its string, if that string is all of the subject's value. */
export function fixedLine({ append, after }: Subject, chain: Chain, token: Token): string | undefined {
  const { value } = chain;
  const [origin] = value.trail;
  if (append === undefined || origin?.file !== token.file || origin.line !== token.line) return undefined;
  if (!origin.text.startsWith(QUOTE) || value.isSensitive || chain.isGuess) return undefined;
  if (fit(value, after) < (value.isText ? Fit.Possible : Fit.Equal)) return undefined;
  const [, start, end] = PLAIN_ASSIGNMENT.exec(token.file.lines[token.line - 1] ?? '') ?? [];
  return start && end && start + append + end;
}
