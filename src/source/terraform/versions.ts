import type { Versions } from '../../diagnosis/hidden-edits.js';
import { type Attributes, type Path, put } from '../../plan/value.js';
import { isOurs } from '../anchor.js';
import type { Block, Expression } from '../hcl/syntax.js';
import type { ModuleUpgrade, Subject } from '../model.js';
import type { Unread } from '../unread.js';
import { certainValue, holdsSecret } from '../values/certain.js';
import { type Lazy, textOf, truthOf } from '../values/traced.js';
import { type Route, routeTo } from './locate.js';
import type { Roots } from './root.js';

const META_ARGUMENTS = ['count', 'for_each', 'provider', 'depends_on', 'lifecycle', 'provisioner', 'connection'];

/** One resource on both sides of the diff. */
export interface Declared extends Versions {
  /** The code of a module around it changed, and only the new code is at hand. */
  changesModule: boolean;
  /** Its `name` at the head. */
  name: () => string | undefined;
  holdsSecret: (argument: string) => boolean;
  /** The places that the diff reaches, and where the two values cannot be compared. */
  unread: (Unread & { path: Path })[];
}

/** Evaluates these arguments of a resource, and those under `ignore_changes`. Undefined unless both sides declare it. */
export function declarationsAcross(
  roots: Roots,
  { address, previousAddress = address }: Pick<Subject, 'address' | 'previousAddress'>,
  wanted: readonly string[],
): Declared | undefined {
  const head = routeTo(roots.head, address);
  const base = head?.instances && roots.base && routeTo(roots.base, previousAddress);
  if (!head?.instances || !base?.instances || !exists(base)) return undefined;

  const ignored = ignoredBy(head.instances.block);
  const isWanted = (name: string) =>
    wanted.includes(name) || (ignored.some(([top = name]) => top === name) && !META_ARGUMENTS.includes(name));
  const [old, fresh] = [argumentsOf(base), argumentsOf(head)];
  function valuesOf(all: Map<string, Lazy>): Attributes {
    const values: Attributes = {};
    all.forEach((item, name) => {
      if (isWanted(name)) put(values, name, certainValue(item()));
    });
    return values;
  }
  return {
    base: valuesOf(old),
    head: valuesOf(fresh),
    ignored,
    unread: [],
    changesModule: moduleUpgrade(head, base) !== undefined,
    name: () => textOf(fresh.get('name')?.()),
    holdsSecret: (name) => [old.get(name), fresh.get(name)].some((item) => item && holdsSecret(item())),
  };
}

/** The outermost remote module on the way to a resource that has another `source` or `version`. */
export function moduleUpgrade(head: Route, base: Route): ModuleUpgrade | undefined {
  const remote = ({ calls }: Route) => calls.filter(({ isRemote }) => isRemote).reverse();
  const [fresh, old] = [remote(head), remote(base)];
  for (const [depth, { name, release }] of fresh.entries()) {
    const changed = release.find((part, index) => textOf(part) !== textOf(old[depth]?.release[index]));
    if (!changed) continue;
    // A source may hold credentials, so only what looks like a version is taken from it.
    const version = /(?:^[\s=~<>]*(?=\d)|[?&](?:ref|version)=)([\w.+-]+)(?:&|$)/.exec(textOf(changed) ?? '')?.[1];
    const token = changed.trail.find(isOurs);
    return { module: name, version, location: token && { file: token.file.path, line: token.line, side: 'RIGHT' } };
  }
  return old.length > fresh.length ? { module: old.at(-1)?.name, version: undefined, location: undefined } : undefined;
}

function exists({ entered, instances, resource }: Route): boolean {
  const steps = [...entered, { instances, key: resource.key }];
  return steps.every((step) => step.instances && truthOf(step.instances.exists(step.key)) !== false);
}

function argumentsOf({ instances, resource }: Route): Map<string, Lazy> {
  const body = instances?.bodyOf(resource.key);
  return body?.value instanceof Map ? body.value : new Map<string, Lazy>();
}

export function ignoredBy({ body }: Block): Path[] {
  const lifecycle = body.blocks.find(({ type }) => type === 'lifecycle');
  const list = lifecycle?.body.attributes.get('ignore_changes')?.expression;
  const paths = (list?.kind === 'list' ? list.items : list ? [list] : []).map(pathOf);
  return paths.map((path) => (['all', '*'].includes(path.join()) ? [] : path));
}

/** Terraform 0.11 quotes the path. */
function pathOf(reference: Expression): string[] {
  if (reference.kind === 'member') return [...pathOf(reference.of), ...pathOf(reference.key)];
  if (reference.kind === 'literal') return String(reference.value).split('.');
  return [reference.kind === 'name' ? reference.name : ''];
}
