import { applyPatch, parsePatch, reversePatch, type StructuredPatch } from 'diff';
import type { Location } from '../report/model.js';

type DiffSide = Location['side'];

/** The unified hunks of one file. */
export class Patch {
  /** The text of each added or deleted line, by its number. */
  private readonly changed = { LEFT: new Map<number, string>(), RIGHT: new Map<number, string>() };
  /** The added lines and their context. */
  private readonly shown = new Map<number, string>();
  private readonly realigned = { LEFT: new Set<number>(), RIGHT: new Set<number>() };

  /** Undefined for text that is no patch, such as one that was cut off. */
  static parse(text: string): Patch | undefined {
    try {
      // A file that was only renamed has no hunks.
      const [parsed] = parsePatch(text || '--- a\n+++ b\n');
      return parsed && new Patch(parsed);
    } catch {
      return undefined;
    }
  }

  private constructor(private readonly parsed: StructuredPatch) {
    const unpadded = (text: string) => text.replace(/^(\s*[^\s=]+) +=/, '$1 =');
    for (const { oldStart, newStart, lines } of parsed.hunks) {
      let [left, right] = [oldStart, newStart];
      const justDeleted = new Map<string, number>();
      for (const line of lines) {
        const text = line.slice(1);
        if (line.startsWith('-')) {
          justDeleted.set(unpadded(text), left);
          this.changed.LEFT.set(left++, text);
        } else if (line.startsWith('+')) {
          const twin = justDeleted.get(unpadded(text));
          if (twin !== undefined && this.changed.LEFT.get(twin) !== text) {
            this.realigned.LEFT.add(twin);
            this.realigned.RIGHT.add(right);
          }
          this.changed.RIGHT.set(right, text);
          this.shown.set(right++, text);
        } else if (!line.startsWith('\\')) {
          justDeleted.clear();
          this.shown.set(right++, text);
          left++;
        }
      }
    }
  }

  /** GitHub takes a comment on any line of a hunk, but knows context lines only by their number on the right. */
  isCommentable(side: DiffSide, line: number): boolean {
    return (side === 'LEFT' ? this.changed.LEFT : this.shown).has(line);
  }

  headLine(line: number): string | undefined {
    return this.shown.get(line)?.replace(/\r$/, '');
  }

  isEdited(side: DiffSide, line: number): boolean {
    return this.changed[side].has(line);
  }

  /** Whether only its `=` moved, as `terraform fmt` does to the neighbours of a new argument. */
  isRealigned(side: DiffSide, line: number): boolean {
    return this.realigned[side].has(line);
  }

  leadsTo(head: readonly string[]): boolean {
    return [...this.shown].every(([line, text]) => head[line - 1]?.trim() === text.trim());
  }

  /** The base version of `head`. Undefined unless the patch leads to it, at the patch's own line numbers. */
  revert(head: string): string | undefined {
    if (!this.leadsTo(head.split('\n'))) return undefined;
    const base = applyPatch(head, reversePatch(this.parsed), {
      // A checkout may have other line endings than the commit.
      compareLine: (_, line: string | undefined, __, expected) => line?.trim() === expected.trim(),
    });
    return base === false ? undefined : base;
  }
}
