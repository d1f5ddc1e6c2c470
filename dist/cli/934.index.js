export const id = 934;
export const ids = [934];
export const modules = {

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

/***/ 5597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ applyGuarded),
/* harmony export */   l: () => (/* binding */ applyWithRetries)
/* harmony export */ });
/* harmony import */ var _terraform_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2782);

const MOST_SECONDS_BETWEEN_APPLIES = 60;
/**
 * Applies a plan, and after a temporary refusal by AWS waits and applies a new one. `nextPlan` must verify that the
 * check covers its plan, and resolves to undefined when nothing is left.
 */
async function applyWithRetries(session, nextPlan) {
    const { guards, deadline, journal } = session;
    for (let attempt = 1;; attempt++) {
        try {
            const plan = await nextPlan();
            if (plan)
                await applyGuarded(plan, session);
            return;
        }
        catch (error) {
            if (!(error instanceof _terraform_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TerraformFailure */ .N) || error.reason !== 'apply-failed')
                throw error;
            const passes = await guards.outwait(error.errors).catch((later) => {
                journal.info(error.diagnostic);
                throw later;
            });
            if (!passes)
                throw error;
            journal.info(`AWS is not ready yet; waiting, and then trying again.\n${error.diagnostic}`);
            await deadline.pause(Math.min(2 ** attempt, MOST_SECONDS_BETWEEN_APPLIES), 'AWS to release what is in use');
        }
    }
}
/** Every change to a resource goes through here. */
async function applyGuarded(plan, { terraform, guards, journal }) {
    // A stale plan is refused before the guards run, since a job that they cancel cannot be restored.
    await terraform.requireFresh(plan.file);
    const current = new Map(plan.changes.filter(({ deposed }) => !deposed).map((change) => [change.address, change]));
    await guards.around(plan, () => terraform.apply(plan, (progress) => {
        journal.info(progress.text);
        if (finishes(progress, current.get(progress.address)))
            journal.remaining.delete(progress.address);
    }));
    for (const { address, action } of plan.changes)
        if (action !== 'no-op')
            journal.remaining.delete(address);
}
/**
 * Whether this line of the apply completes the change. A replacement is complete only after both its delete and its
 * create.
 */
function finishes({ completed, deposed }, change) {
    if (change?.action !== 'replace')
        return completed !== undefined && !deposed;
    return completed === (change.createsFirst ? 'delete' : 'create');
}


/***/ }),

/***/ 5547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ Guards),
  c: () => (/* reexport */ throwIfBlocked)
});

;// CONCATENATED MODULE: ./src/aws/application.ts
/** AWS deletes or updates an application only in these states. */
function isAtRest(state) {
    return state === 'CREATED' || state === 'STOPPED';
}
function isStarted(state) {
    return state === 'STARTING' || state === 'STARTED';
}
function isEnding({ state }) {
    return state === 'CANCELLING' || state === 'TERMINATING';
}

// EXTERNAL MODULE: ./src/base/prose.ts
var prose = __webpack_require__(2878);
// EXTERNAL MODULE: ./src/plan/value.ts
var value = __webpack_require__(8738);
// EXTERNAL MODULE: ./src/provider/types.ts
var types = __webpack_require__(6328);
// EXTERNAL MODULE: ./src/terraform/output.ts + 2 modules
var output = __webpack_require__(6973);
// EXTERNAL MODULE: ./src/operate/termination.ts
var termination = __webpack_require__(8990);
// EXTERNAL MODULE: ./src/provider/arn.ts
var provider_arn = __webpack_require__(6318);
;// CONCATENATED MODULE: ./src/operate/guards/account.ts




/** Why the run would act in an account that is not allowed. It asks STS when nothing else shows where we are. */
async function accountProblems(evidence, allowed, aws) {
    if (allowed.length === 0)
        return [];
    const owned = arnsOf(evidence);
    const accounts = new Set(owned.flatMap(({ arn }) => (0,provider_arn/* accountOf */.XP)(arn) ?? []));
    const problems = [...accounts]
        .filter((account) => !allowed.includes(account))
        .map((account) => {
        const addresses = new Set(owned.filter(({ arn }) => (0,provider_arn/* accountOf */.XP)(arn) === account).map(({ address }) => (0,prose/* quote */.hD)(address)));
        return `Account ${account} is not in \`allowed-account-ids\`, and owns ${(0,prose/* listOf */.c3)([...addresses])}. Check the workspace and the backend, or add the account.`;
    });
    if (!leavesAccountOpen(evidence))
        return problems;
    const caller = await aws.account(owned.map(({ arn }) => (0,provider_arn/* regionOf */.AP)(arn)).find(Boolean));
    if (caller === undefined || allowed.includes(caller))
        return problems;
    return [
        ...problems,
        `The credentials are for account ${caller}, which is not in \`allowed-account-ids\`. Use credentials or a \`role-to-assume\` for the stack's account.`,
    ];
}
/**
 * Whether STS must be asked for the account. An ARN in the state only says where a resource was made, and with another
 * account's credentials a delete by name removes that account's resource of the same name.
 */
function leavesAccountOpen({ doomed, changed, clusters, refreshed }) {
    const isOfAws = ({ type }) => (0,types/* isAwsType */.G7)(type);
    const deleted = doomed.filter((resource) => resource.change && isOfAws(resource));
    const isSeen = (refreshed && deleted.some(({ arn }) => (0,provider_arn/* accountOf */.XP)(arn))) || clusters.some(({ status }) => status);
    return (deleted.length > 0 || changed.some(isOfAws)) && !isSeen;
}
function arnsOf({ doomed, changed, clusters }) {
    return [
        ...doomed,
        ...changed.map(({ address, before }) => ({ address, arn: (0,value/* textAt */.$6)(before, 'arn') })),
        // Providers before 2.41.0 keep no ARN of a cluster, but EMR tells it.
        ...clusters.map(({ resource, status }) => ({ address: resource.address, arn: status?.arn })),
    ];
}

// EXTERNAL MODULE: ./node_modules/@aws-sdk/client-emr-serverless/dist-cjs/index.js
var dist_cjs = __webpack_require__(3302);
// EXTERNAL MODULE: ./src/aws/errors.ts
var errors = __webpack_require__(9378);
;// CONCATENATED MODULE: ./src/aws/serverless.ts


// Four fifths of the default quota of ListJobRuns, StartApplication and StopApplication.
const RATE = { burst: 20, perSecond: 0.8 };
const SERVERLESS = {
    name: 'EMR Serverless',
    iamPrefix: 'emr-serverless',
    Client: dist_cjs/* EMRServerlessClient */.s,
    quotas: {
        CancelJobRun: RATE,
        ListJobRuns: RATE,
        ListSessions: RATE,
        StartApplication: RATE,
        StopApplication: RATE,
        TerminateSession: RATE,
    },
};
const LIVE_JOB_RUNS = ['SUBMITTED', 'PENDING', 'QUEUED', 'SCHEDULED', 'RUNNING', 'CANCELLING'];
const LIVE_SESSIONS = ['SUBMITTED', 'STARTING', 'STARTED', 'IDLE', 'BUSY', 'TERMINATING'];
const NOT_FOUND = 'ResourceNotFoundException';
const WRONG_STATE = ['ValidationException', 'ConflictException'];
/** The calls to EMR Serverless about one application. None deletes it: only Terraform does that. */
class Application {
    aws;
    applicationId;
    region;
    constructor(aws, { id, region }) {
        this.aws = aws;
        this.applicationId = id;
        this.region = region;
    }
    /** Undefined when AWS does not know the id. */
    async state() {
        const command = new dist_cjs/* GetApplicationCommand */.eO({ applicationId: this.applicationId });
        const output = await this.aws.send(SERVERLESS, this.region, 'GetApplication', (client, options) => client.send(command, options).catch((0,errors/* undefinedIf */.gd)(NOT_FOUND)));
        return output?.application?.state;
    }
    async jobRuns() {
        const input = { applicationId: this.applicationId, states: LIVE_JOB_RUNS };
        const pages = await this.aws.pages(SERVERLESS, this.region, 'ListJobRuns', (nextToken) => (client, options) => client.send(new dist_cjs/* ListJobRunsCommand */.Rz({ ...input, nextToken }), options), ({ nextToken }) => nextToken);
        return pages
            .flatMap(({ jobRuns = [] }) => jobRuns)
            .map(({ id = '', name = id, state = 'PENDING' }) => ({ kind: 'job run', id, name, state }));
    }
    async sessions() {
        const input = { applicationId: this.applicationId, states: LIVE_SESSIONS };
        const pages = await this.aws.pages(SERVERLESS, this.region, 'ListSessions', (nextToken) => (client, options) => client.send(new dist_cjs/* ListSessionsCommand */.z7({ ...input, nextToken }), options), ({ nextToken }) => nextToken);
        return pages
            .flatMap(({ sessions = [] }) => sessions)
            .map(({ sessionId: id = '', name = id, state = 'STARTED' }) => ({ kind: 'session', id, name, state }));
    }
    /** A job that has just ended by itself is no error. */
    async cancel({ kind, id }) {
        const { applicationId, region } = this;
        const hasEnded = (0,errors/* undefinedIf */.gd)(NOT_FOUND, ...WRONG_STATE);
        if (kind === 'session') {
            await this.aws.send(SERVERLESS, region, 'TerminateSession', (client, options) => client.send(new dist_cjs/* TerminateSessionCommand */.GS({ applicationId, sessionId: id }), options).catch(hasEnded));
        }
        else {
            await this.aws.send(SERVERLESS, region, 'CancelJobRun', (client, options) => client.send(new dist_cjs/* CancelJobRunCommand */.If({ applicationId, jobRunId: id }), options).catch(hasEnded));
        }
    }
    /** False when AWS refuses, as it does while a job runs. */
    async stop() {
        const command = new dist_cjs/* StopApplicationCommand */._B({ applicationId: this.applicationId });
        const output = await this.aws.send(SERVERLESS, this.region, 'StopApplication', (client, options) => client.send(command, options).catch((0,errors/* undefinedIf */.gd)(...WRONG_STATE)));
        return output !== undefined;
    }
    async start() {
        const command = new dist_cjs/* StartApplicationCommand */.G6({ applicationId: this.applicationId });
        await this.aws.send(SERVERLESS, this.region, 'StartApplication', (client, options) => client.send(command, options));
    }
}

