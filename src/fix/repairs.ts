import { groupBy } from '../base/group-by.js';
import type { Value } from '../plan/value.js';
import type { Move, Remedy } from '../provider/remedy.js';
import type { Edit } from '../report/edit.js';
import type { Finding } from '../report/model.js';
import { resolvePath } from '../source/revision.js';
import type { PlannedRoot } from '../source/model.js';
import type { Roots, Side } from '../source/terraform/root.js';
import type { Tracer } from '../source/trace.js';
import { isLeftToModule, type ModuleDefault, moduleDefault, releaseOf } from './defaults.js';
import { isUnderstood } from './dialect.js';
import { Fixer, type Outcome } from './trials.js';
import { ignoring } from './ignore.js';
import type { Circumstances, Draft, Goal } from './old-model.js';
import { moving } from './move.js';
import { reportEditsOf } from './preview.js';
import { isOwn } from './site.js';

/** What can be done about a goal. */
export interface Repair {
  status: 'edit' | 'made' | 'stale' | 'none';
  drafts: Draft[];
  remedy?: Remedy;
  caveats: string[];
  /** Whose code declares the resource. */
  owner: 'user' | 'installed module' | 'unread module';
  /** The `source` and `version` of the calls around it. Match them, never show them. */
  release: string;
  /** The name that the edit sets, and to what. */
  sets?: { input: string; value: Value } | undefined;
  /** Why there is no edit. A `reader` is empty when it lies outside the stack. */
  obstacle?: 'no input' | 'too many' | { reader: string } | undefined;
}

/** The edits for one stack. */
export class Repairs {
  constructor(
    private readonly tracer: Tracer,
    private readonly stack: PlannedRoot,
    private readonly circumstances: Circumstances,
  ) {}

  private async evaluate<Result>(compute: (roots: Roots, head: Side) => Result): Promise<Result | undefined> {
    const reading = await this.tracer.evaluate(this.stack, compute);
    return reading.isRead ? reading.value : undefined;
  }

  async moduleDefaults(goals: readonly Goal[]): Promise<Map<Goal, ModuleDefault | undefined>> {
    const { stack } = this;
    const found = new Map<Goal, ModuleDefault | undefined>();
    if (goals.length === 0) return found;
    if (await this.evaluate((_, head) => head.installed(resolvePath('.', stack.directory)).size > 0))
      for (const goal of goals) found.set(goal, await this.evaluate((roots) => moduleDefault(roots, goal)));
    return found;
  }

  /** A goal whose resource is not found in the source has no entry. */
  async of(goals: readonly Goal[]): Promise<Map<Goal, Repair>> {
    const { tracer, stack, circumstances } = this;
    const outcomes = new Map<Goal, Outcome>();
    let fixer: Fixer | undefined;
    for (const goal of goals) {
      const outcome = await this.evaluate(({ head: root }, head) => {
        fixer ??= new Fixer({ stack, root, head, diff: tracer.sources.diff, ...circumstances }, goals);
        return fixer.fix(goal);
      });
      if (outcome) outcomes.set(goal, outcome);
    }
    const ignored = groupBy(outcomes, ([, outcome]) => (outcome.status === 'ignore' ? outcome.resource : undefined));
    const lifecycles = new Map(
      [...ignored].map(([resource, own]) => [
        resource,
        ignoring(
          resource,
          own.map(([goal]) => goal.ignorable),
        ),
      ]),
    );
    return new Map(
      [...outcomes].map(([goal, outcome]) => {
        const lifecycle = outcome.status === 'ignore' ? lifecycles.get(outcome.resource) : undefined;
        const isWritable = lifecycle && isUnderstood([lifecycle], circumstances.terraformVersion);
        return [goal, repairOf(outcome, isWritable ? lifecycle : undefined)];
      }),
    );
  }

  async ofMoves(moves: readonly Move[]): Promise<Pick<Finding, 'edits' | 'fixStatus'>> {
    const found = await this.evaluate(({ head }) => moves.map((move) => moving(head, move)));
    const [own] = found ?? [];
    if (typeof own !== 'object') return own ? { fixStatus: own } : {};
    const drafts = found?.filter((each) => typeof each === 'object') ?? [];
    if (!isUnderstood(drafts, this.circumstances.terraformVersion)) return {};
    return { edits: reportEditsOf(drafts), fixStatus: drafts.length === moves.length ? 'complete' : 'partial' };
  }

  /** The edits of one finding. Repairs with caveats can merge into one edit, so each such edit gets all their caveats. */
  editsOf(repairs: readonly Repair[]): Edit[] {
    return [...groupBy(repairs, ({ caveats }) => caveats.length > 0).values()].flatMap((own) =>
      reportEditsOf(
        own.flatMap(({ drafts }) => drafts),
        own.flatMap(({ caveats }) => caveats),
      ),
    );
  }
}

function repairOf(outcome: Outcome, lifecycle: Draft | undefined): Repair {
  const { site } = outcome;
  const owner = isOwn(site) ? 'user' : site.resource ? 'installed module' : 'unread module';
  const repair = {
    drafts: [],
    caveats: [],
    owner,
    release: owner === 'user' ? '' : releaseOf(site),
  } satisfies Partial<Repair>;
  switch (outcome.status) {
    case 'edit': {
      const {
        candidate: { drafts, input },
        wanted,
        caveats,
      } = outcome;
      const sets = input !== undefined && drafts[0]?.kind === 'set-value' ? { input, value: wanted } : undefined;
      return { ...repair, status: 'edit', remedy: outcome.remedy, drafts, caveats, sets };
    }
    case 'ignore':
      return lifecycle
        ? { ...repair, status: 'edit', remedy: 'ignore', drafts: [lifecycle] }
        : { ...repair, status: 'none' };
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
