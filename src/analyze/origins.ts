import { once } from '../base/memo.js';
import type { Cause, Replacement } from '../diagnosis/model.js';
import type { Change, Plan } from '../plan/model.js';
import { type Path, schemaName, textAt } from '../plan/value.js';
import { SCALED } from '../provider/cluster-paths.js';
import { nounOf } from '../provider/nouns.js';
import { CLUSTER, SCALING_POLICY } from '../provider/types.js';
import type { Finding } from '../report/model.js';
import type { Comparison, Subject } from '../source/model.js';
import { UNREAD } from '../source/unread.js';
import type { Source } from './hidden-edits.js';

const PLAN_THE_BASE = 'To tell, plan the base branch';
const NOTES = {
  scaling:
    'The cluster has a managed scaling policy, which probably moved it. To tell, look for a resize among the events of the cluster.',
  provider: `The diff changes the version of the AWS provider, which may read or default it differently. ${PLAN_THE_BASE}: it would not show this.`,
  'module-version': `The diff changes the version of the module, which may set it differently. ${PLAN_THE_BASE}: it would not show this.`,
  'command-line':
    'No file sets the value: it comes from `-var` or a `TF_VAR_`. To tell, compare that with what the last apply was given.',
  'unknown-value': `The value comes from a data source or another resource, which may give another answer now. ${PLAN_THE_BASE}: it would show this too.`,
};

/** Says of each cause whether the diff is behind it, and if not, what probably is. */
export class Origins {
  private readonly changesProvider = once(async () => {
    const reading = await (await this.source.tracer()).providerUpgrade(this.source.planned);
    return reading.isRead && reading.value !== undefined;
  });
  private readonly scaledClusters = once(() => {
    const changed = this.plan.changes.filter(({ type }) => type === SCALING_POLICY);
    return new Set(
      [...changed, ...this.plan.unchanged(SCALING_POLICY)].flatMap(({ before }) => textAt(before, 'cluster_id') ?? []),
    );
  });

  constructor(
    private readonly plan: Plan,
    private readonly source: Source,
  ) {}

  /** `comparisons` are in the order of `subjects`. Returns the one that counts for each cause. */
  async add(
    finding: Finding,
    replacement: Replacement,
    subjects: readonly Subject[],
    comparisons: readonly (Comparison | undefined)[],
  ): Promise<Map<Cause, Comparison>> {
    const keyOf = (address: string, path: Path) => [address, ...path].join('.');
    const found = new Map(subjects.map(({ address, path }, index) => [keyOf(address, path), comparisons[index]]));
    function comparisonOf({ address }: Change, { difference, sourcePath, upstream }: Cause): Comparison {
      const own = found.get(keyOf(address, sourcePath ?? difference?.path ?? [])) ?? {
        origin: 'unknown',
        unread: UNREAD.notDeclared,
      };
      if (!upstream) return own;
      const above = upstream.causes.map((cause) => comparisonOf(upstream.change, cause));
      const edits = [...above, own].filter((each) => each.origin === 'edit');
      if (edits.length > 0) return { origin: 'edit', isCertain: false, lines: edits.flatMap(({ lines }) => lines) };
      return above.find(({ origin }) => origin === 'unknown') ?? above[0] ?? own;
    }

    const byCause = new Map(replacement.causes.map((cause) => [cause, comparisonOf(replacement.change, cause)]));
    for (const [index, [cause, comparison]] of [...byCause].entries()) {
      const { origin } = comparison;
      const lines = origin === 'edit' ? comparison.lines : undefined;
      const originNote = origin === 'elsewhere' ? await this.noteOn(replacement.change, cause, comparison) : undefined;
      Object.assign(
        finding.causes?.[index] ?? {},
        { origin },
        lines && { editedLines: lines },
        originNote && { originNote },
      );
    }
    return byCause;
  }

  /** A provider bug, drift and a cascade come with their own reason. */
  private async noteOn(
    change: Change,
    cause: Cause,
    { dependsOn, upgrade }: Comparison & { origin: 'elsewhere' },
  ): Promise<string | undefined> {
    const { verdict, difference } = cause;
    if (verdict !== 'edited' || !difference) return undefined;
    const clusterId = textAt(change.before, change.type === CLUSTER ? 'id' : 'cluster_id') ?? '';
    if (SCALED.test(schemaName(difference.path)) && this.scaledClusters().has(clusterId)) return NOTES.scaling;
    if (upgrade) return NOTES['module-version'];
    if (await this.changesProvider()) return NOTES.provider;
    if (dependsOn) return NOTES[dependsOn];
    return `Probably an earlier merge was never applied, or the ${nounOf(change.type)} was changed outside Terraform. ${PLAN_THE_BASE}: it would show this too.`;
  }
}
