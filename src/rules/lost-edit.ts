import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../base/group-by.js';
import { listOf, quote } from '../base/prose.js';
import type { Difference } from '../diagnosis/differences.js';
import type { HiddenEdit, WhyHidden } from '../diagnosis/hidden-edits.js';
import { blocksOf, type SourceArgument } from '../diagnosis/settings.js';
import type { Disclosure } from '../disclosure/disclosure.js';
import type { Change, Plan } from '../plan/model.js';
import { isAttributes, schemaName, someLeaf, type Value } from '../plan/value.js';
import { nounOf } from '../provider/nouns.js';
import type { Argument } from '../provider/resources/table.js';
import { isReadBack, updatesInPlace } from '../provider/tables.js';
import { INSTANCE_FLEET, SECURITY_CONFIGURATION } from '../provider/types.js';
import type { BlockList, ShownValue } from '../report/model.js';
import { subjectOfEdit } from '../source/subjects.js';
import type { Observation, Rule } from './engine/rule.js';
import { lossOf, replaceFlag } from './shared/losses.js';
import { removedAt } from './surroundings/removals.js';

type Edits = [HiddenEdit, ...HiddenEdit[]];

const REASONS: Record<WhyHidden, string> = {
  dropped: 'the provider overlooks edits there',
  deleted: 'the provider keeps the live value of what is no longer set',
  ignored: '`ignore_changes` covers it',
  'in-file': 'the provider reads the file that it names only at launch',
};

export const lostEdit: Rule = {
  id: 'lost-edit',
  severity: 'warning',
  summary: 'The pull request edits a value and the plan leaves it, so the edit waits for the next replacement',

  check({ lostEdits, disclosure, plan }) {
    // Edits inside one block share a finding, so that they are accepted together.
    const placeOf = ({ change, whyHidden, path }: HiddenEdit) =>
      JSON.stringify([change.address, whyHidden, path.length > 1 ? path.slice(0, -1) : path]);
    return [...groupBy(lostEdits, placeOf).values()].map((edits) => observe(edits as Edits, disclosure, plan));
  },
};

function observe(edits: Edits, disclosure: Disclosure, plan: Plan): Observation {
  const [{ change, whyHidden }] = edits;
  const noun = nounOf(change.type);
  const names = edits.map(({ path }) => schemaName(path));
  const isUnread = edits.every(({ path }) => !isReadBack(change.type, path));
  const sentences = [
    `The ${whyHidden === 'deleted' ? 'deletion' : 'edit'} of ${listOf(names.map(quote))} does not reach the running ${noun}: ${REASONS[whyHidden]}.`,
    `It takes effect, unannounced, when the ${noun} is next replaced.`,
    ...(isUnread ? [`The provider does not read this back, so the plan cannot show what the ${noun} has now.`] : []),
  ];
  return {
    change,
    severity: whyHidden === 'ignored' ? 'notice' : 'warning',
    topic: names.toSorted().join(),
    standsAlone: true,
    message: sentences.join(' '),
    fix: adviceOn(edits, disclosure, urgencyOf(edits, plan)),
    differences: edits.map(asDifference),
    blocks: editedBlock(edits, disclosure),
    subjects: edits.map(subjectOfEdit),
  };
}

/** The named block that the edits lie in. Only the source knows it: the plan may have another at that position. */
function editedBlock(edits: Edits, disclosure: Disclosure): BlockList[] | undefined {
  const [{ change, parent }] = edits;
  const named = ancestry(parent).find(({ row, path }) => row.noun && typeof path.at(-1) === 'number');
  if (!named) return undefined;
  const list = named.path.slice(0, -1);
  const index = Number(named.written.head.at(-1));
  const block = { edit: 'changed' as const, block: named.head, index, differences: edits.map(asDifference) };
  return [
    { attribute: list.join('.'), edits: [disclosure.blockEdit(change, list, block, named.row.collection !== 'set')] },
  ];
}

/** From the resource inwards. */
function ancestry(argument: SourceArgument | undefined): SourceArgument[] {
  return argument ? [...ancestry(argument.parent), argument] : [];
}

function urgencyOf(edits: Edits, plan: Plan): string {
  const [removed] = edits.flatMap(({ change, path }) => removedAt(plan, change.address, path) ?? []);
  if (!removed) return 'If it can wait, nothing needs doing.';
  return `It cannot wait unless you keep ${quote(removed.address)}, which the plan destroys.`;
}

