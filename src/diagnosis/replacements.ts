import { memoised } from '../base/memo.js';
import { quote } from '../base/prose.js';
import type { Change } from '../plan/model.js';
import { schemaName } from '../plan/value.js';
import { isEmrType } from '../provider/types.js';
import { BootstrapScripts } from './bootstrap-scripts.js';
import { Upstreams } from './cascade.js';
import { asEdited, importMismatch, outsideChange } from './default-verdicts.js';
import { type Difference, differenceAt, isApparent, isMissingFromState } from './differences.js';
import { droppedNodes } from './dropped-nodes.js';
import { splitDifferences } from './forcing.js';
import { Inference } from './inference.js';
import type { Cause, Evidence, Explainer, Explanation, Forcing, Replacement, SideEffects } from './model.js';
import { configurationHash, floatingReleaseLabel } from './module-patterns.js';
import { SecuritySettings } from './security-settings.js';
import { UnknownInputs } from './unknown-inputs.js';

const REQUESTS: Record<string, string> = {
  replace_because_tainted: 'It is tainted, by `terraform taint` or by a create that failed',
  replace_by_request: 'The plan was made with `-replace`',
  replace_by_triggers: 'Something in its `replace_triggered_by` changed',
};
const UNEXPLAINED = 'The plan blames no attribute, so it is probably tainted or named in `-replace`';

/** Finds the causes of every EMR replacement, and explains each as far as the plan can. */
export function diagnoseReplacements(evidence: Evidence, explainers: Explainer[]): Replacement[] {
  const diagnosis = new Diagnosis(evidence, [...explainers, configurationHash, floatingReleaseLabel]);
  const replaced = evidence.plan.changes.filter(({ type, action }) => action === 'replace' && isEmrType(type));
  return replaced.map((change) => diagnosis.of(change));
}

export function isRequested({ reason = '' }: Change): boolean {
  return Object.hasOwn(REQUESTS, reason);
}

export function isNeedlessKind({ verdict }: Pick<Explanation, 'verdict'>): boolean {
  return verdict === 'phantom' || verdict === 'drift';
}

/**
 * Whether an edit in the diff would make a needless cause real. A proven phantom leaves the resource as it is, whatever
 * was edited. Drift does not: a person may really ask to go back from the live value to the last applied one.
 */
export function dependsOnIntent({ verdict, proven }: Explanation): boolean {
  return verdict === 'drift' || (verdict === 'phantom' && !proven);
}

class Diagnosis {
  private readonly upstreams: Upstreams;
  private readonly inference: Inference;
  /** Each finds edits that the new resource gets, and that its own differences do not show. */
  private readonly sideEffects: { sideEffectsOn(change: Change): Partial<SideEffects> }[];
  readonly of = memoised((change: Change): Replacement => this.diagnose(change));
  /** Guards against a cycle, which matching names can make. */
  private readonly underWay = new Set<Change>();

  constructor(
    private readonly evidence: Evidence,
    private readonly explainers: Explainer[],
  ) {
    this.upstreams = new Upstreams(evidence.plan);
    this.inference = new Inference(evidence, this.upstreams);
    this.sideEffects = [
      { sideEffectsOn: droppedNodes },
      new SecuritySettings(evidence.plan),
      new UnknownInputs(evidence.plan, this.upstreams),
      new BootstrapScripts(evidence.plan),
    ];
  }

  private diagnose(change: Change): Replacement {
    this.underWay.add(change);
    const { forcing, others } = isEmrType(change.type)
      ? splitDifferences(change, this.inference, this.evidence.plan)
      : splitOutsideEmr(change, this.upstreams);
    const causes = forcing.map((difference): Cause => ({ difference, ...this.explainCause(change, difference) }));
    const request = REQUESTS[change.reason ?? ''] ?? (causes.length === 0 ? UNEXPLAINED : undefined);
    if (request) causes.unshift({ verdict: 'requested', proven: false, why: request });
    this.underWay.delete(change);

    // A replacement also delivers what the plan does not blame. Like a cause, such a difference may be a phantom.
    const apparent = others.filter((difference) => isApparent(change, difference));
    const lasting = others.filter((difference) => !apparent.includes(difference));
    const ignored = lasting.flatMap((difference) => {
      const explained = this.explainByRule(change, difference);
      return explained && isNeedlessKind(explained) ? { ...explained, difference } : [];
    });
    const found: Partial<SideEffects>[] = [
      {
        extraEdits: lasting.filter((difference) => !ignored.some((each) => each.difference === difference)),
        doubts: apparent
          .filter((difference) => isMissingFromState(change, difference))
          .map(
            ({ path }) => `Check that ${quote(schemaName(path))} was not edited: the provider does not read it back.`,
          ),
      },
      ...this.sideEffects.map((source) => source.sideEffectsOn(change)),
    ];
    return {
      change,
      causes,
      ignored,
      apparent,
      extraEdits: found.flatMap((part) => part.extraEdits ?? []),
      indirectEdits: found.flatMap((part) => part.indirectEdits ?? []),
      doubts: found.flatMap((part) => part.doubts ?? []),
    };
  }

  private explainCause(change: Change, difference: Difference): Omit<Cause, 'difference'> {
    const source = this.upstreams.of(change, difference);
    if (source && !this.underWay.has(source))
      return { verdict: 'cascade', proven: false, why: '', upstream: this.of(source) };
    const explained = this.explainByRule(change, difference);
    // An imported resource was never applied, so nothing was edited: a difference is a provider bug or a mismatch.
    if (change.importing)
      return explained && isNeedlessKind(explained) ? explained : importMismatch(change, difference);
    return explained ?? outsideChange(change, difference) ?? asEdited(change, difference, this.evidence.plan);
  }

  private explainByRule(change: Change, difference: Difference): Explanation | undefined {
    if (!isEmrType(change.type)) return undefined;
    for (const explain of this.explainers) {
      const explanation = explain(difference, change, this.evidence);
      if (explanation) return explanation;
    }
    return undefined;
  }
}

const OWN_IDENTITY = ['id', 'arn', 'name'];

/** Outside EMR we know no schema, only what the plan blames or, failing that, what it changes. */
function splitOutsideEmr(change: Change, upstreams: Upstreams): Forcing {
  const blamed = change.replacePaths?.map(([name]) => String(name));
  const isSuspect = (difference: Difference) =>
    isPlainEdit(difference) || (!OWN_IDENTITY.includes(String(difference.path[0])) && upstreams.of(change, difference));
  const edited = () => Object.keys(change.before).filter((name) => isSuspect(differenceAt(change, [name])));
  const names = new Set(blamed ?? (change.reason ? [] : edited()));
  return { forcing: [...names].sort().map((name) => differenceAt(change, [name])), others: [] };
}

function isPlainEdit({ before, after }: Difference): boolean {
  return typeof after === 'string' && after !== before;
}
