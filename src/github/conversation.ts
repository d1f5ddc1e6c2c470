import { messageOf } from '../errors.js';
import type { Log } from '../log.js';
import type { CommentOptions } from '../options/commenting.js';
import { COMMENT_BYTES, reportMarkdown } from '../report/comment.js';
import { gapsIn, type Threshold } from '../report/gate.js';
import { itemsOf } from '../report/items.js';
import { fingerprintsOf, lineNotes } from '../report/line-notes.js';
import type { Report } from '../report/model.js';
import type { Repository } from '../source/model.js';
import { Tracer } from '../source/trace.js';
import { GitHub } from './client.js';
import { pullRequestFrom, pullRequestMergedBy, readTrigger } from './event.js';
import { headTracer } from './head-tracer.js';
import { linksFor } from './links.js';
import { PullRequest } from './pull-request.js';
import { isDenied } from './retry.js';
import { keepReview } from './review.js';
import { findAcceptances } from './sign-off.js';
import { keepComment } from './sticky-comment.js';

const DENIED =
  'The job needs `permissions: pull-requests: write`. Pull requests from forks and Dependabot get a read-only token';
const NO_PULL_REQUEST =
  'No comment is posted, because no open pull request goes with this event and commit. Set pr-number, or comment-pr: never. The job summary has the findings.';

/** A run's dealings with its pull request. None of them decides the verdict, so a failure only warns. */
export class Conversation {
  /** The commit that the report is about. */
  commit = process.env.GITHUB_SHA ?? null;
  /** The commits that another job of this run may have written into its report. */
  readonly ownCommits: string[] = [];
  private readonly github: GitHub | undefined;
  private pullRequest: PullRequest | undefined;
  private hasWarned = false;

  private constructor(
    private readonly options: CommentOptions,
    private readonly log: Log,
  ) {
    const [owner, repo] = process.env.GITHUB_REPOSITORY?.split('/') ?? [];
    this.github = options.token && owner && repo ? new GitHub(options.token, { owner, repo }, log) : undefined;
  }

  static async open(options: CommentOptions, log: Log): Promise<Conversation> {
    const conversation = new Conversation(options, log);
    await conversation.findPullRequest();
    return conversation;
  }

  get hasPullRequest(): boolean {
    return this.pullRequest !== undefined;
  }

  /** Traces against the pull request's diff where that is this commit's, and with no diff otherwise. */
  async tracer(checkout: Repository): Promise<Tracer['trace']> {
    const { pullRequest, commit } = this;
    const files = await this.attempt("read the pull request's diff", async () => {
      if (!pullRequest) return undefined;
      const [listed, head] = await Promise.all([pullRequest.files(), pullRequest.headCommit()]);
      return head === commit ? listed : undefined;
    });
    if (files && pullRequest && commit) return headTracer(checkout, files, pullRequest.github, commit);
    const tracer = new Tracer({ repository: checkout });
    return tracer.trace.bind(tracer);
  }

  /** Who accepted each of these ids, on this pull request or on the one that this push merges. */
  async acceptances(ids: ReadonlySet<string>): Promise<Map<string, string> | undefined> {
    const { github } = this;
    if (!github || ids.size === 0) return undefined;
    return this.attempt('look for sign-offs', async () => {
      const merged = this.pullRequest ? undefined : await pullRequestMergedBy(github);
      const pullRequest = merged === undefined ? this.pullRequest : new PullRequest(github, merged);
      return pullRequest && findAcceptances(pullRequest, ids);
    });
  }

  /** Returns the comment's URL, if there is one. */
  async publish(report: Report, threshold: Threshold): Promise<string | undefined> {
    const { pullRequest, commit, options } = this;
    if (options.comment === 'never') return undefined;
    if (!pullRequest || !commit) {
      this.warn(this.github ? NO_PULL_REQUEST : 'No comment is posted, because github-token is empty.');
      return undefined;
    }

    const { key } = options;
    const [items, links] = [itemsOf(report.stacks), linksFor(commit)];
    const hasGaps = gapsIn(report).length > 0;
    let url: string | undefined;
    await this.attempt('comment on the pull request', async () => {
      if ((await pullRequest.headCommit()) !== commit) {
        this.log.info(`Nothing is posted: ${commit.slice(0, 7)} is no longer the head of the pull request.`);
        return;
      }
      const markdown = reportMarkdown(report, { maxBytes: COMMENT_BYTES, links, threshold });
      const create = options.comment === 'always' || hasGaps || items.length > 0;
      url = await keepComment(pullRequest, { key, markdown, create });
      if (!options.reviewComments) return;

      const isPartial = hasGaps || items.some(({ lead }) => lead.rule === 'incomplete-plan');
      const current = fingerprintsOf(items);
      const setting = { links, namesStacks: report.stacks.length > 1 };
      const notes = items.length > 0 ? lineNotes(items, (await pullRequest.files()).diff, setting) : [];
      const isFixed = (fingerprint: string) => !isPartial && !current.has(fingerprint);
      await this.attempt('post review comments', () => keepReview(pullRequest, { key, commit, notes, isFixed }));
    });
    return url;
  }

  private async findPullRequest(): Promise<void> {
    const { github } = this;
    const trigger = readTrigger(this.options.prNumber);
    let { commit } = trigger;
    await this.attempt('find the pull request', async () => {
      const number = github && (trigger.number ?? (await pullRequestFrom(github, trigger)));
      if (!github || number === undefined) return;
      const pullRequest = new PullRequest(github, number);
      commit ??= await pullRequest.headCommit();
      this.pullRequest = pullRequest;
    });
    this.ownCommits.push(
      ...[commit, (!commit || trigger.checksOutMerge) && this.commit].filter((sha) => typeof sha === 'string'),
    );
    this.commit = commit ?? this.commit;
  }

  private async attempt<Result>(what: string, call: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await call();
    } catch (error) {
      const advice = isDenied(error) ? DENIED : 'Re-run the job to try again';
      this.warn(`Could not ${what} (${messageOf(error)}). ${advice}. The job summary has the findings.`);
      return undefined;
    }
  }

  /** The first failure is the cause of those that follow. */
  private warn(message: string): void {
    if (this.hasWarned) this.log.info(message);
    else this.log.warning(message);
    this.hasWarned = true;
  }
}
