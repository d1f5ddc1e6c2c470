import { describe, expect, test } from '@jest/globals';
import { checker, created, kept, newCluster, outcomes, referring } from '../support/launches.js';
import { cluster, CLUSTER_ID, planOf, resource, taskGroup, UNKNOWN } from '../support/plans.js';

const findings = checker('launch-prerequisite');
const topics = (...input) => findings(...input).map(({ topic }) => topic);

const ec2 = (attributes) => ({ ec2_attributes: [{ instance_profile: 'nodes', ...attributes }] });
const OWN_GROUPS = { emr_managed_master_security_group: 'sg-1', emr_managed_slave_security_group: 'sg-2' };
const NAT = { cidr_block: '0.0.0.0/0', gateway_id: '', nat_gateway_id: 'nat-1' };
const INTERNET = { cidr_block: '0.0.0.0/0', gateway_id: 'igw-1' };
const association = kept('aws_route_table_association', 'a', { subnet_id: 'subnet-1', route_table_id: 'rtb-1' });
const table = (...route) => kept('aws_route_table', 'a', { id: 'rtb-1', route });
const rule = (edit) => ({ protocol: 'tcp', from_port: 8088, to_port: 8088, cidr_blocks: ['0.0.0.0/0'], ...edit });
const group = (id, rules) => kept('aws_security_group', id, { id, ingress: [], egress: [rule()], ...rules });

describe('a private subnet with its own groups', () => {
  const MISSING = ['no service access group'];
  const launch = (more) => newCluster(ec2({ subnet_id: 'subnet-1', ...OWN_GROUPS, ...more }));
  const route = { route_table_id: 'rtb-1', destination_cidr_block: '0.0.0.0/0' };

  test.each([
    ['a NAT gateway', [association, table(NAT)], MISSING],
    ['no default route', [association, table()], MISSING],
    ['a separate route in a table made elsewhere', [association, kept('aws_route', 'a', route)], MISSING],
    ['an internet gateway', [association, table(INTERNET)], []],
    [
      'a new route to the internet',
      [association, table(), created('aws_route', 'a', { ...route, gateway_id: 'igw-1' })],
      [],
    ],
    [
      'a gateway that is unknown',
      [association, table(), created('aws_route', 'a', { ...route, gateway_id: UNKNOWN })],
      [],
    ],
    [
      'a route to the internet that the plan deletes',
      [association, table(INTERNET), resource('aws_route', { action: 'delete', before: route })],
      MISSING,
    ],
    ['a table made elsewhere', [association], []],
    ['an association made elsewhere', [kept('aws_subnet', 'a', { id: 'subnet-1' }), table(NAT)], []],
  ])('with %s', (_, others, expected) => {
    expect(topics(launch(), ...others)).toEqual(expected);
  });

  test.each([
    ['has a service access group', launch({ service_access_security_group: 'sg-3' })],
    ['may have one', launch({ service_access_security_group: UNKNOWN })],
    ['leaves the groups to EMR', newCluster(ec2({ subnet_id: 'subnet-1' }))],
    ['may also go to a subnet made elsewhere', launch({ subnet_id: UNKNOWN, subnet_ids: ['subnet-1', 'subnet-2'] })],
    ['replaces one that ran like that', cluster({ both: ec2({ subnet_id: 'subnet-1', ...OWN_GROUPS }) })],
  ])('is silent for a cluster that %s', (_, change) => {
    expect(findings(change, association, table(NAT))).toEqual([]);
  });

  test('is not judged in a targeted plan', () => {
    expect(findings({ ...planOf(launch(), association, table(NAT)), complete: false })).toEqual([]);
  });

  test('is found among many, past the point where searching stops', () => {
    const stacks = Array.from({ length: 12 }, (_, index) => [
      newCluster(ec2({ subnet_id: `subnet-${index}`, ...OWN_GROUPS }), { address: `aws_emr_cluster.c${index}` }),
      kept('aws_route_table_association', `a${index}`, {
        subnet_id: `subnet-${index}`,
        route_table_id: `rtb-${index}`,
      }),
      kept('aws_route_table', `t${index}`, { id: `rtb-${index}`, route: [index % 10 === 1 ? NAT : INTERNET] }),
    ]);

    expect(findings(...stacks.flat()).map(({ address }) => address)).toEqual([
      'aws_emr_cluster.c1',
      'aws_emr_cluster.c11',
    ]);
  });
});

