import { plural } from '../../base/prose.js';
import { shellWord } from '../../base/shell.js';
import { same } from '../../diagnosis/differences.js';
import { ignoreChanges } from '../../diagnosis/ignore-changes.js';
import type { Change } from '../../plan/model.js';
import { isFullyKnown, listAt, type Path, textAt, valueAt } from '../../plan/value.js';
import { CLUSTER, SERVERLESS_APPLICATION } from '../../provider/types.js';
import type { LiveRoute, ShownValue } from '../../report/model.js';

/** A running resource that the plan replaces. */
export interface LiveResource {
  change: Change;
  id: string;
  /** A planned value, if it may be shown. */
  planned(...path: Path): ShownValue | undefined;
  /** A command of the AWS CLI, in the resource's region. */
  aws(...words: string[]): string;
}

/** A way to make one kind of edit on the running resource. */
interface RouteBuilder {
  type: string;
  /** The arguments that it changes, by schema name. */
  attributes: RegExp;
  /** Undefined where it would not deliver the whole edit, or where a value that it needs is hidden or unknown. */
  build(resource: LiveResource): LiveRoute | undefined;
}

/** Text of this form holds no secret, so it may be shown. */
const FLEET_ID = /^if-[A-Z0-9]+$/;

const coreFleetTargets: RouteBuilder = {
  type: CLUSTER,
  attributes: /^core_instance_fleet\.target_(on_demand|spot)_capacity$/,

  build(cluster) {
    const fleet = textAt(cluster.change.before, 'core_instance_fleet', 0, 'id') ?? '';
    const [onDemand, spot] = ['on_demand', 'spot'].map((market) =>
      cluster.planned('core_instance_fleet', 0, `target_${market}_capacity`),
    );
    if (!FLEET_ID.test(fleet) || onDemand === undefined || spot === undefined) return undefined;
    // AWS sets a target that is left out to zero.
    const targets = `InstanceFleetId=${fleet},TargetOnDemandCapacity=${Number(onDemand)},TargetSpotCapacity=${Number(spot)}`;
    return {
      intro: 'Resize the core fleet:',
      commands: [cluster.aws('emr', 'modify-instance-fleet', '--cluster-id', cluster.id, '--instance-fleet', targets)],
      caveat:
        'A core fleet that shrinks must keep at least `dfs.replication` nodes, with room on them for its HDFS data.',
      afterwards: 'The configuration then matches, so plan again.',
    };
  },
};

const keepAlive: RouteBuilder = {
  type: CLUSTER,
  attributes: /^keep_job_flow_alive_when_no_steps$/,

  build(cluster) {
    const path = ['keep_job_flow_alive_when_no_steps'];
    const keeps = cluster.planned(...path);
    if (typeof keeps !== 'boolean') return undefined;
    const flag = keeps ? '--no-auto-terminate' : '--auto-terminate';
    return {
      intro: 'Change what the cluster does after its last step:',
      commands: [cluster.aws('emr', 'modify-cluster-attributes', '--cluster-id', cluster.id, flag)],
      caveat: keeps
        ? 'It then runs until someone ends it.'
        : 'It then ends as soon as it has no step left, which may be at once.',
      afterwards: `The provider does not see the change, so also ${ignoreChanges(path)}.`,
    };
  },
};

const addedSteps: RouteBuilder = {
  type: CLUSTER,
  attributes: /^step(\.|$)/,

  build(cluster) {
    const { address, before, after, hidesBlocks } = cluster.change;
    const [old, planned] = [listAt(before, 'step'), listAt(after, 'step')];
    const onlyAppends =
      planned.length > old.length &&
      same(CLUSTER, { path: ['step'], before: old, after: planned.slice(0, old.length) });
    const hasProperties = planned.some(
      (step) => Object.keys(valueAt(step, ['hadoop_jar_step', 0, 'properties']) ?? {}).length > 0,
    );
    if (hidesBlocks || !onlyAppends || hasProperties || !isFullyKnown(planned)) return undefined;
    const step =
      '{Name: .name, ActionOnFailure: .action_on_failure} + (.hadoop_jar_step[0] | {Jar: .jar, MainClass: .main_class, Args: .args})';
    const planOf = '.resource_changes[] | select(.address == $address and .change.after) | .change.after';
    const filter = `${planOf} | [.step[${old.length}:][] | ${step} | with_entries(select(.value | length > 0))]`;
    // Arguments can hold secrets, so they are copied from the reader's own plan, and no command shows them.
    const extract = ['jq', '--arg', 'address', address, filter, 'plan.json'].map(shellWord).join(' ');
    return {
      intro: `With this plan saved by \`terraform show -json\` as \`plan.json\`, submit the ${plural(planned.length - old.length, 'new step')}:`,
      commands: [
        `${extract} > steps.json`,
        cluster.aws('emr', 'add-steps', '--cluster-id', cluster.id, '--steps', 'file://steps.json'),
      ],
      caveat: 'A step runs as soon as the cluster is free, and its `action_on_failure` can end the cluster.',
      afterwards: `Then ${ignoreChanges(['step'])}.`,
    };
  },
};

const serverlessNetwork: RouteBuilder = {
  type: SERVERLESS_APPLICATION,
  attributes: /^network_configuration(\.|$)/,

  build(application) {
    const [subnetIds, securityGroupIds] = ['subnet_ids', 'security_group_ids'].map((name) => {
      const path = ['network_configuration', 0, name];
      const isWhole = listAt(application.change.after, ...path).every((id) => typeof id === 'string');
      return isWhole ? application.planned(...path) : undefined;
    });
    if (!subnetIds || !securityGroupIds) return undefined;
    const call = (operation: string, ...flags: string[]) =>
      application.aws('emr-serverless', operation, '--application-id', application.id, ...flags);
    return {
      intro: 'Stop the application, and once it has stopped, change its network:',
      commands: [
        call('stop-application'),
        call('update-application', '--network-configuration', JSON.stringify({ subnetIds, securityGroupIds })),
      ],
      caveat: 'AWS refuses the stop while a job runs. Without auto-start, start the application again yourself.',
      afterwards: 'The configuration then matches, so plan again.',
    };
  },
};

export const ROUTES = [coreFleetTargets, addedSteps, keepAlive, serverlessNetwork];
