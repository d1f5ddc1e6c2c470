import { WORKLOAD_TYPES } from '../provider/types.js';
import { Losses } from './shared/losses.js';
import type { Rule } from './engine/rule.js';

export const clusterDeleted: Rule = {
  id: 'cluster-deleted',
  severity: 'error',
  summary: 'A cluster, virtual cluster or serverless application is deleted outright',

  check(context) {
    const losses = new Losses(context);
    return context
      .changesOf(...WORKLOAD_TYPES)
      .filter(({ action }) => action === 'delete')
      .map((change) => ({ change, message: losses.ofDeletion(change) }));
  },
};
