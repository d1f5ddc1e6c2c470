import { bootstrapScriptChanged } from './bootstrap-script-changed.js';
import { clusterDeleted } from './cluster-deleted.js';
import { coreShrink } from './core-shrink.js';
import { createBeforeDestroy } from './create-before-destroy.js';
import { dependencyDeleted } from './dependency-deleted.js';
import { destroyRace } from './destroy-race.js';
import { ebsVolumeCount } from './ebs-volume-count.js';
import { ec2AttributesNotApplied } from './ec2-attributes-not-applied.js';
import { endOfSupport } from './end-of-support.js';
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
import type { Rule } from './engine/rule.js';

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
