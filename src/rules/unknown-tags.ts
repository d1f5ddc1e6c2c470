import { isAttributes, someLeaf, UNKNOWN } from '../plan/value.js';
import { nounOf } from '../provider/nouns.js';
import { CLUSTER, SERVERLESS_APPLICATION } from '../provider/types.js';
import type { Rule } from './engine/rule.js';
import { CLUSTER_BUGS } from './known-bugs/cluster.js';
import { affectedVersions } from './known-bugs/model.js';
import { launchesIn } from './launch/launches.js';

const BUG = CLUSTER_BUGS['unknown-tags'];
const AFFECTED = affectedVersions(BUG);

export const unknownTags: Rule = {
  id: 'unknown-tags',
  severity: 'warning',
  summary: `Provider from ${BUG.from} and before ${BUG.fixedIn}: unknown tags beside \`default_tags\` end in an inconsistent final plan`,

  check: (context) =>
    launchesIn(context, CLUSTER, SERVERLESS_APPLICATION)
      .filter((launch) => {
        const all = launch.at('tags_all');
        const isUnknown = (leaf: unknown) => leaf === UNKNOWN;
        return someLeaf(launch.at('tags'), isUnknown) && isAttributes(all) && !someLeaf(all, isUnknown);
      })
      .filter(() => context.provider.isIn(AFFECTED) !== false)
      .map(({ change }) => {
        const isLost = change.action === 'replace' && !change.createsFirst;
        const when = isLost ? `, after the old ${nounOf(change.type)} is destroyed` : '';
        return {
          change,
          message: `\`tags\` is not known until apply, but the provider has planned \`tags_all\` as if it were. Unless the tags turn out to add nothing to \`default_tags\`, the apply stops with "Provider produced inconsistent final plan"${when}.`,
          fix: `Give every tag a value that is known when planning, such as \`plantimestamp()\` for \`timestamp()\`. Or upgrade the AWS provider to ${BUG.fixedIn} or later.`,
          paths: [['tags']],
        };
      }),
};
