import { posix } from 'node:path';
import { memoised, once } from '../../base/memo.js';
import { documentIn, listAt, textAt } from '../../plan/value.js';
import { EditedLines } from '../edited-lines.js';
import type { PlannedRoot } from '../model.js';
import { resolvePath, type Revision } from '../revision.js';
import { member } from '../values/collections.js';
import { across, missing, type Traced, unknown } from '../values/traced.js';
import { Declarations, holdsModule } from './declarations.js';
import { type Call, Module } from './module.js';
import { RootVariables, type VariableSources } from './root-variables.js';
import { readUnit } from './terragrunt.js';
import { automaticTfvars, readTfvars } from './tfvars.js';
import { LOCK_FILE } from './upgrades.js';
import { VarFiles } from './var-files.js';
import { defaultOf, variableValue } from './variables.js';

/** Where evaluation starts. Terragrunt calls the root module much as a `module` block would. */
export interface Root {
  side: Side;
  revision: Revision;
  edited: EditedLines;
  module: Module | undefined;
  unit: Call | undefined;
}

export interface Roots {
  head: Root;
  base: Root | undefined;
}

/** One side of the diff, with what has been read of it. Stacks share it. */
export class Side {
  readonly edited: EditedLines;
  readonly declarations = memoised((isOpenTofu?: boolean) =>
    memoised((folder: string) => new Declarations(this.revision, this.revision.list(folder), isOpenTofu)),
  );
  readonly tfvars = memoised((path: string) => readTfvars(this.revision, path));
  readonly automaticTfvars = memoised((directory: string) => automaticTfvars(this.revision, directory));
  readonly installed = memoised((directory: string) => installedModules(this.revision, directory));
  readonly unit = memoised((directory: string) => readUnit(this.revision, directory));
  readonly varFiles = memoised((base?: Side) => new VarFiles(this, base));

  constructor(readonly revision: Revision) {
    this.edited = new EditedLines(revision);
  }
}

export function rootsOf(stack: PlannedRoot, head: Side, base?: Side): Roots {
  const directory = resolvePath('.', stack.directory);
  const candidates = head.varFiles(base).candidatesFor(directory, stack.variables);
  const lock = () => head.revision.file(resolvePath(directory, LOCK_FILE));
  const isOpenTofu = stack.isOpenTofu ?? (lock()?.text.includes('registry.opentofu.org') ? true : undefined);
  const variables = new RootVariables(stack.variables, sourcesOf(head, directory, isOpenTofu), candidates);
  const settings = { directory, isOpenTofu, workspace: stack.workspace };
  const baseSources = base && sourcesOf(base, directory, isOpenTofu);
  return {
    head: rootOf(head, settings, (name) => variables.atHead(name)),
    base: base && baseSources && rootOf(base, settings, (name) => variables.atBase(name, baseSources)),
  };
}

function rootOf(
  side: Side,
  { directory, isOpenTofu, workspace }: Omit<PlannedRoot, 'variables'>,
  variable: (name: string) => Traced,
): Root {
  const { revision, installed, edited } = side;
  const unit = side.unit(directory);
  const folder = unit ? unit.folder : directory;
  const call = unit && { header: unit.header, args: () => unit.inputs, release: [unit.source] };
  if (folder === undefined)
    return { side, revision, edited, module: undefined, unit: call && { ...call, isRemote: true, module: undefined } };

  // Terragrunt copies the unit's files over those of its source.
  const overlaid = once(() => {
    const files = [folder, directory].flatMap((each) => revision.list(each));
    const byName = new Map(files.map((path) => [posix.basename(path), path]));
    return new Declarations(revision, [...byName.values()], isOpenTofu);
  });
  const declarations = (of: string) =>
    of === folder && of !== directory && holdsModule(revision, directory)
      ? overlaid()
      : side.declarations(isOpenTofu)(of);
  const undeclared = unit ? { ...unknown, mayRead: () => [unit.generated()] } : unknown;
  const project = { revision, edited, directory: folder, workspace, undeclared, declarations, installed };
  const module = new Module(project, folder, variable);
  return { side, revision, edited, module, unit: call && { ...call, isRemote: false, module } };
}

function sourcesOf(side: Side, directory: string, isOpenTofu: boolean | undefined): VariableSources {
  const { revision, tfvars } = side;
  const unit = side.unit(directory);
  const folder = unit?.folder ?? directory;
  const scope = { revision, directory, resolve: () => unknown };
  const declaration = (name: string) => side.declarations(isOpenTofu)(folder).block('variable', name);
  const implicit = memoised((name: string) => {
    const assignments = [...new Set([folder, directory])]
      .flatMap((each) => side.automaticTfvars(each))
      .map((path) => member(tfvars(path), name));
    const fallback = () => defaultOf(declaration(name), scope);
    return (
      assignments.findLast(({ isMissing }) => !isMissing) ??
      across(member(unit?.inputs ?? missing, name), (input) => (input.value === null ? fallback() : input))
    );
  });
  return { implicit, tfvars, converted: (name, value) => variableValue(declaration(name), value, scope) };
}

/** Where `terraform init` put a root module's remote modules, by the names of their calls joined with dots. */
function installedModules(revision: Revision, directory: string): Map<string, string> {
  const manifest = revision.file(resolvePath(directory, '.terraform/modules/modules.json'));
  const folders = new Map<string, string>();
  for (const entry of listAt(documentIn(manifest?.text ?? null) ?? null, 'Modules')) {
    const [key, folder] = [textAt(entry, 'Key'), textAt(entry, 'Dir')];
    if (key && folder) folders.set(key, resolvePath(directory, folder));
  }
  return folders;
}
