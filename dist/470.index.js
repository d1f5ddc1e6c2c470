export const id = 470;
export const ids = [470];
export const modules = {

/***/ 546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AP: () => (/* binding */ regionOf),
/* harmony export */   DG: () => (/* binding */ isLive),
/* harmony export */   XP: () => (/* binding */ accountOf),
/* harmony export */   Zg: () => (/* binding */ REGION),
/* harmony export */   hY: () => (/* binding */ hasEnded)
/* harmony export */ });
// A region becomes part of a host name.
const REGION = /^[a-z]{2,}(?:-[a-z]+)+-\d+$/;
function regionOf(arn) {
    const region = arn?.split(':')[3];
    return region !== undefined && REGION.test(region) ? region : undefined;
}
function accountOf(arn) {
    return /^arn:(?:[^:]*:){3}(\d{12}):/.exec(arn ?? '')?.[1];
}
function hasEnded(state) {
    return state === 'TERMINATED' || state === 'TERMINATED_WITH_ERRORS';
}
/** Neither ended nor on its way there. */
function isLive(state) {
    return state !== 'TERMINATING' && !hasEnded(state);
}


/***/ }),

/***/ 275:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ awsAccess)
/* harmony export */ });
/* harmony import */ var _emr_cluster_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(546);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9269);


function awsAccess(inputs) {
    const [region, roleToAssume] = [inputs.text('aws-region'), inputs.text('role-to-assume')];
    if (region && !_emr_cluster_js__WEBPACK_IMPORTED_MODULE_0__/* .REGION */ .Zg.test(region))
        throw (0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .invalid */ .n)('aws-region', region, 'a region such as us-east-1');
    if (roleToAssume && !/^arn:[a-z-]+:iam::\d{12}:role\/\S+$/.test(roleToAssume)) {
        throw (0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .invalid */ .n)('role-to-assume', roleToAssume, 'an ARN such as arn:aws:iam::123456789012:role/deploy');
    }
    return { region, roleToAssume };
}


/***/ }),

/***/ 1651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: () => (/* binding */ modulePrefix),
/* harmony export */   Pe: () => (/* binding */ withoutKeys),
/* harmony export */   jB: () => (/* binding */ QUOTED)
/* harmony export */ });
/** A double-quoted string with backslash escapes, for use inside larger patterns. */
const QUOTED = String.raw `"[^"\\]*(?:\\.[^"\\]*)*"`;
const INSTANCE_KEY = new RegExp(String.raw `\[(?:\d+|${QUOTED})\]`, 'g');
/** `module.a["x.y"].aws_emr_cluster.b[0]` is configured as `module.a.aws_emr_cluster.b`. */
function withoutKeys(address) {
    return address.replace(INSTANCE_KEY, '');
}
/** The address without its resource: `module.a["x.y"].`, or nothing in the root module. */
function modulePrefix(address) {
    return new RegExp(String.raw `^(?:module\.[^.[]+(?:${INSTANCE_KEY.source})?\.)*`).exec(address)?.[0] ?? '';
}


/***/ }),

/***/ 6248:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ bytesOf),
/* harmony export */   cA: () => (/* binding */ withFileBytes),
/* harmony export */   di: () => (/* binding */ slice)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

function bytesOf(buffer) {
    return { size: buffer.length, read: (target, start) => target.subarray(0, buffer.copy(target, 0, start)) };
}
function withFileBytes(path, use) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r');
    try {
        return use({
            size: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file).size,
            read: (target, start) => target.subarray(0, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(file, target, 0, target.length, start)),
        });
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
    }
}
function slice(bytes, start, end) {
    return bytes.read(Buffer.allocUnsafe(Math.min(end, bytes.size) - start), start);
}


/***/ }),

/***/ 245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ MANAGED_GROUP_PATHS),
/* harmony export */   Pw: () => (/* binding */ managedSecurityGroupIds),
/* harmony export */   U0: () => (/* binding */ subnetIds),
/* harmony export */   dI: () => (/* binding */ CLUSTER_ID_OR_ARN),
/* harmony export */   o1: () => (/* binding */ securityGroupIds)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8738);

/** Its one group is the id. */
const CLUSTER_ID_OR_ARN = /^(?:arn:[a-z-]+:elasticmapreduce:[a-z\d-]+:\d{12}:cluster\/)?(j-[A-Z\d]+)$/;
/** The groups that EMR writes its own rules into. */
const MANAGED_GROUP_PATHS = [
    'emr_managed_master_security_group',
    'emr_managed_slave_security_group',
    'service_access_security_group',
].map((name) => ['ec2_attributes', 0, name]);
function managedSecurityGroupIds(cluster) {
    return MANAGED_GROUP_PATHS.flatMap((path) => (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(cluster, ...path) ?? []);
}
function securityGroupIds(cluster) {
    const additional = ['additional_master_security_groups', 'additional_slave_security_groups']
        .flatMap((name) => (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(cluster, 'ec2_attributes', 0, name)?.split(',') ?? [])
        .map((id) => id.trim());
    return [...managedSecurityGroupIds(cluster), ...additional];
}
function subnetIds(cluster) {
    const ids = [
        (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(cluster, 'ec2_attributes', 0, 'subnet_id'),
        ...(0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .listAt */ .gT)(cluster, 'ec2_attributes', 0, 'subnet_ids'),
    ];
    return ids.filter((id) => typeof id === 'string');
}


/***/ }),

/***/ 5665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ readJsonPlanFile),
  T: () => (/* binding */ readJsonPlans)
});

// EXTERNAL MODULE: ./src/plan/bytes.ts
var bytes = __webpack_require__(6248);
// EXTERNAL MODULE: ./src/plan/log-lines.ts
var log_lines = __webpack_require__(6297);
// EXTERNAL MODULE: ./src/plan/problems.ts
var problems = __webpack_require__(8159);
// EXTERNAL MODULE: ./src/plan/text/read.ts + 4 modules
var read = __webpack_require__(9344);
;// CONCATENATED MODULE: ./src/plan/json/cursor.ts


const END = -1;
const NEWLINE = 0x0a;
const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const BACKSLASH = 0x5c;
const OPEN_ARRAY = 0x5b;
const CLOSE_ARRAY = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;
const WHITE_SPACE = new Set([0x20, 0x09, NEWLINE, 0x0d]);
const ENDS_SCALAR = new Set([...WHITE_SPACE, COMMA, CLOSE_ARRAY, CLOSE_OBJECT, END]);
/**
 * Walks JSON of any size in constant memory. Most of a plan is never needed, and following only its strings and
 * brackets is several times faster than parsing it. What is needed goes to JSON.parse, a value at a time.
 */
