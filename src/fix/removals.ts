import { groupBy } from '../base/group-by.js';
import { isEmpty, listAt, valueAt } from '../plan/value.js';
import { nounOf } from '../provider/nouns.js';
import { VOLUME_SETTINGS } from '../provider/resources/common.js';
import { isOurs } from '../source/anchor.js';
import { nodeAround } from '../source/hcl/parse.js';
import type { Token } from '../source/hcl/syntax.js';
import { elementsOf, member } from '../source/values/collections.js';
import { isCollection, scalarOf, textOf, type Traced } from '../source/values/traced.js';
import { argumentsOf, type FixContext, plainValue, type RemedyWriter, terraformIsBefore } from './context.js';
import type { FixRequest } from './model.js';
import { objectionTo } from './readers.js';
import { isShown } from './set-value.js';
import { isNull, literalIn, partAt } from './syntax-tree.js';
import { addMember, around, rangeOf, removal, type TextEdit, valueRangeOf } from './text.js';

/* Remedies that take out what the provider does not read back. */

/** A block with only numbers and a volume type. It holds no variable, comment or secret. */
const PLAIN_VOLUME = /^ebs_config\s*\{(?:\s*[a-z_]+\s*=\s*(?:\d+|"(?:[a-z]{2}\d|standard)"))*\s*\}$/;
const COUNT = 'volumes_per_instance';

/** Removes the argument from the call, where the module can do without it, or from the resource. */
export const drop: RemedyWriter = {
  wanted: null,
  isWritten: (value) => value.value === null || (isCollection(value) && isEmpty(plainValue(value))),
  *propose(context) {
    for (const token of argumentsOf(context).reverse()) {
      const [attribute, node] = [partAt(token), nodeAround(token, 'attribute')];
      const [part] = attribute?.children ?? [];
      const { module } = context.route.calls.find(({ header }) => header === attribute?.parent?.token) ?? {};
      const fallback = module?.declarations
        .block('variable', attribute?.attribute ?? '')
        ?.body.attributes.get('default');
      if (!part || !node || (attribute?.parent?.block?.type === 'module' && !isNull(fallback?.expression))) continue;
      const edit = removal(token.file, rangeOf(node));
      const harmless = isShown(context) && /^[\w-]+\s*=\s*(?:"[^"]*"|[\w.-]+)$/.test(node.text) ? edit : undefined;
      const objection = objectionTo(context, 'value', { part });
      yield { kind: 'drop', edits: [{ ...edit, harmless }], caveat: withoutIt(context), objection };
    }
  },
};

export function dropEmpty({ live }: FixRequest): RemedyWriter {
  return {
    wanted: live,
    isWritten: (list) =>
      itemsOf(list).length === listAt(live).length && itemsOf(list).every((item) => scalarOf(item) !== ''),
    *propose(context) {
      const [token] = argumentsOf(context);
      const [part, range] = [partAt(token)?.children[0], token && valueRangeOf(token)];
      if (!token || !part || !range || terraformIsBefore('0.12.0', context)) return;
      // Of a call's argument we know neither that it is the list, nor what else it is used for.
      if (part.parent?.parent?.block?.type === 'module') return;
      const written = part.expression?.kind === 'list' ? part.expression.items : [];
      const [blank, another] = written.filter((item) => literalIn(item) === '');
      const start = blank && !another && written.length === listAt(live).length + 1 ? blank.token.offset : undefined;
      const edit = start === undefined ? undefined : removal(token.file, { start, end: start + '""'.length });
      const edits = edit ? [{ ...edit, harmless: edit }] : around(token.file, range, ['compact(', ')']);
      yield { kind: 'drop', edits, caveat: withoutIt(context) };
    },
  };
}

function withoutIt({ route }: FixContext): string {
  return `The next ${nounOf(route.resource.type)} is created without this argument, in every environment.`;
}

/** Writes equal `ebs_config` blocks as one, which is how the provider reads them back. Only blocks of literals. */
export function mergeVolumes({ live, shown }: FixRequest): RemedyWriter {
  const volumeOf = (block: Traced) => VOLUME_SETTINGS.map((name) => textOf(member(block, name))).join();
  const byVolume = (list: Traced) => [...groupBy(itemsOf(list), volumeOf).values()];
  const totalOf = (blocks: Traced[]) => blocks.reduce((sum, each) => sum + Number(textOf(member(each, COUNT)) ?? 1), 0);
  return {
    wanted: live,
    isWritten: (list) =>
      itemsOf(list).length === listAt(live).length && byVolume(list).every((own) => own.length === 1),
    propose({ value }) {
      const groups = byVolume(value);
      const counts = listAt(live).map((volume) => Number(valueAt(volume, [COUNT])));
      if (!shown.keys || groups.map(totalOf).sort().join() !== counts.sort().join()) return [];
      const edits = groups
        .filter((blocks) => blocks.length > 1)
        .flatMap((blocks) =>
          blocks.map(({ trail: [header] }, index) => merged(header, index === 0 && totalOf(blocks))),
        );
      return edits.length > 0 && edits.every((edit) => edit !== undefined) ? [{ kind: 'respell', edits }] : [];
    },
  };
}

/** Gives a block this count, or removes it. */
function merged(header: Token | undefined, count: number | false): TextEdit | undefined {
  const node = header && isOurs(header) ? nodeAround(header, 'block') : undefined;
  if (!header || !node || !PLAIN_VOLUME.test(node.text)) return undefined;
  const { file } = header;
  if (count === false) {
    const edit = removal(file, rangeOf(node));
    return { ...edit, harmless: edit };
  }
  const old = partAt(header)?.block?.body.attributes.get(COUNT);
  const range = old && valueRangeOf(old.token);
  const edit = range ? { file, ...range, text: String(count) } : addMember(header, COUNT, String(count));
  return edit && { ...edit, harmless: rangeOf(node) };
}

function itemsOf(list: Traced): Traced[] {
  return elementsOf(list)?.map((item) => item()) ?? [];
}
