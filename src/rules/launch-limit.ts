import { listOf, quote } from '../base/prose.js';
import { type Path, schemaName } from '../plan/value.js';
import { ADDITIONAL_GROUP_PATHS } from '../provider/cluster-paths.js';
import {
  GP3,
  MOST_ADDITIONAL_GROUPS,
  MOST_BOOTSTRAP_ACTIONS,
  MOST_FLEET_TYPES,
  ROOT_DISK,
  WORKER_MEMORY,
} from '../provider/launch-limits.js';
import { isIn } from '../provider/releases.js';
import type { Rule } from './engine/rule.js';
import type { Launch } from './launch/launch.js';
import { predict, type Problem } from './launch/problems.js';

export const launchLimit: Rule = {
  id: 'launch-limit',
  severity: 'error',
  summary: "A new resource is outside one of EMR's limits",

  check: (context) =>
    predict(context, [
      additionalGroups,
      bootstrapActions,
      fleetTypes,
      repeatedTypes,
      fleetStrategies,
      fleetTargets,
      rootDisk,
      dataDisks,
      workers,
      initialCapacity,
    ]),
};

function* additionalGroups(launch: Launch): Iterable<Problem> {
  const { always, withinQuota } = MOST_ADDITIONAL_GROUPS;
  for (const path of ADDITIONAL_GROUP_PATHS) {
    const { size } = new Set(launch.text(...path)?.match(/[^\s,]+/g));
    const name = String(path.at(-1));
    const problem = { topic: `${size} ${name}`, paths: [path] };
    const has = `${quote(name)} has ${size} security groups`;
    if (size > always) {
      yield {
        ...problem,
        limit: `${always} additional groups`,
        message: `${has}. AWS's guide allows ${always} on one page, and on another ${withinQuota} within the VPC's quota.`,
        fix: `Check that the quota of security groups per network interface is ${size + 1} or more, or merge their rules into ${always} groups.`,
      };
    }
    if (size > withinQuota) {
      const message = `${has}, and EMR takes at most ${withinQuota}.`;
      yield {
        ...problem,
        limit: `${withinQuota} additional groups`,
        proof: 'documents',
        message,
        fix: 'Merge their rules into fewer groups.',
      };
    }
  }
}

function* bootstrapActions(launch: Launch): Iterable<Problem> {
  const { length } = launch.elements('bootstrap_action');
  if (length <= MOST_BOOTSTRAP_ACTIONS) return;
  yield {
    topic: `${length} bootstrap actions`,
    paths: [['bootstrap_action']],
    limit: 'bootstrap actions',
    proof: 'documents',
    message: `There are ${length} bootstrap actions, and EMR takes at most ${MOST_BOOTSTRAP_ACTIONS}.`,
    fix: 'Run several scripts from one action.',
  };
}

function* fleetTypes(launch: Launch): Iterable<Problem> {
  const { withStrategy, withoutStrategy } = MOST_FLEET_TYPES;
  for (const fleet of launch.fleets) {
    const { size } = new Set(typesIn(launch, fleet));
    const paths = [[...fleet, 'instance_type_configs']];
    const problem = { topic: `${size} types in the ${fleetName(fleet)}`, paths, proof: 'documents' as const };
    const has = `The ${fleetName(fleet)} has ${size} instance types, and EMR takes at most`;
    if (size > withoutStrategy && lacksStrategy(launch, fleet)) {
      yield {
        ...problem,
        limit: `${withoutStrategy} types in the ${fleetName(fleet)}`,
        message: `${has} ${withoutStrategy} without an allocation strategy.`,
        fix: `Keep ${withoutStrategy} types, or give every fleet of the cluster \`launch_specifications\` with an \`allocation_strategy\`, which allows ${withStrategy}.`,
      };
    }
    if (size > withStrategy) {
      yield {
        ...problem,
        limit: `${withStrategy} types`,
        message: `${has} ${withStrategy}.`,
        fix: `Keep ${withStrategy} types or fewer.`,
      };
    }
  }
}

function* repeatedTypes(launch: Launch): Iterable<Problem> {
  for (const fleet of launch.fleets) {
    for (const type of typesIn(launch, fleet).filter((name, index, all) => all.indexOf(name) < index)) {
      yield {
        topic: `${type} twice in the ${fleetName(fleet)}`,
        paths: [[...fleet, 'instance_type_configs']],
        limit: 'repeated types',
        proof: 'documents',
        message: `The ${fleetName(fleet)} has ${quote(type)} more than once, and EMR takes no duplicate instance types.`,
        fix: 'Keep one block for it. A type serves both the on-demand and the Spot target.',
      };
    }
  }
}

