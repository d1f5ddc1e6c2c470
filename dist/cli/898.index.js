export const id = 898;
export const ids = [898];
export const modules = {

/***/ 7898:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Repairs: () => (/* binding */ Repairs)
});

// EXTERNAL MODULE: ./src/base/group-by.ts
var group_by = __webpack_require__(9338);
// EXTERNAL MODULE: ./src/source/revision.ts
var source_revision = __webpack_require__(7180);
// EXTERNAL MODULE: ./src/source/anchor.ts
var source_anchor = __webpack_require__(3384);
// EXTERNAL MODULE: ./src/source/hcl/parse.ts + 2 modules
var parse = __webpack_require__(7918);
// EXTERNAL MODULE: ./src/source/values/fit.ts
var fit = __webpack_require__(6787);
// EXTERNAL MODULE: ./src/source/values/traced.ts
var values_traced = __webpack_require__(1709);
// EXTERNAL MODULE: ./src/plan/value.ts
var plan_value = __webpack_require__(8738);
// EXTERNAL MODULE: ./src/source/terraform/locate.ts + 1 modules
var locate = __webpack_require__(7096);
// EXTERNAL MODULE: ./src/source/values/collections.ts
var collections = __webpack_require__(7425);
;// CONCATENATED MODULE: ./src/source/fix/site.ts







function siteOf(root, goal, planned = goal.planned) {
    const { address } = goal;
    const top = goal.path.slice(0, 1);
    const located = (0,locate/* locate */.x)(root, { address, path: top, planned });
    if (!located)
        return undefined;
    const resource = located.headers.find(({ text }) => text.startsWith('resource '));
    const calls = located.headers.filter((header) => header !== resource);
    const { value, path } = resource
        ? descend(located.value, goal)
        : { value: (0,locate/* locate */.x)(root, { address, path: goal.path, planned })?.value ?? values_traced/* unknown */.L5, path: goal.path };
    const options = value.options?.map((option) => (0,values_traced/* within */.ux)(option, value)) ?? [value];
    const fitting = value.options ? (0,fit/* bestFits */.Rp)(options, planned) : options;
    const origins = new Set(fitting.map(({ trail }) => trail[0]));
    return { path, options, value: (origins.size === 1 && fitting[0]) || values_traced/* unknown */.L5, resource, calls };
}
function isOwn({ resource }) {
    return resource !== undefined && (0,source_anchor/* isOurs */.MU)(resource);
}
function liesIn(header, { file, start, end }) {
    const block = file === header.file && (0,source_anchor/* isOurs */.MU)(header) ? (0,parse/* nodeAround */.kt)(header, 'block') : undefined;
    return block !== undefined && block.startIndex <= start && end <= block.endIndex;
}
function descend(whole, goal) {
    const path = goal.path.slice(0, 1);
    let value = whole;
    for (const step of goal.path.slice(1)) {
        // Terraform 0.11 also writes a block as an attribute that holds an object.
        if (typeof step === 'number' && value.value instanceof Map)
            continue;
        const element = (0,plan_value/* valueAt */.fK)(goal.resource, goal.path.slice(0, path.length + 1));
        const key = typeof step === 'number' ? indexOf(element, value, step, goal) : step;
        path.push(key);
        value = (0,collections/* member */.Dc)(value, key);
    }
    return { value, path };
}
/** The block that has most in common with a planned one. It is still found once it has been fixed. */
function indexOf(planned, list, inPlace, goal) {
    const blocks = (0,collections/* elementsOf */.ZE)(list) ?? [];
    if (blocks.length < 2 || !(0,plan_value/* isAttributes */.ee)(planned))
        return blocks.length === 1 ? 0 : inPlace;
    const scores = blocks.map((block) => {
        const matches = ([name, value]) => [value, ...(name === goal.path.at(-1) ? [goal.live] : [])].some((each) => (0,fit/* fit */.Uj)((0,collections/* member */.Dc)(block(), name), each) === fit/* Fit */.Mf.Equal);
        return Object.entries(planned).filter(matches).length;
    });
    const best = Math.max(...scores);
    return scores[inPlace] === best ? inPlace : scores.indexOf(best);
}

;// CONCATENATED MODULE: ./src/source/fix/defaults.ts





/**
 * Whether the planned value is a default of an installed module, on both sides of the diff: `changed` if the diff also
 * moves the module to another version, and `overridden` if the caller has set the live value since the plan.
 */
function moduleDefault({ head, base }, goal) {
    const site = siteOf(head, goal);
    if (!site?.resource || isOwn(site) || (0,values_traced/* scalarOf */.ol)(site.value) === undefined || site.value.inputs)
        return undefined;
    if (!isLeftToModule(site))
        return (0,values_traced/* scalarOf */.ol)(site.value) === goal.live ? 'overridden' : undefined;
    if ((0,fit/* fit */.Uj)(site.value, goal.planned) !== fit/* Fit */.Mf.Equal)
        return undefined;
    const old = base && siteOf(base, goal);
    if (old && !isLeftToModule(old))
        return undefined;
    return old && releaseOf(old) !== releaseOf(site) ? 'changed' : 'differs';
}
/** Whether the resource is in an installed module, and the caller gives the attribute no value. */
function isLeftToModule({ resource, value }) {
    const [origin] = value.trail;
    return (resource !== undefined &&
        !(0,source_anchor/* isOurs */.MU)(resource) &&
        (!origin || !(0,source_anchor/* isOurs */.MU)(origin) || (value.value === null && origin.text !== 'null')));
}
/** The `source` and `version` lines of the calls around a resource. */
function releaseOf({ calls }) {
    const texts = calls.map((header) => (header.text.startsWith('module ') ? (0,parse/* nodeAround */.kt)(header, 'block') : header.file)?.text);
    return texts
        .flatMap((text) => text?.match(/^\s*(?:source|version)\s*=\s*\S+.*$/gm) ?? [])
        .join()
        .replace(/\s/g, '');
}

// EXTERNAL MODULE: ./node_modules/semver/functions/satisfies.js
var satisfies = __webpack_require__(8011);
var satisfies_default = /*#__PURE__*/__webpack_require__.n(satisfies);
;// CONCATENATED MODULE: ./src/source/fix/dialect.ts

