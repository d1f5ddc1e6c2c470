export const id = 621;
export const ids = [621];
export const modules = {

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

/***/ 7929:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aC: () => (/* binding */ valuesIn),
/* harmony export */   c5: () => (/* binding */ implicitSources),
/* harmony export */   nH: () => (/* binding */ hclValue),
/* harmony export */   vh: () => (/* binding */ explicitSources)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4758);
/* harmony import */ var _base_prose_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2878);
/* harmony import */ var _plan_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8738);
/* harmony import */ var _source_hcl_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1451);
/* harmony import */ var _source_revision_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7180);
/* harmony import */ var _implied_flags_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4102);








/** From `var` and `var-file`. */
function explicitSources({ directory, variables, variableFiles }) {
    return { assignments: variables.map(split), files: variableFiles.map((name) => readFile(directory, name)) };
}
/** What Terraform picks up by itself: the environment, and the files that it loads automatically. */
function implicitSources({ directory }, command) {
    const environment = Object.entries(process.env).filter(([name]) => name.startsWith('TF_VAR_'));
    const automatic = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory).filter((name) => /(?:^terraform|\.auto)\.tfvars(?:\.json)?$/.test(name));
    const implied = (0,_implied_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .impliedValuesOf */ .Yp)('var-file', command).filter((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory, name)));
    return {
        assignments: [
            ...environment.map(([name, value = '']) => `${name.slice('TF_VAR_'.length)}=${value}`),
            ...(0,_implied_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .impliedValuesOf */ .Yp)('var', command),
        ].map(split),
        files: [...automatic, ...implied].map((name) => readFile(directory, name)),
    };
}
/** A value that is more than a literal reads as OPAQUE. Terraform reports a file that is not valid. */
function valuesIn({ name, text }) {
    if (name.endsWith('.json')) {
        try {
            const document = JSON.parse(text);
            return (0,_plan_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isAttributes */ .ee)(document) ? Object.entries(document) : [];
        }
        catch {
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .dz(`The var-file ${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(name)} is not valid JSON. Correct it, and run again.`);
        }
    }
    const { attributes } = (0,_source_hcl_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseBody */ .OG)((0,_source_revision_js__WEBPACK_IMPORTED_MODULE_4__/* .sourceFile */ .sm)(name, text));
    return [...attributes].map(([variable, { expression }]) => [variable, literal(expression)]);
}
/** How Terraform reads `NAME=VALUE` for a variable that is not of a primitive type. */
function hclValue(text) {
    return valuesIn({ name: '', text: `value = ${text}\n` })[0]?.[1];
}
function literal(expression) {
    switch (expression.kind) {
        case 'literal':
            return expression.value;
        case 'list':
            return expression.items.map(literal);
        case 'object': {
            const entries = expression.entries.map(({ key, value }) => [literal(key), literal(value)]);
            return entries.every(([key]) => typeof key === 'string') ? Object.fromEntries(entries) : _plan_value_js__WEBPACK_IMPORTED_MODULE_2__/* .OPAQUE */ .ej;
        }
        default:
            return _plan_value_js__WEBPACK_IMPORTED_MODULE_2__/* .OPAQUE */ .ej;
    }
}
function split(assignment) {
    const [name = '', ...value] = assignment.split('=');
    return [name, value.join('=')];
}
function readFile(directory, name) {
    try {
        return { name, text: new TextDecoder().decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory, name))) };
    }
    catch {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .dz(`The var-file ${(0,_base_prose_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(name)} cannot be read. Give its path relative to working-directory.`);
    }
}


/***/ }),

/***/ 4102:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NW: () => (/* binding */ plansAreNarrowed),
/* harmony export */   Yp: () => (/* binding */ impliedValuesOf),
/* harmony export */   xA: () => (/* binding */ hasDestroyArguments)
/* harmony export */ });
/* The flags that Terraform adds from the environment. */
function impliedArguments(command = 'plan') {
    return ` ${process.env.TF_CLI_ARGS ?? ''} ${process.env[`TF_CLI_ARGS_${command}`] ?? ''}`;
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
function impliedValuesOf(flag, command) {
    const words = impliedArguments(command).match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
    const unquoted = words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2').replace(/^--/, '-'));
    return unquoted.flatMap((word, index) => {
        if (word === `-${flag}`)
            return unquoted[index + 1] ?? [];
        return word.startsWith(`-${flag}=`) ? word.slice(flag.length + 2) : [];
    });
}


/***/ }),

