export const id = 167;
export const ids = [167];
export const modules = {

/***/ 3167:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAnalyze: () => (/* binding */ runAnalyze),
  runPublish: () => (/* binding */ runPublish)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
;// CONCATENATED MODULE: ./src/github/retry.ts


const ATTEMPTS = 4;
/** A longer wait holds a runner for a comment that the job summary already has. */
const LONGEST_WAIT_SECONDS = 120;
/** Octokit gives a network failure the status 500 and no response. */
const failureSchema = dist/* looseObject */._H3({
    status: dist/* number */.aig(),
    message: dist/* string */.YjP(),
    response: dist/* optional */.lqM(dist/* object */.Ikc({ headers: dist/* record */.g1P(dist/* string */.YjP(), dist/* optional */.lqM(dist/* union */.KCZ([dist/* string */.YjP(), dist/* number */.aig()]))) })),
});
/** The status of an answer that trying again cannot change. GitHub answers 404 for what a token may not see. */
function refusalOf(error) {
    return dist.is(failureSchema, error) && waitFor(error, 1) === undefined ? error.status : undefined;
}
/** Runs `call` until it succeeds, through rate limits, server errors and lost connections. */
async function withRetries(call, log) {
    for (let attempt = 1;; attempt++) {
        try {
            return await call(attempt);
        }
        catch (error) {
            const seconds = waitFor(error, attempt);
            if (seconds === undefined || seconds > LONGEST_WAIT_SECONDS || attempt === ATTEMPTS)
                throw error;
            log.info(`GitHub is busy or out of reach. Trying again in ${seconds} s.`);
            await (0,promises_.setTimeout)(seconds * 1000);
        }
    }
}
/** In seconds, in the order that GitHub documents. Undefined when trying again cannot help. */
function waitFor(error, attempt) {
    if (error instanceof Error && error.name === 'TimeoutError')
        return attempt;
    if (!dist.is(failureSchema, error) || (![403, 429].includes(error.status) && error.status < 500))
        return undefined;
    const header = (name) => Number(error.response?.headers[name]);
    if (header('retry-after') >= 0)
        return header('retry-after');
    if (error.status >= 500)
        return 2 ** (attempt - 1);
    if (header('x-ratelimit-remaining') === 0) {
        return Math.max(1, Math.ceil(header('x-ratelimit-reset') - Date.now() / 1000) || 60);
    }
    return error.status === 429 || /rate limit|too quickly/i.test(error.message) ? 60 * attempt : undefined;
}

;// CONCATENATED MODULE: ./src/github/attempts.ts


/** Dealings with GitHub that a run can do without. The first failure is a warning, and the cause of those after it. */
class Attempts {
    log;
    hasWarned = false;
    constructor(log) {
        this.log = log;
    }
    async to(what, access, call) {
        try {
            return await call();
        }
        catch (error) {
            this.warn(`Could not ${what} (${(0,errors/* messageOf */.b)(error)}). ${adviceOn(error, access)}.`);
            return undefined;
        }
    }
    warn(problem) {
        if (this.hasWarned)
            this.log.info(problem);
        else
            this.log.warning(`${problem} The job summary has the findings.`);
        this.hasWarned = true;
    }
}
function adviceOn(error, access) {
    const permission = `\`permissions: pull-requests: ${access}\``;
    switch (refusalOf(error)) {
        case 401:
            return 'Check that github-token is valid';
        case 403:
            return `The job needs ${permission}${access === 'write' ? '. Forks and Dependabot get a read-only token' : ''}`;
        case 404:
            return `Check pr-number, and that the job has ${permission}`;
        default:
            return 'Re-run the job to try again';
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/source/loads.ts
/**
 * Evaluation is synchronous, and finds out only as it goes which files and parsers it needs. Asking for one that is
 * not loaded yet interrupts it, and `withLoads` runs it again once the load is done. Finished work is memoised.
 */
class Pending extends Error {
    done;
    constructor(done) {
        super('Something was loaded outside withLoads()');
        this.done = done;
    }
}
/** A synchronous, cached view of an asynchronous function, for use inside `withLoads`. */
function onDemand(load) {
    const loading = new Map();
    const loaded = new Map();
    return (key = '') => {
        if (loaded.has(key))
            return loaded.get(key);
        const done = loading.get(key) ?? load(key).then((result) => loaded.set(key, result));
        loading.set(key, done);
        throw new Pending(done);
    };
}
async function withLoads(compute) {
    for (;;) {
        try {
            return compute();
        }
        catch (error) {
            if (!(error instanceof Pending))
                throw error;
            await error.done;
        }
    }
}
/** `map`, with the loads of all items gathered into one interruption. */
function mapTogether(items, compute) {
    const results = [];
    const loads = [];
    for (const item of items) {
        try {
            results.push(compute(item));
        }
        catch (error) {
            if (!(error instanceof Pending))
                throw error;
            // Should a later item throw, nobody waits for this load, and its failure must not end the process.
            error.done.catch(() => undefined);
            loads.push(error.done);
        }
    }
    if (loads.length > 0)
        throw new Pending(Promise.all(loads));
    return results;
}
function once(compute) {
    const result = memoised(compute);
    return () => result(undefined);
}
function memoised(compute) {
    const results = new Map();
    return (key) => {
        if (!results.has(key))
            results.set(key, compute(key));
        return results.get(key);
    };
}

// EXTERNAL MODULE: ./src/plan/value.ts
var plan_value = __webpack_require__(8738);
;// CONCATENATED MODULE: ./src/source/budget.ts
/**
 * A few lines of HCL can describe a value of any size, so evaluation is metered. A step is about one value or token
 * made or visited. Steps are counted, and not seconds, so that every machine gives the same report.
 */
const STEPS = 2_000_000;
const STEPS_TO_START = 500;
let left = STEPS;
/** Throws once the computation that `metered` is running has used up its steps. */
function spend(steps) {
    left -= steps;
    if (left < 0)
        throw new RangeError('The configuration is too large to evaluate');
}
function spendOnText({ length }) {
    spend(length / 32);
}
/** One budget for all calls of the result, since a computation starts again whenever it has had to load a file. */
function metered(compute) {
    let own = STEPS;
    return () => {
        left = own;
        try {
            spend(STEPS_TO_START);
            return compute();
        }
        finally {
            own = left;
        }
    };
}

;// CONCATENATED MODULE: ./src/source/values/traced.ts


const MAX_OPTIONS = 4096;
const unknown = { value: plan_value/* UNKNOWN */.HV, trail: [] };
const missing = { value: null, trail: [], isMissing: true };
function known(value) {
    return { value, trail: [] };
}
function computed(inputs, value = plan_value/* UNKNOWN */.HV) {
    spend(1 + inputs.length);
    return { value, trail: [], inputs };
}
function listOf(items) {
    return known(items.map((item) => () => item));
}
/** An object whose members are worked out only when they are named. */
function namespace(lookup) {
    return { ...unknown, lookup };
}
function fromPlan(value) {
    if (typeof value === 'symbol')
        return unknown;
    if (value === null || typeof value !== 'object')
        return known(value);
    if (Array.isArray(value))
        return known(value.map((item) => lazy(() => fromPlan(item))));
    return known(new Map(Object.entries(value).map(([key, item]) => [key, lazy(() => fromPlan(item))])));
}
/** Computes once. A value that needs itself is unknown. */
function lazy(compute) {
    spend(1);
    let result;
    let running = false;
    return () => {
        if (result || running)
            return result ?? unknown;
        running = true;
        try {
            return (result = compute());
        }
        finally {
            running = false;
        }
    };
}
function via(traced, ...tokens) {
    spend(1 + traced.trail.length / 8);
    return { ...traced, trail: [...traced.trail, ...tokens] };
}
function selectedBy(traced, ...selectors) {
    spend(1 + (traced.selectors?.length ?? 0) / 8);
    return { ...traced, selectors: [...(traced.selectors ?? []), ...selectors] };
}
/** A part of a value has come all the way that the whole has. */
function within(part, whole) {
    const carried = selectedBy(via(part, ...whole.trail), ...(whole.selectors ?? []));
    return whole.isSensitive ? { ...carried, isSensitive: true } : carried;
}
/** Where a value is written, without what is inside it. */
function outline(traced) {
    if (traced.options)
        return { ...traced, options: traced.options.map(outline) };
    return isCollection(traced) ? { ...traced, value: true } : traced;
}
function either(choices) {
    const options = choices.flatMap((choice) => choice.options?.map((option) => within(option, choice)) ?? [choice]);
    spend(options.length);
    return options.length === 0 || options.length > MAX_OPTIONS ? unknown : { ...unknown, options };
}
/** Applies an operation to a value, or to each thing that it may be. */
function across(traced, operation) {
    return traced.options ? within(either(traced.options.map(operation)), traced) : operation(traced);
}
function isCollection({ value }) {
    return typeof value === 'object' && value !== null;
}
function scalarOf({ value }) {
    return value === null || (typeof value !== 'object' && value !== plan_value/* UNKNOWN */.HV) ? value : undefined;
}
/** The value as Terraform converts it to a string. */
function textOf(traced) {
    const text = traced && scalarOf(traced)?.toString();
    if (text)
        spendOnText(text);
    return text;
}
function truthOf(traced) {
    const text = textOf(traced);
    return text === 'true' || text === 'false' ? text === 'true' : undefined;
}

;// CONCATENATED MODULE: ./src/source/values/collections.ts




const ANY_KEY = '*';
const MAX_COMBINATIONS = 256;
function member(whole, key) {
    return across(whole, (option) => within(ownMember(option, String(key)), option));
}
function ownMember({ value, lookup, inputs = [] }, key) {
    const listed = Array.isArray(value) ? value[Number(key)] : value instanceof Map ? value.get(key) : undefined;
    if (listed)
        return listed();
    if (lookup)
        return lookup(key);
    // Which part of a collection went into this member is not known, and a sibling must not take the blame.
    return value === plan_value/* UNKNOWN */.HV ? computed(inputs.filter((input) => !isCollection(input))) : missing;
}
/** The member at a key that the source does not tell. */
function anyMember(whole) {
    return across(whole, (option) => {
        const items = collections_itemsOf(option);
        if (!items)
            return member(option, ANY_KEY);
        return within(items.length > 0 ? either(items.map((item) => item())) : missing, option);
    });
}
/** Keys and members in the order that Terraform visits them. Undefined unless it is a known collection. */
function entriesOf({ value }) {
    if (typeof value !== 'object' || value === null)
        return undefined;
    const entries = Array.isArray(value) ? [...value.entries()] : [...value].sort(([a], [b]) => (a < b ? -1 : 1));
    spend(1 + entries.length);
    return entries;
}
function collections_itemsOf(whole) {
    return entriesOf(whole)?.map(([, item]) => item);
}
/** The entries, each carrying the collection's trail, for moving them into another collection. */
function takeEntries(whole) {
    return entriesOf(whole)?.map(([key, item]) => [key, lazy(() => within(item(), whole))]);
}
function takeItems(whole) {
    return takeEntries(whole)?.map(([, item]) => item());
}
/** A collection of these members, under keys or in an order that the source does not tell. */
function someOf(members) {
    return { ...computed(members), lookup: () => either(members) };
}
/** `across` for several values at once. */
function acrossAll(values, operation) {
    const combinations = values.reduce((product, { options }) => product * (options?.length ?? 1), 1);
    if (combinations > MAX_COMBINATIONS)
        return unknown;
    const open = values.findIndex(({ options }) => options);
    const choice = values[open];
    return choice ? across(choice, (option) => acrossAll(values.with(open, option), operation)) : operation([...values]);
}
function concat(lists) {
    if (lists.length === 1 && lists[0])
        return lists[0];
    return acrossAll(lists, (options) => {
        if (options.some(({ value }) => value === plan_value/* UNKNOWN */.HV)) {
            return someOf(options.flatMap((list) => takeItems(list) ?? [anyMember(list)]));
        }
        const items = options.flatMap((list) => takeEntries(list) ?? []).map(([, item]) => item);
        // An empty list has no item to carry its trail, and may be the very thing that changed.
        const empty = options.filter((list) => !collections_itemsOf(list)?.length);
        return computed(empty, items);
    });
}
function flatten(list) {
    return across(list, (option) => {
        const items = Array.isArray(option.value) ? takeItems(option) : undefined;
        if (!items)
            return option;
        const isNested = (item) => Array.isArray(item.value) || (item.value === plan_value/* UNKNOWN */.HV && item.lookup);
        return concat(items.map((item) => across(item, (one) => (isNested(one) ? flatten(one) : listOf([one])))));
    });
}
function merge(maps, { deep = false } = {}) {
    return acrossAll(maps, (options) => {
        if (options.some(({ value }) => value === plan_value/* UNKNOWN */.HV)) {
            return { ...computed(options), lookup: (key) => lastSet(options.map((map) => [map, member(map, key)])) };
        }
        const merged = new Map();
        for (const [key, item] of options.flatMap((map) => takeEntries(map) ?? [])) {
            const earlier = merged.get(String(key));
            merged.set(String(key), deep && earlier ? lazy(() => mergeDeeply(earlier(), item())) : item);
        }
        return known(merged);
    });
}
/** What the last map that surely has a key holds there, or what any unknown map after it may hold. */
function lastSet(members) {
    const present = members.filter(([, item]) => !item.isMissing);
    const last = present.findLastIndex(([map]) => map.value !== plan_value/* UNKNOWN */.HV);
    return either(present.slice(Math.max(last, 0)).map(([, item]) => item));
}
function mergeDeeply(earlier, later) {
    if (earlier.value instanceof Map && later.value instanceof Map)
        return merge([earlier, later], { deep: true });
    return Array.isArray(earlier.value) && Array.isArray(later.value) ? concat([earlier, later]) : later;
}
/** Reorders or drops the items of a list of strings. */
function rearrange(list, arrange) {
    return across(list, (option) => {
        const items = collections_itemsOf(option)?.map((item) => item());
        if (!items)
            return option;
        const texts = items.map((item) => (item.value === null ? '' : textOf(item)));
        if (!texts.every((text) => text !== undefined))
            return within(someOf(items), option);
        const byText = new Map(texts.map((text, index) => [text, items[index]]));
        return within(listOf(arrange(texts).map((text) => byText.get(text) ?? unknown)), option);
    });
}
function toSet(list) {
    return across(list, (option) => ({ ...rearrange(option, (texts) => [...new Set(texts)].sort()), isSet: true }));
}

;// CONCATENATED MODULE: ./src/source/values/fit.ts




/** How well a value in the source matches one in the plan. More is better. */
const Fit = { Contradicts: 0, Unset: 1, Possible: 2, Equal: 3 };
function fit(traced, planned) {
    const { value, options } = traced;
    spend(1);
    if (options)
        return Math.max(...options.map((option) => fit(option, planned)));
    if (planned === plan_value/* OPAQUE */.ej)
        return Fit.Possible;
    if (value === plan_value/* UNKNOWN */.HV)
        return planned === plan_value/* UNKNOWN */.HV ? Fit.Equal : textFit(traced, planned);
    // The provider fills in what is left unset.
    if (value === null)
        return (0,plan_value/* isEmpty */.Im)(planned) ? Fit.Equal : Fit.Unset;
    if (planned === plan_value/* UNKNOWN */.HV)
        return isCollection(traced) ? Fit.Unset : Fit.Contradicts;
    if (isCollection(traced))
        return collectionFit(traced, parseJson(planned) ?? planned);
    if (planned === null)
        return value ? Fit.Contradicts : Fit.Equal;
    if (typeof planned === 'object')
        return Fit.Contradicts;
    return normalised(textOf(traced) ?? '') === normalised(String(planned)) ? Fit.Equal : Fit.Contradicts;
}
/** Whether the source spells one line of text and the plan quite another, beyond what a provider may rewrite. */
function refutes(traced, planned) {
    const { value } = traced;
    if (typeof value !== 'string' || typeof planned !== 'string')
        return false;
    const isWord = (text) => /^[a-z][^\n]*$/i.test(text) && !/^(?:true|false)$/.test(text);
    const core = (text) => text.toLowerCase().replace(/^s3n:/, 's3:').replace(/\W/g, '');
    return isWord(value) && isWord(planned) && core(value) !== core(planned);
}
/** The candidates that fit best, unless even they contradict the plan. */
function bestFits(candidates, planned) {
    const fits = candidates.map((candidate) => fit(candidate, planned));
    const best = Math.max(Fit.Unset, ...fits);
    return candidates.filter((_, index) => fits[index] === best);
}
/** Whether all that is known of a value shows somewhere in the plan's, which may be built around it. */
function appearsIn(traced, planned, depth = 8) {
    const entries = depth > 0 ? entriesOf(traced) : [];
    if (entries)
        return entries.every(([, item]) => appearsIn(item(), planned, depth - 1));
    const text = textOf(traced)?.trim();
    if (!text)
        return true;
    const escaped = text.replace(/[^\w\s]/g, '\\$&');
    const whole = typeof planned === 'string' ? planned : JSON.stringify([planned]);
    spendOnText(whole);
    return text.length < 1000 && new RegExp(`(?<![a-z\\d])${escaped}(?![a-z\\d])`, 'i').test(whole);
}
/** The list or object that a string encodes. */
function parseJson(value) {
    if (typeof value !== 'string' || !/^\s*[[{]/.test(value))
        return undefined;
    try {
        return JSON.parse(value);
    }
    catch {
        return undefined;
    }
}
/** A one-line template with unknown parts must still show its known ones. */
function textFit({ isText, inputs = [] }, planned) {
    const parts = isText && parseJson(planned) === undefined ? inputs.map((part) => textOf(part) ?? '') : [];
    const isAbsent = (part) => typeof planned === 'string' && !planned.includes(part.trim());
    return parts.some(isAbsent) ? Fit.Contradicts : Fit.Possible;
}
function collectionFit(traced, planned) {
    const entries = entriesOf(traced) ?? [];
    if ((0,plan_value/* isEmpty */.Im)(planned))
        return entries.length === 0 ? Fit.Equal : Fit.Contradicts;
    let fits = [Fit.Contradicts];
    if (Array.isArray(traced.value) && Array.isArray(planned) && planned.length === entries.length) {
        // The plan lists a set in an order of its own.
        fits = entries.map(([index, item]) => {
            const inPlace = fit(item(), (0,plan_value/* valueAt */.fK)(planned, [index]));
            return inPlace || Math.min(Fit.Possible, Math.max(...planned.map((other) => fit(item(), other))));
        });
    }
    else if (traced.value instanceof Map && (0,plan_value/* isAttributes */.ee)(planned)) {
        const written = traced.value;
        const hasMore = Object.entries(planned).some(([key, item]) => !written.has(key) && !(0,plan_value/* isEmpty */.Im)(item));
        fits = [hasMore ? Fit.Unset : Fit.Equal, ...entries.map(([key, item]) => fit(item(), (0,plan_value/* valueAt */.fK)(planned, [key])))];
    }
    return Math.min(...fits);
}
/** The provider rewrites JSON, and we keep a heredoc's indentation. */
function normalised(text) {
    spendOnText(text);
    const sorted = (_, value) => (0,plan_value/* isAttributes */.ee)(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
    const json = parseJson(text);
    return json === undefined ? text.replace(/\s+/g, ' ').trim() : JSON.stringify(json, sorted);
}

;// CONCATENATED MODULE: ./src/source/anchor.ts



const DOWNLOADED = /(?:^|\/)\.(?:terraform|terragrunt-cache)\//;
/** The links that the diff edited, leaving out those whose meaning the other side has too. */
function editsOf({ chain, isEdited }, other) {
    const meaning = ({ position, token }) => `${position} ${token.text}`;
    const otherLinks = other?.chain.links ?? [];
    // Such as a line that moved, or one where only a comment or a neighbouring key changed.
    const kept = new Set(otherLinks.filter(({ token }) => other?.isEdited(token)).map(meaning));
    const sameOutcomes = new Set(otherLinks.flatMap(({ choices }) => choices));
    const edited = chain.links.filter(({ token, choices }) => isOurs(token) && isEdited(token) && !choices.some((choice) => sameOutcomes.has(choice)));
    const fresh = edited.filter((link) => !kept.has(meaning(link)));
    // The same words in another order, as from "${a}-${b}" to "${b}-${a}", are an edit too.
    const isReordered = kept.size === new Set(edited.map(meaning)).size && !isSameText(chain, other?.chain);
    return fresh.length === 0 && isReordered ? edited : fresh;
}
function isSameText(one, other) {
    const [a, b] = [one, other].map((chain) => textOf(chain?.value)?.replace(/\s/g, ''));
    return a === b;
}
/** Tells the links that spell a property in which two JSON documents differ. */
function changedPropertyTest({ before, after }) {
    const old = propertiesOf(parseJson(before) ?? null);
    const planned = propertiesOf(parseJson(after) ?? null);
    const differing = [...[...old].filter(([id]) => !planned.has(id)), ...[...planned].filter(([id]) => !old.has(id))];
    const names = old.size > 0 && planned.size > 0 ? [...new Set(differing.map(([, name]) => name))] : [];
    return ({ position, token, choices }) => choices.length === 0 && names.some((name) => position.endsWith(`/${name}`) || token.text.includes(`"${name}"`));
}
/** The edits of one side, those first that spell an item which only that side's value has. */
function byRelevance(edits, own, other) {
    const spellings = (value) => (0,plan_value/* leavesOf */.wf)(value).map((leaf) => JSON.stringify(leaf));
    const distinct = new Set(spellings(own));
    for (const spelling of spellings(other))
        distinct.delete(spelling);
    const rank = ({ token, choices }) => Number(choices.length === 0 && distinct.has(token.text));
    return edits.toSorted((a, b) => rank(b) - rank(a));
}
/** Where a person would change a value: the changed property if only one place spells it, or else its origin. */
function placeToFix(chain, isChangedProperty) {
    const links = chain.links.filter((link) => isOurs(link.token) && isChangedProperty(link));
    const places = new Set(links.map(({ position, token }) => position || token));
    return places.size === 1 ? links[0]?.token : originOf(chain.value);
}
function isOurs({ file }) {
    return !DOWNLOADED.test(file.path);
}
/** A value that a downloaded module computes is changed where one of its inputs is. */
function originOf(value) {
    const queue = new Set([value]);
    for (const { trail, inputs = [] } of queue) {
        const origin = trail.find(isOurs);
        if (origin)
            return origin;
        for (const input of inputs)
            queue.add(input);
    }
    return undefined;
}
function propertiesOf(value, name = '', found = new Map()) {
    if (Array.isArray(value))
        for (const item of value)
            propertiesOf(item, name, found);
    else if ((0,plan_value/* isAttributes */.ee)(value))
        for (const [key, item] of Object.entries(value))
            propertiesOf(item, key, found);
    else if (name)
        found.set(`${name}=${String(value)}`, name);
    return found;
}

;// CONCATENATED MODULE: ./src/source/chain.ts




/** Every token that had a part in a value, nearest to its origin first. */
class Chain {
    planned;
    isEdited;
    links = [];
    /** The value, once the plan has settled which of its options it is. */
    value;
    /** Several options fitted the plan, so the value is at best the likeliest of them. */
    isGuess = false;
    /** Several of those were edited, so an edit may be the cause though none is on the chain. */
    missesEdits = false;
    /** None of the options fits the plan, so the value came from outside the source, as from a `TF_VAR_`. */
    isOverridden;
    seen = new Set();
    constructor(traced, planned, isEdited) {
        this.planned = planned;
        this.isEdited = isEdited;
        const fitting = traced.options && bestFits(traced.options, planned);
        this.isOverridden = fitting?.length === 0;
        this.value = fitting ? this.settle(traced, fitting) : traced;
        this.visit(this.value, '', []);
    }
    visit(traced, position, choices) {
        if (this.seen.has(traced))
            return;
        spend(1 + traced.trail.length + choices.length);
        this.seen.add(traced);
        const settled = traced.options ? this.settle(traced, this.plausible(traced, choices)) : traced;
        for (const [key, item] of entriesOf(settled) ?? [])
            this.visit(item(), `${position}/${key}`, choices);
        for (const input of settled.inputs ?? [])
            this.visit(input, position, choices);
        for (const token of settled.trail)
            this.links.push({ token, position, choices });
        for (const selector of settled.selectors ?? [])
            this.visit(selector, position, [...choices, ...outcomeOf(selector)]);
    }
    /** An option deep inside a value can only be checked for showing somewhere in the plan's. */
    plausible({ options = [], value }, choices) {
        if (options.length === 1 || typeof value !== 'symbol' || choices.length > 0)
            return options;
        return options.filter((option) => appearsIn(option, this.planned));
    }
    /** Of options that fit equally well, the only one that the diff edited is taken to be the cause. */
    settle(choice, fitting) {
        const distinct = [...new Map(fitting.map((option) => [option.trail[0] ?? option, option])).values()];
        const edited = distinct.length > 1 ? distinct.filter((option) => this.hasEdit(option)) : distinct;
        this.isGuess ||= distinct.length > 1;
        this.missesEdits ||= edited.length > 1;
        const [only, another] = edited;
        return within(only && !another ? only : { value: choice.value, trail: [] }, choice);
    }
    hasEdit(option) {
        const own = new Chain({ ...option, selectors: [] }, this.planned, this.isEdited);
        return own.links.some(({ token }) => this.isEdited(token));
    }
}
/** Names a choice by the line that makes it, which reads the same on both sides of the diff unless it was edited. */
function outcomeOf(selector) {
    const token = selector.trail.at(-1);
    const outcome = scalarOf(selector);
    if (!token || outcome === undefined)
        return [];
    return [JSON.stringify([token.file.lines[token.line - 1]?.replace(/\s/g, ''), token.text, outcome])];
}

;// CONCATENATED MODULE: ./src/source/hcl/syntax.ts
/** The token that opens a quoted string with interpolations. A plain string's token starts with it too. */
const QUOTE = '"';
/** The type of the blocks that a nested block stands for, be it static or dynamic. */
function generatedType({ type, labels }) {
    return type === 'dynamic' ? (labels[0] ?? '') : type;
}

;// CONCATENATED MODULE: ./src/source/hcl/expressions.ts

const ESCAPES = { n: '\n', r: '\r', t: '\t' };
const OPERATOR = /^(?:[-+*/%<>]|[<>=!]=|&&|\|\|)$/;
const SPLAT_ITEM = '*';
function childrenOf(node) {
    return node?.children.filter(({ type }) => type !== 'comment') ?? [];
}
/** One literal for each line of a text. */
function textLines(text, file, firstLine) {
    return text.split(/(?<=\n)/).map((value, index) => {
        // Adding an entry to JSON puts a comma on the line before it, which is no edit of that line.
        const token = { file, line: firstLine + index, text: value.trim().replace(/,$/, '') };
        return { kind: 'literal', value, token };
    });
}
/** Turns tree-sitter's concrete syntax into expressions. */
class ExpressionReader {
    file;
    source;
    firstLine;
    constructor(file, source, firstLine = 1) {
        this.file = file;
        this.source = source;
        this.firstLine = firstLine;
    }
    token(node, text) {
        return { file: this.file, line: (node?.startPosition.row ?? 0) + this.firstLine, text };
    }
    read(node) {
        const children = childrenOf(node);
        const operands = () => children.filter(({ type }) => type === 'expression').map((child) => this.read(child));
        switch (node?.type) {
            case 'expression':
                return this.term(children);
            case 'literal_value':
            case 'collection_value':
            case 'template_expr':
            case 'for_expr':
            case 'operation':
            case 'template_directive':
                return this.read(children[0]);
            case 'numeric_lit':
                return this.literal(node, Number(node.text));
            case 'bool_lit':
                return this.literal(node, node.text === 'true');
            case 'null_lit':
                return this.literal(node, null);
            case 'string_lit':
                return this.literal(node, expressions_unescape(node.text.slice(1, -1)));
            case 'quoted_template':
            case 'heredoc_template':
                return this.template(node, children);
            case 'template_interpolation':
                return operands()[0] ?? this.literal(node, '');
            case 'template_if':
                return this.branches(node, children);
            case 'template_for':
                return this.call(node, '%', this.templateParts(node, children, node.startIndex, node.endIndex));
            case 'variable_expr':
                return { kind: 'name', name: node.text, token: this.token(node, node.text) };
            case 'tuple':
                return { kind: 'list', items: operands(), token: this.token(node, '[') };
            case 'object': {
                const entries = children.filter(({ type }) => type === 'object_elem').map((child) => this.entry(child));
                return { kind: 'object', entries, token: this.token(node, '{') };
            }
            case 'function_call': {
                const list = childrenOf(children.find(({ type }) => type === 'function_arguments'));
                const args = list.filter(({ type }) => type === 'expression').map((child) => this.read(child));
                return this.call(node, children[0]?.text ?? '', args, list.at(-1)?.type === 'ellipsis');
            }
            case 'conditional':
                return this.call(node, '?', operands());
            case 'unary_operation':
                return this.call(node, children[0]?.type ?? '', [this.term(children.slice(1))]);
            case 'binary_operation': {
                const at = children.findIndex(({ type }) => OPERATOR.test(type));
                const sides = [this.term(children.slice(0, at)), this.term(children.slice(at + 1))];
                return this.call(children[at], children[at]?.type ?? '', sides);
            }
            case 'for_tuple_expr':
            case 'for_object_expr':
                return this.loop(node, children, operands());
            default:
                // Such as the head of a template directive.
                return this.call(node, '%', operands());
        }
    }
    /** The grammar lists an operand and its `.name`, `[key]` and `[*]` suffixes side by side. */
    term(nodes) {
        const [first, ...suffixes] = nodes.filter(({ isNamed }) => isNamed);
        return suffixes.reduce((of, suffix) => this.suffixed(of, suffix), this.read(first));
    }
    suffixed(of, suffix) {
        const inner = childrenOf(suffix).at(-1);
        const parts = childrenOf(inner).filter(({ isNamed }) => isNamed);
        if (suffix.type === 'splat') {
            const token = this.token(suffix, SPLAT_ITEM);
            const item = { kind: 'name', name: SPLAT_ITEM, token };
            // After the legacy `.*`, an index applies to the whole list.
            const index = inner?.type === 'attr_splat' ? parts.findIndex(({ type }) => type === 'index') : -1;
            const outside = index < 0 ? [] : parts.splice(index);
            const value = parts.reduce((left, part) => this.suffixed(left, part), item);
            const splat = { kind: 'for', valueName: SPLAT_ITEM, collection: of, value, token };
            return outside.reduce((left, part) => this.suffixed(left, part), splat);
        }
        const name = inner?.text.replace(/^\./, '') ?? '';
        const key = inner?.type === 'new_index' ? this.read(parts[0]) : this.literal(suffix, name);
        return { kind: 'member', of, key, token: this.token(suffix, `.${key.token.text}`) };
    }
    entry(node) {
        const [keyNode, , valueNode] = childrenOf(node);
        const key = this.read(keyNode);
        const isBare = key.kind === 'name' && !keyNode?.text.startsWith('(');
        return { key: isBare ? this.literal(keyNode, key.name) : key, value: this.read(valueNode) };
    }
    loop(node, children, results) {
        const intro = childrenOf(children.find(({ type }) => type === 'for_intro'));
        const names = intro.filter(({ type }) => type === 'identifier').map(({ text }) => text);
        const filter = children.find(({ type }) => type === 'for_cond');
        return {
            kind: 'for',
            valueName: names.pop() ?? '',
            keyName: names.pop(),
            collection: this.read(intro.find(({ type }) => type === 'expression')),
            value: results.pop() ?? this.literal(node, null),
            key: results.pop(),
            condition: filter && this.read(childrenOf(filter).at(-1)),
            grouped: children.some(({ type }) => type === 'ellipsis'),
            token: this.token(node, 'for'),
        };
    }
    template(node, children) {
        const quoted = node.type === 'quoted_template';
        const start = quoted ? this.source.indexOf(QUOTE, node.startIndex) : this.source.indexOf('\n', node.startIndex);
        const end = quoted ? node.endIndex - 1 : this.source.lastIndexOf('\n', node.endIndex - 1) + 1;
        const parts = this.templateParts(node, children, start + 1, end, quoted);
        return { kind: 'template', parts, token: this.token(node, quoted ? QUOTE : '<<') };
    }
    branches(node, children) {
        const [opening, ...ends] = children.filter(({ type }) => /^template_(?:if|else)_/.test(type));
        const condition = this.read(childrenOf(opening).find(({ type }) => type === 'expression'));
        const [yes, no] = ends.map((end, index) => {
            const start = ends[index - 1] ?? opening ?? node;
            const inner = children.filter((child) => child.startIndex >= start.endIndex && child.endIndex <= end.startIndex);
            const parts = this.templateParts(start, inner, start.endIndex, end.startIndex);
            return { kind: 'template', parts, token: this.token(start, '%') };
        });
        return this.call(node, '?', [condition, yes ?? this.literal(node, ''), no ?? this.literal(node, '')]);
    }
    /** Text is cut from the source, because the grammar's own literals drop the white space at their edges. */
    templateParts(node, children, start, end, quoted = false) {
        const parts = [];
        let line = this.token(node, '').line + (node.type === 'heredoc_template' ? 1 : 0);
        const addText = (text) => {
            if (text)
                parts.push(...(quoted ? [this.literal(node, expressions_unescape(text))] : textLines(text, this.file, line)));
        };
        for (const child of children.filter(({ type }) => /^template_(?!literal)/.test(type))) {
            addText(this.source.slice(start, child.startIndex));
            parts.push(this.read(child));
            [start, line] = [child.endIndex, child.endPosition.row + this.firstLine];
        }
        addText(this.source.slice(start, end));
        return parts;
    }
    literal(node, value) {
        return { kind: 'literal', value, token: this.token(node, JSON.stringify(value)) };
    }
    call(node, name, args, spread = false) {
        return { kind: 'call', name, args, spread, token: this.token(node, `${name}(`) };
    }
}
function expressions_unescape(text) {
    return text.replace(/\\u(\w{4})|\\(.)|([$%])\3\{/g, (match, code, escaped) => {
        if (code)
            return String.fromCharCode(parseInt(code, 16));
        return escaped ? (ESCAPES[escaped] ?? escaped) : match.slice(1);
    });
}

// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(8877);
;// CONCATENATED MODULE: ./src/source/hcl/tree-sitter.ts





/** ncc breaks web-tree-sitter, so the build copies its files to vendor/. Unbundled, they come from node_modules. */
function vendored(packageName, name) {
    const here = (0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url));
    const bundled = [here, 'vendor', name].join('/');
    return (0,external_node_fs_.existsSync)(bundled) ? bundled : (0,external_node_path_.join)(...[here, '../../../node_modules', packageName, name]);
}
const hclParser = onDemand(async () => {
    // V8 would optimise the grammar's lexer in the background, and Node waits for that at exit: longer than all the rest.
    (0,external_node_v8_.setFlagsFromString)('--liftoff-only');
    const url = (0,external_node_url_.pathToFileURL)(vendored('web-tree-sitter', 'web-tree-sitter.js')).href;
    const { Language, Parser } = (await import(/* webpackIgnore: true */ url));
    await Parser.init();
    const grammar = (0,external_node_fs_.readFileSync)(vendored('@tree-sitter-grammars/tree-sitter-hcl', 'tree-sitter-hcl.wasm'));
    return new Parser().setLanguage(await Language.load(grammar));
});

;// CONCATENATED MODULE: ./src/source/hcl/parse.ts



const bodies = new WeakMap();
/** Of a file with syntax errors, only the top-level blocks and attributes that are sound. */
function parseBody(file) {
    let body = bodies.get(file);
    if (!body) {
        const root = hclParser().parse(file.text)?.rootNode;
        const items = childrenOf(root).flatMap((node) => (node.type === 'body' ? childrenOf(node) : []));
        // Error recovery can lift nested items to the top level. Their indentation gives them away.
        const sound = root?.hasError ? items.filter((node) => !node.hasError && node.startPosition.column === 0) : items;
        body = readBody(sound, new ExpressionReader(file, file.text));
        bodies.set(file, body);
    }
    return body;
}
const templates = new WeakMap();
/** A file for `templatefile()`. The grammar has no entry point for one, but a heredoc has the same syntax. */
function parseTemplate(file) {
    if (!templates.has(file)) {
        const text = `template = <<END_OF_TEMPLATE_FILE\n${file.text}\nEND_OF_TEMPLATE_FILE\n`;
        const root = hclParser().parse(text)?.rootNode;
        const [heredoc] = root?.hasError ? [] : (root?.descendantsOfType('heredoc_template') ?? []);
        templates.set(file, heredoc && new ExpressionReader(file, text, 0).read(heredoc));
    }
    return templates.get(file);
}
function readBody(nodes, reader) {
    const body = { attributes: new Map(), blocks: [] };
    for (const node of nodes) {
        const [first, ...rest] = childrenOf(node);
        if (!first)
            continue;
        const name = first.text;
        if (node.type === 'block')
            body.blocks.push(readBlock(first, rest, reader));
        else if (node.type === 'attribute') {
            const expression = once(() => reader.read(rest.at(-1)));
            body.attributes.set(name, {
                token: reader.token(first, `${name} =`),
                get expression() {
                    return expression();
                },
            });
        }
    }
    return body;
}
function readBlock(keyword, rest, reader) {
    const labels = rest
        .filter(({ type }) => type === 'string_lit' || type === 'identifier')
        .map(({ text }) => text.replaceAll('"', ''));
    const body = once(() => readBody(childrenOf(rest.find(({ type }) => type === 'body')), reader));
    return {
        type: keyword.text,
        labels,
        token: reader.token(keyword, [keyword.text, ...labels].join(' ')),
        // Reading a tree out of WebAssembly costs more than parsing it, and most blocks are never looked into.
        get body() {
            return body();
        },
    };
}

;// CONCATENATED MODULE: ./src/source/revision.ts



const OUTSIDE = /^\.\.(?:\/|$)/;
function bodyAt(revision, path) {
    const file = revision.file(path);
    return file && parseBody(file);
}
/** Paths that start with a slash are taken from the repository's root, which stands in for the file system's. */
function resolvePath(folder, path) {
    return external_node_path_.posix.join(path.startsWith('/') ? '.' : folder, path, '.').replace(/(?<=.)\/$/, '');
}
/** A file that is reached through a symlink goes by its real path, as it does in the diff. */
function headRevision(repository) {
    const read = memoised(async (path) => {
        const text = await repository.read(path);
        return text === undefined ? undefined : sourceFile(path, text);
    });
    const listing = (names) => onDemand(async (folder) => (OUTSIDE.test(folder) ? [] : await names(folder)).map((n) => external_node_path_.posix.join(folder, n)));
    return {
        file: onDemand(async (path) => OUTSIDE.test(path) ? undefined : read((await repository.realPath?.(path)) ?? path)),
        list: listing((folder) => repository.list(folder)),
        folders: listing((folder) => repository.folders(folder)),
    };
}
/** The head with the diff undone. A file that cannot be undone stays as it is at the head. */
function baseRevision(head, diff) {
    const existing = diff.files.filter(({ status }) => status !== 'added');
    const byBasePath = new Map(existing.map((change) => [change.previousPath ?? change.path, change]));
    const changedIn = memoised(() => []);
    for (const path of byBasePath.keys())
        changedIn(external_node_path_.posix.dirname(path)).push(path);
    const file = memoised((path) => {
        const change = byBasePath.get(path);
        if (!change && diff.file(path))
            return undefined;
        const current = change?.status === 'removed' ? undefined : head.file(change?.path ?? path);
        if (!change)
            return current && current.path !== path ? file(current.path) : current;
        const text = diff.patch(change.path)?.revert(current?.text ?? '');
        return text === undefined ? current : sourceFile(change.path, text);
    });
    return {
        file,
        list: memoised((folder) => [...head.list(folder).filter((path) => !diff.file(path)), ...changedIn(folder)].sort()),
        folders: (folder) => head.folders(folder),
    };
}
function sourceFile(path, raw) {
    const text = raw.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
    return { path, text, lines: text.split('\n') };
}

;// CONCATENATED MODULE: ./src/source/suggestion.ts



// No `@` or `?`, which carry credentials in a URL, and no quote or comment, so that nothing else can be on the line.
const PLAIN_ASSIGNMENT = /^(\s*(?:[\w-]+|"[\w.-]+")\s*=\s*"(?:[\w./:=-]|\$\{[\w.[\] -]+\})+)(",?\s*)$/;
const MEMBER = /\.[a-z_][\w-]*(?![\w.-])/gi;
/** A comment, a line of a validation, or an output that only passes the value on. */
const INERT = /^\s*(?:#|\/\/|(?:condition|error_message|description)\s*=|value\s*=\s*[\w.[\]-]+\s*$)/;
/**
 * The line at `token` with `append` added to its string, if that string is all of the subject's value. Such a line
 * holds only names and parts of that value, which the subject says may be shown.
 */
function fixedLine(subject, chain, token, usesIn) {
    const { append, after, path } = subject;
    const { value } = chain;
    const [origin] = value.trail;
    if (append === undefined || origin?.file !== token.file || origin.line !== token.line)
        return undefined;
    if (!origin.text.startsWith(QUOTE) || value.isSensitive || chain.isGuess)
        return undefined;
    if (typeof after !== 'string' || fit(value, after) < (value.isText ? Fit.Possible : Fit.Equal))
        return undefined;
    const [, start, end] = PLAIN_ASSIGNMENT.exec(token.file.lines[token.line - 1] ?? '') ?? [];
    return start && end && !hasOtherUses(value.trail, String(path.at(-1)), usesIn) ? start + append + end : undefined;
}
/** A slash that mends `log_uri = local.logs` would spoil `"${local.logs}/steps"`. */
function hasOtherUses(trail, attribute, usesIn) {
    return trail.some(({ file, text }, index) => {
        const endsReference = text.startsWith('.') && !trail[index + 1]?.text.startsWith('.');
        const uses = endsReference ? usesIn(external_node_path_.posix.dirname(file.path)).get(text.replaceAll('"', '')) : undefined;
        const isHarmless = (line) => line.split('=', 1)[0]?.trim() === attribute || trail.some((own) => own.file.lines[own.line - 1] === line);
        return uses && ![...uses].every(isHarmless);
    });
}
function indexUses(revision, folder) {
    const uses = new Map();
    const paths = revision.list(folder).filter((path) => /\.(?:tf|tofu|hcl)$/.test(path));
    for (const line of paths.flatMap((path) => revision.file(path)?.lines ?? [])) {
        const names = INERT.test(line) ? [] : (line.match(MEMBER) ?? []);
        for (const name of names)
            uses.set(name, (uses.get(name) ?? new Set()).add(line));
    }
    return uses;
}

;// CONCATENATED MODULE: ./src/source/values/documents.ts





const yaml = onDemand(() => __webpack_require__.e(/* import() */ 815).then(__webpack_require__.t.bind(__webpack_require__, 8815, 19)));
const UNKNOWN_TEXT = 'unknown_until_apply';
function joinText(parts) {
    const texts = parts.map(textOf);
    return { ...computed(parts, texts.includes(undefined) ? plan_value/* UNKNOWN */.HV : texts.join('')), isText: true };
}
function fileText(file) {
    const lines = textLines(file.text, file, 1);
    return joinText(lines.map((line) => via(known(line.value), line.token)));
}
/** JSON or YAML text as a value, each member traced to the line that spells it. */
function decode(encoded) {
    return across(encoded, (text) => {
        if (isCollection(text))
            return text;
        return text.isText && text.inputs ? within(decodeParts(text.inputs), text) : computed([text]);
    });
}
function decodeParts(parts) {
    const { isAlias, isMap, isNode, isScalar, isSeq, parseDocument } = yaml();
    const texts = parts.map((part) => textOf(part) ?? UNKNOWN_TEXT);
    const source = texts.join('');
    spend(source.length);
    const document = parseDocument(source, { uniqueKeys: false, prettyErrors: false });
    if (document.errors.length > 0)
        return unknown;
    const partAt = new Uint32Array(source.length);
    texts.reduce((start, text, index) => (partAt.fill(index, start, start + text.length), start + text.length), 0);
    /** The token of the line where a node starts, made to say `text`, so that the line's other nodes do not matter. */
    function at(node, text, value) {
        const start = isNode(node) ? node.range?.[0] : undefined;
        const [token, ...onward] = (start === undefined ? undefined : parts[partAt[start] ?? 0]?.trail) ?? [];
        return token ? via(value, { ...token, text }, ...onward) : value;
    }
    function read(node) {
        if (isAlias(node)) {
            // Resolving one walks the whole document.
            spendOnText(source);
            return at(node, `*${node.source}`, read(node.resolve(document)));
        }
        if (isSeq(node))
            return at(node, '[', known(node.items.map((item) => lazy(() => read(item)))));
        if (isMap(node)) {
            const members = new Map();
            for (const { key, value } of node.items) {
                const name = String(key);
                const item = lazy(() => at(key, JSON.stringify(name), read(value)));
                const inherited = name === '<<' ? item().value : undefined;
                if (!(inherited instanceof Map))
                    members.set(name, item);
                else
                    for (const [other, shared] of inherited)
                        members.set(other, members.get(other) ?? shared);
            }
            // In YAML a map starts at its first key, whose line says nothing about the others.
            return node.flow ? at(node, '{', known(members)) : known(members);
        }
        if (!isScalar(node))
            return known(null);
        const value = String(node.value).includes(UNKNOWN_TEXT) ? plan_value/* UNKNOWN */.HV : node.value;
        const [start = 0, end = 0] = node.range ?? [];
        const spanned = parts.slice(partAt[start], (partAt[end - 1] ?? 0) + 1);
        return at(node, `: ${String(node.value)}`, computed(spanned.length > 1 ? spanned : [], value));
    }
    return read(document.contents);
}

;// CONCATENATED MODULE: ./src/source/values/loops.ts




function loopToList(collection, body) {
    return loop(collection, body, (turns) => {
        const kept = turns.filter((turn) => isKept(turn) !== false);
        const items = kept.map(resultOf);
        return kept.every(isKept) ? known(items) : someOf(items.map((item) => item()));
    });
}
function loopToMap(collection, body, { grouped = false } = {}) {
    return loop(collection, body, (turns) => {
        const groups = new Map();
        const dropped = new Map();
        const unnamed = [];
        for (const turn of turns) {
            const key = textOf(turn.key);
            if (turn.condition && isKept(turn) === false)
                dropped.set(key ?? '', selectedBy(missing, turn.condition));
            else if (key === undefined)
                unnamed.push(resultOf(turn));
            else if (groups.has(key))
                groups.get(key)?.push(resultOf(turn));
            else
                groups.set(key, [resultOf(turn)]);
        }
        const members = new Map();
        for (const [key, group] of groups)
            members.set(key, grouped || !group[0] ? lazy(() => known(group)) : group[0]);
        if (unnamed.length === 0)
            return { ...known(members), lookup: (key) => dropped.get(key) ?? missing };
        const others = unnamed.map((item) => item());
        const all = [...[...members.values()].map((item) => item()), ...others];
        return { ...computed(all), lookup: (key) => members.get(key)?.() ?? either(others) };
    });
}
/** The `each` of a resource or module, or the iterator of a dynamic block. */
function iterator(key, value) {
    return namespace((name) => (name === 'key' ? key() : value()));
}
/** A key, traced to where its entry is written but not to the entry's value. */
function keyOf(key, item) {
    const written = item.trail.findIndex(({ text }) => text === JSON.stringify(key) || text === `${key} =`);
    return { value: key, trail: written < 0 ? [] : item.trail.slice(written) };
}
function loop(collection, body, gather) {
    return across(collection, (option) => {
        if (option.value === plan_value/* UNKNOWN */.HV) {
            const turn = body(() => unknown, () => anyMember(option));
            return within(someOf([turn.value()]), option);
        }
        // A splat makes a list of a lone value, and an empty one of null.
        const entries = entriesOf(option) ?? (option.value === null ? [] : [[0, () => option]]);
        const turns = entries.map(([key, item]) => {
            const value = lazy(() => within(item(), option));
            return body(option.isSet ? value : () => keyOf(key, value()), value);
        });
        return within(gather(turns), option);
    });
}
function isKept({ condition }) {
    return condition ? truthOf(condition) : true;
}
function resultOf({ key, condition, value }) {
    return lazy(() => selectedBy(value(), ...[key, condition].flatMap((part) => (part ? [outline(part)] : []))));
}

;// CONCATENATED MODULE: ./src/source/values/functions.ts









const same = (value) => value;
/** Terraform's functions and operators, as far as they move values about or decide which value is used. */
const BUILTINS = {
    '?': (condition, yes = unknown, no = unknown) => {
        const truth = truthOf(condition);
        return selectedBy(truth === undefined ? either([yes, no]) : truth ? yes : no, condition);
    },
    '==': (a, b = unknown) => compare(a, b, true),
    '!=': (a, b = unknown) => compare(a, b, false),
    '&&': (...sides) => logical(sides, false),
    '||': (...sides) => logical(sides, true),
    '!': onTexts((text) => text !== 'true'),
    '<': onNumbers((a, b) => a < b),
    '<=': onNumbers((a, b) => a <= b),
    '>': onNumbers((a, b) => a > b),
    '>=': onNumbers((a, b) => a >= b),
    '+': onNumbers((a, b) => a + b),
    '-': onNumbers((a, b) => (b === undefined ? -a : a - b)),
    '*': onNumbers((a, b) => a * b),
    try: (...args) => firstOf(args, succeeds),
    can: (arg) => (arg.value === plan_value/* UNKNOWN */.HV ? undefined : computed([outline(arg)], !arg.isMissing)),
    coalesce: (...args) => firstOf(args, ({ value }) => (value === plan_value/* UNKNOWN */.HV ? undefined : value !== null && value !== '')),
    coalescelist: (...args) => firstOf(args, (arg) => collections_itemsOf(arg)?.some(Boolean)),
    lookup: (map, key = unknown, ...fallback) => firstOf([index(map, key), ...fallback], (arg) => !arg.isMissing),
    element: (list, position = unknown) => {
        const wrapped = Number(textOf(position)) % (collections_itemsOf(list)?.length ?? Infinity);
        return index(list, Number.isNaN(wrapped) ? position : { ...position, value: wrapped });
    },
    one: (list) => ({ ...member(list, 0), isMissing: false }),
    merge: (...maps) => merge(maps),
    concat: (...lists) => concat(lists),
    flatten: flatten,
    toset: toSet,
    setunion: (...sets) => toSet(concat(sets)),
    sort: (list) => rearrange(list, (texts) => texts.toSorted()),
    distinct: (list) => rearrange(list, (texts) => [...new Set(texts)]),
    compact: (list) => rearrange(list, (texts) => texts.filter(Boolean)),
    values: (map) => loopToList(map, (_, value) => ({ value })),
    keys: (map) => loopToList(map, (key) => ({ value: key })),
    slice: (list, ...bounds) => {
        const [start, end] = bounds.map((bound) => Number(textOf(bound)));
        const items = Number.isNaN(Number(start) + Number(end)) ? undefined : takeItems(list)?.slice(start, end);
        return items && selectedBy(listOf(items), ...bounds);
    },
    zipmap: (keys, values = unknown) => {
        const names = takeItems(keys)?.map(textOf);
        if (!names?.every((name) => name !== undefined))
            return undefined;
        return known(new Map(names.map((name, position) => [name, () => member(values, position)])));
    },
    length: (whole) => {
        const keys = entriesOf(whole)?.map(([key, item]) => (whole.value instanceof Map ? keyOf(key, item()) : item()));
        return keys ? computed([...keys.map(outline), outline(whole)], keys.length) : onTexts((text) => text.length)(whole);
    },
    contains: (list, item = unknown) => {
        const [texts, text] = [takeItems(list)?.map(textOf), textOf(item)];
        return !texts || [text, ...texts].includes(undefined) ? undefined : computed([list, item], texts.includes(text));
    },
    tolist: (list) => ({ ...list, isSet: false }),
    tomap: same,
    tostring: same,
    tonumber: same,
    tobool: same,
    nonsensitive: same,
    sensitive: (value) => ({ ...value, isSensitive: true }),
    // An encoded collection keeps its structure, so that each property keeps its own trail.
    jsonencode: (value) => across(value, (option) => (isCollection(option) ? option : computed([option]))),
    jsondecode: decode,
    yamldecode: decode,
    lower: onTexts((text) => text.toLowerCase()),
    upper: onTexts((text) => text.toUpperCase()),
    trimspace: onTexts((text) => text.trim()),
    trimsuffix: onTexts((text, suffix) => (suffix && text.endsWith(suffix) ? text.slice(0, -suffix.length) : text)),
    startswith: onTexts((text, prefix) => text.startsWith(prefix)),
    endswith: onTexts((text, suffix) => text.endsWith(suffix)),
    replace: onTexts((text, old, fresh) => (/^\/.+\/$/.test(old) ? undefined : joinAll(text.split(old), fresh))),
    format: onTexts((spec, ...args) => /%[^sdv]/.test(spec) ? undefined : spec.replace(/%./g, () => args.shift() ?? '')),
    dirname: onTexts((path) => external_node_path_.posix.dirname(path)),
    basename: onTexts((path) => external_node_path_.posix.basename(path)),
    join: (separator, list = unknown) => {
        const items = takeItems(list);
        // `join("", resource.*.id)` is the old spelling of `one(resource[*].id)`.
        if (items?.length === 1)
            return items[0];
        return items && onTexts((glue, ...texts) => joinAll(texts, glue))(separator, ...items);
    },
};
/** The result of a function that we do not know is unknown, and depends on all of its arguments. */
function callBuiltin(name, args) {
    const builtin = args.length > 0 && Object.hasOwn(BUILTINS, name) ? BUILTINS[name] : undefined;
    return builtin?.(...args) ?? computed(args);
}
function index(whole, key) {
    const name = textOf(key);
    return selectedBy(name === undefined ? anyMember(whole) : member(whole, name), key);
}
function onTexts(operation) {
    return (...args) => {
        const texts = args.map(textOf);
        const complete = texts.every((text) => text !== undefined) && texts.length >= operation.length;
        return complete ? computed(args, operation(...texts)) : undefined;
    };
}
function joinAll(texts, glue) {
    spend(texts.length * (1 + glue.length));
    return texts.join(glue);
}
function onNumbers(operation) {
    return onTexts((...texts) => operation(...texts.map(Number)));
}
function compare(a, b, wanted) {
    if (a.value === null || b.value === null) {
        const isKnown = a.value !== plan_value/* UNKNOWN */.HV && b.value !== plan_value/* UNKNOWN */.HV;
        return computed([outline(a), outline(b)], isKnown ? (a.value === b.value) === wanted : plan_value/* UNKNOWN */.HV);
    }
    if (scalarOf(a) === undefined || scalarOf(b) === undefined)
        return undefined;
    return computed([a, b], (textOf(a) === textOf(b)) === wanted);
}
/** One `decisive` side settles the result, whatever the other is. */
function logical(sides, decisive) {
    const settling = sides.filter((side) => truthOf(side) === decisive);
    if (settling.length > 0)
        return computed(settling, decisive);
    return sides.every((side) => truthOf(side) !== undefined) ? computed(sides, !decisive) : undefined;
}
/** Undefined for a value that is computed from a missing one, which is an error to most functions but not to all. */
function succeeds({ isMissing, value, inputs = [] }) {
    spend(1);
    if (isMissing)
        return false;
    return value !== plan_value/* UNKNOWN */.HV || inputs.every(succeeds) ? true : undefined;
}
/** The first argument that is usable. Those before it picked it, by not being so. */
function firstOf([first, ...rest], isUsable) {
    if (!first || rest.length === 0)
        return first ?? unknown;
    return across(first, (option) => {
        const usable = isUsable(option);
        if (usable)
            return option;
        const next = firstOf(rest, isUsable);
        if (usable === undefined)
            return either([option, next]);
        // Where the skipped value would go is where to override a fallback that a remote module holds.
        return option.isMissing ? within(next, option) : selectedBy(next, option);
    });
}

;// CONCATENATED MODULE: ./src/source/values/evaluate.ts









function withName(scope, bound, value) {
    return { ...scope, resolve: (name) => (name === bound ? value() : scope.resolve(name)) };
}
function evaluate(expression, scope) {
    return via(evaluate_resultOf(expression, scope), expression.token);
}
function evaluateAttribute({ expression, token }, scope) {
    return via(evaluate(expression, scope), token);
}
/** A body as the plan shows it: an object of its attributes, and of a list for each type of nested block. */
function evaluateBody({ attributes, blocks }, scope) {
    const members = new Map();
    for (const name of new Set(blocks.map(generatedType))) {
        const lists = () => blocks
            .filter((block) => generatedType(block) === name)
            .map(({ type, body, token }) => type === 'dynamic'
            ? via(expandDynamic(name, body, scope), token)
            : listOf([via(evaluateBody(body, scope), token)]));
        members.set(name, lazy(() => concat(lists())));
    }
    for (const [name, attribute] of attributes) {
        members.set(name, lazy(() => evaluateAttribute(attribute, scope)));
    }
    return known(members);
}
function expandDynamic(type, { attributes, blocks: [content] }, scope) {
    const collection = attributes.get('for_each');
    const renamed = attributes.get('iterator')?.expression;
    if (!collection || !content)
        return unknown;
    return loopToList(evaluateAttribute(collection, scope), (key, value) => {
        const inner = withName(scope, renamed?.kind === 'name' ? renamed.name : type, () => iterator(key, value));
        return { value: () => via(evaluateBody(content.body, inner), content.token) };
    });
}
function evaluate_resultOf(expression, scope) {
    const all = (expressions) => expressions.map((each) => evaluate(each, scope));
    switch (expression.kind) {
        case 'literal':
            return known(expression.value);
        case 'name':
            return scope.resolve(expression.name);
        case 'template': {
            const parts = all(expression.parts);
            // "${value}" is the value itself, of whatever type.
            const isWrapper = parts.length === 1 && expression.parts[0]?.kind !== 'literal';
            return (isWrapper ? parts[0] : undefined) ?? joinText(parts);
        }
        case 'member': {
            const { of, key } = expression;
            const whole = evaluate(of, scope);
            return key.kind === 'literal' ? member(whole, String(key.value)) : index(whole, evaluate(key, scope));
        }
        case 'list':
            return known(expression.items.map((item) => lazy(() => evaluate(item, scope))));
        case 'object':
            return evaluateObject(expression.entries, scope);
        case 'for':
            return evaluateLoop(expression, scope);
        case 'call': {
            const args = all(expression.args);
            const last = expression.spread ? args.pop() : undefined;
            if (!last)
                return call(expression.name, args, scope);
            return across(last, (list) => {
                const items = takeItems(list);
                return items ? call(expression.name, [...args, ...items], scope) : computed([...args, list]);
            });
        }
    }
}
function evaluateObject(entries, scope) {
    const members = new Map();
    const unnamed = [];
    for (const entry of entries) {
        const key = evaluate(entry.key, scope);
        const item = lazy(() => {
            const value = via(evaluate(entry.value, scope), entry.key.token);
            return entry.key.kind === 'literal' ? value : selectedBy(value, key);
        });
        const name = textOf(key);
        if (name === undefined)
            unnamed.push(item);
        else
            members.set(name, item);
    }
    if (unnamed.length === 0)
        return known(members);
    const others = unnamed.map((item) => item());
    return { ...computed(others, members), lookup: () => either([...others, missing]) };
}
function evaluateLoop(loop, scope) {
    const body = (key, value) => {
        const inner = withName(withName(scope, loop.keyName, key), loop.valueName, value);
        return {
            key: loop.key && evaluate(loop.key, inner),
            condition: loop.condition && evaluate(loop.condition, inner),
            value: () => evaluate(loop.value, inner),
        };
    };
    const collection = evaluate(loop.collection, scope);
    return loop.key ? loopToMap(collection, body, loop) : loopToList(collection, body);
}
function call(name, args, scope) {
    const [path, variables = unknown] = args;
    if (path && /^(?:file|templatefile|filemd5|filesha\d+|filebase64\w*)$/.test(name)) {
        return across(path, (option) => {
            const text = textOf(option);
            const file = text === undefined ? undefined : scope.revision.file(resolvePath(scope.directory, text));
            if (!file)
                return computed([option, variables]);
            const template = name === 'templatefile' ? parseTemplate(file) : undefined;
            const inner = { ...scope, resolve: (variable) => member(variables, variable) };
            const content = template ? evaluate_resultOf(template, inner) : fileText(file);
            return selectedBy(template || name === 'file' ? content : computed([content, variables]), option);
        });
    }
    return scope.functions?.get(name)?.(...args) ?? callBuiltin(name, args);
}

;// CONCATENATED MODULE: ./src/source/terraform/arguments.ts
// Which of a module's arguments sets an attribute, when the module's code is not at hand.




const ROLES = ['master', 'core', 'task'];
const SYNONYMS = { primary: 'master', enable: 'create', enabled: 'create' };
/** Words that modules add to an attribute's name without changing its meaning. */
const FILLERS = ['existing', 'arn', 'id', 'iam', 'ec2', 'emr', 'cluster', 'node'];
/** Arguments that the popular modules compute an attribute from. */
const INGREDIENTS = {
    release_label: ['release_label_filters'],
    name: ['name', 'namespace', 'tenant', 'environment', 'stage', 'attributes', 'delimiter', 'label_order'],
};
const MD5 = /^[\da-f]{32}$/;
const MAX_DEPTH = 6;
/** The argument whose name and value match the attribute's best, or failing that the only one with its value. */
function argumentFor(args, target, planned) {
    // Modules take a name, and make the prefix by adding a dash.
    if ((0,plan_value/* schemaName */.l_)(target.path) === 'name_prefix' &&
        typeof planned === 'string' &&
        member(args, 'name_prefix').isMissing) {
        return computed([argumentFor(args, { ...target, path: ['name'] }, planned.replace(/-$/, ''))]);
    }
    const context = contextOf(target);
    const names = target.path.filter((step) => typeof step === 'string');
    const leaf = wordsOf(names.at(-1) ?? '').filter((word) => !['emr', 'json'].includes(word));
    const role = ROLES.find((word) => context.includes(word));
    const candidates = candidatesIn(args, [], target.key).filter(({ words }) => words.every((word) => !role || word === role || !ROLES.includes(word)));
    const scored = candidates.map(({ words, value }) => {
        const foreign = words.filter((word) => !context.includes(word) && !FILLERS.includes(word));
        const isNamed = leaf.every((word) => words.includes(word));
        const quality = fit(value, planned);
        // A bare `name` or `type` is the resource's own, not that of one of its blocks.
        const isTooBare = names.length > 1 && words.length === 1 && quality < Fit.Equal;
        if (isNamed && foreign.length === 0 && !isTooBare && quality > Fit.Contradicts) {
            return { value, score: 1000 + quality * 100 + words.filter((word) => context.includes(word)).length };
        }
        // Numbers and flags are equal by chance too often to go by value alone.
        const isTelling = typeof planned === 'string' ? planned.length > 3 : isCollection(value);
        const isRelated = leaf.some((word) => words.includes(word));
        const isEqual = quality === Fit.Equal && typeof planned !== 'symbol' && value.value !== null;
        return { value, score: isEqual && (isTelling || isRelated) ? 1 + Number(isRelated) : 0 };
    });
    const best = Math.max(1, ...scored.map(({ score }) => score));
    const found = scored.filter(({ score }) => score === best).map(({ value }) => value);
    found.push(...digestedBy(args, target, planned));
    if (found.length > 0)
        return found.length === 1 && found[0] ? found[0] : either(found);
    const ingredients = (INGREDIENTS[(0,plan_value/* schemaName */.l_)(target.path)] ?? [])
        .map((name) => member(args, name))
        .filter((value) => !value.isMissing && (isCollection(value) || appearsIn(value, planned)));
    if (ingredients.length > 0)
        return computed(ingredients);
    // The attribute is left to the module. It could be set in the argument that stands for its block.
    const block = names.length > 1 ? member(args, names[0] ?? '') : missing;
    return across(block, ({ trail }) => ({ ...missing, trail }));
}
/** cloudposse/emr-cluster passes the MD5 of its configurations to a first bootstrap action of its own. */
function digestedBy(args, { path }, planned) {
    const configurations = member(args, 'configurations_json');
    const isDigest = (0,plan_value/* startsWith */.w1)(path, ['bootstrap_action', 0, 'args']) && MD5.test((0,plan_value/* leavesOf */.wf)(planned).map(String).join());
    return isDigest && !configurations.isMissing ? [computed([configurations])] : [];
}
/** The arguments that switch a resource on or off, such as `create` or `task_instance_group`. */
function switchesFor(args, target) {
    const context = [...contextOf(target), 'create'];
    const isSwitch = (words) => words.every((word) => context.includes(word)) && (words.includes('create') || words.includes('task'));
    return (takeEntries(args) ?? []).filter(([name]) => isSwitch(wordsOf(String(name)))).map(([, arg]) => outline(arg()));
}
function candidatesIn(whole, words, key, depth = 0) {
    if (whole.options)
        return whole.options.flatMap((option) => candidatesIn(within(option, whole), words, key, depth));
    const entries = depth < MAX_DEPTH ? (takeEntries(whole) ?? []) : [];
    // A map that has the instance's key holds one entry for each instance.
    const own = depth > 0 && whole.value instanceof Map ? entries.filter(([name]) => name === key) : [];
    return (own.length > 0 ? own : entries).flatMap(([name, item]) => {
        const inner = typeof name === 'number' || own.length > 0 ? words : [...words, ...wordsOf(name)];
        if (/^(?:\w+_)?tags$/.test(String(name)))
            return [];
        return [{ words: inner, value: item() }, ...candidatesIn(item(), inner, key, depth + 1)];
    });
}
function contextOf({ type, name, path }) {
    const isTaskNodes = /^aws_emr_instance_(?:group|fleet)$/.test(type);
    return wordsOf([type, name, (0,plan_value/* schemaName */.l_)(path), isTaskNodes ? 'task' : ''].join('_'));
}
function wordsOf(name) {
    const words = name.toLowerCase().match(/[a-z\d]+/g) ?? [];
    return words.map((word) => (Object.hasOwn(SYNONYMS, word) ? SYNONYMS[word] : undefined) ?? word.replace(/s$/, ''));
}

;// CONCATENATED MODULE: ./src/source/terraform/locate.ts





const ADDRESS_STEP = /([^.[]+)\.([^.[]+)(?:\[(\d+|"(?:[^"\\]|\\.)*")\]|\.(\d+)$)?/g;
/** The provider's other repeated blocks are sets. */
const ORDERED = ['bootstrap_action', 'step', 'args'];
function locate(root, query) {
    const steps = parseAddress(query.address);
    const resource = steps.pop();
    if (!resource)
        return undefined;
    let { module } = root;
    const calls = root.unit ? [root.unit] : [];
    const existence = [];
    for (const { name, key } of steps) {
        const instances = module?.instances('module', name);
        const call = instances && module?.call(instances, key);
        module = call?.module;
        if (!instances || !call)
            break;
        calls.unshift(call);
        existence.push(...existenceOf(instances, key));
    }
    const instances = module?.instances('resource', resource.type, resource.name);
    const headers = [...(instances ? [instances.block.token] : []), ...calls.map(({ header }) => header)];
    const releases = calls.flatMap(({ release }) => release);
    const target = { ...resource, path: query.path };
    const unread = instances ? undefined : calls[0];
    if (!instances && !unread)
        return undefined;
    if (query.path.length === 0) {
        const own = instances ? existenceOf(instances, resource.key) : [];
        const switches = unread?.isRemote ? switchesFor(unread.args, target) : [];
        // A deleted call takes its resources with it, so it comes before them.
        const value = selectedBy(known(true), ...existence, ...own, ...switches, ...releases);
        return { value, headers: instances || unread?.isRemote ? headers : [] };
    }
    const value = instances
        ? descend(evaluateBody(instances.block.body, instances.scopeOf(resource.key)), query.path, query)
        : argumentFor(unread?.args ?? known(null), target, query.planned);
    // Another release of a module cannot be the cause of a value that its caller spells out.
    const isSpeltOut = fit(value, query.planned) === Fit.Equal && isGivenByCaller(value, headers[0], unread);
    return { value: isSpeltOut ? value : selectedBy(value, ...releases), headers };
}
/** A block that is new or gone is the cause by its header, whatever its `count` says. */
function existenceOf(instances, key) {
    return [unknown, instances.exists(key)].map((fact) => via(fact, instances.block.token));
}
function isGivenByCaller(value, header, unread) {
    const folder = (token) => token?.file.path.replace(/[^/]*$/, '');
    return (typeof value.value !== 'symbol' && value.value !== null && (!!unread || folder(value.trail[0]) !== folder(header)));
}
function descend(whole, [step, ...rest], query, parent = '') {
    if (step === undefined)
        return whole;
    if (typeof step === 'string')
        return descend(member(whole, step), rest, query, step);
    return across(whole, (list) => {
        // Terraform 0.11 also writes a block as an attribute that holds an object.
        if (list.value instanceof Map)
            return descend(list, rest, query);
        const inPlace = descend(member(list, step), rest, query);
        const isTrusted = ORDERED.includes(String(parent)) && !query.indexesUncertain;
        if (isTrusted && fit(inPlace, query.planned) > Fit.Contradicts)
            return inPlace;
        return descend(collections_itemsOf(list)?.length === 1 ? member(list, 0) : anyMember(list), rest, query);
    });
}
function parseAddress(address) {
    return [...address.matchAll(ADDRESS_STEP)].map(([, type = '', name = '', key, legacyIndex]) => ({
        type,
        name,
        key: key?.replace(/^"|"$|\\(.)/g, '$1') ?? legacyIndex,
    }));
}

;// CONCATENATED MODULE: ./src/source/terraform/declarations.ts



/** Terraform skips hidden files. */
const CONFIGURATION = /(?:^|\/)[^./][^/]*\.(?:tf|tofu)$/;
const OVERRIDE = /(?:^|[/_])override\.\w+$/;
const MAX_SEARCHES = 500;
function holdsModule(revision, folder) {
    return revision.list(folder).some((path) => CONFIGURATION.test(path));
}
/** What the files of one module declare. A file is parsed only once a name that it mentions is looked up. */
class Declarations {
    unparsed;
    searches = 0;
    blocks = new Map();
    locals = new Map();
    constructor(revision, folder) {
        const paths = new Set(revision.list(folder).filter((path) => CONFIGURATION.test(path)));
        // OpenTofu ignores x.tf when there is an x.tofu.
        const read = [...paths].filter((path) => !path.endsWith('.tf') || !paths.has(path.replace(/tf$/, 'tofu')));
        const ordered = read.sort((a, b) => Number(OVERRIDE.test(a)) - Number(OVERRIDE.test(b)));
        this.unparsed = mapTogether(ordered, (path) => revision.file(path) ?? []).flat();
    }
    block(type, ...labels) {
        this.parseFilesWith(type, ...labels);
        return this.blocks.get([type, ...labels].join(' '));
    }
    local(name) {
        this.parseFilesWith('locals', name);
        return this.locals.get(name);
    }
    parseFilesWith(...words) {
        // An override must come after what it overrides. And many searches cost more than parsing the rest.
        const takesAll = ++this.searches > MAX_SEARCHES || this.unparsed.some(({ path }) => OVERRIDE.test(path));
        const files = this.unparsed.filter(({ text }) => takesAll || words.every((word) => text.includes(word)));
        for (const block of files.flatMap((file) => parseBody(file).blocks)) {
            const key = [block.type, ...block.labels].join(' ');
            const original = this.blocks.get(key);
            if (block.type === 'locals')
                block.body.attributes.forEach((local, name) => this.locals.set(name, local));
            else if (!original)
                this.blocks.set(key, block);
            else if (OVERRIDE.test(block.token.file.path))
                this.blocks.set(key, overridden(original, block));
        }
        this.unparsed = this.unparsed.filter((file) => !files.includes(file));
    }
}
function overridden(original, { body }) {
    const replaced = body.blocks.map(generatedType);
    const kept = original.body.blocks.filter((block) => !replaced.includes(generatedType(block)));
    const attributes = new Map([...original.body.attributes, ...body.attributes]);
    return { ...original, body: { attributes, blocks: [...kept, ...body.blocks] } };
}

;// CONCATENATED MODULE: ./src/source/terraform/installed.ts



/** Where `terraform init` put a root module's remote modules, by the names of their calls joined with dots. */
function installedModules(revision, directory) {
    const manifest = revision.file(resolvePath(directory, '.terraform/modules/modules.json'));
    const folders = new Map();
    for (const entry of (0,plan_value/* listAt */.gT)(parseJson(manifest?.text ?? null) ?? null, 'Modules')) {
        const [key, folder] = [(0,plan_value/* textAt */.$6)(entry, 'Key'), (0,plan_value/* textAt */.$6)(entry, 'Dir')];
        if (key && folder)
            folders.set(key, resolvePath(directory, folder));
    }
    return folders;
}

;// CONCATENATED MODULE: ./src/source/terraform/instances.ts





const MAX_COUNT = 10_000;
/** The instances that `count` or `for_each` makes of a resource or a module call. An undefined key is any of them. */
class Instances {
    block;
    scope;
    count = lazy(() => this.argument('count'));
    each = lazy(() => across(this.argument('for_each'), keyedByItem));
    constructor(block, scope) {
        this.block = block;
        this.scope = scope;
    }
    scopeOf(key) {
        const index = key === undefined ? unknown : known(Number(key));
        const value = lazy(() => (key === undefined ? anyMember(this.each()) : member(this.each(), key)));
        const each = iterator(() => (key === undefined ? unknown : known(key)), value);
        return withName(withName(this.scope, 'each', () => each), 'count', () => namespace(() => index));
    }
    /** Whether there is such an instance, traced to what decides that. */
    exists(key) {
        if (!this.count().isMissing) {
            const count = textOf(this.count());
            return computed([this.count()], count && key ? Number(key) < Number(count) : undefined);
        }
        if (this.each().isMissing)
            return known(key === undefined);
        // The instance has no key, so `for_each` itself is what is new.
        if (key === undefined)
            return { ...unknown, trail: this.each().trail.slice(-1) };
        return across(member(this.each(), key), (entry) => {
            const { trail } = keyOf(key, entry);
            const selectors = entry.selectors ?? [];
            return { value: !entry.isMissing, trail: trail.length > 0 ? trail : entry.trail, selectors };
        });
    }
    /** What a reference to the block gives: one instance, a list of them or a map. */
    reference(compute) {
        const instance = memoised((key) => lazy(() => compute(key)));
        const lookup = (key) => instance(key === '*' ? undefined : key)();
        if (!this.count().isMissing) {
            const length = Number(textOf(this.count()));
            if (!(length <= MAX_COUNT))
                return { ...someOf([lookup('*')]), lookup };
            const list = known(Array.from({ length }, (_, index) => instance(String(index))));
            return { ...list, selectors: [{ ...computed([this.count()], length > 0), trail: [this.block.token] }] };
        }
        if (this.each().isMissing)
            return instance(undefined)();
        const keys = entriesOf(this.each())?.map(([key]) => String(key));
        return keys ? known(new Map(keys.map((key) => [key, instance(key)]))) : namespace(lookup);
    }
    argument(name) {
        const attribute = this.block.body.attributes.get(name);
        return attribute ? evaluateAttribute(attribute, this.scope) : missing;
    }
}
/** The items of a set are their own keys. */
function keyedByItem(collection) {
    const items = Array.isArray(collection.value) ? takeItems({ ...collection, trail: [] }) : undefined;
    return items ? within(known(new Map(items.map((item) => [textOf(item) ?? '', () => item]))), collection) : collection;
}

;// CONCATENATED MODULE: ./src/source/terraform/variables.ts



function defaultOf(declaration, scope) {
    const attribute = declaration?.body.attributes.get('default');
    return attribute ? evaluateAttribute(attribute, scope) : missing;
}
/** The value that a module sees, given what was passed for the variable. */
function variableValue(declaration, passed, scope) {
    const attributes = declaration?.body.attributes;
    const flag = (name) => {
        const attribute = attributes?.get(name);
        return attribute && truthOf(evaluate(attribute.expression, scope));
    };
    const value = across(passed, (option) => {
        if (option.isMissing)
            return defaultOf(declaration, scope);
        const isRefused = option.value === null && flag('nullable') === false;
        return isRefused ? selectedBy(defaultOf(declaration, scope), option) : option;
    });
    const typed = conform(value, attributes?.get('type')?.expression, scope);
    return flag('sensitive') || flag('ephemeral') ? { ...typed, isSensitive: true } : typed;
}
/** Fills in the defaults of a type's `optional()` attributes. */
function conform(traced, type, scope) {
    if (type?.kind !== 'call')
        return traced;
    const [inner, fallback] = type.args;
    return across(traced, (option) => {
        const { value } = option;
        if (type.name === 'optional') {
            const filled = value === null && fallback ? within(evaluate(fallback, scope), option) : option;
            return conform({ ...filled, isMissing: false }, inner, scope);
        }
        const conformed = (item, itemType = inner) => lazy(() => conform(item(), itemType, scope));
        if (Array.isArray(value)) {
            const list = { ...option, value: value.map((item) => conformed(item)) };
            return type.name === 'set' && inner?.kind === 'name' ? toSet(list) : list;
        }
        if (!(value instanceof Map))
            return option;
        if (inner?.kind !== 'object')
            return { ...option, value: new Map([...value].map(([k, v]) => [k, conformed(v)])) };
        const members = new Map(value);
        for (const { key, value: attributeType } of inner.entries) {
            const name = key.kind === 'literal' ? String(key.value) : '';
            members.set(name, conformed(value.get(name) ?? (() => missing), attributeType));
        }
        return { ...option, value: members };
    });
}

;// CONCATENATED MODULE: ./src/source/terraform/module.ts







const META_ARGUMENTS = ['source', 'version', 'count', 'for_each', 'providers', 'depends_on', 'lifecycle'];
const MAX_NESTING = 32;
/** One instance of a module: what the names in its expressions stand for. */
class Module {
    project;
    folder;
    passed;
    route;
    scope;
    declarations;
    names = memoised((name) => this.resolve(name));
    instancesOf = memoised((block) => new Instances(block, this.scope));
    calls = memoised((of) => memoised((key) => this.enter(of, key)));
    constructor(project, folder, passed, 
    /** The names of the calls that lead here from the root module. */
    route = []) {
        this.project = project;
        this.folder = folder;
        this.passed = passed;
        this.route = route;
        this.declarations = project.declarations(folder);
        this.scope = { revision: project.revision, directory: project.directory, resolve: this.names };
    }
    instances(type, ...labels) {
        const block = this.declarations.block(type, ...labels);
        return block && this.instancesOf(block);
    }
    call(instances, key) {
        return this.calls(instances)(key);
    }
    resolve(name) {
        switch (name) {
            case 'var':
                return members((id) => variableValue(this.declarations.block('variable', id), this.passed(id), this.scope));
            case 'local':
                return members((id) => {
                    const local = this.declarations.local(id);
                    return local ? evaluateAttribute(local, this.scope) : unknown;
                });
            case 'module':
                return members((id) => {
                    const instances = this.instances('module', id);
                    return instances?.reference((key) => outputsOf(this.call(instances, key))) ?? unknown;
                });
            case 'data':
                return members((type) => members((id) => this.resource('data', type, id)));
            case 'path':
                return members((id) => known(`/${id === 'module' ? this.folder : this.project.directory}`));
            case 'terraform':
            case 'tofu':
                return members(() => (this.project.workspace === undefined ? unknown : known(this.project.workspace)));
            default:
                return members((id) => this.resource('resource', name, id));
        }
    }
    resource(mode, type, name) {
        const instances = this.instances(mode, type, name);
        if (!instances)
            return unknown;
        return instances.reference((key) => {
            const body = evaluateBody(instances.block.body, instances.scopeOf(key));
            // A data source answers the question that its arguments ask. A resource's `id` outlives most edits.
            const exported = mode === 'data' ? computed([computed([withoutMetaArguments(body)])]) : unknown;
            return namespace((attribute) => {
                const written = member(body, attribute);
                return written.value === null ? exported : written;
            });
        });
    }
    enter(instances, key) {
        const { block } = instances;
        const body = evaluateBody(block.body, instances.scopeOf(key));
        const source = textOf(member(body, 'source')) ?? '';
        const route = [...this.route, ...block.labels];
        const isRemote = !/^\.\.?(?:\/|$)/.test(source);
        const { directory, installed } = this.project;
        const folder = isRemote ? installed(directory).get(route.join('.')) : resolvePath(this.folder, source);
        const isReadable = folder !== undefined && route.length <= MAX_NESTING;
        return {
            header: block.token,
            args: withoutMetaArguments(body),
            release: [member(body, 'version'), member(body, 'source')],
            isRemote,
            module: isReadable ? new Module(this.project, folder, (name) => member(body, name), route) : undefined,
        };
    }
    output(name) {
        const value = this.declarations.block('output', name)?.body.attributes.get('value');
        return value && evaluateAttribute(value, this.scope);
    }
}
function outputsOf({ module, args, release }) {
    return members((name) => {
        const output = module?.output(name);
        if (output)
            return selectedBy(output, ...release);
        // Of a module that we cannot read, we blame the argument of that name, or one that shows in the planned value.
        const namesake = member(args, name);
        if (!namesake.isMissing)
            return computed([namesake]);
        const texts = collections_itemsOf(args)?.map((arg) => arg());
        return computed([either([unknown, ...(texts ?? []).filter((arg) => typeof arg.value === 'string')])]);
    });
}
function members(compute) {
    const cached = memoised((name) => lazy(() => compute(name)));
    return namespace((name) => cached(name)());
}
function withoutMetaArguments({ value }) {
    return known(new Map(value instanceof Map ? [...value].filter(([name]) => !META_ARGUMENTS.includes(name)) : []));
}

;// CONCATENATED MODULE: ./src/source/terraform/root-variables.ts





/** The command line is not known, so the plan's values have to tell which `-var-file` it named. */
class RootVariables {
    variables;
    head;
    candidates;
    weigh = memoised((path) => {
        const assignments = (entriesOf(this.head.tfvars(path)) ?? []).map(([key, item]) => {
            const name = String(key);
            const given = fit(item(), this.planned(name));
            return { given, explains: given > Fit.Unset && fit(this.head.implicit(name), this.planned(name)) < given };
        });
        return {
            path,
            contradictions: assignments.filter(({ given }) => given === Fit.Contradicts).length,
            explained: this.hasValues ? assignments.filter(({ explains }) => explains).length : 0,
        };
    });
    constructor(variables, head, candidates) {
        this.variables = variables;
        this.head = head;
        this.candidates = candidates;
    }
    atHead(name) {
        const planned = this.planned(name);
        const sources = this.sourcesAtHead(name).map(({ value }) => value);
        if (sources.length === 0)
            return fromPlan(planned);
        return this.oneOf(sources, planned);
    }
    /** The same command line, on the base version of the files. */
    atBase(name, base) {
        const current = this.sourcesAtHead(name);
        // A value from `-var` or the environment would have overridden the base version just the same.
        if (current.length === 0 && this.hasValues)
            return fromPlan(this.planned(name));
        const files = this.filesSetting(name, base).filter(({ file }) => file.contradictions === 0 || current.some(({ path }) => path === file.path));
        const used = mostExplaining(files).map(({ value }) => value);
        const sources = used.length > 0 ? used : [base.implicit(name), ...files.map(({ value }) => value)];
        return this.oneOf(sources, plan_value/* OPAQUE */.ej);
    }
    sourcesAtHead(name) {
        const implicit = this.head.implicit(name);
        const setting = this.filesSetting(name, this.head);
        const values = [...(implicit.isMissing ? [] : [implicit]), ...setting.map(({ value }) => value)];
        const fitting = bestFits(values, this.planned(name)).filter(({ value }) => value !== null || this.planned(name) === null || !this.hasValues);
        const files = setting.filter(({ value }) => fitting.includes(value));
        const fewest = Math.min(...files.map(({ file }) => file.contradictions));
        // A file that the plan contradicts elsewhere is another environment's, or else a layer that another overrides.
        const likely = files.filter(({ file }) => file.contradictions === (fitting.includes(implicit) ? 0 : fewest));
        const used = mostExplaining(likely);
        if (used.length > 0)
            return used;
        return [...(fitting.includes(implicit) ? [{ value: implicit }] : []), ...likely];
    }
    filesSetting(name, side) {
        return this.candidates().flatMap((path) => {
            const value = member(side.tfvars(path), name);
            return value.isMissing || value.trail.length === 0 ? [] : [{ path, file: this.weigh(path), value }];
        });
    }
    /** With no values in the plan even a lone source is a guess, for the resource's planned value to confirm. */
    oneOf(sources, planned) {
        const [only] = sources;
        if (only && sources.length === 1 && this.hasValues) {
            const value = scalarOf(fromPlan(planned));
            return typeof only.value === 'symbol' && value !== undefined ? { ...only, value } : only;
        }
        const choice = either(sources.filter(({ isMissing }) => !isMissing));
        return { ...choice, value: scalarOf(fromPlan(planned)) ?? choice.value };
    }
    planned(name) {
        return Object.hasOwn(this.variables, name) ? (this.variables[name] ?? null) : plan_value/* OPAQUE */.ej;
    }
    get hasValues() {
        return Object.keys(this.variables).length > 0;
    }
}
function mostExplaining(files) {
    const most = Math.max(1, ...files.map(({ file }) => file.explained));
    return files.filter(({ file }) => file.explained === most);
}

;// CONCATENATED MODULE: ./src/source/terraform/terragrunt.ts






const UNIT_FILE = 'terragrunt.hcl';
function readUnit(revision, directory) {
    const path = resolvePath(directory, UNIT_FILE);
    const file = revision.file(path);
    if (!file)
        return undefined;
    const configuration = new Configurations(revision, directory).at(path);
    const [inputs, source] = [member(configuration, 'inputs'), member(configuration, 'source')];
    const location = source.isMissing ? '.' : (textOf(source) ?? '');
    const folder = /^[./]/.test(location) ? resolvePath(directory, location) : undefined;
    const own = [source, inputs].flatMap(({ trail }) => trail).find((token) => token.file === file);
    return { header: own ?? { file, line: 1, text: '' }, inputs, source, folder };
}
/** The Terragrunt files that one unit reads, each as an object of its `locals`, `inputs` and `source`. */
class Configurations {
    revision;
    unit;
    cached = memoised((path) => lazy(() => this.read(path)));
    constructor(revision, unit) {
        this.revision = revision;
        this.unit = unit;
    }
    at(path) {
        return this.cached(path)();
    }
    read(path) {
        const body = bodyAt(this.revision, path);
        if (!body)
            return missing;
        const names = new Map();
        const scope = {
            revision: this.revision,
            directory: external_node_path_.posix.dirname(path),
            functions: this.functions(external_node_path_.posix.dirname(path)),
            resolve: (name) => names.get(name)?.() ?? unknown,
        };
        const own = evaluateBody(body, scope);
        const locals = lazy(() => member(member(own, 'locals'), 0));
        const includes = body.blocks
            .filter(({ type }) => type === 'include')
            .map(({ labels: [label], body: settings }) => {
            const setting = (name) => member(evaluateBody(settings, scope), name);
            return { label, setting, configuration: lazy(() => this.load(setting('path'))) };
        });
        const exposed = namespace((name) => {
            const include = includes.find(({ label }) => label === name || label === undefined);
            if (!include)
                return unknown;
            return include.label ? include.configuration() : member(include.configuration(), name);
        });
        names.set('local', locals).set('include', () => exposed);
        const merged = () => includes.filter(({ setting }) => textOf(setting('merge_strategy')) !== 'no_merge');
        const inputs = () => merged().reduceRight((child, { setting, configuration }) => merge([member(configuration(), 'inputs'), child], { deep: textOf(setting('merge_strategy')) === 'deep' }), member(own, 'inputs'));
        const source = () => {
            const inherited = merged().map(({ configuration }) => member(configuration(), 'source'));
            const sources = [...inherited, member(member(member(own, 'terraform'), 0), 'source')];
            return sources.findLast(({ value }) => value !== null) ?? missing;
        };
        return known(new Map(Object.entries({ locals, inputs: lazy(inputs), source: lazy(source) })));
    }
    load(path, folder = this.unit) {
        const text = textOf(path);
        return selectedBy(text === undefined ? (path.isMissing ? missing : unknown) : this.at(resolvePath(folder, text)), path);
    }
    functions(folder) {
        const absolute = (path) => known(external_node_path_.posix.join('/', path));
        const relative = (from, to) => known(external_node_path_.posix.relative(`/${from}`, `/${to}`) || '.');
        return new Map([
            ['get_terragrunt_dir', () => absolute(this.unit)],
            ['get_original_terragrunt_dir', () => absolute(this.unit)],
            ['get_parent_terragrunt_dir', () => absolute(folder === this.unit ? this.includedFolder() : folder)],
            ['get_repo_root', () => absolute('.')],
            ['get_path_to_repo_root', () => relative(this.unit, '.')],
            ['get_path_from_repo_root', () => relative('.', this.unit)],
            ['path_relative_to_include', () => relative(folder === this.unit ? this.includedFolder() : folder, this.unit)],
            ['path_relative_from_include', () => relative(this.unit, folder === this.unit ? this.includedFolder() : folder)],
            ['find_in_parent_folders', (name = known(UNIT_FILE), fallback = missing) => this.findAbove(name) ?? fallback],
            [
                'read_terragrunt_config',
                (path = unknown, fallback = missing) => {
                    const configuration = this.load(path, folder);
                    return configuration.isMissing ? fallback : configuration;
                },
            ],
        ]);
    }
    /** The folder of the file that the unit includes first. */
    includedFolder() {
        return external_node_path_.posix.dirname(textOf(this.firstInclude()) ?? resolvePath(this.unit, UNIT_FILE));
    }
    firstInclude = lazy(() => {
        const include = bodyAt(this.revision, resolvePath(this.unit, UNIT_FILE))?.blocks.find((b) => b.type === 'include');
        const scope = { revision: this.revision, directory: this.unit, functions: this.functions(this.unit) };
        const path = include && textOf(member(evaluateBody(include.body, { ...scope, resolve: () => unknown }), 'path'));
        return path ? known(resolvePath(this.unit, path)) : unknown;
    });
    findAbove(name) {
        const text = textOf(name);
        if (text === undefined)
            return unknown;
        for (let folder = this.unit; folder !== external_node_path_.posix.dirname(folder);) {
            folder = external_node_path_.posix.dirname(folder);
            const path = resolvePath(folder, text);
            if (this.revision.file(path) ?? this.revision.list(path).length > 0)
                return selectedBy(known(`/${path}`), name);
        }
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/source/terraform/tfvars.ts








const TFVARS = /\.tfvars(?:\.json)?$/;
const DEFAULT_TFVARS = /(?:^|\/)terraform\.tfvars(?:\.json)?$/;
const AUTO_TFVARS = /\.auto\.tfvars(?:\.json)?$/;
const SKIPPED = /(?:^|\/)(?:\.[^/]*|node_modules)$/;
const tfvars_MAX_DEPTH = 4;
/** The variables that a file sets, as an object. */
function readTfvars(revision, path) {
    const file = revision.file(path);
    if (file && path.endsWith('.json'))
        return { ...decode(fileText(file)), trail: [] };
    const body = bodyAt(revision, path);
    return body ? evaluateBody(body, { revision, directory: '.', resolve: () => unknown }) : missing;
}
/** The files that Terraform loads by itself. Later ones win. */
function automaticTfvars(revision, directory) {
    const paths = revision.list(directory);
    return [DEFAULT_TFVARS, AUTO_TFVARS].flatMap((pattern) => paths.filter((path) => pattern.test(path)));
}
/** The files under a root module that `-var-file` may have named. */
function nearbyTfvars(revision, directory) {
    function under(folder, depth) {
        if (depth > 0 && (SKIPPED.test(folder) || holdsStack(revision, folder)))
            return [];
        const children = depth < tfvars_MAX_DEPTH ? revision.folders(folder) : [];
        const own = revision.list(folder).filter((path) => TFVARS.test(path));
        return [...own, ...mapTogether(children, (child) => under(child, depth + 1)).flat()];
    }
    const automatic = automaticTfvars(revision, directory);
    return under(directory, 0).filter((path) => !automatic.includes(path));
}
/** The changed files elsewhere that belong to no other module, and the files that they compete with. */
function distantTfvars(revision, directory, diff) {
    const isShared = (folder) => folder === '.' ||
        `${directory}/`.startsWith(`${folder}/`) ||
        (!holdsStack(revision, folder) && isShared(external_node_path_.posix.dirname(folder)));
    const changed = (diff?.files ?? []).map(({ path }) => path).filter((path) => TFVARS.test(path));
    const folders = mapTogether([...new Set(changed.map((path) => external_node_path_.posix.dirname(path)))], (folder) => folder !== directory && !holdsModule(revision, folder) && isShared(folder) ? [folder] : []).flat();
    const removed = changed.filter((path) => folders.includes(external_node_path_.posix.dirname(path)));
    return [...removed, ...folders.flatMap((folder) => revision.list(folder).filter((path) => TFVARS.test(path)))];
}
function holdsStack(revision, folder) {
    return holdsModule(revision, folder) || revision.list(folder).includes(external_node_path_.posix.join(folder, UNIT_FILE));
}

;// CONCATENATED MODULE: ./src/source/terraform/root.ts











/** One side of the diff, with what has been read of it. Stacks share it. */
class Side {
    revision;
    declarations = memoised((folder) => new Declarations(this.revision, folder));
    tfvars = memoised((path) => readTfvars(this.revision, path));
    installed = memoised((directory) => installedModules(this.revision, directory));
    unit = memoised((directory) => readUnit(this.revision, directory));
    constructor(revision) {
        this.revision = revision;
    }
}
function rootsOf(stack, head, base, diff) {
    const directory = resolvePath('.', stack.directory);
    const candidates = once(() => {
        const isOurs = (path) => entriesOf(head.tfvars(path))?.every(([name]) => name in stack.variables);
        const nearby = [head, base].flatMap((side) => (side ? nearbyTfvars(side.revision, directory) : []));
        const distant = distantTfvars(head.revision, directory, diff);
        mapTogether([...nearby, ...distant], head.tfvars);
        return [...new Set([...nearby, ...distant.filter(isOurs)])];
    });
    const variables = new RootVariables(stack.variables, sourcesOf(head, directory), candidates);
    function rootOf(side, passed) {
        const unit = side.unit(directory);
        const folder = unit ? unit.folder : directory;
        const { revision, declarations, installed } = side;
        const project = { revision, declarations, installed, directory: folder ?? directory, workspace: stack.workspace };
        const module = folder === undefined ? undefined : new Module(project, folder, passed);
        const call = unit && { header: unit.header, args: unit.inputs, release: [unit.source], isRemote: !module, module };
        return { module, unit: call };
    }
    const baseSources = base && sourcesOf(base, directory);
    return {
        head: rootOf(head, (name) => variables.atHead(name)),
        base: base && baseSources && rootOf(base, (name) => variables.atBase(name, baseSources)),
    };
}
function sourcesOf(side, directory) {
    const { revision, tfvars } = side;
    const unit = side.unit(directory);
    const folder = unit?.folder ?? directory;
    const implicit = memoised((name) => {
        const assignments = [...new Set([folder, directory])]
            .flatMap((each) => automaticTfvars(revision, each))
            .map((path) => member(tfvars(path), name));
        const fallback = () => defaultOf(side.declarations(folder).block('variable', name), { revision, directory, resolve: () => unknown });
        return (assignments.findLast(({ isMissing }) => !isMissing) ??
            across(member(unit?.inputs ?? missing, name), (input) => (input.value === null ? fallback() : input)));
    });
    return { implicit, tfvars };
}

;// CONCATENATED MODULE: ./src/source/trace.ts









/** Each may have taken a whole budget of steps, so a stack that fails this often is left alone. */
const MAX_FAILURES = 10;
/**
 * Finds the line behind a finding. It evaluates the attribute on both sides of the diff, keeping each value's
 * provenance, and looks for a line that is on one side's chain and was edited.
 */
class Tracer {
    diff;
    head;
    base;
    stacks = new WeakMap();
    usesIn = memoised((folder) => indexUses(this.head.revision, folder));
    /** A file that is not the one its patch leads to, as in a merge commit, has other line numbers than the diff. */
    isOutOfStep = memoised((path) => {
        const patch = this.diff?.patch(path);
        const file = patch && this.diff?.file(path)?.status !== 'removed' && this.head.revision.file(path);
        return file ? !patch.leadsTo(file.lines) : false;
    });
    constructor({ repository, diff }) {
        this.diff = diff;
        this.head = new Side(headRevision(repository));
        this.base = diff && new Side(baseRevision(this.head.revision, diff));
    }
    /** The first subject's trace that reaches an edited line, or else the first subject's place to fix. Never rejects. */
    async trace(stack, subjects) {
        const open = this.open(stack);
        const unedited = [];
        for (const subject of subjects) {
            const trace = await this.attempt(open, subject);
            if (trace && (trace.changed || !this.diff))
                return trace;
            unedited.push(trace);
        }
        const first = unedited.find(Boolean);
        return first && { ...first, changed: unedited.every((trace) => trace?.changed === false) ? false : undefined };
    }
    open(stack) {
        const known = this.stacks.get(stack.variables) ?? new Map();
        const key = JSON.stringify([stack.directory, stack.workspace]);
        const open = known.get(key) ?? { roots: once(() => rootsOf(stack, this.head, this.base, this.diff)), failures: 0 };
        this.stacks.set(stack.variables, known.set(key, open));
        return open;
    }
    /** Source that cannot be read, or that nests or grows without bound, costs only its anchor. */
    async attempt(stack, subject) {
        if (stack.failures >= MAX_FAILURES)
            return undefined;
        try {
            return await withLoads(metered(() => this.traceSubject(stack.roots(), subject)));
        }
        catch {
            stack.failures++;
            return undefined;
        }
    }
    traceSubject(roots, subject) {
        const head = this.follow(roots.head, subject, 'RIGHT');
        // This is not the source that was planned.
        if (head && refutes(head.chain.value, subject.after))
            return undefined;
        const base = roots.base && this.follow(roots.base, subject, 'LEFT');
        const isChangedProperty = changedPropertyTest(subject);
        const at = (token, side, changed) => ({
            location: { file: token.file.path, line: token.line, side },
            changed,
            fixedLine: head && side === 'RIGHT' ? fixedLine(subject, head.chain, token, this.usesIn) : undefined,
        });
        const { before, after } = subject;
        const added = head ? byRelevance(editsOf(head, base), after, before) : [];
        const deleted = base && !head?.chain.isOverridden ? byRelevance(editsOf(base, head), before, after) : [];
        const edits = [...added, ...deleted];
        const edit = edits.find(isChangedProperty) ?? edits[0];
        if (edit)
            return at(edit.token, added.includes(edit) ? 'RIGHT' : 'LEFT', true);
        if (!head)
            return undefined;
        const origin = subject.path.length > 0 ? placeToFix(head.chain, isChangedProperty) : undefined;
        const place = origin ?? head.headers.find(isOurs);
        if (!place || this.isOutOfStep(place.file.path))
            return undefined;
        if (!base && head.isEdited(place))
            return at(place, 'RIGHT', true);
        const isUnclear = [head, base].some((side) => side && this.hidesEdits(side.chain));
        return at(place, 'RIGHT', this.diff && !isUnclear ? false : undefined);
    }
    follow(root, subject, side) {
        const planned = side === 'RIGHT' ? subject.after : subject.before;
        const address = side === 'RIGHT' ? subject.address : (subject.previousAddress ?? subject.address);
        const located = locate(root, { ...subject, address, planned });
        const isEdited = ({ file: { path }, line }) => !!this.diff?.patch(path)?.isEdited(side, line) && !this.isOutOfStep(path);
        return located && { chain: new Chain(located.value, planned, isEdited), isEdited, headers: located.headers };
    }
    hidesEdits({ links, missesEdits }) {
        const isHidden = (path) => this.diff?.file(path) && (!this.diff.patch(path) || this.isOutOfStep(path));
        return missesEdits || links.some(({ token }) => isHidden(token.file.path));
    }
}

;// CONCATENATED MODULE: ./src/github/head-tracer.ts




/**
 * Traces in the line numbers of the pull request's head. The checkout is the merge commit, whose files differ from
 * the head's wherever the base branch has moved on.
 */
async function tracerFor({ pullRequest, commit, attempts }, checkout) {
    const files = await attempts.to("read the pull request's diff", 'read', async () => {
        const [listed, head] = await Promise.all([pullRequest?.files(), pullRequest?.head()]);
        // After another push, the diff is no longer this commit's.
        return head?.sha === commit ? listed : undefined;
    });
    const { diff, blobs = new Map() } = files ?? {};
    const download = downloader(pullRequest?.github, commit);
    async function read(path) {
        const local = await checkout.read(path);
        if (!blobs.has(path) || diff?.file(path)?.status === 'removed')
            return local;
        if (local !== undefined && blobHash(local) === blobs.get(path))
            return local;
        return (await download(path)) ?? ifPatchFits(diff, path, local);
    }
    /** Files outside the diff are read from the checkout, so only the line that comes out is looked up at the head. */
    async function atHead(location) {
        if (blobs.has(location.file))
            return location;
        const [local, head] = await Promise.all([checkout.read(location.file), download(location.file)]);
        if (local === undefined || head === undefined)
            return location;
        const line = sameLineIn(head, local, location.line);
        return line === undefined ? undefined : { ...location, line };
    }
    const tracer = new Tracer({ repository: { ...checkout, read }, diff });
    return async (stack, subjects) => {
        const trace = await tracer.trace(stack, subjects);
        const location = trace && (await atHead(trace.location));
        return location && { ...trace, location };
    };
}
/** Files at a commit. A failure costs at most an anchor, and after any but a missing file GitHub is left in peace. */
function downloader(github, ref) {
    let hasFailed = false;
    return memoised(async (path) => {
        if (!github || !ref || hasFailed)
            return undefined;
        try {
            const { data } = await github.octokit.rest.repos.getContent({ ...github.repository, path, ref });
            return 'encoding' in data && data.encoding === 'base64'
                ? Buffer.from(data.content, 'base64').toString()
                : undefined;
        }
        catch (error) {
            hasFailed = refusalOf(error) !== 404;
            return undefined;
        }
    });
}
function blobHash(text) {
    return (0,external_node_crypto_.createHash)('sha1')
        .update(`blob ${Buffer.byteLength(text)}\0${text}`)
        .digest('hex');
}
function ifPatchFits(diff, path, text) {
    return text !== undefined && diff?.patch(path)?.revert(text) !== undefined ? text : undefined;
}
/** The nth line with some text is the nth in the other version, if both have equally many. */
function sameLineIn(target, source, line) {
    const wanted = source.split('\n')[line - 1]?.trim();
    const [from = [], to = []] = [source, target].map((text) => text.split('\n').flatMap((candidate, index) => (candidate.trim() === wanted ? index + 1 : [])));
    return from.length === to.length ? to[from.indexOf(line)] : undefined;
}

;// CONCATENATED MODULE: ./src/github/links.ts
/** Permalinks into the repository at a commit, and links to the docs of the release that is running. */
function linksFor(commit, env = process.env) {
    const { GITHUB_SERVER_URL: server = 'https://github.com', GITHUB_REPOSITORY: repository } = env;
    const { GITHUB_ACTION_REPOSITORY: action, GITHUB_ACTION_REF: release } = env;
    const urlOf = (path) => path.toWellFormed().split('/').map(encodeURIComponent).join('/');
    return {
        // A deleted line is in no file of that commit, and a browser would follow `..` out of the repository.
        source: ({ file, line, side }) => commit && repository && side === 'RIGHT' && !file.split('/').includes('..')
            ? `${server}/${repository}/blob/${commit}/${urlOf(file)}#L${line}`
            : undefined,
        // Inside a composite action, these can name that action.
        rule: action?.endsWith('/emr-guard') && release
            ? (id) => `https://github.com/${action}/blob/${urlOf(release)}/docs/rules/${id}.md`
            : undefined,
    };
}

;// CONCATENATED MODULE: ./src/report/budget.ts
/** The most that stands between two entries. */
const SEPARATOR_BYTES = 7;
/** Renders entries in order, and stops at the first that does not fit. */
function asManyAsFit(entries, bytes, render) {
    const rendered = [];
    let room = bytes;
    for (const entry of entries) {
        const markdown = render(entry);
        room -= Buffer.byteLength(markdown) + SEPARATOR_BYTES;
        if (room < 0)
            break;
        rendered.push(markdown);
    }
    return rendered;
}

;// CONCATENATED MODULE: ./src/hash.ts

/** The start of a SHA-256, in hex. Users store these in comments, so neither this nor what callers hash may change. */
function hashOf(value, bits) {
    return (0,external_node_crypto_.createHash)('sha256')
        .update(JSON.stringify(value))
        .digest('hex')
        .slice(0, bits / 4);
}

// EXTERNAL MODULE: ./src/plan/cluster.ts
var cluster = __webpack_require__(245);
;// CONCATENATED MODULE: ./src/report/model.ts


/* The report: what analyze writes, publish reads and every output is rendered from. It holds no secret. */
const REPORT_VERSION = 1;
const SEVERITIES = ['error', 'warning', 'notice'];
const VERDICTS = ['edited', 'phantom', 'drift', 'cascade', 'requested'];
function described(schema, description) {
    return dist/* pipe */.FsL(schema, dist/* description */.h_(description));
}
const count = dist/* pipe */.FsL(dist/* number */.aig(), dist/* integer */.ndf(), dist/* minValue */.Wwf(0));
const shownValue = dist/* nullable */.mee(dist/* union */.KCZ([dist/* string */.YjP(), dist/* number */.aig(), dist/* boolean */.zMY(), dist/* array */.YOg(dist/* string */.YjP())]));
const differenceEntries = {
    attribute: described(dist/* nullable */.mee(dist/* string */.YjP()), 'Null when no attribute is to blame.'),
    before: dist/* optional */.lqM(described(shownValue, 'Absent when hidden, null when not set.')),
    after: dist/* optional */.lqM(described(shownValue, 'Absent when hidden or unknown, null when not set.')),
    afterUnknown: dist/* optional */.lqM(dist/* boolean */.zMY()),
    keys: dist/* optional */.lqM(described(dist/* array */.YOg(dist/* string */.YjP()), 'The keys or positions that differ inside a hidden value.')),
};
const causeSchema = dist/* object */.Ikc({
    ...differenceEntries,
    verdict: dist/* picklist */.KIO(VERDICTS),
    proven: described(dist/* boolean */.zMY(), 'Whether the plan proves that this cause is needless. A cascade follows its root.'),
    why: dist/* optional */.lqM(dist/* string */.YjP()),
    root: dist/* optional */.lqM(described(dist/* object */.Ikc({ address: dist/* string */.YjP(), attributes: dist/* array */.YOg(dist/* string */.YjP()) }), 'Where a cascade begins.')),
});
const locationSchema = dist/* object */.Ikc({
    file: described(dist/* string */.YjP(), 'Relative to the repository root.'),
    line: dist/* pipe */.FsL(dist/* number */.aig(), dist/* integer */.ndf(), dist/* minValue */.Wwf(1)),
    side: described(dist/* picklist */.KIO(['LEFT', 'RIGHT']), 'LEFT for a deleted line, numbered as in the base version.'),
});
const activitySchema = dist/* object */.Ikc({
    state: dist/* string */.YjP(),
    runningSteps: count,
    pendingSteps: count,
    nodes: count,
    createdAt: dist/* optional */.lqM(dist/* string */.YjP()),
    protected: dist/* boolean */.zMY(),
});
const findingSchema = dist/* object */.Ikc({
    id: dist/* optional */.lqM(described(dist/* string */.YjP(), 'What `/emr-guard accept` takes. Publish mode computes it again.')),
    rule: dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(/^[a-z0-9-]{1,64}$/)),
    severity: dist/* picklist */.KIO(SEVERITIES),
    address: described(dist/* string */.YjP(), 'Empty for a finding about the plan as a whole.'),
    resourceType: dist/* optional */.lqM(dist/* string */.YjP()),
    resourceId: dist/* optional */.lqM(dist/* string */.YjP()),
    deposed: dist/* optional */.lqM(dist/* string */.YjP()),
    message: described(dist/* string */.YjP(), 'Plain text, with names between backticks.'),
    fix: dist/* optional */.lqM(dist/* string */.YjP()),
    snippet: dist/* optional */.lqM(described(dist/* string */.YjP(), 'HCL to paste.')),
    avoidable: dist/* optional */.lqM(described(dist/* boolean */.zMY(), 'The plan proves that the replacement is needless.')),
    probablyAvoidable: dist/* optional */.lqM(described(dist/* boolean */.zMY(), 'It looks needless, but the plan cannot prove it.')),
    causes: dist/* optional */.lqM(dist/* array */.YOg(causeSchema)),
    changes: dist/* optional */.lqM(described(dist/* array */.YOg(dist/* object */.Ikc(differenceEntries)), 'Differences that force nothing.')),
    partOf: dist/* optional */.lqM(described(dist/* string */.YjP(), 'The address of the replacement or deletion that this belongs to.')),
    location: dist/* optional */.lqM(dist/* nullable */.mee(locationSchema), null),
    locationChanged: dist/* optional */.lqM(described(dist/* boolean */.zMY(), 'Whether the diff changed a traced line. Absent if not known.')),
    suggestion: dist/* optional */.lqM(described(dist/* string */.YjP(), 'The line at `location`, fixed.')),
    activity: dist/* optional */.lqM(described(activitySchema, 'What the cluster is doing, from `inspect-clusters`.')),
    acceptedBy: dist/* optional */.lqM(dist/* string */.YjP()),
});
const stackSchema = dist/* object */.Ikc({
    name: dist/* string */.YjP(),
    workspace: dist/* optional */.lqM(described(dist/* string */.YjP(), 'Absent for the default workspace.')),
    providerVersion: dist/* optional */.lqM(dist/* nullable */.mee(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(/^[\w.+-]{1,40}$/))), null),
    error: dist/* optional */.lqM(described(dist/* string */.YjP(), 'Why the plan could not be read. Such a stack is never clean.')),
    doomedClusters: dist/* optional */.lqM(described(dist/* array */.YOg(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(cluster/* CLUSTER_ID_OR_ARN */.dI))), 'ARNs, or ids, of the clusters that the plan destroys.')),
    incomplete: dist/* optional */.lqM(described(dist/* boolean */.zMY(), 'The plan is targeted or defers changes.')),
    ignoredFindings: dist/* optional */.lqM(described(count, 'How many `ignore-rules` left out.')),
    findings: dist/* array */.YOg(findingSchema),
});
const reportSchema = dist/* object */.Ikc({
    version: dist/* literal */.euz(REPORT_VERSION),
    commit: dist/* nullable */.mee(dist/* string */.YjP()),
    stacks: dist/* array */.YOg(stackSchema),
    missingStacks: dist/* optional */.lqM(described(count, 'How many of `expected-stacks` did not report.')),
});
function uncheckedStack(name, error) {
    return { name, providerVersion: null, error, findings: [] };
}

;// CONCATENATED MODULE: ./src/report/items.ts


function isReplacement({ rule }) {
    return rule === 'forced-replacement';
}
function isDeletion({ rule }) {
    return rule === 'cluster-deleted';
}
function findingsOf({ lead, parts }) {
    return [lead, ...parts];
}
function worstOf(severities) {
    return SEVERITIES.find((severity) => severities.includes(severity));
}
/** Worst first. Within a severity, what can be avoided comes first, and what was accepted last. */
function items_itemsOf(stacks) {
    const urgency = ({ lead }) => (lead.acceptedBy ? -1 : lead.avoidable ? 2 : lead.probablyAvoidable ? 1 : 0);
    return stacks
        .flatMap(itemsIn)
        .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || urgency(b) - urgency(a));
}
/** Gives each finding its item's id, and who accepted that id. Whatever a stored report claimed of either is dropped. */
function signOff(stacks, acceptances = new Map()) {
    for (const item of stacks.flatMap(itemsIn)) {
        const id = idOf(item);
        for (const finding of findingsOf(item)) {
            finding.id = id;
            finding.acceptedBy = acceptances.get(id);
        }
    }
}
function itemsIn({ name, findings }) {
    const losses = findings.filter((finding) => (isReplacement(finding) || isDeletion(finding)) && !finding.deposed);
    const lossAt = new Map(losses.map((finding) => [finding.address, finding]));
    const parentOf = (finding) => (finding.partOf === undefined ? undefined : lossAt.get(finding.partOf));
    // At most a rule's finding, under a task group, under its cluster. A longer chain or a circle groups nothing.
    const leadOf = (finding) => {
        const parent = parentOf(finding);
        return [finding, parent, parent && parentOf(parent)].find((above) => above && !parentOf(above)) ?? finding;
    };
    const partsOf = new Map(findings.filter((finding) => leadOf(finding) === finding).map((lead) => [lead, []]));
    for (const finding of findings)
        if (!partsOf.has(finding))
            partsOf.get(leadOf(finding))?.push(finding);
    return [...partsOf].map(([lead, parts]) => ({
        stack: name,
        severity: worstOf([lead, ...parts].map(({ severity }) => severity)) ?? lead.severity,
        lead,
        parts,
    }));
}
/** What `/emr-guard accept` takes. */
function idOf({ stack, lead, parts }) {
    return hashOf([stack, identityOf(lead), parts.map(identityOf).sort()], 128);
}
/** Only what the report shows, so no id reveals a secret. Wording, lines and live values move without a new decision. */
function identityOf({ rule, address, deposed, causes = [], changes = [] }) {
    const planned = ({ attribute, after, afterUnknown = false, keys = [] }) => [
        attribute,
        after === undefined ? [] : [after],
        afterUnknown,
        keys,
    ];
    const inAnyOrder = (entries) => entries.map((entry) => JSON.stringify(entry)).sort();
    return JSON.stringify([
        rule,
        address,
        deposed ?? null,
        inAnyOrder(causes.map((cause) => [planned(cause), cause.verdict, cause.root?.address, cause.root?.attributes])),
        inAnyOrder(changes.map(planned)),
    ]);
}

// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
// EXTERNAL MODULE: ./src/report/prose.ts
var prose = __webpack_require__(5693);
;// CONCATENATED MODULE: ./src/report/phrases.ts


/* What the comment and the terminal both say, as messages in the form of `prose.ts`. */
function oldValue({ attribute, before }) {
    return attribute === null ? '' : valuePhrase(before);
}
function plannedValue({ attribute, after, afterUnknown }) {
    if (attribute === null)
        return '';
    return afterUnknown ? '(known after apply)' : valuePhrase(after);
}
function valuePhrase(value) {
    if (value === undefined)
        return '(hidden)';
    if (value === null)
        return '(not set)';
    return Array.isArray(value) ? (0,prose/* listOf */.c3)(value.map(prose/* quote */.hD)) : (0,prose/* quote */.hD)(String(value));
}
function verdictLabel({ verdict, proven, afterUnknown }) {
    switch (verdict) {
        case 'edited':
            return afterUnknown ? 'May change.' : 'Real change.';
        case 'phantom':
            return proven ? 'No real change.' : 'Probably no real change.';
        case 'drift':
            return 'Changed outside Terraform.';
        case 'cascade':
            return 'Cascade.';
        case 'requested':
            return 'Requested.';
    }
}
function reasonOf({ why, keys = [] }) {
    const differs = keys.length > 0 ? `Differs in ${(0,prose/* listOf */.c3)(keys.map(prose/* quote */.hD))}` : undefined;
    return [why, differs].filter(Boolean).join('. ');
}
function needLabel({ avoidable, probablyAvoidable }) {
    if (avoidable)
        return 'Needless.';
    return probablyAvoidable ? 'Probably needless.' : undefined;
}
/** Edits that force nothing, but keep a replacement from being needless. */
function ridersNote(finding) {
    const riders = isReplacement(finding) ? (finding.changes ?? []) : [];
    const names = riders.map(({ attribute }) => (0,prose/* quote */.hD)(attribute ?? ''));
    return names.length > 0 ? `The replacement also delivers a change to ${(0,prose/* listOf */.c3)(names)}.` : undefined;
}
function unchangedNote(finding) {
    if (finding.locationChanged !== false)
        return undefined;
    const mayBeEdited = finding.causes && !needLabel(finding);
    return `No traced line changed in this diff${mayBeEdited ? '; a provider upgrade or a `TF_VAR_` may still be the cause' : ''}.`;
}
function activityNote({ state, runningSteps, pendingSteps, nodes, createdAt, protected: locked, }) {
    const facts = [
        `${(0,prose/* plural */.LS)(runningSteps, 'step')} running and ${pendingSteps} pending`,
        (0,prose/* plural */.LS)(nodes, 'node'),
        ...ageOf(Date.now() - Date.parse(createdAt ?? '')),
        `termination protection ${locked ? 'on' : 'off'}`,
    ];
    return `It is ${(0,prose/* quote */.hD)(state)} now: ${facts.join(', ')}.`;
}
/** Coarse, so that a rerun seldom rewrites the comment. */
function ageOf(milliseconds) {
    const hours = Math.floor(milliseconds / 3_600_000);
    if (Number.isNaN(hours))
        return [];
    if (hours < 1)
        return ['under an hour old'];
    return [`${hours < 48 ? (0,prose/* plural */.LS)(hours, 'hour') : (0,prose/* plural */.LS)(Math.floor(hours / 24), 'day')} old`];
}
/** A group or fleet that only follows its cluster is named in the cluster's message, and needs no more words. */
function partsWorthShowing({ parts }) {
    return parts.filter((part) => !isReplacement(part) || part.causes?.some(({ attribute }) => attribute !== 'cluster_id'));
}
function phrases_footnotes({ commit, stacks }) {
    const read = stacks.filter(({ error }) => error === undefined);
    const versions = new Set(read.map(({ providerVersion }) => providerVersion ?? 'unknown'));
    const ignored = stacks.reduce((sum, stack) => sum + (stack.ignoredFindings ?? 0), 0);
    return [
        ...(commit ? [`Commit ${(0,prose/* quote */.hD)(commit.slice(0, 7))}`] : []),
        ...(versions.size > 0 ? [`AWS provider ${(0,prose/* listOf */.c3)([...versions], 4)}`] : []),
        ...(ignored > 0 ? [`${(0,prose/* plural */.LS)(ignored, 'finding')} hidden by \`ignore-rules\``] : []),
    ];
}
function phrases_cleanStacksNote({ stacks }) {
    const clean = stacks.filter(({ error, findings }) => error === undefined && findings.length === 0).length;
    if (stacks.length < 2 || clean === 0)
        return undefined;
    return `${(0,prose/* plural */.LS)(clean, 'stack')} ${clean === 1 ? 'has' : 'have'} no findings.`;
}

;// CONCATENATED MODULE: ./src/report/finding-markdown.ts




const MOST_ROWS = 12;
/** One finding, as paragraphs: what happens, why, where, and the fix. */
function findingMarkdown(finding, setting) {
    const { activity, causes = [], changes = [], fix, snippet, suggestion } = finding;
    const riders = ridersNote(finding);
    const advice = [fix && `**Fix:** ${(0,markdown/* prose */.CS)(fix)}`, place(finding, setting)];
    const pasteable = snippet ?? (setting.onItsLine ? undefined : suggestion?.trim());
    return [
        `${opening(finding, setting)} ${ruleName(finding, setting.links)}`,
        activity && (0,markdown/* prose */.CS)(activityNote(activity)),
        rows(['Forced by', 'Now', 'Planned', 'Why'], causes, causeRow),
        riders && (0,markdown/* prose */.CS)(riders),
        !isReplacement(finding) && rows(['Attribute', 'Now', 'Planned'], changes, differenceRow),
        advice.filter(Boolean).join(' '),
        pasteable && (0,markdown/* codeBlock */.DV)('hcl', pasteable),
    ]
        .filter(Boolean)
        .join('\n\n');
}
function opening(finding, { stack, under }) {
    const { address, resourceId, message } = finding;
    if (address === under?.address)
        return (0,markdown/* prose */.CS)(message);
    const subject = [
        address && `**${(0,markdown/* code */.aY)(address)}**`,
        resourceId && `(${(0,markdown/* code */.aY)(resourceId)})`,
        stack !== undefined && `${address ? 'in' : 'In'} ${(0,markdown/* code */.aY)(stack)}`,
    ].filter(Boolean);
    const need = needLabel(finding);
    return [subject.length > 0 && `${subject.join(' ')}:`, need && `**${need}**`, (0,markdown/* prose */.CS)(message)]
        .filter(Boolean)
        .join(' ');
}
function rows(header, entries, row) {
    if (entries.length === 0)
        return undefined;
    const more = entries.length - MOST_ROWS;
    const rest = more > 0 ? `\n\nThe report file has ${(0,prose/* plural */.LS)(more, 'more attribute')}.` : '';
    return (0,markdown/* table */.tp)(header, entries.slice(0, MOST_ROWS).map(row)) + rest;
}
function differenceRow(difference) {
    const name = difference.attribute === null ? 'no attribute' : (0,markdown/* code */.aY)(difference.attribute);
    return [name, (0,markdown/* prose */.CS)(oldValue(difference)), (0,markdown/* prose */.CS)(plannedValue(difference))];
}
function causeRow(cause) {
    return [...differenceRow(cause), `**${verdictLabel(cause)}** ${(0,markdown/* prose */.CS)(reasonOf(cause))}`.trim()];
}
function place(finding, { links, under, onItsLine }) {
    const { location, locationChanged } = finding;
    if (!location || (under?.location?.file === location.file && under.location.line === location.line))
        return undefined;
    const unchanged = finding.causes && unchangedNote(finding);
    if (onItsLine)
        return unchanged && (0,markdown/* prose */.CS)(unchanged);
    const [label, url] = [(0,markdown/* code */.aY)(`${location.file}:${location.line}`), links.source?.(location)];
    const change = location.side === 'LEFT' ? ', which this diff deletes' : locationChanged ? ', which this diff changes' : '';
    return `See ${url ? (0,markdown/* link */.nf)(label, url) : label}${change}.${unchanged ? ` ${(0,markdown/* prose */.CS)(unchanged)}` : ''}`;
}
function ruleName({ rule }, links) {
    return `(${links.rule ? (0,markdown/* link */.nf)(rule, links.rule(rule)) : rule})`;
}

;// CONCATENATED MODULE: ./src/report/gate.ts


const THRESHOLDS = [...SEVERITIES, 'never'];
function isGated({ severity }, threshold) {
    return threshold !== 'never' && SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}
/** Why the gate trips, if it does. */
function gateFailure(items, threshold) {
    const open = items.filter((item) => isGated(item, threshold) && !item.lead.acceptedBy).length;
    return open > 0 ? `fail-on-severity is ${threshold}, and ${(0,prose/* plural */.LS)(open, 'item')} reached it.` : undefined;
}
/** What was not checked. A report with any of these is never clean, whatever the threshold. */
function gate_gapsIn({ stacks, missingStacks }) {
    const unread = stacks.flatMap(({ name, error }) => (error === undefined ? [] : `${(0,prose/* quote */.hD)(name)}: ${error}`));
    if (!missingStacks)
        return unread;
    return [
        `${(0,prose/* plural */.LS)(missingStacks, 'stack')} of \`expected-stacks\` did not report. Check that each was planned and, in a matrix, that each job uploaded its report and has its own \`stack-name\`.`,
        ...unread,
    ];
}

// EXTERNAL MODULE: ./src/plan/address.ts
var plan_address = __webpack_require__(1651);
;// CONCATENATED MODULE: ./src/report/nouns.ts
const NOUNS = new Map([
    ['aws_emr_cluster', 'cluster'],
    ['aws_emr_instance_group', 'task group'],
    ['aws_emr_instance_fleet', 'task fleet'],
    ['aws_emr_security_configuration', 'security configuration'],
    ['aws_emrserverless_application', 'serverless application'],
    ['aws_emrcontainers_virtual_cluster', 'virtual cluster'],
    ['aws_security_group', 'security group'],
    ['aws_subnet', 'subnet'],
    ['aws_vpc', 'VPC'],
    ['aws_kms_key', 'key'],
    ['aws_iam_role', 'role'],
    ['aws_iam_instance_profile', 'instance profile'],
]);
function nounOf(resourceType) {
    return NOUNS.get(resourceType ?? '') ?? 'resource';
}

;// CONCATENATED MODULE: ./src/report/headline.ts





/** The decision, in one line of our own words. */
function headline_headlineOf({ stacks, missingStacks }, items) {
    const unread = stacks.filter(({ error }) => error !== undefined).length;
    const gaps = [
        ...(missingStacks ? [`${(0,prose/* plural */.LS)(missingStacks, 'stack')} did not report`] : []),
        ...(unread > 0 ? [`${(0,prose/* plural */.LS)(unread, 'plan')} could not be read`] : []),
    ];
    const clauses = [...gaps, ...clausesOf(items)];
    return `EMR: ${clauses.length > 0 ? clauses.join('; ') : 'no findings'}`;
}
/** The worst that the items hold. Nothing for no items. */
function clausesOf(items) {
    const leads = items.map(({ lead }) => lead);
    const [replaced, deleted] = [leads.filter(isReplacement), leads.filter(isDeletion)];
    const failsApply = items
        .flatMap(findingsOf)
        .some((finding) => finding.severity === 'error' && !isReplacement(finding) && !isDeletion(finding));
    const clauses = [
        ...(deleted.length > 0 ? [`${counted(deleted)} will be deleted`] : []),
        ...(replaced.length > 0 ? [`${counted(replaced)} will be destroyed and recreated${needlessly(replaced)}`] : []),
        ...(failsApply ? ['the apply is set to fail'] : []),
    ];
    if (clauses.length > 0 || items.length === 0)
        return clauses;
    const counts = SEVERITIES.map((severity) => [items.filter((item) => item.severity === severity).length, severity]);
    return [(0,prose/* listOf */.c3)(counts.filter(([count]) => count > 0).map(([count, severity]) => (0,prose/* plural */.LS)(count, severity)))];
}
function counted(findings) {
    const nouns = findings.map(({ resourceType, address }) => nounOf(resourceType ?? (0,plan_address/* withoutKeys */.Pe)(address).split('.').at(-2)));
    return (0,prose/* listOf */.c3)([...new Set(nouns)].map((noun) => (0,prose/* plural */.LS)(nouns.filter((other) => other === noun).length, noun)));
}
function needlessly(replaced) {
    const proven = replaced.filter(({ avoidable }) => avoidable).length;
    const probable = replaced.filter(({ avoidable, probablyAvoidable }) => !avoidable && probablyAvoidable).length;
    if (proven === replaced.length)
        return ', needlessly';
    if (probable === replaced.length)
        return ', probably needlessly';
    const shares = [
        ...(proven > 0 ? [`${proven} needlessly`] : []),
        ...(probable > 0 ? [`${probable} probably needlessly`] : []),
    ];
    return shares.length > 0 ? `, ${(0,prose/* listOf */.c3)(shares)}` : '';
}

;// CONCATENATED MODULE: ./src/report/comment.ts








/** GitHub refuses more than 65,536 characters, and no character is less than a byte. The rest is for the marker. */
const COMMENT_BYTES = 65_000;
const SUMMARY_BYTES = 1_000_000;
/** Kept free for the headings, counts and footnotes around what is budgeted. */
const FRAME_BYTES = 3000;
const MOST_PARTS = 10;
const SIGNS = { error: '🛑 ', warning: '⚠️ ', notice: '' };
/** The report as one Markdown document: the decision, then the items, worst first, as far as they fit. */
function reportMarkdown(report, options) {
    const items = items_itemsOf(report.stacks);
    const manyStacks = report.stacks.length > 1;
    const room = options.maxBytes - FRAME_BYTES;
    const top = [
        `### ${headline_headlineOf(report, items)}`,
        gapList(gate_gapsIn(report), room / 5),
        manyStacks && stackTable(items, room / 2),
        phrases_cleanStacksNote(report),
    ].filter((block) => typeof block === 'string');
    const shown = asManyAsFit(items, room - Buffer.byteLength(top.join()), (item) => itemMarkdown(item, manyStacks, options));
    const serious = items.filter(({ severity }) => severity !== 'notice').length;
    const left = items.slice(shown.length).flatMap(findingsOf).length;
    return [
        ...top,
        top.length > 1 && shown.length > 0 && '---',
        shown.slice(0, serious).join('\n\n---\n\n'),
        folded(shown.slice(serious), serious === 0),
        left > 0 && `**${(0,prose/* plural */.LS)(left, 'more finding')} did not fit here.** The report file has them all.`,
        `<sub>${phrases_footnotes(report).map(markdown/* prose */.CS).join(' · ')}</sub>`,
    ]
        .filter(Boolean)
        .join('\n\n');
}
function gapList(gaps, bytes) {
    if (gaps.length === 0)
        return undefined;
    const lines = asManyAsFit(gaps, bytes, (gap) => `- ${(0,markdown/* prose */.CS)(gap)}`);
    if (lines.length < gaps.length)
        lines.push(`- ${gaps.length - lines.length} more, in the report file.`);
    return `**Not checked:**\n\n${lines.join('\n')}`;
}
function stackTable(items, bytes) {
    const byStack = new Map(items.map(({ stack }) => [stack, []]));
    for (const item of items)
        byStack.get(item.stack)?.push(item);
    if (byStack.size === 0)
        return undefined;
    const rows = [...byStack].map(([name, own]) => [(0,markdown/* code */.aY)(name), own[0]?.severity ?? '', clausesOf(own).join('; ')]);
    const fitting = asManyAsFit(rows, bytes, (cells) => cells.join(' | ')).length;
    const rest = fitting < rows.length ? `\n\nAnd ${(0,prose/* plural */.LS)(rows.length - fitting, 'more stack')} with findings.` : '';
    return (0,markdown/* table */.tp)(['Stack', 'Worst', 'Findings'], rows.slice(0, fitting)) + rest;
}
function itemMarkdown(item, namesStack, { links = {}, threshold = 'never' }) {
    const parts = partsWorthShowing(item);
    const above = (index) => parts.slice(0, index).findLast(({ address }) => address === parts[index]?.address);
    return [
        SIGNS[item.severity] + findingMarkdown(item.lead, { links, stack: namesStack ? item.stack : undefined }),
        ...parts
            .slice(0, MOST_PARTS)
            .map((part, index) => findingMarkdown(part, { links, under: above(index) ?? item.lead })),
        ...(parts.length > MOST_PARTS
            ? [`The report file has ${(0,prose/* plural */.LS)(parts.length - MOST_PARTS, 'more finding')} on this.`]
            : []),
        ...(isGated(item, threshold) ? [acceptance(item)] : []),
    ].join('\n\n');
}
function acceptance(item) {
    const { lead } = item;
    if (lead.acceptedBy)
        return `**Accepted** by ${(0,markdown/* text */.Qq)(lead.acceptedBy)}. That does not cover hidden values.`;
    const how = 'If this is intended, someone with write access can post this line and re-run the job. It does not cover hidden values.';
    return `${how}\n\n${(0,markdown/* codeBlock */.DV)('text', `/emr-guard accept ${idOf(item)}`)}`;
}
function folded(notices, open) {
    if (notices.length === 0)
        return undefined;
    const label = (0,prose/* plural */.LS)(notices.length, 'notice');
    return `<details${open ? ' open' : ''}><summary>${label}</summary>\n\n${notices.join('\n\n---\n\n')}\n\n</details>`;
}

;// CONCATENATED MODULE: ./src/report/line-notes.ts







/** A review comment is read in a narrow column, between lines of code. */
const NOTE_BYTES = 8000;
const MOST_FINGERPRINTS = 1000;
/** One for each cause. They stay the same from push to push, wherever the line moves and whatever the new value is. */
function fingerprints({ stack, finding }) {
    const attributes = finding.causes?.map(({ attribute }) => attribute) ?? [];
    return (attributes.length > 0 ? attributes : [null]).map((attribute) => hashOf([stack, finding.rule, finding.address, attribute], 64));
}
function fingerprintsOf(items) {
    return new Set(items.flatMap((item) => findingsOf(item).flatMap((finding) => fingerprints({ stack: item.stack, finding }))));
}
/** Worst first. Notices, and findings whose line is outside the diff, are left to the main comment. */
function lineNotes(items, diff, setting) {
    const byLine = new Map();
    for (const item of items) {
        for (const finding of [item.lead, ...partsWorthShowing(item)]) {
            const { location, severity } = finding;
            if (!location || severity === 'notice' || !diff.isCommentable(location))
                continue;
            const key = JSON.stringify([location.file, location.side, location.line]);
            const line = byLine.get(key) ?? { location, entries: [] };
            byLine.set(key, line);
            line.entries.push({ stack: item.stack, finding });
        }
    }
    return [...byLine.values()].map(({ location, entries }) => {
        const shown = asManyAsFit([...entries.entries()], NOTE_BYTES, ([index, { stack, finding }]) => findingMarkdown(finding, {
            links: setting.links,
            stack: setting.namesStacks ? stack : undefined,
            under: entries[index - 1]?.stack === stack ? entries[index - 1]?.finding : undefined,
            onItsLine: true,
        }));
        const left = entries.length - shown.length;
        const rest = left > 0 ? [`This line has ${(0,prose/* plural */.LS)(left, 'more finding')}: see the main comment.`] : [];
        const fixed = entries
            .map(({ finding }) => finding.suggestion)
            .find((line) => addsSlash(diff.lineAt(location), line));
        return {
            location,
            fingerprints: entries.flatMap(fingerprints).slice(0, MOST_FINGERPRINTS),
            markdown: [...shown, ...rest].join('\n\n'),
            suggestion: fixed && (0,markdown/* codeBlock */.DV)('suggestion', fixed),
        };
    });
}
/** A fork writes its own report, and a suggestion is code under our name: only the one fix that we make passes. */
function addsSlash(line, fixed) {
    if (line === undefined || fixed?.length !== line.length + 1)
        return false;
    const at = fixed.split('').findIndex((character, index) => character !== line[index]);
    return fixed === `${line.slice(0, at)}/${line.slice(at)}`;
}

;// CONCATENATED MODULE: ./src/github/marker.ts

/*
 * The hidden first line of everything that we post. Comments outlive releases, so this form must stay readable.
 * It counts only at the very start, where a quote reply cannot put it.
 */
const MARKER = /^<!-- emr-guard:v1 key=([0-9a-f]+)(?: findings=([0-9a-f,]*))? -->/;
/** A review comment's marker also holds the fingerprints of its findings. */
function markerFor(key, fingerprints) {
    return `<!-- emr-guard:v1 key=${hashOf(key, 128)}${fingerprints ? ` findings=${fingerprints.join()}` : ''} -->`;
}
function hasMarker({ body = '' }) {
    return MARKER.test(body);
}
function fingerprintsIn({ body = '' }) {
    return MARKER.exec(body)?.[2]?.split(',').filter(Boolean) ?? [];
}
/** The comments that carry this key's marker and that this token wrote. */
async function ownComments(github, comments, key) {
    const hash = hashOf(key, 128);
    const marked = comments.filter(({ body = '' }) => MARKER.exec(body)?.[1] === hash);
    const isOwn = await Promise.all(marked.map(({ user }) => github.writesAs(user)));
    return marked.filter((_, index) => isOwn[index]);
}
/** GitHub may change line endings and trim a body. */
function hasBody(comment, body) {
    return comment.body?.replaceAll('\r\n', '\n').trim() === body.trim();
}

;// CONCATENATED MODULE: ./src/github/review.ts


/** More risk GitHub's limit on content creation, and nobody reads them. */
const MOST_COMMENTS = 30;
/** Posts what is new as one review, updates what has changed, and retires what is fixed. */
async function keepReview(pullRequest, review) {
    const { key, notes, isGone } = review;
    const { github } = pullRequest;
    const { pulls } = github.octokit.rest;
    const all = await pullRequest.reviewComments();
    const unclaimed = new Set(await openComments(pullRequest, all, key));
    const edit = (comment, body) => pulls.updateReviewComment({ ...github.repository, comment_id: comment.id, body });
    const isAnswered = ({ id }) => all.some((other) => other.in_reply_to_id === id);
    const fresh = [];
    const obsolete = [];
    for (const [rank, note] of notes.entries()) {
        const comment = [...unclaimed].find((candidate) => covers(candidate, note));
        if (comment)
            unclaimed.delete(comment);
        if (comment && (isAnswered(comment) || !isLeftBehind(comment, note))) {
            const body = bodyOf(key, standsOn(comment, note) ? note : { ...note, suggestion: undefined });
            if (!hasBody(comment, body))
                await edit(comment, body);
        }
        else {
            if (comment)
                obsolete.push(comment);
            if (rank < MOST_COMMENTS)
                fresh.push(note);
        }
    }
    if (fresh.length > 0)
        await review_submit(pullRequest, { ...review, notes: fresh }, all);
    for (const comment of unclaimed) {
        const isDuplicate = !isAnswered(comment) && notes.some((note) => covers(comment, note));
        if (isDuplicate || fingerprintsIn(comment).every(isGone))
            obsolete.push(comment);
    }
    for (const comment of obsolete) {
        if (isAnswered(comment))
            await edit(comment, fixedBody(comment, review));
        else
            await pulls.deleteReviewComment({ ...github.repository, comment_id: comment.id });
    }
}
async function review_submit(pullRequest, { key, commit, notes }, earlier) {
    const { github } = pullRequest;
    await github.createOnce(() => github.octokit.rest.pulls.createReview({
        ...pullRequest.pull,
        commit_id: commit,
        event: 'COMMENT',
        body: `${markerFor(key)}\nemr-guard has comments on ${(0,prose/* plural */.LS)(notes.length, 'line')}.`,
        comments: notes.map((note) => {
            const { file: path, line, side } = note.location;
            return { path, line, side, body: bodyOf(key, note) };
        }),
    }), async () => {
        const own = await openComments(pullRequest, await pullRequest.reviewComments({ again: true }), key);
        return own.find((comment) => !earlier.some(({ id }) => id === comment.id));
    });
}
async function openComments({ github }, all, key) {
    return (await ownComments(github, all, key)).filter((comment) => fingerprintsIn(comment).length > 0);
}
function covers(comment, { fingerprints }) {
    const own = new Set(fingerprintsIn(comment));
    return fingerprints.some((fingerprint) => own.has(fingerprint));
}
/** GitHub folds a comment away once its line changes, so news must not go into it. */
function isLeftBehind({ path, line, body }, { location, markdown }) {
    return path !== location.file || (!line && !body?.includes(markdown));
}
function standsOn({ path, line, side = 'RIGHT' }, { location }) {
    return path === location.file && line === location.line && side === location.side;
}
function bodyOf(key, { fingerprints, markdown, suggestion }) {
    return `${markerFor(key, fingerprints)}\n${[markdown, suggestion].filter(Boolean).join('\n\n')}`;
}
/** With no fingerprints left, a finding that comes back gets a new comment. */
function fixedBody({ body = '' }, { key, commit, epitaph }) {
    const said = body.replace(/^.*\n/, '').replace(/^(`{3,})suggestion/m, '$1hcl');
    const history = `<details><summary>What this said</summary>\n\n${said}\n\n</details>`;
    return `${markerFor(key, [])}\n**${epitaph}** as of \`${commit.slice(0, 7)}\`.\n\n${history}`;
}

;// CONCATENATED MODULE: ./src/github/sticky-comment.ts

/** Brings this key's one comment up to date, and returns its URL. With `create` off, only an existing one is. */
async function keepComment(pullRequest, { key, markdown, create }) {
    const { github } = pullRequest;
    const { issues } = github.octokit.rest;
    const body = `${markerFor(key)}\n${markdown}`;
    const find = async (again) => ownComments(github, await pullRequest.comments({ again }), key);
    const own = await find(false);
    if (own.length === 0 && create) {
        const post = async () => (await issues.createComment({ ...pullRequest.issue, body })).data;
        return (await github.createOnce(post, async () => (await find(true))[0])).html_url;
    }
    // Two runs at once can each start one, and neither may keep an old result.
    for (const { id } of own.filter((comment) => !hasBody(comment, body))) {
        await issues.updateComment({ ...github.repository, comment_id: id, body });
    }
    return own[0]?.html_url;
}

;// CONCATENATED MODULE: ./src/github/publish.ts







/** Brings the pull request's comment and review up to date. Returns the comment's URL, if there is one. */
async function publishTo({ pullRequest, commit, github, attempts }, report, { key, comment, reviewComments, threshold }) {
    if (comment === 'never')
        return undefined;
    if (!pullRequest || !commit) {
        const lack = github
            ? 'no pull request was found for this event and commit. Set pr-number'
            : 'github-token is empty. Set it';
        attempts.warn(`No comment is posted, because ${lack}, or comment-pr: never.`);
        return undefined;
    }
    return attempts.to('comment on the pull request', 'write', async () => {
        if ((await pullRequest.head()).sha !== commit) {
            attempts.log.info(`Nothing is posted: ${commit.slice(0, 7)} is no longer the head of the pull request.`);
            return undefined;
        }
        const markdown = reportMarkdown(report, { maxBytes: COMMENT_BYTES, links: linksFor(commit), threshold });
        const isClean = gate_gapsIn(report).length === 0 && report.stacks.every(({ findings }) => findings.length === 0);
        const url = await keepComment(pullRequest, { key, markdown, create: comment === 'always' || !isClean });
        if (reviewComments)
            await attempts.to('post review comments', 'write', () => review(pullRequest, report, key, commit));
        return url;
    });
}
async function review(pullRequest, report, key, commit) {
    const { stacks } = report;
    const items = items_itemsOf(stacks);
    const setting = { links: linksFor(commit), namesStacks: stacks.length > 1 };
    const current = fingerprintsOf(items);
    const isPartial = gate_gapsIn(report).length > 0 || stacks.some(({ incomplete }) => incomplete);
    await keepReview(pullRequest, {
        key,
        commit,
        notes: items.length > 0 ? lineNotes(items, (await pullRequest.files()).diff, setting) : [],
        isGone: (fingerprint) => !isPartial && !current.has(fingerprint),
        epitaph: stacks.some(({ ignoredFindings }) => ignoredFindings) ? 'Fixed or ignored' : 'Fixed',
    });
}

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 22 modules
var lib_github = __webpack_require__(2413);
;// CONCATENATED MODULE: ./src/github/event.ts


const pullRequestEvent = dist/* object */.Ikc({
    pull_request: dist/* object */.Ikc({ number: dist/* number */.aig(), head: dist/* optional */.lqM(dist/* object */.Ikc({ sha: dist/* string */.YjP() })) }),
});
const commentEvent = dist/* object */.Ikc({ issue: dist/* object */.Ikc({ number: dist/* number */.aig(), pull_request: dist/* object */.Ikc({}) }) });
const mergeGroupEvent = dist/* object */.Ikc({ merge_group: dist/* object */.Ikc({ head_ref: dist/* string */.YjP() }) });
const workflowRunEvent = dist/* object */.Ikc({
    workflow_run: dist/* object */.Ikc({
        head_sha: dist/* string */.YjP(),
        head_branch: dist/* nullish */.cl6(dist/* string */.YjP()),
        head_repository: dist/* nullish */.cl6(dist/* object */.Ikc({ full_name: dist/* string */.YjP() })),
    }),
});
/** A `pr-number` wins over the event's. */
function readTrigger(given) {
    const trigger = triggerOf(lib_github/* context */._.payload);
    if (given === undefined || given === trigger.number)
        return trigger;
    return { number: given, commit: trigger.number === undefined ? trigger.commit : undefined };
}
function triggerOf(event) {
    if (dist.is(pullRequestEvent, event)) {
        const { number, head } = event.pull_request;
        return { number, commit: head?.sha, checksOutMerge: lib_github/* context */._.eventName !== 'pull_request_target' };
    }
    if (dist.is(commentEvent, event))
        return { number: event.issue.number };
    if (dist.is(mergeGroupEvent, event)) {
        const number = /gh-readonly-queue\/.+\/pr-(\d+)-\w+$/.exec(event.merge_group.head_ref)?.[1];
        return { number: number ? Number(number) : undefined, checksOutMerge: true };
    }
    if (!dist.is(workflowRunEvent, event))
        return {};
    const { head_sha: commit, head_branch: branch, head_repository: source } = event.workflow_run;
    return { commit, origin: branch && source ? { repository: source.full_name, branch } : undefined };
}
/** The open pull request from that repository and branch whose head is still that commit. */
async function pullRequestFrom(github, { origin, commit }) {
    if (!origin)
        return undefined;
    const { octokit, repository } = github;
    const head = `${origin.repository.split('/')[0] ?? ''}:${origin.branch}`;
    const open = await octokit.paginate(octokit.rest.pulls.list, { ...repository, head, state: 'open', per_page: 100 });
    const source = dist/* object */.Ikc({
        sha: dist/* literal */.euz(commit ?? ''),
        ref: dist/* literal */.euz(origin.branch),
        repo: dist/* object */.Ikc({ full_name: dist/* literal */.euz(origin.repository) }),
    });
    return open.find((pull) => dist.is(source, pull.head))?.number;
}
/** The pull request that a `push` merges, if it merges one. */
async function pullRequestMergedBy(github) {
    if (lib_github/* context */._.eventName !== 'push')
        return undefined;
    const { octokit, repository } = github;
    const pulls = await octokit.paginate(octokit.rest.repos.listPullRequestsAssociatedWithCommit, {
        ...repository,
        commit_sha: lib_github/* context */._.sha,
        per_page: 100,
    });
    return pulls.find((pull) => pull.merged_at && pull.merge_commit_sha === lib_github/* context */._.sha)?.number;
}

;// CONCATENATED MODULE: ./src/source/patch.ts
/** The unified hunks of one file. */
class Patch {
    /** The text of every line inside a hunk, by line number. */
    shown = { LEFT: new Map(), RIGHT: new Map() };
    changed = { LEFT: new Set(), RIGHT: new Set() };
    realigned = { LEFT: new Set(), RIGHT: new Set() };
    constructor(text) {
        const next = { LEFT: 0, RIGHT: 0 };
        let run = { LEFT: [], RIGHT: [] };
        const take = (side, line) => {
            this.shown[side].set(next[side], line.slice(1));
            return next[side]++;
        };
        for (const line of [...text.split('\n'), '']) {
            if (line.startsWith('-') || line.startsWith('+')) {
                const side = line.startsWith('-') ? 'LEFT' : 'RIGHT';
                run[side].push(take(side, line));
            }
            else if (!line.startsWith('\\')) {
                this.record(run);
                run = { LEFT: [], RIGHT: [] };
                const header = /^@@ -(\d+)\S* \+(\d+)/.exec(line);
                if (header)
                    [next.LEFT, next.RIGHT] = [Number(header[1]), Number(header[2])];
                else if (line.startsWith(' '))
                    for (const side of ['LEFT', 'RIGHT'])
                        take(side, line);
            }
        }
    }
    /** GitHub takes a comment on any line of a hunk, but knows context lines only by their number on the right. */
    isCommentable(side, line) {
        return (side === 'LEFT' ? this.changed : this.shown)[side].has(line);
    }
    headLine(line) {
        return this.shown.RIGHT.get(line)?.replace(/\r$/, '');
    }
    /** Whether the line was added or deleted, and not merely by `terraform fmt` moving its `=`. */
    isEdited(side, line) {
        return this.changed[side].has(line) && !this.realigned[side].has(line);
    }
    leadsTo(head) {
        return [...this.shown.RIGHT].every(([line, text]) => head[line - 1]?.trim() === text.trim());
    }
    /** The base version of `head`. Undefined if the patch does not lead to it. */
    revert(head) {
        const lines = head.split('\n');
        if (!this.leadsTo(lines))
            return undefined;
        const kept = lines.filter((_, index) => !this.changed.RIGHT.has(index + 1)).reverse();
        const base = [];
        for (let line = 1; kept.length > 0 || this.changed.LEFT.has(line); line++) {
            base.push((this.changed.LEFT.has(line) ? this.shown.LEFT.get(line) : kept.pop()) ?? '');
        }
        return base.join('\n');
    }
    record(run) {
        const text = (side, line) => this.shown[side].get(line) ?? '';
        const unpadded = (side, line) => text(side, line).replace(/^(\s*[^\s=]+) +=/, '$1 =');
        const deleted = new Map(run.LEFT.map((line) => [unpadded('LEFT', line), line]));
        for (const line of run.LEFT)
            this.changed.LEFT.add(line);
        for (const line of run.RIGHT) {
            this.changed.RIGHT.add(line);
            const twin = deleted.get(unpadded('RIGHT', line));
            if (twin === undefined || text('LEFT', twin) === text('RIGHT', line))
                continue;
            this.realigned.LEFT.add(twin);
            this.realigned.RIGHT.add(line);
        }
    }
}

;// CONCATENATED MODULE: ./src/source/diff.ts

/** The changes of a pull request. As on GitHub, a renamed file goes by its new path on both sides. */
class Diff {
    files;
    byPath;
    patches = new Map();
    constructor(files) {
        this.files = files;
        this.byPath = new Map(files.map((file) => [file.path, file]));
    }
    file(path) {
        return this.byPath.get(path);
    }
    /** Whether the line is inside a hunk. GitHub refuses a whole review for one comment that is not. */
    isCommentable({ file, side, line }) {
        return this.patch(file)?.isCommentable(side, line) ?? false;
    }
    /** The text of a line that the patch shows on the right side, without its line ending. */
    lineAt({ file, side, line }) {
        return side === 'RIGHT' ? this.patch(file)?.headLine(line) : undefined;
    }
    /** Undefined for a file that did not change, or whose patch was withheld. */
    patch(path) {
        const text = this.file(path)?.patch;
        if (text !== undefined && !this.patches.has(path))
            this.patches.set(path, new Patch(text));
        return this.patches.get(path);
    }
}

;// CONCATENATED MODULE: ./src/github/pull-request.ts

/** What we read of one pull request. Every list is read whole, and once unless asked again. */
class PullRequest {
    github;
    number;
    /** The parameters that name it. */
    pull;
    issue;
    lists = {};
    constructor(github, number) {
        this.github = github;
        this.number = number;
        this.pull = { ...github.repository, pull_number: number };
        this.issue = { ...github.repository, issue_number: number };
    }
    /** Asked anew each time: a push can come at any moment. */
    async head() {
        return (await this.github.octokit.rest.pulls.get(this.pull)).data.head;
    }
    comments({ again = false } = {}) {
        const { paginate, rest } = this.github.octokit;
        if (again)
            delete this.lists.comments;
        return (this.lists.comments ??= paginate(rest.issues.listComments, { ...this.issue, per_page: 100 }));
    }
    reviewComments({ again = false } = {}) {
        const { paginate, rest } = this.github.octokit;
        if (again)
            delete this.lists.reviewComments;
        return (this.lists.reviewComments ??= paginate(rest.pulls.listReviewComments, { ...this.pull, per_page: 100 }));
    }
    async submittedReviews() {
        const { paginate, rest } = this.github.octokit;
        const reviews = await paginate(rest.pulls.listReviews, { ...this.pull, per_page: 100 });
        return reviews.filter(({ state }) => !['PENDING', 'DISMISSED'].includes(state));
    }
    files() {
        const { paginate, rest } = this.github.octokit;
        return (this.lists.files ??= paginate(rest.pulls.listFiles, { ...this.pull, per_page: 100 }).then((files) => ({
            blobs: new Map(files.map(({ filename, sha }) => [filename, sha])),
            diff: new Diff(files.map(({ filename, previous_filename, status, patch, changes }) => ({
                path: filename,
                previousPath: status === 'renamed' ? previous_filename : undefined,
                status: status === 'removed' ? status : ['added', 'copied'].includes(status) ? 'added' : 'modified',
                // GitHub gives no patch both for a pure rename and for a diff too large to show.
                patch: patch ?? (status === 'renamed' && changes === 0 ? '' : undefined),
            }))),
        })));
    }
}

;// CONCATENATED MODULE: ./src/github/sign-off.ts




/** Who accepted each of these ids, on this pull request or on the one that this push merges. */
async function acceptancesOf({ github, pullRequest, attempts }, ids) {
    if (!github || ids.size === 0)
        return undefined;
    return attempts.to('look for sign-offs', 'read', async () => {
        if (pullRequest)
            return findAcceptances(pullRequest, ids);
        const merged = await pullRequestMergedBy(github);
        return merged === undefined ? undefined : findAcceptances(new PullRequest(github, merged), ids);
    });
}
async function findAcceptances(pullRequest, ids) {
    const lists = [pullRequest.comments(), pullRequest.reviewComments(), pullRequest.submittedReviews()];
    const candidates = (await Promise.all(lists)).flat().filter(mayAccept);
    const acceptances = new Map();
    const mayWrite = new Map();
    for (const { user, body = '' } of candidates) {
        const { acceptedIds } = await Promise.all(/* import() */[__webpack_require__.e(251), __webpack_require__.e(875)]).then(__webpack_require__.bind(__webpack_require__, 7875));
        const wanted = acceptedIds(body).filter((id) => ids.has(id) && !acceptances.has(id));
        if (!user || wanted.length === 0)
            continue;
        if (!mayWrite.has(user.login))
            mayWrite.set(user.login, await hasWriteAccess(pullRequest, user.login));
        if (mayWrite.get(user.login))
            for (const id of wanted)
                acceptances.set(id, user.login);
    }
    return acceptances;
}
function mayAccept(comment) {
    const { user, body = '' } = comment;
    const isPerson = user !== null && user.type !== 'Bot' && !user.login.endsWith('[bot]');
    // With a personal token, our own comment has a person as its author.
    return isPerson && !hasMarker(comment) && /\/emr-guard/i.test(body);
}
async function hasWriteAccess({ github }, username) {
    try {
        const { data } = await github.octokit.rest.repos.getCollaboratorPermissionLevel({ ...github.repository, username });
        return ['admin', 'maintain', 'write'].includes(data.permission);
    }
    catch (error) {
        if (refusalOf(error) === 404)
            return false;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/github/client.ts



const TIMEOUT_SECONDS = 30;
const DEFAULT_AUTHOR = 'github-actions[bot]';
/** One repository's API. Calls that are safe to repeat are retried; a POST goes through `createOnce`. */
class GitHub {
    repository;
    log;
    octokit;
    user;
    app;
    constructor(token, repository, log) {
        this.repository = repository;
        this.log = log;
        this.octokit = (0,lib_github/* getOctokit */.Q)(token, { userAgent: 'emr-guard' });
        this.octokit.hook.wrap('request', (request, options) => {
            const send = async () => {
                options.request.signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
                const response = await request(options);
                // Octokit returns a body that was cut off as empty text, and would page through it as an empty list.
                if (options.method === 'GET' && typeof response.data !== 'object') {
                    throw Object.assign(new Error('The answer was cut off'), { status: 502 });
                }
                return response;
            };
            return options.method === 'POST' ? send() : withRetries(send, log);
        });
    }
    /** A request that failed may have been carried out all the same, so each retry first looks for its result. */
    createOnce(create, find) {
        return withRetries(async (attempt) => (attempt > 1 ? await find() : undefined) ?? create(), this.log);
    }
    /** Whether this token writes as that author. Anyone can copy a marker, so only this makes a comment ours. */
    async writesAs(author) {
        if (!author)
            return false;
        this.user ??= this.userLogin();
        const user = await this.user;
        if (user !== undefined)
            return author.login === user;
        if (author.login === DEFAULT_AUTHOR)
            return true;
        if (author.type !== 'Bot')
            return false;
        this.app ??= this.appLogin();
        return author.login === (await this.app);
    }
    /** Undefined for the workflow's token and an app's, which have no user. */
    async userLogin() {
        try {
            return (await this.octokit.rest.users.getAuthenticated()).data.login;
        }
        catch (error) {
            if (refusalOf(error) === undefined)
                throw error;
            return undefined;
        }
    }
    /** Only GraphQL tells an app its own name. */
    async appLogin() {
        const ask = () => this.octokit.graphql('{ viewer { login } }');
        try {
            return (await withRetries(ask, this.log)).viewer.login.replace(/(\[bot\])?$/, '[bot]');
        }
        catch (error) {
            this.log.warning(`A bot's comment has our marker, and is left alone because GitHub did not say whose token this is (${(0,errors/* messageOf */.b)(error)}). If comments pile up, use the workflow's own token.`);
            return undefined;
        }
    }
}

;// CONCATENATED MODULE: ./src/github/target.ts



async function findTarget({ token, prNumber }, attempts) {
    const { GITHUB_REPOSITORY, GITHUB_SHA } = process.env;
    const [owner, repo] = GITHUB_REPOSITORY?.split('/') ?? [];
    const github = token && owner && repo ? new GitHub(token, { owner, repo }, attempts.log) : undefined;
    const trigger = readTrigger(prNumber);
    const found = github && (await attempts.to('find the pull request', 'read', () => findPullRequest(github, trigger)));
    const commit = found?.commit ?? trigger.commit;
    return {
        commit: commit ?? GITHUB_SHA ?? null,
        ownCommits: [commit, !commit || trigger.checksOutMerge ? GITHUB_SHA : undefined].flatMap((sha) => sha ?? []),
        pullRequest: found?.pullRequest,
        github,
        attempts,
    };
}
async function findPullRequest(github, trigger) {
    const number = trigger.number ?? (await pullRequestFrom(github, trigger));
    if (number === undefined)
        return undefined;
    const pullRequest = new PullRequest(github, number);
    if (trigger.commit)
        return { pullRequest, commit: trigger.commit };
    // A run on the pull request's own branch, as after a push, knows its commit. Any other can only take today's head.
    const { GITHUB_REF, GITHUB_REPOSITORY, GITHUB_SHA } = process.env;
    const head = await pullRequest.head();
    const isOwnBranch = GITHUB_REF === `refs/heads/${head.ref}` && head.repo?.full_name === GITHUB_REPOSITORY;
    return { pullRequest, commit: (isOwnBranch && GITHUB_SHA) || head.sha };
}

// EXTERNAL MODULE: ./node_modules/semver/ranges/intersects.js
var intersects = __webpack_require__(3465);
var intersects_default = /*#__PURE__*/__webpack_require__.n(intersects);
// EXTERNAL MODULE: ./node_modules/semver/ranges/subset.js
var subset = __webpack_require__(1489);
var subset_default = /*#__PURE__*/__webpack_require__.n(subset);
// EXTERNAL MODULE: ./node_modules/semver/ranges/valid.js
var valid = __webpack_require__(4737);
var valid_default = /*#__PURE__*/__webpack_require__.n(valid);
;// CONCATENATED MODULE: ./src/plan/provider.ts





/** What is known of the AWS provider's version: itself, or a range that holds it. */
class Provider {
    range;
    version;
    constructor(range = '*') {
        this.range = range;
        this.version = /^\d+\.\d+\.\d+$/.test(range) ? range : undefined;
    }
    /** Undefined when what is known does not settle it. */
    isIn(range) {
        if (subset_default()(this.range, range))
            return true;
        return intersects_default()(this.range, range) ? undefined : false;
    }
}
function detectProvider(plan, rootModule, given) {
    const version = given ?? (rootModule && (lockedVersion(rootModule) ?? installedVersion(rootModule)));
    if (version)
        return new Provider(version);
    if (plan.format === 'text-0.11')
        return new Provider('<3.0.0');
    return new Provider(constraintRange(plan.providerConstraints));
}
function lockedVersion(rootModule) {
    const lock = ifPresent(() => (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(rootModule, '.terraform.lock.hcl'), 'utf8')) ?? '';
    const entries = lock.matchAll(/^[^\S\n]*provider\s+"[^"]*\/(?:hashicorp|opentofu|-)\/aws"\s*\{[^}]*?^[^\S\n]*version\s*=\s*"([\d.]+)/gm);
    return theOnly([...entries].map(([, version]) => version));
}
/** There is no lock file before Terraform 0.14. 0.13 names a folder after the version, and earlier ones the plugin. */
function installedVersion(rootModule) {
    const plugins = (0,external_node_path_.resolve)(rootModule, process.env.TF_DATA_DIR ?? '.terraform', 'plugins');
    const paths = ifPresent(() => (0,external_node_fs_.readdirSync)(plugins, { recursive: true, encoding: 'utf8' })) ?? [];
    return theOnly(paths.map((path) => /(?:terraform-provider-aws_v|[\\/]aws[\\/])(\d+\.\d+\.\d+)/.exec(path)?.[1]));
}
function theOnly(versions) {
    const distinct = new Set(versions.filter(Boolean));
    return distinct.size === 1 ? [...distinct][0] : undefined;
}
function ifPresent(read) {
    try {
        return read();
    }
    catch {
        return undefined;
    }
}
/** Terraform's constraints as one npm range. `!=` is left out, which only widens it. */
function constraintRange(constraints) {
    const terms = [
        ...constraints.join(',').matchAll(/(~>|[<>!]=|[<>=])?\s*v?(\d+)(?:\.(\d+))?(?:\.(\d+))?(?:-[\w.]+)?/g),
    ];
    const comparators = terms.flatMap(([, operator = '=', major, minor, patch]) => {
        const version = `${Number(major)}.${Number(minor ?? 0)}.${Number(patch ?? 0)}`;
        if (operator === '!=')
            return [];
        if (operator !== '~>')
            return operator === '=' ? version : operator + version;
        if (minor === undefined)
            return `>=${version}`;
        const ceiling = patch === undefined ? `${Number(major) + 1}.0.0` : `${Number(major)}.${Number(minor) + 1}.0`;
        return [`>=${version}`, `<${ceiling}`];
    });
    const range = comparators.find((comparator) => /^\d/.test(comparator)) ?? comparators.join(' ');
    return valid_default()(range) ? range || '*' : '*';
}

;// CONCATENATED MODULE: ./src/stacks/activity.ts


/** Adds what each doomed cluster is doing now to its finding. */
async function addActivity(stacks, access, log) {
    const losses = stacks
        .flatMap(({ findings }) => findings)
        .filter((found) => isReplacement(found) || isDeletion(found));
    const reported = new Set(losses.map(({ resourceId }) => resourceId));
    const clusters = stacks
        .flatMap(({ doomedClusters = [] }) => doomedClusters)
        .map((name) => ({ id: cluster/* CLUSTER_ID_OR_ARN */.dI.exec(name)?.[1] ?? name, arn: name }))
        .filter(({ id }) => reported.has(id));
    if (clusters.length === 0)
        return;
    const { inspectClusters } = await Promise.all(/* import() */[__webpack_require__.e(101), __webpack_require__.e(140)]).then(__webpack_require__.bind(__webpack_require__, 9140));
    const activities = await inspectClusters(clusters, access, log);
    for (const finding of losses)
        finding.activity = activities.get(finding.resourceId ?? '');
}

// EXTERNAL MODULE: ./src/plan/model.ts
var model = __webpack_require__(8582);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/diagnosis/documents.ts


/* The JSON documents that EMR attributes hold as strings. */
/** Undefined for anything but JSON text. An unset attribute reads as null. */
function parseDocument(value) {
    if (value === null || value === '')
        return null;
    if (typeof value !== 'string')
        return undefined;
    try {
        return JSON.parse(value);
    }
    catch {
        return undefined;
    }
}
function sameDocument(before, after, canonical = (document) => document) {
    const [old, planned] = [parseDocument(before), parseDocument(after)];
    return old !== undefined && planned !== undefined && (0,external_node_util_.isDeepStrictEqual)(canonical(old), canonical(planned));
}
const STRUCTURAL_KEYS = ['Classification', 'Properties', 'Configurations'];
function structuralKey(key) {
    return STRUCTURAL_KEYS.find((structural) => structural.toLowerCase() === key.toLowerCase());
}
/** A `configurations_json` document as EMR understands it. Property names and values, and list order, are kept. */
function canonicalConfigurations(document) {
    if (document === null)
        return [];
    if (!Array.isArray(document))
        return document;
    return document.map((entry) => {
        if (!(0,plan_value/* isAttributes */.ee)(entry))
            return entry;
        const members = Object.entries(entry).map(([key, value]) => [structuralKey(key) ?? key, value]);
        const spelt = Object.fromEntries(members);
        // With one key in two spellings, which wins is not ours to say.
        if (Object.keys(spelt).length < members.length)
            return entry;
        const Configurations = canonicalConfigurations(spelt.Configurations ?? null);
        return { ...spelt, Properties: spelt.Properties ?? {}, Configurations };
    });
}
/** AWS returns a password as asterisks. */
function isMask(value) {
    return typeof value === 'string' && /^\*{4,}$/.test(value);
}
function hasMask(value) {
    return isMask(value) || (typeof value === 'string' && /"\*{4,}"/.test(value));
}
/** Whether two documents agree wherever the first is not masked. */
function sameButForMasks(masked, clear) {
    if (isMask(masked))
        return typeof clear === 'string';
    if (typeof masked !== 'object' || typeof clear !== 'object' || !masked || !clear)
        return masked === clear;
    const [left, right] = [new Map(Object.entries(masked)), new Map(Object.entries(clear))];
    return (Array.isArray(masked) === Array.isArray(clear) &&
        left.size === right.size &&
        [...left].every(([key, value]) => right.has(key) && sameButForMasks(value, right.get(key) ?? null)));
}

;// CONCATENATED MODULE: ./src/diagnosis/group-by.ts
/** `Map.groupBy`, which Node 20 lacks. An item without a key is left out. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (key === undefined)
            continue;
        if (!groups.has(key))
            groups.set(key, []);
        groups.get(key)?.push(item);
    }
    return groups;
}

;// CONCATENATED MODULE: ./src/report/changed-keys.ts




const DOCUMENTS = ['configurations_json', 'configurations', 'configuration', 'additional_info', 'autoscaling_policy'];
/** Where a hidden value differs: positions in an argument list, and if `names` allows, keys in a map or a document. */
function changedKeys({ path, before, after }, { names }) {
    const attribute = String(path.at(-1));
    if (attribute === 'args' && typeof after !== 'symbol')
        return changedPositions((0,plan_value/* listAt */.gT)(before), (0,plan_value/* listAt */.gT)(after));
    if (!names)
        return [];
    const isDocument = DOCUMENTS.includes(attribute);
    if (!isDocument && attribute !== 'properties')
        return [];
    const [old, planned] = isDocument ? [parseDocument(before), parseDocument(after)] : [before, after];
    if (old === undefined || planned === undefined || typeof planned === 'symbol')
        return [];
    const flatten = attribute.startsWith('configurations') ? properties : leaves;
    // One classification may appear twice.
    const byKey = (document) => groupBy(flatten(document), ([key]) => key);
    const [oldValues, newValues] = [byKey(old), byKey(planned)];
    return [...new Set([...oldValues.keys(), ...newValues.keys()])]
        .filter((key) => key !== '' && !(0,external_node_util_.isDeepStrictEqual)(oldValues.get(key), newValues.get(key)))
        .map((key) => (oldValues.get(key)?.some(([, value]) => isMask(value)) ? `${key} (masked by AWS)` : key))
        .sort();
}
function changedPositions(before, after) {
    return Array.from({ length: Math.max(before.length, after.length) }, (_, index) => index)
        .filter((index) => before[index] !== after[index] || after[index] === plan_value/* OPAQUE */.ej)
        .map((index) => `argument ${index + 1}`);
}
function properties(document, scope = []) {
    return (0,plan_value/* listAt */.gT)(canonicalConfigurations(document)).flatMap((entry) => {
        const names = [...scope, (0,plan_value/* textAt */.$6)(entry, 'Classification') ?? []].flat();
        const own = (0,plan_value/* valueAt */.fK)(entry, ['Properties']);
        return [
            ...Object.entries((0,plan_value/* isAttributes */.ee)(own) ? own : {}).map(([key, value]) => [[...names, key].join('/'), value]),
            ...properties((0,plan_value/* valueAt */.fK)(entry, ['Configurations']), names),
        ];
    });
}
function leaves(document, scope = []) {
    if (typeof document !== 'object' || document === null)
        return [[scope.join('.'), document]];
    return Object.entries(document).flatMap(([key, value]) => leaves(value, [...scope, key]));
}

;// CONCATENATED MODULE: ./src/report/known-secrets.ts


/** A shorter secret is part of most texts by chance, so it hides only itself. */
const SHORTEST_PART = 4;
/** Terraform's marks do not follow every copy of a secret: an id that repeats a marked name has none. */
class KnownSecrets {
    wholes;
    parts;
    /** By a part's first characters, so that a look-up costs the same however many there are. */
    lengths;
    constructor({ secrets, changes }) {
        // A marked block also holds everyday words, so marked values count only whole. Names are built into ids and ARNs.
        const isName = (path) => ['name', 'name_prefix'].includes(path.join());
        const names = changes.flatMap((change) => textsAt(change, change.sensitivePaths.filter(isName)));
        this.wholes = new Set([...secrets, ...changes.flatMap((change) => textsAt(change, change.sensitivePaths))]);
        this.parts = new Set([...secrets, ...names].filter(({ length }) => length >= SHORTEST_PART));
        const byStart = groupBy(this.parts, (part) => part.slice(0, SHORTEST_PART));
        this.lengths = new Map([...byStart].map(([start, parts]) => [start, [...new Set(parts.map(({ length }) => length))]]));
    }
    occurIn(text) {
        for (let start = 0; start < text.length; start++) {
            const lengths = this.lengths.get(text.slice(start, start + SHORTEST_PART));
            if (lengths?.some((length) => this.parts.has(text.slice(start, start + length))))
                return true;
        }
        return this.wholes.has(text);
    }
}
function textsAt({ before, after }, paths) {
    return paths
        .flatMap((path) => [(0,plan_value/* valueAt */.fK)(before, path), (0,plan_value/* valueAt */.fK)(after, path)])
        .flatMap(plan_value/* leavesOf */.wf)
        .flatMap((leaf) => (0,plan_value/* textAt */.$6)(leaf) ?? []);
}

;// CONCATENATED MODULE: ./src/report/disclosure.ts





/*
 * The one way from a plan's values into a report. Plans hold passwords in clear text, often unmarked, so a value is
 * shown only if its attribute is listed here, Terraform does not mark it, and nothing in it looks like a secret.
 */
const NODES = '((master|core)_instance_(group|fleet)\\.|instance_group\\.)?';
const HARMLESS = new RegExp(`^(${[
    'id|arn|name|name_prefix|region|type|architecture|cluster_id|applications|release_label|os_release_label',
    'service_role|autoscaling_role|security_configuration|custom_ami_id|ebs_root_volume_size|ebs_optimized',
    'log_uri|log_encryption_kms_key_id|scale_down_behavior|keep_job_flow_alive_when_no_steps|termination_protection',
    '(core|master)_instance_(type|count)',
    'ec2_attributes\\.(instance_profile|key_name|subnet_ids?|(\\w+)_security_groups?)',
    'placement_group_config\\.(instance_role|placement_strategy)',
    'bootstrap_action\\.(name|path)|step\\.action_on_failure',
    `${NODES}(name|instance_role|instance_count|target_(on_demand|spot)_capacity)`,
    `${NODES}(instance_type_configs\\.)?(instance_type|weighted_capacity|bid_price(_as_percentage_of_on_demand_price)?)`,
    `${NODES}(instance_type_configs\\.)?ebs_config\\.(size|type|iops|throughput|volumes_per_instance)`,
    `${NODES}launch_specifications\\.\\w+\\.(allocation_strategy|timeout_action|(block|timeout)_duration_minutes)`,
    'network_configuration\\.(subnet_ids|security_group_ids)',
    'container_provider\\.(id|type|info\\.eks_info\\.namespace)',
].join('|')})$`);
/** A URL with a user or a query, which is where one carries credentials. */
const CREDENTIALS = /:\/\/.*[@?]/s;
const LONGEST_VALUE = 300;
/** What identifies one block of a list that gained or lost some. */
const BLOCK_LABELS = {
    bootstrap_action: ['name'],
    instance_type_configs: ['instance_type'],
    ebs_config: ['size', 'type', 'volumes_per_instance'],
};
class Disclosure {
    secrets;
    constructor(plan) {
        this.secrets = new KnownSecrets(plan);
    }
    /** Undefined when the value must stay hidden. */
    value(change, path, value) {
        if (Array.isArray(value) && value.some(plan_value/* isAttributes */.ee))
            return this.blocks(change, path, value);
        if (isMarked(change, path) || !(0,model/* isEmrType */.VH)(change.type))
            return undefined;
        if (value === null || ((0,plan_value/* isEmpty */.Im)(value) && typeof value !== 'number' && typeof value !== 'boolean'))
            return null;
        if (!HARMLESS.test((0,plan_value/* schemaName */.l_)(path)) || (0,plan_value/* isAttributes */.ee)(value) || typeof value === 'symbol')
            return undefined;
        if ((0,plan_value/* someLeaf */.lW)(value, (leaf) => typeof leaf === 'string' && !this.isPlain(leaf)))
            return undefined;
        if (!Array.isArray(value))
            return value;
        // Plan text leaves a list's unchanged elements out.
        return value.map((element) => (typeof element === 'string' ? element : element === plan_value/* UNKNOWN */.HV ? '(unknown)' : '…'));
    }
    /** The old value of a top-level attribute, if it is text that may be shown. */
    oldText(change, name) {
        const shown = this.value(change, [name], (0,plan_value/* valueAt */.fK)(change.before, [name]));
        return typeof shown === 'string' ? shown : undefined;
    }
    difference(change, difference) {
        const { path } = difference;
        const before = this.value(change, path, difference.before);
        const after = this.value(change, path, difference.after);
        const hidden = before === undefined || after === undefined;
        // The keys of a document that is marked as a whole are as secret as its values; positions never are.
        const keys = hidden
            ? changedKeys(difference, { names: !isMarked(change, path) }).filter((key) => this.isPlain(key))
            : [];
        return {
            attribute: path.join('.'),
            ...(before !== undefined && { before }),
            ...(difference.after === plan_value/* UNKNOWN */.HV ? { afterUnknown: true } : after !== undefined && { after }),
            ...(keys.length > 0 && { keys }),
        };
    }
    blocks(change, path, blocks) {
        const fields = BLOCK_LABELS[String(path.at(-1))] ?? [];
        const labels = blocks.map((block, index) => {
            const values = fields.map((field) => this.value(change, [...path, index, field], (0,plan_value/* valueAt */.fK)(block, [field])));
            if (fields.length === 0 || values.some((value) => value === undefined || value === null))
                return undefined;
            const [first, type, volumes] = values.map(String);
            return volumes ? `${volumes} × ${first ?? ''} GB ${type ?? ''}` : first;
        });
        return labels.every((label) => label !== undefined) ? labels : (0,prose/* plural */.LS)(blocks.length, 'block');
    }
    isPlain(text) {
        return text.length <= LONGEST_VALUE && !CREDENTIALS.test(text) && !this.secrets.occurIn(text);
    }
}
/** Indexes are ignored: what is marked in one element may stand, unmarked, in another on the plan's other side. */
function isMarked({ sensitivePaths }, path) {
    const names = (steps) => steps.filter((step) => typeof step === 'string');
    return sensitivePaths.some((marked) => (0,plan_value/* startsWith */.w1)(names(path), names(marked)) || (0,plan_value/* startsWith */.w1)(names(marked), names(path)));
}

;// CONCATENATED MODULE: ./src/diagnosis/schema.ts


/* What the AWS provider does with each attribute. Names are paths without their indexes. */
/** Applied without a replacement. Whatever is not listed counts as needing one, which errs on the side of "real". */
const IN_PLACE = {
    [model/* CLUSTER */.Bs]: /^(tags|tags_all|termination_protection|visible_to_all_users|unhealthy_node_replacement|auto_termination_policy(\..+)?|step_concurrency_level|list_steps_states|core_instance_count|core_instance_group\.(instance_count|autoscaling_policy))$/,
    [model/* INSTANCE_GROUP */.eP]: /^(instance_count|configurations_json|autoscaling_policy)$/,
    [model/* INSTANCE_FLEET */.rx]: /^target_(on_demand|spot)_capacity$/,
    [model/* SERVERLESS_APPLICATION */.cU]: /^(?!(name|type|region|release_label|network_configuration)\b)/,
    [model/* VIRTUAL_CLUSTER */.$H]: /^(tags|tags_all|timeouts(\..+)?)$/,
};
/** Filled in by AWS when the configuration omits them, so a replacement shows them as unknown without any edit. */
const COMPUTED = new Set([
    ...['id', 'arn', 'tags_all', 'status', 'creation_date', 'cluster_state', 'master_public_dns', 'ebs_config'],
    ...['running_instance_count', 'provisioned_on_demand_capacity', 'provisioned_spot_capacity'],
    ...['scale_down_behavior', 'termination_protection', 'keep_job_flow_alive_when_no_steps', 'step'],
    ...['master_instance_group', 'core_instance_group', 'master_instance_fleet', 'core_instance_fleet'],
    ...['emr_managed_master_security_group', 'emr_managed_slave_security_group', 'service_access_security_group'],
    ...['subnet_id', 'subnet_ids', 'placement_strategy'],
    // Removed in provider 3.0.
    ...['instance_group', 'core_instance_count', 'core_instance_type', 'master_instance_type'],
]);
/** Their elements have no position: a plan sorts them as it likes. */
const SETS = new Set([
    ...['applications', 'subnet_ids', 'security_group_ids'],
    ...['ebs_config', 'instance_type_configs', 'configurations', 'instance_group'],
]);
/** What an element of a set keeps when it is edited. */
const IDENTITIES = {
    ebs_config: ['size', 'type'],
    instance_type_configs: ['instance_type'],
    instance_group: ['instance_role', 'name', 'instance_type'],
};
/** Their keys are the user's text, and not part of an attribute's name. */
const MAPS = new Set(['tags', 'tags_all', 'properties']);
function updatesInPlace(type, path) {
    return IN_PLACE[type]?.test((0,plan_value/* schemaName */.l_)(path)) ?? false;
}
function isComputed(type, path) {
    const name = String(path.at(-1));
    if (type === model/* SERVERLESS_APPLICATION */.cU && path.length > 1)
        return false;
    return COMPUTED.has(name) || (type === model/* SECURITY_CONFIGURATION */.i3 && ['name', 'name_prefix'].includes(name));
}
function isSet(path) {
    return SETS.has(String(path.at(-1)));
}
function identifyingNames(set) {
    return IDENTITIES[String(set.at(-1))] ?? [];
}
/** From provider 2.56.0 on, these neither force a replacement nor are applied. */
function isBootstrapLabel(path) {
    return /^bootstrap_action\.(name|path)$/.test((0,plan_value/* schemaName */.l_)(path));
}
function isMap(path) {
    return MAPS.has(String(path.at(-1)));
}
/** The path up to its first set or map, below which Terraform's own steps mean nothing. */
function addressablePart(path) {
    const end = path.findIndex((step) => isSet([step]) || isMap([step]));
    return end < 0 ? path : path.slice(0, end + 1);
}

;// CONCATENATED MODULE: ./src/diagnosis/differences.ts




function differenceAt({ before, after }, path) {
    return { path, before: (0,plan_value/* valueAt */.fK)(before, path), after: (0,plan_value/* valueAt */.fK)(after, path) };
}
/** The leaves that differ. Empty equals null, sets have no order, and what AWS computes is no difference. */
function narrow(type, difference) {
    const { path, before, after } = difference;
    if (after === plan_value/* UNKNOWN */.HV && isComputed(type, path))
        return [];
    if ((0,plan_value/* isEmpty */.Im)(before) && (0,plan_value/* isEmpty */.Im)(after))
        return [];
    if ((0,plan_value/* isAttributes */.ee)(before) && (0,plan_value/* isAttributes */.ee)(after) && !isMap(path)) {
        const names = new Set([...Object.keys(before), ...Object.keys(after)]);
        return [...names].flatMap((name) => narrow(type, { path: [...path, name], before: (0,plan_value/* valueAt */.fK)(before, [name]), after: (0,plan_value/* valueAt */.fK)(after, [name]) }));
    }
    if (Array.isArray(before) && Array.isArray(after) && isSet(path))
        return narrowSet(type, path, before, after);
    if (Array.isArray(before) && Array.isArray(after) && before.length === after.length && after.some(plan_value/* isAttributes */.ee)) {
        return after.flatMap((element, index) => narrow(type, { path: [...path, index], before: before[index] ?? null, after: element }));
    }
    const equal = (0,external_node_util_.isDeepStrictEqual)(before, after) && !(0,plan_value/* someLeaf */.lW)(after, (leaf) => leaf === plan_value/* OPAQUE */.ej || leaf === plan_value/* UNKNOWN */.HV);
    return equal ? [] : [difference];
}
function differences_same(type, difference) {
    return narrow(type, difference).length === 0;
}
function allDifferences(change) {
    return narrow(change.type, differenceAt(change, []));
}
function narrowSet(type, path, before, after) {
    const removed = [...before];
    const added = [...after.entries()].filter(([index, element]) => {
        const twin = removed.findIndex((old) => differences_same(type, { path: [...path, index], before: old, after: element }));
        if (twin >= 0)
            removed.splice(twin, 1);
        return twin < 0;
    });
    const whole = [{ path, before, after }];
    if (added.length !== removed.length)
        return whole;
    // An edited element shows as one removed and one added. Pair them only where that is no guess.
    const identityOf = (element) => JSON.stringify(removed.length === 1 ? [] : identifyingNames(path).map((name) => (0,plan_value/* valueAt */.fK)(element, [name]) || null));
    const unpaired = groupBy(removed, identityOf);
    const leaves = [];
    for (const [index, element] of added) {
        const [old, ...others] = unpaired.get(identityOf(element)) ?? [];
        unpaired.delete(identityOf(element));
        if (!(0,plan_value/* isAttributes */.ee)(old) || !(0,plan_value/* isAttributes */.ee)(element) || others.length > 0)
            return whole;
        leaves.push(...narrow(type, { path: [...path, index], before: old, after: element }));
    }
    return leaves;
}

;// CONCATENATED MODULE: ./src/diagnosis/cascade.ts



/** Links by value, because the plan's `configuration` omits locals and dynamic blocks. */
class Upstreams {
    byOldIdentity;
    constructor(plan) {
        const replaced = plan.changes.filter(({ action }) => action === 'replace');
        const entries = replaced.flatMap((change) => oldIdentities(change).map((identity) => ({ identity, change })));
        this.byOldIdentity = groupBy(entries, ({ identity }) => identity);
    }
    /** The one replaced resource whose old id, ARN or name an attribute held, if it is now unknown. */
    of(change, { before, after }) {
        if (!(0,plan_value/* someLeaf */.lW)(after, (leaf) => leaf === plan_value/* UNKNOWN */.HV))
            return undefined;
        const oldValues = (0,plan_value/* leavesOf */.wf)(before).flatMap((leaf) => (0,plan_value/* textAt */.$6)(leaf)?.split(',') ?? []);
        // Three are enough to tell one from several, once the resource itself is left out.
        const namesakes = oldValues.flatMap((value) => this.byOldIdentity.get(value.trim())?.slice(0, 3) ?? []);
        const matches = new Set(namesakes.map((namesake) => namesake.change));
        matches.delete(change);
        return matches.size === 1 ? [...matches][0] : undefined;
    }
}
/** Of EMR's own resources only a security configuration is referred to by name. The others often share theirs. */
function oldIdentities({ type, before }) {
    const names = (0,model/* isEmrType */.VH)(type) && type !== model/* SECURITY_CONFIGURATION */.i3 ? ['id', 'arn'] : ['id', 'arn', 'name'];
    return [...new Set(names.flatMap((name) => (0,plan_value/* textAt */.$6)(before, name) ?? []))];
}
const REFERRED_TYPES = { cluster_id: model/* CLUSTER */.Bs, security_configuration: model/* SECURITY_CONFIGURATION */.i3 };
/** Equal names can be chance. Only an attribute that exists to name such a resource shares its verdict. */
function isReferenceTo(upstream, { path }) {
    return REFERRED_TYPES[(0,plan_value/* schemaName */.l_)(path)] === upstream.type;
}

;// CONCATENATED MODULE: ./src/diagnosis/drift.ts


/** The last applied value, if the refresh found that the attribute has moved away from it. */
function movedFrom({ type, drift }, path) {
    if (typeof drift !== 'object')
        return undefined;
    const before = (0,plan_value/* valueAt */.fK)(drift.lastApplied, path);
    return differences_same(type, { path, before, after: (0,plan_value/* valueAt */.fK)(drift.live, path) }) ? undefined : before;
}
/**
 * The rule of proof, for a diff that a real edit would give too. Only when the attribute moved since the last apply
 * does the plan record what was applied, and so whether the configuration still asks for that.
 */
function editedSinceApply(change, path) {
    const before = movedFrom(change, path);
    if (before === undefined)
        return undefined;
    const after = (0,plan_value/* valueAt */.fK)(change.after, path);
    return after === plan_value/* UNKNOWN */.HV || !differences_same(change.type, { path, before, after });
}

;// CONCATENATED MODULE: ./src/diagnosis/forcing.ts




/** Tells the differences that force a replacement from those that come along. */
function splitDifferences(change, inference) {
    const candidates = lastingDifferences(change);
    if (change.replacePaths?.length) {
        // A mark inside a list that differs as a whole stands for that list.
        const widen = (marked) => candidates.find(({ path }) => (0,plan_value/* startsWith */.w1)(marked, path))?.path ?? marked;
        const paths = outermost(outermost(change.replacePaths.map(addressablePart)).map(widen));
        return {
            forcing: paths.flatMap((path) => leavesUnder(change, path)),
            others: candidates.filter(({ path }) => !paths.some((marked) => (0,plan_value/* startsWith */.w1)(path, marked))),
        };
    }
    // From 0.15.3 on, a plan that gives a reason and no path means that no attribute is to blame.
    if (change.reason && change.reason !== 'replace_because_cannot_update')
        return { forcing: [], others: candidates };
    return inference.split(change, candidates);
}
/** The differences that the provider neither applies in place nor ignores. */
function lastingDifferences(change) {
    return allDifferences(change).filter((difference) => !updatesInPlace(change.type, difference.path) && !isSuppressed(difference));
}
function isSuppressed({ path, before, after }) {
    if (path[0] === 'log_uri')
        return typeof before === 'string' && before.replace(/^s3n:/, 's3:') === after;
    return ['configurations_json', 'additional_info'].includes((0,plan_value/* schemaName */.l_)(path)) && sameDocument(before, after);
}
function outermost(paths) {
    const kept = [];
    for (const path of paths.toSorted((a, b) => a.length - b.length)) {
        if (!kept.some((outer) => (0,plan_value/* startsWith */.w1)(path, outer)))
            kept.push(path);
    }
    // Terraform's own order changes from run to run.
    return kept.sort((a, b) => a.join('.').localeCompare(b.join('.'), 'en', { numeric: true }));
}
function leavesUnder(change, path) {
    const whole = differenceAt(change, path);
    const leaves = narrow(change.type, whole).filter((leaf) => !updatesInPlace(change.type, leaf.path));
    return leaves.length > 0 ? leaves : [whole];
}

;// CONCATENATED MODULE: ./src/diagnosis/ignore-changes.ts

/** The advice to ignore attributes, which always comes with its cost. */
function ignoreChanges(...paths) {
    const names = paths.map((path) => (0,prose/* quote */.hD)(path.join('.').replace(/\.(\d+)/g, '[$1]')));
    return `add ${(0,prose/* listOf */.c3)(names)} to \`lifecycle.ignore_changes\`, which also hides later real edits to ${paths.length === 1 ? 'it' : 'them'}`;
}

;// CONCATENATED MODULE: ./src/diagnosis/inference.ts





const SUBNET_ID = ['ec2_attributes', 0, 'subnet_id'];
const SUBNET_IDS = ['ec2_attributes', 0, 'subnet_ids'];
/** Before Terraform 0.15.3, the plan does not say which attributes are to blame. */
class Inference {
    evidence;
    upstreams;
    createsSecurityGroup;
    createsSubnet;
    constructor(evidence, upstreams) {
        this.evidence = evidence;
        this.upstreams = upstreams;
        const created = new Set(evidence.plan.changes.filter(model/* creates */.Gf).map(({ type }) => type));
        this.createsSecurityGroup = created.has(model/* SECURITY_GROUP */.hH);
        this.createsSubnet = created.has(model/* SUBNET */.Yr);
    }
    /** What may force the replacement is blamed only when nothing certainly does. */
    split(change, candidates) {
        const judged = [
            ...candidates.map((difference) => ({ difference, forces: this.forces(change, difference.path) })),
            ...this.unknownNetwork(change),
        ];
        const blame = judged.some(({ forces }) => forces) ? true : undefined;
        return {
            forcing: judged.filter(({ forces }) => forces === blame).map(({ difference }) => difference),
            others: judged.filter(({ forces }) => forces !== blame).map(({ difference }) => difference),
        };
    }
    forces({ type }, path) {
        const { provider } = this.evidence;
        if (isBootstrapLabel(path))
            return provider.isIn('<2.56.0');
        return type === model/* SERVERLESS_APPLICATION */.cU && path[0] === 'release_label' ? provider.isIn('<5.6.0') : true;
    }
    /** These turn unknown both when they are omitted and when they refer to something that is yet to be made or read. */
    unknownNetwork(change) {
        const paths = change.type === model/* CLUSTER */.Bs ? [...cluster/* MANAGED_GROUP_PATHS */.$r, SUBNET_ID, SUBNET_IDS] : [];
        return paths
            .map((path) => differenceAt(change, path))
            .filter(({ after }) => after === plan_value/* UNKNOWN */.HV)
            .flatMap((difference) => {
            const isSubnet = !cluster/* MANAGED_GROUP_PATHS */.$r.includes(difference.path);
            const configured = isSubnet ? this.setsSubnet(change, difference) : this.setsGroup(change, difference);
            return configured === false ? [] : { difference, forces: configured };
        });
    }
    setsGroup(change, difference) {
        // Until 2.45.0 the provider did not compute the groups.
        if (this.upstreams.of(change, difference) || this.evidence.provider.isIn('<2.45.0'))
            return true;
        const refers = Boolean(change.origins?.get((0,plan_value/* schemaName */.l_)(difference.path))?.references.length);
        return refers || (this.createsSecurityGroup && !(0,plan_value/* isEmpty */.Im)(difference.before)) ? undefined : false;
    }
    setsSubnet(change, difference) {
        const isList = difference.path === SUBNET_IDS;
        const sibling = (0,plan_value/* valueAt */.fK)(change.after, isList ? SUBNET_ID : SUBNET_IDS);
        // Until 3.37.0 there was only `subnet_id`, and it was not computed. Since then, setting one computes the other.
        if (sibling === null)
            return !isList;
        if (sibling !== plan_value/* UNKNOWN */.HV)
            return false;
        // Groups take one subnet, and fleets usually the list. AWS reports both.
        const setsList = [['master_instance_fleet'], SUBNET_IDS].every((path) => !(0,plan_value/* isEmpty */.Im)((0,plan_value/* valueAt */.fK)(change.before, path)));
        if (isList !== setsList)
            return false;
        if (this.upstreams.of(change, difference))
            return true;
        return this.createsSubnet || !(0,plan_value/* isEmpty */.Im)(difference.before) ? undefined : false;
    }
}

;// CONCATENATED MODULE: ./src/diagnosis/popular-modules.ts



/* Real edits that the plan blames on something that the module's user never wrote. */
const cloudposseConfigurationHash = ({ path }, { before, after }) => {
    const isFirstAction = path.join('.') === 'bootstrap_action.0.args';
    if (!isFirstAction || ![before, after].every((side) => echoesHash((0,plan_value/* valueAt */.fK)(side, ['bootstrap_action', 0]))))
        return undefined;
    return {
        verdict: 'edited',
        proven: false,
        why: "The module's `configurations_json` input changed: the cloudposse module puts a hash of it in this bootstrap action",
        fix: 'If `configurations_json` was only reformatted, restore its exact text: any difference changes the hash.',
        sourcePath: ['configurations_json'],
    };
};
/** Plan text leaves the unchanged path out, and a fork of the module may word the name differently. */
function echoesHash(action) {
    if (/^Dummy bootstrap action to prevent EMR cluster recreation/.test((0,plan_value/* textAt */.$6)(action, 'name') ?? ''))
        return true;
    return (0,plan_value/* textAt */.$6)(action, 'path') === 'file:/bin/echo' && /^[\da-f]{32}$/.test((0,plan_value/* textAt */.$6)(action, 'args', 0) ?? '');
}
const floatingReleaseLabel = ({ path }, change, { plan }) => {
    if (change.type !== model/* CLUSTER */.Bs || (0,plan_value/* schemaName */.l_)(path) !== 'release_label')
        return undefined;
    const origin = change.origins?.get('release_label');
    const looksUp = origin?.references.some((reference) => reference.includes('data.aws_emr_release_labels.'));
    const fix = 'To keep the cluster, set `release_label` to the release that it runs now. Upgrades are then yours to make.';
    if (looksUp && !origin?.readsGivenVariable) {
        const why = '`release_label` is not pinned, so it follows a lookup of the newest EMR release, as terraform-aws-modules/emr does by default';
        return { verdict: 'edited', proven: false, why, fix };
    }
    // Plan text has no configuration, only that module's address.
    const prefix = (0,plan_address/* modulePrefix */.B8)(change.address);
    if (plan.format === 'json' || !prefix || change.address !== `${prefix}${model/* CLUSTER */.Bs}.this[0]`)
        return undefined;
    const why = 'Edited, or not pinned: terraform-aws-modules/emr follows the newest EMR release when `release_label` is unset';
    return { verdict: 'edited', proven: false, why };
};

;// CONCATENATED MODULE: ./src/diagnosis/replacements.ts











const REQUESTS = {
    replace_because_tainted: 'It is tainted, by `terraform taint` or by a create that failed',
    replace_by_request: 'The plan was made with `-replace`',
    replace_by_triggers: 'Something in its `replace_triggered_by` changed',
};
const UNEXPLAINED = 'The plan blames no attribute, so it is probably tainted or named in `-replace`';
/** Gives every cause of every EMR replacement its verdict. */
function diagnoseReplacements(evidence, explainers) {
    const diagnosis = new Diagnosis(evidence, [...explainers, cloudposseConfigurationHash, floatingReleaseLabel]);
    const replaced = evidence.plan.changes.filter(({ type, action }) => action === 'replace' && (0,model/* isEmrType */.VH)(type));
    return new Map(replaced.map((change) => [change, diagnosis.of(change)]));
}
function isNeedlessKind({ verdict }) {
    return verdict === 'phantom' || verdict === 'drift';
}
class Diagnosis {
    evidence;
    explainers;
    upstreams;
    inference;
    known = new Map();
    /** Equal names can link resources in a circle. */
    underWay = new Set();
    constructor(evidence, explainers) {
        this.evidence = evidence;
        this.explainers = explainers;
        this.upstreams = new Upstreams(evidence.plan);
        this.inference = new Inference(evidence, this.upstreams);
    }
    of(change) {
        const replacement = this.known.get(change) ?? this.diagnose(change);
        this.known.set(change, replacement);
        return replacement;
    }
    diagnose(change) {
        this.underWay.add(change);
        const { forcing, others } = (0,model/* isEmrType */.VH)(change.type)
            ? splitDifferences(change, this.inference)
            : splitForeign(change, this.upstreams);
        const causes = forcing.map((difference) => ({ difference, ...this.explainCause(change, difference) }));
        const request = REQUESTS[change.reason ?? ''] ?? (causes.length === 0 ? UNEXPLAINED : undefined);
        if (request)
            causes.unshift({ verdict: 'requested', proven: false, why: request });
        this.underWay.delete(change);
        // An attribute under `ignore_changes` comes along too, and can be as unreal as a cause.
        const alongside = others.map((difference) => ({ difference, explained: this.explainByRule(change, difference) }));
        const riders = alongside.filter(({ explained }) => !explained || !isNeedlessKind(explained));
        const unreal = riders.length === 0 && causes.every(isUnreal);
        const proven = causes.every((cause) => cause.proven) && alongside.every(({ explained }) => explained?.proven);
        return {
            change,
            causes,
            riders: riders.map(({ difference }) => difference),
            needless: !unreal ? 'no' : proven ? 'proven' : 'probably',
        };
    }
    explainCause(change, difference) {
        const source = this.upstreams.of(change, difference);
        if (source && !this.underWay.has(source)) {
            const upstream = this.of(source);
            const proven = upstream.needless === 'proven' && isReferenceTo(source, difference);
            return { verdict: 'cascade', proven, why: '', upstream };
        }
        return this.explainByRule(change, difference) ?? outsideChange(change, difference) ?? edit(difference);
    }
    explainByRule(change, difference) {
        if (!(0,model/* isEmrType */.VH)(change.type))
            return undefined;
        for (const explain of this.explainers) {
            const explanation = explain(difference, change, this.evidence);
            if (explanation)
                return explanation;
        }
        return undefined;
    }
}
function isUnreal(cause) {
    const { upstream, difference } = cause;
    if (!upstream || !difference)
        return isNeedlessKind(cause);
    return upstream.needless !== 'no' && isReferenceTo(upstream.change, difference);
}
const OWN_IDENTITY = ['id', 'arn', 'name'];
/** Outside EMR we know no schema, only what the plan blames or, failing that, what it changes. */
function splitForeign(change, upstreams) {
    const blamed = change.replacePaths?.map(([name]) => String(name));
    const isSuspect = (difference) => isPlainEdit(difference) || (!OWN_IDENTITY.includes(String(difference.path[0])) && upstreams.of(change, difference));
    const edited = () => Object.keys(change.before).filter((name) => isSuspect(differenceAt(change, [name])));
    const names = new Set(blamed ?? (change.reason ? [] : edited()));
    return { forcing: [...names].sort().map((name) => differenceAt(change, [name])), others: [] };
}
function isPlainEdit({ before, after }) {
    return typeof after === 'string' && after !== before;
}
function outsideChange(change, { path, before }) {
    // Nobody can change these on a running cluster: when they move, the provider has misread or dropped them.
    const immutable = path.includes('ebs_config') || path[0] === 'bootstrap_action';
    if (immutable || (0,plan_value/* someLeaf */.lW)(before, hasMask) || editedSinceApply(change, addressablePart(path)) !== false)
        return undefined;
    return {
        verdict: 'drift',
        proven: true,
        why: 'The plan only puts back the last applied value',
        fix: `Put the live value in the configuration, or ${ignoreChanges(addressablePart(path))}.`,
    };
}
function edit({ after }) {
    const unknown = (0,plan_value/* someLeaf */.lW)(after, (leaf) => leaf === plan_value/* UNKNOWN */.HV);
    return {
        verdict: 'edited',
        proven: false,
        why: unknown ? 'Unknown until apply, so Terraform assumes that it changes' : '',
    };
}

;// CONCATENATED MODULE: ./src/rules/bootstrap-not-applied.ts




const bootstrapNotApplied = {
    id: 'bootstrap-not-applied',
    severity: 'warning',
    summary: "A change to a bootstrap action's `path` or `name` applies without error and does nothing",
    check: (context) => context
        .changesOf(model/* CLUSTER */.Bs)
        .filter(({ action }) => action === 'update')
        .flatMap((change) => {
        const differences = allDifferences(change).filter(({ path }) => isBootstrapLabel(path));
        if (differences.length === 0)
            return [];
        return {
            change,
            differences,
            message: 'The apply will report success and change nothing: EMR cannot update bootstrap actions. New nodes keep running the old ones, and this diff comes back in every plan.',
            fix: `Only a new cluster gets the change. Plan with ${(0,prose/* quote */.hD)(`-replace=${change.address}`)}, which loses its HDFS data, or revert the change.`,
        };
    }),
};

;// CONCATENATED MODULE: ./src/rules/rule.ts
function subjectAt(change, { path, before, after }) {
    const { address, previousAddress, hidesBlocks } = change;
    return { address, previousAddress, path, before, after, indexesUncertain: hidesBlocks };
}
/** A provider bug is reported only for affected versions, and as a notice when the version is not known. */
function ifAffected(provider, range, observe) {
    const affected = provider.isIn(range);
    if (affected === false)
        return [];
    return affected ? observe() : observe().map(asUnconfirmed);
}
function asUnconfirmed(observation) {
    const message = `${observation.message} The provider version is not known: set \`provider-version\` to settle this.`;
    return { ...observation, severity: 'notice', message };
}

;// CONCATENATED MODULE: ./src/rules/bootstrap-order.ts




const bootstrapOrder = {
    id: 'bootstrap-order',
    severity: 'warning',
    summary: 'Provider before 2.56.0: bootstrap actions run in arbitrary order',
    check: (context) => ifAffected(context.provider, '<2.56.0', () => context
        .changesOf(model/* CLUSTER */.Bs)
        .filter((change) => (0,model/* creates */.Gf)(change) && (0,plan_value/* listAt */.gT)(change.after, 'bootstrap_action').length > 1)
        .map((change) => ({
        change,
        message: "AWS provider versions before 2.56.0 run this cluster's bootstrap actions in arbitrary order, not as written.",
        fix: 'Upgrade the AWS provider to 2.56.0 or later before this cluster is created: upgrading afterwards can itself replace it. Or call the scripts from one bootstrap action.',
        subjects: [subjectAt(change, differenceAt(change, ['bootstrap_action']))],
    }))),
};

;// CONCATENATED MODULE: ./src/rules/losses.ts





const LOSSES = {
    [model/* CLUSTER */.Bs]: 'HDFS data and running steps are lost',
    [model/* INSTANCE_GROUP */.eP]: 'Its nodes end, with the tasks that run on them',
    [model/* INSTANCE_FLEET */.rx]: 'Its nodes end, with the tasks that run on them',
    [model/* SECURITY_CONFIGURATION */.i3]: 'Only clusters launched afterwards get the new settings',
    [model/* SERVERLESS_APPLICATION */.cU]: 'Its id and pre-initialised capacity are lost, and AWS refuses the delete until it is stopped',
    [model/* VIRTUAL_CLUSTER */.$H]: 'Its id is lost, and with it the way to its job runs and managed endpoints',
};
/** What goes when an EMR resource is destroyed. */
class Losses {
    context;
    doomedClusters = new Map();
    nodes;
    constructor(context) {
        this.context = context;
        for (const cluster of context.changesOf(model/* CLUSTER */.Bs).filter(model/* destroys */.o8)) {
            const id = (0,plan_value/* textAt */.$6)(cluster.before, 'id');
            if (id)
                this.doomedClusters.set(id, cluster);
        }
        this.nodes = groupBy(context.changesOf(...model/* NODE_TYPES */.jM), (group) => this.doomedClusterOf(group));
    }
    doomedClusterOf(group) {
        return this.doomedClusters.get((0,plan_value/* textAt */.$6)(group.before, 'cluster_id') ?? '');
    }
    of(change) {
        const nodes = (this.nodes.get(change) ?? []).map((group) => `${nounOf(group.type)} ${(0,prose/* quote */.hD)(this.context.disclosure.oldText(group, 'name') ?? group.address)}`);
        const along = nodes.length > 0 ? `; ${(0,prose/* listOf */.c3)(nodes)} ${nodes.length === 1 ? 'goes' : 'go'} with it` : '';
        return `${LOSSES[change.type] ?? 'It is lost'}${along}.`;
    }
}

;// CONCATENATED MODULE: ./src/rules/cluster-deleted.ts



const REASONS = {
    delete_because_no_resource_config: 'its `resource` block is gone',
    delete_because_no_module: 'its module instance is gone',
    delete_because_wrong_repetition: '`count` or `for_each` was added, removed or swapped',
    delete_because_count_index: 'its index is beyond `count`',
    delete_because_each_key: 'its key is no longer in `for_each`',
    delete_because_no_move_target: 'a `moved` block sends it to an address that is not configured',
    delete_because_enabled_false: '`enabled` is false',
};
const clusterDeleted = {
    id: 'cluster-deleted',
    severity: 'error',
    summary: 'A cluster, virtual cluster or serverless application is deleted outright',
    check(context) {
        const losses = new Losses(context);
        return context
            .changesOf(...model/* WORKLOAD_TYPES */.oU)
            .filter(({ action }) => action === 'delete')
            .map((change) => ({
            change,
            message: `The ${nounOf(change.type)} is deleted, because ${reasonFor(change)}. ${losses.of(change)}`,
        }));
    },
};
function reasonFor({ deposed, reason }) {
    if (deposed)
        return 'an earlier create-before-destroy left it behind';
    return REASONS[reason ?? ''] ?? 'this is a destroy plan or the configuration no longer has it';
}

;// CONCATENATED MODULE: ./src/rules/destroy-race.ts





const BUG = 'AWS provider versions before 3.70.0 return while the cluster is still terminating';
const UPGRADE = 'Upgrade the AWS provider to 3.70.0 or later, or';
const TEAR_DOWN = `${UPGRADE} tear the stack down with emr-guard's \`mode: destroy\`, which waits for the cluster.`;
const REPLACE = `${UPGRADE} apply, run \`mode: wait\` on the \`doomed-clusters\` output, then plan and apply again.`;
const BY_HAND = `${UPGRADE} destroy the cluster alone, run \`mode: wait\`, then destroy the rest.`;
const destroyRace = {
    id: 'destroy-race',
    severity: 'error',
    summary: 'Provider before 3.70.0: what a cluster uses is deleted while the cluster is still terminating',
    check: (context) => ifAffected(context.provider, '<3.70.0', () => races(context)),
};
function races(context) {
    const destroyed = context.changesOf(model/* SECURITY_CONFIGURATION */.i3, model/* SECURITY_GROUP */.hH, model/* SUBNET */.Yr).filter(model/* destroys */.o8);
    const byId = new Map(destroyed.map((change) => [(0,plan_value/* textAt */.$6)(change.before, 'id') ?? (0,plan_value/* textAt */.$6)(change.before, 'name'), change]));
    // 0.11 prints no attribute of what it deletes, so one end of a link can be missing.
    const isFlat = context.plan.format === 'text-0.11';
    const mayUse = {
        delete: names(isFlat ? destroyed : []),
        replace: names(isFlat ? destroyed.filter(({ action }) => action === 'delete') : []),
    };
    return context
        .changesOf(model/* CLUSTER */.Bs)
        .filter(model/* destroys */.o8)
        .flatMap((change) => {
        const { before } = change;
        const fix = change.action === 'delete' ? TEAR_DOWN : REPLACE;
        const ids = [(0,plan_value/* textAt */.$6)(before, 'security_configuration') ?? [], (0,cluster/* securityGroupIds */.o1)(before), (0,cluster/* subnetIds */.U0)(before)].flat();
        const used = [...new Set(ids.flatMap((id) => byId.get(id) ?? []))];
        if (used.length > 0) {
            return [
                {
                    change,
                    fix,
                    message: `The apply can fail part-way: ${BUG}, and AWS then refuses to delete ${names(used)}.`,
                },
            ];
        }
        const suspects = change.action === 'delete' ? mayUse.delete : ids.length > 0 && mayUse.replace;
        if (!suspects)
            return [];
        const message = `If this cluster uses ${suspects}, the apply can fail part-way: ${BUG}.`;
        return [{ change, severity: 'notice', message, fix: change.action === 'delete' ? BY_HAND : fix }];
    });
}
function names(changes) {
    return (0,prose/* listOf */.c3)(changes.map(({ address }) => (0,prose/* quote */.hD)(address)));
}

;// CONCATENATED MODULE: ./src/rules/ebs-volume-count.ts






const AFFECTED = '<3.5.0';
const COUNT = 'volumes_per_instance';
const ebsVolumeCount = {
    id: 'ebs-volume-count',
    severity: 'warning',
    summary: 'Provider before 3.5.0: more than one EBS volume per instance forces a replacement at every apply',
    explain({ path, before, after }, change, { provider }) {
        const affected = provider.isIn(AFFECTED);
        if (path.at(-1) !== COUNT || before !== 1 || !isSeveral(after) || affected === false)
            return undefined;
        if (path.includes('instance_type_configs'))
            return undefined;
        // The legacy `instance_group` is a set itself, so its indexes cannot be compared across a plan.
        const volumes = path[0] === 'instance_group' ? ['instance_group'] : path.slice(0, -2);
        const onlyCounts = narrow(change.type, differenceAt(change, volumes)).every((leaf) => leaf.path.at(-1) === COUNT);
        const edited = !onlyCounts || editedSinceApply(change, volumes);
        if (edited) {
            const why = 'The volumes were edited. The old count may be higher than shown: the provider reads any back as 1';
            return affected ? { verdict: 'edited', proven: false, why } : undefined;
        }
        if (edited === false)
            return { verdict: 'phantom', proven: true, why: 'The provider reads any count back as 1' };
        if (!affected)
            return undefined;
        const why = 'The provider reads any count back as 1. Check that the count was not also edited';
        return { verdict: 'phantom', proven: false, why };
    },
    check(context) {
        return context
            .changesOf(model/* CLUSTER */.Bs, model/* INSTANCE_GROUP */.eP)
            .filter(model/* creates */.Gf)
            .flatMap((change) => {
            const paths = severalVolumes(change);
            if (paths.length === 0)
                return [];
            // With the legacy `instance_group` block, the provider plans it in place.
            const harmless = paths.every(([name]) => name === 'instance_group') && !context.explained(change);
            const effect = harmless
                ? 'shows as a change in every plan'
                : `replaces this ${nounOf(change.type)} at every apply`;
            const observation = {
                change,
                message: `AWS provider versions before 3.5.0 read \`${COUNT}\` back as 1, so a higher count ${effect}.`,
                fix: 'Upgrade the AWS provider to 3.5.0 or later. Until then, use one larger volume, which replaces a running one a last time.',
                subjects: paths.map((path) => subjectAt(change, differenceAt(change, path))),
            };
            const showsBug = context.explained(change)?.proven;
            return showsBug ? observation : ifAffected(context.provider, AFFECTED, () => [observation]);
        });
    },
};
function isSeveral(count) {
    return typeof count === 'number' && count > 1;
}
function severalVolumes({ type, after }) {
    const blocksAt = (path) => (0,plan_value/* listAt */.gT)(after, ...path).map((_, index) => [...path, index]);
    const groups = type === model/* CLUSTER */.Bs
        ? ['master_instance_group', 'core_instance_group', 'instance_group'].flatMap((name) => blocksAt([name]))
        : [[]];
    return groups
        .flatMap((group) => blocksAt([...group, 'ebs_config']))
        .map((block) => [...block, COUNT])
        .filter((path) => isSeveral((0,plan_value/* valueAt */.fK)(after, path)));
}

;// CONCATENATED MODULE: ./src/rules/ec2-attributes-not-applied.ts



const BLOCK = ['ec2_attributes', 0];
const ec2AttributesNotApplied = {
    id: 'ec2-attributes-not-applied',
    severity: 'warning',
    summary: 'Provider before 1.15.0: an in-place change to `ec2_attributes` is reported as done and never made',
    // No fixed provider plans this in place, so the plan itself is the proof.
    check: (context) => context
        .changesOf(model/* CLUSTER */.Bs)
        .filter(({ action }) => action === 'update')
        .flatMap((change) => {
        const differences = changedAttributes(change);
        if (differences.length === 0)
            return [];
        return {
            change,
            differences,
            message: 'The apply will report success and change nothing: EMR cannot update `ec2_attributes`, and AWS provider versions before 1.15.0 plan it in place anyway.',
            fix: 'Only a new cluster gets the change. Taint this one, or upgrade the AWS provider to 1.15.0 or later, which replaces it. Either way its HDFS data is lost.',
        };
    }),
};
function changedAttributes(change) {
    // Plan text also shows a value as changed when only its sensitive mark is new.
    const known = allDifferences(change).filter(({ path, after }) => path[0] === BLOCK[0] && !(0,plan_value/* someLeaf */.lW)(after, (leaf) => leaf === plan_value/* OPAQUE */.ej));
    // An update computes nothing anew, so a value that turns unknown refers to something new.
    const planned = (0,plan_value/* valueAt */.fK)(change.after, BLOCK);
    const unknown = Object.keys((0,plan_value/* isAttributes */.ee)(planned) ? planned : {})
        .filter((name) => !known.some(({ path }) => path.at(-1) === name))
        .map((name) => differenceAt(change, [...BLOCK, name]))
        .filter(({ before, after }) => after === plan_value/* UNKNOWN */.HV && !(0,plan_value/* isEmpty */.Im)(before));
    return [...known, ...unknown];
}

;// CONCATENATED MODULE: ./src/rules/fleet-ebs-blocks.ts




const CLUSTER_FLEETS = [
    ['master_instance_fleet', 0],
    ['core_instance_fleet', 0],
];
const fleetEbsBlocks = {
    id: 'fleet-ebs-blocks',
    severity: 'warning',
    summary: "Two or more `ebs_config` blocks on a fleet's instance type are dropped",
    check: (context) => context
        .changesOf(model/* CLUSTER */.Bs, model/* INSTANCE_FLEET */.rx)
        .filter(model/* creates */.Gf)
        .flatMap((change) => {
        const dropped = droppedBlocks(change);
        if (dropped.length === 0)
            return [];
        return {
            change,
            message: "The provider sends a fleet's `ebs_config` only when an instance type has exactly one. With more it sends none, and the nodes get EMR's default disks.",
            fix: 'Use one `ebs_config` block and raise its `volumes_per_instance`. All volumes then have the same size and type.',
            subjects: dropped.map((path) => subjectAt(change, differenceAt(change, path))),
        };
    }),
};
function droppedBlocks({ type, after }) {
    return (type === model/* CLUSTER */.Bs ? CLUSTER_FLEETS : [[]])
        .map((fleet) => [...fleet, 'instance_type_configs'])
        .flatMap((configs) => (0,plan_value/* listAt */.gT)(after, ...configs).map((_, index) => [...configs, index, 'ebs_config']))
        .filter((path) => (0,plan_value/* listAt */.gT)(after, ...path).length > 1);
}

;// CONCATENATED MODULE: ./src/rules/forced-replacement.ts






const forcedReplacement = {
    id: 'forced-replacement',
    severity: 'error',
    summary: 'An EMR resource is destroyed and recreated: by which attributes, and whether that is needed',
    check(context) {
        const losses = new Losses(context);
        return [...context.replacements.values()].map((replacement) => {
            const { change, causes, riders, needless } = replacement;
            const fixes = new Set(causes.flatMap(({ fix }) => fix ?? []));
            return {
                change,
                severity: model/* WORKLOAD_TYPES */.oU.includes(change.type) ? 'error' : 'warning',
                message: `The ${nounOf(change.type)} is destroyed and recreated. ${losses.of(change)}`,
                ...(fixes.size > 0 && { fix: [...fixes].join(' ') }),
                avoidable: needless === 'proven',
                probablyAvoidable: needless === 'probably',
                causes: causes.map((cause) => showCause(cause, replacement, context)),
                differences: riders,
                partOf: losses.doomedClusterOf(change)?.address,
                subjects: subjectsOf(replacement),
            };
        });
    },
};
function showCause(cause, replacement, { disclosure }) {
    const { difference, verdict, proven, upstream } = cause;
    const shown = difference ? disclosure.difference(replacement.change, difference) : { attribute: null };
    if (!upstream)
        return { ...shown, verdict, proven, ...(cause.why && { why: cause.why }) };
    const [root = upstream, ...between] = chainTo(upstream);
    const attributes = root.causes.flatMap((own) => own.difference?.path.join('.') ?? []);
    const address = (0,prose/* quote */.hD)(root.change.address);
    const start = attributes.length > 0
        ? [
            `${(0,prose/* listOf */.c3)(attributes.map(prose/* quote */.hD), 3)} of ${address} ${root.needless === 'no' ? 'changed' : 'seems changed'}`,
            `the ${nounOf(root.change.type)} is replaced`,
        ]
        : [`${address} is replaced${root.change.reason?.match(/tainted|_by_/) ? ' on request' : ''}`];
    const steps = [
        ...start,
        ...between.map(({ change }) => `${(0,prose/* quote */.hD)(change.address)} is replaced`),
        `the ${nounOf(replacement.change.type)} is replaced`,
    ];
    return { ...shown, verdict, proven, why: steps.join(' → '), root: { address: root.change.address, attributes } };
}
/** From the root down. A replacement with a cause of its own is a root. */
function chainTo(replacement) {
    const upstream = replacement.causes.every((cause) => cause.upstream) ? replacement.causes[0]?.upstream : undefined;
    return [...(upstream ? chainTo(upstream) : []), replacement];
}
/** Real edits first: they are what a reviewer must find. */
function subjectsOf({ change, causes }) {
    const isEdit = ({ verdict }) => Number(verdict === 'edited');
    const subjects = causes
        .toSorted((a, b) => isEdit(b) - isEdit(a))
        .flatMap(({ difference, sourcePath, upstream }) => [
        ...(upstream ? subjectsOf(upstream) : []),
        ...(difference ? [subjectAt(change, sourcePath ? differenceAt(change, sourcePath) : difference)] : []),
    ]);
    return subjects.length > 0 ? subjects : [subjectAt(change, differenceAt(change, []))];
}

;// CONCATENATED MODULE: ./src/rules/incomplete-plan.ts
const incompletePlan = {
    id: 'incomplete-plan',
    severity: 'notice',
    summary: 'The plan is targeted or defers changes, so it may leave a replacement out',
    check: ({ plan }) => plan.complete
        ? []
        : [
            {
                message: 'This plan is incomplete: it is targeted, defers changes or stopped early. What it leaves out was not checked.',
                fix: 'Check that the plan succeeded, and plan without `-target` to check the whole stack.',
            },
        ],
};

;// CONCATENATED MODULE: ./src/rules/json-spelling.ts







const REMEDIES = {
    keys: 'capitalise `Classification`, `Properties` and `Configurations`',
    emptyLists: 'leave out empty `Configurations` lists',
    nullText: 'pass a real null instead of `jsonencode(null)`',
};
const jsonSpelling = {
    id: 'json-spelling',
    severity: 'warning',
    summary: 'A JSON document differs from what AWS returns only in form',
    explain({ path, before, after }, { type }) {
        const equal = type === model/* SECURITY_CONFIGURATION */.i3
            ? path[0] === 'configuration' && sameDocument(before, after)
            : path[0] === 'configurations_json' && sameDocument(before, after, canonicalConfigurations);
        // Equal text that the plan blames means that the difference is in what it does not show.
        return equal && before !== after
            ? { verdict: 'phantom', proven: true, why: 'The same JSON, spelt differently' }
            : undefined;
    },
    check: (context) => [
        ...context
            .changesOf(model/* CLUSTER */.Bs)
            .filter(model/* creates */.Gf)
            .flatMap((change) => misspeltCluster(change, context)),
        ...context
            .changesOf(model/* SECURITY_CONFIGURATION */.i3)
            .filter((change) => context.explained(change))
            .map((change) => ({
            change,
            message: 'The provider compares `configuration` as text, so white space or key order alone replaces it.',
            fix: `Restore the earlier formatting, or ${ignoreChanges(['configuration'])}.`,
            subjects: [subjectAt(change, differenceAt(change, ['configuration']))],
        })),
    ],
};
function misspeltCluster(change, context) {
    const difference = differenceAt(change, ['configurations_json']);
    const remedies = remediesFor(difference.after);
    const isCause = context.explained(change);
    if (!isCause && remedies.length === 0)
        return [];
    return [
        {
            change,
            message: isCause
                ? 'AWS returns `configurations_json` in its own spelling, and the provider takes that for a change at every plan.'
                : 'AWS will return `configurations_json` in another spelling, and from the next plan on that will replace this cluster.',
            fix: remedies.length > 0
                ? `In \`configurations_json\`, ${(0,prose/* listOf */.c3)(remedies)}. The settings stay the same.`
                : `Spell the document as \`terraform state show\` prints it, or ${ignoreChanges(['configurations_json'])}.`,
            subjects: [subjectAt(change, difference)],
        },
    ];
}
function remediesFor(text) {
    const document = parseDocument(text) ?? null;
    if (typeof text === 'string' && text.trim() === 'null')
        return [REMEDIES.nullText];
    return [...new Set(faultsIn(document))];
}
function faultsIn(configurations) {
    return (0,plan_value/* listAt */.gT)(configurations)
        .filter(plan_value/* isAttributes */.ee)
        .flatMap((entry) => Object.keys(entry).flatMap((key) => {
        const proper = structuralKey(key);
        const nested = proper === 'Configurations' ? (0,plan_value/* valueAt */.fK)(entry, [key]) : undefined;
        return [
            ...(proper && proper !== key ? [REMEDIES.keys] : []),
            ...(nested !== undefined && (0,plan_value/* listAt */.gT)(nested).length === 0 ? [REMEDIES.emptyLists] : []),
            ...faultsIn(nested ?? null),
        ];
    }));
}

;// CONCATENATED MODULE: ./src/rules/log-uri-slash.ts




const PATH = ['log_uri'];
const logUriSlash = {
    id: 'log-uri-slash',
    severity: 'warning',
    summary: '`log_uri` lacks the final slash that AWS adds, which forces a replacement at every apply',
    explain({ path, before, after }) {
        if (path[0] !== 'log_uri' || typeof before !== 'string' || typeof after !== 'string')
            return undefined;
        if (!lacksSlash(after) || withS3Scheme(before) !== `${withS3Scheme(after)}/`)
            return undefined;
        return { verdict: 'phantom', proven: true, why: 'AWS adds the final slash' };
    },
    check: (context) => context
        .changesOf(model/* CLUSTER */.Bs)
        .filter((change) => (0,model/* creates */.Gf)(change) && lacksSlash((0,plan_value/* textAt */.$6)(change.after, ...PATH) ?? ''))
        .map((change) => {
        const difference = differenceAt(change, PATH);
        const showable = context.disclosure.value(change, PATH, difference.after) !== undefined;
        return {
            change,
            message: context.explained(change)
                ? 'AWS stores `log_uri` with a final slash, and the provider takes that for a change at every plan.'
                : 'AWS will add a final slash to `log_uri`, and from the next plan on that will replace this cluster.',
            fix: 'End the URI with `/`. The logs go to the same place.',
            subjects: [{ ...subjectAt(change, difference), append: showable ? '/' : undefined }],
        };
    }),
};
function lacksSlash(uri) {
    return /^s3n?:\/\/.*[^/]$/s.test(uri);
}
function withS3Scheme(uri) {
    return uri.replace(/^s3n:/, 's3:');
}

;// CONCATENATED MODULE: ./src/rules/masked-password.ts





const maskedPassword = {
    id: 'masked-password',
    severity: 'warning',
    summary: 'The only difference is a password that AWS returns as asterisks',
    explain({ path, before, after }, change) {
        if (!hasMask(before) || !agrees(path, before, after))
            return undefined;
        // Where the state still holds the real password, the plan does show a rotation.
        const lastApplied = movedFrom(change, path);
        if (lastApplied && !agrees(path, lastApplied, after))
            return undefined;
        const why = 'AWS returns the password as asterisks. Check that it was not also changed: the plan cannot show that';
        return { verdict: 'phantom', proven: false, why };
    },
    check: (context) => context.changesOf(model/* CLUSTER */.Bs).flatMap((change) => {
        const difference = context.explained(change)?.difference;
        if (!difference)
            return [];
        return {
            change,
            message: 'AWS masks passwords, so the provider sees a change at every plan. The plan cannot show whether the password also changed.',
            fix: `If it did not, ${ignoreChanges(difference.path.slice(0, 1))}. Never put the asterisks in the configuration: the next cluster would use them as its password.`,
            subjects: [subjectAt(change, difference)],
        };
    }),
};
function agrees(path, masked, clear) {
    if (path[0] === 'kerberos_attributes')
        return typeof clear === 'string' && clear !== '' && (isMask(masked) || masked === clear);
    const [old, planned] = [parseDocument(masked), parseDocument(clear)];
    if (path[0] !== 'configurations_json' || old === undefined || planned === undefined)
        return false;
    return sameButForMasks(canonicalConfigurations(old), canonicalConfigurations(planned));
}

;// CONCATENATED MODULE: ./src/rules/os-release-label.ts







const LABEL = 'os_release_label';
const osReleaseLabel = {
    id: 'os-release-label',
    severity: 'warning',
    summary: 'Provider 6.2.0 and later: leaving `os_release_label` out replaces a cluster for which AWS reports one',
    // Only affected providers have the attribute, so the plan settles the version.
    explain({ path, before, after }, change) {
        if (path[0] !== LABEL || (0,plan_value/* isEmpty */.Im)(before) || !(0,plan_value/* isEmpty */.Im)(after))
            return undefined;
        const edited = editedSinceApply(change, path);
        if (edited)
            return undefined;
        const why = 'AWS reports a label that the configuration leaves out';
        return edited === false
            ? { verdict: 'phantom', proven: true, why }
            : { verdict: 'phantom', proven: false, why: `${why}. Check that no pinned label was removed on purpose` };
    },
    check: (context) => context
        .changesOf(model/* CLUSTER */.Bs)
        .filter((change) => context.explained(change))
        .map((change) => {
        const label = context.disclosure.oldText(change, LABEL);
        const pin = label
            ? `Set ${(0,prose/* quote */.hD)(`${LABEL} = ${JSON.stringify(label)}`)}`
            : `Set \`${LABEL}\` to the label in the state`;
        return {
            change,
            message: `From 6.2.0 the AWS provider reads \`${LABEL}\` back, and takes its absence from the configuration for a change.`,
            fix: `${pin}, which holds later clusters to that patch level too. Or ${ignoreChanges([LABEL])}.`,
            subjects: [subjectAt(change, differenceAt(change, [LABEL]))],
        };
    }),
};

;// CONCATENATED MODULE: ./src/rules/renamed-without-moved.ts





/** Every pair of equal names is compared, so their number is bounded. */
const MOST_NAMESAKES = 20;
const renamedWithoutMoved = {
    id: 'renamed-without-moved',
    severity: 'warning',
    summary: 'A cluster is deleted and its twin is created under another address',
    check(context) {
        // A create that stands in for an ended cluster has an address of its own already.
        const created = context.changesOf(model/* CLUSTER */.Bs).filter(({ action, drift }) => action === 'create' && !drift);
        const createdByName = groupBy(created, ({ after }) => (0,plan_value/* textAt */.$6)(after, 'name'));
        const pairs = context
            .changesOf(model/* CLUSTER */.Bs)
            .filter(({ action, deposed }) => action === 'delete' && !deposed)
            .flatMap((old) => {
            const namesakes = createdByName.get((0,plan_value/* textAt */.$6)(old.before, 'name') ?? '') ?? [];
            const twins = namesakes.length > MOST_NAMESAKES ? [] : namesakes.filter((twin) => isTwin(old, twin, context));
            return twins.length === 1 ? twins.map((twin) => ({ old, twin })) : [];
        });
        const claims = groupBy(pairs, ({ twin }) => twin);
        return pairs
            .filter(({ twin }) => claims.get(twin)?.length === 1)
            .map(({ old, twin }) => ({
            change: old,
            partOf: old.address,
            message: `This looks like a rename: the plan creates the same cluster as ${(0,prose/* quote */.hD)(twin.address)}.`,
            fix: 'Keep the cluster with this `moved` block, and add one for anything that was renamed with it. Before Terraform 1.1, use `terraform state mv`.',
            snippet: `moved {\n  from = ${old.previousAddress ?? old.address}\n  to   = ${twin.address}\n}`,
        }));
    },
};
/** Whether moving the old cluster to the new address would keep it. What is unknown may be renamed along with it. */
function isTwin(old, twin, context) {
    const moved = { ...old, after: twin.after };
    return lastingDifferences(moved).every((difference) => difference.after === plan_value/* UNKNOWN */.HV || context.isUnreal(moved, difference));
}

;// CONCATENATED MODULE: ./src/rules/scaling-drift.ts






const SCALED = /^((core|master)_instance_fleet\.)?target_(on_demand|spot)_capacity$|^(core_instance_group\.|core_)?instance_count$/;
const scalingDrift = {
    id: 'scaling-drift',
    severity: 'warning',
    summary: 'Scaling moved a capacity, and the apply moves it back: by replacing the cluster, or by shrinking it',
    explain(difference, change) {
        if (!wasScaled(change, difference))
            return undefined;
        return { verdict: 'drift', proven: true, why: 'The fleet was scaled since the last apply' };
    },
    check: (context) => context
        .changesOf(model/* CLUSTER */.Bs, ...model/* NODE_TYPES */.jM)
        .flatMap((change) => (change.action === 'update' ? resized(change) : replaced(change, context))),
};
function wasScaled(change, { path }) {
    return SCALED.test((0,plan_value/* schemaName */.l_)(path)) && editedSinceApply(change, path) === false;
}
function scaledIn(change) {
    return allDifferences(change).filter((difference) => wasScaled(change, difference));
}
function replaced(change, context) {
    if (!context.explained(change))
        return [];
    const differences = scaledIn(change);
    return [
        {
            change,
            message: "Something scaled this fleet, and the provider can put a cluster's fleet target back only by replacing the cluster.",
            fix: `Let scaling own the target: ${ignoreChanges(...differences.map(({ path }) => path))}.`,
            subjects: differences.map((difference) => subjectAt(change, difference)),
        },
    ];
}
function resized(change) {
    const differences = scaledIn(change);
    if (differences.length === 0)
        return [];
    const shrunk = differences.some(shrinks);
    const risk = change.type === model/* CLUSTER */.Bs ? 'Core nodes hold HDFS, so that can lose data.' : 'Tasks on the nodes that go are lost.';
    return [
        {
            change,
            differences,
            severity: shrunk ? 'warning' : 'notice',
            message: shrunk
                ? `It was scaled up outside Terraform, and the apply shrinks it again. ${risk}`
                : 'It was scaled down outside Terraform, and the apply starts those nodes again.',
            fix: `Let scaling own the size: ${ignoreChanges(...differences.map(({ path }) => path))}.`,
        },
    ];
}
function shrinks({ before, after }) {
    return typeof before === 'number' && typeof after !== 'symbol' && before > Number(after);
}

;// CONCATENATED MODULE: ./src/rules/security-configuration-in-use.ts





const securityConfigurationInUse = {
    id: 'security-configuration-in-use',
    severity: 'error',
    summary: 'A security configuration is destroyed while a cluster that the plan keeps uses it, so the apply fails',
    check(context) {
        const clusters = context.changesOf(model/* CLUSTER */.Bs);
        const kept = groupBy(clusters, (cluster) => ((0,model/* destroys */.o8)(cluster) ? undefined : usedBy(cluster)));
        const neighbours = groupBy(clusters, (cluster) => inModuleOf(cluster, usedBy(cluster)));
        return context
            .changesOf(model/* SECURITY_CONFIGURATION */.i3)
            .filter(model/* destroys */.o8)
            .flatMap((change) => {
            const name = (0,plan_value/* textAt */.$6)(change.before, 'name') ?? '';
            if (!kept.has(name))
                return [];
            const isNear = sharesLocation(change, neighbours.get(inModuleOf(change, name)) ?? []);
            const users = (kept.get(name) ?? []).filter(isNear).map(({ address }) => (0,prose/* quote */.hD)(address));
            if (users.length === 0)
                return [];
            return {
                change,
                message: `The apply will fail: AWS refuses to delete this security configuration while ${(0,prose/* listOf */.c3)(users)} ${users.length === 1 ? 'uses' : 'use'} it, and waiting does not help.`,
                fix: change.action === 'replace'
                    ? 'Use `name_prefix` with `create_before_destroy`, which replaces the cluster too. Or add the new configuration under another name, and remove this one when the cluster is gone.'
                    : 'Keep it until the cluster is gone, or let Terraform forget it with a `removed` block.',
            };
        });
    },
};
function usedBy(cluster) {
    return (0,plan_value/* textAt */.$6)(cluster.before, 'security_configuration');
}
function inModuleOf({ address }, name = '') {
    return JSON.stringify([(0,plan_address/* modulePrefix */.B8)(address), name]);
}
/**
 * A name is unique only within an account and a region. A security configuration has no ARN, and no `region` before
 * provider 6.0, so the clusters that use it in its own module tell where it is.
 */
function sharesLocation(configuration, neighbours) {
    const locationOf = ({ before }) => (0,plan_value/* textAt */.$6)(before, 'arn')?.split(':').slice(3, 5).join();
    const region = (0,plan_value/* textAt */.$6)(configuration.before, 'region');
    const locations = new Set(neighbours.map(locationOf));
    return (cluster) => (!region || region === ((0,plan_value/* textAt */.$6)(cluster.before, 'region') ?? region)) &&
        (locations.size === 0 || locations.has(locationOf(cluster)));
}

;// CONCATENATED MODULE: ./src/rules/security-group-revoke.ts






const FLAG = ['revoke_rules_on_delete'];
const securityGroupRevoke = {
    id: 'security-group-revoke',
    severity: 'notice',
    summary: 'A new or deleted EMR-managed security group lacks `revoke_rules_on_delete`',
    check(context) {
        const clusters = context.changesOf(model/* CLUSTER */.Bs);
        const managedIds = new Set(clusters.flatMap(({ before }) => (0,cluster/* managedSecurityGroupIds */.Pw)(before)));
        // A new group has no id yet, so only the configuration links it to a cluster.
        const managedAddresses = new Set(clusters.flatMap(({ origins }) => cluster/* MANAGED_GROUP_PATHS */.$r.flatMap((path) => origins?.get((0,plan_value/* schemaName */.l_)(path))?.references ?? [])));
        return context.changesOf(model/* SECURITY_GROUP */.hH).flatMap((change) => {
            const wasManaged = managedIds.has((0,plan_value/* textAt */.$6)(change.before, 'id') ?? '');
            // Plan text hides the flag when it is unchanged, true or not.
            const lacksFlag = (side) => context.plan.format === 'json' ? (0,plan_value/* isEmpty */.Im)((0,plan_value/* valueAt */.fK)(change[side], FLAG)) : (0,plan_value/* valueAt */.fK)(change[side], FLAG) === false;
            const blocksNow = (0,model/* destroys */.o8)(change) && wasManaged && lacksFlag('before');
            const blocksLater = (0,model/* creates */.Gf)(change) && (wasManaged || managedAddresses.has((0,plan_address/* withoutKeys */.Pe)(change.address))) && lacksFlag('after');
            if (!blocksNow && !blocksLater)
                return [];
            return {
                change,
                message: `EMR adds rules to this security group and leaves them behind, which can block ${blocksNow ? 'this' : 'a later'} delete with \`DependencyViolation\`.`,
                fix: `Set \`revoke_rules_on_delete = true\`${blocksNow ? ', and apply that before the group is destroyed' : ''}.`,
                subjects: [subjectAt(change, differenceAt(change, change.action === 'delete' ? [] : FLAG))],
            };
        });
    },
};

;// CONCATENATED MODULE: ./src/rules/steps-drift.ts






const steps_drift_PATH = ['step'];
const stepsDrift = {
    id: 'steps-drift',
    severity: 'warning',
    summary: 'Steps submitted outside Terraform replace a cluster that declares `step`',
    explain({ path }, change) {
        if (path[0] !== 'step' || editedSinceApply(change, steps_drift_PATH) !== false)
            return undefined;
        const grew = (0,plan_value/* listAt */.gT)(change.before, ...steps_drift_PATH).length > (0,plan_value/* listAt */.gT)(change.after, ...steps_drift_PATH).length;
        const why = grew ? 'Steps were submitted outside Terraform' : 'AWS lists other steps than at the last apply';
        return { verdict: 'drift', proven: true, why };
    },
    check: (context) => context
        .changesOf(model/* CLUSTER */.Bs)
        .filter((change) => context.explained(change))
        .map((change) => ({
        change,
        message: 'The provider reads every step on the cluster, and a cluster that declares `step` is replaced when the list differs.',
        fix: `On the cluster, ${ignoreChanges(steps_drift_PATH)}.`,
        subjects: [subjectAt(change, differenceAt(change, steps_drift_PATH))],
    })),
};

;// CONCATENATED MODULE: ./src/rules/terminated-outside.ts

const terminatedOutside = {
    id: 'terminated-outside',
    severity: 'warning',
    summary: 'The cluster ended outside Terraform, and the plan launches a new one',
    check: (context) => context
        .changesOf(model/* CLUSTER */.Bs)
        .filter(({ action, drift }) => action === 'create' && drift === 'deleted')
        .map((change) => ({
        change,
        message: 'This "create" launches a new, empty cluster: the one in the state has ended, by auto-termination, by a failure or by hand.',
        fix: 'Look up why it ended in the EMR console. If it should stay down, remove it from the configuration.',
    })),
};

;// CONCATENATED MODULE: ./src/rules/termination-protection.ts



const terminationProtection = {
    id: 'termination-protection',
    severity: 'error',
    summary: 'The plan destroys a protected cluster, so the apply fails part-way',
    check: (context) => context
        .changesOf(model/* CLUSTER */.Bs)
        .filter((change) => (0,model/* destroys */.o8)(change) && change.before.termination_protection === true)
        .map((change) => ({
        change,
        message: 'The apply will fail part-way: this cluster has termination protection, and Terraform does not lift it. Turning it off in the same plan does not help.',
        fix: 'If the cluster is meant to go, first apply `termination_protection = false` on its own. Removing the line leaves protection on.',
        subjects: [
            subjectAt(change, differenceAt(change, change.action === 'delete' ? [] : ['termination_protection'])),
        ],
    })),
};

;// CONCATENATED MODULE: ./src/rules/unknown-action.ts

const unknownAction = {
    id: 'unknown-action',
    severity: 'warning',
    summary: 'The plan does something to an EMR resource that this release does not know',
    check: ({ plan }) => plan.changes
        .filter(({ type, action }) => (0,model/* isEmrType */.VH)(type) && action === 'unrecognised')
        .map((change) => ({
        change,
        message: 'Terraform plans an action on this resource that emr-guard does not know, so it was not checked.',
        fix: 'Read this part of the plan yourself, and upgrade emr-guard.',
    })),
};

;// CONCATENATED MODULE: ./src/rules/zero-instance-count.ts



const zeroInstanceCount = {
    id: 'zero-instance-count',
    severity: 'warning',
    summary: 'Provider 4.26.0 to 5.64: a new instance group with a count of zero starts a node',
    check: (context) => ifAffected(context.provider, '>=4.26.0 <5.65.0', () => context
        .changesOf(model/* INSTANCE_GROUP */.eP)
        .filter((change) => (0,model/* creates */.Gf)(change) && change.after.instance_count === 0)
        .map((change) => ({
        change,
        message: 'AWS provider versions from 4.26.0 and before 5.65.0 start one node for a new group with `instance_count = 0`.',
        fix: 'Upgrade the AWS provider to 5.65.0 or later, or apply a second time to shrink the group. Null is no way out: an omitted count gives one node on every version.',
        subjects: [subjectAt(change, differenceAt(change, ['instance_count']))],
    }))),
};

;// CONCATENATED MODULE: ./src/rules/index.ts






















/** In the order that findings of one severity are listed. Phantoms come before drift, because they win where both fit. */
const RULES = [
    forcedReplacement,
    clusterDeleted,
    terminationProtection,
    securityConfigurationInUse,
    destroyRace,
    logUriSlash,
    jsonSpelling,
    maskedPassword,
    osReleaseLabel,
    ebsVolumeCount,
    stepsDrift,
    scalingDrift,
    renamedWithoutMoved,
    terminatedOutside,
    bootstrapNotApplied,
    ec2AttributesNotApplied,
    bootstrapOrder,
    fleetEbsBlocks,
    zeroInstanceCount,
    unknownAction,
    securityGroupRevoke,
    incompletePlan,
];

;// CONCATENATED MODULE: ./src/rules/run.ts





const EXPLAINERS = RULES.flatMap(({ id, explain }) => {
    if (!explain)
        return [];
    return [
        (...input) => {
            const explanation = explain(...input);
            return explanation && { ...explanation, rule: id };
        },
    ];
});
function runRules(evidence) {
    const replacements = diagnoseReplacements(evidence, EXPLAINERS);
    const disclosure = new Disclosure(evidence.plan);
    return RULES.flatMap((rule) => {
        const context = {
            ...evidence,
            replacements,
            disclosure,
            changesOf: (...types) => evidence.plan.changes.filter(({ type }) => types.includes(type)),
            explained: (change) => {
                const own = replacements.get(change)?.causes.filter((cause) => cause.rule === rule.id);
                return own?.find(({ proven }) => proven) ?? own?.[0];
            },
            isUnreal: (change, difference) => EXPLAINERS.flatMap((explain) => explain(difference, change, evidence) ?? []).some(isNeedlessKind),
        };
        return rule.check(context).map((observation) => run_resultOf(rule, observation, context));
    });
}
function run_resultOf(rule, observation, context) {
    const { change, severity = rule.severity, differences = [], subjects, ...described } = observation;
    const finding = { rule: rule.id, severity, address: change?.address ?? '', ...described, location: null };
    if (!change)
        return { finding, subjects: [] };
    const { disclosure } = context;
    finding.resourceType = change.type;
    finding.resourceId = disclosure.oldText(change, 'id');
    finding.deposed = change.deposed;
    if (context.explained(change))
        finding.partOf = change.address;
    if (differences.length > 0)
        finding.changes = differences.map((difference) => disclosure.difference(change, difference));
    const places = differences.length > 0 ? differences : [differenceAt(change, [])];
    return { finding, subjects: subjects ?? places.map((difference) => subjectAt(change, difference)) };
}

;// CONCATENATED MODULE: ./src/stacks/check.ts




/** Runs the rules on one plan, and finds the line of each finding that is not ignored. */
async function checkPlan(plan, provider, isIgnored, locate) {
    const results = runRules({ plan, provider });
    const kept = results.filter(({ finding }) => !isIgnored(finding));
    for (const { finding, subjects } of kept) {
        const trace = subjects.length > 0 ? await locate(subjects) : undefined;
        finding.location = trace?.location ?? null;
        finding.locationChanged = trace?.changed;
        finding.suggestion = trace?.fixedLine;
    }
    return {
        providerVersion: provider.version ?? null,
        doomedClusters: doomedClustersOf(plan),
        ...(!plan.complete && { incomplete: true }),
        ignoredFindings: results.length - kept.length,
        findings: kept.map(({ finding }) => finding),
    };
}
/** An ARN also tells `wait` the region. Providers before 2.41.0 have none. */
function doomedClustersOf(plan) {
    const disclosure = new Disclosure(plan);
    return plan.changes
        .filter((change) => change.type === model/* CLUSTER */.Bs && (0,model/* destroys */.o8)(change))
        .flatMap((change) => {
        const names = ['arn', 'id'].flatMap((attribute) => disclosure.oldText(change, attribute) ?? []);
        return names.find((name) => cluster/* CLUSTER_ID_OR_ARN */.dI.test(name)) ?? [];
    });
}

;// CONCATENATED MODULE: ./src/stacks/files.ts


const NEVER_SEARCHED = ['**/.git/**', '**/.terraform/**', '**/node_modules/**'];
/** Expands paths and globs. A pattern that starts with `!` excludes files from the globs. */
async function matchFiles(patterns, base) {
    const excluded = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
    const included = patterns.filter((pattern) => !pattern.startsWith('!'));
    const matches = await Promise.all(included.map((pattern) => expand(pattern, base, excluded)));
    return {
        files: [...new Set(matches.flat())],
        unmatched: included.length > 0 ? included.filter((_, index) => matches[index]?.length === 0) : [...patterns],
    };
}
async function expand(pattern, cwd, excluded) {
    // A file's own name may hold characters that are special in a glob.
    const literal = (0,external_node_path_.resolve)(cwd, pattern);
    if ((0,external_node_fs_.existsSync)(literal) && !(0,external_node_fs_.statSync)(literal).isDirectory())
        return [literal];
    const { glob } = await __webpack_require__.e(/* import() */ 382).then(__webpack_require__.bind(__webpack_require__, 3382));
    const ignore = [...NEVER_SEARCHED, ...excluded];
    const found = await glob(pattern, { cwd, ignore, absolute: true, dot: true, expandDirectories: false });
    return found.map((file) => (0,external_node_path_.resolve)(file)).sort();
}
/** With forward slashes, and `.` for the folder itself. Undefined for a path outside it. */
function pathWithin(folder, path) {
    const steps = (0,external_node_path_.relative)(folder, path).split(external_node_path_.sep);
    return steps[0] === '..' || (0,external_node_path_.isAbsolute)(steps.join(external_node_path_.sep)) ? undefined : steps.join('/') || '.';
}

// EXTERNAL MODULE: ./src/terraform/folder.ts
var terraform_folder = __webpack_require__(1762);
;// CONCATENATED MODULE: ./src/stacks/layout.ts




/* Which configuration a plan belongs to. */
/** Terragrunt runs a unit in a copy of its module, below two hashed folders. */
const TERRAGRUNT_CACHE = /[\\/]\.terragrunt-cache[\\/].*$/s;
/** Where Terraform ran for this plan. */
function rootModuleOf(planFile, { planRoot, workingDirectory }) {
    const folder = (0,external_node_path_.dirname)(planFile);
    const mirrored = planRoot === undefined ? undefined : pathWithin(planRoot, folder);
    if (mirrored !== undefined)
        return (0,external_node_path_.resolve)(workingDirectory, mirrored);
    return (0,terraform_folder/* holdsConfiguration */.L)(folder) ? folder : workingDirectory;
}
/** The folder that a person edits. */
function sourceFolderOf(rootModule) {
    return rootModule.replace(TERRAGRUNT_CACHE, '');
}
/** Undefined for the default workspace. */
function workspaceOf(rootModule) {
    const file = (0,external_node_path_.resolve)(rootModule, process.env.TF_DATA_DIR ?? '.terraform', 'environment');
    const workspace = process.env.TF_WORKSPACE || ((0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8').trim() : '');
    return ['', 'default'].includes(workspace) ? undefined : workspace;
}
/** A plan outside the repository is named as if it lay in its root module: temporary paths change from run to run. */
function planPathOf(planFile, rootModule, repository) {
    const folders = [(0,external_node_path_.dirname)(planFile), rootModule].map(sourceFolderOf);
    const [folder = '.'] = folders.flatMap((candidate) => pathWithin(repository, candidate) ?? []);
    return external_node_path_.posix.join(folder, (0,external_node_path_.basename)(planFile));
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(6466);
// EXTERNAL MODULE: ./src/plan/bytes.ts
var plan_bytes = __webpack_require__(6248);
// EXTERNAL MODULE: ./src/plan/json/read.ts + 5 modules
var read = __webpack_require__(5665);
// EXTERNAL MODULE: ./src/plan/log-lines.ts
var log_lines = __webpack_require__(6297);
// EXTERNAL MODULE: ./src/plan/problems.ts
var problems = __webpack_require__(8159);
// EXTERNAL MODULE: ./src/plan/text/read.ts + 4 modules
var text_read = __webpack_require__(9344);
;// CONCATENATED MODULE: ./src/plan/read.ts





const HEAD_BYTES = 4096;
/** A zip, or OpenTofu's encrypted plan: only the tool itself can read these. */
function isBinaryPlan(bytes) {
    const head = (0,plan_bytes/* slice */.di)(bytes, 0, HEAD_BYTES).toString('latin1');
    return head.startsWith('PK\x03\x04') || /^\{"meta":.*"encrypted_data":/.test(head);
}
/** Reads plan JSON or plan text, told apart by content. There is at least one plan, or an error. */
function readPlans(bytes) {
    const head = (0,plan_bytes/* slice */.di)(bytes, 0, HEAD_BYTES);
    if (/^(\xff\xfe|\xfe\xff|.\0.\0|\0.\0.)/s.test(head.toString('latin1')))
        throw (0,problems/* unreadable */.O$)('utf16');
    if (/^tfplan[^ -~\s]/.test(head.toString('latin1')))
        throw (0,problems/* unreadable */.O$)('binary011');
    const [, bom] = /^(\uFEFF?)\s*\{\s*"/.exec(head.toString()) ?? [];
    if (bom !== undefined)
        return (0,read/* readJsonPlans */.T)(bytes, Buffer.byteLength(bom)).map((plan) => ({ plan }));
    if (bytes.size > problems/* LIMITS */.b1.textBytes)
        throw (0,problems/* unreadable */.O$)('textTooLarge');
    const text = new TextDecoder().decode((0,plan_bytes/* slice */.di)(bytes, 0, bytes.size));
    if (text.trim() === '')
        throw (0,problems/* unreadable */.O$)('empty');
    const plans = [...(0,log_lines/* linesByUnit */.$w)(text)].flatMap(([unit, lines]) => {
        const found = readUnwrapped(lines);
        // A unit that printed something, but no plan, did not finish.
        if (unit !== undefined && found.length === 0 && lines.some((line) => /Initializing|state lock/.test(line))) {
            throw (0,problems/* unreadable */.O$)('missingUnit');
        }
        return found.map((plan) => ({ plan, unit }));
    });
    if (plans.length === 0)
        throw (0,problems/* unreadable */.O$)('notAPlan');
    if (plans.length < (0,log_lines/* countQueuedUnits */.on)(text))
        throw (0,problems/* unreadable */.O$)('missingUnit');
    return plans;
}
function readUnwrapped(lines) {
    const text = lines.join('\n');
    const isJson = /^\s*\{/.test(text) || /^\{\s*"(format_version|@level)"/m.test(text);
    return isJson ? (0,read/* readJsonPlans */.T)((0,plan_bytes/* bytesOf */.$$)(Buffer.from(text))) : (0,text_read/* readTextPlans */.g)(lines);
}

// EXTERNAL MODULE: ./src/terraform/binary.ts
var binary = __webpack_require__(9611);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
;// CONCATENATED MODULE: ./src/terraform/show.ts





/**
 * Writes `show -json` of a binary plan straight to a file: the output is one line, which can be larger than a string.
 * Terraform's diagnostics can quote source and values, so a failure carries only their one-line summaries.
 */
async function showPlanJson(binary, cwd, planFile, outFile) {
    const output = (0,external_node_fs_.openSync)(outFile, 'w', 0o600);
    try {
        const child = (0,external_node_child_process_.spawn)(binary, ['show', '-no-color', '-json', planFile], { cwd, stdio: ['ignore', output, 'pipe'] });
        const [stderr] = await Promise.all([child.stderr ? (0,consumers_.text)(child.stderr) : '', (0,external_node_events_.once)(child, 'close')]).catch((error) => {
            throw new errors/* InputError */.d(`Terraform could not be started to read the binary plan (${(0,errors/* messageOf */.b)(error)}). Install it, set terraform-cmd, or pass the output of \`terraform show -json\`.`);
        });
        if (child.exitCode === 0)
            return;
        const summaries = stderr.match(/(?<=\bError: )[^:"\n]+/g)?.join('; ') ?? 'no diagnostic';
        throw new errors/* InputError */.d(`\`show -json\` failed on the binary plan (${summaries}). Run \`init\` in the working directory with the Terraform version that made the plan, or pass the plan as JSON.`);
    }
    finally {
        (0,external_node_fs_.closeSync)(output);
    }
}

;// CONCATENATED MODULE: ./src/stacks/load.ts









const STANDARD_INPUT = '-';
/** Reads the plans in a file, a pipe or standard input. */
async function loadPlans(file, rootModule, terraformCommand) {
    if (file === STANDARD_INPUT || !(0,external_node_fs_.statSync)(file).isFile()) {
        return withTemporaryFile(async (copy) => {
            await (0,external_node_stream_promises_.pipeline)(file === STANDARD_INPUT ? process.stdin : (0,external_node_fs_.createReadStream)(file), (0,external_node_fs_.createWriteStream)(copy));
            return loadPlans(copy, rootModule, terraformCommand);
        });
    }
    if (!(0,plan_bytes/* withFileBytes */.cA)(file, isBinaryPlan))
        return (0,plan_bytes/* withFileBytes */.cA)(file, readPlans);
    if ((0,plan_bytes/* withFileBytes */.cA)(file, (bytes) => (0,plan_bytes/* slice */.di)(bytes, 0, 6).toString()) === 'tfplan') {
        throw new errors/* InputError */.d('It is a binary plan of Terraform 0.11, which has no JSON form. Save the text instead: `terraform plan -no-color > plan.txt`.');
    }
    return withTemporaryFile(async (json) => {
        await showPlanJson((0,binary/* realBinary */.Y)(terraformCommand), rootModule, file, json);
        return (0,plan_bytes/* withFileBytes */.cA)(json, readPlans);
    });
}
/** A plan holds secrets: only we can open the folder, and it never outlives the reading. */
async function withTemporaryFile(use) {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(process.env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), 'emr-guard-'));
    try {
        return await use((0,external_node_path_.join)(folder, 'plan'));
    }
    finally {
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    }
}

;// CONCATENATED MODULE: ./src/stacks/names.ts
/** Turns the paths that stacks go by into their names. */
function nameStacks(stacks, stackName) {
    return stacks.map((stack) => {
        const { name: path, workspace, error } = stack;
        // An error must name the file, and `stack-name` does not.
        if (stackName !== undefined && stacks.length === 1)
            return { ...stack, name: stackName, error: error && `${path}: ${error}` };
        const label = stackName ?? workspace;
        return { ...stack, name: label === undefined ? path : `${path} (${label})` };
    });
}
/** Accepted ids depend on the name, so no two stacks may share one. */
function withUniqueNames(stacks) {
    const seen = new Map();
    return stacks.map((stack) => {
        const count = (seen.get(stack.name) ?? 0) + 1;
        seen.set(stack.name, count);
        return count === 1 ? stack : { ...stack, name: `${stack.name} #${count}` };
    });
}

;// CONCATENATED MODULE: ./src/modes/analyze.ts










const NO_MATCH = 'No file matches. Check that the plan step ran, and that the path is right from';
/** Plans in, stacks with findings out. A plan that cannot be read becomes a stack with an error, and hides no other. */
async function analyze(options, checkout, log) {
    const { patterns, patternBase } = options;
    const named = patterns.filter((pattern) => pattern !== STANDARD_INPUT);
    const { files, unmatched } = await matchFiles(named, patternBase);
    if (named.length < patterns.length)
        files.push(STANDARD_INPUT);
    const base = pathWithin(checkout.root, patternBase) ?? patternBase;
    const found = unmatched.map((pattern) => ({
        ...uncheckedStack(pattern, `${NO_MATCH} \`${base}\`.`),
        workspace: workspaceOf(rootModuleOf((0,external_node_path_.resolve)(patternBase, pattern), options)),
    }));
    // One at a time, so that memory holds one plan.
    for (const file of files)
        found.push(...(await analyzeFile(file, options, checkout)));
    const stacks = withUniqueNames(nameStacks(found, options.stackName));
    if (options.inspection)
        await addActivity(stacks, options.inspection, log);
    const missingStacks = options.expectedStacks - stacks.length;
    return { stacks, ...(missingStacks > 0 && { missingStacks }) };
}
async function analyzeFile(file, options, checkout) {
    const piped = file === STANDARD_INPUT;
    const fileModule = piped ? options.workingDirectory : rootModuleOf(file, options);
    const path = piped ? 'standard input' : planPathOf(file, fileModule, checkout.root);
    try {
        const plans = await loadPlans(file, fileModule, options.terraformCommand);
        const stacks = [];
        for (const [index, { plan, unit }] of plans.entries()) {
            // Several documents with no prefix do not say which folder each is for.
            const rootModule = unit !== undefined || plans.length === 1 ? (0,external_node_path_.resolve)(fileModule, unit ?? '.') : undefined;
            const workspace = workspaceOf(rootModule ?? fileModule);
            const directory = rootModule && pathWithin(checkout.root, sourceFolderOf(rootModule));
            const provider = detectProvider(plan, rootModule, options.providerVersion);
            const outcome = await checkPlan(plan, provider, options.isIgnored, async (subjects) => directory ? checkout.trace({ directory, workspace, variables: plan.variables }, subjects) : undefined);
            stacks.push({ name: plans.length > 1 ? `${path} #${unit ?? index + 1}` : path, workspace, ...outcome });
        }
        return stacks;
    }
    catch (error) {
        return [{ ...uncheckedStack(path, explain(error)), workspace: workspaceOf(fileModule) }];
    }
}
/** Only our own messages and the system's are known to quote nothing from the plan. */
function explain(error) {
    if (error instanceof errors/* InputError */.d)
        return error.message;
    if (error instanceof Error && 'syscall' in error)
        return `It cannot be read (${(0,errors/* messageOf */.b)(error)}). Check its permissions.`;
    const kind = error instanceof Error ? error.name : 'error';
    return `emr-guard met an unexpected ${kind} in it. Save the plan again with \`terraform show -json\`, and report this if it stays.`;
}

;// CONCATENATED MODULE: ./src/report/stored.ts



const LARGEST_REPORT_BYTES = 128 * 1024 * 1024;
const REMEDY = 'Upload the `report-file` of an analyze job, and never a plan.';
/** Reads a report file, which a fork may have written. No error quotes it: it may be a plan, with secrets. */
function parseReport(bytes) {
    const document = jsonOf(bytes);
    if (dist.is(dist/* object */.Ikc({ version: dist/* pipe */.FsL(dist/* number */.aig(), dist/* gtValue */.zYL(REPORT_VERSION)), stacks: dist/* unknown */.L5J() }), document)) {
        throw new errors/* InputError */.d('It was written by a newer emr-guard. Use the same release in every job.');
    }
    const result = dist/* safeParse */.xLC(reportSchema, document, { abortEarly: true });
    if (!result.success) {
        throw new errors/* InputError */.d(`It is not a valid report, at \`${dist/* getDotPath */.BuJ(result.issues[0]) ?? 'its root'}\`. ${REMEDY}`);
    }
    if (result.output.stacks.length === 0)
        throw new errors/* InputError */.d(`It covers no stack. ${REMEDY}`);
    return result.output;
}
function jsonOf(bytes) {
    try {
        return JSON.parse(new TextDecoder().decode(bytes));
    }
    catch {
        throw new errors/* InputError */.d(`It is not valid JSON, or is cut off. ${REMEDY}`);
    }
}

;// CONCATENATED MODULE: ./src/modes/publish.ts






const publish_NO_MATCH = 'No report matches. Check that the analyze jobs uploaded theirs, and that this job downloads them.';
/**
 * Merges the reports of other jobs. One that is broken, or is not for one of `commits`, becomes a stack with an
 * error, and hides no other.
 */
async function mergeReports({ patterns, expectedStacks }, commits) {
    const { files, unmatched } = await matchFiles(patterns, process.cwd());
    const refused = unmatched.map((pattern) => uncheckedStack(pattern, publish_NO_MATCH));
    const reports = files.flatMap((file) => {
        try {
            return readReport(file, commits);
        }
        catch (error) {
            refused.push(uncheckedStack(pathWithin(process.cwd(), file) ?? file, (0,errors/* messageOf */.b)(error)));
            return [];
        }
    });
    // A report that was uploaded twice is shown once, and no report can stand in for another job's.
    const stacks = [
        ...new Map(reports.flatMap((report) => report.stacks).map((stack) => [JSON.stringify(stack), stack])).values(),
    ];
    const missingStacks = Math.max(expectedStacks - new Set(stacks.map(({ name }) => name)).size, reports.reduce((sum, report) => sum + (report.missingStacks ?? 0), 0));
    return { stacks: withUniqueNames([...refused, ...stacks]), ...(missingStacks > 0 && { missingStacks }) };
}
function readReport(file, commits) {
    if ((0,external_node_fs_.statSync)(file).size > LARGEST_REPORT_BYTES) {
        throw new errors/* InputError */.d(`It is larger than ${LARGEST_REPORT_BYTES / 1024 ** 2} MB. Split its stacks over more jobs.`);
    }
    const report = parseReport((0,external_node_fs_.readFileSync)(file));
    if (commits.length > 0 && !commits.includes(report.commit ?? '')) {
        throw new errors/* InputError */.d("It is the report of another commit. Download only this run's reports, or run its job again.");
    }
    return report;
}

;// CONCATENATED MODULE: ./src/rules/ignore.ts


/** Each entry is `RULE` or `RULE:ADDRESS-GLOB`. */
function parseIgnoreRules(entries) {
    const ignored = entries.map((entry) => {
        const [, rule = '', glob = '*'] = /^([^:]*?)\s*(?::\s*(.*))?$/s.exec(entry) ?? [];
        if (!RULES.some(({ id }) => id === rule)) {
            const known = RULES.map(({ id }) => id).join(', ');
            throw new errors/* InputError */.d(`ignore-rules names ${JSON.stringify(rule)}, which is no rule. Give one per line, of: ${known}.`);
        }
        if (glob === '')
            throw new errors/* InputError */.d(`ignore-rules has no address after "${rule}:". Add one, or drop the colon.`);
        return { rule, addresses: addressPattern(glob) };
    });
    return (finding) => ignored.some(({ rule, addresses }) => rule === finding.rule && addresses.test(finding.address));
}
/** Not a file glob: brackets, quotes and slashes are ordinary parts of an address, so only `*` and `?` are special. */
function addressPattern(glob) {
    const literal = glob.replace(/[$()+.[\\\]^{|}]/g, '\\$&');
    return new RegExp(`^${literal.replaceAll('?', '.').replace(/\*+/g, '.*')}$`, 'su');
}

// EXTERNAL MODULE: ./src/options/aws.ts
var aws = __webpack_require__(275);
// EXTERNAL MODULE: ./src/options/inputs.ts
var options_inputs = __webpack_require__(9269);
;// CONCATENATED MODULE: ./src/options/analysis.ts







/** Without a `patternBase`, plans are relative to the working directory. */
function analyzeOptions(inputs, patternBase) {
    const workingDirectory = folder(inputs, 'working-directory', ['.']) ?? process.cwd();
    return {
        patterns: paths(inputs, 'plan-file', 'plan.json or stacks/*/plan.json'),
        patternBase: patternBase ?? workingDirectory,
        workingDirectory,
        planRoot: folder(inputs, 'plan-root', [patternBase ?? workingDirectory, '.']),
        expectedStacks: inputs.positiveInteger('expected-stacks') ?? 0,
        stackName: inputs.text('stack-name'),
        terraformCommand: inputs.text('terraform-cmd') ?? 'terraform',
        providerVersion: providerVersion(inputs),
        isIgnored: parseIgnoreRules(inputs.list('ignore-rules')),
        inspection: inputs.boolean('inspect-clusters', false) ? (0,aws/* awsAccess */.S)(inputs) : undefined,
    };
}
function publishOptions(inputs) {
    return {
        patterns: paths(inputs, 'reports', 'reports/**/*.json'),
        expectedStacks: inputs.positiveInteger('expected-stacks') ?? 0,
    };
}
function thresholdOf(inputs) {
    return inputs.choice('fail-on-severity', THRESHOLDS, 'never');
}
/** An easy slip is to pass a step's output. Paths are shown in errors, and a plan's lines must never be. */
function paths(inputs, name, example) {
    const lines = inputs.requiredList(name, example);
    if (lines.some((line) => line.length > 4096 || /":|\s=>?\s|^Plan: |^(?:[│|] )?Error: /.test(line))) {
        throw new errors/* InputError */.d(`${name} holds a file's content instead of its path. Save it to a file, and give that, such as ${example}.`);
    }
    return lines;
}
/** Relative to the first of `bases` in which it exists. */
function folder(inputs, name, bases) {
    const given = inputs.text(name);
    if (given === undefined)
        return undefined;
    const found = bases
        .map((base) => (0,external_node_path_.resolve)(base, given))
        .find((path) => (0,external_node_fs_.existsSync)(path) && (0,external_node_fs_.statSync)(path).isDirectory());
    if (!found)
        throw (0,options_inputs/* invalid */.n)(name, given, 'a folder that exists');
    return found;
}
function providerVersion(inputs) {
    const given = inputs.text('provider-version');
    if (given === undefined)
        return undefined;
    const [, ...numbers] = /^v?(\d{1,9})\.(\d{1,9})\.(\d{1,9})(?:-[\w.]+)?$/.exec(given) ?? [];
    if (numbers.length === 0)
        throw (0,options_inputs/* invalid */.n)('provider-version', given, 'one exact version, such as 5.65.0');
    return numbers.map(Number).join('.');
}

;// CONCATENATED MODULE: ./src/options/delivery.ts

function deliveryOptions(inputs) {
    return {
        threshold: thresholdOf(inputs),
        comment: inputs.choice('comment-pr', ['findings', 'always', 'never'], 'findings'),
        reviewComments: inputs.boolean('review-comments', true),
        token: inputs.text('github-token'),
        prNumber: inputs.positiveInteger('pr-number'),
    };
}

;// CONCATENATED MODULE: ./src/report/outputs.ts


/** The action's outputs that come from the report alone. */
function outputs_outputsOf(report) {
    const findings = report.stacks.flatMap((stack) => stack.findings);
    const replacements = findings.filter(isReplacement);
    const worst = gate_gapsIn(report).length > 0 ? 'error' : worstOf(findings.map(({ severity }) => severity));
    return {
        findings: findings.length,
        replacements: replacements.length,
        'avoidable-replacements': replacements.filter(({ avoidable }) => avoidable).length,
        'max-severity': worst ?? 'none',
        'doomed-clusters': JSON.stringify([...new Set(report.stacks.flatMap(({ doomedClusters = [] }) => doomedClusters))]),
    };
}

;// CONCATENATED MODULE: ./src/source/checkout.ts


const MAX_FILE_BYTES = 4 * 1024 * 1024;
/** The files under `root`. A pull request chooses the paths and the symlinks, so none may lead out of it. */
function checkoutRepository(root) {
    function realPath(path) {
        const route = (0,external_node_path_.relative)(external_node_fs_.realpathSync.native(root), external_node_fs_.realpathSync.native((0,external_node_path_.join)(root, path)));
        if ((0,external_node_path_.isAbsolute)(route) || route.split(external_node_path_.sep)[0] === '..')
            throw new Error(`${path} is outside the repository`);
        return route.replaceAll(external_node_path_.sep, '/');
    }
    function read(path) {
        const file = (0,external_node_path_.join)(root, realPath(path));
        const status = (0,external_node_fs_.statSync)(file);
        return status.isFile() && status.size <= MAX_FILE_BYTES ? (0,external_node_fs_.readFileSync)(file, 'utf8') : undefined;
    }
    function names(folder, wanted) {
        return (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, realPath(folder)), { withFileTypes: true })
            .filter(wanted)
            .map(({ name }) => name)
            .sort();
    }
    return {
        realPath: (path) => attempt(() => realPath(path), path),
        read: (path) => attempt(() => read(path), undefined),
        list: (folder) => attempt(() => names(folder, (entry) => !entry.isDirectory()), []),
        folders: (folder) => attempt(() => names(folder, (entry) => entry.isDirectory()), []),
    };
}
/** Reads are synchronous, so that asking for a thousand files at once does not run out of descriptors. */
function attempt(access, fallback) {
    return Promise.resolve()
        .then(access)
        .catch(() => fallback);
}

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 17 modules
var core = __webpack_require__(8298);
// EXTERNAL MODULE: ./src/log.ts
var log = __webpack_require__(5625);
;// CONCATENATED MODULE: ./src/report/text.ts





/** The report for a terminal or a log. */
function reportText(report) {
    const items = itemsOf(report.stacks);
    const paragraphs = [
        [headlineOf(report, items)],
        gapsIn(report).map((gap) => `not checked: ${gap}`),
        ...items.map((item) => [
            `${item.severity}: ${itemTitle(item, report.stacks.length > 1)}`,
            ...itemLines(item).map((line) => `  ${line}`),
        ]),
        present(cleanStacksNote(report), footnotes(report).join(' · ')),
    ];
    return paragraphs
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.map(oneLine).join('\n'))
        .join('\n\n');
}
function itemTitle({ lead, stack }, namesStack) {
    const { address, resourceId, rule } = lead;
    return present(address, resourceId && `(${resourceId})`, namesStack && `in ${stack}`, `[${rule}]`).join(' ');
}
function itemLines(item) {
    const { lead } = item;
    const parts = partsWorthShowing(item).flatMap((part) => [
        present(part.address !== lead.address && part.address, `[${part.rule}]`).join(' '),
        ...findingLines(part).map((line) => `  ${line}`),
    ]);
    return [...findingLines(lead), ...parts, ...present(lead.acceptedBy && `Accepted by ${lead.acceptedBy}.`)];
}
function findingLines(finding) {
    const { message, activity, causes = [], changes = [], location, fix, snippet, suggestion } = finding;
    return present(present(needLabel(finding), message).join(' '), activity && activityNote(activity), ...causes.flatMap((cause) => [
        `Forced by ${transition(cause)}`,
        `  ${present(verdictLabel(cause), reasonOf(cause)).join(' ')}`,
    ]), ...(isReplacement(finding) ? [ridersNote(finding)] : changes.map(transition)), location && `At ${location.file}:${location.line}${location.side === 'LEFT' ? ' (a deleted line)' : ''}`, finding.causes && unchangedNote(finding), fix && `Fix: ${fix}`, ...((snippet ?? suggestion?.trim())?.split('\n').map((line) => `  ${line}`) ?? []));
}
function transition(difference) {
    if (difference.attribute === null)
        return 'no attribute';
    return `${difference.attribute}: ${oldValue(difference)} → ${plannedValue(difference)}`;
}
function present(...texts) {
    return texts.filter((text) => Boolean(text));
}

;// CONCATENATED MODULE: ./src/action/annotations.ts






/** The runner shows ten of each level for a step. One is kept for the failure or a warning of our own. */
const MOST_OF_A_LEVEL = 9;
function annotate(items, namesStacks) {
    const safe = (line) => (0,log/* logText */.k)((0,prose/* oneLine */.TN)(line));
    for (const level of SEVERITIES) {
        const own = items.filter(({ severity, lead }) => (lead.acceptedBy ? 'notice' : severity) === level);
        for (const item of own.slice(0, MOST_OF_A_LEVEL)) {
            const location = findingsOf(item).find((finding) => finding.location)?.location;
            const title = safe(itemTitle(item, namesStacks));
            core[level]([title, ...itemLines(item).map(safe)].join('\n'), {
                title,
                ...(location && { file: safe(location.file) }),
                // A deleted line has no number in the head.
                ...(location?.side === 'RIGHT' && { startLine: location.line }),
            });
        }
    }
}

// EXTERNAL MODULE: ./src/action/runner.ts + 1 modules
var runner = __webpack_require__(7898);
;// CONCATENATED MODULE: ./src/action/comment-key.ts



/** What tells this job's comments from another's. A key that changes between releases orphans users' comments. */
function commentKey(mode, stacks) {
    return (runner/* inputs */.QL.text('comment-key') ?? JSON.stringify(mode === 'analyze' ? analyzeJob(stacks) : [mode, asTyped('reports')]));
}
function analyzeJob(stacks) {
    const workspaces = [...new Set(stacks.flatMap(({ workspace }) => workspace ?? []))].sort();
    const directory = pathWithin((0,external_node_path_.resolve)(process.env.GITHUB_WORKSPACE ?? '.'), (0,external_node_path_.resolve)(runner/* inputs */.QL.text('working-directory') ?? '.'));
    return [
        'analyze',
        runner/* inputs */.QL.text('stack-name'),
        workspaces,
        directory ?? asTyped('working-directory'),
        asTyped('plan-file'),
    ];
}
/** The runner has expanded `runner.temp` and `github.workspace`, which differ from one runner to the next. */
function asTyped(name) {
    return runner/* inputs */.QL.list(name).map((path) => ['RUNNER_TEMP', 'GITHUB_WORKSPACE'].reduce((typed, variable) => {
        const folder = process.env[variable];
        return folder ? typed.replace(folder, () => `$${variable}`) : typed;
    }, path));
}

;// CONCATENATED MODULE: ./src/action/analysis.ts
























function runAnalyze() {
    return deliver('analyze', (target) => {
        const options = analyzeOptions(runner/* inputs */.QL);
        const root = repositoryRoot(options.workingDirectory);
        // A clean plan needs no diff.
        let tracer;
        const trace = async (...request) => (await (tracer ??= tracerFor(target, checkoutRepository(root))))(...request);
        return analyze(options, { root, trace }, runner/* log */.Rm);
    });
}
function runPublish() {
    return deliver('publish', ({ ownCommits }) => mergeReports(publishOptions(runner/* inputs */.QL), ownCommits));
}
/** Whatever goes wrong ends in a report that is not clean, so that no earlier result is left standing. */
async function deliver(mode, check) {
    let options = { threshold: 'never', comment: 'never', reviewComments: false };
    let target;
    let coverage;
    const attempts = new Attempts(runner/* log */.Rm);
    try {
        options = deliveryOptions(runner/* inputs */.QL);
        target = await findTarget(options, attempts);
        coverage = await check(target);
    }
    catch (error) {
        target ??= await findTarget(options, attempts);
        coverage = { stacks: [uncheckedStack(runner/* inputs */.QL.text('stack-name') ?? mode, (0,errors/* messageOf */.b)(error))] };
    }
    const report = { version: REPORT_VERSION, commit: target.commit, ...coverage };
    const gated = items_itemsOf(report.stacks).filter((item) => isGated(item, options.threshold));
    signOff(report.stacks, await acceptancesOf(target, new Set(gated.map(idOf))));
    tellRunner(report, options.threshold, target);
    const url = await publishTo(target, report, { ...options, key: commentKey(mode, report.stacks) });
    (0,runner/* setOutputs */.n0)({ 'comment-url': url ?? '' });
}
function tellRunner(report, threshold, { pullRequest, commit }) {
    const items = items_itemsOf(report.stacks);
    const showsSignOff = pullRequest ?? items.some(({ lead }) => lead.acceptedBy);
    runner/* log */.Rm.info(headline_headlineOf(report, items));
    (0,runner/* writeSummary */.Sy)(reportMarkdown(report, {
        maxBytes: SUMMARY_BYTES,
        links: linksFor(commit),
        threshold: showsSignOff ? threshold : 'never',
    }));
    (0,runner/* setOutputs */.n0)(outputs_outputsOf(report));
    annotate(items, report.stacks.length > 1);
    const failures = [...gate_gapsIn(report), gateFailure(items, threshold)].filter(Boolean);
    if (failures.length > 0)
        (0,runner/* fail */.fJ)(failures.join('\n'));
    (0,runner/* saveReport */.a5)(report);
}
/** The workspace, or the folder in it that `actions/checkout` was given as its `path`. */
function repositoryRoot(workingDirectory) {
    const workspace = (0,external_node_path_.resolve)(process.env.GITHUB_WORKSPACE ?? '.');
    const steps = pathWithin(workspace, workingDirectory)?.split('/') ?? [];
    const folders = [workspace, ...steps.map((_, index) => (0,external_node_path_.join)(workspace, ...steps.slice(0, index + 1)))];
    return folders.find((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git'))) ?? workspace;
}


/***/ })

};
