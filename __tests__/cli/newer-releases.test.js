import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { NEWEST_RELEASES } from '../../src/provider/releases.js';
import { application, newCluster } from '../support/launches.js';
import { cluster, CLUSTER_ID, planOf, resource, taskGroup } from '../support/plans.js';
import { removeScratch, runCli, scratch } from '../support/processes.js';

const next = (version) => `${version.replace(/\d+$/, (minor) => Number(minor) + 1)}.0`;
const NEWER = `emr-${next(NEWEST_RELEASES.standard)}`;
const NEWER_SPARK = `emr-spark-${next(NEWEST_RELEASES.spark)}`;
const on = (release_label) => ({ release_label });
const upgrade = { before: on('emr-7.1.0'), after: on(NEWER) };

/** Each plan's resources, and the label that its line names, if it has one. */
const CASES = {
  'a new cluster': [[newCluster(on(NEWER))], NEWER],
  'a replaced cluster': [[cluster(upgrade)], NEWER],
  'a new application': [[application(on(NEWER_SPARK))], NEWER_SPARK],
  'an application that is upgraded': [
    [resource('aws_emrserverless_application', { action: 'update', ...upgrade })],
    NEWER,
  ],
  'a new task group': [
    [cluster({ action: 'no-op', both: on(NEWER) }), taskGroup({ action: 'create', after: { cluster_id: CLUSTER_ID } })],
    NEWER,
  ],
  'a patch of the newest known release': [[newCluster(on(`emr-${NEWEST_RELEASES.standard}.9`))]],
  'a cluster that is only updated': [
    [cluster({ action: 'update', both: on(NEWER), after: { tags: { team: 'etl' } } })],
  ],
  'a sensitive label': [[newCluster(on(NEWER), { marked: ['release_label'] })]],
  'a cluster whose launch-release is ignored': [[newCluster(on(NEWER), { address: 'aws_emr_cluster.ignored' })]],
};

let stacks;
beforeAll(async () => {
  const files = Object.entries(CASES).map(([name, [resources]]) => [
    `${name}/plan.json`,
    JSON.stringify(planOf(...resources)),
  ]);
  const args = ['analyze', '*/plan.json', '--format', 'json', '--ignore-rules', 'launch-release:*.ignored'];
  ({ stacks } = JSON.parse((await runCli(args, { cwd: scratch(Object.fromEntries(files)) })).stdout));
});
afterAll(removeScratch);

test.each(Object.entries(CASES).map(([name, [, label]]) => [name, label]))(
  '%s has "Not checked" for: %s',
  (name, label) => {
    const { notChecked = [], error } = stacks.find((stack) => stack.name.startsWith(`${name}/`));

    expect(error).toBeUndefined();
    expect(notChecked).toEqual(label ? [expect.stringContaining(`\`${label}\``)] : []);
  },
);
