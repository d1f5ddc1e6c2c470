export const id = 11;
export const ids = [11];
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


/***/ }),

/***/ 4052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ Heartbeat)
/* harmony export */ });
/* harmony import */ var _report_teardown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9432);

const SECONDS_BETWEEN_BEATS = 30;
/** The log of one wait: each line has the time since it began, and it is never silent for long. */
class Heartbeat {
    log;
    start = performance.now();
    lastLine = this.start;
    constructor(log) {
        this.log = log;
    }
    say(message) {
        this.lastLine = performance.now();
        this.log.info(`${message} (${(0,_report_teardown_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)((this.lastLine - this.start) / 1000)} elapsed)`);
    }
    beat(awaited) {
        if (performance.now() - this.lastLine >= SECONDS_BETWEEN_BEATS * 1000)
            this.say(`Still waiting for ${awaited}`);
    }
}


/***/ }),

/***/ 5562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ inSession)
});

// EXTERNAL MODULE: ./src/emr/client.ts + 3 modules
var client = __webpack_require__(4872);
// EXTERNAL MODULE: ./src/teardown/deadline.ts
var teardown_deadline = __webpack_require__(6530);
// EXTERNAL MODULE: ./src/terraform/failure.ts
var failure = __webpack_require__(2782);
// EXTERNAL MODULE: ./src/teardown/failure.ts
var teardown_failure = __webpack_require__(6646);
;// CONCATENATED MODULE: ./src/teardown/journal.ts


const CANCELLED = {
    destroy: 'The run was cancelled. Run it again to finish; if that finds the state locked, it says what to do.',
    wait: 'The run was cancelled.',
};
/** Keeps what the report needs up to date, so that a run can stop at any moment and say where it stands. */
class Journal {
    mode;
    log;
    workspace;
    remaining = new Set();
    terminated = new Set();
    stages = new Map();
    warnings = new Set();
    constructor(mode, log) {
        this.mode = mode;
        this.log = log;
    }
    info(message) {
        this.log.info(message);
    }
    warning(message) {
        if (!this.warnings.has(message))
            this.log.warning(message);
        this.warnings.add(message);
    }
    /** Lists a task as a stage of the report, whether or not it ever starts. */
    schedule(task) {
        const stage = this.stages.get(task) ?? { title: task.title, status: 'not-started' };
        this.stages.set(task, stage);
        return stage;
    }
    async run(task) {
        const stage = this.schedule(task);
        const start = performance.now();
        this.info(`==> ${task.title}`);
        stage.status = 'failed';
        try {
            const result = await task.run();
            stage.status = 'done';
            return result;
        }
        finally {
            stage.seconds = Math.round(performance.now() - start) / 1000;
        }
    }
    /** Runs a mode to its report, whatever goes wrong. */
    async record(cancel, mode) {
        try {
            return this.report(await mode());
        }
        catch (error) {
            return this.failed(cancel.aborted ? new teardown_failure/* Failure */.H('cancelled', [CANCELLED[this.mode]]) : error);
        }
    }
    failed(error) {
        const { reason, problems } = teardown_failure/* Failure */.H.from(error);
        const diagnostic = error instanceof failure/* TerraformFailure */.N && error.diagnostic;
        if (diagnostic)
            this.info(diagnostic);
        return { ...this.report('failed'), failure: { reason, problems } };
    }
    report(outcome) {
        return {
            mode: this.mode,
            outcome,
            workspace: this.workspace,
            stages: [...this.stages.values()],
            terminatedClusters: [...this.terminated],
            remaining: [...this.remaining],
            warnings: [...this.warnings],
        };
    }
}

;// CONCATENATED MODULE: ./src/teardown/session.ts



/** Runs a mode to its report. A failure is in the report, and is never thrown. */
function inSession(mode, { access, timeoutMinutes }, { log, cancel }, work) {
    const journal = new Journal(mode, log);
    const deadline = new teardown_deadline/* Deadline */.B(timeoutMinutes, cancel);
    return journal.record(cancel, () => work({ emr: new client/* Emr */.L(access, deadline, log), deadline, journal }));
}


/***/ }),

/***/ 2462:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ terminationTask),
/* harmony export */   R: () => (/* binding */ awaitTermination)
/* harmony export */ });
/* harmony import */ var _emr_cluster_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(546);
/* harmony import */ var _report_prose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5693);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6646);
/* harmony import */ var _heartbeat_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4052);




