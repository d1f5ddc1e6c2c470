import { messageOf } from '../base/errors.js';
import type { Log } from '../base/log.js';
import { memoised } from '../base/memo.js';
import type { Approval } from '../render/acceptance.js';
import type { GitHub } from './client.js';
import type { Comment, PullRequest } from './pull-request.js';
import { refusalOf, unlessGone } from './retry.js';

const TEAM_TOKEN =
  "Check the team's name, and give github-token a GitHub App's token with the organization permission `Members: read`, or a personal token with `read:org`. The workflow's own token cannot read teams.";
const EDITOR = 'query ($id: ID!) { node(id: $id) { ... on Comment { editor { login } } } }';

/** Resolves to why this person's comment accepts nothing, or to undefined if it counts. */
type SignOffPolicy = (login: string, comment: Comment) => Promise<string | undefined>;

/** Reads the teams and the pull request's author, as far as the policy needs them. */
export async function readPolicy(pullRequest: PullRequest, approval: Approval, log: Log): Promise<SignOffPolicy> {
  const { github } = pullRequest;
  const { approvers, allowSelfAccept } = approval;
  const [author, ...named] = await Promise.all([
    allowSelfAccept ? undefined : pullRequest.details().then(({ user }) => user?.login),
    ...approvers.map((name) => loginsOf(github, name, log)),
  ]);
  const allowed = new Set(named.flatMap((logins = []) => logins.map((login) => login.toLowerCase())));
  const outsider = named.includes(undefined)
    ? "a team of the approvers could not be read. The job's log says why"
    : 'they are not among the approvers';
  const isRestricted = approvers.length > 0 || !allowSelfAccept;
  const isWriter = memoised((login: string) => hasWriteAccess(github, login));

  return async (login, comment) => {
    if (login === author) return 'they opened the pull request, and allow-self-accept is false';
    if (approvers.length > 0 && !allowed.has(login.toLowerCase())) return outsider;
    const [mayWrite, editor] = await Promise.all([
      isWriter(login),
      isRestricted ? lastEditor(github, comment) : undefined,
    ]);
    if (!mayWrite) return 'they have no write access';
    return editor === undefined || editor === login ? undefined : `${editor} has edited their comment`;
  };
}

/** A login itself, or a team's members, with those of its child teams. Undefined for a team that cannot be read. */
async function loginsOf({ octokit }: GitHub, name: string, log: Log): Promise<string[] | undefined> {
  const [org = '', team_slug] = name.toLowerCase().split('/');
  if (team_slug === undefined) return [name];
  try {
    const members = await octokit.paginate(octokit.rest.teams.listMembersInOrg, { org, team_slug, per_page: 100 });
    return members.map(({ login }) => login);
  } catch (error) {
    const remedy = refusalOf(error) === undefined ? 'Re-run the job to try again.' : TEAM_TOKEN;
    log.warning(`Could not read the team ${name} (${messageOf(error)}), so it accepts nothing. ${remedy}`);
    return undefined;
  }
}

async function hasWriteAccess({ octokit, repository }: GitHub, username: string): Promise<boolean> {
  const answer = await unlessGone(octokit.rest.repos.getCollaboratorPermissionLevel({ ...repository, username }));
  return ['admin', 'maintain', 'write'].includes(answer?.data.permission ?? 'none');
}

/** Anyone with write access can edit an approver's comment, and only GraphQL says who did. */
async function lastEditor(github: GitHub, { node_id, created_at, updated_at }: Comment): Promise<string | undefined> {
  if (node_id === undefined || (created_at !== undefined && created_at === updated_at)) return undefined;
  const ask = () => github.octokit.graphql<{ node: { editor: { login: string } | null } }>(EDITOR, { id: node_id });
  return (await github.retried(ask)).node.editor?.login;
}
