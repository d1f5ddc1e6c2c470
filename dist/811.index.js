export const id = 811;
export const ids = [811];
export const modules = {

/***/ 1799:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const parse = __webpack_require__(6353)
const clean = (version, options) => {
  const s = parse(version.trim().replace(/^[=v]+/, ''), options)
  return s ? s.version : null
}
module.exports = clean


/***/ }),

/***/ 5385:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const parse = __webpack_require__(6353)
const { safeRe: re, t } = __webpack_require__(5471)

const coerce = (version, options) => {
  if (version instanceof SemVer) {
    return version
  }

  if (typeof version === 'number') {
    version = String(version)
  }

  if (typeof version !== 'string') {
    return null
  }

  options = options || {}

  let match = null
  if (!options.rtl) {
    match = version.match(options.includePrerelease ? re[t.COERCEFULL] : re[t.COERCE])
  } else {
    // Find the right-most coercible string that does not share
    // a terminus with a more left-ward coercible string.
    // Eg, '1.2.3.4' wants to coerce '2.3.4', not '3.4' or '4'
    // With includePrerelease option set, '1.2.3.4-rc' wants to coerce '2.3.4-rc', not '2.3.4'
    //
    // Walk through the string checking with a /g regexp
    // Manually set the index so as to pick up overlapping matches.
    // Stop when we get a match that ends at the string end, since no
    // coercible string can be more right-ward without the same terminus.
    const coerceRtlRegex = options.includePrerelease ? re[t.COERCERTLFULL] : re[t.COERCERTL]
    let next
    while ((next = coerceRtlRegex.exec(version)) &&
        (!match || match.index + match[0].length !== version.length)
    ) {
      if (!match ||
            next.index + next[0].length !== match.index + match[0].length) {
        match = next
      }
      coerceRtlRegex.lastIndex = next.index + next[1].length + next[2].length
    }
    // leave it in a clean state
    coerceRtlRegex.lastIndex = -1
  }

  if (match === null) {
    return null
  }

  const major = match[2]
  const minor = match[3] || '0'
  const patch = match[4] || '0'
  const prerelease = options.includePrerelease && match[5] ? `-${match[5]}` : ''
  const build = options.includePrerelease && match[6] ? `+${match[6]}` : ''

  return parse(`${major}.${minor}.${patch}${prerelease}${build}`, options)
}
module.exports = coerce


/***/ }),

/***/ 7648:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const compareBuild = (a, b, loose) => {
  const versionA = new SemVer(a, loose)
  const versionB = new SemVer(b, loose)
  return versionA.compare(versionB) || versionA.compareBuild(versionB)
}
module.exports = compareBuild


/***/ }),

/***/ 6874:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const compare = __webpack_require__(8469)
const compareLoose = (a, b) => compare(a, b, true)
module.exports = compareLoose


/***/ }),

/***/ 711:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const parse = __webpack_require__(6353)

const diff = (version1, version2) => {
  const v1 = parse(version1, null, true)
  const v2 = parse(version2, null, true)
  const comparison = v1.compare(v2)

  if (comparison === 0) {
    return null
  }

  const v1Higher = comparison > 0
  const highVersion = v1Higher ? v1 : v2
  const lowVersion = v1Higher ? v2 : v1
  const highHasPre = !!highVersion.prerelease.length
  const lowHasPre = !!lowVersion.prerelease.length

  if (lowHasPre && !highHasPre) {
    // Going from prerelease -> no prerelease requires some special casing

    // If the low version has only a major, then it will always be a major
    // Some examples:
    // 1.0.0-1 -> 1.0.0
    // 1.0.0-1 -> 1.1.1
    // 1.0.0-1 -> 2.0.0
    if (!lowVersion.patch && !lowVersion.minor) {
      return 'major'
    }

    // If the main part has no difference
    if (lowVersion.compareMain(highVersion) === 0) {
      if (lowVersion.minor && !lowVersion.patch) {
        return 'minor'
      }
      return 'patch'
    }
  }

  // add the `pre` prefix if we are going to a prerelease version
  const prefix = highHasPre ? 'pre' : ''

  if (v1.major !== v2.major) {
    return prefix + 'major'
  }

  if (v1.minor !== v2.minor) {
    return prefix + 'minor'
  }

  if (v1.patch !== v2.patch) {
    return prefix + 'patch'
  }

  // high and low are prereleases
  return 'prerelease'
}

module.exports = diff


/***/ }),

/***/ 2338:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)

const inc = (version, release, options, identifier, identifierBase) => {
  if (typeof (options) === 'string') {
    identifierBase = identifier
    identifier = options
    options = undefined
  }

  try {
    return new SemVer(
      version instanceof SemVer ? version.version : version,
      options
    ).inc(release, identifier, identifierBase).version
  } catch (er) {
    return null
  }
}
module.exports = inc


/***/ }),

/***/ 8511:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const major = (a, loose) => new SemVer(a, loose).major
module.exports = major


/***/ }),

/***/ 2603:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const minor = (a, loose) => new SemVer(a, loose).minor
module.exports = minor


/***/ }),

/***/ 6353:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const parse = (version, options, throwErrors = false) => {
  if (version instanceof SemVer) {
    return version
  }
  try {
    return new SemVer(version, options)
  } catch (er) {
    if (!throwErrors) {
      return null
    }
    throw er
  }
}

module.exports = parse


/***/ }),

/***/ 8756:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const patch = (a, loose) => new SemVer(a, loose).patch
module.exports = patch


/***/ }),

/***/ 5714:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const parse = __webpack_require__(6353)
const prerelease = (version, options) => {
  const parsed = parse(version, options)
  return (parsed && parsed.prerelease.length) ? parsed.prerelease : null
}
module.exports = prerelease


/***/ }),

/***/ 2173:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const compare = __webpack_require__(8469)
const rcompare = (a, b, loose) => compare(b, a, loose)
module.exports = rcompare


/***/ }),

/***/ 7192:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const compareBuild = __webpack_require__(7648)
const rsort = (list, loose) => list.sort((a, b) => compareBuild(b, a, loose))
module.exports = rsort


/***/ }),

/***/ 9872:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const compareBuild = __webpack_require__(7648)
const sort = (list, loose) => list.sort((a, b) => compareBuild(a, b, loose))
module.exports = sort


/***/ }),

/***/ 6114:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const parse = __webpack_require__(6353)
const constants = __webpack_require__(5101)
const SemVer = __webpack_require__(7163)

const truncate = (version, truncation, options) => {
  if (!constants.RELEASE_TYPES.includes(truncation)) {
    return null
  }

  const clonedVersion = cloneInputVersion(version, options)
  return clonedVersion && doTruncation(clonedVersion, truncation)
}

const cloneInputVersion = (version, options) => {
  const versionStringToParse = (
    version instanceof SemVer ? version.version : version
  )

  return parse(versionStringToParse, options)
}

const doTruncation = (version, truncation) => {
  if (isPrerelease(truncation)) {
    return version.version
  }

  version.prerelease = []

  switch (truncation) {
    case 'major':
      version.minor = 0
      version.patch = 0
      break
    case 'minor':
      version.patch = 0
      break
  }

  return version.format()
}

const isPrerelease = (type) => {
  return type.startsWith('pre')
}

module.exports = truncate


/***/ }),

/***/ 8780:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const parse = __webpack_require__(6353)
const valid = (version, options) => {
  const v = parse(version, options)
  return v ? v.version : null
}
module.exports = valid


/***/ }),

/***/ 2088:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



// just pre-load all the stuff that index.js lazily exports
const internalRe = __webpack_require__(5471)
const constants = __webpack_require__(5101)
const SemVer = __webpack_require__(7163)
const identifiers = __webpack_require__(3348)
const parse = __webpack_require__(6353)
const valid = __webpack_require__(8780)
const clean = __webpack_require__(1799)
const inc = __webpack_require__(2338)
const diff = __webpack_require__(711)
const major = __webpack_require__(8511)
const minor = __webpack_require__(2603)
const patch = __webpack_require__(8756)
const prerelease = __webpack_require__(5714)
const compare = __webpack_require__(8469)
const rcompare = __webpack_require__(2173)
const compareLoose = __webpack_require__(6874)
const compareBuild = __webpack_require__(7648)
const sort = __webpack_require__(9872)
const rsort = __webpack_require__(7192)
const gt = __webpack_require__(6599)
const lt = __webpack_require__(3872)
const eq = __webpack_require__(5082)
const neq = __webpack_require__(4974)
const gte = __webpack_require__(1236)
const lte = __webpack_require__(6717)
const cmp = __webpack_require__(8646)
const coerce = __webpack_require__(5385)
const truncate = __webpack_require__(6114)
const Comparator = __webpack_require__(9379)
const Range = __webpack_require__(6782)
const satisfies = __webpack_require__(8011)
const toComparators = __webpack_require__(4750)
const maxSatisfying = __webpack_require__(5574)
const minSatisfying = __webpack_require__(8595)
const minVersion = __webpack_require__(1866)
const validRange = __webpack_require__(4737)
const outside = __webpack_require__(280)
const gtr = __webpack_require__(2276)
const ltr = __webpack_require__(5213)
const intersects = __webpack_require__(3465)
const simplifyRange = __webpack_require__(2028)
const subset = __webpack_require__(1489)
module.exports = {
  parse,
  valid,
  clean,
  inc,
  diff,
  major,
  minor,
  patch,
  prerelease,
  compare,
  rcompare,
  compareLoose,
  compareBuild,
  sort,
  rsort,
  gt,
  lt,
  eq,
  neq,
  gte,
  lte,
  cmp,
  coerce,
  truncate,
  Comparator,
  Range,
  satisfies,
  toComparators,
  maxSatisfying,
  minSatisfying,
  minVersion,
  validRange,
  outside,
  gtr,
  ltr,
  intersects,
  simplifyRange,
  subset,
  SemVer,
  re: internalRe.re,
  src: internalRe.src,
  tokens: internalRe.t,
  SEMVER_SPEC_VERSION: constants.SEMVER_SPEC_VERSION,
  RELEASE_TYPES: constants.RELEASE_TYPES,
  compareIdentifiers: identifiers.compareIdentifiers,
  rcompareIdentifiers: identifiers.rcompareIdentifiers,
}


/***/ }),

/***/ 2276:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



// Determine if version is greater than all the versions possible in the range.
const outside = __webpack_require__(280)
const gtr = (version, range, options) => outside(version, range, '>', options)
module.exports = gtr


/***/ }),

/***/ 5213:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const outside = __webpack_require__(280)
// Determine if version is less than all the versions possible in the range
const ltr = (version, range, options) => outside(version, range, '<', options)
module.exports = ltr


/***/ }),

/***/ 5574:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const Range = __webpack_require__(6782)

const maxSatisfying = (versions, range, options) => {
  let max = null
  let maxSV = null
  let rangeObj = null
  try {
    rangeObj = new Range(range, options)
  } catch (er) {
    return null
  }
  versions.forEach((v) => {
    if (rangeObj.test(v)) {
      // satisfies(v, range, options)
      if (!max || maxSV.compare(v) === -1) {
        // compare(max, v, true)
        max = v
        maxSV = new SemVer(max, options)
      }
    }
  })
  return max
}
module.exports = maxSatisfying


/***/ }),

