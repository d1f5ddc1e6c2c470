import { groupBy } from '../../base/group-by.js';
import { once } from '../../base/memo.js';
import { leavesOf, type Value } from '../../plan/value.js';
import { mapTogether } from '../loads.js';
import type { ChangedFile } from '../model.js';
import type { Revision } from '../revision.js';

const GIVEN_VARIABLE = /(?<=TF_VAR_|-var[= ]["']?)[\w-]+/g;
const WORD = /[\w./-]+/g;
const [ADDED, DELETED] = [/(?<=^\+).*/gm, /(?<=^-).*/gm];

/** What the diff does to the workflows and scripts that call Terraform. */
export class CommandLines {
  /** The paths of the tfvars files that they no longer name, as they spelt them. */
  readonly droppedVarFiles: string[];
  private readonly editedVariables: Set<string>;
  private readonly files: ChangedFile[];

  /** By variable, the words that are new in each edited file that gives it. */
  private readonly newWords = once(() => {
    const edited = this.files.filter(({ status }) => status === 'modified');
    const givers = mapTogether(edited, (file) => {
      const names = this.revision.file(file.path)?.text.match(GIVEN_VARIABLE) ?? [];
      const words = new Set(names.length > 0 ? wordsOnlyIn([file], ADDED, DELETED) : []);
      return names.map((name) => ({ name, words }));
    });
    return groupBy(givers.flat(), ({ name }) => name);
  });

  constructor(private readonly revision: Revision) {
    this.files = revision.diff?.commandFiles ?? [];
    this.editedVariables = new Set(patchLines(this.files, /^[-+].*/gm).match(GIVEN_VARIABLE));
    this.droppedVarFiles = wordsOnlyIn(this.files, DELETED, ADDED).filter((word) => word.includes('.tfvars'));
  }

  /** An edited line gives the variable, or spells its planned value in a file that gives it. */
  mayGive(name: string, planned: Value): boolean {
    const givers = this.newWords().get(name) ?? [];
    const isNew = (word: string) => givers.some(({ words }) => words.has(word));
    return this.editedVariables.has(name) || (JSON.stringify(leavesOf(planned)).match(WORD) ?? []).some(isNew);
  }
}

function wordsOnlyIn(files: ChangedFile[], lines: RegExp, otherLines: RegExp): string[] {
  const others = new Set(patchLines(files, otherLines).match(WORD));
  return [...new Set(patchLines(files, lines).match(WORD))].filter((word) => !others.has(word));
}

function patchLines(files: ChangedFile[], pattern: RegExp): string {
  return files.flatMap(({ patch }) => patch?.match(pattern) ?? []).join('\n');
}
