import { afterAll, expect, test } from '@jest/globals';
import { removeScratch, runAction, runCli, scratch } from '../../support/processes.js';

afterAll(removeScratch);

test.each([
  ['missing.tfplan', 'No file matches `missing.tfplan`'],
  ['*.tfplan', 'Apply takes one plan, and was given 2 files'],
])('names the cause and the fix of the plan %s', async (plan, message) => {
  const cwd = scratch({ 'main.tf': '', 'a.tfplan': 'PK', 'b.tfplan': 'PK' });

  const [action, cli] = await Promise.all([
    runAction({ mode: 'apply', 'plan-file': plan }, { cwd }),
    runCli(['apply', plan], { cwd }),
  ]);

  expect([action.status, action.outputs['failure-reason'], cli.status]).toEqual([1, 'bad-input', 2]);
  expect([action.stdout, cli.stderr]).toEqual([expect.stringContaining(message), expect.stringContaining(message)]);
});

test('the CLI says that it looks for the plan in the current folder, unlike the action', async () => {
  const cwd = scratch({ 'etl/main.tf': '', 'etl/tfplan': 'PK' });

  const { status, stderr } = await runCli(['apply', 'tfplan', '--working-directory', 'etl'], { cwd });

  expect([status, stderr]).toEqual([2, expect.stringMatching(/current folder.*as the action does. Give `etl.tfplan`/)]);
});
