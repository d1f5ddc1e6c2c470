import { CLUSTER_ID_OR_ARN } from '../plan/cluster.js';
import { CLUSTER, destroys, type Plan } from '../plan/model.js';
import type { Provider } from '../plan/provider.js';
import { Disclosure } from '../report/disclosure.js';
import type { Stack } from '../report/model.js';
import type { IgnoreRules } from '../rules/ignore.js';
import { runRules } from '../rules/run.js';
import type { Subject, Trace } from '../source/model.js';

/** Runs the rules on one plan, and finds the line of each finding that is not ignored. */
export async function checkPlan(
  plan: Plan,
  provider: Provider,
  isIgnored: IgnoreRules,
  locate: (subjects: Subject[]) => Promise<Trace | undefined>,
): Promise<Omit<Stack, 'name'>> {
  const results = runRules({ plan, provider });
  const kept = results.filter(({ finding }) => !isIgnored(finding));
  for (const { finding, subjects } of kept) {
    const trace = subjects.length > 0 ? await locate(subjects) : undefined;
    finding.location = trace?.location ?? null;
    finding.locationChanged = trace?.changed;
    finding.suggestion = trace?.fixedLine;
  }
  return {
    providerVersion: provider.version ?? null,
    doomedClusters: doomedClustersOf(plan),
    ...(!plan.complete && { incomplete: true }),
    ignoredFindings: results.length - kept.length,
    findings: kept.map(({ finding }) => finding),
  };
}

/** An ARN also tells `wait` the region. Providers before 2.41.0 have none. */
function doomedClustersOf(plan: Plan): string[] {
  const disclosure = new Disclosure(plan);
  return plan.changes
    .filter((change) => change.type === CLUSTER && destroys(change))
    .flatMap((change) => {
      const names = ['arn', 'id'].flatMap((attribute) => disclosure.oldText(change, attribute) ?? []);
      return names.find((name) => CLUSTER_ID_OR_ARN.test(name)) ?? [];
    });
}
