export const id = 650;
export const ids = [650];
export const modules = {

/***/ 8650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  destroy: () => (/* binding */ destroy)
});

// EXTERNAL MODULE: ./src/base/prose.ts
var prose = __webpack_require__(2878);
// EXTERNAL MODULE: ./src/operate/guards/workloads.ts
var workloads = __webpack_require__(8945);
// EXTERNAL MODULE: ./src/operate/stack.ts + 18 modules
var stack = __webpack_require__(860);
// EXTERNAL MODULE: ./src/operate/termination.ts
var termination = __webpack_require__(8990);
// EXTERNAL MODULE: ./node_modules/semver/index.js
var semver = __webpack_require__(2088);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/plan/value.ts
var value = __webpack_require__(8738);
// EXTERNAL MODULE: ./src/provider/types.ts
var types = __webpack_require__(6328);
// EXTERNAL MODULE: ./src/terraform/failure.ts
var terraform_failure = __webpack_require__(2782);
// EXTERNAL MODULE: ./src/terraform/output.ts + 1 modules
var output = __webpack_require__(7526);
// EXTERNAL MODULE: ./src/operate/guarded-apply.ts
var guarded_apply = __webpack_require__(5597);
;// CONCATENATED MODULE: ./src/operate/destroy/planner.ts



/** Whether another kind of plan could get past this error. */
function mayBeAvoided(error) {
    return error instanceof terraform_failure/* TerraformFailure */.N && error.reason === 'plan-failed' && !error.errors.some(output/* isPreventDestroy */.H9);
}
/** Plans the destruction of the targets, or of everything if there are none. It changes nothing. */
async function planDestroy(terraform, journal, targets = []) {
    try {
        return await terraform.plan(['-destroy'], targets);
    }
    catch (error) {
        if (!mayBeAvoided(error) || pendingMoves(error).length > 0)
            throw error;
        // A plan with no refresh skips variable validation, so the first, full plan must not fall back to one. A later,
        // targeted plan may: by then only our own deletions can make a validation fail.
        if (targets.length === 0 && error.errors.some(output/* isInvalidVariable */.E7))
            throw error;
        // Logged after the second plan, which reveals more variables to hide.
        const plan = await terraform.plan(['-destroy', '-refresh=false'], targets).finally(() => {
            journal.info(`The plan failed, and was tried again without a refresh.\n${error.diagnostic}`);
        });
        journal.warning('The refresh failed, as it does when a data source or `for_each` reads a dead cluster, so the plan was made from the state alone (`-refresh=false`).');
        return plan;
    }
}
/** As `planDestroy`, but gets past pending `moved` blocks, which fail any targeted plan that leaves them out. */
async function planTargeted(terraform, journal, targets) {
    try {
        return await planDestroy(terraform, journal, targets);
    }
    catch (error) {
        const moved = pendingMoves(error);
        if (moved.length === 0)
            throw error;
        // Adding them to the targets is the last resort: it would delete a moved security configuration too early.
        const recorded = await recordMoves(terraform, journal, moved);
        return planDestroy(terraform, journal, recorded ? targets : [...targets, ...moved]);
    }
}
function pendingMoves(error) {
    return error instanceof terraform_failure/* TerraformFailure */.N ? error.errors.flatMap(output/* movedAddresses */.C4) : [];
}
async function recordMoves(terraform, journal, moved) {
    journal.info('Recording pending `moved` blocks in the state, with a refresh-only plan');
    let plan;
    try {
        plan = await terraform.plan(['-refresh-only'], moved);
    }
    catch (error) {
        if (mayBeAvoided(error))
            return false;
        throw error;
    }
    if (plan.changes.some(({ action }) => action !== 'no-op')) {
        throw new failure/* Failure */.H('unchecked-change', ['A refresh-only plan would change resources. Check `TF_CLI_ARGS`.']);
    }
    await terraform.apply(plan);
    return true;
}

// EXTERNAL MODULE: ./src/provider/s3.ts
var s3 = __webpack_require__(5447);
// EXTERNAL MODULE: ./src/terraform/implied-flags.ts
var implied_flags = __webpack_require__(4102);
// EXTERNAL MODULE: ./src/operate/guards/blockers.ts
var guards_blockers = __webpack_require__(9368);
// EXTERNAL MODULE: ./src/operate/scope.ts
var operate_scope = __webpack_require__(1932);
;// CONCATENATED MODULE: ./src/operate/destroy/hooks.ts



/* We run `plan -destroy` and `apply`, and never `destroy`, so Terragrunt fires other hooks than its user expects. */
const OUR_COMMANDS = ['plan', 'apply'];
/** These can stop `terragrunt destroy`, or change what it destroys. */
const DECISIVE = ['before_hook', 'extra_arguments', 'exclude'];
/**
 * A blocker for each skipped hook that could stop or change `terragrunt destroy`. Any other difference from that
 * command is a warning.
 */