// EXTERNAL MODULE: ./src/base/shell.ts
var shell = __webpack_require__(4907);
// EXTERNAL MODULE: ./src/operate/heartbeat.ts
var operate_heartbeat = __webpack_require__(4004);
// EXTERNAL MODULE: ./src/base/group-by.ts
var group_by = __webpack_require__(9338);
// EXTERNAL MODULE: ./src/operate/guards/workloads.ts
var guards_workloads = __webpack_require__(8945);
;// CONCATENATED MODULE: ./src/operate/guards/work.ts



/** Steps, job runs and sessions: what `running-steps` is about. */
function workOf({ clusters, applications }) {
    return [...clusters.flatMap(({ steps }) => steps), ...applications.flatMap(({ jobs }) => jobs)];
}
/** "2 steps and 1 session", with `adjective` before each noun. */
function workCount(work, adjective = '') {
    const byKind = (0,group_by/* groupBy */.$)(work, (item) => ('kind' in item ? item.kind : 'step'));
    return (0,prose/* listOf */.c3)([...byKind].map(([kind, { length }]) => (0,prose/* plural */.LS)(length, `${adjective} ${kind}`.trim())));
}
function workList(work, { adjective = '', limit = 8 } = {}) {
    const items = work.map(({ id, name, state }) => `${(0,prose/* quote */.hD)(name)} (${id}, ${state.toLowerCase()})`);
    return `${workCount(work, adjective)}: ${(0,prose/* listOf */.c3)(items, limit)}`;
}
/** Why the cluster does not count as free of YARN applications. Undefined when it does, or when we did not ask. */
function yarnConcern(cluster) {
    if (!cluster.yarn)
        return undefined;
    const { value: apps, notChecked } = cluster.yarn;
    if (notChecked !== undefined)
        return `The YARN applications of ${(0,guards_workloads/* nameOf */.Vb)(cluster)} were not checked. ${notChecked}`;
    if (!apps)
        return `CloudWatch has no recent data on ${(0,guards_workloads/* nameOf */.Vb)(cluster)}, so its YARN applications are unknown.`;
    return apps.running + apps.pending > 0
        ? `${(0,guards_workloads/* nameOf */.Vb)(cluster)} last reported ${yarnCount(apps)} to CloudWatch.`
        : undefined;
}
function yarnCount({ running, pending }) {
    return `${(0,prose/* plural */.LS)(running, 'YARN application')} running and ${pending} pending`;
}

;// CONCATENATED MODULE: ./src/operate/guards/applications.ts







const SECONDS_BETWEEN_ROUNDS = 2;
// AWS refuses a stop when a job has just started, and keeps refusing when there is a job that we may not list.
const MOST_REFUSALS = 4;
/**
 * Stops the Serverless applications that one apply changes, which the provider never does. A call that fails only
 * warns.
 */
class Stopper {
    session;
    stopped = new Map();
    refusals = new Map();
    givenUp = new Set();
    heartbeat;
    constructor(session) {
        this.session = session;
        this.heartbeat = new operate_heartbeat/* Heartbeat */.X(session.journal);
    }
    /** Cancels the jobs of each application, or else stops it. True when there was nothing left to do. */
    async advance(applications) {
        const { emr, journal, deadline } = this.session;
        const isActive = ({ id, state, jobs }) => !this.givenUp.has(id) && (jobs.length > 0 || (state !== undefined && !isAtRest(state)));
        const active = applications.filter(isActive);
        if (active.length === 0)
            return true;
        for (const application of active) {
            const { notChecked } = await emr.aws.optional((quick) => application.jobs.length > 0 ? this.cancelJobs(application, quick) : this.stop(application, quick));
            if (notChecked === undefined)
                continue;
            this.givenUp.add(application.id);
            journal.warning(`${(0,guards_workloads/* nameOf */.Vb)(application)} was not stopped, so AWS may refuse to change it. ${notChecked}`);
        }
        const awaited = `${(0,prose/* listOf */.c3)(active.map(guards_workloads/* nameOf */.Vb))} to stop`;
        this.heartbeat.beat(awaited);
        await deadline.pause(SECONDS_BETWEEN_ROUNDS, awaited);
        return false;
    }
    /** Starts each application that we stopped, if it still exists. */
    undos() {
        return [...this.stopped.values()].map((application) => ({
            risk: `${(0,guards_workloads/* nameOf */.Vb)(application)} may be left stopped.`,
            command: (0,shell/* awsCommand */.b)(['emr-serverless', 'start-application', '--application-id', application.id], application.region),
            run: async (aws, deadline) => {
                const api = new Application(aws, application);
                let state;
                while ((state = await api.state()) === 'STOPPING')
                    await deadline.pause(1, 'it to stop');
                if (!isAtRest(state))
                    return;
                await api.start();
                this.session.journal.info(`Started ${(0,guards_workloads/* nameOf */.Vb)(application)} again`);
            },
        }));
    }
    async cancelJobs(application, aws) {
        const jobs = application.jobs.filter((job) => !isEnding(job));
        if (jobs.length === 0)
            return;
        this.session.journal.warning(`Stopping ${(0,guards_workloads/* nameOf */.Vb)(application)} ends ${workList(jobs, { limit: Infinity })}.`);
        for (const job of jobs)
            await new Application(aws, application).cancel(job);
    }
    async stop(application, aws) {
        const { id, state } = application;
        if (!isStarted(state))
            return;
        this.heartbeat.say(`Stopping ${(0,guards_workloads/* nameOf */.Vb)(application)}`);
        // Recorded before the call, so that it is undone even if the call takes effect and its answer is lost.
        this.stopped.set(id, application);
        if (await new Application(aws, application).stop())
            return;
        const refusals = (this.refusals.get(id) ?? 0) + 1;
        this.refusals.set(id, refusals);
        if (refusals >= MOST_REFUSALS)
            throw new Error('AWS keeps refusing, as it does while a job runs.');
    }
}

// EXTERNAL MODULE: ./src/aws/cluster.ts
var aws_cluster = __webpack_require__(991);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/plan/cluster.ts
var cluster = __webpack_require__(245);
;// CONCATENATED MODULE: ./src/operate/guards/blockers.ts








function blockers(reason, problems) {
    return problems.map((problem) => ({ reason, problem }));
}
/** Fails with every problem, and the reason of the first. */
function throwIfBlocked(found) {
    const problems = found.map(({ problem }) => problem);
    if (found[0])
        throw new failure/* Failure */.H(found[0].reason, problems);
}
/** Every blocker except that of the account guard, worst first. */
function blockersOf(facts, options) {
    const disagreements = facts.clusters.flatMap((cluster) => disagreement(cluster, facts) ?? []);
    return [
        ...blockers('cluster-not-found', disagreements),
        ...workloadBlockers(facts, options),
        ...blockers('in-use', outsideUsers(facts)),
    ];
}
/** The blockers that can appear at any moment, and so are looked for again before each apply. */
function workloadBlockers(workloads, options) {
    const running = workloads.clusters.filter(guards_workloads/* isRunning */.W_);
    const stopsAtYarn = ({ yarn }) => options.runningApps === 'fail' || (options.runningApps === 'wait' && yarn?.notChecked !== undefined);
    return [
        ...blockers('termination-protected', options.disableTerminationProtection ? [] : running.flatMap(protection)),
        ...blockers('running-steps', options.runningSteps === 'fail' ? unfinishedWork(workloads) : []),
        ...blockers('running-apps', running.filter(stopsAtYarn).flatMap(yarnProblem)),
    ];
}
function warningsOf(facts, { runningApps }) {
    const { doomed, forgotten, clusters } = facts;
    const managed = new Set(clusters.flatMap(({ resource }) => (0,cluster/* managedSecurityGroupIds */.Pw)(resource.change?.before ?? {})));
    const keepsRules = ({ type, id = '', change }) => type === types/* SECURITY_GROUP */.hH && managed.has(id) && change !== undefined && change.before.revoke_rules_on_delete !== true;
    return [
        ...doomed
            .filter(keepsRules)
            .map(({ address }) => `EMR leaves rules of its own in ${(0,prose/* quote */.hD)(address)}, which can block its deletion however long we wait. Apply \`revoke_rules_on_delete = true\` to it first.`),
        ...clusters
            .filter((cluster) => isPurged(cluster, doomed))
            .map((cluster) => `Neither Terraform nor EMR knows ${(0,guards_workloads/* nameOf */.Vb)(cluster)}, so it is dropped from the state. EMR forgets a cluster two months after it has ended.`),
        ...(runningApps === 'warn' ? clusters.flatMap(yarnWarning) : []),
        ...doomed
            .filter(({ type, change }) => type === types/* VIRTUAL_CLUSTER */.$H && change)
            .map(({ address }) => `The jobs of ${(0,prose/* quote */.hD)(address)}, a virtual cluster of EMR on EKS, are not looked at. Make sure that none is running: AWS can refuse the deletion half-way through the run.`),
        ...doomed
            .filter(({ type, change }) => (0,types/* isUnknownEmrType */.DY)(type) && change)
            .map(({ address, type }) => `emr-guard does not know the type ${(0,prose/* quote */.hD)(type)}, so it does not look at what runs on ${(0,prose/* quote */.hD)(address)}. Make sure that nothing does: AWS can refuse the deletion half-way through the run.`),
        ...(forgotten.length > 0
            ? [`The configuration says to keep ${(0,prose/* listOf */.c3)(forgotten.map(prose/* quote */.hD))}: dropped from the state, but not destroyed.`]
            : []),
    ];
}
function protection(cluster) {
    if (!(0,guards_workloads/* isProtected */.bz)(cluster))
        return [];
    return [
        `${(0,guards_workloads/* nameOf */.Vb)(cluster)} has termination protection. Apply \`termination_protection = false\` first, or set \`disable-termination-protection\`.`,
    ];
}
function unfinishedWork({ clusters, applications }) {
    return [...clusters, ...applications].flatMap((workload) => {
        const work = 'steps' in workload ? workload.steps : workload.jobs;
        if (work.length === 0)
            return [];
        return `${(0,guards_workloads/* nameOf */.Vb)(workload)} has ${workList(work, { adjective: 'unfinished' })}. Let them finish, or set \`running-steps\` to \`wait\` or \`terminate\`.`;
    });
}
function yarnProblem(cluster) {
    const concern = yarnConcern(cluster);
    if (concern === undefined)
        return [];
    const fix = cluster.yarn?.value
        ? 'Let them finish, or set `running-apps` to `wait` or `warn`.'
        : 'To go on without knowing, set `running-apps` to `warn`.';
    return [`${concern} ${fix}`];
}
function yarnWarning(cluster) {
    const concern = yarnConcern(cluster);
    if (concern === undefined)
        return [];
    return cluster.yarn?.value
        ? [`${concern} They end with the cluster, unless \`running-apps\` is \`fail\` or \`wait\`.`]
        : [concern];
}
/**
 * The problem, if Terraform and our own EMR calls disagree on whether a cluster exists. They may then be using
 * different accounts or regions, and the guards would check the wrong cluster.
 */
