import { groupBy } from '../base/group-by.js';
import { listAt } from '../plan/value.js';
import { VOLUME_SETTINGS } from '../provider/resources/common.js';
import { isOurs } from '../source/anchor.js';
import { nodeAround } from '../source/hcl/parse.js';
import type { Token } from '../source/hcl/syntax.js';
import { elementsOf, member } from '../source/values/collections.js';
import { scalarOf, textOf, type Traced } from '../source/values/traced.js';
import type { Candidate, Draft, Goal, Method } from './old-model.js';
import { addMember, rangeOf, removal, type Splice } from './text.js';

/* Remedies that make a list as short as the provider reads it back. */

/**
 * A block with only numbers and a volume type. It is safe to remove and to show, since it holds no comment or secret.
 */
const PLAIN_VOLUME = /^(?:ebs_config\s*)?\{(?:\s*[a-z_]+\s*=\s*(?:\d+|"(?:[a-z]{2}\d|standard)"),?)*\s*\}$/;
const COUNT = 'volumes_per_instance';

export function dropEmpty({ live }: Goal): Method {
  return {
    wanted: live,
    isMet: (value) => elementValuesOf(value).length === listAt(live).length && !elementValuesOf(value).some(isBlank),
    candidates: ({ value }) => [
      ...together('drop', elementValuesOf(value).filter(isBlank).map(withoutLiteral)),
      ...value.trail
        .filter((token) => isOurs(token) && token.text.endsWith(' ='))
        .reverse()
        .flatMap(compacted),
    ],
  };
}

export function mergeVolumes({ live, shown }: Goal): Method {
  const byVolume = (list: Traced) => [...groupBy(elementValuesOf(list), volumeOf).values()];
  const totals = (list: Traced) => byVolume(list).map(totalOf).join();
  return {
    wanted: live,
    isMet: (value) =>
      elementValuesOf(value).length === listAt(live).length && byVolume(value).every((own) => own.length === 1),
    keeps: (before, after) => totals(before) === totals(after),
    candidates: ({ value }) =>
      shown.keys
        ? together(
            'respell',
            byVolume(value).flatMap(([first, ...rest]) =>
              first && rest.length > 0 ? [withCount(first, totalOf([first, ...rest])), ...rest.map(withoutVolume)] : [],
            ),
          )
        : [],
  };
}

function elementValuesOf(list: Traced): Traced[] {
  return elementsOf(list)?.map((item) => item()) ?? [];
}

function together(kind: Draft['kind'], splices: (Splice | undefined)[]): Candidate[] {
  const drafts = splices.flatMap((splice) => (splice ? { ...splice, kind } : []));
  return drafts.length > 0 && drafts.length === splices.length ? [{ drafts }] : [];
}

function isBlank(item: Traced): boolean {
  return scalarOf(item) === '';
}

function withoutLiteral({ trail: [origin] }: Traced): Splice | undefined {
  const node = origin && isOurs(origin) ? nodeAround(origin, 'expression') : undefined;
  if (!origin || node?.text !== '""' || node.parent?.type !== 'tuple') return undefined;
  const splice = removal(origin.file, rangeOf(node));
  return { ...splice, harmless: splice };
}

function compacted(token: Token): Candidate[] {
  const { file } = token;
  const expression = nodeAround(token, 'attribute')?.lastChild;
  if (!expression) return [];
  const { start, end } = rangeOf(expression);
  return together('drop', [
    { file, start, end: start, text: 'compact(' },
    { file, start: end, end, text: ')' },
  ]);
}

function volumeOf(block: Traced): string {
  return VOLUME_SETTINGS.map((name) => textOf(member(block, name))).join();
}

function totalOf(blocks: Traced[]): number {
  return blocks.reduce((sum, block) => sum + Number(textOf(member(block, COUNT)) ?? 1), 0);
}

/** The block, or the object of a module's input, that declares a volume. */
function declarationOf(block: Traced) {
  const [size] = member(block, 'size').trail;
  const node = size && isOurs(size) ? nodeAround(size, 'block', 'object') : undefined;
  return size && node && PLAIN_VOLUME.test(node.text) ? { size, node } : undefined;
}

function withCount(block: Traced, count: number): Splice | undefined {
  const { size, node } = declarationOf(block) ?? {};
  if (!size || !node) return undefined;
  const old = new RegExp(String.raw`(?<=${COUNT}\s*=\s*)\d+`).exec(node.text);
  const start = node.startIndex + (old?.index ?? 0);
  const splice = old
    ? { file: size.file, start, end: start + old[0].length, text: String(count) }
    : addMember({ ...size, text: node.type === 'object' ? '{' : '', offset: node.startIndex }, COUNT, String(count));
  return splice && { ...splice, harmless: rangeOf(node) };
}

function withoutVolume(block: Traced): Splice | undefined {
  const { size, node } = declarationOf(block) ?? {};
  const splice = size && node && removal(size.file, rangeOf(node));
  return splice && { ...splice, harmless: splice };
}
