import { listOf, quote } from '../base/prose.js';
import { withoutKeys } from '../plan/address.js';
import { blamesOnlyOthers, type Change, creates, type Plan, referencesAt } from '../plan/model.js';
import { isEmpty, schemaName, startsWith, UNKNOWN, valueAt } from '../plan/value.js';
import { COMPUTED_SETTINGS, MANAGED_GROUP_PATHS, SUBNET_ID, SUBNET_IDS } from '../provider/cluster-paths.js';
import { isEmrType, SECURITY_GROUP, SUBNET } from '../provider/types.js';
import type { Upstreams } from './cascade.js';
import { type Difference, differenceAt } from './differences.js';
import { unknownNetworkOf } from './inference.js';
import type { SideEffects } from './model.js';

/**
 * A computed argument, such as a subnet, is unknown in a replacement when the configuration omits it. It looks the
 * same when it is under `ignore_changes` and set to a value that is unknown until apply. This tells the two apart.
 */
export class UnknownInputs {
  /** The types of the subnets and groups that the plan makes, by address without instance keys. */
  private readonly made: Map<string, string>;
  /** For each type, one that the plan adds, as opposed to replaces. */
  private readonly added: Map<string, string>;
  /** A value is unknown only when it comes from something that the plan makes or updates. */
  private readonly hasUnknowns: boolean;

  constructor(
    plan: Plan,
    private readonly upstreams: Upstreams,
  ) {
    const made = plan.changes.filter((change) => creates(change) && [SUBNET, SECURITY_GROUP].includes(change.type));
    this.made = new Map(made.map(({ address, type }) => [withoutKeys(address), type]));
    this.added = new Map(made.filter(({ action }) => action === 'create').map(({ address, type }) => [type, address]));
    this.hasUnknowns = plan.changes.some(
      (change) => !isEmrType(change.type) && (creates(change) || change.action === 'update'),
    );
  }

  sideEffectsOn(change: Change): Partial<SideEffects> {
    const network = unknownNetworkOf(change).filter(
      (difference) => isUnblamed(change, difference) && !followsOtherSubnet(change, difference),
    );
    const settings = COMPUTED_SETTINGS.map((path) => differenceAt(change, path)).filter(
      (difference) => difference.after === UNKNOWN && isUnblamed(change, difference),
    );
    const doubt = this.newNetwork(change, network) ?? this.unknownValue(change, [...network, ...settings]);
    return {
      extraEdits: blamesOnlyOthers(change, ['ec2_attributes']) ? network.filter((it) => this.moves(change, it)) : [],
      doubts: doubt ? [doubt] : [],
    };
  }

  private moves(change: Change, difference: Difference): boolean {
    const isMade = (address: string) => this.made.get(address) === typeNamedBy(difference);
    return Boolean(this.upstreams.of(change, difference) ?? referencesAt(change, difference.path)?.some(isMade));
  }

  /** Plan text, a dynamic block and a local do not show what an attribute refers to. */
  private newNetwork(change: Change, network: Difference[]): string | undefined {
    const candidates = network
      .filter(({ path }) => referencesAt(change, path)?.length !== 0)
      .flatMap((difference) => this.added.get(typeNamedBy(difference)) ?? []);
    if (candidates.length === 0) return undefined;
    const names = listOf([...new Set(candidates)].map(quote));
    return `Check that \`ignore_changes\` hides no move to a new network, such as ${names}.`;
  }

  private unknownValue(change: Change, unknown: Difference[]): string | undefined {
    // Where the plan does not show the configuration, only a subnet is suspect: few clusters leave that to AWS.
    const mayBeSet = ({ path, before }: Difference) =>
      referencesAt(change, path)?.length ?? ([SUBNET_ID, SUBNET_IDS].includes(path) && !isEmpty(before));
    const names = unknown.filter(mayBeSet).map(({ path }) => quote(schemaName(path)));
    if (!this.hasUnknowns || names.length === 0) return undefined;
    return `Check that \`ignore_changes\` hides no change to ${listOf(names, 8, 'or')}, whose new value is unknown until apply.`;
  }
}

function isUnblamed({ replacePaths = [] }: Change, { path }: Difference): boolean {
  return (
    replacePaths.length > 0 && !replacePaths.some((blamed) => startsWith(blamed, path) || startsWith(path, blamed))
  );
}

/** Setting one of the two subnet attributes computes the other. */
function followsOtherSubnet({ after }: Change, difference: Difference): boolean {
  const hasSubnet = typeof valueAt(after, SUBNET_ID) === 'string' || Array.isArray(valueAt(after, SUBNET_IDS));
  return hasSubnet && typeNamedBy(difference) === SUBNET;
}

function typeNamedBy({ path }: Difference): string {
  return MANAGED_GROUP_PATHS.includes(path) ? SECURITY_GROUP : SUBNET;
}
