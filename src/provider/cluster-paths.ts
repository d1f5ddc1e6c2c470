import type { Path } from './tables.js';

/* Where a cluster has the arguments that several rules and diagnoses look at. */

const inEc2 = (name: string): Path => ['ec2_attributes', 0, name];

/** The security groups of the primary node, and those of the others. */
export const NODE_GROUP_PATHS = ['master', 'slave'].map((role) => ({
  managed: inEc2(`emr_managed_${role}_security_group`),
  additional: inEc2(`additional_${role}_security_groups`),
}));
export const SERVICE_GROUP = inEc2('service_access_security_group');
/** The groups that EMR writes its own rules into. */
export const MANAGED_GROUP_PATHS = [...NODE_GROUP_PATHS.map(({ managed }) => managed), SERVICE_GROUP];
export const ADDITIONAL_GROUP_PATHS = NODE_GROUP_PATHS.map(({ additional }) => additional);

export const PROFILE = inEc2('instance_profile');

export const SUBNET_ID = inEc2('subnet_id');
export const SUBNET_IDS = inEc2('subnet_ids');
export const SUBNET_PATHS = [SUBNET_ID, SUBNET_IDS];
export const NETWORK_PATHS = [...MANAGED_GROUP_PATHS, ...SUBNET_PATHS];
/** The other arguments that AWS fills in, and that the plan's `configuration` shows when they are set. */
export const COMPUTED_SETTINGS: Path[] = [['step'], ['scale_down_behavior'], ['keep_job_flow_alive_when_no_steps']];

/** A cluster has the blocks of one of these layouts, and never those of both. */
export const NODE_LAYOUTS = [
  ['master_instance_group', 'core_instance_group'],
  ['master_instance_fleet', 'core_instance_fleet'],
];

/** The size of the core group. The second was removed in provider 3.0. */
export const CORE_COUNT_PATHS: Path[] = [['core_instance_group', 0, 'instance_count'], ['core_instance_count']];

/** The schema names of the sizes that scaling can change, in a cluster, a task group or a task fleet. */
export const SCALED =
  /^((core|master)_instance_fleet\.)?target_(on_demand|spot)_capacity$|^(core_instance_group\.|core_)?instance_count$/;
