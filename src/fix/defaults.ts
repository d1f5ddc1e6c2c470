import { isOurs } from '../source/anchor.js';
import { nodeAround } from '../source/hcl/parse.js';
import type { Roots } from '../source/terraform/root.js';
import { fit, Fit } from '../source/values/fit.js';
import { scalarOf } from '../source/values/traced.js';
import type { Goal } from './old-model.js';
import { isOwn, type Site, siteOf } from './site.js';

export type ModuleDefault = 'changed' | 'differs' | 'overridden';

/**
 * Whether the planned value is a default of an installed module, on both sides of the diff: `changed` if the diff also
 * moves the module to another version, and `overridden` if the caller has set the live value since the plan.
 */
export function moduleDefault({ head, base }: Roots, goal: Goal): ModuleDefault | undefined {
  const site = siteOf(head, goal);
  if (!site?.resource || isOwn(site) || scalarOf(site.value) === undefined || site.value.inputs) return undefined;
  if (!isLeftToModule(site)) return scalarOf(site.value) === goal.live ? 'overridden' : undefined;
  if (fit(site.value, goal.planned) !== Fit.Equal) return undefined;
  const old = base && siteOf(base, goal);
  if (old && !isLeftToModule(old)) return undefined;
  return old && releaseOf(old) !== releaseOf(site) ? 'changed' : 'differs';
}

/** Whether the resource is in an installed module, and the caller gives the attribute no value. */
export function isLeftToModule({ resource, value }: Site): boolean {
  const [origin] = value.trail;
  return (
    resource !== undefined &&
    !isOurs(resource) &&
    (!origin || !isOurs(origin) || (value.value === null && origin.text !== 'null'))
  );
}

/** The `source` and `version` lines of the calls around a resource. */
export function releaseOf({ calls }: Site): string {
  const texts = calls.map(
    (header) => (header.text.startsWith('module ') ? nodeAround(header, 'block') : header.file)?.text,
  );
  return texts
    .flatMap((text) => text?.match(/^\s*(?:source|version)\s*=\s*\S+.*$/gm) ?? [])
    .join()
    .replace(/\s/g, '');
}
