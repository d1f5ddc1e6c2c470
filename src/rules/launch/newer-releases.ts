import { listOf, quote } from '../../base/prose.js';
import type { LaunchFacts } from '../../provider/launch-facts.js';
import { isIn, isKnown, NEWEST_RELEASES } from '../../provider/releases.js';
import type { FindingMatcher } from '../catalogue.js';
import type { LaunchContext } from './launch.js';
import { launchesIn } from './launches.js';

/** The launch rules stay silent on a release that is newer than our tables, so a line under "Not checked" says so. */
export function newerReleaseLines(
  context: LaunchContext,
  facts: LaunchFacts | undefined,
  isIgnored: FindingMatcher,
): string[] {
  const labels = launchesIn(context).flatMap(({ change, release }) => {
    // A release that AWS does not have has its own finding, and leaves nothing to check.
    if (facts?.offers.get(change.address)?.exists === false) return [];
    const isNewer = release && !isKnown(release) && isIn(release, '>=4');
    return isNewer && !isIgnored({ rule: 'launch-release', address: change.address }) ? quote(release.label) : [];
  });
  if (labels.length === 0) return [];
  const { standard, spark } = NEWEST_RELEASES;
  return [
    `What was dropped or added in ${listOf([...new Set(labels)].sort(), 4)}, because this version of emr-guard knows releases up to emr-${standard} and emr-spark-${spark}. Read AWS's release notes, or upgrade emr-guard.`,
  ];
}