/** A replacement is costly, so it is advised only where we know that it delivers what was written. */
function adviceOn(edits: Edits, disclosure: Disclosure, urgency: string): string[] {
  const [{ change, whyHidden }] = edits;
  if (edits.every(({ path }) => updatesInPlace(change.type, path))) {
    return whyHidden === 'ignored'
      ? ['To get it now, take it out of `ignore_changes` for one apply, which updates it in place.', urgency]
      : ['To change it now, set the value that you want, which updates it in place.', urgency];
  }
  const noun = nounOf(change.type);
  if (edits.some(({ head }) => someLeaf(head, (leaf) => typeof leaf === 'symbol')))
    return [
      `Only a new ${noun} gets it. Part of the new value could not be worked out, so check it before you replace anything.`,
    ];
  if (edits.some(hasSeveralFleetDisks))
    return [
      "A replacement would not deliver it either: with several `ebs_config` blocks, a fleet's nodes get EMR's default disks. Use one block, and raise its `volumes_per_instance`.",
    ];

  const delivers = `A new ${noun} gets ${listOf(edits.map((edit) => newValueOf(edit, disclosure)))}.`;
  if (edits.some(repeatsBlock))
    return [
      delivers,
      'The source gives the same block several times, as when a `dynamic` block loops over an object and takes its defaults. If a list is expected, put the object in one.',
    ];
  return [delivers, `To get it now, ${howToReplace(change)}.`, urgency];
}

function howToReplace({ type, address }: Change): string {
  if (type === INSTANCE_FLEET)
    return 'replace the cluster with `-replace`, since a cluster can never get a second task fleet. HDFS data and running steps are lost';
  if (type === SECURITY_CONFIGURATION)
    return `plan with ${replaceFlag(address)}, and replace every cluster that uses it too: AWS refuses to delete one that is in use`;
  return `plan with ${replaceFlag(address)}. ${lossOf({ type, action: 'replace' }).lost}`;
}

function newValueOf(edit: HiddenEdit, disclosure: Disclosure): string {
  const name = quote(String(edit.path.at(-1)));
  const { after, afterInside = {} } = disclosure.difference(edit.change, asDifference(edit));
  if (after === null) return `the default for ${name}`;
  if (after === undefined) return `the ${name} in this diff`;
  const inside = Object.entries(afterInside).map(([path, value]) => assignment(path.replace(/.*\./, ''), value));
  return inside.length > 0 ? `${name} with ${listOf(inside)}` : assignment(String(edit.path.at(-1)), after);
}

function assignment(name: string, value: ShownValue): string {
  return quote(`${name} = ${JSON.stringify(value)}`);
}

/** The `fleet-ebs-blocks` bug, whether the edit is of the list of disks or inside one. */
function hasSeveralFleetDisks({ row, path, head, parent }: SourceArgument): boolean {
  const isDisks = path.at(-1) === 'ebs_config' && path.includes('instance_type_configs');
  return isDisks ? plannedBlocks(row, head).length > 1 : parent !== undefined && hasSeveralFleetDisks(parent);
}

function repeatsBlock({ row, head }: HiddenEdit): boolean {
  return row.members !== undefined && plannedBlocks(row, head).length < blocksOf(head).length;
}

/** Blocks as a plan would hold them: with their defaults, and in a set, each only once. */
function plannedBlocks({ members = {}, collection }: Argument, value: Value): Value[] {
  const defaults = Object.entries(members).filter(([, member]) => member.default !== undefined);
  const blocks = blocksOf(value).map((block) =>
    isAttributes(block)
      ? {
          ...block,
          ...Object.fromEntries(defaults.map(([name, member]) => [name, block[name] ?? member.default ?? null])),
        }
      : block,
  );
  if (collection !== 'set') return blocks;
  return blocks.filter((block, index) => blocks.findIndex((other) => isDeepStrictEqual(other, block)) === index);
}

/** The source keeps a `jsonencode` as a collection, where a plan has its text. */
function asDifference({ row, path, base, head }: HiddenEdit): Difference {
  const isDocument = row.holds === 'json' || row.holds === 'classifications';
  const asPlanned = (value: Value) => {
    if (value === null || typeof value !== 'object') return value;
    return isDocument ? JSON.stringify(value) : row.members ? plannedBlocks(row, value) : value;
  };
  return { path, before: asPlanned(base), after: asPlanned(head) };
}
