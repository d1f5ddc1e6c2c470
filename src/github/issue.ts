import { hashOf } from '../base/hash.js';
import { oneLine, plural } from '../base/prose.js';
import { reportMarkdown } from '../render/comment.js';
import { headlineOf } from '../render/headline.js';
import { labelOf } from '../render/phrases.js';
import { unreadStacks } from '../report/gate.js';
import { itemsOf } from '../report/items.js';
import { type Finding, type Report, SEVERITIES } from '../report/model.js';
import type { Author, GitHub } from './client.js';
import { linksFor } from './links.js';
import { fingerprintsIn, markerFor, ownComments } from './marker.js';
import { hasOpenQuestions, isClean, isPartial } from '../report/outcome.js';
import type { Comment } from './pull-request.js';
import { StickyPost } from './sticky-post.js';

/** An issue can hold two reports, within GitHub's 65,536 characters. */
const REPORT_BYTES = 32_000;
const MOST_CONCERNS = 50;
const LONGEST_TITLE = 256;
/** Pages of 100 closed issues to search. An issue that was closed longer ago is not reopened, and a new one takes its place. */
const CLOSED_PAGES = 5;
const EARLIER = '\n\n<!-- emr-guard:earlier -->';
const EARLIER_HEADING = '\n\n## From the last complete run\n\n';

/** Opens, updates or closes this key's one issue. Returns its URL, if this run found it open or opened it. */
export async function keepIssue(github: GitHub, report: Report, key: string): Promise<string | undefined> {
  const { octokit, repository } = github;
  const { issues } = octokit.rest;
  const listOpen = async () =>
    postsOf(await octokit.paginate(issues.listForRepo, { ...repository, direction: 'asc', per_page: 100 }));
  const update = ({ id }: Comment, fields: IssueFields) =>
    issues.update({ ...repository, issue_number: id, ...fields });

  const open = await listOpen();
  const [earlier] = await ownComments(github, open, key);
  const digest = digestOf(report);
  const concerns = concernsIn(report);
  const seesAll = !isPartial(report) && !hasOpenQuestions(report);
  // A run that saw only a part remembers the rest, so that it is no news when it is seen again.
  const remembered = earlier && !seesAll ? fingerprintsIn(earlier).slice(1) : [];
  const known = [...new Set([...concerns.flatMap(({ covers }) => covers), ...remembered])].slice(0, MOST_CONCERNS * 2);
  const body = `${markerFor(key, [digest, ...known])}\n${issueMarkdown(report, earlier)}`;
  const title = titleOf(report);
  const closes = isClean(report) && seesAll;

  const post = new StickyPost(github, key, {
    list: async (reading) => (reading?.again ? listOpen() : open),
    isCurrent: (issue) => !closes && fingerprintsIn(issue).includes(digest),
    async create() {
      const closed = await closedIssue(github, key);
      const { data } = await (closed
        ? update(closed, { title, body, state: 'open' })
        : issues.create({ ...repository, title, body }));
      return postOf(data);
    },
    update: (issue) => update(issue, closes ? { body, state: 'closed', state_reason: 'completed' } : { title, body }),
    discard: (issue, kept) =>
      update(issue, { body: `Duplicate of #${kept.id}.`, state: 'closed', state_reason: 'not_planned' }),
  });
  await post.write({ mayStart: !isClean(report), isClean: closes });
  await post.settleRace();
  if (earlier && concerns.some((concern) => isNews(concern, earlier))) {
    const news = `This got worse. ${headlineOf(report, itemsOf(report.stacks))}. The issue's text is up to date.`;
    await notify(github, earlier, `${markerFor(key, [digest])}\n${news}`);
  }
  return post.url;
}

/** An error, a warning, or a plan that was not checked. The issue's marker remembers these. */
interface Concern {
  severity: 'error' | 'warning';
  /** Its own fingerprint, and that of the same finding at a lower severity. */
  covers: string[];
}