/***/ 8595:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const Range = __webpack_require__(6782)
const minSatisfying = (versions, range, options) => {
  let min = null
  let minSV = null
  let rangeObj = null
  try {
    rangeObj = new Range(range, options)
  } catch (er) {
    return null
  }
  versions.forEach((v) => {
    if (rangeObj.test(v)) {
      // satisfies(v, range, options)
      if (!min || minSV.compare(v) === 1) {
        // compare(min, v, true)
        min = v
        minSV = new SemVer(min, options)
      }
    }
  })
  return min
}
module.exports = minSatisfying


/***/ }),

/***/ 1866:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const Range = __webpack_require__(6782)
const gt = __webpack_require__(6599)

const minVersion = (range, loose) => {
  range = new Range(range, loose)

  let minver = new SemVer('0.0.0')
  if (range.test(minver)) {
    return minver
  }

  minver = new SemVer('0.0.0-0')
  if (range.test(minver)) {
    return minver
  }

  minver = null
  for (let i = 0; i < range.set.length; ++i) {
    const comparators = range.set[i]

    let setMin = null
    comparators.forEach((comparator) => {
      // Clone to avoid manipulating the comparator's semver object.
      const compver = new SemVer(comparator.semver.version)
      switch (comparator.operator) {
        case '>':
          if (compver.prerelease.length === 0) {
            compver.patch++
          } else {
            compver.prerelease.push(0)
          }
          compver.raw = compver.format()
          /* fallthrough */
        case '':
        case '>=':
          if (!setMin || gt(compver, setMin)) {
            setMin = compver
          }
          break
        case '<':
        case '<=':
          /* Ignore maximum versions */
          break
        /* istanbul ignore next */
        default:
          throw new Error(`Unexpected operation: ${comparator.operator}`)
      }
    })
    if (setMin && (!minver || gt(minver, setMin))) {
      minver = setMin
    }
  }

  if (minver && range.test(minver)) {
    return minver
  }

  return null
}
module.exports = minVersion


/***/ }),

/***/ 280:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const Comparator = __webpack_require__(9379)
const { ANY } = Comparator
const Range = __webpack_require__(6782)
const satisfies = __webpack_require__(8011)
const gt = __webpack_require__(6599)
const lt = __webpack_require__(3872)
const lte = __webpack_require__(6717)
const gte = __webpack_require__(1236)

const outside = (version, range, hilo, options) => {
  version = new SemVer(version, options)
  range = new Range(range, options)

  let gtfn, ltefn, ltfn, comp, ecomp
  switch (hilo) {
    case '>':
      gtfn = gt
      ltefn = lte
      ltfn = lt
      comp = '>'
      ecomp = '>='
      break
    case '<':
      gtfn = lt
      ltefn = gte
      ltfn = gt
      comp = '<'
      ecomp = '<='
      break
    default:
      throw new TypeError('Must provide a hilo val of "<" or ">"')
  }

  // If it satisfies the range it is not outside
  if (satisfies(version, range, options)) {
    return false
  }

  // From now on, variable terms are as if we're in "gtr" mode.
  // but note that everything is flipped for the "ltr" function.

  for (let i = 0; i < range.set.length; ++i) {
    const comparators = range.set[i]

    let high = null
    let low = null

    comparators.forEach((comparator) => {
      if (comparator.semver === ANY) {
        comparator = new Comparator('>=0.0.0')
      }
      high = high || comparator
      low = low || comparator
      if (gtfn(comparator.semver, high.semver, options)) {
        high = comparator
      } else if (ltfn(comparator.semver, low.semver, options)) {
        low = comparator
      }
    })

    // If the edge version comparator has a operator then our version
    // isn't outside it
    if (high.operator === comp || high.operator === ecomp) {
      return false
    }

    // If the lowest version comparator has an operator and our version
    // is less than it then it isn't higher than the range
    if ((!low.operator || low.operator === comp) &&
        ltefn(version, low.semver)) {
      return false
    } else if (low.operator === ecomp && ltfn(version, low.semver)) {
      return false
    }
  }
  return true
}

module.exports = outside


/***/ }),

/***/ 2028:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



// given a set of versions and a range, create a "simplified" range
// that includes the same versions that the original range does
// If the original range is shorter than the simplified one, return that.
const satisfies = __webpack_require__(8011)
const compare = __webpack_require__(8469)
module.exports = (versions, range, options) => {
  const set = []
  let first = null
  let prev = null
  const v = versions.sort((a, b) => compare(a, b, options))
  for (const version of v) {
    const included = satisfies(version, range, options)
    if (included) {
      prev = version
      if (!first) {
        first = version
      }
    } else {
      if (prev) {
        set.push([first, prev])
      }
      prev = null
      first = null
    }
  }
  if (first) {
    set.push([first, null])
  }

  const ranges = []
  for (const [min, max] of set) {
    if (min === max) {
      ranges.push(min)
    } else if (!max && min === v[0]) {
      ranges.push('*')
    } else if (!max) {
      ranges.push(`>=${min}`)
    } else if (min === v[0]) {
      ranges.push(`<=${max}`)
    } else {
      ranges.push(`${min} - ${max}`)
    }
  }
  const simplified = ranges.join(' || ')
  const original = typeof range.raw === 'string' ? range.raw : String(range)
  return simplified.length < original.length ? simplified : range
}


/***/ }),

/***/ 4750:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const Range = __webpack_require__(6782)

// Mostly just for testing and legacy API reasons
const toComparators = (range, options) =>
  new Range(range, options).set
    .map(comp => comp.map(c => c.value).join(' ').trim().split(' '))

module.exports = toComparators


/***/ }),

/***/ 4737:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const Range = __webpack_require__(6782)
const validRange = (range, options) => {
  try {
    // Return '*' instead of '' so that truthiness works.
    // This will throw if it's invalid anyway
    return new Range(range, options).range || '*'
  } catch (er) {
    return null
  }
}
module.exports = validRange


/***/ }),

/***/ 7811:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runDestroy: () => (/* binding */ runDestroy),
  runWait: () => (/* binding */ runWait)
});

// EXTERNAL MODULE: ./src/report/prose.ts
var prose = __webpack_require__(5693);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
;// CONCATENATED MODULE: ./src/report/teardown.ts


// A job summary is dropped whole beyond 1 MiB. The report has everything.
const MOST_ITEMS = 100;
const STATUS = { done: 'done', failed: 'failed', 'not-started': 'not started' };
function duration(seconds) {
    const whole = Math.round(seconds);
    return whole < 60 ? `${whole}s` : `${Math.floor(whole / 60)}m ${whole % 60}s`;
}
function headline({ mode, outcome, failure, terminatedClusters, remaining }) {
    if (failure)
        return `the ${mode} failed (${failure.reason})`;
    if (outcome === 'dry-run')
        return `a destroy would remove ${(0,prose/* plural */.LS)(remaining.length, 'resource')}; nothing was changed`;
    if (mode === 'destroy')
        return outcome === 'done' ? 'the stack is destroyed' : 'nothing to destroy';
    return outcome === 'done' ? `${(0,prose/* plural */.LS)(terminatedClusters.length, 'cluster')} terminated` : 'nothing to wait for';
}
/** The lists under the stages, by heading. `name` and `message` escape for the target format. */
function lists(teardown, name, message) {
    const all = [
        ['Problems', teardown.failure?.problems.map(message) ?? []],
        ['Warnings', teardown.warnings.map(message)],
        [teardown.outcome === 'dry-run' ? 'To destroy' : 'Still there', teardown.remaining.map(name)],
    ];
    return all
        .filter(([, items]) => items.length > 0)
        .map(([heading, items]) => {
        const more = items.length > MOST_ITEMS ? [`and ${items.length - MOST_ITEMS} more, in the JSON report`] : [];
        return [heading, ...[...items.slice(0, MOST_ITEMS), ...more].map((item) => `- ${item}`)];
    });
}
function facts({ workspace, terminatedClusters }, name) {
    return [
        ...(workspace === undefined ? [] : [`Workspace: ${name(workspace)}`]),
        ...(terminatedClusters.length > 0 ? [`Terminated: ${(0,prose/* listOf */.c3)(terminatedClusters.map(name), MOST_ITEMS)}`] : []),
    ];
}
function timeOf({ seconds }) {
    return seconds === undefined ? '' : duration(seconds);
}
function teardownMarkdown(teardown) {
    const rows = teardown.stages.map((stage) => [(0,markdown/* prose */.CS)(stage.title), STATUS[stage.status], timeOf(stage)]);
    return [
        `### EMR: ${headline(teardown)}`,
        ...facts(teardown, markdown/* code */.aY),
        ...(rows.length > 0 ? [(0,markdown/* table */.tp)(['Stage', 'Result', 'Time'], rows)] : []),
        ...lists(teardown, markdown/* code */.aY, markdown/* prose */.CS).map(([heading = '', ...items]) => `**${heading}**\n\n${items.join('\n')}`),
    ].join('\n\n');
}
function stageLines(stages) {
    return stages.map((stage, index) => {
        const result = stage.status === 'not-started' ? '' : ` (${STATUS[stage.status]}, ${timeOf(stage)})`;
        return `${index + 1}. ${(0,prose/* oneLine */.TN)(stage.title)}${result}`;
    });
}
function teardownText(teardown) {
    return [
        [`EMR: ${headline(teardown)}`, ...facts(teardown, prose/* oneLine */.TN)],
        stageLines(teardown.stages),
        ...lists(teardown, prose/* oneLine */.TN, prose/* oneLine */.TN),
    ]
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join('\n'))
        .join('\n\n');
}

