import { differenceAt } from '../diagnosis/differences.js';
import { editedSinceApply } from '../diagnosis/drift.js';
import { CLUSTER } from '../plan/model.js';
import { ignoreChanges, type Rule, subjectAt } from './rule.js';

const PATH = ['step'];

export const stepsDrift: Rule = {
  id: 'steps-drift',
  severity: 'warning',
  summary: 'Steps submitted outside Terraform replace a cluster that declares `step`',

  explain({ path }, change) {
    if (path[0] !== 'step' || editedSinceApply(change, PATH) !== false) return undefined;
    return { verdict: 'drift', proven: true, why: 'Steps were submitted outside Terraform' };
  },

  check: (context) =>
    context
      .changesOf(CLUSTER)
      .filter((change) => context.explained(change))
      .map((change) => ({
        change,
        message:
          'The provider reads every step on the cluster, and a cluster that declares `step` is replaced when the list differs.',
        fix: `On the cluster, ${ignoreChanges('step')}.`,
        subjects: [subjectAt(change, differenceAt(change, PATH))],
      })),
};
