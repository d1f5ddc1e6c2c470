import { expect, test } from '@jest/globals';
import {
  cluster,
  fleetCluster,
  planOf,
  recorded,
  recordedText,
  replacementIn,
  resource,
  securityConfiguration,
  securityGroup,
  SLASH,
  taskGroup,
  UNKNOWN,
  verdictsIn,
} from '../support/plans.js';

const MASTER = 'ec2_attributes.0.emr_managed_master_security_group';
const group = (edits) => securityGroup({ before: { id: 'sg-1' }, after: { description: 'new' }, ...edits });
const refersTo = (path, old) => cluster({ before: { [path]: old }, after: { [path]: UNKNOWN } });
const named = (type, name) => resource(type, { before: { id: name, name, path: '/a/' }, after: { path: '/b/' } });
const follower = taskGroup({ after: { cluster_id: UNKNOWN } });
const FOLLOWER = 'aws_emr_instance_group.main';
const respelt = (edits) =>
  securityConfiguration({
    before: { id: 'strict', configuration: '{"A":1}' },
    after: { configuration: '{ "A": 1 }' },
    ...edits,
  });

test('follows an unknown value to the edit at its root', () => {
  expect(replacementIn(planOf(refersTo(MASTER, 'sg-1'), group())).causes).toMatchObject([
    {
      verdict: 'cascade',
      proven: false,
      afterUnknown: true,
      root: { address: 'aws_security_group.main', attributes: ['description'] },
      why: '`description` of `aws_security_group.main` changed → the security group is replaced → the cluster is replaced',
    },
  ]);
});

test.each([
  ['an ARN', 'service_role', 'arn:role', resource('aws_iam_role', { before: { arn: 'arn:role' } })],
  ['a name', 'ec2_attributes.0.instance_profile', 'nodes', named('aws_iam_instance_profile', 'nodes')],
  ['one id between commas', 'ec2_attributes.0.additional_slave_security_groups', 'sg-0, sg-1', group()],
  ['one id of a set', 'ec2_attributes.0.subnet_ids', ['s-0', 's-1'], resource('aws_subnet', { before: { id: 's-1' } })],
])('links by %s', (_, path, old, upstream) => {
  expect(replacementIn(planOf(refersTo(path, old), upstream)).causes).toMatchObject([
    { attribute: path, verdict: 'cascade', root: { address: upstream.entry.address } },
  ]);
});

test.each([
  ['JSON with no replace_paths', recorded('network-cascade-tf0.13')],
  ['plan text', recordedText('network-cascade-tf0.13')],
])('goes through a resource in between: %s', (_, plan) => {
  expect(replacementIn(plan).causes.map(({ why }) => why)).toEqual([
    '`cidr_block` of `aws_vpc.main` changed → the VPC is replaced → `aws_subnet.nodes` is replaced → the cluster is replaced',
  ]);
});

test.each([
  [{ action_reason: 'replace_by_request' }, 'is replaced on request →'],
  [{}, 'is replaced →'],
])('speaks of a request only where the plan does: %j', (edits, words) => {
  expect(replacementIn(planOf(refersTo(MASTER, 'sg-1'), group({ after: {}, ...edits }))).causes[0].why).toContain(
    words,
  );
});

test.each([
  ['nothing matches', [refersTo(MASTER, 'sg-2'), group()]],
  ['the match is only updated', [refersTo(MASTER, 'sg-1'), group({ action: 'update' })]],
  [
    'two resources match',
    [refersTo('ec2_attributes.0.key_name', 'emr'), named('aws_iam_role', 'emr'), named('aws_key_pair', 'emr')],
  ],
  [
    'only another cluster has that name',
    [refersTo('service_role', 'etl'), cluster({ ...SLASH, address: 'aws_emr_cluster.other' })],
  ],
])('is an edit, unknown until apply, when %s', (_, changes) => {
  expect(replacementIn(planOf(...changes)).causes).toMatchObject([
    { verdict: 'edited', why: expect.stringContaining('Unknown until apply') },
  ]);
});

test.each([
  ['service_role', 'aws_iam_role.main'],
  ['ec2_attributes.0.instance_profile', 'aws_iam_instance_profile.main'],
])('of a role and an instance profile with one name, %s follows its own kind', (path, address) => {
  const plan = planOf(refersTo(path, 'emr'), named('aws_iam_role', 'emr'), named('aws_iam_instance_profile', 'emr'));

  expect(replacementIn(plan).causes).toMatchObject([{ verdict: 'cascade', root: { address } }]);
});

test('a task group of the same name does not hide the security configuration', () => {
  const namesake = taskGroup({ both: { name: 'strict' }, after: { cluster_id: UNKNOWN } });

  expect(verdictsIn(planOf(refersTo('security_configuration', 'strict'), respelt(), namesake))).toEqual({
    needless: 'proven',
    security_configuration: 'cascade',
  });
});

test.each([
  ['proven', SLASH],
  ['probably', { before: { os_release_label: '2.0' }, after: { os_release_label: null } }],
  ['no', { after: { name: 'new' } }],
  ['no', { before: SLASH.before, after: { ...SLASH.after, name: 'new' } }],
])('a group is as needless as its cluster: %s', (needless, edits) => {
  expect(verdictsIn(planOf(follower, cluster(edits)), undefined, FOLLOWER)).toEqual({
    needless,
    cluster_id: 'cascade',
  });
});

test('but not with an edit of its own', () => {
  const edited = taskGroup({ after: { cluster_id: UNKNOWN, instance_type: 'r5.xlarge' } });

  expect(verdictsIn(planOf(cluster(SLASH), edited), undefined, FOLLOWER).needless).toBe('no');
});

test('a name that is equal by chance does not make a replacement needless', () => {
  expect(verdictsIn(planOf(refersTo('service_role', 'strict'), respelt())).needless).toBe('no');
});

test('a circle of equal names ends', () => {
  const link = (type, name, other) => resource(type, { before: { name, peer: other }, after: { peer: UNKNOWN } });

  expect(verdictsIn(planOf(refersTo('service_role', 'a'), link('x', 'a', 'b'), link('y', 'b', 'a')))).toEqual({
    needless: 'no',
    service_role: 'cascade',
  });
});

test('a new block is not unknown until apply for what AWS fills in', () => {
  const attribute = 'core_instance_fleet.0.instance_type_configs';
  const whyOf = (added) =>
    replacementIn(planOf(fleetCluster({ before: { [attribute]: [] }, after: { [attribute]: [added] } }))).causes[0].why;

  expect(whyOf({ instance_type: 'm5.xlarge', ebs_config: UNKNOWN })).toBeUndefined();
  expect(whyOf({ instance_type: UNKNOWN, ebs_config: UNKNOWN })).toContain('Unknown until apply');
});
