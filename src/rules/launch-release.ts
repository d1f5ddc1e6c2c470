import { quote } from '../base/prose.js';
import { canonicalConfigurations } from '../diagnosis/documents.js';
import { documentIn, listAt, type Path, textAt } from '../plan/value.js';
import type { LaunchFacts, ReleaseOffer } from '../provider/launch-facts.js';
import {
  APPLICATION_NAMES_FROM,
  applicationNamed,
  CLASSIFICATIONS,
  type Feature,
  FEATURES,
  isIn,
  isKnown,
  lacks,
  systemOf,
  TABLE_FORMATS,
  UNSUPPORTED_INSTANCE_TYPES,
} from '../provider/releases.js';
import { CLUSTER, SCALING_POLICY, SERVERLESS_APPLICATION } from '../provider/types.js';
import type { Rule } from './engine/rule.js';
import type { Launch } from './launch/launch.js';
import { predict, type Problem } from './launch/problems.js';

const LABEL = ['release_label'];

export const launchRelease: Rule = {
  id: 'launch-release',
  severity: 'error',
  summary: 'A new resource asks for something that its EMR release does not have',

  check: (context) =>
    predict(context, [
      missingRelease,
      missingApplications,
      unsupportedInstanceTypes,
      missingClassifications,
      missingFeatures,
      keptCustomAmi,
    ]),
};

function* missingRelease({ change, label, release }: Launch, facts: LaunchFacts | undefined): Iterable<Problem> {
  const offer = facts?.offers.get(change.address);
  if (change.type !== CLUSTER || label === undefined || offer?.exists) return;
  const problem = {
    topic: `release ${label}`,
    paths: [LABEL],
    fix: 'Choose a label from `aws emr list-release-labels`.',
  };
  if (offer?.exists === false) {
    yield {
      ...problem,
      proof: proofIn(offer),
      message: `AWS has no release ${quote(label)} in ${quote(offer.region)}.`,
    };
  } else if (!release && /^(emr-)?[\d.]+$/.test(label)) {
    yield { ...problem, message: `${quote(label)} is not a whole release label, such as \`emr-7.1.0\`.` };
  }
}

/** Releases and instance types differ between regions. */
function proofIn({ isRightRegion }: ReleaseOffer): Problem['proof'] {
  return isRightRegion ? 'aws' : undefined;
}

function* missingApplications(launch: Launch, facts: LaunchFacts | undefined): Iterable<Problem> {
  const offer = facts?.offers.get(launch.change.address);
  const { label } = launch;
  if (label === undefined) return;
  for (const name of launch.applications) {
    const key = name.toLowerCase();
    const verdict = offer?.applications
      ? !offer.applications.has(key) && { proof: 'aws' as const, says: 'AWS says that' }
      : absenceByTable(launch, name);
    if (!verdict) continue;
    yield {
      topic: `application ${key} on ${label}`,
      paths: [['applications'], LABEL],
      proof: verdict.proof,
      message: `${verdict.says} ${quote(label)} has no application ${quote(name)}.`,
      fix: applicationFix(name, label),
    };
  }
}

function absenceByTable({ release }: Launch, name: string): { proof?: Problem['proof']; says: string } | false {
  if (!release || !isKnown(release)) return false;
  const application = applicationNamed(name);
  if (application) return lacks(release, application) && { proof: 'documents', says: 'The release' };
  return isIn(release, APPLICATION_NAMES_FROM) && { says: 'As far as emr-guard knows,' };
}

function applicationFix(name: string, label: string): string {
  const remove = `Remove ${quote(name)} from \`applications\``;
  if (TABLE_FORMATS.includes(name.toLowerCase())) return `${remove}: it is a library that comes with Spark.`;
  const application = applicationNamed(name);
  if (!application)
    return `Check the name against ${quote(`aws emr describe-release-label --release-label ${label}`)}.`;
  const successor = application.instead ? ` (its successor is ${quote(application.instead)})` : '';
  return `${remove}${successor}, or choose a release that has it.`;
}

