export const id = 737;
export const ids = [737];
export const modules = {

/***/ 5737:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  apply: () => (/* binding */ apply)
});

// EXTERNAL MODULE: ./src/base/failure.ts
var base_failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/base/prose.ts
var prose = __webpack_require__(2878);
// EXTERNAL MODULE: ./src/terraform/failure.ts
var terraform_failure = __webpack_require__(2782);
// EXTERNAL MODULE: ./src/operate/guarded-apply.ts
var guarded_apply = __webpack_require__(5597);
// EXTERNAL MODULE: ./src/operate/guards/workloads.ts
var workloads = __webpack_require__(8945);
// EXTERNAL MODULE: ./src/operate/stack.ts + 6 modules
var stack = __webpack_require__(8081);
// EXTERNAL MODULE: ./src/operate/termination.ts
var termination = __webpack_require__(8990);
// EXTERNAL MODULE: ./src/diagnosis/differences.ts
var differences = __webpack_require__(8033);
// EXTERNAL MODULE: ./src/plan/value.ts
var value = __webpack_require__(8738);
// EXTERNAL MODULE: ./src/provider/types.ts
var types = __webpack_require__(6328);
// EXTERNAL MODULE: ./src/base/group-by.ts
var group_by = __webpack_require__(9338);
// EXTERNAL MODULE: ./src/plan/model.ts
var model = __webpack_require__(8582);
// EXTERNAL MODULE: ./src/terraform/plan-file.ts
var plan_file = __webpack_require__(9112);
// EXTERNAL MODULE: ./src/operate/scope.ts
var operate_scope = __webpack_require__(1932);
;// CONCATENATED MODULE: ./src/operate/apply/coverage.ts





const ASKED_FOR = ['replace_by_request', 'replace_by_triggers'];
/** Plans what a failed apply left undone, and fails unless the checked plan would have done all of that. */
async function planRemainder(checked, session) {
    const current = (await session.terraform.state()).objects.filter(({ deposed }) => !deposed);
    const flags = replaceFlags(checked.changes, current, session);
    const remainder = await planAgain(checked, session, { flags, isTargeted: leavesResourcesOut(checked) });
    const unchecked = [
        ...uncoveredChanges((0,plan_file/* wholeChangesIn */.cu)(remainder.json), (0,plan_file/* wholeChangesIn */.cu)(checked.plan.json)),
        ...repeatedCreations(remainder.changes, current, checked.state),
    ];
    if (unchecked.length === 0)
        return remainder;
    throw (0,operate_scope/* uncheckedChange */.l)(unchecked, 'The checked plan was applied in part. Make a new plan, review it, and apply that.');
}
/** A new plan of the same kind as the checked one. If that left resources out, so does this. */
function planAgain({ plan, changes }, { terraform }, { flags = [], isTargeted = false } = {}) {
    const targets = isTargeted || !plan.complete ? [...new Set(changes.map(({ address }) => address))] : [];
    return terraform.plan([...modeFlagsOf(plan), ...flags], targets);
}
/**
 * Whether the plan omits a resource of the state. OpenTofu, and Terraform before 1.8, do not mark a plan as targeted,
 * and for them `complete` only counts EMR resources.
 */
