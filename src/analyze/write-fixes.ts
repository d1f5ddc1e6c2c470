import { isUtf8 } from 'node:buffer';
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError, messageOf } from '../base/errors.js';
import { groupBy } from '../base/group-by.js';
import { listOf } from '../base/prose.js';
import { applyEdits, type Edit } from '../report/edit.js';
import { type FixSelection, selectFixes } from '../report/fix-selection.js';
import { unreadStacks } from '../report/gate.js';
import { itemsOf } from '../report/items.js';
import type { Report } from '../report/model.js';
import { pathWithin } from './files.js';

/** The job of `emr-guard fix`: writes a report's edits into the files under `root`, and returns which it chose. */
export function writeFixes(
  report: Report,
  root: string,
  { isDryRun, unsafe }: { isDryRun: boolean; unsafe: boolean },
): FixSelection {
  // A plan that could not be read may be that of a stack which shares the files.
  const gaps = unreadStacks(report);
  if (gaps.length > 0) throw new InputError([...gaps, 'No file was changed.'].join('\n'));
  const stale = report.stacks.flatMap(({ name, findings }) =>
    findings
      .filter(({ fixStatus }) => fixStatus === 'stale')
      .map(({ address, location }) => `${address} in ${location?.file ?? name}`),
  );
  if (stale.length > 0)
    throw new InputError(
      `The files no longer match the plan, for ${listOf([...new Set(stale)], 3)}. Plan again, or edit by hand a value that came from -var or TF_VAR_. No file was changed.`,
    );

  const selection = selectFixes(itemsOf(report.stacks), { unsafe });
  const files = [...groupBy(selection.edits, ({ file }) => file)].map(([file, edits]) => edited(root, file, edits));
  if (!isDryRun) replaceAll(files);
  return selection;
}

interface EditedFile {
  /** As the user knows it. */
  file: string;
  path: string;
  text: string;
}

function edited(root: string, file: string, edits: Edit[]): EditedFile {
  const path = fs.realpathSync(join(root, file));
  if (pathWithin(fs.realpathSync(root), path) === undefined)
    throw new InputError(`${file} leads out of the repository. Edit it by hand. No file was changed.`);
  const bytes = fs.readFileSync(path);
  if (!isUtf8(bytes))
    throw new InputError(
      `${file} is not UTF-8, and writing it would damage it. Convert it first. No file was changed.`,
    );
  return { file, path, text: applyEdits(bytes.toString(), edits) };
}

/** Writes every file's new text beside it before any is replaced, so that a full disk changes nothing. */
function replaceAll(files: EditedFile[]): void {
  const copies = files.map((each) => ({ ...each, copy: join(dirname(each.path), `.emr-guard-${randomUUID()}`) }));
  const replaced: string[] = [];
  function attempt(file: string, write: () => void): void {
    try {
      write();
    } catch (cause) {
      for (const { copy } of copies) fs.rmSync(copy, { force: true });
      const written = replaced.length > 0 ? `Already changed: ${replaced.join(', ')}.` : 'No file was changed.';
      const advice = 'Check the free space, and the permissions of the file and its folder. Then run fix again.';
      throw new Error(`${file} could not be written (${messageOf(cause)}). ${advice} ${written}`, { cause });
    }
  }
  for (const { file, path, copy, text } of copies) {
    attempt(file, () => {
      // Renaming would get round a file's write protection.
      fs.accessSync(path, fs.constants.W_OK);
      const { mode, uid, gid } = fs.statSync(path);
      fs.writeFileSync(copy, text, { mode, flush: true });
      if (process.getuid?.() === 0) fs.chownSync(copy, uid, gid);
      fs.chmodSync(copy, mode);
    });
  }
  for (const { file, path, copy } of copies) {
    attempt(file, () => {
      fs.renameSync(copy, path);
    });
    replaced.push(file);
  }
}