test.each([
  ['public', INTERNET, ['service access group in a public subnet']],
  ['private', NAT, []],
])('a service access group in a %s subnet', (_, route, expected) => {
  const launch = newCluster(ec2({ subnet_id: 'subnet-1', ...OWN_GROUPS, service_access_security_group: 'sg-3' }));

  expect(topics(launch, association, table(route))).toEqual(expected);
});

describe('a new subnet', () => {
  const CLOSED = ['no way out of the subnet'];
  const LINKS = {
    'aws_emr_cluster.main': { 'ec2_attributes.subnet_id': ['aws_subnet.a'] },
    'aws_subnet.a': { vpc_id: ['aws_vpc.a'] },
    'aws_route_table.a': {},
    'aws_route_table_association.a': { subnet_id: ['aws_subnet.a'], route_table_id: ['aws_route_table.a'] },
  };
  const inSubnet = (others, links, vpc_id = UNKNOWN) =>
    topics(
      referring(
        { ...LINKS, ...links },
        newCluster(ec2({ subnet_id: UNKNOWN })),
        created('aws_vpc', 'a'),
        created('aws_subnet', 'a', { vpc_id }),
        ...others,
      ),
    );
  const associated = (route = UNKNOWN) => [
    created('aws_route_table', 'a', { route }),
    created('aws_route_table_association', 'a', { subnet_id: UNKNOWN, route_table_id: UNKNOWN }),
  ];
  const route = created('aws_route', 'a', { route_table_id: UNKNOWN, destination_cidr_block: '0.0.0.0/0' });

  test.each([
    ['an empty table', associated(), {}, CLOSED],
    ['the main table of a new VPC', [], {}, CLOSED],
    ['a NAT gateway', associated([NAT]), {}, []],
    ['routes that are unknown', associated(), { 'aws_route_table.a': { route: ['local.routes'] } }, []],
    ['a separate route', [...associated(), route], { 'aws_route.a': { route_table_id: ['aws_route_table.a'] } }, []],
    [
      'a route that may be its own',
      [...associated(), route],
      { 'aws_route.a': { route_table_id: ['local.table'] } },
      [],
    ],
    [
      "another table's route",
      [...associated(), route, created('aws_route_table', 'b')],
      { 'aws_route.a': { route_table_id: ['aws_route_table.b'] } },
      CLOSED,
    ],
    ['an endpoint', [...associated(), created('aws_vpc_endpoint', 's3')], {}, []],
    [
      'an association that may be its own',
      associated(),
      { 'aws_route_table_association.a': { subnet_id: ['each.value'] } },
      [],
    ],
    ['a route in the main table', [route], { 'aws_route.a': { route_table_id: ['aws_vpc.a'] } }, []],
    ['a managed main table', [created('aws_default_route_table', 'a')], {}, []],
  ])('with %s', (_, others, links, expected) => {
    expect(inSubnet(others, links)).toEqual(expected);
  });

  test.each([
    [[], CLOSED],
    [[NAT], []],
  ])("uses the table that the plan makes its VPC's main one, with the routes %j", (routes, expected) => {
    const TYPE = 'aws_main_route_table_association';
    const others = [
      created('aws_route_table', 'a', { route: routes }),
      created(TYPE, 'a', { vpc_id: UNKNOWN, route_table_id: UNKNOWN }),
    ];
    const links = { [`${TYPE}.a`]: { vpc_id: ['aws_vpc.a'], route_table_id: ['aws_route_table.a'] } };

    expect(inSubnet(others, links)).toEqual(expected);
  });

  test('in an old VPC may use its main table', () => {
    expect(inSubnet([], {}, 'vpc-1')).toEqual([]);
  });
});

describe("a security group's VPC", () => {
  const STRAY = ['security groups of another VPC'];
  const withGroupIn = (vpc_id, references, ...others) =>
    topics(
      referring(
        {
          'aws_emr_cluster.main': { 'ec2_attributes.additional_master_security_groups': ['aws_security_group.a'] },
          'aws_security_group.a': { vpc_id: references },
        },
        newCluster(ec2({ subnet_id: 'subnet-1', additional_master_security_groups: UNKNOWN })),
        kept('aws_subnet', 'a', { id: 'subnet-1', vpc_id: 'vpc-1' }),
        created('aws_security_group', 'a', { vpc_id }),
        ...others,
      ),
    );

  test.each([
    ["is the subnet's", 'vpc-1', [], [], []],
    ['is another', 'vpc-2', [], [], STRAY],
    ['is a new one', UNKNOWN, ['aws_vpc.b'], [created('aws_vpc', 'b')], STRAY],
    ['is read at apply', UNKNOWN, ['data.aws_vpc.b'], [], []],
    ["is the default, and the subnet's is not", UNKNOWN, [], [kept('aws_vpc', 'a', { id: 'vpc-1' })], STRAY],
    ["is the default, as the subnet's may be", UNKNOWN, [], [], []],
  ])('%s', (_, vpc_id, references, others, expected) => {
    expect(withGroupIn(vpc_id, references, ...others)).toEqual(expected);
  });
});

