import type { Rule } from './engine/rule.js';
import { missingIdentities, roleAsProfile, trust } from './launch/identities.js';
import { egress, oneVpc, publicPorts, serviceAccess, serviceGroup, routeOut } from './launch/network.js';
import { policyTag } from './launch/policy-tag.js';
import { predict, predictAtStart } from './launch/problems.js';
import { missingScripts } from './launch/scripts.js';

export const launchPrerequisite: Rule = {
  id: 'launch-prerequisite',
  severity: 'error',
  summary: 'A new cluster needs something of its network, its roles or its bootstrap scripts that is not there',

  check: (context) => [
    ...predictAtStart(context, [serviceAccess, policyTag, missingIdentities, missingScripts]),
    ...predict(context, [serviceGroup, routeOut, oneVpc, egress, publicPorts, trust, roleAsProfile]),
  ],
};
