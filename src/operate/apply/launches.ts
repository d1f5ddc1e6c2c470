import { type ClusterRef, type ClusterStatus, hasFailed } from '../../aws/cluster.js';
import { messageOf } from '../../base/errors.js';
import { Failure } from '../../base/failure.js';
import { quote } from '../../base/prose.js';
import { type Change, creates, destroys } from '../../plan/model.js';
import { textAt } from '../../plan/value.js';
import { regionOf } from '../../provider/arn.js';
import { hasEnded, isRunningState } from '../../provider/cluster-states.js';
import { CLUSTER, SCALING_POLICY } from '../../provider/types.js';
import { addressIn, isRefusedLaunch } from '../../terraform/output.js';
import type { State } from '../../terraform/state.js';
import type { StackSession } from '../stack.js';
import { describeFailedLaunch } from './failed-launch.js';
import type { CheckedPlan } from './preflight.js';

/** Notes each new cluster that is up, and fails on one that is not. `errors` are those of an apply that failed. */
export async function verifyLaunches(
  checked: CheckedPlan,
  session: StackSession,
  errors: string[] = [],
): Promise<void> {
  const planned = checked.changes.filter((change) => change.type === CLUSTER && creates(change));
  if (planned.length === 0) return;
  const after = new StateAfterApply(checked, await session.terraform.state(), session);
  const problems: string[] = [];
  for (const change of planned) {
    const failures = await after.failuresOf(change, errors);
    if (failures.length > 0) problems.push(...failures, await after.whatIsLeft(change));
  }
  if (problems.length > 0) throw new Failure('launch-failed', problems);
}

/** Compares the state after the apply with the state before it, and with what EMR reports. */
class StateAfterApply {
  constructor(
    private readonly checked: CheckedPlan,
    private readonly state: State,
    private readonly session: StackSession,
  ) {}

  async failuresOf(change: Change, errors: string[]): Promise<string[]> {
    const launched = this.clustersAt(change).filter(({ id }) => !this.isOld(id));
    const isRefused = errors
      .filter(isRefusedLaunch)
      .some((error) => (addressIn(error) ?? change.address) === change.address);
    if (launched.length === 0 && isRefused) {
      return [`AWS refused to launch ${quote(change.address)}. Its reason is in the log, in Terraform's diagnostic.`];
    }

    const failures: string[] = [];
    for (const cluster of launched) {
      const status = await this.statusOf(cluster);
      if (status && hasFailed(status))
        failures.push(
          describeFailedLaunch(this.checked.plan, change, { ...status, id: cluster.id }, (text) =>
            this.session.terraform.hide(text),
          ),
        );
      // Unverified, it still counts if Terraform saw it come up: a job that tags or ends new clusters must not miss it.
      else if (status || errors.length === 0) this.session.journal.launched.add(cluster.id);
    }
    return failures;
  }

  async whatIsLeft(change: Change): Promise<string> {
    const at = quote(change.address);
    const predecessor = this.checked.clusters.find(({ resource }) => resource.change === change);
    if (predecessor && hasEnded((await this.statusOf(predecessor))?.state ?? '')) {
      this.session.journal.terminated.add(predecessor.id);
    }
    for (const old of this.clustersAt(change).filter(({ id }) => this.isOld(id))) {
      const status = await this.statusOf(old);
      if (status && !isRunningState(status.state)) continue;
      const runs = `The old cluster of ${at}, ${quote(old.id)}, ${status ? 'is still running' : 'was not destroyed'}`;
      const revert = old.deposed
        ? `${runs}, but Terraform has deposed it. A revert does not go back to it: the next apply launches another cluster, and destroys this one once that is up.`
        : `${runs}, and is still the current one. A revert keeps it.`;
      return this.lostScalingPolicy(old.id)
        ? `${revert} Its managed scaling policy was removed before the launch, and is still off.`
        : revert;
    }
    return destroys(change)
      ? `No cluster runs for ${at} now: the old one has been destroyed. A revert does not bring it back, but launches a new cluster with the old settings.`
      : `No cluster runs for ${at} now. Fix the cause, and plan again.`;
  }

  private lostScalingPolicy(clusterId: string): boolean {
    const policies = ({ objects }: State) =>
      objects.some(({ type, id }) => type === SCALING_POLICY && id === clusterId);
    return policies(this.checked.state) && !policies(this.state);
  }

  private isOld(clusterId: string): boolean {
    return this.checked.state.objects.some(({ id }) => id === clusterId);
  }

  /**
   * The clusters at an address. One that failed to launch has no ARN, so it gets the region of its predecessor or of
   * the stack.
   */
  private clustersAt({ address, before }: Change): (ClusterRef & { deposed?: boolean | undefined })[] {
    const { objects } = this.state;
    const likelyRegion = [textAt(before, 'arn'), ...objects.map(({ arn }) => arn)].map(regionOf).find(Boolean);
    return objects
      .filter((object) => object.address === address)
      .flatMap(({ id, arn, region, deposed }) =>
        id ? { id, deposed, region: regionOf(arn) ?? region ?? likelyRegion } : [],
      );
  }

  /** Only warns if EMR cannot be asked: the apply itself may have succeeded. */
  private async statusOf(cluster: ClusterRef): Promise<ClusterStatus | undefined> {
    const { emr, journal, deadline } = this.session;
    const unverified = `Whether ${quote(cluster.id)} is up could not be verified.`;
    try {
      const status = await emr.describe(cluster);
      if (!status) journal.warning(`${unverified} EMR does not show it: check \`aws-region\` and \`role-to-assume\`.`);
      return status;
    } catch (error) {
      if (deadline.cancel.aborted) throw error;
      journal.warning(`${unverified} ${messageOf(error)}`);
      return undefined;
    }
  }
}
