import { describe, expect, test } from '@jest/globals';
import {
  cluster,
  configurations,
  editedText,
  fleetCluster,
  planOf,
  replacementIn,
  SLASH,
  step,
  UNKNOWN,
  verdictsIn,
} from '../support/plans.js';

const beside = (before, after) =>
  planOf(cluster({ before: { ...SLASH.before, ...before }, after: { ...SLASH.after, ...after }, forces: ['log_uri'] }));
const attributes = (...input) => replacementIn(...input).causes.map(({ attribute }) => attribute);

describe('beside a proven phantom', () => {
  test.each([
    ['bootstrap_action.0.path', 's3://a', 's3://b'],
    ['bootstrap_action.0.name', 'a', UNKNOWN],
    ['kerberos_attributes.0.realm', 'A', 'B'],
    ['configurations_json', configurations({ a: '1' }), configurations({ a: '2' })],
    ['an_attribute_of_the_future', 'a', 'b'],
  ])('an edit of %s rides along, so the replacement is needed', (attribute, before, after) => {
    expect(replacementIn(beside({ [attribute]: before }, { [attribute]: after }))).toMatchObject({
      avoidable: false,
      probablyAvoidable: false,
      causes: [{ attribute: 'log_uri', proven: true }],
      changes: [{ attribute }],
    });
  });

  test.each([
    ['tags', {}, { team: 'data' }],
    ['core_instance_group.0.instance_count', 2, 5],
    ['auto_termination_policy', [], [{ idle_timeout: 60 }]],
    ['applications', ['Hadoop', 'Spark'], ['Spark', 'Hadoop']],
    ['additional_info', '{"a":1}', '{ "a": 1 }'],
    ['configurations_json', '[]', null],
    ['step', [step('submitted')], UNKNOWN],
    ['placement_group_config.0.placement_strategy', 'SPREAD', UNKNOWN],
  ])('a difference in %s needs no replacement', (attribute, before, after) => {
    expect(verdictsIn(beside({ [attribute]: before }, { [attribute]: after })).needless).toBe('proven');
  });

  test('an ignored, masked password leaves it unproven', () => {
    const password = (value) => ({ configurations_json: configurations({ password: value }) });

    expect(replacementIn(beside(password('********'), password('pw-one')))).toMatchObject({
      probablyAvoidable: true,
      message: expect.stringMatching(/`configurations_json` differs too.*Check that it was not also changed/),
    });
  });

  test('plan text shows a rider too', () => {
    const block = '~ bootstrap_action {\n          ~ path = "s3://a" -> "s3://b"\n        }\n      $&';

    expect(verdictsIn(editedText('log-uri-no-slash', '~ core_instance_group {', block)).needless).toBe('no');
  });
});

describe('a password in the text of Terraform 0.11', () => {
  const withPassword = (remark) =>
    editedText(
      'ebs-phantom-tf0.11',
      /^ +release_label:/m,
      `      kerberos_attributes.0.kdc_admin_password: <sensitive> => <sensitive> (${remark})\n$&`,
    );

  test('is no edit when it is only listed, as every password is', () => {
    expect(verdictsIn(withPassword('attribute changed'), '2.30.0').needless).toBe('probably');
  });

  test('is an edit when it forces the replacement', () => {
    expect(verdictsIn(withPassword('forces new resource'), '2.30.0')).toMatchObject({
      needless: 'no',
      'kerberos_attributes.0.kdc_admin_password': 'edited',
    });
  });
});

test('a value that plan text withholds is only assumed to be edited', () => {
  const plan = editedText('log-uri-no-slash', /(~ log_uri += ).*/, '$1(sensitive value) # forces replacement');

  expect(replacementIn(plan).causes).toMatchObject([{ verdict: 'edited', why: expect.stringContaining('Assumed') }]);
});

describe('narrowing', () => {
  const TYPES = 'core_instance_fleet.0.instance_type_configs';
  const type = (instance_type, weighted_capacity) => ({ instance_type, weighted_capacity });
  const fleet = (before, after) => planOf(fleetCluster({ before: { [TYPES]: before }, after: { [TYPES]: after } }));

  test('a marked block is narrowed to the leaf that changed', () => {
    const after = { 'core_instance_group.0.instance_type': 'r5.xlarge', 'core_instance_group.0.instance_count': 5 };

    expect(attributes(planOf(cluster({ after, forces: ['core_instance_group'] })))).toEqual([
      'core_instance_group.0.instance_type',
    ]);
  });

  test('elements of a set are paired by what they are, not by where they stand', () => {
    expect(replacementIn(fleet([type('a', 1), type('b', 2)], [type('b', 3), type('a', 4)])).causes).toMatchObject([
      { attribute: `${TYPES}.0.weighted_capacity`, before: 2, after: 3 },
      { attribute: `${TYPES}.1.weighted_capacity`, before: 1, after: 4 },
    ]);
  });

  test('no element is paired twice, which would hide the one that goes', () => {
    expect(replacementIn(fleet([type('a', 1), type('b', 1)], [type('a', 2), type('a', 3)])).causes).toMatchObject([
      { attribute: TYPES, before: ['a', 'b'], after: ['a', 'a'] },
    ]);
  });

  test('a mark on one argument stands for the list', () => {
    const args = 'bootstrap_action.0.args';
    const plan = planOf(
      cluster({ before: { [args]: ['a', 'b', 'c'] }, after: { [args]: ['a', 'x', 'y'] }, forces: [`${args}.1`] }),
    );

    expect(replacementIn(plan).causes).toMatchObject([{ attribute: args, keys: ['argument 2', 'argument 3'] }]);
  });

  test('a computed attribute that the plan blames is a cause', () => {
    expect(verdictsIn(planOf(cluster({ ...SLASH, forces: ['log_uri', 'ec2_attributes.0.subnet_id'] })))).toEqual({
      needless: 'no',
      log_uri: 'phantom',
      'ec2_attributes.0.subnet_id': 'edited',
    });
  });
});
