import { groupBy } from '../base/group-by.js';
import { listOf, quote } from '../base/prose.js';
import { modulePrefix } from '../plan/address.js';
import { type Change, destroys } from '../plan/model.js';
import { textAt } from '../plan/value.js';
import { locationOf } from '../provider/arn.js';
import { CLUSTER, SECURITY_CONFIGURATION } from '../provider/types.js';
import type { Observation, Rule } from './engine/rule.js';
import { neighboursIn } from './surroundings/neighbours.js';
import { inSamePlace } from './surroundings/places.js';

export const securityConfigurationInUse: Rule = {
  id: 'security-configuration-in-use',
  severity: 'error',
  summary: 'A security configuration is destroyed while a cluster that the plan keeps uses it, so the apply fails',

  check(context) {
    const { plan } = context;
    const clusters = context.changesOf(CLUSTER);
    const kept = groupBy(clusters, (cluster) => (destroys(cluster) ? undefined : usedBy(cluster)));
    const neighbours = groupBy(clusters, (cluster) => inModuleOf(cluster, usedBy(cluster)));
    return context
      .changesOf(SECURITY_CONFIGURATION)
      .filter(destroys)
      .flatMap((change) => {
        const name = textAt(change.before, 'name') ?? '';
        if (!kept.has(name)) return [];
        const isNear = sharesLocation(neighbours.get(inModuleOf(change, name)) ?? []);
        const namesakes = neighboursIn(plan)
          .resourcesOf(SECURITY_CONFIGURATION, name)
          .filter(({ address }) => address !== change.address);
        const isWith = (cluster: Change) => (configuration: Change) => inSamePlace(plan, configuration, cluster);
        const users = (kept.get(name) ?? [])
          .filter(isNear)
          .filter((cluster) => isWith(cluster)(change) ?? !namesakes.some(isWith(cluster)));
        const sure = users.filter((cluster) => isWith(cluster)(change));
        return users.length === 0 ? [] : observe(change, sure.length > 0 ? sure : users, sure.length > 0);
      });
  },
};

function observe(change: Change, users: Change[], isSure: boolean): Observation {
  const use = `${listOf(users.map(({ address }) => quote(address)))} ${users.length === 1 ? 'uses' : 'use'}`;
  const fix =
    change.action === 'replace'
      ? "Use `name_prefix` with `create_before_destroy`, which replaces the cluster too, and apply that with emr-guard's `mode: apply`. Or add the new configuration under another name, and remove this one when the cluster is gone."
      : 'Keep it until the cluster is gone, or let Terraform forget it with a `removed` block.';
  const message = isSure
    ? `The apply will fail: AWS refuses to delete this security configuration while ${use} it, and waiting does not help.`
    : `${use} a security configuration of this name. If it is in the same account and region, which the plan does not tell, AWS refuses the delete and the apply fails.`;
  return { change, message, fix, ...(isSure ? { failsApply: true } : { severity: 'warning' }) };
}

function usedBy(cluster: Change): string | undefined {
  return textAt(cluster.before, 'security_configuration');
}

function inModuleOf({ address }: Change, name = ''): string {
  return JSON.stringify([modulePrefix(address), name]);
}

/** A security configuration has no ARN, so the clusters that use it in its own module tell where it can be. */
function sharesLocation(neighbours: Change[]): (cluster: Change) => boolean {
  const placeOf = ({ before }: Change) => locationOf(textAt(before, 'arn'));
  const locations = new Set(neighbours.map(placeOf));
  return (cluster) => locations.size === 0 || locations.has(placeOf(cluster));
}