async function hookBlockers({ terraform, journal, options }) {
    const skipped = [];
    try {
        for (const hook of await terraform.hooks()) {
            const difference = differenceOf(hook);
            if (difference && DECISIVE.includes(hook.block) && commandsOf(hook).length === 0)
                skipped.push(difference);
            else if (difference)
                journal.warning(difference);
        }
    }
    catch (error) {
        if (!(error instanceof failure/* Failure */.H))
            throw error;
        if (error instanceof terraform_failure/* TerraformFailure */.N)
            journal.info(error.diagnostic);
        skipped.push('`terragrunt render --json` failed, so a hook that is bound only to `destroy` could be skipped unseen.');
    }
    if (options.skipDestroyHooks)
        for (const problem of skipped.splice(0))
            journal.warning(problem);
    return skipped.map((problem) => ({
        reason: 'skipped-hook',
        problem: `${problem} Bind it to \`plan\` and \`apply\` too, or set \`skip-destroy-hooks\` to go on without it.`,
    }));
}
function commandsOf({ commands }) {
    return OUR_COMMANDS.filter((command) => commands.includes(command));
}
function differenceOf(hook) {
    const { block, name, commands } = hook;
    const subject = `Terragrunt's ${(0,prose/* quote */.hD)(name === undefined ? block : `${block} "${name}"`)}`;
    const ours = commandsOf(hook);
    const isOnDestroy = commands.includes('destroy');
    if (ours.length === 0) {
        return isOnDestroy
            ? `${subject} is bound to \`destroy\`, and is skipped: emr-guard runs \`plan\` and \`apply\`.`
            : undefined;
    }
    // Arguments that the plan gets too are in the saved plan, as they would be in a destroy.
    if (block === 'extra_arguments' && isOnDestroy && ours.includes('plan'))
        return undefined;
    const unlike = isOnDestroy
        ? 'where `terragrunt destroy` uses it once'
        : 'though `terragrunt destroy` does not use it';
    return `${subject} takes effect at each ${(0,prose/* listOf */.c3)(ours.map(prose/* quote */.hD))} that emr-guard runs, ${unlike}.`;
}

;// CONCATENATED MODULE: ./src/operate/destroy/preflight.ts










/** Changes nothing. Throws with every blocker at once; undefined means that there is nothing to destroy. */
async function preflight(session) {
    const { terraform, journal, guards } = session;
    const state = await stateToDestroy(session);
    if (!state)
        return undefined;
    journal.remaining = new Set(state.objects.map(({ address }) => address));
    if ((0,implied_flags/* hasDestroyArguments */.xA)()) {
        journal.warning('`TF_CLI_ARGS_destroy` has no effect: emr-guard runs `plan` and `apply`, and destroys the whole workspace. Give variables in `var` or `var-file`.');
    }
    const skippedHooks = await hookBlockers(session);
    // If the plan fails, report the skipped hooks first: it may have needed their `extra_arguments`.
    const plan = await planDestroy(terraform, journal).catch((error) => {
        (0,guards_blockers/* throwIfBlocked */.cJ)(skippedHooks);
        throw error;
    });
    if (!plan.complete || (0,implied_flags/* plansAreNarrowed */.NW)()) {
        throw new failure/* Failure */.H('plan-failed', [
            'The destroy plan leaves resources out. Remove `-target` and `-exclude` from `TF_CLI_ARGS` and `TF_CLI_ARGS_plan`.',
        ]);
    }
    const scope = (0,operate_scope/* scopeOf */.Od)(plan, state);
    const { doomed } = scope;
    requireCovered(plan, doomed);
    journal.remaining = new Set(doomed.filter(({ change }) => change).map(({ address }) => address));
    const { blockers, ...workloads } = await guards.check(scope);
    for (const warning of logBucketWarnings(plan, state))
        journal.warning(warning);
    (0,guards_blockers/* throwIfBlocked */.cJ)([...blockers, ...skippedHooks]);
    return { plan, state, doomed, ...workloads };
}
async function stateToDestroy({ terraform, journal }) {
    const workspace = (journal.workspace = await terraform.workspace());
    const state = (await terraform.hasWorkspace(workspace)) ? await terraform.bind(workspace) : undefined;
    if (state?.objects.length)
        return state;
    journal.warning(`Workspace ${(0,prose/* quote */.hD)(workspace)} ${state ? 'has no managed resources' : 'does not exist'}, so there is nothing to destroy. If you expected some, check \`workspace\` and the backend.`);
    return undefined;
}
/** EMR writes logs that Terraform does not manage, and S3 deletes only an empty bucket. */
function logBucketWarnings({ changes }, { objects }) {
    // From the state: a cluster that has ended is in no plan, and its logs are still there.
    const clusters = objects.filter(({ type }) => type === types/* CLUSTER */.Bs);
    return changes
        .filter(({ type, action, before }) => type === types/* BUCKET */.j6 && action === 'delete' && before.force_destroy !== true)
        .flatMap(({ address, before }) => {
        const bucket = (0,value/* textAt */.$6)(before, 'id');
        const writers = clusters.filter(({ logUri }) => bucket && (0,s3/* parseS3Uri */.yc)(logUri ?? '')?.bucket === bucket);
        if (writers.length === 0)
            return [];
        return `${(0,prose/* quote */.hD)(address)} holds the logs of ${(0,prose/* listOf */.c3)(writers.map((cluster) => (0,prose/* quote */.hD)(cluster.address)))} and has no \`force_destroy\`, so its deletion is likely to fail, after the cluster is gone. Apply \`force_destroy = true\` first, or keep the logs by taking the bucket out of the state with \`state rm\`.`;
    });
}
/** A plan may only delete what was checked (the same object, at the same address), and forget what was not. */
function requireCovered(plan, doomed) {
    const checked = new Set(doomed.map(({ address, id }) => identity(address, id)));
    const isCovered = ({ action, address, before }) => action === 'no-op' || action === (checked.has(identity(address, (0,value/* textAt */.$6)(before, 'id'))) ? 'delete' : 'forget');
    const unchecked = plan.changes.filter((change) => !isCovered(change));
    if (unchecked.length > 0)
        throw (0,operate_scope/* uncheckedChange */.lR)(unchecked, 'Make sure that nothing else is applying this stack, and run again.');
}
function identity(name, id) {
    return JSON.stringify([name, id || null]);
}

