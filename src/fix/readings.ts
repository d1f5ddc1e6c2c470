import { hashOf } from '../base/hash.js';
import { parseAddress } from '../plan/address.js';
import type { Path } from '../plan/value.js';
import { spend } from '../source/budget.js';
import type { Block } from '../source/hcl/syntax.js';
import type { Call, Module } from '../source/terraform/module.js';
import type { Root } from '../source/terraform/root.js';
import { elementsOf, entriesOf } from '../source/values/collections.js';
import { evaluateBody } from '../source/values/evaluate.js';
import { known, scalarOf, textOf, type Traced } from '../source/values/traced.js';

/** One value that the configuration hands to a resource, a data source, an output, an unread module or the like. */
export interface Reading {
  address: string;
  path: Path;
  value: Traced;
  /** Differs if the value does, or, for one that is unknown, anything that it is computed from. */
  digest: string;
}

type Readings = Map<string, Reading>;

interface Reach {
  /** The one block of the root module to look into. The outputs of a module that it calls then count as readings. */
  only?: string | undefined;
  /** Whether to look into the installed module at an address. Any other counts as reading all of its arguments. */
  enters(address: string): boolean;
}

const OTHER_READERS = ['provider', 'import', 'check', 'ephemeral', 'action'];
const META_ARGUMENTS = ['count', 'for_each', 'depends_on', 'provider', 'providers', 'lifecycle', 'description'];

export function readingsOf({ module, unit }: Root, reach: Reach): Readings {
  const readings: Readings = new Map();

  function read(address: string, path: Path, value: Traced): void {
    if (value.value === null || (path.length === 1 && META_ARGUMENTS.includes(String(path[0])))) return;
    const entries = entriesOf(value) ?? [];
    for (const [key, item] of entries) read(address, [...path, key], item());
    if (entries.length === 0)
      readings.set(JSON.stringify([address, path]), { address, path, value, digest: digestOf(value) });
  }

  function readCall(address: string, { module: inner, args, isRemote }: Call): void {
    if (inner && (!isRemote || reach.enters(address))) readModule(inner, `${address}.`);
    else read(address, [], args());
  }

  function readBlock(module: Module, prefix: string, { type, labels, body }: Block, place: number): void {
    const address = prefix + (type === 'resource' ? labels : [type, ...labels]).join('.');
    if (OTHER_READERS.includes(type)) read(address, [place], evaluateBody(body, module.scope));
    if (type === 'output' && (!prefix || (reach.only && parseAddress(prefix).length === 1)))
      read(`output.${prefix}${labels.join()}`, [], evaluateBody(body, module.scope));
    const instances =
      type === 'resource' || type === 'data' || type === 'module' ? module.instances(type, ...labels) : undefined;
    if (!instances) return;
    const all = instances.reference((key) => known(key ?? null));
    for (const key of elementsOf(all)?.map((item) => textOf(item())) ?? [undefined]) {
      const instance =
        key === undefined ? address : `${address}[${Array.isArray(all.value) ? key : JSON.stringify(key)}]`;
      if (type === 'module') readCall(instance, module.call(instances, key));
      else read(instance, [], evaluateBody(body, instances.scopeOf(key)));
    }
  }

  function readModule(module: Module, prefix: string): void {
    // Blocks without a name are told apart by their place, and files are parsed in no fixed order.
    const blocks = module.declarations
      .all()
      .sort(({ token: a }, { token: b }) => a.file.path.localeCompare(b.file.path) || a.line - b.line);
    for (const [place, block] of blocks.entries()) {
      if (prefix || (reach.only ?? block.token.text) === block.token.text) readBlock(module, prefix, block, place);
    }
  }

  if (module) readModule(module, '');
  else if (unit) read('', [], unit.args());
  return readings;
}

/** The readings that differ, with their new values. One that the edit removed is returned with its old value. */
export function changedReadings(before: Readings, after: Readings): Reading[] {
  return [
    ...[...after].filter(([key, { digest }]) => before.get(key)?.digest !== digest),
    ...[...before].filter(([key]) => !after.has(key)),
  ].map(([, reading]) => reading);
}

const digests = new WeakMap<Traced, string>();

function digestOf(traced: Traced): string {
  const scalar = scalarOf(traced);
  if (scalar !== undefined) return JSON.stringify(scalar);
  let digest = digests.get(traced);
  if (digest === undefined) {
    spend(1);
    const { inputs = [], options = [], selectors = [] } = traced;
    const parts =
      entriesOf(traced)?.map(([key, item]) => [key, digestOf(item())]) ??
      [...inputs, ...options, ...selectors].map(digestOf);
    digest = parts.length > 0 ? hashOf(parts, 64) : typeof traced.value;
    digests.set(traced, digest);
  }
  return digest;
}