function leavesResourcesOut({ plan, state }) {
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
        .filter(({ address, before }) => current.some((object) => object.address === address && object.id === (0,value/* textAt */.$6)(before, 'id')))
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
    const isSameObject = (0,value/* textAt */.$6)(checked.before, 'id') === (0,value/* textAt */.$6)(later.before, 'id');
    const hasSameValues = refines(later.after, checked.after);
    // A deposed object and the current one can have the same id, or none.
    if ((later.importing && !checked.importing) || (checked.deposed && !later.deposed))
        return false;
    switch (later.action) {
        // A replacement that failed part-way leaves only its create or only its delete to do.
        case 'create':
            return (0,model/* creates */.Gf)(checked) && hasSameValues;
        case 'delete':
            return (0,model/* destroys */.o8)(checked) && isSameObject;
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
/** Whether `later` has every value that `checked` knew. What was unknown then may be anything now. */
function refines(later, checked) {
    if (checked === value/* UNKNOWN */.HV || later === checked || (isUnset(later) && isUnset(checked)))
        return true;
    if (Array.isArray(later) && Array.isArray(checked))
        return later.length === checked.length && refinesList(later, checked);
    if (!(0,value/* isAttributes */.ee)(later) || !(0,value/* isAttributes */.ee)(checked))
        return false;
    const names = new Set([...Object.keys(later), ...Object.keys(checked)]);
    return [...names].every((name) => refines((0,value/* valueAt */.fK)(later, [name]), (0,value/* valueAt */.fK)(checked, [name])));
}
/** JSON does not tell a set from a list, and a set is sorted anew when one of its unknown values becomes known. */
function refinesList(later, checked) {
    if (checked.every((element, index) => refines(later[index] ?? null, element)))
        return true;
    const isOpen = (element) => (0,value/* someLeaf */.lW)(element, (leaf) => leaf === value/* UNKNOWN */.HV);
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
    return (replacePaths.length > 0 ? replacePaths : (0,differences/* allDifferences */.CG)(change).map(({ path }) => path)).map(value/* schemaName */.l_);
}

// EXTERNAL MODULE: ./src/aws/cluster.ts
var aws_cluster = __webpack_require__(991);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/provider/arn.ts
var provider_arn = __webpack_require__(6318);
// EXTERNAL MODULE: ./src/terraform/output.ts + 2 modules
var output = __webpack_require__(6973);
// EXTERNAL MODULE: ./src/disclosure/disclosure.ts + 1 modules
var disclosure_disclosure = __webpack_require__(1363);
// EXTERNAL MODULE: ./src/terraform/secrets.ts
var terraform_secrets = __webpack_require__(5613);
;// CONCATENATED MODULE: ./src/operate/apply/failed-launch.ts



/**
 * Says why a new cluster ended, from EMR's status, which the provider does not print. `laterSecrets` are those that the
 * plan could not know, such as a password that the same apply generated.
 */
function describeFailedLaunch(plan, change, status, laterSecrets) {
    const { id, state, stateChangeReason, errorDetails, logUri } = status;
    const disclosure = new disclosure_disclosure/* Disclosure */.E(plan);
    const secrets = secretsOf(change, disclosure);
    secrets.add([plan.secrets, laterSecrets]);
    const said = ({ code, message }) => (0,prose/* quote */.hD)([code, message && secrets.hide(message)].filter(Boolean).join(': '));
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
            // A cluster without `keep_job_flow_alive_when_no_steps` ends when its work is done.
            const died = status && !(0,aws_cluster/* isRunningState */.r)(status.state) && status.stateChangeReason.code !== 'ALL_STEPS_COMPLETED';
            if (died)
                failures.push(describeFailedLaunch(this.checked.plan, change, { ...status, id: cluster.id }, this.state.secrets));
            else if (status || errors.length === 0)
                this.session.journal.launched.add(cluster.id);
        }
        return failures;
    }
    async whatIsLeft(change) {
        const at = (0,prose/* quote */.hD)(change.address);
        const predecessor = this.checked.clusters.find(({ resource }) => resource.change === change);
        if (predecessor && (0,aws_cluster/* hasEnded */.h)((await this.statusOf(predecessor))?.state ?? '')) {
            this.session.journal.terminated.add(predecessor.id);
        }
        for (const old of this.clustersAt(change).filter(({ id }) => this.isOld(id))) {
            const status = await this.statusOf(old);
            if (status && !(0,aws_cluster/* isRunningState */.r)(status.state))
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
        const likelyRegion = [(0,value/* textAt */.$6)(before, 'arn'), ...objects.map(({ arn }) => arn)].map(provider_arn/* regionOf */.AP).find(Boolean);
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

// EXTERNAL MODULE: ./src/plan/read.ts
var read = __webpack_require__(2947);
// EXTERNAL MODULE: ./src/render/text.ts
var render_text = __webpack_require__(893);
// EXTERNAL MODULE: ./src/report/gate.ts
var gate = __webpack_require__(8347);
// EXTERNAL MODULE: ./src/operate/guards/guards.ts + 11 modules
var guards_guards = __webpack_require__(5547);
// EXTERNAL MODULE: ./src/report/items.ts
var items = __webpack_require__(8134);
;// CONCATENATED MODULE: ./src/operate/apply/gate.ts




/**
 * These rules predict how a plain `terraform apply` fails, so they do not block apply mode. Its guards ask AWS, and
 * either remove the cause or stop the run. A sign-off does not override a guard.
 */
const LEFT_TO_THE_GUARDS = ['destroy-race', 'serverless-update', 'termination-protection'];
/** A note for the log, so that its reader does not expect a failure that this run prevents. */
function guardedNote({ stacks }) {
    const found = LEFT_TO_THE_GUARDS.filter((id) => stacks.some(({ findings }) => findings.some(({ rule }) => rule === id)));
    if (found.length === 0)
        return undefined;
    return `The findings of ${(0,prose/* listOf */.c3)(found.map(prose/* quote */.hD))} are about a plain apply. In this run the guards deal with their cause.`;
}
/** A blocker for each item that needs a sign-off before it is applied, and has none. */
function refusalsOf({ stacks }, threshold) {
    const refused = (0,items/* itemsOf */.S3)(stacks).flatMap((item) => {
        const findings = (0,items/* findingsOf */.WX)(item).filter(({ rule }) => !LEFT_TO_THE_GUARDS.includes(rule));
        const ground = item.lead.acceptedBy ? undefined : groundFor(item, findings, threshold);
        return ground ? describe(item, findings, ground) : [];
    });
    if (refused.length === 0)
        return [];
    const howToAccept = `To go ahead, post \`/emr-guard accept ID\` on the merged pull request, or put the id in \`accept\`, and run again. An id depends on the stack's name, here ${(0,prose/* quote */.hD)(stacks[0]?.name ?? '')}. If the pull request showed another id for the same change, set \`stack-name\` here to the \`stack-name\` of its job or, if that has none, to the path of its plan in the repository.`;
    return [...refused, howToAccept].map((problem) => ({ reason: 'not-accepted', problem }));
}
function groundFor(item, findings, threshold) {
    if (findings.some(({ avoidable, resourceType = '' }) => avoidable && types/* WORKLOAD_TYPES */.oU.includes(resourceType))) {
        return 'is a needless loss';
    }
    if (findings.some(items/* failsApply */.MG))
        return 'would fail the apply';
    const severity = (0,items/* worstOf */.hm)(findings.map((finding) => finding.severity));
    return severity && (0,gate/* isGated */.m3)({ ...item, severity }, threshold)
        ? `reaches \`fail-on-severity: ${threshold}\``
        : undefined;
}
function describe(item, findings, ground) {
    const { address, rule, message } = item.lead;
    const fixes = new Set(findings.flatMap(({ fix }) => fix ?? []));
    return [
        `${address ? (0,prose/* quote */.hD)(address) : 'The plan'} [${rule}] ${ground}, and its id ${(0,prose/* quote */.hD)((0,items/* idOf */.TH)(item))} is not accepted.`,
        message,
        ...[...fixes].map((fix) => `Fix: ${fix}`),
    ].join(' ');
}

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
    const plan = await terraform.adopt(options.planFile);
    const changes = plan.changes.filter(({ action }) => action !== 'no-op');
    journal.remaining = new Set(changes.map(({ address }) => address));
    const report = (journal.analysis = await analyze(plan.json));
    const gaps = (0,gate/* gapsIn */.vY)(report);
    if (gaps.length > 0)
        throw new errors/* InputError */.dz(gaps.join('\n'));
    journal.info([(0,render_text/* reportText */.UH)(report), guardedNote(report)].filter(Boolean).join('\n\n'));
    const refusals = refusalsOf(report, options.threshold);
    const scope = {
        doomed: (0,operate_scope/* doomedIn */.s)(plan, state),
        changed: changes.filter((change) => (0,model/* creates */.Gf)(change) || change.action === 'update'),
        forgotten: changes.filter(({ action }) => action.startsWith('forget')).map(({ address }) => address),
        // The plan may be hours old, and made with other credentials.
        refreshed: false,
    };
    const { blockers, ...workloads } = await guards.check(scope).catch((error) => {
        const { reason, problems } = base_failure/* Failure */.H.from(error);
        if (refusals.length > 0)
            (0,guards_guards/* throwIfBlocked */.c)([...refusals, ...problems.map((problem) => ({ reason, problem }))]);
        throw error;
    });
    (0,guards_guards/* throwIfBlocked */.c)([...refusals, ...blockers]);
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
    const { guards } = session;
    const ending = checked.clusters.filter(workloads/* isRunning */.W_);
    return [
        ...guards.preparations(),
        { title: ['Apply the plan', ...guards.interventions()].join(', '), run: () => applyPlan(checked, session) },
        {
            title: 'Verify',
            run: async () => {
                await verifyLaunches(checked, session);
                await checkConvergence(checked, session);
            },
        },
        // A provider before 3.70.0 returns while the old clusters are still terminating.
        ...(ending.length > 0 ? [(0,termination/* terminationTask */.I)(ending, session)] : []),
    ];
}
async function applyPlan(checked, session) {
    const { plan, clusters, applications } = checked;
    let attempts = 0;
    const nextPlan = async () => (++attempts === 1 ? plan : planRemainder(checked, session));
    try {
        // Retries only wait for a cluster or an application, so a plan that interrupts neither gets one attempt.
        if (clusters.length + applications.length === 0)
            await (0,guarded_apply/* applyGuarded */.T)(plan, session);
        else
            await (0,guarded_apply/* applyWithRetries */.l)(session, nextPlan);
        // A cluster that ended by itself is dropped by the refresh, so no line of the apply marks it as done.
        session.journal.remaining.clear();
    }
    catch (error) {
        // If the state was locked or stale before we changed anything, a new cluster in it belongs to another run.
        const wasOvertaken = attempts <= 1 && ['state-locked', 'unchecked-change'].includes(base_failure/* Failure */.H.from(error).reason);
        throw wasOvertaken ? error : await explained(error, checked, session);
    }
}
/**
 * Looks for clusters that a failed apply launched, since the report must name them. Returns the launch failure if there
 * is one, because it has EMR's reason. Otherwise returns the original error.
 */
async function explained(error, checked, session) {
    const failure = error instanceof terraform_failure/* TerraformFailure */.N ? error : undefined;
    try {
        await verifyLaunches(checked, session, failure?.errors);
    }
    catch (launch) {
        if (launch instanceof base_failure/* Failure */.H && launch.reason === 'launch-failed') {
            if (failure)
                session.journal.info(failure.diagnostic);
            return launch;
        }
    }
    return error;
}


/***/ })

};