function concernsIn(report: Report): Concern[] {
  const concern = (severity: Concern['severity'], subject: unknown): Concern => ({
    severity,
    covers: SEVERITIES.slice(SEVERITIES.indexOf(severity), -1).map((level) => hashOf([subject, level], 32)),
  });
  return [
    ...(unreadStacks(report).length > 0 ? [concern('error', 'not checked')] : []),
    ...itemsOf(report.stacks).flatMap(({ severity, stack, lead }) =>
      severity === 'notice' ? [] : concern(severity, [stack, lead.rule, lead.address, lead.topic]),
    ),
  ].slice(0, MOST_CONCERNS);
}

function isNews({ severity, covers: [own = ''] }: Concern, issue: Comment): boolean {
  const [, ...known] = fingerprintsIn(issue);
  if (known.length > 0) return !known.includes(own);
  // Before 1.2.0 the marker held only the digest, and the signs in the text are all that tells the severities.
  return !(severity === 'error' ? /^🛑/mu : /^(?:🛑|⚠)/mu).test(issue.body ?? '');
}

/** GitHub notifies the issue's subscribers of a comment, and nobody of an edit. */
async function notify(github: GitHub, { id }: Comment, body: string): Promise<void> {
  const { paginate, rest } = github.octokit;
  const issue = { ...github.repository, issue_number: id };
  await github.createOnce<unknown>(
    () => rest.issues.createComment({ ...issue, body }),
    async () =>
      (await paginate(rest.issues.listComments, { ...issue, per_page: 100 }))
        .slice(-1)
        .find((last) => last.body === body),
  );
}

/** A run that failed must not wipe out the findings that the issue was opened for, so they stay below its own. */
function issueMarkdown(report: Report, earlier: Comment | undefined): string {
  const markdown = reportMarkdown(report, { maxBytes: REPORT_BYTES, links: linksFor(report.commit) });
  if (!isPartial(report)) return markdown;
  const [shown = '', carried] = earlier?.body?.replaceAll('\r\n', '\n').replace(/^.*\n/, '').split(EARLIER) ?? [];
  return markdown + EARLIER + (carried ?? (shown && EARLIER_HEADING + shown.slice(0, REPORT_BYTES)));
}

function titleOf(report: Report): string {
  const { stacks } = report;
  const name = labelOf(report) ?? (stacks.length === 1 ? stacks[0]?.name : undefined) ?? plural(stacks.length, 'stack');
  return oneLine(`${headlineOf(report, itemsOf(stacks))} · ${name}`).slice(0, LONGEST_TITLE);
}

/** Leaves out what moves while the findings stay the same: the commit, lines, and what a cluster is doing. */
function digestOf(report: Report): string {
  const essence = ({ id, severity, message, fix, snippet, causes = [], changes = [] }: Finding) =>
    JSON.stringify([id, severity, message, fix, snippet, [...causes, ...changes].map(({ before }) => before)]);
  const findings = report.stacks.flatMap((stack) => stack.findings.map(essence));
  return hashOf([findings.sort(), unreadStacks(report)], 64);
}

async function closedIssue(github: GitHub, key: string): Promise<Comment | undefined> {
  const { paginate, rest } = github.octokit;
  const newestFirst = { ...github.repository, state: 'closed', sort: 'updated', per_page: 100 } as const;
  let pages = 0;
  for await (const { data } of paginate.iterator(rest.issues.listForRepo, newestFirst)) {
    const [own] = await ownComments(github, postsOf(data), key);
    if (own || ++pages === CLOSED_PAGES) return own;
  }
  return undefined;
}

interface IssueFields {
  title?: string;
  body: string;
  state?: 'open' | 'closed';
  state_reason?: 'completed' | 'not_planned';
}

interface Issue {
  number: number;
  body?: string | null;
  user: Author;
  html_url: string;
  pull_request?: unknown;
}

/** GitHub lists pull requests among the issues. */
function postsOf(issues: Issue[]): Comment[] {
  return issues.filter(({ pull_request }) => !pull_request).map(postOf);
}

function postOf({ number, body, user, html_url }: Issue): Comment {
  return { id: number, body: body ?? '', user, html_url };
}
