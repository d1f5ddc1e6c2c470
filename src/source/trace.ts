import type { Log } from '../base/log.js';
import type { Reading } from '../base/reading.js';
import type { Path, Value } from '../plan/value.js';
import { byRelevance, changedPropertyTest, doubtAbout, editsOf, isUserCode, locationOf, placeToFix } from './anchor.js';
import { Metered } from './budget.js';
import { Chain } from './chain.js';
import { compareSides, type FollowedSubject } from './comparison.js';
import type { Diff } from './diff.js';
import type { Comparison, PlannedRoot, Sources, Subject, Trace, Upgrade } from './model.js';
import { baseRevision, headRevision } from './revision.js';
import { locate } from './terraform/locate.js';
import { providerUpgrade } from './terraform/upgrades.js';
import { type Root, type Roots, rootsOf, Side } from './terraform/root.js';
import { type Declared, declaredAcross, type PlannedResource } from './terraform/declared.js';
import { UNREAD, type Unread, unreadFrom } from './unread.js';
import { refutes } from './values/fit.js';

/**
 * Finds the line behind a finding. It evaluates the attribute on both sides of the diff, keeping each value's
 * provenance, and looks for a line that is on one side's chain and was edited.
 */
export class Tracer {
  private readonly diff: Diff | undefined;
  private readonly head: Side;
  private readonly base: Side | undefined;
  private readonly stacks = new WeakMap<PlannedRoot['variables'], Map<string, Metered<Roots>>>();

  constructor(
    readonly sources: Sources,
    private readonly log?: Pick<Log, 'debug'>,
  ) {
    const { repository, diff } = sources;
    this.diff = diff;
    this.head = new Side(headRevision(repository, diff));
    this.base = diff && new Side(baseRevision(this.head.revision, diff));
  }

  /** The first subject's trace that reaches an edited line, or else the first subject's place to fix. */
  async trace(root: PlannedRoot, subjects: readonly Subject[]): Promise<Trace> {
    const traces: Trace[] = [];
    for (const subject of subjects) {
      const reading = await this.evaluate(root, (roots) => this.place(subject, this.followBoth(roots, subject)));
      traces.push(reading.isRead ? reading.value : couldNotTell(reading.unread));
      if (reading.isRead && (reading.value.touched === 'yes' || (!this.diff && reading.value.location))) break;
    }
    return this.bestOf(traces);
  }

  /** What the diff does to a subject's value. */
  async compare(root: PlannedRoot, subject: Subject): Promise<Comparison> {
    const { diff } = this;
    if (!diff) return { origin: 'unknown', unread: UNREAD.noDiff };
    const reading = await this.evaluate(root, (roots): Comparison => {
      const sides = this.followBoth(roots, subject);
      const trace = this.place(subject, sides);
      const comparison = sides && subject.path.length > 0 ? compareSides(roots, subject, sides, diff) : undefined;
      if (trace.touched !== 'could-not-tell') return comparison ?? { origin: 'unknown', unread: UNREAD.unknownValue };
      return {
        origin: 'unknown',
        unread: trace.unread,
        upgrade: comparison?.origin === 'edit' ? undefined : comparison?.upgrade,
      };
    });
    return reading.isRead ? reading.value : { origin: 'unknown', unread: reading.unread };
  }

  /**
   * These arguments of a resource, and those under `ignore_changes`, on both sides of the diff. A resource that the
   * diff cannot reach is `untouched`. Given the plan's `after`, an evaluation that contradicts it is unread.
   */
  async declared(
    root: PlannedRoot,
    resource: PlannedResource,
    wanted: readonly string[],
  ): Promise<Reading<Declared | 'untouched', Unread>> {
    if (!this.diff) return { isRead: false, unread: UNREAD.noDiff };
    if (!this.diff.mayReachTerraform) return { isRead: true, value: 'untouched' };
    const reading = await this.evaluate(root, (roots) => declaredAcross(roots, resource, wanted));
    if (reading.isRead) return reading.value;
    // Nothing could be followed, so only the kinds of file that changed tell what the diff can reach.
    return this.diff.touchesTerraform ? reading : { isRead: true, value: 'untouched' };
  }

