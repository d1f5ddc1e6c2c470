import { ENDED, IDLE_YARN, metricData, Refusal, unknownCluster } from '../../support/emr-protocol.js';
import { asAwsReports, ebsDevices, fleetOf } from './emr-shapes.js';

const BOOTSTRAP_FAILURE = {
  StateChangeReason: { Code: 'BOOTSTRAP_FAILURE', Message: 'Bootstrap action 1 returned a non-zero return code' },
  ErrorDetails: [
    { ErrorCode: 'BOOTSTRAP_FAILURE_PRIMARY_WITH_NON_ZERO_CODE', ErrorMessage: 'The script exited with 127' },
  ],
};

export const dnsNameOf = (id) => `${id.slice(2).toLowerCase()}.emr.example`;

/**
 * What AWS does and moto does not, modelled on public reports: termination takes time, and until it is over a cluster
 * holds its security configuration and its security groups.
 */
export class EmrModel {
  /** How long a cluster stays TERMINATING. Infinity lasts until `finishTerminating`. */
  terminationSeconds = 0;
  /** Whether new clusters die in a bootstrap action, or the name of those that do. */
  failLaunches = false;
  /**
   * By id: `{request, protected, endsAt, failed, osReleaseLabel, idlePolicy, scalingPolicy, steps, yarn}`.
   * `steps` replaces moto's, which never run. `yarn` is `{running, pending}`, or null for no metrics.
   */
  clusters = new Map();
  /** By id: `{clusterId, devices}`. */
  #groups = new Map();

  finishTerminating() {
    this.terminationSeconds = 0;
    for (const cluster of this.clusters.values()) cluster.endsAt &&= Date.now();
  }

  stateOf(id) {
    const { endsAt, failed } = this.#find(id);
    if (failed) return 'TERMINATED_WITH_ERRORS';
    if (endsAt === undefined) return 'WAITING';
    return Date.now() < endsAt ? 'TERMINATING' : 'TERMINATED';
  }

  /** The RunJobFlow requests of the clusters that have not ended. */
  activeRequests() {
    return [...this.clusters].filter(([id]) => !ENDED.includes(this.stateOf(id))).map(([, { request }]) => request);
  }

  /** `moto(action, input)` asks moto; an action with no method here goes straight to it. */
  async answer(action, input, moto) {
    return /^[A-Z]/.test(action) && action in this ? this[action](input, moto) : moto(action, input);
  }

