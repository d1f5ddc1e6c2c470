import { expect, test } from '@jest/globals';
import { EDITS, liveRoutesIn, memory } from '../support/live-edits.js';
import { CLUSTER_ID, planOf, recorded, SLASH, step, UNKNOWN } from '../support/plans.js';

const commandsFor = (resource) => liveRoutesIn(planOf(resource))?.flatMap(({ commands }) => commands);

test.each([
  ['fleetTargets', /--instance-fleet InstanceFleetId=if-CORE,TargetOnDemandCapacity=5,TargetSpotCapacity=0 /],
  ['configurations', new RegExp(`modify-instance-groups --cluster-id ${CLUSTER_ID} .* --region us-east-1$`)],
  ['fleetConfigurations', /--instance-fleet file:\/\/if-CORE.json/],
  ['steps', /^aws emr add-steps /],
  ['keepAlive', / --auto-terminate /],
  ['network', /'{"subnetIds":\["subnet-0a","subnet-0b"\],"securityGroupIds":\["sg-0c"\]}' --region eu-west-1$/],
])('%s can be changed on the running resource', (edit, command) => {
  expect(commandsFor(EDITS[edit]()).at(-1)).toMatch(command);
});

test('no command holds a hidden value', () => {
  const routes = [recorded('configurations-real-change'), planOf(EDITS.steps())].map((plan) => liveRoutesIn(plan));
  expect(routes.flat()).toHaveLength(2);
  expect(JSON.stringify(routes)).not.toMatch(/8g|hunter2/);
});

test('two edits get two routes, and a needless cause is named as still to be fixed', () => {
  const [before, after] = [true, false].map((keeps) => ({ keep_job_flow_alive_when_no_steps: keeps }));
  const edits = { before: { ...before, ...SLASH.before }, after: { ...after, ...SLASH.after } };
  const routes = liveRoutesIn(planOf(EDITS.configurations(edits)));
  expect(routes).toHaveLength(2);
  expect(routes[1].afterwards).toMatch(/The fix for `log_uri` is needed too.$/);
});

test.each([
  ['another edit replaces it anyway', EDITS.keepAlive({ after: { release_label: 'emr-7.1.0' } })],
  ['the replacement is asked for', EDITS.keepAlive({ action_reason: 'replace_by_request' })],
  ['a key is deleted', EDITS.configurations({ before: { configurations_json: memory('4g', { old: '1' }) } })],
  ['the document is unknown', EDITS.configurations({ after: { configurations_json: UNKNOWN } })],
  ['the release is too old', EDITS.configurations({ both: { release_label: 'emr-5.20.0' } })],
  ['it is too old for HBase', EDITS.configurations({ both: { release_label: 'emr-5.29.0', applications: ['HBase'] } })],
  ['a step is edited', EDITS.steps({ after: { step: [step('setup', 'again'), step('load')] } })],
  ['a target is unknown', EDITS.fleetTargets({ after: { 'core_instance_fleet.0.target_spot_capacity': UNKNOWN } })],
  ['a subnet is unknown', EDITS.network({ after: { 'network_configuration.0.subnet_ids.1': UNKNOWN } })],
  ['the subnets are sensitive', EDITS.network({ marked: ['network_configuration.0.subnet_ids'] })],
])('there is no route where %s', (_, resource) => {
  expect(commandsFor(resource)).toBeUndefined();
});
