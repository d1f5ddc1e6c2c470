import type { Difference } from '../diagnosis/differences.js';
import { lastingDifferences } from '../diagnosis/forcing.js';
import { orIgnore } from '../diagnosis/ignore-changes.js';
import type { Change } from '../plan/model.js';
import { isEmpty } from '../plan/value.js';
import { nounOf } from '../provider/nouns.js';
import { addressablePart, editAt, isComputed } from '../provider/tables.js';
import { isEmrType } from '../provider/types.js';
import type { ProviderVersion } from '../provider/version.js';
import { lossOf } from './shared/losses.js';
import type { Rule } from './engine/rule.js';

export const refreshDrift: Rule = {
  id: 'refresh-drift',
  severity: 'warning',
  summary: 'A refresh-only plan shows drift that the next plan answers with a replacement',

  check: ({ plan, provider }) =>
    plan.drifted.flatMap((change) => {
      if (!isEmrType(change.type)) return [];
      const differences = lastingDifferences(change).filter((difference) => replaces(change, difference, provider));
      if (change.drift === 'deleted' || differences.length === 0) return [];
      const paths = differences.map(({ path }) => addressablePart(change.type, path));
      const attributes = new Map(paths.map((path) => [path.join(), path]));
      const { severity, lost } = lossOf(change);
      return {
        change,
        differences,
        severity: severity === 'notice' ? severity : 'warning',
        message: `The ${nounOf(change.type)} changed outside Terraform. Unless the configuration has the live value or ignores it, the next plan replaces the ${nounOf(change.type)} to put back what was last applied. ${lost}.`,
        fix: ['Put the live value in the configuration.', orIgnore(...attributes.values())],
      };
    }),
};

function replaces({ type }: Change, { path, after: lastApplied }: Difference, provider: ProviderVersion): boolean {
  // A computed argument that was empty is not in the configuration: a cluster without `step` may get any steps.
  const isOmitted = isComputed(type, path) && isEmpty(lastApplied);
  return !isOmitted && editAt(type, path, provider) === 'replaces';
}
