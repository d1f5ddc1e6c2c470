export const id = 630;
export const ids = [630];
export const modules = {

/***/ 8630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runApply: () => (/* binding */ runApply),
  runDestroy: () => (/* binding */ runDestroy),
  runWait: () => (/* binding */ runWait)
});

// EXTERNAL MODULE: ./src/base/failure.ts
var base_failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/base/prose.ts
var prose = __webpack_require__(2878);
// EXTERNAL MODULE: ./src/terraform/failure.ts
var terraform_failure = __webpack_require__(2782);
;// CONCATENATED MODULE: ./src/operate/guarded-apply.ts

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
            if (!(error instanceof terraform_failure/* TerraformFailure */.N) || error.reason !== 'apply-failed')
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

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/aws/cluster.ts
var aws_cluster = __webpack_require__(991);
// EXTERNAL MODULE: ./src/plan/model.ts
var model = __webpack_require__(8582);
// EXTERNAL MODULE: ./src/plan/value.ts
var plan_value = __webpack_require__(8738);
// EXTERNAL MODULE: ./src/provider/resources/serverless-application.ts
var serverless_application = __webpack_require__(8922);
// EXTERNAL MODULE: ./src/provider/types.ts
var types = __webpack_require__(6328);
;// CONCATENATED MODULE: ./src/operate/guards/workloads.ts







function nameOf({ id, resource }) {
    return `${(0,prose/* quote */.hD)(resource.address)} (${(0,prose/* quote */.hD)(id)})`;
}
function isRunning({ status }) {
    return status !== undefined && (0,aws_cluster/* isRunningState */.r)(status.state);
}
function isProtected({ status }) {
    return status?.protected ?? false;
}
/** Whether the change destroys the resource, or is an update for which a Serverless application must be stopped. */
function interrupts(change) {
    if (change.type !== types/* SERVERLESS_APPLICATION */.cU || change.action !== 'update')
        return (0,model/* destroys */.o8)(change);
    return Object.keys({ ...change.before, ...change.after }).some((name) => {
        const [before, after] = [(0,plan_value/* valueAt */.fK)(change.before, [name]), (0,plan_value/* valueAt */.fK)(change.after, [name])];
        const isSame = ((0,plan_value/* isEmpty */.Im)(before) && (0,plan_value/* isEmpty */.Im)(after)) || (0,external_node_util_.isDeepStrictEqual)(before, after);
        return !isSame && !serverless_application/* UPDATED_WHILE_STARTED */.E.includes(name);
    });
}

// EXTERNAL MODULE: ./node_modules/semver/index.js
var semver = __webpack_require__(2088);
// EXTERNAL MODULE: ./src/render/comment.ts
var comment = __webpack_require__(8141);
// EXTERNAL MODULE: ./src/render/markdown.ts
var markdown = __webpack_require__(2495);
;// CONCATENATED MODULE: ./src/render/operation.ts



// A job summary is dropped whole beyond 1 MiB. The report has everything.
const MOST_ITEMS = 100;
const STATUS = { done: 'done', failed: 'failed', 'not-started': 'not started' };
function duration(seconds) {
    const whole = Math.round(seconds);
    return whole < 60 ? `${whole}s` : `${Math.floor(whole / 60)}m ${whole % 60}s`;
}
function headline({ mode, outcome, failure, terminatedClusters, remaining, converged }) {
    if (failure)
        return `the ${mode} failed (${failure.reason})`;
    if (outcome === 'dry-run') {
        const would = mode === 'apply' ? 'the apply would change' : 'a destroy would remove';
        return `${would} ${(0,prose/* plural */.LS)(remaining.length, 'resource')}; nothing was changed`;
    }
    if (mode === 'apply')
        return `the plan is applied${converged === false ? ', but a new plan would change EMR again' : ''}`;
    if (mode === 'destroy')
        return outcome === 'done' ? 'the stack is destroyed' : 'nothing to destroy';
    return outcome === 'done' ? `${(0,prose/* plural */.LS)(terminatedClusters.length, 'cluster')} terminated` : 'nothing to wait for';
}
function remainingHeading({ mode, outcome }) {
    if (outcome === 'dry-run')
        return mode === 'apply' ? 'To change' : 'To destroy';
    return mode === 'apply' ? 'Not done' : 'Still there';
}
/** The lists under the stages, by heading. `name` and `message` escape for the target format. */
function lists(operation, name, message) {
    const all = [
        ['Problems', operation.failure?.problems.map(message) ?? []],
        ['Warnings', operation.warnings.map(message)],
        [remainingHeading(operation), operation.remaining.map(name)],
    ];
    return all
        .filter(([, items]) => items.length > 0)
        .map(([heading, items]) => {
        const more = items.length > MOST_ITEMS ? [`and ${items.length - MOST_ITEMS} more, in the JSON report`] : [];
        return [heading, ...[...items.slice(0, MOST_ITEMS), ...more].map((item) => `- ${item}`)];
    });
}
function facts({ workspace, terminatedClusters, launchedClusters = [] }, name) {
    return [
        ...(workspace === undefined ? [] : [`Workspace: ${name(workspace)}`]),
        ...(terminatedClusters.length > 0 ? [`Terminated: ${(0,prose/* listOf */.c3)(terminatedClusters.map(name), MOST_ITEMS)}`] : []),
        ...(launchedClusters.length > 0 ? [`Launched: ${(0,prose/* listOf */.c3)(launchedClusters.map(name), MOST_ITEMS)}`] : []),
    ];
}
function timeOf({ seconds }) {
    return seconds === undefined ? '' : duration(seconds);
}
function operationMarkdown(operation) {
    const rows = operation.stages.map((stage) => [(0,markdown/* prose */.CS)(stage.title), STATUS[stage.status], timeOf(stage)]);
    return [
        `### EMR: ${headline(operation)}`,
        ...facts(operation, markdown/* code */.aY),
        ...(rows.length > 0 ? [(0,markdown/* table */.tp)(['Stage', 'Result', 'Time'], rows)] : []),
        ...lists(operation, markdown/* code */.aY, markdown/* prose */.CS).map(([heading = '', ...items]) => `**${heading}**\n\n${items.join('\n')}`),
        ...(operation.review
            ? [
                '**The plan, as it was checked before any guard acted**',
                (0,comment/* reportMarkdown */.uL)(operation.review, { maxBytes: comment/* COMMENT_BYTES */.GJ }),
            ]
            : []),
    ].join('\n\n');
}
function stageLines(stages) {
    return stages.map((stage, index) => {
        const result = stage.status === 'not-started' ? '' : ` (${STATUS[stage.status]}, ${timeOf(stage)})`;
        return `${index + 1}. ${(0,prose/* oneLine */.TN)(stage.title)}${result}`;
    });
}
function operationText(operation) {
    return [
        [`EMR: ${headline(operation)}`, ...facts(operation, prose/* oneLine */.TN)],
        stageLines(operation.stages),
        ...lists(operation, prose/* oneLine */.TN, prose/* oneLine */.TN),
    ]
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join('\n'))
        .join('\n\n');
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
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

