import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { DEFAULT_PROVIDER } from '../../scripts/install-tools.js';
import { committed } from '../git/repository.js';
import { runCli } from '../support/processes.js';
import { cluster } from './lab/hcl.js';
import { startLab } from './lab/lab.js';

/*
 * Every kind of fix, in one stack: it is applied, broken, fixed by `emr-guard fix` and planned again. A case is a file
 * of its own. `after` is that file in the pull request, `outside` what happens to its cluster in AWS, and `has` what the
 * fix must have written.
 */

const fleet = (name, target, extra = '') =>
  cluster(name, extra).replace(
    /master_instance_group \{[^}]*\}/,
    `master_instance_fleet {
    target_on_demand_capacity = 1
    instance_type_configs {
      instance_type = "m5.xlarge"
    }
  }
  core_instance_fleet {
    target_on_demand_capacity = ${target}
    instance_type_configs {
      instance_type = "r5.xlarge"
    }
  }`,
  );
const step = `step {
    name              = "load"
    action_on_failure = "CONTINUE"
    hadoop_jar_step {
      jar = "command-runner.jar"
    }
  }`;
const securityConfiguration = (label, name, json) =>
  `resource "aws_emr_security_configuration" "${label}" {\n  name = "${name}"\n  configuration = ${JSON.stringify(json)}\n}\n`;
const IMDS = '{"InstanceMetadataServiceConfiguration":{"MinimumInstanceMetadataServiceVersion":2}}';
const withProfile = (label, name) =>
  `resource "aws_iam_instance_profile" "${label}" {\n  name_prefix = "${name}-"\n}\n` +
  cluster(name)
    .replace(`"${name}" {`, `"${label}" {`)
    .replace('"EMR_EC2_DefaultRole"', `aws_iam_instance_profile.${label}.name`);
const taskGroup = (label, owner) =>
  `resource "aws_emr_instance_group" "${label}" {\n  name = "${owner}"\n  cluster_id = aws_emr_cluster.${owner}.id\n  instance_type = "m5.xlarge"\n}\n`;
const core = (body) => `core_instance_group {\n    instance_type = "m5.xlarge"\n    ${body}\n  }`;

const installedModule = (size) => `
variable "core" {
  type = object({ size = optional(number, ${size}) })
}
${cluster('upgraded', core('ebs_config {\n size = var.core.size\n type = "gp2"\n }'))}`;
const callOf = (repository) => `module "upgraded" {\n  source = "git::${pathToFileURL(repository)}"\n  core = {}\n}\n`;

const scaleFleet = (id, aws) =>
  aws.emr('ModifyInstanceFleet', {
    ClusterId: id,
    InstanceFleet: { InstanceFleetId: 'if-CORE', TargetOnDemandCapacity: 6 },
  });
const label = (id, aws) => (aws.model.clusters.get(id).osReleaseLabel = '2.0.20250610.0');
const submitStep = (id, aws) =>
  aws.emr('AddJobFlowSteps', {
    JobFlowId: id,
    Steps: [{ Name: 'extra', ActionOnFailure: 'CONTINUE', HadoopJarStep: { Jar: 'x.jar' } }],
  });

