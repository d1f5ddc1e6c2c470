export const id = 328;
export const ids = [328];
export const modules = {

/***/ 43:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ yarnApps)
/* harmony export */ });
/* harmony import */ var _aws_sdk_client_cloudwatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4085);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);


const CLOUDWATCH = { name: 'CloudWatch', iamPrefix: 'cloudwatch', Client: _aws_sdk_client_cloudwatch__WEBPACK_IMPORTED_MODULE_1__/* .CloudWatchClient */ .WBn };
// A cluster reports every five minutes, and CloudWatch takes a few more to show it.
const MINUTES_OF_DATA = 15;
/** The cluster's latest report. Null when there is none, as for a cluster that is new, unreachable or without YARN. */
async function yarnApps(aws, { id, region }) {
    const query = (Id, MetricName) => {
        const Metric = { Namespace: 'AWS/ElasticMapReduce', MetricName, Dimensions: [{ Name: 'JobFlowId', Value: id }] };
        return { Id, MetricStat: { Metric, Period: 60, Stat: 'Maximum' } };
    };
    const command = new _aws_sdk_client_cloudwatch__WEBPACK_IMPORTED_MODULE_1__/* .GetMetricDataCommand */ .Soe({
        MetricDataQueries: [query('running', 'AppsRunning'), query('pending', 'AppsPending')],
        StartTime: new Date(Date.now() - MINUTES_OF_DATA * 60_000),
        EndTime: new Date(),
        ScanBy: 'TimestampDescending',
    });
    const { MetricDataResults = [] } = await aws.send(CLOUDWATCH, region, command);
    // CloudWatch reports a query that failed inside a successful answer.
    const failed = MetricDataResults.find(({ StatusCode }) => StatusCode === 'InternalError' || StatusCode === 'Forbidden');
    if (failed)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .H('aws-error', [`CloudWatch's GetMetricData answered \`${failed.StatusCode ?? ''}\`.`]);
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
 * check covers its plan, and resolves to undefined when nothing is left. An apply whose every error `isExpected`
 * counts as done.
 */
async function applyWithRetries(session, nextPlan, isExpected = () => false) {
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
            error.errors = error.errors.filter((text) => !isExpected(text));
            if (error.errors.length === 0)
                return;
            const passes = await guards.waitIfRetryable(error.errors).catch((later) => {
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
        const change = current.get(progress.address);
        journal.outages.observe(progress, change);
        if (finishes(progress, change))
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

/***/ 9368:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cA: () => (/* binding */ yarnWarnings),
/* harmony export */   cJ: () => (/* binding */ throwIfBlocked),
/* harmony export */   ld: () => (/* binding */ workloadBlockers),
/* harmony export */   mN: () => (/* binding */ blockers),
/* harmony export */   pH: () => (/* binding */ planWarnings)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _base_prose_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2878);
/* harmony import */ var _plan_cluster_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(245);
/* harmony import */ var _provider_types_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6328);
/* harmony import */ var _work_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4634);
/* harmony import */ var _workloads_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8945);






function blockers(reason, problems) {
    return problems.map((problem) => ({ reason, problem }));
}
/** Fails with every problem, and the reason of the first. */
function throwIfBlocked(found) {
    const problems = found.map(({ problem }) => problem);
    if (found[0])
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .H(found[0].reason, problems);
}
/** The blockers that can appear at any moment, and so are looked for again before each apply. Worst first. */
function workloadBlockers(workloads, options) {
    const guarded = options.disableTerminationProtection ? [] : workloads.filter(_workloads_js__WEBPACK_IMPORTED_MODULE_4__/* .isRunning */ .W_).filter(_workloads_js__WEBPACK_IMPORTED_MODULE_4__/* .isProtected */ .bz);
    const busy = options.runningSteps === 'fail' ? workloads.filter((one) => (0,_work_js__WEBPACK_IMPORTED_MODULE_3__/* .countedWork */ .ye)(one).length > 0) : [];
    const onYarn = workloads.filter((cluster) => (0,_work_js__WEBPACK_IMPORTED_MODULE_3__/* .yarnPolicy */ .fd)(cluster, options) === 'fail');
    return [
        ...blockers('termination-protected', guarded.map(protectionProblem)),
        ...blockers('running-steps', busy.map(workProblem)),
        ...blockers('running-apps', onYarn.map((cluster) => yarnProblem(cluster, options))),
    ];
}
/** What the options let through of YARN: applications that end with their cluster, and not knowing. */
function yarnWarnings(workloads, options) {
    return workloads
        .filter((cluster) => ['warn', 'terminate'].includes((0,_work_js__WEBPACK_IMPORTED_MODULE_3__/* .yarnPolicy */ .fd)(cluster, options) ?? ''))
        .map((cluster) => `${(0,_work_js__WEBPACK_IMPORTED_MODULE_3__/* .yarnStatus */ .xG)(cluster)}${(0,_work_js__WEBPACK_IMPORTED_MODULE_3__/* .busyApps */ .IP)(cluster) > 0 ? ' They end with the cluster.' : ''}`);
}
function planWarnings({ doomed, forgotten }, workloads) {
    const managed = new Set(workloads.filter(_workloads_js__WEBPACK_IMPORTED_MODULE_4__/* .isCluster */ .JU).flatMap(({ resource }) => (0,_plan_cluster_js__WEBPACK_IMPORTED_MODULE_1__/* .managedSecurityGroupIds */ .Pw)(resource.change?.before ?? {})));
    const keepsRules = ({ type, id = '', change }) => type === _provider_types_js__WEBPACK_IMPORTED_MODULE_2__/* .SECURITY_GROUP */ .hH && managed.has(id) && change !== undefined && change.before.revoke_rules_on_delete !== true;
    return [
        ...doomed
            .filter(keepsRules)
            .map(({ address }) => `EMR leaves rules of its own in ${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(address)}, which can block its deletion however long we wait. Apply \`revoke_rules_on_delete = true\` to it first.`),
        ...doomed
            .filter(({ type, change }) => (0,_provider_types_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknownEmrType */ .DY)(type) && change)
            .map(({ address, type }) => `emr-guard does not know the type ${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(type)}, so it does not look at what runs on ${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(address)}. Make sure that nothing does: AWS can refuse the deletion half-way through the run.`),
        ...(forgotten.length > 0
            ? [`The configuration says to keep ${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(forgotten.map(_base_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD))}: dropped from the state, but not destroyed.`]
            : []),
    ];
}
function protectionProblem(cluster) {
    // No edit of the configuration reaches a deposed object.
    const fix = cluster.resource.change?.deposed
        ? 'A hand-over that was killed leaves it on. Set'
        : 'Apply `termination_protection = false` first, or set';
    return `${(0,_workloads_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(cluster)} has termination protection. ${fix} \`disable-termination-protection\`.`;
}
function workProblem(workload) {
    return `${(0,_workloads_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(workload)} has ${(0,_work_js__WEBPACK_IMPORTED_MODULE_3__/* .workList */ .EF)((0,_work_js__WEBPACK_IMPORTED_MODULE_3__/* .countedWork */ .ye)(workload), { adjective: 'unfinished' })}. Let them finish, or set \`running-steps\` to \`wait\` or \`terminate\`. Name those that never end in \`ignore-steps\`.`;
}
function yarnProblem(cluster, { runningApps }) {
    if ((0,_work_js__WEBPACK_IMPORTED_MODULE_3__/* .busyApps */ .IP)(cluster) === 0)
        return `${(0,_work_js__WEBPACK_IMPORTED_MODULE_3__/* .yarnStatus */ .xG)(cluster)} To go on without knowing, leave \`running-apps\` unset.`;
    const settings = runningApps
        ? '`running-apps` to `wait` or `warn`'
        : '`running-steps` to `wait` or `terminate`, or `running-apps` to `warn`';
    return `${(0,_work_js__WEBPACK_IMPORTED_MODULE_3__/* .yarnStatus */ .xG)(cluster)} Let them finish, or set ${settings}.`;
}


/***/ }),

/***/ 4634:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EF: () => (/* binding */ workList),
/* harmony export */   IP: () => (/* binding */ busyApps),
/* harmony export */   J$: () => (/* binding */ workCount),
/* harmony export */   Qo: () => (/* binding */ yarnCount),
/* harmony export */   fd: () => (/* binding */ yarnPolicy),
/* harmony export */   xG: () => (/* binding */ yarnStatus),
/* harmony export */   ye: () => (/* binding */ countedWork)
/* harmony export */ });
/* harmony import */ var _base_group_by_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9338);
/* harmony import */ var _base_prose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2878);
/* harmony import */ var _workloads_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8945);



/* Which running work counts, and how messages name it. */
/** The steps, job runs and sessions that `running-steps` is about. */
function countedWork({ work }) {
    return work.filter(({ isIgnored }) => !isIgnored);
}
/** How many YARN applications are known to be there, less one for each running step that `ignore-steps` matches. */
function busyApps({ yarn, work }) {
    const allowed = work.filter(({ isIgnored, state }) => isIgnored && state === 'RUNNING').length;
    return yarn?.value ? Math.max(0, yarn.value.running + yarn.value.pending - allowed) : 0;
}
/**
 * What the options say to do about this cluster's YARN applications. Undefined when it has none that count.
 * Some clusters never report any data, so not knowing only warns unless `running-apps` is set.
 */
