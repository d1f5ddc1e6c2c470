import { weaklyMemoised } from '../base/memo.js';
import { movedBlock } from '../diagnosis/renames.js';
import { addressOf, type AddressStep, parseAddress } from '../plan/address.js';
import type { Move } from '../provider/remedy.js';
import { isUserCode } from '../source/anchor.js';
import { endOfLine, startOfLine } from '../source/hcl/lines.js';
import { nodeAround } from '../source/hcl/parse.js';
import { type Expression, localIn, operandsOf, type Token } from '../source/hcl/syntax.js';
import type { Instances } from '../source/terraform/instances.js';
import type { Call, Module } from '../source/terraform/module.js';
import { truthOf } from '../source/values/traced.js';
import { terraformIsBefore } from './context.js';
import { type FixOptions, type MoveResult, type NoEdit, NOT_EDITABLE, unreadable } from './model.js';
import { codeOf, type ModuleCode } from './module-code.js';
import { mayBeLinked } from './other-stacks.js';
import { reportEditsOf } from './preview.js';
import { insertion, type TextEdit, valueRangeOf } from './text.js';

const HEADER = /^(?:resource|module)(?: +"[\w-]+")+ *\{ *$/;
const VARIES =
  'A variable may decide this rename, and Terraform refuses the block in an environment that keeps the old address.';
const LINKED = 'Other modules may link to this file, so plan each of them with the block.';
const UNREAD_MOVES =
  "The module's code is not at hand. Terraform refuses the block if the module moves something to the same address.";

/** A move, relative to the module whose code is to declare it. */
interface LocalMove {
  module: Module;
  from: AddressStep[];
  to: AddressStep[];
}

type MovedBlock = { edit: TextEdit; caveat: string | undefined } | 'made' | 'stale' | NoEdit;

/** The first move is that of the renamed resource itself. The others are of resources that are renamed with it. */
export function movedBlocksFor(root: Module | undefined, moves: readonly Move[], options: FixOptions): MoveResult {
  const results = root ? moves.map((move) => movedBlockFor(root, move, options)) : [];
  const [own = NOT_EDITABLE] = results;
  if (typeof own === 'string') return { status: own };
  if ('kind' in own) return { status: 'none', reason: own };
  const blocks = results.filter((each) => typeof each === 'object' && 'edit' in each);
  const isComplete = blocks.length + results.filter((each) => each === 'made').length === moves.length;
  const caveat = blocks.find((block) => block.caveat)?.caveat;
  const edits = blocks.map(({ edit }) => edit);
  return { status: isComplete ? 'complete' : 'partial', edits: reportEditsOf('move', edits, caveat) };
}

/** A `moved` block above the block that it moves to. `stale` if the source does not have the rename that the plan has. */
function movedBlockFor(root: Module, move: Move, options: FixOptions): MovedBlock {
  const levels = levelsOf({ module: root, from: parseAddress(move.from), to: parseAddress(move.to) });
  const { module, from, to } = levels.at(-1) ?? levels[0];
  const clashes = levels.flatMap(clashesWith);
  const header = instancesAt(module, to[0])?.block.token;
  const [unparsed] = [from[0], to[0]].flatMap((step) => instancesAt(module, step)?.block.body.unread ?? []);
  if (unparsed) return unreadable(unparsed.unread);
  if (!header) return codeOf(module).treesWith().length > 0 ? 'stale' : NOT_EDITABLE;
  if (clashes.includes('same')) return 'made';
  const taken = isTargetInside(module, to);
  if (clashes.length > 0 || taken === 'yes') return { kind: 'already-moved' };

  const relative = { from: addressOf(from), to: addressOf(to) };
  // Only from 1.3 on can a block move what lies in another package.
  const since = from.length + to.length > 2 ? '1.3.0' : '1.1.0';
  const kept = isKept(module, from, to.at(-1));
  if (!isUserCode(header) || kept === 'yes' || terraformIsBefore(since, options)) return NOT_EDITABLE;
  const caveats = [
    (kept === 'in some environments' || hasVaryingKey(module, to, from)) && VARIES,
    taken === 'could not tell' && UNREAD_MOVES,
    mayBeLinked(module.scope.revision, header.file) && LINKED,
  ];
  return { edit: above(header, movedBlock(relative)), caveat: caveats.find((each) => each !== false) };
}

/** A rename inside a local module is declared there, for all of its callers. Keys of `for_each` vary with the caller. */
function levelsOf(move: LocalMove): [LocalMove, ...LocalMove[]] {
  const [[first, ...from], [other, ...to]] = [move.from, move.to];
  const call = first?.text === other?.text && from[0] && to[0] ? calledAt(move.module, first) : undefined;
  const hasNamedKeys = [from.at(-1), to.at(-1)].some((step) => step?.text.endsWith('"]'));
  return call?.module && !call.isRemote && !hasNamedKeys
    ? [move, ...levelsOf({ module: call.module, from, to })]
    : [move];
}

/** Terraform refuses two blocks that move from one address or to one address, and blocks that form a circle. */
function clashesWith({ module, from, to }: LocalMove): ('same' | 'other')[] {
  const [source, target] = [addressOf(from), addressOf(to)];
  return movesIn(codeOf(module)).flatMap((existing) => {
    if (existing.from === source && existing.to === target) return 'same';
    return [source, target].includes(existing.from) || existing.to === target ? 'other' : [];
  });
}

/** Whether a module that the address leads into has a block of its own that moves something there. */
function isTargetInside(module: Module, [step, ...rest]: AddressStep[]): 'yes' | 'no' | 'could not tell' {
  if (rest.length === 0) return 'no';
  const inner = calledAt(module, step)?.module;
  if (!inner) return 'could not tell';
  return movesIn(codeOf(inner)).some(({ to }) => to === addressOf(rest)) ? 'yes' : isTargetInside(inner, rest);
}

const movesIn = weaklyMemoised((code: ModuleCode): Move[] =>
  code
    .treesWith('moved')
    .flatMap(({ parts }) => parts.flatMap(({ block }) => (block && /^(?:re)?moved$/.test(block.type) ? block : [])))
    .map(({ body, token: { file } }) => {
      const [from = '', to = ''] = ['from', 'to'].map((name) => {
        const attribute = body.attributes.get(name);
        const range = attribute && valueRangeOf(attribute.token);
        return range && file.text.slice(range.start, range.end);
      });
      return { from, to };
    }),
);

/** Whether the old address is still declared. Terraform refuses to move one that is. */
function isKept(
  module: Module | undefined,
  [step, ...rest]: AddressStep[],
  target: AddressStep | undefined,
): 'yes' | 'no' | 'in some environments' {
  if (!step) return 'yes';
  if (!module) return 'in some environments';
  const instances = instancesAt(module, step);
  if (!instances) return 'no';
  // Without a key on either side, the block moves every instance.
  if (rest.length === 0 && step.key === undefined && target?.key === undefined) return 'yes';
  const { attributes } = instances.block.body;
  const repetition = step.key === undefined ? undefined : step.text.endsWith('"]') ? 'for_each' : 'count';
  if (['count', 'for_each'].find((name) => attributes.has(name)) !== repetition) return 'no';

  const inner = isKept(rest.length > 0 ? module.call(instances, step.key).module : undefined, rest, target);
  if (inner === 'no' || !repetition) return inner;
  if (!hasFixedKeys(module, instances)) return 'in some environments';
  return truthOf(instances.exists(step.key)) === false ? 'no' : inner;
}

/** Whether a variable may decide an instance's new key. A lone instance that gains `count` is `[0]` everywhere. */
function hasVaryingKey(module: Module | undefined, [step, ...rest]: AddressStep[], from: AddressStep[]): boolean {
  if (!step) return false;
  const instances = module && instancesAt(module, step);
  const oldKeys = from.flatMap(({ key }) => key ?? []);
  const isNew =
    step.key !== undefined && !oldKeys.includes(step.key) && !(step.text.endsWith('[0]') && oldKeys.length === 0);
  if (isNew && !(instances && hasFixedKeys(module, instances))) return true;
  return rest.length > 0 && hasVaryingKey(module && calledAt(module, step)?.module, rest, from);
}

/** Whether a block's `count` or `for_each` comes of literals and locals alone. */
function hasFixedKeys(module: Module, { block: { body } }: Instances): boolean {
  const definitionOf = (expression: Expression | undefined) => {
    const name = localIn(expression);
    return name === undefined ? undefined : module.declarations.local(name)?.expression;
  };
  const written = (body.attributes.get('for_each') ?? body.attributes.get('count'))?.expression;
  const whole = definitionOf(written) ?? written;
  // The keys of a map do not depend on its values.
  const deciding = new Set(whole?.kind === 'object' ? whole.entries.map(({ key }) => key) : [whole ?? []].flat());
  const bound = new Set<string | undefined>(['path']);
  for (const expression of deciding) {
    if (expression.kind === 'for') bound.add(expression.keyName).add(expression.valueName);
    if (expression.kind === 'unread' || (expression.kind === 'name' && !bound.has(expression.name))) return false;
    const definition = definitionOf(expression);
    for (const operand of definition ? [definition] : operandsOf(expression)) deciding.add(operand);
  }
  return true;
}

function instancesAt(module: Module, step: AddressStep | undefined): Instances | undefined {
  if (!step) return undefined;
  const { type, name } = step;
  return type === 'module' ? module.instances('module', name) : module.instances('resource', type, name);
}

function calledAt(module: Module, step: AddressStep | undefined): Call | undefined {
  const instances = instancesAt(module, step);
  return instances && module.call(instances, step?.key);
}

/** Inserts the block above a header, and above the comments that belong to that header. */
function above(header: Token, block: string): TextEdit {
  const { file, offset = 0 } = header;
  const startsLine = (at: number) => file.text.slice(startOfLine(file, at), at).trim() === '';
  if (!startsLine(offset)) return insertion(file, offset, `${block}\n\n`);
  const line = { start: startOfLine(file, offset), end: endOfLine(file, offset) };
  let { start } = line;
  while (start > 1) {
    const lineAbove = file.text.slice(startOfLine(file, start - 1), start).trimEnd();
    const last = startOfLine(file, start - 1) + lineAbove.length - 1;
    const comment = lineAbove === '' ? undefined : nodeAround({ ...header, offset: last }, 'comment');
    if (!comment || !startsLine(comment.startIndex)) break;
    start = startOfLine(file, comment.startIndex);
  }
  if (start === line.start)
    return insertion(file, start, `${block}\n\n`, HEADER.test(file.text.slice(start, line.end)) ? line : undefined);
  // The blank line above a comment can be shown, and the comment cannot.
  const isAtGap = file.text.slice(start - 2, start) === '\n\n';
  return isAtGap ? insertion(file, start - 1, `\n${block}\n`) : insertion(file, start, `${block}\n\n`);
}
