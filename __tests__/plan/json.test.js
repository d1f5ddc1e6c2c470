import { describe, expect, test } from '@jest/globals';
import { UNKNOWN } from '../../src/plan/value.js';
import { actionsOf, changeAt, entry, fixture, jsonPlan, output, read, readAll } from './samples.js';

const CLUSTER = 'aws_emr_cluster.etl';
const replaced = (change, fields) => entry(CLUSTER, ['delete', 'create'], change, fields);
const only = (...plan) => read(jsonPlan(...plan)).changes[0];

describe('actions', () => {
  test.each([
    [['create'], 'create'],
    [['update'], 'update'],
    [['delete'], 'delete'],
    [['delete', 'create'], 'replace'],
    [['create', 'delete'], 'replace'],
    [['forget'], 'forget'],
    [['create', 'forget'], 'forget-and-create'],
    [['forget', 'create'], 'forget-and-create'],
    [['teleport'], 'unrecognised'],
    [[], 'unrecognised'],
  ])('%j is %s', (actions, action) => {
    expect(only([entry(CLUSTER, actions)]).action).toBe(action);
  });

  test.each(['terraform-1.15', 'opentofu-1.11'])('%s: every kind of change', (tool) => {
    const plan = read(output(`${tool}-everything.json`));
    expect(actionsOf(plan).map((line) => line.replace('terraform_data.', ''))).toEqual([
      'create created',
      'delete module.m["gone key"].inner',
      'delete cbd deposed',
      'delete counted[1]',
      'delete dropped',
      'forget forgotten',
      'no-op new_name',
      'replace module.m["k.1 (x)"].inner',
      'replace cbd',
      'replace imported_replaced',
      'replace keyed["a.b"]',
      'replace keyed["q\\"(x) will be"]',
      'replace keyed["with space"]',
      'replace keyed["x\\u2028y"]',
      'replace new_replaced',
      'replace requested',
      'replace tainted',
      'replace triggered',
      'replace values',
      'update updated',
    ]);
    expect(changeAt(plan, 'terraform_data.new_replaced').previousAddress).toBe('terraform_data.old_replaced');
    expect(changeAt(plan, 'terraform_data.requested').reason).toBe('replace_by_request');
    expect(plan).toMatchObject({ complete: true, variables: { password: 'hunter2-new' }, secrets: ['hunter2-new'] });
  });

  test('a data source is no change, whatever its type', () => {
    expect(read(jsonPlan([entry(CLUSTER, ['delete'], {}, { mode: 'data' })])).changes).toEqual([]);
  });

  test('an address too long for the quick look is still read', () => {
    const address = `module.m["${'k'.repeat(5000)}"].${CLUSTER}`;
    expect(only([entry(address, ['delete'])]).address).toBe(address);
  });

  test('text inside a string is not mistaken for the actions', () => {
    const change = only([replaced({}, { index: '","change":{"actions":["no-op"]' })]);
    expect(change.action).toBe('replace');
  });
});

describe('values', () => {
  test('unknown values and sensitive paths come from the masks', () => {
    const change = only([
      replaced({
        before: { id: 'j-1', step: [{ args: ['a', 'b'] }] },
        after: { step: [{ args: ['a', null] }] },
        after_unknown: { id: true, name: false, tags: {}, step: [{ args: [false, true] }] },
        before_sensitive: { step: [{ args: [true, false] }] },
        after_sensitive: { kerberos_attributes: true },
        replace_paths: [['step', 0]],
      }),
    ]);
    expect(change.after).toEqual({ id: UNKNOWN, step: [{ args: ['a', UNKNOWN] }] });
    expect(change.sensitivePaths).toEqual([['step', 0, 'args', 0], ['kerberos_attributes']]);
    expect(change.replacePaths).toEqual([['step', 0]]);
  });

  test('a mask of the wrong shape is ignored', () => {
    const change = only([replaced({ after: { step: ['a'] }, after_unknown: { step: { length: true } } })]);
    expect(change.after).toEqual({ step: ['a'] });
  });

  test('a key named __proto__ is a key like any other', () => {
    const mask = JSON.parse('{"tags":{"__proto__":true},"__proto__":{"polluted":true}}');
    const { after } = only([replaced({ after: { tags: {} }, after_unknown: mask })]);
    expect(Object.entries(after.tags)).toEqual([['__proto__', UNKNOWN]]);
    expect({}.polluted).toBeUndefined();
  });

  test('outside EMR, only what identifies a resource and what replaces it is kept', () => {
    const before = { id: 'sg-1', description: 'a', owner_id: '1' };
    const change = { before, after: { description: 'b', owner_id: '2' }, replace_paths: [['description']] };
    expect(only([entry('aws_security_group.a', ['delete', 'create'], change)]).before).toEqual({
      id: 'sg-1',
      description: 'a',
    });
  });
});

