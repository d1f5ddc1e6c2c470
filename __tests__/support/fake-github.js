import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { changedFiles, isInDiff } from './github-diff.js';
import { describeRequest } from './github-operations.js';
import { serve } from './loopback.js';
import { scratch } from './processes.js';

export const REPOSITORY = 'acme/platform';
export const MERGE_COMMIT = 'e'.repeat(40);
export const WORKFLOW_BOT = { login: 'github-actions[bot]', type: 'Bot' };
export const person = (login) => ({ login, type: 'User' });

const NUMBER = 7;
const MOST_FILES = 3000;
const CREATED = '2026-01-01T00:00:00Z';
const CUT_OFF = { 'content-type': 'application/json', 'content-length': 999 };
const refusal = (status, message) => Object.assign(new Error(message), { status });

/** GitHub on loopback, with one repository and one pull request. `base` and `head` are trees of `{path: text}`. */
export async function startFakeGitHub({ base = {}, head = {} } = {}) {
  const github = new FakeGitHub(base);
  github.push(head);
  return Object.assign(github, await serve((...exchange) => github.handle(...exchange)));
}

class FakeGitHub {
  number = NUMBER;
  /** Who the token is. */
  author = WORKFLOW_BOT;
  readOnly = false;
  source = { repository: REPOSITORY, branch: 'feature' };
  openedBy = person('author');
  state = 'open';
  mergedAs = null;
  labels = [];
  /** By login: a permission, or the status of a refusal. Anyone else may read. */
  permissions = {};
  /** Logins by `org/team`. The workflow's token can read none. */
  teams = {};
  issues = [];
  /** By the issue's number. */
  issueComments = {};
  workflowRuns = [];
  comments = [];
  reviews = [];
  reviewComments = [];
  /** The operation of every request, and of every write that was attempted. */
  requests = [];
  writes = [];
  /** Requests that GitHub's OpenAPI description does not allow. */
  violations = [];
  /** Each `{operation, status, headers, message, carriedOut}` answers one request. 0 drops the connection, 200 cuts the body. */
  faults = [];
  /** Milliseconds before each answer. */
  delay = 0;
  /** The longest chain of requests in which each came after the answer to the one before. It needs a `delay`. */
  roundTrips = 0;
  #interruptions = [];
  #lastId = 0;

  constructor(base) {
    this.base = base;
  }

  push(head) {
    this.head = head;
    this.files = changedFiles(this.base, head);
    this.headCommit = createHash('sha1').update(`${this.headCommit}`).digest('hex');
  }

  /** What a runner sets, by default for a `pull_request` event on today's head. */
  env(name = 'pull_request', payload = { pull_request: this.#pull() }) {
    return {
      GITHUB_API_URL: this.url,
      GITHUB_SERVER_URL: 'https://github.example',
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_SHA: MERGE_COMMIT,
      GITHUB_EVENT_NAME: name,
      GITHUB_EVENT_PATH: join(scratch({ 'event.json': JSON.stringify(payload) }), 'event.json'),
      'INPUT_GITHUB-TOKEN': 'test-token',
    };
  }

  add(list, user, fields) {
    if (fields.body.length > 65_536) throw refusal(422, 'Body is too long (maximum is 65536 characters)');
    const id = ++this.#lastId;
    const html_url = `https://github.example/${REPOSITORY}/pull/${NUMBER}#comment-${id}`;
    const times = list === this.reviews ? {} : { created_at: CREATED, updated_at: CREATED };
    list.push({ id, node_id: `node-${id}`, user, html_url, ...times, ...fields });
    return list.at(-1);
  }

  addIssue(user, fields) {
    const number = NUMBER + 1 + this.issues.length;
    const html_url = `https://github.example/${REPOSITORY}/issues/${number}`;
    return this.add(this.issues, user, { number, html_url, state: 'open', ...fields });
  }

  /** Holds the next request for `operation` until `meanwhile` is done. */
  before(operation, meanwhile) {
    this.#interruptions.push({ operation, meanwhile });
  }

  async handle(request, body, response) {
    const place = this.roundTrips + 1;
    if (this.delay) await sleep(this.delay);
    this.roundTrips = Math.max(this.roundTrips, place);
    const url = new URL(request.url, this.url);
    const send = (status, data, headers) =>
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(data));
    if (!request.headers.authorization) return send(401, { message: 'Requires authentication' });
    if (url.pathname === '/graphql') return send(200, { data: this.#graphql(JSON.parse(body)) });

    try {
      const { operationId, status, input } = describeRequest(request.method, url, body);
      const interruption = this.#interruptions.find(({ operation }) => operation === operationId);
      this.#interruptions = this.#interruptions.filter((other) => other !== interruption);
      await interruption?.meanwhile();
      this.requests.push(operationId);
      if (request.method !== 'GET') this.writes.push(operationId);
      if (request.method !== 'GET' && this.readOnly) throw refusal(403, 'Resource not accessible by integration');
      const number = input.pull_number ?? input.issue_number ?? NUMBER;
      if (number !== NUMBER && !this.issues.some((issue) => issue.number === input.issue_number))
        throw refusal(404, 'Not Found');

      const fault = this.faults.find(({ operation }) => operation === operationId);
      this.faults = this.faults.filter((other) => other !== fault);
      const result = !fault || fault.carriedOut ? this.#operations[operationId](input, request.headers) : undefined;
      if (fault?.status === 0) return response.destroy();
      if (fault?.status === 200) return response.writeHead(200, CUT_OFF).write('[', () => response.destroy());
      if (fault) return send(fault.status, { message: fault.message ?? 'Fault' }, fault.headers);
      return send(status, ...(Array.isArray(result) ? page(result, input, url) : [result]));
    } catch (error) {
      if (!error.status) this.violations.push(error.message);
      return send(error.status ?? 400, { message: error.message });
    }
  }

  #graphql({ variables }) {
    if (!variables?.id) return { viewer: { login: this.author.login } };
    const posts = [this.comments, this.reviews, this.reviewComments].flat();
    return { node: { editor: posts.find(({ node_id }) => node_id === variables.id).editor ?? null } };
  }

  /** With no version asked for, it answers in 2026-03-10, as GitHub will once the older one is retired. */
  #pull({ 'x-github-api-version': version } = {}) {
    const head = { sha: this.headCommit, ref: this.source.branch, repo: { full_name: this.source.repository } };
    return {
      number: NUMBER,
      head,
      state: this.state,
      user: this.openedBy,
      labels: this.labels.map((name) => ({ name })),
      changed_files: this.files.length,
      merged_at: this.mergedAs && CREATED,
      ...(version === '2022-11-28' && { merge_commit_sha: this.mergedAs }),
    };
  }

