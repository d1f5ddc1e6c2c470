import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../base/group-by.js';
import { memoised } from '../base/memo.js';
import { withoutKeys } from '../plan/address.js';
import { isEmpty, startsWith, type Value } from '../plan/value.js';
import type { Remedy } from '../provider/remedy.js';
import type { Token } from '../source/hcl/syntax.js';
import type { Root } from '../source/terraform/root.js';
import type { Traced } from '../source/values/traced.js';
import { isUnderstood } from './dialect.js';
import { Freshness } from './freshness.js';
import { ignores } from './ignore.js';
import { dropEmpty, mergeVolumes } from './lists.js';
import type { Candidate, Draft, Goal, Method, Workbench } from './old-model.js';
import { changedReadings, type Reading, readingsOf } from './readings.js';
import { respell } from './respell.js';
import { drop, setValue } from './set-value.js';
import { Sharing } from './sharing.js';
import { isOwn, liesIn, type Site, siteOf } from './site.js';
import { addSlash } from './slash.js';
import { editedRoot } from './trial.js';

export type Outcome = { site: Site } & (
  | { status: 'edit'; remedy: Remedy; candidate: Candidate; wanted: Value; caveats: string[] }
  | { status: 'ignore'; resource: Token }
  | { status: 'made' | 'stale' }
  /** `reader` is what else an edit would have changed. `isExhausted` means that not every edit was tried. */
  | { status: 'none'; reader: string | undefined; isExhausted: boolean }
);

interface Trial {
  root: Root;
  changed: () => Reading[];
  /** The unintended changes among `changed`, cached after the first use. */
  bystanders?: Reading[];
}

/** Each trial evaluates the stack again. This bounds the values that they read together, at a few seconds' worth. */
const ALLOWANCE = 200_000;
const CHARACTERS_PER_READING = 20;

/**
 * Finds the edits for one stack. An edit is guessed from the value's trail, and then tried in memory: it is kept if the
 * attribute gets the wanted value and nothing else in the stack changes.
 */
export class Fixer {
  private allowance: number;
  private readonly freshness: Freshness;
  private readonly sharing: Sharing;
  private readonly goalsAt: Map<string, Goal[]>;
  private readonly modules: Set<string>;
  private readonly trials = new Map<string, Trial>();
  private readonly site = memoised((goal: Goal) => siteOf(this.bench.root, goal));
  private readonly baseline = memoised((only: string | undefined) => this.readings(this.bench.root, only));

  constructor(
    private readonly bench: Workbench,
    goals: readonly Goal[],
  ) {
    this.allowance = bench.isWriting ? 20 * ALLOWANCE : ALLOWANCE;
    this.sharing = new Sharing(bench);
    this.goalsAt = groupBy(goals, ({ address }) => address);
    this.freshness = new Freshness(bench, this.goalsAt);
    this.modules = new Set(
      goals.flatMap(({ address }) => {
        const steps = withoutKeys(address).split('.');
        return steps.map((_, index) => steps.slice(0, index + 1).join('.'));
      }),
    );
  }

  /** The first of a goal's remedies that can be written. Undefined if the source does not have the resource. */
  fix(goal: Goal): Outcome | undefined {
    const site = this.site(goal);
    if (!site) return undefined;
    const methods = goal.remedies.flatMap((remedy) => methodOf(remedy, goal) ?? []);
    const mayIgnore = isOwn(site) && goal.remedies.some(isIgnore);
    const isIgnored = mayIgnore && site.resource && ignores(site.resource, goal.ignorable);
    const state = isIgnored ? 'made' : this.freshness.of(goal, site, methods);
    if (state) return { site, status: state };

    let reader: string | undefined;
    for (const remedy of goal.remedies) {
      if (isIgnore(remedy) && mayIgnore && site.resource) return { site, status: 'ignore', resource: site.resource };
      const method = methodOf(remedy, goal);
      if (!method) continue;
      let withCaveat: Outcome | undefined;
      for (const candidate of method.candidates(site)) {
        if (!isUnderstood(candidate.drafts, this.bench.terraformVersion)) continue;
        const bystanders = candidate.isCertain ? [] : this.try(candidate, method, remedy, goal, site);
        if (!bystanders) continue;
        // An output that only passes the new value on does not rule the edit out. It gets a caveat, since another stack
        // may read it.
        const other = bystanders.find(({ address, value }) => !address.startsWith('output.') || !method.isMet(value));
        const caveats = other ? undefined : this.sharing.caveatsOf(candidate, site, bystanders);
        const edit = caveats && ({ site, status: 'edit', remedy, candidate, wanted: method.wanted, caveats } as const);
        if (caveats?.length === 0) return edit;
        withCaveat ??= edit;
        if (!edit) reader ??= other?.address ?? '';
      }
      if (withCaveat) return withCaveat;
    }
    return { site, status: 'none', reader, isExhausted: this.allowance <= 0 };
  }