// EXTERNAL MODULE: ./node_modules/semver/index.js
var semver = __webpack_require__(2088);
// EXTERNAL MODULE: ./src/emr/cluster.ts
var emr_cluster = __webpack_require__(546);
;// CONCATENATED MODULE: ./src/terraform/implied-flags.ts
/* The flags that Terraform adds to every plan from the environment. */
function impliedArguments() {
    const { TF_CLI_ARGS = '', TF_CLI_ARGS_plan = '' } = process.env;
    return ` ${TF_CLI_ARGS} ${TF_CLI_ARGS_plan}`;
}
/** Whether they keep resources out of every plan. Only Terraform from 1.8 on says so in the plan. */
function plansAreNarrowed() {
    return /\s["']?--?(?:target|exclude)\b/.test(impliedArguments());
}
/** The values of one flag. Terraform splits the arguments as a shell would. */
function impliedValuesOf(flag) {
    const words = impliedArguments().match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
    const unquoted = words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2').replace(/^--/, '-'));
    return unquoted.flatMap((word, index) => {
        if (word === `-${flag}`)
            return unquoted[index + 1] ?? [];
        return word.startsWith(`-${flag}=`) ? word.slice(flag.length + 2) : [];
    });
}

// EXTERNAL MODULE: ./src/plan/cluster.ts
var cluster = __webpack_require__(245);
// EXTERNAL MODULE: ./src/plan/model.ts
var model = __webpack_require__(8582);
// EXTERNAL MODULE: ./src/plan/value.ts
var value = __webpack_require__(8738);
;// CONCATENATED MODULE: ./src/teardown/survey.ts




function nameOf({ id, resource }) {
    return `${(0,prose/* quote */.hD)(resource.address)} (${(0,prose/* quote */.hD)(id)})`;
}
function isRunning({ status }) {
    return status !== undefined && (0,emr_cluster/* isLive */.DG)(status.state);
}
/** Asks EMR about everything that could stop the destroy. A stack with no EMR makes no call. */
async function survey(doomed, emr) {
    const clusters = [];
    for (const resource of doomed) {
        if (resource.type !== model/* CLUSTER */.Bs || resource.id === undefined)
            continue;
        const cluster = { id: resource.id, region: (0,emr_cluster/* regionOf */.AP)(resource.arn) };
        const status = await emr.describe(cluster);
        const steps = status && (0,emr_cluster/* isLive */.DG)(status.state) ? await emr.unfinishedSteps(cluster) : [];
        clusters.push({ ...cluster, resource, status, steps });
    }
    const outsiders = [];
    for (const [region, configurations] of await configurationsByRegion(doomed, clusters, emr)) {
        for (const other of await emr.activeClusters(region)) {
            if (clusters.some(({ id }) => id === other.id))
                continue;
            const status = await emr.describe(other);
            const holds = configurations.find(({ id }) => id === status?.securityConfiguration);
            if (status && holds && !(0,emr_cluster/* hasEnded */.hY)(status.state))
                outsiders.push({ ...other, state: status.state, holds });
        }
    }
    return { clusters, outsiders };
}
async function configurationsByRegion(doomed, clusters, emr) {
    const byRegion = new Map();
    for (const configuration of doomed.filter(({ type, id, change }) => type === model/* SECURITY_CONFIGURATION */.i3 && id && change)) {
        const likely = likelyRegions(configuration, doomed, clusters);
        for (const region of likely.size > 0 ? likely : [await emr.defaultRegion()]) {
            byRegion.set(region, [...(byRegion.get(region) ?? []), configuration]);
        }
    }
    return byRegion;
}
/** A security configuration has no ARN, and no region before provider 6. Its clusters tell, or else the stack does. */
function likelyRegions(configuration, doomed, clusters) {
    const users = clusters.filter(({ resource }) => (0,value/* textAt */.$6)(resource.change?.before ?? {}, 'security_configuration') === configuration.id);
    const evidence = [[configuration.region], users.map(({ region }) => region), doomed.map(({ arn }) => (0,emr_cluster/* regionOf */.AP)(arn))];
    return new Set(evidence.map((regions) => regions.flatMap((region) => region ?? [])).find(({ length }) => length > 0));
}

;// CONCATENATED MODULE: ./src/teardown/blockers.ts





/** Everything that stops the destroy, gravest first. */
function blockersOf(facts, policy) {
    const running = facts.clusters.filter(isRunning);
    const byReason = [
        [
            'account-not-allowed',
            [...otherAccounts(facts, policy.allowedAccountIds), ...otherCaller(facts, policy.allowedAccountIds)],
        ],
        ['cluster-not-found', facts.clusters.flatMap((cluster) => disagreement(cluster, facts) ?? [])],
        ['termination-protected', policy.disableTerminationProtection ? [] : running.filter(isProtected).map(protection)],
        ['running-steps', policy.runningSteps === 'fail' ? running.filter(isBusy).map(unfinishedSteps) : []],
        ['in-use', outsideUsers(facts)],
    ];
    return byReason.flatMap(([reason, problems]) => problems.map((problem) => ({ reason, problem })));
}
function warningsOf({ doomed, forgotten, clusters }) {
    const managed = new Set(clusters.flatMap(({ resource }) => (0,cluster/* managedSecurityGroupIds */.Pw)(resource.change?.before ?? {})));
    const keepsRules = ({ type, id = '', change }) => type === model/* SECURITY_GROUP */.hH && managed.has(id) && change !== undefined && change.before.revoke_rules_on_delete !== true;
    return [
        ...doomed
            .filter(keepsRules)
            .map(({ address }) => `EMR leaves rules of its own in ${(0,prose/* quote */.hD)(address)}, which can block its deletion however long we wait. Apply \`revoke_rules_on_delete = true\` to it first.`),
        ...clusters
            .filter((cluster) => isPurged(cluster, doomed))
            .map((cluster) => `Neither Terraform nor EMR knows ${nameOf(cluster)}, so it is dropped from the state. EMR forgets a cluster two months after it has ended.`),
        ...(forgotten.length > 0
            ? [`The configuration says to keep ${(0,prose/* listOf */.c3)(forgotten.map(prose/* quote */.hD))}: dropped from the state, but not destroyed.`]
            : []),
    ];
}
function isProtected({ status }) {
    return status?.protected ?? false;
}
function isBusy({ steps }) {
    return steps.length > 0;
}
function stepList(steps, limit) {
    return (0,prose/* listOf */.c3)(steps.map(({ id, name, state }) => `${(0,prose/* quote */.hD)(name)} (${id}, ${state.toLowerCase()})`), limit);
}
function protection(cluster) {
    return `${nameOf(cluster)} has termination protection. Apply \`termination_protection = false\` first, or set \`disable-termination-protection\`.`;
}
function unfinishedSteps(cluster) {
    return `${nameOf(cluster)} has ${(0,prose/* plural */.LS)(cluster.steps.length, 'unfinished step')}: ${stepList(cluster.steps)}. Let them finish, or set \`running-steps\` to \`wait\` or \`terminate\`.`;
}
function otherAccounts({ doomed, clusters }, allowed) {
    if (allowed.length === 0)
        return [];
    // Providers before 2.41.0 keep no ARN of a cluster, but EMR tells it.
    const owned = [...doomed, ...clusters.map(({ resource, status }) => ({ ...resource, arn: status?.arn }))];
    const accounts = new Set(owned.flatMap(({ arn }) => (0,emr_cluster/* accountOf */.XP)(arn) ?? []));
    return [...accounts]
        .filter((account) => !allowed.includes(account))
        .map((account) => {
        const addresses = new Set(owned.filter(({ arn }) => (0,emr_cluster/* accountOf */.XP)(arn) === account).map(({ address }) => (0,prose/* quote */.hD)(address)));
        return `Account ${account} is not in \`allowed-account-ids\`, and owns ${(0,prose/* listOf */.c3)([...addresses])}. Check the workspace and the backend, or add the account.`;
    });
}
/** An ARN in the state says where a resource was made. With other credentials, a delete by name hits a namesake. */
function leavesAccountOpen({ doomed, clusters, refreshed }) {
    const deleted = doomed.filter(({ type, change }) => change && type.startsWith('aws_'));
    const isSeen = (refreshed && deleted.some(({ arn }) => (0,emr_cluster/* accountOf */.XP)(arn))) || clusters.some(({ status }) => status);
    return deleted.length > 0 && !isSeen;
}
function otherCaller({ callerAccount }, allowed) {
    if (callerAccount === undefined || allowed.includes(callerAccount))
        return [];
    return [
        `The credentials are for account ${callerAccount}, which is not in \`allowed-account-ids\`. Use credentials or a \`role-to-assume\` for the stack's account.`,
    ];
}
/** Terraform and we must see the same cluster, or our checks and our wait would mean nothing. */
function disagreement(cluster, { doomed, refreshed }) {
    const { status, resource } = cluster;
    if (!resource.change && isRunning(cluster)) {
        return `${nameOf(cluster)} is running, but Terraform's plan leaves it out. Check that the provider uses the cluster's account and region, and that no \`-target\` is set.`;
    }
    if (status || isPurged(cluster, doomed))
        return undefined;
    const account = (0,emr_cluster/* accountOf */.XP)(resource.arn);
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
    const account = (0,emr_cluster/* accountOf */.XP)(resource.arn);
    if (status || resource.change || account === undefined)
        return false;
    return doomed.some(({ arn, change }) => change && (0,emr_cluster/* accountOf */.XP)(arn) === account && (0,emr_cluster/* regionOf */.AP)(arn) === (0,emr_cluster/* regionOf */.AP)(resource.arn));
}
function outsideUsers({ outsiders }) {
    return outsiders
        .filter(({ state }) => (0,emr_cluster/* isLive */.DG)(state))
        .map(({ id, holds }) => `${(0,prose/* quote */.hD)(id)} is not part of this destroy, and uses ${(0,prose/* quote */.hD)(holds.address)}, which therefore cannot be deleted. Terminate that cluster, or take the security configuration out of this stack with \`state rm\`.`);
}

// EXTERNAL MODULE: ./src/teardown/failure.ts
var teardown_failure = __webpack_require__(6646);
;// CONCATENATED MODULE: ./src/teardown/coverage.ts



/** What the full destroy plan deletes, and what is in the state but not in that plan. */
function doomedBy(plan, state) {
    const regions = new Map(state.objects.map(({ address, region }) => [address, region]));
    const deleted = plan.changes
        .filter(({ action }) => action === 'delete')
        .map((change) => {
        const { address, type, before } = change;
        const region = (0,value/* textAt */.$6)(before, 'region') ?? regions.get(address);
        return { address, type, id: (0,value/* textAt */.$6)(before, 'id'), arn: (0,value/* textAt */.$6)(before, 'arn'), region, change };
    });
    // The plan has an object under its new address when a `moved` block is pending, and does not say so.
    const addresses = new Set(plan.changes.map(({ address }) => address));
    const ids = new Set(plan.changes.map(({ type, before }) => identity(type, (0,value/* textAt */.$6)(before, 'id'))));
    const vanished = state.objects.filter(({ address, type, id }) => !addresses.has(address) && !ids.has(identity(type, id)));
    return [...deleted, ...vanished];
}
/** A plan may only delete what was checked (the same object, at the same address), and forget what was not. */
function requireCovered(plan, doomed) {
    const checked = new Set(doomed.map(({ address, id }) => identity(address, id)));
    const isCovered = ({ action, address, before }) => action === 'no-op' || action === (checked.has(identity(address, (0,value/* textAt */.$6)(before, 'id'))) ? 'delete' : 'forget');
    const unchecked = plan.changes.filter((change) => !isCovered(change));
    if (unchecked.length === 0)
        return;
    throw new teardown_failure/* Failure */.H('unchecked-change', [
        `A plan would change ${(0,prose/* listOf */.c3)(unchecked.map(({ address }) => (0,prose/* quote */.hD)(address)))}, which the check did not cover, so it was not applied. Make sure that nothing else is applying this stack, and run again.`,
    ]);
}
function identity(name, id) {
    return JSON.stringify([name, id || null]);
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/plan/address.ts
var address = __webpack_require__(1651);
;// CONCATENATED MODULE: ./src/terraform/output.ts


/* Terraform's plain output, which is the only kind that every version from 0.12 on has. */
// The frame around a diagnostic, which some commands draw even with `-no-color`.
const FRAME = /^[╷│╵] ?/gm;
// Numbered lines of source, and the values of the expressions in them.
const SNIPPET = /^\s*(?:\d+:(?: |$)|[│├|])/;
// Terragrunt's own log, which follows Terraform's errors with a copy of them and the command line.
const TERRAGRUNT_LOG = /^\d\d:\d\d:\d\d\.\d+ +[A-Z]+ .*$/m;
const IN_USE = /in use by active clusters|DependencyViolation|has a dependent object|ResourceInUse|\.InUse\b/;
const PROGRESS = new RegExp(String.raw `^((?:[^\s"]|${address/* QUOTED */.jB})+)( \((?:deposed|destroy)[^)]*\))?: (Destroying|Still destroying|Destruction complete after \w+)`);
/** Each error on standard error, without its source snippet, where a literal secret would stand. */
function errorsIn(stderr) {
    const lines = (0,external_node_util_.stripVTControlCharacters)(stderr).replace(FRAME, '').split(/\r?\n/);
    const text = lines.filter((line) => !SNIPPET.test(line)).join('\n');
    const sections = text.split(TERRAGRUNT_LOG).map((section) => section.split(/^(?=Error: |Warning: )/m));
    const errors = sections
        .map((blocks) => blocks.filter((block) => block.startsWith('Error: ')))
        .find(({ length }) => length);
    return (errors ?? [text]).map((error) => error.trim().replace(/\n{3,}/g, '\n\n'));
}
/** Terraform wraps its messages, so a phrase can be broken anywhere. */
function unwrapped(error) {
    return error.replace(/\s+/g, ' ');
}
function isInUse(error) {
    return IN_USE.test(unwrapped(error));
}
function isPreventDestroy(error) {
    return /^Error: (?:Resource instance|Instance) cannot be destroyed/.test(error);
}
function isInvalidVariable(error) {
    return error.startsWith('Error: Invalid value for variable');
}
/** An ephemeral variable, or one that OpenTofu's encryption reads. A saved plan holds neither. */
function isMissingVariable(error) {
    return /^Error: (?:No value for required variable|Failed to request input from user for variable)/.test(error);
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
/** Any other line of an apply is an output or comes from a provisioner, and is never shown. */
function progressIn(line) {
    const [, address, deposed = '', event] = PROGRESS.exec(line) ?? [];
    if (!address || !event)
        return undefined;
    const elapsed = /(\w+) elapsed\]$/.exec(line)?.[1];
    return {
        text: `${address}${deposed}: ${event}${elapsed ? ` (${elapsed} elapsed)` : ''}`,
        destroyed: event.startsWith('Destruction') && !deposed ? address : undefined,
    };
}

;// CONCATENATED MODULE: ./src/terraform/failure.ts



/** A Terraform command that failed. */
class TerraformFailure extends teardown_failure/* Failure */.H {
    errors;
    #secrets;
    constructor(options, subcommand, 
    /** As Terraform wrote them: match them, and show only `diagnostic`. */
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
/** For a command that a person will paste. */
function shellWord(text) {
    return /^[\w./:@+-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw `'\''`)}'`;
}
function explain(options, subcommand, errors) {
    const { command, directory, workspace } = options;
    const lock = errors.map(lockIn).find(Boolean);
    if (lock) {
        const unlock = `${workspace ? `TF_WORKSPACE=${shellWord(workspace)} ` : ''}${shellWord(command)} force-unlock ${lock.id ?? 'LOCK_ID'}`;
        return [
            'state-locked',
            `The state is locked, by another run or by one that was cancelled. If you are sure that none is still working, run ${(0,prose/* quote */.hD)(unlock)} in ${(0,prose/* quote */.hD)(directory)}. Then run again.`,
        ];
    }
    const failed = `${(0,prose/* quote */.hD)(`${command} ${subcommand}`)} failed; its diagnostic is in the log.`;
    if (errors.some(isPreventDestroy)) {
        return ['plan-failed', `${failed} A resource has \`prevent_destroy\`: remove that setting if it is meant to go.`];
    }
    if (errors.some((error) => error.includes('errored.tfstate'))) {
        return [
            'apply-failed',
            `${failed} The state could not be saved: keep \`errored.tfstate\` from ${(0,prose/* quote */.hD)(directory)}, and push it with ${(0,prose/* quote */.hD)(`${shellWord(command)} state push errored.tfstate`)} before anything else.`,
        ];
    }
    return [subcommand === 'apply' ? 'apply-failed' : 'plan-failed', `${failed} Fix the cause, and run again.`];
}

;// CONCATENATED MODULE: ./src/teardown/planner.ts



/** Whether another kind of plan could get past this error. */
function mayBeAvoided(error) {
    return error instanceof TerraformFailure && error.reason === 'plan-failed' && !error.errors.some(isPreventDestroy);
}
/** Plans the destruction of the targets, or with none of everything. It changes nothing. */
async function planDestroy(terraform, journal, targets = []) {
    try {
        return { ...(await terraform.plan(['-destroy'], targets)), refreshed: true };
    }
    catch (error) {
        if (!mayBeAvoided(error) || pendingMoves(error).length > 0)
            throw error;
        // A plan with no refresh skips validation. Once the check has passed it, only our own deletions can fail it.
        if (targets.length === 0 && error.errors.some(isInvalidVariable))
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
    return error instanceof TerraformFailure ? error.errors.flatMap(movedAddresses) : [];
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
        throw new teardown_failure/* Failure */.H('unchecked-change', ['A refresh-only plan would change resources. Check `TF_CLI_ARGS`.']);
    }
    await terraform.apply(plan);
    return true;
}

;// CONCATENATED MODULE: ./src/teardown/check.ts









/** Changes nothing. Throws with every blocker at once; undefined means that there is nothing to destroy. */
async function check(session) {
    const { terraform, journal, emr, options } = session;
    await requireSupportedVersion(terraform);
    const state = await stateToDestroy(session);
    if (!state)
        return undefined;
    journal.remaining = new Set(state.objects.map(({ address }) => address));
    const plan = await planDestroy(terraform, journal);
    if (!plan.complete || plansAreNarrowed()) {
        throw new teardown_failure/* Failure */.H('plan-failed', [
            'The destroy plan leaves resources out. Remove `-target` and `-exclude` from `TF_CLI_ARGS` and `TF_CLI_ARGS_plan`.',
        ]);
    }
    const doomed = doomedBy(plan, state);
    requireCovered(plan, doomed);
    journal.remaining = new Set(doomed.filter(({ change }) => change).map(({ address }) => address));
    const forgotten = plan.changes.filter(({ action }) => action === 'forget').map(({ address }) => address);
    const facts = { doomed, forgotten, refreshed: plan.refreshed, ...(await survey(doomed, emr)) };
    if (options.allowedAccountIds.length > 0 && leavesAccountOpen(facts)) {
        facts.callerAccount = await emr.account(doomed.map(({ arn }) => (0,emr_cluster/* regionOf */.AP)(arn)).find(Boolean));
    }
    for (const warning of warningsOf(facts))
        journal.warning(warning);
    const blockers = blockersOf(facts, options);
    if (blockers[0])
        throw new teardown_failure/* Failure */.H(blockers[0].reason, blockers.map(({ problem }) => problem));
    return { ...facts, plan, state };
}
async function requireSupportedVersion(terraform) {
    const version = await terraform.version();
    if (version === undefined || !(0,semver.lt)(version, '0.12.0'))
        return;
    throw new teardown_failure/* Failure */.H('unsupported-terraform', [
        `Terraform ${version} cannot show a plan as JSON, so a destroy cannot be checked. Upgrade to 0.12, or follow "Destroying with Terraform 0.11" in docs/wait.md, which uses \`mode: wait\`.`,
    ]);
}
async function stateToDestroy({ terraform, journal }) {
    const workspace = (journal.workspace = await terraform.workspace());
    const state = (await terraform.hasWorkspace(workspace)) ? await terraform.state() : undefined;
    if (state?.objects.length)
        return state;
    journal.warning(`Workspace ${(0,prose/* quote */.hD)(workspace)} ${state ? 'has no managed resources' : 'does not exist'}, so there is nothing to destroy. If you expected some, check \`workspace\` and the backend.`);
    return undefined;
}

// EXTERNAL MODULE: ./src/emr/client.ts + 3 modules
var client = __webpack_require__(4872);
// EXTERNAL MODULE: ./src/teardown/deadline.ts
var teardown_deadline = __webpack_require__(6530);
;// CONCATENATED MODULE: ./src/teardown/journal.ts


const CANCELLED = {
    destroy: 'The run was cancelled. Run it again to finish; if that finds the state locked, it says what to do.',
    wait: 'The run was cancelled.',
};
/** Keeps what the report needs up to date, so that a run can stop at any moment and say where it stands. */
class Journal {
    mode;
    log;
    workspace;
    remaining = new Set();
    terminated = new Set();
    stages = new Map();
    warnings = new Set();
    constructor(mode, log) {
        this.mode = mode;
        this.log = log;
    }
    info(message) {
        this.log.info(message);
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
    /** Runs a mode to its report, whatever goes wrong. */
    async record(cancel, mode) {
        try {
            return this.report(await mode());
        }
        catch (error) {
            return this.failed(cancel.aborted ? new teardown_failure/* Failure */.H('cancelled', [CANCELLED[this.mode]]) : error);
        }
    }
    failed(error) {
        const { reason, problems } = teardown_failure/* Failure */.H.from(error);
        const diagnostic = error instanceof TerraformFailure && error.diagnostic;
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
            remaining: [...this.remaining],
            warnings: [...this.warnings],
        };
    }
}

;// CONCATENATED MODULE: ./src/teardown/session.ts



/** Runs a mode to its report. A failure is in the report, and is never thrown. */
function inSession(mode, { access, timeoutMinutes }, { log, cancel }, work) {
    const journal = new Journal(mode, log);
    const deadline = new teardown_deadline/* Deadline */.B(timeoutMinutes, cancel);
    return journal.record(cancel, () => work({ emr: new client/* Emr */.L(access, deadline, log), deadline, journal }));
}

// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
;// CONCATENATED MODULE: ./src/teardown/protection.ts







// After a cancel, a runner leaves 7.5 s for this and for the report.
const SECONDS_TO_RESTORE = { cancelled: 5, failed: 120 };
/** Runs `terminate` with protection lifted. If it fails, every cluster that survives is protected again. */
async function withoutProtection(clusters, session, terminate) {
    const { emr, journal, options } = session;
    const guarded = clusters.filter(isProtected);
    if (guarded.length > 0 && !options.disableTerminationProtection) {
        throw new teardown_failure/* Failure */.H('termination-protected', guarded.map(protection));
    }
    const lifted = [];
    try {
        for (const cluster of guarded) {
            journal.info(`Lifting the termination protection of ${nameOf(cluster)}`);
            // Noted first: the call can take effect though its answer is lost.
            lifted.push(cluster);
            await emr.setProtection(cluster, false);
        }
        await terminate();
    }
    catch (error) {
        await restore(lifted, session);
        throw error;
    }
}
async function restore(lifted, { emr, journal, deadline }) {
    const limit = AbortSignal.timeout(SECONDS_TO_RESTORE[deadline.cancel.aborted ? 'cancelled' : 'failed'] * 1000);
    const ownDeadline = new teardown_deadline/* Deadline */.B(Infinity, limit);
    const restoreOne = async (cluster) => {
        try {
            const status = await emr.describe(cluster, ownDeadline);
            if (!status || !(0,emr_cluster/* isLive */.DG)(status.state) || status.protected)
                return;
            await emr.setProtection(cluster, true, ownDeadline);
            journal.warning(`${nameOf(cluster)} is still running, so its termination protection is back on.`);
        }
        catch (error) {
            const region = cluster.region ? ` --region ${cluster.region}` : '';
            const command = `aws emr modify-cluster-attributes --cluster-id ${cluster.id} --termination-protected${region}`;
            const cause = limit.aborted ? 'EMR did not answer in time.' : (0,errors/* messageOf */.b)(error);
            journal.warning(`${nameOf(cluster)} may be running with no termination protection. ${cause} To restore it, run ${(0,prose/* quote */.hD)(command)}.`);
        }
    };
    await Promise.all(lifted.map(restoreOne));
}

;// CONCATENATED MODULE: ./src/teardown/heartbeat.ts

const SECONDS_BETWEEN_BEATS = 30;
/** The log of one wait: each line has the time since it began, and it is never silent for long. */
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

;// CONCATENATED MODULE: ./src/teardown/steps.ts





const SECONDS_BETWEEN_ROUNDS = 5;
/** Applies `running-steps`. The grace period is one for the whole run, and starts when a step first holds it up. */
class StepPolicy {
    session;
    graceEnds;
    constructor(session) {
        this.session = session;
    }
    /** Waits as long as the policy says, and returns the clusters that are busy still and may be ended anyway. */
    async settle(clusters) {
        const { options, deadline, journal } = this.session;
        const heartbeat = new Heartbeat(journal);
        let lastAwaited = '';
        // Every round asks about all of them: one that was idle can get a step while we wait for another.
        for (let busy = await this.busyAmong(clusters); busy.length > 0; busy = await this.busyAmong(clusters)) {
            if (options.runningSteps === 'fail')
                throw new teardown_failure/* Failure */.H('running-steps', busy.map(unfinishedSteps));
            this.graceEnds ??=
                performance.now() + (options.runningSteps === 'wait' ? Infinity : options.stepsGraceMinutes * 60_000);
            const graceSeconds = (this.graceEnds - performance.now()) / 1000;
            if (graceSeconds <= 0)
                return busy;
            const steps = busy.flatMap((cluster) => cluster.steps);
            const awaited = `${(0,prose/* plural */.LS)(steps.length, 'step')}: ${stepList(steps)}`;
            if (awaited === lastAwaited)
                heartbeat.beat(awaited);
            else
                heartbeat.say(`Waiting for ${awaited}`);
            lastAwaited = awaited;
            await deadline.pause(Math.min(SECONDS_BETWEEN_ROUNDS, graceSeconds), awaited);
        }
        return [];
    }
    async busyAmong(clusters) {
        const current = [];
        for (const cluster of clusters)
            current.push({ ...cluster, steps: await this.session.emr.unfinishedSteps(cluster) });
        return current.filter(isBusy);
    }
}
function endedSteps(cluster) {
    return `Terminating ${nameOf(cluster)} ends ${(0,prose/* plural */.LS)(cluster.steps.length, 'step')}: ${stepList(cluster.steps, Infinity)}.`;
}

;// CONCATENATED MODULE: ./src/teardown/termination.ts




const termination_SECONDS_BETWEEN_ROUNDS = 2;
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
    // An old provider has dropped them from the state by now, but they are still there.
    for (const { id } of clusters)
        journal.remaining.add(id);
    while (pending.size > 0) {
        for (const cluster of pending) {
            const state = await stateOf(cluster, session);
            if (state !== states.get(cluster.id))
                heartbeat.say(`${cluster.id} is ${state}`);
            states.set(cluster.id, state);
            if ((0,emr_cluster/* hasEnded */.hY)(state)) {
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
            await deadline.pause(termination_SECONDS_BETWEEN_ROUNDS, awaited());
    }
}
async function stateOf(cluster, { emr }) {
    const status = await emr.describe(cluster);
    if (status)
        return status.state;
    // These credentials saw it in this region a moment ago, so EMR has dropped its record.
    if (emr.hasSeen(cluster))
        return 'TERMINATED';
    throw new teardown_failure/* Failure */.H('cluster-not-found', [
        `EMR does not know ${(0,prose/* quote */.hD)(cluster.id)} in ${cluster.region ?? (await emr.defaultRegion())}, which is no proof that it has ended. Check the id and the account, and give the cluster's ARN or set \`aws-region\`.`,
    ]);
}

;// CONCATENATED MODULE: ./src/teardown/demolition.ts













const MOST_SECONDS_BETWEEN_APPLIES = 60;
/** The part of a destroy that changes things. Every deletion goes through `apply`. */
class Demolition {
    checked;
    session;
    steps;
    constructor(checked, session) {
        this.checked = checked;
        this.session = session;
        this.steps = new StepPolicy(session);
    }
    /** Destroys the clusters and what depends on them. Old providers return while they are still terminating. */
    async destroyClusters(wave) {
        const { terraform, journal } = this.session;
        const targets = wave.map(({ resource }) => resource.address);
        try {
            await this.applyPatiently(() => planTargeted(terraform, journal, targets));
        }
        catch (error) {
            // Before 0.14, a module's output that reads a cluster fails once that is deleted.
            if (!(error instanceof TerraformFailure) || !error.errors.every(isAboutOutput))
                throw error;
            if (error.reason !== 'apply-failed' || targets.some((address) => journal.remaining.has(address)))
                throw error;
        }
        // A cluster that ended before the last plan left the state without a deletion.
        for (const address of targets)
            journal.remaining.delete(address);
    }
    async destroyRest() {
        const { terraform, journal } = this.session;
        await this.applyPatiently(() => this.planRest());
        journal.remaining = new Set((await terraform.state()).objects.map(({ address }) => address));
        if (journal.remaining.size === 0)
            return;
        throw new teardown_failure/* Failure */.H('resources-remain', [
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
    /** Plans afresh and applies, until nothing is refused for being in use. */
    async applyPatiently(makePlan) {
        const { deadline, journal } = this.session;
        for (let attempt = 1;; attempt++) {
            try {
                const plan = await makePlan();
                if (plan)
                    await this.apply(plan);
                return;
            }
            catch (error) {
                if (!(error instanceof TerraformFailure) || error.reason !== 'apply-failed')
                    throw error;
                const abandoned = await this.abandonedClusters(error);
                const isAbandoned = (text) => abandoned.some(({ id }) => id === abandonedCluster(text));
                if (!error.errors.every((text) => isInUse(text) || isAbandoned(text)))
                    throw error;
                journal.info(`AWS is not ready yet; waiting, and then trying again.\n${error.diagnostic}`);
                await awaitTermination(abandoned, this.session);
                await deadline.pause(Math.min(2 ** attempt, MOST_SECONDS_BETWEEN_APPLIES), 'AWS to release what is in use');
            }
        }
    }
    async apply(plan) {
        const { terraform, journal } = this.session;
        requireCovered(plan, this.checked.doomed);
        // The check may be many minutes old by now.
        const running = (await this.current(this.clustersIn(plan))).filter(isRunning);
        const busy = await this.steps.settle(running);
        // While its steps finished, a cluster may have ended by itself or been protected.
        await withoutProtection((await this.current(running)).filter(isRunning), this.session, () => {
            for (const cluster of busy)
                journal.warning(endedSteps(cluster));
            return terraform.apply(plan, ({ text, destroyed }) => {
                journal.info(text);
                if (destroyed)
                    journal.remaining.delete(destroyed);
            });
        });
        for (const { address, action } of plan.changes)
            if (action === 'delete')
                journal.remaining.delete(address);
    }
    clustersIn({ changes }) {
        const deleted = changes.filter(({ type, action }) => type === model/* CLUSTER */.Bs && action === 'delete');
        return this.checked.clusters.filter(({ id }) => deleted.some(({ before }) => (0,value/* textAt */.$6)(before, 'id') === id));
    }
    /** The clusters that the provider gave up on, as it does after 20 minutes, though they are on their way out. */
    async abandonedClusters({ errors }) {
        const ids = errors.map(abandonedCluster);
        const clusters = await this.current(this.checked.clusters.filter(({ id }) => ids.includes(id)));
        return clusters.filter((cluster) => cluster.status && !isRunning(cluster));
    }
    async current(clusters) {
        const current = [];
        for (const cluster of clusters)
            current.push({ ...cluster, status: await this.session.emr.describe(cluster) });
        return current;
    }
}

;// CONCATENATED MODULE: ./src/teardown/waves.ts


/**
 * Groups clusters so that none goes together with one that depends on it. Targeting both would also pull in
 * whatever lies between them, such as the dependent's security configuration, while that cluster still holds it.
 */
function wavesOf(clusters, state) {
    // By id, since the state has the old address while a `moved` block is pending.
    const addresses = new Map(state.objects.filter(({ type }) => type === model/* CLUSTER */.Bs).map(({ id, address }) => [id, address]));
    const waves = [];
    let rest = clusters.map((cluster) => ({ cluster, resource: (0,address/* withoutKeys */.Pe)(addresses.get(cluster.id) ?? '') }));
    while (rest.length > 0) {
        const needed = new Set(rest.flatMap(({ resource }) => ancestorsOf(resource, state)));
        const free = rest.filter(({ resource }) => !needed.has(resource));
        // A cycle is Terraform's to report.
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

;// CONCATENATED MODULE: ./src/teardown/stages.ts






/** The stages that follow the check, in order. Nothing happens until they are run. */
function stagesOf(checked, session) {
    const { runningSteps, stepsGraceMinutes } = session.options;
    const demolition = new Demolition(checked, session);
    const running = checked.clusters.filter(isRunning);
    const stages = [];
    // This is how a rerun resumes: an old provider drops a cluster from the state while it is still terminating.
    const ending = [...checked.clusters.filter(({ status }) => status?.state === 'TERMINATING'), ...checked.outsiders];
    if (ending.length > 0)
        stages.push(terminationTask(ending, session));
    // Before any wave, so that running out of time here leaves the whole stack as it was.
    const busy = running.filter(isBusy);
    if (busy.length > 0 && (runningSteps === 'wait' || stepsGraceMinutes > 0)) {
        const limit = runningSteps === 'wait' ? '' : ` up to ${(0,prose/* plural */.LS)(stepsGraceMinutes, 'minute')}`;
        stages.push({ title: `Wait${limit} for ${stepCount(busy)}`, run: () => demolition.steps.settle(busy) });
    }
    for (const wave of wavesOf(running, checked.state)) {
        const title = waveTitle(wave, runningSteps === 'terminate');
        stages.push({ title, run: () => demolition.destroyClusters(wave) }, terminationTask(wave, session));
    }
    return [
        ...stages,
        { title: running.length > 0 ? 'Destroy the rest' : 'Destroy everything', run: () => demolition.destroyRest() },
    ];
}
function waveTitle(wave, endsSteps) {
    const addresses = (0,prose/* listOf */.c3)(wave.map(({ resource }) => (0,prose/* quote */.hD)(resource.address)));
    return [
        `Destroy ${addresses} and what depends on ${wave.length > 1 ? 'them' : 'it'}`,
        ...(wave.some(isProtected) ? ['lifting termination protection'] : []),
        ...(endsSteps && wave.some(isBusy) ? [`ending up to ${stepCount(wave)}`] : []),
    ].join(', ');
}
function stepCount(clusters) {
    return (0,prose/* plural */.LS)(clusters.flatMap(({ steps }) => steps).length, 'step');
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/plan/json/read.ts + 5 modules
var read = __webpack_require__(5665);
// EXTERNAL MODULE: ./src/terraform/binary.ts
var binary = __webpack_require__(9611);
// EXTERNAL MODULE: ./src/terraform/folder.ts
var folder = __webpack_require__(1762);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(6193);
// EXTERNAL MODULE: ./src/teardown/cancel.ts
var teardown_cancel = __webpack_require__(5896);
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
        await (0,teardown_cancel/* unlessAborted */.W)((0,external_node_events_.once)(child, 'exit'), cancel);
    }
    catch (error) {
        if (!cancel.aborted) {
            throw new errors/* InputError */.d(`${(0,prose/* quote */.hD)(binary)} cannot be started (${(0,errors/* messageOf */.b)(error)}). Install it, or set terraform-cmd.`);
        }
        child.kill('SIGINT');
        // Terragrunt holds a signal back for 15 s, while the destroy goes on. A second makes it pass on one at once.
        if (isTerragrunt)
            setTimeout(() => child.kill('SIGINT'), SECOND_SIGNAL_MILLISECONDS);
        throw error;
    }
    finally {
        stopTailing?.();
    }
    const death = child.signalCode ? `\nError: The process was killed by ${child.signalCode}.` : '';
    return { succeeded: child.exitCode === 0, stderr: (0,external_node_fs_.readFileSync)(stderrFile, 'utf8') + death };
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

;// CONCATENATED MODULE: ./src/terraform/secrets.ts






// Hiding every "1" or "on" would leave no diagnostic to read.
const SHORTEST = 4;
const LITERAL = new RegExp(address/* QUOTED */.jB, 'g');
/** The values of variables and the state's secrets, to keep them out of Terraform's diagnostics. */
class Secrets {
    values = new Set();
    add(value) {
        if (typeof value === 'object' && value !== null) {
            for (const child of Object.values(value))
                this.add(child);
        }
        else if (typeof value === 'string' || typeof value === 'number') {
            // Line by line too, since a diagnostic can show a part of a key or a script.
            for (const text of [String(value), ...String(value).split('\n')].map((raw) => raw.trim())) {
                if (text.length >= SHORTEST)
                    this.values.add(text).add(JSON.stringify(text).slice(1, -1));
            }
        }
    }
    /** The strings in HCL or JSON: a variables file, or a list or map on the command line. */
    addLiterals(source) {
        // Line by line, so that a lone quote in a comment or a heredoc pairs with nothing.
        for (const literal of source.split('\n').flatMap((line) => line.match(LITERAL) ?? [])) {
            this.add([literal.slice(1, -1), literal.slice(1, -1).replace(/\\(["\\])/g, '$1')]);
        }
        for (const [, , heredoc = ''] of source.matchAll(/<<-?(\w+)\r?\n(.*?)^\s*\1\s*$/gms))
            this.add(heredoc);
    }
    /** Ignores white space inside a value, since Terraform wraps and indents its messages. */
    hide(text) {
        const positions = [...text.matchAll(/\S/g)].map(({ index }) => index);
        const dense = text.replace(/\s/g, '');
        const hidden = new Uint8Array(text.length);
        for (const value of this.values) {
            const needle = value.replace(/\s/g, '');
            for (let at = dense.indexOf(needle); at >= 0; at = dense.indexOf(needle, at + 1)) {
                hidden.fill(1, positions[at], (positions[at + needle.length - 1] ?? 0) + 1);
            }
        }
        return text.replace(/./gs, (character, index) => hidden[index] ? (hidden[index - 1] ? '' : '***') : character);
    }
}
/** A plan lists its variables, but the first plan can fail and quote one. */
function givenSecrets({ directory, variables, variableFiles }) {
    const values = [
        ...[...variables, ...impliedValuesOf('var')].map((assignment) => assignment.replace(/^[^=]*=/, '')),
        ...Object.entries(process.env).flatMap(([name, value = '']) => (name.startsWith('TF_VAR_') ? value : [])),
    ];
    const automatic = (0,external_node_fs_.readdirSync)(directory).filter((name) => /(?:^terraform|\.auto)\.tfvars(?:\.json)?$/.test(name));
    const implied = impliedValuesOf('var-file').filter((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(directory, name)));
    const files = [...automatic, ...implied, ...variableFiles].map((name) => readVariableFile(directory, name));
    const secrets = new Secrets();
    secrets.add(values);
    for (const source of [...values, ...files])
        secrets.addLiterals(source);
    return secrets;
}
function readVariableFile(directory, name) {
    try {
        return (0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(directory, name), 'utf8');
    }
    catch {
        throw new errors/* InputError */.d(`The var-file ${(0,prose/* quote */.hD)(name)} cannot be read. Give its path relative to working-directory.`);
    }
}

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
;// CONCATENATED MODULE: ./src/terraform/state.ts




// Older states mark nothing, or only what a sensitive variable has set.
const SECRET_NAME = /(?:password|secret|secret_string|token|private_key(?:_pem)?)$/i;
const attributesSchema = dist/* nullish */.cl6(dist/* custom */.IeY((input) => (0,value/* isAttributes */.ee)(input)));
const anyValue = dist/* custom */.IeY(() => true);
const instanceSchema = dist/* object */.Ikc({
    index_key: dist/* optional */.lqM(dist/* union */.KCZ([dist/* string */.YjP(), dist/* number */.aig()])),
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
const stateSchema = dist/* object */.Ikc({
    version: dist/* literal */.euz(4),
    outputs: dist/* nullish */.cl6(dist/* record */.g1P(dist/* string */.YjP(), dist/* object */.Ikc({ value: dist/* optional */.lqM(anyValue), sensitive: dist/* optional */.lqM(dist/* boolean */.zMY()) })), {}),
    resources: dist/* nullish */.cl6(dist/* array */.YOg(resourceSchema), []),
});
/** Reads what `state pull` printed, which is nothing when there is no state. */
function parseState(output) {
    const state = { objects: [], dependencies: new Map(), secrets: [] };
    if (output.trim() === '')
        return state;
    // Terragrunt may print the output of `init` first.
    const json = output.slice(output.search(/^\{/m));
    const parsed = dist/* safeParse */.xLC(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* parseJson */.qFJ(), stateSchema), json);
    if (!parsed.success) {
        throw new teardown_failure/* Failure */.H('unsupported-terraform', [
            '`state pull` printed no state of format 4. Check that `terraform-cmd` runs Terraform 0.12 or later, and prints nothing of its own.',
        ]);
    }
    const { outputs, resources } = parsed.output;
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
            const marked = instance.sensitive_attributes.map(([step]) => (0,value/* textAt */.$6)(step?.value ?? null) ?? '');
            state.secrets.push(...marked.map((attribute) => attributes[attribute] ?? null), ...namedSecrets(attributes));
            const [id, arn, region] = ['id', 'arn', 'region'].map((attribute) => (0,value/* textAt */.$6)(attributes, attribute));
            if (mode === 'managed')
                state.objects.push({ address: resource + keyOf(instance.index_key), type, id, arn, region });
        }
    }
    return state;
}
function namedSecrets(value) {
    if (typeof value !== 'object' || value === null)
        return [];
    return Object.entries(value).flatMap(([name, child]) => (SECRET_NAME.test(name) ? [child] : namedSecrets(child)));
}
/** As HCL writes it, where `${` and `%{` need escapes too. */
function keyOf(key) {
    return key === undefined ? '' : `[${JSON.stringify(key).replace(/([$%])\{/g, '$1$1{')}]`;
}

;// CONCATENATED MODULE: ./src/terraform/root-module.ts














// Terragrunt otherwise prompts, and decorates Terraform's output.
const AUTOMATION = { TF_IN_AUTOMATION: '1', TF_INPUT: '0', TG_NON_INTERACTIVE: 'true', TG_TF_FORWARD_STDOUT: 'true' };
// Terragrunt or a script can still call setup-terraform's wrapper, which copies the state into our step's outputs.
const NO_STEP_OUTPUTS = { GITHUB_OUTPUT: external_node_os_.devNull };
/** Terraform, OpenTofu or Terragrunt in one initialised folder. A command that fails throws a TerraformFailure. */
class RootModule {
    options;
    cancel;
    binary;
    secrets;
    /** Plans and state hold secrets in clear text. Only this user can read the folder, and `close` removes it. */
    scratch;
    variableFlags;
    /** For commands that only read. OpenTofu's backend and encryption can depend on variables. */
    staticFlags = [];
    commands = 0;
    constructor(options, cancel) {
        this.options = options;
        this.cancel = cancel;
        const { directory, command } = options;
        if (!(0,folder/* holdsConfiguration */.L)(directory)) {
            throw new errors/* InputError */.d(`${(0,prose/* quote */.hD)(directory)} holds no Terraform files. Set working-directory to the root module.`);
        }
        this.binary = (0,binary/* realBinary */.Y)(command);
        this.secrets = givenSecrets(options);
        this.variableFlags = [
            ...options.variableFiles.map((name) => `-var-file=${(0,external_node_path_.resolve)(directory, name)}`),
            ...options.variables.map((assignment) => `-var=${assignment}`),
        ];
        this.scratch = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_path_.resolve)(process.env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)()), 'emr-guard-plans-'));
    }
    close() {
        (0,external_node_fs_.rmSync)(this.scratch, { recursive: true, force: true, maxRetries: 3 });
    }
    /** Call it first: the answer decides which flags the other commands get. */
    async version() {
        const [, product, version] = /^(Terraform|OpenTofu) v(\d+\.\d+\.\d+)/m.exec(await this.output(['version'])) ?? [];
        if (product === 'OpenTofu' && version && (0,semver.gte)(version, '1.9.0'))
            this.staticFlags = this.variableFlags;
        return version;
    }
    async workspace() {
        return this.options.workspace ?? (await this.output(['workspace', 'show'])).trim().replace(/^.*\n/s, '');
    }
    /** Asked from the default workspace: most backends create a workspace as soon as it is used. */
    async hasWorkspace(name) {
        if (name === 'default')
            return true;
        try {
            const listed = (0,external_node_fs_.readFileSync)(await this.run(['workspace', 'list', ...this.staticFlags], { workspace: 'default' }), 'utf8');
            return listed.split('\n').some((line) => line.replace(/^\*/, '').trim() === name);
        }
        catch (error) {
            // Some backends have no default workspace. Reading the state will tell of any real trouble.
            if (error instanceof TerraformFailure)
                return true;
            throw error;
        }
    }
    async state() {
        const state = parseState(await this.output(['state', 'pull', ...this.staticFlags]));
        this.secrets.add(state.secrets);
        return state;
    }
    async plan(flags, targets = []) {
        const file = (0,external_node_path_.join)(this.scratch, `${this.commands}.tfplan`);
        await this.run([
            ...['plan', '-no-color', '-input=false', `-out=${file}`, ...flags],
            ...this.variableFlags,
            ...targets.map((address) => `-target=${address}`),
        ]);
        const plan = (0,read/* readJsonPlanFile */.o)(await this.run(['show', '-no-color', '-json', ...this.staticFlags, file]));
        this.secrets.add([plan.variables, plan.secrets]);
        return { ...plan, file };
    }
    async apply({ file }, onProgress) {
        const onLine = (line) => {
            const progress = progressIn(line);
            if (progress)
                onProgress?.(progress);
        };
        const apply = (flags) => this.run(['apply', '-no-color', '-input=false', ...flags, file], { onLine });
        // Most versions refuse variables beside a saved plan. One that needs them says so before it changes anything.
        await apply([]).catch((error) => {
            if (!(error instanceof TerraformFailure) || !error.errors.some(isMissingVariable))
                throw error;
            return apply(this.variableFlags);
        });
    }
    async output(args) {
        return (0,external_node_fs_.readFileSync)(await this.run(args), 'utf8');
    }
    /** Returns the file that holds standard output. */
    async run(args, given = {}) {
        const { workspace = this.options.workspace, onLine } = given;
        const stdoutFile = (0,external_node_path_.join)(this.scratch, `${this.commands++}.out`);
        const isTerragrunt = (0,external_node_path_.basename)(this.binary).startsWith('terragrunt');
        const { succeeded, stderr } = await runProcess({
            binary: this.binary,
            args: isTerragrunt ? ['run', '--', ...args] : args,
            cwd: this.options.directory,
            // A debug log holds secrets, and must not mix with the errors that we show.
            env: {
                TF_LOG_PATH: external_node_os_.devNull,
                ...process.env,
                ...AUTOMATION,
                ...NO_STEP_OUTPUTS,
                ...(workspace && { TF_WORKSPACE: workspace }),
            },
            stdoutFile,
            stderrFile: `${stdoutFile}.err`,
            cancel: this.cancel,
            isTerragrunt,
            onLine,
        });
        if (succeeded)
            return stdoutFile;
        throw new TerraformFailure({ ...this.options, workspace }, args[0] ?? '', errorsIn(stderr), this.secrets);
    }
}

;// CONCATENATED MODULE: ./src/modes/destroy.ts







/** Checks, destroys the clusters, waits until AWS says that they are gone, and destroys the rest. */
function destroy(options, host, confirm) {
    return inSession('destroy', options, host, async (session) => {
        const terraform = new RootModule(options.terraform, host.cancel);
        try {
            return await checkAndDestroy({ ...session, options, terraform }, confirm);
        }
        finally {
            terraform.close();
        }
    });
}
async function checkAndDestroy(session, confirm) {
    const { journal, deadline, options } = session;
    const checked = await journal.run({ title: 'Check', run: () => check(session) });
    if (!checked)
        return 'nothing-to-do';
    const tasks = stagesOf(checked, session);
    const stages = tasks.map((task) => journal.schedule(task));
    if (options.dryRun)
        return 'dry-run';
    if (confirm) {
        const plan = [
            `This destroys ${(0,prose/* plural */.LS)(journal.remaining.size, 'resource')} in workspace ${(0,prose/* quote */.hD)(journal.workspace ?? '')}:`,
            ...[...journal.remaining].map((address) => `- ${(0,prose/* oneLine */.TN)(address)}`),
            '',
            ...stageLines(stages),
        ];
        if (!(await confirm(plan.join('\n')))) {
            throw new teardown_failure/* Failure */.H('declined', ['Nothing was destroyed. Answer "yes", or pass `--auto-approve`.']);
        }
        deadline.restart();
    }
    for (const task of tasks)
        await journal.run(task);
    return 'done';
}

;// CONCATENATED MODULE: ./src/modes/wait.ts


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

// EXTERNAL MODULE: ./src/options/aws.ts
var aws = __webpack_require__(275);
// EXTERNAL MODULE: ./src/options/inputs.ts
var options_inputs = __webpack_require__(9269);
;// CONCATENATED MODULE: ./src/options/teardown.ts






function waitOptions(inputs) {
    const clusters = new Map();
    for (const given of clusterItems(inputs)) {
        const id = cluster/* CLUSTER_ID_OR_ARN */.dI.exec(given)?.[1];
        if (id === undefined)
            throw (0,options_inputs/* invalid */.n)('An item of cluster-ids', given, 'an id such as j-2AXXXXXXGAPLF, or an ARN');
        clusters.set(id, { id, region: (0,emr_cluster/* regionOf */.AP)(given) ?? clusters.get(id)?.region });
    }
    return { ...waitingOptions(inputs), clusters: [...clusters.values()] };
}
function destroyOptions(inputs) {
    const options = {
        ...waitingOptions(inputs),
        terraform: {
            command: inputs.text('terraform-cmd') ?? 'terraform',
            directory: inputs.text('working-directory') ?? '.',
            workspace: inputs.text('workspace'),
            variables: variables(inputs),
            variableFiles: inputs.list('var-file'),
        },
        dryRun: inputs.boolean('dry-run', false),
        runningSteps: inputs.choice('running-steps', ['fail', 'wait', 'terminate'], 'fail'),
        stepsGraceMinutes: inputs.number('steps-grace-minutes', 0),
        disableTerminationProtection: inputs.boolean('disable-termination-protection', false),
        allowedAccountIds: inputs.list('allowed-account-ids').map(accountId),
    };
    const { runningSteps, stepsGraceMinutes: grace, timeoutMinutes } = options;
    if (runningSteps === 'terminate' && grace > 0 && grace >= timeoutMinutes) {
        throw (0,options_inputs/* invalid */.n)('steps-grace-minutes', `${grace}`, `less than timeout-minutes (${timeoutMinutes}), which includes it`);
    }
    return options;
}
function waitingOptions(inputs) {
    return { access: (0,aws/* awsAccess */.S)(inputs), timeoutMinutes: inputs.number('timeout-minutes', 45) };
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
function variables(inputs) {
    const lines = inputs.list('var');
    const malformed = lines.findIndex((line) => !/^[\p{L}_][\p{L}\d_-]*=/u.test(line));
    if (malformed < 0)
        return lines;
    // The line is not quoted, since it may be a secret.
    throw new errors/* InputError */.d(`Item ${malformed + 1} of var is not NAME=VALUE. Put a value of several lines in a var-file.`);
}
function accountId(given) {
    if (!/^\d{12}$/.test(given))
        throw (0,options_inputs/* invalid */.n)('An item of allowed-account-ids', given, '12 digits, one account per line');
    return given;
}

;// CONCATENATED MODULE: ./src/report/teardown-model.ts

/** The values of the `failure-reason` output. docs/destroy.md explains each. */
const FAILURE_REASONS = [
    'bad-input',
    'unsupported-terraform',
    'plan-failed',
    'state-locked',
    'account-not-allowed',
    'cluster-not-found',
    'termination-protected',
    'running-steps',
    'in-use',
    'declined',
    'unchecked-change',
    'apply-failed',
    'resources-remain',
    'access-denied',
    'credentials',
    'aws-error',
    'timeout',
    'cancelled',
    'unexpected',
];
const stageSchema = dist/* object */.Ikc({
    title: dist/* string */.YjP(),
    status: dist/* picklist */.KIO(['done', 'failed', 'not-started']),
    seconds: dist/* optional */.lqM(dist/* number */.aig()),
});
/** What a destroy or a wait did. Titles, problems and warnings are messages as `prose.ts` writes them. */
const teardownSchema = dist/* object */.Ikc({
    mode: dist/* picklist */.KIO(['destroy', 'wait']),
    outcome: dist/* picklist */.KIO(['done', 'nothing-to-do', 'dry-run', 'failed']),
    workspace: dist/* optional */.lqM(dist/* string */.YjP()),
    stages: dist/* array */.YOg(stageSchema),
    terminatedClusters: dist/* array */.YOg(dist/* string */.YjP()),
    /** Addresses of resources, and ids of the clusters that were being waited for. */
    remaining: dist/* array */.YOg(dist/* string */.YjP()),
    warnings: dist/* array */.YOg(dist/* string */.YjP()),
    failure: dist/* optional */.lqM(dist/* object */.Ikc({ reason: dist/* picklist */.KIO(FAILURE_REASONS), problems: dist/* array */.YOg(dist/* string */.YjP()) })),
});
function teardownReport(teardown, commit) {
    return { version: 1, commit: commit ?? null, stacks: [], teardown };
}

// EXTERNAL MODULE: ./src/action/runner.ts + 1 modules
var runner = __webpack_require__(7898);
;// CONCATENATED MODULE: ./src/action/teardown.ts









function runDestroy() {
    return run('destroy', (host) => destroy(destroyOptions(runner/* inputs */.QL), host));
}
function runWait() {
    return run('wait', (host) => wait(waitOptions(runner/* inputs */.QL), host));
}
function run(mode, start) {
    return (0,teardown_cancel/* cancellable */.n)(async (cancel) => {
        let teardown;
        try {
            teardown = await start({ log: runner/* log */.Rm, cancel });
        }
        catch (error) {
            teardown = new Journal(mode, runner/* log */.Rm).failed(error);
        }
        publish(teardown);
    });
}
function publish(teardown) {
    const { failure, terminatedClusters } = teardown;
    (0,runner/* setOutputs */.n0)({ 'terminated-clusters': JSON.stringify(terminatedClusters), 'failure-reason': failure?.reason ?? '' });
    (0,runner/* writeSummary */.Sy)(teardownMarkdown(teardown));
    runner/* log */.Rm.info(teardownText(teardown));
    if (failure)
        (0,runner/* fail */.fJ)(failure.problems.join('\n'));
    try {
        (0,runner/* saveReport */.a5)(teardownReport(teardown, process.env.GITHUB_SHA));
    }
    catch (error) {
        if (!failure)
            (0,runner/* setOutputs */.n0)({ 'failure-reason': teardown_failure/* Failure */.H.from(error).reason });
        throw error;
    }
}


/***/ }),

/***/ 4872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ Emr)
});

// EXTERNAL MODULE: ./node_modules/@aws-sdk/client-emr/dist-cjs/index.js
var dist_cjs = __webpack_require__(7563);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/teardown/failure.ts
var failure = __webpack_require__(6646);
// EXTERNAL MODULE: ./node_modules/@aws-sdk/client-sts/dist-cjs/index.js
var client_sts_dist_cjs = __webpack_require__(1695);
// EXTERNAL MODULE: ./node_modules/@aws-sdk/credential-providers/dist-cjs/index.js
var credential_providers_dist_cjs = __webpack_require__(9719);
// EXTERNAL MODULE: ./src/teardown/cancel.ts
var teardown_cancel = __webpack_require__(5896);
// EXTERNAL MODULE: ./src/report/prose.ts
var prose = __webpack_require__(5693);
;// CONCATENATED MODULE: ./src/emr/errors.ts



const THROTTLED = /^(?:Throttling|TooManyRequests|RequestLimitExceeded)/;
const BAD_CREDENTIALS = /Expired|CredentialsProvider|UnrecognizedClient|InvalidClientTokenId|Signature/;
/** An id that EMR has purged, or one of another account or region. */
function isUnknownCluster(error) {
    const { name, ErrorCode } = error;
    return (name === 'InvalidRequestException' && (ErrorCode === 'ClusterNotFound' || /is not valid/.test((0,errors/* messageOf */.b)(error))));
}
function isUnreachable(error) {
    return ['ENOTFOUND', 'ECONNREFUSED'].includes(error.code ?? '');
}
function isTransient(error) {
    const { name = '', code = '', $metadata } = error;
    const status = $metadata?.httpStatusCode ?? 0;
    const isNetwork = name === 'TimeoutError' || /^E(?:CONN|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|HOST|NET)/.test(code);
    return isNetwork || THROTTLED.test(name) || name.startsWith('InternalServer') || status >= 500 || status === 429;
}
function describeError(action, error) {
    const { name = 'Error', code = '' } = error;
    const service = action === 'GetCallerIdentity' ? 'STS' : 'EMR';
    return `${service}'s ${action} failed with ${(0,prose/* quote */.hD)(`${name}: ${(0,errors/* messageOf */.b)(error) || code}`)}`;
}
function awsFailure(action, error) {
    const { name = '' } = error;
    const cause = `${describeError(action, error)}.`;
    if (name.startsWith('AccessDenied')) {
        const fix = `Allow \`elasticmapreduce:${action}\`, and \`sts:AssumeRole\` if \`role-to-assume\` is set.`;
        return new failure/* Failure */.H('access-denied', [`${cause} ${fix}`]);
    }
    if (BAD_CREDENTIALS.test(name)) {
        return new failure/* Failure */.H('credentials', [
            `${cause} Run again with valid AWS credentials that outlast \`timeout-minutes\`.`,
        ]);
    }
    const fix = isUnreachable(error) ? " Check the region, and this machine's route to AWS." : '';
    return new failure/* Failure */.H('aws-error', [cause + fix]);
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./src/emr/quota.ts

/** Four fifths of EMR's default quotas, which the whole account shares in each region. */
const QUOTAS = {
    DescribeCluster: { burst: 8, perSecond: 0.8 },
    ListClusters: { burst: 16, perSecond: 0.4 },
    ListInstances: { burst: 8, perSecond: 0.4 },
    ListSteps: { burst: 8, perSecond: 0.4 },
    SetTerminationProtection: { burst: 4, perSecond: 0.16 },
    // STS's, and asked once.
    GetCallerIdentity: { burst: 8, perSecond: 1 },
};
/** Paces the calls to one region, with a token bucket for each action. */
class Quota {
    fullAt = new Map();
    /** Takes a token, and returns the milliseconds until it may be used. */
    reserve(action, now) {
        const { burst, perSecond } = QUOTAS[action];
        const refill = 1000 / perSecond;
        const fullAt = Math.max(now, this.fullAt.get(action) ?? now) + refill;
        this.fullAt.set(action, fullAt);
        return Math.max(0, fullAt - burst * refill - now);
    }
    async turn(action, signal) {
        await (0,promises_.setTimeout)(this.reserve(action, performance.now()), undefined, { signal });
    }
}

;// CONCATENATED MODULE: ./src/emr/connection.ts






const REQUEST_MILLISECONDS = 10_000;
const MOST_SECONDS_BETWEEN_ATTEMPTS = 15;
// An endpoint that has never answered is a mistake rather than an outage.
const ATTEMPTS_AT_FIRST_CONTACT = 3;
/** EMR in one region: paced, and patient with faults that pass. */
class Connection {
    log;
    client;
    quota = new Quota();
    hasAnswered = false;
    constructor(region, roleToAssume, log) {
        this.log = log;
        // The SDK's own retries would bypass the quota and the deadline.
        const requestHandler = { requestTimeout: REQUEST_MILLISECONDS, throwOnRequestTimeout: true };
        const clientConfig = { region, maxAttempts: 1, requestHandler };
        const params = roleToAssume && { RoleArn: roleToAssume, RoleSessionName: 'emr-guard' };
        this.client = new dist_cjs/* EMRClient */.s1o({
            ...clientConfig,
            ...(params && { credentials: (0,credential_providers_dist_cjs/* fromTemporaryCredentials */.ss)({ params, clientConfig }) }),
        });
    }
    /** The account that our credentials belong to. Asking needs no permission. */
    async account(deadline) {
        const { Account } = await this.send('GetCallerIdentity', deadline, ({ config: { region, credentials } }, options) => new client_sts_dist_cjs/* STSClient */.iM({ region, credentials, maxAttempts: 1 }).send(new client_sts_dist_cjs/* GetCallerIdentityCommand */.zI(), options));
        return Account;
    }
    async send(action, deadline, request) {
        for (let attempt = 1;; attempt++) {
            await this.quota.turn(action, deadline.cancel);
            try {
                const output = await this.attempt(request, deadline.cancel);
                this.hasAnswered = true;
                return output;
            }
            catch (error) {
                deadline.cancel.throwIfAborted();
                const isMistake = !this.hasAnswered && isUnreachable(error) && attempt >= ATTEMPTS_AT_FIRST_CONTACT;
                if (isMistake || !isTransient(error))
                    throw awsFailure(action, error);
                this.log.info(`${describeError(action, error)}; trying again`);
                const seconds = Math.min(2 ** attempt / 4, MOST_SECONDS_BETWEEN_ATTEMPTS) * (1 - Math.random() / 2);
                await deadline.pause(seconds, `EMR to answer ${action}`);
            }
        }
    }
    /** The SDK's timeout covers neither the search for credentials nor a response that stops half-way. */
    async attempt(request, cancel) {
        const hung = new AbortController();
        const timer = setTimeout(() => {
            hung.abort(new DOMException(`no answer in ${REQUEST_MILLISECONDS / 1000} s`, 'TimeoutError'));
        }, REQUEST_MILLISECONDS);
        const abortSignal = AbortSignal.any([cancel, hung.signal]);
        try {
            return await (0,teardown_cancel/* unlessAborted */.W)(request(this.client, { abortSignal }), abortSignal);
        }
        finally {
            clearTimeout(timer);
        }
    }
}

;// CONCATENATED MODULE: ./src/emr/client.ts





const ACTIVE_STATES = ['STARTING', 'BOOTSTRAPPING', 'RUNNING', 'WAITING', 'TERMINATING'];
/** What we ask of EMR, in any region. It has no call that terminates: that is left to Terraform. */
class Emr {
    access;
    deadline;
    log;
    connections = new Map();
    seen = new Set();
    constructor(access, deadline, log) {
        this.access = access;
        this.deadline = deadline;
        this.log = log;
    }
    /** Undefined when EMR does not know the id, which proves nothing unless `hasSeen` it. */
    async describe({ id, region }, deadline = this.deadline) {
        const command = new dist_cjs/* DescribeClusterCommand */.hV5({ ClusterId: id });
        const connection = await this.connection(region);
        const output = await connection.send('DescribeCluster', deadline, (client, options) => client.send(command, options).catch((error) => {
            if (isUnknownCluster(error))
                return undefined;
            throw error;
        }));
        if (!output)
            return undefined;
        const { Status, ClusterArn, TerminationProtected, SecurityConfiguration } = output.Cluster ?? {};
        if (!Status?.State)
            throw new failure/* Failure */.H('aws-error', [`EMR's answer about ${id} has no state. Check the endpoint.`]);
        this.seen.add(id);
        return {
            state: Status.State,
            arn: ClusterArn,
            protected: TerminationProtected ?? false,
            securityConfiguration: SecurityConfiguration,
            createdAt: Status.Timeline?.CreationDateTime,
        };
    }
    hasSeen({ id }) {
        return this.seen.has(id);
    }
    /** The region's clusters that have not ended. */
    async activeClusters(region) {
        const pages = await this.pages('ListClusters', region, (Marker) => (client, options) => client.send(new dist_cjs/* ListClustersCommand */.Nnn({ ClusterStates: ACTIVE_STATES, Marker }), options));
        return pages.flatMap(({ Clusters = [] }) => Clusters).flatMap(({ Id }) => (Id ? { id: Id, region } : []));
    }
    async unfinishedSteps({ id, region }) {
        const pages = await this.pages('ListSteps', region, (Marker) => (client, options) => client.send(new dist_cjs/* ListStepsCommand */.jNP({ ClusterId: id, StepStates: ['PENDING', 'RUNNING'], Marker }), options));
        return pages
            .flatMap(({ Steps = [] }) => Steps)
            .map(({ Id = '', Name = '', Status }) => ({ id: Id, name: Name, state: Status?.State ?? 'PENDING' }));
    }
    async runningNodes({ id, region }) {
        const pages = await this.pages('ListInstances', region, (Marker) => (client, options) => client.send(new dist_cjs/* ListInstancesCommand */._SW({ ClusterId: id, InstanceStates: ['RUNNING'], Marker }), options));
        return pages.flatMap(({ Instances = [] }) => Instances).length;
    }
    async setProtection({ id, region }, isProtected, deadline = this.deadline) {
        const command = new dist_cjs/* SetTerminationProtectionCommand */.HrN({ JobFlowIds: [id], TerminationProtected: isProtected });
        const connection = await this.connection(region);
        await connection.send('SetTerminationProtection', deadline, (client, options) => client.send(command, options));
    }
    async account(region) {
        return (await this.connection(region)).account(this.deadline);
    }
    /** The region that applies when a cluster has no ARN. */
    async defaultRegion() {
        try {
            return this.access.region ?? (await new dist_cjs/* EMRClient */.s1o().config.region());
        }
        catch {
            throw new errors/* InputError */.d('No AWS region is set. Set `aws-region` or `AWS_REGION`.');
        }
    }
    // The SDK's paginators cannot pace or retry a single page.
    async pages(action, region, request) {
        const connection = await this.connection(region);
        const pages = [];
        let page;
        do {
            page = await connection.send(action, this.deadline, request(page?.Marker));
            pages.push(page);
        } while (page.Marker);
        return pages;
    }
    async connection(given) {
        const region = given ?? (await this.defaultRegion());
        const connection = this.connections.get(region) ?? new Connection(region, this.access.roleToAssume, this.log);
        this.connections.set(region, connection);
        return connection;
    }
}


/***/ }),

/***/ 5896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ unlessAborted),
/* harmony export */   n: () => (/* binding */ cancellable)
/* harmony export */ });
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
/** Stops waiting for `work` when the signal aborts. */
function unlessAborted(work, signal) {
    return new Promise((resolve, reject) => {
        const abort = () => {
            reject(signal.reason);
        };
        if (signal.aborted)
            abort();
        signal.addEventListener('abort', abort);
        work.then(resolve, reject).finally(() => {
            signal.removeEventListener('abort', abort);
        });
    });
}


/***/ }),