function yarnPolicy(cluster, { runningApps, runningSteps }) {
    if (busyApps(cluster) > 0)
        return runningApps ?? runningSteps;
    if (!cluster.yarn || cluster.yarn.value)
        return undefined;
    // Waiting does not cure a call that fails.
    return runningApps === 'wait' && cluster.yarn.unread !== undefined ? 'fail' : (runningApps ?? 'warn');
}
/** A sentence on what CloudWatch said of a cluster that has a `yarnPolicy`. */
function yarnStatus(cluster) {
    const { value: apps, unread } = cluster.yarn ?? {};
    if (unread !== undefined)
        return `The YARN applications of ${(0,_workloads_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(cluster)} were not checked. ${unread}`;
    if (!apps)
        return `CloudWatch has no recent data on ${(0,_workloads_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(cluster)}, so its YARN applications are unknown.`;
    return `${(0,_workloads_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(cluster)} last reported ${yarnCount(cluster)} to CloudWatch.`;
}
function yarnCount({ yarn }) {
    const { running = 0, pending = 0 } = yarn?.value ?? {};
    return `${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(running, 'YARN application')} running and ${pending} pending`;
}
/** "2 steps and 1 session", with `adjective` before each noun. */
function workCount(work, adjective = '') {
    const byKind = (0,_base_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(work, ({ kind }) => kind);
    return (0,_base_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)([...byKind].map(([kind, { length }]) => (0,_base_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(length, `${adjective} ${kind}`.trim())));
}
function workList(work, { adjective = '', limit = 8 } = {}) {
    const items = work.map(({ id, name, state }) => `${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)} (${id}, ${state.toLowerCase()})`);
    return `${workCount(work, adjective)}: ${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(items, limit)}`;
}


/***/ }),

/***/ 8945:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FB: () => (/* binding */ isAmong),
/* harmony export */   JC: () => (/* binding */ interrupts),
/* harmony export */   JU: () => (/* binding */ isCluster),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   bz: () => (/* binding */ isProtected),
/* harmony export */   ow: () => (/* binding */ workloadsIn),
/* harmony export */   zz: () => (/* binding */ isApplication)
/* harmony export */ });
/* harmony import */ var _base_prose_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2878);
/* harmony import */ var _diagnosis_differences_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8033);
/* harmony import */ var _plan_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8582);
/* harmony import */ var _provider_arn_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6318);
/* harmony import */ var _provider_cluster_states_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5630);
/* harmony import */ var _provider_resources_serverless_application_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8922);
/* harmony import */ var _provider_types_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6328);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1932);








/** The workloads at stake, before AWS has been asked about them. */
function workloadsIn(scope) {
    const { doomed, changed } = scope;
    const stopped = changed.filter((change) => change.action === 'update' && interrupts(change));
    // A cluster that failed to launch has no ARN. It is where its predecessor or its provider is.
    const regionAt = (address) => (0,_provider_arn_js__WEBPACK_IMPORTED_MODULE_5__/* .regionOf */ .AP)(doomed.find((other) => other.address === address && other.arn)?.arn) ?? scope.providerOf(address)?.region;
    return [...doomed, ...stopped.map((change) => (0,_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .affectedBy */ .MZ)(change))].flatMap((resource) => {
        const { address, type, id, arn, region } = resource;
        if (!_provider_types_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKLOAD_TYPES */ .oU.includes(type) || !id)
            return [];
        return { id, region: (0,_provider_arn_js__WEBPACK_IMPORTED_MODULE_5__/* .regionOf */ .AP)(arn) ?? region ?? regionAt(address), resource, status: undefined, work: [] };
    });
}
function nameOf({ id, resource }) {
    return `${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(resource.address)} (${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(id)})`;
}
function isCluster({ resource }) {
    return resource.type === _provider_types_js__WEBPACK_IMPORTED_MODULE_3__/* .CLUSTER */ .Bs;
}
function isApplication({ resource }) {
    return resource.type === _provider_types_js__WEBPACK_IMPORTED_MODULE_3__/* .SERVERLESS_APPLICATION */ .cU;
}
/** Whether it exists and is not on its way out. A stopped application counts. */
function isRunning({ status }) {
    return status !== undefined && (0,_provider_cluster_states_js__WEBPACK_IMPORTED_MODULE_7__/* .isRunningState */ .r)(status.state);
}
function isProtected({ status }) {
    return status?.protected ?? false;
}
function isAmong(workloads, { id }) {
    return workloads.some((other) => other.id === id);
}
/** Whether the change destroys the resource, or is an update for which a Serverless application must be stopped. */
function interrupts(change) {
    if (change.type !== _provider_types_js__WEBPACK_IMPORTED_MODULE_3__/* .SERVERLESS_APPLICATION */ .cU || change.action !== 'update')
        return (0,_plan_model_js__WEBPACK_IMPORTED_MODULE_1__/* .destroys */ .o8)(change);
    return (0,_diagnosis_differences_js__WEBPACK_IMPORTED_MODULE_0__/* .allDifferences */ .CG)(change).some(({ path }) => !_provider_resources_serverless_application_js__WEBPACK_IMPORTED_MODULE_2__/* .UPDATED_WHILE_STARTED */ .E.includes(String(path[0])));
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

/***/ 1932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MZ: () => (/* binding */ affectedBy),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   lR: () => (/* binding */ uncheckedChange)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _base_prose_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2878);
/* harmony import */ var _plan_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8582);
/* harmony import */ var _plan_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8738);
/* harmony import */ var _terraform_plan_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9112);