  /** What else the candidate changes. Undefined if it misses the goal. */
  private try(candidate: Candidate, method: Method, remedy: Remedy, goal: Goal, site: Site): Reading[] | undefined {
    const trial = this.trialOf(candidate.drafts, site);
    const edited = trial && siteOf(trial.root, goal, method.wanted);
    const reached = edited?.options.find((option) => method.isMet(option));
    if (!trial || !reached || method.keeps?.(site.value, reached) === false) return undefined;

    const isMended = ({ address, path }: Reading) =>
      (this.goalsAt.get(address) ?? []).some((other) => {
        const own = other.remedies.some((each) => isDeepStrictEqual(each, remedy)) && methodOf(remedy, other);
        const after = own && siteOf(trial.root, other, own.wanted);
        return after && startsWith(path, after.path) && after.options.some((option) => own.isMet(option));
      });
    const isExpected = (reading: Reading) => {
      const { address, path, value } = reading;
      if (address.startsWith('output.')) return false;
      // Of a module that we cannot read, only the argument that stands for the attribute may change.
      if (!site.resource && (address === '' || goal.address.startsWith(`${address}.`)))
        return edited?.value.trail.some(({ text }) => [`${path[0]} =`, JSON.stringify(path[0])].includes(text));
      const isSameAttribute = /(?:^|\.)aws_emr_cluster\./.test(address) && path[0] === goal.path[0];
      const isBuiltOn = remedy === 'add-slash' && !isDeepStrictEqual(placeOf(value), placeOf(reached));
      return (candidate.suitsAll && isSameAttribute && !isBuiltOn) || isMended(reading);
    };
    return (trial.bystanders ??= trial.changed().filter((each) => !isExpected(each)));
  }

  private trialOf(drafts: Draft[], { resource, calls }: Site): Trial | undefined {
    const key = JSON.stringify(drafts.map(({ file, start, end, text }) => [file.path, start, end, text]));
    const known = this.trials.get(key);
    if (known !== undefined || this.allowance <= 0) return known;
    const root = editedRoot(this.bench, drafts);
    // An edit inside the resource or the call that the root module declares reaches other blocks only through the call's outputs.
    const outermost = calls.findLast(({ text }) => text.startsWith('module ')) ?? resource;
    const only = outermost && drafts.every((draft) => liesIn(outermost, draft)) ? outermost.text : undefined;
    const changedIn = (block: string | undefined) => changedReadings(this.baseline(block), this.readings(root, block));
    const changed = () => {
      const near = changedIn(only);
      return only && near.some(({ address }) => address.startsWith('output.')) ? changedIn(undefined) : near;
    };
    const trial = { root, changed };
    this.allowance -= (drafts[0]?.file.text.length ?? 0) / CHARACTERS_PER_READING;
    this.trials.set(key, trial);
    return trial;
  }

  private readings(root: Root, only: string | undefined) {
    const readings = readingsOf(root, { only, enters: (address) => this.modules.has(withoutKeys(address)) });
    this.allowance -= readings.size;
    return readings;
  }
}

function isIgnore(remedy: Remedy): boolean {
  return remedy === 'ignore' || (typeof remedy === 'object' && 'ignore' in remedy);
}

function methodOf(remedy: Remedy, goal: Goal): Method | undefined {
  if (typeof remedy === 'object') return 'set' in remedy ? setValue(goal, remedy.set) : undefined;
  if (remedy === 'add-slash') return addSlash(goal);
  if (remedy === 'respell') return respell(goal);
  if (remedy === 'drop') return drop(goal);
  if (remedy === 'drop-empty') return dropEmpty(goal);
  if (remedy === 'merge-volumes') return mergeVolumes(goal);
  if (remedy !== 'set-live-value' || !goal.shown.live) return undefined;
  const isUnset = isEmpty(goal.live) && goal.live !== 0 && goal.live !== false;
  return isUnset ? drop(goal) : setValue(goal, goal.live);
}

function placeOf({ trail: [origin] }: Traced): unknown[] {
  return [origin?.file.path, origin?.line, origin?.offset];
}
