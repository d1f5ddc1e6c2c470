import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
import { committed, stage } from '../git/repository.js';
import { checker, created, kept } from '../support/launches.js';
import { cluster, resource, UNKNOWN } from '../support/plans.js';
import { removeScratch, ROOT, runCli } from '../support/processes.js';

afterAll(removeScratch);

const findings = checker('dependency-deleted');

const KEY_ARN = 'arn:aws:kms:us-east-1:123456789012:key/k-1';
const ALIAS_ARN = 'arn:aws:kms:us-east-1:123456789012:alias/emr/disks';
const ATTACHMENT = 'aws_iam_role_policy_attachment';

const USES = {
  service_role: 'arn:aws:iam::123456789012:role/emr/service',
  autoscaling_role: 'scaling',
  security_configuration: 'strict',
  log_encryption_kms_key_id: 'k-logs',
  log_uri: 's3n://logs/etl/',
  'ec2_attributes.0.instance_profile': 'nodes',
  'ec2_attributes.0.subnet_id': 'subnet-1',
  'ec2_attributes.0.emr_managed_slave_security_group': 'sg-1',
  'ec2_attributes.0.additional_master_security_groups': 'sg-2, sg-3',
};
const LINKS = [
  kept('aws_iam_instance_profile', 'link', { name: 'nodes', role: 'workers' }),
  kept('aws_kms_alias', 'link', { name: 'alias/emr/disks', target_key_id: 'k-2' }),
  kept('aws_emr_security_configuration', 'link', {
    name: 'strict',
    configuration: JSON.stringify({ S3: { AwsKmsKey: KEY_ARN }, LocalDisk: { AwsKmsKey: ALIAS_ARN } }),
  }),
];
const running = (action = 'no-op') => cluster({ action, both: USES });
const gone = (type, before, edits) => resource(type, { action: 'delete', before, ...edits });

