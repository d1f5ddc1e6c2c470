import { groupBy } from '../base/group-by.js';
import { quote } from '../base/prose.js';
import { referenceTo } from '../diagnosis/ignore-changes.js';
import { isEmpty } from '../plan/value.js';
import type { Move, Remedy } from '../provider/remedy.js';
import type { Block } from '../source/hcl/syntax.js';
import type { PlannedRoot } from '../source/model.js';
import { ignores } from '../source/terraform/ignore-changes.js';
import type { Tracer } from '../source/trace.js';
import { UNREAD, type Unread } from '../source/unread.js';
import { type FixContext, ownerOf, type Proposal, type RemedyWriter, sourceOf, terraformIsBefore } from './context.js';
import { isLeftToModule, moduleDefault, releaseOf } from './defaults.js';
import { changeSincePlan } from './freshness.js';
import { ignoring } from './ignore.js';
import type { FixOptions, FixRequest, FixResult, ModuleDefault, MoveResult, NoEdit } from './model.js';
import { movedBlockFor } from './move.js';
import { reportEditsOf } from './preview.js';
import { drop, dropEmpty } from './removals.js';
import { respell } from './respell.js';
import { setValue } from './set-value.js';
import { addSlash } from './slash.js';

/** The edit of `ignore_changes` is written last, once all that the resource is to ignore is known. */
interface ToIgnore {
  status: 'ignore';
  request: FixRequest;
  remedy: Remedy;
  resource: Block;
  obstacle: NoEdit | undefined;
}

/** Turns the remedies for one stack into edits of its files. It writes nothing. */
export class Fixer {
  constructor(
    private readonly tracer: Tracer,
    private readonly stack: PlannedRoot,
    private readonly options: FixOptions,
  ) {}

  /** Give it all of the stack's requests at once: some share an edit. Every request gets a result. */
  async fix(requests: readonly FixRequest[]): Promise<Map<FixRequest, FixResult>> {
    const { tracer, stack, options } = this;
    const byAddress = groupBy(requests, ({ address }) => address);
    const results = new Map<FixRequest, FixResult>();
    const toIgnore: ToIgnore[] = [];
    for (const request of requests) {
      const reading = await tracer.evaluate(stack, ({ head: root }, head) => {
        const source = sourceOf(root, request);
        if (!source) return unreadable(UNREAD.notDeclared);
        const [unparsed] = source.route.instances?.block.body.unread ?? [];
        if (unparsed) return unreadable(unparsed.unread);
        return resultFor({ ...source, ...options, request, stack, root, head }, byAddress.get(request.address) ?? []);
      });
      const result = reading.isRead ? reading.value : unreadable(reading.unread);
      if (result.status === 'ignore') toIgnore.push(result);
      else results.set(request, result);
    }
    for (const [resource, own] of groupBy(toIgnore, (each) => each.resource))
      for (const [request, result] of ignoreResults(resource, own)) results.set(request, result);
    return results;
  }

  /** The first move is that of the renamed resource itself. */
  async move(moves: readonly Move[]): Promise<MoveResult> {
    const reading = await this.tracer.evaluate(this.stack, ({ head: { module } }) =>
      module ? moves.map((move) => movedBlockFor(module, move, this.options)) : [],
    );
    if (!reading.isRead) return { status: 'none', reason: { kind: 'unreadable', why: reading.unread.because } };
    const [own = { kind: 'not-editable' } as const] = reading.value;
    if (typeof own === 'string') return { status: own };
    if ('kind' in own) return { status: 'none', reason: own };
    const blocks = reading.value.filter((each) => typeof each === 'object' && 'edit' in each);
    const isComplete = blocks.length + reading.value.filter((each) => each === 'made').length === moves.length;
    const caveat = blocks.find((block) => block.caveat)?.caveat;
    const edits = blocks.map(({ edit }) => edit);
    return { status: isComplete ? 'complete' : 'partial', edits: reportEditsOf('move', edits, caveat) };
  }

