import type { Change, Plan } from '../../plan/model.js';
import { textAt } from '../../plan/value.js';
import { accountOf, regionOf } from '../../provider/arn.js';
import { isGlobal } from '../../provider/neighbours.js';

/** Whether two resources are in one account and region, within which a name is unique. Undefined if the plan does not tell. */
export function inSamePlace(plan: Plan, one: Change, other: Change): boolean | undefined {
  const [a, b] = [placeOf(plan, one), placeOf(plan, other)];
  const differIn = (key: 'region' | 'account') => a[key] && b[key] && a[key] !== b[key];
  if (differIn('region') || differIn('account')) return false;
  return a.provider && a.provider === b.provider ? true : undefined;
}

/** Providers before 6.0 have no `region` argument, and a new resource has no ARN. */
function placeOf(plan: Plan, { address, type, before, after }: Change) {
  const provider = plan.providerOf(address);
  const arn = textAt(before, 'arn');
  const region = textAt(after, 'region') ?? textAt(before, 'region') ?? regionOf(arn) ?? provider?.region;
  return { provider, account: accountOf(arn), region: isGlobal(type) ? undefined : region };
}
