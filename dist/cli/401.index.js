export const id = 401;
export const ids = [401];
export const modules = {

/***/ 991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ hasEnded),
/* harmony export */   r: () => (/* binding */ isRunningState)
/* harmony export */ });
function hasEnded(state) {
    return state === 'TERMINATED' || state === 'TERMINATED_WITH_ERRORS';
}
/** True unless the cluster is terminating or has terminated. */
function isRunningState(state) {
    return state !== 'TERMINATING' && !hasEnded(state);
}


/***/ }),

/***/ 2118:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ Aws)
});

// EXTERNAL MODULE: ./node_modules/@aws-sdk/client-sts/dist-cjs/index.js
var dist_cjs = __webpack_require__(1695);
// EXTERNAL MODULE: ./node_modules/@aws-sdk/credential-providers/dist-cjs/index.js
var credential_providers_dist_cjs = __webpack_require__(9719);
// EXTERNAL MODULE: ./src/base/abort.ts
var abort = __webpack_require__(5307);
// EXTERNAL MODULE: ./src/base/deadline.ts
var deadline = __webpack_require__(6277);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/aws/errors.ts
var aws_errors = __webpack_require__(9378);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
var external_node_http_default = /*#__PURE__*/__webpack_require__.n(external_node_http_);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(4708);
var external_node_https_default = /*#__PURE__*/__webpack_require__.n(external_node_https_);
// EXTERNAL MODULE: ./node_modules/agent-base/dist/index.js
var dist = __webpack_require__(8894);
// EXTERNAL MODULE: ./node_modules/http-proxy-agent/dist/index.js
var http_proxy_agent_dist = __webpack_require__(1970);
// EXTERNAL MODULE: ./node_modules/https-proxy-agent/dist/index.js
var https_proxy_agent_dist = __webpack_require__(3669);
;// CONCATENATED MODULE: ./src/aws/proxy.ts





const LOOPBACK = /^(?:localhost|127\.[\d.]+|::1)$/;
/** The SDK ignores the proxy variables. This agent sends each request the way that Terraform would. */
class ProxyAgent extends dist.Agent {
    scheme;
    milliseconds;
    constructor(scheme, 
    /** Closes a connection to a proxy that never answers, which would keep the process alive. */
    milliseconds) {
        super();
        this.scheme = scheme;
        this.milliseconds = milliseconds;
        this.protocol = `${scheme}:`;
    }
    connect(request, { host = '', port }) {
        const proxy = proxyFor(this.scheme, host, port, process.env);
        if (!proxy)
            return (this.scheme === 'https' ? (external_node_https_default()) : (external_node_http_default())).globalAgent;
        const options = { signal: AbortSignal.timeout(this.milliseconds) };
        if (this.scheme === 'http')
            return new http_proxy_agent_dist.HttpProxyAgent(proxy, options);
        // The SDK would try to read the proxy's refusal as an answer from AWS.
        request.once('proxyConnect', ({ statusCode }) => {
            if (statusCode !== 200)
                request.destroy(proxyError(`the proxy in HTTPS_PROXY answered ${statusCode} for ${host}`));
        });
        return new https_proxy_agent_dist.HttpsProxyAgent(proxy, options);
    }
}
/**
 * As Go reads the variables: loopback is never proxied, and in NO_PROXY `example.com`, `.example.com` and
 * `*.example.com` all cover subdomains. proxy-from-env misses the first of those, and the Actions toolkit the last.
 */
