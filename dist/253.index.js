export const id = 253;
export const ids = [253];
export const modules = {

/***/ 5253:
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
// EXTERNAL MODULE: ./src/diagnosis/differences.ts
var differences = __webpack_require__(8033);
// EXTERNAL MODULE: ./src/plan/model.ts
var model = __webpack_require__(8582);
// EXTERNAL MODULE: ./src/provider/arn.ts
var provider_arn = __webpack_require__(6318);
// EXTERNAL MODULE: ./src/provider/cluster-states.ts
var cluster_states = __webpack_require__(5630);
// EXTERNAL MODULE: ./src/provider/resources/serverless-application.ts
var serverless_application = __webpack_require__(8922);
// EXTERNAL MODULE: ./src/provider/types.ts
var types = __webpack_require__(6328);
// EXTERNAL MODULE: ./src/plan/value.ts
var plan_value = __webpack_require__(8738);
// EXTERNAL MODULE: ./src/terraform/plan-file.ts
var plan_file = __webpack_require__(9112);
;// CONCATENATED MODULE: ./src/operate/scope.ts





function scopeOf(plan, state) {
    const { changes, json } = plan;
    const present = new Set();
    const found = [];
    for (const { action, address, type, deposed, before } of (0,plan_file/* wholeChangesIn */.cu)(json)) {
        // Terraform plans a no-op with no values for an object that is gone from both AWS and the configuration.
        if (action === 'create' || (action === 'no-op' && Object.keys(before).length === 0))
            continue;
        for (const key of keysOf({ address, type, id: (0,plan_value/* textAt */.$6)(before, 'id'), deposed: Boolean(deposed) }))
            present.add(key);
        const arn = (0,plan_value/* textAt */.$6)(before, 'arn');
        if (arn)
            found.push(arn);
    }
    // A targeted plan has no entry for what it leaves out, and does not refresh it.
    for (const resource of (0,plan_file/* refreshedStateIn */.By)(json)) {
        if ((0,plan_value/* textAt */.$6)(resource, 'mode') === 'managed')
            for (const key of keysOf(objectOf(resource)))
                present.add(key);
    }
    const regions = new Map(state.objects.map(({ address, region }) => [address, region]));
    return {
        doomed: [
            ...changes.filter(model/* destroys */.o8).map((change) => affectedBy(change, regions.get(change.address))),
            ...state.objects.filter((object) => !keysOf(object).some((key) => present.has(key))),
        ],
        changed: changes.filter((change) => (0,model/* creates */.Gf)(change) || change.action === 'update'),
        forgotten: changes.filter(({ action }) => action.startsWith('forget')).map(({ address }) => address),
        found,
        providerOf: (address) => plan.providerOf(address),
    };
}
function affectedBy(change, regionInState) {
    const { address, type, before } = change;
    const region = (0,plan_value/* textAt */.$6)(before, 'region') ?? regionInState;
    return { address, type, id: (0,plan_value/* textAt */.$6)(before, 'id'), arn: (0,plan_value/* textAt */.$6)(before, 'arn'), region, change };
}
/** The refusal of a later plan that goes beyond the checked one. */
function uncheckedChange(changes, advice) {
    const addresses = (0,prose/* listOf */.c3)([...new Set(changes.map(({ address }) => (0,prose/* quote */.hD)(address)))]);
    return new base_failure/* Failure */.H('unchecked-change', [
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
        address: (0,plan_value/* textAt */.$6)(resource, 'address') ?? '',
        type: (0,plan_value/* textAt */.$6)(resource, 'type') ?? '',
        id: (0,plan_value/* textAt */.$6)(resource, 'values', 'id'),
        deposed: Boolean((0,plan_value/* textAt */.$6)(resource, 'deposed_key')),
    };
}

;// CONCATENATED MODULE: ./src/operate/guards/workloads.ts








/** The workloads at stake, before AWS has been asked about them. */
function workloadsIn(scope) {
    const { doomed, changed } = scope;
    const stopped = changed.filter((change) => change.action === 'update' && interrupts(change));
    // A cluster that failed to launch has no ARN. It is where its predecessor or its provider is.
    const regionAt = (address) => (0,provider_arn/* regionOf */.AP)(doomed.find((other) => other.address === address && other.arn)?.arn) ?? scope.providerOf(address)?.region;
    return [...doomed, ...stopped.map((change) => affectedBy(change))].flatMap((resource) => {
        const { address, type, id, arn, region } = resource;
        if (!types/* WORKLOAD_TYPES */.oU.includes(type) || !id)
            return [];
        return { id, region: (0,provider_arn/* regionOf */.AP)(arn) ?? region ?? regionAt(address), resource, status: undefined, work: [] };
    });
}
function nameOf({ id, resource }) {
    return `${(0,prose/* quote */.hD)(resource.address)} (${(0,prose/* quote */.hD)(id)})`;
}
function isCluster({ resource }) {
    return resource.type === types/* CLUSTER */.Bs;
}
function isApplication({ resource }) {
    return resource.type === types/* SERVERLESS_APPLICATION */.cU;
}
/** Whether it exists and is not on its way out. A stopped application counts. */
function isRunning({ status }) {
    return status !== undefined && (0,cluster_states/* isRunningState */.r)(status.state);
}
function isProtected({ status }) {
    return status?.protected ?? false;
}
function isAmong(workloads, { id }) {
    return workloads.some((other) => other.id === id);
}
/** Whether the change destroys the resource, or is an update for which a Serverless application must be stopped. */
function interrupts(change) {
    if (change.type !== types/* SERVERLESS_APPLICATION */.cU || change.action !== 'update')
        return (0,model/* destroys */.o8)(change);
    return (0,differences/* allDifferences */.CG)(change).some(({ path }) => !serverless_application/* UPDATED_WHILE_STARTED */.E.includes(String(path[0])));
}

// EXTERNAL MODULE: ./node_modules/semver/index.js
var semver = __webpack_require__(2088);
// EXTERNAL MODULE: ./src/render/comment.ts + 1 modules
var comment = __webpack_require__(8723);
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
function facts({ workspace, terminatedClusters, launchedClusters = [], outageSeconds }, name) {
    return [
        ...(workspace === undefined ? [] : [`Workspace: ${name(workspace)}`]),
        ...(terminatedClusters.length > 0 ? [`Terminated: ${(0,prose/* listOf */.c3)(terminatedClusters.map(name), MOST_ITEMS)}`] : []),
        ...(launchedClusters.length > 0 ? [`Launched: ${(0,prose/* listOf */.c3)(launchedClusters.map(name), MOST_ITEMS)}`] : []),
        ...(outageSeconds ? [`Outage: ${duration(outageSeconds)}`] : []),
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
var terraform_secrets = __webpack_require__(7994);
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
var parse = __webpack_require__(1451);
// EXTERNAL MODULE: ./src/source/loads.ts
var loads = __webpack_require__(4836);
// EXTERNAL MODULE: ./src/source/revision.ts
var revision = __webpack_require__(7180);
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
            if ((0,cluster_states/* hasEnded */.h)(state)) {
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

// EXTERNAL MODULE: ./src/base/group-by.ts
var group_by = __webpack_require__(9338);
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
            if (!resource.change && isRunning(workload))
                problems.push(leftBehind(workload));
        }
        else if (await isPurged(workload, scope, session.emr.aws)) {
            session.journal.warning(`Neither Terraform nor AWS knows ${nameOf(workload)}, so it is dropped from the state. EMR forgets a cluster two months after it has ended.`);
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
    return `${nameOf(workload)} has not ended${where}, but Terraform does not find it, and would drop it from the state. Check the provider's region and account. To move it, destroy it where it is first; to leave it there, use \`state rm\`.`;
}
function notShown(workload) {
    const account = (0,provider_arn/* accountOf */.XP)(workload.resource.arn);
    return `AWS does not show ${nameOf(workload)} to our credentials, which is no proof that it has ended. Use credentials or a \`role-to-assume\` for ${account ? `account ${account}` : 'its account, and set `aws-region`'}. If it ended so long ago that AWS has forgotten it, remove it with \`state rm\`.`;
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

// EXTERNAL MODULE: ./src/plan/cluster.ts
var cluster = __webpack_require__(245);
;// CONCATENATED MODULE: ./src/operate/guards/work.ts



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
        return `The YARN applications of ${nameOf(cluster)} were not checked. ${unread}`;
    if (!apps)
        return `CloudWatch has no recent data on ${nameOf(cluster)}, so its YARN applications are unknown.`;
    return `${nameOf(cluster)} last reported ${yarnCount(cluster)} to CloudWatch.`;
}
function yarnCount({ yarn }) {
    const { running = 0, pending = 0 } = yarn?.value ?? {};
    return `${(0,prose/* plural */.LS)(running, 'YARN application')} running and ${pending} pending`;
}
/** "2 steps and 1 session", with `adjective` before each noun. */
function workCount(work, adjective = '') {
    const byKind = (0,group_by/* groupBy */.$)(work, ({ kind }) => kind);
    return (0,prose/* listOf */.c3)([...byKind].map(([kind, { length }]) => (0,prose/* plural */.LS)(length, `${adjective} ${kind}`.trim())));
}
function workList(work, { adjective = '', limit = 8 } = {}) {
    const items = work.map(({ id, name, state }) => `${(0,prose/* quote */.hD)(name)} (${id}, ${state.toLowerCase()})`);
    return `${workCount(work, adjective)}: ${(0,prose/* listOf */.c3)(items, limit)}`;
}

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
/** The blockers that can appear at any moment, and so are looked for again before each apply. Worst first. */
function workloadBlockers(workloads, options) {
    const guarded = options.disableTerminationProtection ? [] : workloads.filter(isRunning).filter(isProtected);
    const busy = options.runningSteps === 'fail' ? workloads.filter((one) => countedWork(one).length > 0) : [];
    const onYarn = workloads.filter((cluster) => yarnPolicy(cluster, options) === 'fail');
    return [
        ...blockers('termination-protected', guarded.map(protectionProblem)),
        ...blockers('running-steps', busy.map(workProblem)),
        ...blockers('running-apps', onYarn.map((cluster) => yarnProblem(cluster, options))),
    ];
}
/** What the options let through of YARN: applications that end with their cluster, and not knowing. */
function yarnWarnings(workloads, options) {
    return workloads
        .filter((cluster) => ['warn', 'terminate'].includes(yarnPolicy(cluster, options) ?? ''))
        .map((cluster) => `${yarnStatus(cluster)}${busyApps(cluster) > 0 ? ' They end with the cluster.' : ''}`);
}
function planWarnings({ doomed, forgotten }, workloads) {
    const managed = new Set(workloads.filter(isCluster).flatMap(({ resource }) => (0,cluster/* managedSecurityGroupIds */.Pw)(resource.change?.before ?? {})));
    const keepsRules = ({ type, id = '', change }) => type === types/* SECURITY_GROUP */.hH && managed.has(id) && change !== undefined && change.before.revoke_rules_on_delete !== true;
    return [
        ...doomed
            .filter(keepsRules)
            .map(({ address }) => `EMR leaves rules of its own in ${(0,prose/* quote */.hD)(address)}, which can block its deletion however long we wait. Apply \`revoke_rules_on_delete = true\` to it first.`),
        ...doomed
            .filter(({ type, change }) => (0,types/* isUnknownEmrType */.DY)(type) && change)
            .map(({ address, type }) => `emr-guard does not know the type ${(0,prose/* quote */.hD)(type)}, so it does not look at what runs on ${(0,prose/* quote */.hD)(address)}. Make sure that nothing does: AWS can refuse the deletion half-way through the run.`),
        ...(forgotten.length > 0
            ? [`The configuration says to keep ${(0,prose/* listOf */.c3)(forgotten.map(prose/* quote */.hD))}: dropped from the state, but not destroyed.`]
            : []),
    ];
}
function protectionProblem(cluster) {
    // No edit of the configuration reaches a deposed object.
    const fix = cluster.resource.change?.deposed
        ? 'A hand-over that was killed leaves it on. Set'
        : 'Apply `termination_protection = false` first, or set';
    return `${nameOf(cluster)} has termination protection. ${fix} \`disable-termination-protection\`.`;
}
function workProblem(workload) {
    return `${nameOf(workload)} has ${workList(countedWork(workload), { adjective: 'unfinished' })}. Let them finish, or set \`running-steps\` to \`wait\` or \`terminate\`. Name those that never end in \`ignore-steps\`.`;
}
function yarnProblem(cluster, { runningApps }) {
    if (busyApps(cluster) === 0)
        return `${yarnStatus(cluster)} To go on without knowing, leave \`running-apps\` unset.`;
    const settings = runningApps
        ? '`running-apps` to `wait` or `warn`'
        : '`running-steps` to `wait` or `terminate`, or `running-apps` to `warn`';
    return `${yarnStatus(cluster)} Let them finish, or set ${settings}.`;
}

;// CONCATENATED MODULE: ./src/operate/guards/drain.ts






const drain_SECONDS_BETWEEN_ROUNDS = 5;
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
        const work = workloads.flatMap(countedWork);
        const yarn = workloads.map((cluster) => yarnPolicy(cluster, this.options)).find(isAwaited);
        const waits = [
            ...(work.length > 0 && isAwaited(runningSteps) ? [`${limit(runningSteps)}for ${workCount(work)}`] : []),
            ...(yarn ? [`${limit(yarn)}for YARN to be idle`] : []),
        ];
        return waits.length > 0 ? { title: `Wait ${waits.join(', and ')}`, run: () => this.settle(workloads) } : undefined;
    }
    /** Waits as long as the options say, and returns the workloads as they are then. Work that is left may be ended. */
    async settle(workloads) {
        const { deadline, journal } = this.session;
        const heartbeat = new Heartbeat(journal);
        let lastAwaited = '';
        for (;;) {
            // Every round asks about all of them: one that was idle can get a step while we wait for another.
            const current = await this.inspector.look(workloads);
            throwIfBlocked(workloadBlockers(current, this.options));
            const work = current.flatMap(countedWork);
            const waits = [
                ...(work.length > 0 && this.isAwaited(this.options.runningSteps) ? [workList(work)] : []),
                ...current.filter((cluster) => this.isAwaited(yarnPolicy(cluster, this.options))).map(yarnWait),
            ];
            if (waits.length === 0)
                return current;
            const awaited = (0,prose/* listOf */.c3)(waits);
            if (awaited === lastAwaited)
                heartbeat.beat(awaited);
            else
                heartbeat.say(`Waiting for ${awaited}`);
            lastAwaited = awaited;
            const seconds = Math.min(drain_SECONDS_BETWEEN_ROUNDS, this.graceSeconds() || Infinity);
            await deadline.pause(seconds, awaited).catch((error) => {
                throw error instanceof base_failure/* Failure */.H ? new base_failure/* Failure */.H(error.reason, [...error.problems, IF_IT_NEVER_ENDS]) : error;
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
        ? `${nameOf(cluster)}, with ${yarnCount(cluster)}`
        : `CloudWatch to have YARN data on ${nameOf(cluster)}`;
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
    return isApplication(workload) ? new Application(aws, workload) : new VirtualCluster(aws, workload);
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
        await this.session.emr.readyToListSteps(described.filter(isCluster).filter(isRunning));
        const current = await Promise.all(described.map((workload) => this.withWork(workload)));
        for (const workload of current)
            this.lastSeen.set(workload.id, workload);
        return current;
    }
    /** The workload's status, and no work. */
    async describe({ id, region, resource }) {
        const { emr } = this.session;
        const workload = { id, region, resource, status: undefined, work: [] };
        if (isCluster(workload))
            return { ...workload, status: await emr.describe(workload) };
        const state = await jobHostOf(workload, emr.aws).state();
        return { ...workload, status: state === undefined ? undefined : { state } };
    }
    /** Names what reached a cluster or a virtual cluster after the look at `since`, and was ended with it. */
    async nameLateWork(workload, since) {
        const { emr, journal } = this.session;
        const { value: cutOff, unread } = await emr.optional((quick) => workCutOff(workload, since, quick));
        if (unread !== undefined) {
            const kind = isCluster(workload) ? 'step' : 'job run';
            journal.warning(`Whether a ${kind} reached ${nameOf(workload)} while Terraform ran is not known. ${unread}`);
        }
        if (!cutOff)
            return;
        const late = this.shown(cutOff.filter(({ id }) => !workload.work.some((named) => named.id === id)));
        // AWS does not document what a deletion does to a job run, and one may have failed by itself.
        const ended = isCluster(workload)
            ? `Terminating ${nameOf(workload)} ended`
            : `Deleting ${nameOf(workload)} may have ended`;
        if (late.length > 0)
            journal.warning(`${ended} work that came while Terraform ran, ${workList(late, { limit: Infinity })}.`);
        if (workload.yarn?.isRead)
            await this.countLateApps(workload);
    }
    /** CloudWatch knows no names, and shows an application minutes late. So this can miss one, but invents none. */
    async countLateApps(cluster) {
        const { emr, journal } = this.session;
        const now = { ...cluster, yarn: await emr.aws.optional((quick) => (0,aws_yarn/* yarnApps */.h)(quick, cluster)) };
        if (busyApps(now) <= busyApps(cluster))
            return;
        journal.warning(`Terminating ${nameOf(cluster)} may have ended more: it last reported ${yarnCount(now)} to CloudWatch.`);
    }
    async withWork(workload) {
        const { emr } = this.session;
        if (!isRunning(workload))
            return workload;
        if (isApplication(workload))
            return { ...workload, work: await this.jobsOfApplication(workload) };
        if (!isCluster(workload))
            return { ...workload, work: this.shown(await jobHostOf(workload, emr.aws).jobRuns()) };
        // CloudWatch comes first, since it can be slow and its data is minutes old anyway.
        const yarn = await emr.aws.optional((quick) => (0,aws_yarn/* yarnApps */.h)(quick, workload));
        const last = this.lastSeen.get(workload.id);
        const isStillBusy = yarn.unread !== undefined && last !== undefined && busyApps(last) > 0;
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
            if (!(error instanceof base_failure/* Failure */.H) || !['access-denied', 'aws-error'].includes(error.reason))
                throw error;
            if (kind === 'session' && (await application.takesSessions()))
                throw error;
            journal.warning(`The ${kind}s of ${nameOf(workload)} were not checked. ${error.message}`);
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
    if (isCluster(workload))
        return (await emr.isRunning(workload)) ? undefined : emr.stepsCutOff(workload, since);
    const virtualCluster = new VirtualCluster(emr.aws, workload);
    const state = await virtualCluster.state();
    return state !== undefined && (0,cluster_states/* isRunningState */.r)(state) ? undefined : virtualCluster.jobRunsCutOff(since);
}

// EXTERNAL MODULE: ./src/aws/cluster.ts
var aws_cluster = __webpack_require__(991);
;// CONCATENATED MODULE: ./src/operate/guards/outsiders.ts





/** EMR cannot list the users of a security configuration, so every active cluster of its region is described. */
async function outsideClusters(scope, clusters, emr) {
    const placed = scope.doomed
        .filter(({ type, id, change }) => type === types/* SECURITY_CONFIGURATION */.i3 && id && change)
        .flatMap((holds) => likelyRegions(holds, scope, clusters).map((region) => ({ region, holds })));
    const outsiders = [];
    for (const [region, configurations] of (0,aws_cluster/* byRegion */.Y)(placed)) {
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
            .filter((workload) => isCluster(workload) && isRunning(workload))
            .filter((cluster) => isProtected(cluster) !== wanted && !this.switched.has(cluster.id));
        for (const [region, group] of (0,aws_cluster/* byRegion */.Y)(clusters)) {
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
        return (0,aws_cluster/* byRegion */.Y)(clusters).flatMap(([region, inRegion]) => [...(0,group_by/* groupBy */.$)(inRegion, isProtected)].map(([wasProtected, group]) => this.undo(group, region, wasProtected)));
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
                    return isRunning({ status }) && status?.protected !== wasProtected;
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
    return (0,prose/* listOf */.c3)(clusters.map(nameOf), Infinity);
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
        this.heartbeat = new Heartbeat(session.journal);
    }
    /** Takes the next step with each workload, and pauses. False when AWS has shown all of them at rest. */
    async advance(workloads) {
        const active = workloads.filter(isActive);
        if (active.length === 0)
            return false;
        const awaited = `${(0,prose/* listOf */.c3)(active.map(nameOf))} to stop`;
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
            risk: `${nameOf(workload)} may be left stopped.`,
            command: (0,shell/* awsCommand */.b)(['emr-serverless', 'start-application', '--application-id', workload.id], workload.region),
            run: async (aws, deadline) => {
                const application = new Application(aws, workload);
                let state;
                while ((state = await application.state()) === 'STOPPING')
                    await deadline.pause(1, 'it to stop');
                if (!isAtRest(state))
                    return;
                await application.start();
                this.session.journal.info(`Started ${nameOf(workload)} again`);
            },
        }));
    }
    async cancelJobs(workload) {
        const { emr, journal } = this.session;
        const jobs = workload.work.filter((job) => !isEnding(job));
        if (jobs.length === 0)
            return;
        journal.warning(`Stopping ${nameOf(workload)} ends ${workList(jobs, { limit: Infinity })}.`);
        for (const job of jobs)
            await jobHostOf(workload, emr.aws).cancel(job);
    }
    async stop(workload) {
        const { id, status } = workload;
        this.heartbeat.say(`Stopping ${nameOf(workload)}`);
        // Recorded before the call, so that it is undone even if the call takes effect and its answer is lost.
        this.stopped.set(id, workload);
        const isAccepted = await new Application(this.session.emr.aws, workload).stop();
        const refusals = isAccepted || status?.state === 'STARTING' ? 0 : (this.refusals.get(id) ?? 0) + 1;
        this.refusals.set(id, refusals);
        if (refusals < MOST_REFUSALS)
            return;
        throw new base_failure/* Failure */.H('running-steps', [
            `AWS keeps refusing to stop ${nameOf(workload)}, as it does while a job runs. Let its jobs finish, and run again. To wait for them or end them, emr-guard needs \`emr-serverless:ListJobRuns\` and \`emr-serverless:ListSessions\`.`,
        ]);
    }
}
function isActive(workload) {
    if (isCluster(workload) || !isRunning(workload))
        return false;
    return workload.work.length > 0 || (isApplication(workload) && !isAtRest(workload.status?.state));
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
        const workloads = (this.checked = await this.inspector.look(workloadsIn(scope)));
        const clusters = workloads.filter(isCluster);
        this.outsiders = await outsideClusters(scope, clusters, emr);
        const found = [
            ...blockers('account-not-allowed', await accountProblems(scope, workloads, options.allowedAccountIds, emr.aws)),
            ...blockers('cluster-not-found', await unseenProblems(scope, workloads, session)),
            ...workloadBlockers(workloads, options),
            ...blockers('in-use', this.outsiders.filter(({ state }) => (0,cluster_states/* isRunningState */.r)(state)).map(inUseProblem)),
        ];
        for (const warning of [...planWarnings(scope, workloads), ...yarnWarnings(workloads, options)])
            journal.warning(warning);
        const ignored = workloads.flatMap(({ work }) => work).filter(({ isIgnored }) => isIgnored);
        if (ignored.length > 0)
            journal.info(`\`ignore-steps\` says not to wait for ${workList(ignored, { limit: Infinity })}`);
        return { clusters, applications: workloads.filter((workload) => !isCluster(workload)), blockers: found };
    }
    /** The waits that come before the first apply, so that running out of time in them leaves the stack as it was. */
    preparations(toDrain = this.checked) {
        const terminating = this.checked.filter((one) => isCluster(one) && one.status?.state === 'TERMINATING');
        // A rerun must also wait for clusters that an old provider dropped from the state while they were still
        // terminating.
        const ending = [...terminating, ...this.outsiders];
        const draining = this.drain.task(toDrain.filter(isRunning));
        return [...(ending.length > 0 ? [terminationTask(ending, this.session)] : []), ...(draining ? [draining] : [])];
    }
    /** What `around` will do to these workloads, in phrases for a stage's title. */
    interventions(among) {
        const workloads = among.filter(isRunning);
        const work = workloads
            .flatMap((workload) => workload.work)
            .filter(({ isIgnored }) => isIgnored || this.options.runningSteps === 'terminate');
        const started = workloads.filter(isStartedApplication).map(({ resource }) => (0,prose/* quote */.hD)(resource.address));
        return [
            ...(workloads.some(isProtected) ? ['lifting termination protection'] : []),
            ...(work.length > 0 ? [`ending up to ${workCount(work)}`] : []),
            ...(started.length > 0 ? [`stopping ${(0,prose/* listOf */.c3)(started)}`] : []),
        ];
    }
    /**
     * Drains, stops and unprotects what `plan` interrupts, runs `apply`, and puts back what we changed on whatever
     * survives. It leaves Terraform's state alone, so a saved plan stays fresh.
     */
    async around({ changes }, apply) {
        const interrupted = this.checked
            .filter((workload) => !isAmong(this.held, workload))
            .filter(({ id, resource }) => changes.some((change) => change.type === resource.type && (0,plan_value/* textAt */.$6)(change.before, 'id') === id && interrupts(change)));
        // An application that will not stop must end the run before anything is deleted, even if a later apply deletes it.
        const later = this.isFirstApply ? this.checked.filter((one) => !isCluster(one) && !interrupted.includes(one)) : [];
        this.isFirstApply = false;
        this.restarted = [];
        const workloads = await this.clearTheWay([...interrupted, ...later]);
        const lookedAt = new Date();
        try {
            await apply();
        }
        catch (error) {
            // If AWS does not answer now, Terraform's error stands and is not retried.
            const current = await this.inspector.look(workloads.filter(isApplication)).catch(() => []);
            this.restarted = current.filter(isStartedApplication);
            throw error;
        }
        finally {
            // A Serverless application is not among them: AWS refuses to delete one that a job has started.
            const exposed = workloads.filter((one) => isRunning(one) && !isApplication(one) && isAmong(interrupted, one));
            // After a cancel there is time for one round of calls, and the run's last `putBack` makes it.
            if (this.session.deadline.cancel.aborted) {
                for (const workload of exposed) {
                    this.session.journal.warning(`Terraform may have terminated ${nameOf(workload)}. There was no time to look for work that came while it ran.`);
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
        throwIfBlocked(workloadBlockers(current, this.options));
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
        this.held = this.held.filter((cluster) => !isAmong(workloads, cluster));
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
        for (const cluster of this.checked.filter(isCluster).filter(isRunning)) {
            if (!journal.terminated.has(cluster.id) && !(await emr.isRunning(cluster)))
                ending.push(cluster);
        }
        if (!others.every((abandoned) => ending.some(({ id }) => id === abandoned)))
            return false;
        await awaitTermination(ending, this.session);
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
        for (const warning of yarnWarnings(current, this.options))
            journal.warning(warning);
        for (const cluster of current.filter(({ work }) => work.length > 0)) {
            journal.warning(`Terminating ${nameOf(cluster)} ends ${workList(cluster.work, { limit: Infinity })}.`);
        }
        return current;
    }
}
function isStartedApplication(workload) {
    return isApplication(workload) && isStarted(workload.status?.state);
}

// EXTERNAL MODULE: ./src/aws/connection.ts + 3 modules
var connection = __webpack_require__(2185);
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
            const clusterId = (0,plan_value/* textAt */.$6)(change.before, 'id') ?? '';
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
            return this.failed(cancel.aborted ? new base_failure/* Failure */.H('cancelled', [CANCELLED[this.mode]]) : error);
        }
    }
    failed(error) {
        const { reason, problems } = base_failure/* Failure */.H.from(error);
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

;// CONCATENATED MODULE: ./src/operate/stack.ts







const PAST_TENSE = { destroy: 'destroyed', apply: 'applied' };
const ON_TERRAFORM_0_11 = {
    destroy: 'follow "Destroying with Terraform 0.11" in docs/destroy.md, which uses `mode: wait`',
    apply: 'run `mode: analyze` on the text of the plan, and apply it yourself',
};
/** `check` changes nothing, and resolves to undefined when there is nothing to do. */
function changeStack(mode, options, host, check) {
    return inSession(mode, options, host, async (session) => {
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
                const lines = [summary, ...items.map((item) => `- ${(0,prose/* oneLine */.TN)(item)}`), '', ...stageLines(stages)];
                if (!(await host.confirm(lines.join('\n')))) {
                    throw new base_failure/* Failure */.H('declined', [`Nothing was ${PAST_TENSE[mode]}. Answer "yes", or pass \`--auto-approve\`.`]);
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
    throw new base_failure/* Failure */.H('unsupported-terraform', [
        `Terraform ${version} cannot show a plan as JSON, so the ${mode} cannot be checked. Upgrade to 0.12, or ${ON_TERRAFORM_0_11[mode]}.`,
    ]);
}

;// CONCATENATED MODULE: ./src/operate/guarded-apply.ts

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
            if (!(error instanceof terraform_failure/* TerraformFailure */.N) || error.reason !== 'apply-failed')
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

;// CONCATENATED MODULE: ./src/operate/apply/coverage.ts







const ASKED_FOR = ['replace_by_request', 'replace_by_triggers'];
const HOW_TO_GO_ON = 'The checked plan was applied in part. Make a new plan, review it, and apply that.';
/** Plans what a failed apply left undone, except at `done`, and fails unless the checked plan would have done it all. */
async function planRemainder(checked, session, done = []) {
    const { plan, unchecked } = await planWhatRemains(checked, session, done);
    if (unchecked.length > 0)
        throw uncheckedChange(unchecked, HOW_TO_GO_ON);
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
        throw uncheckedChange(disowned, HOW_TO_GO_ON);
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

// EXTERNAL MODULE: ./src/disclosure/disclosure.ts + 4 modules
var disclosure_disclosure = __webpack_require__(5932);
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
                await applyGuarded(plan, session);
            else
                await applyWithRetries(session, nextPlan, isExpected);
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
        await applyWithRetries(session, async () => {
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
        journal.info(`A new plan would do more than what remains. Terminating ${(0,prose/* listOf */.c3)(old.map(nameOf))} without one`);
        await guards.around({ changes: old.flatMap(({ resource }) => resource.change ?? []) }, async () => {
            for (const cluster of old)
                if (isRunning({ status: await emr.describe(cluster) }))
                    await emr.terminate(cluster);
        });
        await awaitTermination(old, this.session);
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

;// CONCATENATED MODULE: ./src/operate/apply/successors.ts







const successors_SECONDS_BETWEEN_ROUNDS = 5;
/** Fails unless it is up, or has ended with all its steps done. */
async function awaitSuccessor(old, state, session) {
    const { emr, journal, deadline } = session;
    const successor = successorOf(old, state);
    if (!successor)
        throw new base_failure/* Failure */.H('launch-failed', [`The apply left no new cluster to take over from ${nameOf(old)}.`]);
    const heartbeat = new Heartbeat(journal);
    const name = `${(0,prose/* quote */.hD)(successor.id)}, the successor of ${nameOf(old)},`;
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
        await deadline.pause(successors_SECONDS_BETWEEN_ROUNDS, `${name} to be up`);
    }
}
/** For each old cluster that runs on, deposed: what runs beside it, and what in the state points at which. */
async function whereThingsStand(clusters, { terraform, emr }) {
    const state = await terraform.state();
    const sentences = [];
    for (const old of clusters) {
        const status = await emr.describe(old);
        if (!isRunning({ status }) || !state.objects.some(({ id, deposed }) => id === old.id && deposed))
            continue;
        const successor = successorOf(old, state);
        const successorStatus = successor && (await emr.describe(successor));
        const pointers = (cluster, dnsName) => {
            const addresses = referrersOf([cluster.id, dnsName], state).filter((address) => address !== old.resource.address);
            return `Pointing at ${(0,prose/* quote */.hD)(cluster.id)}: ${(0,prose/* listOf */.c3)(addresses.map(prose/* quote */.hD)) || 'nothing in the state'}.`;
        };
        const runs = successor && isRunning({ status: successorStatus })
            ? `Both clusters run: the old one, ${nameOf(old)}, and the new one, ${(0,prose/* quote */.hD)(successor.id)}.`
            : `The old cluster runs on: ${nameOf(old)}.`;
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
    return clusters.filter(isRunning).filter(({ resource: { address, change } }) => {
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
    return clusters.filter(isRunning).flatMap((cluster) => {
        if (!old.includes(cluster)) {
            if (!command || cluster.resource.change?.action !== 'replace')
                return [];
            return `\`hand-over-cmd\` does not run for ${nameOf(cluster)}: without \`create_before_destroy\` it ends before its successor starts.`;
        }
        const taken = parts.filter(({ before }) => (0,plan_value/* textAt */.$6)(before, 'cluster_id') === cluster.id);
        if (taken.length === 0)
            return [];
        return `Terraform takes ${(0,prose/* listOf */.c3)(taken.map(({ address }) => (0,prose/* quote */.hD)(address)))} from ${nameOf(cluster)} before that cluster is drained. Its work must then finish without those task nodes or that scaling policy.`;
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
            ...this.old.map((cluster) => `${nameOf(cluster)} was held and runs on. Its successor may be running too.`),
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
        const others = this.checked.clusters.filter((cluster) => isRunning(cluster) && !this.old.includes(cluster));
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
                `\`hand-over-cmd\` failed for ${nameOf(old)} (${typeof ending === 'number' ? `exit code ${ending}` : ending}). Its output is in the log. The next apply runs it again.`,
            ]);
        }
    }
    async retire() {
        const { journal } = this.session;
        journal.unfinished = [...this.old.map((cluster) => `${nameOf(cluster)} may still be running.`), HOW_TO_FINISH];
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
var report_gate = __webpack_require__(8347);
// EXTERNAL MODULE: ./src/report/items.ts
var items = __webpack_require__(8134);
;// CONCATENATED MODULE: ./src/operate/apply/gate.ts




/**
 * These rules predict how a plain `terraform apply` fails, so they do not block apply mode. Its guards ask AWS, and
 * either remove the cause or stop the run. A sign-off does not override a guard.
 */
const LEFT_TO_THE_GUARDS = ['destroy-race', 'serverless-update', 'termination-protection'];
/** The losses that a typed "yes" accepts. The deletion of a deposed cluster is the second half of a replacement. */
function isRealReplacement({ lead }) {
    return (0,items/* isReplacement */.D8)(lead) ? !lead.avoidable && !lead.probablyAvoidable : (0,items/* isDeletion */.zo)(lead) && Boolean(lead.deposed);
}
/** A note for the log, so that its reader does not expect a failure that this run prevents. */
function guardedNote({ stacks }) {
    const found = LEFT_TO_THE_GUARDS.filter((id) => stacks.some(({ findings }) => findings.some(({ rule }) => rule === id)));
    if (found.length === 0)
        return undefined;
    return `The findings of ${(0,prose/* listOf */.c3)(found.map(prose/* quote */.hD))} are about a plain apply. In this run the guards deal with their cause.`;
}
/** A blocker for each item that needs a sign-off before it is applied, and has none. */
function refusalsOf({ stacks }, gate) {
    const diffFailed = stacks.some((stack) => stack.diffFailed);
    const refused = (0,items/* itemsOf */.S3)(stacks).flatMap((item) => {
        const findings = (0,items/* findingsOf */.WX)(item).filter(({ rule }) => !LEFT_TO_THE_GUARDS.includes(rule));
        const ground = item.lead.acceptedBy ? undefined : groundFor(item, findings, gate, diffFailed);
        return ground ? describe(item, findings, ground) : [];
    });
    if (refused.length === 0)
        return [];
    const howToAccept = 'To go ahead, post `/emr-guard accept ID` on the merged pull request, or put the id in `accept`, and run again. If the pull request showed another id, then this plan loses another resource, or puts something else in its place. A finding on a resource that has no unique id also needs the same folder, workspace and `stack-name` in both jobs.';
    return [...refused, howToAccept].map((problem) => ({ reason: 'not-accepted', problem }));
}
function groundFor(item, findings, gate, diffFailed) {
    const ofWorkloads = findings.filter(({ resourceType = '' }) => types/* WORKLOAD_TYPES */.oU.includes(resourceType));
    if (ofWorkloads.some(({ avoidable }) => avoidable))
        return 'is a needless loss';
    // Without the diff no loss is proven needless, and a failure at GitHub must not let one through.
    if (diffFailed && ofWorkloads.some(({ probablyAvoidable }) => probablyAvoidable))
        return 'is probably a needless loss';
    if (findings.some(items/* failsApply */.MG))
        return 'would fail the apply';
    if (findings.some(({ rule }) => rule === 'unknown-action'))
        return 'is an action that no guard covers';
    if ((0,items/* findingsOf */.WX)(item).some((finding) => gate.failsOn(finding)))
        return 'is named in `fail-on-rules`';
    if (gate.asksAboutReplacements && isRealReplacement(item))
        return undefined;
    const isSevere = findings.some(({ severity }) => (0,report_gate/* reaches */.O6)(severity, gate.threshold));
    return isSevere ? `reaches \`fail-on-severity: ${gate.threshold}\`` : undefined;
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
    const plan = await terraform.adopt(options.planFile, journal);
    const changes = plan.changes.filter(({ action }) => action !== 'no-op');
    journal.remaining = new Set(changes.map(({ address }) => address));
    const report = (journal.analysis = await analyze(plan.json));
    const gaps = (0,report_gate/* unreadStacks */.dH)(report);
    if (gaps.length > 0)
        throw new errors/* InputError */.dz(gaps.join('\n'));
    journal.info([(0,render_text/* reportText */.UH)(report), guardedNote(report)].filter(Boolean).join('\n\n'));
    const refusals = refusalsOf(report, options.gate);
    const { blockers, ...workloads } = await guards.check(scopeOf(plan, state)).catch((error) => {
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
    const { guards, journal, options } = session;
    const applier = new Applier(checked, session);
    const old = clustersToHandOver(checked);
    for (const warning of handOverWarnings(old, checked, options.handOverCommand))
        journal.warning(warning);
    const interrupted = [...checked.clusters, ...checked.applications].filter((workload) => !old.includes(workload));
    const title = ['Apply the plan', ...guards.interventions(interrupted)].join(', ');
    const ending = checked.clusters.filter(isRunning);
    return [
        ...guards.preparations(interrupted),
        ...(old.length > 0
            ? new HandOver(old, checked, session, applier).stages(title)
            : [{ title, run: () => applier.apply() }]),
        { title: 'Verify', run: () => applier.verify() },
        // A provider before 3.70.0 returns while the old clusters are still terminating.
        ...(ending.length > 0 ? [terminationTask(ending, session)] : []),
    ];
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
        throw new base_failure/* Failure */.H('unchecked-change', ['A refresh-only plan would change resources. Check `TF_CLI_ARGS`.']);
    }
    await terraform.apply(plan);
    return true;
}

// EXTERNAL MODULE: ./src/provider/s3.ts
var s3 = __webpack_require__(5447);
// EXTERNAL MODULE: ./src/terraform/implied-flags.ts
var implied_flags = __webpack_require__(4102);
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
    const scope = scopeOf(plan, state);
    const { doomed } = scope;
    requireCovered(plan, doomed);
    journal.remaining = new Set(doomed.filter(({ change }) => change).map(({ address }) => address));
    const { blockers, ...workloads } = await guards.check(scope);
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
/** EMR writes logs that Terraform does not manage, and S3 deletes only an empty bucket. */
function logBucketWarnings({ changes }, { objects }) {
    // From the state: a cluster that has ended is in no plan, and its logs are still there.
    const clusters = objects.filter(({ type }) => type === types/* CLUSTER */.Bs);
    return changes
        .filter(({ type, action, before }) => type === types/* BUCKET */.j6 && action === 'delete' && before.force_destroy !== true)
        .flatMap(({ address, before }) => {
        const bucket = (0,plan_value/* textAt */.$6)(before, 'id');
        const writers = clusters.filter(({ logUri }) => bucket && (0,s3/* parseS3Uri */.yc)(logUri ?? '')?.bucket === bucket);
        if (writers.length === 0)
            return [];
        return `${(0,prose/* quote */.hD)(address)} holds the logs of ${(0,prose/* listOf */.c3)(writers.map((cluster) => (0,prose/* quote */.hD)(cluster.address)))} and has no \`force_destroy\`, so its deletion is likely to fail, after the cluster is gone. Apply \`force_destroy = true\` first, or keep the logs by taking the bucket out of the state with \`state rm\`.`;
    });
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
    return changeStack('destroy', options, host, async (session) => {
        const checked = await preflight_preflight(session);
        if (!checked)
            return undefined;
        const { remaining, workspace = '' } = session.journal;
        return {
            summary: `This destroys ${(0,prose/* plural */.LS)(remaining.size, 'resource')} in workspace ${(0,prose/* quote */.hD)(workspace)}:`,
            items: [...remaining],
            tasks: destroy_stagesOf(checked, session),
        };
    });
}
/** The stages that follow the check, in order. Nothing happens until they are run. */
function destroy_stagesOf(checked, session) {
    const { guards } = session;
    const destroyer = new Destroyer(checked, session);
    const running = checked.clusters.filter(isRunning);
    const waves = wavesOf(running, checked.state).flatMap((wave, index) => {
        const addresses = (0,prose/* listOf */.c3)(wave.map(({ resource }) => (0,prose/* quote */.hD)(resource.address)));
        const title = `Destroy ${addresses} and what depends on ${wave.length > 1 ? 'them' : 'it'}`;
        // Applications are stopped before the first apply, whichever one deletes them.
        const interventions = guards.interventions(index === 0 ? [...wave, ...checked.applications] : wave);
        return [
            { title: [title, ...interventions].join(', '), run: () => destroyer.destroyClusters(wave) },
            terminationTask(wave, session),
        ];
    });
    const rest = running.length > 0 ? ['Destroy the rest'] : ['Destroy everything', ...guards.interventions(checked.applications)];
    return [...guards.preparations(), ...waves, { title: rest.join(', '), run: () => destroyer.destroyRest() }];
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
// EXTERNAL MODULE: ./src/options/analysis.ts
var options_analysis = __webpack_require__(5182);
// EXTERNAL MODULE: ./src/options/shared.ts
var options_shared = __webpack_require__(3113);
// EXTERNAL MODULE: ./src/base/glob.ts
var glob = __webpack_require__(7987);
// EXTERNAL MODULE: ./src/options/inputs.ts + 1 modules
var options_inputs = __webpack_require__(5531);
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
            ...(0,options_shared/* variablesOf */.ht)(inputs),
        },
        dryRun: inputs.boolean('dry-run'),
        runningSteps: inputs.choice('running-steps'),
        stepsGraceMinutes: inputs.number('steps-grace-minutes'),
        runningApps: inputs.optionalChoice('running-apps'),
        ignoreSteps: inputs.list('ignore-steps').map(glob/* globPattern */.h),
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
    return { access: (0,options_shared/* awsAccess */.SU)(inputs), timeoutMinutes: inputs.number('timeout-minutes') };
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
        throw new errors/* InputError */.dz(await whyNoPlan(unmatched, analysis));
    }
    if (files.length > 1) {
        throw new errors/* InputError */.dz(`Apply takes one plan, and was given ${(0,prose/* plural */.LS)(files.length, 'file')}. Run it once for each.`);
    }
    return {
        ...shared,
        planFile,
        handOverCommand: inputs.text('hand-over-cmd'),
        gate: (0,options_shared/* gateOf */.Rv)(inputs, 'error'),
        terraform: {
            ...terraform,
            directory: (0,plan_folders/* sourceFolderOf */.Rc)((0,plan_folders/* rootModuleOf */.Ul)(planFile, analysis)),
            variableFiles: terraform.variableFiles.map((name) => (0,external_node_path_.resolve)(analysis.workingDirectory, name)),
        },
    };
}
/** The action looks for a plan in `working-directory`, and the CLI in the current folder, which surprises its users. */
async function whyNoPlan(patterns, { patternBase, workingDirectory }) {
    const noMatch = `No file matches ${(0,prose/* listOf */.c3)(patterns.map(prose/* quote */.hD))} in ${(0,prose/* quote */.hD)(patternBase)}.`;
    if (patternBase === workingDirectory)
        return `${noMatch} Check that the plan step ran, and that the path is right.`;
    const [meant] = (await (0,analyze_files/* matchFiles */.x)(patterns, workingDirectory)).files;
    const fix = meant ? `Give ${(0,prose/* quote */.hD)((0,external_node_path_.relative)(patternBase, meant))}.` : 'Check that the plan step ran.';
    return `${noMatch} The CLI looks for the plan in the current folder, and not in \`--working-directory\` as the action does. ${fix}`;
}
/** How apply's analysis differs from analyze's. */
function analysisOverrides({ access, terraform }, shownPlan) {
    return { shownPlan, inspection: access, isGuarded: true, workspace: terraform.workspace };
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
    /** The longest time for which a replaced cluster had no successor up. If none came up, until the end of the run. */
    outageSeconds: dist/* optional */.lqM(dist/* number */.aig()),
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

// EXTERNAL MODULE: ./src/action/make-report.ts + 31 modules
var make_report = __webpack_require__(8458);
// EXTERNAL MODULE: ./src/action/runner.ts + 1 modules
var runner = __webpack_require__(1932);
;// CONCATENATED MODULE: ./src/action/operate.ts












function runApply() {
    return run('apply', async (host) => {
        const options = await applyOptions(runner/* inputs */.QL);
        return apply(options, host, (shownPlan) => (0,make_report/* analyzeMerge */.hQ)(analysisOverrides(options, shownPlan)));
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
    const { failure, terminatedClusters, launchedClusters, converged, outageSeconds } = operation;
    (0,runner/* setOutputs */.n0)({ 'terminated-clusters': JSON.stringify(terminatedClusters), 'failure-reason': failure?.reason ?? '' });
    if (launchedClusters)
        (0,runner/* setOutputs */.n0)({
            'launched-clusters': JSON.stringify(launchedClusters),
            converged: String(converged ?? ''),
            'outage-seconds': String(outageSeconds),
        });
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
