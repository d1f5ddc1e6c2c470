import { readdirSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import {
  cluster,
  findingsOfRule,
  fleetCluster,
  planOf,
  PLANS,
  recorded,
  recordedText,
  replacementIn,
  resource,
  securityGroup,
  SLASH,
  verdictsIn,
} from '../support/plans.js';

const SUBNET = 'ec2_attributes.0.subnet_id';
const SUBNETS = 'ec2_attributes.0.subnet_ids';
const MASTER = 'ec2_attributes.0.emr_managed_master_security_group';
const old = (edits, ...others) => planOf(cluster({ ...edits, forces: null }), ...others);
const withSlash = (before, after, ...others) =>
  old({ before: { ...SLASH.before, ...before }, after: { ...SLASH.after, ...after } }, ...others);
const attributes = (...input) => replacementIn(...input).causes.map(({ attribute }) => attribute);

const explained = readdirSync(PLANS).filter(
  (name) =>
    readdirSync(`${PLANS}/${name}`).includes('plan.json') &&
    recordedText(name, 'plan.json').includes('"replace_paths"'),
);

// An ignored edit looks like a cause once the plan no longer says what it blames.
test.each(explained.filter((name) => name !== 'configurations-hash'))(
  'infers what Terraform itself blamed: %s',
  (name) => {
    const causesIn = (plan) =>
      findingsOfRule('forced-replacement')(plan).map(({ causes }) =>
        causes.map(({ attribute, verdict }) => [attribute, verdict]),
      );
    const stripped = recorded(name);
    for (const { change } of stripped.resource_changes) delete change.replace_paths;

    expect(causesIn(stripped)).toEqual(causesIn(recorded(name)));
  },
);

test.each([
  ['master_instance_type', 'm4.large', 'm5.large'],
  ['core_instance_type', 'm4.large', 'm5.large'],
  ['instance_group.0.instance_count', 2, 3],
])('knows %s, which provider 3.0 removed', (attribute, before, after) => {
  const plan = old({
    before: { [attribute]: before, core_instance_count: 2 },
    after: { [attribute]: after, core_instance_count: 3 },
  });

  expect(attributes(plan, '2.70.0')).toEqual([attribute]);
});

test('with no difference, it supposes a request', () => {
  expect(verdictsIn(old({}))).toEqual({ needless: 'no', null: 'requested' });
});

test('a taint in the state keeps a phantom from being needless', () => {
  const resources = [{ address: 'aws_emr_cluster.main', mode: 'managed', type: 'aws_emr_cluster', tainted: true }];

  expect(verdictsIn(old(SLASH))).toEqual({ needless: 'proven', log_uri: 'phantom' });
  expect(verdictsIn({ ...old(SLASH), prior_state: { values: { root_module: { resources } } } }).needless).toBe('no');
});

test.each([
  ['2.55.0', ['bootstrap_action.0.path']],
  [undefined, ['bootstrap_action.0.path']],
  ['2.56.0', [null]],
])('a bootstrap path alone, provider %s', (version, expected) => {
  expect(
    attributes(old({ before: { 'bootstrap_action.0.path': 'a' }, after: { 'bootstrap_action.0.path': 'b' } }), version),
  ).toEqual(expected);
});

test.each([
  ['5.5.0', ['name', 'release_label']],
  ['5.6.0', ['name']],
])("a serverless application's release, provider %s", (version, expected) => {
  const [before, after] = ['a', 'b'].map((value) => ({ name: value, release_label: value, architecture: value }));

  expect(
    attributes(planOf(resource('aws_emrserverless_application', { before, after, forces: null })), version),
  ).toEqual(expected);
});

test.each([
  [['subnet-1', 'subnet-2'], SUBNETS],
  [[], SUBNET],
])('of the two subnet attributes of a fleet cluster, one is blamed: %j', (list, expected) => {
  const subject = fleetCluster({ before: { [SUBNET]: 'subnet-1', [SUBNETS]: list }, forces: null });

  expect(verdictsIn(planOf(subject, resource('aws_subnet', { before: { id: 'subnet-1' } })))).toEqual({
    needless: 'no',
    [expected]: 'cascade',
  });
});

describe('an unknown network attribute beside a phantom', () => {
  const KNOWN_SUBNET = { [SUBNET]: 'subnet-1' };
  const referring = (plan) => {
    const expressions = {
      ec2_attributes: [{ emr_managed_master_security_group: { references: ['data.aws_security_group.a'] } }],
    };
    return {
      ...plan,
      configuration: { root_module: { resources: [{ address: 'aws_emr_cluster.main', expressions }] } },
    };
  };

  test.each([
    ['the subnet is read late', withSlash(KNOWN_SUBNET, {})],
    ['the provider does not compute the subnet', withSlash({}, { [SUBNETS]: undefined })],
    ['the group is read late', referring(withSlash({ [MASTER]: 'sg-1' }, {}))],
    ['the plan makes a group', withSlash({ [MASTER]: 'sg-1' }, {}, securityGroup({ action: 'create' }))],
    ['the provider does not compute the group', withSlash({ [MASTER]: 'sg-1' }, {}), '2.44.0'],
  ])('may be an edit when %s', (...[, plan, version]) => {
    expect(verdictsIn(plan, version).needless).toBe('no');
  });

  test.each([
    ['EMR made the group', withSlash({ [MASTER]: 'sg-1' }, {})],
    [
      'the list only mirrors a known subnet',
      withSlash(
        { ...KNOWN_SUBNET, [SUBNETS]: ['subnet-1'] },
        KNOWN_SUBNET,
        resource('aws_subnet', { action: 'create' }),
      ),
    ],
  ])('is only computed when %s', (_, plan) => {
    expect(verdictsIn(plan, '3.69.0')).toEqual({ needless: 'proven', log_uri: 'phantom' });
  });
});
