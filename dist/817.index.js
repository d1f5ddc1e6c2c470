export const id = 817;
export const ids = [817];
export const modules = {

/***/ 991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ hasFailed),
/* harmony export */   Y: () => (/* binding */ byRegion)
/* harmony export */ });
/* harmony import */ var _base_group_by_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9338);
/* harmony import */ var _provider_cluster_states_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5630);


/** A cluster without `keep_job_flow_alive_when_no_steps` ends when its work is done, and that is no failure. */
function hasFailed({ state, stateChangeReason }) {
    return !(0,_provider_cluster_states_js__WEBPACK_IMPORTED_MODULE_0__/* .isRunningState */ .r)(state) && stateChangeReason.code !== 'ALL_STEPS_COMPLETED';
}
/** Unlike `groupBy`, this keeps what has no region, and so is in the default one. */
function byRegion(items) {
    return [...(0,_base_group_by_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(items, ({ region = '' }) => region)].map(([region, group]) => [region || undefined, group]);
}


/***/ }),

/***/ 2185:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ Aws)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/@aws-sdk/client-sts/dist-cjs/index.js
var dist_cjs = __webpack_require__(1695);
// EXTERNAL MODULE: ./node_modules/@aws-sdk/credential-providers/dist-cjs/index.js
var credential_providers_dist_cjs = __webpack_require__(9719);
// EXTERNAL MODULE: ./src/base/deadline.ts
var deadline = __webpack_require__(6277);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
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
    /** The milliseconds until `count` calls, or a whole burst if that is less, can go at once. It takes no token. */
    untilReady(action, count, now) {
        const rate = this.rates[action];
        if (!rate)
            return 0;
        const spare = Math.max(0, rate.burst - count);
        return Math.max(0, (this.fullAt.get(action) ?? now) - (spare * 1000) / rate.perSecond - now);
    }
    async turn(action, signal) {
        await (0,promises_.setTimeout)(this.reserve(action, performance.now()), undefined, { signal });
    }
}

