/** A value that Terraform knows only after apply. */
export const UNKNOWN = Symbol('unknown');
/** A value that plan text withholds or that we do not parse. It equals nothing, not even itself. */
export const OPAQUE = Symbol('opaque');

/** The only symbols are the two above. */
export type Value = null | boolean | number | string | symbol | Value[] | Attributes;
export interface Attributes {
  [name: string]: Value;
}
export type Path = readonly (string | number)[];

export function isAttributes(value: Value | undefined): value is Attributes {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** What is missing reads as null; whatever lies inside an unknown or opaque value is unknown or opaque too. */
export function valueAt(root: Value, path: Path): Value {
  let value = root;
  for (const step of path) {
    if (typeof value === 'symbol') return value;
    if (Array.isArray(value)) value = value[Number(step)] ?? null;
    else value = isAttributes(value) ? memberOf(value, step) : null;
  }
  return value;
}

export function memberOf(attributes: Attributes, name: string | number): Value {
  return Object.hasOwn(attributes, name) ? (attributes[name] ?? null) : null;
}

export function namesIn(one: Attributes, other: Attributes): string[] {
  return Object.keys(one).concat(Object.keys(other).filter((name) => !Object.hasOwn(one, name)));
}

/** Plain assignment would take a key named `__proto__` for the prototype. */
export function put(target: Attributes, name: string, value: Value): void {
  if (name !== '__proto__') target[name] = value;
  else Object.defineProperty(target, name, { value, enumerable: true, writable: true, configurable: true });
}

/** The non-empty string at a path. */
export function textAt(root: Value, ...path: Path): string | undefined {
  const value = valueAt(root, path);
  return typeof value === 'string' && value !== '' ? value : undefined;
}

export function listAt(root: Value, ...path: Path): Value[] {
  const value = valueAt(root, path);
  return Array.isArray(value) ? value : [];
}

/** The provider stores an unset attribute as its type's zero value, and plans it as null. */
export function isEmpty(value: Value): boolean {
  if (Array.isArray(value)) return value.length === 0;
  return isAttributes(value) ? Object.keys(value).length === 0 : !value;
}

/** Undefined for text that is not JSON. */
export function parseJson(text: string): Value | undefined {
  try {
    return JSON.parse(text) as Value;
  } catch {
    return undefined;
  }
}

/** The list or object that a string holds as JSON. */
export function documentIn(value: Value): Value | undefined {
  return typeof value === 'string' && /^\s*[[{]/.test(value) ? parseJson(value) : undefined;
}

export function leavesOf(value: Value): Value[] {
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(leavesOf) : [value];
}

export function someLeaf(value: Value, test: (leaf: Value) => boolean): boolean {
  if (typeof value !== 'object' || value === null) return test(value);
  return Object.values(value).some((child) => someLeaf(child, test));
}

/** False if any part is unknown or opaque. */
export function isFullyKnown(value: Value): boolean {
  return !someLeaf(value, (leaf) => typeof leaf === 'symbol');
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((step, index) => step === path[index]);
}

/** A path without its indexes, as the provider's schema names it: `core_instance_group.ebs_config.size`. */
export function schemaName(path: Path): string {
  return path.filter((step) => typeof step === 'string').join('.');
}
