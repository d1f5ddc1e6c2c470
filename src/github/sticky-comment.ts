import { hasBody, markerFor, ownComments } from './marker.js';
import type { PullRequest } from './pull-request.js';

/** Brings this key's one comment up to date, and returns its URL. With `create` off, only an existing one is. */
export async function keepComment(
  pullRequest: PullRequest,
  { key, markdown, create }: { key: string; markdown: string; create: boolean },
): Promise<string | undefined> {
  const { github } = pullRequest;
  const { issues } = github.octokit.rest;
  const body = `${markerFor(key)}\n${markdown}`;
  const find = async (again: boolean) => (await ownComments(github, await pullRequest.comments({ again }), key))[0];

  let comment = await find(false);
  if (!comment && create) {
    comment = await github.createOnce(
      async () => (await issues.createComment({ ...pullRequest.issue, body })).data,
      () => find(true),
    );
  } else if (comment && !hasBody(comment, body)) {
    await issues.updateComment({ ...github.repository, comment_id: comment.id, body });
  }
  return comment?.html_url;
}
