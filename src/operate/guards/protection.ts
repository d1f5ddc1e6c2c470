import { byRegion } from '../../aws/cluster.js';
import { Emr } from '../../aws/emr.js';
import { groupBy } from '../../base/group-by.js';
import { listOf } from '../../base/prose.js';
import { awsCommand } from '../../base/shell.js';
import { isRunningState } from '../../provider/cluster-states.js';
import type { Session } from '../session.js';
import type { Undo } from './undo.js';
import { isCluster, isProtected, isRunning, nameOf, type Workload } from './workloads.js';

/** Switches termination protection, and back. EMR allows one such call every five seconds, so each takes a list. */
export class Protection {
  /** The clusters that we switched, as they were before. */
  private readonly switched = new Map<string, Workload>();

  constructor(private readonly session: Session) {}

  /** False when every cluster was that way already. */
  async set(workloads: Workload[], wanted: boolean): Promise<boolean> {
    const { emr, journal } = this.session;
    const clusters = workloads
      .filter((workload) => isCluster(workload) && isRunning(workload))
      .filter((cluster) => isProtected(cluster) !== wanted && !this.switched.has(cluster.id));
    for (const [region, group] of byRegion(clusters)) {
      journal.info(`${wanted ? 'Turning on' : 'Lifting'} the termination protection of ${namesOf(group)}`);
      // Recorded before the call, so that it is undone even if the call takes effect and its answer is lost.
      for (const cluster of group) this.switched.set(cluster.id, cluster);
      await emr.setProtection(idsOf(group), region, wanted);
    }
    return clusters.length > 0;
  }

  /** Hands over the undos for these workloads. */
  takeUndos(workloads: readonly Workload[]): Undo[] {
    const clusters = workloads.flatMap(({ id }) => this.switched.get(id) ?? []);
    for (const { id } of clusters) this.switched.delete(id);
    return byRegion(clusters).flatMap(([region, inRegion]) =>
      [...groupBy(inRegion, isProtected)].map(([wasProtected, group]) => this.undo(group, region, wasProtected)),
    );
  }

  private undo(clusters: Workload[], region: string | undefined, wasProtected: boolean): Undo {
    const { journal, deadline } = this.session;
    const restore = async (emr: Emr, group: Workload[]) => {
      if (group.length === 0) return;
      await emr.setProtection(idsOf(group), region, wasProtected);
      if (wasProtected) journal.warning(`The termination protection of ${namesOf(group)} is back on.`);
      else journal.info(`The termination protection of ${namesOf(group)} is off again`);
    };
    const flag = wasProtected ? '--termination-protected' : '--no-termination-protected';
    return {
      risk: `${namesOf(clusters)} may be left ${wasProtected ? 'with no' : 'with'} termination protection.`,
      command: clusters
        .map(({ id }) => awsCommand(['emr', 'modify-cluster-attributes', '--cluster-id', id, flag], region))
        .join('; '),
      run: async (aws) => {
        const emr = new Emr(aws);
        // After a cancel there is no time to describe each cluster, and EMR refuses a list that has a terminating one.
        const restoreListed = async () => {
          const listed = await emr.activeClusters(region).catch(() => undefined);
          const running = clusters.filter(
            ({ id }) => listed?.some((other) => other.id === id && isRunningState(other.state)) ?? true,
          );
          await restore(emr, running);
          return true;
        };
        if (deadline.cancel.aborted && (await restoreListed().catch(() => false))) return;
        const statuses = await Promise.all(clusters.map((cluster) => emr.describe(cluster)));
        const survivors = clusters.filter((_, index) => {
          const status = statuses[index];
          return isRunning({ status }) && status?.protected !== wasProtected;
        });
        await restore(emr, survivors);
      },
    };
  }
}

function idsOf(clusters: Workload[]): string[] {
  return clusters.map(({ id }) => id);
}

function namesOf(clusters: Workload[]): string {
  return listOf(clusters.map(nameOf), Infinity);
}
