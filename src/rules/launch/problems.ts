import type { Change } from '../../plan/model.js';
import type { Path } from '../../plan/value.js';
import { nounOf } from '../../provider/nouns.js';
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

export type Check = (launch: Launch) => Iterable<Problem>;

/** Runs checks on all that the plan launches. Of several problems with one topic, the last counts. */
export function predict(context: Context, checks: Check[]): Observation[] {
  const problemsOf = (launch: Launch) => checks.flatMap((check) => [...check(launch)]);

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

export function observe(change: Change, { topic, paths, message, fix, proof }: Problem): Observation {
  const certain = proof !== undefined;
  return {
    change,
    topic,
    severity: certain ? 'error' : 'warning',
    message: `${message} ${certain ? consequenceOf(change) : riskOf(change)}`,
    fix,
    ...(certain && { failsApply: true, failsLaunch: true }),
    paths,
  };
}

function consequenceOf({ type, action, createsFirst }: Change): string {
  const refused = `AWS will refuse the new ${nounOf(type)}`;
  if (action !== 'replace') return `${refused}.`;
  return createsFirst ? `${refused}, and the old one stays.` : `${refused}, after the old one is destroyed.`;
}

function riskOf({ type, action, createsFirst }: Change): string {
  const afterwards = action === 'replace' && !createsFirst ? ', after the old one is destroyed' : '';
  return `${action === 'update' ? 'Updating' : 'Creating'} the ${nounOf(type)} may fail${afterwards}.`;
}
