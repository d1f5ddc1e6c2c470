import { posix } from 'node:path';
import { quote } from '../../base/prose.js';
import { isUserCode, locationOf } from '../anchor.js';
import { lineAt } from '../hcl/lines.js';
import type { ModuleUpgrade, Upgrade } from '../model.js';
import { filesAt, resolvePath, type Revision } from '../revision.js';
import { CannotRead } from '../unread.js';
import { textOf } from '../values/traced.js';
import type { Route } from './locate.js';

export const LOCK_FILE = '.terraform.lock.hcl';
const PINNING_FILE = /\.(?:tf|tofu|hcl)$/;
/** In a lock file, a `provider` block or `required_providers`, where Terraform 0.12 gives the version alone. */
const PIN =
  /(?:(?:provider "(?:[^"\n]*hashicorp\/)?aws"|\baws\s*=)\s*\{[^{}]*?\bversion|\brequired_providers\s*\{[^{}]*?\baws)\s*=\s*"([^"\n]*)"/g;

/** The outermost remote module on the way to a resource that has another `source` or `version`. */
export function moduleUpgrade(head: Route, base: Route): ModuleUpgrade | undefined {
  const remote = ({ calls }: Route) => calls.filter(({ isRemote }) => isRemote).reverse();
  const [fresh, old] = [remote(head), remote(base)];
  for (const [depth, { name, release }] of fresh.entries()) {
    const changed = release.find((part, index) => textOf(part) !== textOf(old[depth]?.release[index]));
    if (!changed) continue;
    // A source may hold credentials, so only what looks like a version is taken from it.
    const version = /(?:^[\s=~<>]*(?=\d)|[?&](?:ref|version)=)([\w.+-]+)(?:&|$)/.exec(textOf(changed) ?? '')?.[1];
    const token = changed.trail.find(isUserCode);
    return { module: name, version, location: token && locationOf(token, 'RIGHT') };
  }
  return old.length > fresh.length ? { module: old.at(-1)?.name, version: undefined, location: undefined } : undefined;
}

/** The new version, if the diff gives a root module another one of the AWS provider. */
export function providerUpgrade(directory: string, head: Revision, base: Revision): Upgrade | undefined {
  function upgradeIn(paths: string[]): Upgrade | undefined {
    const [fresh, old] = [pinsIn(head, paths), pinsIn(base, paths)];
    const lacking = (some: Upgrade[], others: Upgrade[]) =>
      some.find(({ version }) => others.every((other) => other.version !== version));
    return lacking(fresh, old) ?? (lacking(old, fresh) && { version: undefined, location: undefined });
  }
  const lock = resolvePath(directory, LOCK_FILE);
  const changed = (head.diff?.paths ?? []).filter((path) => PINNING_FILE.test(path) && !path.endsWith(LOCK_FILE));
  const own = changed.filter((path) => posix.dirname(path) === posix.dirname(lock));
  if (head.diff?.file(lock)) return upgradeIn([lock]);

  // A lock file that the diff leaves alone may hold the old version, or be one that git ignores.
  const upgrade = upgradeIn(own);
  if (upgrade && !head.file(lock)) return upgrade;
  // Any other pin may be a child module's, Terragrunt's or another stack's.
  const other = upgrade ?? upgradeIn(changed);
  if (!other) return undefined;
  const place = other.location ? quote(other.location.file) : 'the diff';
  throw new CannotRead({ reason: 'unknown-file', because: `${place} may change the version of the AWS provider` });
}

function pinsIn(revision: Revision, paths: string[]): Upgrade[] {
  return filesAt(revision, paths).flatMap((file) => {
    if (file.unread) throw new CannotRead(file.unread);
    return [...file.text.matchAll(PIN)].map(({ 0: pin, 1: version, index }): Upgrade => {
      return { version, location: { file: file.path, line: lineAt(file, index + pin.length), side: 'RIGHT' } };
    });
  });
}
