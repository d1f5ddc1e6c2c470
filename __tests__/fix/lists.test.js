import { afterAll, describe, expect, test } from '@jest/globals';
import { cluster, planOf } from '../support/plans.js';
import { removeScratch } from '../support/processes.js';
import { fixesFor, locals, resource } from './stack.js';

afterAll(removeScratch);

describe('an empty argument', () => {
  const action = (args) => [{ name: 'a', path: 's3://boot/a.sh', args }];
  const plan = planOf(
    cluster({
      before: { bootstrap_action: action(['hunter2']) },
      after: { bootstrap_action: action(['hunter2', '']) },
    }),
  );
  const booting = (args) => resource(`bootstrap_action {\n    name = "a"\n    args = ${args}\n  }`);

  test.each([
    ['is removed', '', '["hunter2", ""]', '["hunter2"]'],
    ['is filtered out of a local', locals('flag = ""'), '["hunter2", local.flag]', 'compact(["hunter2", local.flag])'],
  ])('%s, and the others are not shown', async (_, head, before, after) => {
    const { changed, findings, isSafe } = await fixesFor(plan, head + booting(before));

    expect([changed, isSafe]).toEqual([{ 'main.tf': head + booting(after) }, false]);
    expect(JSON.stringify(findings)).not.toContain('hunter2');
    expect(await fixesFor(plan, changed, { writesFixes: true })).toMatchObject({ status: 'made', edits: [] });
  });
});
