import { allDifferences } from '../diagnosis/differences.js';
import { CLUSTER } from '../plan/model.js';
import { OPAQUE } from '../plan/value.js';
import type { Rule } from './rule.js';

export const ec2AttributesNotApplied: Rule = {
  id: 'ec2-attributes-not-applied',
  severity: 'warning',
  summary: 'Provider before 1.15.0: an in-place change to `ec2_attributes` is reported as done and never made',

  // No fixed provider plans this in place, so the plan itself is the proof.
  check: (context) =>
    context
      .changesOf(CLUSTER)
      .filter(({ action }) => action === 'update')
      .flatMap((change) => {
        // Plan text also shows a value as changed when only its sensitive mark is new.
        const differences = allDifferences(change).filter(
          ({ path, after }) => path[0] === 'ec2_attributes' && after !== OPAQUE,
        );
        if (differences.length === 0) return [];
        return {
          change,
          differences,
          message:
            'The apply will report success and change nothing: EMR cannot update `ec2_attributes`, and AWS provider versions before 1.15.0 plan it in place anyway.',
          fix: 'Only a new cluster gets the change. Taint this one, or upgrade the AWS provider to 1.15.0 or later, which replaces it. Either way its HDFS data is lost.',
        };
      }),
};
