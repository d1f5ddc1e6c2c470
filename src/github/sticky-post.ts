import { Superseded } from './attempts.js';
import type { GitHub } from './client.js';
import { ownComments } from './marker.js';
import type { Comment } from './pull-request.js';
import { unlessGone } from './retry.js';

/** Where a post is kept: among a pull request's comments, or among the open issues. */
export interface PostStore {
  /** Oldest first. Read once, unless asked again. */
  list(options?: { again: boolean }): Promise<Comment[]>;
  /** Whether the post already says what this run would write. */
  isCurrent(post: Comment): boolean;
  create(): Promise<Comment>;
  update(post: Comment): Promise<unknown>;
  discard(duplicate: Comment, kept: Comment): Promise<unknown>;
}

/** The one comment or issue of a key. */
export class StickyPost {
  url: string | undefined;
  private started: Comment | undefined;

  constructor(
    private readonly github: GitHub,
    private readonly key: string,
    private readonly store: PostStore,
  ) {}

  /** Brings it up to date. Without `mayStart`, only an existing one is. */
  async write({ mayStart, isClean }: { mayStart: boolean; isClean: boolean }): Promise<void> {
    const earlier = await this.own(this.store.list());
    if (isClean) this.github.addPrecondition(() => this.checkUntouched(earlier));
    const exists = await this.keepOldest(earlier);
    if (exists || !mayStart) return;
    this.started = await this.github.createOnce(
      () => this.store.create(),
      async () => (await this.own(this.store.list({ again: true })))[0],
    );
    this.url = this.started.html_url;
  }

  /** Two jobs at once can each start one, so a job that did looks again. Resolves to whether it met another's. */
  async settleRace(): Promise<boolean> {
    const { started, store } = this;
    if (!started) return false;
    const posts = await store.list({ again: true });
    const rivals = await this.own(posts.filter((post) => post.id !== started.id || !store.isCurrent(post)));
    if (rivals.length === 0) return false;
    const [oldest = started, ...younger] = await this.own(posts);
    // Our own copy goes even if this run turns out to be outdated, since the other job may never have seen it.
    if (oldest.id !== started.id) await unlessGone(store.discard(started, oldest));
    this.url = oldest.html_url;
    await this.github.checkPreconditions();
    await this.keepOldest([oldest, ...younger.filter(({ id }) => id !== started.id)]);
    return true;
  }

  /** Every job picks the same one to keep, so two never delete each other's. False if none is left. */
  private async keepOldest([oldest, ...duplicates]: Comment[]): Promise<boolean> {
    if (!oldest) return false;
    if (!this.store.isCurrent(oldest) && !(await unlessGone(this.store.update(oldest)))) {
      return this.keepOldest(duplicates);
    }
    this.url = oldest.html_url;
    for (const duplicate of duplicates) await unlessGone(this.store.discard(duplicate, oldest));
    return true;
  }

  /** A newer run can be for the same commit, and find drift. "No findings" must not replace what it wrote. */
  private async checkUntouched(earlier: Comment[]): Promise<void> {
    const isNews = (post: Comment) => !this.store.isCurrent(post) && !earlier.some(({ body }) => body === post.body);
    if ((await this.own(this.store.list({ again: true }))).some(isNews)) {
      throw new Superseded('another run has posted its result in the meantime');
    }
  }

  private async own(posts: Comment[] | Promise<Comment[]>): Promise<Comment[]> {
    return ownComments(this.github, await posts, this.key);
  }
}