function disagreement(cluster, { doomed, refreshed }) {
    const { status, resource } = cluster;
    if (!resource.change && (0,guards_workloads/* isRunning */.W_)(cluster)) {
        return `${(0,guards_workloads/* nameOf */.Vb)(cluster)} is running, but Terraform's plan leaves it out. Check that the provider uses the cluster's account and region, and that no \`-target\` is set.`;
    }
    if (status || isPurged(cluster, doomed))
        return undefined;
    const account = (0,provider_arn/* accountOf */.XP)(resource.arn);
    const fix = `Use credentials or a \`role-to-assume\` for ${account ? `account ${account}` : 'its account, and set `aws-region`'}.`;
    return refreshed && resource.change
        ? `Terraform sees ${(0,guards_workloads/* nameOf */.Vb)(cluster)}, but EMR does not show it to our credentials. ${fix}`
        : `EMR does not know ${(0,guards_workloads/* nameOf */.Vb)(cluster)}, which is no proof that it has ended. ${fix} If it ended over two months ago, remove it with \`state rm\`.`;
}
/**
 * In the wrong account or region every cluster looks gone, and a destroy would empty the state and leave the stack running.
 * So one that nobody sees counts as gone only if the refresh found something else in its account and region.
 */
function isPurged({ status, resource }, doomed) {
    const account = (0,provider_arn/* accountOf */.XP)(resource.arn);
    if (status || resource.change || account === undefined)
        return false;
    return doomed.some(({ arn, change }) => change && (0,provider_arn/* accountOf */.XP)(arn) === account && (0,provider_arn/* regionOf */.AP)(arn) === (0,provider_arn/* regionOf */.AP)(resource.arn));
}
function outsideUsers({ outsiders }) {
    return outsiders
        .filter(({ state }) => (0,aws_cluster/* isRunningState */.r)(state))
        .map(({ id, holds }) => `${(0,prose/* quote */.hD)(id)} is not destroyed by this plan, and uses ${(0,prose/* quote */.hD)(holds.address)}, which therefore cannot be deleted. Terminate that cluster, or take the security configuration out of this stack with \`state rm\`.`);
}

// EXTERNAL MODULE: ./src/aws/yarn.ts
var yarn = __webpack_require__(43);
;// CONCATENATED MODULE: ./src/operate/guards/outsiders.ts





/** EMR cannot list the users of a security configuration, so every active cluster of its region is described. */
async function outsideClusters(doomed, clusters, emr) {
    const outsiders = [];
    for (const [region, configurations] of await configurationsByRegion(doomed, clusters, emr)) {
        for (const other of await emr.activeClusters(region)) {
            if (clusters.some(({ id }) => id === other.id))
                continue;
            const status = await emr.describe(other);
            const holds = configurations.find(({ configuration }) => configuration.id === status?.securityConfiguration)?.configuration;
            if (status && holds && !(0,aws_cluster/* hasEnded */.h)(status.state))
                outsiders.push({ ...other, state: status.state, holds });
        }
    }
    return outsiders;
}
async function configurationsByRegion(doomed, clusters, emr) {
    const placed = [];
    for (const configuration of doomed.filter(({ type, id, change }) => type === types/* SECURITY_CONFIGURATION */.i3 && id && change)) {
        const likely = likelyRegions(configuration, doomed, clusters);
        for (const region of likely.size > 0 ? likely : [await emr.aws.defaultRegion()]) {
            placed.push({ region, configuration });
        }
    }
    return (0,group_by/* groupBy */.$)(placed, ({ region }) => region);
}
/**
 * A security configuration has no ARN, and no `region` before provider 6. It is then taken to be in the region of the
 * clusters that use it, or else in that of the stack's other resources.
 */
function likelyRegions(configuration, doomed, clusters) {
    const users = clusters.filter(({ resource }) => (0,value/* textAt */.$6)(resource.change?.before ?? {}, 'security_configuration') === configuration.id);
    const evidence = [[configuration.region], users.map(({ region }) => region), doomed.map(({ arn }) => (0,provider_arn/* regionOf */.AP)(arn))];
    return new Set(evidence.map((regions) => regions.flatMap((region) => region ?? [])).find(({ length }) => length > 0));
}

;// CONCATENATED MODULE: ./src/operate/guards/survey.ts







/** Asks AWS about everything that could stop the run. A plan with no EMR makes no call. */
async function surveyScope({ doomed, changed }, session) {
    const updated = changed.filter(guards_workloads/* interrupts */.JC).map((change) => {
        const { address, type, before } = change;
        return { address, type, id: (0,value/* textAt */.$6)(before, 'id'), arn: (0,value/* textAt */.$6)(before, 'arn'), region: undefined, change };
    });
    const unseen = (resources, wanted) => resources.flatMap((resource) => {
        const { type, id, arn } = resource;
        return type === wanted && id !== undefined ? { id, region: (0,provider_arn/* regionOf */.AP)(arn), resource } : [];
    });
    const { clusters, applications } = await lookAt({
        clusters: unseen(doomed, types/* CLUSTER */.Bs).map((cluster) => ({ ...cluster, status: undefined, steps: [] })),
        applications: unseen([...doomed, ...updated], types/* SERVERLESS_APPLICATION */.cU).map((application) => ({
            ...application,
            state: undefined,
            jobs: [],
        })),
    }, session);
    return {
        clusters: await withYarn(clusters, session.emr.aws),
        applications,
        outsiders: await outsideClusters(doomed, clusters, session.emr),
    };
}
/** The same workloads as they are now, apart from YARN. */
async function lookAt({ clusters, applications }, session) {
    const { emr } = session;
    // Applications are asked about first, so that the clusters' status is still fresh if those calls are slow.
    const current = {
        applications: await Promise.all(applications.map((application) => lookAtApplication(application, session))),
        clusters: [],
    };
    for (const { id, region, resource } of clusters) {
        const cluster = { id, region, resource, status: await emr.describe({ id, region }), steps: [] };
        current.clusters.push((0,guards_workloads/* isRunning */.W_)(cluster) ? { ...cluster, steps: await emr.unfinishedSteps(cluster) } : cluster);
    }
    return current;
}
function withYarn(clusters, aws) {
    return Promise.all(clusters.map(async (cluster) => (0,guards_workloads/* isRunning */.W_)(cluster) ? { ...cluster, yarn: await aws.optional((quick) => (0,yarn/* yarnApps */.h)(quick, cluster)) } : cluster));
}
/** A call that fails only warns. Jobs that we saw earlier then count as still there. */
async function lookAtApplication(last, { emr, journal }) {
    const notChecked = (what, why) => {
        journal.warning(`${what} of ${(0,guards_workloads/* nameOf */.Vb)(last)} were not checked. ${why}`);
    };
    const state = await emr.aws.optional((quick) => new Application(quick, last).state());
    if (state.notChecked !== undefined) {
        notChecked('The state and the jobs', state.notChecked);
        return { ...last, state: undefined };
    }
    if (state.value === undefined && last.state === undefined && last.resource.change) {
        notChecked('The state and the jobs', 'EMR Serverless does not show it to our credentials: check their account.');
    }
    if (state.value === undefined || state.value === 'TERMINATED')
        return { ...last, state: undefined, jobs: [] };
    const list = async (kind, method) => {
        const jobs = await emr.aws.optional((quick) => new Application(quick, last)[method]());
        if (jobs.notChecked !== undefined)
            notChecked(`The ${kind}s`, jobs.notChecked);
        return jobs.value ?? last.jobs.filter((job) => job.kind === kind);
    };
    const jobs = await Promise.all([list('job run', 'jobRuns'), list('session', 'sessions')]);
    return { ...last, state: state.value, jobs: jobs.flat() };
}

;// CONCATENATED MODULE: ./src/operate/guards/drain.ts






