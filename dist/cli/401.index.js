export const id = 401;
export const ids = [401];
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
const maxSatisfying = __webpack_require__(3193)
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

/***/ 3193:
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

/***/ 4401:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  destroy: () => (/* binding */ destroy)
});

// EXTERNAL MODULE: ./src/report/prose.ts
var prose = __webpack_require__(5693);
// EXTERNAL MODULE: ./src/report/teardown.ts
var teardown = __webpack_require__(9432);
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
var failure = __webpack_require__(6646);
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
    throw new failure/* Failure */.H('unchecked-change', [
        `A plan would change ${(0,prose/* listOf */.c3)(unchecked.map(({ address }) => (0,prose/* quote */.hD)(address)))}, which the check did not cover, so it was not applied. Make sure that nothing else is applying this stack, and run again.`,
    ]);
}
function identity(name, id) {
    return JSON.stringify([name, id || null]);
}

// EXTERNAL MODULE: ./src/terraform/failure.ts
var terraform_failure = __webpack_require__(2782);
// EXTERNAL MODULE: ./src/terraform/output.ts
var output = __webpack_require__(555);
;// CONCATENATED MODULE: ./src/teardown/planner.ts



/** Whether another kind of plan could get past this error. */
function mayBeAvoided(error) {
    return error instanceof terraform_failure/* TerraformFailure */.N && error.reason === 'plan-failed' && !error.errors.some(output/* isPreventDestroy */.H9);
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
        throw new failure/* Failure */.H('unchecked-change', ['A refresh-only plan would change resources. Check `TF_CLI_ARGS`.']);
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
        throw new failure/* Failure */.H('plan-failed', [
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
        throw new failure/* Failure */.H(blockers[0].reason, blockers.map(({ problem }) => problem));
    return { ...facts, plan, state };
}
async function requireSupportedVersion(terraform) {
    const version = await terraform.version();
    if (version === undefined || !(0,semver.lt)(version, '0.12.0'))
        return;
    throw new failure/* Failure */.H('unsupported-terraform', [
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

// EXTERNAL MODULE: ./src/teardown/session.ts + 1 modules
var session = __webpack_require__(5562);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/teardown/deadline.ts
var teardown_deadline = __webpack_require__(6530);
;// CONCATENATED MODULE: ./src/teardown/protection.ts







// After a cancel, a runner leaves 7.5 s for this and for the report.
const SECONDS_TO_RESTORE = { cancelled: 5, failed: 120 };
/** Runs `terminate` with protection lifted. If it fails, every cluster that survives is protected again. */
async function withoutProtection(clusters, session, terminate) {
    const { emr, journal, options } = session;
    const guarded = clusters.filter(isProtected);
    if (guarded.length > 0 && !options.disableTerminationProtection) {
        throw new failure/* Failure */.H('termination-protected', guarded.map(protection));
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

// EXTERNAL MODULE: ./src/teardown/heartbeat.ts
var teardown_heartbeat = __webpack_require__(4052);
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
        const heartbeat = new teardown_heartbeat/* Heartbeat */.X(journal);
        let lastAwaited = '';
        // Every round asks about all of them: one that was idle can get a step while we wait for another.
        for (let busy = await this.busyAmong(clusters); busy.length > 0; busy = await this.busyAmong(clusters)) {
            if (options.runningSteps === 'fail')
                throw new failure/* Failure */.H('running-steps', busy.map(unfinishedSteps));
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

// EXTERNAL MODULE: ./src/teardown/termination.ts
var termination = __webpack_require__(2462);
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
            if (!(error instanceof terraform_failure/* TerraformFailure */.N) || !error.errors.every(output/* isAboutOutput */.VP))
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
                if (!(error instanceof terraform_failure/* TerraformFailure */.N) || error.reason !== 'apply-failed')
                    throw error;
                const abandoned = await this.abandonedClusters(error);
                const isAbandoned = (text) => abandoned.some(({ id }) => id === (0,output/* abandonedCluster */.DS)(text));
                if (!error.errors.every((text) => (0,output/* isInUse */.ly)(text) || isAbandoned(text)))
                    throw error;
                journal.info(`AWS is not ready yet; waiting, and then trying again.\n${error.diagnostic}`);
                await (0,termination/* awaitTermination */.R)(abandoned, this.session);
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
        const ids = errors.map(output/* abandonedCluster */.DS);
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

// EXTERNAL MODULE: ./src/plan/address.ts
var address = __webpack_require__(1651);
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
        stages.push((0,termination/* terminationTask */.I)(ending, session));
    // Before any wave, so that running out of time here leaves the whole stack as it was.
    const busy = running.filter(isBusy);
    if (busy.length > 0 && (runningSteps === 'wait' || stepsGraceMinutes > 0)) {
        const limit = runningSteps === 'wait' ? '' : ` up to ${(0,prose/* plural */.LS)(stepsGraceMinutes, 'minute')}`;
        stages.push({ title: `Wait${limit} for ${stepCount(busy)}`, run: () => demolition.steps.settle(busy) });
    }
    for (const wave of wavesOf(running, checked.state)) {
        const title = waveTitle(wave, runningSteps === 'terminate');
        stages.push({ title, run: () => demolition.destroyClusters(wave) }, (0,termination/* terminationTask */.I)(wave, session));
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
        throw new failure/* Failure */.H('unsupported-terraform', [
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
            if (error instanceof terraform_failure/* TerraformFailure */.N)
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
            const progress = (0,output/* progressIn */.PR)(line);
            if (progress)
                onProgress?.(progress);
        };
        const apply = (flags) => this.run(['apply', '-no-color', '-input=false', ...flags, file], { onLine });
        // Most versions refuse variables beside a saved plan. One that needs them says so before it changes anything.
        await apply([]).catch((error) => {
            if (!(error instanceof terraform_failure/* TerraformFailure */.N) || !error.errors.some(output/* isMissingVariable */.b))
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
        throw new terraform_failure/* TerraformFailure */.N({ ...this.options, workspace }, args[0] ?? '', (0,output/* errorsIn */.R4)(stderr), this.secrets);
    }
}

;// CONCATENATED MODULE: ./src/modes/destroy.ts







/** Checks, destroys the clusters, waits until AWS says that they are gone, and destroys the rest. */
function destroy(options, host, confirm) {
    return (0,session/* inSession */.C)('destroy', options, host, async (session) => {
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
            ...(0,teardown/* stageLines */.io)(stages),
        ];
        if (!(await confirm(plan.join('\n')))) {
            throw new failure/* Failure */.H('declined', ['Nothing was destroyed. Answer "yes", or pass `--auto-approve`.']);
        }
        deadline.restart();
    }
    for (const task of tasks)
        await journal.run(task);
    return 'done';
}


/***/ })

};
