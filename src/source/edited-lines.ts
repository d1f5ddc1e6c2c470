import { weaklyMemoised } from '../base/memo.js';
import { spend } from './budget.js';
import type { SourceFile, Token } from './hcl/syntax.js';
import type { Revision } from './revision.js';
import { UNREAD, type Unread } from './unread.js';
import { itemsOf } from './values/collections.js';
import { isCollection, type Traced } from './values/traced.js';

/** Values that are searched together. Many instances of a module meet the same group, so `key` identifies it. */
interface Group {
  key: object;
  values: () => readonly Traced[];
  parent?: Group;
  /** Why the value that depends on this group was not evaluated. */
  unread?: Unread | undefined;
}

/** What the diff edits on one side. */
export class EditedLines {
  /** Null for a group that the diff does not reach. */
  private readonly searched = new WeakMap<object, Unread | null>();

  /** A file that is not the one its patch leads to, as in a merge commit, has other line numbers than the diff. */
  readonly isOutOfStep = weaklyMemoised(
    ({ path, lines }: SourceFile) =>
      this.revision.side === 'RIGHT' && this.revision.diff?.patch(path)?.leadsTo(lines) === false,
  );

  constructor(private readonly revision: Revision) {}

  has({ file, line, kind }: Token): boolean {
    const { diff, side } = this.revision;
    const patch = diff?.patch(file.path);
    if (!patch) return diff?.file(file.path)?.status === 'added';
    const isEdited = patch.isEdited(side, line) && (kind === 'text' || !patch.isRealigned(side, line));
    return isEdited && !this.isOutOfStep(file);
  }

  /** If the diff edits anything that these values may depend on: why we cannot tell what that does to them. */
  reaching(values: readonly Traced[]): Unread | undefined {
    const queue: Group[] = [{ key: values, values: () => values }];
    const seen = new Set<object>();
    for (const group of queue) {
      const earlier = this.searched.get(group.key);
      if (earlier) return this.remember(group, earlier);
      if (earlier === null || seen.has(group.key)) continue;
      seen.add(group.key);
      for (const traced of group.values()) {
        const { value, trail, inputs, options, selectors, mayRead, unread } = traced;
        spend(1 + trail.length / 8);
        if (traced.isChanged === true || trail.some((token) => this.has(token)))
          return this.remember(group, unread ?? UNREAD.unknownValue);
        const add = (key: object, more: Group['values']) => queue.push({ key, values: more, parent: group, unread });
        for (const list of [inputs, options, selectors]) if (list?.length) add(list, () => list);
        if (mayRead) add(mayRead, mayRead);
        if (isCollection(traced)) add(value as object, () => itemsOf(traced) ?? []);
      }
    }
    for (const key of seen) this.searched.set(key, null);
    return undefined;
  }

  /** Marks the groups that lead to an edit. The reason nearest to the edit is the most specific, so it wins. */
  private remember(found: Group, reason: Unread): Unread {
    for (let group: Group | undefined = found; group; group = group.parent) {
      this.searched.set(group.key, reason);
      if (reason === UNREAD.unknownValue) reason = group.unread ?? reason;
    }
    return reason;
  }
}
