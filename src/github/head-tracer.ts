import { createHash } from 'node:crypto';
import type { Diff } from '../source/diff.js';
import { memoised } from '../source/loads.js';
import type { Location, Repository } from '../source/model.js';
import { Tracer } from '../source/trace.js';
import type { GitHub } from './client.js';
import type { PullRequestFiles } from './pull-request.js';

/**
 * Traces in the line numbers of the pull request's head. The checkout is the merge commit, whose files differ from
 * the head's wherever the base branch has moved on.
 */
export function headTracer(
  checkout: Repository,
  { diff, blobs }: PullRequestFiles,
  github: GitHub,
  commit: string,
): Tracer['trace'] {
  const download = memoised((path: string) => downloadFile(github, commit, path));

  async function read(path: string): Promise<string | undefined> {
    const local = await checkout.read(path);
    if (!blobs.has(path) || diff.file(path)?.status === 'removed') return local;
    if (local !== undefined && blobHash(local) === blobs.get(path)) return local;
    return (await download(path)) ?? ifPatchFits(diff, path, local);
  }

  /** Files outside the diff are read from the checkout, so only the line that comes out is looked up at the head. */
  async function atHead(location: Location): Promise<Location | undefined> {
    if (blobs.has(location.file)) return location;
    const [local, head] = await Promise.all([checkout.read(location.file), download(location.file)]);
    if (local === undefined || head === undefined) return location;
    const line = sameLineIn(head, local, location.line);
    return line === undefined ? undefined : { ...location, line };
  }

  const tracer = new Tracer({ repository: { ...checkout, read }, diff });
  return async (stack, subjects) => {
    const trace = await tracer.trace(stack, subjects);
    const location = trace && (await atHead(trace.location));
    return location && { ...trace, location };
  };
}

/** Undefined on any failure, which costs at most an anchor. */
async function downloadFile({ octokit, repository }: GitHub, ref: string, path: string): Promise<string | undefined> {
  const response = await octokit.rest.repos.getContent({ ...repository, path, ref }).catch(() => undefined);
  const file = response?.data;
  const isText = file && 'encoding' in file && file.encoding === 'base64';
  return isText ? Buffer.from(file.content, 'base64').toString() : undefined;
}

function blobHash(text: string): string {
  return createHash('sha1')
    .update(`blob ${Buffer.byteLength(text)}\0${text}`)
    .digest('hex');
}

function ifPatchFits(diff: Diff, path: string, text: string | undefined): string | undefined {
  return text !== undefined && diff.patch(path)?.revert(text) !== undefined ? text : undefined;
}

/** The nth line with some text is the nth in the other version, if both have equally many. */
function sameLineIn(target: string, source: string, line: number): number | undefined {
  const wanted = source.split('\n')[line - 1]?.trim();
  const [from = [], to = []] = [source, target].map((text) =>
    text.split('\n').flatMap((candidate, index) => (candidate.trim() === wanted ? index + 1 : [])),
  );
  return from.length === to.length ? to[from.indexOf(line)] : undefined;
}
