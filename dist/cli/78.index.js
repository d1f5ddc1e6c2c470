export const id = 78;
export const ids = [78];
export const modules = {

/***/ 6078:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  apply: () => (/* binding */ apply)
});

// EXTERNAL MODULE: ./src/base/prose.ts
var prose = __webpack_require__(2878);
// EXTERNAL MODULE: ./src/operate/guards/workloads.ts
var workloads = __webpack_require__(8945);
// EXTERNAL MODULE: ./src/operate/stack.ts + 18 modules
var stack = __webpack_require__(860);
// EXTERNAL MODULE: ./src/operate/termination.ts
var termination = __webpack_require__(8990);
// EXTERNAL MODULE: ./src/base/failure.ts
var base_failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/terraform/failure.ts
var terraform_failure = __webpack_require__(2782);
// EXTERNAL MODULE: ./src/operate/guarded-apply.ts
var guarded_apply = __webpack_require__(5597);
// EXTERNAL MODULE: ./src/diagnosis/differences.ts
var differences = __webpack_require__(8033);
// EXTERNAL MODULE: ./src/plan/value.ts
var plan_value = __webpack_require__(8738);
// EXTERNAL MODULE: ./src/provider/types.ts
var types = __webpack_require__(6328);
// EXTERNAL MODULE: ./src/base/group-by.ts
var group_by = __webpack_require__(9338);
// EXTERNAL MODULE: ./src/plan/model.ts
var model = __webpack_require__(8582);
// EXTERNAL MODULE: ./src/terraform/plan-file.ts
var plan_file = __webpack_require__(9112);
// EXTERNAL MODULE: ./src/operate/scope.ts
var scope = __webpack_require__(1932);
;// CONCATENATED MODULE: ./src/operate/apply/coverage.ts







const ASKED_FOR = ['replace_by_request', 'replace_by_triggers'];
const HOW_TO_GO_ON = 'The checked plan was applied in part. Make a new plan, review it, and apply that.';
/** Plans what a failed apply left undone, except at `done`, and fails unless the checked plan would have done it all. */
async function planRemainder(checked, session, done = []) {
    const { plan, unchecked } = await planWhatRemains(checked, session, done);
    if (unchecked.length > 0)
        throw (0,scope/* uncheckedChange */.lR)(unchecked, HOW_TO_GO_ON);
    return plan;
}
/**
 * Plans the end of the old clusters at these addresses, and what had to wait for it. A target brings in the new cluster
 * and all that it depends on. Resolves to undefined if the plan would change any of that, as after the new cluster has
 * scaled or EMR has added rules to its security groups.
 */
async function planRetirement(addresses, checked, session) {
    const { plan, unchecked } = await planWhatRemains(checked, session, []);
    const wasChecked = ({ address, after }) => checked.changes.some((earlier) => earlier.address === address && (0,model/* creates */.Gf)(earlier) && refines(after, earlier.after));
    // If the code no longer asks for the new cluster, a person must decide which one stays.
    const disowned = unchecked.filter((change) => addresses.includes(change.address) && (0,model/* destroys */.o8)(change));
    if (!disowned.every(wasChecked))
        throw (0,scope/* uncheckedChange */.lR)(disowned, HOW_TO_GO_ON);
    const repeats = ({ address, deposed }) => !deposed && !session.journal.remaining.has(address);
    return unchecked.length > 0 || effective(plan.changes).some(repeats) ? undefined : plan;
}
/** It targets what remains, because a whole plan would repeat every change that never settles, as from `timestamp()`. */
async function planWhatRemains(checked, session, done) {
    const { objects } = await session.terraform.state();
    const current = objects.filter(({ deposed }) => !deposed);
    const withDeposed = new Set(objects.filter(({ deposed }) => deposed).map(({ address }) => address));
    const targets = addressesIn(checked).filter((address) => !done.includes(address) && (session.journal.remaining.has(address) || withDeposed.has(address)));
    const mode = modeFlagsOf(checked.plan);
    // Only a whole destroy also clears the outputs and the data sources, and it repeats nothing.
    const isWholeDestroy = mode.length > 0 && !leavesResourcesOut(checked);
    const plan = await session.terraform.plan([...mode, ...replaceFlags(checked.changes, current, session)], isWholeDestroy ? [] : targets.length > 0 ? targets : addressesIn(checked));
    const unchecked = [
        ...uncoveredChanges((0,plan_file/* wholeChangesIn */.cu)(plan.json), (0,plan_file/* wholeChangesIn */.cu)(checked.plan.json)),
        ...repeatedCreations(plan.changes, current, checked.state),
    ];
    return { plan, unchecked };
}
/** The apply of a remainder skips each output that also reads a resource outside it. This changes no resource. */
async function refreshOutputs(checked, { terraform, journal }) {
    if (modeFlagsOf(checked.plan).length > 0 || leavesResourcesOut(checked))
        return;
    try {
        const refresh = await terraform.plan(['-refresh-only']);
        // A cluster that has ended must stay in the state, or its id would vanish from the outputs.
        if (refresh.drifted.every(({ drift }) => drift !== 'deleted')) {
            await terraform.apply(refresh);
            return;
        }
    }
    catch (error) {
        if (!(error instanceof terraform_failure/* TerraformFailure */.N))
            throw error;
        journal.info(error.diagnostic);
    }
    journal.warning('The plan was applied, but some outputs may still have their old values. Run `terraform refresh`.');
}
/** A new plan of the same kind as the checked one. If that left resources out, so does this. */
function planAgain(checked, { terraform }) {
    return terraform.plan(modeFlagsOf(checked.plan), checked.plan.complete ? [] : addressesIn(checked));
}
function addressesIn({ changes }) {
    return [...new Set(changes.map(({ address }) => address))];
}
/**
 * Whether the plan omits a resource of the state. OpenTofu, and Terraform before 1.8, do not mark a plan as targeted,
 * and for them `complete` only counts EMR resources.
 */