/** What an edit may write, and the versions of Terraform that refuse it. */
const REFUSED = [
    [({ kind }) => kind === 'move', '<1.1'],
    // Only from 1.3 on can a block move what lies in another package.
    [({ kind, text }) => kind === 'move' && /= module\.\S+\.\S+\./.test(text), '<1.3'],
    [({ text }) => text.includes('trimsuffix('), '<0.12.17'],
    [({ kind, text }) => kind === 'ignore' || text === 'compact(', '<0.12'],
];
/** With no known version, an edit is written for today's Terraform. */
function isUnderstood(drafts, terraformVersion) {
    return !REFUSED.some(([uses, range]) => drafts.some(uses) && satisfies_default()(terraformVersion ?? '', range));
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(9987);
// EXTERNAL MODULE: ./src/plan/address.ts
var plan_address = __webpack_require__(1651);
// EXTERNAL MODULE: ./src/source/terraform/root.ts + 4 modules
var root = __webpack_require__(5572);
// EXTERNAL MODULE: ./src/source/terraform/tfvars.ts
var terraform_tfvars = __webpack_require__(8572);
;// CONCATENATED MODULE: ./src/source/fix/freshness.ts









/** Tells whether the files are still those that were planned. */
class Freshness {
    bench;
    goalsAt;
    /** With no variables, a value has an option for each file that may set it. */
    anyVariables = (0,memo/* once */.Oo)(() => {
        const { stack, head, diff } = this.bench;
        return (0,root/* rootsOf */.R)({ ...stack, variables: {} }, head, undefined, diff).head;
    });
    constructor(bench, goalsAt) {
        this.bench = bench;
        this.goalsAt = goalsAt;
    }
    /** `made` if the attribute has been fixed since the plan, and `stale` if it has been changed in another way. */
    of(goal, site, methods) {
        const isFixed = (options) => options.some((option) => methods.some((method) => method.isMet(option)));
        const isFixedIn = (root) => methods.some(({ wanted }) => isFixed(siteOf(root, goal, wanted)?.options ?? []));
        if (site.resource ? isFixed(site.options) : isFixedIn(this.bench.root))
            return 'made';
        if (site.options.every((option) => differs(option, goal)))
            return 'stale';
        if (!this.bench.isWriting)
            return undefined;
        // The trace picks the file that has a variable's planned value. If the user has edited that file since, it picks
        // another one, so look at every file that can set the variable.
        const { trail } = site.value;
        if (trail.some(({ text }) => text === 'var') && !this.isFromPlannedFile(trail)) {
            if (isFixedIn(this.anyVariables()))
                return 'made';
            const isRival = (option) => {
                const path = option.trail.find(isInTfvars)?.file.path;
                return path !== undefined && differs(option, goal) && (trail[0]?.text === 'var' || this.setsOthers(path));
            };
            if (siteOf(this.anyVariables(), goal)?.options.some(isRival))
                return 'stale';
        }
        return this.differsElsewhere(goal) ? 'stale' : undefined;
    }
    /** Whether another argument of the resource has a text that the plan does not. */
    differsElsewhere({ address, resource }) {
        const fixed = this.goalsAt.get(address) ?? [];
        return Object.keys(resource).some((name) => {
            const planned = (0,plan_value/* textAt */.$6)(resource, name);
            if (planned === undefined || fixed.some(({ path }) => path[0] === name))
                return false;
            const located = (0,locate/* locate */.x)(this.bench.root, { address, path: [name], planned });
            return located?.headers[0]?.text.startsWith('resource ') && (0,fit/* refutes */.pN)(located.value, planned);
        });
    }
    /** Whether the plan has other variables from this file, and so was made with it. */
    setsOthers(path) {
        const { root, head } = this.bench;
        const variables = root.module?.scope.resolve('var') ?? values_traced/* unknown */.L5;
        return ((0,collections/* entriesOf */.Mc)(head.tfvars(path)) ?? []).some(([name]) => (0,collections/* member */.Dc)(variables, name).trail[0]?.file.path === path);
    }
    isFromPlannedFile(trail) {
        const file = trail.find(isInTfvars)?.file;
        if (!file)
            return trail[0]?.text !== 'var' && !trail.some(({ text }) => text === 'default =');
        return fitsPlan(file.path, this.bench);
    }
}
/** Whether the plan contradicts no value of a tfvars file. */
function fitsPlan(path, { stack, head }) {
    return ((0,collections/* entriesOf */.Mc)(head.tfvars(path)) ?? []).every(([name, value]) => !Object.hasOwn(stack.variables, name) || (0,fit/* fit */.Uj)(value(), stack.variables[name] ?? null) > fit/* Fit */.Mf.Contradicts);
}
function isInTfvars({ file }) {
    return terraform_tfvars/* TFVARS */.FW.test(file.path);
}
/** Blocks and documents are not compared, since the provider rewrites them. */
function differs(value, { planned }) {
    if (typeof planned === 'string' && /^\s*[[{]/.test(planned))
        return false;
    const isScalar = planned === null || !['object', 'symbol'].includes(typeof planned);
    return isScalar && (0,fit/* fit */.Uj)(value, planned) === fit/* Fit */.Mf.Contradicts;
}

// EXTERNAL MODULE: ./src/diagnosis/ignore-changes.ts
var ignore_changes = __webpack_require__(7915);
// EXTERNAL MODULE: ./src/source/terraform/versions.ts
var versions = __webpack_require__(9933);
;// CONCATENATED MODULE: ./src/source/fix/text.ts

function rangeOf(node) {
    return { start: node.startIndex, end: node.endIndex };
}
function startOfLine({ text }, offset) {
    return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}
function endOfLine({ text }, offset) {
    const end = text.indexOf('\n', offset);
    return end < 0 ? text.length : end;
}
function lineOf({ file, line, offset }) {
    const start = offset === undefined
        ? file.lines.slice(0, line - 1).join('\n').length + Number(line > 1)
        : startOfLine(file, offset);
    return { start, end: endOfLine(file, start) };
}
function indentAt(file, offset) {
    return /^[ \t]*/.exec(file.text.slice(startOfLine(file, offset), endOfLine(file, offset)))?.[0] ?? '';
}
/** Where a pattern matches on a token's line. YAML, JSON and heredocs are traced only to the line. */
function matchesOnLine(token, pattern) {
    const { start, end } = lineOf(token);
    return [...token.file.text.slice(start, end).matchAll(pattern)].map(({ index, 0: { length } }) => ({
        start: start + index,
        end: start + index + length,
    }));
}
function wholeWord(text) {
    return new RegExp(String.raw `(?<![\w./-])${text.replace(/[^\w\s]/g, '\\$&')}(?![\w./-])`, 'g');
}
/** A scalar or a list of them, in HCL. */
function literalOf(value) {
    if (Array.isArray(value))
        return `[${value.map(literalOf).join(', ')}]`;
    return JSON.stringify(value).replace(/([$%])\{/g, '$1$1{');
}
/** Adds lines to the end of the block or object that a token opens. Undefined if that is written on one line. */
function appendLines(opener, lines) {
    const { file } = opener;
    const node = (0,parse/* nodeAround */.kt)(opener, 'block', 'object');
    const start = node && startOfLine(file, node.endIndex - 1);
    if (!node || start === undefined || file.text.slice(start, node.endIndex).trim() !== '}')
        return undefined;
    const indent = `${indentAt(file, start)}  `;
    const above = file.text.slice(startOfLine(file, start - 1), start - 1);
    const aligned = lines.length === 1 ? alignedWith(above, indent + lines.join()) : undefined;
    // `terraform fmt` aligns the `=` of adjoining lines, so a line that does not fit their column stands apart.
    const gap = (aligned ?? /(?:^|\{)\s*$/.test(above)) ? '' : '\n';
    return { file, start, end: start, text: `${gap}${aligned ?? lines.map((line) => indent + line).join('\n')}\n` };
}
function alignedWith(above, line) {
    const [column, own] = [/^\s*[\w"-]+\s+(?== )/.exec(above)?.[0].length ?? 0, line.indexOf('= ')];
    return own <= column ? line.slice(0, own).padEnd(column) + line.slice(own) : undefined;
}
/** Adds `name = value` to a block or an object. */
function addMember(opener, name, value) {
    const { file, offset } = opener;
    const appended = appendLines(opener, [`${name} = ${value}`]);
    if (appended !== undefined || opener.text !== '{' || offset === undefined)
        return appended;
    const text = ` ${name} = ${value}${/^\s*\}/.test(file.text.slice(offset + 1)) ? ' ' : ','}`;
    return { file, start: offset + 1, end: offset + 1, text };
}
/** Removes a member with its comma, and its lines if nothing else is on them. A comment after it stays. */
function removal(file, { start, end }) {
    const [first, last] = [startOfLine(file, start), endOfLine(file, end)];
    const [lead, tail] = [file.text.slice(first, start), file.text.slice(end, last)];
    // JSON allows no comma after its last member, and HCL needs none.
    const comma = /^\s*,/.test(tail) ? undefined : /,\s*$/.exec(file.text.slice(Math.max(0, start - 200), start));
    if (comma)
        return { file, start: start - comma[0].length, end, text: '' };
    if (lead.trim() === '' && /^[\s,]*$/.test(tail)) {
        const isFirst = first === 0;
        return {
            file,
            start: isFirst ? 0 : first - 1,
            end: isFirst ? Math.min(last + 1, file.text.length) : last,
            text: '',
        };
    }
    return { file, start, end: end + (/^\s*,?\s*/.exec(tail)?.[0].length ?? 0), text: '' };
}

;// CONCATENATED MODULE: ./src/source/fix/ignore.ts





/** Whether a resource has this path, or a block around it, under `ignore_changes`. */
function ignores(resource, path) {
    const block = blockOf(resource);
    return block !== undefined && (0,versions/* ignoredBy */.gP)(block).some((ignored) => (0,plan_value/* startsWith */.w1)(path.map(String), ignored));
}
/** One edit for all that a resource is to ignore, since it can have only one `lifecycle` block. */
function ignoring(resource, paths) {
    const names = [...new Set(paths.map(ignore_changes/* referenceTo */.Po))].sort();
    const lifecycle = blockOf(resource)?.body.blocks.find(({ type }) => type === 'lifecycle');
    const attribute = lifecycle?.body.attributes.get('ignore_changes');
    const line = `ignore_changes = [${names.join(', ')}]`;
    const splice = attribute
        ? prepend(attribute, names)
        : appendLines(lifecycle?.token ?? resource, lifecycle ? [line] : ['lifecycle {', `  ${line}`, '}']);
    return splice && { ...splice, kind: 'ignore' };
}
function blockOf(resource) {
    return (0,parse/* parseBody */.OG)(resource.file).blocks.find(({ token }) => token.offset === resource.offset);
}
/** Adds the names at the start of the list, which works whether or not it ends with a comma or a comment. */
function prepend({ expression: list }, names) {
    const { file } = list.token;
    const node = (0,parse/* nodeAround */.kt)(list.token, 'tuple');
    if (list.kind !== 'list' || !node)
        return undefined;
    const start = node.startIndex + 1;
    if (node.text.includes('\n') && /^\s*(?:#|\/\/|$)/.test(file.text.slice(start, endOfLine(file, start)))) {
        const end = endOfLine(file, start);
        return { file, start: end, end, text: names.map((name) => `\n${indentAt(file, start)}  ${name},`).join('') };
    }
    const text = names.join(', ') + (list.items.length > 0 ? ', ' : '');
    return { file, start, end: start, text, harmless: /^[\w .,[\]]*$/.test(node.text) ? rangeOf(node) : undefined };
}

// EXTERNAL MODULE: ./src/provider/resources/common.ts
var common = __webpack_require__(2934);
;// CONCATENATED MODULE: ./src/source/fix/lists.ts








/* Remedies that make a list as short as the provider reads it back. */
/**
 * A block with only numbers and a volume type. It is safe to remove and to show, since it holds no comment or secret.
 */
const PLAIN_VOLUME = /^(?:ebs_config\s*)?\{(?:\s*[a-z_]+\s*=\s*(?:\d+|"(?:[a-z]{2}\d|standard)"),?)*\s*\}$/;
const COUNT = 'volumes_per_instance';
function dropEmpty({ live }) {
    return {
        wanted: live,
        isMet: (value) => elementValuesOf(value).length === (0,plan_value/* listAt */.gT)(live).length && !elementValuesOf(value).some(isBlank),
        candidates: ({ value }) => [
            ...together('drop', elementValuesOf(value).filter(isBlank).map(withoutLiteral)),
            ...value.trail
                .filter((token) => (0,source_anchor/* isOurs */.MU)(token) && token.text.endsWith(' ='))
                .reverse()
                .flatMap(compacted),
        ],
    };
}
function mergeVolumes({ live, shown }) {
    const byVolume = (list) => [...(0,group_by/* groupBy */.$)(elementValuesOf(list), volumeOf).values()];
    const totals = (list) => byVolume(list).map(totalOf).join();
    return {
        wanted: live,
        isMet: (value) => elementValuesOf(value).length === (0,plan_value/* listAt */.gT)(live).length && byVolume(value).every((own) => own.length === 1),
        keeps: (before, after) => totals(before) === totals(after),
        candidates: ({ value }) => shown.keys
            ? together('respell', byVolume(value).flatMap(([first, ...rest]) => first && rest.length > 0 ? [withCount(first, totalOf([first, ...rest])), ...rest.map(withoutVolume)] : []))
            : [],
    };
}
function elementValuesOf(list) {
    return (0,collections/* elementsOf */.ZE)(list)?.map((item) => item()) ?? [];
}
function together(kind, splices) {
    const drafts = splices.flatMap((splice) => (splice ? { ...splice, kind } : []));
    return drafts.length > 0 && drafts.length === splices.length ? [{ drafts }] : [];
}
function isBlank(item) {
    return (0,values_traced/* scalarOf */.ol)(item) === '';
}
function withoutLiteral({ trail: [origin] }) {
    const node = origin && (0,source_anchor/* isOurs */.MU)(origin) ? (0,parse/* nodeAround */.kt)(origin, 'expression') : undefined;
    if (!origin || node?.text !== '""' || node.parent?.type !== 'tuple')
        return undefined;
    const splice = removal(origin.file, rangeOf(node));
    return { ...splice, harmless: splice };
}
function compacted(token) {
    const { file } = token;
    const expression = (0,parse/* nodeAround */.kt)(token, 'attribute')?.lastChild;
    if (!expression)
        return [];
    const { start, end } = rangeOf(expression);
    return together('drop', [
        { file, start, end: start, text: 'compact(' },
        { file, start: end, end, text: ')' },
    ]);
}
function volumeOf(block) {
    return common/* VOLUME_SETTINGS */.L7.map((name) => (0,values_traced/* textOf */.b6)((0,collections/* member */.Dc)(block, name))).join();
}
function totalOf(blocks) {
    return blocks.reduce((sum, block) => sum + Number((0,values_traced/* textOf */.b6)((0,collections/* member */.Dc)(block, COUNT)) ?? 1), 0);
}
/** The block, or the object of a module's input, that declares a volume. */
function declarationOf(block) {
    const [size] = (0,collections/* member */.Dc)(block, 'size').trail;
    const node = size && (0,source_anchor/* isOurs */.MU)(size) ? (0,parse/* nodeAround */.kt)(size, 'block', 'object') : undefined;
    return size && node && PLAIN_VOLUME.test(node.text) ? { size, node } : undefined;
}
function withCount(block, count) {
    const { size, node } = declarationOf(block) ?? {};
    if (!size || !node)
        return undefined;
    const old = new RegExp(String.raw `(?<=${COUNT}\s*=\s*)\d+`).exec(node.text);
    const start = node.startIndex + (old?.index ?? 0);
    const splice = old
        ? { file: size.file, start, end: start + old[0].length, text: String(count) }
        : addMember({ ...size, text: node.type === 'object' ? '{' : '', offset: node.startIndex }, COUNT, String(count));
    return splice && { ...splice, harmless: rangeOf(node) };
}
function withoutVolume(block) {
    const { size, node } = declarationOf(block) ?? {};
    const splice = size && node && removal(size.file, rangeOf(node));
    return splice && { ...splice, harmless: splice };
}

// EXTERNAL MODULE: ./src/base/hash.ts
var hash = __webpack_require__(2497);
// EXTERNAL MODULE: ./src/source/budget.ts
var budget = __webpack_require__(6696);
// EXTERNAL MODULE: ./src/source/values/evaluate.ts + 3 modules
var evaluate = __webpack_require__(5990);
;// CONCATENATED MODULE: ./src/source/fix/readings.ts






const OTHER_READERS = ['provider', 'import', 'check', 'ephemeral', 'action'];
const META_ARGUMENTS = ['count', 'for_each', 'depends_on', 'provider', 'providers', 'lifecycle', 'description'];
function readingsOf({ module, unit }, reach) {
    const readings = new Map();
    function read(address, path, value) {
        if (value.value === null || (path.length === 1 && META_ARGUMENTS.includes(String(path[0]))))
            return;
        const entries = (0,collections/* entriesOf */.Mc)(value) ?? [];
        for (const [key, item] of entries)
            read(address, [...path, key], item());
        if (entries.length === 0)
            readings.set(JSON.stringify([address, path]), { address, path, value, digest: digestOf(value) });
    }
    function readCall(address, { module: inner, args, isRemote }) {
        if (inner && (!isRemote || reach.enters(address)))
            readModule(inner, `${address}.`);
        else
            read(address, [], args());
    }
    function readBlock(module, prefix, { type, labels, body }, place) {
        const address = prefix + (type === 'resource' ? labels : [type, ...labels]).join('.');
        if (OTHER_READERS.includes(type))
            read(address, [place], (0,evaluate/* evaluateBody */.ME)(body, module.scope));
        if (type === 'output' && (!prefix || (reach.only && (0,plan_address/* parseAddress */.or)(prefix).length === 1)))
            read(`output.${prefix}${labels.join()}`, [], (0,evaluate/* evaluateBody */.ME)(body, module.scope));
        const instances = type === 'resource' || type === 'data' || type === 'module' ? module.instances(type, ...labels) : undefined;
        if (!instances)
            return;
        const all = instances.reference((key) => (0,values_traced/* known */.eO)(key ?? null));
        for (const key of (0,collections/* elementsOf */.ZE)(all)?.map((item) => (0,values_traced/* textOf */.b6)(item())) ?? [undefined]) {
            const instance = key === undefined ? address : `${address}[${Array.isArray(all.value) ? key : JSON.stringify(key)}]`;
            if (type === 'module')
                readCall(instance, module.call(instances, key));
            else
                read(instance, [], (0,evaluate/* evaluateBody */.ME)(body, instances.scopeOf(key)));
        }
    }
    function readModule(module, prefix) {
        // Blocks without a name are told apart by their place, and files are parsed in no fixed order.
        const blocks = module.declarations
            .all()
            .sort(({ token: a }, { token: b }) => a.file.path.localeCompare(b.file.path) || a.line - b.line);
        for (const [place, block] of blocks.entries()) {
            if (prefix || (reach.only ?? block.token.text) === block.token.text)
                readBlock(module, prefix, block, place);
        }
    }
    if (module)
        readModule(module, '');
    else if (unit)
        read('', [], unit.args());
    return readings;
}
/** The readings that differ, with their new values. One that the edit removed is returned with its old value. */
function changedReadings(before, after) {
    return [
        ...[...after].filter(([key, { digest }]) => before.get(key)?.digest !== digest),
        ...[...before].filter(([key]) => !after.has(key)),
    ].map(([, reading]) => reading);
}
const digests = new WeakMap();
function digestOf(traced) {
    const scalar = (0,values_traced/* scalarOf */.ol)(traced);
    if (scalar !== undefined)
        return JSON.stringify(scalar);
    let digest = digests.get(traced);
    if (digest === undefined) {
        (0,budget/* spend */.Rf)(1);
        const { inputs = [], options = [], selectors = [] } = traced;
        const parts = (0,collections/* entriesOf */.Mc)(traced)?.map(([key, item]) => [key, digestOf(item())]) ??
            [...inputs, ...options, ...selectors].map(digestOf);
        digest = parts.length > 0 ? (0,hash/* hashOf */.q)(parts, 64) : typeof traced.value;
        digests.set(traced, digest);
    }
    return digest;
}

// EXTERNAL MODULE: ./src/diagnosis/documents.ts
var documents = __webpack_require__(5079);
// EXTERNAL MODULE: ./src/source/fix/spelling.ts
var spelling = __webpack_require__(4595);
// EXTERNAL MODULE: ./src/source/values/documents.ts
var values_documents = __webpack_require__(1838);
;// CONCATENATED MODULE: ./src/source/fix/plain.ts



/** The value of a trace, without its source tokens. What the source does not determine is OPAQUE. */
function plainValue(traced) {
    const entries = (0,collections/* entriesOf */.Mc)(traced)?.map(([key, item]) => [key, plainValue(item())]);
    if (entries)
        return Array.isArray(traced.value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
    const scalar = (0,values_traced/* scalarOf */.ol)(traced);
    return scalar === undefined ? plan_value/* OPAQUE */.ej : scalar;
}

;// CONCATENATED MODULE: ./src/source/fix/respell.ts










/** What follows a key, in HCL, JSON, YAML, or JSON inside an HCL string. */
const ASSIGNS = String.raw `\\?["']?\s*[=:]\s*`;
/** Classifications are AWS's own names, such as `spark-defaults`. */
const CLASSIFICATION = new RegExp(String.raw `^classification${ASSIGNS}"?[a-z][a-z\d]*(?:-[a-z\d]+)*(?=["\s,}]|$)`, 'i');
function respell(goal) {
    const [live, planned] = [goal.live === null ? undefined : (0,documents/* parseDocument */.Tp)(goal.live), (0,documents/* parseDocument */.Tp)(goal.planned)];
    if (planned === undefined)
        return undefined;
    const faults = planned === null ? undefined : (0,spelling/* misspellings */.h)(planned, live);
    if (faults?.length === 0)
        return undefined;
    return {
        wanted: goal.live ?? goal.planned,
        isMet(value) {
            const document = documentOf(value);
            return (Array.isArray(document) && (0,spelling/* misspellings */.h)(document, live).length === 0 && document.length === lengthOf(planned));
        },
        candidates({ value }) {
            const splices = faults ? faults.map((fault) => mend(fault, value, goal)) : [emptyListFor(value)];
            if (splices.some((each) => each.length === 0))
                return [];
            const distinct = new Map(splices.flat().map((splice) => [`${splice.file.path}:${splice.start}`, splice]));
            return [{ drafts: [...distinct.values()].map((splice) => ({ ...splice, kind: 'respell' })), suitsAll: true }];
        },
        keeps: (before, after) => !faults ||
            (0,external_node_util_.isDeepStrictEqual)((0,documents/* canonicalConfigurations */.ur)(documentOf(before)), (0,documents/* canonicalConfigurations */.ur)(documentOf(after))),
    };
}
function lengthOf(document) {
    return Array.isArray(document) ? document.length : 0;
}
function documentOf(value) {
    return (0,documents/* parseDocument */.Tp)((0,values_traced/* textOf */.b6)(value) ?? false) ?? plainValue((0,values_documents/* decode */.D4)(value));
}
/** `jsonencode(null)` becomes `jsonencode([])`. */
function emptyListFor({ inputs = [] }) {
    const origin = inputs[0]?.trail[0];
    const node = origin?.text === 'null' && (0,source_anchor/* isOurs */.MU)(origin) ? (0,parse/* nodeAround */.kt)(origin, 'null_lit') : undefined;
    return origin && node ? [{ file: origin.file, ...rangeOf(node), text: '[]', harmless: rangeOf(node) }] : [];
}
function mend({ entry, key, fault, proper }, value, goal) {
    const document = (0,values_documents/* decode */.D4)(value);
    const holder = entry.reduce(collections/* member */.Dc, (0,values_traced/* isCollection */.P3)(document) ? document : (0,values_traced/* known */.eO)(null));
    if (fault === 'missing')
        return addEmpty(holder, proper);
    // JSON in a one-line string has no token for a key, so the string's own stands in.
    const token = (0,values_traced/* isCollection */.P3)(document)
        ? (0,collections/* member */.Dc)(holder, key).trail.find(({ text }) => text === JSON.stringify(key))
        : value.trail[0];
    if (!token || !(0,source_anchor/* isOurs */.MU)(token))
        return [];
    const { file } = token;
    const isShown = goal.shown.keys && !value.isSensitive;
    if (fault === 'empty') {
        const empty = new RegExp(String.raw `(?:\\?")?\b${key}${ASSIGNS}(?:\[\s*\]|\{\s*\}|null)`, 'g');
        return at(token, matchesOnLine(token, empty), document)
            .map((range) => removal(file, range))
            .map((splice) => ({ ...splice, harmless: splice }));
    }
    return at(token, matchesOnLine(token, new RegExp(String.raw `(?<![\w.-])${key}(?=${ASSIGNS})`, 'g')), document).map((range) => {
        const length = isShown
            ? CLASSIFICATION.exec(file.text.slice(range.start, range.end + 80))?.[0].length
            : undefined;
        return {
            file,
            ...range,
            text: proper,
            harmless: { start: range.start, end: range.start + (length ?? key.length) },
        };
    });
}
/** The match that is the token itself, where its offset is known. */
function at({ offset }, matches, document) {
    if (offset === undefined || !(0,values_traced/* isCollection */.P3)(document))
        return matches;
    return matches.filter(({ start }) => start === offset || start === offset + 1);
}
function addEmpty({ trail: [opener] }, key) {
    if (opener?.text !== '{' || !(0,source_anchor/* isOurs */.MU)(opener))
        return [];
    const empty = key === 'Properties' ? '{}' : '[]';
    const { file } = opener;
    if (opener.offset !== undefined)
        return [addMember(opener, key, empty) ?? []].flat();
    return matchesOnLine(opener, /(?<!\$)\{/g)
        .slice(0, 1)
        .map(({ end }) => ({ file, start: end, end, text: ` "${key}": ${empty},` }));
}

// EXTERNAL MODULE: ./src/source/chain.ts
var chain = __webpack_require__(8384);
;// CONCATENATED MODULE: ./src/source/fix/set-value.ts









const LITERALS = ['literal_value', 'tuple'];
/** Text that needs no escape in YAML, JSON or a heredoc. */
const PLAIN_TEXT = /^[\w./:@+-]+$/;
const MOST_NAMES = 6;
function setValue(goal, wanted) {
    return {
        wanted,
        isMet: (value) => !value.isMissing && set_value_spelling(plainValue(value)) === set_value_spelling(wanted),
        candidates(site) {
            // Tokens that only helped to pick the value count too, such as the null that `coalesce` passed over.
            const tokens = [...new Set(site.options.flatMap((option) => tokensOf(option, goal)))];
            const replaced = [
                ...replacing(site.value.trail[0], site.value, goal, wanted),
                ...replacingItems(site.value, goal, wanted),
            ];
            const nulls = tokens.filter((token) => token.text === 'null' && token !== site.value.trail[0]);
            const added = adding(site, tokens, goal, wanted);
            // For a module's default, prefer adding an argument to the call over editing the default.
            const isDefault = site.calls.length > 0 && site.value.trail[1]?.text === 'default =';
            return [
                ...(isDefault ? [...added, ...replaced] : [...replaced, ...added]),
                ...nulls.flatMap((token) => replacing(token, undefined, goal, wanted)),
                ...replacingExpression(site, wanted),
            ];
        },
    };
}
function drop(goal) {
    return {
        wanted: null,
        isMet: (value) => value.value === null || ((0,values_traced/* isCollection */.P3)(value) && (0,plan_value/* isEmpty */.Im)(plainValue(value))),
        candidates: ({ value }) => value.trail
            .filter(source_anchor/* isOurs */.MU)
            .flatMap((token) => {
            const node = (0,parse/* nodeAround */.kt)(token, 'attribute', 'object_elem', 'block');
            if (!node ||
                node.startIndex !== token.offset ||
                (node.parent?.parent?.type === 'config_file' && node.type === 'block'))
                return [];
            const splice = removal(token.file, rangeOf(node));
            const isShown = isPlanned(value, goal) && /^[\w-]+\s*=\s*(?:"[^"]*"|[\w.-]+)$/.test(node.text);
            const input = node.firstChild?.text;
            return [{ drafts: [{ ...splice, kind: 'drop', harmless: isShown ? splice : undefined }], input }];
        })
            .slice(0, MOST_NAMES),
    };
}
/**
 * A form for comparing values. It ignores types, which Terraform converts, and order, since the lists that may be shown
 * are sets.
 */
function set_value_spelling(value) {
    return JSON.stringify([Array.isArray(value), (0,plan_value/* leavesOf */.wf)(value).map(String).sort()]);
}
function tokensOf(value, { planned }) {
    return new chain/* Chain */.s(value, planned, () => false).links.map(({ token }) => token);
}
function isPlanned(value, goal) {
    return goal.shown.planned && !value.isSensitive && (0,fit/* fit */.Uj)(value, goal.planned) === fit/* Fit */.Mf.Equal;
}
function candidate(splice, input, caveat) {
    return splice ? [{ drafts: [{ ...splice, kind: 'set-value' }], input, caveat }] : [];
}
function replacing(token, value, goal, wanted) {
    if (!token || !(0,source_anchor/* isOurs */.MU)(token))
        return [];
    const { file } = token;
    const isShown = value ? isPlanned(value, goal) || token.text === 'null' : true;
    const input = value?.trail
        .map(({ text }) => /^(?:"([\w-]+)"|(?!default )([\w-]+) =|\."([\w-]+)")$/.exec(text))
        .slice(1)
        .find(Boolean)
        ?.slice(1)
        .find(Boolean);
    if (token.offset === undefined) {
        const [old, text] = [(0,values_traced/* textOf */.b6)(value), typeof wanted === 'object' ? '' : String(wanted)];
        const ranges = old && PLAIN_TEXT.test(text) ? matchesOnLine(token, wholeWord(old)) : [];
        return ranges.flatMap((range) => candidate({ file, ...range, text, harmless: isShown ? range : undefined }, input));
    }
    const node = (0,parse/* nodeAround */.kt)(token, ...LITERALS);
    if (node?.startIndex !== token.offset || value?.isMissing || node.descendantsOfType('comment').length > 0)
        return [];
    const range = rangeOf(node);
    const hasOnlyValues = node.type !== 'tuple' || !node.text.includes('(');
    return candidate({ file, ...range, text: literalOf(wanted), harmless: isShown && hasOnlyValues ? range : undefined }, input);
}
/** A list in YAML, or one with comments, cannot be rewritten whole. Its wrong items are swapped one for one. */
function replacingItems(list, goal, wanted) {
    const items = (Array.isArray(list.value) && (0,collections/* takeItems */.gW)(list)) || [];
    const texts = (0,plan_value/* listAt */.gT)(wanted).map(String);
    const wrong = items.filter((item) => !texts.includes((0,values_traced/* textOf */.b6)(item) ?? ''));
    const lacking = texts.filter((text) => !items.some((item) => (0,values_traced/* textOf */.b6)(item) === text));
    if (wrong.length === 0 || wrong.length !== lacking.length)
        return [];
    const shown = { ...goal.shown, planned: isPlanned(list, goal) };
    const swaps = wrong.flatMap((item, index) => replacing(item.trail[0], item, { ...goal, shown, planned: (0,values_traced/* textOf */.b6)(item) ?? null }, lacking[index] ?? null).slice(0, 1));
    return swaps.length === wrong.length ? [{ drafts: swaps.flatMap(({ drafts }) => drafts) }] : [];
}
/**
 * Candidates that add an argument or a key for a value that is not set. Its name is guessed from those that the trace
 * looked up.
 */
function adding({ value, resource, calls }, tokens, goal, wanted) {
    const name = String(goal.path.at(-1));
    const add = (opener, key) => candidate(opener.offset === undefined ? addToDocument(opener, key, wanted) : addMember(opener, key, literalOf(wanted)), key);
    const [origin = resource] = value.trail;
    const isLeftOutOfBlock = value.isMissing && origin && (0,parse/* nodeAround */.kt)(origin, 'block')?.startIndex === origin.offset;
    if (isLeftOutOfBlock && origin.offset !== undefined)
        return (0,source_anchor/* isOurs */.MU)(origin) ? add(origin, name) : [];
    const names = new Set(tokens.flatMap(({ text }) => /^\.?"([a-z_][\w-]*)"$/i.exec(text)?.[1] ?? []).reverse());
    const keys = [...names].toSorted((a, b) => Number(b === name) - Number(a === name)).slice(0, MOST_NAMES);
    const holder = value.trail.find((token) => (0,source_anchor/* isOurs */.MU)(token) && (token.text === '{' || token.offset === undefined));
    const openers = [...(holder ? [holder] : []), ...calls.filter(source_anchor/* isOurs */.MU).flatMap(inputsOf)];
    return openers.flatMap((opener) => keys.filter((key) => !hasMember(opener, key)).flatMap((key) => add(opener, key)));
}
/** A Terragrunt unit takes its arguments in `inputs`. */
function inputsOf(header) {
    if (header.text.startsWith('module '))
        return [header];
    const start = /^inputs\s*=\s*\{/m.exec(header.file.text);
    return start ? [{ ...header, text: '{', offset: start.index + start[0].length - 1 }] : [];
}
function hasMember(opener, key) {
    const node = (0,parse/* nodeAround */.kt)(opener, 'block', 'object');
    const members = (node?.children.find(({ type }) => type === 'body') ?? node)?.children ?? [];
    return members.some((each) => each.firstChild?.text.replaceAll('"', '') === key);
}
/** A first member for the YAML or JSON map that starts at the end of a line. */
function addToDocument(opener, key, wanted) {
    const { file } = opener;
    const line = lineOf(opener);
    const [, sign] = /([:{])\s*$/.exec(file.text.slice(line.start, line.end)) ?? [];
    const [start, value] = [line.end + 1, JSON.stringify(wanted)];
    const text = `${indentAt(file, start)}${sign === '{' ? `"${key}": ${value},` : `${key}: ${value}`}\n`;
    return sign && start < file.text.length ? { file, start, end: start, text } : undefined;
}
/** The last resort for a value that is computed, as by a data source. */
function replacingExpression({ value }, wanted) {
    const [origin] = value.trail;
    if (origin && (0,source_anchor/* isOurs */.MU)(origin) && (0,parse/* nodeAround */.kt)(origin, ...LITERALS)?.startIndex === origin.offset)
        return [];
    const token = value.isMissing ? undefined : value.trail.find((each) => (0,source_anchor/* isOurs */.MU)(each) && each.text.endsWith(' ='));
    const expression = token && (0,parse/* nodeAround */.kt)(token, 'attribute')?.lastChild;
    if (!expression || expression.descendantsOfType('comment').length > 0)
        return [];
    const range = rangeOf(expression);
    const harmless = /^[a-z][\w.[\]-]*$/i.test(expression.text) ? range : undefined;
    const caveat = 'The value stops following the expression that gave it.';
    return candidate({ file: token.file, ...range, text: literalOf(wanted), harmless }, token.text.slice(0, -2), caveat);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/base/prose.ts
var prose = __webpack_require__(2878);
;// CONCATENATED MODULE: ./src/source/fix/sharing.ts









const TERRAFORM = /\.(?:tf|tofu)$/;
const CODE = /\.(?:tf|tofu|hcl)$/;
/** A use of a file whose content a trial does not see: its hash, or an upload. */
const OPAQUE_USE = /\bfile(?:md5|sha\d+|base64\w*)\(|\bsource(?:_file)?\s*=/;
/**
 * A trial evaluates only one stack. This finds who else may read an edited file: other stacks, workspaces and tfvars
 * files.
 */
class Sharing {
    bench;
    directory;
    varFiles = (0,memo/* once */.Oo)(() => (0,terraform_tfvars/* nearbyTfvars */.I2)(this.bench.head.revision, this.directory));
    constructor(bench) {
        this.bench = bench;
        this.directory = (0,source_revision/* resolvePath */.o1)('.', bench.stack.directory);
    }
    /** Undefined for an edit that must not be made. */
    caveatsOf({ drafts, suitsAll, caveat }, site, outputs) {
        const caveats = caveat ? [caveat] : [];
        const names = [...new Set(outputs.map(({ address }) => (0,prose/* quote */.hD)(address)))];
        if (names.length > 0)
            caveats.push(`It also changes ${(0,prose/* listOf */.c3)(names, 3)}, so check what reads that.`);
        if (drafts.some(({ file }) => !CODE.test(file.path) && this.isHashedOrUploaded(file.path, site)))
            return undefined;
        if (!site.resource && drafts[0]?.kind !== 'add-slash')
            caveats.push("The module's code is not at hand, so what else it does with this input is not known.");
        const isInBlock = (draft) => [site.resource ?? [], site.calls].flat().some((header) => liesIn(header, draft));
        if (!drafts.every(isInBlock) && this.filesAlong(site).some((path) => this.isUnreadable(path)))
            caveats.push('Some of the configuration could not be read, so check that nothing else reads this value.');
        const paths = drafts.map(({ file }) => file.path);
        const outside = drafts.filter(({ file }) => this.directory !== '.' && !file.path.startsWith(`${this.directory}/`));
        if (outside.some((draft) => !(isInBlock(draft) || isInModule(draft, site)) || !TERRAFORM.test(draft.file.path)))
            caveats.push('The file lies outside the stack, so check that no other stack reads this value.');
        if (paths.some((path) => this.varFiles().includes(path) && !fitsPlan(path, this.bench)))
            caveats.push('The plan has other values than this tfvars file, so check that it was made with it.');
        if (suitsAll)
            return caveats;
        if (outside.some(({ file }) => CODE.test(file.path)))
            return undefined;
        if (paths.some((path) => this.servesSeveralEnvironments(path, site)))
            caveats.push('Other workspaces or tfvars files may use this value too, so plan those as well.');
        return caveats;
    }
    /** The files of the modules that the value passes through. */
    filesAlong({ value }) {
        const folders = new Set([this.directory, ...value.trail.map(({ file }) => external_node_path_.posix.dirname(file.path))]);
        return [...folders].flatMap((folder) => this.bench.head.revision.list(folder));
    }
    isUnreadable(path) {
        if (!TERRAFORM.test(path))
            return /\.(?:tf|tofu)\.json$/.test(path);
        const file = this.bench.head.revision.file(path);
        return !file || (0,parse/* hasSyntaxError */.q3)(file);
    }
    isHashedOrUploaded(path, site) {
        const name = external_node_path_.posix.basename(path);
        return this.filesAlong(site)
            .filter((each) => CODE.test(each))
            .flatMap((each) => this.bench.head.revision.file(each)?.lines ?? [])
            .some((line) => line.includes(name) && OPAQUE_USE.test(line));
    }
    servesSeveralEnvironments(path, { value }) {
        const { workspace } = this.bench.stack;
        if (this.varFiles().includes(path) || (workspace === undefined && this.varFiles().length < 2))
            return false;
        // As in `local.sizes[terraform.workspace]`, or a file that is named after the environment.
        const isOwnEntry = (key) => key !== undefined &&
            (key.endsWith(external_node_path_.posix.basename(path)) || value.trail.some(({ text }) => text === JSON.stringify(key)));
        return !value.selectors?.some((selector) => isOwnEntry((0,values_traced/* textOf */.b6)(selector)) && namesEnvironment(selector));
    }
}
/** Whether the edit is in the folder of a called module, where the trial has seen every reader of the value. */
function isInModule({ file: { path } }, { resource, calls }) {
    const headers = [resource ?? [], calls].flat();
    return headers.slice(0, -1).some(({ file }) => external_node_path_.posix.dirname(file.path) === external_node_path_.posix.dirname(path));
}
function namesEnvironment({ trail, inputs = [] }) {
    return (trail.some(({ text, file }) => text === '."workspace"' || terraform_tfvars/* TFVARS */.FW.test(file.path)) || inputs.some(namesEnvironment));
}

// EXTERNAL MODULE: ./src/source/hcl/syntax.ts
var syntax = __webpack_require__(2586);
;// CONCATENATED MODULE: ./src/source/fix/slash.ts






/** A string that is safe to show. It has no `@` or `?`, which can introduce credentials in a URL. */
const PLAIN_STRING = /^"(?:[\w./:=-]|\$\{[\w.[\] -]+\})+"$/;
const REFERENCE = /^[a-z][\w.[\]-]*$/i;
/** An interpolation at the end of a string. A bucket's name never ends with a slash, and anything else may. */
const OPEN_END = /\$\{(?!(?:data\.)?aws_s3_bucket\.)[^}]*\}"$/;
const [OPENING, CLOSING] = ['"${trimsuffix(', ', "/")}/"'];
function addSlash(goal) {
    const { planned } = goal;
    if (typeof planned !== 'string')
        return undefined;
    return {
        wanted: `${planned}/`,
        isMet: (value) => endsWithSlash(value) && (0,fit/* fit */.Uj)(value, `${planned}/`) >= fit/* Fit */.Mf.Possible,
        candidates: (site) => [...atOrigin(site.value, goal, planned), ...atArguments(site)],
    };
}
function endsWithSlash(value) {
    const last = value.isText ? value.inputs?.at(-1) : undefined;
    return (0,values_traced/* textOf */.b6)(value)?.endsWith('/') ?? (last !== undefined && endsWithSlash(last));
}
function atOrigin(value, goal, planned) {
    const [origin] = value.trail;
    if (!origin || !(0,source_anchor/* isOurs */.MU)(origin))
        return [];
    const { file } = origin;
    const isShown = goal.shown.planned && !value.isSensitive;
    const slashAt = (at) => ({ kind: 'add-slash', file, start: at, end: at, text: '/' });
    if (origin.offset === undefined) {
        return matchesOnLine(origin, wholeWord(planned)).map((range) => ({
            drafts: [{ ...slashAt(range.end), harmless: isShown ? range : undefined }],
            suitsAll: true,
        }));
    }
    const node = origin.text.startsWith(syntax/* QUOTE */.j) ? (0,parse/* nodeAround */.kt)(origin, 'string_lit', 'quoted_template') : undefined;
    if (!node)
        return [];
    const range = rangeOf(node);
    const text = file.text.slice(range.start, range.end);
    const suitsAll = !OPEN_END.test(text);
    return [
        {
            drafts: [{ ...slashAt(range.end - 1), harmless: isShown && PLAIN_STRING.test(text) ? range : undefined }],
            suitsAll,
            isCertain: suitsAll && value.trail.length === 2 && value.trail[1]?.text === `${goal.path.join()} =`,
        },
    ];
}
/** Where the value is not ours to change, the argument that passes it on can add the slash. */
function atArguments({ value, resource, calls }) {
    const blocks = [resource, ...calls].flatMap((header) => (header && (0,source_anchor/* isOurs */.MU)(header) && (0,parse/* nodeAround */.kt)(header, 'block')) || []);
    const isArgument = (token) => token.text.endsWith(' =') && (0,source_anchor/* isOurs */.MU)(token) && blocks.some((block) => (0,parse/* nodeAround */.kt)(token, 'block')?.equals(block));
    return value.trail
        .filter(isArgument)
        .slice(0, 1)
        .flatMap((token) => {
        const expression = (0,parse/* nodeAround */.kt)(token, 'attribute')?.lastChild;
        if (!expression)
            return [];
        const range = rangeOf(expression);
        const draft = { kind: 'add-slash', file: token.file };
        if (REFERENCE.test(expression.text))
            return [{ drafts: [{ ...draft, ...range, text: OPENING + expression.text + CLOSING, harmless: range }] }];
        // Any other expression may hold a secret, so the edit goes around it. `trimsuffix` refuses null.
        if (/\bnull\b|<</.test(expression.text))
            return [];
        const around = [
            { ...draft, start: range.start, end: range.start, text: OPENING },
            { ...draft, start: range.end, end: range.end, text: CLOSING },
        ];
        return [{ drafts: around }];
    });
}

// EXTERNAL MODULE: ./src/source/terraform/variables.ts
var variables = __webpack_require__(571);
;// CONCATENATED MODULE: ./src/source/fix/trial.ts










function splice(text, drafts) {
    return drafts
        .toSorted((a, b) => b.start - a.start)
        .reduce((edited, draft) => edited.slice(0, draft.start) + draft.text + edited.slice(draft.end), text);
}
/** The stack as the same command would plan it once these edits are made. No file is written. */
function editedRoot({ stack, head, diff }, drafts) {
    const edited = new Map([...(0,group_by/* groupBy */.$)(drafts, ({ file }) => file)].map(([file, own]) => [
        file,
        (0,source_revision/* sourceFile */.sm)(file.path, splice(file.text, own)),
    ]));
    const { revision } = head;
    const side = new root/* Side */.m({
        ...revision,
        file(path) {
            const file = revision.file(path);
            return file && (edited.get(file) ?? file);
        },
    });
    // The tracer finds a variable's file by its planned value, so the planned values must be updated to match the edit.
    const tfvars = [...edited.keys()].map(({ path }) => path).filter((path) => terraform_tfvars/* TFVARS */.FW.test(path));
    const variables = Object.entries(stack.variables).map(([name, planned]) => {
        const [old, fresh] = [head, side].map((each) => sourcesOf(name, each, stack.directory, tfvars));
        const used = old?.findIndex((source) => !source.isMissing && (0,fit/* fit */.Uj)(source, planned) >= fit/* Fit */.Mf.Possible) ?? -1;
        const changed = fresh?.find((source, index) => index <= used && !(0,external_node_util_.isDeepStrictEqual)(plainValue(source), plainValue(old?.[index] ?? values_traced/* missing */.LO)));
        const source = changed?.isMissing ? fresh?.find(({ isMissing }) => !isMissing) : changed;
        return [name, source ? plainValue(source) : planned];
    });
    return (0,root/* rootsOf */.R)({ ...stack, variables: Object.fromEntries(variables) }, side, undefined, diff).head;
}
/** What can set a root variable, the strongest first. */
function sourcesOf(name, side, directory, tfvars) {
    const folder = (0,source_revision/* resolvePath */.o1)('.', directory);
    const unit = side.unit(folder);
    const declaration = side.declarations(unit?.folder ?? folder).block('variable', name);
    return [
        ...tfvars.map((path) => (0,collections/* member */.Dc)(side.tfvars(path), name)),
        (0,collections/* member */.Dc)(unit?.inputs ?? values_traced/* missing */.LO, name),
        (0,variables/* defaultOf */.H)(declaration, { revision: side.revision, directory: folder, resolve: () => values_traced/* unknown */.L5 }),
    ];
}

;// CONCATENATED MODULE: ./src/source/fix/fixer.ts
















/** Each trial evaluates the stack again. This bounds the values that they read together, at a few seconds' worth. */
const ALLOWANCE = 200_000;
const CHARACTERS_PER_READING = 20;
/**
 * Finds the edits for one stack. An edit is guessed from the value's trail, and then tried in memory: it is kept if the
 * attribute gets the wanted value and nothing else in the stack changes.
 */
class Fixer {
    bench;
    allowance;
    freshness;
    sharing;
    goalsAt;
    modules;
    trials = new Map();
    site = (0,memo/* memoised */.QC)((goal) => siteOf(this.bench.root, goal));
    baseline = (0,memo/* memoised */.QC)((only) => this.readings(this.bench.root, only));
    constructor(bench, goals) {
        this.bench = bench;
        this.allowance = bench.isWriting ? 20 * ALLOWANCE : ALLOWANCE;
        this.sharing = new Sharing(bench);
        this.goalsAt = (0,group_by/* groupBy */.$)(goals, ({ address }) => address);
        this.freshness = new Freshness(bench, this.goalsAt);
        this.modules = new Set(goals.flatMap(({ address }) => {
            const steps = (0,plan_address/* withoutKeys */.Pe)(address).split('.');
            return steps.map((_, index) => steps.slice(0, index + 1).join('.'));
        }));
    }
    /** The first of a goal's remedies that can be written. Undefined if the source does not have the resource. */
    fix(goal) {
        const site = this.site(goal);
        if (!site)
            return undefined;
        const methods = goal.remedies.flatMap((remedy) => methodOf(remedy, goal) ?? []);
        const mayIgnore = isOwn(site) && goal.remedies.some(isIgnore);
        const isIgnored = mayIgnore && site.resource && ignores(site.resource, goal.ignorable);
        const state = isIgnored ? 'made' : this.freshness.of(goal, site, methods);
        if (state)
            return { site, status: state };
        let reader;
        for (const remedy of goal.remedies) {
            if (isIgnore(remedy) && mayIgnore && site.resource)
                return { site, status: 'ignore', resource: site.resource };
            const method = methodOf(remedy, goal);
            if (!method)
                continue;
            let withCaveat;
            for (const candidate of method.candidates(site)) {
                if (!isUnderstood(candidate.drafts, this.bench.terraformVersion))
                    continue;
                const bystanders = candidate.isCertain ? [] : this.try(candidate, method, remedy, goal, site);
                if (!bystanders)
                    continue;
                // An output that only passes the new value on does not rule the edit out. It gets a caveat, since another stack
                // may read it.
                const other = bystanders.find(({ address, value }) => !address.startsWith('output.') || !method.isMet(value));
                const caveats = other ? undefined : this.sharing.caveatsOf(candidate, site, bystanders);
                const edit = caveats && { site, status: 'edit', candidate, wanted: method.wanted, caveats };
                if (caveats?.length === 0)
                    return edit;
                withCaveat ??= edit;
                if (!edit)
                    reader ??= other?.address ?? '';
            }
            if (withCaveat)
                return withCaveat;
        }
        return { site, status: 'none', reader, isExhausted: this.allowance <= 0 };
    }
    /** What else the candidate changes. Undefined if it misses the goal. */
    try(candidate, method, remedy, goal, site) {
        const trial = this.trialOf(candidate.drafts, site);
        const edited = trial && siteOf(trial.root, goal, method.wanted);
        const reached = edited?.options.find((option) => method.isMet(option));
        if (!trial || !reached || method.keeps?.(site.value, reached) === false)
            return undefined;
        const isMended = ({ address, path }) => (this.goalsAt.get(address) ?? []).some((other) => {
            const own = other.remedies.some((each) => (0,external_node_util_.isDeepStrictEqual)(each, remedy)) && methodOf(remedy, other);
            const after = own && siteOf(trial.root, other, own.wanted);
            return after && (0,plan_value/* startsWith */.w1)(path, after.path) && after.options.some((option) => own.isMet(option));
        });
        const isExpected = (reading) => {
            const { address, path, value } = reading;
            if (address.startsWith('output.'))
                return false;
            // Of a module that we cannot read, only the argument that stands for the attribute may change.
            if (!site.resource && (address === '' || goal.address.startsWith(`${address}.`)))
                return edited?.value.trail.some(({ text }) => [`${path[0]} =`, JSON.stringify(path[0])].includes(text));
            const isSameAttribute = /(?:^|\.)aws_emr_cluster\./.test(address) && path[0] === goal.path[0];
            const isBuiltOn = remedy === 'add-slash' && !(0,external_node_util_.isDeepStrictEqual)(placeOf(value), placeOf(reached));
            return (candidate.suitsAll && isSameAttribute && !isBuiltOn) || isMended(reading);
        };
        return (trial.bystanders ??= trial.changed().filter((each) => !isExpected(each)));
    }
    trialOf(drafts, { resource, calls }) {
        const key = JSON.stringify(drafts.map(({ file, start, end, text }) => [file.path, start, end, text]));
        const known = this.trials.get(key);
        if (known !== undefined || this.allowance <= 0)
            return known;
        const root = editedRoot(this.bench, drafts);
        // An edit inside the resource or the call that the root module declares reaches other blocks only through the call's outputs.
        const outermost = calls.findLast(({ text }) => text.startsWith('module ')) ?? resource;
        const only = outermost && drafts.every((draft) => liesIn(outermost, draft)) ? outermost.text : undefined;
        const changedIn = (block) => changedReadings(this.baseline(block), this.readings(root, block));
        const changed = () => {
            const near = changedIn(only);
            return only && near.some(({ address }) => address.startsWith('output.')) ? changedIn(undefined) : near;
        };
        const trial = { root, changed };
        this.allowance -= (drafts[0]?.file.text.length ?? 0) / CHARACTERS_PER_READING;
        this.trials.set(key, trial);
        return trial;
    }
    readings(root, only) {
        const readings = readingsOf(root, { only, enters: (address) => this.modules.has((0,plan_address/* withoutKeys */.Pe)(address)) });
        this.allowance -= readings.size;
        return readings;
    }
}
function isIgnore(remedy) {
    return remedy === 'ignore' || (typeof remedy === 'object' && 'ignore' in remedy);
}
function methodOf(remedy, goal) {
    if (typeof remedy === 'object')
        return 'set' in remedy ? setValue(goal, remedy.set) : undefined;
    if (remedy === 'add-slash')
        return addSlash(goal);
    if (remedy === 'respell')
        return respell(goal);
    if (remedy === 'drop')
        return drop(goal);
    if (remedy === 'drop-empty')
        return dropEmpty(goal);
    if (remedy === 'merge-volumes')
        return mergeVolumes(goal);
    if (remedy !== 'set-live-value' || !goal.shown.live)
        return undefined;
    const isUnset = (0,plan_value/* isEmpty */.Im)(goal.live) && goal.live !== 0 && goal.live !== false;
    return isUnset ? drop(goal) : setValue(goal, goal.live);
}
function placeOf({ trail: [origin] }) {
    return [origin?.file.path, origin?.line, origin?.offset];
}

// EXTERNAL MODULE: ./src/source/fix/renames.ts
var renames = __webpack_require__(4094);
;// CONCATENATED MODULE: ./src/source/fix/move.ts






const HEADER = /^(?:resource|module)(?: +"[\w-]+")+ *\{ *$/;
/** A `moved` block above the block that it moves to. `stale` if the source does not have the rename that the plan has. */
function moving({ module: root }, move) {
    if (!root)
        return undefined;
    const { module, from, to } = innermost(root, (0,plan_address/* parseAddress */.or)(move.from), (0,plan_address/* parseAddress */.or)(move.to));
    const header = instancesAt(module, to[0])?.block.token;
    if (!header)
        return module.declarations.all().length > 0 ? 'stale' : undefined;
    const relative = { from: from.map(({ text }) => text).join('.'), to: to.map(({ text }) => text).join('.') };
    if (isMoved(header.file, relative.from))
        return 'made';
    // Terraform refuses to move what is still declared.
    if (!(0,source_anchor/* isOurs */.MU)(header) || exists(module, from))
        return undefined;
    return above(header, (0,renames/* movedBlock */.f)(relative));
}
/** A rename inside a local module is declared there, for all of its callers. Keys of `for_each` vary with the caller. */
function innermost(module, from, to) {
    const [[first, ...restFrom], [other, ...restTo]] = [from, to];
    const isShared = first?.text === other?.text && restFrom.length > 0 && restTo.length > 0;
    const instances = isShared ? instancesAt(module, first) : undefined;
    const call = instances && module.call(instances, first?.key);
    const hasNamedKeys = [restFrom.at(-1), restTo.at(-1)].some((step) => step?.text.endsWith('"]'));
    return call?.module && !call.isRemote && !hasNamedKeys
        ? innermost(call.module, restFrom, restTo)
        : { module, from, to };
}
function instancesAt(module, step) {
    if (!step)
        return undefined;
    const { type, name } = step;
    return type === 'module' ? module.instances('module', name) : module.instances('resource', type, name);
}
function exists(module, [step, ...rest]) {
    const instances = instancesAt(module, step);
    if (!instances || !step)
        return false;
    const isRepeated = ['count', 'for_each'].some((name) => instances.block.body.attributes.has(name));
    if (isRepeated !== (step.key !== undefined))
        return false;
    // An instance counts as declared only if the source proves it. Otherwise trust the plan, which deletes it.
    if ((0,values_traced/* truthOf */.D)(instances.exists(step.key)) !== true)
        return false;
    const inner = rest.length > 0 ? module.call(instances, step.key).module : undefined;
    return inner ? exists(inner, rest) : rest.length === 0;
}
function isMoved(file, from) {
    return (0,parse/* parseBody */.OG)(file).blocks.some(({ type, body }) => {
        const token = type === 'moved' ? body.attributes.get('from')?.token : undefined;
        return token && (0,parse/* nodeAround */.kt)(token, 'attribute')?.lastChild?.text === from;
    });
}
/** Inserts the block above a header, and above the comment lines that belong to that header. */
function above({ file, offset = 0 }, block) {
    const end = endOfLine(file, offset);
    let start = startOfLine(file, offset);
    const lineAbove = () => file.text.slice(startOfLine(file, Math.max(0, start - 1)), start);
    const harmless = HEADER.test(file.text.slice(start, end)) ? { start, end } : undefined;
    while (/^\s*(?:#|\/\/)/.test(lineAbove()))
        start -= lineAbove().length;
    if (start === harmless?.start)
        return { kind: 'move', file, start, end: start, text: `${block}\n\n`, harmless };
    const isAtGap = lineAbove() === '\n';
    if (isAtGap)
        start--;
    return { kind: 'move', file, start, end: start, text: isAtGap ? `\n${block}\n` : `${block}\n\n` };
}

;// CONCATENATED MODULE: ./src/source/fix/preview.ts


/* A line of source can hold a secret anywhere, so a preview shows only what is known to be structure or harmless. */
const HIDDEN = '…';
/** The quote that closes an edited string, and brackets. */
const PUNCTUATION = /^(?:\\?["'])?[\s[\]{}(),=:]*/;
/** The space tells a key from a value that ends with `=`, as base64 does. */
const KEY = String.raw `(?:\w[\w-]*\s*[=:]\s|"[\w.-]+"\s*[=:])\s*`;
/** What may stand before the first edit on a line: keys, brackets and the names of functions. */
const LEAD = new RegExp(String.raw `^[\s-]*(?:(?:${KEY})?(?:[a-z]+\(|[[{(])\s*)*(?:${KEY})?\\?["']?$`);
const LONGEST_LEAD = 200;
/** Turns drafts into a report's edits, with line and column positions and a preview. */
function reportEditsOf(drafts, caveats = []) {
    const distinct = new Map(drafts.map((draft) => [JSON.stringify([draft.file.path, draft.start, draft.text]), draft]));
    const caveat = [...new Set(caveats)].join(' ');
    return [...(0,group_by/* groupBy */.$)(distinct.values(), ({ file }) => file)].flatMap(([file, own]) => hunksOf(file, own).flatMap((hunk) => {
        const preview = previewOf(file, hunk);
        return hunk.map(({ kind, start, end, text }) => ({
            kind,
            file: file.path,
            start: positionOf(file, start),
            end: positionOf(file, end),
            text,
            preview,
            ...(caveat && { caveat }),
        }));
    }));
}
function positionOf(file, offset) {
    let line = 1;
    for (let at = file.text.indexOf('\n'); at >= 0 && at < offset; at = file.text.indexOf('\n', at + 1))
        line++;
    return { line, column: offset - startOfLine(file, offset) + 1 };
}
/** Drafts on the same or adjoining lines, in order. */
function hunksOf(file, drafts) {
    const hunks = [];
    let reach = -Infinity;
    for (const draft of drafts.toSorted((a, b) => a.start - b.start)) {
        if (startOfLine(file, draft.start) > reach + 1)
            hunks.push([]);
        hunks.at(-1)?.push(draft);
        reach = endOfLine(file, draft.end);
    }
    return hunks;
}
function previewOf(file, hunk) {
    const first = startOfLine(file, hunk[0]?.start ?? 0);
    const harmless = hunk.flatMap((draft) => draft.harmless ?? []);
    const shown = (start, end) => visible(file, { start, end }, harmless);
    let [before, after, done] = ['', '', first];
    for (const { start, end, text, harmless: own } of hunk) {
        const kept = shown(done, start);
        // A removed line begins with the break before it.
        const lineBreak = /^\n[ \t]*/.exec(file.text.slice(start, end))?.[0] ?? '';
        before += kept + (own || start === end ? shown(start, end) : lineBreak + HIDDEN);
        after += kept + text;
        done = end;
    }
    const tail = shown(done, endOfLine(file, done));
    return { line: positionOf(file, first).line, before: before + tail, after: after + tail };
}
function visible(file, { start, end }, harmless) {
    if (start >= end)
        return '';
    const clear = harmless.find((range) => range.start < end && range.end > start);
    if (clear) {
        const [from, to] = [Math.max(start, clear.start), Math.min(end, clear.end)];
        const [left, right] = [
            { start, end: from },
            { start: to, end },
        ].map((range) => visible(file, range, harmless));
        return `${left}${file.text.slice(from, to)}${right}`;
    }
    const lines = file.text.slice(start, end).split('\n');
    return lines
        .map((text, index) => {
        const isLead = index === lines.length - 1 && (index > 0 || start === startOfLine(file, start));
        if (isLead && text.length <= LONGEST_LEAD && LEAD.test(text))
            return text;
        const structure = PUNCTUATION.exec(text)?.[0] ?? '';
        return structure === text ? text : structure + HIDDEN;
    })
        .join('\n');
}

;// CONCATENATED MODULE: ./src/source/fix/repairs.ts









/** The edits for one stack. */
class Repairs {
    tracer;
    stack;
    circumstances;
    constructor(tracer, stack, circumstances) {
        this.tracer = tracer;
        this.stack = stack;
        this.circumstances = circumstances;
    }
    async moduleDefaults(goals) {
        const { tracer, stack } = this;
        const found = new Map();
        if (goals.length === 0)
            return found;
        if (await tracer.evaluate(stack, (_, head) => head.installed((0,source_revision/* resolvePath */.o1)('.', stack.directory)).size > 0))
            for (const goal of goals)
                found.set(goal, await tracer.evaluate(stack, (roots) => moduleDefault(roots, goal)));
        return found;
    }
    /** A goal whose resource is not found in the source has no entry. */
    async of(goals) {
        const { tracer, stack, circumstances } = this;
        const outcomes = new Map();
        let fixer;
        for (const goal of goals) {
            const outcome = await tracer.evaluate(stack, ({ head: root }, head) => {
                fixer ??= new Fixer({ stack, root, head, diff: tracer.sources.diff, ...circumstances }, goals);
                return fixer.fix(goal);
            });
            if (outcome)
                outcomes.set(goal, outcome);
        }
        const ignored = (0,group_by/* groupBy */.$)(outcomes, ([, outcome]) => (outcome.status === 'ignore' ? outcome.resource : undefined));
        const lifecycles = new Map([...ignored].map(([resource, own]) => [
            resource,
            ignoring(resource, own.map(([goal]) => goal.ignorable)),
        ]));
        return new Map([...outcomes].map(([goal, outcome]) => {
            const lifecycle = outcome.status === 'ignore' ? lifecycles.get(outcome.resource) : undefined;
            const isWritable = lifecycle && isUnderstood([lifecycle], circumstances.terraformVersion);
            return [goal, repairOf(outcome, isWritable ? lifecycle : undefined)];
        }));
    }
    async ofMoves(moves) {
        const found = await this.tracer.evaluate(this.stack, ({ head }) => moves.map((move) => moving(head, move)));
        const [own] = found ?? [];
        if (typeof own !== 'object')
            return own ? { fixStatus: own } : {};
        const drafts = found?.filter((each) => typeof each === 'object') ?? [];
        if (!isUnderstood(drafts, this.circumstances.terraformVersion))
            return {};
        return { edits: reportEditsOf(drafts), fixStatus: drafts.length === moves.length ? 'complete' : 'partial' };
    }
    /** The edits of one finding. Repairs with caveats can merge into one edit, so each such edit gets all their caveats. */
    editsOf(repairs) {
        return [...(0,group_by/* groupBy */.$)(repairs, ({ caveats }) => caveats.length > 0).values()].flatMap((own) => reportEditsOf(own.flatMap(({ drafts }) => drafts), own.flatMap(({ caveats }) => caveats)));
    }
}
function repairOf(outcome, lifecycle) {
    const { site } = outcome;
    const owner = isOwn(site) ? 'user' : site.resource ? 'installed module' : 'unread module';
    const repair = {
        drafts: [],
        caveats: [],
        owner,
        release: owner === 'user' ? '' : releaseOf(site),
    };
    switch (outcome.status) {
        case 'edit': {
            const { candidate: { drafts, input }, wanted, caveats, } = outcome;
            const sets = input !== undefined && drafts[0]?.kind === 'set-value' ? { input, value: wanted } : undefined;
            return { ...repair, status: 'edit', drafts, caveats, sets };
        }
        case 'ignore':
            return lifecycle ? { ...repair, status: 'edit', drafts: [lifecycle] } : { ...repair, status: 'none' };
        case 'none': {
            const { reader, isExhausted } = outcome;
            const lack = isLeftToModule(site) ? 'no input' : undefined;
            return {
                ...repair,
                status: 'none',
                obstacle: isExhausted ? 'too many' : reader === undefined ? lack : { reader },
            };
        }
        default:
            return { ...repair, status: outcome.status };
    }
}


/***/ })

};
