import { ADDITIONAL_GROUP_PATHS, MANAGED_GROUP_PATHS, PROFILE, SUBNET_ID, SUBNET_IDS } from './cluster-paths.js';
import type { Path } from './tables.js';
import {
  BUCKET,
  CLUSTER,
  INSTANCE_PROFILE,
  KEY,
  KEY_ALIAS,
  ROLE,
  SECURITY_CONFIGURATION,
  SECURITY_GROUP,
  SERVERLESS_APPLICATION,
  SUBNET,
} from './types.js';

/* What a running cluster or application depends on, and what stops without it. */

const KEYS = [KEY, KEY_ALIAS];

export interface Dependency {
  /** A renamed resource keeps one of these values, and changes none of them or of `within`. */
  identity: string[];
  within?: string[];
  /** For what gives a role its permissions: the attribute that names the role. */
  grantsTo?: string;
}

const NAME = ['name', 'name_prefix'];

export const DEPENDENCIES: Readonly<Record<string, Dependency>> = {
  [ROLE]: { identity: NAME, within: ['path'] },
  [INSTANCE_PROFILE]: { identity: NAME, within: ['path'] },
  aws_iam_role_policy_attachment: { identity: ['policy_arn'], within: ['role'], grantsTo: 'role' },
  aws_iam_policy_attachment: { identity: ['name'], within: ['policy_arn'], grantsTo: 'roles' },
  aws_iam_role_policy: { identity: NAME, within: ['role'], grantsTo: 'role' },
  [KEY]: { identity: ['description'], within: ['key_usage', 'customer_master_key_spec'] },
  [KEY_ALIAS]: { identity: NAME },
  [SUBNET]: { identity: ['cidr_block'], within: ['vpc_id', 'availability_zone'] },
  [SECURITY_GROUP]: { identity: NAME, within: ['vpc_id', 'description'] },
  [BUCKET]: { identity: ['bucket', 'bucket_prefix'] },
};

/** A resource of the type `user` names one of the types `needs` at these paths. */
export interface Use {
  user: string;
  at: Path[];
  needs: string[];
  /** Absent where the user is itself only a link to a cluster. */
  impact?: Impact;
}

export interface Impact {
  /** What the needed resource is to its user. */
  as: string;
  stops: string;
}

const monitoring = (block: string, name: string) => ['monitoring_configuration', 0, block, 0, name];
const LOG_BLOCKS = [
  's3_monitoring_configuration',
  'managed_persistence_monitoring_configuration',
  'cloudwatch_logging_configuration',
];

const LOG_KEY = {
  as: 'the key for the logs',
  stops: 'Logs can no longer be written, and without the key the old ones cannot be read',
};
const LOG_BUCKET = {
  as: 'the log bucket',
  stops:
    'AWS refuses to delete a bucket that holds logs, unless `force_destroy` erases them first. Then new ones are not kept',
};
const REFUSED = 'AWS refuses the delete while nodes use it, so the apply can fail part-way';
const NO_WORKERS = 'AWS refuses the delete while workers use it, and once it is gone no worker can start';

export const USES: readonly Use[] = [
  { user: INSTANCE_PROFILE, at: [['role']], needs: [ROLE] },
  { user: KEY_ALIAS, at: [['target_key_id']], needs: [KEY] },
  { user: SECURITY_CONFIGURATION, at: [['configuration']], needs: KEYS },
  ...usesOf(CLUSTER, [
    [
      [['service_role']],
      [ROLE],
      { as: 'the service role', stops: 'EMR can no longer add, replace or terminate nodes' },
    ],
    [
      [['autoscaling_role']],
      [ROLE],
      { as: 'the autoscaling role', stops: 'Autoscaling policies no longer resize their groups' },
    ],
    [
      [PROFILE],
      [INSTANCE_PROFILE],
      {
        as: 'the instance profile',
        stops: 'The nodes lose their access to S3 and the rest of AWS, and new ones cannot start',
      },
    ],
    [
      [['security_configuration']],
      [SECURITY_CONFIGURATION],
      {
        as: 'the encryption',
        stops: 'New nodes cannot encrypt their disks, and without the key no encrypted data can be read',
      },
    ],
    [[['log_encryption_kms_key_id']], KEYS, LOG_KEY],
    [[['log_uri']], [BUCKET], LOG_BUCKET],
    [[SUBNET_ID, SUBNET_IDS], [SUBNET], { as: 'a subnet', stops: REFUSED }],
    [[...MANAGED_GROUP_PATHS, ...ADDITIONAL_GROUP_PATHS], [SECURITY_GROUP], { as: 'a security group', stops: REFUSED }],
  ]),
  ...usesOf(SERVERLESS_APPLICATION, [
    [LOG_BLOCKS.map((block) => monitoring(block, 'encryption_key_arn')), KEYS, LOG_KEY],
    [[monitoring('s3_monitoring_configuration', 'log_uri')], [BUCKET], LOG_BUCKET],
    [[['network_configuration', 0, 'subnet_ids']], [SUBNET], { as: 'a subnet', stops: NO_WORKERS }],
    [
      [['network_configuration', 0, 'security_group_ids']],
      [SECURITY_GROUP],
      { as: 'a security group', stops: NO_WORKERS },
    ],
  ]),
];

function usesOf(user: string, rows: [at: Path[], needs: string[], Impact][]): Use[] {
  return rows.map(([at, needs, impact]) => ({ user, at, needs, impact }));
}
