import { groupBy } from '../base/group-by.js';
import { listOf, quote } from '../base/prose.js';
import { modulePrefix, parseAddress } from '../plan/address.js';
import type { Dependant, Finding } from '../report/model.js';
import { roughly } from './phrases.js';
import type { Line } from './reasons.js';

const MOST_NAMES = 5;
const MOST_OF_A_TYPE = 2;

/** What else the plan changes because of a replacement: what is replaced, what is updated, and the outputs. */
export function sideEffects({ address, dependants = [], outputs = [] }: Finding): Line | undefined {
  const all = [...dependants.map((each) => each.address), ...outputs.map((name) => `output.${name}`)];
  if (all.length === 0) return undefined;
  const module = modulePrefix(address);
  const shared = dependants.length > 1 && dependants.every((each) => each.address.startsWith(module)) ? module : '';
  const groups = (['replace', 'update'] as const).flatMap((action) => {
    const own = dependants.filter((each) => each.action === action);
    return own.length > 0 ? { action, total: own.length, names: namesOf(own, shared) } : [];
  });

  const clauses = groups.map(
    ({ action, total, names }) => `${listOf(names, MOST_NAMES)} ${total > 1 ? 'are' : 'is'} ${action}d`,
  );
  const outputNames = listOf(outputs.map(quote), MOST_NAMES);
  if (outputs.length > 0)
    clauses.push(outputs.length > 1 ? `outputs ${outputNames} change` : `output ${outputNames} changes`);
  const isCut =
    outputs.length > MOST_NAMES || groups.some(({ total, names }) => total > Math.min(names.length, MOST_NAMES));
  return { text: `${shared && 'in the same module, '}${clauses.join('; ')}.`, folded: isCut ? all : undefined };
}

/** DNS records come first, since clients feel them. A row of alarms is counted, so that it crowds nothing out. */
function namesOf(dependants: Dependant[], sharedModule: string): string[] {
  const sorted = dependants.toSorted((a, b) => (b.ttl ?? 0) - (a.ttl ?? 0));
  const byType = [...groupBy(sorted, ({ address }) => parseAddress(address).at(-1)?.type ?? '')];
  const few = byType.flatMap(([, own]) => (own.length > MOST_OF_A_TYPE ? [] : own));
  const rows = byType.filter(([, own]) => own.length > MOST_OF_A_TYPE);
  return [
    ...few.map(({ address, ttl }) => quote(address.slice(sharedModule.length)) + ttlOf(ttl)),
    ...rows.map(([type, own]) => `${own.length} × ${quote(type)}${ttlOf(own[0]?.ttl)}`),
  ];
}

function ttlOf(seconds: number | undefined): string {
  return seconds ? ` (TTL ${roughly(seconds)})` : '';
}
