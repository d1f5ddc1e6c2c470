import { KNOWN_BUGS } from '../provider/known-bugs/index.js';
import type { KnownBug } from '../provider/known-bugs/model.js';
import { explainByBug, findingsOfBug } from './known-bugs/findings.js';
import type { Rule } from './engine/rule.js';

const BUGS = Object.entries<KnownBug>(KNOWN_BUGS).filter(([, { rule }]) => !rule);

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
