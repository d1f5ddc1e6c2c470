import { describe, expect, test } from '@jest/globals';
import {
  cluster,
  CLUSTER_ID,
  planOf,
  replacementIn,
  resource,
  securityConfiguration,
  SLASH,
  taskGroup,
  UNKNOWN,
} from '../support/plans.js';

const DNS = 'ip-10-0-1-9.ec2.internal';
const upgraded = ({ before, after, ...edits } = {}) =>
  cluster({ before: { master_public_dns: DNS, ...before }, after: { release_label: 'emr-7.1.0', ...after }, ...edits });
const reader = (address, old, edits) =>
  resource(address.split('.').at(-2), {
    address,
    action: 'update',
    before: { value: old },
    after: { value: UNKNOWN },
    ...edits,
  });
const addressesIn = (finding) => finding.dependants?.map(({ address }) => address);

/** A module of a plan's `configuration`, from the references of each resource's `value`. */
const moduleOf = (resources, rest) => ({
  resources: Object.entries(resources).map(([address, references]) => ({
    address,
    expressions: { value: { references } },
  })),
  ...rest,
});
const configured = (plan, ...module) => ({ ...plan, configuration: { root_module: moduleOf(...module) } });

describe('what changes with a replacement', () => {
  test('is found by its old value, replacements first', () => {
    const plan = planOf(
      upgraded(),
      reader('aws_route53_record.primary', [DNS], { both: { ttl: 3600 } }),
      reader('aws_lambda_function.scale', [{ variables: { URL: `hdfs://${DNS}:8020` } }]),
      reader('aws_cloudwatch_metric_alarm.idle', `idle-${CLUSTER_ID}-prod`, { action: 'replace' }),
      reader('aws_ssm_parameter.other', `${CLUSTER_ID}X`),
      reader('aws_ssm_parameter.edited', CLUSTER_ID, { after: { value: 'none' } }),
      taskGroup({ after: { cluster_id: UNKNOWN } }),
    );
    expect(replacementIn(plan).dependants).toEqual([
      { address: 'aws_cloudwatch_metric_alarm.idle', action: 'replace' },
      { address: 'aws_route53_record.primary', action: 'update', ttl: 3600 },
      { address: 'aws_lambda_function.scale', action: 'update' },
    ]);
  });

  test('is found by its references, through data sources and other replacements', () => {
    const plan = planOf(
      upgraded(),
      resource('aws_instance', { address: 'data.aws_instance.primary', mode: 'data', action: 'read' }),
      reader('aws_instance.scheduler', 'a hash', { action: 'replace' }),
      reader('aws_eip.scheduler', 'i-1'),
      reader('aws_ssm_parameter.ip', '10.0.1.9'),
      reader('aws_ssm_parameter.name', 'etl', { after: { value: 'etl', description: 'edited' } }),
    );
    const references = {
      'data.aws_instance.primary': ['aws_emr_cluster.main.id'],
      'aws_instance.scheduler': ['aws_emr_cluster.main.id'],
      'aws_eip.scheduler': ['aws_instance.scheduler.id'],
      'aws_ssm_parameter.ip': ['data.aws_instance.primary.private_ip'],
      'aws_ssm_parameter.name': ['aws_emr_cluster.main.name'],
    };
    expect(addressesIn(replacementIn(configured(plan, references)))).toEqual([
      'aws_instance.scheduler',
      'aws_ssm_parameter.ip',
      'aws_eip.scheduler',
    ]);
  });

  test('goes to the instance with its own key', () => {
    const instances = ['a', 'b'].flatMap((key) => [
      upgraded({ address: `aws_emr_cluster.main["${key}"]`, before: { id: `j-${key.toUpperCase()}` } }),
      reader(`aws_instance.scheduler["${key}"]`, 'a hash', { type: 'aws_instance' }),
    ]);
    const plan = configured(planOf(...instances), { 'aws_instance.scheduler': ['aws_emr_cluster.main'] });
    expect(addressesIn(replacementIn(plan, undefined, 'aws_emr_cluster.main["b"]'))).toEqual([
      'aws_instance.scheduler["b"]',
    ]);
  });

  test('has no TTL that is marked sensitive', () => {
    const record = reader('aws_route53_record.primary', [DNS], { both: { ttl: 60 }, marked: ['ttl'] });
    expect(replacementIn(planOf(upgraded(), record)).dependants[0]).not.toHaveProperty('ttl');
  });

  test('is found in plan text, outputs too', () => {
    const text = `Terraform will perform the following actions:

  # aws_emr_cluster.main must be replaced
-/+ resource "aws_emr_cluster" "main" {
      ~ id            = "j-1" -> (known after apply)
      ~ release_label = "emr-6.15.0" -> "emr-7.1.0" # forces replacement
    }

  # aws_cloudwatch_metric_alarm.idle will be updated in-place
  ~ resource "aws_cloudwatch_metric_alarm" "idle" {
      ~ dimensions = {
          - "JobFlowId" = "j-1"
        } -> (known after apply)
    }

Plan: 1 to add, 1 to change, 1 to destroy.

Changes to Outputs:
  ~ cluster_id = "j-1" -> (known after apply)
  ~ release    = "emr-6.15.0" -> "emr-7.1.0"
`;
    expect(replacementIn(text)).toMatchObject({
      dependants: [{ address: 'aws_cloudwatch_metric_alarm.idle' }],
      outputs: ['cluster_id'],
    });
  });
});

