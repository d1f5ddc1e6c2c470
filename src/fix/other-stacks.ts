import { posix } from 'node:path';
import { groupBy } from '../base/group-by.js';
import { weaklyMemoised } from '../base/memo.js';
import type { SourceFile } from '../source/hcl/syntax.js';
import { mapTogether } from '../source/loads.js';
import { filesAt, resolvePath, type Revision } from '../source/revision.js';
import { SKIPPED_FOLDER } from '../source/terraform/tfvars.js';

/* What the rest of the repository does with a file. In one that is too large to search, any file may be shared. */

const CODE = /\.(?:tf|tofu|hcl|tfvars)(?:\.json)?$/;
const OWN_FOLDER = /^\$\{(?:path\.module|get_terragrunt_dir\(\))\}\//;
/** A wildcard, an interpolation, or the end of one that has quotes in it. */
const COMPUTED = /\*+|\$\{[^}]*\}|^[^{]*\}/;
const MOST_FOLDERS = 20_000;
const MOST_CODE_FILES = 5_000;

/** The repository's files by name, and its Terraform and Terragrunt code with the path that each is listed at. */
const contentsOf = weaklyMemoised((revision: Revision) => {
  const levels = [['.']];
  for (const level of levels) {
    const inner = mapTogether(level, (folder) => revision.folders(folder)).flat();
    if (inner.length > 0) levels.push(inner.filter((folder) => !SKIPPED_FOLDER.test(folder)));
    if (levels.flat().length > MOST_FOLDERS) return undefined;
  }
  const paths = mapTogether(levels.flat(), (folder) => revision.list(folder)).flat();
  const codePaths = paths.filter((path) => CODE.test(path));
  if (codePaths.length > MOST_CODE_FILES) return undefined;
  const code = mapTogether(codePaths, (path) => ({ path, file: revision.file(path) }));
  const linked = new Set(code.flatMap(({ path, file }) => (file && file.path !== path ? file : [])));
  return { byName: groupBy(paths, (path) => posix.basename(path)), code, linked };
});

/** Whether a symlink leads to this code, as when environments share a main.tf and each has locals of its own. */
export function mayBeLinked(revision: Revision, file: SourceFile): boolean {
  return contentsOf(revision)?.linked.has(file) ?? true;
}

/** The code that may open a document, in any stack. Undefined if a link leads to it, or if we could not tell. */
export const filesThatMayOpen = weaklyMemoised((revision: Revision) =>
  weaklyMemoised((document: SourceFile): SourceFile[] | undefined => {
    const contents = contentsOf(revision);
    const namesakes = contents?.byName.get(posix.basename(document.path))?.filter((path) => path !== document.path);
    if (!contents || filesAt(revision, namesakes ?? []).includes(document)) return undefined;
    return mapTogether(contents.code, ({ path, file }) =>
      file && (file.unread !== undefined || mayName(file.text, posix.dirname(path), document, revision)) ? file : [],
    ).flat();
  }),
);

/** Whether a string in the code may be the document's path, or a pattern that it fits. */
function mayName(code: string, folder: string, document: SourceFile, revision: Revision): boolean {
  const name = posix.basename(document.path);
  const ending = posix.extname(name) || name;
  const leads = code.split(`${ending}"`).slice(0, -1);
  return leads.some((lead) => {
    const path = lead.slice(lead.lastIndexOf('"') + 1).replace(OWN_FOLDER, './') + ending;
    const [start = '', ...rest] = path.split(COMPUTED);
    const end = rest.at(-1);
    // A path that leads to no file from here may be meant from another folder.
    if (end === undefined)
      return posix.basename(path) === name && (revision.file(resolvePath(folder, path)) ?? document) === document;
    const within = start === '' ? '.' : resolvePath(folder, start.replace(/[^/]*$/, ''));
    return name.endsWith(posix.basename(end)) && (within === '.' || document.path.startsWith(`${within}/`));
  });
}