function proxyFor(scheme, host, port, env) {
    const variable = (name) => env[name] || env[name.toLowerCase()] || '';
    const covers = (entry) => entry === '*' ||
        [host, `${host}:${port}`].some((name) => name === entry || name.endsWith(entry.replace(/^(?:\*?\.)?/, '.')));
    const exemptions = variable('NO_PROXY')
        .toLowerCase()
        .match(/[^\s,]+/g) ?? [];
    const name = `${scheme.toUpperCase()}_PROXY`;
    const given = variable(name);
    if (!given || LOOPBACK.test(host) || exemptions.some(covers))
        return undefined;
    const proxy = given.includes('://') ? given : `http://${given}`;
    // The value is never shown: it can hold a password.
    if (!/^https?:/i.test(proxy) || !URL.canParse(proxy))
        throw proxyError(`${name} is not an http or https URL`);
    return proxy;
}
function proxyError(message) {
    return Object.assign(new Error(message), { code: 'EPROXY' });
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./src/aws/quota.ts

/** Paces the calls to one service in one region, with a token bucket for each action. */
class Quota {
    rates;
    fullAt = new Map();
    constructor(rates = {}) {
        this.rates = rates;
    }
    /** Takes a token, and returns the milliseconds until it may be used. */
    reserve(action, now) {
        const rate = this.rates[action];
        if (!rate)
            return 0;
        const refill = 1000 / rate.perSecond;
        const fullAt = Math.max(now, this.fullAt.get(action) ?? now) + refill;
        this.fullAt.set(action, fullAt);
        return Math.max(0, fullAt - rate.burst * refill - now);
    }
    async turn(action, signal) {
        await (0,promises_.setTimeout)(this.reserve(action, performance.now()), undefined, { signal });
    }
}

;// CONCATENATED MODULE: ./src/aws/connection.ts








// The SDK is bundled, so its notice about the Node versions of future releases is nothing that a user can act on.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
const SECONDS_TO_ANSWER = { needed: 10, optional: 5 };
const MOST_SECONDS_BETWEEN_ATTEMPTS = 15;
// An endpoint that has never answered is probably misconfigured, so it is not retried until the deadline.
const ATTEMPTS_AT_FIRST_CONTACT = 3;
const STS = { name: 'STS', Client: dist_cjs/* STSClient */.iM };
const ASSUME_ROLE = { service: { name: 'STS', iamPrefix: 'sts' }, action: 'AssumeRole' };
const FIND_CREDENTIALS = { service: { name: 'The AWS SDK' }, action: 'search for credentials' };
/** Sends every call to AWS. It paces them, uses the proxy, and retries a transient error until the deadline. */
class Aws {
    access;
    deadline;
    log;
    need;
    connections;
    constructor(access, deadline, log, need = 'needed', connections = new Map()) {
        this.access = access;
        this.deadline = deadline;
        this.log = log;
        this.need = need;
        this.connections = connections;
    }
    /** The same connections with another deadline, so that an undo can still run after a cancel or a timeout. */
    within(deadline) {
        return new Aws(this.access, deadline, this.log, this.need, this.connections);
    }
    /** Runs calls that the job can do without. None waits long or is tried more than twice, and only a cancel throws. */
    async optional(work) {
        const { cancel } = this.deadline;
        try {
            const quick = new Aws(this.access, new deadline/* Deadline */.B(Infinity, cancel), this.log, 'optional', this.connections);
            return { value: await work(quick) };
        }
        catch (error) {
            cancel.throwIfAborted();
            return { notChecked: (0,errors/* messageOf */.bD)(error) };
        }
    }
    async send(service, region, action, request) {
        const { deadline } = this;
        const connection = this.connection(service, region ?? (await this.defaultRegion()));
        for (let attempt = 1;; attempt++) {
            await connection.quota.turn(action, deadline.cancel);
            try {
                const output = await this.attempt(connection.client, request);
                connection.hasAnswered = true;
                return output;
            }
            catch (error) {
                deadline.cancel.throwIfAborted();
                connection.hasAnswered ||= !(0,aws_errors/* isUnreachable */.R0)(error);
                if (!this.mayRetry(error, attempt, connection))
                    throw (0,aws_errors/* awsFailure */.MT)({ service, action }, error);
                this.log.info(`${(0,aws_errors/* describeError */.Uc)({ service, action }, error)}; trying again`);
                const seconds = Math.min(2 ** attempt / 4, MOST_SECONDS_BETWEEN_ATTEMPTS) * (1 - Math.random() / 2);
                await deadline.pause(seconds, `${service.name} to answer ${action}`);
            }
        }
    }
    /** The SDK's paginators cannot pace or retry a single page. */
    async pages(service, region, action, requestAfter, tokenOf) {
        const pages = [];
        let token;
        do {
            const page = await this.send(service, region, action, requestAfter(token));
            pages.push(page);
            token = tokenOf(page);
        } while (token);
        return pages;
    }
    /** The account that our credentials belong to. Asking needs no permission. */
    async account(region) {
        const { Account } = await this.send(STS, region, 'GetCallerIdentity', (client, options) => client.send(new dist_cjs/* GetCallerIdentityCommand */.zI(), options));
        return Account;
    }
    /** The region of a resource that has no ARN. */
    async defaultRegion() {
        try {
            return this.access.region ?? (await new dist_cjs/* STSClient */.iM().config.region());
        }
        catch {
            throw new errors/* InputError */.dz('No AWS region is set. Set `aws-region` or `AWS_REGION`.');
        }
    }
    mayRetry(error, attempt, { hasAnswered }) {
        if (!(0,aws_errors/* isTransient */.dg)(error))
            return false;
        if (this.need === 'optional')
            return attempt === 1 && !(0,aws_errors/* isUnreachable */.R0)(error);
        return hasAnswered || attempt < ATTEMPTS_AT_FIRST_CONTACT;
    }
    /** The SDK's own timeout covers neither the search for credentials nor a response that stops half-way. */
    async attempt(client, request) {
        const seconds = SECONDS_TO_ANSWER[this.need];
        const hung = new AbortController();
        const timer = setTimeout(() => {
            hung.abort((0,aws_errors/* noAnswer */.qE)(seconds));
        }, seconds * 1000);
        const abortSignal = AbortSignal.any([this.deadline.cancel, hung.signal]);
        try {
            return await (0,abort/* unlessAborted */.W)(request(client, { abortSignal }), abortSignal);
        }
        finally {
            clearTimeout(timer);
        }
    }
    connection(service, region) {
        const key = `${service.name} ${region}`;
        const connection = this.connections.get(key) ?? {
            client: new service.Client(clientConfig(region, this.access.roleToAssume)),
            quota: new Quota(service.quotas),
            hasAnswered: false,
        };
        this.connections.set(key, connection);
        return connection;
    }
}
function clientConfig(region, roleToAssume) {
    // Calls for credentials get no abort signal from us, so their sockets need a timeout of their own.
    const requestTimeout = (SECONDS_TO_ANSWER.needed + 1) * 1000;
    const requestHandler = {
        requestTimeout,
        throwOnRequestTimeout: true,
        httpAgent: new ProxyAgent('http', requestTimeout),
        httpsAgent: new ProxyAgent('https', requestTimeout),
    };
    // The SDK's own retries would bypass the quota and the deadline.
    const transport = { requestHandler, maxAttempts: 1 };
    // No region here: it would override that of a single sign-on.
    const ambient = (0,aws_errors/* blaming */.N9)(FIND_CREDENTIALS, (0,credential_providers_dist_cjs/* fromNodeProviderChain */.br)({ clientConfig: transport }));
    if (!roleToAssume)
        return { ...transport, region, credentials: ambient };
    const assumed = (0,credential_providers_dist_cjs/* fromTemporaryCredentials */.ss)({
        params: { RoleArn: roleToAssume, RoleSessionName: 'emr-guard' },
        masterCredentials: ambient,
        clientConfig: { ...transport, region },
    });
    return { ...transport, region, credentials: (0,aws_errors/* blaming */.N9)(ASSUME_ROLE, assumed) };
}


/***/ }),

