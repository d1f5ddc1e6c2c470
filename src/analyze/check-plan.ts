import type { AwsAccess } from '../aws/cluster.js';
import type { Log } from '../base/log.js';
import type { Evidence } from '../diagnosis/model.js';
import { diagnoseReplacements } from '../diagnosis/replacements.js';
import { Disclosure } from '../disclosure/disclosure.js';
import { notCheckedLines, unansweredLines, unlistedClusterLines } from '../findings/not-checked.js';
import { writeFindings } from '../findings/write.js';
import { judge } from '../judge/judge.js';
import type { Judgement } from '../judge/model.js';
import { type Change, destroys, type Plan } from '../plan/model.js';
import { CLUSTER_ID_OR_ARN } from '../provider/arn.js';
import { TABLES } from '../provider/tables.js';
import { CLUSTER, isEmrType } from '../provider/types.js';
import { isDeletion, isReplacement } from '../report/items.js';
import type { Stack } from '../report/model.js';
import { RULES } from '../rules/catalogue.js';
import { explainersOf, type Observed, runRules } from '../rules/engine/run.js';
import { type Fixes, fixTasksOf, moduleDefaultTasksOf } from '../findings/fix-tasks.js';
import { newerReleaseLines } from '../rules/launch/newer-releases.js';
import { gatherSourceFacts, NO_DIFF } from '../source/facts.js';
import type { PlannedRoot, Trace } from '../source/model.js';
import type { Tracer } from '../source/trace.js';
import { type LaunchInspector } from './launch-facts.js';
import type { AnalyzeOptions } from './options.js';

/** What all the plans of one analysis share. */
export interface Run {
  options: AnalyzeOptions;
  log: Log;
  /** The repository's folder. */
  root: string;
  /** Made on first use, since that asks GitHub for the diff. */
  tracer: () => Promise<Tracer>;
  launches: LaunchInspector | undefined;
}

/**
 * Takes one plan through the stages. Each makes something new from what the earlier ones made, and changes none of it.
 * `planned` is absent where the plan's folder is not known.
 */
export async function checkPlan(
  { plan, provider }: Pick<Evidence, 'plan' | 'provider'>,
  planned: PlannedRoot | undefined,
  run: Run,
): Promise<Omit<Stack, 'name'>> {
  const { isIgnored, inspection, isGuarded } = run.options;
  const disclosure = new Disclosure(plan);

  // Gather
  const launches = await run.launches?.inspect(plan);
  const evidence = { plan, provider, today: today(), isWatch: run.options.isWatch, launchFacts: launches?.facts };
  const replacements = diagnoseReplacements(evidence, explainersOf(RULES));
  const source = mayKeepOrReplaceEmr(plan)
    ? await gatherSourceFacts(evidence, replacements, planned, await run.tracer())
    : NO_DIFF;

  // Judge
  const judgement = judge(plan, replacements, source);

  // Rules
  const observed = runRules(RULES, evidence, judgement, disclosure);
  const observations = observed.filter(({ rule, change }) => !isIgnored({ rule, address: change?.address ?? '' }));

  // Fix. Lines and cluster activity are looked up here too, so that an ignored observation costs nothing.
  const traces = await findLines(observations, planned, run);
  const fixes = await findFixes(observations, judgement, disclosure, plan, planned, run);
  const inspected =
    inspection && !isGuarded ? await findActivities(observations, disclosure, inspection, run.log) : undefined;

  // Write
  const doomed = plan.changes.filter(destroysCluster);
  const notChecked = [
    ...unansweredLines([...(launches?.unanswered ?? []), ...(inspected?.unanswered ?? [])]),
    ...unlistedClusterLines(isGuarded ? [] : doomed.filter((change) => !doomedCluster(change, disclosure))),
    ...notCheckedLines(judgement.gaps, isIgnored),
    ...newerReleaseLines({ plan, disclosure }, launches?.facts, isIgnored),
  ];
  return {
    providerVersion: provider.version ?? null,
    doomedClusters: doomed.flatMap((change) => doomedCluster(change, disclosure) ?? []),
    ...(!plan.complete && { incomplete: true }),
    ...(source.unread?.reason === 'diff-failed' && { diffFailed: true }),
    ...(notChecked.length > 0 && { notChecked }),
    ignoredFindings: observed.length - observations.length,
    findings: writeFindings({ observations, judgement, traces, fixes, activities: inspected?.activities, disclosure }),
  };
}

