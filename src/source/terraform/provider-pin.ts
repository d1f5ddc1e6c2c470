import { posix } from 'node:path';
import { quote } from '../../base/prose.js';
import { mapTogether } from '../loads.js';
import type { Upgrade } from '../model.js';
import { resolvePath, type Revision } from '../revision.js';
import { CannotRead } from '../unread.js';

const LOCK_FILE = '.terraform.lock.hcl';
const PINNING_FILE = /\.(?:tf|tofu|hcl)$/;
/** In a lock file, a `provider` block or `required_providers`, where Terraform 0.12 gives the version alone. */
const PIN =
  /(?:(?:provider "(?:[^"\n]*hashicorp\/)?aws"|\baws\s*=)\s*\{[^{}]*?\bversion|\brequired_providers\s*\{[^{}]*?\baws)\s*=\s*"([^"\n]*)"/g;

/** The new version, if the diff gives a root module another one of the AWS provider. */
export function providerUpgrade(directory: string, head: Revision, base: Revision): Upgrade | undefined {
  function upgradeIn(paths: string[]): Upgrade | undefined {
    const [fresh, old] = [pinsIn(head, paths), pinsIn(base, paths)];
    const lacking = (some: Upgrade[], others: Upgrade[]) =>
      some.find(({ version }) => others.every((other) => other.version !== version));
    return lacking(fresh, old) ?? (lacking(old, fresh) && { version: undefined, location: undefined });
  }
  const lock = resolvePath(directory, LOCK_FILE);
  const changed = (head.diff?.files ?? [])
    .flatMap(({ path, previousPath }) => [path, previousPath ?? []].flat())
    .filter((path) => PINNING_FILE.test(path) && !path.endsWith(LOCK_FILE));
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
  const files = mapTogether(paths, (path) => revision.file(path) ?? []).flat();
  return files.flatMap(({ path, text, unread }) => {
    if (unread) throw new CannotRead(unread);
    return [...text.matchAll(PIN)].map(({ 0: pin, 1: version, index }): Upgrade => {
      const line = text.slice(0, index + pin.length).split('\n').length;
      return { version, location: { file: path, line, side: 'RIGHT' } };
    });
  });
}
