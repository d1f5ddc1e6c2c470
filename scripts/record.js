// Records a plan fixture with real Terraform and a real AWS provider, against simulated AWS.
// before/ is applied, the default export of outside.js acts on AWS behind Terraform's back, and after/ is planned.
import { copyFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Command } from 'commander';
import { startLab } from '../__tests__/e2e/lab/lab.js';
import { ROOT } from '../__tests__/support/processes.js';
import { DEFAULT_PROVIDER } from './install-tools.js';

// Fixed, so that provider.tf is the same in every recording.
const PORT = 4566;
const WRITTEN_BY_LAB = ['provider.tf', '.terraform.lock.hcl'];

const command = new Command('npm run record --')
  .argument('<case>', 'a folder in __tests__/fixtures/plans with after/, and optionally before/ and outside.js')
  .option('--terraform <tool>', 'such as terraform@1.5.7 or opentofu', 'terraform')
  .option('--provider <version>', `the AWS provider (default: the one recorded before, or ${DEFAULT_PROVIDER})`)
  .option('--destroy', 'record a destroy plan')
  .option('--again', 'apply the plan, and record the next one as plan-after-apply.txt')
  .showHelpAfterError()
  .parse();
const flags = command.opts();
const inCase = (...path) => join(ROOT, '__tests__/fixtures/plans', command.args[0], ...path);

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

if (!existsSync(inCase('after')))
  command.error(`${inCase('after')} does not exist. Put the configuration to plan there.`);
const lab = await startLab();
try {
  await record(lab);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  await lab.stop();
}