  /** Has an entry for each request whose planned value is the default of an installed module. */
  async moduleDefaults(requests: readonly FixRequest[]): Promise<Map<FixRequest, ModuleDefault>> {
    const found = new Map<FixRequest, ModuleDefault>();
    for (const request of requests) {
      const reading = await this.tracer.evaluate(this.stack, (roots) => moduleDefault(roots, request));
      if (reading.isRead && reading.value) found.set(request, reading.value);
    }
    return found;
  }
}

function unreadable({ because }: Unread): FixResult {
  return { status: 'none', reason: { kind: 'unreadable', why: because }, owner: undefined, release: '' };
}

/** The first edit that nothing speaks against, or else the first that is only in doubt. */
function resultFor(context: FixContext, requests: readonly FixRequest[]): FixResult | ToIgnore {
  const { request, route } = context;
  const owner = ownerOf(context);
  const about = { owner, release: owner === 'user' ? '' : releaseOf(context) };
  const writers = request.remedies.flatMap((remedy) => {
    const writer = writerOf(remedy, request);
    return writer ? { ...writer, remedy } : [];
  });
  const resource = owner === 'user' ? route.instances?.block : undefined;
  const ignore = request.remedies.find((each) => each === 'ignore' || (typeof each === 'object' && 'ignore' in each));
  if (resource && ignore && ignores(resource, request.ignorable)) return { status: 'made', ...about };
  const status = changeSincePlan(context, writers, requests);
  if (status) return { status, ...about };

  let doubtful: FixResult | undefined;
  let reason: NoEdit | undefined;
  for (const writer of writers) {
    for (const proposal of writer.propose(context)) {
      const { objection } = proposal;
      if (!objection) return { ...editResult(proposal, writer), ...about };
      if (objection.kind === 'doubt') doubtful ??= { ...editResult(proposal, writer), ...about };
      else if (objection.kind !== 'not-editable') reason ??= objection;
    }
  }
  // A respelling can always be made by hand, so it is no reason to stop watching the attribute.
  const isSpelling = writers.some(({ remedy }) => remedy === 'respell');
  if (resource && ignore && !isSpelling && !terraformIsBefore('0.12.0', context))
    return { status: 'ignore', request, remedy: ignore, resource, obstacle: reason };
  const lack = { kind: isLeftToModule(context) ? 'no-input' : 'not-editable' } as const;
  return doubtful ?? { status: 'none', reason: reason ?? lack, ...about };
}

function editResult(
  { kind, edits, caveat, objection, input }: Proposal,
  { remedy, wanted }: RemedyWriter & { remedy: Remedy },
) {
  const caveats = [caveat, objection?.kind === 'doubt' && objection.caveat].filter(Boolean).join(' ');
  const sets = input === undefined ? undefined : { input, value: wanted };
  return { status: 'edit', remedy, edits: reportEditsOf(kind, edits, caveats), sets } as const;
}

function ignoreResults(resource: Block, all: ToIgnore[]): [FixRequest, FixResult][] {
  const edit = ignoring(
    resource,
    all.map(({ request }) => request.ignorable),
  );
  const about = { owner: 'user', release: '' } as const;
  return all.map(({ request, remedy, obstacle }) => {
    if (!edit) return [request, { status: 'none', reason: { kind: 'not-editable' }, ...about }];
    const reach = /^module\.|\]$/.test(request.address) ? ', wherever this `resource` block is used' : '';
    const caveat = `It also hides later real edits to ${quote(referenceTo(request.ignorable))}${reach}.`;
    return [request, { status: 'edit', remedy, obstacle, edits: reportEditsOf('ignore', [edit], caveat), ...about }];
  });
}

function writerOf(remedy: Remedy, request: FixRequest): RemedyWriter | undefined {
  const { live, planned, shown } = request;
  if (typeof remedy === 'object') return 'set' in remedy ? setValue(remedy.set) : undefined;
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
      if (!shown.live) return undefined;
      return isEmpty(live) && live !== 0 && live !== false ? drop : setValue(live);
    case 'ignore':
      return undefined;
  }
}