const drain_SECONDS_BETWEEN_ROUNDS = 5;
/** Applies `running-steps` and `running-apps`. The grace period is one for the whole run, and starts at the first wait. */
class Drain {
    session;
    options;
    graceEnds;
    constructor(session, options) {
        this.session = session;
        this.options = options;
    }
    /** The stage that waits for the work that the check saw, if the options say to wait for any of it. */
    task(workloads) {
        const { runningSteps, stepsGraceMinutes } = this.options;
        const work = workOf(workloads);
        const limit = runningSteps === 'wait' ? '' : `up to ${(0,prose/* plural */.LS)(stepsGraceMinutes, 'minute')} `;
        const waits = [
            ...(work.length > 0 && (runningSteps === 'wait' || stepsGraceMinutes > 0)
                ? [`${limit}for ${workCount(work)}`]
                : []),
            ...(this.awaitedForYarn(workloads).length > 0 ? ['for YARN to be idle'] : []),
        ];
        return waits.length > 0 ? { title: `Wait ${waits.join(', and ')}`, run: () => this.settle(workloads) } : undefined;
    }
    /** Waits as long as the options say, and returns the workloads as they are then. Work that is left may be ended. */
    async settle(workloads) {
        const { deadline, journal } = this.session;
        const heartbeat = new operate_heartbeat/* Heartbeat */.X(journal);
        let lastAwaited = '';
        // Every round asks about all of them: one that was idle can get a step while we wait for another.
        for (let current = await this.look(workloads);; current = await this.look(current)) {
            throwIfBlocked(workloadBlockers(current, this.options));
            const work = workOf(current);
            const graceSeconds = work.length > 0 ? this.graceSeconds() : 0;
            const waits = [...(graceSeconds > 0 ? [workList(work)] : []), ...this.awaitedForYarn(current).map(yarnWait)];
            if (waits.length === 0)
                return current;
            const awaited = (0,prose/* listOf */.c3)(waits);
            if (awaited === lastAwaited)
                heartbeat.beat(awaited);
            else
                heartbeat.say(`Waiting for ${awaited}`);
            lastAwaited = awaited;
            await deadline.pause(Math.min(drain_SECONDS_BETWEEN_ROUNDS, graceSeconds || Infinity), awaited);
        }
    }
    async look(workloads) {
        const current = await lookAt(workloads, this.session);
        if (this.options.runningApps === 'warn')
            return current;
        return { ...current, clusters: await withYarn(current.clusters, this.session.emr.aws) };
    }
    graceSeconds() {
        const { runningSteps, stepsGraceMinutes } = this.options;
        this.graceEnds ??= performance.now() + (runningSteps === 'wait' ? Infinity : stepsGraceMinutes * 60_000);
        return Math.max(0, this.graceEnds - performance.now()) / 1000;
    }
    awaitedForYarn({ clusters }) {
        return this.options.runningApps === 'wait' ? clusters.filter(yarnConcern) : [];
    }
}
function yarnWait(cluster) {
    const apps = cluster.yarn?.value;
    return apps ? `${(0,guards_workloads/* nameOf */.Vb)(cluster)}, with ${yarnCount(apps)}` : `CloudWatch to have YARN data on ${(0,guards_workloads/* nameOf */.Vb)(cluster)}`;
}

// EXTERNAL MODULE: ./src/aws/emr.ts
var aws_emr = __webpack_require__(4945);
;// CONCATENATED MODULE: ./src/operate/guards/protection.ts




/** Lifts the termination protection of the clusters of one apply. */
class Protection {
    session;
    lifted = [];
    constructor(session) {
        this.session = session;
    }
    async lift(clusters) {
        const { emr, journal } = this.session;
        for (const cluster of clusters.filter(guards_workloads/* isRunning */.W_).filter(guards_workloads/* isProtected */.bz)) {
            journal.info(`Lifting the termination protection of ${(0,guards_workloads/* nameOf */.Vb)(cluster)}`);
            // Recorded before the call, so that it is undone even if the call takes effect and its answer is lost.
            this.lifted.push(cluster);
            await emr.setProtection(cluster, false);
        }
    }
    /** Protects each cluster again, if it still runs. */
    undos() {
        return this.lifted.map((cluster) => ({
            risk: `${(0,guards_workloads/* nameOf */.Vb)(cluster)} may be running with no termination protection.`,
            command: (0,shell/* awsCommand */.b)(['emr', 'modify-cluster-attributes', '--cluster-id', cluster.id, '--termination-protected'], cluster.region),
            run: async (aws) => {
                const emr = new aws_emr/* Emr */.L(aws);
                const status = await emr.describe(cluster);
                if (!status || !(0,aws_cluster/* isRunningState */.r)(status.state) || status.protected)
                    return;
                await emr.setProtection(cluster, true);
                this.session.journal.warning(`${(0,guards_workloads/* nameOf */.Vb)(cluster)} is still running, so its termination protection is back on.`);
            },
        }));
    }
}

// EXTERNAL MODULE: ./src/base/deadline.ts
var base_deadline = __webpack_require__(6277);
// EXTERNAL MODULE: ./src/base/errors.ts
var base_errors = __webpack_require__(4758);
;// CONCATENATED MODULE: ./src/operate/guards/undo.ts



// After a cancel, a runner leaves 7.5 s for this and for the report.
const SECONDS_TO_UNDO = { cancelled: 5, otherwise: 120 };
/** Runs the undos under their own time limit, since the run's deadline may have passed. One that fails only warns. */
async function putBack(undos, { emr, journal, deadline }) {
    const limit = AbortSignal.timeout(SECONDS_TO_UNDO[deadline.cancel.aborted ? 'cancelled' : 'otherwise'] * 1000);
    const ownDeadline = new base_deadline/* Deadline */.B(Infinity, limit);
    const attempt = (undo) => undo.run(emr.aws.within(ownDeadline), ownDeadline).catch((error) => {
        const cause = limit.aborted ? 'AWS took too long.' : (0,base_errors/* messageOf */.bD)(error);
        journal.warning(`${undo.risk} ${cause} To restore it, run ${(0,prose/* quote */.hD)(undo.command)}.`);
    });
    await Promise.all(undos.map(attempt));
}

;// CONCATENATED MODULE: ./src/operate/guards/guards.ts
















/** Protects running work in destroy and apply: `check` runs once at the start, and `around` wraps every apply. */
class Guards {
    session;
    options;
    drain;
    checked = { clusters: [], applications: [], outsiders: [] };
    /** The applications that were at rest when the last apply began, and started when it failed. */
    restarted = [];
    constructor(session, options) {
        this.session = session;
        this.options = options;
        this.drain = new Drain(session, options);
    }
    /** Changes nothing. It journals the warnings, and returns every blocker, gravest first. */
    async check(scope) {
        const { session, options } = this;
        this.checked = await surveyScope(scope, session);
        const facts = { ...scope, ...this.checked };
        const accounts = await accountProblems(facts, options.allowedAccountIds, session.emr.aws);
        for (const warning of warningsOf(facts, options))
            session.journal.warning(warning);
        return { ...this.checked, blockers: [...blockers('account-not-allowed', accounts), ...blockersOf(facts, options)] };
    }
    /** The waits that come before the first apply, so that running out of time in them leaves the stack as it was. */
    preparations() {
        const { clusters, outsiders } = this.checked;
        // A rerun must also wait for clusters that an old provider dropped from the state while they were still
        // terminating.
        const ending = [...clusters.filter(({ status }) => status?.state === 'TERMINATING'), ...outsiders];
        const draining = this.drain.task({ ...this.checked, clusters: clusters.filter(guards_workloads/* isRunning */.W_) });
        return [...(ending.length > 0 ? [(0,termination/* terminationTask */.I)(ending, this.session)] : []), ...(draining ? [draining] : [])];
    }
    /** What `around` will do to these clusters or applications, or else to all, in phrases for a stage's title. */
    interventions(among) {
        const isMeant = ({ id }) => among?.some((workload) => workload.id === id) ?? true;
        const clusters = this.checked.clusters.filter(isMeant).filter(guards_workloads/* isRunning */.W_);
        const applications = this.checked.applications.filter(isMeant);
        const work = this.options.runningSteps === 'terminate' ? workOf({ clusters, applications }) : [];
        const started = applications.filter(({ state }) => isStarted(state)).map(({ resource }) => (0,prose/* quote */.hD)(resource.address));
        return [
            ...(clusters.some(guards_workloads/* isProtected */.bz) ? ['lifting termination protection'] : []),
            ...(work.length > 0 ? [`ending up to ${workCount(work)}`] : []),
            ...(started.length > 0 ? [`stopping ${(0,prose/* listOf */.c3)(started)}`] : []),
        ];
    }
    /**
     * Drains, stops and unprotects what `plan` interrupts, runs `apply`, and puts back what we changed on whatever
     * survives. It leaves Terraform's state alone, so a saved plan stays fresh.
     */
    async around(plan, apply) {
        const { session } = this;
        const [stopper, protection] = [new Stopper(session), new Protection(session)];
        let workloads = this.interruptedBy(plan);
        let resting = [];
        this.restarted = [];
        try {
            // The check may be many minutes old, so ask AWS again, and repeat until there is nothing left to stop.
            do
                workloads = await this.drain.settle(workloads);
            while (!(await stopper.advance(workloads.applications)));
            await protection.lift(workloads.clusters);
            for (const cluster of workloads.clusters.filter(({ steps }) => steps.length > 0)) {
                session.journal.warning(`Terminating ${(0,guards_workloads/* nameOf */.Vb)(cluster)} ends ${workList(cluster.steps, { limit: Infinity })}.`);
            }
            resting = workloads.applications.filter(({ state }) => isAtRest(state));
            await apply();
        }
        catch (error) {
            // This comes before `putBack`, which starts applications itself. It fails only on a cancel, when no retry
            // follows.
            this.restarted = await this.startedAmong(resting).catch(() => []);
            throw error;
        }
        finally {
            // This runs after a success too: a provider that uses another account reports a cluster as deleted and leaves it
            // running.
            await putBack([...protection.undos(), ...stopper.undos()], session);
        }
    }
    /**
     * Whether a failed apply is worth retrying. Every error must be temporary: something is in use, the provider stopped
     * waiting for a terminating cluster, or a job started an application again. If so, this waits for the clusters that
     * are terminating.
     */
    async outwait(errors) {
        const { emr, journal } = this.session;
        const isRestart = (error) => this.restarted.some(({ id }) => error.includes(id));
        const others = errors.filter((error) => !(0,output/* isInUse */.ly)(error) && !isRestart(error)).map(output/* abandonedCluster */.DS);
        if (errors.length === 0 || others.includes(undefined))
            return false;
        const ending = [];
        for (const cluster of this.checked.clusters.filter(guards_workloads/* isRunning */.W_)) {
            if (journal.terminated.has(cluster.id))
                continue;
            if (!(0,guards_workloads/* isRunning */.W_)({ ...cluster, status: await emr.describe(cluster) }))
                ending.push(cluster);
        }
        if (!others.every((abandoned) => ending.some(({ id }) => id === abandoned)))
            return false;
        await (0,termination/* awaitTermination */.R)(ending, this.session);
        return true;
    }
    interruptedBy({ changes }) {
        const isInterrupted = (wanted) => {
            const ofType = changes.filter((change) => change.type === wanted && (0,guards_workloads/* interrupts */.JC)(change));
            return ({ id }) => ofType.some(({ before }) => (0,value/* textAt */.$6)(before, 'id') === id);
        };
        return {
            clusters: this.checked.clusters.filter(isInterrupted(types/* CLUSTER */.Bs)),
            applications: this.checked.applications.filter(isInterrupted(types/* SERVERLESS_APPLICATION */.cU)).map(withoutJobs),
        };
    }
    async startedAmong(applications) {
        const current = await lookAt({ clusters: [], applications }, this.session);
        return current.applications.filter(({ state }) => isStarted(state));
    }
}
/**
 * Forgets the jobs that the check saw. `preparations` waited for them, so they must not block if AWS does not answer
 * now.
 */
