// Installs the newest AWS provider for the tests, and prints its version.
// Terraform fetches it, since conda-forge can be months behind.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { adoptProgram, tool } from './install-tools.js';

const cwd = mkdtempSync(join(tmpdir(), 'newest-provider-'));
const terraform = (...args) =>
  execFileSync(tool('terraform'), args, { cwd, env: { ...process.env, CHECKPOINT_DISABLE: '1' } });

try {
  const requirement = { terraform: { required_providers: { aws: { source: 'hashicorp/aws' } } } };
  writeFileSync(join(cwd, 'main.tf.json'), JSON.stringify(requirement));
  terraform('init', '-no-color', '-input=false');
  const [version] = Object.values(JSON.parse(terraform('version', '-json')).provider_selections);
  const [program] = globSync('.terraform/providers/**/terraform-provider-aws_v*', { cwd, absolute: true });
  adoptProgram(`terraform-provider-aws@${version}`, program);
  console.log(version);
} finally {
  rmSync(cwd, { recursive: true });
}