class JsonCursor {
    bytes;
    position = 0;
    depth = 0;
    chunk = Buffer.alloc(0);
    chunkStart = 0;
    buffer;
    closers = new Uint8Array(problems/* LIMITS */.b1.nesting);
    constructor(bytes, chunkSize = 256 * 1024) {
        this.bytes = bytes;
        this.buffer = Buffer.allocUnsafe(Math.min(chunkSize, bytes.size));
    }
    atEnd() {
        return this.peek() === END;
    }
    atObject() {
        return this.peek() === OPEN_OBJECT;
    }
    /** Yields an object's keys, or none for null. The caller consumes each value before asking for the next key. */
    *members() {
        for (const items = this.items(OPEN_OBJECT, CLOSE_OBJECT); !items.next().done;) {
            const key = this.value();
            if (typeof key !== 'string')
                throw (0,problems/* unreadable */.O$)('malformed');
            this.expect(COLON);
            yield key;
        }
    }
    /** Yields where an array's elements lie, or none for null. */
    *elements() {
        for (const items = this.items(); !items.next().done;)
            yield this.skip();
    }
    /** Stops before each item of an array or an object, for the caller to consume. */
    *items(open = OPEN_ARRAY, close = CLOSE_ARRAY) {
        if (this.peek() !== open) {
            if (this.value() === null)
                return;
            throw (0,problems/* unreadable */.O$)('notAPlan');
        }
        if (++this.depth > problems/* LIMITS */.b1.nesting)
            throw (0,problems/* unreadable */.O$)('tooDeep');
        this.position++;
        for (let first = true; this.peek() !== close; first = false) {
            if (!first)
                this.expect(COMMA);
            yield;
        }
        this.position++;
        this.depth--;
    }
    value() {
        return this.parse(this.skip());
    }
    skip() {
        const first = this.peek();
        const start = this.position;
        if (first === QUOTE || first === OPEN_OBJECT || first === OPEN_ARRAY) {
            this.skipDelimited();
        }
        else {
            while (!ENDS_SCALAR.has(this.byte()))
                this.position++;
            if (this.byte() === END)
                throw (0,problems/* unreadable */.O$)('cutOff');
            this.parse({ start, end: this.position });
        }
        return { start, end: this.position };
    }
    skipLine() {
        const start = this.position;
        while (this.byte() !== NEWLINE && this.byte() !== END)
            this.position++;
        return { start, end: this.position };
    }
    parse(span) {
        if (span.end - span.start > problems/* LIMITS */.b1.valueBytes)
            throw (0,problems/* unreadable */.O$)('valueTooLarge');
        try {
            return JSON.parse(this.text(span));
        }
        catch {
            // JSON.parse quotes its input, which may be a secret.
            throw (0,problems/* unreadable */.O$)('malformed');
        }
    }
    /** The span's text, up to a number of bytes. */
    text({ start, end }, limit = Infinity) {
        const last = Math.min(end, start + limit);
        if (last - start > this.buffer.length)
            return (0,bytes/* slice */.di)(this.bytes, start, last).toString();
        this.load(start, last);
        return this.chunk.toString('utf8', start - this.chunkStart, last - this.chunkStart);
    }
    expect(byte) {
        const found = this.peek();
        if (found !== byte)
            throw (0,problems/* unreadable */.O$)(found === END ? 'cutOff' : 'malformed');
        this.position++;
    }
    peek() {
        while (WHITE_SPACE.has(this.byte()))
            this.position++;
        return this.byte();
    }
    byte() {
        if (this.position >= this.bytes.size)
            return END;
        this.load(this.position, this.position + 1);
        return this.chunk[this.position - this.chunkStart] ?? END;
    }
    load(start, end) {
        if (start >= this.chunkStart && end <= this.chunkStart + this.chunk.length)
            return;
        this.chunk = this.bytes.read(this.buffer, start);
        this.chunkStart = start;
    }
    /** The hot loop: nearly every byte of a plan passes through here and nowhere else. */
    skipDelimited() {
        const { closers } = this;
        const deepest = problems/* LIMITS */.b1.nesting - this.depth;
        let depth = 0;
        let inString = false;
        while (this.byte() !== END) {
            const { chunk, chunkStart } = this;
            const length = chunk.length;
            let index = this.position - chunkStart;
            while (index < length) {
                let byte = chunk[index++];
                if (inString) {
                    while (byte !== QUOTE && byte !== BACKSLASH && index < length)
                        byte = chunk[index++];
                    if (byte === BACKSLASH)
                        index++;
                    if (byte !== QUOTE)
                        continue;
                    inString = false;
                }
                else if (byte === QUOTE) {
                    inString = true;
                    continue;
                }
                else if (byte === OPEN_OBJECT || byte === OPEN_ARRAY) {
                    if (depth === deepest)
                        throw (0,problems/* unreadable */.O$)('tooDeep');
                    closers[depth++] = byte === OPEN_OBJECT ? CLOSE_OBJECT : CLOSE_ARRAY;
                }
                else if ((byte === CLOSE_OBJECT || byte === CLOSE_ARRAY) && closers[--depth] !== byte) {
                    throw (0,problems/* unreadable */.O$)('malformed');
                }
                if (depth === 0) {
                    this.position = chunkStart + index;
                    return;
                }
            }
            this.position = chunkStart + index;
        }
        throw (0,problems/* unreadable */.O$)('cutOff');
    }
}

// EXTERNAL MODULE: ./src/plan/cluster.ts
var plan_cluster = __webpack_require__(245);
// EXTERNAL MODULE: ./src/plan/model.ts
var model = __webpack_require__(8582);
// EXTERNAL MODULE: ./src/plan/value.ts
var plan_value = __webpack_require__(8738);
// EXTERNAL MODULE: ./src/plan/address.ts
var plan_address = __webpack_require__(1651);
;// CONCATENATED MODULE: ./src/plan/json/configuration.ts




const TRACED_PATHS = [['release_label'], ...plan_cluster/* MANAGED_GROUP_PATHS */.$r];
/** The plan's `configuration`. One pass notes where its parts lie, and few of them are ever parsed. */
class Configuration {
    cursor;
    providerConstraints = [];
    root = { prefix: '', children: new Map(), parts: new Map() };
    clusters = new Map();
    parsed = new Map();
    constructor(cursor) {
        this.cursor = cursor;
    }
    survey() {
        for (const key of this.cursor.members()) {
            if (key === 'provider_config')
                this.providerConstraints = awsConstraints(this.cursor.value());
            else if (key === 'root_module')
                this.readModule(this.root);
            else
                this.cursor.skip();
        }
    }
    originsOf(cluster, variables) {
        const { module, span } = this.clusters.get((0,plan_address/* withoutKeys */.Pe)(cluster)) ?? {};
        if (!module || !span)
            return undefined;
        const expressions = (0,plan_value/* valueAt */.fK)(this.cursor.parse(span), ['expressions']);
        return new Map(TRACED_PATHS.map((path) => [(0,plan_value/* schemaName */.l_)(path), this.follow(module, (0,plan_value/* valueAt */.fK)(expressions, path), variables)]));
    }
    secretsAmong(variables) {
        const declared = this.part(this.root, 'variables');
        return Object.entries(variables)
            .filter(([name]) => (0,plan_value/* valueAt */.fK)(declared, [name, 'sensitive']) === true)
            .flatMap(([, value]) => (0,plan_value/* leavesOf */.wf)(value))
            .flatMap((leaf) => (0,plan_value/* textAt */.$6)(leaf) ?? []);
    }
    readModule(module) {
        for (const key of this.cursor.members()) {
            if (key === 'resources')
                for (const span of this.cursor.elements())
                    this.readResource(module, span);
            else if (key === 'module_calls')
                for (const name of this.cursor.members())
                    this.readCall(module, name);
            else
                module.parts.set(key, this.cursor.skip());
        }
    }
    readResource(module, span) {
        const address = /^\{\s*"address"\s*:\s*"([^"\\]*)"/.exec(this.cursor.text(span, 256))?.[1];
        if (address?.startsWith(`${model/* CLUSTER */.Bs}.`))
            this.clusters.set(module.prefix + address, { module, span });
    }
    readCall(parent, name) {
        const child = { prefix: `${parent.prefix}module.${name}.`, parent, children: new Map(), parts: new Map() };
        parent.children.set(name, child);
        for (const key of this.cursor.members()) {
            if (key === 'module')
                this.readModule(child);
            else
                child.parts.set(key, this.cursor.skip());
        }
    }
    /** Follows references through variables and module outputs. The section has no locals and no dynamic blocks. */
    follow(module, expression, variables, seen = new Set()) {
        const origin = { references: [], readsGivenVariable: false };
        for (const reference of (0,plan_value/* listAt */.gT)(expression, 'references')) {
            if (typeof reference !== 'string' || seen.has(module.prefix + reference))
                continue;
            seen.add(module.prefix + reference);
            const [first = '', second = '', third = ''] = (0,plan_address/* withoutKeys */.Pe)(reference).split('.');
            if (first === 'var' && module.parent) {
                const argument = (0,plan_value/* valueAt */.fK)(this.part(module, 'expressions'), [second]);
                const inner = this.follow(module.parent, argument, variables, seen);
                origin.references.push(...inner.references);
                origin.readsGivenVariable ||=
                    inner.readsGivenVariable || inner.references.length > 0 || (0,plan_value/* valueAt */.fK)(argument, ['constant_value']) !== null;
            }
            else if (first === 'var') {
                origin.readsGivenVariable ||= (0,plan_value/* valueAt */.fK)(variables, [second]) !== null;
            }
            else if (first === 'module') {
                const child = module.children.get(second);
                const output = child ? (0,plan_value/* valueAt */.fK)(this.part(child, 'outputs'), [third, 'expression']) : null;
                origin.references.push(...(child && output ? this.follow(child, output, variables, seen).references : []));
            }
            else {
                origin.references.push(module.prefix + [first, second, ...(first === 'data' ? [third] : [])].join('.'));
            }
        }
        return origin;
    }
    part(module, name) {
        const span = module.parts.get(name);
        if (span && !this.parsed.has(span))
            this.parsed.set(span, this.cursor.parse(span));
        return (span && this.parsed.get(span)) ?? null;
    }
}
function awsConstraints(providers) {
    return Object.values((0,plan_value/* isAttributes */.ee)(providers) ? providers : {})
        .filter((provider) => /(^|\/)aws$/.test((0,plan_value/* textAt */.$6)(provider, 'full_name') ?? (0,plan_value/* textAt */.$6)(provider, 'name') ?? ''))
        .flatMap((provider) => (0,plan_value/* textAt */.$6)(provider, 'version_constraint') ?? []);
}

;// CONCATENATED MODULE: ./src/plan/json/prior-state.ts



