import { UNKNOWN, type Value } from '../../plan/value.js';
import { spend, spendOnText } from '../budget.js';
import type { Scalar, Token } from '../hcl/syntax.js';
import { UNREAD, type Unread } from '../unread.js';
import type { Type } from './types.js';

/** A value as far as the source tells it, and the source that it came from. */
export interface Traced {
  value: Scalar | typeof UNKNOWN | Lazy[] | Map<string, Lazy>;
  /** The tokens that it passed through unchanged, from its origin on. */
  trail: readonly Token[];
  /** The values that it was computed from. */
  inputs?: readonly Traced[] | undefined;
  /** The conditions and keys that picked it. */
  selectors?: readonly Traced[] | undefined;
  /** It is one of these, and only the plan can tell which. */
  options?: readonly Traced[] | undefined;
  /** The members that `value` does not list. */
  lookup?: ((key: string) => Traced) | undefined;
  /** What else it may depend on. An edit there means that we could not tell. */
  mayRead?: (() => readonly Traced[]) | undefined;
  /** Why it was not evaluated. */
  unread?: Unread | undefined;
  /** Its Terraform type, where `value` does not show that: a set, a null string, a list that is not a tuple. */
  type?: Type | undefined;
  /** `text` is the concatenation of its inputs, and `json` is its one input encoded. */
  form?: 'text' | 'json' | undefined;
  /** It stands for something that the diff changes, and that we cannot look into. */
  isChanged?: boolean | undefined;
  /** An argument that is not set, or an expression that is an error, such as a member that does not exist. */
  isMissing?: boolean | undefined;
  isSensitive?: boolean | undefined;
}

export type Lazy = () => Traced;

const MAX_OPTIONS = 4096;

export const unknown: Traced = { value: UNKNOWN, trail: [] };
export const missing: Traced = { value: null, trail: [], isMissing: true };

export function known(value: Traced['value']): Traced {
  return { value: exact(value), trail: [] };
}

export function computed(inputs: readonly Traced[], value: Traced['value'] = UNKNOWN): Traced {
  spend(1 + inputs.length);
  return markedBy({ value: exact(value), trail: [], inputs }, inputs);
}

/** Terraform normalises all text. Its numbers have 512 bits, so only a short one is sure to have the same digits here. */
function exact(value: Traced['value']): Traced['value'] {
  if (typeof value === 'string') return value.normalize();
  const isInexact = typeof value === 'number' && (!/^-?[\d.]{1,15}$/.test(String(value)) || Object.is(value, -0));
  return isInexact ? UNKNOWN : value;
}

/** An error, caused by these values. */
export function failure(...causes: Traced[]): Traced {
  return { ...computed(causes, null), isMissing: true };
}

/** A value that we did not work out, and that may depend on any of these. */
export function maybeFrom(sources: readonly Traced[], unread?: Unread): Traced {
  return markedBy({ ...unknown, mayRead: () => sources, unread }, sources);
}

export function tupleOf(items: readonly Traced[]): Traced {
  return known(items.map((item) => () => item));
}

/** An object whose members are worked out only when they are named. */
export function namespace(lookup: (key: string) => Traced, mayRead?: Traced['mayRead']): Traced {
  return { value: UNKNOWN, trail: [], lookup, mayRead };
}

export function fromPlan(value: Value): Traced {
  if (typeof value === 'symbol') return unknown;
  if (value === null || typeof value !== 'object') return known(value);
  if (Array.isArray(value)) return known(value.map((item) => lazy(() => fromPlan(item))));
  return known(new Map(Object.entries(value).map(([key, item]) => [key, lazy(() => fromPlan(item))])));
}

/** Computes once. A value that needs itself is unknown. */
export function lazy(compute: Lazy): Lazy {
  spend(1);
  let result: Traced | undefined;
  let running = false;
  return () => {
    if (result || running) return result ?? unknown;
    running = true;
    try {
      return (result = compute());
    } finally {
      running = false;
    }
  };
}

/** The value, once it has passed through these tokens. */
export function via(traced: Traced, ...tokens: Token[]): Traced {
  spend(1 + traced.trail.length / 8);
  return rerouted(traced, joined(traced.trail, tokens), traced.selectors, traced.isSensitive);
}

export function selectedBy(traced: Traced, ...selectors: Traced[]): Traced {
  spend(1 + (traced.selectors?.length ?? 0) / 8);
  const isSensitive = traced.isSensitive === true || selectors.some((selector) => selector.isSensitive);
  return rerouted(traced, traced.trail, joined(traced.selectors, selectors), isSensitive);
}

