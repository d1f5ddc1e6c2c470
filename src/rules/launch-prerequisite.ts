import { showsEveryResource } from '../plan/model.js';
import { CLUSTER } from '../provider/types.js';
import type { Rule } from './engine/rule.js';
import { launchesIn } from './launch/launches.js';
import { Neighbours } from './launch/neighbours.js';
import { grantsIn, policyTag } from './launch/policy-tag.js';
import { observe } from './launch/problems.js';
import { missingScripts } from './launch/scripts.js';
import { serviceAccess } from './launch/service-access.js';

export const launchPrerequisite: Rule = {
  id: 'launch-prerequisite',
  severity: 'error',
  summary: 'A new cluster needs a security group rule, a tag or a bootstrap script that is not there',

  check(context) {
    const { plan, launchFacts } = context;
    const clusters = launchesIn(context, CLUSTER);
    if (clusters.length === 0) return [];
    const grants = showsEveryResource(plan) ? grantsIn(plan) : [];
    const neighbours = new Neighbours(plan);
    return clusters.flatMap((launch) =>
      [
        ...serviceAccess(launch, neighbours),
        ...policyTag(launch, grants, neighbours),
        ...missingScripts(launch, plan, launchFacts?.missingScripts),
      ].map((problem) => observe(launch.change, problem)),
    );
  },
};
