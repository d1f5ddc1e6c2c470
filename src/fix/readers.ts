import { posix } from 'node:path';
import { weaklyMemoised } from '../base/memo.js';
import { quote } from '../base/prose.js';
import { withoutKeys } from '../plan/address.js';
import {
  type Expression,
  iteratorOf,
  literalIn,
  type Loop,
  referenceIn,
  type SourceFile,
  type Token,
} from '../source/hcl/syntax.js';
import { resolvePath } from '../source/revision.js';
import type { Instances } from '../source/terraform/instances.js';
import type { Module } from '../source/terraform/module.js';
import { UNIT_FILE } from '../source/terraform/terragrunt.js';
import { TFVARS } from '../source/terraform/tfvars.js';
import { CannotRead } from '../source/unread.js';
import { elementsOf } from '../source/values/collections.js';
import { unknown } from '../source/values/traced.js';
import type { FixContext, Objection } from './context.js';
import { openersIn } from './documents.js';
import { type NoEdit, NOT_EDITABLE, unreadable } from './model.js';
import { codeOf, ModuleCode } from './module-code.js';
import { mayBeLinked, filesThatMayOpen } from './other-stacks.js';
import { ANY_INDEX, ANY_NAME, type EditEffect, changesType, type Depth, ENCODED } from './passing-on.js';
import { IN_A_SET, needsEqualKeys, type Passed, passedOn, selected, typeAt } from './passing-on.js';
import { descendantsOf, outermost, type Part } from './syntax-tree.js';

/** What an edit touches: an expression, an argument that a block is to get, or a part of a YAML or JSON file. */
export type Edited = { depth?: Depth } & ({ part: Part; argument?: string } | { document: SourceFile });

const MAX_DEPTH = 32;
const INSTANCE_KEYS = ['each.key', 'count.index'];
const NOT_INPUTS = ['count', 'source', 'version', 'depends_on', 'providers'];

const UNREAD_MODULE = "The module's code is not at hand, so what else it does with this input is not known.";
const OTHER_STACKS = 'Other code may read this file too, so check what it does with the value.';
const UNEQUAL_KEYS = 'The entries of a conditional list need the same keys, so validate every environment.';
const OTHER_CALLERS = 'Every caller of the module gets this value.';

/**
 * Follows every reference to an edited value, and objects unless all lead to the request's attribute. Nothing is
 * evaluated on the way, so the answer holds in every environment. `isText`: the new value must not become a number.
 */
export function objectionTo(
  context: FixContext,
  effect: EditEffect,
  edited: Edited,
  isText = false,
): Objection | undefined {
  try {
    return new Readers(context, edited, effect, isText).objection();
  } catch (error) {
    if (error instanceof CannotRead) return unreadable(error.unread);
    throw error;
  }
}

/** A module on the way to the resource, or the Terragrunt unit around them. */
interface Level {
  code: ModuleCode;
  module?: Module;
  /** The call that leads on, or the resource. */
  next?: Instances | undefined;
  /** What addresses start with here. */
  prefix: string;
}

/** The edited value, as part of some expression's result. */
interface Flow {
  level: number;
  depth: Depth;
  /** The loops and repeated blocks in which only one turn gets the value. */
  singledOut: readonly Part[];
  /** A loop has copied the value into each of its results. */
  isCopied: boolean;
}

class Readers {
  private readonly levels: Level[];
  private readonly directory: string;
  private readonly file: SourceFile;
  private readonly seen = new Map<Part, Set<string>>();
  /** The edited value reaches the request's attribute. */
  private arrives = false;
  private obstacle: NoEdit | undefined;
  private doubt: string | undefined;

  constructor(
    private readonly context: FixContext,
    private readonly edited: Edited,
    private readonly effect: EditEffect,
    private readonly isText: boolean,
  ) {
    this.directory = resolvePath('.', context.stack.directory);
    this.levels = levelsOf(context, this.directory);
    this.file = 'document' in edited ? edited.document : edited.part.token.file;
  }

