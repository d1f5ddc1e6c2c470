export const id = 183;
export const ids = [183];
export const modules = {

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


/***/ }),

/***/ 183:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   wait: () => (/* binding */ wait)
/* harmony export */ });
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5921);
/* harmony import */ var _termination_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8990);


/** Waits until AWS says that the clusters are gone. It changes nothing. */
function wait(options, host) {
    const { clusters } = options;
    return (0,_session_js__WEBPACK_IMPORTED_MODULE_0__/* .inSession */ .C)('wait', options, host, async (session) => {
        if (clusters.length === 0)
            return 'nothing-to-do';
        await session.journal.run((0,_termination_js__WEBPACK_IMPORTED_MODULE_1__/* .terminationTask */ .I)(clusters, session));
        return 'done';
    });
}


/***/ }),

/***/ 2782:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ TerraformFailure),
/* harmony export */   k: () => (/* binding */ STALE_PLAN)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _base_prose_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2878);
/* harmony import */ var _base_shell_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4907);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7526);




const STALE_PLAN = 'The state changed after the plan was made, so the plan was not applied. Make sure that nothing else is applying this stack, and start again from a new plan.';
/** A Terraform command that failed. */
class TerraformFailure extends _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .H {
    errors;
    #secrets;
    constructor(options, subcommand, 
    /** The errors as Terraform wrote them. They can hold secrets, so show only `diagnostic`. */
    errors, secrets) {
        const [reason, problem] = explain(options, subcommand, errors);
        super(reason, [problem]);
        this.errors = errors;
        this.#secrets = secrets;
    }
    /**
     * Terraform's own words, without the secrets known by now: a later plan can reveal more. They can still quote a value
     * that we do not know, so they go to the log and never to a report.
     */
    get diagnostic() {
        return this.#secrets.hide(this.errors.join('\n\n'));
    }
}
function explain(options, subcommand, errors) {
    const { command, directory, workspace } = options;
    const lock = errors.map(_output_js__WEBPACK_IMPORTED_MODULE_1__/* .lockIn */ .$7).find(Boolean);
    if (lock) {
        const unlock = `${workspace ? `TF_WORKSPACE=${(0,_base_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r)(workspace)} ` : ''}${(0,_base_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r)(command)} force-unlock ${lock.id ?? 'LOCK_ID'}`;
        return [
            'state-locked',
            `The state is locked, by another run or by one that was cancelled. If you are sure that none is still working, run ${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(unlock)} in ${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(directory)}. Then run again.`,
        ];
    }
    if (errors.some(_output_js__WEBPACK_IMPORTED_MODULE_1__/* .isStalePlan */ .LN))
        return ['unchecked-change', STALE_PLAN];
    const failed = `${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(`${command} ${subcommand}`)} failed; its diagnostic is in the log.`;
    if (errors.some(_output_js__WEBPACK_IMPORTED_MODULE_1__/* .isPreventDestroy */ .H9)) {
        return ['plan-failed', `${failed} A resource has \`prevent_destroy\`: remove that setting if it is meant to go.`];
    }
    if (errors.some((error) => error.includes('errored.tfstate'))) {
        return [
            'apply-failed',
            `${failed} The state could not be saved: keep \`errored.tfstate\` from ${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(directory)}, and push it with ${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(`${(0,_base_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r)(command)} state push errored.tfstate`)} before anything else.`,
        ];
    }
    return [subcommand === 'apply' ? 'apply-failed' : 'plan-failed', `${failed} Fix the cause, and run again.`];
}


/***/ }),

/***/ 7526:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  DS: () => (/* binding */ abandonedCluster),
  _Q: () => (/* binding */ addressIn),
  R4: () => (/* binding */ errorsIn),
  VP: () => (/* binding */ isAboutOutput),
  ly: () => (/* binding */ isInUse),
  E7: () => (/* binding */ isInvalidVariable),
  b: () => (/* binding */ isMissingVariable),
  H9: () => (/* binding */ isPreventDestroy),
  LO: () => (/* binding */ isProtectedRefusal),
  or: () => (/* binding */ isRefusedLaunch),
  LN: () => (/* binding */ isStalePlan),
  mg: () => (/* binding */ isSuccessInDisguise),
  $7: () => (/* binding */ lockIn),
  C4: () => (/* binding */ movedAddresses),
  PR: () => (/* binding */ progressIn)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/plan/address.ts
var address = __webpack_require__(1651);
;// CONCATENATED MODULE: ./src/terraform/terragrunt-log.ts

