import { Failure } from '../base/failure.js';
import { listOf, quote } from '../base/prose.js';
import { type Change, creates, destroys } from '../plan/model.js';
import { textAt, type Value } from '../plan/value.js';
import { refreshedStateIn, wholeChangesIn } from '../terraform/plan-file.js';
import type { SavedPlan } from '../terraform/root-module.js';
import type { State, StateObject } from '../terraform/state.js';

/** An object that the run may delete, replace, stop, or drop from the state. */
export interface AffectedObject extends Pick<StateObject, 'address' | 'type' | 'id' | 'arn' | 'region'> {
  /** Absent when it has vanished: the refresh did not find it. A later plan with no refresh still deletes it. */
  change?: Change | undefined;
}

/** What an apply or a destroy will do to a stack. */
export interface Scope {
  /** What the plan deletes or replaces, and what has vanished. */
  doomed: AffectedObject[];
  /** The plan's creates and updates. */
  changed: Change[];
  /** Addresses that the plan drops from the state and leaves in place. */
  forgotten: string[];
  /** The ARNs of what the refresh found. They show in which accounts and regions the provider looked. */
  found: string[];
  providerOf: SavedPlan['providerOf'];
}

export function scopeOf(plan: SavedPlan, state: State): Scope {
  const { changes, json } = plan;
  const present = new Set<string>();
  const found: string[] = [];
  for (const { action, address, type, deposed, before } of wholeChangesIn(json)) {
    // Terraform plans a no-op with no values for an object that is gone from both AWS and the configuration.
    if (action === 'create' || (action === 'no-op' && Object.keys(before).length === 0)) continue;
    for (const key of keysOf({ address, type, id: textAt(before, 'id'), deposed: Boolean(deposed) })) present.add(key);
    const arn = textAt(before, 'arn');
    if (arn) found.push(arn);
  }
  // A targeted plan has no entry for what it leaves out, and does not refresh it.
  for (const resource of refreshedStateIn(json)) {
    if (textAt(resource, 'mode') === 'managed') for (const key of keysOf(objectOf(resource))) present.add(key);
  }

  const regions = new Map(state.objects.map(({ address, region }) => [address, region]));
  return {
    doomed: [
      ...changes.filter(destroys).map((change) => affectedBy(change, regions.get(change.address))),
      ...state.objects.filter((object) => !keysOf(object).some((key) => present.has(key))),
    ],
    changed: changes.filter((change) => creates(change) || change.action === 'update'),
    forgotten: changes.filter(({ action }) => action.startsWith('forget')).map(({ address }) => address),
    found,
    providerOf: (address) => plan.providerOf(address),
  };
}

export function affectedBy(change: Change, regionInState?: string): AffectedObject {
  const { address, type, before } = change;
  const region = textAt(before, 'region') ?? regionInState;
  return { address, type, id: textAt(before, 'id'), arn: textAt(before, 'arn'), region, change };
}

/** The refusal of a later plan that goes beyond the checked one. */
export function uncheckedChange(changes: readonly Pick<Change, 'address'>[], advice: string): Failure {
  const addresses = listOf([...new Set(changes.map(({ address }) => quote(address)))]);
  return new Failure('unchecked-change', [
    `A plan would change ${addresses}, which the check did not cover, so it was not applied. ${advice}`,
  ]);
}

type Identity = Pick<StateObject, 'address' | 'type' | 'id' | 'deposed'>;

/** Either key finds an object: a pending `moved` block changes its address, and a refresh can change its id. */
function keysOf({ address, type, id, deposed }: Identity): string[] {
  // Several deposed objects can share an address.
  return [...(deposed && id ? [] : [`${address} ${deposed ? 'deposed' : ''}`]), ...(id ? [`${type} ${id}`] : [])];
}

function objectOf(resource: Value): Identity {
  return {
    address: textAt(resource, 'address') ?? '',
    type: textAt(resource, 'type') ?? '',
    id: textAt(resource, 'values', 'id'),
    deposed: Boolean(textAt(resource, 'deposed_key')),
  };
}
