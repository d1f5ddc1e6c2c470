import { type Change, CLUSTER, destroys, SECURITY_CONFIGURATION } from '../plan/model.js';
import { textAt } from '../plan/value.js';
import { listOf, quote } from '../report/prose.js';
import type { Rule } from './rule.js';

export const securityConfigurationInUse: Rule = {
  id: 'security-configuration-in-use',
  severity: 'error',
  summary: 'A security configuration is destroyed while a cluster that the plan keeps uses it, so the apply fails',

  check(context) {
    const keptClusters = context.changesOf(CLUSTER).filter((cluster) => !destroys(cluster));
    return context
      .changesOf(SECURITY_CONFIGURATION)
      .filter(destroys)
      .flatMap((change) => {
        const users = keptClusters.filter((cluster) => uses(cluster, change)).map(({ address }) => quote(address));
        if (users.length === 0) return [];
        return {
          change,
          message: `The apply will fail: AWS refuses to delete this security configuration while ${listOf(users)} ${users.length === 1 ? 'uses' : 'use'} it, and waiting does not help.`,
          fix:
            change.action === 'replace'
              ? 'Use `name_prefix` with `create_before_destroy`, which replaces the cluster too. Or add the new configuration under another name, and remove this one when the cluster is gone.'
              : 'Keep it until the cluster is gone, or let Terraform forget it with a `removed` block.',
        };
      });
  },
};

function uses(cluster: Change, configuration: Change): boolean {
  const name = textAt(configuration.before, 'name');
  // A name is unique only within its region.
  const regions = new Set([cluster, configuration].flatMap(({ before }) => textAt(before, 'region') ?? []));
  return name !== undefined && textAt(cluster.before, 'security_configuration') === name && regions.size <= 1;
}
