import { join } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
import { InputError } from '../../src/base/errors.js';
import { changesSince, repositoryAt } from '../../src/git/changes.js';
import { removeScratch, scratch, writeFiles } from '../support/processes.js';
import { committed, git, stage } from './repository.js';

afterAll(removeScratch);

function commit(root, files) {
  stage(root, files);
  git(root, 'commit', '--message=change');
}

describe('repositoryAt', () => {
  test('finds the root and the commit from a subfolder', async () => {
    const root = committed({ 'a/main.tf': '' });
    const found = await repositoryAt(join(root, 'a'));
    expect([join(found.root), found.commit]).toEqual([root, git(root, 'rev-parse', 'HEAD')]);
  });

  test('a new repository has no commit, and a plain folder is none', async () => {
    const root = scratch();
    expect(await repositoryAt(root)).toBeUndefined();
    git(root, 'init');
    expect(await repositoryAt(root)).toEqual({ root: expect.any(String), commit: undefined });
  });
});

describe('changesSince', () => {
  test('added, removed, modified, renamed and binary files', async () => {
    const root = committed({ 'gone.tf': 'gone\n', 'main.tf': 'a\nb\n', 'old.tf': 'moved\n', 'plan.bin': '\0a' });
    const renamed = { 'old.tf': null, 'sub/new.tf': 'moved\n' };
    commit(root, { 'added.tf': 'new\n', 'gone.tf': null, 'main.tf': 'a\nc\n', 'plan.bin': '\0b', ...renamed });
    expect(await changesSince(root, 'HEAD~1')).toEqual([
      { path: 'added.tf', status: 'added', patch: '@@ -0,0 +1 @@\n+new\n' },
      { path: 'gone.tf', status: 'removed', patch: '@@ -1 +0,0 @@\n-gone\n' },
      { path: 'main.tf', status: 'modified', patch: '@@ -1,2 +1,2 @@\n a\n-b\n+c\n' },
      { path: 'plan.bin', status: 'modified', patch: undefined },
      { path: 'sub/new.tf', previousPath: 'old.tf', status: 'modified', patch: '' },
    ]);
  });

  test('a submodule that moves to another commit', async () => {
    const root = committed({});
    const module = join(root, 'emr');
    git(root, 'init', 'emr');
    for (const text of ['a', 'b']) {
      commit(module, { 'main.tf': text });
      commit(root, {});
    }
    expect(await changesSince(root, 'HEAD~1')).toMatchObject([{ path: 'emr', status: 'modified' }]);
  });

  test('what the base branch gained since is not ours', async () => {
    const root = committed({ 'main.tf': 'a\n' });
    git(root, 'branch', 'topic');
    commit(root, { 'theirs.tf': 'b\n' });
    git(root, 'checkout', 'topic');
    commit(root, { 'ours.tf': 'c\n' });
    expect((await changesSince(root, 'main')).map(({ path }) => path)).toEqual(['ours.tf']);
  });

  test('uncommitted and untracked files count, but not ignored or downloaded ones', async () => {
    const root = committed({ 'main.tf': 'a\n', '.gitignore': 'ignored.tf\n' });
    const hidden = { 'ignored.tf': 'x', '.terraform/modules/a/main.tf': 'x' };
    writeFiles(root, { 'main.tf': 'b\n', 'new.tfvars': 'c\nd\n', 'plan.json': '{}', ...hidden });
    expect(await changesSince(root, 'HEAD')).toEqual([
      { path: 'main.tf', status: 'modified', patch: '@@ -1 +1 @@\n-a\n+b\n' },
      { path: 'new.tfvars', status: 'added', patch: '@@ -0,0 +1,2 @@\n+c\n+d' },
      { path: 'plan.json', status: 'added', patch: undefined },
    ]);
  });

  test.each(['my stack/a b/main.tf', 'größe/表.tf'])('the name %s', async (path) => {
    const root = committed({ [path]: 'a\n' });
    commit(root, { [path]: 'b\n' });
    expect(await changesSince(root, 'HEAD~1')).toMatchObject([{ path }]);
    commit(root, { [path]: null, [`${path}vars`]: 'b\n' });
    expect(await changesSince(root, 'HEAD~1')).toMatchObject([{ path: `${path}vars`, previousPath: path }]);
  });

  test('a file that holds a diff is one file', async () => {
    const root = committed({ 'notes.txt': '' });
    commit(root, { 'notes.txt': 'diff --git a/x b/x\na\rdiff --git a/y b/y\n' });
    expect(await changesSince(root, 'HEAD~1')).toMatchObject([{ path: 'notes.txt' }]);
  });

  test("the user's settings do not change the hunks", async () => {
    const root = committed({ 'main.tf': 'a\n\nb\n' });
    commit(root, { 'main.tf': 'a\n\nc\n' });
    const expected = await changesSince(root, 'HEAD~1');
    const settings = {
      'diff.noprefix': 'true',
      'diff.context': '0',
      'diff.suppressBlankEmpty': 'true',
      'color.ui': 'always',
    };
    for (const setting of Object.entries(settings)) git(root, 'config', ...setting);
    expect(await changesSince(root, 'HEAD~1')).toEqual(expected);
  });

  test.each(['origin/main', '--output=x'])('the unknown ref %s is bad input', async (base) => {
    const failure = changesSince(committed({}), base);
    await expect(failure).rejects.toThrow(InputError);
    await expect(failure).rejects.toThrow(`git knows no commit "${base}". Fetch it`);
  });

  test('a ref with no common history names the fix', async () => {
    const root = committed({});
    git(root, 'checkout', '--orphan', 'topic');
    commit(root, { 'main.tf': '' });
    await expect(changesSince(root, 'main')).rejects.toThrow('git fetch --unshallow');
  });
});
