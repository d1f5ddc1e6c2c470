import { quote } from '../base/prose.js';
import { shellWord } from '../base/shell.js';
import { type Change, destroys } from '../plan/model.js';
import { CLUSTER } from '../provider/types.js';
import type { Rule } from './engine/rule.js';

const PROTECTED = 'has termination protection, and Terraform does not lift it';
const APPLY_MODE = "apply with emr-guard's `mode: apply` and `disable-termination-protection`";

export const terminationProtection: Rule = {
  id: 'termination-protection',
  severity: 'error',
  summary: 'The plan destroys a protected cluster, so the apply fails part-way',

  check: (context) =>
    context
      .changesOf(CLUSTER)
      .filter((change) => destroys(change) && change.before.termination_protection === true)
      .map((change) => ({
        change,
        failsApply: true,
        message: change.createsFirst
          ? `The apply will fail part-way: the new cluster launches, but the old one ${PROTECTED}. Both then run, and each later replacement adds another.`
          : `The apply will fail part-way: this cluster ${PROTECTED}. Turning it off in the same plan does not help.`,
        fix: fixFor(change, context.disclosure.oldText(change, 'id')),
        paths: [change.action === 'delete' ? [] : ['termination_protection']],
      })),
};

function fixFor({ importing, deposed }: Change, id = 'ID'): string {
  if (importing) {
    return 'Leave protection on: it is what keeps this plan from destroying the cluster that it imports. Make the configuration match the cluster, until the plan only imports it.';
  }
  if (deposed) {
    const command = `aws emr modify-cluster-attributes --cluster-id ${shellWord(id)} --no-termination-protected`;
    return `Terraform cannot update a deposed cluster. If it is meant to go, ${APPLY_MODE}, or first run ${quote(command)}.`;
  }
  return `If the cluster is meant to go, ${APPLY_MODE}, or first apply \`termination_protection = false\` on its own. Removing the line leaves protection on.`;
}
