export const id = 881;
export const ids = [881];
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

/***/ 6881:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inspectClusters: () => (/* binding */ inspectClusters)
/* harmony export */ });
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6277);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4758);
/* harmony import */ var _provider_arn_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6318);
/* harmony import */ var _cluster_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(991);
/* harmony import */ var _connection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2118);
/* harmony import */ var _emr_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4945);
/* harmony import */ var _yarn_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43);







const TIME_LIMIT_SECONDS = 30;
/** What each cluster is doing now, by id. It only reads, and never throws: one warning covers what it cannot learn. */
async function inspectClusters(clusters, access, log) {
    const limit = AbortSignal.timeout(TIME_LIMIT_SECONDS * 1000);
    const aws = new _connection_js__WEBPACK_IMPORTED_MODULE_1__/* .Aws */ .g(access, new _base_deadline_js__WEBPACK_IMPORTED_MODULE_0__/* .Deadline */ .B(Infinity), log);
    const emr = new _emr_js__WEBPACK_IMPORTED_MODULE_2__/* .Emr */ .L(aws.within(new _base_deadline_js__WEBPACK_IMPORTED_MODULE_0__/* .Deadline */ .B(Infinity, limit)));
    const refs = clusters.map(({ id, arn }) => ({ id, region: (0,_provider_arn_js__WEBPACK_IMPORTED_MODULE_4__/* .regionOf */ .AP)(arn) }));
    const activities = new Map();
    const problems = [];
    try {
        for (const { id, region } of refs) {
            const activity = await activityOf(emr, { id, region });
            if (activity)
                activities.set(id, activity);
            else
                problems.push(`EMR does not know ${id}. Check the account and the region of the credentials.`);
        }
    }
    catch (error) {
        problems.push(limit.aborted ? `EMR took more than ${TIME_LIMIT_SECONDS} s.` : (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error));
    }
    const addYarn = async (cluster) => {
        const activity = activities.get(cluster.id);
        if (!activity || (0,_cluster_js__WEBPACK_IMPORTED_MODULE_6__/* .hasEnded */ .h)(activity.state))
            return;
        const { value = null, notChecked } = await aws.optional((quick) => (0,_yarn_js__WEBPACK_IMPORTED_MODULE_3__/* .yarnApps */ .h)(quick, cluster));
        activity.yarnApps = value;
        if (notChecked !== undefined)
            problems.push(`YARN applications were not checked: ${notChecked}`);
    };
    await Promise.all(refs.map(addYarn));
    if (problems.length > 0)
        log.warning(`Not every cluster could be inspected. ${[...new Set(problems)].join(' ')}`);
    return activities;
}
async function activityOf(emr, cluster) {
    const status = await emr.describe(cluster);
    if (!status)
        return undefined;
    const steps = (0,_cluster_js__WEBPACK_IMPORTED_MODULE_6__/* .hasEnded */ .h)(status.state) ? [] : await emr.unfinishedSteps(cluster);
    const runningSteps = steps.filter(({ state }) => state === 'RUNNING').length;
    return {
        state: status.state,
        runningSteps,
        pendingSteps: steps.length - runningSteps,
        nodes: (0,_cluster_js__WEBPACK_IMPORTED_MODULE_6__/* .hasEnded */ .h)(status.state) ? 0 : await emr.runningNodes(cluster),
        createdAt: status.createdAt?.toISOString(),
        protected: status.protected,
    };
}


/***/ }),

/***/ 43:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ yarnApps)
/* harmony export */ });
/* harmony import */ var _aws_sdk_client_cloudwatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4085);

const CLOUDWATCH = { name: 'CloudWatch', iamPrefix: 'cloudwatch', Client: _aws_sdk_client_cloudwatch__WEBPACK_IMPORTED_MODULE_0__/* .CloudWatchClient */ .WBn };
// A cluster reports every five minutes, and CloudWatch takes a few more to show it.
const MINUTES_OF_DATA = 15;
/** The cluster's latest report. Null when there is none, as for a cluster that is new, unreachable or without YARN. */
async function yarnApps(aws, { id, region }) {
    const query = (Id, MetricName) => {
        const Metric = { Namespace: 'AWS/ElasticMapReduce', MetricName, Dimensions: [{ Name: 'JobFlowId', Value: id }] };
        return { Id, MetricStat: { Metric, Period: 60, Stat: 'Maximum' } };
    };
    const command = new _aws_sdk_client_cloudwatch__WEBPACK_IMPORTED_MODULE_0__/* .GetMetricDataCommand */ .Soe({
        MetricDataQueries: [query('running', 'AppsRunning'), query('pending', 'AppsPending')],
        StartTime: new Date(Date.now() - MINUTES_OF_DATA * 60_000),
        EndTime: new Date(),
        ScanBy: 'TimestampDescending',
    });
    const { MetricDataResults = [] } = await aws.send(CLOUDWATCH, region, 'GetMetricData', (client, options) => client.send(command, options));
    const latest = (wanted) => MetricDataResults.find(({ Id }) => Id === wanted)?.Values?.[0];
    const [running, pending] = [latest('running'), latest('pending')];
    // One metric can show that the cluster is busy, but it takes both to show that it is idle.
    const isKnown = Boolean(running) || Boolean(pending) || (running === 0 && pending === 0);
    return isKnown ? { running: Math.ceil(running ?? 0), pending: Math.ceil(pending ?? 0) } : null;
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


/***/ })

};
