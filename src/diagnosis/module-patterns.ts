import { modulePrefix } from '../plan/address.js';
import type { Change } from '../plan/model.js';
import { leavesOf, schemaName, textAt, type Value, valueAt } from '../plan/value.js';
import { CLOUDPOSSE_HASH_ACTION } from '../provider/modules.js';
import { CLUSTER } from '../provider/types.js';
import { type Difference, differenceAt } from './differences.js';
import { canonicalConfigurations, hasMask, parseDocument, sameButForMasks } from './documents.js';
import type { Explainer, Explanation } from './model.js';

/* Two habits of EMR modules that hide what the reader changed: a hash of the settings, and an unpinned release. */

const DOCUMENT = ['configurations_json'];
const FIRST_ACTION = ['bootstrap_action', 0];
const HASH_HOLDERS = ['name', 'bootstrap_action.name', 'bootstrap_action.args'];
/** Hex digits with a letter among them, so that a date or a build number is none. */
const HASH = /(?<![\da-z])(?=\d*[a-f])[\da-f]{6,}(?![\da-z])/gi;

/** AWS masks passwords, so some modules ignore `configurations_json` and let a hash of it force the replacement. */
export const configurationHash: Explainer = (difference, change) => {
  if (change.type !== CLUSTER) return undefined;
  const document = differenceAt(change, DOCUMENT);
  const hashOf = isEdited(document) ? document : undefined;
  if (isEchoedHash(difference, change)) return echoedHashExplanation(change, document, hashOf);
  if (!hashOf || !onlyHashDiffers(difference)) return undefined;
  const why = 'Only a hash in it differs, probably that of `configurations_json`, which changed too';
  return { verdict: 'edited', proven: false, why, hashOf };
};

function echoedHashExplanation(change: Change, { before }: Difference, hashOf: Difference | undefined): Explanation {
  const unless = hasMask(before) ? ', and no password in it changed' : '';
  const isInModule = modulePrefix(change.address) !== '';
  return {
    verdict: 'edited',
    proven: false,
    why:
      isInModule && hasCloudposseName(valueAt(change.after, FIRST_ACTION))
        ? "The module's `configurations_json` input changed: the cloudposse module puts a hash of it in this bootstrap action"
        : 'This bootstrap action holds a hash, probably that of `configurations_json`',
    ...(hashOf
      ? { hashOf }
      : {
          fix: `If \`configurations_json\` was only reformatted${unless}, restore its exact text: any difference changes the hash.`,
        }),
    // The module's caller edits the document. In their own resource, the hash leads to whatever they edited.
    ...(isInModule && { sourcePath: DOCUMENT }),
  };
}

/** Whether the plan shows a setting that differs. A masked password may or may not. */
function isEdited({ before, after }: Difference): boolean {
  const [old, planned] = [parseDocument(before), parseDocument(after)];
  if (old === undefined || planned === undefined) return false;
  return !sameButForMasks(canonicalConfigurations(old), canonicalConfigurations(planned));
}

function onlyHashDiffers({ path, before, after }: Difference): boolean {
  const withoutHashes = (value: Value) =>
    JSON.stringify(leavesOf(value).map((leaf) => textAt(leaf)?.replace(HASH, '#')));
  return (
    HASH_HOLDERS.includes(schemaName(path)) &&
    withoutHashes(before).includes('#') &&
    withoutHashes(before) === withoutHashes(after)
  );
}

function isEchoedHash({ path }: Difference, { before, after }: Change): boolean {
  if (path.join('.') !== 'bootstrap_action.0.args') return false;
  return [before, after].every((side) => echoesHash(valueAt(side, FIRST_ACTION)));
}

function hasCloudposseName(action: Value): boolean {
  return textAt(action, 'name')?.startsWith(CLOUDPOSSE_HASH_ACTION.namePrefix) ?? false;
}

/** Plan text leaves the unchanged path out, and a fork of the module may word the name differently. */
function echoesHash(action: Value): boolean {
  if (hasCloudposseName(action)) return true;
  return (
    textAt(action, 'path') === CLOUDPOSSE_HASH_ACTION.path &&
    CLOUDPOSSE_HASH_ACTION.argument.test(textAt(action, 'args', 0) ?? '')
  );
}

export const floatingReleaseLabel: Explainer = ({ path }, change, { plan }) => {
  if (change.type !== CLUSTER || schemaName(path) !== 'release_label') return undefined;
  const dependencies = change.dependencies?.get('release_label');
  const looksUp = dependencies?.references.some((reference) => reference.includes('data.aws_emr_release_labels.'));
  if (looksUp && !dependencies?.readsGivenVariable) {
    const why = '`release_label` is not pinned, so it follows a lookup of the newest EMR release';
    const fix =
      'To stop that, set `release_label` to the release that the cluster runs. Upgrades are then yours to make.';
    return { verdict: 'edited', proven: false, why, fix, remedies: ['set-live-value'] };
  }
  // Plan text has no configuration, and the address only suggests the registry module, so we do not name it.
  const prefix = modulePrefix(change.address);
  if (plan.format === 'json' || !prefix || change.address !== `${prefix}${CLUSTER}.this[0]`) return undefined;
  const why = 'Edited, or not pinned: some modules follow the newest EMR release when `release_label` is unset';
  return { verdict: 'edited', proven: false, why };
};