function leavesResourcesOut({ plan, state }) {
    if (!plan.complete)
        return true;
    const planned = new Set();
    for (const { address, previousAddress } of (0,plan_file/* wholeChangesIn */.cu)(plan.json))
        planned.add(previousAddress ?? address);
    return state.objects.some(({ address }) => !planned.has(address));
}
/**
 * The `-replace` flags for replacements that are still to do. A new plan would not repeat one that `-replace` or an
 * already applied trigger asked for.
 */
function replaceFlags(changes, current, { journal }) {
    return changes
        .filter(({ address, reason = '' }) => ASKED_FOR.includes(reason) && journal.remaining.has(address))
        .filter(({ address, before }) => current.some((object) => object.address === address && object.id === (0,plan_value/* textAt */.$6)(before, 'id')))
        .map(({ address }) => `-replace=${address}`);
}
/**
 * The resources that this run created, and that the later plan creates again because they have ended. These are
 * refused: a second cluster would run the first one's steps again.
 */
function repeatedCreations(later, current, before) {
    const oldIds = new Set(before.objects.map(({ id }) => id));
    const made = new Set(current.filter(({ id }) => !oldIds.has(id)).map(({ address }) => address));
    return later.filter(({ action, address }) => action === 'create' && made.has(address));
}
/** A plan's JSON does not say that it was made with `-destroy`, so that is inferred when it removes every resource. */
function modeFlagsOf({ changes, json }) {
    if (changes.length === 0)
        return [];
    for (const { action } of (0,plan_file/* wholeChangesIn */.cu)(json))
        if (action !== 'delete' && action !== 'forget')
            return [];
    return ['-destroy'];
}
/** The changes of a later plan that do something which the checked plan does not. */
function uncoveredChanges(later, checked) {
    const allowed = (0,group_by/* groupBy */.$)(effective(checked), ({ address }) => address);
    return effective(later).filter((change) => !allowed.get(change.address)?.some((earlier) => covers(earlier, change)));
}
function effective(changes) {
    const kept = [];
    for (const change of changes)
        if (change.action !== 'no-op' || change.importing)
            kept.push(change);
    return kept;
}
function covers(checked, later) {
    const isSameObject = (0,plan_value/* textAt */.$6)(checked.before, 'id') === (0,plan_value/* textAt */.$6)(later.before, 'id');
    const hasSameValues = refines(later.after, checked.after);
    // A deposed object and the current one can have the same id, or none.
    if ((later.importing && !checked.importing) || (checked.deposed && !later.deposed))
        return false;
    if (runsAtEveryApply(later) && (0,model/* creates */.Gf)(checked))
        return hasSameValues;
    switch (later.action) {
        // A replacement that failed part-way leaves only its create to do, or the delete of what it deposed.
        case 'create':
            return (0,model/* creates */.Gf)(checked) && hasSameValues;
        case 'delete':
            return isSameObject && (later.deposed ? (0,model/* destroys */.o8)(checked) : checked.action === 'delete');
        case 'forget':
            return checked.action.startsWith('forget') && isSameObject;
        case 'no-op':
            return isSameObject;
        case 'unrecognised':
            return false;
        default:
            return (checked.action === later.action && checked.createsFirst === later.createsFirst && isSameObject && hasSameValues);
    }
}
/** A target brings in what it depends on. Such a script is made to be repeated, and refusing it would leave no cluster. */
function runsAtEveryApply({ type, action, after, replacePaths = [['triggers']] }) {
    const isUnknown = (path) => (0,plan_value/* someLeaf */.lW)((0,plan_value/* valueAt */.fK)(after, path), (leaf) => leaf === plan_value/* UNKNOWN */.HV);
    return types/* SCRIPT_TYPES */.qw.includes(type) && action === 'replace' && replacePaths.some(isUnknown);
}
/** Whether `later` has every value that `checked` knew. What was unknown then may be anything now. */
function refines(later, checked) {
    if (checked === plan_value/* UNKNOWN */.HV || later === checked || (isUnset(later) && isUnset(checked)))
        return true;
    if (Array.isArray(later) && Array.isArray(checked))
        return later.length === checked.length && refinesList(later, checked);
    if (!(0,plan_value/* isAttributes */.ee)(later) || !(0,plan_value/* isAttributes */.ee)(checked))
        return false;
    const names = new Set([...Object.keys(later), ...Object.keys(checked)]);
    return [...names].every((name) => refines((0,plan_value/* valueAt */.fK)(later, [name]), (0,plan_value/* valueAt */.fK)(checked, [name])));
}
/** JSON does not tell a set from a list, and a set is sorted anew when one of its unknown values becomes known. */
function refinesList(later, checked) {
    if (checked.every((element, index) => refines(later[index] ?? null, element)))
        return true;
    const isOpen = (element) => (0,plan_value/* someLeaf */.lW)(element, (leaf) => leaf === plan_value/* UNKNOWN */.HV);
    if (!checked.some(isOpen))
        return false;
    const unmatched = [...later];
    return [...checked.filter((element) => !isOpen(element)), ...checked.filter(isOpen)].every((element) => {
        const index = unmatched.findIndex((candidate) => refines(candidate, element));
        return index >= 0 && unmatched.splice(index, 1).length > 0;
    });
}
/** Null, an empty string and an empty collection count as equal, since a refresh can turn one into another. */
function isUnset(value) {
    return value === null || value === '' || (typeof value === 'object' && Object.keys(value).length === 0);
}

