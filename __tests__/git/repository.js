import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { scratch, writeFiles } from '../support/processes.js';

export function git(root, ...args) {
  const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false', 'core.autocrlf=false'];
  const flags = settings.flatMap((setting) => ['-c', setting]);
  return execFileSync('git', [...flags, ...args], { cwd: root, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** Writes files, deletes those that are null, and stages it all. */
export function stage(root, files) {
  for (const [name, content] of Object.entries(files)) {
    if (content === null) rmSync(join(root, name));
    else writeFiles(root, { [name]: content });
  }
  git(root, 'add', '--all');
}

/** A new repository with one commit, on `main`. */
export function committed(files) {
  const root = scratch(files);
  git(root, 'init', '--initial-branch=main', '--template=');
  git(root, 'add', '--all');
  git(root, 'commit', '--allow-empty', '--message=base');
  return root;
}
