import { createHash } from 'node:crypto';
import { memoised } from '../base/memo.js';
import type { Location } from '../report/model.js';
import type { Diff } from '../source/diff.js';
import type { Repository, Sources } from '../source/model.js';
import type { Unread } from '../source/unread.js';
import { Superseded } from './attempts.js';
import type { GitHub } from './client.js';
import { refusalOf } from './retry.js';
import type { Target } from './target.js';

const CUT_OFF: Unread = { reason: 'no-diff', because: "GitHub lists only part of this pull request's files" };
const NO_TOKEN: Unread = { reason: 'no-diff', because: '`github-token` is empty, so the diff could not be asked for' };
const NOT_GIVEN: Unread = {
  reason: 'diff-failed',
  because: "GitHub did not give this commit's diff. The job's log says why",
};

/**
 * Reads files in the line numbers of the pull request's head. The checkout is the merge commit, whose files differ from
 * the head's wherever the base branch has moved on.
 */
export async function sourcesAtHead(target: Target, checkout: Repository): Promise<Sources> {
  const { pullRequest, expectsPullRequest, github, commit, attempts } = target;
  const files = await attempts.to("read the pull request's diff", 'read', async () => {
    const [listed, head] = await Promise.all([pullRequest?.files(), pullRequest?.head()]);
    if (head && head.sha !== commit) throw new Superseded('it has a newer commit');
    return listed;
  });
  const { diff, blobs = new Map<string, string>() } = files ?? {};
  if (files && !diff) attempts.log.info(`${CUT_OFF.because}, so no finding is held against the diff.`);
  const unreadDiff = diff || !expectsPullRequest ? undefined : files ? CUT_OFF : github ? NOT_GIVEN : NO_TOKEN;
  const download = downloader(pullRequest?.github, commit);

  async function read(path: string): Promise<string | undefined> {
    const local = await checkout.read(path);
    if (!blobs.has(path) || diff?.file(path)?.status === 'removed') return local;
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

  return { repository: { ...checkout, read }, diff, unreadDiff, atHead };
}

/** Downloads files at a commit. A failure costs only a line comment, so after one, other than a 404, it stops asking. */
function downloader(github: GitHub | undefined, ref: string | null): (path: string) => Promise<string | undefined> {
  let hasFailed = false;
  return memoised(async (path: string) => {
    if (!github || !ref || hasFailed) return undefined;
    try {
      const { data } = await github.octokit.rest.repos.getContent({ ...github.repository, path, ref });
      return 'encoding' in data && data.encoding === 'base64'
        ? Buffer.from(data.content, 'base64').toString()
        : undefined;
    } catch (error) {
      hasFailed = refusalOf(error) !== 404;
      return undefined;
    }
  });
}

function blobHash(text: string): string {
  return createHash('sha1')
    .update(`blob ${Buffer.byteLength(text)}\0${text}`)
    .digest('hex');
}

function ifPatchFits(diff: Diff | undefined, path: string, text: string | undefined): string | undefined {
  return text !== undefined && diff?.patch(path)?.revert(text) !== undefined ? text : undefined;
}

/** The nth line with some text is the nth in the other version, if both have equally many. */
function sameLineIn(target: string, source: string, line: number): number | undefined {
  const wanted = source.split('\n')[line - 1]?.trim();
  const [from = [], to = []] = [source, target].map((text) =>
    text.split('\n').flatMap((candidate, index) => (candidate.trim() === wanted ? index + 1 : [])),
  );
  return from.length === to.length ? to[from.indexOf(line)] : undefined;
}
