import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { findingsIn } from '../support/plans.js';
import { cluster, securedCluster } from './lab/hcl.js';
import { startLab } from './lab/lab.js';

/* Pastes the advice under "Avoid the outage", and plans again. The state is written, so no cluster is launched. */

let lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab.stop());

const PROVIDER = 'provider["registry.terraform.io/hashicorp/aws"]';

function stateOf(clusters) {
  const resources = clusters.map(([module, name], index) => ({
    ...(module && { module }),
    mode: 'managed',
    type: 'aws_emr_cluster',
    name,
    provider: PROVIDER,
    instances: [{ attributes: { id: `j-${index}`, name, release_label: 'emr-5.36.2' } }],
  }));
  const configuration = { id: 'fixed', name: 'fixed', configuration: '{}' };
  const secured = {
    type: 'aws_emr_security_configuration',
    name: 'secured',
    instances: [{ attributes: configuration }],
  };
  for (const module of [undefined, 'module.many["a"]'])
    resources.push({ module, mode: 'managed', provider: PROVIDER, ...secured });
  return JSON.stringify({ version: 4, terraform_version: '1.0.0', serial: 1, lineage: 'test', resources });
}

test('the advice makes each cluster launch first, and is withheld where a name would clash', async () => {
  const output = 'output "the_id" {\n  value = aws_emr_cluster.this.id\n}\n';
  // The advice must not spread to what the cluster does not use.
  const unused = `resource "aws_emr_security_configuration" "secured" {\n name = "fixed"\n configuration = jsonencode({ A = 1 })\n}\n`;
  const stack = await lab.stack({
    'open/main.tf': cluster('this') + output + unused,
    'closed/main.tf': cluster('this'),
  });
  // Terraform takes an absolute path for a package to install, as it does a registry's address.
  const call = (name, folder, more = '') =>
    `module "${name}" {\n source = "${join(stack.folder, folder)}"\n${more}\n}\n`;
  const secured = securedCluster('secured').replace(/name_prefix .*/, 'name = "fixed"');
  stack.write({
    'own.tf': cluster('own', '# here'),
    'secured.tf': secured.replace('.secured.name', '.secured.id'),
    'calls.tf': call('one', 'open') + call('many', 'open', 'for_each = toset(["a", "b"])') + call('closed', 'closed'),
    'terraform.tfstate': stateOf([
      [undefined, 'own'],
      [undefined, 'secured'],
      ...['module.one', 'module.many["a"]', 'module.many["b"]', 'module.closed'].map((module) => [module, 'this']),
    ]),
  });
  await stack.init();
  const plan = async () => {
    await stack.plan('-refresh=false');
    return findingsIn(await stack.showJson());
  };
  const clustersIn = (findings) =>
    findings.filter(({ rule, resourceType }) => rule === 'forced-replacement' && resourceType === 'aws_emr_cluster');

  const [own, clashing, ...inModules] = clustersIn(await plan()).map(({ avoidOutage }) => avoidOutage);
  expect(clashing).toEqual({ advice: expect.any(String), clashes: ['aws_emr_security_configuration.secured'] });

  const pasted = (file, place) => readFileSync(join(stack.folder, file), 'utf8').replace(place, `\n${own.snippet}\n$&`);
  stack.write({
    'own.tf': pasted('own.tf', '# here'),
    'secured.tf': pasted('secured.tf', 'security_configuration = '),
    'first.tf': inModules
      .map(({ snippet }) => snippet)
      .filter((snippet) => !snippet.includes('["b"]'))
      .join('\n'),
  });
  const findings = await plan();
  expect(clustersIn(findings).map(({ createsFirst }) => createsFirst)).toEqual(Array(6).fill(true));
  // Pasted against the advice, it does reach the fixed name.
  expect(findings.filter(({ rule }) => rule === 'create-before-destroy')).toMatchObject([
    { address: 'aws_emr_security_configuration.secured' },
  ]);
});
