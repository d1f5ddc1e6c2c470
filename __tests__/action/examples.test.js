import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { ROOT } from '../support/processes.js';

/* What a run through act cannot show, since its checkout, credentials and Terraform are stand-ins. */

const read = (...path) => parse(readFileSync(join(ROOT, ...path), 'utf8'));
const examples = Object.fromEntries(
  readdirSync(join(ROOT, 'examples/workflows'))
    .filter((name) => name.endsWith('.yml'))
    .map((name) => [name, read('examples/workflows', name)]),
);
const stepsOf = ({ jobs }) => Object.values(jobs).flatMap(({ steps }) => steps);
const settingsOf = (steps, action) => steps.filter(({ uses }) => uses?.includes(action)).map((step) => step.with ?? {});

const waitingJobs = Object.entries(examples).flatMap(([name, { jobs }]) =>
  Object.values(jobs).flatMap(({ steps }) =>
    settingsOf(steps, 'emr-guard/')
      .filter((inputs) => ['apply', 'destroy', 'wait'].includes(inputs.mode) && !inputs['dry-run'])
      .map((inputs) => [name, inputs, steps]),
  ),
);

test.each(waitingJobs)(
  'the credentials of %s last an hour past the deadline, for a last Terraform',
  (_, inputs, steps) => {
    const minutes = Number(inputs['timeout-minutes'] ?? read('action.yml').inputs['timeout-minutes'].default);
    const [{ 'role-duration-seconds': seconds = 3600 }] = settingsOf(steps, 'configure-aws-credentials');
    expect(seconds / 60).toBeGreaterThanOrEqual(minutes + 60);
  },
);

test("destroy-on-close starts despite conflicts and on a schedule, and checks out no pull request's code", () => {
  const workflow = examples['destroy-on-close.yml'];
  expect(Object.keys(workflow.on)).toEqual(['pull_request_target', 'schedule']);
  expect(settingsOf(stepsOf(workflow), 'actions/checkout')).toEqual([{}, {}]);
});

test.each(['rerun-on-accept.yml', 'forks.yml'])('%s checks nothing out', (name) => {
  expect(settingsOf(stepsOf(examples[name]), 'actions/checkout')).toEqual([]);
});

test('Terraform 0.11 is the one release that can still verify providers', () => {
  const steps = stepsOf(examples['wait-terraform-0.11.yml']);
  expect(settingsOf(steps, 'setup-terraform')).toMatchObject([{ terraform_version: '0.11.15' }]);
});

test('every job that judges a sign-off has the same policy', () => {
  const gates = Object.values(examples)
    .flatMap((workflow) => settingsOf(stepsOf(workflow), 'emr-guard/'))
    .filter((inputs) => inputs.mode === 'apply' || inputs['fail-on-severity']);
  const policies = gates.map((inputs) => `${inputs['fail-on-severity']} ${inputs['allow-self-accept']}`);
  expect(new Set(policies)).toEqual(new Set(['error false']));
});

test.each(['apply.yml', 'replace.yml', 'watch.yml', 'destroy-manual.yml'])(
  '%s waits its turn, and is not dropped',
  (name) => {
    expect(examples[name].concurrency).toEqual({ group: 'terraform-etl', queue: 'max' });
  },
);
