import { posix } from 'node:path';
import { UNKNOWN } from '../../plan/value.js';
import { spend, spendOnText } from '../budget.js';
import type { Scalar } from '../hcl/syntax.js';
import type { Builtin } from './functions.js';
import { computed, failure, lazy, textOf } from './traced.js';
import { BOOL, collectionOf, convert, NUMBER, STRING, type Type } from './types.js';

/** Undefined where Terraform's answer is not worth working out. */
type Result = Scalar | (string | number)[] | undefined;
type Operation<T> = (...values: T[]) => Result;

const ASCII = /^[\t-~]*$/;
const MAX_RANGE = 1024;

/** The operators and functions on strings, numbers and flags. */
export const SCALAR_FUNCTIONS: Record<string, Builtin> = {
  '!': on<boolean>(BOOL, BOOL, (flag) => !flag),
  '<': on<number>(NUMBER, BOOL, (a, b) => a < b),
  '<=': on<number>(NUMBER, BOOL, (a, b) => a <= b),
  '>': on<number>(NUMBER, BOOL, (a, b) => a > b),
  '>=': on<number>(NUMBER, BOOL, (a, b) => a >= b),
  '+': arithmetic((a, b) => a + b),
  '-': arithmetic((a, b?: number) => (b === undefined ? -a : a - b)),
  '*': arithmetic((a, b) => a * b),
  '/': arithmetic((a, b) => a / b),
  '%': arithmetic((a, b) => a % b),
  min: on<number>(NUMBER, NUMBER, (...numbers) => Math.min(...numbers)),
  max: on<number>(NUMBER, NUMBER, (...numbers) => Math.max(...numbers)),
  floor: on<number>(NUMBER, NUMBER, Math.floor),
  ceil: on<number>(NUMBER, NUMBER, Math.ceil),
  range: on<number>(NUMBER, collectionOf('list', NUMBER), (...bounds) => {
    const [start = 0, end = 0] = bounds.length === 1 ? [0, ...bounds] : bounds;
    const isPlain = bounds.length < 3 && bounds.every(Number.isInteger) && start <= end && end - start <= MAX_RANGE;
    return isPlain ? Array.from({ length: end - start }, (_, step) => start + step) : undefined;
  }),

  lower: onTexts((text) => (ASCII.test(text) ? text.toLowerCase() : undefined)),
  upper: onTexts((text) => (ASCII.test(text) ? text.toUpperCase() : undefined)),
  trimspace: onTexts((text) => (/[\u0085\uFEFF]/.test(text) ? undefined : text.trim())),
  chomp: onTexts((text) => text.replace(/(?<![\r\n])[\r\n]+$/, '')),
  trimprefix: onTexts((text, prefix) => (text.startsWith(prefix) ? text.slice(prefix.length) : text)),
  trimsuffix: onTexts((text, suffix) => (suffix && text.endsWith(suffix) ? text.slice(0, -suffix.length) : text)),
  startswith: on<string>(STRING, BOOL, (text, prefix) => text.startsWith(prefix)),
  endswith: on<string>(STRING, BOOL, (text, suffix) => text.endsWith(suffix)),
  strcontains: on<string>(STRING, BOOL, (text, part) => text.includes(part)),
  split: on<string>(STRING, collectionOf('list', STRING), (separator, text) =>
    separator ? text.split(separator) : undefined,
  ),
  replace: onTexts((text, old, fresh) => {
    if (/^(?:\/.*\/)?$/s.test(old)) return undefined;
    spend(text.split(old).length * (1 + fresh.length));
    return text.replaceAll(old, () => fresh);
  }),
  substr: onTexts((text, offset, length) => {
    if (!/^[ -~]*$/.test(text) || !/^\d+$/.test(offset) || !/^(?:-1|[1-9]\d*)$/.test(length)) return undefined;
    return text.slice(Number(offset), length === '-1' ? undefined : Number(offset) + Number(length));
  }),
  dirname: onTexts((path) => posix.normalize(path.slice(0, path.lastIndexOf('/') + 1)).replace(/(?<=.)\/$/, '')),
  basename: onTexts((path) => posix.basename(path) || (path ? '/' : '.')),
  format: (spec, ...args) => {
    const verbs = textOf(spec)?.match(/%(?:0[1-9])?.?/gs) ?? [];
    const isPlain = (verb: string, position: number) => {
      const value = args[position]?.value;
      if (/^%(?:0\d)?d$/.test(verb)) return Number.isInteger(value) && Number(value) >= 0;
      return (
        value !== null && typeof value !== 'object' && (verb === '%s' || (verb === '%v' && typeof value !== 'number'))
      );
    };
    const fill = onTexts((text, ...values) =>
      text.replace(/%(\d*)./g, (_, width) => values.shift()?.padStart(Number(width), '0') ?? ''),
    );
    return verbs.length === args.length && verbs.every(isPlain) ? fill(spec, ...args) : undefined;
  },
};

/** Converts the arguments to `parameter`, as Terraform does. A null is an error. */
function on<T extends Scalar>(parameter: Type, type: Type, operation: Operation<T>): Builtin {
  return (...args) => {
    const values = args.map((arg) => convert(arg, parameter).value);
    if (values.includes(null) || values.length < operation.length) return failure(...args);
    if (values.includes(UNKNOWN)) return { ...computed(args), type };
    const scalars = values as T[];
    for (const value of scalars) spendOnText(String(value));
    const result = operation(...scalars);
    if (!Array.isArray(result)) return result === undefined ? undefined : computed(args, result);
    const items = result.map((item) => lazy(() => computed(args, item)));
    return { ...computed(args, items), type };
  };
}

function onTexts(operation: Operation<string>): Builtin {
  return on(STRING, STRING, operation);
}

/** Only whole numbers, halves, quarters and so on are rounded here as they are in Terraform: not at all. */
function arithmetic(operation: (...numbers: number[]) => number): Builtin {
  const isExact = (number: number) => Number.isInteger(number * 1024) && Math.abs(number) < 2 ** 32;
  return on<number>(NUMBER, NUMBER, (...numbers) => {
    const result = operation(...numbers);
    return [...numbers, result].every(isExact) ? result : undefined;
  });
}
