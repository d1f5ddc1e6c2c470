import { isEmpty, leavesOf, listAt, type Value } from '../plan/value.js';
import { isOurs } from '../source/anchor.js';
import { Chain } from '../source/chain.js';
import { nodeAround } from '../source/hcl/parse.js';
import type { Token } from '../source/hcl/syntax.js';
import { takeItems } from '../source/values/collections.js';
import { fit, Fit } from '../source/values/fit.js';
import { isCollection, textOf, type Traced } from '../source/values/traced.js';
import type { Candidate, Goal, Method } from './old-model.js';
import { plainValue } from './plain.js';
import type { Site } from './site.js';
import {
  addMember,
  indentAt,
  lineOf,
  literalOf,
  matchesOnLine,
  rangeOf,
  removal,
  type Splice,
  wholeWord,
} from './text.js';

const LITERALS = ['literal_value', 'tuple'];
/** Text that needs no escape in YAML, JSON or a heredoc. */
const PLAIN_TEXT = /^[\w./:@+-]+$/;
const MOST_NAMES = 6;

export function setValue(goal: Goal, wanted: Value): Method {
  return {
    wanted,
    isMet: (value) => !value.isMissing && spelling(plainValue(value)) === spelling(wanted),
    candidates(site) {
      // Tokens that only helped to pick the value count too, such as the null that `coalesce` passed over.
      const tokens = [...new Set(site.options.flatMap((option) => tokensOf(option, goal)))];
      const replaced = [
        ...replacing(site.value.trail[0], site.value, goal, wanted),
        ...replacingItems(site.value, goal, wanted),
      ];
      const nulls = tokens.filter((token) => token.text === 'null' && token !== site.value.trail[0]);
      const added = adding(site, tokens, goal, wanted);
      // For a module's default, prefer adding an argument to the call over editing the default.
      const isDefault = site.calls.length > 0 && site.value.trail[1]?.text === 'default =';
      return [
        ...(isDefault ? [...added, ...replaced] : [...replaced, ...added]),
        ...nulls.flatMap((token) => replacing(token, undefined, goal, wanted)),
        ...replacingExpression(site, wanted),
      ];
    },
  };
}

export function drop(goal: Goal): Method {
  return {
    wanted: null,
    isMet: (value) => value.value === null || (isCollection(value) && isEmpty(plainValue(value))),
    candidates: ({ value }) =>
      value.trail
        .filter(isOurs)
        .flatMap((token): Candidate[] => {
          const node = nodeAround(token, 'attribute', 'object_elem', 'block');
          if (
            !node ||
            node.startIndex !== token.offset ||
            (node.parent?.parent?.type === 'config_file' && node.type === 'block')
          )
            return [];
          const splice = removal(token.file, rangeOf(node));
          const isShown = isPlanned(value, goal) && /^[\w-]+\s*=\s*(?:"[^"]*"|[\w.-]+)$/.test(node.text);
          const input = node.firstChild?.text;
          return [{ drafts: [{ ...splice, kind: 'drop', harmless: isShown ? splice : undefined }], input }];
        })
        .slice(0, MOST_NAMES),
  };
}

/**
 * A form for comparing values. It ignores types, which Terraform converts, and order, since the lists that may be shown
 * are sets.
 */
function spelling(value: Value): string {
  return JSON.stringify([Array.isArray(value), leavesOf(value).map(String).sort()]);
}

function tokensOf(value: Traced, { planned }: Goal): Token[] {
  return new Chain(value, planned, () => false).links.map(({ token }) => token);
}

function isPlanned(value: Traced, goal: Goal): boolean {
  return goal.shown.planned && !value.isSensitive && fit(value, goal.planned) === Fit.Equal;
}

function candidate(splice: Splice | undefined, input: string | undefined, caveat?: string): Candidate[] {
  return splice ? [{ drafts: [{ ...splice, kind: 'set-value' }], input, caveat }] : [];
}

function replacing(token: Token | undefined, value: Traced | undefined, goal: Goal, wanted: Value): Candidate[] {
  if (!token || !isOurs(token)) return [];
  const { file } = token;
  const isShown = value ? isPlanned(value, goal) || token.text === 'null' : true;
  const input = value?.trail
    .map(({ text }) => /^(?:"([\w-]+)"|(?!default )([\w-]+) =|\."([\w-]+)")$/.exec(text))
    .slice(1)
    .find(Boolean)
    ?.slice(1)
    .find(Boolean);
  if (token.offset === undefined) {
    const [old, text] = [textOf(value), typeof wanted === 'object' ? '' : String(wanted)];
    const ranges = old && PLAIN_TEXT.test(text) ? matchesOnLine(token, wholeWord(old)) : [];
    return ranges.flatMap((range) => candidate({ file, ...range, text, harmless: isShown ? range : undefined }, input));
  }
  const node = nodeAround(token, ...LITERALS);
  if (node?.startIndex !== token.offset || value?.isMissing || node.descendantsOfType('comment').length > 0) return [];
  const range = rangeOf(node);
  const hasOnlyValues = node.type !== 'tuple' || !node.text.includes('(');
  return candidate(
    { file, ...range, text: literalOf(wanted), harmless: isShown && hasOnlyValues ? range : undefined },
    input,
  );
}

