// Which of a module's arguments sets an attribute, when the module's code is not at hand.
import { leavesOf, type Path, schemaName, startsWith, type Value } from '../../plan/value.js';
import { ARGUMENT_WORDS, CLOUDPOSSE_HASH_ACTION, INGREDIENTS } from '../../provider/modules.js';
import { member, takeEntries } from '../values/collections.js';
import { appearsIn, fit, Fit } from '../values/fit.js';
import { across, computed, either, isCollection, missing, outline, type Traced, within } from '../values/traced.js';

const { roles: ROLES, synonyms: SYNONYMS, fillers: FILLERS } = ARGUMENT_WORDS;
const MAX_DEPTH = 6;

interface RemoteAttribute {
  type: string;
  name: string;
  /** Its instance key. */
  key: string | undefined;
  path: Path;
}

interface Candidate {
  /** The words of the argument's name, and of the keys that lead to this value inside it. */
  words: string[];
  value: Traced;
}

/** The argument whose name and value match the attribute's best, or failing that the only one with its value. */
export function argumentFor(args: Traced, target: RemoteAttribute, planned: Value): Traced {
  // Modules take a name, and make the prefix by adding a dash.
  if (
    schemaName(target.path) === 'name_prefix' &&
    typeof planned === 'string' &&
    member(args, 'name_prefix').isMissing
  ) {
    return computed([argumentFor(args, { ...target, path: ['name'] }, planned.replace(/-$/, ''))]);
  }
  const role = ROLES.find((word) => contextOf(target).includes(word));
  const scoreOf = scorer(target, planned);
  const scored = candidatesIn(args, [], target.key)
    .filter(({ words }) => words.every((word) => !role || word === role || !ROLES.includes(word)))
    .map((candidate) => ({ value: candidate.value, score: scoreOf(candidate) }));
  const best = Math.max(1, ...scored.map(({ score }) => score));
  const found = scored.filter(({ score }) => score === best).map(({ value }) => value);
  found.push(...digestedBy(args, target, planned));
  if (found.length > 0) return found.length === 1 && found[0] ? found[0] : either(found);

  const ingredients = (INGREDIENTS[schemaName(target.path)] ?? [])
    .map((name) => member(args, name))
    .filter((value) => !value.isMissing && (isCollection(value) || appearsIn(value, planned)));
  if (ingredients.length > 0) return computed(ingredients);
  // The attribute is left to the module. It could be set in the argument that stands for its block.
  const names = namesIn(target.path);
  const block = names.length > 1 ? member(args, names[0] ?? '') : missing;
  return across(block, ({ trail }) => ({ ...missing, trail }));
}

/** A match by name scores over 1000, a match by value alone 1 or 2, and any other candidate 0. */
function scorer(target: RemoteAttribute, planned: Value): (candidate: Candidate) => number {
  const context = contextOf(target);
  const names = namesIn(target.path);
  const ownWords = wordsOf(names.at(-1) ?? '').filter((word) => !['emr', 'json'].includes(word));
  return ({ words, value }) => {
    const isNamed =
      ownWords.every((word) => words.includes(word)) &&
      words.every((word) => context.includes(word) || FILLERS.includes(word));
    const quality = fit(value, planned);
    // A bare `name` or `type` is the resource's own, not that of one of its blocks.
    const isTooBare = names.length > 1 && words.length === 1 && quality < Fit.Equal;
    if (isNamed && !isTooBare && quality > Fit.Contradicts)
      return 1000 + quality * 100 + words.filter((word) => context.includes(word)).length;
    // Numbers and flags are equal by chance too often to go by value alone.
    const isDistinctive = typeof planned === 'string' ? planned.length > 3 : isCollection(value);
    const isRelated = ownWords.some((word) => words.includes(word));
    const isEqual = quality === Fit.Equal && typeof planned !== 'symbol' && value.value !== null;
    return isEqual && (isDistinctive || isRelated) ? 1 + Number(isRelated) : 0;
  };
}

function namesIn(path: Path): string[] {
  return path.filter((step) => typeof step === 'string');
}

/** cloudposse/emr-cluster passes the MD5 of its configurations to a first bootstrap action of its own. */
function digestedBy(args: Traced, { path }: RemoteAttribute, planned: Value): Traced[] {
  const configurations = member(args, 'configurations_json');
  const isDigest =
    startsWith(path, ['bootstrap_action', 0, 'args']) &&
    CLOUDPOSSE_HASH_ACTION.argument.test(leavesOf(planned).map(String).join());
  return isDigest && !configurations.isMissing ? [computed([configurations])] : [];
}

/** The arguments that switch a resource on or off, such as `create` or `task_instance_group`. */
export function switchesFor(args: Traced, target: RemoteAttribute): Traced[] {
  const context = [...contextOf(target), 'create'];
  const isSwitch = (words: string[]) =>
    words.every((word) => context.includes(word)) && (words.includes('create') || words.includes('task'));
  return (takeEntries(args) ?? []).filter(([name]) => isSwitch(wordsOf(String(name)))).map(([, arg]) => outline(arg()));
}

function candidatesIn(whole: Traced, words: string[], key: string | undefined, depth = 0): Candidate[] {
  if (whole.options) return whole.options.flatMap((option) => candidatesIn(within(option, whole), words, key, depth));
  const entries = depth < MAX_DEPTH ? (takeEntries(whole) ?? []) : [];
  // A map that has the instance's key holds one entry for each instance.
  const own = depth > 0 && whole.value instanceof Map ? entries.filter(([name]) => name === key) : [];
  return (own.length > 0 ? own : entries).flatMap(([name, item]) => {
    const inner = typeof name === 'number' || own.length > 0 ? words : [...words, ...wordsOf(name)];
    if (/^(?:\w+_)?tags$/.test(String(name))) return [];
    return [{ words: inner, value: item() }, ...candidatesIn(item(), inner, key, depth + 1)];
  });
}

function contextOf({ type, name, path }: RemoteAttribute): string[] {
  const isTaskNodes = /^aws_emr_instance_(?:group|fleet)$/.test(type);
  return wordsOf([type, name, schemaName(path), isTaskNodes ? 'task' : ''].join('_'));
}

function wordsOf(name: string): string[] {
  const words = name.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return words.map((word) => (Object.hasOwn(SYNONYMS, word) ? SYNONYMS[word] : undefined) ?? word.replace(/s$/, ''));
}
