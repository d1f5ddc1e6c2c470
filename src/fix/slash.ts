import { isOurs } from '../source/anchor.js';
import { nodeAround } from '../source/hcl/parse.js';
import { QUOTE, type Token } from '../source/hcl/syntax.js';
import { fit, Fit } from '../source/values/fit.js';
import { textOf, type Traced } from '../source/values/traced.js';
import type { Candidate, Goal, Method } from './old-model.js';
import type { Site } from './site.js';
import { matchesOnLine, rangeOf, wholeWord } from './text.js';

/** A string that is safe to show. It has no `@` or `?`, which can introduce credentials in a URL. */
const PLAIN_STRING = /^"(?:[\w./:=-]|\$\{[\w.[\] -]+\})+"$/;
const REFERENCE = /^[a-z][\w.[\]-]*$/i;
/** An interpolation at the end of a string. A bucket's name never ends with a slash, and anything else may. */
const OPEN_END = /\$\{(?!(?:data\.)?aws_s3_bucket\.)[^}]*\}"$/;
const [OPENING, CLOSING] = ['"${trimsuffix(', ', "/")}/"'];

export function addSlash(goal: Goal): Method | undefined {
  const { planned } = goal;
  if (typeof planned !== 'string') return undefined;
  return {
    wanted: `${planned}/`,
    isMet: (value) => endsWithSlash(value) && fit(value, `${planned}/`) >= Fit.Possible,
    candidates: (site) => [...atOrigin(site.value, goal, planned), ...atArguments(site)],
  };
}

function endsWithSlash(value: Traced): boolean {
  const last = value.isText ? value.inputs?.at(-1) : undefined;
  return textOf(value)?.endsWith('/') ?? (last !== undefined && endsWithSlash(last));
}

function atOrigin(value: Traced, goal: Goal, planned: string): Candidate[] {
  const [origin] = value.trail;
  if (!origin || !isOurs(origin)) return [];
  const { file } = origin;
  const isShown = goal.shown.planned && !value.isSensitive;
  const slashAt = (at: number) => ({ kind: 'add-slash', file, start: at, end: at, text: '/' }) as const;
  if (origin.offset === undefined) {
    return matchesOnLine(origin, wholeWord(planned)).map((range) => ({
      drafts: [{ ...slashAt(range.end), harmless: isShown ? range : undefined }],
      suitsAll: true,
    }));
  }
  const node = origin.text.startsWith(QUOTE) ? nodeAround(origin, 'string_lit', 'quoted_template') : undefined;
  if (!node) return [];
  const range = rangeOf(node);
  const text = file.text.slice(range.start, range.end);
  const suitsAll = !OPEN_END.test(text);
  return [
    {
      drafts: [{ ...slashAt(range.end - 1), harmless: isShown && PLAIN_STRING.test(text) ? range : undefined }],
      suitsAll,
      isCertain: suitsAll && value.trail.length === 2 && value.trail[1]?.text === `${goal.path.join()} =`,
    },
  ];
}

/** Where the value is not ours to change, the argument that passes it on can add the slash. */
function atArguments({ value, resource, calls }: Site): Candidate[] {
  const blocks = [resource, ...calls].flatMap(
    (header) => (header && isOurs(header) && nodeAround(header, 'block')) || [],
  );
  const isArgument = (token: Token) =>
    token.text.endsWith(' =') && isOurs(token) && blocks.some((block) => nodeAround(token, 'block')?.equals(block));
  return value.trail
    .filter(isArgument)
    .slice(0, 1)
    .flatMap((token): Candidate[] => {
      const expression = nodeAround(token, 'attribute')?.lastChild;
      if (!expression) return [];
      const range = rangeOf(expression);
      const draft = { kind: 'add-slash', file: token.file } as const;
      if (REFERENCE.test(expression.text))
        return [{ drafts: [{ ...draft, ...range, text: OPENING + expression.text + CLOSING, harmless: range }] }];
      // Any other expression may hold a secret, so the edit goes around it. `trimsuffix` refuses null.
      if (/\bnull\b|<</.test(expression.text)) return [];
      const around = [
        { ...draft, start: range.start, end: range.start, text: OPENING },
        { ...draft, start: range.end, end: range.end, text: CLOSING },
      ];
      return [{ drafts: around }];
    });
}
