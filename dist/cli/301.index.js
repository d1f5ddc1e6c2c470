export const id = 301;
export const ids = [301];
export const modules = {

/***/ 5301:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Fixer: () => (/* binding */ Fixer)
});

// EXTERNAL MODULE: ./src/base/group-by.ts
var group_by = __webpack_require__(9338);
// EXTERNAL MODULE: ./src/plan/value.ts
var plan_value = __webpack_require__(8738);
// EXTERNAL MODULE: ./src/source/terraform/ignore-changes.ts
var ignore_changes = __webpack_require__(814);
// EXTERNAL MODULE: ./src/source/unread.ts
var unread = __webpack_require__(4686);
// EXTERNAL MODULE: ./node_modules/semver/functions/satisfies.js
var satisfies = __webpack_require__(8011);
var satisfies_default = /*#__PURE__*/__webpack_require__.n(satisfies);
// EXTERNAL MODULE: ./src/source/anchor.ts
var source_anchor = __webpack_require__(3384);
// EXTERNAL MODULE: ./src/source/terraform/locate.ts + 1 modules
var locate = __webpack_require__(7096);
// EXTERNAL MODULE: ./src/source/values/collections.ts
var collections = __webpack_require__(7425);
// EXTERNAL MODULE: ./src/source/values/fit.ts
var fit = __webpack_require__(6787);
// EXTERNAL MODULE: ./src/source/values/traced.ts
var values_traced = __webpack_require__(1709);
;// CONCATENATED MODULE: ./src/fix/context.ts







function sourceOf(root, request, planned = request.planned) {
    const { address, path } = request;
    const route = (0,locate/* routeTo */.B)(root, address);
    const located = route && (0,locate/* locate */.x)(root, { address, path: route.instances ? path.slice(0, 1) : path, planned });
    if (!route || !located)
        return undefined;
    const value = route.instances ? descend(located.value, request) : located.value;
    const options = value.options?.map((option) => (0,values_traced/* within */.ux)(option, value)) ?? [value];
    const fitting = value.options ? (0,fit/* bestFits */.Rp)(options, planned) : options;
    const origins = new Set(fitting.map(({ trail }) => trail[0]));
    const settled = origins.size === 1 ? fitting[0] : undefined;
    return { route, options, value: settled ?? values_traced/* unknown */.L5, trail: new Set((settled ?? value).trail) };
}
function ownerOf({ route: { instances } }) {
    if (!instances)
        return 'unread module';
    return (0,source_anchor/* isUserCode */.xX)(instances.block.token) ? 'user' : 'installed module';
}
/** The arguments of the resource and of its calls that hand the value on, the innermost first. Only the user's own. */
function argumentsPassing({ trail, route }) {
    const blocks = [route.instances ?? [], route.entered.map(({ instances }) => instances).reverse()].flat();
    const inBody = ({ attributes, blocks: nested }) => [
        ...[...attributes].flatMap(([name, { token }]) => (name !== 'for_each' && trail.has(token) ? token : [])),
        ...nested.flatMap(({ body }) => inBody(body)),
    ];
    return blocks.flatMap(({ block }) => inBody(block.body)).filter(source_anchor/* isUserCode */.xX);
}
/** Whether a preview may show the planned value. */
function mayShow({ request, value }) {
    return request.shown.planned && !value.isSensitive;
}
/** Whether a preview may show the value in the source, which it may only if that is the planned one. */
function mayShowSource(context) {
    return mayShow(context) && (0,fit/* fit */.Uj)(context.value, context.request.planned) === fit/* Fit */.Mf.Equal;
}
/** With no known version, an edit is written for today's Terraform. */
function terraformIsBefore(version, { terraformVersion = '' }) {
    return satisfies_default()(terraformVersion, `<${version}`);
}
/** Unlike `locate`, this settles on one block of a set, even one that leaves the attribute out. */
function descend(whole, request) {
    let value = whole;
    for (const [depth, step] of request.path.entries()) {
        // Terraform 0.11 also writes a block as an attribute that holds an object.
        if (depth === 0 || (typeof step === 'number' && value.value instanceof Map))
            continue;
        const element = (0,plan_value/* valueAt */.fK)(request.resource, request.path.slice(0, depth + 1));
        value = (0,collections/* member */.Dc)(value, typeof step === 'number' ? indexOf(element, value, step, request) : step);
    }
    return value;
}
/** A plan lists a set in an order of its own, so this finds the block that has most in common with a planned one. */
function indexOf(planned, list, inPlace, { path, live }) {
    const blocks = (0,collections/* elementsOf */.ZE)(list) ?? [];
    if (blocks.length < 2 || !(0,plan_value/* isAttributes */.ee)(planned))
        return blocks.length === 1 ? 0 : inPlace;
    const scores = blocks.map((block) => {
        const matches = ([name, value]) => [value, ...(name === path.at(-1) ? [live] : [])].some((each) => (0,fit/* fit */.Uj)((0,collections/* member */.Dc)(block(), name), each) === fit/* Fit */.Mf.Equal);
        return Object.entries(planned).filter(matches).length;
    });
    const best = Math.max(...scores);
    return scores[inPlace] === best ? inPlace : scores.indexOf(best);
}

// EXTERNAL MODULE: ./src/source/hcl/parse.ts + 1 modules
var parse = __webpack_require__(1451);
;// CONCATENATED MODULE: ./src/fix/defaults.ts





/** Whether the planned value is a default of an installed module, on both sides of the diff. */
function moduleDefault({ head, base }, request) {
    const source = sourceOf(head, request);
    if (!source || ownerOf(source) !== 'installed module')
        return undefined;
    const { value } = source;
    if ((0,values_traced/* scalarOf */.ol)(value) === undefined || value.inputs)
        return undefined;
    if (!isLeftToModule(source))
        return (0,values_traced/* scalarOf */.ol)(value) === request.live ? 'overridden' : undefined;
    if ((0,fit/* fit */.Uj)(value, request.planned) !== fit/* Fit */.Mf.Equal)
        return undefined;
    const old = base && sourceOf(base, request);
    if (old && !isLeftToModule(old))
        return undefined;
    return old && releaseOf(old) !== releaseOf(source) ? 'changed' : 'differs';
}
/** Whether the resource is in an installed module, and the caller gives the attribute no value. */
function isLeftToModule(source) {
    const { value, trail } = source.value;
    const [origin] = trail;
    if (ownerOf(source) !== 'installed module')
        return false;
    return !origin || !(0,source_anchor/* isUserCode */.xX)(origin) || (value === null && origin.text !== 'null');
}
/** The `source` and `version` lines of the calls around a resource. */
function releaseOf({ route }) {
    return route.calls
        .map(({ header }) => (header.text.startsWith('module ') ? (0,parse/* nodeAround */.kt)(header, 'block') : header.file)?.text)
        .flatMap((text) => text?.match(/^\s*(?:source|version)\s*=\s*\S+.*$/gm) ?? [])
        .join()
        .replace(/\s/g, '');
}

// EXTERNAL MODULE: ./src/source/terraform/root.ts + 6 modules
var terraform_root = __webpack_require__(9435);
// EXTERNAL MODULE: ./src/source/terraform/tfvars.ts
var tfvars = __webpack_require__(8572);
;// CONCATENATED MODULE: ./src/fix/freshness.ts









/**
 * Whether the files are still those that were planned: `made` if the attribute has been fixed since, and `stale` if it
 * was changed in another way. `requests` are all those for the same resource.
 */
function changeSincePlan(context, writers, requests) {
    const { request, root, route, options, isWriting } = context;
    const isMadeIn = (values) => values.some((value) => writers.some((writer) => writer.isWritten(value)));
    // The argument of an unread module is found by its value.
    const byValue = route.instances
        ? []
        : writers.flatMap(({ wanted }) => sourceOf(root, request, wanted)?.options ?? []);
    if (isMadeIn([...options, ...byValue]))
        return 'made';
    if (options.every((option) => differs(option, request)))
        return 'stale';
    if (!isWriting)
        return undefined;
    const inInputs = valuesInEditedInputs(context);
    if (isMadeIn(inInputs))
        return 'made';
    return inInputs.some((value) => differs(value, request)) || differsElsewhere(context, requests) ? 'stale' : undefined;
}
/**
 * A variable is traced to the file that has its planned value, so the trace passes over one that was edited since.
 * This gives the attribute's value under each tfvars file or Terragrunt unit that the plan may have been made with.
 */
