import type { Rule } from './rule.js';

export const incompletePlan: Rule = {
  id: 'incomplete-plan',
  severity: 'notice',
  summary: 'The plan is targeted or defers changes, so it may leave a replacement out',

  check: ({ plan }) =>
    plan.complete
      ? []
      : [
          {
            message:
              'This plan is incomplete: it is targeted or defers changes, and what it leaves out was not checked.',
            fix: 'Plan without `-target` to check the whole stack.',
          },
        ],
};
