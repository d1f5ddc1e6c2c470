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


/***/ })

};
