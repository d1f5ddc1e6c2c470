import { groupBy } from '../base/group-by.js';
import { listOf, quote } from '../base/prose.js';
import { shellWord } from '../base/shell.js';
import type { Difference } from '../diagnosis/differences.js';
import type { HiddenEdit, Hiding } from '../diagnosis/hidden-edits.js';
import { schemaName, type Value } from '../plan/value.js';
import { nounOf } from '../provider/nouns.js';
import { isReadBack, updatesInPlace } from '../provider/tables.js';
import { INSTANCE_FLEET } from '../provider/types.js';
import { subjectOfEdit } from '../source/subjects.js';
import { lossOf } from './shared/losses.js';
import type { Observation, Rule } from './engine/rule.js';

type Edits = [HiddenEdit, ...HiddenEdit[]];

const REASONS: Record<Hiding, string> = {
  dropped: 'the provider overlooks edits there',
  deleted: 'the provider keeps the live value of what is no longer set',
  ignored: '`ignore_changes` covers it',
  'in-file': 'the provider reads the file that it names only at launch',
};

export const lostEdit: Rule = {
  id: 'lost-edit',
  severity: 'warning',
  summary: 'The pull request edits a value and the plan leaves it, so the edit waits for the next replacement',

  check({ lostEdits }) {
    // Edits inside one block share a finding, so that they are accepted together.
    const placeOf = ({ change, hiding, path }: HiddenEdit) =>
      JSON.stringify([change.address, hiding, path.length > 1 ? path.slice(0, -1) : path]);
    return [...groupBy(lostEdits, placeOf).values()].map((edits) => observe(edits as Edits));
  },
};

function observe(edits: Edits): Observation {
  const [{ change, hiding }] = edits;
  const noun = nounOf(change.type);
  const names = edits.map(({ path }) => schemaName(path));
  const isUnread = edits.every(({ path }) => !isReadBack(change.type, path));
  const sentences = [
    `The ${hiding === 'deleted' ? 'deletion' : 'edit'} of ${listOf(names.map(quote))} does not reach the running ${noun}: ${REASONS[hiding]}.`,
    `It takes effect, unannounced, when the ${noun} is next replaced.`,
    ...(isUnread ? [`The provider does not read this back, so the plan cannot show what the ${noun} has now.`] : []),
  ];
  return {
    change,
    severity: hiding === 'ignored' ? 'notice' : 'warning',
    topic: names.toSorted().join(),
    standsAlone: true,
    message: sentences.join(' '),
    fix: `${howToGetItNow(edits)} If it can wait, nothing needs doing.`,
    differences: edits.map(asDifference),
    subjects: edits.map(subjectOfEdit),
  };
}

function howToGetItNow(edits: Edits): string {
  const [{ change, hiding }] = edits;
  if (edits.every(({ path }) => updatesInPlace(change.type, path))) {
    return hiding === 'ignored'
      ? 'To get it now, take it out of `ignore_changes` for one apply, which updates it in place.'
      : 'To change it now, set the value that you want, which updates it in place.';
  }
  if (change.type === INSTANCE_FLEET) {
    return 'To get it now, replace the cluster with `-replace`, since a cluster can never get a second task fleet. HDFS data and running steps are lost.';
  }
  const { lost } = lossOf({ type: change.type, action: 'replace' });
  return `To get it now, plan with ${quote(`-replace=${shellWord(change.address)}`)}. ${lost}.`;
}

/** The source keeps a `jsonencode` as a collection, where a plan has its text. */
function asDifference({ row, path, base, head }: HiddenEdit): Difference {
  const isDocument = row.holds === 'json' || row.holds === 'classifications';
  const asPlanned = (value: Value) =>
    isDocument && value && typeof value === 'object' ? JSON.stringify(value) : value;
  return { path, before: asPlanned(base), after: asPlanned(head) };
}
