import type { WaitOptions } from '../options/teardown.js';
import type { Teardown } from '../report/teardown-model.js';
import { type Host, inSession } from '../teardown/session.js';
import { terminationTask } from '../teardown/termination.js';

/** Waits until AWS says that the clusters are gone. It changes nothing. */
export function wait(options: WaitOptions, host: Host): Promise<Teardown> {
  const { clusters } = options;
  return inSession('wait', options, host, async (session) => {
    if (clusters.length === 0) return 'nothing-to-do';
    await session.journal.run(terminationTask(clusters, session));
    return 'done';
  });
}