function withoutJobs(application) {
    return { ...application, jobs: [] };
}


/***/ }),

/***/ 8945:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JC: () => (/* binding */ interrupts),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   bz: () => (/* binding */ isProtected)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _aws_cluster_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(991);
/* harmony import */ var _base_prose_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2878);
/* harmony import */ var _plan_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8582);
/* harmony import */ var _plan_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8738);
/* harmony import */ var _provider_resources_serverless_application_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8922);
/* harmony import */ var _provider_types_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6328);







function nameOf({ id, resource }) {
    return `${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(resource.address)} (${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(id)})`;
}
function isRunning({ status }) {
    return status !== undefined && (0,_aws_cluster_js__WEBPACK_IMPORTED_MODULE_6__/* .isRunningState */ .r)(status.state);
}
function isProtected({ status }) {
    return status?.protected ?? false;
}
/** Whether the change destroys the resource, or is an update for which a Serverless application must be stopped. */
function interrupts(change) {
    if (change.type !== _provider_types_js__WEBPACK_IMPORTED_MODULE_4__/* .SERVERLESS_APPLICATION */ .cU || change.action !== 'update')
        return (0,_plan_model_js__WEBPACK_IMPORTED_MODULE_1__/* .destroys */ .o8)(change);
    return Object.keys({ ...change.before, ...change.after }).some((name) => {
        const [before, after] = [(0,_plan_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(change.before, [name]), (0,_plan_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(change.after, [name])];
        const isSame = ((0,_plan_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isEmpty */ .Im)(before) && (0,_plan_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isEmpty */ .Im)(after)) || (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(before, after);
        return !isSame && !_provider_resources_serverless_application_js__WEBPACK_IMPORTED_MODULE_3__/* .UPDATED_WHILE_STARTED */ .E.includes(name);
    });
}


/***/ }),

/***/ 1932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ uncheckedChange),
/* harmony export */   s: () => (/* binding */ doomedIn)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _base_prose_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2878);
/* harmony import */ var _plan_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8582);
/* harmony import */ var _plan_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8738);




/** What the plan deletes or replaces. */
function doomedIn(plan, state) {
    const regions = new Map(state.objects.map(({ address, region }) => [address, region]));
    return plan.changes.filter(_plan_model_js__WEBPACK_IMPORTED_MODULE_1__/* .destroys */ .o8).map((change) => {
        const { address, type, before } = change;
        const region = (0,_plan_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(before, 'region') ?? regions.get(address);
        return { address, type, id: (0,_plan_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(before, 'id'), arn: (0,_plan_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(before, 'arn'), region, change };
    });
}
/** The refusal of a later plan that goes beyond the checked one. */
function uncheckedChange(changes, advice) {
    const addresses = (0,_base_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)([...new Set(changes.map(({ address }) => (0,_base_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(address)))]);
    return new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .H('unchecked-change', [
        `A plan would change ${addresses}, which the check did not cover, so it was not applied. ${advice}`,
    ]);
}


/***/ }),

/***/ 8081:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ changeStack)
});

// EXTERNAL MODULE: ./node_modules/semver/index.js
var semver = __webpack_require__(2088);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/base/prose.ts
var prose = __webpack_require__(2878);
// EXTERNAL MODULE: ./src/render/operation.ts
var operation = __webpack_require__(4697);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/plan/value.ts
var plan_value = __webpack_require__(8738);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(1306);
;// CONCATENATED MODULE: ./src/terraform/binary-plan.ts


/** The wanted files in a binary plan, which is a zip archive. An encrypted or remote plan shows none. */
function textsInPlan(planFile, isWanted) {
    const bytes = (0,external_node_fs_.readFileSync)(planFile);
    if (bytes.toString('latin1', 0, 2) !== 'PK')
        return [];
    return Object.values((0,esm/* unzipSync */.AO)(bytes, { filter: ({ name }) => isWanted(name) })).map((entry) => (0,esm/* strFromU8 */.he)(entry));
}

// EXTERNAL MODULE: ./src/terraform/failure.ts
var terraform_failure = __webpack_require__(2782);
// EXTERNAL MODULE: ./src/terraform/folder.ts
var folder = __webpack_require__(1762);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./src/plan/address.ts
var address = __webpack_require__(1651);
// EXTERNAL MODULE: ./src/terraform/secrets.ts
var secrets = __webpack_require__(5613);
;// CONCATENATED MODULE: ./src/terraform/state.ts





const attributesSchema = dist/* nullish */.cl6(dist/* custom */.IeY((input) => (0,plan_value/* isAttributes */.ee)(input)));
const anyValue = dist/* custom */.IeY(() => true);
const instanceSchema = dist/* object */.Ikc({
    index_key: dist/* optional */.lqM(dist/* union */.KCZ([dist/* string */.YjP(), dist/* number */.aig()])),
    deposed: dist/* optional */.lqM(dist/* string */.YjP()),
    attributes: attributesSchema,
    attributes_flat: attributesSchema,
    sensitive_attributes: dist/* nullish */.cl6(dist/* array */.YOg(dist/* array */.YOg(dist/* object */.Ikc({ value: dist/* optional */.lqM(anyValue) }))), []),
    dependencies: dist/* optional */.lqM(dist/* array */.YOg(dist/* string */.YjP()), []),
});
const resourceSchema = dist/* object */.Ikc({
    module: dist/* optional */.lqM(dist/* string */.YjP()),
    mode: dist/* string */.YjP(),
    type: dist/* string */.YjP(),
    name: dist/* string */.YjP(),
    instances: dist/* array */.YOg(instanceSchema),
});
const stampSchema = dist/* object */.Ikc({ lineage: dist/* optional */.lqM(dist/* string */.YjP(), ''), serial: dist/* optional */.lqM(dist/* number */.aig(), 0) });
const stateSchema = dist/* object */.Ikc({
    ...stampSchema.entries,
    version: dist/* literal */.euz(4),
    outputs: dist/* nullish */.cl6(dist/* record */.g1P(dist/* string */.YjP(), dist/* object */.Ikc({ value: dist/* optional */.lqM(anyValue), sensitive: dist/* optional */.lqM(dist/* boolean */.zMY()) })), {}),
    resources: dist/* nullish */.cl6(dist/* array */.YOg(resourceSchema), []),
});
/** Reads what `state pull` printed, which is nothing when there is no state. */
function parseState(output) {
    const state = { lineage: '', serial: 0, objects: [], dependencies: new Map(), secrets: [] };
    if (output.trim() === '')
        return state;
    // Terragrunt may print the output of `init` first.
    const json = output.slice(output.search(/^\{/m));
    const parsed = dist/* safeParse */.xLC(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* parseJson */.qFJ(), stateSchema), json);
    if (!parsed.success) {
        throw new failure/* Failure */.H('unsupported-terraform', [
            '`state pull` printed no state of format 4. Check that `terraform-cmd` runs Terraform 0.12 or later, and prints nothing of its own.',
        ]);
    }
    const { lineage, serial, outputs, resources } = parsed.output;
    for (const { value = null, sensitive } of Object.values(outputs))
        if (sensitive)
            state.secrets.push(value);
    for (const { module, mode, type, name, instances } of resources) {
        const resource = [module, mode === 'data' && 'data', type, name].filter(Boolean).join('.');
        const dependencies = state.dependencies.get((0,address/* withoutKeys */.Pe)(resource)) ?? new Set();
        state.dependencies.set((0,address/* withoutKeys */.Pe)(resource), dependencies);
        for (const instance of instances) {
            for (const dependency of instance.dependencies)
                dependencies.add(dependency);
            const attributes = instance.attributes ?? instance.attributes_flat ?? {};
            const marked = instance.sensitive_attributes.map(([step]) => (0,plan_value/* textAt */.$6)(step?.value ?? null) ?? '');
            state.secrets.push(...marked.map((attribute) => attributes[attribute] ?? null), ...(0,secrets/* namedSecrets */.pr)(attributes));
            if (mode !== 'managed')
                continue;
            const [id, arn, region, logUri] = ['id', 'arn', 'region', 'log_uri'].map((key) => (0,plan_value/* textAt */.$6)(attributes, key));
            const deposed = instance.deposed ? true : undefined;
            state.objects.push({ address: resource + keyOf(instance.index_key), type, id, arn, region, deposed, logUri });
        }
    }
    return { ...state, lineage, serial };
}
/** Reads only the stamp of a state file. */
function parseStamp(json) {
    const parsed = dist/* safeParse */.xLC(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* parseJson */.qFJ(), stampSchema), json);
    return parsed.success ? parsed.output : undefined;
}
/** As HCL writes it, where `${` and `%{` need escapes too. */
function keyOf(key) {
    return key === undefined ? '' : `[${JSON.stringify(key).replace(/([$%])\{/g, '$1$1{')}]`;
}

;// CONCATENATED MODULE: ./src/terraform/binding.ts