  #find(id) {
    if (!this.clusters.has(id)) throw unknownCluster(id);
    return this.clusters.get(id);
  }

  #fleets(id) {
    return this.#find(id).request.Instances.InstanceFleets;
  }

  async RunJobFlow(request, moto) {
    const { Tags, Instances, ...rest } = request;
    const groups = Instances.InstanceGroups ?? [];
    const output = await moto('RunJobFlow', {
      ...rest,
      Instances: { ...Instances, InstanceGroups: withoutEbs(groups) },
    });
    const ClusterId = output.JobFlowId;
    this.clusters.set(ClusterId, {
      request,
      idlePolicy: request.AutoTerminationPolicy,
      protected: Instances.TerminationProtected ?? false,
      failed: [true, request.Name].includes(this.failLaunches),
      yarn: IDLE_YARN,
    });
    if (Tags?.length) await moto('AddTags', { ResourceId: ClusterId, Tags });
    for (const { Id, InstanceGroupType } of (await moto('ListInstanceGroups', { ClusterId })).InstanceGroups) {
      const asked = groups.find(({ InstanceRole }) => InstanceRole === InstanceGroupType);
      this.#groups.set(Id, { clusterId: ClusterId, devices: ebsDevices(asked) });
    }
    return output;
  }

  async DescribeCluster(input, moto) {
    const made = this.#find(input.ClusterId);
    const { Cluster } = await moto('DescribeCluster', input);
    const Status = { ...Cluster.Status, State: this.stateOf(input.ClusterId), ...(made.failed && BOOTSTRAP_FAILURE) };
    const live = {
      Status,
      TerminationProtected: made.protected,
      OSReleaseLabel: made.osReleaseLabel,
      MasterPublicDnsName: dnsNameOf(input.ClusterId),
    };
    return { Cluster: { ...Cluster, ...asAwsReports(made.request), ...live } };
  }

  ListClusters({ ClusterStates }) {
    const all = [...this.clusters].map(([Id, { request }]) => ({
      Id,
      Name: request.Name,
      Status: { State: this.stateOf(Id) },
    }));
    return { Clusters: all.filter(({ Status }) => ClusterStates?.includes(Status.State) ?? true) };
  }

  ListSteps(input, moto) {
    const { steps } = this.#find(input.ClusterId);
    if (!steps) return moto('ListSteps', input);
    return { Steps: steps.filter(({ Status }) => input.StepStates?.includes(Status.State) ?? true) };
  }

  /** AWS drops empty arguments. */
  async ListBootstrapActions(input, moto) {
    const { BootstrapActions = [] } = await moto('ListBootstrapActions', input);
    return { BootstrapActions: BootstrapActions.map((action) => ({ ...action, Args: action.Args?.filter(Boolean) })) };
  }

  GetMetricData(input) {
    return metricData(input, (id) => this.clusters.get(id)?.yarn);
  }

  SetTerminationProtection({ JobFlowIds, TerminationProtected }) {
    for (const id of JobFlowIds) this.#find(id).protected = TerminationProtected;
    return {};
  }

  TerminateJobFlows({ JobFlowIds }) {
    const clusters = JobFlowIds.map((id) => this.#find(id));
    if (clusters.some((cluster) => cluster.protected)) {
      throw new Refusal(
        'ValidationException',
        'Could not shut down one or more job flows since they are termination protected.',
      );
    }
    for (const cluster of clusters) {
      cluster.endsAt ??= Date.now() + this.terminationSeconds * 1000;
      for (const { Status } of cluster.steps ?? []) {
        if (['PENDING', 'RUNNING'].includes(Status.State)) Status.State = 'CANCELLED';
      }
    }
    return {};
  }

  /** The nodes go before the cluster does, which is what misleads providers before 3.70.0. */
  ListInstances(input, moto) {
    return this.stateOf(input.ClusterId) === 'WAITING' ? moto('ListInstances', input) : { Instances: [] };
  }

  DeleteSecurityConfiguration(input, moto) {
    if (this.activeRequests().some(({ SecurityConfiguration }) => SecurityConfiguration === input.Name)) {
      const message = `Security configuration '${input.Name}' cannot be deleted because it is in use by active clusters.`;
      throw new Refusal('InvalidRequestException', message);
    }
    return moto('DeleteSecurityConfiguration', input);
  }

  async AddInstanceGroups({ JobFlowId, InstanceGroups }, moto) {
    await moto('AddInstanceGroups', { JobFlowId, InstanceGroups: withoutEbs(InstanceGroups) });
    const [asked] = InstanceGroups;
    const listed = (await moto('ListInstanceGroups', { ClusterId: JobFlowId })).InstanceGroups;
    const { Id } = listed.findLast(({ Id, Name }) => !this.#groups.has(Id) && Name === (asked.Name ?? Name));
    this.#groups.set(Id, { clusterId: JobFlowId, devices: ebsDevices(asked) });
    return { JobFlowId, InstanceGroupIds: [Id] };
  }

  ModifyInstanceGroups(input, moto) {
    // Old providers name only the group.
    const ids = input.InstanceGroups.map(({ InstanceGroupId }) => this.#groups.get(InstanceGroupId)?.clusterId);
    if (ids.some((id) => id && this.stateOf(id) !== 'WAITING')) {
      throw new Refusal(
        'ValidationException',
        'A job flow that is shutting down, terminated, or finished may not be modified.',
      );
    }
    return moto('ModifyInstanceGroups', input);
  }

  async ListInstanceGroups(input, moto) {
    if (this.#fleets(input.ClusterId)) throw mutuallyExclusive();
    const InstanceGroups = (await moto('ListInstanceGroups', input)).InstanceGroups.map((group) => ({
      ...group,
      EbsBlockDevices: this.#groups.get(group.Id)?.devices ?? [],
      Status: { ...group.Status, State: 'RUNNING' },
    }));
    return { InstanceGroups };
  }

  ListInstanceFleets({ ClusterId }) {
    if (!this.#fleets(ClusterId)) throw mutuallyExclusive();
    return { InstanceFleets: this.#fleets(ClusterId).map(fleetOf) };
  }

  AddInstanceFleet({ ClusterId, InstanceFleet }) {
    if (this.#fleets(ClusterId).some(({ InstanceFleetType }) => InstanceFleetType === 'TASK')) {
      throw new Refusal('ValidationException', 'The cluster already has a task fleet.');
    }
    this.#fleets(ClusterId).push(InstanceFleet);
    return { ClusterId, InstanceFleetId: fleetOf(InstanceFleet).Id };
  }

  ModifyInstanceFleet({ ClusterId, InstanceFleet }) {
    const fleet = this.#fleets(ClusterId).find((asked) => fleetOf(asked).Id === InstanceFleet.InstanceFleetId);
    Object.assign(fleet, InstanceFleet);
    return {};
  }

  GetAutoTerminationPolicy({ ClusterId }) {
    return { AutoTerminationPolicy: this.#find(ClusterId).idlePolicy };
  }

  PutAutoTerminationPolicy({ ClusterId, AutoTerminationPolicy }) {
    this.#find(ClusterId).idlePolicy = AutoTerminationPolicy;
    return {};
  }

  RemoveAutoTerminationPolicy({ ClusterId }) {
    return this.PutAutoTerminationPolicy({ ClusterId });
  }

  GetManagedScalingPolicy({ ClusterId }) {
    return { ManagedScalingPolicy: this.#find(ClusterId).scalingPolicy };
  }

  PutManagedScalingPolicy({ ClusterId, ManagedScalingPolicy }) {
    this.#find(ClusterId).scalingPolicy = ManagedScalingPolicy;
    return {};
  }

  RemoveManagedScalingPolicy({ ClusterId }) {
    return this.PutManagedScalingPolicy({ ClusterId });
  }
}

// moto fails on the providers' EBS settings, so the model keeps them.
function withoutEbs(groups) {
  return groups.map((group) => ({ ...group, EbsConfiguration: undefined }));
}

function mutuallyExclusive() {
  return new Refusal('InvalidRequestException', 'The instance fleets and instance groups are mutually exclusive.');
}
