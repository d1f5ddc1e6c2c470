import { cluster, findingsOfRule, fleetCluster, planOf, recorded, resource, UNKNOWN } from './plans.js';

export const CLUSTER_ADDRESS = 'aws_emr_cluster.main';

/** A cluster that the plan creates with these arguments, on emr-6.15.0 unless they say otherwise. */
export const newCluster = (after = {}, edits = {}) => cluster({ action: 'create', after, ...edits });
export const newFleetCluster = (after = {}, edits = {}) => fleetCluster({ action: 'create', after, ...edits });

export const FLEET_CLUSTER_ID = recorded('fleet-scaled-outside').resource_changes[0].change.before.id;

export const instanceTypes = (count) =>
  Array.from({ length: count }, (_, index) => ({ instance_type: `m5.${index + 2}xlarge` }));

const FLEET = {
  cluster_id: FLEET_CLUSTER_ID,
  name: 'workers',
  instance_type_configs: instanceTypes(1),
  launch_specifications: [],
  target_on_demand_capacity: 0,
  target_spot_capacity: 2,
};

export const taskFleet = (edits) =>
  resource('aws_emr_instance_fleet', edits, { live: { ...FLEET, id: 'if-1' }, recreated: { ...FLEET, id: UNKNOWN } });

export const application = (after) =>
  resource('aws_emrserverless_application', { action: 'create', after: { release_label: 'emr-7.1.0', ...after } });

/** A resource that the plan leaves alone. */
export const kept = (type, name, both) => resource(type, { address: `${type}.${name}`, action: 'no-op', both });
export const created = (type, name, after) => resource(type, { address: `${type}.${name}`, action: 'create', after });

/** A plan with a configuration. By address, `links` says what each argument, or `block.argument`, refers to. */
export function referring(links, ...resources) {
  const declared = Object.entries(links).map(([address, references]) => {
    const expressions = {};
    for (const [path, addresses] of Object.entries(references)) {
      const [name, block] = path.split('.').reverse();
      (block ? (expressions[block] ??= [{}])[0] : expressions)[name] = { references: addresses };
    }
    return { address, expressions };
  });
  return { ...planOf(...resources), configuration: { root_module: { resources: declared } } };
}

/** A plan with the configuration of CLUSTER_ADDRESS. `references` maps arguments of `ec2_attributes` to resources. */
export function configured(references, ...resources) {
  const links = Object.entries(references).map(([name, address]) => [
    `ec2_attributes.${name}`,
    [`${address}.id`, address],
  ]);
  return referring(
    { [CLUSTER_ADDRESS]: { 'ec2_attributes.instance_profile': [], ...Object.fromEntries(links) } },
    ...resources,
  );
}

/** A rule's findings in a plan, or in a plan of these resources. */
export function checker(rule) {
  return (...input) => findingsOfRule(rule)(input[0].entry ? planOf(...input) : input[0]);
}

export const REFUSED = { severity: 'error', failsApply: true, failsLaunch: true };

/** Findings at a glance. Only an error may predict a failure. */
export const outcomes = (findings) =>
  findings.map(({ severity, failsApply, topic }) => `${failsApply ? 'fails' : severity}: ${topic}`);
