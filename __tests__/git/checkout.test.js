import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { checkoutRepository } from '../../src/git/checkout.js';
import { removeScratch, scratch } from '../support/processes.js';

afterAll(removeScratch);

test.each(['list', 'folders'])('%s takes a folder as empty only if it is not in the repository', async (method) => {
  const root = scratch({ 'main.tf': '' });
  symlinkSync(scratch({ 'a/b': '', c: '' }), join(root, 'outside'));
  // Permissions would not stop root, as which tests may run.
  symlinkSync('loop', join(root, 'loop'));
  const names = checkoutRepository(root)[method];

  expect(await Promise.all(['missing', 'main.tf', 'outside'].map(names))).toEqual([[], [], []]);
  await expect(names('loop')).rejects.toMatchObject({ unread: { reason: 'unreadable-file' } });
});
