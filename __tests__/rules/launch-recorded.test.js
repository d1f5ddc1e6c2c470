import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { committed, stage } from '../git/repository.js';
import { outcomes } from '../support/launches.js';
import { findingsIn } from '../support/plans.js';
import { removeScratch, ROOT, runCli } from '../support/processes.js';

/* Pull requests planned by the real provider. `before` was applied to simulated AWS, and `after` was planned. */

afterAll(removeScratch);

test.each([
  ['ganglia-on-7', 'launch-release', 'error', 'release_label = "emr-7.1.0"', false],
  ['five-additional-groups', 'launch-limit', 'warning', 'additional_master_security_groups', true],
  ['service-access-9443-missing', 'launch-prerequisite', 'warning', 'release_label = "emr-5.31.0"', false],
  ['task-fleet-replaced-alone', 'second-task-fleet', 'error', 'instance_type', true],
  ['unknown-tag-final-plan', 'unknown-tags', 'warning', 'timestamp()', true],
])('%s gets a %s %s on its line', async (name, rule, severity, line, showsInText) => {
  const read = (file) => readFileSync(join(ROOT, '__tests__/fixtures/launches', name, file), 'utf8');
  const cwd = committed({ 'main.tf': read('before/main.tf') });
  stage(cwd, { 'main.tf': read('after/main.tf'), 'plan.json': read('plan.json') });

  const { stdout } = await runCli(['analyze', 'plan.json', '--base', 'HEAD', '--format', 'json'], { cwd });
  const [replacement, ...others] = JSON.parse(stdout).stacks[0].findings;

  expect(others).toMatchObject([{ rule, severity }]);
  const { location, id } = others[0];
  const source = read(location.side === 'LEFT' ? 'before/main.tf' : 'after/main.tf');
  expect(source.split('\n')[location.line - 1]).toContain(line);
  expect(id).not.toBe(replacement.id);
  expect(findingsIn(read('plan.txt')).some((finding) => finding.rule === rule)).toBe(showsInText);
});

test.each([
  ['all-protocols-from-anywhere', ['warning: public ports on emr_managed_master_security_group']],
  ['autoscaling-role-trusts-ec2', ['warning: trust of autoscaling_role']],
  [
    'managed-groups-no-egress',
    ['warning: no egress from emr_managed_master_security_group,emr_managed_slave_security_group'],
  ],
  ['private-subnet-no-service-group', ['warning: no service access group']],
  ['same-type-twice-in-fleet', ['fails: m5.xlarge twice in the core fleet']],
  ['session-mapping-on-iam-studio', ['warning: session mapping with IAM authentication']],
  ['security-configuration-other-region', []],
  ['task-group-of-module-cluster', []],
])('the plan %s gets %j', (name, expected) => {
  const findings = findingsIn(readFileSync(join(ROOT, '__tests__/fixtures/launches', name, 'plan.json'), 'utf8'));

  expect(outcomes(findings.filter(({ rule }) => /^launch-|-in-use$/.test(rule)))).toEqual(expected);
});

test('new resources are linked by their keys and through for_each, but not through a condition', () => {
  const findings = findingsIn(readFileSync(join(ROOT, '__tests__/fixtures/launches/new-neighbours/plan.json'), 'utf8'));
  const found = findings.filter(({ rule }) => rule.startsWith('launch-'));

  // The other modules are near misses.
  expect(found.map(({ address, topic }) => [address.split('.')[1], topic]).sort()).toEqual([
    ['for_each_subnets', 'no service access group'],
    ['role_as_profile', 'role as instance profile'],
    ['service_group_in_public', 'service access group in a public subnet'],
  ]);
});
