export const id = 140;
export const ids = [140];
export const modules = {

/***/ 4872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ Emr)
});

// EXTERNAL MODULE: ./node_modules/@aws-sdk/client-emr/dist-cjs/index.js
var dist_cjs = __webpack_require__(7563);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/teardown/failure.ts
var failure = __webpack_require__(6646);
// EXTERNAL MODULE: ./node_modules/@aws-sdk/client-sts/dist-cjs/index.js
var client_sts_dist_cjs = __webpack_require__(1695);
// EXTERNAL MODULE: ./node_modules/@aws-sdk/credential-providers/dist-cjs/index.js
var credential_providers_dist_cjs = __webpack_require__(9719);
// EXTERNAL MODULE: ./src/teardown/cancel.ts
var teardown_cancel = __webpack_require__(5896);
// EXTERNAL MODULE: ./src/report/prose.ts
var prose = __webpack_require__(5693);
;// CONCATENATED MODULE: ./src/emr/errors.ts



const THROTTLED = /^(?:Throttling|TooManyRequests|RequestLimitExceeded)/;
const BAD_CREDENTIALS = /Expired|CredentialsProvider|UnrecognizedClient|InvalidClientTokenId|Signature/;
/** An id that EMR has purged, or one of another account or region. */
function isUnknownCluster(error) {
    const { name, ErrorCode } = error;
    return (name === 'InvalidRequestException' && (ErrorCode === 'ClusterNotFound' || /is not valid/.test((0,errors/* messageOf */.b)(error))));
}
function isUnreachable(error) {
    return ['ENOTFOUND', 'ECONNREFUSED'].includes(error.code ?? '');
}
function isTransient(error) {
    const { name = '', code = '', $metadata } = error;
    const status = $metadata?.httpStatusCode ?? 0;
    const isNetwork = name === 'TimeoutError' || /^E(?:CONN|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|HOST|NET)/.test(code);
    return isNetwork || THROTTLED.test(name) || name.startsWith('InternalServer') || status >= 500 || status === 429;
}
function describeError(action, error) {
    const { name = 'Error', code = '' } = error;
    const service = action === 'GetCallerIdentity' ? 'STS' : 'EMR';
    return `${service}'s ${action} failed with ${(0,prose/* quote */.hD)(`${name}: ${(0,errors/* messageOf */.b)(error) || code}`)}`;
}
function awsFailure(action, error) {
    const { name = '' } = error;
    const cause = `${describeError(action, error)}.`;
    if (name.startsWith('AccessDenied')) {
        const fix = `Allow \`elasticmapreduce:${action}\`, and \`sts:AssumeRole\` if \`role-to-assume\` is set.`;
        return new failure/* Failure */.H('access-denied', [`${cause} ${fix}`]);
    }
    if (BAD_CREDENTIALS.test(name)) {
        return new failure/* Failure */.H('credentials', [
            `${cause} Run again with valid AWS credentials that outlast \`timeout-minutes\`.`,
        ]);
    }
    const fix = isUnreachable(error) ? " Check the region, and this machine's route to AWS." : '';
    return new failure/* Failure */.H('aws-error', [cause + fix]);
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./src/emr/quota.ts

/** Four fifths of EMR's default quotas, which the whole account shares in each region. */
const QUOTAS = {
    DescribeCluster: { burst: 8, perSecond: 0.8 },
    ListClusters: { burst: 16, perSecond: 0.4 },
    ListInstances: { burst: 8, perSecond: 0.4 },
    ListSteps: { burst: 8, perSecond: 0.4 },
    SetTerminationProtection: { burst: 4, perSecond: 0.16 },
    // STS's, and asked once.
    GetCallerIdentity: { burst: 8, perSecond: 1 },
};
/** Paces the calls to one region, with a token bucket for each action. */
class Quota {
    fullAt = new Map();
    /** Takes a token, and returns the milliseconds until it may be used. */
    reserve(action, now) {
        const { burst, perSecond } = QUOTAS[action];
        const refill = 1000 / perSecond;
        const fullAt = Math.max(now, this.fullAt.get(action) ?? now) + refill;
        this.fullAt.set(action, fullAt);
        return Math.max(0, fullAt - burst * refill - now);
    }
    async turn(action, signal) {
        await (0,promises_.setTimeout)(this.reserve(action, performance.now()), undefined, { signal });
    }
}

;// CONCATENATED MODULE: ./src/emr/connection.ts






const REQUEST_MILLISECONDS = 10_000;
const MOST_SECONDS_BETWEEN_ATTEMPTS = 15;
// An endpoint that has never answered is a mistake rather than an outage.
const ATTEMPTS_AT_FIRST_CONTACT = 3;
/** EMR in one region: paced, and patient with faults that pass. */
class Connection {
    log;
    client;
    quota = new Quota();
    hasAnswered = false;
    constructor(region, roleToAssume, log) {
        this.log = log;
        // The SDK's own retries would bypass the quota and the deadline.
        const requestHandler = { requestTimeout: REQUEST_MILLISECONDS, throwOnRequestTimeout: true };
        const clientConfig = { region, maxAttempts: 1, requestHandler };
        const params = roleToAssume && { RoleArn: roleToAssume, RoleSessionName: 'emr-guard' };
        this.client = new dist_cjs/* EMRClient */.s1o({
            ...clientConfig,
            ...(params && { credentials: (0,credential_providers_dist_cjs/* fromTemporaryCredentials */.ss)({ params, clientConfig }) }),
        });
    }
    /** The account that our credentials belong to. Asking needs no permission. */
    async account(deadline) {
        const { Account } = await this.send('GetCallerIdentity', deadline, ({ config: { region, credentials } }, options) => new client_sts_dist_cjs/* STSClient */.iM({ region, credentials, maxAttempts: 1 }).send(new client_sts_dist_cjs/* GetCallerIdentityCommand */.zI(), options));
        return Account;
    }
    async send(action, deadline, request) {
        for (let attempt = 1;; attempt++) {
            await this.quota.turn(action, deadline.cancel);
            try {
                const output = await this.attempt(request, deadline.cancel);
                this.hasAnswered = true;
                return output;
            }
            catch (error) {
                deadline.cancel.throwIfAborted();
                const isMistake = !this.hasAnswered && isUnreachable(error) && attempt >= ATTEMPTS_AT_FIRST_CONTACT;
                if (isMistake || !isTransient(error))
                    throw awsFailure(action, error);
                this.log.info(`${describeError(action, error)}; trying again`);
                const seconds = Math.min(2 ** attempt / 4, MOST_SECONDS_BETWEEN_ATTEMPTS) * (1 - Math.random() / 2);
                await deadline.pause(seconds, `EMR to answer ${action}`);
            }
        }
    }
    /** The SDK's timeout covers neither the search for credentials nor a response that stops half-way. */
    async attempt(request, cancel) {
        const hung = new AbortController();
        const timer = setTimeout(() => {
            hung.abort(new DOMException(`no answer in ${REQUEST_MILLISECONDS / 1000} s`, 'TimeoutError'));
        }, REQUEST_MILLISECONDS);
        const abortSignal = AbortSignal.any([cancel, hung.signal]);
        try {
            return await (0,teardown_cancel/* unlessAborted */.W)(request(this.client, { abortSignal }), abortSignal);
        }
        finally {
            clearTimeout(timer);
        }
    }
}

;// CONCATENATED MODULE: ./src/emr/client.ts





const ACTIVE_STATES = ['STARTING', 'BOOTSTRAPPING', 'RUNNING', 'WAITING', 'TERMINATING'];
/** What we ask of EMR, in any region. It has no call that terminates: that is left to Terraform. */
class Emr {
    access;
    deadline;
    log;
    connections = new Map();
    seen = new Set();
    constructor(access, deadline, log) {
        this.access = access;
        this.deadline = deadline;
        this.log = log;
    }
    /** Undefined when EMR does not know the id, which proves nothing unless `hasSeen` it. */
    async describe({ id, region }, deadline = this.deadline) {
        const command = new dist_cjs/* DescribeClusterCommand */.hV5({ ClusterId: id });
        const connection = await this.connection(region);
        const output = await connection.send('DescribeCluster', deadline, (client, options) => client.send(command, options).catch((error) => {
            if (isUnknownCluster(error))
                return undefined;
            throw error;
        }));
        if (!output)
            return undefined;
        const { Status, ClusterArn, TerminationProtected, SecurityConfiguration } = output.Cluster ?? {};
        if (!Status?.State)
            throw new failure/* Failure */.H('aws-error', [`EMR's answer about ${id} has no state. Check the endpoint.`]);
        this.seen.add(id);
        return {
            state: Status.State,
            arn: ClusterArn,
            protected: TerminationProtected ?? false,
            securityConfiguration: SecurityConfiguration,
            createdAt: Status.Timeline?.CreationDateTime,
        };
    }
    hasSeen({ id }) {
        return this.seen.has(id);
    }
    /** The region's clusters that have not ended. */
    async activeClusters(region) {
        const pages = await this.pages('ListClusters', region, (Marker) => (client, options) => client.send(new dist_cjs/* ListClustersCommand */.Nnn({ ClusterStates: ACTIVE_STATES, Marker }), options));
        return pages.flatMap(({ Clusters = [] }) => Clusters).flatMap(({ Id }) => (Id ? { id: Id, region } : []));
    }
    async unfinishedSteps({ id, region }) {
        const pages = await this.pages('ListSteps', region, (Marker) => (client, options) => client.send(new dist_cjs/* ListStepsCommand */.jNP({ ClusterId: id, StepStates: ['PENDING', 'RUNNING'], Marker }), options));
        return pages
            .flatMap(({ Steps = [] }) => Steps)
            .map(({ Id = '', Name = '', Status }) => ({ id: Id, name: Name, state: Status?.State ?? 'PENDING' }));
    }
    async runningNodes({ id, region }) {
        const pages = await this.pages('ListInstances', region, (Marker) => (client, options) => client.send(new dist_cjs/* ListInstancesCommand */._SW({ ClusterId: id, InstanceStates: ['RUNNING'], Marker }), options));
        return pages.flatMap(({ Instances = [] }) => Instances).length;
    }
    async setProtection({ id, region }, isProtected, deadline = this.deadline) {
        const command = new dist_cjs/* SetTerminationProtectionCommand */.HrN({ JobFlowIds: [id], TerminationProtected: isProtected });
        const connection = await this.connection(region);
        await connection.send('SetTerminationProtection', deadline, (client, options) => client.send(command, options));
    }
    async account(region) {
        return (await this.connection(region)).account(this.deadline);
    }
    /** The region that applies when a cluster has no ARN. */
    async defaultRegion() {
        try {
            return this.access.region ?? (await new dist_cjs/* EMRClient */.s1o().config.region());
        }
        catch {
            throw new errors/* InputError */.d('No AWS region is set. Set `aws-region` or `AWS_REGION`.');
        }
    }
    // The SDK's paginators cannot pace or retry a single page.
    async pages(action, region, request) {
        const connection = await this.connection(region);
        const pages = [];
        let page;
        do {
            page = await connection.send(action, this.deadline, request(page?.Marker));
            pages.push(page);
        } while (page.Marker);
        return pages;
    }
    async connection(given) {
        const region = given ?? (await this.defaultRegion());
        const connection = this.connections.get(region) ?? new Connection(region, this.access.roleToAssume, this.log);
        this.connections.set(region, connection);
        return connection;
    }
}


/***/ }),

