import { once } from '../base/memo.js';
import type { Cause, Replacement } from '../diagnosis/model.js';
import { dependsOnIntent } from '../diagnosis/replacements.js';
import type { Change, Plan } from '../plan/model.js';
import { schemaName, textAt, UNKNOWN } from '../plan/value.js';
import { SCALED } from '../provider/cluster-paths.js';
import { nounOf } from '../provider/nouns.js';
import { CLUSTER, SCALING_POLICY } from '../provider/types.js';
import type { SourceFacts } from '../source/facts.js';
import type { Comparison } from '../source/model.js';
import type { Unread } from '../source/unread.js';
import type { Assessment, Gap, Origin } from './model.js';

const UNKNOWN_ORIGIN: Origin = { origin: 'unknown' };
const PLAN_THE_BASE = 'To tell, plan the base branch: it would show this too.';
const NOTES = {
  scaling:
    'The cluster has a managed scaling policy, which probably moved it. To tell, look for a resize among the events of the cluster.',
  'command-line':
    'No file sets the value: it comes from `-var` or a `TF_VAR_`. To tell, compare that with what the last apply was given.',
  'unknown-value': `The value comes from a data source or another resource, which may give another answer now. ${PLAN_THE_BASE}`,
};

/** Says of each cause whether the diff is behind it, and if not, what probably is. */
export class Origins {
  private readonly scaledClusters = once(() => {
    const changed = this.plan.changes.filter(({ type }) => type === SCALING_POLICY);
    return new Set(
      [...changed, ...this.plan.unchanged(SCALING_POLICY)].flatMap(({ before }) => textAt(before, 'cluster_id') ?? []),
    );
  });

  constructor(
    private readonly plan: Plan,
    private readonly source: SourceFacts,
  ) {}

  /** `hasGaps`: some of the resource's source could not be read, so the diff may be behind any cause. */
  of(
    change: Change,
    cause: Cause,
    { upstream, hasGaps }: { upstream?: Assessment | undefined; hasGaps: boolean },
  ): Origin {
    const comparison = this.source.comparisons.get(cause);
    const origin = upstream ? ofCascade(comparison, upstream) : comparison && this.ofValue(change, cause, comparison);
    return !origin || (hasGaps && origin.origin === 'elsewhere') ? UNKNOWN_ORIGIN : origin;
  }

  /** The causes whose origin could not be told, leaving out those for which the diff would change nothing that we say. */
  gapsIn({ change, causes }: Replacement): Gap[] {
    return causes.flatMap((cause) => {
      const { difference, verdict } = cause;
      const comparison = this.source.comparisons.get(cause);
      if (!difference || !comparison || (verdict !== 'edited' && !dependsOnIntent(cause))) return [];
      const unread = this.unreadBehind(comparison);
      // The finding itself says that a value is unknown until apply.
      const isInFinding = unread?.reason === 'unknown-value' && difference.after === UNKNOWN;
      return unread && !isInFinding ? { ...unread, change, path: difference.path } : [];
    });
  }

  private unreadBehind(comparison: Comparison): Unread | undefined {
    if (comparison.origin === 'unknown') return comparison.unread;
    const { providerUpgrade } = this.source;
    return comparison.origin === 'elsewhere' && providerUpgrade?.isRead === false ? providerUpgrade.unread : undefined;
  }

  private ofValue(change: Change, cause: Cause, comparison: Comparison): Origin {
    if (comparison.origin === 'edit') return { origin: 'edit', editedLines: comparison.lines };
    const upgrade = this.upgradeBehind(comparison);
    const isOpen = upgrade !== undefined || comparison.origin === 'unknown' || !this.source.providerUpgrade?.isRead;
    // A provider bug and drift come with their own reason.
    if (cause.verdict !== 'edited') return isOpen ? UNKNOWN_ORIGIN : { origin: 'elsewhere' };
    if (comparison.origin === 'unknown') return { ...UNKNOWN_ORIGIN, ...(upgrade && { upgrade }) };
    if (this.isScaled(change, cause)) return { origin: isOpen ? 'unknown' : 'elsewhere', originNote: NOTES.scaling };
    if (upgrade) return { origin: 'edit', upgrade, editedLines: upgrade.location ? [upgrade.location] : [] };
    // The provider's own settings give the region, and we do not follow those.
    if (isOpen || cause.difference?.path[0] === 'region') return UNKNOWN_ORIGIN;
    const unapplied = `Probably an earlier merge was never applied, or the ${nounOf(change.type)} was changed outside Terraform. ${PLAN_THE_BASE}`;
    return { origin: 'elsewhere', originNote: comparison.dependsOn ? NOTES[comparison.dependsOn] : unapplied };
  }

  private upgradeBehind({ origin, upgrade }: Exclude<Comparison, { origin: 'edit' }>): Origin['upgrade'] {
    if (upgrade)
      return { kind: 'module', name: upgrade.module ?? 'source', to: upgrade.version, location: upgrade.location };
    const { providerUpgrade } = this.source;
    const provider = origin === 'elsewhere' && providerUpgrade?.isRead ? providerUpgrade.value : undefined;
    return provider && { kind: 'provider', name: 'aws', to: provider.version, location: provider.location };
  }

  private isScaled({ type, before }: Change, { difference }: Cause): boolean {
    const clusterId = textAt(before, type === CLUSTER ? 'id' : 'cluster_id') ?? '';
    return SCALED.test(schemaName(difference?.path ?? [])) && this.scaledClusters().has(clusterId);
  }
}

/** A cascade comes from wherever the causes of its upstream do, unless the reference itself was edited. */
function ofCascade(own: Comparison | undefined, { causes }: Assessment): Origin {
  const edits = causes.filter(({ origin }) => origin === 'edit');
  if (edits.length === 0 && own?.origin !== 'edit')
    return causes.every(({ origin }) => origin === 'elsewhere') ? { origin: 'elsewhere' } : UNKNOWN_ORIGIN;
  const ownLines = own?.origin === 'edit' ? own.lines : [];
  const upgrade = own?.origin !== 'edit' && edits.every((edit) => edit.upgrade) && edits[0]?.upgrade;
  const editedLines = [...edits.flatMap((edit) => edit.editedLines ?? []), ...ownLines];
  return { origin: 'edit', editedLines, ...(upgrade && { upgrade }) };
}
