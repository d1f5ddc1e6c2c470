import { changesSince } from '../../src/git/changes.js';
import { checkoutRepository } from '../../src/git/checkout.js';
import { Diff } from '../../src/source/diff.js';
import { Tracer } from '../../src/source/trace.js';
import { committed, stage } from '../git/repository.js';

export const RELEASE = { path: ['release_label'], before: 'emr-6.15.0', after: 'emr-7.1.0' };
export const BUMP = ['emr-6.15.0', 'emr-7.1.0'];

export const cluster = (body) => `resource "aws_emr_cluster" "etl" {\n  name = "etl"\n\n  ${body}\n}\n`;

/**
 * A real git change to `files`. An edit is a file's new text, null to delete it, or `[old, new, old, new, ...]` to
 * replace text in it. `trace` gives the result, and `line` sums it up as `+file: text` for a changed line,
 * `-file: text` for a deleted one, `file: text` if nothing changed and `?file: text` if that is not known.
 */
export async function pullRequest(files, edits = {}, stack = {}) {
  const root = committed(files);
  const edited = Object.fromEntries(Object.entries(edits).map(([name, edit]) => [name, applyEdit(files[name], edit)]));
  stage(root, edited);
  const diff = new Diff(await changesSince(root, 'HEAD'));
  const givenUp = [];
  const tracer = new Tracer({ repository: checkoutRepository(root), diff }, { debug: (line) => givenUp.push(line) });
  const fullStack = { directory: '.', variables: {}, ...stack };
  const defaults = { address: 'aws_emr_cluster.etl', path: [], before: null, after: null };

  async function trace(...subjects) {
    const result = await tracer.trace(
      fullStack,
      subjects.map((subject) => ({ ...defaults, ...subject })),
    );
    // A crash gives no location, which is also what many tests expect.
    const crash = givenUp.find((reason) => reason.includes('unexpected'));
    if (crash) throw new Error(crash);
    return result;
  }

  async function line(...subjects) {
    const result = await trace(...subjects);
    if (!result.location) return undefined;
    const { file, side, line: number } = result.location;
    if (result.touched === 'yes' && !diff.isCommentable(result.location))
      throw new Error(`${file}:${number} is not in the diff`);
    const text = side === 'LEFT' ? files[diff.file(file).previousPath ?? file] : (edited[file] ?? files[file]);
    const mark = { yes: side === 'LEFT' ? '-' : '+', no: '', 'could-not-tell': '?' }[result.touched];
    return `${mark}${file}: ${text.split('\n')[number - 1].trim().replace(/\s+/g, ' ')}`;
  }
  return { root, diff, trace, line, givenUp };
}

export async function lineOf(subject, files, edits, stack) {
  return (await pullRequest(files, edits, stack)).line(subject);
}

export function applyEdit(text, edit) {
  if (!Array.isArray(edit)) return edit;
  const [old, fresh, ...rest] = edit;
  if (old === undefined) return text;
  if (!text.includes(old)) throw new Error(`No ${old} to replace`);
  return applyEdit(
    text.replace(old, () => fresh),
    rest,
  );
}
