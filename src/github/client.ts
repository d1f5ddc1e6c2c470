import { getOctokit } from '@actions/github';
import type { Log } from '../log.js';
import { isDenied, withRetries } from './retry.js';

const TIMEOUT_SECONDS = 30;
const DEFAULT_AUTHOR = 'github-actions[bot]';

export type Author = { login: string; type?: string } | null;

/** One repository's API. Calls that are safe to repeat are retried; a POST goes through `createOnce`. */
export class GitHub {
  readonly octokit: ReturnType<typeof getOctokit>;
  private user: Promise<string | undefined> | undefined;
  private app: Promise<string | undefined> | undefined;

  constructor(
    token: string,
    readonly repository: { owner: string; repo: string },
    private readonly log: Log,
  ) {
    this.octokit = getOctokit(token, { userAgent: 'emr-guard' });
    this.octokit.hook.wrap('request', (request, options) => {
      const send = async () => {
        options.request.signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
        return request(options);
      };
      return options.method === 'POST' ? send() : withRetries(send, log);
    });
  }

  /** A request that failed may have been carried out all the same, so each retry first looks for its result. */
  createOnce<Result>(create: () => Promise<Result>, find: () => Promise<Result | undefined>): Promise<Result> {
    return withRetries(async (attempt) => (attempt > 1 ? await find() : undefined) ?? create(), this.log);
  }

  /** Whether this token writes as that author. Anyone can copy a marker, so only this makes a comment ours. */
  async writesAs(author: Author): Promise<boolean> {
    if (!author) return false;
    this.user ??= this.octokit.rest.users.getAuthenticated().then(({ data }) => data.login, unlessDenied);
    const user = await this.user;
    if (user !== undefined) return author.login === user;
    if (author.login === DEFAULT_AUTHOR) return true;
    if (author.type !== 'Bot') return false;
    // An app's token has no user, and only GraphQL tells its name.
    this.app ??= this.octokit
      .graphql<{ viewer: { login: string } }>('{ viewer { login } }')
      .then(({ viewer }) => viewer.login.replace(/(\[bot\])?$/, '[bot]'), unlessDenied);
    return author.login === (await this.app);
  }
}

function unlessDenied(error: unknown): undefined {
  if (!isDenied(error)) throw error;
}
