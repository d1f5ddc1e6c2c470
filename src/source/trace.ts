import { isDeepStrictEqual } from 'node:util';
import type { Log } from '../base/log.js';
import { memoised, weaklyMemoised } from '../base/memo.js';
import type { Value } from '../plan/value.js';
import type { Location } from '../report/model.js';
import { byRelevance, changedPropertyTest, editsOf, isOurs, placeToFix } from './anchor.js';
import { Chain } from './chain.js';
import { compareSides, type Sides } from './comparison.js';
import type { Diff } from './diff.js';
import type { Token } from './hcl/syntax.js';
import type { Comparison, PlannedRoot, Sources, Subject, Trace, Upgrade } from './model.js';
import { OpenRoot } from './open-root.js';
import { baseRevision, headRevision } from './revision.js';
import { locate } from './terraform/locate.js';
import { providerUpgrade } from './terraform/provider-pin.js';
import { type Root, type Roots, rootsOf, Side } from './terraform/root.js';
import { type Declared, declarationsAcross } from './terraform/versions.js';
import { type Reading, UNREAD, type Unread, unreadFrom } from './unread.js';
import { refutes } from './values/fit.js';

/**
 * Finds the line behind a finding. It evaluates the attribute on both sides of the diff, keeping each value's
 * provenance, and looks for a line that is on one side's chain and was edited.
 */
export class Tracer {
  private readonly diff: Diff | undefined;
  private readonly head: Side;
  private readonly base: Side | undefined;
  private readonly stacks = new WeakMap<PlannedRoot['variables'], Map<string, OpenRoot>>();
  /** A cause of a replacement is traced again for the finding that explains it. */
  private readonly compared = weaklyMemoised<PlannedRoot, Map<string, { subject: Subject; trace: Trace }>>(
    () => new Map(),
  );

  /** A file that is not the one its patch leads to, as in a merge commit, has other line numbers than the diff. */
  private readonly isOutOfStep = memoised((path: string): boolean => {
    const patch = this.diff?.patch(path);
    const file = patch && this.diff?.file(path)?.status !== 'removed' && this.head.revision.file(path);
    return file ? !patch.leadsTo(file.lines) : false;
  });

  constructor(
    readonly sources: Sources,
    private readonly log?: Pick<Log, 'debug'>,
  ) {
    const { repository, diff } = sources;
    this.diff = diff;
    this.head = new Side(headRevision(repository));
    this.base = diff && new Side(baseRevision(this.head.revision, diff));
  }

  /** The first subject's trace that reaches an edited line, or else the first subject's place to fix. */
  async trace(root: PlannedRoot, subjects: readonly Subject[]): Promise<Trace> {
    const traces: Trace[] = [];
    for (const subject of subjects) {
      const earlier = this.compared(root).get(topicOf(subject));
      const trace = earlier && isDeepStrictEqual(earlier.subject, subject) ? earlier.trace : undefined;
      const compute = (roots: Roots) => this.place(subject, this.followBoth(roots, subject));
      const reading = trace ? { isRead: true as const, value: trace } : await this.evaluate(root, compute);
      traces.push(reading.isRead ? reading.value : untold(reading.unread));
      if (reading.isRead && (reading.value.touched === 'yes' || (!this.diff && reading.value.location))) break;
    }
    return this.bestOf(traces);
  }

  /** What the diff does to a subject's value. */
  async compare(root: PlannedRoot, subject: Subject): Promise<Comparison> {
    const { diff } = this;
    const unknown = (unread: Unread): Comparison => ({ origin: 'unknown', unread });
    if (!diff) return unknown(UNREAD.noDiff);
    const reading = await this.evaluate(root, (roots) => {
      const sides = this.followBoth(roots, subject);
      const trace = this.place(subject, sides);
      if (trace.touched === 'could-not-tell') return { trace, comparison: unknown(trace.unread) };
      const isWhole = sides && subject.path.length > 0;
      return { trace, comparison: isWhole ? compareSides(roots, subject, sides, diff) : unknown(UNREAD.unknownValue) };
    });
    this.compared(root).set(topicOf(subject), { subject, trace: reading.isRead ? reading.value.trace : untold(reading.unread) });
    return reading.isRead ? reading.value.comparison : unknown(reading.unread);
  }

  /**
   * These arguments of a resource, and those under `ignore_changes`, on both sides of the diff. A resource that is new,
   * or that the diff cannot reach, is `untouched`. Given the plan's `after`, an evaluation that contradicts it is unread.
   */
  async declared(
    root: PlannedRoot,
    resource: Pick<Subject, 'address' | 'previousAddress'> & { after?: Value },
    wanted: readonly string[],
  ): Promise<Reading<Declared | 'untouched'>> {
    if (!this.diff) return { isRead: false, unread: UNREAD.noDiff };
    return this.evaluate(root, (roots) => declarationsAcross(roots, resource, wanted) ?? 'untouched');
  }

