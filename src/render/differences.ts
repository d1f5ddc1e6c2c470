import { groupBy } from '../base/group-by.js';
import { listOf, plural, quote } from '../base/prose.js';
import { argumentAt } from '../provider/tables.js';
import type {
  BlockEdit,
  BlockList,
  ChangedArgument,
  Finding,
  ShownCause,
  ShownDifference,
  ShownValue,
} from '../report/model.js';

/* What differs, and never what is equal, as messages in the form of `prose.ts`. */

const MOST_KEYS_IN_A_LINE = 3;
const MOST_NAMES = 8;
const LONG_FOLDER = 30;
const MOST_SETTINGS = 5;
const LONG_NAME = 60;

/** One line of a list of differences. */
export interface DifferenceLine<Entry> {
  /** The differences that it stands for: all those in one list of named blocks share their lines. */
  entries: Entry[];
  text: string;
  /** Names that `text` only counts. */
  folded?: readonly string[] | undefined;
}

export function differenceLines<Entry extends ShownDifference>(
  entries: readonly Entry[],
  { blocks = [], resourceType = '' }: Finding,
): DifferenceLine<Entry>[] {
  const listOfEntry = (entry: Entry) =>
    blocks.find(({ attribute }) => `${entry.attribute ?? ''}.`.startsWith(`${attribute}.`));
  return [...groupBy(entries, (entry) => listOfEntry(entry) ?? entry)].flatMap(([subject, own]) => {
    const phrases = 'edits' in subject ? blockPhrases(subject, resourceType) : [phraseOf(subject, resourceType)];
    return phrases.map((phrase) => ({ entries: own, ...phrase }));
  });
}

type Phrase = Pick<DifferenceLine<never>, 'text' | 'folded'>;

function phraseOf(difference: ShownDifference & Pick<ShownCause, 'hashedKeys'>, type: string, called?: string): Phrase {
  const { attribute, before, after, afterUnknown, keys = [], hashedKeys = [] } = difference;
  if (attribute === null) return { text: '' };
  const name = called ?? quote(nameOf(attribute, type));
  const { members, computed } = argumentAt(type, namesIn(attribute));
  // Terraform plans a computed block that the configuration drops as unknown.
  if (afterUnknown && members) return { text: `${name} is ${computed ? 'removed, or ' : ''}known only after apply` };
  if (afterUnknown) return { text: `${name}: ${before ? `${valueOf(before)} → ` : ''}known after apply` };
  if (hashedKeys.length > 0) return keysPhrase(name, hashedKeys);
  if (difference.arguments?.length) return { text: `${name}: ${argumentsPhrase(difference.arguments)}` };
  if (keys.length > 0 && (before === undefined || after === undefined)) return keysPhrase(name, keys);
  if (before === undefined && after === undefined) return { text: `${name} changes (values hidden)` };
  if (before === null && after === undefined) return { text: `${name} is added (value hidden)` };
  if (before === undefined && after === null) return { text: `${name} is removed (value hidden)` };
  if (members && [before, after].some((side) => typeof side === 'string'))
    return { text: countedBlocksPhrase(name, difference, type) };
  // Only stored reports have keys beside the names of blocks.
  const inside = keys.length > 0 ? `, differs in ${listOf(keys.map(quote))}` : '';
  const major = difference.majorRelease ? `, a major ${difference.majorRelease}` : '';
  return { text: `${name}: ${transitionOf(before, after)}${major}${inside}` };
}

function isIndex(step: string): boolean {
  return /^\d+$/.test(step);
}

function namesIn(attribute: string): string[] {
  return attribute.split('.').filter((step) => !isIndex(step));
}

/** Without the indexes, which say nothing of a single block or a set. A list of named blocks keeps its own. */
function nameOf(attribute: string, type: string): string {
  const steps = attribute.split('.');
  const isTelling = (index: number) => {
    const { noun, collection } = argumentAt(type, namesIn(steps.slice(0, index).join('.')));
    return collection !== 'set' && (noun !== undefined || steps[index] !== '0');
  };
  return steps.filter((step, index) => !isIndex(step) || isTelling(index)).join('.');
}

/** The report only counts blocks that have no name to show, so new ones are told by their outermost settings. */
function countedBlocksPhrase(name: string, { before, after, afterInside = {} }: ShownDifference, type: string): string {
  if (after === null) return `${name} is removed`;
  const settings = Object.entries(afterInside)
    .map(([attribute, value]) => ({ path: namesIn(attribute), value }))
    .filter(({ path, value }) => value && value !== argumentAt(type, path).default)
    .sort((a, b) => a.path.length - b.path.length)
    .map(({ path, value }) =>
      quote(`${path.slice(path.at(-2) === 'ebs_config' ? -2 : -1).join('.')} = ${String(value)}`),
    );
  if (before === null)
    return `${name} is added${settings.length > 0 ? `, with ${listOf(settings, MOST_SETTINGS)}` : ''}`;
  const [old, planned] = [before, after].map((side) => (typeof side === 'string' ? side : valueOf(side)));
  return old === planned ? `${name} changes (values hidden)` : `${name}: ${old ?? ''} → ${planned ?? ''}`;
}

