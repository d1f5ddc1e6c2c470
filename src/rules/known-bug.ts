import type { Rule } from './engine/rule.js';
import { explainByBug, findingsOfBug } from './known-bugs/findings.js';
import { KNOWN_BUGS } from './known-bugs/index.js';
import { type KnownBug, severityOf } from './known-bugs/model.js';

const ROWS = Object.entries<KnownBug>(KNOWN_BUGS);
const BUGS = ROWS.filter(([, { ownRule }]) => !ownRule);

export const knownBug: Rule = {
  id: 'known-bug',
  severity: 'error',
  summary: 'The plan shows the sign of a known bug in the AWS provider',

  explain(difference, change, evidence) {
    for (const [, bug] of BUGS) {
      const explanation = bug.resources.includes(change.type) && explainByBug(bug, difference, change, evidence);
      if (explanation) return explanation;
    }
    return undefined;
  },

  check: (context) =>
    BUGS.flatMap(([id, bug]) => findingsOfBug(bug, context).map((observation) => ({ ...observation, topic: id }))),
};

/** The rows that are reported under their own ids, and need no code but their predicates. */
export const RULES_FROM_BUGS = ROWS.flatMap(([id, bug]): Rule[] =>
  bug.summary
    ? [{ id, severity: severityOf(bug), summary: bug.summary, check: (context) => findingsOfBug(bug, context) }]
    : [],
);