;// CONCATENATED MODULE: ./src/aws/service.ts
/** The name that IAM and the quotas use. It comes from the schema, since a bundler renames classes. */
function actionOf({ schema }) {
    const [, , name] = schema;
    return name;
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
            return { isRead: true, value: await work(quick) };
        }
        catch (error) {
            cancel.throwIfAborted();
            return { isRead: false, unread: (0,errors/* messageOf */.bD)(error) };
        }
    }
    /** `recover` sees the SDK's error first, and either turns it into an answer or throws it again. */
    async send(service, region, command, recover) {
        const { deadline } = this;
        const action = actionOf(command);
        const connection = this.connection(service, region ?? (await this.defaultRegion()));
        for (let attempt = 1;; attempt++) {
            await connection.quota.turn(action, deadline.cancel);
            try {
                const output = await this.attempt(connection.client, command).catch(recover);
                connection.hasAnswered = true;
                return output;
            }
            catch (error) {
                deadline.cancel.throwIfAborted();
                connection.hasAnswered ||= !(0,aws_errors/* isUnreachable */.R0)(error);
                if (!this.mayRetry(error, attempt, connection)) {
                    const isOptional = this.need === 'optional';
                    if (isOptional)
                        this.log.info((0,aws_errors/* describeError */.Uc)({ service, action }, error));
                    throw (0,aws_errors/* awsFailure */.MT)({ service, action }, error, isOptional);
                }
                this.log.info(`${(0,aws_errors/* describeError */.Uc)({ service, action }, error)}; trying again`);
                const seconds = Math.min(2 ** attempt / 4, MOST_SECONDS_BETWEEN_ATTEMPTS) * (1 - Math.random() / 2);
                await deadline.pause(seconds, `${service.name} to answer ${action}`);
            }
        }
    }
    /** Waits until the quota lets `count` calls go at once. */
    async readyFor(service, region, action, count) {
        const { quota } = this.connection(service, region ?? (await this.defaultRegion()));
        await (0,promises_.setTimeout)(quota.untilReady(action, count, performance.now()), undefined, { signal: this.deadline.cancel });
    }
    /** The SDK's paginators cannot pace or retry a single page. There are no pages if `recover` takes the first error. */
    async pages(service, region, commandAfter, tokenOf, recover) {
        const pages = [];
        let page = await this.send(service, region, commandAfter(undefined), recover);
        while (page) {
            pages.push(page);
            const token = tokenOf(page);
            page = token ? await this.send(service, region, commandAfter(token)) : undefined;
        }
        return pages;
    }
    /** The account that our credentials belong to. Asking needs no permission. */
    async account(region) {
        const { Account } = await this.send(STS, region, new dist_cjs/* GetCallerIdentityCommand */.zI());
        if (!Account)
            throw new failure/* Failure */.H('aws-error', ["STS's answer names no account. Check the endpoint."]);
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
    async attempt(client, command) {
        const seconds = SECONDS_TO_ANSWER[this.need];
        const hung = new AbortController();
        const timer = setTimeout(() => {
            hung.abort((0,aws_errors/* noAnswer */.qE)(seconds));
        }, seconds * 1000);
        const abortSignal = AbortSignal.any([this.deadline.cancel, hung.signal]);
        try {
            return await (0,deadline/* unlessAborted */.W)(client.send(command, { abortSignal }), abortSignal);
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
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4758);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _provider_cluster_states_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5630);
/* harmony import */ var _provider_s3_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5447);
/* harmony import */ var _cluster_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(991);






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
        TerminateJobFlows: { burst: 8, perSecond: 0.4 },
    },
};
const ACTIVE_STATES = ['STARTING', 'BOOTSTRAPPING', 'RUNNING', 'WAITING', 'TERMINATING'];
const UNFINISHED = ['PENDING', 'RUNNING'];
/** The calls to EMR, in any region. */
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
        const output = await this.aws.send(EMR, region, new _aws_sdk_client_emr__WEBPACK_IMPORTED_MODULE_1__/* .DescribeClusterCommand */ .hV5({ ClusterId: id }), undefinedIfUnknown);
        if (!output)
            return undefined;
        const status = statusOf(id, output.Cluster ?? {});
        this.seen.add(id);
        return status;
    }
    async isRunning(cluster) {
        const status = await this.describe(cluster);
        return status !== undefined && (0,_provider_cluster_states_js__WEBPACK_IMPORTED_MODULE_2__/* .isRunningState */ .r)(status.state);
    }
    /** Runs calls that the job can do without: see `Aws.optional`. */
    optional(work) {
        return this.aws.optional((quick) => work(new Emr(quick)));
    }
    hasSeen({ id }) {
        return this.seen.has(id);
    }
    /** The region's clusters that have not ended. */
    async activeClusters(region) {
        const pages = await this.pages(region, (Marker) => new _aws_sdk_client_emr__WEBPACK_IMPORTED_MODULE_1__/* .ListClustersCommand */ .Nnn({ ClusterStates: ACTIVE_STATES, Marker }));
        return pages
            .flatMap(({ Clusters = [] }) => Clusters)
            .flatMap(({ Id, Status }) => (Id ? { id: Id, region, state: Status?.State ?? '' } : []));
    }
    async unfinishedSteps(cluster) {
        return (await this.steps(cluster, UNFINISHED)).map(workOf);
    }
    /** The steps of a terminating or terminated cluster that were unfinished at `since`, or came later, and did not finish. */
    async stepsCutOff(cluster, since) {
        const steps = await this.steps(cluster, [...UNFINISHED, 'CANCEL_PENDING', 'CANCELLED', 'INTERRUPTED']);
        const endedEarlier = ({ Status: { State = 'PENDING', Timeline } = {} }) => !UNFINISHED.includes(State) && (Timeline?.EndDateTime ?? Timeline?.CreationDateTime ?? since) < since;
        return steps.filter((step) => !endedEarlier(step)).map(workOf);
    }
    /** Waits until the quota lets the steps of all these clusters be listed at once. */
    async readyToListSteps(clusters) {
        for (const [region, { length }] of (0,_cluster_js__WEBPACK_IMPORTED_MODULE_3__/* .byRegion */ .Y)(clusters)) {
            await this.aws.readyFor(EMR, region, 'ListSteps', length);
        }
    }
    async runningNodes({ id, region }) {
        const input = { ClusterId: id, InstanceStates: ['RUNNING'] };
        const pages = await this.pages(region, (Marker) => new _aws_sdk_client_emr__WEBPACK_IMPORTED_MODULE_1__/* .ListInstancesCommand */ ._SW({ ...input, Marker }));
        return pages.flatMap(({ Instances = [] }) => Instances).length;
    }
    async setProtection(ids, region, isProtected) {
        const command = new _aws_sdk_client_emr__WEBPACK_IMPORTED_MODULE_1__/* .SetTerminationProtectionCommand */ .HrN({ JobFlowIds: ids, TerminationProtected: isProtected });
        await this.aws.send(EMR, region, command);
    }
    async terminate({ id, region }) {
        await this.aws.send(EMR, region, new _aws_sdk_client_emr__WEBPACK_IMPORTED_MODULE_1__/* .TerminateJobFlowsCommand */ .RWg({ JobFlowIds: [id] }));
    }
    async steps({ id, region }, StepStates) {
        const pages = await this.pages(region, (Marker) => new _aws_sdk_client_emr__WEBPACK_IMPORTED_MODULE_1__/* .ListStepsCommand */ .jNP({ ClusterId: id, StepStates, Marker }));
        return pages.flatMap(({ Steps = [] }) => Steps);
    }
    pages(region, commandAfter) {
        return this.aws.pages(EMR, region, commandAfter, ({ Marker }) => Marker);
    }
}
/** An id that EMR has purged, or one of another account or region. */
function undefinedIfUnknown(error) {
    const { name, ErrorCode } = error;
    const isUnknown = ErrorCode === 'ClusterNotFound' || /is not valid/.test((0,_base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error));
    if (name !== 'InvalidRequestException' || !isUnknown)
        throw error;
}
function workOf({ Id = '', Name = '', Status }) {
    return { kind: 'step', id: Id, name: Name, state: Status?.State ?? 'PENDING' };
}
function statusOf(id, cluster) {
    const { State, StateChangeReason, ErrorDetails = [], Timeline } = cluster.Status ?? {};
    if (!State)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .H('aws-error', [`EMR's answer about ${id} has no state. Check the endpoint.`]);
    return {
        state: State,
        arn: cluster.ClusterArn,
        protected: cluster.TerminationProtected ?? false,
        dnsName: cluster.MasterPublicDnsName,
        securityConfiguration: cluster.SecurityConfiguration,
        createdAt: Timeline?.CreationDateTime,
        readyAt: Timeline?.ReadyDateTime,
        stateChangeReason: { code: StateChangeReason?.Code, message: StateChangeReason?.Message },
        errorDetails: ErrorDetails.map(({ ErrorCode, ErrorMessage }) => ({ code: ErrorCode, message: ErrorMessage })),
        logUri: cluster.LogUri && (0,_provider_s3_js__WEBPACK_IMPORTED_MODULE_5__/* .withS3Scheme */ .M5)(cluster.LogUri).replace(/\/*$/, `/${id}/`),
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
/** AWS's own words about credentials name the account and the role. `isPublic` leaves them out, for a comment. */
function awsFailure(call, error, isPublic) {
    const { name = '', failedCall = call } = error;
    const namesCaller = name.startsWith('AccessDenied') || BAD_CREDENTIALS.test(name);
    const cause = isPublic && namesCaller
        ? `${failedCall.service.name}'s ${failedCall.action} failed with ${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)}.`
        : `${describeError(call, error)}.`;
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

/***/ 6277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ Deadline),
/* harmony export */   W: () => (/* binding */ unlessAborted)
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
    /** Aborts on a cancel, and once time has run out. */
    signal() {
        // Timers overflow after 24 days, and can fire a millisecond early.
        const milliseconds = Math.min(2 ** 31 - 1, Math.max(0, this.millisecondsLeft()) + 10);
        // `AbortSignal.timeout` can be garbage-collected inside `any`, and then never fires.
        const late = new AbortController();
        void (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(milliseconds, undefined, { ref: false }).then(() => {
            late.abort();
        });
        return AbortSignal.any([this.cancel, late.signal]);
    }
    secondsLeft() {
        return Math.max(0, Math.floor(this.millisecondsLeft() / 1000));
    }
    millisecondsLeft() {
        return this.start + this.minutes * 60_000 - performance.now();
    }
}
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

/***/ 2571:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ Failure),
/* harmony export */   N: () => (/* binding */ FAILURE_REASONS)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4758);

/** The values of the `failure-reason` output. docs/destroy.md and docs/apply.md explain them. */
const FAILURE_REASONS = [
    'bad-input',
    'unsupported-terraform',
    'plan-failed',
    'state-locked',
    'account-not-allowed',
    'cluster-not-found',
    'termination-protected',
    'running-steps',
    'in-use',
    'running-apps',
    'skipped-hook',
    'not-accepted',
    'launch-failed',
    'hand-over-failed',
    'declined',
    'unchecked-change',
    'apply-failed',
    'resources-remain',
    'access-denied',
    'credentials',
    'aws-error',
    'timeout',
    'cancelled',
    'unexpected',
];
/** Why an apply, a destroy or a wait stops. */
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
        return new Failure(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz ? 'bad-input' : 'unexpected', [(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)]);
    }
}


/***/ })

};
