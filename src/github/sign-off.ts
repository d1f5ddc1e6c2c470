import type { Approval } from '../render/acceptance.js';
import { readPolicy } from './approvers.js';
import { hasMarker } from './marker.js';
import type { Comment } from './pull-request.js';
import type { Target } from './target.js';

const NOT_A_COMMAND = 'the line must stand alone as plain text, outside any quote and above any earlier email';

/** Who accepted each of these ids on the pull request. The log says why a line does not count. */
export async function acceptancesOf(
  { pullRequest, attempts }: Target,
  ids: readonly string[],
  approval: Approval,
): Promise<Map<string, string>> {
  const acceptances = new Map<string, string>();
  if (!pullRequest || ids.length === 0) return acceptances;

  await attempts.to('look for sign-offs', 'read', async () => {
    const [objectionTo, ...lists] = await Promise.all([
      readPolicy(pullRequest, approval, attempts.log),
      pullRequest.comments(),
      pullRequest.reviewComments(),
      pullRequest.submittedReviews(),
    ]);

    async function acceptedIn(comment: Comment, login: string): Promise<[string, string][]> {
      const { body = '' } = comment;
      const mentioned = new Set(body.toLowerCase().match(/[0-9a-f]{32}/g));
      const wanted = ids.filter((id) => mentioned.has(id));
      if (wanted.length === 0) return [];
      const commands = (await import('./accept-command.js')).acceptedIds(body).filter((id) => wanted.includes(id));
      const objection = commands.length > 0 ? await objectionTo(login, comment) : NOT_A_COMMAND;
      if (objection) attempts.log.info(`The sign-off of ${login} does not count: ${objection}.`);
      return objection ? [] : commands.map((id) => [id, login]);
    }

    // One attempt for each comment, so that a failure over one person leaves the others' sign-offs standing.
    const checks = lists
      .flat()
      .filter(mayAccept)
      .map((comment) => {
        const { login } = comment.user;
        return attempts.to(`check the sign-offs of ${login}`, 'read', () => acceptedIn(comment, login));
      });
    for (const [id, login] of (await Promise.all(checks)).flatMap((accepted) => accepted ?? [])) {
      if (!acceptances.has(id)) acceptances.set(id, login);
    }
  });
  return acceptances;
}

function mayAccept(comment: Comment): comment is Comment & { user: { login: string } } {
  const { user, body = '' } = comment;
  const isPerson = user !== null && user.type !== 'Bot' && !user.login.endsWith('[bot]');
  // With a personal token, our own comment has a person as its author.
  return isPerson && !hasMarker(comment) && /\/emr-guard/i.test(body);
}