const MANAGED_TYPE = /"mode"\s*:\s*"managed"\s*,\s*"type"\s*:\s*"(\w+)"/;
const HEAD_BYTES = 512;
/** Passes over `prior_state`, and notes where its EMR resources lie. */
function findEmrResources(cursor, found = []) {
    for (const key of cursor.members()) {
        if (key === 'values' || key === 'root_module') {
            findEmrResources(cursor, found);
        }
        else if (key === 'child_modules') {
            for (const modules = cursor.items(); !modules.next().done;)
                findEmrResources(cursor, found);
        }
        else if (key === 'resources') {
            for (const span of cursor.elements())
                if (isManagedEmr(cursor, span))
                    found.push(span);
        }
        else {
            cursor.skip();
        }
    }
    return found;
}
function isManagedEmr(cursor, span) {
    const head = cursor.text(span, HEAD_BYTES);
    const type = MANAGED_TYPE.exec(head)?.[1];
    if (type !== undefined)
        return (0,model/* isEmrType */.VH)(type);
    // A data source, a very long address, or keys in another order than Terraform's.
    const resource = head.includes('"data"') && !head.includes('aws_emr') ? null : cursor.parse(span);
    return (0,plan_value/* textAt */.$6)(resource, 'mode') === 'managed' && (0,model/* isEmrType */.VH)((0,plan_value/* textAt */.$6)(resource, 'type') ?? '');
}
function taintedAddresses(cursor, resources) {
    const names = resources
        .filter((span) => cursor.text(span).includes('"tainted"'))
        .map((span) => cursor.parse(span))
        .filter((resource) => (0,plan_value/* valueAt */.fK)(resource, ['tainted']) === true)
        .map((resource) => `.${(0,plan_value/* textAt */.$6)(resource, 'address') ?? ''}`);
    // 0.12 leaves the module and the index out of these addresses. A match too many only withholds "needless".
    return (address) => [address, (0,plan_address/* withoutKeys */.Pe)(address)].some((form) => names.some((name) => `.${form}`.endsWith(name)));
}

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
;// CONCATENATED MODULE: ./src/plan/json/resource.ts





/* One entry of `resource_changes` or `resource_drift`. Only what we use is validated. */
const attributes = dist/* nullish */.cl6(dist/* custom */.IeY((input) => (0,plan_value/* isAttributes */.ee)(input)));
const entrySchema = dist/* object */.Ikc({
    address: dist/* string */.YjP(),
    mode: dist/* optional */.lqM(dist/* string */.YjP()),
    type: dist/* string */.YjP(),
    previous_address: dist/* nullish */.cl6(dist/* string */.YjP()),
    deposed: dist/* nullish */.cl6(dist/* string */.YjP()),
    action_reason: dist/* nullish */.cl6(dist/* string */.YjP()),
    change: dist/* object */.Ikc({
        actions: dist/* array */.YOg(dist/* string */.YjP()),
        before: attributes,
        after: attributes,
        after_unknown: dist/* optional */.lqM(dist/* unknown */.L5J()),
        before_sensitive: dist/* optional */.lqM(dist/* unknown */.L5J()),
        after_sensitive: dist/* optional */.lqM(dist/* unknown */.L5J()),
        replace_paths: dist/* nullish */.cl6(dist/* array */.YOg(dist/* array */.YOg(dist/* union */.KCZ([dist/* string */.YjP(), dist/* number */.aig()])))),
    }),
});
const ACTIONS = new Map([
    ['no-op', 'no-op'],
    ['read', 'no-op'],
    ['create', 'create'],
    ['update', 'update'],
    ['delete', 'delete'],
    ['forget', 'forget'],
    ['create,delete', 'replace'],
    ['create,forget', 'forget-and-create'],
]);
/** From the entry's start to its actions, when only scalars come before them, as Terraform writes it. */
const HEAD = new RegExp(String.raw `^\{(?:\s*"\w+"\s*:\s*(?:${plan_address/* QUOTED */.jB}|\d+)\s*,)*\s*"change"\s*:\s*\{\s*"actions"\s*:\s*\[[^\]]*\]`);
const resource_HEAD_BYTES = 768;
/** What an entry is about, without parsing its values: most entries of a large plan need no more. */
function readHead(cursor, span) {
    const entry = leadingFields(cursor.text(span, resource_HEAD_BYTES)) ?? readEntry(cursor, span);
    return {
        address: entry.address,
        type: entry.type,
        managed: entry.mode !== 'data',
        action: actionOf(entry),
        moved: Boolean(entry.previous_address),
        deposed: Boolean(entry.deposed),
    };
}
function leadingFields(text) {
    const head = HEAD.exec(text)?.[0];
    try {
        const entry = head && JSON.parse(`${head}}}`);
        // With sorted keys, the type follows the change.
        return entry && typeof entry.address === 'string' && typeof entry.type === 'string' ? entry : undefined;
    }
    catch {
        return undefined;
    }
}
function readChange(cursor, span) {
    const entry = readEntry(cursor, span);
    const { before, after, after_unknown, before_sensitive, after_sensitive, replace_paths } = entry.change;
    const change = {
        address: entry.address,
        type: entry.type,
        action: actionOf(entry),
        previousAddress: entry.previous_address ?? undefined,
        deposed: entry.deposed ?? undefined,
        reason: entry.action_reason ?? undefined,
        before: before ?? {},
        after: withUnknowns(after ?? {}, after_unknown),
        replacePaths: replace_paths ?? undefined,
        sensitivePaths: [...markedPaths(before_sensitive), ...markedPaths(after_sensitive)],
    };
    return (0,model/* isEmrType */.VH)(change.type) ? change : slimmed(change);
}
function readEntry(cursor, span) {
    const result = dist/* safeParse */.xLC(entrySchema, cursor.parse(span));
    if (!result.success)
        throw (0,problems/* unreadable */.O$)('notAPlan');
    return result.output;
}
function actionOf({ change }) {
    return ACTIONS.get(change.actions.toSorted().join()) ?? 'unrecognised';
}
/** Puts UNKNOWN, in place, wherever the mask says true. */
function withUnknowns(container, mask) {
    if (typeof mask !== 'object' || mask === null || Array.isArray(mask) !== Array.isArray(container))
        return container;
    const children = container;
    for (const [key, childMask] of Object.entries(mask)) {
        const child = Object.hasOwn(children, key) ? children[key] : undefined;
        if (childMask === true)
            (0,plan_value/* put */.yJ)(children, key, plan_value/* UNKNOWN */.HV);
        else if (typeof child === 'object' && child !== null)
            withUnknowns(child, childMask);
    }
    return container;
}
function markedPaths(mask) {
    if (mask === true)
        return [[]];
    const paths = [];
    if (typeof mask !== 'object' || mask === null)
        return paths;
    for (const [key, child] of Object.entries(mask)) {
        for (const path of markedPaths(child))
            paths.push([Array.isArray(mask) ? Number(key) : key, ...path]);
    }
    return paths;
}
const ALWAYS_KEPT = ['id', 'arn', 'name', 'revoke_rules_on_delete'];
function slimmed(change) {
    const { action, before, after, replacePaths } = change;
    const differs = (name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]);
    const suspects = replacePaths?.map(([name]) => String(name)) ?? (action === 'replace' ? Object.keys(before) : []);
    const kept = new Set([...ALWAYS_KEPT, ...suspects.filter(differs)]);
    const pick = (values) => Object.fromEntries(Object.entries(values).filter(([name]) => kept.has(name)));
    return { ...change, before: pick(before), after: pick(after) };
}

;// CONCATENATED MODULE: ./src/plan/json/document.ts







