import { listOf, quote } from '../base/prose.js';
import { securityGroupIds, subnetIds } from '../plan/cluster.js';
import { type Change, destroys } from '../plan/model.js';
import { textAt } from '../plan/value.js';
import { CLUSTER, SECURITY_CONFIGURATION, SECURITY_GROUP, SUBNET } from '../provider/types.js';
import { type Context, ifAffected, type Observation, type Rule } from './engine/rule.js';
import { CLUSTER_BUGS } from './known-bugs/cluster.js';
import { affectedVersions } from './known-bugs/model.js';

const BUG = CLUSTER_BUGS['destroy-race'];
const AFFECTED = affectedVersions(BUG);
const FLAW = `AWS provider versions before ${BUG.fixedIn} return while the cluster is still terminating`;
const UPGRADE = `Upgrade the AWS provider to ${BUG.fixedIn} or later, or`;
const TEAR_DOWN = `${UPGRADE} tear the stack down with emr-guard's \`mode: destroy\`, which waits for the cluster.`;
const REPLACE = `${UPGRADE} apply this plan with emr-guard's \`mode: apply\`, which waits for the cluster and carries on.`;
// Destroy mode and apply mode need a newer Terraform than 0.11.
const BY_HAND = `${UPGRADE} destroy the cluster alone, run \`mode: wait\`, then plan and apply the rest.`;

export const destroyRace: Rule = {
  id: 'destroy-race',
  severity: 'error',
  summary: 'Provider before 3.70.0: what a cluster uses is deleted while the cluster is still terminating',

  check: (context) =>
    ifAffected(context.provider, AFFECTED, races(context)).map((race) =>
      race.severity === 'notice' ? race : { ...race, failsApply: true },
    ),
};

function races(context: Context): Observation[] {
  const destroyed = context.changesOf(SECURITY_CONFIGURATION, SECURITY_GROUP, SUBNET).filter(destroys);
  const byId = new Map(
    destroyed.map((change) => [textAt(change.before, 'id') ?? textAt(change.before, 'name'), change]),
  );
  // 0.11 prints no attribute of what it deletes, so one end of a link can be missing.
  const isFlat = context.plan.format === 'text-0.11';
  const mayUse = {
    delete: names(isFlat ? destroyed : []),
    replace: names(isFlat ? destroyed.filter(({ action }) => action === 'delete') : []),
  };

  return context
    .changesOf(CLUSTER)
    .filter(destroys)
    .flatMap((change): Observation[] => {
      const { before } = change;
      const fix = isFlat ? BY_HAND : change.action === 'delete' ? TEAR_DOWN : REPLACE;
      const ids = [textAt(before, 'security_configuration') ?? [], securityGroupIds(before), subnetIds(before)].flat();
      const used = [...new Set(ids.flatMap((id) => byId.get(id) ?? []))];
      if (used.length > 0) {
        return [
          {
            change,
            fix,
            message: `The apply can fail part-way: ${FLAW}, and AWS then refuses to delete ${names(used)}.`,
          },
        ];
      }
      const suspects = change.action === 'delete' ? mayUse.delete : ids.length > 0 && mayUse.replace;
      if (!suspects) return [];
      const message = `If this cluster uses ${suspects}, the apply can fail part-way: ${FLAW}.`;
      return [{ change, severity: 'notice', message, fix }];
    });
}

function names(changes: Change[]): string {
  return listOf(changes.map(({ address }) => quote(address)));
}