;// CONCATENATED MODULE: ./src/operate/destroy/destroyer.ts










/** Runs the applies of a destroy, once the check has passed. */
class Destroyer {
    checked;
    session;
    constructor(checked, session) {
        this.checked = checked;
        this.session = session;
    }
    /** Destroys the clusters and what depends on them. Old providers return while they are still terminating. */
    async destroyClusters(wave) {
        const { terraform, journal } = this.session;
        const targets = wave.map(({ resource }) => resource.address);
        try {
            await this.applyChecked(() => planTargeted(terraform, journal, targets));
        }
        catch (error) {
            // Before 0.14, a module's output that reads a cluster fails once that is deleted.
            if (!(error instanceof terraform_failure/* TerraformFailure */.N) || !error.errors.every(output/* isAboutOutput */.VP))
                throw error;
            if (error.reason !== 'apply-failed' || targets.some((address) => journal.remaining.has(address)))
                throw error;
        }
        // A cluster that ended by itself is dropped by the refresh, so no line of the apply marks it as done.
        for (const address of targets)
            journal.remaining.delete(address);
    }
    async destroyRest() {
        const { terraform, journal } = this.session;
        await this.applyChecked(() => this.planRest());
        journal.remaining = new Set((await terraform.state()).objects.map(({ address }) => address));
        if (journal.remaining.size === 0)
            return;
        throw new failure/* Failure */.H('resources-remain', [
            `Terraform succeeded, but the state still holds ${(0,prose/* listOf */.c3)([...journal.remaining].map(prose/* quote */.hD))}. Make sure that nothing else is applying this stack, and run again.`,
        ]);
    }
    /** Undefined when only a targeted plan would work, and nothing is left to target. */
    async planRest() {
        const { terraform, journal } = this.session;
        // Before 0.14 a full destroy evaluates the outputs of what is already gone, and can fail while it applies.
        const version = (0,semver.valid)(this.checked.plan.terraformVersion);
        if (!version || !(0,semver.lt)(version, '0.14.0-0')) {
            try {
                return await terraform.plan(['-destroy']);
            }
            catch (error) {
                if (!mayBeAvoided(error))
                    throw error;
                journal.info('The full plan no longer works without the clusters; targeting what remains');
            }
        }
        const { objects } = await terraform.state();
        if (objects.length === 0)
            return undefined;
        // The check has the new address of a pending `moved` block, and the state has the old one.
        return planTargeted(terraform, journal, [
            ...new Set([...journal.remaining, ...objects.map(({ address }) => address)]),
        ]);
    }
    applyChecked(makePlan) {
        const makeCoveredPlan = async () => {
            const plan = await makePlan();
            if (plan)
                requireCovered(plan, this.checked.doomed);
            return plan;
        };
        return (0,guarded_apply/* applyWithRetries */.l)(this.session, async () => {
            const plan = await makeCoveredPlan();
            return plan && (await this.dropPartsOfDeadClusters(plan)) ? makeCoveredPlan() : plan;
        });
    }
    /**
     * The provider deletes a group, a fleet or a policy by modifying its cluster, which AWS refuses once that has ended.
     * A refresh would drop them from the state, so this does it for a plan without one. True if the state changed.
     */
    async dropPartsOfDeadClusters({ changes }) {
        const { terraform, journal, emr } = this.session;
        const parts = changes.filter(({ type, action }) => action === 'delete' && types/* CLUSTER_PART_TYPES */.xk.includes(type));
        const dead = [];
        for (const cluster of this.checked.clusters) {
            const own = parts.filter(({ before }) => (0,value/* textAt */.$6)(before, 'cluster_id') === cluster.id);
            if (own.length > 0 && !(await emr.isRunning(cluster)))
                dead.push(...own);
        }
        if (dead.length === 0)
            return false;
        journal.info(`Dropping ${(0,prose/* listOf */.c3)(dead.map(({ address }) => (0,prose/* quote */.hD)(address)))} from the state: the cluster has ended`);
        await terraform.forget(dead.map(({ address, previousAddress }) => previousAddress ?? address));
        for (const { address } of dead)
            journal.remaining.delete(address);
        return true;
    }
}

