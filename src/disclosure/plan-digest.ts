import { hashOf } from '../base/hash.js';
import { type Change, creates } from '../plan/model.js';
import { documentIn, type Path, schemaName, startsWith, textAt, UNKNOWN, type Value } from '../plan/value.js';
import { hasUniqueId } from '../provider/types.js';
import type { Disclosure } from './disclosure.js';

/*
 * The part of a sign-off id that says what the plan makes of a resource. Users store these ids, so nothing here may
 * change between releases. That is why it reads the plan itself, and has its own lists in place of the resource tables.
 */

/** Only these values are hashed, and only where a report may show them: a short secret can be guessed from its hash. */
const HASHED_VALUES = new Set(
  `action_on_failure additional_master_security_groups additional_slave_security_groups allocation_strategy applications
  architecture auth_mode autoscaling_role bid_price bid_price_as_percentage_of_on_demand_price
  block_public_security_group_rules cluster_id core_instance_count core_instance_type cpu custom_ami_id
  default_s3_location disk ebs_optimized ebs_root_volume_size emr_managed_master_security_group
  emr_managed_slave_security_group encryption_key_arn engine_security_group_id entry_point execution_role_arn image_uri
  instance_count instance_profile instance_role instance_type iops key_name kms_key_arn log_encryption_kms_key_id log_uri
  master_instance_type max_range maximum_capacity_units memory min_range minimum_capacity_units name name_prefix
  namespace os_release_label path placement_strategy region release_label scale_down_behavior security_configuration
  security_group_ids service_access_security_group service_role size subnet_id subnet_ids target_on_demand_capacity
  target_spot_capacity throughput timeout_action timeout_duration_minutes type user_role volumes_per_instance vpc_id
  weighted_capacity worker_count workspace_security_group_id`.split(/\s+/),
);

/** These can be changed on the new resource at any time, and scaling moves some of them between two plans. */
const ADJUSTABLE = new Set(
  `auto_termination_policy autoscaling_policy core_instance_count instance_count step_concurrency_level tags tags_all
  target_on_demand_capacity target_spot_capacity termination_protection visible_to_all_users`.split(/\s+/),
);

interface Leaf {
  path: Path;
  /** The path without indexes, since plan text leaves unchanged blocks out and a set has no order. */
  name: string;
  value: Value;
}

/** Hashes the object's id, the name of each value that is set, changed or removed, and the listed values themselves. */
export function planDigestOf(change: Change, disclosure: Disclosure): string {
  const { action, type, before, after } = change;
  const counts = ({ path }: Leaf) => !creates(change) || !path.some((step) => ADJUSTABLE.has(String(step)));
  const [live = [], planned = []] = (action === 'delete' ? [] : [before, after]).map((side) =>
    leavesIn(side, [], change).filter(counts),
  );
  const unknown = planned.filter(({ value }) => value === UNKNOWN);
  const isKnown = ({ name }: Leaf) => !unknown.some((leaf) => `${name}.`.startsWith(`${leaf.name}.`));
  const isHashed = ({ path, name, value }: Leaf) =>
    isListed(name) && disclosure.value(change, path, value) !== undefined;

  const added = without(planned, live).filter(({ value }) => value !== UNKNOWN);
  // A scheduler adds steps between any two plans, so one that only the old cluster has says nothing about the change.
  const removed = without(live, planned).filter((leaf) => isKnown(leaf) && leaf.path[0] !== 'step');
  return hashOf(
    [
      hasUniqueId(type) ? textAt(before, 'id') : undefined,
      sortedSet(unknown.map(({ name }) => name).filter(isListed)),
      sortedSet([...added, ...removed].map(({ name }) => name)),
      added
        .filter(isHashed)
        .map(({ name, value }) => JSON.stringify([name, value]))
        .sort(),
    ],
    128,
  );
}

function isListed(name: string): boolean {
  return HASHED_VALUES.has(name.replace(/^.*\./s, ''));
}

/** The values that are set, inside JSON documents too. The keys inside a sensitive value are as secret as it is. */
function leavesIn(value: Value, path: Path, change: Change): Leaf[] {
  if (!value) return [];
  if (change.sensitivePaths.some((marked) => startsWith(path, marked)) && path.length > 0) {
    return [{ path, name: schemaName(path), value: typeof value === 'object' ? JSON.stringify(value) : value }];
  }
  const inside = documentIn(value) ?? value;
  if (typeof inside !== 'object') return [{ path, name: schemaName(path), value }];
  return Object.entries(inside).flatMap(([key, child]) =>
    leavesIn(child, [...path, Array.isArray(inside) ? Number(key) : key], change),
  );
}

/** Each of `others` cancels one leaf of the same name and value. */
function without(leaves: Leaf[], others: Leaf[]): Leaf[] {
  const keyOf = ({ name, value }: Leaf) => JSON.stringify([name, value]);
  const left = new Map<string, number>();
  for (const key of others.map(keyOf)) left.set(key, (left.get(key) ?? 0) + 1);
  return leaves.filter((leaf) => {
    const key = keyOf(leaf);
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count <= 0;
  });
}

function sortedSet(names: string[]): string[] {
  return [...new Set(names)].sort();
}