/** What starts each record of Terragrunt's own log: the time, the level, and the unit if it is a dependency. */
const LOG_PREFIX = /^\d\d:\d\d:\d\d\.\d+ +[A-Z]+ +(?:\[[^\]\n]*\] )?/m;
// What follows these words in HCL's errors is a name. Any other string can be a value.
const NAME = /(?:named|mean|function|value for|argument|Hook) $/;
// A function can repeat its argument with no quotes, as `file` and `cidrhost` do. These two are given only names.
const FUNCTION_DETAIL = /(Invalid value for "\w+" parameter|Call to function "(?!get_env"|find_in_parent_folders")\w+" failed):[^]*/;
/**
 * The errors of Terragrunt itself, without their prefixes and values. Its locals are secrets that no plan reveals, so
 * every string is hidden. Lines of source are left for the caller to cut, as it cuts Terraform's.
 */
function terragruntErrors(stderr) {
    const records = stderr.split(new RegExp(`(?=${LOG_PREFIX.source})`, 'm')).filter((text) => /^\S+ +ERROR /.test(text));
    const messages = records.map((record) => record.replace(LOG_PREFIX, ''));
    // The last record repeats the errors above it.
    const repeats = messages.length > 1 && /^(?:\d+ errors|error) occurred:/.test(messages.at(-1) ?? '');
    return (repeats ? messages.slice(0, -1) : messages)
        .map((message) => message.replace(FUNCTION_DETAIL, '$1: ***.\n'))
        .join('')
        .replace(/^with [^]*?\.$/gm, '')
        .replace(/ \(command: .*\)(?= exited)|(?<=Failed to execute) ".*"/gs, '')
        .replace(new RegExp(address/* QUOTED */.jB, 'g'), (literal, at, text) => /^"[\w.-]+"$/.test(literal) && NAME.test(text.slice(0, at)) ? literal : '"***"');
}

;// CONCATENATED MODULE: ./src/terraform/output.ts



/* Terraform's plain output, which is the only kind that every version from 0.12 on has. */
// The frame around a diagnostic, which some commands draw even with `-no-color`.
const FRAME = /^[╷│╵] ?/gm;
// Numbered lines of source, and the values of the expressions in them.
const SNIPPET = /^\s*(?:\d+:(?: |$)|[│├|])/;
// What can follow an error on the standard output of a remote run, and is no part of it.
const AFTER_ERROR = /^(?:╵|Operation failed: |Outputs:|Changes to Outputs:|\w+ (?:will perform|planned|used) the |(?!Error: )\S+: (?:\w+ing\b.*\.\.\.|\w+ complete after ))/m;
const FAILED_COMMAND = /Error running command '[^]*/;
// What tells a diagnostic of Terraform's from a line of a command's output: it has a place, or is about the state.
const OWN_DIAGNOSTIC = /^.*\n\n +(?:with|on) |^Error: (?:Failed to (?:save|persist) state|Error releasing the state)/;
const PROGRESS = new RegExp(String.raw `^((?:[^\s"]|${address/* QUOTED */.jB})+)( \((?:deposed|destroy)[^)]*\))?: (Destroying|Creating|Modifying|Still (?:destroying|creating|modifying)|(Destruction|Creation|Modifications) complete after \w+)`);
/** Each error of a command that failed, without its source snippet, where a literal secret would stand. */
function errorsIn(rawStderr, rawStdout = '') {
    const stderr = plain(rawStderr);
    const remote = plain(rawStdout)
        .split(/^(?=(?:│ )?Error: )/m)
        .flatMap((block) => blocksIn(block.split(AFTER_ERROR, 1).join()));
    // Terragrunt's log follows Terraform's errors with a copy of them, which is indented.
    const sections = stderr.split(new RegExp(`${LOG_PREFIX.source}.*$`, 'm'));
    const errors = new Set([sections.flatMap(blocksIn), remote].flatMap(errorsAmong));
    if (errors.size > 0)
        return [...errors].map((error) => withoutSuppressed(error, rawStdout));
    const rest = terragruntErrors(stderr) || stderr;
    const own = errorsAmong(blocksIn(rest));
    return own.length > 0 ? own : [withoutSnippets(rest)];
}
/**
 * Terraform suppresses the output of a provisioner that reads a sensitive value, and then quotes that output and the
 * command in its error. No list of secrets knows what the command made of the value, so both are cut.
 */