  objection(): Objection | undefined {
    const { edited, file, effect, directory } = this;
    const level = this.levels.findIndex(({ code }) => code.owns(file));
    const start: Flow = { level, depth: edited.depth ?? [], singledOut: [], isCopied: false };
    // A tfvars file sets the variables of the root module, which comes after a Terragrunt unit.
    if (TFVARS.test(file.path)) start.level = this.context.root.unit ? 0 : -1;

    if (level < 0 && effect !== 'value' && this.isDataOfOthers()) this.doubt = OTHER_STACKS;
    const folder = this.levels[level]?.module?.folder ?? directory;
    if (folder !== directory && effect === 'value') this.checkOtherCallers(level);

    if ('document' in edited) this.fromDocument(file, start);
    else if (level < 0 && !TFVARS.test(file.path)) this.stopFollowing(OTHER_STACKS);
    else if (edited.argument === undefined) this.follow(edited.part, start);
    else this.intoBlock(edited.part, edited.argument, undefined, start);

    // A guessed key that never arrives is no edit at all, whatever else reads it.
    if (!this.arrives) return this.obstacle && effect !== 'value' ? this.obstacle : NOT_EDITABLE;
    return this.obstacle ?? (this.doubt ? { kind: 'doubt', caveat: this.doubt } : undefined);
  }

  /** Whether code that we do not follow may read the edited tfvars file or document. */
  private isDataOfOthers(): boolean {
    const { file, directory, levels } = this;
    if (directory !== '.' && !file.path.startsWith(`${directory}/`)) return true;
    const openers = filesThatMayOpen(this.context.root.revision)(file);
    return !openers?.every((opener) => levels.some(({ code }) => code.owns(opener)));
  }

  /** Goes on to every use of a local or a variable. A module that links to the edited file has uses of its own. */
  private followUses(uses: Part[], flow: Flow): void {
    if (this.effect !== 'value' && mayBeLinked(this.context.root.revision, this.file)) this.doubt ??= OTHER_STACKS;
    for (const use of uses) this.follow(use, flow);
  }

  /** A value in a module's own code reaches every instance of the calls around it, and its other callers. */
  private checkOtherCallers(level: number): void {
    this.doubt = OTHER_CALLERS;
    for (const { next, prefix } of this.levels.slice(0, level))
      if (next && isRepeated(next)) this.obstacle ??= { kind: 'repeated', block: prefix + nameOf(next.block) };
  }

  /** The value goes where we cannot follow, so it may well arrive. */
  private stopFollowing(caveat: string): void {
    this.arrives = true;
    this.doubt ??= caveat;
  }

  /** Something besides the attribute depends on the edited value. */
  private addReader(part: Part, { level }: Flow): void {
    const { block, token } = outermost(part);
    let own = part;
    while (own.parent?.parent) own = own.parent;
    const name = block?.type === 'locals' ? `local.${own.attribute}` : block ? nameOf(block) : token.file.path;
    this.obstacle ??= { kind: 'shared', reader: (this.levels[level]?.prefix ?? '') + name };
  }

  private fromDocument(file: SourceFile, flow: Flow): void {
    if (TFVARS.test(file.path)) {
      this.intoVariables(flow);
      return;
    }
    let isOpened = false;
    for (const [level, { code }] of this.levels.entries()) {
      for (const part of code.treesWith().flatMap((tree) => openersIn(tree)(file))) {
        const name = part.expression?.kind === 'call' ? part.expression.name : '';
        isOpened = true;
        if (name === 'file' || name === 'templatefile')
          this.follow(part, { ...flow, level, depth: [ENCODED, ...flow.depth] });
        else this.addReader(part, { ...flow, level });
      }
    }
    // Such as by a Terragrunt file that the unit includes.
    if (!isOpened) this.stopFollowing(OTHER_STACKS);
  }

