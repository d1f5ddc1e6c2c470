import { isEmrType, WORKLOAD_TYPES } from '../provider/types.js';
import { Losses, lossOf } from './shared/losses.js';
import type { Rule } from './engine/rule.js';

export const resourceDeleted: Rule = {
  id: 'resource-deleted',
  severity: 'warning',
  summary: 'A smaller EMR resource, such as a task group or a Studio, is deleted outright',

  check(context) {
    const losses = new Losses(context);
    return (
      context.plan.changes
        .filter(({ type, action }) => action === 'delete' && isEmrType(type) && !WORKLOAD_TYPES.includes(type))
        // What goes with its cluster is named in the cluster's finding.
        .filter((change) => !losses.doomedClusterOf(change))
        .map((change) => ({ change, severity: lossOf(change).severity, message: losses.ofDeletion(change) }))
    );
  },
};