/** A large fleet that lacks a strategy itself is the error of `fleetTypes`. */
function* fleetStrategies(launch: Launch): Iterable<Problem> {
  const most = MOST_FLEET_TYPES.withoutStrategy;
  const fleets = [launch, ...(launch.parent ? [launch.parent] : [])].flatMap((owner) =>
    owner.fleets.map((path) => ({
      owner,
      path,
      isLarge: new Set(typesIn(owner, path)).size > most,
      lacks: lacksStrategy(owner, path),
    })),
  );
  const large = fleets.find(({ isLarge, lacks }) => isLarge && !lacks);
  // What concerns only the cluster's own fleets is said of the cluster.
  const lacking = fleets.filter(
    ({ owner, isLarge, lacks }) => lacks && !isLarge && [owner, large?.owner].includes(launch),
  );
  if (!large || lacking.length === 0) return;
  const names = listOf(lacking.map(({ path }) => `the ${fleetName(path)}`));
  yield {
    topic: `no allocation strategy on ${names}`,
    paths: [large, ...lacking]
      .filter(({ owner }) => owner === launch)
      .map(({ path }) => [...path, 'instance_type_configs']),
    message: `The ${fleetName(large.path)} has more than ${most} instance types, which needs an allocation strategy on every fleet of the cluster. There is none on ${names}.`,
    fix: `Give each \`launch_specifications\` with an \`allocation_strategy\`, which replaces a running cluster, or keep ${most} types.`,
  };
}

function typesIn(launch: Launch, fleet: Path): string[] {
  return launch
    .elements(...fleet, 'instance_type_configs')
    .flatMap((type) => launch.text(...type, 'instance_type') ?? []);
}

/** The provider requires a strategy in either specification. */
function lacksStrategy(launch: Launch, fleet: Path): boolean {
  const path = [...fleet, 'launch_specifications'];
  return (
    launch.lacksBlock(...path) ||
    ['on_demand_specification', 'spot_specification'].every((name) => launch.lacksBlock(...path, 0, name))
  );
}

function* fleetTargets(launch: Launch): Iterable<Problem> {
  for (const fleet of launch.fleets) {
    const paths = ['target_on_demand_capacity', 'target_spot_capacity'].map((name) => [...fleet, name]);
    const problem = { topic: `targets of the ${fleetName(fleet)}`, paths };
    if (paths.every((path) => launch.isUnset(...path))) {
      const message = `The ${fleetName(fleet)} has no capacity, and AWS asks for a target above 0.`;
      yield { ...problem, message, fix: 'Set `target_on_demand_capacity` or `target_spot_capacity`.' };
    } else if (fleet[0] === 'master_instance_fleet') {
      const usesBothMarkets = paths.every((path) => launch.isSet(...path));
      if (!usesBothMarkets && [1, 3, undefined].includes(launch.primaryNodes)) continue;
      const message = 'A primary fleet takes a target of 1 or 3, either on demand or Spot.';
      yield { ...problem, message, fix: 'Set one of the two targets, to 1, or the on-demand target to 3.' };
    }
  }
}

function fleetName([block]: Path): string {
  return block === undefined ? 'task fleet' : block === 'core_instance_fleet' ? 'core fleet' : 'primary fleet';
}

function* rootDisk(launch: Launch): Iterable<Problem> {
  const path = ['ebs_root_volume_size'];
  const size = launch.number(...path);
  if (size === undefined) return;
  const { release } = launch;
  const problem = { topic: `root volume of ${size} GiB`, paths: [path, ['release_label']] };
  const has = `The root volume has ${size} GiB`;
  if (size > ROOT_DISK.most) {
    const fix = 'Check the current limit, or put the space in an `ebs_config`.';
    yield {
      ...problem,
      limit: 'largest root volume',
      message: `${has}, and AWS documents at most ${ROOT_DISK.most}.`,
      fix,
    };
  }
  if (!release || !launch.isUnset('custom_ami_id')) return;
  const least = ROOT_DISK.least.find(({ releases }) => isIn(release, releases))?.size ?? 0;
  if (size < least) {
    const message = `${has}, less than the default of ${least} on ${quote(release.label)}.`;
    yield {
      ...problem,
      limit: 'smallest root volume',
      message,
      fix: `Set \`ebs_root_volume_size\` to ${least} or more.`,
    };
  }
}