const SECONDS_BETWEEN_ROUNDS = 2;
function terminationTask(clusters, session) {
    const title = `Wait for ${(0,_report_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(clusters.map(({ id }) => (0,_report_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(id)))} to end`;
    return { title, run: () => awaitTermination(clusters, session) };
}
/**
 * Polls until EMR says that every cluster has ended; the client's quota slows the rounds down when there are many.
 * The SDK's waiter sleeps up to two minutes, fails on TERMINATED_WITH_ERRORS and takes a denial for "not yet".
 */
async function awaitTermination(clusters, session) {
    const { deadline, journal } = session;
    const heartbeat = new _heartbeat_js__WEBPACK_IMPORTED_MODULE_1__/* .Heartbeat */ .X(journal);
    const pending = new Set(clusters);
    const states = new Map();
    const awaited = () => `${(0,_report_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)([...pending].map(({ id }) => `${(0,_report_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(id)} (${states.get(id) ?? 'unseen'})`))} to end`;
    // An old provider has dropped them from the state by now, but they are still there.
    for (const { id } of clusters)
        journal.remaining.add(id);
    while (pending.size > 0) {
        for (const cluster of pending) {
            const state = await stateOf(cluster, session);
            if (state !== states.get(cluster.id))
                heartbeat.say(`${cluster.id} is ${state}`);
            states.set(cluster.id, state);
            if ((0,_emr_cluster_js__WEBPACK_IMPORTED_MODULE_3__/* .hasEnded */ .hY)(state)) {
                pending.delete(cluster);
                journal.remaining.delete(cluster.id);
                journal.terminated.add(cluster.id);
            }
            else {
                heartbeat.beat(awaited());
                if (states.size === clusters.length)
                    deadline.throwIfPassed(awaited());
            }
        }
        if (pending.size > 0)
            await deadline.pause(SECONDS_BETWEEN_ROUNDS, awaited());
    }
}
async function stateOf(cluster, { emr }) {
    const status = await emr.describe(cluster);
    if (status)
        return status.state;
    // These credentials saw it in this region a moment ago, so EMR has dropped its record.
    if (emr.hasSeen(cluster))
        return 'TERMINATED';
    throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .H('cluster-not-found', [
        `EMR does not know ${(0,_report_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(cluster.id)} in ${cluster.region ?? (await emr.defaultRegion())}, which is no proof that it has ended. Check the id and the account, and give the cluster's ARN or set \`aws-region\`.`,
    ]);
}


/***/ }),

/***/ 2782:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ TerraformFailure)
/* harmony export */ });
/* harmony import */ var _report_prose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5693);
/* harmony import */ var _teardown_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6646);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(555);



/** A Terraform command that failed. */
class TerraformFailure extends _teardown_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .H {
    errors;
    #secrets;
    constructor(options, subcommand, 
    /** As Terraform wrote them: match them, and show only `diagnostic`. */
    errors, secrets) {
        const [reason, problem] = explain(options, subcommand, errors);
        super(reason, [problem]);
        this.errors = errors;
        this.#secrets = secrets;
    }
    /**
     * Terraform's own words, without the secrets known by now: a later plan can reveal more. They can still quote a value
     * that we do not know, so they go to the log and never to a report.
     */
    get diagnostic() {
        return this.#secrets.hide(this.errors.join('\n\n'));
    }
}
/** For a command that a person will paste. */
function shellWord(text) {
    return /^[\w./:@+-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw `'\''`)}'`;
}
function explain(options, subcommand, errors) {
    const { command, directory, workspace } = options;
    const lock = errors.map(_output_js__WEBPACK_IMPORTED_MODULE_1__/* .lockIn */ .$7).find(Boolean);
    if (lock) {
        const unlock = `${workspace ? `TF_WORKSPACE=${shellWord(workspace)} ` : ''}${shellWord(command)} force-unlock ${lock.id ?? 'LOCK_ID'}`;
        return [
            'state-locked',
            `The state is locked, by another run or by one that was cancelled. If you are sure that none is still working, run ${(0,_report_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(unlock)} in ${(0,_report_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(directory)}. Then run again.`,
        ];
    }
    const failed = `${(0,_report_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(`${command} ${subcommand}`)} failed; its diagnostic is in the log.`;
    if (errors.some(_output_js__WEBPACK_IMPORTED_MODULE_1__/* .isPreventDestroy */ .H9)) {
        return ['plan-failed', `${failed} A resource has \`prevent_destroy\`: remove that setting if it is meant to go.`];
    }
    if (errors.some((error) => error.includes('errored.tfstate'))) {
        return [
            'apply-failed',
            `${failed} The state could not be saved: keep \`errored.tfstate\` from ${(0,_report_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(directory)}, and push it with ${(0,_report_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(`${shellWord(command)} state push errored.tfstate`)} before anything else.`,
        ];
    }
    return [subcommand === 'apply' ? 'apply-failed' : 'plan-failed', `${failed} Fix the cause, and run again.`];
}