/** Reads one `show -json` document, and leaves the cursor after it. */
function readDocument(cursor) {
    const survey = surveyDocument(cursor);
    const section = (name) => {
        const span = survey.sections.get(name);
        return span ? cursor.parse(span) : null;
    };
    refuseOtherDocuments(survey.sections, section);
    const changes = [...survey.changes, ...clustersUsingDestroyed(cursor, survey)];
    for (const change of changes)
        addDrift(cursor, change, survey.drift.get(change.address));
    markTainted(cursor, changes, survey.emrInState);
    const variables = variableValues(section('variables'));
    const { configuration } = survey;
    for (const change of changes) {
        if (change.type === model/* CLUSTER */.Bs && (0,model/* creates */.Gf)(change))
            change.origins = configuration.originsOf(change.address, variables);
    }
    // OpenTofu, and Terraform before 1.8, do not say that a plan is targeted. 1.4 and 1.5 do not even say that it failed.
    const complete = section('complete') ?? survey.emrPlanned >= survey.emrInState.length;
    return {
        format: 'json',
        terraformVersion: (0,plan_value/* textAt */.$6)(section('terraform_version')),
        complete: complete !== false,
        changes,
        providerConstraints: configuration.providerConstraints,
        variables,
        secrets: configuration.secretsAmong(variables),
    };
}
function surveyDocument(cursor) {
    const survey = {
        sections: new Map(),
        changes: [],
        unchangedClusters: [],
        drift: new Map(),
        emrInState: [],
        emrPlanned: 0,
        configuration: new Configuration(cursor),
    };
    for (const key of cursor.members()) {
        const start = cursor.position;
        if (key === 'resource_changes')
            surveyChanges(cursor, survey);
        else if (key === 'resource_drift')
            surveyDrift(cursor, survey);
        else if (key === 'prior_state')
            survey.emrInState = findEmrResources(cursor);
        else if (key === 'configuration')
            survey.configuration.survey();
        else
            cursor.skip();
        survey.sections.set(key, { start, end: cursor.position });
    }
    return survey;
}
function surveyChanges(cursor, survey) {
    for (const span of cursor.elements()) {
        const { managed, action, moved, type } = readHead(cursor, span);
        if (!managed)
            continue;
        if ((0,model/* isEmrType */.VH)(type) && action !== 'create')
            survey.emrPlanned++;
        if (action !== 'no-op' || moved)
            survey.changes.push(readChange(cursor, span));
        else if (type === model/* CLUSTER */.Bs)
            survey.unchangedClusters.push(span);
    }
}
function surveyDrift(cursor, survey) {
    for (const span of cursor.elements()) {
        const { address, type, deposed } = readHead(cursor, span);
        if ((0,model/* isEmrType */.VH)(type) && !deposed)
            survey.drift.set(address, span);
    }
}
function refuseOtherDocuments(sections, section) {
    const has = (...names) => names.some((name) => sections.has(name));
    if (has('@level', '@message'))
        throw (0,problems/* unreadable */.O$)('progressLog');
    if (section('errored') === true)
        throw (0,problems/* unreadable */.O$)('errored');
    if (!has('resource_changes', 'planned_values', 'errored')) {
        const isState = has('lineage', 'serial', 'values') || (has('format_version') && sections.size <= 2);
        throw (0,problems/* unreadable */.O$)(isState ? 'state' : 'notAPlan');
    }
    const version = (0,plan_value/* textAt */.$6)(section('format_version'));
    if (version === undefined)
        throw (0,problems/* unreadable */.O$)('notAPlan');
    if (!/^[01]\./.test(version))
        throw (0,problems/* unreadable */.O$)('newerFormat');
}
function clustersUsingDestroyed(cursor, { changes, unchangedClusters }) {
    const destroyed = new Set(changes
        .filter((change) => (0,model/* destroys */.o8)(change) && [model/* SECURITY_CONFIGURATION */.i3, model/* SECURITY_GROUP */.hH].includes(change.type))
        .flatMap(({ type, before }) => (0,plan_value/* textAt */.$6)(before, type === model/* SECURITY_GROUP */.hH ? 'id' : 'name') ?? []));
    if (destroyed.size === 0)
        return [];
    // A name stands in JSON as it is, unless it has a character that JSON may escape.
    const needles = [...destroyed].map((name) => /^[\w -]*/.exec(name)?.[0] ?? '');
    const searchFirst = needles.length <= 16;
    return unchangedClusters.flatMap((span) => {
        const text = searchFirst ? cursor.text(span) : undefined;
        if (text !== undefined && !needles.some((needle) => text.includes(needle)))
            return [];
        const cluster = readChange(cursor, span);
        const used = [(0,plan_value/* textAt */.$6)(cluster.before, 'security_configuration') ?? '', ...(0,plan_cluster/* securityGroupIds */.o1)(cluster.before)];
        return used.some((name) => destroyed.has(name)) ? cluster : [];
    });
}
function addDrift(cursor, change, span) {
    if (!span || change.deposed)
        return;
    const { action, before, after, sensitivePaths } = readChange(cursor, span);
    change.drift = action === 'delete' ? 'deleted' : { lastApplied: before, live: after };
    change.sensitivePaths = change.sensitivePaths.concat(sensitivePaths);
}
/** Before 0.15.2 a change has no `action_reason`, and only the state tells of a taint. */
function markTainted(cursor, changes, emrInState) {
    const unexplained = changes.filter(({ type, action, reason, replacePaths }) => (0,model/* isEmrType */.VH)(type) && action === 'replace' && !reason && !replacePaths);
    if (unexplained.length === 0)
        return;
    const isTainted = taintedAddresses(cursor, emrInState);
    for (const change of unexplained)
        if (isTainted(change.address))
            change.reason = 'replace_because_tainted';
}
function variableValues(variables) {
    const entries = Object.entries((0,plan_value/* isAttributes */.ee)(variables) ? variables : {});
    return Object.fromEntries(entries.map(([name, variable]) => [name, (0,plan_value/* valueAt */.fK)(variable, ['value'])]));
}

;// CONCATENATED MODULE: ./src/plan/json/read.ts






/** What is left of a document whose start is lost. */
const FRAGMENT = /"\s*:|^[\s,]*[\]}]/;
/** Reads every document from `start` on. Terragrunt prints one for each unit, with its log between them. */
function readJsonPlans(bytes, start = 0) {
    const cursor = new JsonCursor(bytes);
    cursor.position = start;
    const plans = [];
    const log = [];
    while (!cursor.atEnd()) {
        if (cursor.atObject())
            plans.push(readDocument(cursor));
        else
            log.push((0,log_lines/* unwrapLine */.wb)(cursor.text(cursor.skipLine(), 1024))?.text ?? '');
    }
    // The log must hide neither a failure nor another plan.
    if ((0,read/* readTextPlans */.g)(log).length > 0)
        throw (0,problems/* unreadable */.O$)('mixed');
    if (log.some((line) => FRAGMENT.test(line)))
        throw (0,problems/* unreadable */.O$)('malformed');
    return plans;
}
/** Reads the file that `show -json` wrote for one plan. */
function readJsonPlanFile(path) {
    const [plan, ...others] = (0,bytes/* withFileBytes */.cA)(path, readJsonPlans);
    if (!plan)
        throw (0,problems/* unreadable */.O$)('empty');
    if (others.length > 0)
        throw (0,problems/* unreadable */.O$)('malformed');
    return plan;
}


/***/ }),

/***/ 6297:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $w: () => (/* binding */ linesByUnit),
/* harmony export */   on: () => (/* binding */ countQueuedUnits),
/* harmony export */   wb: () => (/* binding */ unwrapLine)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8159);


/* Plans are often saved from a log, with whatever the runner, Terragrunt or a wrapper added to each line. */
// `gh run view --log` puts the job and the step before the timestamp.
const RUNNER_TIMESTAMP = /^(?:[^\t]*\t[^\t]*\t)?\uFEFF?\[?\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?\]?(?: |$)/;
/** Today's format, its key-value form, and the old module prefix. Each captures the unit. */
const TERRAGRUNT_OUTPUT = [
    /^(?:\d\d:\d\d:\d\d\.\d+ )?STD(?:OUT|ERR)(?: +\[(.+?)\])?(?: [\w./-]{0,200}(?:terraform|tofu)[\w.-]{0,40}:)?(?: |$)/,
    /^time=\S+ level=std(?:out|err)(?: prefix=(\S+))?(?: [\w-]+=\S+){0,4}? msg=/,
    /^\[(?!terragrunt\])([^\]"]+)\](?: |$)/,
];
const TERRAGRUNT_LOG = /^(?:\d\d:\d\d:\d\d\.\d+ (?=[A-Z]{4,5} )|time=\S+ level=|(?=[A-Z]{4}\[\d+\] ))(\w+)|^\[terragrunt\] /;
const QUEUED_UNIT = /(?:^|[^ \n] {1,3}|msg=)- Unit ([\w./-]+)\r?$/gm;
const RUNNER_COMMAND = /^(?:\[command\]|::[\w-]+(?: .*?)?::|##\[\w+\])/;
// With -detailed-exitcode, 2 means that there are changes.
const FAILED_COMMAND = /^(?:::error::|##\[error\])(?:Terraform|OpenTofu|Process).* code (?!2\b)\d+/;
/** The line as Terraform wrote it, or undefined if Terraform did not write it. */
function unwrapLine(raw) {
    const line = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(raw).trimEnd().replace(RUNNER_TIMESTAMP, '');
    const prefix = TERRAGRUNT_OUTPUT.map((pattern) => pattern.exec(line)).find(Boolean);
    const text = line.slice(prefix?.[0].length);
    const log = TERRAGRUNT_LOG.exec(text);
    if (/^(erro|fata)/i.test(log?.[1] ?? '') || FAILED_COMMAND.test(text))
        throw (0,_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .unreadable */ .O$)('errored');
    return log || RUNNER_COMMAND.test(text) ? undefined : { text, unit: prefix?.[1] };
}
/** How many units `terragrunt run --all` said that it would run. */
function countQueuedUnits(log) {
    return new Set(Array.from(log.matchAll(QUEUED_UNIT), ([, unit]) => unit)).size;
}
/** `terragrunt run --all` interleaves the lines of its units. */
function linesByUnit(log) {
    const units = new Map();
    for (const raw of log.split('\n')) {
        const line = unwrapLine(raw);
        if (!line)
            continue;
        const lines = units.get(line.unit) ?? [];
        units.set(line.unit, lines);
        lines.push(line.text);
    }
    return units;
}


/***/ }),

/***/ 8582:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ VIRTUAL_CLUSTER),
/* harmony export */   Bs: () => (/* binding */ CLUSTER),
/* harmony export */   Gf: () => (/* binding */ creates),
/* harmony export */   VH: () => (/* binding */ isEmrType),
/* harmony export */   Yr: () => (/* binding */ SUBNET),
/* harmony export */   cU: () => (/* binding */ SERVERLESS_APPLICATION),
/* harmony export */   eP: () => (/* binding */ INSTANCE_GROUP),
/* harmony export */   hH: () => (/* binding */ SECURITY_GROUP),
/* harmony export */   i3: () => (/* binding */ SECURITY_CONFIGURATION),
/* harmony export */   jM: () => (/* binding */ NODE_TYPES),
/* harmony export */   o8: () => (/* binding */ destroys),
/* harmony export */   oU: () => (/* binding */ WORKLOAD_TYPES),
/* harmony export */   rx: () => (/* binding */ INSTANCE_FLEET)
/* harmony export */ });
const CLUSTER = 'aws_emr_cluster';
const INSTANCE_GROUP = 'aws_emr_instance_group';
const INSTANCE_FLEET = 'aws_emr_instance_fleet';
const SECURITY_CONFIGURATION = 'aws_emr_security_configuration';
const SERVERLESS_APPLICATION = 'aws_emrserverless_application';
const VIRTUAL_CLUSTER = 'aws_emrcontainers_virtual_cluster';
const SECURITY_GROUP = 'aws_security_group';
const SUBNET = 'aws_subnet';
const NODE_TYPES = [INSTANCE_GROUP, INSTANCE_FLEET];
/** Losing one of these loses running work. */
const WORKLOAD_TYPES = [CLUSTER, SERVERLESS_APPLICATION, VIRTUAL_CLUSTER];
const EMR_TYPES = new Set([...WORKLOAD_TYPES, ...NODE_TYPES, SECURITY_CONFIGURATION]);
function isEmrType(type) {
    return EMR_TYPES.has(type);
}
function destroys({ action }) {
    return action === 'delete' || action === 'replace';
}
function creates({ action }) {
    return action === 'create' || action === 'replace' || action === 'forget-and-create';
}


