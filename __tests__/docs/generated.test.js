import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import Ajv from 'ajv';
import { stalePages } from '../../scripts/docs/pages.js';
import { ROOT, runCli } from '../support/processes.js';
import { CASES } from '../support/pull-requests.js';

test('the generated pages are current: `npm run docs` rewrites them', async () => {
  expect((await stalePages()).map(({ name }) => name)).toEqual([]);
});

test('the schema takes the reports that are written, and not a broken one', async () => {
  const isValid = new Ajv().compile(JSON.parse(readFileSync(join(ROOT, 'docs/report.schema.json'), 'utf8')));
  const reportOf = async (...args) => JSON.parse((await runCli([...args, '--format', 'json'], { cwd: CASES })).stdout);
  const analysis = await reportOf('analyze', '*/plan.{json,txt}', 'missing.json');
  expect(analysis.stacks.length).toBeGreaterThan(readdirSync(CASES).length);
  for (const report of [analysis, await reportOf('wait')]) expect(isValid(report) || isValid.errors).toBe(true);
  expect(isValid({ ...analysis, stacks: [{ name: 'etl' }] })).toBe(false);
});
