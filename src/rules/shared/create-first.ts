import { memoised, once } from '../../base/memo.js';
import { listOf, quote } from '../../base/prose.js';
import { modulePrefix, parseAddress, withoutKeys } from '../../plan/address.js';
import type { Change, Plan } from '../../plan/model.js';
import { leavesOf, OPAQUE, textAt } from '../../plan/value.js';
import { isRunningState } from '../../provider/cluster-states.js';
import { NAME_SCOPES, UNIQUE_NAMES } from '../../provider/names.js';
import { CLUSTER, isAwsType, isEmrType, SECURITY_CONFIGURATION } from '../../provider/types.js';
import type { AvoidOutage } from '../../report/model.js';
import type { Dependants } from './dependants.js';

export const CREATE_FIRST = 'lifecycle {\n  create_before_destroy = true\n}';

const EFFECT =
  "The new cluster then starts before the old one ends, so both need addresses and vCPU quota meanwhile. HDFS data is still lost, but emr-guard's `mode: apply` lets the old cluster finish its work.";
const MOST_NAMED = 3;

/** The outermost call, in an address, of a module that is not known to be in the repository. Its code cannot be edited. */
export function foreignCallIn(address: string, plan: Plan): string | undefined {
  const calls = parseAddress(modulePrefix(address)).map(({ text }) => text);
  return calls
    .map((_, index) => calls.slice(0, index + 1).join('.'))
    .find((call) => !/^\.\.?[/\\]/.test(plan.moduleSource(`${call}.`) ?? ''));
}

/** How to have a cluster's successor launched before it is destroyed. */
export class CreateFirst {
  /** `create_before_destroy` spreads to all that a resource depends on, and these cannot exist twice. */
  private readonly fixedNames = once(() =>
    this.plan.changes.filter((change) => change.action === 'replace' && keepsUniqueName(this.plan.whole(change))),
  );

  private readonly upstreamOf = memoised((cluster: string) => {
    const found = new Set([cluster]);
    for (const each of found) this.plan.references(each)?.forEach((reference) => found.add(reference));
    return found;
  });

  constructor(
    private readonly plan: Plan,
    private readonly dependants: Dependants,
  ) {}

  adviceFor(cluster: Change): AvoidOutage | undefined {
    const { type, address, before, createsFirst } = cluster;
    if (type !== CLUSTER || createsFirst || !isRunningState(textAt(before, 'cluster_state') ?? '')) return undefined;

    const call = foreignCallIn(address, this.plan);
    // The block for a module is not valid in Terraform 0.11.
    if (call !== undefined && this.plan.format === 'text-0.11') return undefined;
    const instruction = call === undefined ? OWN_RESOURCE : this.fromOutside(call, cluster);
    const isCovered = (change: Change) =>
      instruction.spreadsTo !== undefined && withoutKeys(change.address).startsWith(instruction.spreadsTo);
    const downstream = this.dependants.downstreamOf(cluster);
    const suspects = this.fixedNames().filter((change) => isCovered(change) || !downstream.has(change));
    const values = new Set(leavesOf(before).flatMap((leaf) => textAt(leaf)?.split(',') ?? []));
    const isReached = (change: Change) =>
      this.upstreamOf(withoutKeys(address)).has(withoutKeys(change.address)) ||
      ['id', 'arn', 'name'].some((name) => values.has(textAt(change.before, name) ?? '')) ||
      isCovered(change);

    const clashes = suspects.filter(isReached).map((change) => change.address);
    if (clashes.length > 0) {
      const advice = `The new cluster cannot be launched first yet: ${named(clashes)} would be created first too, under a name that is still taken. Use \`name_prefix\` or a new name there, and this will say how.`;
      return { advice, clashes };
    }
    // A plan shows neither locals nor `depends_on`, so the cluster may depend on the others too.
    const others = suspects.map((change) => change.address);
    const doubt = `First check that the cluster does not depend on ${named(others, 'or')}, which would then be created under a name that is still taken.`;
    return {
      advice: [instruction.how, EFFECT, ...(others.length > 0 ? [doubt] : [])].join(' '),
      snippet: instruction.snippet,
    };
  }

  /** A module call takes no `lifecycle` block, but a resource that reads the module's output does. */
  private fromOutside(call: string, cluster: Change): Instruction {
    const { name = '', key, text = '' } = parseAddress(call).at(-1) ?? {};
    const outputs = this.plan.outputsFrom(call, cluster.address);
    const output = outputs ? (outputs.find((each) => /(^|cluster_)id$/.test(each)) ?? outputs[0]) : 'cluster_id';
    // One instance's output reaches the cluster of every instance. A loop over them would reach all else in the module.
    const input = key === undefined ? `${text}.${output ?? ''}` : `try(${text}.${output ?? ''}, null)`;
    // `terraform_data` came with Terraform 1.4.
    const isOld = /^(0|1\.[0-3])\./.test(this.plan.terraformVersion ?? '');
    const [type, reads] = isOld
      ? ['null_resource', `triggers = { cluster = jsonencode(${input}) }`]
      : ['terraform_data', `input = ${input}`];
    const link = output === undefined ? `depends_on = [module.${name}]` : reads;
    const body = `${link}\n\n${CREATE_FIRST}`.replace(/^(?=.)/gm, '  ');
    return {
      how: `A module call takes no \`lifecycle\` block, so add this beside the call of ${quote(name)}${outputs ? '' : ", with the output that holds the cluster's id"}.${key === undefined ? '' : ' One such block covers all its instances.'}`,
      snippet: `resource "${type}" "${name}_launch_first" {\n${body}\n}`,
      spreadsTo: output === undefined ? `${withoutKeys(call)}.` : undefined,
    };
  }
}

interface Instruction {
  how: string;
  snippet: string;
  /** The start of the addresses that it reaches, beside those that the cluster depends on. */
  spreadsTo?: string | undefined;
}

const OWN_RESOURCE: Instruction = {
  how: "Add this to the cluster's resource block, or merge it into its `lifecycle` block.",
  snippet: CREATE_FIRST,
};

function named(addresses: string[], conjunction?: string): string {
  return listOf(addresses.map(quote), MOST_NAMED, conjunction);
}

function keepsUniqueName(change: Change): boolean {
  const { type, before } = change;
  // Of EMR's own resources, only a security configuration is known by its name.
  if (!isAwsType(type) || (isEmrType(type) && type !== SECURITY_CONFIGURATION)) return false;
  const isNamed = UNIQUE_NAMES.some((name) => textAt(before, name) !== undefined && keeps(change, name));
  // A scope that is unknown until apply may well stay the same.
  return isNamed && NAME_SCOPES.every((scope) => keeps(change, scope) || !textAt(change.after, scope));
}

/** Plan text leaves an unchanged value out on both sides. */
export function keeps({ before, after }: Change, name: string): boolean {
  return before[name] === after[name] && after[name] !== OPAQUE;
}