  /** The other version of the AWS provider that the diff gives the root module, if it does. */
  async providerUpgrade(root: PlannedRoot): Promise<Reading<Upgrade | undefined, Unread>> {
    const { head, base } = this;
    if (!base) return { isRead: false, unread: UNREAD.noDiff };
    return this.evaluate(root, () => providerUpgrade(root.directory, head.revision, base.revision));
  }

  /** Runs `compute` on both sides of the diff. Like every method here, it never rejects. */
  async evaluate<Result>(root: PlannedRoot, compute: (roots: Roots) => Result): Promise<Reading<Result, Unread>> {
    try {
      return { isRead: true, value: await this.open(root).run(compute) };
    } catch (error) {
      const unread = unreadFrom(error);
      // The frames, unlike the message, quote nothing from the source.
      if (unread.reason === 'internal-error' && error instanceof Error)
        this.log?.debug(`${unread.because}:${error.stack?.slice(String(error).length) ?? ''}`);
      return { isRead: false, unread };
    }
  }

  private async bestOf(traces: Trace[]): Promise<Trace> {
    const edited = traces.find(({ touched }) => touched === 'yes');
    const answer =
      edited ?? traces.find(({ touched }) => touched !== 'no') ?? traces[0] ?? couldNotTell(UNREAD.notDeclared);
    const location = (edited ?? traces.find((trace) => trace.location))?.location;
    const { atHead } = this.sources;
    return { ...answer, location: location && atHead ? await atHead(location) : location };
  }

  private open(stack: PlannedRoot): Metered<Roots> {
    const known = this.stacks.get(stack.variables) ?? new Map<string, Metered<Roots>>();
    const key = JSON.stringify([stack.directory, stack.workspace, stack.isOpenTofu]);
    const open = known.get(key) ?? new Metered(() => rootsOf(stack, this.head, this.base));
    this.stacks.set(stack.variables, known.set(key, open));
    return open;
  }

  /** Undefined if the plan contradicts the head, which is then not the source that was planned. */
  private followBoth(roots: Roots, subject: Subject): FollowedSubject | undefined {
    const { address, previousAddress = address, before, after, written, indexesUncertain } = subject;
    function follow(root: Root | undefined, at: string, planned: Value, path?: Path) {
      const located =
        root && locate(root, { address: at, path: path ?? subject.path, planned, isWritten: !!path, indexesUncertain });
      return (
        located && { chain: new Chain(located.value, planned, root.edited, located.others), headers: located.headers }
      );
    }
    const { chain: head, headers = [] } = follow(roots.head, address, after, written?.head) ?? {};
    if (head && refutes(head.value, after)) return undefined;
    const base = follow(roots.base, previousAddress, before, written?.base)?.chain;
    const added = head ? byRelevance(editsOf(head, base), after, before) : [];
    const deleted = base && !head?.isOverridden ? byRelevance(editsOf(base, head), before, after) : [];
    return { head, base, headers, added, deleted };
  }

  private place(subject: Subject, sides: FollowedSubject | undefined): Trace {
    if (!sides) return couldNotTell(UNREAD.contradictsPlan);
    const { head, base, headers, added, deleted } = sides;
    const isChangedProperty = changedPropertyTest(subject);

    const edits = [...added, ...deleted];
    const edit = edits.find(isChangedProperty) ?? edits[0];
    if (edit) return { touched: 'yes', location: locationOf(edit.token, added.includes(edit) ? 'RIGHT' : 'LEFT') };
    const doubt = this.diff ? doubtAbout(head, base) : UNREAD.noDiff;
    if (!head) return couldNotTell(doubt ?? UNREAD.notDeclared);

    const origin = subject.path.length > 0 ? placeToFix(head, isChangedProperty) : undefined;
    const place = origin ?? headers.find(isUserCode);
    const location = place && !head.edited.isOutOfStep(place.file) ? locationOf(place, 'RIGHT') : undefined;
    if (!base && place && head.edited.has(place)) return { touched: 'yes', location };
    const unread = doubt ?? (base && headers.length > 0 ? undefined : UNREAD.notDeclared);
    return unread ? { touched: 'could-not-tell', unread, location } : { touched: 'no', location };
  }
}

function couldNotTell(unread: Unread): Trace {
  return { touched: 'could-not-tell', unread, location: undefined };
}
