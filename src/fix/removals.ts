import { isEmpty, listAt } from '../plan/value.js';
import { nounOf } from '../provider/nouns.js';
import { nodeAround } from '../source/hcl/parse.js';
import { isNull, literalIn } from '../source/hcl/syntax.js';
import { certainValue } from '../source/values/certain.js';
import { itemsOf } from '../source/values/collections.js';
import { isCollection, scalarOf } from '../source/values/traced.js';
import { argumentsPassing, type FixContext, mayShowSource, type RemedyWriter, terraformIsBefore } from './context.js';
import type { FixRequest } from './model.js';
import { objectionTo } from './readers.js';
import { partAt } from './syntax-tree.js';
import { around, rangeOf, removal, valueRangeOf } from './text.js';

/* Remedies that take out what the provider does not read back. */

/** Removes the argument from the call, where the module can do without it, or from the resource. */
export const drop: RemedyWriter = {
  wanted: null,
  isWritten: (value) => value.value === null || (isCollection(value) && isEmpty(certainValue(value))),
  *propose(context) {
    for (const token of argumentsPassing(context).reverse()) {
      const [attribute, node] = [partAt(token), nodeAround(token, 'attribute')];
      const [part] = attribute?.children ?? [];
      const { module } = context.route.calls.find(({ header }) => header === attribute?.parent?.token) ?? {};
      const fallback = module?.declarations
        .block('variable', attribute?.attribute ?? '')
        ?.body.attributes.get('default');
      if (!part || !node || (attribute?.parent?.block?.type === 'module' && !isNull(fallback?.expression))) continue;
      const edit = removal(token.file, rangeOf(node));
      const harmless =
        mayShowSource(context) && /^[\w-]+\s*=\s*(?:"[^"]*"|[\w.-]+)$/.test(node.text) ? edit : undefined;
      const objection = objectionTo(context, 'value', { part });
      yield { kind: 'drop', edits: [{ ...edit, harmless }], caveat: removalCaveat(context), objection };
    }
  },
};

export function dropEmpty({ live }: FixRequest): RemedyWriter {
  return {
    wanted: live,
    isWritten: (list) => {
      const items = itemsOf(list) ?? [];
      return items.length === listAt(live).length && items.every((item) => scalarOf(item) !== '');
    },
    *propose(context) {
      const [token] = argumentsPassing(context);
      const [part, range] = [partAt(token)?.children[0], token && valueRangeOf(token)];
      if (!token || !part || !range || terraformIsBefore('0.12.0', context)) return;
      // Of a call's argument we know neither that it is the list, nor what else it is used for.
      if (part.parent?.parent?.block?.type === 'module') return;
      const written = part.expression?.kind === 'list' ? part.expression.items : [];
      const [blank, another] = written.filter((item) => literalIn(item) === '');
      const start = blank && !another && written.length === listAt(live).length + 1 ? blank.token.offset : undefined;
      const edit = start === undefined ? undefined : removal(token.file, { start, end: start + '""'.length });
      const edits = edit ? [{ ...edit, harmless: edit }] : around(token.file, range, ['compact(', ')']);
      yield { kind: 'drop', edits, caveat: removalCaveat(context) };
    },
  };
}

function removalCaveat({ route }: FixContext): string {
  return `The next ${nounOf(route.resource.type)} is created without this argument, in every environment.`;
}
