import { quote } from '../base/prose.js';
import { editedSinceApply } from '../diagnosis/differences.js';
import { orIgnore } from '../diagnosis/ignore-changes.js';
import { isEmpty } from '../plan/value.js';
import { CLUSTER } from '../provider/types.js';
import type { Rule } from './engine/rule.js';
import { CLUSTER_BUGS } from './known-bugs/cluster.js';

const SINCE = CLUSTER_BUGS['os-release-label'].from;
const LABEL = 'os_release_label';
const PHANTOM = { verdict: 'phantom', remedies: ['set-live-value', 'ignore', { stayBelow: SINCE }] } as const;

export const osReleaseLabel: Rule = {
  id: 'os-release-label',
  severity: 'warning',
  summary: 'Provider 6.2.0 and later: leaving `os_release_label` out replaces a cluster for which AWS reports one',

  // Only affected providers have the attribute, so the plan settles the version.
  explain({ path, before, after }, change) {
    if (path[0] !== LABEL || isEmpty(before) || !isEmpty(after)) return undefined;
    const edited = editedSinceApply(change, path);
    if (edited) return undefined;
    const why = 'AWS reports a label that the configuration leaves out';
    return edited === false
      ? { ...PHANTOM, proven: true, why }
      : { ...PHANTOM, proven: false, why: `${why}. Check that no pinned label was removed on purpose` };
  },

  check: (context) =>
    context
      .changesOf(CLUSTER)
      .filter((change) => context.explained(change))
      .map((change) => {
        // If the diff unpins the label on purpose, the new cluster gets another.
        const label = !context.explained(change)?.isDisproved && context.disclosure.oldText(change, LABEL);
        const pin = label
          ? `Set ${quote(`${LABEL} = ${JSON.stringify(label)}`)}`
          : `Set \`${LABEL}\` to the label in the state`;
        return {
          change,
          message: `From ${SINCE} the AWS provider reads \`${LABEL}\` back, and takes its absence from the configuration for a change.`,
          fix: [`${pin}, which holds later clusters to that patch level too.`, orIgnore([LABEL])],
          paths: [[LABEL]],
        };
      }),
};
