import { groupBy } from '../../base/group-by.js';
import { memoised } from '../../base/memo.js';
import { type Change, creates, type Plan } from '../../plan/model.js';
import { textAt, UNKNOWN } from '../../plan/value.js';
import { CLUSTER, CLUSTER_PART_TYPES, SERVERLESS_APPLICATION, SESSION_MAPPING, STUDIO } from '../../provider/types.js';
import { neighboursIn } from '../surroundings/neighbours.js';
import { Launch, type LaunchContext } from './launch.js';

/** The types that are launched. One that joins another resource names it in an attribute. */
const LAUNCHED: { types: string[]; parent?: { type: string; attribute: string } }[] = [
  { types: [CLUSTER] },
  { types: CLUSTER_PART_TYPES, parent: { type: CLUSTER, attribute: 'cluster_id' } },
  { types: [SERVERLESS_APPLICATION, STUDIO] },
  { types: [SESSION_MAPPING], parent: { type: STUDIO, attribute: 'studio_id' } },
];

/** Cached, since several rules ask. */
const found = new WeakMap<Plan, Launch[]>();

/** The EMR resources that a plan creates, and the applications that it updates, which AWS checks in the same way. */
export function launchesIn(context: LaunchContext, ...types: string[]): Launch[] {
  const launches = found.get(context.plan) ?? findLaunches(context);
  found.set(context.plan, launches);
  return types.length > 0 ? launches.filter(({ change }) => types.includes(change.type)) : launches;
}

function findLaunches(context: LaunchContext): Launch[] {
  const { plan } = context;
  const launched = plan.changes.filter(
    (change) => creates(change) || (change.type === SERVERLESS_APPLICATION && change.action === 'update'),
  );
  const standingAlone = memoised((change: Change) => new Launch(change, context));
  return LAUNCHED.flatMap(({ types, parent: link }) => {
    const changes = launched.filter(({ type }) => types.includes(type));
    if (!link || changes.length === 0) return changes.map(standingAlone);
    const parentOf = parentFinder(plan, link.type, link.attribute);
    return changes.map((change) => {
      const parent = parentOf(change);
      return new Launch(change, context, parent && standingAlone(parent));
    });
  });
}

function parentFinder(plan: Plan, type: string, attribute: string): (change: Change) => Change | undefined {
  const neighbours = neighboursIn(plan);
  const created = neighbours.created(type);
  const byOldId = groupBy(created, ({ before }) => textAt(before, 'id'));
  const only = (changes: Change[] = []) => (changes.length === 1 ? changes[0] : undefined);

  return ({ address, before, after }) => {
    const id = textAt(after, attribute);
    if (after[attribute] !== UNKNOWN) return id === undefined ? undefined : only(neighbours.resourcesOf(type, id));
    // A new parent has no id yet. Where the references do not single it out, it succeeds the old one or has no rival.
    const { candidates, isOpen } = neighbours.referredToBy(address, [attribute], type);
    const successor = only(byOldId.get(textAt(before, attribute) ?? ''));
    if (candidates.length > 0) return only(candidates) ?? candidates.find((candidate) => candidate === successor);
    return isOpen ? (successor ?? (plan.deferredReads.length === 0 ? only(created) : undefined)) : undefined;
  };
}
