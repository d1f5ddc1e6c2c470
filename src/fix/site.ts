import { isAttributes, type Path, type Value, valueAt } from '../plan/value.js';
import { isOurs } from '../source/anchor.js';
import { nodeAround } from '../source/hcl/parse.js';
import type { Token } from '../source/hcl/syntax.js';
import { locate } from '../source/terraform/locate.js';
import type { Root } from '../source/terraform/root.js';
import { elementsOf, member } from '../source/values/collections.js';
import { bestFits, fit, Fit } from '../source/values/fit.js';
import { type Traced, unknown, within } from '../source/values/traced.js';
import type { Draft, Goal } from './old-model.js';

/** Where the source sets a goal's attribute. */
export interface Site {
  /** With indexes in the order of the source, which a plan does not keep for a set. */
  path: Path;
  /** Each thing that the value may be, where the source leaves that open. */
  options: Traced[];
  /** The one that the plan shows. Unknown if it could be several. */
  value: Traced;
  /** The header of the resource. Undefined when its module's code is not at hand. */
  resource: Token | undefined;
  /** The headers of the calls around it, innermost first. */
  calls: Token[];
}

export function siteOf(root: Root, goal: Goal, planned: Value = goal.planned): Site | undefined {
  const { address } = goal;
  const top = goal.path.slice(0, 1);
  const located = locate(root, { address, path: top, planned });
  if (!located) return undefined;
  const resource = located.headers.find(({ text }) => text.startsWith('resource '));
  const calls = located.headers.filter((header) => header !== resource);
  const { value, path } = resource
    ? descend(located.value, goal)
    : { value: locate(root, { address, path: goal.path, planned })?.value ?? unknown, path: goal.path };

  const options = value.options?.map((option) => within(option, value)) ?? [value];
  const fitting = value.options ? bestFits(options, planned) : options;
  const origins = new Set(fitting.map(({ trail }) => trail[0]));
  return { path, options, value: (origins.size === 1 && fitting[0]) || unknown, resource, calls };
}

export function isOwn({ resource }: Site): boolean {
  return resource !== undefined && isOurs(resource);
}

export function liesIn(header: Token, { file, start, end }: Draft): boolean {
  const block = file === header.file && isOurs(header) ? nodeAround(header, 'block') : undefined;
  return block !== undefined && block.startIndex <= start && end <= block.endIndex;
}

function descend(whole: Traced, goal: Goal): { value: Traced; path: Path } {
  const path = goal.path.slice(0, 1);
  let value = whole;
  for (const step of goal.path.slice(1)) {
    // Terraform 0.11 also writes a block as an attribute that holds an object.
    if (typeof step === 'number' && value.value instanceof Map) continue;
    const element = valueAt(goal.resource, goal.path.slice(0, path.length + 1));
    const key = typeof step === 'number' ? indexOf(element, value, step, goal) : step;
    path.push(key);
    value = member(value, key);
  }
  return { value, path };
}

/** The block that has most in common with a planned one. It is still found once it has been fixed. */
function indexOf(planned: Value, list: Traced, inPlace: number, goal: Goal): number {
  const blocks = elementsOf(list) ?? [];
  if (blocks.length < 2 || !isAttributes(planned)) return blocks.length === 1 ? 0 : inPlace;
  const scores = blocks.map((block) => {
    const matches = ([name, value]: [string, Value]) =>
      [value, ...(name === goal.path.at(-1) ? [goal.live] : [])].some(
        (each) => fit(member(block(), name), each) === Fit.Equal,
      );
    return Object.entries(planned).filter(matches).length;
  });
  const best = Math.max(...scores);
  return scores[inPlace] === best ? inPlace : scores.indexOf(best);
}