function* unsupportedInstanceTypes(launch: Launch, facts: LaunchFacts | undefined): Iterable<Problem> {
  const offer = facts?.offers.get(launch.change.address);
  const { label, release } = launch;
  if (label === undefined) return;
  for (const machine of launch.machines) {
    const path = [...machine, 'instance_type'];
    const type = launch.text(...path);
    if (type === undefined) continue;
    const problem = { topic: `instance type ${type} on ${label}`, paths: [path, LABEL] };
    const list = quote(`aws emr list-supported-instance-types --release-label ${label}`);
    if (offer?.instanceTypes?.has(type) === false) {
      const message = `AWS says that ${quote(label)} does not support ${quote(type)} in ${quote(offer.region)}.`;
      yield { ...problem, proof: proofIn(offer), message, fix: `Choose a type from ${list}.` };
    } else if (!offer?.instanceTypes && UNSUPPORTED_INSTANCE_TYPES.test(type) && release && isKnown(release)) {
      const message = `${quote(type)} is burstable or smaller than \`xlarge\`, and EMR supports hardly any such type.`;
      yield { ...problem, message, fix: `Check that ${list} has it.` };
    }
  }
}

function* missingClassifications(launch: Launch): Iterable<Problem> {
  const { release } = launch;
  for (const [used, path] of classificationsOf(launch)) {
    const known = CLASSIFICATIONS.find(({ name }) => name === used);
    if (!known || !release || !isKnown(release) || !isIn(release, known.absentFrom)) continue;
    const { name, instead, certain } = known;
    yield {
      topic: `classification ${name} on ${release.label}`,
      paths: [path, LABEL],
      proof: certain ? 'documents' : undefined,
      message: `The release ${quote(release.label)} has no classification ${quote(name)}.`,
      fix: `Use ${quote(instead)}, and rewrite its properties for it.`,
    };
  }
}

/** These names are only compared, never shown. */
function* classificationsOf(launch: Launch): Iterable<[name: string | undefined, Path]> {
  for (const attribute of ['configurations_json', 'configurations']) {
    const entries = listAt(canonicalConfigurations(documentIn(launch.at(attribute)) ?? null));
    for (const entry of entries) yield [textAt(entry, 'Classification'), [attribute]];
  }
  for (const block of launch.machines.flatMap((machine) => launch.elements(...machine, 'configurations'))) {
    yield [textAt(launch.at(...block, 'classification')), block];
  }
}

function* missingFeatures(launch: Launch): Iterable<Problem> {
  const { release } = launch;
  for (const [{ noun, absentFrom, needs }, path] of featuresOf(launch)) {
    if (!release || !isIn(release, absentFrom)) continue;
    yield {
      topic: `${noun} on ${release.label}`,
      paths: [path, LABEL],
      message: `AWS does not support ${noun} on ${quote(release.label)}.`,
      fix: `Choose release ${needs}, or do without it.`,
    };
  }
}

function* featuresOf(launch: Launch): Iterable<[Feature, Path]> {
  const { type } = launch.change;
  if (type === SERVERLESS_APPLICATION) yield [FEATURES.serverless, LABEL];
  if (type === SCALING_POLICY) yield [FEATURES.managedScaling, []];
  if (type !== CLUSTER) return;
  if (launch.isSet('auto_termination_policy')) yield [FEATURES.autoTermination, ['auto_termination_policy']];
  if (launch.isSet('log_encryption_kms_key_id')) yield [FEATURES.logKey, ['log_encryption_kms_key_id']];
  if (launch.isSet('custom_ami_id')) yield [FEATURES.customAmi, ['custom_ami_id']];
  const hasFleets = launch.fleets.length > 0;
  if (hasFleets) yield [FEATURES.fleets, ['master_instance_fleet']];
  if (launch.primaryNodes !== 3) return;
  yield hasFleets
    ? [FEATURES.threeFleetPrimaries, ['master_instance_fleet', 0, 'target_on_demand_capacity']]
    : [FEATURES.threePrimaries, ['master_instance_group', 0, 'instance_count']];
}

function* keptCustomAmi(launch: Launch): Iterable<Problem> {
  const ami = launch.text('custom_ami_id');
  if (ami === undefined) return;
  const { release, predecessor } = launch;
  if (!release || !isKnown(release) || !predecessor?.release || predecessor.text('custom_ami_id') !== ami) return;
  const [old = '', needed = ''] = [predecessor.release, release].map(systemOf);
  if (old === needed) return;
  yield {
    topic: `custom AMI ${ami} on ${release.label}`,
    paths: [['custom_ami_id'], LABEL],
    message: `The custom AMI ${quote(ami)} stays, but ${quote(predecessor.release.label)} runs on ${old} and ${quote(release.label)} needs ${needed}.`,
    fix: `Check what the AMI is built on. Give \`custom_ami_id\` one built on ${needed}.`,
  };
}
