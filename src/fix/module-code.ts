import { weaklyMemoised } from '../base/memo.js';
import { parseBody } from '../source/hcl/parse.js';
import type { SourceFile } from '../source/hcl/syntax.js';
import { mapTogether } from '../source/loads.js';
import type { Revision } from '../source/revision.js';
import { CannotRead, fileUnread } from '../source/unread.js';
import { type Part, syntaxTreeOf } from './syntax-tree.js';
import { CONFIGURATION } from '../source/terraform/declarations.js';

/** The code of one module, searched by name. A search that may have missed something throws `CannotRead`. */
export class ModuleCode {
  private readonly files: Map<string, SourceFile | undefined>;

  constructor(revision: Revision, paths: string[]) {
    this.files = new Map(mapTogether(paths, (path) => [path, revision.file(path)] as const));
  }

  static inFolders(revision: Revision, ...folders: string[]): ModuleCode {
    const [known, key] = [codeByFolders(revision), folders.join('\n')];
    const paths = () => folders.flatMap((folder) => revision.list(folder)).filter((path) => CONFIGURATION.test(path));
    const code = known.get(key) ?? new ModuleCode(revision, paths());
    known.set(key, code);
    return code;
  }

  /** A file that is only linked into the module is not its own: other modules may link to it too. */
  owns(file: SourceFile): boolean {
    return this.files.get(file.path) === file;
  }

  references(root: 'var' | 'local', name: string): Part[] {
    return this.treesWith(name).flatMap(({ references }) => references.get(`${root}.${name}`) ?? []);
  }

  /** The syntax of the files that have this word, or of all. */
  treesWith(word = ''): ReturnType<typeof syntaxTreeOf>[] {
    return [...this.files].flatMap(([path, file]) => {
      if (!file) throw new CannotRead(fileUnread('unreadable-file', path));
      if (!file.unread && !file.text.includes(word)) return [];
      const [unparsed] = parseBody(file).unread ?? [];
      if (unparsed) throw new CannotRead(unparsed.unread);
      return syntaxTreeOf(file);
    });
  }
}

const codeByFolders = weaklyMemoised<Revision, Map<string, ModuleCode>>(() => new Map());
