import { expect } from '@jest/globals';
import { runAction } from '../../support/processes.js';

const CHANGING = /^(?:Terminate|Delete|Modify|Set|Remove|Revoke|Cancel|Stop|Start|Update|Run|Create|Put|Add)/;

function runMode(mode, stack, inputs, env) {
  return runAction(
    { mode, 'terraform-cmd': stack.binary, 'timeout-minutes': '9', ...inputs },
    { cwd: stack.folder, env: { ...stack.env, ...env } },
  );
}

/** Runs the built action's destroy mode on a stack of the lab. */
export function runDestroy(stack, inputs, env) {
  return runMode('destroy', stack, inputs, env);
}

/** Runs its apply mode on the stack's `tfplan`, where a real replacement needs no sign-off unless `inputs` says so. */
export function runApply(stack, inputs, env) {
  return runMode('apply', stack, { 'plan-file': 'tfplan', 'fail-on-severity': 'never', ...inputs }, env);
}

export function runDestroyWithSlowTermination(stack, inputs) {
  return withSlowTermination(stack, runDestroy(stack, inputs));
}

/** Each cluster terminates until the run has seen it do so. No delay is too short, however slow the machine. */
export function withSlowTermination({ aws: { model } }, running) {
  model.terminationSeconds = Infinity;
  running.child.stdout.on('data', (chunk) => {
    for (const [, id] of chunk.matchAll(/(j-\w+) is TERMINATING/g)) model.clusters.get(id).endsAt = Date.now() + 1000;
  });
  return running;
}

export function refusedDeletes({ aws }) {
  return aws.calls.filter(({ action, refused }) => refused && CHANGING.test(action));
}

/** The state and the count of calls that change something: equal snapshots mean that nothing was touched. */
export function snapshotOf(stack) {
  return { state: stack.stateText(), changes: stack.aws.calls.filter(({ action }) => CHANGING.test(action)).length };
}

/** Compares the log along with the outcome, so that a test that fails shows why. */
export function expectOutcome({ status, outputs, stdout, stderr }, expected) {
  const wanted = expected === 'done' ? 'exit 0, ' : `exit 1, ${expected}`;
  const outcome = `exit ${status}, ${outputs['failure-reason']}`;
  expect(outcome === wanted ? outcome : `${outcome}\n${stdout}${stderr}`).toBe(wanted);
}
