import { afterAll, afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { analyze } from '../../src/analyze/analyze.js';
import { signOff } from '../../src/report/items.js';
import { Refusal } from '../support/emr-protocol.js';
import { startFakeEmr } from '../support/fake-emr.js';
import { created, newCluster, outcomes } from '../support/launches.js';
import { serve } from '../support/loopback.js';
import { cluster, CLUSTER_ID, planOf, script, taskGroup, UNKNOWN } from '../support/plans.js';
import { OFFLINE, removeScratch, runCli, scratch } from '../support/processes.js';

const TYPES = ['m5.xlarge', 'm5.2xlarge', 'm5.large', 'r8g.xlarge'];
const APPLICATIONS = { 'emr-6.15.0': ['Hadoop', 'Spark'], 'emr-7.1.0': ['Hadoop', 'Spark'], 'emr-7.2.0': ['Ganglia'] };
const OBJECTS = { '/scripts/there.sh': 200, '/abroad/a.sh': 200, '/abroad/b.sh': 200, '/scripts/forbidden.sh': 403 };

const IDENTITIES = { EMR_DefaultRole: 'GetRole', nodes: 'GetInstanceProfile' };

let emr, s3, heads, iam, iamCalls, env;

beforeEach(async () => {
  emr = await startFakeEmr({ [CLUSTER_ID]: {} });
  const find = (label) => {
    if (!APPLICATIONS[label]) throw new Refusal('InvalidRequestException', `${label} is not a valid release label`);
    return APPLICATIONS[label];
  };
  emr.actions.DescribeReleaseLabel = ({ ReleaseLabel }) => ({
    Applications: find(ReleaseLabel).map((Name) => ({ Name })),
  });
  emr.actions.ListSupportedInstanceTypes = ({ ReleaseLabel, Marker }) => {
    find(ReleaseLabel);
    const page = Marker ? TYPES.slice(3) : TYPES.slice(0, 3);
    return { SupportedInstanceTypes: page.map((Type) => ({ Type })), Marker: Marker ? undefined : 'next' };
  };
  heads = [];
  s3 = await serve(({ url, headers }, _, response) => {
    heads.push(url);
    if (url.startsWith('/abroad/') && !headers.authorization.includes('/eu-north-1/')) {
      return response.writeHead(301, { 'x-amz-bucket-region': 'eu-north-1' }).end();
    }
    response.writeHead(OBJECTS[url] ?? 404).end();
  });
  iamCalls = [];
  iam = await serve((_, body, response) => {
    const { Action, RoleName, InstanceProfileName } = Object.fromEntries(new URLSearchParams(body));
    const name = RoleName ?? InstanceProfileName;
    const refuse = (status, code) =>
      response.writeHead(status).end(`<ErrorResponse><Error><Code>${code}</Code></Error></ErrorResponse>`);
    if (name) iamCalls.push(name);
    if (name === 'forbidden') return refuse(403, 'AccessDenied');
    if (name && IDENTITIES[name] !== Action) return refuse(404, 'NoSuchEntity');
    response.end(
      `<${Action}Response><${Action}Result><Account>123456789012</Account></${Action}Result></${Action}Response>`,
    );
  });
  env = { ...emr.env, AWS_ENDPOINT_URL_S3: s3.url, AWS_ENDPOINT_URL_IAM: iam.url, AWS_ENDPOINT_URL_STS: iam.url };
  Object.assign(process.env, OFFLINE, env);
});
afterEach(() => Promise.all([emr.close(), s3.close(), iam.close()]));
afterAll(removeScratch);

/** One stack for each plan, or list of resources. `inspection` is what `inspect-clusters` sets. */
async function stacksOf(plans, inspection) {
  const root = scratch(
    Object.fromEntries(
      plans.map((plan, index) => [`${index}.json`, JSON.stringify(Array.isArray(plan) ? planOf(...plan) : plan)]),
    ),
  );
  const options = {
    patterns: ['*.json'],
    patternBase: root,
    workingDirectory: root,
    isIgnored: () => false,
    inspection,
  };
  const repository = { read: async () => undefined, list: async () => [], folders: async () => [] };
  const log = { info() {}, warning() {} };
  const { stacks } = await analyze(options, { root, sources: async () => ({ repository }) }, log);
  return signOff(stacks).map(({ findings, ...stack }) => ({
    ...stack,
    findings: findings.filter(({ rule }) => rule.startsWith('launch-')),
  }));
}

const inspect = async (...resources) => (await stacksOf([resources], {}))[0];
const core = (type) => ({ 'core_instance_group.0.instance_type': type });

test.each([
  ['a sound launch', {}, []],
  ['a type on the second page', core('r8g.xlarge'), []],
  ['a type that the table doubts and AWS lists', core('m5.large'), []],
  ['an application that the table lacks and AWS lists', { release_label: 'emr-7.2.0', applications: ['ganglia'] }, []],
  ['an application that AWS does not list', { applications: ['Hue'] }, ['fails: application hue on emr-6.15.0']],
  ['a type that AWS does not list', core('m9.xlarge'), ['fails: instance type m9.xlarge on emr-6.15.0']],
  ['a release that does not exist', { release_label: 'emr-7.99.0' }, ['fails: release emr-7.99.0']],
  ['a script that is there', { bootstrap_action: [script('there')] }, []],
  ['a missing script', { bootstrap_action: [script('gone')] }, ['fails: bootstrap script s3://scripts/gone.sh']],
])('%s', async (_, after, expected) => {
  const { findings, notChecked, error } = await inspect(newCluster(after));

  expect([outcomes(findings), notChecked, error]).toEqual([expected, undefined, undefined]);
});

test('an id is the same whether the table or AWS found the problem', async () => {
  const plan = [newCluster({ release_label: 'emr-7.1.0', applications: ['Ganglia', 'Sprak'], ...core('t3.xlarge') })];
  const ids = async (inspection) => (await stacksOf([plan], inspection))[0].findings.map(({ id }) => id);
  const byTable = await ids(undefined);

  expect(emr.calls).toEqual([]);
  expect(new Set(byTable).size).toBe(3);
  expect(await ids({})).toEqual(byTable);
});

test('each release, script and role is asked about once, across plans', async () => {
  const launch = (name) => newCluster({ bootstrap_action: [script('there')] }, { address: `aws_emr_cluster.${name}` });
  await stacksOf([[launch('a'), launch('b')], [launch('c')]], {});

  expect(emr.callsTo('DescribeReleaseLabel')).toHaveLength(1);
  expect(emr.callsTo('ListSupportedInstanceTypes').map(({ input }) => input.Marker)).toEqual([undefined, 'next']);
  expect(heads).toHaveLength(1);
  expect(iamCalls.toSorted()).toEqual(['EMR_DefaultRole', 'nodes']);
});

test.each([
  ["the cluster's own", newCluster({ region: 'eu-west-1' }), 'eu-west-1'],
  [
    "the old cluster's",
    cluster({
      both: { region: null },
      before: { arn: 'arn:aws:elasticmapreduce:ap-south-1:123456789012:cluster/j-1' },
    }),
    'ap-south-1',
  ],
  ["`aws-region`'s", newCluster({ region: null }), 'us-west-2'],
])('the region is %s', async (_, change, region) => {
  await stacksOf([[change]], { region: 'us-west-2' });

  expect(emr.callsTo('DescribeReleaseLabel')).toMatchObject([{ region }]);
});

test.each([
  ['var.region', 'eu-west-1', 'fails'],
  ['local.region', 'us-west-2', 'warning'],
])("with the provider's region in %s, a type that %s lacks is: %s", async (reference, region, outcome) => {
  const aws = { name: 'aws', expressions: { region: { references: [reference] } } };
  const plan = {
    ...planOf(newCluster({ region: null, ...core('m9.xlarge') })),
    variables: { region: { value: 'eu-west-1' } },
    configuration: { provider_config: { aws } },
  };
  const [{ findings }] = await stacksOf([plan], { region: 'us-west-2' });

  expect(emr.callsTo('DescribeReleaseLabel')).toMatchObject([{ region }]);
  expect(outcomes(findings)).toEqual([`${outcome}: instance type m9.xlarge on emr-6.15.0`]);
});

test('scripts are found in a bucket of another region', async () => {
  const abroad = ['a', 'b', 'c'].map((name) => ({ name, path: `s3://abroad/${name}.sh` }));
  const { findings, notChecked } = await inspect(newCluster({ bootstrap_action: [...abroad, script('there')] }));

  expect([outcomes(findings), notChecked]).toEqual([['fails: bootstrap script s3://abroad/c.sh'], undefined]);
});

test('a new task group is held against the release of its cluster', async () => {
  const group = taskGroup({ action: 'create', after: { cluster_id: CLUSTER_ID, instance_type: 'm9.xlarge' } });

  expect((await inspect(cluster({ action: 'no-op' }), group)).findings).toMatchObject([
    { address: 'aws_emr_instance_group.main', failsApply: true },
  ]);
});

test.each([
  ['the plan creates it', {}, [created('aws_s3_object', 'a', { bucket: 'scripts', key: '/gone.sh' })]],
  ['the plan may create it', {}, [created('aws_s3_object', 'a', { bucket: UNKNOWN, key: 'gone.sh' })]],
  ['its bucket is new', {}, [created('aws_s3_bucket', 'a', { bucket: 'scripts' })]],
  ['its path is sensitive', { marked: ['bootstrap_action.0.path'] }, []],
])('S3 is not asked for a script when %s', async (_, edits, others) => {
  const { findings } = await inspect(newCluster({ bootstrap_action: [script('gone')] }, edits), ...others);

  expect([findings, heads]).toEqual([[], []]);
});

test.each([
  ['a provisioner runs first', 'terraform_data', { provisioners: [{ type: 'local-exec' }] }, 'warning'],
  ['another resource has one', 'aws_iam_role', { provisioners: [{ type: 'local-exec' }] }, 'warning'],
  ['nothing has a provisioner', 'terraform_data', {}, 'fails'],
  [
    'the provisioner runs after the launch',
    'terraform_data',
    { provisioners: [{ type: 'local-exec' }], expressions: { input: { references: ['aws_emr_cluster.main.id'] } } },
    'fails',
  ],
])('a missing script, when %s', async (_, type, block, outcome) => {
  const plan = planOf(newCluster({ bootstrap_action: [script('gone')] }), created(type, 'upload', {}));
  const configuration = { root_module: { resources: [{ address: `${type}.upload`, ...block }] } };
  const cwd = scratch({ 'plan.json': JSON.stringify({ ...plan, configuration }) });

  const { stdout } = await runCli(['analyze', 'plan.json', '--inspect-clusters', '--format=json'], {
    cwd,
    env: process.env,
  });

  expect(outcomes(JSON.parse(stdout).stacks[0].findings)).toContain(
    `${outcome}: bootstrap script s3://scripts/gone.sh`,
  );
});

describe('a role or an instance profile', () => {
  const arn = (account) => `arn:aws:iam::${account}:role/emr/gone`;
  const GONE = { service_role: 'gone' };

  test.each([
    ['of a replacement', [cluster({ after: GONE })], ['fails: role gone']],
    ['that is gone from under the old cluster', [cluster({ both: GONE })], ['fails: role gone']],
    [
      'as the profile',
      [cluster({ after: { 'ec2_attributes.0.instance_profile': 'gone' } })],
      ['fails: instance profile gone'],
    ],
    ['named by its ARN', [newCluster({ autoscaling_role: arn('123456789012') })], ['fails: role gone']],
    ['whose account the plan does not tell', [newCluster(GONE)], ['warning: role gone']],
    ['that a command may create', [cluster({ after: GONE }), created('terraform_data', 'a')], ['warning: role gone']],
    [
      'that is linked to a service',
      [cluster({ after: GONE }), created('aws_iam_service_linked_role', 'a')],
      ['warning: role gone'],
    ],
    ['that the plan creates', [cluster({ after: GONE }), created('aws_iam_role', 'a', { name: 'gone' })], []],
    ['that the plan may create', [cluster({ after: GONE }), created('aws_iam_role', 'a', { name: UNKNOWN })], []],
  ])('%s', async (_, resources, expected) => {
    const { findings, notChecked } = await inspect(...resources);

    expect([outcomes(findings), notChecked]).toEqual([expected, undefined]);
  });

  test.each([
    [arn('210987654321'), 'another account'],
    ['forbidden', 'Allow `iam:GetRole`'],
  ])('%s is not checked', async (service_role, reason) => {
    const { findings, notChecked } = await inspect(newCluster({ service_role }));

    expect([findings, notChecked]).toEqual([[], [expect.stringContaining(reason)]]);
  });
});

test('a release that AWS has withdrawn is refused, though the old cluster runs it', async () => {
  const { findings } = await inspect(cluster({ both: { release_label: 'emr-5.1.0' } }));

  expect(outcomes(findings)).toEqual(['fails: release emr-5.1.0']);
});

describe('what AWS does not answer', () => {
  const launch = newCluster({ release_label: 'emr-7.1.0', applications: ['Ganglia', 'Hue'], ...core('m9.xlarge') });

  test.each([
    ['denied', 'with `AccessDeniedException`. Allow `elasticmapreduce:DescribeReleaseLabel`'],
    ['unavailable', 'Service unavailable'],
    ['hang', 'no answer in 5 s'],
  ])('when %s, is not checked, and the table still holds', async (fault, reason) => {
    for (const action of ['DescribeReleaseLabel', 'ListSupportedInstanceTypes']) emr.fail(action, fault, fault);
    const { findings, notChecked } = await inspect(launch);

    expect(outcomes(findings)).toEqual(['fails: application ganglia on emr-7.1.0']);
    expect(notChecked).toEqual([expect.stringContaining('instance types'), expect.stringContaining(reason)]);
  });

  test('half a list, or an empty one, condemns nothing', async () => {
    emr.fail('ListSupportedInstanceTypes', undefined, 'denied');
    emr.actions.DescribeReleaseLabel = () => ({ Applications: [] });
    const { findings, notChecked } = await inspect(newCluster(core('r8g.xlarge')));

    expect([findings, notChecked.length]).toEqual([[], 2]);
  });

  test('an unknown release is not checked', async () => {
    const { notChecked } = await inspect(newCluster({ release_label: UNKNOWN }));

    expect(notChecked).toEqual([expect.stringContaining('does not show which release')]);
  });

  test('the command line says so, and passes', async () => {
    const plan = planOf(newCluster({ bootstrap_action: [script('forbidden')] }));
    const { status, stdout } = await runCli(
      ['analyze', 'plan.json', '--inspect-clusters', '--fail-on-severity', 'notice'],
      {
        cwd: scratch({ 'plan.json': JSON.stringify(plan) }),
        env,
      },
    );

    expect(stdout).toMatch(/not checked: .*`s3:\/\/scripts\/forbidden.sh`.*`s3:ListBucket`/);
    expect(status).toBe(0);
  });
});