/** The backend that `init` recorded. Empty for Terragrunt, which keeps that record in its own cache. */
function backendOf(directory) {
    const file = (0,external_node_path_.resolve)((0,folder/* dataFolderOf */.Y)(directory), 'terraform.tfstate');
    const record = (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8') : '';
    return record.slice(record.indexOf('"backend"'));
}
/** Throws unless every part that was read again is as it was at the check. */
function requireSame(checked, now) {
    const { workspace, lineage, backend } = { ...checked, ...now };
    const stop = (what) => new failure/* Failure */.H('unchecked-change', [
        `${what}, so the run stopped, and left that state alone. Make sure that nothing else runs \`workspace select\` or \`init\` in this folder, go back to the state that you mean, and run again.`,
    ]);
    if (workspace !== checked.workspace) {
        throw stop(`The check was of workspace ${(0,prose/* quote */.hD)(checked.workspace)}, but ${(0,prose/* quote */.hD)(workspace)} is selected now`);
    }
    if (backend !== checked.backend)
        throw stop('The folder was initialised with another backend after the check');
    if (checked.lineage !== '' && lineage !== checked.lineage) {
        throw stop('The backend holds another state than the one that was checked (its lineage differs)');
    }
}
/**
 * Throws unless the plan was made from this version of this state. Terraform would apply it to the backend that it
 * names, and finds it stale only after the guards have acted. An encrypted or remote plan does not show its state.
 */
function requireMadeFrom(planFile, state, workspace) {
    const [planned] = textsInPlan(planFile, (name) => name === 'tfstate').map(parseStamp);
    if (!planned)
        return;
    if (planned.lineage !== '' && planned.lineage !== state.lineage) {
        throw new failure/* Failure */.H('unchecked-change', [
            `The plan was made for another state than that of workspace ${(0,prose/* quote */.hD)(workspace)}, so it was not applied. Use the \`workspace\` and the backend that it was made with.`,
        ]);
    }
    if (planned.serial !== state.serial)
        throw new failure/* Failure */.H('unchecked-change', [terraform_failure/* STALE_PLAN */.k]);
}

// EXTERNAL MODULE: ./src/source/hcl/parse.ts + 2 modules
var parse = __webpack_require__(7918);
// EXTERNAL MODULE: ./src/source/loads.ts
var loads = __webpack_require__(4836);
// EXTERNAL MODULE: ./src/terraform/plan-file.ts
var plan_file = __webpack_require__(9112);
;// CONCATENATED MODULE: ./src/terraform/ephemeral.ts





/* No plan holds the value of an ephemeral variable. Its JSON shows the default, as if that had been used. */
const ROOT_HCL_FILE = /^tfconfig\/m-\/[^/]+\.tf$/;
const ROOT_JSON_FILE = /^tfconfig\/m-\/[^/]+\.tf\.json$/;
/** Only OpenTofu marks them in the plan's JSON. */
function markedEphemeral(json) {
    return ephemeralAmong((0,plan_file/* declaredVariablesIn */.$6)(json));
}
/** For Terraform, they are read from the copy of the configuration that is in the binary plan. */
async function ephemeralVariables({ file, json }) {
    const texts = (pattern) => textsInPlan(file, (name) => pattern.test(name)).filter((text) => text.includes('ephemeral'));
    const inHcl = await (0,loads/* withLoads */.uZ)(() => texts(ROOT_HCL_FILE).flatMap(declaredInHcl));
    return [...markedEphemeral(json), ...inHcl, ...texts(ROOT_JSON_FILE).flatMap(declaredInJson)];
}
function declaredInHcl(text) {
    return (0,parse/* parseBody */.OG)({ path: '', text, lines: text.split('\n') }).blocks.flatMap(({ type, labels, body }) => {
        const setting = type === 'variable' ? body.attributes.get('ephemeral')?.expression : undefined;
        return setting?.kind === 'literal' && isTrue(setting.value) ? labels : [];
    });
}
function declaredInJson(text) {
    return membersOf(JSON.parse(text)).flatMap(([type, blocks]) => type === 'variable' ? ephemeralAmong(blocks) : []);
}
function ephemeralAmong(variables) {
    return membersOf(variables).flatMap(([name, body]) => [body].flat().some((each) => isTrue((0,plan_value/* valueAt */.fK)(each, ['ephemeral']))) ? name : []);
}
/** Terraform's JSON syntax takes a list of objects wherever it takes one. */
function membersOf(value) {
    return [value]
        .flat()
        .filter(plan_value/* isAttributes */.ee)
        .flatMap((object) => Object.entries(object));
}
function isTrue(flag) {
    return flag === true || flag === 'true';
}

// EXTERNAL MODULE: ./src/terraform/launcher.ts + 2 modules
var launcher = __webpack_require__(8446);
// EXTERNAL MODULE: ./src/terraform/output.ts + 2 modules
var output = __webpack_require__(6973);
;// CONCATENATED MODULE: ./src/terraform/terragrunt.ts


const BLOCKS = ['before_hook', 'after_hook', 'error_hook', 'extra_arguments'];
const commands = dist/* nullish */.cl6(dist/* array */.YOg(dist/* string */.YjP()), []);
const namedBlocks = dist/* nullish */.cl6(dist/* record */.g1P(dist/* string */.YjP(), dist/* object */.Ikc({ commands, if: dist/* nullish */.cl6(dist/* boolean */.zMY(), true) })), {});
const unitSchema = dist/* object */.Ikc({
    terraform: dist/* nullish */.cl6(dist/* object */.Ikc(dist/* entriesFromList */.v4Y(BLOCKS, namedBlocks)), {}),
    exclude: dist/* nullish */.cl6(dist/* object */.Ikc({ actions: commands, if: dist/* nullish */.cl6(dist/* boolean */.zMY()), no_run: dist/* nullish */.cl6(dist/* boolean */.zMY()) })),
    inputs: dist/* nullish */.cl6(dist/* custom */.IeY(() => true)),
});
/** Reads what `terragrunt render --json` printed, which has the unit's includes merged in. */
function parseUnit(output) {
    // A `run_cmd` may print first.
    const json = output.trimEnd().replace(/^.*\n(?=\{)/s, '');
    const parsed = dist/* safeParse */.xLC(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* parseJson */.qFJ(), unitSchema), json);
    if (!parsed.success)
        throw new failure/* Failure */.H('plan-failed', ['`terragrunt render --json` printed no configuration.']);
    const { terraform, exclude, inputs } = parsed.output;
    const hooks = BLOCKS.flatMap((block) => Object.entries(terraform[block]).flatMap(([name, hook]) => hook.if ? { block, name, commands: hook.commands } : []));
    if (exclude?.if && exclude.no_run)
        hooks.push({ block: 'exclude', commands: exclude.actions });
    return { hooks, inputs: inputs ?? null };
}

;// CONCATENATED MODULE: ./src/terraform/root-module.ts














const MOST_SECONDS_FOR_A_LOCK = 180;
/**
 * Terraform, OpenTofu or Terragrunt in one initialised folder. `bind` ties it to the state that the folder has then.
 * From there on, whatever plans, applies or reads the state fails if the folder has come to point at another.
 */
class RootModule {
    options;
    deadline;
    secrets;
    launcher;
    binding;
    /** Gives later plans the variables of the plan that was adopted. */
    adoptedVariableFlags = [];
    constructor(options, deadline) {
        this.options = options;
        this.deadline = deadline;
        if (!(0,folder/* holdsConfiguration */.L)(options.directory)) {
            throw new errors/* InputError */.dz(`${(0,prose/* quote */.hD)(options.directory)} holds no Terraform files. Set working-directory to the root module.`);
        }
        this.secrets = (0,secrets/* givenSecrets */.BN)(options);
        this.launcher = new launcher/* Launcher */.b(options, this.secrets, deadline.cancel);
    }
    close() {
        this.launcher.close();
    }
    async version() {
        return (await this.launcher.release())?.version;
    }
    /** Terragrunt's hooks. Terraform alone has none. */
    async hooks() {
        if (!this.launcher.isTerragrunt)
            return [];
        const { hooks, inputs } = parseUnit(await this.launcher.output(['render', '--json']));
        this.secrets.add(inputs);
        return hooks;
    }
    async workspace() {
        return this.options.workspace ?? (await this.launcher.output(['workspace', 'show'])).trim().replace(/^.*\n/s, '');
    }
    /** Lists the workspaces from the default one, since most backends create a workspace as soon as it is selected. */
    async hasWorkspace(name) {
        if (name === 'default')
            return true;
        const flags = await this.launcher.variableFlagsFor('workspace');
        try {
            const listed = await this.launcher.output(['workspace', 'list', ...flags], { workspace: 'default' });
            return listed.split('\n').some((line) => line.replace(/^\*/, '').trim() === name);
        }
        catch (error) {
            // Some backends have no default workspace. Reading the state will tell of any real trouble.
            if (error instanceof terraform_failure/* TerraformFailure */.N)
                return true;
            throw error;
        }
    }
    /** `workspace` is the answer of `workspace()`. */
    async bind(workspace) {
        const state = await this.pull();
        this.binding = { workspace, lineage: state.lineage, backend: backendOf(this.options.directory) };
        return state;
    }
    async state() {
        const { binding } = this;
        if (!binding)
            throw new Error('The root module is not bound to a state.');
        requireSame(binding, { workspace: await this.workspace(), backend: backendOf(this.options.directory) });
        const state = await this.pull();
        requireSame(binding, { lineage: state.lineage });
        binding.lineage = state.lineage;
        return state;
    }
    async plan(flags, targets = []) {
        await this.state();
        const file = this.launcher.newFile('tfplan');
        await this.runLocking([
            ...['plan', '-no-color', '-input=false', `-out=${file}`, ...flags],
            ...this.launcher.variableFlags,
            ...this.adoptedVariableFlags,
            ...targets.map((address) => `-target=${address}`),
        ]);
        return this.read(file);
    }
    /** Takes a plan that someone else saved. It is copied, so that the plan which is checked is the one applied. */
    async adopt(planFile) {
        const file = this.launcher.newFile('tfplan');
        (0,external_node_fs_.copyFileSync)(planFile, file);
        await this.requireFresh(file);
        const plan = await this.read(file);
        // The plan's new secrets are not in the state yet, and a failed apply could quote them.
        for (const { after, sensitivePaths } of (0,plan_file/* wholeChangesIn */.cu)(plan.json)) {
            this.secrets.add([sensitivePaths.map((path) => (0,plan_value/* valueAt */.fK)(after, path)), (0,secrets/* namedSecrets */.pr)(after)]);
        }
        // HCP Terraform keeps a workspace's variables itself, and would show a copy of them with the run.
        if (!(0,external_node_fs_.readFileSync)(file).includes('"remote_plan_format"')) {
            const variables = this.launcher.newFile('tfvars.json');
            const ephemeral = await ephemeralVariables(plan);
            const held = Object.entries(plan.variables).filter(([name]) => !ephemeral.includes(name));
            (0,external_node_fs_.writeFileSync)(variables, JSON.stringify(Object.fromEntries(held)));
            this.adoptedVariableFlags = [`-var-file=${variables}`];
        }
        return plan;
    }
    /** Throws unless the folder still points at the bound state, and the plan was made from that as it is now. */
    async requireFresh(planFile) {
        requireMadeFrom(planFile, await this.state(), this.binding?.workspace ?? '');
    }
    async apply({ file, json }, onProgress) {
        await this.requireFresh(file);
        const onLine = (line) => {
            const progress = (0,output/* progressIn */.PR)(line);
            if (progress)
                onProgress?.(progress);
        };
        const apply = (flags) => this.runLocking(['apply', '-no-color', '-input=false', ...flags, file], onLine);
        const { variableFlags } = this.launcher;
        // OpenTofu silently uses an ephemeral variable's default, which could name another account, so it is given the
        // variables at once.
        await apply(variableFlags.length > 0 && markedEphemeral(json).length > 0 ? variableFlags : [])
            .catch((error) => {
            // Most versions refuse variables beside a saved plan. One that needs them says so before it changes anything.
            if (!(error instanceof terraform_failure/* TerraformFailure */.N) || !error.errors.some(output/* isMissingVariable */.b))
                throw error;
            return apply(variableFlags);
        })
            .catch((error) => {
            if (!(error instanceof terraform_failure/* TerraformFailure */.N) || !error.errors.every(output/* isSuccessInDisguise */.mg))
                throw error;
        });
    }
    /** Drops objects from the state, and deletes nothing. */
    async forget(addresses) {
        await this.state();
        const flags = [`-backup=${this.launcher.newFile('backup')}`, `-lock-timeout=${this.secondsForLock()}s`];
        await this.launcher.run([
            'state',
            'rm',
            ...flags,
            ...(await this.launcher.variableFlagsFor('state')),
            ...addresses,
        ]);
    }
    async pull() {
        const flags = await this.launcher.variableFlagsFor('state');
        const state = parseState(await this.launcher.output(['state', 'pull', ...flags]));
        this.secrets.add(state.secrets);
        return state;
    }
    async read(file) {
        const json = await this.launcher.show(file);
        const plan = (0,plan_file/* readJsonPlanFile */.o)(json);
        this.secrets.add([plan.variables, plan.secrets]);
        return { ...plan, file, json };
    }
    /** The wait for a lock is passed through the environment, where the user's own `-lock-timeout` overrides it. */
    async runLocking(args, onLine) {
        const name = `TF_CLI_ARGS_${args[0] ?? ''}`;
        const env = { [name]: `-lock-timeout=${this.secondsForLock()}s ${process.env[name] ?? ''}` };
        await this.launcher.run(args, { env, onLine });
    }
    secondsForLock() {
        return Math.min(MOST_SECONDS_FOR_A_LOCK, this.deadline.secondsLeft());
    }
}

// EXTERNAL MODULE: ./src/operate/guards/guards.ts + 11 modules
var guards = __webpack_require__(5547);
// EXTERNAL MODULE: ./src/operate/session.ts + 1 modules
var session = __webpack_require__(3354);
;// CONCATENATED MODULE: ./src/operate/stack.ts







const VOICE = { destroy: 'destroyed', apply: 'applied' };
const ON_TERRAFORM_0_11 = {
    destroy: 'follow "Destroying with Terraform 0.11" in docs/wait.md, which uses `mode: wait`',
    apply: 'run `mode: analyze` on the text of the plan, and apply it yourself',
};
/** `check` changes nothing, and resolves to undefined when there is nothing to do. */
function changeStack(mode, options, host, check) {
    return (0,session/* inSession */.C)(mode, options, host, async (session) => {
        const { journal, deadline } = session;
        const terraform = new RootModule(options.terraform, deadline);
        try {
            const proposal = await journal.run({
                title: 'Check',
                run: async () => {
                    await requireSupportedVersion(terraform, mode);
                    return check({ ...session, options, terraform, guards: new guards/* Guards */.d(session, options) });
                },
            });
            if (!proposal)
                return 'nothing-to-do';
            const { summary, items, tasks } = proposal;
            const stages = tasks.map((task) => journal.schedule(task));
            if (options.dryRun)
                return 'dry-run';
            if (host.confirm) {
                const lines = [summary, ...items.map((item) => `- ${(0,prose/* oneLine */.TN)(item)}`), '', ...(0,operation/* stageLines */.io)(stages)];
                if (!(await host.confirm(lines.join('\n')))) {
                    throw new failure/* Failure */.H('declined', [`Nothing was ${VOICE[mode]}. Answer "yes", or pass \`--auto-approve\`.`]);
                }
                deadline.restart();
            }
            for (const task of tasks)
                await journal.run(task);
            return 'done';
        }
        finally {
            terraform.close();
        }
    });
}
async function requireSupportedVersion(terraform, mode) {
    const version = await terraform.version();
    if (version === undefined || !(0,semver.lt)(version, '0.12.0'))
        return;
    throw new failure/* Failure */.H('unsupported-terraform', [
        `Terraform ${version} cannot show a plan as JSON, so the ${mode} cannot be checked. Upgrade to 0.12, or ${ON_TERRAFORM_0_11[mode]}.`,
    ]);
}


/***/ }),