describe.each([
  ['aws_iam_role', { name: 'service' }, /is the service role .* terminate nodes/],
  ['aws_iam_role', { name: 'scaling' }, /is the autoscaling role/],
  ['aws_iam_role', { name: 'workers' }, /is part of the instance profile .* access to S3/],
  ['aws_iam_instance_profile', { name: 'nodes' }, /is the instance profile/],
  [ATTACHMENT, { role: 'service' }, /gives permissions to the service role/],
  ['aws_iam_policy_attachment', { roles: ['scaling'] }, /gives permissions to the autoscaling role/],
  ['aws_iam_role_policy', { role: 'workers' }, /gives permissions to the instance profile/],
  ['aws_kms_key', { id: 'k-1' }, /is part of the encryption/],
  ['aws_kms_key', { id: 'k-2' }, /is part of the encryption/],
  ['aws_kms_key', { id: 'k-logs' }, /is the key for the logs/],
  ['aws_kms_alias', { name: 'alias/emr/disks' }, /is part of the encryption/],
  ['aws_subnet', { id: 'subnet-1' }, /is a subnet .* refuses/],
  ['aws_security_group', { id: 'sg-1' }, /is a security group/],
  ['aws_security_group', { id: 'sg-3' }, /is a security group/],
  ['aws_s3_bucket', { bucket: 'logs' }, /is the log bucket/],
])('%s %j', (type, before, says) => {
  test.each([
    ['delete', 'no-op'],
    ['replace', 'update'],
    ['create-first', 'forget'],
  ])('is a warning on %s, under a cluster planned as %s', (action, clusterAction) => {
    const found = findings(running(clusterAction), ...LINKS, gone(type, before, { action }));

    expect(found).toMatchObject([
      { severity: 'warning', address: `${type}.main`, message: expect.stringMatching(says) },
    ]);
    expect(found[0].message).toContain('`aws_emr_cluster.main`, which');
  });

  test('is silent if it stays, if its cluster goes, or under a longer name', () => {
    const longer = JSON.parse(JSON.stringify(before).replace(/"(\]?\})$/, '2"$1'));

    expect(findings(running(), ...LINKS, gone(type, before, { action: 'forget' }))).toEqual([]);
    expect(findings(running('replace'), ...LINKS, gone(type, before))).toEqual([]);
    expect(findings(running('delete'), ...LINKS, gone(type, before))).toEqual([]);
    expect(findings(running(), ...LINKS, gone(type, longer))).toEqual([]);
  });
});

test.each([
  ['aws_iam_role', { name: 'scaling', arn: 'arn:aws:iam::210987654321:role/scaling' }],
  ['aws_kms_alias', { name: 'alias/emr/disks', arn: ALIAS_ARN.replace('us-east-1', 'eu-west-1') }],
])('a namesake %s in another account or region is silent', (type, before) => {
  expect(findings(running(), ...LINKS, gone(type, before))).toEqual([]);
});

test.each([
  ['aws_kms_key', { id: 'k-1', is_enabled: true }, { is_enabled: false }, { description: 'new' }, /disables this key/],
  [
    'aws_iam_role',
    { name: 'service', managed_policy_arns: ['p', 'q'] },
    { managed_policy_arns: ['q'] },
    { managed_policy_arns: ['p', 'q', UNKNOWN] },
    /takes a policy out of this role/,
  ],
  [
    'aws_iam_policy_attachment',
    { roles: ['other', 'service'] },
    { roles: ['other'] },
    { roles: ['service'] },
    /takes a role out of this policy attachment/,
  ],
])('an update of %s %j counts only if it takes something away', (type, both, harmful, harmless, says) => {
  const updated = (after) => findings(running(), ...LINKS, resource(type, { action: 'update', both, after }));

  expect(updated(harmful)).toMatchObject([{ message: expect.stringMatching(says) }]);
  expect(updated(harmless)).toEqual([]);
});

test("a deleted role's policies are not listed again", () => {
  const found = findings(running(), gone('aws_iam_role', { name: 'service' }), gone(ATTACHMENT, { role: 'service' }));

  expect(found).toMatchObject([{ address: 'aws_iam_role.main' }]);
});

describe('an application', () => {
  const LOGS = 'monitoring_configuration.0.s3_monitoring_configuration.0';
  const both = {
    network_configuration: [{ subnet_ids: ['subnet-1'], security_group_ids: ['sg-1'] }],
    [LOGS]: { log_uri: 's3://logs/jobs', encryption_key_arn: KEY_ARN },
  };
  const application = (edits) => resource('aws_emrserverless_application', { action: 'no-op', both, ...edits });

  test.each([
    ['aws_subnet', { id: 'subnet-1' }],
    ['aws_security_group', { id: 'sg-1' }],
    ['aws_kms_key', { id: 'k-1' }],
    ['aws_s3_bucket', { bucket: 'logs' }],
  ])('needs its %s', (type, before) => {
    expect(findings(application(), gone(type, before))).toMatchObject([{ address: `${type}.main` }]);
  });

  test('does not need a bucket that the same plan moves it away from', () => {
    const moved = application({ action: 'update', after: { [`${LOGS}.log_uri`]: 's3://other/jobs' } });

    expect(findings(moved, gone('aws_s3_bucket', { bucket: 'logs' }))).toEqual([]);
  });
});

describe('a rename', () => {
  const old = gone(ATTACHMENT, { role: 'service', policy_arn: 'p' });
  const twin = (name, edit) => created(ATTACHMENT, name, { role: 'service', policy_arn: 'p', ...edit });

  test('of an attachment, which detaches the policy, gets a `moved` block', () => {
    expect(findings(running(), old, twin('new'))).toMatchObject([
      {
        message: expect.stringContaining('left without the policy'),
        snippet: expect.stringContaining(`to   = ${ATTACHMENT}.new`),
      },
    ]);
  });

  test('of an attachment together with its role gets one too', () => {
    const found = findings(running(), gone('aws_iam_role', { name: 'service' }), old, twin('new', { role: UNKNOWN }));

    expect(found.map(({ snippet }) => snippet)).toContainEqual(expect.stringContaining(`to   = ${ATTACHMENT}.new`));
  });

  test.each([
    ['another policy', [twin('new', { policy_arn: 'q' })]],
    ['an unknown policy', [twin('new', { policy_arn: UNKNOWN })]],
    ['another role', [twin('new', { role: 'other' })]],
    ['a role that is new', [twin('new', { role: UNKNOWN })]],
    ['two candidates', [twin('a'), twin('b')]],
  ])('is not assumed with %s', (_, others) => {
    expect(findings(running(), old, ...others).map(({ snippet }) => snippet)).toEqual([undefined]);
  });
});

describe('in plans by the real provider', () => {
  function pullRequest(name, ...files) {
    const read = (...path) => readFileSync(join(ROOT, '__tests__/fixtures/launches', name, ...path), 'utf8');
    const side = (folder) => Object.fromEntries(['main.tf', ...files].map((file) => [file, read(folder, file)]));
    const cwd = committed(side('before'));
    stage(cwd, { ...side('after'), 'plan.json': read('plan.json') });
    return { cwd, run: (...args) => runCli([...args, 'plan.json', '--base', 'HEAD'], { cwd }) };
  }

  test('a renamed key behind an alias is kept by `fix`', async () => {
    const { cwd, run } = pullRequest('disk-key-deleted-under-cluster', 'key.tf');
    await run('fix');

    expect(readFileSync(join(cwd, 'key.tf'), 'utf8')).toContain(
      'from = aws_kms_key.disks\n  to   = aws_kms_key.lake_disks',
    );
  });

  test('a replaced profile is found on its edited line, and nothing says that the edit can wait', async () => {
    const { stdout } = await pullRequest('profile-deleted-under-cluster', 'iam.tf').run('analyze', '--format', 'json');

    expect(JSON.parse(stdout).stacks[0].findings).toMatchObject([
      { rule: 'dependency-deleted', location: { file: 'iam.tf', line: 7 } },
      { rule: 'lost-edit', fix: expect.stringContaining('cannot wait') },
    ]);
  });
});
