import { CLUSTER } from '../provider/types.js';
import type { Rule } from './engine/rule.js';
import { missingIdentities, roleAsProfile, trust } from './launch/identities.js';
import { launchesIn } from './launch/launches.js';
import { egress, oneVpc, publicPorts, serviceAccess, serviceGroup, wayOut } from './launch/network.js';
import { policyTag } from './launch/policy-tag.js';
import { observe, predict } from './launch/problems.js';
import { missingScripts } from './launch/scripts.js';

export const launchPrerequisite: Rule = {
  id: 'launch-prerequisite',
  severity: 'error',
  summary: 'A new cluster needs something of its network, its roles or its bootstrap scripts that is not there',

  check(context) {
    const { plan, launchFacts } = context;
    // A cluster runs on after it loses one of these, so its predecessor does not disprove them.
    const neededAtLaunch = launchesIn(context, CLUSTER).flatMap((launch) =>
      [
        ...serviceAccess(launch),
        ...policyTag(launch),
        ...missingIdentities(launch, launchFacts),
        ...missingScripts(launch, plan, launchFacts?.missingScripts),
      ].map((problem) => observe(launch.change, problem)),
    );
    return [
      ...neededAtLaunch,
      ...predict(context, [serviceGroup, wayOut, oneVpc, egress, publicPorts, trust, roleAsProfile]),
    ];
  },
};