/***/ 4945:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ Emr),
/* harmony export */   T: () => (/* binding */ EMR)
/* harmony export */ });
/* harmony import */ var _aws_sdk_client_emr__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7563);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4758);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _provider_s3_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5447);




const EMR = {
    name: 'EMR',
    iamPrefix: 'elasticmapreduce',
    Client: _aws_sdk_client_emr__WEBPACK_IMPORTED_MODULE_1__/* .EMRClient */ .s1o,
    // Four fifths of the default quotas, which the whole account shares in each region.
    quotas: {
        DescribeCluster: { burst: 8, perSecond: 0.8 },
        DescribeReleaseLabel: { burst: 4, perSecond: 0.4 },
        ListClusters: { burst: 16, perSecond: 0.4 },
        ListInstances: { burst: 8, perSecond: 0.4 },
        ListSteps: { burst: 8, perSecond: 0.4 },
        ListSupportedInstanceTypes: { burst: 4, perSecond: 0.4 },
        SetTerminationProtection: { burst: 4, perSecond: 0.16 },
    },
};
const ACTIVE_STATES = ['STARTING', 'BOOTSTRAPPING', 'RUNNING', 'WAITING', 'TERMINATING'];
/** The calls to EMR, in any region. None terminates a cluster: only Terraform does that. */
class Emr {
    aws;
    seen = new Set();
    constructor(aws) {
        this.aws = aws;
    }
    /**
     * Undefined when EMR does not know the id. That can also mean the wrong account or region, unless `hasSeen` is true.
     */
    async describe({ id, region }) {
        const output = await this.aws.send(EMR, region, 'DescribeCluster', (client, options) => client.send(new _aws_sdk_client_emr__WEBPACK_IMPORTED_MODULE_1__/* .DescribeClusterCommand */ .hV5({ ClusterId: id }), options).catch((error) => {
            if (isUnknownCluster(error))
                return undefined;
            throw error;
        }));
        if (!output)
            return undefined;
        const status = statusOf(id, output.Cluster ?? {});
        this.seen.add(id);
        return status;
    }
    hasSeen({ id }) {
        return this.seen.has(id);
    }
    /** The region's clusters that have not ended. */
    async activeClusters(region) {
        const pages = await this.pages('ListClusters', region, (Marker) => (client, options) => client.send(new _aws_sdk_client_emr__WEBPACK_IMPORTED_MODULE_1__/* .ListClustersCommand */ .Nnn({ ClusterStates: ACTIVE_STATES, Marker }), options));
        return pages.flatMap(({ Clusters = [] }) => Clusters).flatMap(({ Id }) => (Id ? { id: Id, region } : []));
    }
    async unfinishedSteps({ id, region }) {
        const pages = await this.pages('ListSteps', region, (Marker) => (client, options) => client.send(new _aws_sdk_client_emr__WEBPACK_IMPORTED_MODULE_1__/* .ListStepsCommand */ .jNP({ ClusterId: id, StepStates: ['PENDING', 'RUNNING'], Marker }), options));
        return pages
            .flatMap(({ Steps = [] }) => Steps)
            .map(({ Id = '', Name = '', Status }) => ({ id: Id, name: Name, state: Status?.State ?? 'PENDING' }));
    }
    async runningNodes({ id, region }) {
        const pages = await this.pages('ListInstances', region, (Marker) => (client, options) => client.send(new _aws_sdk_client_emr__WEBPACK_IMPORTED_MODULE_1__/* .ListInstancesCommand */ ._SW({ ClusterId: id, InstanceStates: ['RUNNING'], Marker }), options));
        return pages.flatMap(({ Instances = [] }) => Instances).length;
    }
    async setProtection({ id, region }, isProtected) {
        const command = new _aws_sdk_client_emr__WEBPACK_IMPORTED_MODULE_1__/* .SetTerminationProtectionCommand */ .HrN({ JobFlowIds: [id], TerminationProtected: isProtected });
        await this.aws.send(EMR, region, 'SetTerminationProtection', (client, options) => client.send(command, options));
    }
    pages(action, region, requestAfter) {
        return this.aws.pages(EMR, region, action, requestAfter, ({ Marker }) => Marker);
    }
}
/** An id that EMR has purged, or one of another account or region. */
function isUnknownCluster(error) {
    const { name, ErrorCode } = error;
    return (name === 'InvalidRequestException' && (ErrorCode === 'ClusterNotFound' || /is not valid/.test((0,_base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error))));
}
function statusOf(id, cluster) {
    const { State, StateChangeReason, ErrorDetails = [], Timeline } = cluster.Status ?? {};
    if (!State)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .H('aws-error', [`EMR's answer about ${id} has no state. Check the endpoint.`]);
    return {
        state: State,
        arn: cluster.ClusterArn,
        protected: cluster.TerminationProtected ?? false,
        securityConfiguration: cluster.SecurityConfiguration,
        createdAt: Timeline?.CreationDateTime,
        stateChangeReason: { code: StateChangeReason?.Code, message: StateChangeReason?.Message },
        errorDetails: ErrorDetails.map(({ ErrorCode, ErrorMessage }) => ({ code: ErrorCode, message: ErrorMessage })),
        logUri: cluster.LogUri && (0,_provider_s3_js__WEBPACK_IMPORTED_MODULE_3__/* .withS3Scheme */ .M)(cluster.LogUri).replace(/\/*$/, `/${id}/`),
    };
}


/***/ }),

/***/ 9378:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MT: () => (/* binding */ awsFailure),
/* harmony export */   N9: () => (/* binding */ blaming),
/* harmony export */   R0: () => (/* binding */ isUnreachable),
/* harmony export */   Uc: () => (/* binding */ describeError),
/* harmony export */   dg: () => (/* binding */ isTransient),
/* harmony export */   gd: () => (/* binding */ undefinedIf),
/* harmony export */   qE: () => (/* binding */ noAnswer)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4758);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _base_prose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2878);