function valuesInEditedInputs(context) {
    const { stack, root, request, value } = context;
    const fileOf = ({ trail }) => trail.find(({ file }) => tfvars/* TFVARS */.FW.test(file.path))?.file.path;
    const assignmentsIn = (path) => (0,collections/* entriesOf */.Mc)(root.side.tfvars(path)) ?? [];
    const fitsPlan = (path) => assignmentsIn(path).every(([name, given]) => (0,fit/* fit */.Uj)(given(), stack.variables[name] ?? plan_value/* OPAQUE */.ej) > fit/* Fit */.Mf.Contradicts);
    const traced = fileOf(value);
    if (!value.trail.some(({ text }) => text === 'var') || (traced && fitsPlan(traced)))
        return [];
    const isInNoFile = value.trail[0]?.text === 'var';
    const variables = root.module?.scope.resolve('var') ?? values_traced/* unknown */.L5;
    const setsOthers = (path) => assignmentsIn(path).some(([name]) => fileOf((0,collections/* member */.Dc)(variables, name)) === path);
    return (sourceOf(withoutVariables(context), request)?.options ?? []).filter((option) => {
        const path = fileOf(option);
        if (path === undefined)
            return isInNoFile && option.trail.some(({ file }) => file === root.unit?.header.file);
        return path !== traced && (isInNoFile || setsOthers(path));
    });
}
const rootsWithoutVariables = new WeakMap();
/** Without the plan's variables, a value has an option for each file that may set it. */
function withoutVariables({ root, stack }) {
    const known = rootsWithoutVariables.get(root) ?? (0,terraform_root/* rootsOf */.R)({ ...stack, variables: {} }, root.side).head;
    rootsWithoutVariables.set(root, known);
    return known;
}
/** Whether another argument of the resource has a text that the plan does not. */
function differsElsewhere({ root, route, request: { address, resource } }, requests) {
    // The plan of a resource that keeps its id has the live value wherever the provider sees no change.
    const block = route.instances?.block;
    if (!block || (0,plan_value/* textAt */.$6)(resource, 'id') !== undefined)
        return false;
    return Object.keys(resource).some((name) => {
        const planned = (0,plan_value/* textAt */.$6)(resource, name);
        if (planned === undefined || (0,ignore_changes/* ignores */.Wi)(block, [name]) || requests.some(({ path }) => path[0] === name))
            return false;
        const located = (0,locate/* locate */.x)(root, { address, path: [name], planned });
        return located && (0,fit/* refutes */.pN)(located.value, planned);
    });
}
/** Blocks and documents are not compared, since the provider rewrites them. */
function differs(value, { planned }) {
    if (typeof planned === 'string' && /^\s*[[{]/.test(planned))
        return false;
    const isScalar = planned === null || !['object', 'symbol'].includes(typeof planned);
    return isScalar && (0,fit/* fit */.Uj)(value, planned) === fit/* Fit */.Mf.Contradicts;
}

// EXTERNAL MODULE: ./src/base/prose.ts
var prose = __webpack_require__(2878);
// EXTERNAL MODULE: ./src/diagnosis/ignore-changes.ts
var diagnosis_ignore_changes = __webpack_require__(7915);
// EXTERNAL MODULE: ./src/source/hcl/lines.ts
var hcl_lines = __webpack_require__(6541);
// EXTERNAL MODULE: ./src/source/hcl/syntax.ts
var syntax = __webpack_require__(2586);
;// CONCATENATED MODULE: ./src/fix/model.ts
const NOT_EDITABLE = { kind: 'not-editable' };
function unreadable({ because }) {
    return { kind: 'unreadable', why: because };
}

;// CONCATENATED MODULE: ./src/fix/preview.ts


/* A line of source can hold a secret anywhere, so a preview shows only what is known to be structure or harmless. */
const HIDDEN = '…';
/** The quote that closes an edited string, and brackets. */
const PUNCTUATION = /^(?:\\?["'])?[\s[\]{}(),=:]*/;
/** The space tells a key from a value that ends with `=`, as base64 does. */
const KEY = String.raw `(?:\w[\w-]*\s*[=:]\s|"[\w.-]+"\s*[=:])\s*`;
/** What may stand before the first edit on a line: keys, brackets and the names of functions. */
const LEAD = new RegExp(String.raw `^[\s-]*(?:(?:${KEY})?(?:[a-z]+\(|[[{(])\s*)*(?:${KEY})?\\?["']?$`);
const ARGUMENT = /^ *[a-z]\w* += /;
const LONGEST_LEAD = 200;
/** Gives edits the form that a report has: lines and columns, and a preview. */
function reportEditsOf(kind, edits, caveat) {
    return [...(0,group_by/* groupBy */.$)(edits, ({ file }) => file)].flatMap(([file, own]) => adjoining(file, own).flatMap((hunk) => {
        const preview = previewOf(file, hunk);
        return hunk.map(({ start, end, text }) => ({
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
    return { line: (0,hcl_lines/* lineAt */.mh)(file, offset), column: offset - (0,hcl_lines/* startOfLine */.C2)(file, offset) + 1 };
}
/** Edits on the same or adjoining lines, in order. */
function adjoining(file, edits) {
    const hunks = [];
    let reach = -Infinity;
    for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
        if ((0,hcl_lines/* startOfLine */.C2)(file, edit.start) > reach + 1)
            hunks.push([]);
        hunks.at(-1)?.push(edit);
        reach = (0,hcl_lines/* endOfLine */.vT)(file, edit.end);
    }
    return hunks;
}
function previewOf(file, hunk) {
    const first = (0,hcl_lines/* startOfLine */.C2)(file, hunk[0]?.start ?? 0);
    const harmless = hunk.flatMap((edit) => edit.harmless ?? []);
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
    const last = (0,hcl_lines/* endOfLine */.vT)(file, done);
    const tail = shown(done, last);
    const hidesText = before + tail !== file.text.slice(first, last);
    return {
        line: positionOf(file, first).line,
        before: before + tail,
        after: after + tail,
        ...(hidesText && { hidesText }),
    };
}
function visible(file, { start, end }, harmless) {
    if (start >= end)
        return '';
    const clear = harmless.find((range) => range.start < end && range.end > start);
    if (clear) {
        const [from, to] = [Math.max(start, clear.start), Math.min(end, clear.end)];
        const [left, right] = [visible(file, { start, end: from }, harmless), visible(file, { start: to, end }, harmless)];
        return left + file.text.slice(from, to) + right;
    }
    const lines = file.text.slice(start, end).split('\n');
    return lines
        .map((text, index) => {
        const isLead = index === lines.length - 1 && (index > 0 || start === (0,hcl_lines/* startOfLine */.C2)(file, start));
        if (isLead && text.length <= LONGEST_LEAD && LEAD.test(text))
            return text;
        const name = isLead ? ARGUMENT.exec(text)?.[0] : undefined;
        const structure = name ?? PUNCTUATION.exec(text)?.[0] ?? '';
        return structure === text ? text : structure + HIDDEN;
    })
        .join('\n');
}

// EXTERNAL MODULE: ./src/plan/address.ts
var address = __webpack_require__(1651);
;// CONCATENATED MODULE: ./src/fix/text.ts



function insertion(file, at, text, harmless) {
    return { file, start: at, end: at, text, harmless };
}
/** Wraps an expression without repeating it, since it may hold a secret. */
function around(file, { start, end }, [opening, closing]) {
    return [insertion(file, start, opening), insertion(file, end, closing)];
}
function rangeOf(node) {
    return { start: node.startIndex, end: node.endIndex };
}
/** The expression of the attribute that a token names. */
function valueRangeOf(attribute) {
    const node = (0,parse/* nodeAround */.kt)(attribute, 'attribute')?.children.findLast(({ type }) => type !== 'comment');
    return node && rangeOf(node);
}
function hasComment({ text }, { start, end }) {
    return /#|\/[/*]/.test(text.slice(start, end).replace(new RegExp(address/* QUOTED */.jB, 'g'), ''));
}
function indentAt(file, offset) {
    return /^[ \t]*/.exec(file.text.slice((0,hcl_lines/* startOfLine */.C2)(file, offset), (0,hcl_lines/* endOfLine */.vT)(file, offset)))?.[0] ?? '';
}
/** Where a pattern matches on a token's line. YAML, JSON and heredocs are traced only to the line. */
function matchesOnLine({ file, line }, pattern) {
    const start = (0,hcl_lines/* offsetOfLine */.$T)(file, line);
    return [...file.text.slice(start, (0,hcl_lines/* endOfLine */.vT)(file, start)).matchAll(pattern)].map(({ index, 0: { length } }) => ({
        start: start + index,
        end: start + index + length,
    }));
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
    const start = node && (0,hcl_lines/* startOfLine */.C2)(file, node.endIndex - 1);
    if (!node || start === undefined || file.text.slice(start, node.endIndex).trim() !== '}')
        return undefined;
    const indent = `${indentAt(file, start)}  `;
    const above = file.text.slice((0,hcl_lines/* startOfLine */.C2)(file, start - 1), start - 1);
    const aligned = lines.length === 1 ? alignedWith(above, indent + lines.join()) : undefined;
    // `terraform fmt` aligns the `=` of adjoining lines, so a line that does not fit their column stands apart.
    const gap = (aligned ?? /(?:^|\{)\s*$/.test(above)) ? '' : '\n';
    return insertion(file, start, `${gap}${aligned ?? lines.map((line) => indent + line).join('\n')}\n`);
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
    return insertion(file, offset + 1, text);
}
/** Removes a member with its comma, and its lines if nothing else is on them. A comment after it stays. */
function removal(file, { start, end }) {
    const [first, last] = [(0,hcl_lines/* startOfLine */.C2)(file, start), (0,hcl_lines/* endOfLine */.vT)(file, end)];
    const [lead, tail] = [file.text.slice(first, start), file.text.slice(end, last)];
    // JSON allows no comma after its last member, and HCL needs none.
    const comma = /^\s*,/.test(tail) ? undefined : /,\s*$/.exec(file.text.slice(Math.max(0, start - 200), start));
    if (comma)
        return { file, start: start - comma[0].length, end, text: '' };
    if (lead.trim() === '' && /^[\s,]*$/.test(tail)) {
        // The file's first line has no break before it, so it takes the one after it.
        if (first === 0)
            return { file, start: 0, end: Math.min(last + 1, file.text.length), text: '' };
        return { file, start: first - 1, end: last, text: '' };
    }
    return { file, start, end: end + (/^\s*,?\s*/.exec(tail)?.[0].length ?? 0), text: '' };
}

;// CONCATENATED MODULE: ./src/fix/ignore.ts









/** One edit for all that a resource is to ignore, since it can have only one `lifecycle` block. */
function ignoreResults(resource, pending) {
    const paths = pending.map(({ request }) => request.ignorable);
    const edit = ignoring(resource, paths);
    const about = { owner: 'user', release: '' };
    return pending.map(({ request, remedy, obstacle }) => {
        if (!edit)
            return [request, { status: 'none', reason: NOT_EDITABLE, ...about }];
        const reach = /^module\.|\]$/.test(request.address) ? ', wherever this `resource` block is used' : '';
        const caveat = `It also hides later real edits to ${(0,prose/* quote */.hD)((0,diagnosis_ignore_changes/* referenceTo */.Po)(request.ignorable))}${reach}.`;
        return [request, { status: 'edit', remedy, obstacle, edits: reportEditsOf('ignore', [edit], caveat), ...about }];
    });
}
function ignoring(resource, paths) {
    const names = [...new Set(paths.map(diagnosis_ignore_changes/* referenceTo */.Po))].sort();
    const lifecycle = (0,syntax/* blockIn */.DV)(resource.body, 'lifecycle');
    const attribute = (0,ignore_changes/* ignoreChangesOf */.Rc)(resource);
    if (attribute)
        return prepend(attribute, names);
    const line = `ignore_changes = [${names.join(', ')}]`;
    return appendLines((lifecycle ?? resource).token, lifecycle ? [line] : ['lifecycle {', `  ${line}`, '}']);
}
/** Adds the names at the start of the list, which works whether or not it ends with a comma or a comment. */
function prepend({ expression: list }, names) {
    const { file } = list.token;
    const node = (0,parse/* nodeAround */.kt)(list.token, 'tuple');
    if (list.kind !== 'list' || !node)
        return undefined;
    const start = node.startIndex + 1;
    const end = (0,hcl_lines/* endOfLine */.vT)(file, start);
    if (/^\s*(?:#|\/\/|$)/.test(file.text.slice(start, end)))
        return insertion(file, end, names.map((name) => `\n${indentAt(file, start)}  ${name},`).join(''));
    const text = names.join(', ') + (list.items.length > 0 ? ', ' : '');
    return insertion(file, start, text, /^[\w .,[\]]*$/.test(node.text) ? rangeOf(node) : undefined);
}

// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(9987);
// EXTERNAL MODULE: ./src/diagnosis/renames.ts
var renames = __webpack_require__(2698);
// EXTERNAL MODULE: ./src/source/loads.ts
var loads = __webpack_require__(4836);
// EXTERNAL MODULE: ./src/source/terraform/declarations.ts
var declarations = __webpack_require__(161);
;// CONCATENATED MODULE: ./src/fix/syntax-tree.ts




const syntaxTreeOf = (0,memo/* weaklyMemoised */.$j)((file) => {
    const parts = [];
    function add(parent, token, own) {
        const part = { token, parent, children: [], ...own };
        parent?.children.push(part);
        parts.push(part);
        return part;
    }
    function addExpression(parent, expression) {
        const part = add(parent, expression.token, { expression });
        for (const operand of (0,syntax/* operandsOf */.ep)(expression))
            addExpression(part, operand);
    }
    function addBody(parent, { attributes, blocks }) {
        for (const [attribute, { token, expression }] of attributes)
            addExpression(add(parent, token, { attribute }), expression);
        for (const block of blocks)
            addBody(add(parent, block.token, { block }), block.body);
    }
    addBody(undefined, (0,parse/* parseBody */.OG)(file));
    return {
        parts,
        byToken: new Map(parts.map((part) => [part.token, part])),
        references: (0,group_by/* groupBy */.$)(parts, ({ expression }) => (0,syntax/* referenceIn */.h8)(expression)),
    };
});
/** Undefined for a token of a template file or a document. */
function partAt(token) {
    return token?.offset === undefined ? undefined : syntaxTreeOf(token.file).byToken.get(token);
}
function outermost(part) {
    return part.parent ? outermost(part.parent) : part;
}
function descendantsOf(part) {
    return part.children.flatMap((child) => [child, ...descendantsOf(child)]);
}

;// CONCATENATED MODULE: ./src/fix/module-code.ts






/** The code of one module, searched by name. A search that may have missed something throws `CannotRead`. */
class ModuleCode {
    files;
    constructor(revision, paths) {
        this.files = new Map((0,loads/* mapTogether */.D_)(paths, (path) => [path, revision.file(path)]));
    }
    /** A file that is only linked into the module is not its own: other modules may link to it too. */
    owns(file) {
        return this.files.get(file.path) === file;
    }
    references(root, name) {
        return this.treesWith(name).flatMap(({ references }) => references.get(`${root}.${name}`) ?? []);
    }
    /** The syntax of the files that have this word, or of all. */
    treesWith(word = '') {
        return [...this.files].flatMap(([path, file]) => {
            if (!file)
                throw new unread/* CannotRead */._l((0,unread/* fileUnread */.Yz)('unreadable-file', path));
            if (!file.unread && !file.text.includes(word))
                return [];
            const [unparsed] = (0,parse/* parseBody */.OG)(file).unread ?? [];
            if (unparsed)
                throw new unread/* CannotRead */._l(unparsed.unread);
            return syntaxTreeOf(file);
        });
    }
}
/** `overlays` are folders whose files Terragrunt copies into the module. */
function codeOf({ scope, folder }, ...overlays) {
    return codeInFolders(scope.revision)([folder, ...overlays].join('\0'));
}
const codeInFolders = (0,memo/* weaklyMemoised */.$j)((revision) => (0,memo/* memoised */.QC)((folders) => {
    const paths = folders.split('\0').flatMap((folder) => revision.list(folder));
    return new ModuleCode(revision, paths.filter((path) => declarations/* CONFIGURATION */.jZ.test(path)));
}));

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/source/revision.ts
var source_revision = __webpack_require__(7180);
;// CONCATENATED MODULE: ./src/fix/other-stacks.ts






/* What the rest of the repository does with a file. In one that is too large to search, any file may be shared. */
const CODE = /\.(?:tf|tofu|hcl|tfvars)(?:\.json)?$/;
const OWN_FOLDER = /^\$\{(?:path\.module|get_terragrunt_dir\(\))\}\//;
/** A wildcard, an interpolation, or the end of one that has quotes in it. */
const COMPUTED = /\*+|\$\{[^}]*\}|^[^{]*\}/;
const MOST_FOLDERS = 20_000;
const MOST_CODE_FILES = 5_000;
/** The repository's files by name, and its Terraform and Terragrunt code with the path that each is listed at. */
const contentsOf = (0,memo/* weaklyMemoised */.$j)((revision) => {
    const levels = [['.']];
    for (const level of levels) {
        const inner = (0,loads/* mapTogether */.D_)(level, (folder) => revision.folders(folder)).flat();
        if (inner.length > 0)
            levels.push(inner.filter((folder) => !tfvars/* SKIPPED_FOLDER */.Ez.test(folder)));
        if (levels.flat().length > MOST_FOLDERS)
            return undefined;
    }
    const paths = (0,loads/* mapTogether */.D_)(levels.flat(), (folder) => revision.list(folder)).flat();
    const codePaths = paths.filter((path) => CODE.test(path));
    if (codePaths.length > MOST_CODE_FILES)
        return undefined;
    const code = (0,loads/* mapTogether */.D_)(codePaths, (path) => ({ path, file: revision.file(path) }));
    const linked = new Set(code.flatMap(({ path, file }) => (file && file.path !== path ? file : [])));
    return { byName: (0,group_by/* groupBy */.$)(paths, (path) => external_node_path_.posix.basename(path)), code, linked };
});
/** Whether a symlink leads to this code, as when environments share a main.tf and each has locals of its own. */
function mayBeLinked(revision, file) {
    return contentsOf(revision)?.linked.has(file) ?? true;
}
/** The code that may open a document, in any stack. Undefined if a link leads to it, or if we could not tell. */
const filesThatMayOpen = (0,memo/* weaklyMemoised */.$j)((revision) => (0,memo/* weaklyMemoised */.$j)((document) => {
    const contents = contentsOf(revision);
    const namesakes = contents?.byName.get(external_node_path_.posix.basename(document.path))?.filter((path) => path !== document.path);
    if (!contents || (0,source_revision/* filesAt */.Tl)(revision, namesakes ?? []).includes(document))
        return undefined;
    return (0,loads/* mapTogether */.D_)(contents.code, ({ path, file }) => file && (file.unread !== undefined || mayName(file.text, external_node_path_.posix.dirname(path), document, revision)) ? file : []).flat();
}));
/** Whether a string in the code may be the document's path, or a pattern that it fits. */
function mayName(code, folder, document, revision) {
    const name = external_node_path_.posix.basename(document.path);
    const ending = external_node_path_.posix.extname(name) || name;
    const leads = code.split(`${ending}"`).slice(0, -1);
    return leads.some((lead) => {
        const path = lead.slice(lead.lastIndexOf('"') + 1).replace(OWN_FOLDER, './') + ending;
        const [start = '', ...rest] = path.split(COMPUTED);
        const end = rest.at(-1);
        // A path that leads to no file from here may be meant from another folder.
        if (end === undefined)
            return external_node_path_.posix.basename(path) === name && (revision.file((0,source_revision/* resolvePath */.o1)(folder, path)) ?? document) === document;
        const within = start === '' ? '.' : (0,source_revision/* resolvePath */.o1)(folder, start.replace(/[^/]*$/, ''));
        return name.endsWith(external_node_path_.posix.basename(end)) && (within === '.' || document.path.startsWith(`${within}/`));
    });
}

;// CONCATENATED MODULE: ./src/fix/move.ts














const HEADER = /^(?:resource|module)(?: +"[\w-]+")+ *\{ *$/;
const VARIES = 'A variable may decide this rename, and Terraform refuses the block in an environment that keeps the old address.';
const LINKED = 'Other modules may link to this file, so plan each of them with the block.';
const UNREAD_MOVES = "The module's code is not at hand. Terraform refuses the block if the module moves something to the same address.";
/** The first move is that of the renamed resource itself. The others are of resources that are renamed with it. */
function movedBlocksFor(root, moves, options) {
    const results = root ? moves.map((move) => movedBlockFor(root, move, options)) : [];
    const [own = NOT_EDITABLE] = results;
    if (typeof own === 'string')
        return { status: own };
    if ('kind' in own)
        return { status: 'none', reason: own };
    const blocks = results.filter((each) => typeof each === 'object' && 'edit' in each);
    const isComplete = blocks.length + results.filter((each) => each === 'made').length === moves.length;
    const caveat = blocks.find((block) => block.caveat)?.caveat;
    const edits = blocks.map(({ edit }) => edit);
    return { status: isComplete ? 'complete' : 'partial', edits: reportEditsOf('move', edits, caveat) };
}
/** A `moved` block above the block that it moves to. `stale` if the source does not have the rename that the plan has. */
function movedBlockFor(root, move, options) {
    const levels = levelsOf({ module: root, from: (0,address/* parseAddress */.or)(move.from), to: (0,address/* parseAddress */.or)(move.to) });
    const { module, from, to } = levels.at(-1) ?? levels[0];
    const clashes = levels.flatMap(clashesWith);
    const header = instancesAt(module, to[0])?.block.token;
    const [unparsed] = [from[0], to[0]].flatMap((step) => instancesAt(module, step)?.block.body.unread ?? []);
    if (unparsed)
        return unreadable(unparsed.unread);
    if (!header)
        return codeOf(module).treesWith().length > 0 ? 'stale' : NOT_EDITABLE;
    if (clashes.includes('same'))
        return 'made';
    const taken = isTargetInside(module, to);
    if (clashes.length > 0 || taken === 'yes')
        return { kind: 'already-moved' };
    const relative = { from: (0,address/* addressOf */.ci)(from), to: (0,address/* addressOf */.ci)(to) };
    // Only from 1.3 on can a block move what lies in another package.
    const since = from.length + to.length > 2 ? '1.3.0' : '1.1.0';
    const kept = isKept(module, from, to.at(-1));
    if (!(0,source_anchor/* isUserCode */.xX)(header) || kept === 'yes' || terraformIsBefore(since, options))
        return NOT_EDITABLE;
    const caveats = [
        (kept === 'in some environments' || hasVaryingKey(module, to, from)) && VARIES,
        taken === 'could not tell' && UNREAD_MOVES,
        mayBeLinked(module.scope.revision, header.file) && LINKED,
    ];
    return { edit: above(header, (0,renames/* movedBlock */.f9)(relative)), caveat: caveats.find((each) => each !== false) };
}
/** A rename inside a local module is declared there, for all of its callers. Keys of `for_each` vary with the caller. */
function levelsOf(move) {
    const [[first, ...from], [other, ...to]] = [move.from, move.to];
    const call = first?.text === other?.text && from[0] && to[0] ? calledAt(move.module, first) : undefined;
    const hasNamedKeys = [from.at(-1), to.at(-1)].some((step) => step?.text.endsWith('"]'));
    return call?.module && !call.isRemote && !hasNamedKeys
        ? [move, ...levelsOf({ module: call.module, from, to })]
        : [move];
}
/** Terraform refuses two blocks that move from one address or to one address, and blocks that form a circle. */
function clashesWith({ module, from, to }) {
    const [source, target] = [(0,address/* addressOf */.ci)(from), (0,address/* addressOf */.ci)(to)];
    return movesIn(codeOf(module)).flatMap((existing) => {
        if (existing.from === source && existing.to === target)
            return 'same';
        return [source, target].includes(existing.from) || existing.to === target ? 'other' : [];
    });
}
/** Whether a module that the address leads into has a block of its own that moves something there. */
function isTargetInside(module, [step, ...rest]) {
    if (rest.length === 0)
        return 'no';
    const inner = calledAt(module, step)?.module;
    if (!inner)
        return 'could not tell';
    return movesIn(codeOf(inner)).some(({ to }) => to === (0,address/* addressOf */.ci)(rest)) ? 'yes' : isTargetInside(inner, rest);
}
const movesIn = (0,memo/* weaklyMemoised */.$j)((code) => code
    .treesWith('moved')
    .flatMap(({ parts }) => parts.flatMap(({ block }) => (block && /^(?:re)?moved$/.test(block.type) ? block : [])))
    .map(({ body, token: { file } }) => {
    const [from = '', to = ''] = ['from', 'to'].map((name) => {
        const attribute = body.attributes.get(name);
        const range = attribute && valueRangeOf(attribute.token);
        return range && file.text.slice(range.start, range.end);
    });
    return { from, to };
}));
/** Whether the old address is still declared. Terraform refuses to move one that is. */
function isKept(module, [step, ...rest], target) {
    if (!step)
        return 'yes';
    if (!module)
        return 'in some environments';
    const instances = instancesAt(module, step);
    if (!instances)
        return 'no';
    // Without a key on either side, the block moves every instance.
    if (rest.length === 0 && step.key === undefined && target?.key === undefined)
        return 'yes';
    const { attributes } = instances.block.body;
    const repetition = step.key === undefined ? undefined : step.text.endsWith('"]') ? 'for_each' : 'count';
    if (['count', 'for_each'].find((name) => attributes.has(name)) !== repetition)
        return 'no';
    const inner = isKept(rest.length > 0 ? module.call(instances, step.key).module : undefined, rest, target);
    if (inner === 'no' || !repetition)
        return inner;
    if (!hasFixedKeys(module, instances))
        return 'in some environments';
    return (0,values_traced/* truthOf */.D)(instances.exists(step.key)) === false ? 'no' : inner;
}
/** Whether a variable may decide an instance's new key. A lone instance that gains `count` is `[0]` everywhere. */
function hasVaryingKey(module, [step, ...rest], from) {
    if (!step)
        return false;
    const instances = module && instancesAt(module, step);
    const oldKeys = from.flatMap(({ key }) => key ?? []);
    const isNew = step.key !== undefined && !oldKeys.includes(step.key) && !(step.text.endsWith('[0]') && oldKeys.length === 0);
    if (isNew && !(instances && hasFixedKeys(module, instances)))
        return true;
    return rest.length > 0 && hasVaryingKey(module && calledAt(module, step)?.module, rest, from);
}
/** Whether a block's `count` or `for_each` comes of literals and locals alone. */
function hasFixedKeys(module, { block: { body } }) {
    const definitionOf = (expression) => {
        const name = (0,syntax/* localIn */.p5)(expression);
        return name === undefined ? undefined : module.declarations.local(name)?.expression;
    };
    const written = (body.attributes.get('for_each') ?? body.attributes.get('count'))?.expression;
    const whole = definitionOf(written) ?? written;
    // The keys of a map do not depend on its values.
    const deciding = new Set(whole?.kind === 'object' ? whole.entries.map(({ key }) => key) : [whole ?? []].flat());
    const bound = new Set(['path']);
    for (const expression of deciding) {
        if (expression.kind === 'for')
            bound.add(expression.keyName).add(expression.valueName);
        if (expression.kind === 'unread' || (expression.kind === 'name' && !bound.has(expression.name)))
            return false;
        const definition = definitionOf(expression);
        for (const operand of definition ? [definition] : (0,syntax/* operandsOf */.ep)(expression))
            deciding.add(operand);
    }
    return true;
}
function instancesAt(module, step) {
    if (!step)
        return undefined;
    const { type, name } = step;
    return type === 'module' ? module.instances('module', name) : module.instances('resource', type, name);
}
function calledAt(module, step) {
    const instances = instancesAt(module, step);
    return instances && module.call(instances, step?.key);
}
/** Inserts the block above a header, and above the comments that belong to that header. */
function above(header, block) {
    const { file, offset = 0 } = header;
    const startsLine = (at) => file.text.slice((0,hcl_lines/* startOfLine */.C2)(file, at), at).trim() === '';
    if (!startsLine(offset))
        return insertion(file, offset, `${block}\n\n`);
    const line = { start: (0,hcl_lines/* startOfLine */.C2)(file, offset), end: (0,hcl_lines/* endOfLine */.vT)(file, offset) };
    let { start } = line;
    while (start > 1) {
        const lineAbove = file.text.slice((0,hcl_lines/* startOfLine */.C2)(file, start - 1), start).trimEnd();
        const last = (0,hcl_lines/* startOfLine */.C2)(file, start - 1) + lineAbove.length - 1;
        const comment = lineAbove === '' ? undefined : (0,parse/* nodeAround */.kt)({ ...header, offset: last }, 'comment');
        if (!comment || !startsLine(comment.startIndex))
            break;
        start = (0,hcl_lines/* startOfLine */.C2)(file, comment.startIndex);
    }
    if (start === line.start)
        return insertion(file, start, `${block}\n\n`, HEADER.test(file.text.slice(start, line.end)) ? line : undefined);
    // The blank line above a comment can be shown, and the comment cannot.
    const isAtGap = file.text.slice(start - 2, start) === '\n\n';
    return isAtGap ? insertion(file, start - 1, `\n${block}\n`) : insertion(file, start, `${block}\n\n`);
}

// EXTERNAL MODULE: ./src/provider/nouns.ts
var nouns = __webpack_require__(6928);
// EXTERNAL MODULE: ./src/source/values/certain.ts
var certain = __webpack_require__(4838);
// EXTERNAL MODULE: ./src/source/terraform/terragrunt.ts
var terragrunt = __webpack_require__(952);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/source/values/references.ts
var references = __webpack_require__(7600);
;// CONCATENATED MODULE: ./src/fix/documents.ts








const wordsByLine = (0,memo/* weaklyMemoised */.$j)((file) => {
    const lineCounter = new dist.LineCounter();
    const { contents, errors } = (0,dist.parseDocument)(file.text, { lineCounter, uniqueKeys: false, prettyErrors: false });
    const words = [];
    function add({ range, value }, rest) {
        const [start = 0, end = 0] = range ?? [];
        words.push({ start, end, line: lineCounter.linePos(start).line, text: String(value), ...rest });
    }
    function visit(node, path, isInAnchor) {
        if (!(0,dist.isScalar)(node) && !(0,dist.isSeq)(node) && !(0,dist.isMap)(node))
            return;
        const isAnchored = isInAnchor || node.anchor !== undefined;
        if ((0,dist.isScalar)(node))
            add(node, { path, isKey: false, isAnchored });
        else if ((0,dist.isSeq)(node))
            for (const [index, item] of node.items.entries())
                visit(item, [...path, index], isAnchored);
        else
            for (const { key, value } of node.items) {
                if ((0,dist.isScalar)(key))
                    add(key, { path, isKey: true, isAnchored });
                visit(value, [...path, String(key)], isAnchored);
            }
    }
    if (errors.length === 0)
        visit(contents, [], false);
    return (0,group_by/* groupBy */.$)(words, ({ line }) => line);
});
function wordsOnLine({ file, line }) {
    return wordsByLine(file).get(line) ?? [];
}
/** A document is traced only to the line, so the key tells equal values on one line apart. */
function wordOf(value) {
    const [origin, key] = value.trail;
    if (!origin || origin.offset !== undefined)
        return undefined;
    const equal = wordsOnLine(origin).filter(({ isKey, text }) => !isKey && text === (0,values_traced/* textOf */.b6)(value));
    const [word, another] = equal.length > 1 ? equal.filter(({ path }) => path.at(-1) === key?.name) : equal;
    return another || word?.isAnchored ? undefined : word;
}
/** The parts of one file's code that may open a document, or pass its name on. */
const openersIn = (0,memo/* weaklyMemoised */.$j)(({ parts }) => (0,memo/* weaklyMemoised */.$j)((document) => parts.filter((part) => mayOpen(part, document) || handsOn(part, document))));
/** Whether this is a call such as `filemd5()`, or the source of an upload or an archive, that may be given the file. */
function mayOpen(part, { path }) {
    const { expression, attribute = '', children } = part;
    const opens = expression?.kind === 'call'
        ? references/* FILE_FUNCTION */.ag.test(expression.name)
        : /^source(?:_file|_dir)?$/.test(attribute) && /^(?:resource|data)$/.test(outermost(part).block?.type ?? '');
    if (!opens)
        return false;
    const ending = external_node_path_.posix.basename((0,syntax/* endOf */.pJ)(children[0]?.expression) ?? '');
    return path.endsWith(ending) || (attribute !== '' && `/${path}`.includes(`/${ending}/`));
}
/** Whether this is an argument that hands the file's name to a module. */
function handsOn(part, { path }) {
    const isArgument = part.attribute !== undefined && part.parent?.block?.type === 'module';
    return isArgument && ((0,syntax/* endOf */.pJ)(part.children[0]?.expression) ?? '').endsWith(external_node_path_.posix.basename(path));
}

;// CONCATENATED MODULE: ./src/fix/passing-on.ts

const ANY_INDEX = Symbol('any index');
const ANY_NAME = Symbol('any name');
/** What follows lies inside JSON or YAML text. */
const ENCODED = Symbol('encoded');
const PASS_ON = ['try', 'sensitive', 'nonsensitive'];
/** These convert their arguments to one type, which objects with different keys may not have. */
const UNIFY = ['coalesce', 'coalescelist', 'tolist', 'tomap', 'tostring'];
/** Where the edited value is in an expression's result, given that it is at `depth` in its operand number `index`. */
function passedOn(expression, index, depth, effect) {
    switch (expression.kind) {
        case 'list':
            return [index, ...depth];
        case 'object':
            return index % 2 === 0 ? 'reads' : [(0,syntax/* literalIn */.rG)(expression.entries[(index - 1) / 2]?.key) ?? ANY_NAME, ...depth];
        case 'template':
            return expression.isWrapper ? depth : 'reads';
        case 'member':
            return index === 0 ? selected(depth, (0,syntax/* literalIn */.rG)(expression.key)) : 'reads';
        case 'call': {
            const operand = expression.spread && index === expression.args.length - 1 ? selected(depth) : depth;
            return typeof operand === 'string' ? operand : throughCall(expression, index, operand, effect);
        }
        default:
            return 'reads';
    }
}
/** The member at a key, or at any key if that is not a literal. */
function selected([step, ...rest], key) {
    if (step === undefined || step === ENCODED)
        return 'reads';
    return key === undefined || typeof step === 'symbol' || String(step) === key ? rest : 'unaffected';
}
/** Whether the edit changes the type of a value that has it at `depth`. */
function changesType(depth, effect) {
    return (effect === 'keys' || effect === 'null') && !depth.includes(ENCODED);
}
function throughCall({ name, args }, index, depth, effect) {
    const [step, ...rest] = depth;
    const isMember = step !== undefined && step !== ENCODED;
    if (PASS_ON.includes(name))
        return depth;
    if (UNIFY.includes(name))
        return changesType(depth, effect) ? 'reads' : depth;
    switch (name) {
        case '?':
            return index === 0 || (changesType(depth, effect) && !fitsAnyType(args[3 - index])) ? 'reads' : depth;
        case '==':
        case '!=':
            return (0,syntax/* isNull */.kZ)(args[1 - index]) && (effect !== 'null' || depth.length > 0) ? 'unaffected' : 'reads';
        case 'length':
        case 'keys':
            return isMember ? 'unaffected' : 'reads';
        case 'lookup':
            return index === 0 ? selected(depth, (0,syntax/* literalIn */.rG)(args[1])) : index === 2 ? depth : 'reads';
        case 'element':
        case 'one':
            return index === 0 ? selected(depth) : 'reads';
        case 'merge':
            return isMember ? depth : 'reads';
        case 'concat':
        case 'values':
            return isMember ? [ANY_INDEX, ...rest] : 'reads';
        case 'flatten': {
            const inner = depth.findIndex((each) => typeof each !== 'number' && each !== ANY_INDEX);
            return isMember ? [ANY_INDEX, ...(inner < 0 ? [] : depth.slice(inner))] : 'reads';
        }
        case 'jsonencode':
            return [ENCODED, ...depth];
        case 'jsondecode':
        case 'yamldecode':
            return step === ENCODED ? rest : 'reads';
        default:
            return 'reads';
    }
}
/** Whether this is `c ? list : []`, for which Terraform converts all entries of the list to one type. */
function needsEqualKeys(expression, index) {
    if (expression.kind !== 'call' || expression.name !== '?')
        return false;
    const [own, other] = [expression.args[index], expression.args[3 - index]];
    return other?.kind === 'list' && !(own?.kind === 'list' && own.items.length === 1);
}
function fitsAnyType(branch) {
    return (0,syntax/* isNull */.kZ)(branch) || (branch?.kind === 'list' && branch.items.length === 0);
}
/** A member of a set is also its key, and decides the set's order. */
const IN_A_SET = 'in a set';
/** The name of the type that a variable's constraint gives the value at `depth`. Undefined if it has no such member. */
function typeAt(type, depth) {
    if (type?.kind !== 'call')
        return type?.kind === 'name' ? type.name : 'any';
    const [[inner], [step, ...rest]] = [type.args, depth];
    if (type.name === 'optional')
        return typeAt(inner, depth);
    if (step === undefined)
        return type.name;
    if (type.name === 'set')
        return IN_A_SET;
    if (inner?.kind !== 'object')
        return typeAt(inner, rest);
    const entry = inner.entries.find(({ key }) => typeof step === 'symbol' || (0,syntax/* literalIn */.rG)(key) === step);
    return entry && typeAt(entry.value, rest);
}

;// CONCATENATED MODULE: ./src/fix/readers.ts


















const MAX_DEPTH = 32;
const INSTANCE_KEYS = ['each.key', 'count.index'];
const NOT_INPUTS = ['count', 'source', 'version', 'depends_on', 'providers'];
const UNREAD_MODULE = "The module's code is not at hand, so what else it does with this input is not known.";
const OTHER_STACKS = 'Other code may read this file too, so check what it does with the value.';
const UNEQUAL_KEYS = 'The entries of a conditional list need the same keys, so validate every environment.';
const OTHER_CALLERS = 'Every caller of the module gets this value.';
/**
 * Follows every reference to an edited value, and objects unless all lead to the request's attribute. Nothing is
 * evaluated on the way, so the answer holds in every environment. `isText`: the new value must not become a number.
 */
function objectionTo(context, effect, edited, isText = false) {
    try {
        return new Readers(context, edited, effect, isText).objection();
    }
    catch (error) {
        if (error instanceof unread/* CannotRead */._l)
            return unreadable(error.unread);
        throw error;
    }
}
class Readers {
    context;
    edited;
    effect;
    isText;
    levels;
    directory;
    file;
    seen = new Map();
    /** The edited value reaches the request's attribute. */
    arrives = false;
    obstacle;
    doubt;
    constructor(context, edited, effect, isText) {
        this.context = context;
        this.edited = edited;
        this.effect = effect;
        this.isText = isText;
        this.directory = (0,source_revision/* resolvePath */.o1)('.', context.stack.directory);
        this.levels = readers_levelsOf(context, this.directory);
        this.file = 'document' in edited ? edited.document : edited.part.token.file;
    }
    objection() {
        const { edited, file, effect, directory } = this;
        const level = this.levels.findIndex(({ code }) => code.owns(file));
        const start = { level, depth: edited.depth ?? [], singledOut: [], isCopied: false };
        // A tfvars file sets the variables of the root module, which comes after a Terragrunt unit.
        if (tfvars/* TFVARS */.FW.test(file.path))
            start.level = this.context.root.unit ? 0 : -1;
        if (level < 0 && effect !== 'value' && this.isDataOfOthers())
            this.doubt = OTHER_STACKS;
        const folder = this.levels[level]?.module?.folder ?? directory;
        if (folder !== directory && effect === 'value')
            this.checkOtherCallers(level);
        if ('document' in edited)
            this.fromDocument(file, start);
        else if (level < 0 && !tfvars/* TFVARS */.FW.test(file.path))
            this.stopFollowing(OTHER_STACKS);
        else if (edited.argument === undefined)
            this.follow(edited.part, start);
        else
            this.intoBlock(edited.part, edited.argument, undefined, start);
        // A guessed key that never arrives is no edit at all, whatever else reads it.
        if (!this.arrives)
            return this.obstacle && effect !== 'value' ? this.obstacle : NOT_EDITABLE;
        return this.obstacle ?? (this.doubt ? { kind: 'doubt', caveat: this.doubt } : undefined);
    }
    /** Whether code that we do not follow may read the edited tfvars file or document. */
    isDataOfOthers() {
        const { file, directory, levels } = this;
        if (directory !== '.' && !file.path.startsWith(`${directory}/`))
            return true;
        const openers = filesThatMayOpen(this.context.root.revision)(file);
        return !openers?.every((opener) => levels.some(({ code }) => code.owns(opener)));
    }
    /** Goes on to every use of a local or a variable. A module that links to the edited file has uses of its own. */
    followUses(uses, flow) {
        if (this.effect !== 'value' && mayBeLinked(this.context.root.revision, this.file))
            this.doubt ??= OTHER_STACKS;
        for (const use of uses)
            this.follow(use, flow);
    }
    /** A value in a module's own code reaches every instance of the calls around it, and its other callers. */
    checkOtherCallers(level) {
        this.doubt = OTHER_CALLERS;
        for (const { next, prefix } of this.levels.slice(0, level))
            if (next && isRepeated(next))
                this.obstacle ??= { kind: 'repeated', block: prefix + nameOf(next.block) };
    }
    /** The value goes where we cannot follow, so it may well arrive. */
    stopFollowing(caveat) {
        this.arrives = true;
        this.doubt ??= caveat;
    }
    /** Something besides the attribute depends on the edited value. */
    addReader(part, { level }) {
        const { block, token } = outermost(part);
        let own = part;
        while (own.parent?.parent)
            own = own.parent;
        const name = block?.type === 'locals' ? `local.${own.attribute}` : block ? nameOf(block) : token.file.path;
        this.obstacle ??= { kind: 'shared', reader: (this.levels[level]?.prefix ?? '') + name };
    }
    fromDocument(file, flow) {
        if (tfvars/* TFVARS */.FW.test(file.path)) {
            this.intoVariables(flow);
            return;
        }
        let isOpened = false;
        for (const [level, { code }] of this.levels.entries()) {
            for (const part of code.treesWith().flatMap((tree) => openersIn(tree)(file))) {
                const name = part.expression?.kind === 'call' ? part.expression.name : '';
                isOpened = true;
                if (name === 'file' || name === 'templatefile')
                    this.follow(part, { ...flow, level, depth: [ENCODED, ...flow.depth] });
                else
                    this.addReader(part, { ...flow, level });
            }
        }
        // Such as by a Terragrunt file that the unit includes.
        if (!isOpened)
            this.stopFollowing(OTHER_STACKS);
    }
    /** Goes from an expression to what holds it. */
    follow(part, flow) {
        const visits = this.seen.get(part) ?? new Set();
        const visit = [flow.level, ...flow.depth.map(String)].join();
        // Locals that need each other would nest the value without end.
        if (visits.has(visit) || flow.depth.length > MAX_DEPTH)
            return;
        this.seen.set(part, visits.add(visit));
        const { parent } = part;
        if (!parent)
            return;
        const { expression, attribute } = parent;
        if (attribute !== undefined)
            this.assign(parent, attribute, flow);
        else if (expression?.kind === 'for')
            this.throughLoop(part, parent, expression, flow);
        else if (expression) {
            const isOwnEntry = expression.kind === 'member' && INSTANCE_KEYS.includes((0,syntax/* referenceIn */.h8)(expression.key) ?? '');
            const singledOut = isOwnEntry ? [...flow.singledOut, outermost(part)] : flow.singledOut;
            if (changesType(flow.depth, this.effect) && needsEqualKeys(expression, operandIndexOf(part)))
                this.doubt ??= UNEQUAL_KEYS;
            this.passOn(parent, passedOn(expression, operandIndexOf(part), flow.depth, this.effect), { ...flow, singledOut });
        }
    }
    passOn(part, passed, flow) {
        if (passed === 'reads')
            this.addReader(part, flow);
        else if (passed !== 'unaffected')
            this.follow(part, { ...flow, depth: passed });
    }
    throughLoop(operand, part, loop, flow) {
        if (operand.expression === loop.collection)
            this.iterate(part, loop.valueName, [], flow, operand);
        else if (operand.expression !== loop.value)
            this.addReader(part, flow);
        else {
            const steps = loop.key ? [ANY_NAME, ...(loop.grouped ? [ANY_INDEX] : [])] : [ANY_INDEX];
            this.passOn(part, [...steps, ...flow.depth], {
                ...flow,
                isCopied: flow.isCopied || !flow.singledOut.includes(part),
            });
        }
    }
    /** Goes from a collection to each use of the name that stands for its element, which is at `steps` in that name. */
    iterate(scope, name, steps, flow, collection) {
        const element = selected(flow.depth);
        if (typeof element === 'string') {
            this.addReader(scope, flow);
            return;
        }
        const inner = { ...flow, depth: [...steps, ...element], singledOut: [...flow.singledOut, scope] };
        for (const use of scope.children.filter((child) => child !== collection).flatMap(namesIn))
            if (use.expression?.kind === 'name' && use.expression.name === name)
                this.follow(use, inner);
    }
    assign(attribute, name, flow) {
        const { parent, token } = attribute;
        const block = parent?.block;
        if (!parent || !block) {
            if (tfvars/* TFVARS */.FW.test(token.file.path))
                this.intoVariables({ ...flow, depth: [name, ...flow.depth] });
            else if (name === 'inputs')
                this.intoVariables(flow);
            else
                this.addReader(attribute, flow);
        }
        else if (block.type === 'locals') {
            this.followUses(this.levels[flow.level]?.code.references('local', name) ?? [], flow);
        }
        else if (block.type === 'variable' && name === 'default') {
            this.intoVariables({ ...flow, level: flow.level - 1, depth: [...block.labels, ...flow.depth] });
        }
        else if (name === 'for_each') {
            this.iterate(parent, block.type === 'dynamic' ? (0,syntax/* iteratorOf */.CV)(block) : 'each', ['value'], flow, attribute);
        }
        else
            this.intoBlock(parent, name, token, flow);
    }
    /** Goes from the inputs of the next module to the references to that variable. */
    intoVariables({ depth: [name, ...depth], ...outer }) {
        const flow = { ...outer, level: outer.level + 1, depth };
        const { code, module, prefix = '' } = this.levels[flow.level] ?? {};
        if (!code || typeof name !== 'string') {
            this.stopFollowing(UNREAD_MODULE);
            return;
        }
        const constraint = module?.declarations.block('variable', name)?.body.attributes.get('type')?.expression;
        const type = typeAt(constraint, depth);
        if (type === undefined || (this.isText && type === 'number'))
            return;
        if (type === IN_A_SET || (changesType(depth, this.effect) && typeAt(constraint, []) !== 'any'))
            this.obstacle ??= { kind: 'shared', reader: `${prefix}var.${name}` };
        this.followUses(code.references('var', name), flow);
    }
    /** `token` is absent for an argument that is yet to be added. */
    intoBlock(holder, name, token, flow) {
        const { next, prefix = '' } = this.levels[flow.level] ?? {};
        const top = outermost(holder);
        const isOnTheWay = next !== undefined && top.token === next.block.token;
        const { trail, request } = this.context;
        if (isOnTheWay && next.block.type === 'module' && !NOT_INPUTS.includes(name)) {
            this.intoVariables({ ...flow, depth: [name, ...flow.depth] });
        }
        else if (isOnTheWay && (!token || trail.has(token))) {
            const isDocument = this.effect === 'keys' || this.effect === 'null';
            if (isDocument || flow.depth.length === 0)
                this.arrives = true;
            else
                this.addReader(holder, flow);
        }
        else if (this.effect === 'keys' && top.block?.labels[0]?.startsWith('aws_emr_') && name === request.path[0]) {
            this.doubt ??= `${(0,prose/* quote */.hD)(prefix + nameOf(top.block))} reads the same document, so check its plan too.`;
        }
        else
            this.addReader(holder, flow);
        if (isOnTheWay && this.effect === 'value' && (flow.isCopied || !flow.singledOut.includes(top)) && isRepeated(next))
            this.obstacle ??= { kind: 'repeated', block: prefix + nameOf(next.block) };
    }
}
function readers_levelsOf({ root, route, request }, directory) {
    const { revision } = root;
    const calls = route.calls.filter((call) => call !== root.unit).reverse();
    const blocks = [...route.entered.map(({ instances }) => instances), route.instances];
    const steps = (0,address/* withoutKeys */.Pe)(request.address).split('.');
    const modules = [root.module, ...calls.map(({ module }) => module)].flatMap((module, index) => {
        const prefix = steps.slice(0, 2 * index).map((step) => `${step}.`);
        if (!module)
            return [];
        // Terragrunt copies the files of the unit's folder into the root module.
        const code = codeOf(module, ...(root.unit && index === 0 ? [directory] : []));
        return { code, module, next: blocks[index], prefix: prefix.join('') };
    });
    const unit = root.unit && { code: new ModuleCode(revision, [external_node_path_.posix.join(directory, terragrunt/* UNIT_FILE */.e)]), prefix: '' };
    return unit ? [unit, ...modules] : modules;
}
function nameOf({ type, labels }) {
    return (type === 'resource' ? labels : [type === 'variable' ? 'var' : type, ...labels]).join('.');
}
/** Whether a block may have several instances. */
const isRepeated = (0,memo/* weaklyMemoised */.$j)((instances) => {
    const { attributes } = instances.block.body;
    const count = attributes.get('count')?.expression;
    if (count ? isAtMostOne(count) : !attributes.has('for_each'))
        return false;
    return (0,collections/* elementsOf */.ZE)(instances.reference(() => values_traced/* unknown */.L5))?.length !== 1;
});
function isAtMostOne(count) {
    if (count.kind === 'call' && count.name === '?')
        return count.args.slice(1).every(isAtMostOne);
    return Number((0,syntax/* literalIn */.rG)(count)) <= 1;
}
/* Every instance of a resource asks the same of the same syntax, so these keep their answers. */
const operandIndexesIn = (0,memo/* weaklyMemoised */.$j)(({ children }) => new Map(children.map((child, index) => [child, index])));
const namesIn = (0,memo/* weaklyMemoised */.$j)((part) => [part, ...descendantsOf(part)].filter(({ expression }) => expression?.kind === 'name'));
function operandIndexOf(part) {
    return (part.parent && operandIndexesIn(part.parent).get(part)) ?? 0;
}

;// CONCATENATED MODULE: ./src/fix/removals.ts











/* Remedies that take out what the provider does not read back. */
/** Removes the argument from the call, where the module can do without it, or from the resource. */
const drop = {
    wanted: null,
    isWritten: (value) => value.value === null || ((0,values_traced/* isCollection */.P3)(value) && (0,plan_value/* isEmpty */.Im)((0,certain/* certainValue */.qJ)(value))),
    *propose(context) {
        for (const token of argumentsPassing(context).reverse()) {
            const [attribute, node] = [partAt(token), (0,parse/* nodeAround */.kt)(token, 'attribute')];
            const [part] = attribute?.children ?? [];
            const { module } = context.route.calls.find(({ header }) => header === attribute?.parent?.token) ?? {};
            const fallback = module?.declarations
                .block('variable', attribute?.attribute ?? '')
                ?.body.attributes.get('default');
            if (!part || !node || (attribute?.parent?.block?.type === 'module' && !(0,syntax/* isNull */.kZ)(fallback?.expression)))
                continue;
            const edit = removal(token.file, rangeOf(node));
            const harmless = mayShowSource(context) && /^[\w-]+\s*=\s*(?:"[^"]*"|[\w.-]+)$/.test(node.text) ? edit : undefined;
            const objection = objectionTo(context, 'value', { part });
            yield { kind: 'drop', edits: [{ ...edit, harmless }], caveat: removalCaveat(context), objection };
        }
    },
};
function dropEmpty({ live }) {
    return {
        wanted: live,
        isWritten: (list) => {
            const items = (0,collections/* itemsOf */.S3)(list) ?? [];
            return items.length === (0,plan_value/* listAt */.gT)(live).length && items.every((item) => (0,values_traced/* scalarOf */.ol)(item) !== '');
        },
        *propose(context) {
            const [token] = argumentsPassing(context);
            const [part, range] = [partAt(token)?.children[0], token && valueRangeOf(token)];
            if (!token || !part || !range || terraformIsBefore('0.12.0', context))
                return;
            // Of a call's argument we know neither that it is the list, nor what else it is used for.
            if (part.parent?.parent?.block?.type === 'module')
                return;
            const written = part.expression?.kind === 'list' ? part.expression.items : [];
            const [blank, another] = written.filter((item) => (0,syntax/* literalIn */.rG)(item) === '');
            const start = blank && !another && written.length === (0,plan_value/* listAt */.gT)(live).length + 1 ? blank.token.offset : undefined;
            const edit = start === undefined ? undefined : removal(token.file, { start, end: start + '""'.length });
            const edits = edit ? [{ ...edit, harmless: edit }] : around(token.file, range, ['compact(', ')']);
            yield { kind: 'drop', edits, caveat: removalCaveat(context) };
        },
    };
}
function removalCaveat({ route }) {
    return `The next ${(0,nouns/* nounOf */.a)(route.resource.type)} is created without this argument, in every environment.`;
}

// EXTERNAL MODULE: ./src/diagnosis/documents.ts
var documents = __webpack_require__(5079);
// EXTERNAL MODULE: ./src/source/diff.ts + 7 modules
var diff = __webpack_require__(6511);
// EXTERNAL MODULE: ./src/source/values/documents.ts
var values_documents = __webpack_require__(1838);
;// CONCATENATED MODULE: ./src/fix/respell.ts















/** What follows a key, in HCL, JSON, YAML, or JSON inside an HCL string. */
const ASSIGNS = String.raw `\\?["']?\s*[=:]\s*`;
/** Classifications are AWS's own names, such as `spark-defaults`. */
const CLASSIFICATION = new RegExp(String.raw `^classification${ASSIGNS}"?[a-z][a-z\d]*(?:-[a-z\d]+)*(?=["\s,}]|$)`, 'i');
const EMPTY_MEMBERS = 'AWS may have returned the empty members otherwise for another cluster with this document, so plan every environment.';
function respell({ live, planned }) {
    const [returned, written] = [live === null ? undefined : (0,documents/* parseDocument */.Tp)(live), (0,documents/* parseDocument */.Tp)(planned)];
    const faults = (0,documents/* misspellings */.h5)(written ?? null, returned);
    if (written !== null && faults.length === 0)
        return undefined;
    return {
        wanted: live ?? planned,
        isWritten(value) {
            const document = (0,documents/* parseDocument */.Tp)((0,values_traced/* textOf */.b6)(value) ?? false) ?? (0,certain/* certainValue */.qJ)((0,values_documents/* decode */.D)(value));
            if (!Array.isArray(document))
                return false;
            return document.length === (0,plan_value/* listAt */.gT)(written ?? null).length && (0,documents/* misspellings */.h5)(document, returned).length === 0;
        },
        propose: (context) => (written === null ? emptyListForNull(context) : respellKeys(faults, context)),
    };
}
/** `jsonencode(null)` becomes `jsonencode([])`. */
function emptyListForNull(context) {
    const part = partAt(context.value.inputs?.[0]?.trail[0]);
    if (!part || !(0,syntax/* isNull */.kZ)(part.expression) || !(0,source_anchor/* isUserCode */.xX)(part.token))
        return [];
    const { file, offset: start = 0 } = part.token;
    const range = { start, end: start + 'null'.length };
    const edits = [{ file, ...range, text: '[]', harmless: range }];
    return [{ kind: 'respell', edits, objection: objectionTo(context, 'null', { part }) }];
}
function respellKeys(faults, context) {
    const found = faults.flatMap((fault) => {
        const token = tokenOf(fault, context.value);
        return token && (0,source_anchor/* isUserCode */.xX)(token) ? { fault, token } : [];
    });
    if (found.length < faults.length)
        return [];
    const spots = (0,group_by/* groupBy */.$)(found, ({ fault: { fault, key }, token: { file, line, offset } }) => [file.path, line, offset, fault, key].join());
    const edits = [];
    const objections = [];
    for (const [spot, ...repeats] of spots.values()) {
        const own = spot ? editsFor(spot.fault, spot.token, context) : [];
        // A line that has the word more often than the document has the fault also uses it for something else.
        if (!spot || own.length === 0 || own.length > repeats.length + 1)
            return [];
        edits.push(...own);
        objections.push(...entriesAt(spot.token, spot.fault).map((entry) => objectionTo(context, 'keys', entry)));
    }
    const objection = objections.find((each) => each && each.kind !== 'doubt') ?? objections.find(Boolean);
    // The case of a key is the same for every cluster. Which empty members AWS returns is known only for this one.
    const caveat = faults.every(({ fault }) => fault === 'case') ? undefined : EMPTY_MEMBERS;
    return [{ kind: 'respell', edits, objection, caveat }];
}
/** The misspelt key, or the brace of an entry that lacks one. JSON in a one-line string has only that string's token. */
function tokenOf({ entry, key, fault }, value) {
    const [origin] = value.trail;
    if (!value.form && partAt(origin)?.expression?.kind === 'literal')
        return fault === 'missing' ? undefined : origin;
    const holder = entry.reduce(collections/* member */.Dc, (0,values_documents/* decode */.D)(value));
    const [brace] = holder.trail;
    if (fault === 'missing')
        return brace?.kind === 'object' ? brace : undefined;
    const object = partAt(brace)?.expression;
    if (object?.kind === 'object')
        return object.entries.find((each) => (0,syntax/* literalIn */.rG)(each.key) === key)?.key.token;
    return (0,collections/* member */.Dc)(holder, key).trail.find(({ name, offset }) => name === key && offset === undefined);
}
/** The entry that a token belongs to, or else all of the text that holds it. */
function entriesAt(token, { key }) {
    const part = partAt(token);
    if (part?.expression?.kind === 'object')
        return [{ part }];
    if (part?.parent?.expression?.kind === 'object' && (0,syntax/* literalIn */.rG)(part.expression) === key)
        return [{ part: part.parent }];
    const text = part ?? partAt(heredocAround(token));
    if (text)
        return [{ part: text, depth: [ENCODED] }];
    const keys = wordsOnLine(token).filter((word) => word.isKey && word.text === key && !word.isAnchored);
    const document = token.file;
    return keys.length > 0 ? keys.map(({ path }) => ({ document, depth: path })) : [{ document }];
}
function heredocAround({ file, line }) {
    if (!(0,diff/* isCode */._m)(file.path))
        return undefined;
    return syntaxTreeOf(file).parts.findLast(({ token }) => token.text === '<<' && token.line < line)?.token;
}
function editsFor({ key, fault, proper }, token, { request, value }) {
    const { file, offset } = token;
    const isHclKey = offset !== undefined && (0,syntax/* literalIn */.rG)(partAt(token)?.expression) === key;
    const matches = (pattern) => matchesOnLine(token, new RegExp(pattern, 'g')).filter(({ start }) => !isHclKey || [0, 1].includes(start - offset));
    if (fault === 'missing') {
        const empty = key === 'Properties' ? '{}' : '[]';
        if (offset !== undefined)
            return [addMember(token, key, empty) ?? []].flat();
        return matches(String.raw `(?<![$%])\{`).map(({ end }) => insertion(file, end, ` "${key}": ${empty},`));
    }
    if (fault === 'empty') {
        return matches(String.raw `(?:\\?")?\b${key}${ASSIGNS}(?:\[\s*\]|\{\s*\}|null)`)
            .map((range) => removal(file, range))
            .map((edit) => ({ ...edit, harmless: edit }));
    }
    const isShown = request.shown.keys && !value.isSensitive;
    return matches(String.raw `(?<![\w.-])${key}(?=${ASSIGNS})`).map(({ start, end }) => {
        const named = isShown ? CLASSIFICATION.exec(file.text.slice(start, end + 80))?.[0] : undefined;
        return { file, start, end, text: proper, harmless: { start, end: start + (named ?? key).length } };
    });
}

;// CONCATENATED MODULE: ./src/fix/set-value.ts










const ONE_ENVIRONMENT = 'The value is right for this plan only, so plan every other environment that reads this line.';
/** Text that YAML reads as text without quotes. */
const PLAIN_YAML = /^[a-z]+[\d./:-][\w./:-]*\w$/i;
const MOST_NAMES = 6;
function setValue(wanted) {
    return {
        wanted,
        isWritten: (value) => !value.isMissing && spelling((0,certain/* certainValue */.qJ)(value)) === spelling(wanted),
        *propose(context) {
            yield* withoutSpaces(context, wanted);
            // A variable of type number would turn "0.30" back into 0.3.
            const isText = typeof wanted === 'string' && String(Number(wanted)) !== wanted;
            for (const sitesOf of [atOrigin, whereLeftOut]) {
                for (const { edit, edited, input } of sitesOf(context, wanted)) {
                    const objection = objectionTo(context, 'value', edited, isText);
                    yield { kind: 'set-value', edits: [edit], input, caveat: ONE_ENVIRONMENT, objection };
                }
            }
        },
    };
}
/** Ignores types, which Terraform converts, and order, since the lists that may be shown are sets. */
function spelling(value) {
    return JSON.stringify([Array.isArray(value), (0,plan_value/* leavesOf */.wf)(value).map(String).sort()]);
}
/** `join(", ", ids)` loses its space, as it does in AWS whatever the ids are. */
function withoutSpaces(context, wanted) {
    const { planned } = context.request;
    const part = context.value.trail.map(ourPartAt).find((each) => each?.token.text === 'join(');
    const separator = part?.children[0];
    const text = (0,syntax/* literalIn */.rG)(separator?.expression) ?? '';
    const node = separator && /^ *, *$/.test(text) ? (0,parse/* nodeAround */.kt)(separator.token, 'string_lit') : undefined;
    if (!part || !node || typeof planned !== 'string' || planned.replaceAll(text, ',') !== wanted)
        return [];
    const edits = [{ file: part.token.file, ...rangeOf(node), text: '","', harmless: rangeOf(node) }];
    return [{ kind: 'respell', edits, objection: objectionTo(context, 'text', { part }) }];
}
/** The literal, in HCL, YAML or JSON, that the value comes from. */
function atOrigin(context, wanted) {
    const { value } = context;
    const [token, ...later] = value.trail;
    if (!token || !(0,source_anchor/* isUserCode */.xX)(token) || value.isMissing)
        return [];
    const input = later.find(isInputName)?.name;
    const part = partAt(token);
    if (part)
        return overLiteral(part, wanted, mayShowSource(context), input);
    const word = typeof wanted === 'object' ? undefined : wordOf(value);
    if (!word)
        return [];
    const { file } = token;
    const isBare = typeof wanted === 'string' && PLAIN_YAML.test(wanted) && !`"'`.includes(file.text.charAt(word.start));
    const text = isBare && !file.path.endsWith('.json') ? wanted : JSON.stringify(wanted);
    const edit = { file, start: word.start, end: word.end, text, harmless: mayShowSource(context) ? word : undefined };
    return [{ edit, edited: { document: file, depth: word.path }, input }];
}
/** The argument, key or null that would take the value. Its name is guessed from those that the trace looked up. */
function* whereLeftOut({ value, options, route, root, request }, wanted) {
    const [name, outer] = request.path.filter((step) => typeof step === 'string').reverse();
    const holder = ourPartAt(value.trail.length > 0 || outer ? value.trail[0] : route.instances?.block.token);
    const type = holder?.block?.type === 'content' ? holder.parent?.block?.labels[0] : holder?.block?.type;
    if (value.isMissing && holder && name && type === (outer ?? 'resource'))
        yield* addedTo(holder, name, wanted);
    if (!route.instances)
        return;
    const tokens = tokensBehind(options);
    const parts = tokens.flatMap((token) => ourPartAt(token) ?? []);
    for (const part of parts.filter(({ expression }) => (0,syntax/* isNull */.kZ)(expression)))
        yield* overLiteral(part, wanted, true, part.parent?.attribute);
    const names = new Set(tokens.flatMap((token) => (token.kind !== 'attribute' && isInputName(token) && token.name) || []));
    const keys = [...names].toSorted((a, b) => Number(b === name) - Number(a === name)).slice(0, MOST_NAMES);
    const object = parts.find(({ expression }) => expression?.kind === 'object');
    const calls = route.entered.map(({ instances }) => ourPartAt(instances.block.token)).reverse();
    const inputs = root.unit && syntaxTreeOf(root.unit.header.file).parts.find(({ attribute }) => attribute === 'inputs');
    for (const each of [object, ...calls, inputs?.children[0]])
        for (const key of keys)
            if (each)
                yield* addedTo(each, key, wanted);
}
function overLiteral(part, wanted, isHarmless, input) {
    const { token, expression } = part;
    const items = expression?.kind === 'list' ? expression.items : [expression];
    const node = items.every((item) => item?.kind === 'literal') && (0,parse/* nodeAround */.kt)(token, 'literal_value', 'tuple');
    if (!node || node.startIndex !== token.offset || hasComment(token.file, rangeOf(node)))
        return [];
    const harmless = isHarmless || (0,syntax/* isNull */.kZ)(expression) ? rangeOf(node) : undefined;
    return [{ edit: { file: token.file, ...rangeOf(node), text: literalOf(wanted), harmless }, edited: { part }, input }];
}
function addedTo(part, name, wanted) {
    const { block, expression, token } = part;
    const isFree = expression?.kind === 'object'
        ? expression.entries.every(({ key }) => (0,syntax/* literalIn */.rG)(key) !== name)
        : block?.body.attributes.has(name) === false;
    const edit = isFree ? addMember(token, name, literalOf(wanted)) : undefined;
    return edit ? [{ edit, edited: block ? { part, argument: name } : { part, depth: [name] }, input: name }] : [];
}
/** A variable's `default` holds a value, and does not name it. */
function isInputName({ kind, name = '' }) {
    return /^[a-z_][\w-]*$/i.test(name) && !(kind === 'attribute' && name === 'default');
}
function ourPartAt(token) {
    return token && (0,source_anchor/* isUserCode */.xX)(token) ? partAt(token) : undefined;
}
/** Tokens that only helped to pick a value count too, such as the null that `coalesce` passed over. */
function tokensBehind(values) {
    const all = new Set(values);
    for (const { inputs = [], selectors = [] } of all)
        for (const each of [...inputs, ...selectors])
            all.add(each);
    return [...new Set([...all].flatMap(({ trail }) => trail))];
}

;// CONCATENATED MODULE: ./src/fix/slash.ts












/** A string that is safe to show. It has no `@` or `?`, which can introduce credentials in a URL. */
const PLAIN_STRING = /^"(?:[\w./:=-]|\$\{[\w.[\] -]+\})+"$/;
const REFERENCE = /^[a-z][\w.[\]-]*$/i;
const ENDS_WITH_BUCKET = /\$\{(?:data\.)?aws_s3_bucket\.[\w-]+\.(?:id|bucket)\}"$/;
const ONE_SLASH = ['"${trimsuffix(', ', "/")}/"'];
/** Null and an empty text both stay as they are: a module may give its default for only one of them. */
const ifSet = (name) => `${name} == null || ${name} == "" ? ${name} : ${ONE_SLASH.join(name)}`;
/** The loop names an expression that we cannot repeat. */
const ONE_SLASH_IF_SET = ['[for uri in [', `] : ${ifSet('uri')}][0]`];
function addSlash(planned) {
    return {
        wanted: `${planned}/`,
        isWritten: (value) => (endsWithSlash(value) && (0,fit/* fit */.Uj)(value, `${planned}/`) >= fit/* Fit */.Mf.Possible) || isWrapped(value),
        *propose(context) {
            yield* slash_atOrigin(context);
            for (const argument of argumentsPassing(context))
                yield* atArgument(argument, context);
        },
    };
}
function endsWithSlash(value) {
    const last = value.form === 'text' ? value.inputs?.at(-1) : undefined;
    return (0,values_traced/* textOf */.b6)(value)?.endsWith('/') ?? (last !== undefined && endsWithSlash(last));
}
function isWrapped({ trail }) {
    const [opening, closing] = ONE_SLASH_IF_SET;
    return trail.some(({ file: { text }, offset }) => offset !== undefined && text.startsWith(opening, offset) && text.includes(closing, offset));
}
/** The slash goes where the URI is written, if nothing else reads it there. */
function slash_atOrigin(context) {
    const { value } = context;
    const [origin] = value.trail;
    if (!origin || !(0,source_anchor/* isUserCode */.xX)(origin))
        return [];
    const { file } = origin;
    const word = wordOf(value);
    if (word) {
        const at = file.text.slice(word.start, word.end).indexOf(word.text);
        const edit = insertion(file, word.start + at + word.text.length, '/', mayShow(context) ? word : undefined);
        const objection = objectionTo(context, 'text', { document: file, depth: word.path });
        return at < 0 ? [] : [{ kind: 'add-slash', edits: [edit], objection }];
    }
    const part = partAt(origin);
    const edit = part?.expression && appendedTo(part.expression, context);
    return edit ? [{ kind: 'add-slash', edits: [edit], objection: objectionTo(context, 'text', { part }) }] : [];
}
/** Otherwise an argument adds it. Other environments pass other values there, which may be null or have the slash. */
function atArgument(argument, context) {
    const part = partAt(argument)?.children[0];
    const edits = part?.expression && slashAround(argument, part, part.expression, context);
    if (!edits)
        return [];
    // Nothing can refer to what a resource's argument is given.
    const isOfResource = part.parent?.parent?.block?.type === 'resource';
    return [{ kind: 'add-slash', edits, objection: isOfResource ? undefined : objectionTo(context, 'text', { part }) }];
}
function slashAround(argument, part, expression, context) {
    const branches = branchesOf(expression).filter((branch) => !(0,syntax/* isNull */.kZ)(branch) && !/^$|\/$/.test((0,syntax/* endOf */.pJ)(branch) ?? '?'));
    const appended = branches.flatMap((branch) => appendedTo(branch, context) ?? []);
    if (appended.length > 0 && appended.length === branches.length)
        return appended;
    const { file } = argument;
    const range = valueRangeOf(argument);
    const text = range && file.text.slice(range.start, range.end);
    if (!text || text.includes('<<') || terraformIsBefore('0.12.17', context))
        return undefined;
    const isAlwaysText = isText(expression) || isTextLocal(part, context);
    if (REFERENCE.test(text))
        return [{ file, ...range, text: isAlwaysText ? ONE_SLASH.join(text) : ifSet(text), harmless: range }];
    const harmless = mayShow(context) && PLAIN_STRING.test(text) ? range : undefined;
    return around(file, range, isAlwaysText ? ONE_SLASH : ONE_SLASH_IF_SET).map((edit) => ({ ...edit, harmless }));
}
/** A slash at the end of a quoted string, unless that ends with an interpolation, which may bring its own. */
function appendedTo(expression, context) {
    const { token } = expression;
    const isQuoted = token.text.startsWith(syntax/* QUOTE */.jA) && ['literal', 'template'].includes(expression.kind);
    const node = isQuoted ? (0,parse/* nodeAround */.kt)(token, 'string_lit', 'quoted_template') : undefined;
    if (!node || !(/[^/]$/.test((0,syntax/* endOf */.pJ)(expression) ?? '') || ENDS_WITH_BUCKET.test(node.text)))
        return undefined;
    const isShown = mayShow(context) && context.value.trail[0] === token && PLAIN_STRING.test(node.text);
    return insertion(token.file, node.endIndex - 1, '/', isShown ? rangeOf(node) : undefined);
}
function branchesOf(expression) {
    return expression.kind === 'call' && expression.name === '?'
        ? expression.args.slice(1).flatMap(branchesOf)
        : [expression];
}
/** Whether an expression is neither null nor empty, whatever its variables are. */
function isText(expression) {
    if (expression?.kind === 'template')
        return expression.parts.some((part) => (0,syntax/* literalIn */.rG)(part));
    if (expression?.kind !== 'call')
        return Boolean((0,syntax/* literalIn */.rG)(expression));
    const [first, second] = expression.args;
    if (expression.name === '?')
        return branchesOf(expression).every(isText);
    if (expression.name === 'join')
        return second?.kind === 'list' && second.items.some(isText);
    return expression.name === 'format' && /^[^%]/.test((0,syntax/* literalIn */.rG)(first) ?? '');
}
/** A module that links to the argument's file may define the local in another way. */
function isTextLocal({ expression, token }, { root, route }) {
    const name = (0,syntax/* localIn */.p5)(expression);
    if (name === undefined)
        return false;
    const modules = [root.module, ...route.calls.map(({ module }) => module)];
    const own = modules.find((module) => module && codeOf(module).owns(token.file));
    return isText(own?.declarations.local(name)?.expression) && !mayBeLinked(root.revision, token.file);
}

;// CONCATENATED MODULE: ./src/fix/fixer.ts















/** Turns the remedies for one stack into edits of its files. It writes nothing. */
class Fixer {
    tracer;
    stack;
    options;
    constructor(tracer, stack, options) {
        this.tracer = tracer;
        this.stack = stack;
        this.options = options;
    }
    /** Give it all of the stack's requests at once: some share an edit. Every request gets a result. */
    async fix(requests) {
        const { tracer, stack, options } = this;
        const byAddress = (0,group_by/* groupBy */.$)(requests, ({ address }) => address);
        const results = new Map();
        const toIgnore = [];
        for (const request of requests) {
            const reading = await tracer.evaluate(stack, ({ head: root }) => {
                const source = sourceOf(root, request);
                if (!source)
                    return notRead(unread/* UNREAD */.yn.notDeclared);
                const [unparsed] = source.route.instances?.block.body.unread ?? [];
                if (unparsed)
                    return notRead(unparsed.unread);
                return resultFor({ ...source, ...options, request, stack, root }, byAddress.get(request.address) ?? []);
            });
            const result = reading.isRead ? reading.value : notRead(reading.unread);
            if (result.status === 'ignore')
                toIgnore.push(result);
            else
                results.set(request, result);
        }
        for (const [resource, own] of (0,group_by/* groupBy */.$)(toIgnore, (each) => each.resource))
            for (const [request, result] of ignoreResults(resource, own))
                results.set(request, result);
        return results;
    }
    async move(moves) {
        const { tracer, stack, options } = this;
        const reading = await tracer.evaluate(stack, ({ head }) => movedBlocksFor(head.module, moves, options));
        return reading.isRead ? reading.value : { status: 'none', reason: unreadable(reading.unread) };
    }
    /** Has an entry for each request whose planned value is the default of an installed module. */
    async moduleDefaults(requests) {
        const found = new Map();
        for (const request of requests) {
            const reading = await this.tracer.evaluate(this.stack, (roots) => moduleDefault(roots, request));
            if (reading.isRead && reading.value)
                found.set(request, reading.value);
        }
        return found;
    }
}
function notRead(unread) {
    return { status: 'none', reason: unreadable(unread), owner: undefined, release: '' };
}
/** The first edit with no objection. Failing that, `ignore_changes`, and then the first edit with only a doubt. */
function resultFor(context, requests) {
    const { request, route } = context;
    const owner = ownerOf(context);
    const about = { owner, release: owner === 'user' ? '' : releaseOf(context) };
    const writers = request.remedies.flatMap((remedy) => {
        const writer = writerOf(remedy, request);
        return writer ? { ...writer, remedy } : [];
    });
    const resource = owner === 'user' ? route.instances?.block : undefined;
    const ignore = request.remedies.find((each) => each === 'ignore' || (typeof each === 'object' && 'ignore' in each));
    if (resource && ignore && (0,ignore_changes/* ignores */.Wi)(resource, request.ignorable))
        return { status: 'made', ...about };
    const status = changeSincePlan(context, writers, requests);
    if (status)
        return { status, ...about };
    let doubtful;
    let reason;
    for (const writer of writers) {
        for (const proposal of writer.propose(context)) {
            const { objection } = proposal;
            if (!objection)
                return { ...editResult(proposal, writer), ...about };
            if (objection.kind === 'doubt')
                doubtful ??= { ...editResult(proposal, writer), ...about };
            else if (objection.kind !== 'not-editable')
                reason ??= objection;
        }
    }
    // A respelling can always be made by hand, so it is no reason to stop watching the attribute.
    const isSpelling = writers.some(({ remedy }) => remedy === 'respell');
    if (resource && ignore && !isSpelling && !terraformIsBefore('0.12.0', context))
        return { status: 'ignore', request, remedy: ignore, resource, obstacle: reason };
    const lack = { kind: isLeftToModule(context) ? 'no-input' : 'not-editable' };
    return doubtful ?? { status: 'none', reason: reason ?? lack, ...about };
}
function editResult({ kind, edits, caveat, objection, input }, { remedy, wanted }) {
    const caveats = [caveat, objection?.kind === 'doubt' && objection.caveat].filter(Boolean).join(' ');
    const sets = input === undefined ? undefined : { input, value: wanted };
    return { status: 'edit', remedy, edits: reportEditsOf(kind, edits, caveats), sets };
}
function writerOf(remedy, request) {
    const { live, planned, shown } = request;
    if (typeof remedy === 'object')
        return 'set' in remedy ? setValue(remedy.set) : undefined;
    switch (remedy) {
        case 'add-slash':
            return typeof planned === 'string' ? addSlash(planned) : undefined;
        case 'respell':
            return respell(request);
        case 'drop':
            return drop;
        case 'drop-empty':
            return dropEmpty(request);
        case 'set-live-value':
            if (!shown.live)
                return undefined;
            return (0,plan_value/* isEmpty */.Im)(live) && live !== 0 && live !== false ? drop : setValue(live);
        case 'ignore':
            return undefined;
    }
}


/***/ })

};
