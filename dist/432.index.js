export const id = 432;
export const ids = [432];
export const modules = {

/***/ 3432:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   keepIssue: () => (/* binding */ keepIssue)
/* harmony export */ });
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2497);
/* harmony import */ var _base_prose_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2878);
/* harmony import */ var _render_comment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8723);
/* harmony import */ var _render_headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4354);
/* harmony import */ var _render_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9526);
/* harmony import */ var _report_gate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8347);
/* harmony import */ var _report_items_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8134);
/* harmony import */ var _report_model_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6867);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8002);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4329);
/* harmony import */ var _report_outcome_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5066);
/* harmony import */ var _sticky_post_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2063);












/** An issue can hold two reports, within GitHub's 65,536 characters. */
const REPORT_BYTES = 32_000;
const MOST_CONCERNS = 50;
const LONGEST_TITLE = 256;
/** Pages of 100 closed issues to search. An issue that was closed longer ago is not reopened, and a new one takes its place. */
const CLOSED_PAGES = 5;
const EARLIER = '\n\n<!-- emr-guard:earlier -->';
const EARLIER_HEADING = '\n\n## From the last complete run\n\n';
/** Opens, updates or closes this key's one issue. Returns its URL, if this run found it open or opened it. */
async function keepIssue(github, report, key) {
    const { octokit, repository } = github;
    const { issues } = octokit.rest;
    const listOpen = async () => postsOf(await octokit.paginate(issues.listForRepo, { ...repository, direction: 'asc', per_page: 100 }));
    const update = ({ id }, fields) => issues.update({ ...repository, issue_number: id, ...fields });
    const open = await listOpen();
    const [earlier] = await (0,_marker_js__WEBPACK_IMPORTED_MODULE_7__/* .ownComments */ .D5)(github, open, key);
    const digest = digestOf(report);
    const concerns = concernsIn(report);
    const seesAll = !(0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_8__/* .isPartial */ .mt)(report) && !(0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_8__/* .hasOpenQuestions */ .ox)(report);
    // A run that saw only a part remembers the rest, so that it is no news when it is seen again.
    const remembered = earlier && !seesAll ? (0,_marker_js__WEBPACK_IMPORTED_MODULE_7__/* .fingerprintsIn */ .pX)(earlier).slice(1) : [];
    const known = [...new Set([...concerns.flatMap(({ covers }) => covers), ...remembered])].slice(0, MOST_CONCERNS * 2);
    const body = `${(0,_marker_js__WEBPACK_IMPORTED_MODULE_7__/* .markerFor */ ._Z)(key, [digest, ...known])}\n${issueMarkdown(report, earlier)}`;
    const title = titleOf(report);
    const closes = (0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_8__/* .isClean */ .AG)(report) && seesAll;
    const post = new _sticky_post_js__WEBPACK_IMPORTED_MODULE_9__/* .StickyPost */ .K(github, key, {
        list: async (reading) => (reading?.again ? listOpen() : open),
        isCurrent: (issue) => !closes && (0,_marker_js__WEBPACK_IMPORTED_MODULE_7__/* .fingerprintsIn */ .pX)(issue).includes(digest),
        async create() {
            const closed = await closedIssue(github, key);
            const { data } = await (closed
                ? update(closed, { title, body, state: 'open' })
                : issues.create({ ...repository, title, body }));
            return postOf(data);
        },
        update: (issue) => update(issue, closes ? { body, state: 'closed', state_reason: 'completed' } : { title, body }),
        discard: (issue, kept) => update(issue, { body: `Duplicate of #${kept.id}.`, state: 'closed', state_reason: 'not_planned' }),
    });
    await post.write({ mayStart: !(0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_8__/* .isClean */ .AG)(report), isClean: closes });
    await post.settleRace();
    if (earlier && concerns.some((concern) => isNews(concern, earlier))) {
        const news = `This got worse. ${(0,_render_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .headlineOf */ .gD)(report, (0,_report_items_js__WEBPACK_IMPORTED_MODULE_5__/* .itemsOf */ .S3)(report.stacks))}. The issue's text is up to date.`;
        await notify(github, earlier, `${(0,_marker_js__WEBPACK_IMPORTED_MODULE_7__/* .markerFor */ ._Z)(key, [digest])}\n${news}`);
    }
    return post.url;
}
function concernsIn(report) {
    const concern = (severity, subject) => ({
        severity,
        covers: _report_model_js__WEBPACK_IMPORTED_MODULE_6__/* .SEVERITIES */ .oC.slice(_report_model_js__WEBPACK_IMPORTED_MODULE_6__/* .SEVERITIES */ .oC.indexOf(severity), -1).map((level) => (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)([subject, level], 32)),
    });
    return [
        ...((0,_report_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .unreadStacks */ .dH)(report).length > 0 ? [concern('error', 'not checked')] : []),
        ...(0,_report_items_js__WEBPACK_IMPORTED_MODULE_5__/* .itemsOf */ .S3)(report.stacks).flatMap(({ severity, stack, lead }) => severity === 'notice' ? [] : concern(severity, [stack, lead.rule, lead.address, lead.topic])),
    ].slice(0, MOST_CONCERNS);
}
function isNews({ severity, covers: [own = ''] }, issue) {
    const [, ...known] = (0,_marker_js__WEBPACK_IMPORTED_MODULE_7__/* .fingerprintsIn */ .pX)(issue);
    if (known.length > 0)
        return !known.includes(own);
    // Before 1.2.0 the marker held only the digest, and the signs in the text are all that tells the severities.
    return !(severity === 'error' ? /^🛑/mu : /^(?:🛑|⚠)/mu).test(issue.body ?? '');
}
/** GitHub notifies the issue's subscribers of a comment, and nobody of an edit. */
async function notify(github, { id }, body) {
    const { paginate, rest } = github.octokit;
    const issue = { ...github.repository, issue_number: id };
    await github.createOnce(() => rest.issues.createComment({ ...issue, body }), async () => (await paginate(rest.issues.listComments, { ...issue, per_page: 100 }))
        .slice(-1)
        .find((last) => last.body === body));
}
/** A run that failed must not wipe out the findings that the issue was opened for, so they stay below its own. */
function issueMarkdown(report, earlier) {
    const markdown = (0,_render_comment_js__WEBPACK_IMPORTED_MODULE_1__/* .reportMarkdown */ .uL)(report, { maxBytes: REPORT_BYTES, links: (0,_links_js__WEBPACK_IMPORTED_MODULE_10__/* .linksFor */ .h)(report.commit) });
    if (!(0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_8__/* .isPartial */ .mt)(report))
        return markdown;
    const [shown = '', carried] = earlier?.body?.replaceAll('\r\n', '\n').replace(/^.*\n/, '').split(EARLIER) ?? [];
    return markdown + EARLIER + (carried ?? (shown && EARLIER_HEADING + shown.slice(0, REPORT_BYTES)));
}
function titleOf(report) {
    const { stacks } = report;
    const name = (0,_render_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(report) ?? (stacks.length === 1 ? stacks[0]?.name : undefined) ?? (0,_base_prose_js__WEBPACK_IMPORTED_MODULE_11__/* .plural */ .LS)(stacks.length, 'stack');
    return (0,_base_prose_js__WEBPACK_IMPORTED_MODULE_11__/* .oneLine */ .TN)(`${(0,_render_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .headlineOf */ .gD)(report, (0,_report_items_js__WEBPACK_IMPORTED_MODULE_5__/* .itemsOf */ .S3)(stacks))} · ${name}`).slice(0, LONGEST_TITLE);
}
/** Leaves out what moves while the findings stay the same: the commit, lines, and what a cluster is doing. */
function digestOf(report) {
    const essence = ({ id, severity, message, fix, snippet, causes = [], changes = [] }) => JSON.stringify([id, severity, message, fix, snippet, [...causes, ...changes].map(({ before }) => before)]);
    const findings = report.stacks.flatMap((stack) => stack.findings.map(essence));
    return (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)([findings.sort(), (0,_report_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .unreadStacks */ .dH)(report)], 64);
}
async function closedIssue(github, key) {
    const { paginate, rest } = github.octokit;
    const newestFirst = { ...github.repository, state: 'closed', sort: 'updated', per_page: 100 };
    let pages = 0;
    for await (const { data } of paginate.iterator(rest.issues.listForRepo, newestFirst)) {
        const [own] = await (0,_marker_js__WEBPACK_IMPORTED_MODULE_7__/* .ownComments */ .D5)(github, postsOf(data), key);
        if (own || ++pages === CLOSED_PAGES)
            return own;
    }
    return undefined;
}
/** GitHub lists pull requests among the issues. */
function postsOf(issues) {
    return issues.filter(({ pull_request }) => !pull_request).map(postOf);
}
function postOf({ number, body, user, html_url }) {
    return { id: number, body: body ?? '', user, html_url };
}


/***/ })

};
