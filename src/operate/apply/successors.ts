import { type ClusterRef, type ClusterStatus, hasFailed } from '../../aws/cluster.js';
import { Failure } from '../../base/failure.js';
import { listOf, quote } from '../../base/prose.js';
import { someLeaf } from '../../plan/value.js';
import { regionOf } from '../../provider/arn.js';
import type { State } from '../../terraform/state.js';
import { isRunning, nameOf, type Workload } from '../guards/workloads.js';
import { Heartbeat } from '../heartbeat.js';
import type { StackSession } from '../stack.js';

/* The cluster that takes over from an old one: the current object at its address. */

export interface OldAndNew {
  old: Workload;
  successor: ClusterRef & ClusterStatus;
}

const SECONDS_BETWEEN_ROUNDS = 5;

/** Fails unless it is up, or has ended with all its steps done. */
export async function awaitSuccessor(
  old: Workload,
  state: State,
  session: StackSession,
): Promise<OldAndNew['successor']> {
  const { emr, journal, deadline } = session;
  const successor = successorOf(old, state);
  if (!successor)
    throw new Failure('launch-failed', [`The apply left no new cluster to take over from ${nameOf(old)}.`]);
  const heartbeat = new Heartbeat(journal);
  const name = `${quote(successor.id)}, the successor of ${nameOf(old)},`;
  for (;;) {
    const status = await emr.describe(successor);
    if (!status) {
      throw new Failure('cluster-not-found', [
        `EMR does not show ${name} to our credentials. Check \`role-to-assume\`.`,
      ]);
    }
    if (hasFailed(status)) throw new Failure('launch-failed', [`${name} is ${status.state}.`]);
    if (!['STARTING', 'BOOTSTRAPPING'].includes(status.state)) return { ...successor, ...status };
    heartbeat.beat(`${name} to be up`);
    await deadline.pause(SECONDS_BETWEEN_ROUNDS, `${name} to be up`);
  }
}

/** For each old cluster that runs on, deposed: what runs beside it, and what in the state points at which. */
export async function whereThingsStand(clusters: Workload[], { terraform, emr }: StackSession): Promise<string[]> {
  const state = await terraform.state();
  const sentences: string[] = [];
  for (const old of clusters) {
    const status = await emr.describe(old);
    if (!isRunning({ status }) || !state.objects.some(({ id, deposed }) => id === old.id && deposed)) continue;
    const successor = successorOf(old, state);
    const successorStatus = successor && (await emr.describe(successor));
    const pointers = (cluster: ClusterRef, dnsName: string | undefined) => {
      const addresses = referrersOf([cluster.id, dnsName], state).filter((address) => address !== old.resource.address);
      return `Pointing at ${quote(cluster.id)}: ${listOf(addresses.map(quote)) || 'nothing in the state'}.`;
    };
    const runs =
      successor && isRunning({ status: successorStatus })
        ? `Both clusters run: the old one, ${nameOf(old)}, and the new one, ${quote(successor.id)}.`
        : `The old cluster runs on: ${nameOf(old)}.`;
    const newPointers = successor ? [pointers(successor, successorStatus?.dnsName)] : [];
    sentences.push([runs, pointers(old, status?.dnsName), ...newPointers].join(' '));
  }
  return sentences;
}

/** The resources and outputs that hold any of these texts. */
function referrersOf(texts: (string | undefined)[], { values }: State): string[] {
  const mentions = (leaf: unknown) => typeof leaf === 'string' && texts.some((text) => text && leaf.includes(text));
  return [...values].filter(([, value]) => someLeaf(value, mentions)).map(([address]) => address);
}

function successorOf(old: Workload, { objects }: State): ClusterRef | undefined {
  const { id, arn, region } =
    objects.find(({ address, deposed }) => address === old.resource.address && !deposed) ?? {};
  return id && id !== old.id ? { id, region: regionOf(arn) ?? region ?? old.region } : undefined;
}