function* dataDisks(launch: Launch): Iterable<Problem> {
  for (const disk of launch.machines.flatMap((machine) => launch.elements(...machine, 'ebs_config'))) {
    for (const [name, value, fault] of diskFaults(launch, disk)) {
      const path = [...disk, name];
      yield {
        topic: `${schemaName(path)} of ${value}: ${fault}`,
        paths: [path, disk],
        limit: fault,
        message: `${quote(schemaName(path))} is ${value}, but ${fault}.`,
        fix: `Check it against the current limits of EBS, and change or omit ${quote(name)}.`,
      };
    }
  }
}

function* diskFaults(launch: Launch, disk: Path): Iterable<[name: string, value: number, fault: string]> {
  const type = launch.text(...disk, 'type');
  const [size, iops, throughput] = ['size', 'iops', 'throughput'].map((name) => launch.number(...disk, name));
  if (type !== 'gp3') {
    if (type && throughput) yield ['throughput', throughput, 'only a gp3 volume takes a throughput'];
    return;
  }
  const isOutside = (value: number, { least, most }: typeof GP3.iops) => value < least || value > most;
  if (iops && isOutside(iops, GP3.iops)) {
    yield ['iops', iops, `gp3 takes ${GP3.iops.least} to ${GP3.iops.most} IOPS`];
  } else if (iops && size && iops > Math.max(GP3.iops.least, size * GP3.mostIopsPerGib)) {
    yield ['iops', iops, `gp3 takes at most ${GP3.mostIopsPerGib} IOPS for each GiB`];
  }
  const effectiveIops = launch.isUnset(...disk, 'iops') ? GP3.iops.least : iops;
  if (throughput && isOutside(throughput, GP3.throughput)) {
    yield ['throughput', throughput, `gp3 takes ${GP3.throughput.least} to ${GP3.throughput.most} MiB/s`];
  } else if (throughput && effectiveIops && throughput * GP3.leastIopsPerMibps > effectiveIops) {
    yield ['throughput', throughput, `gp3 needs ${GP3.leastIopsPerMibps} IOPS for each MiB/s`];
  }
}

function* workers(launch: Launch): Iterable<Problem> {
  for (const capacity of launch.elements('initial_capacity')) {
    const worker = [...capacity, 'initial_capacity_config', 0, 'worker_configuration', 0];
    const [cpus, memory] = ['cpu', 'memory'].map((name) => amountIn(launch.text(...worker, name)));
    if (cpus === undefined) continue;
    const sizes = WORKER_MEMORY.get(cpus);
    const fix = 'Choose a worker size that EMR Serverless offers.';
    if (!sizes) {
      const offered = listOf([...WORKER_MEMORY.keys()].map(String), 8, 'or');
      const message = `A worker has ${cpus} vCPUs, and EMR Serverless offers ${offered}.`;
      yield { topic: `worker with ${cpus} vCPUs`, paths: [[...worker, 'cpu']], message, fix };
    } else if (memory !== undefined && !sizes.allows(memory)) {
      const message = `A worker has ${cpus} vCPU and ${memory} GB, and that size takes ${sizes.text}.`;
      const paths = ['memory', 'cpu'].map((name) => [...worker, name]);
      yield { topic: `worker with ${cpus} vCPUs and ${memory} GB`, paths, message, fix };
    }
  }
}

function* initialCapacity(launch: Launch): Iterable<Problem> {
  for (const [name, unit] of Object.entries({ cpu: 'vCPUs', memory: 'GB of memory', disk: 'GB of disk' })) {
    const path = ['maximum_capacity', 0, name];
    const most = amountIn(launch.text(...path));
    const total = launch
      .elements('initial_capacity')
      .map((capacity) => [...capacity, 'initial_capacity_config', 0])
      .map(
        (workers) =>
          (launch.number(...workers, 'worker_count') ?? 0) *
          (amountIn(launch.text(...workers, 'worker_configuration', 0, name)) ?? 0),
      )
      .reduce((sum, amount) => sum + amount, 0);
    if (most === undefined || total <= most) continue;
    yield {
      topic: `initial capacity of ${total} ${unit} above ${most}`,
      paths: [path, ['initial_capacity']],
      message: `The workers of \`initial_capacity\` add up to ${total} ${unit}, and \`maximum_capacity\` allows ${most}.`,
      fix: 'Raise the maximum, or start fewer or smaller workers.',
    };
  }
}

/** `4 vCPU`, `16GB` or `16`. */
function amountIn(text = ''): number | undefined {
  const amount = /^(\d+)\s*(vcpu|gb)?$/i.exec(text)?.[1];
  return amount === undefined ? undefined : Number(amount);
}