const THROTTLED = /^(?:Throttling|TooManyRequests|RequestLimitExceeded|SlowDown)/;
const BAD_CREDENTIALS = /Expired|CredentialsProvider|UnrecognizedClient|InvalidClientTokenId|Signature/;
const UNREACHABLE = /^E(?:NOTFOUND|CONNREFUSED|TIMEDOUT|HOSTUNREACH|NETUNREACH|PROXY)$/;
/** Makes the errors of `fetchCredentials` name `failedCall`, and not the call that needed the credentials. */
function blaming(failedCall, fetchCredentials) {
    return (...input) => fetchCredentials(...input).catch((error) => {
        error.failedCall ??= failedCall;
        throw error;
    });
}
/** A `catch` handler that turns errors of these names into undefined, and rethrows any other. */
function undefinedIf(...names) {
    return (error) => {
        if (!names.includes(error.name ?? ''))
            throw error;
    };
}
function noAnswer(seconds) {
    return Object.assign(new Error(`no answer in ${seconds} s`), { name: 'TimeoutError', code: 'ETIMEDOUT' });
}
function isUnreachable(error) {
    return UNREACHABLE.test(error.code ?? '');
}
function isTransient(error) {
    const { name = '', code = '', $metadata } = error;
    const status = $metadata?.httpStatusCode ?? 0;
    const isNetwork = isUnreachable(error) || name === 'TimeoutError' || /^E(?:CONN|PIPE|AI_AGAIN|HOST|NET)/.test(code);
    return isNetwork || THROTTLED.test(name) || name.startsWith('InternalServer') || status >= 500 || status === 429;
}
function describeError(call, error) {
    const { name = 'Error', code = '', failedCall = call } = error;
    return `${failedCall.service.name}'s ${failedCall.action} failed with ${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(`${name}: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error) || code}`)}`;
}
function awsFailure(call, error) {
    const { name = '', failedCall = call } = error;
    const cause = `${describeError(call, error)}.`;
    if (name.startsWith('AccessDenied'))
        return new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .H('access-denied', [`${cause} ${howToAllow(failedCall)}`]);
    if (BAD_CREDENTIALS.test(name)) {
        return new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .H('credentials', [
            `${cause} Run again with valid AWS credentials that outlast \`timeout-minutes\`.`,
        ]);
    }
    const fix = isUnreachable(error)
        ? " Check the region, and this machine's route to AWS (`HTTPS_PROXY`, `NO_PROXY`)."
        : '';
    return new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .H('aws-error', [cause + fix]);
}
function howToAllow({ service: { iamPrefix }, action }) {
    if (!iamPrefix)
        return 'Check the AWS credentials, and the trust policy of any role that they assume.';
    return `Allow \`${iamPrefix}:${action}\`.`;
}


