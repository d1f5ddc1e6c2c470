import { quote } from '../base/prose.js';
import type { Change } from '../plan/model.js';
import { isEmpty, schemaName, someLeaf, textAt, type Value, valueAt } from '../plan/value.js';
import { CLUSTER } from '../provider/types.js';
import { type Difference, differenceAt, isLeftToAws } from './differences.js';
import type { SideEffects } from './model.js';

/**
 * A master or core block is computed, so the plan blames nothing when it is deleted, or when it is a dynamic block
 * under `ignore_changes` that turns unknown. But AWS adds no nodes unasked, so the new cluster would get other ones.
 */
export function droppedNodes(change: Change): Partial<SideEffects> {
  if (change.type !== CLUSTER) return {};
  return {
    extraEdits: droppedBlock(change, 'core'),
    indirectEdits: droppedBlock(change, 'master').map(
      ({ path }) =>
        `The new cluster may get other master nodes: ${quote(schemaName(path))} is gone from the configuration, or unknown until apply.`,
    ),
  };
}

function droppedBlock(change: Change, role: 'master' | 'core'): Difference[] {
  const blocks = [`${role}_instance_group`, `${role}_instance_fleet`];
  // Before provider 3.0 these declared nodes too, and each form was read back beside the others.
  const legacy = [`${role}_instance_type`, ...(role === 'core' ? ['core_instance_count'] : []), 'instance_group'];
  const isPlanned = (name: string) => !isEmpty(valueAt(change.after, [name]));
  // Plan text hides a legacy argument that is set and unchanged, so its absence says nothing.
  const names = [...blocks.filter(isPlanned), ...(legacy.some(isPlanned) ? legacy : [])];
  const forms = names.map((name) => differenceAt(change, [name]));
  if (!forms.every((form) => isLeftToAws(CLUSTER, form))) return [];
  // `instance_group` lists the nodes of every role.
  return forms.filter(({ path, before }) => path[0] !== 'instance_group' && someLeaf(before, isText)).slice(0, 1);
}

function isText(leaf: Value): boolean {
  return textAt(leaf) !== undefined;
}
