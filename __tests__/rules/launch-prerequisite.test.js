import { describe, expect, test } from '@jest/globals';
import { checker, configured, created, kept, newCluster, outcomes, referring } from '../support/launches.js';
import { cluster, planOf, resource, script, UNKNOWN } from '../support/plans.js';

const findings = checker('launch-prerequisite');

describe('the service access group', () => {
  const WARNING = ['warning: port 9443 on the service access group'];
  const GROUPS = {
    'ec2_attributes.0.emr_managed_master_security_group': 'sg-primary',
    'ec2_attributes.0.service_access_security_group': 'sg-service',
  };
  const launch = (release_label = 'emr-6.15.0') => newCluster({ ...GROUPS, release_label });
  const group = (...ingress) => kept('aws_security_group', 'service', { id: 'sg-service', ingress });
  const ports = (from_port, to_port = from_port) => ({ from_port, to_port });
  const inline = { ...ports(9443), protocol: 'tcp', security_groups: ['sg-primary'], cidr_blocks: [] };
  const separate = {
    ...ports(9443),
    type: 'ingress',
    protocol: 'tcp',
    security_group_id: 'sg-service',
    source_security_group_id: 'sg-primary',
  };

  test.each([
    ['emr-5.29.0', []],
    ['emr-5.30.0', WARNING],
    ['emr-7.14.0', WARNING],
    ['emr-spark-8.0.0', ['warning: port 443 on the service access group']],
    [UNKNOWN, []],
  ])('with no rule, on %s', (label, expected) => {
    expect(outcomes(findings(launch(label), group()))).toEqual(expected);
  });

  test('on emr-spark-8, port 443 is enough', () => {
    const rule = { ...ports(443), protocol: 'tcp', cidr_blocks: ['10.0.0.0/16'] };

    expect(findings(launch('emr-spark-8.0.0'), group(rule))).toEqual([]);
  });

  test.each([
    [{}, []],
    [ports(8000, 10_000), []],
    [{ ...ports(0), protocol: '-1' }, []],
    [{ security_groups: [], cidr_blocks: ['10.0.0.0/16'] }, []],
    [ports(8443), WARNING],
    [{ protocol: 'udp' }, WARNING],
    [{ security_groups: ['sg-core'] }, WARNING],
  ])('with an inline rule, or one made elsewhere, that has %j', (edit, expected) => {
    expect(outcomes(findings(launch(), group({ ...inline, ...edit })))).toEqual(expected);
  });

  test.each([
    [{}, []],
    [{ from_port: UNKNOWN, to_port: UNKNOWN }, []],
    [{ security_group_id: UNKNOWN }, []],
    [{ type: 'egress' }, WARNING],
    [{ security_group_id: 'sg-other' }, WARNING],
  ])('with a new separate rule that has %j', (edit, expected) => {
    const rule = created('aws_security_group_rule', 'a', { ...separate, ...edit });

    expect(outcomes(findings(launch(), group(), rule))).toEqual(expected);
  });

  test.each([
    ['in the plan', [group(inline)]],
    [
      'that it also retags',
      [resource('aws_security_group', { action: 'update', both: { id: 'sg-service', ingress: [inline] } })],
    ],
    ['made elsewhere', []],
  ])('when the plan removes the rule of a group %s', (_, groups) => {
    const removed = resource('aws_security_group_rule', { action: 'delete', before: separate });
    const successor = created('aws_vpc_security_group_ingress_rule', 'a', {
      ...ports(9443),
      ip_protocol: 'tcp',
      security_group_id: 'sg-service',
      referenced_security_group_id: 'sg-primary',
    });

    expect(findings(launch(), ...groups, removed)).toMatchObject([
      { message: expect.stringContaining('removes `aws_security_group_rule.main`') },
    ]);
    expect(findings(launch(), ...groups, removed, successor)).toEqual([]);
  });

  test('a new group is found through the configuration', () => {
    const references = { service_access_security_group: 'aws_security_group.service' };
    const resources = [
      newCluster({ 'ec2_attributes.0.service_access_security_group': UNKNOWN }),
      created('aws_security_group', 'service', { ingress: UNKNOWN }),
    ];
    const rule = created('aws_security_group_rule', 'a', {
      ...separate,
      security_group_id: UNKNOWN,
      source_security_group_id: UNKNOWN,
    });

    expect(outcomes(findings(configured(references, ...resources)))).toEqual(WARNING);
    expect(findings(configured(references, ...resources, rule))).toEqual([]);
    expect(findings(configured({}, ...resources))).toEqual([]);
  });

  test.each([
    ['emr-5.29.0', 'emr-5.30.1', WARNING],
    ['emr-7.14.0', 'emr-spark-8.0.0', ['warning: port 443 on the service access group']],
    ['emr-5.30.1', 'emr-7.1.0', []],
    ['emr-5.28.0', 'emr-5.29.0', []],
  ])('with a group made elsewhere, from %s to %s', (old, label, expected) => {
    const upgrade = cluster({ both: GROUPS, before: { release_label: old }, after: { release_label: label } });

    expect(outcomes(findings(upgrade))).toEqual(expected);
    expect(outcomes(findings({ ...planOf(upgrade), complete: false }))).toEqual(expected);
  });

  test('an upgrade is silent where the plan has the rule for a group made elsewhere', () => {
    const upgrade = cluster({
      both: GROUPS,
      before: { release_label: 'emr-5.29.0' },
      after: { release_label: 'emr-6.1.0' },
    });

    expect(findings(upgrade, kept('aws_security_group_rule', 'a', separate))).toEqual([]);
  });

  test('a group made elsewhere, or a targeted plan, is not judged', () => {
    expect(findings(launch())).toEqual([]);
    expect(findings({ ...planOf(launch(), group()), complete: false })).toEqual([]);
  });
});