/***/ }),

/***/ 5307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ unlessAborted)
/* harmony export */ });
/** Stops waiting for `work` when the signal aborts. */
function unlessAborted(work, signal) {
    return new Promise((resolve, reject) => {
        const abort = () => {
            reject(signal.reason);
        };
        if (signal.aborted)
            abort();
        signal.addEventListener('abort', abort);
        work.then(resolve, reject).finally(() => {
            signal.removeEventListener('abort', abort);
        });
    });
}


/***/ }),

/***/ 6277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ Deadline)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2571);


/**
 * The time limit and the cancel signal of a run. The limit stops waits and retries, and never a call that is under way.
 */
class Deadline {
    minutes;
    cancel;
    howToResume;
    start = performance.now();
    constructor(minutes, cancel = new AbortController().signal, howToResume = 'Run again to carry on') {
        this.minutes = minutes;
        this.cancel = cancel;
        this.howToResume = howToResume;
    }
    /** Called after a prompt, so that the time a person takes to answer does not count. */
    restart() {
        this.start = performance.now();
    }
    /** `awaited` completes "while waiting for". */
    throwIfPassed(awaited) {
        if (this.millisecondsLeft() > 0)
            return;
        const problem = `Time ran out while waiting for ${awaited}. ${this.howToResume}, or raise \`timeout-minutes\` (now ${this.minutes}).`;
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .H('timeout', [problem]);
    }
    /** Sleeps before another attempt. The last attempt falls on the deadline. */
    async pause(seconds, awaited) {
        this.throwIfPassed(awaited);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.min(seconds * 1000, Math.ceil(this.millisecondsLeft())), undefined, { signal: this.cancel });
    }
    secondsLeft() {
        return Math.max(0, Math.floor(this.millisecondsLeft() / 1000));
    }
    millisecondsLeft() {
        return this.start + this.minutes * 60_000 - performance.now();
    }
}


/***/ }),

/***/ 4004:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ Heartbeat)
/* harmony export */ });
/* harmony import */ var _render_operation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4697);

const SECONDS_BETWEEN_BEATS = 30;
/**
 * Logs the progress of one wait. Each line has the elapsed time, and `beat` repeats what is awaited every 30 seconds.
 */
class Heartbeat {
    log;
    start = performance.now();
    lastLine = this.start;
    constructor(log) {
        this.log = log;
    }
    say(message) {
        this.lastLine = performance.now();
        this.log.info(`${message} (${(0,_render_operation_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)((this.lastLine - this.start) / 1000)} elapsed)`);
    }
    beat(awaited) {
        if (performance.now() - this.lastLine >= SECONDS_BETWEEN_BEATS * 1000)
            this.say(`Still waiting for ${awaited}`);
    }
}


/***/ }),

/***/ 3354:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ inSession)
});

// EXTERNAL MODULE: ./src/aws/connection.ts + 2 modules
var connection = __webpack_require__(2118);
// EXTERNAL MODULE: ./src/aws/emr.ts
var aws_emr = __webpack_require__(4945);
// EXTERNAL MODULE: ./src/base/deadline.ts
var base_deadline = __webpack_require__(6277);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/terraform/failure.ts
var terraform_failure = __webpack_require__(2782);
;// CONCATENATED MODULE: ./src/operate/journal.ts


