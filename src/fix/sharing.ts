import { posix } from 'node:path';
import { once } from '../base/memo.js';
import { listOf, quote } from '../base/prose.js';
import { hasSyntaxError } from '../source/hcl/parse.js';
import { resolvePath } from '../source/revision.js';
import { nearbyTfvars, TFVARS } from '../source/terraform/tfvars.js';
import { textOf, type Traced } from '../source/values/traced.js';
import { fitsPlan } from './freshness.js';
import type { Candidate, Draft, Workbench } from './old-model.js';
import type { Reading } from './readings.js';
import { liesIn, type Site } from './site.js';

const TERRAFORM = /\.(?:tf|tofu)$/;
const CODE = /\.(?:tf|tofu|hcl)$/;
/** A use of a file whose content a trial does not see: its hash, or an upload. */
const OPAQUE_USE = /\bfile(?:md5|sha\d+|base64\w*)\(|\bsource(?:_file)?\s*=/;

/**
 * A trial evaluates only one stack. This finds who else may read an edited file: other stacks, workspaces and tfvars
 * files.
 */
export class Sharing {
  private readonly directory: string;
  private readonly varFiles = once(() => nearbyTfvars(this.bench.head.revision, this.directory));

  constructor(private readonly bench: Workbench) {
    this.directory = resolvePath('.', bench.stack.directory);
  }

  /** Undefined for an edit that must not be made. */
  caveatsOf({ drafts, suitsAll, caveat }: Candidate, site: Site, outputs: readonly Reading[]): string[] | undefined {
    const caveats = caveat ? [caveat] : [];
    const names = [...new Set(outputs.map(({ address }) => quote(address)))];
    if (names.length > 0) caveats.push(`It also changes ${listOf(names, 3)}, so check what reads that.`);
    if (drafts.some(({ file }) => !CODE.test(file.path) && this.isHashedOrUploaded(file.path, site))) return undefined;
    if (!site.resource && drafts[0]?.kind !== 'add-slash')
      caveats.push("The module's code is not at hand, so what else it does with this input is not known.");

    const isInBlock = (draft: Draft) =>
      [site.resource ?? [], site.calls].flat().some((header) => liesIn(header, draft));
    if (!drafts.every(isInBlock) && this.filesAlong(site).some((path) => this.isUnreadable(path)))
      caveats.push('Some of the configuration could not be read, so check that nothing else reads this value.');

    const paths = drafts.map(({ file }) => file.path);
    const outside = drafts.filter(({ file }) => this.directory !== '.' && !file.path.startsWith(`${this.directory}/`));
    if (outside.some((draft) => !(isInBlock(draft) || isInModule(draft, site)) || !TERRAFORM.test(draft.file.path)))
      caveats.push('The file lies outside the stack, so check that no other stack reads this value.');
    if (paths.some((path) => this.varFiles().includes(path) && !fitsPlan(path, this.bench)))
      caveats.push('The plan has other values than this tfvars file, so check that it was made with it.');
    if (suitsAll) return caveats;
    if (outside.some(({ file }) => CODE.test(file.path))) return undefined;
    if (paths.some((path) => this.servesSeveralEnvironments(path, site)))
      caveats.push('Other workspaces or tfvars files may use this value too, so plan those as well.');
    return caveats;
  }

  /** The files of the modules that the value passes through. */
  private filesAlong({ value }: Site): string[] {
    const folders = new Set([this.directory, ...value.trail.map(({ file }) => posix.dirname(file.path))]);
    return [...folders].flatMap((folder) => this.bench.head.revision.list(folder));
  }

  private isUnreadable(path: string): boolean {
    if (!TERRAFORM.test(path)) return /\.(?:tf|tofu)\.json$/.test(path);
    const file = this.bench.head.revision.file(path);
    return !file || hasSyntaxError(file);
  }

  private isHashedOrUploaded(path: string, site: Site): boolean {
    const name = posix.basename(path);
    return this.filesAlong(site)
      .filter((each) => CODE.test(each))
      .flatMap((each) => this.bench.head.revision.file(each)?.lines ?? [])
      .some((line) => line.includes(name) && OPAQUE_USE.test(line));
  }

  private servesSeveralEnvironments(path: string, { value }: Site): boolean {
    const { workspace } = this.bench.stack;
    if (this.varFiles().includes(path) || (workspace === undefined && this.varFiles().length < 2)) return false;
    // As in `local.sizes[terraform.workspace]`, or a file that is named after the environment.
    const isOwnEntry = (key: string | undefined) =>
      key !== undefined &&
      (key.endsWith(posix.basename(path)) || value.trail.some(({ text }) => text === JSON.stringify(key)));
    return !value.selectors?.some((selector) => isOwnEntry(textOf(selector)) && namesEnvironment(selector));
  }
}

/** Whether the edit is in the folder of a called module, where the trial has seen every reader of the value. */
function isInModule({ file: { path } }: Draft, { resource, calls }: Site): boolean {
  const headers = [resource ?? [], calls].flat();
  return headers.slice(0, -1).some(({ file }) => posix.dirname(file.path) === posix.dirname(path));
}

function namesEnvironment({ trail, inputs = [] }: Traced): boolean {
  return (
    trail.some(({ text, file }) => text === '."workspace"' || TFVARS.test(file.path)) || inputs.some(namesEnvironment)
  );
}
