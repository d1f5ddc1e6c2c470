import { differenceAt, editedSinceApply, narrow } from '../diagnosis/differences.js';
import { type Change, creates } from '../plan/model.js';
import { listAt, type Path, type Value, valueAt } from '../plan/value.js';
import { CLUSTER, INSTANCE_GROUP } from '../provider/types.js';
import { ifAffected, type Observation, type Rule } from './engine/rule.js';
import { affectedVersions } from './known-bugs/model.js';
import { NODE_BUGS } from './known-bugs/nodes.js';
import { bugMessage, fixOf, flawOf, remediesOf } from './known-bugs/wording.js';

const BUG = NODE_BUGS['ebs-volume-count'];
const AFFECTED = affectedVersions(BUG);
const COUNT = 'volumes_per_instance';

export const ebsVolumeCount: Rule = {
  id: 'ebs-volume-count',
  severity: 'warning',
  summary: 'Provider before 3.5.0: more than one EBS volume per instance forces a replacement at every apply',

  explain({ path, before, after }, change, { provider }) {
    if (path.at(-1) !== COUNT || before !== 1 || !isSeveral(after)) return undefined;
    const affected = provider.isIn(AFFECTED);
    if (affected === false || path.includes('instance_type_configs')) return undefined;

    // The legacy `instance_group` is a set itself, so its indexes cannot be compared across a plan.
    const volumes = path[0] === 'instance_group' ? ['instance_group'] : path.slice(0, -2);
    const onlyCounts = narrow(change.type, differenceAt(change, volumes)).every((leaf) => leaf.path.at(-1) === COUNT);
    const edited = !onlyCounts || editedSinceApply(change, volumes);
    if (edited) {
      const why = 'The volumes were edited. The old count may be higher than shown: the provider reads any back as 1';
      return affected ? { verdict: 'edited', proven: false, why } : undefined;
    }
    const why = 'The provider reads any count back as 1';
    const phantom = { verdict: 'phantom', remedies: remediesOf(BUG) } as const;
    if (edited === false) return { ...phantom, proven: true, why };
    return affected
      ? { ...phantom, proven: false, why: `${why}. Check that the count was not also edited` }
      : undefined;
  },

  check(context) {
    return context
      .changesOf(CLUSTER, INSTANCE_GROUP)
      .filter(creates)
      .flatMap((change) => {
        const paths = severalVolumes(change);
        if (paths.length === 0) return [];
        // With the legacy `instance_group` block, the provider plans it in place.
        const harmless = paths.every(([name]) => name === 'instance_group') && !context.explained(change);
        const observation: Observation = {
          change,
          message: harmless
            ? `${flawOf(BUG)}. A higher count shows as a change in every plan.`
            : bugMessage(BUG, change),
          fix: fixOf(BUG, change),
          paths,
        };
        const showsBug = context.explained(change)?.proven;
        return showsBug ? observation : ifAffected(context.provider, AFFECTED, [observation]);
      });
  },
};

function isSeveral(count: Value): boolean {
  return typeof count === 'number' && count > 1;
}

function severalVolumes({ type, after }: Change): Path[] {
  const blocksAt = (path: Path) => listAt(after, ...path).map((_, index) => [...path, index]);
  const groups =
    type === CLUSTER
      ? ['master_instance_group', 'core_instance_group', 'instance_group'].flatMap((name) => blocksAt([name]))
      : [[]];
  return groups
    .flatMap((group) => blocksAt([...group, 'ebs_config']))
    .map((block) => [...block, COUNT])
    .filter((path) => isSeveral(valueAt(after, path)));
}
