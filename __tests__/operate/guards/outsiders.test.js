import { expect, test } from '@jest/globals';
import { Refusal } from '../../support/emr-protocol.js';
import { clusterArn } from '../../support/fake-emr.js';
import { scopeWith, startGuarded } from './guarded.js';

const CONFIGURATION = { address: 's.etl', type: 'aws_emr_security_configuration', id: 'etl', change: {} };

const scopeOf = (doomed) => scopeWith({ doomed });

async function outsidersOf(doomed, provider) {
  const user = (region, state) => ({ region, state, securityConfiguration: 'etl' });
  const { guards } = await startGuarded({
    'j-OURS': user('eu-west-1'),
    'j-EUROPE': user('eu-west-1'),
    'j-ENDED': user('eu-west-1', 'TERMINATED'),
    'j-UNRELATED': { region: 'eu-west-1' },
    'j-DEFAULT': user('us-east-1'),
    'j-ASIA': user('ap-south-1'),
  });
  const { blockers } = await guards.check(scopeWith({ doomed, providerOf: () => provider }));
  return blockers.map(({ problem }) => /j-\w+/.exec(problem)[0]);
}

test('looks for other users of a security configuration in the region of its own clusters', async () => {
  const change = { before: { security_configuration: 'etl' } };
  const ours = {
    address: 'c.etl',
    type: 'aws_emr_cluster',
    id: 'j-OURS',
    arn: clusterArn('j-OURS', 'eu-west-1'),
    change,
  };

  expect(await outsidersOf([ours, CONFIGURATION])).toEqual(['j-EUROPE']);
});

test.each(['ListSteps', 'ListClusters'])('does not take a refused %s for an empty list', async (action) => {
  const { guards, aws } = await startGuarded({ 'j-A': {} });
  aws.fail(action, new Refusal('InvalidRequestException', 'The marker is not valid.'));

  await expect(guards.check(scopeOf([{ type: 'aws_emr_cluster', id: 'j-A' }, CONFIGURATION]))).rejects.toThrow(
    `${action} failed`,
  );
});

test.each([
  ['its own region', [{ ...CONFIGURATION, region: 'ap-south-1' }], ['j-ASIA']],
  [
    'the region of the stack',
    [CONFIGURATION, { type: 'aws_vpc', change: {}, arn: 'arn:aws:ec2:ap-south-1:123456789012:vpc/vpc-1' }],
    ['j-ASIA'],
  ],
  ['the default region', [CONFIGURATION], ['j-DEFAULT']],
])('with no cluster left, it looks in %s', async (_, doomed, expected) => {
  expect(await outsidersOf(doomed)).toEqual(expected);
});

test("or else in the provider's region", async () => {
  expect(await outsidersOf([CONFIGURATION], { region: 'ap-south-1' })).toEqual(['j-ASIA']);
});

test('a user that is terminating is waited for, and is no blocker', async () => {
  const { guards } = await startGuarded({ 'j-B': { state: 'TERMINATING', securityConfiguration: 'etl' } });

  expect((await guards.check(scopeOf([CONFIGURATION]))).blockers).toEqual([]);
  expect(guards.preparations()).toMatchObject([{ title: 'Wait for `j-B` to end' }]);
});
