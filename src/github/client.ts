import { getOctokit } from '@actions/github';
import { messageOf } from '../base/errors.js';
import type { Log } from '../base/log.js';
import { once } from '../base/memo.js';
import { refusalOf, withRetries } from './retry.js';

/** Version 2026-03-10 drops `merge_commit_sha`, which ties a merge to its sign-offs. */
const API_VERSION = '2022-11-28';
const TIMEOUT_SECONDS = 30;
const DEFAULT_AUTHOR = 'github-actions[bot]';

export type Author = { login: string; type?: string } | null;

/** One repository's API. Calls that are safe to repeat are retried; a POST goes through `createOnce`. */
export class GitHub {
  readonly octokit: ReturnType<typeof getOctokit>;
  private readonly preconditions: (() => Promise<void>)[] = [];
  private hasWaited = false;

  constructor(
    token: string,
    readonly repository: { owner: string; repo: string },
    private readonly log: Log,
  ) {
    this.octokit = getOctokit(token, { userAgent: 'emr-guard' });
    this.octokit.hook.wrap('request', (request, options) => {
      options.headers['x-github-api-version'] = API_VERSION;
      const isWrite = options.method !== 'GET' && !options.url.endsWith('/graphql');
      const send = async () => {
        if (isWrite && this.hasWaited) await this.checkPreconditions();
        options.request.signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
        const response = await request(options);
        // Octokit returns a body that was cut off as empty text, and would page through it as an empty list.
        if (options.method === 'GET' && typeof response.data !== 'object') {
          throw Object.assign(new Error('The answer was cut off'), { status: 502 });
        }
        return response;
      };
      return options.method === 'POST' ? send() : this.retried(send);
    });
  }

  /** A newer run can overtake this one while it waits to retry. So `check` runs before the write that follows a wait. */
  addPrecondition(check: () => Promise<void>): void {
    this.preconditions.push(check);
  }

  async checkPreconditions(): Promise<void> {
    for (const check of this.preconditions) await check();
    this.hasWaited = false;
  }

  /** For a POST that is safe to repeat. */
  retried<Result>(call: (attempt: number) => Promise<Result>): Promise<Result> {
    return withRetries((attempt) => {
      if (attempt > 1) this.hasWaited = true;
      return call(attempt);
    }, this.log);
  }

  /** A request that failed may have been carried out all the same, so each retry first looks for its result. */
  createOnce<Result>(create: () => Promise<Result>, find: () => Promise<Result | undefined>): Promise<Result> {
    return this.retried(async (attempt) => (attempt > 1 ? await find() : undefined) ?? create());
  }

  /** Whether this token writes as that author. Anyone can copy a marker, so only this makes a comment ours. */
  async writesAs(author: Author): Promise<boolean> {
    if (!author) return false;
    const user = await this.userLogin();
    if (user !== undefined) return author.login === user;
    if (author.login === DEFAULT_AUTHOR) return true;
    return author.type === 'Bot' && author.login === (await this.appLogin());
  }

  /** Undefined for the workflow's token and an app's, which have no user. */
  private readonly userLogin = once(async () => {
    try {
      return (await this.octokit.rest.users.getAuthenticated()).data.login;
    } catch (error) {
      if (refusalOf(error) === undefined) throw error;
      return undefined;
    }
  });

  /** Only GraphQL tells an app its own name. */
  private readonly appLogin = once(async () => {
    const ask = () => this.octokit.graphql<{ viewer: { login: string } }>('{ viewer { login } }');
    try {
      return (await this.retried(ask)).viewer.login.replace(/(\[bot\])?$/, '[bot]');
    } catch (error) {
      this.log.warning(
        `A bot's comment has our marker, and is left alone because GitHub did not say whose token this is (${messageOf(error)}). If comments pile up, use the workflow's own token.`,
      );
      return undefined;
    }
  });
}