describe('egress', () => {
  const SHUT = ['no egress from emr_managed_slave_security_group'];
  const launch = (more) => newCluster(ec2({ ...OWN_GROUPS, ...more }));
  const shut = group('sg-2', { egress: [] });
  const separate = { ip_protocol: '-1', cidr_ipv4: '0.0.0.0/0', security_group_id: 'sg-2' };
  const TYPE = 'aws_vpc_security_group_egress_rule';

  test.each([
    ['no rule', [shut], SHUT],
    [
      'only an ingress rule',
      [shut, created('aws_security_group_rule', 'a', rule({ type: 'ingress', security_group_id: 'sg-2' }))],
      SHUT,
    ],
    [
      'a rule that the plan deletes',
      [group('sg-2', { egress: [rule({ protocol: '-1' })] }), resource(TYPE, { action: 'delete', before: separate })],
      SHUT,
    ],
    [
      'a rule that Terraform forgets',
      [group('sg-2', { egress: [rule({ protocol: '-1' })] }), resource(TYPE, { action: 'forget', before: separate })],
      [],
    ],
    ['an inline rule', [group('sg-2')], []],
    ['a separate rule', [shut, created(TYPE, 'a', separate)], []],
    ['a rule that may be its own', [shut, created(TYPE, 'a', { ...separate, security_group_id: UNKNOWN })], []],
    ['its rules made elsewhere', [], []],
  ])('of a group with %s', (_, others, expected) => {
    expect(topics(launch(), ...others)).toEqual(expected);
  });

  test.each([
    ['sg-shut', SHUT],
    ['sg-shut, sg-open', []],
    ['sg-elsewhere', []],
    [UNKNOWN, []],
  ])('with the additional groups %s', (additional_slave_security_groups, expected) => {
    const others = [shut, group('sg-shut', { egress: [] }), group('sg-open')];

    expect(topics(launch({ additional_slave_security_groups }), ...others)).toEqual(expected);
  });

  test("each instance of a module has its own group's rules", () => {
    const inModule = (key, type, after) =>
      resource(type, { address: `module.emr["${key}"].${type}.a`, action: 'create', after });
    const stack = (key) => [
      newCluster(ec2({ emr_managed_slave_security_group: UNKNOWN }), {
        address: `module.emr["${key}"].aws_emr_cluster.a`,
      }),
      inModule(key, 'aws_security_group', { egress: UNKNOWN }),
    ];
    const links = {
      'aws_emr_cluster.a': { 'ec2_attributes.emr_managed_slave_security_group': ['aws_security_group.a'] },
      [`${TYPE}.a`]: { security_group_id: ['aws_security_group.a'] },
    };
    const plan = referring(
      links,
      ...stack('x'),
      ...stack('y'),
      inModule('x', TYPE, { ...separate, security_group_id: UNKNOWN }),
    );
    plan.configuration.root_module = { module_calls: { emr: { module: plan.configuration.root_module } } };

    expect(findings(plan)).toMatchObject([{ address: 'module.emr["y"].aws_emr_cluster.a' }]);
  });
});

describe('ports open to the internet', () => {
  const OPEN = ['public ports on additional_master_security_groups'];
  const launch = newCluster(ec2({ subnet_id: 'subnet-1', additional_master_security_groups: 'sg-0,sg-1' }));
  const withRule = (edit, ...others) => topics(launch, group('sg-1', { ingress: [rule(edit)] }), ...others);
  const PUBLIC = [association, table(INTERNET)];

  test.each([
    [{}, OPEN],
    [{ cidr_blocks: [], ipv6_cidr_blocks: ['::/0'] }, OPEN],
    [{ from_port: 22, to_port: 23 }, OPEN],
    [{ from_port: 22, to_port: 22, protocol: '-1' }, OPEN],
    [{ from_port: 22, to_port: 22 }, []],
    [{ protocol: 'icmp' }, []],
    [{ cidr_blocks: ['10.0.0.0/8'] }, []],
    [{ cidr_blocks: [UNKNOWN] }, []],
  ])('with %j', (edit, expected) => {
    expect(withRule(edit, ...PUBLIC)).toEqual(expected);
  });

  test('do not matter in a private subnet, or in one made elsewhere', () => {
    expect(withRule({}, association, table(NAT))).toEqual([]);
    expect(withRule({})).toEqual([]);
  });

  test.each([
    [true, [[22, 22]], OPEN],
    [
      true,
      [
        [8085, 8090],
        [8080, 8084],
      ],
      [],
    ],
    [
      true,
      [
        [8086, 8090],
        [8080, 8084],
      ],
      OPEN,
    ],
    [false, [], []],
  ])("with the account's block %s and the ranges %j", (isOn, ranges, expected) => {
    const setting = kept('aws_emr_block_public_access_configuration', 'a', {
      block_public_security_group_rules: isOn,
      permitted_public_security_group_rule_range: ranges.map(([min_range, max_range]) => ({ min_range, max_range })),
    });

    expect(withRule({ from_port: 8080 }, ...PUBLIC, setting)).toEqual(expected);
  });
});