/***/ 9140:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inspectClusters: () => (/* binding */ inspectClusters)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3916);
/* harmony import */ var _teardown_deadline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6530);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4872);
/* harmony import */ var _cluster_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(546);




const TIME_LIMIT_SECONDS = 30;
/** What each cluster is doing now, by id. It only reads, and never throws: one warning covers what it cannot learn. */
async function inspectClusters(clusters, access, log) {
    const limit = AbortSignal.timeout(TIME_LIMIT_SECONDS * 1000);
    const emr = new _client_js__WEBPACK_IMPORTED_MODULE_1__/* .Emr */ .L(access, new _teardown_deadline_js__WEBPACK_IMPORTED_MODULE_0__/* .Deadline */ .B(Infinity, limit), log);
    const activities = new Map();
    const problems = [];
    try {
        for (const { id, arn } of clusters) {
            const activity = await activityOf(emr, { id, region: (0,_cluster_js__WEBPACK_IMPORTED_MODULE_2__/* .regionOf */ .AP)(arn) });
            if (activity)
                activities.set(id, activity);
            else
                problems.push(`EMR does not know ${id}. Check the account and the region of the credentials.`);
        }
    }
    catch (error) {
        problems.push(limit.aborted ? `EMR took more than ${TIME_LIMIT_SECONDS} s.` : (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error));
    }
    if (problems.length > 0)
        log.warning(`Not every cluster could be inspected. ${problems.join(' ')}`);
    return activities;
}
async function activityOf(emr, cluster) {
    const status = await emr.describe(cluster);
    if (!status)
        return undefined;
    const steps = (0,_cluster_js__WEBPACK_IMPORTED_MODULE_2__/* .hasEnded */ .hY)(status.state) ? [] : await emr.unfinishedSteps(cluster);
    const runningSteps = steps.filter(({ state }) => state === 'RUNNING').length;
    return {
        state: status.state,
        runningSteps,
        pendingSteps: steps.length - runningSteps,
        nodes: (0,_cluster_js__WEBPACK_IMPORTED_MODULE_2__/* .hasEnded */ .hY)(status.state) ? 0 : await emr.runningNodes(cluster),
        createdAt: status.createdAt?.toISOString(),
        protected: status.protected,
    };
}