// EXTERNAL MODULE: ./src/terraform/folder.ts
var folder = __webpack_require__(1762);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./src/plan/address.ts
var address = __webpack_require__(1651);
// EXTERNAL MODULE: ./src/terraform/secrets.ts
var terraform_secrets = __webpack_require__(5613);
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
        throw new base_failure/* Failure */.H('unsupported-terraform', [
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
            state.secrets.push(...marked.map((attribute) => attributes[attribute] ?? null), ...(0,terraform_secrets/* namedSecrets */.pr)(attributes));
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
    const stop = (what) => new base_failure/* Failure */.H('unchecked-change', [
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
        throw new base_failure/* Failure */.H('unchecked-change', [
            `The plan was made for another state than that of workspace ${(0,prose/* quote */.hD)(workspace)}, so it was not applied. Use the \`workspace\` and the backend that it was made with.`,
        ]);
    }
    if (planned.serial !== state.serial)
        throw new base_failure/* Failure */.H('unchecked-change', [terraform_failure/* STALE_PLAN */.k]);
}

// EXTERNAL MODULE: ./src/source/hcl/parse.ts + 1 modules
var parse = __webpack_require__(5306);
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
        throw new base_failure/* Failure */.H('plan-failed', ['`terragrunt render --json` printed no configuration.']);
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
        this.secrets = (0,terraform_secrets/* givenSecrets */.BN)(options);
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
            this.secrets.add([sensitivePaths.map((path) => (0,plan_value/* valueAt */.fK)(after, path)), (0,terraform_secrets/* namedSecrets */.pr)(after)]);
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

;// CONCATENATED MODULE: ./src/operate/heartbeat.ts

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
        this.log.info(`${message} (${duration((this.lastLine - this.start) / 1000)} elapsed)`);
    }
    beat(awaited) {
        if (performance.now() - this.lastLine >= SECONDS_BETWEEN_BEATS * 1000)
            this.say(`Still waiting for ${awaited}`);
    }
}

;// CONCATENATED MODULE: ./src/operate/termination.ts




const SECONDS_BETWEEN_ROUNDS = 2;
function terminationTask(clusters, session) {
    const title = `Wait for ${(0,prose/* listOf */.c3)(clusters.map(({ id }) => (0,prose/* quote */.hD)(id)))} to end`;
    return { title, run: () => awaitTermination(clusters, session) };
}
/**
 * Polls until EMR says that every cluster has ended; the client's quota slows the rounds down when there are many.
 * The SDK's waiter sleeps up to two minutes, fails on TERMINATED_WITH_ERRORS and takes a denial for "not yet".
 */
async function awaitTermination(clusters, session) {
    const { deadline, journal } = session;
    const heartbeat = new Heartbeat(journal);
    const pending = new Set(clusters);
    const states = new Map();
    const awaited = () => `${(0,prose/* listOf */.c3)([...pending].map(({ id }) => `${(0,prose/* quote */.hD)(id)} (${states.get(id) ?? 'unseen'})`))} to end`;
    // The report lists them as remaining until they have ended, even if an old provider has dropped them from the state.
    for (const { id } of clusters)
        journal.remaining.add(id);
    while (pending.size > 0) {
        for (const cluster of pending) {
            const state = await stateOf(cluster, session);
            if (state !== states.get(cluster.id))
                heartbeat.say(`${cluster.id} is ${state}`);
            states.set(cluster.id, state);
            if ((0,aws_cluster/* hasEnded */.h)(state)) {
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
    throw new base_failure/* Failure */.H('cluster-not-found', [
        `EMR does not know ${(0,prose/* quote */.hD)(cluster.id)} in ${cluster.region ?? (await emr.aws.defaultRegion())}, which is no proof that it has ended. Check the id and the account, and give the cluster's ARN or set \`aws-region\`.`,
    ]);
}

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
        ...changed.map(({ address, before }) => ({ address, arn: (0,plan_value/* textAt */.$6)(before, 'arn') })),
        // Providers before 2.41.0 keep no ARN of a cluster, but EMR tells it.
        ...clusters.map(({ resource, status }) => ({ address: resource.address, arn: status?.arn })),
    ];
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
        const output = await this.aws.send(SERVERLESS, this.region, 'GetApplication', (client, options) => client.send(command, options).catch((0,aws_errors/* undefinedIf */.gd)(NOT_FOUND)));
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
        const hasEnded = (0,aws_errors/* undefinedIf */.gd)(NOT_FOUND, ...WRONG_STATE);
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
        const output = await this.aws.send(SERVERLESS, this.region, 'StopApplication', (client, options) => client.send(command, options).catch((0,aws_errors/* undefinedIf */.gd)(...WRONG_STATE)));
        return output !== undefined;
    }
    async start() {
        const command = new dist_cjs/* StartApplicationCommand */.G6({ applicationId: this.applicationId });
        await this.aws.send(SERVERLESS, this.region, 'StartApplication', (client, options) => client.send(command, options));
    }
}