const CANCELLED = {
    destroy: 'The run was cancelled. Run it again to finish; if that finds the state locked, it says what to do.',
    apply: 'The run was cancelled. To finish, make a new plan and apply that. If the state is still locked, wait for Terraform to end.',
    wait: 'The run was cancelled.',
};
/** Records a run's progress as it goes, so that a report can be made whenever the run stops. */
class Journal {
    mode;
    log;
    workspace;
    remaining = new Set();
    terminated = new Set();
    launched = new Set();
    analysis;
    converged;
    stages = new Map();
    warnings = new Set();
    constructor(mode, log) {
        this.mode = mode;
        this.log = log;
    }
    info(message) {
        this.log.info(message);
    }
    debug(message) {
        this.log.debug(message);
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
    /** Runs a mode and returns its report. An error goes into the report and is not thrown. */
    async record(cancel, mode) {
        try {
            return this.report(await mode());
        }
        catch (error) {
            return this.failed(cancel.aborted ? new failure/* Failure */.H('cancelled', [CANCELLED[this.mode]]) : error);
        }
    }
    failed(error) {
        const { reason, problems } = failure/* Failure */.H.from(error);
        const diagnostic = error instanceof terraform_failure/* TerraformFailure */.N && error.diagnostic;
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
            ...(this.mode === 'apply' && {
                launchedClusters: [...this.launched],
                converged: this.converged,
                review: this.analysis,
            }),
            remaining: [...this.remaining],
            warnings: [...this.warnings],
        };
    }
}

;// CONCATENATED MODULE: ./src/operate/session.ts




/** Runs a mode and returns its report. An error goes into the report and is not thrown. */
function inSession(mode, { access, timeoutMinutes }, { log, cancel }, work) {
    const journal = new Journal(mode, log);
    // A saved plan is stale once any of it has been applied.
    const howToResume = mode === 'apply' ? 'Make a new plan and apply that to carry on' : undefined;
    const deadline = new base_deadline/* Deadline */.B(timeoutMinutes, cancel, howToResume);
    const emr = new aws_emr/* Emr */.L(new connection/* Aws */.g(access, deadline, log));
    return journal.record(cancel, () => work({ emr, deadline, journal }));
}


/***/ }),

/***/ 8990:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ terminationTask),
/* harmony export */   R: () => (/* binding */ awaitTermination)
/* harmony export */ });
/* harmony import */ var _aws_cluster_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(991);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _base_prose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2878);
/* harmony import */ var _heartbeat_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4004);




const SECONDS_BETWEEN_ROUNDS = 2;
function terminationTask(clusters, session) {
    const title = `Wait for ${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(clusters.map(({ id }) => (0,_base_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(id)))} to end`;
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
    const awaited = () => `${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)([...pending].map(({ id }) => `${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(id)} (${states.get(id) ?? 'unseen'})`))} to end`;
    // The report lists them as remaining until they have ended, even if an old provider has dropped them from the state.
    for (const { id } of clusters)
        journal.remaining.add(id);
    while (pending.size > 0) {
        for (const cluster of pending) {
            const state = await stateOf(cluster, session);
            if (state !== states.get(cluster.id))
                heartbeat.say(`${cluster.id} is ${state}`);
            states.set(cluster.id, state);
            if ((0,_aws_cluster_js__WEBPACK_IMPORTED_MODULE_3__/* .hasEnded */ .h)(state)) {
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
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .H('cluster-not-found', [
        `EMR does not know ${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(cluster.id)} in ${cluster.region ?? (await emr.aws.defaultRegion())}, which is no proof that it has ended. Check the id and the account, and give the cluster's ARN or set \`aws-region\`.`,
    ]);
}


/***/ }),

/***/ 2782:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ TerraformFailure),
/* harmony export */   k: () => (/* binding */ STALE_PLAN)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _base_prose_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2878);
/* harmony import */ var _base_shell_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4907);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6973);




