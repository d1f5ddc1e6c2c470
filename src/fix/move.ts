import { type AddressStep, parseAddress } from '../plan/address.js';
import type { Move } from '../provider/remedy.js';
import { isOurs } from '../source/anchor.js';
import { nodeAround, parseBody } from '../source/hcl/parse.js';
import type { SourceFile, Token } from '../source/hcl/syntax.js';
import type { Instances } from '../source/terraform/instances.js';
import type { Module } from '../source/terraform/module.js';
import type { Root } from '../source/terraform/root.js';
import { truthOf } from '../source/values/traced.js';
import type { Draft } from './old-model.js';
import { movedBlock } from '../diagnosis/renames.js';
import { endOfLine, startOfLine } from './text.js';

const HEADER = /^(?:resource|module)(?: +"[\w-]+")+ *\{ *$/;

/** A `moved` block above the block that it moves to. `stale` if the source does not have the rename that the plan has. */
export function moving({ module: root }: Root, move: Move): Draft | 'made' | 'stale' | undefined {
  if (!root) return undefined;
  const { module, from, to } = innermost(root, parseAddress(move.from), parseAddress(move.to));
  const header = instancesAt(module, to[0])?.block.token;
  if (!header) return module.declarations.all().length > 0 ? 'stale' : undefined;
  const relative = { from: from.map(({ text }) => text).join('.'), to: to.map(({ text }) => text).join('.') };
  if (isMoved(header.file, relative.from)) return 'made';
  // Terraform refuses to move what is still declared.
  if (!isOurs(header) || exists(module, from)) return undefined;
  return above(header, movedBlock(relative));
}

/** A rename inside a local module is declared there, for all of its callers. Keys of `for_each` vary with the caller. */
function innermost(
  module: Module,
  from: AddressStep[],
  to: AddressStep[],
): { module: Module; from: AddressStep[]; to: AddressStep[] } {
  const [[first, ...restFrom], [other, ...restTo]] = [from, to];
  const isShared = first?.text === other?.text && restFrom.length > 0 && restTo.length > 0;
  const instances = isShared ? instancesAt(module, first) : undefined;
  const call = instances && module.call(instances, first?.key);
  const hasNamedKeys = [restFrom.at(-1), restTo.at(-1)].some((step) => step?.text.endsWith('"]'));
  return call?.module && !call.isRemote && !hasNamedKeys
    ? innermost(call.module, restFrom, restTo)
    : { module, from, to };
}

function instancesAt(module: Module, step: AddressStep | undefined): Instances | undefined {
  if (!step) return undefined;
  const { type, name } = step;
  return type === 'module' ? module.instances('module', name) : module.instances('resource', type, name);
}

function exists(module: Module, [step, ...rest]: AddressStep[]): boolean {
  const instances = instancesAt(module, step);
  if (!instances || !step) return false;
  const isRepeated = ['count', 'for_each'].some((name) => instances.block.body.attributes.has(name));
  if (isRepeated !== (step.key !== undefined)) return false;
  // An instance counts as declared only if the source proves it. Otherwise trust the plan, which deletes it.
  if (truthOf(instances.exists(step.key)) !== true) return false;
  const inner = rest.length > 0 ? module.call(instances, step.key).module : undefined;
  return inner ? exists(inner, rest) : rest.length === 0;
}

function isMoved(file: SourceFile, from: string): boolean {
  return parseBody(file).blocks.some(({ type, body }) => {
    const token = type === 'moved' ? body.attributes.get('from')?.token : undefined;
    return token && nodeAround(token, 'attribute')?.lastChild?.text === from;
  });
}

/** Inserts the block above a header, and above the comment lines that belong to that header. */
function above({ file, offset = 0 }: Token, block: string): Draft {
  const end = endOfLine(file, offset);
  let start = startOfLine(file, offset);
  const lineAbove = () => file.text.slice(startOfLine(file, Math.max(0, start - 1)), start);
  const harmless = HEADER.test(file.text.slice(start, end)) ? { start, end } : undefined;
  while (/^\s*(?:#|\/\/)/.test(lineAbove())) start -= lineAbove().length;
  if (start === harmless?.start) return { kind: 'move', file, start, end: start, text: `${block}\n\n`, harmless };
  const isAtGap = lineAbove() === '\n';
  if (isAtGap) start--;
  return { kind: 'move', file, start, end: start, text: isAtGap ? `\n${block}\n` : `${block}\n\n` };
}
