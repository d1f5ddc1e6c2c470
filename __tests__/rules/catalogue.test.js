import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { RULES } from '../../src/rules/catalogue.js';
import { RULES_FROM_BUGS } from '../../src/rules/known-bug.js';
import { ROOT } from '../support/processes.js';

const read = (...path) => readFileSync(join(ROOT, ...path), 'utf8');
const ids = RULES.map(({ id }) => id);

test('every rule has a test file of its name', () => {
  expect(ids.filter((id) => !existsSync(join(ROOT, `__tests__/rules/${id}.test.js`)))).toEqual([]);
});

test('every rule in src/rules is registered, once', () => {
  const declared = readdirSync(join(ROOT, 'src/rules')).filter(
    (file) => file.endsWith('.ts') && /: Rule = /.test(read('src/rules', file)),
  );

  const fromBugs = RULES_FROM_BUGS.map(({ id }) => id);

  expect([...declared.map((file) => file.replace(/\.ts$/, '')), ...fromBugs].sort()).toEqual(ids.toSorted());
});

test('no page outlives its rule', () => {
  expect(readdirSync(join(ROOT, 'docs/rules')).sort()).toEqual([...ids, 'README'].map((id) => `${id}.md`).sort());
});
