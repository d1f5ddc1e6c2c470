import type { ClusterRef } from '../aws/cluster.js';
import { Failure } from '../base/failure.js';
import { listOf, quote } from '../base/prose.js';
import { hasEnded } from '../provider/cluster-states.js';
import { Heartbeat } from './heartbeat.js';
import type { StageTask } from './journal.js';
import type { Session } from './session.js';

const SECONDS_BETWEEN_ROUNDS = 2;

export function terminationTask(clusters: readonly ClusterRef[], session: Session): StageTask {
  const title = `Wait for ${listOf(clusters.map(({ id }) => quote(id)))} to end`;
  return { title, run: () => awaitTermination(clusters, session) };
}

/**
 * Polls until EMR says that every cluster has ended; the client's quota slows the rounds down when there are many.
 * The SDK's waiter sleeps up to two minutes, fails on TERMINATED_WITH_ERRORS and takes a denial for "not yet".
 */
export async function awaitTermination(clusters: readonly ClusterRef[], session: Session): Promise<void> {
  const { deadline, journal } = session;
  const heartbeat = new Heartbeat(journal);
  const pending = new Set(clusters);
  const states = new Map<string, string>();
  const awaited = () =>
    `${listOf([...pending].map(({ id }) => `${quote(id)} (${states.get(id) ?? 'unseen'})`))} to end`;

  // The report lists them as remaining until they have ended, even if an old provider has dropped them from the state.
  for (const { id } of clusters) journal.remaining.add(id);
  while (pending.size > 0) {
    for (const cluster of pending) {
      const state = await stateOf(cluster, session);
      if (state !== states.get(cluster.id)) heartbeat.say(`${cluster.id} is ${state}`);
      states.set(cluster.id, state);
      if (hasEnded(state)) {
        pending.delete(cluster);
        journal.remaining.delete(cluster.id);
        journal.terminated.add(cluster.id);
      } else {
        heartbeat.beat(awaited());
        if (states.size === clusters.length) deadline.throwIfPassed(awaited());
      }
    }
    if (pending.size > 0) await deadline.pause(SECONDS_BETWEEN_ROUNDS, awaited());
  }
}

async function stateOf(cluster: ClusterRef, { emr }: Session): Promise<string> {
  const status = await emr.describe(cluster);
  if (status) return status.state;
  // These credentials saw it in this region a moment ago, so EMR has dropped its record.
  if (emr.hasSeen(cluster)) return 'TERMINATED';
  throw new Failure('cluster-not-found', [
    `EMR does not know ${quote(cluster.id)} in ${cluster.region ?? (await emr.aws.defaultRegion())}, which is no proof that it has ended. Check the id and the account, and give the cluster's ARN or set \`aws-region\`.`,
  ]);
}
