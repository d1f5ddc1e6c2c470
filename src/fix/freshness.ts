import { OPAQUE, textAt } from '../plan/value.js';
import { ignores } from '../source/terraform/ignore-changes.js';
import { locate } from '../source/terraform/locate.js';
import { type Root, rootsOf } from '../source/terraform/root.js';
import { TFVARS } from '../source/terraform/tfvars.js';
import { entriesOf, member } from '../source/values/collections.js';
import { fit, Fit, refutes } from '../source/values/fit.js';
import { type Traced, unknown } from '../source/values/traced.js';
import { type FixContext, type RemedyWriter, sourceOf } from './context.js';
import type { FixRequest } from './model.js';

/**
 * Whether the files are still those that were planned: `made` if the attribute has been fixed since, and `stale` if it
 * was changed in another way. `requests` are all those for the same resource.
 */
export function changeSincePlan(
  context: FixContext,
  writers: readonly RemedyWriter[],
  requests: readonly FixRequest[],
): 'made' | 'stale' | undefined {
  const { request, root, route, options, isWriting } = context;
  const isMadeIn = (values: Traced[]) => values.some((value) => writers.some((writer) => writer.isWritten(value)));
  // The argument of an unread module is found by its value.
  const byValue = route.instances
    ? []
    : writers.flatMap(({ wanted }) => sourceOf(root, request, wanted)?.options ?? []);
  if (isMadeIn([...options, ...byValue])) return 'made';
  if (options.every((option) => differs(option, request))) return 'stale';
  if (!isWriting) return undefined;

  const inInputs = valuesInEditedInputs(context);
  if (isMadeIn(inInputs)) return 'made';
  return inInputs.some((value) => differs(value, request)) || differsElsewhere(context, requests) ? 'stale' : undefined;
}

/**
 * A variable is traced to the file that has its planned value, so the trace passes over one that was edited since.
 * This gives the attribute's value under each tfvars file or Terragrunt unit that the plan may have been made with.
 */
function valuesInEditedInputs(context: FixContext): Traced[] {
  const { stack, root, request, value } = context;
  const fileOf = ({ trail }: Traced) => trail.find(({ file }) => TFVARS.test(file.path))?.file.path;
  const assignmentsIn = (path: string) => entriesOf(root.side.tfvars(path)) ?? [];
  const fitsPlan = (path: string) =>
    assignmentsIn(path).every(([name, given]) => fit(given(), stack.variables[name] ?? OPAQUE) > Fit.Contradicts);
  const traced = fileOf(value);
  if (!value.trail.some(({ text }) => text === 'var') || (traced && fitsPlan(traced))) return [];
  const isInNoFile = value.trail[0]?.text === 'var';

  const variables = root.module?.scope.resolve('var') ?? unknown;
  const setsOthers = (path: string) => assignmentsIn(path).some(([name]) => fileOf(member(variables, name)) === path);
  return (sourceOf(withoutVariables(context), request)?.options ?? []).filter((option) => {
    const path = fileOf(option);
    if (path === undefined) return isInNoFile && option.trail.some(({ file }) => file === root.unit?.header.file);
    return path !== traced && (isInNoFile || setsOthers(path));
  });
}

const rootsWithoutVariables = new WeakMap<Root, Root>();

/** Without the plan's variables, a value has an option for each file that may set it. */
function withoutVariables({ root, stack }: FixContext): Root {
  const known = rootsWithoutVariables.get(root) ?? rootsOf({ ...stack, variables: {} }, root.side).head;
  rootsWithoutVariables.set(root, known);
  return known;
}

/** Whether another argument of the resource has a text that the plan does not. */
function differsElsewhere(
  { root, route, request: { address, resource } }: FixContext,
  requests: readonly FixRequest[],
) {
  // The plan of a resource that keeps its id has the live value wherever the provider sees no change.
  const block = route.instances?.block;
  if (!block || textAt(resource, 'id') !== undefined) return false;
  return Object.keys(resource).some((name) => {
    const planned = textAt(resource, name);
    if (planned === undefined || ignores(block, [name]) || requests.some(({ path }) => path[0] === name)) return false;
    const located = locate(root, { address, path: [name], planned });
    return located && refutes(located.value, planned);
  });
}

/** Blocks and documents are not compared, since the provider rewrites them. */
function differs(value: Traced, { planned }: FixRequest): boolean {
  if (typeof planned === 'string' && /^\s*[[{]/.test(planned)) return false;
  const isScalar = planned === null || !['object', 'symbol'].includes(typeof planned);
  return isScalar && fit(value, planned) === Fit.Contradicts;
}
