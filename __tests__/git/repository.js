import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratch, writeFiles } from '../support/processes.js';

export function git(root, ...args) {
  const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false', 'core.autocrlf=false'];
  const flags = settings.flatMap((setting) => ['-c', setting]);
  return execFileSync('git', [...flags, ...args], { cwd: root, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** Writes files, deletes those that are null, makes a symlink of each `{ linkTo }`, and stages it all. */
export function stage(root, files) {
  for (const [name, content] of Object.entries(files)) {
    if (content === null) rmSync(join(root, name));
    else if (content.linkTo) {
      mkdirSync(dirname(join(root, name)), { recursive: true });
      rmSync(join(root, name), { force: true });
      symlinkSync(content.linkTo, join(root, name));
    } else writeFiles(root, { [name]: content });
  }
  git(root, 'add', '--all');
}

/** A new repository with one commit, on `main`. */
export function committed(files) {
  const root = scratch({});
  git(root, 'init', '--initial-branch=main', '--template=');
  stage(root, files);
  git(root, 'commit', '--allow-empty', '--message=base');
  return root;
}