/** Every step of an evaluation makes a copy. Naming each field is several times faster than a spread. */
function rerouted(
  traced: Traced,
  trail: Traced['trail'],
  selectors: Traced['selectors'],
  isSensitive?: boolean,
): Required<Traced> {
  const { value, inputs, options, lookup, mayRead, unread, type, form, isChanged, isMissing } = traced;
  return {
    value,
    trail,
    inputs,
    selectors,
    options,
    lookup,
    mayRead,
    unread,
    type,
    form,
    isChanged,
    isMissing,
    isSensitive,
  };
}

function joined<T>(first: readonly T[] = [], second: readonly T[] = []): readonly T[] {
  if (first.length === 0) return second;
  return second.length === 0 ? first : [...first, ...second];
}

/** As in Terraform, whatever comes of a sensitive value is sensitive. */
export function markedBy(traced: Traced, sources: readonly Traced[]): Traced {
  return sources.some(({ isSensitive }) => isSensitive) ? { ...traced, isSensitive: true } : traced;
}

/** A member of `whole`, which inherits the whole's trail and sensitivity. */
export function within(part: Traced, whole: Traced): Traced {
  spend(2 + (part.trail.length + (part.selectors?.length ?? 0)) / 8);
  const isSensitive =
    part.isSensitive === true ||
    whole.isSensitive === true ||
    whole.selectors?.some((selector) => selector.isSensitive);
  return rerouted(part, joined(part.trail, whole.trail), joined(part.selectors, whole.selectors), isSensitive);
}

/** Where a value is written, without what is inside it. */
export function outline(traced: Traced): Traced {
  if (traced.options) return { ...traced, options: traced.options.map(outline) };
  return isCollection(traced) ? { ...traced, value: true } : traced;
}

/** One of these values. The source does not tell which. */
export function either(choices: readonly Traced[]): Traced {
  const options = choices.flatMap((choice) => choice.options?.map((option) => within(option, choice)) ?? [choice]);
  spend(options.length);
  if (options.length === 0 || options.length > MAX_OPTIONS) return maybeFrom(options, UNREAD.tooLarge);
  // A lone option is a guess, for the plan to confirm.
  const [first = unknown, ...others] = options;
  const isAgreed = others.length > 0 && options.every(({ value, isMissing }) => value === first.value && !isMissing);
  return { value: isAgreed && !isCollection(first) ? first.value : UNKNOWN, trail: [], options };
}

/** The plan succeeded, so what Terraform evaluated for it was no error. If it is one here, we misread something. */
export function withoutErrors(traced: Traced): Traced {
  const sound = traced.options?.filter(({ isMissing }) => !isMissing);
  if (traced.isMissing || sound?.length === 0) return { ...traced, value: UNKNOWN, isMissing: false };
  if (!sound || sound.length === traced.options?.length) return traced;
  const errors = traced.options?.filter(({ isMissing }) => isMissing) ?? [];
  return within(selectedBy(sound.length === 1 && sound[0] ? sound[0] : either(sound), maybeFrom(errors)), traced);
}

/** Applies an operation to a value, or to each of its options. */
export function across(traced: Traced, operation: (option: Traced) => Traced): Traced {
  if (!traced.options) return operation(traced);
  // The plan may give the value of a variable that an option leaves unknown.
  const settled = (option: Traced) => (traced.value === UNKNOWN ? option : { ...option, value: traced.value });
  const results = traced.options.map((option) => operation(settled(option)));
  return within(results.length === 1 && results[0] && traced.value !== UNKNOWN ? results[0] : either(results), traced);
}

export function isCollection({ value }: Traced): boolean {
  return typeof value === 'object' && value !== null;
}

export function scalarOf({ value }: Traced): Scalar | undefined {
  return value === null || (typeof value !== 'object' && value !== UNKNOWN) ? value : undefined;
}

/** The value as Terraform converts it to a string. */
export function textOf(traced: Traced | undefined): string | undefined {
  const text = traced && scalarOf(traced)?.toString();
  if (text) spendOnText(text);
  return text;
}

export function truthOf(traced: Traced): boolean | undefined {
  const text = typeof traced.value === 'number' ? undefined : textOf(traced);
  return text === 'true' || text === '1' ? true : text === 'false' || text === '0' ? false : undefined;
}