/***/ 4102:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NW: () => (/* binding */ plansAreNarrowed),
/* harmony export */   Yp: () => (/* binding */ impliedValuesOf),
/* harmony export */   xA: () => (/* binding */ hasDestroyArguments)
/* harmony export */ });
/* The flags that Terraform adds to every plan from the environment. */
function impliedArguments() {
    const { TF_CLI_ARGS = '', TF_CLI_ARGS_plan = '' } = process.env;
    return ` ${TF_CLI_ARGS} ${TF_CLI_ARGS_plan}`;
}
/** Whether they keep resources out of every plan. Only Terraform from 1.8 on says so in the plan. */
function plansAreNarrowed() {
    return /\s["']?--?(?:target|exclude)\b/.test(impliedArguments());
}
/** Whether `TF_CLI_ARGS_destroy` is set. It has no effect, since we never run `destroy`. */
function hasDestroyArguments() {
    return Boolean(process.env.TF_CLI_ARGS_destroy?.trim());
}
/** The values of one flag. Terraform splits the arguments as a shell would. */
function impliedValuesOf(flag) {
    const words = impliedArguments().match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
    const unquoted = words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2').replace(/^--/, '-'));
    return unquoted.flatMap((word, index) => {
        if (word === `-${flag}`)
            return unquoted[index + 1] ?? [];
        return word.startsWith(`-${flag}=`) ? word.slice(flag.length + 2) : [];
    });
}


/***/ }),

/***/ 8446:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ Launcher)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/semver/index.js
var semver = __webpack_require__(2088);
;// CONCATENATED MODULE: ./src/terraform/binary.ts


const WRAPPER_FOLDERS = { terraform: 'TERRAFORM_CLI_PATH', tofu: 'TOFU_CLI_PATH' };
/**
 * The program that `terraform-cmd` names. setup-terraform and setup-opentofu put a wrapper on the PATH that copies
 * all output, secrets included, into step outputs and forwards no signal, so we call the binary behind it.
 */
function realBinary(command, env = process.env) {
    const [, given, tool = ''] = /^(.*[\\/])?(.*?)(?:\.exe)?$/s.exec(command) ?? [];
    const folder = given ?? env[WRAPPER_FOLDERS[tool] ?? ''];
    if (folder && Object.hasOwn(WRAPPER_FOLDERS, tool)) {
        const wrapped = (0,external_node_path_.join)(folder, `${tool}-bin${process.platform === 'win32' ? '.exe' : ''}`);
        if ((0,external_node_fs_.existsSync)(wrapped))
            return (0,external_node_path_.resolve)(wrapped);
    }
    // A relative path must keep its meaning when the process starts in another folder.
    return given ? (0,external_node_path_.resolve)(command) : command;
}

// EXTERNAL MODULE: ./src/terraform/failure.ts
var failure = __webpack_require__(2782);
// EXTERNAL MODULE: ./src/terraform/output.ts + 2 modules
var output = __webpack_require__(6973);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(6193);
// EXTERNAL MODULE: ./src/base/abort.ts
var abort = __webpack_require__(5307);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/base/prose.ts
var prose = __webpack_require__(2878);
;// CONCATENATED MODULE: ./src/terraform/process.ts







const TAIL_MILLISECONDS = 200;
const SECOND_SIGNAL_MILLISECONDS = 250;
/**
 * Runs Terraform with no shell. On cancel it sends one SIGINT and returns at once, while Terraform winds down.
 * Output goes to files: if we are killed first, a broken pipe would kill Terraform before it has saved the state.
 */
async function runProcess(invocation) {
    const { binary, args, cwd, env, stdoutFile, stderrFile, cancel, isTerragrunt, onLine } = invocation;
    cancel.throwIfAborted();
    const files = [stdoutFile, stderrFile].map((file) => (0,external_node_fs_.openSync)(file, 'w', 0o600));
    // In a process group of its own, Terraform does not get a terminal's Ctrl-C on top of our signal.
    const child = (0,external_node_child_process_.spawn)(binary, args, { cwd, env, stdio: ['ignore', ...files], detached: process.platform !== 'win32' });
    files.forEach(external_node_fs_.closeSync);
    const stopTailing = onLine && tail(stdoutFile, onLine);
    try {
        await (0,abort/* unlessAborted */.W)((0,external_node_events_.once)(child, 'exit'), cancel);
    }
    catch (error) {
        if (!cancel.aborted) {
            throw new errors/* InputError */.dz(`${(0,prose/* quote */.hD)(binary)} could not be started (${(0,errors/* messageOf */.bD)(error)}). Install it, or set terraform-cmd.`);
        }
        interrupt(child, isTerragrunt);
        throw error;
    }
    finally {
        stopTailing?.();
    }
    const death = child.signalCode ? `\nError: The process was killed by ${child.signalCode}.` : '';
    return { succeeded: child.exitCode === 0, stderr: (0,external_node_fs_.readFileSync)(stderrFile, 'utf8') + death };
}
function interrupt(child, isTerragrunt) {
    // On Windows any signal kills a process outright. Terraform shares our console, so the runner's Ctrl+C reaches it.
    if (process.platform === 'win32')
        return;
    child.kill('SIGINT');
    // Terragrunt holds a signal back for 15 s, while the apply goes on. A second makes it pass on one at once.
    if (isTerragrunt)
        setTimeout(() => child.kill('SIGINT'), SECOND_SIGNAL_MILLISECONDS);
}
/** Follows a growing file. The function that it returns reads the rest and stops. */
function tail(file, onLine) {
    const descriptor = (0,external_node_fs_.openSync)(file, 'r');
    const decoder = new external_node_string_decoder_.StringDecoder();
    const chunk = Buffer.alloc(64 * 1024);
    let unfinished = '';
    const drain = () => {
        for (let size; (size = (0,external_node_fs_.readSync)(descriptor, chunk)) > 0;) {
            const lines = (unfinished + decoder.write(chunk.subarray(0, size))).split(/\r?\n/);
            unfinished = lines.pop() ?? '';
            for (const line of lines)
                onLine(line);
        }
    };
    const timer = setInterval(drain, TAIL_MILLISECONDS);
    return () => {
        clearInterval(timer);
        drain();
        (0,external_node_fs_.closeSync)(descriptor);
    };
}

