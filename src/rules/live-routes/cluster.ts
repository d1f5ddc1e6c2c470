import { plural } from '../../base/prose.js';
import { same } from '../../diagnosis/differences.js';
import { ignoreChanges } from '../../diagnosis/ignore-changes.js';
import { isFullyKnown, listAt, textAt, valueAt } from '../../plan/value.js';
import { CLUSTER } from '../../provider/types.js';
import type { RouteBuilder } from './route.js';

/** Text of this form holds no secret, so it may be shown. */
const FLEET_ID = /^if-[A-Z0-9]+$/;

export const coreFleetTargets: RouteBuilder = {
  type: CLUSTER,
  attributes: /^core_instance_fleet\.target_(on_demand|spot)_capacity$/,

  build(cluster) {
    const fleet = textAt(cluster.change.before, 'core_instance_fleet', 0, 'id') ?? '';
    const [onDemand, spot] = ['on_demand', 'spot'].map((market) =>
      cluster.shown('after', 'core_instance_fleet', 0, `target_${market}_capacity`),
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

export const keepAlive: RouteBuilder = {
  type: CLUSTER,
  attributes: /^keep_job_flow_alive_when_no_steps$/,

  build(cluster) {
    const path = ['keep_job_flow_alive_when_no_steps'];
    const keeps = cluster.shown('after', ...path);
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

export const addedSteps: RouteBuilder = {
  type: CLUSTER,
  attributes: /^step(\.|$)/,

  build(cluster) {
    const { before, after, hidesBlocks } = cluster.change;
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
    return {
      intro: `With this plan saved by \`terraform show -json\` as \`plan.json\`, submit the ${plural(planned.length - old.length, 'new step')}:`,
      commands: [
        cluster.extract(
          `[.step[${old.length}:][] | ${step} | with_entries(select(.value | length > 0))]`,
          'steps.json',
        ),
        cluster.aws('emr', 'add-steps', '--cluster-id', cluster.id, '--steps', 'file://steps.json'),
      ],
      caveat: 'A step runs as soon as the cluster is free, and its `action_on_failure` can end the cluster.',
      afterwards: `Then ${ignoreChanges(['step'])}.`,
    };
  },
};
