import { afterAll, describe, expect, test } from '@jest/globals';
import { cluster, planOf, volume } from '../support/plans.js';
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

describe('equal volumes', () => {
  const DISKS = 'core_instance_group.0.ebs_config';
  const plan = (edits) =>
    planOf(
      cluster({
        before: { [DISKS]: [volume(100, 3)] },
        after: { [DISKS]: [volume(100, 1), volume(100, 2)] },
        ...edits,
      }),
    );
  const block = (more) => `\n    ebs_config {\n      size = 100\n      type = "gp2"${more}\n    }`;
  const core = (...blocks) => resource(`core_instance_group {${blocks.join('')}\n  }`);
  const count = (number) => `\n      volumes_per_instance = ${number}`;

  test.each([
    ['with a count', count(1), count(3)],
    ['without one', '', `\n${count(3)}`],
  ])('join the first block, %s', async (_, before, after) => {
    const { changed, isSafe } = await fixesFor(plan(), core(block(before), block(count(2))));

    expect([changed, isSafe]).toEqual([{ 'main.tf': core(block(after)) }, true]);
    expect(await fixesFor(plan(), changed, { writesFixes: true })).toMatchObject({ status: 'made', edits: [] });
  });

  test('stay apart where a variable sizes one, since it may differ in another environment', async () => {
    const text = locals('size = 100') + core(block(count(1)), block(count(2)).replace('100', 'local.size'));

    expect((await fixesFor(plan(), text)).edits).toEqual([]);
  });

  test('stay apart where a comment would be lost', async () => {
    expect((await fixesFor(plan(), core(block(count(1)), block(`${count(2)} # for logs`)))).edits).toEqual([]);
  });
});
