import { expect, test } from '@jest/globals';
import { describeFailedLaunch } from '../../../src/operate/apply/failed-launch.js';
import { Secrets } from '../../../src/terraform/secrets.js';
import { cluster, planOf, readPlan } from '../../support/plans.js';

function descriptionOf(edits, status, secret = []) {
  const plan = readPlan(planOf(cluster(edits)));
  const secrets = new Secrets();
  secrets.add(secret);
  const died = { id: 'j-NEW', state: 'TERMINATED_WITH_ERRORS', stateChangeReason: {}, errorDetails: [], ...status };
  return describeFailedLaunch(plan, plan.changes[0], died, (text) => secrets.hide(text));
}

test("hides the cluster's arguments and properties where EMR quotes them", () => {
  const after = {
    bootstrap_action: [{ name: 'setup', path: 's3://scripts/setup.sh', args: ['--token=example-token'] }],
    configurations_json: '[{"Classification":"hive-site","Properties":{"password":"example-password"}}]',
  };
  const errorDetails = [{ code: 'E', message: 'The password example-password is wrong' }];
  const stateChangeReason = { code: 'BOOTSTRAP_FAILURE', message: 's3://scripts/setup.sh rejected example-token' };

  expect(descriptionOf({ after }, { stateChangeReason, errorDetails })).toContain(
    "EMR's reason: `BOOTSTRAP_FAILURE: s3://scripts/setup.sh rejected ***`. Error detail: `E: The password *** is wrong`.",
  );
});

test('hides the secrets of the run', () => {
  const stateChangeReason = { code: 'VALIDATION_ERROR', message: 'example-generated is too short' };

  expect(descriptionOf({}, { stateChangeReason }, ['example-generated'])).toContain('*** is too short');
});

test.each([
  [[], 's3://logs/j-NEW/', 'Its logs are in `s3://logs/j-NEW/`'],
  [['log_uri'], 's3://logs/j-NEW/', 'Its logs are in the folder `j-NEW` of its `log_uri`'],
  [[], undefined, 'EMR gives no reason. It has no `log_uri`'],
])('with %j sensitive and logs at %j, it says: %s', (marked, logUri, words) => {
  expect(descriptionOf({ marked }, { logUri })).toContain(words);
});