/***/ 6530:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ Deadline)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6646);


/** Bounds all waiting and retrying, and carries the cancellation. It never cuts a first attempt short. */
class Deadline {
    minutes;
    cancel;
    start = performance.now();
    constructor(minutes, cancel = new AbortController().signal) {
        this.minutes = minutes;
        this.cancel = cancel;
    }
    /** Time at a prompt does not count. */
    restart() {
        this.start = performance.now();
    }
    /** `awaited` completes "while waiting for". */
    throwIfPassed(awaited) {
        if (this.millisecondsLeft() > 0)
            return;
        const problem = `Time ran out while waiting for ${awaited}. Run again to carry on, or raise \`timeout-minutes\` (now ${this.minutes}).`;
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .H('timeout', [problem]);
    }
    /** Sleeps before another attempt. The last attempt falls on the deadline. */
    async pause(seconds, awaited) {
        this.throwIfPassed(awaited);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.min(seconds * 1000, Math.ceil(this.millisecondsLeft())), undefined, { signal: this.cancel });
    }
    millisecondsLeft() {
        return this.start + this.minutes * 60_000 - performance.now();
    }
}


/***/ }),

/***/ 6646:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ Failure)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);

/** Why a destroy or a wait stops. */
class Failure extends Error {
    reason;
    problems;
    name = 'Failure';
    constructor(reason, 
    /** Each names a cause and its fix. */
    problems) {
        super(problems.join('\n'));
        this.reason = reason;
        this.problems = problems;
    }
    static from(error) {
        if (error instanceof Failure)
            return error;
        return new Failure(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .d ? 'bad-input' : 'unexpected', [(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error)]);
    }
}


/***/ })

};
