import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { stackIdentity } from '../../src/analyze/names.js';
import { signOff } from '../../src/report/items.js';
import {
  cluster,
  configurations,
  findingsIn,
  fleetCluster,
  planOf,
  readPlan,
  resource,
  script,
  securityConfiguration,
  step,
  UNKNOWN,
  volume,
} from '../support/plans.js';
import { removeScratch, runCli, scratch } from '../support/processes.js';

afterAll(removeScratch);

describe("the id of a cluster's replacement", () => {
  const live = {
    configurations_json: configurations({ a: '1', b: '1' }),
    bootstrap_action: [script('a', 'x')],
    step: [step('setup')],
  };
  const planned = { ...live, release_label: 'emr-7.9.0', configurations_json: configurations({ a: '2', b: '1' }) };
  const idWith = ({ before, after, finding, ...rest }) => {
    const plan = planOf(cluster({ before: { ...live, ...before }, after: { ...planned, ...after }, ...rest }));
    const lead = findingsIn(plan, '6.46.0').find(({ rule }) => rule === 'forced-replacement');
    return signOff([{ name: 'etl', findings: [{ ...lead, ...finding }] }])[0].findings[0].id;
  };

  test.each([
    ['another live value', { before: { release_label: 'emr-5.36.0' } }],
    ['scaling', { before: { 'core_instance_group.0.instance_count': 9 } }],
    ["a scheduler's steps", { before: { step: [step('setup'), step('nightly', 'spark-submit')] } }],
    ['a taint', { action_reason: 'replace_because_tainted', forces: [] }],
    ['a new tag', { after: { tags: { team: 'data' } } }],
    ['other wording, verdicts and shown values', { finding: { message: 'New.', causes: [], changes: [] } }],
    ['another hidden value', { after: { configurations_json: configurations({ a: 'hunter2', b: '1' }) } }],
  ])('survives %s', (_, edits) => expect(idWith(edits)).toBe(idWith({})));

  test.each([
    ['another cluster', { before: { id: 'j-NEWER' } }],
    ['another address', { address: 'aws_emr_cluster.other' }],
    ['another planned value', { after: { release_label: 'emr-7.10.0' } }],
    ['one more changed setting', { after: { configurations_json: configurations({ a: '2', b: '2' }) } }],
    ['a removed setting', { after: { configurations_json: configurations({ a: '2' }) } }],
    ['one more step', { after: { step: [step('setup'), step('load')] } }],
    ['one more script', { after: { bootstrap_action: [script('a', 'x'), script('b')] } }],
    ["a script's new argument", { after: { bootstrap_action: [script('a', 'y')] } }],
  ])('lapses with %s', (_, edits) => expect(idWith(edits)).not.toBe(idWith({})));

  test('does not hash a sensitive value, or the keys in one', () => {
    const marked = ['name', 'configurations_json'];
    const withSecret = (secret) =>
      idWith({ marked, after: { name: secret, configurations_json: configurations({ [secret]: '1' }) } });
    expect(withSecret('hunter2')).toBe(withSecret('swordfish'));
  });
});

// These cover what the recorded plans of __tests__/released lack. Users store ids, so none of them may ever change.
test.each([
  [
    'the main arguments of a cluster',
    '193facf97661d813d880670240b29085',
    cluster({
      after: {
        name: 'new',
        applications: ['Trino'],
        custom_ami_id: 'ami-1',
        ebs_root_volume_size: 50,
        log_encryption_kms_key_id: 'key',
        security_configuration: UNKNOWN,
        service_role: 'role',
        bootstrap_action: [script('a', 'x')],
        step: [step('setup')],
        'ec2_attributes.0.key_name': 'ssh',
        'ec2_attributes.0.subnet_id': 'subnet-1',
        'core_instance_group.0.bid_price': '0.3',
        'core_instance_group.0.ebs_config': [volume(100, 2, 'gp3')],
      },
    }),
  ],
  [
    'a fleet',
    '5b68521db907bdfa3c0564c30ab3cecc',
    fleetCluster({
      after: { 'core_instance_fleet.0.instance_type_configs': [{ instance_type: 'r7g.xlarge', weighted_capacity: 2 }] },
    }),
  ],
  ['a tainted cluster', '020099988a00cd4e32867f112fc3198d', cluster({ action_reason: 'replace_because_tainted' })],
  ['a deposed cluster', 'b84e2123804b778701071313edf479c3', cluster({ action: 'delete', deposed: '0a1b2c3d' })],
  [
    'an application',
    '7af2a69267314c98924ac12d611d198e',
    resource('aws_emrserverless_application', { before: { id: '00f1', type: 'spark' }, after: { type: 'hive' } }),
  ],
  [
    'a virtual cluster',
    '102dbe0a94dcb8b791630287fba331ff',
    resource('aws_emrcontainers_virtual_cluster', { before: { id: 'vc1', name: 'a' }, after: { name: 'b' } }),
  ],
])('the id for %s stays %s', (_, id, change) => {
  const [{ findings }] = signOff([{ name: 'etl', findings: findingsIn(planOf(change), '6.46.0') }]);
  expect(findings[0]).toMatchObject({ severity: 'error', id });
});

test('a stack with nothing but session mappings is told from its twin by its Studio', () => {
  const identityWith = (studio_id) => {
    const mapping = resource('aws_emr_studio_session_mapping', { action: 'delete', before: { studio_id } });
    return stackIdentity(readPlan(planOf(mapping)), { folder: '.' });
  };
  expect(identityWith('es-STAGING')).not.toBe(identityWith('es-PROD'));
});

describe('across jobs', () => {
  const planFor = (id) =>
    JSON.stringify(
      planOf(
        cluster({ before: { id }, after: { release_label: 'emr-7.9.0' } }),
        securityConfiguration({ after: { configuration: '{}' } }),
      ),
    );
  const ids = {};

  beforeAll(async () => {
    const [same, other] = [planFor('j-ONE'), planFor('j-TWO')];
    const cwd = scratch({ 'etl/plan.json': same, 'etl/out.json': same, 'bi/plan.json': same, 'etl/prod.json': other });
    for (const [label, flags, env] of [
      [''],
      ['named ', ['--stack-name', 'prod']],
      ['workspace ', [], { TF_WORKSPACE: 'prod' }],
    ]) {
      const { stdout } = await runCli(['analyze', '*/*.json', '--format=json', ...(flags ?? [])], { cwd, env });
      for (const { name, findings } of JSON.parse(stdout).stacks) {
        const of = (type) => findings.find(({ causes, resourceType }) => causes && resourceType === type).id;
        ids[label + name.split(' ')[0]] = [of('aws_emr_cluster'), of('aws_emr_security_configuration')];
      }
    }
  });

  test.each([
    ['etl/out.json', true, true],
    ['bi/plan.json', true, false],
    ['named etl/plan.json', true, false],
    ['workspace etl/plan.json', true, false],
    ['etl/prod.json', false, false],
  ])("%s shares a cluster's id: %s, and a security configuration's: %s", (job, ...shared) => {
    expect(ids[job].map((id, index) => id === ids['etl/plan.json'][index])).toEqual(shared);
  });
});
