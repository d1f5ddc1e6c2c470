import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { destroys } from '../../src/plan/model.js';
import { KNOWN_BUGS } from '../../src/rules/known-bug.js';
import { flawOf } from '../../src/rules/known-bugs/wording.js';
import { findingsIn, readPlan } from './plans.js';
import { ROOT } from './processes.js';

const FOLDER = join(ROOT, '__tests__/fixtures/known-bugs');

export const caseHas = (name, file) => existsSync(join(FOLDER, name, file));
export const caseText = (name, file) => readFileSync(join(FOLDER, name, file), 'utf8');

/** A case for each provider version in an expected.json. `bugs` has the model-labelled rows of each address. */
export const CASES = readdirSync(FOLDER).flatMap((name) =>
  Object.entries(JSON.parse(caseText(name, 'expected.json')).bugs).map(([version, bugs]) => ({ name, version, bugs })),
);

/** The rows that a plan is reported to show, by address. An edit's row has no finding: it is the reason of a cause. */
export function bugsIn(source, version) {
  const edits = Object.entries(KNOWN_BUGS).filter(([, { difference }]) => difference === 'edit');
  const bugs = {};
  for (const { rule, topic, address, causes = [] } of findingsIn(source, version)) {
    const reasons = edits.filter(([, bug]) => causes.some(({ why }) => why === flawOf(bug))).map(([id]) => id);
    const own = rule === 'known-bug' ? [topic] : rule === 'managed-group-rules' ? [rule] : reasons;
    if (own.length > 0) bugs[address] = [...(bugs[address] ?? []), ...own];
  }
  return bugs;
}

/**
 * The advice that a real provider took: in the plan of a case's fixed/, the bug is gone and nothing is destroyed.
 * A resource whose name ends in `_ignored` tries `ignore_changes`, and any other the edit of its first row.
 */
export function triedAdvice() {
  return CASES.filter(({ name }) => caseHas(name, 'plan-fixed.txt')).flatMap(({ name, version }) => {
    const fixed = caseText(name, 'plan-fixed.txt');
    const [left, { changes }] = [bugsIn(fixed, version), readPlan(fixed)];
    const isGone = (address, id) => {
      const change = changes.find((candidate) => candidate.address === address);
      // Only an edit that was meant may still be planned.
      const isMeant = !['misread', 'same-value'].includes(KNOWN_BUGS[id].difference);
      return !left[address] && (!change || (isMeant && !destroys(change)));
    };
    return Object.entries(bugsIn(caseText(name, 'plan.txt'), version))
      .filter(([address, [id]]) => isGone(address, id))
      .map(([address, [id]]) => ({ id, advice: address.endsWith('_ignored') ? 'ignore' : 'edit' }));
  });
}
