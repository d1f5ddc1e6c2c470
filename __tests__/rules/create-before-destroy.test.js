import { describe, expect, test } from '@jest/globals';
import { checker } from '../support/launches.js';
import { cluster, CLUSTER_ID, resource, securityConfiguration, taskGroup, UNKNOWN } from '../support/plans.js';

const findings = checker('create-before-destroy');

test.each([
  ['create-first', {}, 1],
  ['create-first', { name: UNKNOWN }, 0],
  ['create-first', { name: 'strict-2' }, 0],
  ['create-first', { region: 'eu-west-1' }, 0],
  ['replace', {}, 0],
])('a security configuration planned as %s with %j', (action, after, count) => {
  expect(findings(securityConfiguration({ action, after }))).toHaveLength(count);
});

describe.each([
  ['removed from', (edits) => resource('aws_emr_managed_scaling_policy', edits)],
  ['shrunk to 0 on', taskGroup],
])('what is %s the old cluster first', (fate, make) => {
  const follower = (action, cluster_id = CLUSTER_ID, edits = {}) =>
    make({ action, ...edits, before: { cluster_id }, after: { cluster_id: UNKNOWN } });
  const overlapping = cluster({ action: 'create-first' });

  test('is a notice, with a block to paste', () => {
    expect(findings(overlapping, follower('replace'))).toMatchObject([
      {
        severity: 'notice',
        message: expect.stringContaining(`${fate} the old \`aws_emr_cluster.main\``),
        snippet: expect.stringContaining('create_before_destroy'),
      },
    ]);
  });

  test('has no block to paste in a module that may not be ours', () => {
    const [{ fix, snippet }] = findings(overlapping, follower('replace', CLUSTER_ID, { address: 'module.emr.a.b' }));
    expect([fix, snippet]).toEqual([expect.stringContaining('`module.emr` takes no'), undefined]);
  });

  test.each([
    ['it creates first too', overlapping, follower('create-first')],
    ['it is meant to go', overlapping, follower('delete')],
    ['it belongs to another cluster', overlapping, follower('replace', 'j-OTHER')],
    ['the cluster goes first anyway', cluster(), follower('replace')],
  ])('is silent when %s', (_, ...resources) => {
    expect(findings(...resources)).toEqual([]);
  });
});

test('a scaling policy that creates first on a cluster that stays removes itself', () => {
  const policy = (action) => resource('aws_emr_managed_scaling_policy', { action, both: { cluster_id: CLUSTER_ID } });

  expect(findings(policy('create-first'))).toMatchObject([{ message: expect.stringContaining('left with none') }]);
  expect(findings(policy('replace'))).toEqual([]);
});

describe('a deposed cluster', () => {
  const deposed = (before) => cluster({ action: 'delete', deposed: '1a2b3c4d', before });

  test('after a failed launch, is lost even to a revert', () => {
    expect(findings(cluster({ action: 'create' }), deposed())).toMatchObject([
      { severity: 'warning', deposed: '1a2b3c4d', message: expect.stringContaining('even if the code was reverted') },
    ]);
  });

  test('after a failed terminate, runs beside the new one', () => {
    expect(findings(cluster({ action: 'no-op' }), deposed())[0].message).toContain('beside the new one');
  });

  test('is silent once it is ending, as is a cluster that is not deposed', () => {
    expect(findings(deposed({ cluster_state: 'TERMINATING' }))).toEqual([]);
    expect(findings(cluster({ action: 'delete' }))).toEqual([]);
  });
});
