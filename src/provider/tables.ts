import { blockPublicAccess } from './resources/block-public-access.js';
import { cluster } from './resources/cluster.js';
import { instanceFleet } from './resources/instance-fleet.js';
import { instanceGroup } from './resources/instance-group.js';
import { jobTemplate } from './resources/job-template.js';
import { scalingPolicy } from './resources/scaling-policy.js';
import { securityConfiguration } from './resources/security-configuration.js';
import { serverlessApplication } from './resources/serverless-application.js';
import { sessionMapping } from './resources/session-mapping.js';
import { studio } from './resources/studio.js';
import type { Argument, Effect, Table } from './resources/table.js';
import { virtualCluster } from './resources/virtual-cluster.js';
import type { ProviderVersion } from './version.js';

/* Look-ups in the tables of resources/. They ignore the indexes in a path. */

export type Path = readonly (string | number)[];

export const TABLES: readonly Table[] = [
  cluster,
  instanceGroup,
  instanceFleet,
  scalingPolicy,
  securityConfiguration,
  blockPublicAccess,
  studio,
  sessionMapping,
  virtualCluster,
  jobTemplate,
  serverlessApplication,
];

const BY_TYPE = new Map<string, Table>(TABLES.map((table) => [table.type, table]));

export function tableOf(type: string): Table | undefined {
  return BY_TYPE.get(type);
}

/** A member without a row has the `edit` of the block around it, and is neither computed nor harmless. */
export function memberRow({ edit, members = {} }: Argument, name: string): Argument {
  return (Object.hasOwn(members, name) && members[name]) || { edit };
}

export function argumentAt(type: string, path: Path): Argument {
  let argument: Argument = tableOf(type) ?? { edit: 'replaces' };
  for (const step of path) if (typeof step === 'string') argument = memberRow(argument, step);
  return argument;
}

/** The rows of the blocks around a path, outermost first, and then its own. */
export function argumentsAlong(type: string, path: Path): Argument[] {
  return path.flatMap((step, index) => (typeof step === 'number' ? [] : argumentAt(type, path.slice(0, index + 1))));
}

/** Undefined when it depends on a provider version that is not known. */
export function editAt(type: string, path: Path, provider: ProviderVersion): Effect | undefined {
  const { edit, replacesIn } = argumentAt(type, path);
  const replaces = replacesIn !== undefined && provider.isIn(replacesIn);
  if (replaces === undefined) return undefined;
  return replaces ? 'replaces' : edit;
}

/** Whether an edit is applied in place on every provider version. */
export function updatesInPlace(type: string, path: Path): boolean {
  const { edit, replacesIn } = argumentAt(type, path);
  return edit === 'updates' && !replacesIn;
}

/** Whether the newest provider versions compute it. */
export function isComputed(type: string, path: Path): boolean {
  return Boolean(argumentAt(type, path).computed);
}

/** Undefined when it depends on a provider version that is not known. */
export function isComputedBy(provider: ProviderVersion, type: string, path: Path): boolean | undefined {
  const { computed = false } = argumentAt(type, path);
  return typeof computed === 'string' ? provider.isIn(computed) : computed;
}

/** True of the set itself, and not of an element. */
export function isSet(type: string, path: Path): boolean {
  return typeof path.at(-1) === 'string' && argumentAt(type, path).collection === 'set';
}

export function isMap(type: string, path: Path): boolean {
  return argumentAt(type, path).collection === 'map';
}

/** Whether the state holds the value. An import leaves out more than a create does. */
export function isReadBack(type: string, path: Path, { importing }: { importing?: boolean | undefined } = {}): boolean {
  return !argumentsAlong(type, path).some(({ unread }) => unread === 'never' || (unread && importing));
}

/**
 * The path up to its first set or map. An index into a set is not stable, so `ignore_changes` must name the whole of
 * it.
 */
export function addressablePart(type: string, path: Path): Path {
  const end = path.findIndex((_, index) => argumentAt(type, path.slice(0, index + 1)).collection);
  return end < 0 ? path : path.slice(0, end + 1);
}
