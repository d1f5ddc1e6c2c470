import { weaklyMemoised } from '../../base/memo.js';
import type { SourceFile } from './syntax.js';

/* Between offsets into a file's text and its lines, which count from 1. */

const lineStarts = weaklyMemoised(({ text }: SourceFile) => [
  0,
  ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1),
]);

export function lineAt(file: SourceFile, offset: number): number {
  return lastUpTo(lineStarts(file), offset, (start) => start) + 1;
}

export function offsetOfLine(file: SourceFile, line: number): number {
  return lineStarts(file)[line - 1] ?? 0;
}

export function startOfLine({ text }: SourceFile, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

export function endOfLine({ text }: SourceFile, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}

/** Binary search: the index of the last item that starts at or before an offset. */
export function lastUpTo<T>(items: readonly T[], offset: number, startOf: (item: T) => number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (startOf(items[middle] as T) <= offset) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
