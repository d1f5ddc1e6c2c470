import { allDifferences, type Difference, differenceAt } from '../diagnosis/differences.js';
import type { Change } from '../plan/model.js';
import { isAttributes, isEmpty, OPAQUE, someLeaf, UNKNOWN, valueAt } from '../plan/value.js';
import { CLUSTER } from '../provider/types.js';
import type { Rule } from './engine/rule.js';
import { CLUSTER_BUGS } from './known-bugs/cluster.js';
import { bugMessage, fixOf } from './known-bugs/wording.js';

const BUG = CLUSTER_BUGS['ec2-attributes-not-applied'];
const BLOCK = ['ec2_attributes', 0];

export const ec2AttributesNotApplied: Rule = {
  id: 'ec2-attributes-not-applied',
  severity: 'warning',
  summary: 'Provider before 1.15.0: an in-place change to `ec2_attributes` is reported as done and never made',

  // Only an affected provider plans this in place, so the version need not be checked.
  check: (context) =>
    context
      .changesOf(CLUSTER)
      .filter(({ action }) => action === 'update')
      .flatMap((change) => {
        const differences = changedAttributes(change).filter((difference) => !context.isBugOrDrift(change, difference));
        if (differences.length === 0) return [];
        return { change, differences, message: bugMessage(BUG, change), fix: fixOf(BUG, change) };
      }),
};

function changedAttributes(change: Change): Difference[] {
  // Plan text also shows a value as changed when only its sensitive mark is new.
  const known = allDifferences(change).filter(
    ({ path, after }) => path[0] === BLOCK[0] && !someLeaf(after, (leaf) => leaf === OPAQUE),
  );
  // An update does not recompute these, so a value that becomes unknown must refer to a new resource.
  const planned = valueAt(change.after, BLOCK);
  const unknown = Object.keys(isAttributes(planned) ? planned : {})
    .filter((name) => !known.some(({ path }) => path.at(-1) === name))
    .map((name) => differenceAt(change, [...BLOCK, name]))
    .filter(({ before, after }) => after === UNKNOWN && !isEmpty(before));
  return [...known, ...unknown];
}