// EXTERNAL MODULE: ./src/base/shell.ts
var shell = __webpack_require__(4907);
// EXTERNAL MODULE: ./src/base/group-by.ts
var group_by = __webpack_require__(9338);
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
        return `The YARN applications of ${nameOf(cluster)} were not checked. ${notChecked}`;
    if (!apps)
        return `CloudWatch has no recent data on ${nameOf(cluster)}, so its YARN applications are unknown.`;
    return apps.running + apps.pending > 0
        ? `${nameOf(cluster)} last reported ${yarnCount(apps)} to CloudWatch.`
        : undefined;
}
function yarnCount({ running, pending }) {
    return `${(0,prose/* plural */.LS)(running, 'YARN application')} running and ${pending} pending`;
}

;// CONCATENATED MODULE: ./src/operate/guards/applications.ts







const applications_SECONDS_BETWEEN_ROUNDS = 2;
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
        this.heartbeat = new Heartbeat(session.journal);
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
            journal.warning(`${nameOf(application)} was not stopped, so AWS may refuse to change it. ${notChecked}`);
        }
        const awaited = `${(0,prose/* listOf */.c3)(active.map(nameOf))} to stop`;
        this.heartbeat.beat(awaited);
        await deadline.pause(applications_SECONDS_BETWEEN_ROUNDS, awaited);
        return false;
    }
    /** Starts each application that we stopped, if it still exists. */
    undos() {
        return [...this.stopped.values()].map((application) => ({
            risk: `${nameOf(application)} may be left stopped.`,
            command: (0,shell/* awsCommand */.b)(['emr-serverless', 'start-application', '--application-id', application.id], application.region),
            run: async (aws, deadline) => {
                const api = new Application(aws, application);
                let state;
                while ((state = await api.state()) === 'STOPPING')
                    await deadline.pause(1, 'it to stop');
                if (!isAtRest(state))
                    return;
                await api.start();
                this.session.journal.info(`Started ${nameOf(application)} again`);
            },
        }));
    }
    async cancelJobs(application, aws) {
        const jobs = application.jobs.filter((job) => !isEnding(job));
        if (jobs.length === 0)
            return;
        this.session.journal.warning(`Stopping ${nameOf(application)} ends ${workList(jobs, { limit: Infinity })}.`);
        for (const job of jobs)
            await new Application(aws, application).cancel(job);
    }
    async stop(application, aws) {
        const { id, state } = application;
        if (!isStarted(state))
            return;
        this.heartbeat.say(`Stopping ${nameOf(application)}`);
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
        throw new base_failure/* Failure */.H(found[0].reason, problems);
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
    const running = workloads.clusters.filter(isRunning);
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
            .map((cluster) => `Neither Terraform nor EMR knows ${nameOf(cluster)}, so it is dropped from the state. EMR forgets a cluster two months after it has ended.`),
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
    if (!isProtected(cluster))
        return [];
    return [
        `${nameOf(cluster)} has termination protection. Apply \`termination_protection = false\` first, or set \`disable-termination-protection\`.`,
    ];
}
function unfinishedWork({ clusters, applications }) {
    return [...clusters, ...applications].flatMap((workload) => {
        const work = 'steps' in workload ? workload.steps : workload.jobs;
        if (work.length === 0)
            return [];
        return `${nameOf(workload)} has ${workList(work, { adjective: 'unfinished' })}. Let them finish, or set \`running-steps\` to \`wait\` or \`terminate\`.`;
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
    if (!resource.change && isRunning(cluster)) {
        return `${nameOf(cluster)} is running, but Terraform's plan leaves it out. Check that the provider uses the cluster's account and region, and that no \`-target\` is set.`;
    }
    if (status || isPurged(cluster, doomed))
        return undefined;
    const account = (0,provider_arn/* accountOf */.XP)(resource.arn);
    const fix = `Use credentials or a \`role-to-assume\` for ${account ? `account ${account}` : 'its account, and set `aws-region`'}.`;
    return refreshed && resource.change
        ? `Terraform sees ${nameOf(cluster)}, but EMR does not show it to our credentials. ${fix}`
        : `EMR does not know ${nameOf(cluster)}, which is no proof that it has ended. ${fix} If it ended over two months ago, remove it with \`state rm\`.`;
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
    const users = clusters.filter(({ resource }) => (0,plan_value/* textAt */.$6)(resource.change?.before ?? {}, 'security_configuration') === configuration.id);
    const evidence = [[configuration.region], users.map(({ region }) => region), doomed.map(({ arn }) => (0,provider_arn/* regionOf */.AP)(arn))];
    return new Set(evidence.map((regions) => regions.flatMap((region) => region ?? [])).find(({ length }) => length > 0));
}

;// CONCATENATED MODULE: ./src/operate/guards/survey.ts







/** Asks AWS about everything that could stop the run. A plan with no EMR makes no call. */
async function surveyScope({ doomed, changed }, session) {
    const updated = changed.filter(interrupts).map((change) => {
        const { address, type, before } = change;
        return { address, type, id: (0,plan_value/* textAt */.$6)(before, 'id'), arn: (0,plan_value/* textAt */.$6)(before, 'arn'), region: undefined, change };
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
        current.clusters.push(isRunning(cluster) ? { ...cluster, steps: await emr.unfinishedSteps(cluster) } : cluster);
    }
    return current;
}
function withYarn(clusters, aws) {
    return Promise.all(clusters.map(async (cluster) => isRunning(cluster) ? { ...cluster, yarn: await aws.optional((quick) => (0,yarn/* yarnApps */.h)(quick, cluster)) } : cluster));
}
/** A call that fails only warns. Jobs that we saw earlier then count as still there. */
async function lookAtApplication(last, { emr, journal }) {
    const notChecked = (what, why) => {
        journal.warning(`${what} of ${nameOf(last)} were not checked. ${why}`);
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
        const heartbeat = new Heartbeat(journal);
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
    return apps ? `${nameOf(cluster)}, with ${yarnCount(apps)}` : `CloudWatch to have YARN data on ${nameOf(cluster)}`;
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
        for (const cluster of clusters.filter(isRunning).filter(isProtected)) {
            journal.info(`Lifting the termination protection of ${nameOf(cluster)}`);
            // Recorded before the call, so that it is undone even if the call takes effect and its answer is lost.
            this.lifted.push(cluster);
            await emr.setProtection(cluster, false);
        }
    }
    /** Protects each cluster again, if it still runs. */
    undos() {
        return this.lifted.map((cluster) => ({
            risk: `${nameOf(cluster)} may be running with no termination protection.`,
            command: (0,shell/* awsCommand */.b)(['emr', 'modify-cluster-attributes', '--cluster-id', cluster.id, '--termination-protected'], cluster.region),
            run: async (aws) => {
                const emr = new aws_emr/* Emr */.L(aws);
                const status = await emr.describe(cluster);
                if (!status || !(0,aws_cluster/* isRunningState */.r)(status.state) || status.protected)
                    return;
                await emr.setProtection(cluster, true);
                this.session.journal.warning(`${nameOf(cluster)} is still running, so its termination protection is back on.`);
            },
        }));
    }
}

// EXTERNAL MODULE: ./src/base/deadline.ts
var base_deadline = __webpack_require__(6277);
;// CONCATENATED MODULE: ./src/operate/guards/undo.ts



// After a cancel, a runner leaves 7.5 s for this and for the report.
const SECONDS_TO_UNDO = { cancelled: 5, otherwise: 120 };
/** Runs the undos under their own time limit, since the run's deadline may have passed. One that fails only warns. */
async function putBack(undos, { emr, journal, deadline }) {
    const limit = AbortSignal.timeout(SECONDS_TO_UNDO[deadline.cancel.aborted ? 'cancelled' : 'otherwise'] * 1000);
    const ownDeadline = new base_deadline/* Deadline */.B(Infinity, limit);
    const attempt = (undo) => undo.run(emr.aws.within(ownDeadline), ownDeadline).catch((error) => {
        const cause = limit.aborted ? 'AWS took too long.' : (0,errors/* messageOf */.bD)(error);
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
        const draining = this.drain.task({ ...this.checked, clusters: clusters.filter(isRunning) });
        return [...(ending.length > 0 ? [terminationTask(ending, this.session)] : []), ...(draining ? [draining] : [])];
    }
    /** What `around` will do to these clusters or applications, or else to all, in phrases for a stage's title. */
    interventions(among) {
        const isMeant = ({ id }) => among?.some((workload) => workload.id === id) ?? true;
        const clusters = this.checked.clusters.filter(isMeant).filter(isRunning);
        const applications = this.checked.applications.filter(isMeant);
        const work = this.options.runningSteps === 'terminate' ? workOf({ clusters, applications }) : [];
        const started = applications.filter(({ state }) => isStarted(state)).map(({ resource }) => (0,prose/* quote */.hD)(resource.address));
        return [
            ...(clusters.some(isProtected) ? ['lifting termination protection'] : []),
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
                session.journal.warning(`Terminating ${nameOf(cluster)} ends ${workList(cluster.steps, { limit: Infinity })}.`);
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
        for (const cluster of this.checked.clusters.filter(isRunning)) {
            if (journal.terminated.has(cluster.id))
                continue;
            if (!isRunning({ ...cluster, status: await emr.describe(cluster) }))
                ending.push(cluster);
        }
        if (!others.every((abandoned) => ending.some(({ id }) => id === abandoned)))
            return false;
        await awaitTermination(ending, this.session);
        return true;
    }
    interruptedBy({ changes }) {
        const isInterrupted = (wanted) => {
            const ofType = changes.filter((change) => change.type === wanted && interrupts(change));
            return ({ id }) => ofType.some(({ before }) => (0,plan_value/* textAt */.$6)(before, 'id') === id);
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

// EXTERNAL MODULE: ./src/aws/connection.ts + 2 modules
var connection = __webpack_require__(2118);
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
            return this.failed(cancel.aborted ? new base_failure/* Failure */.H('cancelled', [CANCELLED[this.mode]]) : error);
        }
    }
    failed(error) {
        const { reason, problems } = base_failure/* Failure */.H.from(error);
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

;// CONCATENATED MODULE: ./src/operate/stack.ts







const VOICE = { destroy: 'destroyed', apply: 'applied' };
const ON_TERRAFORM_0_11 = {
    destroy: 'follow "Destroying with Terraform 0.11" in docs/wait.md, which uses `mode: wait`',
    apply: 'run `mode: analyze` on the text of the plan, and apply it yourself',
};
/** `check` changes nothing, and resolves to undefined when there is nothing to do. */
function changeStack(mode, options, host, check) {
    return inSession(mode, options, host, async (session) => {
        const { journal, deadline } = session;
        const terraform = new RootModule(options.terraform, deadline);
        try {
            const proposal = await journal.run({
                title: 'Check',
                run: async () => {
                    await requireSupportedVersion(terraform, mode);
                    return check({ ...session, options, terraform, guards: new Guards(session, options) });
                },
            });
            if (!proposal)
                return 'nothing-to-do';
            const { summary, items, tasks } = proposal;
            const stages = tasks.map((task) => journal.schedule(task));
            if (options.dryRun)
                return 'dry-run';
            if (host.confirm) {
                const lines = [summary, ...items.map((item) => `- ${(0,prose/* oneLine */.TN)(item)}`), '', ...stageLines(stages)];
                if (!(await host.confirm(lines.join('\n')))) {
                    throw new base_failure/* Failure */.H('declined', [`Nothing was ${VOICE[mode]}. Answer "yes", or pass \`--auto-approve\`.`]);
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
    throw new base_failure/* Failure */.H('unsupported-terraform', [
        `Terraform ${version} cannot show a plan as JSON, so the ${mode} cannot be checked. Upgrade to 0.12, or ${ON_TERRAFORM_0_11[mode]}.`,
    ]);
}

// EXTERNAL MODULE: ./src/diagnosis/differences.ts
var differences = __webpack_require__(8033);
;// CONCATENATED MODULE: ./src/operate/scope.ts




/** What the plan deletes or replaces. */
function doomedIn(plan, state) {
    const regions = new Map(state.objects.map(({ address, region }) => [address, region]));
    return plan.changes.filter(model/* destroys */.o8).map((change) => {
        const { address, type, before } = change;
        const region = (0,plan_value/* textAt */.$6)(before, 'region') ?? regions.get(address);
        return { address, type, id: (0,plan_value/* textAt */.$6)(before, 'id'), arn: (0,plan_value/* textAt */.$6)(before, 'arn'), region, change };
    });
}
/** The refusal of a later plan that goes beyond the checked one. */
function uncheckedChange(changes, advice) {
    const addresses = (0,prose/* listOf */.c3)([...new Set(changes.map(({ address }) => (0,prose/* quote */.hD)(address)))]);
    return new base_failure/* Failure */.H('unchecked-change', [
        `A plan would change ${addresses}, which the check did not cover, so it was not applied. ${advice}`,
    ]);
}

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
    throw uncheckedChange(unchecked, 'The checked plan was applied in part. Make a new plan, review it, and apply that.');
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

// EXTERNAL MODULE: ./src/disclosure/disclosure.ts + 1 modules
var disclosure_disclosure = __webpack_require__(1363);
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

// EXTERNAL MODULE: ./src/plan/read.ts
var read = __webpack_require__(2947);
// EXTERNAL MODULE: ./src/render/text.ts
var render_text = __webpack_require__(893);
// EXTERNAL MODULE: ./src/report/gate.ts
var gate = __webpack_require__(8347);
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
        doomed: doomedIn(plan, state),
        changed: changes.filter((change) => (0,model/* creates */.Gf)(change) || change.action === 'update'),
        forgotten: changes.filter(({ action }) => action.startsWith('forget')).map(({ address }) => address),
        // The plan may be hours old, and made with other credentials.
        refreshed: false,
    };
    const { blockers, ...workloads } = await guards.check(scope).catch((error) => {
        const { reason, problems } = base_failure/* Failure */.H.from(error);
        if (refusals.length > 0)
            throwIfBlocked([...refusals, ...problems.map((problem) => ({ reason, problem }))]);
        throw error;
    });
    throwIfBlocked([...refusals, ...blockers]);
    return { plan, changes, state, ...workloads };
}

;// CONCATENATED MODULE: ./src/operate/apply/apply.ts











/** Analyses and checks one saved plan, applies it, and verifies the result. */
function apply(options, host, analyze) {
    return changeStack('apply', options, host, async (session) => {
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
    const ending = checked.clusters.filter(isRunning);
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
        ...(ending.length > 0 ? [terminationTask(ending, session)] : []),
    ];
}
async function applyPlan(checked, session) {
    const { plan, clusters, applications } = checked;
    let attempts = 0;
    const nextPlan = async () => (++attempts === 1 ? plan : planRemainder(checked, session));
    try {
        // Retries only wait for a cluster or an application, so a plan that interrupts neither gets one attempt.
        if (clusters.length + applications.length === 0)
            await applyGuarded(plan, session);
        else
            await applyWithRetries(session, nextPlan);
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

;// CONCATENATED MODULE: ./src/operate/cancel.ts
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/**
 * Turns any number of signals during `work` into one abort. A runner follows its SIGINT with a SIGTERM,
 * and Terraform takes a second signal as the order to quit without saving the state.
 */
async function cancellable(work) {
    const controller = new AbortController();
    const abort = () => {
        controller.abort();
    };
    for (const signal of SIGNALS)
        process.on(signal, abort);
    try {
        return await work(controller.signal);
    }
    finally {
        for (const signal of SIGNALS)
            process.off(signal, abort);
    }
}

// EXTERNAL MODULE: ./src/terraform/implied-flags.ts
var implied_flags = __webpack_require__(4102);
;// CONCATENATED MODULE: ./src/operate/destroy/coverage.ts


/** What the full destroy plan deletes, and what is in the state but not in that plan. */
function doomedBy(plan, state) {
    // The plan has an object under its new address when a `moved` block is pending, and does not say so.
    const addresses = new Set(plan.changes.map(({ address }) => address));
    const ids = new Set(plan.changes.map(({ type, before }) => identity(type, (0,plan_value/* textAt */.$6)(before, 'id'))));
    const vanished = state.objects.filter(({ address, type, id }) => !addresses.has(address) && !ids.has(identity(type, id)));
    return [...doomedIn(plan, state), ...vanished];
}
/** A plan may only delete what was checked (the same object, at the same address), and forget what was not. */
function requireCovered(plan, doomed) {
    const checked = new Set(doomed.map(({ address, id }) => identity(address, id)));
    const isCovered = ({ action, address, before }) => action === 'no-op' || action === (checked.has(identity(address, (0,plan_value/* textAt */.$6)(before, 'id'))) ? 'delete' : 'forget');
    const unchecked = plan.changes.filter((change) => !isCovered(change));
    if (unchecked.length > 0)
        throw uncheckedChange(unchecked, 'Make sure that nothing else is applying this stack, and run again.');
}
function identity(name, id) {
    return JSON.stringify([name, id || null]);
}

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
        if (!(error instanceof base_failure/* Failure */.H))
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

;// CONCATENATED MODULE: ./src/operate/destroy/log-buckets.ts



/** EMR writes logs that Terraform does not manage, and S3 deletes only an empty bucket. */
function logBucketWarnings({ changes }, { objects }) {
    // From the state: a cluster that has ended is in no plan, and its logs are still there.
    const clusters = objects.filter(({ type }) => type === types/* CLUSTER */.Bs);
    return changes
        .filter(({ type, action, before }) => type === 'aws_s3_bucket' && action === 'delete' && before.force_destroy !== true)
        .flatMap(({ address, before }) => {
        const bucket = (0,plan_value/* textAt */.$6)(before, 'id');
        const writers = clusters.filter(({ logUri }) => bucket && logUri?.split('/')[2] === bucket);
        if (writers.length === 0)
            return [];
        return `${(0,prose/* quote */.hD)(address)} holds the logs of ${(0,prose/* listOf */.c3)(writers.map((cluster) => (0,prose/* quote */.hD)(cluster.address)))} and has no \`force_destroy\`, so its deletion is likely to fail, after the cluster is gone. Apply \`force_destroy = true\` first, or keep the logs by taking the bucket out of the state with \`state rm\`.`;
    });
}

;// CONCATENATED MODULE: ./src/operate/destroy/planner.ts



/** Whether another kind of plan could get past this error. */
function mayBeAvoided(error) {
    return error instanceof terraform_failure/* TerraformFailure */.N && error.reason === 'plan-failed' && !error.errors.some(output/* isPreventDestroy */.H9);
}
/** Plans the destruction of the targets, or of everything if there are none. It changes nothing. */
async function planDestroy(terraform, journal, targets = []) {
    try {
        return { ...(await terraform.plan(['-destroy'], targets)), refreshed: true };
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
        return { ...plan, refreshed: false };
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
        throw new base_failure/* Failure */.H('unchecked-change', ['A refresh-only plan would change resources. Check `TF_CLI_ARGS`.']);
    }
    await terraform.apply(plan);
    return true;
}

;// CONCATENATED MODULE: ./src/operate/destroy/preflight.ts








/** Changes nothing. Throws with every blocker at once; undefined means that there is nothing to destroy. */
async function preflight_preflight(session) {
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
        throwIfBlocked(skippedHooks);
        throw error;
    });
    if (!plan.complete || (0,implied_flags/* plansAreNarrowed */.NW)()) {
        throw new base_failure/* Failure */.H('plan-failed', [
            'The destroy plan leaves resources out. Remove `-target` and `-exclude` from `TF_CLI_ARGS` and `TF_CLI_ARGS_plan`.',
        ]);
    }
    const doomed = doomedBy(plan, state);
    requireCovered(plan, doomed);
    journal.remaining = new Set(doomed.filter(({ change }) => change).map(({ address }) => address));
    const forgotten = plan.changes.filter(({ action }) => action === 'forget').map(({ address }) => address);
    const { blockers, ...workloads } = await guards.check({ doomed, changed: [], forgotten, refreshed: plan.refreshed });
    for (const warning of logBucketWarnings(plan, state))
        journal.warning(warning);
    throwIfBlocked([...blockers, ...skippedHooks]);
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
        throw new base_failure/* Failure */.H('resources-remain', [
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
        return applyWithRetries(this.session, async () => {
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
            const own = parts.filter(({ before }) => (0,plan_value/* textAt */.$6)(before, 'cluster_id') === cluster.id);
            if (own.length > 0 && !isRunning({ ...cluster, status: await emr.describe(cluster) }))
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

;// CONCATENATED MODULE: ./src/operate/destroy/stages.ts





/** The stages that follow the check, in order. Nothing happens until they are run. */
function stages_stagesOf(checked, session) {
    const { guards } = session;
    const destroyer = new Destroyer(checked, session);
    const running = checked.clusters.filter(isRunning);
    const waves = wavesOf(running, checked.state).flatMap((wave) => {
        const addresses = (0,prose/* listOf */.c3)(wave.map(({ resource }) => (0,prose/* quote */.hD)(resource.address)));
        const title = `Destroy ${addresses} and what depends on ${wave.length > 1 ? 'them' : 'it'}`;
        return [
            { title: [title, ...guards.interventions(wave)].join(', '), run: () => destroyer.destroyClusters(wave) },
            terminationTask(wave, session),
        ];
    });
    const rest = [
        running.length > 0 ? 'Destroy the rest' : 'Destroy everything',
        ...guards.interventions(checked.applications),
    ];
    return [...guards.preparations(), ...waves, { title: rest.join(', '), run: () => destroyer.destroyRest() }];
}

;// CONCATENATED MODULE: ./src/operate/destroy/destroy.ts




/** Checks, destroys the clusters, waits until AWS says that they are gone, and destroys the rest. */
function destroy(options, host) {
    return changeStack('destroy', options, host, async (session) => {
        const checked = await preflight_preflight(session);
        if (!checked)
            return undefined;
        const { remaining, workspace = '' } = session.journal;
        return {
            summary: `This destroys ${(0,prose/* plural */.LS)(remaining.size, 'resource')} in workspace ${(0,prose/* quote */.hD)(workspace)}:`,
            items: [...remaining],
            tasks: stages_stagesOf(checked, session),
        };
    });
}

;// CONCATENATED MODULE: ./src/operate/wait.ts


/** Waits until AWS says that the clusters are gone. It changes nothing. */
function wait(options, host) {
    const { clusters } = options;
    return inSession('wait', options, host, async (session) => {
        if (clusters.length === 0)
            return 'nothing-to-do';
        await session.journal.run(terminationTask(clusters, session));
        return 'done';
    });
}

// EXTERNAL MODULE: ./src/analyze/files.ts
var analyze_files = __webpack_require__(6583);
// EXTERNAL MODULE: ./src/analyze/plan-folders.ts
var plan_folders = __webpack_require__(3457);
// EXTERNAL MODULE: ./src/options/analysis.ts + 1 modules
var options_analysis = __webpack_require__(802);
// EXTERNAL MODULE: ./src/options/aws.ts
var aws = __webpack_require__(275);
// EXTERNAL MODULE: ./src/options/inputs.ts + 1 modules
var options_inputs = __webpack_require__(5531);
// EXTERNAL MODULE: ./src/options/variables.ts
var variables = __webpack_require__(6607);
;// CONCATENATED MODULE: ./src/options/operate.ts






function waitOptions(inputs) {
    const clusters = new Map();
    for (const given of clusterItems(inputs)) {
        const id = provider_arn/* CLUSTER_ID_OR_ARN */.dI.exec(given)?.[1];
        if (id === undefined)
            throw (0,options_inputs/* invalid */.n)('An item of cluster-ids', given, 'an id such as j-2AXXXXXXGAPLF, or an ARN');
        clusters.set(id, { id, region: (0,provider_arn/* regionOf */.AP)(given) ?? clusters.get(id)?.region });
    }
    return { ...waitingOptions(inputs), clusters: [...clusters.values()] };
}
function destroyOptions(inputs) {
    return { ...stackOptions(inputs), skipDestroyHooks: inputs.boolean('skip-destroy-hooks') };
}
function stackOptions(inputs) {
    // An empty value must not fall back to the default, which could be another stack than the script meant.
    const blank = ['workspace', 'working-directory'].find((name) => inputs.isBlank(name));
    if (blank)
        throw new errors/* InputError */.dz(`--${blank} is empty, as an unset shell variable leaves it. Give it a value, or leave the flag out.`);
    const options = {
        ...waitingOptions(inputs),
        terraform: {
            command: inputs.textOrDefault('terraform-cmd'),
            directory: inputs.textOrDefault('working-directory'),
            workspace: inputs.text('workspace'),
            ...(0,variables/* variablesOf */.h)(inputs),
        },
        dryRun: inputs.boolean('dry-run'),
        runningSteps: inputs.choice('running-steps'),
        stepsGraceMinutes: inputs.number('steps-grace-minutes'),
        runningApps: inputs.choice('running-apps'),
        disableTerminationProtection: inputs.boolean('disable-termination-protection'),
        allowedAccountIds: inputs.list('allowed-account-ids').map(accountId),
    };
    const { runningSteps, stepsGraceMinutes: grace, timeoutMinutes } = options;
    if (runningSteps === 'terminate' && grace > 0 && grace >= timeoutMinutes) {
        throw (0,options_inputs/* invalid */.n)('steps-grace-minutes', `${grace}`, `less than timeout-minutes (${timeoutMinutes}), which includes it`);
    }
    return options;
}
function waitingOptions(inputs) {
    return { access: (0,aws/* awsAccess */.S)(inputs), timeoutMinutes: inputs.number('timeout-minutes') };
}
function clusterItems(inputs) {
    const given = inputs.text('cluster-ids') ?? '';
    if (!given.startsWith('['))
        return inputs.list('cluster-ids');
    const array = dist/* safeParse */.xLC(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* parseJson */.qFJ(), dist/* array */.YOg(dist/* string */.YjP())), given);
    if (!array.success)
        throw (0,options_inputs/* invalid */.n)('cluster-ids', given, 'a JSON array of strings, or one cluster per line');
    return array.output;
}
function accountId(given) {
    if (!/^\d{12}$/.test(given))
        throw (0,options_inputs/* invalid */.n)('An item of allowed-account-ids', given, '12 digits, one account per line');
    return given;
}

;// CONCATENATED MODULE: ./src/options/apply.ts







/** `patternBase` is as for `analyzeOptions`. The plan is applied in the root module that analyze assigns it to. */
async function applyOptions(inputs, patternBase) {
    const { terraform, ...shared } = stackOptions(inputs);
    const analysis = (0,options_analysis/* analyzeOptions */.bE)(inputs, patternBase);
    const { files, unmatched } = await (0,analyze_files/* matchFiles */.x)(analysis.patterns, analysis.patternBase);
    const [planFile] = files;
    if (unmatched.length > 0 || planFile === undefined) {
        throw new errors/* InputError */.dz(`No file matches ${(0,prose/* listOf */.c3)(unmatched.map(prose/* quote */.hD))}. Check that the plan step ran, and that the path is right from ${(0,prose/* quote */.hD)(analysis.patternBase)}.`);
    }
    if (files.length > 1) {
        throw new errors/* InputError */.dz(`Apply takes one plan, and was given ${(0,prose/* plural */.LS)(files.length, 'file')}. Run it once for each.`);
    }
    return {
        ...shared,
        planFile,
        threshold: inputs.choice('fail-on-severity'),
        terraform: {
            ...terraform,
            directory: (0,plan_folders/* sourceFolderOf */.Rc)((0,plan_folders/* rootModuleOf */.Ul)(planFile, analysis)),
            variableFiles: terraform.variableFiles.map((name) => (0,external_node_path_.resolve)(analysis.workingDirectory, name)),
        },
    };
}
/** How apply's analysis differs from analyze's. */
function analysisOverrides({ access, terraform }, shownPlan) {
    return { shownPlan, inspection: access, workspace: terraform.workspace };
}

// EXTERNAL MODULE: ./src/report/model.ts
var report_model = __webpack_require__(6867);
;// CONCATENATED MODULE: ./src/report/operation.ts



const stageSchema = dist/* object */.Ikc({
    title: dist/* string */.YjP(),
    status: dist/* picklist */.KIO(['done', 'failed', 'not-started']),
    seconds: dist/* optional */.lqM(dist/* number */.aig()),
});
/** What an apply, a destroy or a wait did. Titles, problems and warnings are messages as `prose.ts` writes them. */
const operationSchema = dist/* object */.Ikc({
    mode: dist/* picklist */.KIO(['apply', 'destroy', 'wait']),
    outcome: dist/* picklist */.KIO(['done', 'nothing-to-do', 'dry-run', 'failed']),
    workspace: dist/* optional */.lqM(dist/* string */.YjP()),
    stages: dist/* array */.YOg(stageSchema),
    terminatedClusters: dist/* array */.YOg(dist/* string */.YjP()),
    launchedClusters: dist/* optional */.lqM(dist/* array */.YOg(dist/* string */.YjP())),
    /** Whether the plan after an apply leaves EMR alone. Absent when there was no such plan. */
    converged: dist/* optional */.lqM(dist/* boolean */.zMY()),
    /** Addresses of resources, and ids of the clusters that were being waited for. */
    remaining: dist/* array */.YOg(dist/* string */.YjP()),
    warnings: dist/* array */.YOg(dist/* string */.YjP()),
    failure: dist/* optional */.lqM(dist/* object */.Ikc({ reason: dist/* picklist */.KIO(base_failure/* FAILURE_REASONS */.N), problems: dist/* array */.YOg(dist/* string */.YjP()) })),
});
function operationReport({ review, ...operation }, commit) {
    return { version: report_model/* REPORT_VERSION */.Aj, commit: commit ?? null, stacks: [], ...review, teardown: operation };
}

// EXTERNAL MODULE: ./src/action/check-plans.ts + 44 modules
var check_plans = __webpack_require__(7911);
// EXTERNAL MODULE: ./src/action/runner.ts + 1 modules
var runner = __webpack_require__(1932);
;// CONCATENATED MODULE: ./src/action/operate.ts












function runApply() {
    return run('apply', async (host) => {
        const options = await applyOptions(runner/* inputs */.QL);
        return apply(options, host, (shownPlan) => (0,check_plans/* analyzeMerge */.hQ)(analysisOverrides(options, shownPlan)));
    });
}
function runDestroy() {
    return run('destroy', (host) => destroy(destroyOptions(runner/* inputs */.QL), host));
}
function runWait() {
    return run('wait', (host) => wait(waitOptions(runner/* inputs */.QL), host));
}
function run(mode, start) {
    return cancellable(async (cancel) => {
        let operation;
        try {
            operation = await start({ log: runner/* log */.Rm, cancel });
        }
        catch (error) {
            operation = new Journal(mode, runner/* log */.Rm).failed(error);
        }
        publish(operation);
    });
}
function publish(operation) {
    const { failure, terminatedClusters, launchedClusters, converged } = operation;
    (0,runner/* setOutputs */.n0)({ 'terminated-clusters': JSON.stringify(terminatedClusters), 'failure-reason': failure?.reason ?? '' });
    if (launchedClusters)
        (0,runner/* setOutputs */.n0)({ 'launched-clusters': JSON.stringify(launchedClusters), converged: String(converged ?? '') });
    (0,runner/* writeSummary */.Sy)(operationMarkdown(operation));
    runner/* log */.Rm.info(operationText(operation));
    if (failure)
        (0,runner/* fail */.fJ)(failure.problems.join('\n'));
    try {
        (0,runner/* saveReport */.a5)(operationReport(operation, process.env.GITHUB_SHA));
    }
    catch (error) {
        if (!failure)
            (0,runner/* setOutputs */.n0)({ 'failure-reason': base_failure/* Failure */.H.from(error).reason });
        throw error;
    }
}


/***/ }),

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
