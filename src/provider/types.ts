export const CLUSTER = 'aws_emr_cluster';
export const INSTANCE_GROUP = 'aws_emr_instance_group';
export const INSTANCE_FLEET = 'aws_emr_instance_fleet';
export const SCALING_POLICY = 'aws_emr_managed_scaling_policy';
export const SECURITY_CONFIGURATION = 'aws_emr_security_configuration';
export const BLOCK_PUBLIC_ACCESS = 'aws_emr_block_public_access_configuration';
export const STUDIO = 'aws_emr_studio';
export const SESSION_MAPPING = 'aws_emr_studio_session_mapping';
export const SERVERLESS_APPLICATION = 'aws_emrserverless_application';
export const VIRTUAL_CLUSTER = 'aws_emrcontainers_virtual_cluster';
export const JOB_TEMPLATE = 'aws_emrcontainers_job_template';

export const SECURITY_GROUP = 'aws_security_group';
export const VPC = 'aws_vpc';
export const SUBNET = 'aws_subnet';
export const ROLE = 'aws_iam_role';
export const POLICY_ATTACHMENT = 'aws_iam_role_policy_attachment';
export const BUCKET = 'aws_s3_bucket';
export const KEY = 'aws_kms_key';
export const KEY_ALIAS = 'aws_kms_alias';
export const INSTANCE_PROFILE = 'aws_iam_instance_profile';
/** An update of it can copy the source again, and the plan does not show whether the content then differs. */
export const S3_OBJECT_COPY = 'aws_s3_object_copy';
export const S3_OBJECT_TYPES = ['aws_s3_object', 'aws_s3_bucket_object', S3_OBJECT_COPY];

/** Resources that exist only to run provisioners. */
export const SCRIPT_TYPES = ['null_resource', 'terraform_data'];

export const NODE_TYPES = [INSTANCE_GROUP, INSTANCE_FLEET];
/** The resources that belong to a cluster through their `cluster_id`. */
export const CLUSTER_PART_TYPES = [...NODE_TYPES, SCALING_POLICY];

/** Losing one of these loses running work. */
export const WORKLOAD_TYPES = [CLUSTER, SERVERLESS_APPLICATION, VIRTUAL_CLUSTER];
const EMR_TYPES = [
  CLUSTER,
  INSTANCE_GROUP,
  INSTANCE_FLEET,
  SCALING_POLICY,
  SECURITY_CONFIGURATION,
  BLOCK_PUBLIC_ACCESS,
  STUDIO,
  SESSION_MAPPING,
  VIRTUAL_CLUSTER,
  JOB_TEMPLATE,
  SERVERLESS_APPLICATION,
] as const;
const KNOWN = new Set<string>(EMR_TYPES);

export type EmrType = (typeof EMR_TYPES)[number];

/** Whether AWS chooses the id, so that no other resource in any account has it. Sign-off ids depend on this list. */
export function hasUniqueId(type: string): boolean {
  return [CLUSTER, ...CLUSTER_PART_TYPES, SERVERLESS_APPLICATION, VIRTUAL_CLUSTER, JOB_TEMPLATE, STUDIO].includes(type);
}

/** Whether it is one of the EMR types that have a table. */
export function isEmrType(type: string): boolean {
  return KNOWN.has(type);
}

/** Whether it is of any EMR service, with a table or without. */
export function isAnyEmrType(type: string): boolean {
  return type.startsWith('aws_emr') || type.startsWith('awscc_emr');
}

/** Whether the aws or the awscc provider manages it. */
export function isAwsType(type: string): boolean {
  return type.startsWith('aws_') || type.startsWith('awscc_');
}

/** An EMR type of the awscc provider, or one that is newer than the tables. */
export function isUnknownEmrType(type: string): boolean {
  return isAnyEmrType(type) && !isEmrType(type);
}
