import { mapTogether } from '../loads.js';
import type { Upgrade } from '../model.js';
import { resolvePath, type Revision } from '../revision.js';

const PINNING_FILE = /\.(?:tf|tofu|lock\.hcl)$/;
/** In a lock file, or under `required_providers`. */
const PIN = /(?:provider "[^"\n]*hashicorp\/aws"|\baws\s*=)\s*\{[^{}]*?\bversion\s*=\s*"([^"\n]*)"/g;

/** The new version, if the two sides ask for different ones of the AWS provider in a root module's folder. */
export function providerUpgrade(directory: string, head: Revision, base: Revision): Upgrade | undefined {
  const [fresh, old] = [pinsIn(head, directory), pinsIn(base, directory)];
  const lacking = (some: Upgrade[], others: Upgrade[]) =>
    some.find(({ version }) => others.every((other) => other.version !== version));
  return lacking(fresh, old) ?? (lacking(old, fresh) && { version: undefined, location: undefined });
}

function pinsIn(revision: Revision, directory: string): Upgrade[] {
  const paths = revision.list(resolvePath('.', directory)).filter((path) => PINNING_FILE.test(path));
  const files = mapTogether(paths, (path) => revision.file(path) ?? []).flat();
  return files.flatMap(({ path, text }) =>
    [...text.matchAll(PIN)].map(({ 0: pin, 1: version, index }): Upgrade => {
      const line = text.slice(0, index + pin.length).split('\n').length;
      return { version, location: { file: path, line, side: 'RIGHT' } };
    }),
  );
}
