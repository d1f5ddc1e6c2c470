import { type Answer, sameValues } from '../diagnosis/compare.js';
import { documentIn, isAttributes, leavesOf, UNKNOWN, type Value } from '../plan/value.js';
import type { Location } from '../report/model.js';
import type { Chain, Link } from './chain.js';
import type { Token } from './hcl/syntax.js';
import type { Subject } from './model.js';
import { DOWNLOADED } from './revision.js';
import { UNREAD, type Unread } from './unread.js';
import { certainArgument, isWhollyKnown } from './values/certain.js';
import { textOf, type Traced } from './values/traced.js';

/* Which line to point at for a value: one that the diff edited, or else the place to change it. */

/** The links that the diff edited, leaving out those whose meaning the other side has too. */
export function editsOf(chain: Chain, other: Chain | undefined): Link[] {
  const onEditedLines = chain.links.filter(({ token }) => chain.edited.has(token) && isUserCode(token));
  if (onEditedLines.length === 0) return [];
  const meaning = ({ position, text }: Link) => `${position} ${text}`;
  const otherLinks = other?.links ?? [];
  // Such as a line that moved, or one where only a comment or a neighbouring key changed.
  const kept = new Set(otherLinks.filter(({ token }) => other?.edited.has(token)).map(meaning));
  const sameOutcomes = new Set(otherLinks.flatMap(({ choices }) => choices));
  const edited = onEditedLines.filter(({ choices }) => !choices.some((choice) => sameOutcomes.has(choice)));
  const fresh = edited.filter((link) => !kept.has(meaning(link)));
  // The same words in another order, as from "${a}-${b}" to "${b}-${a}", are an edit too.
  const isReordered = kept.size === new Set(edited.map(meaning)).size && wordingOf(chain) !== wordingOf(other);
  return fresh.length === 0 && isReordered ? edited : fresh;
}

/** Its text, or where that is unknown, the tokens that it is made of. */
function wordingOf(chain: Chain | undefined): string | undefined {
  if (chain?.value.value !== UNKNOWN) return textOf(chain?.value)?.replace(/\s/g, '');
  return chain.links.map(({ token }) => token.text).join(' ');
}

/** With no edited line on either chain: why the diff may change the value all the same. */
export function doubtAbout(head: Chain | undefined, base: Chain | undefined): Unread | undefined {
  const isSame = head && base && isSameKnownValue(head, base);
  if (isSame) return undefined;
  const suspected = head?.edited.reaching(head.suspects) ?? base?.edited.reaching(base.suspects);
  return suspected ?? (isSame === false ? UNREAD.untracedEdit : undefined);
}

/** Undefined unless the source gives the whole value on both sides. */
export function isSameKnownValue(head: Chain, base: Chain): Answer {
  const [fresh, old] = [certainArgument(head.written), certainArgument(base.written)];
  return isWhollyKnown([fresh, old]) && !head.isOverridden && !head.others
    ? sameValues(fresh, old, sameWords)
    : undefined;
}

function sameWords(one: Value = null, other: Value = null): boolean {
  return JSON.stringify(one).replace(/\s|"|\\[rnt]/g, '') === JSON.stringify(other).replace(/\s|"|\\[rnt]/g, '');
}

/** Returns a test for the links that write a property in which the subject's two JSON documents differ. */
export function changedPropertyTest({ before, after }: Subject): (link: Link) => boolean {
  const old = propertiesOf(documentIn(before) ?? null);
  const planned = propertiesOf(documentIn(after) ?? null);
  const differing = [...[...old].filter(([id]) => !planned.has(id)), ...[...planned].filter(([id]) => !old.has(id))];
  const names = old.size > 0 && planned.size > 0 ? [...new Set(differing.map(([, name]) => name))] : [];
  return ({ position, token, choices }) =>
    choices.length === 0 && names.some((name) => position.endsWith(`/${name}`) || token.text.includes(`"${name}"`));
}

/** Sorts one side's edits. Those that write an item which the other side lacks come first. */
export function byRelevance(edits: Link[], own: Value, other: Value): Link[] {
  if (edits.length < 2) return edits;
  const spellings = (value: Value) => leavesOf(value).map((leaf) => JSON.stringify(leaf));
  const distinct = new Set(spellings(own));
  for (const spelling of spellings(other)) distinct.delete(spelling);
  const rank = ({ token, choices }: Link) => Number(choices.length === 0 && distinct.has(token.text));
  return edits.toSorted((a, b) => rank(b) - rank(a));
}

/** Where a person would change a value: the changed property if only one place spells it, or else its origin. */
export function placeToFix(chain: Chain, isChangedProperty: (link: Link) => boolean): Token | undefined {
  const links = chain.links.filter((link) => isUserCode(link.token) && isChangedProperty(link));
  const places = new Set(links.map(({ position, token }) => position || token));
  return places.size === 1 ? links[0]?.token : originOf(chain.value);
}

export function locationOf({ file, line }: Token, side: Location['side']): Location {
  return { file: file.path, line, side };
}

/** Whether the user can edit it, and we can show it. */
export function isUserCode({ file }: Token): boolean {
  return !DOWNLOADED.test(file.path) && !file.unread;
}

/** A value that a downloaded module computes is changed where one of its inputs is. */
function originOf(value: Traced): Token | undefined {
  const queue = new Set([value]);
  for (const { trail, inputs = [] } of queue) {
    const origin = trail.find(isUserCode);
    if (origin) return origin;
    for (const input of inputs) queue.add(input);
  }
  return undefined;
}

/** A document's property names, keyed by `name=value`. */
type Properties = Map<string, string>;

function propertiesOf(value: Value, name = '', found: Properties = new Map()): Properties {
  if (Array.isArray(value)) for (const item of value) propertiesOf(item, name, found);
  else if (isAttributes(value)) for (const [key, item] of Object.entries(value)) propertiesOf(item, key, found);
  else if (name) found.set(`${name}=${String(value)}`, name);
  return found;
}
