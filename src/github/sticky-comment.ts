import { hasBody, markerFor, ownComments } from './marker.js';
import type { Comment, PullRequest } from './pull-request.js';

/** Brings this key's one comment up to date, and returns its URL. With `create` off, only an existing one is. */
export async function keepComment(
  pullRequest: PullRequest,
  { key, markdown, create }: { key: string; markdown: string; create: boolean },
): Promise<string | undefined> {
  const { github } = pullRequest;
  const { issues } = github.octokit.rest;
  const body = `${markerFor(key)}\n${markdown}`;
  const find = async (again: boolean) => ownComments(github, await pullRequest.comments({ again }), key);

  const own = await find(false);
  if (own.length === 0 && create) {
    const post = async () => (await issues.createComment({ ...pullRequest.issue, body })).data;
    return (await github.createOnce<Comment>(post, async () => (await find(true))[0])).html_url;
  }
  // Two runs at once can each start one, and neither may keep an old result.
  for (const { id } of own.filter((comment) => !hasBody(comment, body))) {
    await issues.updateComment({ ...github.repository, comment_id: id, body });
  }
  return own[0]?.html_url;
}
