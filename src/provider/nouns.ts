import { tableOf } from './tables.js';

const NEIGHBOURS = new Map([
  ['aws_security_group', 'security group'],
  ['aws_subnet', 'subnet'],
  ['aws_vpc', 'VPC'],
  ['aws_kms_key', 'key'],
  ['aws_kms_alias', 'key alias'],
  ['aws_s3_bucket', 'bucket'],
  ['aws_iam_role', 'role'],
  ['aws_iam_role_policy', 'inline policy'],
  ['aws_iam_role_policy_attachment', 'policy attachment'],
  ['aws_iam_policy_attachment', 'policy attachment'],
  ['aws_iam_instance_profile', 'instance profile'],
]);

export function nounOf(resourceType = ''): string {
  return tableOf(resourceType)?.noun ?? NEIGHBOURS.get(resourceType) ?? 'resource';
}
