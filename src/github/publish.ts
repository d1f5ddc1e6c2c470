import type { Refusal } from '../render/acceptance.js';
import { COMMENT_BYTES, reportMarkdown } from '../render/comment.js';
import type { Report } from '../report/model.js';
import { hasError, isClean } from '../report/outcome.js';
import { Superseded } from './attempts.js';
import { claimOn, keepLabel } from './label.js';
import { linksFor } from './links.js';
import { hasBody, markerFor, ownComments } from './marker.js';
import type { DeliveryOptions } from './options.js';
import type { PullRequest } from './pull-request.js';
import { keepReview } from './review.js';
import { StickyPost } from './sticky-post.js';
import type { Target } from './target.js';

export interface Posting extends DeliveryOptions {
  key: string;
  /** Whether this job made the report. One that it only read may come from a fork. */
  isTrusted?: boolean;
  refusals?: Refusal[];
}

/** Starts every read that `publishTo` needs, so that they share one round trip with the search for sign-offs. */
export function readAhead({ pullRequest }: Target, { key, comment, reviewComments, label }: Posting): void {
  if (!pullRequest || (comment === 'never' && label === undefined)) return;
  const reads: Promise<unknown>[] = [pullRequest.details({ again: true })];
  if (comment !== 'never') {
    reads.push(pullRequest.comments().then((comments) => ownComments(pullRequest.github, comments, key)));
    if (reviewComments) reads.push(pullRequest.reviewComments());
  }
  void Promise.allSettled(reads);
}

/** Brings the pull request, or else the issue, up to date. Returns the URL of the comment or issue, if there is one. */
export async function publishTo(target: Target, report: Report, posting: Posting): Promise<string | undefined> {
  const { pullRequest, commit, github, attempts } = target;
  const keepsIssue = posting.openIssue && !target.expectsPullRequest;
  if (keepsIssue && github) {
    const { keepIssue } = await import('./issue.js');
    return attempts.to('keep the issue up to date', 'issues', () => keepIssue(github, report, posting.key));
  }
  if (!keepsIssue && posting.comment === 'never' && posting.label === undefined) return undefined;
  if (!pullRequest || !commit) {
    attempts.warn(
      github
        ? 'Nothing is posted, because no pull request was found for this event and commit. Set pr-number, or comment-pr: never.'
        : 'Nothing is posted, because github-token is empty. Set it, or comment-pr: never.',
    );
    return undefined;
  }

  return attempts.to('post on the pull request', 'write', async () => {
    await checkHead(pullRequest, commit);
    pullRequest.github.addPrecondition(() => checkHead(pullRequest, commit, { again: true }));
    const { comment, label, key, isTrusted } = posting;
    const post = comment === 'never' ? undefined : commentOn(pullRequest, report, posting);
    const clean = isClean(report);
    await post?.write({ mayStart: comment === 'always' || (comment === 'findings' && !clean), isClean: clean });

    const keepLines = async (again: boolean) => {
      if (!post || !posting.reviewComments) return;
      await attempts.to('post review comments', 'write', () =>
        keepReview(pullRequest, report, { key, commit, isTrusted, again }),
      );
    };
    const [hasRaced] = await Promise.all([
      post && attempts.to("look for another job's comment", 'write', () => post.settleRace()),
      keepLines(false),
      label && attempts.to('set pr-label', 'write', () => keepLabel(pullRequest, label, hasError(report))),
    ]);
    // The other job has posted the same line comments.
    if (hasRaced) await keepLines(true);
    return post?.url;
  });
}

async function checkHead(pullRequest: PullRequest, commit: string, reading?: { again: boolean }): Promise<void> {
  if ((await pullRequest.head(reading)).sha !== commit) {
    throw new Superseded(`${commit.slice(0, 7)} is no longer the head of the pull request`);
  }
}

function commentOn(
  pullRequest: PullRequest,
  report: Report,
  { key, gate, approval, refusals, label }: Posting,
): StickyPost {
  const { github, issue } = pullRequest;
  const { issues } = github.octokit.rest;
  const markdown = reportMarkdown(report, {
    maxBytes: COMMENT_BYTES,
    links: linksFor(report.commit),
    gate,
    approval,
    refusals,
  });
  const body = `${markerFor(key)}\n${markdown}${label && hasError(report) ? `\n\n${claimOn(label)}` : ''}`;
  return new StickyPost(github, key, {
    list: pullRequest.comments,
    isCurrent: (comment) => hasBody(comment, body),
    create: async () => (await issues.createComment({ ...issue, body })).data,
    update: ({ id }) => issues.updateComment({ ...github.repository, comment_id: id, body }),
    discard: ({ id }) => issues.deleteComment({ ...github.repository, comment_id: id }),
  });
}