/* __tests__/e2e/create-first.test.js tries this advice with real Terraform. */
describe('how to avoid the outage', () => {
  const inModule = (
    source,
    { key = '', version = '1.15.5', outputs = { name: [], the_id: ['aws_emr_cluster.main'] } },
  ) => {
    const plan = planOf(upgraded({ address: `module.emr${key}.aws_emr_cluster.main` }));
    const declared = Object.entries(outputs).map(([name, references]) => [name, { expression: { references } }]);
    const module = moduleOf({ 'aws_emr_cluster.main': [] }, { outputs: Object.fromEntries(declared) });
    return { ...configured(plan, {}, { module_calls: { emr: { source, module } } }), terraform_version: version };
  };

  test.each([
    ['./emr', {}, /^lifecycle \{/],
    ['acme/emr/aws', {}, /^resource "terraform_data".*\n {2}input = module.emr.the_id\n/],
    ['acme/emr/aws', { key: '["a"]' }, /input = try\(module.emr\["a"\].the_id, null\)/],
    ['acme/emr/aws', { outputs: { core_id: ['aws_emr_cluster.main'], id: ['aws_emr_cluster.main'] } }, /emr.id\n/],
    ['acme/emr/aws', { version: '1.3.9' }, /^resource "null_resource"/],
    ['acme/emr/aws', { outputs: {} }, /depends_on = \[module.emr\]/],
  ])('for a module from %s with %j', (source, options, snippet) => {
    expect(replacementIn(inModule(source, options)).avoidOutage.snippet).toMatch(snippet);
  });

  test('is withheld where `depends_on` would reach a fixed name that follows the cluster', () => {
    const plan = inModule('acme/emr/aws', { outputs: {} });
    const alarm = reader('aws_cloudwatch_metric_alarm.idle', CLUSTER_ID, { action: 'replace', both: { name: 'idle' } });
    const address = 'module.emr.aws_cloudwatch_metric_alarm.idle';
    plan.resource_changes.push({ ...planOf(alarm).resource_changes[0], address, module_address: 'module.emr' });

    expect(replacementIn(plan).avoidOutage.clashes).toEqual([address]);
  });

  test.each([
    ['creates first', upgraded({ action: 'create-first' })],
    ['need not be replaced', cluster(SLASH)],
    ['has ended', upgraded({ before: { cluster_state: 'TERMINATED_WITH_ERRORS' } })],
  ])('is not told for a cluster that %s', (_, change) => {
    expect(replacementIn(planOf(change)).avoidOutage).toBeUndefined();
  });

  const secured = upgraded({ both: { security_configuration: 'strict' } });
  const adviceWith = (...others) => replacementIn(planOf(secured, ...others)).avoidOutage;

  test('is withheld where what the cluster uses would clash on its name', () => {
    const advice = adviceWith(securityConfiguration());
    expect(advice.clashes).toEqual(['aws_emr_security_configuration.main']);
    expect(advice.snippet).toBeUndefined();
    expect(adviceWith(securityConfiguration({ after: { name: UNKNOWN } })).snippet).toMatch(/^lifecycle/);
  });

  test('says what to check where the plan shows no link, but not of what follows the cluster', () => {
    const fixed = { action: 'replace', both: { name: 'fixed' } };
    const { advice, snippet } = adviceWith(
      reader('aws_iam_role.maybe', 'a', fixed),
      reader('aws_cloudwatch_metric_alarm.idle', CLUSTER_ID, fixed),
    );
    expect(snippet).toMatch(/^lifecycle/);
    expect(advice).toContain('does not depend on `aws_iam_role.maybe`, which');
  });
});