  #commentsOn(number) {
    return number === NUMBER ? this.comments : (this.issueComments[number] ??= []);
  }

  #edit(list, { comment_id, body }) {
    if (body.length > 65_536) throw refusal(422, 'Body is too long (maximum is 65536 characters)');
    return Object.assign(found(list.find(({ id }) => id === comment_id)), { body });
  }

  #operations = {
    'users/get-authenticated': () => {
      if (this.author.type === 'Bot') throw refusal(403, 'Resource not accessible by integration');
      return this.author;
    },
    'issues/list-comments': ({ issue_number }) => this.#commentsOn(issue_number),
    'issues/create-comment': ({ issue_number, body }) =>
      this.add(this.#commentsOn(issue_number), this.author, { body }),
    'issues/update-comment': (input) => this.#edit(this.comments, input),
    'issues/delete-comment': ({ comment_id }) =>
      remove(
        this.comments,
        this.comments.find(({ id }) => id === comment_id),
      ),
    'issues/add-labels': ({ labels }) => {
      this.labels = [...new Set([...this.labels, ...labels])];
      return this.#pull().labels;
    },
    'issues/remove-label': ({ name }) => {
      remove(
        this.labels,
        this.labels.find((label) => label === name),
      );
      return this.#pull().labels;
    },
    'issues/list-for-repo': ({ state = 'open', direction }) => {
      const listed = this.issues.filter((issue) => issue.state === state);
      return direction === 'asc' ? listed : listed.reverse();
    },
    'issues/create': ({ title, body }) => this.addIssue(this.author, { title, body }),
    'issues/update': ({ issue_number, ...fields }) =>
      Object.assign(found(this.issues.find(({ number }) => number === issue_number)), fields),
    'teams/list-members-in-org': ({ org, team_slug }) =>
      found(this.author !== WORKFLOW_BOT && this.teams[`${org}/${team_slug}`]).map(person),
    'actions/list-workflow-runs': ({ workflow_id, head_sha }) => ({
      workflow_runs: this.workflowRuns.filter(
        (run) => run.path === `.github/workflows/${workflow_id}` && run.head_sha === head_sha,
      ),
    }),
    'actions/re-run-workflow-failed-jobs': ({ run_id }) => {
      found(this.workflowRuns.find(({ id }) => id === run_id)).run_attempt++;
      return {};
    },
    'pulls/get': (_, headers) => this.#pull(headers),
    'pulls/list': ({ head }) =>
      head === `${this.source.repository.split('/')[0]}:${this.source.branch}` ? [this.#pull()] : [],
    'pulls/list-files': () => this.files.slice(0, MOST_FILES),
    'pulls/list-reviews': () => this.reviews,
    'pulls/list-review-comments': () => this.reviewComments,
    'pulls/create-review': ({ commit_id, event, body, comments }) => {
      if (!body || !event) throw new Error('A review needs a body and an event');
      if (commit_id !== this.headCommit) throw refusal(422, 'commit_id is not part of the pull request');
      if (!comments.every((comment) => isInDiff(this.files, comment))) throw refusal(422, 'Line could not be resolved');
      for (const comment of comments) this.add(this.reviewComments, this.author, comment);
      return this.add(this.reviews, this.author, { body, commit_id, event, state: 'COMMENTED' });
    },
    'pulls/update-review-comment': (input) => this.#edit(this.reviewComments, input),
    'pulls/delete-review-comment': ({ comment_id }) => {
      this.reviewComments = this.reviewComments.filter(({ id }) => id !== comment_id);
    },
    'repos/get-collaborator-permission-level': ({ username }) => {
      const permission = this.permissions[username] ?? 'read';
      if (typeof permission === 'number') throw refusal(permission, `No permission for ${username}`);
      return { permission };
    },
    'repos/get-content': ({ path, ref }) => {
      if (ref !== this.headCommit || !Object.hasOwn(this.head, path)) throw refusal(404, 'Not Found');
      return { type: 'file', encoding: 'base64', content: Buffer.from(this.head[path]).toString('base64') };
    },
    'repos/list-pull-requests-associated-with-commit': ({ commit_sha }, headers) =>
      [this.mergedAs, this.headCommit].includes(commit_sha) ? [this.#pull(headers)] : [],
  };
}

function found(thing) {
  if (!thing) throw refusal(404, 'Not Found');
  return thing;
}

function remove(list, thing) {
  list.splice(list.indexOf(found(thing)), 1);
}

function page(items, { page = 1, per_page = 30 }, url) {
  const end = page * Math.min(per_page, 100);
  url.searchParams.set('page', page + 1);
  return [items.slice(end - Math.min(per_page, 100), end), end < items.length ? { link: `<${url}>; rel="next"` } : {}];
}
