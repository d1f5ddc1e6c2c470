import { expect, test } from '@jest/globals';
import { EDITS, liveRoutesIn } from '../support/live-edits.js';
import { planOf, recorded, SLASH, step, UNKNOWN } from '../support/plans.js';

const commandsFor = (resource) => liveRoutesIn(planOf(resource))?.flatMap(({ commands }) => commands);

test.each([
  ['fleetTargets', /--instance-fleet InstanceFleetId=if-CORE,TargetOnDemandCapacity=5,TargetSpotCapacity=0 /],
  ['steps', /^aws emr add-steps /],
  ['keepAlive', / --auto-terminate /],
  ['network', /'{"subnetIds":\["subnet-0a","subnet-0b"\],"securityGroupIds":\["sg-0c"\]}' --region eu-west-1$/],
])('%s can be changed on the running resource', (edit, command) => {
  expect(commandsFor(EDITS[edit]()).at(-1)).toMatch(command);
});

test('no command holds a hidden value', () => {
  const routes = liveRoutesIn(planOf(EDITS.steps()));
  expect(routes).toHaveLength(1);
  expect(JSON.stringify(routes)).not.toContain('hunter2');
});

test('a core fleet is warned of the fewest nodes that HDFS needs', () => {
  expect(liveRoutesIn(planOf(EDITS.fleetTargets()))[0].caveat).toContain('`dfs.replication`');
});

test('an edit of `configurations_json` has no route', () => {
  expect(liveRoutesIn(recorded('configurations-real-change'))).toBeUndefined();
});

test('two edits get two routes, and a needless cause is named as still to be fixed', () => {
  const [before, after] = [true, false].map((keeps) => ({ keep_job_flow_alive_when_no_steps: keeps }));
  const edits = { before: { ...before, ...SLASH.before }, after: { ...after, ...SLASH.after } };
  const routes = liveRoutesIn(planOf(EDITS.steps(edits)));
  expect(routes).toHaveLength(2);
  expect(routes[1].afterwards).toMatch(/The fix for `log_uri` is needed too.$/);
});

test.each([
  ['another edit replaces it anyway', EDITS.keepAlive({ after: { release_label: 'emr-7.1.0' } })],
  ['the replacement is asked for', EDITS.keepAlive({ action_reason: 'replace_by_request' })],
  ['a step is edited', EDITS.steps({ after: { step: [step('setup', 'again'), step('load')] } })],
  ['a target is unknown', EDITS.fleetTargets({ after: { 'core_instance_fleet.0.target_spot_capacity': UNKNOWN } })],
  ['a subnet is unknown', EDITS.network({ after: { 'network_configuration.0.subnet_ids.1': UNKNOWN } })],
  ['the subnets are sensitive', EDITS.network({ marked: ['network_configuration.0.subnet_ids'] })],
])('there is no route where %s', (_, resource) => {
  expect(commandsFor(resource)).toBeUndefined();
});