  /** The other version of the AWS provider that the diff gives the root module, if it does. */
  async providerUpgrade(root: PlannedRoot): Promise<Reading<Upgrade | undefined>> {
    const { head, base } = this;
    if (!base) return { isRead: false, unread: UNREAD.noDiff };
    return this.evaluate(root, () => providerUpgrade(root.directory, head.revision, base.revision));
  }

  /** Runs `compute` on both sides of the diff. Like every method here, it never rejects. */
  async evaluate<Result>(root: PlannedRoot, compute: (roots: Roots, head: Side) => Result): Promise<Reading<Result>> {
    try {
      return { isRead: true, value: await this.open(root).run((roots) => compute(roots, this.head)) };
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
    const answer = edited ?? traces.find(({ touched }) => touched !== 'no') ?? traces[0] ?? untold(UNREAD.notDeclared);
    const location = (edited ?? traces.find((trace) => trace.location))?.location;
    const { atHead } = this.sources;
    return { ...answer, location: location && atHead ? await atHead(location) : location };
  }

  private open(stack: PlannedRoot): OpenRoot {
    const known = this.stacks.get(stack.variables) ?? new Map<string, OpenRoot>();
    const key = JSON.stringify([stack.directory, stack.workspace]);
    const open = known.get(key) ?? new OpenRoot(() => rootsOf(stack, this.head, this.base, this.diff));
    this.stacks.set(stack.variables, known.set(key, open));
    return open;
  }

  private followBoth(roots: Roots, subject: Subject): Sides | undefined {
    const { before, after } = subject;
    const head = this.follow(roots.head, subject, 'RIGHT');
    // This is not the source that was planned.
    if (head && refutes(head.chain.value, after)) return undefined;
    const base = roots.base && this.follow(roots.base, subject, 'LEFT');
    const added = head ? byRelevance(editsOf(head, base), after, before) : [];
    const deleted = base && !head?.chain.isOverridden ? byRelevance(editsOf(base, head), before, after) : [];
    return { head, base, added, deleted };
  }

  private place(subject: Subject, sides: Sides | undefined): Trace {
    if (!sides) return untold(UNREAD.contradictsPlan);
    const { head, base, added, deleted } = sides;
    const isChangedProperty = changedPropertyTest(subject);
    const at = (token: Token, side: Location['side'], changed: boolean | undefined): Trace => ({
      location: { file: token.file.path, line: token.line, side },
      ...(changed === undefined
        ? { touched: 'could-not-tell', unread: this.diff ? UNREAD.unknownValue : UNREAD.noDiff }
        : { touched: changed ? 'yes' : 'no' }),
    });

    const edits = [...added, ...deleted];
    const edit = edits.find(isChangedProperty) ?? edits[0];
    if (edit) return at(edit.token, added.includes(edit) ? 'RIGHT' : 'LEFT', true);
    if (!head) return untold(UNREAD.notDeclared);

    const origin = subject.path.length > 0 ? placeToFix(head.chain, isChangedProperty) : undefined;
    const place = origin ?? head.headers.find(isOurs);
    if (!place || this.isOutOfStep(place.file.path)) return untold(UNREAD.notDeclared);
    if (!base && head.isEdited(place)) return at(place, 'RIGHT', true);
    const isUnclear = [head, base].some((side) => side && this.hidesEdits(side.chain));
    return at(place, 'RIGHT', this.diff && !isUnclear ? false : undefined);
  }

  private follow(root: Root, subject: Subject, side: Location['side']): Sides['head'] {
    const planned = side === 'RIGHT' ? subject.after : subject.before;
    const address = side === 'RIGHT' ? subject.address : (subject.previousAddress ?? subject.address);
    const written = subject.written?.[side === 'RIGHT' ? 'head' : 'base'];
    const [path, isWritten] = [written ?? subject.path, written !== undefined];
    const located = locate(root, { address, path, planned, isWritten, indexesUncertain: subject.indexesUncertain });
    const isEdited = ({ file: { path }, line }: Token) =>
      !!this.diff?.patch(path)?.isEdited(side, line) && !this.isOutOfStep(path);
    return located && { chain: new Chain(located.value, planned, isEdited), isEdited, headers: located.headers };
  }

  private hidesEdits({ links, missesEdits }: Chain): boolean {
    const isHidden = (path: string) => this.diff?.file(path) && (!this.diff.patch(path) || this.isOutOfStep(path));
    return missesEdits || links.some(({ token }) => isHidden(token.file.path));
  }
}

function topicOf({ address, path }: Subject): string {
  return [address, ...path].join('.');
}

function untold(unread: Unread): Trace {
  return { touched: 'could-not-tell', unread, location: undefined };
}
