import { type Difference, differenceAt, editedSinceApply } from '../diagnosis/differences.js';
import { CORE_COUNT_PATHS } from '../provider/cluster-paths.js';
import { CLUSTER } from '../provider/types.js';
import type { Rule } from './engine/rule.js';

export const coreShrink: Rule = {
  id: 'core-shrink',
  severity: 'warning',
  summary: 'The core group shrinks in place, and HDFS lives on those nodes',

  check: (context) =>
    context
      .changesOf(CLUSTER)
      .filter(({ action }) => action === 'update')
      .flatMap((change) => {
        const count = CORE_COUNT_PATHS.map((path) => differenceAt(change, path)).find(falls);
        // A count that only goes back to the last applied one is for scaling-drift to report.
        if (!count || editedSinceApply(change, count.path) === false) return [];
        return {
          change,
          differences: [count],
          message:
            'The core group shrinks, and core nodes hold HDFS. EMR first copies their blocks to the nodes that stay. If those lack the room, or are fewer than `dfs.replication`, the resize stalls or data is lost.',
          fix: [
            'Check both with `hdfs dfsadmin -report`, and stop jobs that write to HDFS.',
            { lead: 'If scaling sets the size,', ignore: [count.path] },
          ],
        };
      }),
};

function falls({ before, after }: Difference): boolean {
  return typeof before === 'number' && typeof after === 'number' && after < before;
}
