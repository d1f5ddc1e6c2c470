import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import intersects from 'semver/ranges/intersects.js';
import subset from 'semver/ranges/subset.js';
import type { Plan } from './model.js';

/** What is known of the AWS provider's version: itself, or a range that holds it. */
export class Provider {
  readonly version: string | undefined;

  constructor(private readonly range: string = '*') {
    this.version = /^\d+\.\d+\.\d+$/.test(range) ? range : undefined;
  }

  /** Undefined when what is known does not settle it. */
  isIn(range: string): boolean | undefined {
    if (subset(this.range, range)) return true;
    return intersects(this.range, range) ? undefined : false;
  }
}

export function detectProvider(plan: Plan, rootModule: string | undefined, given: string | undefined): Provider {
  const version = given ?? (rootModule && (lockedVersion(rootModule) ?? installedVersion(rootModule)));
  if (version) return new Provider(version);
  if (plan.format === 'text-0.11') return new Provider('<3.0.0');
  return new Provider(constraintRange(plan.providerConstraints));
}

function lockedVersion(rootModule: string): string | undefined {
  const lock = ifPresent(() => readFileSync(join(rootModule, '.terraform.lock.hcl'), 'utf8')) ?? '';
  const entries = lock.matchAll(
    /^[^\S\n]*provider\s+"[^"]*\/(?:hashicorp|opentofu|-)\/aws"\s*\{[^}]*?^[^\S\n]*version\s*=\s*"([\d.]+)/gm,
  );
  return theOnly([...entries].map(([, version]) => version));
}

/** There is no lock file before Terraform 0.14. 0.13 names a folder after the version, and earlier ones the plugin. */
function installedVersion(rootModule: string): string | undefined {
  const data = resolve(rootModule, process.env.TF_DATA_DIR ?? '.terraform');
  const installed = ifPresent(() => readdirSync(join(data, 'plugins'), { recursive: true, encoding: 'utf8' }));
  return versionNamedIn(installed) ?? versionNamedIn(ifPresent(() => pluginsLeftInPlace(rootModule, data)));
}

/** Before 0.13, `init -plugin-dir` copies nothing, and only records the folders. */
function pluginsLeftInPlace(rootModule: string, data: string): string[] {
  const folders = JSON.parse(readFileSync(join(data, 'plugin_path'), 'utf8')) as string[];
  return folders.flatMap((folder) => readdirSync(resolve(rootModule, folder)));
}

function versionNamedIn(paths: string[] = []): string | undefined {
  return theOnly(paths.map((path) => /(?:terraform-provider-aws_v|[\\/]aws[\\/])(\d+\.\d+\.\d+)/.exec(path)?.[1]));
}

function theOnly(versions: (string | undefined)[]): string | undefined {
  const distinct = new Set(versions.filter(Boolean));
  return distinct.size === 1 ? [...distinct][0] : undefined;
}

function ifPresent<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Terraform's constraints as one npm range. `!=` and numbers too long for semver are left out, which only widens it. */
function constraintRange(constraints: string[]): string {
  const terms = [
    ...constraints.join(',').matchAll(/(~>|[<>!]=|[<>=])?\s*v?(\d+)(?:\.(\d+))?(?:\.(\d+))?(?:-[\w.]+)?/g),
  ];
  const comparators = terms.flatMap(([term, operator = '=', major, minor, patch]) => {
    const version = `${Number(major)}.${Number(minor ?? 0)}.${Number(patch ?? 0)}`;
    if (operator === '!=' || /\d{15}/.test(term)) return [];
    if (operator !== '~>') return operator === '=' ? version : operator + version;
    if (minor === undefined) return `>=${version}`;
    const ceiling = patch === undefined ? `${Number(major) + 1}.0.0` : `${Number(major)}.${Number(minor) + 1}.0`;
    return [`>=${version}`, `<${ceiling}`];
  });
  return comparators.find((comparator) => /^\d/.test(comparator)) ?? (comparators.join(' ') || '*');
}
