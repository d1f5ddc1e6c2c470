import type { Attempts } from './attempts.js';
import type { GitHub } from './client.js';
import { mergedPullRequest, pullRequestFrom, readTrigger, type Trigger } from './event.js';
import type { DeliveryOptions } from './options.js';
import { PullRequest } from './pull-request.js';

/** What a run is about. */
export interface Target {
  /** The pull request's commit, or else the one that was checked out. */
  commit: string | null;
  /** The commits that another job of this run may have written into its report. */
  ownCommits: string[];
  pullRequest: PullRequest | undefined;
  /** Whether the run is for a pull request, or may be, also if that was not found. */
  expectsPullRequest: boolean;
  /** Absent with no token. */
  github: GitHub | undefined;
  attempts: Attempts;
}

export async function findTarget({ token, prNumber }: DeliveryOptions, attempts: Attempts): Promise<Target> {
  const { GITHUB_REPOSITORY, GITHUB_SHA } = process.env;
  const [owner, repo] = GITHUB_REPOSITORY?.split('/') ?? [];
  const github =
    token && owner && repo ? new (await import('./client.js')).GitHub(token, { owner, repo }, attempts.log) : undefined;
  const trigger = readTrigger(prNumber);
  const found = github && (await attempts.to('find the pull request', 'read', () => findPullRequest(github, trigger)));
  const commit = found?.commit ?? trigger.commit;
  return {
    commit: commit ?? GITHUB_SHA ?? null,
    ownCommits: [commit, !commit || trigger.checksOutMerge ? GITHUB_SHA : undefined].flatMap((sha) => sha ?? []),
    pullRequest: found?.pullRequest,
    expectsPullRequest: trigger.isForPullRequest || found !== undefined,
    github,
    attempts,
  };
}

/** Where a run has no pull request of its own, turns to the one that was merged as its commit. */
export async function orMerged(target: Target): Promise<Target> {
  const { github, commit, expectsPullRequest, attempts } = target;
  if (!github || !commit || expectsPullRequest) return target;
  const merged = await attempts.to('find the merged pull request', 'read', async () => {
    const number = await mergedPullRequest(github, commit);
    if (number === undefined) return { expectsPullRequest: false };
    const pullRequest = new PullRequest(github, number);
    return { pullRequest, commit: (await pullRequest.head()).sha };
  });
  // A search that failed does not show that nothing was merged.
  return { ...target, expectsPullRequest: true, ...merged };
}

async function findPullRequest(github: GitHub, trigger: Trigger) {
  const number = trigger.number ?? (await pullRequestFrom(github, trigger));
  if (number === undefined) return undefined;
  const pullRequest = new PullRequest(github, number);
  // Asked for now, so that the diff arrives while the plans are read. Whoever needs it reports a failure.
  void Promise.allSettled([pullRequest.files()]);
  if (trigger.commit) return { pullRequest, commit: trigger.commit };

  // A run on the pull request's own branch, as after a push, knows its commit. Any other can only take today's head.
  const { GITHUB_REF, GITHUB_REPOSITORY, GITHUB_SHA } = process.env;
  const head = await pullRequest.head();
  const isOwnBranch = GITHUB_REF === `refs/heads/${head.ref}` && head.repo?.full_name === GITHUB_REPOSITORY;
  return { pullRequest, commit: (isOwnBranch && GITHUB_SHA) || head.sha };
}