;// CONCATENATED MODULE: ./src/operate/apply/convergence.ts







/** Plans once more. That finds an edit which did not stick, or a replacement at every apply, whatever its cause. */
async function checkConvergence(checked, session) {
    const { journal, deadline } = session;
    try {
        const { changes } = await planAgain(checked, session);
        const pending = changes.filter(({ type, action }) => (0,types/* isAnyEmrType */.nG)(type) && action !== 'no-op');
        journal.converged = pending.length === 0;
        for (const change of pending)
            journal.warning(relapse(change));
    }
    catch (error) {
        if (deadline.cancel.aborted)
            throw error;
        if (error instanceof terraform_failure/* TerraformFailure */.N)
            journal.info(error.diagnostic);
        journal.warning(`The plan was applied, but the plan after it failed, so whether EMR took every change is not known. ${base_failure/* Failure */.H.from(error).message}`);
    }
}
function relapse(change) {
    const { action, address } = change;
    const plans = `After the apply, a new plan would ${action === 'unrecognised' ? 'change' : action} ${(0,prose/* quote */.hD)(address)}`;
    if (action !== 'update' && action !== 'replace')
        return `${plans}. Read that plan before the next apply.`;
    const names = [...new Set(pendingNames(change))].filter(Boolean).map(prose/* quote */.hD);
    const meaning = action === 'update'
        ? 'Either AWS did not take that change, or the provider reads it back differently.'
        : 'Unless that is fixed, the next apply destroys it.';
    return `${plans}${names.length > 0 ? `, for ${(0,prose/* listOf */.c3)(names)}` : ''}. ${meaning} \`emr-guard analyze\` on that plan may tell why.`;
}
function pendingNames(change) {
    const { type, replacePaths = [] } = change;
    // Without a table, a map's keys and the values that AWS computes cannot be told from arguments.
    if (!(0,types/* isEmrType */.VH)(type))
        return replacePaths.map(([name]) => String(name));
    return (replacePaths.length > 0 ? replacePaths : (0,differences/* allDifferences */.CG)(change).map(({ path }) => path)).map(plan_value/* schemaName */.l_);
}

// EXTERNAL MODULE: ./src/aws/cluster.ts
var aws_cluster = __webpack_require__(991);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/provider/arn.ts
var provider_arn = __webpack_require__(6318);
// EXTERNAL MODULE: ./src/provider/cluster-states.ts
var cluster_states = __webpack_require__(5630);
// EXTERNAL MODULE: ./src/terraform/output.ts + 1 modules
var output = __webpack_require__(7526);
// EXTERNAL MODULE: ./src/disclosure/disclosure.ts + 4 modules
var disclosure_disclosure = __webpack_require__(5932);
// EXTERNAL MODULE: ./src/terraform/secrets.ts
var terraform_secrets = __webpack_require__(7994);
;// CONCATENATED MODULE: ./src/operate/apply/failed-launch.ts