describe('other sections', () => {
  const drifted = (name, fields) => entry(CLUSTER, ['update'], { before: { name }, after: { name: 'live' } }, fields);

  test("drift goes to the current object, and a deposed one's to none", () => {
    const changes = [replaced(), entry(CLUSTER, ['delete'], {}, { deposed: '00a1' })];
    const plan = read(jsonPlan(changes, { resource_drift: [drifted('own'), drifted('other', { deposed: '00a1' })] }));
    expect(plan.changes.map(({ drift }) => drift)).toEqual([
      { lastApplied: { name: 'own' }, live: { name: 'live' } },
      undefined,
    ]);
  });

  test('a cluster terminated outside is known to be gone', () => {
    expect(read(fixture('plans/terminated-outside/plan.json')).changes[0].drift).toBe('deleted');
  });

  test('an unchanged cluster is kept only if it uses something that is destroyed', () => {
    const using = (name, used) => entry(`aws_emr_cluster.${name}`, ['no-op'], { before: used });
    const changes = [
      using('secured', { security_configuration: 'a<b' }),
      using('grouped', { ec2_attributes: [{ additional_master_security_groups: 'sg-9, sg-1' }] }),
      using('apart', { security_configuration: 'a', ec2_attributes: [{ service_access_security_group: 'sg-12' }] }),
      entry('aws_emr_security_configuration.s', ['delete'], { before: { name: 'a<b' } }),
      entry('aws_security_group.g', ['delete'], { before: { id: 'sg-1' } }),
    ];
    expect(actionsOf(read(jsonPlan(changes).replaceAll('<', '\\u003c'))).slice(2)).toEqual([
      'no-op aws_emr_cluster.grouped',
      'no-op aws_emr_cluster.secured',
    ]);
  });

  test('in 0.12, a taint is found in the state, in modules too', () => {
    const tainted = read(output('terraform-0.12-everything.json')).changes.filter(({ reason }) => reason);
    expect(tainted.map(({ address, reason }) => [address, reason])).toEqual([
      ['aws_emr_security_configuration.tainted', 'replace_because_tainted'],
      ['module.m.aws_emr_security_configuration.tainted', 'replace_because_tainted'],
    ]);
  });

  test('a reference is followed through a variable and a module output', () => {
    const group = { emr_managed_master_security_group: { references: ['var.group'] } };
    const cluster = { address: CLUSTER, expressions: { ec2_attributes: [group] } };
    const outputs = { id: { expression: { references: ['aws_security_group.a[0].id'] } } };
    const module_calls = {
      emr: { expressions: { group: { references: ['module.net.id'] } }, module: { resources: [cluster] } },
      net: { module: { outputs } },
    };
    const created = entry(`module.emr["a"].${CLUSTER}`, ['create']);
    const { dependencies } = only([created], { configuration: { root_module: { module_calls } } });
    expect(dependencies.get('ec2_attributes.emr_managed_master_security_group').references).toEqual([
      'module.net.aws_security_group.a',
    ]);
  });

  test("only the AWS provider's constraints are kept", () => {
    const provider_config = {
      aws: { name: 'aws', version_constraint: '~> 3.0' },
      'm:cloud': { name: 'cloud', full_name: 'example.com/hashicorp/aws', version_constraint: '< 3.5' },
      awscc: { name: 'awscc', version_constraint: '1.0.0' },
    };
    expect(read(jsonPlan([], { configuration: { provider_config } })).providerConstraints).toEqual(['~> 3.0', '< 3.5']);
  });
});

