import satisfies from 'semver/functions/satisfies.js';
import { isAttributes, type Value, valueAt } from '../plan/value.js';
import type { EditKind } from '../report/edit.js';
import { isUserCode } from '../source/anchor.js';
import type { Body, Token } from '../source/hcl/syntax.js';
import type { PlannedRoot } from '../source/model.js';
import { locate, type Route, routeTo } from '../source/terraform/locate.js';
import type { Root } from '../source/terraform/root.js';
import { elementsOf, member } from '../source/values/collections.js';
import { bestFits, fit, Fit } from '../source/values/fit.js';
import { type Traced, unknown, within } from '../source/values/traced.js';
import type { FixOptions, FixRequest, NoEdit, Owner } from './model.js';
import type { TextEdit } from './text.js';

/** Where the source sets the attribute of a request. */
export interface AttributeSource {
  route: Route;
  /** The possible values, where the source does not settle on one. */
  options: Traced[];
  /** The one that the plan shows. Unknown if it could be several. */
  value: Traced;
  /** The tokens that it passes through, whichever of the options it is. */
  trail: ReadonlySet<Token>;
}

/** One request, and its stack as the files are now. */
export interface FixContext extends AttributeSource, FixOptions {
  request: FixRequest;
  stack: PlannedRoot;
  root: Root;
}

/** Why an edit is not safe. With a mere `doubt` it is still offered, as unsafe. */
export type Objection = NoEdit | { kind: 'doubt'; caveat: string };

/** One way to write a remedy. */
export interface Proposal {
  kind: EditKind;
  edits: TextEdit[];
  /** Absent only if the edit is right in every environment. */
  caveat?: string | undefined;
  objection?: Objection | undefined;
  /** The name that it gives a value. */
  input?: string | undefined;
}

/** Knows how to write one remedy, and how it looks once written. */
export interface RemedyWriter {
  /** The value that a plan shows afterwards. */
  wanted: Value;
  isWritten(value: Traced): boolean;
  /** Best first. */
  propose(context: FixContext): Iterable<Proposal>;
}

export function sourceOf(root: Root, request: FixRequest, planned = request.planned): AttributeSource | undefined {
  const { address, path } = request;
  const route = routeTo(root, address);
  const located = route && locate(root, { address, path: route.instances ? path.slice(0, 1) : path, planned });
  if (!route || !located) return undefined;
  const value = route.instances ? descend(located.value, request) : located.value;
  const options = value.options?.map((option) => within(option, value)) ?? [value];
  const fitting = value.options ? bestFits(options, planned) : options;
  const origins = new Set(fitting.map(({ trail }) => trail[0]));
  const settled = origins.size === 1 ? fitting[0] : undefined;
  return { route, options, value: settled ?? unknown, trail: new Set((settled ?? value).trail) };
}

export function ownerOf({ route: { instances } }: AttributeSource): Owner {
  if (!instances) return 'unread module';
  return isUserCode(instances.block.token) ? 'user' : 'installed module';
}

/** The arguments of the resource and of its calls that hand the value on, the innermost first. Only the user's own. */
export function argumentsPassing({ trail, route }: AttributeSource): Token[] {
  const blocks = [route.instances ?? [], route.entered.map(({ instances }) => instances).reverse()].flat();
  const inBody = ({ attributes, blocks: nested }: Body): Token[] => [
    ...[...attributes].flatMap(([name, { token }]) => (name !== 'for_each' && trail.has(token) ? token : [])),
    ...nested.flatMap(({ body }) => inBody(body)),
  ];
  return blocks.flatMap(({ block }) => inBody(block.body)).filter(isUserCode);
}

/** Whether a preview may show the planned value. */
export function mayShow({ request, value }: FixContext): boolean {
  return request.shown.planned && !value.isSensitive;
}

/** Whether a preview may show the value in the source, which it may only if that is the planned one. */
export function mayShowSource(context: FixContext): boolean {
  return mayShow(context) && fit(context.value, context.request.planned) === Fit.Equal;
}

/** With no known version, an edit is written for today's Terraform. */
export function terraformIsBefore(version: string, { terraformVersion = '' }: FixOptions): boolean {
  return satisfies(terraformVersion, `<${version}`);
}

/** Unlike `locate`, this settles on one block of a set, even one that leaves the attribute out. */
function descend(whole: Traced, request: FixRequest): Traced {
  let value = whole;
  for (const [depth, step] of request.path.entries()) {
    // Terraform 0.11 also writes a block as an attribute that holds an object.
    if (depth === 0 || (typeof step === 'number' && value.value instanceof Map)) continue;
    const element = valueAt(request.resource, request.path.slice(0, depth + 1));
    value = member(value, typeof step === 'number' ? indexOf(element, value, step, request) : step);
  }
  return value;
}

/** A plan lists a set in an order of its own, so this finds the block that has most in common with a planned one. */
function indexOf(planned: Value, list: Traced, inPlace: number, { path, live }: FixRequest): number {
  const blocks = elementsOf(list) ?? [];
  if (blocks.length < 2 || !isAttributes(planned)) return blocks.length === 1 ? 0 : inPlace;
  const scores = blocks.map((block) => {
    const matches = ([name, value]: [string, Value]) =>
      [value, ...(name === path.at(-1) ? [live] : [])].some((each) => fit(member(block(), name), each) === Fit.Equal);
    return Object.entries(planned).filter(matches).length;
  });
  const best = Math.max(...scores);
  return scores[inPlace] === best ? inPlace : scores.indexOf(best);
}