/***/ }),

/***/ 8159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O$: () => (/* binding */ unreadable),
/* harmony export */   b1: () => (/* binding */ LIMITS)
/* harmony export */ });
/* unused harmony export MEGABYTE */
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);

const MEGABYTE = 1024 * 1024;
const LIMITS = { nesting: 512, valueBytes: 64 * MEGABYTE, textBytes: 256 * MEGABYTE };
const SHOW = '`terraform show -json tfplan > plan.json`';
const PLAN_AND_SHOW = `\`terraform plan -out=tfplan\`, then ${SHOW}`;
/** Each names the cause and the fix, and none quotes the file, which holds secrets. */
const PROBLEMS = {
    empty: `It is empty. Check that the plan step succeeded, and save the plan with ${SHOW}.`,
    cutOff: `It is cut off before the plan ends. Check that the step that wrote it finished, and save it again with ${SHOW}.`,
    unfinished: `It is cut off: no \`Plan:\` or \`No changes.\` line closes the plan. Save the whole output of \`terraform plan\` (Terraform 0.11's \`show\` leaves that line out), or use ${SHOW}.`,
    missingUnit: 'It is cut off: Terragrunt started a unit whose plan is missing. Check that every unit finished, and save the whole output, or use `--json-out-dir`.',
    mixed: `It holds both plan text and plan JSON. Save one of them alone, best with ${SHOW}.`,
    malformed: `It is not valid JSON. Save it again with ${SHOW}, and let nothing else write to that file.`,
    errored: 'The plan failed, so its changes are incomplete. Fix the error that Terraform reported, and plan again.',
    state: `It is a state file, not a plan. Run ${PLAN_AND_SHOW}.`,
    progressLog: `It is the progress log of \`plan -json\`, which has no attribute values. Run ${PLAN_AND_SHOW}.`,
    utf16: 'It is UTF-16, as `>` writes in Windows PowerShell. Save it as UTF-8 with `terraform show -json tfplan | Out-File -Encoding utf8 plan.json`.',
    binary011: 'It is a binary plan of Terraform 0.11, which cannot show it as JSON. Save its text with `terraform plan -no-color > plan.txt`.',
    notAPlan: `It is neither plan JSON, a binary plan nor the whole output of \`terraform plan\`. Run ${PLAN_AND_SHOW}.`,
    missingChanges: `Its summary counts more changes than its text shows. Save the whole output, or better, use ${SHOW}.`,
    newerFormat: 'Its `format_version` is newer than 1.x. Upgrade emr-guard.',
    tooDeep: `It nests more than ${LIMITS.nesting} levels deep, which is the limit. Check that it is the output of ${SHOW}.`,
    valueTooLarge: `One resource or section in it is larger than the limit of ${LIMITS.valueBytes / MEGABYTE} MB. Move large content out of that resource's attributes, or into another stack.`,
    textTooLarge: `It is text larger than the limit of ${LIMITS.textBytes / MEGABYTE} MB. Plain JSON has no such limit: use ${SHOW}.`,
};
function unreadable(problem) {
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .d(PROBLEMS[problem]);
}


/***/ }),

/***/ 9344:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ readTextPlans)
});

// EXTERNAL MODULE: ./src/plan/model.ts
var model = __webpack_require__(8582);
// EXTERNAL MODULE: ./src/plan/problems.ts
var problems = __webpack_require__(8159);
// EXTERNAL MODULE: ./src/plan/address.ts
var plan_address = __webpack_require__(1651);
// EXTERNAL MODULE: ./src/plan/value.ts
var plan_value = __webpack_require__(8738);
;// CONCATENATED MODULE: ./src/plan/text/line.ts


const REMARK = / # (forces replacement|whitespace changes(?: force replacement)?)/g;
const ARROW = new RegExp(String.raw `^(${plan_address/* QUOTED */.jB}|[^"]*?) -> (.*)$`);
function parseLine(raw) {
    const [lead = '', mark = ''] = /^\s*(?:([-+~]) +)?/.exec(raw) ?? [];
    // Whatever follows the last quote is outside every string.
    const tailStart = Math.max(lead.length, raw.lastIndexOf('"') + 1);
    const tail = raw.slice(tailStart);
    const remarks = tail.match(REMARK)?.join() ?? '';
    return {
        mark,
        text: raw.slice(lead.length, tailStart) + tail.replace(REMARK, '').trimEnd().replace(/,$/, ''),
        column: lead.length,
        forces: remarks.includes('replacement'),
        reformatted: remarks.includes('whitespace'),
    };
}
function splitArrow(text) {
    const [, before = text, after] = ARROW.exec(text) ?? [];
    return [before, after];
}
function parseScalar(text) {
    if (text === '(known after apply)')
        return plan_value/* UNKNOWN */.HV;
    const inlineJson = /^jsonencode\((.+)\)$/.exec(text)?.[1];
    try {
        const value = JSON.parse(inlineJson ?? text);
        // Terraform spreads a container over lines unless it is empty.
        return inlineJson ?? (typeof value === 'object' && !(0,plan_value/* isEmpty */.Im)(value) ? plan_value/* OPAQUE */.ej : value);
    }
    catch {
        return plan_value/* OPAQUE */.ej;
    }
}

;// CONCATENATED MODULE: ./src/plan/text/flat-resources.ts




