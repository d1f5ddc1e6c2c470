import { withoutKeys } from '../plan/address.js';
import { managedGroupAddresses, managedSecurityGroupIds } from '../plan/cluster.js';
import { creates, destroys } from '../plan/model.js';
import { isEmpty, textAt, valueAt } from '../plan/value.js';
import { CLUSTER, SECURITY_GROUP } from '../provider/types.js';
import type { Rule } from './engine/rule.js';

const FLAG = ['revoke_rules_on_delete'];

export const securityGroupRevoke: Rule = {
  id: 'security-group-revoke',
  severity: 'notice',
  summary: 'A new or deleted EMR-managed security group lacks `revoke_rules_on_delete`',

  check(context) {
    const clusters = context.changesOf(CLUSTER);
    const managedIds = new Set(clusters.flatMap(({ before }) => managedSecurityGroupIds(before)));
    const managedAddresses = managedGroupAddresses(clusters);

    return context.changesOf(SECURITY_GROUP).flatMap((change) => {
      const wasManaged = managedIds.has(textAt(change.before, 'id') ?? '');
      // Plan text hides the flag when it is unchanged, true or not.
      const lacksFlag = (side: 'before' | 'after') =>
        context.plan.format === 'json' ? isEmpty(valueAt(change[side], FLAG)) : valueAt(change[side], FLAG) === false;
      const blocksNow = destroys(change) && wasManaged && lacksFlag('before');
      const blocksLater =
        creates(change) && (wasManaged || managedAddresses.has(withoutKeys(change.address))) && lacksFlag('after');
      if (!blocksNow && !blocksLater) return [];
      return {
        change,
        message: `EMR adds rules to this security group and leaves them behind, which can block ${blocksNow ? 'this' : 'a later'} delete with \`DependencyViolation\`.`,
        fix: `Set \`revoke_rules_on_delete = true\`${blocksNow ? ', and apply that before the group is destroyed' : ''}.`,
        paths: [change.action === 'delete' ? [] : FLAG],
      };
    });
  },
};
