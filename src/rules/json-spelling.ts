import { listOf } from '../base/prose.js';
import { type Difference, differenceAt } from '../diagnosis/differences.js';
import {
  canonicalConfigurations,
  type Misspelling,
  misspellings,
  parseDocument,
  sameDocument,
} from '../diagnosis/documents.js';
import { orIgnore } from '../diagnosis/ignore-changes.js';
import { type Change, creates } from '../plan/model.js';
import { isEmpty } from '../plan/value.js';
import type { Remedy } from '../provider/remedy.js';
import { CLUSTER, SECURITY_CONFIGURATION } from '../provider/types.js';
import { subjectAt } from '../source/subjects.js';
import { type Context, isUnderIgnoreChanges, type Observation, type Rule } from './engine/rule.js';

const PATH = ['configurations_json'];

export const jsonSpelling: Rule = {
  id: 'json-spelling',
  severity: 'warning',
  summary: 'A JSON document differs from what AWS returns only in form',

  explain(difference, { type }) {
    const { path, before, after } = difference;
    const equal =
      type === SECURITY_CONFIGURATION
        ? path[0] === 'configuration' && sameDocument(before, after)
        : path[0] === 'configurations_json' && sameDocument(before, after, canonicalConfigurations);
    // If the plan blames identical text, the real difference is in something that it does not show.
    if (!equal || before === after) return undefined;
    const remedies = type === SECURITY_CONFIGURATION ? [] : remediesFor(difference);
    return {
      verdict: 'phantom',
      proven: true,
      why: 'The same JSON, spelt differently',
      remedies: [...remedies, 'ignore'],
    };
  },

  check: (context) => [
    ...context
      .changesOf(CLUSTER)
      .filter((change) => creates(change) && !isUnderIgnoreChanges(jsonSpelling, change, PATH, context))
      .flatMap((change) => misspeltCluster(change, context)),
    ...context
      .changesOf(SECURITY_CONFIGURATION)
      .filter((change) => context.explained(change))
      .map((change) => ({
        change,
        message: 'The provider compares `configuration` as text, so white space or key order alone replaces it.',
        fix: ['Restore the earlier formatting.', orIgnore(['configuration'])],
        paths: [['configuration']],
      })),
  ],
};

/** The provider tells an unset argument from an empty list, though both mean no settings. */
function remediesFor({ before, after }: Difference): Remedy[] {
  if (isEmpty(before)) return ['drop'];
  return isEmpty(after) ? [{ set: '[]' }] : ['respell'];
}

function misspeltCluster(change: Change, context: Context): Observation[] {
  const isCause = Boolean(context.explained(change));
  const difference = differenceAt(change, PATH);
  const steps = stepsFor(difference, isCause);
  if (!isCause && steps.length === 0) return [];
  return [
    {
      change,
      message: isCause
        ? 'AWS returns `configurations_json` in its own spelling, and the provider takes that for a change at every plan.'
        : 'AWS will return `configurations_json` in another spelling, and from the next plan on that will replace this cluster.',
      fix:
        steps.length > 0
          ? `In \`configurations_json\`, ${listOf(steps)}. The settings stay the same.`
          : ['Spell the document as `terraform state show` prints it.', orIgnore(PATH)],
      subjects: [subjectAt(change, isCause ? difference : { ...difference, before: null })],
      remedies: ['respell'],
    },
  ];
}

function stepsFor({ before, after }: Difference, isCause: boolean): string[] {
  if (isCause && isEmpty(before)) return ['pass no value at all'];
  if (isCause && isEmpty(after)) return ['pass `jsonencode([])`'];
  if (typeof after === 'string' && after.trim() === 'null')
    return ['encode an empty list instead of null, as in `jsonencode([])`'];
  const faults = misspellings(parseDocument(after) ?? null, isCause ? parseDocument(before) : undefined);
  return [...new Set(faults.map(stepFor))];
}

function stepFor({ fault, proper }: Misspelling): string {
  if (fault === 'case') return 'capitalise `Classification`, `Properties` and `Configurations`';
  if (proper === 'Configurations')
    return fault === 'empty'
      ? 'leave out empty `Configurations` lists'
      : 'keep the empty `Configurations` lists that AWS returns';
  return fault === 'empty' ? 'leave out empty `Properties`' : 'give an entry without properties `Properties = {}`';
}
