import { Diff } from '../source/diff.js';
import type { ChangedFile } from '../source/model.js';
import type { Author, GitHub } from './client.js';

export interface Comment {
  id: number;
  body?: string | undefined;
  user: Author;
  html_url: string;
}

export interface ReviewComment extends Comment {
  path: string;
  /** Where it stands in today's diff. Absent once its line has changed. */
  line?: number | null | undefined;
  side?: string | undefined;
  in_reply_to_id?: number | undefined;
}

export interface PullRequestFiles {
  diff: Diff;
  /** Git's hash of each changed file at the head, by path. */
  blobs: Map<string, string | null>;
}

/** What we read of one pull request. Every list is read whole, and once unless asked again. */
export class PullRequest {
  /** The parameters that name it. */
  readonly pull: { owner: string; repo: string; pull_number: number };
  readonly issue: { owner: string; repo: string; issue_number: number };
  private readonly lists: {
    comments?: Promise<Comment[]>;
    reviewComments?: Promise<ReviewComment[]>;
    files?: Promise<PullRequestFiles>;
  } = {};

  constructor(
    readonly github: GitHub,
    readonly number: number,
  ) {
    this.pull = { ...github.repository, pull_number: number };
    this.issue = { ...github.repository, issue_number: number };
  }

  /** Asked anew each time: a push can come at any moment. */
  async head(): Promise<{ sha: string; ref: string; repo: { full_name: string } | null }> {
    return (await this.github.octokit.rest.pulls.get(this.pull)).data.head;
  }

  comments({ again = false } = {}): Promise<Comment[]> {
    const { paginate, rest } = this.github.octokit;
    if (again) delete this.lists.comments;
    return (this.lists.comments ??= paginate(rest.issues.listComments, { ...this.issue, per_page: 100 }));
  }

  reviewComments({ again = false } = {}): Promise<ReviewComment[]> {
    const { paginate, rest } = this.github.octokit;
    if (again) delete this.lists.reviewComments;
    return (this.lists.reviewComments ??= paginate(rest.pulls.listReviewComments, { ...this.pull, per_page: 100 }));
  }

  async submittedReviews(): Promise<Comment[]> {
    const { paginate, rest } = this.github.octokit;
    const reviews = await paginate(rest.pulls.listReviews, { ...this.pull, per_page: 100 });
    return reviews.filter(({ state }) => !['PENDING', 'DISMISSED'].includes(state));
  }

  files(): Promise<PullRequestFiles> {
    const { paginate, rest } = this.github.octokit;
    return (this.lists.files ??= paginate(rest.pulls.listFiles, { ...this.pull, per_page: 100 }).then((files) => ({
      blobs: new Map(files.map(({ filename, sha }) => [filename, sha])),
      diff: new Diff(
        files.map(({ filename, previous_filename, status, patch, changes }): ChangedFile => ({
          path: filename,
          previousPath: status === 'renamed' ? previous_filename : undefined,
          status: status === 'removed' ? status : ['added', 'copied'].includes(status) ? 'added' : 'modified',
          // GitHub gives no patch both for a pure rename and for a diff too large to show.
          patch: patch ?? (status === 'renamed' && changes === 0 ? '' : undefined),
        })),
      ),
    })));
  }
}