// EXTERNAL MODULE: ./src/plan/address.ts
var address = __webpack_require__(1651);
;// CONCATENATED MODULE: ./src/operate/destroy/waves.ts


/**
 * Groups clusters so that none goes together with one that depends on it. Targeting both would also pull in
 * whatever lies between them, such as the dependent's security configuration, while that cluster still holds it.
 */
function wavesOf(clusters, state) {
    // By id, since the state has the old address while a `moved` block is pending.
    const addresses = new Map(state.objects.filter(({ type }) => type === types/* CLUSTER */.Bs).map(({ id, address }) => [id, address]));
    const waves = [];
    let rest = clusters.map((cluster) => ({ cluster, resource: (0,address/* withoutKeys */.Pe)(addresses.get(cluster.id) ?? '') }));
    while (rest.length > 0) {
        const needed = new Set(rest.flatMap(({ resource }) => ancestorsOf(resource, state)));
        const free = rest.filter(({ resource }) => !needed.has(resource));
        // If the clusters depend on one another in a cycle, they go in one wave and Terraform reports the error.
        const wave = free.length > 0 ? free : rest;
        waves.push(wave.map(({ cluster }) => cluster));
        rest = rest.filter((entry) => !wave.includes(entry));
    }
    return waves;
}
function ancestorsOf(resource, { dependencies }) {
    const reached = new Set([resource]);
    for (const next of reached)
        for (const dependency of dependencies.get(next) ?? [])
            reached.add(dependency);
    return [...reached].slice(1);
}

;// CONCATENATED MODULE: ./src/operate/destroy/destroy.ts







/** Checks, destroys the clusters, waits until AWS says that they are gone, and destroys the rest. */
function destroy(options, host) {
    return (0,stack/* changeStack */.j)('destroy', options, host, async (session) => {
        const checked = await preflight(session);
        if (!checked)
            return undefined;
        const { remaining, workspace = '' } = session.journal;
        return {
            summary: `This destroys ${(0,prose/* plural */.LS)(remaining.size, 'resource')} in workspace ${(0,prose/* quote */.hD)(workspace)}:`,
            items: [...remaining],
            tasks: stagesOf(checked, session),
        };
    });
}
/** The stages that follow the check, in order. Nothing happens until they are run. */
function stagesOf(checked, session) {
    const { guards } = session;
    const destroyer = new Destroyer(checked, session);
    const running = checked.clusters.filter(workloads/* isRunning */.W_);
    const waves = wavesOf(running, checked.state).flatMap((wave, index) => {
        const addresses = (0,prose/* listOf */.c3)(wave.map(({ resource }) => (0,prose/* quote */.hD)(resource.address)));
        const title = `Destroy ${addresses} and what depends on ${wave.length > 1 ? 'them' : 'it'}`;
        // Applications are stopped before the first apply, whichever one deletes them.
        const interventions = guards.interventions(index === 0 ? [...wave, ...checked.applications] : wave);
        return [
            { title: [title, ...interventions].join(', '), run: () => destroyer.destroyClusters(wave) },
            (0,termination/* terminationTask */.I)(wave, session),
        ];
    });
    const rest = running.length > 0 ? ['Destroy the rest'] : ['Destroy everything', ...guards.interventions(checked.applications)];
    return [...guards.preparations(), ...waves, { title: rest.join(', '), run: () => destroyer.destroyRest() }];
}


/***/ })

};
