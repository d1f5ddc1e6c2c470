import { type CallExpression, type Expression, isNull, literalIn } from '../source/hcl/syntax.js';

/* Which expressions only pass a value on. Every other expression counts as reading it. */

/** What an edit changes: the spelling of a text, the keys of an object, a null into a list, or a value into another. */
export type EditEffect = 'text' | 'keys' | 'null' | 'value';

export const ANY_INDEX = Symbol('any index');
export const ANY_NAME = Symbol('any name');
/** What follows lies inside JSON or YAML text. */
export const ENCODED = Symbol('encoded');

/** Where the edited value sits in a larger one. Empty for the edited value itself. */
export type Depth = readonly (string | number | symbol)[];

/** `unaffected`: the edit cannot change the expression's result. `reads`: it may, in a way that we do not follow. */
export type Passed = Depth | 'unaffected' | 'reads';

const PASS_ON = ['try', 'sensitive', 'nonsensitive'];
/** These convert their arguments to one type, which objects with different keys may not have. */
const UNIFY = ['coalesce', 'coalescelist', 'tolist', 'tomap', 'tostring'];

/** Where the edited value is in an expression's result, given that it is at `depth` in its operand number `index`. */
export function passedOn(expression: Expression, index: number, depth: Depth, effect: EditEffect): Passed {
  switch (expression.kind) {
    case 'list':
      return [index, ...depth];
    case 'object':
      return index % 2 === 0 ? 'reads' : [literalIn(expression.entries[(index - 1) / 2]?.key) ?? ANY_NAME, ...depth];
    case 'template':
      return expression.isWrapper ? depth : 'reads';
    case 'member':
      return index === 0 ? selected(depth, literalIn(expression.key)) : 'reads';
    case 'call': {
      const operand = expression.spread && index === expression.args.length - 1 ? selected(depth) : depth;
      return typeof operand === 'string' ? operand : throughCall(expression, index, operand, effect);
    }
    default:
      return 'reads';
  }
}

/** The member at a key, or at any key if that is not a literal. */
export function selected([step, ...rest]: Depth, key?: string): Passed {
  if (step === undefined || step === ENCODED) return 'reads';
  return key === undefined || typeof step === 'symbol' || String(step) === key ? rest : 'unaffected';
}

/** Whether the edit changes the type of a value that has it at `depth`. */
export function changesType(depth: Depth, effect: EditEffect): boolean {
  return (effect === 'keys' || effect === 'null') && !depth.includes(ENCODED);
}

function throughCall({ name, args }: CallExpression, index: number, depth: Depth, effect: EditEffect): Passed {
  const [step, ...rest] = depth;
  const isMember = step !== undefined && step !== ENCODED;
  if (PASS_ON.includes(name)) return depth;
  if (UNIFY.includes(name)) return changesType(depth, effect) ? 'reads' : depth;
  switch (name) {
    case '?':
      return index === 0 || (changesType(depth, effect) && !fitsAnyType(args[3 - index])) ? 'reads' : depth;
    case '==':
    case '!=':
      return isNull(args[1 - index]) && (effect !== 'null' || depth.length > 0) ? 'unaffected' : 'reads';
    case 'length':
    case 'keys':
      return isMember ? 'unaffected' : 'reads';
    case 'lookup':
      return index === 0 ? selected(depth, literalIn(args[1])) : index === 2 ? depth : 'reads';
    case 'element':
    case 'one':
      return index === 0 ? selected(depth) : 'reads';
    case 'merge':
      return isMember ? depth : 'reads';
    case 'concat':
    case 'values':
      return isMember ? [ANY_INDEX, ...rest] : 'reads';
    case 'flatten': {
      const inner = depth.findIndex((each) => typeof each !== 'number' && each !== ANY_INDEX);
      return isMember ? [ANY_INDEX, ...(inner < 0 ? [] : depth.slice(inner))] : 'reads';
    }
    case 'jsonencode':
      return [ENCODED, ...depth];
    case 'jsondecode':
    case 'yamldecode':
      return step === ENCODED ? rest : 'reads';
    default:
      return 'reads';
  }
}

/** Whether this is `c ? list : []`, for which Terraform converts all entries of the list to one type. */
export function needsEqualKeys(expression: Expression, index: number): boolean {
  if (expression.kind !== 'call' || expression.name !== '?') return false;
  const [own, other] = [expression.args[index], expression.args[3 - index]];
  return other?.kind === 'list' && !(own?.kind === 'list' && own.items.length === 1);
}

function fitsAnyType(branch: Expression | undefined): boolean {
  return isNull(branch) || (branch?.kind === 'list' && branch.items.length === 0);
}

/** A member of a set is also its key, and decides the set's order. */
export const IN_A_SET = 'in a set';

/** The name of the type that a variable's constraint gives the value at `depth`. Undefined if it has no such member. */
export function typeAt(type: Expression | undefined, depth: Depth): string | undefined {
  if (type?.kind !== 'call') return type?.kind === 'name' ? type.name : 'any';
  const [[inner], [step, ...rest]] = [type.args, depth];
  if (type.name === 'optional') return typeAt(inner, depth);
  if (step === undefined) return type.name;
  if (type.name === 'set') return IN_A_SET;
  if (inner?.kind !== 'object') return typeAt(inner, rest);
  const entry = inner.entries.find(({ key }) => typeof step === 'symbol' || literalIn(key) === step);
  return entry && typeAt(entry.value, rest);
}