function scopeOf(plan, state) {
    const { changes, json } = plan;
    const present = new Set();
    const found = [];
    for (const { action, address, type, deposed, before } of (0,_terraform_plan_file_js__WEBPACK_IMPORTED_MODULE_3__/* .wholeChangesIn */ .cu)(json)) {
        // Terraform plans a no-op with no values for an object that is gone from both AWS and the configuration.
        if (action === 'create' || (action === 'no-op' && Object.keys(before).length === 0))
            continue;
        for (const key of keysOf({ address, type, id: (0,_plan_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(before, 'id'), deposed: Boolean(deposed) }))
            present.add(key);
        const arn = (0,_plan_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(before, 'arn');
        if (arn)
            found.push(arn);
    }
    // A targeted plan has no entry for what it leaves out, and does not refresh it.
    for (const resource of (0,_terraform_plan_file_js__WEBPACK_IMPORTED_MODULE_3__/* .refreshedStateIn */ .By)(json)) {
        if ((0,_plan_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(resource, 'mode') === 'managed')
            for (const key of keysOf(objectOf(resource)))
                present.add(key);
    }
    const regions = new Map(state.objects.map(({ address, region }) => [address, region]));
    return {
        doomed: [
            ...changes.filter(_plan_model_js__WEBPACK_IMPORTED_MODULE_1__/* .destroys */ .o8).map((change) => affectedBy(change, regions.get(change.address))),
            ...state.objects.filter((object) => !keysOf(object).some((key) => present.has(key))),
        ],
        changed: changes.filter((change) => (0,_plan_model_js__WEBPACK_IMPORTED_MODULE_1__/* .creates */ .Gf)(change) || change.action === 'update'),
        forgotten: changes.filter(({ action }) => action.startsWith('forget')).map(({ address }) => address),
        found,
        providerOf: (address) => plan.providerOf(address),
    };
}
function affectedBy(change, regionInState) {
    const { address, type, before } = change;
    const region = (0,_plan_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(before, 'region') ?? regionInState;
    return { address, type, id: (0,_plan_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(before, 'id'), arn: (0,_plan_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(before, 'arn'), region, change };
}
/** The refusal of a later plan that goes beyond the checked one. */
function uncheckedChange(changes, advice) {
    const addresses = (0,_base_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)([...new Set(changes.map(({ address }) => (0,_base_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(address)))]);
    return new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .H('unchecked-change', [
        `A plan would change ${addresses}, which the check did not cover, so it was not applied. ${advice}`,
    ]);
}
/** Either key finds an object: a pending `moved` block changes its address, and a refresh can change its id. */
function keysOf({ address, type, id, deposed }) {
    // Several deposed objects can share an address.
    return [...(deposed && id ? [] : [`${address} ${deposed ? 'deposed' : ''}`]), ...(id ? [`${type} ${id}`] : [])];
}
function objectOf(resource) {
    return {
        address: (0,_plan_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(resource, 'address') ?? '',
        type: (0,_plan_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(resource, 'type') ?? '',
        id: (0,_plan_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(resource, 'values', 'id'),
        deposed: Boolean((0,_plan_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(resource, 'deposed_key')),
    };
}


/***/ }),

/***/ 5921:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ inSession)
});

// EXTERNAL MODULE: ./src/aws/connection.ts + 3 modules
var connection = __webpack_require__(2185);
// EXTERNAL MODULE: ./src/aws/emr.ts
var aws_emr = __webpack_require__(4945);
// EXTERNAL MODULE: ./src/base/deadline.ts
var base_deadline = __webpack_require__(6277);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/terraform/failure.ts
var terraform_failure = __webpack_require__(2782);
// EXTERNAL MODULE: ./src/plan/value.ts
var value = __webpack_require__(8738);
// EXTERNAL MODULE: ./src/provider/types.ts
var types = __webpack_require__(6328);
;// CONCATENATED MODULE: ./src/operate/outages.ts


/** Times each replacement that destroys first, from Terraform's "Destroying" to its "Creation complete". */
class Outages {
    byAddress = new Map();
    /** `change` is what the plan that is being applied does at the line's address. */
    observe({ address, deposed, completed }, change) {
        if (change?.type !== types/* CLUSTER */.Bs || deposed)
            return;
        const outage = this.byAddress.get(address);
        if (outage) {
            outage.isUnderWay = true;
            if (completed === 'create')
                outage.end = performance.now();
        }
        else if (change.action === 'replace' && !change.createsFirst) {
            const clusterId = (0,value/* textAt */.$6)(change.before, 'id') ?? '';
            this.byAddress.set(address, { clusterId, start: performance.now(), isUnderWay: false });
        }
    }
    /** One that is not over counts until now. */
    longestSeconds(terminated) {
        const seconds = [...this.byAddress.values()]
            .filter(({ clusterId, isUnderWay }) => isUnderWay || terminated.has(clusterId))
            .map(({ start, end = performance.now() }) => Math.ceil((end - start) / 1000));
        return Math.max(0, ...seconds);
    }
}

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
    outages = new Outages();
    /** What a failure from now on leaves half done, and how to finish it. It follows the failure's own problems. */
    unfinished = [];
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
        return { ...this.report('failed'), failure: { reason, problems: [...problems, ...this.unfinished] } };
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
                outageSeconds: this.outages.longestSeconds(this.terminated),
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

/***/ 860:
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
function filesInPlan(planFile, isWanted) {
    const bytes = (0,external_node_fs_.readFileSync)(planFile);
    if (bytes.toString('latin1', 0, 2) !== 'PK')
        return [];
    return Object.values((0,esm/* unzipSync */.AO)(bytes, { filter: ({ name }) => isWanted(name) })).map((entry) => Buffer.from(entry));
}
function textsInPlan(planFile, isWanted) {
    return filesInPlan(planFile, isWanted).map(String);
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
var secrets = __webpack_require__(7994);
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
    const state = { lineage: '', serial: 0, objects: [], dependencies: new Map(), values: new Map(), secrets: [] };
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
            const address = resource + keyOf(instance.index_key);
            if (!deposed)
                state.values.set(address, attributes);
            state.objects.push({ address, type, id, arn, region, deposed, logUri });
        }
    }
    for (const [name, { value = null }] of Object.entries(outputs))
        state.values.set(`output.${name}`, value);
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

// EXTERNAL MODULE: ./src/source/hcl/parse.ts + 1 modules
var parse = __webpack_require__(1451);
// EXTERNAL MODULE: ./src/source/loads.ts
var loads = __webpack_require__(4836);
// EXTERNAL MODULE: ./src/source/revision.ts
var revision = __webpack_require__(7180);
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
    return [...new Set([...markedEphemeral(json), ...inHcl, ...texts(ROOT_JSON_FILE).flatMap(declaredInJson)])];
}
/**
 * Whether Terraform made the plan with a value for this ephemeral variable. Only the binary plan says so: it lists the
 * name as protobuf field 28, whose tag cannot occur in text.
 */
function wasSetInPlan(planFile, name) {
    const bytes = Buffer.from(name);
    const field = Buffer.concat([Buffer.from([0xe2, 0x01, bytes.length]), bytes]);
    return filesInPlan(planFile, (file) => file === 'tfplan').some((plan) => plan.includes(field));
}
function declaredInHcl(text) {
    return (0,parse/* parseBody */.OG)((0,revision/* sourceFile */.sm)('', text)).blocks.flatMap(({ type, labels, body }) => {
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

// EXTERNAL MODULE: ./src/terraform/launcher.ts + 1 modules
var launcher = __webpack_require__(3417);
// EXTERNAL MODULE: ./src/terraform/output.ts + 1 modules
var output = __webpack_require__(7526);
// EXTERNAL MODULE: ./src/terraform/given-variables.ts
var given_variables = __webpack_require__(7929);
;// CONCATENATED MODULE: ./src/terraform/plan-variables.ts







/** Throws with every misfit at once. Returns the warnings. */
async function checkVariables(plan, { options, ephemeral, setByUnit }) {
    const declared = (0,plan_file/* declaredVariablesIn */.$6)(plan.json);
    const explicit = (0,given_variables/* explicitSources */.vh)(options);
    const { values, givenNames } = await (0,loads/* withLoads */.uZ)(() => {
        const sources = ephemeral.length > 0 ? [explicit, (0,given_variables/* implicitSources */.c5)(options, 'apply')] : [];
        return {
            values: valuesOf(explicit, plan),
            givenNames: [...sources.flatMap(namesOf), ...(setByUnit === 'unknown' ? [] : setByUnit)],
        };
    });
    // Terraform's plan says which ones were set. OpenTofu's says which ones it cannot do without.
    const isOpenTofu = markedEphemeral(plan.json).length > 0;
    const isNeeded = (name) => isOpenTofu ? (0,plan_value/* valueAt */.fK)(declared, [name, 'required']) === true : wasSetInPlan(plan.file, name);
    const absent = ephemeral.filter((name) => !givenNames.includes(name));
    const missing = absent.filter(isNeeded);
    const held = [...values].filter(([name]) => Object.hasOwn(plan.variables, name) && !ephemeral.includes(name));
    const problems = [
        ...about(explicit.assignments.map(([name]) => name).filter((name) => (0,plan_value/* valueAt */.fK)(declared, [name]) === null), (names) => `\`var\` sets ${names}, which the root module does not declare. Correct the name, or leave it out.`),
        ...about(held.filter(([name, value]) => differs(value, (0,plan_value/* memberOf */.C5)(plan.variables, name))).map(([name]) => name), (names) => `The saved plan has another value for ${names} than \`var\` or \`var-file\` gives, and a saved plan cannot be changed. Make a new plan with that value, or leave it out here.`),
        ...about(isOpenTofu ? [] : ephemeral.filter((name) => givenNames.includes(name) && !isNeeded(name)), (names) => `The plan was made without ${names}, and Terraform refuses an ephemeral variable that is set only for the apply. Make a new plan with it, or leave it out here.`),
        ...about(setByUnit === 'unknown' ? [] : missing, (names) => `The apply needs ${names} again, since no plan holds an ephemeral variable. Give it in \`var\` or \`var-file\`.`),
    ];
    if (problems.length > 0)
        throw new errors/* InputError */.dz(problems.join('\n'));
    const unless = setByUnit === 'unknown' ? "Unless Terragrunt's `extra_arguments` sets it, " : '';
    return [
        ...about(held.filter(([, value]) => (0,plan_value/* someLeaf */.lW)(value, (leaf) => leaf === plan_value/* OPAQUE */.ej)).map(([name]) => name), (names) => `The value given for ${names} is no plain literal, so it was not compared. The plan's value is used.`),
        ...about(missing, (names) => `${unless}the apply will fail for want of the ephemeral ${names}.`),
        ...about(isOpenTofu ? absent.filter((name) => !isNeeded(name)) : [], (names) => `${unless}OpenTofu will use the default of the ephemeral ${names}, whatever the plan was made with. To use another value, give it in \`var\` or \`var-file\`.`),
    ];
}
function about(names, sentence) {
    const noun = names.length > 1 ? 'variables' : 'variable';
    return names.length > 0 ? [sentence(`${noun} ${(0,prose/* listOf */.c3)(names.map(prose/* quote */.hD), Infinity)}`)] : [];
}
function namesOf({ assignments, files }) {
    return [...files.flatMap(given_variables/* valuesIn */.aC), ...assignments].map(([name]) => name);
}
/** The last value of each. The plan's value shows whether Terraform took the text of a `var` as it is, or as HCL. */
function valuesOf({ assignments, files }, { variables }) {
    const assigned = assignments.map(([name, text]) => {
        const planned = (0,plan_value/* memberOf */.C5)(variables, name);
        if (!differs(text, planned))
            return [name, text];
        const parsed = typeof planned === 'object' || text.startsWith('"') ? (0,given_variables/* hclValue */.nH)(text) : undefined;
        return [name, parsed === undefined || (planned === null && parsed !== null) ? text : parsed];
    });
    return new Map([...files.flatMap(given_variables/* valuesIn */.aC), ...assigned]);
}
/** Terraform converts between `3` and `"3"`. */
function differs(given, planned) {
    if (given === plan_value/* OPAQUE */.ej || given === planned)
        return false;
    if (Array.isArray(given) && Array.isArray(planned)) {
        return given.length !== planned.length || given.some((item, index) => differs(item, planned[index] ?? null));
    }
    if ((0,plan_value/* isAttributes */.ee)(given) && (0,plan_value/* isAttributes */.ee)(planned)) {
        return (0,plan_value/* namesIn */.wX)(given, planned).some((name) => differs((0,plan_value/* memberOf */.C5)(given, name), (0,plan_value/* memberOf */.C5)(planned, name)));
    }
    return typeof given === 'object' || typeof planned === 'object' || String(given) !== String(planned);
}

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
    /** After a cancel, whether Terraform is known to start no more changes. A wrapper script may not pass the signal on. */
    heedsCancel() {
        return this.launcher.heedsCancel();
    }
    /** Masks the secrets known by now. Text from AWS or from a user's command passes through here before it is shown. */
    hide(text) {
        return this.secrets.hideSensitive(text);
    }
    async version() {
        return (await this.launcher.release())?.version;
    }
    /** Terragrunt's hooks. Terraform alone has none. */
    async hooks() {
        return (await this.unit()).hooks;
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
    async adopt(planFile, log) {
        const file = this.launcher.newFile('tfplan');
        (0,external_node_fs_.copyFileSync)(planFile, file);
        await this.requireFresh(file);
        const plan = await this.read(file);
        // HCP Terraform keeps a workspace's variables itself, and would show a copy of them with the run.
        if (!(0,plan_file/* isRemotePlan */.Q3)(file)) {
            const variables = this.launcher.newFile('tfvars.json');
            const ephemeral = await ephemeralVariables(plan);
            const setByUnit = ephemeral.length > 0 ? await this.variablesSetByUnit() : [];
            for (const warning of await checkVariables(plan, { options: this.options, ephemeral, setByUnit }))
                log.warning(warning);
            (0,external_node_fs_.writeFileSync)(variables, (0,plan_file/* variableFileOf */.qB)(plan.json, ephemeral));
            this.adoptedVariableFlags = [`-var-file=${variables}`];
        }
        return plan;
    }
    /** Throws unless the folder still points at the bound state, and the plan was made from that as it is now. */
    async requireFresh(planFile) {
        requireMadeFrom(planFile, await this.state(), this.binding?.workspace ?? '');
    }
    async apply(plan, onProgress) {
        const { file } = plan;
        await this.requireFresh(file);
        const onLine = (line) => {
            const progress = (0,output/* progressIn */.PR)(line);
            if (progress)
                onProgress?.(progress);
        };
        const apply = (flags) => this.runLocking(['apply', '-no-color', '-input=false', ...flags, file], onLine);
        // The plan's own values come last, since Terraform refuses even `3` for a variable that was planned as `"3"`.
        const given = this.launcher.variableFlags;
        const variableFlags = [...given, ...this.adoptedVariableFlags];
        // Without its flag, an ephemeral variable would silently take a value from the environment, an automatic file or
        // its default, and that could name another account.
        await apply(given.length > 0 && (await ephemeralVariables(plan)).length > 0 ? variableFlags : [])
            .catch((error) => {
            // Most versions refuse variables beside a saved plan. One that needs them says so before it changes anything.
            if (!(error instanceof terraform_failure/* TerraformFailure */.N) || !error.errors.some(output/* isMissingVariable */.b))
                throw error;
            return apply(variableFlags);
        })
            .catch(async (error) => {
            if (!(error instanceof terraform_failure/* TerraformFailure */.N))
                throw error;
            if (error.errors.every(output/* isSuccessInDisguise */.mg))
                return;
            // The errors can quote a secret that this apply made, which only the new state tells us of.
            await this.pull().catch(() => undefined);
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
    async unit() {
        if (!this.launcher.isTerragrunt)
            return { hooks: [], inputs: null };
        const unit = parseUnit(await this.launcher.output(['render', '--json']));
        this.secrets.addVariables(unit.inputs);
        return unit;
    }
    async variablesSetByUnit() {
        const { hooks, inputs } = await this.unit();
        if (hooks.some(({ block, commands }) => block === 'extra_arguments' && commands.includes('apply')))
            return 'unknown';
        return (0,plan_value/* isAttributes */.ee)(inputs) ? Object.keys(inputs) : [];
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
        this.secrets.addPlan(plan, json);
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

// EXTERNAL MODULE: ./node_modules/@aws-sdk/client-emr-serverless/dist-cjs/index.js
var dist_cjs = __webpack_require__(3302);
// EXTERNAL MODULE: ./src/aws/errors.ts
var aws_errors = __webpack_require__(9378);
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
/** AWS deletes or updates an application only in these states. */
function isAtRest(state) {
    return state === 'CREATED' || state === 'STOPPED';
}
function isStarted(state) {
    return state === 'STARTING' || state === 'STARTED';
}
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
    async state() {
        return (await this.describe())?.state;
    }
    async takesSessions() {
        return (await this.describe())?.interactiveConfiguration?.sessionEnabled ?? false;
    }
    async describe() {
        const command = new dist_cjs/* GetApplicationCommand */.eO({ applicationId: this.applicationId });
        return (await this.aws.send(SERVERLESS, this.region, command, (0,aws_errors/* undefinedIf */.gd)(NOT_FOUND)))?.application;
    }
    async jobRuns() {
        const input = { applicationId: this.applicationId, states: LIVE_JOB_RUNS };
        const pages = await this.pages((nextToken) => new dist_cjs/* ListJobRunsCommand */.Rz({ ...input, nextToken }));
        return pages
            .flatMap(({ jobRuns = [] }) => jobRuns)
            .map(({ id = '', name = id, state = 'PENDING' }) => ({ kind: 'job run', id, name, state }));
    }
    async sessions() {
        const input = { applicationId: this.applicationId, states: LIVE_SESSIONS };
        const pages = await this.pages((nextToken) => new dist_cjs/* ListSessionsCommand */.z7({ ...input, nextToken }));
        return pages
            .flatMap(({ sessions = [] }) => sessions)
            .map(({ sessionId: id = '', name = id, state = 'STARTED' }) => ({ kind: 'session', id, name, state }));
    }
    async cancel({ kind, id }) {
        const { applicationId, region } = this;
        const command = kind === 'session'
            ? new dist_cjs/* TerminateSessionCommand */.GS({ applicationId, sessionId: id })
            : new dist_cjs/* CancelJobRunCommand */.If({ applicationId, jobRunId: id });
        await this.aws.send(SERVERLESS, region, command, (0,aws_errors/* undefinedIf */.gd)(NOT_FOUND, ...WRONG_STATE));
    }
    /** False when AWS refuses, as it does while a job runs. */
    async stop() {
        const command = new dist_cjs/* StopApplicationCommand */._B({ applicationId: this.applicationId });
        return (await this.aws.send(SERVERLESS, this.region, command, (0,aws_errors/* undefinedIf */.gd)(...WRONG_STATE))) !== undefined;
    }
    async start() {
        await this.aws.send(SERVERLESS, this.region, new dist_cjs/* StartApplicationCommand */.G6({ applicationId: this.applicationId }));
    }
    pages(commandAfter) {
        return this.aws.pages(SERVERLESS, this.region, commandAfter, ({ nextToken }) => nextToken);
    }
}

// EXTERNAL MODULE: ./src/provider/cluster-states.ts
var cluster_states = __webpack_require__(5630);
// EXTERNAL MODULE: ./src/operate/termination.ts
var termination = __webpack_require__(8990);
// EXTERNAL MODULE: ./src/base/group-by.ts
var group_by = __webpack_require__(9338);
// EXTERNAL MODULE: ./src/provider/arn.ts
var provider_arn = __webpack_require__(6318);
// EXTERNAL MODULE: ./src/provider/types.ts
var types = __webpack_require__(6328);
// EXTERNAL MODULE: ./src/operate/guards/workloads.ts
var guards_workloads = __webpack_require__(8945);
;// CONCATENATED MODULE: ./src/operate/guards/account.ts






/**
 * Why the run would act in an account that is not allowed. An ARN only says where a resource was made, and with another
 * account's credentials a delete by name removes that account's resource of the same name. So STS is asked too.
 */
async function accountProblems(scope, workloads, allowed, aws) {
    if (allowed.length === 0)
        return [];
    const owned = [
        ...scope.doomed,
        ...scope.changed.map(({ address, before }) => ({ address, arn: (0,plan_value/* textAt */.$6)(before, 'arn') })),
        // Providers before 2.41.0 keep no ARN of a cluster, but EMR tells it.
        ...workloads.map(({ resource, status }) => ({ address: resource.address, arn: status?.arn })),
    ];
    const problems = byAccount(owned)
        .filter(({ account }) => !allowed.includes(account))
        .map(({ account, addresses }) => `Account ${account} is not in \`allowed-account-ids\`, and owns ${addresses}. Check the workspace and the backend, or add the account.`);
    const caller = await callerOf(scope, aws);
    if (allowed.includes(caller))
        return problems;
    return [
        ...problems,
        `The credentials are for account ${caller}, which is not in \`allowed-account-ids\`. Use credentials or a \`role-to-assume\` for the stack's account.`,
    ];
}
/** Why something that Terraform or we cannot find may still exist. The run would lose it from the state, or not guard it. */
async function unseenProblems(scope, workloads, session) {
    const problems = [];
    for (const workload of workloads) {
        const { status, resource } = workload;
        if (status) {
            if (!resource.change && (0,guards_workloads/* isRunning */.W_)(workload))
                problems.push(leftBehind(workload));
        }
        else if (await isPurged(workload, scope, session.emr.aws)) {
            session.journal.warning(`Neither Terraform nor AWS knows ${(0,guards_workloads/* nameOf */.Vb)(workload)}, so it is dropped from the state. EMR forgets a cluster two months after it has ended.`);
        }
        else {
            problems.push(notShown(workload));
        }
    }
    if (problems.length > 0)
        return problems;
    const vanished = scope.doomed.filter(({ change, type }) => !change && !types/* WORKLOAD_TYPES */.oU.includes(type));
    if (vanished.length === 0)
        return [];
    const inOtherAccounts = await unreachedAccounts(vanished, scope, session.emr.aws);
    return inOtherAccounts.length > 0 ? inOtherAccounts : unreachedRegions(vanished, scope, session.emr.aws);
}
function leftBehind(workload) {
    const where = workload.region ? ` in ${workload.region}` : '';
    return `${(0,guards_workloads/* nameOf */.Vb)(workload)} has not ended${where}, but Terraform does not find it, and would drop it from the state. Check the provider's region and account. To move it, destroy it where it is first; to leave it there, use \`state rm\`.`;
}
function notShown(workload) {
    const account = (0,provider_arn/* accountOf */.XP)(workload.resource.arn);
    return `AWS does not show ${(0,guards_workloads/* nameOf */.Vb)(workload)} to our credentials, which is no proof that it has ended. Use credentials or a \`role-to-assume\` for ${account ? `account ${account}` : 'its account, and set `aws-region`'}. If it ended so long ago that AWS has forgotten it, remove it with \`state rm\`.`;
}
/**
 * A workload that nobody sees is gone if the refresh found something else in its account and region. Where the plan
 * makes a new one, it is enough that we asked with its account's credentials.
 */
async function isPurged({ resource: { address, arn, change } }, scope, aws) {
    if (change || (0,provider_arn/* accountOf */.XP)(arn) === undefined)
        return false;
    if (scope.found.some((other) => (0,provider_arn/* locationOf */.hD)(other) === (0,provider_arn/* locationOf */.hD)(arn)))
        return true;
    return scope.changed.some((other) => other.address === address) && (await callerOf(scope, aws)) === (0,provider_arn/* accountOf */.XP)(arn);
}
/** The accounts in which the refresh found nothing at all, and that our credentials are not for. */
async function unreachedAccounts(vanished, scope, aws) {
    const reached = new Set(scope.found.map(provider_arn/* accountOf */.XP));
    const unreached = byAccount(vanished).filter(({ account }) => !reached.has(account));
    if (unreached.length === 0)
        return [];
    const caller = await callerOf(scope, aws);
    return unreached
        .filter(({ account }) => account !== caller)
        .map(({ account, addresses }) => `Terraform finds nothing of this stack in account ${account}, and would drop ${addresses} from the state, but the credentials are for account ${caller}. Use credentials or a \`role-to-assume\` for the stack's account, or \`state rm\` what is really gone.`);
}
/** The regions in which the refresh found nothing at all, and at which no provider is known to point. */
async function unreachedRegions(vanished, scope, aws) {
    const ours = await aws.defaultRegion().catch(() => undefined);
    const reached = new Set(scope.found.map(provider_arn/* regionOf */.AP));
    // From provider 6 on, the refresh looks in the `region` of the resource itself.
    const elsewhere = vanished.filter(({ address, arn, region }) => {
        const provider = scope.providerOf(address);
        const assumed = provider?.setsRegion === false ? ours : aws.access.region;
        return (region ?? provider?.region ?? assumed) !== (0,provider_arn/* regionOf */.AP)(arn);
    });
    return [...(0,group_by/* groupBy */.$)(elsewhere, ({ arn }) => (0,provider_arn/* regionOf */.AP)(arn))].flatMap(([region, resources]) => region && !reached.has(region)
        ? `Terraform finds nothing of this stack in ${region}, and would drop ${addressesOf(resources)} from the state. Check the provider's region; if it is ${region}, set \`aws-region\` to that too. To leave them there, use \`state rm\`.`
        : []);
}
function callerOf({ doomed, found }, aws) {
    return aws.account([...doomed.map(({ arn }) => arn), ...found].map(provider_arn/* regionOf */.AP).find(Boolean));
}
function byAccount(owned) {
    return [...(0,group_by/* groupBy */.$)(owned, ({ arn }) => (0,provider_arn/* accountOf */.XP)(arn))].flatMap(([account, resources]) => account ? { account, addresses: addressesOf(resources) } : []);
}
function addressesOf(resources) {
    return (0,prose/* listOf */.c3)([...new Set(resources.map(({ address }) => (0,prose/* quote */.hD)(address)))]);
}

// EXTERNAL MODULE: ./src/operate/guards/blockers.ts
var blockers = __webpack_require__(9368);
// EXTERNAL MODULE: ./src/operate/heartbeat.ts
var operate_heartbeat = __webpack_require__(4004);
// EXTERNAL MODULE: ./src/operate/guards/work.ts
var guards_work = __webpack_require__(4634);
;// CONCATENATED MODULE: ./src/operate/guards/drain.ts






const SECONDS_BETWEEN_ROUNDS = 5;
const IF_IT_NEVER_ENDS = 'Name steps and jobs that never end in `ignore-steps`. For a YARN application that never ends and is no step, such as a Thrift server, set `running-apps` to `warn`.';
/** Applies `running-steps` and `running-apps`. All its waits share one grace period, which starts with the first. */
class Drain {
    session;
    inspector;
    options;
    graceEnds;
    constructor(session, inspector, options) {
        this.session = session;
        this.inspector = inspector;
        this.options = options;
    }
    /** The stage that waits for the work that the check saw, if the options say to wait for any of it. */
    task(workloads) {
        const { runningSteps, stepsGraceMinutes } = this.options;
        const limit = (policy) => (policy === 'terminate' ? `up to ${(0,prose/* plural */.LS)(stepsGraceMinutes, 'minute')} ` : '');
        const isAwaited = (policy) => policy === 'wait' || (policy === 'terminate' && stepsGraceMinutes > 0);
        const work = workloads.flatMap(guards_work/* countedWork */.ye);
        const yarn = workloads.map((cluster) => (0,guards_work/* yarnPolicy */.fd)(cluster, this.options)).find(isAwaited);
        const waits = [
            ...(work.length > 0 && isAwaited(runningSteps) ? [`${limit(runningSteps)}for ${(0,guards_work/* workCount */.J$)(work)}`] : []),
            ...(yarn ? [`${limit(yarn)}for YARN to be idle`] : []),
        ];
        return waits.length > 0 ? { title: `Wait ${waits.join(', and ')}`, run: () => this.settle(workloads) } : undefined;
    }
    /** Waits as long as the options say, and returns the workloads as they are then. Work that is left may be ended. */
    async settle(workloads) {
        const { deadline, journal } = this.session;
        const heartbeat = new operate_heartbeat/* Heartbeat */.X(journal);
        let lastAwaited = '';
        for (;;) {
            // Every round asks about all of them: one that was idle can get a step while we wait for another.
            const current = await this.inspector.look(workloads);
            (0,blockers/* throwIfBlocked */.cJ)((0,blockers/* workloadBlockers */.ld)(current, this.options));
            const work = current.flatMap(guards_work/* countedWork */.ye);
            const waits = [
                ...(work.length > 0 && this.isAwaited(this.options.runningSteps) ? [(0,guards_work/* workList */.EF)(work)] : []),
                ...current.filter((cluster) => this.isAwaited((0,guards_work/* yarnPolicy */.fd)(cluster, this.options))).map(yarnWait),
            ];
            if (waits.length === 0)
                return current;
            const awaited = (0,prose/* listOf */.c3)(waits);
            if (awaited === lastAwaited)
                heartbeat.beat(awaited);
            else
                heartbeat.say(`Waiting for ${awaited}`);
            lastAwaited = awaited;
            const seconds = Math.min(SECONDS_BETWEEN_ROUNDS, this.graceSeconds() || Infinity);
            await deadline.pause(seconds, awaited).catch((error) => {
                throw error instanceof failure/* Failure */.H ? new failure/* Failure */.H(error.reason, [...error.problems, IF_IT_NEVER_ENDS]) : error;
            });
        }
    }
    isAwaited(policy) {
        if (policy !== 'terminate')
            return policy === 'wait';
        this.graceEnds ??= performance.now() + this.options.stepsGraceMinutes * 60_000;
        return this.graceSeconds() > 0;
    }
    graceSeconds() {
        return Math.max(0, (this.graceEnds ?? 0) - performance.now()) / 1000;
    }
}
function yarnWait(cluster) {
    return cluster.yarn?.value
        ? `${(0,guards_workloads/* nameOf */.Vb)(cluster)}, with ${(0,guards_work/* yarnCount */.Qo)(cluster)}`
        : `CloudWatch to have YARN data on ${(0,guards_workloads/* nameOf */.Vb)(cluster)}`;
}

// EXTERNAL MODULE: ./node_modules/@aws-sdk/client-emr-containers/dist-cjs/index.js
var client_emr_containers_dist_cjs = __webpack_require__(808);
;// CONCATENATED MODULE: ./src/aws/virtual-cluster.ts


const EMR_ON_EKS = {
    name: 'EMR on EKS',
    iamPrefix: 'emr-containers',
    Client: client_emr_containers_dist_cjs/* EMRContainersClient */.Ww,
    // Four fifths of the default quotas.
    quotas: {
        CancelJobRun: { burst: 20, perSecond: 0.8 },
        DescribeVirtualCluster: { burst: 80, perSecond: 4 },
        ListJobRuns: { burst: 80, perSecond: 4 },
    },
};
const virtual_cluster_LIVE_JOB_RUNS = ['PENDING', 'SUBMITTED', 'RUNNING', 'CANCEL_PENDING'];
// How far AWS's clock may be behind ours.
const CLOCK_SKEW_MS = 5 * 60_000;
/** The calls to EMR on EKS about one virtual cluster. None deletes it: only Terraform does that. */
class VirtualCluster {
    aws;
    ref;
    constructor(aws, ref) {
        this.aws = aws;
        this.ref = ref;
    }
    async state() {
        const command = new client_emr_containers_dist_cjs/* DescribeVirtualClusterCommand */.ii({ id: this.ref.id });
        const output = await this.aws.send(EMR_ON_EKS, this.ref.region, command, (0,aws_errors/* undefinedIf */.gd)('ResourceNotFoundException'));
        return output?.virtualCluster?.state;
    }
    async jobRuns() {
        return (await this.list({ states: virtual_cluster_LIVE_JOB_RUNS })).map(workOf);
    }
    /** The job runs that came after a look at `since` had found none, and did not complete. */
    async jobRunsCutOff(since) {
        const createdAfter = new Date(since.getTime() - CLOCK_SKEW_MS);
        const jobRuns = await this.list({ states: [...virtual_cluster_LIVE_JOB_RUNS, 'CANCELLED', 'FAILED'], createdAfter });
        return jobRuns.filter(({ finishedAt = since }) => finishedAt >= since).map(workOf);
    }
    async cancel({ id }) {
        const command = new client_emr_containers_dist_cjs/* CancelJobRunCommand */.If({ virtualClusterId: this.ref.id, id });
        await this.aws.send(EMR_ON_EKS, this.ref.region, command, (0,aws_errors/* undefinedIf */.gd)('ValidationException'));
    }
    async list(filter) {
        const pages = await this.aws.pages(EMR_ON_EKS, this.ref.region, (nextToken) => new client_emr_containers_dist_cjs/* ListJobRunsCommand */.Rz({ virtualClusterId: this.ref.id, ...filter, nextToken }), ({ nextToken }) => nextToken);
        return pages.flatMap(({ jobRuns = [] }) => jobRuns);
    }
}
function workOf({ id = '', name = id, state = 'PENDING' }) {
    return { kind: 'job run', id, name, state };
}

// EXTERNAL MODULE: ./src/aws/yarn.ts
var aws_yarn = __webpack_require__(43);
;// CONCATENATED MODULE: ./src/operate/guards/work-inspector.ts







// A scheduler may name a step after its command line, with secrets that no plan or state tells us of.
const ARGUMENTS = /(=|\s--?[a-z][\w.-]*\s).+/is;
function jobHostOf(workload, aws) {
    return (0,guards_workloads/* isApplication */.zz)(workload) ? new Application(aws, workload) : new VirtualCluster(aws, workload);
}
/** Asks AWS what runs on the workloads. Every name of a step or a job enters the run here, and loses its secrets. */
class WorkInspector {
    session;
    ignoreSteps;
    hide;
    /** Work that was seen counts as still there for as long as AWS does not answer about it. */
    lastSeen = new Map();
    constructor(session, ignoreSteps, hide) {
        this.session = session;
        this.ignoreSteps = ignoreSteps;
        this.hide = hide;
    }
    /** The same workloads as they are now. */
    async look(workloads) {
        const described = await Promise.all(workloads.map((workload) => this.describe(workload)));
        // All work is asked for at one moment, so that the first answer is not stale by the time of the last.
        await this.session.emr.readyToListSteps(described.filter(guards_workloads/* isCluster */.JU).filter(guards_workloads/* isRunning */.W_));
        const current = await Promise.all(described.map((workload) => this.withWork(workload)));
        for (const workload of current)
            this.lastSeen.set(workload.id, workload);
        return current;
    }
    /** The workload's status, and no work. */
    async describe({ id, region, resource }) {
        const { emr } = this.session;
        const workload = { id, region, resource, status: undefined, work: [] };
        if ((0,guards_workloads/* isCluster */.JU)(workload))
            return { ...workload, status: await emr.describe(workload) };
        const state = await jobHostOf(workload, emr.aws).state();
        return { ...workload, status: state === undefined ? undefined : { state } };
    }
    /** Names what reached a cluster or a virtual cluster after the look at `since`, and was ended with it. */
    async nameLateWork(workload, since) {
        const { emr, journal } = this.session;
        const { value: cutOff, unread } = await emr.optional((quick) => workCutOff(workload, since, quick));
        if (unread !== undefined) {
            const kind = (0,guards_workloads/* isCluster */.JU)(workload) ? 'step' : 'job run';
            journal.warning(`Whether a ${kind} reached ${(0,guards_workloads/* nameOf */.Vb)(workload)} while Terraform ran is not known. ${unread}`);
        }
        if (!cutOff)
            return;
        const late = this.shown(cutOff.filter(({ id }) => !workload.work.some((named) => named.id === id)));
        // AWS does not document what a deletion does to a job run, and one may have failed by itself.
        const ended = (0,guards_workloads/* isCluster */.JU)(workload)
            ? `Terminating ${(0,guards_workloads/* nameOf */.Vb)(workload)} ended`
            : `Deleting ${(0,guards_workloads/* nameOf */.Vb)(workload)} may have ended`;
        if (late.length > 0)
            journal.warning(`${ended} work that came while Terraform ran, ${(0,guards_work/* workList */.EF)(late, { limit: Infinity })}.`);
        if (workload.yarn?.isRead)
            await this.countLateApps(workload);
    }
    /** CloudWatch knows no names, and shows an application minutes late. So this can miss one, but invents none. */
    async countLateApps(cluster) {
        const { emr, journal } = this.session;
        const now = { ...cluster, yarn: await emr.aws.optional((quick) => (0,aws_yarn/* yarnApps */.h)(quick, cluster)) };
        if ((0,guards_work/* busyApps */.IP)(now) <= (0,guards_work/* busyApps */.IP)(cluster))
            return;
        journal.warning(`Terminating ${(0,guards_workloads/* nameOf */.Vb)(cluster)} may have ended more: it last reported ${(0,guards_work/* yarnCount */.Qo)(now)} to CloudWatch.`);
    }
    async withWork(workload) {
        const { emr } = this.session;
        if (!(0,guards_workloads/* isRunning */.W_)(workload))
            return workload;
        if ((0,guards_workloads/* isApplication */.zz)(workload))
            return { ...workload, work: await this.jobsOfApplication(workload) };
        if (!(0,guards_workloads/* isCluster */.JU)(workload))
            return { ...workload, work: this.shown(await jobHostOf(workload, emr.aws).jobRuns()) };
        // CloudWatch comes first, since it can be slow and its data is minutes old anyway.
        const yarn = await emr.aws.optional((quick) => (0,aws_yarn/* yarnApps */.h)(quick, workload));
        const last = this.lastSeen.get(workload.id);
        const isStillBusy = yarn.unread !== undefined && last !== undefined && (0,guards_work/* busyApps */.IP)(last) > 0;
        return { ...workload, yarn: isStillBusy ? last.yarn : yarn, work: this.shown(await emr.unfinishedSteps(workload)) };
    }
    /**
     * A refused listing of jobs only warns: AWS refuses to stop an application that has one, and the run ends there.
     * AWS promises no such thing for sessions.
     */
    async jobsOfApplication(workload) {
        const { emr, journal } = this.session;
        if (isAtRest(workload.status?.state))
            return [];
        const application = new Application(emr.aws, workload);
        const orLastSeen = (kind, listing) => listing.then((jobs) => this.shown(jobs), async (error) => {
            if (!(error instanceof failure/* Failure */.H) || !['access-denied', 'aws-error'].includes(error.reason))
                throw error;
            if (kind === 'session' && (await application.takesSessions()))
                throw error;
            journal.warning(`The ${kind}s of ${(0,guards_workloads/* nameOf */.Vb)(workload)} were not checked. ${error.message}`);
            return this.lastSeen.get(workload.id)?.work.filter((job) => job.kind === kind) ?? [];
        });
        const listings = [orLastSeen('job run', application.jobRuns()), orLastSeen('session', application.sessions())];
        return (await Promise.all(listings)).flat();
    }
    shown(work) {
        return work.map((item) => ({
            ...item,
            name: this.hide(item.name).replace(ARGUMENTS, '$1***'),
            isIgnored: this.ignoreSteps.some((pattern) => pattern.test(item.name)),
        }));
    }
}
/** Undefined when the workload still runs, and so has ended nothing. */
async function workCutOff(workload, since, emr) {
    if ((0,guards_workloads/* isCluster */.JU)(workload))
        return (await emr.isRunning(workload)) ? undefined : emr.stepsCutOff(workload, since);
    const virtualCluster = new VirtualCluster(emr.aws, workload);
    const state = await virtualCluster.state();
    return state !== undefined && (0,cluster_states/* isRunningState */.r)(state) ? undefined : virtualCluster.jobRunsCutOff(since);
}

// EXTERNAL MODULE: ./src/aws/cluster.ts
var cluster = __webpack_require__(991);
;// CONCATENATED MODULE: ./src/operate/guards/outsiders.ts





/** EMR cannot list the users of a security configuration, so every active cluster of its region is described. */
async function outsideClusters(scope, clusters, emr) {
    const placed = scope.doomed
        .filter(({ type, id, change }) => type === types/* SECURITY_CONFIGURATION */.i3 && id && change)
        .flatMap((holds) => likelyRegions(holds, scope, clusters).map((region) => ({ region, holds })));
    const outsiders = [];
    for (const [region, configurations] of (0,cluster/* byRegion */.Y)(placed)) {
        for (const other of await emr.activeClusters(region)) {
            if (clusters.some(({ id }) => id === other.id))
                continue;
            const status = await emr.describe(other);
            const holds = configurations.find(({ holds }) => holds.id === status?.securityConfiguration)?.holds;
            if (status && holds && !(0,cluster_states/* hasEnded */.h)(status.state))
                outsiders.push({ ...other, state: status.state, holds });
        }
    }
    return outsiders;
}
function inUseProblem({ id, holds }) {
    return `${(0,prose/* quote */.hD)(id)} is not destroyed by this plan, and uses ${(0,prose/* quote */.hD)(holds.address)}, which therefore cannot be deleted. Terminate that cluster, or take the security configuration out of this stack with \`state rm\`.`;
}
/** A security configuration has no ARN, and no `region` before provider 6. Undefined stands for our default region. */
function likelyRegions(configuration, scope, clusters) {
    const users = clusters.filter(({ resource }) => resource.change?.before.security_configuration === configuration.id);
    const bestFirst = [
        [configuration.region],
        users.map(({ region }) => region),
        [scope.providerOf(configuration.address)?.region],
        scope.doomed.map(({ arn }) => (0,provider_arn/* regionOf */.AP)(arn)),
    ];
    return bestFirst.find((regions) => regions.some(Boolean))?.filter(Boolean) ?? [undefined];
}

// EXTERNAL MODULE: ./src/aws/emr.ts
var aws_emr = __webpack_require__(4945);
// EXTERNAL MODULE: ./src/base/shell.ts
var shell = __webpack_require__(4907);
;// CONCATENATED MODULE: ./src/operate/guards/protection.ts







/** Switches termination protection, and back. EMR allows one such call every five seconds, so each takes a list. */
class Protection {
    session;
    /** The clusters that we switched, as they were before. */
    switched = new Map();
    constructor(session) {
        this.session = session;
    }
    /** False when every cluster was that way already. */
    async set(workloads, wanted) {
        const { emr, journal } = this.session;
        const clusters = workloads
            .filter((workload) => (0,guards_workloads/* isCluster */.JU)(workload) && (0,guards_workloads/* isRunning */.W_)(workload))
            .filter((cluster) => (0,guards_workloads/* isProtected */.bz)(cluster) !== wanted && !this.switched.has(cluster.id));
        for (const [region, group] of (0,cluster/* byRegion */.Y)(clusters)) {
            journal.info(`${wanted ? 'Turning on' : 'Lifting'} the termination protection of ${protection_namesOf(group)}`);
            // Recorded before the call, so that it is undone even if the call takes effect and its answer is lost.
            for (const cluster of group)
                this.switched.set(cluster.id, cluster);
            await emr.setProtection(idsOf(group), region, wanted);
        }
        return clusters.length > 0;
    }
    /** Hands over the undos for these workloads. */
    takeUndos(workloads) {
        const clusters = workloads.flatMap(({ id }) => this.switched.get(id) ?? []);
        for (const { id } of clusters)
            this.switched.delete(id);
        return (0,cluster/* byRegion */.Y)(clusters).flatMap(([region, inRegion]) => [...(0,group_by/* groupBy */.$)(inRegion, guards_workloads/* isProtected */.bz)].map(([wasProtected, group]) => this.undo(group, region, wasProtected)));
    }
    undo(clusters, region, wasProtected) {
        const { journal, deadline } = this.session;
        const restore = async (emr, group) => {
            if (group.length === 0)
                return;
            await emr.setProtection(idsOf(group), region, wasProtected);
            if (wasProtected)
                journal.warning(`The termination protection of ${protection_namesOf(group)} is back on.`);
            else
                journal.info(`The termination protection of ${protection_namesOf(group)} is off again`);
        };
        const flag = wasProtected ? '--termination-protected' : '--no-termination-protected';
        return {
            risk: `${protection_namesOf(clusters)} may be left ${wasProtected ? 'with no' : 'with'} termination protection.`,
            command: clusters
                .map(({ id }) => (0,shell/* awsCommand */.b)(['emr', 'modify-cluster-attributes', '--cluster-id', id, flag], region))
                .join('; '),
            run: async (aws) => {
                const emr = new aws_emr/* Emr */.L(aws);
                // After a cancel there is no time to describe each cluster, and EMR refuses a list that has a terminating one.
                const restoreListed = async () => {
                    const listed = await emr.activeClusters(region).catch(() => undefined);
                    const running = clusters.filter(({ id }) => listed?.some((other) => other.id === id && (0,cluster_states/* isRunningState */.r)(other.state)) ?? true);
                    await restore(emr, running);
                    return true;
                };
                if (deadline.cancel.aborted && (await restoreListed().catch(() => false)))
                    return;
                const statuses = await Promise.all(clusters.map((cluster) => emr.describe(cluster)));
                const survivors = clusters.filter((_, index) => {
                    const status = statuses[index];
                    return (0,guards_workloads/* isRunning */.W_)({ status }) && status?.protected !== wasProtected;
                });
                await restore(emr, survivors);
            },
        };
    }
}
function idsOf(clusters) {
    return clusters.map(({ id }) => id);
}
function protection_namesOf(clusters) {
    return (0,prose/* listOf */.c3)(clusters.map(guards_workloads/* nameOf */.Vb), Infinity);
}

;// CONCATENATED MODULE: ./src/aws/work.ts
function isEnding({ state }) {
    return ['CANCELLING', 'CANCEL_PENDING', 'TERMINATING'].includes(state);
}

;// CONCATENATED MODULE: ./src/operate/guards/stopper.ts









const stopper_SECONDS_BETWEEN_ROUNDS = 2;
// AWS refuses a stop when a job has just started, and keeps refusing when there is a job that we cannot see.
const MOST_REFUSALS = 4;
/** Cancels the jobs of applications and virtual clusters, and stops applications. The provider does neither. */
class Stopper {
    session;
    stopped = new Map();
    refusals = new Map();
    heartbeat;
    constructor(session) {
        this.session = session;
        this.heartbeat = new operate_heartbeat/* Heartbeat */.X(session.journal);
    }
    /** Takes the next step with each workload, and pauses. False when AWS has shown all of them at rest. */
    async advance(workloads) {
        const active = workloads.filter(isActive);
        if (active.length === 0)
            return false;
        const awaited = `${(0,prose/* listOf */.c3)(active.map(guards_workloads/* nameOf */.Vb))} to stop`;
        // A cancelled job cannot be put back, so none is cancelled while something else may still end the run.
        this.session.deadline.throwIfPassed(awaited);
        const idle = active.filter(({ work, status }) => work.length === 0 && isStarted(status?.state));
        for (const workload of idle)
            await this.stop(workload);
        if (idle.length === 0)
            for (const workload of active)
                await this.cancelJobs(workload);
        this.heartbeat.beat(awaited);
        await this.session.deadline.pause(stopper_SECONDS_BETWEEN_ROUNDS, awaited);
        return true;
    }
    /** Hands over the undos for these workloads. Each starts an application that we stopped, if it still exists. */
    takeUndos(workloads) {
        return workloads
            .filter(({ id }) => this.stopped.delete(id))
            .map((workload) => ({
            risk: `${(0,guards_workloads/* nameOf */.Vb)(workload)} may be left stopped.`,
            command: (0,shell/* awsCommand */.b)(['emr-serverless', 'start-application', '--application-id', workload.id], workload.region),
            run: async (aws, deadline) => {
                const application = new Application(aws, workload);
                let state;
                while ((state = await application.state()) === 'STOPPING')
                    await deadline.pause(1, 'it to stop');
                if (!isAtRest(state))
                    return;
                await application.start();
                this.session.journal.info(`Started ${(0,guards_workloads/* nameOf */.Vb)(workload)} again`);
            },
        }));
    }
    async cancelJobs(workload) {
        const { emr, journal } = this.session;
        const jobs = workload.work.filter((job) => !isEnding(job));
        if (jobs.length === 0)
            return;
        journal.warning(`Stopping ${(0,guards_workloads/* nameOf */.Vb)(workload)} ends ${(0,guards_work/* workList */.EF)(jobs, { limit: Infinity })}.`);
        for (const job of jobs)
            await jobHostOf(workload, emr.aws).cancel(job);
    }
    async stop(workload) {
        const { id, status } = workload;
        this.heartbeat.say(`Stopping ${(0,guards_workloads/* nameOf */.Vb)(workload)}`);
        // Recorded before the call, so that it is undone even if the call takes effect and its answer is lost.
        this.stopped.set(id, workload);
        const isAccepted = await new Application(this.session.emr.aws, workload).stop();
        const refusals = isAccepted || status?.state === 'STARTING' ? 0 : (this.refusals.get(id) ?? 0) + 1;
        this.refusals.set(id, refusals);
        if (refusals < MOST_REFUSALS)
            return;
        throw new failure/* Failure */.H('running-steps', [
            `AWS keeps refusing to stop ${(0,guards_workloads/* nameOf */.Vb)(workload)}, as it does while a job runs. Let its jobs finish, and run again. To wait for them or end them, emr-guard needs \`emr-serverless:ListJobRuns\` and \`emr-serverless:ListSessions\`.`,
        ]);
    }
}
function isActive(workload) {
    if ((0,guards_workloads/* isCluster */.JU)(workload) || !(0,guards_workloads/* isRunning */.W_)(workload))
        return false;
    return workload.work.length > 0 || ((0,guards_workloads/* isApplication */.zz)(workload) && !isAtRest(workload.status?.state));
}

// EXTERNAL MODULE: ./src/base/deadline.ts
var base_deadline = __webpack_require__(6277);
;// CONCATENATED MODULE: ./src/operate/guards/undo.ts



// After a cancel, a runner leaves 7.5 s for this and for the report.
const SECONDS_TO_UNDO = { cancelled: 5, otherwise: 120 };
/** Runs the undos under their own time limit, since the run's deadline may have passed. One that fails only warns. */
async function runUndos(undos, { emr, journal, deadline }) {
    const limit = AbortSignal.timeout(SECONDS_TO_UNDO[deadline.cancel.aborted ? 'cancelled' : 'otherwise'] * 1000);
    const ownDeadline = new base_deadline/* Deadline */.B(Infinity, limit);
    const attempt = (undo) => undo.run(emr.aws.within(ownDeadline), ownDeadline).catch((error) => {
        const cause = limit.aborted ? 'Time ran out before it could be put back.' : (0,errors/* messageOf */.bD)(error);
        journal.warning(`${undo.risk} ${cause} To restore it, run ${(0,prose/* quote */.hD)(undo.command)}.`);
    });
    await Promise.all(undos.map(attempt));
}

;// CONCATENATED MODULE: ./src/operate/guards/guards.ts
















/**
 * Protects running work in destroy and apply. `check` runs once at the start, `around` wraps every apply, and `putBack`
 * runs at the end.
 */
class Guards {
    session;
    options;
    inspector;
    protection;
    stopper;
    drain;
    checked = [];
    outsiders = [];
    /** The clusters that an apply cannot terminate, because we keep them protected. */
    held = [];
    isFirstApply = true;
    /** The applications that were at rest when the last apply began, and started when it failed. */
    restarted = [];
    constructor(session, options, hide) {
        this.session = session;
        this.options = options;
        this.inspector = new WorkInspector(session, options.ignoreSteps, hide);
        this.protection = new Protection(session);
        this.stopper = new Stopper(session);
        this.drain = new Drain(session, this.inspector, options);
    }
    /** Changes nothing. It journals the warnings, and returns every blocker, gravest first. */
    async check(scope) {
        const { session, options } = this;
        const { emr, journal } = session;
        const workloads = (this.checked = await this.inspector.look((0,guards_workloads/* workloadsIn */.ow)(scope)));
        const clusters = workloads.filter(guards_workloads/* isCluster */.JU);
        this.outsiders = await outsideClusters(scope, clusters, emr);
        const found = [
            ...(0,blockers/* blockers */.mN)('account-not-allowed', await accountProblems(scope, workloads, options.allowedAccountIds, emr.aws)),
            ...(0,blockers/* blockers */.mN)('cluster-not-found', await unseenProblems(scope, workloads, session)),
            ...(0,blockers/* workloadBlockers */.ld)(workloads, options),
            ...(0,blockers/* blockers */.mN)('in-use', this.outsiders.filter(({ state }) => (0,cluster_states/* isRunningState */.r)(state)).map(inUseProblem)),
        ];
        for (const warning of [...(0,blockers/* planWarnings */.pH)(scope, workloads), ...(0,blockers/* yarnWarnings */.cA)(workloads, options)])
            journal.warning(warning);
        const ignored = workloads.flatMap(({ work }) => work).filter(({ isIgnored }) => isIgnored);
        if (ignored.length > 0)
            journal.info(`\`ignore-steps\` says not to wait for ${(0,guards_work/* workList */.EF)(ignored, { limit: Infinity })}`);
        return { clusters, applications: workloads.filter((workload) => !(0,guards_workloads/* isCluster */.JU)(workload)), blockers: found };
    }
    /** The waits that come before the first apply, so that running out of time in them leaves the stack as it was. */
    preparations(toDrain = this.checked) {
        const terminating = this.checked.filter((one) => (0,guards_workloads/* isCluster */.JU)(one) && one.status?.state === 'TERMINATING');
        // A rerun must also wait for clusters that an old provider dropped from the state while they were still
        // terminating.
        const ending = [...terminating, ...this.outsiders];
        const draining = this.drain.task(toDrain.filter(guards_workloads/* isRunning */.W_));
        return [...(ending.length > 0 ? [(0,termination/* terminationTask */.I)(ending, this.session)] : []), ...(draining ? [draining] : [])];
    }
    /** What `around` will do to these workloads, in phrases for a stage's title. */
    interventions(among) {
        const workloads = among.filter(guards_workloads/* isRunning */.W_);
        const work = workloads
            .flatMap((workload) => workload.work)
            .filter(({ isIgnored }) => isIgnored || this.options.runningSteps === 'terminate');
        const started = workloads.filter(isStartedApplication).map(({ resource }) => (0,prose/* quote */.hD)(resource.address));
        return [
            ...(workloads.some(guards_workloads/* isProtected */.bz) ? ['lifting termination protection'] : []),
            ...(work.length > 0 ? [`ending up to ${(0,guards_work/* workCount */.J$)(work)}`] : []),
            ...(started.length > 0 ? [`stopping ${(0,prose/* listOf */.c3)(started)}`] : []),
        ];
    }
    /**
     * Drains, stops and unprotects what `plan` interrupts, runs `apply`, and puts back what we changed on whatever
     * survives. It leaves Terraform's state alone, so a saved plan stays fresh.
     */
    async around({ changes }, apply) {
        const interrupted = this.checked
            .filter((workload) => !(0,guards_workloads/* isAmong */.FB)(this.held, workload))
            .filter(({ id, resource }) => changes.some((change) => change.type === resource.type && (0,plan_value/* textAt */.$6)(change.before, 'id') === id && (0,guards_workloads/* interrupts */.JC)(change)));
        // An application that will not stop must end the run before anything is deleted, even if a later apply deletes it.
        const later = this.isFirstApply ? this.checked.filter((one) => !(0,guards_workloads/* isCluster */.JU)(one) && !interrupted.includes(one)) : [];
        this.isFirstApply = false;
        this.restarted = [];
        const workloads = await this.clearTheWay([...interrupted, ...later]);
        const lookedAt = new Date();
        try {
            await apply();
        }
        catch (error) {
            // If AWS does not answer now, Terraform's error stands and is not retried.
            const current = await this.inspector.look(workloads.filter(guards_workloads/* isApplication */.zz)).catch(() => []);
            this.restarted = current.filter(isStartedApplication);
            throw error;
        }
        finally {
            // A Serverless application is not among them: AWS refuses to delete one that a job has started.
            const exposed = workloads.filter((one) => (0,guards_workloads/* isRunning */.W_)(one) && !(0,guards_workloads/* isApplication */.zz)(one) && (0,guards_workloads/* isAmong */.FB)(interrupted, one));
            // After a cancel there is time for one round of calls, and the run's last `putBack` makes it.
            if (this.session.deadline.cancel.aborted) {
                for (const workload of exposed) {
                    this.session.journal.warning(`Terraform may have terminated ${(0,guards_workloads/* nameOf */.Vb)(workload)}. There was no time to look for work that came while it ran.`);
                }
            }
            else {
                // This runs after a success too: a provider that uses another account reports a cluster as deleted and leaves
                // it running.
                await this.putBack(interrupted);
                await Promise.all([...exposed, ...this.held].map((workload) => this.inspector.nameLateWork(workload, lookedAt)));
            }
        }
    }
    /** Protects these checked clusters until `putBack`. Meanwhile `around` leaves them and their work alone. */
    async hold(clusters) {
        const current = await Promise.all(clusters.map((cluster) => this.inspector.describe(cluster)));
        (0,blockers/* throwIfBlocked */.cJ)((0,blockers/* workloadBlockers */.ld)(current, this.options));
        await this.protection.set(current, true);
        this.held = current;
    }
    /** Leaves the hold in place when the run ends, and says how to lift it. */
    keepHold() {
        for (const { risk, command } of this.protection.takeUndos(this.held)) {
            this.session.journal.warning(`${risk} Once Terraform's run has ended, run ${(0,prose/* quote */.hD)(command)}.`);
        }
    }
    /** It is too late to stop for work that came after the check, so from here on `fail` waits, with a new grace period. */
    async drainAfterLaunch(clusters) {
        const { runningSteps, runningApps } = this.options;
        this.drain = new Drain(this.session, this.inspector, {
            ...this.options,
            runningSteps: runningSteps === 'fail' ? 'wait' : runningSteps,
            runningApps: runningApps === 'fail' ? 'wait' : runningApps,
        });
        await this.drain.settle(clusters);
    }
    /** Undoes what we changed on these workloads, where they survive. It never throws. */
    putBack(workloads = this.checked) {
        this.held = this.held.filter((cluster) => !(0,guards_workloads/* isAmong */.FB)(workloads, cluster));
        return runUndos([...this.protection.takeUndos(workloads), ...this.stopper.takeUndos(workloads)], this.session);
    }
    /**
     * Whether a failed apply is worth retrying. Every error must be temporary: something is in use, the provider stopped
     * waiting for a terminating cluster, or a job started an application again. If so, this waits for the clusters that
     * are terminating.
     */
    async waitIfRetryable(errors) {
        const { emr, journal } = this.session;
        const isRestart = (error) => this.restarted.some(({ id }) => error.includes(id));
        const others = errors.filter((error) => !(0,output/* isInUse */.ly)(error) && !isRestart(error)).map(output/* abandonedCluster */.DS);
        if (errors.length === 0 || others.includes(undefined))
            return false;
        const ending = [];
        for (const cluster of this.checked.filter(guards_workloads/* isCluster */.JU).filter(guards_workloads/* isRunning */.W_)) {
            if (!journal.terminated.has(cluster.id) && !(await emr.isRunning(cluster)))
                ending.push(cluster);
        }
        if (!others.every((abandoned) => ending.some(({ id }) => id === abandoned)))
            return false;
        await (0,termination/* awaitTermination */.R)(ending, this.session);
        return true;
    }
    /** Every change that we make takes time, so it is followed by another look. The last look is what Terraform ends. */
    async clearTheWay(workloads) {
        const { journal } = this.session;
        let current;
        do
            current = await this.drain.settle(workloads);
        while (
        // Protection comes first: if AWS refuses that, no job has been cancelled for nothing.
        (await this.protection.set(current, false)) ||
            (await this.stopper.advance(current)));
        for (const warning of (0,blockers/* yarnWarnings */.cA)(current, this.options))
            journal.warning(warning);
        for (const cluster of current.filter(({ work }) => work.length > 0)) {
            journal.warning(`Terminating ${(0,guards_workloads/* nameOf */.Vb)(cluster)} ends ${(0,guards_work/* workList */.EF)(cluster.work, { limit: Infinity })}.`);
        }
        return current;
    }
}
function isStartedApplication(workload) {
    return (0,guards_workloads/* isApplication */.zz)(workload) && isStarted(workload.status?.state);
}

// EXTERNAL MODULE: ./src/operate/session.ts + 2 modules
var session = __webpack_require__(5921);
;// CONCATENATED MODULE: ./src/operate/stack.ts







const PAST_TENSE = { destroy: 'destroyed', apply: 'applied' };
const ON_TERRAFORM_0_11 = {
    destroy: 'follow "Destroying with Terraform 0.11" in docs/destroy.md, which uses `mode: wait`',
    apply: 'run `mode: analyze` on the text of the plan, and apply it yourself',
};
/** `check` changes nothing, and resolves to undefined when there is nothing to do. */
function changeStack(mode, options, host, check) {
    return (0,session/* inSession */.C)(mode, options, host, async (session) => {
        const { journal, deadline } = session;
        const terraform = new RootModule(options.terraform, deadline);
        const guards = new Guards(session, options, (text) => terraform.hide(text));
        try {
            const proposal = await journal.run({
                title: 'Check',
                run: async () => {
                    await requireSupportedVersion(terraform, mode);
                    return check({ ...session, options, terraform, guards });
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
                    throw new failure/* Failure */.H('declined', [`Nothing was ${PAST_TENSE[mode]}. Answer "yes", or pass \`--auto-approve\`.`]);
                }
                deadline.restart();
            }
            for (const task of tasks)
                if (!task.isSkipped?.())
                    await journal.run(task);
            return 'done';
        }
        finally {
            await guards.putBack();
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

/***/ 8990:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ terminationTask),
/* harmony export */   R: () => (/* binding */ awaitTermination)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _base_prose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2878);
/* harmony import */ var _provider_cluster_states_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5630);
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
            if ((0,_provider_cluster_states_js__WEBPACK_IMPORTED_MODULE_3__/* .hasEnded */ .h)(state)) {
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


/***/ })

};