/***/ 3417:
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
// EXTERNAL MODULE: ./src/terraform/failure.ts
var failure = __webpack_require__(2782);
// EXTERNAL MODULE: ./src/terraform/output.ts + 1 modules
var output = __webpack_require__(7526);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(6193);
// EXTERNAL MODULE: ./src/base/deadline.ts
var deadline = __webpack_require__(6277);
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
        await (0,deadline/* unlessAborted */.W)((0,external_node_events_.once)(child, 'exit'), cancel);
    }
    catch (error) {
        if (!cancel.aborted) {
            throw new errors/* InputError */.dz(`${(0,prose/* quote */.hD)(binary)} could not be started (${(0,errors/* messageOf */.bD)(error)}). Install it, or set terraform-cmd.`);
        }
        interrupt(child, isTerragrunt);
        invocation.onInterrupt?.(() => !isAlive(child) || (0,external_node_fs_.readFileSync)(stdoutFile, 'utf8').includes('Interrupt received'));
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
/** Asks about the whole process group, since a wrapper script can die of the signal and leave Terraform running. */
function isAlive({ pid = NaN, exitCode }) {
    if (process.platform === 'win32')
        return exitCode === null;
    try {
        return process.kill(-pid, 0);
    }
    catch (error) {
        // A process of another user, as under sudo, refuses the question and is alive.
        return error.code === 'EPERM';
    }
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
    /** False while an apply that we interrupted shows no sign of stopping. */
    heedsCancel = () => true;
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
            onInterrupt: (hasArrived) => {
                if (subcommand === 'apply')
                    this.heedsCancel = hasArrived;
            },
        });
        if (succeeded)
            return stdoutFile;
        const stdout = REMOTE_COMMANDS.includes(subcommand) ? (0,external_node_fs_.readFileSync)(stdoutFile, 'utf8') : '';
        throw new failure/* TerraformFailure */.N({ ...this.options, workspace }, subcommand, (0,output/* errorsIn */.R4)(stderr, stdout), this.secrets);
    }
}
const WRAPPER_FOLDERS = { terraform: 'TERRAFORM_CLI_PATH', tofu: 'TOFU_CLI_PATH' };
/**
 * The program that `terraform-cmd` names. setup-terraform and setup-opentofu put a wrapper on the PATH that copies
 * all output, secrets included, into step outputs and forwards no signal, so we call the binary behind it.
 */
function realBinary(command) {
    const [, given, tool = ''] = /^(.*[\\/])?(.*?)(?:\.exe)?$/s.exec(command) ?? [];
    const folder = given ?? process.env[WRAPPER_FOLDERS[tool] ?? ''];
    if (folder && Object.hasOwn(WRAPPER_FOLDERS, tool)) {
        const wrapped = (0,external_node_path_.join)(folder, `${tool}-bin${process.platform === 'win32' ? '.exe' : ''}`);
        if ((0,external_node_fs_.existsSync)(wrapped))
            return (0,external_node_path_.resolve)(wrapped);
    }
    // A relative path must keep its meaning when the process starts in another folder.
    return given ? (0,external_node_path_.resolve)(command) : command;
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


/***/ }),

/***/ 7994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BN: () => (/* binding */ givenSecrets),
/* harmony export */   Sb: () => (/* binding */ Secrets),
/* harmony export */   pr: () => (/* binding */ namedSecrets)
/* harmony export */ });
/* harmony import */ var _plan_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1651);
/* harmony import */ var _plan_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8738);
/* harmony import */ var _given_variables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7929);
/* harmony import */ var _plan_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9112);




