import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { narrow } from '../../src/diagnosis/differences.js';
import { sameButForMasks } from '../../src/diagnosis/documents.js';
import { isLive, isSameSetting } from '../../src/diagnosis/settings.js';
import { UNKNOWN } from '../../src/plan/value.js';
import { argumentAt } from '../../src/provider/tables.js';
import { INSTANCE_FLEET } from '../../src/provider/types.js';

const PATH = ['instance_type_configs'];
const ROW = argumentAt(INSTANCE_FLEET, PATH);
const type = (instance_type, weighted_capacity = 1) => ({ instance_type, weighted_capacity });
const differing = (before, after) =>
  narrow(INSTANCE_FLEET, { path: PATH, before, after }).map(({ path }) => path.slice(1).join('.') || 'the set');

describe('a set of blocks', () => {
  test.each([
    ['is reordered', [type('a'), type('b')], [type('b'), type('a')], [], true],
    ['gains a block', [type('a')], [type('a'), type('b')], ['the set'], false],
    ['has one edited', [type('a'), type('b')], [type('c'), type('a')], ['0.instance_type'], false],
    [
      'has two edited under their identities',
      [type('a'), type('b')],
      [type('b', 2), type('a', 3)],
      ['0.weighted_capacity', '1.weighted_capacity'],
      false,
    ],
    ['has two that could pair either way', [type('a'), type('b')], [type('c'), type('d')], ['the set'], false],
    ['has an unknown member', [type('a')], [type('a', UNKNOWN)], ['0.weighted_capacity'], undefined],
    ['may only be reordered', [type(UNKNOWN), type('a')], [type(UNKNOWN), type('b')], ['the set'], undefined],
  ])('%s', (_, before, after, inPlan, inSource) => {
    expect(differing(before, after)).toEqual(inPlan);
    expect(isSameSetting(ROW, before, after)).toBe(inSource);
  });

  test('may repeat a block in the source, but a repeat in a plan is a difference', () => {
    expect(isSameSetting(ROW, [type('a')], [type('a'), type('a')])).toBe(true);
    expect(differing([type('a')], [type('a'), type('a')])).toEqual(['the set']);
  });

  test('never gets the opposite answer once a value is unknown', () => {
    const block = fc.record({
      values: fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.constantFrom(1, 2)),
      hidden: fc.constantFrom(undefined, 0, 1),
    });
    const blocks = fc.array(block, { maxLength: 3 });
    const known = (side) => side.map(({ values }) => type(...values));
    const partly = (side) =>
      side.map(({ values, hidden }) => type(...values.map((value, at) => (at === hidden ? UNKNOWN : value))));
    const members = (side) => [...new Set(side.map(({ values }) => values.join()))].sort().join(' ');

    fc.assert(
      fc.property(blocks, blocks, (before, after) => {
        const truth = members(before) === members(after);
        expect(isSameSetting(ROW, known(before), known(after))).toBe(truth);
        expect([truth, undefined]).toContain(isSameSetting(ROW, partly(before), partly(after)));
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

test('the live resource may have members that the source omits, but not the other way round', () => {
  const [short, full] = [[{ instance_type: 'a' }], [{ instance_type: 'A', bid_price: '0.1' }]];

  expect([isLive(ROW, short, full), isLive(ROW, full, short)]).toEqual([true, false]);
});

test.each([
  [{ password: 'hunter2', port: 1 }, true],
  [{ password: 'hunter2', port: 2 }, false],
  [{ port: 1 }, false],
  [{ password: 'hunter2', port: 1, user: null }, false],
])('a masked document against %j', (clear, isSame) => {
  expect(sameButForMasks({ password: '********', port: 1 }, clear)).toBe(isSame);
});
