/* The attributes by which resources are known to each other and to AWS. */

/** What a replacement changes, and other resources copy. An ARN ends with the id. */
export const NEW_AT_LAUNCH = ['id', 'master_public_dns'];

/** AWS refuses a second resource with the same value in one of these, or takes it for the first. */
export const UNIQUE_NAMES = ['name', 'bucket', 'key_name', 'function_name', 'identifier', 'cluster_identifier'];

/** A name need only be unique among resources that agree in these. */
export const NAME_SCOPES = ['region', 'vpc_id', 'zone_id', 'role', 'key'];

export const DNS_RECORD = 'aws_route53_record';
