import { parseS3Uri } from './s3.js';
import { BUCKET, INSTANCE_PROFILE, KEY_ALIAS, ROLE, S3_OBJECT_TYPES, SECURITY_CONFIGURATION } from './types.js';

/* The resources around EMR that the rules look at. A plan's other resources are kept only by their identity. */

/** Where a security group's rule names the other end, in each of its forms. */
export const PEER_ATTRIBUTES = [
  ...['cidr_blocks', 'ipv6_cidr_blocks', 'prefix_list_ids', 'security_groups', 'source_security_group_id'],
  ...['cidr_ipv4', 'cidr_ipv6', 'prefix_list_id', 'referenced_security_group_id'],
];

/** These can give a subnet a way out that no `route` shows. */
export const OTHER_EXIT_TYPES = [
  'aws_vpc_endpoint',
  'aws_vpc_endpoint_route_table_association',
  'aws_vpn_gateway_route_propagation',
];

/** These can give routes to a subnet that has no route table of its own. */
export const MAIN_TABLE_ASSOCIATION = 'aws_main_route_table_association';
export const DEFAULT_TABLE = 'aws_default_route_table';

const RULE = [
  'security_group_id',
  'type',
  'protocol',
  'ip_protocol',
  'from_port',
  'to_port',
  'self',
  ...PEER_ATTRIBUTES,
];
const DESTINATIONS = ['destination_cidr_block', 'destination_ipv6_cidr_block', 'destination_prefix_list_id'];
const TAGS = ['tags', 'tags_all'];
const OBJECT = ['bucket', 'key', 'etag', 'source', 'source_hash', 'content', 'content_base64', 'version_id'];

/** By type, the attributes that the plan reader keeps. */
export const NEIGHBOUR_ATTRIBUTES: Readonly<Record<string, readonly string[]>> = {
  aws_security_group: ['revoke_rules_on_delete', 'ingress', 'egress', 'vpc_id', ...TAGS],
  aws_security_group_rule: RULE,
  aws_vpc_security_group_ingress_rule: RULE,
  aws_vpc_security_group_egress_rule: RULE,
  aws_subnet: ['vpc_id', ...TAGS],
  aws_vpc: TAGS,
  aws_route_table: ['route', 'propagating_vgws'],
  aws_route_table_association: ['subnet_id', 'route_table_id'],
  aws_route: ['route_table_id', 'gateway_id', ...DESTINATIONS],
  [MAIN_TABLE_ASSOCIATION]: ['vpc_id', 'route_table_id'],
  ...Object.fromEntries([...OTHER_EXIT_TYPES, DEFAULT_TABLE].map((type) => [type, []])),
  aws_ec2_tag: ['resource_id', 'key'],
  aws_iam_role: ['name_prefix', 'managed_policy_arns', 'assume_role_policy'],
  aws_iam_instance_profile: ['name_prefix', 'role'],
  aws_iam_role_policy_attachment: ['role', 'policy_arn'],
  aws_iam_policy_attachment: ['roles'],
  aws_iam_role_policy: ['role'],
  aws_kms_key: ['is_enabled'],
  aws_kms_alias: ['target_key_id'],
  aws_s3_bucket: ['bucket', 'force_destroy'],
  ...Object.fromEntries(S3_OBJECT_TYPES.map((type) => [type, OBJECT])),
};

/** The attribute by which other resources name one of this type. */
export function identifierOf(type: string): string {
  if (type === BUCKET) return 'bucket';
  return [ROLE, INSTANCE_PROFILE, KEY_ALIAS, SECURITY_CONFIGURATION].includes(type) ? 'name' : 'id';
}

/** Whether a name of this type means the same in every region. */
export function isGlobal(type: string): boolean {
  return /^aws_(iam|s3)_/.test(type);
}

/** The name or id in an ARN, the bucket of an S3 URI, and any other text as it is. */
export function shortName(text: string): string {
  return parseS3Uri(text)?.bucket ?? /^arn:(?:.*:(alias\/.+)|.*[:/](.+))/.exec(text)?.slice(1).find(Boolean) ?? text;
}