function withoutSuppressed(error, stdout) {
    const command = FAILED_COMMAND.exec(error);
    const address = addressIn(error) ?? '';
    const isSuppressed = (line) => line.startsWith(address) && /\): \(output suppressed due to /.test(line);
    if (!command || !plain(stdout).split('\n').some(isSuppressed))
        return error;
    const status = /':\s+(exit\s+status\s+\d+)\.\s+Output:/.exec(command[0])?.[1] ?? 'no exit status';
    return `${error.slice(0, command.index)}The command failed (${unwrapped(status)}). It reads a sensitive value, so neither it nor its output is shown.`;
}
function plain(output) {
    return (0,external_node_util_.stripVTControlCharacters)(output).replaceAll('\r\n', '\n');
}
function blocksIn(text) {
    return withoutSnippets(text)
        .split(/^(?=Error: |Warning: )/m)
        .filter((block) => /^(?:Error|Warning): /.test(block))
        .map((block) => block.trim());
}
/** A failed provisioner's error ends with the command's output, whose lines can start with "Error:" too. */
function errorsAmong(blocks) {
    const diagnostics = [];
    for (const block of blocks) {
        const isOutput = FAILED_COMMAND.test(diagnostics.at(-1) ?? '') && !OWN_DIAGNOSTIC.test(block);
        diagnostics.push(isOutput ? [diagnostics.pop(), block].join('\n') : block);
    }
    return diagnostics.filter((diagnostic) => diagnostic.startsWith('Error: '));
}
function withoutSnippets(text) {
    const lines = text.replace(FRAME, '').split('\n');
    return lines
        .filter((line) => !SNIPPET.test(line))
        .join('\n')
        .trim()
        .replace(/\n{3,}/g, '\n\n');
}
/** Terraform wraps its messages, so a phrase can be broken anywhere. */
function unwrapped(error) {
    return error.replace(/\s+/g, ' ');
}
/** AWS refuses a delete until something else has let go of the resource. */
function isInUse(error) {
    const inUse = /in use by active clusters|DependencyViolation|has a dependent object|ResourceInUse|\.InUse\b/;
    return inUse.test(unwrapped(error));
}
/** AWS refused to terminate a cluster that has termination protection. */
function isProtectedRefusal(error) {
    return /ValidationException.*termination protected/i.test(unwrapped(error));
}
function isPreventDestroy(error) {
    return /^Error: (?:Resource instance|Instance) cannot be destroyed/.test(error);
}
function isInvalidVariable(error) {
    return error.startsWith('Error: Invalid value for variable');
}
/**
 * A variable that the command needs even with a saved plan: an ephemeral one, or one that a module's source or the
 * encryption reads.
 */
function isMissingVariable(error) {
    return /(?:^Error|Plan read error): (?:No value for required variable|Failed to request input from user for variable)/.test(error);
}
/**
 * Errors that mean success. OpenTofu reports one when a destroy keeps a resource with `destroy = false`, and HCP
 * Terraform when it is given an empty plan.
 */
function isSuccessInDisguise(error) {
    return /^Error: (?:Destroy was successful but left behind forgotten instances|Saved plan has no changes)/.test(error);
}
function isStalePlan(error) {
    return /^Error: Saved plan (?:is stale|does not match the given state)/.test(error);
}
/** AWS turned the request for a new cluster down, so there is no cluster to ask about. */
function isRefusedLaunch(error) {
    return /running EMR Job Flow/i.test(unwrapped(error));
}
/** The resource that an error is about. Terraform names it from 0.15 on. */
function addressIn(error) {
    return /^ +with (.+),$/m.exec(error)?.[1];
}
function isAboutOutput(error) {
    return /^\s+on .* line \d+, in output "/m.test(error);
}
/** The id of the cluster that the provider asked to terminate, and then stopped waiting for. */
function abandonedCluster(error) {
    return /waiting for EMR Cluster \((j-\w+)\)/i.exec(unwrapped(error))?.[1];
}
function lockIn(error) {
    if (!/Error acquiring the state lock/.test(unwrapped(error)))
        return undefined;
    // Without "Lock Info" there may be no lock at all, as when the lock table cannot be reached.
    return error.includes('Lock Info:') ? { id: /^\s+ID: +([\w./:-]+)$/m.exec(error)?.[1] } : undefined;
}
/** Both addresses of each pending `moved` block that fails a targeted plan. */
function movedAddresses(error) {
    if (!error.startsWith('Error: Moved resource instances excluded by targeting'))
        return [];
    const targets = error.match(new RegExp(`(?<=-target=)${address/* QUOTED */.jB}`, 'g')) ?? [];
    return targets.map((target) => target.slice(1, -1).replace(/\\(["\\])/g, '$1'));
}
const COMPLETED = new Map([
    ['Creation', 'create'],
    ['Modifications', 'update'],
    ['Destruction', 'delete'],
]);
/** Any other line of an apply is an output or comes from a provisioner, and is never shown. */
function progressIn(line) {
    const [, address, deposed = '', event, completion] = PROGRESS.exec(line) ?? [];
    if (!address || !event)
        return undefined;
    const elapsed = /(\w+) elapsed\]$/.exec(line)?.[1];
    return {
        text: `${address}${deposed}: ${event}${elapsed ? ` (${elapsed} elapsed)` : ''}`,
        address,
        deposed: deposed !== '',
        completed: COMPLETED.get(completion),
    };
}


/***/ })

};
