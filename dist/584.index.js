export const id = 584;
export const ids = [584];
export const modules = {

/***/ 6584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GitHub: () => (/* binding */ GitHub)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2413);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4758);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9987);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8129);




/** Version 2026-03-10 drops `merge_commit_sha`, which ties a merge to its sign-offs. */
const API_VERSION = '2022-11-28';
const TIMEOUT_SECONDS = 30;
const DEFAULT_AUTHOR = 'github-actions[bot]';
/** One repository's API. Calls that are safe to repeat are retried; a POST goes through `createOnce`. */
class GitHub {
    repository;
    log;
    octokit;
    preconditions = [];
    hasWaited = false;
    constructor(token, repository, log) {
        this.repository = repository;
        this.log = log;
        this.octokit = (0,_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .getOctokit */ .Q)(token, { userAgent: 'emr-guard' });
        this.octokit.hook.wrap('request', (request, options) => {
            options.headers['x-github-api-version'] = API_VERSION;
            const isWrite = options.method !== 'GET' && !options.url.endsWith('/graphql');
            const send = async () => {
                if (isWrite && this.hasWaited)
                    await this.checkPreconditions();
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
    addPrecondition(check) {
        this.preconditions.push(check);
    }
    async checkPreconditions() {
        for (const check of this.preconditions)
            await check();
        this.hasWaited = false;
    }
    /** For a POST that is safe to repeat. */
    retried(call) {
        return (0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .withRetries */ .LH)((attempt) => {
            if (attempt > 1)
                this.hasWaited = true;
            return call(attempt);
        }, this.log);
    }
    /** A request that failed may have been carried out all the same, so each retry first looks for its result. */
    createOnce(create, find) {
        return this.retried(async (attempt) => (attempt > 1 ? await find() : undefined) ?? create());
    }
    /** Whether this token writes as that author. Anyone can copy a marker, so only this makes a comment ours. */
    async writesAs(author) {
        if (!author)
            return false;
        const user = await this.userLogin();
        if (user !== undefined)
            return author.login === user;
        if (author.login === DEFAULT_AUTHOR)
            return true;
        return author.type === 'Bot' && author.login === (await this.appLogin());
    }
    /** Undefined for the workflow's token and an app's, which have no user. */
    userLogin = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .Oo)(async () => {
        try {
            return (await this.octokit.rest.users.getAuthenticated()).data.login;
        }
        catch (error) {
            if ((0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .refusalOf */ .Of)(error) === undefined)
                throw error;
            return undefined;
        }
    });
    /** Only GraphQL tells an app its own name. */
    appLogin = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .Oo)(async () => {
        const ask = () => this.octokit.graphql('{ viewer { login } }');
        try {
            return (await this.retried(ask)).viewer.login.replace(/(\[bot\])?$/, '[bot]');
        }
        catch (error) {
            this.log.warning(`A bot's comment has our marker, and is left alone because GitHub did not say whose token this is (${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}). If comments pile up, use the workflow's own token.`);
            return undefined;
        }
    });
}


/***/ })

};
