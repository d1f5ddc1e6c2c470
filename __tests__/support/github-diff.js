import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { scratch, writeFiles } from './processes.js';

const STATUSES = { A: 'added', D: 'removed', M: 'modified', R: 'renamed' };

/** The file list of a pull request between two trees of `{path: text}`, made by real git. */
export function changedFiles(base, head) {
  const folder = scratch(base);
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_LITERAL_PATHSPECS: '1' };
  const git = (...args) => execFileSync('git', args, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' });
  const snapshot = () => (git('add', '--all'), git('write-tree').trim());
  git('init');
  const from = snapshot();
  for (const name of readdirSync(folder)) if (name !== '.git') rmSync(join(folder, name), { recursive: true });
  writeFiles(folder, head);
  const diff = ['diff', '--find-renames', from, snapshot()];

  const entries = git(...diff, '--raw', '--no-abbrev', '-z').matchAll(
    /:\d+ \d+ \w+ (\w+) (?:R\d+\0([^\0]+)|([ADM]))\0([^\0]+)\0/g,
  );
  return [...entries].map(([, sha, previous, letter = 'R', filename]) => {
    const patch = /^@@[^]*/m.exec(git(...diff, '--', filename, previous ?? filename))?.[0].slice(0, -1);
    const changes = patch?.match(/^[-+]/gm).length ?? 0;
    return { sha, filename, previous_filename: previous, status: STATUSES[letter], changes, patch };
  });
}

/** Whether GitHub would take a review comment there: RIGHT covers added and context lines, LEFT deleted ones. */
export function isInDiff(files, { path, line, side }) {
  const at = { LEFT: 0, RIGHT: 0 };
  for (const text of files.find(({ filename }) => filename === path)?.patch?.split('\n') ?? []) {
    const hunk = /^@@ -(\d+)\S* \+(\d+)/.exec(text);
    if (hunk) Object.assign(at, { LEFT: Number(hunk[1]), RIGHT: Number(hunk[2]) });
    if (at[side] === line && (side === 'LEFT' ? /^-/ : /^[+ ]/).test(text)) return true;
    if (/^[- ]/.test(text)) at.LEFT++;
    if (/^[+ ]/.test(text)) at.RIGHT++;
  }
  return false;
}