/** Says why a new cluster ended, from EMR's status, which the provider does not print. `hide` masks the run's secrets. */
function describeFailedLaunch(plan, change, status, hide) {
    const { id, state, stateChangeReason, errorDetails, logUri } = status;
    const disclosure = new disclosure_disclosure/* Disclosure */.E(plan);
    const secrets = secretsOf(change, disclosure);
    const said = ({ code, message }) => (0,prose/* quote */.hD)([code, message && secrets.hide(hide(message))].filter(Boolean).join(': '));
    const shownUri = logUri && disclosure.value(change, ['log_uri'], logUri);
    const logs = typeof shownUri === 'string' ? (0,prose/* quote */.hD)(shownUri) : `the folder ${(0,prose/* quote */.hD)(id)} of its \`log_uri\``;
    return [
        `The new cluster of ${(0,prose/* quote */.hD)(change.address)}, ${(0,prose/* quote */.hD)(id)}, is ${state}.`,
        stateChangeReason.code || stateChangeReason.message
            ? `EMR's reason: ${said(stateChangeReason)}.`
            : 'EMR gives no reason.',
        ...errorDetails.map((detail) => `Error detail: ${said(detail)}.`),
        logUri
            ? `Its logs are in ${logs}, where they can take some minutes to arrive.`
            : 'It has no `log_uri`, so it left no logs.',
    ].join(' ');
}
/** The cluster's values that a report may not show. EMR's messages can quote them, so they are hidden there. */
function secretsOf(change, disclosure) {
    const secrets = new terraform_secrets/* Secrets */.Sb();
    const visit = (value, path) => {
        if (typeof value === 'object' && value !== null) {
            for (const [key, child] of Object.entries(value))
                visit(child, [...path, Array.isArray(value) ? Number(key) : key]);
        }
        else if (typeof value === 'string' && disclosure.value(change, path, value) === undefined) {
            // A secret can be one part of an argument such as `--password=x`, or one string of a JSON document.
            secrets.add([value, value.replace(/^[^=]*=/, '')]);
            secrets.addLiterals(value.replace(/"[^"]*"\s*:/g, ''));
        }
    };
    visit(change.after, []);
    return secrets;
}

;// CONCATENATED MODULE: ./src/operate/apply/launches.ts











/** Notes each new cluster that is up, and fails on one that is not. `errors` are those of an apply that failed. */
async function verifyLaunches(checked, session, errors = []) {
    const planned = checked.changes.filter((change) => change.type === types/* CLUSTER */.Bs && (0,model/* creates */.Gf)(change));
    if (planned.length === 0)
        return;
    const after = new StateAfterApply(checked, await session.terraform.state(), session);
    const problems = [];
    for (const change of planned) {
        const failures = await after.failuresOf(change, errors);
        if (failures.length > 0)
            problems.push(...failures, await after.whatIsLeft(change));
    }
    if (problems.length > 0)
        throw new base_failure/* Failure */.H('launch-failed', problems);
}
/** Compares the state after the apply with the state before it, and with what EMR reports. */
class StateAfterApply {
    checked;
    state;
    session;
    constructor(checked, state, session) {
        this.checked = checked;
        this.state = state;
        this.session = session;
    }
    async failuresOf(change, errors) {
        const launched = this.clustersAt(change).filter(({ id }) => !this.isOld(id));
        const isRefused = errors
            .filter(output/* isRefusedLaunch */.or)
            .some((error) => ((0,output/* addressIn */._Q)(error) ?? change.address) === change.address);
        if (launched.length === 0 && isRefused) {
            return [`AWS refused to launch ${(0,prose/* quote */.hD)(change.address)}. Its reason is in the log, in Terraform's diagnostic.`];
        }
        const failures = [];
        for (const cluster of launched) {
            const status = await this.statusOf(cluster);
            if (status && (0,aws_cluster/* hasFailed */.W)(status))
                failures.push(describeFailedLaunch(this.checked.plan, change, { ...status, id: cluster.id }, (text) => this.session.terraform.hide(text)));
            // Unverified, it still counts if Terraform saw it come up: a job that tags or ends new clusters must not miss it.
            else if (status || errors.length === 0)
                this.session.journal.launched.add(cluster.id);
        }
        return failures;
    }
    async whatIsLeft(change) {
        const at = (0,prose/* quote */.hD)(change.address);
        const predecessor = this.checked.clusters.find(({ resource }) => resource.change === change);
        if (predecessor && (0,cluster_states/* hasEnded */.h)((await this.statusOf(predecessor))?.state ?? '')) {
            this.session.journal.terminated.add(predecessor.id);
        }
        for (const old of this.clustersAt(change).filter(({ id }) => this.isOld(id))) {
            const status = await this.statusOf(old);
            if (status && !(0,cluster_states/* isRunningState */.r)(status.state))
                continue;
            const runs = `The old cluster of ${at}, ${(0,prose/* quote */.hD)(old.id)}, ${status ? 'is still running' : 'was not destroyed'}`;
            const revert = old.deposed
                ? `${runs}, but Terraform has deposed it. A revert does not go back to it: the next apply launches another cluster, and destroys this one once that is up.`
                : `${runs}, and is still the current one. A revert keeps it.`;
            return this.lostScalingPolicy(old.id)
                ? `${revert} Its managed scaling policy was removed before the launch, and is still off.`
                : revert;
        }
        return (0,model/* destroys */.o8)(change)
            ? `No cluster runs for ${at} now: the old one has been destroyed. A revert does not bring it back, but launches a new cluster with the old settings.`
            : `No cluster runs for ${at} now. Fix the cause, and plan again.`;
    }
    lostScalingPolicy(clusterId) {
        const policies = ({ objects }) => objects.some(({ type, id }) => type === types/* SCALING_POLICY */.bp && id === clusterId);
        return policies(this.checked.state) && !policies(this.state);
    }
    isOld(clusterId) {
        return this.checked.state.objects.some(({ id }) => id === clusterId);
    }
    /**
     * The clusters at an address. One that failed to launch has no ARN, so it gets the region of its predecessor or of
     * the stack.
     */
    clustersAt({ address, before }) {
        const { objects } = this.state;
        const likelyRegion = [(0,plan_value/* textAt */.$6)(before, 'arn'), ...objects.map(({ arn }) => arn)].map(provider_arn/* regionOf */.AP).find(Boolean);
        return objects
            .filter((object) => object.address === address)
            .flatMap(({ id, arn, region, deposed }) => id ? { id, deposed, region: (0,provider_arn/* regionOf */.AP)(arn) ?? region ?? likelyRegion } : []);
    }
    /** Only warns if EMR cannot be asked: the apply itself may have succeeded. */
    async statusOf(cluster) {
        const { emr, journal, deadline } = this.session;
        const unverified = `Whether ${(0,prose/* quote */.hD)(cluster.id)} is up could not be verified.`;
        try {
            const status = await emr.describe(cluster);
            if (!status)
                journal.warning(`${unverified} EMR does not show it: check \`aws-region\` and \`role-to-assume\`.`);
            return status;
        }
        catch (error) {
            if (deadline.cancel.aborted)
                throw error;
            journal.warning(`${unverified} ${(0,errors/* messageOf */.bD)(error)}`);
            return undefined;
        }
    }
}

;// CONCATENATED MODULE: ./src/operate/apply/applier.ts









/** Runs the applies of apply mode, once the check has passed. */
class Applier {
    checked;
    session;
    /** A targeted plan skips each output that also reads a resource outside its targets. */
    mayHaveStaleOutputs = false;
    constructor(checked, session) {
        this.checked = checked;
        this.session = session;
    }
    /** Applies the saved plan, and after a temporary refusal what remains of it. */
    async apply(isExpected) {
        const { checked, session } = this;
        const { plan, clusters, applications } = checked;
        let attempts = 0;
        const nextPlan = async () => (++attempts === 1 ? plan : planRemainder(checked, session));
        try {
            // Retries only wait for a cluster or an application, so a plan that interrupts neither gets one attempt.
            if (clusters.length + applications.length === 0)
                await (0,guarded_apply/* applyGuarded */.T)(plan, session);
            else
                await (0,guarded_apply/* applyWithRetries */.l)(session, nextPlan, isExpected);
            this.mayHaveStaleOutputs = attempts > 1;
        }
        catch (error) {
            // If the state was locked or stale before we changed anything, a new cluster in it belongs to another run.
            const wasOvertaken = attempts <= 1 && ['state-locked', 'unchecked-change'].includes(base_failure/* Failure */.H.from(error).reason);
            throw wasOvertaken ? error : await this.explained(error);
        }
    }
    /**
     * Applies what a hand-over's launch left undone: the end of the old clusters, and what had to wait for it.
     * `requireSuccessors` follows each plan, since a new cluster can die during a long drain.
     */
    async retire(old, requireSuccessors) {
        const { checked, session } = this;
        const { journal } = session;
        const addresses = old.map(({ resource }) => resource.address);
        let isTerminated = false;
        await (0,guarded_apply/* applyWithRetries */.l)(session, async () => {
            if (!isTerminated) {
                const plan = await planRetirement(addresses, checked, session).finally(requireSuccessors);
                this.mayHaveStaleOutputs ||= !plan?.changes.every(({ action }) => action === 'delete');
                if (plan)
                    return plan;
                // The refresh of the outputs will drop the old clusters from the state.
                await this.terminate(old);
                isTerminated = true;
                for (const address of addresses)
                    journal.remaining.delete(address);
            }
            return journal.remaining.size > 0 ? planRemainder(checked, session, addresses) : undefined;
        });
    }
    async verify() {
        const { checked, session } = this;
        // A cluster that ended by itself is dropped by the refresh, so no line of the apply marks it as done.
        session.journal.remaining.clear();
        await verifyLaunches(checked, session);
        if (this.mayHaveStaleOutputs)
            await refreshOutputs(checked, session);
        await checkConvergence(checked, session);
    }
    /** Terraform cannot target a deposed object alone. Where no plan will do, this makes the provider's one call itself. */
    async terminate(old) {
        const { guards, journal, emr } = this.session;
        journal.info(`A new plan would do more than what remains. Terminating ${(0,prose/* listOf */.c3)(old.map(workloads/* nameOf */.Vb))} without one`);
        await guards.around({ changes: old.flatMap(({ resource }) => resource.change ?? []) }, async () => {
            for (const cluster of old)
                if ((0,workloads/* isRunning */.W_)({ status: await emr.describe(cluster) }))
                    await emr.terminate(cluster);
        });
        await (0,termination/* awaitTermination */.R)(old, this.session);
    }
    /**
     * Looks for clusters that a failed apply launched, since the report must name them. Returns the launch failure if
     * there is one, because it has EMR's reason. Otherwise returns the original error.
     */
    async explained(error) {
        const failure = error instanceof terraform_failure/* TerraformFailure */.N ? error : undefined;
        try {
            await verifyLaunches(this.checked, this.session, failure?.errors);
        }
        catch (launch) {
            if (launch instanceof base_failure/* Failure */.H && launch.reason === 'launch-failed') {
                if (failure)
                    this.session.journal.info(failure.diagnostic);
                return launch;
            }
        }
        return error;
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(481);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/shell/command.ts





// A process that the command left in the background can hold the output open for ever.
const MILLISECONDS_FOR_LAST_OUTPUT = 1000;
/** Runs a user's command as GitHub runs a `shell: bash` step. Resolves to its exit code, or the signal that ended it. */
async function runCommand(command, { cwd, env, signal, onLine }) {
    signal.throwIfAborted();
    const hasGroup = process.platform !== 'win32';
    const child = (0,external_node_child_process_.spawn)('bash', ['-eo', 'pipefail', '-c', command], {
        cwd,
        env: { ...process.env, ...env },
        stdio: ['ignore', 'pipe', 'pipe'],
        detached: hasGroup,
    });
    const streams = [child.stdout, child.stderr];
    const emit = (line) => {
        onLine((0,external_node_util_.stripVTControlCharacters)(line));
    };
    const drained = Promise.all(streams.map((input) => (0,external_node_events_.once)((0,external_node_readline_.createInterface)({ input }).on('line', emit), 'close')));
    try {
        await (0,external_node_events_.once)(child, 'exit', { signal });
        await Promise.race([drained, (0,promises_.setTimeout)(MILLISECONDS_FOR_LAST_OUTPUT, undefined, { ref: false })]);
        return child.exitCode ?? child.signalCode ?? 'unknown';
    }
    catch (error) {
        if (child.pid !== undefined)
            process.kill(hasGroup ? -child.pid : child.pid);
        throw error;
    }
    finally {
        for (const stream of streams)
            stream.destroy();
        child.unref();
    }
}

// EXTERNAL MODULE: ./src/operate/heartbeat.ts
var operate_heartbeat = __webpack_require__(4004);
;// CONCATENATED MODULE: ./src/operate/apply/successors.ts







const SECONDS_BETWEEN_ROUNDS = 5;
/** Fails unless it is up, or has ended with all its steps done. */
async function awaitSuccessor(old, state, session) {
    const { emr, journal, deadline } = session;
    const successor = successorOf(old, state);
    if (!successor)
        throw new base_failure/* Failure */.H('launch-failed', [`The apply left no new cluster to take over from ${(0,workloads/* nameOf */.Vb)(old)}.`]);
    const heartbeat = new operate_heartbeat/* Heartbeat */.X(journal);
    const name = `${(0,prose/* quote */.hD)(successor.id)}, the successor of ${(0,workloads/* nameOf */.Vb)(old)},`;
    for (;;) {
        const status = await emr.describe(successor);
        if (!status) {
            throw new base_failure/* Failure */.H('cluster-not-found', [
                `EMR does not show ${name} to our credentials. Check \`role-to-assume\`.`,
            ]);
        }
        if ((0,aws_cluster/* hasFailed */.W)(status))
            throw new base_failure/* Failure */.H('launch-failed', [`${name} is ${status.state}.`]);
        if (!['STARTING', 'BOOTSTRAPPING'].includes(status.state))
            return { ...successor, ...status };
        heartbeat.beat(`${name} to be up`);
        await deadline.pause(SECONDS_BETWEEN_ROUNDS, `${name} to be up`);
    }
}
/** For each old cluster that runs on, deposed: what runs beside it, and what in the state points at which. */
async function whereThingsStand(clusters, { terraform, emr }) {
    const state = await terraform.state();
    const sentences = [];
    for (const old of clusters) {
        const status = await emr.describe(old);
        if (!(0,workloads/* isRunning */.W_)({ status }) || !state.objects.some(({ id, deposed }) => id === old.id && deposed))
            continue;
        const successor = successorOf(old, state);
        const successorStatus = successor && (await emr.describe(successor));
        const pointers = (cluster, dnsName) => {
            const addresses = referrersOf([cluster.id, dnsName], state).filter((address) => address !== old.resource.address);
            return `Pointing at ${(0,prose/* quote */.hD)(cluster.id)}: ${(0,prose/* listOf */.c3)(addresses.map(prose/* quote */.hD)) || 'nothing in the state'}.`;
        };
        const runs = successor && (0,workloads/* isRunning */.W_)({ status: successorStatus })
            ? `Both clusters run: the old one, ${(0,workloads/* nameOf */.Vb)(old)}, and the new one, ${(0,prose/* quote */.hD)(successor.id)}.`
            : `The old cluster runs on: ${(0,workloads/* nameOf */.Vb)(old)}.`;
        const newPointers = successor ? [pointers(successor, successorStatus?.dnsName)] : [];
        sentences.push([runs, pointers(old, status?.dnsName), ...newPointers].join(' '));
    }
    return sentences;
}
/** The resources and outputs that hold any of these texts. */
function referrersOf(texts, { values }) {
    const mentions = (leaf) => typeof leaf === 'string' && texts.some((text) => text && leaf.includes(text));
    return [...values].filter(([, value]) => (0,plan_value/* someLeaf */.lW)(value, mentions)).map(([address]) => address);
}
function successorOf(old, { objects }) {
    const { id, arn, region } = objects.find(({ address, deposed }) => address === old.resource.address && !deposed) ?? {};
    return id && id !== old.id ? { id, region: (0,provider_arn/* regionOf */.AP)(arn) ?? region ?? old.region } : undefined;
}

;// CONCATENATED MODULE: ./src/operate/apply/hand-over.ts














const HOW_TO_FINISH = 'To finish the hand-over, make a new plan and apply that with emr-guard; it may need a sign-off of its own. A plain `terraform apply` would terminate the old cluster at once.';
// After a cancel, a runner leaves 7.5 s in all.
const SECONDS_FOR_TERRAFORM_TO_STOP = 3;
/** The running clusters that the plan replaces after it has created, or that an earlier hand-over left deposed. */
function clustersToHandOver({ clusters, changes, state }) {
    return clusters.filter(workloads/* isRunning */.W_).filter(({ resource: { address, change } }) => {
        if (!change?.deposed)
            return change?.createsFirst;
        const current = changes.find((other) => other.address === address && !other.deposed);
        if (current)
            return (0,model/* creates */.Gf)(current) || current.action === 'update';
        return state.objects.some((object) => object.address === (change.previousAddress ?? address) && !object.deposed);
    });
}
/** What the user should know before anything changes. */
function handOverWarnings(old, { changes, clusters }, command) {
    const parts = changes.filter((change) => types/* CLUSTER_PART_TYPES */.xk.includes(change.type) && (0,model/* destroys */.o8)(change));
    return clusters.filter(workloads/* isRunning */.W_).flatMap((cluster) => {
        if (!old.includes(cluster)) {
            if (!command || cluster.resource.change?.action !== 'replace')
                return [];
            return `\`hand-over-cmd\` does not run for ${(0,workloads/* nameOf */.Vb)(cluster)}: without \`create_before_destroy\` it ends before its successor starts.`;
        }
        const taken = parts.filter(({ before }) => (0,plan_value/* textAt */.$6)(before, 'cluster_id') === cluster.id);
        if (taken.length === 0)
            return [];
        return `Terraform takes ${(0,prose/* listOf */.c3)(taken.map(({ address }) => (0,prose/* quote */.hD)(address)))} from ${(0,workloads/* nameOf */.Vb)(cluster)} before that cluster is drained. Its work must then finish without those task nodes or that scaling policy.`;
    });
}
/**
 * Replaces clusters with no outage. Termination protection makes AWS refuse Terraform's call to terminate the old ones,
 * so the apply ends with the new ones up, and the old ones deposed and still running.
 */
class HandOver {
    old;
    checked;
    session;
    applier;
    wasHoldDenied = false;
    constructor(old, checked, session, applier) {
        this.old = old;
        this.checked = checked;
        this.session = session;
        this.applier = applier;
    }
    stages(applyTitle) {
        const { guards, options } = this.session;
        const command = options.handOverCommand;
        const ids = (0,prose/* listOf */.c3)(this.old.map(({ id }) => (0,prose/* quote */.hD)(id)));
        const whileBothRun = (title, run) => ({
            title,
            isSkipped: () => this.wasHoldDenied,
            run: () => this.reportingLeftovers(run),
        });
        const launch = () => (this.wasHoldDenied ? this.applier.apply() : this.reportingLeftovers(() => this.launch()));
        return [
            ...(this.isOnlyRetiring()
                ? [whileBothRun(`Verify what takes over from ${ids}`, () => this.verifySuccessors())]
                : [
                    { title: `Hold ${ids}`, run: () => this.hold() },
                    { title: applyTitle, run: launch },
                ]),
            ...(command ? [whileBothRun('Run `hand-over-cmd`', () => this.runCommand(command))] : []),
            whileBothRun(`Drain ${ids}`, () => guards.drainAfterLaunch(this.old)),
            whileBothRun([`Retire ${ids}`, ...guards.interventions(this.old)].join(', '), () => this.retire()),
        ];
    }
    /** Whether an earlier run has launched and repointed everything. The saved plan can then wait until the drain is over. */
    isOnlyRetiring() {
        const { plan, changes, clusters, applications } = this.checked;
        return (changes.every(({ action }) => action === 'delete') &&
            clusters.length + applications.length === this.old.length &&
            plan.changedOutputs().length === 0);
    }
    async hold() {
        const { guards, journal, options } = this.session;
        try {
            await guards.hold(this.old);
        }
        catch (error) {
            if (!(error instanceof base_failure/* Failure */.H) || error.reason !== 'access-denied')
                throw error;
            const why = `The old cluster cannot be held while the new one starts. ${error.message}`;
            // The command may be what saves the old cluster's data.
            if (options.runningSteps !== 'terminate' || options.handOverCommand) {
                const otherwise = 'Or, to replace it with no hand-over, set `running-steps` to `terminate` and no `hand-over-cmd`.';
                throw new base_failure/* Failure */.H('access-denied', [`${why} ${otherwise} Nothing was changed.`]);
            }
            journal.warning(`${why} Terraform terminates it as soon as the new one is up.`);
            this.wasHoldDenied = true;
            await guards.putBack(this.old);
        }
    }
    async launch() {
        const { guards, journal, deadline } = this.session;
        journal.unfinished = [
            ...this.old.map((cluster) => `${(0,workloads/* nameOf */.Vb)(cluster)} was held and runs on. Its successor may be running too.`),
            HOW_TO_FINISH,
        ];
        try {
            await this.applier.apply((error) => this.isDueToHold(error));
        }
        catch (error) {
            if (deadline.cancel.aborted && !(await this.hasTerraformStopped()))
                guards.keepHold();
            throw error;
        }
        // The hold ends here, so that a run which is killed during a long drain leaves protection as it was.
        await guards.putBack(this.old);
        await this.verifySuccessors();
    }
    /** While Terraform goes on after a cancel, as a remote run does, only the hold keeps the old clusters alive. */
    async hasTerraformStopped() {
        if ((0,plan_file/* isRemotePlan */.Q3)(this.checked.plan.file))
            return false;
        for (let second = 0; second < SECONDS_FOR_TERRAFORM_TO_STOP; second++) {
            // It waits first, so that a call to terminate which is on its way still meets the hold.
            await (0,promises_.setTimeout)(1000);
            if (this.session.terraform.heedsCancel())
                return true;
        }
        return false;
    }
    /** Once every other cluster has ended, what is still in use must wait for the old ones, so a retry would not help. */
    isDueToHold(error) {
        const others = this.checked.clusters.filter((cluster) => (0,workloads/* isRunning */.W_)(cluster) && !this.old.includes(cluster));
        const haveEnded = others.every(({ id }) => this.session.journal.terminated.has(id));
        return (0,output/* isProtectedRefusal */.LO)(error) || ((0,output/* isInUse */.ly)(error) && haveEnded);
    }
    async verifySuccessors() {
        await this.pairs();
        for (const sentence of await this.takeStock())
            this.session.journal.info(sentence);
    }
    async runCommand(command) {
        const { terraform, journal, deadline, emr, options } = this.session;
        const { directory, workspace } = options.terraform;
        const masked = new terraform_secrets/* Secrets */.Sb();
        const awaited = '`hand-over-cmd` to finish';
        for (const { old, successor } of await this.pairs()) {
            deadline.throwIfPassed(awaited);
            if (!successor.dnsName) {
                throw new base_failure/* Failure */.H('hand-over-failed', [
                    `EMR gives no DNS name for the new cluster ${(0,prose/* quote */.hD)(successor.id)}, so \`hand-over-cmd\` was not run.`,
                ]);
            }
            const ending = await runCommand(command, {
                cwd: directory,
                env: {
                    ...(workspace && { TF_WORKSPACE: workspace }),
                    EMR_GUARD_OLD_CLUSTER_ID: old.id,
                    EMR_GUARD_NEW_CLUSTER_ID: successor.id,
                    EMR_GUARD_OLD_DNS: (await emr.describe(old))?.dnsName ?? '',
                    EMR_GUARD_NEW_DNS: successor.dnsName,
                },
                signal: deadline.signal(),
                onLine: (line) => {
                    // No line acts on the runner, so a script's request to mask a value would print it.
                    const [, secret] = /^\s*::add-mask::(.*)/.exec(line) ?? [];
                    if (secret === undefined)
                        journal.info(masked.hide(terraform.hide(line)));
                    else
                        masked.add(secret);
                },
            }).catch((error) => {
                deadline.throwIfPassed(awaited);
                return (0,errors/* messageOf */.bD)(error);
            });
            if (ending === 0)
                continue;
            throw new base_failure/* Failure */.H('hand-over-failed', [
                `\`hand-over-cmd\` failed for ${(0,workloads/* nameOf */.Vb)(old)} (${typeof ending === 'number' ? `exit code ${ending}` : ending}). Its output is in the log. The next apply runs it again.`,
            ]);
        }
    }
    async retire() {
        const { journal } = this.session;
        journal.unfinished = [...this.old.map((cluster) => `${(0,workloads/* nameOf */.Vb)(cluster)} may still be running.`), HOW_TO_FINISH];
        if (this.isOnlyRetiring())
            await this.pairs().then(() => this.applier.apply());
        else
            await this.applier.retire(this.old, () => this.pairs());
        journal.unfinished = [];
    }
    /** Fails unless AWS says now that each old cluster has a successor that is up. */
    async pairs() {
        await verifyLaunches(this.checked, this.session);
        const state = await this.session.terraform.state();
        const pairs = [];
        for (const old of this.old)
            pairs.push({ old, successor: await awaitSuccessor(old, state, this.session) });
        return pairs;
    }
    async reportingLeftovers(run) {
        try {
            await run();
        }
        catch (error) {
            // If this fails too, as it does after a cancel, what the report had stands.
            await this.takeStock().catch(() => undefined);
            throw error;
        }
    }
    async takeStock() {
        const sentences = await whereThingsStand(this.old, this.session);
        this.session.journal.unfinished = sentences.length > 0 ? [...sentences, HOW_TO_FINISH] : [];
        return sentences;
    }
}

// EXTERNAL MODULE: ./src/plan/read.ts
var read = __webpack_require__(2947);
// EXTERNAL MODULE: ./src/render/text.ts
var render_text = __webpack_require__(893);
// EXTERNAL MODULE: ./src/report/gate.ts
var gate = __webpack_require__(8347);
// EXTERNAL MODULE: ./src/operate/guards/blockers.ts
var guards_blockers = __webpack_require__(9368);
// EXTERNAL MODULE: ./src/operate/apply/gate.ts
var apply_gate = __webpack_require__(7476);
;// CONCATENATED MODULE: ./src/operate/apply/preflight.ts










/** Changes nothing. Throws with every blocker at once. */
async function preflight(session, analyze) {
    const { terraform, journal, guards, options } = session;
    if (!(0,read/* isBinaryPlan */.X)((0,plan_file/* fileBytes */.sG)(options.planFile))) {
        throw new errors/* InputError */.dz('The plan is not a binary plan, and only that can be applied. Give the file that `terraform plan -out` wrote.');
    }
    const workspace = (journal.workspace = await terraform.workspace());
    if (!(await terraform.hasWorkspace(workspace))) {
        throw new errors/* InputError */.dz(`Workspace ${(0,prose/* quote */.hD)(workspace)} does not exist. Give the \`workspace\` that the plan was made in.`);
    }
    const state = await terraform.bind(workspace);
    const plan = await terraform.adopt(options.planFile, journal);
    const changes = plan.changes.filter(({ action }) => action !== 'no-op');
    journal.remaining = new Set(changes.map(({ address }) => address));
    const report = (journal.analysis = await analyze(plan.json));
    const gaps = (0,gate/* unreadStacks */.dH)(report);
    if (gaps.length > 0)
        throw new errors/* InputError */.dz(gaps.join('\n'));
    journal.info([(0,render_text/* reportText */.UH)(report), (0,apply_gate/* guardedNote */.vC)(report)].filter(Boolean).join('\n\n'));
    const refusals = (0,apply_gate/* refusalsOf */.he)(report, options.gate);
    const { blockers, ...workloads } = await guards.check((0,scope/* scopeOf */.Od)(plan, state)).catch((error) => {
        const { reason, problems } = base_failure/* Failure */.H.from(error);
        if (refusals.length > 0)
            (0,guards_blockers/* throwIfBlocked */.cJ)([...refusals, ...problems.map((problem) => ({ reason, problem }))]);
        throw error;
    });
    (0,guards_blockers/* throwIfBlocked */.cJ)([...refusals, ...blockers]);
    return { plan, changes, state, ...workloads };
}

;// CONCATENATED MODULE: ./src/operate/apply/apply.ts







/** Analyses and checks one saved plan, applies it, and verifies the result. */
function apply(options, host, analyze) {
    return (0,stack/* changeStack */.j)('apply', options, host, async (session) => {
        const checked = await preflight(session, analyze);
        const { remaining, workspace = '' } = session.journal;
        return {
            summary: `This changes ${(0,prose/* plural */.LS)(remaining.size, 'resource')} in workspace ${(0,prose/* quote */.hD)(workspace)}:`,
            items: checked.changes.map(({ action, address, deposed }) => `${action} ${address}${deposed ? ' (deposed)' : ''}`),
            tasks: stagesOf(checked, session),
        };
    });
}
function stagesOf(checked, session) {
    const { guards, journal, options } = session;
    const applier = new Applier(checked, session);
    const old = clustersToHandOver(checked);
    for (const warning of handOverWarnings(old, checked, options.handOverCommand))
        journal.warning(warning);
    const interrupted = [...checked.clusters, ...checked.applications].filter((workload) => !old.includes(workload));
    const title = ['Apply the plan', ...guards.interventions(interrupted)].join(', ');
    const ending = checked.clusters.filter(workloads/* isRunning */.W_);
    return [
        ...guards.preparations(interrupted),
        ...(old.length > 0
            ? new HandOver(old, checked, session, applier).stages(title)
            : [{ title, run: () => applier.apply() }]),
        { title: 'Verify', run: () => applier.verify() },
        // A provider before 3.70.0 returns while the old clusters are still terminating.
        ...(ending.length > 0 ? [(0,termination/* terminationTask */.I)(ending, session)] : []),
    ];
}


/***/ })

};
