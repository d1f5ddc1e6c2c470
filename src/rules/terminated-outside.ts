import { CLUSTER } from '../provider/types.js';
import type { Rule } from './engine/rule.js';

export const terminatedOutside: Rule = {
  id: 'terminated-outside',
  severity: 'warning',
  summary: 'The cluster ended outside Terraform, and the plan launches a new one',

  check: ({ plan }) =>
    [...plan.changes.filter(({ action }) => action === 'create'), ...plan.drifted]
      .filter(({ type, drift }) => type === CLUSTER && drift === 'deleted')
      .map((change) => ({
        change,
        message: `${change.action === 'create' ? 'This "create"' : 'The next plan'} launches a new, empty cluster: Terraform no longer finds the one in the state. Unless the provider's region or account changed, it has ended, by auto-termination, by a failure or by hand.`,
        fix: 'Look up why it ended in the EMR console. If it should stay down, remove it from the configuration.',
      })),
};
