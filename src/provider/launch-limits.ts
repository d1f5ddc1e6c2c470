import { PROFILE } from './cluster-paths.js';
import { INSTANCE_PROFILE, ROLE } from './types.js';

/* What EMR accepts for a new cluster, group, fleet or application. The pages of the `launch-` rules give the sources. */

/** AWS's guide gives both figures. */
export const MOST_ADDITIONAL_GROUPS = { always: 4, withinQuota: 15 };
export const MOST_BOOTSTRAP_ACTIONS = 16;
export const MOST_FLEET_TYPES = { withoutStrategy: 5, withStrategy: 30 };

/** In GiB. The least is that of EMR's own AMI. */
export const ROOT_DISK = {
  most: 100,
  least: [
    { releases: '<6.10', size: 10 },
    { releases: '>=6.10', size: 15 },
  ],
};

export const GP3 = {
  iops: { least: 3000, most: 80_000 },
  /** In MiB/s. */
  throughput: { least: 125, most: 2000 },
  mostIopsPerGib: 500,
  leastIopsPerMibps: 4,
};

function sizes(least: number, most: number, step: number) {
  return {
    allows: (memory: number) => memory >= least && memory <= most && (memory - least) % step === 0,
    text: `${least} to ${most} GB${step > 1 ? ` in steps of ${step}` : ''}`,
  };
}

/** The memory that a Serverless worker can have, by its vCPUs. */
export const WORKER_MEMORY = new Map([
  [1, sizes(2, 8, 1)],
  [2, sizes(4, 16, 1)],
  [4, sizes(8, 30, 1)],
  [8, sizes(16, 60, 4)],
  [16, sizes(32, 120, 8)],
  [32, { allows: (memory: number) => [60, 120, 244].includes(memory), text: '60, 120 or 244 GB' }],
]);

export const PLACEMENT = { role: 'MASTER', strategies: ['SPREAD', 'NONE'] };

/** With three primary nodes, these need a database outside the cluster. `setting` finds it in `configurations_json`. */
export const EXTERNAL_DATABASES = [
  { application: 'Hive', classification: 'hive-site', setting: /ConnectionURL|metastore\.(client\.factory|uris)/ },
  { application: 'Hue', classification: 'hue-ini', setting: /"database"/ },
  { application: 'Oozie', classification: 'oozie-site', setting: /JPAService\.jdbc\.url/ },
];

/** This managed policy lets the service role use only what carries the tag, unless the role also has a broader one. */
export const SCOPED_POLICY = {
  name: 'AmazonEMRServicePolicy_v2',
  tag: 'for-use-with-amazon-emr-managed-policies',
  broader: ['AmazonElasticMapReduceRole', 'AmazonEC2FullAccess', 'PowerUserAccess', 'AdministratorAccess'],
};

/** The arguments that name a role, or an instance profile that holds one, and the service that assumes it. */
export const IDENTITIES = [
  { path: ['service_role'], type: ROLE, service: 'elasticmapreduce' },
  { path: PROFILE, type: INSTANCE_PROFILE, service: 'ec2' },
  { path: ['autoscaling_role'], type: ROLE, service: 'application-autoscaling' },
];

/** These run code or a template without a provisioner, and so can create a script or a role that no plan shows. */
export const RUNS_CODE = ['aws_lambda_invocation', 'aws_cloudformation_stack', 'shell_script'];

/** These also create roles or instance profiles. */
export const OTHER_IDENTITY_TYPES = ['aws_iam_service_linked_role', 'awscc_iam_role', 'awscc_iam_instance_profile'];
