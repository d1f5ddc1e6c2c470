import { expect, test } from '@jest/globals';
import { REVIEWED_ON } from '../../src/provider/releases.js';
import { ROOT, runNode } from '../support/processes.js';

test.each([
  [180, { status: 0, stderr: '' }],
  [185, { status: 1, stderr: expect.stringContaining('src/provider/releases.ts') }],
])('the weekly check of the release data, %d days after its review', async (days, outcome) => {
  const today = new Date(Date.parse(REVIEWED_ON) + days * 86_400_000).toISOString().slice(0, 10);
  const env = { NODE_OPTIONS: '--import ./scripts/load-typescript.js' };

  expect(await runNode('scripts/check-release-data.js', [today], { cwd: ROOT, env })).toMatchObject(outcome);
});
