import { editedSinceApply } from '../diagnosis/differences.js';
import { listAt } from '../plan/value.js';
import { CLUSTER } from '../provider/types.js';
import type { Rule } from './engine/rule.js';

const PATH = ['step'];

export const stepsDrift: Rule = {
  id: 'steps-drift',
  severity: 'warning',
  summary: 'Steps submitted outside Terraform replace a cluster that declares `step`',

  explain({ path }, change) {
    if (path[0] !== 'step' || editedSinceApply(change, PATH) !== false) return undefined;
    const grew = listAt(change.before, ...PATH).length > listAt(change.after, ...PATH).length;
    const why = grew ? 'Steps were submitted outside Terraform' : 'AWS lists other steps than at the last apply';
    return { verdict: 'drift', proven: true, why, remedies: [{ ignore: 'step' }] };
  },

  check: (context) =>
    context
      .changesOf(CLUSTER)
      .filter((change) => context.explained(change))
      .map((change) => ({
        change,
        message:
          'The provider reads every step on the cluster, and a cluster that declares `step` is replaced when the list differs.',
        fix: [{ lead: 'On the cluster,', ignore: [PATH] }],
        paths: [PATH],
      })),
};
