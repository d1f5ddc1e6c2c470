import { memoised, weaklyMemoised } from '../base/memo.js';
import { parseBody } from '../source/hcl/parse.js';
import type { SourceFile } from '../source/hcl/syntax.js';
import { mapTogether } from '../source/loads.js';
import type { Revision } from '../source/revision.js';
import { CONFIGURATION } from '../source/terraform/declarations.js';
import type { Module } from '../source/terraform/module.js';
import { CannotRead, fileUnread } from '../source/unread.js';
import { type Part, type SyntaxTree, syntaxTreeOf } from './syntax-tree.js';

/** The code of one module, searched by name. A search that may have missed something throws `CannotRead`. */
export class ModuleCode {
  private readonly files: Map<string, SourceFile | undefined>;

  constructor(revision: Revision, paths: string[]) {
    this.files = new Map(mapTogether(paths, (path) => [path, revision.file(path)] as const));
  }

  /** A file that is only linked into the module is not its own: other modules may link to it too. */
  owns(file: SourceFile): boolean {
    return this.files.get(file.path) === file;
  }

  references(root: 'var' | 'local', name: string): Part[] {
    return this.treesWith(name).flatMap(({ references }) => references.get(`${root}.${name}`) ?? []);
  }

  /** The syntax of the files that have this word, or of all. */
  treesWith(word = ''): SyntaxTree[] {
    return [...this.files].flatMap(([path, file]) => {
      if (!file) throw new CannotRead(fileUnread('unreadable-file', path));
      if (!file.unread && !file.text.includes(word)) return [];
      const [unparsed] = parseBody(file).unread ?? [];
      if (unparsed) throw new CannotRead(unparsed.unread);
      return syntaxTreeOf(file);
    });
  }
}

/** `overlays` are folders whose files Terragrunt copies into the module. */
export function codeOf({ scope, folder }: Module, ...overlays: string[]): ModuleCode {
  return codeInFolders(scope.revision)([folder, ...overlays].join('\0'));
}

const codeInFolders = weaklyMemoised((revision: Revision) =>
  memoised((folders: string) => {
    const paths = folders.split('\0').flatMap((folder) => revision.list(folder));
    return new ModuleCode(
      revision,
      paths.filter((path) => CONFIGURATION.test(path)),
    );
  }),
);