const STALE_PLAN = 'The state changed after the plan was made, so the plan was not applied. Make sure that nothing else is applying this stack, and start again from a new plan.';
/** A Terraform command that failed. */
class TerraformFailure extends _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .H {
    errors;
    #secrets;
    constructor(options, subcommand, 
    /** The errors as Terraform wrote them. They can hold secrets, so show only `diagnostic`. */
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
function explain(options, subcommand, errors) {
    const { command, directory, workspace } = options;
    const lock = errors.map(_output_js__WEBPACK_IMPORTED_MODULE_1__/* .lockIn */ .$7).find(Boolean);
    if (lock) {
        const unlock = `${workspace ? `TF_WORKSPACE=${(0,_base_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r)(workspace)} ` : ''}${(0,_base_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r)(command)} force-unlock ${lock.id ?? 'LOCK_ID'}`;
        return [
            'state-locked',
            `The state is locked, by another run or by one that was cancelled. If you are sure that none is still working, run ${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(unlock)} in ${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(directory)}. Then run again.`,
        ];
    }
    if (errors.some(_output_js__WEBPACK_IMPORTED_MODULE_1__/* .isStalePlan */ .LN))
        return ['unchecked-change', STALE_PLAN];
    const failed = `${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(`${command} ${subcommand}`)} failed; its diagnostic is in the log.`;
    if (errors.some(_output_js__WEBPACK_IMPORTED_MODULE_1__/* .isPreventDestroy */ .H9)) {
        return ['plan-failed', `${failed} A resource has \`prevent_destroy\`: remove that setting if it is meant to go.`];
    }
    if (errors.some((error) => error.includes('errored.tfstate'))) {
        return [
            'apply-failed',
            `${failed} The state could not be saved: keep \`errored.tfstate\` from ${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(directory)}, and push it with ${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(`${(0,_base_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r)(command)} state push errored.tfstate`)} before anything else.`,
        ];
    }
    return [subcommand === 'apply' ? 'apply-failed' : 'plan-failed', `${failed} Fix the cause, and run again.`];
}


/***/ }),

/***/ 6973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  DS: () => (/* binding */ abandonedCluster),
  _Q: () => (/* binding */ addressIn),
  R4: () => (/* binding */ errorsIn),
  VP: () => (/* binding */ isAboutOutput),
  ly: () => (/* binding */ isInUse),
  E7: () => (/* binding */ isInvalidVariable),
  b: () => (/* binding */ isMissingVariable),
  H9: () => (/* binding */ isPreventDestroy),
  or: () => (/* binding */ isRefusedLaunch),
  LN: () => (/* binding */ isStalePlan),
  mg: () => (/* binding */ isSuccessInDisguise),
  $7: () => (/* binding */ lockIn),
  C4: () => (/* binding */ movedAddresses),
  PR: () => (/* binding */ progressIn)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/plan/address.ts
var address = __webpack_require__(1651);
;// CONCATENATED MODULE: ./src/provider/errors.ts
/* How AWS and the provider word the errors that apply and destroy act on. Match them against unwrapped text. */
/** AWS refuses a delete until something else has let go of the resource. */
const IN_USE = /in use by active clusters|DependencyViolation|has a dependent object|ResourceInUse|\.InUse\b/;
const REFUSED_LAUNCH = /running EMR Job Flow/i;
/** The provider stopped waiting for a cluster. The one capture group is its id. */
const ABANDONED_WAIT = /waiting for EMR Cluster \((j-\w+)\)/i;

;// CONCATENATED MODULE: ./src/terraform/terragrunt-log.ts

/** What starts each record of Terragrunt's own log: the time, the level, and the unit if it is a dependency. */
const LOG_PREFIX = /^\d\d:\d\d:\d\d\.\d+ +[A-Z]+ +(?:\[[^\]\n]*\] )?/m;
// What follows these words in HCL's errors is a name. Any other string can be a value.
const NAME = /(?:named|mean|function|value for|argument|Hook) $/;
// A function can repeat its argument with no quotes, as `file` and `cidrhost` do. These two are given only names.
const FUNCTION_DETAIL = /(Invalid value for "\w+" parameter|Call to function "(?!get_env"|find_in_parent_folders")\w+" failed):[^]*/;
/**
 * The errors of Terragrunt itself, without their prefixes and values. Its locals are secrets that no plan reveals, so
 * every string is hidden. Lines of source are left for the caller to cut, as it cuts Terraform's.
 */
function terragruntErrors(stderr) {
    const records = stderr.split(new RegExp(`(?=${LOG_PREFIX.source})`, 'm')).filter((text) => /^\S+ +ERROR /.test(text));
    const messages = records.map((record) => record.replace(LOG_PREFIX, ''));
    // The last record repeats the errors above it.
    const repeats = messages.length > 1 && /^(?:\d+ errors|error) occurred:/.test(messages.at(-1) ?? '');
    return (repeats ? messages.slice(0, -1) : messages)
        .map((message) => message.replace(FUNCTION_DETAIL, '$1: ***.\n'))
        .join('')
        .replace(/^with [^]*?\.$/gm, '')
        .replace(/ \(command: .*\)(?= exited)|(?<=Failed to execute) ".*"/gs, '')
        .replace(new RegExp(address/* QUOTED */.jB, 'g'), (literal, at, text) => /^"[\w.-]+"$/.test(literal) && NAME.test(text.slice(0, at)) ? literal : '"***"');
}

;// CONCATENATED MODULE: ./src/terraform/output.ts




