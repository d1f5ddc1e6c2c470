import { type Attributes, type Path, schemaName, type Value } from './value.js';

export type Action =
  'no-op' | 'create' | 'update' | 'replace' | 'delete' | 'forget' | 'forget-and-create' | 'unrecognised';

/** What a plan does to one instance of a managed resource. */
export interface Change {
  address: string;
  type: string;
  action: Action;
  /** The address in state, when a `moved` block is pending. */
  previousAddress?: string | undefined;
  /** The key of an object left over from an interrupted create-before-destroy. Its address repeats. */
  deposed?: string | undefined;
  /** A replacement under `create_before_destroy`. */
  createsFirst?: boolean | undefined;
  /** The plan imports the object, so `before` is what the import read. */
  importing?: boolean | undefined;
  /** Terraform's `action_reason`. */
  reason?: string | undefined;
  /** Outside EMR, JSON keeps only what identifies the resource, what forces its replacement and its `NEIGHBOUR_ATTRIBUTES`. */
  before: Attributes;
  after: Attributes;
  /** Absent when the plan does not say, as before Terraform 0.15.3. */
  replacePaths?: Path[] | undefined;
  /** Paths that Terraform marks sensitive, on either side. */
  sensitivePaths: Path[];
  /** What the refresh found: the last applied values and the live ones, or that the resource is gone. */
  drift?: { lastApplied: Attributes; live: Attributes } | 'deleted' | undefined;
  /** Plan text left unchanged blocks out, so a block's index counts only those that it shows. */
  hidesBlocks?: boolean | undefined;
  /** Where a cluster's attributes get their values, by schema name. Those of a dynamic block are absent. */
  dependencies?: ReadonlyMap<string, Dependencies> | undefined;
}

export interface Dependencies {
  /** Resources and data sources, with module path and without instance keys. */
  references: string[];
  /** Whether it also reads a variable that was given a value. */
  readsGivenVariable: boolean;
}

/** Where an argument gets its value. */
export interface ArgumentSources {
  /** As `Plan.references`, but with the instance keys that the configuration spells out. */
  addresses: string[];
  /** Whether a variable or a local takes part beside something else, as in `var.private ? aws_subnet.a.id : null`. */
  isConditional: boolean;
}

/** One `provider "aws"` block. */
export interface AwsProvider {
  key: string;
  /** Only if it is written as a constant, or as a root variable. */
  region: string | undefined;
  /** False if it leaves the region to the environment. */
  setsRegion: boolean;
}

export interface Plan {
  format: 'json' | 'text' | 'text-0.11';
  terraformVersion?: string | undefined;
  /** False for a plan that leaves changes out: targeted, deferred, or failed before JSON could say so. */
  complete: boolean;
  /**
   * Every managed resource that changes or moves, and the unchanged clusters that use a security
   * configuration or a security group that the plan destroys.
   */
  changes: Change[];
  /** Reads the resources of an EMR or neighbour type that the plan leaves alone, or those of them at wanted addresses. Plan text has none. */
  unchanged(type: string, isWanted?: (address: string) => boolean): Iterable<Change>;
  /** Their addresses, without reading them. */
  unchangedAddresses(type: string): string[];
  /** Reads only those that may hold a text in some attribute. */
  unchangedHolding(type: string, text: string): Change[];
  /** Reads one of `changes` again, with all its attributes. */
  whole(change: Change): Change;
  /** Reads the root outputs that change. Each has the address `output.NAME` and one attribute, `value`. */
  changedOutputs(): Change[];
  /**
   * What the configuration of a resource or an output refers to at a path, or anywhere: see `Dependencies`. What cannot
   * be followed stays as `local.a`, `each.value` or `module.a`. Undefined where the plan does not show it.
   */
  references(address: string, path?: Path): string[] | undefined;
  /** The same in more detail. It also follows `each.value` to the resource's `for_each`. */
  sources(address: string, path: Path): ArgumentSources | undefined;
  /** The outputs of a module call that come from a resource. Undefined where the plan does not show them. */
  outputsFrom(call: string, address: string): string[] | undefined;
  /** Whether a resource has a provisioner. Undefined where the plan does not show its block. */
  hasProvisioner(address: string): boolean | undefined;
  /** The `source` of the innermost module call in an address. */
  moduleSource(address: string): string | undefined;
  /** Undefined where the plan does not show which of several it is, as for a resource that has left the configuration. */
  providerOf(address: string): AwsProvider | undefined;
  /** In a refresh-only plan, the EMR resources that changed outside Terraform: see `asReverted`. */
  drifted: Change[];
  /** The addresses of the data sources that are read only at apply. */
  deferredReads: string[];
  /** Terraform's version constraints on the AWS provider, from every module. */
  providerConstraints: string[];
  /** Root variables. They hold secrets: compare them, never show them. */
  variables: Readonly<Record<string, Value>>;
  /** Values of sensitive variables. Terraform's marks do not follow every copy of them. */
  secrets: string[];
}

export function destroys({ action }: Pick<Change, 'action'>): boolean {
  return action === 'delete' || action === 'replace';
}

export function creates({ action }: Pick<Change, 'action'>): boolean {
  return action === 'create' || action === 'replace' || action === 'forget-and-create';
}

/** Plan text and a targeted plan leave out resources that do not change. */
export function showsEveryResource({ format, complete }: Plan): boolean {
  return format === 'json' && complete;
}

/** Turns what a refresh found into what the next plan asks for: from the live values back to the last applied ones. */
export function asReverted(found: Change): Change {
  const { action, before: lastApplied, after: live } = found;
  if (action === 'delete') return { ...found, action: 'no-op', after: lastApplied, drift: 'deleted' };
  return { ...found, action: 'no-op', before: live, after: lastApplied, drift: { lastApplied, live } };
}

/** Whether the plan says what forces the replacement, and none of that lies in this path's top-level attribute. */
export function blamesOnlyOthers({ replacePaths = [] }: Change, [attribute]: Path): boolean {
  return replacePaths.length > 0 && replacePaths.every(([name]) => name !== attribute);
}

/** Undefined where the plan does not show what the attribute refers to. */
export function referencesAt({ dependencies }: Change, path: Path): string[] | undefined {
  return dependencies?.get(schemaName(path))?.references;
}
