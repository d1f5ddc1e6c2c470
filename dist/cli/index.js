#!/usr/bin/env node
import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 9379:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const ANY = Symbol('SemVer ANY')
// hoisted class for cyclic dependency
class Comparator {
  static get ANY () {
    return ANY
  }

  constructor (comp, options) {
    options = parseOptions(options)

    if (comp instanceof Comparator) {
      if (comp.loose === !!options.loose) {
        return comp
      } else {
        comp = comp.value
      }
    }

    comp = comp.trim().split(/\s+/).join(' ')
    debug('comparator', comp, options)
    this.options = options
    this.loose = !!options.loose
    this.parse(comp)

    if (this.semver === ANY) {
      this.value = ''
    } else {
      this.value = this.operator + this.semver.version
    }

    debug('comp', this)
  }

  parse (comp) {
    const r = this.options.loose ? re[t.COMPARATORLOOSE] : re[t.COMPARATOR]
    const m = comp.match(r)

    if (!m) {
      throw new TypeError(`Invalid comparator: ${comp}`)
    }

    this.operator = m[1] !== undefined ? m[1] : ''
    if (this.operator === '=') {
      this.operator = ''
    }

    // if it literally is just '>' or '' then allow anything.
    if (!m[2]) {
      this.semver = ANY
    } else {
      this.semver = new SemVer(m[2], this.options.loose)
    }
  }

  toString () {
    return this.value
  }

  test (version) {
    debug('Comparator.test', version, this.options.loose)

    if (this.semver === ANY || version === ANY) {
      return true
    }

    if (typeof version === 'string') {
      try {
        version = new SemVer(version, this.options)
      } catch (er) {
        return false
      }
    }

    return cmp(version, this.operator, this.semver, this.options)
  }

  intersects (comp, options) {
    if (!(comp instanceof Comparator)) {
      throw new TypeError('a Comparator is required')
    }

    if (this.operator === '') {
      if (this.value === '') {
        return true
      }
      return new Range(comp.value, options).test(this.value)
    } else if (comp.operator === '') {
      if (comp.value === '') {
        return true
      }
      return new Range(this.value, options).test(comp.semver)
    }

    options = parseOptions(options)

    // Special cases where nothing can possibly be lower
    if (options.includePrerelease &&
      (this.value === '<0.0.0-0' || comp.value === '<0.0.0-0')) {
      return false
    }
    if (!options.includePrerelease &&
      (this.value.startsWith('<0.0.0') || comp.value.startsWith('<0.0.0'))) {
      return false
    }

    // Same direction increasing (> or >=)
    if (this.operator.startsWith('>') && comp.operator.startsWith('>')) {
      return true
    }
    // Same direction decreasing (< or <=)
    if (this.operator.startsWith('<') && comp.operator.startsWith('<')) {
      return true
    }
    // same SemVer and both sides are inclusive (<= or >=)
    if (
      (this.semver.version === comp.semver.version) &&
      this.operator.includes('=') && comp.operator.includes('=')) {
      return true
    }
    // opposite directions less than
    if (cmp(this.semver, '<', comp.semver, options) &&
      this.operator.startsWith('>') && comp.operator.startsWith('<')) {
      return true
    }
    // opposite directions greater than
    if (cmp(this.semver, '>', comp.semver, options) &&
      this.operator.startsWith('<') && comp.operator.startsWith('>')) {
      return true
    }
    return false
  }
}

module.exports = Comparator

const parseOptions = __nccwpck_require__(356)
const { safeRe: re, t } = __nccwpck_require__(5471)
const cmp = __nccwpck_require__(8646)
const debug = __nccwpck_require__(1159)
const SemVer = __nccwpck_require__(7163)
const Range = __nccwpck_require__(6782)


/***/ }),

/***/ 6782:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const SPACE_CHARACTERS = /\s+/g

// hoisted class for cyclic dependency
class Range {
  constructor (range, options) {
    options = parseOptions(options)

    if (range instanceof Range) {
      if (
        range.loose === !!options.loose &&
        range.includePrerelease === !!options.includePrerelease
      ) {
        return range
      } else {
        return new Range(range.raw, options)
      }
    }

    if (range instanceof Comparator) {
      // just put it in the set and return
      this.raw = range.value
      this.set = [[range]]
      this.formatted = undefined
      return this
    }

    this.options = options
    this.loose = !!options.loose
    this.includePrerelease = !!options.includePrerelease

    // First reduce all whitespace as much as possible so we do not have to rely
    // on potentially slow regexes like \s*. This is then stored and used for
    // future error messages as well.
    this.raw = range.trim().replace(SPACE_CHARACTERS, ' ')

    // First, split on ||
    this.set = this.raw
      .split('||')
      // map the range to a 2d array of comparators
      .map(r => this.parseRange(r.trim()))
      // throw out any comparator lists that are empty
      // this generally means that it was not a valid range, which is allowed
      // in loose mode, but will still throw if the WHOLE range is invalid.
      .filter(c => c.length)

    if (!this.set.length) {
      throw new TypeError(`Invalid SemVer Range: ${this.raw}`)
    }

    // if we have any that are not the null set, throw out null sets.
    if (this.set.length > 1) {
      // keep the first one, in case they're all null sets
      const first = this.set[0]
      this.set = this.set.filter(c => !isNullSet(c[0]))
      if (this.set.length === 0) {
        this.set = [first]
      } else if (this.set.length > 1) {
        // if we have any that are *, then the range is just *
        for (const c of this.set) {
          if (c.length === 1 && isAny(c[0])) {
            this.set = [c]
            break
          }
        }
      }
    }

    this.formatted = undefined
  }

  get range () {
    if (this.formatted === undefined) {
      this.formatted = ''
      for (let i = 0; i < this.set.length; i++) {
        if (i > 0) {
          this.formatted += '||'
        }
        const comps = this.set[i]
        for (let k = 0; k < comps.length; k++) {
          if (k > 0) {
            this.formatted += ' '
          }
          this.formatted += comps[k].toString().trim()
        }
      }
    }
    return this.formatted
  }

  format () {
    return this.range
  }

  toString () {
    return this.range
  }

  parseRange (range) {
    // strip build metadata so it can't bleed into the version
    range = range.replace(BUILDSTRIPRE, '')

    // memoize range parsing for performance.
    // this is a very hot path, and fully deterministic.
    const memoOpts =
      (this.options.includePrerelease && FLAG_INCLUDE_PRERELEASE) |
      (this.options.loose && FLAG_LOOSE)
    const memoKey = memoOpts + ':' + range
    const cached = cache.get(memoKey)
    if (cached) {
      return cached
    }

    const loose = this.options.loose
    // `1.2.3 - 1.2.4` => `>=1.2.3 <=1.2.4`
    const hr = loose ? re[t.HYPHENRANGELOOSE] : re[t.HYPHENRANGE]
    range = range.replace(hr, hyphenReplace(this.options.includePrerelease))
    debug('hyphen replace', range)

    // `> 1.2.3 < 1.2.5` => `>1.2.3 <1.2.5`
    range = trimComparatorWhitespace(range)
    debug('comparator trim', range)

    // `~ 1.2.3` => `~1.2.3`
    range = range.replace(re[t.TILDETRIM], tildeTrimReplace)
    debug('tilde trim', range)

    // `^ 1.2.3` => `^1.2.3`
    range = range.replace(re[t.CARETTRIM], caretTrimReplace)
    debug('caret trim', range)

    // At this point, the range is completely trimmed and
    // ready to be split into comparators.

    let rangeList = range
      .split(' ')
      .map(comp => parseComparator(comp, this.options))
      .join(' ')
      .split(/\s+/)
      // >=0.0.0 is equivalent to *
      .map(comp => replaceGTE0(comp, this.options))

    if (loose) {
      // in loose mode, throw out any that are not valid comparators
      rangeList = rangeList.filter(comp => {
        debug('loose invalid filter', comp, this.options)
        return !!comp.match(re[t.COMPARATORLOOSE])
      })
    }
    debug('range list', rangeList)

    // if any comparators are the null set, then replace with JUST null set
    // if more than one comparator, remove any * comparators
    // also, don't include the same comparator more than once
    const rangeMap = new Map()
    const comparators = rangeList.map(comp => new Comparator(comp, this.options))
    for (const comp of comparators) {
      if (isNullSet(comp)) {
        return [comp]
      }
      rangeMap.set(comp.value, comp)
    }
    if (rangeMap.size > 1 && rangeMap.has('')) {
      rangeMap.delete('')
    }

    const result = [...rangeMap.values()]
    cache.set(memoKey, result)
    return result
  }

  intersects (range, options) {
    if (!(range instanceof Range)) {
      throw new TypeError('a Range is required')
    }

    return this.set.some((thisComparators) => {
      return (
        isSatisfiable(thisComparators, options) &&
        range.set.some((rangeComparators) => {
          return (
            isSatisfiable(rangeComparators, options) &&
            thisComparators.every((thisComparator) => {
              return rangeComparators.every((rangeComparator) => {
                return thisComparator.intersects(rangeComparator, options)
              })
            })
          )
        })
      )
    })
  }

  // if ANY of the sets match ALL of its comparators, then pass
  test (version) {
    if (!version) {
      return false
    }

    if (typeof version === 'string') {
      try {
        version = new SemVer(version, this.options)
      } catch (er) {
        return false
      }
    }

    for (let i = 0; i < this.set.length; i++) {
      if (testSet(this.set[i], version, this.options)) {
        return true
      }
    }
    return false
  }
}

module.exports = Range

const LRU = __nccwpck_require__(1383)
const cache = new LRU()

const parseOptions = __nccwpck_require__(356)
const Comparator = __nccwpck_require__(9379)
const debug = __nccwpck_require__(1159)
const SemVer = __nccwpck_require__(7163)
const trimComparatorWhitespace = __nccwpck_require__(9737)
const {
  safeRe: re,
  src,
  t,
  tildeTrimReplace,
  caretTrimReplace,
} = __nccwpck_require__(5471)
const { FLAG_INCLUDE_PRERELEASE, FLAG_LOOSE } = __nccwpck_require__(5101)

// unbounded global build-metadata stripper used by parseRange
const BUILDSTRIPRE = new RegExp(src[t.BUILD], 'g')

const isNullSet = c => c.value === '<0.0.0-0'
const isAny = c => c.value === ''

// take a set of comparators and determine whether there
// exists a version which can satisfy it
const isSatisfiable = (comparators, options) => {
  let result = true
  const remainingComparators = comparators.slice()
  let testComparator = remainingComparators.pop()

  while (result && remainingComparators.length) {
    result = remainingComparators.every((otherComparator) => {
      return testComparator.intersects(otherComparator, options)
    })

    testComparator = remainingComparators.pop()
  }

  return result
}

// comprised of xranges, tildes, stars, and gtlt's at this point.
// already replaced the hyphen ranges
// turn into a set of JUST comparators.
const parseComparator = (comp, options) => {
  comp = comp.replace(re[t.BUILD], '')
  debug('comp', comp, options)
  comp = replaceCarets(comp, options)
  debug('caret', comp)
  comp = replaceTildes(comp, options)
  debug('tildes', comp)
  comp = replaceXRanges(comp, options)
  debug('xrange', comp)
  comp = replaceStars(comp, options)
  debug('stars', comp)
  return comp
}

const isX = id => !id || id.toLowerCase() === 'x' || id === '*'

const invalidXRangeOrder = (M, m, p) => (
  (isX(M) && !isX(m)) ||
  (isX(m) && p && !isX(p))
)

// ~, ~> --> * (any, kinda silly)
// ~2, ~2.x, ~2.x.x, ~>2, ~>2.x ~>2.x.x --> >=2.0.0 <3.0.0-0
// ~2.0, ~2.0.x, ~>2.0, ~>2.0.x --> >=2.0.0 <2.1.0-0
// ~1.2, ~1.2.x, ~>1.2, ~>1.2.x --> >=1.2.0 <1.3.0-0
// ~1.2.3, ~>1.2.3 --> >=1.2.3 <1.3.0-0
// ~1.2.0, ~>1.2.0 --> >=1.2.0 <1.3.0-0
// ~0.0.1 --> >=0.0.1 <0.1.0-0
const replaceTildes = (comp, options) => {
  return comp
    .trim()
    .split(/\s+/)
    .map((c) => replaceTilde(c, options))
    .join(' ')
}

const replaceTilde = (comp, options) => {
  const r = options.loose ? re[t.TILDELOOSE] : re[t.TILDE]
  // if we're including prereleases in the match, then the lower bound is
  // -0, the lowest possible prerelease value, just like x-ranges and carets.
  // this keeps `~1.2` equivalent to the `1.2.x` x-range it's documented as.
  const z = options.includePrerelease ? '-0' : ''
  return comp.replace(r, (_, M, m, p, pr) => {
    debug('tilde', comp, _, M, m, p, pr)
    let ret

    if (isX(M)) {
      ret = ''
    } else if (isX(m)) {
      ret = `>=${M}.0.0${z} <${+M + 1}.0.0-0`
    } else if (isX(p)) {
      // ~1.2 == >=1.2.0 <1.3.0-0
      ret = `>=${M}.${m}.0${z} <${M}.${+m + 1}.0-0`
    } else if (pr) {
      debug('replaceTilde pr', pr)
      ret = `>=${M}.${m}.${p}-${pr
      } <${M}.${+m + 1}.0-0`
    } else {
      // ~1.2.3 == >=1.2.3 <1.3.0-0
      ret = `>=${M}.${m}.${p
      } <${M}.${+m + 1}.0-0`
    }

    debug('tilde return', ret)
    return ret
  })
}

// ^ --> * (any, kinda silly)
// ^2, ^2.x, ^2.x.x --> >=2.0.0 <3.0.0-0
// ^2.0, ^2.0.x --> >=2.0.0 <3.0.0-0
// ^1.2, ^1.2.x --> >=1.2.0 <2.0.0-0
// ^1.2.3 --> >=1.2.3 <2.0.0-0
// ^1.2.0 --> >=1.2.0 <2.0.0-0
// ^0.0.1 --> >=0.0.1 <0.0.2-0
// ^0.1.0 --> >=0.1.0 <0.2.0-0
const replaceCarets = (comp, options) => {
  return comp
    .trim()
    .split(/\s+/)
    .map((c) => replaceCaret(c, options))
    .join(' ')
}

const replaceCaret = (comp, options) => {
  debug('caret', comp, options)
  const r = options.loose ? re[t.CARETLOOSE] : re[t.CARET]
  const z = options.includePrerelease ? '-0' : ''
  return comp.replace(r, (_, M, m, p, pr) => {
    debug('caret', comp, _, M, m, p, pr)
    let ret

    if (isX(M)) {
      ret = ''
    } else if (isX(m)) {
      ret = `>=${M}.0.0${z} <${+M + 1}.0.0-0`
    } else if (isX(p)) {
      if (M === '0') {
        ret = `>=${M}.${m}.0${z} <${M}.${+m + 1}.0-0`
      } else {
        ret = `>=${M}.${m}.0${z} <${+M + 1}.0.0-0`
      }
    } else if (pr) {
      debug('replaceCaret pr', pr)
      if (M === '0') {
        if (m === '0') {
          ret = `>=${M}.${m}.${p}-${pr
          } <${M}.${m}.${+p + 1}-0`
        } else {
          ret = `>=${M}.${m}.${p}-${pr
          } <${M}.${+m + 1}.0-0`
        }
      } else {
        ret = `>=${M}.${m}.${p}-${pr
        } <${+M + 1}.0.0-0`
      }
    } else {
      debug('no pr')
      if (M === '0') {
        if (m === '0') {
          ret = `>=${M}.${m}.${p
          } <${M}.${m}.${+p + 1}-0`
        } else {
          ret = `>=${M}.${m}.${p
          } <${M}.${+m + 1}.0-0`
        }
      } else {
        ret = `>=${M}.${m}.${p
        } <${+M + 1}.0.0-0`
      }
    }

    debug('caret return', ret)
    return ret
  })
}

const replaceXRanges = (comp, options) => {
  debug('replaceXRanges', comp, options)
  return comp
    .split(/\s+/)
    .map((c) => replaceXRange(c, options))
    .join(' ')
}

const replaceXRange = (comp, options) => {
  comp = comp.trim()
  const r = options.loose ? re[t.XRANGELOOSE] : re[t.XRANGE]
  return comp.replace(r, (ret, gtlt, M, m, p, pr) => {
    debug('xRange', comp, ret, gtlt, M, m, p, pr)
    if (invalidXRangeOrder(M, m, p)) {
      return comp
    }

    const xM = isX(M)
    const xm = xM || isX(m)
    const xp = xm || isX(p)
    const anyX = xp

    if (gtlt === '=' && anyX) {
      gtlt = ''
    }

    // if we're including prereleases in the match, then we need
    // to fix this to -0, the lowest possible prerelease value
    pr = options.includePrerelease ? '-0' : ''

    if (xM) {
      if (gtlt === '>' || gtlt === '<') {
        // nothing is allowed
        ret = '<0.0.0-0'
      } else {
        // nothing is forbidden
        ret = '*'
      }
    } else if (gtlt && anyX) {
      // we know patch is an x, because we have any x at all.
      // replace X with 0
      if (xm) {
        m = 0
      }
      p = 0

      if (gtlt === '>') {
        // >1 => >=2.0.0
        // >1.2 => >=1.3.0
        gtlt = '>='
        if (xm) {
          M = +M + 1
          m = 0
          p = 0
        } else {
          m = +m + 1
          p = 0
        }
      } else if (gtlt === '<=') {
        // <=0.7.x is actually <0.8.0, since any 0.7.x should
        // pass.  Similarly, <=7.x is actually <8.0.0, etc.
        gtlt = '<'
        if (xm) {
          M = +M + 1
        } else {
          m = +m + 1
        }
      }

      if (gtlt === '<') {
        pr = '-0'
      }

      ret = `${gtlt + M}.${m}.${p}${pr}`
    } else if (xm) {
      ret = `>=${M}.0.0${pr} <${+M + 1}.0.0-0`
    } else if (xp) {
      ret = `>=${M}.${m}.0${pr
      } <${M}.${+m + 1}.0-0`
    }

    debug('xRange return', ret)

    return ret
  })
}

// Because * is AND-ed with everything else in the comparator,
// and '' means "any version", just remove the *s entirely.
const replaceStars = (comp, options) => {
  debug('replaceStars', comp, options)
  // Looseness is ignored here.  star is always as loose as it gets!
  return comp
    .trim()
    .replace(re[t.STAR], '')
}

const replaceGTE0 = (comp, options) => {
  debug('replaceGTE0', comp, options)
  return comp
    .trim()
    .replace(re[options.includePrerelease ? t.GTE0PRE : t.GTE0], '')
}

// This function is passed to string.replace(re[t.HYPHENRANGE])
// M, m, patch, prerelease, build
// 1.2 - 3.4.5 => >=1.2.0 <=3.4.5
// 1.2.3 - 3.4 => >=1.2.0 <3.5.0-0 Any 3.4.x will do
// 1.2 - 3.4 => >=1.2.0 <3.5.0-0
// TODO build?
const hyphenReplace = incPr => ($0,
  from, fM, fm, fp, fpr, fb,
  to, tM, tm, tp, tpr) => {
  if (isX(fM)) {
    from = ''
  } else if (isX(fm)) {
    from = `>=${fM}.0.0${incPr ? '-0' : ''}`
  } else if (isX(fp)) {
    from = `>=${fM}.${fm}.0${incPr ? '-0' : ''}`
  } else if (fpr) {
    from = `>=${from}`
  } else {
    from = `>=${from}${incPr ? '-0' : ''}`
  }

  if (isX(tM)) {
    to = ''
  } else if (isX(tm)) {
    to = `<${+tM + 1}.0.0-0`
  } else if (isX(tp)) {
    to = `<${tM}.${+tm + 1}.0-0`
  } else if (tpr) {
    to = `<=${tM}.${tm}.${tp}-${tpr}`
  } else if (incPr) {
    to = `<${tM}.${tm}.${+tp + 1}-0`
  } else {
    to = `<=${to}`
  }

  return `${from} ${to}`.trim()
}

const testSet = (set, version, options) => {
  for (let i = 0; i < set.length; i++) {
    if (!set[i].test(version)) {
      return false
    }
  }

  if (version.prerelease.length && !options.includePrerelease) {
    // Find the set of versions that are allowed to have prereleases
    // For example, ^1.2.3-pr.1 desugars to >=1.2.3-pr.1 <2.0.0
    // That should allow `1.2.3-pr.2` to pass.
    // However, `1.2.4-alpha.notready` should NOT be allowed,
    // even though it's within the range set by the comparators.
    for (let i = 0; i < set.length; i++) {
      debug(set[i].semver)
      if (set[i].semver === Comparator.ANY) {
        continue
      }

      if (set[i].semver.prerelease.length > 0) {
        const allowed = set[i].semver
        if (allowed.major === version.major &&
            allowed.minor === version.minor &&
            allowed.patch === version.patch) {
          return true
        }
      }
    }

    // Version has a -pre, but it's not one of the ones we like.
    return false
  }

  return true
}


/***/ }),

/***/ 7163:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const debug = __nccwpck_require__(1159)
const { MAX_LENGTH, MAX_SAFE_INTEGER } = __nccwpck_require__(5101)
const { safeRe: re, t } = __nccwpck_require__(5471)

const parseOptions = __nccwpck_require__(356)
const { compareIdentifiers } = __nccwpck_require__(3348)

const isPrereleaseIdentifier = (prerelease, identifier) => {
  const identifiers = identifier.split('.')
  if (identifiers.length > prerelease.length) {
    return false
  }

  for (let i = 0; i < identifiers.length; i++) {
    if (compareIdentifiers(prerelease[i], identifiers[i]) !== 0) {
      return false
    }
  }

  return true
}

class SemVer {
  constructor (version, options) {
    options = parseOptions(options)

    if (version instanceof SemVer) {
      if (version.loose === !!options.loose &&
        version.includePrerelease === !!options.includePrerelease) {
        return version
      } else {
        version = version.version
      }
    } else if (typeof version !== 'string') {
      throw new TypeError(`Invalid version. Must be a string. Got type "${typeof version}".`)
    }

    if (version.length > MAX_LENGTH) {
      throw new TypeError(
        `version is longer than ${MAX_LENGTH} characters`
      )
    }

    debug('SemVer', version, options)
    this.options = options
    this.loose = !!options.loose
    // this isn't actually relevant for versions, but keep it so that we
    // don't run into trouble passing this.options around.
    this.includePrerelease = !!options.includePrerelease

    const m = version.trim().match(options.loose ? re[t.LOOSE] : re[t.FULL])

    if (!m) {
      throw new TypeError(`Invalid Version: ${version}`)
    }

    this.raw = version

    // these are actually numbers
    this.major = +m[1]
    this.minor = +m[2]
    this.patch = +m[3]

    if (this.major > MAX_SAFE_INTEGER || this.major < 0) {
      throw new TypeError('Invalid major version')
    }

    if (this.minor > MAX_SAFE_INTEGER || this.minor < 0) {
      throw new TypeError('Invalid minor version')
    }

    if (this.patch > MAX_SAFE_INTEGER || this.patch < 0) {
      throw new TypeError('Invalid patch version')
    }

    // numberify any prerelease numeric ids
    if (!m[4]) {
      this.prerelease = []
    } else {
      this.prerelease = m[4].split('.').map((id) => {
        if (/^[0-9]+$/.test(id)) {
          const num = +id
          if (num >= 0 && num < MAX_SAFE_INTEGER) {
            return num
          }
        }
        return id
      })
    }

    this.build = m[5] ? m[5].split('.') : []
    this.format()
  }

  format () {
    this.version = `${this.major}.${this.minor}.${this.patch}`
    if (this.prerelease.length) {
      this.version += `-${this.prerelease.join('.')}`
    }
    return this.version
  }

  toString () {
    return this.version
  }

  compare (other) {
    debug('SemVer.compare', this.version, this.options, other)
    if (!(other instanceof SemVer)) {
      if (typeof other === 'string' && other === this.version) {
        return 0
      }
      other = new SemVer(other, this.options)
    }

    if (other.version === this.version) {
      return 0
    }

    return this.compareMain(other) || this.comparePre(other)
  }

  compareMain (other) {
    if (!(other instanceof SemVer)) {
      other = new SemVer(other, this.options)
    }

    if (this.major < other.major) {
      return -1
    }
    if (this.major > other.major) {
      return 1
    }
    if (this.minor < other.minor) {
      return -1
    }
    if (this.minor > other.minor) {
      return 1
    }
    if (this.patch < other.patch) {
      return -1
    }
    if (this.patch > other.patch) {
      return 1
    }
    return 0
  }

  comparePre (other) {
    if (!(other instanceof SemVer)) {
      other = new SemVer(other, this.options)
    }

    // NOT having a prerelease is > having one
    if (this.prerelease.length && !other.prerelease.length) {
      return -1
    } else if (!this.prerelease.length && other.prerelease.length) {
      return 1
    } else if (!this.prerelease.length && !other.prerelease.length) {
      return 0
    }

    let i = 0
    do {
      const a = this.prerelease[i]
      const b = other.prerelease[i]
      debug('prerelease compare', i, a, b)
      if (a === undefined && b === undefined) {
        return 0
      } else if (b === undefined) {
        return 1
      } else if (a === undefined) {
        return -1
      } else if (a === b) {
        continue
      } else {
        return compareIdentifiers(a, b)
      }
    } while (++i)
  }

  compareBuild (other) {
    if (!(other instanceof SemVer)) {
      other = new SemVer(other, this.options)
    }

    let i = 0
    do {
      const a = this.build[i]
      const b = other.build[i]
      debug('build compare', i, a, b)
      if (a === undefined && b === undefined) {
        return 0
      } else if (b === undefined) {
        return 1
      } else if (a === undefined) {
        return -1
      } else if (a === b) {
        continue
      } else {
        return compareIdentifiers(a, b)
      }
    } while (++i)
  }

  // preminor will bump the version up to the next minor release, and immediately
  // down to pre-release. premajor and prepatch work the same way.
  inc (release, identifier, identifierBase) {
    if (release.startsWith('pre')) {
      if (!identifier && identifierBase === false) {
        throw new Error('invalid increment argument: identifier is empty')
      }
      // Avoid an invalid semver results
      if (identifier) {
        const match = `-${identifier}`.match(this.options.loose ? re[t.PRERELEASELOOSE] : re[t.PRERELEASE])
        if (!match || match[1] !== identifier) {
          throw new Error(`invalid identifier: ${identifier}`)
        }
      }
    }

    switch (release) {
      case 'premajor':
        this.prerelease.length = 0
        this.patch = 0
        this.minor = 0
        this.major++
        this.inc('pre', identifier, identifierBase)
        break
      case 'preminor':
        this.prerelease.length = 0
        this.patch = 0
        this.minor++
        this.inc('pre', identifier, identifierBase)
        break
      case 'prepatch':
        // If this is already a prerelease, it will bump to the next version
        // drop any prereleases that might already exist, since they are not
        // relevant at this point.
        this.prerelease.length = 0
        this.inc('patch', identifier, identifierBase)
        this.inc('pre', identifier, identifierBase)
        break
      // If the input is a non-prerelease version, this acts the same as
      // prepatch.
      case 'prerelease':
        if (this.prerelease.length === 0) {
          this.inc('patch', identifier, identifierBase)
        }
        this.inc('pre', identifier, identifierBase)
        break
      case 'release':
        if (this.prerelease.length === 0) {
          throw new Error(`version ${this.raw} is not a prerelease`)
        }
        this.prerelease.length = 0
        break

      case 'major':
        // If this is a pre-major version, bump up to the same major version.
        // Otherwise increment major.
        // 1.0.0-5 bumps to 1.0.0
        // 1.1.0 bumps to 2.0.0
        if (
          this.minor !== 0 ||
          this.patch !== 0 ||
          this.prerelease.length === 0
        ) {
          this.major++
        }
        this.minor = 0
        this.patch = 0
        this.prerelease = []
        break
      case 'minor':
        // If this is a pre-minor version, bump up to the same minor version.
        // Otherwise increment minor.
        // 1.2.0-5 bumps to 1.2.0
        // 1.2.1 bumps to 1.3.0
        if (this.patch !== 0 || this.prerelease.length === 0) {
          this.minor++
        }
        this.patch = 0
        this.prerelease = []
        break
      case 'patch':
        // If this is not a pre-release version, it will increment the patch.
        // If it is a pre-release it will bump up to the same patch version.
        // 1.2.0-5 patches to 1.2.0
        // 1.2.0 patches to 1.2.1
        if (this.prerelease.length === 0) {
          this.patch++
        }
        this.prerelease = []
        break
      // This probably shouldn't be used publicly.
      // 1.0.0 'pre' would become 1.0.0-0 which is the wrong direction.
      case 'pre': {
        const base = Number(identifierBase) ? 1 : 0

        if (this.prerelease.length === 0) {
          this.prerelease = [base]
        } else {
          let i = this.prerelease.length
          while (--i >= 0) {
            if (typeof this.prerelease[i] === 'number') {
              this.prerelease[i]++
              i = -2
            }
          }
          if (i === -1) {
            // didn't increment anything
            if (identifier === this.prerelease.join('.') && identifierBase === false) {
              throw new Error('invalid increment argument: identifier already exists')
            }
            this.prerelease.push(base)
          }
        }
        if (identifier) {
          // 1.2.0-beta.1 bumps to 1.2.0-beta.2,
          // 1.2.0-beta.fooblz or 1.2.0-beta bumps to 1.2.0-beta.0
          let prerelease = [identifier, base]
          if (identifierBase === false) {
            prerelease = [identifier]
          }
          if (isPrereleaseIdentifier(this.prerelease, identifier)) {
            const prereleaseBase = this.prerelease[identifier.split('.').length]
            if (isNaN(prereleaseBase)) {
              this.prerelease = prerelease
            }
          } else {
            this.prerelease = prerelease
          }
        }
        break
      }
      default:
        throw new Error(`invalid increment argument: ${release}`)
    }
    this.raw = this.format()
    if (this.build.length) {
      this.raw += `+${this.build.join('.')}`
    }
    return this
  }
}

module.exports = SemVer


/***/ }),

/***/ 8646:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const eq = __nccwpck_require__(5082)
const neq = __nccwpck_require__(4974)
const gt = __nccwpck_require__(6599)
const gte = __nccwpck_require__(1236)
const lt = __nccwpck_require__(3872)
const lte = __nccwpck_require__(6717)

const cmp = (a, op, b, loose) => {
  switch (op) {
    case '===':
      if (typeof a === 'object') {
        a = a.version
      }
      if (typeof b === 'object') {
        b = b.version
      }
      return a === b

    case '!==':
      if (typeof a === 'object') {
        a = a.version
      }
      if (typeof b === 'object') {
        b = b.version
      }
      return a !== b

    case '':
    case '=':
    case '==':
      return eq(a, b, loose)

    case '!=':
      return neq(a, b, loose)

    case '>':
      return gt(a, b, loose)

    case '>=':
      return gte(a, b, loose)

    case '<':
      return lt(a, b, loose)

    case '<=':
      return lte(a, b, loose)

    default:
      throw new TypeError(`Invalid operator: ${op}`)
  }
}
module.exports = cmp


/***/ }),

/***/ 8469:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const SemVer = __nccwpck_require__(7163)
const compare = (a, b, loose) =>
  new SemVer(a, loose).compare(new SemVer(b, loose))

module.exports = compare


/***/ }),

/***/ 5082:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const compare = __nccwpck_require__(8469)
const eq = (a, b, loose) => compare(a, b, loose) === 0
module.exports = eq


/***/ }),

/***/ 6599:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const compare = __nccwpck_require__(8469)
const gt = (a, b, loose) => compare(a, b, loose) > 0
module.exports = gt


/***/ }),

/***/ 1236:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const compare = __nccwpck_require__(8469)
const gte = (a, b, loose) => compare(a, b, loose) >= 0
module.exports = gte


/***/ }),

/***/ 3872:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const compare = __nccwpck_require__(8469)
const lt = (a, b, loose) => compare(a, b, loose) < 0
module.exports = lt


/***/ }),

/***/ 6717:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const compare = __nccwpck_require__(8469)
const lte = (a, b, loose) => compare(a, b, loose) <= 0
module.exports = lte


/***/ }),

/***/ 4974:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const compare = __nccwpck_require__(8469)
const neq = (a, b, loose) => compare(a, b, loose) !== 0
module.exports = neq


/***/ }),

/***/ 8011:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const Range = __nccwpck_require__(6782)
const satisfies = (version, range, options) => {
  try {
    range = new Range(range, options)
  } catch (er) {
    return false
  }
  return range.test(version)
}
module.exports = satisfies


/***/ }),

/***/ 5101:
/***/ ((module) => {



// Note: this is the semver.org version of the spec that it implements
// Not necessarily the package version of this code.
const SEMVER_SPEC_VERSION = '2.0.0'

const MAX_LENGTH = 256
const MAX_SAFE_INTEGER = Number.MAX_SAFE_INTEGER ||
/* istanbul ignore next */ 9007199254740991

// Max safe segment length for coercion.
const MAX_SAFE_COMPONENT_LENGTH = 16

// Max safe length for a build identifier. The max length minus 6 characters for
// the shortest version with a build 0.0.0+BUILD.
const MAX_SAFE_BUILD_LENGTH = MAX_LENGTH - 6

// ECMAScript whitespace and line terminators matched by \s.
const WHITESPACE_CHARACTERS = [
  '\t',
  '\n',
  '\v',
  '\f',
  '\r',
  ' ',
  '\u00a0',
  '\u1680',
  '\u2000',
  '\u2001',
  '\u2002',
  '\u2003',
  '\u2004',
  '\u2005',
  '\u2006',
  '\u2007',
  '\u2008',
  '\u2009',
  '\u200a',
  '\u2028',
  '\u2029',
  '\u202f',
  '\u205f',
  '\u3000',
  '\ufeff',
]

const RELEASE_TYPES = [
  'major',
  'premajor',
  'minor',
  'preminor',
  'patch',
  'prepatch',
  'prerelease',
]

module.exports = {
  MAX_LENGTH,
  MAX_SAFE_COMPONENT_LENGTH,
  MAX_SAFE_BUILD_LENGTH,
  MAX_SAFE_INTEGER,
  WHITESPACE_CHARACTERS,
  RELEASE_TYPES,
  SEMVER_SPEC_VERSION,
  FLAG_INCLUDE_PRERELEASE: 0b001,
  FLAG_LOOSE: 0b010,
}


/***/ }),

/***/ 1159:
/***/ ((module) => {



const debug = (
  typeof process === 'object' &&
  process.env &&
  process.env.NODE_DEBUG &&
  /\bsemver\b/i.test(process.env.NODE_DEBUG)
) ? (...args) => console.error('SEMVER', ...args)
  : () => {}

module.exports = debug


/***/ }),

/***/ 3348:
/***/ ((module) => {



const numeric = /^[0-9]+$/
const compareIdentifiers = (a, b) => {
  if (typeof a === 'number' && typeof b === 'number') {
    return a === b ? 0 : a < b ? -1 : 1
  }

  const anum = numeric.test(a)
  const bnum = numeric.test(b)

  if (anum && bnum) {
    a = +a
    b = +b
  }

  return a === b ? 0
    : (anum && !bnum) ? -1
    : (bnum && !anum) ? 1
    : a < b ? -1
    : 1
}

const rcompareIdentifiers = (a, b) => compareIdentifiers(b, a)

module.exports = {
  compareIdentifiers,
  rcompareIdentifiers,
}


/***/ }),

/***/ 1383:
/***/ ((module) => {



class LRUCache {
  constructor () {
    this.max = 1000
    this.map = new Map()
  }

  get (key) {
    const value = this.map.get(key)
    if (value === undefined) {
      return undefined
    } else {
      // Remove the key from the map and add it to the end
      this.map.delete(key)
      this.map.set(key, value)
      return value
    }
  }

  delete (key) {
    return this.map.delete(key)
  }

  set (key, value) {
    const deleted = this.delete(key)

    if (!deleted && value !== undefined) {
      // If cache is full, delete the least recently used item
      if (this.map.size >= this.max) {
        const firstKey = this.map.keys().next().value
        this.delete(firstKey)
      }

      this.map.set(key, value)
    }

    return this
  }
}

module.exports = LRUCache


/***/ }),

/***/ 356:
/***/ ((module) => {



// parse out just the options we care about
const looseOption = Object.freeze({ loose: true })
const emptyOpts = Object.freeze({ })
const parseOptions = options => {
  if (!options) {
    return emptyOpts
  }

  if (typeof options !== 'object') {
    return looseOption
  }

  return options
}
module.exports = parseOptions


/***/ }),

/***/ 5471:
/***/ ((module, exports, __nccwpck_require__) => {



const {
  MAX_SAFE_COMPONENT_LENGTH,
  MAX_SAFE_BUILD_LENGTH,
  MAX_LENGTH,
} = __nccwpck_require__(5101)
const debug = __nccwpck_require__(1159)
exports = module.exports = {}

// The actual regexps go on exports.re
const re = exports.re = []
const safeRe = exports.safeRe = []
const src = exports.src = []
const safeSrc = exports.safeSrc = []
const t = exports.t = {}
let R = 0

const LETTERDASHNUMBER = '[a-zA-Z0-9-]'

// Replace some greedy regex tokens to prevent regex dos issues. These regex are
// used internally via the safeRe object since all inputs in this library get
// normalized first to trim and collapse all extra whitespace. The original
// regexes are exported for userland consumption and lower level usage. A
// future breaking change could export the safer regex only with a note that
// all input should have extra whitespace removed.
const safeRegexReplacements = [
  ['\\s', 1],
  ['\\d', MAX_LENGTH],
  [LETTERDASHNUMBER, MAX_SAFE_BUILD_LENGTH],
]

const makeSafeRegex = (value) => {
  for (const [token, max] of safeRegexReplacements) {
    value = value
      .split(`${token}*`).join(`${token}{0,${max}}`)
      .split(`${token}+`).join(`${token}{1,${max}}`)
  }
  return value
}

const createToken = (name, value, isGlobal) => {
  const safe = makeSafeRegex(value)
  const index = R++
  debug(name, index, value)
  t[name] = index
  src[index] = value
  safeSrc[index] = safe
  re[index] = new RegExp(value, isGlobal ? 'g' : undefined)
  safeRe[index] = new RegExp(safe, isGlobal ? 'g' : undefined)
}

// The following Regular Expressions can be used for tokenizing,
// validating, and parsing SemVer version strings.

// ## Numeric Identifier
// A single `0`, or a non-zero digit followed by zero or more digits.

createToken('NUMERICIDENTIFIER', '0|[1-9]\\d*')
createToken('NUMERICIDENTIFIERLOOSE', '\\d+')

// ## Non-numeric Identifier
// Zero or more digits, followed by a letter or hyphen, and then zero or
// more letters, digits, or hyphens.

createToken('NONNUMERICIDENTIFIER', `\\d*[a-zA-Z-]${LETTERDASHNUMBER}*`)

// ## Main Version
// Three dot-separated numeric identifiers.

createToken('MAINVERSION', `(${src[t.NUMERICIDENTIFIER]})\\.` +
                   `(${src[t.NUMERICIDENTIFIER]})\\.` +
                   `(${src[t.NUMERICIDENTIFIER]})`)

createToken('MAINVERSIONLOOSE', `(${src[t.NUMERICIDENTIFIERLOOSE]})\\.` +
                        `(${src[t.NUMERICIDENTIFIERLOOSE]})\\.` +
                        `(${src[t.NUMERICIDENTIFIERLOOSE]})`)

// ## Pre-release Version Identifier
// A numeric identifier, or a non-numeric identifier.
// Non-numeric identifiers include numeric identifiers but can be longer.
// Therefore non-numeric identifiers must go first.

createToken('PRERELEASEIDENTIFIER', `(?:${src[t.NONNUMERICIDENTIFIER]
}|${src[t.NUMERICIDENTIFIER]})`)

createToken('PRERELEASEIDENTIFIERLOOSE', `(?:${src[t.NONNUMERICIDENTIFIER]
}|${src[t.NUMERICIDENTIFIERLOOSE]})`)

// ## Pre-release Version
// Hyphen, followed by one or more dot-separated pre-release version
// identifiers.

createToken('PRERELEASE', `(?:-(${src[t.PRERELEASEIDENTIFIER]
}(?:\\.${src[t.PRERELEASEIDENTIFIER]})*))`)

createToken('PRERELEASELOOSE', `(?:-?(${src[t.PRERELEASEIDENTIFIERLOOSE]
}(?:\\.${src[t.PRERELEASEIDENTIFIERLOOSE]})*))`)

// ## Build Metadata Identifier
// Any combination of digits, letters, or hyphens.

createToken('BUILDIDENTIFIER', `${LETTERDASHNUMBER}+`)

// ## Build Metadata
// Plus sign, followed by one or more period-separated build metadata
// identifiers.

createToken('BUILD', `(?:\\+(${src[t.BUILDIDENTIFIER]
}(?:\\.${src[t.BUILDIDENTIFIER]})*))`)

// ## Full Version String
// A main version, followed optionally by a pre-release version and
// build metadata.

// Note that the only major, minor, patch, and pre-release sections of
// the version string are capturing groups.  The build metadata is not a
// capturing group, because it should not ever be used in version
// comparison.

createToken('FULLPLAIN', `v?${src[t.MAINVERSION]
}${src[t.PRERELEASE]}?${
  src[t.BUILD]}?`)

createToken('FULL', `^${src[t.FULLPLAIN]}$`)

// like full, but allows v1.2.3 and =1.2.3, which people do sometimes.
// also, 1.0.0alpha1 (prerelease without the hyphen) which is pretty
// common in the npm registry.
createToken('LOOSEPLAIN', `[v=\\s]*${src[t.MAINVERSIONLOOSE]
}${src[t.PRERELEASELOOSE]}?${
  src[t.BUILD]}?`)

createToken('LOOSE', `^${src[t.LOOSEPLAIN]}$`)

createToken('GTLT', '((?:<|>)?=?)')

// Something like "2.*" or "1.2.x".
// Note that "x.x" is a valid xRange identifier, meaning "any version"
// Only the first item is strictly required.
createToken('XRANGEIDENTIFIERLOOSE', `${src[t.NUMERICIDENTIFIERLOOSE]}|x|X|\\*`)
createToken('XRANGEIDENTIFIER', `${src[t.NUMERICIDENTIFIER]}|x|X|\\*`)

createToken('XRANGEPLAIN', `[v=\\s]*(${src[t.XRANGEIDENTIFIER]})` +
                   `(?:\\.(${src[t.XRANGEIDENTIFIER]})` +
                   `(?:\\.(${src[t.XRANGEIDENTIFIER]})` +
                   `(?:${src[t.PRERELEASE]})?${
                     src[t.BUILD]}?` +
                   `)?)?`)

createToken('XRANGEPLAINLOOSE', `[v=\\s]*(${src[t.XRANGEIDENTIFIERLOOSE]})` +
                        `(?:\\.(${src[t.XRANGEIDENTIFIERLOOSE]})` +
                        `(?:\\.(${src[t.XRANGEIDENTIFIERLOOSE]})` +
                        `(?:${src[t.PRERELEASELOOSE]})?${
                          src[t.BUILD]}?` +
                        `)?)?`)

createToken('XRANGE', `^${src[t.GTLT]}\\s*${src[t.XRANGEPLAIN]}$`)
createToken('XRANGELOOSE', `^${src[t.GTLT]}\\s*${src[t.XRANGEPLAINLOOSE]}$`)

// Coercion.
// Extract anything that could conceivably be a part of a valid semver
createToken('COERCEPLAIN', `${'(^|[^\\d])' +
              '(\\d{1,'}${MAX_SAFE_COMPONENT_LENGTH}})` +
              `(?:\\.(\\d{1,${MAX_SAFE_COMPONENT_LENGTH}}))?` +
              `(?:\\.(\\d{1,${MAX_SAFE_COMPONENT_LENGTH}}))?`)
createToken('COERCE', `${src[t.COERCEPLAIN]}(?:$|[^\\d])`)
createToken('COERCEFULL', src[t.COERCEPLAIN] +
              `(?:${src[t.PRERELEASE]})?` +
              `(?:${src[t.BUILD]})?` +
              `(?:$|[^\\d])`)
createToken('COERCERTL', src[t.COERCE], true)
createToken('COERCERTLFULL', src[t.COERCEFULL], true)

// Tilde ranges.
// Meaning is "reasonably at or greater than"
createToken('LONETILDE', '(?:~>?)')

createToken('TILDETRIM', `(\\s*)${src[t.LONETILDE]}\\s+`, true)
exports.tildeTrimReplace = '$1~'

createToken('TILDE', `^${src[t.LONETILDE]}${src[t.XRANGEPLAIN]}$`)
createToken('TILDELOOSE', `^${src[t.LONETILDE]}${src[t.XRANGEPLAINLOOSE]}$`)

// Caret ranges.
// Meaning is "at least and backwards compatible with"
createToken('LONECARET', '(?:\\^)')

createToken('CARETTRIM', `(\\s*)${src[t.LONECARET]}\\s+`, true)
exports.caretTrimReplace = '$1^'

createToken('CARET', `^${src[t.LONECARET]}${src[t.XRANGEPLAIN]}$`)
createToken('CARETLOOSE', `^${src[t.LONECARET]}${src[t.XRANGEPLAINLOOSE]}$`)

// A simple gt/lt/eq thing, or just "" to indicate "any version"
createToken('COMPARATORLOOSE', `^${src[t.GTLT]}\\s*(${src[t.LOOSEPLAIN]})$|^$`)
createToken('COMPARATOR', `^${src[t.GTLT]}\\s*(${src[t.FULLPLAIN]})$|^$`)

// An expression to strip any whitespace between the gtlt and the thing
// it modifies, so that `> 1.2.3` ==> `>1.2.3`
createToken('COMPARATORTRIM', `(\\s*)${src[t.GTLT]
}\\s*(${src[t.LOOSEPLAIN]}|${src[t.XRANGEPLAIN]})`, true)
exports.comparatorTrimReplace = '$1$2$3'

// Something like `1.2.3 - 1.2.4`
// Note that these all use the loose form, because they'll be
// checked against either the strict or loose comparator form
// later.
createToken('HYPHENRANGE', `^\\s*(${src[t.XRANGEPLAIN]})` +
                   `\\s+-\\s+` +
                   `(${src[t.XRANGEPLAIN]})` +
                   `\\s*$`)

createToken('HYPHENRANGELOOSE', `^\\s*(${src[t.XRANGEPLAINLOOSE]})` +
                        `\\s+-\\s+` +
                        `(${src[t.XRANGEPLAINLOOSE]})` +
                        `\\s*$`)

// Star ranges basically just allow anything at all.
createToken('STAR', '(<|>)?=?\\s*\\*')
// >=0.0.0 is like a star
createToken('GTE0', '^\\s*>=\\s*0\\.0\\.0\\s*$')
createToken('GTE0PRE', '^\\s*>=\\s*0\\.0\\.0-0\\s*$')


/***/ }),

/***/ 9737:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

// @ts-check


// Reproduce safeRe[COMPARATORTRIM] replacement boundaries, not version
// validation. Each end-index finder returns an exclusive end, or its start
// on no match.
// Positions count from zero. An end of 3 means characters 0, 1, and 2 were read;
// range.slice(start, end) gives the matched text, not a converted number.
const {
  MAX_LENGTH,
  MAX_SAFE_BUILD_LENGTH,
  WHITESPACE_CHARACTERS,
} = __nccwpck_require__(5101)

/**
 * Remembers the last two rows of digits so their characters need not be reread.
 * Positions start at -1 until a row has been found.
 *
 * @typedef {object} DigitRunCache
 * @property {number} start The first character of the most recently found row.
 * @property {number} end The position after that row's last character.
 * @property {number} previousStart The first character of the previous row.
 * @property {number} previousEnd The position after the previous row.
 */

// One entry per UTF-16 code unit keeps membership checks constant-time.
const whitespace = new Uint8Array(0x10000)
for (const char of WHITESPACE_CHARACTERS) {
  whitespace[char.charCodeAt(0)] = 1
}

/**
 * Checks whether a character is whitespace, like a space, tab, or newline.
 * Looking past the end of the string returns false.
 *
 * @param {string|undefined} char One character, or undefined past the string's end.
 * @returns {boolean} Whether the character is whitespace.
 * @example isWhitespace(' ') // true
 * @example isWhitespace('1') // false
 */
const isWhitespace = char =>
  char !== undefined && whitespace[char.charCodeAt(0)] === 1

/**
 * Checks for v, =, or whitespace before the version number.
 * These are historical version prefixes, not range operators:
 * < and > are handled separately, as are tilde and caret ranges.
 *
 * @param {string|undefined} char One character to check.
 * @returns {boolean} Whether the character can belong to a version prefix.
 * @example isVersionPrefix('=') // true
 * @example isVersionPrefix('>') // false
 */
const isVersionPrefix = char =>
  char === 'v' ||
  char === '=' ||
  isWhitespace(char)

/**
 * Checks whether a character is one of the digits 0 through 9.
 *
 * @param {string|undefined} char One character to check.
 * @returns {boolean} Whether the character is an ASCII digit.
 * @example isDigit('7') // true
 * @example isDigit('.') // false
 */
const isDigit = char => char !== undefined && char >= '0' && char <= '9'

/**
 * Checks whether a character is an English letter, uppercase or lowercase.
 *
 * @param {string|undefined} char One character to check.
 * @returns {boolean} Whether the character is an ASCII letter.
 * @example isLetter('b') // true
 * @example isLetter('7') // false
 */
const isLetter = char =>
  char !== undefined && (
    (char >= 'a' && char <= 'z') ||
    (char >= 'A' && char <= 'Z')
  )

/**
 * Checks for a letter, digit, or hyphen: the characters allowed inside
 * prerelease and build names such as beta-1.
 *
 * @param {string|undefined} char One character to check.
 * @returns {boolean} Whether the character can be part of an identifier.
 * @example isIdentifierCharacter('-') // true
 * @example isIdentifierCharacter('.') // false; dots separate identifiers
 */
const isIdentifierCharacter = char => isDigit(char) || isLetter(char) || char === '-'

/**
 * Checks whether a version component can begin here: with a digit or
 * a wildcard such as x, X, or *.
 *
 * @param {string|undefined} char One character to check.
 * @returns {boolean} Whether a number or wildcard can start with this character.
 * @example isVersionStart('x') // true
 * @example isVersionStart('v') // false; v belongs to the prefix
 */
const isVersionStart = char =>
  isDigit(char) ||
  char === 'x' ||
  char === 'X' ||
  char === '*'

/**
 * Finds the end of a row of digits, but returns no more than limit digits.
 * Remembers the last two rows so looking at them again does not reread them.
 *
 * @param {string} range The text to read; it is not changed.
 * @param {number} start The position of the first character to check.
 * @param {number} limit The most digit characters the returned match can include.
 * @param {DigitRunCache} digitRuns Shared cache of digit-run positions, updated in place.
 * @returns {number} The position after the matched digits, or start if none match.
 * @example findDigitsEndIndex('123abc', 0, 10, digitRuns) // 3, pointing at a
 * @example findDigitsEndIndex('123abc', 0, 2, digitRuns) // 2, pointing at the unread 3
 */
const findDigitsEndIndex = (range, start, limit, digitRuns) => {
  if (!isDigit(range[start])) {
    return start
  }
  if (start >= digitRuns.start && start < digitRuns.end) {
    return Math.min(start + limit, digitRuns.end)
  }
  if (start >= digitRuns.previousStart && start < digitRuns.previousEnd) {
    return Math.min(start + limit, digitRuns.previousEnd)
  }
  let end = start + 1
  while (isDigit(range[end])) {
    end++
  }
  // A failed full version can rewind from its second run to its first.
  digitRuns.previousStart = digitRuns.start
  digitRuns.previousEnd = digitRuns.end
  digitRuns.start = start
  digitRuns.end = end
  return Math.min(start + limit, end)
}

/**
 * Reads a number using the old regex's length and leading-zero rules.
 * Strict mode reads just the first zero in 012; loose mode can read all three.
 *
 * @param {string} range The text to read; it is not changed.
 * @param {number} start The position where the number should begin.
 * @param {boolean} loose Whether to allow leading zeros.
 * @param {DigitRunCache} digitRuns Shared digit-run cache, updated as needed.
 * @returns {number} The position after the matched digits, not their numeric value.
 * @example findVersionNumberEndIndex('012', 0, false, digitRuns) // 1
 * @example findVersionNumberEndIndex('012', 0, true, digitRuns) // 3
 */
const findVersionNumberEndIndex = (range, start, loose, digitRuns) => {
  if (!loose && range[start] === '0') {
    return start + 1
  }
  // Strict syntax allows an initial nonzero digit plus MAX_LENGTH digits.
  return findDigitsEndIndex(range, start, loose ? MAX_LENGTH : MAX_LENGTH + 1, digitRuns)
}

/**
 * Reads one piece of a prerelease name, such as beta or 1 in beta.1.
 * Tries the letter-or-hyphen form first, then the number-only form.
 *
 * @param {string} range The text to read; it is not changed.
 * @param {number} start The position where the identifier should begin.
 * @param {boolean} loose Whether numeric identifiers may have leading zeros.
 * @param {DigitRunCache} digitRuns Shared digit-run cache, updated as needed.
 * @returns {number} The position after the identifier, or start if none matches.
 * @example findPrereleaseIdentifierEndIndex('beta.1', 0, false, digitRuns) // 4, at the dot
 * @example findPrereleaseIdentifierEndIndex('001beta', 0, false, digitRuns) // 7
 */
const findPrereleaseIdentifierEndIndex = (range, start, loose, digitRuns) => {
  const digitsEnd = findDigitsEndIndex(range, start, MAX_LENGTH, digitRuns)
  // The legacy regex tries a nonnumeric identifier before a numeric one.
  if (isLetter(range[digitsEnd]) || range[digitsEnd] === '-') {
    let end = digitsEnd + 1
    const limit = end + MAX_SAFE_BUILD_LENGTH
    while (end < limit && isIdentifierCharacter(range[end])) {
      end++
    }
    return end
  }
  return findVersionNumberEndIndex(range, start, loose, digitRuns)
}

/**
 * Reads a prerelease suffix such as -beta.1, one dot-separated piece at a time.
 * Loose mode also allows the name without its opening hyphen.
 *
 * @param {string} range The text to read; it is not changed.
 * @param {number} start The position where the suffix should begin, including -.
 * @param {boolean} loose Whether the opening hyphen is optional and zeros allowed.
 * @param {DigitRunCache} digitRuns Shared digit-run cache, updated as needed.
 * @returns {number} The position after the matched suffix, or start if absent.
 * @example findPrereleaseEndIndex('-beta.1+sha', 0, false, digitRuns) // 7, at the plus
 * @example findPrereleaseEndIndex('beta', 0, false, digitRuns) // 0; no opening hyphen
 */
const findPrereleaseEndIndex = (range, start, loose, digitRuns) => {
  const hyphen = range[start] === '-'
  if (!loose && !hyphen) {
    return start
  }
  const identifierStart = start + (hyphen ? 1 : 0)
  let end = findPrereleaseIdentifierEndIndex(range, identifierStart, loose, digitRuns)
  if (end === identifierStart) {
    if (!loose || !hyphen) {
      return start
    }
    // In loose syntax, a lone hyphen can itself be the identifier.
    end = findPrereleaseIdentifierEndIndex(range, start, loose, digitRuns)
  }
  while (range[end] === '.') {
    const next = findPrereleaseIdentifierEndIndex(range, end + 1, loose, digitRuns)
    if (next === end + 1) {
      break
    }
    end = next
  }
  return end
}

/**
 * Reads one build-name piece, such as sha or 123 in +sha.123.
 * Stops at a disallowed character or the old regex's length limit.
 *
 * @param {string} range The text to read; it is not changed.
 * @param {number} start The position where the identifier should begin.
 * @returns {number} The position after the identifier, or start if none matches.
 * @example findBuildIdentifierEndIndex('sha.123', 0) // 3, at the dot
 * @example findBuildIdentifierEndIndex('001', 0) // 3; leading zeros are allowed
 */
const findBuildIdentifierEndIndex = (range, start) => {
  let end = start
  while (end - start < MAX_SAFE_BUILD_LENGTH && isIdentifierCharacter(range[end])) {
    end++
  }
  return end
}

/**
 * Reads optional build metadata such as +sha.123.
 * Leaves the position unchanged if there is no plus sign followed by a name.
 *
 * @param {string} range The text to read; it is not changed.
 * @param {number} start The position where the opening + should be.
 * @returns {number} The position after the matched metadata, or start if absent.
 * @example findBuildEndIndex('+sha.123 <2', 0) // 8, at the space
 * @example findBuildEndIndex('+', 0) // 0; a plus sign alone is not a match
 */
const findBuildEndIndex = (range, start) => {
  if (range[start] !== '+') {
    return start
  }
  let end = findBuildIdentifierEndIndex(range, start + 1)
  if (end === start + 1) {
    return start
  }
  while (range[end] === '.') {
    const next = findBuildIdentifierEndIndex(range, end + 1)
    if (next === end + 1) {
      break
    }
    end = next
  }
  return end
}

/**
 * Reads three numbers separated by dots, then any prerelease and build suffixes.
 * Uses loose rules, so forms such as 01.02.03beta can match here.
 *
 * @param {string} range The text to read; it is not changed.
 * @param {number} start The position of the first number, after any prefix.
 * @param {DigitRunCache} digitRuns Shared digit-run cache, updated as needed.
 * @returns {number} The position after the version match, or start if none matches.
 * @example findLooseFullVersionEndIndex('1.2.3-beta+sha <2', 0, digitRuns) // 14
 * @example findLooseFullVersionEndIndex('1.2', 0, digitRuns) // 0; needs three numbers
 */
const findLooseFullVersionEndIndex = (range, start, digitRuns) => {
  let end = start
  for (let component = 0; component < 3; component++) {
    const next = findVersionNumberEndIndex(range, end, true, digitRuns)
    if (next === end) {
      return start
    }
    end = next
    if (component < 2) {
      if (range[end] !== '.') {
        return start
      }
      end++
    }
  }
  const prereleaseEnd = findPrereleaseEndIndex(range, end, true, digitRuns)
  return findBuildEndIndex(range, prereleaseEnd)
}

/**
 * Reads one component of a partial or wildcard version, such as 2 or x in 2.x.
 * Numbers use strict leading-zero rules; wildcards take up one character.
 *
 * @param {string} range The text to read; it is not changed.
 * @param {number} start The position where the component should begin.
 * @param {DigitRunCache} digitRuns Shared digit-run cache, updated as needed.
 * @returns {number} The position after the component, or start if none matches.
 * @example findPartialVersionComponentEndIndex('2.x', 0, digitRuns) // 1, at the dot
 * @example findPartialVersionComponentEndIndex('2.x', 2, digitRuns) // 3, after x
 */
const findPartialVersionComponentEndIndex = (range, start, digitRuns) => {
  if (isDigit(range[start])) {
    return findVersionNumberEndIndex(range, start, false, digitRuns)
  }
  return isVersionStart(range[start]) ? start + 1 : start
}

/**
 * Reads up to three components, allowing forms such as 1, 1.2, or 1.x.
 * After the third component, also reads any strict prerelease and build suffixes.
 *
 * @param {string} range The text to read; it is not changed.
 * @param {number} start The position of a number or wildcard, after any prefix.
 * @param {DigitRunCache} digitRuns Shared digit-run cache, updated as needed.
 * @returns {number} The position after the matched version text.
 * @example findPartialVersionEndIndex('1.x <2', 0, digitRuns) // 3, at the space
 * @example findPartialVersionEndIndex('1.', 0, digitRuns) // 1; the trailing dot is unread
 */
const findPartialVersionEndIndex = (range, start, digitRuns) => {
  let end = findPartialVersionComponentEndIndex(range, start, digitRuns)
  for (let component = 0; component < 2; component++) {
    if (range[end] !== '.') {
      return end
    }
    const next = findPartialVersionComponentEndIndex(range, end + 1, digitRuns)
    if (next === end + 1) {
      return end
    }
    end = next
  }
  const prereleaseEnd = findPrereleaseEndIndex(range, end, false, digitRuns)
  return findBuildEndIndex(range, prereleaseEnd)
}

/**
 * Finds where a version match ends, without deciding whether the range is valid.
 * Tries a loose full version first, then a partial or wildcard version, just
 * like the old regex's LOOSEPLAIN and XRANGEPLAIN alternatives.
 *
 * @param {string} range The text to read; it is not changed.
 * @param {number} start The position of a number or wildcard, after any prefix.
 * @param {DigitRunCache} digitRuns Shared digit-run cache, updated as needed.
 * @returns {number} The position where scanning the next candidate can resume.
 * @example findVersionEndIndex('1.2.3 <2', 0, digitRuns) // 5, at the space
 * @example findVersionEndIndex('1.x <2', 0, digitRuns) // 3, at the space
 */
const findVersionEndIndex = (range, start, digitRuns) => {
  const fullVersionEnd = findLooseFullVersionEndIndex(range, start, digitRuns)
  return fullVersionEnd !== start
    ? fullVersionEnd
    : findPartialVersionEndIndex(range, start, digitRuns)
}

/**
 * Finds the one whitespace character the old replacement would remove.
 * Keeps leading whitespace, skips an optional operator, and checks immediately
 * after it. Returns -1 if there is nothing to remove.
 *
 * @param {string} range The text containing a candidate already found by the caller.
 * @param {number} matchStart The candidate's position, including leading whitespace.
 * @returns {number} The position of the removable whitespace, or -1 if absent.
 * @example findRemovableWhitespaceIndex(' > 1', 0) // 2; keep the space at position 0
 * @example findRemovableWhitespaceIndex('>1', 0) // -1
 */
const findRemovableWhitespaceIndex = (range, matchStart) => {
  let position = matchStart
  if (isWhitespace(range[position])) {
    position++
  }
  if (range[position] === '<' || range[position] === '>') {
    position++
  }
  if (range[position] === '=') {
    position++
  }
  return isWhitespace(range[position]) ? position : -1
}

/**
 * Joins an operator to its version, turning > 1.2.3 into >1.2.3.
 * Copies everything else according to the old regex's matching rules.
 * Moves forward through prefixes and whole versions to avoid repeatedly
 * searching the same characters on long inputs.
 *
 * @param {string} range The range text to process; the original string is unchanged.
 * @returns {string} The range with matched operator whitespace removed.
 * @example trimComparatorWhitespace('> 1.2.3 < 2') // '>1.2.3 <2'
 * @example trimComparatorWhitespace('> invalid') // '> invalid'
 */
const trimComparatorWhitespace = range => {
  let result = ''
  let copyFrom = 0
  let cursor = 0
  const digitRuns = { start: -1, end: -1, previousStart: -1, previousEnd: -1 }

  while (cursor < range.length) {
    const matchStart = cursor
    if (range[cursor] === '<' || range[cursor] === '>') {
      cursor++
    } else if (!isVersionPrefix(range[cursor]) && !isVersionStart(range[cursor])) {
      cursor++
      continue
    }

    // Consume a v/=/whitespace run once, even when no version follows it.
    while (cursor < range.length && isVersionPrefix(range[cursor])) {
      cursor++
    }
    if (!isVersionStart(range[cursor])) {
      continue
    }

    const whitespacePosition = findRemovableWhitespaceIndex(range, matchStart)
    if (whitespacePosition !== -1) {
      result += range.slice(copyFrom, whitespacePosition)
      copyFrom = whitespacePosition + 1
    }

    // Skip the entire match, so a prerelease's trailing v cannot be
    // reconsidered as the prefix of another version.
    cursor = findVersionEndIndex(range, cursor, digitRuns)
  }

  return result + range.slice(copyFrom)
}

module.exports = trimComparatorWhitespace


/***/ }),

/***/ 3465:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const Range = __nccwpck_require__(6782)
const intersects = (r1, r2, options) => {
  r1 = new Range(r1, options)
  r2 = new Range(r2, options)
  return r1.intersects(r2, options)
}
module.exports = intersects


/***/ }),

/***/ 1489:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const Range = __nccwpck_require__(6782)
const Comparator = __nccwpck_require__(9379)
const { ANY } = Comparator
const satisfies = __nccwpck_require__(8011)
const compare = __nccwpck_require__(8469)

// Complex range `r1 || r2 || ...` is a subset of `R1 || R2 || ...` iff:
// - Every simple range `r1, r2, ...` is a null set, OR
// - Every simple range `r1, r2, ...` which is not a null set is a subset of
//   some `R1, R2, ...`
//
// Simple range `c1 c2 ...` is a subset of simple range `C1 C2 ...` iff:
// - If c is only the ANY comparator
//   - If C is only the ANY comparator, return true
//   - Else if in prerelease mode, return false
//   - else replace c with `[>=0.0.0]`
// - If C is only the ANY comparator
//   - if in prerelease mode, return true
//   - else replace C with `[>=0.0.0]`
// - Let EQ be the set of = comparators in c
// - If EQ is more than one, return true (null set)
// - Let GT be the highest > or >= comparator in c
// - Let LT be the lowest < or <= comparator in c
// - If GT and LT, and GT.semver > LT.semver, return true (null set)
// - If any C is a = range, and GT or LT are set, return false
// - If EQ
//   - If GT, and EQ does not satisfy GT, return true (null set)
//   - If LT, and EQ does not satisfy LT, return true (null set)
//   - If EQ satisfies every C, return true
//   - Else return false
// - If GT
//   - If GT.semver is lower than any > or >= comp in C, return false
//   - If GT is >=, and GT.semver does not satisfy every C, return false
//   - If GT.semver has a prerelease, and not in prerelease mode
//     - If no C has a prerelease and the GT.semver tuple, return false
// - If LT
//   - If LT.semver is greater than any < or <= comp in C, return false
//   - If LT is <=, and LT.semver does not satisfy every C, return false
//   - If LT.semver has a prerelease, and not in prerelease mode
//     - If no C has a prerelease and the LT.semver tuple, return false
// - Else return true

const subset = (sub, dom, options = {}) => {
  if (sub === dom) {
    return true
  }

  sub = new Range(sub, options)
  dom = new Range(dom, options)
  let sawNonNull = false

  OUTER: for (const simpleSub of sub.set) {
    for (const simpleDom of dom.set) {
      const isSub = simpleSubset(simpleSub, simpleDom, options)
      sawNonNull = sawNonNull || isSub !== null
      if (isSub) {
        continue OUTER
      }
    }
    // the null set is a subset of everything, but null simple ranges in
    // a complex range should be ignored.  so if we saw a non-null range,
    // then we know this isn't a subset, but if EVERY simple range was null,
    // then it is a subset.
    if (sawNonNull) {
      return false
    }
  }
  return true
}

const minimumVersionWithPreRelease = [new Comparator('>=0.0.0-0')]
const minimumVersion = [new Comparator('>=0.0.0')]

const simpleSubset = (sub, dom, options) => {
  if (sub === dom) {
    return true
  }

  if (sub.length === 1 && sub[0].semver === ANY) {
    if (dom.length === 1 && dom[0].semver === ANY) {
      return true
    } else if (options.includePrerelease) {
      sub = minimumVersionWithPreRelease
    } else {
      sub = minimumVersion
    }
  }

  if (dom.length === 1 && dom[0].semver === ANY) {
    if (options.includePrerelease) {
      return true
    } else {
      dom = minimumVersion
    }
  }

  const eqSet = new Set()
  let gt, lt
  for (const c of sub) {
    if (c.operator === '>' || c.operator === '>=') {
      gt = higherGT(gt, c, options)
    } else if (c.operator === '<' || c.operator === '<=') {
      lt = lowerLT(lt, c, options)
    } else {
      eqSet.add(c.semver)
    }
  }

  if (eqSet.size > 1) {
    return null
  }

  let gtltComp
  if (gt && lt) {
    gtltComp = compare(gt.semver, lt.semver, options)
    if (gtltComp > 0) {
      return null
    } else if (gtltComp === 0 && (gt.operator !== '>=' || lt.operator !== '<=')) {
      return null
    }
  }

  // will iterate one or zero times
  for (const eq of eqSet) {
    if (gt && !satisfies(eq, String(gt), options)) {
      return null
    }

    if (lt && !satisfies(eq, String(lt), options)) {
      return null
    }

    for (const c of dom) {
      if (!satisfies(eq, String(c), options)) {
        return false
      }
    }

    return true
  }

  let higher, lower
  let hasDomLT, hasDomGT
  // if the subset has a prerelease, we need a comparator in the superset
  // with the same tuple and a prerelease, or it's not a subset
  let needDomLTPre = lt &&
    !options.includePrerelease &&
    lt.semver.prerelease.length ? lt.semver : false
  let needDomGTPre = gt &&
    !options.includePrerelease &&
    gt.semver.prerelease.length ? gt.semver : false
  // exception: <1.2.3-0 is the same as <1.2.3
  if (needDomLTPre && needDomLTPre.prerelease.length === 1 &&
      lt.operator === '<' && needDomLTPre.prerelease[0] === 0) {
    needDomLTPre = false
  }

  for (const c of dom) {
    hasDomGT = hasDomGT || c.operator === '>' || c.operator === '>='
    hasDomLT = hasDomLT || c.operator === '<' || c.operator === '<='
    if (gt) {
      if (needDomGTPre) {
        if (c.semver.prerelease && c.semver.prerelease.length &&
            c.semver.major === needDomGTPre.major &&
            c.semver.minor === needDomGTPre.minor &&
            c.semver.patch === needDomGTPre.patch) {
          needDomGTPre = false
        }
      }
      if (c.operator === '>' || c.operator === '>=') {
        higher = higherGT(gt, c, options)
        if (higher === c && higher !== gt) {
          return false
        }
      } else if (gt.operator === '>=' && !c.test(gt.semver)) {
        return false
      }
    }
    if (lt) {
      if (needDomLTPre) {
        if (c.semver.prerelease && c.semver.prerelease.length &&
            c.semver.major === needDomLTPre.major &&
            c.semver.minor === needDomLTPre.minor &&
            c.semver.patch === needDomLTPre.patch) {
          needDomLTPre = false
        }
      }
      if (c.operator === '<' || c.operator === '<=') {
        lower = lowerLT(lt, c, options)
        if (lower === c && lower !== lt) {
          return false
        }
      } else if (lt.operator === '<=' && !c.test(lt.semver)) {
        return false
      }
    }
    if (!c.operator && (lt || gt) && gtltComp !== 0) {
      return false
    }
  }

  // if there was a < or >, and nothing in the dom, then must be false
  // UNLESS it was limited by another range in the other direction.
  // Eg, >1.0.0 <1.0.1 is still a subset of <2.0.0
  if (gt && hasDomLT && !lt && gtltComp !== 0) {
    return false
  }

  if (lt && hasDomGT && !gt && gtltComp !== 0) {
    return false
  }

  // we needed a prerelease range in a specific tuple, but didn't get one
  // then this isn't a subset.  eg >=1.2.3-pre is not a subset of >=1.0.0,
  // because it includes prereleases in the 1.2.3 tuple
  if (needDomGTPre || needDomLTPre) {
    return false
  }

  return true
}

// >=1.2.3 is lower than >1.2.3
const higherGT = (a, b, options) => {
  if (!a) {
    return b
  }
  const comp = compare(a.semver, b.semver, options)
  return comp > 0 ? a
    : comp < 0 ? b
    : b.operator === '>' && a.operator === '>=' ? b
    : a
}

// <=1.2.3 is higher than <1.2.3
const lowerLT = (a, b, options) => {
  if (!a) {
    return b
  }
  const comp = compare(a.semver, b.semver, options)
  return comp < 0 ? a
    : comp > 0 ? b
    : b.operator === '<' && a.operator === '<=' ? b
    : a
}

module.exports = subset


/***/ }),

/***/ 4737:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const Range = __nccwpck_require__(6782)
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

/***/ 5581:
/***/ ((module, __unused_webpack___webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8179);
/* harmony import */ var _package_json__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8330);
/* harmony import */ var _cli_analyze_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(4414);
/* harmony import */ var _cli_teardown_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8803);
/* harmony import */ var _cli_terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(1028);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(3916);






// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error) => {
    if (error.code !== 'EPIPE')
        throw error;
});
const program = new commander__WEBPACK_IMPORTED_MODULE_0__/* .Command */ .uB('emr-guard')
    .description(_package_json__WEBPACK_IMPORTED_MODULE_1__/* .description */ .h_)
    .version(_package_json__WEBPACK_IMPORTED_MODULE_1__/* .version */ .rE)
    .configureOutput({
    outputError: (message) => {
        _cli_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .log */ .Rm.info(message.trimEnd());
    },
})
    .showHelpAfterError('Run with --help for the usage.')
    .addHelpText('after', '\nExit status: 0 done, 1 gate tripped or destroy failed, 2 bad input.')
    .exitOverride();
(0,_cli_analyze_js__WEBPACK_IMPORTED_MODULE_2__/* .addAnalyzeCommand */ .j)(program);
(0,_cli_teardown_js__WEBPACK_IMPORTED_MODULE_3__/* .addTeardownCommands */ .w)(program);
try {
    await program.parseAsync();
}
catch (error) {
    if (error instanceof commander__WEBPACK_IMPORTED_MODULE_0__/* .CommanderError */ .b7) {
        process.exitCode = error.exitCode === 0 ? _cli_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.done : _cli_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.badInput;
    }
    else {
        _cli_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .log */ .Rm.info(`error: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error)}`);
        process.exitCode = error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .d ? _cli_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.badInput : _cli_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.failed;
    }
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 4414:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  j: () => (/* binding */ addAnalyzeCommand)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __nccwpck_require__(7975);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __nccwpck_require__(3916);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __nccwpck_require__(1421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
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

;// CONCATENATED MODULE: ./src/git/changes.ts




/** Settings that would change the output, pinned to what GitHub shows. */
const DIFF = [
    ...['-c', 'diff.suppressBlankEmpty=false', '-c', 'diff.autoRefreshIndex=true', '-c', 'core.quotePath=true'],
    // A larger file counts as binary, which keeps a committed plan or state out of memory.
    ...['-c', 'core.bigFileThreshold=4m'],
    ...['diff', '--patch', '--no-color', '--no-ext-diff', '--no-textconv', '--no-relative', '--ignore-submodules'],
    ...['--find-renames', '--diff-algorithm=myers', '--indent-heuristic', '--unified=3', '--inter-hunk-context=0'],
    ...['--src-prefix=a/', '--dst-prefix=b/'],
];
const ESCAPES = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };
/** The untracked files that are worth reading. Others may be plans, state or providers, which are huge. */
const SOURCE_FILE = /\.(?:tf|tofu|tfvars|tfvars\.json|hcl|tftpl|tpl|ya?ml)$/;
/** The repository that holds a directory. It has no commit before the first one is made. */
async function repositoryAt(directory) {
    const [root, commit] = await Promise.all([
        ask(directory, 'rev-parse', '--show-toplevel'),
        ask(directory, 'rev-parse', '--verify', 'HEAD'),
    ]);
    return root ? { root, commit } : undefined;
}
/** What a pull request from the working tree to `base` would change. */
async function changesSince(root, base) {
    const commit = await ask(root, 'rev-parse', '--verify', '--end-of-options', `${base}^{commit}`);
    if (!commit) {
        throw new errors/* InputError */.d(`git knows no commit "${base}". Fetch it first, or give --base a ref such as origin/main.`);
    }
    const mergeBase = await ask(root, 'merge-base', commit, 'HEAD');
    if (!mergeBase) {
        throw new errors/* InputError */.d(`"${base}" shares no history with HEAD. In a shallow clone, run git fetch --unshallow first.`);
    }
    const [diff, untracked] = await Promise.all([git(root, ...DIFF, mergeBase, '--'), untrackedFiles(root)]);
    return [
        ...diff
            .split(/(?<![^\n])diff --git /)
            .slice(1)
            .map(parseFile),
        ...untracked,
    ];
}
function parseFile(section) {
    const hunks = section.indexOf('\n@@ ');
    const header = hunks < 0 ? section : section.slice(0, hunks);
    const field = (name) => new RegExp(`^${name} (.*)`, 'm').exec(header)?.[1];
    const [from, to] = [field('rename from'), field('rename to')];
    // Unless the file was renamed, the first line is `a/PATH b/PATH`.
    const names = header.split('\n', 1)[0] ?? '';
    const path = to ? unquote(to) : unquote(names.slice((names.length + 1) / 2)).slice('b/'.length);
    return {
        path,
        previousPath: from && unquote(from),
        status: field('new file') ? 'added' : field('deleted file') ? 'removed' : 'modified',
        patch: hunks >= 0 ? section.slice(hunks + 1) : field('Binary files') ? undefined : '',
    };
}
/** Git writes an unusual name as a C string of UTF-8 bytes. */
function unquote(name) {
    if (!name.startsWith('"'))
        return name;
    const bytes = name.slice(1, -1).replace(/\\(?:([0-7]{3})|(.))/g, (_, octal, letter) => {
        return octal ? String.fromCharCode(parseInt(octal, 8)) : (ESCAPES[letter] ?? letter);
    });
    return Buffer.from(bytes, 'latin1').toString();
}
async function untrackedFiles(root) {
    const listing = await git(root, 'ls-files', '-z', '--others', '--exclude-standard', '--exclude=.terra*/');
    const repository = checkoutRepository(root);
    const files = [];
    for (const path of listing.split('\0').filter(Boolean)) {
        const text = SOURCE_FILE.test(path) ? await repository.read(path) : undefined;
        const lines = text?.replace(/\n$/, '').split('\n');
        files.push({ path, status: 'added', patch: lines && [`@@ -0,0 +1,${lines.length} @@`, ...lines].join('\n+') });
    }
    return files;
}
async function git(directory, ...args) {
    const env = { ...process.env, GIT_DIFF_OPTS: undefined, GIT_OPTIONAL_LOCKS: '0' };
    const { stdout } = await (0,external_node_util_.promisify)(external_node_child_process_.execFile)('git', args, { cwd: directory, env, maxBuffer: Infinity });
    return stdout;
}
/** A one-line answer, or undefined if git has none. */
function ask(directory, ...args) {
    return git(directory, ...args).then((output) => output.replace(/\r?\n$/, ''), () => undefined);
}

// EXTERNAL MODULE: ./src/log.ts
var log = __nccwpck_require__(5625);
// EXTERNAL MODULE: ./node_modules/semver/ranges/intersects.js
var intersects = __nccwpck_require__(3465);
var intersects_default = /*#__PURE__*/__nccwpck_require__.n(intersects);
// EXTERNAL MODULE: ./node_modules/semver/ranges/subset.js
var subset = __nccwpck_require__(1489);
var subset_default = /*#__PURE__*/__nccwpck_require__.n(subset);
// EXTERNAL MODULE: ./node_modules/semver/ranges/valid.js
var valid = __nccwpck_require__(4737);
var valid_default = /*#__PURE__*/__nccwpck_require__.n(valid);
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

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __nccwpck_require__(7934);
// EXTERNAL MODULE: ./src/plan/cluster.ts
var cluster = __nccwpck_require__(245);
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

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __nccwpck_require__(7598);
;// CONCATENATED MODULE: ./src/hash.ts

/** The start of a SHA-256, in hex. Users store these in comments, so neither this nor what callers hash may change. */
function hashOf(value, bits) {
    return (0,external_node_crypto_.createHash)('sha256')
        .update(JSON.stringify(value))
        .digest('hex')
        .slice(0, bits / 4);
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
function itemsOf(stacks) {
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
    const { inspectClusters } = await Promise.all(/* import() */[__nccwpck_require__.e(101), __nccwpck_require__.e(140)]).then(__nccwpck_require__.bind(__nccwpck_require__, 9140));
    const activities = await inspectClusters(clusters, access, log);
    for (const finding of losses)
        finding.activity = activities.get(finding.resourceId ?? '');
}

// EXTERNAL MODULE: ./src/plan/model.ts
var model = __nccwpck_require__(8582);
// EXTERNAL MODULE: ./src/plan/value.ts
var plan_value = __nccwpck_require__(8738);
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

// EXTERNAL MODULE: ./src/report/prose.ts
var prose = __nccwpck_require__(5693);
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
function same(type, difference) {
    return narrow(type, difference).length === 0;
}
function allDifferences(change) {
    return narrow(change.type, differenceAt(change, []));
}
function narrowSet(type, path, before, after) {
    const removed = [...before];
    const added = [...after.entries()].filter(([index, element]) => {
        const twin = removed.findIndex((old) => same(type, { path: [...path, index], before: old, after: element }));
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
    return same(type, { path, before, after: (0,plan_value/* valueAt */.fK)(drift.live, path) }) ? undefined : before;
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
    return after === plan_value/* UNKNOWN */.HV || !same(change.type, { path, before, after });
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

// EXTERNAL MODULE: ./src/plan/address.ts
var plan_address = __nccwpck_require__(1651);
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
        return rule.check(context).map((observation) => resultOf(rule, observation, context));
    });
}
function resultOf(rule, observation, context) {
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
    const { glob } = await __nccwpck_require__.e(/* import() */ 382).then(__nccwpck_require__.bind(__nccwpck_require__, 3382));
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
var terraform_folder = __nccwpck_require__(1762);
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
var external_node_os_ = __nccwpck_require__(8161);
;// CONCATENATED MODULE: external "node:stream/promises"
const promises_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/promises");
// EXTERNAL MODULE: ./src/plan/bytes.ts
var plan_bytes = __nccwpck_require__(6248);
// EXTERNAL MODULE: ./src/plan/json/read.ts + 5 modules
var read = __nccwpck_require__(5665);
// EXTERNAL MODULE: ./src/plan/log-lines.ts
var log_lines = __nccwpck_require__(1059);
// EXTERNAL MODULE: ./src/plan/problems.ts
var problems = __nccwpck_require__(8159);
// EXTERNAL MODULE: ./src/plan/text/read.ts + 4 modules
var text_read = __nccwpck_require__(9344);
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
var binary = __nccwpck_require__(9611);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __nccwpck_require__(8474);
;// CONCATENATED MODULE: external "node:stream/consumers"
const consumers_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/consumers");
;// CONCATENATED MODULE: ./src/terraform/show.ts





/**
 * Writes `show -json` of a binary plan straight to a file: the output is one line, which can be larger than a string.
 * Terraform's diagnostics can quote source and values, so a failure carries only their one-line summaries.
 */
async function showPlanJson(binary, cwd, planFile, outFile) {
    const output = (0,external_node_fs_.openSync)(outFile, 'w', 0o600);
    try {
        const child = (0,external_node_child_process_.spawn)(binary, ['show', '-no-color', '-json', planFile], { cwd, stdio: ['ignore', output, 'pipe'] });
        const [stderr] = await Promise.all([child.stderr ? (0,consumers_namespaceObject.text)(child.stderr) : '', (0,external_node_events_.once)(child, 'close')]).catch((error) => {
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
            await (0,promises_namespaceObject.pipeline)(file === STANDARD_INPUT ? process.stdin : (0,external_node_fs_.createReadStream)(file), (0,external_node_fs_.createWriteStream)(copy));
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
function gapsIn({ stacks, missingStacks }) {
    const unread = stacks.flatMap(({ name, error }) => (error === undefined ? [] : `${(0,prose/* quote */.hD)(name)}: ${error}`));
    if (!missingStacks)
        return unread;
    return [
        `${(0,prose/* plural */.LS)(missingStacks, 'stack')} of \`expected-stacks\` did not report. Check that each was planned and, in a matrix, that each job uploaded its report and has its own \`stack-name\`.`,
        ...unread,
    ];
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
var aws = __nccwpck_require__(275);
// EXTERNAL MODULE: ./src/options/inputs.ts
var options_inputs = __nccwpck_require__(9269);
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

// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __nccwpck_require__(4285);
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
function footnotes({ commit, stacks }) {
    const read = stacks.filter(({ error }) => error === undefined);
    const versions = new Set(read.map(({ providerVersion }) => providerVersion ?? 'unknown'));
    const ignored = stacks.reduce((sum, stack) => sum + (stack.ignoredFindings ?? 0), 0);
    return [
        ...(commit ? [`Commit ${(0,prose/* quote */.hD)(commit.slice(0, 7))}`] : []),
        ...(versions.size > 0 ? [`AWS provider ${(0,prose/* listOf */.c3)([...versions], 4)}`] : []),
        ...(ignored > 0 ? [`${(0,prose/* plural */.LS)(ignored, 'finding')} hidden by \`ignore-rules\``] : []),
    ];
}
function cleanStacksNote({ stacks }) {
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

;// CONCATENATED MODULE: ./src/report/headline.ts





/** The decision, in one line of our own words. */
function headlineOf({ stacks, missingStacks }, items) {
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
    const items = itemsOf(report.stacks);
    const manyStacks = report.stacks.length > 1;
    const room = options.maxBytes - FRAME_BYTES;
    const top = [
        `### ${headlineOf(report, items)}`,
        gapList(gapsIn(report), room / 5),
        manyStacks && stackTable(items, room / 2),
        cleanStacksNote(report),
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
        `<sub>${footnotes(report).map(markdown/* prose */.CS).join(' · ')}</sub>`,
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

// EXTERNAL MODULE: ./src/report/file.ts
var file = __nccwpck_require__(378);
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
        .map((lines) => lines.map(prose/* oneLine */.TN).join('\n'))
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

;// CONCATENATED MODULE: ./src/source/hcl/syntax.ts
/** The token that opens a quoted string with interpolations. A plain string's token starts with it too. */
const QUOTE = '"';
/** The type of the blocks that a nested block stands for, be it static or dynamic. */
function generatedType({ type, labels }) {
    return type === 'dynamic' ? (labels[0] ?? '') : type;
}

;// CONCATENATED MODULE: ./src/source/hcl/expressions.ts

const expressions_ESCAPES = { n: '\n', r: '\r', t: '\t' };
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
        return escaped ? (expressions_ESCAPES[escaped] ?? escaped) : match.slice(1);
    });
}

;// CONCATENATED MODULE: external "node:url"
const external_node_url_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");
;// CONCATENATED MODULE: external "node:v8"
const external_node_v8_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:v8");
;// CONCATENATED MODULE: ./src/source/hcl/tree-sitter.ts





/** ncc breaks web-tree-sitter, so the build copies its files to vendor/. Unbundled, they come from node_modules. */
function vendored(packageName, name) {
    const here = (0,external_node_path_.dirname)((0,external_node_url_namespaceObject.fileURLToPath)(import.meta.url));
    const bundled = [here, 'vendor', name].join('/');
    return (0,external_node_fs_.existsSync)(bundled) ? bundled : (0,external_node_path_.join)(...[here, '../../../node_modules', packageName, name]);
}
const hclParser = onDemand(async () => {
    // V8 would optimise the grammar's lexer in the background, and Node waits for that at exit: longer than all the rest.
    (0,external_node_v8_namespaceObject.setFlagsFromString)('--liftoff-only');
    const url = (0,external_node_url_namespaceObject.pathToFileURL)(vendored('web-tree-sitter', 'web-tree-sitter.js')).href;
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





const yaml = onDemand(() => __nccwpck_require__.e(/* import() */ 815).then(__nccwpck_require__.t.bind(__nccwpck_require__, 8815, 19)));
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
        const items = kept.map(loops_resultOf);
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
                unnamed.push(loops_resultOf(turn));
            else if (groups.has(key))
                groups.get(key)?.push(loops_resultOf(turn));
            else
                groups.set(key, [loops_resultOf(turn)]);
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
function loops_resultOf({ key, condition, value }) {
    return lazy(() => selectedBy(value(), ...[key, condition].flatMap((part) => (part ? [outline(part)] : []))));
}

;// CONCATENATED MODULE: ./src/source/values/functions.ts









const functions_same = (value) => value;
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
    tomap: functions_same,
    tostring: functions_same,
    tonumber: functions_same,
    tobool: functions_same,
    nonsensitive: functions_same,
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

// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __nccwpck_require__(1028);
;// CONCATENATED MODULE: ./src/cli/analyze.ts
















const FORMATS = {
    text: (report) => `${coloured((0,log/* logText */.k)(reportText(report)))}\n`,
    markdown: (report) => `${(0,log/* logText */.k)(reportMarkdown(report, { maxBytes: COMMENT_BYTES }))}\n`,
    json: file/* reportJson */.l,
};
function addAnalyzeCommand(program) {
    const command = program
        .command('analyze')
        .description('say which EMR resources a plan destroys, why, and whether that is needed')
        .argument('<plan...>', 'plan JSON, binary plans or plan text: paths, globs, or - for standard input')
        .option('--format <format>', 'text, markdown or json (default: text)')
        .option('--base <git-ref>', 'point findings at the lines changed since this ref')
        .option('--fail-on-severity <severity>', 'exit with 1 at error, warning or notice (default: never)')
        .option('--ignore-rules <rule[:address-glob]>', 'leave these findings out; repeatable', terminal/* repeatable */.EQ)
        .option('--working-directory <folder>', 'the root module of a plan with no .tf files beside it (default: .)')
        .option('--plan-root <folder>', 'a tree of plans that mirrors the tree under the working directory')
        .option('--expected-stacks <count>', 'fail if the plans cover fewer stacks')
        .option('--stack-name <name>', "the stack's name in the report (default: the plan's path)")
        .option('--provider-version <version>', 'the AWS provider version (default: detected)')
        .option('--terraform-cmd <command>', 'what reads a binary plan: terraform, tofu, terragrunt or a path')
        .option('--inspect-clusters', 'ask EMR what each doomed cluster is doing now')
        .option('--aws-region <region>', "the region of clusters with no ARN (default: the AWS SDK's)")
        .option('--role-to-assume <arn>', 'a role for the calls to EMR')
        .option('--report-file <file>', 'also write the JSON report there');
    command.action((plans) => run((0,terminal/* inputsOf */.Vc)(command, { 'plan-file': plans })));
}
async function run(inputs) {
    const options = analyzeOptions(inputs, process.cwd());
    const threshold = thresholdOf(inputs);
    const render = FORMATS[inputs.choice('format', ['text', 'markdown', 'json'], 'text')];
    const [base, reportFile] = [inputs.text('base'), inputs.text('report-file')];
    const git = await repositoryAt(options.workingDirectory);
    if (base && !git)
        throw new errors/* InputError */.d('--base needs a git repository. Run inside one, or leave --base out.');
    const root = git?.root ?? process.cwd();
    const diff = base ? new Diff(await changesSince(root, base)) : undefined;
    const tracer = new Tracer({ repository: checkoutRepository(root), diff });
    const coverage = await analyze(options, { root, trace: tracer.trace.bind(tracer) }, terminal/* log */.Rm);
    const report = { version: REPORT_VERSION, commit: git?.commit ?? null, ...coverage };
    signOff(report.stacks);
    process.stdout.write(render(report));
    if (reportFile)
        (0,file/* writeReport */.u)(reportFile, report);
    const gaps = gapsIn(report);
    if (gaps.length > 0)
        throw new errors/* InputError */.d(gaps.join('\n'));
    const failure = gateFailure(itemsOf(report.stacks), threshold);
    if (failure)
        terminal/* log */.Rm.info(failure);
    process.exitCode = failure ? terminal/* EXIT */.dc.failed : terminal/* EXIT */.dc.done;
}
const COLOURS = { error: 'red', 'not checked': 'red', warning: 'yellow', notice: 'cyan' };
function coloured(text) {
    if (!process.stdout.isTTY || !process.stdout.hasColors())
        return text;
    return text.replace(/^(error|not checked|warning|notice): .*/gm, (line, label) => (0,external_node_util_.styleText)('bold', (0,external_node_util_.styleText)(COLOURS[label], line)));
}


/***/ }),

/***/ 8803:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  w: () => (/* binding */ addTeardownCommands)
});

;// CONCATENATED MODULE: external "node:readline"
const external_node_readline_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline");
// EXTERNAL MODULE: ./src/log.ts
var log = __nccwpck_require__(5625);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __nccwpck_require__(7934);
// EXTERNAL MODULE: ./src/emr/cluster.ts
var cluster = __nccwpck_require__(546);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __nccwpck_require__(3916);
// EXTERNAL MODULE: ./src/plan/cluster.ts
var plan_cluster = __nccwpck_require__(245);
// EXTERNAL MODULE: ./src/options/aws.ts
var aws = __nccwpck_require__(275);
// EXTERNAL MODULE: ./src/options/inputs.ts
var options_inputs = __nccwpck_require__(9269);
;// CONCATENATED MODULE: ./src/options/teardown.ts






function waitOptions(inputs) {
    const clusters = new Map();
    for (const given of clusterItems(inputs)) {
        const id = plan_cluster/* CLUSTER_ID_OR_ARN */.dI.exec(given)?.[1];
        if (id === undefined)
            throw (0,options_inputs/* invalid */.n)('An item of cluster-ids', given, 'an id such as j-2AXXXXXXGAPLF, or an ARN');
        clusters.set(id, { id, region: (0,cluster/* regionOf */.AP)(given) ?? clusters.get(id)?.region });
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

// EXTERNAL MODULE: ./src/report/file.ts
var file = __nccwpck_require__(378);
// EXTERNAL MODULE: ./src/report/teardown.ts
var report_teardown = __nccwpck_require__(9432);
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

// EXTERNAL MODULE: ./src/teardown/cancel.ts
var cancel = __nccwpck_require__(5896);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __nccwpck_require__(1028);
;// CONCATENATED MODULE: ./src/cli/teardown.ts








/** The modes are imported when they run, so that other commands never load the AWS SDK. */
function addTeardownCommands(program) {
    const destroyCommand = program
        .command('destroy')
        .description('check, destroy the clusters, wait until they are gone, and destroy the rest')
        .option('--working-directory <folder>', 'the initialised root module (default: .)')
        .option('--terraform-cmd <command>', 'terraform, tofu, terragrunt or a path (default: terraform)')
        .option('--workspace <name>', 'the Terraform workspace (default: the selected one)')
        .option('--var <name=value>', 'a Terraform variable; repeatable', terminal/* repeatable */.EQ)
        .option('--var-file <file>', 'a variables file, relative to the working directory; repeatable', terminal/* repeatable */.EQ)
        .option('--dry-run', 'run the checks, print the stages, and change nothing')
        .option('--auto-approve', 'do not ask before destroying')
        .option('--running-steps <policy>', 'fail, wait or terminate (default: fail)')
        .option('--steps-grace-minutes <minutes>', 'how long `terminate` lets steps run first (default: 0)')
        .option('--disable-termination-protection', 'lift protection instead of stopping at it')
        .option('--allowed-account-ids <id>', 'refuse to delete in any other account; repeatable', terminal/* repeatable */.EQ);
    withSharedFlags(destroyCommand).action(async ({ autoApprove }) => {
        const inputs = (0,terminal/* inputsOf */.Vc)(destroyCommand);
        const options = destroyOptions(inputs);
        const { destroy } = await Promise.all(/* import() */[__nccwpck_require__.e(101), __nccwpck_require__.e(42)]).then(__nccwpck_require__.bind(__nccwpck_require__, 7042));
        await run(inputs, (host) => destroy(options, host, autoApprove ? undefined : (plan) => ask(plan, host.cancel)));
    });
    const waitCommand = program
        .command('wait')
        .description('wait until clusters have terminated')
        .argument('[cluster...]', 'ids or ARNs, or one JSON array of them');
    withSharedFlags(waitCommand).action(async (clusters) => {
        const inputs = (0,terminal/* inputsOf */.Vc)(waitCommand, { 'cluster-ids': clusters });
        const options = waitOptions(inputs);
        const { wait } = await Promise.all(/* import() */[__nccwpck_require__.e(101), __nccwpck_require__.e(755)]).then(__nccwpck_require__.bind(__nccwpck_require__, 6755));
        await run(inputs, (host) => wait(options, host));
    });
}
function withSharedFlags(command) {
    return command
        .option('--timeout-minutes <minutes>', 'the limit on all waiting and retries (default: 45)')
        .option('--aws-region <region>', "the region of clusters with no ARN (default: the AWS SDK's)")
        .option('--role-to-assume <arn>', 'a role for the calls to EMR')
        .option('--format <format>', 'text, markdown or json (default: text)')
        .option('--report-file <file>', 'also write the JSON report there');
}
function run(inputs, start) {
    const format = inputs.choice('format', ['text', 'markdown', 'json'], 'text');
    const reportFile = inputs.text('report-file');
    return (0,cancel/* cancellable */.n)(async (cancel) => {
        const teardown = await start({ log: terminal/* log */.Rm, cancel });
        const report = teardownReport(teardown, undefined);
        const render = format === 'markdown' ? report_teardown/* teardownMarkdown */.us : report_teardown/* teardownText */.Eu;
        process.stdout.write(format === 'json' ? (0,file/* reportJson */.l)(report) : `${(0,log/* logText */.k)(render(teardown))}\n`);
        if (teardown.failure)
            process.exitCode = teardown.failure.reason === 'bad-input' ? terminal/* EXIT */.dc.badInput : terminal/* EXIT */.dc.failed;
        if (reportFile)
            (0,file/* writeReport */.u)(reportFile, report);
    });
}
async function ask(plan, signal) {
    terminal/* log */.Rm.info(`\n${plan}\n\nThis cannot be undone. Type "yes" to go ahead:`);
    const answers = (0,external_node_readline_namespaceObject.createInterface)({ input: process.stdin, signal });
    try {
        for await (const answer of answers)
            return answer.trim() === 'yes';
        return false;
    }
    finally {
        answers.close();
    }
}


/***/ }),

/***/ 1028:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   EQ: () => (/* binding */ repeatable),
/* harmony export */   Rm: () => (/* binding */ log),
/* harmony export */   Vc: () => (/* binding */ inputsOf),
/* harmony export */   dc: () => (/* binding */ EXIT)
/* harmony export */ });
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5625);
/* harmony import */ var _options_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9269);


const EXIT = { done: 0, failed: 1, badInput: 2 };
/** Standard output holds the report alone, so everything else goes to standard error. */
const log = {
    info: (message) => process.stderr.write(`${(0,_log_js__WEBPACK_IMPORTED_MODULE_0__/* .logText */ .k)(message)}\n`),
    warning: (message) => process.stderr.write(`warning: ${(0,_log_js__WEBPACK_IMPORTED_MODULE_0__/* .logText */ .k)(message)}\n`),
};
/** The parser of a flag that may be repeated, for an input that takes one item per line. */
function repeatable(value, earlier) {
    return earlier === undefined ? value : `${earlier}\n${value}`;
}
/** A command's flags under the names of the action's inputs; `positional` holds the inputs that are its arguments. */
function inputsOf(command, positional = {}) {
    return new _options_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .Inputs */ .G((name) => {
        const option = command.options.find(({ long }) => long === `--${name}`);
        const value = option && command.getOptionValue(option.attributeName());
        return positional[name]?.join('\n') ?? value?.toString();
    });
}


/***/ }),

/***/ 546:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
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

/***/ 3916:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ messageOf),
/* harmony export */   d: () => (/* binding */ InputError)
/* harmony export */ });
/** Something the user gave us is wrong. The message names the cause and the fix, and never quotes a plan. */
class InputError extends Error {
    name = 'InputError';
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 5625:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ logText),
/* harmony export */   w: () => (/* binding */ revealControls)
/* harmony export */ });
// Control characters (but tab and newline), line separators, and the overrides that reorder what a reader sees.
const INVISIBLE = /(?![\t\n])[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
function revealControls(text) {
    return text.replace(INVISIBLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
/** Keeps text from acting on a terminal or on the runner, which obeys `::name::` at a line's start and `##[name]` anywhere. */
function logText(text) {
    return revealControls(text.replaceAll('\r\n', '\n'))
        .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
        .replaceAll('##[', '## [');
}


/***/ }),

/***/ 275:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ awsAccess)
/* harmony export */ });
/* harmony import */ var _emr_cluster_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(546);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9269);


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

/***/ 9269:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ Inputs),
/* harmony export */   n: () => (/* binding */ invalid)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3916);

/** Typed access to the action's inputs or the CLI's flags, which share their names. */
class Inputs {
    raw;
    constructor(raw) {
        this.raw = raw;
    }
    text(name) {
        return this.raw(name)?.trim() || undefined;
    }
    list(name) {
        return (this.text(name) ?? '')
            .split('\n')
            .map((line) => line.trim())
            .filter(Boolean);
    }
    requiredList(name, example) {
        const items = this.list(name);
        if (items.length === 0)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .d(`${name} is required. Give one per line, such as ${example}.`);
        return items;
    }
    choice(name, choices, fallback) {
        const given = this.text(name) ?? fallback;
        const choice = choices.find((candidate) => candidate === given.toLowerCase());
        if (choice === undefined)
            throw invalid(name, given, `one of ${choices.join(', ')}`);
        return choice;
    }
    boolean(name, fallback) {
        return this.choice(name, ['true', 'false'], fallback ? 'true' : 'false') === 'true';
    }
    /** Zero or more; may be fractional. */
    number(name, fallback) {
        const given = this.text(name);
        if (given === undefined)
            return fallback;
        if (!/^\d*\.?\d+$/.test(given))
            throw invalid(name, given, 'a number of zero or more');
        return Number(given);
    }
    positiveInteger(name) {
        const given = this.text(name);
        if (given === undefined)
            return undefined;
        if (!/^[1-9]\d*$/.test(given))
            throw invalid(name, given, 'a whole number above zero');
        return Number(given);
    }
}
function invalid(name, given, expected) {
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .d(`${name} is ${JSON.stringify(given)}, but must be ${expected}.`);
}


/***/ }),

/***/ 1651:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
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
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ bytesOf),
/* harmony export */   cA: () => (/* binding */ withFileBytes),
/* harmony export */   di: () => (/* binding */ slice)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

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
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ MANAGED_GROUP_PATHS),
/* harmony export */   Pw: () => (/* binding */ managedSecurityGroupIds),
/* harmony export */   U0: () => (/* binding */ subnetIds),
/* harmony export */   dI: () => (/* binding */ CLUSTER_ID_OR_ARN),
/* harmony export */   o1: () => (/* binding */ securityGroupIds)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8738);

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
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  o: () => (/* binding */ readJsonPlanFile),
  T: () => (/* binding */ readJsonPlans)
});

// EXTERNAL MODULE: ./src/plan/bytes.ts
var bytes = __nccwpck_require__(6248);
// EXTERNAL MODULE: ./src/plan/log-lines.ts
var log_lines = __nccwpck_require__(1059);
// EXTERNAL MODULE: ./src/plan/problems.ts
var problems = __nccwpck_require__(8159);
// EXTERNAL MODULE: ./src/plan/text/read.ts + 4 modules
var read = __nccwpck_require__(9344);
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
var plan_cluster = __nccwpck_require__(245);
// EXTERNAL MODULE: ./src/plan/model.ts
var model = __nccwpck_require__(8582);
// EXTERNAL MODULE: ./src/plan/value.ts
var plan_value = __nccwpck_require__(8738);
// EXTERNAL MODULE: ./src/plan/address.ts
var plan_address = __nccwpck_require__(1651);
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
var dist = __nccwpck_require__(7934);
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
    // OpenTofu, and Terraform before 1.8, do not say that a plan is targeted. 1.5 does not even say that it failed.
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
        if (log.length > problems/* LIMITS */.b1.textLines)
            throw (0,problems/* unreadable */.O$)('textTooLarge');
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

/***/ 1059:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $w: () => (/* binding */ linesByUnit),
/* harmony export */   on: () => (/* binding */ countQueuedUnits),
/* harmony export */   wb: () => (/* binding */ unwrapLine)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8159);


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
    const rawLines = log.split('\n', _problems_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.textLines + 1);
    if (rawLines.length > _problems_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.textLines)
        throw (0,_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .unreadable */ .O$)('textTooLarge');
    for (const raw of rawLines) {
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
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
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
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   O$: () => (/* binding */ unreadable),
/* harmony export */   b1: () => (/* binding */ LIMITS)
/* harmony export */ });
/* unused harmony export MEGABYTE */
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3916);

const MEGABYTE = 1024 * 1024;
const LIMITS = { nesting: 512, valueBytes: 64 * MEGABYTE, textBytes: 256 * MEGABYTE, textLines: 2e6 };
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
    textTooLarge: `It is text larger than the limit of ${LIMITS.textBytes / MEGABYTE} MB or ${LIMITS.textLines / 1e6} million lines. Plain JSON has no such limit: use ${SHOW}.`,
};
function unreadable(problem) {
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .d(PROBLEMS[problem]);
}


/***/ }),

/***/ 9344:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  g: () => (/* binding */ readTextPlans)
});

// EXTERNAL MODULE: ./src/plan/model.ts
var model = __nccwpck_require__(8582);
// EXTERNAL MODULE: ./src/plan/problems.ts
var problems = __nccwpck_require__(8159);
// EXTERNAL MODULE: ./src/plan/address.ts
var plan_address = __nccwpck_require__(1651);
// EXTERNAL MODULE: ./src/plan/value.ts
var plan_value = __nccwpck_require__(8738);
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
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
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
    if (name !== '__proto__')
        target[name] = value;
    else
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

/***/ 378:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ reportJson),
/* harmony export */   u: () => (/* binding */ writeReport)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3916);



/** JSON that is also safe to print in a runner's log, which obeys `##[name]` anywhere in a line. */
function reportJson(report) {
    return `${JSON.stringify(report, null, 2).replaceAll('##[', '#\\u0023[')}\n`;
}
/** Returns the file's absolute path. */
function writeReport(file, report) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, reportJson(report));
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`The report cannot be written (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error)}). Set report-file to a writable path.`);
    }
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(file);
}


/***/ }),

/***/ 4285:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5625);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5693);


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
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ longestBacktickRun),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   Ly: () => (/* binding */ spansOf),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   hD: () => (/* binding */ quote)
/* harmony export */ });
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5625);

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

/***/ 9432:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Eu: () => (/* binding */ teardownText),
/* harmony export */   io: () => (/* binding */ stageLines),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   us: () => (/* binding */ teardownMarkdown)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(4285);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5693);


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
        return `a destroy would remove ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(remaining.length, 'resource')}; nothing was changed`;
    if (mode === 'destroy')
        return outcome === 'done' ? 'the stack is destroyed' : 'nothing to destroy';
    return outcome === 'done' ? `${(0,_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(terminatedClusters.length, 'cluster')} terminated` : 'nothing to wait for';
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
        ...(terminatedClusters.length > 0 ? [`Terminated: ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(terminatedClusters.map(name), MOST_ITEMS)}`] : []),
    ];
}
function timeOf({ seconds }) {
    return seconds === undefined ? '' : duration(seconds);
}
function teardownMarkdown(teardown) {
    const rows = teardown.stages.map((stage) => [(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(stage.title), STATUS[stage.status], timeOf(stage)]);
    return [
        `### EMR: ${headline(teardown)}`,
        ...facts(teardown, _markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY),
        ...(rows.length > 0 ? [(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Stage', 'Result', 'Time'], rows)] : []),
        ...lists(teardown, _markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY, _markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS).map(([heading = '', ...items]) => `**${heading}**\n\n${items.join('\n')}`),
    ].join('\n\n');
}
function stageLines(stages) {
    return stages.map((stage, index) => {
        const result = stage.status === 'not-started' ? '' : ` (${STATUS[stage.status]}, ${timeOf(stage)})`;
        return `${index + 1}. ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(stage.title)}${result}`;
    });
}
function teardownText(teardown) {
    return [
        [`EMR: ${headline(teardown)}`, ...facts(teardown, _prose_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)],
        stageLines(teardown.stages),
        ...lists(teardown, _prose_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN, _prose_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN),
    ]
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join('\n'))
        .join('\n\n');
}


/***/ }),

/***/ 5896:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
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

/***/ 9611:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ realBinary)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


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
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ holdsConfiguration)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

const CONFIGURATION_FILE = /\.(?:tf|tofu)(?:\.json)?$|^terragrunt\.hcl(?:\.json)?$/;
/** Whether Terraform, OpenTofu or Terragrunt can run there. */
function holdsConfiguration(folder) {
    const isFolder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder).isDirectory();
    return isFolder && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).some((name) => CONFIGURATION_FILE.test(name));
}


/***/ }),

/***/ 181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 9896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 3339:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("module");

/***/ }),

/***/ 6698:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");

/***/ }),

/***/ 1421:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 7598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 8474:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ 3024:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 1455:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

/***/ }),

/***/ 7067:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");

/***/ }),

/***/ 2467:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http2");

/***/ }),

/***/ 4708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:https");

/***/ }),

/***/ 8161:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 6760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 1708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:process");

/***/ }),

/***/ 7075:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ 6193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:string_decoder");

/***/ }),

/***/ 8500:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ 7975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 8522:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

/***/ }),

/***/ 6928:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 7016:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("url");

/***/ }),

/***/ 8909:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

const { Argument } = __nccwpck_require__(9154);
const { Command } = __nccwpck_require__(4348);
const { CommanderError, InvalidArgumentError } = __nccwpck_require__(1135);
const { Help } = __nccwpck_require__(9754);
const { Option } = __nccwpck_require__(5240);

exports.DM = new Command();

exports.gu = (name) => new Command(name);
exports.Ww = (flags, description) => new Option(flags, description);
exports.er = (name, description) => new Argument(name, description);

/**
 * Expose classes
 */

exports.uB = Command;
exports.c$ = Option;
exports.ef = Argument;
exports._V = Help;

exports.b7 = CommanderError;
exports.Di = InvalidArgumentError;
exports.a2 = InvalidArgumentError; // Deprecated


/***/ }),

/***/ 9154:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

const { InvalidArgumentError } = __nccwpck_require__(1135);

class Argument {
  /**
   * Initialize a new command argument with the given name and description.
   * The default is that the argument is required, and you can explicitly
   * indicate this with <> around the name. Put [] around the name for an optional argument.
   *
   * @param {string} name
   * @param {string} [description]
   */

  constructor(name, description) {
    this.description = description || '';
    this.variadic = false;
    this.parseArg = undefined;
    this.defaultValue = undefined;
    this.defaultValueDescription = undefined;
    this.argChoices = undefined;

    switch (name[0]) {
      case '<': // e.g. <required>
        this.required = true;
        this._name = name.slice(1, -1);
        break;
      case '[': // e.g. [optional]
        this.required = false;
        this._name = name.slice(1, -1);
        break;
      default:
        this.required = true;
        this._name = name;
        break;
    }

    if (this._name.endsWith('...')) {
      this.variadic = true;
      this._name = this._name.slice(0, -3);
    }
  }

  /**
   * Return argument name.
   *
   * @return {string}
   */

  name() {
    return this._name;
  }

  /**
   * @package
   */

  _collectValue(value, previous) {
    if (previous === this.defaultValue || !Array.isArray(previous)) {
      return [value];
    }

    previous.push(value);
    return previous;
  }

  /**
   * Set the default value, and optionally supply the description to be displayed in the help.
   *
   * @param {*} value
   * @param {string} [description]
   * @return {Argument}
   */

  default(value, description) {
    this.defaultValue = value;
    this.defaultValueDescription = description;
    return this;
  }

  /**
   * Set the custom handler for processing CLI command arguments into argument values.
   *
   * @param {Function} [fn]
   * @return {Argument}
   */

  argParser(fn) {
    this.parseArg = fn;
    return this;
  }

  /**
   * Only allow argument value to be one of choices.
   *
   * @param {string[]} values
   * @return {Argument}
   */

  choices(values) {
    this.argChoices = values.slice();
    this.parseArg = (arg, previous) => {
      if (!this.argChoices.includes(arg)) {
        throw new InvalidArgumentError(
          `Allowed choices are ${this.argChoices.join(', ')}.`,
        );
      }
      if (this.variadic) {
        return this._collectValue(arg, previous);
      }
      return arg;
    };
    return this;
  }

  /**
   * Make argument required.
   *
   * @returns {Argument}
   */
  argRequired() {
    this.required = true;
    return this;
  }

  /**
   * Make argument optional.
   *
   * @returns {Argument}
   */
  argOptional() {
    this.required = false;
    return this;
  }
}

/**
 * Takes an argument and returns its human readable equivalent for help usage.
 *
 * @param {Argument} arg
 * @return {string}
 * @private
 */

function humanReadableArgName(arg) {
  const nameOutput = arg.name() + (arg.variadic === true ? '...' : '');

  return arg.required ? '<' + nameOutput + '>' : '[' + nameOutput + ']';
}

exports.Argument = Argument;
exports.humanReadableArgName = humanReadableArgName;


/***/ }),

/***/ 4348:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

const EventEmitter = (__nccwpck_require__(8474).EventEmitter);
const childProcess = __nccwpck_require__(1421);
const path = __nccwpck_require__(6760);
const fs = __nccwpck_require__(3024);
const process = __nccwpck_require__(1708);

const { Argument, humanReadableArgName } = __nccwpck_require__(9154);
const { CommanderError } = __nccwpck_require__(1135);
const { Help, stripColor } = __nccwpck_require__(9754);
const { Option, DualOptions } = __nccwpck_require__(5240);
const { suggestSimilar } = __nccwpck_require__(5030);

class Command extends EventEmitter {
  /**
   * Initialize a new `Command`.
   *
   * @param {string} [name]
   */

  constructor(name) {
    super();
    /** @type {Command[]} */
    this.commands = [];
    /** @type {Option[]} */
    this.options = [];
    this.parent = null;
    this._allowUnknownOption = false;
    this._allowExcessArguments = false;
    /** @type {Argument[]} */
    this.registeredArguments = [];
    this._args = this.registeredArguments; // deprecated old name
    /** @type {string[]} */
    this.args = []; // cli args with options removed
    this.rawArgs = [];
    this.processedArgs = []; // like .args but after custom processing and collecting variadic
    this._scriptPath = null;
    this._name = name || '';
    this._optionValues = {};
    this._optionValueSources = {}; // default, env, cli etc
    this._storeOptionsAsProperties = false;
    this._actionHandler = null;
    this._executableHandler = false;
    this._executableFile = null; // custom name for executable
    this._executableDir = null; // custom search directory for subcommands
    this._defaultCommandName = null;
    this._exitCallback = null;
    this._aliases = [];
    this._combineFlagAndOptionalValue = true;
    this._description = '';
    this._summary = '';
    this._argsDescription = undefined; // legacy
    this._enablePositionalOptions = false;
    this._passThroughOptions = false;
    this._lifeCycleHooks = {}; // a hash of arrays
    /** @type {(boolean | string)} */
    this._showHelpAfterError = false;
    this._showSuggestionAfterError = true;
    this._savedState = null; // used in save/restoreStateBeforeParse

    // see configureOutput() for docs
    this._outputConfiguration = {
      writeOut: (str) => process.stdout.write(str),
      writeErr: (str) => process.stderr.write(str),
      outputError: (str, write) => write(str),
      getOutHelpWidth: () =>
        process.stdout.isTTY ? process.stdout.columns : undefined,
      getErrHelpWidth: () =>
        process.stderr.isTTY ? process.stderr.columns : undefined,
      getOutHasColors: () =>
        useColor() ?? (process.stdout.isTTY && process.stdout.hasColors?.()),
      getErrHasColors: () =>
        useColor() ?? (process.stderr.isTTY && process.stderr.hasColors?.()),
      stripColor: (str) => stripColor(str),
    };

    this._hidden = false;
    /** @type {(Option | null | undefined)} */
    this._helpOption = undefined; // Lazy created on demand. May be null if help option is disabled.
    this._addImplicitHelpCommand = undefined; // undecided whether true or false yet, not inherited
    /** @type {Command} */
    this._helpCommand = undefined; // lazy initialised, inherited
    this._helpConfiguration = {};
    /** @type {string | undefined} */
    this._helpGroupHeading = undefined; // soft initialised when added to parent
    /** @type {string | undefined} */
    this._defaultCommandGroup = undefined;
    /** @type {string | undefined} */
    this._defaultOptionGroup = undefined;
  }

  /**
   * Copy settings that are useful to have in common across root command and subcommands.
   *
   * (Used internally when adding a command using `.command()` so subcommands inherit parent settings.)
   *
   * @param {Command} sourceCommand
   * @return {Command} `this` command for chaining
   */
  copyInheritedSettings(sourceCommand) {
    this._outputConfiguration = sourceCommand._outputConfiguration;
    this._helpOption = sourceCommand._helpOption;
    this._helpCommand = sourceCommand._helpCommand;
    this._helpConfiguration = sourceCommand._helpConfiguration;
    this._exitCallback = sourceCommand._exitCallback;
    this._storeOptionsAsProperties = sourceCommand._storeOptionsAsProperties;
    this._combineFlagAndOptionalValue =
      sourceCommand._combineFlagAndOptionalValue;
    this._allowExcessArguments = sourceCommand._allowExcessArguments;
    this._enablePositionalOptions = sourceCommand._enablePositionalOptions;
    this._showHelpAfterError = sourceCommand._showHelpAfterError;
    this._showSuggestionAfterError = sourceCommand._showSuggestionAfterError;

    return this;
  }

  /**
   * @returns {Command[]}
   * @private
   */

  _getCommandAndAncestors() {
    const result = [];
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    for (let command = this; command; command = command.parent) {
      result.push(command);
    }
    return result;
  }

  /**
   * Define a command.
   *
   * There are two styles of command: pay attention to where to put the description.
   *
   * @example
   * // Command implemented using action handler (description is supplied separately to `.command`)
   * program
   *   .command('clone <source> [destination]')
   *   .description('clone a repository into a newly created directory')
   *   .action((source, destination) => {
   *     console.log('clone command called');
   *   });
   *
   * // Command implemented using separate executable file (description is second parameter to `.command`)
   * program
   *   .command('start <service>', 'start named service')
   *   .command('stop [service]', 'stop named service, or all if no name supplied');
   *
   * @param {string} nameAndArgs - command name and arguments, args are `<required>` or `[optional]` and last may also be `variadic...`
   * @param {(object | string)} [actionOptsOrExecDesc] - configuration options (for action), or description (for executable)
   * @param {object} [execOpts] - configuration options (for executable)
   * @return {Command} returns new command for action handler, or `this` for executable command
   */

  command(nameAndArgs, actionOptsOrExecDesc, execOpts) {
    let desc = actionOptsOrExecDesc;
    let opts = execOpts;
    if (typeof desc === 'object' && desc !== null) {
      opts = desc;
      desc = null;
    }
    opts = opts || {};
    const [, name, args] = nameAndArgs.match(/([^ ]+) *(.*)/);

    const cmd = this.createCommand(name);
    if (desc) {
      cmd.description(desc);
      cmd._executableHandler = true;
    }
    if (opts.isDefault) this._defaultCommandName = cmd._name;
    cmd._hidden = !!(opts.noHelp || opts.hidden); // noHelp is deprecated old name for hidden
    cmd._executableFile = opts.executableFile || null; // Custom name for executable file, set missing to null to match constructor
    if (args) cmd.arguments(args);
    this._registerCommand(cmd);
    cmd.parent = this;
    cmd.copyInheritedSettings(this);

    if (desc) return this;
    return cmd;
  }

  /**
   * Factory routine to create a new unattached command.
   *
   * See .command() for creating an attached subcommand, which uses this routine to
   * create the command. You can override createCommand to customise subcommands.
   *
   * @param {string} [name]
   * @return {Command} new command
   */

  createCommand(name) {
    return new Command(name);
  }

  /**
   * You can customise the help with a subclass of Help by overriding createHelp,
   * or by overriding Help properties using configureHelp().
   *
   * @return {Help}
   */

  createHelp() {
    return Object.assign(new Help(), this.configureHelp());
  }

  /**
   * You can customise the help by overriding Help properties using configureHelp(),
   * or with a subclass of Help by overriding createHelp().
   *
   * @param {object} [configuration] - configuration options
   * @return {(Command | object)} `this` command for chaining, or stored configuration
   */

  configureHelp(configuration) {
    if (configuration === undefined) return this._helpConfiguration;

    this._helpConfiguration = configuration;
    return this;
  }

  /**
   * The default output goes to stdout and stderr. You can customise this for special
   * applications. You can also customise the display of errors by overriding outputError.
   *
   * The configuration properties are all functions:
   *
   *     // change how output being written, defaults to stdout and stderr
   *     writeOut(str)
   *     writeErr(str)
   *     // change how output being written for errors, defaults to writeErr
   *     outputError(str, write) // used for displaying errors and not used for displaying help
   *     // specify width for wrapping help
   *     getOutHelpWidth()
   *     getErrHelpWidth()
   *     // color support, currently only used with Help
   *     getOutHasColors()
   *     getErrHasColors()
   *     stripColor() // used to remove ANSI escape codes if output does not have colors
   *
   * @param {object} [configuration] - configuration options
   * @return {(Command | object)} `this` command for chaining, or stored configuration
   */

  configureOutput(configuration) {
    if (configuration === undefined) return this._outputConfiguration;

    this._outputConfiguration = {
      ...this._outputConfiguration,
      ...configuration,
    };
    return this;
  }

  /**
   * Display the help or a custom message after an error occurs.
   *
   * @param {(boolean|string)} [displayHelp]
   * @return {Command} `this` command for chaining
   */
  showHelpAfterError(displayHelp = true) {
    if (typeof displayHelp !== 'string') displayHelp = !!displayHelp;
    this._showHelpAfterError = displayHelp;
    return this;
  }

  /**
   * Display suggestion of similar commands for unknown commands, or options for unknown options.
   *
   * @param {boolean} [displaySuggestion]
   * @return {Command} `this` command for chaining
   */
  showSuggestionAfterError(displaySuggestion = true) {
    this._showSuggestionAfterError = !!displaySuggestion;
    return this;
  }

  /**
   * Add a prepared subcommand.
   *
   * See .command() for creating an attached subcommand which inherits settings from its parent.
   *
   * @param {Command} cmd - new subcommand
   * @param {object} [opts] - configuration options
   * @return {Command} `this` command for chaining
   */

  addCommand(cmd, opts) {
    if (!cmd._name) {
      throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);
    }

    opts = opts || {};
    if (opts.isDefault) this._defaultCommandName = cmd._name;
    if (opts.noHelp || opts.hidden) cmd._hidden = true; // modifying passed command due to existing implementation

    this._registerCommand(cmd);
    cmd.parent = this;
    cmd._checkForBrokenPassThrough();

    return this;
  }

  /**
   * Factory routine to create a new unattached argument.
   *
   * See .argument() for creating an attached argument, which uses this routine to
   * create the argument. You can override createArgument to return a custom argument.
   *
   * @param {string} name
   * @param {string} [description]
   * @return {Argument} new argument
   */

  createArgument(name, description) {
    return new Argument(name, description);
  }

  /**
   * Define argument syntax for command.
   *
   * The default is that the argument is required, and you can explicitly
   * indicate this with <> around the name. Put [] around the name for an optional argument.
   *
   * @example
   * program.argument('<input-file>');
   * program.argument('[output-file]');
   *
   * @param {string} name
   * @param {string} [description]
   * @param {(Function|*)} [parseArg] - custom argument processing function or default value
   * @param {*} [defaultValue]
   * @return {Command} `this` command for chaining
   */
  argument(name, description, parseArg, defaultValue) {
    const argument = this.createArgument(name, description);
    if (typeof parseArg === 'function') {
      argument.default(defaultValue).argParser(parseArg);
    } else {
      argument.default(parseArg);
    }
    this.addArgument(argument);
    return this;
  }

  /**
   * Define argument syntax for command, adding multiple at once (without descriptions).
   *
   * See also .argument().
   *
   * @example
   * program.arguments('<cmd> [env]');
   *
   * @param {string} names
   * @return {Command} `this` command for chaining
   */

  arguments(names) {
    names
      .trim()
      .split(/ +/)
      .forEach((detail) => {
        this.argument(detail);
      });
    return this;
  }

  /**
   * Define argument syntax for command, adding a prepared argument.
   *
   * @param {Argument} argument
   * @return {Command} `this` command for chaining
   */
  addArgument(argument) {
    const previousArgument = this.registeredArguments.slice(-1)[0];
    if (previousArgument?.variadic) {
      throw new Error(
        `only the last argument can be variadic '${previousArgument.name()}'`,
      );
    }
    if (
      argument.required &&
      argument.defaultValue !== undefined &&
      argument.parseArg === undefined
    ) {
      throw new Error(
        `a default value for a required argument is never used: '${argument.name()}'`,
      );
    }
    this.registeredArguments.push(argument);
    return this;
  }

  /**
   * Customise or override default help command. By default a help command is automatically added if your command has subcommands.
   *
   * @example
   *    program.helpCommand('help [cmd]');
   *    program.helpCommand('help [cmd]', 'show help');
   *    program.helpCommand(false); // suppress default help command
   *    program.helpCommand(true); // add help command even if no subcommands
   *
   * @param {string|boolean} enableOrNameAndArgs - enable with custom name and/or arguments, or boolean to override whether added
   * @param {string} [description] - custom description
   * @return {Command} `this` command for chaining
   */

  helpCommand(enableOrNameAndArgs, description) {
    if (typeof enableOrNameAndArgs === 'boolean') {
      this._addImplicitHelpCommand = enableOrNameAndArgs;
      if (enableOrNameAndArgs && this._defaultCommandGroup) {
        // make the command to store the group
        this._initCommandGroup(this._getHelpCommand());
      }
      return this;
    }

    const nameAndArgs = enableOrNameAndArgs ?? 'help [command]';
    const [, helpName, helpArgs] = nameAndArgs.match(/([^ ]+) *(.*)/);
    const helpDescription = description ?? 'display help for command';

    const helpCommand = this.createCommand(helpName);
    helpCommand.helpOption(false);
    if (helpArgs) helpCommand.arguments(helpArgs);
    if (helpDescription) helpCommand.description(helpDescription);

    this._addImplicitHelpCommand = true;
    this._helpCommand = helpCommand;
    // init group unless lazy create
    if (enableOrNameAndArgs || description) this._initCommandGroup(helpCommand);

    return this;
  }

  /**
   * Add prepared custom help command.
   *
   * @param {(Command|string|boolean)} helpCommand - custom help command, or deprecated enableOrNameAndArgs as for `.helpCommand()`
   * @param {string} [deprecatedDescription] - deprecated custom description used with custom name only
   * @return {Command} `this` command for chaining
   */
  addHelpCommand(helpCommand, deprecatedDescription) {
    // If not passed an object, call through to helpCommand for backwards compatibility,
    // as addHelpCommand was originally used like helpCommand is now.
    if (typeof helpCommand !== 'object') {
      this.helpCommand(helpCommand, deprecatedDescription);
      return this;
    }

    this._addImplicitHelpCommand = true;
    this._helpCommand = helpCommand;
    this._initCommandGroup(helpCommand);
    return this;
  }

  /**
   * Lazy create help command.
   *
   * @return {(Command|null)}
   * @package
   */
  _getHelpCommand() {
    const hasImplicitHelpCommand =
      this._addImplicitHelpCommand ??
      (this.commands.length &&
        !this._actionHandler &&
        !this._findCommand('help'));

    if (hasImplicitHelpCommand) {
      if (this._helpCommand === undefined) {
        this.helpCommand(undefined, undefined); // use default name and description
      }
      return this._helpCommand;
    }
    return null;
  }

  /**
   * Add hook for life cycle event.
   *
   * @param {string} event
   * @param {Function} listener
   * @return {Command} `this` command for chaining
   */

  hook(event, listener) {
    const allowedValues = ['preSubcommand', 'preAction', 'postAction'];
    if (!allowedValues.includes(event)) {
      throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`);
    }
    if (this._lifeCycleHooks[event]) {
      this._lifeCycleHooks[event].push(listener);
    } else {
      this._lifeCycleHooks[event] = [listener];
    }
    return this;
  }

  /**
   * Register callback to use as replacement for calling process.exit.
   *
   * @param {Function} [fn] optional callback which will be passed a CommanderError, defaults to throwing
   * @return {Command} `this` command for chaining
   */

  exitOverride(fn) {
    if (fn) {
      this._exitCallback = fn;
    } else {
      this._exitCallback = (err) => {
        if (err.code !== 'commander.executeSubCommandAsync') {
          throw err;
        } else {
          // Async callback from spawn events, not useful to throw.
        }
      };
    }
    return this;
  }

  /**
   * Call process.exit, and _exitCallback if defined.
   *
   * @param {number} exitCode exit code for using with process.exit
   * @param {string} code an id string representing the error
   * @param {string} message human-readable description of the error
   * @return never
   * @private
   */

  _exit(exitCode, code, message) {
    if (this._exitCallback) {
      this._exitCallback(new CommanderError(exitCode, code, message));
      // Expecting this line is not reached.
    }
    process.exit(exitCode);
  }

  /**
   * Register callback `fn` for the command.
   *
   * @example
   * program
   *   .command('serve')
   *   .description('start service')
   *   .action(function() {
   *      // do work here
   *   });
   *
   * @param {Function} fn
   * @return {Command} `this` command for chaining
   */

  action(fn) {
    const listener = (args) => {
      // The .action callback takes an extra parameter which is the command or options.
      const expectedArgsCount = this.registeredArguments.length;
      const actionArgs = args.slice(0, expectedArgsCount);
      if (this._storeOptionsAsProperties) {
        actionArgs[expectedArgsCount] = this; // backwards compatible "options"
      } else {
        actionArgs[expectedArgsCount] = this.opts();
      }
      actionArgs.push(this);

      return fn.apply(this, actionArgs);
    };
    this._actionHandler = listener;
    return this;
  }

  /**
   * Factory routine to create a new unattached option.
   *
   * See .option() for creating an attached option, which uses this routine to
   * create the option. You can override createOption to return a custom option.
   *
   * @param {string} flags
   * @param {string} [description]
   * @return {Option} new option
   */

  createOption(flags, description) {
    return new Option(flags, description);
  }

  /**
   * Wrap parseArgs to catch 'commander.invalidArgument'.
   *
   * @param {(Option | Argument)} target
   * @param {string} value
   * @param {*} previous
   * @param {string} invalidArgumentMessage
   * @private
   */

  _callParseArg(target, value, previous, invalidArgumentMessage) {
    try {
      return target.parseArg(value, previous);
    } catch (err) {
      if (err.code === 'commander.invalidArgument') {
        const message = `${invalidArgumentMessage} ${err.message}`;
        this.error(message, { exitCode: err.exitCode, code: err.code });
      }
      throw err;
    }
  }

  /**
   * Check for option flag conflicts.
   * Register option if no conflicts found, or throw on conflict.
   *
   * @param {Option} option
   * @private
   */

  _registerOption(option) {
    const matchingOption =
      (option.short && this._findOption(option.short)) ||
      (option.long && this._findOption(option.long));
    if (matchingOption) {
      const matchingFlag =
        option.long && this._findOption(option.long)
          ? option.long
          : option.short;
      throw new Error(`Cannot add option '${option.flags}'${this._name && ` to command '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`);
    }

    this._initOptionGroup(option);
    this.options.push(option);
  }

  /**
   * Check for command name and alias conflicts with existing commands.
   * Register command if no conflicts found, or throw on conflict.
   *
   * @param {Command} command
   * @private
   */

  _registerCommand(command) {
    const knownBy = (cmd) => {
      return [cmd.name()].concat(cmd.aliases());
    };

    const alreadyUsed = knownBy(command).find((name) =>
      this._findCommand(name),
    );
    if (alreadyUsed) {
      const existingCmd = knownBy(this._findCommand(alreadyUsed)).join('|');
      const newCmd = knownBy(command).join('|');
      throw new Error(
        `cannot add command '${newCmd}' as already have command '${existingCmd}'`,
      );
    }

    this._initCommandGroup(command);
    this.commands.push(command);
  }

  /**
   * Add an option.
   *
   * @param {Option} option
   * @return {Command} `this` command for chaining
   */
  addOption(option) {
    this._registerOption(option);

    const oname = option.name();
    const name = option.attributeName();

    // store default value
    if (option.negate) {
      // --no-foo is special and defaults foo to true, unless a --foo option is already defined
      const positiveLongFlag = option.long.replace(/^--no-/, '--');
      if (!this._findOption(positiveLongFlag)) {
        this.setOptionValueWithSource(
          name,
          option.defaultValue === undefined ? true : option.defaultValue,
          'default',
        );
      }
    } else if (option.defaultValue !== undefined) {
      this.setOptionValueWithSource(name, option.defaultValue, 'default');
    }

    // handler for cli and env supplied values
    const handleOptionValue = (val, invalidValueMessage, valueSource) => {
      // val is null for optional option used without an optional-argument.
      // val is undefined for boolean and negated option.
      if (val == null && option.presetArg !== undefined) {
        val = option.presetArg;
      }

      // custom processing
      const oldValue = this.getOptionValue(name);
      if (val !== null && option.parseArg) {
        val = this._callParseArg(option, val, oldValue, invalidValueMessage);
      } else if (val !== null && option.variadic) {
        val = option._collectValue(val, oldValue);
      }

      // Fill-in appropriate missing values. Long winded but easy to follow.
      if (val == null) {
        if (option.negate) {
          val = false;
        } else if (option.isBoolean() || option.optional) {
          val = true;
        } else {
          val = ''; // not normal, parseArg might have failed or be a mock function for testing
        }
      }
      this.setOptionValueWithSource(name, val, valueSource);
    };

    this.on('option:' + oname, (val) => {
      const invalidValueMessage = `error: option '${option.flags}' argument '${val}' is invalid.`;
      handleOptionValue(val, invalidValueMessage, 'cli');
    });

    if (option.envVar) {
      this.on('optionEnv:' + oname, (val) => {
        const invalidValueMessage = `error: option '${option.flags}' value '${val}' from env '${option.envVar}' is invalid.`;
        handleOptionValue(val, invalidValueMessage, 'env');
      });
    }

    return this;
  }

  /**
   * Internal implementation shared by .option() and .requiredOption()
   *
   * @return {Command} `this` command for chaining
   * @private
   */
  _optionEx(config, flags, description, fn, defaultValue) {
    if (typeof flags === 'object' && flags instanceof Option) {
      throw new Error(
        'To add an Option object use addOption() instead of option() or requiredOption()',
      );
    }
    const option = this.createOption(flags, description);
    option.makeOptionMandatory(!!config.mandatory);
    if (typeof fn === 'function') {
      option.default(defaultValue).argParser(fn);
    } else if (fn instanceof RegExp) {
      // deprecated
      const regex = fn;
      fn = (val, def) => {
        const m = regex.exec(val);
        return m ? m[0] : def;
      };
      option.default(defaultValue).argParser(fn);
    } else {
      option.default(fn);
    }

    return this.addOption(option);
  }

  /**
   * Define option with `flags`, `description`, and optional argument parsing function or `defaultValue` or both.
   *
   * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space. A required
   * option-argument is indicated by `<>` and an optional option-argument by `[]`.
   *
   * See the README for more details, and see also addOption() and requiredOption().
   *
   * @example
   * program
   *     .option('-p, --pepper', 'add pepper')
   *     .option('--pt, --pizza-type <TYPE>', 'type of pizza') // required option-argument
   *     .option('-c, --cheese [CHEESE]', 'add extra cheese', 'mozzarella') // optional option-argument with default
   *     .option('-t, --tip <VALUE>', 'add tip to purchase cost', parseFloat) // custom parse function
   *
   * @param {string} flags
   * @param {string} [description]
   * @param {(Function|*)} [parseArg] - custom option processing function or default value
   * @param {*} [defaultValue]
   * @return {Command} `this` command for chaining
   */

  option(flags, description, parseArg, defaultValue) {
    return this._optionEx({}, flags, description, parseArg, defaultValue);
  }

  /**
   * Add a required option which must have a value after parsing. This usually means
   * the option must be specified on the command line. (Otherwise the same as .option().)
   *
   * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space.
   *
   * @param {string} flags
   * @param {string} [description]
   * @param {(Function|*)} [parseArg] - custom option processing function or default value
   * @param {*} [defaultValue]
   * @return {Command} `this` command for chaining
   */

  requiredOption(flags, description, parseArg, defaultValue) {
    return this._optionEx(
      { mandatory: true },
      flags,
      description,
      parseArg,
      defaultValue,
    );
  }

  /**
   * Alter parsing of short flags with optional values.
   *
   * @example
   * // for `.option('-f,--flag [value]'):
   * program.combineFlagAndOptionalValue(true);  // `-f80` is treated like `--flag=80`, this is the default behaviour
   * program.combineFlagAndOptionalValue(false) // `-fb` is treated like `-f -b`
   *
   * @param {boolean} [combine] - if `true` or omitted, an optional value can be specified directly after the flag.
   * @return {Command} `this` command for chaining
   */
  combineFlagAndOptionalValue(combine = true) {
    this._combineFlagAndOptionalValue = !!combine;
    return this;
  }

  /**
   * Allow unknown options on the command line.
   *
   * @param {boolean} [allowUnknown] - if `true` or omitted, no error will be thrown for unknown options.
   * @return {Command} `this` command for chaining
   */
  allowUnknownOption(allowUnknown = true) {
    this._allowUnknownOption = !!allowUnknown;
    return this;
  }

  /**
   * Allow excess command-arguments on the command line. Pass false to make excess arguments an error.
   *
   * @param {boolean} [allowExcess] - if `true` or omitted, no error will be thrown for excess arguments.
   * @return {Command} `this` command for chaining
   */
  allowExcessArguments(allowExcess = true) {
    this._allowExcessArguments = !!allowExcess;
    return this;
  }

  /**
   * Enable positional options. Positional means global options are specified before subcommands which lets
   * subcommands reuse the same option names, and also enables subcommands to turn on passThroughOptions.
   * The default behaviour is non-positional and global options may appear anywhere on the command line.
   *
   * @param {boolean} [positional]
   * @return {Command} `this` command for chaining
   */
  enablePositionalOptions(positional = true) {
    this._enablePositionalOptions = !!positional;
    return this;
  }

  /**
   * Pass through options that come after command-arguments rather than treat them as command-options,
   * so actual command-options come before command-arguments. Turning this on for a subcommand requires
   * positional options to have been enabled on the program (parent commands).
   * The default behaviour is non-positional and options may appear before or after command-arguments.
   *
   * @param {boolean} [passThrough] for unknown options.
   * @return {Command} `this` command for chaining
   */
  passThroughOptions(passThrough = true) {
    this._passThroughOptions = !!passThrough;
    this._checkForBrokenPassThrough();
    return this;
  }

  /**
   * @private
   */

  _checkForBrokenPassThrough() {
    if (
      this.parent &&
      this._passThroughOptions &&
      !this.parent._enablePositionalOptions
    ) {
      throw new Error(
        `passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`,
      );
    }
  }

  /**
   * Whether to store option values as properties on command object,
   * or store separately (specify false). In both cases the option values can be accessed using .opts().
   *
   * @param {boolean} [storeAsProperties=true]
   * @return {Command} `this` command for chaining
   */

  storeOptionsAsProperties(storeAsProperties = true) {
    if (this.options.length) {
      throw new Error('call .storeOptionsAsProperties() before adding options');
    }
    if (Object.keys(this._optionValues).length) {
      throw new Error(
        'call .storeOptionsAsProperties() before setting option values',
      );
    }
    this._storeOptionsAsProperties = !!storeAsProperties;
    return this;
  }

  /**
   * Retrieve option value.
   *
   * @param {string} key
   * @return {object} value
   */

  getOptionValue(key) {
    if (this._storeOptionsAsProperties) {
      return this[key];
    }
    return this._optionValues[key];
  }

  /**
   * Store option value.
   *
   * @param {string} key
   * @param {object} value
   * @return {Command} `this` command for chaining
   */

  setOptionValue(key, value) {
    return this.setOptionValueWithSource(key, value, undefined);
  }

  /**
   * Store option value and where the value came from.
   *
   * @param {string} key
   * @param {object} value
   * @param {string} source - expected values are default/config/env/cli/implied
   * @return {Command} `this` command for chaining
   */

  setOptionValueWithSource(key, value, source) {
    if (this._storeOptionsAsProperties) {
      this[key] = value;
    } else {
      this._optionValues[key] = value;
    }
    this._optionValueSources[key] = source;
    return this;
  }

  /**
   * Get source of option value.
   * Expected values are default | config | env | cli | implied
   *
   * @param {string} key
   * @return {string}
   */

  getOptionValueSource(key) {
    return this._optionValueSources[key];
  }

  /**
   * Get source of option value. See also .optsWithGlobals().
   * Expected values are default | config | env | cli | implied
   *
   * @param {string} key
   * @return {string}
   */

  getOptionValueSourceWithGlobals(key) {
    // global overwrites local, like optsWithGlobals
    let source;
    this._getCommandAndAncestors().forEach((cmd) => {
      if (cmd.getOptionValueSource(key) !== undefined) {
        source = cmd.getOptionValueSource(key);
      }
    });
    return source;
  }

  /**
   * Get user arguments from implied or explicit arguments.
   * Side-effects: set _scriptPath if args included script. Used for default program name, and subcommand searches.
   *
   * @private
   */

  _prepareUserArgs(argv, parseOptions) {
    if (argv !== undefined && !Array.isArray(argv)) {
      throw new Error('first parameter to parse must be array or undefined');
    }
    parseOptions = parseOptions || {};

    // auto-detect argument conventions if nothing supplied
    if (argv === undefined && parseOptions.from === undefined) {
      if (process.versions?.electron) {
        parseOptions.from = 'electron';
      }
      // check node specific options for scenarios where user CLI args follow executable without scriptname
      const execArgv = process.execArgv ?? [];
      if (
        execArgv.includes('-e') ||
        execArgv.includes('--eval') ||
        execArgv.includes('-p') ||
        execArgv.includes('--print')
      ) {
        parseOptions.from = 'eval'; // internal usage, not documented
      }
    }

    // default to using process.argv
    if (argv === undefined) {
      argv = process.argv;
    }
    this.rawArgs = argv.slice();

    // extract the user args and scriptPath
    let userArgs;
    switch (parseOptions.from) {
      case undefined:
      case 'node':
        this._scriptPath = argv[1];
        userArgs = argv.slice(2);
        break;
      case 'electron':
        // @ts-ignore: because defaultApp is an unknown property
        if (process.defaultApp) {
          this._scriptPath = argv[1];
          userArgs = argv.slice(2);
        } else {
          userArgs = argv.slice(1);
        }
        break;
      case 'user':
        userArgs = argv.slice(0);
        break;
      case 'eval':
        userArgs = argv.slice(1);
        break;
      default:
        throw new Error(
          `unexpected parse option { from: '${parseOptions.from}' }`,
        );
    }

    // Find default name for program from arguments.
    if (!this._name && this._scriptPath)
      this.nameFromFilename(this._scriptPath);
    this._name = this._name || 'program';

    return userArgs;
  }

  /**
   * Parse `argv`, setting options and invoking commands when defined.
   *
   * Use parseAsync instead of parse if any of your action handlers are async.
   *
   * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
   *
   * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
   * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
   * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
   * - `'user'`: just user arguments
   *
   * @example
   * program.parse(); // parse process.argv and auto-detect electron and special node flags
   * program.parse(process.argv); // assume argv[0] is app and argv[1] is script
   * program.parse(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
   *
   * @param {string[]} [argv] - optional, defaults to process.argv
   * @param {object} [parseOptions] - optionally specify style of options with from: node/user/electron
   * @param {string} [parseOptions.from] - where the args are from: 'node', 'user', 'electron'
   * @return {Command} `this` command for chaining
   */

  parse(argv, parseOptions) {
    this._prepareForParse();
    const userArgs = this._prepareUserArgs(argv, parseOptions);
    this._parseCommand([], userArgs);

    return this;
  }

  /**
   * Parse `argv`, setting options and invoking commands when defined.
   *
   * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
   *
   * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
   * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
   * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
   * - `'user'`: just user arguments
   *
   * @example
   * await program.parseAsync(); // parse process.argv and auto-detect electron and special node flags
   * await program.parseAsync(process.argv); // assume argv[0] is app and argv[1] is script
   * await program.parseAsync(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
   *
   * @param {string[]} [argv]
   * @param {object} [parseOptions]
   * @param {string} parseOptions.from - where the args are from: 'node', 'user', 'electron'
   * @return {Promise}
   */

  async parseAsync(argv, parseOptions) {
    this._prepareForParse();
    const userArgs = this._prepareUserArgs(argv, parseOptions);
    await this._parseCommand([], userArgs);

    return this;
  }

  _prepareForParse() {
    if (this._savedState === null) {
      this.saveStateBeforeParse();
    } else {
      this.restoreStateBeforeParse();
    }
  }

  /**
   * Called the first time parse is called to save state and allow a restore before subsequent calls to parse.
   * Not usually called directly, but available for subclasses to save their custom state.
   *
   * This is called in a lazy way. Only commands used in parsing chain will have state saved.
   */
  saveStateBeforeParse() {
    this._savedState = {
      // name is stable if supplied by author, but may be unspecified for root command and deduced during parsing
      _name: this._name,
      // option values before parse have default values (including false for negated options)
      // shallow clones
      _optionValues: { ...this._optionValues },
      _optionValueSources: { ...this._optionValueSources },
    };
  }

  /**
   * Restore state before parse for calls after the first.
   * Not usually called directly, but available for subclasses to save their custom state.
   *
   * This is called in a lazy way. Only commands used in parsing chain will have state restored.
   */
  restoreStateBeforeParse() {
    if (this._storeOptionsAsProperties)
      throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);

    // clear state from _prepareUserArgs
    this._name = this._savedState._name;
    this._scriptPath = null;
    this.rawArgs = [];
    // clear state from setOptionValueWithSource
    this._optionValues = { ...this._savedState._optionValues };
    this._optionValueSources = { ...this._savedState._optionValueSources };
    // clear state from _parseCommand
    this.args = [];
    // clear state from _processArguments
    this.processedArgs = [];
  }

  /**
   * Throw if expected executable is missing. Add lots of help for author.
   *
   * @param {string} executableFile
   * @param {string} executableDir
   * @param {string} subcommandName
   */
  _checkForMissingExecutable(executableFile, executableDir, subcommandName) {
    if (fs.existsSync(executableFile)) return;

    const executableDirMessage = executableDir
      ? `searched for local subcommand relative to directory '${executableDir}'`
      : 'no directory for search for local subcommand, use .executableDir() to supply a custom directory';
    const executableMissing = `'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDirMessage}`;
    throw new Error(executableMissing);
  }

  /**
   * Execute a sub-command executable.
   *
   * @private
   */

  _executeSubCommand(subcommand, args) {
    args = args.slice();
    let launchWithNode = false; // Use node for source targets so do not need to get permissions correct, and on Windows.
    const sourceExt = ['.js', '.ts', '.tsx', '.mjs', '.cjs'];

    function findFile(baseDir, baseName) {
      // Look for specified file
      const localBin = path.resolve(baseDir, baseName);
      if (fs.existsSync(localBin)) return localBin;

      // Stop looking if candidate already has an expected extension.
      if (sourceExt.includes(path.extname(baseName))) return undefined;

      // Try all the extensions.
      const foundExt = sourceExt.find((ext) =>
        fs.existsSync(`${localBin}${ext}`),
      );
      if (foundExt) return `${localBin}${foundExt}`;

      return undefined;
    }

    // Not checking for help first. Unlikely to have mandatory and executable, and can't robustly test for help flags in external command.
    this._checkForMissingMandatoryOptions();
    this._checkForConflictingOptions();

    // executableFile and executableDir might be full path, or just a name
    let executableFile =
      subcommand._executableFile || `${this._name}-${subcommand._name}`;
    let executableDir = this._executableDir || '';
    if (this._scriptPath) {
      let resolvedScriptPath; // resolve possible symlink for installed npm binary
      try {
        resolvedScriptPath = fs.realpathSync(this._scriptPath);
      } catch {
        resolvedScriptPath = this._scriptPath;
      }
      executableDir = path.resolve(
        path.dirname(resolvedScriptPath),
        executableDir,
      );
    }

    // Look for a local file in preference to a command in PATH.
    if (executableDir) {
      let localFile = findFile(executableDir, executableFile);

      // Legacy search using prefix of script name instead of command name
      if (!localFile && !subcommand._executableFile && this._scriptPath) {
        const legacyName = path.basename(
          this._scriptPath,
          path.extname(this._scriptPath),
        );
        if (legacyName !== this._name) {
          localFile = findFile(
            executableDir,
            `${legacyName}-${subcommand._name}`,
          );
        }
      }
      executableFile = localFile || executableFile;
    }

    launchWithNode = sourceExt.includes(path.extname(executableFile));

    let proc;
    if (process.platform !== 'win32') {
      if (launchWithNode) {
        args.unshift(executableFile);
        // add executable arguments to spawn
        args = incrementNodeInspectorPort(process.execArgv).concat(args);

        proc = childProcess.spawn(process.argv[0], args, { stdio: 'inherit' });
      } else {
        proc = childProcess.spawn(executableFile, args, { stdio: 'inherit' });
      }
    } else {
      this._checkForMissingExecutable(
        executableFile,
        executableDir,
        subcommand._name,
      );
      args.unshift(executableFile);
      // add executable arguments to spawn
      args = incrementNodeInspectorPort(process.execArgv).concat(args);
      proc = childProcess.spawn(process.execPath, args, { stdio: 'inherit' });
    }

    if (!proc.killed) {
      // testing mainly to avoid leak warnings during unit tests with mocked spawn
      const signals = ['SIGUSR1', 'SIGUSR2', 'SIGTERM', 'SIGINT', 'SIGHUP'];
      signals.forEach((signal) => {
        process.on(signal, () => {
          if (proc.killed === false && proc.exitCode === null) {
            // @ts-ignore because signals not typed to known strings
            proc.kill(signal);
          }
        });
      });
    }

    // By default terminate process when spawned process terminates.
    const exitCallback = this._exitCallback;
    proc.on('close', (code) => {
      code = code ?? 1; // code is null if spawned process terminated due to a signal
      if (!exitCallback) {
        process.exit(code);
      } else {
        exitCallback(
          new CommanderError(
            code,
            'commander.executeSubCommandAsync',
            '(close)',
          ),
        );
      }
    });
    proc.on('error', (err) => {
      // @ts-ignore: because err.code is an unknown property
      if (err.code === 'ENOENT') {
        this._checkForMissingExecutable(
          executableFile,
          executableDir,
          subcommand._name,
        );
        // @ts-ignore: because err.code is an unknown property
      } else if (err.code === 'EACCES') {
        throw new Error(`'${executableFile}' not executable`);
      }
      if (!exitCallback) {
        process.exit(1);
      } else {
        const wrappedError = new CommanderError(
          1,
          'commander.executeSubCommandAsync',
          '(error)',
        );
        wrappedError.nestedError = err;
        exitCallback(wrappedError);
      }
    });

    // Store the reference to the child process
    this.runningCommand = proc;
  }

  /**
   * @private
   */

  _dispatchSubcommand(commandName, operands, unknown) {
    const subCommand = this._findCommand(commandName);
    if (!subCommand) this.help({ error: true });

    subCommand._prepareForParse();
    let promiseChain;
    promiseChain = this._chainOrCallSubCommandHook(
      promiseChain,
      subCommand,
      'preSubcommand',
    );
    promiseChain = this._chainOrCall(promiseChain, () => {
      if (subCommand._executableHandler) {
        this._executeSubCommand(subCommand, operands.concat(unknown));
      } else {
        return subCommand._parseCommand(operands, unknown);
      }
    });
    return promiseChain;
  }

  /**
   * Invoke help directly if possible, or dispatch if necessary.
   * e.g. help foo
   *
   * @private
   */

  _dispatchHelpCommand(subcommandName) {
    if (!subcommandName) {
      this.help();
    }
    const subCommand = this._findCommand(subcommandName);
    if (subCommand && !subCommand._executableHandler) {
      subCommand.help();
    }

    // Fallback to parsing the help flag to invoke the help.
    return this._dispatchSubcommand(
      subcommandName,
      [],
      [this._getHelpOption()?.long ?? this._getHelpOption()?.short ?? '--help'],
    );
  }

  /**
   * Check this.args against expected this.registeredArguments.
   *
   * @private
   */

  _checkNumberOfArguments() {
    // too few
    this.registeredArguments.forEach((arg, i) => {
      if (arg.required && this.args[i] == null) {
        this.missingArgument(arg.name());
      }
    });
    // too many
    if (
      this.registeredArguments.length > 0 &&
      this.registeredArguments[this.registeredArguments.length - 1].variadic
    ) {
      return;
    }
    if (this.args.length > this.registeredArguments.length) {
      this._excessArguments(this.args);
    }
  }

  /**
   * Process this.args using this.registeredArguments and save as this.processedArgs!
   *
   * @private
   */

  _processArguments() {
    const myParseArg = (argument, value, previous) => {
      // Extra processing for nice error message on parsing failure.
      let parsedValue = value;
      if (value !== null && argument.parseArg) {
        const invalidValueMessage = `error: command-argument value '${value}' is invalid for argument '${argument.name()}'.`;
        parsedValue = this._callParseArg(
          argument,
          value,
          previous,
          invalidValueMessage,
        );
      }
      return parsedValue;
    };

    this._checkNumberOfArguments();

    const processedArgs = [];
    this.registeredArguments.forEach((declaredArg, index) => {
      let value = declaredArg.defaultValue;
      if (declaredArg.variadic) {
        // Collect together remaining arguments for passing together as an array.
        if (index < this.args.length) {
          value = this.args.slice(index);
          if (declaredArg.parseArg) {
            value = value.reduce((processed, v) => {
              return myParseArg(declaredArg, v, processed);
            }, declaredArg.defaultValue);
          }
        } else if (value === undefined) {
          value = [];
        }
      } else if (index < this.args.length) {
        value = this.args[index];
        if (declaredArg.parseArg) {
          value = myParseArg(declaredArg, value, declaredArg.defaultValue);
        }
      }
      processedArgs[index] = value;
    });
    this.processedArgs = processedArgs;
  }

  /**
   * Once we have a promise we chain, but call synchronously until then.
   *
   * @param {(Promise|undefined)} promise
   * @param {Function} fn
   * @return {(Promise|undefined)}
   * @private
   */

  _chainOrCall(promise, fn) {
    // thenable
    if (promise?.then && typeof promise.then === 'function') {
      // already have a promise, chain callback
      return promise.then(() => fn());
    }
    // callback might return a promise
    return fn();
  }

  /**
   *
   * @param {(Promise|undefined)} promise
   * @param {string} event
   * @return {(Promise|undefined)}
   * @private
   */

  _chainOrCallHooks(promise, event) {
    let result = promise;
    const hooks = [];
    this._getCommandAndAncestors()
      .reverse()
      .filter((cmd) => cmd._lifeCycleHooks[event] !== undefined)
      .forEach((hookedCommand) => {
        hookedCommand._lifeCycleHooks[event].forEach((callback) => {
          hooks.push({ hookedCommand, callback });
        });
      });
    if (event === 'postAction') {
      hooks.reverse();
    }

    hooks.forEach((hookDetail) => {
      result = this._chainOrCall(result, () => {
        return hookDetail.callback(hookDetail.hookedCommand, this);
      });
    });
    return result;
  }

  /**
   *
   * @param {(Promise|undefined)} promise
   * @param {Command} subCommand
   * @param {string} event
   * @return {(Promise|undefined)}
   * @private
   */

  _chainOrCallSubCommandHook(promise, subCommand, event) {
    let result = promise;
    if (this._lifeCycleHooks[event] !== undefined) {
      this._lifeCycleHooks[event].forEach((hook) => {
        result = this._chainOrCall(result, () => {
          return hook(this, subCommand);
        });
      });
    }
    return result;
  }

  /**
   * Process arguments in context of this command.
   * Returns action result, in case it is a promise.
   *
   * @private
   */

  _parseCommand(operands, unknown) {
    const parsed = this.parseOptions(unknown);
    this._parseOptionsEnv(); // after cli, so parseArg not called on both cli and env
    this._parseOptionsImplied();
    operands = operands.concat(parsed.operands);
    unknown = parsed.unknown;
    this.args = operands.concat(unknown);

    if (operands && this._findCommand(operands[0])) {
      return this._dispatchSubcommand(operands[0], operands.slice(1), unknown);
    }
    if (
      this._getHelpCommand() &&
      operands[0] === this._getHelpCommand().name()
    ) {
      return this._dispatchHelpCommand(operands[1]);
    }
    if (this._defaultCommandName) {
      this._outputHelpIfRequested(unknown); // Run the help for default command from parent rather than passing to default command
      return this._dispatchSubcommand(
        this._defaultCommandName,
        operands,
        unknown,
      );
    }
    if (
      this.commands.length &&
      this.args.length === 0 &&
      !this._actionHandler &&
      !this._defaultCommandName
    ) {
      // probably missing subcommand and no handler, user needs help (and exit)
      this.help({ error: true });
    }

    this._outputHelpIfRequested(parsed.unknown);
    this._checkForMissingMandatoryOptions();
    this._checkForConflictingOptions();

    // We do not always call this check to avoid masking a "better" error, like unknown command.
    const checkForUnknownOptions = () => {
      if (parsed.unknown.length > 0) {
        this.unknownOption(parsed.unknown[0]);
      }
    };

    const commandEvent = `command:${this.name()}`;
    if (this._actionHandler) {
      checkForUnknownOptions();
      this._processArguments();

      let promiseChain;
      promiseChain = this._chainOrCallHooks(promiseChain, 'preAction');
      promiseChain = this._chainOrCall(promiseChain, () =>
        this._actionHandler(this.processedArgs),
      );
      if (this.parent) {
        promiseChain = this._chainOrCall(promiseChain, () => {
          this.parent.emit(commandEvent, operands, unknown); // legacy
        });
      }
      promiseChain = this._chainOrCallHooks(promiseChain, 'postAction');
      return promiseChain;
    }
    if (this.parent?.listenerCount(commandEvent)) {
      checkForUnknownOptions();
      this._processArguments();
      this.parent.emit(commandEvent, operands, unknown); // legacy
    } else if (operands.length) {
      if (this._findCommand('*')) {
        // legacy default command
        return this._dispatchSubcommand('*', operands, unknown);
      }
      if (this.listenerCount('command:*')) {
        // skip option check, emit event for possible misspelling suggestion
        this.emit('command:*', operands, unknown);
      } else if (this.commands.length) {
        this.unknownCommand();
      } else {
        checkForUnknownOptions();
        this._processArguments();
      }
    } else if (this.commands.length) {
      checkForUnknownOptions();
      // This command has subcommands and nothing hooked up at this level, so display help (and exit).
      this.help({ error: true });
    } else {
      checkForUnknownOptions();
      this._processArguments();
      // fall through for caller to handle after calling .parse()
    }
  }

  /**
   * Find matching command.
   *
   * @private
   * @return {Command | undefined}
   */
  _findCommand(name) {
    if (!name) return undefined;
    return this.commands.find(
      (cmd) => cmd._name === name || cmd._aliases.includes(name),
    );
  }

  /**
   * Return an option matching `arg` if any.
   *
   * @param {string} arg
   * @return {Option}
   * @package
   */

  _findOption(arg) {
    return this.options.find((option) => option.is(arg));
  }

  /**
   * Display an error message if a mandatory option does not have a value.
   * Called after checking for help flags in leaf subcommand.
   *
   * @private
   */

  _checkForMissingMandatoryOptions() {
    // Walk up hierarchy so can call in subcommand after checking for displaying help.
    this._getCommandAndAncestors().forEach((cmd) => {
      cmd.options.forEach((anOption) => {
        if (
          anOption.mandatory &&
          cmd.getOptionValue(anOption.attributeName()) === undefined
        ) {
          cmd.missingMandatoryOptionValue(anOption);
        }
      });
    });
  }

  /**
   * Display an error message if conflicting options are used together in this.
   *
   * @private
   */
  _checkForConflictingLocalOptions() {
    const definedNonDefaultOptions = this.options.filter((option) => {
      const optionKey = option.attributeName();
      if (this.getOptionValue(optionKey) === undefined) {
        return false;
      }
      return this.getOptionValueSource(optionKey) !== 'default';
    });

    const optionsWithConflicting = definedNonDefaultOptions.filter(
      (option) => option.conflictsWith.length > 0,
    );

    optionsWithConflicting.forEach((option) => {
      const conflictingAndDefined = definedNonDefaultOptions.find((defined) =>
        option.conflictsWith.includes(defined.attributeName()),
      );
      if (conflictingAndDefined) {
        this._conflictingOption(option, conflictingAndDefined);
      }
    });
  }

  /**
   * Display an error message if conflicting options are used together.
   * Called after checking for help flags in leaf subcommand.
   *
   * @private
   */
  _checkForConflictingOptions() {
    // Walk up hierarchy so can call in subcommand after checking for displaying help.
    this._getCommandAndAncestors().forEach((cmd) => {
      cmd._checkForConflictingLocalOptions();
    });
  }

  /**
   * Parse options from `argv` removing known options,
   * and return argv split into operands and unknown arguments.
   *
   * Side effects: modifies command by storing options. Does not reset state if called again.
   *
   * Examples:
   *
   *     argv => operands, unknown
   *     --known kkk op => [op], []
   *     op --known kkk => [op], []
   *     sub --unknown uuu op => [sub], [--unknown uuu op]
   *     sub -- --unknown uuu op => [sub --unknown uuu op], []
   *
   * @param {string[]} args
   * @return {{operands: string[], unknown: string[]}}
   */

  parseOptions(args) {
    const operands = []; // operands, not options or values
    const unknown = []; // first unknown option and remaining unknown args
    let dest = operands;

    function maybeOption(arg) {
      return arg.length > 1 && arg[0] === '-';
    }

    const negativeNumberArg = (arg) => {
      // return false if not a negative number
      if (!/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(arg)) return false;
      // negative number is ok unless digit used as an option in command hierarchy
      return !this._getCommandAndAncestors().some((cmd) =>
        cmd.options
          .map((opt) => opt.short)
          .some((short) => /^-\d$/.test(short)),
      );
    };

    // parse options
    let activeVariadicOption = null;
    let activeGroup = null; // working through group of short options, like -abc
    let i = 0;
    while (i < args.length || activeGroup) {
      const arg = activeGroup ?? args[i++];
      activeGroup = null;

      // literal
      if (arg === '--') {
        if (dest === unknown) dest.push(arg);
        dest.push(...args.slice(i));
        break;
      }

      if (
        activeVariadicOption &&
        (!maybeOption(arg) || negativeNumberArg(arg))
      ) {
        this.emit(`option:${activeVariadicOption.name()}`, arg);
        continue;
      }
      activeVariadicOption = null;

      if (maybeOption(arg)) {
        const option = this._findOption(arg);
        // recognised option, call listener to assign value with possible custom processing
        if (option) {
          if (option.required) {
            const value = args[i++];
            if (value === undefined) this.optionMissingArgument(option);
            this.emit(`option:${option.name()}`, value);
          } else if (option.optional) {
            let value = null;
            // historical behaviour is optional value is following arg unless an option
            if (
              i < args.length &&
              (!maybeOption(args[i]) || negativeNumberArg(args[i]))
            ) {
              value = args[i++];
            }
            this.emit(`option:${option.name()}`, value);
          } else {
            // boolean flag
            this.emit(`option:${option.name()}`);
          }
          activeVariadicOption = option.variadic ? option : null;
          continue;
        }
      }

      // Look for combo options following single dash, eat first one if known.
      if (arg.length > 2 && arg[0] === '-' && arg[1] !== '-') {
        const option = this._findOption(`-${arg[1]}`);
        if (option) {
          if (
            option.required ||
            (option.optional && this._combineFlagAndOptionalValue)
          ) {
            // option with value following in same argument
            this.emit(`option:${option.name()}`, arg.slice(2));
          } else {
            // boolean option
            this.emit(`option:${option.name()}`);
            // remove the processed option and keep processing group
            activeGroup = `-${arg.slice(2)}`;
          }
          continue;
        }
      }

      // Look for known long flag with value, like --foo=bar
      if (/^--[^=]+=/.test(arg)) {
        const index = arg.indexOf('=');
        const option = this._findOption(arg.slice(0, index));
        if (option && (option.required || option.optional)) {
          this.emit(`option:${option.name()}`, arg.slice(index + 1));
          continue;
        }
      }

      // Not a recognised option by this command.
      // Might be a command-argument, or subcommand option, or unknown option, or help command or option.

      // An unknown option means further arguments also classified as unknown so can be reprocessed by subcommands.
      // A negative number in a leaf command is not an unknown option.
      if (
        dest === operands &&
        maybeOption(arg) &&
        !(this.commands.length === 0 && negativeNumberArg(arg))
      ) {
        dest = unknown;
      }

      // If using positionalOptions, stop processing our options at subcommand.
      if (
        (this._enablePositionalOptions || this._passThroughOptions) &&
        operands.length === 0 &&
        unknown.length === 0
      ) {
        if (this._findCommand(arg)) {
          operands.push(arg);
          unknown.push(...args.slice(i));
          break;
        } else if (
          this._getHelpCommand() &&
          arg === this._getHelpCommand().name()
        ) {
          operands.push(arg, ...args.slice(i));
          break;
        } else if (this._defaultCommandName) {
          unknown.push(arg, ...args.slice(i));
          break;
        }
      }

      // If using passThroughOptions, stop processing options at first command-argument.
      if (this._passThroughOptions) {
        dest.push(arg, ...args.slice(i));
        break;
      }

      // add arg
      dest.push(arg);
    }

    return { operands, unknown };
  }

  /**
   * Return an object containing local option values as key-value pairs.
   *
   * @return {object}
   */
  opts() {
    if (this._storeOptionsAsProperties) {
      // Preserve original behaviour so backwards compatible when still using properties
      const result = {};
      const len = this.options.length;

      for (let i = 0; i < len; i++) {
        const key = this.options[i].attributeName();
        result[key] =
          key === this._versionOptionName ? this._version : this[key];
      }
      return result;
    }

    return this._optionValues;
  }

  /**
   * Return an object containing merged local and global option values as key-value pairs.
   *
   * @return {object}
   */
  optsWithGlobals() {
    // globals overwrite locals
    return this._getCommandAndAncestors().reduce(
      (combinedOptions, cmd) => Object.assign(combinedOptions, cmd.opts()),
      {},
    );
  }

  /**
   * Display error message and exit (or call exitOverride).
   *
   * @param {string} message
   * @param {object} [errorOptions]
   * @param {string} [errorOptions.code] - an id string representing the error
   * @param {number} [errorOptions.exitCode] - used with process.exit
   */
  error(message, errorOptions) {
    // output handling
    this._outputConfiguration.outputError(
      `${message}\n`,
      this._outputConfiguration.writeErr,
    );
    if (typeof this._showHelpAfterError === 'string') {
      this._outputConfiguration.writeErr(`${this._showHelpAfterError}\n`);
    } else if (this._showHelpAfterError) {
      this._outputConfiguration.writeErr('\n');
      this.outputHelp({ error: true });
    }

    // exit handling
    const config = errorOptions || {};
    const exitCode = config.exitCode || 1;
    const code = config.code || 'commander.error';
    this._exit(exitCode, code, message);
  }

  /**
   * Apply any option related environment variables, if option does
   * not have a value from cli or client code.
   *
   * @private
   */
  _parseOptionsEnv() {
    this.options.forEach((option) => {
      if (option.envVar && option.envVar in process.env) {
        const optionKey = option.attributeName();
        // Priority check. Do not overwrite cli or options from unknown source (client-code).
        if (
          this.getOptionValue(optionKey) === undefined ||
          ['default', 'config', 'env'].includes(
            this.getOptionValueSource(optionKey),
          )
        ) {
          if (option.required || option.optional) {
            // option can take a value
            // keep very simple, optional always takes value
            this.emit(`optionEnv:${option.name()}`, process.env[option.envVar]);
          } else {
            // boolean
            // keep very simple, only care that envVar defined and not the value
            this.emit(`optionEnv:${option.name()}`);
          }
        }
      }
    });
  }

  /**
   * Apply any implied option values, if option is undefined or default value.
   *
   * @private
   */
  _parseOptionsImplied() {
    const dualHelper = new DualOptions(this.options);
    const hasCustomOptionValue = (optionKey) => {
      return (
        this.getOptionValue(optionKey) !== undefined &&
        !['default', 'implied'].includes(this.getOptionValueSource(optionKey))
      );
    };
    this.options
      .filter(
        (option) =>
          option.implied !== undefined &&
          hasCustomOptionValue(option.attributeName()) &&
          dualHelper.valueFromOption(
            this.getOptionValue(option.attributeName()),
            option,
          ),
      )
      .forEach((option) => {
        Object.keys(option.implied)
          .filter((impliedKey) => !hasCustomOptionValue(impliedKey))
          .forEach((impliedKey) => {
            this.setOptionValueWithSource(
              impliedKey,
              option.implied[impliedKey],
              'implied',
            );
          });
      });
  }

  /**
   * Argument `name` is missing.
   *
   * @param {string} name
   * @private
   */

  missingArgument(name) {
    const message = `error: missing required argument '${name}'`;
    this.error(message, { code: 'commander.missingArgument' });
  }

  /**
   * `Option` is missing an argument.
   *
   * @param {Option} option
   * @private
   */

  optionMissingArgument(option) {
    const message = `error: option '${option.flags}' argument missing`;
    this.error(message, { code: 'commander.optionMissingArgument' });
  }

  /**
   * `Option` does not have a value, and is a mandatory option.
   *
   * @param {Option} option
   * @private
   */

  missingMandatoryOptionValue(option) {
    const message = `error: required option '${option.flags}' not specified`;
    this.error(message, { code: 'commander.missingMandatoryOptionValue' });
  }

  /**
   * `Option` conflicts with another option.
   *
   * @param {Option} option
   * @param {Option} conflictingOption
   * @private
   */
  _conflictingOption(option, conflictingOption) {
    // The calling code does not know whether a negated option is the source of the
    // value, so do some work to take an educated guess.
    const findBestOptionFromValue = (option) => {
      const optionKey = option.attributeName();
      const optionValue = this.getOptionValue(optionKey);
      const negativeOption = this.options.find(
        (target) => target.negate && optionKey === target.attributeName(),
      );
      const positiveOption = this.options.find(
        (target) => !target.negate && optionKey === target.attributeName(),
      );
      if (
        negativeOption &&
        ((negativeOption.presetArg === undefined && optionValue === false) ||
          (negativeOption.presetArg !== undefined &&
            optionValue === negativeOption.presetArg))
      ) {
        return negativeOption;
      }
      return positiveOption || option;
    };

    const getErrorMessage = (option) => {
      const bestOption = findBestOptionFromValue(option);
      const optionKey = bestOption.attributeName();
      const source = this.getOptionValueSource(optionKey);
      if (source === 'env') {
        return `environment variable '${bestOption.envVar}'`;
      }
      return `option '${bestOption.flags}'`;
    };

    const message = `error: ${getErrorMessage(option)} cannot be used with ${getErrorMessage(conflictingOption)}`;
    this.error(message, { code: 'commander.conflictingOption' });
  }

  /**
   * Unknown option `flag`.
   *
   * @param {string} flag
   * @private
   */

  unknownOption(flag) {
    if (this._allowUnknownOption) return;
    let suggestion = '';

    if (flag.startsWith('--') && this._showSuggestionAfterError) {
      // Looping to pick up the global options too
      let candidateFlags = [];
      // eslint-disable-next-line @typescript-eslint/no-this-alias
      let command = this;
      do {
        const moreFlags = command
          .createHelp()
          .visibleOptions(command)
          .filter((option) => option.long)
          .map((option) => option.long);
        candidateFlags = candidateFlags.concat(moreFlags);
        command = command.parent;
      } while (command && !command._enablePositionalOptions);
      suggestion = suggestSimilar(flag, candidateFlags);
    }

    const message = `error: unknown option '${flag}'${suggestion}`;
    this.error(message, { code: 'commander.unknownOption' });
  }

  /**
   * Excess arguments, more than expected.
   *
   * @param {string[]} receivedArgs
   * @private
   */

  _excessArguments(receivedArgs) {
    if (this._allowExcessArguments) return;

    const expected = this.registeredArguments.length;
    const s = expected === 1 ? '' : 's';
    const forSubcommand = this.parent ? ` for '${this.name()}'` : '';
    const message = `error: too many arguments${forSubcommand}. Expected ${expected} argument${s} but got ${receivedArgs.length}.`;
    this.error(message, { code: 'commander.excessArguments' });
  }

  /**
   * Unknown command.
   *
   * @private
   */

  unknownCommand() {
    const unknownName = this.args[0];
    let suggestion = '';

    if (this._showSuggestionAfterError) {
      const candidateNames = [];
      this.createHelp()
        .visibleCommands(this)
        .forEach((command) => {
          candidateNames.push(command.name());
          // just visible alias
          if (command.alias()) candidateNames.push(command.alias());
        });
      suggestion = suggestSimilar(unknownName, candidateNames);
    }

    const message = `error: unknown command '${unknownName}'${suggestion}`;
    this.error(message, { code: 'commander.unknownCommand' });
  }

  /**
   * Get or set the program version.
   *
   * This method auto-registers the "-V, --version" option which will print the version number.
   *
   * You can optionally supply the flags and description to override the defaults.
   *
   * @param {string} [str]
   * @param {string} [flags]
   * @param {string} [description]
   * @return {(this | string | undefined)} `this` command for chaining, or version string if no arguments
   */

  version(str, flags, description) {
    if (str === undefined) return this._version;
    this._version = str;
    flags = flags || '-V, --version';
    description = description || 'output the version number';
    const versionOption = this.createOption(flags, description);
    this._versionOptionName = versionOption.attributeName();
    this._registerOption(versionOption);

    this.on('option:' + versionOption.name(), () => {
      this._outputConfiguration.writeOut(`${str}\n`);
      this._exit(0, 'commander.version', str);
    });
    return this;
  }

  /**
   * Set the description.
   *
   * @param {string} [str]
   * @param {object} [argsDescription]
   * @return {(string|Command)}
   */
  description(str, argsDescription) {
    if (str === undefined && argsDescription === undefined)
      return this._description;
    this._description = str;
    if (argsDescription) {
      this._argsDescription = argsDescription;
    }
    return this;
  }

  /**
   * Set the summary. Used when listed as subcommand of parent.
   *
   * @param {string} [str]
   * @return {(string|Command)}
   */
  summary(str) {
    if (str === undefined) return this._summary;
    this._summary = str;
    return this;
  }

  /**
   * Set an alias for the command.
   *
   * You may call more than once to add multiple aliases. Only the first alias is shown in the auto-generated help.
   *
   * @param {string} [alias]
   * @return {(string|Command)}
   */

  alias(alias) {
    if (alias === undefined) return this._aliases[0]; // just return first, for backwards compatibility

    /** @type {Command} */
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    let command = this;
    if (
      this.commands.length !== 0 &&
      this.commands[this.commands.length - 1]._executableHandler
    ) {
      // assume adding alias for last added executable subcommand, rather than this
      command = this.commands[this.commands.length - 1];
    }

    if (alias === command._name)
      throw new Error("Command alias can't be the same as its name");
    const matchingCommand = this.parent?._findCommand(alias);
    if (matchingCommand) {
      // c.f. _registerCommand
      const existingCmd = [matchingCommand.name()]
        .concat(matchingCommand.aliases())
        .join('|');
      throw new Error(
        `cannot add alias '${alias}' to command '${this.name()}' as already have command '${existingCmd}'`,
      );
    }

    command._aliases.push(alias);
    return this;
  }

  /**
   * Set aliases for the command.
   *
   * Only the first alias is shown in the auto-generated help.
   *
   * @param {string[]} [aliases]
   * @return {(string[]|Command)}
   */

  aliases(aliases) {
    // Getter for the array of aliases is the main reason for having aliases() in addition to alias().
    if (aliases === undefined) return this._aliases;

    aliases.forEach((alias) => this.alias(alias));
    return this;
  }

  /**
   * Set / get the command usage `str`.
   *
   * @param {string} [str]
   * @return {(string|Command)}
   */

  usage(str) {
    if (str === undefined) {
      if (this._usage) return this._usage;

      const args = this.registeredArguments.map((arg) => {
        return humanReadableArgName(arg);
      });
      return []
        .concat(
          this.options.length || this._helpOption !== null ? '[options]' : [],
          this.commands.length ? '[command]' : [],
          this.registeredArguments.length ? args : [],
        )
        .join(' ');
    }

    this._usage = str;
    return this;
  }

  /**
   * Get or set the name of the command.
   *
   * @param {string} [str]
   * @return {(string|Command)}
   */

  name(str) {
    if (str === undefined) return this._name;
    this._name = str;
    return this;
  }

  /**
   * Set/get the help group heading for this subcommand in parent command's help.
   *
   * @param {string} [heading]
   * @return {Command | string}
   */

  helpGroup(heading) {
    if (heading === undefined) return this._helpGroupHeading ?? '';
    this._helpGroupHeading = heading;
    return this;
  }

  /**
   * Set/get the default help group heading for subcommands added to this command.
   * (This does not override a group set directly on the subcommand using .helpGroup().)
   *
   * @example
   * program.commandsGroup('Development Commands:);
   * program.command('watch')...
   * program.command('lint')...
   * ...
   *
   * @param {string} [heading]
   * @returns {Command | string}
   */
  commandsGroup(heading) {
    if (heading === undefined) return this._defaultCommandGroup ?? '';
    this._defaultCommandGroup = heading;
    return this;
  }

  /**
   * Set/get the default help group heading for options added to this command.
   * (This does not override a group set directly on the option using .helpGroup().)
   *
   * @example
   * program
   *   .optionsGroup('Development Options:')
   *   .option('-d, --debug', 'output extra debugging')
   *   .option('-p, --profile', 'output profiling information')
   *
   * @param {string} [heading]
   * @returns {Command | string}
   */
  optionsGroup(heading) {
    if (heading === undefined) return this._defaultOptionGroup ?? '';
    this._defaultOptionGroup = heading;
    return this;
  }

  /**
   * @param {Option} option
   * @private
   */
  _initOptionGroup(option) {
    if (this._defaultOptionGroup && !option.helpGroupHeading)
      option.helpGroup(this._defaultOptionGroup);
  }

  /**
   * @param {Command} cmd
   * @private
   */
  _initCommandGroup(cmd) {
    if (this._defaultCommandGroup && !cmd.helpGroup())
      cmd.helpGroup(this._defaultCommandGroup);
  }

  /**
   * Set the name of the command from script filename, such as process.argv[1],
   * or require.main.filename, or __filename.
   *
   * (Used internally and public although not documented in README.)
   *
   * @example
   * program.nameFromFilename(require.main.filename);
   *
   * @param {string} filename
   * @return {Command}
   */

  nameFromFilename(filename) {
    this._name = path.basename(filename, path.extname(filename));

    return this;
  }

  /**
   * Get or set the directory for searching for executable subcommands of this command.
   *
   * @example
   * program.executableDir(__dirname);
   * // or
   * program.executableDir('subcommands');
   *
   * @param {string} [path]
   * @return {(string|null|Command)}
   */

  executableDir(path) {
    if (path === undefined) return this._executableDir;
    this._executableDir = path;
    return this;
  }

  /**
   * Return program help documentation.
   *
   * @param {{ error: boolean }} [contextOptions] - pass {error:true} to wrap for stderr instead of stdout
   * @return {string}
   */

  helpInformation(contextOptions) {
    const helper = this.createHelp();
    const context = this._getOutputContext(contextOptions);
    helper.prepareContext({
      error: context.error,
      helpWidth: context.helpWidth,
      outputHasColors: context.hasColors,
    });
    const text = helper.formatHelp(this, helper);
    if (context.hasColors) return text;
    return this._outputConfiguration.stripColor(text);
  }

  /**
   * @typedef HelpContext
   * @type {object}
   * @property {boolean} error
   * @property {number} helpWidth
   * @property {boolean} hasColors
   * @property {function} write - includes stripColor if needed
   *
   * @returns {HelpContext}
   * @private
   */

  _getOutputContext(contextOptions) {
    contextOptions = contextOptions || {};
    const error = !!contextOptions.error;
    let baseWrite;
    let hasColors;
    let helpWidth;
    if (error) {
      baseWrite = (str) => this._outputConfiguration.writeErr(str);
      hasColors = this._outputConfiguration.getErrHasColors();
      helpWidth = this._outputConfiguration.getErrHelpWidth();
    } else {
      baseWrite = (str) => this._outputConfiguration.writeOut(str);
      hasColors = this._outputConfiguration.getOutHasColors();
      helpWidth = this._outputConfiguration.getOutHelpWidth();
    }
    const write = (str) => {
      if (!hasColors) str = this._outputConfiguration.stripColor(str);
      return baseWrite(str);
    };
    return { error, write, hasColors, helpWidth };
  }

  /**
   * Output help information for this command.
   *
   * Outputs built-in help, and custom text added using `.addHelpText()`.
   *
   * @param {{ error: boolean } | Function} [contextOptions] - pass {error:true} to write to stderr instead of stdout
   */

  outputHelp(contextOptions) {
    let deprecatedCallback;
    if (typeof contextOptions === 'function') {
      deprecatedCallback = contextOptions;
      contextOptions = undefined;
    }

    const outputContext = this._getOutputContext(contextOptions);
    /** @type {HelpTextEventContext} */
    const eventContext = {
      error: outputContext.error,
      write: outputContext.write,
      command: this,
    };

    this._getCommandAndAncestors()
      .reverse()
      .forEach((command) => command.emit('beforeAllHelp', eventContext));
    this.emit('beforeHelp', eventContext);

    let helpInformation = this.helpInformation({ error: outputContext.error });
    if (deprecatedCallback) {
      helpInformation = deprecatedCallback(helpInformation);
      if (
        typeof helpInformation !== 'string' &&
        !Buffer.isBuffer(helpInformation)
      ) {
        throw new Error('outputHelp callback must return a string or a Buffer');
      }
    }
    outputContext.write(helpInformation);

    if (this._getHelpOption()?.long) {
      this.emit(this._getHelpOption().long); // deprecated
    }
    this.emit('afterHelp', eventContext);
    this._getCommandAndAncestors().forEach((command) =>
      command.emit('afterAllHelp', eventContext),
    );
  }

  /**
   * You can pass in flags and a description to customise the built-in help option.
   * Pass in false to disable the built-in help option.
   *
   * @example
   * program.helpOption('-?, --help' 'show help'); // customise
   * program.helpOption(false); // disable
   *
   * @param {(string | boolean)} flags
   * @param {string} [description]
   * @return {Command} `this` command for chaining
   */

  helpOption(flags, description) {
    // Support enabling/disabling built-in help option.
    if (typeof flags === 'boolean') {
      if (flags) {
        if (this._helpOption === null) this._helpOption = undefined; // reenable
        if (this._defaultOptionGroup) {
          // make the option to store the group
          this._initOptionGroup(this._getHelpOption());
        }
      } else {
        this._helpOption = null; // disable
      }
      return this;
    }

    // Customise flags and description.
    this._helpOption = this.createOption(
      flags ?? '-h, --help',
      description ?? 'display help for command',
    );
    // init group unless lazy create
    if (flags || description) this._initOptionGroup(this._helpOption);

    return this;
  }

  /**
   * Lazy create help option.
   * Returns null if has been disabled with .helpOption(false).
   *
   * @returns {(Option | null)} the help option
   * @package
   */
  _getHelpOption() {
    // Lazy create help option on demand.
    if (this._helpOption === undefined) {
      this.helpOption(undefined, undefined);
    }
    return this._helpOption;
  }

  /**
   * Supply your own option to use for the built-in help option.
   * This is an alternative to using helpOption() to customise the flags and description etc.
   *
   * @param {Option} option
   * @return {Command} `this` command for chaining
   */
  addHelpOption(option) {
    this._helpOption = option;
    this._initOptionGroup(option);
    return this;
  }

  /**
   * Output help information and exit.
   *
   * Outputs built-in help, and custom text added using `.addHelpText()`.
   *
   * @param {{ error: boolean }} [contextOptions] - pass {error:true} to write to stderr instead of stdout
   */

  help(contextOptions) {
    this.outputHelp(contextOptions);
    let exitCode = Number(process.exitCode ?? 0); // process.exitCode does allow a string or an integer, but we prefer just a number
    if (
      exitCode === 0 &&
      contextOptions &&
      typeof contextOptions !== 'function' &&
      contextOptions.error
    ) {
      exitCode = 1;
    }
    // message: do not have all displayed text available so only passing placeholder.
    this._exit(exitCode, 'commander.help', '(outputHelp)');
  }

  /**
   * // Do a little typing to coordinate emit and listener for the help text events.
   * @typedef HelpTextEventContext
   * @type {object}
   * @property {boolean} error
   * @property {Command} command
   * @property {function} write
   */

  /**
   * Add additional text to be displayed with the built-in help.
   *
   * Position is 'before' or 'after' to affect just this command,
   * and 'beforeAll' or 'afterAll' to affect this command and all its subcommands.
   *
   * @param {string} position - before or after built-in help
   * @param {(string | Function)} text - string to add, or a function returning a string
   * @return {Command} `this` command for chaining
   */

  addHelpText(position, text) {
    const allowedValues = ['beforeAll', 'before', 'after', 'afterAll'];
    if (!allowedValues.includes(position)) {
      throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);
    }

    const helpEvent = `${position}Help`;
    this.on(helpEvent, (/** @type {HelpTextEventContext} */ context) => {
      let helpStr;
      if (typeof text === 'function') {
        helpStr = text({ error: context.error, command: context.command });
      } else {
        helpStr = text;
      }
      // Ignore falsy value when nothing to output.
      if (helpStr) {
        context.write(`${helpStr}\n`);
      }
    });
    return this;
  }

  /**
   * Output help information if help flags specified
   *
   * @param {Array} args - array of options to search for help flags
   * @private
   */

  _outputHelpIfRequested(args) {
    const helpOption = this._getHelpOption();
    const helpRequested = helpOption && args.find((arg) => helpOption.is(arg));
    if (helpRequested) {
      this.outputHelp();
      // (Do not have all displayed text available so only passing placeholder.)
      this._exit(0, 'commander.helpDisplayed', '(outputHelp)');
    }
  }
}

/**
 * Scan arguments and increment port number for inspect calls (to avoid conflicts when spawning new command).
 *
 * @param {string[]} args - array of arguments from node.execArgv
 * @returns {string[]}
 * @private
 */

function incrementNodeInspectorPort(args) {
  // Testing for these options:
  //  --inspect[=[host:]port]
  //  --inspect-brk[=[host:]port]
  //  --inspect-port=[host:]port
  return args.map((arg) => {
    if (!arg.startsWith('--inspect')) {
      return arg;
    }
    let debugOption;
    let debugHost = '127.0.0.1';
    let debugPort = '9229';
    let match;
    if ((match = arg.match(/^(--inspect(-brk)?)$/)) !== null) {
      // e.g. --inspect
      debugOption = match[1];
    } else if (
      (match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+)$/)) !== null
    ) {
      debugOption = match[1];
      if (/^\d+$/.test(match[3])) {
        // e.g. --inspect=1234
        debugPort = match[3];
      } else {
        // e.g. --inspect=localhost
        debugHost = match[3];
      }
    } else if (
      (match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/)) !== null
    ) {
      // e.g. --inspect=localhost:1234
      debugOption = match[1];
      debugHost = match[3];
      debugPort = match[4];
    }

    if (debugOption && debugPort !== '0') {
      return `${debugOption}=${debugHost}:${parseInt(debugPort) + 1}`;
    }
    return arg;
  });
}

/**
 * @returns {boolean | undefined}
 * @package
 */
function useColor() {
  // Test for common conventions.
  // NB: the observed behaviour is in combination with how author adds color! For example:
  //   - we do not test NODE_DISABLE_COLORS, but util:styletext does
  //   - we do test NO_COLOR, but Chalk does not
  //
  // References:
  // https://no-color.org
  // https://bixense.com/clicolors/
  // https://github.com/nodejs/node/blob/0a00217a5f67ef4a22384cfc80eb6dd9a917fdc1/lib/internal/tty.js#L109
  // https://github.com/chalk/supports-color/blob/c214314a14bcb174b12b3014b2b0a8de375029ae/index.js#L33
  // (https://force-color.org recent web page from 2023, does not match major javascript implementations)

  if (
    process.env.NO_COLOR ||
    process.env.FORCE_COLOR === '0' ||
    process.env.FORCE_COLOR === 'false'
  )
    return false;
  if (process.env.FORCE_COLOR || process.env.CLICOLOR_FORCE !== undefined)
    return true;
  return undefined;
}

exports.Command = Command;
exports.useColor = useColor; // exporting for tests


/***/ }),

/***/ 1135:
/***/ ((__unused_webpack_module, exports) => {

/**
 * CommanderError class
 */
class CommanderError extends Error {
  /**
   * Constructs the CommanderError class
   * @param {number} exitCode suggested exit code which could be used with process.exit
   * @param {string} code an id string representing the error
   * @param {string} message human-readable description of the error
   */
  constructor(exitCode, code, message) {
    super(message);
    // properly capture stack trace in Node.js
    Error.captureStackTrace(this, this.constructor);
    this.name = this.constructor.name;
    this.code = code;
    this.exitCode = exitCode;
    this.nestedError = undefined;
  }
}

/**
 * InvalidArgumentError class
 */
class InvalidArgumentError extends CommanderError {
  /**
   * Constructs the InvalidArgumentError class
   * @param {string} [message] explanation of why argument is invalid
   */
  constructor(message) {
    super(1, 'commander.invalidArgument', message);
    // properly capture stack trace in Node.js
    Error.captureStackTrace(this, this.constructor);
    this.name = this.constructor.name;
  }
}

exports.CommanderError = CommanderError;
exports.InvalidArgumentError = InvalidArgumentError;


/***/ }),

/***/ 9754:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

const { humanReadableArgName } = __nccwpck_require__(9154);

/**
 * TypeScript import types for JSDoc, used by Visual Studio Code IntelliSense and `npm run typescript-checkJS`
 * https://www.typescriptlang.org/docs/handbook/jsdoc-supported-types.html#import-types
 * @typedef { import("./argument.js").Argument } Argument
 * @typedef { import("./command.js").Command } Command
 * @typedef { import("./option.js").Option } Option
 */

// Although this is a class, methods are static in style to allow override using subclass or just functions.
class Help {
  constructor() {
    this.helpWidth = undefined;
    this.minWidthToWrap = 40;
    this.sortSubcommands = false;
    this.sortOptions = false;
    this.showGlobalOptions = false;
  }

  /**
   * prepareContext is called by Commander after applying overrides from `Command.configureHelp()`
   * and just before calling `formatHelp()`.
   *
   * Commander just uses the helpWidth and the rest is provided for optional use by more complex subclasses.
   *
   * @param {{ error?: boolean, helpWidth?: number, outputHasColors?: boolean }} contextOptions
   */
  prepareContext(contextOptions) {
    this.helpWidth = this.helpWidth ?? contextOptions.helpWidth ?? 80;
  }

  /**
   * Get an array of the visible subcommands. Includes a placeholder for the implicit help command, if there is one.
   *
   * @param {Command} cmd
   * @returns {Command[]}
   */

  visibleCommands(cmd) {
    const visibleCommands = cmd.commands.filter((cmd) => !cmd._hidden);
    const helpCommand = cmd._getHelpCommand();
    if (helpCommand && !helpCommand._hidden) {
      visibleCommands.push(helpCommand);
    }
    if (this.sortSubcommands) {
      visibleCommands.sort((a, b) => {
        // @ts-ignore: because overloaded return type
        return a.name().localeCompare(b.name());
      });
    }
    return visibleCommands;
  }

  /**
   * Compare options for sort.
   *
   * @param {Option} a
   * @param {Option} b
   * @returns {number}
   */
  compareOptions(a, b) {
    const getSortKey = (option) => {
      // WYSIWYG for order displayed in help. Short used for comparison if present. No special handling for negated.
      return option.short
        ? option.short.replace(/^-/, '')
        : option.long.replace(/^--/, '');
    };
    return getSortKey(a).localeCompare(getSortKey(b));
  }

  /**
   * Get an array of the visible options. Includes a placeholder for the implicit help option, if there is one.
   *
   * @param {Command} cmd
   * @returns {Option[]}
   */

  visibleOptions(cmd) {
    const visibleOptions = cmd.options.filter((option) => !option.hidden);
    // Built-in help option.
    const helpOption = cmd._getHelpOption();
    if (helpOption && !helpOption.hidden) {
      // Automatically hide conflicting flags. Bit dubious but a historical behaviour that is convenient for single-command programs.
      const removeShort = helpOption.short && cmd._findOption(helpOption.short);
      const removeLong = helpOption.long && cmd._findOption(helpOption.long);
      if (!removeShort && !removeLong) {
        visibleOptions.push(helpOption); // no changes needed
      } else if (helpOption.long && !removeLong) {
        visibleOptions.push(
          cmd.createOption(helpOption.long, helpOption.description),
        );
      } else if (helpOption.short && !removeShort) {
        visibleOptions.push(
          cmd.createOption(helpOption.short, helpOption.description),
        );
      }
    }
    if (this.sortOptions) {
      visibleOptions.sort(this.compareOptions);
    }
    return visibleOptions;
  }

  /**
   * Get an array of the visible global options. (Not including help.)
   *
   * @param {Command} cmd
   * @returns {Option[]}
   */

  visibleGlobalOptions(cmd) {
    if (!this.showGlobalOptions) return [];

    const globalOptions = [];
    for (
      let ancestorCmd = cmd.parent;
      ancestorCmd;
      ancestorCmd = ancestorCmd.parent
    ) {
      const visibleOptions = ancestorCmd.options.filter(
        (option) => !option.hidden,
      );
      globalOptions.push(...visibleOptions);
    }
    if (this.sortOptions) {
      globalOptions.sort(this.compareOptions);
    }
    return globalOptions;
  }

  /**
   * Get an array of the arguments if any have a description.
   *
   * @param {Command} cmd
   * @returns {Argument[]}
   */

  visibleArguments(cmd) {
    // Side effect! Apply the legacy descriptions before the arguments are displayed.
    if (cmd._argsDescription) {
      cmd.registeredArguments.forEach((argument) => {
        argument.description =
          argument.description || cmd._argsDescription[argument.name()] || '';
      });
    }

    // If there are any arguments with a description then return all the arguments.
    if (cmd.registeredArguments.find((argument) => argument.description)) {
      return cmd.registeredArguments;
    }
    return [];
  }

  /**
   * Get the command term to show in the list of subcommands.
   *
   * @param {Command} cmd
   * @returns {string}
   */

  subcommandTerm(cmd) {
    // Legacy. Ignores custom usage string, and nested commands.
    const args = cmd.registeredArguments
      .map((arg) => humanReadableArgName(arg))
      .join(' ');
    return (
      cmd._name +
      (cmd._aliases[0] ? '|' + cmd._aliases[0] : '') +
      (cmd.options.length ? ' [options]' : '') + // simplistic check for non-help option
      (args ? ' ' + args : '')
    );
  }

  /**
   * Get the option term to show in the list of options.
   *
   * @param {Option} option
   * @returns {string}
   */

  optionTerm(option) {
    return option.flags;
  }

  /**
   * Get the argument term to show in the list of arguments.
   *
   * @param {Argument} argument
   * @returns {string}
   */

  argumentTerm(argument) {
    return argument.name();
  }

  /**
   * Get the longest command term length.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {number}
   */

  longestSubcommandTermLength(cmd, helper) {
    return helper.visibleCommands(cmd).reduce((max, command) => {
      return Math.max(
        max,
        this.displayWidth(
          helper.styleSubcommandTerm(helper.subcommandTerm(command)),
        ),
      );
    }, 0);
  }

  /**
   * Get the longest option term length.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {number}
   */

  longestOptionTermLength(cmd, helper) {
    return helper.visibleOptions(cmd).reduce((max, option) => {
      return Math.max(
        max,
        this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option))),
      );
    }, 0);
  }

  /**
   * Get the longest global option term length.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {number}
   */

  longestGlobalOptionTermLength(cmd, helper) {
    return helper.visibleGlobalOptions(cmd).reduce((max, option) => {
      return Math.max(
        max,
        this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option))),
      );
    }, 0);
  }

  /**
   * Get the longest argument term length.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {number}
   */

  longestArgumentTermLength(cmd, helper) {
    return helper.visibleArguments(cmd).reduce((max, argument) => {
      return Math.max(
        max,
        this.displayWidth(
          helper.styleArgumentTerm(helper.argumentTerm(argument)),
        ),
      );
    }, 0);
  }

  /**
   * Get the command usage to be displayed at the top of the built-in help.
   *
   * @param {Command} cmd
   * @returns {string}
   */

  commandUsage(cmd) {
    // Usage
    let cmdName = cmd._name;
    if (cmd._aliases[0]) {
      cmdName = cmdName + '|' + cmd._aliases[0];
    }
    let ancestorCmdNames = '';
    for (
      let ancestorCmd = cmd.parent;
      ancestorCmd;
      ancestorCmd = ancestorCmd.parent
    ) {
      ancestorCmdNames = ancestorCmd.name() + ' ' + ancestorCmdNames;
    }
    return ancestorCmdNames + cmdName + ' ' + cmd.usage();
  }

  /**
   * Get the description for the command.
   *
   * @param {Command} cmd
   * @returns {string}
   */

  commandDescription(cmd) {
    // @ts-ignore: because overloaded return type
    return cmd.description();
  }

  /**
   * Get the subcommand summary to show in the list of subcommands.
   * (Fallback to description for backwards compatibility.)
   *
   * @param {Command} cmd
   * @returns {string}
   */

  subcommandDescription(cmd) {
    // @ts-ignore: because overloaded return type
    return cmd.summary() || cmd.description();
  }

  /**
   * Get the option description to show in the list of options.
   *
   * @param {Option} option
   * @return {string}
   */

  optionDescription(option) {
    const extraInfo = [];

    if (option.argChoices) {
      extraInfo.push(
        // use stringify to match the display of the default value
        `choices: ${option.argChoices.map((choice) => JSON.stringify(choice)).join(', ')}`,
      );
    }
    if (option.defaultValue !== undefined) {
      // default for boolean and negated more for programmer than end user,
      // but show true/false for boolean option as may be for hand-rolled env or config processing.
      const showDefault =
        option.required ||
        option.optional ||
        (option.isBoolean() && typeof option.defaultValue === 'boolean');
      if (showDefault) {
        extraInfo.push(
          `default: ${option.defaultValueDescription || JSON.stringify(option.defaultValue)}`,
        );
      }
    }
    // preset for boolean and negated are more for programmer than end user
    if (option.presetArg !== undefined && option.optional) {
      extraInfo.push(`preset: ${JSON.stringify(option.presetArg)}`);
    }
    if (option.envVar !== undefined) {
      extraInfo.push(`env: ${option.envVar}`);
    }
    if (extraInfo.length > 0) {
      const extraDescription = `(${extraInfo.join(', ')})`;
      if (option.description) {
        return `${option.description} ${extraDescription}`;
      }
      return extraDescription;
    }

    return option.description;
  }

  /**
   * Get the argument description to show in the list of arguments.
   *
   * @param {Argument} argument
   * @return {string}
   */

  argumentDescription(argument) {
    const extraInfo = [];
    if (argument.argChoices) {
      extraInfo.push(
        // use stringify to match the display of the default value
        `choices: ${argument.argChoices.map((choice) => JSON.stringify(choice)).join(', ')}`,
      );
    }
    if (argument.defaultValue !== undefined) {
      extraInfo.push(
        `default: ${argument.defaultValueDescription || JSON.stringify(argument.defaultValue)}`,
      );
    }
    if (extraInfo.length > 0) {
      const extraDescription = `(${extraInfo.join(', ')})`;
      if (argument.description) {
        return `${argument.description} ${extraDescription}`;
      }
      return extraDescription;
    }
    return argument.description;
  }

  /**
   * Format a list of items, given a heading and an array of formatted items.
   *
   * @param {string} heading
   * @param {string[]} items
   * @param {Help} helper
   * @returns string[]
   */
  formatItemList(heading, items, helper) {
    if (items.length === 0) return [];

    return [helper.styleTitle(heading), ...items, ''];
  }

  /**
   * Group items by their help group heading.
   *
   * @param {Command[] | Option[]} unsortedItems
   * @param {Command[] | Option[]} visibleItems
   * @param {Function} getGroup
   * @returns {Map<string, Command[] | Option[]>}
   */
  groupItems(unsortedItems, visibleItems, getGroup) {
    const result = new Map();
    // Add groups in order of appearance in unsortedItems.
    unsortedItems.forEach((item) => {
      const group = getGroup(item);
      if (!result.has(group)) result.set(group, []);
    });
    // Add items in order of appearance in visibleItems.
    visibleItems.forEach((item) => {
      const group = getGroup(item);
      if (!result.has(group)) {
        result.set(group, []);
      }
      result.get(group).push(item);
    });
    return result;
  }

  /**
   * Generate the built-in help text.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {string}
   */

  formatHelp(cmd, helper) {
    const termWidth = helper.padWidth(cmd, helper);
    const helpWidth = helper.helpWidth ?? 80; // in case prepareContext() was not called

    function callFormatItem(term, description) {
      return helper.formatItem(term, termWidth, description, helper);
    }

    // Usage
    let output = [
      `${helper.styleTitle('Usage:')} ${helper.styleUsage(helper.commandUsage(cmd))}`,
      '',
    ];

    // Description
    const commandDescription = helper.commandDescription(cmd);
    if (commandDescription.length > 0) {
      output = output.concat([
        helper.boxWrap(
          helper.styleCommandDescription(commandDescription),
          helpWidth,
        ),
        '',
      ]);
    }

    // Arguments
    const argumentList = helper.visibleArguments(cmd).map((argument) => {
      return callFormatItem(
        helper.styleArgumentTerm(helper.argumentTerm(argument)),
        helper.styleArgumentDescription(helper.argumentDescription(argument)),
      );
    });
    output = output.concat(
      this.formatItemList('Arguments:', argumentList, helper),
    );

    // Options
    const optionGroups = this.groupItems(
      cmd.options,
      helper.visibleOptions(cmd),
      (option) => option.helpGroupHeading ?? 'Options:',
    );
    optionGroups.forEach((options, group) => {
      const optionList = options.map((option) => {
        return callFormatItem(
          helper.styleOptionTerm(helper.optionTerm(option)),
          helper.styleOptionDescription(helper.optionDescription(option)),
        );
      });
      output = output.concat(this.formatItemList(group, optionList, helper));
    });

    if (helper.showGlobalOptions) {
      const globalOptionList = helper
        .visibleGlobalOptions(cmd)
        .map((option) => {
          return callFormatItem(
            helper.styleOptionTerm(helper.optionTerm(option)),
            helper.styleOptionDescription(helper.optionDescription(option)),
          );
        });
      output = output.concat(
        this.formatItemList('Global Options:', globalOptionList, helper),
      );
    }

    // Commands
    const commandGroups = this.groupItems(
      cmd.commands,
      helper.visibleCommands(cmd),
      (sub) => sub.helpGroup() || 'Commands:',
    );
    commandGroups.forEach((commands, group) => {
      const commandList = commands.map((sub) => {
        return callFormatItem(
          helper.styleSubcommandTerm(helper.subcommandTerm(sub)),
          helper.styleSubcommandDescription(helper.subcommandDescription(sub)),
        );
      });
      output = output.concat(this.formatItemList(group, commandList, helper));
    });

    return output.join('\n');
  }

  /**
   * Return display width of string, ignoring ANSI escape sequences. Used in padding and wrapping calculations.
   *
   * @param {string} str
   * @returns {number}
   */
  displayWidth(str) {
    return stripColor(str).length;
  }

  /**
   * Style the title for displaying in the help. Called with 'Usage:', 'Options:', etc.
   *
   * @param {string} str
   * @returns {string}
   */
  styleTitle(str) {
    return str;
  }

  styleUsage(str) {
    // Usage has lots of parts the user might like to color separately! Assume default usage string which is formed like:
    //    command subcommand [options] [command] <foo> [bar]
    return str
      .split(' ')
      .map((word) => {
        if (word === '[options]') return this.styleOptionText(word);
        if (word === '[command]') return this.styleSubcommandText(word);
        if (word[0] === '[' || word[0] === '<')
          return this.styleArgumentText(word);
        return this.styleCommandText(word); // Restrict to initial words?
      })
      .join(' ');
  }
  styleCommandDescription(str) {
    return this.styleDescriptionText(str);
  }
  styleOptionDescription(str) {
    return this.styleDescriptionText(str);
  }
  styleSubcommandDescription(str) {
    return this.styleDescriptionText(str);
  }
  styleArgumentDescription(str) {
    return this.styleDescriptionText(str);
  }
  styleDescriptionText(str) {
    return str;
  }
  styleOptionTerm(str) {
    return this.styleOptionText(str);
  }
  styleSubcommandTerm(str) {
    // This is very like usage with lots of parts! Assume default string which is formed like:
    //    subcommand [options] <foo> [bar]
    return str
      .split(' ')
      .map((word) => {
        if (word === '[options]') return this.styleOptionText(word);
        if (word[0] === '[' || word[0] === '<')
          return this.styleArgumentText(word);
        return this.styleSubcommandText(word); // Restrict to initial words?
      })
      .join(' ');
  }
  styleArgumentTerm(str) {
    return this.styleArgumentText(str);
  }
  styleOptionText(str) {
    return str;
  }
  styleArgumentText(str) {
    return str;
  }
  styleSubcommandText(str) {
    return str;
  }
  styleCommandText(str) {
    return str;
  }

  /**
   * Calculate the pad width from the maximum term length.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {number}
   */

  padWidth(cmd, helper) {
    return Math.max(
      helper.longestOptionTermLength(cmd, helper),
      helper.longestGlobalOptionTermLength(cmd, helper),
      helper.longestSubcommandTermLength(cmd, helper),
      helper.longestArgumentTermLength(cmd, helper),
    );
  }

  /**
   * Detect manually wrapped and indented strings by checking for line break followed by whitespace.
   *
   * @param {string} str
   * @returns {boolean}
   */
  preformatted(str) {
    return /\n[^\S\r\n]/.test(str);
  }

  /**
   * Format the "item", which consists of a term and description. Pad the term and wrap the description, indenting the following lines.
   *
   * So "TTT", 5, "DDD DDDD DD DDD" might be formatted for this.helpWidth=17 like so:
   *   TTT  DDD DDDD
   *        DD DDD
   *
   * @param {string} term
   * @param {number} termWidth
   * @param {string} description
   * @param {Help} helper
   * @returns {string}
   */
  formatItem(term, termWidth, description, helper) {
    const itemIndent = 2;
    const itemIndentStr = ' '.repeat(itemIndent);
    if (!description) return itemIndentStr + term;

    // Pad the term out to a consistent width, so descriptions are aligned.
    const paddedTerm = term.padEnd(
      termWidth + term.length - helper.displayWidth(term),
    );

    // Format the description.
    const spacerWidth = 2; // between term and description
    const helpWidth = this.helpWidth ?? 80; // in case prepareContext() was not called
    const remainingWidth = helpWidth - termWidth - spacerWidth - itemIndent;
    let formattedDescription;
    if (
      remainingWidth < this.minWidthToWrap ||
      helper.preformatted(description)
    ) {
      formattedDescription = description;
    } else {
      const wrappedDescription = helper.boxWrap(description, remainingWidth);
      formattedDescription = wrappedDescription.replace(
        /\n/g,
        '\n' + ' '.repeat(termWidth + spacerWidth),
      );
    }

    // Construct and overall indent.
    return (
      itemIndentStr +
      paddedTerm +
      ' '.repeat(spacerWidth) +
      formattedDescription.replace(/\n/g, `\n${itemIndentStr}`)
    );
  }

  /**
   * Wrap a string at whitespace, preserving existing line breaks.
   * Wrapping is skipped if the width is less than `minWidthToWrap`.
   *
   * @param {string} str
   * @param {number} width
   * @returns {string}
   */
  boxWrap(str, width) {
    if (width < this.minWidthToWrap) return str;

    const rawLines = str.split(/\r\n|\n/);
    // split up text by whitespace
    const chunkPattern = /[\s]*[^\s]+/g;
    const wrappedLines = [];
    rawLines.forEach((line) => {
      const chunks = line.match(chunkPattern);
      if (chunks === null) {
        wrappedLines.push('');
        return;
      }

      let sumChunks = [chunks.shift()];
      let sumWidth = this.displayWidth(sumChunks[0]);
      chunks.forEach((chunk) => {
        const visibleWidth = this.displayWidth(chunk);
        // Accumulate chunks while they fit into width.
        if (sumWidth + visibleWidth <= width) {
          sumChunks.push(chunk);
          sumWidth += visibleWidth;
          return;
        }
        wrappedLines.push(sumChunks.join(''));

        const nextChunk = chunk.trimStart(); // trim space at line break
        sumChunks = [nextChunk];
        sumWidth = this.displayWidth(nextChunk);
      });
      wrappedLines.push(sumChunks.join(''));
    });

    return wrappedLines.join('\n');
  }
}

/**
 * Strip style ANSI escape sequences from the string. In particular, SGR (Select Graphic Rendition) codes.
 *
 * @param {string} str
 * @returns {string}
 * @package
 */

function stripColor(str) {
  // eslint-disable-next-line no-control-regex
  const sgrPattern = /\x1b\[\d*(;\d*)*m/g;
  return str.replace(sgrPattern, '');
}

exports.Help = Help;
exports.stripColor = stripColor;


/***/ }),

/***/ 5240:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

const { InvalidArgumentError } = __nccwpck_require__(1135);

class Option {
  /**
   * Initialize a new `Option` with the given `flags` and `description`.
   *
   * @param {string} flags
   * @param {string} [description]
   */

  constructor(flags, description) {
    this.flags = flags;
    this.description = description || '';

    this.required = flags.includes('<'); // A value must be supplied when the option is specified.
    this.optional = flags.includes('['); // A value is optional when the option is specified.
    // variadic test ignores <value,...> et al which might be used to describe custom splitting of single argument
    this.variadic = /\w\.\.\.[>\]]$/.test(flags); // The option can take multiple values.
    this.mandatory = false; // The option must have a value after parsing, which usually means it must be specified on command line.
    const optionFlags = splitOptionFlags(flags);
    this.short = optionFlags.shortFlag; // May be a short flag, undefined, or even a long flag (if option has two long flags).
    this.long = optionFlags.longFlag;
    this.negate = false;
    if (this.long) {
      this.negate = this.long.startsWith('--no-');
    }
    this.defaultValue = undefined;
    this.defaultValueDescription = undefined;
    this.presetArg = undefined;
    this.envVar = undefined;
    this.parseArg = undefined;
    this.hidden = false;
    this.argChoices = undefined;
    this.conflictsWith = [];
    this.implied = undefined;
    this.helpGroupHeading = undefined; // soft initialised when option added to command
  }

  /**
   * Set the default value, and optionally supply the description to be displayed in the help.
   *
   * @param {*} value
   * @param {string} [description]
   * @return {Option}
   */

  default(value, description) {
    this.defaultValue = value;
    this.defaultValueDescription = description;
    return this;
  }

  /**
   * Preset to use when option used without option-argument, especially optional but also boolean and negated.
   * The custom processing (parseArg) is called.
   *
   * @example
   * new Option('--color').default('GREYSCALE').preset('RGB');
   * new Option('--donate [amount]').preset('20').argParser(parseFloat);
   *
   * @param {*} arg
   * @return {Option}
   */

  preset(arg) {
    this.presetArg = arg;
    return this;
  }

  /**
   * Add option name(s) that conflict with this option.
   * An error will be displayed if conflicting options are found during parsing.
   *
   * @example
   * new Option('--rgb').conflicts('cmyk');
   * new Option('--js').conflicts(['ts', 'jsx']);
   *
   * @param {(string | string[])} names
   * @return {Option}
   */

  conflicts(names) {
    this.conflictsWith = this.conflictsWith.concat(names);
    return this;
  }

  /**
   * Specify implied option values for when this option is set and the implied options are not.
   *
   * The custom processing (parseArg) is not called on the implied values.
   *
   * @example
   * program
   *   .addOption(new Option('--log', 'write logging information to file'))
   *   .addOption(new Option('--trace', 'log extra details').implies({ log: 'trace.txt' }));
   *
   * @param {object} impliedOptionValues
   * @return {Option}
   */
  implies(impliedOptionValues) {
    let newImplied = impliedOptionValues;
    if (typeof impliedOptionValues === 'string') {
      // string is not documented, but easy mistake and we can do what user probably intended.
      newImplied = { [impliedOptionValues]: true };
    }
    this.implied = Object.assign(this.implied || {}, newImplied);
    return this;
  }

  /**
   * Set environment variable to check for option value.
   *
   * An environment variable is only used if when processed the current option value is
   * undefined, or the source of the current value is 'default' or 'config' or 'env'.
   *
   * @param {string} name
   * @return {Option}
   */

  env(name) {
    this.envVar = name;
    return this;
  }

  /**
   * Set the custom handler for processing CLI option arguments into option values.
   *
   * @param {Function} [fn]
   * @return {Option}
   */

  argParser(fn) {
    this.parseArg = fn;
    return this;
  }

  /**
   * Whether the option is mandatory and must have a value after parsing.
   *
   * @param {boolean} [mandatory=true]
   * @return {Option}
   */

  makeOptionMandatory(mandatory = true) {
    this.mandatory = !!mandatory;
    return this;
  }

  /**
   * Hide option in help.
   *
   * @param {boolean} [hide=true]
   * @return {Option}
   */

  hideHelp(hide = true) {
    this.hidden = !!hide;
    return this;
  }

  /**
   * @package
   */

  _collectValue(value, previous) {
    if (previous === this.defaultValue || !Array.isArray(previous)) {
      return [value];
    }

    previous.push(value);
    return previous;
  }

  /**
   * Only allow option value to be one of choices.
   *
   * @param {string[]} values
   * @return {Option}
   */

  choices(values) {
    this.argChoices = values.slice();
    this.parseArg = (arg, previous) => {
      if (!this.argChoices.includes(arg)) {
        throw new InvalidArgumentError(
          `Allowed choices are ${this.argChoices.join(', ')}.`,
        );
      }
      if (this.variadic) {
        return this._collectValue(arg, previous);
      }
      return arg;
    };
    return this;
  }

  /**
   * Return option name.
   *
   * @return {string}
   */

  name() {
    if (this.long) {
      return this.long.replace(/^--/, '');
    }
    return this.short.replace(/^-/, '');
  }

  /**
   * Return option name, in a camelcase format that can be used
   * as an object attribute key.
   *
   * @return {string}
   */

  attributeName() {
    if (this.negate) {
      return camelcase(this.name().replace(/^no-/, ''));
    }
    return camelcase(this.name());
  }

  /**
   * Set the help group heading.
   *
   * @param {string} heading
   * @return {Option}
   */
  helpGroup(heading) {
    this.helpGroupHeading = heading;
    return this;
  }

  /**
   * Check if `arg` matches the short or long flag.
   *
   * @param {string} arg
   * @return {boolean}
   * @package
   */

  is(arg) {
    return this.short === arg || this.long === arg;
  }

  /**
   * Return whether a boolean option.
   *
   * Options are one of boolean, negated, required argument, or optional argument.
   *
   * @return {boolean}
   * @package
   */

  isBoolean() {
    return !this.required && !this.optional && !this.negate;
  }
}

/**
 * This class is to make it easier to work with dual options, without changing the existing
 * implementation. We support separate dual options for separate positive and negative options,
 * like `--build` and `--no-build`, which share a single option value. This works nicely for some
 * use cases, but is tricky for others where we want separate behaviours despite
 * the single shared option value.
 */
class DualOptions {
  /**
   * @param {Option[]} options
   */
  constructor(options) {
    this.positiveOptions = new Map();
    this.negativeOptions = new Map();
    this.dualOptions = new Set();
    options.forEach((option) => {
      if (option.negate) {
        this.negativeOptions.set(option.attributeName(), option);
      } else {
        this.positiveOptions.set(option.attributeName(), option);
      }
    });
    this.negativeOptions.forEach((value, key) => {
      if (this.positiveOptions.has(key)) {
        this.dualOptions.add(key);
      }
    });
  }

  /**
   * Did the value come from the option, and not from possible matching dual option?
   *
   * @param {*} value
   * @param {Option} option
   * @returns {boolean}
   */
  valueFromOption(value, option) {
    const optionKey = option.attributeName();
    if (!this.dualOptions.has(optionKey)) return true;

    // Use the value to deduce if (probably) came from the option.
    const preset = this.negativeOptions.get(optionKey).presetArg;
    const negativeValue = preset !== undefined ? preset : false;
    return option.negate === (negativeValue === value);
  }
}

/**
 * Convert string from kebab-case to camelCase.
 *
 * @param {string} str
 * @return {string}
 * @private
 */

function camelcase(str) {
  return str.split('-').reduce((str, word) => {
    return str + word[0].toUpperCase() + word.slice(1);
  });
}

/**
 * Split the short and long flag out of something like '-m,--mixed <value>'
 *
 * @private
 */

function splitOptionFlags(flags) {
  let shortFlag;
  let longFlag;
  // short flag, single dash and single character
  const shortFlagExp = /^-[^-]$/;
  // long flag, double dash and at least one character
  const longFlagExp = /^--[^-]/;

  const flagParts = flags.split(/[ |,]+/).concat('guard');
  // Normal is short and/or long.
  if (shortFlagExp.test(flagParts[0])) shortFlag = flagParts.shift();
  if (longFlagExp.test(flagParts[0])) longFlag = flagParts.shift();
  // Long then short. Rarely used but fine.
  if (!shortFlag && shortFlagExp.test(flagParts[0]))
    shortFlag = flagParts.shift();
  // Allow two long flags, like '--ws, --workspace'
  // This is the supported way to have a shortish option flag.
  if (!shortFlag && longFlagExp.test(flagParts[0])) {
    shortFlag = longFlag;
    longFlag = flagParts.shift();
  }

  // Check for unprocessed flag. Fail noisily rather than silently ignore.
  if (flagParts[0].startsWith('-')) {
    const unsupportedFlag = flagParts[0];
    const baseError = `option creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;
    if (/^-[^-][^-]/.test(unsupportedFlag))
      throw new Error(
        `${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`,
      );
    if (shortFlagExp.test(unsupportedFlag))
      throw new Error(`${baseError}
- too many short flags`);
    if (longFlagExp.test(unsupportedFlag))
      throw new Error(`${baseError}
- too many long flags`);

    throw new Error(`${baseError}
- unrecognised flag format`);
  }
  if (shortFlag === undefined && longFlag === undefined)
    throw new Error(
      `option creation failed due to no flags found in '${flags}'.`,
    );

  return { shortFlag, longFlag };
}

exports.Option = Option;
exports.DualOptions = DualOptions;


/***/ }),

/***/ 5030:
/***/ ((__unused_webpack_module, exports) => {

const maxDistance = 3;

function editDistance(a, b) {
  // https://en.wikipedia.org/wiki/Damerau–Levenshtein_distance
  // Calculating optimal string alignment distance, no substring is edited more than once.
  // (Simple implementation.)

  // Quick early exit, return worst case.
  if (Math.abs(a.length - b.length) > maxDistance)
    return Math.max(a.length, b.length);

  // distance between prefix substrings of a and b
  const d = [];

  // pure deletions turn a into empty string
  for (let i = 0; i <= a.length; i++) {
    d[i] = [i];
  }
  // pure insertions turn empty string into b
  for (let j = 0; j <= b.length; j++) {
    d[0][j] = j;
  }

  // fill matrix
  for (let j = 1; j <= b.length; j++) {
    for (let i = 1; i <= a.length; i++) {
      let cost = 1;
      if (a[i - 1] === b[j - 1]) {
        cost = 0;
      } else {
        cost = 1;
      }
      d[i][j] = Math.min(
        d[i - 1][j] + 1, // deletion
        d[i][j - 1] + 1, // insertion
        d[i - 1][j - 1] + cost, // substitution
      );
      // transposition
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
      }
    }
  }

  return d[a.length][b.length];
}

/**
 * Find close matches, restricted to same number of edits.
 *
 * @param {string} word
 * @param {string[]} candidates
 * @returns {string}
 */

function suggestSimilar(word, candidates) {
  if (!candidates || candidates.length === 0) return '';
  // remove possible duplicates
  candidates = Array.from(new Set(candidates));

  const searchingOptions = word.startsWith('--');
  if (searchingOptions) {
    word = word.slice(2);
    candidates = candidates.map((candidate) => candidate.slice(2));
  }

  let similar = [];
  let bestDistance = maxDistance;
  const minSimilarity = 0.4;
  candidates.forEach((candidate) => {
    if (candidate.length <= 1) return; // no one character guesses

    const distance = editDistance(word, candidate);
    const length = Math.max(word.length, candidate.length);
    const similarity = (length - distance) / length;
    if (similarity > minSimilarity) {
      if (distance < bestDistance) {
        // better edit distance, throw away previous worse matches
        bestDistance = distance;
        similar = [candidate];
      } else if (distance === bestDistance) {
        similar.push(candidate);
      }
    }
  });

  similar.sort((a, b) => a.localeCompare(b));
  if (searchingOptions) {
    similar = similar.map((candidate) => `--${candidate}`);
  }

  if (similar.length > 1) {
    return `\n(Did you mean one of ${similar.join(', ')}?)`;
  }
  if (similar.length === 1) {
    return `\n(Did you mean ${similar[0]}?)`;
  }
  return '';
}

exports.suggestSimilar = suggestSimilar;


/***/ }),

/***/ 8179:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   b7: () => (/* binding */ CommanderError),
/* harmony export */   uB: () => (/* binding */ Command)
/* harmony export */ });
/* unused harmony exports program, createCommand, createArgument, createOption, InvalidArgumentError, InvalidOptionArgumentError, Argument, Option, Help */
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8909);


// wrapper to provide named exports for ESM.
const {
  /* program */ "DM": program,
  /* createCommand */ "gu": createCommand,
  /* createArgument */ "er": createArgument,
  /* createOption */ "Ww": createOption,
  /* CommanderError */ "b7": CommanderError,
  /* InvalidArgumentError */ "Di": InvalidArgumentError,
  /* InvalidOptionArgumentError */ "a2": InvalidOptionArgumentError, // deprecated old name
  /* Command */ "uB": Command,
  /* Argument */ "ef": Argument,
  /* Option */ "c$": Option,
  /* Help */ "_V": Help,
} = _index_js__WEBPACK_IMPORTED_MODULE_0__;


/***/ }),

/***/ 7934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   FsL: () => (/* binding */ pipe),
/* harmony export */   IeY: () => (/* binding */ custom),
/* harmony export */   Ikc: () => (/* binding */ object),
/* harmony export */   KCZ: () => (/* binding */ union),
/* harmony export */   KIO: () => (/* binding */ picklist),
/* harmony export */   L5J: () => (/* binding */ unknown),
/* harmony export */   Wwf: () => (/* binding */ minValue),
/* harmony export */   YOg: () => (/* binding */ array),
/* harmony export */   YjP: () => (/* binding */ string),
/* harmony export */   aig: () => (/* binding */ number),
/* harmony export */   cl6: () => (/* binding */ nullish),
/* harmony export */   euz: () => (/* binding */ literal),
/* harmony export */   g1P: () => (/* binding */ record),
/* harmony export */   h_: () => (/* binding */ description),
/* harmony export */   lqM: () => (/* binding */ optional),
/* harmony export */   mee: () => (/* binding */ nullable),
/* harmony export */   ndf: () => (/* binding */ integer),
/* harmony export */   qFJ: () => (/* binding */ parseJson),
/* harmony export */   xLC: () => (/* binding */ safeParse),
/* harmony export */   yGV: () => (/* binding */ regex),
/* harmony export */   zMY: () => (/* binding */ boolean)
/* harmony export */ });
/* unused harmony exports BASE64_REGEX, BIC_REGEX, CUID2_REGEX, DECIMAL_REGEX, DIGITS_REGEX, DOMAIN_REGEX, EMAIL_REGEX, EMOJI_REGEX, HEXADECIMAL_REGEX, HEX_COLOR_REGEX, IMEI_REGEX, IPV4_REGEX, IPV6_REGEX, IP_REGEX, ISO_DATE_REGEX, ISO_DATE_TIME_REGEX, ISO_DATE_TIME_SECOND_REGEX, ISO_TIMESTAMP_REGEX, ISO_TIME_REGEX, ISO_TIME_SECOND_REGEX, ISO_WEEK_REGEX, ISRC_REGEX, JWS_COMPACT_REGEX, KSUID_REGEX, MAC48_REGEX, MAC64_REGEX, MAC_REGEX, NANO_ID_REGEX, OCTAL_REGEX, RFC_EMAIL_REGEX, SLUG_REGEX, ULID_REGEX, UUID_REGEX, ValiError, _addIssue, _cloneDataset, _formatCase, _getByteCount, _getCodePointCount, _getGraphemeCount, _getLastMetadata, _getWordCount, _isLuhnAlgo, _isSameValueZero, _isValidObjectKey, _isValueMatch, _joinExpects, _standardSchema, _stringify, any, args, argsAsync, arrayAsync, assert, awaitAsync, base64, bic, bigint, blob, brand, bytes, cache, cacheAsync, check, checkAsync, checkItems, checkItemsAsync, codePoints, config, creditCard, cuid2, customAsync, date, decimal, deleteGlobalConfig, deleteGlobalMessage, deleteSchemaMessage, deleteSpecificMessage, digits, domain, email, emoji, empty, endsWith, entries, entriesFromList, entriesFromObjects, enum, enum_, everyItem, exactOptional, exactOptionalAsync, examples, excludes, fallback, fallbackAsync, file, filterItems, findItem, finite, flatten, flavor, forward, forwardAsync, function, function_, getDefault, getDefaults, getDefaultsAsync, getDescription, getDotPath, getExamples, getFallback, getFallbacks, getFallbacksAsync, getGlobalConfig, getGlobalMessage, getMetadata, getSchemaMessage, getSpecificMessage, getTitle, graphemes, gtValue, guard, hash, hexColor, hexadecimal, imei, includes, instance, intersect, intersectAsync, ip, ipv4, ipv6, is, isOfKind, isOfType, isValiError, isbn, isoDate, isoDateTime, isoDateTimeSecond, isoTime, isoTimeSecond, isoTimestamp, isoWeek, isrc, jwsCompact, keyof, ksuid, lazy, lazyAsync, length, looseObject, looseObjectAsync, looseTuple, looseTupleAsync, ltValue, mac, mac48, mac64, map, mapAsync, mapItems, maxBytes, maxCodePoints, maxEntries, maxGraphemes, maxLength, maxSize, maxValue, maxWords, message, metadata, mimeType, minBytes, minCodePoints, minEntries, minGraphemes, minLength, minSize, minWords, multipleOf, nan, nanoid, never, nonEmpty, nonNullable, nonNullableAsync, nonNullish, nonNullishAsync, nonOptional, nonOptionalAsync, nonTrimmed, normalize, notBytes, notCodePoints, notEntries, notGraphemes, notLength, notSize, notValue, notValues, notWords, null, null_, nullableAsync, nullishAsync, objectAsync, objectWithRest, objectWithRestAsync, octal, omit, optionalAsync, parse, parseAsync, parseBoolean, parser, parserAsync, partial, partialAsync, partialCheck, partialCheckAsync, pick, pipeAsync, promise, rawCheck, rawCheckAsync, rawTransform, rawTransformAsync, readonly, recordAsync, reduceItems, required, requiredAsync, returns, returnsAsync, rfcEmail, safeInteger, safeParseAsync, safeParser, safeParserAsync, set, setAsync, setGlobalConfig, setGlobalMessage, setSchemaMessage, setSpecificMessage, size, slug, someItem, sortItems, startsWith, strictObject, strictObjectAsync, strictTuple, strictTupleAsync, stringifyJson, summarize, symbol, title, toBigint, toBoolean, toCamelCase, toDate, toKebabCase, toLowerCase, toMaxValue, toMinValue, toNumber, toPascalCase, toSnakeCase, toString, toUpperCase, transform, transformAsync, trim, trimEnd, trimStart, trimmed, tuple, tupleAsync, tupleWithRest, tupleWithRestAsync, ulid, undefined, undefined_, undefinedable, undefinedableAsync, unionAsync, unwrap, url, uuid, value, values, variant, variantAsync, void, void_, words */
//#region src/storages/globalConfig/globalConfig.ts
let store$4;
const DEFAULT_CONFIG = {
	lang: void 0,
	message: void 0,
	abortEarly: void 0,
	abortPipeEarly: void 0
};
/**
* Sets the global configuration.
*
* @param config The configuration.
*/
function setGlobalConfig(config$1) {
	store$4 = {
		...store$4,
		...config$1
	};
}
/**
* Returns the global configuration.
*
* @param config The config to merge.
*
* @returns The configuration.
*/
/* @__NO_SIDE_EFFECTS__ */
function getGlobalConfig(config$1) {
	if (!config$1 && !store$4) return DEFAULT_CONFIG;
	return {
		lang: config$1?.lang ?? store$4?.lang,
		message: config$1?.message,
		abortEarly: config$1?.abortEarly ?? store$4?.abortEarly,
		abortPipeEarly: config$1?.abortPipeEarly ?? store$4?.abortPipeEarly
	};
}
/**
* Deletes the global configuration.
*/
function deleteGlobalConfig() {
	store$4 = void 0;
}

//#endregion
//#region src/storages/globalMessage/globalMessage.ts
let store$3;
/**
* Sets a global error message.
*
* @param message The error message.
* @param lang The language of the message.
*/
function setGlobalMessage(message$1, lang) {
	if (!store$3) store$3 = /* @__PURE__ */ new Map();
	store$3.set(lang, message$1);
}
/**
* Returns a global error message.
*
* @param lang The language of the message.
*
* @returns The error message.
*/
/* @__NO_SIDE_EFFECTS__ */
function getGlobalMessage(lang) {
	return store$3?.get(lang);
}
/**
* Deletes a global error message.
*
* @param lang The language of the message.
*/
function deleteGlobalMessage(lang) {
	store$3?.delete(lang);
}

//#endregion
//#region src/storages/schemaMessage/schemaMessage.ts
let store$2;
/**
* Sets a schema error message.
*
* @param message The error message.
* @param lang The language of the message.
*/
function setSchemaMessage(message$1, lang) {
	if (!store$2) store$2 = /* @__PURE__ */ new Map();
	store$2.set(lang, message$1);
}
/**
* Returns a schema error message.
*
* @param lang The language of the message.
*
* @returns The error message.
*/
/* @__NO_SIDE_EFFECTS__ */
function getSchemaMessage(lang) {
	return store$2?.get(lang);
}
/**
* Deletes a schema error message.
*
* @param lang The language of the message.
*/
function deleteSchemaMessage(lang) {
	store$2?.delete(lang);
}

//#endregion
//#region src/storages/specificMessage/specificMessage.ts
let store$1;
/**
* Sets a specific error message.
*
* @param reference The identifier reference.
* @param message The error message.
* @param lang The language of the message.
*/
function setSpecificMessage(reference, message$1, lang) {
	if (!store$1) store$1 = /* @__PURE__ */ new Map();
	if (!store$1.get(reference)) store$1.set(reference, /* @__PURE__ */ new Map());
	store$1.get(reference).set(lang, message$1);
}
/**
* Returns a specific error message.
*
* @param reference The identifier reference.
* @param lang The language of the message.
*
* @returns The error message.
*/
/* @__NO_SIDE_EFFECTS__ */
function getSpecificMessage(reference, lang) {
	return store$1?.get(reference)?.get(lang);
}
/**
* Deletes a specific error message.
*
* @param reference The identifier reference.
* @param lang The language of the message.
*/
function deleteSpecificMessage(reference, lang) {
	store$1?.get(reference)?.delete(lang);
}

//#endregion
//#region src/utils/_stringify/_stringify.ts
/**
* Stringifies an unknown input to a literal or type string.
*
* @param input The unknown input.
*
* @returns A literal or type string.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _stringify(input) {
	const type = typeof input;
	if (type === "string") return `"${input}"`;
	if (type === "number" || type === "bigint" || type === "boolean") return `${input}`;
	if (type === "object" || type === "function") return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
	return type;
}

//#endregion
//#region src/utils/_addIssue/_addIssue.ts
/**
* Adds an issue to the dataset.
*
* @param context The issue context.
* @param label The issue label.
* @param dataset The input dataset.
* @param config The configuration.
* @param other The optional props.
*
* @internal
*/
function _addIssue(context, label, dataset, config$1, other) {
	const input = other && "input" in other ? other.input : dataset.value;
	const expected = other?.expected ?? context.expects ?? null;
	const received = other?.received ?? /* @__PURE__ */ _stringify(input);
	const issue = {
		kind: context.kind,
		type: context.type,
		input,
		expected,
		received,
		message: `Invalid ${label}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
		requirement: context.requirement,
		path: other?.path,
		issues: other?.issues,
		lang: config$1.lang,
		abortEarly: config$1.abortEarly,
		abortPipeEarly: config$1.abortPipeEarly
	};
	const isSchema = context.kind === "schema";
	const message$1 = other?.message ?? context.message ?? /* @__PURE__ */ getSpecificMessage(context.reference, issue.lang) ?? (isSchema ? /* @__PURE__ */ getSchemaMessage(issue.lang) : null) ?? config$1.message ?? /* @__PURE__ */ getGlobalMessage(issue.lang);
	if (message$1 !== void 0) issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
	if (isSchema) dataset.typed = false;
	if (dataset.issues) dataset.issues.push(issue);
	else dataset.issues = [issue];
}

//#endregion
//#region src/utils/_cloneDataset/_cloneDataset.ts
/**
* Creates a shallow copy of a dataset.
*
* Hint: The `value` is copied by reference, but the `issues` array, its issues
* and their `path` arrays are cloned to avoid reusing mutable dataset state
* across multiple runs. Mutating a returned object or array value can
* therefore affect later cache hits that reuse the same cached output.
*
* @param dataset The output dataset.
*
* @returns The copied output dataset.
*/
/* @__NO_SIDE_EFFECTS__ */
function _cloneDataset(dataset) {
	return {
		typed: dataset.typed,
		value: dataset.value,
		issues: dataset.issues?.map((issue) => ({
			...issue,
			path: issue.path && [...issue.path]
		}))
	};
}

//#endregion
//#region src/utils/_formatCase/_formatCase.ts
/**
* Splits a string into lowercase words and rejoins them with the given
* separator and capitalization rules.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries. Whether the first or subsequent words are
* capitalized is controlled by `capFirst` and `capRest`.
*
* Hint: Implemented in a single pass that emits directly to the result
* string to avoid an intermediate `string[]` allocation. ASCII chars are
* classified via char codes to skip `.toLowerCase()` and `.toUpperCase()`
* method calls in the common case.
*
* Hint: Digits are treated as a separate character class, so `item2Name`
* yields `item2` and `name` rather than `item`, `2` and `name`.
*
* @param input The input string.
* @param separator The string inserted between words.
* @param capFirst Whether to capitalize the first word.
* @param capRest Whether to capitalize subsequent words.
*
* @returns The formatted string.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _formatCase(input, separator, capFirst, capRest) {
	let result = "";
	let firstWord = true;
	let start = 0;
	let prev = 0;
	let prevPrev = 0;
	let prevStart = 0;
	const flush = (end) => {
		if (end > start) {
			let word = input.slice(start, end).toLowerCase();
			if (firstWord ? capFirst : capRest) {
				const firstCode = word.charCodeAt(0);
				if (firstCode >= 97 && firstCode <= 122) word = String.fromCharCode(firstCode - 32) + word.slice(1);
				else {
					const charLen = firstCode >= 55296 && firstCode <= 56319 ? 2 : 1;
					word = word.slice(0, charLen).toUpperCase() + word.slice(charLen);
				}
			}
			result += firstWord ? word : separator + word;
			firstWord = false;
		}
	};
	for (let index = 0; index < input.length; index++) {
		const code = input.charCodeAt(index);
		let type;
		let charLen = 1;
		if (code === 32 || code === 9 || code === 10 || code === 11 || code === 12 || code === 13 || code === 45 || code === 95) {
			flush(index);
			start = index + 1;
			type = 0;
		} else if (code < 128) type = code >= 65 && code <= 90 ? 1 : code >= 97 && code <= 122 ? 2 : 3;
		else {
			const char = String.fromCodePoint(input.codePointAt(index));
			charLen = char.length;
			const charLower = char.toLowerCase();
			type = charLower === char.toUpperCase() ? 3 : char === charLower ? 2 : 1;
		}
		if (type === 1 && (prev === 2 || prev === 3) && index > start) {
			flush(index);
			start = index;
		} else if (type === 2 && prev === 1 && prevPrev === 1 && prevStart > start) {
			flush(prevStart);
			start = prevStart;
		}
		prevPrev = prev;
		prev = type;
		prevStart = index;
		index += charLen - 1;
	}
	flush(input.length);
	return result;
}

//#endregion
//#region src/utils/_getByteCount/_getByteCount.ts
let textEncoder;
/**
* Returns the byte count of the input.
*
* @param input The input to be measured.
*
* @returns The byte count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getByteCount(input) {
	if (!textEncoder) textEncoder = new TextEncoder();
	return textEncoder.encode(input).length;
}

//#endregion
//#region src/utils/_getCodePointCount/_getCodePointCount.ts
/**
* Returns the code point count of the input.
*
* @param input The input to be measured.
*
* @returns The code point count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getCodePointCount(input) {
	let count = input.length;
	const lengthMinus1 = input.length - 1;
	for (let i = 0; i < lengthMinus1;) if (input.codePointAt(i) <= 65535) i++;
	else {
		i += 2;
		count--;
	}
	return count;
}

//#endregion
//#region src/utils/_getGraphemeCount/_getGraphemeCount.ts
let segmenter;
/**
* Returns the grapheme count of the input.
*
* @param input The input to be measured.
*
* @returns The grapheme count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getGraphemeCount(input) {
	if (!segmenter) segmenter = new Intl.Segmenter();
	const segments = segmenter.segment(input);
	let count = 0;
	for (const _ of segments) count++;
	return count;
}

//#endregion
//#region src/utils/_getLastMetadata/_getLastMetadata.ts
/**
* Returns the last top-level value of a given metadata type from a schema
* using a breadth-first search that starts with the last item in the pipeline.
*
* @param schema The schema to search.
* @param type The metadata type.
*
* @returns The value, if any.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getLastMetadata(schema, type) {
	if ("pipe" in schema) {
		const nestedSchemas = [];
		for (let index = schema.pipe.length - 1; index >= 0; index--) {
			const item = schema.pipe[index];
			if (item.kind === "schema" && "pipe" in item) nestedSchemas.push(item);
			else if (item.kind === "metadata" && item.type === type) return item[type];
		}
		for (const nestedSchema of nestedSchemas) {
			const result = /* @__PURE__ */ _getLastMetadata(nestedSchema, type);
			if (result !== void 0) return result;
		}
	}
}

//#endregion
//#region src/utils/_getWordCount/_getWordCount.ts
let store;
/**
* Returns the word count of the input.
*
* @param locales The locales to be used.
* @param input The input to be measured.
*
* @returns The word count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getWordCount(locales, input) {
	if (!store) store = /* @__PURE__ */ new Map();
	const key = String(locales);
	let segmenter$1 = store.get(key);
	if (!segmenter$1) {
		segmenter$1 = new Intl.Segmenter(locales, { granularity: "word" });
		store.set(key, segmenter$1);
	}
	const segments = segmenter$1.segment(input);
	let count = 0;
	for (const segment of segments) if (segment.isWordLike) count++;
	return count;
}

//#endregion
//#region src/utils/_isLuhnAlgo/_isLuhnAlgo.ts
/**
* Checks whether a string with numbers corresponds to the luhn algorithm.
*
* @param input The input to be checked.
*
* @returns Whether input is valid.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isLuhnAlgo(input) {
	let index = input.length;
	let bit = 1;
	let sum = 0;
	while (index) {
		const charCode = input.charCodeAt(--index);
		if (charCode >= 48 && charCode <= 57) {
			const value$1 = charCode - 48;
			bit ^= 1;
			sum += bit ? value$1 > 4 ? value$1 * 2 - 9 : value$1 * 2 : value$1;
		}
	}
	return sum % 10 === 0;
}

//#endregion
//#region src/utils/_isSameValueZero/_isSameValueZero.ts
/**
* Compares two values using the SameValueZero algorithm, which treats `NaN`
* as equal to itself unlike `===`.
*
* @param value1 The first value.
* @param value2 The second value.
*
* @returns Whether the values are equal.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isSameValueZero(value1, value2) {
	return value1 === value2 || Number.isNaN(value1) && Number.isNaN(value2);
}

//#endregion
//#region src/utils/_isValidObjectKey/_isValidObjectKey.ts
/**
* Disallows inherited object properties and prevents object prototype
* pollution by disallowing certain keys.
*
* @param object The object to check.
* @param key The key to check.
*
* @returns Whether the key is allowed.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isValidObjectKey(object$1, key) {
	return Object.prototype.hasOwnProperty.call(object$1, key) && key !== "__proto__" && key !== "prototype" && key !== "constructor";
}

//#endregion
//#region src/utils/_isValueMatch/_isValueMatch.ts
/**
* Checks whether a value matches a value action requirement.
*
* @param requirement The value action requirement.
* @param value The value to check.
*
* @returns Whether the value matches the requirement.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isValueMatch(requirement, value$1) {
	return Number.isNaN(requirement) && Number.isNaN(value$1) || requirement <= value$1 && requirement >= value$1;
}

//#endregion
//#region src/utils/_joinExpects/_joinExpects.ts
/**
* Joins multiple `expects` values with the given separator.
*
* @param values The `expects` values.
* @param separator The separator.
*
* @returns The joined `expects` property.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _joinExpects(values$1, separator) {
	const list = [...new Set(values$1)];
	if (list.length > 1) return `(${list.join(` ${separator} `)})`;
	return list[0] ?? "never";
}

//#endregion
//#region src/utils/_standardSchema/_standardSchema.ts
/**
* Eagerly creates and attaches the Standard Schema properties of a schema.
*
* Hint: The contextual `this` type includes the standard properties that are
* attached before the schema is returned.
*
* @param schema The schema to attach standard properties to.
*
* @returns The schema with standard properties attached.
*
* @internal
*/
function _standardSchema(schema) {
	schema["~standard"] = {
		version: 1,
		vendor: "valibot",
		validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
	};
	return schema;
}

//#endregion
//#region src/utils/entriesFromList/entriesFromList.ts
/**
* Creates an object entries definition from a list of keys and a schema.
*
* @param list A list of keys.
* @param schema The schema of the keys.
*
* @returns The object entries.
*/
/* @__NO_SIDE_EFFECTS__ */
function entriesFromList(list, schema) {
	const entries$1 = {};
	for (const key of list) entries$1[key] = schema;
	return entries$1;
}

//#endregion
//#region src/utils/entriesFromObjects/entriesFromObjects.ts
/* @__NO_SIDE_EFFECTS__ */
function entriesFromObjects(schemas) {
	const entries$1 = {};
	for (const schema of schemas) Object.assign(entries$1, schema.entries);
	return entries$1;
}

//#endregion
//#region src/utils/getDotPath/getDotPath.ts
/* @__NO_SIDE_EFFECTS__ */
function getDotPath(issue) {
	if (issue.path) {
		let key = "";
		let separator = "";
		for (const item of issue.path) if (typeof item.key === "string" || typeof item.key === "number") {
			key += `${separator}${item.key}`;
			separator = ".";
		} else return null;
		return key;
	}
	return null;
}

//#endregion
//#region src/utils/isOfKind/isOfKind.ts
/**
* A generic type guard to check the kind of an object.
*
* @param kind The kind to check for.
* @param object The object to check.
*
* @returns Whether it matches.
*/
/* @__NO_SIDE_EFFECTS__ */
function isOfKind(kind, object$1) {
	return object$1.kind === kind;
}

//#endregion
//#region src/utils/isOfType/isOfType.ts
/**
* A generic type guard to check the type of an object.
*
* @param type The type to check for.
* @param object The object to check.
*
* @returns Whether it matches.
*/
/* @__NO_SIDE_EFFECTS__ */
function isOfType(type, object$1) {
	return object$1.type === type;
}

//#endregion
//#region src/utils/ValiError/ValiError.ts
/**
* A Valibot error with useful information.
*/
var ValiError = class extends Error {
	/**
	* Creates a Valibot error with useful information.
	*
	* @param issues The error issues.
	*/
	constructor(issues) {
		super(issues[0].message);
		this.name = "ValiError";
		this.issues = issues;
	}
};

//#endregion
//#region src/utils/isValiError/isValiError.ts
/**
* A type guard to check if an error is a ValiError.
*
* @param error The error to check.
*
* @returns Whether its a ValiError.
*/
/* @__NO_SIDE_EFFECTS__ */
function isValiError(error) {
	return error instanceof ValiError;
}

//#endregion
//#region src/actions/args/args.ts
/* @__NO_SIDE_EFFECTS__ */
function args(schema) {
	return {
		kind: "transformation",
		type: "args",
		reference: args,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = (...args_) => {
				const argsDataset = this.schema["~run"]({ value: args_ }, config$1);
				if (argsDataset.issues) throw new ValiError(argsDataset.issues);
				return func(...argsDataset.value);
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/args/argsAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function argsAsync(schema) {
	return {
		kind: "transformation",
		type: "args",
		reference: argsAsync,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = async (...args$1) => {
				const argsDataset = await schema["~run"]({ value: args$1 }, config$1);
				if (argsDataset.issues) throw new ValiError(argsDataset.issues);
				return func(...argsDataset.value);
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/await/awaitAsync.ts
/**
* Creates an await transformation action.
*
* @returns An await action.
*/
/* @__NO_SIDE_EFFECTS__ */
function awaitAsync() {
	return {
		kind: "transformation",
		type: "await",
		reference: awaitAsync,
		async: true,
		async "~run"(dataset) {
			dataset.value = await dataset.value;
			return dataset;
		}
	};
}

//#endregion
//#region src/regex.ts
/**
* [Base64](https://en.wikipedia.org/wiki/Base64) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
* The group is written out instead of using `{4}` because V8 otherwise throws a
* `RangeError` for inputs longer than a few megabytes.
*/
const BASE64_REGEX = /^(?:[\da-zA-Z+/][\da-zA-Z+/][\da-zA-Z+/][\da-zA-Z+/])*(?:[\da-zA-Z+/]{2}==|[\da-zA-Z+/]{3}=)?$/u;
/**
* [BIC](https://en.wikipedia.org/wiki/ISO_9362) regex.
*/
const BIC_REGEX = /^[A-Z]{6}(?!00)[\dA-Z]{2}(?:[\dA-Z]{3})?$/u;
/**
* [Cuid2](https://github.com/paralleldrive/cuid2) regex.
*/
const CUID2_REGEX = /^[a-z][\da-z]*$/u;
/**
* [Decimal](https://en.wikipedia.org/wiki/Decimal) regex.
*/
const DECIMAL_REGEX = /^[+-]?(?:\d*\.)?\d+$/u;
/**
* [Digits](https://en.wikipedia.org/wiki/Numerical_digit) regex.
*/
const DIGITS_REGEX = /^\d+$/u;
/**
* [Domain name](https://en.wikipedia.org/wiki/Domain_name) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
* ASCII-only validation. Internationalized domain names (IDNs) are not
* supported, including Punycode-encoded labels.
*/
const DOMAIN_REGEX = /^(?=.{1,253}$)(?:(?![Xx][Nn]--)[A-Za-z0-9](?:[A-Za-z0-9-]{0,61}[A-Za-z0-9])?\.)+[A-Za-z]{2,63}$/u;
/**
* [Email address](https://en.wikipedia.org/wiki/Email_address) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
*/
const EMAIL_REGEX = /^[\w+-]+(?:\.[\w+-]+)*@[\da-zA-Z]+(?:[.-][\da-zA-Z]+)*\.[a-zA-Z]{2,}$/u;
/**
* Emoji regex from [emoji-regex-xs](https://github.com/slevithan/emoji-regex-xs) v1.0.0 (MIT license).
*
* Hint: We decided against the newer `/^\p{RGI_Emoji}+$/v` regex because it is
* not supported in older runtimes and does not match all emoji.
*/
const EMOJI_REGEX = /^(?:[\u{1F1E6}-\u{1F1FF}]{2}|\u{1F3F4}[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,3}\u{E007F}|(?:\p{Emoji}\uFE0F\u20E3?|\p{Emoji_Modifier_Base}\p{Emoji_Modifier}?|(?![\p{Emoji_Modifier_Base}\u{1F1E6}-\u{1F1FF}])\p{Emoji_Presentation})(?:\u200D(?:\p{Emoji}\uFE0F\u20E3?|\p{Emoji_Modifier_Base}\p{Emoji_Modifier}?|(?![\p{Emoji_Modifier_Base}\u{1F1E6}-\u{1F1FF}])\p{Emoji_Presentation}))*)+$/u;
/**
* [Hexadecimal](https://en.wikipedia.org/wiki/Hexadecimal) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const HEXADECIMAL_REGEX = /^(?:0[hHxX])?[\da-fA-F]+$/u;
/**
* [Hex color](https://en.wikipedia.org/wiki/Web_colors#Hex_triplet) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const HEX_COLOR_REGEX = /^#(?:[\da-fA-F]{3,4}|[\da-fA-F]{6}|[\da-fA-F]{8})$/u;
/**
* [IMEI](https://en.wikipedia.org/wiki/International_Mobile_Equipment_Identity) regex.
*/
const IMEI_REGEX = /^\d{15}$|^\d{2}-\d{6}-\d{6}-\d$/u;
/**
* [IPv4](https://en.wikipedia.org/wiki/IPv4) regex.
*/
const IPV4_REGEX = /^(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])(?:\.(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])){3}$/u;
/**
* [IPv6](https://en.wikipedia.org/wiki/IPv6) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
*/
const IPV6_REGEX = /^(?:(?:[\da-fA-F]{1,4}:){7}[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,7}:|(?:[\da-fA-F]{1,4}:){1,6}:[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,5}(?::[\da-fA-F]{1,4}){1,2}|(?:[\da-fA-F]{1,4}:){1,4}(?::[\da-fA-F]{1,4}){1,3}|(?:[\da-fA-F]{1,4}:){1,3}(?::[\da-fA-F]{1,4}){1,4}|(?:[\da-fA-F]{1,4}:){1,2}(?::[\da-fA-F]{1,4}){1,5}|[\da-fA-F]{1,4}:(?::[\da-fA-F]{1,4}){1,6}|:(?:(?::[\da-fA-F]{1,4}){1,7}|:)|[fF][eE]80:(?::[\da-fA-F]{0,4}){0,4}%[\da-zA-Z]+|::(?:[fF]{4}(?::0{1,4})?:)?(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d)|(?:[\da-fA-F]{1,4}:){1,4}:(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d))$/u;
/**
* [IP](https://en.wikipedia.org/wiki/IP_address) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
*/
const IP_REGEX = /^(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])(?:\.(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])){3}$|^(?:(?:[\da-fA-F]{1,4}:){7}[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,7}:|(?:[\da-fA-F]{1,4}:){1,6}:[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,5}(?::[\da-fA-F]{1,4}){1,2}|(?:[\da-fA-F]{1,4}:){1,4}(?::[\da-fA-F]{1,4}){1,3}|(?:[\da-fA-F]{1,4}:){1,3}(?::[\da-fA-F]{1,4}){1,4}|(?:[\da-fA-F]{1,4}:){1,2}(?::[\da-fA-F]{1,4}){1,5}|[\da-fA-F]{1,4}:(?::[\da-fA-F]{1,4}){1,6}|:(?:(?::[\da-fA-F]{1,4}){1,7}|:)|[fF][eE]80:(?::[\da-fA-F]{0,4}){0,4}%[\da-zA-Z]+|::(?:[fF]{4}(?::0{1,4})?:)?(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d)|(?:[\da-fA-F]{1,4}:){1,4}:(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d))$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) date regex.
*/
const ISO_DATE_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) date-time regex.
*/
const ISO_DATE_TIME_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3]):[0-5]\d$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) date-time with seconds regex.
*/
const ISO_DATE_TIME_SECOND_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3])(?::[0-5]\d){2}$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) time regex.
*/
const ISO_TIME_REGEX = /^(?:0\d|1\d|2[0-3]):[0-5]\d$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) time with seconds regex.
*/
const ISO_TIME_SECOND_REGEX = /^(?:0\d|1\d|2[0-3])(?::[0-5]\d){2}$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) timestamp regex. Allows a
* space as a date/time separator and an optional space before the UTC offset.
*/
const ISO_TIMESTAMP_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3])(?::[0-5]\d){2}(?:\.\d{1,9})?(?:Z| ?[+-](?:0\d|1\d|2[0-3])(?::?[0-5]\d)?)$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) week regex.
*/
const ISO_WEEK_REGEX = /^\d{4}-W(?:0[1-9]|[1-4]\d|5[0-3])$/u;
/**
* [JWS compact serialization](https://datatracker.ietf.org/doc/html/rfc7515#section-3.1)
* regex.
*
* Hint: Empty payload and signature segments are allowed because the
* Base64URL-encoded representation of an empty octet sequence is an empty
* string. The groups are written out instead of using `{4}` because V8
* otherwise throws a `RangeError` for inputs longer than a few megabytes.
*/
const JWS_COMPACT_REGEX = /^(?:[\w-]{2,3}|(?:[\w-][\w-][\w-][\w-])+(?:[\w-]{2,3})?)\.(?:[\w-]{2,3}|(?:[\w-][\w-][\w-][\w-])+(?:[\w-]{2,3})?)?\.(?:[\w-]{2,3}|(?:[\w-][\w-][\w-][\w-])+(?:[\w-]{2,3})?)?$/u;
/**
* [ISRC](https://en.wikipedia.org/wiki/International_Standard_Recording_Code) regex.
*/
const ISRC_REGEX = /^(?:[A-Z]{2}[A-Z\d]{3}\d{7}|[A-Z]{2}-[A-Z\d]{3}-\d{2}-\d{5})$/u;
/**
* [KSUID](https://github.com/segmentio/ksuid) regex.
*/
const KSUID_REGEX = /^[a-zA-Z0-9]{27}$/u;
/**
* [MAC](https://en.wikipedia.org/wiki/MAC_address) 48 bit regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const MAC48_REGEX = /^(?:[\da-fA-F]{2}:){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){2}[\da-fA-F]{4}$/u;
/**
* [MAC](https://en.wikipedia.org/wiki/MAC_address) 64 bit regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const MAC64_REGEX = /^(?:[\da-fA-F]{2}:){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){3}[\da-fA-F]{4}$|^(?:[\da-fA-F]{4}:){3}[\da-fA-F]{4}$/u;
/**
* [MAC](https://en.wikipedia.org/wiki/MAC_address) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const MAC_REGEX = /^(?:[\da-fA-F]{2}:){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){2}[\da-fA-F]{4}$|^(?:[\da-fA-F]{2}:){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){3}[\da-fA-F]{4}$|^(?:[\da-fA-F]{4}:){3}[\da-fA-F]{4}$/u;
/**
* [Nano ID](https://github.com/ai/nanoid) regex.
*/
const NANO_ID_REGEX = /^[\w-]+$/u;
/**
* [Octal](https://en.wikipedia.org/wiki/Octal) regex.
*/
const OCTAL_REGEX = /^(?:0[oO])?[0-7]+$/u;
/**
* [RFC 5322 email address](https://datatracker.ietf.org/doc/html/rfc5322#section-3.4.1) regex.
*
* Hint: This regex was taken from the [HTML Living Standard Specification](https://html.spec.whatwg.org/multipage/input.html#valid-e-mail-address) and does not perfectly represent RFC 5322.
*/
const RFC_EMAIL_REGEX = /^[a-zA-Z0-9.!#$%&'*+\/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/;
/**
* [Slug](https://en.wikipedia.org/wiki/Clean_URL#Slug) regex.
*/
const SLUG_REGEX = /^[\da-z]+(?:[-_][\da-z]+)*$/u;
/**
* [ULID](https://github.com/ulid/spec) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
* Hint: The first character is restricted to `[0-7]` because the 48-bit
* timestamp cannot exceed 2^48-1, making the maximum valid ULID
* `7ZZZZZZZZZZZZZZZZZZZZZZZZZ` in Crockford's Base32 encoding.
*/
const ULID_REGEX = /^[0-7][\da-hjkmnp-tv-zA-HJKMNP-TV-Z]{25}$/u;
/**
* [UUID](https://en.wikipedia.org/wiki/Universally_unique_identifier) regex.
*
* Hint: Following [RFC 9562](https://www.rfc-editor.org/rfc/rfc9562), the version must be 1 to 8 and the variant must be `8`, `9`, `a` or `b`. The Nil and Max UUIDs follow neither rule but are valid as special cases.
*/
const UUID_REGEX = /^(?:[\da-f]{8}-[\da-f]{4}-[1-8][\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}|0{8}-0{4}-0{4}-0{4}-0{12}|f{8}-f{4}-f{4}-f{4}-f{12})$/iu;

//#endregion
//#region src/actions/base64/base64.ts
/* @__NO_SIDE_EFFECTS__ */
function base64(message$1) {
	return {
		kind: "validation",
		type: "base64",
		reference: base64,
		async: false,
		expects: null,
		requirement: BASE64_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "Base64", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/bic/bic.ts
/* @__NO_SIDE_EFFECTS__ */
function bic(message$1) {
	return {
		kind: "validation",
		type: "bic",
		reference: bic,
		async: false,
		expects: null,
		requirement: BIC_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "BIC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/brand/brand.ts
/**
* Creates a brand transformation action.
*
* @param name The brand name.
*
* @returns A brand action.
*/
/* @__NO_SIDE_EFFECTS__ */
function brand(name) {
	return {
		kind: "transformation",
		type: "brand",
		reference: brand,
		async: false,
		name,
		"~run"(dataset) {
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/bytes/bytes.ts
/* @__NO_SIDE_EFFECTS__ */
function bytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "bytes",
		reference: bytes,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 !== this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/check/check.ts
/* @__NO_SIDE_EFFECTS__ */
function check(requirement, message$1) {
	return {
		kind: "validation",
		type: "check",
		reference: check,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/check/checkAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function checkAsync(requirement, message$1) {
	return {
		kind: "validation",
		type: "check",
		reference: checkAsync,
		async: true,
		expects: null,
		requirement,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.typed && !await this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/checkItems/checkItems.ts
/* @__NO_SIDE_EFFECTS__ */
function checkItems(requirement, message$1) {
	return {
		kind: "validation",
		type: "check_items",
		reference: checkItems,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) for (let index = 0; index < dataset.value.length; index++) {
				const item = dataset.value[index];
				if (!this.requirement(item, index, dataset.value)) {
					_addIssue(this, "item", dataset, config$1, {
						input: item,
						path: [{
							type: "array",
							origin: "value",
							input: dataset.value,
							key: index,
							value: item
						}]
					});
					if (config$1.abortEarly) break;
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/checkItems/checkItemsAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function checkItemsAsync(requirement, message$1) {
	return {
		kind: "validation",
		type: "check_items",
		reference: checkItemsAsync,
		async: true,
		expects: null,
		requirement,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.typed) {
				const requirementResults = await Promise.all(dataset.value.map(this.requirement));
				for (let index = 0; index < dataset.value.length; index++) if (!requirementResults[index]) {
					const item = dataset.value[index];
					_addIssue(this, "item", dataset, config$1, {
						input: item,
						path: [{
							type: "array",
							origin: "value",
							input: dataset.value,
							key: index,
							value: item
						}]
					});
					if (config$1.abortEarly) break;
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/codePoints/codePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function codePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "code_points",
		reference: codePoints,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count !== this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/creditCard/creditCard.ts
/**
* Credit card regex.
*/
const CREDIT_CARD_REGEX = /^(?:\d{13,19}|\d{4}(?: \d{3,6}){2,4}|\d{4}(?:-\d{3,6}){2,4})$/u;
/**
* Sanitize regex.
*/
const SANITIZE_REGEX = /[- ]/gu;
/**
* Provider regex list.
*/
const PROVIDER_REGEX_LIST = (/* unused pure expression or super */ null && ([
	/^3[47]\d{13}$/u,
	/^3(?:0[0-5]|[68]\d)\d{11,13}$/u,
	/^6(?:011|4[4-9]\d|5\d{2})\d{12,15}$/u,
	/^(?:2131|1800|35\d{3})\d{11}$/u,
	/^(?:5[1-5]\d{2}|222\d|22[3-9]\d|2[3-6]\d{2}|27[01]\d|2720)\d{12}$/u,
	/^(?:6[27]\d{14,17}|81\d{14,17})$/u,
	/^4\d{12}(?:\d{3,6})?$/u
]));
/* @__NO_SIDE_EFFECTS__ */
function creditCard(message$1) {
	return {
		kind: "validation",
		type: "credit_card",
		reference: creditCard,
		async: false,
		expects: null,
		requirement(input) {
			let sanitized;
			return CREDIT_CARD_REGEX.test(input) && (sanitized = input.replace(SANITIZE_REGEX, "")) && PROVIDER_REGEX_LIST.some((regex$1) => regex$1.test(sanitized)) && /* @__PURE__ */ _isLuhnAlgo(sanitized);
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "credit card", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/cuid2/cuid2.ts
/* @__NO_SIDE_EFFECTS__ */
function cuid2(message$1) {
	return {
		kind: "validation",
		type: "cuid2",
		reference: cuid2,
		async: false,
		expects: null,
		requirement: CUID2_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "Cuid2", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/decimal/decimal.ts
/* @__NO_SIDE_EFFECTS__ */
function decimal(message$1) {
	return {
		kind: "validation",
		type: "decimal",
		reference: decimal,
		async: false,
		expects: null,
		requirement: DECIMAL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "decimal", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/description/description.ts
/**
* Creates a description metadata action.
*
* @param description_ The description text.
*
* @returns A description action.
*/
/* @__NO_SIDE_EFFECTS__ */
function description(description_) {
	return {
		kind: "metadata",
		type: "description",
		reference: description,
		description: description_
	};
}

//#endregion
//#region src/actions/digits/digits.ts
/* @__NO_SIDE_EFFECTS__ */
function digits(message$1) {
	return {
		kind: "validation",
		type: "digits",
		reference: digits,
		async: false,
		expects: null,
		requirement: DIGITS_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "digits", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/domain/domain.ts
/* @__NO_SIDE_EFFECTS__ */
function domain(message$1) {
	return {
		kind: "validation",
		type: "domain",
		reference: domain,
		expects: null,
		async: false,
		requirement: DOMAIN_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "domain", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/email/email.ts
/* @__NO_SIDE_EFFECTS__ */
function email(message$1) {
	return {
		kind: "validation",
		type: "email",
		reference: email,
		expects: null,
		async: false,
		requirement: EMAIL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "email", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/emoji/emoji.ts
/* @__NO_SIDE_EFFECTS__ */
function emoji(message$1) {
	return {
		kind: "validation",
		type: "emoji",
		reference: emoji,
		async: false,
		expects: null,
		requirement: EMOJI_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "emoji", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/empty/empty.ts
/* @__NO_SIDE_EFFECTS__ */
function empty(message$1) {
	return {
		kind: "validation",
		type: "empty",
		reference: empty,
		async: false,
		expects: "0",
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length > 0) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/endsWith/endsWith.ts
/* @__NO_SIDE_EFFECTS__ */
function endsWith(requirement, message$1) {
	return {
		kind: "validation",
		type: "ends_with",
		reference: endsWith,
		async: false,
		expects: `"${requirement}"`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.endsWith(this.requirement)) _addIssue(this, "end", dataset, config$1, { received: `"${dataset.value.slice(-this.requirement.length)}"` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/entries/entries.ts
/* @__NO_SIDE_EFFECTS__ */
function entries(requirement, message$1) {
	return {
		kind: "validation",
		type: "entries",
		reference: entries,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count !== this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/everyItem/everyItem.ts
/* @__NO_SIDE_EFFECTS__ */
function everyItem(requirement, message$1) {
	return {
		kind: "validation",
		type: "every_item",
		reference: everyItem,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.every(this.requirement)) _addIssue(this, "item", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/examples/examples.ts
/**
* Creates an examples metadata action.
*
* @param examples_ The examples.
*
* @returns An examples action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function examples(examples_) {
	return {
		kind: "metadata",
		type: "examples",
		reference: examples,
		examples: examples_
	};
}

//#endregion
//#region src/actions/excludes/excludes.ts
/* @__NO_SIDE_EFFECTS__ */
function excludes(requirement, message$1) {
	const received = /* @__PURE__ */ _stringify(requirement);
	return {
		kind: "validation",
		type: "excludes",
		reference: excludes,
		async: false,
		expects: `!${received}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.includes(this.requirement)) _addIssue(this, "content", dataset, config$1, { received });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/filterItems/filterItems.ts
/* @__NO_SIDE_EFFECTS__ */
function filterItems(operation) {
	return {
		kind: "transformation",
		type: "filter_items",
		reference: filterItems,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.filter(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/findItem/findItem.ts
/* @__NO_SIDE_EFFECTS__ */
function findItem(operation) {
	return {
		kind: "transformation",
		type: "find_item",
		reference: findItem,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.find(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/finite/finite.ts
/* @__NO_SIDE_EFFECTS__ */
function finite(message$1) {
	return {
		kind: "validation",
		type: "finite",
		reference: finite,
		async: false,
		expects: null,
		requirement: Number.isFinite,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "finite", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/flavor/flavor.ts
/**
* Creates a flavor transformation action.
*
* @param name The flavor name.
*
* @returns A flavor action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function flavor(name) {
	return {
		kind: "transformation",
		type: "flavor",
		reference: flavor,
		async: false,
		name,
		"~run"(dataset) {
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/graphemes/graphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function graphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "graphemes",
		reference: graphemes,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count !== this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/gtValue/gtValue.ts
/* @__NO_SIDE_EFFECTS__ */
function gtValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "gt_value",
		reference: gtValue,
		async: false,
		expects: `>${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value > this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/guard/guard.ts
/* @__NO_SIDE_EFFECTS__ */
function guard(requirement, message$1) {
	return {
		kind: "transformation",
		type: "guard",
		reference: guard,
		async: false,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) {
				_addIssue(this, "input", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/hash/hash.ts
/**
* Hash lengths object.
*/
const HASH_LENGTHS = {
	md4: 32,
	md5: 32,
	sha1: 40,
	sha256: 64,
	sha384: 96,
	sha512: 128,
	ripemd128: 32,
	ripemd160: 40,
	tiger128: 32,
	tiger160: 40,
	tiger192: 48,
	crc32: 8,
	crc32b: 8,
	adler32: 8
};
/* @__NO_SIDE_EFFECTS__ */
function hash(types, message$1) {
	return {
		kind: "validation",
		type: "hash",
		reference: hash,
		expects: null,
		async: false,
		requirement: RegExp(types.map((type) => `^[a-fA-F0-9]{${HASH_LENGTHS[type]}}$`).join("|"), "u"),
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "hash", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/hexadecimal/hexadecimal.ts
/* @__NO_SIDE_EFFECTS__ */
function hexadecimal(message$1) {
	return {
		kind: "validation",
		type: "hexadecimal",
		reference: hexadecimal,
		async: false,
		expects: null,
		requirement: HEXADECIMAL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "hexadecimal", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/hexColor/hexColor.ts
/* @__NO_SIDE_EFFECTS__ */
function hexColor(message$1) {
	return {
		kind: "validation",
		type: "hex_color",
		reference: hexColor,
		async: false,
		expects: null,
		requirement: HEX_COLOR_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "hex color", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/imei/imei.ts
/* @__NO_SIDE_EFFECTS__ */
function imei(message$1) {
	return {
		kind: "validation",
		type: "imei",
		reference: imei,
		async: false,
		expects: null,
		requirement(input) {
			return IMEI_REGEX.test(input) && /* @__PURE__ */ _isLuhnAlgo(input);
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "IMEI", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/includes/includes.ts
/* @__NO_SIDE_EFFECTS__ */
function includes(requirement, message$1) {
	const expects = /* @__PURE__ */ _stringify(requirement);
	return {
		kind: "validation",
		type: "includes",
		reference: includes,
		async: false,
		expects,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.includes(this.requirement)) _addIssue(this, "content", dataset, config$1, { received: `!${expects}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/integer/integer.ts
/* @__NO_SIDE_EFFECTS__ */
function integer(message$1) {
	return {
		kind: "validation",
		type: "integer",
		reference: integer,
		async: false,
		expects: null,
		requirement: Number.isInteger,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "integer", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ip/ip.ts
/* @__NO_SIDE_EFFECTS__ */
function ip(message$1) {
	return {
		kind: "validation",
		type: "ip",
		reference: ip,
		async: false,
		expects: null,
		requirement: IP_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "IP", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ipv4/ipv4.ts
/* @__NO_SIDE_EFFECTS__ */
function ipv4(message$1) {
	return {
		kind: "validation",
		type: "ipv4",
		reference: ipv4,
		async: false,
		expects: null,
		requirement: IPV4_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "IPv4", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ipv6/ipv6.ts
/* @__NO_SIDE_EFFECTS__ */
function ipv6(message$1) {
	return {
		kind: "validation",
		type: "ipv6",
		reference: ipv6,
		async: false,
		expects: null,
		requirement: IPV6_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "IPv6", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isbn/utils/_isIsbn10.ts
/**
* [Validates an ISBN-10](https://en.wikipedia.org/wiki/ISBN#ISBN-10_check_digits).
*
* @param input The input value.
*
* @returns `true` if the input is a valid ISBN-10, `false` otherwise.
*
* @internal
*/
function _isIsbn10(input) {
	let sum = 0;
	for (let i = 0; i < 10; i++) {
		const charCode = input.charCodeAt(i);
		if (charCode === 88) sum += 10 * (10 - i);
		else if (charCode >= 48 && charCode <= 57) sum += (charCode - 48) * (10 - i);
		else return false;
	}
	return sum % 11 === 0;
}

//#endregion
//#region src/actions/isbn/utils/_isIsbn13.ts
/**
* [Validates an ISBN-13](https://en.wikipedia.org/wiki/ISBN#ISBN-13_check_digit_calculation).
*
* @param input The input value.
*
* @returns `true` if the input is a valid ISBN-13, `false` otherwise.
*
* @internal
*/
function _isIsbn13(input) {
	let sum = 0;
	for (let i = 0; i < 13; i++) {
		const charCode = input.charCodeAt(i);
		if (charCode < 48 || charCode > 57) return false;
		sum += (charCode - 48) * (i % 2 === 0 ? 1 : 3);
	}
	return sum % 10 === 0;
}

//#endregion
//#region src/actions/isbn/isbn.ts
/**
* ISBN separator regex.
*/
const ISBN_SEPARATOR_REGEX = /[- ]/gu;
/**
* ISBN-10 detection regex.
*/
const ISBN_10_DETECTION_REGEX = /^\d{9}[\dX]$/u;
/**
* ISBN-13 detection regex (978 or 979 prefix).
*/
const ISBN_13_DETECTION_REGEX = /^97[89]\d{10}$/u;
/* @__NO_SIDE_EFFECTS__ */
function isbn(message$1) {
	return {
		kind: "validation",
		type: "isbn",
		reference: isbn,
		async: false,
		expects: null,
		requirement(input) {
			const replacedInput = input.replace(ISBN_SEPARATOR_REGEX, "");
			if (ISBN_10_DETECTION_REGEX.test(replacedInput)) return _isIsbn10(replacedInput);
			else if (ISBN_13_DETECTION_REGEX.test(replacedInput)) return _isIsbn13(replacedInput);
			return false;
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "ISBN", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isrc/isrc.ts
/* @__NO_SIDE_EFFECTS__ */
function isrc(message$1) {
	return {
		kind: "validation",
		type: "isrc",
		reference: isrc,
		async: false,
		expects: null,
		requirement: ISRC_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "ISRC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoDate/isoDate.ts
/* @__NO_SIDE_EFFECTS__ */
function isoDate(message$1) {
	return {
		kind: "validation",
		type: "iso_date",
		reference: isoDate,
		async: false,
		expects: null,
		requirement: ISO_DATE_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "date", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoDateTime/isoDateTime.ts
/* @__NO_SIDE_EFFECTS__ */
function isoDateTime(message$1) {
	return {
		kind: "validation",
		type: "iso_date_time",
		reference: isoDateTime,
		async: false,
		expects: null,
		requirement: ISO_DATE_TIME_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "date-time", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoDateTimeSecond/isoDateTimeSecond.ts
/* @__NO_SIDE_EFFECTS__ */
function isoDateTimeSecond(message$1) {
	return {
		kind: "validation",
		type: "iso_date_time_second",
		reference: isoDateTimeSecond,
		async: false,
		expects: null,
		requirement: ISO_DATE_TIME_SECOND_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "date-time-second", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoTime/isoTime.ts
/* @__NO_SIDE_EFFECTS__ */
function isoTime(message$1) {
	return {
		kind: "validation",
		type: "iso_time",
		reference: isoTime,
		async: false,
		expects: null,
		requirement: ISO_TIME_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "time", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoTimeSecond/isoTimeSecond.ts
/* @__NO_SIDE_EFFECTS__ */
function isoTimeSecond(message$1) {
	return {
		kind: "validation",
		type: "iso_time_second",
		reference: isoTimeSecond,
		async: false,
		expects: null,
		requirement: ISO_TIME_SECOND_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "time-second", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoTimestamp/isoTimestamp.ts
/* @__NO_SIDE_EFFECTS__ */
function isoTimestamp(message$1) {
	return {
		kind: "validation",
		type: "iso_timestamp",
		reference: isoTimestamp,
		async: false,
		expects: null,
		requirement: ISO_TIMESTAMP_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "timestamp", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoWeek/isoWeek.ts
/* @__NO_SIDE_EFFECTS__ */
function isoWeek(message$1) {
	return {
		kind: "validation",
		type: "iso_week",
		reference: isoWeek,
		async: false,
		expects: null,
		requirement: ISO_WEEK_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "week", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/jwsCompact/jwsCompact.ts
/* @__NO_SIDE_EFFECTS__ */
function jwsCompact(message$1) {
	return {
		kind: "validation",
		type: "jws_compact",
		reference: jwsCompact,
		async: false,
		expects: null,
		requirement: JWS_COMPACT_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "JWS compact", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ksuid/ksuid.ts
/* @__NO_SIDE_EFFECTS__ */
function ksuid(message$1) {
	return {
		kind: "validation",
		type: "ksuid",
		reference: ksuid,
		async: false,
		expects: null,
		requirement: KSUID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "KSUID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/length/length.ts
/* @__NO_SIDE_EFFECTS__ */
function length(requirement, message$1) {
	return {
		kind: "validation",
		type: "length",
		reference: length,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length !== this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ltValue/ltValue.ts
/* @__NO_SIDE_EFFECTS__ */
function ltValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "lt_value",
		reference: ltValue,
		async: false,
		expects: `<${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value < this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mac/mac.ts
/* @__NO_SIDE_EFFECTS__ */
function mac(message$1) {
	return {
		kind: "validation",
		type: "mac",
		reference: mac,
		async: false,
		expects: null,
		requirement: MAC_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "MAC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mac48/mac48.ts
/* @__NO_SIDE_EFFECTS__ */
function mac48(message$1) {
	return {
		kind: "validation",
		type: "mac48",
		reference: mac48,
		async: false,
		expects: null,
		requirement: MAC48_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "48-bit MAC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mac64/mac64.ts
/* @__NO_SIDE_EFFECTS__ */
function mac64(message$1) {
	return {
		kind: "validation",
		type: "mac64",
		reference: mac64,
		async: false,
		expects: null,
		requirement: MAC64_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "64-bit MAC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mapItems/mapItems.ts
/* @__NO_SIDE_EFFECTS__ */
function mapItems(operation) {
	return {
		kind: "transformation",
		type: "map_items",
		reference: mapItems,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.map(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxBytes/maxBytes.ts
/* @__NO_SIDE_EFFECTS__ */
function maxBytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_bytes",
		reference: maxBytes,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 > this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxCodePoints/maxCodePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function maxCodePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_code_points",
		reference: maxCodePoints,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count > this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxEntries/maxEntries.ts
/* @__NO_SIDE_EFFECTS__ */
function maxEntries(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_entries",
		reference: maxEntries,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count > this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxGraphemes/maxGraphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function maxGraphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_graphemes",
		reference: maxGraphemes,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count > this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxLength/maxLength.ts
/* @__NO_SIDE_EFFECTS__ */
function maxLength(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_length",
		reference: maxLength,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length > this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxSize/maxSize.ts
/* @__NO_SIDE_EFFECTS__ */
function maxSize(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_size",
		reference: maxSize,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size > this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxValue/maxValue.ts
/* @__NO_SIDE_EFFECTS__ */
function maxValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_value",
		reference: maxValue,
		async: false,
		expects: `<=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value <= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxWords/maxWords.ts
/* @__NO_SIDE_EFFECTS__ */
function maxWords(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "max_words",
		reference: maxWords,
		async: false,
		expects: `<=${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count > this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/metadata/metadata.ts
/**
* Creates a custom metadata action.
*
* @param metadata_ The metadata object.
*
* @returns A metadata action.
*/
/* @__NO_SIDE_EFFECTS__ */
function metadata(metadata_) {
	return {
		kind: "metadata",
		type: "metadata",
		reference: metadata,
		metadata: metadata_
	};
}

//#endregion
//#region src/actions/mimeType/mimeType.ts
/* @__NO_SIDE_EFFECTS__ */
function mimeType(requirement, message$1) {
	return {
		kind: "validation",
		type: "mime_type",
		reference: mimeType,
		async: false,
		expects: /* @__PURE__ */ _joinExpects(requirement.map((option) => `"${option}"`), "|"),
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.includes(dataset.value.type)) _addIssue(this, "MIME type", dataset, config$1, { received: `"${dataset.value.type}"` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minBytes/minBytes.ts
/* @__NO_SIDE_EFFECTS__ */
function minBytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_bytes",
		reference: minBytes,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 < this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minCodePoints/minCodePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function minCodePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_code_points",
		reference: minCodePoints,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count < this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minEntries/minEntries.ts
/* @__NO_SIDE_EFFECTS__ */
function minEntries(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_entries",
		reference: minEntries,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count < this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minGraphemes/minGraphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function minGraphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_graphemes",
		reference: minGraphemes,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count < this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minLength/minLength.ts
/* @__NO_SIDE_EFFECTS__ */
function minLength(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_length",
		reference: minLength,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length < this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minSize/minSize.ts
/* @__NO_SIDE_EFFECTS__ */
function minSize(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_size",
		reference: minSize,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size < this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minValue/minValue.ts
/* @__NO_SIDE_EFFECTS__ */
function minValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_value",
		reference: minValue,
		async: false,
		expects: `>=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value >= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minWords/minWords.ts
/* @__NO_SIDE_EFFECTS__ */
function minWords(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "min_words",
		reference: minWords,
		async: false,
		expects: `>=${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count < this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/multipleOf/multipleOf.ts
/* @__NO_SIDE_EFFECTS__ */
function multipleOf(requirement, message$1) {
	return {
		kind: "validation",
		type: "multiple_of",
		reference: multipleOf,
		async: false,
		expects: `%${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value % this.requirement != 0) _addIssue(this, "multiple", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/nanoid/nanoid.ts
/* @__NO_SIDE_EFFECTS__ */
function nanoid(message$1) {
	return {
		kind: "validation",
		type: "nanoid",
		reference: nanoid,
		async: false,
		expects: null,
		requirement: NANO_ID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "Nano ID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/nonEmpty/nonEmpty.ts
/* @__NO_SIDE_EFFECTS__ */
function nonEmpty(message$1) {
	return {
		kind: "validation",
		type: "non_empty",
		reference: nonEmpty,
		async: false,
		expects: "!0",
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length === 0) _addIssue(this, "length", dataset, config$1, { received: "0" });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/nonTrimmed/nonTrimmed.ts
/* @__NO_SIDE_EFFECTS__ */
function nonTrimmed(message$1) {
	return {
		kind: "validation",
		type: "non_trimmed",
		reference: nonTrimmed,
		async: false,
		expects: null,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value === dataset.value.trim()) _addIssue(this, "whitespace", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/normalize/normalize.ts
/* @__NO_SIDE_EFFECTS__ */
function normalize(form) {
	return {
		kind: "transformation",
		type: "normalize",
		reference: normalize,
		async: false,
		form,
		"~run"(dataset) {
			dataset.value = dataset.value.normalize(this.form);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notBytes/notBytes.ts
/* @__NO_SIDE_EFFECTS__ */
function notBytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_bytes",
		reference: notBytes,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 === this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notCodePoints/notCodePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function notCodePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_code_points",
		reference: notCodePoints,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count === this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notEntries/notEntries.ts
/* @__NO_SIDE_EFFECTS__ */
function notEntries(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_entries",
		reference: notEntries,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count === this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notGraphemes/notGraphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function notGraphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_graphemes",
		reference: notGraphemes,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count === this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notLength/notLength.ts
/* @__NO_SIDE_EFFECTS__ */
function notLength(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_length",
		reference: notLength,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length === this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notSize/notSize.ts
/* @__NO_SIDE_EFFECTS__ */
function notSize(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_size",
		reference: notSize,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size === this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notValue/notValue.ts
/* @__NO_SIDE_EFFECTS__ */
function notValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_value",
		reference: notValue,
		async: false,
		expects: requirement instanceof Date ? `!${requirement.toJSON()}` : `!${/* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && /* @__PURE__ */ _isValueMatch(this.requirement, dataset.value)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notValues/notValues.ts
/* @__NO_SIDE_EFFECTS__ */
function notValues(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_values",
		reference: notValues,
		async: false,
		expects: `!${/* @__PURE__ */ _joinExpects(requirement.map((value$1) => value$1 instanceof Date ? value$1.toJSON() : /* @__PURE__ */ _stringify(value$1)), "|")}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && this.requirement.some((requirement$1) => /* @__PURE__ */ _isValueMatch(requirement$1, dataset.value))) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notWords/notWords.ts
/* @__NO_SIDE_EFFECTS__ */
function notWords(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "not_words",
		reference: notWords,
		async: false,
		expects: `!${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count === this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/octal/octal.ts
/* @__NO_SIDE_EFFECTS__ */
function octal(message$1) {
	return {
		kind: "validation",
		type: "octal",
		reference: octal,
		async: false,
		expects: null,
		requirement: OCTAL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "octal", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/parseBoolean/parseBoolean.ts
const TRUTHY = (/* unused pure expression or super */ null && ([
	true,
	1,
	"true",
	"1",
	"yes",
	"y",
	"on",
	"enabled"
]));
const FALSY = (/* unused pure expression or super */ null && ([
	false,
	0,
	"false",
	"0",
	"no",
	"n",
	"off",
	"disabled"
]));
/* @__NO_SIDE_EFFECTS__ */
function parseBoolean(config$1, message$1) {
	const normalize$1 = (v) => typeof v === "string" ? v.toLowerCase() : v;
	const truthyRaw = config$1?.truthy ?? TRUTHY;
	const falsyRaw = config$1?.falsy ?? FALSY;
	const truthy = config$1?.truthy ? config$1.truthy.map(normalize$1) : TRUTHY;
	const falsy = config$1?.falsy ? config$1.falsy.map(normalize$1) : FALSY;
	return {
		kind: "transformation",
		type: "parse_boolean",
		reference: parseBoolean,
		expects: /* @__PURE__ */ _joinExpects([...truthyRaw, ...falsyRaw].map(_stringify), "|"),
		config: config$1,
		message: message$1,
		async: false,
		"~run"(dataset, config$2) {
			const input = normalize$1(dataset.value);
			if (truthy.includes(input)) dataset.value = true;
			else if (falsy.includes(input)) dataset.value = false;
			else {
				_addIssue(this, "boolean", dataset, config$2);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/parseJson/parseJson.ts
/* @__NO_SIDE_EFFECTS__ */
function parseJson(config$1, message$1) {
	return {
		kind: "transformation",
		type: "parse_json",
		reference: parseJson,
		config: config$1,
		message: message$1,
		async: false,
		"~run"(dataset, config$2) {
			try {
				dataset.value = JSON.parse(dataset.value, this.config?.reviver);
			} catch (error) {
				if (error instanceof Error) {
					_addIssue(this, "JSON", dataset, config$2, { received: `"${error.message}"` });
					dataset.typed = false;
				} else throw error;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/partialCheck/utils/_isPartiallyTyped/_isPartiallyTyped.ts
/**
* Checks if a dataset is partially typed.
*
* @param dataset The dataset to check.
* @param paths The paths to check.
*
* @returns Whether it is partially typed.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isPartiallyTyped(dataset, paths) {
	if (dataset.issues) for (const path of paths) for (const issue of dataset.issues) {
		let typed = false;
		const bound = Math.min(path.length, issue.path?.length ?? 0);
		for (let index = 0; index < bound; index++) if (path[index] !== issue.path[index].key && (path[index] !== "$" || issue.path[index].type !== "array")) {
			typed = true;
			break;
		}
		if (!typed) return false;
	}
	return true;
}

//#endregion
//#region src/actions/partialCheck/partialCheck.ts
/* @__NO_SIDE_EFFECTS__ */
function partialCheck(paths, requirement, message$1) {
	return {
		kind: "validation",
		type: "partial_check",
		reference: partialCheck,
		async: false,
		expects: null,
		paths,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if ((dataset.typed || /* @__PURE__ */ _isPartiallyTyped(dataset, paths)) && !this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/partialCheck/partialCheckAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function partialCheckAsync(paths, requirement, message$1) {
	return {
		kind: "validation",
		type: "partial_check",
		reference: partialCheckAsync,
		async: true,
		expects: null,
		paths,
		requirement,
		message: message$1,
		async "~run"(dataset, config$1) {
			if ((dataset.typed || /* @__PURE__ */ _isPartiallyTyped(dataset, paths)) && !await this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawCheck/rawCheck.ts
/**
* Creates a raw check validation action.
*
* @param action The validation action.
*
* @returns A raw check action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawCheck(action) {
	return {
		kind: "validation",
		type: "raw_check",
		reference: rawCheck,
		async: false,
		expects: null,
		"~run"(dataset, config$1) {
			action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info)
			});
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawCheck/rawCheckAsync.ts
/**
* Creates a raw check validation action.
*
* @param action The validation action.
*
* @returns A raw check action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawCheckAsync(action) {
	return {
		kind: "validation",
		type: "raw_check",
		reference: rawCheckAsync,
		async: true,
		expects: null,
		async "~run"(dataset, config$1) {
			await action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info)
			});
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawTransform/rawTransform.ts
/**
* Creates a raw transformation action.
*
* @param action The transformation action.
*
* @returns A raw transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawTransform(action) {
	return {
		kind: "transformation",
		type: "raw_transform",
		reference: rawTransform,
		async: false,
		"~run"(dataset, config$1) {
			const output = action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info),
				NEVER: null
			});
			if (dataset.issues) dataset.typed = false;
			else dataset.value = output;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawTransform/rawTransformAsync.ts
/**
* Creates a raw transformation action.
*
* @param action The transformation action.
*
* @returns A raw transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawTransformAsync(action) {
	return {
		kind: "transformation",
		type: "raw_transform",
		reference: rawTransformAsync,
		async: true,
		async "~run"(dataset, config$1) {
			const output = await action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info),
				NEVER: null
			});
			if (dataset.issues) dataset.typed = false;
			else dataset.value = output;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/readonly/readonly.ts
/* @__NO_SIDE_EFFECTS__ */
function readonly() {
	return {
		kind: "transformation",
		type: "readonly",
		reference: readonly,
		async: false,
		"~run"(dataset) {
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/reduceItems/reduceItems.ts
/* @__NO_SIDE_EFFECTS__ */
function reduceItems(operation, initial) {
	return {
		kind: "transformation",
		type: "reduce_items",
		reference: reduceItems,
		async: false,
		operation,
		initial,
		"~run"(dataset) {
			dataset.value = dataset.value.reduce(this.operation, this.initial);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/regex/regex.ts
/* @__NO_SIDE_EFFECTS__ */
function regex(requirement, message$1) {
	return {
		kind: "validation",
		type: "regex",
		reference: regex,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "format", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/returns/returns.ts
/* @__NO_SIDE_EFFECTS__ */
function returns(schema) {
	return {
		kind: "transformation",
		type: "returns",
		reference: returns,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = (...args_) => {
				const returnsDataset = this.schema["~run"]({ value: func(...args_) }, config$1);
				if (returnsDataset.issues) throw new ValiError(returnsDataset.issues);
				return returnsDataset.value;
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/returns/returnsAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function returnsAsync(schema) {
	return {
		kind: "transformation",
		type: "returns",
		reference: returnsAsync,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = async (...args_) => {
				const returnsDataset = await this.schema["~run"]({ value: await func(...args_) }, config$1);
				if (returnsDataset.issues) throw new ValiError(returnsDataset.issues);
				return returnsDataset.value;
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rfcEmail/rfcEmail.ts
/* @__NO_SIDE_EFFECTS__ */
function rfcEmail(message$1) {
	return {
		kind: "validation",
		type: "rfc_email",
		reference: rfcEmail,
		expects: null,
		async: false,
		requirement: RFC_EMAIL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "email", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/safeInteger/safeInteger.ts
/* @__NO_SIDE_EFFECTS__ */
function safeInteger(message$1) {
	return {
		kind: "validation",
		type: "safe_integer",
		reference: safeInteger,
		async: false,
		expects: null,
		requirement: Number.isSafeInteger,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "safe integer", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/size/size.ts
/* @__NO_SIDE_EFFECTS__ */
function size(requirement, message$1) {
	return {
		kind: "validation",
		type: "size",
		reference: size,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size !== this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/slug/slug.ts
/* @__NO_SIDE_EFFECTS__ */
function slug(message$1) {
	return {
		kind: "validation",
		type: "slug",
		reference: slug,
		async: false,
		expects: null,
		requirement: SLUG_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "slug", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/someItem/someItem.ts
/* @__NO_SIDE_EFFECTS__ */
function someItem(requirement, message$1) {
	return {
		kind: "validation",
		type: "some_item",
		reference: someItem,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.some(this.requirement)) _addIssue(this, "item", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/sortItems/sortItems.ts
/* @__NO_SIDE_EFFECTS__ */
function sortItems(operation) {
	return {
		kind: "transformation",
		type: "sort_items",
		reference: sortItems,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.sort(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/startsWith/startsWith.ts
/* @__NO_SIDE_EFFECTS__ */
function startsWith(requirement, message$1) {
	return {
		kind: "validation",
		type: "starts_with",
		reference: startsWith,
		async: false,
		expects: `"${requirement}"`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.startsWith(this.requirement)) _addIssue(this, "start", dataset, config$1, { received: `"${dataset.value.slice(0, this.requirement.length)}"` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/stringifyJson/stringifyJson.ts
/* @__NO_SIDE_EFFECTS__ */
function stringifyJson(config$1, message$1) {
	return {
		kind: "transformation",
		type: "stringify_json",
		reference: stringifyJson,
		message: message$1,
		config: config$1,
		async: false,
		"~run"(dataset, config$2) {
			try {
				const output = JSON.stringify(dataset.value, this.config?.replacer, this.config?.space);
				if (output === void 0) {
					_addIssue(this, "JSON", dataset, config$2);
					dataset.typed = false;
				} else dataset.value = output;
			} catch (error) {
				if (error instanceof Error) {
					_addIssue(this, "JSON", dataset, config$2, { received: `"${error.message}"` });
					dataset.typed = false;
				} else throw error;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/title/title.ts
/**
* Creates a title metadata action.
*
* @param title_ The title text.
*
* @returns A title action.
*/
/* @__NO_SIDE_EFFECTS__ */
function title(title_) {
	return {
		kind: "metadata",
		type: "title",
		reference: title,
		title: title_
	};
}

//#endregion
//#region src/actions/toBigint/toBigint.ts
/* @__NO_SIDE_EFFECTS__ */
function toBigint(message$1) {
	return {
		kind: "transformation",
		type: "to_bigint",
		reference: toBigint,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = BigInt(dataset.value);
			} catch {
				_addIssue(this, "bigint", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toBoolean/toBoolean.ts
/**
* Creates a to boolean transformation action.
*
* @returns A to boolean action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toBoolean() {
	return {
		kind: "transformation",
		type: "to_boolean",
		reference: toBoolean,
		async: false,
		"~run"(dataset) {
			dataset.value = Boolean(dataset.value);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toCamelCase/toCamelCase.ts
/**
* Creates a to camel case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `parseUrlValue`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `item2Name`).
*
* @returns A to camel case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toCamelCase() {
	return {
		kind: "transformation",
		type: "to_camel_case",
		reference: toCamelCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "", false, true);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toDate/toDate.ts
/* @__NO_SIDE_EFFECTS__ */
function toDate(message$1) {
	return {
		kind: "transformation",
		type: "to_date",
		reference: toDate,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = new Date(dataset.value);
				if (isNaN(dataset.value)) {
					_addIssue(this, "date", dataset, config$1, { received: "\"Invalid Date\"" });
					dataset.typed = false;
				}
			} catch {
				_addIssue(this, "date", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toKebabCase/toKebabCase.ts
/**
* Creates a to kebab case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `parse-url-value`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `item2-name`).
*
* @returns A to kebab case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toKebabCase() {
	return {
		kind: "transformation",
		type: "to_kebab_case",
		reference: toKebabCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "-", false, false);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toLowerCase/toLowerCase.ts
/**
* Creates a to lower case transformation action.
*
* @returns A to lower case action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toLowerCase() {
	return {
		kind: "transformation",
		type: "to_lower_case",
		reference: toLowerCase,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.toLowerCase();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toMaxValue/toMaxValue.ts
/**
* Creates a to max value transformation action.
*
* @param requirement The maximum value.
*
* @returns A to max value action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toMaxValue(requirement) {
	return {
		kind: "transformation",
		type: "to_max_value",
		reference: toMaxValue,
		async: false,
		requirement,
		"~run"(dataset) {
			dataset.value = dataset.value > this.requirement ? this.requirement : dataset.value;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toMinValue/toMinValue.ts
/**
* Creates a to min value transformation action.
*
* @param requirement The minimum value.
*
* @returns A to min value action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toMinValue(requirement) {
	return {
		kind: "transformation",
		type: "to_min_value",
		reference: toMinValue,
		async: false,
		requirement,
		"~run"(dataset) {
			dataset.value = dataset.value < this.requirement ? this.requirement : dataset.value;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toNumber/toNumber.ts
/* @__NO_SIDE_EFFECTS__ */
function toNumber(message$1) {
	return {
		kind: "transformation",
		type: "to_number",
		reference: toNumber,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = Number(dataset.value);
				if (isNaN(dataset.value)) {
					_addIssue(this, "number", dataset, config$1);
					dataset.typed = false;
				}
			} catch {
				_addIssue(this, "number", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toPascalCase/toPascalCase.ts
/**
* Creates a to pascal case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `ParseUrlValue`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `Item2Name`).
*
* @returns A to pascal case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toPascalCase() {
	return {
		kind: "transformation",
		type: "to_pascal_case",
		reference: toPascalCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "", true, true);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toSnakeCase/toSnakeCase.ts
/**
* Creates a to snake case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `parse_url_value`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `item2_name`).
*
* @returns A to snake case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toSnakeCase() {
	return {
		kind: "transformation",
		type: "to_snake_case",
		reference: toSnakeCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "_", false, false);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toString/toString.ts
/* @__NO_SIDE_EFFECTS__ */
function toString(message$1) {
	return {
		kind: "transformation",
		type: "to_string",
		reference: toString,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = String(dataset.value);
			} catch {
				_addIssue(this, "string", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toUpperCase/toUpperCase.ts
/**
* Creates a to upper case transformation action.
*
* @returns A to upper case action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toUpperCase() {
	return {
		kind: "transformation",
		type: "to_upper_case",
		reference: toUpperCase,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.toUpperCase();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/transform/transform.ts
/**
* Creates a custom transformation action.
*
* @param operation The transformation operation.
*
* @returns A transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function transform(operation) {
	return {
		kind: "transformation",
		type: "transform",
		reference: transform,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = this.operation(dataset.value);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/transform/transformAsync.ts
/**
* Creates a custom transformation action.
*
* @param operation The transformation operation.
*
* @returns A transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function transformAsync(operation) {
	return {
		kind: "transformation",
		type: "transform",
		reference: transformAsync,
		async: true,
		operation,
		async "~run"(dataset) {
			dataset.value = await this.operation(dataset.value);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trim/trim.ts
/**
* Creates a trim transformation action.
*
* @returns A trim action.
*/
/* @__NO_SIDE_EFFECTS__ */
function trim() {
	return {
		kind: "transformation",
		type: "trim",
		reference: trim,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.trim();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trimEnd/trimEnd.ts
/**
* Creates a trim end transformation action.
*
* @returns A trim end action.
*/
/* @__NO_SIDE_EFFECTS__ */
function trimEnd() {
	return {
		kind: "transformation",
		type: "trim_end",
		reference: trimEnd,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.trimEnd();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trimmed/trimmed.ts
/* @__NO_SIDE_EFFECTS__ */
function trimmed(message$1) {
	return {
		kind: "validation",
		type: "trimmed",
		reference: trimmed,
		async: false,
		expects: null,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value !== dataset.value.trim()) _addIssue(this, "whitespace", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trimStart/trimStart.ts
/**
* Creates a trim start transformation action.
*
* @returns A trim start action.
*/
/* @__NO_SIDE_EFFECTS__ */
function trimStart() {
	return {
		kind: "transformation",
		type: "trim_start",
		reference: trimStart,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.trimStart();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ulid/ulid.ts
/* @__NO_SIDE_EFFECTS__ */
function ulid(message$1) {
	return {
		kind: "validation",
		type: "ulid",
		reference: ulid,
		async: false,
		expects: null,
		requirement: ULID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "ULID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/url/url.ts
/* @__NO_SIDE_EFFECTS__ */
function url(message$1) {
	return {
		kind: "validation",
		type: "url",
		reference: url,
		async: false,
		expects: null,
		requirement(input) {
			try {
				if (URL.canParse) return URL.canParse(input);
				new URL(input);
				return true;
			} catch {
				return false;
			}
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "URL", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/uuid/uuid.ts
/* @__NO_SIDE_EFFECTS__ */
function uuid(message$1) {
	return {
		kind: "validation",
		type: "uuid",
		reference: uuid,
		async: false,
		expects: null,
		requirement: UUID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "UUID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/value/value.ts
/* @__NO_SIDE_EFFECTS__ */
function value(requirement, message$1) {
	return {
		kind: "validation",
		type: "value",
		reference: value,
		async: false,
		expects: requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement),
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !/* @__PURE__ */ _isValueMatch(this.requirement, dataset.value)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/values/values.ts
/* @__NO_SIDE_EFFECTS__ */
function values(requirement, message$1) {
	return {
		kind: "validation",
		type: "values",
		reference: values,
		async: false,
		expects: `${/* @__PURE__ */ _joinExpects(requirement.map((value$1) => value$1 instanceof Date ? value$1.toJSON() : /* @__PURE__ */ _stringify(value$1)), "|")}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.some((requirement$1) => /* @__PURE__ */ _isValueMatch(requirement$1, dataset.value))) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/words/words.ts
/* @__NO_SIDE_EFFECTS__ */
function words(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "words",
		reference: words,
		async: false,
		expects: `${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count !== this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/const.ts
const ABORT_EARLY_CONFIG = { abortEarly: true };

//#endregion
//#region src/methods/assert/assert.ts
/**
* Checks if the input matches the schema. As this is an assertion function, it
* can be used as a type guard.
*
* @param schema The schema to be used.
* @param input The input to be tested.
*/
function assert(schema, input) {
	const issues = schema["~run"]({ value: input }, ABORT_EARLY_CONFIG).issues;
	if (issues) throw new ValiError(issues);
}

//#endregion
//#region src/methods/cache/_LruCache.ts
/**
* Efficient LRU cache using Map iteration order.
*/
var _LruCache = class {
	constructor(config$1) {
		this.refCount = 0;
		this.maxSize = config$1?.maxSize ?? 1e3;
		this.maxAge = config$1?.maxAge ?? Infinity;
		this.hasMaxAge = isFinite(this.maxAge);
	}
	/**
	* Stringifies an unknown input to a cache key component.
	*
	* @param input The unknown input.
	*
	* @returns A cache key component.
	*/
	stringify(input) {
		const type = typeof input;
		if (type === "string") return JSON.stringify(input);
		if (type === "number" || type === "boolean") return `${input}`;
		if (type === "bigint") return `${input}n`;
		if (type === "object" || type === "function") {
			if (input) {
				this.refIds ?? (this.refIds = /* @__PURE__ */ new WeakMap());
				let id = this.refIds.get(input);
				if (!id) {
					id = ++this.refCount;
					this.refIds.set(input, id);
				}
				return `#${id}`;
			}
			return "null";
		}
		return type;
	}
	/**
	* Creates a cache key from input and config.
	*
	* @param input The input value.
	* @param config The parse configuration.
	*
	* @returns The cache key.
	*/
	key(input, config$1 = {}) {
		return `${this.stringify(input)}|${this.stringify(config$1.lang)}|${this.stringify(config$1.message)}|${this.stringify(config$1.abortEarly)}|${this.stringify(config$1.abortPipeEarly)}`;
	}
	/**
	* Gets a value from the cache by key.
	*
	* @param key The cache key.
	*
	* @returns The cached value.
	*/
	get(key) {
		if (!this.store) return void 0;
		const entry = this.store.get(key);
		if (!entry) return void 0;
		if (this.hasMaxAge && Date.now() - entry[1] > this.maxAge) {
			this.store.delete(key);
			return;
		}
		this.store.delete(key);
		this.store.set(key, entry);
		return entry[0];
	}
	/**
	* Sets a value in the cache by key.
	*
	* @param key The cache key.
	* @param value The cached value.
	*/
	set(key, value$1) {
		this.store ?? (this.store = /* @__PURE__ */ new Map());
		this.store.delete(key);
		const timestamp = this.hasMaxAge ? Date.now() : 0;
		this.store.set(key, [value$1, timestamp]);
		if (this.store.size > this.maxSize) this.store.delete(this.store.keys().next().value);
	}
	/**
	* Clears all entries from the cache.
	*/
	clear() {
		this.store?.clear();
	}
};

//#endregion
//#region src/methods/cache/cache.ts
/* @__NO_SIDE_EFFECTS__ */
function cache(schema, config$1) {
	return _standardSchema({
		...schema,
		cacheConfig: config$1,
		cache: new _LruCache(config$1),
		"~run"(dataset, runConfig) {
			const key = this.cache.key(dataset.value, runConfig);
			let outputDataset = this.cache.get(key);
			if (!outputDataset) this.cache.set(key, outputDataset = schema["~run"](dataset, runConfig));
			return /* @__PURE__ */ _cloneDataset(outputDataset);
		}
	});
}

//#endregion
//#region src/methods/cache/cacheAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function cacheAsync(schema, config$1) {
	let activeRuns;
	return _standardSchema({
		...schema,
		async: true,
		cacheConfig: config$1,
		cache: new _LruCache(config$1),
		async "~run"(dataset, runConfig) {
			const key = this.cache.key(dataset.value, runConfig);
			const cached = this.cache.get(key);
			if (cached) return /* @__PURE__ */ _cloneDataset(cached);
			let promise$1 = activeRuns?.get(key);
			if (!promise$1) {
				activeRuns ?? (activeRuns = /* @__PURE__ */ new Map());
				promise$1 = Promise.resolve(schema["~run"](dataset, runConfig));
				activeRuns.set(key, promise$1);
			}
			try {
				const outputDataset = await promise$1;
				this.cache.set(key, outputDataset);
				return /* @__PURE__ */ _cloneDataset(outputDataset);
			} finally {
				activeRuns?.delete(key);
			}
		}
	});
}

//#endregion
//#region src/methods/config/config.ts
/**
* Changes the local configuration of a schema.
*
* @param schema The schema to configure.
* @param config The parse configuration.
*
* @returns The configured schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function config(schema, config$1) {
	return _standardSchema({
		...schema,
		"~run"(dataset, config_) {
			return schema["~run"](dataset, {
				...config_,
				...config$1
			});
		}
	});
}

//#endregion
//#region src/methods/getFallback/getFallback.ts
/**
* Returns the fallback value of the schema.
*
* @param schema The schema to get it from.
* @param dataset The output dataset if available.
* @param config The config if available.
*
* @returns The fallback value.
*/
/* @__NO_SIDE_EFFECTS__ */
function getFallback(schema, dataset, config$1) {
	return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}

//#endregion
//#region src/methods/fallback/fallback.ts
/**
* Returns a fallback value as output if the input does not match the schema.
*
* @param schema The schema to catch.
* @param fallback The fallback value.
*
* @returns The passed schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function fallback(schema, fallback$1) {
	return _standardSchema({
		...schema,
		fallback: fallback$1,
		"~run"(dataset, config$1) {
			const outputDataset = schema["~run"](dataset, config$1);
			return outputDataset.issues ? {
				typed: true,
				value: /* @__PURE__ */ getFallback(this, outputDataset, config$1)
			} : outputDataset;
		}
	});
}

//#endregion
//#region src/methods/fallback/fallbackAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function fallbackAsync(schema, fallback$1) {
	return _standardSchema({
		...schema,
		fallback: fallback$1,
		async: true,
		async "~run"(dataset, config$1) {
			const outputDataset = await schema["~run"](dataset, config$1);
			return outputDataset.issues ? {
				typed: true,
				value: await /* @__PURE__ */ getFallback(this, outputDataset, config$1)
			} : outputDataset;
		}
	});
}

//#endregion
//#region src/methods/flatten/flatten.ts
/* @__NO_SIDE_EFFECTS__ */
function flatten(issues) {
	const flatErrors = {};
	for (const issue of issues) if (issue.path) {
		const dotPath = /* @__PURE__ */ getDotPath(issue);
		if (dotPath !== null) {
			if (!flatErrors.nested) flatErrors.nested = {};
			if (Object.prototype.hasOwnProperty.call(flatErrors.nested, dotPath)) flatErrors.nested[dotPath].push(issue.message);
			else flatErrors.nested[dotPath] = [issue.message];
		} else if (flatErrors.other) flatErrors.other.push(issue.message);
		else flatErrors.other = [issue.message];
	} else if (flatErrors.root) flatErrors.root.push(issue.message);
	else flatErrors.root = [issue.message];
	return flatErrors;
}

//#endregion
//#region src/methods/forward/forward.ts
/**
* Forwards the issues of the passed validation action.
*
* @param action The validation action.
* @param path The path to forward the issues to.
*
* @returns The modified action.
*/
/* @__NO_SIDE_EFFECTS__ */
function forward(action, path) {
	return {
		...action,
		"~run"(dataset, config$1) {
			const prevIssues = dataset.issues && [...dataset.issues];
			dataset = action["~run"](dataset, config$1);
			if (dataset.issues) {
				for (const issue of dataset.issues) if (!prevIssues?.includes(issue)) {
					let pathInput = dataset.value;
					for (const key of path) {
						const pathValue = pathInput[key];
						const pathItem = {
							type: "unknown",
							origin: "value",
							input: pathInput,
							key,
							value: pathValue
						};
						if (issue.path) issue.path.push(pathItem);
						else issue.path = [pathItem];
						if (!pathValue) break;
						pathInput = pathValue;
					}
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/methods/forward/forwardAsync.ts
/**
* Forwards the issues of the passed validation action.
*
* @param action The validation action.
* @param path The path to forward the issues to.
*
* @returns The modified action.
*/
/* @__NO_SIDE_EFFECTS__ */
function forwardAsync(action, path) {
	return {
		...action,
		async: true,
		async "~run"(dataset, config$1) {
			const prevIssues = dataset.issues && [...dataset.issues];
			dataset = await action["~run"](dataset, config$1);
			if (dataset.issues) {
				for (const issue of dataset.issues) if (!prevIssues?.includes(issue)) {
					let pathInput = dataset.value;
					for (const key of path) {
						const pathValue = pathInput[key];
						const pathItem = {
							type: "unknown",
							origin: "value",
							input: pathInput,
							key,
							value: pathValue
						};
						if (issue.path) issue.path.push(pathItem);
						else issue.path = [pathItem];
						if (!pathValue) break;
						pathInput = pathValue;
					}
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/methods/getDefault/getDefault.ts
/**
* Returns the default value of the schema.
*
* @param schema The schema to get it from.
* @param dataset The input dataset if available.
* @param config The config if available.
*
* @returns The default value.
*/
/* @__NO_SIDE_EFFECTS__ */
function getDefault(schema, dataset, config$1) {
	return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}

//#endregion
//#region src/methods/getDefaults/getDefaults.ts
/**
* Returns the default values of the schema.
*
* Hint: The difference to `getDefault` is that for object and tuple schemas
* this function recursively returns the default values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The default values.
*/
/* @__NO_SIDE_EFFECTS__ */
function getDefaults(schema) {
	if ("entries" in schema) {
		const object$1 = {};
		for (const key in schema.entries) object$1[key] = /* @__PURE__ */ getDefaults(schema.entries[key]);
		return object$1;
	}
	if ("items" in schema) return schema.items.map(getDefaults);
	return /* @__PURE__ */ getDefault(schema);
}

//#endregion
//#region src/methods/getDefaults/getDefaultsAsync.ts
/**
* Returns the default values of the schema.
*
* Hint: The difference to `getDefault` is that for object and tuple schemas
* this function recursively returns the default values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The default values.
*/
/* @__NO_SIDE_EFFECTS__ */
async function getDefaultsAsync(schema) {
	if ("entries" in schema) return Object.fromEntries(await Promise.all(Object.entries(schema.entries).map(async ([key, value$1]) => [key, await /* @__PURE__ */ getDefaultsAsync(value$1)])));
	if ("items" in schema) return Promise.all(schema.items.map(getDefaultsAsync));
	return /* @__PURE__ */ getDefault(schema);
}

//#endregion
//#region src/methods/getDescription/getDescription.ts
/**
* Returns the description of the schema.
*
* If multiple descriptions are defined, the last one of the highest level is
* returned. If no description is defined, `undefined` is returned.
*
* @param schema The schema to get the description from.
*
* @returns The description, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getDescription(schema) {
	return /* @__PURE__ */ _getLastMetadata(schema, "description");
}

//#endregion
//#region src/methods/getExamples/getExamples.ts
/**
* Returns the examples of a schema.
*
* If multiple examples are defined, it concatenates them using depth-first
* search. If no examples are defined, an empty array is returned.
*
* @param schema The schema to get the examples from.
*
* @returns The examples, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getExamples(schema) {
	const examples$1 = [];
	function depthFirstCollect(schema$1) {
		if ("pipe" in schema$1) {
			for (const item of schema$1.pipe) if (item.kind === "schema" && "pipe" in item) depthFirstCollect(item);
			else if (item.kind === "metadata" && item.type === "examples") for (const example of item.examples) examples$1.push(example);
		}
	}
	depthFirstCollect(schema);
	return examples$1;
}

//#endregion
//#region src/methods/getFallbacks/getFallbacks.ts
/**
* Returns the fallback values of the schema.
*
* Hint: The difference to `getFallback` is that for object and tuple schemas
* this function recursively returns the fallback values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The fallback values.
*/
/* @__NO_SIDE_EFFECTS__ */
function getFallbacks(schema) {
	if ("entries" in schema) {
		const object$1 = {};
		for (const key in schema.entries) object$1[key] = /* @__PURE__ */ getFallbacks(schema.entries[key]);
		return object$1;
	}
	if ("items" in schema) return schema.items.map(getFallbacks);
	return /* @__PURE__ */ getFallback(schema);
}

//#endregion
//#region src/methods/getFallbacks/getFallbacksAsync.ts
/**
* Returns the fallback values of the schema.
*
* Hint: The difference to `getFallback` is that for object and tuple schemas
* this function recursively returns the fallback values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The fallback values.
*/
/* @__NO_SIDE_EFFECTS__ */
async function getFallbacksAsync(schema) {
	if ("entries" in schema) return Object.fromEntries(await Promise.all(Object.entries(schema.entries).map(async ([key, value$1]) => [key, await /* @__PURE__ */ getFallbacksAsync(value$1)])));
	if ("items" in schema) return Promise.all(schema.items.map(getFallbacksAsync));
	return /* @__PURE__ */ getFallback(schema);
}

//#endregion
//#region src/methods/getMetadata/getMetadata.ts
/**
* Returns the metadata of a schema.
*
* If multiple metadata are defined, it shallowly merges them using depth-first
* search. If no metadata is defined, an empty object is returned.
*
* @param schema Schema to get the metadata from.
*
* @returns The metadata, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getMetadata(schema) {
	const result = {};
	function depthFirstMerge(schema$1) {
		if ("pipe" in schema$1) {
			for (const item of schema$1.pipe) if (item.kind === "schema" && "pipe" in item) depthFirstMerge(item);
			else if (item.kind === "metadata" && item.type === "metadata") Object.assign(result, item.metadata);
		}
	}
	depthFirstMerge(schema);
	return result;
}

//#endregion
//#region src/methods/getTitle/getTitle.ts
/**
* Returns the title of the schema.
*
* If multiple titles are defined, the last one of the highest level is
* returned. If no title is defined, `undefined` is returned.
*
* @param schema The schema to get the title from.
*
* @returns The title, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getTitle(schema) {
	return /* @__PURE__ */ _getLastMetadata(schema, "title");
}

//#endregion
//#region src/methods/is/is.ts
/**
* Checks if the input matches the schema. By using a type predicate, this
* function can be used as a type guard.
*
* @param schema The schema to be used.
* @param input The input to be tested.
*
* @returns Whether the input matches the schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function is(schema, input) {
	return !schema["~run"]({ value: input }, ABORT_EARLY_CONFIG).issues;
}

//#endregion
//#region src/schemas/any/any.ts
/**
* Creates an any schema.
*
* Hint: This schema function exists only for completeness and is not
* recommended in practice. Instead, `unknown` should be used to accept
* unknown data.
*
* @returns An any schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function any() {
	return _standardSchema({
		kind: "schema",
		type: "any",
		reference: any,
		expects: "any",
		async: false,
		"~run"(dataset) {
			dataset.typed = true;
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/array/array.ts
/* @__NO_SIDE_EFFECTS__ */
function array(item, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "array",
		reference: array,
		expects: "Array",
		async: false,
		item,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < input.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.item["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/array/arrayAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function arrayAsync(item, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "array",
		reference: arrayAsync,
		expects: "Array",
		async: true,
		item,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(input.map((value$1) => this.item["~run"]({ value: value$1 }, config$1)));
				for (let key = 0; key < itemDatasets.length; key++) {
					const itemDataset = itemDatasets[key];
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: input[key]
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/bigint/bigint.ts
/* @__NO_SIDE_EFFECTS__ */
function bigint(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "bigint",
		reference: bigint,
		expects: "bigint",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "bigint") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/blob/blob.ts
/* @__NO_SIDE_EFFECTS__ */
function blob(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "blob",
		reference: blob,
		expects: "Blob",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof Blob) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/boolean/boolean.ts
/* @__NO_SIDE_EFFECTS__ */
function boolean(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "boolean",
		reference: boolean,
		expects: "boolean",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "boolean") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/custom/custom.ts
/* @__NO_SIDE_EFFECTS__ */
function custom(check$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "custom",
		reference: custom,
		expects: "unknown",
		async: false,
		check: check$1,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.check(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/custom/customAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function customAsync(check$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "custom",
		reference: customAsync,
		expects: "unknown",
		async: true,
		check: check$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (await this.check(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/date/date.ts
/* @__NO_SIDE_EFFECTS__ */
function date(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "date",
		reference: date,
		expects: "Date",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof Date) if (!isNaN(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1, { received: "\"Invalid Date\"" });
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/enum/enum.ts
/* @__NO_SIDE_EFFECTS__ */
function enum_(enum__, message$1) {
	const options = [];
	for (const key in enum__) if (`${+key}` !== key || typeof enum__[key] !== "string" || !Object.is(enum__[enum__[key]], +key)) options.push(enum__[key]);
	return _standardSchema({
		kind: "schema",
		type: "enum",
		reference: enum_,
		expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
		async: false,
		enum: enum__,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.options.includes(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/exactOptional/exactOptional.ts
/* @__NO_SIDE_EFFECTS__ */
function exactOptional(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "exact_optional",
		reference: exactOptional,
		expects: wrapped.expects,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/exactOptional/exactOptionalAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function exactOptionalAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "exact_optional",
		reference: exactOptionalAsync,
		expects: wrapped.expects,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/file/file.ts
/* @__NO_SIDE_EFFECTS__ */
function file(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "file",
		reference: file,
		expects: "File",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof File) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/function/function.ts
/* @__NO_SIDE_EFFECTS__ */
function function_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "function",
		reference: function_,
		expects: "Function",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "function") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/instance/instance.ts
/* @__NO_SIDE_EFFECTS__ */
function instance(class_, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "instance",
		reference: instance,
		expects: class_.name,
		async: false,
		class: class_,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof this.class) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/intersect/utils/_merge/_merge.ts
/**
* Merges two values into one single output.
*
* @param value1 First value.
* @param value2 Second value.
*
* @returns The merge dataset.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _merge(value1, value2) {
	if (typeof value1 === typeof value2) {
		if (/* @__PURE__ */ _isSameValueZero(value1, value2) || value1 instanceof Date && value2 instanceof Date && /* @__PURE__ */ _isSameValueZero(+value1, +value2)) return { value: value1 };
		if (value1 && value2 && value1.constructor === Object && value2.constructor === Object) {
			const nextValue = {
				...value1,
				...value2
			};
			for (const key in value2) if (Object.prototype.hasOwnProperty.call(value1, key) && Object.prototype.hasOwnProperty.call(value2, key)) {
				const dataset = /* @__PURE__ */ _merge(value1[key], value2[key]);
				if (dataset.issue) return dataset;
				nextValue[key] = dataset.value;
			}
			return { value: nextValue };
		}
		if (Array.isArray(value1) && Array.isArray(value2)) {
			if (value1.length === value2.length) {
				const nextValue = [...value1];
				for (let index = 0; index < value1.length; index++) {
					const dataset = /* @__PURE__ */ _merge(value1[index], value2[index]);
					if (dataset.issue) return dataset;
					nextValue[index] = dataset.value;
				}
				return { value: nextValue };
			}
		}
	}
	return { issue: true };
}

//#endregion
//#region src/schemas/intersect/intersect.ts
/* @__NO_SIDE_EFFECTS__ */
function intersect(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "intersect",
		reference: intersect,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "&"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.options.length) {
				const input = dataset.value;
				let outputs;
				dataset.typed = true;
				for (const schema of this.options) {
					const optionDataset = schema["~run"]({ value: input }, config$1);
					if (optionDataset.issues) {
						if (dataset.issues) for (const issue of optionDataset.issues) dataset.issues.push(issue);
						else dataset.issues = optionDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!optionDataset.typed) dataset.typed = false;
					if (dataset.typed) if (outputs) outputs.push(optionDataset.value);
					else outputs = [optionDataset.value];
				}
				if (dataset.typed) {
					dataset.value = outputs[0];
					for (let index = 1; index < outputs.length; index++) {
						const mergeDataset = /* @__PURE__ */ _merge(dataset.value, outputs[index]);
						if (mergeDataset.issue) {
							_addIssue(this, "type", dataset, config$1, { received: "unknown" });
							break;
						}
						dataset.value = mergeDataset.value;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/intersect/intersectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function intersectAsync(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "intersect",
		reference: intersectAsync,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "&"),
		async: true,
		options,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (this.options.length) {
				const input = dataset.value;
				let outputs;
				dataset.typed = true;
				const optionDatasets = await Promise.all(this.options.map((schema) => schema["~run"]({ value: input }, config$1)));
				for (const optionDataset of optionDatasets) {
					if (optionDataset.issues) {
						if (dataset.issues) for (const issue of optionDataset.issues) dataset.issues.push(issue);
						else dataset.issues = optionDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!optionDataset.typed) dataset.typed = false;
					if (dataset.typed) if (outputs) outputs.push(optionDataset.value);
					else outputs = [optionDataset.value];
				}
				if (dataset.typed) {
					dataset.value = outputs[0];
					for (let index = 1; index < outputs.length; index++) {
						const mergeDataset = /* @__PURE__ */ _merge(dataset.value, outputs[index]);
						if (mergeDataset.issue) {
							_addIssue(this, "type", dataset, config$1, { received: "unknown" });
							break;
						}
						dataset.value = mergeDataset.value;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/lazy/lazy.ts
/**
* Creates a lazy schema.
*
* @param getter The schema getter.
*
* @returns A lazy schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function lazy(getter) {
	return _standardSchema({
		kind: "schema",
		type: "lazy",
		reference: lazy,
		expects: "unknown",
		async: false,
		getter,
		"~run"(dataset, config$1) {
			return this.getter(dataset.value)["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/lazy/lazyAsync.ts
/**
* Creates a lazy schema.
*
* @param getter The schema getter.
*
* @returns A lazy schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function lazyAsync(getter) {
	return _standardSchema({
		kind: "schema",
		type: "lazy",
		reference: lazyAsync,
		expects: "unknown",
		async: true,
		getter,
		async "~run"(dataset, config$1) {
			return (await this.getter(dataset.value))["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/literal/literal.ts
/* @__NO_SIDE_EFFECTS__ */
function literal(literal_, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "literal",
		reference: literal,
		expects: /* @__PURE__ */ _stringify(literal_),
		async: false,
		literal: literal_,
		message: message$1,
		"~run"(dataset, config$1) {
			if (/* @__PURE__ */ _isSameValueZero(dataset.value, this.literal)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseObject/looseObject.ts
/* @__NO_SIDE_EFFECTS__ */
function looseObject(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_object",
		reference: looseObject,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (/* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)) dataset.value[key] = input[key];
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseObject/looseObjectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function looseObjectAsync(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_object",
		reference: looseObjectAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const valueDatasets = await Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				}));
				for (const [key, value$1, valueSchema, valueDataset] of valueDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (/* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)) dataset.value[key] = input[key];
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseTuple/looseTuple.ts
/* @__NO_SIDE_EFFECTS__ */
function looseTuple(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_tuple",
		reference: looseTuple,
		expects: "Array",
		async: false,
		items,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (let key = this.items.length; key < input.length; key++) dataset.value.push(input[key]);
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseTuple/looseTupleAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function looseTupleAsync(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_tuple",
		reference: looseTupleAsync,
		expects: "Array",
		async: true,
		items,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				}));
				for (const [key, value$1, itemDataset] of itemDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (let key = this.items.length; key < input.length; key++) dataset.value.push(input[key]);
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/map/map.ts
/* @__NO_SIDE_EFFECTS__ */
function map(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "map",
		reference: map,
		expects: "Map",
		async: false,
		key,
		value: value$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Map) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Map();
				for (const [inputKey, inputValue] of input) {
					const keyDataset = this.key["~run"]({ value: inputKey }, config$1);
					if (keyDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "key",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of keyDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					const valueDataset = this.value["~run"]({ value: inputValue }, config$1);
					if (valueDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "value",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					dataset.value.set(keyDataset.value, valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/map/mapAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function mapAsync(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "map",
		reference: mapAsync,
		expects: "Map",
		async: true,
		key,
		value: value$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Map) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Map();
				const datasets = await Promise.all([...input].map(([inputKey, inputValue]) => Promise.all([
					inputKey,
					inputValue,
					this.key["~run"]({ value: inputKey }, config$1),
					this.value["~run"]({ value: inputValue }, config$1)
				])));
				for (const [inputKey, inputValue, keyDataset, valueDataset] of datasets) {
					if (keyDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "key",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of keyDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (valueDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "value",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					dataset.value.set(keyDataset.value, valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nan/nan.ts
/* @__NO_SIDE_EFFECTS__ */
function nan(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "nan",
		reference: nan,
		expects: "NaN",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (Number.isNaN(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/never/never.ts
/* @__NO_SIDE_EFFECTS__ */
function never(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "never",
		reference: never,
		expects: "never",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			_addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullable/nonNullable.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullable(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullable",
		reference: nonNullable,
		expects: "!null",
		async: false,
		wrapped,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value !== null) dataset = this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullable/nonNullableAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullableAsync(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullable",
		reference: nonNullableAsync,
		expects: "!null",
		async: true,
		wrapped,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.value !== null) dataset = await this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullish/nonNullish.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullish(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullish",
		reference: nonNullish,
		expects: "(!null & !undefined)",
		async: false,
		wrapped,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!(dataset.value === null || dataset.value === void 0)) dataset = this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null || dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullish/nonNullishAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullishAsync(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullish",
		reference: nonNullishAsync,
		expects: "(!null & !undefined)",
		async: true,
		wrapped,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (!(dataset.value === null || dataset.value === void 0)) dataset = await this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null || dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonOptional/nonOptional.ts
/* @__NO_SIDE_EFFECTS__ */
function nonOptional(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_optional",
		reference: nonOptional,
		expects: "!undefined",
		async: false,
		wrapped,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value !== void 0) dataset = this.wrapped["~run"](dataset, config$1);
			if (dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonOptional/nonOptionalAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nonOptionalAsync(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_optional",
		reference: nonOptionalAsync,
		expects: "!undefined",
		async: true,
		wrapped,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.value !== void 0) dataset = await this.wrapped["~run"](dataset, config$1);
			if (dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/null/null.ts
/* @__NO_SIDE_EFFECTS__ */
function null_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "null",
		reference: null_,
		expects: "null",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value === null) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nullable/nullable.ts
/* @__NO_SIDE_EFFECTS__ */
function nullable(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullable",
		reference: nullable,
		expects: `(${wrapped.expects} | null)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === null) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/nullable/nullableAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nullableAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullable",
		reference: nullableAsync,
		expects: `(${wrapped.expects} | null)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === null) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/nullish/nullish.ts
/* @__NO_SIDE_EFFECTS__ */
function nullish(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullish",
		reference: nullish,
		expects: `(${wrapped.expects} | null | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === null || dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null || dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/nullish/nullishAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nullishAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullish",
		reference: nullishAsync,
		expects: `(${wrapped.expects} | null | undefined)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === null || dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null || dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/number/number.ts
/* @__NO_SIDE_EFFECTS__ */
function number(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "number",
		reference: number,
		expects: "number",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "number" && !isNaN(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/object/object.ts
/* @__NO_SIDE_EFFECTS__ */
function object(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object",
		reference: object,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/object/objectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function objectAsync(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object",
		reference: objectAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const valueDatasets = await Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				}));
				for (const [key, value$1, valueSchema, valueDataset] of valueDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/objectWithRest/objectWithRest.ts
/* @__NO_SIDE_EFFECTS__ */
function objectWithRest(entries$1, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object_with_rest",
		reference: objectWithRest,
		expects: "Object",
		async: false,
		entries: entries$1,
		rest,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (/* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)) {
						const valueDataset = this.rest["~run"]({ value: input[key] }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: input[key]
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/objectWithRest/objectWithRestAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function objectWithRestAsync(entries$1, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object_with_rest",
		reference: objectWithRestAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		rest,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const [normalDatasets, restDatasets] = await Promise.all([Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				})), Promise.all(Object.entries(input).filter(([key]) => /* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)).map(async ([key, value$1]) => [
					key,
					value$1,
					await this.rest["~run"]({ value: value$1 }, config$1)
				]))]);
				for (const [key, value$1, valueSchema, valueDataset] of normalDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
				if (!dataset.issues || !config$1.abortEarly) for (const [key, value$1, valueDataset] of restDatasets) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/optional/optional.ts
/* @__NO_SIDE_EFFECTS__ */
function optional(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "optional",
		reference: optional,
		expects: `(${wrapped.expects} | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/optional/optionalAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function optionalAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "optional",
		reference: optionalAsync,
		expects: `(${wrapped.expects} | undefined)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/picklist/picklist.ts
/* @__NO_SIDE_EFFECTS__ */
function picklist(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "picklist",
		reference: picklist,
		expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.options.includes(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/promise/promise.ts
/* @__NO_SIDE_EFFECTS__ */
function promise(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "promise",
		reference: promise,
		expects: "Promise",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof Promise) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/record/record.ts
/* @__NO_SIDE_EFFECTS__ */
function record(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "record",
		reference: record,
		expects: "Object",
		async: false,
		key,
		value: value$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const entryKey in input) if (/* @__PURE__ */ _isValidObjectKey(input, entryKey)) {
					const entryValue = input[entryKey];
					const keyDataset = this.key["~run"]({ value: entryKey }, config$1);
					if (keyDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "key",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of keyDataset.issues) {
							issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					const valueDataset = this.value["~run"]({ value: entryValue }, config$1);
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					if (keyDataset.typed) dataset.value[keyDataset.value] = valueDataset.value;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/record/recordAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function recordAsync(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "record",
		reference: recordAsync,
		expects: "Object",
		async: true,
		key,
		value: value$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const datasets = await Promise.all(Object.entries(input).filter(([key$1]) => /* @__PURE__ */ _isValidObjectKey(input, key$1)).map(([entryKey, entryValue]) => Promise.all([
					entryKey,
					entryValue,
					this.key["~run"]({ value: entryKey }, config$1),
					this.value["~run"]({ value: entryValue }, config$1)
				])));
				for (const [entryKey, entryValue, keyDataset, valueDataset] of datasets) {
					if (keyDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "key",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of keyDataset.issues) {
							issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					if (keyDataset.typed) dataset.value[keyDataset.value] = valueDataset.value;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/set/set.ts
/* @__NO_SIDE_EFFECTS__ */
function set(value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "set",
		reference: set,
		expects: "Set",
		async: false,
		value: value$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Set) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Set();
				for (const inputValue of input) {
					const valueDataset = this.value["~run"]({ value: inputValue }, config$1);
					if (valueDataset.issues) {
						const pathItem = {
							type: "set",
							origin: "value",
							input,
							key: null,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value.add(valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/set/setAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function setAsync(value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "set",
		reference: setAsync,
		expects: "Set",
		async: true,
		value: value$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Set) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Set();
				const valueDatasets = await Promise.all([...input].map(async (inputValue) => [inputValue, await this.value["~run"]({ value: inputValue }, config$1)]));
				for (const [inputValue, valueDataset] of valueDatasets) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "set",
							origin: "value",
							input,
							key: null,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value.add(valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictObject/strictObject.ts
/* @__NO_SIDE_EFFECTS__ */
function strictObject(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_object",
		reference: strictObject,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (!Object.prototype.hasOwnProperty.call(this.entries, key)) {
						_addIssue(this, "key", dataset, config$1, {
							input: key,
							expected: "never",
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictObject/strictObjectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function strictObjectAsync(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_object",
		reference: strictObjectAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const valueDatasets = await Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				}));
				for (const [key, value$1, valueSchema, valueDataset] of valueDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (!Object.prototype.hasOwnProperty.call(this.entries, key)) {
						_addIssue(this, "key", dataset, config$1, {
							input: key,
							expected: "never",
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictTuple/strictTuple.ts
/* @__NO_SIDE_EFFECTS__ */
function strictTuple(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_tuple",
		reference: strictTuple,
		expects: "Array",
		async: false,
		items,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!(dataset.issues && config$1.abortEarly) && this.items.length < input.length) _addIssue(this, "type", dataset, config$1, {
					input: input[this.items.length],
					expected: "never",
					path: [{
						type: "array",
						origin: "value",
						input,
						key: this.items.length,
						value: input[this.items.length]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictTuple/strictTupleAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function strictTupleAsync(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_tuple",
		reference: strictTupleAsync,
		expects: "Array",
		async: true,
		items,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				}));
				for (const [key, value$1, itemDataset] of itemDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!(dataset.issues && config$1.abortEarly) && this.items.length < input.length) _addIssue(this, "type", dataset, config$1, {
					input: input[this.items.length],
					expected: "never",
					path: [{
						type: "array",
						origin: "value",
						input,
						key: this.items.length,
						value: input[this.items.length]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/string/string.ts
/* @__NO_SIDE_EFFECTS__ */
function string(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "string",
		reference: string,
		expects: "string",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "string") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/symbol/symbol.ts
/* @__NO_SIDE_EFFECTS__ */
function symbol(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "symbol",
		reference: symbol,
		expects: "symbol",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "symbol") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tuple/tuple.ts
/* @__NO_SIDE_EFFECTS__ */
function tuple(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple",
		reference: tuple,
		expects: "Array",
		async: false,
		items,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tuple/tupleAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function tupleAsync(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple",
		reference: tupleAsync,
		expects: "Array",
		async: true,
		items,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				}));
				for (const [key, value$1, itemDataset] of itemDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tupleWithRest/tupleWithRest.ts
/* @__NO_SIDE_EFFECTS__ */
function tupleWithRest(items, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple_with_rest",
		reference: tupleWithRest,
		expects: "Array",
		async: false,
		items,
		rest,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (let key = this.items.length; key < input.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.rest["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tupleWithRest/tupleWithRestAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function tupleWithRestAsync(items, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple_with_rest",
		reference: tupleWithRestAsync,
		expects: "Array",
		async: true,
		items,
		rest,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const [normalDatasets, restDatasets] = await Promise.all([Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				})), Promise.all(input.slice(this.items.length).map(async (value$1, key) => {
					return [
						key + this.items.length,
						value$1,
						await this.rest["~run"]({ value: value$1 }, config$1)
					];
				}))]);
				for (const [key, value$1, itemDataset] of normalDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (const [key, value$1, itemDataset] of restDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/undefined/undefined.ts
/* @__NO_SIDE_EFFECTS__ */
function undefined_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "undefined",
		reference: undefined_,
		expects: "undefined",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/undefinedable/undefinedable.ts
/* @__NO_SIDE_EFFECTS__ */
function undefinedable(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "undefinedable",
		reference: undefinedable,
		expects: `(${wrapped.expects} | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/undefinedable/undefinedableAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function undefinedableAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "undefinedable",
		reference: undefinedableAsync,
		expects: `(${wrapped.expects} | undefined)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/union/utils/_subIssues/_subIssues.ts
/**
* Returns the sub issues of the provided datasets for the union issue.
*
* @param datasets The datasets.
*
* @returns The sub issues.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _subIssues(datasets) {
	let issues;
	if (datasets) for (const dataset of datasets) if (issues) for (const issue of dataset.issues) issues.push(issue);
	else issues = dataset.issues;
	return issues;
}

//#endregion
//#region src/schemas/union/union.ts
/* @__NO_SIDE_EFFECTS__ */
function union(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "union",
		reference: union,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			let validDataset;
			let typedDatasets;
			let untypedDatasets;
			for (const schema of this.options) {
				const optionDataset = schema["~run"]({ value: dataset.value }, config$1);
				if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
				else typedDatasets = [optionDataset];
				else {
					validDataset = optionDataset;
					break;
				}
				else if (untypedDatasets) untypedDatasets.push(optionDataset);
				else untypedDatasets = [optionDataset];
			}
			if (validDataset) return validDataset;
			if (typedDatasets) {
				if (typedDatasets.length === 1) return typedDatasets[0];
				_addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
				dataset.typed = true;
			} else if (untypedDatasets?.length === 1) return untypedDatasets[0];
			else _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/union/unionAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function unionAsync(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "union",
		reference: unionAsync,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
		async: true,
		options,
		message: message$1,
		async "~run"(dataset, config$1) {
			let validDataset;
			let typedDatasets;
			let untypedDatasets;
			for (const schema of this.options) {
				const optionDataset = await schema["~run"]({ value: dataset.value }, config$1);
				if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
				else typedDatasets = [optionDataset];
				else {
					validDataset = optionDataset;
					break;
				}
				else if (untypedDatasets) untypedDatasets.push(optionDataset);
				else untypedDatasets = [optionDataset];
			}
			if (validDataset) return validDataset;
			if (typedDatasets) {
				if (typedDatasets.length === 1) return typedDatasets[0];
				_addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
				dataset.typed = true;
			} else if (untypedDatasets?.length === 1) return untypedDatasets[0];
			else _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/unknown/unknown.ts
/**
* Creates a unknown schema.
*
* @returns A unknown schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function unknown() {
	return _standardSchema({
		kind: "schema",
		type: "unknown",
		reference: unknown,
		expects: "unknown",
		async: false,
		"~run"(dataset) {
			dataset.typed = true;
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/variant/variant.ts
/* @__NO_SIDE_EFFECTS__ */
function variant(key, options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "variant",
		reference: variant,
		expects: "Object",
		async: false,
		key,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				let outputDataset;
				let maxDiscriminatorPriority = 0;
				let invalidDiscriminatorKey = this.key;
				let expectedDiscriminators = [];
				const parseOptions = (variant$1, allKeys) => {
					for (const schema of variant$1.options) {
						if (schema.type === "variant") parseOptions(schema, new Set(allKeys).add(schema.key));
						else {
							let keysAreValid = true;
							let currentPriority = 0;
							for (const currentKey of allKeys) {
								const discriminatorSchema = schema.entries[currentKey];
								if (currentKey in input ? discriminatorSchema["~run"]({
									typed: false,
									value: input[currentKey]
								}, ABORT_EARLY_CONFIG).issues : discriminatorSchema.type !== "exact_optional" && discriminatorSchema.type !== "optional" && discriminatorSchema.type !== "nullish") {
									keysAreValid = false;
									if (invalidDiscriminatorKey !== currentKey && (maxDiscriminatorPriority < currentPriority || maxDiscriminatorPriority === currentPriority && currentKey in input && !(invalidDiscriminatorKey in input))) {
										maxDiscriminatorPriority = currentPriority;
										invalidDiscriminatorKey = currentKey;
										expectedDiscriminators = [];
									}
									if (invalidDiscriminatorKey === currentKey) expectedDiscriminators.push(schema.entries[currentKey].expects);
									break;
								}
								currentPriority++;
							}
							if (keysAreValid) {
								const optionDataset = schema["~run"]({ value: input }, config$1);
								if (!outputDataset || !outputDataset.typed && optionDataset.typed) outputDataset = optionDataset;
							}
						}
						if (outputDataset && !outputDataset.issues) break;
					}
				};
				parseOptions(this, new Set([this.key]));
				if (outputDataset) return outputDataset;
				_addIssue(this, "type", dataset, config$1, {
					input: input[invalidDiscriminatorKey],
					expected: /* @__PURE__ */ _joinExpects(expectedDiscriminators, "|"),
					path: [{
						type: "object",
						origin: "value",
						input,
						key: invalidDiscriminatorKey,
						value: input[invalidDiscriminatorKey]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/variant/variantAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function variantAsync(key, options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "variant",
		reference: variantAsync,
		expects: "Object",
		async: true,
		key,
		options,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				let outputDataset;
				let maxDiscriminatorPriority = 0;
				let invalidDiscriminatorKey = this.key;
				let expectedDiscriminators = [];
				const parseOptions = async (variant$1, allKeys) => {
					for (const schema of variant$1.options) {
						if (schema.type === "variant") await parseOptions(schema, new Set(allKeys).add(schema.key));
						else {
							let keysAreValid = true;
							let currentPriority = 0;
							for (const currentKey of allKeys) {
								const discriminatorSchema = schema.entries[currentKey];
								if (currentKey in input ? (await discriminatorSchema["~run"]({
									typed: false,
									value: input[currentKey]
								}, ABORT_EARLY_CONFIG)).issues : discriminatorSchema.type !== "exact_optional" && discriminatorSchema.type !== "optional" && discriminatorSchema.type !== "nullish") {
									keysAreValid = false;
									if (invalidDiscriminatorKey !== currentKey && (maxDiscriminatorPriority < currentPriority || maxDiscriminatorPriority === currentPriority && currentKey in input && !(invalidDiscriminatorKey in input))) {
										maxDiscriminatorPriority = currentPriority;
										invalidDiscriminatorKey = currentKey;
										expectedDiscriminators = [];
									}
									if (invalidDiscriminatorKey === currentKey) expectedDiscriminators.push(schema.entries[currentKey].expects);
									break;
								}
								currentPriority++;
							}
							if (keysAreValid) {
								const optionDataset = await schema["~run"]({ value: input }, config$1);
								if (!outputDataset || !outputDataset.typed && optionDataset.typed) outputDataset = optionDataset;
							}
						}
						if (outputDataset && !outputDataset.issues) break;
					}
				};
				await parseOptions(this, new Set([this.key]));
				if (outputDataset) return outputDataset;
				_addIssue(this, "type", dataset, config$1, {
					input: input[invalidDiscriminatorKey],
					expected: /* @__PURE__ */ _joinExpects(expectedDiscriminators, "|"),
					path: [{
						type: "object",
						origin: "value",
						input,
						key: invalidDiscriminatorKey,
						value: input[invalidDiscriminatorKey]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/void/void.ts
/* @__NO_SIDE_EFFECTS__ */
function void_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "void",
		reference: void_,
		expects: "void",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/methods/keyof/keyof.ts
/* @__NO_SIDE_EFFECTS__ */
function keyof(schema, message$1) {
	return /* @__PURE__ */ picklist(Object.keys(schema.entries), message$1);
}

//#endregion
//#region src/methods/message/message.ts
/**
* Changes the local message configuration of a schema.
*
* @param schema The schema to configure.
* @param message_ The error message.
*
* @returns The configured schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function message(schema, message_) {
	return _standardSchema({
		...schema,
		"~run"(dataset, config$1) {
			return schema["~run"](dataset, {
				...config$1,
				message: message_
			});
		}
	});
}

//#endregion
//#region src/methods/omit/omit.ts
/**
* Creates a modified copy of an object schema that does not contain the
* selected entries.
*
* @param schema The schema to omit from.
* @param keys The selected entries.
*
* @returns An object schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function omit(schema, keys) {
	const entries$1 = { ...schema.entries };
	for (const key of keys) delete entries$1[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/parse/parse.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parsed input.
*/
function parse(schema, input, config$1) {
	const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	if (dataset.issues) throw new ValiError(dataset.issues);
	return dataset.value;
}

//#endregion
//#region src/methods/parse/parseAsync.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parsed input.
*/
async function parseAsync(schema, input, config$1) {
	const dataset = await schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	if (dataset.issues) throw new ValiError(dataset.issues);
	return dataset.value;
}

//#endregion
//#region src/methods/parser/parser.ts
/* @__NO_SIDE_EFFECTS__ */
function parser(schema, config$1) {
	const func = (input) => parse(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/parser/parserAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function parserAsync(schema, config$1) {
	const func = (input) => parseAsync(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/partial/partial.ts
/* @__NO_SIDE_EFFECTS__ */
function partial(schema, keys) {
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ optional(schema.entries[key]) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/partial/partialAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function partialAsync(schema, keys) {
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ optionalAsync(schema.entries[key]) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/pick/pick.ts
/**
* Creates a modified copy of an object schema that contains only the selected
* entries.
*
* @param schema The schema to pick from.
* @param keys The selected entries.
*
* @returns An object schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function pick(schema, keys) {
	const entries$1 = {};
	for (const key of keys) entries$1[key] = schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/pipe/pipe.ts
/* @__NO_SIDE_EFFECTS__ */
function pipe(...pipe$1) {
	return _standardSchema({
		...pipe$1[0],
		pipe: pipe$1,
		"~run"(dataset, config$1) {
			for (const item of pipe$1) if (item.kind !== "metadata") {
				if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
					dataset.typed = false;
					break;
				}
				if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = item["~run"](dataset, config$1);
			}
			return dataset;
		}
	});
}

//#endregion
//#region src/methods/pipe/pipeAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function pipeAsync(...pipe$1) {
	return _standardSchema({
		...pipe$1[0],
		pipe: pipe$1,
		async: true,
		async "~run"(dataset, config$1) {
			for (const item of pipe$1) if (item.kind !== "metadata") {
				if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
					dataset.typed = false;
					break;
				}
				if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = await item["~run"](dataset, config$1);
			}
			return dataset;
		}
	});
}

//#endregion
//#region src/methods/required/required.ts
/* @__NO_SIDE_EFFECTS__ */
function required(schema, arg2, arg3) {
	const keys = Array.isArray(arg2) ? arg2 : void 0;
	const message$1 = Array.isArray(arg2) ? arg3 : arg2;
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ nonOptional(schema.entries[key], message$1) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/required/requiredAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function requiredAsync(schema, arg2, arg3) {
	const keys = Array.isArray(arg2) ? arg2 : void 0;
	const message$1 = Array.isArray(arg2) ? arg3 : arg2;
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ nonOptionalAsync(schema.entries[key], message$1) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/safeParse/safeParse.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parse result.
*/
/* @__NO_SIDE_EFFECTS__ */
function safeParse(schema, input, config$1) {
	const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	return {
		typed: dataset.typed,
		success: !dataset.issues,
		output: dataset.value,
		issues: dataset.issues
	};
}

//#endregion
//#region src/methods/safeParse/safeParseAsync.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parse result.
*/
/* @__NO_SIDE_EFFECTS__ */
async function safeParseAsync(schema, input, config$1) {
	const dataset = await schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	return {
		typed: dataset.typed,
		success: !dataset.issues,
		output: dataset.value,
		issues: dataset.issues
	};
}

//#endregion
//#region src/methods/safeParser/safeParser.ts
/* @__NO_SIDE_EFFECTS__ */
function safeParser(schema, config$1) {
	const func = (input) => /* @__PURE__ */ safeParse(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/safeParser/safeParserAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function safeParserAsync(schema, config$1) {
	const func = (input) => /* @__PURE__ */ safeParseAsync(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/summarize/summarize.ts
/**
* Summarize the error messages of issues in a pretty-printable multi-line string.
*
* @param issues The list of issues.
*
* @returns A summary of the issues.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function summarize(issues) {
	let summary = "";
	for (const issue of issues) {
		if (summary) summary += "\n";
		summary += `× ${issue.message}`;
		const dotPath = /* @__PURE__ */ getDotPath(issue);
		if (dotPath) summary += `\n  → at ${dotPath}`;
	}
	return summary;
}

//#endregion
//#region src/methods/unwrap/unwrap.ts
/**
* Unwraps the wrapped schema.
*
* @param schema The schema to be unwrapped.
*
* @returns The unwrapped schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function unwrap(schema) {
	return schema.wrapped;
}

//#endregion


/***/ }),

/***/ 8330:
/***/ ((module) => {

module.exports = /*#__PURE__*/JSON.parse('{"rE":"1.0.0","h_":"Says which Amazon EMR clusters a Terraform plan destroys, why, and whether that is needed. Tears EMR stacks down safely."}');

/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/async module */
/******/ (() => {
/******/ 	var webpackQueues = typeof Symbol === "function" ? Symbol("webpack queues") : "__webpack_queues__";
/******/ 	var webpackExports = typeof Symbol === "function" ? Symbol("webpack exports") : "__webpack_exports__";
/******/ 	var webpackError = typeof Symbol === "function" ? Symbol("webpack error") : "__webpack_error__";
/******/ 	var resolveQueue = (queue) => {
/******/ 		if(queue && queue.d < 1) {
/******/ 			queue.d = 1;
/******/ 			queue.forEach((fn) => (fn.r--));
/******/ 			queue.forEach((fn) => (fn.r-- ? fn.r++ : fn()));
/******/ 		}
/******/ 	}
/******/ 	var wrapDeps = (deps) => (deps.map((dep) => {
/******/ 		if(dep !== null && typeof dep === "object") {
/******/ 			if(dep[webpackQueues]) return dep;
/******/ 			if(dep.then) {
/******/ 				var queue = [];
/******/ 				queue.d = 0;
/******/ 				dep.then((r) => {
/******/ 					obj[webpackExports] = r;
/******/ 					resolveQueue(queue);
/******/ 				}, (e) => {
/******/ 					obj[webpackError] = e;
/******/ 					resolveQueue(queue);
/******/ 				});
/******/ 				var obj = {};
/******/ 				obj[webpackQueues] = (fn) => (fn(queue));
/******/ 				return obj;
/******/ 			}
/******/ 		}
/******/ 		var ret = {};
/******/ 		ret[webpackQueues] = x => {};
/******/ 		ret[webpackExports] = dep;
/******/ 		return ret;
/******/ 	}));
/******/ 	__nccwpck_require__.a = (module, body, hasAwait) => {
/******/ 		var queue;
/******/ 		hasAwait && ((queue = []).d = -1);
/******/ 		var depQueues = new Set();
/******/ 		var exports = module.exports;
/******/ 		var currentDeps;
/******/ 		var outerResolve;
/******/ 		var reject;
/******/ 		var promise = new Promise((resolve, rej) => {
/******/ 			reject = rej;
/******/ 			outerResolve = resolve;
/******/ 		});
/******/ 		promise[webpackExports] = exports;
/******/ 		promise[webpackQueues] = (fn) => (queue && fn(queue), depQueues.forEach(fn), promise["catch"](x => {}));
/******/ 		module.exports = promise;
/******/ 		body((deps) => {
/******/ 			currentDeps = wrapDeps(deps);
/******/ 			var fn;
/******/ 			var getResult = () => (currentDeps.map((d) => {
/******/ 				if(d[webpackError]) throw d[webpackError];
/******/ 				return d[webpackExports];
/******/ 			}))
/******/ 			var promise = new Promise((resolve) => {
/******/ 				fn = () => (resolve(getResult));
/******/ 				fn.r = 0;
/******/ 				var fnQueue = (q) => (q !== queue && !depQueues.has(q) && (depQueues.add(q), q && !q.d && (fn.r++, q.push(fn))));
/******/ 				currentDeps.map((dep) => (dep[webpackQueues](fnQueue)));
/******/ 			});
/******/ 			return fn.r ? promise : getResult();
/******/ 		}, (err) => ((err ? reject(promise[webpackError] = err) : outerResolve(exports)), resolveQueue(queue)));
/******/ 		queue && queue.d < 0 && (queue.d = 0);
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/compat get default export */
/******/ (() => {
/******/ 	// getDefaultExport function for compatibility with non-harmony modules
/******/ 	__nccwpck_require__.n = (module) => {
/******/ 		var getter = module && module.__esModule ?
/******/ 			() => (module['default']) :
/******/ 			() => (module);
/******/ 		__nccwpck_require__.d(getter, { a: getter });
/******/ 		return getter;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
/******/ 
/******/ // startup
/******/ // Load entry module and return exports
/******/ // This entry module used 'module' so it can't be inlined
/******/ var __webpack_exports__ = __nccwpck_require__(5581);
/******/ __webpack_exports__ = await __webpack_exports__;
/******/ 
