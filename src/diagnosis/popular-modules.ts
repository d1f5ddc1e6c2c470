import { modulePrefix } from '../plan/address.js';
import { CLUSTER } from '../plan/model.js';
import { schemaName, textAt, type Value, valueAt } from '../plan/value.js';
import type { Explainer } from './model.js';

/* Real edits that the plan blames on something that the module's user never wrote. */

export const cloudposseConfigurationHash: Explainer = ({ path }, { before, after }) => {
  const isFirstAction = path.join('.') === 'bootstrap_action.0.args';
  if (!isFirstAction || ![before, after].every((side) => echoesHash(valueAt(side, ['bootstrap_action', 0]))))
    return undefined;
  return {
    verdict: 'edited',
    proven: false,
    why: "The module's `configurations_json` input changed: the cloudposse module puts a hash of it in this bootstrap action",
    fix: 'If `configurations_json` was only reformatted, restore its exact text: any difference changes the hash.',
    sourcePath: ['configurations_json'],
  };
};

/** Plan text leaves the unchanged path out, and a fork of the module may word the name differently. */
function echoesHash(action: Value): boolean {
  if (/^Dummy bootstrap action to prevent EMR cluster recreation/.test(textAt(action, 'name') ?? '')) return true;
  return textAt(action, 'path') === 'file:/bin/echo' && /^[\da-f]{32}$/.test(textAt(action, 'args', 0) ?? '');
}

export const floatingReleaseLabel: Explainer = ({ path }, change, { plan }) => {
  if (change.type !== CLUSTER || schemaName(path) !== 'release_label') return undefined;
  const origin = change.origins?.get('release_label');
  const looksUp = origin?.references.some((reference) => reference.includes('data.aws_emr_release_labels.'));
  const fix =
    'To keep the cluster, set `release_label` to the release that it runs now. Upgrades are then yours to make.';
  if (looksUp && !origin?.readsGivenVariable) {
    const why =
      '`release_label` is not pinned, so it follows a lookup of the newest EMR release, as terraform-aws-modules/emr does by default';
    return { verdict: 'edited', proven: false, why, fix };
  }
  // Plan text has no configuration, only that module's address.
  const prefix = modulePrefix(change.address);
  if (plan.format === 'json' || !prefix || change.address !== `${prefix}${CLUSTER}.this[0]`) return undefined;
  const why =
    'Edited, or not pinned: terraform-aws-modules/emr follows the newest EMR release when `release_label` is unset';
  return { verdict: 'edited', proven: false, why };
};