describe('the tag that the v2 service policy needs', () => {
  const TAG = { 'for-use-with-amazon-emr-managed-policies': 'true' };
  const V2 = 'arn:aws:iam::aws:policy/service-role/AmazonEMRServicePolicy_v2';
  const tagged = (tags) => ({ tags, tags_all: tags });
  const attachment = (edit) =>
    kept('aws_iam_role_policy_attachment', 'a', { role: 'service', policy_arn: V2, ...edit });
  const ROLE = { service_role: 'arn:aws:iam::123456789012:role/emr/service' };
  const launch = (after) => newCluster({ ...ROLE, ...tagged(TAG), 'ec2_attributes.0.subnet_id': 'subnet-1', ...after });
  const subnet = (tags) => kept('aws_subnet', 'a', { id: 'subnet-1', vpc_id: 'vpc-1', ...tagged(tags) });
  const untaggedIn = (...input) => findings(...input).map(({ message }) => /is not on (.*?)\. /.exec(message)[1]);

  test.each([
    ['other tags', tagged({ team: 'bi' }), ['`aws_emr_cluster.main`']],
    ['no tags', { tags: null, tags_all: UNKNOWN }, ['`aws_emr_cluster.main`']],
    ['the tag', tagged(TAG), []],
    ['the tag as a default', { tags: null, tags_all: TAG }, []],
    ['unknown tags', tagged(UNKNOWN), []],
  ])('a cluster with %s', (_, tags, expected) => {
    expect(untaggedIn(launch(tags), attachment())).toEqual(expected);
  });

  test.each([
    ['another role has the policy', { role: 'other' }],
    [
      'the role has the older policy',
      { policy_arn: 'arn:aws:iam::aws:policy/service-role/AmazonElasticMapReduceRole' },
    ],
  ])('is not needed when %s', (_, edit) => {
    expect(findings(launch(tagged({})), attachment(edit))).toEqual([]);
  });

  test("the policy is found in a role's own list, and on a role that is new", () => {
    const role = kept('aws_iam_role', 'a', { name: 'service', managed_policy_arns: [V2] });
    const fresh = created('aws_iam_role_policy_attachment', 'a', { role: UNKNOWN, policy_arn: V2 });
    const withRole = (address) =>
      referring(
        {
          'aws_emr_cluster.main': { service_role: [address] },
          'aws_iam_role_policy_attachment.a': { role: ['aws_iam_role.a'] },
        },
        launch({ ...tagged({}), service_role: UNKNOWN }),
        fresh,
        created('aws_iam_role', 'a'),
        created('aws_iam_role', 'b'),
      );

    expect(findings(launch(tagged({})), role)).toMatchObject([{ severity: 'warning' }]);
    expect(findings(withRole('aws_iam_role.a'))).toHaveLength(1);
    expect(findings(withRole('aws_iam_role.b'))).toEqual([]);
  });

  test('is not needed beside the older policy, unless the plan detaches that', () => {
    const V1 = { role: 'service', policy_arn: 'arn:aws-cn:iam::aws:policy/service-role/AmazonElasticMapReduceRole' };
    const role = kept('aws_iam_role', 'a', { name: 'service', managed_policy_arns: [V1.policy_arn] });
    const detached = resource('aws_iam_role_policy_attachment', { action: 'delete', before: V1 });

    expect(findings(launch(tagged({})), attachment(), role)).toEqual([]);
    expect(findings(launch(tagged({})), attachment(), role, detached)).toHaveLength(1);
  });

  test('the subnet and the managed groups need it', () => {
    const group = kept('aws_security_group', 'a', { id: 'sg-1', ...tagged({}) });
    const change = launch({ 'ec2_attributes.0.emr_managed_slave_security_group': 'sg-1' });
    const apart = kept('aws_ec2_tag', 'a', { resource_id: 'subnet-1', key: Object.keys(TAG)[0] });

    expect(untaggedIn(change, attachment(), subnet({}), group)).toEqual(['`aws_security_group.a` and `aws_subnet.a`']);
    expect(findings(change, attachment(), subnet(TAG))).toEqual([]);
    expect(findings(change, attachment(), subnet({}), apart)).toEqual([]);
  });

  test('the VPC needs it only if EMR makes the groups', () => {
    const others = [attachment(), subnet(TAG), kept('aws_vpc', 'a', { id: 'vpc-1', ...tagged({}) })];
    const inSubnet = (groups) => launch({ ec2_attributes: [{ subnet_id: 'subnet-1', ...groups }] });

    expect(untaggedIn(configured({}, inSubnet({ emr_managed_master_security_group: UNKNOWN }), ...others))).toEqual([
      '`aws_vpc.a`',
    ]);
    expect(findings(configured({}, inSubnet({ emr_managed_master_security_group: 'sg-1' }), ...others))).toEqual([]);
  });

  test('an old cluster that ran without it shows that another policy grants more', () => {
    expect(findings(cluster({ both: { ...ROLE, ...tagged({}) } }), attachment())).toEqual([]);
    expect(findings(cluster({ both: ROLE, before: tagged(TAG), after: tagged({}) }), attachment())).toHaveLength(1);
  });
});

test('a bootstrap script that the plan removes is a warning, unless the plan puts it back', () => {
  const launch = newCluster({ bootstrap_action: [script('setup')] });
  const object = { bucket: 'scripts', key: 'setup.sh' };
  const removed = (before) => resource('aws_s3_bucket_object', { action: 'delete', before });

  expect(outcomes(findings(launch, removed(object)))).toEqual(['warning: bootstrap script s3://scripts/setup.sh']);
  expect(findings(launch, removed(object), created('aws_s3_object', 'a', object))).toEqual([]);
  expect(findings(launch, removed({ ...object, key: 'other.sh' }))).toEqual([]);
});
