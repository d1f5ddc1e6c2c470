import { afterAll, expect, test } from '@jest/globals';
import { ProviderVersion } from '../../src/provider/version.js';
import { application, newCluster } from '../support/launches.js';
import { cluster, planOf, readPlan, UNKNOWN, withoutSource } from '../support/plans.js';
import { removeScratch, runCli, scratch } from '../support/processes.js';

afterAll(removeScratch);

const findings = (today, change) =>
  withoutSource({ plan: readPlan(planOf(change)), provider: new ProviderVersion(), today }).findings.filter(
    ({ rule }) => rule === 'end-of-support',
  );

test.each([
  ['emr-5.35.0', '2026-08-31', '2026-09-01'],
  ['emr-6.5.0', '2026-08-31', '2026-09-01'],
  ['emr-5.36.2', '2027-06-29', '2027-06-30'],
  ['emr-6.10.0', '2027-06-29', '2027-06-30'],
  ['emr-7.10.0', '2027-08-30', '2027-08-31'],
  ['emr-7.11.0', '2027-11-03', '2027-11-04'],
  ['emr-spark-8.0.0', '2028-05-20', '2028-05-21'],
])('%s is silent on %s, and has a notice on %s', (release_label, lastDay, firstDay) => {
  expect(findings(lastDay, newCluster({ release_label }))).toEqual([]);
  expect(findings(firstDay, newCluster({ release_label }))).toMatchObject([
    { severity: 'notice', message: expect.stringContaining(`on ${firstDay}. It still launches`) },
  ]);
});

test('after the end of life, the release may go at any time', () => {
  expect(findings('2028-08-31', application())[0].message).toContain('at any time');
});

test.each([
  ['a release newer than the data', newCluster({ release_label: 'emr-7.15.0' })],
  ['an unknown release', newCluster({ release_label: UNKNOWN })],
  ['a cluster that is only updated', cluster({ action: 'update' })],
])('is silent for %s', (_, change) => {
  expect(findings('2040-01-01', change)).toEqual([]);
});

test("the notice comes with the date, and leaves the replacement's id alone", async () => {
  const cwd = scratch({ 'plan.json': JSON.stringify(planOf(cluster({ after: { name: 'renamed' } }))) });
  const on = async (date) => {
    const env = { SOURCE_DATE_EPOCH: String(Date.parse(date) / 1000) };
    const { stdout } = await runCli(['analyze', 'plan.json', '--format', 'json'], { cwd, env });
    return JSON.parse(stdout).stacks[0].findings.map(({ rule, id }) => ({ rule, id }));
  };
  const [before, after] = await Promise.all([on('2027-06-29'), on('2027-06-30')]);

  expect(after).toEqual([...before, { rule: 'end-of-support', id: expect.any(String) }]);
});