const CASES = {
  slash: { before: cluster('slash', 'log_uri = "s3://logs/etl" # stays'), has: '"s3://logs/etl/" # stays' },
  slash_in_tfvars: {
    before: `variable "logs" {}\n${cluster('slash_in_tfvars', 'log_uri = var.logs')}`,
    file: 'terraform.tfvars',
    has: '"s3://logs/vars/"',
  },
  slash_of_shared: {
    before: `locals {\n  bucket = "s3://logs"\n}\n${cluster('slash_of_shared', 'log_uri = local.bucket\n  tags = { jars = "${local.bucket}/jars" }')}`,
    has: '"${trimsuffix(local.bucket, "/")}/"',
  },
  slash_computed: {
    before: cluster('slash_computed', 'log_uri = join("/", [\n"s3://logs", # stays\n"etl",\n])'),
    has: '"${trimsuffix(join(',
  },
  slash_if_set: {
    before: cluster('slash_if_set', 'log_uri = try(lower("s3://LOGS"), null)'),
    has: '[for uri in [try(',
  },
  key_case: {
    before: cluster(
      'key_case',
      'configurations_json = jsonencode([{ classification = "spark", properties = { a = "1" } }])',
    ),
    has: '[{ Classification = "spark", Properties = { a = "1" } }]',
  },
  keys: {
    unsafe: true,
    before: cluster(
      'keys',
      'configurations_json = jsonencode([{ classification = "spark", properties = { a = "1" }, configurations = [] }])',
    ),
    // AWS leaves an empty list out.
    outside: (id, aws) => delete aws.model.clusters.get(id).request.Configurations[0].Configurations,
    has: '[{ Classification = "spark", Properties = { a = "1" } }]',
  },
  no_properties: {
    unsafe: true,
    before: cluster('no_properties', 'configurations_json = jsonencode([{ Classification = "spark" }])'),
    has: 'Properties = {}',
  },
  encoded_null: { before: cluster('encoded_null', 'configurations_json = jsonencode(null)'), has: 'jsonencode([])' },
  os_label: { unsafe: true, before: cluster('os_label'), outside: label, has: 'os_release_label = "2.0.20250610.0"' },
  scaled: {
    unsafe: true,
    before: fleet('scaled', 'yamldecode(file("sizes.yaml")).core'),
    outside: scaleFleet,
    file: 'sizes.yaml',
    has: 'core: 6 # nodes',
  },
  application_case: {
    unsafe: true,
    before: cluster('application_case', 'applications = ["Spark"]'),
    after: cluster('application_case', 'applications = ["spark"]'),
    has: '["Spark"]',
  },
  renamed: {
    before: withProfile('renamed', 'renamed') + taskGroup('renamed', 'renamed'),
    after: withProfile('fresh', 'renamed') + taskGroup('fresh', 'renamed').replace('.renamed.id', '.fresh.id'),
    has: 'from = aws_iam_instance_profile.renamed',
  },
  counted: {
    before: cluster('counted'),
    after: cluster('counted', 'for_each = toset(["a"])'),
    has: 'to   = aws_emr_cluster.counted["a"]',
  },
  rekeyed: {
    before: cluster('rekeyed', 'count = 1'),
    after: cluster('rekeyed', 'for_each = toset(["a"])'),
    has: 'from = aws_emr_cluster.rekeyed[0]',
  },
  module_renamed: {
    before: 'module "old" {\n  source = "./local"\n}\n',
    after: 'module "new" {\n  source = "./local"\n}\n',
    has: 'from = module.old\n',
  },
  other_type: {
    before: securityConfiguration('old', 'kept', IMDS),
    after: securityConfiguration('new', 'kept', IMDS),
    has: 'moved {',
  },
  imported: {
    unsafe: true,
    before: cluster('imported', 'applications = ["Spark"]'),
    after: cluster('imported', 'applications = ["Spark", "Hive"]')
      .replace('6.15.0', '7.1.0')
      .replace(/keep_job_flow.*/, ''),
    has: '"emr-6.15.0"',
  },

  imported_with_more: {
    unsafe: true,
    before: cluster('imported_with_more'),
    after: cluster('imported_with_more', 'custom_ami_id = "ami-12345678"\n  tags = {}'),
    has: '}\n\n  tags = {}\n\n  lifecycle {\n    ignore_changes = [keep_job_flow_alive_when_no_steps]',
  },
  empty_argument: {
    unsafe: true,
    before: cluster(
      'empty_argument',
      'bootstrap_action {\n name = "a"\n path = "s3://boot/a.sh"\n args = ["x", ""]\n }',
    ),
    has: 'args = ["x"]',
  },
  masked: {
    unsafe: true,
    before: cluster(
      'masked',
      'configurations_json = jsonencode([{ Classification = "hive-site", Properties = { password = "hunter2" } }])',
    ),
    has: 'ignore_changes = [configurations_json]',
  },
  steps: {
    unsafe: true,
    before: cluster('steps', `${step}\n  lifecycle {\n    ignore_changes = [tags]\n  }`),
    outside: submitStep,
    has: '[step, tags]',
  },
  scaled_shared: {
    unsafe: true,
    before: `locals {\n  nodes = 2\n}\n${fleet('scaled_shared', 'local.nodes', 'tags = { nodes = local.nodes }')}`,
    outside: scaleFleet,
    has: '[core_instance_fleet[0].target_on_demand_capacity]',
  },
  group_scaled: {
    unsafe: true,
    before: cluster('group_scaled', core('instance_count = 2')),
    async outside(ClusterId, aws) {
      const { InstanceGroups } = await aws.emr('ListInstanceGroups', { ClusterId });
      const InstanceGroupId = InstanceGroups.find(({ InstanceGroupType }) => InstanceGroupType === 'CORE').Id;
      await aws.emr('ModifyInstanceGroups', { ClusterId, InstanceGroups: [{ InstanceGroupId, InstanceCount: 4 }] });
    },
    has: '[core_instance_group[0].instance_count]',
  },
  os_label_of_one: {
    unsafe: true,
    before: cluster('os_label_of_one', 'count = 2'),
    outside: label,
    has: 'ignore_changes = [os_release_label]',
  },
  reformatted: {
    unsafe: true,
    before: securityConfiguration('reformatted', 'reformatted', IMDS),
    after: securityConfiguration('reformatted', 'reformatted', IMDS.replaceAll(':', ': ')),
    has: 'ignore_changes = [configuration]',
  },
  upgraded: {
    unsafe: true,
    before: callOf(committed({ 'main.tf': installedModule(64) })),
    after: callOf(committed({ 'main.tf': installedModule(256) })),
    has: 'core = { size = 64 }',
  },
};

