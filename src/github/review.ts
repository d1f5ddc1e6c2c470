import { plural } from '../base/prose.js';
import { fingerprintsOf, type LineNote, lineNotes } from '../render/line-notes.js';
import { namesStacks } from '../render/phrases.js';
import { itemsOf } from '../report/items.js';
import type { Report } from '../report/model.js';
import { hasOpenQuestions, isPartial } from '../report/outcome.js';
import { linksFor } from './links.js';
import { fingerprintsIn, hasBody, markerFor, ownComments } from './marker.js';
import type { PullRequest, ReviewComment } from './pull-request.js';
import { unlessGone } from './retry.js';

/** A longer review risks GitHub's limit on content creation, and nobody would read it. */
const MOST_COMMENTS = 30;

interface Review {
  key: string;
  commit: string;
  isTrusted: boolean | undefined;
  /** Whether to read the comments anew. */
  again: boolean;
}

/** Posts what is new as one review, updates what has changed, and retires what is fixed. */
export async function keepReview(pullRequest: PullRequest, report: Report, review: Review): Promise<void> {
  const { key, commit, isTrusted, again } = review;
  const all = await pullRequest.reviewComments({ again });
  const items = itemsOf(report.stacks);
  const options = { links: linksFor(commit), namesStacks: namesStacks(report), isTrusted };
  const notes = items.length > 0 ? lineNotes(items, (await pullRequest.files()).listed, options) : [];
  const { github } = pullRequest;
  const { pulls } = github.octokit.rest;
  const unclaimed = new Set(await openComments(pullRequest, all, key));
  const edit = (comment: ReviewComment, body: string) =>
    unlessGone(pulls.updateReviewComment({ ...github.repository, comment_id: comment.id, body }));
  const isAnswered = ({ id }: ReviewComment) => all.some((other) => other.in_reply_to_id === id);

  const fresh: LineNote[] = [];
  const obsolete: ReviewComment[] = [];
  for (const [rank, note] of notes.entries()) {
    const comment = [...unclaimed].find((candidate) => covers(candidate, note));
    if (comment) unclaimed.delete(comment);
    if (comment && (isAnswered(comment) || !isLeftBehind(comment, note))) {
      const body = bodyOf(key, standsOn(comment, note) ? note : { ...note, suggestion: undefined });
      const wasDeleted = !hasBody(comment, body) && !(await edit(comment, body));
      if (wasDeleted) fresh.push(note);
    } else {
      if (comment) obsolete.push(comment);
      if (rank < MOST_COMMENTS) fresh.push(note);
    }
  }
  if (fresh.length > 0) await submit(pullRequest, review, fresh, all);

  const current = fingerprintsOf(items);
  const seesAll = !isPartial(report);
  const isGone = (fingerprint: string) => seesAll && !current.has(fingerprint);
  for (const comment of unclaimed) {
    const isDuplicate = !isAnswered(comment) && notes.some((note) => covers(comment, note));
    if (isDuplicate || fingerprintsIn(comment).every(isGone)) obsolete.push(comment);
  }
  for (const comment of obsolete) {
    if (isAnswered(comment)) await edit(comment, fixedBody(comment, fixedLabelOf(report), review));
    else await unlessGone(pulls.deleteReviewComment({ ...github.repository, comment_id: comment.id }));
  }
}

async function submit(
  pullRequest: PullRequest,
  { key, commit }: Review,
  notes: LineNote[],
  earlier: ReviewComment[],
): Promise<void> {
  const { github } = pullRequest;
  await github.createOnce<unknown>(
    () =>
      github.octokit.rest.pulls.createReview({
        ...pullRequest.pull,
        commit_id: commit,
        event: 'COMMENT',
        body: `${markerFor(key)}\nemr-guard has comments on ${plural(notes.length, 'line')}.`,
        comments: notes.map((note) => {
          const { file: path, line, side } = note.location;
          const range = note.startLine === undefined ? {} : { start_line: note.startLine, start_side: side };
          return { path, line, side, ...range, body: bodyOf(key, note) };
        }),
      }),
    async () => {
      const own = await openComments(pullRequest, await pullRequest.reviewComments({ again: true }), key);
      return own.find((comment) => !earlier.some(({ id }) => id === comment.id));
    },
  );
}

async function openComments({ github }: PullRequest, all: ReviewComment[], key: string): Promise<ReviewComment[]> {
  return (await ownComments(github, all, key)).filter((comment) => fingerprintsIn(comment).length > 0);
}

function covers(comment: ReviewComment, { fingerprints }: LineNote): boolean {
  const own = new Set(fingerprintsIn(comment));
  return fingerprints.some((fingerprint) => own.has(fingerprint));
}

/** GitHub folds a comment away once its line changes, so a new result needs a new comment. */
function isLeftBehind({ path, line, body }: ReviewComment, { location, markdown }: LineNote): boolean {
  return path !== location.file || (!line && !body?.includes(markdown));
}

/** A suggestion replaces the lines of its comment, and those cannot be changed. */
function standsOn(
  { path, start_line, line, side = 'RIGHT' }: ReviewComment,
  { location, startLine }: LineNote,
): boolean {
  const hasRange = line === location.line && (start_line ?? line) === (startLine ?? line);
  return path === location.file && hasRange && side === location.side;
}

function bodyOf(key: string, { fingerprints, markdown, suggestion }: LineNote): string {
  return `${markerFor(key, fingerprints)}\n${[markdown, suggestion].filter(Boolean).join('\n\n')}`;
}

/** With no fingerprints left, a finding that comes back gets a new comment. */
function fixedBody({ body = '' }: ReviewComment, label: string, { key, commit }: Review): string {
  const said = body.replace(/^.*\n/, '').replace(/^(`{3,})suggestion/m, '$1hcl');
  const history = `<details><summary>What this said</summary>\n\n${said}\n\n</details>`;
  return `${markerFor(key, [])}\n**${label}** as of \`${commit.slice(0, 7)}\`.\n\n${history}`;
}

function fixedLabelOf(report: Report): string {
  if (hasOpenQuestions(report)) return 'No longer found';
  return report.stacks.some(({ ignoredFindings }) => ignoredFindings) ? 'Fixed or ignored' : 'Fixed';
}