describe('what is read on demand', () => {
  test('of the unchanged resources, only those that hold a text, however JSON escapes it', () => {
    const role = (name, value) => entry(`aws_iam_role.${name}`, ['no-op'], { before: { name: value } });
    const plan = read(jsonPlan([role('a', 'r&d-nodes'), role('b', 'other')]).replaceAll('&', '\\u0026'));
    expect(plan.unchangedHolding('aws_iam_role', 'r&d-nodes').map(({ address }) => address)).toEqual([
      'aws_iam_role.a',
    ]);
  });

  test('every attribute of a resource outside EMR', () => {
    const plan = read(jsonPlan([entry('aws_route53_record.a', ['update'], { before: { id: 'a', ttl: 60 } })]));
    expect(plan.changes[0].before).toEqual({ id: 'a' });
    expect(plan.whole(plan.changes[0]).before).toEqual({ id: 'a', ttl: 60 });
  });

  test('the outputs that change', () => {
    const output_changes = {
      id: { actions: ['update'], before: 'j-1', after_unknown: true, before_sensitive: true },
      same: { actions: ['no-op'], before: 1, after: 1 },
    };
    expect(read(jsonPlan([], { output_changes })).changedOutputs()).toMatchObject([
      { address: 'output.id', before: { value: 'j-1' }, after: { value: UNKNOWN }, sensitivePaths: [['value']] },
    ]);
  });

  describe('the configuration', () => {
    const refer = (...references) => ({ references });
    const expressions = {
      name: { constant_value: 'a' },
      records: refer('module.emr.dns', 'module.emr'),
      alias: [{ name: refer('module.other', 'local.key') }],
    };
    const emr = {
      resources: [{ address: CLUSTER, provider_config_key: 'aws.eu' }],
      outputs: { dns: { expression: refer(`${CLUSTER}[0].master_public_dns`, CLUSTER) } },
    };
    const root_module = {
      resources: [{ address: 'aws_route53_record.a', expressions }],
      outputs: { dns: { expression: refer('module.emr.dns', 'module.emr') } },
      module_calls: { emr: { source: './emr', module: emr } },
    };
    const inRegion = (constant_value) => ({ name: 'aws', expressions: { region: { constant_value } } });
    const provider_config = { aws: inRegion('us-east-1'), 'aws.eu': inRegion('eu-west-1') };
    const plan = read(jsonPlan([], { configuration: { provider_config, root_module } }));

    test.each([
      ['aws_route53_record.a[1]', ['records'], [`module.emr.${CLUSTER}`]],
      ['aws_route53_record.a', ['alias', 0, 'name'], ['module.other', 'local.key']],
      ['aws_route53_record.a', [], [`module.emr.${CLUSTER}`, 'module.other', 'local.key']],
      ['aws_route53_record.a', ['name'], []],
      ['aws_route53_record.a', ['ttl'], []],
      ['aws_route53_record.a', ['dynamic_block', 0, 'name'], undefined],
      ['aws_route53_record.gone', [], undefined],
      ['output.dns', [], [`module.emr.${CLUSTER}`]],
    ])('%s at %j refers to %j', (address, path, references) => {
      expect(plan.references(address, path)).toEqual(references);
    });

    test("gives a resource's provider and its module's source", () => {
      expect(plan.providerOf(`module.emr["a.b"].${CLUSTER}[0]`).region).toBe('eu-west-1');
      expect(plan.providerOf('aws_route53_record.gone')).toBeUndefined();
      expect(plan.moduleSource(`module.emr["a.b"].${CLUSTER}[0]`)).toBe('./emr');
    });
  });
});

describe('completeness', () => {
  test.each([
    ['terraform-1.15-targeted.json', false],
    ['terraform-0.12-targeted.json', false],
    // Terraform 1.5 saves a failed plan without saying so. The resource that failed is missing from its changes.
    ['terraform-1.5-errored.json', false],
    ['terraform-0.12-everything.json', true],
    ['terraform-0.12-destroy.json', true],
    ['terraform-1.3-everything.json', true],
  ])('%s: %s', (name, complete) => {
    expect(read(output(name)).complete).toBe(complete);
  });

  test('an OpenTofu plan is incomplete when it leaves out an EMR resource of the state', () => {
    const whole = fixture('plans/opentofu-core-type/plan.json');
    expect(read(whole).complete).toBe(true);
    expect(read(JSON.stringify({ ...JSON.parse(whole), resource_changes: undefined })).complete).toBe(false);
  });
});

test('each document of a file is a plan', () => {
  const plans = readAll(`${jsonPlan([replaced()])}\n${jsonPlan([])}${jsonPlan([entry(CLUSTER, ['delete'])])}\n`);
  expect(plans.map(({ plan }) => actionsOf(plan))).toEqual([[`replace ${CLUSTER}`], [], [`delete ${CLUSTER}`]]);
});
