import type { Approval, Refusal } from '../render/acceptance.js';
import { readPolicy } from './approvers.js';
import type { Attempts } from './attempts.js';
import { hasMarker } from './marker.js';
import type { Comment, PullRequest } from './pull-request.js';
import type { Target } from './target.js';

const NOT_A_COMMAND = 'it must stand alone as plain text, outside any quote and above any earlier email';
const NO_SUCH_ID = 'nothing here has its id. The plan has changed since, or the line is for another stack';
const NOT_CHECKED = "GitHub did not say whether they may accept. The job's log has the reason";

type PersonsComment = Comment & { user: { login: string } };

/** One accept line. It counts if it has an id and no `why`. */
interface Line {
  id?: string;
  login: string;
  why: string | undefined;
}

/**
 * Who accepted each of `ids` on the pull request, and the lines that did not count. A line with an unknown id is
 * answered under the first of `awaited` that nobody accepted.
 */
export async function signOffsOf(
  { pullRequest, attempts }: Target,
  { ids, awaited }: { ids: readonly string[]; awaited: readonly string[] },
  approval: Approval,
): Promise<{ acceptances: Map<string, string>; refusals: Refusal[] }> {
  const lines =
    pullRequest && ids.length > 0
      ? ((await attempts.to('look for sign-offs', 'read', () => linesOn(pullRequest, ids, approval, attempts))) ?? [])
      : [];
  const acceptances = new Map<string, string>();
  for (const { id, login, why } of lines) if (id && !why && !acceptances.has(id)) acceptances.set(id, login);

  const firstOpen = awaited.find((id) => !acceptances.has(id));
  const refusals = lines.flatMap(({ id = firstOpen, login, why }) => (id && why ? { id, login, why } : []));
  for (const { login, why } of refusals) attempts.log.info(`The sign-off of ${login} does not count: ${why}.`);
  return { acceptances, refusals };
}

async function linesOn(
  pullRequest: PullRequest,
  ids: readonly string[],
  approval: Approval,
  attempts: Attempts,
): Promise<Line[]> {
  const [objectionTo, ...lists] = await Promise.all([
    readPolicy(pullRequest, approval, attempts.log),
    pullRequest.comments(),
    pullRequest.reviewComments(),
    pullRequest.submittedReviews(),
  ]);

  async function linesIn(comment: PersonsComment): Promise<Line[]> {
    const { login } = comment.user;
    const body = comment.body ?? '';
    const written = new Set(body.toLowerCase().match(/[0-9a-f]{32}/g));
    const mentioned = ids.filter((id) => written.has(id));
    if (mentioned.length === 0) return /^\/emr-guard +accept\b/im.test(body) ? [{ login, why: NO_SUCH_ID }] : [];

    const commands = (await import('./accept-command.js')).acceptedIds(body);
    const check = async () => ({ why: commands.length > 0 ? await objectionTo(login, comment) : undefined });
    // One attempt for each comment, so that a failure over one person leaves the others' sign-offs standing.
    const { why } = (await attempts.to(`check the sign-offs of ${login}`, 'read', check)) ?? { why: NOT_CHECKED };
    return mentioned.map((id) => ({ id, login, why: commands.includes(id) ? why : NOT_A_COMMAND }));
  }
  return (await Promise.all(lists.flat().filter(mayAccept).map(linesIn))).flat();
}

function mayAccept(comment: Comment): comment is PersonsComment {
  const { user, body = '' } = comment;
  const isPerson = user !== null && user.type !== 'Bot' && !user.login.endsWith('[bot]');
  // With a personal token, our own comment has a person as its author.
  return isPerson && !hasMarker(comment) && /\/emr-guard/i.test(body);
}