/***/ }),

/***/ 6530:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ Deadline)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6646);


/** Bounds all waiting and retrying, and carries the cancellation. It never cuts a first attempt short. */
class Deadline {
    minutes;
    cancel;
    start = performance.now();
    constructor(minutes, cancel = new AbortController().signal) {
        this.minutes = minutes;
        this.cancel = cancel;
    }
    /** Time at a prompt does not count. */
    restart() {
        this.start = performance.now();
    }
    /** `awaited` completes "while waiting for". */
    throwIfPassed(awaited) {
        if (this.millisecondsLeft() > 0)
            return;
        const problem = `Time ran out while waiting for ${awaited}. Run again to carry on, or raise \`timeout-minutes\` (now ${this.minutes}).`;
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .H('timeout', [problem]);
    }
    /** Sleeps before another attempt. The last attempt falls on the deadline. */
    async pause(seconds, awaited) {
        this.throwIfPassed(awaited);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.min(seconds * 1000, Math.ceil(this.millisecondsLeft())), undefined, { signal: this.cancel });
    }
    millisecondsLeft() {
        return this.start + this.minutes * 60_000 - performance.now();
    }
}


/***/ }),

/***/ 6646:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ Failure)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);

/** Why a destroy or a wait stops. */
class Failure extends Error {
    reason;
    problems;
    name = 'Failure';
    constructor(reason, 
    /** Each names a cause and its fix. */
    problems) {
        super(problems.join('\n'));
        this.reason = reason;
        this.problems = problems;
    }
    static from(error) {
        if (error instanceof Failure)
            return error;
        return new Failure(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .d ? 'bad-input' : 'unexpected', [(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error)]);
    }
}


/***/ })

};
