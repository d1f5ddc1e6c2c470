import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { runCli } from '../support/processes.js';
import { startLab } from './lab/lab.js';
import { ENVIRONMENTS, generateStack } from './lab/two-environments.js';

/* `emr-guard fix` sees only dev's plan, and real Terraform then judges dev and prod. FIX_SEEDS names other seeds to try. */

const SEEDS = process.env.FIX_SEEDS?.split(',').map(Number) ?? [1, 2];
const PARTS = 16;

let lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab.stop());

const inEnvironment = (env) => [`-state=${env}.tfstate`, `-var-file=envs/${env}.tfvars`, '-parallelism=40'];

/** Everything that a plan does, a line for each resource, forcing attribute and output. It rejects if Terraform fails. */
async function changesIn(stack, env) {
  await stack.plan(...inEnvironment(env));
  const json = await stack.showJson();
  stack.write({ [`${env}.plan.json`]: json });
  const { resource_changes: resources, output_changes: outputs = {} } = JSON.parse(json);
  return [...resources.map(({ address, change }) => [address, change]), ...Object.entries(outputs)]
    .filter(([, { actions }]) => actions.join() !== 'no-op')
    .flatMap(([address, { actions, replace_paths: paths = [] }]) =>
      [actions, ...paths].map((what) => `${address} ${what.join()}`),
    );
}

/** Whether `fix` must keep dev's cluster. A slash can always go on the argument. */
function hasSafeFix({ fault, origin, reader, rename }) {
  if (fault !== 'keys') return fault === 'slash' || (fault === 'rename' && rename !== 'key');
  return origin === 'literal' || (reader === 'none' && !['validated', 'condition'].includes(origin));
}

test.concurrent.each(SEEDS)('seed %i: both environments still validate, and no plan gains a change', async (seed) => {
  const { choices, applied, edited } = generateStack(seed, PARTS);
  const stack = await lab.stack(applied);
  await Promise.all(ENVIRONMENTS.map((env) => stack.apply(...inEnvironment(env))));
  for (const [ClusterId, { request }] of stack.aws.model.clusters) {
    if (!request.Name.endsWith('-dev') || !request.Instances.InstanceFleets) continue;
    const InstanceFleet = { InstanceFleetId: 'if-CORE', TargetOnDemandCapacity: 6 };
    await stack.aws.emr('ModifyInstanceFleet', { ClusterId, InstanceFleet });
  }
  stack.write(edited);
  const before = { dev: await changesIn(stack, 'dev'), prod: await changesIn(stack, 'prod') };

  const fix = () => runCli(['fix', 'dev.plan.json'], { cwd: stack.folder, env: stack.env });
  expect(await fix()).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Changed /) });
  expect(await fix()).toMatchObject({ status: 0, stdout: expect.stringMatching(/^No file was changed/) });

  await stack.terraform('validate', '-no-color');
  const after = { dev: await changesIn(stack, 'dev'), prod: await changesIn(stack, 'prod') };
  for (const env of ENVIRONMENTS) expect(after[env].filter((change) => !before[env].includes(change))).toEqual([]);

  const losing = (changes) =>
    choices.filter(({ name }) => changes.some((change) => new RegExp(`${name}(?!\\d).* delete`).test(change)));
  expect(losing(before.dev)).toEqual(choices);
  expect(losing(after.dev)).toEqual(choices.filter((choice) => !hasSafeFix(choice)));
});
