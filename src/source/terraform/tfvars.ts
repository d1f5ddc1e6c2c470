import { posix } from 'node:path';
import { groupBy } from '../../base/group-by.js';
import { memoised } from '../../base/memo.js';
import { mapTogether } from '../loads.js';
import { bodyAt, type Revision } from '../revision.js';
import { decode } from '../values/documents.js';
import { fileText } from '../values/files.js';
import { evaluateBody } from '../values/evaluate.js';
import { missing, type Traced, unknown, withoutErrors } from '../values/traced.js';
import { holdsModule } from './declarations.js';
import { UNIT_FILE } from './terragrunt.js';

export const TFVARS = /\.tfvars(?:\.json)?$/;
const DEFAULT_TFVARS = /(?:^|\/)terraform\.tfvars(?:\.json)?$/;
const AUTO_TFVARS = /\.auto\.tfvars(?:\.json)?$/;
export const SKIPPED_FOLDER = /(?:^|\/)(?:\.[^/]*|node_modules)$/;
const MAX_DEPTH = 4;

/** The variables that a file sets, as an object. */
export function readTfvars(revision: Revision, path: string): Traced {
  const file = revision.file(path);
  if (file && path.endsWith('.json')) return { ...withoutErrors(decode(fileText(file, revision))), trail: [] };
  const body = bodyAt(revision, path);
  return body ? evaluateBody(body, { revision, directory: '.', resolve: () => unknown }) : missing;
}

/** The files that Terraform loads by itself. Later ones win. */
export function automaticTfvars(revision: Revision, directory: string): string[] {
  const paths = revision.list(directory);
  return [DEFAULT_TFVARS, AUTO_TFVARS].flatMap((pattern) => paths.filter((path) => pattern.test(path)));
}

/** The files under a root module that `-var-file` may have named. */
export function nearbyTfvars(revision: Revision, directory: string): string[] {
  function under(folder: string, depth: number): string[] {
    if (depth > 0 && (SKIPPED_FOLDER.test(folder) || holdsStack(revision, folder))) return [];
    const children = depth < MAX_DEPTH ? revision.folders(folder) : [];
    return [...tfvarsIn(revision, folder), ...mapTogether(children, (child) => under(child, depth + 1)).flat()];
  }
  const automatic = automaticTfvars(revision, directory);
  return under(directory, 0).filter((path) => !automatic.includes(path));
}

/**
 * The changed files that lie in no module's own folder, and the files that they compete with. They are listed under
 * the nearest stack above them, or `.`, and may serve any stack from there down.
 */
export function distantTfvars(revision: Revision): Map<string, string[]> {
  const ownerOf = (folder: string): string =>
    folder === '.' || holdsStack(revision, folder) ? folder : ownerOf(posix.dirname(folder));
  const changed = (revision.diff?.files ?? []).map(({ path }) => path).filter((path) => TFVARS.test(path));
  // Such as envs/dev/terraform.tfvars, for envs/prod/terraform.tfvars.
  const besideEachOther = memoised((parent: string) => {
    const folders = revision.folders(parent).filter((folder) => !SKIPPED_FOLDER.test(folder));
    return mapTogether(folders, (folder) => (holdsModule(revision, folder) ? [] : tfvarsIn(revision, folder))).flat();
  });
  const folders = mapTogether([...groupBy(changed, (path) => posix.dirname(path))], ([folder, paths]) => {
    const rivals = tfvarsIn(revision, folder);
    return holdsModule(revision, folder)
      ? []
      : { owner: ownerOf(folder), parent: posix.dirname(folder), paths: [...paths, ...rivals] };
  });
  const byOwner = groupBy(folders.flat(), ({ owner }) => owner);
  return new Map(
    [...byOwner].map(([owner, owned]) => {
      const parents = new Set(owned.map(({ parent }) => parent));
      return [owner, [...owned.flatMap(({ paths }) => paths), ...[...parents].flatMap(besideEachOther)]];
    }),
  );
}

function tfvarsIn(revision: Revision, folder: string): string[] {
  return revision.list(folder).filter((path) => TFVARS.test(path));
}

function holdsStack(revision: Revision, folder: string): boolean {
  return holdsModule(revision, folder) || revision.list(folder).includes(posix.join(folder, UNIT_FILE));
}
