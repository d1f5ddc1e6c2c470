// Records a plan fixture with real Terraform and a real AWS provider, against simulated AWS.
// usage: npm run record -- CASE [--terraform terraform@1.5.7|opentofu] [--provider 3.69.0] [--destroy] [--again]
import { copyFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { startLab } from '../__tests__/e2e/lab/lab.js';
import { ROOT } from '../__tests__/support/processes.js';
import { DEFAULT_PROVIDER } from './install-tools.js';

// Fixed, so that provider.tf is the same in every recording.
const PORT = 4566;
const WRITTEN_BY_LAB = ['provider.tf', '.terraform.lock.hcl'];

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    terraform: { type: 'string', default: 'terraform' },
    provider: { type: 'string' },
    destroy: { type: 'boolean' },
    again: { type: 'boolean' },
  },
});
const inCase = (...path) => join(ROOT, '__tests__/fixtures/plans', positionals[0] ?? '', ...path);

/** Recording a case again keeps its provider. */
function recordedProvider() {
  const file = inCase('after/provider.tf');
  return existsSync(file) ? /version\s*= "([\d.]+)"/.exec(readFileSync(file, 'utf8'))?.[1] : undefined;
}

/** Swaps the stack's configuration for the case's before/ or after/, and keeps its state. */
async function checkOut(stack, side) {
  const isConfiguration = (name) => !WRITTEN_BY_LAB.includes(name) && !/^(\.terraform$|terraform\.tfstate)/.test(name);
  for (const name of readdirSync(stack.folder).filter(isConfiguration)) {
    rmSync(join(stack.folder, name), { recursive: true });
  }
  for (const name of readdirSync(inCase(side)).filter(isConfiguration)) {
    cpSync(inCase(side, name), join(stack.folder, name), { recursive: true });
  }
  await stack.terraform('get');
  for (const name of WRITTEN_BY_LAB.filter((file) => existsSync(join(stack.folder, file)))) {
    copyFileSync(join(stack.folder, name), inCase(side, name));
  }
}

async function record(lab) {
  const provider = flags.provider ?? recordedProvider() ?? DEFAULT_PROVIDER;
  const stack = await lab.stack({}, { terraform: flags.terraform, provider, port: PORT });
  if (existsSync(inCase('before'))) {
    console.error('Applying before/');
    await checkOut(stack, 'before');
    await stack.apply();
  }
  if (existsSync(inCase('outside.js'))) {
    console.error('Running outside.js');
    const { default: actOutsideTerraform } = await import(pathToFileURL(inCase('outside.js')).href);
    await actOutsideTerraform({ emr: stack.aws.emr, model: stack.aws.model, clusterId: stack.clusterIds[0] });
  }
  console.error('Planning after/');
  await checkOut(stack, 'after');
  writeFileSync(inCase('plan.txt'), await stack.plan(...(flags.destroy ? ['-destroy'] : [])));
  if (!flags.terraform.includes('@0.11.')) writeFileSync(inCase('plan.json'), await stack.showJson());
  if (flags.again) {
    console.error('Applying the plan, and planning again');
    await stack.apply('tfplan');
    writeFileSync(inCase('plan-after-apply.txt'), await stack.plan());
  }
  console.error(`Recorded ${inCase()}`);
}

if (positionals.length !== 1 || !existsSync(inCase('after'))) {
  console.error('Name one case: a folder in __tests__/fixtures/plans that holds after/, and before/ if it needs one.');
  process.exit(2);
}
const lab = await startLab();
try {
  await record(lab);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  await lab.stop();
}
