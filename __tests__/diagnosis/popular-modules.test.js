import { describe, expect, test } from '@jest/globals';
import { cluster, configurations, editedText, planOf, recorded, replacementIn, script } from '../support/plans.js';

describe('cloudposse/emr-cluster', () => {
  const DUMMY = 'Dummy bootstrap action to prevent EMR cluster recreation when configuration_json has parameter x';

  const named = editedText('configurations-hash', 'Hash of the configurations', DUMMY);

  test.each([
    ['a module with its action', named.replace('# aws_emr_cluster.', '# module.emr.aws_emr_cluster.'), true],
    ['a copy of its action outside any module', named, false],
    ['another action of the same shape', recorded('configurations-hash'), false],
  ])('is named only where it is there: %s', (_, plan, isNamed) => {
    const finding = replacementIn(plan);

    expect(finding).toMatchObject({
      avoidable: false,
      causes: [{ verdict: 'edited', why: expect.stringContaining('`configurations_json`') }],
      changes: [{ attribute: 'configurations_json' }],
    });
    expect(finding.causes[0].why.includes('cloudposse')).toBe(isNamed);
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

describe('a hash that forces the replacement', () => {
  const cores = (count, more) => configurations({ 'spark.executor.cores': count, ...more });
  const echo = (hash) => [{ name: 'hash', path: 'file:/bin/echo', args: [hash.repeat(16)] }];
  const ARGS = 'bootstrap_action.0.args';
  const hashed = (attribute, [old, planned], [oldDocument, document], both) =>
    replacementIn(
      planOf(
        cluster({
          both,
          before: { [attribute]: old, configurations_json: oldDocument },
          after: { [attribute]: planned, configurations_json: document },
          forces: [attribute],
        }),
      ),
    );
  const cloudposse = (...documents) => hashed('bootstrap_action', [echo('a1'), echo('b2')], documents);

  test.each([
    ['a name', 'name', ['etl-1a2b3c4d', 'etl-5e6f7a8b']],
    ['an argument', ARGS, [['--sum=1a2b3c4d'], ['--sum=5e6f7a8b']]],
    ["cloudposse's action", 'bootstrap_action', [echo('a1'), echo('b2')]],
  ])('in %s names the keys that changed, and blames no formatting', (_, attribute, values) => {
    const { causes, fix } = hashed(attribute, values, [cores('2'), cores('4')], { bootstrap_action: [script('a')] });

    expect(causes).toMatchObject([{ verdict: 'edited', hashedKeys: ['spark-defaults/spark.executor.cores'] }]);
    expect(fix).toBeUndefined();
  });

  test.each([
    ['more than a hash differs', ['etl-1a2b3c4d', 'ml-5e6f7a8b'], '4'],
    ['it is a date', ['etl-20260101', 'etl-20260202'], '4'],
    ['the document is the same', ['etl-1a2b3c4d', 'etl-5e6f7a8b'], '2'],
  ])('in a name is a plain edit where %s', (_, names, count) => {
    expect(hashed('name', names, [cores('2'), cores(count)]).causes.map(({ why }) => why)).toEqual([undefined]);
  });

  test('may come from formatting where the plan shows no other edit', () => {
    expect(cloudposse(cores('2'), ` ${cores('2')}`).fix).toContain('only reformatted, restore');
    expect(cloudposse(cores('2', { password: '********' }), cores('2', { password: 'hunter' })).fix).toContain(
      'only reformatted, and no password in it changed',
    );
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