/* The resources in the text of Terraform 0.11, which flattens each to `a.0.b: "old" => "new"` lines. */
const HEADING = /^\s{0,3}(-\/\+|[-+~]|<=) ((?:module\.[\w-]+\.)*(data\.)?([\w-]+)\.[\w-]+(?:\[\d+\]|\.\d+)?)((?: \([a-z ]+\))*)\s*$/;
const VALUE = `${plan_address/* QUOTED */.jB}|<computed>|<sensitive>`;
const ATTRIBUTE = new RegExp(String.raw `^\s+(\S.*?):\s+(?:(${VALUE}) => )?(${VALUE})(.*)$`);
const ACTIONS = { '+': 'create', '~': 'update', '-': 'delete', '-/+': 'replace' };
const NUMERIC = /(^|\.|_)(size|iops|count|volumes_per_instance|capacity|level)$/;
/** A set's elements are keyed by a hash, which has a tilde while part of the element is unknown. */
const HASH = /^~?\d{4,}$/;
function readFlatResource(lines, start) {
    const [, symbol = '', address, data, type = '', remarks = ''] = HEADING.exec(lines[start] ?? '') ?? [];
    // `init` lists modules in the same way, but a resource type has its provider's name and an underscore.
    if (address === undefined || (!data && !type.includes('_')))
        return undefined;
    const before = {};
    const after = {};
    const replacePaths = [];
    const sensitivePaths = [];
    let end = start + 1;
    for (let match; (match = ATTRIBUTE.exec(lines[end] ?? '')); end++) {
        const [, key = '', old, planned = '', remark = ''] = match;
        const counts = /\.[#%]$/.test(key);
        const steps = key.split('.').slice(0, counts ? -1 : undefined);
        if (steps.length > problems/* LIMITS */.b1.nesting)
            throw (0,problems/* unreadable */.O$)('tooDeep');
        if (planned === '<sensitive>')
            sensitivePaths.push(pathOf(steps));
        if (planned === '<sensitive>' && old === planned && remark === '')
            continue;
        if (old !== undefined && !counts)
            flat_resources_assign(before, steps, flatValue(key, old));
        if (!counts || planned === '<computed>')
            flat_resources_assign(after, steps, flatValue(key, planned));
        // Every replacement marks `id`, whatever its cause.
        if (remark.includes('forces new resource') && key !== 'id')
            replacePaths.push(pathOf(steps));
    }
    if (data)
        return { end };
    const change = {
        address,
        type,
        action: ACTIONS[symbol] ?? 'unrecognised',
        // Beside another action, the remark means that a deposed object goes as well as the current one.
        deposed: symbol === '-' && remarks.includes('deposed') ? 'deposed' : undefined,
        reason: remarks.includes('tainted') ? 'replace_because_tainted' : undefined,
        before: withLists(before),
        after: withLists(after),
        replacePaths: replacePaths.length > 0 ? replacePaths : undefined,
        sensitivePaths,
    };
    return { change, end };
}
function flatValue(key, text) {
    if (text === '<computed>')
        return plan_value/* UNKNOWN */.HV;
    const value = text === '<sensitive>' ? plan_value/* OPAQUE */.ej : parseScalar(text);
    if (typeof value !== 'string')
        return value;
    // 0.11 prints an unknown value as the interpolation that will give it.
    if (/\$\{[\w-]+[.(]/.test(value) && !/^\s*[[{]/.test(value))
        return plan_value/* UNKNOWN */.HV;
    if (NUMERIC.test(key) && /^\d+$/.test(value))
        return Number(value);
    return value === 'true' || (value !== 'false' && value);
}
function flat_resources_assign(root, steps, value) {
    let parent = root;
    for (const step of steps.slice(0, -1)) {
        const child = Object.hasOwn(parent, step) ? parent[step] : undefined;
        if (child === plan_value/* UNKNOWN */.HV)
            return;
        const next = (0,plan_value/* isAttributes */.ee)(child) ? child : {};
        (0,plan_value/* put */.yJ)(parent, step, next);
        parent = next;
    }
    (0,plan_value/* put */.yJ)(parent, steps.at(-1) ?? '', value);
}
function pathOf(steps) {
    const hashed = steps.findIndex((step) => HASH.test(step));
    return steps.slice(0, hashed < 0 ? undefined : hashed).map((step) => (/^\d+$/.test(step) ? Number(step) : step));
}
/** Turns numbered keys into lists. An element that a side lacks is printed there with zero values. */
function withLists(value) {
    if (!(0,plan_value/* isAttributes */.ee)(value))
        return value;
    const entries = Object.entries(value).map(([key, child]) => [key, withLists(child)]);
    if (entries.length === 0 || !entries.every(([key]) => /^~?\d+$/.test(key)))
        return Object.fromEntries(entries);
    const present = entries.filter(([, child]) => (0,plan_value/* someLeaf */.lW)(child, (leaf) => !(0,plan_value/* isEmpty */.Im)(leaf)));
    if (entries.some(([key]) => HASH.test(key)))
        return present.map(([, child]) => child);
    const byIndex = new Map(present.map(([key, child]) => [Number(key), child]));
    return Array.from({ length: Math.max(-1, ...byIndex.keys()) + 1 }, (_, index) => byIndex.get(index) ?? null);
}

;// CONCATENATED MODULE: ./src/plan/text/body.ts




const body_ATTRIBUTE = new RegExp(String.raw `^(${plan_address/* QUOTED */.jB}|[^\s"]+)\s+= (.*)$`);
const BLOCK = new RegExp(String.raw `^([\w-]+)(?: ${plan_address/* QUOTED */.jB})? (\{\}?|\(known after apply\))$`);
/** Stands for lines of a form that we do not know. They count as a change, so the replacement is never "needless". */
const UNRECOGNISED = '(unrecognised)';
/** Hidden elements only keep the others' indexes right, and EMR's lists are shorter than this. */
const MOST_HIDDEN = 512;
/** Reads the lines between a resource's braces, as Terraform 0.12 and later print them. */
function readBody(lines) {
    return new BodyReader(lines).read();
}
class BodyReader {
    lines;
    index = 0;
    depth = 0;
    hidesBlocks = false;
    replacePaths = [];
    sensitivePaths = [];
    constructor(lines) {
        this.lines = lines;
    }
    read() {
        const { before, after } = this.members({ path: [], sealed: false });
        // Brackets that do not pair up mean that we skipped or misplaced something.
        if (this.index !== this.lines.length)
            after[UNRECOGNISED] = plan_value/* OPAQUE */.ej;
        const { replacePaths, sensitivePaths, hidesBlocks } = this;
        return { before, after, replacePaths, sensitivePaths, hidesBlocks };
    }
    /** The next line of a container, or undefined at the line that closes it. */
    nextInside() {
        while (this.lines[this.index]?.trim() === '')
            this.index++;
        const raw = this.lines[this.index];
        if (raw === undefined || /^\s*[\])}]/.test(raw))
            return undefined;
        this.index++;
        return parseLine(raw);
    }
    members(place) {
        const object = { before: {}, after: {}, withheld: false };
        for (let line; (line = this.nextInside());) {
            const [, blockName, opener] = BLOCK.exec(line.text) ?? [];
            if (line.text.startsWith('#')) {
                this.hidesBlocks ||= /unchanged blocks? hidden/.test(line.text);
                object.withheld ||= line.text.includes('contents will not be displayed');
            }
            else if (blockName && opener) {
                this.block(object, blockName, { ...line, text: opener }, place);
            }
            else {
                const [, key = UNRECOGNISED, text = ''] = body_ATTRIBUTE.exec(line.text) ?? [];
                const name = (key.startsWith('"') && (0,plan_value/* textAt */.$6)(parseScalar(key))) || key;
                const { before, after } = this.value({ ...line, text }, within(place, [name]));
                if (before !== undefined)
                    (0,plan_value/* put */.yJ)(object.before, name, before);
                if (after !== undefined)
                    (0,plan_value/* put */.yJ)(object.after, name, after);
            }
        }
        return object;
    }
    block(object, name, line, place) {
        const listOn = (side) => (Array.isArray(object[side][name]) ? object[side][name] : []);
        const lists = { before: listOn('before'), after: listOn('after') };
        const { before, after } = this.element(lists, line, within(place, [name]));
        if (before !== undefined && before !== plan_value/* OPAQUE */.ej)
            append(object.before, name, lists.before, before);
        // Older versions spell a computed block out, with every attribute unknown.
        const computed = after !== undefined && line.mark !== '' && isWhollyUnknown(after) && lists.after.length === 0;
        if (after === plan_value/* UNKNOWN */.HV || (computed && line.mark === '+'))
            (0,plan_value/* put */.yJ)(object.after, name, plan_value/* UNKNOWN */.HV);
        else if (after !== undefined)
            append(object.after, name, lists.after, after);
    }
    elements(place) {
        const list = { before: [], after: [] };
        for (let line; (line = this.nextInside());) {
            if (line.text.startsWith('#')) {
                const count = Number(/^# \((\d+) unchanged/.exec(line.text)?.[1] ?? 0);
                const hidden = Array(Math.max(0, Math.min(count, MOST_HIDDEN - list.after.length))).fill(null);
                list.before.push(...hidden);
                list.after.push(...hidden);
                continue;
            }
            const { before, after } = this.element(list, line, place);
            if (before !== undefined)
                list.before.push(before);
            if (after !== undefined)
                list.after.push(after);
        }
        return list;
    }
    element(list, line, place) {
        const keepsIndex = !['+', '-'].includes(line.mark) && list.before.length === list.after.length;
        return this.value(line, keepsIndex ? within(place, [list.after.length]) : { ...place, sealed: true });
    }
    value(line, place) {
        const { before, after } = this.transition(line, place);
        if (line.mark === '+')
            return { before: undefined, after };
        if (line.mark === '-')
            return { before, after: undefined };
        // What is withheld but unchanged must not look like a change.
        return line.mark === '' && after === plan_value/* OPAQUE */.ej ? { before: null, after: null } : { before, after };
    }
    /** Reads `OLD -> NEW` or one value, either of which may open a container that spans lines. */
    transition(line, place) {
        if (++this.depth > problems/* LIMITS */.b1.nesting)
            throw (0,problems/* unreadable */.O$)('tooDeep');
        if (line.forces)
            this.replacePaths.push(place.path);
        const [first, second] = splitArrow(line.text);
        const opened = this.container(first, line, place);
        if (/^\(sensitive/.test(first))
            this.sensitivePaths.push(place.path);
        const pair = opened ?? { before: parseScalar(first), after: parseScalar(first) };
        const last = opened ? parseLine(this.lines[this.index++] ?? '') : line;
        if (opened && last.forces)
            this.replacePaths.push(place.path);
        const next = opened ? splitArrow(last.text)[1] : second;
        const { after } = next === undefined ? pair : this.transition({ ...line, text: next, forces: false }, place);
        this.depth--;
        return { before: pair.before, after };
    }
    /** Reads up to the closing line, and leaves that line to the caller. */
    container(opener, line, place) {
        if (opener === '[')
            return this.elements(place);
        if (opener === '{') {
            const object = this.members(place);
            if (!object.withheld)
                return object;
            this.sensitivePaths.push(place.path);
            return line.mark === '' ? { before: {}, after: {} } : { before: {}, after: plan_value/* OPAQUE */.ej };
        }
        if (opener === 'jsonencode(') {
            const { before, after } = this.elements({ ...place, sealed: true });
            // Only this comment tells that two equal documents are spelt differently.
            return { before: jsonText(before[0]), after: jsonText(after[0], line.reformatted ? ' ' : '') };
        }
        if (!opener.startsWith('<<'))
            return undefined;
        const closes = (raw) => /^\s*EOT\b/.test(raw) && raw.search(/\S/) <= line.column + 2;
        while (!closes(this.lines[this.index] ?? 'EOT'))
            this.index++;
        return { before: plan_value/* OPAQUE */.ej, after: plan_value/* OPAQUE */.ej };
    }
}
function within(place, steps) {
    return place.sealed ? place : { path: [...place.path, ...steps], sealed: false };
}
function append(object, name, blocks, block) {
    blocks.push(block);
    (0,plan_value/* put */.yJ)(object, name, blocks);
}
function isWhollyUnknown(value) {
    const leaves = (0,plan_value/* leavesOf */.wf)(value);
    return leaves.length > 0 && leaves.every((leaf) => leaf === plan_value/* UNKNOWN */.HV);
}
/** What the text leaves out of a document is the same on both sides, so comparing what is left still holds. */
function jsonText(document, trailer = '') {
    if (document === undefined || (0,plan_value/* someLeaf */.lW)(document, (leaf) => typeof leaf === 'symbol'))
        return plan_value/* OPAQUE */.ej;
    return JSON.stringify(document) + trailer;
}

;// CONCATENATED MODULE: ./src/plan/text/resources.ts



/* The resources in the text of Terraform 0.12 and later. */
const ADDRESS = String.raw `[^\s"(]+(?:${plan_address/* QUOTED */.jB}[^\s"(]+)*`;
const resources_HEADING = new RegExp(String.raw `^\s*# (${ADDRESS})(?: \(deposed object (\w+)\))? ((?:will|must|is|has) .*)$`);
const MOVED_TO = new RegExp(String.raw `^has moved to (${ADDRESS})$`);
const MOVED_FROM = new RegExp(String.raw `^\s*# \(moved from (${ADDRESS})\)$`, 'm');
const OPENING = /^(\s*(?:(\S+) +)?)(resource|data|ephemeral) "([^"]+)" "[^"]+" +\{(\})?/;
const resources_ACTIONS = new Map([
    ['', 'no-op'],
    ['+', 'create'],
    ['~', 'update'],
    ['-', 'delete'],
    ['-/+', 'replace'],
    ['+/-', 'replace'],
    ['.', 'forget'],
    ['./+', 'forget-and-create'],
    ['+/.', 'forget-and-create'],
]);
const REASONS = [
    [/^is tainted/, 'replace_because_tainted'],
    [/as requested/, 'replace_by_request'],
    [/replace_triggered_by/, 'replace_by_triggers'],
    [/was moved to \S+ which is not in configuration/, 'delete_because_no_move_target'],
    [/because (\S+\.)?module\.[^.\s]+ is not in configuration/, 'delete_because_no_module'],
    [/is not in configuration/, 'delete_because_no_resource_config'],
    [/out of range for count/, 'delete_because_count_index'],
    [/not in for_each map/, 'delete_because_each_key'],
    [/because resource (uses|does not use)/, 'delete_because_wrong_repetition'],
    [/because enabled is false/, 'delete_because_enabled_false'],
];
/** Reads the resource whose heading is at `start`, if one is. */
function readResource(lines, start) {
    const [, address, deposed, phrase = ''] = resources_HEADING.exec(lines[start] ?? '') ?? [];
    if (address === undefined)
        return undefined;
    let index = start + 1;
    const isRemark = (line = 'end') => /^\s*(#|$)/.test(line) && !resources_HEADING.test(line);
    while (isRemark(lines[index]))
        index++;
    const [opening, lead = '', symbol = '', kind, type = '', closed] = OPENING.exec(lines[index] ?? '') ?? [];
    if (opening === undefined)
        return undefined;
    let close = index;
    const isClosing = (line) => line.trim() === '}' && line.indexOf('}') <= lead.length + 1;
    while (!closed && !isClosing(lines[close] ?? ''))
        if (++close >= lines.length)
            throw (0,problems/* unreadable */.O$)('unfinished');
    const end = close + 1;
    if (phrase === 'has been deleted')
        return { vanished: address, end };
    if (kind !== 'resource' || /^has (been )?changed/.test(phrase))
        return { end };
    const remarks = [phrase, ...lines.slice(start + 1, index)].join('\n');
    const action = resources_ACTIONS.get(symbol) ?? 'unrecognised';
    const movedTo = MOVED_TO.exec(phrase)?.[1];
    if (action === 'no-op' && !movedTo)
        return { end };
    const body = readBody(lines.slice(index + 1, close));
    const change = {
        ...body,
        address: movedTo ?? address,
        previousAddress: movedTo ? address : MOVED_FROM.exec(remarks)?.[1],
        type,
        action,
        deposed,
        reason: REASONS.find(([pattern]) => pattern.test((0,plan_address/* withoutKeys */.Pe)(remarks)))?.[1],
        before: action === 'create' ? {} : body.before,
        after: action === 'delete' ? {} : body.after,
        replacePaths: body.replacePaths.length > 0 ? body.replacePaths : undefined,
    };
    return { change, end };
}

;// CONCATENATED MODULE: ./src/plan/text/read.ts




const SUMMARY = /^\s*Plan: (?:\d+ to \w+, )*(\d+) to add, (\d+) to change, (\d+) to destroy[.,]/;
const NO_CHANGES = /^\s*(No changes\. .+\.$|This plan does nothing\.)/;
const NO_RESOURCE_CHANGES = /^\s*(You can apply this plan to save these new output values|This is a refresh-only plan)/;
const ANNOUNCEMENT = /^\s*\w+ will perform the following actions/;
const UNDER_WAY = /: (Refreshing state|Preparing import|Reading)\.\.\.|Refreshing Terraform state|execution plan has been generated|used the selected providers/;
const FAILURE = /^\s*(?:[│|] )?(Error(:| running plan| refreshing state)|Planning failed\.)|^\s*\w+ planned the following actions, but/;
const BOXED = /^\s*│/;
const OUTPUTS = /^\s*Changes to Outputs:$/;
const REFRESHED_CLUSTER = /^(\S+): Refreshing state\.\.\. \(ID: (j-\w+)\)/;
const PARTIAL = /Resource targeting is in effect|This is a partial plan|will be deferred|was deferred/;
/**
 * Reads the plans in the output of `terraform plan`. Only a closing line makes a plan, and its counts must be
 * covered by what we read: anything less could pass a broken plan as a clean one.
 */
function readTextPlans(lines) {
    const plans = [];
    let draft = new Draft();
    let complete = true;
    let mayBeFlat = true;
    for (let index = 0; index < lines.length;) {
        const current = readResource(lines, index);
        // Later versions' warnings list addresses just as 0.11 lists what it destroys.
        mayBeFlat &&= !current;
        const resource = current ?? (mayBeFlat ? readFlatResource(lines, index) : undefined);
        if (resource) {
            draft.add(resource, current ? 'text' : 'text-0.11');
            index = resource.end;
            continue;
        }
        const line = lines[index++] ?? '';
        // Only the first line of a box says whether it is an error.
        if (FAILURE.test(line) && !(BOXED.test(line) && BOXED.test(lines[index - 2] ?? '')))
            throw (0,problems/* unreadable */.O$)('errored');
        if (OUTPUTS.test(line))
            index = endOfSection(lines, index, line.search(/\S/));
        complete &&= !PARTIAL.test(line);
        draft.notice(line);
        const counts = SUMMARY.exec(line)?.slice(1).map(Number);
        // A plan that only moves resources and changes outputs has this line after its summary.
        const closesAlone = NO_RESOURCE_CHANGES.test(line) && (draft.underWay || plans.length === 0);
        if (counts || closesAlone || NO_CHANGES.test(line)) {
            plans.push(draft.close(counts));
            draft = new Draft();
        }
    }
    if (draft.underWay)
        throw (0,problems/* unreadable */.O$)('unfinished');
    return plans.map((plan) => ({ ...plan, complete }));
}
/** Output values can say anything, so their lines are passed over. */
function endOfSection(lines, start, indentation) {
    const isInside = (line) => line === '' || line.search(/\S/) > indentation;
    let end = start;
    while (isInside(lines[end] ?? 'end'))
        end++;
    return end;
}
/** A plan whose closing line is still to come. */
class Draft {
    underWay = false;
    announced = false;
    format = 'text';
    changes = [];
    vanished = new Set();
    clusterIds = new Map();
    add({ change, vanished }, format) {
        this.underWay = true;
        this.format = format;
        if (change)
            this.changes.push(change);
        if (vanished)
            this.vanished.add(vanished);
    }
    notice(line) {
        const announces = ANNOUNCEMENT.test(line);
        if (announces && this.announced)
            throw (0,problems/* unreadable */.O$)('unfinished');
        this.announced ||= announces;
        this.underWay ||= announces || UNDER_WAY.test(line);
        const [, address, id] = REFRESHED_CLUSTER.exec(line) ?? [];
        // These lines may leave the module out, and then a name that repeats identifies nothing.
        if (address && id)
            this.clusterIds.set(address, this.clusterIds.has(address) ? null : id);
    }
    /** Takes the numbers to add, change and destroy, if the closing line has them. */
    close(counts) {
        const { changes, format } = this;
        const read = [model/* creates */.Gf, ({ action }) => action === 'update', model/* destroys */.o8].map((kind) => changes.filter((change) => kind(change) || change.action === 'unrecognised').length);
        // Changes always get a summary, so any other closing line belongs to the next plan in the log.
        if (!counts && (this.announced || read.some(Boolean)))
            throw (0,problems/* unreadable */.O$)('unfinished');
        if (counts?.some((count, index) => count > (read[index] ?? 0)))
            throw (0,problems/* unreadable */.O$)('missingChanges');
        for (const change of changes) {
            if (this.vanished.has(change.address))
                change.drift = 'deleted';
            // 0.11 prints no attribute of what it destroys.
            const id = change.action === 'delete' && !change.deposed && this.clusterIds.get(change.address);
            if (id)
                change.before.id ??= id;
        }
        return { format, complete: true, changes, providerConstraints: [], variables: {}, secrets: [] };
    }
}


/***/ }),

/***/ 8738:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   Im: () => (/* binding */ isEmpty),
/* harmony export */   ee: () => (/* binding */ isAttributes),
/* harmony export */   ej: () => (/* binding */ OPAQUE),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   gT: () => (/* binding */ listAt),
/* harmony export */   lW: () => (/* binding */ someLeaf),
/* harmony export */   l_: () => (/* binding */ schemaName),
/* harmony export */   w1: () => (/* binding */ startsWith),
/* harmony export */   wf: () => (/* binding */ leavesOf),
/* harmony export */   yJ: () => (/* binding */ put)
/* harmony export */ });
/** A value that Terraform knows only after apply. */
const UNKNOWN = Symbol('unknown');
/** A value that plan text withholds or that we do not parse. It equals nothing, not even itself. */
const OPAQUE = Symbol('opaque');
function isAttributes(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** What is missing reads as null; whatever lies inside an unknown or opaque value is unknown or opaque too. */
function valueAt(root, path) {
    let value = root;
    for (const step of path) {
        if (typeof value === 'symbol')
            return value;
        if (Array.isArray(value))
            value = value[Number(step)] ?? null;
        else
            value = isAttributes(value) && Object.hasOwn(value, step) ? (value[step] ?? null) : null;
    }
    return value;
}
/** Plain assignment would take a key named `__proto__` for the prototype. */
function put(target, name, value) {
    Object.defineProperty(target, name, { value, enumerable: true, writable: true, configurable: true });
}
/** The non-empty string at a path. */
function textAt(root, ...path) {
    const value = valueAt(root, path);
    return typeof value === 'string' && value !== '' ? value : undefined;
}
function listAt(root, ...path) {
    const value = valueAt(root, path);
    return Array.isArray(value) ? value : [];
}
/** The provider stores an unset attribute as its type's zero value, and plans it as null. */
function isEmpty(value) {
    if (Array.isArray(value))
        return value.length === 0;
    return isAttributes(value) ? Object.keys(value).length === 0 : !value;
}
function leavesOf(value) {
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(leavesOf) : [value];
}
function someLeaf(value, test) {
    if (typeof value !== 'object' || value === null)
        return test(value);
    return Object.values(value).some((child) => someLeaf(child, test));
}
function startsWith(path, prefix) {
    return prefix.length <= path.length && prefix.every((step, index) => step === path[index]);
}
/** A path without its indexes, as the provider's schema names it: `core_instance_group.ebs_config.size`. */
function schemaName(path) {
    return path.filter((step) => typeof step === 'string').join('.');
}


/***/ }),

