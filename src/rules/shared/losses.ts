import { groupBy } from '../../base/group-by.js';
import { listOf, quote } from '../../base/prose.js';
import { shellWord } from '../../base/shell.js';
import { type Change, destroys } from '../../plan/model.js';
import { textAt } from '../../plan/value.js';
import { nounOf } from '../../provider/nouns.js';
import type { Loss } from '../../provider/resources/table.js';
import { tableOf } from '../../provider/tables.js';
import { CLUSTER, CLUSTER_PART_TYPES } from '../../provider/types.js';
import type { Context } from '../engine/rule.js';

const DELETE_REASONS: Record<string, string> = {
  delete_because_no_resource_config: 'its `resource` block is gone',
  delete_because_no_module: 'its module instance is gone',
  delete_because_wrong_repetition: '`count` or `for_each` was added, removed or swapped',
  delete_because_count_index: 'its index is beyond `count`',
  delete_because_each_key: 'its key is no longer in `for_each`',
  delete_because_no_move_target: 'a `moved` block sends it to an address that is not configured',
  delete_because_enabled_false: '`enabled` is false',
};

export function lossOf({ type, action }: Pick<Change, 'type' | 'action'>): Loss {
  const table = tableOf(type);
  return (action === 'delete' && table?.deleted) || (table?.replaced ?? { severity: 'warning', lost: 'It is lost' });
}

/** What goes when an EMR resource is destroyed. */
export class Losses {
  private readonly doomedClusters = new Map<string, Change>();
  private readonly attached: Map<Change, Change[]>;

  constructor(private readonly context: Context) {
    for (const cluster of context.changesOf(CLUSTER).filter(destroys)) {
      const id = textAt(cluster.before, 'id');
      if (id) this.doomedClusters.set(id, cluster);
    }
    const attached = context.changesOf(...CLUSTER_PART_TYPES);
    this.attached = groupBy(attached, (change) => this.doomedClusterOf(change));
  }

  /** The cluster that a group, a fleet or a scaling policy belongs to, if the plan destroys that too. */
  doomedClusterOf(change: Change): Change | undefined {
    return this.doomedClusters.get(textAt(change.before, 'cluster_id') ?? '');
  }

  /** The groups, fleets and scaling policies that go with a cluster. */
  private partsOf(change: Change): readonly Change[] {
    return this.attached.get(change) ?? [];
  }

  of(change: Change): string {
    const attached = this.partsOf(change).map(
      (part) => `${nounOf(part.type)} ${quote(this.context.disclosure.oldText(part, 'name') ?? part.address)}`,
    );
    const along = attached.length > 0 ? `; ${listOf(attached)} ${attached.length === 1 ? 'goes' : 'go'} with it` : '';
    return `${lossOf(change).lost}${along}.`;
  }

  /** Why a resource is deleted, and what is lost with it. */
  ofDeletion(change: Change): string {
    return `The ${nounOf(change.type)} is deleted, because ${whyDeleted(change)}. ${this.of(change)}`;
  }
}

function whyDeleted({ address, deposed, reason = '' }: Change): string {
  if (deposed) return 'an earlier create-before-destroy left it behind';
  // Terraform gives this reason for a module call that was renamed or removed, too.
  if (reason === 'delete_because_no_resource_config' && address.startsWith('module.'))
    return 'its `resource` block, or the call of its module, is gone';
  return DELETE_REASONS[reason] ?? 'this is a destroy plan or the configuration no longer has it';
}

/** The flag that replaces a resource, as it can be pasted into a shell. */
export function replaceFlag(address: string): string {
  return quote(`-replace=${shellWord(address)}`);
}