  /** Goes from an expression to what holds it. */
  private follow(part: Part, flow: Flow): void {
    const visits = this.seen.get(part) ?? new Set();
    const visit = [flow.level, ...flow.depth.map(String)].join();
    // Locals that need each other would nest the value without end.
    if (visits.has(visit) || flow.depth.length > MAX_DEPTH) return;
    this.seen.set(part, visits.add(visit));

    const { parent } = part;
    if (!parent) return;
    const { expression, attribute } = parent;
    if (attribute !== undefined) this.assign(parent, attribute, flow);
    else if (expression?.kind === 'for') this.throughLoop(part, parent, expression, flow);
    else if (expression) {
      const isOwnEntry = expression.kind === 'member' && INSTANCE_KEYS.includes(referenceIn(expression.key) ?? '');
      const singledOut = isOwnEntry ? [...flow.singledOut, outermost(part)] : flow.singledOut;
      if (changesType(flow.depth, this.effect) && needsEqualKeys(expression, operandIndexOf(part)))
        this.doubt ??= UNEQUAL_KEYS;
      this.passOn(parent, passedOn(expression, operandIndexOf(part), flow.depth, this.effect), { ...flow, singledOut });
    }
  }

  private passOn(part: Part, passed: Passed, flow: Flow): void {
    if (passed === 'reads') this.addReader(part, flow);
    else if (passed !== 'unaffected') this.follow(part, { ...flow, depth: passed });
  }

  private throughLoop(operand: Part, part: Part, loop: Loop, flow: Flow): void {
    if (operand.expression === loop.collection) this.iterate(part, loop.valueName, [], flow, operand);
    else if (operand.expression !== loop.value) this.addReader(part, flow);
    else {
      const steps = loop.key ? [ANY_NAME, ...(loop.grouped ? [ANY_INDEX] : [])] : [ANY_INDEX];
      this.passOn(part, [...steps, ...flow.depth], {
        ...flow,
        isCopied: flow.isCopied || !flow.singledOut.includes(part),
      });
    }
  }

  /** Goes from a collection to each use of the name that stands for its element, which is at `steps` in that name. */
  private iterate(scope: Part, name: string, steps: Depth, flow: Flow, collection?: Part): void {
    const element = selected(flow.depth);
    if (typeof element === 'string') {
      this.addReader(scope, flow);
      return;
    }
    const inner = { ...flow, depth: [...steps, ...element], singledOut: [...flow.singledOut, scope] };
    for (const use of scope.children.filter((child) => child !== collection).flatMap(namesIn))
      if (use.expression?.kind === 'name' && use.expression.name === name) this.follow(use, inner);
  }

  private assign(attribute: Part, name: string, flow: Flow): void {
    const { parent, token } = attribute;
    const block = parent?.block;
    if (!parent || !block) {
      if (TFVARS.test(token.file.path)) this.intoVariables({ ...flow, depth: [name, ...flow.depth] });
      else if (name === 'inputs') this.intoVariables(flow);
      else this.addReader(attribute, flow);
    } else if (block.type === 'locals') {
      this.followUses(this.levels[flow.level]?.code.references('local', name) ?? [], flow);
    } else if (block.type === 'variable' && name === 'default') {
      this.intoVariables({ ...flow, level: flow.level - 1, depth: [...block.labels, ...flow.depth] });
    } else if (name === 'for_each') {
      this.iterate(parent, block.type === 'dynamic' ? iteratorOf(block) : 'each', ['value'], flow, attribute);
    } else this.intoBlock(parent, name, token, flow);
  }

  /** Goes from the inputs of the next module to the references to that variable. */
  private intoVariables({ depth: [name, ...depth], ...outer }: Flow): void {
    const flow = { ...outer, level: outer.level + 1, depth };
    const { code, module, prefix = '' } = this.levels[flow.level] ?? {};
    if (!code || typeof name !== 'string') {
      this.stopFollowing(UNREAD_MODULE);
      return;
    }
    const constraint = module?.declarations.block('variable', name)?.body.attributes.get('type')?.expression;
    const type = typeAt(constraint, depth);
    if (type === undefined || (this.isText && type === 'number')) return;
    if (type === IN_A_SET || (changesType(depth, this.effect) && typeAt(constraint, []) !== 'any'))
      this.obstacle ??= { kind: 'shared', reader: `${prefix}var.${name}` };
    this.followUses(code.references('var', name), flow);
  }

