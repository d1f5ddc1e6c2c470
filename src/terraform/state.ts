import * as v from 'valibot';
import { Failure } from '../base/failure.js';
import { withoutKeys } from '../plan/address.js';
import { type Attributes, isAttributes, textAt, type Value } from '../plan/value.js';
import { namedSecrets } from './secrets.js';

/** One object of a managed resource in the state. */
export interface StateObject {
  address: string;
  type: string;
  id: string | undefined;
  arn: string | undefined;
  /** Only security configurations need it, and only from provider 6 on do they have it. */
  region: string | undefined;
  /** Left over from a create-before-destroy that did not finish. */
  deposed?: boolean | undefined;
  /** Only clusters have it. */
  logUri?: string | undefined;
}

/** Which state this is, and which version of it. A state that was never written has no lineage. */
export interface Stamp {
  lineage: string;
  serial: number;
}

export interface State extends Stamp {
  objects: StateObject[];
  /** What each resource or data source depends on, by addresses without instance keys. */
  dependencies: Map<string, Set<string>>;
  /** The attributes of each current object, and each output as `output.NAME`. They hold secrets. */
  values: Map<string, Value>;
  /** Sensitive outputs and attributes. Never show them. */
  secrets: Value[];
}

const attributesSchema = v.nullish(v.custom<Attributes>((input) => isAttributes(input as Value)));
const anyValue = v.custom<Value>(() => true);

const instanceSchema = v.object({
  index_key: v.optional(v.union([v.string(), v.number()])),
  deposed: v.optional(v.string()),
  attributes: attributesSchema,
  attributes_flat: attributesSchema,
  sensitive_attributes: v.nullish(v.array(v.array(v.object({ value: v.optional(anyValue) }))), []),
  dependencies: v.optional(v.array(v.string()), []),
});

const resourceSchema = v.object({
  module: v.optional(v.string()),
  mode: v.string(),
  type: v.string(),
  name: v.string(),
  instances: v.array(instanceSchema),
});

const stampSchema = v.object({ lineage: v.optional(v.string(), ''), serial: v.optional(v.number(), 0) });

const stateSchema = v.object({
  ...stampSchema.entries,
  version: v.literal(4),
  outputs: v.nullish(
    v.record(v.string(), v.object({ value: v.optional(anyValue), sensitive: v.optional(v.boolean()) })),
    {},
  ),
  resources: v.nullish(v.array(resourceSchema), []),
});

/** Reads what `state pull` printed, which is nothing when there is no state. */
export function parseState(output: string): State {
  const state: State = { lineage: '', serial: 0, objects: [], dependencies: new Map(), values: new Map(), secrets: [] };
  if (output.trim() === '') return state;
  // Terragrunt may print the output of `init` first.
  const json = output.slice(output.search(/^\{/m));
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), stateSchema), json);
  if (!parsed.success) {
    throw new Failure('unsupported-terraform', [
      '`state pull` printed no state of format 4. Check that `terraform-cmd` runs Terraform 0.12 or later, and prints nothing of its own.',
    ]);
  }

  const { lineage, serial, outputs, resources } = parsed.output;
  for (const { value = null, sensitive } of Object.values(outputs)) if (sensitive) state.secrets.push(value);
  for (const { module, mode, type, name, instances } of resources) {
    const resource = [module, mode === 'data' && 'data', type, name].filter(Boolean).join('.');
    const dependencies = state.dependencies.get(withoutKeys(resource)) ?? new Set();
    state.dependencies.set(withoutKeys(resource), dependencies);
    for (const instance of instances) {
      for (const dependency of instance.dependencies) dependencies.add(dependency);
      const attributes = instance.attributes ?? instance.attributes_flat ?? {};
      const marked = instance.sensitive_attributes.map(([step]) => textAt(step?.value ?? null) ?? '');
      state.secrets.push(...marked.map((attribute) => attributes[attribute] ?? null), ...namedSecrets(attributes));
      if (mode !== 'managed') continue;
      const [id, arn, region, logUri] = ['id', 'arn', 'region', 'log_uri'].map((key) => textAt(attributes, key));
      const deposed = instance.deposed ? true : undefined;
      const address = resource + keyOf(instance.index_key);
      if (!deposed) state.values.set(address, attributes);
      state.objects.push({ address, type, id, arn, region, deposed, logUri });
    }
  }
  for (const [name, { value = null }] of Object.entries(outputs)) state.values.set(`output.${name}`, value);
  return { ...state, lineage, serial };
}

/** Reads only the stamp of a state file. */
export function parseStamp(json: string): Stamp | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), stampSchema), json);
  return parsed.success ? parsed.output : undefined;
}

/** As HCL writes it, where `${` and `%{` need escapes too. */
function keyOf(key: string | number | undefined): string {
  return key === undefined ? '' : `[${JSON.stringify(key).replace(/([$%])\{/g, '$1$1{')}]`;
}