/** A list in YAML, or one with comments, cannot be rewritten whole. Its wrong items are swapped one for one. */
function replacingItems(list: Traced, goal: Goal, wanted: Value): Candidate[] {
  const items = (Array.isArray(list.value) && takeItems(list)) || [];
  const texts = listAt(wanted).map(String);
  const wrong = items.filter((item) => !texts.includes(textOf(item) ?? ''));
  const lacking = texts.filter((text) => !items.some((item) => textOf(item) === text));
  if (wrong.length === 0 || wrong.length !== lacking.length) return [];
  const shown = { ...goal.shown, planned: isPlanned(list, goal) };
  const swaps = wrong.flatMap((item, index) =>
    replacing(item.trail[0], item, { ...goal, shown, planned: textOf(item) ?? null }, lacking[index] ?? null).slice(
      0,
      1,
    ),
  );
  return swaps.length === wrong.length ? [{ drafts: swaps.flatMap(({ drafts }) => drafts) }] : [];
}

/**
 * Candidates that add an argument or a key for a value that is not set. Its name is guessed from those that the trace
 * looked up.
 */
function adding({ value, resource, calls }: Site, tokens: Token[], goal: Goal, wanted: Value): Candidate[] {
  const name = String(goal.path.at(-1));
  const add = (opener: Token, key: string) =>
    candidate(
      opener.offset === undefined ? addToDocument(opener, key, wanted) : addMember(opener, key, literalOf(wanted)),
      key,
    );
  const [origin = resource] = value.trail;
  const isLeftOutOfBlock = value.isMissing && origin && nodeAround(origin, 'block')?.startIndex === origin.offset;
  if (isLeftOutOfBlock && origin.offset !== undefined) return isOurs(origin) ? add(origin, name) : [];

  const names = new Set(tokens.flatMap(({ text }) => /^\.?"([a-z_][\w-]*)"$/i.exec(text)?.[1] ?? []).reverse());
  const keys = [...names].toSorted((a, b) => Number(b === name) - Number(a === name)).slice(0, MOST_NAMES);
  const holder = value.trail.find((token) => isOurs(token) && (token.text === '{' || token.offset === undefined));
  const openers = [...(holder ? [holder] : []), ...calls.filter(isOurs).flatMap(inputsOf)];
  return openers.flatMap((opener) => keys.filter((key) => !hasMember(opener, key)).flatMap((key) => add(opener, key)));
}

/** A Terragrunt unit takes its arguments in `inputs`. */
function inputsOf(header: Token): Token[] {
  if (header.text.startsWith('module ')) return [header];
  const start = /^inputs\s*=\s*\{/m.exec(header.file.text);
  return start ? [{ ...header, text: '{', offset: start.index + start[0].length - 1 }] : [];
}

function hasMember(opener: Token, key: string): boolean {
  const node = nodeAround(opener, 'block', 'object');
  const members = (node?.children.find(({ type }) => type === 'body') ?? node)?.children ?? [];
  return members.some((each) => each.firstChild?.text.replaceAll('"', '') === key);
}

/** A first member for the YAML or JSON map that starts at the end of a line. */
function addToDocument(opener: Token, key: string, wanted: Value): Splice | undefined {
  const { file } = opener;
  const line = lineOf(opener);
  const [, sign] = /([:{])\s*$/.exec(file.text.slice(line.start, line.end)) ?? [];
  const [start, value] = [line.end + 1, JSON.stringify(wanted)];
  const text = `${indentAt(file, start)}${sign === '{' ? `"${key}": ${value},` : `${key}: ${value}`}\n`;
  return sign && start < file.text.length ? { file, start, end: start, text } : undefined;
}

/** The last resort for a value that is computed, as by a data source. */
function replacingExpression({ value }: Site, wanted: Value): Candidate[] {
  const [origin] = value.trail;
  if (origin && isOurs(origin) && nodeAround(origin, ...LITERALS)?.startIndex === origin.offset) return [];
  const token = value.isMissing ? undefined : value.trail.find((each) => isOurs(each) && each.text.endsWith(' ='));
  const expression = token && nodeAround(token, 'attribute')?.lastChild;
  if (!expression || expression.descendantsOfType('comment').length > 0) return [];
  const range = rangeOf(expression);
  const harmless = /^[a-z][\w.[\]-]*$/i.test(expression.text) ? range : undefined;
  const caveat = 'The value stops following the expression that gave it.';
  return candidate({ file: token.file, ...range, text: literalOf(wanted), harmless }, token.text.slice(0, -2), caveat);
}