  /** `token` is absent for an argument that is yet to be added. */
  private intoBlock(holder: Part, name: string, token: Token | undefined, flow: Flow): void {
    const { next, prefix = '' } = this.levels[flow.level] ?? {};
    const top = outermost(holder);
    const isOnTheWay = next !== undefined && top.token === next.block.token;
    const { trail, request } = this.context;
    if (isOnTheWay && next.block.type === 'module' && !NOT_INPUTS.includes(name)) {
      this.intoVariables({ ...flow, depth: [name, ...flow.depth] });
    } else if (isOnTheWay && (!token || trail.has(token))) {
      const isDocument = this.effect === 'keys' || this.effect === 'null';
      if (isDocument || flow.depth.length === 0) this.arrives = true;
      else this.addReader(holder, flow);
    } else if (this.effect === 'keys' && top.block?.labels[0]?.startsWith('aws_emr_') && name === request.path[0]) {
      this.doubt ??= `${quote(prefix + nameOf(top.block))} reads the same document, so check its plan too.`;
    } else this.addReader(holder, flow);

    if (isOnTheWay && this.effect === 'value' && (flow.isCopied || !flow.singledOut.includes(top)) && isRepeated(next))
      this.obstacle ??= { kind: 'repeated', block: prefix + nameOf(next.block) };
  }
}

function levelsOf({ root, route, request }: FixContext, directory: string): Level[] {
  const { revision } = root;
  const calls = route.calls.filter((call) => call !== root.unit).reverse();
  const blocks = [...route.entered.map(({ instances }) => instances), route.instances];
  const steps = withoutKeys(request.address).split('.');
  const modules = [root.module, ...calls.map(({ module }) => module)].flatMap((module, index) => {
    const prefix = steps.slice(0, 2 * index).map((step) => `${step}.`);
    if (!module) return [];
    // Terragrunt copies the files of the unit's folder into the root module.
    const code = codeOf(module, ...(root.unit && index === 0 ? [directory] : []));
    return { code, module, next: blocks[index], prefix: prefix.join('') };
  });
  const unit = root.unit && { code: new ModuleCode(revision, [posix.join(directory, UNIT_FILE)]), prefix: '' };
  return unit ? [unit, ...modules] : modules;
}

function nameOf({ type, labels }: { type: string; labels: string[] }): string {
  return (type === 'resource' ? labels : [type === 'variable' ? 'var' : type, ...labels]).join('.');
}

/** Whether a block may have several instances. */
const isRepeated = weaklyMemoised((instances: Instances): boolean => {
  const { attributes } = instances.block.body;
  const count = attributes.get('count')?.expression;
  if (count ? isAtMostOne(count) : !attributes.has('for_each')) return false;
  return elementsOf(instances.reference(() => unknown))?.length !== 1;
});

function isAtMostOne(count: Expression): boolean {
  if (count.kind === 'call' && count.name === '?') return count.args.slice(1).every(isAtMostOne);
  return Number(literalIn(count)) <= 1;
}

/* Every instance of a resource asks the same of the same syntax, so these keep their answers. */

const operandIndexesIn = weaklyMemoised(
  ({ children }: Part) => new Map(children.map((child, index) => [child, index])),
);
const namesIn = weaklyMemoised((part: Part) =>
  [part, ...descendantsOf(part)].filter(({ expression }) => expression?.kind === 'name'),
);

function operandIndexOf(part: Part): number {
  return (part.parent && operandIndexesIn(part.parent).get(part)) ?? 0;
}
