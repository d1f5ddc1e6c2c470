export const id = 881;
export const ids = [881];
export const modules = {

/***/ 6881:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inspectClusters: () => (/* binding */ inspectClusters)
/* harmony export */ });
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6277);
/* harmony import */ var _base_prose_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2878);
/* harmony import */ var _provider_arn_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6318);
/* harmony import */ var _provider_cluster_states_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5630);
/* harmony import */ var _connection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2185);
/* harmony import */ var _emr_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4945);
/* harmony import */ var _yarn_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43);







const TIME_LIMIT_SECONDS = 30;
const TOO_SLOW = { value: undefined, unread: `EMR took more than ${TIME_LIMIT_SECONDS} s.` };
const UNKNOWN_ID = 'EMR does not know the id. Check the account and the region of the credentials.';
/** What each cluster is doing now, by id. It only reads, and never throws. */
async function inspectClusters(clusters, access, log) {
    const aws = new _connection_js__WEBPACK_IMPORTED_MODULE_1__/* .Aws */ .g(access, new _base_deadline_js__WEBPACK_IMPORTED_MODULE_0__/* .Deadline */ .B(Infinity), log);
    const emr = new _emr_js__WEBPACK_IMPORTED_MODULE_2__/* .Emr */ .L(aws.within(new _base_deadline_js__WEBPACK_IMPORTED_MODULE_0__/* .Deadline */ .B(Infinity, AbortSignal.timeout(TIME_LIMIT_SECONDS * 1000))));
    const refs = clusters.map(({ id, arn }) => ({ id, region: (0,_provider_arn_js__WEBPACK_IMPORTED_MODULE_4__/* .regionOf */ .AP)(arn) }));
    const activities = new Map();
    const unanswered = [];
    for (const cluster of refs) {
        const { value, unread = UNKNOWN_ID } = await emr
            .optional((quick) => activityOf(quick, cluster))
            .catch(() => TOO_SLOW);
        if (value)
            activities.set(cluster.id, value);
        else
            unanswered.push({ what: `what ${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(cluster.id)} is doing`, why: unread });
    }
    const addYarn = async (cluster) => {
        const activity = activities.get(cluster.id);
        if (!activity || (0,_provider_cluster_states_js__WEBPACK_IMPORTED_MODULE_6__/* .hasEnded */ .h)(activity.state))
            return;
        const { value = null, unread } = await aws.optional((quick) => (0,_yarn_js__WEBPACK_IMPORTED_MODULE_3__/* .yarnApps */ .h)(quick, cluster));
        activity.yarnApps = value;
        if (unread !== undefined)
            unanswered.push({ what: `the YARN applications of ${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(cluster.id)}`, why: unread });
    };
    await Promise.all(refs.map(addYarn));
    return { activities, unanswered };
}
async function activityOf(emr, cluster) {
    const status = await emr.describe(cluster);
    if (!status)
        return undefined;
    const steps = (0,_provider_cluster_states_js__WEBPACK_IMPORTED_MODULE_6__/* .hasEnded */ .h)(status.state) ? [] : await emr.unfinishedSteps(cluster);
    const runningSteps = steps.filter(({ state }) => state === 'RUNNING').length;
    return {
        state: status.state,
        runningSteps,
        pendingSteps: steps.length - runningSteps,
        nodes: (0,_provider_cluster_states_js__WEBPACK_IMPORTED_MODULE_6__/* .hasEnded */ .h)(status.state) ? 0 : await emr.runningNodes(cluster),
        createdAt: status.createdAt?.toISOString(),
        launchSeconds: launchSecondsOf(status),
        protected: status.protected,
    };
}
/** Bootstrap actions included, so it is the best estimate for a successor's launch. */
function launchSecondsOf({ createdAt, readyAt }) {
    return createdAt && readyAt && readyAt > createdAt
        ? Math.round((readyAt.getTime() - createdAt.getTime()) / 1000)
        : undefined;
}


/***/ }),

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


/***/ })

};
