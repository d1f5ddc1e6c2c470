import { memoised } from '../../base/memo.js';
import { differenceAt } from '../../diagnosis/differences.js';
import type { Evidence, Explainer, Replacement } from '../../diagnosis/model.js';
import { diagnoseReplacements, isNeedlessKind } from '../../diagnosis/replacements.js';
import { Disclosure } from '../../disclosure/disclosure.js';
import { planDigestOf } from '../../disclosure/plan-digest.js';
import type { Change } from '../../plan/model.js';
import type { Finding } from '../../report/model.js';
import type { Subject } from '../../source/model.js';
import { RULES } from '../catalogue.js';
import { type Context, type Observation, type Rule, subjectAt } from './rule.js';

export interface Result extends Pick<Observation, 'remedies' | 'moves'> {
  finding: Finding;
  /** These hold raw values, so they stay beside the finding and never enter a report. */
  subjects: Subject[];
  change?: Change;
  /** The diagnosis of the resource's replacement. A finding's `causes` are in the order of these. */
  replacement?: Replacement | undefined;
}

const EXPLAINERS = RULES.flatMap(({ id, explain }): Explainer[] => {
  if (!explain) return [];
  return [
    (...input) => {
      const explanation = explain(...input);
      return explanation && { ...explanation, rule: id };
    },
  ];
});

export function runRules(evidence: Evidence, disclosure = new Disclosure(evidence.plan)): Result[] {
  const replacements = diagnoseReplacements(evidence, EXPLAINERS);

  const byTypes = memoised((types: string) => {
    const wanted = new Set(types.split(' '));
    return evidence.plan.changes.filter(({ type }) => wanted.has(type));
  });

  return RULES.flatMap((rule) => {
    const context: Context = {
      ...evidence,
      replacements,
      disclosure,
      changesOf: (...types) => byTypes(types.join(' ')),
      explained: (change) => {
        const own = replacements.get(change)?.causes.filter((cause) => cause.rule === rule.id);
        return own?.find(({ proven }) => proven) ?? own?.[0];
      },
      isBugOrDrift: (change, difference) =>
        EXPLAINERS.flatMap((explain) => explain(difference, change, evidence) ?? []).some(isNeedlessKind),
    };
    return rule.check(context).map((observation) => resultOf(rule, observation, context));
  });
}

function resultOf(rule: Rule, observation: Observation, context: Context): Result {
  const {
    change,
    severity = rule.severity,
    differences = [],
    standsAlone,
    subjects,
    remedies,
    moves,
    ...described
  } = observation;
  const finding: Finding = { rule: rule.id, severity, address: change?.address ?? '', ...described, location: null };
  if (severity === 'error') finding.failsApply ??= false;
  if (!change) return { finding, subjects: [] };

  const { disclosure } = context;
  finding.resourceType = change.type;
  finding.resourceId = disclosure.oldText(change, 'id');
  finding.resourceName = nameOf(change, disclosure);
  finding.deposed = change.deposed;
  finding.planDigest = planDigestOf(change, disclosure);
  if (!standsAlone && context.explained(change)) finding.partOf ??= change.address;
  if (differences.length > 0)
    finding.changes = differences.map((difference) => disclosure.difference(change, difference));

  const places = differences.length > 0 ? differences : [differenceAt(change, [])];
  return {
    finding,
    change,
    remedies,
    moves,
    replacement: context.replacements.get(change),
    subjects: subjects ?? places.map((difference) => subjectAt(change, difference)),
  };
}

function nameOf(change: Change, disclosure: Disclosure): string | undefined {
  const name = disclosure.value(change, ['name'], change.before.name ?? change.after.name ?? null);
  return typeof name === 'string' ? name : undefined;
}
