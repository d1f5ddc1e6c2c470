import { expect, test } from '@jest/globals';
import { clusterArn } from '../../support/fake-emr.js';
import { clusterChange, scopeWith, startGuarded } from './guarded.js';

const [OURS, OTHER] = ['123456789012', '210987654321'];
const [OWNER, CALLER] = [`Account ${OTHER} is not in`, `credentials are for account ${OTHER}`];

const roleIn = (account) => ({
  address: 'r.emr',
  type: 'aws_iam_role',
  arn: `arn:aws:iam::${account}:role/emr`,
  change: {},
});
const VANISHED = { address: 'c.etl', type: 'aws_emr_cluster', id: 'j-A', arn: clusterArn('j-A') };
const subnetIn = (account, region = 'us-east-1') => `arn:aws:ec2:${region}:${account}:subnet/a`;

async function blockersOf(scope, { account = OURS, clusters, ...options } = {}) {
  const { aws, guards } = await startGuarded(clusters, options);
  aws.account = account;
  return (await guards.check(scopeWith(scope))).blockers;
}

test.each([
  ['an allowed ARN', { doomed: [roleIn(OURS)] }, OURS, []],
  ["an allowed ARN, and another account's credentials", { doomed: [roleIn(OURS)] }, OTHER, [CALLER]],
  ['an ARN of another account', { doomed: [roleIn(OURS), roleIn(OTHER)] }, OURS, [OWNER]],
  ['an ARN with no account', { doomed: [{ ...roleIn(OURS), arn: 'arn:aws:s3:::logs' }] }, OURS, []],
  ['nothing to do', {}, OTHER, [CALLER]],
  ['only an update', { changed: [{ ...roleIn(OTHER), before: roleIn(OTHER) }] }, OTHER, [OWNER, CALLER]],
])('allowed-account-ids and a plan with %s', async (_, scope, account, expected) => {
  const blockers = await blockersOf(scope, { account, allowedAccountIds: [OURS] });

  expect(blockers).toEqual(
    expected.map((text) => ({ reason: 'account-not-allowed', problem: expect.stringContaining(text) })),
  );
  expect(await blockersOf(scope, { account })).toEqual([]);
});

test('allowed-account-ids covers a cluster whose ARN only EMR knows', async () => {
  const doomed = [{ ...VANISHED, arn: undefined, change: clusterChange('j-A') }];

  const blockers = await blockersOf(
    { doomed },
    { account: OTHER, allowedAccountIds: [OTHER], clusters: { 'j-A': {} } },
  );

  expect(blockers).toMatchObject([{ problem: expect.stringContaining(`Account ${OURS} is not in`) }]);
});

test.each([
  ['nothing else', [], 1],
  ['something in another account', [subnetIn(OTHER)], 1],
  ['something in another region', [subnetIn(OURS, 'eu-west-1')], 1],
  ['something with no region', [subnetIn(OURS, '')], 1],
  ['something beside it', [subnetIn(OURS)], 0],
])('a cluster that nobody sees, when the refresh found %s', async (_, found, count) => {
  expect(await blockersOf({ doomed: [VANISHED], found })).toMatchObject(
    Array(count).fill({ reason: 'cluster-not-found' }),
  );
});

test.each([
  ['our credentials are for its account', OURS, []],
  ['the provider reaches its account', OTHER, [subnetIn(OURS)]],
])('a role that was deleted by hand is no blocker when %s', async (_, account, found) => {
  expect(await blockersOf({ doomed: [{ ...roleIn(OURS), change: undefined }], found }, { account })).toEqual([]);
});

test("a cluster that failed to launch has no ARN, and is looked for in its provider's region", async () => {
  const scope = { doomed: [{ ...VANISHED, arn: undefined }], providerOf: () => ({ region: 'eu-west-1' }) };
  const clusters = { 'j-A': { region: 'eu-west-1', state: 'TERMINATED_WITH_ERRORS' } };

  expect(await blockersOf(scope, { clusters })).toEqual([]);
});

test.each([
  [false, 0],
  [true, 1],
])('our default region stands for that of a provider only if that sets none (%s)', async (setsRegion, count) => {
  const doomed = [{ address: 's.a', type: 'aws_subnet', arn: subnetIn(OURS) }];

  expect(await blockersOf({ doomed, providerOf: () => ({ setsRegion }) })).toHaveLength(count);
});
