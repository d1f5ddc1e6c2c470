import { Failure, type FailureReason } from '../../base/failure.js';
import { listOf, quote } from '../../base/prose.js';
import { managedSecurityGroupIds } from '../../plan/cluster.js';
import { isUnknownEmrType, SECURITY_GROUP } from '../../provider/types.js';
import type { GuardOptions } from '../options.js';
import type { AffectedObject, Scope } from '../scope.js';
import { busyApps, countedWork, workList, yarnPolicy, yarnStatus } from './work.js';
import { isCluster, isProtected, isRunning, nameOf, type Workload } from './workloads.js';

/* Turns the plan and AWS's answers into blockers and warnings. */

export interface Blocker {
  reason: FailureReason;
  problem: string;
}

export function blockers(reason: FailureReason, problems: string[]): Blocker[] {
  return problems.map((problem) => ({ reason, problem }));
}

/** Fails with every problem, and the reason of the first. */
export function throwIfBlocked(found: readonly Blocker[]): void {
  const problems = found.map(({ problem }) => problem);
  if (found[0]) throw new Failure(found[0].reason, problems);
}

/** The blockers that can appear at any moment, and so are looked for again before each apply. Worst first. */
export function workloadBlockers(workloads: Workload[], options: GuardOptions): Blocker[] {
  const guarded = options.disableTerminationProtection ? [] : workloads.filter(isRunning).filter(isProtected);
  const busy = options.runningSteps === 'fail' ? workloads.filter((one) => countedWork(one).length > 0) : [];
  const onYarn = workloads.filter((cluster) => yarnPolicy(cluster, options) === 'fail');
  return [
    ...blockers('termination-protected', guarded.map(protectionProblem)),
    ...blockers('running-steps', busy.map(workProblem)),
    ...blockers(
      'running-apps',
      onYarn.map((cluster) => yarnProblem(cluster, options)),
    ),
  ];
}

/** What the options let through of YARN: applications that end with their cluster, and not knowing. */
export function yarnWarnings(workloads: Workload[], options: GuardOptions): string[] {
  return workloads
    .filter((cluster) => ['warn', 'terminate'].includes(yarnPolicy(cluster, options) ?? ''))
    .map((cluster) => `${yarnStatus(cluster)}${busyApps(cluster) > 0 ? ' They end with the cluster.' : ''}`);
}

export function planWarnings({ doomed, forgotten }: Scope, workloads: Workload[]): string[] {
  const managed = new Set(
    workloads.filter(isCluster).flatMap(({ resource }) => managedSecurityGroupIds(resource.change?.before ?? {})),
  );
  const keepsRules = ({ type, id = '', change }: AffectedObject) =>
    type === SECURITY_GROUP && managed.has(id) && change !== undefined && change.before.revoke_rules_on_delete !== true;
  return [
    ...doomed
      .filter(keepsRules)
      .map(
        ({ address }) =>
          `EMR leaves rules of its own in ${quote(address)}, which can block its deletion however long we wait. Apply \`revoke_rules_on_delete = true\` to it first.`,
      ),
    ...doomed
      .filter(({ type, change }) => isUnknownEmrType(type) && change)
      .map(
        ({ address, type }) =>
          `emr-guard does not know the type ${quote(type)}, so it does not look at what runs on ${quote(address)}. Make sure that nothing does: AWS can refuse the deletion half-way through the run.`,
      ),
    ...(forgotten.length > 0
      ? [`The configuration says to keep ${listOf(forgotten.map(quote))}: dropped from the state, but not destroyed.`]
      : []),
  ];
}

function protectionProblem(cluster: Workload): string {
  // No edit of the configuration reaches a deposed object.
  const fix = cluster.resource.change?.deposed
    ? 'A hand-over that was killed leaves it on. Set'
    : 'Apply `termination_protection = false` first, or set';
  return `${nameOf(cluster)} has termination protection. ${fix} \`disable-termination-protection\`.`;
}

function workProblem(workload: Workload): string {
  return `${nameOf(workload)} has ${workList(countedWork(workload), { adjective: 'unfinished' })}. Let them finish, or set \`running-steps\` to \`wait\` or \`terminate\`. Name those that never end in \`ignore-steps\`.`;
}

function yarnProblem(cluster: Workload, { runningApps }: GuardOptions): string {
  if (busyApps(cluster) === 0) return `${yarnStatus(cluster)} To go on without knowing, leave \`running-apps\` unset.`;
  const settings = runningApps
    ? '`running-apps` to `wait` or `warn`'
    : '`running-steps` to `wait` or `terminate`, or `running-apps` to `warn`';
  return `${yarnStatus(cluster)} Let them finish, or set ${settings}.`;
}
