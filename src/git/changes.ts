import { InputError, messageOf } from '../base/errors.js';
import type { ChangedFile } from '../source/model.js';
import { checkoutRepository } from './checkout.js';
import { ask, git, withoutNewline } from './command.js';

/** Settings that would change the output, pinned to what GitHub shows. */
const DIFF = [
  ...['-c', 'diff.suppressBlankEmpty=false', '-c', 'diff.autoRefreshIndex=true', '-c', 'core.quotePath=true'],
  // A larger file counts as binary, which keeps a committed plan or state out of memory.
  ...['-c', 'core.bigFileThreshold=4m'],
  ...['diff', '--patch', '--no-color', '--no-ext-diff', '--no-textconv', '--no-relative'],
  ...['--ignore-submodules=dirty', '--submodule=short'],
  ...['--find-renames', '--diff-algorithm=myers', '--indent-heuristic', '--unified=3', '--inter-hunk-context=0'],
  ...['--src-prefix=a/', '--dst-prefix=b/'],
];
const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };
/** The untracked files that are worth reading. Others may be plans, state or providers, which are huge. */
const SOURCE_FILE = /\.(?:tf|tofu|tfvars|tfvars\.json|hcl|tftpl|tpl|ya?ml)$/;

/** The repository that holds a directory, with no commit before its first. Throws if git cannot tell whether there is one. */
export async function repositoryAt(
  directory: string,
): Promise<{ root: string; commit: string | undefined } | undefined> {
  try {
    const root = await git(directory, 'rev-parse', '--show-toplevel');
    return { root: withoutNewline(root), commit: await ask(directory, 'rev-parse', '--verify', 'HEAD') };
  } catch (error) {
    const message = messageOf(error);
    if (message.includes('not a git repository')) return undefined;
    throw new InputError(`git could not look for the repository (${/^fatal: (.*)/m.exec(message)?.[1] ?? message}).`);
  }
}

/** What a pull request from the working tree to `base` would change. */
export async function changesSince(root: string, base: string): Promise<ChangedFile[]> {
  const commit = await ask(root, 'rev-parse', '--verify', '--end-of-options', `${base}^{commit}`);
  if (!commit) {
    throw new InputError(`git knows no commit "${base}". Fetch it first, or give --base a ref such as origin/main.`);
  }
  const mergeBase = await ask(root, 'merge-base', commit, 'HEAD');
  if (!mergeBase) {
    throw new InputError(`"${base}" shares no history with HEAD. In a shallow clone, run git fetch --unshallow first.`);
  }
  const [diff, untracked] = await Promise.all([git(root, ...DIFF, mergeBase, '--'), untrackedFiles(root)]);
  return [
    ...diff
      .split(/(?<![^\n])diff --git /)
      .slice(1)
      .map(parseFile),
    ...untracked,
  ];
}

function parseFile(section: string): ChangedFile {
  const hunks = section.indexOf('\n@@ ');
  const header = hunks < 0 ? section : section.slice(0, hunks);
  const field = (name: string) => new RegExp(`^${name} (.*)`, 'm').exec(header)?.[1];
  const [from, to] = [field('rename from'), field('rename to')];
  // Unless the file was renamed, the first line is `a/PATH b/PATH`.
  const names = header.split('\n', 1)[0] ?? '';
  const path = to ? unquote(to) : unquote(names.slice((names.length + 1) / 2)).slice('b/'.length);
  return {
    path,
    previousPath: from && unquote(from),
    status: field('new file') ? 'added' : field('deleted file') ? 'removed' : 'modified',
    patch: hunks >= 0 ? section.slice(hunks + 1) : field('Binary files') ? undefined : '',
  };
}

/** Git writes an unusual name as a C string of UTF-8 bytes. */
function unquote(name: string): string {
  if (!name.startsWith('"')) return name;
  const bytes = name.slice(1, -1).replace(/\\(?:([0-7]{3})|(.))/g, (_, octal: string | undefined, letter: string) => {
    return octal ? String.fromCharCode(parseInt(octal, 8)) : (ESCAPES[letter] ?? letter);
  });
  return Buffer.from(bytes, 'latin1').toString();
}

async function untrackedFiles(root: string): Promise<ChangedFile[]> {
  const listing = await git(root, 'ls-files', '-z', '--others', '--exclude-standard', '--exclude=.terra*/');
  const repository = checkoutRepository(root);
  const files: ChangedFile[] = [];
  for (const path of listing.split('\0').filter(Boolean)) {
    const text = SOURCE_FILE.test(path) ? await repository.read(path) : undefined;
    const lines = text?.replace(/\n$/, '').split('\n');
    files.push({ path, status: 'added', patch: lines && [`@@ -0,0 +1,${lines.length} @@`, ...lines].join('\n+') });
  }
  return files;
}
