import { MANAGED_GROUP_PATHS } from '../plan/cluster.js';
import { type Change, CLUSTER, creates, SECURITY_GROUP, SERVERLESS_APPLICATION, SUBNET } from '../plan/model.js';
import { isEmpty, type Path, schemaName, startsWith, UNKNOWN } from '../plan/value.js';
import { allDifferences, type Difference, differenceAt, narrow } from './differences.js';
import { sameDocument } from './documents.js';
import type { Evidence } from './model.js';
import { addressablePart, updatesInPlace } from './schema.js';

export interface Forcing {
  forcing: Difference[];
  /** What else differs, and could not be applied in place. */
  others: Difference[];
}

/** Tells the differences that force a replacement from those that come along. */
export function splitDifferences(change: Change, evidence: Evidence, isCascade: (at: Difference) => boolean): Forcing {
  const candidates = lastingDifferences(change);
  if (change.replacePaths) {
    const paths = outermost(change.replacePaths.map(addressablePart));
    return {
      forcing: paths.flatMap((path) => leavesUnder(change, path)),
      others: candidates.filter(
        ({ path }) => !paths.some((marked) => startsWith(path, marked) || startsWith(marked, path)),
      ),
    };
  }
  // From 0.15.3 on, a plan that gives a reason and no path means that no attribute is to blame.
  if (change.reason && change.reason !== 'replace_because_cannot_update') return { forcing: [], others: candidates };
  return infer(change, candidates, evidence, isCascade);
}

/** The differences that the provider neither applies in place nor ignores. */
export function lastingDifferences(change: Change): Difference[] {
  return allDifferences(change).filter(
    (difference) => !updatesInPlace(change.type, difference.path) && !isSuppressed(difference),
  );
}

export function isBootstrapLabel(path: Path): boolean {
  return /^bootstrap_action\.(name|path)$/.test(schemaName(path));
}

function isSuppressed({ path, before, after }: Difference): boolean {
  if (path[0] === 'log_uri') return typeof before === 'string' && before.replace(/^s3n:/, 's3:') === after;
  return ['configurations_json', 'additional_info'].includes(schemaName(path)) && sameDocument(before, after);
}

function outermost(paths: Path[]): Path[] {
  const kept: Path[] = [];
  for (const path of paths.toSorted((a, b) => a.length - b.length)) {
    if (!kept.some((outer) => startsWith(path, outer))) kept.push(path);
  }
  // Terraform's own order changes from run to run.
  return kept.sort((a, b) => a.join('.').localeCompare(b.join('.'), 'en', { numeric: true }));
}

function leavesUnder(change: Change, path: Path): Difference[] {
  const whole = differenceAt(change, path);
  const leaves = narrow(change.type, whole).filter((leaf) => !updatesInPlace(change.type, leaf.path));
  return leaves.length > 0 ? leaves : [whole];
}

const NETWORK_PATHS = [...MANAGED_GROUP_PATHS, ['ec2_attributes', 0, 'subnet_id'], ['ec2_attributes', 0, 'subnet_ids']];

/** Before Terraform 0.15.3, the plan does not say which attributes are to blame. */
function infer(
  change: Change,
  candidates: Difference[],
  { plan, provider }: Evidence,
  isCascade: (at: Difference) => boolean,
): Forcing {
  // These turn unknown both when they are omitted and when they refer to a resource that is yet to be made.
  const unknown = (change.type === CLUSTER ? NETWORK_PATHS : [])
    .map((path) => differenceAt(change, path))
    .filter(({ before, after }) => after === UNKNOWN && !isEmpty(before));
  const buildsNetwork = () =>
    plan.changes.some((other) => creates(other) && [SECURITY_GROUP, SUBNET].includes(other.type));
  const suspects = unknown.length > 0 && buildsNetwork() ? unknown.filter((difference) => !isCascade(difference)) : [];

  const dependsOnVersion = ({ path }: Difference) =>
    (isBootstrapLabel(path) && !provider.isIn('<2.56.0')) ||
    (change.type === SERVERLESS_APPLICATION && path[0] === 'release_label' && !provider.isIn('<5.6.0'));
  const certain = [...candidates.filter((difference) => !dependsOnVersion(difference)), ...unknown.filter(isCascade)];
  const possible = [...candidates.filter(dependsOnVersion), ...suspects];
  return certain.length > 0 ? { forcing: certain, others: possible } : { forcing: possible, others: [] };
}