describe('trust', () => {
  const allow = (Principal, Effect = 'Allow') => JSON.stringify({ Statement: { Effect, Principal } });
  const role = (assume_role_policy) =>
    kept('aws_iam_role', 'a', { name: 'emr', arn: 'arn:aws:iam::123456789012:role/x/emr', assume_role_policy });
  const service = (name) => allow({ Service: [`${name}.amazonaws.com`] });

  test.each([
    [service('ec2'), ['warning: trust of service_role']],
    [allow({ Service: 'elasticmapreduce.amazonaws.com' }, 'Deny'), ['warning: trust of service_role']],
    [service('elasticmapreduce'), []],
    [allow({ Service: 'elasticmapreduce.amazonaws.com.cn' }), []],
    [allow('*'), []],
    [UNKNOWN, []],
  ])('of a service role with %s', (policy, expected) => {
    expect(outcomes(findings(newCluster({ service_role: 'emr' }), role(policy)))).toEqual(expected);
  });

  test.each([
    ['arn:aws:iam::123456789012:role/x/emr', ['trust of service_role']],
    ['arn:aws:iam::210987654321:role/x/emr', []],
    ['emr-2', []],
  ])('of the role %s', (service_role, expected) => {
    expect(topics(newCluster({ service_role }), role(service('ec2')))).toEqual(expected);
  });

  test("of an instance profile's role", () => {
    const profile = kept('aws_iam_instance_profile', 'a', { name: 'nodes', role: 'emr' });

    expect(topics(newCluster(), profile, role(service('elasticmapreduce')))).toEqual([
      'trust of ec2_attributes.instance_profile',
    ]);
    expect(topics(newCluster(), profile, role(service('ec2')))).toEqual([]);
    expect(topics(newCluster(), profile)).toEqual([]);
  });

  test('of an autoscaling role matters only with a scaling policy', () => {
    const ROLE = { autoscaling_role: 'emr' };
    const scaled = newCluster({ ...ROLE, 'core_instance_group.0.autoscaling_policy': '{}' });
    const added = taskGroup({ action: 'create', after: { cluster_id: CLUSTER_ID, autoscaling_policy: '{}' } });

    expect(topics(scaled, role(service('ec2')))).toEqual(['trust of autoscaling_role']);
    expect(topics(cluster({ action: 'no-op', both: ROLE }), added, role(service('ec2')))).toEqual([
      'trust of autoscaling_role',
    ]);
    expect(topics(scaled, role(service('application-autoscaling')))).toEqual([]);
    expect(topics(newCluster(ROLE), role(service('ec2')))).toEqual([]);
  });
});

test.each([
  ['the ARN of a role', 'arn:aws-us-gov:iam::123456789012:role/nodes', [], ['role as instance profile']],
  ['the ARN of a profile', 'arn:aws:iam::123456789012:instance-profile/role/nodes', [], []],
  ['the name of a new role', 'nodes', [created('aws_iam_role', 'a', { name: 'nodes' })], ['role as instance profile']],
  ['the name of an old role, which may have a profile', 'nodes', [kept('aws_iam_role', 'a', { name: 'nodes' })], []],
])('an instance profile given as %s', (_, instance_profile, others, expected) => {
  expect(topics(newCluster(ec2({ instance_profile })), ...others)).toEqual(expected);
});

test('a role that the plan removes is a warning, unless the plan puts it back', () => {
  const removed = resource('aws_iam_role', { action: 'delete', before: { name: 'EMR_DefaultRole' } });

  expect(outcomes(findings(newCluster(), removed))).toEqual(['warning: role EMR_DefaultRole']);
  expect(findings(newCluster(), removed, created('aws_iam_role', 'a', { name: 'EMR_DefaultRole' }))).toEqual([]);
});
