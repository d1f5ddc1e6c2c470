import { documentIn, isAttributes, isEmpty, OPAQUE, UNKNOWN, type Value, valueAt } from '../../plan/value.js';
import { withS3Scheme } from '../../provider/s3.js';
import { spend, spendOnText } from '../budget.js';
import { entriesOf } from './collections.js';
import { isCollection, textOf, type Traced } from './traced.js';

/** How well a value in the source matches one in the plan. More is better. */
export const Fit = { Contradicts: 0, Unset: 1, Possible: 2, Equal: 3 } as const;

export function fit(traced: Traced, planned: Value): number {
  const { value, options } = traced;
  spend(1);
  if (options) return Math.max(...options.map((option) => fit(option, planned)));
  if (planned === OPAQUE) return Fit.Possible;
  if (traced.form === 'json' && traced.inputs?.[0] && isCollection(traced.inputs[0]))
    return fit(traced.inputs[0], planned);
  if (value === UNKNOWN) return planned === UNKNOWN ? Fit.Equal : textFit(traced, planned);
  // The provider fills in what is left unset.
  if (value === null) return isEmpty(planned) ? Fit.Equal : Fit.Unset;
  if (planned === UNKNOWN) return isCollection(traced) ? Fit.Unset : Fit.Contradicts;
  if (isCollection(traced)) return collectionFit(traced, documentIn(planned) ?? planned);
  if (planned === null) return value ? Fit.Contradicts : Fit.Equal;
  if (typeof planned === 'object') return Fit.Contradicts;
  return normalised(textOf(traced) ?? '') === normalised(String(planned)) ? Fit.Equal : Fit.Contradicts;
}

/** Whether the source gives a number or a line of text and the plan quite another, beyond what a provider may rewrite. */
export function refutes(traced: Traced, planned: Value): boolean {
  const { value } = traced;
  // A provider takes zero for unset, and may fill in its own value.
  if (typeof value === 'number' && typeof planned === 'number') return value !== 0 && value !== planned;
  if (typeof value !== 'string' || typeof planned !== 'string') return false;
  const isWord = (text: string) => /^[a-z][^\n]*$/i.test(text) && !/^(?:true|false)$/.test(text);
  const core = (text: string) => withS3Scheme(text.toLowerCase()).replace(/\W/g, '');
  return isWord(value) && isWord(planned) && core(value) !== core(planned);
}

/** The candidates that fit best, unless even they contradict the plan. */
export function bestFits(candidates: readonly Traced[], planned: Value): Traced[] {
  const fits = candidates.map((candidate) => fit(candidate, planned));
  const best = Math.max(Fit.Unset, ...fits);
  return candidates.filter((_, index) => fits[index] === best);
}

/** Whether all that is known of a value shows somewhere in the plan's, which may be built around it. */
export function appearsIn(traced: Traced, planned: Value, depth = 8): boolean {
  const [encoded] = traced.form === 'json' ? (traced.inputs ?? []) : [];
  const entries = depth > 0 ? entriesOf(encoded ?? traced) : [];
  if (entries) return entries.every(([, item]) => appearsIn(item(), planned, depth - 1));
  const text = textOf(traced)?.trim();
  if (!text) return true;
  const escaped = text.replace(/[^\w\s]/g, '\\$&');
  const whole = typeof planned === 'string' ? planned : JSON.stringify([planned]);
  spendOnText(whole);
  return text.length < 1000 && new RegExp(`(?<![a-z\\d])${escaped}(?![a-z\\d])`, 'i').test(whole);
}

/** A one-line template with unknown parts must still show its known ones. */
function textFit({ form, inputs = [] }: Traced, planned: Value): number {
  const parts = form === 'text' && documentIn(planned) === undefined ? inputs.map((part) => textOf(part) ?? '') : [];
  const isAbsent = (part: string) => typeof planned === 'string' && !planned.includes(part.trim());
  return parts.some(isAbsent) ? Fit.Contradicts : Fit.Possible;
}

function collectionFit(traced: Traced, planned: Value): number {
  const entries = entriesOf(traced) ?? [];
  if (isEmpty(planned)) return entries.length === 0 ? Fit.Equal : Fit.Contradicts;
  let fits: number[] = [Fit.Contradicts];
  if (Array.isArray(traced.value) && Array.isArray(planned) && planned.length === entries.length) {
    // Plan text hides unchanged elements, and any plan lists a set in an order of its own.
    const elements = planned.map((element) => element ?? OPAQUE);
    fits = entries.map(([index, item]) => {
      const inPlace = fit(item(), valueAt(elements, [index]));
      return inPlace || Math.min(Fit.Possible, Math.max(...elements.map((other) => fit(item(), other))));
    });
  } else if (traced.value instanceof Map && isAttributes(planned)) {
    const written = traced.value;
    const hasMore = Object.entries(planned).some(([key, item]) => !written.has(key) && !isEmpty(item));
    fits = [hasMore ? Fit.Unset : Fit.Equal, ...entries.map(([key, item]) => fit(item(), valueAt(planned, [key])))];
  }
  return Math.min(...fits);
}

/** The provider rewrites JSON, and plan text indents a string of several lines. */
function normalised(text: string): string {
  spendOnText(text);
  const sorted = (_: string, value: Value) =>
    isAttributes(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  const json = documentIn(text);
  return json === undefined ? text.replace(/\s+/g, ' ').trim() : JSON.stringify(json, sorted);
}