;// CONCATENATED MODULE: ./src/terraform/launcher.ts








const FORCED_ENVIRONMENT = {
    TF_IN_AUTOMATION: '1',
    TF_INPUT: '0',
    // Terragrunt otherwise prompts, and decorates Terraform's output.
    TG_NON_INTERACTIVE: 'true',
    TG_TF_FORWARD_STDOUT: 'true',
    // Values are cut from Terragrunt's errors by their place in this format.
    TG_LOG_FORMAT: 'pretty',
    TG_LOG_CUSTOM_FORMAT: undefined,
    // Terragrunt or a script can still call setup-terraform's wrapper, which copies all output into our step's outputs.
    GITHUB_OUTPUT: external_node_os_.devNull,
};
/**
 * Commands that read no variable, unless the backend, the encryption or a module's source does. Each takes variable
 * flags from these versions on, and rejects them before.
 */
const TAKES_VARIABLES_SINCE = {
    show: { OpenTofu: '1.9.0', Terraform: '1.15.0' },
    state: { OpenTofu: '1.9.0', Terraform: '1.15.0' },
    workspace: { OpenTofu: '1.9.0' },
};
// Terragrunt takes these without `run --`, which its old versions lack.
const TERRAGRUNT_COMMANDS = ['render', 'show'];
// A remote run prints its errors on standard output.
const REMOTE_COMMANDS = ['plan', 'apply'];
/** The only way in which we start Terraform, OpenTofu or Terragrunt. A command that fails throws a TerraformFailure. */
class Launcher {
    options;
    secrets;
    cancel;
    isTerragrunt;
    variableFlags;
    binary;
    /** Plans and state hold secrets in clear text. Only this user can read the folder, and `close` removes it. */
    scratch;
    files = 0;
    versionOutput;
    constructor(options, secrets, cancel = new AbortController().signal) {
        this.options = options;
        this.secrets = secrets;
        this.cancel = cancel;
        this.binary = realBinary(options.command);
        this.isTerragrunt = (0,external_node_path_.basename)(this.binary).startsWith('terragrunt');
        this.variableFlags = [
            ...options.variableFiles.map((name) => `-var-file=${(0,external_node_path_.resolve)(options.directory, name)}`),
            ...options.variables.map((assignment) => `-var=${assignment}`),
        ];
        this.scratch = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_path_.resolve)(process.env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)()), 'emr-guard-plans-'));
    }
    close() {
        (0,external_node_fs_.rmSync)(this.scratch, { recursive: true, force: true, maxRetries: 3 });
    }
    /** A path that lasts until `close`. */
    newFile(extension) {
        return (0,external_node_path_.join)(this.scratch, `${this.files++}.${extension}`);
    }
    async release() {
        this.versionOutput ??= this.output(['version']);
        const [, product, version] = /^(Terraform|OpenTofu) v(\d+\.\d+\.\d+)/m.exec(await this.versionOutput) ?? [];
        return product && version ? { product, version } : undefined;
    }
    async variableFlagsFor(command) {
        const release = this.variableFlags.length > 0 ? await this.release() : undefined;
        const since = release && TAKES_VARIABLES_SINCE[command][release.product];
        return since && (0,semver.gte)(release.version, since) ? this.variableFlags : [];
    }
    /** Returns the file that holds the plan as JSON, which is one line that can be larger than a string. */
    async show(planFile) {
        return this.run(['show', '-no-color', '-json', ...(await this.variableFlagsFor('show')), planFile]);
    }
    async output(args, extras) {
        return (0,external_node_fs_.readFileSync)(await this.run(args, extras), 'utf8');
    }
    /** Returns the file that holds standard output. */
    async run(args, extras = {}) {
        const { workspace = this.options.workspace, env, onLine } = extras;
        const [subcommand = ''] = args;
        const { binary, isTerragrunt, cancel } = this;
        const stdoutFile = this.newFile('out');
        const { succeeded, stderr } = await runProcess({
            binary,
            args: isTerragrunt && !TERRAGRUNT_COMMANDS.includes(subcommand) ? ['run', '--', ...args] : args,
            cwd: this.options.directory,
            env: {
                // A debug log holds secrets, and must not mix with the errors that we show.
                TF_LOG_PATH: external_node_os_.devNull,
                ...process.env,
                ...FORCED_ENVIRONMENT,
                ...(workspace && { TF_WORKSPACE: workspace }),
                ...env,
            },
            stdoutFile,
            stderrFile: `${stdoutFile}.err`,
            cancel,
            isTerragrunt,
            onLine,
        });
        if (succeeded)
            return stdoutFile;
        const stdout = REMOTE_COMMANDS.includes(subcommand) ? (0,external_node_fs_.readFileSync)(stdoutFile, 'utf8') : '';
        throw new failure/* TerraformFailure */.N({ ...this.options, workspace }, subcommand, (0,output/* errorsIn */.R4)(stderr, stdout), this.secrets);
    }
}


/***/ }),

/***/ 5613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BN: () => (/* binding */ givenSecrets),
/* harmony export */   Sb: () => (/* binding */ Secrets),
/* harmony export */   pr: () => (/* binding */ namedSecrets)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4758);
/* harmony import */ var _base_prose_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2878);
/* harmony import */ var _plan_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1651);
/* harmony import */ var _implied_flags_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4102);






// Hiding every "1" or "on" would leave no diagnostic to read.
const SHORTEST = 4;
// Older states and plans mark nothing, or only what a sensitive variable has set.
const SECRET_NAME = /(?:password|secret|secret_string|token|private_key(?:_pem)?)$/i;
const LITERAL = new RegExp(_plan_address_js__WEBPACK_IMPORTED_MODULE_2__/* .QUOTED */ .jB, 'g');
/** The values of variables and the secrets of the state and the plan, to keep them out of Terraform's diagnostics. */
class Secrets {
    values = new Set();
    add(value) {
        if (typeof value === 'object' && value !== null) {
            for (const child of Object.values(value))
                this.add(child);
        }
        else if (typeof value === 'string' || typeof value === 'number') {
            // Line by line too, since a diagnostic can show a part of a key or a script.
            for (const text of [String(value), ...String(value).split('\n')].map((raw) => raw.trim())) {
                if (text.length >= SHORTEST)
                    this.values.add(text).add(JSON.stringify(text).slice(1, -1));
            }
        }
    }
    /** The strings in HCL or JSON: a variables file, or a list or map on the command line. */
    addLiterals(source) {
        // Line by line, so that a lone quote in a comment or a heredoc pairs with nothing.
        for (const literal of source.split('\n').flatMap((line) => line.match(LITERAL) ?? [])) {
            this.add([literal.slice(1, -1), literal.slice(1, -1).replace(/\\(["\\])/g, '$1')]);
        }
        for (const [, , heredoc = ''] of source.matchAll(/<<-?(\w+)\r?\n(.*?)^\s*\1\s*$/gms))
            this.add(heredoc);
    }
    /** Ignores white space inside a value, since Terraform wraps and indents its messages. */
    hide(text) {
        const positions = [...text.matchAll(/\S/g)].map(({ index }) => index);
        const dense = text.replace(/\s/g, '');
        const hidden = new Uint8Array(text.length);
        for (const value of this.values) {
            const needle = value.replace(/\s/g, '');
            for (let at = dense.indexOf(needle); at >= 0; at = dense.indexOf(needle, at + 1)) {
                hidden.fill(1, positions[at], (positions[at + needle.length - 1] ?? 0) + 1);
            }
        }
        return text.replace(/./gs, (character, index) => hidden[index] ? (hidden[index - 1] ? '' : '***') : character);
    }
}
/** The values, at any depth, of the attributes that are named like a secret. */
function namedSecrets(value) {
    if (typeof value !== 'object' || value === null)
        return [];
    return Object.entries(value).flatMap(([name, child]) => (SECRET_NAME.test(name) ? [child] : namedSecrets(child)));
}
/**
 * The values of the variables from flags, the environment and files. A first plan that fails can quote one before we
 * can read them from a plan.
 */
function givenSecrets({ directory, variables, variableFiles }) {
    const values = [
        ...[...variables, ...(0,_implied_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .impliedValuesOf */ .Yp)('var')].map((assignment) => assignment.replace(/^[^=]*=/, '')),
        ...Object.entries(process.env).flatMap(([name, value = '']) => (name.startsWith('TF_VAR_') ? value : [])),
    ];
    const automatic = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory).filter((name) => /(?:^terraform|\.auto)\.tfvars(?:\.json)?$/.test(name));
    const implied = (0,_implied_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .impliedValuesOf */ .Yp)('var-file').filter((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory, name)));
    const files = [...automatic, ...implied, ...variableFiles].map((name) => readVariableFile(directory, name));
    const secrets = new Secrets();
    secrets.add(values);
    for (const source of [...values, ...files])
        secrets.addLiterals(source);
    return secrets;
}
function readVariableFile(directory, name) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory, name), 'utf8');
    }
    catch {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`The var-file ${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(name)} cannot be read. Give its path relative to working-directory.`);
    }
}


/***/ })

};
