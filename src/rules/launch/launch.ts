import type { Disclosure } from '../../disclosure/disclosure.js';
import { withoutKeys } from '../../plan/address.js';
import { type Change, creates, type Plan, referencesAt } from '../../plan/model.js';
import { isEmpty, OPAQUE, type Path, startsWith, UNKNOWN, type Value, valueAt } from '../../plan/value.js';
import { MANAGED_GROUP_PATHS } from '../../provider/cluster-paths.js';
import { RUNS_CODE } from '../../provider/launch-limits.js';
import { parseRelease, type Release } from '../../provider/releases.js';
import { CLUSTER, INSTANCE_FLEET, INSTANCE_GROUP, SCRIPT_TYPES } from '../../provider/types.js';
import { type Neighbours, neighboursIn, type PlanSide, type Target } from '../surroundings/neighbours.js';

export interface LaunchContext {
  plan: Plan;
  disclosure: Disclosure;
}

/** A resource's arguments, read so that what is unknown or hidden is never taken for set or for unset. */
export class Launch {
  /** The release label, which for a resource that joins a cluster is the cluster's. */
  readonly label: string | undefined;
  readonly release: Release | undefined;
  readonly applications: string[];
  /** The paths of its instance groups and fleets. A task group or fleet is at the empty path. */
  readonly groups: Path[];
  readonly fleets: Path[];
  /** The blocks that have an `instance_type` and an `ebs_config`. */
  readonly machines: Path[];

  constructor(
    readonly change: Change,
    private readonly context: LaunchContext,
    /** The cluster of a task group, a task fleet or a scaling policy, or a session mapping's Studio, if the plan tells. */
    readonly parent?: Launch,
    readonly side: PlanSide = 'after',
  ) {
    this.label = parent ? parent.label : this.text('release_label');
    this.release = parseRelease(this.label ?? '');
    this.applications = this.elements('applications').flatMap((path) => this.text(...path) ?? []);
    this.groups = this.nodes(INSTANCE_GROUP, 'group');
    this.fleets = this.nodes(INSTANCE_FLEET, 'fleet');
    this.machines = [
      ...this.groups,
      ...this.fleets.flatMap((fleet) => this.elements(...fleet, 'instance_type_configs')),
    ];
  }

  /** The resource as it was before its replacement or update. Undefined if that is tainted, since it may never have launched. */
  get predecessor(): Launch | undefined {
    const { action, reason } = this.change;
    if (!['replace', 'update'].includes(action) || reason === 'replace_because_tainted' || this.side === 'before')
      return undefined;
    return new Launch(this.change, this.context, this.parent?.predecessor ?? this.parent, 'before');
  }

  get plan(): Plan {
    return this.context.plan;
  }

  /** What surrounds it, on the same side of the plan. */
  get neighbours(): Neighbours {
    return neighboursIn(this.plan, this.side);
  }

  targetsAt(path: Path, type: string): Target[][] {
    const { change, plan } = this;
    const value = this.at(...path);
    // AWS fills in a managed group that is null, so `var.own ? aws_security_group.a.id : null` is unknown either way.
    const mayBeNull =
      value === UNKNOWN && MANAGED_GROUP_PATHS.includes(path) && plan.sources(change.address, path)?.isConditional;
    return mayBeNull ? [[]] : this.neighbours.targetsAt(change, path, type, value);
  }

  /** For each thing that these arguments name, the resources of the plan that it may be. */
  resourcesAt(paths: Path[], type: string): Change[][] {
    return paths
      .flatMap((path) => this.targetsAt(path, type))
      .map((targets) => targets.flatMap((target) => this.neighbours.resourcesOf(type, target)));
  }

  /** A resource that may run someone's code before this launch. No plan shows what that code creates. */
  get codeRunFirst(): Change | undefined {
    const { plan } = this;
    return plan.changes.find((change) => {
      const { address, type } = change;
      if (!creates(change) || change === this.change) return false;
      const runsCode = RUNS_CODE.includes(type) || (plan.hasProvisioner(address) ?? SCRIPT_TYPES.includes(type));
      return runsCode && !plan.references(address)?.includes(withoutKeys(this.change.address));
    });
  }

  /** OPAQUE for what is sensitive, and for what plan text may have left out as unchanged. */
  at(...path: Path): Value {
    const { change, side } = this;
    if (change.sensitivePaths.some((marked) => startsWith(path, marked))) return OPAQUE;
    const value = valueAt(change[side], path);
    if (value !== null || this.showsEverything) return value;
    return valueAt(change[side === 'after' ? 'before' : 'after'], path) === null ? OPAQUE : null;
  }

  /** Text that a message may show. */
  text(...path: Path): string | undefined {
    const value = this.at(...path);
    return typeof value === 'string' && this.mayShow(path, value) ? value : undefined;
  }

  oldText(name: string): string | undefined {
    return this.context.disclosure.oldText(this.change, name);
  }

  /** A number that a message may show. Zero is how the provider stores an unset one. */
  number(...path: Path): number | undefined {
    const value = this.at(...path);
    return typeof value === 'number' && value !== 0 && this.mayShow(path, value) ? value : undefined;
  }

  /** The paths of a list's elements. Plan text may show only some. */
  elements(...path: Path): Path[] {
    const list = this.at(...path);
    return Array.isArray(list) ? list.map((_, index) => [...path, index]) : [];
  }

  isSet(...path: Path): boolean {
    const value = this.at(...path);
    return typeof value !== 'symbol' && !isEmpty(value);
  }

  isUnset(...path: Path): boolean {
    const value = this.at(...path);
    if (value !== UNKNOWN) return isEmpty(value);
    // A computed argument is also unknown when it is omitted. It is unset only if its expression refers to nothing.
    return referencesAt(this.change, path)?.length === 0;
  }

  /** Whether a block is certainly absent. Plan text may hide unchanged blocks, and `hidesBlocks` is then true. */
  lacksBlock(...path: Path): boolean {
    const parent = this.at(...path.slice(0, -1));
    const isShown = !this.change.hidesBlocks && typeof parent !== 'symbol';
    return this.isUnset(...path) || (isShown && valueAt(parent, path.slice(-1)) === null);
  }

  hasApplication(name: string): boolean {
    return this.applications.some((own) => own.toLowerCase() === name.toLowerCase());
  }

  get primaryNodes(): number | undefined {
    if (this.fleets.length === 0) return this.number('master_instance_group', 0, 'instance_count');
    const targets = ['target_on_demand_capacity', 'target_spot_capacity'].map((name) =>
      this.at('master_instance_fleet', 0, name),
    );
    if (targets.some((target) => typeof target === 'symbol')) return undefined;
    return targets.reduce<number>((sum, target) => sum + Number(target), 0);
  }

  get showsEverything(): boolean {
    return this.plan.format === 'json' || this.change.action === 'create';
  }

  private mayShow(path: Path, value: string | number): boolean {
    return this.context.disclosure.value(this.change, path, value) === value;
  }

  private nodes(ownType: string, kind: string): Path[] {
    if (this.change.type === ownType) return [[]];
    if (this.change.type !== CLUSTER) return [];
    // Terraform 0.12 and 0.13 spell an omitted block out, with every field unknown.
    const field = kind === 'group' ? 'instance_type' : 'instance_type_configs';
    return ['master', 'core']
      .flatMap((role) => this.elements(`${role}_instance_${kind}`))
      .filter((path) => this.at(...path, field) !== UNKNOWN || this.at(...path, 'name') !== UNKNOWN);
  }
}
