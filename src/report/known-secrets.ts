import { groupBy } from '../diagnosis/group-by.js';
import type { Change, Plan } from '../plan/model.js';
import { leavesOf, type Path, textAt, valueAt } from '../plan/value.js';

/** A shorter secret is part of most texts by chance, so it hides only itself. */
const SHORTEST_PART = 4;

/** Terraform's marks do not follow every copy of a secret: an id that repeats a marked name has none. */
export class KnownSecrets {
  private readonly wholes: Set<string>;
  private readonly parts: Set<string>;
  /** By a part's first characters, so that a look-up costs the same however many there are. */
  private readonly lengths: Map<string, number[]>;

  constructor({ secrets, changes }: Pick<Plan, 'secrets' | 'changes'>) {
    // A marked block also holds everyday words, so marked values count only whole. Names are built into ids and ARNs.
    const isName = (path: Path) => ['name', 'name_prefix'].includes(path.join());
    const names = changes.flatMap((change) => textsAt(change, change.sensitivePaths.filter(isName)));
    this.wholes = new Set([...secrets, ...changes.flatMap((change) => textsAt(change, change.sensitivePaths))]);
    this.parts = new Set([...secrets, ...names].filter(({ length }) => length >= SHORTEST_PART));
    const byStart = groupBy(this.parts, (part) => part.slice(0, SHORTEST_PART));
    this.lengths = new Map(
      [...byStart].map(([start, parts]) => [start, [...new Set(parts.map(({ length }) => length))]]),
    );
  }

  occurIn(text: string): boolean {
    for (let start = 0; start < text.length; start++) {
      const lengths = this.lengths.get(text.slice(start, start + SHORTEST_PART));
      if (lengths?.some((length) => this.parts.has(text.slice(start, start + length)))) return true;
    }
    return this.wholes.has(text);
  }
}

function textsAt({ before, after }: Change, paths: Path[]): string[] {
  return paths
    .flatMap((path) => [valueAt(before, path), valueAt(after, path)])
    .flatMap(leavesOf)
    .flatMap((leaf) => textAt(leaf) ?? []);
}
