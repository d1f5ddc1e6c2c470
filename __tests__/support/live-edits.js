import { cluster, findingsIn, fleetCluster, resource, step, UNKNOWN } from './plans.js';

/* Edits that replace a resource, and that can be made on the running one. */

export function liveRoutesIn(source) {
  return findingsIn(source, '6.46.0').find(({ rule, partOf }) => rule === 'forced-replacement' && !partOf).liveRoutes;
}

const editing =
  (make, before, after) =>
  (edits = {}) =>
    make({ ...edits, before: { ...before, ...edits.before }, after: { ...after, ...edits.after } });

const application = (edits) =>
  resource('aws_emrserverless_application', edits, {
    live: { id: '00example', arn: 'arn:aws:emr-serverless:eu-west-1:123456789012:/applications/00example' },
    recreated: { id: UNKNOWN, arn: UNKNOWN },
  });
const network = (...subnet_ids) => ({ 'network_configuration.0': { security_group_ids: ['sg-0c'], subnet_ids } });

export const EDITS = {
  fleetTargets: editing(fleetCluster, {}, { 'core_instance_fleet.0.target_on_demand_capacity': 5 }),
  steps: editing(cluster, { step: [step('setup')] }, { step: [step('setup'), step('load', 'run', 'hunter2')] }),
  keepAlive: editing(
    cluster,
    { keep_job_flow_alive_when_no_steps: true },
    { keep_job_flow_alive_when_no_steps: false },
  ),
  network: editing(
    (edits) => application({ forces: ['network_configuration.0.subnet_ids'], ...edits }),
    network('subnet-0a'),
    network('subnet-0a', 'subnet-0b'),
  ),
};
