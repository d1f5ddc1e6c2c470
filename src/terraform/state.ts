import * as v from 'valibot';
import { withoutKeys } from '../plan/address.js';
import { Failure } from '../teardown/failure.js';

/** One object of a managed resource in the state. */
export interface StateObject {
  address: string;
  type: string;
  id: string | undefined;
  arn: string | undefined;
  /** Only security configurations need it, and only from provider 6 on do they have it. */
  region: string | undefined;
}

export interface State {
  objects: StateObject[];
  /** What each resource or data source depends on, by addresses without instance keys. */
  dependencies: Map<string, Set<string>>;
}

const text = v.fallback(v.optional(v.string()), undefined);
const identity = v.optional(v.object({ id: text, arn: text, region: text }));

const instanceSchema = v.object({
  index_key: v.optional(v.union([v.string(), v.number()])),
  attributes: identity,
  attributes_flat: identity,
  dependencies: v.optional(v.array(v.string()), []),
});

const resourceSchema = v.object({
  module: v.optional(v.string()),
  mode: v.string(),
  type: v.string(),
  name: v.string(),
  instances: v.array(instanceSchema),
});

const stateSchema = v.object({ version: v.literal(4), resources: v.nullish(v.array(resourceSchema), []) });

/** Reads what `state pull` printed, which is nothing when there is no state. */
export function parseState(output: string): State {
  const state: State = { objects: [], dependencies: new Map() };
  if (output.trim() === '') return state;
  // Terragrunt may print the output of `init` first.
  const json = output.slice(output.search(/^\{/m));
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), stateSchema), json);
  if (!parsed.success) {
    throw new Failure('unsupported-terraform', [
      '`state pull` printed no state of format 4. Check that `terraform-cmd` runs Terraform 0.12 or later, and prints nothing of its own.',
    ]);
  }

  for (const { module, mode, type, name, instances } of parsed.output.resources) {
    const resource = [module, mode === 'data' && 'data', type, name].filter(Boolean).join('.');
    const dependencies = state.dependencies.get(withoutKeys(resource)) ?? new Set();
    state.dependencies.set(withoutKeys(resource), dependencies);
    for (const instance of instances) {
      for (const dependency of instance.dependencies) dependencies.add(dependency);
      const { id, arn, region } = instance.attributes ?? instance.attributes_flat ?? {};
      if (mode === 'managed')
        state.objects.push({ address: resource + keyOf(instance.index_key), type, id, arn, region });
    }
  }
  return state;
}

/** As HCL writes it, where `${` and `%{` need escapes too. */
function keyOf(key: string | number | undefined): string {
  return key === undefined ? '' : `[${JSON.stringify(key).replace(/([$%])\{/g, '$1$1{')}]`;
}
