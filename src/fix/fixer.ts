import { groupBy } from '../base/group-by.js';
import { isEmpty } from '../plan/value.js';
import type { Move, Remedy } from '../provider/remedy.js';
import type { PlannedRoot } from '../source/model.js';
import { ignores } from '../source/terraform/ignore-changes.js';
import type { Tracer } from '../source/trace.js';
import { UNREAD, type Unread } from '../source/unread.js';
import { type FixContext, ownerOf, type Proposal, type RemedyWriter, sourceOf, terraformIsBefore } from './context.js';
import { isLeftToModule, moduleDefault, releaseOf } from './defaults.js';
import { changeSincePlan } from './freshness.js';
import { ignoreResults, type PendingIgnore } from './ignore.js';
import {
  type FixOptions,
  type FixRequest,
  type FixResult,
  type ModuleDefault,
  type MoveResult,
  type NoEdit,
  unreadable,
} from './model.js';
import { movedBlocksFor } from './move.js';
import { reportEditsOf } from './preview.js';
import { drop, dropEmpty } from './removals.js';
import { respell } from './respell.js';
import { setValue } from './set-value.js';
import { addSlash } from './slash.js';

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
    const toIgnore: PendingIgnore[] = [];
    for (const request of requests) {
      const reading = await tracer.evaluate(stack, ({ head: root }) => {
        const source = sourceOf(root, request);
        if (!source) return notRead(UNREAD.notDeclared);
        const [unparsed] = source.route.instances?.block.body.unread ?? [];
        if (unparsed) return notRead(unparsed.unread);
        return resultFor({ ...source, ...options, request, stack, root }, byAddress.get(request.address) ?? []);
      });
      const result = reading.isRead ? reading.value : notRead(reading.unread);
      if (result.status === 'ignore') toIgnore.push(result);
      else results.set(request, result);
    }
    for (const [resource, own] of groupBy(toIgnore, (each) => each.resource))
      for (const [request, result] of ignoreResults(resource, own)) results.set(request, result);
    return results;
  }

  async move(moves: readonly Move[]): Promise<MoveResult> {
    const { tracer, stack, options } = this;
    const reading = await tracer.evaluate(stack, ({ head }) => movedBlocksFor(head.module, moves, options));
    return reading.isRead ? reading.value : { status: 'none', reason: unreadable(reading.unread) };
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

function notRead(unread: Unread): FixResult {
  return { status: 'none', reason: unreadable(unread), owner: undefined, release: '' };
}

/** The first edit with no objection. Failing that, `ignore_changes`, and then the first edit with only a doubt. */
function resultFor(context: FixContext, requests: readonly FixRequest[]): FixResult | PendingIgnore {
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
