import type { Approval, Refusal } from '../render/acceptance.js';
import { readPolicy } from './approvers.js';
import { hasMarker } from './marker.js';
import type { Comment } from './pull-request.js';
import type { Target } from './target.js';

const NOT_A_COMMAND = 'it must stand alone as plain text, outside any quote and above any earlier email';
const NO_SUCH_ID = 'nothing here has its id. The plan has changed since, or the line is for another stack';
const NOT_CHECKED = "GitHub did not say whether they may accept. The job's log has the reason";

export interface SignOffs {
  /** Who accepted each id. */
  acceptances: Map<string, string>;
  refusals: Refusal[];
}

/** The sign-offs on the pull request. A line with none of these ids is answered under the first of `awaited` that is open. */
export async function signOffsOf(
  { pullRequest, attempts }: Target,
  { ids, awaited }: { ids: readonly string[]; awaited: readonly string[] },
  approval: Approval,
): Promise<SignOffs> {
  const acceptances = new Map<string, string>();
  const refusals: Refusal[] = [];
  if (!pullRequest || ids.length === 0) return { acceptances, refusals };

  await attempts.to('look for sign-offs', 'read', async () => {
    const [objectionTo, ...lists] = await Promise.all([
      readPolicy(pullRequest, approval, attempts.log),
      pullRequest.comments(),
      pullRequest.reviewComments(),
      pullRequest.submittedReviews(),
    ]);

    async function linesIn(comment: Comment & { user: { login: string } }): Promise<Line[]> {
      const {
        body = '',
        user: { login },
      } = comment;
      const mentioned = new Set(body.toLowerCase().match(/[0-9a-f]{32}/g));
      const wanted = ids.filter((id) => mentioned.has(id));
      if (wanted.length === 0) return /^\/emr-guard +accept\b/im.test(body) ? [{ login, why: NO_SUCH_ID }] : [];

      const commands = (await import('./accept-command.js')).acceptedIds(body);
      // One attempt for each comment, so that a failure over one person leaves the others' sign-offs standing.
      const { why } = wanted.some((id) => commands.includes(id))
        ? ((await attempts.to(`check the sign-offs of ${login}`, 'read', async () => ({
            why: await objectionTo(login, comment),
          }))) ?? { why: NOT_CHECKED })
        : { why: NOT_A_COMMAND };
      return wanted.map((id) => ({ id, login, why: commands.includes(id) ? why : NOT_A_COMMAND }));
    }

    const lines = (await Promise.all(lists.flat().filter(mayAccept).map(linesIn))).flat();
    for (const { id, login, why } of lines) if (id && !why && !acceptances.has(id)) acceptances.set(id, login);
    const firstOpen = awaited.find((id) => !acceptances.has(id));
    for (const { id = firstOpen, login, why } of lines) {
      if (!id || !why) continue;
      attempts.log.info(`The sign-off of ${login} does not count: ${why}.`);
      refusals.push({ id, login, why });
    }
  });
  return { acceptances, refusals };
}

/** One accept line. It counts if it has an id and no `why`. */
interface Line {
  id?: string;
  login: string;
  why: string | undefined;
}

function mayAccept(comment: Comment): comment is Comment & { user: { login: string } } {
  const { user, body = '' } = comment;
  const isPerson = user !== null && user.type !== 'Bot' && !user.login.endsWith('[bot]');
  // With a personal token, our own comment has a person as its author.
  return isPerson && !hasMarker(comment) && /\/emr-guard/i.test(body);
}