const IMPORTED = ['imported', 'imported_with_more'];
const filesOf = (side) =>
  Object.fromEntries(Object.entries(CASES).map(([name, each]) => [`${name}.tf`, each[side] ?? each.before]));

let lab, stack, broken, fixed, runs;
const snapshots = {};
const snapshot = () =>
  Object.fromEntries(
    Object.entries(CASES).map(([name, { file = `${name}.tf` }]) => [
      name,
      readFileSync(join(stack.folder, file), 'utf8'),
    ]),
  );

async function plan() {
  await stack.plan('-parallelism=40');
  stack.write({ 'plan.json': await stack.showJson() });
  return JSON.parse(readFileSync(join(stack.folder, 'plan.json'), 'utf8')).resource_changes;
}

beforeAll(async () => {
  lab = await startLab();
  const inputs = {
    'terraform.tfvars': 'logs = "s3://logs/vars"\n',
    'sizes.yaml': 'core: 2 # nodes\n',
    'local/main.tf': withProfile('this', 'local'),
  };
  stack = await lab.stack({ ...filesOf('before'), ...inputs }, { provider: DEFAULT_PROVIDER });
  await stack.apply('-parallelism=40');

  const idOf = (name) => [...stack.aws.model.clusters].find(([, { request }]) => request.Name === name)[0];
  for (const [name, { outside }] of Object.entries(CASES)) await outside?.(idOf(name), stack.aws);
  const state = JSON.parse(stack.stateText());
  stack.write({
    ...filesOf('after'),
    'terraform.tfstate': JSON.stringify({
      ...state,
      resources: state.resources.filter(({ name }) => !IMPORTED.includes(name)),
    }),
    'imports.tf': IMPORTED.map((name) => `import {\n  to = aws_emr_cluster.${name}\n  id = "${idOf(name)}"\n}\n`).join(
      '',
    ),
  });
  await stack.terraform('get');
  broken = await plan();

  runs = {};
  snapshots.broken = snapshot();
  for (const [name, flags] of Object.entries({ safe: [], unsafe: ['--unsafe'], again: ['--unsafe'] })) {
    runs[name] = await runCli(['fix', 'plan.json', ...flags], { cwd: stack.folder, env: stack.env });
    snapshots[name] = snapshot();
  }
  fixed = await plan();
});
afterAll(() => lab.stop());

const destroyed = (changes) =>
  changes.filter(({ change }) => change.actions.includes('delete')).map(({ address }) => address);

test('before the fix, each case loses something', () => {
  const renamed = { module_renamed: 'module.old', other_type: 'security_configuration.old' };
  const lost = (name) => destroyed(broken).some((address) => new RegExp(`${renamed[name] ?? name}\\b`).test(address));

  expect(Object.keys(CASES).filter((name) => !lost(name))).toEqual(['group_scaled']);
});

describe.each(Object.entries(CASES))('%s', (name, { unsafe, has }) => {
  test(`is fixed ${unsafe ? 'only with --unsafe' : 'by default'}`, () => {
    expect(snapshots.unsafe[name]).toContain(has);
    expect(snapshots.safe[name]).toBe(unsafe ? snapshots.broken[name] : snapshots.unsafe[name]);
  });
});

test('afterwards the real provider destroys nothing, and resizes nothing', () => {
  expect(destroyed(fixed)).toEqual([]);
  expect(fixed.find(({ name }) => name === 'group_scaled').change.actions).toEqual(['no-op']);
});

test('a second run changes nothing', () => {
  expect(Object.values(runs).map(({ status }) => status)).toEqual([0, 0, 0]);
  expect(runs.again.stdout).not.toContain('Left for you');
  expect(snapshots.again).toEqual(snapshots.unsafe);
});

test('no run shows the password', () => {
  expect(JSON.stringify(runs)).not.toContain('hunter2');
});
