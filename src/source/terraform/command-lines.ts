import { memoised } from '../../base/memo.js';
import { leavesOf, type Value } from '../../plan/value.js';
import { mapTogether } from '../loads.js';
import type { ChangedFile } from '../model.js';
import type { Revision } from '../revision.js';

const GIVEN_VARIABLE = /(?<=TF_VAR_|-var[= ]["']?)[\w-]+/g;
const WORD = /[\w./-]+/g;

/** What the diff does to the workflows and scripts that call Terraform. */
export class CommandLines {
  /** The paths of the tfvars files that they no longer name, as they spelt them. */
  readonly droppedVarFiles: string[];
  private readonly editedVariables: Set<string>;
  private readonly filesAdding = new Map<string, string[]>();
  private readonly variablesIn = memoised((path: string) => this.revision.file(path)?.text.match(GIVEN_VARIABLE));

  constructor(private readonly revision: Revision) {
    const files = revision.diff?.commandFiles ?? [];
    const [added, deleted] = [linesOf(files, /(?<=^\+).*/gm), linesOf(files, /(?<=^-).*/gm)];
    this.editedVariables = new Set(`${added}\n${deleted}`.match(GIVEN_VARIABLE));
    const kept = new Set(added.match(WORD));
    this.droppedVarFiles = [...new Set(deleted.match(WORD))].filter(
      (word) => word.includes('.tfvars') && !kept.has(word),
    );
    for (const file of files.filter(({ status }) => status === 'modified')) {
      for (const word of new Set(linesOf([file], /(?<=^\+).*/gm).match(WORD)))
        this.filesAdding.set(word, [...(this.filesAdding.get(word) ?? []), file.path]);
    }
  }

  /** An edited line gives the variable, or spells its planned value in a file that gives it. */
  mayGive(name: string, planned: Value): boolean {
    if (this.editedVariables.has(name)) return true;
    const words = leavesOf(planned).flatMap((leaf) =>
      typeof leaf === 'symbol' || typeof leaf === 'object' ? [] : (String(leaf).match(WORD) ?? []),
    );
    const paths = new Set(words.flatMap((word) => this.filesAdding.get(word) ?? []));
    return mapTogether([...paths], this.variablesIn).some((names) => names?.includes(name));
  }
}

function linesOf(files: ChangedFile[], pattern: RegExp): string {
  return files.flatMap(({ patch }) => patch?.match(pattern) ?? []).join('\n');
}
