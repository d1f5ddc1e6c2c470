import { memoised } from '../../base/memo.js';
import { differenceAt } from '../../diagnosis/differences.js';
import type { Evidence, Explainer } from '../../diagnosis/model.js';
import { isNeedlessKind } from '../../diagnosis/replacements.js';
import type { Disclosure } from '../../disclosure/disclosure.js';
import type { Judgement } from '../../judge/model.js';
import type { Severity } from '../../report/model.js';
import type { Subject } from '../../source/model.js';
import { subjectAt } from '../../source/subjects.js';
import type { Context, Observation, Rule } from './rule.js';

/** An observation with its rule's id, and with its defaults filled in. */
export interface Observed extends Readonly<Omit<Observation, 'standsAlone' | 'paths'>> {
  readonly rule: string;
  readonly severity: Severity;
  readonly subjects: readonly Subject[];
}

/** The rules' `explain` functions, each signing its answers. */
export function explainersOf(rules: readonly Rule[]): Explainer[] {
  return rules.flatMap(({ id, explain }): Explainer[] => {
    if (!explain) return [];
    return [
      (...input) => {
        const explanation = explain(...input);
        return explanation && { ...explanation, rule: id };
      },
    ];
  });
}

export function runRules(
  rules: readonly Rule[],
  evidence: Evidence,
  { replacements, lostEdits }: Judgement,
  disclosure: Disclosure,
): Observed[] {
  const explainers = explainersOf(rules);
  const byTypes = memoised((types: string) => {
    const wanted = new Set(types.split(' '));
    return evidence.plan.changes.filter(({ type }) => wanted.has(type));
  });

  return rules.flatMap((rule) => {
    const context: Context = {
      ...evidence,
      replacements,
      lostEdits,
      disclosure,
      changesOf: (...types) => byTypes(types.join(' ')),
      explained: (change) => {
        const own = replacements.get(change)?.causes.filter((cause) => cause.rule === rule.id);
        return own?.find(({ proven }) => proven) ?? own?.[0];
      },
      isBugOrDrift: (change, difference) =>
        explainers.flatMap((explain) => explain(difference, change, evidence) ?? []).some(isNeedlessKind),
    };
    return rule.check(context).map((observation) => withDefaults(rule, observation, context));
  });
}

function withDefaults(rule: Rule, { standsAlone, paths, ...observation }: Observation, context: Context): Observed {
  const { change, severity = rule.severity, differences, subjects, partOf } = observation;
  if (!change) return { ...observation, rule: rule.id, severity, subjects: [] };
  const places =
    paths?.map((path) => differenceAt(change, path)) ??
    (differences?.length ? differences : [differenceAt(change, [])]);
  return {
    ...observation,
    rule: rule.id,
    severity,
    subjects: subjects ?? places.map((difference) => subjectAt(change, difference)),
    partOf: partOf ?? (!standsAlone && context.explained(change) ? change.address : undefined),
  };
}
