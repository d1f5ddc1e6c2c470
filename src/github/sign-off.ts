import { pullRequestMergedBy } from './event.js';
import { hasMarker } from './marker.js';
import { type Comment, PullRequest } from './pull-request.js';
import { refusalOf } from './retry.js';
import type { Target } from './target.js';

/** Who accepted each of these ids, on this pull request or on the one that this push merges. */
export async function acceptancesOf(
  { github, pullRequest, attempts }: Target,
  ids: ReadonlySet<string>,
): Promise<Map<string, string> | undefined> {
  if (!github || ids.size === 0) return undefined;
  return attempts.to('look for sign-offs', 'read', async () => {
    if (pullRequest) return findAcceptances(pullRequest, ids);
    const merged = await pullRequestMergedBy(github);
    return merged === undefined ? undefined : findAcceptances(new PullRequest(github, merged), ids);
  });
}

async function findAcceptances(pullRequest: PullRequest, ids: ReadonlySet<string>): Promise<Map<string, string>> {
  const lists = [pullRequest.comments(), pullRequest.reviewComments(), pullRequest.submittedReviews()];
  const candidates = (await Promise.all(lists)).flat().filter(mayAccept);
  const acceptances = new Map<string, string>();
  const mayWrite = new Map<string, boolean>();
  for (const { user, body = '' } of candidates) {
    const { acceptedIds } = await import('./accept-command.js');
    const wanted = acceptedIds(body).filter((id) => ids.has(id) && !acceptances.has(id));
    if (!user || wanted.length === 0) continue;
    if (!mayWrite.has(user.login)) mayWrite.set(user.login, await hasWriteAccess(pullRequest, user.login));
    if (mayWrite.get(user.login)) for (const id of wanted) acceptances.set(id, user.login);
  }
  return acceptances;
}

function mayAccept(comment: Comment): boolean {
  const { user, body = '' } = comment;
  const isPerson = user !== null && user.type !== 'Bot' && !user.login.endsWith('[bot]');
  // With a personal token, our own comment has a person as its author.
  return isPerson && !hasMarker(comment) && /\/emr-guard/i.test(body);
}

async function hasWriteAccess({ github }: PullRequest, username: string): Promise<boolean> {
  try {
    const { data } = await github.octokit.rest.repos.getCollaboratorPermissionLevel({ ...github.repository, username });
    return ['admin', 'maintain', 'write'].includes(data.permission);
  } catch (error) {
    if (refusalOf(error) === 404) return false;
    throw error;
  }
}