/***/ 4285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5625);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5693);


/* Every piece of text that reaches Markdown passes through one of these functions. All but `codeBlock` fit in a table cell. */
const ZERO_WIDTH_SPACE = '&#8203;';
function entity(character) {
    return `&#${character.charCodeAt(0)};`;
}
function text(raw) {
    return ((0,_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(raw)
        .replace(/[\\`*_~[\]<>&|$#@]|^[-+=\s]|(?<=^\d+)[.)]/g, entity)
        // GitHub finds mentions, issue numbers, links and emoji after it has decoded entities.
        .replace(/&#(?:35|64);|:(?=\S)|www(?=\.)/gi, (start) => start + ZERO_WIDTH_SPACE));
}
function code(raw) {
    const line = (0,_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(raw);
    const fitsBackticks = /^\S/.test(line) && !/[`|\\<>@]|##\[/.test(line);
    if (fitsBackticks)
        return `\`${line}\``;
    return `<code>${line.replace(/[!-/:-@[-`{-~]/g, entity)}</code>`;
}
/** A message as `prose.ts` writes it. */
function prose(message) {
    const spans = (0,_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .spansOf */ .Ly)(message);
    return spans
        .map((span, index) => {
        if (span.quoted)
            return code(span.text);
        // A space after a quoted name is no indentation, and needs no escape.
        return index > 0 && span.text.startsWith(' ') ? ` ${text(span.text.slice(1))}` : text(span.text);
    })
        .join('');
}
function codeBlock(language, content) {
    const fence = '`'.repeat(Math.max(3, (0,_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .longestBacktickRun */ .Az)(content) + 1));
    return `${fence}${language}\n${(0,_log_js__WEBPACK_IMPORTED_MODULE_1__/* .revealControls */ .w)(content)}\n${fence}`;
}
/** Cells are Markdown already. */
function table(header, rows) {
    return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
function link(label, url) {
    return `[${label}](${url.replace(/[()<>\s|]/g, (character) => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`)})`;
}


/***/ }),

/***/ 5693:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ longestBacktickRun),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   Ly: () => (/* binding */ spansOf),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   hD: () => (/* binding */ quote)
/* harmony export */ });
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5625);

/*
 * Messages are plain text in which backticks delimit names and values, as in CommonMark.
 * No other markup has a meaning in them, so a message from an untrusted report is as safe to render as ours.
 */
function oneLine(text) {
    return (0,_log_js__WEBPACK_IMPORTED_MODULE_0__/* .revealControls */ .w)(text).replaceAll('\n', '\\n').replaceAll('\t', '\\t');
}
function longestBacktickRun(text) {
    return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
/** Sets a name or a value off inside a message. */
function quote(text) {
    const fence = '`'.repeat(longestBacktickRun(text) + 1);
    const padding = fence.length > 1 ? ' ' : '';
    return fence + padding + (oneLine(text) || '""') + padding + fence;
}
function spansOf(message) {
    const spans = [];
    let position = 0;
    for (const match of message.matchAll(/(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/gs)) {
        const [whole, fence = '', inside = ''] = match;
        spans.push({ text: message.slice(position, match.index), quoted: false });
        spans.push({ text: fence.length > 1 ? inside.replace(/^ (.+) $/s, '$1') : inside, quoted: true });
        position = match.index + whole.length;
    }
    return [...spans, { text: message.slice(position), quoted: false }];
}
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
/** "a, b and c", with whatever exceeds the limit counted. */
function listOf(items, limit = 8) {
    const shown = items.length > limit ? [...items.slice(0, limit), `${items.length - limit} more`] : items;
    return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.slice(-1).join()}` : shown.join();
}


/***/ }),

/***/ 9611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ realBinary)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const WRAPPER_FOLDERS = { terraform: 'TERRAFORM_CLI_PATH', tofu: 'TOFU_CLI_PATH' };
/**
 * The program that `terraform-cmd` names. setup-terraform and setup-opentofu put a wrapper on the PATH that copies
 * all output, secrets included, into step outputs and forwards no signal, so we call the binary behind it.
 */
function realBinary(command, env = process.env) {
    const [, given, tool = ''] = /^(.*[\\/])?(.*?)(?:\.exe)?$/s.exec(command) ?? [];
    const folder = given ?? env[WRAPPER_FOLDERS[tool] ?? ''];
    if (folder && Object.hasOwn(WRAPPER_FOLDERS, tool)) {
        const wrapped = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, `${tool}-bin${process.platform === 'win32' ? '.exe' : ''}`);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(wrapped))
            return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(wrapped);
    }
    // A relative path must keep its meaning when the process starts in another folder.
    return given ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(command) : command;
}


/***/ }),

/***/ 1762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ holdsConfiguration)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

const CONFIGURATION_FILE = /\.(?:tf|tofu)(?:\.json)?$|^terragrunt\.hcl(?:\.json)?$/;
/** Whether Terraform, OpenTofu or Terragrunt can run there. */
function holdsConfiguration(folder) {
    const isFolder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder).isDirectory();
    return isFolder && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).some((name) => CONFIGURATION_FILE.test(name));
}


/***/ })

};