/***/ }),

/***/ 555:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ lockIn),
/* harmony export */   C4: () => (/* binding */ movedAddresses),
/* harmony export */   DS: () => (/* binding */ abandonedCluster),
/* harmony export */   E7: () => (/* binding */ isInvalidVariable),
/* harmony export */   H9: () => (/* binding */ isPreventDestroy),
/* harmony export */   PR: () => (/* binding */ progressIn),
/* harmony export */   R4: () => (/* binding */ errorsIn),
/* harmony export */   VP: () => (/* binding */ isAboutOutput),
/* harmony export */   b: () => (/* binding */ isMissingVariable),
/* harmony export */   ly: () => (/* binding */ isInUse)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _plan_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1651);


/* Terraform's plain output, which is the only kind that every version from 0.12 on has. */
// The frame around a diagnostic, which some commands draw even with `-no-color`.
const FRAME = /^[╷│╵] ?/gm;
// Numbered lines of source, and the values of the expressions in them.
const SNIPPET = /^\s*(?:\d+:(?: |$)|[│├|])/;
// Terragrunt's own log, which follows Terraform's errors with a copy of them and the command line.
const TERRAGRUNT_LOG = /^\d\d:\d\d:\d\d\.\d+ +[A-Z]+ .*$/m;
const IN_USE = /in use by active clusters|DependencyViolation|has a dependent object|ResourceInUse|\.InUse\b/;
const PROGRESS = new RegExp(String.raw `^((?:[^\s"]|${_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .QUOTED */ .jB})+)( \((?:deposed|destroy)[^)]*\))?: (Destroying|Still destroying|Destruction complete after \w+)`);
/** Each error on standard error, without its source snippet, where a literal secret would stand. */
function errorsIn(stderr) {
    const lines = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(stderr).replace(FRAME, '').split(/\r?\n/);
    const text = lines.filter((line) => !SNIPPET.test(line)).join('\n');
    const sections = text.split(TERRAGRUNT_LOG).map((section) => section.split(/^(?=Error: |Warning: )/m));
    const errors = sections
        .map((blocks) => blocks.filter((block) => block.startsWith('Error: ')))
        .find(({ length }) => length);
    return (errors ?? [text]).map((error) => error.trim().replace(/\n{3,}/g, '\n\n'));
}
/** Terraform wraps its messages, so a phrase can be broken anywhere. */
function unwrapped(error) {
    return error.replace(/\s+/g, ' ');
}
function isInUse(error) {
    return IN_USE.test(unwrapped(error));
}
function isPreventDestroy(error) {
    return /^Error: (?:Resource instance|Instance) cannot be destroyed/.test(error);
}
function isInvalidVariable(error) {
    return error.startsWith('Error: Invalid value for variable');
}
/** An ephemeral variable, or one that OpenTofu's encryption reads. A saved plan holds neither. */
function isMissingVariable(error) {
    return /^Error: (?:No value for required variable|Failed to request input from user for variable)/.test(error);
}
function isAboutOutput(error) {
    return /^\s+on .* line \d+, in output "/m.test(error);
}
/** The id of the cluster that the provider asked to terminate, and then stopped waiting for. */
function abandonedCluster(error) {
    return /waiting for EMR Cluster \((j-\w+)\)/i.exec(unwrapped(error))?.[1];
}
function lockIn(error) {
    if (!/Error acquiring the state lock/.test(unwrapped(error)))
        return undefined;
    // Without "Lock Info" there may be no lock at all, as when the lock table cannot be reached.
    return error.includes('Lock Info:') ? { id: /^\s+ID: +([\w./:-]+)$/m.exec(error)?.[1] } : undefined;
}
/** Both addresses of each pending `moved` block that fails a targeted plan. */
function movedAddresses(error) {
    if (!error.startsWith('Error: Moved resource instances excluded by targeting'))
        return [];
    const targets = error.match(new RegExp(`(?<=-target=)${_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .QUOTED */ .jB}`, 'g')) ?? [];
    return targets.map((target) => target.slice(1, -1).replace(/\\(["\\])/g, '$1'));
}
/** Any other line of an apply is an output or comes from a provisioner, and is never shown. */
function progressIn(line) {
    const [, address, deposed = '', event] = PROGRESS.exec(line) ?? [];
    if (!address || !event)
        return undefined;
    const elapsed = /(\w+) elapsed\]$/.exec(line)?.[1];
    return {
        text: `${address}${deposed}: ${event}${elapsed ? ` (${elapsed} elapsed)` : ''}`,
        destroyed: event.startsWith('Destruction') && !deposed ? address : undefined,
    };
}


/***/ })

};
