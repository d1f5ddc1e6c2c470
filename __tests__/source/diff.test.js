import { describe, expect, test } from '@jest/globals';
import { Diff } from '../../src/source/diff.js';

const patch = [
  ...['@@ -2,4 +2,3 @@ resource {', ' a', '-b', '--- c', '+++ B\r', ' d'],
  ...['@@ -20 +19,2 @@', '-y', '\\ No newline at end of file', '+y', '+z'],
].join('\n');
const diff = new Diff([
  { path: 'new.tf', previousPath: 'old.tf', status: 'modified', patch },
  { path: 'large.tf', status: 'modified' },
  { path: 'moved.tf', previousPath: 'was.tf', status: 'modified', patch: '' },
]);
const lines = Array.from({ length: 30 }, (_, index) => index);
const commentable = (file, side) => lines.filter((line) => diff.isCommentable({ file, side, line }));

describe('where a comment may go', () => {
  test('on the right, added lines and context', () => {
    expect(commentable('new.tf', 'RIGHT')).toEqual([2, 3, 4, 19, 20]);
  });

  test('on the left, deleted lines', () => {
    expect(commentable('new.tf', 'LEFT')).toEqual([3, 4, 20]);
  });

  test.each(['old.tf', 'large.tf', 'moved.tf', 'untouched.tf'])('nowhere in %s', (file) => {
    expect([...commentable(file, 'RIGHT'), ...commentable(file, 'LEFT')]).toEqual([]);
  });
});

test.each([
  ['a context line', 'new.tf', 'RIGHT', 2, 'a'],
  ['an added line, without its carriage return', 'new.tf', 'RIGHT', 3, '++ B'],
  ['a line between hunks', 'new.tf', 'RIGHT', 10, undefined],
  ['a deleted line', 'new.tf', 'LEFT', 3, undefined],
  ['a line of a withheld patch', 'large.tf', 'RIGHT', 1, undefined],
])('the text of %s', (_, file, side, line, expected) => {
  expect(diff.lineAt({ file, side, line })).toBe(expected);
});
