import { isUserCode } from '../source/anchor.js';
import { nodeAround } from '../source/hcl/parse.js';
import type { Roots } from '../source/terraform/root.js';
import { fit, Fit } from '../source/values/fit.js';
import { scalarOf } from '../source/values/traced.js';
import { ownerOf, type AttributeSource, sourceOf } from './context.js';
import type { FixRequest, ModuleDefault } from './model.js';

/** Whether the planned value is a default of an installed module, on both sides of the diff. */
export function moduleDefault({ head, base }: Roots, request: FixRequest): ModuleDefault | undefined {
  const source = sourceOf(head, request);
  if (!source || ownerOf(source) !== 'installed module') return undefined;
  const { value } = source;
  if (scalarOf(value) === undefined || value.inputs) return undefined;
  if (!isLeftToModule(source)) return scalarOf(value) === request.live ? 'overridden' : undefined;
  if (fit(value, request.planned) !== Fit.Equal) return undefined;
  const old = base && sourceOf(base, request);
  if (old && !isLeftToModule(old)) return undefined;
  return old && releaseOf(old) !== releaseOf(source) ? 'changed' : 'differs';
}

/** Whether the resource is in an installed module, and the caller gives the attribute no value. */
export function isLeftToModule(source: AttributeSource): boolean {
  const { value, trail } = source.value;
  const [origin] = trail;
  if (ownerOf(source) !== 'installed module') return false;
  return !origin || !isUserCode(origin) || (value === null && origin.text !== 'null');
}

/** The `source` and `version` lines of the calls around a resource. */
export function releaseOf({ route }: AttributeSource): string {
  return route.calls
    .map(({ header }) => (header.text.startsWith('module ') ? nodeAround(header, 'block') : header.file)?.text)
    .flatMap((text) => text?.match(/^\s*(?:source|version)\s*=\s*\S+.*$/gm) ?? [])
    .join()
    .replace(/\s/g, '');
}
