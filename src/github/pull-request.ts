import { Diff } from '../source/diff.js';
import type { ChangedFile } from '../source/model.js';
import type { Author, GitHub } from './client.js';

/** GitHub lists no more files of a pull request. */
const MOST_FILES = 3000;

export interface Comment {
  id: number;
  node_id?: string;
  body?: string | undefined;
  user: Author;
  html_url: string;
  /** A review has neither of these. */
  created_at?: string;
  updated_at?: string;
}

export interface ReviewComment extends Comment {
  path: string;
  /** Where it stands in today's diff. Absent once its line has changed. */
  line?: number | null | undefined;
  start_line?: number | null | undefined;
  side?: string | undefined;
  in_reply_to_id?: number | undefined;
}

interface PullRequestFiles {
  /** Absent where GitHub left files out: part of a diff cannot show that a line did not change. */
  diff: Diff | undefined;
  /** The files that GitHub listed, whose lines take comments. */
  listed: Diff;
  /** Git's hash of each listed file at the head, by path. */
  blobs: Map<string, string | null>;
}

interface Details {
  head: { sha: string; ref: string; repo: { full_name: string } | null };
  user: Author;
  labels: { name: string }[];
  changed_files: number;
}

/** What we read of one pull request. Every list is read whole, and everything once unless asked again. */
export class PullRequest {
  /** The API parameters that identify the pull request. */
  readonly pull: { owner: string; repo: string; pull_number: number };
  readonly issue: { owner: string; repo: string; issue_number: number };

  constructor(
    readonly github: GitHub,
    readonly number: number,
  ) {
    this.pull = { ...github.repository, pull_number: number };
    this.issue = { ...github.repository, issue_number: number };
  }

  readonly details = cached<Details>(async () => (await this.github.octokit.rest.pulls.get(this.pull)).data);

  async head(reading?: { again: boolean }): Promise<Details['head']> {
    return (await this.details(reading)).head;
  }

  readonly comments = cached<Comment[]>(() => {
    const { paginate, rest } = this.github.octokit;
    return paginate(rest.issues.listComments, { ...this.issue, per_page: 100 });
  });

  readonly reviewComments = cached<ReviewComment[]>(() => {
    const { paginate, rest } = this.github.octokit;
    return paginate(rest.pulls.listReviewComments, { ...this.pull, per_page: 100 });
  });

  async submittedReviews(): Promise<Comment[]> {
    const { paginate, rest } = this.github.octokit;
    const reviews = await paginate(rest.pulls.listReviews, { ...this.pull, per_page: 100 });
    return reviews.filter(({ state }) => !['PENDING', 'DISMISSED'].includes(state));
  }

  readonly files = cached<PullRequestFiles>(async () => {
    const { paginate, rest } = this.github.octokit;
    const [files, { changed_files: count }] = await Promise.all([
      paginate(rest.pulls.listFiles, { ...this.pull, per_page: 100 }),
      this.details(),
    ]);
    const listed = new Diff(
      files.map(({ filename, previous_filename, status, patch, changes }): ChangedFile => ({
        path: filename,
        previousPath: status === 'renamed' ? previous_filename : undefined,
        status: status === 'removed' ? status : ['added', 'copied'].includes(status) ? 'added' : 'modified',
        // GitHub gives no patch both for a pure rename and for a diff too large to show.
        patch: patch ?? (status === 'renamed' && changes === 0 ? '' : undefined),
      })),
    );
    const isCutOff = files.length >= MOST_FILES || files.length < count;
    return {
      diff: isCutOff ? undefined : listed,
      listed,
      blobs: new Map(files.map(({ filename, sha }) => [filename, sha])),
    };
  });
}

function cached<Answer>(read: () => Promise<Answer>): (reading?: { again: boolean }) => Promise<Answer> {
  let answer: Promise<Answer> | undefined;
  return (reading) => (answer = reading?.again ? read() : (answer ?? read()));
}
