import { weaklyMemoised } from '../base/memo.js';
import { UNKNOWN, type Value } from '../plan/value.js';
import { spend } from './budget.js';
import type { EditedLines } from './edited-lines.js';
import type { Token } from './hcl/syntax.js';
import { entriesOf } from './values/collections.js';
import { appearsIn, bestFits, fit, Fit } from './values/fit.js';
import { scalarOf, type Traced, within } from './values/traced.js';

/** A token that had a part in a value. */
export interface Link {
  token: Token;
  /** What the token says. White space counts in a line that goes into a hash or an encoding. */
  text: string;
  /** The keys that lead from the value to the member that it had a part in. */
  position: string;
  /** For a token that only helped to pick the value: each choice that it fed, with that choice's outcome. */
  choices: readonly string[];
}

/** Every token that had a part in a value, nearest to its origin first. */
export class Chain {
  readonly links: Link[] = [];
  /** What may have had a part in it too: the options that the plan does not rule out, and what was not evaluated. */
  readonly suspects: Traced[] = [];
  /** The value, once the plan has settled which of its options it is. */
  readonly value: Traced;
  /** Several options fitted the plan, so the value is at best the likeliest of them. */
  isGuess = false;
  /** None of the options fits the plan, so the value may have come from outside the source, as from a `TF_VAR_`. */
  readonly isOverridden: boolean;
  private readonly seen = new Set<Traced>();

  constructor(
    readonly written: Traced,
    private readonly planned: Value,
    readonly edited: EditedLines,
    /** What else may set the value, which is then only the likeliest. */
    readonly others?: Traced,
  ) {
    if (others) this.suspects.push(others);
    const { options } = written;
    const fitting = options && bestFits(options, planned);
    this.isOverridden = fitting?.length === 0;
    const possible = options?.filter((option) => this.isOverridden || fit(option, planned) === Fit.Possible) ?? [];
    this.value = fitting ? this.settle(written, fitting, possible) : written;
    this.visit(this.value, '', [], false);
  }

  has(part: Traced): boolean {
    return this.seen.has(part);
  }

  /** `isHidden`: it went through a function that we do not evaluate, so it need not show in the plan's value. */
  private visit(traced: Traced, position: string, choices: readonly string[], isHidden: boolean): void {
    if (this.seen.has(traced)) return;
    spend(1 + traced.trail.length + choices.length);
    this.seen.add(traced);
    const settled = traced.options
      ? this.settle(traced, this.plausible(traced, choices), isHidden ? traced.options : [])
      : traced;
    const { value, inputs = [], trail, selectors = [], mayRead, isChanged, unread, form } = settled;
    if (mayRead ?? isChanged) this.suspects.push({ value: UNKNOWN, trail: [], mayRead, isChanged, unread });
    for (const [key, item] of entriesOf(settled) ?? []) this.visit(item(), `${position}/${key}`, choices, isHidden);
    for (const input of inputs) this.visit(input, position, choices, isHidden || (value === UNKNOWN && !form));
    for (const token of trail) {
      const text = isHidden && token.kind === 'text' && typeof value === 'string' ? value : token.text;
      this.links.push({ token, text, position, choices });
    }
    for (const selector of selectors) this.visit(selector, position, [...choices, ...outcomeOf(selector)], true);
  }

  /** An option deep inside a value can only be checked for showing somewhere in the plan's. */
  private plausible({ options = [], value }: Traced, choices: readonly string[]): readonly Traced[] {
    const sound = options.filter(({ isMissing }) => !isMissing);
    if (sound.length === 1 || value !== UNKNOWN || choices.length > 0) return sound;
    const showing = sound.filter((option) => appearsIn(option, this.planned));
    return showing.length > 0 ? showing : sound;
  }

  /** Of options that fit equally well, the only one that the diff edited is taken to be the cause. */
  private settle(choice: Traced, fitting: readonly Traced[], possible: readonly Traced[]): Traced {
    const distinct = [...new Map(fitting.map((option) => [option.trail[0] ?? option, option])).values()];
    const isEdited = (option: Traced) => this.edited.reaching([{ ...option, selectors: [] }]);
    const [only, another] = distinct.length > 1 ? distinct.filter(isEdited) : distinct;
    const picked = another ? undefined : only;
    this.isGuess ||= distinct.length > 1;
    for (const option of [...fitting, ...possible]) if (option !== picked) this.suspects.push(option);
    return within(picked ?? { value: choice.value, trail: [] }, choice);
  }
}

/** Names a choice by the line that makes it, which reads the same on both sides of the diff unless it was edited. */
function outcomeOf(selector: Traced): string[] {
  const token = selector.trail.at(-1);
  const outcome = scalarOf(selector);
  if (!token || outcome === undefined) return [];
  return [`${lineOf(token)}\n${token.text}\n${JSON.stringify(outcome)}`];
}

const lineOf = weaklyMemoised(({ file, line }: Token) => file.lines[line - 1]?.replace(/\s/g, '') ?? '');
