import { posix } from 'node:path';
import { groupBy } from '../../base/group-by.js';
import { memoised, once } from '../../base/memo.js';
import { leavesOf, memberOf, type Value } from '../../plan/value.js';
import { mapTogether } from '../loads.js';
import type { PlannedRoot } from '../model.js';
import { filesAt, foldersAround, resolvePath } from '../revision.js';
import { elementsOf, entriesOf } from '../values/collections.js';
import type { Traced } from '../values/traced.js';
import type { Side } from './root.js';
import { CommandLines } from './command-lines.js';
import { distantTfvars, nearbyTfvars } from './tfvars.js';

/** The files that a plan's `-var-file` may have named. Both lists may hold files that the plan turns out to contradict. */
export interface Candidates {
  /** Those that may agree with the plan in every variable. */
  agreeing: () => string[];
  /** Those that may set one variable to its planned value. */
  setting: (name: string) => string[];
  /** The edited files that may do so too, wherever they lie and whatever their ending. */
  edited: (name: string) => string[];
  /** Whether the diff edits any file that could hold variables. */
  isAnyEdited: boolean;
  /** Those that a workflow or a script no longer names. */
  dropped: () => string[];
  /** Whether an edited workflow or script may give a variable. */
  isGiven: (name: string) => boolean;
}

/** Finds the tfvars files of a plan among many, without reading them all again for each plan. */
export class VarFiles {
  private readonly nearby = memoised((directory: string) =>
    this.index([this.head, this.base].flatMap((side) => (side ? nearbyTfvars(side.revision, directory) : []))),
  );
  private readonly byOwner = once(() => distantTfvars(this.head.revision));
  private readonly distant = memoised((owner: string) => this.index(this.byOwner().get(owner) ?? []));

  private readonly edited: string[];
  private readonly editedWith = memoised((name: string) => {
    const { diff } = this.head.revision;
    // A new file belongs to a new stack or environment.
    const modified = this.edited.filter((path) => diff?.file(path)?.status === 'modified');
    const files = filesAt(this.head.revision, modified);
    const assignment = new RegExp(`^[ \\t{]{0,4}"?${name.replace(/\W/g, '.')}"?\\s*[=:]`, 'm');
    return this.index(files.filter(({ text }) => assignment.test(text)).map(({ path }) => path));
  });
  private readonly commands: CommandLines;

  constructor(
    private readonly head: Side,
    private readonly base: Side | undefined,
  ) {
    this.edited = (head.revision.diff?.files ?? [])
      .map(({ path }) => path)
      .filter((path) => /\.(?:tfvars|json)$/.test(path));
    this.commands = new CommandLines(head.revision);
  }

  candidatesFor(directory: string, variables: PlannedRoot['variables']): Candidates {
    const isListed = (name: string | number) => name in variables || Object.keys(variables).length === 0;
    const mayServeStack = (path: string) =>
      posix.dirname(path) !== directory && (entriesOf(this.head.tfvars(path)) ?? []).every(([name]) => isListed(name));
    const search = (find: (index: VarFileIndex) => string[]) => {
      const distant = foldersAround(directory).flatMap((owner) => find(this.distant(owner)));
      return [...new Set([...find(this.nearby(directory)), ...distant.filter(mayServeStack)])].sort();
    };
    return {
      agreeing: once(() => search((index) => index.agreeing(variables))),
      setting: (name) => search((index) => index.setting(name, variables)),
      edited: (name) => this.editedWith(name).setting(name, variables),
      isAnyEdited: this.edited.length > 0,
      dropped: () =>
        this.commands.droppedVarFiles.flatMap((path) => [directory, '.'].map((from) => resolvePath(from, path))),
      isGiven: (name) => this.commands.mayGive(name, memberOf(variables, name)),
    };
  }

  private index(paths: string[]): VarFileIndex {
    const read = (path: string) => ({ path, content: this.head.tfvars(path) });
    return new VarFileIndex(mapTogether([...new Set(paths)], read));
  }
}

/** A word or number that a file gives a variable, at any depth. A plan that lacks it contradicts the file. */
interface AssignedWord {
  path: string;
  name: string;
  /** Empty for a variable that holds no such thing. */
  word: string;
}

/** Files by their rarest word, such as a cluster's name. Few files share that, so a plan's values lead to few. */
class VarFileIndex {
  private readonly unsetting: string[] = [];
  private readonly byFile: FilesByWord;
  private readonly byVariable: FilesByWord;

  constructor(files: { path: string; content: Traced }[]) {
    const assigned = files.map(({ path, content }) => {
      const variables = (entriesOf(content) ?? []).map(([name, item]) =>
        ['', ...wordsIn(item())].map((word) => ({ path, name: String(name), word })),
      );
      if (variables.length === 0) this.unsetting.push(path);
      return variables;
    });
    const alike = groupBy(assigned.flat(2), keyOf);
    const count = (each: AssignedWord) => (each.word ? (alike.get(keyOf(each))?.length ?? 0) : Number.MAX_SAFE_INTEGER);
    const rarest = (some: AssignedWord[]) => some.toSorted((a, b) => count(a) - count(b)).slice(0, 1);
    this.byFile = new FilesByWord(assigned.flatMap((variables) => rarest(variables.flat())));
    this.byVariable = new FilesByWord(assigned.flat().flatMap(rarest));
  }

  agreeing(variables: PlannedRoot['variables']): string[] {
    return [...this.unsetting, ...this.byFile.names.flatMap((name) => this.byFile.pathsFor(name, variables))];
  }

  setting(name: string, variables: PlannedRoot['variables']): string[] {
    return this.byVariable.pathsFor(name, variables);
  }
}

class FilesByWord {
  readonly names: string[];
  private readonly byName: Map<string, AssignedWord[]>;
  private readonly byKey: Map<string, AssignedWord[]>;

  constructor(assigned: AssignedWord[]) {
    this.byName = groupBy(assigned, ({ name }) => name);
    this.byKey = groupBy(assigned, keyOf);
    this.names = [...this.byName.keys()];
  }

  /** A variable that the plan does not list, as in plan text, rules nothing out. */
  pathsFor(name: string, variables: PlannedRoot['variables']): string[] {
    const words = () => new Set(['', ...leavesOf(variables[name] ?? null).flatMap(asWord)]);
    const assigned = Object.hasOwn(variables, name)
      ? [...words()].flatMap((word) => this.byKey.get(keyOf({ name, word })) ?? [])
      : (this.byName.get(name) ?? []);
    return assigned.map(({ path }) => path);
  }
}

function keyOf({ name, word }: Omit<AssignedWord, 'path'>): string {
  return `${name}=${word}`;
}

function wordsIn(traced: Traced): string[] {
  return elementsOf(traced)?.flatMap((item) => wordsIn(item())) ?? asWord(traced.value);
}

/** Other text may be spelt differently in the plan, and an empty value may be null there. */
function asWord(value: Value | Traced['value']): string[] {
  const isScalar = typeof value === 'string' || typeof value === 'number';
  return isScalar && value && /^[\w.:/-]+$/.test(String(value)) ? [String(value)] : [];
}
