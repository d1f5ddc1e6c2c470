import { existsSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import type { GitHub } from './client.js';

/** What the event that started the workflow says of its pull request. Reports and plans are never asked. */
export interface Trigger {
  number?: number | undefined;
  /** The pull request's commit that this run is about. Absent where the event does not say. */
  commit?: string | undefined;
  /** For `workflow_run`, whose own list of pull requests is empty for a fork. */
  origin?: { repository: string; branch: string } | undefined;
  /** Whether GITHUB_SHA is that commit merged into its base. */
  checksOutMerge?: boolean;
  /** Whether the run is for a pull request, also if that cannot be found. */
  isForPullRequest: boolean;
}

/** Events that a fork cannot trigger. */
const BRANCH_EVENTS = ['push', 'schedule', 'workflow_dispatch'];

const pullRequestEvent = v.object({
  pull_request: v.object({ number: v.number(), head: v.optional(v.object({ sha: v.string() })) }),
});
const commentEvent = v.object({ issue: v.object({ number: v.number(), pull_request: v.object({}) }) });
const mergeGroupEvent = v.object({ merge_group: v.object({ head_ref: v.string() }) });
const workflowRunEvent = v.object({
  workflow_run: v.object({
    event: v.optional(v.string()),
    head_sha: v.string(),
    head_branch: v.nullish(v.string()),
    head_repository: v.nullish(v.object({ full_name: v.string() })),
  }),
});

/** A `pr-number` wins over the event's. */
export function readTrigger(given: number | undefined): Trigger {
  const trigger = triggerOf(readEvent());
  if (given === undefined || given === trigger.number) return trigger;
  return { number: given, commit: trigger.number === undefined ? trigger.commit : undefined, isForPullRequest: true };
}

/** The toolkit's `context` has this too, but loads all of Octokit, which a run with no token never needs. */
function readEvent(): unknown {
  const file = process.env.GITHUB_EVENT_PATH;
  return file && existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

function triggerOf(event: unknown): Trigger {
  if (v.is(pullRequestEvent, event)) {
    const { number, head } = event.pull_request;
    const checksOutMerge = process.env.GITHUB_EVENT_NAME !== 'pull_request_target';
    return { number, commit: head?.sha, checksOutMerge, isForPullRequest: true };
  }
  if (v.is(commentEvent, event)) return { number: event.issue.number, isForPullRequest: true };
  if (v.is(mergeGroupEvent, event)) {
    const number = /gh-readonly-queue\/.+\/pr-(\d+)-\w+$/.exec(event.merge_group.head_ref)?.[1];
    return { number: number ? Number(number) : undefined, checksOutMerge: true, isForPullRequest: true };
  }
  if (!v.is(workflowRunEvent, event)) return { isForPullRequest: false };
  const { event: cause = '', head_sha: commit, head_branch: branch, head_repository: source } = event.workflow_run;
  return {
    commit,
    origin: branch && source ? { repository: source.full_name, branch } : undefined,
    isForPullRequest: !BRANCH_EVENTS.includes(cause),
  };
}

/** The open pull request from that repository and branch whose head is still that commit. */
export async function pullRequestFrom(github: GitHub, { origin, commit }: Trigger): Promise<number | undefined> {
  if (!origin) return undefined;
  const { octokit, repository } = github;
  const head = `${origin.repository.split('/')[0] ?? ''}:${origin.branch}`;
  const open = await octokit.paginate(octokit.rest.pulls.list, { ...repository, head, state: 'open', per_page: 100 });
  const source = v.object({
    sha: v.literal(commit ?? ''),
    ref: v.literal(origin.branch),
    repo: v.object({ full_name: v.literal(origin.repository) }),
  });
  return open.find((pull) => v.is(source, pull.head))?.number;
}

export function isPush(): boolean {
  return process.env.GITHUB_EVENT_NAME === 'push';
}

export function isScheduled(): boolean {
  return process.env.GITHUB_EVENT_NAME === 'schedule';
}

/** The pull request whose merge made this commit, if there is one. */
export async function mergedPullRequest(github: GitHub, commit: string): Promise<number | undefined> {
  const { octokit, repository } = github;
  const pulls = await octokit.paginate(octokit.rest.repos.listPullRequestsAssociatedWithCommit, {
    ...repository,
    commit_sha: commit,
    per_page: 100,
  });
  return pulls.find((pull) => pull.merged_at && pull.merge_commit_sha === commit)?.number;
}