/* Terraform's plain output, which is the only kind that every version from 0.12 on has. */
// The frame around a diagnostic, which some commands draw even with `-no-color`.
const FRAME = /^[╷│╵] ?/gm;
// Numbered lines of source, and the values of the expressions in them.
const SNIPPET = /^\s*(?:\d+:(?: |$)|[│├|])/;
// What can follow an error on the standard output of a remote run, and is no part of it.
const AFTER_ERROR = /^(?:╵|Operation failed: |Outputs:|Changes to Outputs:|\w+ (?:will perform|planned|used) the |(?!Error: )\S+: (?:\w+ing\b.*\.\.\.|\w+ complete after ))/m;
const PROGRESS = new RegExp(String.raw `^((?:[^\s"]|${address/* QUOTED */.jB})+)( \((?:deposed|destroy)[^)]*\))?: (Destroying|Creating|Modifying|Still (?:destroying|creating|modifying)|(Destruction|Creation|Modifications) complete after \w+)`);
/** Each error of a command that failed, without its source snippet, where a literal secret would stand. */
function errorsIn(rawStderr, rawStdout = '') {
    const stderr = plain(rawStderr);
    const remote = plain(rawStdout)
        .split(/^(?=(?:│ )?Error: )/m)
        .flatMap((block) => diagnosticsIn(block.split(AFTER_ERROR, 1).join()));
    // Terragrunt's log follows Terraform's errors with a copy of them, which is indented.
    const sections = stderr.split(new RegExp(`${LOG_PREFIX.source}.*$`, 'm'));
    const errors = new Set([...sections.flatMap(diagnosticsIn), ...remote]);
    if (errors.size > 0)
        return [...errors];
    const rest = terragruntErrors(stderr) || stderr;
    const own = diagnosticsIn(rest);
    return own.length > 0 ? own : [withoutSnippets(rest)];
}
function plain(output) {
    return (0,external_node_util_.stripVTControlCharacters)(output).replaceAll('\r\n', '\n');
}
function diagnosticsIn(text) {
    return withoutSnippets(text)
        .split(/^(?=Error: |Warning: )/m)
        .filter((block) => block.startsWith('Error: '))
        .map((block) => block.trim());
}
function withoutSnippets(text) {
    const lines = text.replace(FRAME, '').split('\n');
    return lines
        .filter((line) => !SNIPPET.test(line))
        .join('\n')
        .trim()
        .replace(/\n{3,}/g, '\n\n');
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
/**
 * A variable that the command needs even with a saved plan: an ephemeral one, or one that a module's source or the
 * encryption reads.
 */
function isMissingVariable(error) {
    return /(?:^Error|Plan read error): (?:No value for required variable|Failed to request input from user for variable)/.test(error);
}
/**
 * Errors that mean success. OpenTofu reports one when a destroy keeps a resource with `destroy = false`, and HCP
 * Terraform when it is given an empty plan.
 */
function isSuccessInDisguise(error) {
    return /^Error: (?:Destroy was successful but left behind forgotten instances|Saved plan has no changes)/.test(error);
}
function isStalePlan(error) {
    return /^Error: Saved plan (?:is stale|does not match the given state)/.test(error);
}
/** AWS turned the request for a new cluster down, so there is no cluster to ask about. */
function isRefusedLaunch(error) {
    return REFUSED_LAUNCH.test(unwrapped(error));
}
/** The resource that an error is about. Terraform names it from 0.15 on. */
function addressIn(error) {
    return /^ +with (.+),$/m.exec(error)?.[1];
}
function isAboutOutput(error) {
    return /^\s+on .* line \d+, in output "/m.test(error);
}
/** The id of the cluster that the provider asked to terminate, and then stopped waiting for. */
function abandonedCluster(error) {
    return ABANDONED_WAIT.exec(unwrapped(error))?.[1];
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
    const targets = error.match(new RegExp(`(?<=-target=)${address/* QUOTED */.jB}`, 'g')) ?? [];
    return targets.map((target) => target.slice(1, -1).replace(/\\(["\\])/g, '$1'));
}
const COMPLETED = new Map([
    ['Creation', 'create'],
    ['Modifications', 'update'],
    ['Destruction', 'delete'],
]);
/** Any other line of an apply is an output or comes from a provisioner, and is never shown. */
function progressIn(line) {
    const [, address, deposed = '', event, completion] = PROGRESS.exec(line) ?? [];
    if (!address || !event)
        return undefined;
    const elapsed = /(\w+) elapsed\]$/.exec(line)?.[1];
    return {
        text: `${address}${deposed}: ${event}${elapsed ? ` (${elapsed} elapsed)` : ''}`,
        address,
        deposed: deposed !== '',
        completed: COMPLETED.get(completion),
    };
}


/***/ })

};
