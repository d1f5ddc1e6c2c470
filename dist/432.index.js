export const id = 432;
export const ids = [432];
export const modules = {

/***/ 3432:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   keepIssue: () => (/* binding */ keepIssue)
/* harmony export */ });
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2497);
/* harmony import */ var _base_prose_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2878);
/* harmony import */ var _render_comment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8141);
/* harmony import */ var _render_headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4354);
/* harmony import */ var _render_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9526);
/* harmony import */ var _report_gate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8347);
/* harmony import */ var _report_items_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8134);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8002);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4329);
/* harmony import */ var _report_outcome_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5066);
/* harmony import */ var _sticky_post_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2063);











/** An issue can hold two reports, within GitHub's 65,536 characters. */
const REPORT_BYTES = 32_000;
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
    const [earlier] = await (0,_marker_js__WEBPACK_IMPORTED_MODULE_6__/* .ownComments */ .D5)(github, open, key);
    const digest = digestOf(report);
    const body = `${(0,_marker_js__WEBPACK_IMPORTED_MODULE_6__/* .markerFor */ ._Z)(key, [digest])}\n${issueMarkdown(report, earlier)}`;
    const title = titleOf(report);
    const closes = (0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isClean */ .AG)(report) && !(0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isPartial */ .mt)(report);
    const post = new _sticky_post_js__WEBPACK_IMPORTED_MODULE_8__/* .StickyPost */ .K(github, key, {
        list: async (reading) => (reading?.again ? listOpen() : open),
        isCurrent: (issue) => !closes && (0,_marker_js__WEBPACK_IMPORTED_MODULE_6__/* .fingerprintsIn */ .pX)(issue).includes(digest),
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
    await post.write({ mayStart: !(0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isClean */ .AG)(report), isClean: closes });
    await post.settleRace();
    return post.url;
}
/** A run that failed must not wipe out the findings that the issue was opened for, so they stay below its own. */
function issueMarkdown(report, earlier) {
    const markdown = (0,_render_comment_js__WEBPACK_IMPORTED_MODULE_1__/* .reportMarkdown */ .uL)(report, { maxBytes: REPORT_BYTES, links: (0,_links_js__WEBPACK_IMPORTED_MODULE_9__/* .linksFor */ .h)(report.commit) });
    if (!(0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .isPartial */ .mt)(report))
        return markdown;
    const [shown = '', carried] = earlier?.body?.replaceAll('\r\n', '\n').replace(/^.*\n/, '').split(EARLIER) ?? [];
    return markdown + EARLIER + (carried ?? (shown && EARLIER_HEADING + shown.slice(0, REPORT_BYTES)));
}
function titleOf(report) {
    const { stacks } = report;
    const name = (0,_render_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(report) ?? (stacks.length === 1 ? stacks[0]?.name : undefined) ?? (0,_base_prose_js__WEBPACK_IMPORTED_MODULE_10__/* .plural */ .LS)(stacks.length, 'stack');
    return (0,_base_prose_js__WEBPACK_IMPORTED_MODULE_10__/* .oneLine */ .TN)(`${(0,_render_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .headlineOf */ .g)(report, (0,_report_items_js__WEBPACK_IMPORTED_MODULE_5__/* .itemsOf */ .S3)(stacks))} · ${name}`).slice(0, LONGEST_TITLE);
}
/** Leaves out what moves while the findings stay the same: the commit, lines, and what a cluster is doing. */
function digestOf(report) {
    const essence = ({ id, severity, message, fix, snippet, causes = [], changes = [] }) => JSON.stringify([id, severity, message, fix, snippet, [...causes, ...changes].map(({ before }) => before)]);
    const findings = report.stacks.flatMap((stack) => stack.findings.map(essence));
    return (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)([findings.sort(), (0,_report_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .gapsIn */ .vY)(report)], 64);
}
async function closedIssue(github, key) {
    const { paginate, rest } = github.octokit;
    const newestFirst = { ...github.repository, state: 'closed', sort: 'updated', per_page: 100 };
    let pages = 0;
    for await (const { data } of paginate.iterator(rest.issues.listForRepo, newestFirst)) {
        const [own] = await (0,_marker_js__WEBPACK_IMPORTED_MODULE_6__/* .ownComments */ .D5)(github, postsOf(data), key);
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
