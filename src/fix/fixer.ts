import type { Move } from '../provider/remedy.js';
import type { PlannedRoot } from '../source/model.js';
import type { Tracer } from '../source/trace.js';
import type { FixOptions, FixRequest, FixResult, ModuleDefault, MoveResult } from './model.js';
import { Repairs } from './repairs.js';

/** Turns the remedies for one stack into edits of its files. It writes nothing. */
export class Fixer {
  private readonly repairs: Repairs;

  constructor(tracer: Tracer, stack: PlannedRoot, options: FixOptions) {
    this.repairs = new Repairs(tracer, stack, options);
  }

  /** Give it all of the stack's requests at once: some share an edit. Every request gets a result. */
  async fix(requests: readonly FixRequest[]): Promise<Map<FixRequest, FixResult>> {
    const found = await this.repairs.of(requests);
    const resultOf = (request: FixRequest): FixResult => {
      const repair = found.get(request);
      if (!repair) return { status: 'none', reason: { kind: 'not-editable' }, owner: undefined, release: '' };
      const { status, owner, release, obstacle, sets, remedy } = repair;
      if (status === 'made' || status === 'stale') return { status, owner, release };
      if (status === 'edit' && remedy)
        return { status, owner, release, remedy, sets, edits: this.repairs.editsOf([repair]) };
      if (typeof obstacle === 'object')
        return { status: 'none', owner, release, reason: { kind: 'shared', reader: obstacle.reader } };
      return {
        status: 'none',
        owner,
        release,
        reason: { kind: obstacle === 'no input' ? 'no-input' : 'not-editable' },
      };
    };
    return new Map(requests.map((request) => [request, resultOf(request)]));
  }

  async move(moves: readonly Move[]): Promise<MoveResult> {
    const { edits = [], fixStatus } = await this.repairs.ofMoves(moves);
    if (fixStatus === 'complete' || fixStatus === 'partial') return { status: fixStatus, edits };
    return fixStatus ? { status: fixStatus } : { status: 'none', reason: { kind: 'not-editable' } };
  }

  /** Has an entry for each request whose planned value is the default of an installed module. */
  async moduleDefaults(requests: readonly FixRequest[]): Promise<Map<FixRequest, ModuleDefault>> {
    const found = await this.repairs.moduleDefaults(requests);
    return new Map([...found].flatMap(([request, kind]) => (kind ? [[request, kind] as const] : [])));
  }
}
