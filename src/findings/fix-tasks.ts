import { groupBy } from '../base/group-by.js';
import type { Difference } from '../diagnosis/differences.js';
import type { Disclosure } from '../disclosure/disclosure.js';
import type { FixRequest, FixResult, ModuleDefault, MoveResult } from '../fix/model.js';
import type { AssessedCause, Judgement } from '../judge/model.js';
import type { Change } from '../plan/model.js';
import { isAttributes, leavesOf, type Value } from '../plan/value.js';
import type { Remedy } from '../provider/remedy.js';
import { addressablePart } from '../provider/tables.js';
import { isReplacement } from '../report/items.js';
import type { Observed } from '../rules/engine/run.js';

/** One attribute that an observation's fix has to change. */
export interface FixTask {
  readonly observed: Observed;
  readonly change: Change;
  readonly request: FixRequest;
  /** The cause of a replacement that the fix removes. */
  readonly cause?: AssessedCause;
  /** Absent until the fixer has run, and where the source is not at hand. */
  readonly result?: FixResult | undefined;
  readonly moduleDefault?: ModuleDefault | undefined;
}

/** What the Fix stage made of a plan's remedies. */
export interface Fixes {
  readonly attempts: readonly FixTask[];
  readonly moves: ReadonlyMap<Observed, MoveResult>;
}

/** The remedies of each cause, and those of each observation that explains no cause. */
export function fixTasksOf(observations: readonly Observed[], judgement: Judgement, disclosure: Disclosure): FixTask[] {
  return [...groupBy(observations, ({ change }) => change)].flatMap(([change, own]) => {
    const forCauses = (judgement.replacements.get(change)?.causes ?? []).flatMap((cause): FixTask[] => {
      const { difference, remedies = [], isDisproved } = cause;
      const observed = own.find(({ rule }) => rule === cause.rule) ?? own.find(isReplacement);
      if (!observed || !difference || remedies.length === 0 || isDisproved) return [];
      return [{ observed, change, cause, request: requestFor(change, difference, remedies, disclosure) }];
    });
    const others = own
      .filter((observed) => !forCauses.some((task) => task.observed === observed))
      .flatMap((observed) => {
        const { subjects, remedies = [] } = observed;
        return subjects
          .filter(({ path }) => path.length > 0 && remedies.length > 0)
          .map((subject) => ({ observed, change, request: requestFor(change, subject, remedies, disclosure) }));
      });
    return [...forCauses, ...others];
  });
}

/** In a module, a cause that nothing explains may be a default that changed with the module's version. */
export function moduleDefaultTasksOf(
  observations: readonly Observed[],
  judgement: Judgement,
  disclosure: Disclosure,
): FixTask[] {
  return observations.filter(isReplacement).flatMap((observed) => {
    const { change } = observed;
    if (!change?.address.startsWith('module.')) return [];
    return (judgement.replacements.get(change)?.causes ?? []).flatMap((cause) => {
      if (cause.verdict !== 'edited' || cause.remedies?.length || !cause.difference) return [];
      const request = requestFor(change, cause.difference, ['set-live-value'], disclosure);
      return request.shown.live && request.shown.planned ? { observed, change, cause, request } : [];
    });
  });
}

function requestFor(
  change: Change,
  { path, before, after }: Difference,
  remedies: readonly Remedy[],
  disclosure: Disclosure,
): FixRequest {
  const isShown = (value: Value) => isWhole(value) && disclosure.value(change, path, value) !== undefined;
  const whole = remedies.flatMap((remedy) => (typeof remedy === 'object' && 'ignore' in remedy ? [remedy.ignore] : []));
  return {
    address: change.address,
    path,
    live: before,
    planned: after,
    resource: change.after,
    remedies,
    ignorable: whole.length > 0 ? whole : addressablePart(change.type, path),
    shown: { live: isShown(before), planned: isShown(after), keys: isShown(null) },
  };
}

/** A scalar or a list of them, with nothing unknown or left out. Not a block, of which a report shows only a label. */
function isWhole(value: Value): boolean {
  if (!Array.isArray(value)) return !isAttributes(value) && typeof value !== 'symbol';
  return !value.some(isAttributes) && leavesOf(value).every((leaf) => leaf !== null && typeof leaf !== 'symbol');
}
