import { InputError } from '../base/errors.js';
import { globPattern } from '../base/glob.js';
import type { Finding } from '../report/model.js';
import { bootstrapScriptChanged } from './bootstrap-script-changed.js';
import { clusterDeleted } from './cluster-deleted.js';
import { coreShrink } from './core-shrink.js';
import { createBeforeDestroy } from './create-before-destroy.js';
import { dependencyDeleted } from './dependency-deleted.js';
import { destroyRace } from './destroy-race.js';
import { ebsVolumeCount } from './ebs-volume-count.js';
import { ec2AttributesNotApplied } from './ec2-attributes-not-applied.js';
import { endOfSupport } from './end-of-support.js';
import type { Rule } from './engine/rule.js';
import { forcedReplacement } from './forced-replacement.js';
import { incompletePlan } from './incomplete-plan.js';
import { jsonSpelling } from './json-spelling.js';
import { knownBug, RULES_FROM_BUGS } from './known-bug.js';
import { launchArguments } from './launch-arguments.js';
import { launchLimit } from './launch-limit.js';
import { launchPrerequisite } from './launch-prerequisite.js';
import { launchRelease } from './launch-release.js';
import { logUriSlash } from './log-uri-slash.js';
import { lostEdit } from './lost-edit.js';
import { managedGroupRules } from './managed-group-rules.js';
import { maskedPassword } from './masked-password.js';
import { osReleaseLabel } from './os-release-label.js';
import { refreshDrift } from './refresh-drift.js';
import { renamedWithoutMoved } from './renamed-without-moved.js';
import { resourceDeleted } from './resource-deleted.js';
import { scalingDrift } from './scaling-drift.js';
import { secondTaskFleet } from './second-task-fleet.js';
import { securityConfigurationInUse } from './security-configuration-in-use.js';
import { securityGroupRevoke } from './security-group-revoke.js';
import { serverlessUpdate } from './serverless-update.js';
import { stepsDrift } from './steps-drift.js';
import { terminatedOutside } from './terminated-outside.js';
import { terminationProtection } from './termination-protection.js';
import { unknownAction } from './unknown-action.js';
import { unknownResource } from './unknown-resource.js';
import { unknownTags } from './unknown-tags.js';

/** In the order that findings of one severity are listed. Phantoms come before drift, because they win where both fit. */
export const RULES: readonly Rule[] = [
  forcedReplacement,
  clusterDeleted,
  resourceDeleted,
  terminationProtection,
  securityConfigurationInUse,
  destroyRace,
  dependencyDeleted,
  launchRelease,
  launchLimit,
  launchArguments,
  launchPrerequisite,
  secondTaskFleet,
  unknownTags,
  createBeforeDestroy,
  endOfSupport,
  logUriSlash,
  jsonSpelling,
  maskedPassword,
  osReleaseLabel,
  ebsVolumeCount,
  knownBug,
  stepsDrift,
  scalingDrift,
  coreShrink,
  serverlessUpdate,
  managedGroupRules,
  renamedWithoutMoved,
  terminatedOutside,
  refreshDrift,
  lostEdit,
  bootstrapScriptChanged,
  ec2AttributesNotApplied,
  ...RULES_FROM_BUGS,
  unknownAction,
  unknownResource,
  securityGroupRevoke,
  incompletePlan,
];

export type FindingMatcher = (finding: Pick<Finding, 'rule' | 'address'>) => boolean;

/** Each entry is `RULE` or `RULE:ADDRESS-GLOB`. */
export function parseRulePatterns(input: 'ignore-rules' | 'fail-on-rules', entries: readonly string[]): FindingMatcher {
  const patterns = entries.map((entry) => {
    const [, rule = '', glob = '*'] = /^([^:]*?)\s*(?::\s*(.*))?$/s.exec(entry) ?? [];
    if (!RULES.some(({ id }) => id === rule)) {
      const known = RULES.map(({ id }) => id).join(', ');
      throw new InputError(
        `${input} names ${JSON.stringify(rule)}, which is no rule. Give one per line, of: ${known}.`,
      );
    }
    if (glob === '') throw new InputError(`${input} has no address after "${rule}:". Add one, or drop the colon.`);
    return { rule, addresses: globPattern(glob) };
  });
  return (finding) => patterns.some(({ rule, addresses }) => rule === finding.rule && addresses.test(finding.address));
}
