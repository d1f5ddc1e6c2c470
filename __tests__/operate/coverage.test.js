import { expect, test } from '@jest/globals';
import { requireCovered } from '../../src/operate/destroy/preflight.js';

const change = (address, id, action = 'delete') => ({ address, type: 'aws_vpc', action, before: { id } });

const doomed = [
  { address: 'v.plain', id: '1' },
  { address: 'v.vanished', id: '4' },
];

test('lets a later plan delete what was checked', () => {
  const changes = [change('v.plain', '1'), change('v.vanished', '4'), change('v.kept', '3', 'forget')];

  expect(() => requireCovered({ changes }, doomed)).not.toThrow();
});

test.each([
  ['a new resource', change('v.late', '5')],
  ['another object at a checked address', change('v.plain', '6')],
  ['what the check meant to forget', change('v.kept', '3')],
  ['to forget what the check meant to delete', change('v.plain', '1', 'forget')],
  ['a replacement', change('v.plain', '1', 'replace')],
  ['an action that we do not know', change('v.plain', '1', 'unrecognised')],
])('refuses %s', (_, unchecked) => {
  expect(() => requireCovered({ changes: [unchecked] }, doomed)).toThrow(
    `\`${unchecked.address}\`, which the check did not cover`,
  );
});
