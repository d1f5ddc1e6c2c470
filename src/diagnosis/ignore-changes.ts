import { listOf, quote } from '../base/prose.js';
import type { Path } from '../plan/value.js';

/** A path as `ignore_changes` takes it. */
export function referenceTo(path: Path): string {
  return path.join('.').replace(/\.(\d+)/g, '[$1]');
}

/** The advice to ignore attributes, which always comes with its cost. */
export function ignoreChanges(...paths: Path[]): string {
  const names = paths.map((path) => quote(referenceTo(path)));
  return `add ${listOf(names)} to \`lifecycle.ignore_changes\`, which also hides later real edits to ${paths.length === 1 ? 'it' : 'them'}`;
}

/**
 * A sentence of advice. One that advises `ignore_changes` stays data until it is written, because the caller of a module
 * cannot follow it. `lead` starts that sentence, as in "To let scaling own it,".
 */
export type Advice = string | { lead?: string; ignore: readonly Path[] };

export function orIgnore(...paths: Path[]): Advice {
  return { lead: 'Or', ignore: paths };
}

export function adviceIn(fix: string | readonly Advice[] = []): readonly Advice[] {
  return typeof fix === 'string' ? [fix] : fix;
}