function keysPhrase(name: string, keys: readonly string[]): Phrase {
  if (keys.length > MOST_KEYS_IN_A_LINE) return { text: `${name}: ${keys.length} settings change`, folded: keys };
  return { text: `${name}: ${listOf(keys.map(quote))} ${keys.length > 1 ? 'change' : 'changes'}` };
}

function argumentsPhrase(changed: readonly ChangedArgument[]): string {
  const clauses = [...groupBy(changed, ({ edit }) => edit)].map(([edit, own]) => {
    const numbers = rangeOf(own.map(({ position }) => position));
    return own.length > 1 ? `arguments ${numbers} are ${edit}` : `argument ${numbers} is ${edit}`;
  });
  return clauses.join('; ');
}

function rangeOf(positions: number[]): string {
  const [first = 0] = positions;
  const isRun = positions.length > 2 && positions.every((position, index) => position === first + index);
  return isRun ? `${first} to ${first + positions.length - 1}` : listOf(positions.map(String));
}

function transitionOf(before: ShownValue | undefined, after: ShownValue | undefined): string {
  if (before && after && typeof before === 'object' && typeof after === 'object') {
    const [added, removed] = [without(after, before), without(before, after)];
    const keepsSome = added.length < after.length;
    const edits = [
      ...(added.length > 0 ? [`adds ${valueOf(added)}`] : []),
      ...(removed.length > 0 ? [`removes ${valueOf(removed)}`] : []),
    ];
    if (keepsSome && edits.length > 0) return edits.join(', ');
  }
  if (typeof before === 'string' && typeof after === 'string') return withoutSharedFolder(before, after).join(' → ');
  return `${valueOf(before)} → ${valueOf(after)}`;
}

/** Two versions of a script differ at the end of a long path. */
function withoutSharedFolder(before: string, after: string): string[] {
  const folder = before.slice(0, before.lastIndexOf('/') + 1);
  const isShared = folder.length > LONG_FOLDER && after.startsWith(folder) && ![before, after].includes(folder);
  return [before, after].map((path) => quote(isShared ? `…/${path.slice(folder.length)}` : path));
}

/** An element that repeats counts each time. */
function without(list: readonly string[], others: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const other of others) left.set(other, (left.get(other) ?? 0) + 1);
  return list.filter((element) => {
    const count = left.get(element) ?? 0;
    left.set(element, count - 1);
    return count <= 0;
  });
}

function valueOf(value: ShownValue | undefined): string {
  if (value === undefined) return '(hidden)';
  if (value === null) return '(not set)';
  return Array.isArray(value) ? listOf(value.map(quote)) : quote(String(value));
}

/** Blocks to which the same thing happens share a line. */
function blockPhrases({ attribute: list, edits }: BlockList, type: string): Phrase[] {
  const path = namesIn(list);
  const { noun = 'block' } = argumentAt(type, path);
  const place = path.length > 1 ? ` in ${quote(path.slice(0, -1).join('.'))}` : '';
  const subjectOf = (blocks: BlockEdit[]): Phrase => {
    const names = blocks.flatMap(({ name, position }) =>
      name === undefined ? (position?.toString() ?? []) : quote(clipped(name)),
    );
    if (names.length === blocks.length && names.length <= MOST_NAMES)
      return { text: `${noun}${names.length > 1 ? 's' : ''} ${listOf(names)}${place}` };
    const known = blocks.flatMap(({ name }) => name ?? []);
    return { text: plural(blocks.length, noun) + place, folded: known.length > 0 ? known : undefined };
  };

  const whole = (edit: 'added' | 'removed'): Phrase[] => {
    const blocks = edits.filter((each) => each.edit === edit);
    const { text, folded } = subjectOf(blocks);
    if (blocks.length > 1) return [{ text: `${text} are ${edit}`, folded }];
    return blocks.map(({ path: script }) => ({ text: `${text} is ${edit}${script ? `: ${quote(script)}` : ''}` }));
  };
  const moved = edits
    .filter(({ edit }) => edit === 'moved')
    .map((block) => ({
      text: `${subjectOf([block]).text} is moved${block.position ? ` to position ${block.position}` : ''}`,
    }));
  const inside = edits.flatMap((block) => (block.changes ?? []).map((difference) => ({ block, difference })));
  const changed = [...groupBy(inside, ({ difference }) => JSON.stringify(difference)).values()].flatMap((same) =>
    same.slice(0, 1).map(({ difference }) => {
      const attribute = `${list}.0.${difference.attribute ?? ''}`;
      const subject = subjectOf(same.map(({ block }) => block));
      const { before, after } = difference;
      if (difference.attribute === 'name' && typeof before === 'string' && typeof after === 'string') {
        const from = clipped(before) === before ? ` from ${quote(before)}` : '';
        return { text: `${subject.text} is renamed${from}` };
      }
      const name = `${quote(namesIn(difference.attribute ?? '').join('.'))} of ${subject.text}`;
      return { folded: subject.folded, ...phraseOf({ ...difference, attribute }, type, name) };
    }),
  );
  // The list's one link goes with the first line, and mostly leads to code that is still there.
  return [...whole('added'), ...changed, ...moved, ...whole('removed')];
}

/** Some actions have a sentence for a name. */
function clipped(name: string): string {
  return name.length > LONG_NAME ? `${name.slice(0, LONG_NAME - 10).toWellFormed()}…` : name;
}
