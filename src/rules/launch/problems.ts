import { listOf, quote } from '../../base/prose.js';
import type { Change } from '../../plan/model.js';
import type { Path } from '../../plan/value.js';
import type { LaunchFacts } from '../../provider/launch-facts.js';
import { nounOf } from '../../provider/nouns.js';
import { CLUSTER } from '../../provider/types.js';
import type { Context, Observation } from '../engine/rule.js';
import type { Launch } from './launch.js';
import { launchesIn } from './launches.js';

/** One reason why AWS may refuse a new resource. */
export interface Problem {
  /**
   * Names the fault. The id is made from it, so it must not depend on the evidence, and holds only values that may be
   * shown.
   */
  topic: string;
  /** The arguments at fault. The finding goes to the first whose line was edited. */
  paths: Path[];
  message: string;
  fix: string;
  /** What makes the refusal certain: AWS's documents and public reports, or AWS's answer in this run. */
  proof?: 'documents' | 'aws' | undefined;
  /** Names the limit that is broken, where the topic also holds the amount. */
  limit?: string;
}

/** `facts` are AWS's answers, if it was asked. */
type Check = (launch: Launch, facts: LaunchFacts | undefined) => Iterable<Problem>;

/** Runs checks on all that the plan launches. Of several problems with one topic, the last counts. */
export function predict(context: Context, checks: Check[]): Observation[] {
  const problemsOf = (launch: Launch) => checks.flatMap((check) => [...check(launch, context.launchFacts)]);

  return launchesIn(context).flatMap((launch) => {
    const problems = problemsOf(launch);
    const predecessor = problems.length > 0 ? launch.predecessor : undefined;
    const survived = predecessor ? problemsOf(predecessor) : [];
    const isOtherRelease = launch.label !== undefined && launch.label !== predecessor?.label;
    const standing = problems.filter((problem) => !survived.some((old) => disproves(old, problem, isOtherRelease)));
    return [...new Map(standing.map((problem) => [problem.topic, problem])).values()].map((problem) =>
      observe(launch.change, problem),
    );
  });
}

/** Whether the old resource, which launched in spite of one problem, shows that another is none. */
function disproves(old: Problem, { topic, limit, proof }: Problem, isOtherRelease: boolean): boolean {
  if (proof === 'aws') return false;
  if (isOtherRelease) return !proof && old.topic === topic;
  return limit ? old.limit === limit : old.topic === topic;
}

/** Runs checks of what a cluster needs only to start. It runs on without that, so its predecessor disproves nothing. */
export function predictAtStart(context: Context, checks: Check[]): Observation[] {
  return launchesIn(context, CLUSTER).flatMap((launch) =>
    checks
      .flatMap((check) => [...check(launch, context.launchFacts)])
      .map((problem) => observe(launch.change, problem)),
  );
}

export function observe(change: Change, { topic, paths, message, fix, proof }: Problem): Observation {
  const certain = proof !== undefined;
  return {
    change,
    topic,
    severity: certain ? 'error' : 'warning',
    message: `${message} ${outcomeOf(change, certain)}.`,
    fix,
    ...(certain && { failsApply: true, failsLaunch: true }),
    paths,
  };
}

function outcomeOf({ type, action, createsFirst }: Change, isCertain: boolean): string {
  const outcome = isCertain
    ? `AWS will refuse the new ${nounOf(type)}`
    : `${action === 'update' ? 'Updating' : 'Creating'} the ${nounOf(type)} may fail`;
  if (action !== 'replace') return outcome;
  if (!createsFirst) return `${outcome}, after the old one is destroyed`;
  return isCertain ? `${outcome}, and the old one stays` : outcome;
}

export function addressesOf(changes: Change[]): string {
  return listOf([...new Set(changes.map(({ address }) => quote(address)))], 4);
}
