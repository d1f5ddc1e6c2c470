import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { signOff } from '../../src/report/items.js';
import { cluster, configurations, findingsIn, planOf, script, securityConfiguration } from '../support/plans.js';
import { removeScratch, runCli, scratch } from '../support/processes.js';

afterAll(removeScratch);

describe("the id of a cluster's replacement", () => {
  const live = { configurations_json: configurations({ a: '1', b: '1' }), bootstrap_action: [script('a', 'x')] };
  const planned = { ...live, release_label: 'emr-7.9.0', configurations_json: configurations({ a: '2', b: '1' }) };
  const idWith = ({ before, after, finding, ...rest }) => {
    const plan = planOf(cluster({ before: { ...live, ...before }, after: { ...planned, ...after }, ...rest }));
    const lead = findingsIn(plan, '6.46.0').find(({ rule }) => rule === 'forced-replacement');
    return signOff([{ name: 'etl', findings: [{ ...lead, ...finding }] }])[0].findings[0].id;
  };

  test.each([
    ['another live value', { before: { release_label: 'emr-5.36.0' } }],
    ['scaling', { before: { 'core_instance_group.0.instance_count': 9 } }],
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