function mayKeepOrReplaceEmr(plan: Plan): boolean {
  return (
    plan.format !== 'json' ||
    plan.changes.some(({ type, action }) => isEmrType(type) && ['replace', 'update', 'no-op'].includes(action)) ||
    TABLES.some(({ type }) => plan.unchangedAddresses(type).length > 0)
  );
}

/** As YYYY-MM-DD, in UTC. `SOURCE_DATE_EPOCH` is the common way to fix the date for a repeatable run. */
function today(): string {
  const fixed = /^\d{1,11}$/.exec(process.env.SOURCE_DATE_EPOCH ?? '');
  return (fixed ? new Date(Number(fixed[0]) * 1000) : new Date()).toISOString().slice(0, 10);
}

async function findLines(
  observations: readonly Observed[],
  planned: PlannedRoot | undefined,
  run: Run,
): Promise<Map<Observed, Trace>> {
  const traces = new Map<Observed, Trace>();
  for (const observed of observations) {
    const { subjects } = observed;
    if (planned && subjects.length > 0) traces.set(observed, await (await run.tracer()).trace(planned, subjects));
  }
  return traces;
}

async function findFixes(
  observations: readonly Observed[],
  judgement: Judgement,
  disclosure: Disclosure,
  plan: Plan,
  planned: PlannedRoot | undefined,
  run: Run,
): Promise<Fixes> {
  const tasks = fixTasksOf(observations, judgement, disclosure);
  const suspects = moduleDefaultTasksOf(observations, judgement, disclosure);
  const renames = observations.filter(({ moves }) => moves);
  if (!planned || tasks.length + suspects.length + renames.length === 0) return { attempts: tasks, moves: new Map() };

  const { Fixer } = await import('../fix/fixer.js');
  const fixer = new Fixer(await run.tracer(), planned, {
    isWriting: Boolean(run.options.writesFixes),
    terraformVersion: plan.format === 'text-0.11' ? '0.11.0' : plan.terraformVersion,
  });
  const defaults = await fixer.moduleDefaults(suspects.map(({ request }) => request));
  const all = [...tasks, ...suspects.filter(({ request }) => defaults.has(request))];
  const results = await fixer.fix(all.map(({ request }) => request));
  const moves = [];
  for (const observed of renames) moves.push([observed, await fixer.move(observed.moves ?? [])] as const);
  return {
    attempts: all.map((task) => ({
      ...task,
      result: results.get(task.request),
      moduleDefault: defaults.get(task.request),
    })),
    moves: new Map(moves),
  };
}

/** What each cluster that is reported as lost is doing now, by id. */
async function findActivities(observations: readonly Observed[], disclosure: Disclosure, access: AwsAccess, log: Log) {
  const clusters = observations
    .filter((observed) => isReplacement(observed) || isDeletion(observed))
    .flatMap(({ change }) => (change && doomedCluster(change, disclosure)) ?? [])
    .map((name) => ({ id: CLUSTER_ID_OR_ARN.exec(name)?.[1] ?? name, arn: name }));
  if (clusters.length === 0) return undefined;
  const { inspectClusters } = await import('../aws/inspect.js');
  return inspectClusters(clusters, access, log);
}

function destroysCluster(change: Change): boolean {
  return change.type === CLUSTER && destroys(change);
}

/** The ARN of a cluster that is destroyed, which also tells its region. Providers before 2.41.0 have only the id. */
function doomedCluster(change: Change, disclosure: Disclosure): string | undefined {
  if (!destroysCluster(change)) return undefined;
  const names = ['arn', 'id'].flatMap((attribute) => disclosure.oldText(change, attribute) ?? []);
  return names.find((name) => CLUSTER_ID_OR_ARN.test(name));
}
