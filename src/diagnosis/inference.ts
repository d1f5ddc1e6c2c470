import { type Change, creates, referencesAt } from '../plan/model.js';
import { isEmpty, UNKNOWN, valueAt } from '../plan/value.js';
import { MANAGED_GROUP_PATHS, NETWORK_PATHS, SUBNET_ID, SUBNET_IDS } from '../provider/cluster-paths.js';
import { editAt, isComputedBy } from '../provider/tables.js';
import { CLUSTER, SECURITY_GROUP, SUBNET } from '../provider/types.js';
import type { Upstreams } from './cascade.js';
import { type Difference, differenceAt, isMissingFromState } from './differences.js';
import type { Evidence, Forcing } from './model.js';

/** Before Terraform 0.15.3, the plan does not say which attributes are to blame. */
export class Inference {
  private readonly createsSecurityGroup: boolean;
  private readonly createsSubnet: boolean;

  constructor(
    private readonly evidence: Evidence,
    private readonly upstreams: Upstreams,
  ) {
    const created = new Set(evidence.plan.changes.filter(creates).map(({ type }) => type));
    this.createsSecurityGroup = created.has(SECURITY_GROUP);
    this.createsSubnet = created.has(SUBNET);
  }

  /** Blames the differences that certainly force a replacement. If there are none, it blames those that may. */
  split(change: Change, candidates: Difference[]): Forcing {
    const judged = [
      ...candidates.map((difference) => ({ difference, forces: this.forces(change, difference) })),
      ...this.unknownNetwork(change),
    ];
    const blame = judged.some(({ forces }) => forces) ? true : undefined;
    return {
      forcing: judged.filter(({ forces }) => forces === blame).map(({ difference }) => difference),
      others: judged.filter(({ forces }) => forces !== blame).map(({ difference }) => difference),
    };
  }

  private forces(change: Change, difference: Difference): boolean | undefined {
    const edit = editAt(change.type, difference.path, this.evidence.provider);
    if (edit === 'not-planned') return !isMissingFromState(change, difference);
    return edit && edit !== 'updates' && edit !== 'not-applied';
  }

  /** These turn unknown both when they are omitted and when they refer to something that is yet to be made or read. */
  private unknownNetwork(change: Change): { difference: Difference; forces: true | undefined }[] {
    return unknownNetworkOf(change).flatMap((difference) => {
      const isSubnet = !MANAGED_GROUP_PATHS.includes(difference.path);
      const configured = isSubnet ? this.setsSubnet(change, difference) : this.setsGroup(change, difference);
      return configured === false ? [] : { difference, forces: configured };
    });
  }

  private setsGroup(change: Change, difference: Difference): boolean | undefined {
    const computed = isComputedBy(this.evidence.provider, change.type, difference.path);
    if (computed === false || this.upstreams.of(change, difference)) return true;
    const refers = Boolean(referencesAt(change, difference.path)?.length);
    return refers || (this.createsSecurityGroup && !isEmpty(difference.before)) ? undefined : false;
  }

  private setsSubnet(change: Change, difference: Difference): boolean | undefined {
    const isList = difference.path === SUBNET_IDS;
    const sibling = valueAt(change.after, isList ? SUBNET_ID : SUBNET_IDS);
    // Until 3.37.0 there was only `subnet_id`, and it was not computed. Since then, setting one computes the other.
    if (sibling === null) return !isList;
    if (sibling !== UNKNOWN) return false;
    // Groups take one subnet, and fleets usually the list. AWS reports both.
    const setsList = [['master_instance_fleet'], SUBNET_IDS].every((path) => !isEmpty(valueAt(change.before, path)));
    if (isList !== setsList) return false;
    if (this.upstreams.of(change, difference)) return true;
    return this.createsSubnet || !isEmpty(difference.before) ? undefined : false;
  }
}

export function unknownNetworkOf(change: Change): Difference[] {
  const paths = change.type === CLUSTER ? NETWORK_PATHS : [];
  return paths.map((path) => differenceAt(change, path)).filter(({ after }) => after === UNKNOWN);
}
