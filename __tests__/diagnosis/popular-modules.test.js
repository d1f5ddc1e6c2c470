import { describe, expect, test } from '@jest/globals';
import { cluster, editedText, planOf, recorded, replacementIn, script } from '../support/plans.js';

describe('cloudposse/emr-cluster', () => {
  const DUMMY = 'Dummy bootstrap action to prevent EMR cluster recreation when configuration_json has parameter x';

  test.each([
    ['by its shape', recorded('configurations-hash')],
    ['by its name, in plan text', editedText('configurations-hash', 'Hash of the configurations', DUMMY)],
  ])('knows the hash action %s', (_, plan) => {
    expect(replacementIn(plan)).toMatchObject({
      avoidable: false,
      causes: [{ verdict: 'edited', why: expect.stringContaining('`configurations_json` input changed') }],
      changes: [{ attribute: 'configurations_json' }],
    });
  });

  test.each([
    ['an ordinary first action', 0, [script('install', 'a')]],
    ['an echo of something else', 0, [{ ...script('say', 'a'), path: 'file:/bin/echo' }]],
    ["the user's action behind it", 1, [script(DUMMY, 'a'), script('install', 'a')]],
  ])('leaves %s alone', (_, index, bootstrap_action) => {
    const plan = planOf(cluster({ both: { bootstrap_action }, after: { [`bootstrap_action.${index}.args`]: ['b'] } }));

    expect(replacementIn(plan).causes.map(({ verdict, why }) => [verdict, why])).toEqual([['edited', undefined]]);
  });
});

describe('terraform-aws-modules/emr', () => {
  function calledWith(expressions, variables = {}) {
    const release_label = { references: ['var.release_label', 'data.aws_emr_release_labels.this[0].release_labels'] };
    const module = { resources: [{ address: 'aws_emr_cluster.this', expressions: { release_label } }] };
    return {
      ...planOf(cluster({ address: 'module.emr["a"].aws_emr_cluster.this[0]', after: { release_label: 'emr-7.9.0' } })),
      variables,
      configuration: { root_module: { module_calls: { emr: { expressions, module } } } },
    };
  }
  const passedOn = { release_label: { references: ['var.release'] } };

  test.each([
    ['left out', calledWith({})],
    ['passed on as null', calledWith(passedOn, { release: { value: null } })],
  ])('a release that is %s floats, and is still a real change', (_, plan) => {
    expect(replacementIn(plan)).toMatchObject({
      avoidable: false,
      causes: [{ verdict: 'edited', why: expect.stringContaining('is not pinned') }],
      fix: expect.stringContaining('set `release_label`'),
    });
  });

  test.each([
    ['a constant', calledWith({ release_label: { constant_value: 'emr-7.9.0' } })],
    ['a variable', calledWith(passedOn, { release: { value: 'emr-7.9.0' } })],
    ['another module', recorded('release-via-tfvars')],
  ])('a release pinned by %s is a plain edit', (_, plan) => {
    expect(replacementIn(plan).causes.map(({ verdict, why }) => [verdict, why])).toEqual([['edited', undefined]]);
  });

  test('plan text names both possibilities', () => {
    const text = editedText('release-via-tfvars', 'aws_emr_cluster.this must', 'aws_emr_cluster.this[0] must');

    expect(replacementIn(text).causes[0].why).toContain('Edited, or not pinned');
  });
});
