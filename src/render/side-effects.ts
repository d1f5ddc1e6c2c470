import { groupBy } from '../base/group-by.js';
import { listOf, quote } from '../base/prose.js';
import { parseAddress } from '../plan/address.js';
import type { Dependant, Finding } from '../report/model.js';
import { roughly } from './phrases.js';
import type { Line } from './reasons.js';

const MOST_NAMES = 5;
const MOST_OF_A_TYPE = 2;

/** What else the plan changes because of a replacement: what is replaced, what is updated, and the outputs. */
export function sideEffects({ dependants = [], outputs = [] }: Finding): Line | undefined {
  const those = (action: Dependant['action']) => dependants.filter((each) => each.action === action);
  const [replaced, updated] = [those('replace'), those('update')];
  const groups = [
    { total: replaced.length, names: namesOf(replaced), one: 'is replaced', many: 'are replaced' },
    { total: updated.length, names: namesOf(updated), one: 'is updated', many: 'are updated' },
    { total: outputs.length, names: outputs.map(quote), noun: 'output', one: 'changes', many: 'change' },
  ].filter(({ total }) => total > 0);
  if (groups.length === 0) return undefined;

  const clauses = groups.map(({ total, names, noun, one, many }) =>
    [noun && noun + (total > 1 ? 's' : ''), listOf(names, MOST_NAMES), total > 1 ? many : one].join(' ').trim(),
  );
  const isCut = groups.some(({ total, names }) => total > Math.min(names.length, MOST_NAMES));
  const all = [...dependants.map(({ address }) => address), ...outputs.map((name) => `output.${name}`)];
  return { text: `${clauses.join('; ')}.`, folded: isCut ? all : undefined };
}

/** A stack has a row of alarms for each cluster. Counted, they leave room for its one DNS record. */
function namesOf(dependants: Dependant[]): string[] {
  const byType = [...groupBy(dependants, ({ address }) => parseAddress(address).at(-1)?.type ?? '')];
  const few = byType.flatMap(([, own]) => (own.length > MOST_OF_A_TYPE ? [] : own));
  return [
    ...few.map(({ address, ttl }) => quote(address) + ttlOf(ttl)),
    ...byType
      .filter(([, own]) => own.length > MOST_OF_A_TYPE)
      .map(
        ([type, own]) =>
          `${own.length} × ${quote(type)}${ttlOf(own.reduce((most, { ttl = 0 }) => Math.max(most, ttl), 0))}`,
      ),
  ];
}

function ttlOf(seconds: number | undefined): string {
  return seconds ? ` (TTL ${roughly(seconds)})` : '';
}