// Hiding every "1" or "on" would leave no diagnostic to read.
const SHORTEST = 4;
// Older states and plans mark nothing, or only what a sensitive variable has set.
const SECRET_NAME = /(?:password|secret|secret_string|secret(?:_access)?_key|plaintext|token|private_key(?:_pem)?)$/i;
/** The user and the query of a URL, which is where one carries credentials. */
const URL_CREDENTIALS = /(?<=:\/\/)[^\s/]+(?=@)|(?<=:\/\/[^\s?]{1,2000}\?)[^\s"'`]+/g;
const LITERAL = new RegExp(_plan_address_js__WEBPACK_IMPORTED_MODULE_0__/* .QUOTED */ .jB, 'g');
/** The secrets of the state and the plans, and the values of variables, to keep them out of all that we print. */
class Secrets {
    secrets = new Set();
    variables = new Set();
    /** The values of the variables that a plan has shown to be no secret. */
    plainVariables = new Set();
    add(value) {
        for (const text of spellingsOf(value))
            this.secrets.add(text);
    }
    addLiterals(source) {
        this.add(literalsIn(source));
    }
    /** Until a plan says otherwise, any variable may be sensitive. */
    addVariables(value) {
        for (const text of spellingsOf(value))
            this.variables.add(text);
    }
    /** A plan can hold secrets that the state does not: new values, and what its data sources have just read. */
    addPlan({ variables, secrets }, json) {
        const declared = (0,_plan_file_js__WEBPACK_IMPORTED_MODULE_3__/* .declaredVariablesIn */ .$6)(json);
        for (const [name, value] of Object.entries(variables)) {
            this.addVariables(value);
            if ((0,_plan_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(declared, [name, 'sensitive']) === true)
                this.add(value);
            else
                for (const text of spellingsOf(value))
                    this.plainVariables.add(text);
        }
        this.add([secrets, namedSecrets(variables)]);
        for (const { after, sensitivePaths } of (0,_plan_file_js__WEBPACK_IMPORTED_MODULE_3__/* .wholeChangesIn */ .cu)(json)) {
            this.add([sensitivePaths.map((path) => (0,_plan_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(after, path)), namedSecrets(after)]);
        }
        for (const resource of (0,_plan_file_js__WEBPACK_IMPORTED_MODULE_3__/* .refreshedStateIn */ .By)(json)) {
            const values = (0,_plan_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(resource, ['values']);
            this.add([markedIn(values, (0,_plan_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(resource, ['sensitive_values'])), namedSecrets(values)]);
        }
    }
    /** For Terraform's diagnostics, which quote anything. It hides every variable, since old versions mark none. */
    hide(text) {
        return masked(text, [...this.secrets, ...this.variables]);
    }
    /** For text that goes into a report, such as a step's name. As in a plan's values, a plain variable is shown. */
    hideSensitive(text) {
        return masked(text, [...this.secrets, ...[...this.variables].filter((value) => !this.plainVariables.has(value))]);
    }
}
/** A value whole, line by line, and field by field if it is JSON, since a diagnostic can show any part of it. */
function spellingsOf(value) {
    if (typeof value === 'object' && value !== null)
        return Object.values(value).flatMap(spellingsOf);
    if (typeof value !== 'string' && typeof value !== 'number')
        return [];
    const whole = String(value);
    const texts = [whole, ...whole.split('\n')].map((text) => text.trim()).filter(({ length }) => length >= SHORTEST);
    return [
        ...texts,
        ...texts.map((text) => JSON.stringify(text).slice(1, -1)),
        ...spellingsOf((0,_plan_value_js__WEBPACK_IMPORTED_MODULE_1__/* .documentIn */ .Fd)(whole) ?? null),
    ];
}
/** The strings in HCL or JSON: a variables file, or a list or map on the command line. */
function literalsIn(source) {
    // Line by line, so that a lone quote in a comment or a heredoc pairs with nothing.
    const quoted = source.split('\n').flatMap((line) => line.match(LITERAL) ?? []);
    return [
        ...quoted.flatMap((literal) => [literal.slice(1, -1), literal.slice(1, -1).replace(/\\(["\\])/g, '$1')]),
        ...[...source.matchAll(/<<-?(\w+)\r?\n(.*?)^\s*\1\s*$/gms)].map(([, , heredoc = '']) => heredoc),
    ];
}
/** Ignores white space inside a value, since Terraform wraps and indents its messages. */
function masked(text, values) {
    const positions = [...text.matchAll(/\S/g)].map(({ index }) => index);
    const dense = text.replace(/\s/g, '');
    const hidden = new Uint8Array(text.length);
    for (const value of values) {
        const needle = value.replace(/\s/g, '');
        for (let at = dense.indexOf(needle); at >= 0; at = dense.indexOf(needle, at + 1)) {
            hidden.fill(1, positions[at], (positions[at + needle.length - 1] ?? 0) + 1);
        }
    }
    for (const { index, 0: found } of text.matchAll(URL_CREDENTIALS))
        hidden.fill(1, index, index + found.length);
    return text.replace(/./gs, (character, index) => hidden[index] ? (hidden[index - 1] ? '' : '***') : character);
}
/** The values for which a mask of the same shape says true. */
function markedIn(value, mask) {
    if (mask === true)
        return [value];
    if (typeof mask !== 'object' || mask === null)
        return [];
    return Object.entries(mask).flatMap(([key, inner]) => markedIn((0,_plan_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(value, [key]), inner));
}
/** The values, at any depth, of the attributes that are named like a secret, and of encrypted SSM parameters. */
function namedSecrets(value) {
    if (typeof value !== 'object' || value === null)
        return [];
    if ((0,_plan_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(value, ['type']) === 'SecureString')
        return [(0,_plan_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(value, ['value'])];
    return Object.entries(value).flatMap(([name, child]) => (SECRET_NAME.test(name) ? [child] : namedSecrets(child)));
}
/**
 * The values of the variables from flags, the environment and files. A first plan that fails can quote one before we
 * can read them from a plan.
 */
function givenSecrets(options) {
    const secrets = new Secrets();
    for (const { assignments, files } of [(0,_given_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .explicitSources */ .vh)(options), (0,_given_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .implicitSources */ .c5)(options, 'plan')]) {
        const values = assignments.map(([, text]) => text);
        secrets.addVariables([values, [...values, ...files.map(({ text }) => text)].map(literalsIn)]);
    }
    return secrets;
}


/***/ })

};
